# An evening's play that can begin tonight outside any building, or on any street.
troubles:
  extends: opening_for_trouble
  rows:
    - id: one-dose
      title: One Dose, Two Beds
      hook: A runner collapses outside ${place} with one rare vial and two addresses. Both patients will be dead by dawn. One family offers a rifle. The other paid for the vial.
    - id: bitten-guide
      title: Six Good Hours
      hook: A bitten scavenger on ${street} will lead you to her cache, if you first get her home to say goodbye. There is time for one trip. She says that there is time for both.
    - id: wrong-man
      title: The Wrong Coat
      hook: A man hangs at dawn outside ${place}, identified by his coat. His wife offers their mule for the real thief. The only person who ever borrows that coat is her father.
    - id: rising-drain
      title: Fingers in the Grating
      hook: Water is rising under ${street}, and a smuggler is caught below the grating. She offers her whole load. The only sluice that would save her floods a camp of sleepers.
    - id: herd-bell
      title: The Bell Ringer
      hook: A man leading forty dead by handbell has turned his ankle on ${street}. They are ten minutes behind. He offers his wages to whoever takes the bell. Every way out passes somebody's home.
    - id: breech
      title: The Midwife's Price
      hook: A woman is in labor in a cart outside ${place}. Her husband offers the horse for a midwife by midnight. The nearest one is locked up for theft, and will not go back afterward.
    - id: bought-back
      title: Sold at Sunrise
      hook: A chain of debtors rests on ${street} until sunrise. An old woman has the price of one, and two sons on it. She offers you the money, to free both or to choose.
    - id: hot-flour
      title: The Flour Wagon
      hook: A carter outside ${place} has learned that the flour he delivered is radioactive. Baking starts at four. He offers his wagon to get it back, from people who have not eaten in days.
    - id: witness-walk
      title: Nine Blocks to Testify
      hook: A witness hiding on ${street} must reach a hearing by dawn, and pays in ammunition. Her evidence is true. It will hang the only dentist whom the poor can afford.
    - id: shallow-grave
      title: Buried Too Soon
      hook: A gravedigger stops you outside ${place}. He heard knocking, and filled it in anyway. There is an hour's air, if the knocker needs air. He offers his fee; the heirs are guarding the grave.
    - id: lantern-signal
      title: Two Lanterns
      hook: A dying lookout on ${street} hands you a lantern. At midnight one flash brings a refugee boat in, and two send it away. He pays in advance. He saw fever aboard, he thinks.
    - id: hostage-swap
      title: The Exchange
      hook: Two families trade hostages outside ${place} at midnight, and will pay you to referee. One side's hostage has just died, of nothing in particular. They ask you to walk him across anyway.
    - id: fuse-man
      title: Second Thoughts
      hook: A woman on ${street} has sent a time bomb to her husband's killer, and learned that he has guests. It goes off at ten. She offers her tools, if he is never warned.
    - id: blood-match
      title: The Right Blood
      hook: A surgeon working on a tailgate outside ${place} needs a donor within two hours, and pays in morphine. The only known match is the man who stabbed the patient. He will not come willingly.
    - id: rope-short
      title: Forty Feet Down
      hook: The paving of ${street} has swallowed a peddler and her hired man. The sides will hold an hour. She shouts that the pack is yours if she comes up first. He has stopped shouting.
    - id: dog-pack
      title: The Mad Dog's Round
      hook: A man outside ${place} offers his shotgun for finding his rabid dog before the water line forms at dawn. Its trail leads to three people already bitten, each begging you not to tell.
    - id: last-ferry
      title: Somebody Else's Ticket
      hook: A blind man on ${street} offers his watch for an arm to the midnight boat. His ticket is a playing card. The niece who swapped it is boarding now, with her baby.
    - id: deserter-list
      title: The Raider's Mother
      hook: An old woman outside ${place} knows where raiders will ambush a wagon at dawn. The carters would pay well. She will tell, if you swear that the one in the red scarf lives.
    - id: quarantine-runner
      title: Over the Rope
      hook: A nurse on ${street} offers her kit for the return of a typhoid carrier by breakfast. He feels fine, and starts work at five in a soup kitchen. Quarantine is for life.
    - id: confession
      title: Fetch a Priest
      hook: A man dying outside ${place} will tell where he hid a village's grain, but only to a priest. He has until morning. The nearest real priest would keep the secret.
    - id: cable-thieves
      title: The Live End
      hook: A mechanic on ${street} offers a charged battery for guarding her cable until dawn. It runs a stranger's breathing machine. Those coming to cut it own the generator, and need it for their pump.
    - id: walking-wife
      title: Before He Sees Her
      hook: A dead woman is walking down ${street} toward her husband's camp. He thinks that she got away. Her brother offers a revolver to stop her quietly. The husband leaves at dawn to search.
    - id: stolen-ox
      title: Meat by Morning
      hook: A plowman outside ${place} offers a tenth of his harvest for his stolen ox. It will be butchered at dawn, by thirty people who have been boiling their belts.
    - id: marked-doors
      title: The Chalk Crosses
      hook: A frightened clerk on ${street} has chalked five tents for a press gang, due at three. He offers his pay to have the marks moved. The gang will take five from somewhere.
    - id: mercy-errand
      title: Her Own Arrangements
      hook: A radiation case outside ${place} has paid a druggist for an easy death at midnight, and offers her boots for fetching it. Her son meets you halfway, with a better offer and a quack.
    - id: duel-second
      title: Paper Cartridges
      hook: Two old friends will duel on ${street} at sunrise. Each one's wife comes separately, offering food if you will tamper with the other's pistol. Neither mentions her own husband's.
    - id: map-skin
      title: The Only Copy
      hook: A surveyor outside ${place} has the one safe route through the hot zone in her head, and a fever. She will share it for aspirin by midnight. A caravan wants her kept awake instead.
    - id: false-alarm
      title: The Night Watchman
      hook: A watchman on ${street} has lost the key to a shelter, with its tenants locked in and the fan stopped. He offers his savings for silence. Breaking in ruins the shelter for good.
    - id: returned-exile
      title: Until Cockcrow
      hook: An exile waits outside ${place}, liable to be shot after sunrise. He offers a buried toolbox for one hour with his dying mother. She is the one who denounced him, and would again.
    - id: salted-meat
      title: What the Butcher Knew
      hook: A butcher's assistant on ${street} offers a good knife for an escort out of town before his master wakes. He has found out what the sausage is. Half the district lives on it.
    - id: bridge-of-carts
      title: The Broken Axle
      hook: A wagon of wounded has broken down outside ${place}, with the dead an hour off. The driver pays in medicine for every one carried clear. The heaviest is the only one likely to recover.
    - id: two-ransoms
      title: Short Weight
      hook: A father on ${street} hires you to deliver the ransom for his grown daughter by moonset. Under the top layer it is gravel. He kept the rest to feed the others, and your fee.
    - id: runaway-bride
      when: {tone: mixed}
      title: The Groom Is Missing
      hook: A wedding outside ${place} will end a feud at midnight, but the groom has bolted. Both mothers offer a pig. He is easily found, and has excellent reasons. Anybody his size would do.
    - id: piano-move
      when: {tone: mixed}
      title: Pianissimo
      hook: A widow on ${street} offers twelve cans to have her piano moved across town by dawn. The short way is cobbled, and full of the dead. The piano contains her lodger, who is wanted.
    - id: prize-hog
      when: {tone: mixed}
      title: The Hog Has It
      hook: A hog loose on ${street} has swallowed a detonator. The blaster offers dynamite for its return by dawn. The hog's owner offers bacon for life to keep it whole. Nobody should startle it.
    - id: understudy
      when: {tone: mixed}
      title: The Show Goes On
      hook: Actors outside ${place} must play for a bandit chief at nine, and their villain has fled. They offer the whole take. The play is about the chief, and only one ending is true.
    - id: balloon-tether
      when: {tone: mixed}
      title: Hold This Rope
      hook: A stranger on ${street} hands you a rope and runs. Overhead, a balloonist offers her telescope to be towed home before the gas fails. Her creditors, arriving, offer more for a good pull downward.
    - id: dead-mans-hand
      when: {tone: mixed}
      title: Sit In for Me
      hook: A gambler outside ${place} must finish a poker game by midnight, and cannot stop hiccuping when he bluffs. Play his hand for half the pot. His opponent has staked a clinic's only stove.
    - id: lost-teeth
      when: {tone: mixed}
      title: The Orator's Teeth
      hook: A peacemaker speaks on ${street} at dawn, and a rival has stolen her dentures. She offers a case of sardines. The rival shows you her speech, which gives away somebody else's well.
    - id: surplus-saint
      when: {tone: mixed}
      title: One Miracle, by Ten
      hook: A faith healer outside ${place} needs somebody to rise from a stretcher at ten, and splits the collection. A real invalid has been carried six miles, and is next in line.
    - id: soup-race
      when: {tone: mixed}
      title: Mother Is Dying
      hook: A baker on ${street} offers bread for a month to rescue Mother, who must be fed by midnight. Mother is yeast. Her kidnapper is the apprentice, unpaid for years, who would give everybody some.
    - id: double-booked
      when: {tone: mixed}
      title: Both Ends of It
      hook: Outside ${place}, a masked man hires you to frighten a moneylender at eleven. Then the moneylender hires you as bodyguards. Both pay afterward, and the masked man is plainly her husband.
    - id: skunk-cargo
      when: {tone: mixed}
      title: Do Not Shake
      hook: A trapper on ${street} offers furs for slipping a crate of skunks into a slave auction before midnight. One captive has arranged to be bought by her sister, and wants no disturbance.
    - id: fake-funeral
      when: {tone: mixed}
      title: The Late Borrower
      hook: A debtor outside ${place} offers his bicycle if you will bear his coffin past his creditors by ten. They have brought a stake, as a precaution. His mother has not been told.
    - id: clock-keeper
      when: {tone: mixed}
      title: Thirteen O'Clock
      hook: A truce ends when the crier on ${street} calls midnight. A go-between needs two more hours, and offers a goat. The crier has never been wrong, and it is all that he has.
    - id: bus-keys
      when: {era: shortly}
      title: Eleven Seats
      hook: A driver outside ${place} leaves at dawn with a whole bus, and offers you seats for finding a fan belt. The only one that fits turns a clinic's generator. Your seats are already somebody's.
    - id: pilot-down
      when: {era: shortly}
      title: He Speaks No English
      hook: A schoolteacher on ${street} is hiding an enemy airman, who knows where an unexploded bomb lies. Searchers arrive by midnight. She offers her car to get him there. His squadron did all this.
    - id: freezer-thaw
      when: {era: shortly, tone: mixed}
      title: Everything Must Go
      hook: A caterer's truck outside ${place} has lost its freezer. Two hundred steaks will turn by dawn. He offers twenty for keeping order at the barbecue. The smoke will reach everybody, living or not.
    - id: thrall-hour
      when: {era: long}
      title: While the Signal Sleeps
      hook: An autoglot thrall on ${street} has her own mind until the mast is repaired at dawn. She offers twenty scrap to wreck it. Forty others would wake, and most would not survive that.
    - id: ogreman-tooth
      when: {era: long, tone: mixed}
      title: A Very Large Toothache
      hook: An ogreman outside ${place} will start breaking things at moonrise unless his tooth is drawn. He offers his machete. The nearest dentist has a sister to avenge, and wants him held down.

# Tidings of what comes after the players have gone: fire, the dead, newcomers and those left alone.
tidings_of_spread:
  extends: tidings
  when: {sort: spread}
  rows:
    - id: spread-wrong-wall
      seen: The neighbors had soaked the wrong wall.
      heard: The fire next door jumped to ${place}, and burnt it out. There wasn't water enough for both.
      title: Who Held the Bucket
      hook: The street blames a dozing watchman for letting the fire spread here, and means to burn his hand tonight. He saw who set the first blaze, and will shout it unless the players get him away.
    - id: spread-strongbox
      seen: It burned from the top down, slowly enough for everyone to watch.
      heard: ${cap(place)} caught fire from next door and is gutted. Keep off, it's still settling.
      title: Under the Beam
      hook: A neighbor's box of medicine, dropped in the rush, lies under the wreckage of the fire here, and half goes to whoever gets it out. Holding up the beam takes ${check.brawn}, while somebody else crawls beneath. Scavengers are waiting outside.
    - id: spread-clothesline
      seen: The flames crossed on a clothesline, one shirt at a time.
      heard: Fire crossed from next door and gutted ${place}. People on ${street} have cut down anything that joins them to a neighbor.
      title: The Firebreak
      hook: Since fire spread here, frightened neighbors mean to pull down a widow's lean-to as a firebreak. She has chained herself to it, over something buried. Each side offers six meals to settle it before the ropes go on.
    - id: spread-smoke-lungs
      seen: Those who fought it still cough black into their sleeves.
      heard: The fire spread, and ${place} burned as well. You can tell who tried to save it by their breathing.
      title: Black Lungs
      hook: A neighbor who fought the fire here is slowly choking, and the family offers its savings for oxygen. A welder has some, behind dogs, and wants a gun for it. The patient keeps asking how the fire began.
    - id: spread-seed
      seen: For a minute the whole street smelled of toasted grain.
      heard: Sparks from next door burned out ${place} too. A gardener was seen kneeling outside it.
      title: Next Year's Garden
      hook: The street's seed was buried in jars beside this burnt ruin. A gardener offers a share of every crop for digging it out tonight. The wreckage is unsteady, and starving neighbors are coming to eat what is found.
    - id: spread-standing-wall
      seen: One wall leans a little more with each passing cart.
      heard: The fire spread and hollowed out ${place}. Walk on the far side of ${street}.
      title: Which Way It Falls
      hook: The fire here left one wall leaning, and it must be pulled down before it drops. One way it buries a well, the other a garden. Each owner offers a bribe, and has friends ready to rush the rope.
    - id: spread-saved-wrong
      when: {tone: mixed}
      seen: Volunteers dashed in and heroically saved a hat rack.
      heard: ${cap(place)} caught from its neighbor and burned out. The hat rack was saved, and is resting comfortably.
      title: The Hollow Hat Rack
      hook: Three strangers are bidding absurdly for a hat rack saved from the fire here. Its finder offers a tenth of the price to have it guarded overnight. It rattles, and each bidder has hired a burglar.
    - id: spread-popcorn
      when: {tone: mixed}
      seen: Somebody's hidden popcorn went off, and the street surrendered.
      heard: Fire from next door has gutted ${place}. What sounded like gunfire was popcorn.
      title: Free Popcorn
      hook: The fire here popped a neighbor's hoard of corn, and rats have found it under the ashes. The neighbors will split twenty meals with anyone who holds the rats off while they shovel. Something larger follows the rats.
    - id: spread-prophet
      when: {tone: mixed}
      seen: A street prophet who predicts this daily is as shaken as anyone.
      heard: Fire spread to ${place} and burnt it out. This was foretold, along with a great many things that haven't happened.
      title: The Next Prediction
      hook: A prophet foretold the fire here, and now has followers, who expect another tonight and are bringing kerosene to help. The prophet will pay everything in the hat to be publicly proved wrong before they light it.
    - id: spread-adjuster
      when: {tone: mixed}
      seen: Onlookers at the first fire merely turned their chairs.
      heard: The fire on ${street} spread to ${place}, and finished it. It was held over by popular demand.
      title: An Expert Opinion
      hook: A self-taught investigator is tracing how the fire came here, and hires the players as assistants. The investigator is very good, and names the culprits to a mob at midnight. Three clues remain, and could be reached first.

tidings_of_walkers:
  extends: tidings
  when: {sort: walkers}
  rows:
    - id: walkers-smoking
      seen: They were still smoking when they sat down in the road.
      heard: The dead came out of ${place} when it burned, and made for ${street}. Ask before you go that way.
      title: The Long Way Around
      hook: The dead driven out by the fire here stand between a midwife and a birth. She offers her bag of drugs to whoever draws them off ${street}, and keeps them off. She cannot say for how long.
    - id: walkers-shoe-prints
      seen: Their soles melted, and every step is printed on the pavement.
      heard: Fire drove the dead out of ${place} and onto ${street}. Those black footprints are theirs, so don't follow them.
      title: One Set Turns Off
      hook: A carter offers six meals for an escort past the dead that fled the fire here. On the way, fresh black footprints turn off toward a camp of sleepers. The carter will not wait.
    - id: walkers-known-by-ring
      seen: The fire took their faces, so people are going by the buttons.
      heard: Burnt dead walked out of the fire at ${place}, onto ${street}. Families went as near as they dared, and looked.
      title: Known by the Buttons
      hook: A woman thinks that her husband is among the faceless dead that left the fire here. She offers his tools to whoever brings that one out of ${street}, quiet and in one piece. She may be wrong.
    - id: walkers-blind
      seen: The heat sealed their eyes, and they turn together at any sound.
      heard: The dead in ${place} got out onto ${street} when it burned, scorched blind. If you meet any, carry your shoes.
      title: In Stocking Feet
      hook: The dead from the fire here are blind, and hunt ${street} by ear. A family offers its handcart to be got through, with a grandfather who coughs. He offers to stay behind.
    - id: walkers-trapped-roof
      seen: They leave a black smear at shoulder height on everything they pass.
      heard: The fire turned the dead out of ${place}, and they took to ${street}. Travelers have had to climb for it.
      title: Up the Pole
      hook: The dead from the fire here have just run a peddler up a pole on ${street}. The peddler is weakening, and a pack of medicine lies at the bottom. There will be time to save one.
    - id: walkers-herded
      seen: They move off a few yards whenever someone bangs a pan.
      heard: The burning of ${place} let the dead loose on ${street}. People at either end took to banging pans at them.
      title: Not Our End
      hook: Households at each end of ${street} keep driving the dead from the fire here toward each other. Both offer eight meals for one big push tonight. The poorer end has nowhere to run.
    - id: walkers-single-file
      when: {tone: mixed}
      seen: They left in single file, like a well-run fire drill.
      heard: The dead evacuated ${place} during the fire, in good order. They went to await the all clear on ${street}.
      title: Follow the Whistle
      hook: The dead from the fire here still obey a warden's whistle, and carters offer twelve cans to have them led off ${street}. The whistle costs five. Its owner does not mention that they follow the blower home.
    - id: walkers-barbecue
      when: {tone: mixed}
      seen: They smell, unforgivably, delicious.
      heard: The dead walked out of ${place} on fire, and into ${street}. It was not a barbecue, so please stop bringing plates.
      title: Every Dog in Town
      hook: The roasted dead from the fire here have drawn every loose dog to ${street}, including a prize ratter whose owner offers a week's meals. It has hold of an ankle and will not let go.
    - id: walkers-guide
      when: {tone: mixed}
      seen: An enterprising neighbor already rents out stilts.
      heard: The fire at ${place} sent the dead out into ${street}. Travelers reported delays and biting.
      title: Stilts for Hire
      hook: A neighbor rents out stilts for wading through the dead from the fire here, and pays six cans for one successful crossing, as advertising. It takes ${check.agility}. The last demonstrator's stilts are still out there.
    - id: walkers-bus-stop
      when: {tone: mixed}
      seen: They have gathered at a bus stop, and one keeps leaning out to look.
      heard: The dead were burnt out of ${place}, and went to stand in ${street}. They appeared to be waiting for a bus.
      title: The Last Bus
      hook: The dead from the fire here keep gathering at a bus stop. Carters offer ten cans to be rid of them. A mechanic's bus will roll downhill; it needs a driver who can jump, and a destination.

tidings_of_rising:
  extends: tidings
  when: {sort: rising}
  rows:
    - id: rising-chores
      seen: Something inside is trying, over and over, to fold a blanket.
      heard: The dead have risen at ${place}. If you see movement there, don't be glad.
      title: Somebody Should
      hook: The dead have risen here, and a friend of theirs stands outside with a hatchet, unable. The friend offers it, and five meals, to whoever goes in, but insists on coming along, and will try to stop the blow.
      notice: Do not answer the knocking at ${place}. We are sorry too.
    - id: rising-plate
      seen: A covered plate has been left outside, and is going cold.
      heard: Whoever died at ${place} has got up again. You can hear the feet from the sidewalk.
      title: Supper at Six
      hook: An old neighbor takes the risen dead here to be convalescing, and will carry supper inside tonight. Her son offers six cans to anyone who gets in first, and leaves something bearable to find. She is watching the entrance.
      notice: Whoever leaves food at ${place}, please stop. It is not hunger.
    - id: rising-name
      seen: The noise it makes has the rhythm of somebody's name.
      heard: Nobody got to the burying at ${place} in time, and the dead are walking there. Don't go in.
      title: Almost a Name
      hook: The neighbors think that the risen dead here are moaning a guilty name, and gather at midnight to listen, with a rope. They will hear whatever is suggested first. Somebody who dislikes the players means to arrive early.
      notice: Listeners at ${place}, stay behind the rope.
    - id: rising-pocket
      seen: Keys jingle inside, six steps one way and six back.
      heard: What died at ${place} is on its feet. It hasn't found the way out.
      title: Still in the Pocket
      hook: The key to a neighbor's medicine chest is in a pocket of the risen dead here, and the loose doses have run out. Forcing it would break the vials. A third go to whoever fetches the key.
      notice: Keys shut in with the dead at ${place}. Can anyone pick a lock?
    - id: rising-gravedigger
      seen: The grave was dug and ready, an hour short of being used.
      heard: The dead got up at ${place} before they could be buried. The bearers dropped the sheet and ran.
      title: Paid in Advance
      hook: A gravedigger ate the fee for burying the dead here, who have since risen. Distant kin come to inspect at dawn. The next three fees go to whoever makes the dead lie still, with no marks showing.
      notice: Burial from ${place} postponed. Mourners should not go inside.
    - id: rising-holding-door
      seen: A neighbor sits braced against the way out, and has not slept.
      heard: The dead have risen inside ${place}. The neighbors have wedged the way out, and don't trust the wedge.
      title: Take a Turn
      hook: Worn-out neighbors take turns bracing the entrance against the risen dead here, and it will give tonight. They offer eight meals to have it ended. Timber would also do, but the only timber near is somebody's roof.
      notice: Strong backs needed at ${place}. One hour each. Do not look in.
    - id: rising-will
      when: {tone: mixed}
      seen: The heirs have stopped dividing things, pending a ruling.
      heard: The dead are up and walking at ${place}. Reports of death were accurate but temporary.
      title: Of Sound Body
      hook: The dead have risen here, and an heir holds that a walking testator is legal. A thumbprint on the will earns a tenth of the estate. Another heir pays the same for the thumb, and has sent somebody.
      notice: Reading of the will delayed until the deceased settles down.
    - id: rising-improved
      when: {tone: mixed}
      seen: The neighbors agree that the posture is much improved.
      heard: The dead have risen at ${place}. So there is life after death, and it knocks things over.
      title: The Miracle Business
      hook: A revivalist sells tickets to see the risen dead here, and will let forty believers in tonight. The players can be ushers, for a third of the take, or get in first and face the refunds.
      notice: See the dead rise! ${cap(place)}, nightly. No refunds to next of kin.
    - id: rising-complaint
      when: {tone: mixed}
      seen: A noise complaint has been pushed inside, and audibly eaten.
      heard: The dead of ${place} are back on their feet, and thumping. The neighbors had been hoping for quiet.
      title: Quiet Hours
      hook: A neighbor offers a feather bed to have the risen dead here stopped from thumping. It must be done in silence, since the neighbor is a light sleeper, and fires a shotgun at noises.
      notice: To the deceased at ${place}. Some of us have work in the morning.
    - id: rising-refund
      when: {tone: mixed}
      seen: The undertaker has come to take back the wreath.
      heard: The dead have got up at ${place}. They can now be lamented in person, from a distance.
      title: Satisfaction Guaranteed
      hook: An undertaker guaranteed that the dead here would stay down, and they have risen. Put things right before morning, unseen by a prowling competitor, and each player gets a coffin, watertight and good for boating.
      notice: Our work at ${place} was not finished. Do not judge by it.

tidings_of_drifters:
  extends: tidings
  when: {sort: drifters}
  rows:
    - id: drifters-own-bowl
      seen: The one who knocks holds a bowl behind their back, to seem less needy.
      heard: Somebody off the road has asked to be taken in at ${place}. The knock was very soft.
      title: One More Bowl
      hook: A lame drifter who can set bones wants to join the players here. Toll keepers a mile off took the drifter's instruments, and sell them tomorrow. With those, the players gain a surgeon; without, a mouth.
    - id: drifters-sleeve
      seen: One sleeve is pinned shut at the wrist, and kept out of the light.
      heard: Somebody has asked for shelter at ${place}, after being turned away everywhere else on ${street}.
      title: The Pinned Sleeve
      hook: A drifter begging shelter here, a skilled trapper, swears that a hidden bite was a dog's. It was. The neighbors come at dark to burn out whoever harbors it. The dog, if caught, would match the marks.
    - id: drifters-swept
      seen: The sidewalk has been swept, unasked, with a branch.
      heard: A drifter has asked for a place at ${place}. The sidewalk got swept before anyone could say no.
      title: Working for Nothing
      hook: A drifter will stand every night watch here for a place by the wall. A former master arrives at dusk with a paper and three bruisers, wanting the drifter back or ten days' food.
    - id: drifters-address
      seen: The address is written on a wrist, in someone else's handwriting.
      heard: A traveler came to ${place} asking to be let in, and saying it was supposed to be safe.
      title: Word Has Spread
      hook: A swindler is selling the players' address as a sanctuary, and thirty buyers set out tomorrow. A drifter who paid a wedding ring for it will point out the swindler's guarded camp, in return for a bed.
    - id: drifters-used-to
      seen: The caller steps over the broken paving without looking down.
      heard: Somebody who used to know ${street} has come back, and is asking to sleep at ${place}.
      title: I Know This Place
      hook: A drifter offers half of a buried strongbox for a bed here. It lies under a neighbor's chicken run, watched by a dog, and is stenciled with that neighbor's name.
    - id: drifters-ticking
      seen: The bundles are dusty with something that does not brush off.
      heard: Somebody has asked to stay at ${place}, and came by way of the crater. Stand well back.
      title: Leave It Outside
      hook: A drifter wants a bed here, and knows a way to untouched shelves near the crater. The drifter's quilt, sewn from a family's clothes, gives housemates ${rads}. Burn it, and the guide is lost.
    - id: drifters-informer
      seen: The boots are much too good for the story.
      heard: A stranger has been asking for a bed at ${place}, with a hard-luck tale and very good boots.
      title: An Honest Spy
      hook: A drifter asking shelter here admits to counting the players' stores for robbers, and will report anything they like for a bed. The robbers come tonight if it sounds rich, and kill the drifter if it sounds false.
    - id: drifters-left-behind
      seen: The caller keeps turning to look back up the road.
      heard: Somebody footsore came begging shelter at ${place}, and kept looking back up the road.
      title: A Mile Back
      hook: A drifter asking shelter here has a companion hidden a mile back, with a broken hip and a sack of tools. Fetching both takes all night and two bearers, and the dead have found the hiding place.
    - id: drifters-tooth
      seen: Rent is offered in advance, a gold tooth, freshly drawn.
      heard: Somebody with a swollen jaw has begged lodging at ${place}, and offered a gold tooth for it.
      title: Paid in Gold
      hook: A drifter offers a gold tooth and a hidden boat for lodging here, but the socket has turned bad. Saving this lodger takes good medicine, or a night raid on a dentist's infested office.
    - id: drifters-screams
      seen: The first thing offered is a gag, for use at bedtime.
      heard: Somebody from out of town wants a bed at ${place}. The last street asked them to move along.
      title: Bad Nights
      hook: A fine mechanic wants shelter here, but screams while asleep, and the dead are gathering to it. Hold them off tonight, or get the sleeping pills that a neighbor is saving for a last resort.
    - id: drifters-references
      when: {tone: mixed}
      seen: References are offered, all glowing, all in the same handwriting.
      heard: A drifter has applied to live at ${place}, with references. Hide your spoons or set the table.
      title: Excellent References
      hook: A drifter wants lodging here, and will pay in superbly forged passes. A dissatisfied customer arrives tonight with friends and a bucket of tar. Hide the forger, or help to forge something that sends them elsewhere.
    - id: drifters-cousin
      when: {tone: mixed}
      seen: The caller cries Cousin! and waits to see who reacts.
      heard: Somebody has asked to move in at ${place}, as family. Whose family is still being worked out.
      title: Long-Lost Cousin
      hook: A drifter wants lodging here as one player's cousin, and knows things that only family could. They came from a real relative's letters. The price of saying where that relative is held is a month's board.
    - id: drifters-butler
      when: {tone: mixed}
      seen: The applicant has already taken a passerby's hat and announced him.
      heard: A drifter in the remains of a tailcoat has asked for a place at ${place}, living in.
      title: The Help
      hook: A drifter wants to be the players' butler, and has already turned a gang boss away as unsuitable. The boss returns tonight, with the gang. The butler proposes a formal dinner, and knows where the silver is.
    - id: drifters-hen
      when: {tone: mixed}
      seen: A hen is carried in front, like a letter of introduction.
      heard: A vagrant has asked for lodging at ${place}, for self and hen.
      title: The Hen Comes Too
      hook: A drifter offers an egg a day for lodging here. A neighbor with four big sons claims the hen, and has seized it for tonight's pot. Steal it back, or rig a trial in which the hen chooses.
    - id: drifters-inspector
      when: {tone: mixed}
      seen: The one who knocks runs a finger along the wall and sighs.
      heard: A tramp has asked for a bed at ${place}, and inspected it first.
      title: Three Stars
      hook: The drifter who chalks the county's hobo signs wants supper and a bed here. Fresh meat earns Nothing Here, which turns thieves away; less earns Easy Pickings. The nearest fresh meat is a man-eating boar.
    - id: drifters-tuba
      when: {tone: mixed}
      seen: The luggage consists of one blanket and a sousaphone.
      heard: A musician has asked for shelter at ${place}. The rest of ${street} is praying about it.
      title: An Hour a Day
      hook: A drifter who wants lodging here has a sousaphone that can draw the dead off any street. It also draws them to practice, which is tonight. The neighbors offer six cans to see it flattened.

tidings_of_tenants:
  extends: tidings
  when: {sort: tenants}
  rows:
    - id: tenants-garden
      seen: A neighbor watched the unloading from among the beans, holding very still.
      heard: ${cap(band)} have moved into ${place}. Anyone who had the use of it had better ask now.
      title: The Bean Rows
      hook: ${cap(band)} have moved in here, shutting a neighbor out of a hidden bean patch. Pick it tonight for a third, under their sentry's nose, or talk them into a lease without saying what for.
    - id: tenants-grave
      seen: They stacked their baggage on a low mound without knowing what it was.
      heard: ${cap(place)} is lived in again, by ${band}. Somebody keeps leaving flowers at the edge of it.
      title: Mind the Mound
      hook: ${cap(band)} have moved in here, and will dig their latrine where an old man buried his wife. He offers his watch to have her moved secretly tonight. He has not mentioned why the coffin is chained.
    - id: tenants-deed
      seen: Someone across the street stood turning over a key the whole time.
      heard: ${cap(band)} have moved into ${place}. A person with a paper came to object, and went away again.
      title: The Paper Says
      hook: ${cap(band)} have moved in here, and allow no prying. An heir offers ten cans for an hour alone with one wall. It takes a hammer, so something louder must be happening outside.
    - id: tenants-tap
      seen: The first thing carried in was a padlock.
      heard: ${cap(band)} have moved in at ${place}, and have padlocked its yard.
      title: The Way to Water
      hook: ${cap(band)} have moved in here and closed the neighbors' safe path to water. The way around passes the dead. The neighbors offer four meals for an escort tonight, and twelve for a right of way.
    - id: tenants-message
      seen: They scrubbed off the old chalk messages along with the dirt.
      heard: ${cap(band)} have given ${place} a scrub and moved in. They act like nothing ever happened there.
      title: Wiped Clean
      hook: ${cap(band)} scrubbed off a missing man's chalk message when they moved in here. One of them will remember it, for a day's food. It says where he is trapped. His mother offers her shotgun for him.
    - id: tenants-curb
      seen: What they had no use for is on the curb, neatly, photographs on top.
      heard: ${cap(band)} have moved into ${place}, and put what they didn't want on the curb. Some of it may have been yours.
      title: Out on the Curb
      hook: ${cap(band)} took a sewing box off the curb when they moved in here. Its owner offers half of the morphine under the tray to get it back. Asking would make them look, and they keep a dog.
    - id: tenants-meant-to
      seen: A family with a loaded handcart arrived ten minutes after them.
      heard: ${cap(band)} have taken up living at ${place}. Others had their eye on it, and came ten minutes late.
      title: Ten Minutes Late
      hook: ${cap(band)} beat a family to this place, and it has slept in the road since, with the dead coming nearer. It offers its mule for help frightening them out, or for clearing somewhere else by dark.
    - id: tenants-buried-tins
      seen: A neighbor flinches whenever anyone steps on one particular spot.
      heard: ${cap(band)} have made themselves comfortable at ${place}. They brought their bedding, and the smoke is theirs.
      title: Right Under Them
      hook: A neighbor hid twenty cans here just before ${band} moved in, and one of them now sleeps on the spot. Five are the players' for getting them out. The newcomers would give ten for the tip.
    - id: tenants-light
      seen: They hung a lantern outside, on a street that would rather stay dark.
      heard: ${cap(band)} have moved into ${place}, and hang a lantern out. You can find it at night now, and so can anything else.
      title: Put That Light Out
      hook: ${cap(band)} have moved in here, and their lantern draws the dead. The neighbors offer six cans to have it dark. It stays lit until somebody fetches their friend, who is lost in the sewers.
    - id: tenants-unwarned
      seen: The neighbors watched them fill their kettle, and nobody said anything.
      heard: ${cap(band)} have settled at ${place}. Nobody on ${street} has been over to say hello.
      title: Nobody Told Them
      hook: ${cap(band)} have moved in here, and offer ten meals to learn why they are sickening. The neighbors know that the corner pump is tainted, and are waiting to inherit. They offer a share for silence, then threats.
    - id: tenants-cup-of-sugar
      when: {tone: mixed}
      seen: Three neighbors came to borrow sugar before the cart was unloaded.
      heard: ${cap(band)} have moved into ${place}. Their furniture has been discussed.
      title: A Cup of Sugar
      hook: ${cap(band)} moved in here with one long crate, and beat snoopers. The street's chief gossip will trade the whereabouts of a miser's pantry for one look inside it. It has air holes.
    - id: tenants-ghost
      when: {tone: mixed}
      seen: A neighbor in a bedsheet was seen sizing up the approaches.
      heard: ${cap(band)} have moved into ${place}, which the neighbors have just remembered is haunted.
      title: Ghosts Wanted
      hook: ${cap(band)} have moved in here, and a jealous neighbor is hiring ghosts at four cans a night, own chains. The newcomers are hiring ghost hunters at six, and want a body. Nothing forbids taking both jobs.
    - id: tenants-sold-twice
      when: {tone: mixed}
      seen: A real estate agent shook every hand and left at a run.
      heard: ${cap(band)} have moved into ${place}. It is off the market, whatever your receipt says.
      title: Sold Three Times
      hook: ${cap(band)} have moved in here, but a swindler sold the place to three other buyers, who all come armed tonight. Each offers half the refund for catching him. He offers more, for an escort.
    - id: tenants-line
      when: {tone: mixed}
      seen: A neighbor was out with a tape measure before they had sat down.
      heard: ${cap(band)} now occupy ${place}, and, according to next door, several inches more.
      title: Seven Inches
      hook: ${cap(band)} have moved in here, and guard every inch. A neighbor will pay six smoked eels to have the boundary stone shifted, unseen. The stone is holding down a lid, and the lid is being pushed.
    - id: tenants-pie
      when: {tone: mixed}
      seen: A welcoming pie was delivered, with a firm date for returning the dish.
      heard: ${cap(band)} have moved in at ${place}. They have had the welcoming pie, and are expected to recover.
      title: The Pie Dish
      hook: ${cap(band)} were welcomed here with a pie, and traded away the dish. Its owner is raising a militia. They offer eight meals to have it back by dawn, from a raider who wears it as armor.
    - id: tenants-landlord
      when: {tone: mixed}
      seen: A self-declared landlord handed them a list of rules, and they thanked him.
      heard: ${cap(band)} have taken up residence at ${place}. No pets, no music, and no chance of enforcing it.
      title: First of the Month
      hook: ${cap(band)} have moved in here, and a self-styled landlord offers the players half of twenty meals' rent for collecting it. The tenants will pay gladly, once the landlord's agents remove whatever is growling in the street drain.

tidings_of_taken_in:
  extends: tidings
  when: {sort: taken_in}
  rows:
    - id: taken-in-waited
      seen: They had to promise to leave word, in case anyone came back.
      heard: ${cap(someone)} waited near ${place} as long as a person can, and has been taken in by ${band}.
    - id: taken-in-soup
      seen: It took one bowl of soup, held out at arm's length.
      heard: ${cap(band)} found ${someone} alone at ${place}, and have a new member. They ask no questions, but they are being told things.
    - id: taken-in-boots
      seen: The newcomer was given dry socks, and has not stopped mentioning it.
      heard: ${cap(band)} have taken in ${someone}. Somebody left a useful person lying around at ${place}.
    - id: taken-in-carried
      seen: They did the carrying in a wheelbarrow, and went slowly over the curbs.
      heard: ${cap(band)} picked up ${someone} near ${place}, alive, and have found room for one more. It was a close thing.
    - id: taken-in-doorway
      seen: The new member sleeps across the doorway, so nobody can leave unnoticed.
      heard: ${cap(someone)}, left alone at ${place}, belongs to ${band} now, and keeps very close to them.
    - id: taken-in-no-names
      seen: Asked who had left them there, the newcomer gave full descriptions.
      heard: ${cap(someone)}, left behind at ${place}, has been given a home by ${band}. Old friends needn't come looking.
    - id: taken-in-promoted
      when: {tone: mixed}
      seen: The foundling has already reorganized the kitchen and is widely feared.
      heard: ${cap(band)} took in ${someone} from ${street}, out of pity. Pity is now being accepted for ${band}.
    - id: taken-in-lined-up
      when: {tone: mixed}
      seen: The newcomer joined a line, hoping for soup, and it was an enlistment.
      heard: ${cap(someone)} has joined ${band} on ${street}, and is said to be taking the news well.
    - id: taken-in-finders
      when: {tone: mixed}
      seen: They asked around for an owner first, for nearly a minute.
      heard: ${cap(band)} found ${someone} near ${place}, in fair condition, and say finders keepers.
    - id: taken-in-zeal
      when: {tone: mixed}
      seen: The convert already corrects the founders on points of custom.
      heard: ${cap(someone)}, late of ${place}, has gone over to ${band}, and will tell you all about it.

tidings_of_perished:
  extends: tidings
  when: {sort: perished}
  rows:
    - id: perished-facing
      seen: The body was sitting up, facing the way the players had gone.
      heard: ${cap(someone)} was found dead near ${place}. Seemed to be waiting for somebody, they say.
      title: Who Was Expected
      hook: A sister of ${someone}, who died alone here, offers all that she owns to learn who did the leaving. She has also hired a tracker, who reports at midnight. She has bought one bullet.
      notice: ${cap(someone)} died waiting on ${street}. Were you the one expected?
    - id: perished-saved-half
      seen: Half the food was still wrapped, set aside for the others.
      heard: ${cap(someone)} was found dead by ${place}, alone. Half the food had been saved for somebody.
      title: The Other Half
      hook: ${cap(someone)} died here, leaving a note that names the players as friends who would be back. A scavenger wants five cans for it, or posts it where they trade. It is hidden in a rats' drain.
      notice: Found with ${someone}, a parcel marked For The Others. Others may apply.
    - id: perished-tally
      seen: Scratches on the curb count the hours, and get fainter.
      heard: ${cap(someone)} died alone at ${place}. People passed, but each thought somebody was coming.
      title: We All Walked By
      hook: A neighbor heard ${someone} dying here, stayed in, and has now walked off toward the crater. The family offers ten meals for a rescue. The neighbor will turn back only on hearing whose fault it was.
      notice: To whoever called out on ${street}. I heard. I am sorry.
    - id: perished-letter
      seen: A letter was begun, and gets as far as Don't blame.
      heard: ${cap(someone)} is dead, near ${place}. There was a pencil in the hand.
      title: Finish the Letter
      hook: ${cap(someone)} died here with a letter begun, to a blind father. He is stranded across town among the dead, with a full pantry to share, and opens only for that letter. It is two words long.
      notice: Letter found on ${someone}, unfinished. Who was it for?
    - id: perished-shoes
      seen: Someone had taken the shoes, and someone else had covered the feet.
      heard: ${cap(someone)} has died near ${place}, and was found under some sacking. Nobody has come forward.
      title: The Shoes
      hook: ${cap(someone)} died here, and a neighbor who took the shoes hangs tonight for murder. His wife offers their goat for a rescue. The players could explain what really happened, to a crowd with a rope.
      notice: ${cap(someone)} died on ${street}. Somebody is walking in those shoes.
    - id: perished-almost
      seen: The drag marks end thirty feet from a working pump.
      heard: ${cap(someone)} died out by ${place}, thirty feet from water. It isn't a street to be alone on.
      title: A Debt Outstanding
      hook: ${cap(someone)}, who died here, had been secretly feeding a shut-in, who has had nothing since. The directions, found in a coat, lead through the dead. The shut-in pays in medicine, and will ask what happened.
      notice: Leave nobody alone on ${street}. Remember ${someone}.
    - id: perished-review
      when: {tone: mixed}
      seen: A last message in chalk rates the players' company as fair.
      heard: ${cap(someone)} has died near ${place}, after a short illness and a long wait.
      title: The Last Word
      hook: ${cap(someone)} died here, after chalking remarks about the players on every wall in reach. One gives away where they sleep, and another a cache. Robbers have begun reading from the far end.
      notice: ${cap(someone)}, deceased, wishes it known that somebody said five minutes.
    - id: perished-bequest
      when: {tone: mixed}
      seen: The will, written on a cuff, has been revised four times, downward.
      heard: ${cap(someone)} passed away near ${place}, leaving a will and some hard feelings.
      title: Sole Heirs
      hook: ${cap(someone)} died here, spitefully leaving the players a debt of twenty meals and a savage goose. The creditor's collectors call tonight. The goose has swallowed the key to a full locker, and is at large.
      notice: Heirs of ${someone}, come forward. Please. It has bitten the executor.
    - id: perished-good-listener
      when: {tone: mixed}
      seen: A local bore talked to the body for hours, and never felt so understood.
      heard: ${cap(someone)} has died at ${place}. It is not known exactly when, as somebody was talking.
      title: Such a Good Listener
      hook: ${cap(someone)} died here, after telling a local bore where something is buried. The bore will get to it eventually; staying awake takes ${check.toughness}. Kidnappers want the story too, and the bore never whispers.
      notice: In memory of ${someone}, who never once interrupted.
    - id: perished-saint
      when: {tone: mixed}
      seen: People who would not spare a crust have spared a great many candles.
      heard: ${cap(someone)}, who died unnoticed near ${place}, turns out to have been everybody's dearest friend.
      title: Relics for Sale
      hook: ${cap(someone)} died here, and a peddler sells the buttons as cures, forty so far. Swearing to a miracle pays six cans. A sick buyer's wife offers her ring for an exposure, before devout and armed customers.
      notice: Genuine buttons of ${someone}. More arriving daily.

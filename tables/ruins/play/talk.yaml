# The week's rumors about a town's streets, each with its truth and the fact behind it.
talk_true:
  extends: talk
  rows:
    - id: blind-counter
      text: The blind woman outside ${place} knows everybody in town by their step.
      truth: "true"
      fact: For a meal she names who passed last night. She sells your passing too.
    - id: drain-spoon
      text: Somebody passes food down the grating on ${street}.
      truth: "true"
      fact: Her husband is hiding from a hanging. He knows the sewers, and would guide you.
    - id: splint-cart
      text: The ragman on ${street} used to doctor horses.
      truth: "true"
      fact: He stitches people for a drink, and must be given it afterward.
    - id: loose-curb
      text: One curbstone outside ${place} has no dirt in its joints.
      truth: "true"
      fact: Under it are six cans and a list of who in the family gets which.
    - id: walker-keys
      text: One of the dead on ${street} jingles.
      truth: "true"
      fact: A locksmith, with picks on his belt. His widow follows, and will not have him hurt.
    - id: sitting-man
      text: A man sat down outside ${place} and says he's finished walking.
      truth: "true"
      fact: He gives his boots and map to whoever stays with him until the end.
    - id: gutter-cress
      text: You can eat the cress in the gutter on ${street}.
      truth: "true"
      fact: A meal a day, uphill of the dead mule. Somebody has been moving the mule.
    - id: hair-buyer
      text: They're paying for long hair outside ${place}.
      truth: "true"
      fact: Two meals a head. It makes wigs for people hiding radiation sickness from their masters.
    - id: neck-wire
      text: Don't run on ${street} after dark. Just don't.
      truth: "true"
      fact: Wire is strung at neck height, for ${hurt_badly}. Pursuers know nothing about it.
    - id: last-cartridge
      text: A woman by ${place} is selling one cartridge, and she's choosy who to.
      truth: "true"
      fact: It is free, with the pistol, to whoever will use it on a certain slaver.
    - id: dropped-splint
      text: A stretcher party dropped something outside ${place} and didn't dare stop.
      truth: "true"
      fact: Three ampoules of morphine, in the gutter. Their patient is still alive, and needs them.
    - id: manhole-bolted
      text: Somebody's bolted down the manhole on ${street}. From above.
      truth: "true"
      fact: Two zombies are below, with a loaded handcart. Their partner has the wrench.
    - id: night-school
      text: People stand around outside ${place} at dawn, moving their lips.
      truth: "true"
      fact: Each has memorized one chapter of a nursing manual. Burns has gone missing.
    - id: sells-place
      text: There's a fellow on ${street} who'll take a beating for you.
      truth: "true"
      fact: He confesses to small crimes for three meals. One more flogging will kill him.
    - id: pram-lead
      text: That baby carriage on ${street} takes two people to push.
      truth: "true"
      fact: It hides a charged truck battery. They would trade it for an escort over the river.
    - id: painted-stones
      text: Keep to the white stones on ${street}, if you value your teeth.
      truth: "true"
      fact: Off them, each crossing is ${rads}. The man who moves them needs a successor.
    - id: names-taken
      text: Somebody outside ${place} is asking after you people, by name.
      truth: "true"
      fact: She hopes that you get things done, and has brought everything she owns.
    - id: tin-leg
      text: They buried a peddler beside ${street} with his tin leg on.
      truth: "true"
      fact: It holds needles and flints. His daughter knows, is hungry, and has not dug.
    - id: mule-returns
      text: A mule stops outside ${place} every day, with nobody leading it.
      truth: "true"
      fact: It still walks a dead smuggler's round. Follow it to three buyers and one cache.
    - id: ash-bread
      text: The bread they sell on ${street} is heavier than it should be.
      truth: "true"
      fact: One third plaster. The baker pays weekly for silence, in real loaves.
    - id: shelter-hole
      text: There's a hole by ${place} where you can wait out anything.
      truth: "true"
      fact: A dry cable vault, proof against fallout. It holds three, and latches from inside.
    - id: thread-across
      text: I broke a thread walking down ${street}, and somewhere a bell rang.
      truth: "true"
      fact: Two robbers come in one minute, leaving their own camp unwatched for five.
    - id: soap-box
      when: {tone: mixed}
      text: A man outside ${place} will eat anything for a bet.
      truth: "true"
      fact: He has swallowed a safe key. Its owner follows him everywhere, and would sell out.
    - id: goat-toll
      when: {tone: mixed}
      text: A goat is charging admission to ${street}.
      truth: "true"
      fact: One cigarette each, eaten. For a whole pack it will block anybody following you.
    - id: professional-crowd
      when: {tone: mixed}
      text: You can rent a mob outside ${place}.
      truth: "true"
      fact: Twelve people, angry or joyful, for a pot of stew. They scatter at a bang.
    - id: sleepwalker
      when: {tone: mixed}
      text: A sleepwalker goes down ${street} every night and comes home with canned peaches.
      truth: "true"
      fact: Awake, he has no idea where. Following him takes ${check.agility} and a high girder.
    - id: tuba-case
      when: {tone: mixed}
      text: There's a tuba stuck in the storm drain by ${place}.
      truth: "true"
      fact: Blown, it sounds from every grating in the district, and the dead go looking.
    - id: lost-and-found
      when: {tone: mixed}
      text: The pickpocket on ${street} has got religion.
      truth: "true"
      fact: She now slips things into pockets. She would plant anything, given a moral reason.
    - id: bathtub-ferry
      when: {tone: mixed}
      text: Two grandmothers run a taxi from outside ${place}.
      truth: "true"
      fact: A tandem and a bathtub halve any trip. They stop for nothing, including your destination.
    - id: insult-seller
      when: {tone: mixed}
      text: For one potato, a woman on ${street} will tell you what people call you.
      truth: "true"
      fact: She knows how every faction rates you. For two, she starts something better.
    - id: diaper-van
      when: {era: shortly}
      text: A diaper service van is still parked on ${street}. Nobody's bothered with it.
      truth: "true"
      fact: Four hundred boiled cloths, the cleanest dressings in town. The driver is inside, and up.
    - id: lineman
      when: {era: shortly}
      text: A lineman's been up the pole outside ${place}, talking to somebody.
      truth: "true"
      fact: One operator is alive, two counties upwind. She gives an hour's warning of whatever is blowing in.
    - id: root-cable
      when: {era: long}
      text: A tree came down on ${street} with something tangled in its roots.
      truth: "true"
      fact: A parking meter, worth five scrap. Blood beetles have moved into the hole.
    - id: robot-crossing
      when: {era: long, tone: mixed}
      text: A robot on ${street} will help you across whether you like it or not.
      truth: "true"
      fact: It halts all traffic for anybody carrying schoolbooks, and has halted ogremen.

talk_false:
  extends: talk
  rows:
    - id: clean-certificate
      text: A man outside ${place} can tell from your fingernails how long you've got.
      truth: "false"
      fact: He tells everybody a month, and his partner buys their goods cheap.
    - id: convoy-list
      text: Put your name down on ${street}, and there's a seat for you going south.
      truth: "false"
      fact: The list shows burglars who will be out waiting, and when. Ambush them instead.
    - id: biter
      text: That woman tied up outside ${place} was bitten by one of the dead.
      truth: "false"
      fact: The teeth were her landlord's. Clear her by sundown, and gain a good tracker.
    - id: sweet-puddle
      text: There's a spring come up through the paving on ${street}.
      truth: "false"
      fact: It drains from a burial ground. The man bottling it drinks from somewhere better.
    - id: mined-street
      text: They've mined ${street} from end to end.
      truth: "false"
      fact: Pie tins, half buried by a widow who wanted quiet. She has eleven spare.
    - id: rich-beggar
      text: The beggar outside ${place} owns half this town.
      truth: "false"
      fact: He has been beaten twice for it. Scotch the story, and he watches for you.
    - id: voice-below
      text: Somebody's alive under the paving by ${place}. You can hear them breathe.
      truth: "false"
      fact: River water, moving in a drain. Follow it to an unwatched landing and a skiff.
    - id: dead-cured
      text: One of the dead on ${street} got better. She asked for water.
      truth: "false"
      fact: She was only starving. Families are untying their dead, and must be reached quickly.
    - id: powder-keg
      text: There's a keg of gunpowder buried outside ${place}. I saw the hole dug.
      truth: "false"
      fact: It is somebody's dog, in a keg. The collar holds a sound compass.
    - id: fever-coat
      text: Don't touch the bundle lying on ${street}. It came off a fever case.
      truth: "false"
      fact: A courier leaves it so labeled. Inside are two days' food and a faction's orders.
    - id: informer-sweeper
      text: The sweeper outside ${place} reports every word she hears.
      truth: "false"
      fact: She is stone deaf. The informer is whoever told you, and can be fed lies.
    - id: safe-conduct
      text: Wear a white rag on ${street} and nobody will touch you.
      truth: "false"
      fact: Robbers spread this, to pick out newcomers. Wear one, and they come to you.
    - id: son-seen
      text: The missing barge crew were seen on ${street}, alive and well.
      truth: "false"
      fact: Only their jackets were. The wearers will show where the boat grounded, if spared.
    - id: poison-tins
      text: Those swollen cans dumped by ${place} are fine if you boil them.
      truth: "false"
      fact: Eating is ${hurt_badly}. Thrown, they burst, and draw every dog for a block.
    - id: sniper-pole
      text: There's a sniper covering ${street}. He got a man's hat.
      truth: "false"
      fact: A snapping cable did. Nobody has dared fetch the pack that he dropped.
    - id: labor-wages
      text: They're hiring outside ${place}. One day's digging, and meat at the end.
      truth: "false"
      fact: The wagon goes to a chain gang. Its driver is sick of it, and persuadable.
    - id: hanged-treasure
      text: A thief swallowed diamonds before they buried him off ${street}.
      truth: "false"
      fact: He has been dug up three times. His mother would give her stove for peace.
    - id: dog-maneater
      text: The big dog on ${street} has a taste for people.
      truth: "false"
      fact: It drags the fallen out of the road, as trained. It would follow a medic.
    - id: cooled-off
      text: The glassy patch by ${place} has cooled. It's safe to sleep on.
      truth: "false"
      fact: A night is ${rads}. Move the sleepers, and one proves to be a machinist.
    - id: signal-chalk
      text: Those numbers chalked along ${street} are the order we'll be raided in.
      truth: "false"
      fact: A dying man is measuring how far he can walk. He knows every hiding place.
    - id: free-blood
      text: A nurse by ${place} is giving something that makes you sleep without dreams.
      truth: "false"
      fact: It is water. She sits by each sleeper all night, and badly needs relieving.
    - id: armory-key
      text: The key to an arsenal went down the grating outside ${place}.
      truth: "false"
      fact: A woman rents out magnets there. Her customers have dropped plenty else.
    - id: elephant
      when: {tone: mixed}
      text: An elephant's been on ${street}. Go and look at the prints.
      truth: "false"
      fact: A smuggler wears wastebaskets on his feet. The trail leads straight to his tobacco.
    - id: royal-heir
      when: {tone: mixed}
      text: The fellow selling rats outside ${place} is next in line for President.
      truth: "false"
      fact: He is nowhere in line, but signs pardons. One sentry in three accepts them.
    - id: coffee-smell
      when: {tone: mixed}
      text: Somebody on ${street} has real coffee. You can smell it at sunup.
      truth: "false"
      fact: A showman scorches one old navy bean, and sells sniffs. Thieves are planning a major operation.
    - id: wishing-drain
      when: {tone: mixed}
      text: Drop a cartridge down the drain by ${place} and your enemy takes sick.
      truth: "false"
      fact: A sock below holds fourteen. Its owner has also heard everybody's enemy.
    - id: duelist
      when: {tone: mixed}
      text: The little man who sits outside ${place} has killed thirty people.
      truth: "false"
      fact: Somebody misheard "billed." The terrified bookkeeper will stand behind you at any negotiation.
    - id: lucky-hat
      when: {tone: mixed}
      text: They're raffling a bulletproof hat on ${street}.
      truth: "false"
      fact: The holes are on the inside. The ticket drum holds a month of everybody's savings.
    - id: talking-horse
      when: {tone: mixed}
      text: A horse outside ${place} can count how many days till you die.
      truth: "false"
      fact: It stamps until fed. One stingy customer feels immortal, and will volunteer for anything.
    - id: fasting-saint
      when: {tone: mixed}
      text: A holy man on ${street} has given up eating altogether.
      truth: "false"
      fact: His beard holds eleven crackers. He will bless or curse to order, to keep it quiet.
    - id: red-cross-typist
      when: {era: shortly}
      text: The Red Cross is taking names outside ${place}, for finding relatives.
      truth: "false"
      fact: One typist, with no office behind her. Her cards really do hold nine matches.
    - id: war-over
      when: {era: shortly, tone: mixed}
      text: We won. There's a newspaper on ${street} that says so.
      truth: "false"
      fact: It is from 1945. The victory party has real ham, and no lookout.
    - id: thirster-drain
      when: {era: long}
      text: A thirster lives in the culvert by ${place}. It only comes out at night.
      truth: "false"
      fact: A burned tinsmith, hiding her face. She mends armor, and hunters are on their way.

talk_half:
  extends: talk
  rows:
    - id: doctor-bag
      text: There's a doctor seeing people on the sidewalk outside ${place}.
      truth: half
      fact: A doctor's widow, with his bag and notebooks. She is right two times in three.
    - id: buried-rifles
      text: Deserters buried their rifles along ${street}.
      truth: half
      fact: Three, without bolts. One deserter wears those around his neck, and wants a pardon.
    - id: free-soup
      text: There's free soup outside ${place} at dusk, no questions.
      truth: half
      fact: No questions, but a thumbprint. The paper is a labor contract, and could be stolen.
    - id: tunnel-river
      text: The drain under ${street} comes out beyond the last sentry.
      truth: half
      fact: It does, after ten yards underwater. Somebody who failed is blocking it.
    - id: dead-avoid
      text: The dead won't go near the woman who sits outside ${place}.
      truth: half
      fact: She is so irradiated that they overlook her. An hour as her companion is ${rads}.
    - id: cart-unclaimed
      text: There's a loaded cart on ${street} that belongs to nobody.
      truth: half
      fact: The owner is underneath, pinned and keeping quiet. Lifting takes ${check.brawn}; she gives half.
    - id: seed-seller
      text: A farmer outside ${place} is selling spare seed potatoes for next to nothing.
      truth: half
      fact: They are sound, and his village's entire stock. The village is a day behind him.
    - id: murderer-walks
      text: A murderer walks down ${street} every noon, bold as you like.
      truth: half
      fact: She was begged to do it, and has the letter. The family has never read it.
    - id: well-digger
      text: They've struck water, digging beside ${place}.
      truth: half
      fact: One cistern, forty gallons. The diggers are selling shares as if it were a well.
    - id: night-cart
      text: The corpse cart on ${street} carries more corpses than there are deaths.
      truth: half
      fact: The extras are alive, and escaping debts. A place underneath costs two meals.
    - id: guard-bribe
      text: A man outside ${place} can get anybody let out of anywhere.
      truth: half
      fact: He trades in substitutes. Somebody picked off the street goes in instead.
    - id: pills-gutter
      text: Somebody spilled a whole jar of pills on ${street}.
      truth: half
      fact: Half are penicillin, half rat poison. Telling which takes ${check.education}, or a rat.
    - id: lamp-post-light
      text: There's a lantern left burning outside ${place}, for anybody who's lost.
      truth: half
      fact: For one person only. Its keeper feeds strangers who will take a description along.
    - id: gas-seep
      text: It's safe to cook over a crack in ${street}.
      truth: half
      fact: The gas is also pooling in the sewer. Vent it soon, or lure something over it.
    - id: twin-guides
      text: A guide outside ${place} has crossed the crater and come back.
      truth: half
      fact: Her twin did, and died of it. The route is good, and she has the notes.
    - id: dogs-fed
      text: Somebody's training the strays on ${street} to hunt people.
      truth: half
      fact: To find them, under rubble. He needs a volunteer to bury, and lends the best dog.
    - id: boots-hanging
      text: There are good boots for the taking, on the wire over ${street}.
      truth: half
      fact: They mark a gang's dead. Taking them is war; restoring a fallen pair earns a favor.
    - id: radio-man
      text: A man by ${place} gets news from the coast on a crystal set.
      truth: half
      fact: He did, until it stopped. He invents the rest, and will sell the real last message.
    - id: salt-lick
      text: Deer come down ${street} at first light.
      truth: half
      fact: One does, for spilled salt. Three hungry hunters already lie in each other's line of fire.
    - id: paid-mourner
      text: A woman outside ${place} pays for the clothes of the dead.
      truth: half
      fact: Only to look at. She is hunting her own darning, and pays richly for that.
    - id: blood-trail
      text: A blood trail runs down ${street} and just stops.
      truth: half
      fact: It goes up. A wounded courier is lashed to the pole, and cannot climb down.
    - id: scales-honest
      text: The trader who stops by ${place} gives better than fair weight.
      truth: half
      fact: To the armed. The weak make up the difference, and would back anybody who proved it.
    - id: scotch-in-concrete
      when: {tone: mixed}
      text: There's a case of Scotch for the taking outside ${place}.
      truth: half
      fact: Set in solid concrete. One bottle can be reached, with a very long straw.
    - id: strongwoman
      when: {tone: mixed}
      text: Nobody's ever thrown the wrestler on ${street}. There's a ham if you do.
      truth: half
      fact: The ham is wood. She will join anybody who wins and says nothing.
    - id: pigeon-post
      when: {tone: mixed}
      text: A fellow by ${place} sends messages anywhere by pigeon.
      truth: half
      fact: All go to his mother, who reads them, and then walks them over. She knows everything.
    - id: cannon
      when: {tone: mixed}
      text: Somebody's dragged a cannon onto ${street}.
      truth: half
      fact: From a circus. It throws one person forty yards, over any wall. No net.
    - id: wedding-feast
      when: {tone: mixed}
      text: There's a wedding outside ${place}, and everybody's invited.
      truth: half
      fact: The same couple marries weekly, for the presents. They need a new clergyman, on shares.
    - id: invisible-paint
      when: {tone: mixed}
      text: A peddler on ${street} has an ointment that keeps off the dead.
      truth: half
      fact: It works for an hour, and on the living for three days.
    - id: prophet-late
      when: {tone: mixed}
      text: The prophet outside ${place} has never once been wrong.
      truth: half
      fact: He foretells yesterday, in great detail. He is the best witness in town.
    - id: bee-beard
      when: {tone: mixed}
      text: There's good clean honey dripping out of a traffic signal on ${street}.
      truth: half
      fact: Four pounds, for ${check.agility}. Whoever eats it glows faintly until morning.
    - id: buick
      when: {era: shortly}
      text: A new Buick's sitting on ${street} with the keys in and a full tank.
      truth: half
      fact: The owner ran it with a hose. A pint is left, and he is belted in.
    - id: cordon-passes
      when: {era: shortly}
      text: An Army officer outside ${place} is signing passes through the cordon.
      truth: half
      fact: A real major, with no authority left. His signature still moves any soldier who knew him.
    - id: drone-nest
      when: {era: long}
      text: An autoglot drone came down by ${place}. Ten scrap, just lying there.
      truth: half
      fact: It is still calling. Strip it within ten minutes, or leave it with an enemy.

# Street encounters: things that happen now, near one building, and ask for a response.
encounters:
  extends: encounter
  when: {tone: mixed}
  rows:
    - id: wheels-snoring
      text: ${stranger} wheels a snoring grandfather past ${about} in a barrow, and offers a sack of potatoes to anyone who will take a turn.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Mind the curbs. If he wakes up he'll want to steer.
          offers: ten pounds of potatoes for a mile, and the barrow on arrival
          wants: to reach a cousin's before the old man learns his house is traded
          crossed: ${stranger.he} wakes Grandfather, who can be heard for three blocks
    - id: manhole-cover
      text: A manhole cover rises an inch outside ${about}. ${stranger}, lost below for two days, can lift it no farther and will trade sewer routes.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Is that daylight? Don't walk off. Please say that's feet.
          offers: a dry way under any street nearby, drawn on a cuff
          wants: a quart of water that has not been anywhere
          crossed: ${stranger.he} draws the route that ends at the outfall
    - id: nanny-goat
      text: A nanny goat trots past ${about}, dragging her tether and bawling to be milked. The noise will carry until somebody obliges.
    - id: pavement-sags
      text: The pavement sags outside ${about}. Whoever walks last needs ${check.agility}, or drops ten feet into a coal vault with a rusted ladder.
    - id: sprints-past
      text: ${stranger} sprints past ${about}, shoves a live hen into the nearest arms and keeps going. Its owner rounds the corner with a rake.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Her name's Dolores! Keep her head covered!
          offers: every second egg, if the hen is handed back at dusk
          wants: the hen, which ${stranger.he} raised and lost at cards
          crossed: ${stranger.he} doubles back and joins the owner in shouting thief
    - id: black-rain
      when: {era: shortly}
      text: A squall of black rain sweeps toward ${about}. Staying out means ${rads}. The nearest cover is a tarpaulin, where ${stranger} charges admission.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Exact fare, please, and move to the rear. I used to drive the Number Nine.
          offers: a dry seat for one can; standing room for a cigarette
          wants: somebody tall to hold up the middle
          crossed: ${stranger.he} lifts a corner and lets the weather in
    - id: wedding-party
      text: A wedding party of five halts outside ${about}. They need a witness who is no relation, and they have brought real cake.
    - id: stands-rigid
      text: ${stranger} stands rigid outside ${about}, one foot on a land mine, asking politely for something heavy. Swapping the weight takes ${check.agility}.
      cast:
        use: part
        set:
          who: ${stranger}
          says: No hurry. Only I've had a cramp since breakfast.
          offers: the mine, and the places of five more
          wants: about a hundred and fifty pounds of anything
          crossed: ${stranger.he} takes hold of the nearest sleeve and begins to sway
    - id: pigeon-hurt
      text: A pigeon with a hurt wing flaps down by ${about}. Its leg capsule reads DO NOT DRINK FROM THE RESERVOIR. TELL EVERYONE.
    - id: two-sisters
      text: Two sisters carry a third past ${about} on a door. She is in labor, and they need clean water and walls within the hour.
    - id: set-barber
      text: ${stranger} has set up a barber chair outside ${about}. A haircut costs one piece of news, and the next customer will hear it.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Chin down. And where did you say you folks were sleeping?
          offers: the last three customers' secrets, for a cake of soap
          wants: a strop, and something really worth repeating
          crossed: ${stranger.he} tells every customer that the party has lice and ammunition
    - id: shows-off
      text: '${stranger} shows off a find outside ${about}: a metal slug that never cools, perfect for bed. Each night beside it is ${rads}.'
      cast:
        use: part
        set:
          who: ${stranger}
          says: Feel that. Go on. I haven't needed socks since I found it.
          offers: a night's loan for a meal, or the slug outright for ten
          wants: something for these bleeding gums
          crossed: ${stranger.he} forgives them, and tucks it into a bedroll as a present
    - id: telephone-pole
      text: A telephone pole starts to topple outside ${about}. ${stranger}, who is deaf, sits beneath it eating lunch. Getting there first takes ${check.agility}.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Face me when you talk. What's everybody pointing at?
          offers: half a sandwich, and lips read at fifty yards
          wants: a companion with ears, as far as the river
          crossed: ${stranger.he} shuts ${stranger.his} eyes, which ends any argument
    - id: newly-blind
      text: Newly blind, ${stranger} taps past ${about} with a golf club and asks if a knapsack is lying nearby. It is, and full of food.
      cast:
        use: part
        set:
          who: ${stranger}
          says: It's green, if that helps. I only set it down a second.
          offers: two of the nine meals in it, for an honest answer
          wants: an elbow to hold as far as ${stranger.his} sister's
          crossed: ${stranger.he} memorizes their voices, and swings the club at the next hello
    - id: pallbearers-rest
      text: 'Pallbearers rest a coffin outside ${about} and ask for a fourth carrier. It clinks: they are smuggling whiskey past their own families.'
    - id: kneels-pair
      text: ${stranger} kneels outside ${about} with a pair of pliers and a swollen jaw, offering good boots to whoever has the nerve.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Lower left. Don't stop when I tell you to.
          offers: the boots, and the gold filling once it is out
          wants: it over with, and a swallow of anything strong
          crossed: ${stranger.he} bites, and keeps the boots
    - id: two-scavengers
      text: Two scavengers outside ${about} each grip one handle of a washtub full of cans. They agree to let the next passerby divide it.
    - id: hails-party
      text: ${stranger} hails the party outside ${about} by the wrong names, winking hard. Debt collectors with clubs, thirty feet behind, slow down to count heads.
      foe: Local
      foes: ${enough(foe)}
      avoid: Play along and look well armed, and they put it off.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Cousin Mabel! Big Augie! And you brought all the guns!
          offers: a third of the twelve cans that ${stranger.he} borrowed
          wants: to be family for two more blocks
          crossed: ${stranger.he} tells the collectors that the cousins have the money
    - id: cart-wheel
      text: A cart wheel comes off outside ${about}, and forty cabbages roll everywhere. The carter promises one in four to whoever catches them.
    - id: girl-sells
      text: A girl outside ${about} sells hand-drawn maps of the block for a candle each. A second candle buys what the skulls mean.
    - id: freshly-bitten
      text: ${stranger}, freshly bitten, is handcuffed to a hydrant outside ${about} by choice. The key and a rifle go to whoever sits up until morning.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Talk about anything. Baseball. If I stop answering, you'll know.
          offers: the rifle and four rounds at sunrise, either way
          wants: to be asked ${stranger.his} name once an hour
          crossed: ${stranger.he} swallows the key and sits on the rifle
    - id: barrage-balloon
      when: {era: shortly}
      text: A barrage balloon drifts low over ${about}, trailing eighty feet of steel cable. Holding it takes ${check.brawn}; it can lift one person.
    - id: cat-crosses
      text: A cat crosses in front of ${about} with a whole sausage. Followed, it leads to an unattended smoker made from a filing cabinet.
    - id: backs-alley
      text: ${stranger} backs up the street past ${about}, unrolling fuse, and asks for a match. The charge, under a safe, is far too big.
      cast:
        use: part
        set:
          who: ${stranger}
          says: The book said one stick, but it was a very old book.
          offers: a fifth of whatever comes down, for one match
          wants: a second opinion, provided that it agrees
          crossed: ${stranger.he} finds a match elsewhere, and omits to shout
    - id: three-flagellants
      text: Three flagellants stop outside ${about} and offer to carry the party's packs as a penance. They mean it, but they sing.
    - id: shot-chips
      text: A shot chips the curb by ${about}. ${stranger}, nearsighted and up a pole, shouts that the living should please hop on one foot.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Higher! The dead can shuffle, you know!
          offers: covering fire all afternoon, for any pair of spectacles
          wants: to be told what ${stranger.he} has been hitting
          crossed: ${stranger.he} opens fire on a mailbox near them, and brings the noise
    - id: sleepwalks-past
      text: ${stranger} sleepwalks past ${about} in a nightshirt, heading for an open manhole. A shelter key hangs on a string around ${stranger.his} neck.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Five more minutes, Mother.
          offers: one night in a four-bunk shelter, once awake
          wants: to learn who keeps leaving that manhole open
          crossed: ${stranger.he} wakes screaming, and five relatives come out with bats
    - id: peddler-offers
      text: A peddler outside ${about} offers to check everyone with a Geiger counter, then sells the cure. ${cap(check.senses)} spots the thumb working the clicker.
    - id: rats-pour
      text: Rats pour out of the drain by ${about}. One minute behind them comes knee-deep floodwater, carrying a footlocker that will soon be gone.
      foe: Rat Swarm
      foes: ${enough(foe)}
      avoid: Climb on anything. They are only leaving.
    - id: old-couple
      text: An old couple sits on a sofa outside ${about}, too tired to drag it farther. Its cushions are stuffed with seed packets; helpers get half.
    - id: limps-wearing
      text: ${stranger} limps up to ${about} wearing a bear trap, chain and all. Opening it takes ${check.brawn} and earns the trap.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Before you say anything, yes, it's mine.
          offers: the trap, and a tour of the other six
          wants: to remember where the seventh is
          crossed: ${stranger.he} recommends a shortcut
    - id: chalked-party
      text: Someone has chalked the party's number and weapons on the curb by ${about}. The scout, ${stranger}, hides under a car and can be bribed.
      cast:
        use: part
        set:
          who: ${stranger}
          says: I put you down as dangerous. That's a compliment.
          offers: any figures they like on the curb, for two meals
          wants: a job that is done standing up
          crossed: ${stranger.he} adds a chalk arrow and the word RICH
    - id: sound-truck
      when: {era: shortly}
      text: A sound truck crawls past ${about}, announcing evacuation buses at noon. The driver admits there are none; he wants the crowds off his own street.
    - id: mail-carrier
      when: {era: shortly}
      text: A mail carrier outside ${about} needs a signature for a parcel. Anyone's will do. It holds a mail-order hunting bow.
    - id: patrolman-ticketing
      when: {era: shortly}
      text: A patrolman is ticketing burnt cars outside ${about}. Anyone who reports a crime with a straight face gains an armed escort for an hour.
    - id: zoo-giraffe
      when: {era: shortly}
      text: A zoo giraffe stoops to lick the gutter by ${about}. Its keeper begs for help getting it past the hungry men at the corner.
      foe: Local
      foes: ${enough(foe)}
      avoid: Tell them that it glows at night.
    - id: two-soldiers
      when: {era: shortly}
      text: Two soldiers stop a jeep outside ${about} and offer it, quarter tank included, for two sets of civilian clothes.
    - id: airman-hangs
      when: {era: shortly}
      text: An airman hangs by his parachute from a lamppost outside ${about}. He has a survival kit and no English. People are gathering with bricks.
      foe: Local
      foes: ${enough(foe)}
      avoid: Claim him as an army prisoner, with ${check.manipulate}.
    - id: civil-defense
      when: {era: shortly}
      text: A Civil Defense crew outside ${about} orders everyone to strip for hosing. The wash is real; the clothes and whatever is in them get burned.
    - id: school-bus
      when: {era: shortly}
      text: A school bus stalls outside ${about} with eleven nuns aboard. A push start takes ${check.brawn} and earns a ride anywhere in town.
    - id: plane-drops
      when: {era: shortly}
      text: A plane drops a crate that lands by ${about}. Neighbors will arrive in three minutes. Under two thousand leaflets lie twelve ration packs.
    - id: stands-forty
      when: {era: shortly}
      text: ${stranger} stands outside ${about} with forty thousand dollars in a hatbox, bidding for one can of peaches. The hatbox also holds a pistol.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Forty-one. I can go to forty-one, with the cuff links.
          offers: the money, hatbox and contents unexamined, for one can
          wants: peaches in heavy syrup, as on every birthday
          crossed: ${stranger.he} digs down through the money with one hand
    - id: corpse-truck
      when: {era: shortly}
      text: 'A corpse truck stops at ${about}. Under the load a hand waves: ${stranger}, alive and only fevered. The driver refuses to unload.'
      cast:
        use: part
        set:
          who: ${stranger}
          says: I keep telling him. He says they all say that.
          offers: a pharmacist's skill, after two days' nursing
          wants: to be taken off the list as well as the truck
          crossed: ${stranger.he} climbs off at the pit, and follows them, coughing
    - id: vigilantes-march
      when: {era: shortly}
      text: Vigilantes march ${stranger} past ${about} with a LOOTER placard and a rope. The loot was baby formula. They will hear one speech.
      foe: Local
      foes: ${enough(foe)}
      avoid: A good one, or six cans, cuts the rope.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Six cans. I left a note, and I signed it.
          offers: a spare room, and the place where forty more cans are
          wants: the formula taken to a neighbor's twins, whatever happens
          crossed: ${stranger.he} names the party as accomplices
    - id: leaking-gas
      when: {era: shortly}
      text: Leaking gas hisses from a broken main by ${about}. ${stranger}, who has lost all sense of smell, is shaking out a last cigarette.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Why is everybody waving? Hello yourselves.
          offers: work in any stench, for a cigarette a day
          wants: five quiet minutes and a light
          crossed: ${stranger.he} turns ${stranger.his} back and thumbs the lighter
    - id: ice-cream
      when: {era: shortly}
      text: An ice-cream truck rolls past ${about}, chimes jammed on. The driver begs for wire cutters; the dead are following and his tank is low.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: Silence the chimes, or send the truck on without him.
    - id: scout-troop
      when: {era: shortly}
      text: A Scout troop outside ${about} offers first aid, properly done. Their scoutmaster left for help nine days ago, and they want a new one.
    - id: insurance-adjuster
      when: {era: shortly}
      text: An insurance adjuster photographs ${about} with an instant camera. He will trade it for three signed statements that the damage was caused by wind.
    - id: six-convicts
      when: {era: shortly}
      text: Six convicts on one chain shuffle past ${about}, asking for a hacksaw. The man on the end died an hour ago and will soon rise.
      foe: Atomic Zombie
      foes: 1
      avoid: Cut him loose first, and walk away briskly.
    - id: doctor-needs
      when: {era: shortly}
      text: A doctor outside ${about} needs a pint of blood for the patient in her station wagon. Giving it is ${hurt}; she pays in morphine.
    - id: surgeon-feeds
      when: {era: shortly}
      text: ${stranger}, a surgeon, feeds dimes into a dead pay phone by ${about}. Anyone who gently takes the receiver and says goodbye gains a doctor.
      cast:
        use: part
        set:
          who: ${stranger}
          says: It's ringing. She'll be out in the garden, that's all.
          offers: one operation a day, and a bag with three doses of morphine
          wants: another dime
          crossed: ${stranger.he} asks them to keep it down, and will treat none of them
    - id: sergeant-clipboard
      when: {era: shortly}
      text: A sergeant with a clipboard drafts everyone outside ${about} for burial detail. Two hours' digging earns a checkpoint pass; refusing takes ${check.manipulate}.
      foe: Soldier
      foes: 1
      avoid: He excuses anybody with a convincing cough.
    - id: scrap-caravan
      when: {era: long}
      text: A scrap caravan halts at ${about}, its mule dead in the traces. The boss pays ten scrap a head to haul until sundown.
    - id: pilgrims-carry
      when: {era: long}
      text: Pilgrims carry a traffic light past ${about}. Its bearer turns the red side to the party; anyone who stops respectfully is fed.
    - id: offers-sealed
      when: {era: long}
      text: '${stranger} offers a sealed can without a label outside ${about}: three scrap a guess, winner eats. It is house paint.'
      cast:
        use: part
        set:
          who: ${stranger}
          says: Shake it all you like. Shaking's free. Sniffing is one scrap.
          offers: the can outright for fifteen scrap, and one real can for twenty
          wants: never to have a winner
          crossed: ${stranger.he} declares their guess correct, and hands over a spoon
    - id: tax-collector
      when: {era: long}
      text: A tax collector outside ${about} demands two scrap each for a king nobody has heard of. Oddly, bandits honor the receipt.
    - id: actors-rehearse
      when: {era: long}
      text: Actors rehearse The Day of the Bombs outside ${about}. Their President has run off; a stand-in earns supper and the rubber mask.
    - id: sail-wagon
      when: {era: long}
      text: A sail wagon with no brakes bears down on ${about}. Its pilot throws a rope, screaming an offer of twenty scrap. Holding takes ${check.brawn}.
    - id: very-old
      when: {era: long}
      text: A very old woman, carried in a chair, stops at ${about}. Born near here, she will reveal a buried cache for one pre-war song.
    - id: greets-party
      when: {era: long}
      text: ${stranger} greets the party outside ${about}, then repeats the greeting exactly. Pulling the autoglot wire from behind one ear frees a grateful tinker.
      foe: Autoglot Thrall
      foes: 1
      avoid: Return the greeting both times, and walk on.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Fine day for it, neighbors. Fine day for it, neighbors.
          offers: one repair each, free, once the wire is out
          wants: to know what year it is, and who has the shop
          crossed: ${stranger.he} stands still and recites their description to the sky
    - id: six-legged
      when: {era: long}
      text: Six-legged cattle jam the street at ${about}. The drover whispers that any bang will stampede them, and asks for help at the rear.
      foe: Large Animal
      foes: ${enough(foe)}
      avoid: Walk slowly, humming, and they part.
    - id: smith-about
      when: {era: long}
      text: A smith outside ${about} is about to hammer open an artillery shell for the brass. ${cap(check.education)} shows how to do it and live.
    - id: two-clans
      when: {era: long}
      text: Two clans' champions meet outside ${about} to duel with stop signs. Both privately offer five scrap for a convincing interruption.
    - id: drags-robot
      when: {era: long}
      text: ${stranger} drags a robot's head past ${about}. It gives accurate directions to anywhere, loudly and all night. The price has fallen to one scrap.
      cast:
        use: part
        set:
          who: ${stranger}
          says: No trouble at all. You hardly notice it after a week.
          offers: the head for one scrap; pressed, ${stranger.he} pays them two
          wants: eight hours' sleep
          crossed: ${stranger.he} leaves it outside their camp, and asks it the way to Peru
    - id: acid-fog
      when: {era: long}
      text: Acid fumes roll from the drains toward ${about}, taking the rust off cars. Ten minutes in them is ${hurt}. ${stranger} rents out oilskins, one too few.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Plenty for nearly everybody! Form a line!
          offers: an oilskin for two scrap, or ${stranger.his} own for twenty
          wants: every one back, rinsed
          crossed: ${stranger.he} hands over the one with the split seam
    - id: bounty-hunter
      when: {era: long}
      text: A bounty hunter outside ${about} compares the party with a charcoal portrait. It could be anyone. For three scrap, it could be someone they dislike.
      foe: Bandit Gorelord
      foes: 1
      avoid: Pay, or smudge the portrait.
    - id: vine-across
      when: {era: long}
      text: A vine across the sidewalk at ${about} has ${stranger} by the ankle and is slowly reeling in. Salt or fire makes it let go.
      cast:
        use: part
        set:
          who: ${stranger}
          says: It's about a yard an hour. I had hoped to outlast it.
          offers: a bag of its pods, each a meal when boiled
          wants: to keep the boot, if possible
          crossed: ${stranger.he} gets a good grip on somebody else's ankle
    - id: youth-coming
      when: {era: long}
      text: A youth on a coming-of-age quest must bring home a parking meter from outside ${about}. Help is forbidden; loud remarks about leverage are allowed.
    - id: two-zombies
      text: Two zombies carry a pane of glass past ${about}, one at each end. It breaks noisily if they notice anyone.
      foe: Atomic Zombie
      foes: 2
      avoid: Stand aside and keep still, and they carry on.
    - id: three-dogs
      text: A pack of dogs has chased ${stranger} up a signpost outside ${about}. The post is slowly bending.
      foe: Feral Dog
      foes: ${enough(foe)}
      avoid: They want the bacon in that coat pocket. Have it thrown down.
      cast:
        use: part
        set:
          who: ${stranger}
          says: What bacon? I don't know what they're talking about.
          offers: two rashers for a rescue; the whole pound, a foot from the ground
          wants: to get down with the bacon
          crossed: ${stranger.he} tosses the rind into somebody's hood
    - id: zombie-stands
      text: A zombie stands outside ${about}, filling its lungs. Its chest creaks wider by the second, and it is looking at the party.
      foe: Screaming Zombie
      foes: 1
      avoid: Anything stuffed in its mouth stops the scream.
    - id: swollen-zombie
      text: A swollen zombie is wedged in a phone booth by ${about}. A shotgun lies between its feet, and the hinges are giving.
      foe: Pus-filled Zombie
      foes: 1
      avoid: Hook the gun out under the door with something long.
    - id: burning-corpse
      text: A burning corpse walks past ${about} toward a cart of kerosene cans. The carter is asleep on top.
      foe: Burning Zombie
      foes: 1
      avoid: It walks dead straight. Move the cart six feet.
    - id: burnt-man
      text: A burnt man in a dinner jacket has laid a table outside ${about}. He insists that the party sit, and he holds the carving knife.
      foe: Irradiated
      foes: 1
      avoid: Praise the empty plates and he shares a route past the zombies.
    - id: ant-long
      text: An ant as long as a canoe hauls a rolled carpet past ${about}. ${stranger} is inside it, calling for help.
      foe: Ant Horror
      foes: 1
      avoid: It drops any load for something sweet.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Hello? Are we still going north?
          offers: the carpet, and the sugar cubes that started this
          wants: to be unrolled somewhere private
          crossed: ${stranger.he} tells the ant, untruthfully, that they have jam
    - id: terrier-sized
      text: A terrier-sized bee lands on the brightest-dressed traveler outside ${about} and begins searching for nectar. The rest circle overhead.
      foe: Giant Killer Bee
      foes: ${enough(foe)}
      avoid: Ease off the garment and leave it to them.
    - id: figure-raincoat
      text: A figure in a raincoat sorts trash beside ${about}, using four arms. It has found a first-aid kit and is about to eat it.
      foe: Cockroachoid
      foes: 1
      avoid: Bright light sends it down the drain empty-handed.
    - id: car-hood
      text: A car hood lying outside ${about} stands up on eight legs. The crab beneath is reaching for the shiniest thing the party carries.
      foe: Giant Crab
      foes: 1
      avoid: It accepts a hubcap or mirror instead.
    - id: full-knapsack
      text: A full knapsack floats in the flooded pothole by ${about}. Leeches, each as long as a leg, are sliding off its late owner.
      foe: Giant Leech
      foes: ${enough(foe)}
      avoid: Salt the water, or fish with a pole.
    - id: canteen-dangles
      text: A canteen dangles at eye level outside ${about}. The thread is sticky, and the spider on the lamppost is lowering it closer.
      foe: Giant Spider
      foes: 1
      avoid: Burn the thread and the canteen drops free.
    - id: huge-beetle
      text: A huge beetle lies kicking on its back by ${about}, pinning ${stranger} by the coat. Its rear end is starting to drip.
      foe: Stink Beetle
      foes: 1
      avoid: Tip it upright from the head end and it trundles off.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Not that end! Whatever you do, not that end!
          offers: six candles from the lining, if the coat is saved
          wants: to come out of this fit to be let indoors
          crossed: ${stranger.he} kicks the beetle where it counts
    - id: two-flies
      text: Flies the size of turkeys settle on a food cart outside ${about}. The vendor offers a third of whatever is saved.
      foe: Vomit Fly
      foes: ${enough(foe)}
      avoid: Smoke drives them off before they spit.
    - id: claw-reaches
      text: A claw reaches from the storm drain by ${about} and takes hold of a peddler's bicycle. The peddler will not let go.
      foe: Lobstrosity
      foes: 1
      avoid: Rap its feelers and it releases everything.
    - id: leads-muzzled
      text: ${stranger} leads a muzzled zombie past ${about}, claiming that it sniffs out canned food. During the sales pitch, the strap parts.
      foe: Atomic Zombie
      foes: 1
      avoid: A sack over its head quiets it. The claim is true.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Gentle as a lamb. Costs nothing to feed, if you're careful.
          offers: the zombie for ten cans, or a day's hire for one find in three
          wants: a better strap
          crossed: ${stranger.he} slips a can into somebody's pack and lets go
    - id: dog-lies
      text: A dog lies whimpering outside ${about}, one paw raised. Other tails stick out from behind the cars, waiting for somebody to stop.
      foe: Feral Dog
      foes: ${enough(foe)}
      avoid: It keeps changing paws. Face the cars and they all leave.
    - id: dead-crossing
      when: {era: shortly}
      text: A dead crossing guard steps out at ${about} and raises her paddle. Behind her, dead motorists wait their turn to cross.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: They all ignore anyone who waits for the paddle to drop.
    - id: taxi-coasts
      when: {era: shortly}
      text: A taxi coasts to the curb at ${about}, keys in, tank half full. The driver has just turned, and is fumbling with the door.
      foe: Atomic Zombie
      foes: 1
      avoid: Open the door for him and stay behind it.
    - id: dead-newsboy
      when: {era: shortly}
      text: A dead newsboy of sixty takes his corner by ${about} and starts to cry the headline. His bag holds the final edition, listing every shelter.
      foe: Screaming Zombie
      foes: 1
      avoid: A coin in his palm buys a paper and silence.
    - id: two-patients
      when: {era: shortly}
      text: Patients in hospital gowns, skin peeling, stop the party at ${about} and demand to know who is in charge of this ward.
      foe: Irradiated
      foes: ${enough(foe)}
      avoid: Take their pulses and prescribe rest. They obey.
    - id: three-show
      when: {era: shortly}
      text: Show poodles, ribbons still on and muzzles red, circle a baby carriage outside ${about}. It is packed with canned hams.
      foe: Feral Dog
      foes: ${enough(foe)}
      avoid: They still sit and stay for a firm voice.
    - id: fireman-flames
      when: {era: shortly}
      text: A fireman in flames drags a hose toward ${about}, straight through a row of refugees' tents. Their owners shout for help.
      foe: Burning Zombie
      foes: 1
      avoid: Ring a bell and he turns to follow it.
    - id: bloated-corpse
      when: {era: shortly}
      text: A bloated corpse lurches past ${about}, a case of radiation pills chained to its wrist. ${stranger} is about to shoot it point-blank.
      foe: Pus-filled Zombie
      foes: 1
      avoid: It bursts if pierced. Trip it and cut the chain.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Stand back, I've seen this done.
          offers: half of the twelve doses, to anyone with a better idea
          wants: four pills for a sick couple up the street
          crossed: ${stranger.he} fires, with everybody in range
    - id: three-bandits
      when: {era: long}
      text: Bandits are setting up a toll gate outside ${about}, arguing over how it goes together. The charge is two scrap a head.
      foe: Bandit Ruffian
      foes: ${enough(foe)}
      avoid: Anyone who shows them how passes free for life.
    - id: ogreman-sits
      when: {era: long}
      text: An ogreman sits on the curb by ${about}, weeping over a picture book. He grabs the nearest traveler and demands to know how it ends.
      foe: Ogreman Trash
      foes: 1
      avoid: Any happy ending will do.
    - id: drone-drops
      when: {era: long}
      text: A drone drops to eye level outside ${about} and asks where the party sleeps, and how many others sleep there.
      foe: Autoglot Drone
      foes: 1
      avoid: It believes any answer and flies off to check.
    - id: two-withered
      when: {era: long}
      text: Withered figures crawl from under a truck by ${about}, staring at the party's canteens. One still remembers how to say please.
      foe: Thirster
      foes: ${enough(foe)}
      avoid: Roll them a full canteen and they fight each other for it.
    - id: toad-fills
      when: {era: long}
      text: A toad fills a pothole outside ${about}. Its tongue has just snatched a courier's satchel, and the courier offers eight scrap for it.
      foe: Road Toad
      foes: 1
      avoid: A thrown hot pepper makes it cough everything up.
    - id: repair-robot
      when: {era: long}
      text: A repair robot outside ${about} declares one traveler's knee to be out of true, and readies its nail gun.
      foe: Utili-bot
      foes: 1
      avoid: Point out anything more broken.
    - id: scythe-lizard
      when: {era: long}
      text: A scythe lizard dozes on a steam grating by ${about}. ${stranger}, cornered behind it since dawn, mouths an offer of thirty scrap.
      foe: Scythe Lizard
      foes: 1
      avoid: It goes where it is warm. Light a fire farther off.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Thirty. Forty. Please don't make me say it louder.
          offers: thirty scrap, of which ${stranger.he} has eleven
          wants: to get away with the egg inside ${stranger.his} shirt
          crossed: ${stranger.he} rolls the egg to their feet and coughs
    - id: hovering-robot
      when: {era: long}
      text: A hovering robot butler offers tea outside ${about}. The cup holds boiling rust, and refusals are met with the flamethrower.
      foe: Floating Armbot
      foes: 1
      avoid: Ask for lemon. It leaves to find one.
    - id: two-beetles
      when: {era: long}
      text: Beetles rain onto a pack mule outside ${about} and begin to swell. The mule bolts toward the party, shedding trade goods.
      foe: Blood Beetle
      foes: ${enough(foe)}
      avoid: A lit torch makes them drop off and scuttle away.
    - id: hurries-sleeve
      when: {about.sort: peopled}
      text: A friend of ${about.leader}'s hurries past ${about} with a sleeve on fire. Whoever puts it out is well spoken of inside.
    - id: offers-flask
      when: {about.sort: peopled}
      text: ${stranger} offers a flask to anyone who will carry an apology into ${about}. ${about.leader} threw a brick at the last messenger.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Just say I was wrong about the goat. Then duck.
          offers: a pint of plum brandy now, and another for a reply
          wants: to be asked back for Sunday cards
          crossed: ${stranger.he} sends in an insult, signed by the party
    - id: waves-holding
      when: {about.sort: peopled}
      text: Something that the party dropped a street back has been handed in at ${about}. ${about.leader}'s price for its return is an hour's heavy lifting.
    - id: lies-behind
      when: {about.sort: peopled}
      text: ${stranger} lies behind a car, aiming a rifle at ${about}, and asks whether that is ${about.leader}. The grudge is against someone else entirely.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Tall, is it? Did it ever sell anybody a blind mule?
          offers: the rifle's three rounds, for the right address
          wants: the dealer who sold ${stranger.him} that mule
          crossed: ${stranger.he} begins to think one of the party looks familiar
    - id: deadlocked-over
      when: {about.sort: peopled, about.heads: 2+}
      text: ${cap(about.band)} are deadlocked at ${about} over eating a stray rooster. They ask the party to speak for or against the rooster.
    - id: baseball-flies
      when: {about.sort: peopled, about.heads: 3+}
      text: A baseball rolls from ${about} to the party's feet. ${cap(about.band)} will stake a day's water on three pitches.
    - id: stands-demanding
      when: {about.sort: peopled, about.family: shop}
      text: ${stranger} stands outside ${about} demanding a refund on a leaky gas mask. ${about.leader}, who never sold it, offers supper to whoever ends this.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Guaranteed for life, it says. Well, I'm alive.
          offers: the mask, which needs only tape, for any written apology
          wants: to speak to a manager; anybody in a tie will do
          crossed: ${stranger.he} pickets the party instead, loudly, wherever they go
    - id: behind-hanging
      when: {about.sort: peopled}
      text: A washerwoman is behind ${about}, shaking out ${about.leader}'s blankets. Between them, a zombie is getting closer.
      foe: Atomic Zombie
      foes: 1
      avoid: A shout saves everyone and earns a favor. The blankets tangle it.
    - id: sits-kitchen
      when: {about.sort: vacant}
      text: ${stranger} sits outside ${about} on a kitchen chair, selling salvage rights. The deed is in crayon, but the seller throws in a good crowbar.
      cast:
        use: part
        set:
          who: ${stranger}
          says: One owner, quiet street, and you keep whatever isn't moving.
          offers: deed and crowbar for three meals
          wants: to be gone before the other two buyers come back
          crossed: ${stranger.he} tells those buyers that the party has jumped their claim
    - id: family-handcart
      when: about.sort == "vacant" and not ("fate" in about and about.fate)
      text: A family with a handcart stops at ${about}. They offer their spare blankets if the party will go in first and look around.
    - id: rival-crew
      when: about.sort == "vacant" and not ("fate" in about and about.fate)
      text: A rival crew reaches ${about} just as the party does. Their boss proposes tossing for first entry, using a two-headed coin.
      foe: Scavenger
      foes: ${enough(foe)}
      avoid: Call heads, or settle for going in second.
    - id: stuck-hips
      when: {about.sort: vacant}
      text: ${stranger} is stuck to the hips in a drain outside ${about}, and offers a set of lockpicks for a pull and no remarks.
      cast:
        use: part
        set:
          who: ${stranger}
          says: I fitted on the way in. I said no remarks.
          offers: the lockpicks, and an hour's lesson for some grease
          wants: not to have to empty ${stranger.his} pockets first
          crossed: ${stranger.he} picks their lock that night and takes the left boots
    - id: slab-shifts
      when: about.sort == "wreck" and not ("fate" in about and about.fate)
      text: A slab shifts in ${about} and bares the corner of a strongbox. It will hold for one minute; being late is ${hurt_badly}.
    - id: laying-flowers
      when: {about.sort: wreck}
      text: ${stranger} is laying flowers on ${about} when the debris gives way, leaving ${stranger.him} hanging by the fingers over a drop.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Take the flowers first. No, on second thought, me.
          offers: a wedding ring, and the name of every neighbor who owed the place money
          wants: the flowers put where the kitchen was
          crossed: ${stranger.he} tells the street that they rob graves
    - id: brick-pickers
      when: {about.sort: wreck}
      text: Brick pickers at ${about} have uncovered an arm, and it is waving. They offer their lunch to anyone who will check whether it is alive.
      foe: Atomic Zombie
      foes: 1
      avoid: The wrist is cold. It stays pinned unless dug out.
    - id: sneeze-comes
      when: {about.state: hiding}
      text: A sneeze comes from ${about} just as a gang of looters passes. They stop, and ask the party whether that was one of them.
      foe: Scavenger
      foes: ${enough(foe)}
      avoid: Sneeze again, and they move along.
    - id: fishing-line
      when: {about.state: hiding}
      text: A fishing line creeps out from ${about} toward a can in the gutter, and snags a bootlace instead. Someone hidden starts tugging.
    - id: hammering-shut
      when: {about.state: trapped}
      text: ${stranger} is hammering shut a clanking pipe by ${about} to get some sleep. Someone trapped inside is signaling on it.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Three short, three long, three short, all night. It's maddening.
          offers: the hammer, and an hour's digging once ${stranger.he} understands
          wants: one unbroken nap
          crossed: ${stranger.he} waits until they leave, and stuffs a sock in it
    - id: pickpocket-bursts
      when: {about.state: crowd}
      text: A pickpocket bursts from the crowd at ${about}, drops three purses at the party's feet and yells that the thieves are over here.
    - id: faints-edge
      when: {about.state: crowd}
      text: ${stranger} faints at the edge of the crowd at ${about} and is about to be trampled. Hauling ${stranger.him} clear takes ${check.brawn}.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Did I lose my place? Who has my place?
          offers: a hatpin, and the name of whoever is stirring up the crowd
          wants: a first meal in three days
          crossed: ${stranger.he} cries that the party is hiding food, and heads turn
    - id: smeared-gore
      when: {about.state: horde}
      text: ${stranger}, smeared with gore, shuffles among the dead at ${about} and mouths HELP. The disguise is drying out. Any distraction would do.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Uhhh. Get me out. Uhhh.
          offers: the recipe, and a jar good for two disguises
          wants: to sit down, after nineteen hours
          crossed: ${stranger.he} runs straight to them, bringing everybody
    - id: two-stragglers
      when: {about.state: horde}
      text: Stragglers hurry to join the dead at ${about}. The party is standing in their way.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: Step behind a car and they go by.
    - id: rope-snaps
      when: {about.state: digging}
      text: A rope snaps at ${about}, and a loaded barrow careens toward ${about.leader}. Stopping it takes ${check.brawn} and earns a hearing.
    - id: challenged-freezes
      when: {about.state: guarded}
      text: Challenged from ${about}, ${stranger} freezes with an armful of firewood. A voice is counting to ten, and somebody had better answer.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Is it swordfish? It was swordfish on Monday.
          offers: half the firewood, and what ${stranger.he} saw of the back way
          wants: somebody to do the talking
          crossed: ${stranger.he} shouts that the party sent ${stranger.him} to look at the locks
    - id: leans-road
      when: {about.state: visitors}
      text: ${about.leader} calls from ${about}, asking what lies north of here. A straight answer buys news of every road behind.
    - id: desk-slides
      when: {about.family: tower, about.sort: [peopled, vacant, secret, mobbed]}
      text: A desk slides from high up in ${about}. Dodging takes ${check.agility}; a hit is ${hurt_badly}. A flask rolls from the wreckage.
    - id: drum-rolls
      when: {about.family: works}
      text: A drum rolls away from ${about}, leaking solvent, toward a tramp's cookfire. Stopped in time, it still holds ten gallons.
    - id: grew-asks
      when: {about.family: home}
      text: ${stranger}, who grew up at ${about}, asks to borrow a shovel. A childhood hoard of slingshots and firecrackers is buried out front.
      cast:
        use: part
        set:
          who: ${stranger}
          says: Twelve paces from the curb. Of course, I had shorter legs.
          offers: a slingshot and twenty firecrackers, which somehow kept dry
          wants: only the photograph at the bottom of the tin
          crossed: ${stranger.he} lights the whole string behind them
    - id: waits-begs
      when: {about.trade: church}
      weight: 6
      text: ${stranger} waits outside ${about} and begs the nearest traveler to hear a confession. It includes where the stolen food is hidden.
      cast:
        use: part
        set:
          who: ${stranger}
          says: You needn't be ordained. Just look the other way and nod.
          offers: half of the fourteen meals, if the rest go back
          wants: a penance, and not too light a one
          crossed: ${stranger.he} confesses to the owners, naming the party as receivers

# Site situations for a small band of outsiders camped at a building that is not theirs.
visitor_sites:
  extends: situation
  when: {state: visitors}
  rows:
    # Any building in any condition: only the band, its camp and its baggage.
    - id: bell-way
      hook: A bell on its way somewhere.
      look: A church bell sits on log rollers, its clapper wrapped in a quilt.
      who: ${leader} is dragging it to a town that has no alarm, a block a day. The block and tackle at ${source} would double that.
      wants: block and tackle
      hidden: A weary hauler, ${second}, means to ring it tonight so they must run and leave it. Zombies would come from miles around.
      cache: Inside the bell
      prize: coil of bell rope
      props: log rollers (pallet) in street; bell in log rollers; people in street; cache in bell; secret in street
    - id: debt-collectors
      hook: Debt collectors, very polite.
      look: Bowler hats hang on a tent pole, above a neatly oiled sledgehammer.
      who: ${leader} has come to repossess a sewing machine from ${friend} at ${friend.home}, and pays well for someone else to ask.
      hidden: They have never hit anybody. Their employer is dead, and clerk ${second} hides it because ${leader.first} needs the work.
      cache: Among the repossessions
      prize: sledgehammer
      props: tent in street; repossessions (heap) in street; people in tent; cache in repossessions; secret in street
    - id: surveyors-straight
      hook: Surveyors with a straight line.
      look: Red-flagged stakes march up the street and end at a tent.
      who: ${leader} is laying out a highway that will pass through ${other}, and hires anyone willing to hold the pole or break the news.
      hidden: There is no highway. People pay to have the line moved, and the rodman, ${second}, has mapped who is rich.
      cache: In the instrument case
      prize: surveyor's telescope
      props: tent in street; instrument case (trunk) in tent; 3 flagged stake (pole) in tent; people in tent; cache in instrument case; secret in street
    - id: pilgrims-bound
      hook: Pilgrims bound for the ocean.
      look: Beach umbrellas shade a campfire. Everyone wears an inner tube.
      who: ${leader} is leading the sick to the sea, which cures burns, and trades dried apples for directions or the atlas at ${source}.
      wants: road atlas
      hidden: Their guide, ${second}, has circled for weeks, because only the hope keeps ${leader.first} alive. Honest directions would end that.
      cache: In the picnic hamper
      prize: string of dried apples
      props: campfire in street; 2 beach umbrella (round table) in campfire; picnic hamper (trunk) in street; leader in beach umbrella; people in beach umbrella; cache in picnic hamper; secret in street
    - id: see-tame
      hook: See the tame zombie dance.
      look: A painted wagon promises THE WALTZING CORPSE. A concertina wheezes behind it.
      who: ${leader} charges a bite of food a show, and needs a volunteer to partner the star tonight. It is perfectly safe.
      hidden: Usually an actor, ${second}, plays it. After a pay dispute, ${leader.first} caught a real one.
      foe: Atomic Zombie
      foes: 1
      avoid: It keeps waltzing as long as the concertina plays.
      cache: In the wagon
      prize: tin of corpse makeup
      props: painted wagon (truck) in street; people in street; foes in painted wagon; cache in painted wagon; secret in street
    - id: rainmakers-awaiting
      hook: Rainmakers, awaiting results.
      look: Kites, a brass cannon and a row of hopeful empty tubs.
      who: ${leader} was paid by the block for clean rain, due tomorrow, and quietly asks about back ways out of town.
      hidden: The cannon really works, but brings down black rain. An hour in it is ${rads}. The gunner, ${second}, fires at dawn.
      cache: Under the gun carriage
      prize: keg of black powder
      props: brass cannon (cannon) in street; 3 tub in street; people in street; cache in brass cannon; secret in street
    - id: pallbearers-far
      hook: Pallbearers far from home.
      look: A coffin rests on two sawhorses, laid with a cloth for lunch.
      who: ${leader} promised to bury Mother where she was born, and needs the old city directory at ${source} to find the address.
      wants: city directory
      hidden: Mother was buried miles back. The coffin gets rifles past roadblocks, and the address belongs to a buyer who kills couriers.
      cache: In the coffin
      prize: army rifle
      props: coffin in street; lunch (bucket) in coffin; leader in coffin; people in coffin; cache in coffin; secret in street
    - id: salvagers-stubborn
      hook: Salvagers with a stubborn safe.
      look: A dented safe lies out front, surrounded by broken tools and bedrolls.
      who: ${leader} has hauled this locked safe for nine miles, and offers a third of the contents to whoever opens it.
      hidden: It holds sweating dynamite, and a helper, ${second}, is raising the sledge. The oily smell gives warning, with ${check.senses}.
      unlock: The combination is penciled on the underside.
      cache: In the safe
      prize: bundle of old dynamite
      props: safe in street!; 2 bedroll (mattress) in safe; sledge (bucket) in safe; leader in safe; people in safe; cache in safe; lock in safe; secret in street
    - id: duel-postponed
      hook: A duel, postponed daily.
      look: Two tents stand pointedly back to back, sharing one coffee pot.
      who: ${leader} and a rival, ${second}, came here to duel, and lack only an impartial person to count.
      hidden: Both secretly load with bread pellets. The quarrel is over who insulted whose cooking, and either would settle for a graze and some sympathy.
      cache: In the pistol case
      prize: dueling pistol
      props: coffee fire (campfire) in street; 2 tent in coffee fire; leader in tent; people in tent; cache in tent; secret in street
    - id: goatherds-goat
      hook: Goatherds, one goat short.
      look: Goats stand on everything. One is eating a tent.
      who: ${leader} cannot move on without the lead goat, and offers a cheese. The rest of the herd will follow nobody else.
      hidden: She is somewhere near ${other}, eating posters. She refuses radioactive ground, so herder ${second} will never sell her.
      cache: Hanging in a net
      prize: goat cheese
      props: tent in street; 4 goat (animal) in tent; people in street; cache in tent; secret in street
    - id: bounty-hunters
      hook: Bounty hunters with a bad sketch.
      look: Wanted posters dry on a line. The face could be anyone's.
      who: ${leader} is hunting a well poisoner, compares every caller with the sketch, and offers a mule for a good lead.
      hidden: One hunter, ${second}, drew it badly, being the poisoner. Tomorrow ${second.he} will frame ${friend} at ${friend.home}.
      cache: In a rolled sock
      prize: tin of rat poison
      props: poster line (clothes rack) in street; mule (animal) in street; people in street; cache in people; secret in street
    - id: eyeglasses-try
      hook: Eyeglasses, try every pair.
      look: Hundreds of spectacles glitter on a bedspring propped beside a handcart.
      who: ${leader} fits eyeglasses by trial and error, and pays a meal for each pair brought in, no questions asked.
      hidden: A partner, ${second}, robs zombies for stock, and recalls where. ${friend} of ${friend.home} has spotted a father's pair, and wants answers.
      cache: In the handcart
      prize: large magnifying glass
      props: handcart (cart) in street; bedspring (cot) in handcart; people in street; cache in handcart; secret in street
    - id: boat-miles
      hook: A boat, miles from water.
      look: A sailboat sits on baby-carriage wheels, its anchor hooked around a hydrant.
      who: ${leader} sails the avenues when the wind is right. Bring the bolt of canvas from ${source} and ride along, faster than anything runs.
      wants: bolt of canvas
      hidden: There are no brakes but the anchor, whose rope, says deckhand ${second}, is frayed. Jumping clear takes ${check.agility}.
      cache: Under the stern seat
      prize: flare pistol
      props: hydrant in street; sailboat (boat) in hydrant; people in sailboat; cache in sailboat; secret in street
    - id: yellow-flag
      hook: A yellow flag, day six.
      look: A rope rings the camp. A basket on a long pole reaches over it.
      who: ${leader} has put the band in quarantine, and offers a basketful of goods for the fever thermometer at ${source}.
      wants: fever thermometer
      hidden: Nobody is ill. The patient, ${second}, paints on a rash to get rest, and the neighbors are gathering torches.
      cache: In the basket
      prize: jug of vinegar
      props: rope in street; tent in rope; basket (bucket) in rope; leader in rope; people in tent; cache in basket; secret in street
    - id: elopers-pursuit
      hook: Elopers, with pursuit expected.
      look: A tandem bicycle trails tin cans, each stuffed with rag to keep it quiet.
      who: ${leader} and sweetheart ${second} need marrying, by anyone remotely official, before their families catch up. The ring was lost at ${source}.
      wants: wedding ring
      hidden: The armed relatives arriving at dusk are bringing presents. Both families made peace during the chase, but ${leader.first} will swing first.
      cache: In the saddlebag
      prize: small fruitcake
      props: tandem (bicycle) in street; leader in tandem; people in tandem; cache in tandem; secret in street
    - id: exterminators-drum
      hook: Exterminators drum up trade.
      look: A giant tin cockroach rides on a pushcart. Something scratches beneath the tarpaulin.
      who: ${leader} will rid any cellar of monsters for three days' food, and predicts an outbreak at ${other} very soon.
      hidden: They own the monster, and let it in themselves. Its keeper, ${second}, would pay for a convincing testimonial.
      foe: Cockroachoid
      foes: 1
      avoid: It answers to a dinner bell, and rolls over.
      cache: On the pushcart
      prize: pump sprayer
      props: pushcart (cart) in street; people in street; foes in pushcart; cache in pushcart; secret in street
    - id: carry-live
      hook: They carry a live coal.
      look: Smoke curls from a padded lunch pail. Someone sits beside it, feeding it twigs.
      who: ${leader} is carrying fire from the family hearth to a new home, and asks for a trustworthy sitter so everyone can sleep.
      hidden: It dies on the sitter's watch. Cousin ${second} winks and hands over the lighter that has saved it eleven times.
      cache: In a boot
      prize: windproof lighter
      props: fire pail (bucket) in street; people in fire pail; leader in fire pail; cache in people; secret in street
    - id: recruiters-perfect
      hook: Recruiters for a perfect town.
      look: Plump, clean people hand out slices of buttered bread from a trestle table.
      who: ${leader} is signing up settlers for a farm upriver, and pays a ham for each strong recruit. The wagon leaves Friday.
      hidden: It is a quarry, with chains. One server, ${second}, will show shackle sores. ${friend} of ${friend.home} has already signed.
      cache: Under the table
      prize: crock of butter
      props: trestle table (long table) in street; bread (bucket) in trestle table; leader in trestle table; people in trestle table; cache in trestle table; secret in street
    - id: crosstown-bus
      when: {era: shortly}
      hook: The crosstown bus is delayed.
      look: A city bus stands outside, laundry hanging from its straps.
      who: ${leader} means to finish the route with the remaining passengers. Fetch the fan belt from ${source} and ride free, with a transfer.
      wants: fan belt
      hidden: A passenger, ${second}, ditched the last belt, having seen the ruined final stop, where ${leader.first} lives.
      cache: Under the driver's seat
      prize: first-aid kit
      props: bus in street; people in bus; cache in bus; secret in street
    - id: deserters-borrowed
      when: {era: shortly}
      hook: Deserters in borrowed clothes.
      look: Campers in ill-fitting golf clothes have pitched their tents by the manual.
      who: ${leader} claims to be on vacation, and will swap a crate of something for the civilian shoes at ${source}.
      wants: bag of civilian shoes
      hidden: They quit a checkpoint when ordered to shoot refugees. Corporal ${second} knows its password, good until Sunday.
      cache: In the golf bag
      prize: army carbine
      props: 3 tent in street; crate in street; golf bag (sacks) in tent; people in street; cache in golf bag; secret in street
    - id: enemy-landed
      when: {era: shortly}
      hook: The enemy has landed.
      look: A tent of white silk. Its owners smile hard and say only "Okay, buddy."
      who: ${leader} speaks for some Dutch tourists, who offer chocolate for the phrase book at ${source}.
      wants: phrase book
      hidden: They bailed out of an enemy bomber, and want to surrender without being hanged. Bombardier ${second} can find their dud bomb.
      cache: Under the parachute
      prize: flier's survival kit
      props: silk tent (tent) in street; people in silk tent; cache in silk tent; secret in street
    - id: adjusters-assessing
      when: {era: shortly}
      hook: Adjusters are assessing the damage.
      look: A typewriter clacks on a card table under a company umbrella.
      who: ${leader} is settling insurance claims, and has denied four hundred as acts of war. Photographs of ${other} earn a day's pay.
      hidden: The small print covers falling objects. Whoever points this out is paid from the company's trailer, in blankets and canned meat.
      cache: In the trailer
      prize: flash camera
      props: card table (table) in street; typewriter (radio) in card table; trailer (cart) in street; leader in card table; people in card table; cache in trailer; secret in street
    - id: dance-band
      when: {era: shortly}
      hook: A dance band between bookings.
      look: Powder-blue dinner jackets air on a line. A bass drum collects rainwater.
      who: ${leader} has a booking upstate on Saturday and intends to make it. Escorts get half the fee and a jacket.
      hidden: The booking is real, at a governor's bunker, and the pass says "and band." Drummer ${second} can teach maracas.
      cache: In the trombone case
      prize: entertainers' gate pass
      props: jacket line (clothes rack) in street; bass drum (drum) in street; trombone case (trunk) in street; people in street; cache in trombone case; secret in street
    - id: zookeepers-empty
      when: {era: shortly}
      hook: Zookeepers with an empty cage.
      look: A zoo truck stands open, with a trail of cabbage leading up the ramp.
      who: ${leader} has tracked the zoo's last elephant to this neighborhood, and needs people to stand in side streets and wave their arms.
      hidden: She comes down ${street} at dawn. She shifts wreckage for keeper ${second}, but ${friend} of ${friend.home} plans a barbecue.
      cache: Behind the truck seat
      prize: tranquilizer rifle
      props: zoo truck (truck) in street; people in street; cache in zoo truck; secret in street
    - id: guards-convicts
      when: {era: shortly}
      hook: Guards and convicts, swapped.
      look: A prison van, a campfire, and a guard whose uniform is much too short.
      who: ${leader}, wearing the badge, is escorting convict ${second} to prison, and wants the bolt cutters at ${source} for no special reason.
      wants: pair of bolt cutters
      hidden: The prisoner is the real guard. They agreed to take turns in the chains, and ${leader.first} has lost the key rather conveniently.
      cache: In the glove box
      prize: police badge
      props: prison van (truck) in street; campfire in street; pot (bucket) in campfire; leader in campfire; people in campfire; cache in prison van; secret in street
    - id: ball-team
      when: {era: shortly}
      hook: A ball team, short of nine.
      look: Flannel uniforms dry on a team bus. Somebody is driving nails through a bat.
      who: ${leader} is leading what remains of a minor-league club home from a road trip, and holds tryouts for anyone who can swing.
      hidden: The star pitcher rides in the luggage bay, dead, because nobody will drop him. Coach ${second} would pay to end it.
      foe: Atomic Zombie
      foes: 1
      avoid: Hand him a ball and he just rubs it.
      cache: In the equipment bag
      prize: catcher's chest protector
      props: team bus (bus) in street; equipment bag (sacks) in street; people in street; foes in team bus; cache in equipment bag; secret in street
    - id: newsreel-crew
      when: {era: shortly}
      hook: A newsreel crew wants action.
      look: A movie camera on a station wagon swings around to point at you.
      who: ${leader} pays in cigarettes for footage of survivors being brave, and has a zombie tethered nearby for retakes.
      hidden: The film has run out. Operator ${second} keeps cranking, as the army waves a camera through any cordon.
      foe: Atomic Zombie
      foes: 1
      avoid: The tether is twelve feet; ${leader.first} says ten.
      cache: On the dashboard
      prize: press card
      props: station wagon (car) in street; tether post (pole) in street; people in station wagon; foes in tether post; cache in station wagon; secret in street
    - id: wire-pullers
      when: {era: long}
      hook: Wire pullers have struck copper.
      look: A mule walks a capstan, winding cable out of a manhole.
      who: ${leader} has drawn three hundred feet of copper, and now something is pulling back. Ten scrap to whoever climbs down.
      hidden: A crab has the far end, and enjoys the game. Beyond it lies a lineman's vault that nobody has touched.
      foe: Giant Crab
      foes: 1
      avoid: It keeps both claws on the cable while the mule pulls.
      cache: In the lineman's vault
      prize: pair of insulated gloves
      props: capstan (contraption) in street; manhole (hole) in capstan; mule (animal) in capstan; people in street; foes in manhole; cache in manhole; secret in street
    - id: scholars-misread
      when: {era: long}
      hook: Scholars misread the ancients.
      look: Pegs and string divide the dirt. Someone is dusting a bottle cap.
      who: ${leader} is proving that the ancients were ruled by their cars, and pays twelve scrap for the royal hubcap at ${source}.
      wants: chrome hubcap
      hidden: Their ceremonial stool is a land mine. It clicked when a student, ${second}, sat. Disarming it takes ${check.education}.
      cache: In the finds tray
      prize: roll of silver dimes
      props: land mine (stool) in street!; finds tray (table) in street; people in land mine; cache in finds tray; secret in street
    - id: hereditary-mail
      when: {era: long}
      hook: The hereditary mail is here.
      look: Pack dogs doze under a flag. Their owners wear patched blue shorts.
      who: ${leader} is delivering the last sack of prewar mail, as ${leader.his} grandparents swore to. One parcel remains, for ${other}; someone must sign.
      hidden: Carrier ${second} dreads finishing, and keeps readdressing it. Hand them a new letter and they carry it anywhere, weeping.
      cache: In the parcel
      prize: mail-order hunting knife
      props: flag in street; 2 pack dog (small animal) in flag; mail sack (sacks) in street; people in street; cache in mail sack; secret in street
    - id: lizard-hunters
      when: {era: long}
      hook: Lizard hunters need bait.
      look: Harpoons lean on a cart. A padded suit hangs nearby, much mended.
      who: ${leader} offers thirty scrap for a short run down ${street} in the suit. The hunters will do the rest.
      hidden: They have never hit it. They live by looting its den while it chases the runner, as harpooner ${second} admits.
      foe: Scythe Lizard
      foes: 1
      avoid: It hunts at dusk, and only chases what runs.
      cache: On the cart
      prize: padded bite suit
      props: cart in street; padded suit (mannequin) in cart; people in cart; foes in away; cache in cart; secret in street
    - id: salt-traders
      when: {era: long}
      hook: Salt traders who never blink.
      look: Traders sit around an unlit fire, all chewing in time.
      who: ${leader} sells salt absurdly cheap, and asks each buyer how many live at home and where they sleep.
      hidden: They report nightly to an autoglot in the salt barrel. Smash it and they wake, years from home, begging for guides.
      foe: Autoglot Drone
      foes: 1
      avoid: The barrel hums. Sit on the lid and it cannot get out.
      cache: In the panniers
      prize: block of salt
      props: unlit fire (campfire) in street; cold pot (bucket) in unlit fire; salt barrel (vat) in street; panniers (sacks) in street; leader in unlit fire; people in unlit fire; foes in salt barrel; cache in panniers; secret in street
    - id: bandits-trying
      when: {era: long}
      hook: Bandits trying to retire.
      look: Spiked helmets hang from a cart, planted with herbs.
      who: ${leader} has given up banditry for peddling, and wants lessons in asking for things. So far every customer has fled, leaving everything.
      hidden: Their old boss arrives tomorrow to fetch them back. The cook, ${second}, hopes to bribe him with the takings.
      foe: Bandit Gorelord
      foes: 1
      avoid: He is tired too, and would accept a partnership.
      cache: Under the parsley
      prize: bladed cudgel
      props: herb cart (cart) in street; parsley (plant) in herb cart; people in herb cart; foes in away; cache in herb cart; secret in street
    - id: following-robot
      when: {era: long}
      hook: Following a robot to paradise.
      look: Garlands hang on a stalled military robot. Its congregation is making tea.
      who: ${leader} has followed it for six years, trusting it to reach somewhere holy. It needs the power cell at ${source}.
      wants: power cell
      hidden: Its chest shows a target, ${other}, and "ARRIVING." Pilgrim ${second} can read, and begs you to lose the cell.
      foe: Military Treadbot
      foes: 1
      avoid: Unpowered, it is harmless.
      cache: Among the garlands
      prize: belt of ammunition
      props: foes in street; tea fire (campfire) in street; kettle (bucket) in tea fire; leader in tea fire; people in tea fire; cache in foes; secret in street
    # Standing buildings, where the band has moved inside.
    - id: selling-building
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: They are selling the building.
      look: Pennants flutter over the entrance. A sign says OPEN HOUSE.
      who: ${leader} gives a tour, praises the light, and will part with the whole place for a week's food. The deed looks splendid.
      hidden: It has been sold three times since Monday, once to ${friend} of ${friend.home}. All the buyers take possession at noon tomorrow.
      cache: In a carpetbag
      prize: notary's seal
      props: people in main; sign in street; cache in main
      sight: A bowl of wax fruit has been placed over the worst stain.
    - id: wreckers-post
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Wreckers are one post too greedy.
      look: Sawing inside. Pipes and timbers lie out front, sorted by length.
      who: ${leader} is gutting the place for a settlement downriver, and pays a day's food for help with the last big post in the cellar.
      hidden: That post holds up the ground floor, as ${check.education} shows. Cutting it is ${hurt_badly} to everyone below.
      cache: With the tools
      prize: two-man saw
      props: big post (column) in cellar!; tools (workbench) in big post; 2 salvaged timber (lumber) in street; people in cellar; cache in tools
      sight: One thick post is left, near a bench of saws. The ceiling ticks.
    - id: heirs-tapping
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Heirs are tapping the walls.
      look: Knocking travels slowly along the inside wall, stopping for arguments.
      who: ${leader} and cousin ${second} heard that an uncle walled up a fortune here. Each privately offers a tenth for spying on the other.
      hidden: They are holding his sketch upside down. The gold is in a storm drain near ${other}, behind the third brick down.
      cache: With the sketch
      prize: masonry chisel
      props: people in main by wall; leader in main by wall; cache in leader
      sight: Fist-sized holes run along the wall at ear height. Plaster in everyone's hair.
    - id: moonshiners-move
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Moonshiners on the move.
      look: A sweet, yeasty fog rolls out. The sparrows on the curb cannot stand.
      who: ${leader} runs a still in the cellar, moving whenever it explodes. The copper tubing at ${source} is worth a gallon.
      wants: coil of copper tubing
      hidden: The present coil is a car radiator, and its liquor blinds. ${friend} of ${friend.home} bought a jug an hour ago.
      cache: Behind the mash tub
      prize: jug of fuel alcohol
      props: still (vat) in cellar; mash tub (tub) in still; people in cellar; cache in mash tub
      sight: A patched still shudders beside the mash tub. Nobody here has eyebrows.
    - id: seance-nightly
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: A seance, nightly.
      look: Black cloth drapes the entrance. Incense almost covers a smell of meat.
      who: ${leader} contacts the departed for one can a question. They answer by rapping under the floor, and a skeptic is invited to check the table.
      hidden: An assistant, ${second}, jiggles a rat at a zombie in the cellar for each rap. The floor is wearing thin.
      foe: Atomic Zombie
      foes: 1
      avoid: Take a chair by the wall.
      cache: Under the table
      prize: sack of assorted cans
      props: seance table (round table) in main; 4 chair in seance table; thin floor (trap) in seance table!; foes in cellar; secret in cellar; cache in seance table
      sight: One candle on a round table, chairs drawn close. The floor knocks twice.
    - id: guests-keep
      when: {condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: The guests keep finding gifts.
      look: Strangers' boots stand in the entrance, freshly polished. Their owners look haunted.
      who: ${leader} says that every night someone unseen shines the band's shoes and tucks them in. Find out who, and take the spare tent.
      hidden: A burned, mindless caretaker lives behind the cellar wall, and grows frantic when guests pack. A tip on the pillow lets them leave.
      foe: Irradiated
      foes: 1
      avoid: Pretend to be asleep.
      cache: With the baggage
      prize: pup tent
      props: 2 tent in main; baggage (trunk) in main; crawlway (hole) in cellar by wall; foes in crawlway; secret in cellar; cache in baggage
      sight: Tents pitched indoors, their blankets turned down. Somebody has unpacked the baggage again.
    - id: state-government
      when: {era: shortly, condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: The state government, in full.
      look: A state flag hangs from a mop. A shirt cardboard says CAPITOL.
      who: ${leader}, deputy commissioner of fisheries, is now governor, and grants pardons or commissions for the state seal dropped at ${source}.
      wants: state seal
      hidden: The driver, ${second}, secretly outranks ${leader.him} and is keeping quiet. Orders with the true signature open any National Guard depot.
      cache: In the dispatch box
      prize: pad of requisition forms
      props: governor's desk (desk) in main; dispatch box (trunk) in governor's desk; flag in street; cache in dispatch box
      sight: A dispatch box on a makeshift desk. The portrait above is of a trout.
    - id: students-promising
      when: {era: shortly, condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Students with a promising mouse.
      look: Glassware clinks inside. A college pennant hangs over a row of mouse cages.
      who: ${leader} fled the university with a serum that cured one bitten mouse, and pays in medicine for a human volunteer.
      hidden: The mouse died; a classmate, ${second}, kindly replaced it. The original is loose in the building, and still moving.
      cache: In the ice chest
      prize: vial of penicillin
      props: lab table (long table) in main; 3 mouse cage (cage) in front; ice chest (trunk) in main; cache in ice chest
      sight: Jelly glasses and rubber tubing cover a table. The ice chest is marked NOT LUNCH.
    - id: drovers-stable
      when: {era: long, condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Drovers stable beetles here.
      look: Clicking fills the ground floor. Riders' saddles, oddly wide, lie outside.
      who: ${leader} is resting a string of blood beetles on the way to market, and pays three scrap a pint to feed them.
      hidden: Giving a pint is ${hurt}. The beetles can afterward track that donor anywhere, and the buyer is a slaver.
      foe: Blood Beetle
      foes: 3
      avoid: Their snouts are corked between meals.
      cache: Under a saddle
      prize: beetle-shell shield
      props: foes in main; 3 saddle (sacks) in street; cache in saddle
      sight: Straw on the floor. Big red shells jostle at a rope, corks squeaking.
    - id: grandmother-wants
      when: {era: long, condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles]}
      hook: Grandmother wants to see it again.
      look: An empty wheelchair waits outside. Within, someone is hastily painting a wall.
      who: ${leader} has wheeled a half-blind grandmother ninety miles to her childhood street, and needs extras to play prewar neighbors for an afternoon.
      hidden: The real street is a crater, so they picked this one. She knows, plays along, and slips her derringer to the best actor.
      cache: Under the wheelchair cushion
      prize: pearl-handled derringer
      props: grandmother (person) in main; paint can (bucket) in main; wheelchair in street; cache in wheelchair
      sight: Wet paint, paper flowers, and an old woman saying it hasn't changed a bit.

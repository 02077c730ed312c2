# Site situations for armed people who hold a standing building, or dig in a fallen one.
guarded_sites:
  extends: situation
  when: {state: guarded}
  rows:
    # Any guards, any building.
    - id: bomb-keeper
      hook: A bomb, and its keeper.
      look: Mattresses cushion something with tail fins. A sign says WALK SOFTLY.
      who: ${leader} guards an unexploded bomb, collects food for keeping it calm, and offers a cut to anyone who will make the rounds.
      hidden: It is a water heater with fins riveted on. ${friend} at ${friend.home} goes hungry to pay.
      cache: Inside the bomb
      prize: sack of dried beans
      props: bomb in main; 4 mattress in bomb; cache in bomb
      sight: Mattresses are banked beside a fat gray bomb. Everything here is done in socks.
    - id: forty-eggs
      hook: Forty eggs under armed guard.
      look: Warm air, lamp smoke, and a voice counting softly to forty.
      who: ${leader} is hatching forty eggs over a dying flame, and pledges six chicks for the lamp oil at ${source}.
      wants: can of lamp oil
      hidden: The eggs are round and leathery. Tomorrow ${leader.first} will have forty snapping turtles, and creditors expecting poultry.
      props: incubator (crate) in main; lamp in incubator
      sight: A straw-lined incubator, every egg numbered. The lamp under it is guttering.
    - id: hostage-go
      hook: The hostage will not go home.
      look: Someone inside is complaining, at length, about the soup.
      who: ${leader} holds a rich merchant for ransom, and offers half to whoever delivers the ninth demand to ${other}.
      hidden: The hostage has enemies and likes having free guards. He bribes each messenger with a gold tooth to lose the letter.
      cache: In the hostage's shoe
      prize: pouch of gold teeth
      props: armchair in back; hostage (person) in armchair; people in main; cache in hostage
      sight: A stout man has the best armchair. The rope lies loose across his lap.
    - id: dead-man
      hook: A dead man works the dial.
      look: Click, click, click. A groan. More clicking.
      who: ${leader} has tethered a dead bookkeeper to the man's own safe, hoping habit will open it. Whoever gets the last number gets half.
      hidden: He stops one number short, groping for a pencil. Given one, he finishes.
      foe: Atomic Zombie
      foes: 1
      avoid: His tether reaches four feet.
      cache: In the safe
      prize: pearl-handled revolver
      props: safe in main; foes in safe; cache in safe
      sight: Gray fingers work the dial of a safe. Two numbers are chalked above it.
    - id: thief-sleeps
      hook: The thief sleeps soundly.
      look: Flour is sifted across the threshold. Bare footprints cross it both ways.
      who: ${leader} loses a can from the stockpile every night, and offers ten for the thief's name.
      hidden: ${leader.first} sleepwalks, armed, and stacks them in a drain near ${other}. Waking ${leader.him} gently takes ${check.manipulate}.
      cache: Under the pillow
      prize: can of peaches
      props: stockpile (shelf) in main; cot in stockpile; cache in cot
      sight: A cot is drawn up to a shelf of cans. The tally keeps being corrected.
    - id: machine-gun
      when: {band: [military, police]}
      hook: A machine gun, lovingly oiled.
      look: A strong smell of gun oil. Distances are chalked along the street.
      who: ${leader} owns a machine gun, and will cover any one street crossing in return for the watchmaker's kit at ${source}.
      wants: watchmaker's kit
      hidden: The gun has no firing pin. Making one takes that kit and ${check.education}; spreading the news takes a minute.
      cache: Under the tripod
      prize: belt of cartridges
      props: machine gun in window; cache in machine gun
      sight: A machine gun on its tripod, lovingly oiled. No spent brass anywhere.
    - id: check-guns
      hook: Check your guns here.
      look: Rifles hang on a coat rack, each with a numbered ticket.
      who: ${leader} holds both sides' weapons while feuds are talked out, and pays a day's food for a stranger to chair tonight's talk.
      hidden: Ticket 14 belongs to ${friend} of ${friend.home}, who is coming for it. ${leader.first} has traded that rifle for boots.
      cache: On an unclaimed hook
      prize: sawed-off shotgun
      props: coat rack (gun rack) in front; people in front; cache in coat rack
      sight: A rack of ticketed rifles and a saucer for tips. One hook is bare.
    - id: tolls-tunnel
      hook: Tolls for the tunnel.
      look: A subway turnstile bars the cellar stairs.
      who: ${leader} controls a crawlway surfacing near ${other}, and offers free passage forever to whoever clears the blockage.
      hidden: The blockage is the last customer, wrapped in silk, and the thing that wrapped him.
      foe: Giant Spider
      foes: 1
      avoid: It backs away from smoke.
      cache: On the last customer
      prize: carbide lamp
      props: turnstile in cellar on stairs; crawlway (hole) in cellar by wall; wrapped customer (dead) in crawlway; foes in crawlway; cache in wrapped customer
      sight: A turnstile and a crawlway. A card says DELAYS ON ALL LINES.
    - id: ten-tons
      hook: Ten tons of salt.
      look: White grit crunches underfoot. Nothing grows within twenty feet.
      who: ${leader} sits on ten tons of road salt, and will part with a sackful for the butcher's scale at ${source}.
      wants: butcher's scale
      hidden: ${leader.first} buried a rival, ${stranger}, in the heap. Every sale brings the shovel closer to a perfectly preserved face.
      cache: On the body
      prize: silver hip flask
      props: salt heap (heap) in main; buried rival (dead) in salt heap; cache in buried rival
      sight: Gray salt, heaped to the ceiling. It has been shoveled from one side only.
    - id: posted-forgotten
      when: {heads: 1}
      hook: Posted here and forgotten.
      look: A path is worn along the sidewalk, twenty paces and back.
      who: ${leader} promised to mind a trunk until a comrade, ${stranger}, returned, and offers ${leader.his} best blanket to be properly relieved.
      hidden: The trunk holds bricks and an apology. The errand was invented to keep ${leader.first} out of a fight that nobody survived.
      cache: Beneath the bricks
      prize: pair of field glasses
      props: trunk in main; cache in trunk
      sight: One trunk, dusted daily. Nothing is allowed to rest on it.
    - id: toothache-command
      hook: The toothache is in command.
      look: A reek of cloves. Someone kicks a bucket and howls.
      who: ${leader} guards six drums of clean water through a raging toothache. One drum goes to whoever brings forceps from ${source} and pulls.
      wants: pair of dental forceps
      hidden: ${leader.first} points to the wrong tooth. Spotting the cracked one above it takes ${check.senses}.
      props: 6 water drum (drum) in main; bucket in main
      sight: Six sealed drums and a badly dented bucket. Chewed cloves everywhere.
    - id: cats-hire
      hook: Cats for hire.
      look: Dozens of eyes at ankle height. A slate lists rates by the night.
      who: ${leader} guards the district's last mousers, and offers a kitten for the return of a champion tom, overdue from ${other}.
      hidden: Business is good because ${leader.first} also breeds the rats, and lets them out after dark.
      cache: Beside the rat hutches
      prize: pair of leather gauntlets
      props: 3 cat (small animal) in main; 2 rat hutch (cage) in cellar; secret in cellar; cache in rat hutch
      sight: Cats on every ledge, each with a numbered collar. All are staring at the floor.
    - id: safe-sleep
      hook: Safe sleep, sold by the hour.
      look: Snoring, in several pitches. A row of boots with chalked soles.
      who: ${leader} guards paying sleepers, and lacks sentries. One night's watch earns a week's bed.
      hidden: The customer in cot five died an hour ago, and rises at midnight.
      foe: Atomic Zombie
      foes: 1
      avoid: His blanket has stopped rising and falling.
      cache: Under cot five
      prize: wind-up alarm clock
      props: 4 occupied cot (cot) in main; fifth cot (cot) in main; foes in fifth cot; cache in fifth cot
      sight: Five numbered cots, a gray blanket humped on each. Whispers only.
    - id: wall-against
      hook: A wall against the ants.
      look: A line of white powder circles the building.
      who: ${leader} defends nine sacks of sugar, and offers one for the borax at ${source} before rain erases the line.
      wants: box of borax
      hidden: The ants have tunneled underneath. The bottom sacks are already hollow.
      foe: Ant Horror
      foes: 2
      avoid: They follow any trail of sugar.
      cache: In the top sack
      prize: bag of sugar
      props: 9 sugar sack (sacks) in main; ant tunnel (hole) in cellar by wall; foes in ant tunnel; cache in sugar sack
      sight: Nine sacks of sugar, stacked like a fort. The stack leans a little.
    - id: iron-lung
      when: {era: shortly}
      hook: The iron lung must not stop.
      look: A slow wheeze and thump, regular as a clock.
      who: ${leader} guards ${leader.his} sister's iron lung, which takes constant pumping, and offers a station wagon for the windshield-wiper motor at ${source}.
      wants: windshield-wiper motor
      hidden: The sister, an engineer, watches the street in her mirror. She knows who has entered every building, and nobody has asked.
      cache: Under the iron lung
      prize: charged car battery
      props: iron lung (coffin) in window; sister (person) in iron lung; station wagon (car) in street; people in iron lung; cache in iron lung
      sight: A woman's head sticks out of an iron lung. Her mirror tilts toward you.
    - id: governor-resting
      when: {era: shortly}
      hook: The governor is resting.
      look: A black limousine sits on four flats, its little flags drooping.
      who: ${leader} protects the lieutenant governor, and offers a signed pardon, name left blank, for a sound car.
      hidden: The man is the chauffeur, who borrowed a warm overcoat and has been afraid to speak up since. He begs to be kidnapped.
      cache: In the overcoat
      prize: state highway pass
      props: lieutenant governor (person) in main; limousine (car) in street; cache in lieutenant governor
      sight: A man in a splendid overcoat starts to stand up for you, then remembers.
    - id: museum-best
      when: {era: shortly}
      hook: The museum's best, in crates.
      look: A marble foot sticks out of a laundry cart full of straw.
      who: ${leader} rescued eleven paintings from the city museum, and offers a week's food for the twelfth, dropped at ${source}.
      wants: rolled oil painting
      hidden: The nights are cold. ${leader.first} has burned all the frames and is privately ranking the pictures.
      props: stack of paintings (shelf) in main; campfire in main; laundry cart (cart) in street
      sight: Bare canvases lean in a careful order. The fire smells of varnish.
    - id: grand-prize
      when: {era: shortly}
      hook: Grand prize, never awarded.
      look: Plastic pennants flap over a steel tank marked WIN THIS SHELTER.
      who: ${leader} guards a locked, fully stocked raffle prize for its rightful winner, and offers a bunk for finding ticket 4410.
      hidden: ${friend} at ${friend.home} is using that ticket as a bookmark.
      unlock: The shelter key is in the raffle drum.
      cache: In the display shelter
      prize: carton of survival crackers
      props: display shelter (tank) in street; raffle drum (drum) in street; people in front; cache in display shelter; lock in display shelter; secret in street
      sight: Ticket stubs, pinned up in numerical order. One pin has nothing under it.
    - id: nine-sacks
      when: {era: shortly}
      hook: Nine sacks of last letters.
      look: A mail truck is parked outside. Somewhere a kettle whistles.
      who: ${leader} guards the last day's mail, and pays a can for each parcel delivered, starting with one for ${other}.
      hidden: The cans come out of the parcels. ${leader.first} steams those open and makes up the weight with gravel.
      cache: In the undeliverable sack
      prize: mail-order fruitcake
      props: 9 mail sack (sacks) in main; stove in main; mail truck (truck) in street; cache in mail sack
      sight: Mail sacks, sorted by street. A kettle boils on the stove, but there's no tea.
    - id: ogreman-turns
      when: {era: long}
      hook: An ogreman turns the mill.
      look: An anchor chain runs indoors. Something huge hums a lullaby.
      who: ${leader} keeps an ogreman turning a millstone, and pays a sack of meal for the log chain at ${source}.
      wants: log chain
      hidden: He snapped his chain last spring. He stays for bedtime stories, and would follow a better teller.
      foe: Ogreman Trash
      foes: 1
      avoid: He fights only if a story is interrupted.
      props: millstone (vat) in main; anchor chain (rope) in door; foes in millstone
      sight: A millstone grinds round. The footprints circling it are as long as your arm.
    - id: strike-own
      when: {era: long}
      hook: They strike their own money.
      look: A hammer rings once every five seconds. The air tastes of solder.
      who: ${leader} stamps scrap into coins bearing ${leader.his} own profile, and pays twenty to whoever gets ${friend} at ${friend.home} to accept one.
      hidden: The metal came from the crater. Carrying a purseful for a day is ${rads}, and ${leader.first} wears lead to work.
      cache: By the anvil
      prize: lead-lined apron
      props: anvil (butcher block) in main; scrap heap (heap) in anvil!; cache in anvil
      sight: An anvil, a heap of glassy scrap, and the same nose on every coin.
    - id: last-working
      when: {era: long}
      hook: The last working light bulb.
      look: Pilgrims' sandals line the curb. A steady yellow glow leaks from inside.
      who: ${leader} charges pilgrims to see a bulb that has never gone out, and quietly offers thirty scrap for another from ${source}.
      wants: sixty-watt bulb
      hidden: This is the ninth bulb. Its wire runs to a buried atomic battery that could light the whole street.
      cache: In the offering box
      prize: coil of copper wire
      props: offering box (crate) in main; light bulb (lamp) in offering box; buried battery (transformer) in cellar; secret in cellar; cache in offering box
      sight: One bare bulb burns above an offering box. Knees have polished the floor.
    - id: drone-birdcage
      when: {era: long}
      hook: A drone in a birdcage.
      look: A pleasant, tinny voice is reciting tomorrow's weather.
      who: ${leader} sells the forecasts of a caged autoglot, and offers a free month for hoisting its aerial at ${other}.
      hidden: The aerial was the drone's idea. It brings the hive in two days.
      foe: Autoglot Drone
      foes: 1
      avoid: Cover the cage and it shuts down.
      cache: Under the cage
      prize: brass barometer
      props: birdcage (cage) in main; foes in birdcage; cache in birdcage
      sight: Something chrome sits on the perch of a parrot's cage. It wishes you good morning.
    - id: seed-corn
      when: {era: long}
      hook: Seed corn, and a hungry guard.
      look: Clay jars hang from wires, out of reach of mice. Boiled leather stinks.
      who: ${leader} is starving beside three villages' seed corn, and will vouch for anyone who brings meat. Those villages never refuse a friend.
      hidden: One jar is full of sand. ${leader.first} ate it in a bad week, and the villagers collect tomorrow.
      cache: In the highest jar
      prize: bag of seed corn
      props: people in main; cache in main
      sight: Sealed jars sway overhead. Below them, half a belt lies on a plate.

    # By band.
    - id: still-clock
      when: {band: staff, era: shortly}
      weight: 3
      hook: Still on the clock.
      look: A time clock clunks. The doormat has been beaten today.
      who: ${leader} protects the premises at time and a half, and will release supplies to anyone bearing the boss's signature.
      hidden: The boss, ${stranger}, lies dead near ${other} with the payroll. There are signatures to copy in the wallet.
      props: time clock (contraption) in front; doormat (mat) in door; people in front
      sight: The time clock is wound. The cards beside it are punched through this morning.
    - id: assistant-manager
      when: {band: staff, era: long}
      weight: 3
      hook: Assistant Manager, by blood.
      look: A worn name badge rests on a cushion between two candles.
      who: ${leader}, third hereditary Assistant Manager, holds the stockroom until the Inspector comes, and pays twenty scrap for the sacred clipboard at ${source}.
      wants: steel clipboard
      hidden: By tradition, whoever walks in holding that clipboard and frowning is the Inspector, and may take samples.
      props: badge shrine (candle stand) in front; supply shelf (shelf) in store; people in front
      sight: Candles light a badge that says HERE TO HELP. Visitors are expected to bow.
    - id: night-shift
      when: {band: staff, heads: 3+}
      weight: 3
      hook: The night shift is on strike.
      look: A bedsheet reads UNFAIR. One armed picket circles a burning barrel.
      who: ${leader} runs the day watch and guards the pantry. The night watch has struck, and replacements get double rations.
      hidden: The strike leader, ${second}, would settle for a turn in the best bed.
      props: best bed (single bed) in main; burning barrel (drum) in street; picket (person) in burning barrel; pantry shelf (shelf) in store
      sight: One good bed, with sheets. The duty roster has been torn in half.
    - id: everybody-valuables
      when: {band: locals}
      weight: 3
      hook: Everybody's valuables, labeled.
      look: Clocks, fiddles and wedding china stand in rows, each with a luggage tag.
      who: ${leader} minds the treasures of neighbors who left, and lends from the hoard to anyone bringing firm news of an owner.
      hidden: ${friend} at ${friend.home} has already claimed three lots, in three different hats. ${leader.first} is too nearsighted to tell.
      cache: Tagged for a dead neighbor
      prize: deer rifle
      props: 3 treasure shelf (shelf) in main; cache in treasure shelf
      sight: Shelves of other people's best things. Every tag says BACK SOON.
    - id: newcomers-may
      when: {band: locals, heads: 2+}
      weight: 3
      hook: Newcomers may vote.
      look: Campaign slogans cover the sidewalk in two colors of chalk.
      who: ${leader} commands the neighborhood woodpile until tonight's election, and offers newcomers residency, firewood and instructions on how to vote.
      hidden: ${second}, the other candidate, is desperate to lose, and pays better. The winner must deal with the wasps in the woodpile.
      cache: Behind the woodpile
      prize: splitting maul
      props: woodpile (lumber) in main; wasp nest (trap) in woodpile!; cache in woodpile
      sight: A shoebox with a slot in it sits before the woodpile. Something drones faintly.
    - id: sealed-orders
      when: {band: military, era: shortly}
      weight: 3
      hook: Sealed orders, overdue.
      look: Olive-drab crates under a camouflage net. Detonator wire trails outside.
      who: ${leader} has orders to level the block as a firebreak on Friday, and offers a jeep ride for help persuading everyone out.
      hidden: The fire burned out weeks ago. ${leader.first} would gladly accept a countermand from anyone who sounds like a colonel.
      cache: Under the net
      prize: demolition charge
      props: 4 netted crate (crate) in front!; jeep (car) in street; people in front; cache in netted crate
      sight: Netted crates, stenciled HIGH EXPLOSIVE. Friday is circled on a calendar.
    - id: regiment-last
      when: {band: military, era: long}
      weight: 3
      hook: The regiment's last shell.
      look: A polished howitzer stands in the street. Its wheels have sunk into the pavement.
      who: ${leader} inherited the rank, the gun and one shell, and will fire it wherever asked for the gunnery manual at ${source}.
      wants: gunnery manual
      hidden: The barrel has rusted in position. Whatever the arithmetic, the shell will hit ${other}.
      cache: In the shell case
      prize: signal pistol
      props: howitzer (cannon) in street; people in front; cache in howitzer; secret in street
      sight: Brass polish and rags. Columns of long division cover a wall, all crossed out.
    - id: wanted-firing
      when: {band: military, heads: 2+}
      weight: 3
      hook: Wanted, one firing squad.
      look: A post, a blindfold on a nail, and a freshly dug hole.
      who: ${leader} must shoot a sentry, ${second}, at dawn for sleeping, and offers field rations to outsiders who will do it.
      hidden: ${leader.first} will load their rifles with blanks, and is counting on them to cart the body away without looking closely.
      cache: In the waiting coffin
      prize: packed rucksack
      props: post (pole) in yard; fresh hole (grave) in yard; coffin in yard; people in main; cache in coffin; secret in yard
      sight: A last supper is going cold. Nobody will meet anybody's eye.
    - id: murder-still
      when: {band: police, era: shortly}
      weight: 3
      hook: One murder still matters.
      look: Sawhorses and rope guard a chalk outline, carefully redrawn after every rain.
      who: ${leader} preserves the scene of a murder done an hour before the bombs, and offers a revolver for the weapon, ditched at ${source}.
      wants: monogrammed letter opener
      hidden: The initials match the victim's partner, who now runs the only soup kitchen for miles.
      cache: In the evidence box
      prize: pair of handcuffs
      props: chalk outline (body) in street; 2 sawhorse (bench) in chalk outline; evidence box (crate) in street; people in front; cache in evidence box; secret in street
      sight: Witness statements paper a wall. Most are marked DECEASED.
    - id: confiscated-safekeeping
      when: {band: police, era: shortly}
      weight: 3
      hook: Confiscated for safekeeping.
      look: A paddy wagon sags on its springs. Cigar smoke drifts out.
      who: ${leader} arrests looters and keeps the loot, and offers a deputy's badge to anyone who will search ${other} for contraband.
      hidden: ${leader.first} was riding in the back of that wagon when the bombs fell. The mug shot is still on the dashboard.
      cache: In the paddy wagon
      prize: tear gas grenade
      props: paddy wagon (truck) in street; people in front; cache in paddy wagon; secret in street
      sight: Cigar ash, and a charge sheet on which every crime is "having."
    - id: needle-never
      when: {band: civil defense, era: shortly}
      weight: 3
      hook: The needle never moves.
      look: A yellow helmet hangs over a blackboard reading TODAY'S FALLOUT - NONE.
      who: ${leader} guards the district's survey meter, and trades water for carrying its cheerful readings from door to door.
      hidden: The battery is in backward. Turned around, it shows that a night here is ${rads}, and that every reading sent out was false.
      cache: In the warden's satchel
      prize: bottle of anti-radiation pills
      props: blackboard in front; people in front; cache in front
      sight: A survey meter rests on a cushion below the blackboard. Its needle lies at zero.
    - id: two-hundred
      when: {band: civil defense, era: shortly}
      weight: 3
      hook: Rows of cots, all made.
      look: Arrows marked CASUALTIES THIS WAY lead to rows of spotless blankets.
      who: ${leader} holds a complete emergency hospital for doctors who never came, and will hand it to anyone with a medical diploma.
      hidden: A veterinarian's diploma lies in the trash near ${other}. ${leader.first} cannot read Latin and will not try very hard.
      cache: In crate nineteen
      prize: field surgery kit
      props: 6 cot in main; 3 crate in main; cache in crate
      sight: Cots with hospital corners, never slept in. The numbered crates are still strapped.
    - id: stripping-inside
      when: {band: scavengers, era: long}
      weight: 3
      hook: Stripping it from the inside.
      look: Pipes, hinges and doorknobs lie on the sidewalk, sorted by size.
      who: ${leader} has staked a salvage claim here, and offers a tenth share for the hacksaw at ${source}.
      wants: hacksaw
      hidden: The steel post ${leader.first} means to cut next holds up the ceiling. Anyone who inspects it sees it bowing.
      cache: In the sorted heaps
      prize: block and tackle
      props: steel post (column) in main!; 2 sorted heap (heap) in street; cache in sorted heap
      sight: Walls stripped to the lath. A steel post is chalked at sawing height.
    - id: terror-hopes
      when: {band: raiders, era: long}
      weight: 3
      hook: A terror hopes to retire.
      look: Skulls on stakes, with bean vines trained neatly up them.
      who: ${leader} guards twenty years' plunder, and offers a third to anyone who will publicly pretend to kill ${leader.him}.
      hidden: ${leader.first} only wants to garden. The supposed killer inherits the title, along with three challengers who arrive tomorrow.
      cache: Under the bean patch
      prize: spiked iron helmet
      props: bean patch (garden bed) in street; 3 skull stake (pole) in street; people in main; cache in bean patch; secret in street
      sight: Seedlings sprout in a row of dented helmets, each from a different owner.

    # By trade or kind.
    - id: vault-holds
      when: {trade: bank}
      weight: 6
      hook: The bank grows mushrooms.
      look: A warm, earthy smell. Shredded green paper sticks to everyone's shoes.
      who: ${leader} grows mushrooms on two million dollars of damp banknotes, and pays a basketful for every barrow of fresh paper.
      hidden: The crop has crept into the deposit boxes and burst their hinges. ${leader.first} has not noticed that they now pull open.
      cache: In box 212
      prize: diamond bracelet
      props: back is mushroom room; 2 mushroom bed (garden bed) in mushroom room; deposit boxes in mushroom room; people in mushroom room; cache in deposit boxes
      sight: Mushrooms sprout from beds of twenties and climb toward the deposit boxes.
    - id: label-washed
      when: {trade: [pharmacy, hospital]}
      weight: 6
      hook: Every label has washed off.
      look: Thousands of pills lie on a bedsheet, sorted by color.
      who: ${leader} guards a fortune in medicine that lost its labels to a leak, and offers ten doses for the drug handbook at ${source}.
      wants: illustrated drug handbook
      hidden: Meanwhile ${leader.first} sells them by guesswork. ${friend} at ${friend.home} is treating a fever with laxatives.
      cache: Among the pink ones
      prize: course of penicillin
      props: sheet of pills (rug) in main; cache in sheet of pills
      sight: Pills cover a bedsheet like a quilt pattern. Blank labels dry along one edge.
    - id: dry-armed
      when: {trade: [liquor store, bar]}
      weight: 6
      hook: Dry, and armed about it.
      look: A temperance hymn, sung flat. The gutter smells wonderful.
      who: ${leader} pours confiscated liquor down the drain, a bottle an hour, and gives a hot meal to anyone who takes the pledge.
      hidden: ${friend} of ${friend.home} has put a washtub under the broken drainpipe, and will pay to keep the crusade going.
      cache: Next in line
      prize: bottle of bonded rye
      props: drain in main; liquor shelf (bottle shelf) in main; washtub (tub) in yard; secret in yard; cache in liquor shelf
      sight: Bottles wait in line on a shelf. The floor drain has been scoured bright.
    - id: pyramid-cans
      when: {trade: [grocery, green grocer, butcher shop, variety store]}
      weight: 6
      hook: A pyramid of cans.
      look: A gleaming stack of cans rises to the ceiling, roped off.
      who: ${leader} borrows goods all over the district against this hoard, and offers five cans for stalling a creditor until tomorrow.
      hidden: All but the top five were opened from below and eaten. One good sneeze would bring the pyramid down.
      cache: At the very top
      prize: can of corned beef
      props: can pyramid (heap) in main; rope in can pyramid; cache in can pyramid
      sight: Every label on the pyramid faces front. A card on the rope says NO DRAFTS.
    - id: pot-never
      when: {trade: [diner, cafe, burger joint, fine restaurant, donut shop, soda fountain]}
      weight: 6
      hook: The pot has never gone cold.
      look: A smell of stew, so good that it hurts.
      who: ${leader} defends a stockpot kept simmering since the bombs. Anyone who adds something eats, and an armload of firewood buys seconds.
      hidden: The meat is giant leech, trapped near ${other}. ${leader.first} needs a discreet new trapper, the last having been drained.
      cache: Behind the stove
      prize: tin of black pepper
      props: stockpot on a stove (stove) in kitchen; people in kitchen; cache in stockpot on a stove
      sight: A stockpot mutters on the stove, ringed with tidemarks like a tree.
    - id: bulldozer-plate
      when: {trade: [hardware store, machine shop, repair shop, factory]}
      weight: 6
      hook: A bulldozer in plate armor.
      look: Rivets ping. Something the size of a bus waits under a tarpaulin.
      who: ${leader} has armored a bulldozer for the drive out of town, and offers seats for the fuel pump at ${source}.
      wants: diesel fuel pump
      hidden: With the armor on, it is too tall for any exit. Leaving will take a wall with it.
      cache: In the cab
      prize: welding mask
      props: armored bulldozer (truck) in main; cache in armored bulldozer
      sight: Steel treads show under the tarpaulin. The armor still has its oven knobs.
    - id: very-well
      when: {trade: [clothing store, bridal shop, tailor, haberdashery, shoe store]}
      weight: 6
      hook: A very well-dressed garrison.
      look: Ten figures in evening wear shoulder curtain rods.
      who: ${leader} guards winter boots with a regiment of dummies, and gives a pair for help rearranging them.
      hidden: There used to be nine. The newcomer was a floorwalker, and stands still from habit.
      foe: Atomic Zombie
      foes: 1
      avoid: Only one dummy draws flies.
      cache: Behind the back rank
      prize: pair of fleece-lined boots
      props: 9 dummy (mannequin) in main; foes in dummy; cache in dummy
      sight: Dummies in white tie and taffeta stand at attention. A fly circles.
    - id: house-always
      when: {trade: [cinema, roller rink, bowling alley, penny arcade]}
      weight: 6
      hook: The house always wins.
      look: Cheering, a bell, and the scrabble of many hard feet.
      who: ${leader} races giant roaches for wagers, and offers a night's takings for catching whoever fixes the results.
      hidden: ${friend} of ${friend.home} comes to each finish with bacon grease on one shoe.
      foe: Cockroachoid
      foes: 2
      avoid: They keep to their lanes unless someone drops food.
      props: racetrack (long table) in main; foes in racetrack
      sight: Plank lanes, torn betting slips, and numbers painted on glossy brown backs.
    - id: three-hundred
      when: {kind: gas station, era: shortly}
      weight: 6
      hook: Three hundred gallons, no smoking.
      look: A bucket of confiscated matches. The fumes make your eyes water.
      who: ${leader} guards the buried fuel tank, and promises ten gallons for the hand pump at ${source}.
      wants: rotary hand pump
      hidden: The dipstick drops an inch a day. The tank is leaking into a sewer near ${other}, where one candle would do it.
      cache: In the grease pit
      prize: full gas can
      props: grease pit (pit) in main; match bucket (bucket) in door; fuel tank cap (hatch) in street; secret in street; cache in grease pit
      sight: A long dipstick lies across the grease pit, notched lower and lower.
    - id: prisoner-guns
      when: {kind: [police station, armory]}
      weight: 6
      hook: The prisoner has the guns.
      look: Someone passes a dinner tray downstairs on a very long pole.
      who: ${leader} holds everything but the gun cage, where a prisoner has locked herself in. Two rifles go to whoever talks her out.
      hidden: She has no ammunition, and wants only safe passage to ${other}.
      unlock: She will swap the key for a sworn escort.
      cache: In the gun cage
      prize: riot shotgun
      props: gun cage (cage) in cellar; prisoner (person) in gun cage; people in main; cache in gun cage; lock in gun cage
      sight: A woman watches from the gun cage, a rifle across her knees. Trays lie stacked.
    - id: fire-protection
      when: {kind: fire station}
      weight: 6
      hook: Fire protection, paid up front.
      look: The brass is polished. A board lists addresses under PAID and UNPAID.
      who: ${leader} keeps a working hand pumper for subscribers only, and offers an ax for collecting the arrears from ${friend} at ${friend.home}.
      hidden: Unpaid addresses tend to catch fire. Kerosene and rags are already packed for tonight.
      cache: On the pumper
      prize: asbestos coat
      props: hand pumper (cart) in main; subscriber board (blackboard) in main; cache in hand pumper
      sight: A red hand pumper, chained up. One address on the board is underlined twice.
    - id: sanctuary-cudgel
      when: {kind: church}
      weight: 6
      hook: Sanctuary, with a cudgel.
      look: A red line is painted at the threshold. Stones lie all around it.
      who: ${leader} shelters a man accused of fouling a well, and offers the altar silver for smuggling him past ${other}.
      hidden: He fouled it to stop people drinking, because the water is radioactive. After dark, his glowing sample jar would convince anyone.
      cache: In the vestry
      prize: silver candlestick
      props: altar in chancel; accused man (person) in altar; cache in vestry
      sight: A bruised man stays within reach of the altar, keeping something under his coat.
    - id: volume-m
      when: {kind: school}
      weight: 6
      hook: Volume M is overdue.
      look: A hand bell rings. Gruff adult voices chant the times tables.
      who: ${leader} guards an encyclopedia, charging a meal a question, and offers unlimited answers for the missing volume at ${source}.
      wants: encyclopedia volume M
      hidden: ${leader.first} needs the entry on midwifery. The cook's baby is due this week, and any steady pair of hands will be drafted.
      props: encyclopedia (bookcase) in main; cook (person) in kitchen
      sight: An encyclopedia, chained in its bookcase. There is a gap after L.
    - id: only-elevator
      when: {kind: skyscraper}
      weight: 6
      hook: The only elevator in town.
      look: Cables creak in the lobby. A chalkboard gives fares by weight.
      who: ${leader} runs one elevator on a counterweight of office safes, and gives free rides for a day's work at the winch.
      hidden: One safe has swung open and sheds silver dollars. Each trip is slower, and the next will stall between floors.
      cache: Down the shaft
      prize: bag of silver dollars
      props: winch (contraption) in elevator hall; fare board (sign) in front; people in winch; cache in elevator hall
      sight: A winch cable runs to one elevator. Something rings down the shaft.
    - id: nobody-opened
      when: {kind: warehouse}
      weight: 6
      hook: Nobody has opened the crates.
      look: Crates stenciled KEEP DRY - VITAL stand in long, swept aisles.
      who: ${leader} has promised all the crates, unopened, to a dangerous buyer, and offers wages for standing tall at tonight's handover.
      hidden: Vital was a maker of bowling trophies. Anyone who pries up a lid has until dusk to think of something.
      props: 10 crate in main
      sight: Crates in perfect rows, not one nail drawn. A sign forbids crowbars.
    - id: map-everything
      when: {kind: [utility, government office]}
      weight: 6
      hook: The map of everything underneath.
      look: Damp blueprints hang on clotheslines, with blankets pinned over them.
      who: ${leader} guards the city's tunnel plans, selling one-minute looks, and will trace any route in exchange for the drafting set at ${source}.
      wants: drafting set
      hidden: One sheet is never shown. It marks a stocked officials' shelter, reached by a manhole near ${other}.
      cache: In the map cabinet
      prize: manhole hook
      props: map cabinet (files) in main; 2 blueprint line (clothes rack) in map cabinet; cache in map cabinet
      sight: Blanketed lines of blueprints hide a map cabinet. An egg timer stands ready.

digging_sites:
  extends: situation
  when: {state: digging}
  rows:
    - id: something-taps
      hook: Something taps back.
      look: A length of pipe sticks out of the bricks, with a funnel in it.
      who: ${leader} pours soup down to someone who taps from below, and offers a day's food for each hour of digging.
      hidden: The tapping is a dead plumber, still at work. Two more hours will free him.
      foe: Atomic Zombie
      foes: 1
      avoid: Ask a question; the taps never change.
      cache: In his tool bag
      prize: pipe wrench
      props: bricks (heap) in main; pipe (pole) in bricks; foes in bricks; cache in bricks
      sight: Soup has crusted down the pipe. The bricks tick under your feet.
    - id: digging-wrong
      hook: Digging at the wrong address.
      look: Pegs and string divide the rubble into tidy, disappointing holes.
      who: ${leader} traded everything for a map to buried whiskey, and promises a case to anyone who can make sense of it.
      hidden: The map was traced from the back of the paper. Held to a mirror, it points to the curb outside ${other}.
      props: 3 hole in main
      sight: Holes, all neatly dug and empty. The string has been moved many times.
    - id: safe-under
      hook: The safe is under one beam.
      look: Snapped ropes and bent crowbars lie around a single steel girder.
      who: ${leader} has uncovered a safe pinned beneath the girder, and offers a third of the contents for the jack at ${source}.
      wants: house jack
      hidden: The safe's back has split off. A thin person could empty it from the storm drain, with ${check.agility}.
      cache: In the safe
      prize: roll of gold coins
      props: storm drain (drain) in main; safe in storm drain; girder (lumber) in safe; cache in safe
      sight: A safe's dial peeps from under the girder, scratched all over.
    - id: get-before
      hook: Get there before the others do.
      look: Muffled digging goes on behind a screen of blankets.
      who: ${leader} claims to be digging for canned goods, and pays well for help that asks nothing and leaves at the word.
      hidden: Below lies a rival, ${stranger}, with ${leader.first}'s engraved knife between the ribs. ${friend} at ${friend.home} keeps asking what happened.
      cache: In the body
      prize: engraved hunting knife
      props: pit (hole) in main; blanket screen (clothes rack) in pit; buried rival (dead) in pit; cache in buried rival
      sight: Behind the blankets, one narrow pit. Several good cans have been tossed aside.
    - id: bricks-wet
      hook: The bricks are wet.
      look: A forked stick stands upright in a patch of shining mud.
      who: ${leader} is sinking a well through the wreckage, and grants drawing rights to anyone who brings the rope from ${source}.
      wants: coil of well rope
      hidden: The water is sweet and under pressure. The next foot floods the shaft; whoever is down there needs ${check.brawn} to climb out.
      props: well shaft (hole) in main!
      sight: A shaft lined with broken brick. The mud around it quivers.
    - id: piano-slightly
      hook: One piano, slightly buried.
      look: Each time a brick is lifted, a low chord sounds underground.
      who: ${leader} is digging out ${leader.his} mother's piano, and offers a ham for help carrying it to ${other}.
      hidden: The piano is all that holds up the heap. Shoring first takes an hour; otherwise everyone in the hole takes ${hurt_badly}.
      cache: In the piano bench
      prize: coil of piano wire
      props: hole in main!; half-buried piano (piano) in hole; rubble (heap) in half-buried piano; piano bench (bench seat) in half-buried piano; cache in piano bench
      sight: Ivory keys grin from the side of a hole, under tons of rubble.
    - id: dog-knows
      hook: The dog knows something.
      look: A fat beagle lies on a cushion amid enormous excavations.
      who: ${leader} digs wherever the beagle sits, since it once found a case of hash, and offers shares to anyone with a shovel.
      hidden: The dog just likes warm bricks. These are warmed by a bomb fragment, and uncovering it is ${rads}.
      cache: Under the cushion
      prize: can of hash
      props: cushion (mat) in main; beagle (small animal) in cushion; 2 excavation (hole) in main; buried fragment (trap) in cushion!; cache in cushion
      sight: Pits, all empty. The beagle yawns, and all digging stops to watch.
    - id: more-dirt
      hook: More dirt than hole.
      look: A modest pit, beside a remarkably large heap of fresh clay.
      who: ${leader} is salvaging bricks, officially, and will swap a lantern for any stout timber.
      hidden: A tunnel runs from the pit most of the way to ${friend.home}. ${friend} would reward a warning.
      cache: Down the pit
      prize: folding shovel
      props: pit (hole) in main; clay heap (heap) in main; cache in pit
      sight: Eleven salvaged bricks beside a mountain of clay. A draft blows from the pit.
    - id: gold-comers
      hook: Gold for all comers.
      look: A sluice box rattles. A sign offers PLOTS FOR RENT.
      who: ${leader} digs for a jeweler's lost stock, and rents out patches of the rubble at one meal a day, finders keepers.
      hidden: ${leader.first} plants the same ring nightly and buys it back. Tenants are clearing the way, unpaid, to a trove of canned milk.
      cache: Under the last slab
      prize: case of condensed milk
      props: sluice box (conveyor) in main; last slab (slab) in main; sign in street; cache in last slab
      sight: Numbered plots surround the sluice box. The cheapest all lie near one big slab.

# Floors of a standing skyscraper, by zone, with a note for the cross-section.
floors:
  extends: floor
  rows:
    - id: arcade
      when: {zone: shops}
      label: Arcade
      art: blocked
      note: A grille bars the stairwell.
      text: Lifting the grille takes ${check.brawn}, and it crashes down behind unless propped. A key cutter's booth here has every blank and a hand grinder.
      prize: ring of skeleton keys
      props: fallen grille (sign) in stairs on stairs; key booth (workbench) in here; prize in key booth
    - id: escalators
      when: {zone: shops}
      label: Escalators
      art: bare
      note: Two escalators stand idle.
      text: 'One has no brake: any weight sends its steps rolling down into the gears, for ${hurt}. The other is sound. Pursuers never know which.'
      props: runaway escalator (conveyor) in here!; sound escalator (conveyor) in here
    - id: fountain-court
      when: {zone: shops}
      label: Fountain court
      art: flooded
      note: A knee-deep pool, and leeches.
      text: Rain has filled the sunken court. A guard's revolver hangs from the fountain's cherub, out over the water.
      foe: Giant Leech
      foes: 2
      avoid: The water ripples toward footsteps. Planters make stepping stones.
      prize: guard's revolver
      props: sunken court (pool) in here; cherub (statue) in sunken court; 4 planter (plant) in sunken court; lurkers in sunken court; prize in cherub
    - id: luggage-shop
      when: {zone: shops, ransacked: false}
      label: Luggage shop
      art: stores
      note: Trunks and packs, fully stocked.
      text: 'Everyone can have a good bag. The biggest trunk is furnished inside, with air holes and a bolt: a stowaway''s kit, ready for smuggling somebody.'
      prize: canvas rucksack
      props: furnished trunk (trunk) in here; 4 trunk in here
    - id: fitting-rooms
      when: {zone: shops}
      label: Fitting rooms
      art: furnished
      note: Mirrors everywhere; easy to waste shots.
      text: Anyone entering sees armed strangers in the glass, and needs ${check.senses} to hold fire. Behind the last mirror, the store detective's niche hides one person.
      props: 3 mirror in here; last mirror (mirror) in here by wall
    - id: fur-salon
      when: {zone: shops}
      label: Fur salon
      art: nest
      note: Seven shapes hang among the racks.
      text: Three of them are minks, and four are wrapped scavengers with their gear still on them.
      foe: Giant Spider
      foes: 1
      avoid: Threads link the racks at waist height. Crawl under them.
      prize: mink coat
      props: 3 fur rack (clothes rack) in here; 4 wrapped scavenger (body) in here; web in here; prize in fur rack; lurkers in web
    - id: cafeteria
      when: {zone: shops, damaged: true}
      label: Cafeteria
      art: burnt
      note: Gutted by fire; the dumbwaiter works.
      text: A grease fire left only steel. The dumbwaiter lifts one curled-up person three floors, provided that a friend stays below to haul.
      prize: meat cleaver
      props: dumbwaiter (hatch) in here by corner; 2 steel counter (counter) in here
    - id: auto-showroom
      when: {zone: shops, damaged: true}
      label: Auto showroom
      art: breach
      note: A sedan creaks on a cracked floor.
      text: The display model teeters on one beam. Its tool kit is all that keeps it level; lift that, and it noses into the floor below.
      prize: roll of wrenches
      props: teetering sedan (car) in here by wall; prize in teetering sedan
    - id: florist
      when: {zone: shops}
      label: Florist
      art: garden
      note: Cactus has taken over the aisles.
      text: Only the desert display survived, and fallout made it huge. Hurrying through is ${hurt}. Each barrel cactus gives a quart of bitter, safe water.
      props: 6 cactus (plant) in here!
    - id: optician
      when: {zone: shops}
      label: Optician
      art: furnished
      note: Eyeglasses underfoot; no quiet way across.
      text: Spilled lenses crack at every step, warning the floors above and below. Twenty minutes with the trial set fits anyone who has been squinting.
      prize: pair of opera glasses
      props: spilled lenses (alarm) in here; trial set (showcase) in here; prize in trial set
    - id: bargain-floor
      when: {zone: shops, era: shortly}
      label: Bargain floor
      art: nest
      note: Three dead shoppers fight over a blouse.
      text: They have been pulling at it for weeks. Nearby, the layaway counter holds a wrapped parcel that nobody finished paying for.
      foe: Atomic Zombie
      foes: 3
      avoid: They ignore anyone who touches no merchandise.
      prize: pair of hiking boots
      props: bargain table (produce bin) in here; layaway counter (counter) in here; lurkers in bargain table; prize in layaway counter
    - id: gourmet-shop
      when: {zone: shops, era: shortly, ransacked: false}
      label: Gourmet shop
      art: stores
      note: 'Full shelves: snails, capers and olives.'
      text: There is a week's food for four, all of it salty, and nothing to drink except vermouth. Eating here doubles the party's thirst tomorrow.
      prize: gift hamper
      props: 3 full shelf (gondola) in here; prize in full shelf
    - id: beauty-parlor
      when: {zone: shops, era: shortly}
      label: Beauty parlor
      art: furnished
      note: A dead customer sits under a dryer.
      text: She still turns the pages of her magazine. The peroxide on the cart beside her would clean a dozen wounds.
      foe: Screaming Zombie
      foes: 1
      avoid: The hood blocks her ears. Stay out of the mirror.
      prize: jug of peroxide
      props: hair dryer (barber chair) in here; peroxide cart (nightstand) in hair dryer; mirror in here; lurkers in hair dryer; prize in peroxide cart
    - id: travel-agency
      when: {zone: shops, era: shortly}
      label: Travel agency
      art: bare
      note: Deserted, with a wall map.
      text: Someone took calls here until the lines died, pinning each city hit. One town, two days' walk north, has no pin and a ring around it.
      prize: road atlas
      props: wall map (blackboard) in here
    - id: old-market
      when: {zone: shops, era: long}
      label: Old market
      art: bare
      note: Empty stalls; a bell summons traders.
      text: Peddlers meet here monthly under truce. Ringing the bell brings one within the hour, who fines the ringer two scrap if nothing is bought.
      props: 4 empty stall (produce bin) in here; bell (alarm) in here
    - id: toy-department
      when: {zone: shops, era: long}
      label: Toy department
      art: furnished
      note: A robot insists on gift wrapping.
      text: It wraps anything set on the counter, mending it first. Customers who lean on the counter are treated as goods, with the nail gun.
      foe: Utili-bot
      foes: 1
      avoid: It is harmless to anyone who keeps both elbows off the counter.
      prize: box of marbles
      props: wrapping counter (counter) in here!; lurkers in wrapping counter
    - id: carpet-hall
      when: {zone: shops, era: long}
      label: Carpet hall
      art: garden
      note: Mushrooms grow on the rotten rolls.
      text: The brown ones are supper; the white ones put the eater to sleep for six hours. Telling them apart by flashlight takes ${check.education}.
      prize: bag of sleep mushrooms
      props: 3 rotten roll (lumber) in here; prize in rotten roll
    - id: china-shop
      when: {zone: shops, era: long}
      label: China shop
      art: blocked
      note: Crockery fills the stairwell.
      text: Long-gone tenants built this alarm from a thousand plates. Unstacking takes an hour; barging through wakes the building. Unchipped pieces sell for a scrap each.
      prize: gilt teapot
      props: stacked crockery (heap) in stairs on stairs; prize in stacked crockery
    - id: typing-pool
      when: {zone: offices}
      label: Typing pool
      art: nest
      note: Three dead typists, still at work.
      text: They hammer at bare rollers, and the din covers any other noise. The supervisor's desk, in the corner, holds the building's passkey.
      foe: Atomic Zombie
      foes: 3
      avoid: They look up only when a carriage bell rings. Freeze then.
      prize: passkey
      props: supervisor's desk (desk) in here by corner; prize in supervisor's desk
    - id: claims-office
      when: {zone: offices}
      label: Claims office
      art: blocked
      note: Desks jam the stairs.
      text: Clearing the stairwell is a noisy job. A thin person can worm through the kneeholes in five minutes and pull the wedge from above.
      props: 3 piled desk (desk) in stairs on stairs
    - id: mail-room
      when: {zone: offices}
      label: Mail room
      art: furnished
      note: Message tubes reach every floor.
      text: A foot bellows still drives the tubes. Anything the size of a salami can be sent to any floor, lit or otherwise.
      prize: ball of strong twine
      props: message tubes (switchboard) in here; foot bellows (blower) in here
    - id: records
      when: {zone: offices, damaged: true}
      label: Records
      art: burnt
      note: Burnt; the floor is gray ash.
      text: The ash lies over air. Rows of bolts show the beams; straying means a one-storey fall and ${hurt}. One fireproof cabinet still stands.
      prize: set of building plans
      props: ash floor (trap) in here; fireproof cabinet (files) in here; prize in fireproof cabinet
    - id: boardroom
      when: {zone: offices, damaged: true}
      label: Boardroom
      art: breach
      note: Windows gone; a long table.
      text: The directors' table slides easily on the tilted floor. Pushed out and weighted with the safe, it makes a gangplank, or falls on somebody.
      prize: silver water pitcher
      props: long table in here by window; safe in here
    - id: dentist
      when: {zone: offices}
      label: Dentist
      art: furnished
      note: A cylinder of laughing gas remains.
      text: There is enough for one painless operation, or to leave a closed room giggling and helpless. The valve is stiff, then suddenly loose.
      prize: cylinder of laughing gas
      props: here is surgery; gas cylinder (water heater) in here; dentist's chair (barber chair) in here; prize in gas cylinder
    - id: detective-agency
      when: {zone: offices}
      label: Detective agency
      art: furnished
      note: Files on all the neighbors.
      text: The surveillance photographs show a back way into any one building on the block. The bottom drawer fires a tear-gas shell unless opened from the side.
      prize: set of lockpicks
      props: trapped file (files) in here!; prize in trapped file
    - id: law-library
      when: {zone: offices}
      label: Law library
      art: blocked
      note: Toppled bookcases leave one crawlway.
      text: One volume of tax law props up the whole low tunnel. The last one through can kick it out and seal the way.
      props: here is reading room; 5 toppled bookcase (toppled shelf) in here by door
    - id: architects
      when: {zone: offices}
      label: Architects
      art: furnished
      note: A scale model of this block.
      text: The roofs lift off, showing every cellar and stair as built. Ten minutes' study gives the players the floor plan of any building here.
      prize: steel measuring tape
      props: scale model (pool table) in here
    - id: vacant-suite
      when: {zone: offices}
      label: Vacant suite
      art: bare
      note: Never rented; the desks are new.
      text: It is a good place to rest. The painters left drop cloths to sleep on, and five gallons of thinner that make a campfire unwise.
      prize: can of paint thinner
      props: 2 drop cloth (rug) in here; can of thinner (bucket) in here; prize in can of thinner
    - id: tank-room
      when: {zone: offices}
      label: Tank room
      art: flooded
      note: Water seeps into the stairwell.
      text: The sprinkler tank is cracked, and water is dammed behind the stairwell door. Forcing that flushes everyone there down a flight, for ${hurt}.
      props: cracked tank (tank) in here; puddle (pool) in cracked tank; jammed door (trap) in stairs by door
    - id: ad-agency
      when: {zone: offices}
      label: Ad agency
      art: nest
      note: Giant bees fill the art department.
      text: Their comb is built over the easels. The honey dresses wounds, and one slab hangs within reach of the door.
      foe: Giant Killer Bee
      foes: 2
      avoid: The hum carries downstairs. Smoke keeps them drowsy for ten minutes.
      prize: slab of giant honeycomb
      props: comb (nest) in here by door; 3 easel (sign) in comb; lurkers in comb; prize in comb
    - id: supply-room
      when: {zone: offices, ransacked: false}
      label: Supply room
      art: stores
      note: Paper, tape and string by the case.
      text: The shelves are full because the clerk refused every request. His private hoard is behind the carbon paper, and pulling it out topples the rack.
      prize: box of strike-anywhere matches
      props: 3 full shelf (shelf) in here; carbon paper rack (gondola) in here!; prize in carbon paper rack
    - id: radium-clinic
      when: {zone: offices}
      label: Radium clinic
      art: bare
      note: Glowing needles underfoot.
      text: They are radium, and lingering here is ${rads}. Tongs and a lead pot hang in the stairwell, for anyone wanting a slow poison.
      prize: lead-lined pot
      props: radium needles (trap) in here; lead pot (bucket) in stairs; prize in lead pot
    - id: brokerage
      when: {zone: offices, era: shortly, damaged: true}
      label: Brokerage
      art: breach
      note: Windows out; ticker tape in drifts.
      text: The tape hides a hole in the floor. Prodding ahead is safe; running takes ${check.agility}. A flask sits beside a neat row of shoes.
      prize: flask of rye
      props: broken floor (hole) in here by window!; 2 drift of tape (heap) in broken floor
    - id: office-party
      when: {zone: offices, era: shortly}
      label: Office party
      art: furnished
      note: A bloated zombie's retirement party.
      text: The guest of honor sits bloated in a paper hat, holding his present. The soda and salted nuts are unopened.
      foe: Pus-filled Zombie
      foes: 1
      avoid: He stays seated as long as somebody sings or claps.
      prize: gold watch
      props: party table (long table) in here; seat of honor (armchair) in here; lurkers in seat of honor; prize in seat of honor
    - id: radio-studio
      when: {zone: offices, era: shortly}
      label: Radio studio
      art: furnished
      note: Soundproof, with five minutes of battery.
      text: The transmitter reaches every car radio in the city, once. Whatever the players announce, some two hundred people will believe it and act.
      prize: box of sound effects
      props: transmitter (switchboard) in here
    - id: payroll
      when: {zone: offices, era: shortly, damaged: true}
      label: Payroll
      art: burnt
      note: Still smoldering; a burning clerk walks.
      text: He carries pay envelopes from desk to desk, lighting each. The guard's gun belt hangs on a hook along his route.
      foe: Burning Zombie
      foes: 1
      avoid: His round takes five minutes. Follow behind him.
      prize: gun belt
      props: gun belt hook (gun rack) in here; prize in gun belt hook
    - id: drug-salesmen
      when: {zone: offices, era: shortly, ransacked: false}
      label: Drug salesmen
      art: stores
      note: Sample cases, full and unlabeled.
      text: The pills are marked only by code. Matching them to the catalog takes ${check.education}; on a failure, the painkillers turn out to be laxatives.
      prize: case of drug samples
      props: 3 sample case (trunk) in here; prize in sample case
    - id: consulate
      when: {zone: offices, era: shortly}
      label: Consulate
      art: blocked
      note: Sandbags in the stairwell; no staff.
      text: Climb over, minding the shotgun tied to the flagstaff. Blank passports and a seal remain, and a neutral ship is said to be taking its citizens.
      prize: consular seal
      props: sandbags in stairs on stairs; flagstaff (flag) in stairs!
    - id: computer-room
      when: {zone: offices, era: long}
      label: Computer room
      art: furnished
      note: One cabinet still blinks and answers.
      text: It answers one question about the old city for each hour of cranking. It also asks the players' names, and passes them to the autoglots.
      prize: reel of copper wire
      props: blinking cabinet (switchboard) in here; 3 dead cabinet (locker) in here
    - id: corner-office
      when: {zone: offices, era: long}
      label: Corner office
      art: nest
      note: A withered bear sleeps here, lightly.
      text: It has drained every pipe on the floor and dens by the president's desk, on a heap of punctured canteens. One is still sound.
      foe: Thirster Bear
      foes: 1
      avoid: Claw marks score the drinking fountain. It chases a thrown waterskin first.
      prize: steel canteen
      props: president's desk (desk) in here; heap of canteens (heap) in president's desk; drinking fountain (basin) in here; lurkers in heap of canteens; prize in heap of canteens
    - id: accounting
      when: {zone: offices, era: long}
      label: Accounting
      art: garden
      note: File drawers planted with potatoes.
      text: The gardener is long gone, and the crop has reseeded itself. Digging yields ten meals, but opening two top drawers together brings a cabinet down.
      prize: sack of potatoes
      props: 4 potato cabinet (files) in here; prize in potato cabinet
    - id: personnel
      when: {zone: offices, era: long}
      label: Personnel
      art: furnished
      note: A hovering robot interviews all comers.
      text: It asks about strengths and weaknesses, politely, with its pilot light lit. Successful applicants get a badge that other robots in town respect.
      foe: Floating Armbot
      foes: 1
      avoid: It attacks only those who leave mid-interview. Any confident answer passes.
      prize: employee badge
      props: interview desk (desk) in here; lurkers in interview desk
    - id: bat-roost
      when: {zone: offices, era: long}
      label: Bat roost
      art: bare
      note: Deep, dusty guano.
      text: The dust flashes at a spark, for ${hurt} to all. Powder makers pay five scrap a sack. At dusk the bats leave by the stairwell.
      prize: sack of saltpeter
      props: 3 guano heap (heap) in here!; prize in guano heap
    - id: stripped-floor
      when: {zone: offices, era: long, damaged: true}
      label: Stripped floor
      art: breach
      note: Stair treads sold for scrap.
      text: A knotted cable climbs the stairwell. Its top strands have been filed, as ${check.senses} reveals; the scrappers' real ladder is inside the elevator shaft.
      prize: hacksaw
      props: knotted cable (rope) in stairs on stairs!
    - id: hoarder-flat
      when: {zone: apartments}
      label: Hoarder's flat
      art: blocked
      note: A tunnel through stacked newspapers.
      text: A tripwire in the tunnel drops half a ton of bundles, for ${hurt}. The owner lies under an earlier fall, clutching his can opener.
      prize: crate of candle ends
      props: 4 newspaper stack (pallet) in here; tripwire (trap) in newspaper stack; owner (body) in here
    - id: magician-flat
      when: {zone: apartments}
      label: Magician's flat
      art: furnished
      note: A tall, lacquered cabinet.
      text: Anyone shut in it drops gently into a padded box under the floor, unable to call back. The catch is under the painted dragon's tongue.
      prize: pair of trick handcuffs
      props: trick cabinet (wardrobe) in here; prize in trick cabinet
    - id: laundry-room
      when: {zone: apartments}
      label: Laundry room
      art: flooded
      note: Soap slime, and a linen chute.
      text: 'Running here takes ${check.agility}. The linen chute drops to a deep heap in the basement: a quick, safe, one-way exit.'
      prize: coil of clothesline
      props: here is laundry; soap slime (pool) in here; linen chute (hatch) in here by corner; 2 washer in here
    - id: open-bedrooms
      when: {zone: apartments, damaged: true}
      label: Open wall
      art: breach
      note: The outer wall is peeling away.
      text: The floor sags, so the way across is a ledge, in full view of the street. Crossing with packs on takes ${check.agility}.
      props: ledge (trap) in here by wall; 2 single bed in here by wall
    - id: bachelor-flat
      when: {zone: apartments}
      label: Bachelor flat
      art: furnished
      note: A wall bed, turned down.
      text: Anyone who lies down is folded into the wall. In there, they find the previous tenant's secret cupboard, and a handle to get out.
      prize: bottle of old Scotch
      props: wall bed (bed) in here by wall; prize in wall bed
    - id: music-teacher
      when: {zone: apartments}
      label: Music teacher
      art: bare
      note: Cork-lined rooms; no sound gets out.
      text: A gunshot in here goes unheard, and so does any warning from outside. The wind-up metronome, left ticking elsewhere, will occupy a zombie for twenty minutes.
      prize: wind-up metronome
      props: piano in here; prize in piano
    - id: taxidermist
      when: {zone: apartments}
      label: Taxidermist
      art: nest
      note: Stuffed game, and a giant spider.
      text: It is alive, posing by the moose and the cougar. The owner's rifle hangs just behind.
      foe: Giant Spider
      foes: 1
      avoid: It is the only exhibit without dust. It stays still in bright light.
      prize: deer rifle
      props: rifle rack (gun rack) in here; moose (animal) in rifle rack; cougar (animal) in rifle rack; lurkers in rifle rack; prize in rifle rack
    - id: burnt-flats
      when: {zone: apartments, damaged: true}
      label: Burnt flat
      art: burnt
      note: Charred; a bathtub lies overturned.
      text: It was dragged in here to cover a family's valuables and a fire axe. Sliding it shakes down the ceiling, for ${hurt}; lifting takes two.
      prize: fire axe
      props: upturned tub (tub) in here!; prize in upturned tub
    - id: canner-flat
      when: {zone: apartments, ransacked: false}
      label: Canner's flat
      art: stores
      note: Hundreds of jars, some bulging.
      text: The honey, salt and vinegar are good. The bulging jars of beans explode at a touch, and could be carried, very gently, as grenades.
      prize: jar of honey
      props: 3 shelf of jars (bottle shelf) in here; shelf of beans (bottle shelf) in here!; prize in shelf of jars
    - id: super-flat
      when: {zone: apartments}
      label: Super's flat
      art: furnished
      note: Tools, and the elevator's hand crank.
      text: With the crank fitted, one person can wind the car to any floor, at a minute a storey. Let go without the pawl and it drops.
      prize: pipe wrench
      props: tool bench (workbench) in here; elevator crank (contraption) in here; prize in tool bench
    - id: knocked-through
      when: {zone: apartments}
      label: Knocked-through
      art: bare
      note: Plaster dust by two wardrobes.
      text: The tenants tunneled from one to the other, inside the wall. The crawl hides four people, and has a peephole onto this room.
      prize: short sledgehammer
      props: tunnel wardrobe (wardrobe) in here by door; far wardrobe (wardrobe) in here by corner
    - id: artist-loft
      when: {zone: apartments}
      label: Artist's loft
      art: furnished
      note: Painted doors and sunny views.
      text: A scene painter did the walls and the floor. The prettiest rug is canvas stretched over a deep, ragged hole; a draft gives it away.
      prize: roll of painted canvas
      props: 2 false door (sign) in here by wall; painted rug (hole) in here!
    - id: kitchenettes
      when: {zone: apartments}
      label: Kitchenette
      art: nest
      note: Giant roaches have looted the kitchen.
      text: They have sorted the whole floor's goods into two heaps, edible and shiny. They do not care about the shiny heap.
      foe: Cockroachoid
      foes: 3
      avoid: They scatter from a sudden light, and stay hidden for a minute.
      prize: set of carving knives
      props: edible heap (heap) in here; shiny heap (heap) in here; prize in shiny heap; lurkers in edible heap
    - id: sun-porches
      when: {zone: apartments}
      label: Sun room
      art: garden
      note: Houseplants have overrun the room.
      text: One rubber plant, fed on fallout, now reaches three floors up the outside wall. It climbs like a ladder; the sap blisters bare hands.
      props: rubber plant (tree) in here by window; 5 houseplant (plant) in here
    - id: boxer-flat
      when: {zone: apartments}
      label: Boxer's flat
      art: blocked
      note: Barbells jam the stairwell.
      text: Shifting them takes ${check.brawn}, or a slow, noisy climb. Rolled down the stair, each one clears a flight of whatever is climbing it.
      prize: pair of brass knuckles
      props: barbells (contraption) in stairs on stairs
    - id: bridge-club
      when: {zone: apartments, era: shortly}
      label: Bridge club
      art: furnished
      note: Three dead players wait for a fourth.
      text: The cards are dealt and one chair is empty. The stakes in the middle include a set of car keys, tagged with a parking space.
      foe: Atomic Zombie
      foes: 3
      avoid: They stay seated while someone plays a hand and loses.
      prize: set of car keys
      props: bridge table (table for four) in here; lurkers in bridge table; prize in bridge table
    - id: full-bathtubs
      when: {zone: apartments, era: shortly}
      label: Full bathtubs
      art: flooded
      note: Three tubs, filled before the end.
      text: The tenants hauled them in here, and none has leaked. The tub by the window has a gray film, and drinking from it is ${rads}.
      prize: hot-water bottle
      props: 2 full tub (tub) in here; filmed tub (tub) in here by window!
    - id: cat-fancier
      when: {zone: apartments, era: shortly}
      label: Cat fancier
      art: nest
      note: Twelve hungry cats want out.
      text: Feed one and all follow the party, yowling at mealtimes. They go silent and puff up a full minute before any zombie appears.
      prize: case of cat food
      props: 12 cat (small animal) in here
    - id: newlyweds-flat
      when: {zone: apartments, era: shortly, ransacked: false}
      label: Newlyweds' flat
      art: stores
      note: Wedding presents, still wrapped.
      text: Ten minutes' unwrapping yields six toasters, four blankets and a camping set. The couple, camped at the depot, would trade a pistol for the album.
      prize: camp stove
      props: 4 wedding present (crate) in here; prize in wedding present
    - id: sealed-flat
      when: {zone: apartments, era: shortly}
      label: Sealed flat
      art: furnished
      note: Taped doors; a smell of bad eggs.
      text: The tenants taped out the fallout, and gas leaked. Any flame does ${hurt_badly} to all; ten minutes' airing makes the shelves safe to search.
      prize: box of groceries
      props: leaking heater (stove) in here!; pantry shelf (shelf) in here; prize in pantry shelf
    - id: dog-walker
      when: {zone: apartments, era: shortly}
      label: Dog walker's
      art: nest
      note: Two starved poodles hold the room.
      text: They still wear their ribbons, and have eaten the mailman. His bag holds parcels for the whole building.
      foe: Feral Dog
      foes: 2
      avoid: A rattled leash and a firm command make both sit.
      prize: mailbag of parcels
      props: mailman (body) in here by door; mailbag (sacks) in mailman; prize in mailbag
    - id: quarantine
      when: {zone: apartments, era: shortly}
      label: Quarantine
      art: blocked
      note: The stairwell door is nailed shut.
      text: The notice says PLAGUE. The tenants forged it to keep looters off, then left; ${check.education} spots the misspellings. A claw hammer opens the door.
      prize: pad of quarantine notices
      props: plague notice (sign) in stairs by door
    - id: goat-loft
      when: {zone: apartments, era: long}
      label: Goat loft
      art: garden
      note: Wild goats graze the carpets' grass.
      text: They come and go by the ledges, showing a safe path up the outside. The nannies can be milked; the billy butts people toward windows.
      prize: goat bell
      props: 3 nanny goat (animal) in here; billy goat (animal) in here!
    - id: ancestor-hall
      when: {zone: apartments, era: long}
      label: Ancestor hall
      art: furnished
      note: Skulls on sofas, facing a television.
      text: A clan seats its dead here, with ${2d6} scrap in their laps. Mourners come weekly, and hunt thieves. Anyone who dusts the skulls is adopted.
      props: television in here; 3 skull sofa (sofa) in television
    - id: dry-bathrooms
      when: {zone: apartments, era: long}
      label: Dry pipes
      art: nest
      note: Thirsters lick the pipes.
      text: They have clawed the walls to get at the plumbing, leaving good copper in heaps. They smell a canteen at twenty feet.
      foe: Thirster
      foes: 3
      avoid: Leave all water on the stair, and pass quickly.
      prize: bundle of copper pipe
      props: 2 heap of copper (heap) in here; prize in heap of copper
    - id: fallen-floors
      when: {zone: apartments, era: long, damaged: true}
      label: Fallen floors
      art: breach
      note: The ceiling is down in slabs.
      text: The slabs make a ramp to the joists. An eagle nests halfway, on a bed of stolen hats, and dives at anyone wearing one.
      prize: steel helmet
      props: 3 fallen slab (heap) in here; eagle's nest (nest) in fallen slab; eagle (small animal) in eagle's nest; prize in eagle's nest
    - id: old-still
      when: {zone: apartments, era: long, damaged: true}
      label: Old still
      art: burnt
      note: A still blew up; one keg survived.
      text: The keg is wedged in the rafters over a hole. It is too strong to drink, but runs an engine for an hour.
      prize: keg of moonshine
      props: burst still (vat) in here; hole in here!; keg (drum) in hole; prize in keg
    - id: show-flat
      when: {zone: apartments, era: long}
      label: Show flat
      art: furnished
      note: Sealed in plastic, perfect as new.
      text: Nobody living has seen such a room, and pilgrims would pay to. Once the plastic is slit, damp ruins it in a week.
      prize: set of clean sheets
      props: wrapped sofa (sofa) in here; 2 wrapped armchair (armchair) in here
    - id: front-desk
      when: {zone: hotel}
      label: Front desk
      art: furnished
      note: Room keys, and a very loud bell.
      text: Every key is in its pigeonhole. The hotel has no Room 13; that key opens the guests' strongbox. The bell rings if the counter is climbed.
      prize: pearl necklace
      props: front desk (counter) in here; bell (alarm) in front desk; strongbox (safe) in here; prize in strongbox
    - id: ballroom
      when: {zone: hotel}
      label: Ballroom
      art: bare
      note: A huge chandelier hangs by one rope.
      text: The rope is tied off beside the door. Cutting it does ${hurt_badly} to everything beneath it, and is heard on every floor of the tower.
      props: chandelier (trap) in here; rope in here by door
    - id: hotel-switchboard
      when: {zone: hotel}
      label: Switchboard
      art: furnished
      note: One lamp on the board is lit.
      text: A crank rings any room from here, and draws whatever is on that floor to it. The lit line is a receiver off its hook; through it comes every sound on the roof stair.
      props: switchboard in here
    - id: left-luggage
      when: {zone: hotel}
      label: Left luggage
      art: blocked
      note: Trunks are stacked to the ceiling.
      text: The only way through is a crawl between them. Pulling the trunk marked SAMPLES brings the rest down for ${hurt}, unless somebody braces them with ${check.brawn}.
      prize: salesman's case of padlocks
      props: 8 trunk in here; samples trunk (trunk) in here!; prize in samples trunk
    - id: house-detective
      when: {zone: hotel}
      label: House detective
      art: bare
      note: A stool faces a calendar.
      text: Behind the calendar is a row of periscopes, with a peephole into every room on this floor and the next. Pegs have lately been pushed into the holes, from the other side.
      props: calendar (blackboard) in here; stool in calendar
    - id: swimming-pool
      when: {zone: hotel}
      label: Swimming pool
      art: flooded
      note: A giant crab holds the deep end.
      text: It began in the restaurant's tank. It has decorated its shell with silverware, and the lifeguard's kit hangs just beyond it.
      foe: Giant Crab
      foes: 1
      avoid: It cannot climb the pool's sides. Keep six feet from the edge.
      prize: first-aid kit
      props: here is natatorium; swimming pool (pool) in here; lurkers in swimming pool; lifeguard's kit (trunk) in swimming pool; prize in lifeguard's kit
    - id: linen-store
      when: {zone: hotel, ransacked: false}
      label: Linen store
      art: stores
      note: Sheets enough to reach the street.
      text: An hour's knotting makes a rope to the ground from here. It bears one person at a time; two tear it.
      prize: carton of tiny soaps
      props: 3 linen shelf (shelf) in here; prize in linen shelf
    - id: bridal-suite
      when: {zone: hotel, damaged: true}
      label: Bridal suite
      art: breach
      note: The bed overhangs the street.
      text: A jewel case lies on the pillow, five feet past the last sound joist. Fetching it takes a lasso or ${check.agility}; then the bed falls.
      prize: diamond tiara
      props: overhanging bed (bed) in here by wall!; prize in overhanging bed
    - id: guest-rooms
      when: {zone: hotel}
      label: Guest rooms
      art: blocked
      note: Luggage carts jam the doorway.
      text: Climbing over is noisy. One of the guest rooms has a pistol in its hollowed Bible; each room searched takes ten minutes.
      prize: pocket pistol
      props: 3 luggage cart (cart) in here by door; prize in hotel room
    - id: hotel-kitchen
      when: {zone: hotel, damaged: true}
      label: Hotel kitchen
      art: burnt
      note: Charred, and slick with old fat.
      text: A scraped bucketful makes a dozen torches. The flue has rungs inside, and climbs two floors past the stair.
      prize: iron stockpot
      props: here is hotel kitchen; 2 charred range (range) in here; flue (hearth) in here; prize in charred range
    - id: convention
      when: {zone: hotel, era: shortly}
      label: Convention
      art: nest
      note: Three dead lodge brothers roam in fezzes.
      text: They shuffle around the room, shaking hands. This hospitality suite is stacked with club soda, and a spare fez lies by the elevator.
      foe: Atomic Zombie
      foes: 3
      avoid: Anyone in a fez gets only a handshake.
      prize: case of club soda
      props: 3 case of soda (crate) in here; spare fez (bucket) in elevator hall; prize in case of soda
    - id: room-service
      when: {zone: hotel, era: shortly}
      label: Room service
      art: furnished
      note: Rotting trays; giant flies at work.
      text: Three carts stand here, heaving with maggots. A fourth, in the corner, carries champagne and an unopened ham.
      foe: Vomit Fly
      foes: 2
      avoid: They stay on the food. Roll a cart away and they follow.
      prize: canned ham
      props: 3 maggoty cart (cart) in here; champagne cart (cart) in here by corner; lurkers in maggoty cart; prize in champagne cart
    - id: senator-suite
      when: {zone: hotel, era: shortly}
      label: Senator's suite
      art: furnished
      note: Left in haste; a briefcase remains.
      text: It is handcuffed to the radiator, with the key in the soap dish. Inside are two passes to a government shelter, whose photographs will need changing.
      prize: government shelter pass
      props: radiator (battery rack) in here; prize in radiator
    - id: palm-court
      when: {zone: hotel, era: long}
      label: Palm court
      art: garden
      note: Indoor jungle; a toad in the fountain.
      text: Dates ripen on the potted palms, directly over the basin. Bones and a good machete lie within a tongue's length of it.
      foe: Road Toad
      foes: 1
      avoid: Its tongue reaches fifteen feet. It sleeps for an hour after any meal.
      prize: machete
      props: fountain (pool) in here; 3 date palm (plant) in fountain; bones (body) in fountain; lurkers in fountain; prize in bones
    - id: steam-baths
      when: {zone: hotel, era: long}
      label: Steam baths
      art: bare
      note: Tiled walls; the boiler still works.
      text: Burning a roomful of furniture gives everyone the first hot bath of their lives. The steam plume shows for miles, and the clothes hooks are outside.
      prize: straight razor
      props: here is steam room; boiler in here; 2 bath (tub) in here
    - id: water-tank
      when: {zone: roof}
      label: Water tank
      art: flooded
      note: The tank is one-third full.
      text: The water is clean above the bottom foot of silt. Knocking out the rusted hoop sends it all down the stairwell, sweeping the top flights bare.
      props: water tank (tank) in here
    - id: pigeon-loft
      when: {zone: roof}
      label: Pigeon loft
      art: nest
      note: Homing pigeons still come and go.
      text: 'One wears a capsule with a recent message: IS ANYONE THERE? WE HAVE A DOCTOR. A reply sent today is answered tomorrow, with directions.'
      prize: caged homing pigeon
      props: pigeon loft (hut) in here; prize in pigeon loft
    - id: window-rig
      when: {zone: roof}
      label: Window rig
      art: bare
      note: A window washer's cradle reaches any floor.
      text: It carries three, if two crank in step. A jolt tips it, and holding on takes ${check.brawn}. The winch can be jammed from up here.
      prize: safety harness
      props: cradle (cart) in here by wall; winch (contraption) in cradle; prize in cradle
    - id: viewing-deck
      when: {zone: roof}
      label: Viewing deck
      art: furnished
      note: A coin telescope covers the whole block.
      text: Each coin buys a minute, enough to learn who comes and goes at one building. The lens flashes, so they learn about the watcher too.
      props: coin telescope (projector) in here by wall
    - id: neon-sign
      when: {zone: roof}
      label: Neon sign
      art: blocked
      note: Giant fallen letters crowd the stairhead.
      text: Squeezing out through the R takes a minute each. The O is loose and solid steel; rolled off the edge, it would wreck anything below.
      props: 3 fallen letter (sign) in here by stairs; loose letter (tire) in here
    - id: radio-mast
      when: {zone: roof, damaged: true}
      label: Radio mast
      art: breach
      note: The mast has fallen over the edge.
      text: It dangles by its cables, a ladder to windows three floors below. Each climber drags it a foot farther; the sixth goes with it.
      prize: coil of guy wire
      props: fallen mast (ladder) in here by wall; cable (rope) in fallen mast; prize in cable
    - id: helicopter
      when: {zone: roof, era: shortly, damaged: true}
      label: Helicopter
      art: burnt
      note: A crashed helicopter; its dead pilot burns.
      text: He is strapped in, glowing like a coal and working the pedals. The rescue bag under his seat has not caught yet.
      foe: Burning Zombie
      foes: 1
      avoid: The harness holds him. A long pole hooks the bag.
      prize: flare pistol
      props: helicopter (airplane) in here; lurkers in helicopter; prize in helicopter
    - id: spotter-post
      when: {zone: roof, era: shortly}
      label: Spotter's post
      art: furnished
      note: Sandbags, binoculars and a fallout chart.
      text: The spotter plotted every plume before leaving, and the chart shows one clean road out. Ash lies deep here; staying over ten minutes is ${rads}.
      prize: pair of binoculars
      props: 3 sandbag wall (sandbags) in here; fallout chart (table) in here; deep ash (trap) in here
    - id: bedsheet-sign
      when: {zone: roof, era: shortly}
      label: Bedsheet sign
      art: bare
      note: HELP is spelled out in bedsheets.
      text: A plane passes each noon, and drops one crate on any roof showing a new message. It misses, and lands in the street, before everyone.
      props: 4 bedsheet (rug) in here
    - id: roof-orchard
      when: {zone: roof, era: long}
      label: Roof orchard
      art: garden
      note: Pear trees, heavy with fruit.
      text: The best fruit is over root-rotted slab. Reaching it takes ${check.agility}; failure is ${hurt} and a sudden visit to the floor below.
      prize: basket of pears
      props: 2 pear tree (tree) in here; soft slab (trap) in pear tree; prize in pear tree
    - id: drone-roost
      when: {zone: roof, era: long}
      label: Drone roost
      art: nest
      note: Autoglot drones sun themselves here.
      text: They hang from the aerials with their panels spread, recharging. A stolen panel will run a lamp or a radio indefinitely.
      foe: Autoglot Drone
      foes: 3
      avoid: They are dormant at night, or under a thrown blanket.
      prize: solar panel
      props: 3 aerial (pole) in here; lurkers in aerial
    - id: glider-ramp
      when: {zone: roof, era: long}
      label: Glider ramp
      art: bare
      note: A homemade glider waits by a ramp.
      text: Built of tent poles and raincoats, it carries one person half a mile. Landing takes ${check.agility}, or ${hurt_badly}. Earlier models fell short.
      prize: pair of flying goggles
      props: ramp (stage) in here by wall; glider (airplane) in ramp

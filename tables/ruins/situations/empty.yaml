# Situations for standing buildings with nobody living in them, which have not been looted.
empty_sites:
  extends: situation
  when: {state: empty}
  rows:
    # Any building, either era
    - id: piano-hangs
      hook: A piano hangs by one cable.
      look: Deep gouges in the threshold. Indoors, a piano groans one low note.
      hidden: An upright piano hangs halfway down the stairs by a rusty cable, with the movers' tools beyond it. Squeezing past takes ${check.agility}; a slip is ${hurt_badly}. Cutting the cable is safe, but very loud.
      cache: Past the piano
      prize: block and tackle
      props: piano on a cable (piano) in stairs on stairs!; cache in piano on a cable
      sight: Torn moving pads. A piano strains at a rusty cable, every caster off the ground.
    - id: flashlight-floats
      hook: A flashlight floats in midair.
      look: Just past the threshold, a flashlight turns slowly in midair.
      hidden: A Giant Spider has learned that people reach for things. It hangs its last victim's belongings on single threads, one to a room, and waits above whichever the visitors seem to like best.
      foe: Giant Spider
      foes: 1
      avoid: Hook the bait with a pole, and the spider runs off with the pole.
      cache: On the farthest thread
      prize: pair of binoculars
      props: baited thread (web) in door!; foes in baited thread; farthest thread (web) in back!; cache in farthest thread
      sight: The flashlight hovers at eye level. Farther in, a wristwatch; then a hat.
    - id: everything-sorted
      hook: Everything is sorted by color.
      look: Buttons, crockery and bottle caps lie in neat heaps, one heap for each color.
      hidden: Two Ant Horrors sort whatever they find, and have begun hauling things over from ${other}. Anyone who stands still is carried to the heap that matches their coat. Anyone who mixes the heaps is bitten.
      foe: Ant Horror
      foes: 2
      avoid: Toss something plaid. They fight over it for ten minutes.
      cache: Under the red heap
      prize: fire axe
      props: red heap (heap) in main; blue heap (heap) in main; white heap (heap) in main; foes in main; cache in red heap
      sight: A red heap, a white heap, a blue heap. Not a crumb between them.
    - id: thief-five
      hook: A thief with five puppies.
      look: A trail of odd gloves leads inside. Something small is squeaking.
      hidden: A Feral Dog nurses five puppies on a bed of stolen laundry. ${friend} of ${friend.home} has set out poison for the thief. She will eat it tonight unless somebody moves her or talks ${friend.first} around.
      foe: Feral Dog
      foes: 1
      avoid: She growls first. Food slid along the floor buys a truce.
      cache: In the dog's bed
      prize: wool sweater
      props: laundry pile (nest) in back; puppy litter (small animal) in laundry pile; foes in laundry pile; cache in laundry pile
      sight: Other people's shirts, trodden into a ring. The sleeves are squirming.
    - id: losing-checkers
      hook: Someone is losing at checkers.
      look: A checkerboard waits on a crate by the door, with red well ahead.
      hidden: ${friend} of ${friend.home} makes one move here daily and has grown fond of the shy opponent, even leaving gifts. It is a Cockroachoid, which eats the pieces it captures. ${friend.first} would like an introduction.
      foe: Cockroachoid
      foes: 1
      avoid: It hides from light, and attacks only someone who upsets the board.
      cache: Inside the crate
      prize: harmonica
      props: checkerboard crate (crate) in door; foes in back; cache in checkerboard crate
      sight: Black is running out of checkers. There are crumbs on the crate.
    - id: salesman-demonstrates
      hook: The salesman demonstrates.
      look: Small wheels squeak back and forth. Clean stripes run through the dust.
      hidden: A dead vacuum cleaner salesman, now an Atomic Zombie, tips dirt on the floor and pushes his unplugged machine over it. He has worked through every room. Between demonstrations he remembers that he is hungry.
      foe: Atomic Zombie
      foes: 1
      avoid: Throw down more dirt. He has to deal with that first.
      cache: In his sample case
      prize: length of rubber hose
      props: vacuum cleaner (contraption) in main; foes in vacuum cleaner; sample case (trunk) in main; cache in sample case
      sight: A gray suit stoops over a vacuum cleaner, which drags its plug.
    - id: cellar-air
      hook: The cellar air kills.
      look: A row of dead sparrows lies along the cellar grating.
      hidden: Odorless gas fills the cellar chest high, and snuffs flames. A scavenger who bent to tie a bootlace still lies there, pack and all. Stooping takes ${check.toughness}; failure is ${hurt_badly}. A long hook works.
      cache: In the scavenger's pack
      prize: pair of bolt cutters
      props: scavenger (body) in cellar; odorless gas (trap) in scavenger!; cellar grating (drain) in street; cache in scavenger
      sight: Not one cobweb below chest height. Someone lies curled up, still wearing a pack.
    - id: heater-needs
      hook: A heater that needs no fuel.
      look: Warm air drifts out. Three empty bedrolls circle a small steel cylinder.
      hidden: The cylinder is hospital cobalt. The campers who slept around it left hair on their pillows and crawled away. An hour beside it is ${rads}. Its lead case lies in a gutter by ${other}.
      cache: In a bedroll
      prize: pair of long tongs
      props: steel cylinder (drum) in main!; 3 bedroll (mattress) in steel cylinder; cache in bedroll
      sight: Warm as a bakery. The bedrolls are drawn up close to the cylinder.
    - id: tunnel-yard
      hook: A tunnel, one yard short.
      look: Dozens of pillowcases full of earth are stacked inside the entrance.
      hidden: A tunnel from here stops one yard short of daylight near ${other}. The digger, ${stranger}, lies under a fallen prop. An hour's work finishes the job; without new props, it caves in after one trip.
      cache: At the tunnel face
      prize: miner's lamp
      props: tunnel (hole) in cellar by wall!; pillowcase stack (sacks) in door; cache in tunnel
      sight: A tunnel mouth, shored with bed slats. A string leads in and lies slack.
    - id: bicycle-draws
      hook: A bicycle draws clean water.
      look: Wet footprints cross the sidewalk. A garden hose snakes away indoors.
      hidden: A bicycle bolted to the cellar floor pumps clean water from an old well, a bucket every ten minutes. ${friend} of ${friend.home} passes it off as a dwindling private stock, and will pay for silence.
      cache: Hung on the handlebars
      prize: full canteen
      props: bicycle in cellar; well (hole) in bicycle; hose (rope) in street; cache in bicycle
      sight: A bicycle with no tires, bolted down beside a well. The seat is polished.
    - id: dead-walk
      hook: The dead walk around this one.
      look: A reek like boiled skunk. Shuffling footprints bend in an arc around the entrance.
      hidden: A Stink Beetle the size of a sofa dozes inside. Zombies cannot abide it, so this is a safe place to sleep. Anyone it sprays repels the dead for a day, and is turned away by the living.
      foe: Stink Beetle
      foes: 1
      avoid: It lifts its rear before spraying, and bites only if kicked.
      cache: Behind the beetle
      prize: gas mask
      props: foes in main; cache in foes
      sight: Your eyes water. Something black and glossy swells, sinks, and swells.
    - id: measured-shot
      hook: Somebody has measured the shot.
      look: A folding stool faces the street. Sunflower hulls cover the ground around it.
      hidden: Chalked by the stool are the daily movements of ${friend} at ${friend.home}, with tomorrow noon circled. The watcher, ${stranger}, returns then to avenge a brother turned away in a storm. The rifle is already here.
      cache: Rolled in a rug
      prize: deer rifle
      props: stool in window; rolled rug (rug) in front; cache in rolled rug
      sight: Columns of small chalk figures beside a stool. A rug, rolled too carefully.
    - id: safe-helpful
      hook: A safe with a helpful parrot.
      look: A hoarse voice inside says, "Left nineteen," and then whistles.
      hidden: An escaped parrot roosts on a locked safe and recites the combination it overheard, one number for each treat. It also does gunfire and screaming. Whoever feeds it three times is followed everywhere.
      unlock: Bribe the parrot for the safe's combination, or drill.
      cache: In the safe
      prize: snub-nosed revolver
      props: safe in main; parrot (small animal) in safe; cache in safe; lock in safe
      sight: A safe, streaked white. The parrot on top looks at your pockets.
    - id: take-leave
      hook: Take one, leave one.
      look: A card table by the entrance holds odds and ends. TAKE ONE, LEAVE ONE.
      hidden: The neighbors trade here to avoid meeting, and an unspoken truce covers the whole building. The tabletop is dusted with printer's ink. Cheats leave with black sleeves, and nobody will deal with them until they pay.
      cache: On the table
      prize: bar of soap
      props: card table (table) in door; cache in card table
      sight: Half a comb, a fuse, one skate. Nobody has dared tip the card table.
    - id: door-string
      hook: Everything has a string.
      look: Fishing line runs from the entrance back into the gloom, tight as a banjo's.
      hidden: A frightened squatter rigged this room to one shotgun, then got up in the night and forgot. One barrel is still loaded. Tracing the lines takes ten minutes and ${check.senses}; crossing carelessly is ${hurt_badly}.
      cache: Clamped to a sawhorse
      prize: double-barreled shotgun
      props: sawhorse (bench) in front; shotgun (trap) in sawhorse!; fishing line (trap) in door!; squatter (body) in sawhorse; cache in sawhorse
      sight: A body in long underwear lies near a sawhorse, one slipper on.
    - id: boots-whoever
      hook: Boots for whoever digs the grave.
      look: A shovel stands by the entrance with a luggage tag wired to its handle.
      hidden: A traveler, ${stranger}, lies dead inside. The tag asks burial by ${stranger.his} mother, near ${other}, and offers the boots as payment. Digging takes two hours. The boots come off in a minute.
      cache: On the body
      prize: pair of hiking boots
      props: traveler (body) in front; cache in traveler
      sight: A traveler lies with hands folded. The boots have been freshly greased.
    # Any building, shortly after
    - id: relief-drop
      when: {era: shortly}
      hook: The relief drop missed.
      look: An orange parachute has snagged above the entrance, its cut cords trailing inside.
      hidden: Someone dragged an Air Force relief crate in here and ran for a cart. It holds a month of baby formula. The finder, ${stranger}, returns in an hour, unarmed, with nine infants to feed across town.
      cache: In the crate
      prize: case of baby formula
      props: relief crate (crate) in front; cache in relief crate
      sight: Drag marks end at an Air Force crate, half hidden under a coat.
    - id: surprise-party
      when: {era: shortly}
      hook: The surprise party is waiting.
      look: Crepe streamers and a collapsed cake. Someone in the dark says, "Shh."
      hidden: Three Screaming Zombies in paper hats crouch among the furniture, where they were waiting for ${stranger} when the flash came. They leap up together at the first light. The presents are stacked close by.
      foe: Screaming Zombie
      foes: 3
      avoid: They stay hidden from anyone who works in the dark.
      cache: Gift-wrapped
      prize: electric lantern
      props: pile of presents (heap) in main; cake table (table) in main; sofa in main; foes in sofa; cache in pile of presents
      sight: Presents in a stack, a cake on a table. A paper point shows above the sofa.
    - id: mailman-got
      when: {era: shortly}
      hook: The mailman got this far.
      look: Envelopes blow about the entrance. A gray cap lies upturned among them.
      hidden: The mailman died here with one registered parcel left. It is for ${friend} of ${friend.home}, from a sister upstate. Inside are a birthday cake and directions to her farm, which has a well.
      cache: On his belt
      prize: ring of mailbox keys
      props: mailman (body) in front; cache in mailman
      sight: A mailman lies on his side, one arm around a parcel.
    - id: swept-fallout
      when: {era: shortly}
      hook: Somebody swept up the fallout.
      look: A broom leans by the entrance. The sidewalk is the cleanest on the street.
      hidden: A tidy soul swept the block's fallout into six flour sacks, stacked them here and died. They still say FLOUR. Opening one is ${rads}. Hungry neighbors will find them tomorrow unless they are marked or buried.
      cache: Beside the sacks
      prize: rubber raincoat
      props: 6 flour sack (sacks) in main!; sweeper (body) in flour sack; cache in flour sack
      sight: Six plump sacks marked FLOUR, neatly tied. Beside them, a body holding a dustpan.
    - id: navigator-knew
      when: {era: shortly}
      hook: The navigator knew the way out.
      look: A flight helmet lies by the door. One boot has dragged a line inside.
      hidden: A downed navigator died here. His map marks every strike in the state and the one road that runs upwind of them all. Two military policemen arrive at dusk to burn it and question anyone who looked.
      cache: Strapped to his knee
      prize: marked flight map
      props: navigator (body) in main; cache in navigator
      sight: A man in a flight suit lies on the floor, pencil still in hand.
    - id: field-telephone
      when: {era: shortly}
      hook: The field telephone rings.
      look: Army wire runs along the gutter and in. A telephone rings every few minutes.
      hidden: The caller is an artillery lieutenant who thinks his spotter is still here. An hour after anyone answers, he shells ${other}, unless given a better target. Passing for a soldier takes ${check.manipulate}. He has one shell, good for one room.
      cache: Beside the telephone
      prize: army compass
      props: field telephone (radio) in front; cache in field telephone
      sight: A field telephone in a canvas case. Someone's coffee has dried beside it.
    - id: paint-marks
      when: {era: shortly}
      hook: Paint marks the wrong address.
      look: A big yellow X is painted on the sidewalk. Kerosene cans stand beside it.
      hidden: A sanitation crew burns every marked building at dawn. The typhoid corpses it wants are really in a gutter near ${other}; the painter misread his list. The crew goes by the paint, and the brush is here.
      cache: By the cans
      prize: can of kerosene
      props: 3 kerosene can (drum) in street; paint pot (bucket) in street; cache in kerosene can; secret in street
    # Any building, long after
    - id: repairs-gone
      when: {era: long}
      hook: The repairs have gone too far.
      look: Rapid hammering. The doormat has been nailed down with about two hundred nails.
      hidden: A Utili-bot has been told to secure all loose items. It has nailed down the furniture, the stock of a passing peddler and the peddler's hat. Each search needs a pry bar. Visitors count as loose.
      foe: Utili-bot
      foes: 1
      avoid: It leaves alone anyone holding a rope that is tied to something.
      cache: Nailed to the floor
      prize: peddler's pack
      props: peddler's stock (heap) in main; doormat (mat) in door; foes in main; cache in peddler's stock
      sight: A peddler's wares lie spread out, a nail through each. So does his hat.
    - id: tea-served
      when: {era: long}
      hook: Tea is served at four.
      look: A plummy voice asks callers to wipe their feet. The mat is scorched.
      hidden: A Floating Armbot serves hot gutter water to a table of skeletons, and has incinerated every looter for bad manners. Guests who finish a cup, which takes ${check.toughness}, may each ask for one parting gift.
      foe: Floating Armbot
      foes: 1
      avoid: It coughs twice before firing. An apology always works.
      cache: On the tea cart
      prize: silver teapot
      props: tea table (dinette) in main; 3 skeleton (body) in tea table; tea cart (cart) in main; mat in door; foes in tea cart; cache in tea cart
      sight: Skeletons at a table, napkins tucked in. Steam rises from the tea cart.
    - id: free-soup
      when: {era: long}
      hook: Free soup and a short film.
      look: A neat sign promises FREE SOUP. Colored light flickers over rows of chairs.
      hidden: An Autoglot Hypnologist runs the projector, and its audiences go home as spies. There is no soup. Its photographs of past guests include ${friend} of ${friend.home}, who slept through the show and is due back tonight.
      foe: Autoglot Hypnologist
      foes: 1
      avoid: It ignores anyone who walks stiffly and smiles without stopping.
      cache: Under the projector
      prize: pair of mirrored goggles
      props: projector in main; 3 row of chairs (seats) in projector; sign in street; foes in projector; cache in projector
      sight: A projector throws slow spirals over rows of chairs. Nothing smells of soup.
    - id: three-eggs
      when: {era: long}
      hook: Three eggs, each worth a fortune.
      look: A shed skin twelve feet long is snagged across the entrance.
      hidden: A Scythe Lizard broods three eggs here, and hunts from noon until one. Caravans pay twenty scrap an egg. She follows the scent of a stolen one for days, and attacks wherever it spends the night.
      foe: Scythe Lizard
      foes: 1
      avoid: Come at noon. Claws clicking on the pavement give two minutes' warning.
      cache: In the nest
      prize: scythe lizard egg
      props: nest in main; shed skin (rope) in door; foes in nest; cache in nest
      sight: A nest of shredded upholstery. The walls are slashed as high as your head.
    - id: apple-tree
      when: {era: long}
      hook: The apple tree has a landlord.
      look: Windfall apples roll out over the step. Wasps stagger among them.
      hidden: A clean apple tree grows indoors from the ribs of a settler, whose descendants come each fall and count the fruit. They are due tomorrow. They hang thieves, but pay pickers one basket in five.
      cache: In the crook
      prize: pruning saw
      props: apple tree (tree) in main; settler's bones (body) in apple tree; cache in apple tree
      sight: An apple tree has taken root in the rotten floor. Ribs show among its roots.
    - id: mint-bad
      when: {era: long}
      hook: A mint for bad scrap.
      look: Gray splashes of metal on the doorstep. A smell of silver paint.
      hidden: These molds turn clay into convincing scrap, which dissolves in rain. ${friend} of ${friend.home} just sold a winter's food for a sackful. The forger, ${stranger}, has an hour's start and a slow handcart.
      cache: Under the molds
      prize: set of brass scales
      props: molding bench (workbench) in main; cache in molding bench
      sight: Plaster molds line a workbench. Silver thumbprints on everything.
    - id: pilgrims-feed
      when: {era: long}
      hook: Pilgrims feed the parking meter.
      look: Ribbons and candle stubs surround a parking meter set upright just inside the entrance.
      hidden: Travelers believe the meter sells extra hours of life, and nobody robs its house. It is jammed with offerings and stuck on EXPIRED. Mending it takes ${check.education} and earns a welcome at every camp nearby.
      cache: Inside the meter
      prize: roll of silver dimes
      props: parking meter (pole) in door; cache in parking meter
      sight: Wax has pooled ankle deep around the meter. Its red flag says EXPIRED.
    - id: stepping-stones
      when: {era: long}
      hook: The stepping stones are breathing.
      look: Warty gray boulders sit in a flood inside the entrance. A hat floats there.
      hidden: Two of the five boulders are Road Toads. The water is radioactive from wall to wall, and wading it is ${rads}. The real stones have moss on them.
      foe: Road Toad
      foes: 2
      avoid: Flick a beetle across, and the tongues show which is which.
      cache: Beyond the water
      prize: sealed tin of seeds
      props: flood in front; 3 mossy boulder (sacks) in front; radioactive water (trap) in door!; foes in mossy boulder; cache in back
      sight: Boulders make a tempting path through the water. The next room looks drier.
    # Any building, by condition
    - id: warning-sign
      when: {condition: [intact, mostly intact]}
      hook: The warning sign is a lie.
      look: Radiation signs are nailed to every wall. One spells DANGER with a J.
      hidden: The place is clean. ${friend} of ${friend.home} put up the signs to save it for hard times, and hid a clockwork toy that clicks like a Geiger counter. ${friend.first} comes at dusk to wind it.
      cache: Behind the toy
      prize: sack of dried beans
      props: radiation sign (sign) in street; cache in main by corner; hidden toy (alarm) in cache
      sight: Fast, dry clicking from somewhere low. The mice look perfectly well.
    - id: dud-hangs
      when: {condition: mostly intact}
      hook: A dud hangs in the rafters.
      look: High on one wall, steel fins stick out of the building.
      hidden: 'A stray antiaircraft rocket hangs nose down from a cracked beam. Each search shakes it lower, and the third drops it: ${hurt_badly} to everyone inside. Mattresses would catch it. Removing the fuse takes ${check.education}.'
      cache: In the rocket's nose
      prize: impact fuse
      props: cache in main by wall; rocket hanging overhead (trap) in cache!
      sight: A rocket points at the floor from a cracked beam. Dust sifts down it.
    - id: left-better
      when: {condition: open barricade}
      hook: They left for a better offer.
      look: The barricade has been opened from inside, and the planks neatly stacked.
      hidden: A handbill promised the defenders a ferry to safety. Their guide dropped his own copy, with a slaver's price penciled beside each name. ${friend} of ${friend.home} got the same handbill today, and is packing.
      cache: Left on a cot
      prize: claw hammer
      props: 3 cot in main; plank stack (lumber) in door; cache in cot
      sight: Cots made up square, floor swept. Somebody has chalked GOODBYE, OLD DUMP.
    - id: jack-holds
      when: {condition: shambles}
      hook: One jack holds up everything.
      look: The ceiling sags to shoulder height, resting on a single shiny truck jack.
      hidden: Six turns of the jack lift the wreckage off a cupboard that is good for one search. Cranking takes ${check.brawn}, and someone must keep holding the handle. Taking the jack away brings the ceiling down ten seconds later.
      cache: Under the main beam
      prize: truck jack
      props: wreckage (heap) in main; truck jack (column) in wreckage!; cache in truck jack
      sight: You must stoop. The jack ticks under its load, in a wedge of wreckage.
    - id: bathtub-moved
      when: {condition: [shambles, open barricade]}
      hook: The bathtub has moved in.
      look: Wreckage has been shoved aside, leaving a gap exactly as wide as a bathtub.
      hidden: A Giant Crab wears a clawfoot tub for a shell, and the fit is getting tight. It jealously guards its previous home, an army footlocker with the soldier's gear still strapped inside the lid.
      foe: Giant Crab
      foes: 1
      avoid: Offer a bigger container. Moving in keeps it busy for an hour.
      cache: In the footlocker
      prize: flare pistol
      props: footlocker (trunk) in main; upturned tub (tub) in footlocker; wreckage (heap) in front; foes in upturned tub; cache in footlocker
      sight: An upturned bathtub sits beside an army footlocker. The floor around them is scratched.
    # Houses
    - id: dad-chair
      when: {family: home}
      hook: Dad is in his chair.
      look: Slippers stick out below an open newspaper. Two green lights shine through the page.
      hidden: Mr. ${owner} is an Atomic Zombie and does not wish to be disturbed. The house can be searched all around him. The gun cabinet is locked, and stands directly behind his chair.
      unlock: Unscrew the gun cabinet's hinges, or pick Dad's pocket.
      foe: Atomic Zombie
      foes: 1
      avoid: He gets up only if someone touches the newspaper or the thermostat.
      cache: In the gun cabinet
      prize: squirrel rifle
      props: gun cabinet (gun rack) in main; dad's chair (armchair) in gun cabinet; foes in dad's chair; cache in gun cabinet; lock in gun cabinet
      sight: The best armchair is taken. Behind it, a gun cabinet. A page turns.
    - id: birthday-treasure
      when: {family: home}
      hook: A birthday treasure hunt.
      look: 'A tin arrow is nailed by the door: START HERE, BIRTHDAY GIRL.'
      hidden: Rhyming clues lead from the oven to the piano bench to the attic, where the present is still wrapped. The joists there have split. Crossing takes ${check.agility}; dropping through the ceiling is ${hurt}.
      cache: In the attic
      prize: pair of roller skates
      props: piano bench (bench seat) in main; piano in piano bench; oven (range) in kitchen; split joists (trap) in cache!; cache in attic; secret in attic
      sight: A paper arrow is taped to the piano. Pink ribbon peeps from its bench.
    - id: model-town
      when: {family: home}
      hook: The model town tells tales.
      look: A tiny crossing gate stands on the doorstep. Toy track runs indoors.
      hidden: A model railroad fills a back room, with this block built to scale. Mr. ${owner} was a city engineer. By the model of ${other} ends a storm drain, which really joins that curb to this cellar.
      cache: In the model tunnel
      prize: manhole hook
      props: back is train room; model railroad (pool table) in train room; hidden storm drain (drain) in cellar by wall; cache in model railroad
      sight: A model railroad, waist high. Its little street is this one, with roofs.
    - id: borrowed-everything
      when: {family: home}
      hook: She borrowed everything.
      look: Three lawn mowers stand out front, each painted with a different surname.
      hidden: Mrs. ${owner} borrowed from the whole street and returned nothing. It all fills one bulging closet, with the owners' names taped on. Opening the closet without standing aside is ${hurt}.
      cache: At the closet's bottom
      prize: pressure cooker
      props: small is bulging closet; borrowed goods (heap) in bulging closet!; 3 lawn mower (contraption) in street; cache in borrowed goods
      sight: Waffle irons, rakes and punch bowls, each taped with a different name.
    - id: pantry-ticking
      when: {family: home}
      hook: The pantry is ticking.
      look: A smell of vinegar. Something pops indoors, and glass tinkles.
      hidden: Two hundred jars of somebody's preserves have fermented, and a heavy footstep sets off a shelf at a time for ${hurt}. Carried gently, the bulging ones make fine grenades. Those with flat lids are safe to eat.
      cache: On the lowest shelf
      prize: jar of brandied peaches
      props: small is jam pantry; 2 jar shelf (bottle shelf) in jam pantry!; cache in jar shelf
      sight: Shelves of jars, ticking faintly. There are beets on the ceiling.
    - id: murphy-bed
      when: {family: home}
      hook: The Murphy bed is occupied.
      look: Bedsprings twang somewhere inside, in long patient bursts.
      hidden: The lodger was folded into the wall bed by the blast, and is now a Screaming Zombie muffled by a mattress. The strap of his bag sticks out at the top. Pulling it brings the bed down.
      foe: Screaming Zombie
      foes: 1
      avoid: Rope the bed so it opens only a few inches.
      cache: In the lodger's bag
      prize: set of burglar's picks
      props: folded wall bed (freezer) in bed; foes in folded wall bed; cache in folded wall bed
      sight: A bed stands folded into the wall, quivering. A strap dangles from the top.
    - id: nice-family
      when: {family: home}
      hook: The nice family were spies.
      look: Plaster flamingos on the lawn. The clothesline is made of copper wire.
      hidden: 'The clothesline is an antenna. Behind the ironing board are eight passports, a code pad and a photograph of ${other} with one curbstone circled. Decoding the caption takes ${check.education}: a pistol is buried under that stone.'
      cache: Behind the ironing board
      prize: miniature camera
      props: ironing board (bench) in kitchen; clothesline (rope) in yard; 2 flamingo (statue) in street; cache in ironing board
      sight: A spotless ironing board, never scorched. The cookbook falls open at apple pie.
    - id: collie-told
      when: {family: home, era: shortly}
      hook: The collie was told to stay.
      look: A collie lies before the house, ribs showing. Its bowl is dry.
      hidden: The ${owner} family told their collie to stay, and drove off. It will starve here unless released by name, which is stitched on its blanket indoors. Whoever says "All right, Biscuit" has a dog for life.
      cache: In the kitchen
      prize: bag of dog food
      props: dog blanket (mat) in kitchen; collie (animal) in street; cache in kitchen
      sight: A plaid dog blanket with red stitching. The leash is still on its nail.
    - id: promised-come
      when: {family: home, era: shortly}
      hook: They promised to come back.
      look: 'A message in lipstick on the front door: WAIT HERE, WE WILL COME BACK.'
      hidden: The family lies dead in a car near ${other}. The eldest son arrives tonight, having walked ninety miles home. He will ask what happened, and notice anything taken from the house.
      cache: Laid on the bed
      prize: packed rucksack
      props: made bed (single bed) in bed; cache in made bed
      sight: One bed is freshly made, with the corner turned down.
    - id: oven-left
      when: {family: home, era: shortly}
      hook: The oven was left on.
      look: A strong smell of gas. An apron hangs by the front door.
      hidden: A bottled-gas range has been leaking for weeks. Any flame or gunshot near it is ${hurt_badly} to all. Airing the room takes an hour; left alone, it would make a fine trap for a mob.
      cache: Behind the house
      prize: spare propane bottle
      props: gas range (range) in kitchen!; gas bottle (drum) in yard; cache in gas bottle
      sight: The air wobbles above the range. Dead flies lie thick on the floor.
    - id: barbecue-still
      when: {family: home, era: shortly}
      hook: The barbecue is still going.
      look: Smoke rises from the back yard. Someone there wears a tall white hat.
      hidden: The host is a Burning Zombie, turning cinders on a cold grill. The cookout's canned goods sit in a tub nearby. Each day he wanders nearer the house, and one touch will set the block alight.
      foe: Burning Zombie
      foes: 1
      avoid: He follows anyone holding out a plate. The wading pool is half full.
      cache: In the tub
      prize: can of baked beans
      props: grill (stove) in yard; tub in grill; wading pool (pool) in yard; foes in grill; cache in tub; secret in yard
    - id: lifetime-height
      when: {family: home, era: long}
      hook: A lifetime of height marks.
      look: A path is worn to the door. Dried wildflowers stand in a milk bottle.
      hidden: Old ${stranger} grew up here, and returns each birthday to be measured against the doorframe. The marks now go downward. Tomorrow ${stranger.he} needs someone to hold the pencil, and will give that person the house.
      cache: In the toy chest
      prize: slingshot
      props: toy chest (trunk) in main; cache in toy chest
      sight: Pencil marks crowd a doorframe, some quite fresh. A toy chest, recently dusted.
    - id: carpet-pulse
      when: {family: home, era: long}
      hook: The carpet has a pulse.
      look: Deep red carpet shows indoors. Dry rabbit skins lie along its edge.
      hidden: Three Blood Beetles lie under the wall-to-wall carpet and stab upward at footsteps. The last visitor got most of the way around by climbing on the furniture, and left planks laid out from the sofa.
      foe: Blood Beetle
      foes: 3
      avoid: The lumps move. Stay on the furniture and never touch the floor.
      cache: Atop the china cabinet
      prize: hunting bow
      props: sofa in main; plank (lumber) in sofa; china cabinet (dresser) in main; wall-to-wall carpet (trap) in main!; foes in main; cache in china cabinet
      sight: Lumpy red carpet. Planks lead off from the sofa. The china cabinet is untouched.
    - id: museum-wrong
      when: {family: home, era: long}
      hook: A museum with wrong labels.
      look: A painted board reads SEE HOW THEY LIVED. A coffee can awaits donations.
      hidden: 'The late curator labeled everything: the toilet is a shrine, the television an aquarium. The "ceremonial pineapple" on the mantel is a live war souvenir with a rusted pin. Tomorrow''s pilgrims will expect to pass it around.'
      cache: On the mantel
      prize: hand grenade
      props: mantel (hearth) in main; television in main; grenade (trap) in mantel!; toilet in wet; painted board (sign) in street; cache in mantel
      sight: Everything on the mantel has a card. The television's says AQUARIUM.
    # Shops
    - id: something-came
      when: {trade: [green grocer, grocery]}
      weight: 6
      hook: Something came with the bananas.
      look: Banana crates stand in a pile, wrapped together in what looks like cheesecloth.
      hidden: A Giant Spider of tropical stock has webbed the canned goods to the ceiling. Its egg sac hangs in the produce scale, which reads nineteen pounds and rising. The eggs hatch at twenty, sometime tomorrow.
      foe: Giant Spider
      foes: 1
      avoid: It backs away from anyone holding the egg sac.
      cache: Webbed to the ceiling
      prize: can of pineapple
      props: 3 banana crate (crate) in main; produce scale (scales) in main; web in banana crate; foes in web; cache in web
      sight: Gauze stretches from the banana crates to the ceiling. The produce scale creaks.
    - id: millionth-customer
      when: {trade: [grocery, variety store], era: shortly}
      weight: 6
      hook: The millionth customer wins.
      look: A banner over the turnstile reads ARE YOU THE ONE? Balloons sag overhead.
      hidden: The turnstile counter stands at 999,998. The second person through releases confetti and a spring-wound siren that draws every zombie on ${street} in ten minutes. The prize hamper drops too. The turnstile can be skirted.
      cache: In the prize hamper
      prize: canned ham
      props: turnstile in door; siren (alarm) in turnstile; cache in turnstile
      sight: A chrome turnstile with a little counter. High above it hangs a beribboned hamper.
    - id: ride-meat
      when: {trade: [butcher shop, burger joint]}
      weight: 6
      hook: Ride the meat rail.
      look: Hooks on an overhead rail chime together. The floor glistens.
      hidden: A Pus-filled Zombie has eaten so much that it is stuck fast where it sits. The good knives hang beside it. The overhead rail runs right over its head, and would carry a person.
      foe: Pus-filled Zombie
      foes: 1
      avoid: Ride a hook past with your knees up. Do not puncture it.
      cache: On the knife rack
      prize: meat cleaver
      props: knife rack (shelf) in main by corner; overhead rail (meat rail) in knife rack; foes in knife rack; cache in knife rack
      sight: Something swollen heaves, and stays put. A rail runs overhead, and good knives gleam.
    - id: druggist-trusted
      when: {trade: [pharmacy]}
      weight: 6
      hook: The druggist trusted nobody.
      look: Big globes of red and green glass stand on a dusty counter.
      hidden: To foil thieves, the druggist moved every drug one jar to the left of its label. The empty jar at far right gives it away, as does ${check.education}. Trusting a label is ${hurt}.
      cache: In the jar marked ALUM
      prize: bottle of morphine tablets
      props: jar shelf (bottle shelf) in main!; counter in main; cache in jar shelf
      sight: One long shelf of gold-lettered jars. Only the last is empty.
    - id: delivery-never
      when: {trade: [pharmacy, soda fountain], era: shortly}
      weight: 6
      hook: One delivery never went out.
      look: A delivery bicycle leans out front with a white bag in its basket.
      hidden: The bag holds the last heart pills in the district, meant for ${friend} of ${friend.home}, who has two days' supply left. A black marketeer cruising the block offers his car for them.
      cache: In the bicycle basket
      prize: bottle of heart pills
      props: delivery bicycle (bicycle) in street; cache in delivery bicycle; secret in street
    - id: flies-drunk
      when: {trade: [liquor store, bar]}
      weight: 6
      hook: The flies are drunk.
      look: Something heavy buzzes, hits a wall, slides down, and starts again.
      hidden: Two Vomit Flies have found a seeping cask and cannot fly straight. Their spit has eaten the labels off every bottle. A false shelf hides a Prohibition still, complete, which would also make clean water.
      foe: Vomit Fly
      foes: 2
      avoid: Pour out a bottle and wait ten minutes. They pass out.
      cache: Inside the false shelf
      prize: copper still
      props: cask (drum) in main; false shelf (bottle shelf) in main; foes in cask; cache in false shelf
      sight: A cask seeps across the floor. Not one bottle on the shelf has a label.
    - id: vault-door
      when: {trade: [bank, jeweler]}
      weight: 6
      hook: The vault door swings shut.
      look: A steel vault at the back. Its wheel turns at a touch.
      hidden: The floor has tilted, and the vault door closes by itself a minute after anyone steps inside, then locks. Three earlier thieves lie there with full pockets. A wedge stops the door; holding it takes ${check.brawn}.
      unlock: Once shut, the vault opens only from outside.
      cache: Beside the thieves
      prize: cutting torch
      props: store is locked strongroom; 3 thief (body) in strongroom; swinging vault door (trap) in strongroom by door!; cache in thief; lock in strongroom
      sight: Three bodies, pockets bulging. A dropped coin rolls off across the floor.
    - id: guard-wants
      when: {trade: [bank], era: long}
      weight: 6
      hook: The guard wants a withdrawal slip.
      look: Tread marks circle the lobby. Velvet ropes mark out a lane free of bones.
      hidden: A Military Treadbot holds the bank under martial law. It admits anyone who waits in line and fills out a slip, one item to a customer. The pens are dry, and it shoots anyone leaving the line.
      foe: Military Treadbot
      foes: 1
      avoid: Stay between the ropes, and bring something to write with.
      cache: In a deposit box
      prize: gold bar
      props: velvet rope (rope) in main; 2 skeleton (body) in velvet rope; deposit boxes in bank vault; foes in main; cache in deposit boxes
      sight: Bones lie just outside the velvet rope. A loudspeaker says, "Next."
    - id: floor-solid
      when: {trade: [donut shop, candy shop, ice-cream parlor]}
      weight: 6
      hook: The floor is solid syrup.
      look: Burnt sugar on the air. A pair of shoes stands upright mid-floor, laces undone.
      hidden: A burst syrup tank has turned the floor to flypaper; pulling free takes ${check.brawn}. Two Ant Horrors come up from the cellar every half hour to harvest whatever has stuck. Baking trays would make stepping stones.
      foe: Ant Horror
      foes: 2
      avoid: They take only what is stuck, and pass by anything moving freely.
      cache: Under the counter
      prize: tin of hard candy
      props: burst tank (vat) in main; wall-to-wall syrup (trap) in burst tank!; counter in main; foes in cellar; cache in counter
      sight: Brown glaze spreads from a split tank, flecked with moths. The counter is untouched.
    - id: waitress-wants
      when: {trade: [diner, cafe, burger joint]}
      weight: 6
      hook: The waitress wants your order.
      look: A counter bell dings. Every cup has been set out, right side up.
      hidden: The waitress is an Atomic Zombie who pours from an empty pot and fetches whatever is written on her pad, if there is any in stock. Then she brings the check. Customers who leave no tip are bitten.
      foe: Atomic Zombie
      foes: 1
      avoid: Sit down, order, and leave any coin under the saucer.
      cache: Among the stores
      prize: sealed can of coffee
      props: counter in main; foes in counter; cache in store
      sight: Clean cups the length of the counter. An order pad lies ready, with a pencil.
    - id: outgrew-tank
      when: {trade: [fine restaurant, bait shop, pet store]}
      weight: 6
      hook: The one that outgrew the tank.
      look: Broken aquarium glass crunches underfoot. A wet track leads downstairs.
      hidden: A Lobstrosity has eaten its tankmates and moved to the flooded cellar. One claw is still held shut by a wire band that cuts into the shell. Its meat would feed the block for a week.
      foe: Lobstrosity
      foes: 1
      avoid: Snip the band, and it leaves peaceably for the river.
      cache: Under the tank stand
      prize: long-handled net
      props: flood in cellar; tank stand (aquarium) in cellar; broken aquarium (aquarium) in main; foes in tank stand; cache in tank stand
      sight: Black water laps at a tank stand. Two long whiskers break the surface.
    - id: jukebox-calls
      when: {trade: [bar, diner, soda fountain, penny arcade]}
      weight: 6
      hook: The jukebox calls the dead.
      look: A jukebox stands near the door, wired to a hand crank. Footprints surround it.
      hidden: Someone found that record B4, a polka, draws every zombie within three blocks and holds them swaying until it ends. It runs three minutes. The machine has wheels, and whoever cranks it must stay with it.
      cache: Taped inside the lid
      prize: hand-crank dynamo
      props: jukebox in door; cache in jukebox
      sight: The jukebox has been put on wheels. One button is worn blank.
    - id: refrigerator-warm
      when: {trade: [appliance store, repair shop]}
      weight: 6
      hook: One refrigerator is warm.
      look: Three white refrigerators. The paint on one has blistered brown.
      hidden: Somebody trapped a Burning Zombie in the hot refrigerator and rigged a little steam dynamo on top. The rig charges anything overnight. Each charge softens the latch, and after the third the door falls open.
      foe: Burning Zombie
      foes: 1
      avoid: A chain around the refrigerator holds it for good.
      cache: Wired to the rig
      prize: charged car battery
      props: hot refrigerator (icebox) in main!; 2 refrigerator (icebox) in hot refrigerator; foes in hot refrigerator; cache in hot refrigerator
      sight: A toy steam dynamo chuffs away at one refrigerator. The linoleum has curled.
    - id: family-four
      when: {trade: [furniture store, catalog shop], era: long}
      weight: 6
      hook: A family of four, all wooden.
      look: Mannequins sit around a model dinette. One has a real beard.
      hidden: Two Autoglot Drones rehearse human life here with mannequins and stolen hair, before coaching spies. Their script has everyone say "What fine weather we are consuming." Anyone who hears that line later has found an agent.
      foe: Autoglot Drone
      foes: 2
      avoid: Freeze in a homely pose when the rotors start.
      cache: On the dinette
      prize: list of infiltrated towns
      props: dinette in main; 4 mannequin in dinette; foes in main; cache in dinette
      sight: Mannequins at a dinette, forks held by the wrong end. Dinner is gravel.
    - id: key-door
      when: {trade: [hardware store, machine shop, repair shop]}
      weight: 6
      hook: A key for every door.
      look: Hundreds of tagged keys jingle on a board. A treadle grinder stands near.
      hidden: The owner secretly copied every customer's key. One is tagged for a strongbox buried near ${other}, which holds a pistol. The grinder still works, and copies any key in ten minutes.
      cache: On the board
      prize: ring of master keys
      props: key board (shelf) in main; treadle grinder (sewing machine) in key board; cache in key board
      sight: Brass dust around a treadle grinder. Every key on the board has an address.
    - id: keep-off
      when: {trade: [sporting goods store, bait shop, hardware store]}
      weight: 6
      hook: Keep off the grass.
      look: A pitched display tent stands on fake grass. The grass has lumps in it.
      hidden: The owner set eleven leg traps under the grass and died in the twelfth. Reaching the tent takes ${check.senses} or a broom; a wrong step is ${hurt}. The traps can be carried off and reset.
      cache: In the tent
      prize: box of shotgun shells
      props: owner (body) in main; tent in owner; 11 hidden leg trap (trap) in tent!; cache in tent
      sight: A body lies on very green grass, one arm stretched toward the tent.
    - id: last-fitting
      when: {trade: [bridal shop, clothing store, tailor]}
      weight: 6
      hook: A last fitting.
      look: A veiled figure stands on the fitting stool, arms out. The veil moves.
      hidden: The bride is a Screaming Zombie, pinned into forty yards of good silk. She admires herself in the triple mirror and screams only at faces. A careful person could cut off the whole train from behind.
      foe: Screaming Zombie
      foes: 1
      avoid: Wear a veil, or keep out of the mirrors.
      cache: Trailing behind her
      prize: bolt of white silk
      props: fitting stool (stool) in main; triple mirror (mirror) in fitting stool; foes in fitting stool; cache in foes
      sight: White silk pours off the stool and across the floor. Three mirrors, three veils.
    - id: fitting-machine
      when: {trade: [shoe store]}
      weight: 6
      hook: The fitting machine sees bones.
      look: A wooden cabinet with three eyepieces stands among the footstools. SEE YOUR FEET!
      hidden: The X-ray fitting machine is rigged to a pedal generator. It will find a bullet or look inside any box that fits the slot. The shielding is cracked, so each look is ${rads} to the viewer.
      cache: Behind the cabinet
      prize: pair of steel-toed boots
      props: fitting machine (contraption) in main!; pedal generator (bicycle) in fitting machine; 2 footstool (stool) in main; cache in fitting machine
      sight: Wires run from a set of bicycle pedals to the cabinet. Its eyepieces are greasy.
    - id: cymbal-monkeys
      when: {trade: [toy store, hobby shop]}
      weight: 6
      hook: The cymbal monkeys are wound.
      look: Forty tin monkeys with cymbals stand in ranks on the floor, facing the door.
      hidden: They are a dead squatter's burglar alarm. Brushing one sets off the rest and brings the dead in ten minutes. Crossing takes ${check.agility}. Each monkey lifted out safely makes a decoy that clatters for a minute.
      cache: By the squatter
      prize: chemistry set
      props: forty monkeys (alarm) in door; squatter (body) in back; cache in squatter
      sight: Rank on rank of painted grins. Every pair of cymbals is an inch apart.
    - id: eating-alphabet
      when: {trade: [bookstore, newsstand, print shop]}
      weight: 6
      hook: It is eating the alphabet.
      look: Steady munching. Paper crumbs drift out over the sill.
      hidden: A Cockroachoid is eating the stock in alphabetical order, and can recite all it has swallowed. It has reached L, and Medicine is an hour off. Tamed, it would be a walking library.
      foe: Cockroachoid
      foes: 1
      avoid: It defends its next meal, but will swap for anything with more glue.
      cache: Under M
      prize: home surgery manual
      props: bookcase in main; 2 bare shelf in bookcase; foes in bookcase; cache in bookcase
      sight: The shelves are licked bare from A to K. The next bookcase trembles.
    - id: passes-roadblock
      when: {trade: [print shop, newsstand, smoke shop], era: shortly}
      weight: 6
      hook: Passes for the roadblock.
      look: Inky fingerprints on the doorframe. Small pink cards hang drying on a string.
      hidden: Someone forged six evacuation passes in the back and died before adding the seal. The rubber stamp is in a coat dropped near ${other}. Stamped, they get six people out of the city. Dozens will want them.
      cache: On the string
      prize: blank evacuation pass
      props: forger (body) in back; drying string (rope) in front; cache in drying string
      sight: A body in an eyeshade, inked to the wrists. Spoiled pink cards litter the floor.
    - id: mirror-looks
      when: {trade: [barber, haberdashery, tailor, smoke shop]}
      weight: 6
      hook: The mirror looks both ways.
      look: Deep inside gleams a very large mirror, an ashtray at its foot.
      hidden: The mirror is one-way glass, and hides the door of a bookmaker's parlor with two cots. A coat hook swings it open. It is a perfect hideout until someone strikes a light, which shows through.
      cache: Under the card table
      prize: sawed-off shotgun
      props: small is bookmaker's parlor; mirror in bookmaker's parlor by door; card table (table) in bookmaker's parlor; 2 cot in bookmaker's parlor; cache in card table
      sight: Cots, cards, racing forms. From this side the mirror is a window.
    - id: band-organ
      when: {trade: [music store, penny arcade, roller rink]}
      weight: 6
      hook: The band organ has tenants.
      look: A mechanical band organ hums a chord, though nobody is touching it.
      hidden: Two Giant Killer Bees have filled the organ's pipes with comb. Cranking it squeezes out a pint of honey and a march, and brings them out furious. The spare music rolls include a lullaby.
      foe: Giant Killer Bee
      foes: 2
      avoid: Load the lullaby first and crank slowly. They sleep through it.
      cache: Below the bass pipe
      prize: jar of honey
      props: band organ (organ) in main; foes in band organ; cache in band organ
      sight: Gilt cherubs, a crank, and organ pipes that drip something golden.
    - id: last-newsreel
      when: {trade: [cinema]}
      weight: 6
      hook: The last newsreel.
      look: Film lies in loops across the lobby. It smells sharply of vinegar and camphor.
      hidden: Cranked by hand, the projector shows the mayor dedicating a supply vault under the street near ${other}; water and blankets are still there. The film is nitrate, and any flame near it is ${hurt_badly}.
      cache: Threaded up
      prize: reel of nitrate film
      props: projector in film vault; nitrate film (trap) in projector!; cache in projector
      sight: The projector is threaded and fitted with a crank. Loose film, knee deep.
    - id: floor-must
      when: {trade: [bowling alley, roller rink], era: long}
      weight: 6
      hook: The floor must stay polished.
      look: The hardwood shines like water. A broad shadow glides back and forth across it.
      hidden: An Autoglot Environment Management Drone preserves the floor as a rare habitat, and throws out anyone in street shoes, through the wall. Their dropped belongings fill the lost-and-found.
      foe: Autoglot Environment Management Drone
      foes: 1
      avoid: It takes anyone in rented footwear for native wildlife.
      cache: In the lost-and-found
      prize: crossbow
      props: lost-and-found (trunk) in main; foes in main; cache in lost-and-found
      sight: Not one scuff from here to the lost-and-found. A man-shaped dent in the wall.
    - id: cash-wire
      when: {trade: [variety store, catalog shop, clothing store, furniture store]}
      weight: 6
      hook: The cash wire still runs.
      look: Little brass cups hang from wires that fan out across the ceiling.
      hidden: The sales floor drops anyone who steps on it into the cellar, for ${hurt}. Pull cords send the overhead cash cups to each counter and back. Add a hook, and they fetch goods.
      cache: On one counter
      prize: sewing kit
      props: 3 counter in main; rotten floor (trap) in main!; cache in counter
      sight: Wires and pull cords run to every counter. The dust between is perfectly smooth.
    # Towers, works and civic buildings
    - id: window-washer
      when: {kind: skyscraper}
      weight: 6
      hook: The window washer's way up.
      look: A steel cradle dangles at head height, its cables rising from sight.
      hidden: The cradle can be winched to a high ledge, where an executive took his last drink. One cable is worn, which takes ${check.senses} to spot. Unspliced, it parts twenty feet up for ${hurt_badly}.
      cache: Up on the ledge
      prize: bottle of old Scotch
      props: cradle (cart) in street!; cache in cradle; secret in street
    - id: meeting-adjourned
      when: {kind: [skyscraper, government office]}
      weight: 6
      hook: The meeting has not adjourned.
      look: A gavel raps somewhere inside. A sign says QUIET, BOARD IN SESSION.
      hidden: Three Atomic Zombies sit at the boardroom table, raising their hands whenever the gavel falls. The building's emergency kit is under the chairman's feet. They pass any motion put to them in a firm voice, once.
      foe: Atomic Zombie
      foes: 3
      avoid: Move to adjourn. They file out to lunch on the street.
      cache: Under the table
      prize: civil defense medical kit
      props: back is boardroom; 3 chair in boardroom; boardroom table (long table) in chair; foes in chair; cache in boardroom table
      sight: Gray flannel shoulders at a long table. The gavel falls; every hand rises.
    - id: mascot-lobby
      when: {kind: skyscraper, era: long}
      weight: 6
      hook: The mascot in the lobby.
      look: A steel giant in a top hat stoops in the lobby, one palm out.
      hidden: The statue is a Capitalist Titan on standby. It wakes if anything leaves unpaid for, and quotes prewar prices. It accepts only paper dollars, which line the rats' nests in a gutter near ${other}.
      foe: Capitalist Titan
      foes: 1
      avoid: Put money in its palm. It cannot fit through the doors.
      cache: In the lobby showcase
      prize: atomic wristwatch
      props: showcase in front; foes in front; cache in showcase
      sight: A steel top hat scrapes the ceiling. Everything in the showcase has a price tag.
    - id: ten-thousand
      when: {kind: [warehouse, factory]}
      weight: 6
      hook: Ten thousand left boots.
      look: Crates stand to the ceiling. One has split, spilling identical army boots.
      hidden: Every boot is a left. The army shipped lefts and rights separately to stop theft, and a waybill puts the rights in a buried truck trailer near ${other}. Whoever holds both halves could shoe the city.
      cache: On the foreman's desk
      prize: crowbar
      props: 6 boot crate (crate) in main; foreman's desk (desk) in main; cache in foreman's desk
      sight: New leather by the crateful. A waybill is spiked on the foreman's desk.
    - id: hammer-blow
      when: {kind: factory}
      weight: 6
      hook: The hammer has one blow left.
      look: A two-ton drop hammer hangs above the shop floor. Its chain creaks.
      hidden: The hammer stopped at the top of its stroke. One pull of the lever will crack a safe or flatten anything lured onto the anvil. Nothing can raise it again, and the whole district will hear.
      cache: Beside the anvil
      prize: sledgehammer
      props: drop hammer (press) in main!; anvil (butcher block) in drop hammer; cache in anvil
      sight: The hammer's shadow lies square on the anvil. One red lever.
    - id: car-lift
      when: {kind: gas station}
      weight: 6
      hook: The car on the lift.
      look: A tow truck sits high on the service lift, tires clean and whole.
      hidden: A mechanic rebuilt and fueled the truck, then died by the grease pit. The lift's release valve is directly under the wheels. Opening it by hand is ${hurt_badly}; a long cord is safe.
      cache: On the bed
      prize: tow chain
      props: truck on the lift (truck) in main!; grease pit (pit) in main; mechanic (body) in grease pit; cache in truck on the lift
      sight: The tow truck has been waxed. A body lies by the grease pit.
    - id: blood-bank
      when: {kind: hospital, era: shortly}
      weight: 6
      hook: The blood bank has customers.
      look: Red smears, each as wide as a tire, lead in from the storm drain.
      hidden: 'Three Giant Leeches have drained the blood bank and lie gorged across the dispensary door. They draw poison with the blood: letting one feed is ${hurt}, but cleans any infected wound. By night they are hungry again.'
      foe: Giant Leech
      foes: 3
      avoid: They are slow while full, and will not cross salt.
      cache: In the dispensary
      prize: vial of penicillin
      props: drug room is dispensary; foes in dispensary by door; medicine shelf (bottle shelf) in dispensary; storm drain (drain) in street; cache in dispensary
      sight: Empty blood bottles roll underfoot. Wet, dark bolsters lie between you and the medicine.
    - id: confession-nobody
      when: {kind: police station}
      weight: 6
      hook: A confession nobody followed up.
      look: A blue lamp hangs over the steps. Tagged bicycles stand inside.
      hidden: The locked evidence cage holds a pistol and a confession that places two stolen shotguns down a storm drain near ${other}. The cage door is rigged with tear gas; forcing it is ${hurt}.
      unlock: The evidence cage key is in the front desk.
      cache: In the evidence cage
      prize: tagged pistol
      props: evidence room is locked evidence cage; evidence shelf (shelf) in evidence cage; tear gas (trap) in evidence cage by door!; front desk (judge bench) in front; 2 bicycle in front; cache in evidence shelf; lock in evidence cage
      sight: A shelf of brown envelopes behind wire mesh. One is heavier than the rest.
    - id: pack-spots
      when: {kind: fire station}
      weight: 6
      hook: A pack with spots.
      look: Spotted dogs watch from the seat of the ladder truck.
      hidden: Three Feral Dogs with Dalmatian blood hold the engine bay. The truck's hand pump and tank are sound, and would put out one house fire. The crew's gear hangs within reach of the brass pole.
      foe: Feral Dog
      foes: 3
      avoid: Ring the bell. They sit up on the truck and wait to go.
      cache: By the brass pole
      prize: fireman's coat
      props: ladder truck (fire engine) in main; brass pole (fire pole) in main; bell (alarm) in main; foes in ladder truck; cache in brass pole
      sight: Gnawed boots lie between the truck and the brass pole. Something growls, high up.
    - id: dynamite-sweating
      when: {kind: [armory, warehouse], era: long}
      weight: 6
      hook: The dynamite is sweating.
      look: A sweetish smell brings on a headache. Little craters dot the yard.
      hidden: Old dynamite has wept onto the floor, and mice set off the drips. Crossing takes bare feet and ${check.agility}; failure is ${hurt_badly}. ${friend} of ${friend.home} plans to come in with a crowbar tomorrow.
      cache: Among the dynamite
      prize: blasting machine
      props: 3 dynamite crate (crate) in main!; 2 crater (hole) in yard; cache in dynamite crate
      sight: The crates are beaded with oily sweat. Small scorch marks, each with a tail.
    - id: first-prize
      when: {kind: school, era: shortly}
      weight: 6
      hook: First prize at the science fair.
      look: Poster boards stand in rows indoors. Something among them clicks steadily.
      hidden: The winning exhibit is a working wind-up Geiger counter, clicking at the runner-up, a volcano made of real uranium ore. Reaching past the volcano for it is ${rads}. Third place, a sand filter, makes ditchwater drinkable.
      cache: Under the blue ribbon
      prize: homemade Geiger counter
      props: 3 poster board (sign) in main; volcano (round table) in main!; winning exhibit (table) in volcano; sand filter (drum) in main; cache in winning exhibit
      sight: Poster boards, a barrel of sand, a model volcano. Beside that, a blue ribbon.
    - id: bell-rope
      when: {kind: church}
      weight: 6
      hook: The bell rope is hanging loose.
      look: A bell rope lies coiled in the porch. Pigeons shuffle overhead.
      hidden: The bell's yoke has cracked. One pull gives one great peal, which draws every mob in the district; a second drops half a ton through the porch. The charity sack lies under the flagstone it would smash.
      cache: Under the flagstone
      prize: sack of rice
      props: bell rope (rope) in front; flagstone (hatch) in front; loose bell overhead (trap) in flagstone!; cache in flagstone
      sight: Fresh splinters lie on a broad flagstone. The rope leads up into the dark.
    - id: hour-left
      when: {kind: utility, era: shortly}
      weight: 6
      hook: One hour left in the diesel.
      look: A red lamp glows over the entrance. A battery ticks behind it.
      hidden: The standby diesel can restore this plant's service to one street for one hour. Starting it takes ${check.education}. ${friend} of ${friend.home} begs for this street; the chart shows an orphanage on another.
      cache: By the switchboard
      prize: pair of lineman's gloves
      props: standby diesel (generator) in main; switchboard in main; cache in switchboard
      sight: A diesel under a dust sheet. Each lever on the switchboard names a street.
    - id: shelter-stores
      when: {kind: [government office, school, hospital, armory], era: shortly}
      weight: 6
      hook: The shelter stores were stolen.
      look: Yellow shelter arrows point downstairs. Cracker crumbs mark the way.
      hidden: The shelter's ration drums hold sand under one layer of crackers. The supply officer lies among them, hit with a ladle. His wallet holds a map to the real rations, buried near ${other}.
      cache: In the last drum
      prize: bottle of iodine tablets
      props: 5 ration drum (drum) in cellar; supply officer (body) in ration drum; cache in ration drum
      sight: Ration drums with their lids off. Between them, a body and a bent ladle.

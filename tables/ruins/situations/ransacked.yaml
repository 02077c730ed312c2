# Situations for looted buildings with nobody living in them: what the looters missed, left, dropped, woke or rigged.
ransacked_sites:
  extends: situation
  when: {state: ransacked}
  rows:
    # Any building, either era
    - id: legs-stick
      hook: Legs stick out of the chute.
      look: Two legs in good boots stick out of the coal chute, slowly pedaling.
      hidden: A looter tried to slide in wearing a full pack, jammed fast and turned. Cutting the straps from the cellar frees the pack and the looter together.
      foe: Atomic Zombie
      foes: 1
      avoid: Tie its ankles to something solid first.
      cache: In the pack
      prize: pair of bolt cutters
      props: coal chute (hatch) in cellar by wall; foes in coal chute; cache in coal chute
      sight: A head and two arms hang from the coal chute, under a bulging pack.

    - id: safe-hangs
      hook: A safe hangs on the stairs.
      look: A taut rope runs from the hydrant in through the entrance, creaking.
      hidden: Looters hauled a safe halfway up the stairs and gave up. Three strands of rope still hold it. Anyone who jostles it from below takes ${hurt_badly}.
      unlock: Cut the rope. A safe drops, bursts and alerts the block.
      cache: In the safe
      prize: snub-nosed revolver
      props: safe on a rope (safe) in stairs on stairs!; rope in door; hydrant in street; cache in safe on a rope; lock in safe on a rope
      sight: The rope ends at a safe, and has all its weight. A strand pings.

    - id: sack-hole
      hook: Their sack had a hole.
      look: A thin trail of buttons leads over the threshold and down the sidewalk.
      hidden: The buttons end at a storm drain near ${other}, where the looters hung a sack on a wire. They come back at dusk, and will follow the same leak to whoever took it.
      cache: In the leaking sack
      prize: sewing box
      props: secret in street; cache in away

    - id: two-died
      hook: Two died over one case.
      look: Two bodies lie inside, fallen in a fight for the same black case.
      hidden: They took it for a machine gun and knifed each other before either looked. It holds a trombone. ${friend} at ${friend.home} used to play, and would trade a day's food for it.
      cache: In the black case
      prize: trombone
      props: 2 body in door; black case (trunk) in body; cache in black case
      sight: Two bodies, two knives, one long black case. Its latches are still shut.

    - id: looters-left
      hook: The looters left a code.
      look: A fish, a ladder and three dots are chalked on the doorstep.
      hidden: Working out the marks takes ${check.education}. They mean "done, but we could not reach the top of the flue." The same crew chalked "never again" on a curb near ${other}.
      cache: High in the flue
      prize: tobacco tin of silver dollars
      props: flue (hearth) in main; cache in flue
      sight: Sooty handprints climb the flue, as far as arms go.

    - id: rug-laid
      hook: One rug, laid very straight.
      look: Litter covers the whole floor except for one small, perfectly straight rug.
      hidden: The looters pulled up the floor here and hid the hole to slow their rivals. The drop to the cellar is ${hurt}. Their own rear guard forgot, and lies at the bottom.
      cache: On the rear guard
      prize: miner's helmet
      props: rug over a hole (rug) in main!; rear guard (body) in cellar; cache in rear guard
      sight: Not one footprint touches the rug. Its fringe has been combed.

    - id: ants-still
      hook: The ants are still looting.
      look: A chair leg travels out of the entrance, carried by an enormous ant.
      hidden: People took the valuables and the ants want the rest. They wall their nest out back with anything long and straight, and will tug a rifle off a shoulder.
      foe: Ant Horror
      foes: 3
      avoid: Hand each one a stick and it leaves satisfied.
      cache: Built into the nest
      prize: pump shotgun
      props: ant nest (nest) in yard; foes in ant nest; cache in ant nest; secret in yard

    - id: magnet-long
      hook: A magnet on a long line.
      look: A clothesline runs taut from a lamppost, through the entrance and down a drain.
      hidden: A looter was fishing the floor drain with a magnet and hooked more than one person could lift. Two can land it. It is the toolbag that the owner sank there, so that looters would not get it.
      cache: On the magnet
      prize: set of cold chisels
      props: floor drain (drain) in front; clothesline (rope) in door; lamppost (pole) in street; cache in floor drain
      sight: The clothesline dives into a floor drain, humming. Split gloves lie beside it.

    - id: bringing-back
      hook: Someone is bringing it back.
      look: A clock, a coat and a kettle sit in a row out front.
      hidden: ${friend} helped strip this place and has slept badly since. Each night ${friend.he} carries one thing back from ${friend.home}. Caught at it, ${friend.he} offers a favor for silence.
      cache: Out front
      prize: wool overcoat
      props: returned goods (crate) in street; cache in returned goods; secret in street

    - id: rejects-best
      hook: The rejects are the best things.
      look: Fine tools and unopened cans lie heaped inside a ring of yellow paint.
      hidden: These looters had a Geiger counter, and the heap is what made it chatter. Carrying any of it for a day is ${rads}. They ringed it, then tossed in an empty lead box too.
      cache: Under the heap
      prize: lead-lined box
      props: reject heap (heap) in main!; lead box (crate) in reject heap; cache in reject heap
      sight: The best loot you've seen all week, in one heap. Footprints give it room.

    - id: bucket-stands
      hook: A bucket stands on two legs.
      look: Someone stands just inside, leashed to a pipe, with a bucket on their head.
      hidden: The looters left a zombie as an alarm until they can fetch their last load. A fishline across the floor lifts the bucket. Kept hooded, the thing follows its leash anywhere.
      foe: Screaming Zombie
      foes: 1
      avoid: Step over the fishline. It screams only at what it sees.
      cache: With the last load
      prize: hand truck
      props: pipe (pole) in door; fishline (alarm) in pipe; foes in pipe; last load (sacks) in front; cache in last load
      sight: The bucket turns to follow your footsteps. Past the pipe, full sacks.

    - id: eleven-holes
      hook: Eleven holes, all wrong.
      look: Eleven neat holes gape in the floor. A snapped pick lies by the last.
      hidden: The diggers threw down their map in disgust. It is a carbon copy, and they read it from the back. Pacing it out the right way round leads to an untouched corner and twenty minutes' digging.
      cache: In the twelfth hole
      prize: oilcloth-wrapped carbine
      props: 11 neat hole (drain) in main; cache in main by corner
      sight: Holes, and narrow paths between them. A crumpled purple map lies in one.

    - id: crow-first
      hook: A crow had first pick.
      look: A crow walks out past you with a teaspoon in its beak.
      hidden: It has combed the leavings of every looter here, and keeps its finds in the gutter. It swaps one for each bite of meat. Rob the gutter and it follows the thief all day, cawing.
      cache: In the gutter
      prize: jeweler's screwdriver
      props: crow (small animal) in street; cache in street; secret in street

    - id: took-pipes
      hook: They took the pipes too.
      look: Sawn pipe ends litter the step. Water laps somewhere below.
      hidden: With the drain stolen, rain has filled this room waist deep. The looters' toolbox sits on the furnace. They abandoned it when the leeches came up the broken sewer.
      foe: Giant Leech
      foes: 2
      avoid: The water bulges toward any splash. Planks would bridge it.
      cache: On the furnace
      prize: plumber's toolbox
      props: flood in cellar; furnace in cellar; foes in cellar; cache in furnace
      sight: Brown water, wall to wall. A red toolbox sits on the furnace.

    - id: last-looter
      hook: The last looter never left.
      look: Bootprints cross the dust. Five sets go in and four come out.
      hidden: A looter, ${stranger}, hid in a trunk to cheat the rest of the best find, and the lid latched. ${friend} at ${friend.home} was blamed for murder, and would pay to have the trunk shown.
      cache: In the trunk
      prize: pair of binoculars
      props: trunk in back; cache in trunk
      sight: Everything has been opened but one steamer trunk. A shirttail is caught in the lid.

    - id: ran-smell
      hook: They ran from a smell.
      look: Dropped sacks lie about out front. The reek makes your eyes stream.
      hidden: The looters tried to carry off a handsome black footstool, and it was a beetle. The sacks are still full. Whoever carries one stinks for two days, and no dog or zombie will come close.
      foe: Stink Beetle
      foes: 1
      avoid: It sprays only when lifted or sat on.
      cache: In a reeking sack
      prize: canvas pup tent
      props: 3 dropped sack (sacks) in street; foes in main; cache in dropped sack
      sight: A handsome black footstool has been left behind.

    - id: something-heavy
      hook: Something heavy was hauled away.
      look: Four deep wheel ruts run from the entrance and off along ${street}.
      hidden: The ruts end out toward ${other}, where a generator lies under a tarp with its cart axle broken. It needs four carriers, and will not start without the crank forgotten here.
      cache: Behind the entrance
      prize: generator crank
      props: cache in door
      sight: Four sheared bolts and a clean, oily oblong on the floor.

    # Any building, shortly after
    - id: forgot-baby
      when: {era: shortly}
      hook: They forgot the baby's bag.
      look: Amid the trampled mess, a clean drawer sits lined with a sweater.
      hidden: A looter gave birth here, and her crew threw out half their haul to carry her on the cart. They forgot the bag with the formula. The wheel tracks pass ${other} and are two hours old.
      cache: Beside the drawer
      prize: can of infant formula
      props: lined drawer (crib) in main; dumped haul (heap) in main; cache in lined drawer
      sight: Good loot, dumped in a heap. By the drawer, scissors and a bit of string.

    - id: thieves-took
      when: {era: shortly}
      hook: The thieves took a picture.
      look: Spent flashbulbs and champagne corks crunch underfoot.
      hidden: The looters posed with their haul and left the instant camera, last print still inside. It shows ${friend} of ${friend.home} in a paper hat. Police are shooting looters, and pay ten cans a name.
      cache: Among the corks
      prize: instant camera
      props: cache in main
      sight: Confetti on the wreckage. A camera lies among the corks, its paper tongue out.

    - id: requisitioned-fake
      when: {era: shortly}
      hook: Requisitioned by a fake army.
      look: A typed notice on the step reads REQUISITIONED BY THE U.S. ARMEY.
      hidden: Four men in costume-shop uniforms took their pick while the neighbors helped them load. Their pad of forms lists ${other} for noon tomorrow. They carry wooden rifles and have a real truck.
      cache: Dropped out front
      prize: pad of forged requisitions
      props: secret in street; cache in street

    - id: smells-bottled
      when: {era: shortly}
      hook: It smells of bottled gas.
      look: A smell of rotten eggs. Matchbooks are scattered invitingly across the threshold.
      hidden: To hide their tracks the looters opened a propane tank in the cellar and lit a candle, which went out. Any flame below is ${hurt_badly} to all there. Airing it takes an hour.
      cache: Beside the candle
      prize: spare propane tank
      props: propane tank (drum) in cellar!; cache in propane tank
      sight: A candle, barely burned, stands before a steel tank. Your head swims.

    - id: getaway-car
      when: {era: shortly}
      hook: The getaway car is still waiting.
      look: An overloaded station wagon sags out front. The driver keeps checking his mirror.
      hidden: His friends lie dead inside, and he died of the fallout while waiting. He has swollen to fill the front seat. The car runs and holds everything they took, mostly lamps.
      foe: Pus-filled Zombie
      foes: 1
      avoid: He ignores anyone loading or unloading at the tailgate.
      cache: Under the lamps
      prize: case of canned milk
      props: 2 looter (body) in main; station wagon (car) in street; foes in station wagon; secret in street; cache in station wagon
      sight: Two men lie where they sat down to rest, each hugging a lamp.

    - id: polite-thief
      when: {era: shortly}
      hook: A polite thief left an address.
      look: A sheet of blue stationery is pinned up out front with a hatpin.
      hidden: '"Took all you had. Mother is ill. Please accept the enclosed, or call on me at ${friend.home}." ${friend} meant it, and will repay anyone who claims to be the owner, at real hardship.'
      cache: Folded in the stationery
      prize: gold wristwatch
      props: secret in street; cache in street

    - id: carton-left
      when: {era: shortly}
      hook: One carton was left as revenge.
      look: One carton of canned peaches stands untouched amid the trampled litter.
      hidden: After the third robbery, the owner punctured every can, added rat poison and soldered it shut. Spotting the solder takes ${check.senses}; eating is ${hurt_badly}. A hungry tramp has just carried two to the bus stop.
      cache: Behind the carton
      prize: soldering iron
      props: peach carton (crate) in main!; cache in peach carton
      sight: Golden halves in heavy syrup, says the carton. Two cans are missing.

    - id: took-only
      when: {era: shortly}
      hook: They took only the money.
      look: Dollar bills are trodden into the step. Every drawer in sight hangs open.
      hidden: The first looters came on the day of the bombs and wanted cash. They tipped out a first-aid cabinet to carry it in. Later crowds kicked the contents under the radiator, among broken glass and used needles.
      cache: Under the radiator
      prize: box of morphine ampoules
      props: radiator (bench) in main by wall; cache in radiator
      sight: A white cabinet door with a red cross. Broken glass glitters under the radiator.

    - id: meat-didnt
      when: {era: shortly}
      hook: The meat didn't make it home.
      look: A baby carriage lies on its side in the entrance, humming loudly.
      hidden: A looter arrived with forty pounds of stolen pork and abandoned it for something better. The flies it bred are as big as cats. The pistol she was guarding it with is under the mattress.
      foe: Vomit Fly
      foes: 3
      avoid: They cannot fly in the cold before dawn.
      cache: In the carriage
      prize: pearl-handled pistol
      props: overturned carriage (baby carriage) in door; foes in overturned carriage; cache in overturned carriage
      sight: Butcher's paper spills from the carriage. The little blanket heaves.

    # Any building, long after
    - id: robot-replaces
      when: {era: long}
      hook: A robot replaces what was stolen.
      look: Bricks stand in tidy rows inside, each with a painted label such as LAMP.
      hidden: A maintenance robot cannot bear gaps in its inventory, and substitutes a brick for everything taken. Show it a real thing that matches a label and it repairs that thing, then expects it to stay.
      foe: Utili-bot
      foes: 1
      avoid: It lets anything leave if a brick is put in its place.
      cache: Between two bricks
      prize: rebuilt electric drill
      props: 2 brick shelf (shelf) in main; foes in main; cache in brick shelf
      sight: Shelves of bricks, freshly dusted. One on the floor says CAT.

    - id: school-scavengers
      when: {era: long}
      hook: A school for scavengers.
      look: Little bells hang on threads at every height. None of them is rusty.
      hidden: ${friend} of ${friend.home} examines apprentices here, in a place picked clean for decades. Reaching the prize in silence takes ${check.agility}. Anyone who shows it afterward is offered work; a bell brings the examiner, jeering.
      cache: Past the last bell
      prize: engraved pry bar
      props: 3 belled thread (alarm) in main; cache in belled thread
      sight: Threads cross the room like a cat's cradle. Something sits beyond the last bell.

    - id: claim-salted
      when: {era: long}
      hook: The claim has been salted.
      look: Bright copper wire glints in the litter, right where the daylight falls.
      hidden: A swindler, ${stranger}, scatters good salvage here, then sells the digging rights to newcomers for 30 scrap. The next buyer is being brought at noon. Anyone who acts like a rival bidder gets a cut.
      cache: In plain sight
      prize: coil of copper wire
      props: litter (heap) in front; cache in litter
      sight: Good copper lies on top of the litter. There is no dust on it.

    - id: looters-sorted
      when: {era: long}
      hook: The looters sorted themselves.
      look: Six packs lie in a straight line. Six sets of footprints march away.
      hidden: The crew pried open a crate in the cellar and woke the chrome machine inside. It sent them home smiling to their villages, and waits for more. The name tags on their packs say whom to warn.
      foe: Autoglot Hypnologist
      foes: 1
      avoid: A kind voice calls from below. It cannot climb stairs.
      cache: In the fourth pack
      prize: healing serum
      props: 6 pack (sacks) in main; opened crate (crate) in cellar; foes in opened crate; secret in cellar; cache in pack
      sight: Six packs, squared off like a kit inspection. A kind voice calls from below.

    - id: looter-signs
      when: {era: long}
      hook: Every looter signs the post.
      look: A post by the entrance is carved with names and dates, top to bottom.
      hidden: Sixty crews have searched here, and each carved where it looked to save the next the trouble. Ten minutes' reading shows that nobody has tried the post, which is hollow. Custom says to add your name.
      cache: Inside the post
      prize: surveyor's map of the sewers
      props: carved post (column) in door; cache in carved post
      sight: The post is furry with carving. The newest name is still pale.

    - id: toad-swallowed
      when: {era: long}
      hook: A toad swallowed the takings.
      look: Something in the gloom hops once, and clanks.
      hidden: A toad snaps at anything shiny, and stripped the last looters of their haul as they carried it past. It is now too heavy to chase anyone. Soap or tobacco makes it bring everything up.
      foe: Road Toad
      foes: 1
      avoid: Cover your buckles and stay ten feet away.
      cache: In the toad
      prize: chrome flare pistol
      props: foes in main; cache in foes
      sight: Nothing in here shines. Wet streaks mark where the doorknobs were.

    - id: ogremen-missed
      when: {era: long}
      hook: Ogremen missed the small things.
      look: Bare footprints two feet long go in. A radiator lies outside, bitten.
      hidden: Ogremen took the heavy loot and ignored whatever their fingers could not pick up. The floor cracks are full of fuses, needles and cartridges. An hour with tweezers yields 12 scrap; their tracks go on toward ${other}.
      cache: Between the floorboards
      prize: handful of rifle cartridges
      props: bitten radiator (bench) in street; cache in main
      sight: Torn bolts where something heavy stood. The cracks in the floor twinkle.

    - id: only-liquids
      when: {era: long}
      hook: Only the liquids are gone.
      look: Cans and bottles lie everywhere, each punctured twice and sucked flat.
      hidden: Thirsters came through and drank it all, down to the ink and paint. Dry goods meant nothing to them. They shelter by day in a sewer near ${other}, and return tonight if anyone spills water here.
      cache: Under the empties
      prize: sack of seed corn
      props: empties (heap) in main; cache in empties
      sight: A drift of flattened cans. Even the damp has been licked off the walls.

    # Houses
    - id: never-tried
      when: {family: home}
      weight: 3
      hook: They never tried the dollhouse.
      look: Slashed cushions fill the hall. A dollhouse sits untouched on the stairs.
      hidden: It is an exact model of this house, except for one extra closet. The real one is papered over. Breaking through takes ten noisy minutes, unless someone notices how the model's panel slides.
      cache: In the hidden closet
      prize: deer rifle
      props: dollhouse (crate) in stairs on stairs; small is hidden closet; shelf in hidden closet; cache in hidden closet
      sight: The dollhouse has this same wallpaper, and a tiny dollhouse on its stairs.

    - id: neighbors-key
      when: {family: home, era: shortly}
      weight: 3
      hook: The neighbors had a key.
      look: Whoever robbed this house wiped their feet and pushed the drawers back in.
      hidden: ${friend} was asked to water the plants, and after a week moved the best to ${friend.home}. A traveler's note says that the family is walking home. ${friend.first} would pay for help putting it all back.
      cache: Under the dead fern
      prize: spare set of car keys
      props: dead fern (plant) in main; cache in dead fern
      sight: Very tidy. A watering can stands beside a dead fern.

    - id: family-robbed
      when: {family: home, era: shortly}
      weight: 3
      hook: The family robbed itself.
      look: Drawers lie all over the lawn, but none is broken.
      hidden: The ${owner} family staged the mess so that real looters would pass by, then went to fetch a cousin. Their supplies hang in the laundry chute. They get back in two days with nothing else to eat.
      cache: In the laundry chute
      prize: pillowcase of canned goods
      props: laundry chute (hatch) in back by corner; drawers (heap) in street; cache in laundry chute
      sight: The pictures were laid down gently. A cord is pinched in the laundry chute.

    - id: dog-hid
      when: {family: home}
      weight: 3
      hook: The dog hid things first.
      look: The yard is pocked with holes. A gaunt dog lies out front.
      hidden: Whenever looters set something down, the dog stole it and buried it. It still has a thumb from the one who objected. Fed twice, it digs up a present.
      foe: Feral Dog
      foes: 1
      avoid: It growls at anyone with a sack. Come with open hands.
      cache: Under the lilac
      prize: hunting knife
      props: lilac (plant) in yard; 2 hole in yard; foes in street; cache in lilac; secret in yard

    - id: stole-picture
      when: {family: home}
      weight: 3
      hook: They stole the picture frames.
      look: A trail of picture hooks and broken glass leads down the front walk.
      hidden: The looters wanted frames for kindling, and let the photographs fall behind the sofa. One shows Mr. ${owner} proudly burying a steel drum; the curb of ${other} is in the background, twelve paces off.
      cache: Behind the sofa
      prize: photograph of a buried drum
      props: sofa in main; cache in sofa
      sight: Pale rectangles all over the wallpaper. A glossy corner shows behind the sofa.

    - id: house-leaving
      when: {family: home, era: long}
      weight: 3
      hook: The house is leaving in pieces.
      look: Doorknobs, stair rods and the mailbox are gone. Everything left wears a numbered tag.
      hidden: A rich trader is copying a real prewar home, and sends a wagon each week for the next numbers. The foreman pays 20 scrap for the missing item 88, the doorbell, which has slipped inside the wall.
      cache: Inside the hall wall
      prize: set of door chimes
      props: cache in hall by wall
      sight: Numbered tags flutter on everything. Two wires dangle from a hole, tagged 88.

    - id: stairs-sold
      when: {family: home, era: long}
      weight: 3
      hook: The stairs were sold for firewood.
      look: A banister slants up one wall with no treads under it.
      hidden: The first looters took the treads, so later ones never reached the attic. Climbing the banister takes ${check.agility}. The linen closet up there is cedar, and the moths have not found it either.
      cache: In the cedar closet
      prize: patchwork quilt
      props: secret in stairs; cedar closet (wardrobe) in attic; cache in cedar closet
      sight: A zigzag scar climbs the wall beside the banister. From above, a whiff of cedar.

    - id: attic-ladder
      when: {family: home}
      weight: 3
      hook: The attic ladder was pulled up.
      look: A tower of kitchen chairs stands inside. One has toppled.
      hidden: Every looter has tried for the attic hatch, which is bolted from above. The owner died up there among the Christmas things. The gable window is the way in, and the climb takes ${check.agility}.
      unlock: The bolted attic can be entered by its gable window.
      cache: Among the ornaments
      prize: kerosene heater
      props: chair tower (heap) in upstairs; owner (body) in attic; 2 ornament box (crate) in attic; secret in attic; cache in ornament box; way in by window to attic
      sight: Chairs, stacked toward a ceiling hatch. Its edges are chewed by crowbars.

    # Shops
    - id: nobody-wanted
      when: {trade: [grocery, green grocer, variety store], era: shortly}
      weight: 6
      hook: Nobody wanted the bare cans.
      look: Shopping carts are jammed in the entrance like cattle in a gate.
      hidden: A leak soaked the labels off thirty cans, and the mob kicked them under the counter. Reading the lid codes takes ${check.education}. A third are stew, a third dog food and a third floor wax.
      cache: Under the counter
      prize: unlabeled can
      props: counter in main; 3 shopping cart (cart) in door; cache in counter
      sight: Soggy labels paper the floor. Bare tin winks from under the counter.

    - id: scale-always
      when: {trade: [butcher shop, grocery]}
      weight: 6
      hook: The scale was always crooked.
      look: Bare hooks, a scraped chopping block, and a scale reading two pounds of nothing.
      hidden: Old ${owner} cheated customers with a weight taped under the pan, and the weight is a derringer. Looters even swept up the sawdust, but missed the curing salt because the barrel says LYE.
      cache: Under the scale pan
      prize: two-shot derringer
      props: scale (scales) in main; chopping block (butcher block) in main; hooks (meat rail) in main; lye barrel (drum) in main; cache in scale
      sight: Hooks, block and scale, all licked clean. Nobody touched the barrel marked LYE.

    - id: pills-mixed
      when: {trade: [pharmacy]}
      weight: 6
      hook: The pills are all mixed up.
      look: Pills of every color crunch underfoot like gravel.
      hidden: Looters emptied the jars in search of narcotics. Sorting the floor against the druggist's color chart takes an hour and ${check.education}. ${friend} at ${friend.home} has been swallowing a random handful daily, and needs stopping.
      cache: Sorted from the floor
      prize: bottle of anti-radiation pills
      props: spilled pills (rug) in main; color chart (sign) in main by wall; cache in spilled pills
      sight: A beach of pills. On the wall, a color chart hangs by one tack.

    - id: party-cellar
      when: {trade: [liquor store, bar], era: shortly}
      weight: 6
      hook: The party is in the cellar.
      look: A carpet of broken bottles. From below comes a slow, tuneless moaning, in chorus.
      hidden: Three looters drank here through the worst of the fallout, and still sit arm in arm around the last case. Their clothes are so soaked in rum that one spark would burn the building down.
      foe: Atomic Zombie
      foes: 3
      avoid: Anyone who sways and sings along passes for company.
      cache: In the last case
      prize: bottle of overproof rum
      props: last case (crate) in cellar; broken bottles (heap) in main; foes in last case; cache in last case
      sight: Rum fumes sting your eyes. Figures sway, arm in arm, around one unopened case.

    - id: forgot-night
      when: {trade: [bank]}
      weight: 6
      hook: They forgot the night deposit.
      look: Deposit boxes lie in drifts. A dead man still wears his welding goggles.
      hidden: The crew spent nine days cutting into the vault and found paper. Nobody checked the locked night-deposit bin, where a frightened doctor posted something on the last evening.
      unlock: The dead man's torch can open the night deposit.
      cache: In the night deposit
      prize: roll of surgical instruments
      props: night deposit (safe) in front by wall; deposit boxes (heap) in main; welder (body) in main; cache in night deposit; lock in night deposit
      sight: Trampled bonds. One small steel bin has not a scratch on it.

    - id: thieves-got
      when: {trade: [jeweler]}
      weight: 6
      hook: The thieves got only paste.
      look: Bare velvet necks stand in a row. A goldfish bowl has gone dry.
      hidden: Everything on display was glass. The real stones are the gravel in the fishbowl. ${friend} at ${friend.home} gave a month's food for one of the fakes, and is about to offer it to someone dangerous.
      cache: In the fishbowl
      prize: pouch of uncut diamonds
      props: showcase in main; fishbowl (aquarium) in main; cache in fishbowl
      sight: A smashed showcase. In the fishbowl, a tiny skeleton lies on dusty gravel.

    - id: looters-stayed
      when: {trade: [diner, cafe, burger joint, fine restaurant]}
      weight: 6
      hook: The looters stayed for dinner.
      look: One table is laid for six amid the mess. Five chairs are knocked over.
      hidden: They cooked the last bulging cans and ate off the good plates. Five got as far as the yard, packs and all. The sixth, who was dieting, left a tip. A spoonful from the pot is ${hurt_badly}.
      cache: In the yard
      prize: camp stove
      props: laid table (long table) in main; 6 chair in laid table; pot (bucket) in laid table!; 5 looter (body) in yard; cache in looter
      sight: Good china, a crusted pot, napkins flung down. One plate is clean.

    - id: nobody-stole
      when: {trade: [candy shop, donut shop, ice-cream parlor, soda fountain]}
      weight: 6
      hook: Nobody stole the cylinders.
      look: Licked jars lie everywhere. Three steel cylinders stand chained by the counter.
      hidden: Looters took the cream-whipping gas for something explosive. It is laughing gas, enough for one surgery or one very cheerful roomful of guards. The middle valve leaks if bumped; staying quiet then takes ${check.toughness}.
      cache: By the counter
      prize: cylinder of laughing gas
      props: counter in main; 3 gas cylinder (water heater) in counter; cache in gas cylinder
      sight: Tongue marks on the counter. Someone has chalked BOMBS on the three cylinders.

    - id: leftovers-became
      when: {trade: [hardware store, machine shop, repair shop]}
      weight: 6
      hook: The leftovers became a trap.
      look: Painted outlines show where each tool hung. A big spring groans somewhere.
      hidden: The last looter was handy, and built a saw-blade launcher to guard what he could not carry. Stepping behind the counter sets it off for ${hurt_badly}. With ${check.education} it comes away whole.
      cache: Clamped under the counter
      prize: saw-blade launcher
      props: counter in main; saw-blade launcher (trap) in counter!; cache in counter
      sight: Good tools are piled behind the counter. The wall opposite has a deep, thin slot.

    - id: trophy-bass
      when: {trade: [sporting goods store, bait shop]}
      weight: 6
      hook: The trophy bass is too heavy.
      look: Bare racks, snarls of fishline, and one stuffed bass hanging crooked.
      hidden: Old ${owner} hid a pistol from the family inside the fish. The looters' snarled line crisscrosses the aisle with two hundred hooks on it. Cutting through takes twenty minutes; hurrying is ${hurt}.
      cache: Down the bass's throat
      prize: .22 pistol
      props: stuffed bass (sign) in main by wall; 2 bare rack (gun rack) in main; hooked fishline (trap) in bare rack!; cache in stuffed bass
      sight: Fishline laces the racks together. The stuffed bass hangs heavy at the head.

    - id: changed-before
      when: {trade: [clothing store, haberdashery, tailor, bridal shop], era: shortly}
      weight: 6
      hook: They changed before they left.
      look: Five sets of prison denims lie where their wearers stepped out of them.
      hidden: Escaped convicts left here dressed for a wedding. One forgot to empty his pockets, which hold a sketch of ${other} and the word "Thursday." They are easy to spot, and vain about it.
      cache: In the denims
      prize: hacksaw blade
      props: mirror in main; prison denims (heap) in mirror; cache in prison denims
      sight: Numbered denims lie before the mirror, among pins and tissue paper.

    - id: left-old
      when: {trade: [shoe store], era: shortly}
      weight: 6
      hook: They left their old shoes.
      look: Worn-out shoes lie in heaps where looters traded up.
      hidden: One pair of brogues has a hollow heel, remembered too late. Its owner, ${stranger}, comes back every evening to go through the heap, and will stop at knifepoint anyone seen leaving in brown shoes.
      cache: In a hollow heel
      prize: gold coin
      props: 2 shoe heap (heap) in main; cache in shoe heap
      sight: Heaps of ruined shoes. Someone has been sorting out the brown ones.

    - id: stole-televisions
      when: {trade: [appliance store, furniture store, catalog shop], era: shortly}
      weight: 6
      hook: They all stole televisions.
      look: A line of abandoned televisions stretches down ${street}, the biggest ones nearest.
      hidden: Each looter carried a set until it sank in that there is no power. Nobody opened the plain carton in the back, a special order for a farm. It takes two to carry, and draws a crowd.
      cache: In the plain carton
      prize: kerosene refrigerator
      props: plain carton (crate) in back; 4 television in street; cache in plain carton
      sight: Every box with a picture is torn open. One plain carton says RURAL ROUTE 2.

    - id: toy-gun
      when: {trade: [toy store, hobby shop, variety store], era: shortly}
      weight: 6
      hook: Every toy gun is gone.
      look: Empty cap-pistol boxes litter the step, along with a can of black shoe polish.
      hidden: The looters blacked the toys and now rob travelers out toward ${other}. Anyone who has seen these boxes will know the guns. They overlooked the one dangerous thing in stock, behind the jigsaw puzzles.
      cache: Behind the puzzles
      prize: deluxe chemistry set
      props: puzzle shelf (shelf) in main; cache in puzzle shelf
      sight: Black thumbprints everywhere but on the shelf of jigsaw puzzles.

    - id: burned-book
      when: {trade: [bookstore, newsstand, print shop], era: long}
      weight: 6
      hook: They burned all but one book.
      look: Bare shelves, a ring of old campfires, and an armchair.
      hidden: Generations have taken the paper for fuel but spared one murder mystery, which travelers read aloud. Its last page is missing. ${friend} at ${friend.home} has it, and charges 5 scrap to name the killer.
      cache: On the armchair
      prize: mystery novel
      props: armchair in main; 2 campfire in main; 2 bare shelf (shelf) in main; cache in armchair
      sight: Amid the ashes, one book lies on the armchair, thumbed soft as cloth.

    - id: crickets-got
      when: {trade: [pet store, bait shop]}
      weight: 6
      hook: The crickets got out.
      look: Every cage and tub has been opened. Crickets sing from the cellar in thousands.
      hidden: Escaped bait crickets have bred in the damp rubbish below. A sheet and a lamp will gather a day's food in an hour. They fall silent whenever anything walks up ${street}.
      cache: On the cellar stairs
      prize: fine-mesh dip net
      props: damp rubbish (heap) in cellar; 2 open cage (cage) in main; tub in main; cache in cellar on stairs
      sight: The rubbish heap shimmers and hops. The noise stops as your foot comes down.

    - id: player-piano
      when: {trade: [music store, penny arcade]}
      weight: 6
      hook: The player piano is loaded.
      look: One player piano remains, too heavy to steal. A pedal is wedged down.
      hidden: The looters hid their surplus inside and wired the lid to a clockwork motor. Lifting it plays five minutes of ragtime, which brings them running from a camp near ${other}. Tearing out the paper roll prevents it.
      cache: Inside the piano
      prize: sawed-off shotgun
      props: player piano (piano) in main; clockwork (alarm) in player piano; cache in player piano
      sight: The dust on the piano's lid has handprints. A fresh roll is threaded.

    - id: back-room
      when: {trade: [barber, smoke shop, newsstand]}
      weight: 6
      hook: The back room took bets.
      look: The cash drawer lies stamped flat. Pink slips blow across the floor.
      hidden: The looters missed the bookie's room, whose papered door swings when a coat hook is turned. It has a cot, a peephole and a stout bar. The pawned goods of bad gamblers fill one shoebox.
      cache: In the shoebox
      prize: set of brass knuckles
      props: mirror in main; small is bookie's room; cot in bookie's room; secret in bookie's room; cache in bookie's room
      sight: One mirror is unbroken. A draft from nowhere stirs the pink slips.

    - id: left-middle
      when: {trade: [cinema], era: long}
      weight: 6
      hook: They left in the middle.
      look: Unbolted seats lie dropped across the lobby. The air smells of blood.
      hidden: Seat thieves disturbed the beetles that roost behind the screen. Two drained thieves sit in the front row with their wrenches. The screen itself is forty feet of sound, waterproof cloth.
      foe: Blood Beetle
      foes: 3
      avoid: Shine a light on the screen and they swarm the bright spot.
      cache: In the front row
      prize: socket wrench set
      props: screen in main; front row (seats) in screen; 2 thief (body) in front row; loose seats (heap) in front; foes in screen; cache in front row
      sight: Two very thin patrons sit in the front row. The screen ripples.

    - id: cant-run
      when: {trade: [bowling alley, roller rink], era: long}
      weight: 6
      hook: It can't run on the maple.
      look: Long claw marks skid across polished wood and end in a dent.
      hidden: Looters came for the flooring and woke a lizard behind the rental counter. Their saws lie out on the floor. The boards still hold their wax, and the lizard cannot stop or turn on them.
      foe: Scythe Lizard
      foes: 1
      avoid: Stay on the wood and sidestep. It gives up after two crashes.
      cache: Out on the floor
      prize: two-man crosscut saw
      props: rental counter (counter) in main; saws (crate) in main; foes in rental counter; cache in saws
      sight: Good saws lie far out on the wax. The rental counter creaks.

    # Towers, works and civic buildings
    - id: loot-elevator
      when: {kind: skyscraper}
      weight: 6
      hook: The loot is in the elevator.
      look: Typewriters lie burst on the sidewalk. A cable twangs deep in the lobby.
      hidden: Looters loaded the best of every floor into one elevator and tried to lower it by hand. It is stuck above the lobby, and will bear one person. A second sends it to the cellar for ${hurt_badly}.
      cache: In the elevator
      prize: window washer's harness
      props: stuck elevator (elevator) in front by wall!; typewriters (heap) in street; cache in stuck elevator
      sight: The elevator's underside shows in the shaft. A fur sleeve dangles from it.

    - id: opened-wrong
      when: {kind: [warehouse, factory], era: long}
      weight: 6
      hook: They opened the wrong crate.
      look: Splintered crates litter the floor. Bullet holes fan outward from one.
      hidden: A crate marked TRACTOR PARTS held a war robot, still chained to its pallet. It demands that somebody sign for delivery. Whoever does may give it one order before its battery dies.
      foe: Military Treadbot
      foes: 1
      avoid: It fires on crowbars and salutes clipboards.
      cache: In the packing straw
      prize: belt of machine-gun ammunition
      props: pallet in main; 3 splintered crate (crate) in main; foes in pallet; cache in pallet
      sight: Straw, splintered crates, and a pallet stenciled TRACTOR PARTS. A chain draws tight.

    - id: nobody-restroom
      when: {kind: gas station, era: shortly}
      weight: 6
      hook: Nobody had the restroom key.
      look: Chewed siphon hoses trail from the tank caps. A hubcap hangs by the register.
      hidden: The attendant hid the last fuel in the locked ladies' room, behind a steel door marked OUT OF ORDER. Crowds sucked the ground tanks dry outside. The fumes inside make any flame ${hurt_badly}.
      unlock: The restroom key is behind the hubcap.
      cache: In the end stall
      prize: sealed jerrican of fuel
      props: small is locked ladies' room; end stall (toilet) in ladies' room; fuel can (drum) in end stall!; register (till) in front; 2 tank cap (drain) in street; cache in end stall; lock in ladies' room
      sight: Pink tile, and fumes that make it swim. Something red stands by the end stall.

    - id: broke-radium
      when: {kind: hospital}
      weight: 6
      hook: They broke into the radium.
      look: Gurneys jam the entrance. Scorched footprints pace up and down the corridor.
      hidden: A looter assumed that the thickest door hid the best drugs, and pocketed the radium needles. He is still making the rounds, on fire. Nobody has dared pass him to reach the supply room.
      foe: Burning Zombie
      foes: 1
      avoid: His glow shows around corners. Each circuit takes him ten minutes.
      cache: In the supply room
      prize: course of radiation medicine
      props: foes in hall; 2 gurney (hospital bed) in door; back is supply room; cache in supply room
      sight: Footprints are burned into the linoleum, lap upon lap. Orange light grows on the wall.

    - id: stolen-rifle
      when: {kind: [police station, armory]}
      weight: 6
      hook: Every stolen rifle is useless.
      look: Empty gun racks lie in the street with their chains cut.
      hidden: The duty sergeant pulled every firing pin before the mob came, and sank them in the fire bucket. ${friend} at ${friend.home} has since acquired six of those rifles, and would give one for the pins.
      cache: Under the bucket's sand
      prize: bag of firing pins
      props: fire bucket (bucket) in main; 2 gun rack in street; cache in fire bucket
      sight: Nobody has kicked over the fire bucket. Its sand has been patted smooth.

    - id: bell-fought
      when: {kind: church}
      weight: 6
      hook: The bell fought back.
      look: A bell sits mouth down on the floor, wrapped in broken tackle.
      hidden: It fell on the thief who was lowering it, and he is whole underneath with the altar silver. He bumps it now and then, so the neighbors think it tolls by miracle and leave offerings.
      foe: Atomic Zombie
      foes: 1
      avoid: Lever the rim up three inches and fish for the sack.
      cache: Under the bell
      prize: silver candlestick
      props: bell in main; broken tackle (rope) in bell; foes in bell; cache in bell
      sight: Candle ends and biscuits ring the fallen bell. It gives a soft bong.

    - id: supplies-misfiled
      when: {kind: [school, government office], era: shortly}
      weight: 6
      hook: The supplies were misfiled.
      look: Forms lie ankle deep. Every cupboard marked EMERGENCY is bare.
      hidden: A clerk distrusted the public and shelved the real Civil Defense kit in boxes marked AUDIT 1953. The delivery slip on her spike gives it away, and shows a second consignment dropped off near ${other}.
      cache: In the audit boxes
      prize: Geiger counter
      props: 3 audit box (crate) in office; clerk's desk (desk) in office; 2 bare cupboard (locker) in main; cache in audit box
      sight: One slip is spiked on the desk. Nobody has troubled the boxes marked AUDIT 1953.

    - id: sump-new
      when: {kind: [utility, fire station]}
      weight: 6
      hook: The sump has a new owner.
      look: Stolen hose lies unrolled out front, snipped into lengths.
      hidden: Looters lifted the cellar sump grate for its brass, and something came up the drain. It cuts anything that trails or dangles. The pump they had unbolted stands at the water's edge, ready to go.
      foe: Lobstrosity
      foes: 1
      avoid: Dangle a length of hose in the far corner to keep it busy.
      cache: Beside the sump
      prize: brass hand pump
      props: sump (pool) in cellar!; pump in sump; hose (rope) in street; foes in sump; cache in pump
      sight: An unbolted pump stands at the sump's edge. The light cord has been snipped short.

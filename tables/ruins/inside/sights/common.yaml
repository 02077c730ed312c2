# What is seen on entering any room at all, and the ways between rooms.
common_looks:
  extends: sight
  rows:
    hall: {use: hall_sights}
    landing: {use: landing_sights}
    corridor: {use: corridor_sights}
    stairwell: {use: stairwell_sights}
    roof: {use: roof_sights}

any_sights:
  working: true
  deck: true
  params: {era: [shortly, long]}
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: The light switch is taped in the on position.}
    - {seen: "A paler patch of wall, in the shape of a crucifix."}
    - {seen: "One roller skate, in the exact middle of the floor.", then: "Kicked, it rattles off loudly enough to draw a guard."}
    - {seen: The doorknob wears a knitted cover.}
    - {seen: Somebody began painting this room yellow and got as high as the knee.}
    - {seen: "Bullet holes in the ceiling, neatly grouped."}
    - {seen: "Wind hums in a bullet hole, just under middle C.", then: The note drops when anyone stands outside the door.}
    - {seen: Every loose thing has slid to the same corner., then: The floor tilts. Anything dropped or spilled ends up there.}
    - {seen: "A hearing aid lies by the door, turned all the way up."}
    - {seen: The keyhole is plugged with chewing gum., then: "Picked clean, it gives a good view of whatever is outside."}
    - {seen: "Dance steps, painted on the floor. They lead into the wall."}
    - {seen: Rosary beads have rolled into every crack.}
    - {seen: "Two handprints in the paint, dated the day they got the keys."}
    - {seen: "The door has three sets of screw holes, for three bolts, each bigger."}
    - {seen: "Tied to the doorknob, a leash, chewed through from the dog's end."}
    - {seen: "Behind the peeling paint, older paint: battleship gray, from the last war."}
    - {seen: An electric fan turns slowly backward in the draft., then: It stops whenever an outside door is shut.}
    - {seen: "Five cigarette butts, each smoked by more than one shade of lipstick."}
    - {seen: Somebody has swept the fallen plaster into a heap and lost heart., then: A thrown handful blinds for a moment.}
    - {seen: A wedding ring has been hammered flat to shim the hinge.}
    - {seen: "Cloves, overpoweringly. Somebody had a toothache, and no dentist.", then: Dogs and the dead lose a scent here.}
    - {seen: "A crack crosses the wall, with adhesive bandages stuck along it.", then: "One hard shove brings down a sheet of plaster, and a cloud to flee in."}
    - {seen: One white glove points at the ceiling from a nail., then: "Nothing is up there. Guards look, too."}
    - {seen: "Confetti, in every crack of the floor. Somebody thought it was over."}
    - {seen: The wall clock has lost its hands. Somebody has drawn them on.}
    - {seen: A cane hangs on the doorknob. Its owner left faster than usual., then: It clatters down when the door is next moved.}
    - {seen: "Eyeglasses, mended with thread, then wire, then left."}
    - {seen: "A Civil Defense pamphlet, folded small, keeps the door from rattling."}
    - {seen: Playing cards ring an upturned hat. None went in.}
    - {seen: Every sound in here comes back a half second late., then: "Whispers carry to the next room, and back."}
    - {seen: "Just the handle of a suitcase, with a scrap of glove."}
    - {seen: "The light bulb has been painted blue, for air raids."}
    - {seen: "Mousetraps, baited with pictures of cheese.", then: A dozen more lie in the shadows. They go off like applause.}
    - {seen: "President Eisenhower smiles from the wall, upside down."}
    - {seen: "Hair clippings on the floor: brown, red and gray together."}
    - {seen: "The door is scarred at boot height, on both sides.", then: The latch is nearly done for. One more kick does it.}
    - {seen: "Two tin cans and a string, running to a hole in the wall.", then: Whatever is said next door can be heard in the can.}
    - {seen: A paper airplane is stuck nose first in the ceiling., then: "Unfolded, it is an evacuation order."}
    - {seen: "Harmonica reeds, picked out and stamped flat by somebody's roommate."}
    - {seen: "Gauze and a pair of pliers, on a very clean handkerchief."}
    - {seen: The thermostat has a little padlocked cage. Somebody has picked it.}
    - {seen: "A water stain on the ceiling, with the state capitals penciled in."}
    - {seen: Half a photograph. The hand on her shoulder stayed in.}
    - {seen: "Candle stubs stand in a ring, just wide enough to sit in."}
    - {seen: "Part of the floor shines, scrubbed far harder than the rest."}
    - {seen: Pieces of a Geiger counter. Somebody did not like the answer.}
    - {seen: "Yellowed tape outlines the door, except where it was slit from inside.", then: "Pressed back, it keeps out smoke for ten minutes."}
    - {seen: "An umbrella hangs open from the ceiling, under the leak.", then: "Bumped, it dumps a gallon of black water. Wet feet leave tracks."}
    - {seen: Thumbtacks in a road map mark each city that stopped broadcasting.}
    - {seen: "The door swings shut by itself, politely.", then: "It takes a slow count of five, and latches with a loud click."}
    - {seen: Somebody's club necktie has been a tourniquet. The pencil is still in it.}
    - {seen: "Marbles, all along the foot of one wall.", then: "Swept across the doorway, they floor a pursuer who fails ${check.agility}."}
    - {seen: "A jigsaw puzzle of Niagara Falls, finished face down."}
    - {seen: One clothespin hangs in midair., then: "Its wire runs wall to wall, throat-high. Running into it is ${hurt}."}
    - {seen: "Saint Jude, in plaster, has been stood facing the wall."}
    - {seen: Someone has practiced the same signature all down the door frame.}
    - {seen: A toy periscope is taped to the edge of the door., then: It shows what is outside without showing the looker.}
    - {seen: Pennies glued to the floor. There are scratches around every one.}
    - {seen: "A fire bucket of sand, raked into ripples with a fork.", then: "The sand will put out a small fire, or a burning coat."}
    - {seen: "Forty-eight stars, on a sling. The stripes went for bandages."}
    - {seen: "Blankets are nailed over the walls, two deep.", then: Nothing quieter than a gunshot is heard outside.}
    - {seen: "Framed and hung like an old master: a packet of radish seeds, empty."}
    - {seen: The hinges have been greased with cold cream., then: This door opens without a sound.}
    - {seen: "One name, and a telephone number, gouged deep where paper ran out."}
    - {seen: "Gray grit has blown under the door, in the shape of a fan.", when: {era: shortly}}
    - {seen: "A get-well card, signed by nine people, never sealed.", when: {era: shortly}}
    - {seen: The air tastes like a penny., when: {era: shortly}}
    - {seen: Ivy has come in by the light socket and left by the keyhole., when: {era: long}}
    - {seen: "Swallows' nests line the ceiling, built partly of dollar bills.", when: {era: long}}
    - {seen: The paint hangs in long curls that stir as you breathe., then: They burn like fuses. One match lights the whole room for a minute., when: {era: long}}

hall_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: "Galoshes in a row, from largest to smallest. One gap."}
    - {seen: "An evacuation tag, filled out in full, hangs on a coat hook."}
    - {seen: Every coat hook has a name over it. Two have been scraped off.}
    - {seen: "A path of newspapers leads in, to save the floor.", then: "It rustles. Crossing quietly takes ${check.agility}."}
    - {seen: "A salesman's sample brushes, fanned out for a customer who stepped away."}
    - {seen: "Door chimes, muffled in socks.", then: "Bared and struck, they are heard all through the building."}
    - {seen: "A whisk broom on a string, for brushing off fallout."}
    - {seen: "A suitcase, dropped so hard that it burst. All photograph albums."}
    - {seen: The mirror is hung to show who is behind you., then: "It also shows around the corner, both ways."}
    - {seen: 'Keys on a nail, tagged "Next door, while away."', then: The lock that they fit is gone.}
    - {seen: 'A pinned message: "Gone to find you. Stay here." Beneath it, another.'}
    - {seen: Three squares of sample linoleum. Somebody had nearly decided., then: "They skate. Running in takes ${check.agility}, or ends in a sprawl."}
    - {seen: A dishpan of dried bleach stands where everyone must step in it.}
    - {seen: "Black crepe over the doorway, taken down and rehung until it frayed."}
    - {seen: "Dog biscuit crumbs, pushed under the door from outside, by hand."}
    - {seen: "Umbrellas, stripped to their ribs and sharpened at the tip."}
    - {seen: "The barometer has swung past Stormy, into the maker's name."}
    - {seen: "Wheel ruts in the floor, from something heavy leaving.", then: The boards are cracked. Running here puts a foot through.}
    - {seen: "A welcome-home banner, hanging by its W."}
    - {seen: "Pencil marks on the door frame record who went out, and who returned."}
    - {use: any_sights}

landing_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: "A night light shaped like a lamb, with a candle stub jammed in."}
    - {seen: Family photographs climb the wall. The last frame still has its price tag.}
    - {seen: "A pillow and an alarm clock on the floor: somebody's sentry post.", then: "Wound, the clock rings in five minutes."}
    - {seen: One floorboard is painted red., then: It shrieks. Those who know the place step over it.}
    - {seen: "A dinner tray, left outside a door and never taken in."}
    - {seen: "The telephone, dragged here to the very end of its cord."}
    - {seen: "A Slinky lies stretched across the floor, exhausted.", then: It tangles the ankles of anyone who runs through in the dark.}
    - {seen: "Saucepans stand about under the leaks, each a different note.", then: "Crossing in the dark without a clang takes ${check.agility}."}
    - {seen: "Fingernail marks in the wallpaper, long and level."}
    - {seen: "A carpet sweeper, abandoned halfway through a stripe."}
    - {seen: Someone has sat against this wall long enough to darken it.}
    - {seen: "Bedsheets, knotted into a rope, about six feet too short for anything."}
    - {seen: "A drinking glass stands by the wall, under an ear-shaped smudge.", then: It works. Talk in the next room comes through clearly.}
    - {seen: The ceiling is black with candle smoke in just one spot.}
    - {seen: "Tin soldiers hold the baseboard, all facing the way you came."}
    - {seen: 'QUARANTINE, in eyebrow pencil, on a shirt cardboard. Then, smaller, "Mumps only."'}
    - {seen: "The wallpaper roses have been given eyes, up to about four feet."}
    - {seen: "A doctor's hat and gloves, laid down for just a minute."}
    - {seen: "A stag at bay hangs crooked. Straightened, it slides back.", then: The whole wall leans. Heavy blows here shake plaster down everywhere.}
    - {seen: "Laundry, dropped in a fan at the first siren, and stepped around since."}
    - {seen: "A brass handbell, its clapper tied with ribbon.", then: "Rung, it brings whoever is in the building, expecting bad news."}
    - {seen: "A mirror, draped with a black slip for want of crepe."}
    - {seen: "Packed for the evacuation and left here: one hatbox, containing one hat."}
    - {seen: "Moths have eaten the carpet, all but the path where people paced.", then: "The path is silent. Off it, bare tacks wait."}
    - {use: any_sights}

corridor_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: "One stripe divides the floor. Even bleeding, people kept to the right."}
    - {seen: "Shoulder marks along both walls, from a crowd."}
    - {seen: "The shelter arrow hangs by one screw, and points at the floor."}
    - {seen: A bowling ball rests at the low end., then: "Rolled, it sounds exactly like someone running away."}
    - {seen: "Numbered squares on the floor, each just long enough to lie in."}
    - {seen: "Dents in the ceiling, where a flagpole was carried out at a run."}
    - {seen: The fire alarm has been pulled so hard that it came off.}
    - {seen: Fallen light tubes frost the floor., then: They crunch. Nobody crosses unheard without sweeping first.}
    - {seen: "A string runs along the wall at hand height, for the blinded.", then: "Following it, anyone can run here in the dark."}
    - {seen: "The floor is waxed to a mirror, for exactly half its length.", then: "Running onto it takes ${check.agility}, or a long slide."}
    - {seen: "Smokey Bear, on a poster, says that only you could have prevented this."}
    - {seen: "Paper cups along the baseboard, one to each place in a long line."}
    - {seen: The ceiling panels sag like hammocks., then: A poke with a pole drops them on whoever follows.}
    - {seen: "Two wheel tracks, wandering. One person was pushing, and tiring."}
    - {use: any_sights}

stairwell_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: Each step has a name on it. People slept here.}
    - {seen: The handrail is wrapped in rags for quiet., then: "It is iron. Bare and tapped, it carries to every floor."}
    - {seen: "Luggage on the steps, the heaviest abandoned first."}
    - {seen: "A baby carriage wheel, a long way from the rest.", then: "Nudged, it takes every step to the bottom, one at a time."}
    - {seen: Every heel mark on these steps is going down.}
    - {seen: "One step is missing, and a dictionary stands in for it.", then: "It shoots out from under anyone running: ${check.agility}, or ${hurt}."}
    - {seen: A lunch pail hangs down the well on a clothesline., then: "It will carry ten pounds between floors, silently."}
    - {seen: '"Nearly there, Mother," says the wall, at every turn.'}
    - {use: any_sights}

roof_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: "Whitewash letters, for the planes: 6 ALIVE. The 6 was once an 8."}
    - {seen: "Two pairs of sunglasses and a cocktail shaker, facing downtown."}
    - {seen: "Every aerial is bent the same way, like grass.", then: "Their guy wires trip anyone who runs: ${check.agility}."}
    - {seen: "A man's shadow is printed on the tar, shading its eyes."}
    - {seen: "Pigeon leg bands, threaded on a wire beside a frying pan."}
    - {seen: "The tar has melted and set again, with footprints in it, running."}
    - {seen: "A kite string is tied off here, and runs away over the rooftops.", then: It would draw a rope across to the next building.}
    - {seen: "Loose bricks are stacked at the edge, sorted by throwing weight.", then: "Dropped on someone below, each is ${hurt}."}
    - {seen: "Dishpans and hubcaps are set out for rain, each with an owner's name."}
    - {seen: "Binoculars hang on a nail, their lenses scorched brown."}
    - {seen: Divots in the tar. Somebody has been driving golf balls at the ruins.}
    - {seen: "Gravel is raked into an arrow, for the planes, pointing at this roof.", then: It crunches. Only the bare tar can be crossed quietly.}

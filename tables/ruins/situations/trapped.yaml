# Site situations for a household trapped in the attic, basement or bomb shelter of its wrecked house.
trapped_sites:
  extends: situation
  when: {state: trapped}
  rows:
    - id: shave-haircut
      hook: Shave and a haircut.
      look: A pipe in the wreckage taps five beats, and waits.
      who: ${leader} has tapped from the ${hideout} for four days, and offers a tool chest.
      obstacle: A cast-iron bathtub is wedged against the hatch.
      way_out: Rope it and haul together, with ${check.brawn}.
      hidden: A zombie taps back the last two beats. ${leader.first} thinks it is a friend, and will run to embrace it.
      foe: Atomic Zombie
      foes: 1
      avoid: It must stop to finish the rhythm.
      cache: In the tool chest
      prize: pipe wrench
      props: tool chest (trunk) in hideout; tub against the hatch (tub) in hideout on stairs; pipe (pole) in main; foes in pipe; secret in main; cache in tool chest
      sight: A wrench lies on a tool chest, one jaw worn bright from tapping.
    - id: dud-leans
      hook: A dud leans on the hatch.
      look: A shell has holed the wreckage. Somebody whispers, "Walk softly."
      who: ${leader}, in the ${hideout}, dares not even cough, and promises brandy to anyone with steady hands.
      obstacle: An unexploded shell has slid against the hatch.
      way_out: Unscrew the fuse with ${check.education}, or dig around for three hours.
      hidden: The blue stripe marks a practice round, full of sand, as any soldier knows. It would still scare a crowd.
      cache: Under the cot
      prize: bottle of plum brandy
      props: cot in hideout; shell (bomb) in hideout on stairs; secret in shell; cache in cot
      sight: Everything that could rattle has been laid on the cot and covered.
    - id: soup-pipe
      hook: Soup by pipe, for a price.
      look: A greasy funnel is stuck in a pipe. Footprints lead to it.
      who: ${leader} is shut in the ${hideout}, passing out an heirloom a day for soup, and has only spoons left.
      obstacle: A fallen beam pins the hatch shut.
      way_out: Two people can shift it in a minute.
      hidden: The soup comes from ${friend} at ${friend.home}, who swore that the beam was immovable. ${leader.first} will want company when calling there.
      cache: Beside the pipe
      prize: set of silver spoons
      props: soup pipe (pole) in hideout by wall; beam across the hatch (lumber) in hideout on stairs; cache in soup pipe
      sight: A bowl waits under a pipe. The velvet silverware case holds only spoons.
    - id: rescuer-stuck
      hook: The rescuer is stuck too.
      look: Two boots stick out of the wreckage, pedaling slowly.
      who: ${leader} shouts from the ${hideout} that the last rescuer has made things worse, and is blocking the air.
      obstacle: A stout stranger is jammed in the only gap.
      way_out: Grease him and pull; anyone thinner can then crawl through.
      hidden: He came to burgle the place, and his full pockets are what stuck. He offers them for your silence.
      cache: In the stranger's pockets
      prize: set of skeleton keys
      props: wreckage (heap) in hideout on stairs; stuck stranger (person) in hideout on stairs; cache in stuck stranger
      sight: A large red face sticks out of the wreckage. Somewhere behind it, pockets clink.
    - id: paper-airplanes
      hook: Paper airplanes, all saying HELP.
      look: Paper airplanes litter the walk. Another sails out of a crack.
      who: ${leader}, trapped in the ${hideout}, is folding the last pages of a book, and asks for the jack at ${source}.
      wants: bumper jack
      obstacle: The chimney has toppled across every exit.
      way_out: Jack it up, or spend four noisy hours shifting bricks.
      hidden: The book was a manual of field surgery. An hour spent chasing airplanes recovers all but the chapter on legs.
      cache: Scattered out front
      prize: creased surgery manual
      props: people in hideout; toppled chimney (heap) in hideout on stairs; secret in street; cache in street
      sight: A thick book's covers, with hardly anything between them. One blade of daylight.
    - id: beetle-naps
      hook: A beetle naps against the hatch.
      look: Something in the wreckage snores. A tiny voice says, "Shoo."
      who: ${leader} is in the ${hideout}, and has tried poking, singing and prayer. Rescue earns a side of bacon.
      obstacle: A sofa-sized beetle has settled against the hatch.
      way_out: It likes the warmth. Light a fire nearby and it moves.
      hidden: It has been keeping worse things off. Once it leaves, the dogs are back within the hour.
      foe: Stink Beetle
      foes: 1
      avoid: It sprays only if struck.
      cache: Hanging from a nail
      prize: side of bacon
      props: people in hideout; jammed hatch (hatch) in hideout on stairs; foes in hideout on stairs; cache in hideout by wall
      sight: Bacon, and a broom handle snapped from poking. The snoring shakes down dust.
    - id: holding-ceiling
      hook: Holding up the ceiling.
      look: Dust trickles from the wreckage. Somebody is grunting steadily.
      who: ${leader} has one shoulder under the ceiling of the ${hideout}, and can manage about twenty more minutes.
      obstacle: Opening the hatch would bring the whole load down.
      way_out: Pass in a prop first; a fence post or parking meter will do.
      hidden: The prop buys time to save either the food or the photographs. ${leader.first} grabs the photographs; going back risks ${hurt_badly}.
      cache: On a shelf
      prize: crate of preserves
      props: sagging ceiling (column) in hideout!; leader in sagging ceiling; food shelf (shelf) in hideout; hatch in hideout on stairs; cache in food shelf
      sight: The ceiling is five feet high and settling. Photograph albums, and a shelf of food.
    - id: do-strike
      hook: Do not strike a match.
      look: A rotten-egg stink hangs over the lot. Someone is giggling.
      who: ${leader} is lightheaded from fumes in the ${hideout}, and cheerfully offers to light a lamp so rescuers can see.
      obstacle: Tangled pipes cage each exit, leaking sewer gas.
      way_out: Unscrew them by hand. Any spark is ${hurt_badly} to everyone near.
      hidden: ${leader.first} has three matches, and trades them singly for jokes. Piped properly, the gas would run a stove.
      cache: On a hook inside
      prize: hurricane lamp
      props: people in hideout; tangled pipes (cage) in hideout on stairs!; cache in hideout by wall
      sight: The air tastes of eggs. An unlit lamp stands ready, its wick trimmed.
    - id: dictating-passersby
      hook: Dictating a will to passersby.
      look: A hoarse voice from the wreckage asks whether anyone has a pencil.
      who: ${leader} expects to die in the ${hideout}, and bequeaths a motorcycle to whoever records ${leader.his} last words.
      obstacle: A slab of wall covers the hatch.
      way_out: It is only lath and plaster; ten minutes' kicking breaks it.
      hidden: The last words all insult ${friend} at ${friend.home}. Once rescued, ${leader.first} wants both the paper and the motorcycle back.
      cache: Under a tarpaulin outside
      prize: small motorcycle
      props: people in hideout; slab of wall (heap) in hideout on stairs; motorcycle (bicycle) in yard; cache in motorcycle
      sight: A place has been cleared for lying in state. It has been tried several ways.
    - id: wreckage-sewn
      hook: The wreckage is sewn shut.
      look: Gray cords lace the wreckage. One twitches three short, three long.
      who: ${leader} plucks the web from the ${hideout}, begging for the hedge shears at ${source}.
      wants: pair of hedge shears
      obstacle: A spider has webbed each exit, a foot thick.
      way_out: Oiled blades cut it silently; anything else sticks.
      hidden: The spider is saving her catch for her eggs, which hatch tonight. Burning the sac enrages her.
      foe: Giant Spider
      foes: 1
      avoid: Shake the far edge and she runs there.
      cache: Around the exit
      prize: hank of spider rope
      props: web in stairs on stairs!; egg sac (sacks) in web; webbed exit (web) in hideout on stairs; foes in web; cache in web
      sight: Web as thick as a mattress. A pale sac hangs in it, stirring.
    - id: two-voices
      when: {heads: 1}
      hook: Two voices call for help.
      look: Two cries of "Over here!" rise from two places in the wreckage.
      who: ${leader} is in the ${hideout}, with air for an hour, and insists that the other voice is lying.
      obstacle: Fallen timbers bury both spots equally.
      way_out: Clearing either takes forty minutes, so choose well.
      hidden: The other is a dead neighbor, repeating whatever ${leader.first} shouts. Only the living one can do arithmetic.
      foe: Screaming Zombie
      foes: 1
      avoid: It stays pinned unless dug out.
      cache: In an old trunk
      prize: police whistle
      props: timber pile (lumber) in main; fallen timbers (heap) in hideout on stairs; foes in timber pile; old trunk (trunk) in hideout; cache in old trunk
      sight: A pile of fallen timber begs you to ignore the other voice.
    - id: water-still
      when: {hideout: [basement, bomb shelter]}
      hook: The water is still rising.
      look: Jars bob in a flooded stairwell. One holds a note.
      who: ${leader} is perched on the shelving in the ${hideout}, and asks for the garden hose at ${source}, quickly.
      wants: garden hose
      obstacle: Rising water holds the door shut.
      way_out: Siphon it off, or dive and knock out the hinge pins.
      hidden: The water comes from a cracked cistern, and is perfectly clean. Plugging the crack first saves a month's supply, but costs an hour.
      cache: Bobbing in the stairwell
      prize: jar of pickled beets
      props: shelving (shelf) in hideout; flood in hideout; flood in cellar; stuck door (sign) in hideout on stairs; people in shelving; cache in cellar on stairs
      sight: Clear, cold water, one shelf higher than an hour ago. Labels drift past.
    - id: attic-seesaw
      when: {hideout: attic}
      weight: 3
      hook: The attic is a seesaw.
      look: The attic tilts a little, groans, and tilts back.
      who: ${leader} has the weight nicely balanced up there, and asks callers not to lean on anything.
      obstacle: The stairs are gone; the attic balances on one wall.
      way_out: Throw up a rope, and send up sandbags to match whoever climbs down.
      hidden: The counterweight is a trunk of hoarded canned goods. Taking it drops the attic off the house, on top of anything below.
      cache: In the trunk
      prize: case of canned stew
      props: trunk in hideout by wall!; stairs gone (hole) in hideout on stairs; cache in trunk
      sight: A marble rolls toward the trunk, thinks better of it, and rolls back.
    - id: parked-hatch
      when: {era: shortly, hideout: [basement, bomb shelter], heads: 2+}
      hook: Someone parked on the hatch.
      look: A convertible sits in the wreckage. Its floor is being knocked on.
      who: ${leader} and ${second} have been in the ${hideout} since the sirens, and ask whether we won.
      obstacle: A wheel pins the only unburied hatch.
      way_out: Reach past the driver and release the handbrake.
      hidden: The driver is their son, who raced home too late. They have not been told, and will ask about him next.
      foe: Atomic Zombie
      foes: 1
      avoid: His seat belt holds.
      cache: On the back seat
      prize: bag of groceries
      props: convertible on a hatch (car) in main; caved-in stairs (heap) in cellar on stairs; foes in convertible on a hatch; cache in convertible on a hatch
      sight: Knocking, from a hatch by the whitewalls. The convertible's driver wears a letter sweater.
    - id: robot-made
      when: {era: long}
      hook: The robot made repairs.
      look: Amid the ruin gleams one flawless patch of new riveted steel.
      who: ${leader} was napping in the ${hideout} when a passing robot repaired every entrance.
      obstacle: The robot reseals any opening within a minute.
      way_out: Break something bigger nearby, then cut through while it is busy.
      hidden: It obeys any written work order, and dropped three blanks inside. ${leader.first} is saving them for kindling.
      foe: Utili-bot
      foes: 1
      avoid: It fights only those who damage it.
      cache: Under the pillow
      prize: pad of work orders
      props: bedroll (mattress) in hideout; riveted patch (hatch) in hideout on stairs; foes in stairs by stairs; cache in bedroll
      sight: A bedroll, a bent chisel, and the underside of some beautiful riveting.
    - id: put-ogreman
      when: {era: long, heads: 3+}
      hook: Put by for the ogreman's supper.
      look: A huge muddy handprint marks the wreckage. Turnip tops lie around.
      who: ${leader} says an ogreman shut everyone in the ${hideout} to fatten, and returns at dusk.
      obstacle: He has set an engine block against the hatch.
      way_out: A long lever and ${check.brawn} tip it off.
      hidden: One captive, ${second}, loves the food, wants another day, and may call the ogreman.
      foe: Ogreman Trash
      foes: 1
      avoid: A thrown sausage distracts him.
      cache: In the feeding trough
      prize: string of sausages
      props: feeding trough (tub) in hideout; engine block on hatch (contraption) in hideout on stairs; foes in away; cache in feeding trough
      sight: A trough of buttered turnips. Every belt here has been let out.

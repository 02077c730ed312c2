# One cause of damage for each building, and how its doorways have fared.
cause_of_damage:
  title: What damaged a building
  about: The kind is its shape on the plan. The danger is marked there.
  params:
    condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles, burnt-out, rubble]
  deck: true
  columns: [kind, name]
  fixed: [kind]
  names: []
  defaults:
    danger: null
  rows:
    - {id: none, when: {condition: [intact, makeshift barricade, open barricade, securely barricaded]}, kind: none, name: null}

    - {id: engine, when: {condition: mostly intact}, kind: hole, name: a falling engine, danger: "An airplane engine came down through every floor. The edge gives way: ${check.agility}, or ${hurt}."}
    - {id: cornice, when: {condition: mostly intact}, kind: hole, name: flying masonry, danger: "A ton of someone else's cornice made the hole. Any gunshot brings down more, for ${hurt}."}
    - {id: manhole, when: {condition: mostly intact}, kind: hole, name: a manhole cover, danger: "It went through like a coin through foil. Boards near the hole tip anyone running, for ${hurt}."}
    - {id: dud, when: {condition: mostly intact}, kind: hole, name: a dud shell, danger: "It lies under the debris. Digging there sets it off on a 1 in 6, for ${hurt_badly}."}
    - {id: girder, when: {condition: mostly intact}, kind: hole, name: a thrown girder, danger: "Nails and lath fringe the hole. Climbing through takes ${check.agility}, or is ${hurt}."}
    - {id: rain, when: {condition: mostly intact}, kind: leak, name: rain through the roof, danger: "The water hides an open sump. Wading without a pole is a ducking, and drowns any light."}
    - {id: tank, when: {condition: mostly intact}, kind: leak, name: a fallen water tank, danger: "Broken glass lies under the water. Wading in ordinary shoes is ${hurt}."}
    - {id: main, when: {condition: mostly intact}, kind: leak, name: a burst pipe, danger: "Oil floats on the water. A dropped flame deals ${hurt} to everyone wet."}
    - {id: flash, when: {condition: mostly intact}, kind: scorch, name: the flash, danger: "The charred boards look sound. Two people's weight breaks them, for ${hurt}."}
    - {id: ember, when: {condition: mostly intact}, kind: scorch, name: a blown ember, danger: "Soot rises at every step: ${check.toughness}, or cough for all to hear."}
    - {id: wiring, when: {condition: mostly intact}, kind: scorch, name: burnt wiring, danger: "The ceiling here hangs by its wires. Touching one drops it, for ${hurt}."}

    - {id: blast, when: {condition: shambles}, kind: collapse, name: the blast wave, danger: "Bricks still hang over the gap. Crossing in haste is ${hurt}."}
    - {id: footing, when: {condition: shambles}, kind: collapse, name: a sunken footing, danger: "The heap settles under a second climber, pinning a leg until two lift together."}
    - {id: gas, when: {condition: shambles}, kind: collapse, name: a gas explosion, danger: "Gas still pools under the bricks. A flame at floor level deals ${hurt} all round."}
    - {id: tremor, when: {condition: shambles}, kind: collapse, name: the ground shock, danger: "One leaning joist holds up what is left. Kicked out, it deals ${hurt_badly} to all near."}
    - {id: chimney, when: {condition: shambles}, kind: collapse, name: a toppled chimney, danger: "Loose brick slides with a roar. Crossing quietly takes ${check.agility}."}
    - {id: shelling, when: {condition: shambles}, kind: collapse, name: a stray shell, danger: "Splinters stand in the heap like knives. A fall here is ${hurt}."}

    - {id: firestorm, when: {condition: burnt-out}, kind: gutted, name: the firestorm, danger: "Ash lies level over gaps in the floor. Probe ahead, or drop through for ${hurt}."}
    - {id: oil, when: {condition: burnt-out}, kind: gutted, name: an oil fire, danger: "The floor is glazed and slick. Running takes ${check.agility}."}
    - {id: arson, when: {condition: burnt-out}, kind: gutted, name: arson, danger: "A charred beam spans the room, burnt nearly through. A shout brings it down, for ${hurt}."}
    - {id: stove, when: {condition: burnt-out}, kind: gutted, name: a cooking fire, danger: "Nails stand thick in the ash. Anyone knocked down takes ${hurt}."}
    - {id: sparks, when: {condition: burnt-out}, kind: gutted, name: sparks on the wind, danger: "The walls stand unbraced. Climbing one topples it, for ${hurt_badly}."}
    - {id: firebreak, when: {condition: burnt-out}, kind: gutted, name: a firebreak, danger: "One of the firemen's charges never went off. Finding it first takes ${check.senses}; else ${hurt}."}

    - {id: flattened, when: {condition: rubble}, kind: fallen, name: the blast, danger: "Slabs rock underfoot. Fighting on the heap takes ${check.agility} to stay upright."}
    - {id: pancaked, when: {condition: rubble}, kind: fallen, name: the roof's own weight, danger: "A crust of plaster covers a void. Whoever goes first drops in, for ${hurt}."}
    - {id: dynamited, when: {condition: rubble}, kind: fallen, name: army dynamite, danger: "Blasting caps lie among the bricks. Digging with steel sets one off, for ${hurt}."}
    - {id: shaken, when: {condition: rubble}, kind: fallen, name: three days of shocks, danger: "One tall stub of wall sways in the wind. A push drops it, for ${hurt_badly}."}
    - {id: undermined, when: {condition: rubble}, kind: fallen, name: a sewer caving in, danger: "The heap drains slowly downward. Anything set on it is gone in an hour."}
    - {id: struck, when: {condition: rubble}, kind: fallen, name: a near miss, danger: "Twisted rods hide under the dust. Sliding down is ${hurt}."}

doorway:
  title: How a way in has fared
  working: true
  params:
    state: shut
  roll: state
  rows:
    barred: {use: barred_doorway}
    broken: {use: broken_doorway}
    breach: {use: breach_in_wall}
    rubble: {use: way_over_rubble}
    hatch: {use: shelter_hatch}
    else: {use: shut_doorway}

shut_doorway:
  title: A door that is shut
  working: true
  deck: true
  rows:
    - Unlocked. Its spring shrieks.
    - Swollen; it takes a shoulder.
    - Opens silently, and slams by itself.
    - Latched. A knife blade lifts it.
    - Bottles are lined up just inside.
    - The knob comes off in the hand.
    - The key is in it, on the outside.
    - Opens a foot, against drifted grit.
    - A bell on a spring hangs over it.
    - Its hinges have been oiled.
    - Tied with string, in a bow.
    - Drags a loud arc across the floor.
    - The pane beside the latch is out.
    - Opens outward, so it can be wedged.
    - Its lock has been neatly cut out.
    - Painted shut. A minute with a blade.
    - Blows open and shut in any wind.
    - Locks itself behind whoever enters.
    - The keyhole gives a good view.
    - The step is loose, and tips with a bang.
    - Hung out of true; it will not stay closed.
    - A rolled rag seals the gap beneath.
    - The latch works only if lifted.
    - Unlocked. A brick is handy for propping it.
    - {use: nothing_to_tell}

barred_doorway:
  title: A door that is barred
  working: true
  deck: true
  rows:
    - Barred inside. Breaking in takes ten loud minutes.
    - Spiked to its frame from within.
    - A steel pipe is through the handles.
    - Braced by a beam set into the floor.
    - Bolted top and bottom, from inside.
    - Sheathed in roofing tin, which booms.
    - Chained within. It gives one inch.
    - Wedged. Pushing only tightens it.
    - Planked over, with a slot at eye height.
    - Cross-barred. An ax needs half an hour.
    - Lashed shut with fence wire.
    - Held by a jack, wound tight from inside.
    - Faced with cinder block to the waist.
    - Screwed shut with forty screws.
    - {use: nothing_to_tell}

broken_doorway:
  title: A door that is broken
  working: true
  deck: true
  rows:
    - Flat on the floor. It booms underfoot.
    - Gone, hinges and all.
    - Hangs by one hinge, and falls at a touch.
    - The lower half is left. Step over.
    - Jammed half open; no room for packs.
    - Broken glass crunches for the first six feet.
    - The frame has racked. Duck.
    - Leans in its place, and can be lifted aside.
    - Split down the middle, with splinters like teeth.
    - Open. Tracks would show in the grit.
    - Only the knob is left, on the step.
    - Stove in at knee height. Crawl.
    - Wide open, in full view of the neighbors.
    - The lintel sags, and sheds dust on each passer.
    - {use: nothing_to_tell}

breach_in_wall:
  title: Where a wall has fallen
  working: true
  deck: true
  rows:
    - A climb on all fours, with both hands busy.
    - Wide enough for a cart, if it were level.
    - Bricks clink at every step.
    - A fallen gutter makes a handrail.
    - Easy going in; a six-foot drop on the far side.
    - Under a curtain of hanging lath.
    - {use: nothing_to_tell}

way_over_rubble:
  title: The way onto a heap
  working: true
  deck: true
  rows:
    - The front step is still there.
    - Up a ramp of fallen roof.
    - A path is worn between the slabs.
    - Anyone on top is seen for a block.
    - Follow the line of the old floor tiles.
    - Slow going. Ten feet a round, at best.
    - {use: nothing_to_tell}

shelter_hatch:
  title: A shelter's second way out
  working: true
  deck: true
  rows:
    - Under an inch of sod. It dogs from below.
    - Rusted; a crowbar shifts it from above.
    - Its vent pipe carries voices both ways.
    - Disguised as a sundial's base.
    - Packed with sand, to be let out from below.
    - {use: nothing_to_tell}

nothing_to_tell:
  title: Takes over when a deck is spent
  working: true
  rows:
    - ${null}

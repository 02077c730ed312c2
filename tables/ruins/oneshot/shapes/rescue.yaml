# How a rescue is played: a captive who weakens, three signs of life that can help, and the way home.
# Its matters are loose (free to move in the room), held (tied or too weak to stir) and sealed (where nothing can be passed out).
rescue_shape:
  extends: shape
  rows:
    - when: {structure: rescue}
      heading: Signs of life
      rule: The captive, ${subject}, starts with 3 Strength. Put three matches on the table. Remove one when the hour of each of the first three clock steps comes, even if the step is stopped. Add one for each sign below that the players deal with. A captive reached with three or more is strong, which helps in the finale. One reached with none can be saved, but never wholly mends, unless the story says otherwise.
      rounds:
        - use: round
          set:
            heading: Three signs
            note: Spring one after each lead. They take no time, and none can be traced to the hideout. Add the match at once, even for a remedy that is given later. Any sensible answer works.
            slots: [rescue token, rescue signal, rescue failing]
        - use: round
          set:
            heading: The way home
            note: Spring this if they bring the captive out alive.
            slots: [rescue home]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: "Three leads, each followed by a sign of life", short: 75, long: 100}}
        - {use: span, set: {what: "A faction's offer, and the way in", short: 30, long: 40}}
        - {use: span, set: {what: "The captive, the choice, and doing it", short: 35, long: 45}}
        - {use: span, set: {what: The way home and an ending, short: 20, long: 25}}
      cut: Cut the third lead, and spring its sign at the finale's door. Then cut the way home.
      stall: Pick up one of the matches and turn it over in your fingers until somebody moves.

rescue_stock_beats:
  extends: beat
  rows:
    # First, something of the captive's turns up.
    - id: rescue-handkerchief
      when: {slot: rescue token, matter: [loose, held]}
      label: The handkerchief
      text: A ragpicker has ${subject}'s handkerchief, out of a mixed sack, and still damp. With ${check.education}, its stains show what first aid to have ready, for 1 Strength. On a failure, she knows a woman who can tell, for a meal.
    - id: rescue-button
      when: {slot: rescue token, matter: loose}
      label: A button
      text: ${subject} managed to drop a coat button, wrapped in a scrap that names a medicine. A crow has just taken it up a pole. Climbing takes ${check.agility}, and earns 1 Strength. A fall does ${hurt}, and the crow leaves.
    - id: rescue-shoe
      when: {slot: rescue token}
      label: The old hat
      text: A lame man is wearing ${subject}'s old hat, which he found in the gutter. A twist of tonic pills is tucked in the band, worth 1 Strength. He gives it up for a better hat, or with ${check.manipulate}.
    - id: rescue-pencil
      when: {slot: rescue token}
      label: The loose brick
      text: A neighbor remembers that ${subject} kept a bottle of tonic behind a loose brick, for the worst day. A wall has since slumped over the place. Lifting it takes ${check.brawn}, and earns 1 Strength. A failure breaks the bottle.
    - id: rescue-satchel
      when: {slot: rescue token}
      label: The satchel
      text: A walking corpse goes by with ${subject}'s old satchel hooked over its arm. The flask of brandy in it is worth 1 Strength. Lift it off with ${check.agility}, or fight for it on a failure.
      foe: Atomic Zombie
    - id: rescue-muffler
      when: {slot: rescue token, matter: loose, tone: mixed}
      label: The muffler
      text: A goat is eating ${subject}'s muffler, and has nearly reached a note pinned to the end. Win the tug of war with ${check.brawn}. The note begs for a particular home remedy, easily mixed, and worth 1 Strength. Otherwise it says "Bring."
    - id: rescue-pawned
      when: {slot: rescue token}
      label: The ticket
      text: A pawn ticket in ${subject}'s name blows along the street. It is for a first-aid box, which a junk dealer has on his barrow. Redeem it for ten scrap, or with ${check.manipulate}. The box gives 1 Strength.
    - id: rescue-locket
      when: {slot: rescue token}
      label: The locket
      text: A neighbor has found a locket with ${subject}'s name on it. Something rattles inside. With ${check.senses}, they find the hidden catch, and a stimulant pill, worth 1 Strength. On a failure it must be forced, which crushes the pill.

    # Second, something that can be answered.
    - id: rescue-pipes
      when: {slot: rescue signal, matter: [loose, sealed]}
      weight: 3
      label: Knocking
      text: Every dead pipe on the street is knocking, faintly, in ${subject}'s old door-knock. Rap a rhythm of seven on the table, once. If a player raps it back, the pipes go wild, for 1 Strength. Otherwise they repeat it, slower, and stop.
    - id: rescue-mouse
      when: {slot: rescue signal, matter: loose}
      weight: 3
      label: The mouse
      text: A mouse crosses the street, wearing a paper collar that says ALIVE in ${subject}'s writing. Catch it with ${check.agility}. It will carry five words back through the walls, for 1 Strength. Have the players agree on the five.
    - id: rescue-name
      when: {slot: rescue signal, matter: [held, sealed]}
      label: A breath in the drain
      text: The drains carry a slow breathing, with a catch that a neighbor knows for ${subject}'s. Voices might carry back. Whoever hangs head down and calls makes ${check.toughness}. Success steadies it, for 1 Strength. Failure brings only dizziness.
    - id: rescue-dog
      when: {slot: rescue signal, matter: held}
      label: The stray
      text: A stray that ${subject} used to feed comes by with the captive's sock. It has found some crack to lie against. Win it with food or ${check.manipulate}, and it carries something small back, for 1 Strength. It bolts if followed.

    # Third, the captive is worse.
    - id: rescue-slowing
      when: {slot: rescue failing, matter: loose}
      weight: 2
      label: Slower
      text: A hydrant is ticking. Somewhere ${subject} is tapping on a main, and the gaps are growing. One player must pound out an answer until the taps pick up, with ${check.toughness}, for 1 Strength. Failure skins the knuckles, for ${hurt}.
    - id: rescue-will
      when: {slot: rescue failing, matter: loose}
      weight: 2
      label: A will
      text: A voice, worn to a thread, comes out of a broken conduit. ${subject} is making a will, and can barely hear them. They get one shouted sentence. A promise with a name and an hour in it gives 1 Strength.
    - id: rescue-cat
      when: {slot: rescue failing, matter: loose}
      weight: 2
      label: Bad handwriting
      text: A cat comes out of a drain, with a rag around its neck in ${subject}'s sliding handwriting. With ${check.senses}, it reads "So tired. Cannot last long." Tie on an answer, for 1 Strength. On a failure the cat leaves first.
    - id: rescue-pulse
      when: {slot: rescue failing, matter: held}
      weight: 2
      label: A column of figures
      text: A paper blows along the gutter, headed with ${subject}'s initials. Somebody has been counting a pulse, and has underlined the last figure twice. With ${check.education}, a player knows what to do first on arrival, for 1 Strength.
    - id: rescue-cloths
      when: {slot: rescue failing, matter: held}
      weight: 2
      label: Thrown out
      text: Rats are dragging ${subject}'s damp collar out of a dump. An old nurse smells it, and says that its owner is failing. She trades a clean blanket and some sugar for any useful thing. They give 1 Strength.
    - id: rescue-given-up
      when: {slot: rescue failing}
      label: Given up
      text: A friend has been listening at the drains for ${subject}, and has lost hope. He is uncorking the brandy that they were saving. Convince him that there is time, with ${check.manipulate}, and he sends it along, for 1 Strength.
    - id: rescue-unsigned
      when: {slot: rescue failing, matter: [held, sealed]}
      label: Unsigned
      text: A stone lands at their feet, wrapped in an unsigned note. "${subject} is sinking. Bring smelling salts." A wrecked ambulance has some, under hot dust. Fetching them gives 1 Strength, and costs ${rads} unless they pass ${check.agility}.
    - id: rescue-other-side
      when: {slot: rescue failing, matter: [loose, held]}
      label: A bottle, at a price
      text: One of ${two.band} has heard that ${subject} is in a bad way, and shows a bottle of restorative, worth 1 Strength. The price is a favor, to be named later. Stealing it takes ${check.agility}, and a failure ends the deal.
    - id: rescue-been-there
      when: {slot: rescue failing, matter: sealed}
      weight: 2
      label: How long it takes
      text: An old miner has been counting the hours since ${subject} vanished, and says that they are nearly up. He has brought people out before. Carry his coal upstairs, with ${check.brawn}, and he teaches the first five minutes, for 1 Strength.
    - id: rescue-bellows
      when: {slot: rescue failing, matter: sealed}
      weight: 2
      label: Left on a step
      text: Somebody with a bad conscience has left out a rubber breathing bag, tagged "For ${subject}. Hurry." It has split along a seam. Patching it takes ${check.education}, or a player's own raincoat or boot. It gives 1 Strength.
    - id: rescue-candle
      when: {slot: rescue failing, matter: sealed}
      weight: 2
      label: The vigil
      text: Three old friends have lit a candle for ${subject}, and are already using the past tense. Shame them with ${check.manipulate}, and they run for blankets and hot broth, worth 1 Strength. Otherwise they ask a player to say a few words.

    # The way home.
    - id: rescue-stops
      when: {slot: rescue home}
      label: Halfway
      text: In the open air, ${subject} faints and stops breathing. A strong captive starts again unaided. Otherwise it takes ${check.education}, and each failure costs the captive a memory. The player says which. The third try always works.
    - id: rescue-scent
      when: {slot: rescue home}
      label: The slowest
      text: A corpse turns out of an alley, and makes straight for whoever is helping ${subject}. A strong captive can be hurried past. Otherwise one player must draw it off with ${check.agility}, and fight it alone on a failure.
      foe: Atomic Zombie
    - id: rescue-crowd
      when: {slot: rescue home}
      label: A busybody
      text: A passerby stops, peers at ${subject}, and begins asking questions. A strong captive keeps quiet. Otherwise getting rid of her takes ${check.manipulate}. On a failure the captive babbles, and her silence costs ten scrap.
    - id: rescue-ditch
      when: {slot: rescue home}
      label: The plank
      text: The street has fallen in, and one plank crosses it. A strong captive can hold on to a player's neck. Otherwise carrying ${subject} over takes ${check.brawn}. On a failure the bearer falls underneath, on purpose, and takes ${hurt}.
    - id: rescue-sit
      when: {slot: rescue home}
      label: The curb
      text: ${subject} asks to stop at the curb, and to be told who was hurt by this. A lie takes ${check.manipulate}, and if it fails is never forgiven. Told the truth, the captive gives the teller a keepsake, and goes on.
    - id: rescue-presentable
      when: {slot: rescue home, tone: mixed}
      label: Not like this
      text: ${subject} refuses to be seen in this state, and takes hold of a railing. Prying the fingers loose takes ${check.brawn}, and is resented. Whoever gives up a hat or a clean shirt instead has a friend for life.

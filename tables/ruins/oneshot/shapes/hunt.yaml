# How a hunt is played: three habits read from spoor, one brush with the quarry, and a trap.
# Its matters are what the quarry is: a beast, one of the dead, or a person. Every quarry is abroad during the story.
hunt_shape:
  extends: shape
  rows:
    - when: {structure: hunt}
      heading: The spoor and the trap
      rule: 'The quarry is ${subject}, who roams the block and keeps returning to the finale. The players may go straight in and find the quarry there, loose. Or they may lay a trap outside, of any design, in three steps: lure (${check.manipulate}), hide (${check.agility}) and close (${check.brawn}). A step that uses a habit or a good idea needs no roll. Each failure does ${hurt}. After two failures the quarry runs home loose, and the alarm ticks twice. With fewer, the quarry is held, can be brought inside, and causes no clock step before the last, unless the story says otherwise.'
      rounds:
        - use: round
          set:
            heading: Three habits
            note: Show these tracks as the players come to each lead. One player rolls. Success teaches the habit, and which step of a trap it serves.
            slots: [hunt lure, hunt hide, hunt close]
        - use: round
          set:
            heading: The quarry turns
            note: Spring this after the second lead. A new habit means any of those three that they have not learned. Afterward the quarry gets away, even if attacked, and leaves a trail to the remaining lead.
            slots: [hunt strike]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: "Two leads, and their spoor", short: 50, long: 65}}
        - {use: span, set: {what: "The quarry turns, and a faction's offer", short: 20, long: 30}}
        - {use: span, set: {what: The third lead, short: 25, long: 30}}
        - {use: span, set: {what: Laying and springing the trap, short: 25, long: 35}}
        - {use: span, set: {what: "The den, the choice and an ending", short: 40, long: 50}}
      cut: Cut the third lead, and show its spoor in the street outside the finale.
      stall: Put fresh spoor on top of their own tracks, heading for a lead that they have not tried.

hunt_beats:
  extends: beat
  rows:
    - id: hunt-lure-anything-moved
      when: {slot: hunt lure}
      label: To lure, anything moved
      text: A barrel was shifted near ${site}, and the quarry has been all around it. Moving it back, with ${check.brawn}, uncovers older circles. It comes to inspect any change on its route.
    - id: hunt-lure-a-warm-place
      when: {slot: hunt lure}
      label: To lure, a warm place
      text: The quarry has lingered against a chimney near ${site}. Climbing up to read the soot takes ${check.agility}. It chose the warmest bricks each time, and will come to a pan of embers.
    - id: hunt-hide-the-wind
      when: {slot: hunt hide, matter: beast}
      label: To hide, the wind
      text: The quarry once crossed the ash near ${site}, and swerved at nothing. Finding the old coat that it smelled, forty feet upwind, takes ${check.senses}. It passed within a yard of another, downwind. Wait on that side of the faintest draft.
    - id: hunt-hide-off-the-ground
      when: {slot: hunt hide, matter: beast}
      label: To hide, off the ground
      text: A tramp slept on a ledge near ${site} while the quarry passed beneath, and he is afraid to come down. Fetching him takes ${check.agility}. He says that it notices nothing above itself.
    - id: hunt-hide-wet-ashes
      when: {slot: hunt hide, matter: beast}
      label: To hide, wet ashes
      text: The quarry has nosed through every rubbish heap near ${site} except one. Digging into that one takes ${check.toughness}. It is wet stove ash, and a live hen is sitting safely in it. Anybody smeared with it goes unnoticed.
    - id: hunt-hide-a-neighbors-stillness
      when: {slot: hunt hide, matter: beast}
      label: To hide, a neighbor's stillness
      text: A woman near ${site} met the quarry with her arms full of washing, and has not spoken since. Getting it out of her takes ${check.manipulate}. She stood still and breathed through wet cloth, and it went around her.
    - id: hunt-hide-mothballs
      when: {slot: hunt hide, matter: beast, tone: mixed}
      label: To hide, mothballs
      text: A man near ${site} boasts that the quarry walked right over him, and he puts it down to character. Standing close enough to learn better takes ${check.toughness}. His suit is full of mothballs. He can spare a pocketful.
    - id: hunt-hide-a-cabbage
      when: {slot: hunt hide, matter: beast, tone: mixed}
      label: To hide, a cabbage
      text: The quarry has examined everything in a yard near ${site} but the cook, who was boiling cabbage. She takes this personally. Praising the cabbage, with ${check.manipulate}, gets a potful. It hides any number of people.
    - id: hunt-hide-the-left-side
      when: {slot: hunt hide, matter: dead}
      label: To hide, the left side
      text: A drag mark runs past ${site}, and bumps every post on its left. Pacing it out takes ${check.education}. That eye and that ear are gone, and anyone on the left is safe until they touch it.
    - id: hunt-hide-lying-down
      when: {slot: hunt hide, matter: dead}
      label: To hide, lying down
      text: A man fainted in the quarry's path near ${site}, and is ashamed of it. Getting the story takes ${check.manipulate}. It stepped over him with care. Whatever lies flat with its eyes shut is taken for dead.
    - id: hunt-hide-borrowed-rags
      when: {slot: hunt hide, matter: dead}
      label: To hide, borrowed rags
      text: An Irradiated woman near ${site} has stood beside the quarry unnoticed. She will lend her blankets to anyone who sits and shares her cup. That takes ${check.toughness}, and failure means ${rads}. Whoever wears them is ignored.
    - id: hunt-hide-the-stiff-neck
      when: {slot: hunt hide, matter: dead}
      label: To hide, the stiff neck
      text: Clear prints pass ${site}, and wherever they turn, they shuffle through a full half circle. Seeing why takes ${check.senses}. The neck has set. Anyone who keeps directly behind is never seen.
    - id: hunt-hide-a-lampshade
      when: {slot: hunt hide, matter: dead, tone: mixed}
      label: To hide, a lampshade
      text: A man near ${site} met the quarry while carrying home a lampshade, and put it on in despair. He is still in it. Talking him out takes ${check.manipulate}. It does not know a person without a head.
    - id: hunt-hide-the-same-three-glances
      when: {slot: hunt hide, matter: person}
      label: To hide, the same three glances
      text: 'Heel marks show where the quarry stops before crossing near ${site}. Standing in them, with ${check.senses}, shows what gets checked: doorways, windows, and the way back. The quarry forgets to look under things.'
    - id: hunt-hide-a-bad-ear
      when: {slot: hunt hide, matter: person}
      label: To hide, a bad ear
      text: A slate fell near ${site} as the quarry passed, and the prints spin the wrong way. Working that out takes ${check.education}. The right ear is deaf, and a whole party could wait on that side.
    - id: hunt-hide-a-beggars-place
      when: {slot: hunt hide, matter: person}
      label: To hide, a beggar's place
      text: A beggar near ${site} has been passed six times by the quarry, who always looks away. He is proud, and talks only after ${check.manipulate}. Anybody sitting with a cup and a blanket gets the same treatment.
    - id: hunt-hide-from-above
      when: {slot: hunt hide, matter: person}
      label: To hide, from above
      text: The quarry's way past ${site} can be made out only from a rotten fire escape, with ${check.agility}. It skirts every hedge and cellar door, and runs straight under every ledge. The quarry seldom looks up, so the place to wait is overhead.
    - id: hunt-hide-a-courting-couple
      when: {slot: hunt hide, matter: person, tone: mixed}
      label: To hide, a courting couple
      text: Two sweethearts near ${site} have been passed often by the quarry, who coughs and studies the sky. Interrupting them takes ${check.manipulate}. Any two people holding hands are invisible, and one can manage with a coat.
    - id: hunt-close-no-reverse
      when: {slot: hunt close, matter: beast}
      label: To close, no reverse
      text: The quarry got into a gap between two walls near ${site}, and scraped its way clear to the far end. Following it over the fallen brick takes ${check.agility}. It will not turn back in a narrow place. Two doors, set in a wedge, would hold it.
    - id: hunt-close-under-cover
      when: {slot: hunt close, matter: beast}
      label: To close, under cover
      text: An awning fell on the quarry near ${site}, and a beam fell on the awning. Lifting both takes ${check.brawn}. The hollow beneath shows no struggle until the canvas split. Covered over, it lies quiet.
    - id: hunt-close-smoke
      when: {slot: hunt close, matter: beast}
      label: To close, smoke
      text: The quarry's trail bends wide around a smoldering mattress near ${site}. Crawling under the smoke to see where it went takes ${check.toughness}. It bolted through the nearest open door. Smoke will drive it into any pen.
    - id: hunt-close-always-to-the-left
      when: {slot: hunt close, matter: beast}
      label: To close, always to the left
      text: Somebody's snare near ${site} has been sprung three times, and is empty. Reading the scuffs takes ${check.senses}. The quarry always breaks to the left. A second noose belongs there.
    - id: hunt-close-an-umbrella
      when: {slot: hunt close, matter: beast, tone: mixed}
      label: To close, an umbrella
      text: An old lady near ${site} drove the quarry into a garage by opening her umbrella at it, and would do the same to the players. Borrowing it takes ${check.manipulate}. It works every time.
    - id: hunt-close-linoleum
      when: {slot: hunt close, matter: beast, tone: mixed}
      label: To close, linoleum
      text: The quarry crossed some dumped linoleum near ${site}, and the marks suggest that it took a good while. Crossing to study them takes ${check.agility}. On a soaped sheet of it, the quarry can be steered with a broom.
    - id: hunt-close-a-shut-gate
      when: {slot: hunt close, matter: dead}
      label: To close, a shut gate
      text: The quarry stood for hours at a knee-high gate near ${site}, and wore a hollow there. Seeing that the gate was never even pushed takes ${check.senses}. Whatever it does about walls, it still respects a latch. Any pen with one will hold it.
    - id: hunt-close-a-steep-side
      when: {slot: hunt close, matter: dead}
      label: To close, an open hatch
      text: The quarry has fallen into the same grease pit near ${site} three times, and clawed its way out. Climbing down to read the scratches takes ${check.agility}. It never notices a hole. It would walk into an open cellar, and the hatch could be dropped.
    - id: hunt-close-a-ring-of-wire
      when: {slot: hunt close, matter: dead}
      label: To close, a ring of wire
      text: Prints go round and round a fenced stump near ${site}, as far as a break in the wire. Making sense of them takes ${check.education}. The quarry follows a wire wherever it leads. Join the ends, and it goes in circles.
    - id: hunt-close-the-grip
      when: {slot: hunt close, matter: dead}
      label: To close, the grip
      text: Near ${site}, an iron railing has been wrenched out and dragged for yards. Heaving it over, with ${check.brawn}, shows the print of a hand. The quarry is slow to let go. Offer it something chained down.
    - id: hunt-close-waiting-in-line
      when: {slot: hunt close, matter: dead, tone: mixed}
      label: To close, waiting in line
      text: The quarry spent an hour near ${site}, behind two shop dummies that somebody had left on the curb. Reading the patient little shuffle takes ${check.senses}. It will join any line, including one that leads into a cage.
    - id: hunt-close-the-second-way-out
      when: {slot: hunt close, matter: person}
      label: To close, the second way out
      text: The quarry has rested in a shed near ${site}, and first loosened a board at the back. Finding it takes ${check.senses}. Startled, the quarry always runs directly away from the voice. Shout in front, and hang the net behind.
    - id: hunt-close-short-of-wind
      when: {slot: hunt close, matter: person}
      label: To close, short of wind
      text: The quarry once ran from something near ${site}. Running the same course, with ${check.toughness}, finds a handprint on a wall at sixty paces, and another at eighty. That is where the quarry's breath gives out. Leave one long way open, and wait at the end.
    - id: hunt-close-a-bad-knee
      when: {slot: hunt close, matter: person}
      label: To close, blind corners
      text: Every corner near ${site} has been rubbed at the height of a shoulder. Seeing why takes ${check.education}. The quarry runs close to the wall, and cuts corners at speed. A rope strung just around one is as good as a jail.
    - id: hunt-close-the-coat
      when: {slot: hunt close, matter: person}
      label: To close, the coat
      text: A watchman near ${site} once had the quarry by the collar, and was left holding a jacket. He owns up after ${check.manipulate}. The quarry always ducks and slips the sleeves. Go for the ankles.
    - id: hunt-close-well-brought-up
      when: {slot: hunt close, matter: person, tone: mixed}
      label: To close, well brought up
      text: The quarry fled past ${site}, and still went back to shut a garden gate. Spotting the doubled prints takes ${check.senses}. Leave a gate open on the escape route, and grab whoever comes back to shut it.
    - id: hunt-strike-behind-them
      when: {slot: hunt strike, matter: beast}
      label: Behind them
      text: The last in line feels something touch a sleeve. It is ${subject}, close enough to smell. Keeping still takes ${check.toughness}, and teaches one new habit. Flinching brings a lunge, for ${hurt}, and it is gone.
    - id: hunt-strike-the-expert
      when: {slot: hunt strike, matter: [beast, dead], tone: mixed}
      label: The expert
      text: A man in a pith helmet is explaining that ${subject} never comes down this street. It is behind him. Keeping him talking, with ${check.manipulate}, teaches one new habit. Otherwise he turns, screams, and tramples somebody for ${hurt}.
    - id: hunt-strike-single-file
      when: {slot: hunt strike, matter: dead}
      label: Single file
      text: In a passage one person wide, ${subject} is coming the other way. Bracing overhead between the walls takes ${check.brawn}, and teaches one new habit as it goes under. Whoever drops takes ${hurt}.
    - id: hunt-strike-bolted-in
      when: {slot: hunt strike, matter: person}
      label: Bolted in
      text: Fresh prints lead into a coal shed, and the bolt shoots behind the players. "Go home," says the quarry. Keeping the voice talking takes ${check.manipulate}, and teaches one new habit. Otherwise breaking out costs half an hour.
    - id: hunt-strike-stop-thief
      when: {slot: hunt strike, matter: person, tone: mixed}
      label: Stop, thief
      text: Somebody ducks around a corner, points back, and shouts "There they are!" It was the quarry. Six helpful neighbors sit on the players. Explaining takes ${check.manipulate}, and one of the six knows a new habit. Failure costs half an hour.

# How a heist is played: each lead gives away one of the guards' habits, which any plan may spend, and none needs.
# Its matters are small (fits under a coat), bulky (takes a cart or a strong back) and back (is put back).
heist_shape:
  extends: shape
  rows:
    - when: {structure: heist}
      heading: The routine
      rule: Each witness knows one habit of the guards or the culprit, given below, and tells it when helped. The players may break in by any plan, with or without these. Each habit can be used once, and works with no roll. Unless the story says otherwise, any other risky step takes one test, and a failure ticks the finale's alarm.
      rounds:
        - use: round
          set:
            heading: Three habits
            note: Half an hour of watching the finale also shows one.
            slots: [heist key, heist cover, heist blind spot]
        - use: round
          set:
            heading: After the job
            note: Play this once they are outside, if it fits what they did. If the alarm fills now, the guards catch up.
            slots: [heist street]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: Three leads, short: 65, long: 85}}
        - {use: span, set: {what: "A faction's offer, or a side building", short: 15, long: 25}}
        - {use: span, set: {what: The plan and the break-in, short: 40, long: 50}}
        - {use: span, set: {what: The choice, short: 20, long: 25}}
        - {use: span, set: {what: The getaway and an ending, short: 20, long: 25}}
      cut: Cut the third lead, and give its habit to the second witness.
      stall: If planning drags, ask who goes in first, and by which way.

heist_beats:
  extends: beat
  rows:
    # A way to open the vault. Every premise here has its own, so these are for users' premises.
    - id: heist-coat
      when: {slot: heist key}
      label: The key in the coat
      text: ${witness} has seen ${caller} shed a coat, again and again, to rub a bad shoulder. It goes over a chair in ${lair}, with the key to ${vault} in the left pocket.
    - id: heist-teaspoon
      when: {slot: heist key, tone: mixed}
      label: The key in the cup
      text: ${witness} has heard that ${caller} stirs hot drinks with a key. It is the key to ${vault}, and is left standing in the cup, in ${lair}. A spoon put in its place will never be noticed.

    # A few minutes with the guards elsewhere.
    - id: heist-old-bell
      when: {slot: heist cover}
      label: A bell that they ignore
      text: ${witness} heard ${caller} complain of a broken alarm clock in ${entry}, which goes off at any touch. The guards have learned to ignore it. Wound right up, it covers five minutes of any noise.
    - id: heist-doors
      when: {slot: heist cover}
      label: They all go to a banging door
      text: ${witness} heard ${caller} grumble that one slam brings all the guards, and leaves nothing watched. Set a door banging anywhere in the building, and they gather there for five minutes.
    - id: heist-sulfur
      when: {slot: heist cover}
      label: They cannot stand the smoke
      text: ${witness} knows why ${caller} smells of sulfur. A pan of it smolders in a corner, against sickness, and the guards keep well away. Carried into any room, it clears them out for five minutes.
    - id: heist-light
      when: {slot: heist cover}
      label: They watch any light
      text: ${witness} heard ${caller} say that the guards cannot take their eyes off a moving light. A candle or a flashing mirror, left swinging on a string, holds them on one side of the building for five minutes.
    - id: heist-lullaby
      when: {slot: heist cover, tone: mixed}
      label: They flee from singing
      text: ${caller} sings while working, and gave ${witness} a sample. The guards get as far off as they can. Hum the first line of anything outside ${lair}, and the whole song follows. It lasts five minutes.
    - id: heist-orders
      when: {slot: heist cover, guards: [hired, neighbors]}
      label: They come to be counted
      text: ${witness} has heard that three raps on a pipe call the guards to ${entry}, to be counted. They will stand there for five minutes before anybody asks who rapped.
    - id: heist-bad-leg
      when: {slot: heist cover, guards: [hired, neighbors]}
      label: A guard with a bad leg
      text: The guard nearest ${vault} has an ulcer, ${witness} has heard, and nothing clean to put on it. Leave a clean dressing where he will find it, and he creeps off for ten minutes, and tells nobody.
    - id: heist-whale
      when: {slot: heist cover, guards: [hired, neighbors], tone: mixed}
      label: They have an argument going
      text: ${witness} has heard that the guards cannot agree whether a whale is a fish. A fresh fact, called out from anywhere, makes them deaf to all else for five minutes.
    - id: heist-exercises
      when: {slot: heist cover, guards: [hired, neighbors], tone: mixed}
      label: They keep fit
      text: ${witness} has heard that the guards do jumping jacks, to stay alert, whenever anyone blows a whistle. They do two hundred, facing the wall.
    - id: heist-scraps
      when: {slot: heist cover, guards: beasts}
      weight: 2
      label: They are kept hungry
      text: ${caller} told ${witness} that the creatures are always hungry, and never share. Throw one ration into any room, and they all squabble there for five minutes.
    - id: heist-moaning
      when: {slot: heist cover, guards: dead}
      weight: 2
      label: They join in
      text: '"Once one starts moaning, they all do, and hear nothing else," ${caller} told ${witness}. A living voice can start them. For five minutes, no noise ticks the alarm.'
    - id: heist-self-check
      when: {slot: heist cover, guards: machines}
      weight: 2
      label: It counts its parts
      text: ${witness} heard from ${caller} that the machinery is anxious about its screws. Drop one where it will be found, and everything stops for five minutes, for a count.

    # Once past the guards, going in or coming out, or one slip forgiven.
    - id: heist-far-side
      when: {slot: heist blind spot}
      label: The front is left bare
      text: ${witness} heard ${caller} grumble that the guards sometimes wander off all in a bunch. Then nothing watches the front for ninety seconds. That is long enough to get everybody in, or out.
    - id: heist-settled
      when: {slot: heist blind spot, guards: [hired, neighbors]}
      label: They go by footsteps
      text: ${witness} heard ${caller} grumble that the guards rely too much on hearing footsteps. Players who carry their boots can cross one guarded room, going in or coming out.
    - id: heist-shutter
      when: {slot: heist blind spot}
      label: They blame the roof
      text: A loose sheet of tin often bangs on the roof, and the guards have given up on it. ${witness} heard ${caller} despair of them. After any slip, rattle something tinny, and take back that tick of the alarm.
    - id: heist-rats
      when: {slot: heist blind spot}
      label: They are used to rats
      text: ${witness} heard ${caller} say that the place has rats, and that the guards no longer stir for them. After any slip, scratch along the baseboard, and take back that tick of the alarm.
    - id: heist-stray
      when: {slot: heist blind spot, tone: mixed}
      label: They blame the cat
      text: A stray cat has the run of the place, and breaks things. ${witness} heard ${caller} call it names. After any slip, a player who meows, aloud, at the table, takes back that tick of the alarm.
    - id: heist-signal
      when: {slot: heist blind spot, guards: [hired, neighbors]}
      label: The all clear
      text: ${witness} heard ${caller} muttering the signals. Two low whistles mean that it was nothing, and everybody can sit down. Given after any slip, they take back that tick of the alarm.
    - id: heist-sweepings
      when: {slot: heist blind spot, guards: [hired, neighbors]}
      label: Nobody looks at the sweeper
      text: ${witness} heard ${caller} fuss about dust. Whoever drags the sweeping tarpaulin wears a rag over the face, and is never looked at. It is good for one trip in or out, with friends or goods underneath.
    - id: heist-grave
      when: {slot: heist blind spot, guards: hired}
      label: A lookout in mourning
      text: ${witness} heard ${caller} complain of a lookout who keeps leaving his post, to stand by a name scratched on the wall. Leave a flower there, and one way in or out is unwatched for as long as it is needed.
    - id: heist-pigeon
      when: {slot: heist blind spot, guards: [hired, neighbors], tone: mixed}
      label: They are after a pigeon
      text: The guards are stalking one pigeon, with a box and a string. ${witness} heard ${caller} be bitter about it. After any slip, coo. They shush each other and keep still, which takes back that tick of the alarm.
    - id: heist-ceremony
      when: {slot: heist blind spot, guards: [hired, neighbors], tone: mixed}
      label: The changing of the guard
      text: The guards change over with stamping, eyes rigidly front. ${witness} heard ${caller} humming the step. The players can march in or out behind them, with whatever they can carry. If anybody at the table laughs, tick the alarm.
    - id: heist-scent
      when: {slot: heist blind spot, guards: beasts}
      weight: 2
      label: They go by smell
      text: ${witness} heard ${caller} say that the creatures overlook whatever smells like themselves. Their leavings lie outside the door. Rubbed on, these hide the players from them for the length of one room.
    - id: heist-shuffle
      when: {slot: heist blind spot, guards: dead}
      weight: 2
      label: They try to go home
      text: '"Every so often they all try to go home," ${witness} heard ${caller} say. The dead shuffle to the front door, stand, and turn back. Anyone who keeps to their pace can go along, in or out.'
    - id: heist-plugged-in
      when: {slot: heist blind spot, guards: machines}
      weight: 2
      label: It believes a hat
      text: ${witness} heard ${caller} mention a machine that shuts down in the dark, to save power. Hang a hat over its eye, and it rests while the players cross one room.

    # The getaway.
    - id: heist-toll
      when: {slot: heist street}
      label: A rope across the street
      text: Three of ${two.band} stop the players, and want to know what they have done. A lie takes ${check.manipulate}, and failure ticks the alarm. The truth drops the rope, but ${two} comes along to argue about it.
    - id: heist-dead-ahead
      when: {slot: heist street}
      label: Drawn by the stir
      text: A stray corpse stands in the nearest alley, facing the wall. Fighting it ticks the alarm. Edging by takes ${check.agility}, or the last in line takes ${hurt}. Left alone, it reaches somebody's back door within the hour.
      foe: Atomic Zombie
    - id: heist-followed
      when: {slot: heist street}
      label: A helper
      text: A young hanger-on of ${one.band} has trailed the players, meaning well, and is now stuck on a fence, in the guards' view. Going back takes ${check.agility}, or ticks the alarm. Going on means a mauling for him, and ${one}'s enmity.
    - id: heist-wall
      when: {slot: heist street, guards: [hired, neighbors]}
      label: The wall gives
      text: One guard has followed, and old brickwork comes down on his leg. He has not shouted yet. Lifting it takes ${check.brawn}, or costs ${hurt}, and he says that he saw nothing. Leaving him ticks the alarm, and he loses the leg.
    - id: heist-outhouse
      when: {slot: heist street, tone: mixed}
      label: A procession
      text: Six neighbors are moving an outhouse across the street, very slowly, with somebody in it. Waiting ticks the alarm. Taking a corner, with ${check.brawn}, gets the players by as part of the job. Dropping it costs ${hurt}, and all dignity.
    - id: heist-bore
      when: {slot: heist street, tone: mixed}
      label: An old acquaintance
      text: An old friend falls in beside a player, delighted, and asks three loud questions about what they are up to. Three polite lies, with no pause, send him off to bore any pursuers. Each hesitation ticks the alarm.
    - id: heist-snatch
      when: {slot: heist street, matter: small}
      weight: 2
      label: A second thief
      text: A starving man sees how carefully they carry ${subject}, thinks of food, and snatches. Holding on takes ${check.brawn}. Otherwise he bolts, and gets to a high ledge before he looks. His price for coming down gently is a meal.
    - id: heist-grating
      when: {slot: heist street, matter: small}
      weight: 2
      label: The cellar flap
      text: A cellar flap gives way under whoever has ${subject}. That player can hold on and fall, for ${hurt}, or throw to a friend. The catch takes ${check.agility}. A miss lands in ashes, unharmed, and the search ticks the alarm.
    - id: heist-trench
      when: {slot: heist street, matter: bulky}
      weight: 2
      label: The trench
      text: A drain has caved in across the way home, leaving one plank. Getting ${subject} over takes ${check.brawn}, or the bearer goes in underneath, for ${hurt}. Going around ticks the alarm. Pulling the plank away slows any pursuit.
    - id: heist-tracks
      when: {slot: heist street, matter: bulky}
      weight: 2
      label: A plain trail
      text: Moving ${subject} has left a line on the ground, all the way from the door. Ignoring it ticks the alarm. One player can drag something heavy down another street, with ${check.toughness}. On a failure, that player is caught alone, for ${hurt}.
    - id: heist-alibi
      when: {slot: heist street, matter: back, guards: [hired, neighbors]}
      weight: 3
      label: Nothing is missing
      text: A guard catches up, unsure that anything has happened, and asks where they have just been. Have each player write an answer, without conferring. Unless most agree, tick the alarm twice. A lone player makes ${check.manipulate}.
    - id: heist-glove
      when: {slot: heist street, matter: back}
      weight: 2
      label: One thing too many
      text: At the corner, a player misses a glove. It has a name in it, and is lying just outside ${vault}. Fetching it alone takes ${check.agility}, or ticks the alarm. Leaving it ticks the alarm twice.

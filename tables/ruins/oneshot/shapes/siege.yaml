# How a siege is played: three waves, each with something to fortify, and a last stand that counts the Breaches.
# Its matters are horde (cannot be talked to) and people (can). Its subject is the besiegers, in the plural.
# A premise whose siege is neither writes all four of its own beats.
siege_shape:
  extends: shape
  rows:
    - when: {structure: siege}
      heading: Holding out
      rule: Three waves of trouble come before the deadline. Keep one tally, Breaches, where the players can see it. A Breach is a weak place in the defenses, and the finale says what each will cost. Every wave threatens two. The players prevent one by paying the wave's price to fortify, and the other by passing its test. Any plan of their own will do, at a like price and with a test that suits. One player rolls each test on this page, and takes ${hurt} on a failure.
      rounds:
        - use: round
          set:
            heading: Three waves
            note: One follows each lead. Tell what is coming, ask whether they fortify, then roll. A wave that they ignore makes both its Breaches. If they reach the finale early, each wave still to come makes one.
            slots: [siege wave 1, siege wave 2, siege wave 3]
        - use: round
          set:
            heading: The last stand
            note: Play this only if their choice calls for it. Add four Breaches to the tally. Take one off for each of the three tests passed, and one for each aid, which is any tool or ally that the finale names or the players devise. Unless the story says otherwise, three neighbors die, plus one for each Breach left. The players say who they are, apart from any whose death the ending names.
            slots: [siege stand]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: A lead and the first wave, short: 30, long: 40}}
        - {use: span, set: {what: "A lead, a faction's offer and the second wave", short: 35, long: 45}}
        - {use: span, set: {what: A lead and the third wave, short: 25, long: 35}}
        - {use: span, set: {what: Getting in and the choice, short: 45, long: 55}}
        - {use: span, set: {what: "The last stand, if any, and an ending", short: 25, long: 35}}
      cut: Cut the third lead, and spring its wave as the players set out for the finale.
      stall: Spring the next wave now, and have a defender ask what the plan is.
siege_beats:
  extends: beat
  rows:
    - id: siege-under-the-truck
      when: {slot: siege wave 1, matter: horde}
      label: Under the truck
      text: ${cap(subject)} have found the gap under a stalled truck. Fortify by crawling in to let down its tires, which leaves one player's pack in their jaws. Then kick the first comers back with ${check.brawn}.
    - id: siege-the-alley-gate
      when: {slot: siege wave 1, matter: horde}
      label: The alley gate
      text: ${cap(subject)} lean on an alley gate until its screws start. Fortify by barring it with a player's weapon, which is bent past use. Then drive the screws home, between lunges, with ${check.agility}.
    - id: siege-the-culvert
      when: {slot: siege wave 1, matter: horde}
      label: The culvert
      text: Something is scraping along the culvert under the barricade. Fortify by wading in to pack it with rubble, which costs one player ${rads}. Then guess which grating ${subject} will try, with ${check.senses}.
    - id: siege-the-sleeping-post
      when: {slot: siege wave 1, matter: horde}
      label: The sleeping post
      text: One post has gone quiet. Its sentry has dropped from exhaustion, and ${subject} are nearly through. Fortify by standing the watch yourselves, for an hour. Then drag her clear by the collar with ${check.brawn}.
    - id: siege-the-sofa-bed
      when: {slot: siege wave 1, matter: horde, tone: mixed}
      label: The sofa bed
      text: A sofa in the barricade turns out to be a sofa bed, and is slowly unfolding, with ${subject} on it. Fortify by strapping it with every belt and rope that the players own. Then sit on it, with ${check.brawn}.
    - id: siege-the-revolving-door
      when: {slot: siege wave 1, matter: horde, tone: mixed}
      label: The revolving door
      text: Somebody built a revolving door into the barricade, and ${subject} are getting the idea. Fortify by jamming it with a player's best possession. Then spin the first one right around and out again, with ${check.agility}.
    - id: siege-through-the-party-wall
      when: {slot: siege wave 2, matter: horde}
      label: Through the party wall
      text: ${cap(subject)} are in a ruin that backs on the block, and the plaster is bulging. Fortify by bringing its chimney down. The crash starts the finale's alarm one step along. Then find the thin spot in time, with ${check.senses}.
    - id: siege-the-heap
      when: {slot: siege wave 2, matter: horde}
      label: The heap
      text: ${cap(subject)} are climbing one another at the lowest corner. Fortify by raising it with doors, which the owners give up for an item from each player. Then pole the topmost off with ${check.brawn}.
    - id: siege-the-man-outside
      when: {slot: siege wave 2, matter: horde}
      label: The man outside
      text: A sentry has fallen outside, onto a car roof, and his friends are pulling the barricade apart to reach him. Fortify either by forbidding it, so that he dies, or by fetching him, for ${hurt}. Then close the gap with ${check.brawn}.
    - id: siege-the-coal-chute
      when: {slot: siege wave 2, matter: horde}
      label: The coal chute
      text: ${cap(subject)} are dropping down a coal chute, one by one, into a cellar whose stairs come up inside the line. Fortify by shoveling it full, which takes an hour. Then hold the cellar door with ${check.toughness}.
    - id: siege-the-encyclopedia
      when: {slot: siege wave 2, matter: horde, tone: mixed}
      label: The encyclopedia
      text: At one spot, ${subject} are through everything but a set of encyclopedias, and have reached M. Fortify by buying the supplements from their owner, for an item from each player. Then slot them in, ahead of the jaws, with ${check.agility}.
    - id: siege-the-good-china
      when: {slot: siege wave 2, matter: horde, tone: mixed}
      label: The good china
      text: One corner is held by a china cabinet, whose owner wants it back. Fortify by buying it at her valuation, which is a player's best possession. Then talk her into throwing the gravy boat at ${subject}, with ${check.manipulate}.
    - id: siege-the-long-lean
      when: {slot: siege wave 3, matter: horde}
      label: The long lean
      text: ${cap(subject)} press together, and a whole stretch of barricade walks inward, an inch at a time. Fortify by bracing it with porch beams, an hour's sawing. Then see where the strain will come, with ${check.education}.
    - id: siege-the-runners
      when: {slot: siege wave 3, matter: horde}
      label: The runners
      text: Two defenders have run, and the rest are looking behind them. ${cap(subject)} are at the empty place. Fortify by handing a player's weapon, for good, to whoever will fill it. Then steady the others with ${check.manipulate}.
    - id: siege-the-wire
      when: {slot: siege wave 3, matter: horde}
      label: The wire
      text: The cable that laces the barricade is parting, strand by strand, under the weight of ${subject}. Fortify by splicing it bare-handed, which costs one player ${hurt}. Then winch it tight with ${check.brawn}.
    - id: siege-the-quiet-side
      when: {slot: siege wave 3, matter: horde}
      label: The quiet side
      text: ${cap(subject)} have thinned at the front. The missing ones are at a back fence, which nobody thought of. Fortify by rousing the block with pans, which starts the finale's alarm one step along. Then get there first with ${check.agility}.
    - id: siege-the-player-piano
      when: {slot: siege wave 3, matter: horde, tone: mixed}
      label: The player piano
      text: A player piano in the barricade starts up whenever ${subject} shove it, and they shove harder on the chorus. Fortify by wrecking a player's weapon in its works. Then hold it through the last verse with ${check.toughness}.
    - id: siege-hooks
      when: {slot: siege wave 1, matter: people}
      label: Hooks
      text: ${cap(subject)} throw hooks over the barricade, and begin to haul. Fortify by weighting it with paving stones, an hour's work. Then climb up and cut the ropes, under a hail of bricks, with ${check.agility}.
    - id: siege-the-white-flag
      when: {slot: siege wave 1, matter: people}
      label: The white flag
      text: Three of ${subject} wave a white flag at one end of the barricade, while others measure the other end. Fortify by rebuilding it, with timber that costs an item from each player. Then spot the one who stayed behind, with ${check.senses}.
    - id: siege-ladders
      when: {slot: siege wave 1, matter: people}
      label: Ladders
      text: ${cap(subject)} are lashing ladders together, in plain view. Fortify by setting broken glass along the top, in a hurry, which costs one player ${hurt}. Then throw down the first ladder with ${check.brawn}.
    - id: siege-the-saw
      when: {slot: siege wave 1, matter: people}
      label: The saw
      text: Somebody is sawing, low down, and stops whenever the sentries do. Fortify by chaining the posts with a chain that costs a player's best possession. Then find where ${subject} have been cutting, with ${check.senses}.
    - id: siege-the-delivery
      when: {slot: siege wave 1, matter: people, tone: mixed}
      label: The delivery
      text: Four of ${subject}, in false mustaches, say that they have come about the gas. The sentry is unbolting. Fortify by bribing a brighter sentry with an item from each player. Then get the door shut with ${check.brawn}.
    - id: siege-smoke
      when: {slot: siege wave 2, matter: people}
      label: Smoke
      text: ${cap(subject)} light wet mattresses, and come on behind the smoke. Fortify by tearing up the players' coats and bedding for masks. Then stay at the post, blind and choking, with ${check.toughness}.
    - id: siege-the-cousin
      when: {slot: siege wave 2, matter: people}
      label: The cousin
      text: A sentry has found a cousin among ${subject}, and has been seen loosening a plank. Fortify by locking him up and taking his watch, for an hour. Then talk the cousin back out of the hole with ${check.manipulate}.
    - id: siege-the-sewer
      when: {slot: siege wave 2, matter: people}
      label: The sewer
      text: Lamplight shows through a manhole cover, inside the line. ${cap(subject)} are underneath. Fortify by going down to chain the grating, in runoff that costs one player ${rads}. Then hold the cover down with ${check.brawn}.
    - id: siege-the-plank-bridge
      when: {slot: siege wave 2, matter: people}
      label: The plank bridge
      text: ${cap(subject)} are running planks across from a roof outside. Fortify by toppling the cornice. The crash starts the finale's alarm one step along. Then walk out and turn the first one back, with ${check.agility}.
    - id: siege-the-cookout
      when: {slot: siege wave 2, matter: people, tone: mixed}
      label: The cookout
      text: ${cap(subject)} are frying onions just outside, and offering a plate to any sentry who comes over. Fortify by handing out all the food that the players carry. Then make a speech about loyalty, over the sizzling, with ${check.manipulate}.
    - id: siege-the-ram
      when: {slot: siege wave 3, matter: people}
      label: The ram
      text: ${cap(subject)} have a telephone pole on wheels, and a downhill run. Fortify by digging a trench across its path, which takes an hour. Then throw a chock under the wheel, at the last moment, with ${check.agility}.
    - id: siege-the-offer
      when: {slot: siege wave 3, matter: people}
      label: The offer
      text: Voices among ${subject} call out that whoever leaves the barricade now will not be touched. People are climbing down. Fortify by handing out an item from each player to those who stay. Then be heard over the offer, with ${check.manipulate}.
    - id: siege-two-places-at-once
      when: {slot: siege wave 3, matter: people}
      label: Two places at once
      text: ${cap(subject)} are massing at both ends of the block, and one crowd is mostly coats on sticks. Fortify by arming an extra sentry with a player's weapon, for good. Then pick the real attack with ${check.senses}.
    - id: siege-hand-to-hand
      when: {slot: siege wave 3, matter: people}
      label: Hand to hand
      text: ${cap(subject)} come up to the barricade with their bare hands, and start passing it back over their heads. Fortify by wiring it together as they pull, which costs one player ${hurt}. Then hang on to the main beam with ${check.toughness}.
    - id: siege-the-catapult
      when: {slot: siege wave 3, matter: people, tone: mixed}
      label: The catapult
      text: ${cap(subject)} have built a catapult, and are getting the range with major appliances. Fortify by roofing the post with bedsprings, for an item from each player. Then work out where the icebox will land, with ${check.education}.
    - id: siege-weight
      when: {slot: siege stand, matter: horde}
      label: Weight
      text: First ${subject} come all together, and everything creaks. Brace it with ${check.brawn}. Then a plank goes, low down, and a neighbor is pulled halfway out. Catch her with ${check.agility}. Then it is only a matter of lasting, with ${check.toughness}.
    - id: siege-the-lull
      when: {slot: siege stand, matter: horde}
      label: The lull
      text: ${cap(subject)} hit once, hard. Stand it with ${check.toughness}. Then they fall still, and a neighbor starts unbarring to look. Stop him with ${check.manipulate}. They were only gathering. Slam the bar home with ${check.agility}.
    - id: siege-doors-for-shields
      when: {slot: siege stand, matter: people}
      label: Doors for shields
      text: ${cap(subject)} advance behind doors. Stop the front rank with ${check.brawn}. A second party has crept along the wall, and takes ${check.senses} to notice. At the last both sides are too tired to lift their arms. Outlast them with ${check.toughness}.
    - id: siege-the-crush
      when: {slot: siege stand, matter: people}
      label: The crush
      text: Those behind push those in front, and ${subject} could not stop if they wished. Bear it with ${check.toughness}. Haul the trampled clear with ${check.brawn}. Then get the back rows to hear, with ${check.manipulate}.

# Events in which a culprit got a lamp, candles or fuel to work by.
lighting_events_a:
  extends: event
  rows:
    - id: the-window-lamp
      when: {trouble: lighting, masked: false}
      trade: house
      left: friend
      is_pinned: true
      deed: ${villain} asked a friend at ${site} for the lamp that stood in the window there, and was given it.
      lead: The lamp that never goes out at ${site} has gone off with ${caller}. Something else is burning in its place.
      hook: A light for somebody overdue.
      look: A small fire burns in a cake tin on the windowsill. The last chair has gone into it. A bundle of letters lies ready.
      who: ${witness} told ${witness.his} son that there would always be a light, day or night, until he came home. The son's letters are next for the fire. "Read me each one first. My eyes smart." The players can find other fuel, read them to the end, or say that he is not coming.
      hidden: The son's slingshot is in his dresser, with a bag of marbles. It will break a lamp, or make a noise, fifty yards from whoever is hiding.
      gist: A note for the son
      clue: A note is pinned inside the front door, in case the son comes. It tells him that his lamp is at ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: If you come while I am asleep
          lines:
            - Do not think that I let it go out.
            - A friend needed it badly, and you would have said yes. I walked along with it as far as ${finale.called}, so it was never dark.
            - If you saw it there, and went to the wrong door, that is my fault.
            - The key is where it was. Your room is as you left it.
          signed: ${witness}
      heard: '${caller} stood a long time with the lamp in both hands. ${witness} remembers every word:'
      found: A paper that ${caller} put down has got in among the letters, and will be burned in its turn.
      rumour:
        use: hearsay
        set:
          text: ${witness} has given up on that boy at last. The lamp's gone from ${site}.
          truth: "false"
          fact: It was lent. The furniture is being burned instead.
      stake: You were the last to see ${witness}'s son. You have never told all of it.
      after: Neighbors take to leaving candle ends on the step of ${site}. ${witness} keeps whatever letters were saved, and sometimes sleeps in a bed.
      props: fire tin (campfire) in window; bundle of letters (sack) in window; pinned note (sign) in door; dresser in bed; leader in main; clue in pinned note; paper in bundle of letters; secret in dresser
    - id: talking-hands
      when: {trouble: lighting}
      trade: print shop
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} bought the lamp and all the oil from ${site}, for a feather pillow and some brandy.
      lead: ${witness} traded away the lamp at ${site} to ${caller}, and has been sitting in the cellar without one.
      hook: He cannot speak in the dark.
      look: The presses are idle. From the black cellar comes the sound of somebody's hands, moving quickly against a blanket.
      who: ${witness} nurses ${witness.his} deaf father, who is dying and cannot be carried up. They talk by sign. "He's been saying something over and over, and I can't see it." Any light will do, and will be used up. The old man has one talk left in him, and wants the players to stay.
      hidden: The father printed cards of thirty hand signs, and gives one to each guest. With them the party can plan in front of any guard, in silence.
      gist: Helping with the oil
      is_told: true
      clue: ${witness} carried the oil can, to have the light a little longer, and handed it over outside ${finale}.
      heard: 'The customer supposed that the whole family was deaf, and said, right in front of ${witness}:'
      found: The brandy came wrapped in a paper, which is still on the type case.
      rumour:
        use: hearsay
        set:
          text: ${witness} has stopped speaking to that poor old father.
          truth: "false"
          fact: They talk with their hands, and there is no lamp.
      stake: The deaf printer at ${site} gave you a name in sign. Nobody else calls you by it.
      after: ${witness} sets the old man's last words in type, and prints one copy. They were mostly about the care of the press, and then they were not.
      props: cot in cellar; type case in main; card box (crate) in cellar; people in cellar; paper in type case; secret in card box
    - id: thirty-one-names
      when: {will: hard, trouble: lighting}
      trade: candy shop
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} stole thirty-one memorial candles from ${site}, in their jars, with the names still on them.
      lead: The candles for the dead are gone from ${site}. ${witness} had let ${caller} in, to pray.
      hook: Thirty names, of thirty-one.
      look: A shelf is marked with rings of wax. Someone is writing names on slips, counting them, and starting again.
      who: ${witness} tends these candles for the dead, and promised to remember them all. ${cap(witness.he)} can get only thirty, and will attend to nothing else. The delivery girl knows, and begs the players to be the ones to say it. The missing name is that of ${witness.first}'s own spouse. "Don't tell me. It'll come."
      hidden: The iron taffy hook lifts off the wall, and has thirty feet of wick cord spliced to it. It catches on any sill or gutter.
      gist: Labels in the street
      test: ${check.senses}
      clue: The thief peeled off the names while walking. The first lies on the doormat. The rest are in gutters and fences, all the way to ${finale}.
      heard: '${witness} thought that the visitor was praying, and so remembers the words:'
      found: A paper lies on the floor under the shelf, where the visitor knelt.
      rumour:
        use: hearsay
        set:
          text: If you die with no family, ${witness} will light something for you at ${site}.
          truth: "true"
          fact: There were thirty-one, until they were stolen.
      stake: You have nobody. ${witness} has promised you a candle at ${site}, and has shown you the jar.
      after: ${witness} pours thirty-one new candles, and paints the names on the wall, where they cannot be carried off. One is said aloud now, quite often.
      props: candle shelf (bare shelf) in main; counter in main; taffy hook (rope) in main by wall; mat in door; people in counter; clue in mat; paper in candle shelf; secret in taffy hook
    - id: one-match
      when: {trouble: lighting, will: hard}
      trade: smoke shop
      heads: 2
      condition: intact
      left: scared
      is_pinned: true
      deed: ${villain} emptied one can of kerosene over ${site}, and held up a match until shown where the rest was.
      lead: ${witness} has forbidden smoking at ${site}, of all places, after a visit from ${caller}.
      hook: The floor is still soaked.
      look: The reek of kerosene stops you at the door. The boards are dark with it. In the middle, an old man is contentedly filling a pipe.
      who: ${witness} has hidden the matches from ${witness.his} father, who forgets things. The old man has found one. If rushed he strikes it, and everybody takes ${hurt_badly}. He thinks that he still runs the shop, and would drop everything for a customer. "Dad," says ${witness.first}. "Dad. Look who's here."
      hidden: A sentry's lighter is in the showcase, with a hood and a pinhole. It shows a lock or a stair, and cannot be seen from two yards off.
      gist: Carrying the cans
      is_told: true
      clue: ${witness} had to carry the other cans, in wet clothes, with the matchbox rattling just behind. They were set down at ${finale}.
      heard: '${witness} watched the match burn down, and the voice behind it said:'
      found: The thief twisted a paper into a spill, and never lit it. It lies on the counter, and can be flattened out.
      rumour:
        use: hearsay
        set:
          text: ${witness} means to burn down ${site}, with the old man in it. Just smell the place.
          truth: "false"
          fact: Somebody else poured it, and it will not scrub out.
      stake: The old man at ${site} takes you for a friend of his youth. You have always answered to the name.
      after: ${witness} gets the floor up, and lays a new one. The father smokes on the curb, in an armchair, and tells people that business is good.
      props: soaked floor (pool) in main!; armchair in main; showcase in main; counter in main; people in armchair; paper in counter; secret in showcase
    - id: what-the-lamp-kept-up
      when: {trouble: lighting}
      trade: furniture store
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} offered to fit a new mantle to the big pressure lamp at ${site}, and carried it off for good.
      lead: ${witness} is still waiting for ${caller} to bring back the lamp from ${site}, and has moved the beds to the door.
      hook: It has come down from the rafters.
      look: The back of the shuttered showroom is hung with gray sheets that are not dust sheets. One long bundle, near the ceiling, has a shoe on.
      who: ${witness} always knew that something lived up there, and that the lamp kept it back. Now it has the lodger, who is alive and can hear them. ${witness.first} has piled up tables to climb on, and cannot begin. "I told him it would only be one more day."
      hidden: The fresh web can be wound on a chair leg. One turn of it binds and gags a guard, and there is no wriggling out.
      foe: Giant Spider
      avoid: It will not cross light. Stand mirrors around one flame, and cut him down inside the ring.
      gist: A claim check
      clue: ${witness} insisted on a receipt, and it is on the desk. The name is a scrawl. Pressed into it, from the sheet above, are directions to ${finale}.
      heard: 'The mender turned the lamp up full, to try it, and ${witness} heard from the glare:'
      found: The mender's paper was dropped on a sofa near the back, and has a strand of web across it.
      rumour:
        use: hearsay
        set:
          text: The lodger at ${site} has skipped without paying.
          truth: half
          fact: He has not paid, and has not left the shop.
      stake: You sent a friend to lodge at ${site}. You had heard something in the rafters there, and did not mention it.
      after: The lodger gets the feeling back in his legs. ${witness} gives him the best bed in the shop, rent free, and burns out the rafters.
      props: web in main; wrapped lodger (body) in web; sofa in main; desk in main; foes in web; leader in desk; clue in desk; paper in sofa; secret in web
    - id: forty-eggs
      when: {trouble: lighting, tone: mixed}
      trade: green grocer
      heads: 3
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the brooder lamp from ${site}, for an hour, and kept it.
      lead: The family at ${site} lent a lamp to ${caller}, and have been very careful ever since.
      hook: Nobody here can lower their arms.
      look: Three people stand perfectly still, with their elbows out and their shirts bulging. One of them cheeps.
      who: ${witness} and two aunts are keeping forty eggs warm on their persons, and badly need ten minutes off. "Armpits are best. Don't cough." Each player gets a share, and then they start to hatch. It takes ${check.agility} to break none. The chicks will follow the first face that they see.
      hidden: A twelve-foot fruit picker stands in the corner, with padded jaws. It lifts a key, a gun or a door bar through a gap, without a sound.
      gist: The hatching chart
      clue: A hatching chart hangs over the cold brooder. It says that the lamp was seen going into ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Where the Eggs Are
          lines:
            - Aunt Vi, left side | 9
            - Aunt Vi, right side | 8
            - Aunt Tootie, who will not say | 14
            - Me, hat and elsewhere | 9
            - Lamp, last seen going into ${finale.called} | 1
            - Persons able to run after it | 0
          signed: ${witness}
      heard: 'The borrower held an egg up to the lamp, and ${witness} heard it being told:'
      found: There is a paper in the straw of the brooder, where the borrower leaned in.
      rumour:
        use: hearsay
        set:
          text: They've all come out in lumps at ${site}. It's the fallout.
          truth: "false"
          fact: They are eggs.
      stake: You have paid ${witness} in advance for six pullets, and have already named them.
      after: ${witness} raises thirty-odd hens. Several believe that a player is their mother, and call at all hours.
      props: cold brooder (cage) in main; hatching chart (sign) in main by wall; fruit picker (pole) in main by corner; clue in hatching chart; paper in cold brooder; secret in fruit picker
    - id: nineteen-candles
      when: {trouble: lighting, tone: mixed}
      trade: soda fountain
      heads: 2
      left: paid
      deed: ${villain} bought nine hundred birthday candles from ${site}, to burn a dozen at a time.
      lead: ${caller} has bought all but nineteen of the birthday candles at ${site}, and there has been trouble at a party.
      hook: Ninety, going on nineteen.
      look: A huge cake has nineteen candles huddled in the middle. A very old lady has counted them, and is climbing onto the counter to dance.
      who: ${witness} sold the rest, and told ${witness.his} grandmother that the cake was correct. The old lady is delighted, and wants a jitterbug, with the throws. "She'll break like a plate. Somebody partner her, and make it feel fast." It takes ${check.brawn} to carry her through it without her noticing.
      hidden: A tray of flash powder is ready for the birthday picture. Set off in a doorway, it blinds everything in the room for a round.
      gist: Sums on a napkin
      test: ${check.senses}
      clue: The customer did sums on a napkin, and pushed it back in the holder. One line reads, "Walk from here to ${finale}, half a candle."
      heard: 'Asked by ${witness} to make a wish, the customer stared at the sample candle and said:'
      found: A paper has been put under the cake, in place of a doily. The customer left it on the counter.
      rumour:
        use: hearsay
        set:
          text: They've found a way to take seventy years off you at ${site}.
          truth: half
          fact: It is done with candles, and does not reach the knees.
      stake: ${witness}'s grandmother has saved you a dance. She has been saying so since you were four.
      after: ${witness}'s grandmother stays nineteen for the rest of her life. She gets engaged twice.
      props: counter in main; birthday cake (round table) in main; camera stand (projector) in main; people in counter; clue in counter; paper in birthday cake; secret in camera stand
    - id: one-dummy-too-many
      when: {trouble: lighting, tone: mixed}
      trade: clothing store
      heads: 3
      left: paid
      is_pinned: true
      deed: ${villain} bought the wax family out of the window of ${site}, and melted them down for candles.
      lead: ${caller} has bought the dummies from ${site}. The new ones have been seen to scratch.
      hook: There should be only two.
      look: Three figures pose in the window, in tennis clothes. Two are sweating. The third has no nose, and is slowly turning its head.
      who: ${witness} has two nephews standing in for the dummies. A corpse wandered in, and ${witness.he} dressed it before looking closely. Now it goes for whatever moves, and one nephew is going to sneeze. "Act like customers," ${witness.he} says, through shut teeth. "Ask to see that outfit in the fitting room."
      hidden: A wicker dress form on casters stands in the back, in a hat and coat. Pushed ahead through any door, it draws the guards' first attack.
      foe: Atomic Zombie
      avoid: Inch up behind it, pull its sweater over its head, and tip it onto the display trolley.
      gist: A forwarding address
      clue: ${witness} was fond of the dummies, and has left a card in the window frame, facing in. It says that they have moved to ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: The Hendersons Have Moved
          lines:
            - After many happy years in our window, Bob, Marge and little Skip have gone to ${finale.called}.
            - I walked them over myself. Bob's arm came off at the corner, as if waving.
            - I asked if they would be somewhere bright, and was told that they would be, for about sixty hours.
            - Their clothes are for sale, hardly worn.
          signed: ${witness}
      heard: '${witness} came upon the customer holding Marge''s head, and telling it:'
      found: The customer tucked a paper in a blazer while undressing the dummies. The blazer is back on the rack.
      rumour:
        use: hearsay
        set:
          text: One of the dummies at ${site} asked me what time it was.
          truth: "true"
          fact: He is paid by the hour.
      stake: You were a little in love with one of the dummies at ${site}, and have told nobody which.
      after: The nephews go into safer work. ${witness} sells the tennis outfit to somebody who saw it in the window, and admired the fit.
      props: window stand (mat) in window; window card (sign) in window; clothes rack in main; wicker form (mannequin) in back; foes in window; people in window; clue in window card; paper in clothes rack; secret in wicker form
    - id: stone-cold-sober
      when: {trouble: lighting, tone: mixed}
      trade: liquor store
      heads: 4
      left: owed
      is_pinned: true
      deed: ${villain} took all the home brew at ${site} on account, having found that it burns with a steady white flame.
      lead: The regulars at ${site} are sober, thanks to ${caller}, and have started noticing things.
      hook: They have asked to see the slate.
      look: Three pale, clear-eyed people sit on crates, adding up a column of figures. One has a length of pipe across her knees.
      who: ${witness} has always padded the slate, and nobody was ever in a state to read it. One of the three turns out to be a bookkeeper. They want the difference, or a thumb. "They were such nice people. Find them a drink, or find me a mistake in my favor."
      hidden: A cellarman's corkscrew, a foot long, hangs under the counter. Screwed into an ordinary keyhole, it draws the whole lock like a cork.
      foe: Local
      foes: 3
      avoid: Get them to list what they broke while drunk. With ${check.education}, it comes out even.
      gist: The one honest entry
      clue: The only honest entry on the slate is the last. It charges eleven jugs to a customer, care of ${finale}.
      heard: 'The fumes loosen any tongue. Bent over the funnel, with ${witness} pouring, the customer said:'
      found: An empty jug was stoppered with a rolled paper from the customer's pocket, and then left behind.
      rumour:
        use: hearsay
        set:
          text: You could run a lamp on what they sell at ${site}.
          truth: "true"
          fact: Somebody is doing so.
      stake: You have a page on the slate at ${site}. You do not remember any of it, and it seems long.
      after: ${witness} gets a new batch going. Two of the three come back to it gladly. The bookkeeper stays sober, and takes over the slate.
      props: 3 crate in main; slate (blackboard) in main; counter in main; last jug (drum) in main; foes in main; leader in counter; clue in slate; paper in last jug; secret in counter
    - id: two-dry-sticks
      when: {trouble: lighting, tone: mixed}
      trade: sporting goods store
      heads: 4
      left: fooled
      deed: ${villain} remarked at ${site} that a real woodsman needs no lanterns, and was handed all six to prove it.
      lead: ${witness} has given ${caller} every lantern and match in ${site}, on a point of pride.
      hook: Any moment now, boys.
      look: Somebody in a scout leader's hat kneels in the shop, rubbing two sticks. Three scouts sit around a pan of raw pancake.
      who: ${witness} has taught fire by friction for years, out of the book, and has never seen it work. The troop will eat when it does. ${cap(witness.his)} palms are in ribbons. "Gather round, you're just in time." The players must light it without ${witness.first} seeing.
      hidden: The smallest scout has made a spring snare, for a badge, and it does work. It hoists one guard by the ankle, in any doorway.
      gist: The troop's tracking badge
      is_told: true
      clue: ${witness} set the troop to trail the lanterns, for practice. They did it easily, to ${finale}, and then went back and found ${witness.him}.
      heard: '${witness} was giving a short talk on self-reliance, and the customer, packing lanterns, murmured:'
      found: The customer left a paper by the tent. It has been put under the sticks as tinder, where it is perfectly safe.
      rumour:
        use: hearsay
        set:
          text: ${witness} can start a fire with two icicles.
          truth: "false"
          fact: ${cap(witness.he)} has yet to do it with two sticks.
      stake: You were in ${witness}'s troop. Everything that you know about survival, you learned there, and some of it has been true.
      after: ${witness} believes that ${witness.he} did it, and is a changed person. The scouts saw everything, and award the players a badge that is not in the book.
      props: tent in main; unlit fire (campfire) in main; spring snare (rope) in main; people in unlit fire; paper in unlit fire; secret in spring snare
    - id: the-founders-ghost
      when: {trouble: lighting, tone: mixed}
      trade: jeweler
      heads: 2
      left: robbed
      rules_out: rubber dagger
      is_pinned: true
      deed: ${villain} took the bench lamp from ${site}, and blundered out under a dust sheet with it still lit.
      lead: ${witness} says that a ghost has taken the lamp from ${site}. A neighbor saw ${caller} folding up a sheet.
      hook: The departed would like the rings.
      look: A woman in a turban moans over a card table. At each knock from under it, the jeweler drops another ring in her bag.
      who: ${witness} saw a glowing shape, and is sure that it was the shop's founder, come about the short weights. A medium has kindly called, and does the knocking with her knee. "Hush. He's nearly forgiven me for the bracelets." The players can expose her, or get a better ghost going.
      hidden: A coil of diamond-dusted saw wire is in the bench drawer. It cuts a bar or a padlock in ten minutes, no louder than breathing.
      gist: Where the ghost went
      is_told: true
      clue: ${witness} followed the apparition on ${witness.his} knees, and saw it enter ${finale}. It used the door, and had some trouble with the handle.
      heard: 'The shape struck its shin on the safe. Then, ${witness} says, it spoke from beyond:'
      found: The ghost dropped a paper by the safe. The medium has advised against reading it.
      rumour:
        use: hearsay
        set:
          text: The old founder walks at ${site}, all lit up from inside.
          truth: half
          fact: Something did. It was wearing shoes.
      stake: You sold your mother's ring at ${site}, and have always thought that the scales were quick.
      after: ${witness} has the scales put right, to be on the safe side, and sends small sums of gold to a great many surprised people.
      props: card table (round table) in main; safe in main; workbench in main; people in card table; paper in safe; secret in workbench
    - id: night-shift-lamps
      when: {will: hard, trouble: lighting}
      trade: repair shop
      left: robbed
      deed: ${villain} kept the owner of ${site} talking, and left with the only lantern that could be worked by.
      lead: ${witness} says that ${caller} walked out of ${site} with a lantern, and few will listen.
      hook: Fine work, done by touch.
      look: The windows are boarded. Somebody is taking a clock apart in the dark, and dropping the pieces.
      who: ${witness} is going blind, and with the big lantern could still hide it. "I know my own shop. Mind the step." There is no step. ${cap(witness.he)} will talk to anyone who finds the dropped mainspring, and does not remark on it.
      hidden: A roll of fine picks is pinned under the bench. It opens most locks, given ten quiet minutes.
      gist: A trail of oil
      test: ${check.senses}
      clue: The lantern leaks. A line of drops starts at the bench, goes out the door, and ends at ${finale}.
      heard: '${witness} has sharp ears now, and caught what the visitor muttered in the doorway:'
      found: To carry the lantern, the thief put down a paper on the bench. ${witness} cannot read it, and says that it is a bill.
      rumour:
        use: hearsay
        set:
          text: ${witness} has taken to drink. Gave me back my clock with the hands on wrong.
          truth: "false"
          fact: It is ${witness.his} eyes.
      stake: You know what ${witness} is hiding from the customers. You have been quietly doing the work over.
      after: ${witness} takes an apprentice to be ${witness.his} eyes, and the shop stays open.
      props: workbench in main; clue in workbench; paper in workbench; secret in workbench

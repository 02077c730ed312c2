# Events in which a culprit came by the means to see or hear people coming, and to keep time.
watching_events:
  extends: event
  rows:
    - id: watc-the-drops
      when: {trouble: watching}
      trade: house
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the watch, call bells and landing mirror from a sickroom at ${site}, and has not returned them.
      lead: ${witness} leans out of ${site} to ask everybody the time, having lent ${caller} the watch.
      hook: Is the dose due, or not?
      look: An old woman lies with blue lips. Somebody stands over her with a full dropper, neither giving it nor putting it down.
      who: ${witness}'s mother must have heart drops every four hours. Any sooner will kill her. ${witness.first} dozed off. "Was it a minute? Was it hours?" A new candle, lit at the last dose, has burned five inches. Its box says an inch an hour. Let the players think of asking.
      hidden: The old woman's sleeping powders no longer agree with her. Three papers, stirred into a pot or a feed pan, make all who share it drowsy.
      gist: A bell she knows
      is_told: true
      clue: Out fetching a pail, ${witness} heard ${witness.his} mother's own bell ring inside ${finale}. ${cap(witness.he)} had run halfway home before understanding.
      heard: "${witness} asked the borrower to speak softly, and so barely caught this:"
      found: The borrower left a paper on the nightstand, where the watch had been. The medicine glass has made a ring on it.
      rumour:
        use: hearsay
        set:
          text: ${witness} keeps asking the time. Waiting for the old lady to go, I expect.
          truth: "false"
          fact: ${cap(witness.he)} is trying to time her medicine without a watch.
      stake: You promised to take a turn sitting up with ${witness}'s mother, and have kept putting it off.
      after: ${witness} sticks pins in the candles, which drop into a pan every four hours. ${cap(witness.his)} mother complains about the noise.
      props: sickbed (single bed) in main; nightstand in main; people in sickbed; paper in nightstand; secret in nightstand
    - id: watc-a-slow-walk
      when: {trouble: watching}
      trade: sporting goods store
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} bought the field glasses, stopwatch and trip bells of the lookout at ${site}.
      lead: ${caller} was trying out field glasses at ${site}. A man has been shot near there since, and does not know by whom.
      hook: He wants to know who shot him.
      look: A man lies on a camp cot, with a hole in his shoulder. He has been given every blanket in the shop.
      who: Without the glasses, ${witness} took a lame neighbor for one of the dead. The man knows only that ${witness.first} carried him in. He begs the players to dig out the bullet, with ${check.education}, and say whose it is. It fits the rifle on the wall. "Need we?" says ${witness.first}.
      hidden: ${witness} wants to be rid of a line-throwing bow. It puts a rope over any roof, with no more noise than a cough.
      gist: The lookout's log
      clue: The log hangs by the window. It follows the buyer to ${finale}, and then records a shot.
      paper:
        use: paper
        set:
          form: ledger
          heading: Seen from the Window
          lines:
            - Two dogs | Let them pass
            - Sold the glasses. My eyes are good enough | Nine cans
            - Buyer went into ${finale.called} | Could see that much
            - One of the dead, dragging a foot, by the hydrant | Fired
            - It asked for help, in a voice that I knew | Stopped firing
          signed: ${witness}
      heard: "${witness} remembers the buyer turning the focus wheel, and saying:"
      found: The buyer cleaned the lenses with a paper, and left it on the gun rack.
      rumour:
        use: hearsay
        set:
          text: There's a sniper about. ${witness} ran out under fire to bring the victim in.
          truth: half
          fact: ${cap(witness.he)} did run out.
      stake: A friend of yours was shot in the street, and is lying at ${site}. You have sworn to find who did it.
      after: The lame man keeps his arm. He works it out for himself in the end, and goes on coming to supper. ${witness} now hails everything twice.
      props: camp cot (cot) in main; gun rack in main; lookout's stool (stool) in window; people in camp cot; clue in lookout's stool; paper in gun rack; secret in gun rack
    - id: watc-lost-count
      when: {will: hard, trouble: watching}
      trade: liquor store
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} took the stopwatch, periscope and signal bell from ${site}, in trade for a radiation suit that was a raincoat.
      lead: The two salvagers at ${site} were heard boasting of a bargain that they made with ${caller}.
      hook: The rope has stopped moving.
      look: A rope runs down through a cellar hatch. Somebody sits beside it on a silver box, humming.
      who: ${witness} used to time a partner's dives into the hot cellar, and watch him. With the new suit, a painted raincoat, there seems no need. "He's been down ages. Isn't it wonderful?" He has collapsed. Tearing the snagged rope free takes ${check.brawn}. Going down for him is certain, and costs ${rads}.
      hidden: The salvagers have a short pry bar wrapped in inner tube. It opens a window, a hatch or a crate without ringing.
      gist: The same paint
      test: ${check.senses}
      clue: The suit's box is smeared with silver paint that never dried. The same paint marks the door, a railing beyond it, and the doorknob of ${finale}.
      heard: "${witness} thought nothing of it when the trader, winding the stopwatch, said:"
      found: The trader padded the box with whatever came to hand. One of the papers was not meant to go in.
      rumour:
        use: hearsay
        set:
          text: They have a suit at ${site} that keeps out all radiation. Army issue.
          truth: "false"
          fact: It keeps out a light shower.
      stake: You told ${witness} about the cellar under ${site}, for a tenth of whatever comes up.
      after: ${witness}'s partner is very sick, but pulls through. ${witness.first} nails down the hatch, and stands the heaviest shelf on it.
      props: cellar hatch (hatch) in main!; rope in main; suit box (crate) in main; partner (person) in cellar; clue in suit box; paper in suit box; secret in rope
    - id: watc-the-towel
      when: {trouble: watching, will: hard}
      trade: diner
      left: scared
      is_pinned: true
      deed: ${villain} took the clock, mirrors and door bell from ${site}, and threatened the cook into serving as a lookout.
      lead: ${caller} carried something flat out of ${site}. The cook there has had one eye on the window since.
      hook: A red towel, if anybody asks.
      look: There are pale shapes on the wall where things hung. The cook is wiping things with a red towel, nearer and nearer the window.
      who: ${witness} must hang out the towel if anybody asks questions, or be burned out. "Just coffee? Nothing else? Please say that it's just coffee." If it goes up, the finale's alarm starts with one tick. ${cap(witness.he)} will hand it over to somebody who has a plan for the fire.
      hidden: ${witness} was also taught an all's-well, two knocks and a scrape. It gets a door opened a few inches, or stills whatever waits behind it.
      gist: Where the towel faces
      is_told: true
      clue: ${witness} was walked to ${finale}, and made to look back, to learn which pane could be seen from there.
      heard: "${witness} was up on a stool, unhooking the clock, when the visitor said:"
      found: The visitor lit a match to make the point, and dropped a paper while finding it. It is under the pie stand.
      rumour:
        use: hearsay
        set:
          text: ${witness} has turned informer, and is doing well out of it.
          truth: half
          fact: The wages are that ${site} has not been set on fire.
      stake: ${witness} has fed you on the cuff for as long as you can remember, and lately will not meet your eye.
      after: ${witness} cuts the red towel into dishrags, and takes a week to stop looking out of the window. The players' cups are on the house.
      props: pie counter (counter) in main; towel hook (pole) in window; leader in towel hook; paper in pie counter
    - id: watc-rod-bells
      when: {will: hard, trouble: watching}
      trade: bait shop
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} stole the alarm clock, the spyglass and the line of little bells that guarded the drain at ${site}.
      lead: ${caller} went jingling away from ${site}, and ${witness} has been afraid to sleep.
      hook: Do not wake him.
      look: An old man is asleep in a deck chair, very pale. A wet track leads from the floor drain to the blanket over his knees.
      who: Nothing rang, and a leech is on ${witness}'s uncle. If he wakes he will tear it off, and bleed to death. "Softly. He's only got a few more minutes in him." Have the players whisper. Easing its mouth loose takes ${check.agility}, and then it wants somebody else.
      hidden: A weighted casting net hangs from a rafter. Thrown, it holds one guard of any kind for a minute, with very little noise.
      foe: Giant Leech
      avoid: Offer it a warmer arm, for ${hurt}, and walk it to the salt barrel.
      gist: The end of the line
      clue: The thief never cut the bell line from its reel, which is bolted by the drain. It has paid out under the door, and lies along the gutter to ${finale}.
      heard: "${witness} lay still in the bunk, and heard the thief say among the bells:"
      found: A paper is caught on one of the hooks above the drain, with a few threads of the thief's pocket.
      rumour:
        use: hearsay
        set:
          text: Something comes up the drain at ${site}, but they always hear it in time.
          truth: half
          fact: They always did.
      stake: ${witness}'s uncle taught you to fish, and still saves you the best worms.
      after: The uncle wakes up tired, and is never told. ${witness} sets the salt barrel on the drain, and sleeps a full eight hours.
      props: deck chair (armchair) in main; floor drain (drain) in main; salt barrel (drum) in main; casting net (web) in main; foes in deck chair; clue in floor drain; paper in floor drain; secret in casting net
    - id: watc-starved-for-news
      when: {trouble: watching, tone: mixed, masked: false}
      trade: bridal shop
      left: friend
      deed: ${villain} was lent the opera glasses, window mirrors and lapel watch of an old friend, the busybody at ${site}.
      lead: ${witness} at ${site} has lent something to ${caller}, and has since been the last to know anything.
      hook: Payment in fresh items only.
      look: An armchair faces the window, worn to one shape. Somebody lies on the floor beside it, holding a tumbler to the wall.
      who: ${witness} has run short of news, and has started making it up. One item, about the players, is ready to go out. "I don't want to use it. Give me something true." The price is a secret about each character, told by another. ${cap(witness.he)} can tell a dull one from a false one.
      hidden: The tumbler is lead crystal, and never fails. Against an outside wall, it gives every word spoken in the room behind.
      gist: Strictly in confidence
      is_told: true
      clue: ${witness} promised not to say, and so only shakes ${witness.his} head at every building named until ${finale}. ${cap(witness.he)} tiptoed there after ${caller}, and the glasses.
      heard: "It has nearly killed ${witness} not to repeat what the borrower said:"
      found: A paper fell from the borrower's coat, with a little help. It is under the cushion of the armchair.
      rumour:
        use: hearsay
        set:
          text: Two people on this street are secretly the same person. I had it from ${witness}.
          truth: "false"
          fact: ${cap(witness.he)} can no longer see across the road, and is improvising.
      stake: ${witness} knows what you did at the last wedding, and has so far only smiled.
      after: Everything that the players told ${witness} is all over the block in a day, much improved. They are treated with new respect.
      props: window armchair (armchair) in window; tumbler stand (nightstand) in main; paper in window armchair; secret in tumbler stand
    - id: watc-his-move
      when: {trouble: watching, tone: mixed}
      trade: smoke shop
      left: paid
      is_pinned: true
      deed: ${villain} bought the chess clock from ${site} in the middle of a game, with the shop bell and the shoplifter mirror.
      lead: ${caller} bought a clock at ${site}. The big match there has slowed down a good deal.
      hook: It is still his move.
      look: Two figures sit over a chessboard. One is drumming on the table. The other has a fly on his eye.
      who: With no clock, ${witness}'s old rival may think as long as he likes. The rival died last night, and is just beginning to stir. ${witness.first} has mate in three, and has never beaten him. "He's stalling. Look, his hand moved." ${witness.first} will not leave the board again without a result.
      hidden: A box of exploding cigars is kept for salesmen. Lit and left, one goes off like a pistol in about three minutes.
      foe: Atomic Zombie
      avoid: Jog the table so that he knocks over his own king. From habit he shakes hands, and then lies down for good.
      gist: The score sheet
      clue: ${witness} notes everything on the score sheet, including that the clock went to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Game 412
          lines:
            - 31. Bishop takes pawn | He coughs
            - 32. Sold the clock. Good price | He coughs, to put me off
            - Carried it to the door of ${finale.called}, and ran back | He has not cheated
            - 33. Queen to rook five!! | He thinks
            - Offered him a sandwich last night | He slumps. Typical
          signed: ${witness}, White
      heard: "${witness} was trying to concentrate, and resents the customer's having said:"
      found: The customer's paper has been folded up and wedged under the short leg of the chess table.
      rumour:
        use: hearsay
        set:
          text: The old champion at ${site} is planning the deepest move of his life.
          truth: "false"
          fact: He should have been buried by now.
      stake: You have bet on ${witness} in four hundred and eleven games of chess, and feel that it is due.
      after: ${witness} has the final position glued to the board. ${cap(witness.he)} takes it to the grave on Sundays, and goes over it move by move.
      props: chess table (round table) in main; cigar case (showcase) in main; leader in chess table; foes in chess table; clue in chess table; paper in chess table; secret in cigar case
    - id: watc-unidentified
      when: {trouble: watching, tone: mixed}
      trade: donut shop
      left: fooled
      is_pinned: true
      deed: ${villain} posed as a superior officer at ${site}, and requisitioned a plane spotter's binoculars, listening horn and chronometer.
      lead: ${witness} was seen saluting ${caller} outside ${site}, and handing over several cases.
      hook: Two bombers, very low.
      look: Aircraft silhouettes paper the walls. Somebody in a white helmet is squinting at two enormous bees, which are circling the glaze.
      who: ${witness} cannot judge size without the binoculars, and has logged the bees as bombers. "Striped. That's new." Regulations require ${witness.him} to crank the siren, which will madden them. ${cap(witness.he)} will stand down only for somebody of higher rank, or a positive identification from the chart.
      hidden: The hand siren unclips from the counter. Cranked in the street, it sends people to the cellar and draws anything else to the noise.
      foe: Giant Killer Bee
      foes: 2
      avoid: Carry the glaze pan outdoors at a slow walk, and come back without it.
      gist: Plotted on the map
      test: ${check.education}
      clue: ${witness} plotted the officer's departure on the wall map, in bearings and estimated altitude. Worked out, the course ends at ${finale}.
      heard: "${witness} assumes that it was code when the officer said:"
      found: The officer dropped a paper. ${witness} has sealed it unread in a donut box, marked SECRET.
      rumour:
        use: hearsay
        set:
          text: The bombers are coming back. ${witness} has been hearing engines.
          truth: "false"
          fact: They are after the sugar.
      stake: You are ${witness}'s relief at the observation post, and have never once turned up.
      after: ${witness} adds a bee to the recognition chart, front and side view. It is the first of ${witness.his} warnings that ever saves anybody.
      props: glaze pan (vat) in main; counter in main; wall map (blackboard) in main; foes in glaze pan; clue in wall map; paper in counter; secret in counter
    - id: watc-still-under
      when: {trouble: watching, tone: mixed}
      trade: jeweler
      heads: 3
      left: robbed
      deed: ${villain} took a spyglass and the door chime from ${site}, and a fine watch out of a hypnotist's hand.
      lead: ${caller} dropped in on a sitting at ${site}. The landlord, who was there, has been strangely pleasant since.
      hook: He is nicer this way.
      look: A large man in a vest is sitting on a nest of ring boxes. His wife is feeding him corn, and looks ten years younger.
      who: ${witness} had just made the landlord a hen when the watch went. Anything shiny, swung with ${check.manipulate}, would wake him. He was about to evict his tenants. His wife offers a ham to leave him. "It's a question of ethics," says ${witness.first}. "So I'd rather that you decided."
      hidden: ${witness} has a jeweler's saw with six blades, fine as hair. Each goes through a shackle or a bolt in five minutes, with a whisper.
      gist: What the hen saw
      is_told: true
      clue: The landlord ran after the shiny watch, and ${witness} ran after him. He was caught pecking at the door of ${finale}, which had just closed on the thief.
      heard: "The thief had been watching the watch too, and said in a far-off voice:"
      found: The thief dropped a paper, and the landlord has lined his nest with it. He pecks.
      rumour:
        use: hearsay
        set:
          text: The landlord of ${site} has forgiven all the rents. He didn't say so in words.
          truth: half
          fact: He believes that he is a Rhode Island Red.
      stake: You are badly behind with the landlord of ${site}, and have been crossing the street to avoid him.
      after: ${witness} keeps the lease. In whatever state he was left, the landlord now sits down quietly whenever anybody says "corn."
      props: nest of boxes (nest) in main; saw bench (workbench) in main; paper in nest of boxes; secret in saw bench
    - id: watc-marathon
      when: {trouble: watching, tone: mixed}
      trade: roller rink
      heads: 5
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the official clock, the judge's field glasses and the warning bell from a dance marathon at ${site}.
      lead: The dance at ${site} has had no end in sight since ${caller} borrowed the clock. The dancers would like a word.
      hook: No clock, no finish.
      look: Two couples shuffle round the floor, asleep on each other's shoulders. The judge is humming the music.
      who: ${witness} can stop it only by the official clock, or when a couple drops, and both couples need the prize goat. "Rules are rules. I hate them too." The rules do allow substitutes, with ${check.toughness}, and say nothing about all four falling at the same instant.
      hidden: The dancers' smelling salts are on the judge's table. One sniff wakes the drugged or stunned, and the smashed bottle turns back anything with a nose.
      gist: An official protest
      clue: A ruling is pinned to the judge's table. It finds that the clock has left the floor, and is at ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Ruling of the Judge
          lines:
            - The official clock was seen by me to enter ${finale.called}.
            - Official time is therefore being kept there, and we cannot know what it is.
            - Couple Two's claim that it is Thursday is noted.
            - Crying is permitted, provided that the feet keep moving.
          signed: ${witness}
      heard: "${witness} heard the borrower say, while watching the couples go round:"
      found: The borrower dropped a paper on the floor. It has been going round ever since on a dancer's heel.
      rumour:
        use: hearsay
        set:
          text: The dead are dancing at ${site}. I looked in, and it was horrible.
          truth: "false"
          fact: They only wish that they were.
      stake: Your sister is in the dance marathon at ${site}. You said that you would mind her things for an hour.
      after: All four dancers sleep for two days, turning over in step. They keep the goat jointly. ${witness} writes a rule about clocks.
      props: judge's table (table) in main; dance floor (rug) in main; prize goat (animal) in main; people in dance floor; clue in judge's table; paper in dance floor; secret in judge's table
    - id: watc-eye-on-a-stalk
      when: {trouble: watching, tone: mixed}
      trade: toy store
      left: scared
      is_pinned: true
      deed: ${villain} tried a periscope over the counter at ${site}, and kept it. The owner surrendered a watch and a spy's listening set.
      lead: ${witness} at ${site} says that ${caller} is from Mars, and has seen the eye.
      hook: Prove that you are human.
      look: A chalk line crosses the floor. Over it hangs a washtub of something that steams. A hand in a catcher's mitt holds the rope.
      who: ${witness} looked up and met one eye on a stalk. Now everybody is tested. "What's a hot dog made of? Why is a joke funny? What's the matter with people?" Each player gets one. Any clear, confident answer is Martian, and brings down hot glue, for ${hurt}.
      hidden: One Junior Spy periscope is left on the shelf. It sees over a sill or under a door, and shows only a very small eye.
      gist: The landing site
      test: ${check.senses}
      clue: ${witness} slipped a leaking tube of glitter in with the goods, to track the saucer. Specks lead from the counter, one every few paces, as far as ${finale}.
      heard: "${witness} admits that the creature had good English, and that it said:"
      found: The visitor dropped a paper. ${witness} moved it with tongs, and has it under a goldfish bowl on the counter.
      rumour:
        use: hearsay
        set:
          text: The Martians have landed, on top of everything else. They went to ${site} first.
          truth: "false"
          fact: It was a cardboard periscope.
      stake: You lent ${witness} a stack of flying saucer magazines, and have been feeling responsible.
      after: ${witness} issues each player a certificate of humanity. Other people start coming in for them, and are touchingly relieved to pass.
      props: glue tub (tub) in main!; counter in main; shelf in main; leader in counter; clue in counter; paper in counter; secret in shelf

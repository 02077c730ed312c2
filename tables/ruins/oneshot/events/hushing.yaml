# Events in which a culprit found something to deaden a sound, or to cover it.
hushing_events_a:
  extends: event
  rows:
    - id: the-quilted-room
      when: {trouble: hushing}
      trade: house
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} bought thirty quilts off a bedroom wall at ${site}, and hung them three deep.
      lead: People saw ${caller} carry quilts out of ${site}. Some say that they have heard screaming there.
      hook: He must not fall asleep.
      look: A bedroom's walls are stuck all over with bare nails. A man is being walked up and down it, with his eyes rolling shut.
      who: ${witness} has a brother who was a soldier, and screams in his sleep. The quilts kept it in, until ${witness.first} traded them for food. Two of the dead have come into the yard, and stand listening. "Talk to him. Ask him anything. He's heard all of mine."
      hidden: The brother keeps his army wire cutters under the mattress, wrapped in flannel. They go through fence, chain or a bell wire without a snap.
      foe: Atomic Zombie
      foes: 2
      avoid: Keep him awake and quiet for a quarter of an hour, and they move on. He has never been asked what he dreams.
      gist: A quilt, seen again
      is_told: true
      clue: ${witness} carried half the quilts, and was told to drop them outside ${finale}. The top one was ${witness.his} mother's, and ${witness.he} stayed to see it taken in.
      heard: 'With the door shut and the quilts still up, ${witness} could hear even this, from the customer:'
      found: A paper is caught on one of the bare nails, at the height of a coat pocket.
      rumour:
        use: hearsay
        set:
          text: ${witness} keeps somebody locked up at ${site}, and beats him.
          truth: "false"
          fact: He has nightmares. The door has no lock.
      stake: You shared a cellar with ${witness}'s brother once. You know what he shouts, and have never told him.
      after: Neighbors bring ${witness} a rug here and a coat there, until the room is lined again. The brother sleeps for nineteen hours, and some of them are quiet.
      props: single bed in bed; nailed wall (sign) in bed by wall; people in bed; foes in yard; paper in nailed wall; secret in single bed
    - id: the-bare-boiler
      when: {trouble: hushing}
      trade: print shop
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} stripped the thick lagging from the boiler at ${site}, to pad the walls with.
      lead: It is not safe near the boiler at ${site}. ${witness} blames ${caller}, who asked to see the cellar.
      hook: The valve is out of reach.
      look: The floor is hot through your shoes. Below, something knocks faster and faster. A pressman is winding rags around his arms.
      who: ${witness} fired the boiler to run the press, and its safety valve has stuck. The way there is a crawl between bare pipes. The pressman, who has children, is going. "It's my boiler. Tell him it should be me." Whoever goes needs ${check.toughness}, or takes ${hurt_badly}. Running away loses the shop.
      hidden: A stoker's mitt has fallen behind the coal. It is elbow length, and can safely grip barbed wire, broken glass, a live cable or a set of jaws.
      gist: Sacks with a destination
      test: ${check.senses}
      clue: The thief brought more sacks than were needed. The spares are stuffed up the coal hatch, and each has been marked in crayon for ${finale}.
      heard: '${witness} recalls the visitor laying one hand on the lagging, and saying:'
      found: A paper lies on the coal, brown at the edges. It is close to catching.
      rumour:
        use: hearsay
        set:
          text: I wouldn't stand on the sidewalk outside ${site}. Put your hand on it.
          truth: "true"
          fact: The boiler is bare, and its valve sticks.
      stake: The pressman at ${site} asked you to look in on his children, if it ever came to that.
      after: ${witness} draws the fire for good, and works the press by hand. The pressman's name goes on the door, under ${witness.first}'s.
      props: bare boiler (boiler) in cellar!; coal heap in cellar; coal hatch (hatch) in cellar; people in main; clue in coal hatch; paper in coal heap; secret in coal heap
    - id: ticket-sixty-one
      when: {trouble: hushing}
      trade: tailor
      heads: 2
      left: paid
      deed: ${villain} bought all the unclaimed overcoats at ${site}, and nailed them up to smother the sound.
      lead: ${witness} has let ${caller} have the coats at ${site} that people left and never came back for.
      hook: Somebody has come with a ticket.
      look: A long rail of empty hangers runs down the shop. An old man is smoothing a pink ticket on the counter.
      who: ${witness} kept those coats for as long as seemed decent. Now a widower has found his wife's ticket, and wants something that she wore. One stranger's jacket is left in the back. "He may not remember it. Say you saw her in it." He remembers, and will pretend, if they do.
      hidden: A yard-long rule of spring steel lies on the cutting table. Slid between door and frame, it lifts a latch, a hook or a bar.
      gist: The ticket book
      clue: Pinned in the ticket book is a notice that ${witness} could not face putting up. It says that the coats went to ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Goods Left for Mending
          lines:
            - I have always said that they would be here when you came.
            - Tickets 14 to 88 have been sold, and were taken to ${finale.called}. I do not think that they are being worn.
            - All the work was finished. I went through the pockets, and have kept what was in them, in envelopes.
            - If you are alive, I am sorry. I am also very glad.
          signed: ${witness}
      heard: 'The customer stood in among the coats, where it is quietest. ${witness} just made out:'
      found: Among the envelopes of things from the coats' pockets is one loose paper, with no ticket number. The customer dropped it.
      rumour:
        use: hearsay
        set:
          text: ${witness} sells the clothes off the dead.
          truth: half
          fact: They were left for mending, and nobody came in time.
      stake: You carry a pink ticket from ${site}. It was your father's, and you have never been ready to hand it in.
      after: The widower comes to ${site} most days, and sits by the iron. ${witness} is making him a coat like hers, from his description.
      props: empty rail (clothes rack) in main; counter in main; cutting table (table) in main; envelope box (crate) in back; people in counter; clue in counter; paper in envelope box; secret in cutting table
    - id: the-last-thing-heard
      when: {trouble: hushing, will: hard}
      trade: repair shop
      left: scared
      is_pinned: true
      arms: pistol
      deed: ${villain} had a clockwork rattle built at ${site}, to cover the sound, and tested it against its maker's ears.
      lead: There was a terrible noise at ${site} while ${caller} was there. Since then ${witness} does not answer a knock.
      hook: Deaf, armed, and facing the wrong way.
      look: Someone sits facing the street door, with cotton in both ears and a pistol. Behind the chair, a cellar hatch is splintering.
      who: ${witness} asked what the rattle was for, and was held against it. ${cap(witness.he)} is stone deaf, and cannot hear the rats coming through behind ${witness.him}. Any quick movement draws a shot, for ${hurt}. "Stay where you are. Hands still." The players must mime their warning, slowly.
      hidden: A hand drill with a rubber collar lies on the bench. It makes a spy hole in most doors or walls, too quietly to tick the alarm.
      foe: Rat Swarm
      avoid: Get ${witness.him} to turn around, then walk the workbench onto the hatch.
      gist: The repair tag
      clue: Every job here gets a tag. The rattle's is still on the bench, filled in before things went bad, and says to deliver it to ${finale}.
      heard: 'The last voice that ${witness} ever heard was the customer''s, over the winding:'
      found: A paper was torn from the customer's coat in the struggle, and has been kicked under the chair.
      rumour:
        use: hearsay
        set:
          text: ${witness} has got too proud to say hello. I called out twice.
          truth: "false"
          fact: ${cap(witness.he)} will never hear anybody again.
      stake: ${witness} could tell what ailed any machine by listening, and had begun to teach you.
      after: ${witness} learns to feel a bad bearing through a screwdriver held in the teeth. A slate hangs by the door of ${site}, with the players' names at the top.
      props: chair in main; workbench in main; splintering hatch (hatch) in main; leader in chair; foes in splintering hatch; clue in workbench; paper in chair; secret in workbench
    - id: behind-the-bales
      when: {trouble: hushing}
      trade: newsstand
      heads: 3
      left: owed
      is_pinned: true
      deed: ${villain} took a wall of baled newspapers from ${site}, to stack against the sound, and promised to bring planks instead.
      lead: ${witness} is anxious for some planks that ${caller} owes ${site}. It seems a small thing to be so anxious about.
      hook: The wall hid a room.
      look: A bedsheet is tacked across the back of the shop. Below its hem are the legs of a cot, and two bare feet, faintly shining.
      who: ${witness} did not dare refuse the bales, in case it seemed odd. Behind them lived ${witness.his} Irradiated daughter, who is supposed to be dead. A talkative customer is browsing toward the sheet, and would have her driven out. "The magazines are all at the front, Mrs. Platt. These people will show you."
      hidden: The daughter sometimes goes out unseen, and has a kit for it. Her paste and newspaper let any pane be broken and lifted out in silence.
      gist: A barrow of newspapers
      is_told: true
      clue: ${witness} pushed the barrow, to get the visitor away from the back of the shop, and stacked the bales outside ${finale}.
      heard: 'One bale short of seeing everything, the visitor sat down to rest. ${witness} stood frozen, and heard:'
      found: A paper fell behind the bales as they were lifted. The daughter has it under her cot, and has read it often.
      rumour:
        use: hearsay
        set:
          text: ${witness}'s dead girl walks. I've seen the glow in the back of ${site}.
          truth: half
          fact: She walks, mostly four steps each way. She is alive.
      stake: You were at school with ${witness}'s daughter. Nobody would tell you where she was buried.
      after: ${witness} gets a proper partition built, with a door in it. The daughter leaves notes for the players, folded in the crossword.
      props: magazine rack (shelf) in main; hung sheet (sign) in main by wall; cot in main; paste pot (bucket) in main; paper in cot; secret in paste pot
    - id: the-thirteenth-parrot
      when: {trouble: hushing, tone: mixed}
      trade: pet store
      heads: 3
      left: paid
      is_pinned: true
      deed: ${villain} hired twelve parrots from ${site}, to be uncovered whenever there was something to drown out.
      lead: ${caller} took all the parrots at ${site} but one. It turns out that the last has been listening.
      hook: Now you can hear what he says.
      look: Twelve perches are empty. On the thirteenth, a gray parrot is saying, in a woman's voice, "He thinks I'm at my sister's."
      who: ${witness} never knew that the Senator could talk, for the din of the others. The bird has every secret ever dropped in the shop. Two customers have come with a pillowcase to silence him, each hoping that the other has not been listening. "He doesn't understand it. He only does the voices."
      hidden: The Senator can be borrowed. Set down anywhere, he waits, then shouts "Over here!" until the guards come, and flies home.
      foe: Local
      foes: 2
      avoid: Teach him something absurd about one of the players. After that, nobody need believe a word.
      gist: The parrot's latest
      test: ${check.manipulate}
      clue: Coaxed with a cracker, the parrot does a cart being loaded, and then the customer, muttering the way. It ends, "And in at ${finale}."
      heard: '${witness} heard it once from the customer, and has had it hourly from the parrot:'
      found: The customer put down a paper to sign for the birds. It now lines the thirteenth cage, face down.
      rumour:
        use: hearsay
        set:
          text: Somebody at ${site} knows all about you.
          truth: "true"
          fact: He is fourteen inches tall, and can be bought with crackers.
      stake: You once said something in ${site}, about a person you love, believing that you were alone.
      after: ${witness} puts the Senator in a back room, where people pay to tell him things about their enemies. Nobody believes a word of his now, and it is restful.
      props: 3 empty cage (cage) in main; parrot's perch (pole) in main; foes in main; clue in parrot's perch; paper in empty cage; secret in parrot's perch
    - id: nothing-to-say
      when: {trouble: hushing, tone: mixed, masked: false}
      trade: cafe
      heads: 2
      left: friend
      deed: ${villain} borrowed the wind-up band organ from a friend at ${site}, to play over the sound when need be.
      lead: The music has stopped at ${site}, after twenty years. ${caller} has the organ.
      hook: They can hear each other now.
      look: Two people sit at opposite ends of a silent room. The wall has a clean patch. One stirs a cup, and the other flinches.
      who: ${witness} and ${witness.his} spouse seemed happily married for twenty years, under a very loud organ. It now appears that each has been agreeing to quite different things. One thought that they were selling up. "Ask that person who Gerald is." The players must carry messages, and may improve them on the way.
      hidden: The organ's spare mainspring is in a tin under the counter. Tossed into a room, it uncoils, and every guard there spends a round getting clear.
      gist: A card of instructions
      clue: On the counter is a note that ${witness} means to send after the organ. It is addressed to ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: No hurry at all
          lines:
            - I hope that the organ is giving satisfaction at ${finale.called}. Keep it as long as you like.
            - Forty turns of the crank. Kick it for the waltz.
            - Did you know that my better half hums? Always has, it seems.
            - There is also a noise made with toast.
            - As I say, no hurry. Would tomorrow suit?
          signed: ${witness}
      heard: 'The organ ran down as ${caller} was in the middle of shouting, and ${witness} got this much:'
      found: The borrower wedged the organ's door with a paper, and it fell out at once. It lies by the clean patch.
      rumour:
        use: hearsay
        set:
          text: ${witness} has the happiest marriage on the block. Never a cross word.
          truth: "false"
          fact: There have been thousands. None was audible.
      stake: You introduced ${witness} to the person that ${witness.he} married. It was in a boiler factory.
      after: ${witness} finds that Gerald was a cat. The couple take up conversation, a few minutes a day, and in between they both bang pans.
      props: counter in main; 2 round table in main; clean patch (mat) in main by wall; clue in counter; paper in clean patch; secret in counter
    - id: two-pounds-short
      when: {trouble: hushing, tone: mixed}
      trade: barber
      heads: 2
      left: owed
      deed: ${villain} got twenty sacks of hair clippings from ${site}, for stuffing, with payment to follow the twenty-first.
      lead: ${caller} has placed a large order at ${site}, and nobody comes out of there with any hair.
      hook: Just a trim, you said.
      look: A customer sleeps in the chair, as bald as an egg. A bald cat watches from the sill. The barber is looking at your head.
      who: ${witness} gets nothing until the last sack is full, and is running out of customers. "Two pounds. I'd say you had it between you." Answers cost one head of hair each, eyebrows included. The sleeper asked for a little off the sides, and somebody must be holding the mirror when he wakes.
      hidden: A can of stiff shaving lather stands by the basin. Packed into a bell, a latch or a trip alarm, it saves one tick of the alarm.
      gist: Where the sacks were left
      is_told: true
      clue: ${witness} delivered the twenty sacks in person, sneezing, and piled them against the wall of ${finale}. They were gone when ${witness.he} looked back.
      heard: 'People will say anything in that chair. The customer only tried it for size, and ${witness} got:'
      found: The customer left a paper between the pages of a very old magazine, on the waiting chairs.
      rumour:
        use: hearsay
        set:
          text: It's the radiation. Everybody who goes near ${site} loses their hair.
          truth: "false"
          fact: It is the barber.
      stake: You went to ${site} for a trim, and have worn a hat ever since. You would like a word.
      after: ${witness} gives up on being paid, and stuffs a sofa with the last sack. The bald look catches on, since it does away with lice.
      props: barber chair in main; basin in main; waiting chairs (seats) in main; hair sack (sack) in main; people in barber chair; paper in waiting chairs; secret in basin
    - id: the-big-bear-walks
      when: {trouble: hushing, tone: mixed}
      trade: toy store
      left: paid
      is_pinned: true
      deed: ${villain} bought the stuffing out of every bear at ${site}, for padding, and left the skins.
      lead: ${witness} let ${caller} gut the teddy bears at ${site}, and now says that they are angry.
      hook: The big one has got up.
      look: Flat teddy bears lie everywhere. One, six feet long, is crawling down the aisle on its stomach. Its face ripples.
      who: ${witness} held each bear while it was done, and has been expecting this. ${cap(witness.he)} is up on the shelves, apologizing to them by name. Rats have moved into the big display bear, and are taking it to the pantry. "Tell Mr. Buttons I had no choice. He won't hear it from me."
      hidden: The bears' growlers were left in a box. Scattered on a floor behind the party, they groan under the first foot or paw to follow.
      foe: Rat Swarm
      avoid: Pin the seam shut, take the bear by the ankles, and walk it out to the street.
      gist: A list of the fallen
      clue: By the till, edged in black crayon, is a memorial card. It says that the stuffing was carried to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: In Memory
          lines:
            - Honey, Bunny and the Colonel | 3 lb.
            - The Sleepytime Twins, who went together | 2 lb.
            - Forty small bears, known to God | 14 lb.
            - Mr. Buttons, who looked at me | 31 lb.
            - Their insides now rest at ${finale.called} | 50 lb.
            - What I got for them | 1 cheese
          signed: ${witness}
      heard: 'Up to the shoulder in Mr. Buttons, the customer said a thing that ${witness} keeps hearing:'
      found: The customer lost a paper inside one of the skins. It crackles when the heap is stepped on.
      rumour:
        use: hearsay
        set:
          text: The toys at ${site} move when you aren't looking.
          truth: half
          fact: One does, and it no longer cares who looks.
      stake: You spent your childhood at the window of ${site}, wanting the big bear. You still check that it is there.
      after: ${witness} restuffs the bears with sawdust, one by one, and feels forgiven. Mr. Buttons is kept in a locked cupboard all the same.
      props: crawling bear (animal) in main; heap of skins (heap) in main; till in main; growler box (crate) in main; foes in crawling bear; clue in till; paper in heap of skins; secret in growler box
    - id: condemned-felt
      when: {trouble: hushing, tone: mixed}
      trade: haberdashery
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} declared every felt hat at ${site} radioactive, took them away for safety, and flattened them into soundproofing.
      lead: ${caller} has condemned the hats at ${site}, and the staff are under treatment.
      hook: Taking the cure, in oatmeal.
      look: The hat pegs are bare. Two dignified people in collars and ties sit in washtubs of cold, spoiled oatmeal, with colanders on their heads.
      who: ${witness} was told that this would draw out the rays, and does it every other hour. The clerk has guessed, and dares not say. Visitors must take a tub before speaking. "I have never been taken in by anybody." The players can get in, or find ${witness.him} a dignified way out.
      hidden: A steel hat stretcher is clamped to the counter. Set between two window bars and cranked, it spreads them to a size seven and a half.
      gist: The disposal site
      is_told: true
      clue: ${witness} saw the hats off, from a safe distance and with bared head. The official disposal site turned out to be ${finale}.
      heard: '${witness} took it for technical language when the visitor, stacking derbies, said:'
      found: The visitor flashed a paper as an inspector's badge, too fast to read, and then left it on a hat peg.
      rumour:
        use: hearsay
        set:
          text: Felt soaks up the rays. They had to take every hat out of ${site}.
          truth: "false"
          fact: There was nothing wrong with the hats. The oatmeal is another matter.
      stake: Your hat came from ${site}. People have been edging away from it.
      after: ${witness} announces that the treatment was a complete success, and never mentions it again. The clerk is made a partner, on the same condition.
      props: 2 oatmeal tub (tub) in main; hat pegs (bare shelf) in main; counter in main; people in oatmeal tub; paper in hat pegs; secret in counter
    - id: behind-the-curtain
      when: {trouble: hushing, tone: mixed}
      trade: cinema
      heads: 6
      left: robbed
      is_pinned: true
      deed: ${villain} sat through the show at ${site}, and left with its great velvet curtain, to muffle the sound.
      lead: ${witness} would like to find ${caller}, who came to the pictures at ${site} and left much fatter.
      hook: The last reel has no voices.
      look: A hand-cranked Western flickers in silence. Beside the screen stand three empty stools and a row of coconut shells. Four patrons are stamping their feet.
      who: ${witness} had cousins behind the curtain, doing the voices. Exposed, they got stage fright and quit. A boy is cranking, the last reel is on, and the four want an ending or their eggs back. "You're the sheriff, you're the girl, and somebody's the horse. It's a hanging. Go."
      hidden: The effects trunk holds a frame of wooden pegs that sounds like twenty men marching. Worked outside a door, it draws the guards to that side.
      gist: A trail of gold fringe
      test: ${check.senses}
      clue: The curtain caught on the exit door, and began to unravel. One gold thread is still hooked there. It runs, the long way around, to ${finale}.
      heard: '${witness} had to shush one patron, who said right out loud, during the love scene:'
      found: A paper has slipped down the side of the aisle seat where the thief sat.
      rumour:
        use: hearsay
        set:
          text: All those movie stars at ${site} sound like ${witness}'s cousins.
          truth: "true"
          fact: They were, until the curtain was stolen.
      stake: You have seen the Western at ${site} eleven times, and it has never ended the same way.
      after: ${witness} is asked for the players' ending again and again, and it becomes the official one. The horse gets fan mail.
      props: 3 stool in main; effects trunk (trunk) in main; aisle seat (seats) in main; snagged thread (rope) in door; people in main; clue in snagged thread; paper in aisle seat; secret in effects trunk
    - id: fifty-mattresses
      when: {trouble: hushing, tone: mixed}
      trade: furniture store
      left: paid
      is_pinned: true
      deed: ${villain} bought every mattress at ${site}, to line the walls.
      lead: ${caller} was seen at ${site}, shouting into one mattress after another.
      hook: Every bed in the shop is bare.
      look: Thirty bedsteads stand stripped to the springs. One wardrobe is walking, very slowly, toward the door.
      who: ${witness}, worn out since selling the last mattress, has trapped a corpse in a wardrobe and cannot hold it much longer. "Lean on this, and I'll tell you anything. I was paid not to, but lean."
      hidden: Four pairs of felt slippers, lined with mattress ticking, wait under the counter. They make no sound at all.
      foe: Atomic Zombie
      avoid: Tip the wardrobe onto its face, and leave it so.
      gist: The delivery book
      clue: The delivery book lies open on the counter, and sends the whole lot to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Sold and Delivered
          lines:
            - Mattresses, double, shouted into | 18
            - Mattresses, single, likewise | 12
            - Trips to ${finale.called} | 10
            - Questions, as agreed | 0
            - Good nights since | 0
          signed: ${witness}
      heard: '${witness} heard the customer say, face down in the last mattress:'
      found: A paper has worked down into the springs of the bed that the customer tried longest.
      rumour:
        use: hearsay
        set:
          text: ${witness} has come into a ham, and sleeps standing up.
          truth: "true"
          fact: The ham paid for every mattress at ${site}, and for silence.
      stake: You were saving up for a real bed. ${witness} swore to keep one back for you.
      after: ${witness} comes by another mattress, and sleeps for two days in the shop window.
      props: 4 bare bedstead (bed) in main; walking wardrobe (wardrobe) in main; counter in main; foes in walking wardrobe; clue in counter; paper in bare bedstead; secret in counter

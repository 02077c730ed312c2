# Events in which a culprit came by clothes, a wig or paint.
disguising_events:
  extends: event
  rows:
    - id: disg-fitting-room
      when: {will: hard, trouble: disguising}
      trade: clothing store
      heads: 3
      left: robbed
      deed: ${villain} stole an armful of clothes from ${site}, with the wig and face paint of the owner's burned daughter.
      lead: ${caller} left ${site} in a hurry, and nobody has seen ${witness}'s daughter behind the counter since.
      hook: She will not open the curtain.
      look: A man sits on a hatbox, facing a fitting room. Covered plates stand along the bottom of its curtain.
      who: ${witness}'s grown daughter has never let her young man see her scars. Through the curtain she asks the players to tell him that she has stopped caring for him. He tells them that he has always known. "Somebody has to carry the right message," says ${witness.first}. "I've tried both."
      hidden: Black stockroom smocks and hoods hang behind the mirror, one for each player. In an unlit room they cannot be seen at five paces.
      gist: A trail of powder
      test: ${check.senses}
      clue: The powder box was cracked. There is a pink thumbprint on the door frame, another on the corner wall, and a whole hand on the door of ${finale}.
      heard: "${witness} was in the stockroom, and took it for a customer talking to the mirror:"
      found: The thief dropped a paper, and it slid under the curtain. The daughter has read it many times, and passes it out.
      rumour:
        use: hearsay
        set:
          text: The beauty at ${site} has got too proud to serve customers.
          truth: "false"
          fact: Her hair and half her face were kept in a box, and the box is gone.
      stake: You introduced ${witness}'s daughter to her young man. He has asked you what he should do.
      after: ${witness}'s daughter comes out in a head scarf, and later without it. She is married from the shop.
      props: fitting room (phone booth) in main; mirror in main; door frame (column) in door; clue in door frame; paper in fitting room; secret in mirror
    - id: disg-uncalled-for
      when: {trouble: disguising}
      trade: tailor
      heads: 2
      left: paid
      deed: ${villain} bought the whole rackful of clothes and hairpieces that dead customers had left at ${site}.
      lead: ${witness} has cleared the uncalled-for rack at ${site} at last. ${caller} bought the lot.
      hook: She thinks that he called for it.
      look: One long rack is bare but for its tickets. A woman stands beside it with a covered dish, flushed and smiling.
      who: The woman used to look in daily at her missing husband's overcoat. Finding it gone, she thinks that he has been in for it, and is giving up her room to go and search. ${witness} has let her think so. "She's been singing. You tell her, or tell me how to keep it up."
      hidden: A tailor's dummy on casters wears a hat and coat. Pushed through a doorway first, it takes the first blow or shot.
      gist: The tickets, canceled
      clue: The ticket book is on the cutting table. Its last page sends every garment to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Not Called For
          lines:
            - Gray suit, to be let out | Owner dead
            - Two dresses and a chignon | Owner dead
            - Uniform, one button | Owner dead
            - Brown overcoat. She comes to look at it | Do not sell
            - All the above, wheeled to the door of ${finale.called} | One sack of meal
            - Brown overcoat | I was hungry
          signed: ${witness}
      heard: "${witness} was unpinning the tickets when the customer said, to the rack:"
      found: The customer emptied a pocket to try a lining, and left a paper on the cutting table, under the shears.
      rumour:
        use: hearsay
        set:
          text: One of the missing has turned up alive. He collected his coat from ${site}.
          truth: "false"
          fact: The coat was sold.
      stake: You helped to bury a man whose coat hung at ${site}, and never found the moment to tell his wife.
      after: The woman keeps her room. ${witness} finds the piece that was cut from the overcoat's hem, and makes her a pair of mittens.
      props: bare rack (clothes rack) in main; cutting table (long table) in main; dummy (mannequin) in main; clue in cutting table; paper in cutting table; secret in dummy
    - id: disg-shorn
      when: {trouble: disguising}
      trade: barber
      heads: 4
      left: owed
      is_pinned: true
      deed: ${villain} got old clothes and a wig at ${site}, on credit. The barber's mother supplied the hair.
      lead: ${witness} made something to order for ${caller} at ${site}, and is still waiting for the blankets that were promised.
      hook: They think that it fell out.
      look: An old woman sits very straight, with her kerchief pulled off. Two neighbors stand over her, with cloths across their mouths and a wheelbarrow.
      who: ${witness} swore to tell nobody about the wig. Now two neighbors have seen ${witness.his} mother's scalp, and mean to wheel her to a cellar before she dies and rises. "She isn't sick. I can't say how I know." The old woman is too proud to admit that she sold it.
      hidden: A hand mirror is wired to a yardstick, for showing customers their necks. It looks round a corner or over a transom unnoticed.
      foe: Local
      foes: 2
      avoid: Make one of them feel her head. Hair that falls out leaves no stubble.
      gist: Where the hatbox went
      is_told: true
      clue: Once the wig is no secret, ${witness} admits to carrying it in a hatbox to ${finale}. The customer took it in, and shut the door.
      heard: "${witness} was knotting hair, and did not look up when the customer said:"
      found: A paper was swept up with the clippings after the customer left. It is still in the bin.
      rumour:
        use: hearsay
        set:
          text: The old mother at ${site} has the sickness. All that hair, gone at once.
          truth: "false"
          fact: It was cut off, to pay for blankets that never came.
      stake: ${witness}'s mother let you brush her long hair when you were grieving and needed something to do.
      after: The two neighbors leave blankets at ${site}, without knocking. The old woman finds that she likes it short.
      props: barber chair in main; wheelbarrow (cart) in main; clippings bin (trash can) in main; mirror in main; foes in wheelbarrow; paper in clippings bin; secret in mirror
    - id: disg-large-family
      when: {trouble: disguising}
      trade: house
      heads: 3
      left: fooled
      is_pinned: true
      deed: ${villain} offered to wash and mend the clothes and wigs of the dummies at ${site}, and never brought them back.
      lead: ${caller} carried a big bundle out of ${site}. The five faces at its windows have not been seen since.
      hook: A family of one.
      look: Five bare bolsters sit in chairs, pulled back from the windows. Somebody is stamping up and down in boots, and answering in a different voice.
      who: ${witness} is the last of six, and kept looters off by dressing dummies in the others' things. Two men at the back door have begun to suspect. "You're my brother. You're Aunt Lil. Be angry, and be large." Ask each player for a name and a noise.
      hidden: A rig of cord and pulleys rattles a door from forty feet away. It rolls up, and will draw guards to the wrong entrance.
      foe: Scavenger
      foes: 2
      avoid: Quarrel loudly over whose turn it is to shoot somebody, and let each be glimpsed at a window.
      gist: A sleeve in a door
      is_told: true
      clue: ${witness} went out once, to look for the washing. A scrap of ${witness.his} brother's shirt was caught in the door of ${finale}, and ${witness.he} dared not knock.
      heard: "${witness} recalls that the visitor, undoing a dummy's collar, said to it:"
      found: The visitor left a paper in a dummy's lap. ${witness} does not read other people's letters.
      rumour:
        use: hearsay
        set:
          text: There are six at ${site}, all armed, and they never sleep.
          truth: "false"
          fact: Five of them are bolsters.
      stake: You wave to ${witness}'s family whenever you pass. It hurts a little that only ${witness.first} waves back.
      after: ${witness} takes in real lodgers, and puts the bolsters back on the beds. It is some time before ${witness.he} stops doing the voices.
      props: 5 bolster (mannequin) in main; pulley rig (rope) in main; foes in yard; paper in bolster; secret in pulley rig
    - id: disg-fit-to-be-seen
      when: {trouble: disguising, will: hard}
      trade: furniture store
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} took at knifepoint the paints, hairpieces and good clothes with which ${site} makes the dead fit to be seen.
      lead: ${witness}, who lays people out at ${site}, has had a bandaged neck since ${caller} called.
      hook: His father has come to see him.
      look: A sheet covers something on a dining table. An old man waits behind a screen, turning his hat round and round.
      who: ${witness} promised that the old man's grown son would look asleep. The son fell four floors. There is only flour and brick dust, and ${witness.first} cannot stop shaking. "I'll tell you where to put your hands." It takes ${check.agility}. Or persuade the father to hold a hand under the sheet.
      hidden: A canvas stretcher with straps stands in the corner. It lowers a person or a heavy load from a window, quietly, with two on the ropes.
      gist: The smell of the case
      test: ${check.senses}
      clue: The thief broke a bottle of clove oil in the case. The smell has soaked into the mat, and can be followed from doorway to doorway as far as ${finale}.
      heard: "${witness} could feel the knife move with each word, as the thief said:"
      found: The thief pulled out a paper along with the knife. It lies under the dining table, spotted with ${witness}'s blood.
      rumour:
        use: hearsay
        set:
          text: One of the bodies at ${site} sat up and bit ${witness} in the neck.
          truth: "false"
          fact: It is a knife cut, and the hand was a living one.
      stake: ${witness} once made somebody of yours look peaceful, and would take nothing for it.
      after: The old man tells people that his boy looked well. ${witness}'s hands grow steady again, though ${witness.he} works facing the door.
      props: dining table (long table) in main; stretcher (cot) in main by corner; doormat (mat) in door; clue in doormat; paper in dining table; secret in stretcher
    - id: disg-silent-partner
      when: {trouble: disguising, tone: mixed, masked: false}
      trade: candy shop
      heads: 2
      left: friend
      deed: ${villain} borrowed a trunk of clothes, wigs and greasepaint from a friend at ${site}, who needed it more than anyone knew.
      lead: ${caller} borrowed a trunk from ${witness} at ${site}. People suppose that the owner, the terrible Mr. Grindle, is away.
      hook: Mr. Grindle will see you now.
      look: A sign says NO CREDIT, BY ORDER OF MR. GRINDLE. A widow with a pie has planted herself outside his office.
      who: ${witness} cannot say no, and so invented Mr. Grindle, who was in the trunk. The widow has come to propose to Grindle. "Nobody else was ever firm with her. One of you get behind that frosted glass." Accept her, refuse her, or break the news of his death.
      hidden: A slab of Atomic Taffy is kept in waxed paper. Warmed in the hand, it stops a bell, jams a lock or glues a pair of jaws.
      gist: A memo from Mr. Grindle
      clue: A memo on the office desk reprimands ${witness} for letting the trunk go to ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: From the desk of Mr. Grindle
          lines:
            - I understand that you have lent my whiskers, my trousers and my entire person to a friend.
            - You even carried one end of me to ${finale.called}, and said that there was no hurry.
            - You are a jellyfish, ${witness.first}. I have always said so.
            - I do not know how you will manage without me. I mean that kindly.
          signed: Grindle
      heard: "${witness} did not like to ask what was meant, when the borrower said:"
      found: The borrower put a paper down to lift the trunk. ${witness} has left it on the desk for Mr. Grindle to deal with.
      rumour:
        use: hearsay
        set:
          text: ${witness} has murdered Mr. Grindle, and sent him out in a trunk. Good for ${witness.him}.
          truth: half
          fact: He did leave in the trunk.
      stake: Mr. Grindle of ${site} once threw you out by the ear. A minute later, ${witness} ran after you with a free caramel.
      after: ${witness} refuses somebody credit, in ${witness.his} own voice, and has to lie down. The widow has begun to look at ${witness.him} thoughtfully.
      props: taffy counter (showcase) in main; office desk (desk) in back; clue in office desk; paper in office desk; secret in taffy counter
    - id: disg-table-stakes
      when: {trouble: disguising, tone: mixed}
      trade: bar
      heads: 4
      left: fooled
      is_pinned: true
      deed: ${villain} won most of four people's clothes, a toupee and a compact at ${site}, with a marked deck.
      lead: ${caller} had a run of luck at ${site}. The losers are now keeping indoors.
      hook: Nobody will leave the table.
      look: Four people sit very close to a card table, wearing a flag, two curtains and a barrel. One coat hangs on the wall.
      who: ${witness} and three regulars have one coat left, and are playing for who wears it home. Nobody will accept a result. "Sit in. The stake is your pants." Win with ${check.senses}, by reading the pinpricked cards, or lose a garment. Exposing the deck starts them all talking.
      hidden: The bouncer's leather sap is behind the taps. One blow, unseen, drops a guard with no noise and no lasting harm.
      gist: As far as decency allowed
      is_told: true
      clue: Before this game, ${witness} followed the winner in the barrel, sitting down whenever anybody passed. Through the bunghole ${witness.he} saw the clothes go into ${finale}.
      heard: "${witness} took it for a bluff when the winner said, over a pair of threes:"
      found: The winner threw a paper into the pot by accident. The others have been betting it as a five.
      rumour:
        use: hearsay
        set:
          text: Four people are holding a secret council at ${site}, in robes.
          truth: half
          fact: Two of the robes are curtains.
      stake: You lent ${witness} your best jacket for a card game, and were sent word that it is at the cleaner's.
      after: The four from ${site} walk home in a row, inside one carpet. ${witness} now supplies the cards, and keeps the marked deck for visitors.
      props: card table (round table) in main; barrel (drum) in main; taps in main; people in card table; paper in card table; secret in taps
    - id: disg-radiant-you
      when: {trouble: disguising, tone: mixed}
      trade: catalog shop
      heads: 4
      left: paid
      deed: ${villain} bought every sample outfit, wig and pot of makeup at ${site}, where a beauty party was already booked.
      lead: ${witness} made the sale of a lifetime to ${caller} at ${site}, and is going ahead with the party anyhow.
      hook: A new shade, made on the premises.
      look: Three guests sit with towels round their necks. A pot of face cream is being passed along. It lights their chins from below.
      who: ${witness} had nothing left to demonstrate, and mixed lard with scrapings from old instrument dials. "I call it Dawn of Tomorrow. Who's first?" ${cap(witness.he)} means no harm. Wearing it costs ${rads}. Stop the party without ruining ${witness.him}, or ${witness.he} will never speak to them.
      hidden: A dab of the cream glows for hours. It marks a safe path through a dark building, or makes a scarecrow that guards are slow to approach.
      gist: A customer record
      clue: The customer's card is on top of the file box, with a gold star. The order went to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Know Your Customer!
          lines:
            - Bought | Everything
            - For self, or a gift | Glared at me
            - Complexion | Would not say
            - Carried it all to | ${finale.called}
            - Interested in hosting a party | Shut the door on my foot
            - Prospects | Warm!
          signed: ${witness}, Your Neighborhood Glamour Counselor
      heard: "${witness} is trained to listen for a customer's needs, and noted this one:"
      found: The customer blotted a shade on the back of a paper, and left it on the demonstration table.
      rumour:
        use: hearsay
        set:
          text: ${witness} has a cream that takes off ten years.
          truth: "true"
          fact: It takes them off the far end.
      stake: You promised ${witness} that you would come to the beauty party, and bring friends.
      after: ${witness} buries the cream, and brings out plain lard as the Natural Look. It is a sensation.
      props: demonstration table (table) in main; 3 chair in main; file box (file) in main; clue in file box; paper in demonstration table; secret in demonstration table
    - id: disg-best-in-show
      when: {trouble: disguising, tone: mixed}
      trade: pet store
      left: owed
      is_pinned: true
      deed: ${villain} had three poodles at ${site} clipped for a wig, borrowed the owner's wardrobe and dyes, and has not paid.
      lead: ${caller} placed an odd order at ${site}. The poodles have not been walked since, and there is howling.
      hook: They have seen the mirror.
      look: Blue ribbons cover one wall. From under the counter, three thin pink things are growling. A trouser leg lies on the floor.
      who: ${witness} laughed when the champions came out bald, and they have not forgiven it. ${cap(witness.he)} holds them off with a grooming stool. "Don't smile. Whatever you do, don't smile." Watch the players' own faces as you describe the knees. The dogs go for whoever cracks first.
      hidden: A bottle of aniseed hangs with the leashes. A rag soaked in it draws off most things that hunt by nose, and sets people sniffing after it.
      foe: Feral Dog
      foes: 3
      avoid: Walk round them gravely like a judge, and award each a ribbon. Or give them something to wear.
      gist: A line of curls
      clue: The parcel shed all the way. Apricot curls cling to the doormat, to every fence and splinter beyond it, and thickly to the door of ${finale}.
      heard: "Between snips, ${witness} heard the customer confide to a poodle:"
      found: The eldest poodle tore a paper from the customer's pocket, and has it in her basket.
      rumour:
        use: hearsay
        set:
          text: There's a new kind of mutant at ${site}, like a big plucked chicken with teeth.
          truth: "false"
          fact: She is a grand champion, and can hear you.
      stake: You used to walk ${witness}'s poodles. They are the only creatures who have ever been proud to be seen with you.
      after: ${witness} knits three turtlenecks. The poodles grow out, and bow slightly to the players in the street.
      props: counter in main; dog basket (sack) in main; leash rack (shelf) in main; doormat (mat) in door; foes in counter; clue in doormat; paper in dog basket; secret in leash rack
    - id: disg-twelfth-dummy
      when: {trouble: disguising, tone: mixed}
      trade: haberdashery
      left: scared
      is_pinned: true
      deed: ${villain} took clothes and wigs from ${site}, after startling the owner into a faint, and left the door open.
      lead: A scream came from ${site}, and then ${caller} did, with an armful of clothes, apologizing.
      hook: There should be eleven.
      look: Twelve figures stand about the shop under dust sheets. Somebody on top of the counter is counting them again.
      who: ${witness} took the customer for a dummy until it spoke. Coming to, ${witness.he} sheeted them all without looking. "I own eleven. I have always owned eleven." One is a corpse that wandered in, and is quiet while covered. Find it with ${check.senses}, or by lifting sheets.
      hidden: A dozen steel collar stays and a long buttonhook lie in the showcase. Pushed through a gap, the hook draws a bolt or lifts a bar.
      foe: Atomic Zombie
      avoid: Look under the hems. The dummies have no feet. Lead the corpse out by a corner of its sheet.
      gist: The dents in the pad
      test: ${check.education}
      clue: The customer wrote down where to send the bill, thought again, and tore off the sheet. Shading the pad on the counter brings up ${finale}.
      heard: "These are the words that came from what ${witness} had thought was a dummy:"
      found: The customer fanned ${witness} with a paper, and left it on the counter in the confusion.
      rumour:
        use: hearsay
        set:
          text: The dummies at ${site} change places when you aren't looking.
          truth: half
          fact: One does.
      stake: You once hid among ${witness}'s dummies for a joke, and ${witness.his} nerves have never been the same.
      after: ${witness} paints a number on every dummy, and calls the roll at closing. ${cap(witness.he)} is always braced for an answer.
      props: counter in main; 6 sheeted figure (mannequin) in main; showcase in main; leader in counter; foes in sheeted figure; clue in counter; paper in counter; secret in showcase
    - id: disg-who-are-you
      when: {trouble: disguising, tone: mixed}
      trade: ice-cream parlor
      heads: 3
      left: robbed
      is_pinned: true
      deed: ${villain} stole the wigs, greasepaint and costumes of the clown at ${site}, who was in the bath.
      lead: ${caller} was seen leaving ${site} by a window. Now the staff cannot find Sprinkles the Clown, and have caught somebody.
      hook: What have you done with Sprinkles?
      look: Two soda jerks in black armbands are holding a sad stranger in a bathrobe over the open freezer.
      who: ${witness} is Sprinkles, and hid sooner than be seen without the face. The staff think that they have found the murderer. "I can prove it. I need a straight man." Somebody must feed ${witness.him} the lines, and take the ladder, the pie and the fall. Falling well takes ${check.toughness}.
      hidden: Forty feet of knotted silk scarves pull out of a fist-sized can. They will bear one climber at a time.
      gist: One enormous footprint
      clue: The thief had no hand free for the shoes, and wore them. Prints two feet long, in white greasepaint, start under the window and flap all the way to ${finale}.
      heard: "${witness} had soap in both eyes, but heard somebody at the wardrobe say:"
      found: The thief dropped a paper in the empty wardrobe. The staff at first took it for a ransom note.
      rumour:
        use: hearsay
        set:
          text: Sprinkles the Clown is dead, and the killer was found in the poor soul's bathrobe.
          truth: "false"
          fact: That was Sprinkles.
      stake: Sprinkles, the clown at ${site}, made you laugh on the worst day of your life. You never got to say so.
      after: ${witness} works in flour and beet juice, and takes one day a week off as ${witness.him}self. The staff are polite to that person.
      props: open freezer (freezer) in main; ladder in main; empty wardrobe (wardrobe) in back; big footprints (mat) in window; people in open freezer; clue in big footprints; paper in empty wardrobe; secret in open freezer

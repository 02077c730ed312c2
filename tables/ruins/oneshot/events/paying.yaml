# Events in which a culprit raised goods, by selling, pawning, borrowing or stealing.
paying_events:
  extends: event
  rows:
    - id: payi-surety
      when: {trouble: paying, masked: false}
      trade: tailor
      heads: 3
      left: friend
      is_pinned: true
      deed: ${villain} borrowed a cartload of goods from a lender, and a friend at ${site} signed for them.
      lead: ${witness} of ${site} put ${witness.his} name to something for ${caller}, and will hear no word against it.
      hook: They have come for the machine.
      look: Two men are unbolting a sewing machine. Its owner is still at the treadle, trying to finish a seam.
      who: ${witness} pledged the machine, and the loan has been called early. The collectors would take the borrower's whereabouts instead, and break some bones there. "I don't know where," says ${witness.first}, who does. ${cap(witness.he)} will tell only people who have got rid of them, and who swear to go gently.
      hidden: A vest quilted with steel washers hangs in the back, never collected. It does not show under a coat, and stops the first blow.
      foe: Scavenger
      foes: 2
      arms: wrench
      avoid: Leave a weapon as a week's interest, or put a player's own name on the note.
      gist: What a friend knows
      is_told: true
      clue: ${witness} walked beside the cart to steady it, as far as ${finale}. ${caller} shook ${witness.his} hand at the door, and held on rather long.
      heard: "${witness} would have signed anyway, even after hearing the borrower say:"
      found: The borrower left a paper among the loan's copies by mistake. ${witness} has it hidden in the pattern drawer.
      rumour:
        use: hearsay
        set:
          text: ${witness} is in deep with a lender. Cards, I suppose.
          truth: half
          fact: The debt is real, and belongs to a friend.
      stake: ${witness} made the coat that you stand in, and told you to pay when you could.
      after: ${witness} works off the note in shirts, and keeps the machine. Asked whether ${witness.he} would sign again, ${witness.he} says yes.
      props: sewing machine in main; pattern drawer (dresser) in main; clothes rack in back; leader in sewing machine; foes in sewing machine; paper in pattern drawer; secret in clothes rack
    - id: payi-savings-club
      when: {will: hard, trouble: paying}
      trade: cafe
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} emptied the boxes of the savings club at ${site}, where poor neighbors keep their few goods.
      lead: ${caller} was seen behind ${site} with a sack. The owner insists that nothing was taken.
      hook: She has come to draw it out.
      look: Twenty cigar boxes stand on a shelf, each with a name. A gray woman is waiting for hers. The owner keeps wiping the same cup.
      who: ${witness} has weighted the robbed boxes with gravel, and is refilling them by going hungry. Now a member needs hers, to trade for a wheelchair. "Keep her talking, or lend me something. Please." If she opens gravel, the other members will be here in ten minutes.
      hidden: The thief came in by a knotted rope with a padded hook, and left it at the back window. It catches a sill or a gutter silently.
      gist: The treasurer's account
      clue: The club's book lies under the till. Its true page is pinned behind the false one, and says that the goods are at ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Rainy Day Club, True Account
          lines:
            - Held for twenty members | Everything they had
            - Window left off the latch by | Me
            - Followed the sack to ${finale.called} | Had not the nerve to knock
            - Made good so far, out of my dinners | Part of one box
            - Time needed, at this rate | I have not worked it out
          signed: ${witness}, Treasurer
      heard: "${witness} stood frozen behind the kitchen door, and heard the thief say:"
      found: The thief let a paper fall into one of the emptied boxes. It is there still, under the gravel.
      rumour:
        use: hearsay
        set:
          text: ${witness} has given up eating dinner. And with all that put by at ${site}, too.
          truth: half
          fact: The savings were stolen. ${cap(witness.he)} is replacing them out of ${witness.his} own meals.
      stake: You put all your savings in a cigar box at ${site}, in ${witness}'s care.
      after: ${witness} reads the true account aloud to the members. They shout for an hour, order ${witness.him} to eat, and elect ${witness.him} again.
      props: savings boxes (shelf) in main; till in main; knotted rope (rope) in back; clue in till; paper in savings boxes; secret in knotted rope
    - id: payi-better-rooms
      when: {will: hard, trouble: paying}
      trade: house
      heads: 4
      left: fooled
      deed: ${villain} sold the family at ${site} the key to better rooms, for all their stores. There are no such rooms.
      lead: ${witness} is moving out of ${site}, thanks to ${caller}, and has been showing everybody the key.
      hook: Two families, and one roof.
      look: One set of bundles is going out of the door as another comes in. An old man sits on a trunk between them, wearing his hat.
      who: ${witness} and ${witness.his} father have bought a key to better rooms, and given this house to an expecting couple. The key's tag names a number that the street does not have. "It'll be round the back. We just haven't found it." Somebody must tell ${witness.him}, and then settle who sleeps here.
      hidden: The key is a locksmith's blank, filed to bump. With a sharp rap, it opens an ordinary door lock in moments.
      gist: Where the stores went
      is_told: true
      clue: ${witness} delivered the price to ${finale}, in four loads, and the seller took each one in. ${cap(witness.he)} had hoped that the rooms might be there.
      heard: "${witness} was admiring the key, and only half heard the seller say:"
      found: The key came wrapped in a paper, which the seller cannot have meant to part with. The old man has it in the trunk.
      rumour:
        use: hearsay
        set:
          text: There are dry rooms going somewhere near, with a stove and a steel door. ${witness} got the last.
          truth: "false"
          fact: ${cap(witness.he)} got a key.
      stake: You promised to help ${witness} move, and have been told that there may be a corner for you in the new place.
      after: Both families stay at ${site}, with a blanket hung between. It comes down when the baby is born, and only the old man can quiet it.
      props: trunk in main; 2 bundles (sacks) in main; crib in main; paper in trunk; secret in trunk
    - id: payi-old-soldier
      when: {trouble: paying, will: hard}
      trade: shoe store
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} robbed ${site} of every good pair of boots, and clubbed the old man who stood in the way.
      lead: ${caller} left ${site} with a string of boots. ${witness} says that they were a gift, and that Father fell.
      hook: He is guarding the shop.
      look: Empty boxes cover the floor. An old man with a bandaged head stands among them, leveling a bayonet at the door.
      who: Since the blow, ${witness}'s father takes every caller for the thief. He has reopened the wound, and will not lie down until he has won. "Don't hurt him. And don't ask me anything, I was told what would happen." ${witness.first} relents once the old man is in bed.
      hidden: A box of rubber heels has been trimmed into wedges. Kicked under a door, one holds it shut against anybody for five minutes.
      foe: Local
      arms: bayonet
      avoid: Put up your hands, give back your own boots, and let him march you out.
      gist: A star in the heel
      test: ${check.senses}
      clue: The thief put on a new pair, with a star cut in the heel. The print is in the blood by the counter, and repeats, fainter, up to ${finale}.
      heard: "${witness} was kneeling by the old man, and heard the thief say overhead:"
      found: The old man tore a paper from the thief's coat as he fell. It is inside his hat, on the counter.
      rumour:
        use: hearsay
        set:
          text: The old man at ${site} went for a customer with a bayonet. He should be put away.
          truth: half
          fact: He was struck on the head, and thinks that it is still going on.
      stake: ${witness}'s father once stood between you and a mob, with no more sense than he has now.
      after: The old man mends, and tells how he saw off a whole gang. ${witness} never corrects the number.
      props: empty boxes (heap) in main; counter in main; foes in empty boxes; clue in counter; paper in counter; secret in empty boxes
    - id: payi-soft-touch
      when: {trouble: paying}
      trade: variety store
      left: owed
      is_pinned: true
      deed: ${villain} pawned a worthless box of oddments at ${site}, and was lent far more than the owner could spare.
      lead: ${caller} went into ${site} with a little box, and came out with a wheelbarrow full.
      hook: No charity accepted.
      look: Buttons and jar lids are spaced out along the shelves, to look like stock. The owner rises to greet you, and falls down.
      who: ${witness} was already going short, and lent out the whole larder because the customer seemed desperate. "I have eaten, thank you. Were you looking for anything?" ${cap(witness.he)} refuses gifts. The players must want some piece of rubbish badly enough to pay in food, and haggle, so that ${witness.he} believes it.
      hidden: Among the rubbish is a bar magnet on a cord. It slides a steel bolt from the wrong side of a door, or fishes up keys.
      gist: The pawn ticket
      clue: The stub is tied to the little box on the counter. In the space for where to send a reminder, the customer has put ${finale}.
      heard: "${witness} doubled the loan on hearing the customer say, to the floor:"
      found: A paper lines the bottom of the pawned box. The customer must have forgotten that it was there.
      rumour:
        use: hearsay
        set:
          text: ${witness} gave a fortune for one small box. There must be something marvelous in it.
          truth: "false"
          fact: There are some curtain rings. ${cap(witness.he)} was sorry for the customer.
      stake: ${witness} once lent you a week's food on a broken comb, and called it a fine piece.
      after: Word gets round, and neighbors develop a craze for jar lids. ${witness} eats again, and believes that ${witness.he} has an eye for trends.
      props: counter in main; 2 thin stock (bare shelf) in main; clue in counter; paper in counter; secret in thin stock
    - id: payi-lucky-seven
      when: {trouble: paying, tone: mixed}
      trade: soda fountain
      heads: 5
      left: fooled
      is_pinned: true
      deed: ${villain} sold raffle tickets at ${site}, kept the takings, and left the owner to draw the winner.
      lead: ${caller} got up a grand raffle at ${site}. The drawing is any minute, and everybody feels lucky.
      hook: Everybody has number seven.
      look: Bunting hangs over a covered prize. Somebody has just drawn a slip from a hat, and four people have stood up.
      who: Every ticket was a seven. ${witness} has also peeked at the prize, which is a bucket. "I mainly lent the hat," ${witness.he} whispers. The four winners who came are turning from each other toward ${witness.him}. The players have a minute to devise a tiebreaker, and something worth winning.
      hidden: A charged soda cylinder stands under the fountain. With its neck knocked off, it goes through a door, or a line of guards, once.
      foe: Local
      foes: 4
      arms: sundae spoon
      avoid: Announce a contest so long or so humiliating that three of them withdraw.
      gist: The committee's address
      is_told: true
      clue: ${witness} was proud to help carry the takings to ${finale}, and waited outside some time for a receipt.
      heard: "${witness} had thought it an odd speech for a charity, when the promoter said:"
      found: There is one other slip in the hat, much larger. The promoter dropped it in by mistake.
      rumour:
        use: hearsay
        set:
          text: The raffle at ${site} is fixed. I was slipped the winning number myself.
          truth: "true"
          fact: So was everybody.
      stake: You gave your spare socks for a ticket in the raffle at ${site}. It is number seven, and you have a feeling.
      after: The bucket becomes a trophy, and is fiercely competed for. ${witness} holds the stakes, and nobody else may touch the hat.
      props: fountain (taps) in main; covered prize (bucket) in main; hat table (round table) in main; foes in covered prize; paper in hat table; secret in fountain
    - id: payi-ask-woody
      when: {trouble: paying, tone: mixed}
      trade: music store
      left: fooled
      is_pinned: true
      deed: ${villain} sold a trunk of attic junk at ${site} for a stiff price, throwing in a ventriloquist's dummy to buy silence.
      lead: ${witness} did some business with ${caller} at ${site}, and swore not to say a word. Somebody there is saying plenty.
      hook: The dummy took no oath.
      look: The owner sits with sealed lips. On one knee, a wooden boy in a tuxedo turns his head and looks you up and down.
      who: ${witness} gave the stock of a lifetime for that trunk, and is too honorable to complain. Woody is not. "This sap won't talk. I might." He insults each player in turn, and respects only a better insult. At the first useful word, ${witness.first} tries to shut him in the trunk.
      hidden: ${witness} can teach anybody to throw a voice about twenty feet. It works once on any set of guards.
      gist: Woody's statement
      clue: A statement is tucked in the dummy's trunk, in a very small hand. It says that the goods went to ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: I, Woody, being of sound pine
          lines:
            - The sap swore not to tell who got all our strings, our soap and our good blankets.
            - Nobody swore me. They went to ${finale.called}. I was under the sap's arm, and saw the door shut.
            - The sap cried afterward, and pretended that it was me.
            - Somebody should look in on the sap now and then.
          signed: Woody (his mark)
      heard: "${witness} drinks a glass of water, while the dummy does the seller's voice:"
      found: The seller overlooked a paper in the lid of the trunk. Woody keeps rolling his eyes toward it.
      rumour:
        use: hearsay
        set:
          text: ${witness} has taken in a horrible little boy, and lets him say anything.
          truth: half
          fact: He is pine, and says what ${witness.first} has always wanted to.
      stake: ${witness} is the only person who has never said an unkind word to you. You have wondered what it costs.
      after: ${witness} lets Woody do all the bargaining, and the shop makes its first profit. They are said to be barely on speaking terms.
      props: junk trunk (trunk) in main; stool in main; leader in stool; clue in junk trunk; paper in junk trunk
    - id: payi-last-stamp
      when: {trouble: paying, tone: mixed}
      trade: catalog shop
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} cashed in a scavenged sack of trading stamps at ${site}, and cleared the shelves.
      lead: ${caller} has redeemed nine hundred books of stamps at ${site}. It was all perfectly in order.
      hook: She has filled her last book.
      look: The shelves hold only little cards saying what was there. A small old lady is laying her stamp books on the counter, one by one.
      who: ${witness} honored every stamp, as sworn, and has no premiums left. The lady has saved half her life for the chafing dish, and has not looked up yet. "She killed a man for page forty. Find me something." Her eyes are poor. Anything might do, if it is presented properly.
      hidden: The shop's own folding ladder, a Handy Homeowner, is not for redeeming. It fits in a shopping bag, and reaches a second-floor window.
      foe: Local
      arms: hatpin
      avoid: Build a chafing dish from a hubcap and a candle, and hand it over with a speech.
      gist: The redemption form
      test: ${check.education}
      clue: The customer had to fill in a form, in triplicate, and took away all three. Held to a mirror, the carbon on the counter gives ${finale}.
      heard: "${witness} was counting book six hundred when the customer said:"
      found: A paper of the customer's is stuck to the back of a stamp book, in the redeemed bin.
      rumour:
        use: hearsay
        set:
          text: Trading stamps are still good at ${site}. They're the only promise that anybody has kept.
          truth: half
          fact: They were good until the shelves ran out.
      stake: You are eleven stamps short of a pair of roller skates at ${site}. It gets you up in the morning.
      after: The old lady gives a dinner, and is seen to be a little lost afterward. ${witness} starts her on a new book, toward a canoe.
      props: counter in main; 2 bare shelf in main; redeemed bin (crate) in main; foes in counter; clue in counter; paper in redeemed bin; secret in bare shelf
    - id: payi-stickup
      when: {trouble: paying, tone: mixed}
      trade: bank
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} went to ask for a loan at ${site}, with one hand in a pocket, and was given half of everything.
      lead: ${witness} says that ${caller} held up ${site} with six confederates and a cannon.
      hook: Please rob us, and lose.
      look: As the door opens, two hands rise from behind the teller's window. A sack of canned goods is pushed out, unasked.
      who: ${witness} now surrenders to all comers, and the depositors' goods are going fast. "Take it! I never saw your faces!" The old guard takes the players aside. He wants them to go out, come back as robbers, and be routed. They must lose to a rubber stamp, convincingly.
      hidden: The guard's tear gas pen has never been used. It holds one charge, and clears a small room of anything that breathes.
      gist: Carried out to the getaway
      is_told: true
      clue: ${witness} insisted on carrying the loot, all the way to ${finale}. The robber kept trying to discuss repayment, and finally went in.
      heard: "From under the desk, ${witness} heard the desperado say:"
      found: What the robber had in that pocket was a paper. It is lying at the teller's window, where ${witness} dares not read the demands.
      rumour:
        use: hearsay
        set:
          text: You need only cough at ${site}, and they give you a sack of food.
          truth: "true"
          fact: It belongs to the depositors, who have not heard yet.
      stake: You went into ${site} to ask the time, and came out with a ham. You have been meaning to take it back.
      after: ${witness} becomes a terror, and it is now nearly impossible to make a withdrawal. The guard winks at the players in the street.
      props: teller's window (teller) in main; sack in main; guard's chair (chair) in main; leader in teller's window; paper in teller's window; secret in guard's chair
    - id: payi-fully-covered
      when: {will: hard, trouble: paying, tone: mixed}
      trade: butcher shop
      left: fooled
      is_pinned: true
      deed: ${villain} sold the owner of ${site} a policy against all harm, for a premium of smoked meat.
      lead: ${witness} bought something from ${caller} at ${site}, and has since taken up juggling cleavers.
      hook: Insured against everything.
      look: The screens have been taken off the windows. Two flies as big as turkeys hang over the block, where somebody is calmly trimming a bone.
      who: ${witness} used to be afraid of everything, and has never been so happy. "Let them spit. I get a hundred cans for an ear." Acid is already smoking on the apron. ${cap(witness.he)} will take cover only if somebody reads the policy, and finds or invents an exclusion.
      hidden: A chain mail glove and sleeve hang by the block. With them a player can hold a blade, a hot wire or a set of jaws.
      foe: Vomit Fly
      foes: 2
      avoid: Sling the scrap bucket out of the window, and put the screens back.
      gist: A claim, ready to file
      clue: A claim form is spiked beside the scales. It is made out to the head office, at ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Claims to Date
          lines:
            - Thumb, tip of | 10 cans
            - Fell off roof, seeing if I could | 25 cans
            - Ate the gray sausage | 15 cans
            - Payable by head office, where I left the hams | ${finale.called}
            - Sleep lost to worry, for the first time in my life | 0 hours
          signed: ${witness}, Policyholder
      heard: "${witness} supposed that it was the small print when the agent muttered:"
      found: The agent pinned one sheet too many to the policy, which hangs framed over the scales.
      rumour:
        use: hearsay
        set:
          text: ${witness} can't be killed. It's in writing.
          truth: "false"
          fact: It is in pencil.
      stake: You told ${witness} to stop worrying and live a little. You did not mean this.
      after: ${witness} puts the screens back, but stays about a quarter as brave. It turns out to be the right amount.
      props: butcher block in main; scales in main; scrap bucket (bucket) in main; leader in butcher block; foes in butcher block; clue in scales; paper in scales; secret in butcher block
    - id: payi-six-owls
      when: {trouble: paying, tone: mixed}
      trade: furniture store
      heads: 2
      left: fooled
      deed: ${villain} sold a stuffed owl at the front of ${site}, stole it from the back, and sold it five more times.
      lead: ${caller} went round and round ${site}, and ${witness} claims to have cornered the market in something.
      hook: The collection is through here.
      look: Six pedestals have been set out and dusted. A stout man with a cane is waiting. The owner is hunting for the storeroom key.
      who: ${witness} paid out everything for six matched owls, and has taken this collector's deposit. There is one owl. ${cap(witness.he)} finds out with a player looking on. "He's nearsighted. If you kept it moving behind the curtain..." Work the same trick, with ${check.agility}, or help ${witness.him} to confess.
      hidden: A mover's quilt lies under the storeroom window. Held against a pane, it lets the glass be broken quietly, and then covers the edges.
      gist: A path of sawdust
      clue: The owl leaked into the seller's cuffs. Sawdust circles the building again and again from the storeroom window, then strikes off to ${finale}.
      heard: "About the fifth owl, ${witness} heard the seller say, badly out of breath:"
      found: The seller plugged a hole in the owl with a paper. It sticks out under one wing.
      rumour:
        use: hearsay
        set:
          text: Put everything into owls. ${witness} knows something.
          truth: "false"
          fact: ${cap(witness.he)} is about to.
      stake: You have gone halves with ${witness} in an investment. It is said to be stuffed, and very rare.
      after: The collector learns that the owl is the only one of its kind, and pays more. ${witness} bricks up the storeroom window.
      props: 6 pedestal (nightstand) in main; stuffed owl (small animal) in store; storeroom window (mat) in store; clue in storeroom window; paper in stuffed owl; secret in storeroom window

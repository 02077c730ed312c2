# Events in which a culprit came by locks, chains or bars.
locking_events:
  extends: event
  rows:
    - id: lock-last-streetcar
      when: {trouble: locking, masked: false}
      trade: house
      heads: 2
      left: friend
      is_pinned: true
      deed: ${villain} asked an old friend at ${site} for every bolt and padlock in the house, and was given them.
      lead: ${witness} of ${site} is close to ${caller}, and was seen handing over a heavy shopping bag.
      hook: Nothing keeps Father in now.
      look: Every door has four screw holes at shoulder height. An old man sits on the edge of the roof, with a lunch pail.
      who: ${witness} had thought that ${witness.his} father was past wandering. The old man is waiting up there for the streetcar, and stands when he hears one. "He doesn't know me. He'd mind a conductor." Play the part, or catch his belt with ${check.agility}.
      hidden: The old man was a janitor, and his lunch pail is full of passkeys. They fit most inside doors that are not padlocked.
      gist: Where Father wandered
      is_told: true
      clue: The old man once trailed after his own locks. ${witness} found him outside ${finale}, asking to be let in after ${caller}.
      heard: "${witness} held the screws, and heard the visitor say over the last bolt:"
      found: The old man picked up a paper that the visitor dropped. He offers it as his transfer.
      rumour:
        use: hearsay
        set:
          text: Somebody stands on the roof of ${site} with one arm up, signaling.
          truth: half
          fact: He is hailing a streetcar.
      stake: ${witness}'s father calls you by his brother's name, and you answer to it.
      after: ${witness} sets a bench and a car stop sign in the hall. The old man waits there, quite content, and sometimes ${witness.first} waits with him.
      props: hall bench (bench) in main; old man (person) in roof; lunch pail (bucket) in roof; paper in lunch pail; secret in lunch pail
    - id: lock-on-the-mend
      when: {will: hard, trouble: locking}
      trade: shoe store
      heads: 3
      left: fooled
      is_pinned: true
      deed: ${villain} told the family at ${site} that their invalid looked better, and got the chains meant for his bed.
      lead: They say that ${caller} paid a sick call at ${site}, and clinked on the way out.
      hook: He asked to be chained.
      look: A cot stands among the fitting stools. The man on it is tying his own ankle to the frame with shoelaces.
      who: ${witness} was told that ${witness.his} brother looked better, and gave up the chains. The brother will soon die of radiation, and then get up. "He's on the mend. Anyone can see it." The sick man asks the players for a proper knot, and to get his mother out.
      hidden: The brother wills the players his lineman's spikes and belt. With them, anybody can climb to a roof or a high window without a test.
      gist: A letter of thanks
      clue: In a shoebox by the cot is a letter that ${witness} has not yet delivered. It is directed to ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: To our kind visitor
          lines:
            - I saw you take the chains in at ${finale.called}, so I will leave this there.
            - You were right. He ate a spoonful today, and asked what day it was.
            - He keeps asking for them back. That is only his way.
            - Could you come and tell him what you told us? It did Mother so much good.
          signed: ${witness}
      heard: "${witness} was unwinding the chain from the cot when the visitor said:"
      found: The sick man saw a paper fall from the visitor's coat, and has kept it under his pillow.
      rumour:
        use: hearsay
        set:
          text: The brother at ${site} is getting over the sickness. So it can be done.
          truth: "false"
          fact: He is dying, and is the only one there who knows it.
      stake: ${witness}'s brother is sick. You promised him that he would never hurt anybody afterward.
      after: ${witness}'s brother bites nobody, and is buried in the best shoes in the shop. Their mother tells people that he was getting better.
      props: sickbed (cot) in main; shoebox (crate) in main; clue in shoebox; paper in sickbed; secret in sickbed
    - id: lock-two-cousins
      when: {trouble: locking}
      trade: jeweler
      heads: 3
      left: paid
      is_pinned: true
      deed: ${villain} bought the steel grille and all three locks off the door of ${site}.
      lead: The grille is gone from ${site}. ${caller} was seen walking it away, a corner at a time.
      hook: Relatives have come to stay.
      look: Bright bolt ends ring the doorway. Two men are eating at the showcase, and the owner stands to serve them.
      who: ${witness} sold the grille for food, and two strangers walked in after it. "My cousins, Ed and Ray. Ray and Joe, I mean." One always keeps a hand under his napkin. ${witness.first} presses a ring on a player, unasked. Scratched inside the band is HELP.
      hidden: A diamond scribe and a rubber sucker lie in the repair drawer. Together they lift out any pane of glass without a sound.
      foe: Scavenger
      foes: 2
      avoid: Mention that you have come about the owner's rash, and ask whether they have been sharing the spoons.
      gist: The grille's scrape
      test: ${check.senses}
      clue: The grille was gilded, and has left gold on the doorpost. There is more on each wall where its buyer rested, and the last is beside the door of ${finale}.
      heard: "Once it is safe to speak, ${witness} repeats what the customer said through the grille:"
      found: The customer dropped a paper while lifting. The guests have been using it as a place mat.
      rumour:
        use: hearsay
        set:
          text: ${witness} has family staying, and is too busy to come to the door.
          truth: "false"
          fact: ${cap(witness.he)} never saw them before the grille went.
      stake: ${witness} did not return your last wave. You would like to know what you did.
      after: ${witness} hangs a bedspring where the grille was, and engraves each player's name on a spoon. They are the only guests ever asked back.
      props: dining showcase (showcase) in main; repair drawer (workbench) in main; doorpost (column) in door; foes in dining showcase; clue in doorpost; paper in dining showcase; secret in repair drawer
    - id: lock-ring-finger
      when: {trouble: locking, will: hard}
      trade: machine shop
      left: scared
      is_pinned: true
      deed: ${villain} had bars and hasps cut at ${site}, and paid by closing the vise on the machinist's hand.
      lead: Sawing was heard at ${site} while ${caller} was there, and later a cry. The shop has done no work since.
      hook: The ring or the finger.
      look: The floor is bright with filings. Somebody sits with one hand in a bucket, as far from the vise as the room allows.
      who: ${witness}'s crushed hand has now swollen around a wedding ring, and the finger is turning dark. "Not the ring. It's all I got back from the fire." Cutting it takes persuasion. Winding it off whole with thread takes ${check.education}, and a failure costs the finger.
      hidden: Three-foot bolt cutters hang behind the lathe. They part a padlock or a window bar with one dull click.
      gist: Made to carry them
      is_told: true
      clue: ${witness} had to carry the bars to ${finale}, and set them down facing away from the door. The vise came afterward, to help ${witness.him} forget the address.
      heard: "${witness} kept on sawing, and pretended not to hear this:"
      found: A paper lies under the vise, where the customer leaned. ${witness} will not go near enough to pick it up.
      rumour:
        use: hearsay
        set:
          text: ${witness} got careless with a machine, after all that lecturing.
          truth: "false"
          fact: ${cap(witness.he)} was told to say so.
      stake: ${witness} taught you to use a file, and never once raised ${witness.his} voice.
      after: ${witness} learns to work with the other hand, and wears the ring on a cord. The vise is unbolted and left in the gutter.
      props: vise bench (workbench) in main; lathe in main; bucket in main; paper in vise bench; secret in lathe
    - id: lock-the-condition
      when: {will: hard, trouble: locking}
      trade: green grocer
      heads: 4
      left: robbed
      is_pinned: true
      deed: ${villain} stole the chain and padlocks from the back door of ${site}, where an Irradiated woman lives.
      lead: ${caller} was seen behind ${site}, winding up a chain. Some of the neighbors are very angry about it.
      hook: Her door has been left open.
      look: Two men are carrying planks through the shop. Beyond them a bald woman sits on the back step, with her shoes off.
      who: ${witness}'s Irradiated sister was allowed to stay on condition of that chain. Now two neighbors have come to nail her in for good. The sister asks for five more minutes. "She hasn't touched anybody," says ${witness.first}. "She's only been sitting. Tell them, or help them."
      hidden: The sister has a lead apron and a placard, CONTAMINATED, KEEP BACK. Few people will lay a hand on whoever wears them.
      foe: Local
      foes: 2
      avoid: Chalk a line in the yard, and stand surety that she will keep behind it. They want to see a player shake her hand first.
      gist: Drawn from the step
      clue: The sister draws whatever she can see, and has lately seen more. One sheet on her wall shows ${caller}, hung with chain, going into ${finale}.
      heard: "${witness} was on the other side of the door, and heard the thief say:"
      found: A paper was dropped at the back step. The sister picked it up, so nobody else has dared.
      rumour:
        use: hearsay
        set:
          text: That glowing sister at ${site} broke her own chain, and walks through our kitchens.
          truth: "false"
          fact: It was stolen. She has gone as far as the step.
      stake: You put your name to the terms on which ${witness}'s sister was allowed to stay.
      after: ${witness}'s sister has the run of the yard, and raises enormous beans. One of the neighbors is seen passing her a chair over the fence.
      props: planks (short lumber) in main; foes in planks; sister's cot (cot) in back; drawings (sign) in back; back step (mat) in back; clue in drawings; paper in back step; secret in sister's cot
    - id: lock-milk-can
      when: {trouble: locking, tone: mixed}
      trade: hobby shop
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} tried every lock at ${site} on the resident escape artist, and bought the ones that held.
      lead: ${caller} chained up ${witness} in the window of ${site}, and stood there taking notes.
      hook: The comeback is running long.
      look: A woman in spangles smiles beside a strapped milk can. "Ninety-eight," she says. "Ninety-nine." The can has stopped rocking.
      who: ${witness} was beaten in public, and is restoring ${witness.his} name underwater. The assistant has sworn not to open it, whatever happens. Bursting the straps takes ${check.brawn}. ${cap(witness.he)} comes out blue. "I had it. You all saw that I had it." Agree, or get nothing.
      hidden: The trick handcuffs on the wall fall open at a twist. A player can be marched in as a prisoner, or pretend to be caught.
      gist: A public challenge
      clue: A poster is drying on the counter. It demands a return match with the locks, which it places at ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: A Challenge!
          lines:
            - To the person who took my locks to ${finale.called}. Yes, I followed you. I hopped.
            - I had a cold that day.
            - I will meet the same locks at any time, upside down, before a committee.
            - Kindly bring the small brass key, as one of them is still on.
          signed: ${witness}, Whom No Bonds Can Hold
      heard: "Gagged and in a sack, ${witness} was taken for deaf as well, and heard:"
      found: ${witness} could not pick the locks, but did pick the customer's pocket. The paper is in the top hat.
      rumour:
        use: hearsay
        set:
          text: ${witness} can walk through walls, and only stays here out of loyalty.
          truth: "false"
          fact: The assistant opens jars for ${witness.him}.
      stake: You once volunteered from the audience for ${witness}, and have yet to get your watch back.
      after: ${witness} bills it as the Three-Minute Miracle, and never attempts it again. The assistant gets her name on the poster.
      props: milk can (drum) in main; counter in main; hat table (round table) in main; leader in milk can; clue in counter; paper in hat table
    - id: lock-sit-in
      when: {trouble: locking, tone: mixed}
      trade: newsstand
      heads: 3
      left: robbed
      is_pinned: true
      deed: ${villain} unlocked a dozing protester at ${site}, and made off with thirty feet of chain and six padlocks.
      lead: ${caller} was seen tiptoeing out of ${site}, looking a great deal thicker around the middle.
      hook: Chained, in principle, until somebody apologizes.
      look: A placard reads I WILL NOT BE MOVED. Under it somebody sits against a radiator, wrapped to the neck in a blanket.
      who: ${witness} swore to stay chained until somebody apologized for the war. Now ${witness.he} is only holding on, and two admirers want to wash the blanket. "Get me out of this with honor," ${witness.he} whispers. A good apology would do, from anyone who looks official.
      hidden: The admirers have spare placards, and will picket any door on request. For ten minutes, whatever guards it attends only to them.
      gist: One eye open
      is_told: true
      clue: ${witness} got up, and crept after the chain as far as ${finale}. Then ${witness.he} remembered being unable to move, and ran back.
      heard: "${witness} was only half asleep, and heard the thief murmur between padlocks:"
      found: The thief knelt on a stack of magazines, and left a paper on top. It is just out of a chained person's reach.
      rumour:
        use: hearsay
        set:
          text: I saw ${witness} running down the street, and the next minute chained up as always. That's a saint, that is.
          truth: half
          fact: The running is true.
      stake: You have carried ${witness}'s slop bucket every day of the protest, because you believe in it.
      after: ${witness} accepts the apology on behalf of mankind, and has it framed. People come in to read it, and some of them feel better.
      props: radiator (stove) in main; placard (sign) in main; magazine stack (crate) in main; leader in radiator; paper in magazine stack; secret in placard
    - id: lock-the-special
      when: {trouble: locking, tone: mixed}
      trade: burger joint
      left: owed
      is_pinned: true
      deed: ${villain} took the bars, chain and padlock of a cattle pen at ${site}, on a promise to bring rope.
      lead: ${witness} at ${site} keeps asking whether ${caller} has left any rope with anybody.
      hook: The special is in the kitchen.
      look: The cook leans on the kitchen door and smiles. A horn comes through it, at about ear level, and withdraws.
      who: ${witness} sold shares in a steer, could not go through with it, and has been serving beans. Now it is loose among the pans. "His name's Walter. That's the plumbing you hear." ${cap(witness.he)} wants him haltered and hidden before a shareholder drops in.
      hidden: A can of fryer grease stands under the counter. It silences any hinge or shutter, and a floor spread with it drops whoever gives chase.
      foe: Large Animal
      avoid: Sing the restaurant's jingle, and walk backward with a pickle. He was raised on both.
      gist: Walter's own gate
      test: ${check.senses}
      clue: Hoofprints leave the yard and come back. The steer followed his bars, and stood a long while against the door of ${finale}. His hair is on the hinge.
      heard: "${witness} was coughing to cover a moo, but caught this from the customer:"
      found: The customer's paper fell in the feed trough. One corner has been eaten, and the rest can be read.
      rumour:
        use: hearsay
        set:
          text: That steer at ${site} died hard. You can still hear its ghost.
          truth: half
          fact: You can hear it. The hamburgers are beans.
      stake: You own a sixteenth of ${witness}'s steer, and have found the meat disappointing.
      after: ${witness} pays off the shareholders in plowing. Walter takes to the work, and the beans stay on the menu.
      props: counter in main; range in kitchen; foes in kitchen; feed trough (tub) in yard; hoofprints (mat) in yard; leader in counter; clue in hoofprints; paper in feed trough; secret in counter
    - id: lock-the-border
      when: {trouble: locking, tone: mixed}
      trade: appliance store
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} told each of two partners at ${site} that the other had sold the padlocked steel gate between them, and took it.
      lead: The famous gate down the middle of ${site} has gone off with ${caller}. You can hear the result from here.
      hook: The border is open.
      look: A rusty track divides the showroom. Two people crouch behind washing machines, one on each side, with stacks of waffle irons.
      who: ${witness} and a partner split the shop long ago. Each blames the other for the gate. "Tell that person that the blue icebox is mine." It stands on the line. Both will abide by the players' ruling, and the loser throws things, for ${hurt}.
      hidden: The partner has dug a spy hole with a brace and a greased bit. It bores silently through a door, to look or lift a latch.
      gist: A note on the icebox
      clue: A note is taped to the blue icebox, the last of several hundred. It says that the gate is at ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: To the Occupant of the Left Side
          lines:
            - I watched MY half of the gate being dragged into ${finale.called}, along with yours.
            - You will get it back. I am not going to.
            - Meanwhile kindly stay out of my line of sight.
            - You have got thin. There is soup on the line. It is not for you, it is just there.
          signed: The Right Side
      heard: "For once the partners agree. Both heard the visitor say:"
      found: The visitor dropped a paper exactly on the track. Neither partner can touch it without trespassing.
      rumour:
        use: hearsay
        set:
          text: Those two at ${site} have made it up. They took the gate down.
          truth: "false"
          fact: They have merely come within range.
      stake: You carry messages between ${witness} and ${witness.his} partner, and have been softening them in both directions.
      after: ${witness} and the partner mark the border with a dining table. They eat at it daily, under protest.
      props: blue icebox (icebox) in main; 2 washer in main; gate track (plank) in main; clue in blue icebox; paper in gate track
    - id: lock-ten-laps
      when: {trouble: locking, tone: mixed}
      trade: roller rink
      left: fooled
      is_pinned: true
      deed: ${villain} won the door chains and forty locker padlocks of ${site} in a race, having soaped the far turn.
      lead: ${caller} beat ${witness} at ${site}, on foot, and walked off with the stakes in two buckets.
      hook: The champion has lost a race.
      look: Forty lockers hang open. A lone skater goes round and round, past a trophy in a wastebasket. Something is crawling after, lap for lap.
      who: ${witness} talks only while skating, so keep up with ${check.agility}. With the doors unchained a corpse has got in, and cannot stand on the maple. "Leave it. It's the only thing I can still beat." Showing ${witness.him} the soap on the far turn restores ${witness.him} entirely.
      hidden: A coffee can of ball bearings sits at the skate counter. Poured across a hallway, they floor anything that has legs.
      foe: Atomic Zombie
      avoid: Stay on skates and to the outside. One good shove slides it out the door.
      gist: The winner's prints
      clue: The winner trod in the soap, and then in the floor varnish. The tracks have set hard, and run from the rink to ${finale}.
      heard: "Flat on the boards, ${witness} heard the winner remark while collecting:"
      found: The winner hung a coat in locker nine before the race, and a paper is still lying in the bottom.
      rumour:
        use: hearsay
        set:
          text: ${witness} was paid to take that fall at ${site}.
          truth: "false"
          fact: ${cap(witness.he)} would sooner die, and is not being careful.
      stake: You bet your blanket on ${witness}, who had never lost a race.
      after: ${witness} takes the trophy out of the wastebasket, and has the result struck from a record that only ${witness.he} keeps.
      props: soaped turn (mat) in main; open lockers (locker) in main; skate counter (counter) in main; foes in soaped turn; clue in soaped turn; paper in open lockers; secret in skate counter
    - id: lock-the-pledge
      when: {trouble: locking, tone: mixed}
      trade: liquor store
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the chains and padlocks from the last cabinet at ${site}, saying that it would only be an hour.
      lead: ${witness} at ${site} is offering a reward for any padlock at all, and quickly. ${caller} has the old ones.
      hook: One bottle, and only willpower.
      look: One bottle stands in an open cabinet. Across the room somebody is tied to a chair with bathrobe cord, and the chair has left tracks.
      who: ${witness} is president of the Temperance League, and has hopped the chair four feet. The secretary has crept five. "Destroy it. No, wait. Let me watch." Whoever pours it out finds cold tea. Each has been sipping and topping it up, and each privately confesses.
      hidden: A vial of knockout drops is taped under the till, left from livelier days. In food or drink, it puts two people or beasts to sleep.
      gist: Where the chain went
      is_told: true
      clue: ${witness} ran after the borrower to ask which hour was meant, and was in time to see the chain's end slither in at the door of ${finale}.
      heard: "${witness} was not looking at the borrower, but does recall hearing:"
      found: The borrower left a paper in the cabinet, right beside the bottle. Nobody admits to having been near enough to see it.
      rumour:
        use: hearsay
        set:
          text: There is a bottle of real Scotch at ${site}, and it isn't even locked up.
          truth: half
          fact: The bottle is real.
      stake: ${witness} got you to sign the pledge, and sat up with you through the worst of it.
      after: ${witness} and the secretary each receive the League's medal, for resisting. Neither can look at the other, and neither drinks again.
      props: open cabinet (cabinet) in main; chair in main; crate in main; till in main; leader in chair; paper in open cabinet; secret in till

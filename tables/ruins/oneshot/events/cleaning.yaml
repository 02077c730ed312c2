# Events in which a culprit got soap, lye or lime, against a stain or a smell.
cleaning_events_a:
  extends: event
  rows:
    - id: lime-for-father
      when: {trouble: cleaning}
      trade: shoe store
      left: owed
      is_pinned: true
      deed: ${villain} borrowed six sacks of quicklime from ${site}, and did not ask what they were being kept for.
      lead: ${witness} lent ${caller} some lime, and has been asking at every door for more. It is wanted at ${site}.
      hook: The grave was not finished.
      look: Every shoe box in the shop has been piled on the cellar hatch. The pile lifts an inch, and settles.
      who: ${witness} buried ${witness.his} father in the cellar. The old man died of radiation, and the lime was to keep him down. ${witness.first} was ashamed to say so, and lent it. Now the father is up. "I don't want him hit. He never hit me."
      hidden: The father's climbing boots are on the repair bench, with steel spurs. They take one person up a wall or a pole, with no test.
      foe: Atomic Zombie
      avoid: Lower the father's shoes into the grave. He climbs down to put them on, and can be covered.
      gist: White footprints
      test: ${check.senses}
      clue: The borrower trod in the lime, and it has bleached a left heel print into the doormat. The same print recurs in doorways, ever fainter, as far as ${finale}.
      heard: 'The borrower sat on a fitting stool to cough, and afterward ${witness} heard:'
      found: A paper dropped into an open shoe box as the sacks went by. It is near the top of the pile.
      rumour:
        use: hearsay
        set:
          text: ${witness}'s father is on the mend. I heard him moving about at ${site}.
          truth: "false"
          fact: He has been buried once already.
      stake: The old man at ${site} made the boots that you are wearing. You never went back to tell him that they fit.
      after: ${witness} lays a brick floor in the cellar, and moves the workbench down there, for the company.
      props: cellar hatch (hatch) in main; pile of shoe boxes (heap) in main; workbench in main; mat in door; foes in cellar; leader in main; clue in mat; paper in pile of shoe boxes; secret in workbench
    - id: clean-hands
      when: {will: hard, trouble: cleaning}
      trade: bridal shop
      heads: 3
      left: robbed
      is_pinned: true
      deed: ${villain} stole a case of carbolic soap from ${site}, where it had been put by for a birth.
      lead: ${witness} says that ${caller} took the soap from ${site}, and that there could not be a worse time.
      hook: The baby will not wait.
      look: A woman is in labor on a heap of torn white gowns. Someone stands over her with both hands held up.
      who: ${witness} once lost a mother to dirty hands, and will not touch this one unwashed. The child is lying wrong. The husband's coat clinks. A pint of spirits would do, but he has sworn to his wife that he quit. "Anything. Lye, liquor, anything. Somebody here must have something."
      hidden: A bolt of black veiling is kept under the counter, for mourning. Anyone draped in it, and keeping still, cannot be seen in an unlit room.
      gist: The soap's own smell
      is_told: true
      clue: ${witness} went from door to door, sniffing for carbolic, and found the case's broken lid outside ${finale}. ${cap(witness.he)} was called home before ${witness.he} could do more.
      heard: '${witness} was behind a screen with a mouthful of pins, and heard the visitor at the cupboard:'
      found: On the cupboard shelf, where the soap was, the thief left a paper. It smells of tar.
      rumour:
        use: hearsay
        set:
          text: ${witness} will deliver a baby at ${site}, but likes you scrubbed raw first.
          truth: "true"
          fact: There was one that went wrong, and ${witness.he} knows why.
      stake: You have been asked to stand godparent to a child that is due at ${site}.
      after: Mother and child both live, and ${witness} cuts a christening robe from what is left of the gowns. The husband and wife have a long talk.
      props: bed of gowns (mattress) in main; counter in main; cupboard (cabinet) in main; people in bed of gowns; paper in cupboard; secret in counter
    - id: the-wrong-jugs
      when: {trouble: cleaning}
      trade: pharmacy
      heads: 2
      left: paid
      rules_out: lagging
      is_pinned: true
      deed: ${villain} tried every bleach and cleanser at ${site}, bought the strongest, and poured the rest back into the wrong jugs.
      lead: ${caller} spent an hour among the cleaning things at ${site}, and paid well to be left alone there.
      hook: Green air in the stockroom.
      look: A greenish haze slides out under the stockroom door. The brass on the scales is turning black. Behind the door, the coughing stops.
      who: ${witness} has just had the stock clerk top up one jug from another. ${witness.first} has gone in after him twice, and can no longer see. "He's left of the door. Nine steps." Fetching him takes ${check.toughness}, or ${hurt}. Airing the room first is safe, and may be too slow.
      hidden: Two small bottles from those jugs can be taped together. Broken, they fill one room with fumes that blind anything with eyes for a minute.
      gist: The poison register
      clue: Strong cleansers go in the poison register, by the scales. The customer would sign no name, but had to say where they would be kept, and wrote ${finale}.
      heard: '${witness} listened at the stockroom door, having been paid not to, and heard:'
      found: The customer used a paper as a funnel, and left it by the sink. Most of it can still be read.
      rumour:
        use: hearsay
        set:
          text: ${witness} is brewing poison gas at ${site}, to sell.
          truth: "false"
          fact: Any gas there is an accident, from two jugs with the wrong labels.
      stake: You got the stock clerk his place at ${site}. You told his mother that it was safe indoor work.
      after: ${witness} sees again in a week, and smells every jug in the shop before relabeling it. The clerk speaks in a whisper for the rest of his life.
      props: scales in main; mixed jugs (drum) in store!; sink in main; leader in main; people in store; clue in scales; paper in sink; secret in mixed jugs
    - id: an-ordinary-shave
      when: {trouble: cleaning, will: hard}
      trade: barber
      left: scared
      is_pinned: true
      deed: ${villain} took all the soap and disinfectant from ${site}, and laid the barber's own razor to the barber's throat.
      lead: ${witness} denies that ${caller} was ever in ${site}, and denies it before being asked.
      hook: Sit down, and look like a customer.
      look: The barber wears a scarf, and watches the window. There is no lather. The razor is ticking against the basin.
      who: ${witness} was promised a deeper cut if seen talking, and believes that the shop is watched. ${cap(witness.he)} will whisper only to somebody in the chair, being shaved dry, by that hand. "Don't look at me. Chin up." Each question takes ${check.toughness} to hold still, or ${hurt}. Taking the hand steadies it.
      hidden: ${witness.first} wants that razor out of the shop. It pares the putty from a window in five minutes, and the pane comes out whole.
      gist: Seen in the mirror
      is_told: true
      clue: ${witness} crept to the door with a hand mirror, and dared to look only in that. It showed the thief carrying the soap into ${finale}.
      heard: 'The razor was still in place when ${witness} heard, very close to one ear:'
      found: The thief wiped the razor on a paper, and dropped it in the towel bin. ${witness} has not been able to touch it.
      rumour:
        use: hearsay
        set:
          text: ${witness} has got the palsy. Go somewhere else for a shave.
          truth: half
          fact: The shaking is real. It began all at once.
      stake: ${witness} laid out your brother, shaved him, and made him look like himself. It was a very steady hand.
      after: ${witness} practices on a bottle until the ticking stops. The scarf comes off in the end, and the first clean shave goes to a player.
      props: barber chair in main; basin in main; towel bin (trash can) in main; paper in towel bin; secret in basin
    - id: dusted
      when: {trouble: cleaning, masked: false}
      trade: soda fountain
      heads: 2
      left: friend
      is_pinned: true
      deed: ${villain} begged all the soap from a friend at ${site}, who keeps it for washing fallout off people.
      lead: ${witness} has no soap for the washtubs at ${site}, and will not hear a word against ${caller}.
      hook: Gray to the eyelashes.
      look: A young man stands in a washtub with his arms out, coated in gray dust. He is trying not to breathe. The soap dish is empty.
      who: ${witness} gave the soap to a friend, and hoped that nobody would need it. Then a ceiling full of fallout came down on this man. Scouring him with sand takes two people, and each takes ${rads} unless wrapped to the eyes. "I can't take much more myself. I'll do his face."
      hidden: A charged soda siphon stands under the taps. It puts out a lamp, a fuse or a candle from twenty feet, with only a hiss.
      gist: The wash book
      clue: ${witness} records every washing, in a book by the taps. The last page shows the soap going to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Persons Washed
          lines:
            - A woman who had slept in a gutter | 2 cakes
            - Two brothers, digging | 3 cakes
            - A man and his dog. The dog lived | 2 cakes
            - To a friend, who would not ask without a reason. Left at ${finale.called} | 46 cakes
            - On hand | 0
          signed: ${witness}
      heard: '${witness} asked for no reason, but ${caller} stood at the sink and gave something like one:'
      found: ${caller} hung up a coat to help with the packing, and a paper has fallen behind the sink.
      rumour:
        use: hearsay
        set:
          text: If you ever get dusted, run for ${site}. They never charge.
          truth: "true"
          fact: They never have. Just now there is no soap.
      stake: ${witness} once scrubbed fallout off you for two hours, and lost some hair by it.
      after: The young man lives, and stays at ${site} to do the scrubbing. ${witness} is made to sit across the room and give directions.
      props: washtub (tub) in main!; taps in main; sink in main; people in washtub; clue in taps; paper in sink; secret in taps
    - id: washington-in-soap
      when: {trouble: cleaning, tone: mixed}
      trade: hobby shop
      left: fooled
      deed: ${villain} posed as an art collector at ${site}, and carried off a life-size George Washington, carved in soap.
      lead: ${witness} of ${site} has been discovered at last, by ${caller}, and is unbearable.
      hook: The artist has found a patron.
      look: White shavings lie ankle deep around an empty pedestal. Someone in a new beret is sizing up a block of rancid lard.
      who: ${witness} spent six years on Washington, and believes the statue will be exhibited. ${cap(witness.he)} is starting on the rest of the boat, and speaks only to models. The players must hold the pose, with ${check.toughness}. "The collector sniffed him. Is that usual? Tell me honestly what you think it means."
      hidden: An early work, a revolver in soap and boot black, would fool anybody. Rubbed on a sash or a bolt, it also makes it slide in silence.
      gist: An invitation
      clue: A stack of hand-lettered invitations waits on the counter. They give the statue's new home as ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Private View
          lines:
            - You are invited to see WASHINGTON, in soap, now in a private collection at ${finale.called}.
            - The date is to be announced. I have called twice, but they must be hanging the lights.
            - The collector praised his size, and asked if he was the same all the way through.
            - Some suds have been seen in the gutter there. I take it that they are cleaning the gallery for him.
          signed: ${witness}
      heard: '${witness} treasures the collector''s first words on beholding the work, which were:'
      found: The collector left a paper on the pedestal. ${witness} takes it for a review, and is saving it to read.
      rumour:
        use: hearsay
        set:
          text: I saw George Washington go by on a barrow, and he smelled lovely.
          truth: half
          fact: It was a likeness, in eleven hundred cakes of soap.
      stake: You posed for Washington's legs at ${site}, and would like to see how they came out.
      after: ${witness} learns the truth, and decides that art should be used up. ${cap(witness.he)} carves small presidents for the bath, and does very well.
      props: empty pedestal (column) in main; block of lard (statue) in main; counter in main; shelf in main; clue in counter; paper in empty pedestal; secret in shelf
    - id: suitors-for-violet
      when: {trouble: cleaning, tone: mixed}
      trade: smoke shop
      left: paid
      rules_out: peppermints
      is_pinned: true
      deed: ${villain} bought a drum of violet-scented soap from ${site}, at a price that its owner could not refuse.
      lead: ${caller} rolled a drum out of ${site}. Whatever was in it, the place evidently needed it.
      hook: Violet has gentleman callers.
      look: Your eyes run. A beetle like a footstool sits on a cushion, wearing a ribbon. Two larger ones have brought her a ball of dung.
      who: ${witness} used to give Violet, a tame stink beetle, a daily bath. Unwashed, Violet is irresistible. Her two suitors are squaring off, tails up, and one volley will ruin the whole stock. ${witness.first} has a clothespin on ${witness.his} nose. "She's too young. Tell them she's not at home."
      hidden: A perfume bulb of Violet's own spray is kept for burglars. The guard who gets it is shunned by the rest, and can be smelled coming.
      foe: Stink Beetle
      foes: 2
      avoid: Walk her cushion slowly out the door and down the street. They follow it.
      gist: Where Violet pulls
      is_told: true
      clue: Violet misses her baths. On every walk she drags ${witness} after the smell of her soap, and sits down outside ${finale}.
      heard: 'The customer took a long sniff of the drum, and ${witness} heard, on the breath out:'
      found: The customer fanned the air with a paper throughout the sale, and left it on the cigar case.
      rumour:
        use: hearsay
        set:
          text: Something has died at ${site}. Something big.
          truth: "false"
          fact: It is in excellent health, and in love.
      stake: You gave ${witness} an odd-looking egg, as a joke. You are called its godparent.
      after: Violet chooses the smaller suitor. ${witness} is grandparent to sixty, and burglars keep well away from ${site}.
      props: beetle on a cushion (small animal) in main; cigar case (showcase) in main; till in main; foes in main; paper in cigar case; secret in till
    - id: twenty-five-words
      when: {trouble: cleaning, tone: mixed}
      trade: house
      heads: 2
      left: robbed
      deed: ${villain} stole three hundred boxes of soap flakes from ${site}, where they had been collected for the box tops.
      lead: ${witness} showed ${caller} the famous soap collection at ${site}, and then went to make tea.
      hook: One box top left.
      look: Pale oblongs on the wallpaper show where boxes stood to the ceiling. Two people have hold of one box top, and neither is blinking.
      who: ${witness} and ${witness.his} twin had three hundred and one tries at the Sudso jingle contest, which neither admits has closed. Now they have one, and cannot agree. "Finish this, and we'll send yours. 'When the sirens start to blow, and there's no place left to go.'" It must rhyme, and mention soap.
      hidden: An old consolation prize is in the dresser, a pair of Space Cadet phones. They carry a whisper along a hundred feet of string, under any door.
      gist: A letter to the judges
      clue: A complaint to the soap company lies on the table, awaiting a stamp. ${witness} followed the spilled flakes, and reports that they stop at ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: Dear Sudso
          lines:
            - I like Sudso because it is so easy to follow when stolen.
            - Its snowy flakes led me straight to ${finale.called}, and stayed whiter than any other brand.
            - Will you accept a sworn statement in place of 300 box tops?
            - I have never used your product, as it would spoil the boxes. I hear that it is good.
          signed: ${witness}
      heard: 'Over the noise of the kettle, ${witness} heard the guest say something that did not rhyme:'
      found: The guest left a paper on the sofa. The twins have been trying out rhymes on the back.
      rumour:
        use: hearsay
        set:
          text: They've won a prize at ${site}. A house in Florida, I heard.
          truth: "false"
          fact: They have chosen the curtains for it.
      stake: ${witness} has promised you the spare room, when ${witness.he} wins the dream house. You have let yourself picture it.
      after: ${witness} mails the entry, in a box that nobody empties, and the twins settle down happily to wait. The jingle gets about, and children skip rope to it.
      props: table in main; sofa in main; dresser in main; people in table; clue in table; paper in sofa; secret in dresser
    - id: the-thing-in-the-jar
      when: {trouble: cleaning, tone: mixed}
      trade: penny arcade
      left: robbed
      is_pinned: true
      deed: ${villain} siphoned ten gallons of disinfectant out of an exhibit at ${site}, and topped it up with tea.
      lead: ${caller} paid to see the Thing in the Jar at ${site}, and stayed an hour. It has looked better since.
      hook: It was only pickled.
      look: A huge glass jar, labeled THE MARTIAN, lies empty on its side. Something in a tinfoil space helmet is prying open a pinball machine.
      who: ${witness} made the Martian from a giant crab, and honestly thought that it was dead. It has sobered up, and feels terrible. It is also most of the business. "Not the shell! Don't mark the shell! And if anybody comes in, it's demanding to see our leader."
      hidden: A big magnet is hidden under the ring toss, to make people lose. Drawn across a door, it slides the bolt on the other side.
      foe: Giant Crab
      avoid: It wants a drink. Put anything alcoholic in the jar, and it backs in and pulls the lid on.
      gist: What the claw caught
      test: ${check.senses}
      clue: Even half asleep, the Martian got in one snip. At the bottom of the jar lies the corner of a pocket, and a key tag from ${finale}.
      heard: 'Customers often confide in the Martian. From the ticket booth, ${witness} heard this one tell it:'
      found: A paper was used to wedge the jar's lid open. It is on the floor, stained with tea.
      rumour:
        use: hearsay
        set:
          text: The Martian at ${site} winked at me.
          truth: half
          fact: It has been coming around for some time.
      stake: You have always said that the Martian at ${site} is real, and have been in fights about it.
      after: ${witness} bills it as THE LIVING MARTIAN, and doubles the price. It does two shows a day, for gin.
      props: great jar (drum) in main; pinball in main; ring toss (table) in main; foes in pinball; clue in great jar; paper in great jar; secret in ring toss
    - id: never-had-a-roach
      when: {trouble: cleaning, tone: mixed}
      trade: diner
      left: owed
      is_pinned: true
      deed: ${villain} borrowed all the borax and scouring powder from ${site}, including the line along the baseboards.
      lead: ${witness} lent ${caller} the borax from ${site}, and says that it has made no difference whatever.
      hook: Those are customers.
      look: The place is spotless. In the end booth, three cockroaches the size of men are eating the menus. They have been given napkins.
      who: ${witness} claims never to have had a roach in this establishment, and has a framed certificate to say so. Anyone who uses the word is put out, and told nothing. Between smiles, ${witness.he} is trembling. "The gentlemen in number four have been here some time. I wonder if you could hint."
      hidden: A roll of flypaper a yard wide is under the counter, unmentioned. Laid across a doorway, it holds the first guard through until the fight is over.
      foe: Cockroachoid
      foes: 3
      avoid: Bring a bright light to the table, with the check. They leave by the drain.
      gist: A filthy step
      is_told: true
      clue: ${witness} carried the borax over personally, to be sure that it was put down properly, and was stopped on the step of ${finale}. The step was filthy.
      heard: 'On hands and knees, sweeping up the baseboards, the borrower said something. ${witness} passes it on:'
      found: The borrower left a paper under a saucer, like a tip. The gentlemen have not reached it yet.
      rumour:
        use: hearsay
        set:
          text: There's a new family eating at ${site}. Quiet types, in brown overcoats.
          truth: "false"
          fact: Those are wings.
      stake: You have told everybody that you could eat off the floor at ${site}. ${witness} has given you free pie for it.
      after: ${witness} boils the end booth. The certificate stays up, and the players have a table for life, so long as they remember nothing.
      props: end booth (booth) in main; counter in main; drain in main; foes in end booth; leader in counter; paper in counter; secret in counter
    - id: knew-too-much
      when: {trouble: cleaning, tone: mixed}
      trade: variety store
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} nearly bought out the cleaning aisle at ${site}, and said, "See you again," which was taken as a threat.
      lead: ${witness} sold ${caller} some bleach at ${site}, and has since been announced dead, twice.
      hook: The deceased is breathing.
      look: A body lies on the notions counter, under a sheet, with a rubber dagger in it. The sheet is turning the pages of a magazine.
      who: ${witness} reads detective stories, and knows what happens to the clerk who sold the bleach. So ${witness.he} has got in first. A bored cousin does the weeping. "I can't talk, I'm dead." Being dead, ${witness.he} could answer through a medium, if somebody held a proper seance. Otherwise the cousin suggests tickling.
      hidden: There are six more trick daggers, with bladders of red ink. Whoever bursts one and falls down is left for dead by any guard.
      gist: To be opened if
      clue: An envelope is propped on the till, to be opened in the event of ${witness}'s death. It says that the bleach went to ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: If you are reading this
          lines:
            - By now I am dead, or lying down.
            - The customer bought nine bleach, six soap and a brush, and did not want the free calendar. I ask you.
            - I shadowed the suspect to ${finale.called}, disguised as a person carrying a lamp shade.
            - I have eleven theories. In four of them it is twins.
            - Avenge me. We close at five.
          signed: ${witness}
      heard: '${witness} has gone over it for hidden meanings, but the customer also said, quite plainly:'
      found: The customer dropped a paper by the mops. ${witness} has drawn a chalk line around it.
      rumour:
        use: hearsay
        set:
          text: ${witness} has been murdered. It's all over the window of ${site}, in ${witness.his} own writing.
          truth: "false"
          fact: The victim gets up for meals.
      stake: You have been asked to say a few words over ${witness}. The request came from ${witness.first}, with a draft.
      after: ${witness} recovers from death, and writes it all up as a novel. The players appear in it as one character, who is slow.
      props: notions counter in main; till in main; mop rack (shelf) in main; novelty bin (crate) in main; people in notions counter; clue in till; paper in mop rack; secret in novelty bin
    - id: the-lye-kettle
      when: {trouble: cleaning}
      trade: butcher shop
      heads: 2
      left: owed
      deed: ${villain} had a barrel of lye soap boiled at ${site}, and has not paid.
      lead: ${witness} at ${site} has been complaining to everybody of ${caller}, about a bill.
      hook: Their last fat went for soap.
      look: The hooks are empty and polished. An old man scrapes a kettle with a bandaged hand.
      who: ${witness} boiled a month's eating fat into soap, on credit. ${cap(witness.his)} father scalded his hand doing it, and it is turning bad. "See to that first. Then ask me what you like."
      hidden: A quart of raw lye is kept behind the kettle. It eats through a rope or a strap in a minute, silently.
      gist: Where the barrel went
      is_told: true
      clue: ${witness} rolled the barrel to ${finale}, and was made to leave it on the step. Knocking about the bill has done no good.
      heard: '${witness} remembers what the customer said, staring into the kettle:'
      found: The customer left a coat as a pledge. It hangs on a meat hook, with a paper in the pocket.
      rumour:
        use: hearsay
        set:
          text: They're rendering again at ${site}. Don't ask what.
          truth: half
          fact: It was their own store of lard, and they are going hungry for it.
      stake: You told ${witness} that it is always safe to give credit to a neighbor.
      after: ${witness}'s father keeps the hand, less two fingers. The shop gives no more credit.
      props: soap kettle (vat) in main; meat rail in main; paper in meat rail; secret in soap kettle

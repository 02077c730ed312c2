# Events in which a culprit came by ink, paper, type, paint or a penman's lesson.
forging_events:
  extends: event
  rows:
    - id: forg-roll-of-names
      when: {will: hard, trouble: forging}
      trade: print shop
      heads: 2
      left: robbed
      deed: ${villain} stole inks, card and type from ${site}, breaking up its list of the dead to get the letters.
      lead: ${witness} found type all over the floor of ${site}, after ${caller} called there.
      hook: One name is missing.
      look: A great frame of type lies on the stone, with one gap left in it. A woman waits by the door, in her good hat.
      who: ${witness} has reset all the names but one. That man's widow has come to touch it, as she often does. "I told her it would be kept forever, and I can't think what it was." Get it out of her without letting her know, while ${witness.first} stands ready.
      hidden: A drawer holds blank passes, with a seal that looks like anybody's. Filled in, one keeps a person at a door reading for a full minute.
      gist: A dribble of type
      test: ${check.senses}
      clue: The thief's pocket had a hole. Single letters lie on the sill, then in the cracks of the pavement. The last is on the step of ${finale}.
      heard: "${witness} was on the stairs, too slow to stop it, and heard the thief say:"
      found: The thief wiped inky fingers on a paper, and dropped it in the scrap bin. It was not one of the shop's.
      rumour:
        use: hearsay
        set:
          text: ${witness} is selling off the names of the dead, for the lead.
          truth: "false"
          fact: They were stolen, and ${witness.he} is putting them back from memory.
      stake: Somebody of yours is on the list of the dead that ${witness} keeps in type. There is no other marker.
      after: ${witness} spends ${witness.his} last good paper on six copies of the list, and lodges them in six houses. The widow reads the proofs.
      props: frame of names (type case) in main; press in main; scrap bin (trash can) in main; doorsill (mat) in door; clue in doorsill; paper in scrap bin; secret in press
    - id: forg-practice-sheet
      when: {trouble: forging, masked: false}
      trade: bookstore
      heads: 3
      left: friend
      is_pinned: true
      deed: ${villain} learned from a friend at ${site} to copy any hand or lettering, and was given pens, paint and paper.
      lead: ${caller} took a long lesson of some kind from ${witness}, at the back of ${site}.
      hook: Signed, but not by the owner.
      look: Two men are measuring the shelves for firewood. The owner is reading one sheet of paper over and over.
      who: ${witness} set ${witness.his} own signature as the exercise, and the pupil threw the sheets in the street. Two men have written a bill of sale above one. "It is my hand. It's better than my hand." ${cap(witness.he)} could disprove it by giving them a friend's name, and will not.
      hidden: A steel rule, thin as a leaf, marks a place in the dictionary. It slips a latch or a window catch from the outside.
      foe: Scavenger
      foes: 2
      avoid: Hold their paper up to the light. Its ink runs over the signature, and the back is covered with forty more.
      gist: A pupil's homework
      is_told: true
      clue: ${witness} took a forgotten copybook to ${finale}, having seen ${caller} go in. It was drawn under the door, and nothing was said.
      heard: "${witness} was guiding the pupil's wrist, and felt it stop at the words:"
      found: The pupil used a paper of some kind as a guard sheet, and left it in the blotter.
      rumour:
        use: hearsay
        set:
          text: ${witness} has signed away ${site}, books and all, for a sack of turnips.
          truth: "false"
          fact: The signature is a pupil's exercise.
      stake: ${witness} taught you to write your name, after hours, and told nobody that you could not.
      after: ${witness} keeps the shop, and adopts a new signature with a deliberate mistake in it. ${cap(witness.he)} still takes pupils.
      props: 2 bookcase in main; blotter desk (desk) in main; foes in bookcase; paper in blotter desk; secret in blotter desk
    - id: forg-unmarked-door
      when: {trouble: forging}
      trade: variety store
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the paints, inks, card and best stencils with which ${site} marks radioactive doors, and kept them.
      lead: ${witness} of ${site} has stopped putting up warnings, and says to ask ${caller} why.
      hook: A present from an unmarked cellar.
      look: A young man is unrolling a beautiful wool carpet across the shop. He stops to wipe his nose, and looks at his hand.
      who: ${witness} knew that the cellar was hot, and only tied a rag there. A neighbor has carried this out, as a gift. "Look how pleased he is. I can't." Somebody must tell him, and get him washed. Dragging the carpet away costs ${rads}, unless done with poles.
      hidden: One old sign lies forgotten behind the counter, DEADLY DUST, LEAVE AT ONCE. Hung indoors, it clears a room of anyone who can read.
      gist: The list of doors
      clue: The list of doors to be marked hangs by the counter. One line says that the paints are at ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Doors to Be Marked
          lines:
            - Drain hatch behind the shop | Done
            - Burnt car, both doors | Done
            - Cellar with the carpets | Tomorrow, when the paint is back
            - Went for the paint. Saw it carried into ${finale.called} | No answer
            - Cellar with the carpets | Tied a rag on it
            - Rag | Gone
          signed: ${witness}
      heard: "${witness} remembers the borrower sorting through the stencils, and saying:"
      found: A paper was left between two stencils that the borrower did not want. They are on the counter.
      rumour:
        use: hearsay
        set:
          text: No new warnings have gone up. The dust must be wearing off at last.
          truth: "false"
          fact: ${witness} has nothing to paint them with.
      stake: You go through any door that ${witness} has not marked, and have never thought twice about it.
      after: ${witness} marks doors with a hatchet now. The young man loses his hair, lives, and comes along to hold the ladder.
      props: hot carpet (rug) in main!; counter in main; list of doors (sign) in main; clue in list of doors; paper in counter; secret in counter
    - id: forg-lodgers-cup
      when: {trouble: forging, will: hard}
      trade: smoke shop
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} forced the label engraver at ${site} to give up inks, papers and a lesson, then promised to be listening.
      lead: Since ${caller} spent an hour at ${site}, ${witness} has stopped speaking to ${witness.his} own lodger.
      hook: Do not touch the blue cup.
      look: Tea is laid among the cigar boxes. An old lodger chatters happily. His host is watching the blue cup.
      who: ${witness} was told that somebody close would report every word. ${cap(witness.he)} has settled on the lodger, who is harmless, and has steeped a whole plug of tobacco in his tea. "Take any cup but that." The lodger is blowing on it. Stop him, and decide whether he learns why.
      hidden: A pound of black snuff is kept in a jar. A thrown handful blinds a guard for a minute, and ruins any animal's nose.
      gist: A scrap of copper
      test: ${check.education}
      clue: ${witness} dared not say it, and so engraved it backward on a scrap of copper on the bench. In a mirror it reads that the inks went to ${finale}.
      heard: "With a hand over ${witness.his} mouth, ${witness} repeats what the visitor said between threats:"
      found: The lodger found a paper after the visitor left, and tidied it into a cigar box. That is why he is suspected.
      rumour:
        use: hearsay
        set:
          text: The old lodger at ${site} is somebody's spy. He's forever at the keyhole.
          truth: "false"
          fact: He is worried about ${witness}, who has stopped eating.
      stake: You found ${witness} a lodger, and vouched for him.
      after: ${witness} breaks the blue cup, and stops asking for the rent. The lodger stays, and makes the tea himself.
      props: tea table (round table) in main; engraving bench (workbench) in main; cigar boxes (showcase) in main; people in tea table; clue in engraving bench; paper in cigar boxes; secret in cigar boxes
    - id: forg-no-voice
      when: {trouble: forging}
      trade: house
      left: paid
      is_pinned: true
      deed: ${villain} bought all the paper, ink and paint at ${site}, from somebody who had little other way to speak.
      lead: ${caller} came out of ${site} with an armful of paper. ${witness} has passed no notes to anybody since.
      hook: A warning that cannot be shouted.
      look: Somebody stands at the far end of the room, pushing at the air with both hands. Words are scratched all over the plaster.
      who: ${witness} has a burned throat, and sold ${witness.his} writing things for food. So no note on the door warns of the spider above it. Mime the danger, and give the players three guesses before it drops. Close up, ${witness.he} can whisper. "Thank you for looking at me."
      hidden: ${witness} teaches a dozen hand signs in ten minutes. With them, a party can plan and act together in full silence.
      foe: Giant Spider
      avoid: Back out, toss a coat through the doorway, and go in while it is wrapping that.
      gist: Scratched in the plaster
      clue: ${witness} now keeps a diary on the wall, with a nail. It says, "Followed to beg one pencil back. It all went into ${finale}. Could not call out."
      heard: "People say anything in front of ${witness}, who whispers what the customer said:"
      found: The customer dropped one paper. ${witness} has kept it on the mantel, and is saving the back until there is a pencil.
      rumour:
        use: hearsay
        set:
          text: ${witness} has gone mad, and stands at the window waving people off.
          truth: half
          fact: There is an excellent reason not to come in.
      stake: ${witness} ruined ${witness.his} voice shouting for you in a burning house.
      after: ${witness} gets a slate, and wears it on a string. Several neighbors learn the hand signs, and find out that ${witness.he} is good company.
      props: web in door!; scratched wall (blackboard) in main; mantel (hearth) in main; foes in web; leader in mantel; clue in scratched wall; paper in mantel
    - id: forg-second-inspector
      when: {trouble: forging, tone: mixed}
      trade: fine restaurant
      heads: 2
      left: fooled
      deed: ${villain} posed at ${site} as a guidebook's inspector, and took the menu cards, inks and gilt paint for testing.
      lead: ${witness} is telling everybody that ${caller} has inspected ${site}, and that a star is expected.
      hook: The main course is not done.
      look: One table is laid with the house's finest. A waiter is pressing down on a silver dish cover with both hands.
      who: ${witness} takes the players for the second inspection, and has pawned the stove to impress them. "The lobster is served very rare." It is no lobster, and it is waking up. ${cap(witness.he)} will talk over dessert, to guests who have stayed seated and said something knowing.
      hidden: The waiter lends a white jacket and a covered tray. Whoever carries it is taken to be expected, and it hides a weapon.
      foe: Cockroachoid
      avoid: Send it back, with a remark about the sauce. The waiter carries it out, lid and all.
      gist: The guidebook's office
      is_told: true
      clue: ${witness} had the inspector tailed, so as to send a fruit basket. ${cap(witness.he)} concludes that the guidebook has its offices at ${finale}, where the samples were taken in.
      heard: "${witness} has been searching for a compliment in what the inspector said:"
      found: The inspector left a paper under a napkin. ${witness} has it on a cushion, and is too nervous to read the verdict.
      rumour:
        use: hearsay
        set:
          text: They have lobster at ${site}. A big brown one.
          truth: "false"
          fact: It came up the drain.
      stake: You wash dishes for ${witness}, and have been promised a raise when the star comes.
      after: ${witness} cuts a star out of a can lid, and hangs it up on the players' authority. With the stove back, the cooking actually improves.
      props: laid table (table) in main; cushion stand (nightstand) in main; foes in laid table; paper in cushion stand
    - id: forg-moth
      when: {trouble: forging, tone: mixed}
      trade: barber
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} bought the inks, paints, paper and alphabet book of the tattooist at ${site}, in the middle of a job.
      lead: ${caller} outbid a customer for something at ${site}, and the customer has come back about it.
      hook: Two letters short.
      look: A huge man sits in the chair with his shirt off. Across his chest, in a wreath of roses, is the word MOTH.
      who: ${witness} sold the ink from under this man, and has run out of excuses. The man's mother is coming to see it. "I've offered him a nice pair of wings." Her son is counting to fifty. Soot and gin will make ink, but the hand needs ${check.agility}.
      hidden: A bottle of ether stands among the hair tonics. On a hot towel, it quiets one guard who is taken from behind.
      foe: Scavenger
      arms: razor strop
      avoid: Ask in awe whether he is really the Moth. Tell him what you have heard that the Moth did.
      gist: A card in the mirror
      clue: A card is stuck in the mirror, ready to hand to the customer if it comes to blows. It sends him to ${finale} for the ink.
      paper:
        use: paper
        set:
          form: notice
          heading: Before You Hit Me
          lines:
            - Your E and your R are at ${finale.called}. I watched them go in.
            - I was offered a whole cheese. You would have done the same.
            - Many people admire moths.
            - Not the right hand, please. I shave with it.
          signed: The Management
      heard: "${witness} was wiping the needle when the buyer, leafing through the alphabets, said:"
      found: The buyer set a paper down while choosing, and it has been shuffled in among the old magazines.
      rumour:
        use: hearsay
        set:
          text: There's a killer about who calls himself the Moth. He was seen going into ${site}.
          truth: "false"
          fact: He is a devoted son.
      stake: ${witness} has done the first half of your tattoo, and you have paid for all of it.
      after: The big man's mother cries, and has one done to match. ${witness} now letters every job from the last word backward, on the theory that it is safer.
      props: barber chair in main; mirror in main; magazine table (round table) in main; tonic shelf (bottle shelf) in main; foes in barber chair; clue in mirror; paper in magazine table; secret in tonic shelf
    - id: forg-cordially-invited
      when: {trouble: forging, tone: mixed}
      trade: bridal shop
      heads: 5
      left: owed
      is_pinned: true
      deed: ${villain} got inks, paints, card and a lettering lesson on credit at ${site}, practicing on invitations with names picked at random.
      lead: Invitations have gone out from ${site}, lettered by ${caller}. The couple were as surprised as anyone.
      hook: Too polite to call it off.
      look: A man and a woman stand under a paper bell, a yard apart. Two mothers are weeping. There is a cake, of sorts.
      who: ${witness} delivered the practice pile by mistake, and the date has come. Bride and groom each suppose that the other arranged it. Each privately asks a player whether the other seems keen. "I'm nearly at the part about objections," whispers ${witness.first}, who is officiating. "Do something, or don't."
      hidden: A bolt of gray veiling lies under the counter. Whoever stands still beneath it in a dim room passes for a dust sheet.
      gist: The reply card
      clue: The pupil practiced the reply cards too, and ran out of made-up addresses. The last one on the gift table asks for answers to ${finale}.
      heard: "${witness} was correcting a capital when the pupil sighed, and said:"
      found: A paper of the pupil's got in among the messages of congratulation, on the gift table. It is about to be read out.
      rumour:
        use: hearsay
        set:
          text: That pair getting married at ${site} have been carrying on in secret for ages.
          truth: "false"
          fact: They once shared a ladder.
      stake: You have been asked to stand up at a wedding at ${site}, by a groom who seemed to want advice.
      after: The couple from ${site} go for a walk, to be properly introduced. It goes well. ${witness} is asked, quietly, to make the same mistake for several other people.
      props: gift table (table) in main; counter in main; 2 mannequin in window; clue in gift table; paper in gift table; secret in counter
    - id: forg-court-martial
      when: {trouble: forging, tone: mixed}
      trade: toy store
      heads: 5
      left: paid
      is_pinned: true
      deed: ${villain} bought the paint boxes, paper and rubber type at ${site}, all of which were promised to a children's club.
      lead: The Junior Rocket Rangers saw ${caller} leave ${site} with their printing set, and have made an arrest.
      hook: The owner is on trial.
      look: Four children in colander helmets sit along the counter. A grown-up stands before them in a playpen, tied with a jump rope.
      who: ${witness} sold what the Rangers had paid off in bottle caps, and feels so bad that ${witness.he} has accepted the court. "I'm allowed a lawyer. Please." The sentence is never to be spoken to again. They will weigh any defense, and can be bought only with a real mission.
      hidden: The Rangers' armory has a clockwork duck, which walks thirty feet and then quacks for a minute. Guards of any kind go to look.
      gist: The Rangers' evidence
      test: ${check.manipulate}
      clue: Exhibit A is a crayon map of the buyer's route, sealed in the toy safe. Anybody who swears the Ranger oath convincingly may see that it ends at ${finale}.
      heard: "Under oath, ${witness} testifies that the customer said:"
      found: Exhibit B, on the counter, is a paper that the customer dropped. The court cannot yet read the long words.
      rumour:
        use: hearsay
        set:
          text: An armed gang has seized ${site}, and is holding the owner.
          truth: half
          fact: The eldest is nine.
      stake: You are an honorary Rocket Ranger. You took the oath as a joke, and they did not.
      after: ${witness} has the sentence reduced to carving a new alphabet out of erasers. The first Ranger Bulletin names the players as Friends of Earth.
      props: playpen (crib) in main; counter in main; toy safe (safe) in main; leader in playpen; clue in toy safe; paper in counter; secret in toy safe
    - id: forg-spoken-edition
      when: {trouble: forging, tone: mixed}
      trade: newsstand
      heads: 4
      left: robbed
      is_pinned: true
      deed: ${villain} lifted the ink, paper, type and poster paint from ${site}, while the editor was taking down a tip.
      lead: ${caller} gave ${witness} a hot tip at ${site}, and no newspaper has been printed there since.
      hook: Today's edition is out loud.
      look: Somebody stands in an empty picture frame, croaking headlines. Three subscribers sit in a row. One says, "Turn the page."
      who: ${witness} has never missed an issue, and is performing this one. ${cap(witness.his)} voice is going, and the subscribers want their canned goods back. "You're the funnies," ${witness.he} rasps. "Then the serial. We left her on a ledge." Each player must do one feature. Applause buys an interview.
      hidden: The press camera has one flashbulb left. Fired in a dim room, it blinds everything there for as long as it takes to cross.
      gist: The story on the spike
      is_told: true
      clue: ${witness} chased the thief to ${finale}, and got no comment through the door. It is the scoop of a lifetime, and ${witness.he} was saving it for print.
      heard: "${witness} took it down in shorthand on one cuff, as the visitor muttered it:"
      found: The thief dropped a paper. It is the last sheet on the premises, and has the copy spike to itself.
      rumour:
        use: hearsay
        set:
          text: The newspaper at ${site} has been suppressed, for what it was about to reveal.
          truth: "false"
          fact: It was about to reveal a recipe.
      stake: ${witness} once printed your obituary by mistake. It was so handsome that you have tried to live up to it.
      after: The subscribers prefer it out loud. ${witness} adds a second sitting, and gets complaints that the funnies are not what they were.
      props: picture frame (sign) in main; 3 chair in main; copy desk (desk) in main; leader in picture frame; paper in copy desk; secret in copy desk
    - id: forg-blind-tasting
      when: {trouble: forging, tone: mixed}
      trade: grocery
      heads: 3
      left: fooled
      deed: ${villain} offered to reletter the stock at ${site}, and left with the inks, paints, price cards and every label.
      lead: ${caller} was very helpful at ${site}, and now nobody there knows what anything is.
      hook: Every can is a surprise.
      look: Sixty bare cans shine on a shelf. Two customers are shaking them beside their ears. One can, on the floor, is nearly round.
      who: ${witness} has promised the shop's only peaches to two people, and one can is rat bait. "You look like a judge of cans." Picking the peaches takes ${check.senses}, and the players must award them and eat any mistake. The round can bursts for ${hurt} if anybody stamps.
      hidden: Three more swollen cans sit in a pail of sand. Thrown, each goes off like a shot, and the stench empties a room.
      gist: A request for particulars
      clue: A letter on the scales, ready to go, asks the helpful visitor at ${finale} how the labels are coming along.
      paper:
        use: paper
        set:
          form: letter
          heading: No hurry at all
          lines:
            - I happened to see you carry my labels into ${finale.called}, and I am sure that they are coming along nicely.
            - Do you recall what was on the second shelf, at the left?
            - I ask because I served it on toast, and it has put a lovely shine on the plate.
            - My guests can nearly open their mouths.
          signed: ${witness}
      heard: "${witness} was holding the kettle, and heard this through the steam:"
      found: One can does have something wrapped around it. It is a paper that the visitor dropped, and ${witness} hoped was a label.
      rumour:
        use: hearsay
        set:
          text: One can at ${site} is packed with diamonds, and they've lost track of which.
          truth: "false"
          fact: It is peaches, for which people would give more.
      stake: You have a can on layaway with ${witness}, and have been dreaming about it.
      after: ${witness} sells the rest as Mystery Dinners, at double the price. People dress up to come and open them.
      props: bare cans (shelf) in main; scales in main; sand pail (bucket) in main; clue in scales; paper in bare cans; secret in sand pail

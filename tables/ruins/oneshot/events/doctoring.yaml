# Events in which a culprit got dressings, medicine or advice, for somebody hurt or sick.
doctoring_events_a:
  extends: event
  rows:
    - id: enough-for-one
      when: {trouble: doctoring, masked: false}
      trade: furniture store
      heads: 3
      left: friend
      is_pinned: true
      deed: ${villain} went to a friend who nurses people at ${site}, and was given half of the medicine chest.
      lead: ${witness} shared out the medicines at ${site} with ${caller}, when there was only one patient there.
      hook: Two beds, and pills for one.
      look: Two of the display beds are occupied. Between them, somebody has counted some pills into two rows, and is pushing them back into one.
      who: ${witness} could spare half, until a second patient came. A full course will save one, and half may save neither. The carpenter has three children. The old teacher came first, was promised, and is awake and listening. "I've known them both too long. You say." Splitting it takes ${check.education}, or both die.
      hidden: The carpenter's bag is under his bed, with a padded punch in it. It drives out hinge pins quietly, so that a locked door opens backward.
      gist: The dosing chart
      clue: A copy of the directions that went with the medicine is clipped to a bed. It promises to pass by ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: Directions
          lines:
            - Clean hands first. Fresh dressings daily, if there is anything to dress.
            - The white pills every six hours, and finish them, even if it seems better. Half a course is a gamble.
            - I will pass ${finale.called} when I can. Chalk the step if you need more, and I will not ask to come in.
            - Do not worry about us. I have only the one bed filled, and that leaves just enough.
          signed: ${witness}
      heard: '${witness} was counting pills, and lost count when ${caller} said:'
      found: ${caller} emptied a pocket to make room for the bottles, and left a paper on the nightstand.
      rumour:
        use: hearsay
        set:
          text: If you take sick, get to ${site}. ${witness} has never turned anybody away.
          truth: "true"
          fact: That is how there come to be two.
      stake: The old teacher who is lying at ${site} taught you your letters, and has asked to see you.
      after: ${witness} tells the families that the decision was ${witness.his} own, and never says otherwise. Whoever lived comes in to help with the beds.
      props: 2 sickbed (single bed) in main; nightstand in main; carpenter's bag (sack) in main; people in sickbed; clue in sickbed; paper in nightstand; secret in carpenter's bag
    - id: continued-overleaf
      when: {trouble: doctoring}
      trade: bookstore
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} razored forty pages out of the home medical book at ${site}, while pretending to browse.
      lead: ${caller} spent a long time with the medical book at ${site}, and did not buy it.
      hook: The next page is gone.
      look: A man lies on the reading table, biting a belt. Someone has cut into his leg, and is turning one page back and forth.
      who: ${witness} is taking a splinter of iron out of ${witness.his} brother, by the book, and has just found the gap. "It says, 'On no account,' and the rest is gone." Finishing takes ${check.education}, or the leg is lost. Somebody else must hold him, and swear that it is all written down.
      hidden: A fireman's handbook of forcible entry is on the trades shelf. Whoever reads it for ten minutes passes one test to get into a building.
      gist: Dents in a page
      test: ${check.senses}
      clue: The thief rested a scrap on the book, to note the way. It has dented the page after the gap, and a slanting light shows it ending at ${finale}.
      heard: '${witness} allows no talking among the shelves, and so looked up when the browser said:'
      found: The thief marked the place in the medical book with a paper, and forgot it.
      rumour:
        use: hearsay
        set:
          text: ${witness} can do anything a surgeon can. It's all in a book at ${site}.
          truth: half
          fact: All but forty pages.
      stake: ${witness}'s brother was hurt fetching something for you. He has told everybody that it was his own idea.
      after: ${witness} writes out what the players did, and pastes it into the gap. The brother gets about again, and others are treated from that page.
      props: reading table (long table) in main; medical book (nightstand) in main; trades shelf (bookcase) in main; people in reading table; clue in medical book; paper in medical book; secret in trades shelf
    - id: flour-and-tea
      when: {will: hard, trouble: doctoring}
      trade: catalog shop
      heads: 3
      left: fooled
      is_pinned: true
      deed: ${villain} took a first-aid chest from ${site} on approval, for an hour, and left flour and tea in the bottles.
      lead: ${witness} sold bad medicine at ${site}, and a woman has died. ${witness.first} says that ${caller} had the chest first.
      hook: Sold in good faith.
      look: Two women in black have the shopkeeper's hand pressed flat on the counter. One of them has a hammer. A small brown bottle stands between them.
      who: ${witness} sold two sisters heart pills for their mother, who needed one and got flour. ${witness.first} is not struggling. "I never looked. The seal was a bit crooked, and I never looked." The sisters will stop for proof that somebody else did it, and then they will want to come along.
      hidden: ${witness.first} has laced old catalogs into a vest, and no longer cares to wear it. It stops the first stab or bite.
      foe: Local
      foes: 2
      avoid: Show them that every seal was slit and gummed. Or ask what their mother would say.
      gist: The approval slip
      clue: Goods on approval must be fetched back by the shop. The slip is in the chest's lid, and shows that it was collected from the step of ${finale}.
      heard: 'The customer went through the chest, bottle by bottle, and ${witness} caught this much:'
      found: The gauze is gone from its carton, which has been plumped out with a crumpled paper.
      rumour:
        use: hearsay
        set:
          text: ${witness} has been cutting the medicine at ${site} for years.
          truth: "false"
          fact: It happened once, and somebody else did it.
      stake: You have a bottle of pills from ${site} in your pack. You have been saving it for when it matters.
      after: ${witness} tastes everything before selling it. The sisters never come in again, but one of them nods in the street.
      props: counter in main; first-aid chest (trunk) in main; catalog stand (shelf) in main; foes in counter; leader in counter; clue in first-aid chest; paper in first-aid chest; secret in catalog stand
    - id: the-demonstration
      when: {trouble: doctoring, will: hard}
      trade: tailor
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} cut a former nurse at ${site}, to watch how a patient is dressed and dosed, then took the supplies.
      lead: ${witness} was cut while waiting on ${caller} at ${site}, and tells everybody that the shears slipped.
      hook: He wants only the address.
      look: A young man is putting an edge on half a pair of shears. The tailor sits between him and the door, sewing with one hand.
      who: ${witness} refused to give a lesson, and was made into one. ${cap(witness.his)} son has guessed, and may get himself killed if he learns where. ${witness.first} admits nothing in the son's hearing. "It was an accident, and these people are here about trousers." The son must be sent off, or sworn.
      hidden: The thief missed a can of ether, inside the dummy. A pad of it puts down any guard that breathes, in one round and without a cry.
      gist: Watched from the roof
      is_told: true
      clue: ${witness} tied off the last stitch, climbed to the roof, and watched the supplies carried into ${finale}. ${cap(witness.he)} writes it in chalk, and rubs it out.
      heard: '${witness} was threading the needle with ${witness.his} teeth, and the visitor, watching closely, said:'
      found: The visitor took notes on the back of a paper, got blood on it, and dropped it among the scraps.
      rumour:
        use: hearsay
        set:
          text: ${witness} is getting clumsy. Laid ${witness.his} own arm open, cutting serge.
          truth: "false"
          fact: It is the cutting arm, and the cut is quite straight.
      stake: You taught ${witness}'s son to use a knife. He has been asking you where a person's heart is, exactly.
      after: ${witness} keeps the use of the arm, and the son does the cutting out. The two halves of the shears are screwed together again.
      props: sewing machine in main; tailor's dummy (mannequin) in main; scrap bin (crate) in main; people in main; paper in scrap bin; secret in tailor's dummy
    - id: the-last-ampoule
      when: {trouble: doctoring}
      trade: music store
      left: paid
      deed: ${villain} bought a sealed army medical kit from ${site}, and left one ampoule of morphine behind, as a kindness.
      lead: ${witness} sold ${caller} a medical kit at ${site}. The neighbors miss the piano.
      hook: Four years, and one ampoule.
      look: Someone is at a closed piano, sitting on both hands. On the lid, exactly in the middle, is a small cardboard box.
      who: ${witness} has been off morphine for four years, and kept the kit sealed to prove it. "Take that away with you, would you? Then we'll talk." The box is too light. The ampoule is in ${witness.his} cuff, still whole. ${cap(witness.he)} is hoping to be caught, and will deny it twice.
      hidden: A coil of bass wire lies inside the piano. Strung at shin height, it cannot be seen, and brings down the first two guards who give chase.
      gist: A page of the count
      clue: A diary stands on the music rack. The last page tells of following the customer to ${finale}, to give the thing back.
      paper:
        use: paper
        set:
          form: ledger
          heading: Days
          lines:
            - Before the customer | 1,460
            - Went after the customer to hand it back. Got as far as ${finale.called} | 1
            - Stood outside | 2 hours
            - Brought it home again, so as not to be rude | 1
            - Times taken out of the box, only to look | 38
            - Still counts | Yes
          signed: ${witness}
      heard: '${witness} could not look away from the open kit, but heard the customer well enough:'
      found: A paper that the customer dropped has slid under the pedals of the piano.
      rumour:
        use: hearsay
        set:
          text: ${witness} is back on the needle. You can tell by the quiet at ${site}.
          truth: "false"
          fact: Not yet.
      stake: You sat with ${witness} through the worst week, four years ago. You promised to come if ever the playing stopped.
      after: ${witness} opens the piano, and plays scales until the neighbors complain. The count goes on from where it was.
      props: closed piano (piano) in main; music rack (sign) in main; leader in closed piano; clue in music rack; paper in closed piano; secret in closed piano
    - id: never-felt-worse
      when: {trouble: doctoring, tone: mixed}
      trade: house
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the entire medicine cabinet from ${site}, whose owner had something for everything.
      lead: ${witness} lent ${caller} all the medicines at ${site}, and does not expect to last.
      hook: Dying of good health.
      look: A rosy, bright-eyed person lies in bed with folded hands. A neighbor is taking down a will, and has reached page thirty.
      who: ${witness} has gone off forty remedies, and has strange symptoms, such as appetite. "Nothing hurts. That's how it is, near the end." ${cap(witness.he)} has no breath to waste on anyone who says that ${witness.he} is well. A grave new disease, with a name and a regimen, would be a great comfort.
      hidden: A stethoscope is kept under the pillow. Held to any door or wall, it tells how many are on the other side, and which way they are moving.
      gist: A clause in the will
      clue: A page of the will has slipped off the bed. It lists the medicine cabinet, and says that it was last seen entering ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Last Will, Ninth Revision
          lines:
            - To my cousin, who said that it was all in my mind, I leave my mind.
            - To science, my gallbladder. It has been expecting this.
            - My medicine cabinet is at ${finale.called}, where I followed it, at a run, in my condition.
            - I ran back as well, and was not even winded. Let that be put on the stone.
          signed: ${witness}
      heard: '${witness} was describing a twinge, and the borrower quite rudely broke in with:'
      found: The borrower put a paper down on the dresser. It has been taken for a prescription, and propped against the mirror.
      rumour:
        use: hearsay
        set:
          text: ${witness} is sinking fast. They've sent for a second pencil.
          truth: "false"
          fact: ${cap(witness.he)} is fit enough to dig the grave.
      stake: You have been in and out of ${witness}'s will through eight revisions. At present you get the hot water bottle.
      after: ${witness} follows the players' regimen to the letter, and enjoys poor health as never before. Several neighbors catch the disease.
      props: bed in bed; dresser in bed; pages of the will (mat) in bed; people in bed; clue in pages of the will; paper in dresser; secret in bed
    - id: the-invalid-unwound
      when: {will: hard, trouble: doctoring, tone: mixed}
      trade: machine shop
      heads: 2
      left: robbed
      deed: ${villain} unwound sixty yards of clean bandage from a sleeping man at ${site}, and took his pills too.
      lead: ${caller} paid a call on the invalid at ${site}, and left with a large white ball.
      hook: Not a mark on him.
      look: A plump pink man lies in a hammock, in his underwear, groaning. Somebody is walking around him with a lamp, looking for the injury.
      who: ${witness} has waited on ${witness.his} brother-in-law hand and foot since his accident, and has now seen under the bandages. The patient says it is internal. "Get him on his feet. No touching. Do that, and I'm yours." He is proof against shouts of fire, but is vain, greedy and afraid of moths.
      hidden: His plaster arm cast is under the hammock. It is hinged, and lined with steel. Any guard's first bite or blow is wasted on it.
      gist: What is in the slipper
      test: ${check.senses}
      clue: The invalid's slippers are worn right through. In one is a begging note, half written. He had woken, and trailed his bandages, on foot, to ${finale}.
      heard: '${witness} thought it nice that the invalid had company, and heard the visitor say, while winding:'
      found: The invalid is lying on a paper that the thief dropped. He knows, but would have to be seen moving.
      rumour:
        use: hearsay
        set:
          text: It's a miracle at ${site}. That poor man's wounds closed up without a scar.
          truth: half
          fact: There is certainly no scar.
      stake: You have always believed that the accident at ${site} was your fault. You bring the victim your tobacco.
      after: ${witness} puts the brother-in-law to work at the lathe. On the first day he really does break his arm, and nobody believes him.
      props: hammock (cot) in main; slippers (mat) in main; lathe in main; plaster cast (sack) in main; people in hammock; clue in slippers; paper in hammock; secret in plaster cast
    - id: atom-vita
      when: {trouble: doctoring, tone: mixed}
      trade: newsstand
      heads: 5
      left: paid
      is_pinned: true
      deed: ${villain} refused the famous tonic at ${site}, and bought the real medicines that its inventor kept for private use.
      lead: ${caller} went into the back of ${site} with ${witness}, and came out with something that was not the tonic.
      hook: The inventor will now take some.
      look: Bottles of Atom-Vita are stacked to the ceiling. Four loyal customers are holding out a spoonful to a feverish shopkeeper. The spoon is smoking.
      who: ${witness} has caught a chill, with nothing real left to take, and has never been fool enough to swallow the tonic. The four will not leave until ${witness.he} does. "How kind. But I see that this stranger needs it more." Switching the bottle takes ${check.agility}. Drinking it is ${hurt}.
      hidden: Atom-Vita does have a use. A bottle softens the mortar around a bar, a bolt or a brick, which comes away by hand in ten minutes.
      gist: A testimonial
      is_told: true
      clue: ${witness} trailed the customer, in hopes of a testimonial, or of buying back two aspirin. The medicines went in at ${finale}.
      heard: '${witness} was halfway through the sales talk, when the customer said wearily:'
      found: The customer's paper has been pinned up among the testimonials, by somebody who did not read it.
      rumour:
        use: hearsay
        set:
          text: My uncle took one bottle of that tonic from ${site}, and never complained again.
          truth: half
          fact: He has not been able to.
      stake: Your picture is on the label of ${witness}'s tonic. You are the Before.
      after: ${witness} gets well on bed rest, and relabels the whole stock as paint stripper. The same four customers swear by it.
      props: 2 tonic stack (bottle shelf) in main; counter in main; testimonial board (sign) in main by wall; people in counter; paper in testimonial board; secret in tonic stack
    - id: the-doll-hospital
      when: {trouble: doctoring, tone: mixed}
      trade: toy store
      heads: 3
      left: owed
      is_pinned: true
      deed: ${villain} got gauze, iodine and aspirin on credit from the doll hospital at ${site}, which uses the real thing.
      lead: ${caller} was seen leaving ${site} with bandages, and word has got around that there is a surgeon there.
      hook: The patient is larger than usual.
      look: Under a sign that says HOSPITAL, a huge man lies across nine tiny beds, with a garden fork in his shoulder. His friend has a crowbar.
      who: ${witness} has only ever treated toys, and has tried to explain. The two scavengers think that it is modesty. The only dressings left are glue and ribbon. "Ordinarily I'd take the head off and go in through the neck. Nurse? You, there. Nurse?"
      hidden: Long restringing forceps lie on the tray. They reach through a keyhole and turn the key from the wrong side, or feel out a simple lock.
      foe: Scavenger
      foes: 2
      avoid: Pull the fork, with ${check.brawn}, and glue him. He also expects a lollipop.
      gist: The admissions book
      clue: The admissions book is on the counter, in very small writing. It lists one outpatient order, bound for ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Admissions
          lines:
            - Betsy. Eyes fell in | Comfortable
            - Mrs. Wiggles. Dog | Critical
            - Soldier, tin. Sat on | Discharged
            - Outpatient, at ${finale.called}. All our gauze and bottles. I asked what make, and got a look | Unpaid
            - A Mr. Knuckles. Does not seem to come apart | Help
          signed: ${witness}
      heard: 'In the tiny waiting room, knees to chin, the customer said something that ${witness} overheard:'
      found: A paper of the customer's is doing duty as a sheet, on the third bed from the left.
      rumour:
        use: hearsay
        set:
          text: There's a surgeon at ${site} who can put a leg back on while you wait.
          truth: half
          fact: It takes a rubber band.
      stake: ${witness} once saved somebody very dear to you. She was eleven inches tall.
      after: The big man heals, with a neat pink bow in the scar, and sends all his friends. ${witness} starts reading up on people.
      props: 3 doll beds (crib) in main; counter in main; instrument tray (nightstand) in main; foes in doll beds; clue in counter; paper in doll beds; secret in instrument tray
    - id: the-bee-on-the-hat
      when: {trouble: doctoring, tone: mixed}
      trade: cafe
      left: paid
      is_pinned: true
      deed: ${villain} bought all the healing honey and willow bark at ${site}, and left the door of the hive room open.
      lead: ${caller} went to ${site} for remedies. ${witness} now serves in a whisper, and will not bend down.
      hook: Please do not slam the door.
      look: The whole room hums. Someone is wiping a cup, extremely slowly. A bee the size of a terrier is asleep on that person's head.
      who: ${witness} keeps three giant bees, for salves and syrups. They have found their comb gone, and the workers search everybody who comes in. Anything sweet must be declared. The queen has taken to napping on the chief suspect. "Welcome," ${witness.he} breathes. "Do not run. Do not wave. Is she waking up?"
      hidden: The bee smoker is behind the urn, ready charged. It fills a room with thick white smoke, in which no guard can tell one shape from another.
      foe: Giant Killer Bee
      foes: 3
      avoid: Hum one low note, all together, and slide the queen onto a flowered hat. The others follow it.
      gist: The bees' own map
      is_told: true
      clue: ${witness} can read a bee's dance. One worker trailed the honey, and between searches does the same figure on the counter. It means ${finale}.
      heard: 'The customer watched the syrup pour, and remarked, with ${witness} not a yard away:'
      found: A paper is stuck to the underside of the honey crock, where the customer set it down.
      rumour:
        use: hearsay
        set:
          text: ${witness} has a new fur hat, and is too grand to nod to anybody.
          truth: "false"
          fact: The hat has a sting four inches long.
      stake: ${witness}'s honey once closed a wound of yours that nothing else would. You were told never to ask about the bees.
      after: ${witness} leaves the bees half of the next comb, and is acquitted. A jar arrives for the players every so often, by air.
      props: counter in main; coffee urn (drum) in main; honey crock (bucket) in counter; hive (nest) in back; foes in counter; leader in counter; paper in honey crock; secret in coffee urn
    - id: lullaby-for-a-hog
      when: {trouble: doctoring, tone: mixed}
      trade: butcher shop
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} got a pampered hog's well-stocked medicine chest from ${site}, in exchange for some wonder pills, which were peppermints.
      lead: ${caller} has been prescribing for the prize hog at ${site}, and there are sounds of breakage.
      hook: The Duchess is off her drops.
      look: Six hundred pounds of hog is eating the counter. Two people hang from the meat rail with their feet drawn up, singing in harmony.
      who: ${witness} kept the Duchess better doctored than any person, with drops for her temper. On peppermints, the hog is herself again. ${witness.first} and the apprentice are trying a lullaby, but their voices are going. "Take the next verse. She knows if you repeat one."
      hidden: The Duchess will follow a peppermint anywhere. Roll one under a door, and she removes the door, which ticks the alarm once. Then she goes home.
      foe: Large Animal
      avoid: Each player makes up a verse, and it must be about her. She drops off at the last.
      gist: The peppermint sack
      test: ${check.senses}
      clue: The peppermint sack lies behind her trough, half chewed. Stuck among the mints is the visitor's list of errands. It ends, "Chest straight to ${finale}."
      heard: 'The visitor scratched the sleeping hog behind the ear, and ${witness} heard her being told:'
      found: The visitor dropped a paper by the butcher block. It is about the only thing in the shop that the hog has not tried.
      rumour:
        use: hearsay
        set:
          text: That hog at ${site} has its own thermometer, and sheets.
          truth: "true"
          fact: She has bitten two people for less than the look on your face.
      stake: You own one sixteenth of the hog at ${site}. ${witness} keeps putting off the day.
      after: ${witness} admits that the Duchess is never going to be pork. The players' lullaby is sung to her at every bedtime, and to some children.
      props: meat rail in main; counter in main; butcher block in main; trough (tub) in main; foes in counter; people in meat rail; clue in trough; paper in butcher block; secret in trough

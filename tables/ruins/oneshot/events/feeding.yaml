# Events in which a culprit got a good quantity of food.
feeding_events_a:
  extends: event
  rows:
    - id: sand-in-the-shells
      when: {will: hard, trouble: feeding}
      trade: house
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} bought out the smokehouse at ${site}, with a box of shotgun shells that were filled with sand.
      lead: ${witness} at ${site} sold all the family's bacon to ${caller}, and is very pleased with the price.
      hook: Twenty shells, and none will fire.
      look: Dogs circle a shed in the yard, with a man on its roof. At the kitchen door somebody is calmly loading a shotgun.
      who: ${witness} is about to walk out among the dogs and fetch ${witness.his} brother down. Sand is trickling from the crimp of one shell, and any player can see it. ${cap(witness.he)} does not want to look. "I gave a year's meat for these. They're good. They have to be."
      hidden: A pole with a wire noose hangs under the shed's eaves. It holds any one guard by the neck, six feet away and unable to cry out.
      foe: Feral Dog
      foes: 3
      avoid: They want the grease. Throw the smokehouse drip pan over the fence.
      gist: A sack, sent back
      clue: The bacon sacks were returned, as promised, and lie on the kitchen table. Inside one is a carrier's tag, in the customer's pencil, for ${finale}.
      heard: '${witness} was handing down the sides of bacon, and the customer said into the smoke:'
      found: The box of shells was short, and was packed tight with a folded paper.
      rumour:
        use: hearsay
        set:
          text: Don't cross them at ${site}. They've got twenty live shells.
          truth: "false"
          fact: They have twenty shells.
      stake: You helped to raise the hog at ${site}, and were promised a side of it.
      after: ${witness} stands the twenty shells along the mantel, and tests everything now. The brother sets snares, and they get by on what he catches.
      props: smokehouse (hut) in yard; table in kitchen; shell box (crate) in kitchen; foes in yard; people in kitchen; clue in table; paper in shell box; secret in smokehouse
    - id: the-dishwasher
      when: {trouble: feeding}
      trade: diner
      heads: 2
      left: robbed
      deed: ${villain} lingered over a cup at ${site}, unlatched the back window, and came back for everything.
      lead: ${witness} says that the dishwasher emptied the shelves at ${site}. The dishwasher says to ask ${caller}.
      hook: The wrong man is packing.
      look: An old man is turning out his pockets onto the counter. There is a comb. Beside it lies a card with a string, lettered THIEF.
      who: ${witness} has trusted the dishwasher for nine years, but gave nobody else a key. Put out wearing the card, the old man may never be fed again. "Show me it was somebody else. I would give anything." The back window has gum in its latch, and he has no teeth.
      hidden: The dishwasher has a tin of clean grease under the sink. With it, no hinge, bolt or sash makes a sound.
      gist: A split bag of rice
      test: ${check.senses}
      clue: One bag snagged on the back window. Grains of rice, lodged in the cracks of the pavement, can be followed from there to ${finale}.
      heard: '${witness} remembers topping up the last customer''s cup, and the customer saying to the cup:'
      found: A paper was pulled from the thief's pocket by the window catch, and has dropped behind the bare shelf.
      rumour:
        use: hearsay
        set:
          text: The old dishwasher at ${site} has been selling the stock out the back.
          truth: "false"
          fact: He has never stolen so much as a crust.
      stake: The dishwasher at ${site} used to pass you scraps, when you had nothing. He always asked permission first.
      after: ${witness} burns the card in the range. The dishwasher stays on, but hands back his key, and will not take it again.
      props: counter in main; sink in kitchen; bare shelf in store; people in counter; clue in bare shelf; paper in bare shelf; secret in sink
    - id: the-bulging-jars
      when: {trouble: feeding, masked: false}
      trade: bookstore
      heads: 2
      left: friend
      deed: ${villain} asked an old friend at ${site} for food, and was given every sound jar in the cellar.
      lead: ${witness} was seen loading ${caller} with preserves at ${site}, and saying that there were plenty more.
      hook: They kept the worst for themselves.
      look: A table is laid between the bookcases, with a clean cloth. The jar in the middle has a domed lid, and is quietly fizzing.
      who: ${witness} gave away the good jars, and kept eleven that ${witness.he} hopes are all right. ${cap(witness.his)} blind aunt has her fork ready. "Sit down with us. We have lots." The beans will kill whoever eats them. ${witness.first} takes no charity, but might sell a book, if somebody badly wanted one.
      hidden: A steel strap wrench for jar lids hangs by the cellar stairs. It twists a locked doorknob until the works give, with one dull click.
      gist: A label for the crate
      clue: A note was meant to go with the jars, and was left on the desk. It is directed to ${caller}, at ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: With the preserves
          lines:
            - I will leave the second crate outside ${finale.called}, as you asked, and I will not knock.
            - The peaches are the best. Eat the tomatoes first. If a lid has risen, do not even taste it.
            - I will not pry into your trouble, but you look as though you had not slept.
            - Do not think of paying. We have more than we can use.
          signed: ${witness}
      heard: 'On the cellar stairs, arms full, ${caller} stopped. ${witness} pretended not to hear this:'
      found: A paper lies on the cellar shelf, among the clean rings where the jars stood.
      rumour:
        use: hearsay
        set:
          text: They've a cellar full at ${site}. They're giving it away.
          truth: "false"
          fact: They had, and they did.
      stake: ${witness} taught you to read, and fed you at every lesson, saying that it would only spoil.
      after: ${witness} buries the eleven jars, deep. ${cap(witness.he)} begins lending books at a potato apiece, and the aunt recites the ones that are out.
      props: laid table (table) in main; desk in main; jar shelf (shelf) in cellar; people in laid table; clue in desk; paper in jar shelf; secret in cellar stairs
    - id: kept-in-trust
      when: {trouble: feeding}
      trade: butcher shop
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed the food that neighbors had stored at ${site}, swearing to replace it before anyone knew.
      lead: ${caller} has had a great many parcels from ${site}, where people keep their own food locked up.
      hook: Locker nine is full of sawdust.
      look: Numbered lockers line the wall. A woman in her good hat waits at the counter with a key, while the butcher looks for something.
      who: ${witness} lent out other people's food, and stuffed the parcels with sawdust. A widow has come for her ham. If she opens it, everybody will come with keys. "Get her out of here, or get me a ham," ${witness.he} whispers. The widow has gone hungry to save it.
      hidden: A yard of chain and an open padlock hang on the meat rail. They will shut any door for good, with the guards behind it.
      gist: The private account
      clue: Under the scales is a private account of what was lent, and of the trips made with it to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: To Be Put Back
          lines:
            - Locker 2, the twins. Sausage | 6 lb.
            - Locker 5, the old soldier. Beans, dry | 20 lb.
            - Locker 9. Ham, saved for when her son comes | 1
            - The other lockers | 90 lb.
            - My own, all of it | 31 lb.
            - Carried by me to the step of ${finale.called} | 5 trips
            - Put back so far | 0
          signed: ${witness}
      heard: 'As the last locker was emptied, ${witness} asked when it would be repaid. The borrower said only:'
      found: The borrower signed for the food on the back of another paper, without looking. It is in the till.
      rumour:
        use: hearsay
        set:
          text: Your food's safer at ${site} than in your own stomach.
          truth: "false"
          fact: Every locker there holds sawdust, neatly wrapped.
      stake: You keep a parcel at ${site}, against the worst. ${witness} will not meet your eye.
      after: ${witness} tells the keyholders, one at a time, and works off the debt by the pound. The widow is paid first, and keeps her ham at home.
      props: 2 food locker (locker) in main; scales in main; till in main; meat rail in main; clue in scales; paper in till; secret in meat rail
    - id: the-quiet-cans
      when: {will: hard, trouble: feeding}
      trade: hobby shop
      heads: 2
      left: paid
      deed: ${villain} tested the canned food at ${site} with a toy radiation counter, and bought only what did not click.
      lead: ${caller} bought half the larder at ${site}. The other half has been put out in the yard, and nobody may touch it.
      hook: Only one can wear the earphone.
      look: A boy's Atomic Science Kit lies open on the counter. A woman sits beside it with her sleeves rolled up, looking at the wall.
      who: ${witness} and ${witness.his} sister may have been eating from the cans that click. Neither dares to test the other. "You do it. You don't love her." The counter has one earphone, so only the wearer knows. ${witness.first} is clean. The sister has perhaps a year. She asks what they heard.
      hidden: A rubber-powered model plane hangs from the ceiling. It will carry a line over any roof, or clatter about a far room and draw the guards.
      gist: Following the clean cans
      is_told: true
      clue: ${witness} ran after the customer, to beg for the sale to be undone, and got there as the door of ${finale} closed. ${cap(witness.he)} was ashamed to knock.
      heard: 'Wearing the earphone, the customer forgot how a voice carries. ${witness} heard:'
      found: The customer packed the science kit away very neatly, and packed a stray paper in with the instructions.
      rumour:
        use: hearsay
        set:
          text: There's good canned food lying in the yard at ${site}, for the taking.
          truth: half
          fact: It is there. One meal of it is ${rads}.
      stake: You traded ${witness} a case of cans that you had found. You did not say where you found it.
      after: ${witness} shuts the shop early now, to sit with ${witness.his} sister. Whatever the sister was told, she has started teaching ${witness.first} to cook.
      props: counter in main; science kit (radio) in counter; model plane (sign) in main; hot cans (crate) in yard!; people in counter; paper in science kit; secret in model plane
    - id: all-you-can-carry
      when: {trouble: feeding, tone: mixed}
      trade: burger joint
      heads: 4
      left: fooled
      deed: ${villain} read the sign at ${site}, which said ALL YOU CAN CARRY, and came back in a coat with forty pockets.
      lead: ${caller} bought one lunch at ${site}, and walked out four feet wide.
      hook: The sign did not say how.
      look: Three customers wait at the counter with a bathtub on poles. Behind it, somebody is adding a ninth line of small print to a sign.
      who: ${witness} has never gone back on a sign, and has one sack of potatoes left. The three have read every amendment, and are ready. "No coats, no carts, no relatives. What have I missed?" The players may add one line. Play the three as lawyers, and let them try to beat it.
      hidden: The coat was sent back, and hangs by the range. Its padded pockets carry a whole party's tools and weapons, unseen and without a clink.
      gist: One dropped pickle
      is_told: true
      clue: The rule is that anything dropped goes back. So ${witness} walked behind, hoping, all the way to ${finale}, and recovered one pickle.
      heard: 'Somewhere around the thirtieth pocket, ${witness} heard the customer grunt:'
      found: To make room for the last dozen buns, the customer threw a paper out of one pocket. It is under a stool.
      rumour:
        use: hearsay
        set:
          text: You can feed a family for a month off one lunch at ${site}, if you're built for it.
          truth: "true"
          fact: One such lunch has been sold. The sign is being looked into.
      stake: You lettered the sign at ${site}. ${witness} wanted ALL YOU CAN EAT, and you said that it lacked punch.
      after: The sign at ${site} now covers two walls. People bring ${witness} their wills and boundary quarrels to be worded, and pay in potatoes.
      props: counter in main; bathtub on poles (tub) in main; stool in main; sign in main; range in kitchen; people in counter; paper in stool; secret in range
    - id: herman-is-hungry
      when: {trouble: feeding, tone: mixed}
      trade: donut shop
      left: owed
      rules_out: violet-scented, martian, peppermints
      is_pinned: true
      deed: ${villain} had every ounce of flour at ${site} baked into bread, on credit.
      lead: ${witness} baked two hundred loaves for ${caller}, and now something is pressing on the windows of ${site}.
      hook: The yeast has not been fed.
      look: A pale, soft mass fills the kitchen doorway, and bulges a little farther as you watch. It sighs. It has an apron in it.
      who: ${witness} keeps a sourdough named Herman, who has been lively since the fallout. With no flour coming, Herman has gone looking. "He's not vicious. He's just never been hungry before." A day's rations will coax him back to his crock. Punching him down takes ${check.brawn}, and whoever fails goes in headfirst.
      hidden: A pinch of Herman will travel in a jar. Packed in a crack with some sugar, he forces any door or window in ten minutes, silently.
      gist: The order spike
      clue: The top order on the spike is floury with handling, and sends two hundred loaves to ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Special Order
          lines:
            - Loaves, plain, no holes (customer firm on this) | 200
            - Left on trays outside ${finale.called} | 200
            - Trays returned | 0
            - Flour kept back for Herman | I thought you had
            - Herman, at closing | 1 crock
            - Herman, at opening | 3 crocks and the sink
          signed: ${witness}
      heard: 'Waiting on the last batch, the customer leaned on the warm oven, and ${witness} heard:'
      found: A paper that the customer left on the counter has been rolled up by Herman. One corner still sticks out.
      rumour:
        use: hearsay
        set:
          text: Something's breathing in the back of ${site}.
          truth: half
          fact: It is only rising.
      stake: You once minded ${witness}'s sourdough for a weekend. It still leans toward you when you come in.
      after: Herman forgives ${witness}, and the bread is better than ever. Now and then a slice has a button in it, or a spoon.
      props: the dough (heap) in kitchen; crock (drum) in kitchen; till in main; leader in main; clue in till; paper in the dough; secret in crock
    - id: seven-courses
      when: {trouble: feeding, tone: mixed}
      trade: fine restaurant
      heads: 4
      left: paid
      is_pinned: true
      deed: ${villain} bought the larder of ${site}, all but one onion, for a case of silver spoons.
      lead: ${caller} cleaned out the kitchen at ${site}, and they have not canceled their bookings.
      hook: Seven courses, one onion.
      look: A tiny old lady in thick spectacles has tucked in her napkin. Two enormous sons stand behind her chair, holding tire irons.
      who: ${witness} forgot that it was Mrs. Gorse's birthday. Her sons burned the last place that disappointed her. The waiters have fled. Mrs. Gorse can barely see or taste, but loves to hear a dish described. "Course three is the skin. Go out there and make it sound French."
      hidden: The waiters dropped their only weapon, a pound of pepper in paper twists. Each blinds one guard for a round.
      foe: Scavenger
      foes: 2
      avoid: Each player presents one course of the onion, under a new name. Nobody may laugh.
      gist: The reservation book
      test: ${check.education}
      clue: The reservation book is kept in bad French. It puts the larder down as one order to take out, delivered to ${finale}.
      heard: '${witness} has a waiter''s ear, and from across the kitchen it picked up the customer''s aside:'
      found: A paper is lying under the velvet in the case of spoons.
      rumour:
        use: hearsay
        set:
          text: They've got new silver at ${site}, and very small portions.
          truth: "true"
          fact: They sold the larder to get it.
      stake: You waited on tables at ${site} for one shift. ${witness} says that the jacket is still there if you want it.
      after: Mrs. Gorse says that she never had a lighter meal, and tells her friends. ${witness} is booked for weeks, and is looking for another onion.
      props: birthday table (table for four) in main; reservation desk (desk) in door; spoon case (trunk) in kitchen; range in kitchen; foes in birthday table; leader in kitchen; clue in reservation desk; paper in spoon case; secret in range
    - id: the-ants-share
      when: {trouble: feeding, tone: mixed}
      trade: candy shop
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} made off with six sacks of oats and peanuts from ${site}. They had been set out for the ants.
      lead: ${caller} offered to help with some sacks at ${site}. Now the furniture there is leaving by the cellar.
      hook: The ants are taking Grandpa instead.
      look: An armchair crosses the shop at a walking pace, on twelve legs. The old man in it is asleep, with a newspaper over his face.
      who: ${witness} pays the ants a share to leave the shop alone. The share was stolen, so they are collecting by weight. They have ${witness.his} grandfather nearly to the cellar stairs. "Don't wake him. He'll hit one, and then it's war."
      hidden: ${witness.first} saves the ants' spit in a glass jar, for cleaning pans. Poured in a lock, it leaves a hole in five minutes.
      foe: Ant Horror
      foes: 2
      avoid: Lift him off while sliding on the same weight of anything else. They never look up.
      gist: A trail of peanuts
      test: ${check.senses}
      clue: One sack had a hole. A thread of ordinary ants, each with a crumb of peanut, comes in under the door. Its far end is at ${finale}.
      heard: 'The visitor offered to carry the sacks downstairs, and ${witness} heard, going the other way:'
      found: The thief dropped a paper by the cellar stairs. The ants keep carrying it down, and bringing it back as worthless.
      rumour:
        use: hearsay
        set:
          text: ${witness} pays protection, and I don't mean to people.
          truth: "true"
          fact: It is six sacks at a time, and the ants have always been fair.
      stake: The old man at ${site} owes you eleven games of checkers. You mean to collect while he lasts.
      after: ${witness} makes up the arrears, and the ants return the furniture, to the wrong rooms. The grandfather says that he dreamed of a train.
      props: walking armchair (armchair) in main; candy counter in main; ant hole (hole) in cellar; ant thread (mat) in door; foes in walking armchair; clue in ant thread; paper in cellar stairs; secret in candy counter
    - id: three-hundred-sandwiches
      when: {trouble: feeding, tone: mixed, will: hard}
      trade: bar
      heads: 4
      left: scared
      is_pinned: true
      deed: ${villain} held up ${site} with a carving fork, and had the whole pantry made into sandwiches.
      lead: Three regulars at ${site} each claim to have fought off ${caller}, single-handed.
      hook: Three heroes, and no sandwiches.
      look: Three men in slings are shouting at each other. The bartender is spreading mustard on a coaster, and has done a stack of them.
      who: ${witness} made three hundred sandwiches with a fork at ${witness.his} neck, while the three regulars lay under the pool table. Now they want free drinks for their wounds, which are fake. ${cap(witness.he)} goes back to spreading whenever it comes up, and can say nothing else until one of them owns up. "Crusts on or off?"
      hidden: The steel tray behind the bar has a strap riveted to its back. Worn on the arm, it turns one blow, bite or bullet.
      gist: The carrying of the platters
      is_told: true
      clue: ${witness} was made to carry the platters too, in six trips, and to set them down outside ${finale}. There was no tip.
      heard: 'At about the two hundredth sandwich, the fork drooped, and ${witness} heard from behind:'
      found: The robber's paper got into the pile of napkins, and is now under a glass at the end of the bar.
      rumour:
        use: hearsay
        set:
          text: It took nine bandits to rob ${site}, and they carried off their dead.
          truth: "false"
          fact: It took one, with a fork.
      stake: You left ${site} five minutes before it was held up. ${witness} had asked you to stay for another.
      after: ${witness} takes sandwiches off the menu. The three regulars drink under the pool table now, and are served there.
      props: pool table in main; bar (counter) in main; till in main; people in pool table; leader in bar; paper in bar; secret in till
    - id: the-shelter-contest
      when: {trouble: feeding, tone: mixed}
      trade: appliance store
      heads: 3
      left: paid
      deed: ${villain} bought the supplies for a shelter-sitting contest at ${site}. The contestants were not told.
      lead: ${caller} wheeled a lot of canned goods out of ${site}, where two people are still sitting in the display shelter.
      hook: Last one out wins an icebox.
      look: A model shelter stands in the showroom, with a porthole. Two faces are at it. One holds up a card that says LUNCH?
      who: ${witness} expected the contest to end any minute, and sold its spare food. The two inside are divorced from each other, and would each sooner die. They are down to the wax fruit. "I've only got the one icebox. Get them out at the same instant, and I can call it a draw."
      hidden: The shelter comes with an aluminum escape ladder, never unpacked. It folds to the size of a suitcase, and reaches any upstairs window.
      gist: A draft announcement
      clue: ${witness} cannot sell anything without writing it up. A draft announcement, by the till, sends the cans to ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: A Message to Our Contestants
          lines:
            - Congratulations! You have reached the Realism Round.
            - In a real emergency, your food might well be bought by somebody and taken to ${finale.called}.
            - How would YOU cope?
            - The management regrets that it cannot hear you through the glass.
            - The door is not locked. It has never been locked. Please.
          signed: ${witness}
      heard: 'The customer stood gazing in at the porthole, and said something that ${witness} has not forgotten:'
      found: The customer set a paper on top of the prize icebox, to count cans, and it is still up there.
      rumour:
        use: hearsay
        set:
          text: Those two in the shelter at ${site} have patched it up. They were seen embracing.
          truth: half
          fact: One had found a cracker.
      stake: You have bet your boots on the shelter contest at ${site}. Your pick has begun licking the porthole.
      after: ${witness} has to award the icebox jointly. Neither winner will let the other have it, so they move in together.
      props: model shelter (hut) in main; prize icebox (icebox) in main; till in main; people in model shelter; leader in till; clue in till; paper in prize icebox; secret in model shelter

# Three premises for an escort, with their twists and their own beats.
escort_premises_3:
  extends: premise
  rows:
    - id: name-broker
      story: name-broker
      tone: grim
      structure: escort
      hours: day
      motive: greed
      will: hard
      guards: neighbors
      matter: person
      emblem: crowd
      one_temper: strict
      two_temper: shrewd
      finale_trade: school
      title:
        rows:
          - One Name, One Ration
          - Present and Accounted For
      tagline: The book closes at dusk
      pitch: The census taker has walked four hundred miles, and cannot manage the last block alone. Whoever is in the book at dusk will be fed this winter. Six people have answered to their names with the wrong faces.
      antagonist: the Name Broker
      subject: the census taker
      subjects:
        - food
        - messages
        - passage
        - soldiers
        - police
        - debts
      rules_out: flooded gutter, ration book, ration card, builder is still, under lime, mission's guest register, answer by name
      truth: Winter relief goes only to names on the old rolls, and the census taker, ${extra}, must see each face. ${villain} has sold the names of six old, solitary neighbors to six refugees with children. The owners were invited to a free supper at ${finale}, and are locked in until the book closes at dusk. The fraud has been noticed, but each name can still be entered only once. The loser draws no relief until spring.
      history:
        - use: dated
          set:
            ago: 21
            text: Refugees reached the block, and were told that the rolls were shut.
        - use: dated
          set:
            ago: 10
            text: Six people who lived alone went out to supper.
      opening: '"Next," says the census taker, whose shoes are tied on with bandage. A young man steps up, and gives his name as Otis Prewitt. "It says here that you are seventy-four." He says that he has been lucky. Then ${patron} stands up at the back. "I have played checkers with Otis Prewitt all year," ${patron.he} says. "That is his coat." The young man goes out through the window.'
      job: Six people have given names that are plainly not theirs. ${villain}, who kept the block's list, vouched for them all, and has vanished. So have the names' real owners. ${extra}, the census taker, enters nobody unseen, can hardly walk, and leaves at dusk. ${patron} wants ${extra.him} helped around the block until the real six are found. The pay is a month of ${patron.first}'s own ration.
      choice: Enter the six owners, who are old and alone, and the six buyers must take their children back on the road, where most will starve. Or let the sales stand, and the owners must beg from their neighbors. Few of them will see spring.
      third_stake: ${witness_c.first} voted against sharing with the refugees, and sees now what that made a name worth. Once helped, ${witness_c.he} dictates a statement describing each of the six owners. It is proof enough, if the players lack the club photograph.
      one_role: ${one} wants an honest count, and the missing found. ${cap(one.band)} will feed one person who is left out, and only one.
      two_role: ${two} has heard that one proved fraud cancels the whole block's relief. It is untrue. ${cap(two.band)} offer a shotgun to have the census taker lost until dark.
      where: The real six are locked in at ${finale}.
      why: ${villain.first} sold their names to refugees. Each name draws one ration, and two people claim it.
      finale_hook: Bedrolls along the wall.
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 6
          hook: A line, and a ledger.
          look: A card table, a bottle of violet ink, and a broken window.
          who: ${extra} has been offered bribes in thirty towns, and is too tired to be angry. Four people are still in line, and one has forgotten her own birthday. ${patron} asks the players to help her remember it.
          hidden: A rule in the front of the book says that a disputed name goes to whichever claimant a sworn witness points to. The census taker will swear in the players, but likes to see some proof as well. The buyers all have papers.
          props: card table (table) in main; secret in card table
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 11
            gist: Out of sight
            problem: The supper guests would have to be kept from leaving.
            said: Only until the census has gone. They've had seventy years' use of those names, and I have young families who will pay for them.
        - use: trouble
          set:
            need: forging
            ago: 7
            gist: Six new birthdays
            problem: The buyers needed papers to match their names.
            said: Six old names on six young faces. Whichever the census sees gets fed, and the other doesn't. I don't make the rules. I only charge.
        - use: trouble
          set:
            need: feeding
            ago: 4
            gist: Keeping the stock
            problem: The prisoners had to be kept alive.
            said: The cheapest you have. I've sold their names already, so after the census they'll be nobody, and can starve on their own time.
      paper_gist: A bill of sale
      paper:
        use: paper
        set:
          form: ledger
          heading: Sold, one name, hardly used
          lines:
            - Name, with house and winter ration | 1
            - Paid, handcart and ring | in full
            - Others sold to date | 5
            - Former holders, kept from the census | 6
            - Rations per name, no exceptions | 1
            - Refunds | none
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: ${villain} sends two buyers to snatch the book. They find the players, and knock the census taker down, for 1 Wear, before losing their nerve.
            stop: Have a player carry the book, or greet them by their true names, which ${witness_a} knows.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Neighbors have heard, and are carrying ${witness_a}'s bedding into the street. If they finish, the buyers think all is lost, and the finale's alarm starts one step along.
            stop: Have ${extra.first} announce that nothing is decided, or shame them with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${extra} rules off the page, with all six names marked doubtful, and leaves. ${villain} unlocks the door.
          stop: Have somebody entered under each name.
      threat:
        use: threat_kit
        set:
          name: The Waiting List
          sort: people
          foe: Local
          boss: Scavenger
          arms: tent pole
          look: Bundles and bedrolls are lined up along the wall, as if to keep places.
          why: ${villain} keeps accounts in ${lair}, and unlocks ${vault} if the census taker orders it. The guards are refugees who could not pay. Each has been promised the next name that falls vacant.
          want: To be on a list.
          tactics: They link arms, and try to carry the census taker off to hear their cases. ${villain.first} strikes to hurt.
          weakness: Ask any of them for a name and birthplace, pen in hand, and they all form a line.
          peace: Show a buyer's numbered tag, and say that you have a complaint. They take you to ${lair}.
          signs:
            - Someone inside is reciting a birthday.
            - Six walking sticks stand in a barrel.
            - The doorkeeper asks whether anybody has died.
          alarm:
            - Whispers. The word "census" goes round.
            - Crowding. They fill ${entry}.
            - Petition. Hands pluck at the book.
            - Desperate. They fight for it.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: supper room
            furniture: shelves
            detail: Most of the prisoners have chalked their own names on their sleeves, and keep going over them.
            props: 6 prisoner (person) in here
        - use: room_kit
          set:
            role: lair
            label: coaching room
            furniture: desks
            detail: Six lives are set out on the blackboard, to be learned by heart.
            props: blackboard in here
            way:
              use: way_kit
              set:
                label: Transom
                through: window
                text: It is high and narrow. Boosting the census taker through takes ${check.brawn}, or adds 1 Wear.
      goal: Six old people sit here, and the six buyers come running when they hear. The players are sworn, and choose between owner and buyer, name by name. The buyers have papers, but the owners' were taken, so they need the club photograph or a neighbor's statement as proof. With neither, a player must argue their case, with ${check.education}, rolled once. On a failure only three owners can be entered. When the pen comes out, the guards rush the room, calling their own names. Holding the door takes ${check.brawn}, or costs ${hurt}. A worn census taker faints after four names. A player must forge the last two entries, with ${check.education}, or those names feed nobody.
      endings:
        - The True Count. The owners go home, and find their houses swept. The refugees leave by the north road, and one stops to ask what they should call themselves now.
        - The Names Stand. The truck comes monthly, and the children fill out. The old people go from door to door. The first to die is buried without a marker, since the name is in use.
        - Doubtful. Six rations are sent to another town. Owners and buyers winter in the same houses, and go through the furniture.
      tries:
        - Sharing each ration. Both claimants will swear to it. Half a ration keeps the young alive. Three of the six owners die, in company.
        - Pleading with the census taker. ${extra.first} takes no bribes, but after ${check.manipulate} will add two more lines in the margin. An audit finds them in January, and ${extra.he} loses ${extra.his} own ration.
        - Giving up their own names. The characters are on the rolls. Each who gives a name away saves one person, and draws no relief until spring.
      nudge: A small child runs by, chanting a new surname so as not to forget it, and goes in at ${site_a}.
      too_soon: The key is on the body. The buyers' goods are in ${lair}, and will not feed anyone for a week. Twelve people still have six names between them.
      weather: The first hard frost. The ink has to be carried inside a coat.
      refuge: Behind the range at ${start}, where the census taker can soak both feet.
      encounters:
        - A woman begs to have her husband entered. He is only out for a walk, she says, and has been since August.
        - A man in a missing neighbor's hat does not turn when he is hailed. He runs if the players hail him again.
        - An old dog sits outside its own house, and will not go in to the people there. It follows anybody who is kind.
        - A midwife asks the census taker to wait ten minutes, rolls or no rolls. There is about to be one more.
      rumour:
        - use: hearsay
          set:
            text: The old folks were taken to a rest home in the country.
            truth: 'false'
            fact: They never left the block.
        - use: hearsay
          set:
            text: ${villain} never owned a handcart, and now has six.
            fact: One from each buyer.
      ties:
        - Your own name is not the one that you were born with.
        - Otis Prewitt lent you his stove, the week you nearly froze.
        - You were turned away from a town once, by a clerk who was sorry.
      asides:
        - use: scene
          set:
            trade: house
            condition: intact
            hook: The one who would not come quietly.
            front: The door has been sealed with a strip of paper, marked GONE AWAY.
            look: A cup of tea has dried up beside an armchair. The rug has been dragged toward the cellar.
            hidden: Another old neighbor refused to go to the supper, and lies under the coal. ${villain.first} has not dared to sell her name. It would feed one more family, and harm nobody living. Passing somebody off under it takes ${check.manipulate}.
            stash: in a sewing box, under her birth certificate
            props: armchair in main; rug in main; secret in rug
      own_events:
        - use: own_event
          set:
            ago: 9
            trade: house
            heads: 5
            hook: Somebody else's slippers.
            deed: A refugee paid ${villain} a cart and a wedding ring for the name ${witness_a}, and moved into its owner's house.
            lead: One doubtful name is ${witness_a}, who always lived alone at ${site_a}, and now has three children and no gray hair.
            look: The photographs have been turned to the wall, and dusted.
            who: The refugee who now goes by ${witness_a} is drilling three children in their new name, and a suspicious neighbor has just asked the smallest one who she is. Covering for her takes ${check.manipulate}. Pass or fail, whoever tries is lent the numbered tag that buyers show to ${villain.first}'s guards. "I never met the owner. I made sure of that."
            hidden: ${witness_a.first} has been feeding the owner's canary, and keeping a list of everything used, to pay it back.
            gist: Where to complain
            clue: A lesson sheet of birthdays and maiden names is pinned over the sink. At the foot it says "If doubted, come to ${finale}." ${witness_a.first} has not dared yet.
            found: The bill of sale is in the family Bible, which is not their family's.
            rumour:
              use: hearsay
              set:
                text: There's washing out at ${site_a}, in very small sizes.
                fact: The owner never had children.
            stake: You knew the young stranger at ${site_a} in another town, and owe ${witness_a.him} a kindness.
            after: If the new ${witness_a} is entered, ${witness_a.he} is buried one day under that name. If the old one is, the four take to the road in November.
            props: table in main; bird cage (cage) in main; paper in table; clue in kitchen; secret in bird cage
        - use: own_event
          set:
            ago: 8
            trade: barber
            heads: 1
            hook: The one who was not hungry.
            deed: ${witness_b}, who had skipped the supper, hid while ${villain} showed a buyer around the shop.
            lead: ${witness_b} at ${site_b} was asked to a supper with the missing six, and did not go.
            look: The shop seems empty. The cupboard under the sinks is breathing.
            who: ${witness_b}, who is eighty, has hidden ever since, and will not come out to be counted until somebody sits for a shave and talks about nothing. The six were ${witness_b.his} only friends. ${cap(witness_b.he)} gives the players a club photograph of them all, with the names on the back.
            hidden: ${witness_b.first} will lend the census taker a good walking stick. With it, the next leg needs no roll.
            gist: The invitation
            is_told: true
            clue: ${witness_b} still has the invitation by heart. It was for ${finale}, at seven, and said to tell nobody, as there was not enough for all.
            heard_gist: Through the cupboard door
            heard: From the cupboard, ${witness_b} heard ${villain} tell a refugee, "When I catch this one, the name is yours. One name, one ration. The old ones need only be out of sight until the book shuts."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has gone to live with a niece.
                truth: 'false'
                fact: ${cap(witness_b.he)} is under the sinks at ${site_b}.
            stake: ${witness_b} has cut your hair on credit all year.
            after: ${witness_b} is entered, and divides the ration with somebody who was not.
            props: barber chair in main; cupboard (cabinet) in main; people in cupboard; secret in cupboard
    - id: candle-bearer
      story: candle-bearer
      tone: grim
      structure: escort
      hours: night
      motive: greed
      will: hard
      guards: dead
      matter: person
      emblem: walker
      one_temper: kindly
      two_temper: shrewd
      finale_trade: hospital
      title:
        rows:
          - Do Not Wake
          - Bare Feet
      tagline: The dead take sleepers for their own
      pitch: Somebody has been leading your neighbor out at night, fast asleep, and sending the sleeper home with burnt hands. Tonight you hold the candle.
      antagonist: the Candle Bearer
      subject: the sleeper
      subjects:
        - medicine
        - radiation
        - debts
        - faith
        - fire
      rules_out: sleepwalk, penicillin, sulfa, lead suit, lead apron, lead-lined suit, radiation suit, pass unlit, fetched medicine, patch of daylight, shake with fever, what the night drops
      truth: The dead take a sleepwalker for one of themselves. ${villain} found this out, and leads ${extra.first} by candle into the drug room of ${finale}, which is radioactive and packed with the dead. ${extra.first} once worked there, and fetches one bottle of sulfa a night, which ${villain.first} sells dear. By day ${extra.first} seems to know nothing of it, and the trips are slowly killing ${extra.him}. A burst main is flooding the room, and by dawn the last case will be spoiled. Twelve sick people need it.
      history:
        - use: dated
          set:
            ago: 45
            text: ${villain} saw a barefoot neighbor walk through a crowd of the dead, untouched.
      opening: ${patron} has asked you to sit up and see for yourselves. At nine the bedsprings creak. ${extra.first} comes down the hall in nightclothes, with open eyes, fast asleep. Both hands are blistered, and there is hair on the collar. ${cap(extra.he)} stands at the door like a horse waiting for harness. You lift the candle to see better. The face turns, and ${extra.he} takes one step toward it.
      job: ${extra.first} is ${patron}'s twin, and has a weak heart that a sudden waking could stop. Locked in, ${extra.he} beats on the walls. ${cap(extra.he)} will follow a candle. ${patron.first} has seen ${villain} at the gate with a light, but cannot find ${villain.him}. Walk the sleeper around the block, learn where those two go, and put an end to it. The pay is a rifle.
      choice: Send ${extra.first} in once more, for the whole case. Twelve sick people can be cured, but the dose is fatal. Or lead ${extra.him} home to recover, and let the water have the medicine. Then six of the twelve die.
      third_stake: ${witness_c.first} was cured by the first bottles, and has hoarded the leftover pills against a relapse. Once helped, and shown the sleeper's hands, ${witness_c.he} cannot keep them. If only half of the case is brought out, they save one of the three who would die.
      one_role: ${one} wants to know where the medicine comes from, and to see it given away free. ${cap(one.band)} will clear the street for one leg, with no roll.
      two_role: ${two} has two people among the twelve sick, and has guessed who fetches the bottles. ${cap(two.band)} offer a pistol to have the sleeper left at the gate as usual.
      where: ${villain.first} leads the sleeper to the drug room of ${finale}.
      why: The dead ignore a sleepwalker. Each trip for medicine is killing ${extra.first}, and twelve people need one trip more.
      finale_hook: Candle wax on the steps.
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: The sheets are muddy again.
          look: Bells are tied to a bedstead. Each has been stuffed with wool.
          who: ${patron} whispers, and asks the players to get slippers onto ${extra.first} without waking ${extra.him}. By day ${extra.first} is cheerful, blames the soap for the blisters, and is planning a garden.
          hidden: A hummed lullaby, their mother's, makes the sleeper stop and turn around. ${patron.first} will teach it if asked how they managed as children.
          props: bed in bed; table in main; secret in table
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 12
            gist: It follows a flame
            problem: The sleeper was best led by a flame.
            said: Mine follows a light right through the dead, sound asleep, and comes back with a bottle. It's hot in there, but what you don't know can't hurt.
        - use: trouble
          set:
            need: doctoring
            ago: 8
            gist: Burns that will not heal
            problem: The sleeper's hands had begun to blister.
            said: They only have to hold a bottle. One more big trip will finish my sleepwalker, but twelve customers will pay anything for what comes out.
        - use: trouble
          set:
            need: cleaning
            ago: 4
            gist: Washing the sleeper
            problem: Radioactive mud had to be washed off the sleeper each night.
            said: The dead don't touch a sleepwalker, but the dust does. It's killing one to cure twelve, and I never heard a complaint.
      paper_gist: A price list
      paper:
        use: paper
        set:
          form: notice
          heading: Sulfa, while it lasts
          lines:
            - One bottle nightly. More is bad for my carrier, who works only while asleep.
            - Prices are going up, as the carrier is failing.
            - The storeroom is taking water. One last case, enough to cure all twelve, will be brought out whole.
            - It will cost me the carrier. Bid accordingly.
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: ${villain} comes to the gate with a candle, finds the sleeper gone, and sets lights in windows around the block before going back. The sleeper lunges at them, for 1 Wear.
            stop: Put out the lights, which takes half an hour, or blinker the sleeper with a hat.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The pills run out, and the families start calling for ${villain} in the street. The din half wakes the sleeper, for 1 Wear.
            stop: Promise them an answer by dawn, or stop the sleeper's ears with wax.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The water reaches the case. If ${extra.first} is out of doors, the sun wakes ${extra.him}.
          stop: Fetch the case or give it up, and have ${extra.first} back in bed.
      threat:
        use: threat_kit
        set:
          name: The Outpatients
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: scalpel
          look: A trail of candle drippings goes up the steps. Water is running somewhere inside.
          why: The dead who came here for help stand about in ${lair}. ${villain} waits out of their reach on a tall stepladder, with a candle on a fishing pole and the key to ${vault}.
          want: Nothing, until something near them breathes quickly.
          tactics: They close on whoever is most awake. ${villain.first} throws things to draw them onto intruders.
          weakness: They do not notice anybody who has both eyes shut and is holding the sleeper's hand.
          peace: Form a chain behind the sleeper, shut your eyes, and walk at that pace. They brush against you, and let you by.
          signs:
            - Bare footprints go in and out, dozens of times.
            - The wax is thickest at the door.
            - A shape stands in a window, asleep or otherwise.
          alarm:
            - Stirring. Heads come up.
            - Drifting. One wanders into ${entry}.
            - Sniffing. They feel faces, one by one.
            - Awake. They attack, but spare the sleeper.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: drug room
            furniture: shelves
            detail: The water is knee deep, and faintly warm. Dead pharmacists stand in it, shoulder to shoulder.
            props: 4 standing corpse (dead) in here; case of sulfa (crate) in here
        - use: room_kit
          set:
            role: lair
            label: outpatients' hall
            furniture: seats
            detail: The dead still hold their numbers.
            props: stepladder (ladder) in here
            way:
              use: way_kit
              set:
                label: Laundry chute
                through: wall
                text: It drops in among the dead. Land softly with ${check.agility}, or tick the alarm. The sleeper cannot manage it.
      goal: The case is on the farthest shelf, beyond a crowd of the dead. ${villain.first} offers the key for the right to sell the case, and drops it if the ladder is shaken. A player steers the sleeper through from the doorway, with a candle on a pole. That takes ${check.agility}, or no roll for anyone who hums the twins' lullaby. On a failure half is spilled, and three patients die, or two with the hoarded pills. Either way, ${extra.first} is past any cure, and lives a month, or six with the lead apron. A worn sleeper stops halfway back, whimpering, and the dead begin to turn. Hauling ${extra.him} out takes the drag hook, or else a player wades in and takes ${hurt_badly}.
      endings:
        - The Last Trip. The sick get well. ${extra.first} wakes, and says that ${extra.he} had a lovely dream about being at work. Somebody has to say why there will be no garden.
        - Home to Bed. ${extra.first}'s hair grows back. ${cap(extra.he)} goes to each of the funerals, and never asks why people stare. ${patron} sleeps across the doorway.
        - Sunrise. ${extra.first} wakes in the street, in nightclothes, and the heart stops. The sulfa dissolves. ${villain} sells the last three bottles for a house.
      tries:
        - Waking the sleeper to ask. Done gently, it takes ${check.education}, and a failure stops the heart. ${extra.first} thinks it over, and says yes. Getting back to sleep takes an hour and the lullaby.
        - Going in themselves. It costs ${hurt_badly} and ${rads}, and the case comes out half crushed, so three patients die. An Irradiated player is ignored by the dead, and brings it out whole, but takes ${rads} going and again coming back.
        - Sending ${witness_b}. Asked to save a friend, ${witness_b.he} goes, brings out the case, and dies in a week. Nobody comes to the burial but ${extra.first}.
      nudge: The sleeper stops, lifts one blistered hand, and says clearly, "Take with water." The hand points toward ${site_a}.
      too_soon: The candle drops from the pole, and the key with it. The sleeper walks to the door of ${vault} and waits, as on every other night.
      weather: Dark, after a week of rain. The wind seldom bends a candle flame.
      refuge: The sleeper's own bed at ${start}. ${cap(extra.he)} will lie in it for an hour if somebody sits by.
      encounters:
        - One of the dead falls into step beside the sleeper, companionably. Each player must shuffle along in the same way, with ${check.agility}, or be struck for ${hurt}.
        - A man stands at his gate with his boots in his hand, hoping to trade them for one pill.
        - A deaf neighbor calls out a hearty good evening to the sleeper, and draws breath to say it louder. Unless he is stopped, it adds 1 Wear.
        - The sleeper stops at a burnt house, and tries a key that is not there. ${cap(extra.he)} will stay until somebody says, "Come in."
      rumour:
        - use: hearsay
          set:
            text: ${villain} has a friend in the army, who sends the medicine.
            truth: 'false'
            fact: The army has sent nothing. It all comes from this block.
        - use: hearsay
          set:
            text: There's a ghost in a nightshirt that walks with the dead.
            truth: half
            fact: It is alive.
      ties:
        - ${extra.first} sat up with you through the worst night of your life.
        - You bought one of those bottles, and it saved you. You did not ask.
        - You do not sleep much, and know what the street looks like at three.
      asides:
        - use: scene
          set:
            trade: barber
            condition: mostly intact
            hook: The first carrier.
            front: A stub of candle is stuck to the step.
            look: A man in pajamas stands facing the mirror. He has been dead for a month.
            hidden: He was ${villain.first}'s first sleeper, and lasted nine trips. He harms nobody, and still follows a flame. Led to the finale, he can go in ${extra.first}'s place, once. He drops half of the case, so three patients die.
            stash: in the pocket of a dressing gown, with a note to call the doctor
            props: mirror in main; first sleeper (dead) in mirror; secret in mirror
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: tailor
            heads: 4
            hook: A fever, at so much a day.
            deed: ${villain} took ${witness_a}'s last coat for one bottle, and left a price list.
            lead: There is candle wax on the sleeper's cuff, and more on the step of ${site_a}, where ${witness_a} nurses the sick.
            look: The shelves have been sold. Three people lie on the cutting tables.
            who: ${witness_a} nurses twelve lung cases, three of them here, and has pills for a few hours more. A patient is choking, and must be held upright and thumped. The sleeper walks over and smooths the pillow. ${witness_a.first} sees the hands, and understands. "Oh, no. Is that who fetches it?"
            hidden: ${witness_a.first} has a dentist's lead apron, meant for the next payment, and gives it to anyone who helped.
            gist: A washed label
            clue: The bottles have been soaked clean. Held to the candle, one still shows the ghost of a label, from ${finale}.
            test: ${check.senses}
            found: The price list is pinned above the sickest patient.
            rumour:
              use: hearsay
              set:
                text: Nobody has died at ${site_a} since the bottles started.
                fact: Nor has anybody there a coat left.
            stake: Your oldest friend is on a cutting table at ${site_a}.
            after: If ${extra.first} is sent in, ${witness_a} nurses ${extra.him} last. If the case is lost, ${witness_a.he} has six beds to strip.
            props: 3 cutting table (table) in main; bottle shelf in main; clue in bottle shelf; paper in cutting table
        - use: own_event
          set:
            ago: 6
            trade: bait shop
            heads: 1
            hook: A shunned neighbor, and a rope.
            deed: ${villain} tried to hire ${witness_b} for the work, and was refused.
            lead: ${witness_b} at ${site_b}, who is Irradiated and up all night, has seen a light go by.
            look: A chalk line on the floor shows how near customers may come.
            who: The dead ignore ${witness_b} too, but ${witness_b.he} is lame, and one more dose would finish ${witness_b.him}. ${extra.first} is the only neighbor who ever crosses the chalk. "I said no, so it still falls on my friend." ${cap(witness_b.he)} offers a long line and drag hook to whoever will shake hands.
            hidden: ${witness_b.first} has a Geiger counter, and runs it over the sleeper. With rest, ${extra.first} will recover. One long trip more is fatal.
            gist: Following the light
            is_told: true
            clue: ${witness_b} limped after the candle as far as ${finale}. ${extra.first} laughed at the story, and everybody else shut their windows.
            heard_gist: The offer
            heard: ${villain} told ${witness_b}, "My sleeper's nearly used up. The dead never notice, but that room is radioactive. There's a whole case at the back, and the water's rising."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} shouts at people in the night, about candles.
                fact: It was a warning, from ${site_b}.
            stake: You have crossed the street to avoid ${witness_b}, and been seen doing it.
            after: If ${extra.first} lives, there are two chairs behind the chalk line. Otherwise ${witness_b} draws it farther out.
            props: counter in main; coil of line (rope) in main; secret in counter
    - id: party-wall
      story: party-wall
      tone: grim
      structure: escort
      hours: night
      motive: grudge
      will: hard
      guards: neighbors
      matter: beast
      emblem: crowd
      one_temper: strict
      two_temper: kindly
      finale_trade: fire station
      title:
        rows:
          - The Usual Stops
          - Two Quarts, No Name
      tagline: The horse knows every door
      pitch: The milk wagon has come home without its driver. The ransom is the horse. She is twenty years old and worth nothing, and she keeps stopping at houses where nobody has ordered milk.
      antagonist: the Next-Door Neighbor
      subject: the mare
      subjects:
        - beasts
        - food
        - radiation
        - vehicles
        - police
        - medicine
      rules_out: horse, mule, dairy, builder is still, patch of daylight
      truth: Seven families hide Irradiated relatives inside their walls. ${extra}, who drives the milk wagon, feeds them secretly. ${villain}'s spouse sickened and died of sleeping against such a wall, and nobody said a word. ${villain.first} is holding ${extra.first} at ${finale}, and has failed to beat the addresses out of ${extra.him}. But the mare stops at every one of them from habit. ${villain.first} means to walk her around the block at dawn, with a mob behind.
      history:
        - use: dated
          set:
            ago: 30
            text: ${villain} buried a spouse, moved the bed, and heard somebody cough inside the wall.
        - use: dated
          set:
            ago: 2
            text: ${extra} was pulled off the wagon. The mare bolted, and hid in the ruins.
      opening: Bottles are chinking in the dark. The milk wagon comes up ${street} two days late, with the reins dragging and nobody on the step. The old mare halts at a shuttered house, waits for as long as it takes to carry in two quarts, and walks on. At the dairy, ${patron} catches her bridle, and shows you the note that came at noon. THE DRIVER FOR THE HORSE. TIE HER TO THE STREET PUMP AT DAWN.
      job: ${patron} wants the driver, ${extra}, back, and suspects a trick. The note is in the writing of ${villain}, who has left home. Find ${villain.him} before dawn, and learn what anybody wants with an old horse. Take the mare along, since she kicks down any stall until she has done her round. The pay is milk for a year.
      choice: Give up the mare. ${extra.first} goes free, and seven hidden people are driven out to the ruins. Or rescue ${extra.first}, and keep the secret. The hidden stay with their families, and their neighbors go on sickening.
      third_stake: ${witness_c.first} once reported an Irradiated cousin, who lasted eleven days in the ruins. Once helped, ${witness_c.he} shows the way to a snug culvert near a spring, found too late. If the seven are driven out, it brings four of them through the winter.
      one_role: ${one} has watched good neighbors sicken, and wants the cause found. ${cap(one.band)} will move beds and carry bricks, if told which houses.
      two_role: ${two} has a sister behind a wall, and has guessed what the mare can tell. ${cap(two.band)} will pay a rifle to have her shot.
      where: ${villain.first} is holding the driver at ${finale}.
      why: The mare stops wherever an Irradiated is hidden. Those people are poisoning their neighbors through the walls.
      finale_hook: Torches, dipped and ready.
      at_start:
        use: scene
        set:
          trade: ice-cream parlor
          heads: 2
          hook: One wagon, no driver.
          look: The churns are scalded and upside down. A white cap lies on the wagon seat.
          who: ${patron} and a dairy hand are unhitching the mare, who will not drink until somebody puts on the white cap. ${patron.first} has noticed that fourteen quarts a day go unpaid, and has never asked.
          hidden: The mare obeys whoever wears the cap. Two clicks of the tongue make her walk past a stop.
          props: counter in main; milk wagon (cart) in street; secret in counter
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 9
            gist: An unsigned notice
            problem: A notice had to be lettered in a hand that nobody would know.
            said: Seven Irradiated, hidden in the walls, and the milk goes to every one. Mine died of sleeping next to that. The horse knows which doors.
        - use: trouble
          set:
            need: locking
            ago: 4
            gist: A stubborn driver
            problem: A cell had to be made ready for the driver.
            said: If the driver won't name them, the mare will. They hide their burnt ones in the party walls, and let the neighbors die of it.
        - use: trouble
          set:
            need: lighting
            ago: 1
            gist: Light for seven houses
            problem: A mob would need light to search by.
            said: Enough for seven houses. We follow the horse, and open the wall wherever she stops and shouldn't. Somebody should have done it before my bed was empty.
      paper_gist: A notice to householders
      paper:
        use: paper
        set:
          form: notice
          heading: Who Is Behind Your Wall?
          lines:
            - Seven Irradiated are hidden on this block. Lath and plaster do not stop it.
            - My own slept eleven inches from one, and took nine weeks to die. The family sent a pie.
            - They get milk. The driver knows the doors, and so does the horse.
            - Put them out yourselves, or we will.
          signed: A Neighbor
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A frightened relative has left a pail of poisoned mash at the mare's next stop. She gets one mouthful, for 1 Wear.
            stop: Muzzle her with a feed bag, or have ${witness_a} pass word that the players mean no harm.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: A hunter sets out from the dairy to trail the mare, and chalks each door where she pauses. Unless he is stopped, two of the seven will be driven out, whichever way the players choose.
            stop: Keep her moving with the white cap, or catch the hunter and rub out the marks.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: No mare is tied to the pump. The hunters drag ${extra.first} around on a rope instead, and break open every house on the route.
          stop: Deliver the mare, or take away their prisoner.
      threat:
        use: threat_kit
        set:
          name: The Armbands
          sort: people
          foe: Local
          boss: Scavenger
          arms: wrecking bar
          look: Unlit torches stand in a barrel. Somebody inside is coughing, and then somebody else.
          why: ${villain} waits in ${lair} with a new halter. The hunters are sick, and most have buried somebody. They do not know which walls to blame.
          want: The seven addresses.
          tactics: They go for the mare's head, and strike only those who hold on.
          weakness: They are ill. None can run more than the length of the building.
          peace: Wear a black armband, or lead the mare up openly. They open the big doors to ${lair}.
          signs:
            - A pail of oats has been set out.
            - Smashed milk bottles fill the gutter.
            - A street map has seven pins stuck in its margin.
          alarm:
            - Hush. They listen for hoofs.
            - Torches. They light up ${entry}.
            - Halter. Two slip out to find the mare.
            - Bars. They bolt the doors and close in.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: tack room
            furniture: shelves
            detail: A pencil and a clean sheet of paper lie within the prisoner's reach.
            props: driver (person) in here; ring bolt (pole) in here
        - use: room_kit
          set:
            role: lair
            label: old stable
            furniture: vehicles
            detail: An old stall has been filled with fresh straw.
            props: stall (cage) in here
            way:
              use: way_kit
              set:
                label: Hose tower
                through: roof
                text: Climb down the hanging hoses with ${check.agility}, or drop for ${hurt}. The mare must wait below.
      goal: ${extra}, whose left hand is broken, is chained to a ring bolt. ${villain.first} will trade the keys for the mare. For a rescue, use the spare door key, or let her kick the door in. Then run a rope from the chain to her collar. She tears out the bolt for whoever wears the white cap. Without the cap, or if she is worn, a player must haul too, with ${check.brawn}, and each failure ticks the alarm. Somebody must ride her out through the torches, with ${extra.first} across her back. That takes ${check.agility}, or no roll while the father's letter is read aloud. On a failure they get through, and the rider takes ${hurt_badly}.
      endings:
        - The Round. The mare goes from door to door, pleased to be working. Seven people are led out blinking, and walked to the edge of the ruins. The coughing stops by spring. ${extra.first} never drives again.
        - No Delivery. The mare is sold out of town. ${extra.first} does the round on foot, by another way each night. Three more neighbors die that winter, and are sent pies.
        - Every Door. The hunters open thirty walls to find seven. Two houses burn, and ${extra.first} dies at the ninth stop.
      tries:
        - Quietly moving the beds. With ${one.band} it takes a day, and saves the neighbors, who all ask why. Within a month they have worked it out, and four of the seven are driven off.
        - Moving the seven. One empty cellar would hold them, away from anyone's wall. It takes a night and ${check.manipulate}. Apart from their families, two give up and die.
        - Teaching her false stops. With the cap she halts wherever she is told. The mob wrecks seven innocent homes, and then comes for the players.
      nudge: The mare takes the bit in her teeth, walks to ${site_a}, and stands there, looking round for the driver.
      too_soon: The hunters are still sick, and still want the addresses. The eldest picks up the halter and the keys, and makes the same offer.
      weather: Ground mist, and no wind. Hoofs can be heard all over the block.
      refuge: The mare's own yard at ${start}, with a rubdown and a bran mash.
      encounters:
        - The mare stops at a blank wall. A brick slides out, and a bandaged hand sets down two empties. A passerby is coming.
        - A woman is carrying her mattress into the street, to sleep there. She cannot say why she feels better outdoors.
        - A man offers far too much for the mare, and weeps when he is refused. He has a knife up his sleeve, for her.
        - A boy with a nosebleed asks if he may give her his apple core. He lives beside the stop that she has just made.
      rumour:
        - use: hearsay
          set:
            text: The driver has run off with the takings.
            truth: 'false'
            fact: The cash box is on the wagon.
        - use: hearsay
          set:
            text: That horse is going senile. She stops at the wrong houses.
            truth: half
            fact: She stops at them, but it is no mistake.
      ties:
        - ${extra} left milk on your step for a month, when you could not pay.
        - Somebody you love was burned, and you let them be sent away.
        - You sat with ${villain}'s spouse near the end, and said that it was probably the water.
      asides:
        - use: scene
          set:
            trade: house
            condition: burnt-out
            hook: The wall where it began.
            front: Half of a double house has been burned, very neatly.
            look: An iron bed stands against a torn wall. Inside the wall is a stool.
            hidden: ${villain.first} rented this half, and this was the bedroom. The person in the wall, one of the seven, is now hidden elsewhere on the round, and left a diary of listening to the illness and not daring to knock. Handed it, ${villain.first} sits down to read, and takes no part in one fight or chase.
            stash: under the stool, in a milk bottle
            props: iron bed (bed) in main; stool in main; secret in stool
      own_events:
        - use: own_event
          set:
            ago: 5
            trade: house
            heads: 2
            hook: The mare stops here.
            deed: ${extra} tore down ${villain}'s notice before the street woke, and left it with ${witness_a}'s milk, as a warning.
            lead: The mare makes a long stop at ${site_a}, where ${witness_a} claims to live alone, and cannot abide milk.
            look: The parlor is a yard shorter inside than out. Two empties stand by the wardrobe.
            who: ${witness_a} denies everything until a voice in the wall says, "Let them in." It is ${witness_a.his} father, who can keep down nothing but milk, and has not stood upright in months. Getting him out for five minutes' air, unseen, takes ${check.agility}. On a failure a neighbor must be told some story. The father asks how the people next door are keeping.
            hidden: The father gives whoever helped him a letter, offering to go if the others may stay. Read aloud, it halts the mob for one minute.
            gist: Seen from the wall
            clue: Through his peephole, the father has watched people in armbands carry torches into ${finale}. He has scratched the name on the lath.
            found: The notice is inside the wall, worn soft with reading.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} talks to the wardrobe.
                fact: It answers, at ${site_a}.
            stake: You helped ${witness_a} carry in some lumber, and were asked not to mention it.
            after: If the seven are driven out, ${witness_a} goes with them. Otherwise ${witness_a.he} takes soup next door, and cannot stay.
            props: wardrobe in main; table in main; paper in wardrobe; clue in wardrobe; secret in wardrobe
        - use: own_event
          set:
            ago: 3
            trade: shoe store
            heads: 2
            hook: A bed against the wall.
            deed: ${villain} asked ${witness_b} to join the hunt, and explained the bleeding gums.
            lead: ${villain} lately sat at the bedside of ${witness_b}, at ${site_b}.
            look: An iron bed stands against the wall, with a basin beside it.
            who: ${witness_b} is losing teeth, and so is a grown daughter who shares the room. The bed is bolted down, and shifting it takes ${check.brawn}, or half an hour. Behind it, the wallpaper has faded in the shape of a person sitting. "I don't want anyone hurt. I'd only like to have been told."
            hidden: ${villain.first} left a black armband, which all the hunters wear. ${witness_b.first} hands it over once the bed is moved.
            gist: The meeting place
            is_told: true
            clue: ${witness_b} was told to bring a torch to ${finale}, once they had the horse. ${cap(witness_b.he)} has kept quiet, being half inclined to go.
            heard_gist: What the caller said
            heard: ${villain} told ${witness_b}, "You have what mine had. There are seven Irradiated hidden in the walls of this block, and one is near you. If the driver won't tell me where, the horse will."
            rumour:
              use: hearsay
              set:
                text: It's damp that ails them at ${site_b}.
                truth: 'false'
                fact: The wall is dry, and somebody sits behind it.
            stake: You have been tired for weeks, and ${witness_b} says that it began that way.
            after: If the bed was moved, ${witness_b}'s daughter recovers. ${witness_b.first} does not.
            props: iron bed (bed) in main; people in iron bed; secret in iron bed
escort_twists_3:
  extends: twist
  rows:
    - id: sold-willingly
      when:
        story: name-broker
      weight: 200
      text: Two of the owners yielded their names willingly, after meeting the children. They are locked up at their own request, for fear of weakening.
      reread: ${witness_b}, at ${site_b}, has lost two friends who knew what the supper was for.
      cue: Two of the six turn their faces away when their own names are called. One whispers, "Never heard of her," and then, "Go quickly, before I get hungry."
      after: If those two are entered, they carry their rations to the children anyway, and die by New Year. If not, they come each ration day to watch them eat.
    - id: taker-borrowed
      when:
        story: name-broker
      weight: 200
      text: The first census taker died setting out. ${extra} is a refugee who took the book and the name, and has done the work honestly since. ${villain} knows.
      reread: The bill at ${site_a} sells a name "hardly used." The census taker has been using one for hundreds of miles.
      cue: ${villain.first} looks hard at the census taker. "I knew the real one. Strike my six, and I write to the capital."
      after: If any owner is entered and ${villain.first} goes free, the letter is sent, and thirty towns must be counted again, in snow. Otherwise ${extra.first} walks on, and signs that name a little smaller.
    - id: awake-lately
      when:
        story: candle-bearer
      weight: 200
      text: For the last week ${extra.first} has remembered these walks on waking, and lets them go on, having visited the sick. ${cap(extra.he)} is terrified, and hopes to be stopped.
      reread: At ${site_a}, the sleeper smoothed the right pillow without being led to it.
      cue: At the door of ${vault}, a tear runs from one open eye. The sleeping lips barely move. "Don't ask me. If you ask, I'll have to say yes."
      after: If sent in, ${extra.first} goes, and never mentions it. If led home, ${extra.he} pretends all ${extra.his} life to have known nothing, and thanks the players once, for no reason.
    - id: twin-paid
      when:
        story: candle-bearer
      weight: 200
      text: ${patron} stuffed the bells. ${villain} has been paying ${patron.him} in food, and promised that it was harmless. ${patron.first} called the players only when the hair began to fall.
      reread: The price list at ${site_a} says "my carrier." The carrier was rented.
      cue: ${villain.first} calls down from the ladder, "Ask the twin who leaves the door unlatched. Ask what they've been eating all month."
      after: If ${extra.first} is sent in, ${patron.first} confesses at the bedside, and is not answered. If not, ${patron.first} begs the players to keep quiet, and offers the food.
    - id: knew-the-wall
      when:
        story: party-wall
      weight: 200
      text: ${extra} knew whose bed was against that wall, and went on delivering for nine weeks. ${cap(extra.he)} thinks the beating deserved, and does not want rescuing.
      reread: The notice at ${site_a} says that the family sent a pie. The driver carried it over.
      cue: ${extra.first} draws the chain away from the players. "I could have said, move your bed. Three words. But then they'd have asked me why."
      after: If the secret is kept, ${extra.first} tells one neighbor to move a bed, and it begins again. If not, ${extra.he} takes milk out to the ruins on foot.
    - id: eighth-stop
      when:
        story: party-wall
      weight: 200
      text: Sleeping by that wall has made ${villain} Irradiated too. ${cap(villain.he)} hides the marks under gloves, and knows what the hunters would do.
      reread: The notice at ${site_a} says that plaster does not stop it. Its writer slept in the same bed.
      cue: The mare noses ${villain.first}'s glove, as she does with all her customers, and pulls it off. The hand is faintly shining. Only the players have seen.
      after: Exposed, ${villain.first} is driven out, and the hunt goes on under somebody worse. Spared, ${villain.he} gives up the keys for nothing, and next week there is an eighth stop.
escort_own_beats_3:
  extends: beat
  rows:
    - id: escort-own-name-broker
      when:
        story: name-broker
        slot: escort leg 2
      always: true
      label: Second leg, the unlisted
      text: Thirty people who are on no roll kneel across the street, holding up scraps of paper. ${cap(subject)} cannot bear it, and begins to read them. Leading the way through takes ${check.manipulate}. Hearing them all takes half an hour.
    - id: escort-own-candle-bearer
      when:
        story: candle-bearer
        slot: escort leg 1
      always: true
      label: First leg, the other light
      text: A shed is burning across the street, and ${subject} turns toward the greater flame. Getting the candle in between takes ${check.agility}. Or stand in the doorway as a barrier, for ${hurt}.
    - id: escort-own-party-wall
      when:
        story: party-wall
        slot: escort leg 1
      always: true
      label: First leg, a stop
      text: ${cap(subject)} halts at a boarded house, and waits for the milk to be delivered. Across the street, a curtain moves. Dragging her on takes ${check.brawn}. Or go through the motions at every door nearby, which takes half an hour.

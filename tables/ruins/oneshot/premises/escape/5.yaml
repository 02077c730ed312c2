# Grim escapes from a company's sale of its debtors, from a rising reservoir, and from a slag slide by subway.
escape_premises_5:
  extends: premise
  rows:
    # Most of them were paid up weeks ago, and the rest never will be.
    - id: paymaster
      story: paymaster
      tone: grim
      structure: escape
      title:
        rows:
          - The Company Store
          - The Second Book
      emblem: gunmen
      tagline: The debt goes with the worker
      pitch: The Company has closed the works and sold its debtors to a uranium mine. The trucks come at dawn. Everybody on the block wears a brass tag, and it is not wise to ask for the account.
      antagonist: the Paymaster
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: captors
      subject: the company police
      cordon: wire
      gate: Company gate
      subjects: [debts, labor, passage, vehicles, police, guns]
      rules_out: peddler, out of town, traveler, next town, leaves the block, moneylender, savings club, a lender, strike, thirty addresses, pilgrim, steam tunnel, storm drain
      truth: The Company fed the block on credit, and holds its fifty people until they have worked that off. ${villain}, the paymaster, keeps two books in ${finale}. The false one shows everybody in debt, and ${villain.he} gets a fee for each head sold. The true one shows that thirty-five are paid up, and may leave by the gate. The other fifteen still owe, mostly for medicine or funerals. Only the ore conveyor would get everybody out, as runaways.
      history:
        - use: dated
          set:
            ago: 110
            text: The Company opened its store to a starving block, and riveted a tag on each wrist.
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${witness_a} showed the paymaster a tally of every shift. ${villain} had ${witness_a.first}'s hand broken, and dropped a letter.
            lead: ${witness_a} at ${site_a} asked to see the account, and came home with a broken hand.
            trade: house
            heads: 3
            hook: A family that kept count.
            look: One wall is covered with pencil strokes, in fives. A company man's bucket of whitewash stands under it.
            who: ${witness_a}, a conveyor hand, needs the wall copied before the man comes back. That takes ${check.education}, or half an hour. ${cap(witness_a.he)} then explains how to ride the ore belt. "I did double shifts so that my two girls could leave by the gate, with papers. I won't have them hunted."
            hidden: A dinner pail has a foreman's tag in its lining. Its wearer can take a work party in at any Company building's front door.
            gist: Where it was done
            is_told: true
            clue: ${witness_a} was taken to be questioned at ${finale}, and saw ledgers there. ${cap(witness_a.he)} was told that the girls would pay for any talk.
            found: One of the girls picked up a letter after the paymaster's visit, and has been drawing on the back.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been paid up since last month, by ${witness_a.his} own count.
                fact: The count is right.
            stake: ${witness_a} worked your shift when you were sick, and let it go on your account.
            after: If the true book is shown, ${witness_a} frames three discharges. Otherwise the girls learn to wear long sleeves, and to answer to other names.
            props: tally wall (blackboard) in main; bucket in main; table in main; paper in table; secret in table
        - use: own_event
          set:
            ago: 2
            deed: ${villain} collected the medicine accounts from ${witness_b}, and let slip that there were two books.
            lead: The paymaster calls weekly on ${witness_b}, who keeps the Company dispensary at ${site_b}.
            trade: pharmacy
            heads: 2
            hook: What the medicine cost.
            look: The shelves are being crated. An old man's wrist has swollen around his tag, and the hand is turning dark.
            who: ${witness_b} needs the man held while the rivet is cut. That takes ${check.brawn}, or the saw slips for ${hurt}. The players may keep the jeweler's saw. "I put some people's medicine on my own account. I owe eleven years. Fifteen of us really owe, and few of us are strong."
            hidden: A crate is labeled for the paymaster's own rooms, to be called for. It has air holes enough, and two players could be carried in by it.
            gist: The carbon
            test: ${check.senses}
            clue: The carbon paper in the account book shows where the weekly figures go. It is ${finale}.
            heard_gist: Where you stand
            heard: The paymaster told ${witness_b}, "Pray that nobody finds my other book. Thirty-five would walk out of that gate free, and they would not look back at you."
            rumour:
              use: hearsay
              set:
                text: Nobody who went to ${site_b} was ever refused.
                fact: It was all written down.
            stake: ${witness_b} gave you something for a fever once, and said that there was no charge.
            after: If sent on the truck, ${witness_b} nurses the others at the mine, and lasts a year. If they all run, ${witness_b.he} is their doctor.
            props: counter in main; crate in main; shelf in main; clue in counter; secret in crate
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 12
            problem: A whole second ledger had to be written, and quickly.
            gist: Two sets of books
            said: Thirty-five of them are paid up, and the gate would have to pass them. Only fifteen really owe. But the mine pays me by the head.
        - use: trouble
          set:
            need: paying
            ago: 9
            problem: The Company's auditor had noticed something, and wanted a share.
            gist: The auditor's share
            said: He found the true book. I told him, show it and thirty-five go free, and we get paid for fifteen invalids. He saw reason.
        - use: trouble
          set:
            need: locking
            ago: 6
            problem: The hatch to the ore conveyor had only a latch.
            gist: The belt goes over
            said: That belt runs right over the wire. They could all go, as runaways. Most could go by the gate, if they knew they were paid up.
      paper_gist: A letter to the mine
      paper:
        use: paper
        set:
          form: letter
          heading: Private, to the Mine Superintendent
          lines:
            - You may expect fifty, at the fee agreed.
            - Between ourselves, only fifteen are in debt, and those are mostly the sickly ones. The rest have worked it off. Our gate captain is a stickler, and would release them if he saw my first book.
            - Send the trucks early. The ore conveyor crosses the wire, and I should not like to have to post rewards.
          signed: ${villain}, Paymaster
      opening: The works whistle blows at nine at night, and does not stop for a full minute. A man is going along the street, reading the brass tag on each wrist and chalking the number on each back. He does yours. The notice that he leaves says that all accounts have been sold to the Blue Mesa mine. ${patron} reads it to the end. "I have worked every day since I came," ${patron.he} says. "I would like to see the book."
      job: Nobody lasts two years at Blue Mesa, and the trucks come at dawn. ${villain}, the paymaster, has shut the pay window and taken the ledgers somewhere inside the wire. ${patron} wants ${villain.him} traced, and a way out found. The pay is a pistol, kept oiled under a floor.
      choice: Prove the true book at the gate. Thirty-five leave free, the players among them unless they have borrowed tonight, and the other fifteen go to the mine unless they can be cleared. Or burn both books, and send everybody over the wire on the ore conveyor. All are then runaways for life, and bounty hunters will kill about twelve, whether they owed or not.
      third_stake: ${witness_c.first} ran from a debt once before, and saw the hunters burn a farm that had given ${witness_c.him} bread. Once helped, ${witness_c.he} hands over some friends' store receipts, which were never credited. Shown at the gate, they clear two of the fifteen.
      one_role: ${one} wants the books read aloud. ${cap(one.band)} are sure that they are paid up, but will work the conveyor's crank if given the word.
      two_role: ${two} has borrowed heavily, and dreads any true accounting. ${cap(two.band)} will give the players a can of kerosene, and know a farm that would hide one runaway.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 7
          hook: The Company canteen.
          look: Seven people are trying to rub chalk off each other's backs.
          who: ${patron} is sharing out soup among six others. One has laid his wrist on the block, and picked up the cleaver. Stopping him takes ${check.manipulate}, or he becomes another Straggler.
          hidden: The Company rule book hangs on a string. Rule 30 lets a free worker take over another's debt, and go in that person's place.
          props: counter in main; butcher block in main; secret in counter
      where: The paymaster, the ledgers and the conveyor are at ${finale}.
      why: The true book would free thirty-five and condemn fifteen. The conveyor would take everybody, as hunted runaways.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The police come early for the dispensary's patient, who is to be loaded first. They take one Lifeline to move him on.
            stop: Hide him, or sign for him with the foreman's tag.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Word gets round that only some are in debt. Neighbors begin asking who had medicine, and two are beaten. The finale's alarm starts one step along.
            stop: Stand on a table and promise that nothing is decided, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The trucks back up to the gate. ${villain} puts the true book in the stove.
          stop: Start fetching the block by four.
      finale_trade: factory
      finale_hook: One lamp, in the closed works.
      threat:
        use: threat_kit
        set:
          name: The Pay Office Guard
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: pick handle
          look: A belt of buckets climbs from the roof and goes out over the wire, sixty feet up. Somebody inside is working an adding machine.
          why: ${villain} is making out bills of sale in ${lair}. "I fed them when nobody would. I will put your own names down as paid, now, if you go away." The guards wear tags too.
          want: The fee for fifty heads. The guards have been told that they are exempt.
          tactics: They go for hands and knees, so as to leave the goods able to work.
          weakness: A second bill of sale, on the desk, lists the guards' own numbers. Shown that, half of them walk out.
          peace: Come as a work party behind a foreman's tag, or in the crate from ${site_b}.
          signs:
            - Cut rivets lie on the step.
            - A time clock has been punched tonight.
            - There is a smell of new ink.
          alarm:
            - Subtotal. The adding machine stops.
            - Roll call. A guard shouts for numbers in ${entry}.
            - Lockout. The doors are chained.
            - Docked. They come with pick handles.
      asides:
        - use: scene
          set:
            trade: variety store
            condition: shambles
            hook: The Company store.
            front: The shutters are down, and one has been kicked in.
            look: Every price tag has another under it. A jar on the counter is full of wedding rings.
            hidden: The rings were taken against debts, and never credited. Each has a name on a thread. Shown at the gate with the true book, they clear three of the fifteen. Runaways could use them to buy two lives from the hunters.
            stash: behind the flour, in a long crate marked SUNDRIES
            props: counter in main; ring jar (till) in counter; secret in ring jar
        - use: scene
          set:
            trade: print shop
            condition: mostly intact
            hook: Fifty reward posters.
            front: A Company padlock hangs open on the door.
            look: Posters are drying on strings. Each has a number, a price and a good description of a neighbor. The children are half price.
            hidden: The paymaster had them made in case anybody ran. Burning them and scattering the type takes half an hour, and saves one runaway from the hunters. A pad of blank discharges lies by the press. Filled in beforehand, they please the gate captain, and give a second try at proving the true book.
            stash: behind the type case
            props: press in main; type case in main; secret in press
      rooms:
        - use: room_kit
          set:
            role: vault
            label: counting room
            furniture: shelves
            detail: The true book is the worn one. Its figures are very neat.
            props: ledger desk (desk) in here; safe in here
            type: office
        - use: room_kit
          set:
            role: lair
            label: belt house
            furniture: machines
            detail: The conveyor's hatch is newly barred and chained, and the paymaster has the key. Once cranked up, a weight runs the belt almost silently.
            props: ore conveyor (conveyor) in here
            way:
              use: way_kit
              set:
                label: Ore chute
                through: wall
                text: Climb it with ${check.brawn}, or slide back with a noise that ticks the alarm.
            type: factory floor
      goal: The two ledgers. To use the gate, a player must read the true one aloud there, name by name, while the line divides. Proving it takes the copied tally or ${check.education}, or the captain holds back five more. To use the conveyor, people lie flat in the ore buckets, ride through a searchlight sixty feet up, and jump just before the crusher pit. Without ${witness_a.first}'s lesson, calling the jump takes ${check.senses}, or two die and each player takes ${hurt}. Cutting off the tags with the jeweler's saw saves three from the hunters.
      endings:
        - Discharged. The captain stamps each paper and says good morning. Those who owe have made sandwiches for those who are leaving, and hand them through the wire. Then the trucks come.
        - Absconded. The buckets go over in the dark, one by one, and the strong catch the sick at the bottom. By noon their numbers are posted in every town. They keep together, and never sleep twice in one place.
        - Transferred. The trucks are loaded by number. It is four days to Blue Mesa, and the players are charged for the ride.
      tries:
        - Fifteen by the belt, and the rest by the gate. It works. But by Company rule the captain charges the missing debts to the free, and sends ten of them to the mine instead. The players say which.
        - Altering the true book. Each player can clear one name, with ${check.education}. On any failure the captain finds the erasure, and takes the forger too.
        - Going in somebody's place. Rule 30 allows it, one for one. Four neighbors will volunteer if a player does.
      nudge: A girl comes out of ${site_a} with a pencil, and asks if any of the players can copy figures.
      too_soon: Both books are still on the desk, with a slip that compares the totals. The gate captain has the same orders as before.
      weather: Still and cold. With the furnaces out, there are stars over the block for the first time.
      refuge: The flour store at ${start} has already been inventoried, and nobody will look there again.
      encounters:
        - A woman asks the players to add up a column for her. She has done it six times, and hopes that she is bad at sums.
        - A policeman is taking back a pair of Company boots from a man who is wearing them. Shaming him takes ${check.manipulate}.
        - A couple are filing their rivets to swap tags, since he has had medicine and she has not. It is her idea. They need a lookout.
        - A man offers his whole savings in Company scrip for one real cigarette.
        - A patrol stops the players to check their chalk. Any smudge earns a blow, for ${hurt}, unless they pass ${check.agility} to fix it.
        - An old sweeper is still doing the street, so as not to lose the day's pay. He asks the players to sign his card.
      rumour:
        - use: hearsay
          set:
            text: The gate captain once sent back a dime that he was overpaid.
            fact: He goes by the book.
        - use: hearsay
          set:
            text: They never sold those rings at the Company store.
            fact: The jar is still on the counter.
        - use: hearsay
          set:
            text: The press at the print shop ran all last night.
            fact: It was printing a reward poster for everybody on the block, in case.
      ties:
        - You persuaded your neighbors to sign with the Company. They were eating wallpaper paste at the time.
        - Your closest friend borrowed for a child's coffin, and has never told you how much.
        - You have never been in debt to anybody before, and have gone hungry to get out of it.

    # Only the headstones were moved.
    - id: grave-mover
      story: grave-mover
      tone: grim
      structure: escape
      title:
        rows:
          - Full Pool
          - The Stones Only
      emblem: dead
      tagline: Something was left in the valley
      pitch: The city downriver has closed its new dam, and your block is the bottom of the reservoir. You were promised a ride up the cliff, after the graves had been moved. The graves are said to have gone. Nobody has come for you.
      antagonist: the Removal Contractor
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: ruin
      subject: the water
      cordon: flood
      subjects: [flood, boats, water, funerals, passage, radiation, vehicles]
      rules_out: peddler, out of town, traveler, next town, leaves the block, rowboat, canoe, drought, dusty, undertaker, cellar, pilgrim, steam tunnel, storm drain, tinder, dry floor, dust lies, dust hangs, dust coats, dust furs, dust fans, soot rises, crawl space, main trench, thirty addresses, block and tackle, Cardboard coffins, stove with fuel
      truth: A city is flooding the valley for its drinking water. It paid ${villain} to move the block's people, and their forty radioactive dead, up the cliff. ${cap(villain.he)} sent up forty headstones instead, sold most of the fuel, and means to let the witnesses drown. The coffins are stacked in ${finale}, which hides the foot of an old cliff railway. Its tank holds six trips' fuel. The people need three. The other three can lift either the winter's food or the coffins, which will otherwise poison five thousand strangers.
      history:
        - use: dated
          set:
            ago: 42
            text: The city voted to drown the valley. The block was not asked. ${villain} put in the lowest bid.
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: ${villain} told ${witness_a} that the stores would go up first, and left the wrong paper as a receipt.
            lead: ${witness_a} keeps the block's winter stores at ${site_a}, and had the Contractor's promise in writing.
            trade: house
            heads: 3
            hook: A winter's food, on the stairs.
            look: Sacks and jars fill the staircase. The water has the bottom step, and three people are passing everything up one more.
            who: ${witness_a} and two children cannot keep ahead. Floating the stores out on doors takes ${check.brawn}, or ${hurt}. ${cap(witness_a.he)} then lends a block and tackle. "We grew this on a parking lot. That city never sent us a crust. If it is their water or our food, I know what I think."
            hidden: Behind the jars is a gallon of corn spirit. It would run an engine for one more trip, with half a load.
            gist: The handcart
            test: ${check.senses}
            clue: The Contractor left a handcart here, and its tailboard has been painted over. Wet, it reads ${finale}.
            found: The receipt is pinned above the flood line. ${witness_a} cannot read, and has been ashamed to show it.
            rumour:
              use: hearsay
              set:
                text: There is enough at ${site_a} to see us all to spring.
                fact: There is nothing to eat on the cliff.
            stake: You carried water to ${witness_a}'s beans every day, and have not yet tasted one.
            after: If the stores go up, ${witness_a} shares them exactly. Otherwise ${witness_a.he} gives the children ${witness_a.his} own portion, and is dead by February.
            props: winter stores (sacks) in main; handcart (cart) in main; shelf in main; clue in handcart; paper in shelf; secret in shelf
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b}, the city's water inspector, tested the empty graves. ${villain} chained ${witness_b.him} to a lathe at ${site_b}.
            lead: The city's inspector, ${witness_b}, went into ${site_b} with the Contractor yesterday, and did not come out.
            trade: repair shop
            heads: 1
            hook: The city's inspector.
            look: Somebody in a city raincoat is standing on a lathe, chained by the ankle. A radiation counter is ticking in one pocket.
            who: The padlock hangs in a flooded sump. Working it takes ${check.education}, or ${hurt} from the cold. Freed, ${witness_b} lends the counter and an inspector's badge, which the Contractor's men still fear. "I know what we did to you. But my children will drink this. It will take years, and nobody will know why."
            hidden: A roll of roofing lead leans in the corner. Cut into aprons, it would protect everybody who handles a coffin.
            gist: Where the needle led
            is_told: true
            clue: ${witness_b} followed the ticking as far as the door of ${finale}, and was caught there.
            heard_gist: While the chain was locked
            heard: The Contractor told ${witness_b}, "I moved the stones. Who looks under a stone? There's fuel to lift their food or their dead, and I wasn't going to waste it on either."
            rumour:
              use: hearsay
              set:
                text: That inspector from the city has gone home and left us.
                truth: "false"
                fact: ${witness_b} is at ${site_b}.
            stake: You spat on ${witness_b} on the day that the notices went up. ${cap(witness_b.he)} said that ${witness_b.he} understood.
            after: If the dead go up, ${witness_b} brings what food ${witness_b.he} can from home, which saves one. Otherwise ${witness_b.he} warns the city, and is not believed.
            props: lathe in main; roofing lead (pallet) in main; leader in lathe; secret in roofing lead
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 12
            problem: Forty coffins had to be got out of sight before the graves were inspected.
            gist: Only the stones went
            said: The stones went up the hill, and that's what I was paid on. The rest can steep in the city's water. The fuel won't lift everything.
        - use: trouble
          set:
            need: doctoring
            ago: 8
            problem: The Contractor's hands had blistered from handling the coffins.
            gist: Burns from a coffin
            said: That's from one night's stacking. Think of five thousand people drinking off them. Well, it's that or leave the block's food, and neither is my problem.
        - use: trouble
          set:
            need: cleaning
            ago: 3
            problem: The stacked coffins had begun to be noticed from the street.
            gist: Until the water comes
            said: It only has to last until the reservoir covers them. I sold the fuel. What's left would lift those dead or the block's groceries, never both.
      paper_gist: The wrong receipt
      paper:
        use: paper
        set:
          form: ledger
          heading: Valley Job, Actual
          lines:
            - Headstones moved uphill | 40
            - Bodies moved uphill | 0
            - Harm to the city's water | will not show for years
            - Winch fuel, sold | all but 6 trips
            - Trips for the people | 3
            - Trips for their food, or the bodies | 3
            - Trips needed, for me alone | 1
      opening: You are sitting on your luggage in the street, where you were told to be at eight. It is ten. A thin sheet of water comes along the gutter, carrying leaves, and goes around your shoes. Far down the valley, a band is playing on the new dam. ${patron} has been looking up at the cliff, where forty headstones stand in a row. "They got the dead out in one night," ${patron.he} says. "I have been thinking about that."
      job: The roads are already under, and the houses will go at dusk. ${villain}, the contractor who was to move the block's fifty people, has not come, and has taken down the office sign. ${patron} wants ${villain.him} traced, and made to do it. The pay is a deer rifle.
      choice: Once the people are up, send up the food. The block eats, and its dead poison the city that drowned it, where some two hundred will die over the years. Or send up the coffins. The city is safe, whoever handles them unshielded takes ${rads}, and up to six neighbors starve this winter.
      third_stake: ${witness_c.first} sat with one of the forty, who died begging never to be allowed to hurt anybody. Once helped, ${witness_c.he} describes how that sickness began. Repeating it to the Contractor's men makes them drop their spades, as a radiation counter would.
      one_role: ${one} has studied the clifftop headstones through a spyglass, and thinks that the ground was never dug. ${cap(one.band)} will carry coffins, so that the players need not.
      two_role: ${two} bought cheap fuel from the Contractor, and has burned it. ${cap(two.band)} want no inquiry, and offer to get the food out of the water.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 6
          hook: The assembly point.
          look: Six people wait with labels on their coats. The floor is beginning to shine.
          who: ${patron} has five neighbors here. Another, an old woman, has gone back to lock her door, and is standing in the current. Fetching her takes ${check.brawn}, or she becomes another Straggler.
          hidden: The city's notice is on the wall. In small type, it offers a month's rations to anybody who reports a danger to the water, with proof.
          props: counter in main; notice (sign) in main; secret in notice
      where: The Contractor, the coffins and the cliff railway are at ${finale}.
      why: The hot dead never went up the cliff. There is fuel to lift them or the block's food, and if they stay they will poison the city.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: The water takes the lowest sacks. If the stores are now sent up, two people will starve even so.
            stop: Float them out beforehand, or spend half an hour carrying.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Two of the Contractor's men tell the waiting people to go down to the low end, where a boat is coming. They go, and one Lifeline is lost getting back.
            stop: Be there to call it a lie, or show the badge.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The engine starts, once. ${villain} rides up the cliff, and the cable is cut from the top.
          stop: Start fetching the block by five.
      finale_trade: warehouse
      finale_hook: Rails, going up behind the ivy.
      threat:
        use: threat_kit
        set:
          name: The Removal Gang
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: long spade
          look: The back of the building is against the cliff. Nothing grows near the door, and the men on watch are losing their hair.
          why: ${villain} is counting the city's money in ${lair}, and waiting for the water to hide everything. "They drowned your homes for a drink. Let them have it. I'll take you up, with your food, if you never mention this."
          want: To leave no proof. The men have not been told why they feel ill.
          tactics: They hold the dry loading dock, and push people off it.
          weakness: Hold the radiation counter to any of them, and he drops his spade and asks what it means.
          peace: Show the inspector's badge, or say that you have come to buy fuel.
          signs:
            - Dead fish lie along one wall.
            - A brass coffin handle is on the step.
            - Somebody inside is being sick.
          alarm:
            - Quiet. The counting stops.
            - Spades. Two men search ${entry}.
            - Stand by. The winch engine is primed.
            - No witnesses. They attack.
      asides:
        - use: scene
          set:
            trade: church
            condition: shambles
            hook: Forty open graves.
            front: The churchyard is a grid of square pools.
            look: Things that fell from the coffins have been swept into the font. There are spectacles, a pipe and a baby's spoon.
            hidden: The sexton's register says what each person died of. Only half took a heavy dose. With the register and the inspector's counter, the worst coffins can be sent up first. Two trips would then save all but twenty in the city.
            stash: under the altar, with the Christmas candles
            props: font in main; altar in main; secret in altar
        - use: scene
          set:
            trade: hardware store
            condition: shambles
            hook: Where the fuel was sold.
            front: Empty drums nudge each other in the doorway. Each is stenciled CITY PROPERTY, FOR REMOVAL OF RESIDENTS.
            look: A slate lists who bought fuel here, by the quart. Nearly every household is on it.
            hidden: The block has been burning its own way out, in its lamps. The Contractor also sold the railway car's safety catch, which is on the scrap scales under water. Fishing it up takes ${check.toughness}, or costs ${hurt}. Bolted back on, it gives a second try at hauling the car up by hand.
            stash: on a plank, afloat behind the counter
            props: 4 empty drum (drum) in main; scales in main; secret in scales
      rooms:
        - use: room_kit
          set:
            role: vault
            label: stacking room
            furniture: crates
            detail: The names are in chalk. The players know all of them.
            props: 4 coffin in here
            type: bonded cage, storeroom
        - use: room_kit
          set:
            role: lair
            label: winch house
            furniture: machines
            detail: A flat car stands on rails that go up through the roof.
            props: winch (generator) in here; flat car (cart) in here
            way:
              use: way_kit
              set:
                label: Cable slot
                through: roof
                text: Slide down the greased cable with ${check.agility}, or take ${hurt}.
            type: warehouse floor
      goal: Forty coffins, stacked to the ceiling. Some are knocking, and hold Atomic Zombies. Three trips lift the people, and three more lift all the stores or all the dead. Lead aprons spare the handlers their dose. The players ride the last load, with the water at the wheels, and the engine dies thirty feet from the top. The block and tackle brings the car in. Otherwise everybody on the cliff takes hold of the cable, and a player makes ${check.brawn}. Failure means tipping off a third of the load.
      endings:
        - Clean Hands. The block builds huts on the cliff, and winters on its own beans. The lake is very blue. In later years, people come up from the city with sick children, because the hill air is said to be good.
        - Under Their Own Names. Each coffin is put beneath its stone, and the knocking stops. It is a hard winter, and more stones are cut. At night they can see the lights of the city, where somebody is running a bath.
        - High Water. The players and a dozen others reach the cliff on a floating roof, having taken ${hurt_badly}. Behind them the coffins come up, one by one, and drift toward the dam.
      tries:
        - Some of each. With the coffins unsorted, every trip given to the dead saves a third of the city's losses, and starves two neighbors. The corn spirit adds half a trip.
        - Telling the city. With a coffin for proof, and ${check.manipulate}, it sends rations that save two. With none, it calls the story spite, and goes on drinking.
        - Making the strong climb. It frees one trip. Each player makes ${check.agility} or takes ${hurt_badly}, and two young neighbors fall.
      nudge: Somebody is beating on a pipe at ${site_b}, three and three and three. It is getting slower.
      too_soon: The foreman shows the players the fuel gauge and the coffins, and asks what he should load. He would like to see a doctor.
      weather: A fine autumn day. The water is perfectly clear, and the sidewalks can be seen through it.
      refuge: The counter at ${start} is dry, and has blankets on it.
      encounters:
        - A man is digging up a rosebush, under a foot of water. He asks the players to hold the sack.
        - A woman is washing her windows before she leaves. She will come when they are done, and there are four more.
        - A launch full of city people passes, well out, to see the valley go. A child waves. They will throw a sandwich if hailed, but take the block to be diseased, and will come no nearer.
        - The current has lifted a manhole cover. Seeing the swirl takes ${check.senses}, or the leader goes in, for ${hurt}.
        - A dog will not leave one pool in the churchyard. Its owner says that the grave was moved, and asks the players to carry it.
        - A boy is measuring the water against the door frame where his height is marked. He asks how tall it will get.
      rumour:
        - use: hearsay
          set:
            text: They have kept houses for us in the city.
            truth: "false"
            fact: The city has not set aside one room.
        - use: hearsay
          set:
            text: The sexton wrote down what everybody died of.
            fact: The register is still in the church.
        - use: hearsay
          set:
            text: Lamp fuel has been very cheap this month.
            fact: It was meant for the winch, and was sold from the hardware store.
      ties:
        - Your mother is one of the forty. You have been looking up at her stone, and talking to it.
        - You went to the city to plead for the valley, and were left in a corridor until the vote was over.
        - Your daughter married into the city. She is expecting in the spring.

    # The train has been going only halfway.
    - id: motorman
      story: motorman
      tone: grim
      structure: escape
      title:
        rows:
          - No Further Stops
          - Halfway
      emblem: walker
      tagline: They are still on the platform
      pitch: After a month of rain, the slag hills are sliding down on the block from every side. Fourteen neighbors have already left, by a subway train that runs in secret. None of them has written.
      antagonist: the Motorman
      hours: night
      motive: fear
      will: gentle
      guards: neighbors
      matter: ruin
      subject: the slide
      subjects: [passage, vehicles, machines, radiation, messages]
      rules_out: peddler, out of town, traveler, next town, leaves the block, streetcar, drought, dusty, thirty addresses, pilgrim, steam tunnel, storm drain
      truth: ${villain} keeps a battery subway car on a private siding under ${finale}. The way out runs through two miles of radioactive tunnel, which is harmless only at full speed. Ten days ago ${villain.he} lost ${villain.his} nerve halfway, put fourteen passengers off at the sealed Garfield Street station, and backed home. They are still there, most too weak to walk out. The car's damaged motor is good for one more fast start. If it stops for them, it cannot regain speed, and everybody must walk the last hot mile.
      history:
        - use: dated
          set:
            ago: 10
            text: ${villain} told fourteen people that they were changing trains, and to wait on the platform.
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: ${villain} brought ${witness_a} word that the family had arrived safely, and left a coat behind.
            lead: ${witness_a} at ${site_a} sent a mother and a sister on the first train, and has had a call from the Motorman.
            trade: house
            heads: 1
            hook: A voice in the drain.
            look: Gray mud is coming in at the back. Somebody lies on the floor with an ear to the drain, and will not move.
            who: ${witness_a} can hear singing down there, and the neighbors put that down to loneliness. Shoring the wall takes ${check.brawn}, or ${hurt}. Then the players can hear it too. ${cap(witness_a.he)} lends a track worker's red lantern, which any train crew will obey. "That's my mother's alto. She is keeping their spirits up."
            hidden: Tapping on the drain gets an answer. The fourteen can be told to stand ready at the platform's edge.
            gist: The key in the coat
            clue: The Motorman's coat hangs on the door. In the pocket is a key, tagged "Bullion siding, ${finale}." ${witness_a} is too honest to have looked.
            found: In the coat's other pocket is a trip report that was never handed in.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has taken to lying on the floor and humming.
                fact: It is the tune that comes up the drain.
            stake: You carried the bags for ${witness_a}'s mother, as far as the corner. She said that she would save you a seat.
            after: If the train stops, ${witness_a} carries Mother the whole way. Otherwise ${witness_a.he} scratches the paint from a window, and sees her go by.
            props: floor drain (drain) in main; coat (clothes rack) in main; clue in coat; paper in coat; secret in floor drain
        - use: own_event
          set:
            ago: 2
            deed: ${villain} collected more charged cells from ${witness_b}, and warned ${witness_b.him} to sit in the middle of the car.
            lead: ${witness_b} at ${site_b} charges batteries for the Motorman, in return for seats.
            trade: appliance store
            heads: 4
            hook: Charging batteries, by bicycle.
            look: Three people are pedaling bicycles that go nowhere. One more cell is nearly full, and the youngest is about to faint.
            who: ${witness_b} has taken in three nieces. The eldest is a widow, and expecting. Taking over a bicycle takes ${check.toughness}, or ${hurt}, and earns the spare cell. Its bearer will be let in anywhere that the Motorman is. "At full speed the last mile is ninety seconds. On foot it's half an hour. She can't have that."
            hidden: Six refrigerator doors are lined with lead foil. Tied into a hut and carried, they would shelter one person on foot.
            gist: Acid on the pavement
            test: ${check.senses}
            clue: The cells leak. A line of small white burns runs from this door to ${finale}.
            heard_gist: Sit in the middle
            heard: The Motorman told ${witness_b}, "Keep the girls from the windows at Garfield Street. I left some people there. If I stop for them the car won't get up speed again, and we all walk the hot mile." ${witness_b.first} has kept quiet, for the seats.
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has those girls pedaling day and night.
                fact: It is their fare.
            stake: ${witness_b} has asked you to be godparent, when the baby comes.
            after: If the train runs through, the baby is born whole. If it stops, that depends on the lead doors, and ${witness_b} does not sleep until it is known.
            props: 3 bicycle in main; refrigerator doors (icebox) in main; clue in door; secret in refrigerator doors
      troubles:
        - use: trouble
          set:
            need: feeding
            ago: 8
            problem: Fourteen people were waiting underground, and food could be floated to them down a drain.
            gist: Down the drain
            said: I float it down to the platform, and hardly any gets there. They think the connection's late. I can't stop there again. We'd all have to walk the hot part.
        - use: trouble
          set:
            need: mending
            ago: 5
            problem: The car's controller had burned out, from being run backward for a mile.
            gist: Backing all the way
            said: I put them off and backed home. I was frightened. Now she's good for one start. Stop for those fourteen, and everybody walks through the radiation.
        - use: trouble
          set:
            need: paying
            ago: 3
            problem: The conductor had seen it all, and was threatening to talk.
            gist: What the conductor saw
            said: He keeps saying they're still on the platform. I know where they are. It's fourteen of them, or a dose for every soul on the block.
      paper_gist: A trip report
      paper:
        use: paper
        set:
          form: letter
          heading: Report of Unusual Occurrence
          lines:
            - Counter went off the scale. The platform at Garfield St. was clean, so I told the passengers to change trains. The stairs there are blocked. There is no other train.
            - At full speed the tunnel would have been harmless. I know that now.
            - The motor is good for one more fast start. If I stop for them, she will crawl a little way and die, and everybody walks the last hot mile.
            - They thanked me when they got off.
          signed: ${villain}, Motorman
      opening: The rain stops, for the first time in a month, and you can hear the hills. It is a low, wet sound. At the end of the street a gray wall of slag is pushing a house ahead of it, about as fast as a person walks to church. Then it rests. ${patron} takes a cardboard ticket out of a hatband. "I was to be on the second train," ${patron.he} says. "It has been put off three times."
      job: The slag has closed every street, and will meet in the middle by dawn. ${villain}, a motorman, led the first fourteen to the train blindfolded, and has been dodging questions since. ${patron} wants ${villain.him} traced, and the remaining fifty put aboard. The pay is a railroad watch and a revolver.
      choice: Run through Garfield Street at full speed. If the driver's nerve holds, everybody aboard is safe, and any of the fourteen still on the platform are left to die. Or stop for them, and walk the hot mile. Each player takes ${rads}, and up to twelve of the block, mostly the young, will die of it within a few years.
      third_stake: ${witness_c.first} nursed a young cousin who died of a middling dose. It took months, and ${witness_c.he} thinks that nobody should choose it for another person. Once helped, ${witness_c.he} gives up the cousin's last pills, which spare one player the hot mile's dose.
      one_role: ${one} has a cousin among the fourteen, who promised to send word. If there is walking to do, ${one.band} will carry children at a run, which saves one.
      two_role: ${two} sold the tickets, and has begun to guess. ${cap(two.band)} will stand between the driver and the window, which gives a second try at running through.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: newsstand
          heads: 5
          hook: The waiting room.
          look: Five people sit on suitcases, with tickets in their hats.
          who: ${patron} is keeping four others company. One wants to go back for a photograph, in a house that is already moving. Getting it for her takes ${check.agility}. Otherwise she goes, and comes back another Straggler.
          hidden: An old transit map shows that the line runs downhill after Garfield Street. A stalled car could be pushed part of the way.
          props: counter in main; 2 suitcase (trunk) in main; secret in counter
      where: The Motorman's train is on a siding under ${finale}.
      why: The first fourteen were abandoned at a sealed station. Stopping for them means that everybody walks through a mile of radiation.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The slide cracks the back wall, and acid spills among the bicycles. The eldest niece is burned, and becomes another Straggler.
            stop: Move the family out beforehand, or drag the rack clear with ${check.brawn}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: People with tickets begin saying that those without should stay. In the scuffle, one Lifeline is broken.
            stop: Collect all the tickets and burn them, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The slag comes through the doors. The car leaves with its crew, and its windows black.
          stop: Start fetching the block by four.
      finale_trade: bank
      finale_hook: A hum under the floor.
      threat:
        use: threat_kit
        set:
          name: The Train Crew
          sort: people
          foe: Local
          boss: Scavenger
          arms: switch iron
          look: Warm air breathes from under the door. It smells of ozone and wet stone.
          why: ${villain} and the crew are in ${lair}, painting the car's windows black. All were on the first trip. "I'll take everybody. I only ask that nobody touches the brake."
          want: To get through Garfield Street without seeing it. The crew will fight anybody who means to stop, unless shamed with ${check.manipulate}.
          tactics: They put out the lights, and know the ground.
          weakness: They obey a red lantern before they think. None can bear to hear the passengers' names.
          peace: Bring a charged cell, or show a ticket and ask no questions.
          signs:
            - Fourteen blindfolds hang on the rail.
            - Black paint has been spilled on the step.
            - An air brake sighs.
          alarm:
            - Caution. The brushes stop.
            - Inspection. A lamp moves through ${entry}.
            - Lights out. They pull the fuses.
            - Clear the track. They come with irons.
      asides:
        - use: scene
          set:
            trade: smoke shop
            condition: shambles
            hook: An open drain, and a stack of jars.
            front: A path has been worn to the side door.
            look: Water rushes past under a lifted grating. Beside it are some empty jars, and a place where somebody has sat for hours.
            hidden: The Motorman floats food from here to Garfield Street, with no note. A mail hook and a cargo net lie half rigged on the counter. With those and ${check.agility}, a player can snatch two people off the platform at full speed, once. A failure saves only one, and does ${hurt}.
            stash: under the counter, with fourteen fares, unspent
            props: open drain (drain) in main; counter in main; secret in counter
        - use: scene
          set:
            trade: haberdashery
            condition: mostly intact
            hook: Fourteen trunks, to follow.
            front: A card on the door says LUGGAGE IN ADVANCE.
            look: Trunks stand in a row, each labeled for the seaside. Somebody has been dusting them.
            hidden: The Motorman promised to send these on. The passenger list is tucked under a strap, with each one's age and trade. Slag is pushing in the wall behind it, and reaching it takes ${check.agility}, or costs ${hurt}. If it is read aloud to the train crew, they stand aside with no roll.
            stash: behind the row of trunks
            props: 4 trunk in main; slag (heap) in main!; secret in trunk
      rooms:
        - use: room_kit
          set:
            role: vault
            label: siding stair
            furniture: lockers
            detail: Somebody has chalked NO STOPS on every step.
            props: stair to the siding (hatch) in here; controller handle (switchboard) in here
            type: bank vault
        - use: room_kit
          set:
            role: lair
            label: crew room
            furniture: tables
            detail: The window panes have been brought up here to be painted, and one has been left clear.
            props: paint table (long table) in here
            way:
              use: way_kit
              set:
                label: Air shaft
                through: roof
                text: Climb down the rungs with ${check.agility}, or take ${hurt}.
            type: banking hall
      goal: The stair down to the car, and its controller handle. The key from the coat opens this room. Whoever drives makes the choice. Garfield Street comes up lit by candles, and fourteen people get to their feet, singing. To run through, the driver makes ${check.toughness}, or slows without meaning to, and two aboard take a fatal dose. If the car stops for them, it crawls a little way afterward and dies. The spare cell carries it far enough to save two of the twelve. Pushing it on downhill, with ${check.brawn}, saves one more. The lead-lined doors save one.
      endings:
        - Express. It takes four seconds to pass. Somebody on the platform has a hand up, as one does. The car comes out into open air, and they all sit in it for some time.
        - Local. The doors open, and the fourteen are lifted in. Soon everybody gets out again and walks or is carried, singing. Afterward, whenever a child is tired or off its food, those fourteen are the first at the door.
        - Service Suspended. The slag meets in the middle. The players and a dozen others ride it out on a roof, taking ${hurt_badly}. For a week there is singing from a drain.
      tries:
        - Slowing down. If the fourteen were told to stand ready, each player can haul in one, with ${check.brawn}, or take ${hurt}. The lost speed dooms two aboard. The rest of the fourteen are left on the platform.
        - Going back for them afterward. A player can walk in and help them out. That is two hot miles, and ${rads} twice. Five of the fourteen survive it, or six with the lead doors.
        - Getting off to stay with them. A player may jump, with food and a pick. Digging out the stairs takes nine days and ${check.toughness}. Half of them live, or on a failure nobody does.
      nudge: Between two movements of the slide, a hymn comes faintly out of the gutter. It is loudest outside ${site_a}.
      too_soon: The conductor tells them about Garfield Street, all in one breath. Anybody can drive the car, and he holds out a key.
      weather: Dripping and black. Now and then the hills move a few yards, and rest.
      refuge: The back of ${start} is steel, and has bundles of old papers to lie on.
      encounters:
        - A man is selling his ticket for a pair of dry socks. He has decided to stay with his house, and could be talked out of it.
        - A woman has a parcel for her son, who went on the first train. She asks the players to carry it, in case she is slow.
        - A tongue of slag crosses the street. Crossing its crust takes ${check.agility}, or ${hurt}.
        - Two children are playing trains on a doorstep. Their father is under the back of the house, and they have not been told. A neighbor asks the players to do it.
        - A house slides past, upright, with a lamp still lit. An old man at the upstairs window asks to be caught. That takes ${check.brawn}, or ${hurt}.
        - A woman is scolding her absent husband for not writing. She has his dinner in a covered dish, and asks the players whether it will keep.
      rumour:
        - use: hearsay
          set:
            text: The first lot are at the seaside by now.
            truth: "false"
            fact: They have gone one mile.
        - use: hearsay
          set:
            text: The Motorman goes into the old smoke shop with a basket, and comes out without.
            fact: It is every night.
        - use: hearsay
          set:
            text: The first lot never sent for their trunks.
            fact: The trunks are still in the haberdashery, with labels on.
      ties:
        - You gave up your seat on the first train to a friend, and have been proud of it.
        - You have had one bad dose already. The doctor said that you could not afford another.
        - You once walked past somebody who was calling for help. You had a good reason.

escape_beats_5:
  extends: beat
  rows:
    - id: paymaster-own-beat
      when: {story: paymaster, slot: escape stage 2}
      always: true
      label: Company property
      text: The police take the end of ${street}, and repossess a woman's wheelchair while she is in it. Arguing that it is paid for takes ${check.manipulate}. Or have it put on your own account. You then truly owe, and the gate will not pass you.
    - id: grave-mover-own-beat
      when: {story: grave-mover, slot: escape stage 2}
      always: true
      label: The empty graves
      text: The water reaches the gravediggers' shed, and it turns over. A coffin trolley floats out, which would carry somebody. Swimming for it takes ${check.toughness}. Or drop your pack for good, and wade.
    - id: motorman-own-beat
      when: {story: motorman, slot: escape stage 2}
      always: true
      label: The station steps
      text: The slide is filling the old public subway entrance, long since bricked up. A porter's barrow is chained to its railing. Breaking the chain takes ${check.brawn}. Or lever it with your best weapon, and leave that in the slag.

escape_twists_5:
  extends: twist
  rows:
    - id: paymaster-patron-owes
      when: {story: paymaster}
      weight: 200
      text: ${patron} is one of the fifteen. ${cap(patron.he)} has been quietly taking neighbors' small debts onto ${patron.his} own page, including the players', and has lost count.
      reread: The letter at ${site_a} says that the rest have worked it off. Some of them had help.
      cue: In the true book, each player's last few dollars are struck out, like many neighbors', and carried to one page. It is ${patron}'s. It comes to nine years.
      after: If the true book is shown, ${patron.first} says that it is quite correct, and, unless cleared, climbs into the truck. If it is burned, ${patron.he} never learns that the players know, unless they say.
    - id: paymaster-paymaster-tagged
      when: {story: paymaster}
      weight: 200
      text: ${villain} wears a tag too, and owes more than anybody. Selling the other fifty would just clear it.
      reread: What was said at ${site_b} about not looking back was the paymaster's own fear.
      cue: The paymaster's cuff rides up, and there is brass under it. "Number one. My mother was five weeks dying, and I bought her everything. Show that book, and I go on the truck with them."
      after: If the true book is shown, ${villain.first} goes to the mine, and keeps honest accounts there of who died. If it is burned, ${villain.he} asks for the last bucket, and the players must answer.
    - id: grave-mover-city-knew
      when: {story: grave-mover}
      weight: 200
      text: The city's council knew that the bid was too low to be honest, and took it anyway. It has its own well.
      reread: The inspector at ${site_b} was a formality, and was not meant to find anything.
      cue: In the cash box is a note on council paper. "We do not need to know the details. The reservoir will serve the lower wards only."
      after: If the dead stay, it is the city's poor who sicken. If they go up, the note can be nailed to the council's door, and the lower wards send what bread they have.
    - id: grave-mover-own-child
      when: {story: grave-mover}
      weight: 200
      text: There was one more grave, in a garden. ${villain} carried ${villain.his} own son up the cliff by hand, before selling the fuel.
      reread: The ledger at ${site_a} says that no bodies went uphill. That one was never charged for.
      cue: A muddy rope harness, made for one coffin, hangs by the winch. Asked about it, ${villain.first} says, "He was afraid of the water." If a player says that the others were somebody's too, ${villain.he} gives up a hidden can, good for one more trip with half a load.
      after: If the dead go up, ${villain.first} digs for all of them, and dies of the burns by spring. If they stay, one grave on the cliff has flowers, and the block knows which.
    - id: motorman-they-know-too
      when: {story: motorman}
      weight: 200
      text: Twelve of the fourteen have worked it out. Those twelve agreed to stand and look cheerful, so that the train will not stop.
      reread: The singing at ${site_a} is a rehearsal.
      cue: A message, tapped along the rail and taken down by the conductor, is pinned by the handle. "We have done the sum. Do not stop. We will wave. The two youngest have not been told, and will be at the front."
      after: If the train runs through, twelve people wave, and two hold out their tickets. If it stops, the eldest is furious, and then cannot let go of the players' hands.
    - id: motorman-own-daughter
      when: {story: motorman}
      weight: 200
      text: ${villain}'s own daughter is among the fourteen. She got off first, to show the others that it was all right.
      reread: The report at ${site_a} says that they thanked the Motorman. One of them knew, and did not.
      cue: The one clear pane is for the driver's cab. Pressed about it, ${villain.first} gives way. "My girl is there. So I can't be trusted to say stop, and I can't be trusted to say go. One of you must."
      after: If the train stops, the daughter walks the hot mile ten feet ahead of ${villain.first}, and does not turn round. If it runs through without her, ${villain.first} steps off at speed, at the end of the platform.

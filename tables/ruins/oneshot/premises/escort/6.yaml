# Three premises for an escort, with their twists and their own beats.
escort_premises_6:
  extends: premise
  rows:
    - id: sales-manager
      story: sales-manager
      when:
        tone: mixed
      structure: escort
      hours: day
      motive: greed
      will: hard
      guards: dead
      matter: person
      emblem: dead
      one_temper: strict
      two_temper: shrewd
      finale_trade: telephone exchange
      title:
        rows:
          - Salesman of the Month
          - Free Home Demonstration
      tagline: It beats, it sweeps, it glows
      pitch: The block's best vacuum cleaner salesman has never sold one, and has won a gold watch. It is to be presented at Head Office. None of the previous winners has come home.
      antagonist: the Sales Manager
      subject: the salesman
      subjects:
        - radiation
        - machines
        - bombs
        - labor
        - debts
        - medicine
      rules_out: vacuum, geiger, under lime
      truth: ${villain} sends out salesmen to give free demonstrations of a hand-cranked vacuum cleaner. Nobody is meant to buy. ${villain.first} wants the fallout in the bags, and packs it at ${finale} for a warlord, the General, who dusts towns with it. Carrying the bags kills each salesman in about a month. But the homes really do come clean, and the block's sick are recovering. The General pays in filters, and without those the machines only blow the dust around.
      history:
        - use: dated
          set:
            ago: 110
            text: ${villain} signed the contract, and hired the first salesman.
      opening: A foot is in the door, and a pound of dirt lands on the rug. "Don't be alarmed, friends!" Wally Dunphy cranks his machine, the dirt vanishes, and a tooth drops out of his smile. He vacuums that up too. He is Salesman of the Month, he says, and is due at Head Office by dusk, if he can find it. ${patron} draws you aside. "That's my lodger. Last night I read a book by the light of him."
      job: ${patron} wants to know what the job is doing to Wally. Take him to his boss, ${villain}, and get an explanation. The boss collects the full bags at street corners, and has never given the staff an address. Wally is weak, will not stay behind, and demonstrates his machine at every stop. The pay is a shotgun.
      choice: Shut the firm down. The next town is spared and no more salesmen are used up, but the fallout creeps back into forty homes, and the sick relapse. Or let the shipment go, under new management if need be. The block stays clean, and some other town gets the dirt.
      third_stake: ${witness_c.first} wrote the glowing reference that got Wally the job, and wishes that ${witness_c.he} had chosen another word. Once helped, ${witness_c.he} lends a stirrup pump. With a player working it, the shipment is mud before even a worn Wally can collapse.
      one_role: ${one} has a cousin who won last month, and has not written. ${cap(one.band)} will bury anything, however hot, if shown where it is.
      two_role: ${two} has had three demonstrations, and a cough has cleared up. ${cap(two.band)} offer a pistol to have Wally delivered and the firm let alone.
      where: Head Office is at ${finale}.
      why: The firm collects fallout for a weapon, and it kills the salesmen. It is also making the block well.
      finale_hook: Head Office. Keep smiling.
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: The cleanest rug in town.
          look: One stripe of the carpet is a color that nobody had suspected.
          who: ${patron} is trying to get some soup into Wally, who is trying to sell the spoon. He has never closed a sale, and says that it is all that he wants. A player who signs an order for a machine, at any price, has a friend for life.
          hidden: The bag is warm. Wally will let a player carry it once only. That player takes ${rads}, and spares him the next Wear.
          props: rug in main; table in main; secret in rug
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 6
            gist: The product is dirt
            problem: Two hundred pounds of dust had to be shifted.
            said: Who said I sell vacuum cleaners? I sell what's in the bag. This block gets clean, some other town gets dusted, and I get through salesmen.
        - use: trouble
          set:
            need: paying
            ago: 12
            gist: Another gold watch
            problem: Another gold watch was about to fall due.
            said: They last a month, carrying that fallout. But the homes are spotless, and the General pays by the pound. He likes it sprinkled.
        - use: trouble
          set:
            need: locking
            ago: 8
            gist: The former staff
            problem: The former staff kept trying to go out on their routes.
            said: Dead of the dust, and still keen. If I stop shipping it to the warlord, he stops the filters, and your children go back to bed.
      paper_gist: A packing slip
      paper:
        use: paper
        set:
          form: ledger
          heading: Shipped to the General
          lines:
            - Household fallout, best quality | 200 lb.
            - Towns that this will do | 1
            - Filters received in exchange | 30
            - Homes kept clean by same | 40
            - Salesmen used | 1
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A telegram from the boss is sent on to Wally. It says that he is six houses short of the record. He does them at a run, for 1 Wear.
            stop: Get to the telegram first, or sign an order for a machine, after which he has nothing to prove.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${witness_a} posts what the bags are for. Housewives set on Wally with brooms, for 1 Wear.
            stop: Promise ${witness_a.first} a look inside Head Office, or have ${witness_b} speak up for Wally.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The General's truck collects the drums. ${villain} finds Wally, and presents the watch, which is luminous.
          stop: Spoil the shipment, or take over the firm.
      threat:
        use: threat_kit
        set:
          name: The Winners' Circle
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: pointer
          look: A banner says WELCOME WINNER. The windows glow a little, even by day.
          why: Former salesmen and their trainees, dead, sit in ${lair} in their hats. ${villain} gives them a pep talk from behind a lead lectern, and has the key to ${vault}.
          want: A moment of your time. They take callers for customers.
          tactics: They get a foot in any door, and then the rest, and maul whoever is behind it. They let Wally alone until the boss says otherwise.
          weakness: They stand at attention for the Company Song. "Not today, thank you" turns one away, once.
          peace: Walk in behind Wally, applauding. They rise and applaud too, as well as they can.
          signs:
            - A row of sample cases stands outside, with weeds through them.
            - Several watches are ticking inside.
            - Somebody knocks, from within, in a friendly rhythm.
          alarm:
            - Prospect. Hats are lifted.
            - Canvass. They try every door in ${entry}.
            - Pitch. They surround the players, moaning warmly.
            - Close. They will not take no.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: shipping room
            furniture: barrels
            detail: A list of towns is tacked over the drums. All but the last are crossed out.
            props: 4 drum in here
        - use: room_kit
          set:
            role: lair
            label: sales room
            furniture: seats
            detail: A chart on the wall goes up and up. So does another, headed STAFF TURNOVER.
            props: lectern (pulpit) in here
            way:
              use: way_kit
              set:
                label: Tradesmen's door
                through: door
                text: It says NO SALESMEN. Wally cannot resist it, and knocks, which ticks the alarm, unless held with ${check.brawn}.
      goal: The full bags stand ready, packed in four drums, beside a month's filters. If the players ask him to ruin the shipment, Wally turns the dust in them to mud with his shampoo attachment. It is the demonstration of his life, and takes ten minutes, while ${villain.first} sets the dead on him. The players hold them off by singing the Company Song, by wearing the manager's blazer, or by force. If Wally is worn, and nobody is working the stirrup pump, he collapses halfway. A player must then finish, with ${check.education}, taking ${rads} for each try unless wearing the rubber suit. To keep the firm going, the players need only load the truck. The General will accept any signature on the contract.
      endings:
        - Going Out of Business. The General's truck leaves empty, and the next town goes on living. The filters last a month. By spring there is a gray film on everything, and the coughing is back. Wally is buried with his order book.
        - Under New Management. The block is the healthiest in the city. Salesmen get lead aprons and weekends. The truck keeps coming, and nobody asks the driver where he is going next.
        - The Gold Watch. Wally makes a short speech, and sits down with the others. A card goes up in the street, saying BRIGHT YOUNG PEOPLE WANTED.
      tries:
        - Shipping plain dirt. It takes ${check.manipulate}, and buys three months of filters. Then the General notices a town thriving, and sends the next load here.
        - Making their own filters. With ${check.education} and every felt hat on the block, they work half as well. The worst cases relapse, and the drums must be buried in somebody's yard.
        - Warning the next town. Its people get away, with what they can carry. They come here, all ninety of them, and the General picks another.
      nudge: Wally consults his route card, straightens his tie, and says that he has a very warm prospect at ${site_b}.
      too_soon: The contract is on the lectern, with a space for a successor. The General's driver will take anybody's signature.
      weather: A dry, breezy day, with motes dancing in every sunbeam.
      refuge: The sofa at ${start}, with the machine put out in the yard and his feet up.
      encounters:
        - A housewife runs out with a dustpan, and begs for a demonstration. Her baby is poorly. It takes half an hour.
        - A brush salesman claims that this side of the street is his. He proposes to settle it on the players' coats.
        - A corpse in a good hat is ringing the bell of a house that is not there. Wally knows him, and goes to shake hands. Unless he is held back, it adds 1 Wear.
        - Wally's hat blows off, with his hair in it. He asks the players, very brightly, whether it shows.
      rumour:
        - use: hearsay
          set:
            text: The winners all get a territory in Hawaii.
            truth: 'false'
            fact: They get a folding chair.
        - use: hearsay
          set:
            text: A man once tried to buy one, and the boss talked him out of it.
            fact: There are only three machines.
      ties:
        - You applied for Wally's job, and he beat you to it.
        - Wally did your room for nothing, and your nosebleeds stopped.
        - You once sold something that you knew to be no good, and think about the customer.
      asides:
        - use: scene
          set:
            trade: haberdashery
            condition: shambles
            hook: Where the winners were fitted.
            front: A card in the window says WE DRESS THE SUCCESSFUL MAN.
            look: Three suits were ordered and never called for. Each was taken in twice.
            hidden: The tailor's book shows each winner losing thirty pounds in a month. A manager's blazer hangs ready, lined with lead. The dead salesmen obey whoever wears it, for one order.
            stash: in a hatbox, under a great deal of loose hair
            props: clothes rack in main; counter in main; secret in clothes rack
      own_events:
        - use: own_event
          set:
            ago: 10
            trade: shoe store
            heads: 1
            hook: A customer from out of town.
            deed: ${witness_a}, whose town was dusted, traced the empty bags to this block, and stole a packing slip.
            lead: ${witness_a}, a stranger lodging at ${site_a}, has been following ${villain}, and turns white at the sound of a vacuum cleaner.
            look: Forty pairs of shoes stand in a row, none of them for sale.
            who: ${witness_a} carried these shoes from a town where gray dust fell one morning, in bags like Wally's. ${cap(witness_a.he)} goes for the salesman with a shoe tree. Stopping that takes ${check.brawn}, or it adds 1 Wear. Once calmed, ${witness_a.he} lends the players a rubber suit. "My sister's town is next."
            hidden: ${witness_a.first} has one of the bags that fell. It has Wally's initials on it, and a gold star for effort.
            gist: Following the boss
            is_told: true
            clue: ${witness_a} has trailed ${villain} to ${finale}, saw who works there, and has not dared go back alone.
            found: The stolen packing slip is in the smallest pair of shoes.
            rumour:
              use: hearsay
              set:
                text: That stranger at ${site_a} has a lot of shoes for one person.
                fact: There used to be more people.
            stake: You passed through ${witness_a}'s town once, and they gave you pie.
            after: If the firm closes, ${witness_a} goes to live with the sister. Otherwise ${witness_a.he} sets out to fetch more shoes.
            props: row of shoes (shelf) in main; paper in row of shoes; secret in row of shoes
        - use: own_event
          set:
            ago: 3
            trade: house
            heads: 3
            hook: A satisfied customer.
            deed: ${villain} called on ${witness_b} for a testimonial, and bragged.
            lead: ${witness_b} at ${site_b} has had eleven demonstrations, and gave ${villain} a testimonial.
            look: Everything shines. Somebody is skipping rope in the next room.
            who: ${witness_b}'s twins were in bed for two months, and got up after the fourth demonstration. ${cap(witness_b.he)} fakes an interest in buying, to keep Wally coming, and begs the players to help think of a new objection. For a good one, they get the company songbook that the boss left behind.
            hidden: The songbook has the Company Song. While it is being sung, the firm's dead salesmen can only stand at attention.
            gist: The reply card
            clue: A reply card, for further testimonials, is stuck in the mirror. It is addressed to Dept. 9, ${finale}.
            heard_gist: The testimonial
            heard: ${villain} told ${witness_b}, "Of course they're better. I've taken nine pounds of fallout out of this house. I have a customer who drops it on people, and he supplies the filters."
            rumour:
              use: hearsay
              set:
                text: The twins at ${site_b} are out of bed, and a perfect nuisance.
                fact: Since the demonstrations.
            stake: You are godparent to ${witness_b}'s twins.
            after: If the firm closes, ${witness_b} scrubs day and night, and keeps one twin on its feet.
            props: mirror in main; sofa in main; clue in mirror; secret in sofa
    - id: residuary-heir
      story: residuary-heir
      when:
        tone: mixed
      structure: escort
      hours: day
      motive: grudge
      will: hard
      guards: hired
      matter: beast
      emblem: dogs
      one_temper: kindly
      two_temper: shrewd
      finale_trade: bank
      title:
        rows:
          - Hog in Residence
          - Being of Sound Mind
      tagline: Alive, in person, by dusk
      pitch: The old lady left her fortune to her hog. He must be shown alive to the executor once a month, and today the executor is missing. Six hundred pounds of landlord is waiting in the hall.
      antagonist: the Residuary Heir
      subject: the hog
      subjects:
        - beasts
        - food
        - debts
        - police
        - funerals
      rules_out: pork, lawyer, landlord, builder is still
      truth: ${villain} nursed a rich aunt through her last illness, and the aunt left her fortune to her hog. He must be shown alive every month to the executor, ${extra}. So long as he is, twenty tenants live rent free, and he eats the aunt's hoard of canned peaches. If he misses a showing, ${villain.first} inherits. So ${villain.he} has locked the executor in with the peaches, at ${finale}, until dusk. ${cap(villain.he)} has promised the cans to the hungry, and means to evict every tenant for laughing at the will.
      history:
        - use: dated
          set:
            ago: 95
            text: The will was read. ${villain} was left only the hog's old brush, and threw it at the tenants, who were laughing.
        - use: dated
          set:
            ago: 1
            text: ${villain} invited the executor to count the peaches, and shut the door.
      opening: It takes all of you to get the landlord into his collar. His name is Mr. Pemberton, he weighs six hundred pounds, and he has just eaten the soap. Six tenants are lined up in the hall to wish him luck. Then ${patron} comes back from the executor's office, running. "Gone! Bed not slept in!" A flowerpot falls from the roof, and bursts exactly where the hog was standing a moment ago.
      job: The hog must be seen alive by the executor, ${extra}, once a month, and this month runs out at dusk. Otherwise twenty tenants lose their homes. The next heir, ${villain}, has also vanished. ${patron} wants ${villain.him} traced, and the hog kept close, since accidents keep happening. The pay is a free room for as long as the hog lives.
      choice: Have the hog certified. Twenty tenants keep their homes, and he goes on eating nine cans a day on a starving block. Or let the day lapse, and hold ${villain.first} to the pledge. Up to two thousand cans go to the soup line, and the tenants are in the street by morning.
      third_stake: Months ago ${witness_c.first} lent ${villain.first} a ton of coal against the will, and goes cold while the hog prospers. Helped, ${witness_c.he} signs the note over to the soup line. It outranks every creditor's, and keeps them off the cans with no roll.
      one_role: ${one} lodges people in the hog's houses, and wants the executor found. ${cap(one.band)} will watch for falling flowerpots on one leg, which then needs no roll.
      two_role: ${two} has been promised both hams. ${cap(two.band)} offer the players a pistol to take the long way round.
      where: The executor is locked in with the peaches, at ${finale}.
      why: If the hog is not seen, ${villain.first} inherits, feeds the hungry, and evicts the tenants out of spite.
      finale_hook: A faint smell of syrup.
      at_start:
        use: scene
        set:
          trade: house
          heads: 7
          hook: The landlord's residence.
          look: The best bedroom has straw in it. Over the mantel is an oil painting of a piglet.
          who: ${patron} and six other tenants explain the landlord's habits. He will follow an open can of peaches anywhere, and they have one. He also bites anybody who says "ham," even inside another word, such as "shame." Hold the players to it.
          hidden: The hog's old brush hangs by the door. Scratched with it, he lies down and keeps perfectly still.
          props: straw (heap) in main; hearth in main; secret in door
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 5
            gist: One day's delay
            problem: An executor would have to be kept in overnight.
            said: If the executor can't see the hog, it's all mine. The hungry can have the peaches. I only want to watch those tenants carry their beds out.
        - use: trouble
          set:
            need: disguising
            ago: 11
            gist: Close to the hog
            problem: ${villain.first} needed to get near the hog unrecognized.
            said: Bedpans, I carried, and she left it to a pig. One missed showing, and I feed sixty and evict twenty, and enjoy the twenty more.
        - use: trouble
          set:
            need: paying
            ago: 8
            gist: On my expectations
            problem: The guards wanted something on account.
            said: I'll be rich once the hog misses the executor. Two thousand cans for the soup line, and every tenant who laughed out in the cold.
      paper_gist: A pledge
      paper:
        use: paper
        set:
          form: letter
          heading: To the deserving poor
          lines:
            - My aunt's hog will not be seen by the executor this month. I will make sure of it.
            - I then inherit two thousand cans of peaches, and you shall have every one.
            - I also inherit twenty tenants, who thought the will was funny. Kindly do not give them any.
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: The soup line sets out with a net and an apple. In the struggle the hog loses part of an ear, for 1 Wear.
            stop: Feed them something, or dress the hog as somebody's aunt, with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: A box of chocolates is sent after the hog, from an admirer. They are full of laxative, for 1 Wear.
            stop: Tell ${patron} to forward nothing, or have a player taste his food, for ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The hog has not been seen. ${villain} inherits, unlocks the executor, and goes out with the eviction signs. The creditors start on the cans.
          stop: Get the hog in front of ${extra.first}, or be there to see the cans handed over.
      threat:
        use: threat_kit
        set:
          name: The Creditors
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: meat hook
          look: The steps are sticky. Wasps go in and out of the night deposit slot.
          why: ${villain} sits in ${lair}, watching the clock. The guards have all lent ${villain.him} things on the strength of the will, and each has chalked a claim on a diagram of the hog.
          want: To keep the hog from the executor until dusk, and then to be paid.
          tactics: They ignore the players, and dive for the hog's legs.
          weakness: Every cut on the diagram has been promised twice. Ask who is getting the bacon, and they fight each other.
          peace: Show a signed soup ticket, and say that you have brought the hog to be butchered. They bow you into ${lair}.
          signs:
            - A grindstone is wet.
            - Somebody inside is dictating a complaint, in Latin.
            - The hog sniffs, and begins to pull.
          alarm:
            - Sniff. Somebody smells hog.
            - Aprons. They spread out through ${entry}.
            - Hurdles. They pen off ${lair}.
            - Hooks. They stop waiting for dusk.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: peach vault
            furniture: shelves
            detail: The executor has eaten four cans, and left a receipt.
            props: 3 wall of peaches (shelf) in here; executor (person) in here
        - use: room_kit
          set:
            role: lair
            label: marble hall
            furniture: counter
            detail: The clock has been put forward ten minutes. The executor goes by a pocket watch.
            props: counter in here
            way:
              use: way_kit
              set:
                label: Coin chute
                through: wall
                text: It is greased, for some reason. Slide with ${check.agility}, or land for ${hurt}. The hog fits, and enjoys it.
      goal: ${extra} is locked in with some two thousand cans, and must stamp the hog in person. The guards stand in the way, on a polished floor. Let loose, the hog smells the peaches, and charges through guards and door alike. Somebody must ride him and steer, with ${check.agility}, or take ${hurt} and go around again. Steering with the tenants' can, if the players still have it, needs no roll. Holding him still for the stamp takes the old brush or ${check.brawn}. A worn hog no longer matches his description in the will. Getting him passed then takes ${witness_b.first}'s paints, ${check.education}, or a player's best gear left as a bond. To let the day lapse instead, keep the hog out of sight, and keep the creditors off the cans until the soup line comes. That takes ${check.brawn}, the note for the coal, or a quarrel over the bacon. On a failure half the cans go.
      endings:
        - Certified. ${extra.first} stamps the hog. The tenants sleep in their beds, and try not to hear the can opener. The soup line is shorter by spring, and nobody asks why. It is all to do again next month.
        - Lapsed. There are peaches for everyone, and then pork. Twenty people sit on their furniture in the street. ${villain.first} walks up and down past them, trying to laugh, and cannot get the knack.
        - Probate. With nobody watching, the creditors take the cans. The tenants riot, and the soup line riots back. The houses burn, and the hog is last seen heading west.
      tries:
        - Delivering the apology. Read well, with ${check.manipulate}, it makes ${villain.first} cry. If the day lapses, the tenants may then stay, at a rent of half their food. ${witness_b} and the bedridden mother still go.
        - Stealing the hog's dinners. He can be certified, and then fed on swill. The soup line gets six cans a day. He pines, and dies in March, and then the tenants go.
        - Breaking the will. With ${check.education}, ${extra.first} agrees that it is void. Everything then goes to the state, which sends a truck for the cans, and charges rent.
      nudge: The hog lifts his snout, smells one of his own empties, and tows the party toward ${site_a}.
      too_soon: The next heir after ${villain.first} is the soup line itself, which would sell the houses for food. The executor, through the door, asks whether there is a hog.
      weather: Crisp and smoky. It is what farmers call hog-killing weather, and several people say so.
      refuge: The landlord's own bedroom at ${start}, with a mud bath and the blinds down.
      encounters:
        - A tenant takes off his cap to the hog, and asks about the leak in the roof. He would like an answer.
        - A thin child asks if she may smell his breath.
        - A safe is hanging over the street on a fraying rope, with a trail of peach slices leading under it.
        - A lady with a sow in a bonnet proposes a marriage. She has had a contract drawn up.
      rumour:
        - use: hearsay
          set:
            text: The old lady's soul went into that hog.
            truth: 'false'
            fact: There is only a resemblance.
        - use: hearsay
          set:
            text: ${villain} never had a night's sleep, the whole time the old lady was dying.
            fact: Nor a word of thanks.
      ties:
        - You are one of the twenty, and have the room next to the landlord's.
        - You witnessed the will, and thought that she was joking.
        - You nursed somebody to the end, and were left a lamp.
      asides:
        - use: scene
          set:
            trade: house
            condition: intact
            hook: The old lady's sickroom.
            front: A brass plate says NO TRADESMEN OR RELATIONS.
            look: A four-poster bed, a hand bell, and a hard chair worn to the shape of one person.
            hidden: A chart in ${villain.first}'s writing shows that the aunt was turned every two hours, without one miss. Shown that somebody has read it, ${villain.first} will listen to an apology with no roll. Ringing the hand bell still makes ${villain.him} run to the nearest door.
            stash: in the mattress, on the side that she never let anybody make
            props: bed in main; chair in main; secret in chair
      own_events:
        - use: own_event
          set:
            ago: 4
            trade: cafe
            heads: 6
            hook: Soup of the day, water.
            deed: ${villain} gave ${witness_a} a written pledge of two thousand cans.
            lead: ${witness_a} runs the soup line at ${site_a}, and has begun calling ${villain} a saint.
            look: One peach can hangs over the pot on a string, for flavor.
            who: ${witness_a} feeds sixty a day on what the hog leaves. Five of them are here, and have picked up their forks. Getting him out again takes ${check.manipulate}, or a player's own food. "I don't wish the tenants harm. But I weigh the children on Fridays, and he's gaining."
            hidden: ${witness_a.first} has a soup ticket signed by ${villain.first}, which the guards honor. ${cap(witness_a.he)} gives it to anybody who feeds the five.
            gist: The empties
            clue: ${witness_a.first} soaks the labels off the hog's empties, for the glue. Under each one, the can is stamped "Deposited at ${finale}." Nobody here has dared to rob a will.
            found: The pledge is framed over the stove.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been asking how long you boil a landlord.
                fact: Four hours, they think at ${site_a}.
            stake: You eat at ${witness_a}'s, when you eat.
            after: If the day lapses, ${witness_a} serves peaches until April. Otherwise the Friday weighings go on.
            props: stove in main; empty cans (heap) in main; clue in empty cans; paper in stove
        - use: own_event
          set:
            ago: 2
            trade: repair shop
            heads: 2
            hook: The tenant who laughed loudest.
            deed: ${villain} ordered twenty eviction signs from ${witness_b}, whose own name was on the first.
            lead: ${witness_b}, a tenant at ${site_b}, has had a large order from ${villain}, and has been drunk since.
            look: Twenty signs are drying. Each has a name on it, and the word OUT.
            who: ${witness_b} did an imitation of ${villain.first} at the reading of the will. ${cap(witness_b.his)} mother has not left her bed in a year, and should not be moved. ${witness_b.first} wants help writing an apology. The players should compose it aloud, and may take it along.
            hidden: ${witness_b.first} lends any helper a box of sign paints, which would touch up a damaged hog.
            gist: Where to send the signs
            is_told: true
            clue: The signs are to go to ${finale} at dusk. ${witness_b.first} has been too ashamed to tell the other tenants.
            heard_gist: The customer's remarks
            heard: ${villain} said, "I turned her every two hours, and you laughed. The executor can sit in the dark until time is up. Then the poor get peaches, and you get the sidewalk."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} does a wonderful ${villain.first}. Ask for the bit with the brush.
                fact: It is no longer performed at ${site_b}.
            stake: You laughed too. ${witness_b} was very funny.
            after: If the day lapses, ${witness_b}'s mother is carried out in her bed, and does not last the week.
            props: workbench in main; 3 drying sign (sign) in main; secret in workbench
    - id: second-noah
      story: second-noah
      when:
        tone: mixed
      structure: escort
      hours: night
      motive: pride
      will: gentle
      guards: beasts
      matter: beast
      emblem: giants
      one_temper: rough
      two_temper: shrewd
      finale_trade: armory
      title:
        rows:
          - Two of Everything
          - Low Bridge
      tagline: Mind her head
      pitch: Somebody has stolen two of every animal on the block, and has now sent for the giraffe. You are to take her there, and see who signs for her. She is seventeen feet tall, and this is a secret mission.
      antagonist: the Second Noah
      subject: the giraffe
      subjects:
        - beasts
        - boats
        - flood
        - food
        - faith
        - radiation
      rules_out: zoo, goat, mule, chicken, builder is still, under lime, horse, spaniel, sleeping hog, black rain, cattle, calves, patch of daylight
      truth: ${villain} believes that a second Flood is due at dawn, and has stolen two of every animal for an ark inside ${finale}. It is not going to rain. But behind thick walls, on clean feed, the pairs have begun to bear healthy young. Out in the dust, every chick and piglet is born a monster. The young need a year indoors, and meanwhile their owners are starving. ${villain.first} lacks only a giraffe.
      history:
        - use: dated
          set:
            ago: 120
            text: ${villain} had a dream about rain, and two ducks disappeared.
        - use: dated
          set:
            ago: 6
            text: A kid was born in the ark, with one head.
      opening: Something is eating the geraniums off the roof. It is Mabel, from the zoo, whom ${patron} has been keeping in the store, with her neck through the ceiling. Tonight there is a luggage label round her neck, at the very top. You climb up and read it. CABIN 40, SAILING AT DAWN, PLEASE BE PROMPT. "That's the one who took the goats," ${patron} calls up. "Well, two can play. Bring her down."
      job: ${patron} wants the block's animals back. The thief is surely ${villain}, who has been going about in oilskins, and has not been home for weeks. Trace ${villain.him}. No door opens to a posse, but one will open to a giraffe. The pay is a rifle and the first dozen eggs.
      choice: Drive the animals home. Hungry households have milk and eggs tomorrow, and the sound young are spoiled by the dust, like all the rest. Or leave them aboard for a year, with a lunatic. There will be real herds again, and some of the owners will not live to see them.
      third_stake: ${witness_c.first} ate ${witness_c.his} last hen sooner than have her stolen, and has felt like a cannibal ever since. Once helped, ${witness_c.he} hands over the dishpan that she nested in. The chicks will float in it, however much water is let in.
      one_role: ${one} has lost a milk cow, and wants the thief found. ${cap(one.band)} will come with ropes and drive the whole lot home, when called.
      two_role: ${two} has done well selling rat meat since the thefts. ${cap(two.band)} offer a pistol for the trail to go cold, and would sell fodder to anybody.
      where: The ark is inside ${finale}.
      why: The stolen pairs are breeding true in there. Taking them home would feed their owners, and end that.
      finale_hook: A gangplank, on dry land.
      at_start:
        use: scene
        set:
          trade: clothing store
          heads: 3
          hook: Going up.
          look: Four spotted legs stand among the coat racks. The rest goes up through a hole.
          who: ${patron} and two robbed neighbors are backing Mabel out. She steers by a pole with a geranium on it, which one player must hold. Anybody may ride on her neck, and see over any wall.
          hidden: She folds up and lies down for anybody who sings to her. The player must actually sing.
          props: clothes rack in main; counter in main; secret in counter
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 9
            gist: Ready for the Flood
            problem: The ark's bilge pump would not draw.
            said: It must be ready for the Flood. And they're breeding true in there, one head apiece. The owners would only take them home and spoil them.
        - use: trouble
          set:
            need: cleaning
            ago: 3
            gist: Forty cabins
            problem: Thirty-nine pairs of animals had begun to smell.
            said: Noah never mentions this part. But every baby aboard is perfect, so long as it stays in. I know people miss their eggs. They'll be drowned anyway.
        - use: trouble
          set:
            need: hushing
            ago: 11
            gist: Three of some
            problem: The ark could be heard at feeding time.
            said: Two of everything, and now three of some, all sound. If the hungry hear that, they'll have them out in the dust before it even rains.
      paper_gist: The ship's bulletin
      paper:
        use: paper
        set:
          form: notice
          heading: Ark News
          lines:
            - Your animals are well, and send their regards.
            - Born aboard, 1 kid, 9 chicks, 6 rabbits. ALL NORMAL. They must not go on deck for a year, because of the dust.
            - We regret that you are hungry. It will not be for long, as the Flood is on Thursday.
          signed: The Captain
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Robbed neighbors form a posse, and tiptoe after the giraffe with torches. One singes her tail, for 1 Wear.
            stop: Send them to watch the river, with ${check.manipulate}, or make them put out the torches and walk two by two.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${witness_a}'s hungry neighbors have worked out how many dinners there are in a neck, and come after Mabel with a saw. She bolts, for 1 Wear.
            stop: Leave some food at ${site_a}, or keep a rider aloft as lookout.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: It does not rain. To help things along, ${villain} opens the water main into the building, with every hatch battened.
          stop: Get aboard first, and take the wrench away or end the voyage.
      threat:
        use: threat_kit
        set:
          name: The Passengers
          sort: creature
          foe: Feral Dog
          boss: Local
          arms: boat hook
          look: Behind the fence, a gangplank leads up to the door. An anchor has been dropped in the flower bed.
          why: ${villain} paces ${lair} in oilskins, tapping a barometer. The dogs were meant to be two, but ${villain.he} could not choose between breeds. They think that they are crew.
          want: To keep everybody aboard, and everybody else off.
          tactics: They herd intruders into pairs, and bite any left over.
          weakness: At the sound of thunder they all go below, and get under something.
          peace: Come up the gangplank two by two, leading the giraffe. The captain pipes you aboard, and up to ${lair}.
          signs:
            - A load line is painted on the wall, twelve feet up.
            - Something inside says "Moo," and is hushed.
            - A dove keeps being put out of a window.
          alarm:
            - Bark. One from each side.
            - Watch on deck. They sniff through ${entry}.
            - All hands. The gangplank is drawn in.
            - Repel boarders. They go for the legs.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: nursery
            furniture: crates
            detail: The kid has one head. People who see it tend to go quiet.
            props: kid (small animal) in here; 2 hutch (cage) in here
        - use: room_kit
          set:
            role: lair
            label: boat deck
            furniture: heaps
            detail: Cabin 40 holds a second giraffe, made of a stepladder and a rug.
            props: ark (boat) in here
            way:
              use: way_kit
              set:
                label: Top hatch
                through: roof
                text: It is seventeen feet up. Climb the giraffe with ${check.agility}, or slide back down her, for ${hurt}.
      goal: Sixteen perfect babies lie in clean straw. Mabel boards by the gangplank, on her knees, and waits on ${lair}. The captain unlocks the nursery to show it off, or follows intruders in. With the giraffe here, ${villain.he} cannot wait for rain, and puts a wrench on the water main. ${cap(villain.he)} gives it up for the vet's imitation storm, an order from the admiral's hat, or ${check.manipulate}. Otherwise wrestle for it, with ${check.brawn}, and each failure lets in a foot of water. Three feet drowns the chicks, unless they are in the dishpan. A worn Mabel panics at all this. Unless somebody sings to her, she kicks a hole in the wall, and the dust spoils half the young. Driving the animals home is a stampede, and half stray unless led with the goats' bell.
      endings:
        - All Ashore. There is milk again, and even an omelet, and nobody starves. The kid sickens in a month, and the next one has three horns and gills. ${villain} sits in the empty ark, under an umbrella.
        - The Long Voyage. The players tell the captain that it is pouring out there, and keep it up for a year. Four neighbors die that winter. Then the doors open, and two hundred sound animals come down the plank.
        - The Flood. It comes if the players miss the dawn, or fail four times at the wrench. It is four feet deep, and entirely indoors. The ducks survive, and any chicks in the dishpan.
      tries:
        - Sending half home. It breaks up the pairs, so that only the rabbits and hens go on breeding. Two neighbors die instead of four, and there will never be goats.
        - Moving the owners aboard. They get the milk, and bring in the dust on their boots. Half of the young are spoiled. The captain insists on their coming in couples.
        - Eating the giraffe. She would carry the owners until spring, and the ark could stay shut. She is the last one anywhere, and is looking at the players.
      nudge: Mabel has seen something green on the roof of ${site_a}, and is going there with whoever holds the rope.
      too_soon: The wrench clatters to the floor, and everything aboard starts calling for breakfast. If the ark is to go on, it needs a captain.
      weather: The driest, clearest night in months. There is not a cloud anywhere.
      refuge: Her own corner at ${start}, with a blanket for each yard of neck.
      encounters:
        - A man shaving at an upstairs window meets Mabel's eye. He asks the players, quietly, whether he has been drinking.
        - An old woman is walking an empty leash, from habit. She asks the players to look out for a brown hen named Ruth.
        - A lamplighter offers a can of beans for ten minutes' use of the giraffe.
        - A boy has one rabbit, and has hidden it from the thief. He asks whether it would be lonelier to go or to stay.
      rumour:
        - use: hearsay
          set:
            text: It's a wolf that takes them. A very orderly wolf.
            truth: 'false'
            fact: The thief has two legs, and leaves receipts.
        - use: hearsay
          set:
            text: ${villain} has been asking everyone what a cubit is.
            fact: And got three different answers.
      ties:
        - You dreamed about rain too, the same night.
        - Your cat was taken, and you are hurt that it has not tried to escape.
        - You grew up on a farm, and have not seen a right-looking calf since.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: Where the plans came from.
            front: A wooden ark is missing from the window, and has left its shape in the dust.
            look: Toy animals are lined up in pairs along the counter, each ticked off in pencil. The giraffes are ringed.
            hidden: An admiral's hat is in the dress-up box, with a tin spyglass. The captain will obey one order from whoever wears it, short of abandoning ship.
            stash: inside a rocking horse, which was rejected for being single
            props: counter in main; dress-up box (trunk) in main; rocking horse in main; secret in dress-up box
      own_events:
        - use: own_event
          set:
            ago: 112
            trade: house
            heads: 4
            hook: An empty goat shed.
            deed: ${villain} took ${witness_a}'s last two goats, and has posted a bulletin through the door every week since.
            lead: ${witness_a} at ${site_a} lost two goats, and has been getting mail from them.
            look: Four bowls are on the table, with a boiled strap in each.
            who: ${witness_a} has three thin children, and has been making cheese out of paste. Mabel puts her head in at the bedroom window, and starts on the mattress, which is the family's last. Getting it back takes ${check.agility}. ${witness_a.first} lends the goats' bell, which any of the block's animals will follow. "Just bring them home."
            hidden: ${witness_a.first} is giving the children ${witness_a.his} own share, and will not last a year of it.
            gist: The view from the neck
            clue: From Mabel's neck, at this corner, a line of dropped straw can be seen across the back yards. It ends at ${finale}.
            test: ${check.senses}
            found: The bulletin is being used to stop a draft. ${witness_a.first} was too angry to finish it.
            rumour:
              use: hearsay
              set:
                text: ${witness_a}'s goats have written home. They're having a lovely trip.
                fact: The bulletin is at ${site_a}.
            stake: You were supposed to be watching ${witness_a}'s goats.
            after: If the animals come home, ${witness_a} sees the children grow. Otherwise they inherit five goats.
            props: table in main; paper in door; clue in street; secret in table
        - use: own_event
          set:
            ago: 5
            trade: pet store
            heads: 1
            hook: A vet who has seen a miracle.
            deed: ${villain} fetched ${witness_b}, by night, to look over a newborn kid.
            lead: ${witness_b}, the vet at ${site_b}, was called out by ${villain}, and has been smiling ever since.
            look: Jars hold this year's chicks and piglets. No two have the same number of anything.
            who: ${witness_b} is trying to get a six-legged calf back in its pen, and needs help at the corners. Afterward ${witness_b.he} lends a watering can and a sheet of tin, for making rain and thunder. "That lunatic will do anything if it sounds like weather. But leave them in there, I beg you."
            hidden: ${witness_b.first} reckons that the ark could spare a pail of milk a day, and no more.
            gist: The night call
            is_told: true
            clue: ${witness_b} was taken to ${finale}, and has kept quiet for fear of a mob with forks.
            heard_gist: One head
            heard: ${witness_b} has seen a kid born among the stolen animals. "Four legs, one head. I counted twice. It's the thick walls and the clean hay. Give them a year in there, and we have herds. Bring them out, and it's more jars."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} was seen skipping.
                fact: Outside ${site_b}, at four in the morning.
            stake: You have held the lamp for ${witness_b} at a dozen births, and buried them all.
            after: If the ark stays shut, ${witness_b} signs on as ship's doctor. Otherwise ${witness_b.he} sends out for more jars.
            props: 2 shelf of jars (bottle shelf) in main; pen (cage) in main; secret in pen
escort_twists_6:
  extends: twist
  rows:
    - id: wally-knows
      when:
        story: sales-manager
      weight: 200
      text: Wally has known for weeks that the bag is killing him. He has gone on with the job, and has been choosing the houses with sick children.
      reread: Eleven demonstrations at ${site_b} were never a matter of salesmanship.
      cue: Wally lets the smile go, for the first time. "I can count teeth, friends. I have nine houses to go, with a sick child in each. I only came to ask for more filters."
      after: If the firm closes, Wally starts on the nine houses with the last filters, and dies at the eighth. If it goes on, he finishes all nine, thinks about the other town, and resigns without shaking hands.
    - id: general-collects
      when:
        story: sales-manager
      weight: 200
      text: The General has paid in advance, and his contract has a penalty clause. If a shipment is missed, the dust that he has in stock is for this block.
      reread: The slip at ${site_a} shows filters received. They came before the goods.
      cue: ${villain.first} turns over the contract, and points to the small print. It is a map of the block, with the wind marked.
      after: If the firm closes, the block has a week to tape its windows, and loses its gardens. If it goes on, the players can tell themselves that they had no choice.
    - id: second-hog
      when:
        story: residuary-heir
      weight: 200
      text: The real Mr. Pemberton died three weeks ago, and some tenants ate him. This is a ringer, with the spots painted on. ${patron} has not told the players.
      reread: ${witness_b}, who paints signs at ${site_b}, also does spots.
      cue: The hog rubs against the wall of ${vault}, and leaves a spot on it. The executor, who has not noticed, asks the players to swear that this is the same animal.
      after: If they swear, the tenants are safe, and the players must help with the paint every month. If the day lapses, ${villain.first} learns that it had all been ${villain.his} for weeks.
    - id: aunts-codicil
      when:
        story: residuary-heir
      weight: 200
      text: The aunt left a sealed codicil. If ${villain} ever shows the hog one kindness, ${villain.he} inherits at once, on condition of keeping the tenants. The executor may only hint.
      reread: ${witness_b}, at ${site_b}, made fun of the legacy of one old brush. The aunt had meant it to be used.
      cue: ${extra.first} keeps asking, in a strangled way, whether anybody has thought of letting the heir brush the hog. ${villain.first} would rather die, and it takes ${check.manipulate}.
      after: If the hog is brushed, the tenants stay, and ${villain.first}, cheated of revenge, keeps every can. Otherwise the codicil is read out years later, to nobody's pleasure.
    - id: really-raining
      when:
        story: second-noah
      weight: 200
      text: There will be a flood, a small one. The reservoir wall is giving way, and ${villain} has seen the crack, and takes it for one more sign. By noon the low houses will have a yard of water in them.
      reread: The bulletin at ${site_a} names a day. The captain has been measuring something.
      cue: The captain's chart is of the reservoir, with a crack drawn a little longer each day. "First I was sent a dream," ${villain.he} says, "and then this, in case I was stupid."
      after: If the animals go home, their owners must be warned to move them uphill, or half drown. If they stay, the owners sit out the afternoon on the ark's roof, and the captain is unbearable about it.
    - id: mabel-expecting
      when:
        story: second-noah
      weight: 200
      text: Mabel is in calf, by a giraffe who is no longer living. Only in the ark will it be born sound. She eats as much as all the other passengers together.
      reread: The vet at ${site_b} begged for the ark to be left alone, and had just seen Mabel.
      cue: The captain lays an ear to Mabel's side, and salutes. "Cabin 40, party of two." Something with very long legs kicks the hat off.
      after: If she stays aboard, her feed costs one more neighbor's life, and there are giraffes in the world. If she goes home, the calf has two necks, and they do not get on.
escort_own_beats_6:
  extends: beat
  rows:
    - id: escort-own-sales-manager
      when:
        story: sales-manager
        slot: escort leg 1
      always: true
      label: First leg, a prospect
      text: ${cap(subject)} has spotted a doormat at the bottom of a glowing crater, and is climbing down to demonstrate. Talking him out of it takes ${check.manipulate}. Or a player fetches up the mat, for ${rads}.
    - id: escort-own-residuary-heir
      when:
        story: residuary-heir
        slot: escort leg 1
      always: true
      label: First leg, a wallow
      text: ${cap(subject)} has found a crater full of warm mud, and is going down like a liner. Raising him takes ${check.brawn}. Or open the can of peaches, which works at once, and is then gone.
    - id: escort-own-second-noah
      when:
        story: second-noah
        slot: escort leg 1
      always: true
      label: First leg, low bridge
      text: Trolley wires cross the street at fourteen feet, and ${subject} is not looking. Somebody must go up the neck and lift them over, with ${check.agility}. Persuading her to walk on her knees takes half an hour.

# Three premises for a mystery, with their twists and their own beats.
mystery_premises_6:
  extends: premise
  rows:
    # Somebody is selling other people's doses.
    - id: darkroom-clerk
      story: darkroom-clerk
      tone: grim
      structure: mystery
      title:
        rows:
          - Permissible Dose
          - Nine Weeks Clean
      tagline: Your badge says you are fine
      antagonist: the Darkroom Clerk
      emblem: dead
      pitch: The salvage crew wear film badges, and a black one means retirement on full rations. It seems a fair system. But workers with clear badges have started dying, and the block has found somebody to blame.
      hours: day
      motive: greed
      will: hard
      guards: neighbors
      matter: accused
      masked: true
      caller: the stranger in the red goggles
      subject: an Irradiated cook who poisons the crew
      subjects: [radiation, labor, medicine, debts]
      rules_out: film badge, dosimeter, geiger
      truth: The salvage crew wear film badges, and one turned black by radiation is worth a pension. ${villain} develops the films in ${finale}, and sells the black ones. The buyer retires, and the real owner is sent clear films from then on, and keeps working. Six have bought. Three of the owners have died, and the other three go in again at dusk. The block blames ${extra}, the crew's Irradiated cook. By block law, anyone who shirks the hot ground must serve double, which the six buyers would not survive.
      history:
        - {use: dated, set: {ago: 60, text: "${villain} sold the first black film. Two workers have since died with clear records, and a third dies this morning."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${witness_a}'s badge came back clear for the ninth week. That night ${witness_a.his} teeth began to loosen.
            lead: ${witness_a} at ${site_a} has a spotless record on the crew, and could hardly stand this morning.
            trade: house
            heads: 2
            hook: Nine weeks clear.
            look: A row of clear films is pinned over the bed, like prizes. There is hair on the pillow.
            who: ${witness_a} means to go in at dusk. "The badge says I'm fine, and a shirker's family gets nothing." ${cap(witness_a.his)} mother is trying to lace the boots. Get ${witness_a.him} to sit down, with ${check.manipulate} or by force, and she lends them a lead apron and a red flashlight, from the work bag.
            hidden: ${witness_a.first} has lost teeth and hair, which takes a dose that would blacken any film. Beside that, the nine clear films are Proof. ${cap(witness_a.he)} always wears a house key on the same string as the badge.
            gist: The return envelope
            test: ${check.senses}
            clue: The reader's address is secret, to prevent bribes. But the envelopes were addressed on top of old forms, and the dents spell ${finale}.
            found: A price list came in the latest envelope. ${witness_a.first} says that it must have been meant for somebody else.
            rumour: {use: hearsay, set: {text: "Nine weeks, and not a speck on ${witness_a.first}'s badge.", fact: "Yet ${witness_a.he} spits blood."}}
            stake: ${witness_a} took your place on the crew when you hurt your hand.
            after: Kept off the shift, ${witness_a} lives two years, and sees ${witness_a.his} mother settled. Sent in, ${witness_a.he} is dead by Sunday.
            props: single bed in main; table in main; clue in table; paper in table; secret in single bed
        - use: own_event
          set:
            ago: 13
            deed: ${witness_b}, who has twins to raise alone, bought a black film with a dead spouse's ring.
            lead: ${witness_b} at ${site_b} was retired about two weeks ago on a black film, and looks remarkably well.
            trade: green grocer
            heads: 1
            hook: Retired, and in the pink.
            look: Somebody is lifting crates with ease, and starts to cough on seeing visitors. Two small coats hang by the door.
            who: ${witness_b} has twins at school, and nobody else to leave them to. "I didn't ask whose it was. Double turns would kill me by Christmas." Promise to keep the name out of it if they can, and ${witness_b.he} gives them the buyer's token, a black poker chip, which opens the reader's door.
            hidden: ${witness_b.first}'s black film is framed on the wall. In the middle is the pale shadow of a house key. It matches the one that ${witness_a} wears, and is Proof.
            gist: Where it was paid for
            is_told: true
            clue: '"I took the ring to ${finale}, after dark. The other buyers and their kin know that door too, and none can say so."'
            heard_gist: How it is done
            heard: '"The goggles said, ''I don''t make the black ones, I only move the names. Somebody strong has earned this, and may never miss it.'' I knew what that meant. I said thank you."'
            rumour: {use: hearsay, set: {text: "Some of the retired never seem to get sick at all.", fact: "${witness_b.first} has not lost a hair."}}
            stake: You stood godparent to ${witness_b}'s twins.
            after: If the buyers are named, ${witness_b} asks the players to take the twins. Otherwise ${witness_b.he} leaves vegetables on ${witness_a.first}'s step, and runs.
            props: produce bin in main; counter in main; framed film (sign) in main; secret in framed film
      troubles:
        - {use: trouble, set: {need: lighting, ago: 9, problem: "${villain.first} needed a lamp, to change the names on the finished films by.", gist: "Moving the names", said: "Somebody earns a black badge, and somebody else can afford one. I only change the labels. The first fellow just goes back in."}}
        - {use: trouble, set: {need: paying, ago: 6, problem: "A dead worker's friend had asked to see the films, and had to be bought off.", gist: "Two clear records", said: "Two dead, and both clear on paper, because I'd sold what they earned. Well, there's always the cook to blame."}}
        - {use: trouble, set: {need: cleaning, ago: 2, problem: "${villain.first}'s hands were stained with developer, which would have shown who the reader was.", gist: "What retirement costs", said: "I've retired six people who never had a dose, and they bless me. The six who took it for them are still at work, or buried."}}
      paper_gist: A price list
      paper:
        use: paper
        set:
          form: ledger
          heading: Private. Retirement, by arrangement
          lines:
            - One black film, genuine, your name on it | A ring, or 60 cans
            - Its owner gets your clear one | No charge
            - Owner returns to work | Not your concern
            - Sold so far | 6
            - If anybody sickens | Mention the cook
      opening: The whistle has gone, and the night crew are coming off the hot ground in single file. The third one sits down in the road, and dies, and after a minute starts to get up. When that has been dealt with, ${patron} takes the latest film from the man's pocket and holds it to the sky. It is as clear as water. Somebody says, "It's the food, then." They all turn to look at the cook.
      job: At dusk the next shift goes onto the hot ground, and the crew will burn the cookhouse with ${extra}, the cook, inside it. ${patron}, the crew boss, offers a rifle for the real cause of the deaths. The badges go by drop box to a reader whose name is kept secret, to prevent bribes. A stranger in red goggles empties the box, and has never been caught.
      choice: 'Prove the sale: the cook is cleared, three sick workers are pensioned, and six buyers serve double turns, which will kill them. Or make ${villain} quietly order the three to rest on half rations, and the cook to be sent away as the cause: the buyers live, and nobody answers for the dead.'
      third_stake: ${witness_c.first}'s cousin really earned a black film, and would die if a scandal sent every pensioner back to work. Once helped, ${witness_c.first} lends the cousin's pensioner's armband. In the dark, its wearer passes the finale's guards as one of their own.
      one_role: ${one} buried a brother with a clear record, and wants somebody for it. ${cap(one.band)} will help to burn the cookhouse, or any other door that is proved.
      two_role: ${two} profits by what the crew brings out, and fears a strike. ${cap(two.band)} offer a month's salvage to have it end with the cook.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 4
          hook: The crew's cookhouse.
          look: Brushwood is being stacked against the wall. Inside, somebody in gloves is still peeling potatoes.
          who: ${patron} and two of the crew watch ${extra}, who has cooked for them with tongs, from behind a line, for months. ${cap(extra.he)} asks whether anybody is going to want lunch.
          hidden: The six healthiest pensioners eat here too, every day, so it cannot be the food. The dead all worked the hottest corner of the ground.
          props: range in main; lunch counter in main; secret in lunch counter
      where: The badges are read, and sold, in ${finale}.
      why: The reader sells black films to healthy workers. The people who earned them are told that they are clear, and sent back in.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Somebody lights the brushwood early. ${extra} will be dragged out alive, with ruined hands.
            stop: Beat it out, with ${check.toughness} or for ${hurt}, or have cleared it away beforehand.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: Two other buyers come to make sure of ${witness_b}. They take the framed film, if it is still here, and break ${witness_b.his} arm.
            stop: Be there, or tell them with ${check.manipulate} that no names will be given.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The whistle blows. Three dying people with clear badges walk onto the hot ground, and the cookhouse door is nailed shut.
          stop: Prove the sale, or bring the reader's written order.
      finale_trade: armory
      finale_hook: Black paper over every window.
      threat:
        use: threat_kit
        set:
          name: The Pensioners
          sort: people
          foe: Local
          boss: Scavenger
          arms: wrecking bar
          look: Every chink has been stopped with black paper. The gutter smells of vinegar.
          why: Some of the buyers and their kin keep watch in ${lair}, because they must. ${villain} works in the dark in ${vault}, and opens for a black chip.
          want: Never to be named. ${villain.first} wants two more sales, and then a cart.
          tactics: They fight in the dark, with scarves over their faces, and try not to speak.
          weakness: Say the name of anybody who died with a clear badge, and one of them drops the bar.
          peace: Show the black chip from ${site_b}, or ask the price of retirement.
          signs:
            - Strips of film hang in the weeds.
            - A man with a pensioner's armband runs up the steps.
            - Somebody has sent a fruit basket.
          alarm:
            - Fog. A voice says to shut that door.
            - Stop bath. The lamps go out in ${entry}.
            - Fixing. Bolts are shot.
            - Exposure. They come, all together.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: darkroom
            furniture: tanks
            type: gun room
            detail: Wedding rings hang on a film clip, in a row.
            props: developing tank (tub) in here; workbench in here
        - use: room_kit
          set:
            role: lair
            label: curtained hall
            furniture: lockers
            type: drill hall
            detail: Black curtains divide it. Anybody could be behind the next.
            props: 3 locker in here
            way:
              use: way_kit
              set:
                label: Rifle port
                through: wall
                text: It is papered over. Cutting through lets in daylight, which ticks the alarm unless a coat is held over it.
      asides:
        - use: scene
          set:
            trade: barber
            condition: intact
            hook: Where the first two were nursed.
            front: The blinds are down. Two pairs of work boots stand on the step, polished.
            look: Two cots have been stripped. The sweepings in the corner are all hair, and none of it was cut.
            hidden: Both died here, apologizing for malingering. Their friends left the long tongs with which the crew handles hot scrap. With those, anything radioactive can be picked up for one dose less.
            stash: under the second cot
            props: 2 cot in main; barber chair in main; secret in barber chair
      goal: Total darkness, and the newest films, undeveloped and still under their true names. Developed before a witness, the sick workers' will come up black, which is Proof. Any light but the red flashlight from ${site_a} spoils them. Accused, ${villain} opens a can of radium to fog them all, and holds it out as a weapon. Finding ${villain.him} in the dark takes the flashlight, or ${check.senses}. After two failures the films are ruined. Whoever takes the can away suffers two doses of ${rads}, one with the tongs from the barber's, or none in the lead apron. Beaten, ${villain.first} will write any order, and points out that the sales book, which is also Proof, names all six buyers.
      endings:
        - Double Turns. The cook is let out, and makes supper. Three workers go to bed on full rations. ${villain} is sent onto the hot ground without a badge. At dusk six healthy people follow, and the block lines the road to watch. None lasts past midwinter.
        - On Medical Advice. The three are stood down, on half rations, for reasons not given. ${extra} is walked to the edge of the block with a bag of potatoes. The deaths stop, which proves it. Six people grow old, and are very good neighbors.
        - Clear to the End. The cookhouse burns. The three go in, and one comes out. When the deaths go on, the block starts looking for another Irradiated, and then for anybody with a rash.
      tries:
        - Naming the reader and no buyers. The sales book must be burned, and its Proof lost. The block then sends every pensioner back to ordinary turns. The six survive it, and the five who really earned their black films do not.
        - Serving the turns for them. Each player who takes a buyer's sentence spends a month on the hot ground, and takes three doses of ${rads}. It saves that one.
        - Closing the hot ground. ${patron.first} will do it if asked, and be dismissed. It holds for a month, in which the block has nothing to trade, and two old people starve.
      nudge: A pensioner runs for a dropped apple, catches the players watching, and remembers to limp. It is ${witness_b}.
      too_soon: The Pensioners uncover their faces and beg. The sales book is on the bench, with the reader's stamp, which would make any order good.
      weather: Dry, with a gritty wind off the hot ground. Everyone keeps their mouth shut.
      refuge: The crew's washhouse behind ${start}, which has thick walls and a bolt.
      encounters:
        - A boy of sixteen is being fitted for his first badge. His mother asks the players whether it is true that something can be arranged.
        - A worker is burying her badge in the hot dust, to hurry it. If she is caught, that is shirking. She asks them to watch for the boss.
        - A man is collecting the crew's plates and spoons, to be buried as tainted. He will not touch them, and pays a can to whoever will.
        - One of the dead workers has got out of his grave, and is walking to the gate for his shift. Leading him aside takes ${check.agility}, or he does ${hurt}.
      rumour:
        - {use: hearsay, set: {text: "The cook breathes on the bread.", truth: "false", fact: "${extra.first} has worn a mask at work since the first day."}}
        - {use: hearsay, set: {text: "It's mostly the ones with a little put by who get retired.", truth: "true", fact: "Eleven have been retired, and the six who look well had something to sell."}}
      ties:
        - You have worked eight shifts on the hot ground. Your badge was always clear.
        - ${extra} fed you at the back door when you had no ration card.
        - Your name comes up for the crew next month, and you have been wondering what you would do to get out of it.

    # Seven gardens are salted, to keep spades out of one.
    - id: salter
      story: salter
      tone: grim
      structure: mystery
      title:
        rows:
          - Salt in the Rows
          - What the Beans Knew
      tagline: Nothing will grow there now
      antagonist: the Salter
      emblem: walker
      pitch: Somebody is salting the block's gardens, one each night, just before the potatoes are dug. Seven are dead. One is still green, and its owner is going to pay for that.
      hours: night
      motive: love
      will: hard
      guards: beasts
      fights_as: Atomic Zombie
      matter: accused
      masked: true
      caller: the figure in the burlap hood
      subject: a gardener's spite
      subjects: [food, funerals, police, beasts]
      rules_out: rock salt, potato, patch of daylight, pound of salt, curing salt
      truth: ${villain}'s son beat his lodger, ${witness_b}, for months, until ${witness_b.first} put fallout dust in the food. The son sickened and died. ${villain.first} knew why, buried him in a neighbor's garden, and said that he had gone west. With digging time near, ${villain.he} salted that plot so that nobody would dig it, and six more to hide which one mattered. The son rose anyway, and is chained in ${finale}, saying the lodger's name. ${villain.first} has framed ${extra} for the salting. The block hangs poisoners.
      history:
        - {use: dated, set: {ago: 80, text: "${villain}'s son sickened and died. ${villain.first} buried him by night under the bean rows, and told everyone that he had gone west."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} salted the fourth plot, ${witness_a}'s, and later came back to lead away what had risen in it.
            lead: The fourth plot belongs to ${witness_a} at ${site_a}, who swears that the beans there used to tremble.
            trade: house
            heads: 1
            hook: A hole, dug from below.
            look: The yard is white and crisp. In the middle, the bean poles lean outward around a sunken place.
            who: ${witness_a} has lost a winter's food, and shared seed with ${extra} for years. "${extra.first} couldn't salt an egg. I want it said out loud who did." Help sift the bed for living potatoes, for half an hour, and ${witness_a.he} lends a long hay fork and a muzzle from a dead mule.
            hidden: In the sunken place is a man's boot, with roots grown through it. It belonged to ${villain}'s son, who supposedly went west. It is Proof.
            gist: A leaking sack
            test: ${check.senses}
            clue: A thread of dead grass runs from the gate, where a sack leaked. By a low lamp it can be followed to ${finale}.
            found: A page has been trodden into the salt, where the hooded figure knelt.
            rumour: {use: hearsay, set: {text: "${witness_a.first}'s beans grew to twice the size of anybody's.", fact: "In one patch, about six feet by two."}}
            stake: You dug ${witness_a}'s plot in spring, for a share of the crop.
            after: If ${extra.first} is cleared, ${extra.he} and ${witness_a} garden one plot together. Otherwise ${witness_a.first} is offered a share of the green plot, and will not eat from it.
            props: garden bed in yard; sunken place (hole) in yard; clue in garden bed; paper in garden bed; secret in sunken place
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came hooded to ${witness_b}'s door, and said to have a bag packed.
            lead: The hooded figure was seen on the step of ${site_b}, speaking with ${witness_b}, who has no garden.
            trade: bookstore
            heads: 1
            hook: Somebody who has only just stopped flinching.
            look: Every chair faces the door. Somebody among the shelves has a wrist that has set crooked.
            who: ${witness_b} lodged with ${villain}'s son, and has not had a bruise since that man disappeared. ${cap(witness_b.he)} is trying to tie up a bundle one-handed. Helped, and asked gently about the wrist, ${witness_b.he} tells all of it. "I'd do it again. I would like not to hang." ${cap(witness_b.he)} gives them the dinner bell from that house. The son always sat down when it rang.
            hidden: Behind the atlases is a lead-lined tea tin, with a spoon in it. It is Proof, and whoever shows it will be asked where it was.
            gist: In case of need
            is_told: true
            clue: '"I was told that if anyone came asking, I should run to ${finale}, and be hidden. I don''t want to be hidden with him."'
            heard_gist: What the salt is for
            heard: '"I poisoned him. ${villain.first} buried him, and never said a word until two nights ago. The salt was to keep the spades off. Seven plots, so that nobody would wonder about one. All that food, for me."'
            rumour: {use: hearsay, set: {text: "${witness_b.first} used to fall downstairs a good deal.", fact: "It stopped eleven weeks ago."}}
            stake: You heard what went on where ${witness_b} lodged, more than once, and walked by.
            after: If it all comes out, ${witness_b} dresses neatly and waits to be sent for. Otherwise ${witness_b.he} gives half of every meal away.
            props: 2 bookcase in main; 2 chair in main; secret in bookcase
      troubles:
        - {use: trouble, set: {need: hauling, ago: 8, problem: "Half a ton of road salt had to be got under cover unseen.", gist: "Seven to hide one", said: "Nobody digs a salted plot. There's only one I care about, but one would be noticed. I raised him, and I know what he earned."}}
        - {use: trouble, set: {need: hushing, ago: 1, problem: "The dead son had begun to say who fed him.", gist: "He says a name", said: "He never had a kind word for that poor lodger, and now he won't stop saying the name. I'd salt the whole earth before they heard."}}
        - {use: trouble, set: {need: lighting, ago: 7, problem: "${villain.first} needed a light to fill the salt sacks by, behind shutters.", gist: "Up from the garden", said: "I put my own son under the beans so that nobody would hang for him. If they dig, they'll find him. So they mustn't want to dig."}}
      paper_gist: A page from a seed diary
      paper:
        use: paper
        set:
          form: ledger
          heading: To do, before digging
          lines:
            - Plots 1, 2, 3 | Salt. For show
            - Plot 4 | Salt well. He is only three feet down
            - Plots 5, 6, 7 | For show
            - Plot 8 | Leave green. Put the sack in the shed
            - The lodger | Had cause enough. Must never be asked about the cooking
            - Food it will cost | 14 people's. God forgive me
      opening: The lanterns go over the fence one after another. The seventh garden glitters like frost, and a woman is on her knees in it, licking a leaf to be sure. Next door, ${extra}'s rows stand green and perfect. Somebody comes out of ${extra.first}'s shed holding an empty salt sack. ${patron} gets between them with a rake. "At dawn," ${patron.he} says. "If it's so, we'll do it at dawn, and properly."
      job: At dawn ${extra} will be put out on the road barefoot, and the green plot shared. ${patron}, who allots the gardens, offers a shotgun and a sack of seed for the truth. ${villain}, who used to sit up guarding the rows, has not come tonight. A figure in a burlap hood has been seen about, but has dogs, and nobody has dared to follow.
      choice: 'Prove why the gardens were salted: ${extra} is cleared, ${villain} is put out, and ${witness_b} hangs for poisoning a brute. Or lay the son to rest and say nothing: ${witness_b.first} is safe, and ${extra.first} is sent down the road, with winter coming.'
      third_stake: ${witness_c.first} once walked that road barefoot in a frost, and very nearly died of it. Once helped, ${witness_c.he} tells them of a hut two miles out, with a stove. If put out and told of it, ${extra.first} lives, though lame for good.
      one_role: ${one} lost two plots, and used to drink with ${villain}'s son. ${cap(one.band)} want the whole story, and a hanging at the end of it.
      two_role: ${two} once set ${witness_b}'s wrist, and has guessed more than ${two.he} says. ${cap(two.band)} offer boots and a blanket for ${extra}, if the players let it lie.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: green grocer
          heads: 4
          hook: Empty bins, ready for the harvest.
          look: A plan of eight plots hangs on the wall. Seven have been crossed out.
          who: ${patron} and two growers hold ${extra}, whose boots have already been taken. ${extra.first} asks somebody to go and water the leeks, whoever is to get them.
          hidden: The plots were salted in order, a night apart. The fourth got three times as much as any other.
          props: 2 produce bin in main; plan (sign) in main; secret in plan
      where: The salt, and what came out of the fourth plot, are in ${finale}.
      why: The gardens were salted to hide a grave. The dead man was poisoned by the lodger he beat, and his own parent is covering it up.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Hungry neighbors start digging over ${witness_a}'s plot for anything left. They eat what grew in the sunken place, and two will sicken. They trample the boot, if it is there.
            stop: Warn them off, with ${check.manipulate}, or stand in the gate.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${witness_b} sets out to confess, and loses nerve at the well. ${cap(witness_b.he)} sits on the rim, and will go in, and be pulled out crippled.
            stop: Sit down beside ${witness_b.him}, and promise anything.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: ${extra} is walked to the end of the block. There has been a frost.
          stop: Prove the case. To let it lie instead, silence the son, say nothing to ${patron.first}, and see ${extra.first} off.
      finale_trade: hardware store
      finale_hook: Salt, dogs, and one word.
      threat:
        use: threat_kit
        set:
          name: The Son's Dogs
          sort: creature
          foe: Feral Dog
          boss: Scavenger
          arms: spade
          look: Nothing grows within a yard of the door. Inside, a hoarse voice is saying one word, at intervals.
          why: The dead man's fighting dogs lie in ${lair}, as near to him as they can get. ${villain} sits with him in ${vault}, and has not been able to use the spade. ${cap(villain.he)} unlocks it at a knock.
          want: The dogs want their master. ${villain.first} will kill to keep the lodger's name out of it.
          tactics: They were taught to take the wrist and hold on.
          weakness: They cringe at a raised belt, and have never been spoken to kindly.
          peace: Call through the door that ${witness_b.first} sent you. ${villain.first} whistles the dogs off, and lets you in.
          signs:
            - The step is white, and crunches.
            - Paw prints circle the building.
            - A bean vine, torn up, lies across the sill.
          alarm:
            - Ears. A chain drags.
            - Growl. One dog comes to look into ${entry}.
            - Tongue. They all bay, and the voice gets louder.
            - Loose. ${villain.first} slips their collars.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: salt store
            furniture: crates
            type: lumber room
            detail: A child's chair has been brought in, and a man's coat folded on it.
            props: 2 salt (sacks) in here; the son (dead) in here
        - use: room_kit
          set:
            role: lair
            label: dog room
            furniture: shelves
            type: workshop
            detail: Torn salt sacks lie about. A handful in the eyes stops any dog.
            props: workbench in here; 2 sacks in here
            way:
              use: way_kit
              set:
                label: Lumber hatch
                through: wall
                text: It is downwind. Lifting it quietly takes ${check.brawn}, or the dogs hear and the alarm ticks.
      asides:
        - use: scene
          set:
            trade: house
            condition: shambles
            hook: Where the lodger lived.
            front: The last tenant is said to have gone west. His good coat is still on the porch.
            look: There is a bolt on the outside of the small bedroom. Dog bowls stand in a row.
            hidden: ${villain}'s son had this house. His belt hangs on the kitchen door, and his dogs will not come within ten feet of whoever holds it. Behind the bed, somebody once kept a seedling alive in a cup.
            stash: under a board in the small bedroom
            props: table in main; single bed in bed; secret in table
      goal: The dead son, with bean roots through his ribs, saying "${witness_b.first}." As they enter, his chain tears out of the wall. He fights as an Atomic Zombie. The dinner bell from ${site_b} makes him sit down. Otherwise pinning him takes the hay fork from ${site_a}, or ${check.brawn}, and each failure means a bite, for ${hurt} and ${rads}. ${villain} holds out the spade, and begs them to finish him. Led before the block instead, he is worth 2 Proof, and says the name for all to hear. Leading him takes the muzzle from ${site_a}, or ${check.agility} against the same bite. His dogs will try to free him, unless somebody holds up the belt from his house.
      endings:
        - Dug Up. The block hears the name, and then the rest. Several people say that they always knew how he treated ${witness_b}. They hold the hanging anyway. ${villain} goes down the road in ${extra}'s place. ${extra.first} gets the boots back, and shares out the leeks.
        - Fallow. The son is buried again, deeper, in the salt. ${extra} goes out at dawn. With no boots, shelter or escort, ${extra.he} is found in the spring, four miles off. ${villain} and ${witness_b} nod when they meet, and never speak of it again. The plots come back in three years.
        - Barren. ${extra} is put out, with stones. Before the week is over the son is heard, or found, and the block takes ${witness_b} and ${villain} as well. Few have the heart to dig their share of the green plot, and it rots.
      tries:
        - Letting ${villain.first} confess to all of it. ${cap(villain.he)} will, gladly, once the son is silent. The case must be made without the son or the tea tin. Then ${extra.first} is cleared and ${villain.first} hangs. ${witness_b.first} will speak up at the gallows and hang too, unless stopped with ${check.manipulate}.
        - Pleading for the lodger. If they are believed, a player who admits to having known of the beatings may try ${check.manipulate}. Success makes it banishment, in the same frost.
        - Going with ${extra.first}. An escort gets ${extra.him} alive to the next town. It takes a week, and the block does not have them back.
      nudge: A dog trots by with a man's sock, stiff with earth. It has come from the yard at ${site_a}.
      too_soon: The dogs run. The son goes on saying the name, and the seed diary lies open beside him. Nobody is left to take the blame for the lodger.
      weather: Clear and still, with the first frost coming. It is hard to tell the frost from the salt.
      refuge: The root cellar of ${start}, which was swept for the harvest.
      encounters:
        - A man is washing his soil, a bucket at a time, through a bedsheet. He asks for help with the carrying, and whether they think it will work.
        - Two growers are stripping ${extra}'s plot ahead of the verdict. Stopping them takes ${check.manipulate}. One has her children holding the sack.
        - A woman has rigged a shotgun over her window box, which is all that she has left. Seeing the string takes ${check.senses}, or it does ${hurt}.
        - A drinking friend of ${villain}'s son wonders why he never sent for his dogs, or his good knife. He asks the players to write him a letter.
      rumour:
        - {use: hearsay, set: {text: "${extra.first} wanted to be the only one with anything to sell.", truth: "false", fact: "${cap(extra.he)} had promised half of it away."}}
        - {use: hearsay, set: {text: "Whoever does it cries the whole time. You can hear it.", truth: "true", fact: "It was taken for a cat."}}
      ties:
        - One of the salted plots was yours. You had counted the potatoes.
        - ${extra} taught you to graft, and gave you your first seed.
        - ${villain}'s son once knocked out one of your teeth, and ${villain.first} came round to apologize.

    # The shelter door was shut on time, by a clock that was fast.
    - id: six-minutes
      story: six-minutes
      tone: grim
      structure: mystery
      title:
        rows:
          - Six Minutes Fast
          - By the Shelter Clock
      tagline: They were not late
      antagonist: the Clock Winder
      emblem: dead
      pitch: When the dust storm came, the shelter door was shut early, and eleven people died outside it. The doorkeeper has confessed. Since then, somebody has been stealing the block's watches.
      hours: night
      motive: grudge
      will: hard
      guards: dead
      matter: accused
      masked: true
      caller: the stranger in the dust mask
      subject: the doorkeeper's panic
      subjects: [sirens, radiation, watchmen, funerals]
      rules_out: wristwatch, stopwatch, pocket watch, shelter door, patch of daylight, bawls the hour, dropped pan, locking a shelter
      truth: The shelter door is shut twenty minutes after the siren, by the shelter's clock. In the last storm ${villain}, who winds it, pushed the hand on six minutes to shut out an old enemy, a lame man. Ten others had stayed back to help him, and all died. The doorkeeper, ${extra}, went by the clock, and now believes that ${extra.he} panicked. Those who had watches saw that the clock was fast, kept quiet to get the door shut, and are too ashamed to clear ${extra.him}. ${villain.first} keeps the risen eleven, and the stolen watches, in ${finale}. Another storm comes at dawn.
      history:
        - {use: dated, set: {ago: 14, text: "The door was shut six minutes early. ${villain} put the clock right in the dark, and ${extra} was blamed."}}
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: ${villain} stole every watch from ${witness_a}'s shop, but missed the one that was being cleaned.
            lead: ${witness_a} at ${site_a} repairs the shelter clock, and has been robbed of every watch but one.
            trade: jeweler
            heads: 1
            hook: A shop with no ticking.
            look: Rows of small hooks hang empty. One watch lies in pieces under a glass.
            who: ${witness_a} keeps the only key to the glass over the clock's hands, and lent it. By the rules, that means being put out. "I'll say so if I must. I have nowhere to go." ${cap(witness_a.his)} hands shake too much to finish the last watch. Help, with ${check.agility} or half an hour's patience, and ${witness_a.he} gives them a very loud alarm clock.
            hidden: The key book shows the clock's key lent to ${villain} on the day of the storm, "to oil the hands." It is Proof.
            gist: Left on the counter
            clue: The thief's sack left a ring of rust and green weed. There is only one place where that grows, the tanks at ${finale}.
            found: A page dropped from the thief's pocket, and ${witness_a} has kept it under the blotter.
            rumour: {use: hearsay, set: {text: "${witness_a.first} has not been to look at the shelter clock since.", fact: "${cap(witness_a.he)} knows that it has been touched."}}
            stake: ${witness_a} mended your father's watch for nothing. Now it has been stolen.
            after: If the case is proved, ${witness_a} is put out for lending the key, once the storm has passed. Otherwise ${witness_a.he} never lends anything again.
            props: showcase in main; workbench in main; counter in main; clue in counter; paper in workbench; secret in workbench
        - use: own_event
          set:
            ago: 10
            deed: ${villain} took the watch from ${witness_b}'s bedside, and stayed to talk, thinking ${witness_b.him} asleep.
            lead: ${witness_b} at ${site_b}, the doorkeeper's grown foster child, sat nearest the clock, and has been robbed too.
            trade: house
            heads: 1
            hook: The one who sat nearest the clock.
            look: A coat and a packed lunch are laid out, for a person who will not need them.
            who: ${witness_b} lost a foster sister outside that door, and will lose ${extra} at dawn. ${witness_b.first} had a watch on, saw that the clock was fast, and said nothing, for the dust was coming in. Hear that out without reproach, and ${witness_b.he} gives them a whistle that the sister always came to.
            hidden: ${witness_b.first} keeps a diary. It has the siren at 4:00 and the door at 4:14, with the shelter clock saying 4:20. It is Proof.
            gist: Followed in stockings
            is_told: true
            clue: '"I followed the thief to ${finale}. If I tell, they''ll ask what my watch said, and why I sat there."'
            heard_gist: What the thief said
            heard: '"The thief stood over my bed and said, ''I only moved it six minutes. I only meant it for him. How was I to know that ten people would stay back to help him?'' And then, ''You all had watches.''"'
            rumour: {use: hearsay, set: {text: "${witness_b.first} has not been to see ${extra.first} once.", fact: "${cap(witness_b.he)} gets as far as the corner."}}
            stake: You sat beside ${witness_b} in the shelter, and heard the knocking too.
            after: If ${extra.first} is cleared, ${witness_b} confesses, and in time is answered. Otherwise ${witness_b.he} eats the packed lunch, days later.
            props: table in main; single bed in main; nightstand in main; secret in nightstand
      troubles:
        - {use: trouble, set: {need: hushing, ago: 5, problem: "The eleven had never stopped knocking.", gist: "They still knock", said: "Six minutes, that's all I put the clock on. It was meant for one man. Now they all knock, as if I could still open it."}}
        - {use: trouble, set: {need: watching, ago: 3, problem: "${villain.first} feared that somebody would come for the watches.", gist: "Every watch is a witness", said: "The door was shut by the clock, and the clock was mine to move. Anybody with a watch knows it. They'd all much rather it was the doorkeeper."}}
        - {use: trouble, set: {need: locking, ago: 12, problem: "The eleven had risen, with their watches on, and had to be kept from walking home.", gist: "Right by their watches", said: "They were on time, every one. His watch says so. I only wanted him to know how it feels to be shut out."}}
      paper_gist: A page of figures
      paper:
        use: paper
        set:
          form: ledger
          heading: If he starts from the far field
          lines:
            - Siren to door, by the rule | 20 minutes
            - His time, with that leg | 17
            - Put the hand on, while they find their seats | 6
            - Put it back | When the lamp is out
            - Others who might be with him | Nobody, surely
            - (Later ink.) Watches to be collected | All
      opening: The scratches on the outside of the shelter door go up about as high as a person can reach. ${extra} is painting over them, having asked to. "I must have panicked," ${extra.he} says. "I'd have sworn that the clock said twenty past. Then the lamp went out, and afterward it didn't." A brown wall stands in the west again, under the moon. ${patron}, who was at the back that day and saw nothing, nods toward it. "When that gets here, ${extra.first} is going to stay outside. Find me a reason to say no."
      job: The storm is due at dawn. ${extra} has offered to atone by staying outside, and the block has accepted. ${patron}, the shelter warden, will give a rifle and the best bunks for the truth. Few will discuss that day. ${villain}, who winds the clock, is said to be ill, and is not at home. A stranger in a dust mask has been stealing watches, and nobody has tried very hard to catch the thief.
      choice: 'Prove that the clock was moved: ${extra} is cleared, ${witness_a} is put out for lending its key, and at dawn no neighbor will dare to shut the door on time. Or lay the eleven to rest and say nothing: the door shuts promptly, everybody inside is safe, and ${extra.first} dies outside it.'
      third_stake: ${witness_c.first}'s cousin has just been sent to work the far field, so ${witness_c.first} would be glad of a door that nobody dared to shut. Once helped, ${witness_c.he} shows how to hang wet sacking across a doorway. If the door shuts late, only one old person dies.
      one_role: ${one} had a friend among the eleven, who was never late for anything. ${cap(one.band)} want the bodies found, and will turn out to hear any evidence.
      two_role: ${two} wore a good watch that day, and helped to bolt the door. ${cap(two.band)} offer a pistol to let ${extra} have ${extra.his} wish.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: school
          heads: 4
          hook: The shelter, and its clock.
          look: A steel door stands open at the foot of the stairs. Over it hangs a clock, its hands behind locked glass.
          who: ${patron} and two neighbors are carrying in water. ${extra}, whose own daughter was among the eleven, is showing one of them how the bolts work, and asks a player to time it.
          hidden: There is one thumbprint in the dust on the clock's face, beside the minute hand. The lock has not been forced.
          props: clock (sign) in main; 2 bench in main; secret in clock
      where: The eleven, and the stolen watches, are in ${finale}.
      why: The clock was put forward to shut out one man. The doorkeeper went by it, and those who knew better kept quiet.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Neighbors who once had watches come to advise ${witness_a} to remember nothing. They burn the key book, if it is here, and crush ${witness_a.his} right hand.
            stop: Be there, and ask each of them what the time was.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: ${extra} starts for the far field, so as not to be tempted to knock. Fetching ${extra.him} back later will take ${check.toughness}, and cost ${rads}.
            stop: Show ${extra.him} any 1 Proof, or ask for help with the bolts.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The siren goes. Everybody looks up at the clock.
          stop: Be believed in the twenty minutes that are left, which saves ${extra.first} even with the culprit unfound. Or tell ${patron.first} that they found nothing, and go in.
      finale_trade: waterworks
      finale_hook: Knocking, and forty watches.
      threat:
        use: threat_kit
        set:
          name: The Latecomers
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: winding crank
          look: Somebody inside is knocking, politely, on iron. Then several people are.
          why: Those of the eleven who can still stand are in ${lair}, knocking at the door of ${vault}. ${villain}, who tosses a bell aside to get past them, sits behind that door, winding watches, and unlocks it to a living voice.
          want: To be let in. ${villain.first} wants the doorkeeper dead, so that it will be over.
          tactics: They ignore anybody who stands still, and crush toward whoever opens a door.
          weakness: At any bell or siren they turn and hurry toward it.
          peace: Walk in among them, and knock as they do. They make room. The whistle from ${site_b} draws one aside, and the rest follow her.
          signs:
            - Brown dust lies in footprints, all going in.
            - A watch strap is caught on the fence.
            - The ticking can be heard from the step.
          alarm:
            - Pause. The knocking stops.
            - Turning. One comes to try the door of ${entry}.
            - Hurry. They all begin to run, slowly.
            - Too late. They break on whoever is nearest.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: watch closet
            furniture: shelves
            type: pump room, storeroom
            detail: Forty watches hang on nails. Those that go all agree.
            props: watch board (shelf) in here; chair in here
        - use: room_kit
          set:
            role: lair
            label: settling hall
            furniture: tanks
            type: filter hall
            detail: A sluice wheel floods the floor, and would carry off anything standing on it.
            props: 2 tank in here
            way:
              use: way_kit
              set:
                label: Pipe gallery
                through: floor
                text: It is dark and slimed, and takes ${check.agility}, or a fall does ${hurt}.
      asides:
        - use: scene
          set:
            trade: bait shop
            condition: mostly intact
            hook: Where the eleven stopped.
            front: A wheelbarrow with a broken wheel lies on its side. A cushion is tied in it.
            look: Ten lunch pails stand in a row, set down so that their owners could carry something heavier.
            hidden: Ten people took turns wheeling a lame man from the far field. Here the wheel broke, so they carried him, and still had time in hand. The barrow's iron handle, dropped through any door pull, holds the door against a crowd.
            stash: in the last of the lunch pails
            props: wheelbarrow (cart) in door; counter in main; secret in wheelbarrow
      goal: ${villain}, the stolen watches, and the lame man's, which he broke on the shelter door at 4:17, three minutes inside the rule. Found in ${villain.first}'s keeping, they are 1 Proof. "Ask the rest what their own watches said," ${villain.he} says, and flings this door open, to let the dead in at last. The alarm clock from ${site_a} or the whistle from ${site_b} draws them back. Otherwise somebody must shut the door in their faces, with ${check.brawn}, and each failure does ${hurt} to everyone inside. The barrow handle from the bait shop bars it with no roll. A second sluice wheel is in here. Turning it floods the hall, and the knocking stops.
      endings:
        - Let Them In. ${extra} is brought inside, and sits with a gray face. ${villain}, if found, is left out. When the clock says twenty past, nobody will touch the door, in case. It stands open nine minutes more, and everybody takes a dose. Two of the old people die of it.
        - On the Dot. The new doorkeeper shuts it to the second, and nobody inside is harmed. There is no knocking. ${villain} winds the clock on Sunday, as usual, unless the players have seen to that. Nobody asks for their watch back.
        - Out of Time. The block shouts the players down, and somebody shuts the door early, to end the talk. ${extra} is outside it, and so is anybody who was slow. Afterward, all agree that the clock said twenty past.
      tries:
        - Keeping the door themselves. A player can shut it on time against the crowd, with ${check.brawn}. That spares the dose. One straggler is still in the street, and that player hears her.
        - Hiding ${extra.first} from the storm. ${cap(extra.he)} lives, in a cellar, with a heavy dose, and must then leave the block or be put out at the next siren. Told the truth in private, ${extra.he} goes straight to the block with it.
        - Handing back the watches. Each owner who takes one must say what it read. That adds 1 Proof, and none of them ever speaks to the players again.
      nudge: Somebody asks the time, and the whole street flinches. Only ${witness_a} answers, by guess, and then hurries indoors.
      too_soon: The figures and the smashed watch tell the story. The dead go on knocking. With nobody left to punish, the block is even less eager to hear it.
      weather: Dead calm, with a taste of pennies. The stars are going out from the west.
      refuge: The shelter under ${start}. There are eleven spare places.
      encounters:
        - A family is camped on the shelter steps, and has been since the last storm. The father asks the players to fetch his medicine from home, since he dare not go so far.
        - A woman is dropping her watch, which the thief missed, down a drain. Catching it takes ${check.agility}. She says that it never kept good time.
        - A man with a newly broken ankle is practicing the run from his door, and cannot get it under twenty-two minutes. He asks whether somebody would come for him.
        - A widower is knocking on a wall, three and three, to show how it sounded. He wants the players to tell him that it could have been the wind.
      rumour:
        - {use: hearsay, set: {text: "${extra.first} had been drinking.", truth: "false", fact: "It is a kindness that people have agreed on."}}
        - {use: hearsay, set: {text: "The bodies were gone when the door was opened, all eleven.", truth: "true", fact: "They had risen and wandered off. Somebody has since rounded them up."}}
      ties:
        - You were the last one in. Back on the road, somebody had said, "Go ahead, there's plenty of time."
        - ${extra} once held a door for you, against the rules.
        - One of the eleven was working your turn in the far field.

mystery_twists_6:
  extends: twist
  rows:
    - id: boss-suspected
      when: {story: darkroom-clerk}
      weight: 200
      text: ${patron} saw weeks ago that workers with clear badges were sickening, and said nothing, because the quota was being met.
      reread: Nine clear weeks at ${site_a} was too good a record. A crew boss can count.
      cue: A note from the drop box is clipped in the sales book, in ${patron.first}'s writing. "Whatever you are doing, I cannot spare ${witness_a.first} before fall."
      after: If the sale is proved and the note read, ${patron.first} goes in with the six, and does not argue. Otherwise ${patron.he} gives the sick ${patron.his} own ration, and grows thin.
    - id: sold-it-willingly
      when: {story: darkroom-clerk}
      weight: 200
      text: ${witness_a} guessed at once that ${witness_a.his} film had been sold, and sent a note by the drop box asking for half the price. ${cap(witness_a.he)} is dying on purpose, to leave ${witness_a.his} mother something. The law would seize it.
      reread: The price list at ${site_a} was not sent by mistake.
      cue: ${villain.first} shows a receipt in the sales book, signed by ${witness_a}. "That one asked to go on. A pension dies with you, and canned goods don't. There's the mother to think of."
      after: If the sale is proved, the mother's cans are seized, unless the players lose that receipt. If it is hushed up, she is provided for, and thinks that they were won at cards.
    - id: dust-did-not-do-it
      when: {story: salter}
      weight: 200
      text: The lodger's dust only made the son ill. ${villain} nursed him, heard what revenge he meant to take, and doubled the dose. ${witness_b} has never known.
      reread: The spoon in the tea tin at ${site_b} is a very small one. So little dust would not have been enough.
      cue: The dead man says the lodger's name, but looks at ${villain.first}, and lifts a spoon that is not there. "Yes," ${villain.first} tells him. "You were getting better. So I brought the soup."
      after: If this is told at the hearing, the sentences change places. ${villain.first} hangs, and ${witness_b.first} is put out. If all is kept quiet, ${villain.first} asks them to tell ${witness_b.first}, who need not feel like a killer.
    - id: gardener-saw
      when: {story: salter}
      weight: 200
      text: ${extra} saw the burial over a fence, and has kept silent, even now. ${cap(extra.he)} had heard the beatings too, and done nothing.
      reread: ${extra.first} shared seed with ${witness_a}, and was often about that garden, early and late.
      cue: ${villain.first} found a note in the shed, when leaving the sack. "I saw, and I won't tell. Put it on me if you must." ${cap(villain.he)} had not asked.
      after: If cleared, ${extra.first} curses the players at the foot of the gallows. If put out, ${extra.he} goes without a word, and leaves ${witness_b.first} the trowel.
    - id: six-minutes-saved-them
      when: {story: six-minutes}
      weight: 200
      text: The storm came early that day. Had the door stayed open its full time, the dust would have killed everybody inside.
      reread: ${witness_b} says that the dust was already coming in when the door was shut. It sounds like an excuse, and is true.
      cue: ${villain.first} has the waterworks' own dust chart, and has only lately understood it. The line goes off the paper at 4:15. "I murdered eleven people and saved fifty. I only meant the one."
      after: Shown the chart, the block cuts the rule to fourteen minutes from the next storm on, and gives up the far field. If it never sees the chart, some later storm comes early and finds the door open.
    - id: what-he-did
      when: {story: six-minutes}
      weight: 200
      text: The man whom ${villain} shut out had once barred a cellar against ${villain.first}'s child, in another storm. ${patron} knew, and ruled it an accident.
      reread: The page at ${site_a} says "with that leg." He hurt it holding a cellar door.
      cue: One watch on the board is a child's, with a painted mouse. Pinned under it is ${patron.first}'s finding, three lines long. "I asked properly first," ${villain.first} says.
      after: If it all comes out, ${patron.first} gives up the warden's helmet, and stays outside with ${villain.first}. If not, ${patron.he} thanks the players, and does not ask what they found.

mystery_beats_6:
  extends: beat
  rows:
    - id: darkroom-clerk-test
      when: {story: darkroom-clerk, slot: mystery test}
      always: true
      label: Bread in the dark
      text: One of the crew swears that the cook's bread glows. Talk him into a dark closet with a loaf and a witness, with ${check.manipulate}. Nothing glows but his own boots, which is Proof. On a failure he throws the loaf on the brushwood.
    - id: salter-test
      when: {story: salter, slot: mystery test}
      always: true
      label: The gardener's hands
      text: A grower is showing a crowd the salt sack. Salt burns a gardener's cracked hands, and the prisoner's show no sign of it. Shame the grower into wringing the sack out, with ${check.manipulate}. His hands come away red and smarting, which is Proof. On a failure he keeps them in his pockets.
    - id: six-minutes-test
      when: {story: six-minutes, slot: mystery test}
      always: true
      label: The length of a hymn
      text: A woman led the shelter hymn from the siren on, and it lasts fourteen minutes. At the amen she looked up, and the clock said twenty past. She has been told that she is mistaken. Coax her to swear to it, with ${check.manipulate}, and it is Proof. On a failure she decides that she was.

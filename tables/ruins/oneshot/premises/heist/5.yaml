# Heists of a can of peaches, an ant queen's head, and the end of a book.
heist_premises_5:
  extends: premise
  rows:
    # The block will break up when it opens its last can, and the can is empty.
    - id: can-keeper
      story: can-keeper
      when: {tone: mixed}
      structure: heist
      title:
        rows: [In Heavy Syrup, The Last Can]
      emblem: crowd
      tagline: Things are finally bad enough
      pitch: The block has one can of peaches. Whatever happened, people said that things were not yet bad enough to open it. Now they have voted that things are. And the can is gone.
      antagonist: the Custodian
      hours: day
      motive: fear
      will: gentle
      guards: hired
      matter: small
      subject: the can
      subjects: [food, faith, passage, police]
      rules_out: peach, canned fruit, canned, sealed can, the tins, caravan
      truth: The block has sworn to stay together until it opens its one can of peaches. Then everyone gets a sliver, and is free to leave. ${villain}, the can's Custodian, emptied it one bad night, and then the block voted to open it. Afraid of everybody, ${villain.he} has been forging peaches out of turnip in ${finale}. The two hundredth try would pass, but ${villain.he} dares not serve it. If the block finds out, there can be no opening, so the oath binds everyone for good.
      history:
        - {use: dated, set: {ago: 24, text: "${villain} woke at three, feeling low, and ate the lot, standing up."}}
        - {use: dated, set: {ago: 14, text: 'The block voted to open the can in two weeks, and disband. The Custodian took it away "to be polished."'}}
      own_events:
        - use: own_event
          set:
            ago: 13
            deed: ${villain} began taking turnips from ${witness_a}, and left a letter to be opened later.
            lead: The Custodian has been getting turnips, by the sack, from ${witness_a} at ${site_a}.
            trade: green grocer
            hook: Packed for the journey.
            look: A pickle barrel is rolling slowly toward the cellar stairs. It is labeled PLEASE TAKE, and is apologizing.
            who: ${witness_a} cannot walk, and has climbed in, hoping that somebody will roll ${witness_a.him} along. Nobody has offered. Stopping the barrel takes ${check.brawn}, or costs ${hurt}. ${witness_a.first} gives the players the pickles that had to come out. "I voted no. I know they're all awful. But they're who I've got."
            hidden: ${witness_a.first} has made a farewell present for everybody, out of string.
            gist: A trail of peelings
            test: ${check.senses}
            clue: The Custodian peeled as ${villain.he} went. Brown curls of turnip lead from this door to ${finale}.
            found: A sealed letter from the Custodian is in the till. ${witness_a.first} thinks that it is an IOU.
            rumour: {use: hearsay, set: {text: "Nobody has asked ${witness_a} along. Well, who could push that far?", fact: "${witness_a.first} has made other arrangements, at ${site_a}."}}
            stake: ${witness_a} asked which way you would be going, and you pretended not to hear.
            after: If the block disbands, ${witness_a} stays on alone, for about a month, unless a player takes the barrel.
            props: pickle barrel (drum) in main; till in main; produce bin in main; leader in pickle barrel; clue in door; paper in till; secret in produce bin
        - use: own_event
          set:
            ago: 1
            deed: ${villain} tried a sample on ${witness_b}, who was stuck on a roof and could not get away.
            lead: ${witness_b}, the Custodian's oldest friend, has been on the roof of ${site_b} since yesterday.
            trade: repair shop
            heads: 2
            hook: The matter of the ladder.
            look: Somebody sits on the gutter, with a suitcase. A neighbor sits on a ladder, which is lying down.
            who: Each says that the ladder is theirs. Settling it takes ${check.manipulate}, or a wrestle with ${check.brawn}. Then both insist that the players have it. ${witness_b} has a sweetheart waiting at the coast, and has been held here by the oath. "One more week, the last letter said, and then never mind."
            hidden: The ladder has a third name on it, under the paint. It is ${patron}'s.
            gist: The view from the roof
            is_told: true
            clue: From the roof, ${witness_b} has watched orange smoke rising from ${finale}. ${cap(witness_b.he)} was not going to tell anybody who would not bring the ladder.
            heard_gist: A wedge on a pole
            heard: The Custodian passed up a wedge on a pole. "Would that fool you? I ate the real ones. If it passes, you can go. If not, we're all here for life, and so much the worse for me." ${witness_b} wants it to pass, and has kept quiet.
            rumour: {use: hearsay, set: {text: "${witness_b} has been packed since before the vote.", fact: "There is somebody at the coast, who is tired of waiting."}}
            stake: ${witness_b} has offered to take you along to the sea, which you have never seen.
            after: If held to the oath, ${witness_b} gets one more letter from the coast. It is a wedding announcement.
            props: ladder in main; workbench in main; secret in ladder
      troubles:
        - {use: trouble, set: {need: doctoring, ago: 9, problem: "The Custodian had tasted sixty experiments, one of them colored with floor polish.", gist: A judgment on gluttony, said: "It's a judgment. One night of real peaches, and now nothing but my own imitations. All so they can have their sliver and say goodbye nicely."}}
        - {use: trouble, set: {need: cleaning, ago: 7, problem: "The smell of boiled turnip clung to everything, and would give the game away.", gist: It must smell of summer, said: "It mustn't smell of turnip. If they believe it, they shake hands and scatter. If they don't, they'll never leave, they'll be so busy with me."}}
        - {use: trouble, set: {need: disguising, ago: 2, problem: "The Custodian could no longer bear to be recognized in the street.", gist: Who ate them, said: "They will keep thanking me. Forty people kept going for those peaches, and I ate them, and now I'm cooking the farewell dinner."}}
      paper_gist: A confession, unsent
      paper:
        use: paper
        set:
          form: letter
          heading: To Be Read If It Does Not Pass
          lines:
            - I ate them. They were all that we hoped.
            - I mean to make some more, out of whatever there is. If you are fooled, you will have your sliver and part friends, as sworn.
            - If you are reading this, the can cannot be opened, and so the oath still binds you all to stay.
            - I expect that you will think of something to do with me. It will give you an interest.
          signed: ${villain}, Custodian
      opening: You are helping to carry out the long table. Forty saucers have been washed, and forty bundles packed. ${patron} climbs on a chair, says a few words about how it has been an honor, and draws the little velvet curtain. There is a ring in the dust. In the silence somebody says, "Well, it can't get any worse," and somebody else hits him.
      job: The Peaches are to be opened at dusk, after which the block disbands. Their Custodian, ${villain}, took the can away for polishing, promised to have it back behind its curtain this morning, and has vanished. ${patron} says that the Custodian probably cannot bear to let go. Trace ${villain.him}, and steal the can, without a scene. The pay is the syrup, and a good pair of boots.
      choice: Bring the forgery. It passes, everybody parts friends, and ${witness_b} reaches the coast. But the block takes to the roads, where many will die, and nobody has offered to take ${witness_a}. Or bring the empty can. Everybody must stay, ${witness_b.first} included, and rage makes a safe and thriving community of them. It is founded on tormenting ${villain}, daily, for life.
      third_stake: ${witness_c.first} found the can while starving, and gave it to the block unopened. Nobody has a better right to be angry. Once helped, ${witness_c.he} laughs helplessly, and writes a plea for mercy. If the block stays, nothing is ever thrown at the Custodian.
      one_role: ${one} has a place waiting with relatives, as soon as the oath is lifted. ${cap(one.band)} want that can opened, and will lend a pry bar.
      two_role: ${two} has an invalid who could not last a day on the road. ${cap(two.band)} want the can to stay lost, and offer their savings, which are two blankets.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: diner
          heads: 7
          hook: Forty saucers, and a ring in the dust.
          look: A pie case has been fitted with a velvet curtain. Bundles and walking sticks are heaped by the door.
          who: ${patron} and six of the committee are keeping the crowd out. Two have not spoken for months, and each asks the players to carry a last insult to the other, and to bring back any reply.
          hidden: Behind the pie case is a sticky fork, with the Custodian's initial. Shown it, ${villain} confesses everything at once.
          props: pie case (showcase) in main; bundles (heap) in door; secret in pie case; long table in street
      asides:
        - use: scene
          set:
            trade: soda fountain
            condition: shambles
            hook: Where they used to vote.
            front: NOT YET has been painted across the window, in several layers.
            look: The menu board lists every disaster that the block has had. All but one are marked "Not bad enough." The last, marked "That does it," is "Drizzle."
            hidden: The minutes show that after voting no, everybody always cheered up, and went home and mended something. Reading them to the block persuades twelve to stay. A long roll of waxed paper is under the counter. Nothing sticks to it.
            stash: in the dry syrup wells
            props: soda counter in main; menu board (blackboard) in main; secret in soda counter
      where: The Custodian has the can at ${finale}.
      why: The Custodian emptied the can, and has forged a refill. If it passes, the block disbands. If not, they all stay, to take revenge.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: As it is the last day, neighbors are pulling down the street barricade to make handcarts. If they finish, and the block then stays, the dead get in before it is rebuilt, and kill two.
            stop: Start an argument about whose planks they are. It takes ${check.manipulate}, and lasts until dusk.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: A crowd has seen an orange stain on ${witness_b}'s cuff, takes it for peach juice, and is fetching tar. If the tarring goes ahead, the uproar ticks the finale's alarm twice.
            stop: Get them to taste the cuff, which is plain turnip. Or lead them off with any can, wrapped in a napkin.
      deadline:
        use: step
        set:
          trigger: Dusk, with nothing on the table.
          at: ${start}
          change: Everybody accuses everybody. Bundles are slit open and searched, and then somebody picks up the can opener.
          stop: Put one can or the other on the table.
      finale_trade: gas station
      finale_hook: A reek of turnip and sugar.
      threat:
        use: threat_kit
        set:
          name: The Tasting Panel
          sort: people
          foe: Local
          boss: Local
          arms: ladle
          look: The weeds here have been scalded yellow. Wasps come to the door, think it over, and go away.
          why: They are tramps, hired for all that they can eat, and have had nothing but candied turnip for twelve days. They are orange, and tremble. ${villain} is in ${lair}, holding out a spoon. "Shut your eyes, and tell me honestly." ${cap(villain.he)} is sure that every try will be found out, and will let no can leave until one is perfect.
          want: Anything salty. The Custodian wants somebody to admit that number two hundred is very close, and would not believe it.
          tactics: They flick boiling syrup, and move at twice the natural speed for two rounds. Then they need to sit down.
          weakness: One pickle buys any one of them. A jarful, rolled across the floor, starts a five-minute riot.
          peace: Say that you have a fresh palate. You are blindfolded, seated in ${lair}, and given numbers one to ten.
          signs:
            - A shoe is stuck to the step, pointing outward.
            - Somebody inside says, "No. More like a sock."
            - The lookout is licking a rusty nail, for the change.
          alarm:
            - Spoons down. A blindfold is lifted.
            - Tacky footsteps. Two go through ${entry}, slowly, ripping.
            - On the boil. Pans are taken off the stove, and aimed.
            - Sugar rush. They all come at once, very fast.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sample room
            furniture: shelves
            detail: Two hundred saucers hold two hundred numbered wedges, from gray through to gold.
            type: tool crib
            props: 2 shelf of saucers (shelf) in here
        - use: room_kit
          set:
            role: lair
            label: test kitchen
            furniture: machines
            detail: Syrup is boiling in a hubcap. The floor is so sticky that every step can be heard.
            type: service bay
            props: syrup stove (stove) in here!; turnips (sacks) in here
            way:
              use: way_kit
              set:
                label: Grease pit
                through: floor
                text: The failures have been tipped down here. Wade through with ${check.toughness}, or retch and tick the alarm.
      goal: The real can stands on a shelf, licked clean. The forgery, sealed and labeled, is still in a pressure cooker, whose needle is in the red. Between them and the door lie four yards of spilled syrup, like flypaper. A ladder or waxed paper bridges it. Otherwise each crosser makes ${check.brawn}, or leaves boots and trousers there. Opening the cooker takes ${check.education}. On a failure the lid goes through the ceiling, for ${hurt} and a tick of the alarm, and the forgery comes down unharmed in somebody's arms.
      endings:
        - A Sliver Each. People shut their eyes, and say that it is just as they imagined. They embrace, and forgive the ladder. By morning everybody who can walk has gone. Over the years the players hear what became of eleven of them, and it is good news of four.
        - A Common Interest. Nobody has ever seen the block so lively. They build a pillory, and then a roof for it, and then, while they have the tools out, a wall and a windmill. Every day at noon they all go and say something to ${villain}.
        - Fruitless. The block breaks up anyway, with its oath broken and three people cut. They go off in different directions, each sure who took it.
      tries:
        - Serving the forgery, and then asking them to stay. They are sick of the sight of one another. A speech and ${check.manipulate} keep twelve, and the minutes from the soda fountain keep twelve more. It takes twenty to hold the block, and look after ${witness_a}. But the players must be among them, and run things.
        - Taking the blame. A player may claim to have eaten them. The block stays, and the Custodian goes free. The pillory is quite comfortable, after the first year.
        - Showing the empty can, and smuggling out the Custodian and ${witness_b}. It works. With nobody to hate, the block stays and sulks, and builds nothing. It loses five that winter, and suspects the players.
      nudge: A voice from the roof of ${site_b} is offering to tell something interesting to anybody with a ladder.
      too_soon: The block will settle for hating whoever cheated it of the Custodian. If the players bring the empty can, the pillory is for them.
      weather: A flat, gray, drizzling day, much like all the others.
      refuge: The corner booth at ${start} is free. Nobody can stand to sit facing the pie case.
      encounters:
        - A man is telling his neighbor what he has always thought of her, since it is the last day. She asks the players to hold her coat.
        - An old woman is practicing for the road, with a chair to lean on. She has done forty yards since breakfast, and asks how far it is to anywhere.
        - A speculator is buying up slivers in advance, at a shoelace each. He has nineteen, and wants to hire a bodyguard.
        - Two children are saying goodbye through a fence, as their families are going opposite ways. They ask the players to lose the can.
      rumour:
        - {use: hearsay, set: {text: That label is a misprint. It ought to say beets., truth: "false", fact: The label has a picture.}}
        - {use: hearsay, set: {text: "The Custodian looked awfully well, about three weeks back.", fact: It was the syrup.}}
      ties:
        - On the worst night of your life, you went and looked at the can, and decided to wait.
        - You voted to open it. You have been wondering ever since where you thought you would go.
        - ${villain} once shared a last crust with you, and took the smaller half.

    # The ants want their queen's head back, and are trying everything that might fit.
    - id: sportsman
      story: sportsman
      when: {tone: mixed}
      structure: heist
      title:
        rows: [Heads You Lose, A Twelve-Point Queen]
      emblem: insects
      tagline: They only want it back
      pitch: Giant ants are going through the block, house by house, and carrying off everything round. Somebody has their queen's head on a wall. Steal it, before they get around to yours.
      antagonist: the Sportsman
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: bulky
      subject: the head
      subjects: [beasts, guns, fire, bombs, soldiers]
      rules_out: ant horror, giant ant, anthill, insecticide, taxiderm
      truth: ${villain} wanted the lodge's Sportsman of the Year, and sawed the head off the giant ants' queen while she slept. It hangs in ${finale}, varnished so that the ants cannot smell it, and it is still alive. Her body is too. The workers, far too many to fight, are taking the block apart, and trying anything round on the stump. Given the head, they will mend her, and keep breeding next door. If it burns here, they will wreck every house, and die out in a month.
      history:
        - {use: dated, set: {ago: 14, text: "${villain} crept into the mound with a saw, and afterward fired a shot, for the look of the thing."}}
        - {use: dated, set: {ago: 3, text: "The ants finished searching the vacant lots, and started on the houses."}}
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${villain} called on ${witness_a} to borrow the pumpkin scales, and left an entry form lying about.
            lead: The Sportsman has borrowed the big scales from ${witness_a}, who grows pumpkins at ${site_a}.
            trade: green grocer
            hook: The last pumpkin.
            look: A pumpkin a yard wide is leaving by the door, on top of an ant. Somebody is riding on it, and hitting the ant with a hat.
            who: The ant will trade for anything rounder, or let go for ${check.brawn}. ${witness_a} would sooner the players had the pumpkin than the ants. "They took a third of my last crop, and I buried a brother for want of it. If that nest can die, let it."
            hidden: The pumpkin is hollow from drought, and would go over a person's head and shoulders. Ants carry its wearer anywhere, respectfully.
            gist: The wheels of the scales
            test: ${check.senses}
            clue: The scales left on iron casters. Their grooves run along the sidewalk to ${finale}.
            found: A spoiled entry form has been used as a seed packet.
            rumour: {use: hearsay, set: {text: "${witness_a} has been sleeping on a pumpkin, with a pitchfork.", fact: "It is the last round thing at ${site_a}."}}
            stake: You dug ${witness_a}'s garden for a share, and watched your share go down a hole.
            after: If the nest thrives next door, ${witness_a} digs on, and goes hungry. If the nest dies, ${witness_a.he} one day feeds the whole block.
            props: pumpkin (sack) in door; counter in main; clue in door; paper in counter; secret in pumpkin
        - use: own_event
          set:
            ago: 12
            deed: ${villain} had ${witness_b} varnish the head, and ordered a bear to go with it.
            lead: ${witness_b}, who stuffs animals for the lodge, has sold a great deal of varnish at ${site_b}.
            trade: sporting goods store
            heads: 2
            hook: Being measured.
            look: Every stuffed animal has had its eyes taken. An ant is holding the owner up by the head, and turning it to the light.
            who: It lets go if its feelers are tickled, which takes ${check.agility}, or costs ${hurt}. Put down, ${witness_b} offers to deliver the players inside a stuffed bear, which holds two. The rest can push. ${witness_b.first}'s spouse lies in back, in plaster, and should not be moved until spring. "If this roof goes, that's the end."
            hidden: A can of varnish remover is under the bench. It works in seconds.
            gist: The bear's label
            clue: The bear is labeled, "To ${finale}, by dusk. To be described as charging." ${witness_b.first} dares not tell the block who did the varnishing.
            heard_gist: It blinked
            heard: The head blinked while ${witness_b} was varnishing it. The Sportsman said, "Yes, they could stick it back on. Keep it from them, and the nest dies. After some unpleasantness with the houses."
            rumour: {use: hearsay, set: {text: "${witness_b} came home from a job with a bite out of the paintbrush.", fact: The customer was a head.}}
            stake: You were holding the ladder when ${witness_b}'s spouse fell off it.
            after: If the house is pulled down, ${witness_b}'s spouse is carried into a field, and does not last the first frost.
            props: stuffed bear (large animal) in main; workbench in main; clue in stuffed bear; secret in workbench
      troubles:
        - {use: trouble, set: {need: hauling, ago: 13, problem: "The head weighed as much as a calf, and was hidden in a manure heap.", gist: A record specimen, said: "Biggest ever taken, and still blinking. They could stick it back on, I suppose, and she'd lay for years. Over my dead body."}}
        - {use: trouble, set: {need: locking, ago: 5, problem: "The head had walked itself off the wall, by its jaws.", gist: A trophy that wanders, said: "I never had a trophy try to go home before. Let them pull the block down looking. No queen, no ants, by next month."}}
        - {use: trouble, set: {need: paying, ago: 2, problem: "A lodge judge wanted a consideration, to overlook the blinking.", gist: What a medal costs, said: "It's a fair kill, or will be when she dies. If I give her back they'll stop wrecking the place, certainly. And hatch ten thousand more."}}
      paper_gist: An entry form
      paper:
        use: paper
        set:
          form: letter
          heading: Sportsman of the Year, Form of Entry
          lines:
            - Species. Ant, queen of, head only.
            - Is the specimen dead? Not as such. I am told that it would knit, if returned.
            - Benefit to the community. Without her, the nest will die out in a matter of weeks.
            - Any damage to property? There may be some while they look for her. I should think all of it.
          signed: ${villain}
      opening: The ant is the size of a sofa, and it has come in through the wall. It steps over you politely. It picks up the schoolroom globe, turns it this way and that, and leaves. Through the hole you can see a line of them, carrying a fishbowl, a hair dryer and a beach ball. "I followed them," says ${patron}. "They've got the queen down there with no head. They're trying things on."
      job: ${patron} has guessed the rest. ${villain} has been hinting at a record trophy, and is in hiding until the lodge dinner. Trace ${villain.him}, steal the head, and leave it at the mound, at the end of ${street}. By dusk the ants will have run out of other round things. The pay is an elephant gun.
      choice: Give back the head. The wrecking stops, and the block has a thriving nest next door for good, which takes a third of the crops, ${witness_a}'s included. Or burn it here. The ants pull down every house in their grief, and ${witness_b}'s spouse will not survive that. In a month they are dead, and the land is free.
      third_stake: The ants once dug ${witness_c.first} out of a fallen cellar, and ${witness_c.he} cannot wish them dead, though they may only have wanted the cellar. ${cap(witness_c.he)} shows the players how to stroke a feeler. Stroked so, the head will not bite whoever lifts it down.
      one_role: ${one} has a roof that will not stand another search, and wants the ants appeased. ${cap(one.band)} will lay a sugar trail, to clear any street for ten minutes.
      two_role: ${two} lost a garden and a mule to the nest, and hopes to see it die. ${cap(two.band)} offer the players a tent, with a can of kerosene in it.
      one_temper: kindly
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: school
          heads: 6
          hook: A hole where the globe was.
          look: Everything round has gone, down to the doorknobs. Several people are wearing boxes on their heads.
          who: ${patron}, who teaches nature study, is fitting five neighbors with square cartons. One is bald, and badly frightened, and wants help tying his on.
          hidden: A cigar box on the nature table holds a dead worker's scent gland. Whoever is dabbed with it is taken by the ants for an ant, and may be handed things.
          props: nature table (table) in classroom; people in classroom; secret in nature table
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: The ones that did not fit.
            front: The door bulges. Something is pressing on it from inside.
            look: The ants have stacked their rejects here, by size, from marbles up to a diving helmet. Each has been wiped clean.
            hidden: A doll's head lies apart, on a bed of leaves. It was right in all but size, and an ant comes every hour to look at it. A sack of the marbles, emptied in any room, floors everybody who is running.
            stash: under a drift of doorknobs
            props: round things (heap) in main; marbles (sack) in main; secret in marbles
      where: The Sportsman has hung the queen's head in ${finale}.
      why: The head is alive. Returned, it restores the nest for good. If it burns here, the nest dies in a month, after wrecking every house.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: The ants have noticed the round window over the door, and are dismantling the shop front to get it. If they do, a beam falls on the bear, and that way in is lost.
            stop: Climb up and hand it to them, with ${check.agility}. A fall does ${hurt}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The bald man's carton has slipped off, and he is being carried up the street. Unless rescued, he is tried on, and comes back with a stiff neck and no wits.
            stop: Offer the ants something rounder, or draw corners on him with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The ants have tried the last cabbage. One of them lifts the carton off ${patron}, and measures ${patron.him} with its feelers.
          stop: Return the head or burn it. A really good fake, three feet across, buys an hour.
      finale_trade: armory
      finale_hook: It reeks of varnish.
      threat:
        use: threat_kit
        set:
          name: The Beaters
          sort: people
          foe: Local
          boss: Scavenger
          arms: walking stick
          look: The smell of varnish makes your eyes run. The ants' trail bends around this building, as though it were not there.
          why: They are paid to have seen it happen. ${villain} drills them in ${lair}, in a pith helmet, and is too vain to wear spectacles. "She charged, gentlemen. I had one cartridge left. Who let you in?"
          want: Their wages. The Sportsman wants the medal, and will kill anybody who mentions a saw.
          tactics: They form a line, bang saucepans, and drive intruders toward the Sportsman.
          weakness: Not one has ever faced an animal. If the stuffed bear moves, they run, and take five minutes to come back.
          peace: Deliver the bear, or say that you are from the lodge, and long to hear the story. You are given a chair in ${lair}.
          signs:
            - A pit has been dug by the step, and labeled PIT.
            - Several voices repeat, "It was a magnificent shot."
            - Something inside clicks, and far off, every ant stops.
          alarm:
            - Spoor. Somebody kneels and tastes the floor.
            - Stalking. Two cross ${entry}, behind a potted fern.
            - The drive. The saucepans begin.
            - View halloo. The Sportsman charges the largest blur.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: head room
            furniture: shelves
            detail: Two squirrels and a carp share the wall. A hat has been hung on one feeler.
            type: gun room, office
            props: queen's head (statue) in here!
        - use: room_kit
          set:
            role: lair
            label: hunter's den
            furniture: seats
            detail: A bearskin, with the price tag on, slides on the polished floor.
            type: barracks, rifle range
            props: bearskin (rug) in here; armchair in here; gun rack in here
            way:
              use: way_kit
              set:
                label: Gun port
                through: wall
                text: The Sportsman has set a snare inside, out of a book. See it with ${check.senses}, or dangle, and tick the alarm.
      goal: The head is a yard wide, on a walnut shield, and watches whoever speaks. Lifting it down takes ${check.brawn}, and a failure gets a bite for ${hurt}. Hang the pumpkin in its place, and the nearsighted Sportsman will not notice. To destroy it, put one match to the varnish. To return it, lug it to the mound, or strip the varnish with remover or ten minutes' scraping. Then the ants smell it, come through the wall, and bear it home at thirty miles an hour, with anybody who is holding on. A rider makes ${check.agility}, or falls off among the beaters.
      endings:
        - Long Live the Queen. She is back on by morning, a little crooked. The ants return every round thing, to the wrong houses. Each summer they take their third, and each summer there are more of them. They never touch the players' share, which is noticed.
        - Open Country. The block watches from a field while its houses are carried off, brick by brick, and dropped in the river. In a month the last ant stops. It is a hard winter in tents, and then the best gardens that anyone has seen.
        - A Fitting. The ants try eleven neighbors that night, and some of them are never the same. The lodge dinner is poorly attended, and the medal goes to the carp.
      tries:
        - Bargaining with the head. She clicks once for yes. With ${check.manipulate}, she agrees to move the nest five miles off, and keeps her word. There is a village there, and it sends to ask who arranged this.
        - Burning it somewhere else. Carried out of town, and half scraped there, it draws the whole nest after it, and the houses are spared. The stampede flattens every garden, and three will starve for it. Whoever lights the match is in the middle of them, and makes ${check.agility} or takes ${hurt_badly} twice.
        - Keeping it hidden for the month. The nest dies, and the search pulls down only half the houses. But the ants try heads every night, in spite of the cartons, and leave a dozen people witless.
      nudge: A pumpkin goes past the window of ${site_a}, with somebody on it, and then goes back.
      too_soon: The head knows at once, and is delighted. It follows the players with its eyes, and holds still to be lifted down. It burns just as well.
      weather: Hot and still, with brick dust hanging over the street. There is a steady sound of careful demolition.
      refuge: The ants have finished with one classroom at ${start}, and have marked it with something that keeps the others out.
      encounters:
        - A woman is in a tug of war with an ant, over a goldfish bowl with the fish in it. Helping takes ${check.brawn}, or any rounder offer.
        - A house front is being lowered gently into the street, with a man still shaving upstairs. He would like a ladder.
        - Rejects are being carried back out of the mound and dumped. A cannonball is rolling down ${street}, toward a line of people in cartons who cannot see it.
        - An expectant mother is edging along a wall behind a card table. An ant has become interested. She asks the players to make a diversion.
      rumour:
        - {use: hearsay, set: {text: "It was a single shot, at two hundred yards.", truth: "false", fact: It was a pruning saw.}}
        - {use: hearsay, set: {text: They had my bowling ball on her for a whole afternoon., fact: It kept rolling off.}}
      ties:
        - You built your house with your own hands. It is fourth in the ants' line of march.
        - The ants took your whole garden once, and you buried somebody because of it.
        - You have always been told that you have a remarkably round head.

    # She will not die until she knows who did it, and the book keeps getting longer.
    - id: librarian
      story: librarian
      when: {tone: mixed}
      structure: heist
      title:
        rows: [Chapter Fifty-Nine, To Be Continued]
      emblem: walker
      tagline: She has to know who did it
      pitch: Aunt Vesta should have died weeks ago, but she is in the middle of a mystery. It is rented by the chapter, and the family has run out of cans to pay with. Steal the ending.
      antagonist: the Lending Librarian
      hours: day
      motive: greed
      will: gentle
      guards: hired
      matter: small
      subject: the chapter
      subjects: [medicine, funerals, messages, debts]
      rules_out: lending library, mystery novel, morphine, whodunit, gold tooth
      truth: Aunt Vesta is dying of radiation, painfully, and has sworn to last until she learns who killed the Colonel. ${villain} rents her the only copy of the mystery, at a can a chapter. The book has twenty chapters. Seeing that she would hold on, the librarian hid the last in ${finale}, and has sent thirty-nine forged ones since. They are keeping her alive, and eating her family out of the house. She will die within an hour of hearing the real ending.
      history:
        - {use: dated, set: {ago: 58, text: "Aunt Vesta was given three weeks to live, and began Death Takes the Streetcar, at a chapter a day."}}
        - {use: dated, set: {ago: 39, text: "On the day of the last chapter, ${villain} looked at the family's pantry, and gave the Colonel a twin."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${villain} shut old ${witness_a} in a trunk, to try out a plot, and had an idea and ran off.
            lead: Aunt Vesta's old admirer, ${witness_a}, poses as corpses for the librarian at ${site_a}, and has missed today's visit.
            trade: haberdashery
            hook: A locked-room mystery.
            look: A steamer trunk is bolted on the inside. A thread runs from the keyhole to a puddle. Somebody in there is coughing politely.
            who: ${witness_a} is inside, tied up. Let the players explain how it was done. Any theory that uses the thread and the puddle opens it, and so does ${check.brawn}. ${witness_a.first} lends them the Inspector's bowler and mustache. "I know that she hurts. But I get to sit by her, for one chapter a day."
            hidden: A ring box in the counter has been opened so often that the hinge is gone.
            gist: The costume bill
            clue: The bill for the costumes is made out to ${finale}. ${witness_a.first} has kept quiet, for fear that the book would end.
            found: The librarian gagged the corpse with a page of notes.
            rumour: {use: hearsay, set: {text: "${witness_a} has been found dead four times this month.", truth: half, fact: "It is piecework, for the librarian."}}
            stake: ${witness_a} once asked you how a person goes about proposing. You said that there was no hurry.
            after: If the book ends, ${witness_a} still comes at the same hour, and sits on the step. If not, ${witness_a.he} never misses another day.
            props: trunk in main; counter in main; leader in trunk; clue in counter; paper in trunk; secret in counter
        - use: own_event
          set:
            ago: 2
            deed: ${villain} told ${witness_b}, a cousin, that gold would do instead of cans.
            lead: ${witness_b}, a cousin who takes the rent to the librarian's messengers, has gone to ${site_b}, pleading toothache.
            trade: barber
            heads: 2
            hook: One tooth, one chapter.
            look: A barber has run a string from somebody's mouth to the door. It is the door that the players are opening.
            who: Stopping in time takes ${check.senses}. Otherwise a gold tooth comes out, and proves to be brass. ${witness_b} meant to sell it, and has had no meal in four days. "I love her. I wish that she'd die. Isn't that a thing to say?" ${cap(witness_b.he)} gives the players the real chapter nineteen, which is weeks overdue.
            hidden: Chapter nineteen ends in a torn edge, in the middle of a word that begins "but." The real ending will match the tear.
            gist: A messenger's bookmark
            clue: A messenger's note is stuck between two pages of chapter nineteen, where ${witness_b.first} has never noticed it. "Bring all cans to ${finale}."
            heard_gist: An offer to end it
            heard: ${witness_b} begged to be told the ending. The librarian said, "The real one? She'd be dead in an hour. I make these up so that she won't be. Now, about that tooth."
            rumour: {use: hearsay, set: {text: "${witness_b} was seen eating the paste off a wall.", fact: Every can goes to the librarian.}}
            stake: ${witness_b} has borrowed food from you eleven times, and you have stopped answering the door.
            after: If the book runs for months, ${witness_b} sells the other teeth, and dies a week before Aunt Vesta.
            props: barber chair in main; leader in barber chair; clue in barber chair; secret in barber chair
      troubles:
        - {use: trouble, set: {need: lighting, ago: 10, problem: A chapter a day meant writing all night., gist: Writing to keep her, said: "Every night, four thousand words, or she finds out who did it and dies. The author had it easy. The author could stop."}}
        - {use: trouble, set: {need: disguising, ago: 7, problem: "To get ideas, the librarian had to act out the suspects, in costume.", gist: Running out of suspects, said: "I've used the twin and the other twin. As long as nobody's arrested, the old lady keeps breathing, and the family keeps paying."}}
        - {use: trouble, set: {need: feeding, ago: 5, problem: "The librarian had taken on people to suggest plots, and they worked for meals.", gist: The price of ideas, said: "It's eating the profits, making it up. I could hand over the true chapter any day. But that's the end of her, and of the rent."}}
      paper_gist: Notes for a plot
      paper:
        use: paper
        set:
          form: ledger
          heading: Ways of Not Ending It
          lines:
            - Chapters in the real book | 20
            - Chapters supplied so far | 58
            - Twins left | 0
            - Days she lives on one of mine | 1
            - Hours she lives after the real one | 1
            - Cans left in that house | must ask
          signed: ${villain}
      opening: It is your turn to read. "'The murderer,' said the Inspector, 'is in this very streetcar. It is,' and at that moment the lights went out again." The tiny old woman on the pillows lets out her breath. She has bitten through another spoon. "More," she says. In the hall, ${patron} shows you an empty cupboard. "That was yesterday's, over again. Chapter fifty-eight. I remember it as quite a thin book."
      job: Aunt Vesta needs her next chapter by dusk, and ${patron} has not one can left. The lending librarian, ${villain}, sends each chapter by a different child, and has moved the stock, and will not say where. Trace ${villain.him}, and steal the rest of the book. The pay is Aunt Vesta's pearl-handled automatic.
      choice: Read her the real ending. It is a poor one, and she dies tonight, out of pain and disappointed, and ${witness_a} loses her. Or bring the next forgery, chapter fifty-nine, and keep the forger writing. She has months more of agony, and of a book that she cannot put down, while ${witness_b} and the family starve to pay.
      third_stake: ${witness_c.first} has got wind of the plot, and dreads having nothing left to wonder about. Helped, ${witness_c.he} confides a theory about the motorman's parrot. Told to Aunt Vesta, it stops either the two or the four o'clock step, with no roll.
      one_role: ${one} has been lending the family food, and can lend no more. ${cap(one.band)} want the book ended, and will carry the old lady anywhere, bed and all.
      two_role: ${two} runs a pool on who killed the Colonel, and has already spent the stakes. ${cap(two.band)} will pay a shotgun to see that nobody ever finds out.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 4
          hook: A sickroom full of suspects.
          look: One wall is covered with names and red yarn. There are pale squares where the furniture used to be.
          who: ${patron} and two hungry cousins take turns with Aunt Vesta, who wants each player's theory, and demolishes it. She is past any cure. Asked if she is ready to go, she says, "Don't tell me anything."
          hidden: Under her pillow is a sealed envelope with her own solution. It is far better than the real one, and ${villain} would trade anything for it.
          props: sickbed (bed) in bed; people in bed; secret in sickbed
      asides:
        - use: scene
          set:
            trade: bookstore
            condition: shambles
            hook: The old lending library.
            front: A card says MOVED. Under it, a customer has written, "But does she marry him?"
            look: The shelves are bare. The librarian's own early works prop up the counter, all returned unread.
            hidden: Aunt Vesta is the first reader that ${villain}'s own writing ever had. The desk bell and the QUIET PLEASE sign are still here. Shown the sign, the librarian cannot raise ${villain.his} voice, even to call for help.
            stash: in the returns box
            props: 2 bare shelf in main; counter in main; secret in counter
      where: The librarian keeps the real last chapter at ${finale}.
      why: The librarian is forging chapters, for the rent. They keep Aunt Vesta alive and in pain. The real ending will let her die.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Aunt Vesta is having a bad spell, and wants something to think about. With nothing, she starts to slip, and the deadline comes an hour early.
            stop: Give her a theory of the murder that she has not heard. Have a player make one up.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: A man who has lost a week's sleep is under the window, about to shout, "It was the conductor!" If she believes him, she dies in an hour, and wrong.
            stop: Tackle him with ${check.agility}, or prove to her that it cannot have been, with ${check.education}.
      deadline:
        use: step
        set:
          trigger: Dusk, with nothing to read.
          at: ${start}
          change: Aunt Vesta dies without finding out. Ten minutes later she gets up, and starts on the family, one suspect at a time.
          stop: Be at the bedside with one chapter or the other.
      finale_trade: police station
      finale_hook: Crumpled paper, in drifts.
      threat:
        use: threat_kit
        set:
          name: The Suspects
          sort: people
          foe: Local
          boss: Local
          arms: candlestick
          look: Balls of paper have blown against the steps. The nearest says "Suddenly," and nothing else.
          why: They are stranded actors, who try out the plots for their meals, as the Widow, the Conductor and assorted twins. ${villain} is lying in a chalk outline in ${lair}, thinking. "Could a man be stabbed with a frozen eel? Quickly."
          want: Bigger parts. The librarian wants a can a day, and to hear what she thought of fifty-eight.
          tactics: One blows out the lamp, one screams, and the rest hit whoever is left.
          weakness: They hate to break character. Accuse one, with any reason, and he must sit down and confess at length.
          peace: Wear the Inspector's bowler, and they gather in ${lair} to be questioned. Or bring an overdue chapter, and the librarian sends for you, to work out the fine.
          signs:
            - A veiled woman at the door says that she was in her room all evening.
            - The same man goes past a window twice, in opposite directions.
            - There is a shot, a thud, and a voice saying, "Again, please."
          alarm:
            - A significant glance. Somebody says, "What was that?"
            - Footprints. Two go over ${entry} with a lens.
            - Nobody is to leave. The doors are locked.
            - The lights go out. They all did it.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: endings room
            furniture: shelves
            detail: The lending stock fills the shelves. The last chapter has been torn out of every book.
            type: evidence room, gun room
            props: 2 bookcase in here
        - use: room_kit
          set:
            role: lair
            label: plot room
            furniture: desks
            detail: Yarn runs from wall to wall at all heights, linking the suspects. Some of it has bells on.
            type: squad room
            props: writing desk (desk) in here; chart of suspects (blackboard) in here
            way:
              use: way_kit
              set:
                label: Locked transom
                through: window
                text: The librarian has tried out a sealed-room trick here, with thread and an icicle. Solve it with ${check.education}, or a flatiron falls for ${hurt}.
      goal: The endings of three hundred books hang on clotheslines, with no titles. Matching the torn edge of chapter nineteen finds the right one at once. Otherwise it takes ${check.education}, and each failure ticks the alarm. It was the butler. Chapter fifty-nine hangs by itself, smelling of ink. Whoever reads a line must make ${check.toughness}, or stand there and finish it. As either is unpegged, the lamp goes out, a dummy Colonel drops from the ceiling, and a frozen eel crosses the room on a wire. Ducking takes ${check.agility}, or it does ${hurt}.
      endings:
        - The Butler. "Him?" says Aunt Vesta. "Oh, for heaven's sake." She unclenches, for the first time in two months, and is gone before the lamp is lit. They weight the lid. The family eats, and feels terrible about how good it tastes.
        - Continued Next Week. She lasts until chapter two hundred and six, screaming between installments and radiant during them. The family sells the stairs, and then the roof. She dies in the middle of a sentence, perfectly happy, and has to be held down.
        - The Inspector Calls. She is still on the block somewhere, in a bed jacket. People wake to find her at the foot of the bed, pointing at them.
      tries:
        - Having the forger write a proper ending. Given Aunt Vesta's own solution, or ${check.manipulate}, ${villain} does. Tying up the twins takes ten chapters. She has ten more days of pain, and dies content. The players must find the ten cans.
        - Making the librarian write for nothing. With no cans, the actors leave, and the chapters go flat. The family eats. She sinks a little each day, and dies in a week, not knowing, and gets up again.
        - Asking her which she wants. She wants to know who did it, and she wants it never to end. Told what it costs, she asks for the real one, and never speaks to ${patron} again.
      nudge: A child arrives with no chapter, only a bill. She mentions that somebody is knocking, inside a trunk, at ${site_a}.
      too_soon: A niece who did the copying knows the style, and will carry on at the same rent. The real ending and chapter fifty-nine are both still there to choose between.
      weather: A long, golden, drowsy day. The sickroom window is open, and can be heard all down the street.
      refuge: The kitchen at ${start} is quite bare, and nobody has any reason to go in.
      encounters:
        - Two men are fighting in the road over whether the conductor had an alibi. Each appeals to the players, with a brick in his hand.
        - One of the cousins is trying to sell the front door of ${start}. He asks the players to take an end, and not to tell him that she is worth it.
        - A woman has rented the same romance four times, and it always stops before the wedding. She will pay a can to anyone who brings the last page.
        - A neighbor who has to listen to the old lady's nights is coming up the street with a pillow. He says that it is a present.
      rumour:
        - {use: hearsay, set: {text: That book's got a curse on it. Nobody who starts it can die., truth: half, fact: It has worked once.}}
        - {use: hearsay, set: {text: "The Inspector's eyes were blue, up to chapter nineteen.", fact: The librarian has no time to check.}}
      ties:
        - Aunt Vesta taught you to read, with a ruler. You would know her opinion of you anywhere.
        - You have been listening under the window since chapter six. You need to know as badly as she does.
        - You once kept somebody alive for longer than was kind. You swore that you would not do it again.

heist_own_beats_5:
  extends: beat
  rows:
    - id: librarian-key
      when: {story: librarian, slot: heist key}
      always: true
      label: The key is found on the body
      text: ${witness} has played the corpse often enough to know that it always clutches a key. Lie down dead in ${lair}, and one of the actors will put the key to ${vault} in your hand.
    - id: sportsman-key
      when: {story: sportsman, slot: heist key}
      always: true
      label: The Sportsman will pose
      text: ${witness} found that the Sportsman poses for anything like a camera. Hold up any box, and you are handed a stick, a flask and the key to ${vault}, to keep them out of the picture.
    - id: can-keeper-key
      when: {story: can-keeper, slot: heist key}
      always: true
      label: Everything sticks to the Custodian
      text: ${witness} noticed that the Custodian is sticky all over. The key to ${vault} is stuck to the apron, along with a spoon and some moths. It comes away on anybody who offers a hug, which is badly needed.
    - id: can-keeper-blind-spot
      when: {story: can-keeper, slot: heist blind spot}
      always: true
      label: They taste blindfolded
      text: ${witness} has heard that the tasters must put on their blindfolds whenever anybody says, "Next sample." They sit with their mouths open, long enough for the players to cross one room. Something must be put in each mouth.
    - id: can-keeper-cover
      when: {story: can-keeper, slot: heist cover}
      always: true
      label: They run from a new batch
      text: The Custodian complained to ${witness} that the tasters hide whenever a new batch is announced. Call out, "Two hundred and one," and they all find something to do in ${entry} for five minutes.
    - id: sportsman-cover
      when: {story: sportsman, slot: heist cover}
      always: true
      label: They must hear the story out
      text: ${witness} knows that the Sportsman cannot be asked, "How big was she?" without telling the whole hunt. The beaters have to gather round and do the noises. Ask from anywhere, and it takes five minutes.
    - id: librarian-cover
      when: {story: librarian, slot: heist cover}
      always: true
      label: They all come to a scream
      text: ${witness} has heard that the actors must rush to any scream, and stand about it in attitudes. Scream anywhere, and leave somebody lying on the floor. They spend five minutes giving their alibis.

heist_twists_5:
  extends: twist
  rows:
    - id: four-seams
      when: {story: can-keeper}
      weight: 200
      text: The can had been opened before. ${patron} was its first Custodian, ate the real fruit, and forged a refill. What ${villain} ate was ${patron.first}'s turnip.
      reread: The letter at ${site_a} says that they were all that was hoped. ${villain.first} still thinks so.
      cue: Under the torn label of the real can is an older solder seam, with ${patron}'s initials. A shred of turnip peel is caught in it. The Custodian has never looked.
      after: If the empty can is shown with its seam, the pillory is built for two, and they have each other to talk to. If the forgery is served, ${patron} eats a sliver, and murmurs, "Cloves. I never thought of cloves."
    - id: called-the-vote
      when: {story: can-keeper}
      weight: 200
      text: ${patron} saw the can emptied, and called the vote on purpose. The block was drifting apart, and needed somebody to hate. The players are meant to find the empty can.
      reread: The letter at ${site_a} says that revenge would give people an interest. ${patron.first} put that idea there, over coffee.
      cue: The Custodian has been wrapping things in scrap paper from ${patron}'s desk. One sheet is a carpenter's estimate for a pillory, in the Custodian's size. It is dated the day before the vote.
      after: If the pillory is built, ${patron} is reelected yearly, and takes the prisoner a cushion after dark. If the forgery is served, ${patron.he} eats a sliver, looks at the players, and says, "Turnip," too low for anyone else.
    - id: under-orders
      when: {story: sportsman}
      weight: 200
      text: The head has been giving orders by scent, which the varnish keeps from carrying far. ${villain} has breathed them for days, and is becoming a loyal worker.
      reread: The Sportsman told ${witness_b} that the head could be stuck back on. That was the queen's idea.
      cue: ${villain.first} breaks off the speech to chew a sugar lump, carries it to ${vault}, and feeds it to the head. Asked why, ${villain.he} says, "Why what?"
      after: If the head goes home, ${villain} follows it down the mound, and is sometimes seen carrying a leaf. If it burns here, ${villain.he} helps the ants with ${villain.his} own house, weeping.
    - id: kept-the-dead-down
      when: {story: sportsman}
      weight: 200
      text: The nest has been eating nine in ten of the walking corpses that came within a mile. Without the ants, the block would see ten times as many.
      reread: The form at ${site_a} claims a benefit to the community. ${villain.first} had seen the ants' larder, and left it out.
      cue: A keepsake from the mound stands by the door. It is a bushel basket of belt buckles and dog tags. "Oh, they eat the walking dead," says ${villain.first}. "Hundreds. Filthy habit."
      after: If the nest stays, the block never needs a wall. If it dies, the dead come in droves by fall, and the first good harvest goes to pay for one.
    - id: red-pencil
      when: {story: librarian}
      weight: 200
      text: Aunt Vesta spotted the forgery at the first twin. She still wants the real answer. But she also holds on because the forger shows promise, and she wants to see ${villain.him} finish something.
      reread: The notes at ${site_a} are the work of somebody who thinks that the reader is fooled.
      cue: The returned chapters are stacked on the desk, each marked inside in a shaky red hand. The latest says, "Better. Now end it yourself, dear. I can wait a little." ${villain.first} has never dared to open them.
      after: If ${villain} is shown the marks, ${villain.he} writes a proper ending, rent free, which takes ten more days of pain. Aunt Vesta gives it a B. If she is read the butler, she leaves the librarian her red pencil.
    - id: inspector-proposes
      when: {story: librarian}
      weight: 200
      text: ${witness_a} has been supplying the Inspector's love scenes, in place of wages. They are everything that ${witness_a.he} never dared to say to Aunt Vesta. She knows. Chapter fifty-nine is the proposal.
      reread: ${witness_a} went into that trunk gladly, as the price of one page.
      cue: The last page of fifty-nine is in ${witness_a}'s writing. The Inspector takes off his bowler, and asks an elderly witness a question. It ends, "To be continued."
      after: If fifty-nine is read, she says that she will answer when she knows who did it, and means to take her time. If the real ending is read, she says, "Was there nothing else?" and looks at ${witness_a.first}.

# Escapes from a wrecking crew by editing its model, from spiders on their own silk, and from a draft by selling a secret.
escape_premises_4:
  extends: premise
  rows:
    # Whatever is taken off the model is knocked down within the hour.
    - id: model-planner
      story: model-planner
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - The City of Tomorrow
          - Not to Scale
      emblem: crowd
      tagline: You are standing in a plaza
      pitch: Your block has been declared blighted, and will be a plaza by dusk. The wreckers have walled it in with rubble, and are too deaf to argue with. They are only following the plan.
      antagonist: the City Planner
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: ruin
      subject: the demolition
      cordon: barricade
      subjects: [passage, machines, vehicles, labor, bombs, messages]
      rules_out: peddler, out of town, traveler, next town, leaves the block, steamroller, shanty, pilgrim, steam tunnel, storm drain, surgical atlas, medical guide, medical dictionary, thirty addresses
      truth: ${villain} has built a perfect model of the city in ${finale}. Every hour a runner photographs it for the Wreckers, a deaf and devoted clan who change the real city to match. The Planner has replaced this block with a plaza, because it spoiled a view. If a road out were laid on the model, they would cut it within the hour. But the ground favors two routes. One goes through the public library, and the other through Tin Town, where thirty Irradiated live.
      history:
        - use: dated
          set:
            ago: 50
            text: ${villain} removed one ugly warehouse from the model. The Wreckers, who had been longing for instructions, removed the real one.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} returned a street atlas to ${site_a}, sneered at the library, and left a memorandum as a bookmark.
            lead: The Planner gets maps from ${witness_a} at ${site_a}, who is also the last librarian.
            trade: bookstore
            heads: 2
            hook: A bookcase, going down by inches.
            look: Every thud of the wrecking ball walks a tall bookcase nearer to tipping. A boy is reading underneath it.
            who: ${witness_a} is holding it up. Taking the weight takes ${check.brawn}, or ${hurt}, since the boy will not stop reading. ${witness_a.first} then lends a surveyor's striped pole, whose bearer any Wrecker will obey once. "The library is just over that rubble. Forty thousand books. I have seen a hip set out of one of them."
            hidden: A pop-up book of famous buildings is exactly to the model's scale. Anything cut from it would pass in a photograph.
            gist: The overdue card
            clue: The atlas was lent last month. The card in the file, which ${witness_a} holds confidential, gives the borrower's address as ${finale}.
            found: The atlas has come back, with a typed sheet marking the page.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} still has the library key, and used to go over every night to dust.
                fact: Not one shelf has been harmed so far.
            stake: ${witness_a} taught you to read as a grown person, and never told anybody.
            after: If the library falls, ${witness_a} spends a lifetime writing down what ${witness_a.he} remembers. Otherwise ${witness_a.he} lets some of Tin Town sleep in Periodicals.
            props: tall bookcase (bookcase) in main!; card file (files) in main; counter in main; clue in card file; paper in counter; secret in tall bookcase
        - use: own_event
          set:
            ago: 1
            deed: ${villain} collected six hundred tiny trees from ${witness_b}, and talked freely in front of the help.
            lead: ${witness_b}, an Irradiated from Tin Town, makes tiny trees for the Planner at ${site_b}.
            trade: toy store
            heads: 1
            hook: Somebody is stuck to the bench.
            look: A shelf of glue has come down. Somebody with a faint glow is stuck to the workbench by both sleeves, and the ceiling is cracking.
            who: Getting ${witness_b} loose in time takes ${check.agility}, or ${hurt}. ${cap(witness_b.he)} gives the players a tray of trees to deliver, which will get them past any guard. "Thirty of us built Tin Town out of cans. It took us months. No other place will have us, and it's going to snow."
            hidden: A toy bulldozer and a stick of chalk are enough to explain anything to a Wrecker, slowly.
            gist: Where the trees go
            is_told: true
            clue: ${witness_b} has sometimes left trees on the step of ${finale}. Few on the block talk to an Irradiated, and nobody has asked.
            heard_gist: In front of the help
            heard: The Planner said, "They wreck whatever I take off the model. I could let these people out with one road, through the library or your little slum. But it would spoil the axis."
            rumour:
              use: hearsay
              set:
                text: That glowing person at ${site_b} has been making a forest.
                fact: It is for the plaza.
            stake: ${witness_b} once returned your wallet, using tongs, so that you would not mind.
            after: If Tin Town falls, ${witness_b} has neighbors to bury by spring. Otherwise ${witness_b.he} makes each player a tiny statue.
            props: workbench in main; glue (pool) in main; shelf in main; leader in workbench; secret in shelf
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 12
            problem: The photographs of the model were coming out too dark.
            gist: They wreck from photographs
            said: Whatever drops out of the picture gets knocked down, so I must be careful of shadows. One stray line, and there'd be a road through the library.
        - use: trouble
          set:
            need: paying
            ago: 9
            problem: The Wreckers would take any order, but their fuel had to be paid for.
            gist: The price of a plaza
            said: I lift a block off the table, and they do the rest. No, there's no exit. It would have to go through the books or the Irradiated.
        - use: trouble
          set:
            need: forging
            ago: 6
            problem: A Certificate of Blight was needed, showing that the residents had been rehoused.
            gist: Rehoused, on paper
            said: Rehousing would need a road, and a road would need the library or Tin Town taken off my model. It's tidier to say they've gone.
      paper_gist: A memorandum
      paper:
        use: paper
        set:
          form: letter
          heading: Memorandum to Myself
          lines:
            - The Wreckers continue splendid. They study the model hourly, make the city match, and never ask why.
            - The residents of Parcel 9 will want a way out. Only two routes are level enough. North takes the library. South takes Tin Town, and its thirty Irradiated.
            - Either would be off center. Request denied.
            - Order more trees.
          signed: ${villain}, Planner
      opening: You are halfway through a haircut when the building across the street sits down. Behind it is a crane, and behind that a wall of rubble four floors high, going all the way around. A man in earmuffs hands a postcard in at the door. It shows a wide white plaza, with a fountain. ${patron} turns it about. "That fountain," ${patron.he} says, "is this chair."
      job: Two hundred deaf Wreckers will have flattened the block by dusk, and their rubble is too loose to climb. The postcard is signed by ${villain}, City Planner, whose office is somewhere on the block, and is unlisted. ${patron} wants ${villain.him} traced, and a way out for fifty. The pay is a shotgun.
      choice: Lay the road north, and the Wreckers flatten the last public library, with all that it knows about medicine and farming. Or lay it south, through Tin Town. Its thirty Irradiated will get clear, but they lose their homes as winter comes, and up to four will die.
      third_stake: An Irradiated from Tin Town once nursed ${witness_c.first} through a fever, with a cure out of a library book. ${cap(witness_c.he)} cannot bear to choose. Once helped, ${witness_c.he} lists Tin Town's frailest people. Taking them in saves one of the four who would die.
      one_role: ${one} wants the Planner hauled before a public meeting. ${cap(one.band)} will run ahead of any bulldozers, to save one life in Tin Town or one cartload of books.
      two_role: ${two} has been promised the plaza's refreshment stand, and believes it. Until shown otherwise, ${two.band} tell the Planner's guards whatever they hear.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: barber
          heads: 5
          hook: The site of the fountain.
          look: Plaster sifts onto five heads. A surveyor's stake has been driven through the floor.
          who: ${patron} has four other customers. One has chained himself to a barber chair in protest, and swallowed the key. Freeing him takes ${check.education}, or he must be carried with it, as another Straggler.
          hidden: The postcard is a photograph of a model. In one corner is a gigantic thumb.
          props: barber chair in main; mirror in main; secret in mirror
      where: The Planner and the model are in ${finale}.
      why: The Wreckers copy the model. A road out could be drawn on it, through either the library or Tin Town.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: The Planner leaves an eraser on the model, and a crane drops a twenty-foot concrete copy on the back of the shop. The toy bulldozer, if still there, is buried.
            stop: Wave the crane off with the striped pole, or climb up to the cab with ${check.agility}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Wreckers arrive to put in the fountain, and start clearing loose objects. They crush one Lifeline.
            stop: Move their stake into the street, or mime a lunch break with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} is hoisted out by crane, with the model. The last walls go down.
          stop: Have the road on the model for the five o'clock photograph, and fetch the block while it is cut.
      finale_trade: school
      finale_hook: No surveyor's stake here yet.
      threat:
        use: threat_kit
        set:
          name: The Office of Renewal
          sort: people
          foe: Local
          boss: Scavenger
          arms: steel T square
          look: The windows are clean. Once an hour there is a flash inside, and somebody in earmuffs runs out.
          why: ${villain} dictates in ${lair}, to draftsmen who have been promised penthouses. "Everybody wants a better city, and nobody wants to be where it goes." The runner crosses the rubble on a crane hook.
          want: Symmetry. The Planner would allow a road, if somebody argued with ${check.education} that it made a vista.
          tactics: They advance in a straight line, evenly spaced.
          weakness: Threaten the model, and they freeze. They cannot leave a crooked picture alone.
          peace: Deliver a tray of trees, or say that you have come to admire it.
          signs:
            - Tiny green crumbs lie on the step.
            - Spent flashbulbs fill the gutter.
            - It smells of balsa cement.
          alarm:
            - Noted. Pencils stop.
            - Site visit. Two draftsmen pace ${entry}.
            - Rezoning. The doors are locked.
            - Clearance. They charge, and the Planner runs for ${vault}.
      asides:
        - use: scene
          set:
            trade: cafe
            condition: shambles
            hook: Exactly half a cafe.
            front: The building has been cut down the middle, and one side carted off.
            look: On the side that is left, the tables are still laid. The edge has the marks of giant teeth, carefully chiseled.
            hidden: A mouse once got at the model, and the Wreckers copied the damage. They left a pair of earmuffs and a hard hat. Whoever wears those passes for the runner, and is let into the model room alone.
            stash: behind the half of the icebox that remains
            props: 2 table in main; icebox in main; secret in table
        - use: scene
          set:
            trade: jeweler
            condition: mostly intact
            hook: Fifty people, half an inch high.
            front: A stake by the door is marked SHRUB.
            look: A velvet tray holds fifty tiny lead figures, tagged RETURNED, NOT NEEDED. They are very good likenesses.
            hidden: The Planner ordered them for the model, and found that they spoiled it. The tray is walking off the counter with every thud, and catching it takes ${check.agility}, or half an hour's sweeping. If the figures are set on a road in the model, the Wreckers will take great care of the real ones.
            stash: under a fallen showcase
            props: counter in main; showcase in main; secret in counter
      rooms:
        - use: room_kit
          set:
            role: vault
            label: model room
            furniture: tables
            detail: There are no people on the model, which is what makes it so restful.
            props: model city (model railroad) in here
        - use: room_kit
          set:
            role: lair
            label: drafting room
            furniture: desks
            detail: A wastebasket holds the block, every house perfect, down to the players' curtains.
            props: 2 drafting table (desk) in here
            way:
              use: way_kit
              set:
                label: Skylight
                through: roof
                text: Drop onto the rolled plans with ${check.agility}, or tick the alarm.
      goal: The whole city, from wall to wall. Any small change to it is made outside within the hour, so keep note of elbows. Any fight in here flattens a real street, and costs one Lifeline. Laying the road takes ${check.agility}, unless the tiny trees are used to mark its edges. On a failure it is built crooked, and two neighbors fall from it and die. Then the block walks out behind the bulldozers, under a swinging wrecking ball. The striped pole, the toy and chalk, or the tiny people will halt the ball. Otherwise each player makes ${check.senses} or takes ${hurt_badly}.
      endings:
        - Library Boulevard. The block walks out through a snow of pages, and everybody grabs what they can. They end up with half of a book on bees, and the letter M. Tin Town gives them soup, at arm's length.
        - Tin Town Parkway. The cans go flat with hardly a sound. Their people stand by the new curb, holding their bedding, and watch the block go past. Next morning, the library opens at nine.
        - The Plaza. It is very fine. The players and a dozen others come up through the drain of the fountain, having taken ${hurt_badly}, and are the only visitors that it ever has.
      tries:
        - Putting the block back on the model. The Wreckers stop, and start rebuilding, which takes a year. The rubble wall is left until last. Ten people starve behind it before there is a gap.
        - A narrow path between the two. It takes ${check.agility} and the pop-up book, for a bridge. Half of each is wrecked. Two Irradiated die, and the players choose Medicine or Agriculture.
        - Smashing the model. The Wreckers study the photograph for some time, and then start on the entire city. The wall goes too, so the block can run, but the library and Tin Town are both gone by morning.
      nudge: A crane swings past with a colossal copy of a paper clip, and sets it down outside ${site_b}, where somebody is yelling.
      too_soon: The runner still comes hourly, and photographs whatever is there. A draftsman points out the two routes, and hands over the tweezers.
      weather: Bright and cold, with plaster dust. The ground jumps every ten seconds.
      refuge: The cellar of ${start} was never on the model, so the Wreckers ignore it.
      encounters:
        - A Wrecker is painting a huge brown ring around three buildings, from a photograph. It is where the Planner put down a cup. He wants the ladder held.
        - A woman sits at her breakfast on a second floor that has no walls. She asks the players to hand up the stairs.
        - The ball comes through a billboard, at head height. Ducking takes ${check.agility}, or ${hurt}.
        - A man is disguising his house as a tree. He needs more green, and an honest opinion.
        - A Wrecker is eating lunch, and shyly offers half. He shows the players a picture of his children, knocking over blocks.
        - A landlord is still showing an apartment, and has a couple interested. They ask the players if the street is always this noisy.
      rumour:
        - use: hearsay
          set:
            text: We're all getting new apartments, in a tower.
            truth: "false"
            fact: The tower is four inches high, and holds the Planner's pencils.
        - use: hearsay
          set:
            text: Something took a bite out of the old cafe.
            truth: half
            fact: It was copied from a mouse.
        - use: hearsay
          set:
            text: The Planner had a little figure made of every one of us.
            fact: They were sent back to the jeweler's, for cluttering the plaza.
      ties:
        - You went to a public hearing about all this, and left early, after the doughnuts.
        - You have a library book that is badly overdue. It saved your sister's life.
        - Somebody whom you used to love lives in Tin Town now. You have never gone to visit.

    # The spiders are migrating, and there is room underneath.
    - id: silk-mercer
      story: silk-mercer
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - Gossamer
          - Sheer Luxury
      emblem: insects
      tagline: They leave on the morning breeze
      pitch: For two weeks there have been giant spiders on the roofs, and real silk stockings on every leg, and few have put the two together. Now it is snowing thread, and every street is webbed shut.
      antagonist: the Hosiery King
      hours: night
      motive: greed
      will: hard
      guards: beasts
      matter: cloud
      subject: the gossamer
      subjects: [beasts, passage, fire, vehicles, debts]
      rules_out: peddler, out of town, traveler, next town, leaves the block, giant spider, a spider, the spider's, cobweb, downpour, gale, stocking, pilgrim, steam tunnel, storm drain, garter
      truth: Giant spiders migrate by flying on long threads. ${villain} lured a whole migration down with a caged queen, and reels their silk for stockings in ${finale}. They have cocooned eleven neighbors alive, and at dawn they will feast. If the queen is freed they will fly off instead, and people can ride under them in harnesses. But loaded spiders will come down early, and nest on the farms at Millbrook. The other quick way out is burning through the web, just where the eleven hang.
      history:
        - use: dated
          set:
            ago: 16
            text: ${villain} caged a spider queen and showed her on the roof. The migration, which had been passing over, came down.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} paid ${witness_a} six pairs of stockings for a missing brother, and left a form to sign.
            lead: ${witness_a} at ${site_a} lost a brother to the web, and got a call from the Hosiery King.
            trade: house
            heads: 1
            hook: A brother on the line.
            look: A thread comes in at the window, tied to a tin can. Somebody is listening to it. A spider is coming down the same thread.
            who: ${witness_a}'s brother is one of eleven cocooned across the end of the street, and taps messages. Getting the spider off without breaking the thread takes ${check.agility}, or ${hurt}. ${witness_a.first} then teaches the tap that means "one of us" to spiders. "He says that he's quite comfortable."
            hidden: Cold cream keeps web from sticking. There is a big jar on the dresser, enough for the whole party.
            gist: Along the threads
            is_told: true
            clue: The brother can feel every thread on the block, and has just tapped out where they all run. It is ${finale}.
            found: The form lies on the table, unsigned, under the stockings.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} sits up all night with a tin can, laughing at jokes.
                fact: The brother always was the funny one.
            stake: ${witness_a}'s brother was taken while holding a door open for you.
            after: If the block flies, the spiders leave their larder behind, and ${witness_a} goes back for the brother. Otherwise, unless the brother was cut down, ${witness_a.first} has only the can.
            props: table in main; dresser in main; web in window; paper in table; secret in dresser
        - use: own_event
          set:
            ago: 4
            deed: ${villain} tried a flying harness on ${witness_b}, a farmer from Millbrook, without asking.
            lead: ${witness_b}, a farmer who brought turnips to ${site_b}, helped the Hosiery King with something, and has not gone home.
            trade: green grocer
            heads: 2
            hook: A farmer, tethered.
            look: Somebody in overalls is bumping along the ceiling, under a spider the size of a calf. The grocer has hold of one boot.
            who: ${witness_b} was buckled into a harness four days ago, and is still up there. Hauling down and unbuckling takes ${check.brawn}, or ${hurt}. ${cap(witness_b.he)} can show how to steer, by tickling. "With a load on, they'd just about make Millbrook. That's my farm, and nine more. We'd never get them out of the barns."
            hidden: The grocer has a sealed tin of mothballs. Once it is opened, spiders will not come within ten feet of it, nor fly with it aboard.
            gist: The maker's label
            clue: The harness is made of garters, and the label inside says ${finale}. The wearer could not see it.
            heard_gist: During the test flight
            heard: Paying out the string, the Hosiery King said, "I brought them here, and when the web closes I can ride them out. It's that or burn the street open, with those eleven in it."
            rumour:
              use: hearsay
              set:
                text: There's a farmer at ${site_b} who hasn't touched the floor since Monday.
                fact: The grocer hands up sandwiches.
            stake: ${witness_b} fed you for a week at Millbrook once, and would take nothing for it.
            after: If the block flies, ${witness_b} lands in ${witness_b.his} own yard, and starts shouting to the family to run. Otherwise there are turnips for all.
            props: produce bin in main; mothball crate (crate) in main; harness (rope) in main; clue in harness; secret in mothball crate
      troubles:
        - use: trouble
          set:
            need: feeding
            ago: 12
            problem: The spiders spun best when they were fed, and had started helping themselves.
            gist: Feeding the workers
            said: I called them down, so I suppose I must cater. They've hung up eleven customers already, right where we'd have to burn through if the web closed.
        - use: trouble
          set:
            need: doctoring
            ago: 9
            problem: The Hosiery King had been bitten while fitting a harness.
            gist: Bitten by the transport
            said: They'll carry a person when they fly. Only as far as Millbrook, and then they'll nest. Well, I can't be blamed for two places at once.
        - use: trouble
          set:
            need: cleaning
            ago: 6
            problem: Raw silk smelled of what the spiders had been eating.
            gist: Where stockings come from
            said: Nobody asks where silk comes from. One caged queen, and the whole migration drops in. We'll leave by air, or else by burning the larder.
      paper_gist: A release form
      paper:
        use: paper
        set:
          form: letter
          heading: Release and Waiver
          lines:
            - I accept six pairs, sheer, in full settlement for my relative.
            - I agree that the Company attracted the spiders for sound business reasons.
            - I understand that the only street that can be burned open is the one where my relative is hanging, with ten others.
            - Should I prefer to leave by spider, I will not discuss with the people of Millbrook what lands on them.
          signed: ${villain}, Fine Hosiery
      opening: You are at a dance, and every leg in the room is in silk. Somebody opens the door for air, and it will only open a foot. Outside, thread is coming down like snow, and the street lamps wear gray bags. The fiddler squeezes out to look. He goes up quite slowly, still playing a polka. ${patron} looks down at ${patron.his} own beautiful socks. "Where," ${patron.he} says, "has ${villain} been getting these?"
      job: The web is roofing over the block, and when it is finished, at dawn, the spiders will feed. ${villain}, the Hosiery King, sells from a suitcase, and keeps the mill's address a trade secret. ${patron} is sure that ${villain.he} has a way out. Trace ${villain.him}, and save fifty people. The pay is a pearl-handled pistol.
      choice: Fly out under the spiders at dawn. Carrying riders, they leave their cocoons behind, so the eleven can be rescued later. But they ruin up to ten farms at Millbrook, and somebody in the district starves for each. Or burn the street open with the mill's blowtorch. The spiders scatter, Millbrook is safe, and any of the eleven who are still hanging burn.
      third_stake: ${witness_c.first} was once wrapped by a spider for a night, and knows that a person in a cocoon is wide awake and would feel the fire. Once helped, ${witness_c.he} shows where the silk parts, which gives a second try at cutting somebody down.
      one_role: ${one} has a friend in a cocoon, and wants to know who is to blame. ${cap(one.band)} will go up the web with knives, and can cut down three.
      two_role: ${two} has put everything into stockings, and wants no scandal. ${cap(two.band)} would pay a shotgun to see the queen brought out alive.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: roller rink
          heads: 8
          hook: The last dance.
          look: Paper lanterns, and eight people in lovely hosiery, backing away from the door.
          who: ${patron} is calming seven dancers. The fiddler has stuck under the eaves, and can be pulled down with ${check.brawn}. Otherwise he drops by himself, and is another Straggler.
          hidden: The spiders stand still for a waltz. The fiddle has fallen on the step, and even humming holds one for a round.
          props: rink in main; web in door; secret in door
      where: The Hosiery King's mill, and the way out, are at ${finale}.
      why: The Hosiery King lured the spiders here. Flying out on them would ruin Millbrook, and burning a way out would kill eleven neighbors.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: ${witness_a} sets off up the web with a bread knife, and falls. ${cap(witness_a.he)} breaks a leg, and becomes another Straggler.
            stop: Promise to speak for the brother, or lend ${witness_a.him} a hand and some cold cream.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: A dancer strikes a match to look at the web. The flash singes everybody, and burns one Lifeline.
            stop: Collect the matches, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The spiders come down to breakfast. Only then does ${villain} free the queen, and rise from the roof with a suitcase, under one that has eaten.
          stop: Start fetching the block by four.
      finale_trade: factory
      finale_hook: Every thread leads here.
      threat:
        use: threat_kit
        set:
          name: The Mill Hands
          sort: creature
          foe: Giant Spider
          boss: Scavenger
          arms: pinking shears
          look: The building is wrapped like a parcel, and hums. Bobbins are turning behind the gray.
          why: ${villain} is packing samples in ${lair}, in a beekeeper's veil. The biggest spiders sit in a row, being reeled. "I gave this block glamour. Harnesses are free, if you'll carry a few boxes."
          want: The spiders want their queen. Their employer wants to reach Millbrook with stock to sell.
          tactics: They drop from above, and wrap one person at a time, neatly.
          weakness: They shrink from mothballs, and stand still for a waltz.
          peace: Tap "one of us" on the door thread, as taught at ${site_a}, or walk in wearing a harness.
          signs:
            - A stocking hangs from the knob, with eight legs.
            - The doormat sticks.
            - Something heavy crosses overhead.
          alarm:
            - A twang. Every thread goes tight.
            - Feelers. One leg comes around the door of ${entry}.
            - Down tools. The bobbins stop.
            - Lunch. They all drop at once.
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: Where the queen was raised.
            front: The window is gray from inside.
            look: A row of cages runs from very small to very large. Each has been burst.
            hidden: The Hosiery King reared the queen here, from an egg. Her old blanket is in the last cage, and fetching it takes ${check.agility}, or ${hurt} from a hatchling. Spiders follow whoever has it. Flown in front, it would lead half of them wide of Millbrook, and save five farms.
            stash: behind the cages, with a doll's bottle
            props: 3 cage in main; web in main; secret in cage
        - use: scene
          set:
            trade: bridal shop
            condition: shambles
            hook: Where the garters went.
            front: A bride in the window is hanging from the ceiling by her waist.
            look: Dummies dangle in harnesses made of garters. Those on the floor are labeled MARK ONE to MARK SIX.
            hidden: The Hosiery King tried out the harness here. The ironing board has an asbestos cover, and a spider asleep on it. Sliding it out takes ${check.agility}, or costs ${hurt}. Worn as a poncho, it lets a torch bearer walk through burning web with no roll.
            stash: under the skirts of Mark Four
            props: 3 hanging dummy (mannequin) in main; ironing board (table) in main; secret in ironing board
      rooms:
        - use: room_kit
          set:
            role: vault
            label: queen's parlor
            furniture: shelves
            detail: The queen has been given a small cardboard crown.
            props: queen's cage (cage) in here; harnesses (clothes rack) in here
        - use: room_kit
          set:
            role: lair
            label: reeling room
            furniture: machines
            detail: Pulling the big lever winds every tethered spider up against the rafters.
            props: 2 silk reel (lathe) in here
            way:
              use: way_kit
              set:
                label: Loading hatch
                through: wall
                text: It is webbed over. Cold cream slips through. Otherwise it takes ${check.brawn}, or ticks the alarm.
            type: factory floor
      goal: The caged queen, sixty harnesses made of garters, and a blowtorch. To fly, free the queen on the roof, and buckle each neighbor to a spider as it stands on tiptoe. Without the "one of us" tap, that takes ${check.agility}, or two people are eaten. Without the farmer's lesson, steering takes ${check.senses}, or two more blow away. To burn a path instead, one player walks ahead with the torch, and makes ${check.toughness} or takes ${hurt_badly}. Before it is lit, each player wearing cold cream has time to cut down one cocoon, with ${check.agility}.
      endings:
        - The Morning Flight. The block goes up into the sunrise on a thousand shining threads, in its dancing clothes. Nobody ever sees anything lovelier. By noon the people of Millbrook are on the road with handcarts, and flour is scarce all that year.
        - A Run in the Silk. The web goes with one soft thump, and the block walks out through falling ash. Millbrook takes them in, and puts up a stone with the names. Nobody wears the stockings again.
        - Wrapped. The players wake in cocoons, having taken ${hurt_badly}, and cut their way out with a dozen others. The rest have been taken along for the trip.
      tries:
        - Cutting down all eleven, then burning. It takes two hours, and wakes the web. Each player makes ${check.agility} or takes ${hurt_badly}, and the spiders take four neighbors from the waiting line.
        - Freeing the queen, and staying put. With no riders, the spiders pass over Millbrook, and carry off the eleven to eat. The web then takes three days to cut through, and the gossamer smothers five.
        - Warning Millbrook. One player can fly ahead on an early riser, with ${check.senses}. The farmers save their animals and their seed, and meet the block with pitchforks.
      nudge: A turnip flies out over the door of ${site_b}, and somebody inside shouts, "Sorry!"
      too_soon: The spiders go on spinning. Instructions for the harness and the torch are in the suitcase, with prices, and a map that shows Millbrook downwind.
      weather: No stars. Thread sifts down without a sound, and gets in the mouth.
      refuge: A coat closet at ${start} reeks of mothballs.
      encounters:
        - A man is stuck to a wall by the seat of his trousers, and is too modest to get out of them.
        - A thread lies across the street at ankle height. Seeing it takes ${check.senses}, or the leader is hoisted and dropped, for ${hurt}.
        - A very small spider, about like a terrier, has decided to follow one of the players. It brings presents.
        - A woman is winding the street onto a broom, as fast as she can. She says that it is worth a fortune, and has not noticed what is on the other end.
        - A cocoon on a lamppost is shouting for help. Opening it takes ${check.agility}, or ${hurt} from its owner. Inside is somebody's parrot.
        - Two sisters are stuck back to back, and have been since supper. Each tells the players what the other has been saying about her.
      rumour:
        - use: hearsay
          set:
            text: Those stockings are Army parachutes.
            truth: "false"
            fact: They twitch near flies.
        - use: hearsay
          set:
            text: Something used to cry at night in the old pet store.
            fact: It grew up, and left its blanket.
        - use: hearsay
          set:
            text: There isn't a garter to be had on the whole block.
            fact: They were all taken to the bridal shop, and sewn into something.
      ties:
        - You sold stockings door to door for ${villain}, and were top of the district.
        - You have always dreamed of flying, and have never been able to be in a room with a spider.
        - Your winter's flour is promised from Millbrook, and so is everybody's.

    # The block's recruits never complain, and the Army would like to know why.
    - id: draft-chair
      story: draft-chair
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - Greetings
          - Fit for Service
      emblem: dead
      tagline: The finest men we ever had
      pitch: For three months the block has met its draft quota, and nobody has missed a soul. The Colonel is so pleased with your recruits that he has come for everybody else. Who on earth has he been getting?
      antagonist: the Draft Board Chairman
      hours: night
      motive: fear
      will: hard
      guards: dead
      matter: captors
      subject: the recruiters
      cordon: wire
      gate: Checkpoint
      subjects: [soldiers, guns, passage, funerals, police, vehicles]
      rules_out: peddler, out of town, traveler, next town, leaves the block, deserter, undertaker, bugle, veteran, pilgrim, steam tunnel, storm drain
      truth: A Colonel's private army drafts ten people a month from the block. ${villain}, who chairs the draft board, was afraid to choose any. So ${villain.he} learned to drill the risen dead, and has been sending them instead, in gas masks. The next squad is in ${finale}. The Colonel has not guessed, and is so pleased that he wants the whole block. He would let it go in return for the drill manual, and then start killing villages to get recruits. Or the squad could be loosed on his gate.
      history:
        - use: dated
          set:
            ago: 90
            text: The first quota fell due. ${villain} looked at the list of neighbors, and then out of the window at the cemetery.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${witness_a} received a medal for a father who died two months ago. ${villain} came to hush it up, and dropped a page.
            lead: ${witness_a} at ${site_a} has had a letter from the Army, and a hurried visit from the Chairman.
            trade: house
            heads: 1
            hook: A medal for a dead man.
            look: A soldier in a gas mask is standing in the kitchen, facing the wall. He is home on leave.
            who: The soldier is ${witness_a}'s late father, and he is starting to remember that he is hungry. Barking him to attention takes ${check.manipulate}, or he bites for ${hurt}. ${witness_a.first} then lends Father's spare uniform and mask. "If the Colonel learns that we're more use dead, how long will he keep anybody alive?"
            hidden: Father's leave pass is good for one soldier and an escort, through any door that the dead are guarding.
            foe: Atomic Zombie
            foes: 1
            avoid: He obeys any order that is shouted properly.
            gist: Report back to
            test: ${check.senses}
            clue: Inside Father's helmet is a label, "If found wandering, return to ${finale}."
            found: A page of a manual is under the table, where the Chairman's hat fell off.
            rumour:
              use: hearsay
              set:
                text: ${witness_a}'s father has been made a corporal.
                fact: He has been dead for some time.
            stake: You helped ${witness_a} to bury that father. You have just seen him go by, in step.
            after: If the manual is traded, ${witness_a} burns Father at the first chance. Otherwise Father dies a second time, at the gate.
            props: table in main; stove in main; helmet stand (dresser) in main; foes in stove; clue in helmet stand; paper in table; secret in helmet stand
        - use: own_event
          set:
            ago: 1
            deed: ${villain} had a last bugle lesson from ${witness_b}, and asked how to play the Charge.
            lead: ${witness_b} at ${site_b} has been giving the Chairman bugle lessons.
            trade: music store
            heads: 2
            hook: A sentry, in a tuba case.
            look: A tuba case is sneezing. A recruiter's knock is coming along the street, door by door.
            who: ${witness_b} is hiding a son, drafted while living across town, who has slipped off sentry duty to visit. Getting him back past the recruiter takes ${check.manipulate}, or a rifle butt does ${hurt}. ${witness_b.first} then teaches the players Halt, on a kazoo. "He's on that gate at dawn, with nineteen other boys. None of them asked to be."
            hidden: A record of Taps is on the phonograph. Any of the drilled dead who hear it lie down for good. Played too soon, it leaves no squad to charge or to show, and the Colonel will want his deposit.
            gist: Lessons at home
            is_told: true
            clue: ${witness_b} gave one lesson at the pupil's own place, ${finale}, and was paid extra to forget the smell.
            heard_gist: Between notes
            heard: The Chairman told ${witness_b}, "If the Colonel wires us in, one call, and my dead boys would eat his gate. Or I give him my manual, and he lets us go, and starts making his own."
            rumour:
              use: hearsay
              set:
                text: Somebody has been learning the bugle at ${site_b}, and it would wake the dead.
                truth: half
                fact: It only steers them.
            stake: ${witness_b}'s son was your best friend at school. He waved to you this evening, in uniform.
            after: If the dead charge, ${witness_b}'s son dies unless he was kept off the gate. Otherwise he lives, until the Colonel thinks it over.
            props: tuba case (trunk) in main; phonograph (radio) in main; counter in main; secret in phonograph
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 12
            problem: The next recruits would never have passed the Colonel's inspection, smelling as they did.
            gist: Fit, apart from that
            said: I couldn't pick a neighbor, so I drill the dead ones. If the Colonel had my manual he'd let us alone, and God help everybody else.
        - use: trouble
          set:
            need: disguising
            ago: 8
            problem: One of the recruits had to pass for nineteen, and had been buried at eighty.
            gist: Younger every day
            said: Dead men make lovely soldiers. That's the trouble. If the Colonel comes, I can sell him the secret, or set them on his poor sentries. I hate deciding.
        - use: trouble
          set:
            need: locking
            ago: 5
            problem: The squad had begun to go out at night, looking for something to eat.
            gist: Confined to barracks
            said: They're dead, but they'll charge a gate if I blow the call. The Colonel would swap the whole block for knowing how. Then he'd want more dead.
      paper_gist: A page of the manual
      paper:
        use: paper
        set:
          form: notice
          heading: Drill for the Departed, Page 1
          lines:
            - Any corpse that walks can be trained in three days, by the method on pages 2 to 40. It needs no pay, blanket or reason.
            - KEEP THIS FROM THE COLONEL. He would give anything for it, even our freedom. Then he would see that a village is worth more killed.
            - NEVER sound the Charge. They would go through any gate, and through the boys who guard it.
          signed: ${villain}, Draft Board
      opening: A brass band is playing outside, and it is unrolling barbed wire. A Colonel stands up in a jeep. "Thirty men you have sent me," he bellows, "and not one has ever asked for lunch! I want the whole breed. Everybody reports at dawn." ${patron} has been counting on ${patron.his} fingers. "Thirty," ${patron.he} says. "But nobody's gone. I'd have noticed. Who has ${villain} been sending?"
      job: At dawn all fifty on the block will be drafted for life, from the cradle up. ${villain}, who chairs the draft board, has always handled the quota privately, and bolted when the band struck up. ${patron} wants ${villain.him} traced, and a way through the wire. The pay is a hunting rifle.
      choice: Trade the manual for safe passage. Nobody dies at the gate, and the Colonel learns that any village can be killed and enlisted. Or burn it, and sound the Charge. The block walks out behind its own dead, who will kill up to twelve drafted boys at the gate.
      third_stake: ${witness_c.first}'s oldest friend was a pacifist, and that grave is now empty. ${cap(witness_c.he)} says that the dead were never asked either. Once helped, ${witness_c.he} teaches the players the friend's favorite hymn, which stops a charge as surely as Halt does.
      one_role: ${one} has found the cemetery half empty, and wants an accounting. ${cap(one.band)} will pass a warning along the wire, so that three sentries report sick.
      two_role: ${two} has been selling deferments to people who were never in danger. ${cap(two.band)} want it all settled quietly, and will put in a word with the Colonel, which gives a second try at any trade.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: bar
          heads: 6
          hook: Everybody has a bad back.
          look: Six people are practicing limps. Each has a printed card that begins GREETINGS.
          who: ${patron} has five regulars, and one is about to drop the safe on his foot. Stopping him takes ${check.manipulate}, or he becomes another Straggler, and is drafted anyway.
          hidden: The honor roll of the thirty recruits hangs behind the coats, where nobody has read it. Name after name matches an unpaid tab marked DECEASED.
          props: bar (taps) in main; safe in main; honor roll (sign) in main; secret in honor roll
      where: The Chairman and the next squad are in ${finale}.
      why: The recruits were the drilled dead. The Colonel would trade the block for the method, or the dead could be set on his sentries.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Father's leave runs out. He sets off for camp through the kitchen wall, and a recruiter sees his mask slip. The Colonel grows suspicious, and will have any manual gone over by his doctor, so a false one cannot pass.
            stop: Order him to bed, or escort him back yourselves.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: An Army doctor sets up in the street, and passes everybody as fit. He confiscates one Lifeline, as bad for morale.
            stop: Show him something really interesting, with ${check.education}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The trucks back up to the wire. ${villain} puts on a gas mask, and falls in with the squad.
          stop: Start fetching the block by four.
      finale_trade: bowling alley
      finale_hook: Marching, and no breathing.
      threat:
        use: threat_kit
        set:
          name: The Awkward Squad
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: swagger stick
          look: Boots go up and down inside, in perfect time. They reach a wall, and keep going for a bit.
          why: What there is of the next squad drills in ${lair}, in gas masks. ${villain} hides behind it, and will order it to kill rather than be blamed. "I only wanted not to pick anybody. You pick."
          want: The Chairman wants somebody else to decide. The dead want orders.
          tactics: They advance in line, and bite through their masks.
          weakness: They obey Halt, on any instrument, until the Chairman countermands it a round later. They cannot turn left.
          peace: Wear a mask and march in, or show Father's pass. Ask for the officer in charge.
          signs:
            - A boot stands on the step, with a foot in it.
            - Flies are lined up along the sill.
            - Somebody is calling the step, and saying please.
          alarm:
            - Eyes right. All the masks turn.
            - Sentry. One is posted in ${entry}.
            - Fix bayonets. Several drop them.
            - Advance. The Chairman gives the order, with eyes shut.
      asides:
        - use: scene
          set:
            trade: shoe store
            condition: shambles
            hook: Where the recruits were fitted.
            front: Muddy footprints go in, in no order, and come out in step.
            look: Burial suits are folded on the chairs, each with a flower on top.
            hidden: The Chairman dressed them here, and apologized to each. A first draft of the manual is in a boot box, with the method that did not work. The Colonel might take it for the real one, until he sees it tried.
            stash: under a pile of burial suits
            props: 3 chair in main; boot boxes (shelf) in main; secret in boot boxes
        - use: scene
          set:
            trade: pharmacy
            condition: shambles
            hook: Where they passed the physical.
            front: A card in the window says EXAMINATIONS BY APPOINTMENT, NIGHTS ONLY.
            look: An eye chart has been bitten. Thirty medical forms all give the same pulse, and a temperature of fifty-five.
            hidden: The Chairman took ${villain.his} own pulse thirty times. A bottle of ipecac is on the top shelf, and a spare arm has hold of it. Getting it away takes ${check.brawn}, or costs ${hurt}. Slipped into the sentries' coffee, it keeps three of them off the gate at dawn.
            stash: behind the counter, with a jar of glass eyes
            props: scales in main; shelf in main; secret in shelf
      rooms:
        - use: room_kit
          set:
            role: vault
            label: orderly room
            furniture: desks
            detail: The real draft lottery drum has never been unwrapped.
            props: desk in here; lottery drum (drum) in here
            type: office
        - use: room_kit
          set:
            role: lair
            label: parade floor
            furniture: seats
            detail: The ball return brings back whatever falls off.
            props: 2 bench in here
            way:
              use: way_kit
              set:
                label: Pin boys' door
                through: door
                text: It opens behind the rear rank. Fall into step with ${check.agility}, or tick the alarm.
            type: lane hall
      goal: The one true copy of the manual, and a bugle. To trade, a player must drill the squad before the Colonel, at the gate, and then unmask one. That takes ${check.manipulate}, or he keeps five neighbors as a deposit. A player in Father's spare uniform gets a second try. To charge, blow the call with ${check.toughness}, or the dead first go the wrong way, and bite each player for ${hurt}. Once the gate is down they must be stopped, with the Halt call or the record of Taps. Otherwise they turn round, and kill four neighbors.
      endings:
        - Honorable Discharge. The band plays the block out through the wire. In the spring there is word of a town upriver that was shelled for no reason, and of how much the Colonel's army has grown.
        - The Last Post. Somebody's grandmother takes the machine gun, single-handed. The block hurries through, trying not to look at the sentries. The Colonel never learns how it was done, and his best men gradually fall apart.
        - Inducted. Everybody gets a haircut. The players are posted to the same company as the first thirty, and are told to try to be more like them.
      tries:
        - Trading a false manual. It takes the first draft, or an hour and ${check.education}. The Colonel keeps one player or two neighbors until he has tried it. That is three days, and then he shoots them.
        - Marching out in masks. The Chairman has ten spares, and the wearers can slip off the truck later with ${check.agility}. The rest are drafted.
        - Scaring the sentries off first. Parading the squad unmasked, with ${check.manipulate}, makes half of them run. Six die, and the Colonel has seen enough to start experimenting.
      nudge: A soldier in a gas mask walks by with a bunch of dead flowers, and turns in at ${site_a} without opening the gate.
      too_soon: The squad marks time, and waits. A note on the manual's cover explains both ways out, and the bugle hangs on a nail.
      weather: Clear and cold, with floodlights. The band knows three tunes.
      refuge: The keg room at ${start} has been classified 4-F, and is left alone.
      encounters:
        - A recruiter is measuring a baby for boots. Its mother asks the players to swear that it has flat feet.
        - A man is eating soap, to fail the physical, and offers some. Keeping it down takes ${check.toughness}.
        - A widow is putting flowers on an open, empty grave in her yard. She asks the players whether they think that he has met someone.
        - A sentry whispers through the wire. He shares a tent with one of the block's men, and asks if they all sleep standing up.
        - A sergeant drops a coin in a player's pocket, and says that it counts as enlisting. Getting it back into his takes ${check.agility}.
        - An old lady is delighted to be wanted, and has brought her own hatchet. She needs help with her pack.
      rumour:
        - use: hearsay
          set:
            text: Our boys took a pillbox, and one was shot nine times and never mentioned it.
            fact: He has not noticed.
        - use: hearsay
          set:
            text: There are a lot of good dark suits going begging at the shoe store.
            fact: They are slit up the back.
        - use: hearsay
          set:
            text: Not one of our boys has ever failed the physical.
            fact: The Chairman gives it personally, at the drugstore, and supplies the pulse.
      ties:
        - You were sure that your turn had come last month. You waited with your bag packed, and nobody came, and you did not ask.
        - You have family in a village upriver, well within the Colonel's reach.
        - Your aunt's grave has been disturbed, and you have since had a postcard saying that she is in the artillery.

escape_beats_4:
  extends: beat
  rows:
    - id: model-planner-own-beat
      when: {story: model-planner, slot: escape stage 2}
      always: true
      label: The thumbprint
      text: The Wreckers are digging a set of curved trenches across ${street}, forty feet long, to match a smudge. A wheelchair is about to be buried in one. Jumping down for it takes ${check.agility}. Or jam the digger with your best weapon.
    - id: silk-mercer-own-beat
      when: {story: silk-mercer, slot: escape stage 3}
      always: true
      label: Going up
      text: The gossamer is knee deep now, and things are being hauled up out of it. A wheelchair rises past the players, slowly turning. Jumping on to weigh it down takes ${check.brawn}. Or tie your pack to the thread in its place.
    - id: draft-chair-own-beat
      when: {story: draft-chair, slot: escape stage 2}
      always: true
      label: Requisitioned
      text: The recruiters move the wire in, and paint a wheelchair olive drab. One of the block's own masked men is guarding it. Ordering him to hand it over takes ${check.manipulate}. Or let him have a bite, for ${hurt_badly}.

escape_twists_4:
  extends: twist
  rows:
    - id: model-planner-born-here
      when: {story: model-planner}
      weight: 200
      text: The plaza was first meant to replace the library. ${witness_a} pointed out that this block spoiled a view, believing that everybody would be rehoused.
      reread: The card at ${site_a} is kept confidential because the librarian has been to that address, to bargain.
      cue: A letter is pinned under the model. "Take my own block, and spare the books. Signed, ${witness_a}." ${villain.first} taps it. "Your homes have already paid for that library. Do you mean to waste them?"
      after: If the library stands, ${witness_a.first} files the letter under Local History, where anybody may read it. If it falls, ${witness_a.he} tells the block what its homes were spent on, and is not spoken to for a year.
    - id: model-planner-wreckers-know
      when: {story: model-planner}
      weight: 200
      text: The Wreckers know quite well that it is only a model. They are afraid that without a plan their clan will break up, and they will follow whoever owns it.
      reread: The toy bulldozer at ${site_b} works on them because they are longing to be talked to.
      cue: The runner lowers the camera, and writes on a pad. "WE KNOW. BUT WHAT ELSE WOULD WE DO? ONE ROAD, THEN GIVE US SOMETHING." He holds out the pad to the players.
      after: If the players set them to rebuild what the road destroyed, they make a handsome job of it, a year too late for the books or the dead. Left with no orders, they go back to the last photograph.
    - id: silk-mercer-queen-is-a-pet
      when: {story: silk-mercer}
      weight: 200
      text: ${villain} raised the queen by hand, and she is fond of ${villain.him}. She will fly wherever ${villain.he} goes, and part of the migration will follow her.
      reread: The form at ${site_a} speaks of business reasons. It began with not being able to give her up.
      cue: The queen puts a leg through the bars, and ${villain.first} holds it without thinking. Flying alone with her, out to sea, ${villain.he} could draw off some of the spiders, and would not come back. Asking takes ${check.manipulate}.
      after: If ${villain.first} flies out to sea, three more of Millbrook's farms are spared. If the web is burned, the queen pines away, and ${villain.he} never sells anything again.
    - id: silk-mercer-sleepers-vote
      when: {story: silk-mercer}
      weight: 200
      text: The eleven in the cocoons have been talking it over, along the threads. They have voted six to five to be burned.
      reread: The brother's jokes at ${site_a} have been getting better because he is saying goodbye.
      cue: A thread in ${vault} is tapping in plain Morse. "ELEVEN HERE. HAVE KIN AT MILLBROOK. VOTED 6 TO 5 FOR THE TORCH." Another thread starts up. "THE FIVE WISH TO BE HEARD."
      after: If the web burns, the threads tap out a song, and not all of them join in. If the block flies, six of the rescued walk to Millbrook to help, and never thank the players.
    - id: draft-chair-one-was-alive
      when: {story: draft-chair}
      weight: 200
      text: One month the Chairman was a body short, and made up the number with a tramp who was only asleep. He has been too frightened to take off his mask.
      reread: The medal at ${site_a} was really earned by the tramp, who was trying to run away.
      cue: A note is tucked in the manual. "Dear Board, there has been a mistake. I am alive, and posted at the gate. If you blow anything, please remember that I am the third from the left."
      after: If the Charge is blown, the tramp lives only if somebody pulls him out of the line. If the manual is traded, the Colonel finds the one defective soldier, and has him corrected.
    - id: draft-chair-they-understand
      when: {story: draft-chair}
      weight: 200
      text: The drilled dead understand a little. They put up with it because they know that they are going in place of somebody young. They would hate to hurt the sentries.
      reread: Father came home to ${site_a} to make sure that ${witness_a.first} was still there.
      cue: Each of the squad has chalked a neighbor's name on a helmet, and one has a player's. "I never taught them that," says ${villain.first}. "They'll charge if I blow it. But they will know what they are doing."
      after: If the manual is traded, the Colonel's new dead have nobody to stand in for, and are much worse. If the squad charges and is not laid to rest, it afterward digs the sentries' graves, without being ordered to, and gets in too.

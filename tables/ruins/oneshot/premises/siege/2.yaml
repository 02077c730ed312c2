# Three premises for a siege, with their twists and their own beats.
siege_premises_2:
  extends: premise
  rows:
    # Generations after. The machines have come to keep everybody safe.
    - id: gravedigger
      story: gravedigger
      when: {tone: mixed, era: long}
      structure: siege
      title:
        rows:
          - Remain Indoors
          - The Rising Wall
      emblem: robots
      hours: day
      motive: love
      will: gentle
      guards: machines
      matter: horde
      subject: the Thirsters
      besiegers: Thirster
      one_temper: rough
      two_temper: kindly
      cordon: barricade
      gate: Last gap
      finale_trade: armory
      tagline: They brought their own bricks
      pitch: Sixty machines rolled up out of the ground this morning and began walling in the block. They are very polite, and let nobody out. Something thirsty is trying to get in. By dusk there will be no gap left.
      antagonist: the Gravedigger
      subjects: [machines, guns, thirsters, food, passage, bombs, ogremen, messages]
      rules_out: out of town, traveler, peddler, gravedigger, dogs their steps, among the dogs, rocket to venus
      truth: ${villain} dug the year's ninth grave, for ${villain.his} own grown son, and struck a dead officer's key. It fits a console in ${finale}. Last night ${villain.first} turned it to PROTECT CIVILIANS. Now Utili-bots are walling the block in, and will feed and guard it forever. They are already fighting off a migration of Thirsters. Pulling the key kills every machine for good. At dusk the wall closes, and the key locks in place.
      opening: The machine carries you back across ${street} by the belt, sets you down in ${start}, and pats your head with a trowel. Your third try. Behind it, dozens more are laying up a wall, already chest high, around the block. Where it has not reached, withered hands are plucking at the old barricade. "I have six foragers out there," says ${patron}. "Those things aren't leaving a gate."
      job: ${patron} wants the players to find what commands the machines before dusk, and to hold the stretches that they have not reached. Six foragers are due home at four. The gravedigger, ${villain}, said last night, "It's all taken care of," and is missing. The pay is thirty scrap and a good crossbow.
      choice: Pull the key, and the block is free, but must make a last stand against the Thirsters, and bury nine a year thereafter. Or leave it, and everyone is fed and safe, and walled in with all their descendants. The console can grant one ten-minute opening first.
      third_stake: ${witness_c.first} was once trapped for nine days in a cellar, and dreads the wall, however safe. Helped, ${witness_c.he} lends the pry bar that got ${witness_c.him} out. It topples the scaffold at dusk with no roll, which buys an hour.
      one_role: ${one} will not be walled in, but cannot find what commands the machines. ${cap(one.band)} will stage a diversion for anyone who can, and fight the Thirsters afterward.
      two_role: ${two} wants everyone fed and safe, and knows nothing of the key. ${cap(two.band)} will trail the players, pleading, which ticks the finale's alarm unless they are promised a say.
      where: The machines take their orders from a console inside ${finale}.
      why: The machines are protecting the block from Thirsters and hunger, and once stopped they can never be restarted.
      finale_hook: The old flag is flying again.
      goal: ${villain.first} has both hands on the key, beside a button marked TEN MINUTES, ONCE ONLY, which opens the wall. ${cap(villain.he)} lets go on hearing the son's last words. Otherwise it takes ${check.brawn}, while machines try to put everybody to bed, at ${hurt} a try. If the key is pulled, make the last stand. The aids are the spears, the axes and ${one.band}. If it stays, the machines blame each Breach on one careless household, and sentence it to bed rest for life. The override pin pardons one. For each of the others, a player may try ${check.education} once, to erase the sentence from the console.
      nudge: A machine hurries by with a doctor's bag, toward ${site_b}, asking everybody to remain calm forever.
      too_soon: The machines lay their colonel out with honors, and keep building. The key needs no persuading now. A label tied to it says what pulling it will do.
      weather: A hot white day, hazy with mortar dust. The wall's shadow creeps across the street all afternoon.
      refuge: The machines have padded the choir loft at ${site_b} and hung a sign, NAP IN PROGRESS. None will enter while anybody snores.
      history:
        - {use: dated, set: {ago: 14, text: "Thirsters killed the gravedigger's son, a mile from home."}}
      own_events:
        - use: own_event
          set:
            ago: 0
            deed: A machine, chewed in half by Thirsters, crawled into ${witness_a}'s shop.
            lead: ${witness_a} has a broken machine on the bench at ${site_a}.
            trade: repair shop
            hook: Half a machine, still helpful.
            look: The top half of a machine, clamped in a vise, is trying to put a blanket on the proprietor.
            who: ${witness_a} is promised to somebody in the next town, and the wedding is Sunday. "I'm not marrying through a wall." ${cap(witness_a.he)} needs the machine's arms held, with ${check.brawn}, to draw its override pin. Failure means being tucked in for half an hour. The players may keep both pin and machine.
            hidden: It has called for repairs. Two more arrive while the players are talking, and object to the tools.
            foe: Utili-bot
            foes: 2
            avoid: Put down everything sharp and accept the blanket.
            gist: The machine's plate
            clue: A plate on the broken machine says IF FOUND, RETURN TO COMMAND CONSOLE, and names ${finale}. Its head swivels that way whenever it gets an order.
            found: The machine keeps pressing a leaflet on everybody.
            rumour: {use: hearsay, set: {text: "Some of those machines come back over the wall with tooth marks.", fact: "${witness_a} has one that was chewed in half."}}
            stake: You owe ${witness_a} fifty scrap, and all you own is buried a mile from here.
            after: If the wall closes, ${witness_a} stops to oil something, misses the chance to leave, and is married through it after all. Otherwise the machine's top half attends the wedding, propped on a chair.
            props: vise bench (workbench) in main; foes in vise bench; clue in vise bench; paper in vise bench
        - use: own_event
          set:
            ago: 1
            deed: ${villain} shouted "Not one more" at ${witness_b}, the preacher, and left the spade.
            lead: Last night ${witness_b} heard the gravedigger talking wildly at ${site_b}.
            trade: church
            heads: 2
            hook: Nine new graves, one badly dug.
            look: Graves fill the nave where the floor used to be. A spade stands in the newest.
            who: ${witness_b}, the preacher, is nursing a scout with a poisoned bite, whom only the machines' hourly needle keeps alive. Help hold her for the next one. In thanks, ${witness_b.first} lends the spears of the gravedigger's son, and repeats the young man's last words, which the gravedigger has never been able to listen to. "Tell the old one I saw the sea."
            hidden: An officer's skeleton lies in the spoil heap, with an empty key chain. The machines salute whoever wears its cap, but obey only the console.
            gist: The gravedigger's note
            clue: A note on the spade says "Keep it. I am at ${finale}. You will all be angry for years and years, and get old." ${witness_b} has not noticed it.
            heard_gist: What the machine recited
            heard: The scout saw machines fighting a hundred Thirsters to keep them off the block. One carried her home at sunup, reciting, "Protection is permanent. If canceled, it cannot be resumed."
            rumour: {use: hearsay, set: {text: "${villain.first} came out of that last grave with something shiny, and never finished the edges.", fact: "It was a key. Its owner still lies at ${site_b}."}}
            stake: You swore to ${witness_b} that you would carry your mother's ashes to the sea. They are still in your pack.
            after: If the key is pulled, the scout dies on the third day, and ${witness_b} digs the grave.
            props: 6 grave in main; spoil heap (heap) in main; officer's skeleton (body) in spoil heap; secret in officer's skeleton; clue in spoil heap
      troubles:
        - {use: trouble, set: {need: lighting, ago: 10, problem: "The console lay in the dark, and its manual ran to nine hundred pages.", gist: No more graves, said: "I've some reading to do. There are machines that will feed us and fight for us forever. No door, of course. A door is how I lost him."}}
        - {use: trouble, set: {need: mending, ago: 6, problem: "The console had a lifetime of rust in it.", gist: It only turns once, said: "Once it's on, nobody here gets bitten or goes hungry again. Or goes out. And if some fool turns it off, it's off for good."}}
        - {use: trouble, set: {need: locking, ago: 3, problem: "Somebody was sure to try to pull the key.", gist: A wall for everybody, said: "Soon you'll have a wall, and three meals, and nothing will get at you. You'll want to stop it. Then I'd be back to nine graves a year."}}
      paper_gist: The enclosed leaflet
      paper:
        use: paper
        set:
          form: notice
          heading: Congratulations, You Are Being Protected
          lines:
            - Meals will be provided for the duration of the emergency.
            - Estimated duration, 9,999 years.
            - Dehydrated hostiles now approaching, 140. Stopped so far today, 31.
            - For your comfort, the wall has no door.
            - Protection may be canceled by removing the key before the wall closes. This destroys all units and kitchens, and cannot be undone.
      at_start:
        use: scene
        set:
          trade: sporting goods store
          heads: 5
          hook: Scouts with nowhere to go.
          look: Packs and spears lie ready by the door. Every spearpoint has been fitted with a cork.
          who: ${patron} and four scouts have built a small catapult from exercise springs, to throw a warning onto the foragers' path. It needs a message, and someone to aim it with ${check.agility}. Each miss costs half an hour.
          hidden: The machines drop any task to attend an injury. A scout with a nosebleed was just visited by five.
          props: catapult (contraption) in main; packs and spears (gun rack) in door
      asides:
        - use: scene
          set:
            trade: hardware store
            condition: shambles
            hook: Where the sharp things go.
            look: A new sign says LOST PROPERTY, NO CLAIMS. Knives, axes and one hatpin are sinking slowly into a trough of wet mortar.
            hidden: Whatever the machines confiscate ends up here. Hauling it out takes ${check.brawn}, and failure costs half an hour. The axes are an aid in a last stand.
            stash: behind the mortar trough
            props: mortar trough (tub) in main; secret in mortar trough
        - use: scene
          set:
            trade: diner
            condition: mostly intact
            hook: Meals will be provided.
            look: New ovens have been bolted in since sunup. Every place is laid with a bib. The menu for the next thousand years is on the wall, and is the same every day.
            hidden: There is real butter in the cake. A drum of pink frosting stands by the door. Poured down a slope, it fortifies one wave for nothing.
            stash: in the warming oven
            props: lunch counter in main; frosting (drum) in main; secret in frosting
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Four machines decide that corks are not enough. They collect everything with an edge, a point or a trigger from the sentries. Add a Breach.
            stop: Splint the weapons to legs, and call them medical, with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The six foragers reach the last gap, on ${street}. The machines counted heads without them, and bar the way. Thirsters kill two by dusk.
            stop: Fake an injury while they slip in, or catapult them a warning to hide.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The key sinks into the console. Then the last brick goes in, forty feet up, and a lullaby plays from every machine.
          stop: Reach the key first. Toppling the gap's scaffold with ${check.brawn} delays both brick and key one hour.
      threat:
        use: threat_kit
        set:
          name: The Safety Detail
          sort: creature
          foe: Utili-bot
          boss: Local
          arms: pick handle
          look: The steps have been swept and given a handrail. Every sharp corner is wrapped in quilting.
          why: Machines take turns resting in ${lair}, and turn away callers for their own safety. ${villain}, whom they take for a colonel, sits in ${vault}, and has it opened to a civil knock.
          want: Zero casualties. They will do a surprising amount of harm to get that figure.
          tactics: They roll out of ${lair}, herd intruders to ${entry}, nail their sleeves to the wall, and shock whoever struggles, recommending rest.
          weakness: A cry of pain, real or not, brings them all running and leaves the doors unwatched.
          peace: Bring a broken machine to the door for repair, or wear the officer's cap. Walk, do not run.
          signs:
            - Wheel tracks fan out from the door to every street.
            - A rat goes by with its leg in a splint.
            - Machines at the door salute an old recruiting poster.
          alarm:
            - Caution. Amber lamps begin to turn.
            - Head count. A machine tours ${entry}, counting aloud.
            - Bed rest. They come out carrying cots and straps.
            - Childproofed. They start welding the door of ${vault}.
          props: console (switchboard) in vault; leader in vault; recruiting poster (sign) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: drill hall
            furniture: crates
            detail: Tomorrow's cake is stacked high enough to hide behind. So is next year's.
            type: drill hall
            props: 6 stack of cake (pallet) in here
        - use: room_kit
          set:
            role: lair
            label: charging room
            furniture: machines
            detail: One cable feeds every socket. Yanked, it stalls the machines here for a moment.
            type: rifle range
            props: 3 charging socket (transformer) in here; cable (rope) in here
            way:
              use: way_kit
              set:
                label: Flagpole skylight
                through: roof
                text: Climb the flag rope with ${check.brawn}. Slip, and the machines run up with a net, ticking the alarm.
        - use: room_kit
          set:
            role: vault
            label: console room
            furniture: desks
            detail: A grown man's muddy boots stand beside the console, still laced.
      endings:
        - The Key Comes Out. The machines stop with their trowels raised. That night the block holds their unfinished wall against the Thirsters. In the morning the road is open, and ${villain} asks for the spade back.
        - Ten Minutes. Any foragers still outside run in, the restless run out, and each player must pick a side of the wall. Nobody inside is ever hungry again. For years, notes come over the top, asking what it looks like now.
        - Tucked In. The wall closes with nobody consulted. Any foragers still outside knock for two days. Inside there is cake, and a soft bed, and ${patron}, who has started a tunnel with a spoon.
      tries:
        - Ordering a gate at the console. The machines salute, and build a handsome arch, bricked solid. Rewiring with ${check.education} wins a slot big enough for letters, and burns out the ten-minute button.
        - Pulling the key at the last moment. The higher wall removes two Breaches. Snatching the sinking key takes ${check.agility}, and there is one try. Miss, and read Tucked In.
        - Tunneling out later. The machines listen to the ground. One digger in ten gets through, after years, and each escape puts the whole block on a month's bed rest.
      encounters:
        - Machines pull down a ruin for more bricks, having carefully evacuated the pigeons. Outrunning the chimney takes ${check.agility}; the slow take ${hurt}, and are then bandaged to the eyes.
        - A machine has confiscated a grandmother's knitting needles, with the sweater still attached. She is following it, unraveling, and wants somebody to head it off.
        - A Thirster, mortared into the wall by mistake, works one arm free at throat height. ${cap(check.senses)} notices the fingers. Otherwise it is ${hurt}.
        - A tinker who only stopped for water holds up a picture of his children to each machine in turn. He offers his whole pack for a boost over the wall.
        - Children are jumping from higher and higher windows, because the machines always catch them. The next one is on the ledge. The machine below has just been called away.
        - A machine with a tape measure asks each player's height, and whether they prefer oak or pine. It is taking orders for beds. A neighbor assumes otherwise, and lifts a sledgehammer.
      ties:
        - Someone you love is out with ${patron}'s foragers. You quarreled at the door, and did not wave.
        - You were on watch when ${villain}'s son was killed. You have not been able to visit since.
        - You have never slept in one place for more than a month. You only stopped here to mend a boot.
      rumour:
        - {use: hearsay, set: {text: "They're fattening us. You don't pen what you don't mean to eat.", truth: "false", fact: "The cake that they hand out is only cake."}}
        - {use: hearsay, set: {text: "They can't lay a finger on a living soul.", truth: half, fact: "They cannot mean a civilian harm. They will break an arm to keep it from a knife."}}
        - {use: hearsay, set: {text: "Get them wet and they short out.", truth: "false", fact: "They thank you for the wash, and put down a mat so that nobody slips."}}

    # The last night of a quarantine, and five new cases.
    - id: fever-nurse
      story: fever-nurse
      structure: siege
      title:
        rows:
          - The Twentieth Day
          - A Clean Bill
      tone: grim
      emblem: gunmen
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: people
      subject: the pickets
      besiegers: Soldier
      one_temper: rough
      two_temper: strict
      cordon: wire
      gate: Gate
      finale_trade: cinema
      tagline: Every name must answer
      pitch: Fever put your block behind wire, with rifles all around it. Twenty days without a new case will open the gate, and tomorrow is the twentieth. Tonight, some of your neighbors have missed the roll.
      antagonist: the Fever Nurse
      subjects: [medicine, food, passage, vehicles, soldiers, messages, guns, shows, ogremen]
      rules_out: out of town, traveler, peddler, smokehouse, pantry, nurse, fever, patch of daylight, larder, canned food, canned goods, offers a ham, canned ham, sausage, preserves, loaves, sack of flour, sack of rice, supposed to be dead, hole in the wall, wedding, under lime, one of the dead has come, answer by name, slaughterman, among the dogs, rocket to venus
      truth: The river towns have wired in this block of sixty, until it goes twenty days without a case of spotted fever. Six days ago, five people broke out in it. ${villain}, the nurse, hid them in ${finale} with their families, and went on marking them well. Reporting them means twenty more days, on six days' food. So ${villain.first} means to dose the five, paint over their spots, and walk them past the towns' doctor at six in the morning.
      opening: For nineteen days people have been wary of crowds, and the nurse has called the roll door to door. Tonight they have brought their bundles and come in person. ${patron} reads the names, and you, the block's wardens, count the hands. Then a name gets no answer. Neither does the next. Three whole households are missing, and the nurse. ${patron.first} shuts the book. "The doctor counts a missing name as a case," ${patron.he} says. "Nobody unpack."
      job: At six, all sixty must pass the doctor at the ${street} gate, and the wardens must swear that they know of no sickness. Find the nurse, ${villain}, and the missing. Keep the peace along the wire, for the block may rush it at dawn. The pay is ${patron}'s shotgun.
      choice: Swear that the block is clean. If the five pass, all sixty walk out to be fed. The fever may then take hold among nine hundred strangers, and kill ninety. Or declare the five, and make a last stand to keep your own neighbors from rushing the wire. The gate then stays shut twenty days more, and about eight starve, besides any who are shot.
      third_stake: A friend once swore ${witness_c.first} through another quarantine, and was hanged for the lie. Once helped, ${witness_c.he} warns the wardens of that, and gives up ${witness_c.his} place at the head of the line. Take one off the roll for the fever spreading.
      one_role: ${one} would sooner be shot than starved. Unless the missing are found, ${one.band} will lead a rush on the wire. They will back any lie.
      two_role: ${two} has kin in the towns, and wants the terms kept, but fears that a search will start a riot. If the gate stays shut, ${two.band} will guard the food and share it fairly.
      where: The nurse and the missing households are shut in ${finale}.
      why: Five of the missing have the fever, and the nurse means to disguise it and take them into the towns.
      finale_hook: Dark, and smelling of vinegar.
      goal: ${villain.first} has painted one face for practice, and asks whether it will do. If the players swear, they must walk the five past the doctor's lamp, holding one woman upright by the belt, with ${check.brawn}. On a failure she falls, and they must declare after all, with two more Breaches. If she passes, roll a die and add the Breaches, since a troubled night means a longer wait in line. On five or more, the fever spreads to the towns. If they declare the five, make the last stand. The aids are the hidden sack, the birdseed and ${two.band}.
      nudge: Smoke is still rising from the chimney at ${site_b}. It is a great deal of washing, for the night before leaving.
      too_soon: A patient's mother picks up the greasepaint and goes on with it. She has heard the whole plan, and asks the wardens what they will swear.
      weather: A clear, windless night. The pickets are cooking, and the smell reaches every room on the block.
      refuge: The back room of ${site_b} is warm, and neighbors are afraid to enter it. ${witness_b.first} will wake sleepers at any hour named.
      history:
        - {use: dated, set: {ago: 42, text: "Spotted fever broke out, and the towns wired in the block. The last case to be reported was nineteen days ago."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${villain} drew three households' rations from ${witness_a}, and all the vinegar.
            lead: ${witness_a} gives out the rations at ${site_a}, and saw the nurse yesterday.
            trade: grocery
            heads: 2
            hook: Six days of food, under guard.
            look: The last sacks lie beside the scales. The floor has been swept, and the sweepings weighed.
            who: ${witness_a} has been going without, and will not last another twenty days. One guard holds the door against a crowd that wants all the food handed out, since the gate opens tomorrow. Send them home with ${check.manipulate}, or add a Breach. Either way, ${witness_a.first} trusts the players with a hidden sack of meal.
            hidden: ${witness_a.first} filled that sack by shorting every ration a spoonful, and would be beaten for it.
            gist: The nurse's chit
            clue: The back of the nurse's chit, which ${witness_a.first} has not turned over, says "If any sugar is left, put it on the step at ${finale}. Do not wait."
            found: A page of the nurse's chart came back in an empty ration bag.
            rumour: {use: hearsay, set: {text: "The rations have been light all along. I know what a cup weighs.", fact: "The difference is still at ${site_a}."}}
            stake: You reported the last case, nineteen days ago, and set the count back. ${witness_a} has not spoken to you since.
            after: If the gate stays shut, ${witness_a} weighs out the food exactly for as long as ${witness_a.he} can stand, and is the first to starve.
            props: 2 last sack (sacks) in main; scales in main; counter in main; people in main; secret in counter; clue in counter; paper in last sack
        - use: own_event
          set:
            ago: 0
            deed: ${witness_b} washed five sets of sheets, and the nurse asked about the light at six.
            lead: ${witness_b} boils the block's linen at ${site_b}, and is still at it.
            trade: house
            hook: Boiling sheets on the last night.
            look: Steam runs down the windows. The chimney is smoking hard.
            who: ${witness_b} lost a household to the fever. One daughter is left, in the towns, with a baby. ${witness_b.first} is sworn to silence, and talks only while somebody helps wring the sheets. For a promise that the missing will not be harmed, ${witness_b.he} gives boiled masks, which are proof against the fever.
            hidden: A letter to the daughter, unsent, says "Do not come to meet me at the gate."
            gist: A tagged basket
            clue: A basket of clean sheets stands ready by the door. Its tag, in the nurse's writing, says to bring it to ${finale} after dark.
            heard_gist: The nurse's questions
            heard: ${witness_b} says, "Five sets, soaked through. I know that smell. And the nurse asks me whether greasepaint comes off on a collar, and how good the light is at six."
            rumour: {use: hearsay, set: {text: "${witness_b} has had the wash boiler going since noon.", fact: "The sheets at ${site_b} are from three households."}}
            stake: You let in the stranger who brought the fever. ${witness_b} knows, and has never mentioned it.
            after: If the gate opens, ${witness_b} will not embrace the daughter, and cannot tell her why.
            props: wash boiler (tub) in kitchen; cookstove (range) in kitchen; people in kitchen; secret in kitchen; clue in kitchen
      troubles:
        - {use: trouble, set: {need: hauling, ago: 6, problem: "Five bedridden people had to be moved unseen.", gist: Five more, said: "Five of them. If anybody counts them, it's twenty more days, and we have not the food. They only need to stand up for one morning."}}
        - {use: trouble, set: {need: hushing, ago: 4, problem: "The coughing could be heard from the street.", gist: Until the doctor passes, said: "One cough and that gate stays shut until we starve. Once they're past the doctor, it's the towns' fever. I know what I am saying."}}
        - {use: trouble, set: {need: disguising, ago: 2, problem: "A spotted face had to pass for a well one.", gist: By morning light, said: "Would this cover spots, by early light? There are five to get through the gate. It may spread, or it may not. Hunger is certain."}}
      paper_gist: The nurse's chart
      paper:
        use: paper
        set:
          form: ledger
          heading: Private Chart
          lines:
            - New cases, spots showing | 5
            - Hours that the pills hide a fever | 2
            - Give pills, and paint faces, at | 5 a.m.
            - Ours starved, if I report it | about 8
            - Theirs dead, if it spreads | about 90
            - Chance that it spreads | too good
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: diner
          heads: 9
          hook: Packed, and waiting for morning.
          look: Bundles are lined up in roll order. Nineteen chalk strokes cross the menu board.
          who: ${patron} keeps the roll, and can gather the block in half an hour. Eight neighbors sit with their coats on. One has a plain cough, and the rest want him put outside. Calm them with ${check.manipulate}, or he spends the night in the street, and hates the wardens for it.
          hidden: The roll book lists the missing. Saying those names at their door, as a friend would, gets it opened.
          props: lunch counter in main; menu board (blackboard) in main; 3 bundle (sacks) in main; people in main; secret in lunch counter
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: The cages were emptied for the pot.
            look: Every cage stands open. The glass has been cleared from the window, carefully, by people who came often.
            hidden: The searchers missed a bin of birdseed. Boiled and served at the gate, it shows the block that there is still something to wait for. That is an aid in a last stand.
            stash: under the gravel of the dry aquarium
            props: 3 open cage (cage) in main; dry aquarium (aquarium) in main; seed bin (drum) in back; secret in seed bin
        - use: scene
          set:
            trade: house
            condition: mostly intact
            hook: One of the missing households lived here.
            look: The beds are stripped. Heights are penciled on the doorframe, and the latest is dated last week, with the words FOR THE NEW HOUSE.
            hidden: The family was growing turnips under the kitchen floor, and left a note for whoever should need them. If the gate stays shut, they save two neighbors from starving.
            stash: behind the empty flour bin
            props: table in kitchen; secret in table
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A crowd breaks in and eats half of what is left, to have strength for the morning. If the gate stays shut, four more will starve.
            stop: Post ${two.band} there, or face the crowd down with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three of ${one.band} hold ${witness_b}'s hands over the wash boiler, and ask whose sheets these are. What they guess goes around the block. Add a Breach.
            stop: Stand in their way, or promise ${one} an answer by five.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The block gives up on the missing, takes doors for shields, and rushes the wire.
          stop: Bring word that all sixty are found.
      threat:
        use: threat_kit
        set:
          name: The Next of Kin
          sort: people
          foe: Local
          boss: Local
          arms: iron seat leg
          look: The doors are hung with wet sheets on the inside. The smell of vinegar reaches the curb.
          why: The families keep watch in ${lair}, and are still well. ${villain} tends the five in ${vault}, and unlocks it for anyone masked. Spare masks hang by its door.
          want: To get their sick through the gate. They believe that anyone who comes armed has come to kill them.
          tactics: They wait in the dark of ${lair}, and close from both sides. With their own people behind them, none will run or yield.
          weakness: A cry from the sickroom turns every head. They will not pass its door unmasked.
          peace: Knock once, lay down all weapons, and bring sugar or clean sheets, or ask for the households by name. The players may leave again, whatever they decide.
          signs:
            - The step has been scrubbed, and is still wet.
            - Empty vinegar jugs stand in a row.
            - Somebody inside coughs into a pillow.
          alarm:
            - Quiet. The coughing is smothered.
            - Lamps out. A voice in ${entry} asks who is there.
            - Locked in. ${villain.first} takes the spare masks inside, and stops answering.
            - Cornered. The families attack whoever is inside.
          props: 5 sickbed (cot) in vault; leader in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: lobby
            furniture: counter
            detail: A tub of vinegar stands ready for hands and shoes. Skipping it is noticed.
            type: cinema foyer
            props: vinegar tub (tub) in here
        - use: room_kit
          set:
            role: lair
            label: families' camp
            furniture: seats
            detail: Each family has packed for its sick too. The best coats are laid out.
            type: picture house
            way:
              use: way_kit
              set:
                label: Roof vent
                through: roof
                text: The pickets' lamps sweep the roof. Cross with ${check.agility}, or take ${hurt} and tick the alarm.
        - use: room_kit
          set:
            role: vault
            label: fever room
            furniture: bunks
            detail: Greasepaint is set out in five shades. Anyone unmasked makes ${check.toughness}, or catches the fever.
            type: locker room, stage wings
      endings:
        - Sworn Clean. The doctor thanks the wardens, and women from the towns hand out bread. If the fever does not spread, the five recover in a hayloft. If it does, the first funeral is in nine days, and the doctor remembers who swore.
        - Twenty More. ${patron} wipes the board and chalks one stroke. Anyone exposed is shut in with the five, and counted with them. When the gate opens for those who are left, nobody in the towns thinks to thank them.
        - The Wire. The block goes at the gate behind its doors. Nineteen are shot, and three pickets. The rest scatter, the five among them, and for a month every stranger on the river road is fired on.
      tries:
        - Killing the five, and showing the bodies. The towns cut the wait to ten days, and only three starve. The families must be fought first, and the nurse never works again.
        - Confessing just outside the gate. The block is fed once and marched back, and only four starve. Two pickets catch it and die, and the towns hang one warden.
        - Slipping through the wire for food. It takes ${check.agility} each way, and failure is ${hurt_badly}. Each load brought back saves one neighbor, up to three.
      encounters:
        - A picket, ${extra}, calls through the wire to ask after one of the missing, by a pet name. ${cap(extra.he)} has brought an apple, and wants it delivered.
        - A man is scrubbing a birthmark with a brick, in case the doctor mistakes it. He wants a warden's note to say that he has always had it.
        - A loaf lies ten feet past the pickets' chalk line. Hooking it takes ${check.agility}; failure draws a shot, and ${hurt}.
        - Two neighbors are breaking into a missing family's rooms. They say that they are only looking for the family. One has brought a sack.
        - An old woman has sat down on the curb, and cannot get up. Carrying her indoors takes half an hour. She must be on her feet by six.
        - A starved dog has come in under the wire, wearing a town collar. One neighbor wants to eat it. Another wants to send it back with a note, and the pickets will shoot it.
      ties:
        - ${villain} nursed you for nine nights, through a bad wound. You said that you would do anything in return.
        - Your sister lives in the river towns with her new baby. She waves from beyond the wire on Sundays.
        - Your father has been giving you half his ration, and thinks that you have not noticed. He cannot last much longer.
      rumour:
        - {use: hearsay, set: {text: "They never meant to open that gate. They're waiting for us to die.", truth: "false", fact: "The towns have made up sixty beds."}}
        - {use: hearsay, set: {text: "Once the spots come, you're dead.", truth: half, fact: "The well fed mostly live. The hungry mostly do not."}}
        - {use: hearsay, set: {text: "The missing families went under the wire, and left us to answer for it.", truth: "false", fact: "The pickets have seen nobody cross. The families are all still inside."}}

    # The ants have come to take their queen home, and she is a retired charwoman.
    - id: exterminator
      story: exterminator
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Queen for a Day
          - Long May She Reign
      emblem: insects
      hours: day
      motive: greed
      will: hard
      guards: beasts
      matter: horde
      subject: the ants
      besiegers: Ant Horror
      one_temper: strict
      two_temper: shrewd
      cordon: barricade
      gate: Ant road
      finale_trade: grocery
      tagline: They have brought a litter
      pitch: Six hundred ants the size of calves have surrounded the block. The front rank is carrying a porch swing, with cushions. They seem to be waiting for somebody, and they are not going to wait past dusk.
      antagonist: the Kingmaker
      subjects: [beasts, shows, food, passage, vehicles, fire]
      rules_out: out of town, traveler, peddler, exterminat, giant ant, insecticide, bug spray, flit gun, among the dogs, rocket to venus
      truth: ${villain}, the exterminator, killed an ant queen, soaked a robe in her scent, and rigged a hard-luck contest so that old Mrs. Tibb, a charwoman, won it. The ants take her for their queen. They bring her canned goods by a tunnel too narrow for her throne, and ${villain.first} sells them. She is locked in ${finale}, waited on for the first time in her life. Now the whole colony has come to carry her home to the nest. If the scent is washed off her, they will go mad with grief.
      opening: The ant has your sleeve. It feels your face all over, finds that you are nobody, and drops you back behind the barricade. Hundreds more fill ${street}, in ranks. Four of them set down a porch swing, heaped with cushions, and back away from it with their heads low. ${patron} lowers a spray gun. "I've seen them hungry," ${patron.he} says. "I never saw them dressed up."
      job: ${patron} wants to know what the ants are waiting for, before they come and get it at dusk. The exterminator, ${villain}, who has lately grown rich, took one look at the swing and went to ground. Find ${villain.him}. The pay is a shotgun and a case of peaches.
      choice: Put Mrs. Tibb on the swing. She is willing, and says that she loves a parade. She will be fed and adored in the dark until she dies. Or scrub her, tell her that she was only loved by mistake, and make a last stand against a colony with no queen.
      third_stake: ${witness_c.first} once left an old aunt at a very nice home. The aunt claimed to love it, too. Once helped, ${witness_c.first} lends the straps that carried her in. With them, Mrs. Tibb's throne is borne with no roll.
      one_role: ${one} bought cheap cans from the exterminator, found mandible marks, and wants the seller tried. ${cap(one.band)} will fight before giving the ants anything.
      two_role: ${two} has been reselling the exterminator's cans, and wants the ants kept friendly at any price. ${cap(two.band)} will carry out to them whatever they seem to want.
      where: The exterminator keeps Mrs. Tibb, and the ants' tribute, in ${finale}.
      why: A scented robe has made an old charwoman the ants' queen. They will take her underground for life, or run mad without her.
      finale_hook: Deliveries at all hours.
      goal: Mrs. Tibb sits in purple, being fanned. To send her, the players bear her throne to the swing, down an avenue of bowing ants, with ${check.brawn}, and add a Breach if she is dropped. The ants then carry off one neighbor for each Breach, to be her servants. To keep her, coax her down with ${check.manipulate}. She comes at once for ${witness_a.first} or her old apron. Scrubbing her while the nurses attack takes ${check.agility}, at ${hurt} a try, or no roll with the yellow soap. Then make the last stand. The aids are the offcuts, the twins' armor, the phonograph and ${one.band}.
      nudge: An ant climbs the barricade with a bunch of wax lilies, lays it on the step of ${site_a}, and leaves.
      too_soon: The ants tidy the body away with the other empties. A key is left on the floor. Mrs. Tibb calls out to ask whether that is her parade.
      weather: A hot, still day. The air smells of vinegar, and the ground ticks underfoot.
      refuge: The paint store at the back of ${start} reeks of turpentine, and no ant will enter.
      history:
        - {use: dated, set: {ago: 30, text: "Mrs. Tibb won Queen for a Day, and a rest cure. Cheap canned goods appeared soon after."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} left a postcard from Mrs. Tibb with her foster child, ${witness_a}, and dropped a page of accounts.
            lead: Ants keep leaving flowers at ${site_a}. Mrs. Tibb, a charwoman, lived there with ${witness_a} until she won the exterminator's contest.
            trade: house
            hook: Somebody is expected home.
            look: The step is heaped with wreaths, hubcaps and dead pigeons. An ant is stuck halfway through the transom.
            who: ${witness_a}, a foundling whom Mrs. Tibb raised, believes that she is at a rest cure. "I never thanked her. I was going to." Push the ant back out with ${check.brawn}, or take ${hurt} doing it the slow way. ${witness_a.first} lends Mrs. Tibb's yellow soap and old apron, and will come along to ask her home.
            hidden: Mrs. Tibb's contest entry is in a drawer. Under Fondest Wish she put "To be asked to sit down."
            gist: A postcard
            clue: Mrs. Tibb's postcard says "Having lovely time." It is written on a price card, and under the stamp is the name of ${finale}.
            found: A page of accounts has slid under the rug, where the exterminator stood.
            rumour: {use: hearsay, set: {text: "Old Mrs. Tibb has been a long time at that rest cure.", fact: "A month. ${witness_a} still airs her bed at ${site_a}."}}
            stake: ${witness_a} once asked you what to get an old woman for her birthday. You said a new mop.
            after: If Mrs. Tibb goes, ${witness_a} leaves a cup of tea at the anthill every Sunday. If she stays, ${witness_a.first} does the floors at home.
            props: stuck ant (animal) in door; dresser in bed; hall mat (mat) in door; paper in hall mat; clue in main; secret in dresser
        - use: own_event
          set:
            ago: 2
            deed: ${villain} had ${witness_b} let out the robe again, and talked too freely.
            lead: ${witness_b} at ${site_b} sewed something purple for the exterminator, and has been followed by ants ever since.
            trade: tailor
            heads: 3
            hook: A tailor with admirers.
            look: Two ants are tenderly feeding a sardine to the tailor's right hand.
            who: The tailor's hand still smells of the robe, and the ants will not let go of it. Lure them off with the purple offcuts and ${check.agility}, or be nipped for ${hurt}. The players may keep the offcuts, to which any ant bows. ${witness_b}'s twin sons, just grown, are down for the front place at the barricade. "If it comes to a fight, I'll lose one."
            hidden: The twins have sewn themselves one suit of quilted armor, and tossed a coin. It is an aid in a stand.
            gist: The order book
            clue: The order book says "Robe, purple, let out again. Client is not to leave chair. Measurements sent from ${finale}." ${witness_b} took it for a joke.
            heard_gist: What the robe does
            heard: The exterminator said, "Don't wash it. Whoever wears that is their queen, and they bring her things. If they ever lose her, they'll take this block apart."
            rumour: {use: hearsay, set: {text: "An ant curtsied to ${witness_b}.", fact: "To one hand only, at ${site_b}."}}
            stake: ${witness_b}'s twins follow you everywhere, and volunteered because you did.
            after: After a last stand, ${witness_b} alters a suit to bury one twin in. Otherwise both live to be a trial.
            props: sewing machine in main; counter in main; 2 ant (animal) in main; clue in counter; secret in sewing machine
      troubles:
        - {use: trouble, set: {need: locking, ago: 12, problem: "The ants had begun trying to carry their queen out, chair and all.", gist: They want her home, said: "They think the old girl's their queen, and they want her home. Well, she stays where she pays. It's only a smell on a bathrobe."}}
        - {use: trouble, set: {need: hauling, ago: 9, problem: "The ants had left half a ton of tribute in the wrong cellar.", gist: Presents for the queen, said: "They bring her anything. Dab a charwoman with queen and you never work again. Just don't be near when they come to collect her."}}
        - {use: trouble, set: {need: doctoring, ago: 6, problem: "An ant had bitten the exterminator for speaking sharply to its queen.", gist: Bitten for rudeness, said: "All I said was, sit still, Tibb. They'd die for that woman. If the scent ever came off her, they'd kill us all from grief."}}
      paper_gist: A page of accounts
      paper:
        use: paper
        set:
          form: ledger
          heading: Royal Household
          lines:
            - Queen ant, deceased, wrung out | 1 pint
            - Robe, soaked in same | 1
            - Charwoman to wear it, no family to speak of | free
            - Cans brought to her by the colony | 6,140
            - If they take her home to the nest | no more cans
            - If she is washed, and they have no queen | be elsewhere
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: hardware store
          heads: 7
          hook: All the bug spray, and it is water.
          look: Six neighbors pump spray guns at one small scout ant, which is enjoying it.
          who: ${patron} and the six have just learned that the exterminator watered the poison. The scout is making for the door, to report. Catch it in a washtub with ${check.agility}, or add a Breach.
          hidden: On its way the scout stops at a mop that Mrs. Tibb, the charwoman, held for a scepter at her crowning. It bows.
          props: counter in main; washtub (tub) in main; secret in counter
      asides:
        - use: scene
          set:
            trade: cinema
            condition: shambles
            hook: Where she was crowned.
            look: A banner says QUEEN FOR A DAY. The applause meter is stuck at the top, and has a string tied to its needle.
            hidden: The contest's phonograph is still here, with its record of a coronation march. While it plays, every ant in earshot stands still for a count of twenty. It will survive two playings.
            stash: under the paper throne
            props: applause meter (contraption) in main; phonograph (radio) in main; secret in phonograph
        - use: scene
          set:
            trade: candy shop
            condition: shambles
            hook: A gift that was never collected.
            look: Every jar has been licked clean and put back in its place. A card on a huge heart-shaped box says FOR HER MAJESTY, in the exterminator's writing.
            hidden: The box is empty, and was for show. Under it is a sealed keg of syrup. Rolled down a side street, it draws off enough ants to fortify one wave for nothing.
            stash: in the taffy puller
            props: counter in main; syrup keg (drum) in main; secret in syrup keg
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Ants tunnel up through the kitchen, and carry off Mrs. Tibb's bed, chair and slippers, for the new palace. The hole stays open. Add a Breach.
            stop: Wave the offcuts to lead them back down, or tip the stove into the hole with ${check.brawn}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: ${cap(two.band)} have noticed whom the ants like, and are tying ${witness_b} to a chair. The ants inspect the offering, return it, and take offense. Add a Breach.
            stop: Face down ${two} with ${check.manipulate}, or scrub the tailor's hand in front of everybody.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The ants come over the barricades to fetch their queen, and open every building on the way like a can.
          stop: Bring her out to the swing, or wash her and gather the block to fight.
      threat:
        use: threat_kit
        set:
          name: The Ladies-in-Waiting
          sort: creature
          foe: Ant Horror
          boss: Scavenger
          arms: spray wand
          look: The shutters are down. A neat round hole in the wall has been worn smooth.
          why: Nurse ants live in ${lair}, sorting cans. ${villain} sits among them, with a dab of the scent behind each ear, and has a key to ${vault}. ${cap(villain.he)} will trade it for a promise that ${villain.he} may keep the stock.
          want: For the queen to eat properly. She hardly touches her grubs.
          tactics: They pick intruders up and put them outside. The second time, they do it in pieces.
          weakness: They cannot pass a spilled can without stacking it.
          peace: Hold out the purple offcuts, or crawl in backward with a present. They show you to ${lair}.
          signs:
            - Every weed on the lot has been trimmed into a ball.
            - A dropped can of hash is moving toward the wall.
            - Somebody inside is humming, off key.
          alarm:
            - Feelers. Every one of them turns.
            - Drumming. They stamp in time, all through ${entry}.
            - Honor guard. They pack the door of ${vault}.
            - Treason. ${villain.first} sprays the players with essence of wasp, and every nurse attacks.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: throne room
            furniture: heaps
            type: meat locker
            detail: Her feet are up. Ants are doing her hair.
            props: throne (armchair) in here
        - use: room_kit
          set:
            role: lair
            label: tribute room
            furniture: shelves
            type: stockroom
            detail: Two thousand cans are sorted by smell. One shove brings down a wall of them.
            props: 3 stack of cans (pallet) in here
            way:
              use: way_kit
              set:
                label: Ant hole
                through: wall
                text: It is just wide enough. Squeeze past the traffic with ${check.agility}, or be delivered as a present and tick the alarm.
      endings:
        - The Coronation. She waves all the way down the street, and the ants leave in step. Afterward cans turn up at the barricade with notes on them, asking whether it is still nice out.
        - Dethroned. The ants who did her hair walk over her without noticing. By morning the colony has torn itself to pieces. She folds the robe, asks who died for her, and gets down to scrub the street.
        - The Palace Revolution. The ants lift her out of the wreck of the block. They carry her off over the roofs, with thirty neighbors following in their jaws, as provisions.
      tries:
        - Putting the robe on ${villain}. It takes a fight, and the ants accept the exchange. In a month the new queen has learned to give orders, and remembers the block.
        - Sending the robe on a dummy. It passes with ${check.manipulate}, for a week. The block can use the time to flee, and lose its homes, or make the last stand then, with two more Breaches.
        - Having her order them home. With ${check.education} she can be taught the gestures. Home is wherever she is, so they build the nest here. The block keeps its roofs, and loses every cellar and garden.
      encounters:
        - A chalk line across the street has stopped forty ants dead. A man with a hose is about to wash his sidewalk.
        - A sentry has fainted, and ants are carrying him to their cemetery. He is awake now, but afraid to be rude.
        - A woman is selling sugar to both sides. Her stock is leaking, in a line, from the barricade to her door.
        - The runner-up in the hard-luck contest wants a recount. She had two more dead husbands, and will not let go of a player's arm until somebody agrees.
        - An ant lays a live grenade at the players' feet, as a present for somebody. Getting it down a drain takes ${check.agility}, or costs ${hurt}.
        - A boy has taught a small ant to fetch. His father is coming with a hammer, and the ant's sisters are watching.
      ties:
        - Mrs. Tibb scrubbed your stairs for weeks, and you never learned her first name.
        - You worked the applause meter at the hard-luck contest. ${villain} paid you to pull the string.
        - Cheap cans from ${villain} kept your mother alive this month. You did not ask.
      rumour:
        - {use: hearsay, set: {text: "It's a picnic they want. Somebody left something out.", truth: "false", fact: "They have walked past a whole ham."}}
        - {use: hearsay, set: {text: "The exterminator killed their queen, and they've come for revenge.", truth: half, fact: "She was killed. The ants think that she got better."}}
        - {use: hearsay, set: {text: "Stand perfectly still and you're safe. They take you for furniture.", truth: half, fact: "They do, and they carry furniture home."}}

siege_twists_2:
  extends: twist
  rows:
    - id: eleven-other
      when: {story: gravedigger}
      weight: 200
      text: Eleven other blocks were protected long ago. Ten have died out. Two hundred people still live in the last, and want out. Pulling this key stops their machines too.
      reread: The leaflet at ${site_a} says that pulling the key destroys all units. It means all, everywhere.
      cue: The console's map shows eleven other walled blocks. Ten read NO CIVILIANS REMAINING. One reads 200, and blinks LET US OUT. A plate says KEY CANCELS ALL DISTRICTS. ${villain.first} tries not to look.
      after: Pull the key, and the two hundred dig out. They arrive in a month, pale, grateful and expecting lunch. Leave it, and their lamp goes on blinking, for the ten minutes are this block's alone.
    - id: son-found
      when: {story: gravedigger}
      weight: 200
      text: ${villain}'s son found a clean green valley by the sea, and died coming home to tell. ${villain.first} hid the map, knowing that everybody would go, and some would die on the road.
      reread: The son's last words, told at ${site_b}, were true. He did see the sea, and he drew the way there.
      cue: The map sticks out of the son's boots, in ${vault}. It shows a river, orchards and the words ROOM FOR EVERYBODY. As soon as the key is mentioned, ${villain.first} nods toward it and confesses.
      after: Pull the key, and ${one} leads half the block to the valley. Three die on the road, and the orchards are real. Leave it, and those who stay inside the wall never see them.
    - id: saved-blankets
      when: {story: fever-nurse}
      weight: 200
      text: ${patron} was told to bury the blankets of the dead. ${patron.first} could not bear the waste, and two weeks ago gave them to the three coldest households.
      reread: The five sets of sheets at ${site_b} all come from those three households.
      cue: ${villain.first} turns back the corner of a patient's blanket. It bears a dead man's name. "Ask ${patron.first} how deep these were buried."
      after: If this is told, ${patron.first} gives up the roll book and stops drawing rations, and is among the dead if the gate stays shut. Otherwise the families go on thanking ${patron.him}.
    - id: hand-through-wire
      when: {story: fever-nurse}
      weight: 200
      text: One of the five is engaged to ${extra}, a picket. The two were together at the wire on the day that the spots came. ${extra.first} goes home tomorrow.
      reread: The chart at ${site_a} counts five cases. There may be a sixth, outside.
      cue: A patient catches a player's sleeve. "I met ${extra.first} at the wire, just as the spots came. We shared a cup. Don't tell them."
      after: If named, ${extra.first} is put inside the wire, one more to feed. If not, toss a coin. On tails ${extra.he} takes the sickness home, and one household dies of it, whatever the players swore.
    - id: tibb-knows
      when: {story: exterminator}
      weight: 200
      text: Mrs. Tibb knows perfectly well what they are and where she is going. She plays the fool so that nobody need feel bad. She is terrified of the dark.
      reread: The postcard at ${site_a} says "Having lovely time" so that ${witness_a.first} will not come looking.
      cue: While the others argue, she asks one player, very low, whether there might be a candle to spare. "Just for the first part."
      after: If she goes, a player who gave her a light gets a can of peaches every month for life. If she stays, she sleeps with the lamp lit, and never lets on.
    - id: royal-egg
      when: {story: exterminator}
      weight: 200
      text: The nurses have one real royal egg, under Mrs. Tibb. It hatches in a month, and the new queen's first act will be to kill the old one.
      reread: The robe at ${site_b} was let out to cover something that she is sitting on.
      cue: Mrs. Tibb shifts, and shows a white egg as big as a ham. "I'm minding it," she says. A nurse ant is measuring her neck.
      after: If she goes with the egg, she reigns a month. If it is smashed first, which sets the nurses on whoever does it, she reigns for life. If she stays, the maddened ants trample it.

siege_own_beats_2:
  extends: beat
  rows:
    - id: gravedigger-wave-1
      when: {story: gravedigger, slot: siege wave 1}
      always: true
      label: Unsafe structure
      text: A machine has condemned the barricade, for splinters, and is taking it apart in front of the Thirsters. Fortify by distracting it with a real injury, which costs one player ${hurt}. Then put it all back with ${check.brawn}.
    - id: fever-nurse-wave-1
      when: {story: fever-nurse, slot: siege wave 1}
      always: true
      label: The lamps
      text: The pickets, hearing a stir, fire down the streets, and people stampede toward the gate. Fortify by hanging blankets across the street to hide it, an hour's work. Then turn the crowd with ${check.manipulate}.
    - id: fever-nurse-wave-2
      when: {story: fever-nurse, slot: siege wave 2}
      always: true
      label: The burning party
      text: Pickets come to fire the houses nearest the wire, ahead of the inspection. Those inside have bricks ready. Fortify by giving the sergeant a player's weapon to wait. Then get the bricks out of their hands, with ${check.brawn}.
    - id: fever-nurse-wave-3
      when: {story: fever-nurse, slot: siege wave 3}
      always: true
      label: The cutters
      text: Four neighbors are cutting the wire, and a machine gun is being turned toward the sound. Fortify by crawling out to twist it shut, which costs one player ${hurt}. Then drag them back unseen with ${check.agility}.
    - id: fever-nurse-stand
      when: {story: fever-nurse, slot: siege stand}
      always: true
      label: Backs to the wire
      text: The block hears the word, and starts for the gate. Be heard, with ${check.manipulate}. Link arms against the rest, with ${check.toughness}. One gets past, and must be pulled down with ${check.agility} before the pickets fire on everybody.
    - id: exterminator-wave-2
      when: {story: exterminator, slot: siege wave 2}
      always: true
      label: The living bridge
      text: The ants lock legs, and grow an arch over the barricade, carpeted with petals. Fortify by greasing its landing place with all the food that the players carry. Then climb up and tickle the keystone, with ${check.agility}.
    - id: exterminator-stand
      when: {story: exterminator, slot: siege stand}
      always: true
      label: The colony in mourning
      text: The ants feel every face for their queen's, and throw away what they find. Stand it with ${check.toughness}. Then they come up through the pavement. Hear where, with ${check.senses}. At the last they charge the barricade behind the porch swing. Throw it back with ${check.brawn}.
    - id: gravedigger-stand
      when: {story: gravedigger, slot: siege stand}
      always: true
      label: Wet mortar
      text: The Thirsters smell the water in the fresh mortar, and swarm up the wall to suck it. Topple a dead machine on them with ${check.brawn}. The top course starts to slide. See where, with ${check.senses}. Then a neighbor stands in the open, waiting to be rescued. Tackle him with ${check.agility}.

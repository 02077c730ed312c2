# Escapes from a fire by a water main, from a flood by a parade balloon, and from an Army cordon by getting arrested.
escape_premises_1:
  extends: premise
  rows:
    # Fire. The way out is the pipe that feeds the next neighborhood's hoses.
    - id: pump-keeper
      story: pump-keeper
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - A Change of Wind
          - Not Even Singed
      emblem: crowd
      tagline: Every street is burning
      pitch: Fire has closed every street around the block, and fifty people have until dawn. One stranger claims there was a way out, and is in no condition to say more. Find it.
      antagonist: the Pump Keeper
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: cloud
      subject: the smoke
      cordon: fire
      subjects: [fire, water, machines, passage, vehicles, messages, flood]
      rules_out: peddler, out of town, traveler, next town, leaves the block, snow, frost, freezing, downpour, cellar, fire engine, pilgrim, steam tunnel, storm drain, stand up afterward, blackout, pitch dark
      truth: A six-foot water main runs under the fire from ${finale} to the Flats, a neighborhood of four hundred, half a mile off. ${extra} walked up it to beg water for their hoses. ${villain} mended the old steam pumps, and filled the main at noon. Then the wind turned and trapped the block. Draining the main would let its fifty people walk out, but the Flats would burn. ${villain.first} has counted both crowds, and barred the doors.
      history:
        - use: dated
          set:
            ago: 14
            text: A fire began eating across the city. ${extra} came up the dry main from the Flats, and stayed to help with the pumps.
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${villain} ordered a spare pump belt from ${witness_a}, and wrote the measurements on the back of the Flats' plea.
            lead: ${villain.first} ordered something long and leather from ${witness_a} at ${site_a}.
            trade: shoe store
            heads: 2
            hook: A cobbler stitching against the clock.
            look: Every boot in the shop has lost its top. Cans of cement bulge in the hot window.
            who: ${witness_a} and an apprentice are stitching a thirty-foot belt, and will not stop for the cans. Carrying those clear takes ${check.agility}, or ${hurt}. Then the belt is the players' to deliver. "My daughter has a house in the Flats, and a new baby. Thank God they have water."
            hidden: The cobbler's long awl would pin a valve wheel, so that it turns one notch at a time. A leather apron on the same hook would pass its wearer as a stoker.
            gist: A tag on the belt
            clue: The apprentice has tagged the belt for ${finale}. Neither of them has heard of any way out.
            found: The measurements are spiked on the counter. Nobody here has turned the sheet over.
            rumour:
              use: hearsay
              set:
                text: Nobody orders thirty feet of belt to hold up trousers.
                fact: It is for a pump, and lies at ${site_a}.
            stake: You wear new boots on credit. ${witness_a} says you may pay when you have walked somewhere worth going.
            after: If the Flats stand, ${witness_a} sets up a bench in the daughter's kitchen. Otherwise they winter in a culvert.
            props: belt bench (workbench) in main; counter in main; shoe cement (bucket) in window!; clue in belt bench; paper in counter; secret in belt bench
        - use: own_event
          set:
            ago: 0
            deed: ${villain} begged the bed frames from ${site_b}, to fire the boiler, and started pumping.
            lead: This morning ${villain.he} took the beds from under ${witness_b} and the old people at ${site_b}.
            trade: furniture store
            heads: 9
            hook: Nine old people, coughing already.
            look: Mattresses lie in rows on the showroom floor. Each one is coughing.
            who: ${witness_b} is the wheeziest of nine old people, and wants honest word of their chances. None can walk. Three piano dollies are buried in the stockroom, and digging them out takes ${check.brawn}, or ${hurt}. With a sofa roped to each, all nine can ride, and need no Lifelines.
            hidden: One keeps an oxygen bottle under her mattress, and is ashamed. If the block stays, it would save one of the seven.
            gist: Where the firewood went
            is_told: true
            clue: ${witness_b} asked where the frames were going. "For the boiler at ${finale}." ${cap(witness_b.he)} has not had the breath to pass it on.
            heard_gist: Hoses across the fire
            heard: The keeper told ${witness_b}, "There's a pipe that folks could walk out by. But if I ever drain it, four hundred lose their homes. Pray that the wind holds."
            rumour:
              use: hearsay
              set:
                text: ${villain} is a looter, and robbed those poor old souls of their beds.
                truth: half
                fact: They were asked for, and given, at ${site_b}.
            stake: ${witness_b} sat up with you through a fever, and made you promise to return the favor.
            after: If the block flees, ${witness_b} rides through the main on a sofa, complaining of the damp.
            props: 9 mattress in main; 3 piano dolly (cart) in store; secret in main
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 12
            problem: The pumps had seized, and their valves needed rebuilding.
            gist: One start left in them
            said: They'll start once and stop once. Four hundred people need that main full. Pity. Dry, it's the only road under the fire.
        - use: trouble
          set:
            need: hauling
            ago: 8
            problem: A spare flywheel had to be moved without starting talk.
            gist: Flooding the only road
            said: If folks here knew I meant to flood the one road under the fire, for the Flats, they'd stop me. Well, the wind never turns.
        - use: trouble
          set:
            need: lighting
            ago: 4
            problem: The main had to be checked for cracks, from inside.
            gist: Six feet high, and dry
            said: Six feet high, and it goes clean under the fire. It can carry water to four hundred, or fifty of us. It can't do both.
      paper_gist: The plea for water
      paper:
        use: paper
        set:
          form: notice
          heading: The Flats Begs for Water
          lines:
            - We are four hundred. We can run, but our roofs and our whole winter's food cannot.
            - When the fire nears, pump water down the old main, and do not stop. Ten dry minutes will finish us.
            - We know this floods the only road under the fire. Your streets are still open, thank God.
          signed: The Flats Fire Committee
      opening: The wind turns, and the last open street goes up like a match. You are passing pans of dishwater to the roof when a stranger staggers in, dripping, and orange with rust. "There was a way out," the stranger says. "Ask ${villain}. I'm sorry. We needed it." Then a ceiling beam comes down, and the stranger goes down under it.
      job: ${patron} wants that way out found, and the block's fifty people led to it, before the fire crosses the street at dawn. ${villain}, a mechanic, has not been home for two weeks, and is seen only on errands. Find out where ${villain.he} works. The pay is a cast-iron skillet, the cashbox, and not burning.
      choice: Drain the main and walk out. The pumps stop for good, and four hundred people lose their homes and winter food. Or keep pumping, and shelter everyone under wet canvas in ${finale}. The Flats should stand, but the smoke will kill up to seven of the nine old people.
      third_stake: ${witness_c.first} was burned out once before, and it was the Flats that took ${witness_c.him} in. ${cap(witness_c.he)} also knows what smoke does to the old. Once helped, ${witness_c.he} makes the players a mask of flannel and charcoal, which saves one of the seven.
      one_role: ${one} wants out at any price. ${cap(one.band)} will storm any door that the players name, and then push through first.
      two_role: ${two} has a winter's goods stored in the Flats, and fears any plan that risks them. Told what the water is for, ${two.band} will help to stoke, which gives a second try at any repair.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: diner
          heads: 7
          hook: Dishwater, and a stunned stranger.
          look: Pans of gray water go hand to hand up a ladder. The windows are orange.
          who: ${patron} runs a bucket line of five. Lifting the beam off the stranger, ${extra}, takes ${check.brawn}, or a stool for a lever. ${extra.first} lies here mumbling about hoses, but will limp after the players when they go to the finale.
          hidden: Tablecloths are soaking in a pickle barrel. Worn over the head, one allows a second try at one roll in the smoke.
          props: fallen beam (lumber) in main; ladder in main; pickle barrel (drum) in main; secret in pickle barrel
      where: The way out is a water main, entered at ${finale}.
      why: The block can walk the main only if it is drained, and its water is all that keeps the fire from four hundred people's homes.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Smoke fills the showroom, and the old people begin to faint. From now on, each visitor takes ${hurt}.
            stop: Spend half an hour sealing the doors with wet mattresses.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Three of ${one.band} come to shake the answer out of ${extra}. The bucket line scatters, and one Lifeline burns.
            stop: Hide ${extra.first}, or promise ${one} the front of the line.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: Fire crosses the street on every side. Anyone outdoors takes ${hurt_badly} each minute.
          stop: Start fetching the block by four, to leave or to shelter.
      finale_trade: waterworks
      finale_hook: Barred doors, and pumps still running.
      threat:
        use: threat_kit
        set:
          name: The Boiler Gang
          sort: people
          foe: Local
          boss: Scavenger
          arms: shovel
          look: One building is sweating. Under the roar of the fire, something inside keeps a slow beat.
          why: ${villain} and the stokers burn furniture in ${lair}. They barred the doors because anyone who sees the hatch will want it open. "Four hundred there, and fifty here. Show me where I counted wrong."
          want: To keep the water moving. They will shelter anyone who leaves the main alone. Once it drains, they give up and come along.
          tactics: They fill the room with steam, then come out of it with shovels.
          weakness: Shout that the belt is slipping, and all of them run to look.
          peace: Bring the belt from ${site_a}, or an armload of firewood. ${villain.first} lets the bearers in, and argues while shoveling.
          signs:
            - Cold water trickles from under the door.
            - A bedpost lies dropped on the step.
            - A belt squeals, and everyone shouts at once.
          alarm:
            - Pause. The shovels stop, then start again.
            - Warning. A voice shouts that there is nothing here.
            - Steam. A cracked valve blinds everyone in ${entry}.
            - Last stand. They line up before ${vault}, swinging.
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: shambles
            hook: Smoke has put the bees under.
            front: The awning has burned off its ribs. Something golden is creeping over the doorsill.
            look: A honeycomb the size of a door sags from the ceiling. Giant bees snore on the floor.
            hidden: The pump keeper has been scraping wax here, to dress the pump belt. Taking a slab without waking a bee takes ${check.agility}, or costs ${hurt}. Rubbed on the belt, it keeps the pumps running through the fire. Smeared on the drain wheel, it makes that turn sweetly.
            stash: stuck fast to the taffy table
            props: honeycomb (nest) in main; taffy table (table) in main; secret in honeycomb
        - use: scene
          set:
            trade: house
            condition: burnt-out
            hook: They thought the cellar would do.
            front: One spark got here ahead of the rest. The chimney stands in a bed of coals.
            look: The cellar door is barely scorched. Rags are stuffed around it from inside.
            hidden: A couple sit below over a game of checkers, unburnt and suffocated. Telling the neighbors gets them out of their own cellars, and one brings up a cot that counts as a Lifeline.
            stash: under the coals of the porch, in an upturned bathtub
            props: chimney (hearth) in main; upturned bathtub (tub) in front; checker table (table) in cellar; 2 suffocated neighbor (body) in cellar; secret in cellar
      rooms:
        - use: room_kit
          set:
            role: vault
            label: drain valve room
            furniture: tanks
            detail: The hatch is covered with rusty handprints, and hums with water.
            props: hatch in here; drain wheel (hose reel) in here; heap of canvas (heap) in here
            type: pump room, storeroom
        - use: room_kit
          set:
            role: lair
            label: stokehold
            furniture: heaps
            detail: Bed slats are stacked by the firebox, some with names penciled on.
            props: firebox (boiler) in here; bed slats (lumber) in here
            way:
              use: way_kit
              set:
                label: Cinder hatch
                through: wall
                text: The stokers dump hot ash here. Crawl over it with ${check.toughness}, or take ${hurt}.
            type: boiler room
      goal: The hatch into the main, the wheel that drains it, and a heap of canvas. To drain it, turn the wheel with ${check.brawn}, or it spins loose for ${hurt_badly}. The awl or the beeswax spares that roll. The pumps shake to pieces, throwing bolts, while the block wades off in the dark. Without the dollies, two old people drown. If the players keep pumping, the belt starts to tear just as the roof catches. The spare belt or the beeswax saves it. Otherwise splicing it takes ${check.education}, or the Flats lose a street.
      endings:
        - Under the Fire. The block wades out into the Flats, among limp hoses. Everyone runs for the river together. By noon four hundred are homeless, and they have begun asking who turned the wheel.
        - Wet Canvas. The fire passes in an hour. Some of the old people do not wake. Then the main is drained, and the survivors walk through to the Flats, where every door is open to them for life.
        - Too Late. The fire takes the block with its people still scattered, and the pumps fail. A dozen survive, neck-deep in the emptying main. They come out to find that the Flats burned too.
      tries:
        - Warning the Flats first. A soaked player can cross the fire, for ${hurt_badly}, and cannot return. The Flats save half their food, and no roofs.
        - Piping air to the old people. A pump can blow through wet sacking, and save three. The lost pressure costs the Flats forty houses.
        - Swimming the main. One player, with ${check.toughness}, shoots out alive at the far end. Failure does ${hurt_badly} as well. Nobody else will try it.
      nudge: A bed knob rolls down the street, and somebody at ${site_b} coughs for a full minute.
      too_soon: The stokers keep shoveling, and the eldest reads the players the two numbers off a slate. Then she asks which it is to be.
      weather: No stars, only a low orange lid of smoke, bright enough to read by.
      refuge: The tiled kitchen at ${start} has a foot of clean air along the floor.
      encounters:
        - The asphalt has gone soft, and a woman is stuck to the ankles in mid-street. She will not step out of her only shoes.
        - A burning mattress sails over the roofs and settles on a crowded porch. Heaving it off takes ${check.brawn}, or ${hurt}.
        - A man is watering one tomato plant from a five-gallon can. The bucket line sends the players to get it.
        - A boy is selling places in the shade of a billboard. Its back is already alight, and he has not looked.
        - Two parents are fitting their family into a water butt. It will boil. They ask for something heavy to put on the lid.
        - Rats sit in rows along one cold, sweating stripe of pavement. A man with a pickax wants help digging there. He is twelve feet short.
      rumour:
        - use: hearsay
          set:
            text: The Flats have water. I saw it, going up in plumes.
            fact: It began at noon.
        - use: hearsay
          set:
            text: My knee says rain by midnight.
            truth: "false"
            fact: What falls at midnight is ash.
        - use: hearsay
          set:
            text: Get down in a cellar and stuff the cracks, and it passes right over you.
            truth: "false"
            fact: One couple has tried it, in the house that has already burned.
      ties:
        - You were on fire watch this evening. You saw the wind shifting, and thought it would shift back.
        - Your sister lives in the Flats. You quarreled, and have been meaning to visit.
        - You once ran from a burning house, leaving your uncle inside. ${patron} knows, and has never told.

    # Flood. The people who believed the warning built a raft. The people who need it did not.
    - id: weather-crank
      story: weather-crank
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - The Chalk Line
          - High Water Thursday
      emblem: walker
      tagline: The river is punctual
      pitch: A month ago a crank chalked flood lines on every wall, and most of the block laughed. Tonight the water reached the first line, exactly on time. The last line is above the doors. Find the crank.
      antagonist: the Weather Crank
      hours: night
      motive: pride
      will: gentle
      guards: neighbors
      matter: ruin
      subject: the river
      cordon: flood
      subjects: [flood, boats, vehicles, passage, medicine, food, water, messages]
      rules_out: peddler, out of town, traveler, next town, leaves the block, drought, rowboat, canoe, dusty, thirst, cellar, pilgrim, steam tunnel, storm drain, tinder, dry floor, dust lies, dust hangs, dust coats, dust furs, dust fans, soot rises, crawl space, main trench, bare feet, tube of glitter, circles the building again, star cut in the heel, from the sewer, dried on the door, of several sizes wait
      truth: ${villain} calculated the flood, was pelted for it, and hid with believers in ${finale}. They sold their coats and food to patch a giant rubber parade dachshund into a raft. Only the dawn crest can float it out, and it cannot return. Besides paddlers, it seats the twenty-two builders, or the block's eleven bedridden, lying flat. Everyone else faces three days of sleet on the roofs, which the well fed will survive.
      history:
        - use: dated
          set:
            ago: 30
            text: ${villain} chalked the walls, and was run off the street with syrup and tomatoes.
      own_events:
        - use: own_event
          set:
            ago: 15
            deed: The believers bought miles of thread from ${witness_a}, and paid with their coats and dinners.
            lead: The crank's friends went into ${site_a} in overcoats, and came out in shirtsleeves. ${witness_a} will know why.
            trade: tailor
            heads: 2
            hook: A tailor rich in overcoats.
            look: Overcoats hang from the ceiling, clear of the water. The thread racks are bare.
            who: ${witness_a} calls it a fair trade, too often. The presser has a twin among the believers. "She's ninety pounds now. She'd never last on a roof." Hauling the sewing machine up the ladder takes ${check.brawn}, or ${hurt}, and buys back the coats.
            hidden: One tire patch kit was held back, in the button drawer, in case the price went up.
            gist: The thread account
            clue: The account book says, "Mending one ear, six feet long. Deliver to ${finale}." ${witness_a.first} was ashamed to mention it.
            found: The crank's last handbill has been cut into a collar pattern, and can still be read.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} never owned so many overcoats, and never sewed a one.
                fact: Their owners are shivering.
            stake: You bought a fine warm overcoat from ${witness_a}, very cheap. Somebody else's mittens were in the pocket.
            after: If the builders stay, the presser's twin is the first to die. ${witness_a} never again takes clothing in trade.
            props: 2 overcoat rack (clothes rack) in main; sewing machine in main; counter in main; clue in counter; paper in sewing machine; secret in counter
        - use: own_event
          set:
            ago: 2
            deed: ${villain} went around the sickroom at ${site_b} with a tape measure, and left without a goodbye.
            lead: ${villain.first} used to lodge with ${witness_b}, who keeps the block's sickroom at ${site_b}.
            trade: house
            heads: 12
            hook: Eleven bedridden, and one nurse.
            look: The beds stand on bricks. The bricks are already under. Slippers drift along the hall.
            who: ${witness_b} nurses eleven people who cannot stand. One, the old river pilot ${extra}, has a bag packed. The rest do not know what the chalk means. ${witness_b.first} asks the players to tell them, or to lie well. For either, ${extra.first} draws them a chart of the channel.
            hidden: The lodger's spare oilskins hang in the hall. In the dark, the believers take whoever wears them for the crank.
            foe: Giant Leech
            foes: 2
            avoid: They lurk in the hall. Cross on the furniture, or scatter salt.
            gist: The crank's map
            test: ${check.senses}
            clue: Inside the lodger's closet door is a chalk map. A line marked RAFT runs from ${finale} to high ground.
            heard_gist: Two seats each
            heard: ${witness_b} heard the crank muttering over the tape. "Two seats each, and one trip. It's them or my people. These die on a roof. Mine only might."
            rumour:
              use: hearsay
              set:
                text: The crank went around ${site_b} measuring folks, like an undertaker.
                fact: It was for seats.
            stake: The woman who taught you to read lies bedridden in the care of ${witness_b}. You visit on Thursdays.
            after: If the bedridden sail, ${witness_b} stays behind to nurse the builders, and loses three fingers to the cold.
            props: 11 sickbed (cot) in main; wardrobe in main; foes in hall; clue in wardrobe
      troubles:
        - use: trouble
          set:
            need: paying
            ago: 12
            problem: The owner of a parade balloon wanted paying, and the believers had little left.
            gist: What the raft cost
            said: My people have starved themselves for twenty-two seats, one trip. And now I suppose I'll be asked to give them to the invalids.
        - use: trouble
          set:
            need: hushing
            ago: 8
            problem: The bellows wheezed all night, and scoffers had begun listening at doors.
            gist: Nobody must hear it
            said: If they hear it blowing up they'll want it for the bedridden. One trip, it makes. My builders are too thin for a roof now.
        - use: trouble
          set:
            need: watching
            ago: 5
            problem: The launch had to be timed to the minute, and the street watched for scoffers.
            gist: One crest, one trip
            said: One crest, one trip. Twenty-two of us who built it, or eleven who can't get out of bed. I did tell everybody to build another.
      paper_gist: The unread warning
      paper:
        use: paper
        set:
          form: notice
          heading: Final Notice to Scoffers
          lines:
            - YOU ARE ALL GOING TO BE VERY WET.
            - Expect three days on the roofs, in sleet. The well fed will live. The bedridden will not.
            - My helpers are selling their coats and dinners to build. Our craft makes ONE trip, and we fill all twenty-two seats. Strong paddlers may hang on outside.
            - With ten more hands I could have built another for the sick. I advertised. Nobody applied.
          signed: ${villain}
      opening: You are knee deep in ${start.called}. The river has taken every road off the block, fast enough to roll trucks. On the wall is a line that the local crank chalked a month ago, marked THURSDAY 9 P.M. The clock strikes nine. The water touches it. Everybody looks up at the last line, just under the ceiling, marked FRIDAY DAWN. Somebody says, "Didn't that lunatic mention a boat?"
      job: ${patron}, who led the laughing, wants ${villain} found before dawn, apologized to, and asked about the boat. The crank went into hiding weeks ago, and is seen only on errands. The pay is a pair of hip waders now, and anything that floats afterward.
      choice: The raft makes one trip, with the players clinging outside as paddlers, and everybody else takes to the roofs. Carry the twenty-two builders, who earned it, and the eleven bedridden die of cold. Or carry the bedridden, few of whom have a year to live. Then four starved builders die, or two if they are given back their coats.
      third_stake: ${witness_c.first} once spent two wet nights on a roof, holding a friend who died of the cold, and dreads doing that eleven times over. Once helped, ${witness_c.he} lends a storm lantern, which gives a second try at steering the raft.
      one_role: ${one} wants the boat found and the bedridden put in it. ${cap(one.band)} will carry the beds, or seize the boat if told where.
      two_role: ${two} is renting out roof space on ruinous credit, and a boat would spoil the market. ${cap(two.band)} offer a tarpaulin for silence. It would save one builder.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: soda fountain
          heads: 6
          hook: The scoffers, up on the counter.
          look: Six people sit on the marble counter with their feet drawn up. Straws float past.
          who: ${patron} is drafting an apology, with five regulars advising. So far it is mostly excuses. ${cap(patron.he)} will sign whatever the players insist on.
          hidden: Behind the mirror hangs the crank's raincoat, kept as a trophy and stiff with syrup. Returning it clean is as good as an apology.
          props: marble counter (taps) in main; mirror in main; people in marble counter; secret in mirror
      where: The crank and the believers are hiding with a raft in ${finale}.
      why: The raft makes one trip, with the builders or the bedridden. Unhelped, the bedridden would die on a roof, and so would some builders.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Water reaches the mattresses. One patient starts saying goodbye to the others by name. Chilled through, the eleven will use up one Lifeline if they are put on the raft.
            stop: Spend half an hour stacking the beds.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Three of ${one.band} form a boarding party, and set off prodding doors with boat hooks. The finale's alarm starts two steps along.
            stop: Show ${one} that the patients have someone speaking for them.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The crest arrives. A forty-foot dachshund wallows in the street, and the builders climb on, too weak to paddle.
          stop: Settle the seats, and start fetching the block, by four.
      finale_trade: warehouse
      finale_hook: Believers, and a forty-foot dachshund.
      threat:
        use: threat_kit
        set:
          name: The True Believers
          sort: people
          foe: Local
          boss: Scavenger
          arms: rubber mallet
          look: This door was sandbagged before it rained. Behind it, something wheezes in and in, and never out.
          why: ${villain} and the stronger builders test bellows in ${lair}. The rest wait with the raft.
          want: Strong paddlers, and to be told that they were right. Talking them out of their seats takes those words and ${check.manipulate}, or the coats, or eating the petition. Otherwise it takes force.
          tactics: They net intruders, drag them outside, and duck them.
          weakness: Wave anything sharp and they all freeze, thinking of the rubber.
          peace: Say "You were right" loudly enough for the street to hear.
          signs:
            - Talcum powder films the water by the door.
            - Hatpins hang outside, under a sign, NO POINTED VISITORS.
            - Inside, a lot of teeth are chattering.
          alarm:
            - Hush. The bellows stop.
            - Sermon. A voice reads back what the scoffers said.
            - Net. A cargo net swings ready over ${entry}.
            - Boarders. They come on with mallets.
      asides:
        - use: scene
          set:
            trade: print shop
            condition: shambles
            hook: Where the jokes were printed.
            front: Hundreds of pink tickets are floating out through the broken door.
            look: Each ticket admits one to a Dry Friday Picnic. Bring your own ark.
            hidden: A petition to run the crank off the block hangs over the press, signed by nearly everyone. If a player eats it in front of the believers, with ${check.toughness}, they are so moved that they will give up their seats if asked.
            stash: on the bed of the press, an inch above the water
            props: press in main; secret in press
        - use: scene
          set:
            trade: bar
            condition: rubble
            hook: The river had one too many.
            front: The current has cut away the footings, and the roof lies in the water.
            look: Empty kegs knock under the rafters. Something knocks back.
            hidden: Diving frees six sound kegs, with ${check.toughness}, and a failure costs ${hurt}. Lashed to any raft, they give its crew a second try at one test.
            foe: Giant Crab
            avoid: Set the jar of pickled eggs adrift, and it follows.
            stash: lashed under the rafters, among the kegs
            props: 6 empty keg (drum) in main; foes in empty keg
      rooms:
        - use: room_kit
          set:
            role: vault
            label: balloon store
            furniture: heaps
            detail: Twenty-two seats are chalked on the floor. The children practice sitting still.
            props: raft on its cart (cart) in here; chalked seating (rug) in here
            type: bonded cage, storeroom
        - use: room_kit
          set:
            role: lair
            label: patching room
            furniture: tables
            detail: One cracker remains, ruled in pencil into twenty-two parts.
            props: 2 patching table (long table) in here
            way:
              use: way_kit
              set:
                label: Mended skylight
                through: roof
                text: It is patched with leftover dachshund. Cutting it sounds like a puncture, and ticks the alarm twice.
            type: warehouse floor
      goal: A rubber dachshund, folded in talc, to be blown up in the street. The players paddle astride the legs, in icy water that would kill anybody weak. The crest takes them over the fences. Steering takes ${check.senses}, or a billboard sweeps off one passenger. The river pilot's chart spares the roll. Then an ear splits, and the dog begins to howl. The patch kit mends it. Otherwise a player must hold the ear shut for a mile, with ${check.brawn}, or another passenger is lost.
      endings:
        - Those Who Built. The dachshund grounds on a hillside, and the builders kiss it. ${witness_b} stays on the roof with the eleven, and comes down alone on Monday. ${cap(witness_b.he)} never blames the players, and never speaks to them.
        - Those Who Needed. The bedridden come ashore, and three see another year. On the roof the builders keep their children in the middle, and the cold takes only grown people. ${villain} works out the date of the next flood, and tells nobody.
        - Missed the Boat. The raft spins into a bridge and bursts. The players spend three days on a roof, taking ${hurt} in all, while the patients go quiet one by one.
      tries:
        - Mixing the load. Each patient takes two seats. Of those left behind, the patients die unless wrapped, as does one builder in five. ${villain.first} hands the players the chalk.
        - A second raft. Doors and barrels carry one player and three patients. Steering takes ${check.brawn} twice, and either failure drowns the patients.
        - Wrapping the sick. All the overcoats would keep two patients alive on a roof. Then no builder gets one back.
      nudge: A mitten floats by from the direction of ${site_a}, with a price tag on it.
      too_soon: The believers carry on from the chalked timetable. They will not forgive, but they still need paddlers, and paddlers can say who boards.
      weather: Steady rain, turning to sleet. The streets can be waded until the crest, which comes all at once.
      refuge: The pressing table at ${site_a} is above water, and has a warm iron.
      encounters:
        - A telephone pole comes down the street end-on, at a trot. Dodging takes ${check.agility}, or ${hurt}.
        - A man is scrubbing off the chalk lines and drawing them lower. Several neighbors look relieved, and have started unpacking.
        - A henhouse sails by with six hens on the ridgepole. Whoever can land it has three days' eggs for somebody's roof.
        - The water ahead has a dimple in it. Knowing an open manhole takes ${check.senses}. Otherwise the leader goes in, for ${hurt}.
        - A woman in a rowing machine, bolted to a tabletop, is selling passage. Her one customer is handing over his boots.
        - An old couple sit on their porch swing, in water to the waist. They decline rescue, but would like the cat taken. The cat disagrees.
      rumour:
        - use: hearsay
          set:
            text: They've built an ark, with animals and everything.
            truth: half
            fact: There is one animal.
        - use: hearsay
          set:
            text: A strong swimmer could make it.
            truth: "false"
            fact: The block's strongest went past twice this afternoon, in an eddy.
        - use: hearsay
          set:
            text: There's kegs enough under that fallen barroom to float a piano.
            fact: Something with claws is sitting on them.
      ties:
        - You threw the first tomato at ${villain}. It got a big laugh.
        - Your cousin believed the crank and left home. You said not to come crawling back, and your cousin has not.
        - You checked the chalk figures one night, found no mistake, and kept quiet for fear of looking foolish.

    # Cordon. The only people allowed through the wire are prisoners.
    - id: desk-sergeant
      story: desk-sergeant
      when: {tone: mixed, era: shortly}
      structure: escape
      title:
        rows:
          - Officially Empty
          - Nobody Lives Here
      emblem: gunmen
      tagline: The paperwork says evacuated
      pitch: The Army has wired off the block, listed it as empty, and scheduled it for burning at dawn. Fifty live there. Two weeks ago there were fifty-nine, and nobody heard a shot. Find their way out.
      antagonist: the Desk Sergeant
      hours: night
      motive: duty
      will: gentle
      guards: hired
      matter: captors
      subject: the sentries
      cordon: wire
      gate: Gate
      subjects: [guns, bombs, soldiers, police, watchmen, passage, vehicles, messages]
      rules_out: peddler, out of town, traveler, next town, leaves the block, policeman, sheriff, deserter, Army truck, pilgrim, steam tunnel, storm drain, never let out, stand up afterward
      truth: The sentries must shoot anyone leaving, but an older order still lets police transfer prisoners. So ${villain}, desk sergeant at ${finale}, has been quietly arresting people and marching them out. The station pretends to be closed, so that headquarters will not ask where an empty block gets its criminals. One last transfer, at dawn, could take everybody. But the sentences are real. Each adult gets six months burying the dead at the crater, and one in five does not survive it.
      history:
        - use: dated
          set:
            ago: 15
            text: The Army strung its wire. ${villain} sat up with the regulations, and found Standing Order 12.
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: ${villain} arrested a couple at ${site_a} for jaywalking, and left the children with ${witness_a}.
            lead: A couple vanished from ${site_a}, and ${witness_a}, who minds their children, is oddly calm.
            trade: house
            heads: 3
            hook: A grandparent with a secret.
            look: The table is laid for five. Two belts and four shoelaces lie on the sideboard.
            who: ${witness_a}, seventy, has sworn to say nothing. One of the two grandchildren has crawled out toward the wire, to look for Mother. Fetching her takes ${check.agility}, or a bullet does ${hurt}. ${witness_a.first} then hands over wire cutters, and lets slip, "I wouldn't last a month with a shovel."
            hidden: In the piano stool is a pad of doctor's excuses, with three left. Each means light duty for one convict.
            gist: A torn envelope
            test: ${check.senses}
            clue: Under the belts is an envelope from ${finale}, marked PRISONERS' PROPERTY. Somebody has penciled, "Both safely through."
            found: A letter, thrown over the wire around a stone, is propped behind the clock.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} still lays five places, and hasn't worn black.
                fact: Word has come from outside.
            stake: You promised ${witness_a} that those two grandchildren would get out, if you had to carry them.
            after: If the block confesses, ${witness_a} lives only with a doctor's excuse. The children wait at a clean county farm.
            props: laid table (table) in main; sideboard (dresser) in main; piano in main; clue in sideboard; paper in laid table; secret in piano
        - use: own_event
          set:
            ago: 1
            deed: ${villain} had one drink at ${site_b}, then arrested ${extra} for pocketing a comb.
            lead: ${villain.first} was seen yesterday at ${site_b}, where ${witness_b} serves the sentries.
            trade: liquor store
            heads: 3
            hook: Two sentries, absent without leave.
            look: Two rifles lean by the door. Two gas masks hang from the cash register.
            who: ${witness_b} pours for two draftees who crawl in nightly. One shows everybody his prom picture. "We're on the gate at five. I never shot anybody yet." Both are too drunk to crawl back. Sobering them takes ${check.education}, or half an hour, and they promise to aim high.
            hidden: The duty roster is in a helmet. It shows which searchlight has no bulb. Their crawl hole is no way out, since it ends at the machine gun.
            foe: Soldier
            foes: 2
            avoid: Leave their rifles alone and buy a round.
            gist: What the sentries pass
            is_told: true
            clue: ${witness_b} has heard that nobody gets out, "not counting convicts." Those come from ${finale}. It never seemed like good news.
            heard_gist: One in five
            heard: The sergeant told ${witness_b}, "I can arrest you out of here any night. But it's six months at the crater, and one in five stays there."
            rumour:
              use: hearsay
              set:
                text: There's a tunnel under ${site_b}.
                truth: "false"
                fact: Two soldiers wriggle in under the wire, and that is all.
            stake: Your kid brother was drafted in the spring. ${witness_b} says that every sentry looks about his age.
            after: If the block confesses, two privates testify to ${witness_b}'s good character. It takes a week off the sentence.
            props: cash register (till) in main; foes in cash register; secret in cash register
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 12
            problem: The station had run out of charge sheets.
            gist: The sentence is real
            said: The crime can be made up. It gets them through the wire. It's the six months at the crater that I can't fake.
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: The typewriters could be heard from the wire.
            gist: Typing them out
            said: Every sheet I type gets a neighbor out in handcuffs. And every fifth sheet is a death certificate. I try not to count.
        - use: trouble
          set:
            need: locking
            ago: 4
            problem: The Army would accept no prisoner who was not properly secured.
            gist: Chained, they may pass
            said: Loose, they get shot at the gate. Chained, they get waved through to bury the dead, and four in five come home. That's police work.
      paper_gist: Letter from the crater
      paper:
        use: paper
        set:
          form: letter
          heading: Convict Labor Camp 3
          lines:
            - We are out, and alive. Getting arrested works. But nobody tears up the charge afterward. It is six months for every grown person.
            - We bury people at the crater. The dirt is warm. The orderly says one in five of us will stay here.
            - I cannot tell you to come. I cannot tell you not to.
            - Kiss the children.
      opening: The mailman has gone to the Army's gate under a white pillowcase, to explain that people still live here. A rifle cracks. Now you are dragging him back through the door while a loudspeaker says, "This block has been evacuated. It will be burned at dawn." ${patron} looks up from the bandages. "Nine people have gotten out of here. I want to know how."
      job: ${patron} wants the route that nine missing neighbors took. Each was last seen with ${villain}, a quiet person in a buttoned overcoat, who has no known address and walks quickly away from questions. Trace ${villain.him}, and get everybody out. The pay is the keys to a cabin upstate.
      choice: Confess, and walk out in handcuffs. The forty adults, players included, serve six months at the crater, where about eight will die. Or take the riot guns and rush the wire. Whoever gets through is free, but it means killing draftees of nineteen, and about five neighbors will be shot.
      third_stake: ${witness_c.first} spent one day at the crater, looking for a cousin, and would sooner be shot than go back. Once helped, ${witness_c.he} draws a map of where the dirt was warmest. If the block confesses, the map saves one convict.
      one_role: ${one} lost a friend among the nine, and wants answers and guns. ${cap(one.band)} will lead any rush on the wire.
      two_role: ${two} has guessed that the nine are alive, and fears that prying will bring the Army in. In any camp, ${two.band} would tend the sick, and save one.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 8
          hook: A shot mailman, and a deadline.
          look: A man lies across two tables, apologizing for the blood. Searchlights sweep the curtains.
          who: ${patron} is keeping six customers calm and the mailman alive. Stopping the bleeding takes ${check.education} or half an hour. Otherwise he will need a Lifeline too.
          hidden: The mailbag is big enough to sling somebody in, and counts as a Lifeline.
          props: mailman's table (long table) in main; mailbag (sacks) in main; secret in mailbag
      where: The missing nine were marched out as prisoners from ${finale}.
      why: The sentences are real. Every adult gets six months at the crater, and one in five dies.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Three customers set off to climb the wire with a mattress. The searchlights double, and any rush will cost one more life.
            stop: Tell them that there is a real lead, and give them work.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three of ${one.band} come for the two draftees and their rifles. After that, no sentry will aim high.
            stop: Send the soldiers back early, or talk ${one} down with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${villain} marches out whoever has signed. The gate is wired shut behind them, and the fuel trucks pull up.
          stop: Start fetching the block by four, to sign or take a gun.
      finale_trade: police station
      finale_hook: The way out is under arrest.
      threat:
        use: threat_kit
        set:
          name: The Graveyard Shift
          sort: people
          foe: Police Officer
          boss: Police Officer
          look: The windows are blacked out and the sign says CLOSED. Somebody inside is typing.
          why: ${villain} and the last patrolmen type charge sheets in ${lair}. Since the loudspeaker they must book everyone, and have no time to fetch them.
          want: Forty confessions, and no bloodshed. They would follow a rush without firing.
          tactics: They close in with handcuffs, and shoot only at people who shoot first.
          weakness: They dread an Army inspection. Threaten to shout, and they give up any key.
          peace: Commit a small crime on the doorstep. The culprits are shown in and given coffee.
          signs:
            - The doorknob is smudged with fingerprint ink.
            - The doorbell is muffled.
            - A fresh NO LITTERING sign hangs over a helpful pile.
          alarm:
            - Silence. The typing stops.
            - Whisper. The mail slot asks what you have done.
            - Bolted. The street door of ${entry} locks.
            - Resisting arrest. They charge, with handcuffs out.
      asides:
        - use: scene
          set:
            trade: barber
            condition: burnt-out
            hook: The Army practiced on this one.
            front: The striped pole has melted. A neat Army placard on it says TEST 1.
            look: A finned canister stands nose down in the second chair, leaking jelly.
            hidden: The other fire bombs worked. This one is a dud, so far. Lifting it out takes ${check.agility}, or costs ${hurt_badly}. Thrown in a rush, it blinds the machine gunner and saves one neighbor. Handed in at the gate as evidence, it convinces the lieutenant that these are real criminals, with no roll.
            stash: in the towel closet, whose tin door has warped shut
            props: second chair (barber chair) in main; fire bomb (bomb) in second chair!; towel closet (locker) in main
        - use: scene
          set:
            trade: shoe store
            condition: mostly intact
            hook: A very considerate burglary.
            front: One pane is broken. The glass has been swept into a tidy pile.
            look: A note on the register says, "I did this," with a name and home address.
            hidden: One of the nine broke in and took nothing. Ten pairs of rubber boots are still in stock. Worn at the crater they would save one life, but somebody must pick the ten.
            stash: behind a wall of shoeboxes marked 13 EEE
            props: register (till) in main; shelf of boots (shelf) in main; secret in shelf of boots
      rooms:
        - use: room_kit
          set:
            role: vault
            label: riot locker
            furniture: lockers
            detail: The confessions are stacked in front of the rack, to be reached first.
            props: riot gun rack (gun rack) in here; stack of confessions (table) in here
            type: gun room
        - use: room_kit
          set:
            role: lair
            label: booking room
            furniture: desks
            detail: A card suggests easy crimes for beginners.
            props: 2 typing desk (desk) in here
            way:
              use: way_kit
              set:
                label: Prisoners' door
                through: door
                text: Put both wrists through the slot. A patrolman lets you in, handcuffed and already charged.
            type: squad room
      goal: Forty unsigned confessions, and a rack of riot guns. In a rush on the wire, each player makes ${check.agility} or takes ${hurt_badly}. The wire cutters, the duty roster and the draftees' promise each save one of the five neighbors. If the block confesses, a lieutenant halts the chain gang under the searchlights and asks each player, "What are you in for?" Whoever has the best story makes ${check.manipulate}. On a failure he adds a month to every sentence, and one more convict dies. Each doctor's excuse saves one life at the crater.
      endings:
        - Guilty as Charged. A column of desperate jaywalkers files through the wire with its children, and the block goes up behind. In time, most come back from the crater. ${villain} meets every release with a belt and a pair of laces.
        - Through the Wire. It takes two minutes, and four soldiers die. The neighbors scatter into the suburbs, free and wanted. One of the players finds a prom picture stuck to a boot.
        - Burned on Schedule. Anyone who runs the wire now takes ${hurt_badly}, and the smoke hides about twenty who make it. The Army's report lists no casualties, since nobody lived there.
      tries:
        - Slipping away afterward. Jumping off the truck takes ${check.agility}, or ${hurt_badly}. For each one missing at roll call, a neighbor serves a second term.
        - Going as the escort. There are two spare uniforms, and their wearers go free. The other thirty-eight watch them being chosen.
        - Hiding from the fire. One cistern will hold six. Each takes ${hurt_badly}, and climbs out inside a cordon that stays up another week.
      nudge: Somebody at ${site_b} starts singing a high school fight song, in a gas mask.
      too_soon: A patrolman finishes the sergeant's sentence on the typewriter. Then he explains the crater, and charges the players with something real.
      weather: A clear, cold night, striped by searchlights. The breeze smells of gasoline.
      refuge: No searchlight reaches the back of ${start}.
      encounters:
        - A searchlight stops on the players, beside some spilled mannequins. Holding a pose takes ${check.toughness}. A twitch draws a bullet, for ${hurt}.
        - A woman is spelling WE ARE HERE in bedsheets. She needs one more, and has not considered that the mortar crew can read.
        - A trip flare is strung across the alley. Seeing it takes ${check.senses}, or it scorches for ${hurt}.
        - A baseball rolls under the wire. A young voice asks if nobody would please throw it back. There is room on it for a message.
        - The pay telephone rings. A clerk is confirming that the block is empty, and needs someone there to say so.
        - A veteran is marching toward the gate, sure that they will not fire on the medals. His wife begs anybody to trip him.
      rumour:
        - use: hearsay
          set:
            text: The ones who got out have government jobs, with meals.
            truth: half
            fact: There are also shovels.
        - use: hearsay
          set:
            text: ${extra.first} stole that comb slowly, and looked around to be sure of being seen.
            fact: It took three tries.
        - use: hearsay
          set:
            text: There's a crime wave. The shoe store was burgled, and the burglar swept up.
            fact: He also waited on the step to be caught.
      ties:
        - You were to marry ${extra}, who vanished last night. You still have the ring.
        - You served two years once, and swore that you would never wear a number again.
        - When the Army's census man knocked, you kept everyone quiet, fearing looters. He wrote something down and left.

escape_beats_1:
  extends: beat
  rows:
    - id: pump-keeper-own-beat
      when: {story: pump-keeper, slot: escape stage 2}
      always: true
      label: The fire jumps
      text: A burning billboard falls across ${street}, and the tar catches. Beyond it is an ice cart, still cold inside, with room for one. Running it through takes ${check.toughness}. Or drench it with all the water that you carry.
    - id: weather-crank-own-beat
      when: {story: weather-crank, slot: escape stage 2}
      always: true
      label: Right on time
      text: A wall across the street is chalked THIS FALLS NEXT, with a time one minute from now. A tin bath that would float somebody is moored to it. Wading there and back takes ${check.brawn}. Or drop your pack for good, and swim.
    - id: desk-sergeant-own-beat
      when: {story: desk-sergeant, slot: escape stage 2}
      always: true
      label: A practice burn
      text: The Army tries its flamethrower on the houses opposite, and an officer holds up a card marked SATISFACTORY. A wheelchair stands on the next porch. Beating the nozzle to it takes ${check.agility}. Or shield yourself with your pack, and lose that.

escape_twists_1:
  extends: twist
  rows:
    - id: flats-lit
      when: {story: pump-keeper}
      weight: 200
      text: The Flats lit this fire, to clear a vacant lot, and swore ${extra} to silence. Most who live there never knew.
      reread: The plea at ${site_a} came from a Fire Committee that was formed the day before the fire.
      cue: ${extra} limps in, hears the stokers praise the Flats, and cannot stand it. "It was our bonfire. The Committee told me not to mention it."
      after: If the block flees, it answers every question about the wheel with one about a bonfire. Otherwise ${extra.first} names the Committee at the funerals, and the Flats make them dig.
    - id: whose-lungs
      when: {story: pump-keeper}
      weight: 200
      text: ${witness_b}, whose lungs will fail first, found ${villain} on a doorstep and raised ${villain.him}. ${villain.first} knows what the smoke will do, and pumps anyway.
      reread: The keeper told the truth at ${site_b} because ${villain.he} has never managed to lie there.
      cue: Between arguments, ${villain.first} asks whether ${witness_b} is coughing much. "That's who raised me. That's who taught me to count."
      after: If the block flees, ${villain.first} walks beside ${witness_b.first}, ashamed of being so glad. Otherwise ${witness_b.first} checks the arithmetic, says that it is right, refuses any help, and is the first to die.
    - id: believed-along
      when: {story: weather-crank}
      weight: 200
      text: ${patron} believed all along, secretly offered a bribe for a seat, and led the laughing to discourage competition. ${villain} kept the note.
      reread: The handbill at ${site_a} went unread because ${patron.first} went around tearing them down.
      cue: ${villain.first} takes a paper from a hatband and reads it out. "My soda fountain for one seat. I'll keep the others laughing. Signed, ${patron}."
      after: If the builders sail, they leave the note, and ${patron.first} spends three days on a roof with its readers. If they stay, ${patron.first} wraps one of their children in ${patron.his} own coat, and the note is burned.
    - id: old-river
      when: {story: weather-crank}
      weight: 200
      text: ${extra}, the bedridden pilot, taught the crank to figure floods. ${villain.first} promised ${extra.him} a place, then dropped ${extra.him} to save two seats.
      reread: The bag at ${site_b} is packed because its owner expects to be called for.
      cue: As the seats are argued, a boat whistle carries across the water. ${villain.first} drops the chalk. "That's my teacher, ready to board. I gave my word."
      after: If the builders sail, ${extra.first} whistles them past from the roof, and ${villain.first} hears it for life. Otherwise the old pilot enjoys the trip enormously, and criticizes the paddling.
    - id: sergeant-check
      when: {story: desk-sergeant}
      weight: 200
      text: ${villain}, a check forger, went from the cells to the desk after the bombs. The patrolmen know, and admire the paperwork.
      reread: The couple from ${site_a} were convicted on the signature of a judge who never existed.
      cue: A mug shot slips from the blotter, marked FORGERY. ${villain.first} owns up. "It will pass. But you should know that it's a crook who is asking you to trust the law."
      after: If they confess, ${villain.first} forges sick notes for the camp, saves one more, and is promoted. If they rush the wire, ${villain.he} makes every survivor a beautiful new name.
    - id: army-captain
      when: {story: desk-sergeant}
      weight: 200
      text: The Army captain knows that the block is inhabited, and ordered the burning to scare up convicts for his labor quota.
      reread: The sentries at ${site_b} are never missed because their captain likes the word to get around.
      cue: ${villain.first} unfolds a note from the captain. "Sergeant, I need forty more. Perhaps a fire would help. See you at the gate."
      after: If they confess, the captain makes major and wires off another block, unless somebody mails that note to headquarters. In a rush, he is one of the four soldiers killed.

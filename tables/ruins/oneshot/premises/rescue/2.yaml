# Rescues of a teacher held by ogremen, a neighbor put into a cold sleep, and a dancer whose partner has died.
rescue_premises_2:
  extends: premise
  rows:
    - id: eldest-ogreman
      story: eldest-ogreman
      when: {era: long, tone: mixed}
      structure: rescue
      title:
        rows:
          - Class Dismissed
          - Teacher Is Absent
      emblem: giants
      tagline: They took the desk too.
      pitch: The teacher of the night class has been carried off through a wall, chair, desk and all. The kidnappers were nine feet tall. They left an apple.
      antagonist: the Eldest Ogreman
      hours: night
      motive: fear
      will: gentle
      guards: neighbors
      matter: loose
      subject: ${extra.first}
      subjects: [ogremen, passage, labor, messages]
      rules_out: schoolteacher, good english
      truth: Ogremen leave the vat full grown, and drop dead ten years later to the day. For the peaceful band led by ${villain}, who bought that name from a peddler, the day comes at dawn. They found their makers' manual at ${finale}, and seized ${extra} to read it to them. ${extra.first} soon finds the cure, a daily spoonful of pondweed ash, and stalls, because the ten-year limit is all that keeps raiding ogremen from overrunning the country.
      history:
        - use: dated
          set:
            ago: 13
            text: The band found the manual. A peddler read them one leaf, and ran.
      own_events:
        - use: own_event
          set:
            trade: clothing store
            heads: 1
            hook: Very large shrouds, paid in advance.
            look: Tents have been unpicked and resewn into long white bags. Each has a name on it.
            who: ${witness_a} has sewn shrouds for customers who are still alive, and has grown fond of them. ${cap(witness_a.he)} needs bearers for the delivery, which takes ${check.brawn} or two trips, and would rather be left with the stock. "If you find any way that they won't need these, you take it."
            hidden: One asked for a pocket, to keep a pet snail in. The snail is here for a fitting, in a jar packed with pondweed.
            props: bundle of shrouds (sacks) in main; sewing machine in main; unpicked tents (heap) in main; clue in bundle of shrouds; paper in sewing machine
            ago: 3
            deed: ${villain} ordered fifteen shrouds from ${witness_a}, and a small cushion.
            lead: Ogremen have been paying for things at ${site_a}, and ${witness_a} has been seen waving goodbye to them.
            gist: The delivery slip
            clue: The shrouds are bundled under a slip. "Fifteen, nine foot, to ${finale} by sunrise. Refund if teacher works."
            found: A leaf from an old book was left as a pattern, for its diagram of an ogreman.
            rumour:
              use: hearsay
              set:
                text: Those big fellows have been hauling rubble for wages, like anybody.
                fact: They spent it at ${site_a}, on shrouds.
            stake: An ogreman once lifted a wall off you, said "Oops," and walked away. You have never told anyone.
            after: If the band lives, ${witness_a} lets out the shrouds into nightshirts.
        - use: own_event
          set:
            trade: sporting goods store
            heads: 1
            hook: A hunter who counts birthdays.
            look: Enormous helmets hang like trophies. One wall is all calendars, one all map.
            who: ${witness_b} lost a family to ogremen, and has learned that waiting kills more of them than bullets. ${cap(witness_b.he)} has caught ${witness_b.his} sleeve in an ogreman-sized bear trap, and is too proud to mention it. Opening it takes ${check.brawn}, or does ${hurt}. ${cap(witness_b.he)} lends it to anyone who swears to do this band no favors.
            hidden: Beetles nest among the trophies, and drop on anyone who reaches up. The hunter's diary admits that this band has hurt nobody in two years.
            foe: Blood Beetle
            foes: 2
            avoid: Leave the helmets alone, or smoke the beetles out first.
            props: helmet shelf (shelf) in main; wall map (blackboard) in main; foes in helmet shelf; secret in helmet shelf; clue in wall map
            ago: 2
            deed: ${villain} asked ${witness_b}, who hunts ogremen, to check the date. It was right.
            lead: ${witness_b} at ${site_b} has hunted ogremen for years, and charts their camps.
            gist: The newest pin
            clue: On the wall map, a red thread joins the band's old camps. The last pin is stuck in ${finale}.
            heard_gist: The wall of calendars
            heard: ${witness_b} has charted the death day of nine bands. This one's is tomorrow. "Harmless, but they want a cure read to them. They'll tell their cousins, and the other eight will raid forever."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has killed a hundred ogremen.
                truth: half
                fact: Most of the helmets at ${site_b} were collected by waiting for the right morning.
            stake: ${witness_b} raised you, and taught you to shoot. You left after a quarrel about mercy.
            after: If the cure is read, ${witness_b} takes down the calendars, and starts casting bullets.
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 5
            problem: A teacher would need light to read by.
            gist: A book to be read
            said: Teacher reads book, book says how to not die at ten. Then we tell all the cousins. Even the bad ones. We tell everything.
        - use: trouble
          set:
            need: watching
            ago: 8
            problem: The band wanted to know exactly when its time was up.
            gist: Everybody stops at ten
            said: We turn ten at sunrise, soon, and stop. Unless book has a fix. Then no ogreman ever stops. Raiding cousins will be so pleased.
        - use: trouble
          set:
            need: feeding
            ago: 4
            problem: There was a last birthday party to cater.
            gist: A last birthday
            said: Tenth birthday is last birthday. Maybe teacher finds the cure, and we get eleven. Cousins too. Cousins eat towns, but they are family.
      paper_gist: A leaf from the manual
      paper:
        use: paper
        set:
          form: notice
          heading: Care of your labor unit
          lines:
            - For public safety, every unit expires at sunrise, ten years from decanting.
            - Service life may be extended by sixty years with a common daily supplement. See page 212.
            - WARNING. Never disclose page 212 to a unit. Units share everything with other units, including hostile ones.
          signed: The Manufacturer
      opening: Bricks are still falling. Where the blackboard was, there is a hole, and where the teacher was, there are four dents in the floor and an apple. The footsteps have already faded. The grown-ups' night class crawls out from under its benches. ${patron}, sixty years old, is still holding a slate. "Ogremen," ${patron.he} says. "They can't have ${extra.first}. We've only got as far as M."
      job: ${patron} wants the teacher, who has weak lungs, back by dawn. The ogremen bellowed that after sunrise it would not matter. They move camp often, but their eldest, ${villain}, has been running errands all over the block. The class has collected forty scrap and a working flashlight.
      choice: 'Take ${extra.first} and burn the page, and a band that has given up raiding dies at dawn. Or have it read aloud, and all go free. But the cure is taken daily and hard to disguise, and no ogreman keeps a secret long: every raiding band will have it within a year.'
      third_stake: ${witness_c.first} has a cousin in a besieged town, which need only hold out until its raiders turn ten, next fall. Once helped, ${witness_c.he} sends warning tonight. If the page is read, that town is lost, but its people get away.
      one_role: ${one} wants these ogremen alive, grateful and cheap, but cannot find their camp. Told of the cure and led there, ${one.band} grab for the page, to read it out. Keeping it takes ${check.agility}.
      two_role: ${two} wants fewer ogremen in the world, and does not know where these are. ${cap(two.band)} will make a diversion, if the players promise to let the band die.
      one_temper: shrewd
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: bookstore
          condition: mostly intact
          heads: 7
          hook: A schoolroom with a new door.
          look: The alphabet runs around the walls. Stars show through a hole where the end of it was.
          who: ${patron} and six classmates are arming themselves with rulers and a paper knife. Unless given something useful to do, they will follow the players and get hurt. None can read past M.
          hidden: The apple has been polished. ${extra.first}'s spectacles lie under the rubble; ${extra.he} can read without them, but is blaming the delay on their loss. The ogremen admit whoever brings them.
          props: 3 bench in main; fallen bricks (heap) in main; secret in fallen bricks
      where: The ogremen are holding ${extra} at ${finale}.
      why: This peaceful band dies at dawn unless the cure is read out. Then every ogreman raider will get it too.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The class marches out to do the rescue itself. It comes back carrying ${patron.first}, who found an open cellar and broke an arm.
            stop: Set them to mending the wall, or keeping watch.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Two ogremen come to say goodbye, and snatch every pair of spectacles on the street. They make ${extra.first} try them all, reading aloud, which costs 1 more Strength.
            stop: Hand them the teacher's own spectacles, or promise to bring them.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The whole band drops dead in the middle of a song, and falls against the roof props. The roof comes down on the teacher.
          stop: Have the cure read and swallowed, or get ${extra.first} outside.
      finale_trade: hospital
      finale_condition: mostly intact
      finale_hook: Story hour, with a deadline.
      threat:
        use: threat_kit
        set:
          name: The Birthday Party
          sort: people
          foe: Ogreman Trash
          boss: Ogreman Trash
          look: Huge boots stand in pairs outside. Far within, one small, hoarse voice is reading a table of contents.
          why: ${villain} and the rest sit in ${lair}, listening at the door of ${vault}. Their old plunder lies inside, as the teacher's fee. ${villain.first} wears a key as an earring. The band numbers fifteen, but most are too sad to fight.
          want: To be eleven. They offer the teacher, the plunder and a lifetime of hauling for it.
          tactics: They lumber from ${lair} and put intruders outside. They draw machetes the second time, or if the book is snatched.
          weakness: They have learned school manners. A sharp "Sit!" works once.
          peace: Raise a hand and wait to be called on. Anyone bringing spectacles, or the shrouds from ${site_a}, is shown to ${vault}.
          signs:
            - Graves have been dug, very large and very neat.
            - Ten candles are stuck in a heap of turnips.
            - The newest giant footprints are all on tiptoe.
          alarm:
            - Shush. An enormous whisper asks for quiet.
            - Monitor. One ogreman patrols ${entry}.
            - Detention. A boulder is rolled against the front door.
            - Tantrum. They charge, and the roof props shake.
          props: old plunder (heap) in vault; teacher (person) in vault; 4 large grave (grave) in yard; heap of turnips (heap) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: waiting room
            furniture: seats
            detail: Timber props hold up everything overhead. A tenth-birthday banner, all pictures, hangs between two.
            type: admissions
            props: 4 timber prop (column) in here
        - use: room_kit
          set:
            role: lair
            label: children's ward
            furniture: bunks
            detail: They sit cross-legged between the cots, saving their questions for the end.
            type: ward
            way:
              use: way_kit
              set:
                label: Shortcut hole
                through: wall
                text: They made it carrying the desk in, and plugged it with a boiler. Shifting that takes ${check.brawn}, and makes one noise.
        - use: room_kit
          set:
            role: vault
            label: dispensary
            furniture: desks
            detail: The school desk is here, inkwell unspilled. The reading light has a bare flame, and would burn a page.
            type: drug room
            props: school desk in here
      asides:
        - use: scene
          set:
            trade: toy store
            condition: mostly intact
            hook: The rest of the alphabet.
            front: A tin monkey hangs in the window, bleached white on the street side.
            look: A path through the dust leads to a carton marked NEXT TERM.
            hidden: ${extra.first} keeps school supplies here. There are blocks from N to Z, which would occupy the class all night, and a brass handbell. Rung in the finale, it makes every ogreman sit down, once.
            stash: behind the dollhouses
            props: school carton (crate) in main; 2 dollhouse (showcase) in main; secret in school carton
      goal: ${extra}, wheezing, reads very slowly, with page 212 up one sleeve. Convincing the band that there is no cure takes ${check.manipulate}, unless ${extra.first} is strong enough to do it. On a failure, everybody must run for the door between falling roof props, with ${check.agility} or ${hurt}. The bear trap from ${site_b} stops the pursuit. To give the cure, the players must burn pondweed and spoon the ash into fifteen mouths. The snail's jar from ${site_a} holds enough. Otherwise an ogreman throws a player onto the roof, where it grows, and landing takes ${check.agility} or does ${hurt}.
      endings:
        - The page burned. At sunrise the band lies down in its shrouds, to save everyone trouble. ${extra.first} goes back to work, and teaches the letter N. Somebody has to feed the snail.
        - Eleven years old. The band gulps pondweed ash, sees noon, and rebuilds the schoolroom wall. Next fall a raiding band that was due to die turns up instead. ${villain.first} takes the block's side, and asks the players where to stand.
        - The roof falls. Teacher, book and band lie under one heap. The class meets anyway, and goes over A to M. Page 212 is still down there, and other ogremen are coming to dig.
      tries:
        - Hiding it in a stew. It turns their tongues pond green, and they can guess why. Twenty decoy ingredients keep the secret one extra year, if a player stays to cook every day.
        - Keeping them from their cousins. They agree to be walled in, and eat as much as the whole block. Tomorrow a raiding band comes to bury them, and must be fought or told.
        - Trading the cure for peace. The players must carry the offer to eight camps. Every band promises, and means it. By the next hungry winter, three of them still remember.
      nudge: An enormous voice, far off, is trying to sing "Happy Birthday," and breaks down. ${witness_a} comes to the door of ${site_a} to listen.
      too_soon: The next eldest, by four minutes, takes the key and apologizes for the fuss. The band still wants to know what the book says.
      weather: A soft, clear spring night, with a bright morning star. The east turns gray a full hour before sunrise.
      refuge: The back of ${site_a} is heaped with tent scraps, which make good beds. Nobody is allowed to try on the stock.
      encounters:
        - An ogreman is returning things that he once stole, to the wrong people. He hands the players an anvil. Whoever fails ${check.brawn} takes ${hurt}, and he waits to be forgiven.
        - A refugee from upriver, one sleeve pinned, asks whether there are ogremen here. Another band ate her town last month. She is too tired to go on unless she must.
        - A man is taking orders for ogreman boots, hides and tallow, delivery tomorrow. He offers five scrap to be shown where to bring his cart.
        - A pupil has found a crate marked POISON, and can read only the I. He has decided that it says ICING, and has gone to wake the children.
      rumour:
        - use: hearsay
          set:
            text: You never see an old ogreman. Think about it.
            fact: Each drops dead at sunrise, ten years out of the vat.
        - use: hearsay
          set:
            text: The bands hate each other, and never speak.
            truth: 'false'
            fact: They call one another cousin, and pass on what they learn.
      ties:
        - ${extra} taught you to read, and has never mentioned how long it took.
        - Ogremen burned the place where you were born. You remember how much they seemed to enjoy it.
        - ${extra.first} was helping you write to your mother. The letter stops in the middle of a word.
    - id: sled-driver
      story: sled-driver
      tone: grim
      structure: rescue
      title:
        rows:
          - Until the Thaw
          - Room for Forty
      emblem: dogs
      tagline: Only the coat came home
      pitch: There is one warm room on the block, and an hour of the night outside it can kill. Yesterday a neighbor went out and did not return. This morning the coat came back, folded, with a note.
      antagonist: the Sled Driver
      hours: day
      motive: duty
      will: gentle
      guards: beasts
      matter: sealed
      subject: ${extra.first}
      subjects: [fire, medicine, beasts, vehicles, passage, machines, messages, funerals, ogremen]
      rules_out: sweat, summer, mosquito, garden, barefoot, puddle, laundry, fireplace, boiler, furnace, rain barrel, heat wave, in the sun, labor gang, footpad, asylum, until dark, traveler, vegetable, caravan, press gang, thirsters, lodges here, housebound, offer a bed, winter's coal, their coal, cellar coal, firewood, digging a grave, water cart, each rain, sparrow, wasps, sick move in, graves, new grave, fresh grave, open grave, shallow grave, last three camps, one door a week, great flies, vomit fl, burial cart, main band arrives
      truth: The block's one warm room holds forty, so each night people took turns outside, and some froze. ${villain} set off south by dog sled with eighteen volunteers. As secretly agreed, they stopped at ${finale}, where a drug keeps them in a cold sleep until the thaw. They were not told that waiting will kill three. ${extra} found them, and was drugged on a full stomach, which is fatal. ${cap(extra.he)} must be warmed by dusk, where ${extra.he} lies, and lighting the stove there wakes everyone.
      history:
        - use: dated
          set:
            ago: 8
            text: The sled left, and the turns outside ended.
      own_events:
        - use: own_event
          set:
            trade: house
            condition: intact
            heads: 3
            hook: Sifting a cellar for coal.
            front: The porch and the shutters have gone for fuel.
            look: Black snow is trodden all around the door. Somebody below is counting lumps aloud.
            who: ${witness_a} and two diggers find just enough each day for one stove. They are a hand short, and whoever talks is handed a sieve. ${witness_a.first} lost every toe to the turns outside, and would not live through another. "However we came by the extra space, leave it be."
            hidden: There is more coal under a fallen beam. Shifting it takes ${check.brawn}, and failure does ${hurt}. It would heat bricks for people standing outside.
            props: coal heap in cellar; fallen beam (lumber) in cellar; people in cellar; secret in fallen beam; clue in coal heap; paper in coal heap
            ago: 1
            deed: ${extra.first} ate, left ${witness_a}'s coal cellar, and followed the dogs' tracks. ${villain} used the last dose.
            lead: ${witness_a} digs for coal at ${site_a}, where ${extra.first} worked.
            gist: A note in the sieve
            clue: A note is tucked in ${extra.first}'s sieve. "The sled tracks go a quarter mile and turn around. Fresh dog dirt outside ${finale}. Going to look, as soon as I have eaten."
            found: ${extra.first} left a leaflet under the coal scuttle, picked up on the south road.
            rumour:
              use: hearsay
              set:
                text: ${extra.first} came back from the south road and wouldn't speak to anybody.
                fact: ${cap(extra.he)} wrote it down, at ${site_a}.
            stake: You have lost four toes to the turns outside. ${witness_a} carried you in.
            after: If the turns resume, ${witness_a} is the first to freeze, unless a player stands in.
        - use: own_event
          set:
            trade: jeweler
            condition: intact
            heads: 1
            hook: The ground is too hard for graves.
            front: A black rag is frozen to the door handle.
            look: Three people lie under sheets, still curled up as they were found.
            who: ${witness_b} sits with the frozen by day. There were five, and two have been taken in the night. ${cap(witness_b.his)} mother, who is frail, left with the sled. ${cap(witness_b.he)} wants help to bar the door, and gives helpers a bale of quilted pads. "If you hear anything of her, bring her home."
            hidden: The sled driver took them, to feed the dogs, and dropped a whistle under the counter. Two short blasts make the team lie down.
            props: 3 frozen neighbor (body) in main; counter in main; people in main; secret in counter; clue in back
            ago: 2
            deed: ${villain} took two of the frozen dead from ${witness_b}, to feed the dogs.
            lead: ${witness_b} minds the frozen dead at ${site_b}, and swears to having heard a sled.
            gist: Marks of a broom
            clue: Somebody has swept the snow behind the shop, to hide the marks of runners. The swept strip is easy to follow, and ends at ${finale}.
            heard_gist: A mother's goodbye
            heard: ${witness_b.first}'s mother talked strangely before leaving. "We're only going to sleep, and we must all get up together. Don't let anybody light a fire." The sled driver muttered, "Five in six will."
            rumour:
              use: hearsay
              set:
                text: The driver killed them all, and fed them to the dogs.
                truth: half
                fact: The dogs have had two of the frozen dead, from ${site_b}.
            stake: You were to relieve one of those who froze, and you overslept. ${witness_b} found the body, and knows the hour.
            after: If the sleepers are left, ${witness_b}'s mother is one of the three.
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 12
            problem: Eighteen sleepers would need nursing.
            gist: One in six
            said: Eighteen asleep until spring is eighteen places by the stove. One in six won't wake. If I told them that, who would lie down?
        - use: trouble
          set:
            need: forging
            ago: 10
            problem: There had to be letters from the south.
            gist: Nobody is going south
            said: People will want to hear that we arrived. Nobody need know we're asleep in the cold, close by, or that three won't be getting up.
        - use: trouble
          set:
            need: feeding
            ago: 11
            problem: The driver would need a winter's food.
            gist: No fire, for anybody
            said: Only I'll be eating. The eighteen will sleep until spring, unless somebody lights a fire. Then it's turns outside for good. I'd sooner lose three.
      paper_gist: The drug's leaflet
      paper:
        use: paper
        set:
          form: notice
          heading: Cold-Sleep Solution, for Surgical Use
          lines:
            - Kept just above freezing, the patient needs nothing for four months. Past the first month, one in six is lost.
            - The stomach must be empty, or death follows on the second evening.
            - Never move a cold patient. To wake, warm the air. All whom the warmth reaches will wake. No patient responds to a second dose.
            - 'In pencil: 18, and one spare. That makes room for all the rest.'
      opening: Forty places are chalked on the floor around the stove, and one is empty. ${patron} lays a coat in it. The coat was on the step this morning, brushed and folded, with the boots on top. Pinned to the collar is a note that says NOT HURT. DO NOT LOOK. GIVE THESE TO SOMEBODY. "It was forty below last night," says ${patron.first}. "Who takes a person's boots, and says not hurt?"
      job: Find ${extra}, who is ${patron}'s cousin, before dark. ${extra.first} had been asking what ${villain}, the sled driver, was gathering before setting off south with eighteen neighbors. Ask the same questions. ${patron.first} will pay with ${patron.his} own place by the stove, which is the nearest, and a shotgun.
      choice: Light the stove, and all nineteen wake alive, but the drug never works twice. The turns outside begin again, and as many as six will freeze before the thaw. Or leave it cold. Nobody need stand outside, but ${extra.first}, who never agreed, dies tonight, and three sleepers will die of a risk that was kept from them.
      third_stake: ${witness_c.first} first proposed the turns outside, and holds that a lot drawn openly is fairer than a risk kept secret. Once helped, ${witness_c.he} lends a fur robe. If the turns resume, it saves one life, within the limit of three.
      one_role: ${one} has had no word from a friend who left with the sled, and wants everyone home. If the turns resume, ${one.band} will stand double turns.
      two_role: ${two} lost three fingers to the turns, and will not stand another. Told the truth, ${two.band} will try to keep the sleepers asleep. Like everybody else, both factions sleep in the warm room.
      one_temper: kindly
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: bar
          condition: intact
          heads: 8
          hook: The one warm room.
          front: A thread of smoke rises from a stovepipe.
          look: Mattresses are stacked for the day. The stove is fed one lump at a time, by the clock.
          who: ${patron} tends the stove for seven who are too weak to work. Everyone else comes in at dark. A man with rags on his feet asks for the returned boots. ${patron.first} will not hear of it.
          hidden: A jar of wooden lots for the turns outside still stands behind the bar. Nobody has frozen since the eighteen left.
          props: stove in main; 3 mattress in main; long bar in main; people in stove; secret in long bar
      where: The sled doubled back unseen. Its driver has ${extra.first} at ${finale}.
      why: The eighteen are in a drugged sleep that will kill three. Warming the room to save ${extra.first} wakes them all, and there is no room for them.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: ${patron} goes out to search, without a hat, and the stove dies. Relighting it takes tomorrow's kindling, and one of the weak does not recover.
            stop: Send ${patron.him} news, or ask ${one.band} to mind the stove.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Three of ${two.band} hear that the sled is back, take the diggers' picks, and follow the players. They will stand in front of any stove.
            stop: Face them down with ${check.manipulate}, or offer to stand ${two}'s turns.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${extra.first}'s heart slows past saving. Outdoors, each half hour now does ${hurt}.
          stop: Light the stove in ${vault} first.
      finale_trade: grocery
      finale_hook: No smoke, but paw prints.
      threat:
        use: threat_kit
        set:
          name: The Team
          sort: creature
          foe: Feral Dog
          boss: Local
          arms: ice hook
          look: No smoke rises, but there is a patch of frost over the door, where breath has been getting out.
          why: The sled dogs lie in ${lair}, and ${villain} lives through the nights among them. They allow nobody else that. By day ${villain.he} counts pulses in ${vault}.
          want: The dogs want meat. ${villain.first} wants no more turns, and learned too late that ${extra.first} had eaten.
          tactics: They come without barking, and pull down whoever is last. They have learned what people are made of, and are slow to break off.
          weakness: They are still a team. Two blasts on the whistle from ${site_b} make them lie down.
          peace: Stand at the door with no flame, and call the driver by name. ${villain.first} chains the dogs and unlocks ${vault}. There are no doses left, and ${villain.he} wants to be told what to do.
          signs:
            - The snow by the door has been swept.
            - A sled stands on end against the wall.
            - A gnawed shoe lies in a drift.
          alarm:
            - Ears up. Harness clinks in ${lair}.
            - Scout. The lead dog walks through ${entry}.
            - Loosed. ${villain.first} lets the whole team go.
            - Scattered. ${villain.first} flings the waking coal into the snow. Gathering it takes half an hour.
          props: 3 shelf of sleepers (shelf) in vault; stove in vault; leader in vault; sled (cart) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: sales floor
            furniture: shelves
            detail: Eighteen bundles, packed for the south, stand in a row. They are full of straw.
            type: grocery
        - use: room_kit
          set:
            role: lair
            label: stockroom
            furniture: crates
            detail: The dogs' straw has a hollow in it, the size of a person.
            type: stockroom
            props: straw bed (nest) in here
            way:
              use: way_kit
              set:
                label: Vent shaft
                through: roof
                text: The dogs' breath has melted a hole in the snow over it. Get down with ${check.agility}, or bring the snow with you and take ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: meat locker
            furniture: shelves
            detail: Each sleeper has a feather on the lip. The feathers stir about once a minute.
            type: meat locker
      asides:
        - use: scene
          set:
            trade: house
            condition: intact
            hook: They tried a stove of their own.
            front: Every crack has been stuffed with rags. The snow on the step is unmarked.
            look: A couple lie in bed in their overcoats. A pail of dead charcoal stands beside them.
            hidden: They sealed the room too well. Their goose-down quilt would keep one more person alive through the turns outside, if somebody will pull it out of their hands.
            stash: between the two of them, for safety
            props: bed in bed; charcoal pail (bucket) in bed; secret in bed
      goal: ${extra.first} lies nearest the door, gray at the lips. ${villain.first} gives the matches to anyone who promises to draw the lots for the turns outside. There is a night's coal, but the stovepipe is blocked with ice. Clearing it from the roof takes ${check.agility}, and each failure does ${hurt}. As the room warms, the feathers on the sleepers' lips begin to flutter, one after another. Unless ${extra.first} is strong, nursing ${extra.him} takes ${check.education}, or ${extra.he} loses a hand. When the turns resume, six people freeze. Save one each, up to three, for the coal from ${site_a}, the pads from ${site_b}, a goose-down quilt, and help from ${one.band}.
      endings:
        - Everybody Home. The nineteen come in at dawn, and are wept over. That night the jar comes down from behind the bar. Have the players name those who freeze. ${extra.first} knows each name, and what it paid for.
        - Left Sleeping. The feather on ${extra.first}'s lip stops at dusk. The players must tell ${patron} something, and then sleep in the same room all winter. At the thaw, fifteen sleepers come home and ask after the other three.
        - After Dark. ${patron} finds the place alone, too late, and drags ${extra.first} out, leaving every door open. By morning the locker is as cold as the street. None of the sleepers wakes.
      tries:
        - Waking ${extra.first} alone. A tent of quilts and hot bricks does it, with ${check.education}. The warmth also reaches the four nearest sleepers, or eight on a failure. They wake for good, so there are turns outside again, and two people freeze. Of those left asleep, two never wake.
        - Crowding everybody in. The air goes bad. A player who works a bellows at the door all night, every night, keeps the deaths to two, and loses both feet.
        - Heating a second room. It takes every stick on the block, with the sled and the roofs. The fuel gives out three weeks before the thaw, and then everybody is cold together.
      nudge: A dog howls once, close by, and is hushed. At ${site_b}, somebody has come out to look at the snow.
      too_soon: The driver's notebook lies open on the stove, with the doses, the odds and ${extra.first}'s last meal. The matches are on top of it.
      weather: A white sky, and twenty below at noon. The wind drops toward dusk, and then the real cold comes down.
      refuge: Anyone may have a quarter hour by the stove at ${start}. Somebody weaker has to move back to make the space.
      encounters:
        - A woman stands at the corner, looking south, as she does every day. Her cheeks have gone white. She will come in only if somebody takes over the watch.
        - A man is prying up the marker from his wife's grave, for the stove. He asks the players to remember where it stood.
        - A dog in a harness watches from a drift. It is sleek and well fed. It leaves at a trot, and takes care not to go straight home.
        - A stranger has crawled in from the east, and asks whether it is true that there is a stove. There is one empty place, and ${patron.first} is keeping it.
      rumour:
        - use: hearsay
          set:
            text: They'll be in the south by now. They'll send back for us.
            truth: 'false'
            fact: They are within shouting distance.
        - use: hearsay
          set:
            text: Not one of the eighteen ate a bite, the last two days. Who fasts before a journey?
            fact: The leaflet at ${site_a} says why.
      ties:
        - ${extra} once came out and stood the last hour of your turn for you. You would not have lived through it.
        - Your father went south with the sled. You were so relieved to have the space that you did not argue.
        - You promised ${patron} to keep an eye on ${extra.first}. Yesterday you stayed by the stove.
    - id: floor-judge
      story: floor-judge
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - May I Cut In
          - The Last Two Couples
      emblem: dead
      tagline: Whatever you do, keep moving
      pitch: ${extra} went off to a dance twelve days ago, and is still dancing. Tonight a pair of shoes came home, worn through, with a message inside. It says that the partner is dead, and has not stopped.
      antagonist: the Floor Judge
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: held
      subject: ${extra.first}
      subjects: [shows, debts, labor, medicine, passage, police]
      rules_out: phonograph, shoe store, marathon
      truth: ${villain} runs a secret dance marathon at ${finale}, and sells seats. One family signed a bond for each couple, and a slaver holds the bonds. The winners' is burned, and the losers' family serves seven years. Two couples remain. ${extra} entered as a favor to ${witness_a}'s brother, who died of radiation four days ago, rose, and kept time. The two are strapped together at the waist, and he bites when the step is broken.
      history:
        - use: dated
          set:
            ago: 12
            text: Nine couples took the floor. Seven later bought out their bonds, and were ruined.
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: music store
            heads: 1
            hook: The partner's family, packing.
            deed: ${villain} told ${witness_a} that a dead brother still counts, while he stays upright.
            lead: ${extra.first}'s partner lived at ${site_a}, with ${witness_a}, whose name is on his entry form.
            look: Numbered footprints are painted across the floor. One small suitcase stands at the end of them.
            who: ${witness_a} signed for a brother, and goes to the slaver if that couple falls. "He's dead, and he's still doing it for me." ${cap(witness_a.he)} teaches any player the brother's own step, on the painted footprints, with ${check.agility}. Failure means trying again, for half an hour.
            hidden: The dead man's favorite record, a slow waltz, is on the turntable. While it plays, he does not bite.
            gist: A returned record
            clue: A crate of dance records has come back, worn gray. The label on its underside says ${finale}.
            found: The entry form is tied to the suitcase.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has given away the cat.
                fact: At ${site_a}, one bag is packed for seven years.
            stake: ${witness_a} taught you to dance, and took the blame for your feet.
            after: If ${extra.first} wins, ${witness_a} buries the brother with his number on.
            props: record bin in main; suitcase (trunk) in main; record crate (crate) in main; clue in record crate; paper in suitcase; secret in record bin
        - use: own_event
          set:
            ago: 3
            trade: shoe store
            heads: 2
            hook: The other couple's family.
            deed: ${villain} offered to sell ${witness_b}'s parents out of the contest. The price was more than the shop.
            lead: ${witness_b} at ${site_b} has parents in the same contest, and sends in fresh insoles daily.
            look: Insoles are being cut from a carpet. There is very little carpet left.
            who: ${witness_b} and a sister both go to the slaver if their parents fall. The old people are sixty-eight, and take turns sleeping on each other. Help cut tonight's insoles, and the players may have the hamper, which a runner usually collects. "They won't quit. You'd have to trip them. Please don't."
            hidden: A hooked welt knife lies among the scraps. It parts any strap at one pull.
            gist: Old freight tickets
            test: ${check.senses}
            clue: The worn insoles come back wrapped in old freight tickets, every one from ${finale}.
            heard_gist: The promoter's terms
            heard: ${witness_b} repeats the promoter's terms. "One couple wins, and the other's family goes in chains. Dead or alive, a dancer counts until his knees touch."
            rumour:
              use: hearsay
              set:
                text: That old pair have been married forty years, and never danced until now.
                fact: They entered to clear the debts of ${site_b}.
            stake: ${witness_b}'s parents took you in for a winter. You have seen their ankles.
            after: If the old couple wins, ${witness_b} carries them home, one at a time. They sleep for three days.
            props: workbench in main; hamper (crate) in main; clue in hamper; secret in workbench
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 9
            problem: The all-night dancing needed more light.
            gist: The losers' families
            said: People will pay to watch anybody tire, if enough rides on it. Last couple up goes free. Fall when you can't pay, and your family goes to the slaver.
        - use: trouble
          set:
            need: mending
            ago: 6
            problem: The phonograph had begun to drag.
            gist: The music cannot stop
            said: If the music stops they'll sit, and then whose family do I hand over? Somebody must lose. The slaver has paid for one household.
        - use: trouble
          set:
            need: cleaning
            ago: 2
            problem: One of the contestants had begun to smell.
            gist: A dead man dancing
            said: Nothing in my rules says a dancer must be breathing. His partner can quit any time, and send the dead man's family off in chains.
      paper_gist: The entry form
      paper:
        use: paper
        set:
          form: notice
          heading: 'Endurance Ball: Entry Form'
          lines:
            - Couple 9, on the bond of ${witness_a}, accepts these rules. A couple is out when a knee touches, or when the straps are parted with nobody cutting in.
            - The last couple up wins back its bond. Any other bond must be bought out, or is collected, in persons, for seven years.
            - Bonds are held out of town, by the buyer. Do not trouble to rob us.
            - Death is not a fall.
          signed: ${villain}, Floor Judge
      opening: A shoe comes through the transom, and then its mate. There is no sole left in either. ${patron} shakes one, and a dance card falls out, filled in with eyebrow pencil. Line after line says STILL UP. The last says PARTNER DIED TUESDAY. HE IS LEADING. "A few turns around the floor, ${extra.first} told me," says ${patron.first}. "For a friend. That was twelve days ago."
      job: ${patron} wants ${patron.his} lodger ${extra.first} off that floor before dawn. ${extra.first} cannot keep a dead man's pace any longer than that. The promoter, ${villain}, takes dancers and customers there blindfolded, and has barred friends and families. Find out where ${villain.he} has been doing business. The pay is a pistol and a good pair of boots.
      choice: Cut ${extra.first} loose, which forfeits, and ${witness_a}, who signed for the dead partner, goes to the slaver. Or bring down the old couple, so that ${extra.first} wins and can stop, and their children, ${witness_b} and a sister, go instead. Violence burns no bonds. The slaver holds them out of town, and has only sent a clerk to watch.
      third_stake: ${witness_c.first} has a cousin in the slaver's hands, who sent word that anyone arriving alone, as ${witness_a.first} would, goes to the salt pits. Helped, ${witness_c.first} lends the slaver's seal, smuggled out with the news. The bouncers let its bearer onto the floor for one number.
      one_role: ${one} saw a friend lose everything to the contest, and wants it closed. ${cap(one.band)} will rush the door when asked, and keep half of the bouncers busy for five minutes.
      two_role: ${two} has bet the winter's stores on the dead man, through a runner. ${cap(two.band)} will pay twenty scrap to see the old couple fall.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 3
          hook: Two shoes, danced to death.
          look: The chairs are up on the tables. A pair of ruined shoes stands on the counter.
          who: ${patron} is boiling coffee down to tar, for ${extra.first}. Two customers have a bet on the marathon, and are edging toward the door. Stopped, they admit to the blindfolds, and to how good the show has lately become.
          hidden: The coffee would keep a horse up. Whoever drinks it may reroll one test of dancing.
          props: lunch counter in main; people in lunch counter; secret in lunch counter
      where: The marathon is in a locked cage at ${finale}.
      why: ${extra.first} is strapped to a dead partner. Whichever couple falls next, its family is enslaved.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Two bouncers come early to measure ${witness_a} for a collar, and leave it on. The lesson on the footprints can no longer be given.
            stop: Quote the rules at them, or pay five scrap. The couple is still up.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: A runner announces a sprint, to liven up the house, and calls for dry insoles. The fast number costs ${extra.first} 1 more Strength.
            stop: Send back word, with ${check.manipulate}, that a rich customer is coming who likes waltzes.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${extra.first} misses a step, and then another. The partner lowers his head.
          stop: End the contest, or cut in.
      finale_trade: warehouse
      finale_hook: One foxtrot, over and over.
      threat:
        use: threat_kit
        set:
          name: The Floor Committee
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: yardstick
          look: A foxtrot leaks under the door, a little flat. Beneath it is a sound of dragging.
          why: ${villain} calls the hours from ${lair}, with a key on a whistle cord. Bouncers in carnations watch the customers, who watch through a grating in the door of ${vault}. Loose, the dead man is an Atomic Zombie.
          want: One more night's gate, and a loser to deliver.
          tactics: They take an intruder by both elbows, smiling, and walk to the door. The second time they use homemade knives.
          weakness: They all have bets down. At a cry of "He's falling!" every one runs to the grating.
          peace: Bring the hamper of insoles from ${site_b}. Trainers are allowed on the floor for one number.
          signs:
            - Blindfolds hang on a nail by the door.
            - Dead carnations fill the gutter.
            - A slate says HOUR 290.
          alarm:
            - Whistle. The bouncers look around.
            - Spotlight. It sweeps ${entry}.
            - Clear the house. The customers are put out.
            - Sprint. The record is sped up, and the knives come out.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: dance cage
            furniture: crates
            type: bonded cage, storeroom
            detail: A ring is worn in the boards. The ropes have been moved in a little each day.
            props: phonograph (jukebox) in here; dancers (person) in here
        - use: room_kit
          set:
            role: lair
            label: grandstand
            furniture: seats
            type: warehouse floor
            detail: Customers toss peanuts at the grating. The slaver's clerk keeps the score.
            props: 3 bench in here
            way:
              use: way_kit
              set:
                label: Dropouts' door
                through: door
                text: Fallen couples were dragged out here. It is chained at knee height. Squeeze under with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: roller rink
            condition: mostly intact
            hook: Where the dropouts were laid out.
            look: Cots stand in pairs on the rink, each with a number pinned to it and a basin of pink water at the foot.
            hidden: The fallen couples were nursed here, and billed for it. One left a pair of roller skates under a cot. Strapped on the dead man, they let anybody steer him with one hand, which earns a reroll at the dancing or the straps.
            props: 4 cot in main; secret in cot
      goal: ${extra} sleepwalks in a corpse's arms, beside two old people. Anyone on the floor must keep dancing. Cutting ${extra.first}'s straps takes ${check.agility}, or no roll with the welt knife from ${site_b}. On a failure the dead man bites, for ${hurt_badly}, unless his waltz from ${site_a} is playing. To bring down the old couple, a player cuts in on the dead man and sets a pace that they cannot match. That takes ${check.toughness}, with a reroll for knowing his step, and each failure does ${hurt}. A strong ${extra.first} can set that pace alone, if asked.
      endings:
        - A Forfeit. The dead man dances on alone, with his arms out. ${extra.first} sleeps for two days, and wakes asking who won. ${witness_a} has already gone up the road, with the small suitcase.
        - The Winners. The old people go down together, and apologize to their children from the floor. ${extra.first} is handed a tin cup. The shutters at ${site_b} stay closed for seven years.
        - The Last Waltz. ${extra.first} dies on ${extra.his} feet, and the strap holds ${extra.him} up. The old couple last two more days. The promoter has posters printed for next season.
      tries:
        - Cutting in for good. A player may take the straps, and ${extra.first} goes home. The old couple last two more days, and then the old man drops dead. Their bond is collected anyway.
        - A dead heat. Both couples must drop on the same beat, with ${check.manipulate} to persuade the old ones. The clerk then takes three years from each family.
        - Buying a bond. The clerk will take every weapon that the party owns, and the pay, and one player's signature for next season. If he is killed or robbed instead, the slaver comes for both families.
      nudge: Somebody at ${site_a} is playing the first bars of a waltz, lifting the needle, and playing them again.
      too_soon: The slaver's clerk picks up the whistle and the key. He has come a long way, and is not leaving without a result.
      weather: A close, still night. A dance tune seems to come from every direction.
      refuge: ${patron.first} will push two tables together at ${start}, and stand guard with the coffeepot.
      encounters:
        - A woman who dropped out on the ninth day is still shuffling in a small circle, asleep. She is nearing an open cellar. She stops only if somebody thanks her for the dance.
        - A blindfolded customer has been mislaid by his guide. He offers five scrap to be led anywhere, and wants to tell them about the dead man's footwork.
        - A bookmaker offers three to one on the corpse. He will pay for inside news of anybody's ankles.
        - A family that bought out its bond is sleeping under a tarpaulin. The father asks for one blanket, and warns that the bouncers all have bets down.
      rumour:
        - use: hearsay
          set:
            text: It's all fixed. They sleep in shifts, behind a curtain.
            truth: 'false'
            fact: There is no curtain.
        - use: hearsay
          set:
            text: One of those boys has had a second wind like you never saw.
            fact: He has had no wind at all since Tuesday.
      ties:
        - ${extra} asked you to enter first, and you pleaded a bad knee.
        - You served a bond once. You can still feel where the collar was.
        - You owe ${villain} for a ticket. You went on the second night, and enjoyed it.
rescue_twists_2:
  extends: twist
  rows:
    - id: band-eldest
      when: {story: eldest-ogreman}
      weight: 200
      text: ${villain}, the band's eldest, has eavesdropped on the class for months, and guesses why the teacher is stalling. ${cap(villain.he)} will not tell the band, or expose a lie. One night is the longest an ogreman ever kept a secret.
      reread: The eldest could read some of the leaf at ${site_a}, and left it behind on purpose.
      cue: In ${lair}, drawing the players aside, ${villain} writes FIB in the dust and points at the teacher's door. "I know. Cousins are bad. You pick."
      after: 'If the page burns, ${villain.first} tells the band that everyone did their best, and leaves the players a slate: I LIED. If it is read, ${villain.he} joins the class, indoors, in time for N.'
    - id: after-year
      when: {story: eldest-ogreman}
      weight: 200
      text: After a year on the cure, ogremen can have children. Only ${extra.first} knows, and thinks it might gentle them, or make thousands. One hint sends ${two.band} after the book with a torch.
      reread: The leaf at ${site_a} says "public safety," and means more than raiding.
      cue: 'In ${vault}, ${extra.first} slides page 212 out and points silently to a footnote: "After one year, units may breed." The band, at the door, cannot read it.'
      after: If the page burns, ${extra.first} never mentions the footnote again. If the cure is read, the band's first baby comes in two years, at forty pounds, and is gentle so far. The raiders have dozens.
    - id: notched-lots
      when: {story: sled-driver}
      weight: 200
      text: ${patron} drew the lots for the turns outside, and notched two, so that the two cousins never got the hours before dawn. Everyone who froze had those hours.
      reread: The note at ${site_a} was left for the diggers because ${extra.first} could not face ${patron.first}.
      cue: ${villain.first} shows two wooden lots, taken from ${extra.first}'s pocket. "Feel the edges. ${cap(extra.he)} had only just found out. Ask who cut them."
      after: If the block is told, it gives ${patron.first} the hours before dawn, every night, turns or no turns. ${patron.first} goes without arguing, and lasts a week.
    - id: sent-ahead
      when: {story: sled-driver}
      weight: 200
      text: ${witness_a} has been in on it from the start. When ${extra.first} set off after the tracks, ${witness_a.first} signaled to ${villain.first}, expecting only that the door would be locked.
      reread: ${witness_a.first} says "leave it be" at ${site_a} knowing exactly how the space by the stove was made.
      cue: ${witness_a.first} arrives with a day's coal, dug by hand, and kneels by ${extra.first}. "I banged on the pipe. I thought you'd just be sent home."
      after: If the turns begin again, ${witness_a.first} takes ${extra.first}'s as well, and is among the dead. If ${extra.first} dies, ${witness_a.first} will confess to ${patron.first} within the week, unless the players forbid it.
    - id: floor-judge-dosed
      when: {story: floor-judge}
      weight: 200
      text: The promoter salted the partner's water with hot dust, because the gate was falling off. The old couple have been drinking from the same dipper since yesterday.
      reread: The form at ${site_a} said "Death is not a fall" before anybody had died.
      cue: The dipper by the ropes glows when the light swings away. The old woman is reaching for it, and her hair is coming out on her husband's shoulder.
      after: The old couple have a month at most, win or lose. Shown the dipper, the clerk adds the promoter to his string, and takes one year off the losers' bond.
    - id: floor-judge-awake
      when: {story: floor-judge}
      weight: 200
      text: The dead man remembers a little. He is fighting his hunger, and dancing to win, for ${witness_a.first}'s sake. He holds ${extra.first} up whenever ${extra.he} sleeps, but cannot master himself past dawn.
      reread: ${witness_a.first} says at ${site_a}, "He's still doing it for me." That is the plain truth.
      cue: ${extra.first} nods off, and the dead man lifts ${extra.him} clear of the floor without losing the beat. His lips are counting. At each turn they say, "For ${witness_a.first}."
      after: If he wins, he bows, sits down, and does not get up. If he is made to forfeit, he follows the slaver's wagon up the road, in three-quarter time.
rescue_own_beats_2:
  extends: beat
  rows:
    - id: rescue-eldest-ogreman
      when: {story: eldest-ogreman, slot: rescue signal}
      always: true
      label: A note from teacher
      text: An ogreman trots up with a note from ${subject} that he cannot read. "Stalling. Dust very bad. Send something for my chest. Tell bearer it is a spelling list." Keep a straight face, with ${check.manipulate}, for 1 Strength. He outruns any follower.
    - id: rescue-sled-driver
      when: {story: sled-driver, slot: rescue signal}
      always: true
      label: The mitten
      text: A sled dog comes near, with ${subject}'s mitten pushed through its harness. Coax it with food or ${check.manipulate}. A scrawl inside says, "Given a needle. Sick. Bring salt water." Mixing some gives 1 Strength. The dog circles off, and loses any follower.
    - id: rescue-sled-driver-failing
      when: {story: sled-driver, slot: rescue failing}
      always: true
      label: Not the hands first
      text: An old woman who has thawed many after their turns says that ${subject} will need warming in the right order. She cannot get back to the stove alone. Carry her, with ${check.brawn}, and she teaches it on the way, for 1 Strength.
    - id: rescue-floor-judge
      when: {story: floor-judge, slot: rescue signal}
      always: true
      label: The dance card
      text: A blindfolded customer has a card stuck to his heel. It says FALLING ASLEEP. SEND PIN. ${subject}. His guide, who loses any follower, is taking him back. Persuade him to toss something through the grating, with ${check.manipulate} or five scrap, for 1 Strength.

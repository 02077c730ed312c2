# Three premises for a hunt, with their twists and their own beats.
hunt_premises_4:
  extends: premise
  rows:
    # A scout who arranges the emergencies.
    - id: merit-badge
      story: merit-badge
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Be Prepared
          - One Good Turn
      emblem: crowd
      tagline: Help is already on the way
      pitch: This block has had some twenty accidents in two months, and the same forty-year-old scout has been first on the scene at every one. Today somebody noticed the knots.
      antagonist: the Oldest Scout
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: person
      subject: the Oldest Scout
      subjects: [medicine, fire, watchmen, police]
      rules_out: merit badge, scout troop, bolt cutters
      truth: ${villain}, aged forty, is one badge short of the highest rank, and has earned twenty badges by causing accidents and coming to the rescue. Two people were not rescued in time. The last badge is Disaster Relief. Nine traps are set around the block for dusk, and only ${villain.he} knows where they all are. ${cap(villain.he)} camps in ${finale}, and will undo them all in return for the medal, publicly pinned on, and no word ever said.
      history:
        - use: dated
          set:
            ago: 60
            text: ${villain} pulled a man from a cellar by pure chance, and was thanked for the first time ever.
      own_events:
        - use: own_event
          set:
            ago: 12
            deed: ${witness_a}'s father fell down a sawn stair, for First Aid. ${villain} arrived four minutes late.
            lead: ${witness_a} at ${site_a} lost a father to one of the accidents, and has kept the stair.
            trade: hardware store
            hook: Exhibit A is a staircase.
            look: A flight of steps lies on the counter, tagged. One tread is sawn nearly through.
            who: ${witness_a} wept on the scout's shoulder, and signed the badge form. Now ${witness_a.he} wants it all said aloud. Help to search the shop for another trap, with ${check.senses} to avoid springing it for ${hurt}, and ${witness_a.he} lends long-handled bolt cutters. They will part a line from six feet away.
            hidden: There is another, under the roof tank, timed by a candle for six o'clock. It is tagged "3 of 9."
            gist: Trail signs
            test: ${check.education}
            clue: Three stones are piled by the step, with a fourth beside them. It is a trail sign, left from habit. Others lead on to ${finale}.
            found: A progress card was dropped under the stair, and ${witness_a} has only just found it.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} has taken the stairs out at ${site_a}, and talks to them.
                fact: They were sawn.
            stake: You told ${witness_a} how lucky it was that help came so soon.
            after: If the medal is given, ${witness_a} stands through the ceremony with folded arms, and then sells up. Otherwise the stair is buried with Father.
            props: sawn stair (lumber) in main; counter in main; paper in sawn stair; clue in door
        - use: own_event
          set:
            ago: 4
            deed: ${villain} asked ${witness_b}, the retired scoutmaster, whether nine casualties would count as a disaster.
            lead: ${witness_b} at ${site_b} was the scoutmaster, and has suddenly taken to sleeping in the yard.
            trade: hobby shop
            heads: 4
            hook: Three invalids, and a guilty conscience.
            look: Three bedridden lodgers lie under a ceiling hung with model planes. It creaks.
            who: ${witness_b} failed ${villain} six times as a child, and cannot get three lodgers outdoors alone. "Give the fool the medal. It's only tin." Help to carry them, and ${witness_b.he} hands over the medal itself, and the old troop bugle. No scout can keep from standing to attention at it.
            hidden: The ceiling is held up by one rope, beautifully spliced. Its tag says "7 of 9."
            gist: The old camp
            clue: ${witness_b} knows where the troop always camped in wet weather, at ${finale}, and has been too ashamed to say.
            heard_gist: How many make a disaster
            heard: ${witness_b} answered "I should think so," taking it for a joke. The scout wrote it down. "I've done the other twenty myself, you know. This one needs nine at once, and I alone know where."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} could have passed that poor child years ago, and saved us all the shorts.
                fact: The reason given was knots. There is nothing wrong with them now.
            stake: ${witness_b} was your scoutmaster too, and passed you on a knot that you could not tie.
            after: If the medal is given, ${witness_b} makes the speech, and is sick afterward. Otherwise ${witness_b.he} digs with the rest.
            is_told: true
            props: 3 cot in main; rope in main; secret in rope
      troubles:
        - use: trouble
          set:
            need: watching
            ago: 2
            problem: Nine separate things had to happen at exactly six o'clock.
            gist: Nine accidents at once
            said: Nine accidents at the same minute, and me first at every one. That's Disaster Relief. Unless they'd care to just give me the medal.
        - use: trouble
          set:
            need: doctoring
            ago: 3
            problem: The coming disaster would need a great many bandages.
            gist: Casualties expected
            said: It's for nine or ten casualties. I haven't caused them yet. One should always be prepared. I was late for two, and I've felt it keenly.
        - use: trouble
          set:
            need: disguising
            ago: 9
            problem: A scout in uniform would be noticed under people's floors.
            gist: Somebody has to arrange them
            said: You can't wait for emergencies to come along. I've had to arrange all twenty. One more badge, and they'll have to pin it on me.
      paper_gist: A progress card
      paper:
        use: paper
        set:
          form: ledger
          heading: My Trail to the Top
          lines:
            - Lifesaving | Loosened well cover. Passed
            - Firemanship | Oily rags. Passed
            - Pioneering | Footbridge. Late, one drowned. Passed
            - First Aid | Saw the stair. To do
            - Disaster Relief | Nine at once. Tell nobody where
            - Would stop if | They gave me the medal
          signed: ${villain}
      opening: The balcony lets go with all of you on it. You land in a heap of mattresses that was not there yesterday. A stout person of forty, in shorts and a sash of badges, has already splinted somebody's perfectly good arm. "Lucky I was passing! Just keeping my hand in." ${patron} is looking at the end of the balcony rope. It has been untied, and neatly whipped. When you turn around, the scout is running.
      job: ${patron} thinks that the scout, ${villain}, causes the accidents, and wants an arrest before six, when the scout has told everybody to be indoors. ${cap(villain.he)} has twenty badges, including Stalking and Camouflage, and has vanished. Find out what ${villain.he} has been preparing. The pay is a tent, a hatchet and a first-aid chest.
      choice: Pin on the medal before the whole block, and keep silent for good. All nine traps are undone, and a killer is the block's hero. Or denounce ${villain}, who will then undo none. The two dead get the truth, and every trap that is still set goes off at six.
      third_stake: ${witness_c.first} led the cheering after the scout's first rescue, the only honest one. Once helped, ${witness_c.he} sends word that the cheers still stand. Told so, even a denounced scout gives up one of the two traps that no search finds.
      one_role: ${one} has been rescued three times, and has begun to wonder. ${cap(one.band)} want a trial, and will search houses if told what to look for.
      two_role: ${two} was pulled out of a well by the scout, and will hear no slander. ${cap(two.band)} are collecting for a statue, and offer a rifle to call off the hunt.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 3
          hook: The balcony is in the street.
          look: A balcony lies on eleven mattresses. They have been made up with hospital corners.
          who: ${patron} and two customers are afraid to touch anything. One has been splinted to a chair, and would like to be undone.
          hidden: A cord runs from the stove to the kerosene can, by way of an alarm clock set for six. Its tag says "1 of 9."
          props: 2 mattress in street; stove in main; secret in stove
      where: The scout is camped in ${finale}.
      why: The scout arranged twenty accidents. Nine more are set for six, and the price of undoing them is the medal and silence.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: ${witness_a} climbs on a crate to accuse the scout. ${cap(two.band)} shout ${witness_a.him} down, and afterward nobody will let a house be searched.
            stop: Ask ${witness_a.first} to wait, or hold up a numbered tag, with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The scout holds a drill. The shop fills with smoke, and ${witness_b} is rescued from it, by the ankles, down the steps. The bugle is confiscated if it is there.
            stop: Spot the smudge pot with ${check.senses}, or get there first and rescue everybody.
      deadline:
        use: step
        set:
          trigger: Six o'clock.
          at: ${finale}
          change: A whistle sounds from the roof. The scout, whom no knot holds for long, sets off with a stretcher, and all over the block things begin to give way.
          stop: Promise the medal by five, or find what traps you can.
      finale_trade: armory
      finale_hook: Leave it better than you found it.
      threat:
        use: threat_kit
        set:
          name: The Beaver Patrol
          sort: people
          foe: Local
          boss: Scavenger
          arms: hiking staff
          look: The litter has been picked up for fifty feet around. A gateway of lashed poles says WELCOME.
          why: Grown people whom ${villain} has rescued live in ${lair}, in neckerchiefs, and suspect nothing. ${villain.first} slips in and out by trail signs, and sews badges in ${vault}.
          want: To repay the person who saved their lives.
          tactics: They drop a cargo net, and bandage whoever is under it until nothing can move.
          weakness: They must help anybody who appears old, lost or hurt.
          peace: Limp up to the door and ask to be helped across something. They carry you in.
          signs:
            - A woodpile is sorted by thickness.
            - An owl hoots, in broad daylight, and another answers.
            - Every rope in sight has a different knot.
          alarm:
            - Hoot. The owl sounds worried.
            - Semaphore. Flags wag across ${entry}.
            - Fall in. They number off, and count one too many.
            - Jamboree. The net comes down.
          props: 2 tent in lair
      rooms:
        - use: room_kit
          set:
            role: vault
            label: patrol den
            furniture: shelves
            detail: A parade sash lies on the table. The space for the last badge is outlined in chalk.
            type: storeroom, magazine
            props: table in here; deadfall (trap) in here!
        - use: room_kit
          set:
            role: lair
            label: campground
            furniture: tents
            detail: A campfire is laid on the floor, and would light with one match.
            type: drill hall
            props: campfire in here
            way:
              use: way_kit
              set:
                label: Rope bridge
                through: roof
                text: It is perfectly made, down to the one slipknot. Spot that with ${check.education}, or drop for ${hurt} and be rescued.
      asides:
        - use: scene
          set:
            trade: sporting goods store
            condition: mostly intact
            hook: Where the accidents are rehearsed.
            look: Nine dummies lie about under small heaps of bricks, beautifully bandaged.
            hidden: Each trap was tried out here first. Half an hour's study shows how the scout hides a trigger, and gives a second try at every roll to find one.
            props: 4 mannequin in main; heap in main; secret in heap
      goal: 'If loose, the scout waits under a ton of hoisted sandbags, holding the release cord. The bugle freezes ${villain.him}. Otherwise grabbing the cord takes ${check.agility}, or everybody takes ${hurt}. Promised the medal, ${villain.he} undoes all nine traps in an hour. If denounced, ${villain.he} looks at a watch, and the race is on. Three traps are at ${start}, ${site_a} and ${site_b}, unless already disarmed. Thumbprints on the street plan here betray four more: a chimney, a boiler, a fire escape and a bathtub on a roof. Each of the seven takes ten minutes, ${check.senses} to find, and the bolt cutters or ${check.agility} to disarm. No search will find the other two. With people indoors, every trap that is left kills one neighbor.'
      endings:
        - Court of Honor. The block turns out, and ${villain} cries. Nothing falls on anybody. By spring ${villain.he} is in charge of public safety, and has learned that there are oak-leaf clusters.
        - Stripped of Rank. The badges are cut off one by one. At six, whatever was missed comes down. ${villain}, handcuffed to a post, calls out perfectly correct advice.
        - Disaster Relief. Nine roofs, tanks and stoves go at once. The scout is magnificent, and saves all but nine. The survivors vote the medal unanimously.
      tries:
        - Giving the medal, then telling. The scout is prepared, and sets a tenth trap that night. It is under ${patron}'s bed.
        - Getting everybody outdoors. It takes ${check.manipulate}, and both factions. Nobody dies, but nine homes are wrecked, with the winter's stores in them.
        - Beating it out of the scout. ${villain.first} has the badge for Fortitude. An hour yields three traps, and the Beaver Patrol hears every minute.
      nudge: A passing stranger's bootlace has been tied to a hydrant, with a sheepshank. "Only one person ever taught that," she says. "${witness_b}."
      too_soon: The traps are still set. Thumbprints on the street plan in ${vault} betray four. The rest are in a sealed will, which the Beaver Patrol will open only if the scout is buried with the medal, and no word said.
      weather: Clear and breezy, ideal for a hike. Things creak that never used to.
      refuge: The middle of the vacant lot behind ${start} has nothing above it, and nothing below.
      encounters:
        - An old woman has been helped across this street eleven times, and lives on the other side. She asks for an escort home.
        - A piano hangs over the sidewalk, with a stretcher laid ready beside it. This one is left over from Rigging. Passing takes ${check.agility}, or ${hurt}.
        - A man with a tourniquet on each limb has been told not to move until somebody signs his form. Nothing is wrong with him yet.
        - A manhole cover was replaced with painted cardboard, for Public Health, and never put back. A mother with a baby carriage is ten feet from it, and looking the other way.
      rumour:
        - use: hearsay
          set:
            text: The block is cursed. It was built on a cemetery.
            truth: 'false'
            fact: It was built on a brickyard.
        - use: hearsay
          set:
            text: That scout had the burn ointment out before the fire started.
            fact: It was already warmed.
      ties:
        - ${villain} pulled you out of a burning shed, and you have been telling everybody.
        - Your friend drowned when the footbridge went. Help came just too late.
        - You once accepted a medal that you had not earned, and still have it.

    # A perfume that makes the ants take you for dead.
    - id: free-sample
      story: free-sample
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Evening in Paradise
          - Not Dead Yet
      emblem: insects
      tagline: They mean no harm
      pitch: The giant ants carry off the block's dead, and people are grateful. Now one of them has begun collecting the living. It is very gentle, it will not be argued with, and it packs them down harder each time.
      antagonist: the Beauty Counselor
      hours: day
      motive: grudge
      will: hard
      guards: beasts
      matter: beast
      subject: the undertaker ant
      subjects: [beasts, funerals, passage]
      rules_out: perfume, cologne, anthill, undertaker, dead man's hand
      truth: The giant ants under ${finale} carry off whatever smells newly dead, before it can rise. ${villain}, who sells cosmetics, has bottled that smell, and given it to five bridge players who once pretended to be out. It never washes off. One ant, the nest's undertaker, keeps burying them, and they keep digging out. At dusk the ants will cement the grave over. Killing the queen would end it, and leave the block to handle its own dead.
      history:
        - use: dated
          set:
            ago: 50
            text: ${villain} rang a doorbell for twenty minutes in falling ash. The bridge club hid behind the sofa, and could be heard giggling.
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: ${witness_a}, the club's treasurer, accepted a free sample. ${cap(witness_a.he)} has been buried four times since.
            lead: ${witness_a} at ${site_a} has been carried off four times, and is living on top of a wardrobe.
            trade: bridal shop
            hook: Buried four times, and bearing up.
            look: Somebody with earth in both ears is sitting on a wardrobe, holding a trowel.
            who: ${witness_a} has never been a traveler, and would die on the road. "It tucks me in, that's what I can't stand." Help ${witness_a.him} through one more useless bath, and ${witness_a.he} hands over the rest of the sample. Ants go straight for whatever it is poured on.
            hidden: It was ${witness_a.first} who said "Everybody down, it's that awful bore." It carried clearly through the mail slot.
            gist: The way home
            clue: ${witness_a} is always carried face down, and crawls out through pitch-dark tunnels, streets away. But the earth in ${witness_a.his} cuffs is full of deposit slips from ${finale}.
            found: The card that came with the sample is still in its box, under the tissue.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} has been looking like death lately.
                truth: half
                fact: Smelling like it, to an ant.
            stake: ${witness_a} has asked you to make a fourth at bridge, and you were flattered.
            after: If the queen dies, ${witness_a} answers the door to everybody, at once. If the club leaves, ${witness_a.he} lasts eleven miles.
            props: wardrobe in main; tub in main; people in wardrobe; paper in wardrobe; clue in tub
        - use: own_event
          set:
            ago: 8
            deed: ${villain} bought a dead ant's gland from ${witness_b}, who lays out the block's corpses.
            lead: ${witness_b} at ${site_b} puts the dead out for the ants, and knows their ways better than anybody.
            trade: butcher shop
            hook: Collections daily.
            look: A sheeted body waits on the curb, like the milk. Its foot has begun to twitch.
            who: ${witness_b} put down risen neighbors by hand before the ants came, and lost three fingers and a spouse. The ant is too busy to call today. Help to deal with the body, and ${witness_b.he} lends a coat smeared with live ant. One wearer can walk anywhere in the nest.
            hidden: The ants never forage beyond the river. Anybody who crossed it would be safe, and could never come back.
            foe: Atomic Zombie
            avoid: It has not quite risen. Tie the sheet at both ends now, with no roll.
            gist: The ant road
            test: ${check.senses}
            clue: ${witness_b} has never cared to follow them. A strip of pavement, polished by feet, runs from this curb through two cellars to ${finale}.
            heard_gist: What the gland was for
            heard: ${witness_b} sold the gland. "One drop, and you're dead to them for life. The customer wanted five, to start with. But kill those ants, and we'll lose six a year to our own dead."
            rumour:
              use: hearsay
              set:
                text: Nobody has risen on this block since the ants came.
                truth: half
                fact: That was so until this week, when the undertaker got too busy with the club. Ask at ${site_b}.
            stake: ${witness_b} put out somebody of yours for the ants, and spared you the other thing.
            after: If the queen dies, ${witness_b} gets out the cleaver again, and loses the hand by spring. Otherwise the collections resume.
            props: butcher block in main; sheeted body (body) in street; foes in sheeted body; clue in street
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 3
            problem: One splash of the scent on the work table would bring the ants.
            gist: Dead to the ants
            said: Once it's on skin it's on for life, and the ants think you're a corpse. Well, five people wanted me to think nobody was home.
        - use: trouble
          set:
            need: forging
            ago: 7
            problem: The samples needed labels that a snob would trust.
            gist: A gift for the club
            said: Something French. It's for the bridge club. One dab, and the ants will bury them, and nobody dares hurt the ants. We need them so.
        - use: trouble
          set:
            need: mending
            ago: 6
            problem: The perfume still had cracked.
            gist: Essence of dead ant
            said: It's the smell that tells an ant to bury you. Twenty minutes I rang that bell. Let them see how they like being not at home.
      paper_gist: The card with the sample
      paper:
        use: paper
        set:
          form: letter
          heading: With the compliments of your Beauty Counselor
          lines:
            - Evening in Paradise is the very scent by which ants know their dead. It lasts a lifetime.
            - They will keep putting you away until you stay put.
            - You could always kill them, of course, and sit up with your own corpses as we used to.
            - So sorry to have missed you.
          signed: ${villain}
      opening: You have been asked in to make up a table at bridge. An ant as long as a sofa walks in, feels ${patron} all over, and picks ${patron.him} up by the waist. "I am not dead," says ${patron.first}. "I have just bid three hearts." It folds ${patron.his} arms across ${patron.his} chest. You have one leg and the ant has the rest, until a shoe comes off and somebody breaks a chair on it. It backs out, in a respectful manner.
      job: The five members of ${patron}'s bridge club keep being carried off and buried. They crawl home by the ants' tunnels, and cannot say where they were. Three have not come back since yesterday. All had free samples from ${villain}, who sells cosmetics and has vanished. Find out what ${villain.he} has been up to, before the ant returns for ${patron.first}. The pay is a silver-plated pistol.
      choice: Kill the queen. The five can stay, the nest dies, and the block must put down its own risen dead again, which costs about six lives a year. Or spare the ants, and send five soft, elderly people across the river for life. Two are unlikely to survive the road.
      third_stake: The bridge club blackballed ${witness_c.first}, who has often wished it across the river, and is now ashamed. Once helped, ${witness_c.he} remembers where a wagon can be had on the far bank. If the club is exiled, only ${witness_a.first} dies on the road.
      one_role: ${one} has a parent in the bridge club, and wants the ants burned out. ${cap(one.band)} have a drum of kerosene, and will carry it anywhere.
      two_role: ${two} remembers the nights before the ants came. ${cap(two.band)} offer a handcart and a week's food to get the club over the river quietly.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: One table, and two players left.
          look: Cards and cucumber sandwiches are trodden into the rug. There is a lovely smell.
          who: ${patron} is being tied to the piano by a maid, who needs help with the knots. ${cap(patron.he)} cannot think of anybody whom the club has ever offended.
          hidden: Behind the sofa are five cushions, with five dents. The maid will explain, if asked out of earshot.
          props: card table (table) in main; piano in main; sofa in main; secret in sofa
      where: The nest, and the scent's maker, are in ${finale}.
      why: A grudge has marked the bridge club as dead, for life. Killing the ants would free them, but the ants keep the dead from rising.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: ${cap(one.band)} kill a worker on the curb, and ${witness_b} is clubbed for shielding it. The nest is roused, and the finale's alarm starts one step along.
            stop: Talk them out of it with ${check.manipulate}, or promise them the queen.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: ${villain} leans in at the window with an atomizer, to freshen ${patron} up. Any player there is sprayed too, and is marked for life, like the five.
            stop: Hear the bulb squeak, with ${check.senses}, or have the shutters closed.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The ants have had enough of corpses that will not lie still. They fetch every marked person at once, and cement the midden over.
          stop: Kill the queen, or dig the club out and start it for the river.
      finale_trade: bank
      finale_hook: Deposits only.
      threat:
        use: threat_kit
        set:
          name: The Sextons
          sort: creature
          foe: Ant Horror
          boss: Local
          arms: hatpin
          look: The steps are swept clean. A line of small belongings has been sorted along the wall.
          why: The workers come and go through ${lair}. The undertaker fights as an Ant Horror, like them. ${villain}, painted to smell like a grub, has a chair in ${vault}, which the ants enter by their own tunnel, and slips out only to make calls. "I only want to be here when they call out."
          want: A tidy nest, and for the dead to stay where they are put.
          tactics: They feel an intruder over. Those who struggle are bitten, and the limp are carried in.
          weakness: Wipe out their scent trail with a wet mop, and they mill about for a minute.
          peace: Dab a coat with the sample, lie on it, and fold your arms. You are carried in, and can leave the coat behind.
          signs:
            - Fresh earth is heaped in the night deposit.
            - A bridge tally lies on the step.
            - There is a faint voice underfoot, saying "Really."
          alarm:
            - Feelers. Every one turns your way.
            - Drumming. They rap on the floor of ${entry}.
            - Soldiers. Bigger heads fill the doorways.
            - Spring cleaning. Everything alive is to be put out.
          props: midden (heap) in vault; queen (nest) in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: midden
            furniture: heaps
            detail: The dead are laid in neat courses, like bricks. Three of the noses are moving.
            type: bank vault
            props: chair in here
        - use: room_kit
          set:
            role: lair
            label: ant gallery
            furniture: counter
            detail: A rope maze still stands before the tellers. The ants follow it.
            type: banking hall
            props: teller in here
            way:
              use: way_kit
              set:
                label: Ant hole
                through: floor
                text: It has traffic in both directions. Keep to the right with ${check.agility}, or be walked over for ${hurt}.
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: shambles
            hook: Somebody had no customers.
            look: Sample cases are stacked by a cot. Five place cards have been stuck with pins.
            hidden: The Beauty Counselor lived here. One barrel of syrup is left. Rolled in at the nest's door and broached, it draws off half of the ants for ten minutes.
            props: cot in main; syrup barrel (drum) in main; secret in syrup barrel
      goal: The queen fills one wall. Three bridge players are buried to the chin, still arguing about a hand. Digging them out takes ${check.brawn}, and a failure ticks the alarm. If the undertaker is loose, it reburies them as fast, until it is fought or decoyed with a splash of the sample. Reaching the queen over her nurses' backs takes the smeared coat, or ${check.agility} to avoid ${hurt_badly}. One blow kills her. So does the sample, poured over her, for her own workers then carry her out and bury her. If she is spared, the club must be run to the river by handcart, with ants trotting alongside. That takes ${check.brawn}, or one is snatched off the cart, and pulling that one back costs ${hurt}.
      endings:
        - Long Live the Club. The ants wander off and die. Bridge resumes, with ${villain} locked in the cellar, where the doorbell can be heard. The next neighbor who dies in the night kills two more.
        - Not at Home. The club crosses the river in its good shoes. Three reach a town, and write, asking for a fourth. The ants go on calling for the dead. Nobody is ever at home to ${villain} again.
        - Perpetual Care. The cement is smooth and beautifully finished. Bidding can be heard through it until Thursday.
      tries:
        - Keeping the five up high. A roof with greased walls will do. They can never come down, somebody must haul up every meal, and the ant waits below, neglecting the real dead.
        - Painting them to smell like grubs. ${villain.first} knows how, and it must be redone daily. The price is a pardon, and a permanent seat at the bridge table.
        - Killing only the undertaker. Another is promoted in three days. After the third killing, the ants stop collecting from this block for a year.
      nudge: The ant goes by with a wardrobe door from ${site_a}, on which somebody has scratched HELP AGAIN.
      too_soon: The ants file the body neatly. The recipe in its pocket ends "Permanent," and the five are still marked.
      weather: Dry and warm, with a light breeze. A scent drifts about all day.
      refuge: The roof of ${start} is reached by a ladder, and the maid has buttered it.
      encounters:
        - A man taking a nap on a bench wakes to find an ant measuring him. He asks the players to vouch for him.
        - An unopened sample sits on a doorstep, at the wrong address. A young woman is just picking it up, delighted.
        - An uncollected corpse has risen, and is trying a garden gate. The householder has forgotten what one does. Holding the gate takes ${check.brawn}.
        - A bridge player's spouse is already in black, and is measuring for new curtains. The players are asked not to hurry.
      rumour:
        - use: hearsay
          set:
            text: The ants can tell who is going to die, and are only early.
            truth: 'false'
            fact: They can tell who had a sample.
        - use: hearsay
          set:
            text: ${villain} lost all that hair in one afternoon, on somebody's porch.
            fact: The ash was falling, and nobody came to the door.
      ties:
        - You once hid from ${villain} yourself. A little box came for you this morning, and you have not opened it.
        - You had to put down your own father when he rose. You bless the ants daily.
        - You sold brushes door to door, and know what a twitching curtain means.

    # The doctor who does not know who left the gate open.
    - id: gate-mender
      story: gate-mender
      tone: grim
      structure: hunt
      title:
        rows:
          - The Other Glove
          - Last One In
      emblem: walker
      tagline: Somebody left it open
      pitch: One night the gate was left unbarred, and raiders killed eleven. The one who confessed was to hang tomorrow, and has run. Bring the fugitive back by dawn, or the friend who stood surety hangs instead.
      antagonist: the Gate Mender
      hours: night
      motive: duty
      will: gentle
      guards: beasts
      fights_as: Local
      matter: person
      subject: the fugitive
      subjects: [medicine, watchmen, police, soldiers, funerals, beasts, passage]
      rules_out: tested clean, from a truck, no such rooms, savings club, peddler, out of town, traveler, nurse, surgeon, horse doctor, dropped pan, caravan, show patrol, will not be let out, locked behind, locked door, room with a lock, seized at the door, a note from, a note says, a messenger
      truth: Eight nights ago ${patron}, the only doctor, came in exhausted and dropped the gate's bar on ${patron.his} own glove. It never seated. After the raid ${villain}, who mends the gate, found the glove. The doctor was already operating, so ${villain.first} confessed instead. ${cap(villain.he)} meant to go through with the hanging, and at noon today lost ${villain.his} nerve. ${cap(villain.he)} hides in ${finale}, where ${villain.he} has gone all week to be alone, and creeps out to look for a way over the barricade. ${patron.first} suspects nothing.
      history:
        - use: dated
          set:
            ago: 8
            text: Raiders walked in at three and killed eleven. ${villain} confessed at noon.
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${witness_a} pledged ${witness_a.his} neck, so that ${villain} could go free for a last week and mend the gate.
            lead: ${witness_a}, who stood surety and keeps the gate book, is chained up at ${site_a}.
            trade: hardware store
            heads: 3
            hook: The surety, and two mourners.
            look: Somebody is chained to the counter, beside a ledger. Two people in black armbands are stretching a rope.
            who: ${witness_a} is sure that ${villain.first} will come back, and has refused a last meal. The two guards were both widowed in the raid. Hear them out, and ${witness_a.first} can whisper where a can of creosote is kept. Rats will not go near it.
            hidden: ${witness_a.first} has worked the chain loose, and stays anyway. If ${witness_a.he} runs, the oath passes to ${witness_a.his} brother.
            foe: Local
            foes: 2
            avoid: Ask whom they lost, and listen to the end. Then they wait outside.
            gist: Their old hiding place
            clue: Promised that ${villain.first} will be asked and not dragged, ${witness_a} gives it up. "We once hid in ${finale}. There's a room with a steel door."
            found: The gate book was never opened at the trial, and ${witness_a.first} has not turned back to look. The line about the drink was squeezed in last, in a different pencil.
            rumour:
              use: hearsay
              set:
                text: They won't hang ${witness_a.first}. It's only to frighten us.
                truth: 'false'
                fact: The rope at ${site_a} has been cut to ${witness_a.his} weight.
            stake: You were asked to stand surety first, and said no. Then ${witness_a} stood up.
            after: ${witness_a} keeps the gate book as before, and now goes out to try the bar after each name.
            is_told: true
            props: counter in main; people in counter; rope in main; foes in rope; paper in counter
        - use: own_event
          set:
            ago: 7
            deed: ${witness_b} swore at the hearing to having slept through that night.
            lead: ${villain.first} lodged with ${witness_b} at ${site_b}, and went back there before running.
            trade: house
            heads: 1
            hook: The landlord who said nothing.
            look: MURDERER is tarred on the wall. A checkers game stands half played.
            who: ${witness_b}'s grown daughter is one of the five wounded. ${witness_b.first} wants a promise that, whatever the players learn, the doctor will finish treating her. Give it, and help to scrub the wall, and ${witness_b.first} talks, and hands over the lodger's spare keys. One fits a steel door.
            hidden: The lodger's things lie on the table, labeled for the bereaved. There is no bottle in the house.
            gist: A note for the landlord
            clue: A note lies unopened under the checkerboard. "I thought I could do it, until I made the coffin. I am at ${finale}. They will never really hang ${witness_a.first}. It was your move."
            heard_gist: Checkers until the shooting
            heard: ${witness_b} breaks. "We played from ten until the shooting. ${cap(villain.he)} never left that chair. The doctor was the last one in, and my girl needs the doctor."
            rumour:
              use: hearsay
              set:
                text: A secret drinker. I never once smelled it on ${villain.him}.
                truth: half
                fact: There was nothing to smell. The landlord at ${site_b} knows it.
            stake: Your sister lies in the next cot to ${witness_b}'s daughter. Two more operations should do it.
            after: If the doctor goes on as before, ${witness_b}'s daughter lives. ${witness_b.first} never moves the checkers, either way.
            props: checker table (table) in main; clue in checker table; secret in checker table
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 5
            problem: The gate's bracket had to be made good before the hanging.
            gist: A glove in the bracket
            said: It wouldn't have seated with a glove in it. A good gray glove. Never mind whose. Five people need those hands, and nobody needs mine.
        - use: trouble
          set:
            need: lighting
            ago: 3
            problem: There were eleven letters of apology to write, by night.
            gist: Sorry for another's mistake
            said: It's hard to say sorry for what you didn't do. But the one who did is operating tomorrow, and doesn't even know.
        - use: trouble
          set:
            need: paying
            ago: 2
            problem: The condemned wished to leave something to each bereaved house.
            gist: Cheaper than a doctor
            said: I never touched a drop, you know. It had to be somebody. A block can get another gate mender. It can't get another doctor.
      paper_gist: The gate book
      paper:
        use: paper
        set:
          form: ledger
          heading: Sign, and bar it behind you
          lines:
            - 6.15, wood party, four | Barred
            - 1.10, ${patron}, from a call | Barred, I think. So tired. Lost a glove
            - 3.00 | The raid
            - 7.00, search party | Gate open
            - 2.00, ${villain}, for drink | Forgot the bar
          signed: Kept by ${witness_a}
      opening: The doctor talks while winding a bandage, and does not look up. "Eleven," says ${patron}. "I was married to the fourth. I stood over them and swore that whoever left that gate would hang, no matter who, and I made everybody swear it after me." ${cap(patron.he)} ties off. "${villain} has run. I don't want to hang ${witness_a.first} instead. But I gave my word, and I will."
      job: ${villain}, who mends the gate, confessed to leaving it open on the night of the raid. ${patron} wants ${villain.him} brought back, alive or dead, by dawn. The gate has been watched all day, and the fugitive has been glimpsed on this side of the barricade. Find out how ${villain.he} spent this last week. The pay is a surgical kit, and doctoring for life.
      choice: Bring ${villain} in and burn the glove. ${cap(villain.he)} keeps to the lie and hangs, and the doctor goes on saving lives. Or show the glove. ${villain.first} goes free, ${patron} insists on the rope, and the five wounded die for want of a surgeon. If the players do nothing, ${witness_a} hangs.
      third_stake: ${witness_c.first} drew the lot to work the gallows, whoever stands on it, and has not kept food down since. Once helped, ${witness_c.he} gives the players the bolt of the trapdoor. Making another puts off any hanging for two hours.
      one_role: ${one} lost a brother in the raid, and wants a hanging. ${cap(one.band)} are searching the wrong houses, and will follow the players if they can.
      two_role: ${two} wants it over, with no more questions. ${cap(two.band)} do not know the hiding place, and offer each player ten scrap if ${villain.first} is brought in dead.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: pharmacy
          heads: 7
          hook: Five wounded, and one doctor.
          look: Five cots stand among the shelves. Instruments are boiling in a roasting pan.
          who: ${patron} and an orderly, ${extra}, tend five who each need weeks of surgery. The doctor came in from a call soon after one that night, and sleeps in the belief that ${villain.first} unbarred the gate afterward.
          hidden: One gray glove hangs with the doctor's coat. ${extra.first} has guessed the truth, faints at the knife, and begs the players not to look for the other.
          props: 5 cot in main; stove in main
      where: The fugitive is in ${finale}, which the searchers skip because of the rats.
      why: The confession is false. The doctor left the gate unbarred without knowing it, and would hang for it.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A patient's thigh begins to bleed. ${patron} operates, and for want of a second pair of steady hands must take the leg.
            stop: Assist, with ${check.education}, or bring ${witness_b.first} to help.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three of ${one.band} tear up the floors, and throw ${witness_b} down the steps for harboring. They follow the players from then on, and the finale's alarm starts one step along.
            stop: Say that you have searched it, and stand in the door.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${site_a}
          change: The block gathers. ${witness_a} asks for five more minutes, watching the street, and then is hanged.
          stop: Bring ${villain.first}, living or dead, or clear ${villain.him}.
      finale_trade: cinema
      finale_hook: Rats, and one locked door.
      cordon: barricade
      gate: Gate
      threat:
        use: threat_kit
        set:
          name: The Rats
          sort: creature
          foe: Rat Swarm
          look: The posters have been eaten to the height of a knee. Inside is a sound like steady rain.
          why: The raiders' dead were thrown in here, and drew the rats. They nest in ${lair}, starving again. ${villain} comes and goes in tarred boots, and sits in ${vault}. The fugitive fights as a Local, if at all.
          want: Meat. They have litters to feed, and fight until they are dead.
          tactics: They let intruders get well into ${lair}, then pour down the walls and go for whoever carries the light.
          weakness: They will not cross creosote, lamp oil or fire. Thrown meat draws one swarm off for a minute.
          peace: Paint your legs with creosote from ${site_a}, or with lamp oil, and walk slowly. The rats part.
          signs:
            - Every gap in the wall has a greasy rim.
            - A boot lies on the step, cleaned out.
            - Black footprints lead in, and smell of tar.
          alarm:
            - Lull. The pattering stops.
            - Scouts. A few sit up and sniff the air.
            - Tide. The floor of ${lair} begins to move.
            - Feeding. They come, wherever you are.
          props: fugitive (person) in vault; gnawed bones (heap) in lair
      rooms:
        - use: room_kit
          set:
            role: entry
            label: lobby
            furniture: counter
            detail: An empty creosote can lies here. The black footprints are far apart.
            type: cinema foyer
        - use: room_kit
          set:
            role: lair
            label: back room
            furniture: heaps
            detail: The stage curtains have been dragged here and shredded. Every fold is a nest.
            type: stage wings, locker room
            way:
              use: way_kit
              set:
                label: Fire exit
                through: door
                text: The bodies went in here. It is nailed up. Prying it quietly takes ${check.brawn}; otherwise tick the alarm.
        - use: room_kit
          set:
            role: vault
            label: film store
            furniture: shelves
            detail: The door is steel. The confession is scratched on the wall, for practice, with corrections.
            type: film vault
        - use: room_kit
          set:
            label: office
            furniture: desks
            detail: Eleven letters of apology lie on the desk. Not one gets past the first line.
            type: box office, office, film booth
            props: desk in here
            way:
              use: way_kit
              set:
                label: Broken transom
                through: window
                text: A strip of ${villain.first}'s shirt hangs on the glass. Get through with ${check.agility}, or take ${hurt} and smell of blood.
        - use: room_kit
          set:
            label: ushers' room
            furniture: lockers
            detail: A raider, thrown in too soon, shut himself in a locker to die. His rubber waders would stop one bite.
            type: locker room
            props: locker in here
            way:
              use: way_kit
              set:
                label: Rat run
                through: wall
                text: It can be kicked wide enough to crawl through. Keeping silent while they run over you takes ${check.toughness}.
        - use: room_kit
          set:
            label: auditorium
            furniture: seats
            detail: Old film lies unwound among the seats. One match would burn the rats out, and suffocate anyone locked in.
            type: picture house
            props: loose film (heap) in here!
            way:
              use: way_kit
              set:
                label: Roof vent
                through: roof
                text: Searchers can see anyone on the roof, and come to the front in ten minutes.
      asides:
        - use: scene
          set:
            trade: tailor
            condition: shambles
            hook: The first door the raiders reached.
            front: The lock has been shot out. Three names are chalked on the step.
            look: The table is laid for breakfast. The chairs have been set upright again.
            hidden: The tailor's grown son hid under the table, and comes back each night to lie there. He wants no hanging. Walked to the gallows, he will plead for mercy, and be heard. He also has a full can of lamp oil, which rats will not cross.
            stash: in the drawer of the sewing machine
            props: laid table (table) in main; sewing machine in main; secret in laid table
      goal: A gray glove lies here, crushed flat and printed with rust. If held, the fugitive unlocks the steel door. If loose, the fugitive is behind it, and opening it takes the spare keys, or ${check.brawn} and a tick for each try. Told that ${witness_a.first} will really hang, ${villain.first} puts the glove in a player's hand, and will walk back either way. By then the rats have filled the building, wall to wall. Creosote or lamp oil opens a path one person wide. Without it, each player crosses on the seat backs with ${check.agility}, or takes ${hurt_badly}. ${villain.first} goes last, and turns back for anyone who falls.
      endings:
        - As Confessed. ${villain} says the words without a slip, and ${patron} certifies the death. All five wounded live. The doctor tends the players faithfully for years, and each winter wonders aloud where that glove went.
        - No Matter Who. ${patron} tries the glove on, writes out instructions for each cot, and walks to the rope. The five die within the month. ${villain} is free, and their families cross the street.
        - The Surety. ${witness_a} hangs for a friend. ${villain} hears it through the wall, comes out at noon, and is hanged as well. The doctor signs for both, and the block stops standing surety for anyone.
      tries:
        - Telling the doctor privately. ${patron} believes it, and confesses within the hour. With ${check.manipulate}, ${patron.he} will first see the wounded through. But ${patron.his} hands now shake, and only two of the five live.
        - Pleading for mercy. The bereaved have sworn on their dead. If the tailor's son speaks, or a player passes ${check.manipulate}, the rope becomes exile without coat or shoes. In this frost it is the same, but for one chance in six.
        - Getting both friends out. The barricade can be climbed with ${check.agility}. The oath then passes to ${witness_a.first}'s brother, and on through the kin. Six people must go, and two are too old for the road.
      nudge: Somewhere a door bar is lifted and dropped, twice, very exactly. Black footprints lead away toward ${site_b}.
      too_soon: The glove is in ${vault}, with a note that says whose it is. The body will free ${witness_a}. The players must still decide whether it is buried as the one who left the gate open.
      weather: Hard frost and a bright moon. Every few minutes somebody can be heard trying the bar of the gate.
      refuge: The dispensary at ${start} is warm, and searchers lower their voices there.
      encounters:
        - Searchers are driving pitchforks into a heap of rags where an old tramp lies. He is too frightened to call out. One foot is showing.
        - A woman stops the players to confess. She heard the gate creak that night, and turned over. She asks whether she should tell the doctor.
        - A sentry who has not slept since the raid fires at the first thing that moves. Duck with ${check.agility}, or take ${hurt}. He begs them not to report it.
        - Two men are raising the gallows beam, and it is slipping. Helping takes ${check.brawn}. Letting it fall breaks a leg, and puts off any hanging by an hour.
        - A widower offers his wife's ring for five minutes alone with the fugitive. He says that he only wants to ask what the drink was.
        - A man with a stitched throat presses his supper on the players, to take to the doctor. It is the third that he has gone without.
      rumour:
        - use: hearsay
          set:
            text: The raiders paid ${villain.first} to leave it open.
            truth: 'false'
            fact: They tried the gate every night, and that night it gave.
        - use: hearsay
          set:
            text: The doctor worked thirty hours before asking who the fourth body was.
            fact: ${patron.first} had seen the shoes, and kept working.
      ties:
        - ${villain} taught you your trade, and never once let you take the blame for spoiled work.
        - You once left that gate unbarred yourself, all night. Nothing came.
        - ${patron} cut a bullet out of you by candlelight, and has never mentioned payment.

hunt_twists_4:
  extends: twist
  rows:
    - id: helpers-tied
      when: {story: merit-badge}
      weight: 200
      text: The Beaver Patrol tied the traps blindfolded, as knot practice, never learning where. Denunciation puts them on trial too.
      reread: The nine traps planned on the card at ${site_a} were too many for one pair of hands.
      cue: A chart on the wall gives each of the Patrol a gold star for "Knots in the Dark." One of them reads the dates, counts on her fingers, and sits down.
      after: If the scout is denounced, the Patrol is driven off the block, still in neckerchiefs. If the medal is given, one of them never ties anything again, even shoes.
    - id: passed-all-along
      when: {story: merit-badge}
      weight: 200
      text: ${villain} passed the knot test at the first try, aged eleven. ${witness_b} lost the form, and failed the child six times sooner than admit it.
      reread: The shame at ${site_b} is older than the accidents.
      cue: A player leans on the troop's old record box, and the lost form slides out of its lining. It is marked PASSED. ${villain.first} reads it twice, and goes very quiet.
      after: If the medal is given, ${villain.first} makes ${witness_b.first} read the form aloud at the ceremony. If the scout is denounced, ${witness_b.first} stands up too, and asks for half of the sentence.
    - id: ash-porch
      when: {story: free-sample}
      weight: 200
      text: Those twenty minutes in the ash are killing ${villain}, who has a month left. The club knew what was falling, and that is why nobody would open the door.
      reread: The jeer that ${witness_a.first} of ${site_a} is ashamed of was an excuse. They were keeping the fallout off the rug.
      cue: ${villain.first} lifts off a wig. The ants have begun pausing over ${villain.him}, grub paint and all. "I wasn't selling anything that day. I was asking to come in."
      after: The ants come for ${villain.first} within the month, if there are any. If there are none, ${villain.he} rises, gets out, and goes and stands on the same porch.
    - id: sixth-dab
      when: {story: free-sample}
      weight: 200
      text: The maid at ${start} tried the sample too, behind one ear, and has told nobody. She is nineteen, and supports a family.
      reread: The card at ${site_a} says that the scent lasts a lifetime. The maid never saw the card.
      cue: A worker comes in carrying the maid, who has kept ahead of them until now. She asks the players not to tell ${patron} that she touched the dressing table.
      after: If the club is exiled, the maid goes too, and carries the bags. Her family goes hungry. If the queen dies, she is dismissed for pilfering.
    - id: whose-call
      when: {story: gate-mender}
      weight: 200
      text: The call that night was a hoax. ${two} sent it, to get the doctor out and steal morphine, and knew nothing of the raid. ${villain} has the note.
      reread: The call in the book at ${site_a} was to a house that does not exist.
      cue: ${villain.first} shakes a paper out of the glove. It calls the doctor to a birth, four miles off, in ${two.first}'s writing. "There's no house there. Eight miles, after two days awake."
      after: If the note is shown, ${two.first} is put out barefoot, and the oath still falls on whoever left the gate. If not, ${two.first} sends the players a present each month, and has them followed.
    - id: bent-bracket
      when: {story: gate-mender}
      weight: 200
      text: The bracket was bent, and ${villain} had put off mending it for a month. A sound one would have held, glove or no glove.
      reread: The checkers at ${site_b} were played on an evening set aside for that repair.
      cue: In ${vault}, ${villain.first} unwraps the old bracket and fits the glove into it. "Ten minutes' work. I walked past it every day. So you tell me whose fault it is."
      after: If ${villain.first} hangs, ${villain.he} goes more quietly for having told. If ${villain.he} lives, ${villain.he} gets up every hour of every night to try the bar.

hunt_own_beats_4:
  extends: beat
  rows:
    - id: hunt-merit-badge
      when: {story: merit-badge, slot: hunt lure}
      always: true
      label: To lure, a bad knot
      text: Every clothesline and shoelace left out near ${site} has been retied. Seeing what the old knots had in common takes ${check.senses}. The scout cannot pass a granny knot, and will cross open ground to put one right.
    - id: hunt-free-sample
      when: {story: free-sample, slot: hunt lure}
      always: true
      label: To lure, a proper corpse
      text: Near ${site}, the ant has carried off a dummy and a rolled rug, and ignored others. Seeing the difference takes ${check.education}. Both lay flat, and had flowers on them. However busy it is, it will come for a laying-out with flowers.
    - id: hunt-gate-mender
      when: {story: gate-mender, slot: hunt lure}
      always: true
      label: To lure, a loose latch
      text: A shutter near ${site} banged all afternoon, and has now been mended, in the dark. Finding the tarry thumbprint takes ${check.senses}. Even now, the fugitive cannot hear a thing swinging open and leave it.
    - id: hunt-merit-badge-strike
      when: {story: merit-badge, slot: hunt strike}
      always: true
      label: Rescued
      text: The pavement gives way, and the leader drops onto cushions. The scout is down there already, with splints. Refusing treatment takes ${check.brawn}, and the scuffle teaches one new habit. Otherwise unwrapping the patient costs half an hour.
    - id: hunt-free-sample-strike
      when: {story: free-sample, slot: hunt strike}
      always: true
      label: A mistake
      text: The ant feels a player all over, finds a whiff of the club's scent, and starts folding the arms. Seeming lively enough takes ${check.manipulate}, and teaches one new habit. Otherwise the player is carried a street and dropped, for ${hurt}.
    - id: hunt-gate-mender-strike
      when: {story: gate-mender, slot: hunt strike}
      always: true
      label: On the barricade
      text: The fugitive is at the top of the barricade, with one leg over, and has been there some time. The timbers start to slide. Holding them takes ${check.brawn}, and a few low words teach one new habit. Otherwise a beam does ${hurt}. Either way, the fugitive climbs down on the inside, and runs.

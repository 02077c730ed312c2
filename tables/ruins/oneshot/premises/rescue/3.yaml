# Rescues of the voice of a wooden mayor, a pilot who has not left the ground, and a charm pupil who must not nod.
rescue_premises_3:
  extends: premise
  rows:
    - id: mayors-knee
      story: mayors-knee
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - His Wooden Honor
          - Who Said That
      emblem: crowd
      tagline: The mayor would like a word
      pitch: The block could agree on no living person, so it elected a ventriloquist's dummy. He has been the best mayor anyone remembers. This morning, on nobody's knee, he asked for help.
      antagonist: the Mayor's Knee
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: loose
      subject: ${extra.first}
      subjects: [shows, police, messages, machines, watchmen, passage]
      rules_out: ventriloq, dummy, dummies, walkie, puppet, flooded gutter
      truth: Mayor Woodrow, a dummy, ended a killing feud and governed wisely. His ventriloquist, ${villain}, only worked the jaw. The voice and the wisdom came by walkie-talkie from ${extra}, a street sweeper to whom nobody ever listened. When ${extra.first} asked for some credit, ${villain} locked ${extra.him} in ${finale}. Now ${extra.first} refuses to read out the ventriloquist's own greedy decrees, and gets no water until ${extra.he} does.
      history:
        - use: dated
          set:
            ago: 90
            text: The dummy was elected, and the feud stopped at seven dead.
        - use: dated
          set:
            ago: 13
            text: ${extra.first} asked to be thanked, and was locked up.
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: butcher shop
            heads: 2
            hook: Alive by order of the mayor.
            deed: ${villain} left the mayor's trunk with ${witness_a}, who felt honored to oil its hinges.
            lead: ${witness_a} at ${site_a} looks after the mayor's trunk, and owes him more than anybody.
            look: A chalk line crosses the step. An old woman sits just beyond it, with a shotgun.
            who: ${witness_a} fired the feud's last shot. The dead man's mother has stayed behind the chalk line because the mayor asked her to. "I'd not do it for a person." Today she has heard talk, and has one foot over. Move it back, with ${check.manipulate} or a speech of his, and ${witness_a.first} lends the trunk.
            hidden: The trunk has air holes, and holds one adult. The guards carry it anywhere without looking.
            gist: A drayman's tag
            clue: A drayman's tag is stuck to the bottom of the trunk. "One trunk, heavy, kicking. To ${finale}."
            found: A paper has slipped behind the trunk's lining.
            rumour:
              use: hearsay
              set:
                text: The day anything happens to the mayor, somebody shoots at ${witness_a}.
                fact: The shotgun is waiting at ${site_a}.
            stake: Your brother died in the feud. The mayor said the only thing that helped.
            after: While the dummy is mayor, ${witness_a} lives, and sends a chop across the line on Sundays.
            props: butcher block in main; mayor's trunk (trunk) in main; clue in mayor's trunk; paper in mayor's trunk; secret in mayor's trunk
        - use: own_event
          set:
            ago: 1
            trade: repair shop
            heads: 1
            hook: Taxed down to the bare bench.
            deed: ${villain}, doing the voice badly, decreed that ${witness_b}'s tools and house belonged to the mayor.
            lead: ${witness_b} at ${site_b} was ruined yesterday by a decree, and says that the mayor had a cold.
            look: Dozens of tools have been outlined on the wall in paint. The hooks are empty.
            who: ${witness_b} must be out today, and nine more households are on the list. ${cap(witness_b.he)} saw the ventriloquist's lips move, and wants the whole fraud shown up. Help hide the last toolbox from the collectors, up the chimney with ${check.agility}, and ${witness_b.he} lends a hacksaw. A slip does ${hurt}.
            hidden: ${witness_b.first} once fitted a walkie-talkie inside the mayor, and was told that it was a hearing aid. ${cap(witness_b.he)} kept a spare, which can still speak through the dummy.
            gist: An alderman's label
            clue: One of the mayor's own men came to watch the collectors, and dropped a label behind the bench. "All goods, to the Mayor's Private Treasury, at ${finale}."
            heard_gist: Who really governs
            heard: ${witness_b} heard ${villain} hissing into the dummy's ear. "They'll obey wood, sweeper, but never you. Read my decrees, or stay dry, and I'll do the voice myself."
            rumour:
              use: hearsay
              set:
                text: The mayor has turned greedy, and he doesn't even eat.
                fact: Ask at ${site_b} whose lips were moving.
            stake: Your own home is on the mayor's new list, just below ${witness_b}'s.
            after: If the ventriloquist falls, ${witness_b} hangs each tool back inside its outline.
            props: workbench in main; hearth in main; toolbox (crate) in main; clue in workbench; secret in toolbox
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 12
            problem: The mayor's brains wanted to go home.
            gist: The brains of the act
            said: I supply the knee and the presence. All that sweeper supplies is what he says. And if people knew, they'd be shooting each other by supper.
        - use: trouble
          set:
            need: mending
            ago: 7
            problem: The walkie-talkie in the dummy began to crackle.
            gist: A voice from elsewhere
            said: If His Honor can't hear the sweeper, His Honor has no opinions. Then it's the feud again, unless I start having some.
        - use: trouble
          set:
            need: paying
            ago: 4
            problem: The aldermen wanted more for guarding the door.
            gist: A decree is coming
            said: I'll be rich once the mayor decrees it. His voice is being stubborn, but it's locked up, and it will get thirsty. They obey anything he says.
      paper_gist: A contract
      paper:
        use: paper
        set:
          form: letter
          heading: Articles of Partnership
          lines:
            - The Sweeper shall think of everything, and say it into the walkie-talkie.
            - The Artist shall work the jaw, and receive the thanks.
            - Neither shall tell. The two families would never take orders from a neighbor, and the killing would start again.
            - 'Added in fresh ink: The Sweeper shall say what the Artist likes, and shall live in.'
          signed: ${villain}
      opening: You are waiting to see the mayor, who has been left on a chair while his ventriloquist steps out. A fly walks over his eye. Then, with his jaw hanging still, he speaks. "Is anybody there? This is ${extra.first}. I sweep your street. I came here in a trunk, and I'm so thirsty." ${villain} runs in, claps a hand over the wooden mouth, and leaves with him by the window.
      job: ${patron}, the town clerk, wants ${extra} found by dusk, when the mayor is to renew the truce. The sweeper was said to have left town. ${villain} has gone to ground, so ask where ${villain.he} has called lately. The pay is the town's revolver, and no taxes for life.
      choice: ${extra.first} has had enough of being the dummy's voice. Show the block the trick, and the ventriloquist falls, but so does the truce, and ${witness_a} is shot first, unless ${witness_a.he} gets time to run. Or take ${extra.first} away quietly, leaving ${villain} the dummy and a truce speech to read. The peace holds, and ${witness_b} and nine more households are stripped.
      third_stake: Last month ${witness_c.first} confessed something shameful to the mayor, as half the block has, trusting wood not to tell. Once helped, ${witness_c.he} blushes at who was listening, and lends a megaphone. With it, even a weak ${extra.first} can hold the crowd while ${witness_a.first} runs.
      one_role: ${one} lost the election to a piece of wood, and wants to know how. Given proof, ${one.band} will gather the whole block to see it.
      two_role: ${two} holds the contract to collect the new taxes, and leaves the goods at a corner. ${cap(two.band)} offer the players a tenth to lose interest.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: barber
          heads: 4
          hook: City Hall, between haircuts.
          look: A very small top hat lies on the floor. A child's booster board is still across the chair.
          who: ${patron} takes the minutes. Three petitioners heard the mayor too, and are starting to wonder aloud who has been governing them. They can be sworn to silence, or told that it was part of the act.
          hidden: The minute book holds every speech. Whoever studies it may reroll one try at doing the mayor's voice.
          props: barber chair in main; desk in main; secret in desk
      where: The sweeper is locked in ${finale}.
      why: ${extra.first} is the mayor's real voice. Exposing that ends the truce, and hiding it leaves a thief in charge.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Collectors arrive to board up the shop, and put ${witness_b} on the curb. They find the toolbox, unless it is already up the chimney.
            stop: Demand to hear it from the mayor's own mouth. They go off to look for him.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Word goes around that the mayor is gone for good. Both families come armed to the chalk line, and a boy's cap is shot off. Crossing the street now takes ${check.agility}, or does ${hurt}.
            stop: Do the mayor's voice from behind a curtain, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${extra.first} stops answering. ${villain} carries the mayor out to renew the truce, with nothing to say.
          stop: Get water to ${extra.first}, and settle who is mayor.
      finale_trade: telephone exchange
      finale_hook: One line is still busy.
      threat:
        use: threat_kit
        set:
          name: The Aldermen
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: pick handle
          look: A new wire runs up the flagpole. Somebody inside is saying "bottle of beer," over and over, through clenched teeth.
          why: ${villain} practices in ${lair}, with the mayor on one knee and a key in his little vest. The aldermen are paid toughs, and more than half believe in him.
          want: To be applauded for something, and to own the block.
          tactics: They move that the intruders be thrown out, second it, and swing.
          weakness: They obey the mayor's voice. The spare walkie-talkie from ${site_b} gives them one order, with ${check.manipulate}.
          peace: Deliver the trunk from ${site_a}. It is carried to ${vault}, with whoever is inside, and the bearers are told to wait.
          signs:
            - A tiny shirt is drying on the railing.
            - Other people's furniture is stacked in the doorway.
            - A full water jug stands outside, in the sun.
          alarm:
            - Point of order. An alderman looks up.
            - Inquiry. Two of them search ${entry}.
            - Closed session. The doors are barred.
            - Veto. The mayor screams for blood, and his keeper's lips move.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sweeper's closet
            furniture: machines
            type: storeroom, frame room
            detail: A map of the block is drawn on the floor, with every quarrel marked.
            props: sweeper (person) in here; switchboard in here
        - use: room_kit
          set:
            role: lair
            label: council chamber
            furniture: desks
            type: switchroom
            detail: A pitcher of ice water stands where it can be heard being poured.
            props: mirror in here; armchair in here
            way:
              use: way_kit
              set:
                label: Cable duct
                through: floor
                text: It is full of live wire from the mayor's batteries. Pick a way with ${check.education}, or take ${hurt}.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: The mayor's family.
            look: Five dummies sit along a shelf, all with the mayor's face. Neighbors have left them small bribes.
            hidden: The sweeper slept here, behind the shelf, on a pile of drafts of speeches. Any of the five would pass for the mayor at ten feet. With two mayors in the room, the aldermen stand still and look from one to the other.
            props: shelf in main; sweeper's bed (mattress) in main; secret in shelf
      goal: ${extra} is chained by the ankle, beside a walkie-talkie that was knocked off the mayor's wavelength after this morning's outburst. Cutting the chain takes the hacksaw from ${site_b}, or ${check.brawn} and a tick of the alarm. The ventriloquist will let ${extra.him} go in return for writing tonight's speech. Or ${extra.he} can leave the speech behind, and be smuggled out in the trunk from ${site_a}. To expose the trick, the players must snatch the mayor and get him to the street, throwing him from hand to hand over the aldermen. That takes two successes at ${check.agility}, and each failure does ${hurt}. A strong ${extra.first} then speaks to the crowd, which buys ${witness_a} an hour to run.
      endings:
        - Kindling. The block looks at the walkie-talkie, and then at the sweeper, and soon stops listening. Ten households keep their homes. The shotgun goes off at ${site_a}, and kills ${witness_a.first} unless ${witness_a.he} has run. Five more people die by spring.
        - Four More Years. The mayor reads the sweeper's last speech, with a heavy cold, and the truce is renewed. Nobody is shot, and the mayor acquires a second house. ${extra.first} sweeps the street outside it, and is told to mind the curb.
        - Dead Air. The mayor faces both families with no speech, and says "Gottle of geer." The shooting lasts all night. ${extra.first} is found next week, with a draft of the speech.
      tries:
        - Working the mayor themselves. It holds, if one player stays for good, and makes ${check.manipulate} at every crisis. Each failure is a funeral.
        - Begging ${extra.first} to go on. ${cap(extra.he)} gives in, if told about ${witness_a}, and takes the microphone back to a closet. ${cap(extra.he)} is never thanked, and drinks.
        - Having the mayor name an heir. One last speech could do it. The families obey ${extra.first} for a season, and then somebody shoots the sweeper instead.
      nudge: A dead radio in a gutter coughs, and asks in the mayor's voice whether anyone has looked in his trunk.
      too_soon: The mayor lies on the floor, and an alderman wonders whose knee is next. He is every bit as greedy, and would keep the peace.
      weather: Hot, white and windless. The unswept street is ankle deep in dust.
      refuge: The towel closet at ${start} is the town archive, and nobody may enter without a form.
      encounters:
        - Two men are pulling at one hen. They were to see the mayor today, and will accept a ruling from anything wooden.
        - A woman holds up her baby to be kissed, and asks where His Honor has gone. Her other hand is on a pistol, in case he is not coming back.
        - Nobody has swept for two weeks, and a drift of hot dust has closed the alley. Going through costs ${rads}. Sweeping it takes ${check.toughness}, and nobody says thank you.
        - A collector is wheeling off a widow's stove, with the soup still on it. He can be stopped by any paper that looks official.
      rumour:
        - use: hearsay
          set:
            text: The mayor never lies. He hasn't the glands.
            truth: half
            fact: He did not, until yesterday.
        - use: hearsay
          set:
            text: That sweeper used to stand under windows, listening to everybody's troubles.
            fact: It was research.
      ties:
        - ${extra} once gave you some good advice. You laughed, and later took it from the mayor.
        - You ran the dummy's campaign, as a joke.
        - You have dropped things in front of ${extra}'s broom for months, and never learned the name.
    - id: ground-control
      story: ground-control
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Mars by Morning
          - Far from Home
      emblem: robots
      tagline: Do not open the hatch
      pitch: Eleven days ago the Rocket Society sent a neighbor to Mars, and people gather nightly to hear the reports. Tonight, forty million miles out, there was a dog barking in the background.
      antagonist: the Flight Director
      hours: night
      motive: pride
      will: hard
      guards: neighbors
      matter: sealed
      subject: ${extra.first}
      subjects: [machines, messages, passage, vehicles, shows, faith]
      rules_out: rocket, telescope, astronom, garden seeds, seed potatoes, potato bed, martian, nose cone, for the moon
      truth: ${villain}'s rocket was a firework. The pilot, ${extra}, was drugged for takeoff, and woke sealed in a boiler at ${finale}, believing every word. The block has subscribed to an ark, has stopped planting, and has never been so happy. The boiler's air is failing. Sooner than confess, the director will let the pilot die a hero at dawn. ${extra.first} has bolted the hatch from inside, against the vacuum.
      history:
        - use: dated
          set:
            ago: 11
            text: Something went up from a roof, with a bang. Everybody cheered.
      own_events:
        - use: own_event
          set:
            ago: 3
            trade: hobby shop
            heads: 2
            hook: Scenery for another world.
            deed: ${villain} ordered a funeral wreath from ${witness_a}, in the shape of a rocket.
            lead: ${witness_a} at ${site_a} builds the Society's models, and has a new order that ${witness_a.he} will not discuss.
            look: A bed has been pushed under the skylight. Red crepe paper is heaped around it.
            who: ${witness_a}'s father stopped eating last month, and began again at the launch. He means to see Mars. ${witness_a.first} begs for help hanging a Martian landscape over his bed, with ${check.agility} or ${hurt}, and gives helpers the spare backdrop and two green masks. "Whatever you find out, don't tell him."
            hidden: A welder's oxygen bottle is serving as a model fuel tank. Piped in to the pilot, it gives 1 Strength.
            gist: The wreath's label
            clue: A rocket-shaped wreath waits under the counter. Its label says "To ${finale}, by dawn."
            found: A telegram is pinned to the wreath, to be copied in gold.
            rumour:
              use: hearsay
              set:
                text: That old man at ${site_a} is doing push-ups.
                fact: He is in training for the voyage.
            stake: You had given up too, until the launch. ${witness_a} saved you a seat at the loudspeaker.
            after: If the pilot lands on Mars, ${witness_a}'s father dies happy in the fall. If not, he turns to the wall.
            props: single bed in main; counter in main; oxygen bottle (drum) in main; clue in counter; paper in counter; secret in oxygen bottle
        - use: own_event
          set:
            ago: 2
            trade: green grocer
            heads: 1
            hook: The last seed on Earth.
            deed: ${villain} demanded the block's seed corn from ${witness_b}, for the ark.
            lead: ${witness_b} at ${site_b} has refused to buy a ticket, and had words with the director.
            look: The window is broken, and EARTHLING is chalked on the door. Seedlings are outgrowing their trays.
            who: ${witness_b} cannot get anybody to plant, since they are all leaving. There is one week left to do it. "They'll starve with their bags packed." Help carry the trays to the lot, with ${check.toughness} or an extra half hour, and ${witness_b.he} lends a pipe wrench a yard long.
            hidden: One tray holds a geranium in flower, which ${extra.first} raised. The smell of it would get through any air hose.
            gist: Stamped crates
            test: ${check.senses}
            clue: The Society's crates of "ark stores" come back empty, ringed with rust and wet. Under the mud, each is stamped ${finale}.
            heard_gist: What the director let slip
            heard: ${witness_b} asked how the pilot would get home. The director said, "${extra.first} hasn't gone far enough to come home. But they've got hope now. Would you open that boiler and tell them?"
            rumour:
              use: hearsay
              set:
                text: ${witness_b} hates progress.
                truth: half
                fact: The grocer at ${site_b} would only like somebody to plant something.
            stake: You promised ${witness_b} a week's digging, and then bought a ticket instead.
            after: If the block stays fooled, ${witness_b} plants alone, and guards the crop with a hoe.
            props: 2 seedling tray (produce bin) in main; ark crate (crate) in main; clue in ark crate; secret in seedling tray
      troubles:
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: Street noises were getting into outer space.
            gist: Space must be quiet
            said: One cart going by, and my pilot knows it's a boiler. Then the block knows, and they all go back to lying in the dark.
        - use: trouble
          set:
            need: forging
            ago: 6
            problem: Mars had to look bigger in the porthole.
            gist: Mars is homemade
            said: The real one's too far, so I do a larger one each day. The pilot weeps at it. They've all given up planting, they believe so hard.
        - use: trouble
          set:
            need: mending
            ago: 4
            problem: The capsule's air blower burned out.
            gist: A hero is better
            said: If I can't fix the air, my pilot dies in space, a hero. Open the hatch, and it's a boiler, and nobody hopes for anything again.
      paper_gist: Tomorrow's news
      paper:
        use: paper
        set:
          form: telegram
          heading: For release after dawn
          lines:
            - REGRET PILOT ${extra} PERISHED OF BAD AIR WITHIN SIGHT OF MARS STOP
            - BODY CANNOT BE RECOVERED STOP DO NOT LOOK FOR IT STOP
            - ARK FUND CONTINUES STOP NO NEED TO PLANT STOP
            - NOTE TO WREATH MAKER IT NEVER LEFT THE GROUND BUT THINK OF YOUR FATHER STOP
          signed: ${villain}
      opening: '"Earth looks very small," says the loudspeaker. "I have a bit of a headache." The listeners sigh. Then, behind ${extra.first}''s voice, a dog barks twice. A second later you hear the same dog, through the window. Nobody else seems to notice, except ${patron}, who has stopped knitting a space mitten. "That," ${patron.he} says, very low, "is the Hendersons'' beagle."'
      job: ${patron} wants ${patron.his} sweetheart ${extra.first} brought back to Earth before the landing at dawn. The voice is slower every night. The loudspeaker's wire vanishes into the drains, and the Society's director, ${villain}, is at a secret Ground Control. Trace ${villain.his} errands. The pay is a flare pistol and two tickets to Mars.
      choice: Every word at the hatch is broadcast. Convince ${extra.first} that this is Earth, and the block plants in time, but four invalids who live on the hope give up, ${witness_a}'s father first. Or stage a landing on Mars, and smuggle the pilot away for good. The believers stay happy, and sow nothing.
      third_stake: ${witness_c.first} forgave an old enemy on launch night, since earthly quarrels no longer mattered, and dreads having to take it back. Once helped, ${witness_c.he} lends a red lantern. Shone through the porthole, it passes for Mars as well as the backdrop and masks.
      one_role: ${one} lent the Society the best tools that ${one.band} owned, and has done some arithmetic. Shown proof, they will turn the whole block out to dig.
      two_role: ${two} has seen three friends get out of bed since the launch. ${cap(two.band)} do not care whether it is true, and will play Martians if asked.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: soda fountain
          heads: 8
          hook: The nightly broadcast from space.
          look: A cardboard rocket creeps along a string toward a red rubber ball. It has an inch to go.
          who: ${patron} sits among seven believers, who have their bags packed. One is passing a hat for ark fuel, and notices who does not give. Listeners may greet the pilot by microphone, but Ground Control cuts off any doubter. The beagle roams the whole block, and is gone before anybody gets outside.
          hidden: The dinner bell from ${extra.first}'s childhood home hangs behind the counter. Rung outside the hatch, it would prove to the pilot that this is Earth.
          props: soda counter in main; loudspeaker (radio) in main; secret in soda counter
      where: The spaceship is a boiler at ${finale}.
      why: The flight is a fake, and the air is running out. It has given the block hope, and stopped it from planting.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The loudspeaker announces a meteor shower, and somebody can be heard throwing gravel. ${extra.first} runs about patching things, which uses air and costs 1 more Strength.
            stop: Shout into the listeners' microphone, with ${check.manipulate}, that a pilot should lie still.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Six ticket holders come for the seed corn, to load it on the ark. Without it, even a prompt planting feeds only half the block.
            stop: Hide it, or hold the door with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${extra.first} reports a beautiful red light, and begins to say goodbye to everybody by name.
          stop: Get the hatch open.
      finale_trade: waterworks
      finale_hook: Forty million miles from here.
      threat:
        use: threat_kit
        set:
          name: The Rocket Society
          sort: people
          foe: Local
          boss: Scavenger
          arms: tripod leg
          look: A beagle sits outside, barking at a drainpipe. The drainpipe is humming, on one note, and stops for breath.
          why: ${villain} reads out the distance in ${lair}, wearing a key. Members in colanders take turns making the engine noise. They know that it is a fake, but think that the air is fine.
          want: Never to be laughed at again. The director would rather mourn.
          tactics: They count down from five, in a whisper, and then all rush at once.
          weakness: Nobody may make an earthly sound while the ON AIR bulb is lit. They will fight on tiptoe, and let go of anyone who threatens to sneeze.
          peace: Deliver the wreath from ${site_a}. The members ask what it is for, and stand aside, very pale.
          signs:
            - Red paint has been tracked over the step.
            - A bucket of gravel is labeled METEORS.
            - Paper planets, each larger than the last, fill the trash.
          alarm:
            - Static. The humming falters.
            - Radar. A flashlight sweeps ${entry}.
            - Red alert. They lock arms before ${vault}.
            - Abort. The director shuts the air valve, leaving ten minutes.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: launch room
            furniture: tanks
            type: boiler room
            detail: A black umbrella, full of pinholes, turns slowly outside the porthole.
            props: spaceship (boiler) in here; air blower (blower) in here
        - use: room_kit
          set:
            role: lair
            label: control room
            furniture: desks
            type: control room, pump hall
            detail: All of the dials are painted on, except the one for air, which the director keeps under a hat.
            props: switchboard in here
            way:
              use: way_kit
              set:
                label: Settling pipe
                through: floor
                text: It comes up under the director's chair. Hold a breath with ${check.toughness}, or surface coughing, and tick the alarm.
      asides:
        - use: scene
          set:
            trade: sporting goods store
            condition: mostly intact
            hook: The pilot was trained here.
            look: A barber's chair is bolted to a wagon wheel, with a bucket beside it. A chart on the wall says PASSED.
            hidden: The pilot trained here, and believed everything. A spare space suit hangs here, made from waders and a fishbowl. The Society salutes whoever wears it, and the pilot will take that person's word through the porthole, for one reroll.
            props: training chair (barber chair) in main; space suit (mannequin) in main; secret in space suit
      goal: ${extra} will not unbolt the hatch in outer space. The dinner bell from ${start}, or the geranium from ${site_b}, proves that this is Earth. To make it Mars, the players hang the backdrop from ${site_a}, rock the boiler, and appear in green masks. Have them act it. Without such props, either story takes ${check.manipulate}. Once convinced, a strong pilot draws the bolts. Otherwise they must be sheared, with the wrench from ${site_b}, or with ${check.brawn} at ${hurt} a try. A pilot who is not convinced fires a flare at the first face, for ${hurt_badly}.
      endings:
        - Back to Earth. ${extra.first} climbs out, looks at the umbrella, and asks to be alone. The corn goes in by Friday. Four people who had got out of bed go back, and are buried before it is tall.
        - We Come in Peace. The block hears that Mars is green and friendly, and dances until noon. ${extra.first} is led away in the helmet, and settled in the next town. The hunger comes with the winter.
        - Lost with All Hands. The wreath is lovely. The ark fund doubles, and a second pilot is chosen, by acclaim. It is ${patron}.
      tries:
        - Having Mars order them to plant. It works, with ${check.manipulate}. The block sows the lot, to practice, and gives ${villain} the harvest. The Martians must go on broadcasting, and a player is their voice.
        - Flying the pilot home. It takes eleven more days in the boiler, with a mended blower. ${extra.first} returns a hero, with ruined lungs. Planting is four days late, and the crop is half.
        - Cutting the wire first. The block does not know what to think. It listens for a week, and then plants too late for anything but turnips.
      nudge: A shooting star goes over, and the whole street waves. Only ${witness_b}, at ${site_b}, goes on watering.
      too_soon: The members go on making the engine noise, since nobody has said to stop. The hatch is still bolted, and the microphone is live.
      weather: A mild, clear night, just right for planting. One red star hangs over the rooftops.
      refuge: The syrup cellar at ${start} is the ark's waiting room. It has cots, and nobody there asks questions.
      encounters:
        - A woman is giving away her winter blankets, as Mars is warm. Her neighbor asks the players to take them, and keep them for her.
        - A man is practicing for low gravity, from a porch roof. Catching him takes ${check.brawn}, or does ${hurt}.
        - A boy has found the burnt-out rocket in a gutter. It is three feet long. He asks the players whether he ought to tell his mother.
        - Two ticket holders are fighting over which of them owns a crater. They want it surveyed, on a rubber ball.
      rumour:
        - use: hearsay
          set:
            text: You can see the ship at night, just left of the moon.
            truth: 'false'
            fact: That is a smut on the Society's lens.
        - use: hearsay
          set:
            text: The pilot says that you weigh just the same in space. It surprised everybody.
            fact: The director has published a paper on it.
      ties:
        - You drew the short straw for pilot, and ${extra} begged to swap.
        - You traded your good coat to ${villain} for a window seat.
        - You lit the fuse. You did think that it looked small.
    - id: posture-teacher
      story: posture-teacher
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Chin Up
          - Perfect Poise
      emblem: insects
      tagline: Glide, dear, glide
      pitch: The charm school's graduates are said to have good positions out of town. They never visit. This morning its best pupil asked why. Now a message has come, tapped out with one foot.
      antagonist: the Posture Teacher
      hours: day
      motive: greed
      will: hard
      guards: beasts
      matter: held
      subject: ${extra.first}
      subjects: [bombs, beasts, labor, shows, passage, fire]
      rules_out: dynamite, nitro, explosive, anthill, Ant Horror, charm, bridal
      truth: ${villain} teaches deportment, and hires out the graduates to carry nitroglycerin, on their heads, over rubble. Five have blown up. The block has paid ${villain.him} to destroy a giant ants' nest before it swarms at dusk, and only ${witness_b} asked how. The best pupil, ${extra}, has found out. ${extra.first} now stands in ${finale} with the last jar strapped on ${extra.his} head, unable to sit, until ${extra.he} agrees to walk it into the nest.
      history:
        - use: dated
          set:
            ago: 60
            text: The first graduate left for a position. There was thunder that afternoon.
        - use: dated
          set:
            ago: 0
            text: At dawn, ${extra.first} asked why graduates never visit, and was led off blindfolded to be fitted with the jar.
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: haberdashery
            heads: 1
            hook: Second in the class.
            deed: ${villain} told ${witness_a} to be ready, in case the head pupil should be indisposed.
            lead: ${witness_a} at ${site_a} is second in ${extra.first}'s class, and has been told to expect good news.
            look: Somebody is walking up and down a plank with a full teacup on top, radiant.
            who: ${witness_a}, nineteen, will do anything that the teacher asks, and has a slight limp that the teacher has called charming. ${cap(witness_a.he)} wants to be tested. Whoever walks the plank too, with ${check.agility}, passes for a pupil and is lent a school blazer. Failure breaks the cup, and takes a second visit.
            hidden: ${witness_a.first} stores five hatboxes for the school, unopened. Each holds a graduate's burnt shoes. Shown them, ${witness_a.he} understands, and offers to go anyway.
            gist: An engraved card
            clue: A card stands on the mantel. "Understudy to attend at ${finale}, at five. Soft shoes. Tell no one."
            found: A page of accounts has been used as packing, and sticks out of a hatbox.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} could carry soup through an earthquake.
                truth: half
                fact: Watch the left foot, at ${site_a}.
            stake: You got ${witness_a} into the school, as a kindness.
            after: If ${witness_a} is spared the walk, ${witness_a.he} slouches for the rest of ${witness_a.his} life, on principle.
            props: plank in main; 5 hatbox (crate) in main; hearth in main; clue in hearth; paper in hatbox; secret in hatbox
        - use: own_event
          set:
            ago: 3
            trade: house
            heads: 5
            hook: Next door to the nest.
            deed: ${villain} took the block's payment from ${witness_b}, and guaranteed delivery.
            lead: ${witness_b}, at ${site_b}, took up a collection for the teacher, and has no child at the school.
            look: The floor is warm, and hums. Every bed stands with its legs in cans of kerosene.
            who: ${witness_b} nurses four people too frail to move safely, in the first of nine houses that the swarm will take. An ant is coming up through the floor now. Whoever deals with it is given a jug of ant scent, which makes the wearer one of the family.
            foe: Ant Horror
            avoid: Pour kerosene in the hole, and stand the icebox on it.
            hidden: The icebox holds real ice. Packed around a jar of nitroglycerin, it forgives one stumble.
            gist: Where the money went
            is_told: true
            clue: ${witness_b} carried the payment to ${finale}, and was made to wipe ${witness_b.his} feet. ${cap(witness_b.he)} has kept quiet for fear of spoiling the delivery.
            heard_gist: What the block bought
            heard: The teacher promised ${witness_b}, "One jar of nitroglycerin, in the nest before it swarms. There is no other jar. It will be walked in, by a pupil. I have plenty of those."
            rumour:
              use: hearsay
              set:
                text: The ants are growing wings.
                fact: They fly at dusk, from behind ${site_b}.
            stake: You put ten scrap in ${witness_b}'s collection against the ants, and never asked how it would be done.
            after: If the swarm flies, ${witness_b} stays with whoever is still in bed.
            props: 4 cot in main; icebox in main; hole in main; foes in hole; secret in icebox
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 12
            problem: The fifth graduate had been carried back, dying.
            gist: What graduates carry
            said: I tell them and tell them, glide. One stumble with nitroglycerin, and there's a term's work wasted. And I've the ants' nest to do yet.
        - use: trouble
          set:
            need: forging
            ago: 8
            problem: Five families were expecting news of five graduates.
            gist: Who writes their letters
            said: They can hardly write home, poor dears, after carrying blasting oil on their heads. Still, somebody must walk a jar in, or the ants will swarm.
        - use: trouble
          set:
            need: cleaning
            ago: 5
            problem: Making the last jar had left a reek of acid.
            gist: The last jar
            said: That's the last nitroglycerin I can make, and the only thing that will stop the swarm. It needs a pupil with a lovely, level walk.
      paper_gist: The school's accounts
      paper:
        use: paper
        set:
          form: ledger
          heading: 'Academy of Poise: placements'
          lines:
            - Quarry, one jar nitroglycerin, carried on head. Pupil tripped | 60 scrap
            - Bank vault, one jar. Pupil sneezed | 80 scrap
            - Three wells, three jars, three pupils | 150 scrap
            - Ant nest, last jar, before swarm. Head pupil, or understudy | 300 scrap
            - Refunds to families | Nothing
      opening: The water pipe has been ticking all through breakfast. ${patron}, who was a telegrapher, suddenly puts down the toast and starts writing on the tablecloth. "It's ${extra.first}. Says, 'Am using left foot. Cannot move head. Do not know where. When you come, do not slam door.'" The ticking goes on. ${patron.first} looks up. "Now it just says 'sneeze coming.'" You all wait. It passes.
      job: ${patron} wants ${patron.his} ward ${extra.first} home by dusk. ${cap(extra.he)} cannot stand still any longer than that, and taps only in snatches. ${cap(extra.he)} was a pupil of ${villain}'s Academy of Poise, which meets in a different parlor each week, and not today. Find where the teacher has been shopping. The pay is a shotgun and a course of lessons.
      choice: Sink the jar in the fire tub, where it spoils, and everybody walks home. The swarm then takes nine houses, and four invalids at ${site_b}. Or have the jar carried into the nest, by ${extra.first}, by ${witness_a} or by a player. All five who have tried such a walk are dead.
      third_stake: ${witness_c.first} drinks from one of the three wells that graduates died blasting. Once helped, and told of that, ${witness_c.he} warns that if the nest goes too, the block will want more pupils. ${cap(witness_c.he)} lends crepe-soled slippers, which let the jar's bearer reroll one stumble on the rubble.
      one_role: ${one} had a niece at the school, and has had a letter from her in the wrong writing. Told the truth, ${one.band} will smash the jar and the teacher too.
      two_role: ${two} stores much of what ${two.band} own beside the nest, and wants the delivery made. They will sweep and level the route, for one reroll.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 3
          hook: A message from the plumbing.
          look: The tablecloth is covered with penciled capitals. A diploma frame hangs empty, waiting.
          who: ${patron} keeps an ear to the pipe. Two customers want the tap run for tea, which would drown it out. They are proud parents of graduates, and must be hushed or charmed.
          hidden: ${extra.first}'s practice book, a dictionary, has a padded ring glued under it. Worn on the head, it earns one reroll at carrying anything there.
          props: table in main; sink in main; bookcase in main; secret in bookcase
      where: The pupil is standing very still in ${finale}.
      why: The school's graduates carry nitroglycerin. The last jar is on ${extra.first}'s head, and only it can stop the ants from swarming.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Winged ants climb out behind the house to dry themselves. Their drumming shakes the whole block, and keeping steady through it costs ${extra.first} 1 more Strength.
            stop: Smoke them back down with wet straw and ${check.toughness}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: A note summons ${witness_a} early. ${cap(witness_a.he)} glides off in soft shoes, and will be standing beside ${extra.first}, eager to be chosen.
            stop: Open the hatboxes, and ${witness_a.he} waits for the players' word. Or follow, and be led to the door.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The ground opens behind ${site_b}, and the sky fills. ${extra.first}'s knees begin to go.
          stop: Get the jar off ${extra.his} head. Stopping the swarm means taking it to the nest.
      finale_trade: school
      finale_hook: Quiet, please. Examination.
      threat:
        use: threat_kit
        set:
          name: The Poodles
          sort: creature
          foe: Feral Dog
          boss: Scavenger
          arms: steel ruler
          look: Felt has been tacked over the step. A card says WE DO NOT KNOCK.
          why: ${villain} takes tea in ${lair}, behind sandbags, with a key on a ribbon. The school's poodles, clipped and half wild, have been taught never to bark.
          want: To keep the three hundred scrap, and to see no slouching.
          tactics: They are set off by running, stooping or a raised voice. The teacher raps knuckles.
          weakness: They will not touch a person who has something balanced on the head.
          peace: Wear the blazer from ${site_a}, and walk in slowly, as the understudy and family. The teacher unlocks ${vault}, from a distance.
          signs:
            - Every window has been taped.
            - The birds have left this roof.
            - A dog with pompoms watches, in perfect silence.
          alarm:
            - Ahem. A teacup is set down.
            - Inspection. The poodles file through ${entry}.
            - Demerits. They are sent for the ankles.
            - Dismissed. The teacher leaves, and will slam the door in one minute.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: examination room
            furniture: desks
            type: science lab, storeroom
            detail: A fire tub stands ten feet from the pupil, across a floor strewn with marbles.
            props: pupil (person) in here; fire tub (tub) in here
        - use: room_kit
          set:
            role: lair
            label: teachers' lounge
            furniture: seats
            type: classroom
            detail: Five graduation portraits hang here. There is a nail for a sixth.
            props: sandbags in here; round table in here
            way:
              use: way_kit
              set:
                label: Transom
                through: window
                text: It swings shut with a bang. Catch it with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: bridal shop
            condition: shambles
            hook: Where the class practiced.
            look: A chalk line runs over a course of bricks and bedsprings. Dried egg is spattered all along it.
            hidden: The pupils rehearsed here with eggs. The teacher's notes mark where each would have died. A hoop skirt hangs by the finish. Held out by two people, it catches one dropped jar, once.
            props: practice course (heap) in main; hoop skirt (mannequin) in main; secret in hoop skirt
      goal: ${extra} stands rigid, with the jar strapped on. Unless ${extra.he} is strong enough to kneel, unstrapping it takes ${check.agility}. On a failure somebody dives across the marbles to catch it, and takes ${hurt}. It can then be sunk in the tub. The walk to the nest has two stages, over the rubble and among the ants. A player makes ${check.agility} for each, and a pupil stumbles on a die roll of 1 or 2. The ant scent from ${site_b} skips the second stage. A stumble that no tool saves sets off the jar, which kills a pupil. A player flings it, but takes ${hurt_badly} and loses a hand. If that happens on the rubble, the nest survives too. A bearer who never stumbles sets the jar down, and walks away from a long fuse.
      endings:
        - At Ease. The jar goes down in the tub without a bubble. ${extra.first} sits on the floor and nods, over and over, for the pleasure of it. At dusk the swarm comes, and nine houses are stripped to the nails.
        - Graduation. The block lines the route, in its socks. If the jar reaches the nest, it rains ant for some time, and people ask whether the school might stay open. If not, the swarm flies at dusk. Either way there is a collection, for the bearer or for the stone.
        - A Slight Curtsy. ${extra.first} lasts until the first wings go over. Afterward there is a pond where ${finale} was, and the ants drink at it.
      tries:
        - Making the teacher carry it. ${villain} has a dreadful walk. The jar goes off halfway, taking the teacher and two houses, and the ants swarm anyway.
        - Moving the sick. It takes until dusk, and every player. Two of the four die of it, and nine households winter in the street.
        - Lowering it on a rope. With ${check.education}, it goes off in the nest's mouth, and kills half. The rest come up through ${site_b}.
      nudge: The nearest pipe ticks out a few words. A passing old soldier reads them as "Nose itches. Ask ${witness_a.first}."
      too_soon: The poodles sit, and await instructions. The key is on its ribbon, and the order for the nest is on the tea tray, marked PAID.
      weather: Warm, damp and still. It is flying weather for ants.
      refuge: The pantry at ${start} has a stone floor, and nothing has tunneled into it.
      encounters:
        - A graduate's mother shows off a letter from her son. It is word for word the same as her neighbor's, and she asks the players to explain that.
        - A man is about to test a salvaged bass drum. Every pipe on the street is ticking NO. He wants five scrap to wait until tomorrow.
        - An ant as long as a sofa is pacing off the street, like a surveyor. Lying still takes ${check.toughness}. It nips whoever flinches, for ${hurt}.
        - A quarryman asks the way to the school. He wants to order another, and assumes that the players know of what.
      rumour:
        - use: hearsay
          set:
            text: We've had a lot of thunder this year, on clear days.
            fact: Five times.
        - use: hearsay
          set:
            text: The graduates all marry into the Government.
            truth: 'false'
            fact: The teacher writes the letters.
      ties:
        - ${extra} tried to teach you which fork to use, and never once smiled.
        - You were expelled from ${villain}'s first class, for clumping.
        - A friend of yours graduated with honors, and then wrote to you as if to a stranger.
rescue_twists_3:
  extends: twist
  rows:
    - id: mayors-knee-first-shot
      when: {story: mayors-knee}
      weight: 200
      text: ${extra.first} began the feud, by chalking up something overheard while sweeping. The mayor was a penance, and ${villain} holds that over ${extra.him}.
      reread: The contract at ${site_a} gives the sweeper no pay, because ${extra.first} did not feel entitled to any.
      cue: Cornered, ${villain} has the mayor say it. "Ask who told the first tale, folks." ${extra.first} nods, and names all seven dead, in order.
      after: If the trick is shown, ${villain} tells both families, and ${extra.first} must be got off the block tonight. Otherwise the secret stays in the mayor's vest.
    - id: mayors-knee-she-knows
      when: {story: mayors-knee}
      weight: 200
      text: The old woman with the shotgun has always known who the mayor is. She wanted an excuse not to shoot. If it is said in public, she has none.
      reread: The old woman at ${site_a} says that she would not do it for a person. She says it rather often.
      cue: A cushion lies in ${vault}, embroidered by the old woman and sent care of the mayor. It says FOR THE SWEEPER. DON'T EVER TELL.
      after: If the trick is shown, she fires with her eyes shut, whether or not ${witness_a.first} is still there, and does not speak again. If ${extra.first} gets out quietly, she invites ${extra.him} to dinner, and listens.
    - id: ground-control-knows
      when: {story: ground-control}
      weight: 200
      text: ${extra.first} heard the beagle too, and now knows. ${cap(extra.he)} is keeping up the flight for the listeners' sake, and would sooner die than spoil it. ${cap(extra.he)} has not heard that they have stopped planting.
      reread: The telegram at ${site_a} announces a hero's death. The pilot has come to the same idea alone.
      cue: A note is pressed to the porthole, where the microphone cannot hear. "I KNOW. THEY ARE SO HAPPY. MAKE IT MARS." The pilot fires no flare, but agrees to Earth only if shown something from ${site_b}, or told about the planting.
      after: Brought back to Earth, ${extra.first} visits each of those who give up, and is not let in. Landed on Mars, ${extra.he} comes back by night to help ${witness_b} weed.
    - id: ground-control-seed-gone
      when: {story: ground-control}
      weight: 200
      text: The ark's stores are gone. ${villain} handed them to ${two}, to settle the bill for the loudspeaker and the paint. ${two} will give them back, but only if the pilot reaches Mars.
      reread: The director wanted the corn at ${site_b} because nothing else was left to show a subscriber.
      cue: The sacks marked ARK are full of bricks. A receipt lies on top, signed by ${two}. "To be returned on the day that we land."
      after: If they land on Mars, the stores come back, and put off the hunger by two months. If not, ${two} keeps them, and the block lives on half rations until harvest.
    - id: posture-teacher-elders-knew
      when: {story: posture-teacher}
      weight: 200
      text: ${patron} wrote to the quarry weeks ago, and learned what graduates do. ${cap(patron.he)} kept quiet, because the school pays guardians forty scrap, and meant to withdraw ${extra.first} in time.
      reread: The accounts at ${site_a} show no refunds because guardians are paid in advance.
      cue: Without moving ${extra.his} jaw, ${extra.first} says, "Receipt. On the desk. Look who signed." It is for one pupil, in good condition, and ${patron.first}'s name is on it.
      after: Confronted, ${patron.first} offers to carry the jar, and stumbles on 1 to 4. If the jar is already gone, ${extra.first} moves out, and takes the tablecloth.
    - id: posture-teacher-wants-to
      when: {story: posture-teacher}
      weight: 200
      text: ${extra.first} has the best chance of reaching the nest, knows that, and is willing. ${cap(extra.he)} is holding out for the teacher's written confession, and will not budge without one.
      reread: The understudy's card at ${site_a} was sent this morning, as soon as the head pupil had named a price.
      cue: '"I''ll walk it," says ${extra.first}, through still lips. "When five families have the truth, signed." The teacher signs only at knifepoint.'
      after: With the confession, ${extra.first} stumbles only on a 1. Five households take down their diplomas, and one father does not survive the news.
rescue_own_beats_3:
  extends: beat
  rows:
    - id: rescue-mayors-knee
      when: {story: mayors-knee, slot: rescue signal}
      always: true
      label: Breaking in
      text: A child's crystal set picks up ${subject}, croaking for water, with no idea where the trunk was taken. Rig it to send one sentence, with ${check.education}. Telling the sweeper to lick a cold pipe, or simply saying thank you, gives 1 Strength.
    - id: rescue-ground-control
      when: {story: ground-control, slot: rescue signal}
      always: true
      label: Calling Earth
      text: The loudspeaker's wire shows at a broken drain. Clip on with ${check.education}, and ${subject} can hear them for one minute. The pilot has been burning candles, to read the star charts. Any order that sounds official puts them out, for 1 Strength.
    - id: rescue-posture-teacher
      when: {story: posture-teacher, slot: rescue signal}
      always: true
      label: Left foot
      text: A drainpipe ticks in Morse. "Cramp. Right calf. Advise." Tap back a cure with ${check.education}, for 1 Strength. Any player who can really stand still for thirty seconds, with a book on the head, may advise without rolling.
    - id: rescue-posture-teacher-failing
      when: {story: posture-teacher, slot: rescue failing}
      always: true
      label: Moving day
      text: A hydrant ticks out, "Floor shaking. What is that." Two men are rolling an iron safe down the street, end over end, and ${subject} can feel every turn. Talk them into lunch with ${check.manipulate}, or carry it with ${check.brawn}, for 1 Strength.
    - id: rescue-ground-control-token
      when: {story: ground-control, slot: rescue token}
      always: true
      label: The ration tube
      text: A rag man has fished a toothpaste tube out of the sewer, marked SPACE BEEF, from the batch packed for ${subject}. The stuff inside is library paste. He sells a tube of real broth for five scrap, or ${check.manipulate}. It gives 1 Strength.
    - id: rescue-ground-control-failing
      when: {story: ground-control, slot: rescue failing}
      always: true
      label: Space sickness
      text: A loudspeaker on a pole says that ${subject} can see pink snow, and is going to have a little nap. The listeners say "Aah." Get them all singing into the microphone, with ${check.manipulate}, and the pilot stays awake to join in, for 1 Strength.

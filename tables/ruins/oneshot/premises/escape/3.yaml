# Escapes from sinkholes by confiscated ladders, from locusts by circus cannon, and from gas by pneumatic mail.
escape_premises_3:
  extends: premise
  rows:
    # The holes have been turfed over, and mentioning them is a violation.
    - id: lawn-president
      story: lawn-president
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - Keep Off the Grass
          - In Good Standing
      emblem: walker
      tagline: There is no hole
      pitch: The Homeowners' Association assures residents that there are no holes. This morning the one that is not there went all the way around the block. Somebody has confiscated every ladder.
      antagonist: the Association President
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: ruin
      subject: the sinkhole
      subjects: [passage, police, debts, vehicles, labor, flood]
      rules_out: peddler, out of town, traveler, next town, leaves the block, stepladder, snow, bridge, tenement, pilgrim, steam tunnel, storm drain, a ladder, rope ladder, scaling ladder, folding ladder, escape ladder, its ladder, one ladder, bring ladders, up the ladder
      truth: The block stands on an old mine, and is falling in. ${villain}, president of the Homeowners' Association, hid the holes under turf, and several neighbors fell through. Since a ladder suggests a hole, every ladder was locked up in ${finale}. Bolted together, they would bridge the chasm to Fairview Heights, a walled suburb. Fairview will take the block in as equals if one member caused the disaster, and otherwise as servants. So the president has framed ${witness_a}, who dug a fishpond.
      history:
        - use: dated
          set:
            ago: 35
            text: The first hole opened. ${villain} had it covered with chicken wire and sod, and fined the woman who screamed.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} served ${witness_a} with a notice that blames every hole on one fishpond.
            lead: The president has cited ${witness_a} of ${site_a} ninety times, mostly for shouting about holes.
            trade: house
            heads: 4
            hook: The worst yard on the block.
            look: Plaster gnomes crowd a floor that slopes toward a pit. A bathtub full of goldfish is sliding.
            who: ${witness_a} and three relations are losing the tub. Hauling it back takes ${check.brawn}, or ${hurt}. ${witness_a.first} then lends a clothesline and a gnome with an iron spike, which makes a fine grapnel. "I warned everybody. Now I'm to live outside a wall with my family, and wave?"
            hidden: ${witness_a.first} has kept a dated diary of every hole. The first is two weeks older than the fishpond, which proves the pond innocent.
            gist: Ladder marks
            test: ${check.senses}
            clue: When the family's ladder was seized, its feet scored the sidewalk. The marks can be followed to ${finale}.
            found: The latest notice is lining the birdcage. ${witness_a.first} has read it, and thinks that is where it belongs.
            rumour:
              use: hearsay
              set:
                text: It was that fishpond at ${site_a} that started it.
                truth: "false"
                fact: The pond is eleven inches deep.
            stake: You signed the petition about ${witness_a}'s gnomes. The next week, ${witness_a.he} brought you soup.
            after: If blamed, ${witness_a}'s family winters in a culvert under Fairview's wall, and loses a grandmother. Otherwise the gnomes come too, and get a windowsill.
            props: goldfish tub (tub) in main; pit (hole) in main!; birdcage (cage) in main; table in main; clue in door; paper in birdcage; secret in table
        - use: own_event
          set:
            ago: 1
            deed: ${villain} bought bridge bolts from ${witness_b}, the Association's gardener, who knew too much. A hole in the shop floor was then turfed over.
            lead: ${witness_b} at ${site_b} does the Association's mowing, and has lately been doing it on tiptoe.
            trade: hardware store
            heads: 1
            hook: A gardener, up to the armpits.
            look: There is a beautiful lawn in the middle of the shop. A head and two arms stick out of it.
            who: ${witness_b} laid the false turf for the president, and has now fallen through some. Crawling over to help takes ${check.agility}, or ${hurt}. Saved, ${witness_b.he} lends the mower. Nobody on the Committee ever questions a person who is mowing. "I've been their servant for months. I can't do seven more years of it, and have my kids do it too."
            hidden: One keg of bolts was overlooked, being the wrong color. Without it, any bridge of ladders will be short of fastenings.
            gist: The best lawn of all
            is_told: true
            clue: ${witness_b} has been sworn to mow, by night, around a house that is supposed to be empty. It is ${finale}.
            heard_gist: Fairview's terms
            heard: The president told ${witness_b}, "Fairview takes us as members if one homeowner did this. If it was the Association, we all go in as domestic help."
            rumour:
              use: hearsay
              set:
                text: You never see ${witness_b} mow the middle of a lawn.
                fact: Some of the middles are not there.
            stake: You told ${witness_b} that your yard felt springy, and were advised to enjoy it from the porch.
            after: If the block goes in as members, ${witness_b} gets a lawn, and paves it. Otherwise ${witness_b.he} mows Fairview, and hates every blade.
            props: false lawn (garden bed) in main!; bolt keg (drum) in main; leader in false lawn; secret in bolt keg
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 12
            problem: Sod had to be fetched by night, to cover a new hole.
            gist: It looks perfectly solid
            said: Once it's turfed, it isn't a hole. And if it all goes, Fairview will take us, provided that it was some one person's fault.
        - use: trouble
          set:
            need: hushing
            ago: 8
            problem: Somebody who had fallen in could be heard through the lawn.
            gist: Calling from the lawn
            said: One covers a hole, and people walk on it, and then they carry on so. Fairview must think it was the fishpond, or we'll be scrubbing their floors.
        - use: trouble
          set:
            need: locking
            ago: 5
            problem: Residents kept trying to get their ladders back.
            gist: Ladders suggest holes
            said: A ladder suggests a hole. I'll need them for the bridge, anyway. We shall cross as members, less one family. Somebody has to have done it.
      paper_gist: Notice of violation
      paper:
        use: paper
        set:
          form: notice
          heading: Violation No. 90
          lines:
            - There are no holes. However, they were caused by your fishpond.
            - Under Article 9, our sister association at Fairview Heights will house us as equals after any disaster due to a single member. That member's family is barred for life.
            - Were the Association itself at fault, we should all be admitted as servants, for seven years. You will see that this is out of the question.
          signed: ${villain}, President
      opening: You are at the Association's garden party, holding a paper cup. A man walks out to retrieve a croquet ball, and the lawn folds shut over him like an omelet. Then a crack runs behind the houses opposite, turns the corner, turns three more, and meets itself. It is sixty feet wide. ${patron} sets down the punch ladle. "I move," ${patron.he} says, "that we get the ladders back."
      job: The block's fifty people are on an island of clay, which will sink at dusk. ${patron}, the treasurer, wants the confiscated ladders found. ${villain}, the president, keeps the impound's address secret, and has not come to the party. Trace ${villain.him}. The pay is the box of fines.
      choice: Once across, swear to Fairview that the fishpond did it. The block gets warm houses and votes, the president stays president, and ${witness_a}'s family is shut outside for life. Or swear to the truth. Everybody is let in, players included, as servants for seven years.
      third_stake: ${witness_c.first} has the second-worst yard, and expects to be blamed for the next thing. ${cap(witness_c.he)} once did the Association's filing, and kept the fishpond's permit, which the president signed. Once helped, ${witness_c.he} lends it. Shown that, the Committee releases the ladders without conditions.
      one_role: ${one} had a friend who went out for golf balls, and wants the turf lifted. ${cap(one.band)} will steady any bridge, which gives a second try at aiming it.
      two_role: ${two} used to sit on the Landscaping Committee, and signed things. ${cap(two.band)} offer a shotgun to anybody who will swear to the fishpond.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: house
          heads: 6
          hook: The garden party.
          look: Bunting, deviled eggs, and six people standing very close to the walls.
          who: ${patron} and five guests can hear the croquet player, who is on a ledge. Fishing him up with the bunting takes ${check.brawn}. Otherwise he has to climb, and becomes another Straggler.
          hidden: The bylaws are on the piano. Under Article 4, any meeting must stop dead for a point of order, and the Committee will.
          props: piano in main; party table (table) in main; secret in piano
      where: The president and the ladders are at ${finale}.
      why: The president hid the holes. Fairview will take the block as equals if one family is blamed, or else as servants.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Some of the Committee come to ticket the gnomes, and to search for papers. They burn the diary, if that is still there.
            stop: Get there first, or dispute the paperwork with ${check.education}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The guests decide that the danger has passed, and start a game of croquet. One Lifeline goes through the lawn, with the refreshments on it.
            stop: Throw something heavy on the grass, and let them watch.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The Committee crosses on a hasty bridge, and pulls it over after them. The block begins to sink.
          stop: Start fetching the block by five. The bridge can be bolted meanwhile.
      finale_trade: house
      finale_hook: A prize lawn.
      threat:
        use: threat_kit
        set:
          name: The Landscaping Committee
          sort: people
          foe: Local
          boss: Scavenger
          arms: hedge shears
          look: The grass is like a billiard table. In one place it is breathing slightly, in the draft from below.
          why: ${villain} is chairing a meeting in ${lair}, under a chandelier that hangs well off the vertical. "I kept this a nice place to live. Do you want to be somebody's maid?"
          want: To arrive in Fairview blameless. They will release the ladders to anybody who promises to swear to the fishpond, or who can prove that it is innocent.
          tactics: They back intruders toward the nicest parts of the lawn.
          weakness: They cannot bring themselves to step on grass, even in a chase.
          peace: Come mowing, or say that you wish to report a neighbor.
          signs:
            - A hat lies on the lawn, with nobody under it.
            - The path has been swept, even where it is missing.
            - A gavel raps inside.
          alarm:
            - Order. The gavel stops.
            - First notice. It is slid under the nearest door.
            - Inspection. They go through ${entry} with a ruler.
            - Abatement. They come with shears.
      asides:
        - use: scene
          set:
            trade: sporting goods store
            condition: shambles
            hook: Where the first three went.
            front: A neat sign says CLOSED FOR BEAUTIFICATION.
            look: The floor was turfed, and is gone. Three violation notices have been lowered into the pit on strings.
            hidden: Three neighbors fell in here, and lasted a week. They were cited for noise. The notices prove what the president knew. A tennis net hangs over the edge, and reaching it takes ${check.agility}, or ${hurt}. Slung under a bridge, it catches whoever falls.
            stash: tied to a golf bag, on the brink
            props: pit (hole) in main!; tennis net (rope) in main; secret in tennis net
        - use: scene
          set:
            trade: music store
            condition: mostly intact
            hook: The birdsong is on a record.
            front: A nightingale sings from a loudspeaker, and sticks, and sings it again.
            look: A phonograph plays beside a crack in the floor. Whenever it pauses, you can hear the mine groaning.
            hidden: The Committee winds it every hour, so that nobody will hear the ground. A drum of piano wire is rolling toward the crack, and stopping it takes ${check.agility}, or costs ${hurt}. Strung along a bridge as a handrail, it gives a second try at holding a broken joint.
            stash: behind a bass drum, halfway down the crack
            props: phonograph (radio) in main; crack (hole) in main!; piano wire (drum) in main; secret in piano wire
      rooms:
        - use: room_kit
          set:
            role: vault
            label: impound room
            furniture: heaps
            detail: Forty flamingos watch from the shelves.
            props: ladders (lumber) in here; 2 ladder in here
        - use: room_kit
          set:
            role: lair
            label: committee room
            furniture: tables
            detail: The water in the carafe is at a noticeable angle.
            props: committee table (long table) in here
            way:
              use: way_kit
              set:
                label: Pet door
                through: door
                text: It is the regulation size. Getting through takes ${check.agility}, or ticks the alarm.
      goal: Nineteen ladders, a flagpole and a playground slide. Bolted together, they are stood on end and toppled across the chasm. Aiming takes ${check.senses}, unless the gnome grapnel is used. A miss must be repaired with the parts of one Lifeline. Without the keg of bolts, a joint opens halfway, and a player must lie across it as a rung. That takes ${check.toughness}, or three neighbors fall, and die unless the tennis net is under them. Behind them the houses go down one by one, like elevators. At the far end, Fairview's secretary holds out a Bible, and asks whose fault it was.
      endings:
        - Members in Good Standing. The block gets new houses, all alike. ${villain} is reelected. On still evenings there is a small fire outside the wall, and a motion is made about the smoke.
        - The Tradesmen's Entrance. Everybody goes in by the back, and is measured for an apron. ${villain} is given the drains. The block eats together in one kitchen, and has never got along so well.
        - Subsidence. The block goes down at dusk, quite level, with its lawns freshly mown. The players and a dozen others crawl out of a mine adit two days later, having taken ${hurt_badly}.
      tries:
        - Blaming the president alone. With the diary or the three notices, and ${check.manipulate}, Fairview believes it. But officers count as the Association, so it only cuts the term to three years. The Committee's families are shut out.
        - Taking the blame themselves. A player confesses to a well, and is barred for life. The block gets its houses, and the president keeps the gavel.
        - Walking on past Fairview. Twenty will follow the players, free, toward a winter with no roof. Four of them die.
      nudge: A plaster gnome rolls down the street from ${site_a}, followed by a goldfish.
      too_soon: The vice president calls the meeting back to order, reads out Fairview's terms, and asks whether the players have anything for the minutes.
      weather: A perfect day for a lawn party. Now and then a tree gets shorter.
      refuge: The porch of ${start} stands on the one real rock.
      encounters:
        - A woman is tied to her mailbox by a sash cord, and is weeding. She asks the players to pay out a little more.
        - A patch of lawn ahead is greener than the rest. Noticing takes ${check.senses}, or the leader drops to a ledge, for ${hurt}.
        - A Committee man writes the players up for running. Until they sign, he follows them, reading it aloud.
        - A man's house has gone, all but the front door. He has lost his key, and asks for help getting in.
        - A man is mowing a lawn that has sunk eight feet, rather than be fined. He would like to be lifted out afterward, mower first.
        - A station wagon teeters on the brink, and the family inside is arguing over who must get out of the back seat. Holding it down takes ${check.brawn}, or ${hurt}.
      rumour:
        - use: hearsay
          set:
            text: Those three who vanished have moved to a better neighborhood.
            truth: "false"
            fact: They are under the sporting goods store.
        - use: hearsay
          set:
            text: At Fairview the help sleep in the garages.
            fact: The garages are heated.
        - use: hearsay
          set:
            text: The birds have come back. You can hear them all day by the music store.
            truth: "false"
            fact: It is a record, put on to cover the noise from underground.
      ties:
        - Your ladder was confiscated while you were on the roof. It was two days before anybody came.
        - You voted for ${villain}, because of the way that the block has been kept up.
        - You heard something under your lawn one night, and turned over, and went back to sleep.

    # The ferry rope has been knitted into a circus net.
    - id: cannonball
      story: cannonball
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - Positively the Last Performance
          - The Net
      emblem: insects
      tagline: Keep your arms at your sides
      pitch: Locusts the size of pigeons are eating their way across the island, and they are not vegetarians. The ferry rope has been stolen. All over the block, somebody has been pasting up circus posters.
      antagonist: the Human Cannonball
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: cloud
      subject: the swarm
      cordon: flood
      subjects: [boats, passage, shows, vehicles, guns, flood, beasts]
      rules_out: peddler, out of town, traveler, next town, leaves the block, rowboat, canoe, snow, frost, circus, drought, pilgrim, steam tunnel, storm drain
      truth: The block is an island in a fast river, with one rope ferry. ${villain}, once a human cannonball, has had no audience since the circus broke up. Hearing that the locusts were coming, ${villain.he} stole the ferry rope and knotted it into a landing net. A spring cannon is ready at ${finale}. It really can fire all sixty people across, though the landing will kill some of the old. The net could be unpicked to work the ferry, but the frayed rope would part after forty passengers.
      history:
        - use: dated
          set:
            ago: 14
            text: Word came that the swarm was moving down the river. That night, ${villain} cut down the ferry rope.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to ${site_a} to measure the width of the river, and left ${witness_a} two free passes.
            lead: ${witness_a}, who ran the ferry from ${site_a}, was seen throwing bait at the Cannonball.
            trade: bait shop
            heads: 2
            hook: A ferry with nothing to hold on to.
            look: The ferry scow has been dragged indoors. An old woman sits in it, holding off locusts with an oar.
            who: ${witness_a} is caulking the scow, and will lend a splicing spike once the shop is cleared. Batting the locusts out takes ${check.agility}, or ${hurt}. "That's my mother. She's eighty, and she once broke a wrist shaking a rug. Nobody is shooting her out of anything."
            hidden: A tub of stink bait is under the counter. Locusts will leave anything else for it, for about ten minutes.
            gist: A thread of hemp
            test: ${check.senses}
            clue: The stolen rope was dragged, and shed tarry fibers on every curb. They lead to ${finale}.
            found: The free passes were wrapped in a handbill, which ${witness_a} hopes is a bad joke.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} sold that rope for drink.
                truth: "false"
                fact: ${cap(witness_a.he)} has hardly slept since it went.
            stake: ${witness_a} used to ferry you for nothing, after you lost your job.
            after: If the cannon is used, ${witness_a} flies holding Mother, who dies unless something softens her landing. On the ferry, Mother steers.
            props: ferry scow (boat) in main; counter in main; clue in door; paper in counter; secret in counter
        - use: own_event
          set:
            ago: 6
            deed: ${villain} ordered sixty spangled costumes from ${witness_b}, and explained them during a fitting.
            lead: ${witness_b} at ${site_b} has been sewing spangles for the Cannonball all week, and looks guilty about it.
            trade: bridal shop
            heads: 3
            hook: Sixty pairs of tights.
            look: Tights hang everywhere. Two big boys are practicing swimming on the cutting table, and one is stuck in a corset.
            who: ${witness_b} was promised early turns for two sons, in return for silence. Unlacing the stuck one takes ${check.education}, or half an hour. ${witness_b.first} then lends the players costumes, in which they will pass as the supporting act. "If it's the ferry, the young ones will be told to swim. Mine sink."
            hidden: A back room is full of crinolines. Wrapped in twenty, even a very old person would bounce. There are enough for three.
            gist: Deliver to the stage door
            clue: Some finished costumes are boxed by the door, and labeled for ${finale}.
            heard_gist: At the fitting
            heard: Through a mouthful of pins, ${witness_b} heard, "The rope's a net now. Unpick it, and it'll snap after forty passengers. I can fire sixty, if the old ones don't mind a few bones."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has measured everybody on the block, by eye, for something snug.
                fact: It has a star on the chest.
            stake: ${witness_b} stopped you in the street last week, and asked what you weigh.
            after: If the cannon is used, both sons fly beautifully. Otherwise ${witness_b} waits with two towels, and needs both only if something kept the boys afloat.
            props: cutting table (long table) in main; costume boxes (crate) in main; crinolines (clothes rack) in store; clue in costume boxes; secret in crinolines
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 11
            problem: The cannon's great spring had lost its catch.
            gist: They will have to watch
            said: They'd never have come while they had a ferry. Now it's my cannon or the locusts. Sixty shots, and only the old ones will break.
        - use: trouble
          set:
            need: doctoring
            ago: 8
            problem: A trial shot, indoors, had left the Cannonball with rope burns and a split scalp.
            gist: It is hard on bones
            said: It's a good net. It ought to be, it was the ferry rope. But if it does this to me, think what it'll do to the grandmothers.
        - use: trouble
          set:
            need: disguising
            ago: 4
            problem: The star of the show no longer looked like the posters.
            gist: A full house at last
            said: I must look my best when I fire them over the river. They could unpick my net and have their ferry, but twenty would have to swim.
      paper_gist: A handbill
      paper:
        use: paper
        set:
          form: notice
          heading: One Day Only! The Whole Block!
          lines:
            - SEE sixty ordinary people FIRED ACROSS THE RIVER, one a minute, ahead of the RAVENING SWARM!
            - GASP as they land in a net made of genuine FERRY ROPE!
            - Why creep over by boat, on a rope that would now snap after forty?
            - The management is not responsible for patrons over seventy.
          signed: ${villain} the Magnificent
      opening: You are on the bank outside the diner, trying once more to throw a clothesline across the river. It falls short, as it has ever since the ferry rope was stolen. Upstream, the sky has turned brown and started to hum. A locust as big as a pigeon lands on the fence and eats the top of it. Then something whistles overhead. It is a dressmaker's dummy in spangles, and it clears the river nicely. ${patron} follows it with ${patron.his} eyes. "I know who has our rope."
      job: The swarm will cover the island by dusk, and the current drowns one swimmer in four. ${patron} wants the ferry rope back from ${villain}, a retired human cannonball, who has gone into rehearsal at some secret address. Trace ${villain.him}, and get sixty people over. The pay is a duck gun.
      choice: Use the cannon. It gets everybody across, but the landing kills up to five of the old. Or unpick the net and restring the ferry, which carries forty gently before the rope parts. The strongest twenty or so must then swim, with any players not yet across, and about five young neighbors drown.
      third_stake: ${witness_c.first} once spent three days dragging this river for a friend, and says that a broken neck is kinder, since there is something to bury. Once helped, ${witness_c.he} points out the one slack channel, which gives each swimming player a second try.
      one_role: ${one} wants the thief tried and the ferry running. ${cap(one.band)} will stand in the shallows as a human chain, which saves one swimmer.
      two_role: ${two} has been selling tickets to the far bank, by signal lamp. If there is a show, ${two.band} will fly early with mattresses, which saves one old person.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 6
          hook: Something is eating the awning.
          look: People are stuffing napkins into every crack. The menu has been eaten off the wall.
          who: ${patron} has five customers, and one is just setting out in a suit of pie tins to show that it can be done. Dragging him back takes ${check.brawn}, or he returns as another Straggler.
          hidden: An old circus program is under the till. It gives the Cannonball's full billing, and anybody who recites that will be treated as a friend.
          props: counter in main; till in counter; secret in till
      where: The Cannonball has the rope, and a cannon, at ${finale}.
      why: The ferry rope is now a net. The cannon can take everybody but will kill some of the old. The ferry would leave twenty to swim.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: A cloud of locusts starts on the scow. Once it is holed, the ferry can take only thirty-six, and one more swimmer drowns.
            stop: Throw them some stink bait, or spend half an hour covering it with tin.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Some clowns parade past with a drum, to announce the show. The noise brings locusts, which eat one Lifeline.
            stop: Put a foot through the drum, or buy the clowns a drink.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The swarm settles on everything. There is a drum roll, and ${villain} is fired across the river alone.
          stop: Start fetching the block by five. The net can be rigged or unpicked meanwhile, and people cross as they come.
      finale_trade: armory
      finale_hook: A drum roll, over and over.
      threat:
        use: threat_kit
        set:
          name: The Supporting Company
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: tent mallet
          look: A silver barrel, painted with stars, has just been drawn back in through the roof.
          why: ${villain} is taking bows in ${lair}, to nobody. The roustabouts and clowns have been promised their back pay. "All my life they hoped I'd miss. Today they will pray for me."
          want: One full house. They will fight for the net, unless promised at least one shot with everybody watching.
          tactics: They trip people, with real skill, and then use the mallets.
          weakness: At any applause, they all stop and bow.
          peace: Come in spangles, or ask for an autograph.
          signs:
            - Sawdust has been laid on the step.
            - A dummy's leg is stuck in the gutter overhead.
            - Something goes BOING, very deeply.
          alarm:
            - Hush. The drum stops.
            - Spotlight. It hunts through ${entry}.
            - Send in the clowns. They are not smiling under the paint.
            - Hey, Rube. The whole company comes running.
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: shambles
            hook: Where the first shots came down.
            front: There are three holes in the roof, each shaped like a dressmaker's dummy.
            look: Dummies lie among the bedsteads, labeled with ages. The one marked 80 is in five pieces.
            hidden: The Cannonball found the range here. A table of weights and spring settings is chalked on a headboard, and whoever copies it can aim the cannon without ${check.education}. Two air mattresses would each keep one swimmer up.
            stash: in a wardrobe, with a dummy through it
            props: 3 broken dummy (mannequin) in main; bed in main; secret in bed
        - use: scene
          set:
            trade: print shop
            condition: shambles
            hook: Tomorrow's reviews.
            front: Circus posters cover the front, and locusts are eating them from the top down.
            look: A newspaper is locked up in the press, with tomorrow's date. The headline is BLOCK WEEPS WITH GRATITUDE.
            hidden: The Cannonball set it by hand, with a small box for the names of the dead. Pulling a copy before the locusts get the paper takes ${check.agility}, or costs ${hurt}. If it is read aloud with feeling, the Cannonball counts it as applause, and will aim the first shot even for a ferry.
            stash: behind the paste barrel
            props: press in main; paste barrel (drum) in main; secret in press
      rooms:
        - use: room_kit
          set:
            role: vault
            label: net loft
            furniture: heaps
            detail: Every knot has a spangle sewn on.
            props: the net (web) in here
        - use: room_kit
          set:
            role: lair
            label: center ring
            furniture: seats
            detail: Sixty chairs are set out, each with a helmet on it.
            props: spring cannon (cannon) in here
            way:
              use: way_kit
              set:
                label: The muzzle hole
                through: roof
                text: It is a slide down the barrel. Get out of the breech with ${check.agility}, or be fired at the ceiling for ${hurt}.
            type: drill hall
      goal: The ferry rope, knotted into a net. Either way, a player must first be fired into a haystack on the far bank, carrying the net or the rope's end. Landing takes ${check.agility}, or ${hurt_badly}. The Cannonball will aim if promised applause. Otherwise aiming takes ${check.education}, or one neighbor is lost. If the block flies, the crinolines save three old people. If it takes the ferry, splicing the rope needs the spike or ${check.education}, or two more drown. Each swimming player makes ${check.brawn} or takes ${hurt_badly}. Without the stink bait, the locusts do ${hurt} to each player.
      endings:
        - The Greatest Show. For an hour the sky is full of neighbors. Some scream, and some, to their own surprise, put out their arms. ${villain} comes last, through the swarm, and gets a hand even from the bereaved.
        - The Slow Boat. The old people are handed ashore with dry feet, and turn to count heads in the water. ${villain} is hissed by the entire block, and is heard to say that it was a full house.
        - Rained Out. The locusts stay for two days. The players and a few others last it out in an icehouse, taking ${hurt_badly}, and come out on an island as clean as a plate.
      tries:
        - Half a net and half a rope. Firing the young while the old ride works, but both are too thin. It takes ${check.education} and ${check.brawn}. Two die if both succeed, and four more for each failure.
        - Firing the young into the river's far shallows, with no net. The ferry takes the rest. Nobody drowns, but six are lamed for life, and each player takes ${hurt_badly}.
        - Sealing up a building. The locusts eat doors. One brick icehouse will hold twelve, and the players must pick them.
      nudge: Another dummy goes over, in a wedding veil. It has a tag on its toe from ${site_b}.
      too_soon: The clowns take off their hats, then show the players the net and the lanyard. Somebody else will have to aim.
      weather: Hot and still, with a brown stain spreading from upstream. The swarm keeps to the islands, and shuns the pines on the far bank.
      refuge: The cold room at ${start} is lined with zinc, and has air for an hour.
      encounters:
        - A man in a straw hat runs past. Then he runs past the other way, in a hatband, and asks for shelter.
        - A clown is pasting up a poster, and locusts are eating it at the same rate. He will trade a free pass for help.
        - An old woman is jumping off her porch onto a pillow, for practice. She asks how she is doing.
        - Two girls are launching a bathtub into the rapids. Talking them out of it takes ${check.manipulate}.
        - A man is frying locusts, and selling them as revenge. A plateful heals ${hurt}, and he needs more caught.
        - A wooden leg is being eaten while its owner naps. Waking him gently takes ${check.agility}, or he swings it for ${hurt}.
      rumour:
        - use: hearsay
          set:
            text: They only eat vegetables.
            truth: "false"
            fact: They count leather as a vegetable, and what is in it.
        - use: hearsay
          set:
            text: It's been raining dummies at the old furniture store.
            fact: Somebody has been chalking sums there.
        - use: hearsay
          set:
            text: The reviews of today's show are already written, and they're raves.
            fact: The star wrote them last week, at the print shop.
      ties:
        - You saw ${villain} fly when you were small, and have never been so happy since.
        - You cannot swim, and you look as though you can.
        - It was your night to watch the ferry rope. Somebody gave you a bag of peanuts, and you went to eat them.

    # The only thing still leaving the block is the mail.
    - id: tube-master
      story: tube-master
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - This Side Up
          - By Tube
      emblem: walker
      tagline: Do not fold, spindle or breathe
      pitch: Green gas is rising from the rail yards on every side. Six of the block's rudest people have vanished, and one has just written home, from thirty miles away. The letter says that he was mailed.
      antagonist: the Tube Superintendent
      hours: night
      motive: grudge
      will: hard
      guards: hired
      matter: cloud
      subject: the gas
      subjects: [messages, passage, machines, vehicles, weddings]
      rules_out: peddler, out of town, traveler, next town, leaves the block, gas mask, cellar, pneumatic, mailman, postman, telephone, pilgrim, steam tunnel, storm drain, crawl space, main trench
      truth: Four pneumatic freight tubes run from under ${finale} to four towns, thirty miles off, with no roads between them. ${villain}, their superintendent, has been chloroforming hecklers and mailing them. ${cap(villain.he)} saw the gas coming, and is looking forward to being needed. The blower will not have pressure for a crowd until an hour before dawn. All four tubes could then clear the block, but would scatter it for good. One tube would keep it together, but is too slow to take everybody.
      history:
        - use: dated
          set:
            ago: 21
            text: ${villain} gave a lantern lecture on the tubes. Six were caught laughing, and one was mailed that night.
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} mailed ${witness_a}'s cousin, Big Lou, and left the family a receipt.
            lead: Big Lou, who wrote the letter, lived at ${site_a} with ${witness_a} and a great many others.
            trade: house
            heads: 9
            hook: Nine under one roof.
            look: Eight people are eating supper on top of the furniture. A ninth is snoring in a sagging hammock, just above the green gas.
            who: ${witness_a} kept a family of ten together through everything, until Lou. Reaching Uncle's hammock across the chair backs takes ${check.agility}, or ${hurt}. ${witness_a.first} then gives the players Lou's sheet of stamps. Anybody wearing enough postage must be accepted as mail. "We go together or we don't go. I promised."
            hidden: The family's feather beds would line a capsule well enough for two to share it. That would get three more people away in time.
            gist: The postmark
            test: ${check.senses}
            clue: The receipt's postmark is smeared. Held to a lamp, it reads ${finale}.
            found: The receipt is on the mantel, with the regulations on the back. The family took it for a bill.
            rumour:
              use: hearsay
              set:
                text: They count heads at ${site_a} before every meal.
                fact: They have been one short for four days.
            stake: ${witness_a} sets a place for you on Sundays, and has started including you in the count.
            after: If four tubes are used, ${witness_a} lands with two of the family, and lays the other places anyway. Otherwise they all cough together.
            props: table in main; hammock (cot) in main; hearth in main; clue in hearth; paper in hearth; secret in hammock
        - use: own_event
          set:
            ago: 1
            deed: ${villain} had a blower belt mended at ${site_b}, was contradicted by ${witness_b}, and wrapped ${witness_b.him} for collection.
            lead: ${witness_b} at ${site_b} repairs things for the superintendent, and was heard arguing with ${villain.him} yesterday.
            trade: repair shop
            heads: 2
            hook: A parcel that kicks.
            look: A long parcel lies on the counter, beautifully tied. A porter is trying to get it onto a hand truck.
            who: The parcel is ${witness_b}, who has asthma. Unwrapped, ${witness_b.he} lends a can of graphite, which will free any stuck capsule, and the wrapping, which would get somebody else collected. "Wherever the line forms, I'll be at the end of it. I always am. I'd last about a minute."
            hidden: A vacuum cleaner has been rebuilt to blow clean air through a wet sponge. It would keep two people alive in the gas.
            foe: Local
            foes: 1
            avoid: Point out that the parcel is underpaid. He goes off to get a form.
            gist: The label
            clue: The label says, "Hold at ${finale} for next dispatch." ${witness_b} has been on the wrong side of it, and could not read it.
            heard_gist: While being wrapped
            heard: While tying the string, the superintendent said, "Four tubes, four towns, and no way back. I could empty this block in an hour. With one tube, the last eight would choke."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} told the superintendent that trucks were faster.
                fact: That was yesterday, and the shop has done no business since.
            stake: You owe ${witness_b} for mending your radio, and have been crossing the street to avoid ${witness_b.him}.
            after: If four tubes are used, ${witness_b} prospers among strangers. Otherwise, if left until last, ${witness_b.he} needs the vacuum cleaner to live.
            props: counter in main; hand truck (cart) in main; vacuum cleaner (blower) in main; clue in counter; secret in vacuum cleaner
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 12
            problem: A heckler, asleep, had to be taken to the post.
            gist: Thirty miles, one way
            said: He said nobody needs tubes. Well, he's going thirty miles in one. Four lines, four towns, and no road from one to another.
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: The blower made a loud thump whenever somebody was sent.
            gist: One thump per customer
            said: One thump, one neighbor. With all four tubes I could send the lot in an hour, and never the same way twice running. One tube's too slow.
        - use: trouble
          set:
            need: cleaning
            ago: 6
            problem: A capsule had come back from its trip in a shocking state.
            gist: People are poor freight
            said: People travel so badly. When that gas comes they'll beg for my tubes, and they'll want to go all to one town. There won't be time.
      paper_gist: A postal receipt
      paper:
        use: paper
        set:
          form: notice
          heading: Receipt for One Heckler
          lines:
            - Sent by freight tube, 240 lbs., perishable.
            - Patrons are reminded that passenger service is outward only. North, South, East and West Stations have no roads between them.
            - In an emergency, four tubes will clear fifty persons in good time. Each takes whoever is next.
            - One tube will clear forty-two. Patrons who insist on staying together should decide who is last.
          signed: ${villain}, Superintendent
      opening: A cat is walking along the top of the fence, and will not come down. Then you see why. Green gas is sliding up the street, ankle deep, from the burst tank cars in the yards. It lies on every road out. A pigeon drops onto the sill with a note, and ${patron} reads it twice. "It's from Big Lou, who vanished. He's thirty miles north. He says that he laughed at ${villain}, and woke up in the mail."
      job: By dawn the gas will be over the roofs. ${patron} wants to know how a man can be mailed, and whether fifty can. ${villain} superintends some old city machinery, and gave a lecture on it, but never got as far as saying where it is. Trace ${villain.him}. The pay is a revolver.
      choice: Use all four tubes. There is time for everybody, but families and players land at random in four towns, and up to five old people, left among strangers, will not last the winter. Or use one tube, and keep the block together. Up to eight, the last in line, die in the gas, and the players must set the order.
      third_stake: ${witness_c.first} did one foolish thing at a party, and longs to live where nobody has heard of it. Once helped, ${witness_c.he} names others who would gladly leave. If they are the eight sent elsewhere, two die that winter instead of three.
      one_role: ${one} thinks that a missing partner went north too, and wants the sender found. ${cap(one.band)} will keep order in any line, and want it to go north.
      two_role: ${two} has taken over two houses of the mailed, and would rather not meet the owners. ${cap(two.band)} will hold the door against the gas if promised a scattering, which gives the last player a second try.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 5
          hook: Everybody is standing on something.
          look: Five people are on the tables. The gas is up to the rungs of the chairs.
          who: ${patron} and four regulars all slept through the superintendent's lecture. One has dropped his teeth, and is about to get down. Fishing them up takes ${check.agility}, or he becomes another Straggler.
          hidden: The lecture notes are propping up a table leg. Whoever reads them can ask an intelligent question, which the superintendent has never had.
          props: 3 table in main; counter in main; secret in table
      where: The superintendent and the freight tubes are at ${finale}.
      why: Four tubes would get everybody out, and scatter them for good. One would keep the block together, and leave eight to choke.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: The gas reaches the tabletops, and the family ties itself together with a clothesline. Roped, it is so slow that it needs a Lifeline.
            stop: Spend half an hour getting them up on the roof.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Two porters come with a sack for ${patron}, who snored at the lecture. ${cap(patron.he)} hides, and they take one Lifeline instead.
            stop: Write REFUSED on ${patron.him}, or run them off.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The gas closes over the roofs. The porters mail themselves first class, and the blower runs down.
          stop: Start fetching the block by four. The sending can begin meanwhile.
      finale_trade: telephone exchange
      finale_hook: A thump, and a long sigh.
      threat:
        use: threat_kit
        set:
          name: The Night Sorters
          sort: people
          foe: Local
          boss: Scavenger
          arms: parcel hook
          look: Every few minutes the building inhales. Leaves and scraps of paper fly up and stick to the door.
          why: ${villain} is weighing things in ${lair}. The porters have never wanted any other job. "They said that it was obsolete. I will send them all, and gladly, once they have heard the rest of the lecture."
          want: To be listened to for ten minutes, and to see this block broken up. They will use one tube if forced, or if asked a good question.
          tactics: They hook, bag and label, in one movement.
          weakness: They cannot handle anything marked FRAGILE except very slowly.
          peace: Arrive wrapped, or wearing stamps. You are carried to ${lair} and weighed.
          signs:
            - Ends of string litter the step.
            - A hat is stuck flat against a grating.
            - It smells of paste and chloroform.
          alarm:
            - Query. A window slides up, and down again.
            - Tracer. A porter looks through ${entry}.
            - Window closed. The doors are bolted.
            - Dead letters. They come with sacks and hooks.
      asides:
        - use: scene
          set:
            trade: bookstore
            condition: intact
            hook: The scene of the lecture.
            front: A poster says THE ROMANCE OF COMPRESSED AIR, WITH SLIDES.
            look: Thirty chairs face a sheet. Six have mailing labels on them.
            hidden: The lantern still holds slide 114, which shows the sorting switch. Whoever studies it can keep pairs together when all four tubes are running. Each player, and each neighbor, may then choose one person to land with, which saves two of the five old people.
            stash: behind the lectern, with a glass of water
            props: 6 chair in main; magic lantern (projector) in main; secret in magic lantern
        - use: scene
          set:
            trade: hardware store
            condition: shambles
            hook: A misdelivery.
            front: A brass pipe has burst up through the sidewalk. It points at a round hole in the window.
            look: A capsule is buried in the far wall. Inside is a tailor's dummy in a hat, with a label around its neck.
            hidden: The superintendent tested an old branch line before mailing anybody live. Prying out the capsule's door takes ${check.brawn}, or costs ${hurt}. It has a trip lever on the inside, so the last player to leave needs no string and no roll.
            stash: on top of the nail bins, above the gas
            props: capsule (drum) in main; dummy (mannequin) in main; secret in capsule
      rooms:
        - use: room_kit
          set:
            role: vault
            label: tube head
            furniture: machines
            detail: Four brass mouths, each a yard wide, are humming a chord.
            props: 4 tube mouth (hatch) in here; capsule (drum) in here
        - use: room_kit
          set:
            role: lair
            label: sorting room
            furniture: tables
            detail: Labels have been made out for the neighbors, and for the players.
            props: parcel scales (scales) in here; sorting table (long table) in here
            way:
              use: way_kit
              set:
                label: Parcel chute
                through: wall
                text: It ends on the scales. Land with ${check.agility}, or the bell rings and ticks the alarm.
      goal: Four tubes, and a rack of felt-lined capsules. The gas pours down the stairs as the neighbors are loaded, and each leaves with a pop like a cork. Halfway through, the block's stoutest man sticks. The graphite frees him. Otherwise shoving takes ${check.brawn}, or the delay kills two. One player must stay on a high stool, above the gas, to send the others, and then trip the lever from inside a capsule, with a string. That takes ${check.agility}, or ${hurt_badly} from the gas. If one tube is used, the feather beds save three of the eight, and the vacuum cleaner saves two.
      endings:
        - The Four Winds. The block arrives in four strange towns, feet first. Each player who was not paired rolls a die for a town, rerolling 5 and 6. For years afterward, pigeons go back and forth with recipes, and news of who has died.
        - General Delivery. They pile up at North Station, where Big Lou is waiting. They keep their old house numbers. When the last capsule has come, they go on watching the tube for some time.
        - Undeliverable. The gas stands over the block for a day. The players and a dozen others outlast it atop a water tower, taking ${hurt_badly}.
      tries:
        - Two tubes. The blower does poorly on two, so three still die waiting, and the block is cut in half. The players draw the line, and everybody has a reason to be on one side of it.
        - Sending only the last eight elsewhere. Changing tubes means bleeding the pressure, with ${check.education}. Failure kills three. The eight know that they were picked, and three of them die that winter among strangers.
        - Walking back together later. It is forty miles of hot ground between stations. A player can do it, for ${rads} and ${hurt_badly}. No old person can.
      nudge: Something thumps underfoot, and all the gas in the street dimples. A long parcel twitches behind the window of ${site_b}.
      too_soon: The head porter goes on with the work, and reads out the rates. He needs to be told how many tubes to warm up.
      weather: A dead calm, and a moon. The gas lies flat and shining, and smells like a swimming pool.
      refuge: The top of the icebox at ${start} will sleep two.
      encounters:
        - A man on stilts offers rides across the street, for a can apiece. He is not good at it.
        - A dachshund is being carried overhead by its owner, whose arms are giving out. She asks somebody to take a turn.
        - A couple who have not spoken in months are stranded on one mailbox. Each asks the players to rescue the other first.
        - The gas is deeper at the crossing. Wading it takes ${check.toughness}, or ${hurt}. Going by the awnings takes half an hour.
        - A very short man is crossing a dip in the road on tiptoe, and is beginning to cramp. Carrying him to a porch takes ${check.brawn}.
        - A porter is chalking FRAGILE on some neighbors and BULK on others. A woman marked BULK wants the players to make him change it.
      rumour:
        - use: hearsay
          set:
            text: Things have been a good deal pleasanter since those six went.
            fact: Nobody likes to say so.
        - use: hearsay
          set:
            text: There was more to that lecture at the bookstore, if anybody had listened.
            fact: There were two hundred slides.
        - use: hearsay
          set:
            text: Whatever went through the hardware store's window that night, it was wearing a hat.
            fact: It was a tailor's dummy, and the superintendent's only misdelivery.
      ties:
        - You laughed at the lecture too, but you were behind a pillar.
        - You have been meaning to say something to a certain neighbor, and supposed that there was plenty of time.
        - You were parted from your family once already, by a crowd at a station. You still look at faces.

escape_beats_3:
  extends: beat
  rows:
    - id: lawn-president-own-beat
      when: {story: lawn-president, slot: escape stage 1}
      always: true
      label: The greenest part
      text: A row of lawns across the street sags like wet washing. A gardener's barrow stands in the middle of one, on nothing but sod. Crawling out for it takes ${check.agility}. Or fish for it with your best weapon, which falls in.
    - id: cannonball-own-beat
      when: {story: cannonball, slot: escape stage 2}
      always: true
      label: The bandstand
      text: The swarm lands on the bandstand across the way, and it starts getting smaller. Under it is a clown's tiny pedal car, which would hold one. Pedaling it out takes ${check.toughness}. Or feed them your pack, and stroll.
    - id: tube-master-own-beat
      when: {story: tube-master, slot: escape stage 1}
      always: true
      label: The low end
      text: The gas fills the low end of the street to the windowsills. A parcel cart, big enough to ride in, shows just its handle. Wading in takes ${check.toughness}. Or grapple it with your belt and best weapon, which are ruined.

escape_twists_3:
  extends: twist
  rows:
    - id: lawn-president-we-all-voted
      when: {story: lawn-president}
      weight: 200
      text: The block voted to water its lawns day and night, and that washed out the mine. Only ${witness_a} voted no. The president alone has worked it out, and has hidden the minutes.
      reread: The notice at ${site_a} says "Were the Association itself at fault" because it is, every member but one.
      cue: The minute book is wedged behind the ladders, open at the vote on sprinklers. The players' hands are recorded as raised. "I only did what you all wanted," says ${villain.first}.
      after: If they swear to the fishpond, ${villain.first} keeps the minute book, and never loses another vote. If they swear to the truth and show the book, Fairview lets ${witness_a.first} in as a member, and the block works for ${witness_a.him}.
    - id: lawn-president-fairview-next
      when: {story: lawn-president}
      weight: 200
      text: The mine runs under Fairview too. The president has the map, and will not warn them until the block has been voted in.
      reread: The talk at ${site_b} about going in as members was more than snobbery.
      cue: A mine map is pinned behind the ladders. Its galleries run on under Fairview. "They have two years," says ${villain.first}. "Members could make them listen. Maids could not."
      after: If the block goes in as members, it can force a vote, and Fairview moves in time. If it goes in as servants, nobody listens, and their term ends early, one night, with some loss of life.
    - id: cannonball-going-blind
      when: {story: cannonball}
      weight: 200
      text: ${villain} can no longer see the far bank, and has been aiming by the sound of the dummies landing. The swarm will drown that out.
      reread: The river was measured at ${site_a} by asking ${witness_a.first} how wide it looked.
      cue: ${villain.first} bows deeply to a coat rack. Caught out, ${villain.he} whispers, "Stand by me and say left or right. Nobody need know." Calling the shots takes ${check.senses}, or one flier is lost.
      after: If a player called the shots and kept quiet, ${villain.first} leaves that player the cannon. If it is told, ${villain.he} is led about by a clown, and is forgiven sooner than ${villain.he} would like.
    - id: cannonball-old-volunteers
      when: {story: cannonball}
      weight: 200
      text: The old people have heard about the cannon, and want it. They say that it is to spare the young. Several have simply always wanted to.
      reread: The two free passes at ${site_a} were asked for, by ${witness_a.first}'s mother.
      cue: A clown has brought in a petition, with nine shaky signatures. "We have had our turn, and we would like to go out with a bang. Do not tell our children that we asked."
      after: If the cannon is used, those who die are found smiling, and their children never forgive the players. If the ferry is used, the old people attend the young ones' funerals, and do not speak to the players at all.
    - id: tube-master-west-is-dead
      when: {story: tube-master}
      weight: 200
      text: West Station stopped returning its empty capsules a week ago. The superintendent does not know why, and has gone on using it.
      reread: The receipt at ${site_a} promises four stations. Only three still answer.
      cue: Three racks are full of returned capsules, and the fourth is bare. "Probably a clerical matter," says ${villain.first}. Leaving that tube out means that two people die waiting.
      after: Whoever is sent west tonight finds the town deserted but for one heckler, and has to start from nothing. If nobody is, a capsule comes out of that tube at the very last, with his note asking for company.
    - id: tube-master-never-got-one
      when: {story: tube-master}
      weight: 200
      text: ${villain} has handled other people's messages all ${villain.his} life, and has never had one. The last capsule has no label, because ${villain.he} does not mean to go.
      reread: The parcel at ${site_b} was so beautifully tied because it was the nearest thing to having company.
      cue: There is a label for everybody but ${villain.first}. "Somebody should see the last one off," ${villain.he} says. Letting ${villain.him} work the lever spares the last player's roll.
      after: If ${villain.first} stays, the last capsule holds an apology, correctly stamped. If anybody writes ${villain.him} a label, ${villain.he} goes, keeps it for life, and has to face at least one of the six.

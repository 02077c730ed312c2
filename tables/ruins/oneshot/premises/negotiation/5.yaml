# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_5:
  extends: premise
  rows:
    # Some of the winter's meat was packed in poison, and the seller is selling the list.
    - id: salt-factor
      story: salt-factor
      tone: grim
      structure: negotiation
      title:
        rows: [Forty Barrels, Worth His Salt]
      emblem: crowd
      tagline: Twelve of them are poison
      pitch: The winter's meat is salted down in forty barrels. The dealer who sold the salt now writes that some of it was something else. Nobody can tell which by looking, and the list is for sale.
      antagonist: the Salt Factor
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: grasping
      subjects: [food, medicine, debts, passage]
      rules_out: chemist, smokehouse, laboratory, salt pork, cases of, hundred meals, hundred packets, sausage, bad meat, salt barrel, curing salt, frying pork, thirty jars, hardtack, tins of fruitcake
      truth: ${villain} stretched some sacks of salt with arsenical weed killer, and sold them among good ones to the block, which packed its whole winter's meat. Twelve barrels of the forty are poison. ${cap(villain.he)} lost track of which, and has been finding out by giving a slice from each to the poor at ${witness_a}'s lodging house. The results are in ${villain.his} head. Hidden in ${finale}, ${villain.he} wants ten good barrels and a safe road for the rest of the load, which is going to Harmon's Ferry.
      history:
        - use: dated
          set:
            ago: 50
            text: The block killed its hogs, and packed them in ${villain}'s salt. The factor stayed on as keeper of the barrels.
        - use: dated
          set:
            ago: 0
            text: ${villain} left the barrel house, and sent a letter.
      own_events:
        - use: own_event
          set:
            ago: 35
            deed: ${villain} began bringing numbered slices of pork to ${witness_a}'s lodgers, as charity.
            lead: ${villain} has been very good to the lodgers at ${site_a}, which is kept by ${witness_a}.
            trade: house
            heads: 9
            hook: Charity, on numbered plates.
            look: Eight old men lie in one room. Their fingernails have white bands. One has fallen between the bed and the wall.
            who: Lifting him gently takes ${check.brawn}, or he cries out for an hour. ${witness_a} served every slice, and made them say thank you. Three have died. "Don't let that wagon go on to do it somewhere else." The lodgers sign their names to what was done. The paper is a chip.
            hidden: One lodger remembers the numbers of four plates that made somebody sick. They can be used to test whether the factor is lying.
            gist: The plates
            clue: The plates were to be returned. The last stack is tied up with a label, in the factor's hand, for ${finale}. ${witness_a.first} has not been able to leave the beds.
            found: The factor left a page of a pocket book under the plates. Its lower half has been torn off.
            rumour:
              use: hearsay
              set:
                text: Those old men have had meat for weeks, and they look worse.
                fact: It came on numbered plates.
            stake: Your old foreman lodges at ${site_a}. You were glad to hear that somebody was feeding him.
            after: ${witness_a} breaks every plate in the house. At best, five of the eight lodgers get up in the spring, and they never accept another gift.
            props: 4 cot in main; plates (table) in main; clue in plates; paper in plates
        - use: own_event
          set:
            ago: 2
            deed: ${villain} had the wagon's wheels greased by ${witness_b}, and asked the way to Harmon's Ferry.
            lead: ${witness_b}, the cooper at ${site_b}, made the barrels, and has been working on the factor's wagon.
            trade: hardware store
            heads: 3
            hook: A smell of frying.
            look: Two neighbors are pleading at a shut door. Fat is spitting on the other side.
            who: ${witness_b} has four children, who are next door, and has bolted the door to eat a slice, and so test one barrel for them. Breaking in takes ${check.brawn}, and talking ${witness_b.him} out takes ${check.manipulate}. Otherwise ${witness_b.he} is sick for a month. "Pay. I don't know anybody at the Ferry." ${cap(witness_b.he)} hands over the factor's signed warranty that the salt was pure. It would hang the signer, and is a chip.
            hidden: A cooper's hoop and rope hang by the door. They would draw a person out of a bin.
            gist: Where the wagon stands
            clue: ${witness_b} greased the wagon at ${finale}, and has told nobody, for fear that a mob will kill the only one who knows.
            is_told: true
            heard_gist: The rest of the load
            heard: Early today the factor told ${witness_b}, "There's two tons of the same left, and they kill their hogs next week at the Ferry. You'll get your list when I get my road."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has been going along the barrels, smelling each one.
                fact: There is no smell.
            stake: You stood godparent to ${witness_b}'s youngest, who is already thin.
            after: If the list is bought, ${witness_b}'s children all see spring. Otherwise ${witness_b.he} tastes every meal before they do, and dies of one.
            props: workbench in main; 2 barrel (drum) in main; secret in workbench
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 12
            problem: The factor could not get the white dust out of the skin.
            gist: It was only stretched
            said: I only stretched it. Twelve barrels in forty, and I'm having to feed a houseful of paupers to learn which. That list is worth a road to the Ferry.
        - use: trouble
          set:
            need: watching
            ago: 8
            problem: The factor needed to time some symptoms, and to see who came.
            gist: It shows by morning
            said: It shows by morning, in an old man. I nearly have all twelve barrels. They'll pay for the numbers, and I'll sell the rest of the load downriver.
        - use: trouble
          set:
            need: feeding
            ago: 5
            problem: The factor would eat nothing that had been salted.
            gist: Nothing salted
            said: Nothing from those barrels, thank you. Twelve are poison, and I've been finding out which. I'll tell when my wagon's safe on the Ferry road.
      paper_gist: A page of trials
      paper:
        use: paper
        set:
          form: ledger
          heading: Trials, at the Lodging House
          lines:
            - Barrels packed in the stretched salt | 12 of 40
            - Lodgers fed, one numbered slice at a time | 11
            - Died | 3
            - Paid to the lodgers | nil
            - Price of the numbers | 10 barrels, and the road
            - Still on hand, for Harmon's Ferry | 2 tons
      opening: It is the day that the first barrel is shared out, and half the block has brought plates. You have the first slices in the pan when ${patron} takes hold of your wrist. ${cap(patron.he)} is reading a letter. "Twelve of the forty will kill you. It has no taste. I know the numbers, and will part with them." Behind you, a woman has already forked one out, and is blowing on it for her father.
      job: ${patron} needs the twelve numbers. The salt dealer, ${villain}, has gone to ground somewhere on the block, and leaves at dusk, paid or not. Find ${villain.him}, and get the best terms that can be had. The pay is a share of the first safe barrel.
      choice: Buy the list. The block gets through the winter, barely, and the wagon goes on to Harmon's Ferry, where it will kill twenty people. Or hold ${villain} and destroy the load. ${cap(villain.he)} then keeps the numbers, as the only thing between ${villain.him} and a rope. The block must find the twelve by tasting, by lot, and up to six die of it.
      third_stake: ${witness_c.first} was once nursed through a fever at Harmon's Ferry, and must eat from the barrels like everybody else. Once helped, ${witness_c.he} writes out everybody at the Ferry, with their ages. Read aloud before the teamsters, the list is a chip.
      one_role: ${one} wants the factor tried, and the load sunk. ${cap(one.band)} will then taste first, being strong, which saves two.
      two_role: ${two} took a commission on the salt, and wants the factor gone before it is mentioned. ${cap(two.band)} will guard the wagon to the road.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: butcher shop
          heads: 4
          hook: Forty barrels, all alike.
          look: The barrels are numbered in chalk. A dinner has been laid on one, and nobody has touched it.
          who: ${patron} and three packers rubbed the salt in with their own hands. Apart from the barrels, the common store has a little flour. ${patron.first} asks the players not to kill the factor, and then asks again.
          hidden: A postscript says that animals are no test, and it is true. Rats shrug the stuff off, and dogs bring it straight up. In a person, a crumb shows nothing, and a slice may kill. Only the factor has learned how thin to cut it.
          props: 4 barrel (drum) in main; secret in barrel
      asides:
        - use: scene
          set:
            trade: machine shop
            condition: mostly intact
            hook: Where it was mixed.
            front: No weeds grow within ten feet of the door.
            look: A cement mixer stands among empty drums, stenciled for the railroad. White dust lies along the sill.
            hidden: A rubber mask and gloves hang on the mixer, so the factor knew. They keep out the dust. Laid in front of the teamsters, who were given none, they are a chip.
            stash: behind the drums
            props: mixer (contraption) in main; 3 drum in main; secret in mixer
      where: The factor and the rest of the salt are in ${finale}.
      why: The factor poisoned the salt, and tested the barrels on the poor. The price of the list is freedom to sell the rest to another town.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A hungry crowd has decided that the odd numbers are safe. If it eats, four more are in bed by morning, and one dies.
            stop: Stand on the barrel and pass ${check.manipulate}, or bring a lodger to show his hands.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Two neighbors have come to offer the lodgers tobacco, if they will go on tasting. The old men are inclined to agree, and two more will die of it.
            stop: Turn the neighbors out, or tell the lodgers that they are wanted alive.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The teamsters drive out through the crowd, with the factor lying flat among the sacks.
          stop: Buy the list, or take the wagon.
      finale_trade: warehouse
      finale_hook: White ground, and no weeds.
      threat:
        use: threat_kit
        set:
          name: The Teamsters
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: salt shovel
          look: The ground by the door is white, and no bird has walked on it.
          why: ${villain} holds the sitting on a plank over the hopper in ${vault}, where nobody dares to shove. The teamsters have sores on their hands, and have been told that it is the cold.
          want: "Ten good barrels, and a safe road. The numbers will be sent back from the first milestone. Better terms: if paid, ${villain.first} takes only five barrels. If held, ${villain.he} trades half of the list for a promise of life, and three fewer tasters die."
          tactics: They throw shovelfuls at the eyes, then use the edge.
          weakness: They have been told that all the bad salt went into the barrels, and season their own dinners from the load. Shown the factor's mask, they will not strike another blow for ${villain.him}.
          peace: Bring an empty barrel, as if to begin paying.
          signs:
            - The grass has died along both wheel tracks.
            - Harness has been laid out for a start at dusk.
            - Somebody inside is being sick.
          alarm:
            - Quiet. The shoveling stops.
            - Shovels. Two come into ${entry}.
            - The plank. ${villain.first} backs out to the very end of it.
            - Hitch up. They fight their way to the wagon.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: salt bin
            furniture: heaps
            detail: Two tons lie in a hopper, as white as any other salt.
            props: hopper (vat) in here!; plank in here
        - use: room_kit
          set:
            role: lair
            label: wagon floor
            furniture: vehicles
            detail: New sacks are stacked ready, printed PURE.
            props: wagon (cart) in here; sacks in here
            way:
              use: way_kit
              set:
                label: Loading chute
                through: wall
                text: It is crusted white. Climbing it without the mask takes ${check.toughness}, or costs ${hurt}.
      goal: Two tons of poisoned salt. After round two, a teamster opens the hopper to start loading, and the plank tips. ${villain} falls in, and is drawn down. The hoop and rope get ${villain.him} out. Otherwise a player must go in, with ${check.brawn}, taking ${hurt} unless masked. There is time for two tries, or four if somebody shuts the hopper with ${check.education}. Made to talk while sinking, ${villain.he} gabbles twelve false numbers, sure that nobody dares let go. The lodger's four expose the lie. If ${villain.he} smothers, the head teamster, who carried the plates, remembers half of the list, and asks the same price.
      endings:
        - The Numbers. The bad barrels are burned, and the rest are sweet. Nobody else here is poisoned. In March a man comes up the river road, with white bands on his nails, to warn the block about a salt dealer.
        - The Load Is Sunk. The factor sits in a cellar, fed from the block's last flour, and says nothing. Every evening a name is drawn, and a slice is cut. At the Ferry they kill their hogs, grumble at the want of salt, and smoke them.
        - Gone by Dark. The block makes its flour last until Christmas, and then draws lots for which barrel to open. At the Ferry, they have no warning at all.
      tries:
        - Paying, and warning the Ferry. Word gets there first, by the girl from the Ferry or by a player who passes ${check.toughness}. The factor is met at the town line, and turns off toward some other town. Nobody learns which.
        - Paying, and then breaking the oath. The numbers are sent back from the first milestone, so the wagon must be run down in the open and the teamsters fought. No dealer will trust this block again, and next fall it has no salt.
        - Beating it out. The factor gives false numbers, and five people die of them, unless they are checked against the lodger's four. Getting true ones takes all night, and the players have to do it. The factor dies after the ninth, and two tasters die finding the rest.
      nudge: The third coffin is carried out of ${site_a}, and it takes only two to lift it. The bearers say that he had been eating well.
      too_soon: Half of the list is gone. The head teamster remembers the rest, and asks the same price. Buying it saves three of the six.
      weather: The first hard frost. Hardly a chimney on the block is smoking.
      refuge: The smoke loft at ${start} is empty, and has a trap that bolts.
      encounters:
        - A woman asks the players to look at her tongue. She licked her fingers on packing day, and has not slept.
        - A man is leading his old dog toward the barrels, and keeps stopping.
        - Two brothers have stolen a barrel, and it has got away from them on the hill. Stopping it takes ${check.brawn}, or costs ${hurt}.
        - A girl from Harmon's Ferry has walked up to ask when the salt is coming. She has brought the money in a sock.
      rumour:
        - use: hearsay
          set:
            text: Boil it three times, and it's safe.
            truth: "false"
            fact: The broth is then poison too.
        - use: hearsay
          set:
            text: The factor never once came to supper.
            fact: ${cap(villain.he)} was often asked.
      ties:
        - You found the salt dealer on the road, and were thanked for it by the whole block.
        - Your sister married a man at Harmon's Ferry.
        - You raised six of those hogs by hand, and went hungry to do it.

    # The Irradiated who carried the block's dead have taken its headstones.
    - id: bearers
      story: bearers
      tone: grim
      structure: negotiation
      title:
        rows: [Perpetual Care, The Stones Are Gone]
      emblem: dead
      tagline: Nobody can find their dead
      pitch: Every marker in the burying ground was taken in the night, and the earth raked smooth. The people who took them have always carried the block's dead. They asked for one thing in return, and were told that they had it.
      antagonist: the Head Bearer
      hours: day
      motive: grudge
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [funerals, faith, radiation, labor]
      rules_out: cemetery, graveyard, headstone, gravedigger, undertaker, burial ground, grave marker, fresh grave, burial cart
      truth: The Irradiated carry the block's dead, since the risen ignore them. Their wage is burial in the block's ground. Seven have died, and each had a service and a marker. But their bodies are hot, and ${witness_a}, the sexton, dug them up by night and tipped them into the quarry. ${villain}, the head bearer, has found out. The bearers have taken all ninety markers to ${finale}, laid out in order. Burying the seven properly would make the ground too hot to visit.
      history:
        - use: dated
          set:
            ago: 110
            text: The block promised its bearers a place in the burying ground.
        - use: dated
          set:
            ago: 0
            text: The bearers lifted every marker, and raked the ground.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} laid a shoe from the quarry on ${witness_a}'s table, and left without speaking.
            lead: The sexton, ${witness_a}, has not come out of ${site_a} since the head bearer called.
            trade: house
            heads: 1
            hook: The sexton's hands.
            look: One shoe stands on the kitchen table. The person looking at it has both hands in a basin.
            who: ${witness_a} moved all seven alone, and the burns have opened. Dressing them takes ${check.education}, or ${witness_a.he} loses the fingers. "There's mothers who lie on those graves all afternoon. I did it for them." ${cap(witness_a.he)} will come and say so to the bearers' faces, if somebody walks alongside. That is a chip.
            hidden: No burial book was kept, but ${witness_a.first} has listed the first four rows from memory. The lead-lined gloves beside the list came too late.
            gist: The borrowed barrow
            clue: The bearers borrowed the sexton's barrow, and returned it clean. A scrap of packing in it is stenciled ${finale}.
            found: The committee's order is under the basin, soft with wet.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has worn mittens for weeks.
                fact: They hide burns.
            stake: ${witness_a} dug your mother's grave through solid clay, and would take nothing.
            after: If the seven come back, ${witness_a} digs their graves again, and is allowed to. Otherwise ${witness_a.he} gives up the spade.
            props: table in kitchen; basin in kitchen; people in kitchen; paper in basin; clue in door; secret in table
        - use: own_event
          set:
            ago: 4
            deed: ${villain}, back from the quarry, stood at the fence and spoke to ${witness_b}, who was at a daughter's grave.
            lead: ${witness_b} of ${site_b} goes to the burying ground every day, and was seen talking with the head bearer.
            trade: tailor
            heads: 1
            hook: Somebody who has lost the place.
            look: A ball of thread has been measured out in paces, and knotted, and measured again. The stove door is open, and the thread has caught.
            who: Saving the thread takes ${check.agility}, or costs ${hurt}. ${witness_b} is trying to work out where a daughter lies. "I go and tell her the day. If it's made hot, I'll go anyhow." ${cap(witness_b.he)} has sewn seven shrouds since the bearer spoke, with the names on, and asks the players to take them. They are a chip.
            hidden: The thread is right. With it, one row can be set out again without the stones.
            gist: Where to come
            clue: The head bearer told ${witness_b}, "If you can't bear it, come to ${finale}, and I'll let you sit by her stone." ${cap(witness_b.he)} has kept the confidence.
            is_told: true
            heard_gist: Seven empty graves
            heard: The head bearer told ${witness_b}, "I've been putting flowers on nothing. Ours were put in the quarry, with the tin cans. They'll lie here, hot or not, or nobody will know where anybody lies."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} was outside the burying ground at sunrise, pacing the fence and counting.
                fact: A daughter lies eleven paces from the gate.
            stake: You taught ${witness_b}'s daughter to skate.
            after: If the ground is made hot, ${witness_b} goes on visiting, and is buried there in two years. If the order of the stones is lost, and the thread too, ${witness_b.he} talks to the wrong spot.
            props: sewing machine in main; stove in main; secret in sewing machine
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 6
            problem: The bearers' dead had to be brought up from the quarry.
            gist: Up from the quarry
            said: They gave each of ours a service, and dug them up after dark. Too hot to lie near. Well, they were not too hot to carry everybody else.
        - use: trouble
          set:
            need: hushing
            ago: 3
            problem: Ninety stones would have to be moved without waking anybody.
            gist: A promise of ground
            said: We were promised that ground, and ours were thrown in the quarry. Put them back, and nobody can visit there again. I know that. I want it anyhow.
        - use: trouble
          set:
            need: lighting
            ago: 8
            problem: The head bearer meant to search the quarry by night.
            gist: An empty grave
            said: The grave had sunk, so I put a rod down, and it's empty. All seven are. They're afraid that our dead will burn them when they come with their flowers.
      paper_gist: The committee's order
      paper:
        use: paper
        set:
          form: letter
          heading: To the Sexton, in Confidence
          lines:
            - The ground over the first bearer is already too hot to kneel on. With more of them, nobody could visit any grave for a lifetime.
            - We cannot do without the bearers, and they must not be upset. Let each have the service and the marker, as promised.
            - Afterward, use the quarry.
            - Please put the flowers back as they were.
          signed: For the Burial Committee
      opening: You are carrying the coffin yourselves, because the bearers have not come. At the gate of the burying ground, the front pair stop, and the rest of you walk into them. There are no graves. Ninety markers are gone, and the earth has been raked as smooth as a tablecloth. An old man walks out onto it with his jar of asters, and turns around, and turns around again.
      job: ${patron} wants the markers back, each in its right place, and the bearers at work. They are Irradiated, and nobody has ever asked where they live. Find the head bearer, ${villain}, before dusk, when they mean to leave. The pay is a plot beside anybody you choose.
      choice: Bury the seven where they were promised. Every stone goes back, and the bearers stay, but the ground will be too hot to visit for a lifetime. Or refuse. The bearers jumble the stones, take their dead, and leave for good. The ground is safe, but most of its graves are lost, and the block must carry its own risen dead.
      third_stake: ${witness_c.first} once took a heavy dose, expects to die hot, and has begun to wonder where ${witness_c.he} would be put. Once helped, ${witness_c.he} signs over ${witness_c.his} own plot in the burying ground to the bearers. The deed is a chip.
      one_role: ${one} was carried out of a cellar by a bearer, and wants to know what they were refused. ${cap(one.band)} will dig for them, or bear in their place.
      two_role: ${two} sat on the burial committee, and wants its papers left unread. ${cap(two.band)} offer a pistol to have the stones taken back by force.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: church
          heads: 6
          hook: A funeral with nowhere to go.
          look: A coffin rests on two chairs. Through the door is a square of raked earth, with nothing on it.
          who: ${patron} and five mourners dare not dig, for fear of opening somebody else. ${patron.first} chairs the burial committee, and says that the bearers have always been treated well. ${cap(patron.he)} does not look at the quarry road.
          hidden: The coffin has begun to tick against the chairs. It needs a bearer by tonight, or a rope now.
          props: coffin in main; secret in coffin
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: shambles
            hook: Where the bearers ate their dinners.
            front: A shelf is nailed outside the door, where food could be left for them.
            look: A row of tin cups hangs on nails. Seven have been turned to the wall.
            hidden: Each cup has a tally of the dead that its owner carried. The bearers left their carrying poles here, with padded slings. With those, two people can move a great weight at a run.
            stash: under the dinner shelf
            props: cup rack (shelf) in main; poles (lumber) in main; secret in poles
      where: The bearers have the markers at ${finale}.
      why: The bearers' own dead were secretly thrown in the quarry. Burying them as promised would make the ground too hot to visit.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Families are digging at random, to find their own by the clothes. They will open a grave whose tenant is not quiet, and one will be killed.
            stop: Stop them with ${check.manipulate}, or stand by and hold the lid with ${check.brawn}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Unless ${witness_a.he} is with the players, ${witness_a} sets off for the quarry, to lie down in it. ${cap(witness_a.he)} will be found in the evening, alive, and too sick to come to any sitting.
            stop: Catch up with ${check.toughness}, and give ${witness_a.him} something to do.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The bearers carry the stones down to the quarry, one by one. Then they take up their own dead, and go.
          stop: Sign either way before they go.
      finale_trade: school
      finale_hook: Ninety names, in rows, indoors.
      threat:
        use: threat_kit
        set:
          name: The Bearers
          sort: people
          foe: Irradiated
          boss: Irradiated
          arms: carrying pole
          look: The step has been chipped by something heavy, many times over. Somebody has swept up the chips, and kept them.
          why: ${villain} and the bearers' kin have set out the stones in ${lair}, in their rows. It is the only full map. The sitting is held among them, and ${villain.first} unlocks ${vault} to show the seven.
          want: "What was promised. Better terms: if the seven are buried, they go deep, in one corner, and the rest may be visited for an hour on Sundays. If not, the bearers leave a plan of the graves when they go."
          tactics: They do not strike. They take off their gloves, and stand in the way.
          weakness: They will leave anything to save a marker from falling, or being stepped on.
          peace: Take off your hat, and ask after one of the seven by name. The names are on the shrouds.
          signs:
            - A wreath has been dropped, and put carefully on the sill.
            - The floor inside groans.
            - Somebody is reading names, with a pause after each.
          alarm:
            - Hush. The reading stops.
            - Gloves. They stand across ${entry}.
            - A row. They shuffle ten stones out of order.
            - Bare hands. They walk forward.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: laying-out room
            furniture: tables
            detail: Seven bundles lie on doors, washed clean of quarry mud. Staying near them long costs ${rads}.
            props: 3 bundle (body) in here!
        - use: room_kit
          set:
            role: lair
            label: hall of stones
            furniture: heaps
            detail: Ninety markers stand in rows. Any whom the players have buried are named here.
            props: 4 marker (tomb) in here
            way:
              use: way_kit
              set:
                label: Cellar trap
                through: floor
                text: The joists are bowed. Coming up between them takes ${check.agility}, or a stone falls and ticks the alarm.
      goal: The seven, waiting. After round two, the boards of ${lair} begin to give under the weight, and three rows of stones lean toward the hole. The bearers run to hold them. Shoring the joists takes ${check.brawn}. Carrying the stones clear, in order, takes ${check.agility}, or no roll with the carrying poles. Each failure costs ${hurt}, and drops one row in a heap. Ten graves are then lost for good, unless the sexton's list or the thread restores the row. Whoever works beside the bearers takes ${rads}, and is offered a cup of tea.
      endings:
        - As Promised. Ninety stones go back, and the empty graves are filled. The fence is moved forty feet out. On most evenings people stand along it, and call their news across, and the bearers carry in the flowers.
        - Unknown Ground. The bearers go north with their dead. Unless they left a plan, the stones are set up along the fence, by the alphabet. That winter the block does its own carrying, and two people are bitten.
        - The Quarry. The markers are found among the tin cans, in no order, each set down gently. The bearers are not found. Grass comes up evenly over the whole ground.
      tries:
        - A second ground, for the bearers. ${villain} agrees, if it is the block's best garden, and if one of the block's own is buried there each year. The first must be today's, and the family must be asked.
        - Lead coffins. Seven would take every scrap of lead on the block, including the lining of the fallout shelter. The ground stays cool. The next cloud will cost three lives.
        - Taking the stones by force. Every player who pushes through takes ${rads}. The bearers shuffle the rows first, and only the rows in the sexton's list or the thread can be put right.
      nudge: A length of knotted thread blows along the street. The other end is at ${site_b}.
      too_soon: There is one more to bury. The next oldest bearer asks for the same thing, and will give no better terms.
      weather: Soft, gray and windless. The raked earth shows every footprint.
      refuge: The vestry at ${start} has a stove, and a door that bars.
      encounters:
        - A widow has picked a spot that feels right, and a man says that it is his wife. Each asks the players to remember.
        - A corpse has risen in an upstairs room, and no bearer will come. Getting it down the stairs takes ${check.brawn}, or costs ${hurt}. The family asks that it not be marked.
        - Boys are stoning the shelf where the bearers' dinner is left. One of them has been putting out the dinner anyway.
        - A man is cutting a new marker from a table leaf, and finds that he is not sure of the date.
      rumour:
        - use: hearsay
          set:
            text: They've sold the stones for a mill dam.
            truth: "false"
            fact: Each has been washed.
        - use: hearsay
          set:
            text: There's been a light in the quarry at night, low down.
            fact: It stopped a few nights ago.
      ties:
        - You have somebody in the third row, and go every week.
        - A bearer carried your father out after he rose, and spoke to him kindly all the way.
        - You have been losing hair lately, and have wondered where they will put you.

    # Everybody confides in a woman who cannot speak, and her nurse is selling her diary.
    - id: diarist
      story: diarist
      tone: grim
      structure: negotiation
      title:
        rows: [Miss Orla's Pencil, A Good Listener]
      emblem: crowd
      tagline: She never said a word
      pitch: Since her stroke, Miss Orla has not spoken, and half the block has told her things. It was a great comfort. Nobody knew that she had one good hand.
      antagonist: the Practical Nurse
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: grasping
      subjects: [messages, debts, medicine, police]
      rules_out: blackmail, confession, who did what to stay alive
      truth: Miss Orla cannot speak or walk, so people have told her the worst thing that they did to survive. She writes it all down at night, because writing is the only thing left that she can do. Her nurse, ${villain}, found the eleven notebooks, moved her to ${finale}, and is selling them back by the page. They would ruin thirty people. They also prove that ${witness_a}, who has been shunned for stealing the shelter's water, never did it.
      history:
        - use: dated
          set:
            ago: 115
            text: Miss Orla had her stroke. The first visitor stayed an hour, and went away lighter.
        - use: dated
          set:
            ago: 14
            text: ${villain} found the notebooks in the mattress, and moved the patient by night.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} offered ${witness_a} one page, at a price that ${witness_a.he} could never pay, and left a sample.
            lead: ${witness_a}, known as the water thief, lives at ${site_a}, and is the only person who was glad to get a letter.
            trade: repair shop
            heads: 1
            hook: Somebody whom nobody speaks to.
            look: THIEF is painted on the door, in several hands. Rubbish has been piled against it, and lit.
            who: Kicking the fire clear takes ${check.agility}, or costs ${hurt}. No neighbor has spoken to ${witness_a} in three months, and ${witness_a.he} is hoarse. "It's written down that I didn't. Don't let them burn it." ${cap(witness_a.he)} gives the players a reading stand with a page turner, made for Miss Orla and never delivered. It shames the nurse before the hired men, and is a chip.
            hidden: ${witness_a.first} has a roll of window screen, enough to cover a flue.
            gist: Where to bring the price
            clue: ${witness_a} was told to bring the price to ${finale}. ${cap(witness_a.he)} has tried to tell three people, and each walked away.
            is_told: true
            found: The sample is pinned over the bench. It has been torn off just before the name.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been heard laughing, or something like it.
                fact: A letter came.
            stake: You painted one of the words on ${witness_a}'s door.
            after: If the books are read, people come to ${witness_a}'s door with pies, and are not let in. If they burn, ${witness_a.he} leaves in the spring.
            props: workbench in main; paper in workbench; secret in workbench
        - use: own_event
          set:
            ago: 5
            deed: ${villain} took ${witness_b}'s winter coat and heating stove, as a first payment.
            lead: ${witness_b} at ${site_b}, who runs the soup line, has been selling everything.
            trade: cafe
            heads: 2
            hook: The kindest person on the block.
            look: The soup is made, and tomorrow's is measured out. There is a note on the counter, and a chair has been carried down to the cellar.
            who: A helper has just found the note. ${witness_b} is in the cellar, and means to die. Getting down in time takes ${check.agility}, and a failure only makes it a fall, for ${hurt}. ${cap(witness_b.he)} left a mother behind on the road, alive, and told only Miss Orla. "If it's read out, I can't stay, and there's nobody else to do the soup." ${cap(witness_b.he)} gives up the nurse's signed receipt for a coat and stove. It proves extortion, and is a chip.
            hidden: ${witness_b.first} has a box of soft pencils, bought before any of this, because Miss Orla's eyes kept going to them.
            gist: The stove's tracks
            clue: The stove was wheeled off on its own casters, leaking soot. The line runs down the alley to ${finale}.
            heard_gist: All in the same books
            heard: The nurse told ${witness_b}, "It's all in together, both sides of the page. Your mother, and who really took the water. Burn one and you burn the other. And she's writing still."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} is going about in shirtsleeves, in this weather.
                fact: The coat went to the nurse.
            stake: ${witness_b} fed you for a month when you first came, and asked nothing.
            after: If the books burn, ${witness_b} goes on making soup. If they are read, ${witness_b.he} stays only if a player stands in the line next day.
            props: counter in main; soup (range) in kitchen; chair in cellar; clue in door; secret in counter
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 12
            problem: The nurse was reading all night.
            gist: She wrote it all down
            said: They all told her, because she couldn't tell. And she wrote down every word. There's thirty ruined in there, and one cleared, and all on the same pages.
        - use: trouble
          set:
            need: doctoring
            ago: 9
            problem: The patient had been hurt in the move, and was too valuable to lose.
            gist: Only the hand matters
            said: Just so the hand works. She's got the whole block's sins in those notebooks, and who really took the water. They'll pay to burn it, and one would pay to have it read.
        - use: trouble
          set:
            need: feeding
            ago: 7
            problem: There were hired men to be fed.
            gist: Paid by the page
            said: I'll be well off soon. Everybody told that old woman something, and she kept a diary. Even the water thief's in it, only it turns out to be somebody else.
      paper_gist: A page of the diary
      paper:
        use: paper
        set:
          form: letter
          heading: Tuesday
          lines:
            - Four callers. They think that I am a kind of well. I do not mind. If I did not write them down, I should not be anybody.
            - One left a mother on the road. One ate what was meant for a brother. They are all such nice people, and so tired.
            - And now I know that poor ${witness_a} never touched the water. But if I show this, they will know that I write, and nobody will come any more.
            - It was taken by
      opening: You have come to ask for news of Miss Orla, with a jar of broth for an excuse, and there are three people on the step already, each with a jar. Nobody will go in first. Then ${patron} opens the door and hands you an envelope with your own name on it. Inside is one line, in pencil, copied from something. You said it three months ago, very quietly, to an old woman who cannot speak.
      job: Miss Orla's nurse, ${villain}, moved her two weeks ago, supposedly for her health. Now there are letters. Unless the block buys her diary by dawn, it will be nailed up page by page. ${patron} has collected a price, and wants the players to find the nurse and settle. The pay is their own pages.
      choice: Buy the notebooks, and burn them. Thirty people keep their secrets, ${witness_a} is called a thief for life, and Miss Orla watches all that she has made go into the stove. Or buy them, and have all but the players' pages read out, since a single page could be called a forgery. ${witness_a.first} is cleared. Up to three people will leave or die of the shame, most likely beginning with ${witness_b}.
      third_stake: ${witness_c.first} once told Miss Orla a spiteful lie about a friend, and a reading would make it gospel. Once helped, ${witness_c.he} signs a retraction. It shows that the nurse's goods are not all sound, and is a chip.
      one_role: ${one} lost a parent to thirst in the shelter, and wants every page read. ${cap(one.band)} will sit with whoever is named, which saves one.
      two_role: ${two} visited Miss Orla eleven times. ${cap(two.band)} will double the price for a fire, and want to watch it.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 4
          hook: An empty bed, and a worn chair.
          look: The visitor's chair has been sat in until the cane broke. The mattress is slit.
          who: ${patron}, Miss Orla's landlord, is with three neighbors who each came to ask after her health. Each has put something toward the price, and says that it is for a friend.
          hidden: The wall by the bed is gray with pencil, low down. It says, over and over, "Ask me something."
          props: bed in main; chair in main; secret in bed
      asides:
        - use: scene
          set:
            trade: bookstore
            condition: burnt-out
            hook: Where the payments are left.
            front: A path has been worn to the door of a burnt shop.
            look: Coats, clocks and a child's sled are stacked under the one sound shelf. People have come at different hours, so as not to meet.
            hidden: Each payment has a name pinned to it. The heap comes to far more than the nurse has admitted to the hired men. Reading them the list is a chip.
            stash: behind the sled, under the coats
            props: payments (heap) in main; secret in payments
      where: The nurse has Miss Orla and the notebooks at ${finale}.
      why: The diary holds the block's worst secrets, and the proof that ${witness_a} is innocent.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A page is nailed to the door, as a sample. It says who informed on whom. Two neighbors are reading it, and one has a hammer.
            stop: Take it down with ${check.agility} before they reach the end, or get between them, for ${hurt}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Three people have decided that ${witness_a} is behind the letters. They will break ${witness_a.his} hands.
            stop: Show them a letter in the nurse's writing, or stand in the door with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The nurse leaves. The hired men nail up the pages along ${street}, upside down as often as not.
          stop: Buy the notebooks, for the stove or for reading.
      finale_trade: pharmacy
      finale_hook: One chimney, smoking hard.
      threat:
        use: threat_kit
        set:
          name: The Orderlies
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: bed rail
          look: One chimney is smoking hard. Pencil shavings have been thrown out with the slops.
          why: ${villain} holds the sitting in ${vault}, across Miss Orla's bed, and talks as though she were not there. The hired men cannot read, and were chosen for it.
          want: "To sell the lot, and go. ${villain.first} will burn the books or hand them over, for the same price. Better terms: all the payments are returned, and the nurse leaves Miss Orla's medicine. Without it she will not see spring."
          tactics: They hold the doors, while the nurse holds a notebook over the stove.
          weakness: Each of them has also confided in Miss Orla, on night duty. Reminded that she wrote it down, they turn on the nurse.
          peace: Say that you have brought the block's price, and look ashamed.
          signs:
            - A bedpan has been emptied by the step.
            - Somebody's winter coat has been dropped by the door, with a name pinned to it.
            - Somebody inside is reading aloud, in a bright voice.
          alarm:
            - Visitors. The reading stops.
            - Not today. Two stand in ${entry}.
            - A sample. One page is nailed to the street door.
            - Discharged. They attack.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: patient's room
            furniture: bunks
            detail: Eleven notebooks are stacked on the stove's fender. Her good hand has been tied to the rail for the visit.
            props: hospital bed in here; stove in here
        - use: room_kit
          set:
            role: lair
            label: copying room
            furniture: desks
            detail: More envelopes are addressed and ready.
            props: desk in here
            way:
              use: way_kit
              set:
                label: Laundry hatch
                through: wall
                text: The sheets have not been changed often. Crawling through takes ${check.toughness}, or a cough ticks the alarm.
      goal: Miss Orla, and her notebooks. After round two, she works her hand loose, reaches for them, and knocks the one about the water into the stove. Pulling it out costs ${hurt}. Otherwise she will need a week to write it again. The draft is also carrying loose pages up the flue. The window screen stops them, or closing the damper with ${check.agility}. Otherwise three secrets fall in the street. If anybody gives her a pencil and asks what she wants, she writes, "Not burned. Not all read. I know that is no help."
      endings:
        - Ashes. It takes twenty minutes. Everybody is very pleasant next day, and nobody visits Miss Orla. ${witness_a} takes down the sample, and goes on not being spoken to.
        - The Reading. It takes two days, and people come and go. By the end nobody can look down on anybody. Somebody scrubs ${witness_a}'s door. Miss Orla has a caller, who asks her a question, and waits.
        - Posted. The block reads itself in the street, in no order, with half the pages blown away. There are two killings by noon. The page with the real thief's name is never found.
      tries:
        - Reading out one page. The real thief calls it a forgery, and is believed, unless a second secret is read to prove the diary true. The players must choose whose.
        - Going quietly to the real thief. It is a mother of three. With ${check.manipulate} she confesses, and takes ${witness_a}'s place behind the painted door, children and all.
        - Keeping the books unread. Miss Orla's work survives. ${witness_a} is not cleared, and thirty people know that the players have them. The first burglar comes in a week.
      nudge: There is smoke from the doorway of ${site_a}, and the neighbors are watching it from their windows.
      too_soon: The hired men cannot read, and will sell the notebooks for the same price. What to do with them is still to be settled.
      weather: Cold and clear. There is a lamp in nearly every window, and few are asleep.
      refuge: Miss Orla's old room at ${start} has a good bolt, and nobody else will sleep there.
      encounters:
        - A man stops the players, and tells them what he did, all in one breath. He wants to have said it first. He waits for an answer.
        - A husband and wife meet at a corner, each carrying half of the silver. Neither has asked yet.
        - A woman is going along the doors with a lantern, feeling for tacks. She is on a rotten porch, and catching her takes ${check.agility}.
        - Somebody has left a pillow on the players' path, with a note. "She is very old. It would be a kindness."
      rumour:
        - use: hearsay
          set:
            text: Miss Orla has been shamming, and can talk as well as anybody.
            truth: "false"
            fact: She would give anything to.
        - use: hearsay
          set:
            text: That nurse has three new coats.
            fact: And a stove.
      ties:
        - You told Miss Orla what happened to the person with whom you were traveling.
        - Miss Orla taught you in the third grade, and kept your compositions.
        - You went every week to read to her, and never once asked what she would like to hear.

negotiation_twists_5:
  extends: twist
  rows:
    - id: salt-factor-eleven
      when: {story: salt-factor}
      weight: 200
      text: The trials were never finished. ${villain} is sure of eleven barrels, and the twelfth is one of three. ${cap(villain.he)} means to guess.
      reread: The page at ${site_a} says twelve because the factor had counted the bad sacks. It never says that all were traced.
      cue: Going over the numbers under ${villain.his} breath, the factor always stops at the eleventh. With ${check.senses}, or a plain question, it comes out. "It's 7, 19 or 30. I ran out of time."
      after: If the list is bought, the guess comes out, three barrels must be burned for one, and the oldest lodger dies of short commons. If it is not, the factor lets the block believe that it was perfect.
    - id: salt-factor-keeper
      when: {story: salt-factor}
      weight: 200
      text: ${witness_a} guessed after the first death, and went on serving the plates. The factor was paying in coal, and the house had none.
      reread: ${witness_a} of ${site_a} begs to have the wagon stopped because ${witness_a.he} has two deaths to make up for.
      cue: ${villain} shows coal receipts, signed by ${witness_a} since the first burial. "Put me on trial, and I shall read these out."
      after: If the wagon goes, nobody hears of it, and ${witness_a} nurses the rest without sleeping. If the factor is held, ${witness_a.he} is turned out, and the lodgers ask for ${witness_a.him} back.
    - id: bearers-daughter
      when: {story: bearers}
      weight: 200
      text: ${witness_b}'s daughter died hot, and was taken to the quarry too. The bearers found eight, and have washed her with their own.
      reread: ${witness_b}'s thread at ${site_b} measures the way to an empty grave.
      cue: A smaller bundle lies behind the seven, in a dress of ${witness_b}'s making. "We have not told anybody," says ${villain}. "She goes where ours go."
      after: If the seven are buried, so is she, and ${witness_b} need never know. If they are refused, she goes north with them, and the players must decide whether to say so.
    - id: bearers-eighth
      when: {story: bearers}
      weight: 200
      text: ${villain} has about a week to live, and has told nobody. Without their leader, some of the bearers will drift away, whatever is signed.
      reread: At the fence, the head bearer told ${witness_b} of ${site_b} where the seven would lie, and had already paced out an eighth.
      cue: ${villain} coughs into a glove, and folds it over. "I'll be honest, since somebody should. I have about a week, and they may drift off by spring. You'd be doing it only because you said that you would."
      after: If the seven are buried, ${villain} is the eighth, and only half of the bearers stay past spring. If not, ${villain.he} dies on the north road, and is buried at the side of it.
    - id: diarist-water
      when: {story: diarist}
      weight: 200
      text: ${witness_b}'s was the hand that opened the shelter's tank, for a mother of three who begged. The soup line has been the penance.
      reread: The nurse told ${witness_b} at ${site_b} about "both sides of the page" because ${witness_b.he} is on both.
      cue: A scorched page flutters out of the stove. There are two names, and ${witness_b}'s is the first. Miss Orla has added, "Has fed two hundred since. Does that count? I cannot work it out."
      after: If the books burn, ${witness_b} leaves soup at ${witness_a}'s door every night, and runs. If they are read, ${witness_a.first} is asked what should be done, and asks for time.
    - id: diarist-sent
      when: {story: diarist}
      weight: 200
      text: Miss Orla meant the nurse to find one notebook, and left it sticking out of the mattress. She wanted the page about the water taken to somebody. She was too ashamed of the diary to show it to a caller.
      reread: The page at ${site_a} says that she dared not tell. In the end she tried.
      cue: A slip is still pinned to one cover. "Nurse, please take page 40 to the committee. Do not read the rest. I trust you." Miss Orla shuts her eyes.
      after: If the books burn, she writes the page about the water again, on anything, as long as she lives. If they are read, she asks to be present, and looks at each person named.

negotiation_own_beats_5:
  extends: beat
  rows:
    - id: negotiation-salt-factor
      when: {story: salt-factor, slot: negotiation last demand}
      always: true
      label: Round three, a guarantee
      text: ${villain} demands that one player ride to the Ferry on the wagon, if it goes, and be seen there to salt a meal from it, which costs ${hurt}. If it stays, that player must stand between the factor and the block until the trial.
    - id: negotiation-bearers
      when: {story: bearers, slot: negotiation last demand}
      always: true
      label: Round three, the carrying
      text: ${villain} demands that the players carry the seven, on their shoulders, down the middle of ${street}. It is to the burying ground or to the edge of town, as the case may be. Each who does takes ${rads}.
    - id: negotiation-diarist
      when: {story: diarist, slot: negotiation last demand}
      always: true
      label: Round three, a page of their own
      text: ${villain} wants a hold on the players. One of them must have his or her own page read out now, in front of the rest, and the nurse keeps it. Ask the player who concedes what it says.

# Three premises for a mystery, with their twists and their own beats.
mystery_premises_2:
  extends: premise
  rows:
    # The happiest block in the city.
    - id: projectionist
      story: projectionist
      when: {tone: mixed, era: long}
      structure: mystery
      title:
        rows:
          - The Late Show
          - Such Nice People
      tagline: Nobody here ever quarrels
      antagonist: the Projectionist
      emblem: robots
      pitch: On the friendliest block in the ruins, scrap vanishes from locked rooms, and people wake up tired. They cannot imagine who would do such a thing, so they send for someone with a nastier mind.
      hours: day
      motive: duty
      will: gentle
      guards: machines
      matter: belief
      subject: a sneak thief, and a fever three years ago
      subjects: [machines, shows, watchmen, messages, labor, funerals]
      rules_out: feud, breaks thumbs, with a pipe, with a poker, under a brick, each blames the other, flatirons, a knife is out, badly beaten, flour-sack hoods, pen friend, voted him out, are hated
      truth: Three years ago a feud here killed nineteen. ${villain}, the gravedigger, begged help from the autoglots, machines that hypnotize. Every night their projector in ${finale} makes some sixty neighbors forget the feud, and remember a fever. In payment the neighbors sleepwalk there at midnight and build drones, lately from their own scrap. ${patron} has since married ${extra}, who shot ${patron.first}'s brother. Now the autoglots have sent a new reel, to be shown at dusk. Its trance never ends.
      history:
        - {use: dated, set: {ago: 1095, text: "A quarrel over a stepladder killed nineteen. ${villain} buried them all, then went to the autoglots."}}
      own_events:
        - use: own_event
          set:
            ago: 300
            deed: The door at ${site_a} froze shut. Both partners missed the show, remembered, and drew knives.
            lead: ${witness_a} at ${site_a} says that the whole block is wearing out its slippers too fast.
            trade: shoe store
            heads: 2
            hook: Everyone's slippers are worn through.
            look: Bedroom slippers are heaped to the counter, every pair worn through at the heel.
            who: ${witness_a} and a partner have matching knife scars, which they put down to fever. "We have always been good friends," they say, in one voice. Each killed the other's father. Help sort the heap into pairs, and they give the players smoked goggles that the gravedigger left here, and beg them to stay for pie.
            hidden: Every slipper has solder in its sole, though neither partner remembers any soldering. A sackful is Proof.
            gist: Red carpet fluff
            clue: The slippers are furred with red carpet. Several have picked up ticket stubs from ${finale}, which is supposed to be shut.
            found: ${villain} left a letter in a boot, to be found if things go wrong. The partners' eyes slide off it.
            rumour: {use: hearsay, set: {text: "I go to bed with clean slippers and wake up with dirty ones.", fact: "So do dozens of others. ${witness_a.first} has a heap to prove it."}}
            stake: You left your life savings, in copper, with ${witness_a} for safekeeping. ${cap(witness_a.he)} is terribly sorry.
            after: If the block wakes, ${witness_a} chalks a line down the shop, and neither partner crosses it. Otherwise there is always pie.
            props: heap of slippers (heap) in main; counter in main; clue in heap of slippers; paper in counter; secret in heap of slippers
        - use: own_event
          set:
            ago: 1
            deed: ${villain} came hunting three stray drones at ${site_b}, broke down, and told ${witness_b} everything.
            lead: Metal things fell through the skylight at ${site_b}. The gravedigger called on ${witness_b} about them, and they are still buzzing.
            trade: toy store
            heads: 1
            hook: Something homemade is buzzing about.
            look: Two of the hanging model airplanes have no strings. Now and then they clip a wing off another.
            who: ${witness_b} is under the counter with a tennis racket, troubled to find that ${witness_b.he} knows exactly how the things are wired. ${cap(witness_b.his)} daughter married into the river villages, and has stopped writing. Once the drones are dealt with, ${witness_b.he} lends a kite reel, whose line fouls any rotor.
            hidden: A third drone lies broken. It has ${patron}'s kettle for a body, is labeled FOR THE RIVER VILLAGES, and is Proof.
            foe: Autoglot Drone
            foes: 2
            avoid: Yawn and shuffle. They take sleepwalkers for staff, and settle to be inspected.
            gist: A work order
            clue: A tag has dropped on the counter. "Unit 412. Assembled at ${finale} by contented volunteers. Inspected with pleasure by ${witness_b}, Row F."
            heard_gist: Written on a cuff
            heard: ${witness_b} has forgotten the visit, but has notes on ${witness_b.his} cuff that ${witness_b.he} cannot take in. "No fever. We killed them. Nightly show makes us forget. We pay in drones. New reel tomorrow, for keeps."
            rumour: {use: hearsay, set: {text: "${witness_b.first} couldn't wind a toy train once. Now look.", fact: "Three years of night work will teach anyone."}}
            stake: Your sister lives in the river villages, next door to ${witness_b}'s daughter. You need this fee to visit her.
            after: If the drones stop, ${witness_b} gets a letter from the river. Otherwise ${witness_b.he} goes on inspecting them, with pleasure.
            props: counter in main; people in counter; foes in main; clue in counter
      troubles:
        - {use: trouble, set: {need: mending, ago: 4, problem: "The projector had begun to slip, and one missed night would wake the block.", gist: "One missed show", said: "If it stops for one night, they'll all remember who shot whom. Better they build the machines' drones asleep. I can't dig nineteen more."}}
        - {use: trouble, set: {need: locking, ago: 2, problem: "The new reel had come, and ${villain.first} wanted it safe from everybody.", gist: "The price of peace", said: "They've paid with their nights to forget the killing. Now the machines want the days as well. But you should see them dance together."}}
        - {use: trouble, set: {need: cleaning, ago: 7, problem: "Old bloodstains were coming up through the block's whitewash, and people had begun to stare.", gist: "There was no fever", said: "Fever doesn't splash like that. The nightly picture can only make them forget so much, and they already work till four to pay for it."}}
      paper_gist: The gravedigger's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To my neighbors, if you wake
          lines:
            - There was no fever. I buried nineteen, and you killed them all. ${extra} shot ${patron.first}'s brother.
            - I asked the machines to make you forget. It has to be done fresh every night, and you pay by building their drones.
            - Now they want your days too. But I have seen you dance at each other's weddings. How can I
      opening: ${patron} unlocks three padlocks, throws back the lid, and shows you an empty chest. "Forty pounds of copper last night. And the keys were around my neck!" ${cap(patron.he)} yawns hugely. So does ${extra}, bringing tea. So does half the street. As ${patron.first} reaches for a cup, you see that ${patron.his} fingertips are freshly burned, and so are the neighbors'.
      job: House after house is losing scrap, and the winter traders come tomorrow. ${patron} offers a tenth of whatever is recovered, and wants the thief named by dusk, gently. Everyone who sat up to watch dozed off. Oddly, ${villain}, the gravedigger, never yawns, and has not been home since yesterday.
      choice: 'Convince the block, and smash the projector: sixty people own their nights again, and by morning remember who killed whom. Or burn only the new reel: the autoglots will keep the old terms sooner than lose a workshop, and the block stays happy, building drones that enslave the river villages.'
      third_stake: ${witness_c.first} owns a pistol with three spent shells, and cannot think why. ${cap(witness_c.he)} has never been so happy, and can repeat a clue without taking it in. Once helped, ${witness_c.he} hands the pistol over. If the block wakes, one person fewer dies.
      one_role: ${one} finds all this smiling unnatural. ${cap(one.band)} came after the feud, sleep behind shutters, and have never seen the show. Shown the cause, they will help collect the block's guns.
      two_role: ${two} likes having meek neighbors. ${cap(two.band)} are newcomers, stay in at night on purpose, and offer the players a rifle to blame rats.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: A happy couple, badly rested.
          look: Two chairs touch by the stove. Embroidered mottoes hang in odd places, some near the floor.
          who: ${patron} and ${extra} finish each other's sentences. It is their anniversary, and ${extra.first} asks the players to find some small gift, having nothing left to trade.
          hidden: Every motto covers a bullet hole. Neither of them admits to seeing the holes, even with a finger in one.
          props: empty chest (trunk) in main; stove in main; 2 chair in stove
      where: Every midnight some sixty neighbors sleepwalk to ${finale}, carrying their own scrap.
      why: The nightly trance is all that keeps the block from remembering a feud in which these friends killed each other's kin.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: A memory slips through. ${witness_a} stands behind the partner, holding an awl and howling, without knowing why. The partner will lose an eye.
            stop: Part them until evening, or calm ${witness_a.first} with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The autoglots take notice. ${witness_b} begins following the players, smiling, and repeating their words into a tin toy. The finale's alarm starts one step along.
            stop: Take the toy away, or let it overhear that you are leaving.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: A chime sounds, and sixty neighbors file in, wearing their best clothes. ${villain} wheels the projector to ${entry}, and threads the new reel.
          stop: Burn that reel, or smash the projector.
      finale_trade: cinema
      finale_hook: One showing nightly, attendance required.
      threat:
        use: threat_kit
        set:
          name: The Ushers
          sort: creature
          foe: Autoglot Drone
          boss: Local
          arms: spade
          look: The place looks long abandoned, except that the door handles are polished bright.
          why: Drones roost in ${lair}. ${villain}, who dreads the new reel but dreads the feud more, sits locked in ${vault} with the projector until dusk, and opens if asked.
          want: A full house. The autoglots, miles off, speak by loudspeaker. If the projector is threatened, they settle for the old reel.
          tactics: They leave ${lair} to herd the wakeful with flashlights, and use their rotors on anyone who will not sit. ${villain.first} fights only to save the projector.
          weakness: They will not fly near the projector. Loose film or curtain cord fouls their rotors.
          peace: Shuffle in with your eyes half shut, carrying a piece of scrap. The drones take you for staff, and let you by.
          signs:
            - Slipper tracks converge on the door from every side.
            - A broken drone dangles in a tangle of film.
            - The doorway smells of hot solder.
          alarm:
            - Shush. A loudspeaker asks for quiet.
            - Tickets. A flashlight beam searches ${entry}.
            - House lights. Every bulb comes on, and rotors start.
            - Ejection. They dive at anyone standing.
          props: projector in vault; copper (crate) in vault; leader in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: auditorium
            furniture: seats
            detail: Red carpet leads to sixty seats, each with a soldering iron. Name cards put old enemies side by side.
            type: picture house
        - use: room_kit
          set:
            role: lair
            label: ushers' room
            furniture: lockers
            detail: Each drone has a hook, a flashlight and a little cap. Burn ointment is set out, free.
            type: locker room, stage wings
            props: drone hooks (clothes rack) in here
            way:
              use: way_kit
              set:
                label: Drone hatch
                through: roof
                text: The drones come and go by it, without looking. Time the drop with ${check.agility}, or a rotor does ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: reel room
            furniture: shelves
            detail: Film burns like gunpowder. A reel lit in here takes the projector too.
            type: film vault, film booth
            props: film shelf (shelf) in here!
        - use: room_kit
          set:
            label: cloakroom
            furniture: lockers
            detail: Photographs from the feud are checked here, each with a numbered ticket.
            type: cloakroom
            props: photograph rack (deposit boxes) in here
            way:
              use: way_kit
              set:
                label: Fire exit
                through: door
                text: A still from the show is pasted on it. Pass ${check.toughness}, or forget one clue until morning.
        - use: room_kit
          set:
            label: sorting room
            furniture: heaps
            detail: The block's doorknobs and spoons lie in drifts. One wrong step starts a slide.
            props: 2 drift of spoons (heap) in here
            way:
              use: way_kit
              set:
                label: Scrap chute
                through: wall
                text: An easy slide, past a sorting magnet. It keeps one steel possession from each player.
        - use: room_kit
          set:
            label: shipping room
            furniture: crates
            detail: Sleeping drones are crated for the river villages. The labels could be changed.
            props: 3 drone crate (crate) in here
            way:
              use: way_kit
              set:
                label: Loading door
                through: door
                text: A packing machine grabs whatever comes through. Fail ${check.brawn}, and you are crated until somebody noisily pries you out.
      asides:
        - use: scene
          set:
            trade: music store
            condition: shambles
            hook: Sleepwalkers came for the brass.
            front: A piano lies in the doorway with all its wires drawn.
            look: Horn cases lie open and empty. Each has been given a thank-you note.
            hidden: No sleepwalker would touch the cymbals. One crash wakes everyone in earshot from the old reel's trance, and ticks the finale's alarm.
            stash: behind the bass drum
            props: bass drum (drum) in main; 3 horn case (trunk) in main; secret in bass drum
      goal: The projector, last night's copper, and two reels. The old reel shows the feud running backward, and is Proof. When anybody touches the new reel's tin, the projector starts the old show by itself, full in their faces. Whoever lacks the smoked goggles from ${site_a} makes ${check.toughness}, or sits smiling until shaken. The music store's cymbals wake everybody at once. Anything heavy will smash the projector. To burn only the new reel, carry it outdoors through the diving drones. The kite line from ${site_b} fouls them. Otherwise the run takes ${check.agility}, and a failure does ${hurt}.
      endings:
        - The Lights Come Up. Forewarned, most hand in their guns, and only three die. No more drones fly. At breakfast ${patron} sits across the table from ${extra}, with a pistol between them, and asks the players to stay.
        - Held Over. The block sleeps, solders and smiles. ${patron} accepts any story and throws the players a party. In spring, refugees from the river villages describe a drone made from three padlocks.
        - Continuous Showing. The new reel runs. Morning wakes nobody who saw it. They work day and night without a cross word. ${villain} takes a seat in the front row and asks for it again.
      tries:
        - Smashing it without a word. That needs no Proof. In the night sixty people remember, unwarned and with guns in reach, and eleven die.
        - Running the old reel themselves. The bulb lasts a week, and only the autoglots have more. Waking people a few at a time holds the deaths to one. The autoglots learn the players' faces.
        - Spoiling the drones instead. With ${check.education}, a month's output falls in the river. Then the autoglots send an inspector, with another copy of the new reel.
      nudge: Something with a saucepan lid for a rotor bobs up from the skylight of ${site_b}, wobbles, and drops back in.
      too_soon: The projector will run the new reel by itself at dusk. A loudspeaker explains the bargain, and offers the old terms to anyone who gets near enough to threaten the projector.
      weather: A mild, golden day at the end of fall. Last night's frost, where it lingers, is full of slipper prints.
      refuge: The sofa at ${start}. Anyone who naps there is tucked in by a neighbor.
      encounters:
        - Two men have been holding a door for each other for ten minutes. Both are smiling, and one has bent the handle. They ask the players who should go first.
        - A woman planting bulbs has dug up a rifle wrapped in her own apron. She cannot think whose it is. Her hands have already loaded it.
        - Children, who are spared the show, skip rope to a counting rhyme. It ends, "and Mother shot the plumber, and that makes nineteen." A smiling mother asks the players to teach them something nicer.
        - A bicycle stands stripped to the frame. Its owner, with spokes sticking out of his bathrobe pocket, asks the players to look for clues.
      rumour:
        - {use: hearsay, set: {text: "The fever took nineteen of us in one week, and nobody else so much as sneezed.", truth: "half", fact: "The number is right."}}
        - {use: hearsay, set: {text: "It's rats. Big ones, with a taste for copper.", truth: "false", fact: "${two.first} started this one."}}
      ties:
        - You knew ${patron}'s brother, who died three years ago. You have come, very late, to pay your respects.
        - ${extra} once rode with you, and had the worst temper you ever saw. Now ${extra.he} embroiders.
        - You have done one thing you would give anything to forget. You envy people who look this untroubled.

    # The gleaners took the warning down.
    - id: gleaner
      story: gleaner
      tone: grim
      structure: mystery
      title:
        rows:
          - The Low Road
          - Plums, Halved
      tagline: Ask where it comes from
      antagonist: the Gleaner
      emblem: walker
      pitch: The block was starving until its foragers found a buried depot. Now there is supper every night. Today the cook opened a sack, and knew the handwriting on a jar. Find out how it got there.
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: belief
      subject: a buried depot
      subjects: [food, passage, vehicles, messages, funerals]
      rules_out: smokehouse, feast, banquet, well fed, patch of daylight, turnips, peddler, traveler, courier, sandwiches, in sugar, bacon, last store, food parcel, sack of potatoes, whole store of food, cattle, caravan, truck bound, hardtack, tins are sound, get you out of the city
      truth: There is no buried depot. Bad air has pooled in a road tunnel, and whoever walks in falls asleep and dies. ${villain}'s foragers, the gleaners, put up a warning board. After three neighbors starved, they took it down. Thirty-one travelers have died since, and their packs have fed sixty people. Unable to face home, the gleaners hide in ${finale}. At seven tomorrow nine teamsters will reach the tunnel, with meal to last until spring.
      history:
        - {use: dated, set: {ago: 30, text: "Three neighbors starved in one week. ${villain} took the board down, and announced the depot."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: The gleaners left a bundle of coats with ${witness_a}. Three dogs followed it in.
            lead: The gleaners also bring clothing, which goes to ${witness_a} at ${site_a}.
            trade: clothing store
            heads: 1
            hook: Strange dogs that know the coats.
            look: Used coats hang by size. Thin dogs in collars lie under them, and growl at any hand.
            who: ${witness_a} unpicks the name tapes before giving the clothes out, and is twelfth on the cook's list of who will starve. "I know what I'm wearing. I would still like to see the spring." Once the dogs are gone, ${witness_a.he} lends a gleaner's rope harness, left for mending.
            hidden: ${witness_a.first} keeps the tapes in a button tin, and says the names over at night. There are thirty-one. They are Proof.
            foe: Feral Dog
            foes: 3
            avoid: Lay the newest coats outdoors, using a pole. They go and lie on them.
            gist: Dry in the rain
            test: ${check.senses}
            clue: Last night's bundle came in a downpour, yet its wrapper is hardly spotted. It was tied with packing tape from ${finale}.
            found: A pocket diary has slipped into the lining of a coat. ${witness_a} has read it, and holds it out.
            rumour: {use: hearsay, set: {text: "There's never a hole or a stain on those clothes.", fact: "No hand was laid on the owners. The coats are at ${site_a}."}}
            stake: ${witness_a} gave you a coat from the depot. There was a door key in the pocket, and you have kept it.
            after: If the meal comes in, ${witness_a} adds nine names to the button tin. Otherwise, unless food is found for ${witness_a.him}, ${witness_a.he} dies in February and leaves it to the players.
            props: 2 clothes rack in main; counter in main; foes in clothes rack; paper in clothes rack; clue in counter; secret in counter
        - use: own_event
          set:
            ago: 9
            deed: ${witness_b} went gleaning once, and has taken only water since.
            lead: ${witness_b} went out with the gleaners once, and has not left ${site_b} since.
            trade: house
            heads: 1
            hook: A gleaner who has stopped eating.
            look: Covered bowls stand by the bed, all full. The blanket hardly rises.
            who: ${witness_b} will not eat from the sacks. ${cap(witness_b.he)} swore silence, but talks to anyone who brings food honestly come by, even a rat, caught with ${check.agility}. ${cap(witness_b.he)} was led to the tunnel in the dark, and could not find it again. ${cap(witness_b.he)} sends the gleaners a message. "Come home anyway."
            hidden: Under the mattress is a stencil that ${witness_b.first} took from the gleaners' cart. It reads BAD AIR IN TUNNEL. GO AROUND. It is Proof.
            gist: Where they sort it
            is_told: true
            clue: ${witness_b} helped to wheel the load home. "We took it to ${finale}, to soak the labels off. They sleep there. They can see their own chimneys."
            heard_gist: What the gleaning is
            heard: ${witness_b} says it to the wall. "There's a tunnel with no air in it. We had a sign up. Now we wait an hour, and go in on a hose. They keep saying one good wagon train would end it."
            rumour: {use: hearsay, set: {text: "${witness_b.first} can't keep anything down since that trip to the depot.", fact: "Nothing goes down to begin with. Ask at ${site_b}."}}
            stake: You were asked to join the gleaners, and pleaded a bad knee. ${witness_b} went in your place.
            after: If the nine are warned, ${witness_b} takes a spoonful of broth. Otherwise ${witness_b.he} is dead within the week.
            props: sickbed (single bed) in main; people in sickbed; secret in sickbed
      troubles:
        - {use: trouble, set: {need: mending, ago: 4, problem: "The bellows that fed the gleaners' air hose had split.", gist: "Air for the gleaners", said: "We need air to go in after the packs. The ones who carried them in never feel a thing. One wagon train, and I'll put the sign back."}}
        - {use: trouble, set: {need: cleaning, ago: 6, problem: "The travelers' clothes smelled of the tunnel.", gist: "Whose clothes they were", said: "They only fall asleep in there. All we did was take down a board. Sixty people are eating, and I won't have them smell it."}}
        - {use: trouble, set: {need: hauling, ago: 2, problem: "Two wagonloads were expected, and ${villain.first} had no way to bring so much in unseen.", gist: "The last load", said: "Nine teamsters, and meal until spring. I don't have to lift a hand to them. I only have to not put up a sign."}}
      paper_gist: A traveler's diary
      paper:
        use: paper
        set:
          form: ledger
          heading: Our journey
          lines:
            - Monday | 11 miles. Flour holding out
            - Tuesday | Passed two meal wagons with a broken axle. Nine teamsters. They will follow in a few days
            - Wednesday | A tunnel. Two posts, and nail holes where a sign was
            - Same | Thin people with a handcart, watching. We waved
            - Inside | Lamp went out. All very sleepy. Will rest a minute
          signed: Please return if found
      opening: Supper is over, and ${patron} bolts the door before setting a jar on the table. The label says PLUMS, HALVED, in pencil. "This came last night, out of a depot sealed before the war," ${patron.he} says. "${extra.first} wrote that label. We shared a bedroom for twelve years. ${cap(extra.he)} was going to walk here, as soon as the roads were safe." You all had the plums.
      job: ${patron}, the cook, wants to know what became of ${extra}, who was raised with ${patron.him}. The gleaners leave their sacks by night, and are thought to camp at the depot. Their leader, ${villain}, slips in on errands and is gone before anyone can ask. ${patron.first} offers a shotgun for an answer by dawn.
      choice: 'Prove where the food comes from, so that the road pickets let the warning board through by dawn: nine teamsters live, the sacks stop, and about twenty neighbors starve before spring. Or leave the board down one more morning: the nine die in their sleep, the block eats, and ${villain} then puts it up for good.'
      third_stake: In the hungry weeks ${witness_c.first} stole bread from a neighbor who then starved, and fears what another famine would make of ${witness_c.him}. Once helped, ${witness_c.he} lists the roots and barks that can be eaten. If the nine are warned, two fewer neighbors starve.
      one_role: ${one} expects friends by road, and they are overdue. ${cap(one.band)} want every sack explained, and would escort the board.
      two_role: ${cap(two.band)} picket the road, so that nobody can lead strangers to the depot. They let only gleaners go by. They will stand aside if the whole block tells them to.
      one_temper: kindly
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: diner
          heads: 3
          hook: Sixty bowls, and four days' food.
          look: Washed bowls dry along the counter. No two cans on the shelf are alike.
          who: ${patron} and two helpers feed the whole block from here. ${cap(patron.he)} remembers boiling wallpaper for the paste, and asks the players to accuse no one until they are sure.
          hidden: Under the counter is a list of the neighbors, in the order that ${patron.first} expects them to starve. A line is ruled under the twentieth.
          props: counter in main; shelf in main; secret in counter
      where: The gleaners have no camp. They are hiding on the block, in ${finale}.
      why: The food comes from travelers who smother in a tunnel, unwarned. One more party would feed the block until spring.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A helper talks about the jar. Neighbors, afraid that the sacks will stop, come to break it and search the players. They take 1 Proof.
            stop: Swear the helpers to silence, or give out that it was a mistake.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${witness_b} crawls out to wake the block and confess, and is beaten on the step for a liar. ${cap(witness_b.he)} will not walk again.
            stop: Sit with ${witness_b.him}, or promise to see to the warning.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The gleaners leave with hose and handcarts, and without the board. The tunnel is two hours off, and nobody who starts later will be in time.
          stop: Be on the road with the board, or tell ${villain.first} to finish it and let them go in peace.
      finale_trade: warehouse
      finale_hook: Thirty-one packs and a painted board.
      threat:
        use: threat_kit
        set:
          name: The Gleaners
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: baling hook
          look: The windows are hung with other people's blankets. Inside, somebody is washing jars.
          why: They sort the takings in ${lair}, and eat very little. ${villain} sits up with the board in ${vault}, and unlocks it at a knock. The gleaners will fight sooner than be dragged out in front of their families.
          want: One more load, and never to be known. Whoever hears them out may take the board unhindered, for they are sick of deciding.
          tactics: They put out the lamps in ${lair}, and drag people down with hooks and ropes. They do not run.
          weakness: Call one by name, with a message from home, and that one stands still until struck.
          peace: Knock, lay down your weapons, and give ${witness_b.first}'s message, or say that you have eaten it too. They take you to ${villain.first}.
          signs:
            - Handcart ruts have been brushed out with a branch.
            - Soaked labels clog the gutter.
            - Dead sparrows lie in a flowerpot by the step.
          alarm:
            - Hush. The washing stops.
            - Plea. A voice you know says to go home.
            - Dark. Every lamp is put out.
            - Hooks. They come, with their faces covered.
          props: warning board (sign) in vault; leader in vault; 2 handcart (cart) in entry
      rooms:
        - use: room_kit
          set:
            role: entry
            label: loading bay
            furniture: crates
            detail: The handcarts have been scrubbed white. Their wheels are bound in rags.
            type: loading bay
        - use: room_kit
          set:
            role: lair
            label: sorting hall
            furniture: tables
            detail: One heap is for food, one for clothes, and one for photographs.
            type: warehouse floor
            props: 3 sorted heap (heap) in here
            way:
              use: way_kit
              set:
                label: Skylight
                through: roof
                text: A hoist rope hangs from it. Climb down with ${check.agility}, or fall among the sorters for ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: strongroom
            furniture: shelves
            detail: Thirty-one empty packs are shelved here, each tagged with a date.
            type: bonded cage, storeroom
        - use: room_kit
          set:
            label: washroom
            furniture: barrels
            detail: Jars soak in a tub. One label, in crayon, has been dried flat and kept.
            type: pantry, storeroom
            props: soaking tub (tub) in here
            way:
              use: way_kit
              set:
                label: Slop window
                through: window
                text: It opens each hour, when a bucket is emptied. Silence the one who carries it, or tick the alarm.
        - use: room_kit
          set:
            label: lookout
            furniture: desks
            detail: Peepholes are bored toward the gleaners' own homes. Each has initials beside it.
            type: office
            way:
              use: way_kit
              set:
                label: Night door
                through: door
                text: The sacks go out this way. Pass as a returning gleaner with a harness, or with ${check.manipulate}.
        - use: room_kit
          set:
            label: gear store
            furniture: shelves
            detail: Hoses, masks and a bellows. With a partner pumping, one person can walk in bad air.
            type: storeroom
            props: coiled hose (rope) in here
            way:
              use: way_kit
              set:
                label: Loose siding
                through: wall
                text: Bending it back takes ${check.brawn}. A caged sparrow wakes at any light; tick the alarm if it does.
      asides:
        - use: scene
          set:
            trade: pet store
            condition: mostly intact
            hook: Somebody's goat, kept secret.
            front: The window is papered over. Fresh weeds have been dropped on the step.
            look: A goat stands in a pen, wearing a pack saddle and a ribbon. She leans on whoever comes in.
            hidden: A gleaner found her straying by the tunnel, and could not kill her. She can carry the warning board. She also gives a pint a day, enough to bring one more neighbor through to spring.
            stash: under the straw of the pen
            props: pen (cage) in main; goat (animal) in pen; secret in pen
      goal: The warning board, which is Proof, and a map of the way to the tunnel. ${villain.first} begged the teamsters for meal yesterday, and was driven off. ${cap(villain.he)} lays out the figures, and asks the players to choose. The board is oak, and it is two hours over the hill to the tunnel's far mouth. With the rope harness from ${site_a}, or the goat from the pet store, they arrive in time. Otherwise the bearer makes ${check.toughness}, or loses hours, and they arrive just after the first wagon has gone in with four aboard. Its lantern can be seen going dim. A player can hold a breath and drag them out one at a time, taking ${hurt} for each.
      endings:
        - Go Around. The teamsters read the board, touch their hats, and take the hill road. The last sack is empty in four days. By spring the cook's list has proved nearly right, and the living know who carried the board.
        - The Last Load. It takes an hour, and makes no sound. The block sees the spring. ${villain} nails the board up and stays beside it, in a hut. The block gives a supper for the players, and watches them eat.
        - Out of Reach. The wagons go in unwarned. The gleaners, rattled by the night's questions, foul the hose and die beside them. The meal lies where it cannot be reached, and the road is still open.
      tries:
        - Warning them for a price. The teamsters are hauling for a hungry town of their own. In thanks they spare two sacks, or four with ${check.manipulate}. Each sack saves one neighbor, and the players must say which.
        - Robbing them alive. All nine have rifles. An ambush wins one wagon, which saves ten. It kills three teamsters, and as many of the neighbors who help.
        - Slipping past the pickets. It takes ${check.agility}, and a failure is a fight. The nine live. When the sacks stop, the block blames the players, and will not have them back.
      nudge: A thin dog in a good collar sniffs a neighbor's new trousers, whines, and trots back to ${site_a}.
      too_soon: The gleaners lay down their hooks and explain. They will go at dawn as planned, unless the players take the board. Nobody is left to see that this is the last time.
      weather: Cold and dead calm, after last night's rain. Smoke lies where it is made. The first snow is a week away.
      refuge: The pantry at ${start} has a bolt, and plenty of room on the floor.
      encounters:
        - A man shows off his new boots, the first pair that ever fitted him. He has found a wedding ring sewn into one tongue, and asks whether he may keep it.
        - A stranger with a photograph is asking at each door after her husband. A neighbor wearing the same checked jacket as the picture begs the players to get rid of her.
        - An old woman has fainted on her steps. Her week's bread is sewn into her hem, against the next famine. Getting her to eat it takes ${check.manipulate}.
        - Neighbors are setting candles before a chalk portrait of ${villain.first}. They ask each player to say a few words of thanks.
      rumour:
        - {use: hearsay, set: {text: "That depot would feed us for ten years.", truth: "false", fact: "The cook has four days' meals, at ${start}."}}
        - {use: hearsay, set: {text: "We used to get travelers every day. When did you last see one?", truth: "true", fact: "Only the few who come over the hills. The rest stopped a month ago."}}
      ties:
        - You were too weak to stand in the hungry weeks. ${villain} gave you half of every meal.
        - Your father lives on this block. He would not last through another hungry month.
        - You sent word to an old friend that there is food here, and to come by the main road.

    # An advice column that makes its own trade.
    - id: agony-aunt
      story: agony-aunt
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - Dear Aunt Verity
          - Signed, A Friend
      tagline: Somebody knows what you did
      antagonist: Aunt Verity
      emblem: crowd
      pitch: Lavender envelopes are dropping out of the sky, and every nasty word in them is true. The block has caught the letter carrier, and means to take a hand. Thank goodness there is still the advice column.
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: accused
      masked: true
      caller: the person in the lavender rain cape
      subject: the letter carrier's guilt
      subjects: [messages, shows, police, weddings]
      rules_out: lavender, mailman, postman, advice column, jailer
      truth: ${villain}, whom nobody listens to, secretly writes the advice column as Aunt Verity. The block confided in her, took her advice, grew happy, and stopped writing. So ${villain.first} began turning their old confessions into poison letters, floated out of ${finale} on toy balloons. Now everybody needs advice again. ${extra}, the letter carrier, is blamed. If Aunt Verity is unmasked, the block will read her files aloud as evidence, and one of them would get ${witness_a} stoned to death.
      history:
        - {use: dated, set: {ago: 35, text: "For the first time, nobody wrote to Aunt Verity. A week later, the first lavender letter came down."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: A letter told ${witness_a} that somebody knows who left the gate open when the dead got in.
            lead: ${witness_a} at ${site_a} got a lavender letter, and has been seen trying to eat it.
            trade: bridal shop
            heads: 1
            hook: One secret that would get somebody stoned.
            look: A shriveled balloon is caught in the transom. Somebody is packing, unpacking, and packing again.
            who: ${witness_a} once forgot to bar a gate, and two neighbors died. ${cap(witness_a.he)} told only Aunt Verity. "If that file is opened, they'll stone me." Fetch the balloon down before anyone sees, with ${check.agility}, and ${witness_a.he} lends a forty-foot bridal train, as strong as a fishing net.
            hidden: The poison letter quotes a phrase from ${witness_a.first}'s confession. That went to Aunt Verity sealed in wax, so the carrier cannot have read it. This is Proof.
            gist: Printed on the rubber
            clue: Blown up again, the balloon reads COMPLIMENTS OF, and then the name of ${finale}.
            found: A sheet of rough draft was folded into the envelope by mistake. ${witness_a.first} dares not show it, since it mentions the gate.
            rumour: {use: hearsay, set: {text: "${witness_a.first} has bought a very large suitcase.", fact: "It is packed, at ${site_a}."}}
            stake: ${witness_a} cried on your shoulder once, and would not say why.
            after: If ${witness_a}'s secret is going to come out, ${witness_a.he} runs for it in the night. Otherwise ${witness_a.he} checks that gate every hour, for life.
            props: suitcase (trunk) in main; mannequin in main; balloon (sign) in door; clue in balloon; paper in suitcase; secret in suitcase
        - use: own_event
          set:
            ago: 5
            deed: ${villain} sent in answers to three letters that had not yet been written. ${witness_b} noticed.
            lead: The advice column is printed at ${site_b} by ${witness_b}, who is the prisoner's oldest friend.
            trade: print shop
            heads: 1
            hook: The answer came before the question.
            look: Sacks of mail for Aunt Verity block the door. The press has jammed, with a sleeve in it.
            who: ${witness_b} is in the sleeve, and the rollers are still creeping. ${cap(witness_b.he)} was printing a plea for ${extra}, who sets type here evenings and needs both hands. Freed with ${check.brawn}, or by cutting the shirt, ${witness_b.he} gives them this week's galleys to deliver. Aunt Verity cannot resist seeing herself in print, and will open her door for them.
            hidden: Aunt Verity's copy has the same crooked e as the poison letters. Nobody has turned it over. It is typed on the backs of ${villain}'s rejected poems, and is Proof.
            gist: Where her mail goes
            is_told: true
            clue: '"I leave her mail in a bin behind ${finale}. I swore never to tell, and she has a letter of mine, too."'
            heard_gist: Advice in advance
            heard: '"Five days ago she sent in comfort for three people who''d had nasty letters. They didn''t get them until next morning. She''s making her own customers, and she keeps every word they ever sent. I haven''t dared to say it until now."'
            rumour: {use: hearsay, set: {text: "Aunt Verity's so wise, she knows your trouble before you do.", fact: "By about a day. ${witness_b} has the dates."}}
            stake: ${witness_b} printed your one poem, and corrected nothing.
            after: If ${extra.first} loses the hand, ${witness_b} builds a one-handed composing stick, and prints no more advice. Otherwise they share the press.
            props: press in main; 2 mail sack (sacks) in main; desk in main; people in press; secret in desk
      troubles:
        - {use: trouble, set: {need: forging, ago: 9, problem: "${villain.first} needed stationery, and wanted to address envelopes in a hand nobody would know.", gist: "Nobody wrote anymore", said: "I solved all their troubles, and did they write to say so? Well, I kept their letters. Now they have troubles again."}}
        - {use: trouble, set: {need: watching, ago: 6, problem: "${villain.first} wanted to see the letters land, and to know if anybody was coming.", gist: "Both ends of the mail", said: "I like to see them open it. Then I like to see them run for a pencil, to ask me what to do."}}
        - {use: trouble, set: {need: mending, ago: 12, problem: "The rig that made gas for the balloons had broken down.", gist: "A slow week for advice", said: "No nasty letters, no nice ones asking for advice. And I have such a lot of their secrets still to get through."}}
      paper_gist: A rough draft
      paper:
        use: paper
        set:
          form: letter
          heading: Two for Tuesday
          lines:
            - 1. "So you only sat down for a minute. Does the block know about the gate? A FRIEND." Lavender paper. See the file, under Guilt.
            - 2. "Dear Frantic, How cruel people are! You were so right to come to me. Write every day. AUNT VERITY." White paper.
            - Send the first one first, this time.
            - Asked for advice today, 41 times. They need me.
      opening: A toy balloon sinks into the street, with a lavender envelope on its string. Nobody breathes. A man reads the name, opens it, and punches his brother. "That's thirty!" somebody screams, and the crowd runs the letter carrier, ${extra}, up to the chopping block. "If you want my advice," begins a mousy poet named ${villain}, and is told to hush, and goes off. ${patron} has been handed the cleaver, and looks at you.
      job: ${patron} can stall until dusk. Then ${extra} loses a hand, for who else sees everybody's mail? ${patron.first} offers a ham and a revolver for the real poison pen. Somebody in a lavender rain cape has been seen on windy days, hood up, and has never been caught.
      choice: 'Unmask Aunt Verity: the carrier is cleared, and the block reads her files, and learns that ${witness_a} left the gate open. Or burn the files, and let ${villain.first} go unnamed in return for stopping: the secrets in them are safe, and ${extra} loses a hand.'
      third_stake: One of Aunt Verity's early answers talked ${witness_c.first} down off a roof, and ${witness_c.he} would hate to lose her. Once helped, ${witness_c.he} lends the clipping, worn soft. Read aloud in the finale, it makes ${villain.first} cry too hard to find the hatch cord.
      one_role: ${one} got a letter, confessed to it publicly, and thinks that everybody should. ${cap(one.band)} will guard the prisoner, for first look at any files.
      two_role: ${two} wrote Aunt Verity eleven pages, and lies awake. ${cap(two.band)} offer a shotgun for any papers found, in ashes.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: butcher shop
          heads: 5
          hook: A chopping block, booked for dusk.
          look: Lavender letters hang on the meat hooks, each with the important part cut out.
          who: ${patron} minds ${extra}, with three neighbors who are not speaking to each other. ${extra.first} is practicing tying shoes left-handed, and asks the players to finish today's round.
          hidden: Everyone who has had a letter once wrote to Aunt Verity. Each will admit it, if asked alone.
          props: butcher block in main; meat rail in main; people in butcher block
      where: The letters are launched from ${finale}, where Aunt Verity keeps her files.
      why: The advice columnist writes the poison letters, out of old confessions, so as to be needed again.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: A letter tells the dead neighbors' kin to ask ${witness_a} about gates. Three come to ask. ${witness_a.first} says nothing, and loses teeth.
            stop: Catch the balloon first, with ${check.agility}, or give ${witness_a.first} an alibi with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: A balloon brings a letter about the players. Each must say what it reveals. Read aloud by the crowd, it costs 1 Proof.
            stop: Get to it first, or read it out themselves and own up.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The cleaver falls. To celebrate a record mailbag, Aunt Verity lets go sixty balloons at once.
          stop: Clear ${extra.first} to stop the cleaver. Seize or destroy the files and balloons to stop the rest.
      finale_trade: warehouse
      finale_hook: Party goods, and something on everyone.
      threat:
        use: threat_kit
        set:
          name: The Constant Readers
          sort: people
          foe: Local
          boss: Scavenger
          arms: letter knife
          look: The roof ticks and squeaks, as though something soft were trying to get out.
          why: Neighbors with guilty secrets stuff envelopes in ${lair}, on pain of being next. Each thinks the others are volunteers. ${villain} types in ${vault}, and unlocks it for the mail.
          want: ${villain.first} wants to be asked for advice. The rest want their own letters back.
          tactics: They slash bootlaces and belts first, and faces if ${villain.first} starts reading aloud.
          weakness: Say "I know what you did" to any of them, and that one bolts.
          peace: Bring the galleys from ${site_b}, or ask humbly for advice. It will be excellent.
          signs:
            - Scraps of colored rubber litter the gutter.
            - A wind sock has been sewn from a stocking.
            - A neighbor slips in, with a gummy tongue.
          alarm:
            - Ding. The typewriter stops.
            - Dear Reader. A voice advises you to leave.
            - Enclosures. They bolt ${entry} and take up knives.
            - Yours truly. They attack, and ${villain.first} takes hold of the cord.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: secrets room
            furniture: desks
            type: bonded cage, storeroom
            detail: A cord runs to a hatch in the ceiling. The balloons jostle under it.
            props: 2 files in here; typewriter (desk) in here
        - use: room_kit
          set:
            role: lair
            label: envelope room
            furniture: tables
            type: warehouse floor
            detail: A vat of acid and zinc makes the gas. No flames, please.
            props: gas vat (vat) in here; long table in here
            way:
              use: way_kit
              set:
                label: Launching loft
                through: roof
                text: It is crowded with spare balloons. Wade through with ${check.agility}, or one bursts and ticks the alarm.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: Two partners, and one letter.
            front: The sign has been sawn down the middle, between the two names.
            look: A chalk line divides the shop. Every toy on the line has been cut in half.
            hidden: The partners were friends until a lavender letter told each what the other had confided. Both have left. They overlooked an air rifle, which brings down balloons indoors or out.
            stash: inside the front half of a rocking horse
            props: rocking horse in main; counter in main; secret in counter
      goal: The files, which are Proof, and sixty loaded balloons under a roof hatch. Accused, ${villain} yanks the hatch open. The bridal train from ${site_a}, flung over the balloons, catches them all. Otherwise each player gets one leap to slam the hatch, with ${check.agility}. The toy store's air rifle pops the leaders, and wins everybody a second leap. If all fail, a dozen small secrets get out, and the brawls that follow cost 1 Proof. Beaten, ${villain.first} offers to stop, if never named. Burning the files in here lights the gas, for ${hurt_badly} to all. Wheeling them outdoors takes ${check.brawn}, and a failure ticks the alarm.
      endings:
        - Continued on Page Two. ${extra} keeps the hand. ${villain} is put off the block, giving advice to the last. The files take three evenings to read aloud. Two marriages end, a third begins, and on the last night they come to who left the gate open.
        - Name Withheld. The hand comes off and the letters stop, which the block thinks settles it. ${extra} delivers the mail one-handed, and people are nice about it. No more friends are lost. ${villain} keeps quiet as long as the players do, and writes to them weekly.
        - General Delivery. ${extra} loses the hand, and then the sky turns lavender, as Aunt Verity sends out all that she has or remembers. By morning nobody will lend a cup of water. Her column runs to six pages.
      tries:
        - Pulling one file before accusing. ${witness_a.first} is safe, if ${villain.first} is gagged. The gap is noticed, which costs 1 Proof. With everybody else's secrets read out, the block decides that the players have taken their own, and never trusts them again.
        - Accusing, with the files already burned. It can be done, without that Proof. ${villain.first} then recites from memory until gagged, and gets as far as the gate.
        - Making Aunt Verity plead for the carrier. She will, for her files and her freedom. The block obeys her, as always. In a month the letters begin again, in green.
      nudge: A boy is selling the latest advice column. It comforts a Mrs. Sleepless, who says that she has not written yet. The printer at ${site_b} might explain.
      too_soon: The dying hand pulls the cord, and the balloons must be caught. The Constant Readers explain the rest, and beg for a match. The files can still be shown or burned.
      weather: Bright and breezy. Everybody walks looking up, and there are many small collisions.
      refuge: The cold room at ${start}. Nobody can overhear anything there, and it is booked by the quarter hour.
      encounters:
        - A balloon has caught on a steeple of rubble, and four neighbors are climbing for it, each sure that it is theirs. Getting there first takes ${check.agility}.
        - A man is confessing to everything he can think of, to get ahead of the mail. He wants the players to check his list.
        - A woman with a shotgun is potting balloons, and the letters are falling among some children who can read. She asks the players to collect them, unread.
        - An old bachelor has had no letter, and is hurt. He offers his best hat if the players will write him one.
      rumour:
        - {use: hearsay, set: {text: "The letters come from the Reds, to sap our morale.", truth: "false", fact: "The Reds would not know about the thing with the pie."}}
        - {use: hearsay, set: {text: "Aunt Verity saved my marriage. I told her everything.", truth: "true", fact: "So did nearly everybody."}}
      ties:
        - You wrote to Aunt Verity once, late at night, and signed your real name.
        - ${extra} carried a letter nine miles for you, and it had no stamp.
        - A lavender letter cost you your best friend. It was perfectly accurate.

mystery_twists_2:
  extends: twist
  rows:
    - id: found-twice
      when: {story: projectionist}
      weight: 200
      text: ${patron} has found out twice before, and both times chose to forget. Hiring the players is the third try, and this time ${patron.he} would choose to remember.
      reread: The letter at ${site_a} is the third that ${villain.first} has written. ${patron.first} found the other two.
      cue: ${villain.first} takes two notes from under the projector, both signed by ${patron.first}. "Make me forget." "Again. But if I go asking a third time, I must really want to know."
      after: If the block wakes, ${patron.first} reads the notes and unloads the pistol. If the show goes on and ${patron.he} is given them, ${patron.he} asks to be tied to the bed, remembers, and moves out.
    - id: old-reel
      when: {story: projectionist}
      weight: 200
      text: The old reel has never worked on ${extra}, who remembers the killing, and has faked sleepwalking for three years out of love. The new reel would work.
      reread: The letter at ${site_a} names ${extra.first} as a killer, which would be no news to ${extra.him}.
      cue: ${extra.first} has trailed the players, and catches up at the projector, wide awake. "I shot ${patron.first}'s brother, and I have known it every day. You decide. I can't be trusted to."
      after: If the block wakes, the pistol on the table is ${extra.first}'s, laid there with the grip toward ${patron.first}. If the old show goes on, ${extra.he} shuffles in every midnight, awake, and asks the players never to visit.
    - id: asked-way
      when: {story: gleaner}
      weight: 200
      text: ${extra} died in the tunnel three days ago. ${cap(extra.he)} met ${villain} on the road, and asked the way to ${patron.first}. Twelve others were listening, with full packs. ${villain.first} pointed.
      reread: One of the thirty-one name tapes at ${site_a} says ${extra.last}.
      cue: ${villain.first} hands over a scarf that ${extra.first} was bringing as a present. "I was asked if it was far. I said they were nearly there."
      after: If told, ${patron.first} serves out whatever food there is, fairly, until spring. Then ${patron.he} asks the players for the loan of the shotgun, and where ${villain.first} sleeps.
    - id: second-wagon
      when: {story: gleaner}
      weight: 200
      text: ${extra} is alive, and sent the jar ahead with a friend. ${cap(extra.he)} has hired on as one of the nine teamsters, and cannot be drawn aside without warning the other eight.
      reread: None of the thirty-one tapes at ${site_a} says ${extra.last}.
      cue: ${villain.first} waits until the players have begun to argue. "You had better have all of it. When I went to beg, I saw who drives the second wagon. It's ${extra.first}."
      after: If warned, ${extra.first} quits the wagons and joins ${patron.first}, as one more mouth. If the meal comes in, so does ${extra.his} coat, unless the players go down and fetch it first.
    - id: carrier-steams
      when: {story: agony-aunt}
      weight: 200
      text: ${extra} does steam open the mail, out of loneliness, and so has long known who the poison pen must be. Saying so would mean admitting it.
      reread: ${witness_a}'s confession went sealed in wax. It is the only letter that the carrier could not open.
      cue: ${villain.first} holds up a page in the carrier's writing. "Dear Aunt Verity, I read everybody's letters. Is that wrong?" It is filed first, under Curiosity.
      after: If the files are opened, ${extra.first} keeps the hand, and loses the mailbag and every friend but ${witness_b.first}. If the cleaver falls, ${extra.he} thinks it about fair.
    - id: patron-in-the-file
      when: {story: agony-aunt}
      weight: 200
      text: ${patron} is in the files, for stretching the block's sausage with rat when there was nothing else. It kept forty people alive. ${cap(patron.he)} has guessed where the secrets come from, and hopes that the players will burn everything.
      reread: ${witness_b} says that Aunt Verity keeps every word ever sent to her. That includes ${patron.first}'s.
      cue: ${villain.first} pulls a folder, greasy at the corners. "Ask your employer what was in the sausage. Then ask what kind of ham you are getting."
      after: If the files are opened, ${patron.first}'s shop is wrecked by people who had seconds. If the cleaver must fall, ${patron.he} does the job as cleanly as it can be done.

mystery_beats_2:
  extends: beat
  rows:
    - id: projectionist-test
      when: {story: projectionist, slot: mystery test}
      always: true
      label: A fever victim
      text: A dog has dug up one of the nineteen, and a smiling widow is tidying him away. Get the skull from her with ${check.manipulate}, or from the dog with ${check.agility}. It rattles. The bullet is Proof. One failure, and it is reburied.
    - id: gleaner-test
      when: {story: gleaner, slot: mystery test}
      always: true
      label: Sealed before the war
      text: A woman is slicing her depot loaf, and finds a note baked into it, wishing somebody a safe journey. She moves to burn it. Talk her round with ${check.manipulate}, and it is Proof. Otherwise she eats it, looking at them.
    - id: agony-aunt-test
      when: {story: agony-aunt, slot: mystery test}
      always: true
      label: Wet ink
      text: A fresh balloon comes over while the carrier is under guard. The crowd says that it was sent up yesterday. Run it down with ${check.agility}. The ink of the address is still wet, which is Proof. On a failure it lands in a puddle.

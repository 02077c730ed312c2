# Grim sieges: veterans who want their captain, wall builders who have come to pull it down, and the dogs that were put out.
siege_premises_6:
  extends: premise
  rows:
    # The veterans want an officer whom they knew only by voice, and one is being prepared.
    - id: captain
      story: captain
      structure: siege
      title:
        rows:
          - Hold the Bridge
          - Company C
      tone: grim
      emblem: gunmen
      hours: night
      motive: fear
      will: hard
      guards: neighbors
      matter: people
      subject: the veterans
      besiegers: Soldier
      one_temper: strict
      two_temper: kindly
      cordon: barricade
      gate: Colors
      finale_trade: church
      tagline: Send out the captain
      pitch: Thirty burned soldiers have surrounded the block. They want the officer who ordered them to stand in the fallout and then drove away. They never saw that officer's face. They will take one at dawn, or one in ten.
      antagonist: the Good Doctor
      subjects: [soldiers, medicine, passage, vehicles, guns, messages]
      rules_out: out of town, traveler, peddler, doctor, surgeon, a veteran, deserter, patch of daylight, among the dogs, rocket to venus, any sickroom
      truth: ${villain}, the block's only surgeon, used to be Captain Rourke. By field telephone, Rourke ordered Company C to hold a bridge in the fallout, and then fled. Ninety died. The survivors never saw their captain, and knew only a voice, distorted by the line. ${villain.first} has a patient with a head wound and no memory. In ${finale}, ${villain.he} has taught this man that he is Rourke. He believes it, is sorry, and is ready to hang.
      opening: They have been reading names for ten minutes, and you have been lying behind the barricade with your cheek on a wet sandbag. After each name, somebody out on ${street} says "Dead." At ninety they stop. A sergeant with no hair walks into the lamplight. "We traced Captain Rourke's car to this block," she says. "Dawn." ${patron} crawls up beside you. "We have no Rourke," ${patron.he} says. "Have we?"
      job: The surgeon, ${villain}, sends ${patron} a note. "I know who it is, and will bring him at dawn. Do not look for us." ${patron} will not hand anybody over on a note. Find the surgeon, and make sure. The pay is a rifle.
      choice: Give them the surgeon, who is guilty. The block then has no doctor, and ${witness_b} needs an operation tomorrow. Or give them the patient, who is innocent, but willing, and believes that he did it. To give them neither means a last stand.
      third_stake: ${witness_c.first} lost a cousin in Company C. The cousin's last message asked that nobody else die over that bridge. Helped, ${witness_c.he} lends the message. If it is read out when a prisoner is given up, the veterans still take the prisoner, but burn two homes fewer.
      one_role: ${one} wants the guilty party, whoever it is, and proof. ${cap(one.band)} will make the arrest, or fight if there is none to make.
      two_role: ${two} owes the surgeon a life, and will hear nothing against ${villain.him}. ${cap(two.band)} will swear to whatever the surgeon says.
      where: The surgeon and the patient are in ${finale}.
      why: The surgeon is the captain, and has taught an innocent man to confess.
      finale_hook: Somebody is saying the same thing over and over.
      goal: The patient salutes. Cornered, ${villain.first} holds a scalpel to his throat. The harmonica draws him away, smiling. Otherwise, disarming the surgeon takes ${check.agility}, at ${hurt} a try. Whoever is given up must be walked out between leveled rifles, and the veterans convinced. The tunic proves that it is the surgeon, and so does one sentence spoken down the field telephone. Without those, or for the patient, pass ${check.manipulate} or add two Breaches. They take their prisoner, and burn one home for each Breach. If they get nobody, make the last stand. The aids are the surgeon's old patients and ${one.band}.
      nudge: The veterans begin the ninety names again. A brick goes through a window at ${site_a}, and somebody there calls out for Sunday.
      too_soon: The patient kneels by the body, and says that this is his fault too. The veterans will accept a corpse, given proof. He still wants to go out to them.
      weather: Fine, cold rain. The veterans have no tents, and do not seem to notice.
      refuge: The cellar of ${start}. ${patron} has painted a red cross on its hatch, which the veterans respect.
      history:
        - {use: dated, set: {ago: 115, text: "Company C held the bridge three days. On the third, its captain fled."}}
      own_events:
        - use: own_event
          set:
            ago: 10
            deed: ${villain}, warned of the veterans, took the patient from ${witness_a}.
            lead: The surgeon lately took away a man with no memory, whom ${witness_a} had been keeping at ${site_a}.
            trade: shoe store
            hook: A cot, made up.
            look: Shoes are paired along the floor, with great care, all wrongly. A lunch lies half packed.
            who: ${witness_a} found the nameless man in a ditch, and calls him Sunday. "He's afraid of moths. He couldn't order a dog off a rug." A thrown brick has brought the shelves down on ${witness_a.his} foot. Lift them with ${check.brawn}, or spend half an hour. ${witness_a.first} gives Sunday's harmonica. When Sunday hears it, he drops everything and comes.
            hidden: He was found with a dairy's union card in his shoe, the name worn off. Before anything else, he was a milkman.
            gist: Where the lunch goes
            clue: The lunch pail's label, in the surgeon's writing, says "Leave in porch of ${finale}. No visits." ${witness_a} was told that talk would set him back.
            found: Yesterday's pail came back with a page in it, folded into a boat. ${witness_a.first} has not unfolded it.
            rumour: {use: hearsay, set: {text: "That simple fellow is cured, and knows his name.", truth: half, fact: "He has been given one. ${witness_a}, at ${site_a}, has not been told it."}}
            stake: You helped ${witness_a} carry a man out of a ditch, and have felt responsible since.
            after: If Sunday comes home, ${witness_a} spends a year teaching him that he did nothing. Otherwise the cot stays made.
            props: cot in main; toppled shelf in main; counter in main; clue in counter; paper in counter; secret in cot
        - use: own_event
          set:
            ago: 1
            deed: ${villain} examined ${witness_b}, fixed the hour of the operation, and said too much.
            lead: The surgeon's last call was at ${site_b}, where ${witness_b} is waiting for an operation.
            trade: house
            heads: 2
            hook: Ten o'clock tomorrow.
            look: The kitchen table has been scrubbed and the sheets boiled. In the next room, somebody is lying very still.
            who: ${witness_b} has a growth closing the gut, and will die in a week unless cut. Bricks are coming through the window, and a sister is trying to drag the bed clear. Help, with ${check.brawn}, or take ${hurt}. ${witness_b.first} was an Army lineman, and lends a field telephone, which makes any voice sound as it did at the bridge.
            hidden: The surgeon has written out the whole operation, step by step, and left it under the mattress, in case.
            gist: In an emergency
            clue: A sealed envelope says "Open only if bleeding." The surgeon's note inside says "Send to ${finale}."
            heard_gist: What the surgeon asked
            heard: The surgeon asked ${witness_b}, "If somebody ran away once, and has saved forty since, isn't that paid? And if another man would never even know what he had lost?"
            rumour: {use: hearsay, set: {text: "${witness_b} will not see out the week.", truth: half, fact: "Not without the operation. It is to be at ${site_b}."}}
            stake: ${witness_b} has asked you to hold the lamp tomorrow, and you said that you would.
            after: With the surgeon, ${witness_b} lives. With only the written steps, it takes a player's hands and ${check.education}.
            props: table in kitchen; bed in bed; people in bed; clue in bed; secret in bed
      troubles:
        - {use: trouble, set: {need: disguising, ago: 8, problem: "A patient had to look as though he had once given orders.", gist: He will do, said: "He only has to look the part until they hang him. He has no life to lose, you see. I have forty patients. I was not always brave."}}
        - {use: trouble, set: {need: forging, ago: 6, problem: "An officer's papers needed a different face and description.", gist: "Somebody else's papers", said: "They were my papers, so I suppose I may give them away. He's so glad to have a name. He cried when I told him what he'd done."}}
        - {use: trouble, set: {need: hushing, ago: 3, problem: "The patient recited his lessons all night, loudly.", gist: Learning a confession, said: "Over and over. I left them on the bridge, I left them on the bridge. He says it better than I ever could, and it happened to me."}}
      paper_gist: A lesson
      paper:
        use: paper
        set:
          form: letter
          heading: Say This Every Hour
          lines:
            - My name is Captain Rourke. I told them to hold the bridge. I said that I was right behind them.
            - I could hear them on the telephone, and I put it down on the seat of the car, and left.
            - (In the surgeon's writing, like the above) Do not say "the doctor told me." Say "I remember."
            - (In crayon) I am very sorry. I did not know I was so bad.
      at_start:
        use: scene
        set:
          trade: bar
          heads: 9
          hook: Everybody is accounting for themselves.
          look: The neighbors are saying in turn where they were on the days of the bridge.
          who: ${patron} is losing the room. A quiet man will not say where he was, because he was in jail, and two others mean to hand him over. Stop them with ${check.manipulate}. Otherwise the veterans send him back, beaten, and attack in a rage, which adds a Breach.
          hidden: An Army car lies under the junk in the yard. There is a box of catgut in its glove compartment.
          props: bar (taps) in main; car in yard; secret in car
      asides:
        - use: scene
          set:
            trade: tailor
            condition: shambles
            hook: Where a captain was made.
            look: A dummy wears a pinned paper pattern. Two sets of measurements are chalked on the wall, one crossed out.
            hidden: The crossed-out figures are the surgeon's, and match the old seams of an officer's tunic left here. Rourke's name is in its collar. It is proof that the veterans will accept.
            stash: under the cutting table
            props: mannequin in main; sewing machine in main; secret in mannequin
        - use: scene
          set:
            trade: pharmacy
            condition: mostly intact
            hook: The surgeon's consulting room.
            look: Forty thank-you gifts stand on a shelf, none of them unwrapped. The telephone has been torn from the wall, and shut in a drawer.
            hidden: A parcel of morphine and burn dressings is addressed to Company C. It has been tied and untied many times. Carried out to the veterans, it removes one Breach, and they ask who knew what they would need.
            stash: under the examining table
            props: counter in main; shelf in main; secret in shelf
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Two of the surgeon's old patients bring ${witness_a} a sleeping draft, so that nobody will call out to Sunday at the gate. They take the harmonica, if it is still there. ${witness_a.first} can be shaken awake to talk.
            stop: Smell the cup with ${check.senses}, or move ${witness_a.him} to ${start}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: A veteran dies of his burns, and the names are read again, to ninety-one. His friends carry him to the barricade, and start tearing it down. Add a Breach.
            stop: Go out bareheaded and help to bury him, which takes half an hour, or speak over him with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The surgeon brings the patient to the gate. He forgets his lines, and asks the doctor. The veterans decide that the whole block was in it.
          stop: Go to the gate first, with one of them or with a refusal.
      threat:
        use: threat_kit
        set:
          name: The Saved
          sort: people
          foe: Local
          boss: Scavenger
          arms: crutch or scalpel
          look: A lunch pail stands in the porch. A man's voice inside says a sentence, and a quieter one corrects it.
          why: People whom the surgeon cut and cured keep watch in ${lair}. They believe that the patient is Rourke. ${villain} rehearses him in ${vault}, and opens to anybody bleeding.
          want: To repay the doctor. Some would go on wanting it, even if they knew.
          tactics: They stand in the way and show their scars. Pushed, they fight hard.
          weakness: Each has a wound that has not quite healed, and backs away from a blow aimed at it.
          peace: Bring the lunch, or somebody wounded. Nobody hurt is turned away.
          signs:
            - Bandages are drying on the railing.
            - Brass polish has been spilled on the step.
            - A paper boat lies in the gutter.
          alarm:
            - Silence. The lesson stops.
            - Rounds. A lamp is carried through ${entry}.
            - No visitors. They link arms before ${vault}.
            - The needle. ${villain.first} fills a syringe, so that the patient can be found dead with a confession.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: lesson room
            furniture: lockers
            type: vestry
            detail: A secondhand uniform has been pressed and laid out. The mirror has ROURKE written across it.
            props: mirror in here; cot in here
        - use: room_kit
          set:
            role: lair
            label: recovery ward
            furniture: seats
            type: nave, chancel
            detail: The pews are beds. Anybody lying under a blanket is left alone.
            props: 3 pew in here
            way:
              use: way_kit
              set:
                label: Bell rope
                through: roof
                text: Climb down without ringing it, with ${check.agility}, or tick the alarm.
      endings:
        - The Right One. It is done from a lamp bracket, without speeches. The sergeant looks no better afterward. That winter the block loses five people to things that a surgeon could have mended.
        - Captain Rourke. He says it all without a mistake, and thanks them. At ten the surgeon operates, with perfectly steady hands. The block is healthy for years, and the players are never sent a bill.
        - Company Punishment. The veterans go through the block with bayonets, and take one in ten. The surgeon works for three days on the wounded, and is thought a saint.
      tries:
        - Begging a day, for the operation. With proof and ${check.manipulate}, the sergeant allows it. A player stands hostage, and hangs if the surgeon runs. The surgeon will try.
        - Offering the surgeon's hands. The veterans are all dying, and take ${villain.him} along in chains, to nurse them. They will not wait for the operation, and the block has no doctor.
        - Refusing both. After the stand, twelve veterans lie dead too, and the rest withdraw. The surgeon tends their wounded, and one of them knows a turn of phrase.
      encounters:
        - A veteran has collapsed against the barricade, and asks for a doctor. His friends will let him be lifted in.
        - A neighbor is burying his own old uniform. He was a cook, and begs the players to say nothing.
        - The sergeant asks a player to take down a letter to a dead man's mother, since her fingers will not close.
        - A flare lands on a porch roof. Reach it with ${check.agility}, or take ${hurt}.
        - A woman shows the players where the surgeon sewed her arm back, and makes them watch the fingers move.
        - An old man with a week to live offers to be Rourke. He is eighty, and the veterans would take it as an insult.
      ties:
        - ${villain} took a bullet out of you, and sat up until the fever broke.
        - Your brother was in Company C. His was the fortieth name.
        - You once left somebody behind, and nobody has ever come about it.
      rumour:
        - {use: hearsay, set: {text: "There never was a Rourke. They do this at every block, for loot.", truth: "false", fact: "They have taken nothing, anywhere."}}
        - {use: hearsay, set: {text: "Rourke was a big man with a red mustache.", truth: "false", fact: "No two veterans agree. They cannot even swear that it was a man."}}
        - {use: hearsay, set: {text: "They're too sick to fight. Wait a day, and they'll be gone.", truth: "false", fact: "They are dying, and so have no reason to be careful."}}

    # The besiegers built the wall, and have come back to save the block from it.
    - id: wall-builder
      story: wall-builder
      structure: siege
      title:
        rows:
          - Good Brick
          - The Warm Side
      tone: grim
      emblem: crowd
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: people
      subject: the masons
      besiegers: Irradiated
      one_temper: kindly
      two_temper: strict
      cordon: barricade
      gate: Gate
      finale_trade: hospital
      tagline: They carry only tools
      pitch: Your block has the best wall in the city, and the dead have never got over it. This morning forty Irradiated came out of the ruins and began taking it down. They never say a word. When you shoot one, another picks up the hammer.
      antagonist: the Builder
      subjects: [radiation, labor, passage, vehicles, bombs]
      rules_out: out of town, traveler, peddler, geiger, irradiated, bricklayer, radiation counter, atomic zombie, hole in the wall, not spoken aloud, are blind, one of the dead has come, among the dogs, rocket to venus
      truth: ${villain} built the block's wall out of free brick from the crater's rim, and sent the hired masons away when they sickened. The wall is radioactive, and is slowly killing everybody who lives along it. The masons, now Irradiated and voiceless, have come back to pull it down and save the block. ${villain.first} knows, and has hidden every Geiger counter in ${finale}, so that nobody can prove it. A herd of the dead passes this way every month, and is due tonight.
      opening: You have been dropping stones on them for ten minutes, and your arms ache. The one below you has a broken collarbone, and has moved the chisel to her other hand. She works a brick loose, carries it well away across ${street}, and comes back. Then she looks up and moves her lips. ${patron} leans over beside you. "I know her," ${patron.he} says. "She laid this course. We paid them. What do they want?"
      job: The dead come by at dusk, and ${patron} needs a wall by then. The masons cannot speak, and the sentries stone any who hold up a slate. The builder, ${villain}, ordered them shot on sight, and has gone into hiding. Find the builder, and learn what is behind this. The pay is a rifle.
      choice: Open the gate and help pull the wall down. The poisoning stops, and tonight the block makes a last stand against the dead with no wall. Or drive the masons off, which means killing most of them. The wall keeps out the dead, and will kill six neighbors a year.
      third_stake: ${witness_c.first} has invited five cousins to come and be safe, and promised them warm rooms by the wall. Once helped, ${witness_c.he} gives up the timber that was saved for their beds. It closes one Breach, whether the wall stands or falls.
      one_role: ${one} has friends sickening in the wall-side rooms, and wants to know why. Given a reason, ${one.band} will swing hammers, and fight afterward.
      two_role: ${two} remembers the nights before the wall, and will not go back to them. ${cap(two.band)} will do the shooting.
      where: The builder is in ${finale}, with every Geiger counter on the block.
      why: The wall is radioactive, and the masons are trying to save the block from it. It is also all that stops the dead.
      finale_hook: One room is lined with lead.
      goal: ${villain.first} swings a hammer at the Geiger counters. Save one with ${check.agility}, and it roars at the wall for everybody to hear. Without one, pass ${check.manipulate} or add two Breaches, as the block argues. Whoever goes out to make a truce takes ${hurt} from a frightened mason's hammer, unless carrying the slate. Both sides then haul on the same ropes, and the wall falls outward. Make the last stand, where each Breach is rubble too hot to defend. The aids are the bedsprings, the flares, the scaffold and ${one.band}. Keeping the wall takes an hour's shooting, and each Breach kills the neighbor who rebuilds it.
      nudge: A mason holds a slate over her head, and points at ${site_a}. A stone knocks it out of her hands.
      too_soon: The committee hands over a key without a word. The counters are there, and the builder's own chart of who will die, room by room.
      weather: A cold, bright day. Frost lies on everything but the wall.
      refuge: The cellar of ${start} is deep, and the wall's warmth does not reach it.
      history:
        - {use: dated, set: {ago: 90, text: "The wall was finished. The block gave ${villain} a dinner, and has not lost anybody to the dead since."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: A mason threw a letter over to ${witness_a}. ${villain} came for it, and was told that it was burned.
            lead: The builder searched ${site_a}, which backs on the wall, and frightened ${witness_a}.
            trade: house
            heads: 3
            hook: The warmest rooms on the block.
            look: The beds are pushed against the wall, where it is always warm. There is hair on the pillows.
            who: ${witness_a}, who cannot read, has two sick sisters, and has been tucking them closer to the bricks. A chisel is coming through. Move the beds with ${check.brawn}, or take ${rads} doing it slowly. ${witness_a.first} gives a mason's slate, which came with the letter, and a heap of bedsprings fit for a fence.
            hidden: A packet of snapshot film, kept on the wall side of the room, has turned black without ever being opened.
            gist: A lead overshoe
            test: ${check.senses}
            clue: The builder lost an overshoe here, of gray lead rubber, and it has been kicked behind the door. It is stamped with the name of ${finale}.
            found: The letter is under a mattress. ${witness_a} was afraid to ask anybody what it says.
            rumour: {use: hearsay, set: {text: "They have a wasting sickness at ${site_a}. It comes of being dirty.", truth: half, fact: "It comes of the wall. ${witness_a} scrubs daily."}}
            stake: You got ${witness_a} those rooms, as a favor, because they were warm.
            after: If the wall falls, one of ${witness_a}'s sisters recovers. If it stands, the rooms are free by spring, and soon taken.
            props: 2 single bed in bed; people in bed; paper in single bed; clue in door; secret in bed
        - use: own_event
          set:
            ago: 1
            deed: ${villain} gave ${witness_b} fifty cartridges, and orders to read no slates.
            lead: ${witness_b}, the best shot on the wall, had orders from the builder yesterday, and has gone home to ${site_b}.
            trade: sporting goods store
            heads: 2
            hook: The marksman has come down.
            look: A rifle lies in pieces on the counter. A boy crouches below, with his hands over his ears.
            who: ${witness_b} lost three children to the dead before the wall. The boy is the last, and has only now begun to sleep. "I've shot four today. I'll shoot the rest before I see it come down." Coax the boy out with ${check.manipulate}, or sit half an hour. ${witness_b.first} lends a box of flares.
            hidden: Through the sight, ${witness_b.first} read one slate. It said NOT YOUR FAULT.
            gist: Where to report
            is_told: true
            clue: ${witness_b} was told to bring the count of dead masons to ${finale}, and to tell nobody else. ${cap(witness_b.he)} no longer wants to go.
            heard_gist: Six a year
            heard: The builder told ${witness_b}, "They'll say the brick is hot. What if it is? Six a year, quietly, in bed. The dead took twenty. It is the best thing I ever made."
            rumour: {use: hearsay, set: {text: "${witness_b} has walked off the wall.", fact: "${cap(witness_b.he)} shot four masons, and went home to ${site_b}."}}
            stake: You were with ${witness_b} on the night before the wall was closed, and helped look for the children.
            after: If the wall falls, ${witness_b} takes the worst post, and the boy stops sleeping. Otherwise ${witness_b.he} finishes the job, and sells the rifle.
            props: counter in main; gun rack in main; secret in counter
      troubles:
        - {use: trouble, set: {need: paying, ago: 12, problem: "The last neighbor who owned a Geiger counter wanted a high price for it.", gist: Buying up the counters, said: "That's the last counter on the block. People would only point them at my wall, and get upset, and want it down. And then where would they be?"}}
        - {use: trouble, set: {need: doctoring, ago: 9, problem: "The builder's hands had ulcers, from patting the wall.", gist: Crater brick, said: "It's only brick rash. Crater brick, hard as iron, and free. It takes a few who sleep against it. It keeps out all the rest."}}
        - {use: trouble, set: {need: hushing, ago: 6, problem: "The hidden Geiger counters all ticked whenever their door was opened.", gist: They tick near it, said: "They tick anywhere near it. The masons know, and they want to come and save you all. The work of my life, and they'd pull it down for kindness."}}
      paper_gist: The masons' letter
      paper:
        use: paper
        set:
          form: letter
          heading: To Anybody Inside
          lines:
            - The brick is from the crater. We did not know. It took our voices first, and it will take yours.
            - We have written nine times to the builder. We are not angry. We were well treated, and remember the children who brought us water.
            - We know that the dead come by, and that you will have nothing. We are sorry. We cannot leave it standing with our work in it.
            - We will start on Monday. Please stand clear.
          signed: All of us who are left
      at_start:
        use: scene
        set:
          trade: hardware store
          heads: 8
          hook: Stones are being handed up.
          look: A chain of people passes cobbles to the roof. One has a nosebleed, and does not stop.
          who: ${patron} directs seven, who ask the players whether to pour a tub of hot tar. It would fortify the first wave for nothing, and kill three masons. Climbing down to read a slate takes ${check.agility}, or costs ${hurt}. It says THE WALL IS POISON, which few will believe without proof.
          hidden: The shop's Geiger counters were all called in for repair, two months ago. The receipt is the builder's.
          props: counter in main; tar tub (tub) in main; secret in counter
      asides:
        - use: scene
          set:
            trade: barber
            condition: shambles
            hook: The masons' bunkhouse.
            look: Fifty straw beds lie in rows. Each has a comb beside it, full of hair.
            hidden: The masons left their scaffold here, in numbered pieces, all of clean timber. Set up across the street, it is an aid in a stand. Their foreman's whistle, on a nail, halts them for ten minutes.
            stash: under the last straw bed
            props: 4 mattress in main; scaffold (lumber) in main; secret in scaffold
        - use: scene
          set:
            trade: cafe
            condition: shambles
            hook: Where the builder was given a dinner.
            look: The paper streamers are still up. Each place has a souvenir brick beside it, and the tablecloth has gone brown under every one.
            hidden: The builder's lead gauntlets lie under the seat of honor. Their wearer can carry a brick unharmed, which terrifies the wall committee. Lent out, they save one of the neighbors who rebuild the wall.
            stash: behind the coffee urn
            props: counter in main; long table in main; secret in long table
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A mason is pulled in alive, and ${two.band} mean to hang him from the gate. The others drop their work and rush it. Add a Breach.
            stop: Give him something to write on, or cut him down with ${check.agility}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: The wall committee sends men to brick up ${witness_a}'s bedroom, and plug the masons' hole. They will not wait for the sick sisters to be moved. By dusk one is past saving.
            stop: Break it out while the mortar is wet, with ${check.brawn}, or move them earlier.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The dead arrive, and find a wall half down, and both sides still fighting in the gaps.
          stop: Make peace and clear the ground, or drive the masons off and patch it.
      threat:
        use: threat_kit
        set:
          name: The Wall Committee
          sort: people
          foe: Local
          boss: Scavenger
          arms: brick hammer
          look: One window has been covered with sheet lead. A path has been worn to the door, and none toward the wall.
          why: The committee meets in ${lair}, around a model of the wall. All have moved to inner rooms, without saying why. ${villain} lives in ${vault}, and opens to anybody who praises the work.
          want: For it never to be said aloud that the wall is poison. Every one of them has guessed.
          tactics: They keep a visitor arguing until one of them has got behind, with a hammer.
          weakness: They back away from a wall brick as from a snake.
          peace: Bring a count of dead masons, or a suggestion for making the wall higher.
          signs:
            - A bronze plaque is waiting to go up.
            - A wad of letters wedges the door.
            - Somebody has left a brick on the step, and tongs.
          alarm:
            - Order. The talk stops.
            - Inquiry. A member looks into ${entry}.
            - Motion carried. They take up hammers.
            - No evidence. ${villain.first} starts smashing the counters.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: lead room
            furniture: shelves
            type: x-ray room
            detail: It is lined with lead. Eleven Geiger counters sit on a shelf. They all start ticking when the door is opened.
            props: shelf in here; cot in here
        - use: room_kit
          set:
            role: lair
            label: committee room
            furniture: tables
            type: ward
            detail: The model has tiny people in it. None is near the edge.
            props: model (long table) in here
            way:
              use: way_kit
              set:
                label: Laundry chute
                through: wall
                text: Climb it with ${check.brawn}, or slide back and tick the alarm.
      endings:
        - Open Ground. The masons, whom the dead ignore, stand along the footings with their arms linked. It is not quite enough. In the morning they cart the brick away, and the block begins a fence, which must be held every month.
        - Good Brick. They do not run, so it takes some time. That night the dead go by like rain on a roof. The wall-side rooms are let to newcomers, cheap, and are always warm.
        - Half a Wall. The dead come in by the gaps, and the rubble is spread through every street. Those who live through the night have walked in it, and carried it home on their shoes.
      tries:
        - Emptying the wall-side rooms. It halves the deaths, to three a year, and twenty people sleep in hallways. The masons do not agree, and must still be driven off.
        - Asking the masons to wait until the dead have passed. With the slate and ${check.manipulate}, they do. That night ${two.band} fire on their camp, and kill half. The rest pull the wall down and leave. Make the last stand in a month, behind a fence, with two Breaches removed.
        - Rebuilding in clean stone, a yard at a time. It takes a year, and six more deaths. The masons will do it if they may live inside, and half the block leaves.
      encounters:
        - Old people sit along the wall with their backs against it, for their rheumatism. They will not move for a siege.
        - A wounded mason has fallen inside, and is trying to write in the dust. A neighbor is scuffing it out.
        - A loosened coping stone slides. Pull a sentry clear with ${check.agility}, or take ${hurt}.
        - A woman is carrying a fallen brick home, to warm the baby's crib.
        - Enormous tomatoes grow along the wall, out of season. Their owner presses some on the players.
        - A girl recognizes a mason, and is lowering a cup of water on a string. A sentry is about to cut it.
      ties:
        - You carried a hod for one day on the wall, and your voice has been hoarse since.
        - You made the speech at the dinner for ${villain}, and meant every word.
        - You killed a mason this morning. He had put down his hammer to wave.
      rumour:
        - {use: hearsay, set: {text: "They want the brick for a wall of their own.", truth: "false", fact: "They are dropping it down a dry well."}}
        - {use: hearsay, set: {text: "They cursed us when they left. That is why people are sick.", truth: "false", fact: "They were sent away because they were sick first."}}
        - {use: hearsay, set: {text: "They were never paid, and that's all it is.", truth: "false", fact: "They were paid in full. They have left the money by the gate, in a neat pile."}}

    # The besiegers wear collars, and each is sitting opposite its own house.
    - id: dogcatcher
      story: dogcatcher
      structure: siege
      title:
        rows:
          - Here, Boy
          - Put Down
      tone: grim
      emblem: dogs
      hours: night
      motive: love
      will: gentle
      guards: beasts
      matter: horde
      subject: the dogs
      besiegers: Feral Dog
      one_temper: strict
      two_temper: kindly
      cordon: barricade
      gate: Gate
      finale_trade: gas station
      tagline: They still know their names
      pitch: When food ran short, the block gave up its dogs, and was told that it had been painless. Tonight there are nearly a hundred outside the barricade. The ones in front are wearing collars.
      antagonist: the Dogcatcher
      subjects: [beasts, food, funerals, passage, vehicles]
      rules_out: out of town, traveler, peddler, a dog, his dog, her dog, dog's, feral dog, watchdog, guard dog, puppy, hound, terrier, spaniel, kennel, dog bowl, dog basket, that dog lies, patch of daylight, deathbed, among the dogs, not spoken aloud, are blind, rocket to venus
      truth: The block paid ${villain} to put down its thirty dogs. ${cap(villain.he)} let them out instead, and fed them through a drain hatch in ${finale}, first on scraps, and then on the neighbors whom ${villain.he} was given to bury. Seventy strays have joined them. Nobody has died for two weeks, so the pack is starving, and it knows the taste of people. ${villain.first} still has the poison. The thirty are wary of bait, and will take it only from their owners.
      opening: Something has the sentry by the boot, and you have him by the arms. The boot comes off. You all fall back behind the barricade, and somebody throws a torch into ${street}. It is full of dogs, sitting down, with every rib showing. A brown one in front has the boot. It drops it, looks at ${patron}, and slowly begins to wag. "That's Biscuit," says ${patron}. "Biscuit is dead. I paid."
      job: The pack will be through by dawn. ${patron} wants to know why those dogs are alive, and how to be rid of them. The dogcatcher, ${villain}, who also buries the block's dead, ran off at the first howl. Find ${villain.him}. The pay is a shotgun.
      choice: Have each family call its dog to a poisoned dish. The strays will eat when they see the others do it, and it will be over. Or call the collared ones inside, and make a last stand against the strays. Neighbors will die, and the block must feed dogs that have eaten its dead.
      third_stake: ${witness_c.first}'s oldest friend was among those given to be buried, and loved every one of the dogs. Once helped, ${witness_c.he} says that ${witness_c.he} is not angry, and writes down why. If the dogs come home, ${witness_a} reads it, and stays on the block after all.
      one_role: ${one} has seen what one dog was carrying, and wants every one of them destroyed. ${cap(one.band)} will mix the dishes.
      two_role: ${two} has never stopped grieving for a collie, and wants the gate opened. ${cap(two.band)} will hold it, and share their rations.
      where: The dogcatcher is in ${finale}, with the poison and a hatch to the outside.
      why: The dogs were spared, and fed on the block's dead. Their owners can call them in, or call them to poison.
      finale_hook: Thirty bowls, washed.
      goal: ${villain.first} hands over the poison without a struggle. To use it, the families must line the barricade and call their dogs, cheerfully. The dinner bell brings the dogs at once. Without it, the families must be kept calling with ${check.manipulate}, and a failure adds two Breaches. Meanwhile one Feral Dog gets in for each Breach, and must be fought. To save the thirty, a player lies at the hatch, lifting it for each collar and dropping it on the strays. That takes the silent whistle or ${check.agility}, and failure adds two Breaches. Then make the last stand. The aids are the piano wire, the padded suit and ${two.band}.
      nudge: A chewed rubber ball is pushed under the barricade, and a nose withdraws. From ${site_a} comes the sound of hammering.
      too_soon: The nursing dogs lick the dogcatcher's face, and then begin to eat. The poison is on the shelf, with the bowls, and a note of how much each dog weighs.
      weather: A cold, still night. The breath of the pack hangs over the barricade.
      refuge: The pantry at ${start} has a tin door, and a concrete floor that nothing can dig through.
      history:
        - {use: dated, set: {ago: 120, text: "The block voted to give up its dogs. Each family said goodbye, and was spared the rest."}}
      own_events:
        - use: own_event
          set:
            ago: 15
            deed: ${villain} took away ${witness_a}'s father for burial, and later sent a letter.
            lead: The dogcatcher's last funeral was from ${site_a}, where ${witness_a} has just found something on the step.
            trade: house
            hook: It was brought back, like a slipper.
            look: The bones of a hand lie on the mat, with a ring on them. Somebody is nailing the dog door shut.
            who: ${witness_a} knows the ring. It is ${witness_a.his} father's. The family's own terrier brought the hand home, and is under the stove, pleased with himself. "I can't have them here. I couldn't look at them." Get him out with ${check.agility}, or be bitten for ${hurt}. ${witness_a.first} gives the dinner bell that every dog on the block used to know.
            hidden: ${witness_a.first} has put down a saucer of water for him, without meaning to.
            gist: The terrier's coat
            test: ${check.senses}
            clue: The terrier is black with axle grease. A scrap of sacking in his collar bears the name of ${finale}.
            found: A letter from the dogcatcher came in place of a bill. ${witness_a} took it for condolences, and has not opened it.
            rumour: {use: hearsay, set: {text: "The grave of ${witness_a}'s father has never settled.", fact: "There is only sand in it. Part of him has come home to ${site_a}."}}
            stake: You were a bearer for ${witness_a}'s father, and thought that the weight lay wrong.
            after: If the dogs come home, ${witness_a} leaves the block, with the ring. Otherwise ${witness_a.he} holds the terrier while it eats.
            props: stove in kitchen; mat in door; terrier (small animal) in stove; table in kitchen; clue in stove; paper in table; secret in kitchen
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to tell ${witness_b} that a guide dog was alive, and could not stop talking.
            lead: The dogcatcher was heard weeping at ${site_b}, where ${witness_b}, who is blind, has not gone out since the vote.
            trade: music store
            hook: A harness on a nail.
            look: Strings are tied from chair to door to stove. A stray has got in, and is standing quite still among them.
            who: ${witness_b} gave up a guide dog, Duchess, and has been in this room ever since. ${cap(witness_b.he)} is holding out a hand to the stray, thinking that it is her. Unless a player draws it off or fights it, ${witness_b.he} loses two fingers. ${witness_b.first} lends a silent whistle that brings the collared dogs to heel, and a coil of piano wire.
            hidden: ${witness_b.first} has saved a third of every ration for two days, in a dish.
            foe: Feral Dog
            avoid: Slide the dish past it, out of the door.
            gist: By ear
            is_told: true
            clue: ${witness_b} has often heard a hatch squeak at night, and can point straight at it. It is in ${finale}. ${cap(witness_b.he)} has kept quiet for Duchess's sake.
            heard_gist: What they were fed
            heard: The dogcatcher said, "I couldn't do it, and then I couldn't let them starve, and there was only one kind of meat. They'd still come if you called. They'd eat anything you gave them."
            rumour: {use: hearsay, set: {text: "${witness_b} has been oiling that harness.", fact: "It hangs by the door at ${site_b}."}}
            stake: You read to ${witness_b} on Sundays. You voted to make no exceptions.
            after: If the dogs come home, ${witness_b} is seen at the far end of the block, walking fast. Otherwise ${witness_b.he} calls Duchess to the dish, and she comes.
            props: piano in main; stove in main; foes in main; secret in stove
      troubles:
        - {use: trouble, set: {need: feeding, ago: 11, problem: "There had been no funeral for days, and the pack was hungry.", gist: "Thirty, and their friends", said: "It's not for me. I never put them down, you know. They've had our dead, and now there aren't any. They'd take poison from their owners, they're that trusting."}}
        - {use: trouble, set: {need: cleaning, ago: 7, problem: "The floor by the feeding hatch would not come clean.", gist: Where the dead went, said: "The dead didn't need it, and the dogs did. I couldn't kill them. If it has to be done now, people can each call their own."}}
        - {use: trouble, set: {need: mending, ago: 4, problem: "Starving dogs had torn the hatch off its runners.", gist: It will not hold, said: "They only want to come home. Thirty do, anyhow. The strays want what I've been feeding them, and God help me, that was the funerals."}}
      paper_gist: The dogcatcher's letter
      paper:
        use: paper
        set:
          form: letter
          heading: In Place of a Bill
          lines:
            - I cannot take your money. Your father is not where I said. Neither is your dog.
            - I let them all go, and have lately fed them on what I was given to bury. He was always fond of them.
            - Strays have come, and I cannot feed so many. I still have the powder, but they will not take it from me now. They would from their own people.
            - Or you could call them in. They have never understood what they did wrong.
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: diner
          heads: 9
          hook: People are listening for one bark.
          look: The neighbors keep apart. Several are holding chewed rubber balls.
          who: ${patron} is binding the sentry's foot. A man has heard his own dog, and is going out to it, with a crust. Stop him with ${check.manipulate} or ${check.brawn}. Otherwise the strays kill him, and the gap that he made adds a Breach.
          hidden: Biscuit still obeys "Stay," and the dogs around him copy it. Saying it passes one wave's test, once.
          props: lunch counter in main; secret in lunch counter
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: Where they were handed in.
            look: Thirty leashes hang on nails, each with a family's name. Thirty burial sacks are still folded.
            hidden: The dogcatcher's padded suit is here, much mended. Its wearer takes no harm from the first two bites. Worn by whoever stands in front, it is an aid in a stand.
            stash: in the biscuit barrel
            props: 3 cage in main; padded suit (mannequin) in main; secret in padded suit
        - use: scene
          set:
            trade: church
            condition: mostly intact
            hook: Where the funerals were held.
            look: Paper flowers lie on a trestle. A board lists eleven names since the vote, and beside each is written CLOSED COFFIN.
            hidden: Sandbags are stacked in the vestry, ready to weight the next coffins. Each is marked with a living neighbor's name. Carried to the barricade, they fortify one wave for nothing, and the families read the names.
            stash: under the trestle
            props: 3 pew in main; sandbags (sacks) in main; secret in sandbags
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A child has loosened a plank to pat her beagle. She is pulled clear unhurt, but strays have their heads in the gap. Add a Breach.
            stop: See her go, with ${check.senses}, or close it with ${check.brawn}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${cap(one.band)} shoot from the roof, and hit a collared dog. It screams for an hour, and the pack goes wild. Add a Breach.
            stop: Take the gun away with ${check.manipulate}, or go out and end it, for ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The pack comes under and over, all at once. The ones with collars run for their own doors, and the strays follow them in.
          stop: Set out the dishes, or call the collared ones in.
      threat:
        use: threat_kit
        set:
          name: The Mothers
          sort: creature
          foe: Feral Dog
          boss: Local
          arms: catch pole
          look: Muddy paw prints cover the step. Something inside is whimpering, in several small voices.
          why: Dogs with new litters have been let in, and lie in ${lair}. ${villain} sits with the poison in ${vault}, and opens to anybody whom they have let pass.
          want: To be left with their pups, and something to make milk from.
          tactics: They give one growl. Then they go for the hamstrings, together.
          weakness: None will chase anybody far from her litter.
          peace: Ring the dinner bell, or blow the silent whistle, and go in on your knees with food.
          signs:
            - An empty coffin leans by the door, waiting.
            - The air hose has been chewed.
            - Shoes are set in a row, in pairs.
          alarm:
            - Ears. Every head lifts.
            - A growl. One stands up, facing ${entry}.
            - Barking. The pack outside answers.
            - The hatch. They claw it open. Add a Breach.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: feed room
            furniture: shelves
            type: tool crib
            detail: Each bowl has a name painted on it. The can of poison is still full.
            props: shelf in here; poison can (drum) in here
        - use: room_kit
          set:
            role: lair
            label: whelping bay
            furniture: vehicles
            type: service bay
            detail: The pups are in the grease pit. The floor by the hatch has been scrubbed white.
            props: pit in here; hatch in here
            way:
              use: way_kit
              set:
                label: Roof light
                through: roof
                text: Climb down softly with ${check.agility}, or set the pups crying and tick the alarm.
      endings:
        - Good Dog. They come with their whole bodies wagging. The strays finish what is left. It takes about twenty minutes, and most people stay. Nobody speaks for days.
        - Home. They turn at the hatch and fight for the block. Afterward they go to their old places by the stove. Rations are cut by a fifth. Sometimes one looks at a sleeper a little too long.
        - Let In. People open their doors to one dog, and get six. Fourteen die. In the morning the collared ones are lying beside their owners, keeping the others off.
      tries:
        - Feeding the pack. The block's whole store, thrown over, buys two weeks and brings more strays. Then choose again, hungry, with two more Breaches.
        - Leading them away. ${villain} will go, with a cart and the whistle, if there is a body on the cart. The dogs follow to the next town, and that town has no barricade.
        - Sparing one or two. It takes ${check.agility} to pull a dog from the dishes. Every other family sees it, and the players are never forgiven.
      encounters:
        - A dachshund is stuck under the barricade, and strays are pulling at the other end. Freeing it takes ${check.brawn}. On a failure, they get it.
        - A dog outside is going through all its tricks, in order, facing a shuttered window. The people inside ask the players to make it stop.
        - A woman asks the players to look for a spaniel with one white foot, and to tell her that it is not there.
        - A stray comes over a shed roof at a sentry's back. Warn him with ${check.senses}, or take the bite, for ${hurt}.
        - A man is digging in the burial plot with his hands. He has got down to a box, and it is full of sand.
        - A shepherd dog has brought a newspaper to the gate, and is waiting. The sentry has orders to shoot.
      ties:
        - You handed your dog to ${villain} yourself, and said that you were going for a walk.
        - You proposed the vote. You never had a dog, and it seemed simple.
        - You buried somebody last month, and have taken comfort in the grave.
      rumour:
        - {use: hearsay, set: {text: "They are ghosts. We all saw the mound.", truth: "false", fact: "The mound is ashes from the stove."}}
        - {use: hearsay, set: {text: "They're our own dogs. They'd never hurt us.", truth: half, fact: "Thirty would not mean to. Seventy never had a home."}}
        - {use: hearsay, set: {text: "They have rabies, every one.", truth: "false", fact: "They are perfectly well, apart from hunger."}}

siege_twists_6:
  extends: twist
  rows:
    - id: bridge-held
      when: {story: captain}
      weight: 200
      text: The order was right. Four thousand people crossed while Company C held, many of this block's people among them. Only the running away was a crime.
      reread: The lesson at ${site_a} never says that the order was wrong.
      cue: ${villain.first} has kept the bridge's tally sheets, and finds the players' own names, or their families'. "I'd give that order again. I only could not stay and listen."
      after: Shown the sheets, the sergeant reads them all, and the company burns nothing. She still wants her captain. If it is the patient, she tells him that he did some good.
    - id: sunday-was-there
      when: {story: captain}
      weight: 200
      text: The patient was Rourke's driver. He tried to turn the car back, and the captain gave him the wound. A little of it is returning.
      reread: ${witness_a} found the man in a ditch. He had been thrown from the captain's car.
      cue: In the middle of his speech the patient stops, and says, "No, Captain, we have to go back for them." He looks at ${villain.first}, and puts a hand to his head.
      after: If he hangs, he remembers on the ladder, too late to be understood. If he lives, the company takes him as one of its own.
    - id: builder-child
      when: {story: wall-builder}
      weight: 200
      text: ${villain}'s own daughter slept against the wall, and was the first to die. If the wall was a mistake, then ${villain.he} killed her.
      reread: The words at ${site_b}, "quietly, in bed," were a memory.
      cue: A grown woman's nightgown hangs in ${vault}, in a lead apron. "It was her chest," says ${villain.first}. "She always had a weak chest. Say it was."
      after: If the wall falls, ${villain} takes one brick to bed, and is dead by summer. If it stands, ${villain.he} has her name cut over the gate.
    - id: brick-sold
      when: {story: wall-builder}
      weight: 200
      text: ${villain} first had the same masons lay the same brick on two other blocks, for a school and a cistern, and will never say where. The masons are going there next.
      reread: The letter at ${site_a} says that they cannot leave their work standing. There is more of it.
      cue: An order book lies in ${vault}. Two more jobs are marked "Delivered," with the addresses torn off. One calls for very low windows and small desks.
      after: If the wall falls, the masons shoulder their hammers and go on to the school. If they are driven off, too few are left, and the school stays open.
    - id: pack-guards
      when: {story: dogcatcher}
      weight: 200
      text: The pack is all that has kept the great herds of the risen dead away from the block. Without it they will be back. The thirty would be just enough to give warning.
      reread: The dogcatcher told ${witness_b} that there was only one kind of meat. Until lately, some of it came walking.
      cue: A tally on the wall of ${vault} is headed DEAD TURNED BACK, and comes to two hundred. "You thought you were lucky," says ${villain.first}.
      after: If the dogs are poisoned, the dead come in a month, unannounced, and take four. If the thirty are home, they bark in time.
    - id: not-all-dead
      when: {story: dogcatcher}
      weight: 200
      text: One of those given to the pack was not quite dead. ${villain} noticed too late, and has told nobody. It was ${witness_a}'s father.
      reread: The letter at ${site_a} says "I cannot take your money." That is the reason.
      cue: ${villain.first} says it without being asked. "He opened his eyes. They knew him, and they stopped. The strays didn't."
      after: If ${witness_a} is told, ${witness_a.he} kills the dogcatcher within the week, whatever became of the dogs. If not, ${villain.first} tends the empty grave for life.

siege_own_beats_6:
  extends: beat
  rows:
    - id: captain-wave-2
      when: {story: captain, slot: siege wave 2}
      always: true
      label: The stretchers
      text: The veterans advance behind their own dying, carried on stretchers, and the sentries will not throw anything. Fortify by going out to carry those men aside, which costs one player ${hurt}. Then shut the gap with ${check.brawn}.
    - id: wall-builder-wave-1
      when: {story: wall-builder, slot: siege wave 1}
      always: true
      label: The chisels
      text: The masons are cutting out the foot of the wall, under a roof of doors. Fortify by wedging the cut with loose bricks, by hand, which costs one player ${rads}. Then lever the doors off with ${check.brawn}.
    - id: wall-builder-wave-2
      when: {story: wall-builder, slot: siege wave 2}
      always: true
      label: The weak course
      text: The masons know of two weak places in their own work, and are going straight to the first. Fortify by shoring it with porch beams, an hour's work. Then work out where the second is, with ${check.education}.
    - id: wall-builder-wave-3
      when: {story: wall-builder, slot: siege wave 3}
      always: true
      label: Stand clear
      text: The masons have ropes on a whole section, and are waving people away from under it. Fortify by chaining it back, with a chain that costs a player's best possession. Then cut the ropes with ${check.agility}.
    - id: wall-builder-stand
      when: {story: wall-builder, slot: siege stand}
      always: true
      label: No wall
      text: The dead come across the bare footings. Meet them with ${check.brawn}. Neighbors who had forgotten what they look like start to run. Turn them with ${check.manipulate}. Then it is six hours until the last goes by, and takes ${check.toughness}.
    - id: dogcatcher-wave-1
      when: {story: dogcatcher, slot: siege wave 1}
      always: true
      label: Digging
      text: The collared dogs are digging under, each at the spot nearest its own house, and the sentries will not strike them. Fortify by filling the holes yourselves, for an hour. Then say "Bad dog," and mean it, with ${check.manipulate}.
    - id: dogcatcher-stand
      when: {story: dogcatcher, slot: siege stand}
      always: true
      label: The strays
      text: The strays come over together, without a sound. Meet them with ${check.brawn}. The block's own dogs join in, and in the dark every dog looks alike. Strike only the right ones, with ${check.senses}. Then a family sees its own go down, and leaves the line. Call them back with ${check.manipulate}.
    - id: captain-stand
      when: {story: captain, slot: siege stand}
      always: true
      label: By the numbers
      text: The veterans fix bayonets and come at a walk, since none can run. Hold the barricade with ${check.brawn}. A squad has crawled along the gutter with a satchel charge. Notice it with ${check.senses}. At the last the sergeant will not call them off. Talk her into the order that Rourke never gave, to fall back, with ${check.manipulate}.

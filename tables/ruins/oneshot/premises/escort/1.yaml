# Escorts: a doctor's coffin makes her last calls; a convict nurse is wanted for night duty; a wedding to end a feud.
escort_premises_1:
  extends: premise
  rows:
    - id: disgraced-apprentice
      story: disgraced-apprentice
      when:
        tone: mixed
      structure: escort
      title:
        rows:
          - Last Rounds
          - The Doctor Is Out
      emblem: crowd
      tagline: Bearers wanted. Must not drop.
      pitch: The old doctor is dead, and her will says that she is to finish her house calls. Somebody has to carry the coffin. The will does not name the last stop.
      antagonist: the Disgraced Apprentice
      subjects:
        - medicine
        - funerals
        - faith
        - vehicles
      opening: The coffin is halfway down the front steps when the will is read out. "I am to be carried on three house calls, and then where my patients direct." The chapel bearers say that decent corpses do not pay calls, and let go. The coffin comes down the rest of the way by itself, and you catch it. "Good," says ${patron}. "You're hired. Swear you'll bring my sister to her grave whole."
      choice: Give up the body. ${extra.first} lives, but the oath is broken, and the chapel folk will shun the only doctor left. Or keep it whole. The chapel accepts ${villain.first} as its doctor, and ${extra.first} faces an unrehearsed knife, and dies.
      third_stake: ${witness_c.first} belongs to the chapel, and dreads its gossip. Once helped, ${witness_c.he} offers a quiet corner for secret visits to the new doctor. If the body is cut, half the chapel's sick creep in there, and live.
      one_role: ${one} wants a practiced surgeon on the block, and the apprentice found. ${cap(one.band)} will take a handle for one leg, which then needs no roll.
      two_role: ${two} wants the chapel's goodwill, and no scandal. ${cap(two.band)} offer a pistol to have the lid screwed down, and will report any cut that they see.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: house
          heads: 6
          hook: The bearers have let go.
          look: Chairs in rows, a brass plate on the door, and a fresh gouge down the steps.
          who: ${patron} holds out a prayer book for the oath, since a cut corpse never reaches heaven. The chapel elder and four bearers look on. If the doctor comes back whole, the elder says, the chapel will forgive her apprentice.
          hidden: The doctor's bag holds sleeping drops, but her surgical knives are gone. Two aprons hang behind the door, both recently washed.
          props: 8 chair in main; coffin in street; barrow (cart) in street; people in main
      where: The doctor's last call is at ${finale}, where her apprentice is waiting.
      why: Rehearsing on the doctor's body would save ${extra.first}, but would turn half the block against its only remaining doctor.
      finale_trade: school
      finale_hook: Two tables, and one is empty.
      threat:
        use: threat_kit
        set:
          name: The Cousins
          sort: people
          foe: Scavenger
          boss: Local
          arms: laundry paddle
          look: Lamplight leaks around the blinds, and the doorstep reeks of carbolic. Sheets boil in the yard.
          why: ${extra.first}'s junk-picking cousins wait in ${lair}, their best finds stacked as a fee. ${villain} practices knots among them, and has the key to ${vault}.
          want: The coffin, by four o'clock. They promise to give back everything that was in it.
          tactics: They rush from ${lair}, net the bearers in ${entry}, and run with the coffin. Paddles come last; they would rather not make more patients.
          weakness: They have been ordered to stay clean, and back away from anyone holding something filthy.
          peace: Wash to the elbows at the tub by the door. Bearers may then come in and talk, keeping hold of the coffin.
          signs:
            - A ragged sentry holds up spotless hands.
            - A much-stitched pillow lies in the trash.
            - Someone inside is reciting the parts of the gut.
          alarm:
            - Whistle. The sentry signals, without using fingers.
            - Nets. Ropes creak above ${entry}.
            - Cut off. A junk cart blocks the way out.
            - Snatch. Every cousin goes for the coffin.
          props: patient's table (hospital bed) in vault; zinc table (slab) in vault; washtub (tub) in street; boiling sheets (vat) in yard
      endings:
        - The Last Lesson. ${extra.first} is making boots within a month. The chapel will not bury a cut corpse, so ${patron.first} does it alone, certain that they will never meet again. That winter, chapel people die of small things behind shut doors.
        - Buried Whole. ${extra.first} dies on the table. The chapel keeps its word, and ${villain.last} saves dozens over the years. ${patron.first} pays in full. Three nieces need somewhere to live.
        - Nobody's Doctor. The doors give way in the middle of the operation. ${extra.first} dies, and ${villain.last} is run off the block. The brass plate comes down, and the barber starts taking patients.
      tries:
        - Finding another body. This keeps the oath, but the hunt leaves time for only half a rehearsal, so ${extra.first} has one chance in three. The chapel hears of it, and shuns ${villain.last} for cutting any corpse at all.
        - Looking without cutting. An hour with the body and a ruler shows ${villain.last} where to begin, but not what to do inside. ${extra.first} survives the table, and lasts three days, long enough for goodbyes.
        - Hiding the cut. With the burial wax, the body passes the elder. ${patron.first} is not fooled, and keeps quiet only after ${check.manipulate} and a look at the patient. The chapel has its doctor, and ${patron.first} never enters it again.
      weather: A close, heavy night, too warm for a funeral. Thunder mutters for hours, but the rain holds off until the burial.
      refuge: At ${start} are a couch and a door that bolts. There the lid can be lifted, and the doctor put straight in her shroud.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: netted hall
            furniture: lockers
            detail: Tennis nets hang from the ceiling. Their release cord is tied to a locker.
            type: school hall
            props: tennis net (trap) in here; release locker (locker) in here
        - use: room_kit
          set:
            role: lair
            label: lunchroom
            furniture: heaps
            detail: The fee is doorknobs, radio tubes and a stuffed pike, all washed.
            type: cafeteria, classroom
            props: stacked fee (heap) in here
            way:
              use: way_kit
              set:
                label: Delivery doors
                through: door
                text: Wide enough for bearers, but blocked by the cousins' load of hubcaps. Shifting it counts as a noise.
        - use: room_kit
          set:
            role: vault
            label: scrubbed classroom
            furniture: tables
            detail: The doctor's knives lie boiled and ready. Her last lesson is on the blackboard.
            type: science lab
            props: blackboard in here
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: load
      subject: the coffin
      rules_out: funeral, undertaker, real surgeon, medical student, under lime, builder is still, an operation, any operation, a surgeon, patch of daylight, the apprentice, an apprentice, corpse
      truth: The doctor dismissed her apprentice, ${villain}, for opening a grave, then went on teaching ${villain.him} secretly at ${finale}. Her hands failed before she could operate on ${extra}, a bootmaker. ${villain.first} must do it by dawn, and needs to rehearse on the doctor's body. But her twin, ${patron}, and half the block belong to a chapel which holds that a cut corpse never reaches heaven. The doctor promised her body to both sides, and arranged these calls so that her bearers could judge.
      history:
        - use: dated
          set:
            ago: 60
            text: ${witness_b} caught ${villain} in a grave, and told the chapel. The apprentice went into hiding.
        - use: dated
          set:
            ago: 2
            text: The doctor's heart stopped.
      job: ${patron} wants the will obeyed, and the body back whole by dawn for the chapel to inspect. The doctor's appointment book names two calls. The third entry says only "Wherever ${villain} has been." That is her disgraced apprentice, who is in hiding. The coffin rides on a barrow. The pay is the doctor's medicine chest.
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 4
            gist: One rehearsal
            problem: The apprentice needed light to operate by.
            said: I've only read about it. One rehearsal, and the bootmaker lives. The doctor's promised me her own body, and the chapel will never forgive either of us.
        - use: trouble
          set:
            need: doctoring
            ago: 3
            gist: Practice on the doctor
            problem: ${extra} had to be kept alive until the operation.
            said: This only has to last until the doctor dies. Then I practice on her, and save one patient, and lose every patient in the chapel.
        - use: trouble
          set:
            need: cleaning
            ago: 5
            gist: Why two tables
            problem: A schoolroom had to be made fit for surgery.
            said: Two tables to scrub. The doctor goes on the first, so that I get it right on the second. Her chapel would sooner I killed somebody.
      paper_gist: The doctor's confession
      paper:
        use: paper
        set:
          form: letter
          heading: Second opinion wanted
          lines:
            - ${extra.first} needs an operation. My hands are past it, and my apprentice has only read about it. One rehearsal would do it. I promised my body.
            - I also promised my twin I would go whole. If I am cut, the chapel folk will die before they let that apprentice near them, and they are half my practice.
            - I was a coward. You decide.
          signed: The Doctor
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The four chapel bearers set out after the coffin, singing. Unless stopped, they follow it to the last call, and their hymn ticks the alarm.
            stop: Stand them a toast at ${site_a}, or start a quarrel over the second verse with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Two of ${extra.first}'s cousins borrow a cart here, and ram the bearers wherever they are, meaning to snatch the coffin. They fail, but the crash adds 1 Wear.
            stop: Keep someone sitting on the lid, or promise to bring it yourselves.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: Too late to rehearse. ${villain} starts on ${extra.first}. The chapel follows the screams, and rushes the doors.
          stop: Arrive by four, and choose.
      goal: ${extra} lies feverish on one table. The other is empty, with a pillow on it. If the players give up the body, rehearsing takes an hour. One of them must then guide the real operation, with ${check.education}. The gravedigger's color plate spares the roll, unless the coffin is worn and the body bruised. On a failure ${extra.first} lives, but never stands again. If they keep the body, the cousins try to take it. Leave them the decoy coffin, or ride the barrow down the hall and through their nets, with ${check.agility}. A spill costs ${hurt}, and starts a fight.
      nudge: A junk picker with spotless hands lifts his cap to the coffin, asks how soon she will be free, and runs off toward ${site_b}.
      too_soon: The doctor's last lesson is on the blackboard, and the cousins hand a player the knife. Rehearsed, the operation takes ${check.education}. Unrehearsed, it fails. The chapel shuns whoever cuts her.
      encounters:
        - A man lifts his shirt to the coffin and describes his rash. He will stand in the way until somebody answers for the doctor.
        - A woman lays a live hen on the lid, in payment for a baby. She wants a receipt. The hen wants to get inside.
        - A chapel roofer has run a spike through his foot. Drawing it cleanly takes ${check.education}. He asks who will dress it tomorrow, and will hold the players to the answer.
        - The coffin lets out a long, ordinary sigh. A passerby screams that she is alive, and runs up with a pry bar.
      rumour:
        - use: hearsay
          set:
            text: Her lamp went off down the street every night, and nobody was sick.
            fact: She was giving lessons. The second apron hangs at ${start}.
        - use: hearsay
          set:
            text: The apprentice poisoned her for the practice.
            truth: 'false'
            fact: Her heart stopped. She had predicted the week.
      ties:
        - The doctor dug a bullet out of you, and said that she would think of a fee. This appears to be it.
        - Somebody you loved died under the hands of a well-meaning beginner.
        - ${villain} was your friend before the disgrace. When the stones were thrown, you stayed indoors.
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: intact
            hook: A coffin just like hers.
            front: Gilt letters on the glass say FURNISHINGS FOR THIS LIFE AND THE NEXT.
            look: Between two dinette sets stands the floor model of the doctor's coffin.
            hidden: Weighted with table legs, it fools any thief until the lid comes off. At the last call the patient's cousins will pounce on it, and leave the way clear for the real one.
            stash: shut inside a folding bed, which opens without warning
            props: model coffin (coffin) in main; 2 dinette in main; folding bed (bed) in main
      own_events:
        - use: own_event
          set:
            trade: bar
            heads: 5
            hook: One last drink with the doctor.
            look: Two trestles stand ready, with a full glass at the head end.
            who: ${witness_a} and four regulars, all chapel, insist that each bearer drink a toast and say something true about the dead. Those who do are lent the chapel's burial wax, which hides any wound. "I'd lose this leg before I let a corpse cutter touch it. Who's to be our doctor now?"
            hidden: The gout is really gangrene. ${witness_a.first} and two of the regulars will die unless some doctor treats them.
            props: 2 trestle (bench) in main; clue in trestle; paper in trestle
            ago: 7
            deed: The doctor made her last round, and left a confession with ${witness_a}.
            lead: Her first call is on ${witness_a} at ${site_a}, for gout.
            gist: Under the glass
            clue: A prescription lies under the full glass. "For my bearers. Lift with the knees. Then take me to ${finale}. My twin will make a noise. Be kind."
            found: An envelope marked BEARERS is tacked to a trestle. ${witness_a.first} was told not to peek at anything, and has not.
            rumour:
              use: hearsay
              set:
                text: She stood a round at ${site_a} last week, and her a teetotaler.
                fact: She was leaving instructions with ${witness_a}.
            stake: You were raised in ${patron}'s chapel. You left, but you still could not bear to be buried incomplete.
            after: If the chapel accepts the new doctor, ${witness_a} keeps the leg. Otherwise ${witness_a.he} hides it under a blanket until February.
        - use: own_event
          set:
            trade: hardware store
            heads: 4
            hook: The gravedigger has bad nerves.
            look: Spades hang in order of size. Something is rustling among the unsold coffins.
            who: ${witness_b} is minding the three small nieces of a sick lodger, ${extra}, and asks what to tell them when they wake. It was ${witness_b.first} who informed on the apprentice, and ${witness_b.he} is sorry. Whoever will carry that apology may have a color plate of the belly, saved from the chapel's bonfire of anatomy books.
            hidden: Flies have bred among the unsold coffins. They smell the doctor, and make for her.
            foe: Vomit Fly
            foes: 2
            avoid: Rub the coffin with turpentine from the shelf, and they lose interest.
            props: spade rack (gun rack) in main; counter in main; 2 unsold coffin (coffin) in back; foes in unsold coffin; secret in back; clue in counter
            ago: 1
            deed: Cousins carried off ${extra}, who lodges with ${witness_b}, to wait for the knife.
            lead: Her second call is on the gravedigger, ${witness_b}, at ${site_b}, for nerves.
            gist: A prepaid order
            clue: On the spike is the doctor's last order, prepaid. It is for a zinc table with a drain, "to ${finale}, where I shall follow it."
            heard_gist: The gravedigger talks
            heard: ${witness_b} says that one rehearsal would save ${extra.first}, and the graves are guarded now. "But cut the doctor, and no chapel family will ever call. I've done enough telling."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} hasn't dug a straight grave since turning that apprentice in.
                fact: Guilt. One kind word at ${site_b} helps.
            stake: ${extra} made your boots, and let you pay a little at a time. You are behind.
            after: ${witness_b} digs straight graves again. If ${extra.first} needs one, the nieces stay on.
    - id: letter-writer
      story: letter-writer
      when:
        tone: mixed
        era: shortly
      structure: escort
      title:
        rows:
          - Sign for One Prisoner
          - The Other Cuff
      emblem: dead
      tagline: Deliver by dawn, alive.
      pitch: A prison van lies on its side in ${street}. The guard cannot walk, the prisoner is due somewhere by dawn, and the address has burned. One of you is wearing the handcuff.
      antagonist: the Letter Writer
      subjects:
        - medicine
        - radiation
        - police
        - soldiers
        - vehicles
        - funerals
        - messages
      opening: You have just dragged two people out of a burning prison van. The one in uniform, ${patron}, has a leg pointing the wrong way. The one in gray is already splinting it. Something clicks, and one of you is handcuffed to the prisoner. "Sorry," says the guard. "You're deputized. ${extra}, murder, one count. Due by dawn at..." The bottom of the order is still on fire.
      choice: Hand ${extra.first} over. Twenty die in their sleep, including four who would have lived, and the block is safe. Or refuse, forfeit pardon and truck, and stand watch while sixteen rise, faster than anyone can stop them all. ${extra.first} will do what the escorts ask.
      third_stake: ${witness_c.first} sat on the jury that convicted ${extra.first}, and has since had to end a dying friend's pain. Once helped, ${witness_c.he} puts that in a note. After ${extra.first} has read it, ${extra.he} botches no dose, even if worn.
      one_role: ${one} wants the ward found, and every patient given a chance. ${cap(one.band)} will guard the street during a watch, if told where.
      two_role: ${two} dreads another breakout, and wants it prevented with no questions asked. ${cap(two.band)} will clear the way for one leg, with no roll, but attack escorts who talk of refusing.
      one_temper: kindly
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: soda fountain
          heads: 3
          hook: A guard, a convict, one cuff.
          look: Smoke drifts in from the wreck. The guard lies on the counter between the syrup pumps.
          who: ${patron} offers a revolver to whoever promises not to lose the prisoner. ${extra} asks for ten minutes to finish the splint, and a phosphate. The owner wants the van moved.
          hidden: Sawing the cuff takes an hour. ${extra.first} will not run, but stops to treat every injury ${extra.he} sees, dragging the escort along.
          props: syrup counter (taps) in main; people in syrup counter; burning van (truck) in street
      where: The warden has moved the ward, secretly, to ${finale}.
      why: ${extra.first} is wanted to kill twenty patients before they die and rise. Four of them would recover.
      finale_trade: pharmacy
      finale_hook: Twenty cots and a pardon.
      threat:
        use: threat_kit
        set:
          name: The Night Shift
          sort: people
          foe: Police Officer
          boss: Warden
          arms: flashlight
          look: The blinds are down, and the card says CLOSED. A smell of coffee and sickrooms comes under the door.
          why: The precinct's last officers wait in ${lair}, where ${villain} writes twenty letters of condolence. The patients are locked in ${vault}, which the warden opens for the escort.
          want: Someone else to give the overdoses. Each has tried, and got as far as the first cot.
          tactics: If the escorts sneak in or try to leave, the officers come from ${lair} and grab the prisoner, dragging along whoever is attached. Escorts who choose to stand watch are let alone.
          weakness: None has been to bed in three days. A groan from the ward turns every head.
          peace: Show the prisoner or the burned order. The warden allows an hour to see the patients before anyone signs.
          signs:
            - Behind the blinds are sandbags, stacked to keep something in.
            - The mail slot shows twenty pairs of shoes, tagged.
            - Just inside, a sentry sleeps upright, and flinches at every cough.
          alarm:
            - Challenge. A hoarse voice asks for papers.
            - Floodlight. Car headlamps light up ${entry}.
            - Custody. Officers move to seize the prisoner.
            - Panic. They shoot at anything that moves slowly.
          props: 3 row of sleepers (cot) in vault; 2 sandbag wall (sandbags) in entry
      endings:
        - A Quiet Night. ${extra.first} learns each name first. The block sleeps safely, and the truck leaves on time. ${extra.first} leaves the pardon on the seat. ${witness_b} asks the players whether any might have lived.
        - The Long Watch. Sixteen rise, and some get past. Have the players name the neighbors who die. At sunrise four patients ask for breakfast. ${extra.first}, still a convict, cooks it.
        - The Open Door. The dead finish the sleepers, then find the relatives. By morning the block is emptying and the truck has not stopped. ${extra.first} asks to be taken where the wounded are.
      tries:
        - Dosing each at the last moment. Nobody can tell the last breath from the one before, so the players guess wrong both ways. Play the watch, but only two sleepers wake, and at most two neighbors die.
        - Sparing some. Nobody can pick the likeliest. For every five cots spared, one sleeper wakes and one neighbor dies. Pardon and truck are still forfeit.
        - Turning the prisoner loose. The warden offers the players the syringes instead, with the truck seats. Untrained, they do not manage it gently, and the relatives hear of it.
      weather: A brown night, with the moon like a pill behind the smoke. Ash sifts down, and there are no stars.
      refuge: A back room at ${start} has sugar sacks to lie on, and room for two who cannot be parted.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: floodlit shop
            furniture: counter
            detail: Car headlamps stand along the counter, all wired to one battery.
            type: drugstore
            props: headlamp counter (counter) in here; battery (battery rack) in here
        - use: room_kit
          set:
            role: lair
            label: night office
            furniture: desks
            detail: Every letter has got as far as "It was very peaceful."
            type: dispensary
            props: letter desk (desk) in here
            way:
              use: way_kit
              set:
                label: Blackout skylight
                through: roof
                text: The officers shoot at anything that dangles. Let go at once and take ${hurt}, along with whoever is cuffed to you.
        - use: room_kit
          set:
            role: vault
            label: ward
            furniture: bunks
            detail: A chart lists every radiation cure in the building. None works in a coma.
            type: stockroom, ward
      hours: night
      motive: duty
      will: gentle
      guards: hired
      matter: person
      subject: the prisoner
      rules_out: handcuff, nurse, hacksaw, patch of daylight
      truth: ${extra}, a nurse, is serving life for a mercy killing. ${villain}, a Civil Defense warden, has twenty adults in radiation comas at ${finale}. Those who die of the sickness rise at once. Those given an overdose first stay dead. The crisis comes at dawn. Four would pull through, but nobody can tell which. No officer will kill them, so ${villain.first} has sent for a convict, who expects ordinary nursing.
      history:
        - use: dated
          set:
            ago: 14
            text: ${villain} opened the first ward, and took in fifteen sleepers.
      job: ${patron} wants the prisoner delivered to Warden ${villain}, who has moved and left no address. The prisoner gets a pardon, and the escorts get seats on the evacuation truck. The guard's key burned with the van. The warden has another, and will dock one seat for a cut chain. Ask which player is wearing the cuff.
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 5
            gist: Four in five rise
            problem: The new ward needed a stronger door.
            said: It won't hold. Four in five get up again, unless they're put to sleep first. And that means the fifth as well.
        - use: trouble
          set:
            need: doctoring
            ago: 3
            gist: Twenty doses
            problem: The warden needed sleeping drugs, and to know the dose.
            said: How much is too much, times twenty? They stay down that way. Four would have woken, but there's no telling which.
        - use: trouble
          set:
            need: forging
            ago: 4
            gist: A pardon in advance
            problem: A pardon had to look as though the governor had issued it.
            said: Leave room for twenty more counts. Somebody has to finish my sleepers before they rise, even the few who'd get well, and I can't.
      paper_gist: The ward's arithmetic
      paper:
        use: paper
        set:
          form: ledger
          heading: First ward, final score
          lines:
            - In coma | 15
            - Woke up well, no telling why | 3
            - Died, rose at once, broke straps | 11
            - Put to sleep by mistake, stayed dead | 1
            - Neighbors killed in the breakout | 7
            - On the waiting list, same odds | 20
            - Convicts to send for, to put them all to sleep | 1
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Word spreads from the wreck that a poisoner is loose. Bottles fly at the escort from upstairs windows, and add 1 Wear.
            stop: Cover the prison grays and the cuff with a coat, or let ${extra.first} treat somebody in public.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${witness_b.first} leads the relatives off to sleep on the ward's doorstep. In a watch, two of them die as well. The thin man stays, and knows where they went.
            stop: Tell them the truth, or give them a barricade to build.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The crisis begins with no nurse and no watch. The dying rise together. The officers run, leaving the door open.
          stop: Deliver ${extra.first}, or take over the watch.
      goal: There are twenty sleepers, a tray of syringes and a pardon. If a character is looking for a brother, he is one of the sleepers. Handed over, ${extra.first} gives the doses. If worn, and without the juror's note, ${extra.he} botches one, and that sleeper rises and attacks. If the players stand watch instead, sixteen dead sit up together at dawn, and the officers run. Each player makes ${check.agility} or takes ${hurt_badly}. The hockey pads spare one player the roll, and anyone still cuffed must pass it twice. Four neighbors die, or five if ${extra.first} is worn. The tow chain across the door saves one of them, and ${one.band}, guarding the street, save two.
      nudge: A hoarse voice is calling for help from ${site_a}. ${extra.first} sets off toward it, and so does whoever wears the cuff.
      too_soon: The keys are in the warden's pocket, and the pardon is in the ward. The oldest officer explains the odds, and holds out the syringes.
      encounters:
        - A woman holds out a feverish baby, notices the prison grays, and takes it back. She is still standing there. The baby is very hot.
        - Someone in a hospital gown waits in a phone booth, back turned. A good look, with ${check.senses}, shows no breath on the glass. Whoever opens the door takes ${hurt}.
        - A reporter with no newspaper left wants the murderer's own story. He offers his raincoat for it, and will read it aloud on every corner.
        - An old man pushes his wife along in a baby carriage. She has not woken since Tuesday. The warden has no cot left, and he asks the nurse what he should do.
      rumour:
        - use: hearsay
          set:
            text: That nurse did in a whole ward, for their watches.
            truth: 'false'
            fact: One conviction, and nothing was missing.
        - use: hearsay
          set:
            text: A good bank vault would hold those things.
            truth: 'false'
            fact: They took a steel door off at ${site_a}.
      ties:
        - ${extra} nursed your mother, years before the trial. You were asked to be a character witness, and did not go.
        - You need a seat on the evacuation truck. Someone is waiting at the other end, and will not wait long.
        - A doctor once gave you up for dead. You heard him say so.
      asides:
        - use: scene
          set:
            trade: machine shop
            condition: mostly intact
            hook: Bolt cutters, and a late employee.
            front: A steam whistle juts over the door, its cord swinging at head height.
            look: Someone in a hospital gown stands at the lathe, turning nothing.
            hidden: One of the first ward's dead has come back to work. Its bolt cutters would part the cuff in a second, and leave the cuffed player free to dodge during a watch.
            foe: Atomic Zombie
            avoid: Blow the quitting whistle. It goes off to wash up.
            stash: under a haystack of steel shavings, all sharp
            props: lathe in main; foes in lathe; steel shavings (heap) in main; steam whistle (alarm) in door
      own_events:
        - use: own_event
          set:
            trade: bowling alley
            condition: mostly intact
            heads: 1
            hook: The old ward, after the breakout.
            look: Cots line the lanes. Their straps are snapped, and the steel door lies in the street.
            who: ${witness_a}, an orderly given up for dead, has lived on top of the pinsetters since the breakout, with a case of soda pop, and must be got down past the dead. ${cap(witness_a.his)} own family was among the neighbors killed. ${cap(witness_a.he)} recognizes ${extra.first} from the newspapers, and says, "Oh, thank God. Do all of them."
            hidden: Two former patients wander the lanes. In the ball return is a tow chain, which would slow the dead at a door.
            foe: Atomic Zombie
            foes: 2
            avoid: Roll a ball down a far lane. They follow the noise.
            props: 6 cot in main; scorer's table (table) in main; ball return (conveyor) in main; foes in main; secret in ball return; pinsetter (contraption) in pin room; people in pinsetter; steel door (pallet) in street; clue in door; paper in scorer's table
            ago: 6
            deed: The first ward's dead rose, and killed seven neighbors. ${villain} took the next twenty patients to ${finale}.
            lead: The warden's old aid post was at ${site_a}, where somebody has begun shouting.
            gist: A change of address
            clue: A stretcher-bearer dropped his orders just inside the door. "The next twenty go to ${finale}. Tell nobody. Do not answer anyone in a gown." No neighbor has dared come in to read them.
            found: The warden added up the night of the breakout on a bowling score sheet, and fled without it. It is still clipped to the scorer's table.
            rumour:
              use: hearsay
              set:
                text: Somebody's hollering in the works at ${site_a}, and it's real words.
                fact: ${witness_a} is alive up there, and has finished the pop.
            stake: After the bomb, a trapped stranger begged you to end it. You walked away, and could hear him for two streets.
            after: If there is a watch, ${witness_a} stands it too, shaking. Otherwise ${witness_a.he} sleeps for two days.
        - use: own_event
          set:
            trade: roller rink
            heads: 12
            hook: Families waiting for visiting hours.
            look: Blankets mark out households on the maple floor. Everybody stands up when the door opens.
            who: ${witness_b} and ten other relatives take ${extra.first} for the promised specialist. They hand over soup, and ask the players to carry a message to each cot. ${witness_b.first}'s sister is in the ninth. A thin man sits apart, and will not look at them.
            hidden: The rink's hockey pads will bring one watcher through a fight with the dead unhurt. ${witness_b.first} gives them to anyone who takes the messages.
            props: 8 blanket (mattress) in main
            ago: 1
            deed: ${villain} told ${witness_b} and the other relatives that a specialist was coming.
            lead: The patients' families are camped at ${site_b}, led by ${witness_b}.
            gist: A watchful relative
            is_told: true
            clue: ${witness_b} followed the stretchers to ${finale}, and was sworn to silence for fear of a stampede. The specialist may be told.
            heard_gist: The man who woke
            heard: The thin man woke in the first ward. One in five does, he says, and those who die of it rise. He heard the warden say, "Next time we put them all to sleep. Find someone."
            rumour:
              use: hearsay
              set:
                text: They all wake up if you give them time. There's a fellow at ${site_b} who did.
                truth: half
                fact: He did. Four in five do not.
            stake: Your brother was carried off to an aid post last week. Nobody will tell you which.
            after: If there is a watch, ${witness_b}'s sister is one of those who wake. Otherwise ${witness_b.first} asks whether she got the message.
    - id: gracious-host
      story: gracious-host
      when:
        tone: mixed
      structure: escort
      title:
        rows:
          - Something Borrowed
          - The Wedding Party
      emblem: dogs
      tagline: Get there by dawn.
      pitch: Two families' feud has killed nine people, and tonight a wedding will end it. All you have to do is walk one nervous person across one block, and say afterward what you saw.
      antagonist: the Gracious Host
      subjects:
        - weddings
        - funerals
        - beasts
        - medicine
        - police
        - passage
      opening: '"Hold still!" ${extra.first} is standing on a crate in wedding clothes, being sewn into a vest made of stove lids. Relatives watch the street, gripping clubs. The other family''s guide is three hours late, and nobody here knows where the wedding is. ${patron} turns to you. "You''re no kin to either side? Never shot any of us? Then you''re the escort, and the witnesses. Have a carnation."'
      choice: Swear that the heir spoke the vows. The peace holds, and ${extra.first} belongs to that household for life, widowed and forbidden to remarry. Or tell the truth. ${extra.first} goes free, but the truce demands a life for a life, and ${patron.first} hangs. ${extra.first} cannot choose between them.
      third_stake: A stray shot in the feud killed ${witness_c.first}'s best friend, who was kin to neither side, and nobody hanged for it. Helped, ${witness_c.he} lends the friend's holed hat. Held up at the door, it stops the clan's rush with no roll.
      one_role: ${one} profits while the families quarrel, and smells a secret worth airing. ${cap(one.band)} offer ${extra.first} a way out of town, in return for it.
      two_role: ${two} wants the feud ended, whatever must be sworn. ${cap(two.band)} will keep snipers off the roofs, if the players promise to say yes.
      one_temper: shrewd
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: bridal shop
          heads: 8
          hook: A wedding party, heavily armed.
          look: Clubs lean among the dress forms. The cake has been sandbagged.
          who: ${patron} and six relatives load ${extra.first} with advice. ${extra.first} clanks, and privately asks the players' leave to take the vest off. It will stop one bullet.
          hidden: 'The truce is framed on the wall: "A life for a life. By the custom of the clan, whoever marries in stays in, and marries no other."'
          props: crate in main; 3 dress form (mannequin) in main; cake (round table) in main; sandbags in cake
      where: The wedding is to be held at ${finale}, which ${villain.last} borrowed in secret for fear of an ambush.
      why: The heir is dead, by ${patron.first}'s forgotten trap. The truth hangs ${patron.first}; a lie binds ${extra.first} for life.
      finale_trade: house
      finale_hook: Candles, ice and a veiled figure.
      threat:
        use: threat_kit
        set:
          name: The Heir's Hounds
          sort: creature
          foe: Feral Dog
          boss: Local
          arms: ice pick
          look: The shadows of paper bells hang on the drawn blinds. Chips of ice are melting on the step, and inside, dogs are howling.
          why: The heir's half-wild pack lies in ${lair}, keeping callers away. ${villain} sits among them, listening for the front door. The body and the presents are locked in ${vault}.
          want: Their owner to wake up. They let no stranger near unless ${villain.last} leads the way.
          tactics: They slip from ${lair} in silence, circle behind intruders, then drag down whoever is nearest ${vault}.
          weakness: They lie down for a tune on any accordion, or for whoever wears the heir's scarf.
          peace: Knock with ${extra.first} in plain view. ${villain.first} leads the party through, unlocks ${vault}, tells the truth if asked, and begs.
          signs:
            - Full dog dishes stand untouched outside.
            - A scrubbed wheelbarrow leans by the door.
            - The howling stops whenever music drifts by.
          alarm:
            - Silence. The howling breaks off.
            - Claws. Something paces behind the door of ${lair}.
            - Baying. Shutters open up and down the street.
            - Loose. The pack attacks anyone not in wedding clothes.
          props: heir's chair (armchair) in vault; empty chair (armchair) in vault; wheelbarrow (cart) in street
      endings:
        - So Sworn. Both families dance in the street. A week later they share a funeral. ${extra.first} is treated kindly, and is seen at the same window for forty years. ${patron.first} never learns whose neck was saved.
        - The Truth. ${patron.first} hears it, asks for an hour, and walks over alone to be hanged. The peace holds, coldly. ${extra.first} leaves town, free, and does not thank the witnesses.
        - The Veil Lifted. The clan finds the wound and does not wait for explanations. By noon the count has gone from nine to sixteen, ${villain.first} among them. Both families blame the witnesses.
      tries:
        - Blaming a stranger. The clan wants a name and a neck. It believes the witnesses, and hangs whoever they describe, or the nearest likeness. That is ${witness_a}, who lives over the gun.
        - Running off with the betrothed. Before the wedding or after, it breaks the truce. ${extra.first} gets a day's start, and hears on the road which relatives have been shot. The first is ${patron.first}.
        - Pleading an accident. The fired gun and ${check.manipulate} prove it. The clan then lets ${patron.first} go into exile instead, with no coat and no weapon, and ${extra.first} will not let ${patron.him} go alone.
      weather: Perfect wedding weather, worse luck. The moon is full, and wedding clothes show for a hundred yards.
      refuge: A back room at ${start} is lined with mattresses against stray bullets. Resting there means answering ${patron.first}'s questions.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front hall
            furniture: seats
            detail: Chairs are set out for guests who will not be let in.
            type: hall, living room
            props: 4 guest chair (chair) in here
        - use: room_kit
          set:
            role: lair
            label: garlanded parlor
            furniture: heaps
            detail: The dogs have pulled down the garlands, and lie with their noses to one door.
            type: living room
            props: fallen garlands (heap) in here
            way:
              use: way_kit
              set:
                label: Dog flap
                through: door
                text: Newly sawn, and in use. Crawl through with ${check.agility}, or meet a hound coming out, for ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: wedding room
            furniture: tables
            detail: Most of the presents are weapons, turned in with ribbons on.
            type: dining room
            props: table of presents (table) in here
      hours: night
      motive: duty
      will: gentle
      guards: beasts
      matter: person
      subject: ${extra.first}
      rules_out: bride, accordion, feud, under lime, builder is still, a wedding tomorrow, patch of daylight
      truth: ${patron}'s child ${extra.first} is to marry the heir of ${villain}'s clan. Four nights ago the heir crept into ${patron.first}'s old shop to fetch ${extra.first}'s accordion, and was killed by a tripwire gun that ${patron.first} set and forgot. ${villain.first}, sick of funerals, is hiding the death. The body sits veiled at ${finale}, supposedly feverish. By dawn the clan will be called to the door, to hear the players swear that the vows were spoken.
      history:
        - use: dated
          set:
            ago: 30
            text: After nine deaths, the families signed a truce, to be sealed by a marriage.
      job: ${patron} wants ${patron.his} grown child married by dawn, or the truce lapses. The other family's head, ${villain}, has hidden the wedding for fear of ambush, and must be traced. No other kin may attend the vows. Afterward the players must swear that these were spoken. The pay is their pick of the presents.
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 1
            gist: A fever next week
            problem: The heir had to smell fit for a wedding.
            said: My child need only keep until the vows, and can die of fever next week. Better one widowed for life than the other's parent hanged.
        - use: trouble
          set:
            need: disguising
            ago: 2
            gist: Pink enough to marry
            problem: A corpse had to pass for a bashful invalid.
            said: Pink enough to marry, that's all I ask. If they learn whose gun killed my child, there's a hanging. This way it's only one young life.
        - use: trouble
          set:
            need: hauling
            ago: 3
            gist: A cold wedding
            problem: A great deal of ice had to be brought in unseen.
            said: My child is dead, and getting married. The other one can stay single in my house forever. It's that, or hang the in-law who set the trap.
      paper_gist: A note to the attic
      paper:
        use: paper
        set:
          form: letter
          heading: To the person in the attic
          lines:
            - You saw me take my child away. You saw whose gun it was.
            - If my family learns of it, ${patron} hangs, or we all start again. So there will be a wedding, and next week a death from fever.
            - It will cost ${extra.first} a whole life in my house. I know that. Say nothing.
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: A young clansman takes to the roofs, and fires at the wedding clothes. The vest stops the bullet, for 1 Wear. Without the vest, the nearest player takes ${hurt_badly}.
            stop: Disguise ${extra.first}, get the clansmen drunk, or have ${two.band} watch the roofs.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: ${patron} grows suspicious and sends the six relatives searching. They meet the clan in the street, and parting them costs each player ${hurt}.
            stop: Send back a reassuring message, with a carnation as proof.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The clan is summoned. With no oath sworn, it breaks in and lifts the veil.
          stop: Step out and give testimony, true or false.
      goal: The heir sits rouged and veiled, wired upright in a chair packed with ice. The clan is sent for when the players are ready. To lie, they must carry the chair to the front door, and make the heir nod and wave. Working the wires takes ${check.agility}. There is no roll if ${extra.first} draws every eye by playing the accordion, but if worn, ${extra.he} faints instead. After a slip, show the two tickets marked 14, or talk fast with ${check.manipulate}, or else the veil is lifted. If they tell the truth, the clan rushes the house. Unless the holed hat stops it, holding the door until tempers cool takes ${check.brawn}, or costs ${hurt}.
      nudge: A hound trots past with a paper bell in its mouth, howls at the door of ${site_a}, and is gone.
      too_soon: There are now two bodies to explain. The clan must still be fetched by dawn, or the truce lapses. It will believe that joy stopped its leader's heart, and will ask whether the vows were spoken.
      encounters:
        - A widow of the feud has chalked her husband's outline across the whole sidewalk. She asks the party to walk over it or turn back, and watches which.
        - A little girl with a basket announces that she is the flower girl. She is kin, so may not come, and is following anyway.
        - A man from each family has got hold of the same pig, for the feast. Both appeal to the neutral witnesses. Both have a hand inside their coats.
        - A bookmaker offers five to one against the wedding, and asks a witness to hold the stakes. Everybody sees him ask.
      rumour:
        - use: hearsay
          set:
            text: The heir's taken cold, and is keeping to a chair.
            truth: half
            fact: Cold, yes, and in a chair.
        - use: hearsay
          set:
            text: ${patron} took up every trap when the truce was signed.
            truth: 'false'
            fact: Two were forgotten.
      ties:
        - You have never sworn to a lie. It is the only thing you own that people have heard of.
        - ${extra.first} once told you about wanting to see the ocean. You said that there would be time.
        - ${villain} helped you dig a grave once, and said, "This has to stop." You shook hands on it.
      asides:
        - use: scene
          set:
            trade: barber
            condition: burnt-out
            hook: Where the feud began.
            front: The striped pole has melted into a pink puddle on the sidewalk.
            look: Two scorched chairs face each other. Each family has left flowers on one.
            hidden: It began over whose turn was next. Prying open the till with ${check.brawn} finds both tickets, and both say 14. Shown them, the whole clan is ashamed for a minute, which covers one slip at the wedding.
            stash: in the towel closet, whose lock has fused shut
            props: 2 scorched chair (barber chair) in main; till in main; towel closet (locker) in main; secret in till
      own_events:
        - use: own_event
          set:
            trade: music store
            heads: 1
            hook: Somebody has scrubbed one floorboard.
            look: Dust lies thick, except for one scrubbed patch by the closet.
            who: ${witness_a} saw the accident through the attic boards, and fears being silenced by either family. ${patron.first} has always let ${witness_a.him} stay, and sent soup. "Don't get that one hanged." ${extra.first}, home again, starts opening doors, and must be kept from the cellar.
            hidden: A second tripwire guards the cellar, for ${hurt_badly} unless spotted with ${check.senses}. The closet holds the fired gun, and a bloodied accordion that still plays.
            props: scrubbed patch (rug) in main; small is closet; fired gun (machine gun) in closet; tripwire gun (trap) in stairs; squatter's bed (mattress) in attic; secret in stairs; clue in door; paper in closet
            ago: 4
            deed: The heir died at ${site_a}. ${villain} wheeled the body away, and left a note for ${witness_a}.
            lead: Something went bang four nights ago in ${patron.first}'s old shop, ${site_a}, where ${witness_a} squats.
            gist: A wheel rut
            clue: A single wheel rut leaves the door, with paw prints on both sides. It wanders through the alleys to ${finale}.
            test: ${check.senses}
            found: A note has been pushed behind the closet door. ${extra.first} reads it, turns white, and asks to go on.
            rumour:
              use: hearsay
              set:
                text: I heard a bang from ${site_a}, and then a sort of wheeze, in tune.
                fact: An accordion, falling.
            stake: ${patron} took you in when you were starving, and has never once brought it up.
            after: If ${patron} lives, ${witness_a} goes on getting soup, and cannot swallow it.
        - use: own_event
          set:
            trade: bar
            heads: 3
            hook: The guide is drinking, in black.
            look: One customer has a carnation and eleven empty glasses. Two more are toying with broken bottles.
            who: ${witness_b}, ${villain.first}'s servant, married into that house and was widowed in a month. "I've not been asked to dance since. Don't do it to the child." ${cap(witness_b.he)} needs getting away from two young clansmen, and in thanks gives up the heir's scarf, which quiets the dogs.
            hidden: The clansmen hate the truce, and try to goad ${extra.first} into striking first. The clan's eldest aunt sent them to ask about some ice. They know of no death, and have not been told the address.
            foe: Bandit Ruffian
            foes: 2
            avoid: Toast their dead by name. Custom makes them sit and drink.
            props: guide's table (round table) in main; people in guide's table; foes in guide's table; clue in guide's table
            ago: 0
            deed: ${witness_b} helped to dress the body, set out to fetch ${extra.first}, and stopped for a drink.
            lead: The missing guide, ${witness_b}, usually drinks at ${site_b}.
            gist: The undelivered invitation
            clue: The invitation lies under a glass, ringed with beer. "At ${finale}. Owing to a slight fever, my child will be seated, veiled, and unable to speak above a whisper. Dress warmly."
            heard_gist: The guide talks
            heard: Got alone, ${witness_b} sobs it out. The heir is dead, by ${patron.first}'s old trap. "Either the parent hangs, or the child is married to a grave."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} set out with the invitation and got as far as the first stool.
                fact: Still there, at ${site_b}.
            stake: You ran from a wedding yourself. Other people paid for it, and you would still run again.
            after: If ${extra.first} marries in, ${witness_b} teaches ${extra.him} solitaire. Otherwise ${witness_b.he} walks out of that house as well.
escort_twists_1:
  extends: twist
  rows:
    - id: hiding-same
      when:
        story: disgraced-apprentice
      weight: 200
      text: ${patron} is hiding the same illness as ${extra.first}, and without a rehearsed surgeon has a year. ${cap(patron.he)} still forbids the cutting, preferring to meet the doctor in heaven.
      reread: The doctor's confession at ${site_a} calls the chapel half her practice. She meant one patient above all.
      cue: ${patron.first} has followed the coffin, and doubles over at the door. ${villain.first} comes at the cry, presses one spot, and says, "You too. How long have you known?"
      after: If the doctor is cut, ${patron.first} takes the operation in spring, and lives. Heaven has lost its attraction. If she is buried whole, ${villain.first} never dares that operation again, and ${patron.first} joins her within the year.
    - id: last-night
      when:
        story: disgraced-apprentice
      weight: 200
      text: On her last night the doctor made up her mind, and inked CUT HERE on her own belly. ${patron} has seen it, and still holds the players to their oath.
      reread: The confession at ${site_a} says "You decide," but it is a week old.
      cue: ${patron.first} has followed the coffin, cannot bear it, and turns back the shroud to show the words. "She was not herself. Please. You swore."
      after: If the doctor is cut, ${villain.first} follows her dotted line, and ${patron.first} never blames the bearers. If she is kept whole, ${patron.first} scrubs off the ink before the elder looks, and cannot get it off ${patron.his} hands.
    - id: never-killed
      when:
        story: letter-writer
      weight: 200
      text: ${extra} never killed anyone. The victim's husband did it, and ${extra.first} took the blame out of pity. ${cap(extra.he)} will use the needle only if an escort gives the word at every cot.
      reread: ${witness_a}, at ${site_a}, thanked God for the wrong person.
      cue: Handed a syringe in ${vault}, ${extra.first} shakes too hard to fill it, and tells the escorts the whole story. "I only said I did it."
      after: Handed over, ${extra.first} becomes what the jury called ${extra.him}, and the escorts remember saying "now" twenty times. After a full watch, ${extra.he} has still killed nobody, and asks them to keep that quiet, for the husband's sake.
    - id: sleeper-mailman
      when:
        story: letter-writer
      weight: 200
      text: One sleeper, a mailman, will wake for a moment. The warden offers to spare him alone, with no forfeit. But the dying often rally, and his odds are still one in five.
      reread: The thin man at ${site_b} gave the odds as one in five. Waking for a moment does not improve them.
      cue: As the players enter ${vault}, the mailman sits up, asks for toast, and sinks again. ${extra.first} gives his chances, and the warden makes the offer.
      after: Overdosed, the mailman leaves the toast going cold. If he is spared, alone or with the rest, roll a die, rerolling a 6. On a 1 he wakes, and eats it. Otherwise he rises. If he is the only one, the officers can just manage him.
    - id: heir-secretly
      when:
        story: gracious-host
      weight: 200
      text: ${extra.first} and the heir were secretly in love, and ${extra.first} had said that the shop was safe. Even on learning of the death, ${extra.he} holds this in until the wedding.
      reread: At ${site_a}, ${extra.first} turned white for more reasons than the note gave.
      cue: In ${vault}, ${extra.first} lifts the veil and breaks down. "Darling, I told you it was safe." Unless a player comforts ${extra.him} before the oath, the sobbing gives away any lie.
      after: After a lie, ${extra.first} takes widowhood as a fair sentence, and plays at the grave on Sundays. After the truth, ${extra.he} confesses ${extra.his} part to ${patron.first} under the rope, is forgiven, and finds that worse.
    - id: heir-eldest
      when:
        story: gracious-host
      weight: 200
      text: The heir's eldest aunt saw the ice go in, and knows. She will accept a lie, but if the clan ever finds out, she will see the witnesses hanged for it.
      reread: The clansmen at ${site_b} were sent to ask about ice by somebody who already knew the answer.
      cue: Before the players choose, the heir's aunt comes alone to the front door, and asks for a witness. "That is a great deal of ice for a fever." Then she gives her terms.
      after: After a lie, the aunt keeps the secret, and sends each witness a foot of rope every anniversary. After the truth, she thanks them, and ties ${patron.first}'s knot herself, so that it will be quick.
escort_own_beats_1:
  extends: beat
  rows:
    - id: escort-own-disgraced-apprentice
      when:
        story: disgraced-apprentice
        slot: escort leg 1
      always: true
      label: First leg, a house call
      text: A family blocks the street with Grandfather, who will take his medicine only from the doctor. They mean to stand the coffin on end. Doing her voice from behind it takes ${check.manipulate}. Hearing all his symptoms takes half an hour.
    - id: escort-own-letter-writer
      when:
        story: letter-writer
        slot: escort leg 1
      always: true
      label: First leg, the lamppost
      text: A runaway hearse rolls downhill. Escort and prisoner leap opposite ways around a lamppost. The cuffed player swings back in time with ${check.agility}. Or that player goes the prisoner's way, through a hedge, for ${hurt}.
    - id: escort-own-gracious-host
      when:
        story: gracious-host
        slot: escort leg 1
      always: true
      label: First leg, rice
      text: Well-wishers on a fire escape throw what they have instead of rice, which is roofing nails. Shielding ${subject} takes ${check.toughness}. Or stop them by taking a glass with each, which lasts half an hour.

# Rescues of a patient whose tooth gets the radio, a patient left half finished, and a maid who tastes the cans.
rescue_premises_4:
  extends: premise
  rows:
    - id: painless-dentist
      story: painless-dentist
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Open Wide
          - Up to R
      emblem: crowd
      tagline: This won't hurt the listeners
      pitch: ${extra} went in with a toothache, and never came home. Since then, people all over the block have been hearing that their lost relatives are alive. They all smell faintly of cloves.
      antagonist: the Painless Dentist
      hours: night
      motive: greed
      will: hard
      guards: neighbors
      matter: held
      subject: ${extra.first}
      subjects: [medicine, messages, machines, shows, passage]
      rules_out: radio, broadcast, lockjaw, toothache, dentist sets up
      truth: A far station reads out a roll of survivors, one letter of the alphabet each night. Nothing picks it up but ${extra}'s new filling. ${villain}, the dentist, keeps ${extra.first} in the chair at ${finale}, jaws propped, and sells seats. The tooth has abscessed, and the poison will reach the brain by dawn. ${extra.first} will not have it out. ${cap(extra.his)} daughter married a Zielinski, and they are only up to R.
      history:
        - use: dated
          set:
            ago: 17
            text: ${villain} filled the tooth with metal from a crashed bomber. It said, "Aaronson."
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: jeweler
            heads: 1
            hook: A ticket for the letter W.
            deed: ${villain} sold ${witness_a} a ticket for W, and took the whole stock for it.
            lead: ${witness_a} at ${site_a} has traded a shopful of jewelry to the dentist, and has perfect teeth.
            look: The cases are bare. Two places are laid for supper, and one has been laid for a long time.
            who: ${witness_a} has a twin who was adopted by people named Wozniak. If the twin is not on the roll, ${witness_a.first} means to stop waiting. ${cap(witness_a.he)} cannot face going alone, and asks the players to rehearse it, both ways. Whoever does may borrow the ticket, which admits a family.
            hidden: A jeweler's fine lancet and loupe lie in the last drawer. They would drain an abscess without a roll.
            gist: The back of the ticket
            test: ${check.senses}
            clue: The ticket is written on the back of an old prescription label. Held to the lamp, it reads ${finale}.
            found: A handbill is propped against the second plate.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been crossing off the alphabet on the wall.
                fact: Five more nights, at ${site_a}.
            stake: Somebody of yours is missing too, and the name begins with W. ${witness_a} has offered you half a seat.
            after: If the tooth stays, ${witness_a} hears "Wozniak," and a town, and starts walking. If not, the second plate stays laid.
            props: 2 showcase in main; table in main; clue in table; paper in table; secret in showcase
        - use: own_event
          set:
            ago: 1
            trade: candy shop
            heads: 1
            hook: The nurse who walked out.
            deed: ${witness_b}, the dentist's nurse, said that the tooth must come out. ${villain} broke two of ${witness_b.his} fingers.
            lead: The dentist's nurse, ${witness_b}, quit yesterday, and is hiding at ${site_b}.
            look: Somebody is trying to splint one hand with the other, using lollipop sticks.
            who: ${witness_b} needs the fingers set, with ${check.education} or a good deal of screaming. Then ${witness_b.he} hands over the forceps, and shows the grip. "I've sat by that chair for sixteen nights. ${extra.first} will beg you to leave the tooth in. Pull it anyway."
            hidden: A small cylinder of laughing gas is under the counter. It would quiet one patient, or a whole waiting room.
            gist: The nurse's word
            is_told: true
            clue: ${witness_b} says that the chair is at ${finale}. ${cap(witness_b.he)} has told nobody, since half the block holds tickets and would stop a rescue.
            heard_gist: What the tooth says
            heard: The filling picks up a roll of survivors, says ${witness_b}, a letter a night. Out of a mouth, it goes dead. Left in, it kills by dawn, or if drained, merely takes half the face, and perhaps the hearing.
            rumour:
              use: hearsay
              set:
                text: That nurse shut a hand in a door.
                truth: 'false'
                fact: The dentist did it. The nurse is at ${site_b}.
            stake: ${witness_b} once sat up all night with your toothache, and wants one favor.
            after: If the dentist is ruined, ${witness_b} takes over the practice, and fills nothing with anything off an airplane.
            props: candy counter in main; gas cylinder (drum) in main; secret in gas cylinder
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 4
            problem: The patient's jaw had begun to swell.
            gist: It must last until Z
            said: I can't pull it, it's the only tooth in the world that gets the survivors' roll. It need only last to Z. The patient needn't, much.
        - use: trouble
          set:
            need: watching
            ago: 13
            problem: The broadcasts began on the dot, and customers had to be seated.
            gist: One letter a night
            said: One letter a night, all the living, out of one rotten molar. And the owner won't part with it, having a daughter at the far end.
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: The voice in the tooth could be heard outside, for free.
            gist: Names out of a mouth
            said: People pay anything to hear who's alive. It's killing the mouth that it comes out of, but if that tooth's drawn, nobody hears another name.
      paper_gist: A handbill
      paper:
        use: paper
        set:
          form: notice
          heading: Is Your Loved One Living?
          lines:
            - Hear the Roll of Survivors, one letter nightly, received on a genuine human filling.
            - No other set can get it. It will not work outside a warm jaw.
            - The patient is failing, so late letters are payable in advance. Do not feed or sympathize with the patient.
            - No refunds in the event of death.
          signed: ${villain}, Painless
      opening: A woman you hardly know runs in, kisses ${patron} on both cheeks, and bursts into tears. "My brother's alive! Quigley, Peter, in Duluth! I heard it last night from your ${extra.first}'s own mouth!" Then she turns white, says that she swore not to tell, and bolts. ${patron.first} has not moved. "The dentist told me," ${patron.he} says, "that ${extra.first} had gone to the country."
      job: ${patron} wants ${patron.his} old friend ${extra.first} found tonight. ${cap(extra.he)} went in for a filling seventeen days ago. The dentist, ${villain}, has closed the office, and customers are led to the new one with a bib over their eyes. See what ${villain.he} has been up to. The pay is four gold crowns and a rifle.
      choice: Pull the tooth, against ${extra.first}'s will. ${cap(extra.he)} mends, and nobody waiting for S to Z ever hears, including ${extra.first} and ${witness_a}. Or drain it and leave it in for eight more nights. ${extra.first} lives, but loses half the face. Unless strong, ${extra.he} also goes stone deaf, and must be told the answer in writing.
      third_stake: ${witness_c.first} has finished mourning a friend named Vance, and could not bear to begin again. Once helped, ${witness_c.he} writes down why some would rather not hear. Read aloud, the note holds the door against the ticket holders once, with no roll.
      one_role: ${one} paid dearly to hear the letter B, listened for a name that never came, and wants the trade stopped. ${cap(one.band)} will carry the patient anywhere, chair and all.
      two_role: ${two} holds tickets for S, T and Y, on behalf of ${two.band}. They go blindfolded like the rest, and will pay twenty scrap to have the tooth left alone.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: smoke shop
          heads: 2
          hook: A checkers game, seventeen days old.
          look: One side of the board is dusty. A jar of soft food waits beside it.
          who: ${patron} has been keeping ${extra.first}'s move. A customer named Gibbons is buying a cigar, for no reason that he will give. Pressed, he says that he has had some news, and that it cost him his stove.
          hidden: The last letter that ${extra.first} had from ${extra.his} daughter is under the board. It says, "Whatever happens, look after yourself, you old mule."
          props: counter in main; checkers table (table) in main; secret in checkers table
      where: The dentist's chair is in the back of ${finale}.
      why: ${extra.first}'s filling receives the names of survivors. It is killing ${extra.him}, and ${extra.he} wants it left in.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Three ticket holders have found the nurse, and are nailing the door shut, with ${witness_b.him} inside, until after Z. Getting in takes ${check.brawn}.
            stop: Ask each of them whom they are waiting for, and listen. They put down the hammer.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The dentist's runner offers ${witness_a} clearer reception on W night, if ${witness_a.he} will lend a jeweler's clamp to hold the patient's head to the north. ${witness_a.first} hands it over, and it costs ${extra.first} 1 more Strength.
            stop: Tell ${witness_a.first} what the clamp will do to the patient, or take it first.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The station signs off with the anthem. ${extra.first}'s eyes roll up, and the fever goes over the top.
          stop: Pull the tooth, or drain it.
      finale_trade: pharmacy
      finale_hook: A small voice, reading names.
      threat:
        use: threat_kit
        set:
          name: S Through Z
          sort: people
          foe: Local
          boss: Scavenger
          arms: umbrella
          look: A bedspring has been hoisted on the roof, with a wire running down. The air smells of cloves.
          why: ${villain} sells seats in ${lair}, and keeps a key in a glass of mouthwash. The guards are ticket holders from the end of the alphabet, who work for nothing and never go home.
          want: Eight more nights. The dentist wants them paid for.
          tactics: They hold up photographs, and then they hit. They have waited longest for everything all their lives.
          weakness: They freeze at any name from their own letters. A made-up one, read in a flat voice, works twice.
          peace: Show the ticket from ${site_a}, and ask to see the seats. The family is let into ${vault} for five minutes.
          signs:
            - Paper bibs blow along the gutter.
            - The alphabet is chalked on the wall, crossed out through Q.
            - Somebody sits on the curb, saying "Alive," over and over.
          alarm:
            - Shh. They might miss one.
            - Next, please. Two look into ${entry}.
            - Rinse. They pack the doorway of ${vault}.
            - Drill. The dentist holds it to the patient's neck.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: listening room
            furniture: seats
            type: stockroom, ward
            detail: A phonograph horn is fitted to the patient's mouth. It is saying, "Ruiz, Alma. Tulsa."
            props: dentist's chair (barber chair) in here; patient (person) in here; bench in here
        - use: room_kit
          set:
            role: lair
            label: ticket office
            furniture: counter
            type: dispensary
            detail: Stoves, rings and overcoats are piled to the ceiling, tagged by letter.
            props: takings (heap) in here
            way:
              use: way_kit
              set:
                label: Aerial hole
                through: roof
                text: The wire runs down it. Climb without touching, with ${check.agility}, or the voice cuts out and ticks the alarm.
      asides:
        - use: scene
          set:
            trade: appliance store
            condition: shambles
            hook: Forty radios, and none of them gets it.
            look: Every set has its back off. Sets of false teeth are wired into some of them.
            hidden: The dentist tried for a week to do without the patient, and then found that it paid better not to. A wind-up wire recorder holds the letter C. Played in another room, it draws off every guard for five minutes.
            props: 3 radio in main; workbench in main; secret in workbench
      goal: ${extra} has a cheek like a melon, and names are coming out of ${extra.his} propped mouth. ${cap(extra.he)} kicks anyone who tries to pull the tooth, for ${hurt}, unless shown the daughter's letter from ${start} or given the laughing gas from ${site_b}. Pulling takes the forceps from ${site_b}, or ${check.brawn}. Draining takes the lancet from ${site_a}, or ${check.education}. Each failure brings a scream, and ticks the alarm. The scream also brings the end of the alphabet, and somebody must hold the door, with ${check.brawn}, or they burst in and fight. A strong ${extra.first} keeps the hearing of one ear after draining.
      endings:
        - Out. The tooth says "Ryan" as it comes out, and nothing more. ${extra.first} is eating toast in a week, and does not return to the checkers. The block divides into those who know and those who do not, and they sit apart.
        - Zielinski. It takes eight nights, and the seats are free. Eleven families hear good news. On the last night a player must listen at ${extra.first}'s ruined mouth, and write it down. Roll a die where all can see. On 3 or more, the daughter's name is read.
        - Still Receiving. ${extra.first} dies with the anthem. The tooth works for as long as the jaw is warm, and the dentist has ordered hot water bottles.
      tries:
        - Moving the filling to a player. It takes ${check.education} and a sound tooth, and does ${hurt_badly}. It gets the station faintly, one name in three, and never turns off.
        - Going to find the station. It is six hundred miles away. ${extra.first} agrees to the pulling if a player swears to go, and expects them to leave in the morning.
        - Faking the letter Z. A voice behind the chair announces that the station is skipping ahead, and reads the name, with ${check.manipulate}. ${extra.first} points to the tooth, in perfect joy, and sets out next month for a town that the players made up.
      nudge: Somebody at ${site_b} drops a jar, and swears in a way that only nurses do.
      too_soon: The ticket holders take over, and are gentler. They show the players in, and ask whether anybody knows how to keep a tooth.
      weather: Cold and very clear. It is a fine night for reception.
      refuge: The humidor at ${start} is cedar lined and quiet, and sleeps six sitting up.
      encounters:
        - A man named Adams was told nothing under A, and has decided that they mispronounced it. He wants the players to agree.
        - A girl is setting out for Duluth with a sandwich. She has been told that her mother is there, and not how far it is.
        - A quack is filling teeth with tinfoil at the curb, and promising Cincinnati. His next customer is a frightened old man.
        - Mrs. Young offers her wedding ring for any way to be nearer the front of the alphabet. She knows that it makes no sense.
      rumour:
        - use: hearsay
          set:
            text: The dentist can talk to the dead.
            truth: 'false'
            fact: It is only a list of names, and it does not answer.
        - use: hearsay
          set:
            text: Everybody cheerful on this block comes before R.
            truth: half
            fact: So do most of those who have stopped hoping.
      ties:
        - You told ${extra} to quit complaining and see a dentist.
        - You once carried a letter for ${extra}'s daughter, and lost it.
        - You have not dared to ask whether anyone is looking for you.
    - id: lesson-eight
      story: lesson-eight
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Lesson Eight
          - Surgery by Mail
      emblem: insects
      tagline: Closing is covered next week
      pitch: The block's new doctor learned surgery by mail, and has done very well as far as Lesson Seven. Two days ago ${extra} went in for a small operation. Lesson Eight has not come.
      antagonist: the Star Pupil
      hours: night
      motive: fear
      will: gentle
      guards: beasts
      matter: held
      subject: ${extra.first}
      subjects: [medicine, messages, beasts, passage, police]
      rules_out: surgery, mail carrier, correspondence, real doctor, real surgeon, horse doctor, sutur, midwife
      truth: ${villain} is learning surgery from a course left weekly in a mailbox. Lesson Seven was Opening. ${villain} opened ${extra} and removed a bad appendix, expecting Lesson Eight, Closing, that afternoon. It never came. Too ashamed to tell, the pupil has hidden ${extra.first} at ${finale}, under a damp towel. The lessons are secretly written by ${witness_b}, a real surgeon, who is under sentence of hanging and has taken fright.
      history:
        - use: dated
          set:
            ago: 100
            text: The block's surgeon, never seen without a mask, lost ${one}'s friend on the table. Drink was blamed. The surgeon was sentenced, and escaped.
        - use: dated
          set:
            ago: 2
            text: ${villain} operated, and sat down to wait for the mail.
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: newsstand
            heads: 1
            hook: Waiting for Lesson Twelve.
            deed: ${villain} searched the mailbox at ${witness_a}'s stand for the ninth time, and was sick in the gutter.
            lead: The student's lessons come to a mailbox at ${site_a}, which ${witness_a} keeps.
            look: The mailbox has been searched until its lid hangs by one screw. A calendar has one week ringed in red.
            who: ${witness_a} has a growth that must come out before winter, and Growths are Lesson Twelve. "If that youngster loses heart, I've no doctor at all." ${cap(witness_a.he)} wants the box mended, with ${check.education} or half an hour, and gives helpers a flit gun, with three good squirts left.
            hidden: None of the envelopes ever had a stamp, and all of them smelled of fresh doughnuts.
            gist: A change of address
            clue: A card is tied inside the mailbox lid. "URGENT. Forward Lesson Eight to ${finale}, day or night."
            found: The student's last homework is still here, uncollected.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been giving that student free magazines.
                fact: It is an investment. Ask at ${site_a} about the lump.
            stake: ${witness_a} has shown you the lump, and asked whether it looks bigger.
            after: If the student keeps at it, ${witness_a} survives Lesson Twelve, with a scar like a railroad.
            props: mailbox (cabinet) in main; counter in main; clue in mailbox; paper in mailbox; secret in counter
        - use: own_event
          set:
            ago: 3
            trade: donut shop
            heads: 1
            hook: Remarkably neat crullers.
            deed: ${villain} showed some homework to ${witness_b}, the baker, who corrected it without thinking, and then stopped writing.
            lead: ${witness_b}, the new baker at ${site_b}, used to ask after the student daily, and has suddenly shut up shop.
            look: The blinds are down, and a bag is packed. Somebody with bad nerves has closed each jelly doughnut with six tiny, perfect stitches.
            who: ${witness_b} is the condemned surgeon, under a new name, and badly frightened. ${cap(witness_b.he)} has a bottle out, unopened. Talk it away from ${witness_b.him}, with ${check.manipulate} or a true confession, and ${witness_b.he} dictates Lesson Eight. ${cap(witness_b.he)} will even come. "But one look at my hands working, and they'll know me."
            hidden: A roll of real instruments is sunk in the flour bin, with the surgeon's name on every one.
            gist: A standing order
            clue: A note is on the spike. "Two dozen boiled flour sacks, clean, to ${finale}. Leave outside. Do not listen."
            heard_gist: Who writes the lessons
            heard: ${witness_b} admits to being the whole college. "I thought I'd been recognized, so I missed a week. Now the fool is ordering boiled flour sacks. That patient must be lying open, and I haven't had the nerve to go."
            rumour:
              use: hearsay
              set:
                text: That baker washes up to the elbows, and backs through doors.
                fact: Watch, at ${site_b}.
            stake: You know ${witness_b}'s voice from somewhere. You were on a stretcher at the time.
            after: If ${witness_b} is not found out, and still has a pupil, Lesson Nine arrives on time, with a cruller.
            props: pastry counter in main; flour bin (sacks) in main; clue in pastry counter; secret in flour bin
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 5
            problem: The first real operation would need a good light.
            gist: Only as far as Seven
            said: I've only had Opening, but Closing's sure to come in time. If I botch my first, I may never dare another, and then who'll you have?
        - use: trouble
          set:
            need: cleaning
            ago: 4
            problem: A room had to be made fit to operate in.
            gist: A lesson ahead
            said: That appendix may not wait for the lesson on sewing up. But my professor's always punctual. Odd, the writing's just like that surgeon's, that they want to hang.
        - use: trouble
          set:
            need: disguising
            ago: 6
            problem: The student hoped to look more like a surgeon.
            gist: Half a course
            said: I can open anybody. Shutting them is the next lesson. There's a real surgeon hiding hereabouts, but it's the rope if found, so it must be me.
      paper_gist: The student's homework
      paper:
        use: paper
        set:
          form: letter
          heading: 'Lesson Seven, Opening: my answers'
          lines:
            - Dear Professor, I went ahead, as it was bursting. I got it out! The patient is still open. How do I stop?
            - If somebody has to take over, I doubt that I shall touch a knife again.
            - I think that you are the surgeon they mean to hang, but I never saw your face, and cannot guess where you live. Please hurry.
          signed: ${villain}, Pupil No. 1
      opening: The note has been pushed under the door, on a prescription blank. "Operation a great success so far. Patient resting, and cannot have visitors, or be moved, or laugh. Has any mail come for me?" ${patron} turns it over. On the back, in different writing, it says, "I CAN SEE MY LUNCH. ${extra.first}." Something with wings, as big as a hat, bumps against the window, and flies on.
      job: ${patron} wants ${patron.his} partner ${extra.first} home by dawn, in one piece. ${villain}, the block's student doctor, took ${extra.him} away two days ago with a stomachache, and has been seen since only in a hurry. Find them. The pay is a shotgun, and a ham that was meant for the doctor.
      choice: Have the surgeon close. If those hands are sober, ${extra.first} is sure to live, but the stitches will be recognized, ${witness_b} must run or hang, and the student quits in shame. Or make the student do it. The block gains a doctor, whom ${witness_a} will need before winter, but ${extra.first} may die of the lesson.
      third_stake: ${witness_c.first} owes a leg to the old surgeon, and kept silent at the sentencing. Once helped, ${witness_c.he} lends a bicycle and a cousin's address upriver. If the stitches are recognized, the surgeon gets clear away, though the block still has no doctor.
      one_role: ${one} has kept a rope for the surgeon, and would know that stitching anywhere. ${cap(one.band)} will fetch and boil water, and will insist on seeing the patient afterward.
      two_role: ${two} has fed the student for seven weeks, as an investment in a doctor. ${cap(two.band)} will swear to anything that keeps the pupil in practice.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: bait shop
          heads: 2
          hook: A get-well card with no address.
          look: Jars of worms have been pushed aside to make room for flowers.
          who: ${patron} is tying flies, very hard. A neighbor, whose boil the student lanced beautifully, has come to say that one must not rush a doctor. He wants the players' promise not to frighten the only one they have.
          hidden: A spool of fine gut leader and a curved needle are in the tackle box. They are better than anything that the student owns.
          props: counter in main; tackle box (crate) in main; secret in tackle box
      where: The student is hiding the patient at ${finale}.
      why: ${extra.first} is lying open, for want of the next lesson. The only real surgeon will hang if recognized.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A prankster leaves a false Lesson Eight in the mailbox, recommending glue. A boy runs it to the student, and the attempt costs ${extra.first} 1 more Strength.
            stop: Read it first, or stop the boy with ${check.agility}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${witness_b}'s nerve fails, and the cork comes out. ${cap(witness_b.he)} can still dictate the lesson, but operating now takes the same roll as the student's.
            stop: Take the bottle along, or leave somebody to sit with ${witness_b.him}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The novocaine runs out, and the screen over the patient's door gives way.
          stop: Close the patient.
      finale_trade: fire station
      finale_hook: Something is drawing flies.
      threat:
        use: threat_kit
        set:
          name: The Flies
          sort: creature
          foe: Vomit Fly
          boss: Local
          arms: bread knife
          look: The whole front of the building is moving slightly, and it buzzes.
          why: Flies as big as hats have smelled the patient, and fill ${entry}. ${villain} has sat since sundown in ${lair}, rereading Lesson Seven, and unlocks ${vault} hourly to wet the towel.
          want: The flies want in. The student wants the mail.
          tactics: They spit first, and settle on whoever is bleeding.
          weakness: They follow the strongest smell. The ham, if paid early, or a bucket of bait from ${start}, draws off half.
          peace: Call out "Special delivery!" The student opens up at once. One squirt of the flit gun from ${site_a} clears the way.
          signs:
            - Boiled towels hang from every sill.
            - Strips of flypaper have been made from bedsheets.
            - Somebody has written CLOSING? on the door, many times.
          alarm:
            - Drone. The buzzing drops a note.
            - Lift. They rise off the walls of ${entry}.
            - Swarm. They go for the lamps.
            - Through. One gets into ${vault}, and costs 1 Strength.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: operating room
            furniture: tables
            type: hose room, storeroom
            detail: The first six lessons are pinned up in order. The patient has been holding the lamp.
            props: operating table in here; patient (person) in here
        - use: room_kit
          set:
            role: lair
            label: study
            furniture: bunks
            type: firemen's dormitory
            detail: A pillow has been sewn up forty times, by guesswork.
            props: 2 cot in here; sofa in here
            way:
              use: way_kit
              set:
                label: Hose tower
                through: roof
                text: It is hung with flypaper. Slide down with ${check.agility}, or stick halfway and tick the alarm.
      asides:
        - use: scene
          set:
            trade: butcher shop
            condition: mostly intact
            hook: Where the homework was done.
            look: Seven sofa cushions hang from the hooks, each neatly opened, and each with a grade pinned to it. None has been closed.
            hidden: The student practiced here, and is really very good. A meat safe of fine wire screen, as big as a bed, lifts off its stand. Set over the patient, it keeps off every fly, with room for two arms underneath.
            props: meat rail in main; meat safe (cage) in main; secret in meat safe
      goal: ${extra} lies under a towel, awake and sarcastic, and would prefer the surgeon. The flies come in with the players. Somebody must beat them off the table, with ${check.agility}, or the patient loses 1 Strength. The flit gun from ${site_a}, or a meat safe set over the patient, saves that roll. Sober, the surgeon closes safely. If the student does it, have a player talk the student through it, and roll a die. Add 1 for Lesson Eight, on paper or whispered by the surgeon, 1 for the gut from ${start}, and 1 for a strong patient. On 5 or more, ${extra.first} lives.
      endings:
        - A Beautiful Seam. ${extra.first} shows the scar to everybody, and ${one} knows it at once. ${witness_b} has until breakfast. The student takes up bookkeeping, and the block goes back to mustard plasters.
        - A Passing Grade. If ${extra.first} lives, it is with a seam like a football's, and the block has a doctor. If not, the student writes down what went wrong, and asks the players to say when to try again.
        - Returned to Sender. The flies get in. Lesson Eight is found in the mailbox that morning, with an apology for the delay.
      tries:
        - A player sews. It is the student's roll, with ${check.education} for 1 more. Nobody hangs. The student quits, and every sick person on the block now comes to that player.
        - The surgeon sews badly, on purpose. It fools ${one}. ${extra.first} lives, bent over for good, and the student, given the credit, believes that such work will do.
        - Begging a pardon. With ${check.manipulate}, ${one} settles for the right hand instead of the neck. The lessons go on, by dictation.
      nudge: Three enormous flies go by in a line. Behind them, at ${site_a}, somebody is hammering at a mailbox.
      too_soon: A key is in the student's apron, with Lesson Seven. It is now the surgeon or a player who must sew.
      weather: Sultry and overcast. It is no night for keeping meat.
      refuge: The minnow cellar at ${start} is cold and screened, and no fly goes down there.
      encounters:
        - A woman shows off the splint that the student made in Lesson Four. She has walked two miles on it, and wants help finding the doctor, to deliver a pie.
        - A fly has settled on a sleeping man's chest, and is rubbing its hands. Lifting it off takes ${check.agility}, or it spits for ${hurt}.
        - A man is nailing up a wanted poster of the surgeon. It shows only a row of stitches. He asks the players to look at their own scars.
        - A huckster sells a course in Flying an Airplane, in ten lessons. He has the first nine, and is pressing them on a widow.
      rumour:
        - use: hearsay
          set:
            text: The mails are running again. The doctor gets a letter every week.
            truth: half
            fact: It is carried about two hundred yards.
        - use: hearsay
          set:
            text: The old surgeon drowned in the river.
            truth: 'false'
            fact: Only the coat did.
      ties:
        - You told ${extra} that it was just gas, for three days.
        - You let ${villain} practice Lesson Three on you, and it was very well done.
        - You voted to hang the surgeon. You have been less sure since you took that fall.
    - id: perfect-hostess
      story: perfect-hostess
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Dinner Is Served
          - The Servant Problem
      emblem: walker
      tagline: So hard to keep good help
      pitch: The best dinners on the block come out of cans with no labels, and no guest has ever been poisoned. The host does get through servants. Tonight there is a dinner for twelve, and the fourth servant has sent out for help.
      antagonist: the Perfect Host
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: loose
      subject: ${extra.first}
      subjects: [food, medicine, labor, debts, shows, passage]
      rules_out: canned, butler, banquet, supply drop
      truth: ${villain} gives dinners from a hoard of unlabeled cans, and has a servant taste each lot. Three have died. ${extra}, the fourth, is locked in the pantry at ${finale}, slowly stiffening from Lot 40. ${cap(extra.he)} has hidden the symptoms and passed it as WHOLESOME, for revenge. At dusk it will be served to the twelve people who hold the block's debts, most of whom bet on the tasters. Six poor households will get the leftovers.
      history:
        - use: dated
          set:
            ago: 80
            text: ${villain} found the cans, and hired a first taster.
        - use: dated
          set:
            ago: 2
            text: ${extra.first} tasted Lot 40, felt it begin, and smiled.
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: house
            heads: 4
            hook: Paid in leftovers.
            deed: ${villain} engaged ${witness_a} to wait at table, for whatever comes back on the plates.
            lead: ${witness_a}, at ${site_a}, has been hired to serve at tonight's dinner, and has told everybody.
            look: A family is sitting around an empty table, to practice. They have not eaten since Sunday.
            who: ${witness_a} feeds three old aunts, and will not hear a word against the job. As the plates come down, the scraps are carted to a corner, where six such households wait. ${cap(witness_a.he)} needs drilling in how to carry a tureen. Whoever helps is lent a spare livery.
            hidden: ${witness_a.first} has been issued a key to the dumbwaiter, which serves the pantry and holds one person, folded.
            gist: Instructions to staff
            clue: A card is stuck in the livery's pocket. "Report to ${finale}. Tell no one where. Do not speak to the pantry."
            found: The taster's private tally, in pencil, came wrapped around the livery's collar studs.
            rumour:
              use: hearsay
              set:
                text: They say that there will be meat in the scraps tonight.
                fact: Six households are counting on it, beginning at ${site_a}.
            stake: ${witness_a} has promised to save you something from the dinner.
            after: If the dinner is stopped at the table, ${witness_a} is dismissed without a scrap, and blames the players all winter.
            props: table in main; livery (wardrobe) in main; clue in livery; paper in livery; secret in livery
        - use: own_event
          set:
            ago: 3
            trade: pet store
            heads: 1
            hook: The third taster's family.
            deed: ${villain} returned ${witness_b}'s white mice unused, as servants came cheaper.
            lead: ${witness_b} at ${site_b} had a son in the same situation, before ${extra.first}, and has taken to keeping mice.
            look: A servant's cap hangs over the cages. A debt notice is nailed beside it.
            who: ${witness_b}'s son went into service to work off a debt, and lasted nine days. The twelve diners own that debt, and the neighbors' too. The street is to be sold up next month. Help set up the boy's heavy grave marker, with ${check.brawn} or half an hour, and ${witness_b.he} hands over one ampoule of antitoxin. "For the servant. Nobody else."
            hidden: A white mouse in a traveling cage would die of bad meat in one minute, in front of anybody.
            gist: Where the body was fetched
            is_told: true
            clue: ${witness_b} fetched the body from the back step of ${finale}. Saying so in public would get the debt called in.
            heard_gist: What the guests know
            heard: The guests bet on how long each taster will last, says ${witness_b}. "I told ${extra.first} that. I said, if you ever get a bad can, you needn't mention it. They'd all eat it."
            rumour:
              use: hearsay
              set:
                text: Servants at that house leave without giving notice.
                fact: Three have. One was from ${site_b}.
            stake: Your own debt is held by one of tonight's guests. ${witness_b} knows which.
            after: If the twelve live, ${witness_b} is sold up with the rest, and lets the mice go.
            props: 3 cage in main; counter in main; secret in cage
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 11
            problem: The third taster had died, and a fourth had to be fetched quietly.
            gist: What servants are for
            said: One can't serve unlabeled cans untasted. My guests quite understand. Of course one depends utterly on the servant's word that a lot is good.
        - use: trouble
          set:
            need: locking
            ago: 7
            problem: The new taster had tried to give notice.
            gist: A sullen taster
            said: This one looks at me so, since learning how the others died. But whatever the taster passes, my twelve guests eat. And the help, after.
        - use: trouble
          set:
            need: paying
            ago: 4
            problem: The footmen had not been paid since the last funeral.
            gist: Twelve creditors to dinner
            said: After my dinner I'll be rich. Everyone who holds a debt here, all eating from one lot. My taster hates us, but would never dare lie.
      paper_gist: The pantry book
      paper:
        use: paper
        set:
          form: ledger
          heading: Lots tasted, for the dinner
          lines:
            - Lot 12. First servant died. Guests amused | Bad
            - Lot 23. Second servant died | Bad
            - Lot 31. Third. Guests won 40 scrap on it | Bad
            - Lot 40, trial can bulging, smells of feet. Let them have it. ${extra.first} | WHOLESOME
      opening: The laundry hamper goes over, and forty dinner napkins slide across the floor. ${patron} stops scolding you. Each is folded into a swan, and each swan has one word penciled under its wing. You lay them out along the counter. I. AM. POISONED. LEGS. GONE. COME. AFTER. DINNER. ${patron.first} reads it twice. "That's ${extra.first}'s folding," ${patron.he} says. "What does it mean, after?"
      job: ${patron} wants ${patron.his} old apprentice ${extra.first} out of service today. The employer is ${villain}, who entertains at an address known to few but the best people, and has the laundry left at a corner. Tradesmen may know more. The pay is a pistol, and clean shirts for life.
      choice: Carry ${extra.first} out and say nothing. The twelve die, and so does at least one who eats the scraps, but the street is not sold up. Or stop the dinner. The twelve live, the sales go ahead, and ${extra.first} is named a poisoner, and must leave the block on a stretcher.
      third_stake: A woman in one of the six households saved ${witness_c.first}'s life. Once helped, and told of the danger, ${witness_c.first} writes a warning against the scraps that most of them will believe. Shouted ahead, it earns a reroll in the race with the scrap cart.
      one_role: ${one} is to be sold up next month by the dinner guests, and would like to see them disgraced. ${cap(one.band)} will carry ${extra.first}, and ask no questions about the menu.
      two_role: ${two} collects debts for the guests, on commission, and has never been asked to the house. ${cap(two.band)} will pay thirty scrap for word of any threat to the guests.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: tailor
          heads: 3
          hook: Forty swans, and a message.
          look: Steam, starch, and a row of linen birds along the counter.
          who: ${patron} takes in fine washing, with two helpers. A footman will call for the napkins at a corner, and will notice pencil marks. The helpers want to boil them at once, and ${patron.first} wants to read the other thirty-two.
          hidden: The rest say, over and over, PLEASE DO NOT WARN THEM. THEY ALL KNEW. A bag of stomach charcoal is on the shelf. It would save a poisoned person who still had some strength.
          props: counter in main; washer in main; shelf in main; secret in shelf
      where: The servant is locked in the pantry at ${finale}.
      why: ${extra.first} has been poisoned as a taster, and has passed the bad lot for tonight's dinner. The poor will get the leftovers.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A footman has found a penciled swan, and comes to ask who can read. He breaks the mangle, and the finale's alarm starts one step along.
            stop: Say that it is a laundry mark, with ${check.manipulate}, or have the napkins boiled.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: The cook sends around the scrapings of the opened cans, as an advance. One of ${witness_a}'s aunts eats hers, and will die tomorrow without the antitoxin.
            stop: Knock the dish out of her hands, and replace it with a day's food.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The gong sounds. In the pantry, the stiffness reaches ${extra.first}'s chest.
          stop: Get the antitoxin or the charcoal into ${extra.him}, and settle the dinner.
      finale_trade: house
      finale_hook: Candles, at this hour.
      threat:
        use: threat_kit
        set:
          name: The Footmen
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: carving fork
          look: The brass has been polished. Behind the blackout curtains, somebody is counting forks.
          why: ${villain} is arranging place cards in ${lair}, with a pantry key on a watch chain. The guests are at sherry, and the pot is on. The footmen are bandits in white gloves.
          want: One perfect evening, and clean plates.
          tactics: They ask what name they should say, and stab during the answer.
          weakness: They have been told that each broken dish comes out of their wages, and will dive to catch one.
          peace: Come in the livery from ${site_a}. One servant may bring any number of porters, and nobody looks at their faces.
          signs:
            - Bright, bare cans fill the ash barrel.
            - A cat lies beside them, perfectly stiff.
            - A servant's shoes, well polished, have been put out with the trash.
          alarm:
            - A little bell. Somebody is sent to see.
            - Not at home. Two footmen block ${entry}.
            - Gloves off. They search the house.
            - Served early. The guests sit down in five minutes.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: pantry
            furniture: shelves
            type: pantry
            detail: Six hundred bare cans are numbered in grease pencil. There is one spoon.
            props: 2 shelf in here; taster (person) in here
        - use: room_kit
          set:
            role: lair
            label: banquet room
            furniture: tables
            type: dining room, living room
            detail: Twelve places are laid, besides the host's. The betting book lies by the salt.
            props: long table in here
            way:
              use: way_kit
              set:
                label: Serving window
                through: window
                text: Aspics are cooling on the sill. Cross them with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: variety store
            condition: mostly intact
            hook: Three suitcases, never called for.
            look: Three cardboard suitcases stand under a sign that says LEFT LUGGAGE. Each has a good reference tied to the handle.
            hidden: They were the first three tasters'. One holds the house's spare dinner gong, stolen for spite. At its sound the guests go straight to the table and the footmen to their places, leaving the rest of the house empty.
            props: 3 suitcase (trunk) in main; secret in suitcase
      goal: ${extra} sits against the cans, able to move one hand. The antitoxin from ${site_b} saves ${extra.him}, and the charcoal from ${start} will do if ${extra.he} is strong. Failing both, ${extra.he} dies at dusk unless kept breathing with ${check.education}. The dumbwaiter gets ${extra.him} out unseen, with the key from ${site_a}. So does the serving cart, with ${check.agility}, but a failure ticks the alarm. To stop the dinner, feed the white mouse from ${site_b} at the table, convince the guests with ${check.manipulate}, or overturn the table with ${check.brawn}. If the dinner goes ahead, the scraps are carted straight off to the waiting poor. A player can race the cart to the corner, with ${check.agility}. One of the poor dies on a success, and three on a failure.
      endings:
        - A Great Success. The guests have seconds. By Thursday they are dead, and next month's sales are off. The block has also buried somebody that it liked. ${extra.first} learns to walk again, and is never asked to cook.
        - Regrets. The guests put down their forks, and thank the players with a small tip. ${extra.first} is carted over the block line by night. The sales begin on the first of the month, and the dinners go on, with a fifth taster.
        - No Notice Given. ${extra.first} dies during the soup, with a look of great contentment. Nobody stops the scrap cart, and six households eat well.
      tries:
        - Selling the warning. The guests will tear up half the debts to learn which dish it is. They will have the players' names, and hire a fifth taster.
        - Upsetting the pot. It passes for clumsiness, so ${extra.first} is not accused. ${witness_a} is blamed, and takes the vacant place in the pantry.
        - Warning the help. They refuse the scraps, and serve with such faces that seven guests take fright. Those seven hang the cook.
      nudge: ${witness_a} goes by in a borrowed collar, walking very straight, with a brick on a tray.
      too_soon: The guests agree that the host would have wished them to go on. The key is on the body, and the pot is still on the stove.
      weather: Bright and raw. A smell of gravy hangs over the whole block, and people stand about in it.
      refuge: The drying loft at ${start} is warm, and nobody can be seen there for sheets.
      encounters:
        - A guest is being carried to dinner in an armchair, by four debtors. One has collapsed. The guest offers a player the place, as far as the corner, where footmen take over.
        - Children are lining up with bowls, hours early, at a corner where the scraps are brought. The smallest asks the players to keep her place.
        - A bailiff is chalking prices on a family's furniture, while they sit on it. He will skip one piece for a bribe, or ${check.manipulate}.
        - A girl with a cardboard suitcase has heard that the best house often has a vacancy. She asks the players for a reference.
      rumour:
        - use: hearsay
          set:
            text: They feed the servants first, at that house. Imagine!
            truth: half
            fact: They feed one of them first.
        - use: hearsay
          set:
            text: A bad can always hisses.
            truth: 'false'
            fact: Two of the three did not.
      ties:
        - You wrote ${extra}'s reference for the job, and laid it on thick.
        - You were in service once. You know what can be done to soup.
        - One of tonight's guests once let you off a month's interest, and meant it kindly.
rescue_twists_4:
  extends: twist
  rows:
    - id: painless-dentist-already
      when: {story: painless-dentist}
      weight: 200
      text: ${extra.first}'s daughter has left her Zielinski for a man named Baker. She was read out on the second night, maiden name and all, while ${extra.first} was under gas. Only ${villain} noticed, and kept it quiet.
      reread: The handbill at ${site_a} sells the late letters in advance. The dentist needs a patient who is still waiting for Z.
      cue: The dentist's own list lies under the mouthwash, with one line circled. "Baker. Patient's daughter, living. DO NOT TELL." ${witness_a} and the rest are still waiting for their letters.
      after: Told, ${extra.first} looks at the waiting families, and asks the players to decide. Roll no die for Z, since she is not under it. If ${extra.he} sits through it untold, ${extra.he} believes her dead.
    - id: painless-dentist-recording
      when: {story: painless-dentist}
      weight: 200
      text: The station is a machine, playing an old list that is never corrected. Nobody knows who on it still lives. The dentist has heard it skip.
      reread: The nurse at ${site_b} speaks of a roll of survivors. It says only who had survived when it was made.
      cue: The voice says "Russo, Russo, Russo," until ${villain}, from habit, thumps the patient on the head. It clicks, and goes on.
      after: Six neighbors have already set out to find people. If the players tell, nobody is glad, and only ${witness_a} would still make the journey. If they do not, a dozen more go.
    - id: lesson-eight-sober
      when: {story: lesson-eight}
      weight: 200
      text: The surgeon was sober at the fatal operation. The slip was made by ${villain}, who was only there to hold the instruments. The surgeon took the blame, and writes the course so that it will never happen again.
      reread: The bottle at ${site_b} is unopened because ${witness_b.first} has never been a drinker. It would be the first.
      cue: At the table, the student blurts it out. "It was me that other time, too. I dropped the clamp. The professor told everybody that it was the gin."
      after: If this is told, the rope is for the student, and the surgeon may practice. If not, things stand as the players left them, and the professor's marks stay generous.
    - id: lesson-eight-sponge
      when: {story: lesson-eight}
      weight: 200
      text: The student has left a sponge inside, and is afraid to say so. Only the surgeon would notice unprompted. Sewn in, it kills in a month.
      reread: The homework at ${site_a} says "I got it out," and does not list what went in.
      cue: Eleven sponges are lined up on a tray, under a card that says TWELVE. The student keeps standing in front of it.
      after: If anybody counts, the student fishes it out, and learns more than from any lesson. If nobody counts, and anyone but the surgeon closes, ${extra.first} dies next month, of nothing that anyone can explain.
    - id: perfect-hostess-thirteenth
      when: {story: perfect-hostess}
      weight: 200
      text: One guest, an old widow, has been buying up debts in order to forgive them, and ${extra.first} does not know. Keeping her from her plate takes ${check.manipulate}. If that fails, or if she learns why, she warns the whole table.
      reread: ${witness_b.first} says at ${site_b} that the guests bet on the tasters. One of them never has.
      cue: The betting book has one name with no wagers. In her coat are twenty families' notes, each marked FORGIVEN and not yet signed.
      after: If she dies, the unsigned notes go to a nephew, who squeezes those twenty families for years. If she lives, she signs them, though any other guests who live sell up the rest. She also gives evidence against ${extra.first}.
    - id: perfect-hostess-host-knows
      when: {story: perfect-hostess}
      weight: 200
      text: ${villain} saw the can bulge, and knows. The host owes all twelve, is on a diet tonight, and has a poisoner ready locked up.
      reread: The host sent the taster's tally to ${site_a} on purpose, so that there would be evidence in the servant's writing.
      cue: The host's own plate holds a boiled egg. Under it is a speech, in mourning ink, beginning, "Little did I suspect the servant."
      after: If the twelve die, ${villain} takes the notes from their coats, and starts collecting next year, unless the players get to the coats first. If they live and are shown the egg, the host is the next taster.
rescue_own_beats_4:
  extends: beat
  rows:
    - id: rescue-painless-dentist
      when: {story: painless-dentist, slot: rescue signal}
      always: true
      label: The bib
      text: A customer stumbles by, still wearing a bib. ${subject} has scrawled on it, "Burning up. Ice. DON'T let them pull it." The customer is to be led back, blindfolded, for her purse. With ${check.manipulate}, she smuggles in a cold cloth, for 1 Strength.
    - id: rescue-lesson-eight
      when: {story: lesson-eight, slot: rescue signal}
      always: true
      label: A second opinion
      text: A paper airplane, made from a fever chart, lies in the road. ${subject} has written, "Doctor crying. What do I do? Answer in mailbox." The student's errand boy checks it hourly, and shakes off followers. Sound advice, with ${check.education}, gives 1 Strength.
    - id: rescue-perfect-hostess
      when: {story: perfect-hostess, slot: rescue signal}
      always: true
      label: More swans
      text: A clean hamper waits at the corner, to go back. A dirty swan, dropped beside it, says HANDS GOING. A remedy folded into a clean napkin would reach the pantry. Matching ${subject}'s fold takes ${check.agility}, and gives 1 Strength. A bad swan is thrown out.

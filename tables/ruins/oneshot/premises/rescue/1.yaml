# Rescues of a kidnapped blood donor, a school bus driver, and a juror who will not agree.
rescue_premises_1:
  extends: premise
  rows:
    - id: horse-doctor
      story: horse-doctor
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - No Ransom Asked
          - The Polite Kidnappers
      emblem: walker
      tagline: They only want a recipe.
      pitch: Nine days ago ${extra} went out for a haircut. Today the kidnappers finally wrote. They do not want goods, guns or favors. They want to know what their prisoner likes to eat.
      antagonist: the Horse Doctor
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: held
      subject: ${extra.first}
      subjects: [medicine, passage, police, watchmen, vehicles]
      rules_out: barber, transfusion, horse doctor, carry fever, fever flag
      truth: ${extra} alone survived cellar fever without medicine. ${villain}, a horse doctor, found that ${extra.his} blood cures it, asked for more, and was refused. The patients' families hold ${extra.him} at ${finale}, where a wheel balancer spins out the doses. Five people are cured. Six more, dying, need a draw by dawn, which is as likely as not to kill ${extra.first}, who has said no and stopped eating.
      history:
        - use: dated
          set:
            ago: 14
            text: ${extra.first} gave two pints, which cured the barber's mother, and said never again.
      own_events:
        - use: own_event
          set:
            trade: barber
            heads: 1
            hook: Half a haircut on the floor.
            look: One chair lies on its back. The barber is stropping a razor that is already sharp.
            who: ${witness_a} put ether in the hot towel, because the cure saved ${witness_a.his} mother, and has hardly slept since. ${cap(witness_a.he)} admits the ether to anyone who sits for a shave from those hands, which takes ${check.toughness} or does ${hurt}. "I swore not to say where. But ${extra.first} trusted me." ${cap(witness_a.he)} hands over the rest of the bottle.
            hidden: Among the tonics is a card of blood-typing papers, dropped by the doctor. With it, matching a player's blood to ${extra.first}'s needs no roll.
            props: toppled chair (barber chair) in main; tonic shelf (bottle shelf) in main; mirror in main; mechanic's board (cart) in back; secret in tonic shelf; paper in mirror; clue in mechanic's board
            ago: 9
            deed: ${villain} had ${witness_a} put ether in ${extra.first}'s hot towel.
            lead: ${extra.first} left for a haircut at ${site_a}, where ${witness_a} has kept the blinds down since.
            gist: A mechanic's board
            clue: Behind the curtain lies the mechanic's board on which they slid ${extra.first} as far as the back door. It is stenciled PROPERTY OF ${finale}.
            found: A letter is stuck in the mirror, where the barber must see it all day.
            rumour:
              use: hearsay
              set:
                text: ${extra.first} ran off with the barber.
                truth: half
                fact: ${witness_a} did see ${extra.him} off, but is still at ${site_a}.
            stake: You were supposed to walk ${extra.first} to the barber that morning. You overslept.
            after: If ${extra.first} lives, ${witness_a} cuts ${extra.his} hair free for life. If not, the shop never reopens.
        - use: own_event
          set:
            trade: furniture store
            heads: 8
            hook: Six sickbeds with price tags on.
            look: Six adults shiver in the showroom beds, their fingernails gray. A seventh carries basins.
            who: '${witness_b} nurses six fever cases with one cured helper, and needs hands to turn them. It is not catching. ${cap(witness_b.he)} introduces each by trade: a roofer, two bakers, a milkman, a typist and a thief. Whoever helps is lent a nurse''s apron, which the kidnappers will open to.'
            hidden: One patient, a roofer, has guessed what the medicine is. She whispers that she will not take it, and then that she will.
            props: 6 showroom bed (single bed) in main; medicine crate (crate) in main; clue in medicine crate
            ago: 1
            deed: ${villain} examined six new cases in ${witness_b}'s sickroom, and had no bottles left.
            lead: ${witness_b}, who nursed ${extra.first} through cellar fever at ${site_b}, now crosses the street to avoid ${patron.first}.
            gist: Empty medicine bottles
            test: ${check.senses}
            clue: The empty medicine bottles have tire-valve caps for stoppers. Their crate, under a bed, is chalked RETURN TO ${finale}.
            heard_gist: What the nurse knows
            heard: ${witness_b} is sworn not to say where, but repeats tonight's message from the doctor. "Only ${extra.first}'s blood works. Two pints by dawn, or you lose all six. Will the donor live? Toss a coin."
            rumour:
              use: hearsay
              set:
                text: Five people have got up from cellar fever lately, as good as new.
                fact: ${witness_b} nursed them all, at ${site_b}.
            stake: Your oldest friend, a roofer, lives on this block. She has stopped answering her door.
            after: If the six get up, the roofer mends ${patron.first}'s window, and will not take a meal for it.
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 10
            problem: The donor would have to be moved, asleep.
            gist: The donor said no
            said: I asked nicely, and was told no. But there's one person's blood that cures this fever, and I've never let a herd die for one animal.
        - use: trouble
          set:
            need: mending
            ago: 7
            problem: The machine that spins the blood broke down.
            gist: What the medicine is
            said: It has to spin the red out, or it's no cure. Every bottle comes out of one poor soul who begs me to stop.
        - use: trouble
          set:
            need: feeding
            ago: 4
            problem: The prisoner was growing too thin to bleed.
            gist: Feeding up the donor
            said: You can't get fever cure out of an empty vein. The next two pints may kill my guest, and skipping them kills whoever sickens next.
      paper_gist: The doctor's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To the barber, in confidence
          lines:
            - You did right. I have tried my blood, yours, and all five we cured. Only ${extra.first}'s works.
            - There are six new cases. A batch takes two pints, and I must draw by dawn. Even odds the donor dies.
            - I asked again. The answer is still no.
          signed: ${villain}
      opening: The brick comes through the last good window and lands in your supper. ${patron} tears off the note, and reads it aloud. "${extra.first} will not eat. Please leave a favorite recipe on the step tonight. Sorry about the window." Whoever threw it is gone. ${patron.first} picks up a carving knife, puts it down, and looks at you. "Nine days. And they want a recipe."
      job: ${patron} wants ${patron.his} sweetheart ${extra.first} home by dawn. Someone who never skipped a meal must be near death. The note is in the writing of ${villain}, the horse doctor, who has not been home in nine days. The neighbors change the subject. The pay is a shotgun, and a seat at this counter for life.
      choice: Carry ${extra.first} out now, and six people die by noon. Or help with the draw, and gamble the life of someone who has plainly refused. A smaller draw cures nobody. ${extra.first} is too weak to stand, and asks the players by name to take ${extra.him} away.
      third_stake: ${witness_c.first} nursed a cousin who died of cellar fever, and knows that its last hours are spent wide awake. Once helped, ${witness_c.he} lends the poppy syrup that was left. If ${extra.first} is carried out, it lets the six die asleep.
      one_role: ${one} will not tolerate kidnapping, but cannot find the hideout. ${cap(one.band)} will carry a stretcher, if the kidnappers' leader is handed over.
      two_role: The fever cases' families have begged ${two} to stall the search, without saying why. ${cap(two.band)} pay the players ten scrap an hour to dawdle.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: diner
          heads: 3
          hook: A brick, and a kidnapper's apology.
          look: Glass in the soup. One stool has a plate set before it, under a bowl.
          who: ${patron} dictates a dumpling recipe through clenched teeth while two regulars sweep up. Should it go on the step? ${cap(patron.he)} lets the players decide, and has a batch ready for them to carry.
          hidden: The dumplings are the one thing that ${extra.first} will eat. Fed to ${extra.him}, they earn a reroll if the players allow the draw in the finale.
          props: laid stool (stool) in main; supper table (table) in window
      where: ${extra} is held at ${finale}. Most neighbors who know have sworn not to say.
      why: Only ${extra.first}'s blood cures the fever. Six people need it tonight, and giving it may kill ${extra.him}.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A runner checks the step for the recipe. Finding none, he reports trouble, and the finale's alarm starts one step along.
            stop: Leave the recipe. Following his roundabout route takes ${check.agility}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: One patient, the roofer, is burning up. Four relatives gather outside with pick handles, and follow the players everywhere. Their noise ticks the finale's alarm.
            stop: Sit with her and cool her down. The relatives go in to help.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The lamps burn brighter. ${villain}, with nobody steady to assist, begins the draw.
          stop: Reach ${extra.first} first. Pounding on the door buys ten minutes.
      finale_trade: gas station
      finale_hook: Something is spinning behind the shutters.
      threat:
        use: threat_kit
        set:
          name: The Next of Kin
          sort: people
          foe: Local
          boss: Local
          arms: tire iron
          look: The pumps are dry, but something inside whirs like a wheel. The keyhole smells of frying liver.
          why: Relatives of the sick sit in ${lair}, their valuables piled up by way of apology. ${villain} waits with them, and unlocks ${vault} every ten minutes to take a pulse.
          want: One more draw, with a player to assist. Afterward they will accept any punishment the block likes.
          tactics: They hurry from ${lair}, link arms across ${entry} and plead. If shoved, they swing tire irons at the legs.
          weakness: They drop everything to protect the wheel balancer in ${entry}, and cannot look ${patron.first} in the face.
          peace: Come with food for the prisoner, or in the nurse's apron from ${site_b}. Anyone who might get ${extra.first} to eat is taken straight to ${vault}.
          signs:
            - Rubber tubes hang drying on the air hose.
            - Full dinner plates are stacked by the door.
            - A card on the door says DELICATE MACHINE, DO NOT SLAM.
          alarm:
            - Hush. All talk stops. The whirring goes on.
            - Pleading. A voice begs the players to come tomorrow.
            - Chain. The relatives link arms across ${entry}.
            - Early. ${villain.last} starts the draw in five minutes.
          props: pile of valuables (heap) in lair; car seat (bench seat) in vault; prisoner (person) in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: service bay
            furniture: machines
            detail: An engine block on a chain drives the wheel balancer, like a cuckoo clock. Nobody dares stop it.
            type: service bay
            props: wheel balancer (lathe) in here; engine block (contraption) in here
        - use: room_kit
          set:
            role: lair
            label: relatives' room
            furniture: seats
            detail: Nobody is reading the magazines. A written apology is going around for signatures.
            type: waiting room, station office
            props: 4 chair in here
            way:
              use: way_kit
              set:
                label: Crying door
                through: door
                text: Relatives step out here to weep, one at a time. Whoever is there wants comforting for half an hour, or screams.
        - use: room_kit
          set:
            role: vault
            label: parts room
            furniture: shelves
            detail: Nine days are scratched on the wall beside the seat. Under each is the word NO.
            type: tool crib, storeroom
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: Where the horse doctor practiced.
            front: A wooden horse's head hangs over the door by one nail.
            look: Forty jars stand in a row, each labeled NO. Something is licking out the last.
            hidden: The doctor's casebook lists forty failed fever cures, and ends with an oath never to touch an unwilling patient, even a mule. Read aloud in the finale, it stops the doctor for ten minutes.
            foe: Cockroachoid
            avoid: Roll it a jar. Cure number twelve puts it to sleep.
            stash: behind the oat bin, under a horse blanket
            props: 2 row of jars (bottle shelf) in main; oat bin (produce bin) in main; foes in row of jars
      goal: ${extra}, white as lard, is strapped to a car seat on casters. To get ${extra.him} out, roll the seat at the line of relatives, with ${check.brawn}. Each failure does ${hurt} to the pusher. The barber's ether drops one of them first, and earns a reroll. To allow the draw instead, one player assists and rolls a plain die. The six are cured regardless, but ${extra.first} dies on 1 to 3, or on 1 or 2 if strong. The dumplings from ${start}, or a matching pint of a player's blood, earn one reroll.
      endings:
        - Carried out. There are six funerals before ${extra.first} can stand. In a month ${extra.he} walks to the graves, after dark. Nobody on the block eats at ${start} again.
        - Six cured. If ${extra.first} lives, ${extra.he} never speaks to the players again. If not, ${patron.first} asks them who said yes. Either way, six people get up.
        - Too late. Unassisted, ${villain.last} takes too much and spoils the batch. ${extra.first} dies, and so do the six. In the morning someone leaves a pane of glass on ${patron.first}'s step.
      tries:
        - Putting blood back in. A player gives a pint, taking ${hurt}, and makes ${check.education} to match it. Success earns the reroll at the draw; a mismatch kills ${extra.first} outright. Asked first, ${extra.he} still says no.
        - Getting a yes. ${extra.first} hears who the six are, weeps, and offers to do it in a month. Only a lie about the odds gets consent tonight, and a player must tell it.
        - Nursing them until it is safe. The doctor is wrong by one. Wet sheets and every player's hands can keep a single patient alive for the month that ${extra.first} needs. The players pick which, with all six listening.
      nudge: The barber's pole at ${site_a} is turning. ${witness_a} is outside, cranking it by hand, and hoping to be asked why.
      too_soon: The doctor's method is chalked on the wall. The relatives hold out the needle, and the players must do the draw themselves, or refuse.
      weather: A muggy, starless night that holds every cooking smell at nose height.
      refuge: The corner booth at ${start} has a curtain and bottomless soup. No kidnapper will lay a hand on anyone in front of ${patron.first}.
      encounters:
        - A woman is digging a grave in the parking strip, to be ready. She has struck a pipe, and asks for a turn with the shovel and an honest opinion.
        - A window box drops from overhead, and a shutter closes. Whoever asked the most questions makes ${check.agility} or takes ${hurt}. The note tied to it says SORRY.
        - A huckster is selling beet juice as the fever medicine. A boy has just handed over the family's only blanket for a bottle.
        - A little girl asks the players to help her spell a thank-you card. Her father got better. She has been told that she must never ask whom it is for.
      rumour:
        - use: hearsay
          set:
            text: You catch the fever from breath. Stay out of that sickroom.
            truth: 'false'
            fact: It is not catching, and the nurse is short of hands.
        - use: hearsay
          set:
            text: Slavers took ${extra.him}. I saw the chains.
            truth: 'false'
            fact: Those were rubber tubes, and the people carrying them live here.
      ties:
        - ${extra} fed you all through a week when you could not pay, and wrote nothing down.
        - You were once locked up for somebody else's good. You swore you would never walk past such a door.
        - ${villain} once set your broken leg, with a splint meant for a foal, and refused payment.
    - id: committee-chair
      story: committee-chair
      when: {era: shortly, tone: mixed}
      structure: rescue
      title:
        rows:
          - End of the Line
          - Taken from Bed
      emblem: dead
      tagline: Somebody came in the night.
      pitch: ${extra} got clear of the city on the day of the bomb, then came back for family. Last night somebody carried ${extra.him} out of bed. The sheets are still ticking.
      antagonist: the Committee Chair
      hours: day
      motive: love
      will: gentle
      masked: true
      caller: the stranger in the scorched veil
      guards: neighbors
      matter: held
      subject: ${extra.first}
      subjects: [radiation, medicine, vehicles, messages, passage, fire]
      rules_out: Irradiated, school bus, projector, Geiger, burned people, schools were sent, evacuee, glowing people
      truth: 'On the day of the bomb, ${extra} drove thirty schoolchildren to a safe camp. Their parents, searching, dug through the school''s hot ruins and became Irradiated. Led by ${villain}, they hold the driver at ${finale}, and ask where the camp is. ${extra.first} will not say, and their nearness is killing ${extra.him}. In days the parents'' minds will go, and they will walk, mindless and poisonous, to wherever they last saw their family.'
      history:
        - use: dated
          set:
            ago: 24
            text: The bomb fell. The parents began to dig.
        - use: dated
          set:
            ago: 1
            text: The parents carried ${extra.first} out of bed, late at night.
      own_events:
        - use: own_event
          set:
            trade: toy store
            heads: 1
            hook: The burglars pay full price.
            look: Gaps on every shelf. On the counter, dollar bills lie under a flowerpot, browned like toast.
            who: ${witness_a} gift-wraps for the night customers, and knows which child each parcel is for. "They only want to hand them over." One is left, a catcher's mitt. ${cap(witness_a.he)} is too queasy to tie the bow or deliver it, and asks the players. A messenger is lent a rubber raincoat.
            hidden: Pocketing the money costs ${rads}. Behind the chemistry sets are radiation pills, which would give ${extra.first} 1 Strength.
            props: counter in main; chemistry shelf (shelf) in main; secret in chemistry shelf; clue in counter; paper in counter
            ago: 2
            deed: ${villain} ordered thirty presents from ${witness_a}, and paid in scorched bills.
            lead: Scorched handprints like these have appeared at ${site_a}, where ${witness_a} sells toys.
            gist: The leftover parcel
            clue: The leftover parcel has a browned tag in tidy handwriting. "Please deliver to the Parents' Committee, at ${finale}."
            found: A letter lies under the flowerpot, waiting to be wrapped with the mitt.
            rumour:
              use: hearsay
              set:
                text: Somebody shops at ${site_a} after closing, and the money is warm.
                fact: They are buying presents.
            stake: ${witness_a} is holding a doll that you put on layaway for your niece. You have one payment left.
            after: ${witness_a} washes thirty parcels, and wraps them all again in clean paper.
        - use: own_event
          set:
            trade: house
            heads: 3
            hook: A husband who keeps coming home.
            look: The front door has been replaced with a table. The table is splintering too.
            who: ${witness_b} shelters a sister, whose Irradiated husband has lost his mind and batters the door every night. By day he stands in the yard. The household is losing its hair from it. "Think of that at a children's camp." They want him led away alive.
            hidden: In his hatband is a class photograph, with one girl circled. He will follow whoever carries it, for one day only.
            foe: Irradiated
            foes: 1
            avoid: Call him by a pet name. He stops and takes off his hat.
            props: table in door; doormat (mat) in street; people in main; foes in yard; secret in yard; clue in doormat
            ago: 3
            deed: ${villain} came to fetch a mindless member from ${witness_b}'s yard, and could not move him.
            lead: ${witness_b} at ${site_b} has lost a front door to hands just as hot.
            gist: A meeting notice
            clue: A notice lies on the doormat, unopened and warm. It summons the husband to ${finale}. "Please wear a name tag. Some of us are starting to need them."
            heard_gist: What the sister saw
            heard: The sister explains. He dug for his daughter with the other parents, came here once to say goodbye, and has returned ever since. The rest think that the driver knows where the children are.
            rumour:
              use: hearsay
              set:
                text: The burned ones are gentle as lambs.
                truth: half
                fact: Until their minds go. One has been through a door at ${site_b}.
            stake: Your sister went out with a shovel the day after the bomb. You look twice at every burned face.
            after: If the husband is locked away or led off on the bus, ${witness_b} hangs a real door.
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 9
            problem: The projector broke, with the only film of the children in it.
            gist: Only to say goodbye
            said: It's all we have of our children until that driver talks. One goodbye. They say we'd keep going back afterward, but I'm sure I wouldn't.
        - use: trouble
          set:
            need: forging
            ago: 6
            problem: The members had begun to forget their names, and needed labels.
            gist: Their minds are going
            said: We parents are getting forgetful. When it's all gone, we just walk to wherever we last saw family. So the driver must tell us soon.
        - use: trouble
          set:
            need: hauling
            ago: 4
            problem: The committee voted to fetch the driver.
            gist: The driver won't tell
            said: Thirty children alive, and the driver won't tell their own parents where. Afraid we'll come back when our minds go, and break in.
      paper_gist: A letter for a boy
      paper:
        use: paper
        set:
          form: letter
          heading: To go with the mitt
          lines:
            - Dear Tommy, We dug at the school until we glowed, and you were safe on the bus all along.
            - The driver will not say where you are. We are going to ask harder. We will only look through the fence.
            - My mind is going. If I come back afterward, it is not me. Do not open.
          signed: Your loving father
      opening: '"Let go of it!" Two neighbors in oven mitts are dragging a mattress toward a bonfire, with ${patron} hanging on. A third waves a Geiger counter, which roars. Scorched into the ticking are handprints, a dozen of them, around the shape of a sleeper. ${patron.first} sees you. "They took ${extra.first} in the night, and this is all the evidence I have. Grab a corner!"'
      job: ${patron}, who is lame, raised ${extra.first}, a school bus driver, and wants ${extra.him} found by dusk. Nobody could live much longer among kidnappers so radioactive. A stranger in a scorched veil has been asking where the driver sleeps. Pick up that trail. The pay is a station wagon, with half a tank.
      choice: 'Get ${extra.first} out with the secret, and the parents never say goodbye. Or have ${extra.him} lead them to the camp fence, knowing they will wander back there mindless, and someone must stop them. Blindfolds are useless: the mindless need no directions. ${extra.first}, worn out, will do as the players advise.'
      third_stake: ${witness_c.first} was once sent away for safety with no goodbye, and says that the children will never stop waiting. Once helped, ${witness_c.he} lends field glasses. They let the parents look from farther off, which earns a reroll to hold them at the fence.
      one_role: ${one} wants the Irradiated off the block, but cannot find where they meet. ${cap(one.band)} will pay twenty scrap if they leave town altogether.
      two_role: ${two} means to burn out whatever leaves the handprints, captive or no, but lacks the address. ${cap(two.band)} offer raincoats and iodine for it.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: donut shop
          heads: 4
          hook: A mattress covered in handprints.
          look: A cot frame stands behind the counter. Two suitcases wait by the door, packed.
          who: ${patron} wants the mattress kept, and three frightened neighbors want it burned. Whoever calms both sides, for now, is lent the Geiger counter, which warns of any kidnapper within ten feet.
          hidden: Half the handprints show a wedding ring. The kidnappers also took ${extra.first}'s slippers and glasses, and shut the door behind them.
          props: cot frame (cot) in main; 2 suitcase (trunk) in door; scorched mattress (mattress) in street!; bonfire (campfire) in street; people in street; secret in scorched mattress
      where: The kidnappers are holding ${extra} at ${finale}.
      why: The kidnappers are parents who want to see their children. Once mindless, they will keep returning to wherever that happens.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Three neighbors decide that the whole shop is hot, and pile kindling against it. ${patron.first} gets out with burned hands, but the refuge is lost.
            stop: Scrub the floor, and let them hear the counter go quiet.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: A few parents call to ask after the last parcel, and say that ${extra.first} has begun vomiting. They hurry back to crowd around and ask again, which costs 1 more Strength.
            stop: Promise them an answer by dusk. They give ${extra.first} more room, and can be followed home.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: Delirious, ${extra.first} names the camp. The doors open, and the parents file out carrying presents.
          stop: Get ${extra.first} away, or give the parents their answer.
      finale_trade: cinema
      finale_hook: One reel, shown over and over.
      threat:
        use: threat_kit
        set:
          name: The Parents' Committee
          sort: people
          foe: Irradiated
          boss: Irradiated
          look: Light flickers under the doors. Inside there is soft applause, and a few minutes later the same again.
          why: The parents watch a film of the school pageant in ${lair}. Between showings, ${villain} unlocks ${vault} and asks again. Only a few of them are fit to fight.
          want: Directions, and five minutes at a fence. Most believe that they will never come back.
          tactics: They file out of ${lair} and crowd close with photographs. Being surrounded costs ${rads}, except with a raincoat or lead sheet. They lay hands on people only at the last alarm, or if the driver is taken without leave.
          weakness: When the children take their bow on film, every parent turns to look. A thumb on the reel holds the picture.
          peace: Bring the parcel from ${site_a}, or ask to see a photograph. They stand well back, and unlock ${vault}.
          signs:
            - Shovels, worn to stubs, lean in a row.
            - Wrapped presents are stacked behind the glass doors.
            - All talk stops whenever the applause begins.
          alarm:
            - Shushing. Someone asks for quiet.
            - Ushers. A flashlight wanders through ${entry}.
            - Intermission. The parents rise and block the exits.
            - Uproar. The farthest gone forget their manners and charge.
          props: tied driver (person) in vault; chair in vault; row of shovels (gun rack) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: lobby
            furniture: counter
            detail: Blank name tags lie beside the stacked presents. In poor light, one passes for membership.
            type: cinema foyer
            props: stacked presents (pallet) in here
        - use: room_kit
          set:
            role: lair
            label: auditorium
            furniture: seats
            detail: Each parent has saved the next seat with a small coat. The projector stands in the aisle.
            type: picture house
            props: projector in here
            way:
              use: way_kit
              set:
                label: Smoke vent
                through: roof
                text: The parents' breath goes up it, and the louvers glow. Forcing them without a raincoat costs ${rads}.
        - use: room_kit
          set:
            role: vault
            label: manager's office
            furniture: desks
            detail: A county map is spread out, with a pencil placed hopefully beside it.
            type: office, box office
            props: map desk (desk) in here
      asides:
        - use: scene
          set:
            trade: shoe store
            condition: intact
            hook: An X-ray machine for little feet.
            front: A tin goose in the window says BACK TO SCHOOL, whatever the month.
            look: The children's boots have been laid out in pairs, and then put down unbought.
            hidden: The parents could not agree how much their children had grown. The fitting machine is lined with lead. Pried out with ${check.brawn}, the sheet shields one person from their touch, but takes both hands.
            stash: behind the fitting machine, under a drift of shoeboxes
            props: fitting machine (contraption) in main; drift of shoeboxes (heap) in fitting machine; row of boots (bench) in main; secret in fitting machine
      goal: ${extra}, in pajamas, is tied to a chair, one hand free, facing thirty school photographs. Leading in the husband from ${site_b} shows the parents their future, and ${check.manipulate} then persuades them to give up. Otherwise ${extra.first} must be hurried up the aisle while the film plays, which takes ${check.agility} unless ${extra.he} is strong. On a failure the parents close in, for ${rads} to anyone without a raincoat or lead sheet. If the visit is allowed, a player must hold them at the camp fence, with ${check.manipulate}. On a failure one mother reaches her child, who sickens.
      endings:
        - The secret kept. ${extra.first} lives. The parents leave their presents outside, to be washed and delivered, and watch the film once more. Within a week they have drifted home, and stand in their own empty yards.
        - Five minutes. The bus is brought around, and the parents sit at the back. Thirty children wave across a field, and the parents say what they came to say. Nine nights later the first figure comes back up the road. ${extra.first} hands the players a rifle and a list of names.
        - The long walk. The parents set off on foot. The camp has had no warning. ${extra.first} dies before morning. A fast car could still get there first.
      tries:
        - Meeting somewhere else. The parents would haunt that spot instead. But fallout rings the camp. Going anywhere else takes thirty children through it, and three of them will die of it.
        - Carrying letters instead. The parents dictate for hours, then guard ${extra.first} from a safe distance, so that ${extra.he} outlasts dusk. Fetching replies takes a day. By then some do not know what the paper is for. The rest thank the players, and ask again.
        - Locking them up afterward. They agree readily. Mindless, they dig through any wall in a week, so somebody must stay and keep mending it, for years, taking ${rads} each winter.
      nudge: A warm dollar bill blows against a player's shin. It has come from the direction of ${site_a}.
      too_soon: The parents elect another chair, in proper form. She unlocks the door, shows the players a photograph, and asks what they would do.
      weather: A dry, ash-colored day. In the shade, handprints glow faintly on every gate.
      refuge: The flour store at the back of ${start} keeps a Geiger counter quiet, and has sacks enough for everyone to lie down.
      encounters:
        - A child's bicycle leans on a lamppost, freshly oiled and scorched at the grips. A barefoot boy is about to ride off on it. Carrying it away costs ${rads}.
        - A figure in a veil and a name tag stops ten feet off. She has forgotten which house is hers, and asks someone to read her the address.
        - A father whose boy was home with measles that day has kept him in a closet ever since. He asks the players whether it is safe to let him out.
        - The school's bell has been dug up and hung from a porch. A prankster is reaching for the rope. Last time it rang, burned people came running, and waited an hour.
      rumour:
        - use: hearsay
          set:
            text: The driver dumped those kids and ran.
            truth: 'false'
            fact: ${extra.first} delivered every one, and counted them twice.
        - use: hearsay
          set:
            text: Everyone who dug at the school is dead by now.
            truth: 'false'
            fact: Most are. The rest have formed a committee.
      ties:
        - ${extra} stopped a loaded bus for you once, in the rain, against regulations, and lost a week's pay.
        - You never got to say goodbye to anyone. You rehearse it at night, in case.
        - You slept ten feet from ${extra.first} last night. You heard the footsteps, and kept your eyes shut.
    - id: homemade-judge
      story: homemade-judge
      when: {tone: mixed}
      structure: rescue
      title:
        rows:
          - Back by Supper
          - Five Days Gone
      emblem: gunmen
      tagline: Nobody saw a thing.
      pitch: ${extra} opened an envelope, put on a good coat, and promised to be back by supper. That was five days ago. Eleven others who got envelopes are missing too, and the neighbors are being very calm.
      antagonist: the Homemade Judge
      hours: day
      motive: pride
      will: gentle
      guards: neighbors
      fights_as: Scavenger
      matter: loose
      subject: ${extra.first}
      subjects: [police, soldiers, fire, medicine, passage, vehicles, watchmen]
      rules_out: jury, bandit, release date, magistrate
      truth: ${villain} is holding the block's first trial, in secret, at ${finale}. The accused is a bandit chief whose real crimes were pardoned in a truce. He is charged with killing the tailor, who only fell downstairs. ${witness_a} and ${witness_b} lied to be rid of him. Eleven jurors say hang, and ${extra} says no. The judge has locked them in and stopped their dinners, and ${extra.first}'s bad heart will not last past dusk.
      history:
        - use: dated
          set:
            ago: 13
            text: The tailor fell. ${witness_a} and ${witness_b} agreed on a story.
        - use: dated
          set:
            ago: 5
            text: The jury was locked in.
      own_events:
        - use: own_event
          set:
            trade: print shop
            heads: 2
            hook: Twelve envelopes and a packed bag.
            look: The press is cold. Full buckets of sand stand along every wall.
            who: ${witness_a} swore to hearing the tailor scream for mercy, and is now packing. ${cap(witness_a.he)} begs the players to carry a bedridden father to the cellar, which takes ${check.brawn} or ${hurt}. "If that man walks, we burn." Helpers get a spare summons with the address torn off, which any bailiff will honor.
            hidden: The father has burn scars from before the truce. He cheerfully volunteers that nobody in this house heard any scream.
            props: cold press (press) in main; 6 sand bucket (bucket) in main; packed bag (trunk) in main; father's bed (single bed) in back; secret in father's bed; clue in cold press; paper in packed bag
            ago: 6
            deed: ${villain} had ${witness_a} print the summonses.
            lead: The envelopes were printed at ${site_a}, by ${witness_a}.
            gist: A spoiled proof
            clue: A smudged summons lies on the press. "Jury duty. Come alone to ${finale}, and tell no one. We are going to do this properly."
            found: A letter lies on top of the packed bag, unsealed.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been filling buckets with sand for days.
                fact: The printer at ${site_a} has been promised a fire.
            stake: ${witness_a} hid you in a paper bin while people searched for you, and has never asked for thanks.
            after: If the chief hangs, ${witness_a} unpacks, and prints whatever the court asks for, free.
        - use: own_event
          set:
            trade: tailor
            heads: 2
            hook: A death on the cellar stairs.
            look: Black cloth covers the mirrors. A trunk has been pushed across the cellar door.
            who: ${witness_b}, the tailor's partner, swore that the bandit chief pushed him. The judge has boarded the chief's small son here, and he asks hourly when his father is coming. ${witness_b.first} cannot stand much more of it. "Go down and fetch my shears. Bring up whatever else you see."
            hidden: In the cellar, near a spider, the tailor's slipper is wedged in a broken stair. It proves that he fell.
            foe: Giant Spider
            foes: 1
            avoid: It keeps to the coal pile. Skip the broken stair, and go quietly.
            props: bare dummy (mannequin) in main; 2 covered mirror (mirror) in main; trunk in stairs; coal pile (coal heap) in cellar; foes in coal pile; secret in cellar; clue in bare dummy
            ago: 7
            deed: ${villain} took the tailor's suit from ${witness_b}, as evidence, and never looked at the stairs.
            lead: On the way out, ${extra.first} asked about the tailor's death at ${site_b}, where ${witness_b} carries on the business.
            gist: A receipt for evidence
            test: ${check.senses}
            clue: A receipt is pinned to a bare dummy. "One suit, bloodstained, Exhibit A. Reclaim at ${finale} after the verdict."
            heard_gist: The partner cracks
            heard: Out of the boy's hearing, ${witness_b} admits that the tailor fell. "There's a trial, I swore not to say where. If the chief's cleared, he'll roast us. He said so."
            rumour:
              use: hearsay
              set:
                text: The chief broke the tailor's hand, and then his neck.
                truth: half
                fact: The hand, yes. The stairs at ${site_b} tell the rest.
            stake: The dead tailor made the coat that you are wearing. You still owe for the buttons.
            after: If the chief hangs, ${witness_b} raises the boy, who will be old enough to ask one day.
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 9
            problem: The court would have a chief and a jury to keep in.
            gist: Nobody leaves until agreed
            said: Nobody will leave until all twelve agree. My witnesses do sound rehearsed, but if that bandit gets off he'll burn them, so it had better be true.
        - use: trouble
          set:
            need: disguising
            ago: 11
            problem: A schoolteacher had to pass for a judge.
            gist: A doubtful charge
            said: We can't try the chief for what he did, so it must be the tailor. Some say he only fell. Heaven help the witnesses if so.
        - use: trouble
          set:
            need: hushing
            ago: 8
            problem: The chief's men must not overhear his trial.
            gist: A secret trial
            said: Our first trial, and it has to be whispered. One charge, two shaky witnesses, and a prisoner who'll put a match to them if he's cleared.
      paper_gist: An unsent confession
      paper:
        use: paper
        set:
          form: letter
          heading: To whoever finds this
          lines:
            - The tailor fell. Nobody pushed him. Two of us swore that the bandit chief did it, because the truce pardoned everything he really did.
            - In court he looked at us one at a time, and said what he would burn, and who would be inside.
            - If he walks, we are dead. I am not sorry. I am only frightened.
          signed: ${witness_a}
      opening: A man with a cudgel is holding ${patron} over the counter by the collar. "Our boss is missing," he says. "So is my twin," says ${patron.first}. "So is half the street!" The man lets go, and leaves with a cabbage, promising to be back at four with matches. ${patron.first} sets a small brown bottle in front of you. "Heart drops. ${extra.first} only carries three days' worth."
      job: ${patron} wants ${patron.his} twin ${extra.first}, who changed surnames to be told apart, dosed and resting by dusk. Five days ago ${villain}, a retired teacher, handed out twelve envelopes, and has not been home since. The other families have plainly been told to keep calm, and make excuses. The pay is vegetables and a revolver, never fired.
      choice: Carry ${extra.first} out and say nothing, and the other eleven hang a wicked man for something he did not do. Or prove the fall. The jury goes home, and so does the chief, who has promised to burn out both witnesses. The judge honors either verdict, and allows no second charge.
      third_stake: ${witness_c.first} has an enemy or two on the block, and could be hanged next on the same kind of evidence. Once helped, ${witness_c.he} writes a plea to the jury. It earns a reroll when the printer's letter is argued.
      one_role: ${one} wants the truce kept, and has not heard of the court. Told of it, ${one.band} will guard anyone bringing evidence, until the verdict.
      two_role: ${two} wants the chief gone for good, and does not know where he is. Told of the trial, ${two.band} will steal any evidence that helps him.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: green grocer
          heads: 1
          hook: Two of everything, and one twin.
          look: Two stools, two aprons, two cups. Trampled cabbages lead to the door.
          who: ${patron} hands over the heart drops and wants to come along. ${cap(patron.he)} lives for gossip, and repeats everything learned to the next person met, bandits included. Leaving ${patron.him} behind takes a convincing errand.
          hidden: The envelope has fallen behind the potatoes, empty. It is marked "Number 12" and, in pencil, "Tell no one, especially your twin."
          props: 2 stool in main; counter in main; potato bin (produce bin) in main; secret in potato bin
      where: ${extra} is on a jury at ${finale}. The two witnesses know, but swore secrecy.
      why: The accused is innocent of this killing. If cleared, he will burn out the two neighbors who lied about him.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: ${witness_a.first} sends word to hold fast, and ${witness_b.first} drops a board over the broken stair. Getting the slipper now takes ${check.brawn}.
            stop: Take the slipper first, or promise them protection and say exactly what kind.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Four of the chief's men set fire to the awning, and then trail the players. Their arrival ticks the finale's alarm.
            stop: Send them on a false trail with ${check.manipulate}, or meet them in force.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: Eight of the chief's men find the court and ram the door. ${extra.first}'s heart gives out.
          stop: Bring about either verdict. A hanged chief's men scatter.
      finale_trade: police station
      finale_hook: Eleven to one, and no supper.
      threat:
        use: threat_kit
        set:
          name: The Bailiffs
          sort: people
          foe: Soldier
          boss: Local
          look: Blankets cover the windows. Behind them, many tired voices are shouting at one quiet one.
          why: Old soldiers guard the chained accused in ${lair}, where ${villain} presides. The jury is locked in ${vault}, and the judge wears a key. Loose, the chief fights as a Scavenger.
          want: A unanimous verdict. A juror who is carried out forfeits the vote.
          tactics: One stays in ${lair} with the accused. Intruders get one formal warning, and then are shot in the leg.
          weakness: They obey anything that sounds like procedure. Shouting "Objection!" stops them until it is ruled on.
          peace: Show the summons from ${site_a}, or claim to have evidence. Visitors are sworn in, disarmed, and allowed ten minutes with the jury.
          signs:
            - Out back, a new rope is being stretched with a sandbag.
            - Behind the door, a sentry is muttering over a law book.
            - Twelve hats hang just inside the door.
          alarm:
            - Order. A mallet bangs, and the voices stop.
            - Warning. A bailiff reads out the penalty for trespass.
            - Recess. Rifles cover the door of ${vault}.
            - Contempt. The bailiffs fire, and the accused starts laughing.
          props: chained accused (person) in lair; jury (person) in vault; new rope (rope) in yard
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front office
            furniture: counter
            detail: Visitors swear on a telephone directory. Their weapons go in an unwatched umbrella stand, under the jurors' hats.
            type: charge room
            props: umbrella stand (trash can) in here; hat rack (clothes rack) in here
        - use: room_kit
          set:
            role: lair
            label: squad room
            furniture: seats
            detail: The chief is chained to a radiator, and has nearly unscrewed it.
            type: squad room
            props: radiator (battery rack) in here
            way:
              use: way_kit
              set:
                label: Witness door
                through: door
                text: A bailiff admits anyone who claims to have seen the murder. The chief hears each name given, and remembers.
        - use: room_kit
          set:
            role: vault
            label: drunk tank
            furniture: bunks
            detail: Ninety ballots are chalked on the wall, every one eleven to one.
            type: cell
      asides:
        - use: scene
          set:
            trade: bookstore
            condition: shambles
            hook: Somebody borrowed half the law.
            front: The awning has come down over the bargain table, and grown a crust.
            look: Clean footprints cross the pulp to a high shelf, where one fat book has lost its neighbor.
            hidden: ${villain} took volume one of a trial manual, and could not carry volume two. It forbids starving a jury. Quoted to the judge with ${check.education}, it gets dinner sent in, for 1 Strength, and lets visitors keep their weapons, as exhibits.
            foe: Stink Beetle
            avoid: It is eating its way through the romances. Climb by way of the cookbooks.
            stash: shelved under Miscellaneous
            props: high shelf (bookcase) in main; pulp (heap) in main; foes in pulp; secret in high shelf; bargain table (table) in street
      goal: ${extra}, blue-lipped, faces eleven hungry jurors, and will not let go of the bars. The heart drops give 1 Strength, but only bed will save ${extra.him}. Carrying ${extra.him} out takes ${check.brawn}, and the rest vote guilty. To clear the chief, show the slipper from ${site_b}. The letter from ${site_a} also serves, with ${check.manipulate}, or with no roll if ${extra.first} is strong enough to argue it. If found guilty, the chief tears his radiator off the wall and charges, swinging it on its chain. One player can trip him with ${check.agility}. On a failure that player takes ${hurt_badly} before the bailiffs bring him down.
      endings:
        - Found guilty. The chief hangs, and his men scatter. ${extra.first} lives, and does not thank anyone. By spring three more unpopular people have been tried, and the same witnesses saw everything.
        - Not guilty. ${extra.first} is carried to bed. The chief bows to the court and asks for his matches back. People begin bringing their quarrels to ${villain.last}. Unless the chief is handed one witness, two households need guarding tonight, and the players can cover one.
        - A mistrial. The chief is carried out on his men's shoulders, and two shops burn by midnight. ${extra.first} is found in the jury's room, one hand still raised. Nobody proposes a court again.
      tries:
        - Killing him after the acquittal. One shot and ${check.agility} will do it. His men would have scattered from a lawful hanging. For a broken truce they burn the street, and the court never sits again.
        - Moving the witnesses first. Packing them off takes an hour, and all the players' food. The bedridden father dies on the road. The chief burns two empty shops, and asks who lent the cart.
        - Bargaining with the chief. In chains he will swear to anything. The one bargain he would keep is to settle for a single witness, picked and delivered by the players.
      nudge: ${witness_a} hurries past with two more buckets of sand, sees the heart drops, and turns white.
      too_soon: The senior bailiff puts on the black bathrobe, and rules that the trial goes on. The vote still stands at eleven to one.
      weather: No rain for a month, and a hot, steady wind down the street. Any spark would travel.
      refuge: The potato cellar under ${start} is cool and will not burn. Whatever is said there, ${patron.first} hears through the floor.
      encounters:
        - A woman is keeping her missing husband's supper warm on the porch. He is at his sister's, she says. Her son tugs a player's sleeve. Father has no sister.
        - One of the chief's men is flicking lit matches at a hay cart, out of worry. Talking him down takes ${check.manipulate}. Otherwise, beating out the blaze costs ${hurt}.
        - A carpenter asks the tallest player to stand against a beam a moment, and what they weigh. He will not say what he is building, but he pays for help.
        - 'A widow lists what the chief did before the truce: seven burned, two drowned, one husband. She wants it written down and carried to whoever is in charge.'
      rumour:
        - use: hearsay
          set:
            text: The bandits have all twelve, and are eating them one a day.
            truth: 'false'
            fact: The bandits are as puzzled as anyone, and missing their chief.
        - use: hearsay
          set:
            text: ${extra.first} will agree to anything for a quiet life.
            truth: 'false'
            fact: Eleven hungry people thought so too.
      ties:
        - ${extra} once took your word against a whole street's. You happened to be telling the truth.
        - The man with the cudgel works for the bandit who took everything you had. That bandit was pardoned.
        - You were run out of your last home for something you did not do. You had done other things.
rescue_twists_1:
  extends: twist
  rows:
    - id: masked-caller
      when: {story: horse-doctor}
      weight: 200
      text: A masked caller paid ${patron} in flour to book the haircut, falsely promising to take one pint only. It was ${villain}, who kept a receipt. If that gets out, ${one.band} want ${patron.first} handed over too.
      reread: ${witness_a} was ready with the ether at ${site_a} because ${patron.first} had booked the hour.
      cue: 'In ${vault}, ${extra.first} nods at the doctor''s receipt, pinned to a shelf: "One sack of flour, for one pint. ${patron}." ${cap(extra.he)} asks to go anywhere but home.'
      after: Carried out, ${extra.first} takes a room across town, and ${patron.first} goes on setting the plate. After a draw, the receipt gets out, and ${one.band} come for ${patron.first}. Live or die, ${extra.first} never comes home.
    - id: fever-too
      when: {story: horse-doctor}
      weight: 200
      text: ${villain} has a slow case of the fever, and a week to live. ${cap(villain.he)} will not take a bottle from the six, and wants to pass the method on.
      reread: The letter at ${site_a} says "I have tried my blood" because the doctor had a private reason to hope.
      cue: In ${vault}, ${villain} pulls off a glove. The nails are gray. "A week. Somebody had better learn this." ${cap(villain.he)} offers to teach whoever assists at the draw.
      after: ${villain.last} dies on the seventh day. If there was no draw, ${villain.he} burns the needles first. If there was, they go to any player who assisted, and the next family with gray nails comes knocking.
    - id: saw-bus
      when: {story: committee-chair}
      weight: 200
      text: ${villain} saw the bus leave full, doubted ${villain.his} own eyes, and let everyone dig. If the parents learn that their chair could have spared them, they crowd around ${villain.him}, asking why, and leave ${extra.first} unguarded.
      reread: The letter at ${site_a} says that the parents dug until they glowed. One word from their chair would have stopped them.
      cue: On meeting the players, even in a fight, ${villain} whispers to one. "I saw the children on that bus, and said nothing." Repeated aloud, this distracts every parent for ten minutes.
      after: Exposed or not, ${villain.last} resigns. If the camp stays secret, ${villain.he} goes back to the school and digs alone. At the fence, ${villain.he} stays on the bus, and asks to be shot first when the time comes.
    - id: camp-faces
      when: {story: committee-chair}
      weight: 200
      text: The camp faces a hungry winter. The parents have offered ${extra.first} a boxcar of clean canned food, but will say where it is only after seeing their children.
      reread: The letter at ${site_a} says, "We are going to ask harder." They mean to do it with food.
      cue: In ${vault}, ${extra.first} nods at a can of peaches on the desk. "They have a boxcar full, if I take them. The camp won't last the winter on what it's got."
      after: If the secret is kept, the boxcar is never found, and four of the thirty children do not see spring. If the parents get their five minutes, they keep their word, and the camp eats.
    - id: tailor-sawed
      when: {story: homemade-judge}
      weight: 200
      text: ${witness_b} and the tailor sawed a stair as a trap for the chief. The tailor forgot, and fell. If that comes out, ${one} wants ${witness_b.first} given to the chief, to save the truce.
      reread: ${witness_b.first} sends the players down the cellar at ${site_b} hoping that they will see the saw marks.
      cue: ${witness_b} arrives after the players, and is let into ${lair} as a witness. ${cap(witness_b.he)} whispers, "We sawed that stair, for the chief," and will say it aloud only if they ask.
      after: If the chief hangs, ${witness_b.first} quietly mends the stair. An acquittal brings the saw marks to light. Handing ${witness_b.first} over then spares the printer. Otherwise the chief burns the tailor's first.
    - id: secretly-keeps
      when: {story: homemade-judge}
      weight: 200
      text: ${extra.first} secretly keeps the chief's accounts, and was with him when the tailor died. The chief hides this, since nobody would believe him. ${extra.first}'s word would clear him, but ${two.band} would run ${extra.first} off the block.
      reread: ${extra.first} asked about the death at ${site_b} already knowing that the chief was elsewhere.
      cue: In ${vault}, ${extra.first} pulls a player close. "He was with me that night. I do his books." ${cap(extra.he)} will tell the court only if the players ask.
      after: If the chief hangs, ${extra.first} burns the accounts. If ${extra.his} word clears him, ${extra.he} is run off the block as soon as ${extra.he} can walk. If other proof does, the chief keeps his bookkeeper for life.
rescue_own_beats_1:
  extends: beat
  rows:
    - id: rescue-horse-doctor
      when: {story: horse-doctor, slot: rescue signal}
      always: true
      label: The dinner plate
      text: A girl is washing the kidnappers' plates, which are left for her at a corner. One still holds liver, and has NO scratched on it in ${subject}'s capitals. With ${check.manipulate}, she hides a comforting note in the clean stack, for 1 Strength.
    - id: rescue-committee-chair
      when: {story: committee-chair, slot: rescue signal}
      always: true
      label: The slipper
      text: A burned mother in a name tag has wandered off with ${subject}'s slipper. WATER is penciled inside. She can find her way back only when nobody follows. Hang a canteen on her, for 1 Strength. It costs ${rads} unless they pass ${check.agility}.
    - id: rescue-homemade-judge
      when: {story: homemade-judge, slot: rescue signal}
      always: true
      label: The twelfth pail
      text: A boy is returning dinner pails, left at a corner. One lid is scratched, "No more dinners. Drops gone. ${subject}." Water still goes in by the same corner. Dose that pail with ${check.education}, for 1 Strength. A wrong dose does nothing.

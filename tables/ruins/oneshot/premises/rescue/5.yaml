# Grim rescues of a clerk behind a time lock, a living person shown as risen, and a visitor put to bed in a rest home.
rescue_premises_5:
  extends: premise
  rows:
    - id: place-seller
      story: place-seller
      tone: grim
      structure: rescue
      title:
        rows:
          - Sixty Days
          - The Time Lock
      emblem: crowd
      tagline: It opens by itself, in the spring
      pitch: The block has one shelter against the spring fallout, and nearly everybody has paid for a place. Three days ago its bookkeeper disappeared. Tonight, in the quiet, somebody is knocking.
      antagonist: the Place Seller
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: sealed
      subject: ${extra.first}
      subjects: [radiation, machines, debts, passage, bombs]
      rules_out: time lock, blowtorch, cutting torch, safecrack, never been opened, fallout shelter, bunker, patch of daylight, locking a shelter, dark lantern, kerosene lantern, miner's lamp, safety lamp, electric lamp, blackout lamp, flash lamp, amber lamp, plumber's candles, waterproof matches, road flare, flare pistol
      truth: ${villain} sold ninety places in a secret fallout shelter at ${finale}. It holds forty. The bookkeeper, ${extra}, threatened to tell, so the seller shut ${extra.him} in and wound the time lock to sixty days. It will open a week before the spring winds bring the hot dust. There is food and water inside, but no light, and the air is shut off. Cutting the door ruins the shelter. A drilled hole would give air, and could be plugged later.
      history:
        - use: dated
          set:
            ago: 110
            text: ${villain} began to sell places, keeping the address secret for fear of a rush.
        - use: dated
          set:
            ago: 3
            text: ${extra.first} counted the bunks again, and refused to keep quiet. The door closed.
      own_events:
        - use: own_event
          set:
            ago: 4
            trade: machine shop
            heads: 1
            hook: Somebody who cannot bear the dark.
            deed: ${extra.first} left a page with ${witness_a}. That evening ${villain} came to ask whether the shop had a torch.
            lead: One of ${extra.first}'s last calls was on ${witness_a}, at ${site_a}.
            look: Even the cupboards have had their doors taken off. A lamp burns in every corner.
            who: ${witness_a} was nineteen days under a fallen house, and has not been in the dark since. "I'd rather have died on the second. Nobody who says otherwise has done it." ${cap(witness_a.he)} will lend a cutting torch, if the players fetch its gas from the cellar, where ${witness_a.he} cannot go.
            hidden: The cellar stair is rotten. Going down takes ${check.agility}, or does ${hurt}. A long masonry drill lies beside the gas.
            gist: A carter's receipt
            clue: A carter's receipt is on the spike, for forty bunk frames. ${witness_a.first} never turned it over. The back says, "Left at ${finale}."
            found: A sealed page is under the lamp, marked "If I do not come back for it."
            rumour:
              use: hearsay
              set:
                text: ${witness_a} burns more oil than the rest of the street.
                fact: There is a reason. Ask at ${site_a}.
            stake: You helped to dig ${witness_a} out. You remember what ${witness_a.he} was saying.
            after: If ${extra.first} is left inside, ${witness_a} sits at the hole every night, and talks.
            props: lathe in main; workbench in main; 2 lamp in main; gas bottle (drum) in cellar; clue in workbench; paper in workbench; secret in gas bottle
        - use: own_event
          set:
            ago: 2
            trade: school
            heads: 7
            hook: Six children, six tickets.
            deed: ${villain} let ${witness_b} have the last six tickets, and was asked whether the door was sound.
            lead: ${witness_b}, who keeps six orphans at ${site_b}, was the seller's last customer.
            look: Six small bags hang on six pegs. The roof shows sky in a dozen places.
            who: ${witness_b} has got places for all six children. No other cellar on the block keeps out the dust. ${cap(witness_b.he)} asks for help with their drill, carrying two apiece at a run, with ${check.brawn}. Helpers are given a ticket holder's armband. "Whatever else, that door has to shut."
            hidden: A bundle of pencil-thin candles is put by for the shelter. They would pass through a drilled hole.
            gist: A child saw
            test: ${check.manipulate}
            clue: One of the boys followed the seller, to see where they would be safe. He has been told not to say. It is ${finale}.
            heard_gist: The seller's promise
            heard: The seller told ${witness_b}, "It's on a time lock now, and opens before the winds. If you hear knocking, it's the pipes. Cut that door, and it will never keep out dust again."
            rumour:
              use: hearsay
              set:
                text: The children at ${site_b} can be packed and out in forty seconds.
                fact: They practice daily.
            stake: You found the youngest of ${witness_b}'s orphans in a drain, and promised him that he would be safe now.
            after: If the door is whole, the six go in first. If not, ${witness_b} walks them north just before the winds.
            props: 3 school desk in main; row of pegs (clothes rack) in main; secret in row of pegs
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 12
            problem: The tickets had run out at forty, and there were more buyers.
            gist: More tickets than bunks
            said: Ninety tickets, forty bunks. It only matters if my bookkeeper talks. That door has a time lock, and nobody would dare cut the only shelter open.
        - use: trouble
          set:
            need: watching
            ago: 6
            problem: The seller wanted to know the bookkeeper's comings and goings.
            gist: Sixty days on the lock
            said: Once it's wound, it's sixty days, whoever is inside with the books. They'd have to spoil the only shelter to ask how many places I sold.
        - use: trouble
          set:
            need: hushing
            ago: 1
            problem: The knocking could be heard in the street.
            gist: It will stop soon
            said: It will stop when the air does. They can't have my bookkeeper out without ruining the door, and then where will they go in the spring?
      paper_gist: The bookkeeper's page
      paper:
        use: paper
        set:
          form: ledger
          heading: Shelter fund, true figures
          lines:
            - Tickets made out | 90
            - Bunks, and air, for | 40
            - Other dust-tight rooms on the block | 0
            - Longest setting of the time lock | 60 days
            - Hot winds expected in | 68 days
            - Note. Am going down with the seller to count again. I do not like the dark | ${extra.first}
      opening: The stove has gone out, and that is why you hear it. It comes up the cold water pipe, very small. Three knocks, and then two. ${patron} crosses the room and kneels by the sink. "When we were children, we had a wall between our beds," ${patron.he} says. "Three and two means, are you awake." ${cap(patron.he)} takes off a shoe, and knocks back. The pipe answers at once, and does not stop.
      job: ${patron} wants ${patron.his} cousin ${extra.first} found by dawn. The knocks grow weaker even as you listen. ${extra.first} kept the books for ${villain}, who sells places in the shelter, keeps the address secret, and now says that the bookkeeper ran off with the fund. Trace ${villain.his} dealings. The pay is ${patron.first}'s own place.
      choice: Cut the door, and ${extra.first} comes out tonight. There is no shelter in the spring, for ${witness_b}'s children or anyone. Or drill an air hole, and leave ${extra.first} fifty-seven more days alone in the dark. The shelter will save forty. ${extra.first} is begging them to cut.
      third_stake: ${witness_c.first} holds ticket number nine, and has lungs that would not last a day in the dust. Once helped, ${witness_c.he} cannot bear to ask that the door be spared, but lends a speaking tube. It adds 1 to the sanity roll, up to 4 in all.
      one_role: ${one} stood surety for the bookkeeper, and does not believe in the theft. ${cap(one.band)} will haul tools, and take turns at any work.
      two_role: ${two} bought a place for each of ${two.band}, and will let nothing harm the shelter. They do not know where it is. Told, they will stand in front of the door.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: house
          heads: 3
          hook: Somebody is knocking on the pipe.
          look: A blanket and a cup have been moved under the sink. Two shelter tickets stand on the shelf.
          who: ${patron} will not leave the pipe. Two neighbors have come about the stolen fund, and mean to take the furniture. They can be made to be quiet and listen.
          hidden: The cousins' old knocking code is penciled inside a cupboard. It has a dozen childish phrases, and cannot spell out a place. It would be company in the dark.
          props: sink in main; cupboard (cabinet) in main; secret in cupboard
      where: The shelter, with the bookkeeper in it, is at ${finale}.
      why: The seller shut ${extra.first} behind a time lock to hide a fraud. Cutting the door destroys the block's only shelter.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A hired man is sawing through the water pipe outside. When it parts, ${extra.first} gets no more answers from home, and loses 1 more Strength.
            stop: Drive him off, or hold the ends together and wire them, with ${check.education}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Two hired men come for the torch and the drill, and put out ${witness_a}'s lamps to make ${witness_a.him} tell. Any tool still here goes to the seller.
            stop: Be there, or have taken the tools. One lit match brings ${witness_a.first} back.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The knocking has been three, and then two. Now it is three. Then it stops.
          stop: Get air through the door, by either means.
      finale_trade: bank
      finale_hook: The pipes are loudest here.
      threat:
        use: threat_kit
        set:
          name: The Ushers
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: lead pipe
          look: The pipes on the outside wall have been wrapped in rags. They can still be heard.
          why: ${villain} is packing the fund in ${lair}, and will be gone before spring. A key to ${vault} turns, but the time lock holds the bolts. The hired men were each promised a bunk, and have cotton in their ears.
          want: Quiet until morning, and a long start.
          tactics: They go for whoever carries a tool.
          weakness: Their own tickets are numbered in the sixties. Shown the page from ${site_a}, half of them leave.
          peace: Wear the armband from ${site_b}, and say that the seller sent for you. They assume that you have come to stop the noise.
          signs:
            - Rags are tied around every pipe.
            - A loaded handcart stands ready.
            - The man at the door flinches, in threes and twos.
          alarm:
            - Cotton out. The hired men listen.
            - Lantern. One is carried through ${entry}.
            - Closed ranks. They stand before ${vault}.
            - Getaway. The seller leaves with the fund, and they fight to cover it.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sealed shelter
            furniture: bunks
            type: bank vault
            detail: The bunks have been counted so often, by touch, that the paint is worn.
            props: 4 cot in here; bookkeeper (person) in here
        - use: room_kit
          set:
            role: lair
            label: manager's office
            furniture: desks
            type: loan office
            detail: Three clock faces tick behind glass. Each shows fifty-seven days to run.
            props: desk in here; fund (sacks) in here
            way:
              use: way_kit
              set:
                label: Night deposit
                through: wall
                text: The chute has been widened for bunk frames. Get down with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: catalog shop
            condition: mostly intact
            hook: The model shelter.
            look: One corner is furnished as a shelter, with a soft bed, a bowl of wax fruit and a painted window.
            hidden: Customers were shown this instead of the real one. The painted window is lit by a flashlight bulb, on a long wire and a hand crank. Fed through a drilled hole, it would give the captive light whenever somebody outside turned the handle.
            props: bed in main; painted window (screen) in main; secret in painted window
      goal: ${extra} lies against the far side of the door, and can just be heard through it. Cutting the door takes ${check.toughness}, in a storm of sparks, and each failure does ${hurt}. Drilling an air hole takes ${check.brawn}. The torch and drill from ${site_a} are quiet. With the builders' old tools, which lie outside the door, each try ticks the alarm. If ${extra.first} is left inside, roll a die. Add 1 each for being strong, for the cousins' code from ${start}, for the candles from ${site_b}, and for a cranked light fed through the hole. On 6 or more, ${extra.he} comes out sane.
      endings:
        - The Door Is Cut. ${extra.first} crawls out, and lies looking at a lantern. In the spring the block stuffs its cellars with rags. Nineteen die of the dust, and ${extra.first}, who is good at figures, keeps the list.
        - The Hole. ${extra.first} screams for two days, and then asks for the date. Somebody has to sit there and give it. The lock opens on time. Forty go in, children first and the rest by lot, past the person who paid for it.
        - On Schedule. The door swings open in fifty-seven days, and they carry out what is behind it. The seller is long gone, and the address is out. Nearly ninety people are standing there with tickets.
      tries:
        - Hurrying the clocks. With ${check.education} and a drilled hole, the lock can be run fast. It opens in thirty days, and will never lock again. Somebody must hold it shut from outside, in the wind.
        - Going through the wall. It takes six days, with air by the hole, and leaves a crack. Patched, the shelter keeps thirty alive.
        - Taking everybody north. The fund would buy carts. About one in five will die on the road, mostly the old.
      nudge: The knocking stops for a full minute. When it starts again, every lamp in ${site_a} is turned up.
      too_soon: The seller knew no way to open it early. The fund is in its sacks, and the clocks go on ticking.
      weather: Still and freezing. Sound carries a long way through iron.
      refuge: The kitchen at ${start} is safe, but nobody sleeps well beside that pipe.
      encounters:
        - Two women are comparing tickets, numbered 12 and 78. The second asks the players whether any shelter could be so big, and badly wants to hear yes.
        - An old man is selling his place for a week's food. He asks the players to witness that he was in his right mind.
        - A man is beating on a hydrant to make the noise stop. He has not slept for three nights. If he goes on, the captive will take it for an answer.
        - Hot dust lies in a stairwell, where a dog has gone in after a rat. Its owner is about to follow. Fetching it costs ${rads}.
      rumour:
        - use: hearsay
          set:
            text: The bookkeeper was seen on the north road, with a sack.
            truth: 'false'
            fact: The man who says so has a new coat.
        - use: hearsay
          set:
            text: Everybody that I know has a ticket. It must be a very big shelter.
            truth: half
            fact: There are plenty of tickets.
      ties:
        - ${extra} asked you to come along, three days ago, and hold the lamp. You were busy.
        - Your ticket is number seventy-four.
        - You sold tickets for ${villain}, on commission, to your friends.
    - id: tent-preacher
      story: tent-preacher
      tone: grim
      structure: rescue
      title:
        rows:
          - Keep Them Home
          - The Risen One
      emblem: dead
      tagline: The dead have a message
      pitch: At the revival, one of the risen dead opens its mouth and says that it is at peace, and that the others only need time. Families have stopped burning their dead. One listener knew the voice, and saw it breathe.
      antagonist: the Tent Preacher
      hours: night
      motive: pride
      will: hard
      guards: dead
      matter: held
      subject: ${extra.first}
      subjects: [faith, funerals, shows, radiation, medicine, passage]
      rules_out: revival, sermon, cremat, evangel, hammer tied, buried once already, warm bricks, bite to saw, fallen bell
      truth: ${villain} exhibits a risen corpse that speaks. It is ${extra}, who has radiation sickness, was given out as dead, and is kept painted past recognition in a box at ${finale}. Its message is that the dead come back to themselves if kept and loved. Fourteen households now keep one tied up. The preacher has come to believe it, and has stopped feeding ${extra.first}, expecting ${extra.him} to die by dawn, rise, and really speak.
      history:
        - use: dated
          set:
            ago: 30
            text: ${villain} took in ${extra.first}, sick, and announced the death too soon.
        - use: dated
          set:
            ago: 21
            text: The Risen One first spoke.
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: house
            heads: 2
            hook: Somebody is being kept at home.
            deed: ${villain} prayed with ${witness_a} over a dead son, and said to loosen the ropes on Sunday.
            lead: The preacher calls often on ${witness_a}, at ${site_a}, where there was a death and no burning.
            look: A tray goes into the bedroom three times a day. The bed can be heard moving.
            who: ${witness_a} keeps a grown son tied there, and a living daughter sleeps across the hall. One rope is nearly through. ${witness_a.first} asks for help retying it, with ${check.brawn} or ${hurt}, and gives helpers a mourner's veil. "I'd put him to rest if the Risen One told me to. Nobody else."
            foe: Atomic Zombie
            avoid: He stays on the bed while the ropes hold.
            hidden: The daughter has hidden a hatchet. She asks the players how it is done, in case.
            gist: Where offerings go
            clue: A basket is packed for the Risen One. Its tag says "To ${finale}. For the inner circle only. Tell no one."
            found: A sheet from the preacher's Bible has been left by the bed, by mistake.
            rumour:
              use: hearsay
              set:
                text: ${witness_a}'s boy is said to be much better.
                truth: 'false'
                fact: He has been dead for over three weeks, at ${site_a}.
            stake: You were to help ${witness_a} burn the son, and you let yourself be talked out of it.
            after: If the Risen One gives the word, ${witness_a} uses the hatchet, and sleeps.
            props: bed in bed; basket (crate) in main; foes in bed; clue in basket; paper in bed
        - use: own_event
          set:
            ago: 1
            trade: barber
            heads: 2
            hook: Gray paint under the nails.
            deed: ${villain} told ${witness_b}, who paints the Risen One, that no paint would be needed after tomorrow.
            lead: ${witness_b} at ${site_b} took in ${extra.first}'s small daughter, and has gray hands on every meeting night.
            look: A girl is asleep in the barber chair, under a coat much too large for her.
            who: ${witness_b} paints the Risen One's face, in return for the daughter's keep. "I promised ${extra.first} I'd keep her safe until ${extra.he} could come home." The girl wakes, and asks the players whether dead people can wink. Settle her, with ${check.manipulate} or a promise, and ${witness_b.first} lends the paints and cold cream.
            hidden: The box has a catch under its left handle. ${witness_b.first} has seen it worked, and can draw it.
            gist: The painter's errand
            is_told: true
            clue: ${witness_b} does the painting at ${finale}. The preacher has said what will happen to the girl if that gets out.
            heard_gist: The miracle is alive
            heard: The Risen One is alive, says ${witness_b}, and still says whatever used to earn a spoonful. "They'll obey it in anything, so long as it's dead. Alive, it's just a liar, and they'll keep their corpses."
            rumour:
              use: hearsay
              set:
                text: That orphan at ${site_b} says that the Risen One winked at her.
                fact: It did.
            stake: You told ${extra.first}'s daughter that nobody comes back. ${witness_b} has not forgiven it.
            after: If ${extra.first} stays dead, ${witness_b} must choose a night to send the girl after ${extra.him}, or keep her.
            props: barber chair in main; paint box (cabinet) in main; secret in paint box
      troubles:
        - use: trouble
          set:
            need: disguising
            ago: 13
            problem: The Risen One had begun to look too well.
            gist: A corpse needs help
            said: It must look dead, or they won't heed it. They keep their own dead at home on its word. They'd burn them on its word, too.
        - use: trouble
          set:
            need: locking
            ago: 8
            problem: The Risen One had been found crawling toward the door.
            gist: The dead do not run
            said: It wants to go home to its child. I say, you are dead, and a dozen families keep their own at home because you say so.
        - use: trouble
          set:
            need: cleaning
            ago: 5
            problem: A living body in a box has to be washed.
            gist: It will be true soon
            said: The truly dead are less trouble. When I stop the food, it will die and rise and speak, and I will not have lied to anyone.
      paper_gist: The Risen One's lines
      paper:
        use: paper
        set:
          form: letter
          heading: To be said at meetings, for one spoon each
          lines:
            - I was dead, and I came back to myself. Keep yours at home. Love them. Soon you may untie them.
            - Do not blink. Do not look at your daughter.
            - If you tell them that you are alive, they will call you a false one, and hold on to theirs the harder. They only listen to the dead.
          signed: ${villain}
      opening: The tent is down, the benches are being stacked, and the black box has been carried off into the dark. ${patron} has you by the sleeve. ${cap(patron.he)} holds out a pocket mirror. "I went up with the mourners. I held this by its mouth, when it said that the dead feel no hunger. The glass fogged. I don't know what we burned, but that is the voice of my ${extra.first}."
      job: ${patron} wants ${patron.his} cousin ${extra.first} out of that box. The wrists were like kindling, and there is to be a last showing at dawn. The preacher, ${villain}, keeps the box somewhere secret, and the faithful would kill anyone who laid a hand on ${villain.him}. Learn where ${villain.he} goes. The pay is a rifle.
      choice: Let ${extra.first} speak once more as a corpse, and tell the faithful to burn their dead. Half or all will, but ${extra.he} must then leave forever, before others know the voice, and the preacher stays a saint. Or wash ${extra.his} face and bring ${extra.him} home to ${extra.his} daughter. The faithful call ${extra.him} a fraud, and on Sunday most untie their corpses.
      third_stake: ${witness_c.first} burned a dear friend before the Risen One spoke, and has felt like a murderer since. Once helped, ${witness_c.he} writes to two believing neighbors, who will give up their dead even if ${extra.first} comes home alive.
      one_role: ${one} used to burn the block's dead, and has been stoned for offering. ${cap(one.band)} have wood stacked, and will go to any house that asks.
      two_role: ${two} keeps a dead friend in a shed, and has never been so hopeful. ${cap(two.band)} will escort any pilgrim, and turn on any doubter.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: variety store
          heads: 4
          hook: Next door to the tent ground.
          look: Black armbands are marked down. Rope has sold out.
          who: ${patron} keeps the store. Three of the faithful have come in for more rope, and ask why ${patron.he} was seen with a mirror. They need an answer, or they will tell the preacher, which ticks the finale's alarm.
          hidden: ${patron.first} has broth in a flask. A starved person could keep it down, and nothing stronger.
          props: counter in main; shelf in main; secret in counter
      where: The box is kept at ${finale}.
      why: The speaking corpse is ${extra.first}, alive and starving. Only as a corpse can ${extra.he} persuade the faithful to give up their dead.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: ${witness_a} decides not to wait for Sunday, and unties one hand. The dead man's sister is bitten in getting it tied again, and will lose the arm.
            stop: Be there, or say that the Risen One forbids it, with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Two of the faithful come to ask why ${witness_b} has been crying, and take away the paints. Their report starts the finale's alarm one step along.
            stop: Say that they are tears of joy, with ${check.manipulate}, or send ${witness_b.first} and the girl to ${start}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The faithful have been summoned, and kneel outside. ${villain} lifts the lid, and waits for the breathing to stop.
          stop: Get ${extra.first} out of the box, and fed.
      finale_trade: church
      finale_hook: Figures in the pews, and no breath.
      threat:
        use: threat_kit
        set:
          name: The Congregation
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: tent stake
          look: The door handles are bound round with rope. Within, many feet shift, as they do in a long sermon.
          why: Dead who were given to the preacher are roped along the pews in ${lair}. ${villain} preaches to them all night, with a key to ${vault} in the Bible.
          want: The preacher wants one of them to answer. The dead want what they always do.
          tactics: They lunge to the ends of their ropes. The preacher cuts them loose, one at a time, by name.
          weakness: The center aisle is four inches wider than they can reach.
          peace: Come in the veil from ${site_a}, with the basket. The preacher leads mourners down the aisle, and leaves them alone with the box.
          signs:
            - Baskets of food rot by the door.
            - A folded tent lies on the steps.
            - One voice is asking questions, and leaving pauses.
          alarm:
            - Silence. The sermon stops.
            - Heads turn. All the dead face ${entry}.
            - One rope. The preacher cuts the first corpse loose.
            - All the ropes. The preacher frees the rest, and kneels on the lid of the box.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: vestry
            furniture: shelves
            type: vestry, treasury
            detail: A spoon hangs on a string, just out of reach of the box.
            props: black box (coffin) in here
        - use: room_kit
          set:
            role: lair
            label: meeting hall
            furniture: seats
            type: nave, chancel
            detail: Each of the dead has been given a hymnbook.
            props: 4 pew in here; pulpit in here
            way:
              use: way_kit
              set:
                label: Bell rope
                through: roof
                text: It comes down among the pews. Swing to the aisle with ${check.agility}, or take ${hurt}.
      asides:
        - use: scene
          set:
            trade: house
            condition: shambles
            hook: One family did not wait for Sunday.
            look: Four ropes lie neatly coiled on a bed. The table is laid for a party, and the chairs are all knocked over.
            hidden: The preacher cleared away the bodies, and said that the family had moved. A cake says WELCOME BACK, under a handprint. Shown to the faithful, it makes three households give up their dead, whatever else they are told.
            props: bed in bed; table in main; secret in table
      goal: ${extra} weighs seventy pounds. The box opens by the catch that ${witness_b} knows, or with ${check.brawn} and a tick of the alarm. The way out is up the center aisle, between two rows of reaching hands. The bearer makes ${check.agility}, or takes ${hurt}. The faithful have been sent for, and are gathering outside with candles. To tell them to burn their dead, ${extra.first} must be strong, or have had the broth from ${start}. Otherwise a player must lie in the box and say it, with ${check.manipulate}, rerolled if wearing the paints from ${site_b}. On a failure only half obey.
      endings:
        - The Last Word. By noon a fire is burning at every house that obeyed. Any that held out untie their dead on Sunday. The Risen One is said to have gone to its rest, and the preacher is carried shoulder high. ${extra.first} leaves under a load of canvas, and can never be seen here again.
        - Alive. ${extra.first} is carried home with a clean face, and the girl is told. People spit on the step. Some give up the preacher, but not the hope. On Sunday it goes quiet in every house that has not given up its dead.
        - The Miracle. ${extra.first} dies, and in time sits up. The preacher leans close to hear the message. The faithful take what follows for an embrace, and go home to untie their own.
      tries:
        - Speaking first, and coming home later. The day that ${extra.first} is recognized, the families learn what they burned their dead for. One of them has a gun.
        - Going house to house. The players can put down fourteen corpses before Sunday, over the families' bodies. Two of the living die defending them.
        - Making the preacher recant. It takes a real threat, and the faithful can tell. Half the households give way. The rest make ${villain} a martyr.
      nudge: A child's voice at ${site_b} is asking, in her sleep, for somebody who is supposed to be dead.
      too_soon: The faithful will take it for martyrdom, and heed the Risen One all the more. The key is in the Bible.
      weather: Warm and black. There is a sweetish smell under certain windows.
      refuge: The stockroom at ${start} has a bolt, and nobody dead in it.
      encounters:
        - A woman is walking her dead husband around the yard on a clothesline, for the air. She asks the players to hold him while she finds his hat.
        - A boy is sleeping in a doorway, because his grandmother has his room now. He asks whether she really is getting better.
        - A man with a bandaged hand says that it was only a nip, and that she knew him. Cleaning it takes ${check.education}, and he will not hear a warning.
        - An old woman is dragging her sister's body toward a bonfire, alone. Neighbors are gathering stones. She needs somebody to take the feet.
      rumour:
        - use: hearsay
          set:
            text: The Risen One has not eaten since it died.
            truth: half
            fact: It has not eaten for four days.
        - use: hearsay
          set:
            text: One of the kept ones called for its mother last week.
            truth: 'false'
            fact: It was air.
      ties:
        - You carried one corner at ${extra}'s funeral, and thought that it was light.
        - You burned your own dead, the day before the Risen One first spoke.
        - You went up at the meeting and asked it a question. It looked at you a long time.
    - id: ninety-days
      story: ninety-days
      tone: grim
      structure: rescue
      title:
        rows:
          - Care for Life
          - The Cool Room
      emblem: walker
      tagline: They have never been so comfortable
      pitch: The rest home takes the old people whom nobody can keep, and they are clean, warm and happy there. Families may not visit. Two days ago a neighbor set out to find the place anyway. Tonight the home has sent its condolences.
      antagonist: the Superintendent
      hours: night
      motive: greed
      will: hard
      guards: neighbors
      matter: held
      subject: ${extra.first}
      subjects: [medicine, funerals, debts, passage, food]
      rules_out: rest home, nursing, bedridden, invalid, sanatorium, refuses visitors
      truth: ${villain} takes in the frail old, for life, in exchange for everything that they own. The care is the best on the block. It lasts ninety days, and then the resident is drugged, wrapped in wet sheets and left in a cold room at ${finale}. ${extra} noticed the dates, was drugged, and was booked in under the number of ${patron.first}'s dead mother. Tonight ${extra.he} is in the cold room. The eleven residents know about the ninety days, and would rather stay.
      history:
        - use: dated
          set:
            ago: 120
            text: The home opened. Families hand over their old at a corner, and may not visit.
        - use: dated
          set:
            ago: 2
            text: ${extra.first} followed a wheelchair, and was given a cup of tea.
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: house
            heads: 2
            hook: Next on the waiting list.
            deed: ${villain} told ${witness_a} that a bed would be free on Thursday.
            lead: ${witness_a}, at ${site_a}, has a father going into the home tomorrow, and has met the superintendent.
            look: An old man is tied to a chair with a bathrobe cord. The person feeding him has a black eye.
            who: ${witness_a} has not slept three hours together in months, and struck the old man last week. "I'm afraid of what I'll do next." Bathe the father, with ${check.brawn} or ${hurt}, so that ${witness_a.first} can lie down. ${cap(witness_a.he)} then lends the admission slip, and the wheelchair that came with it.
            hidden: ${witness_a.first} has worked out the ninety days, and signed anyway. A stone hot-water bottle and two quilts are packed for the old man.
            gist: The wheelchair
            test: ${check.senses}
            clue: The wheelchair's plate has been painted over. From the side, the raised letters still read ${finale}.
            found: The contract is on the table, with a page of figures caught behind it.
            rumour:
              use: hearsay
              set:
                text: You can hear ${witness_a} shouting at that poor old man.
                fact: At ${site_a}, most nights.
            stake: You promised to spell ${witness_a} one night a week. You went once.
            after: If the home is shut, the father dies at ${site_a} within the month, of a fall. Nobody asks.
            props: armchair in main; table in main; wheelchair in main; clue in wheelchair; paper in table
        - use: own_event
          set:
            ago: 4
            trade: clothing store
            heads: 1
            hook: Too many good coats.
            deed: ${villain} sold ${witness_b} a dead resident's clothes, and offered an option on the next lot.
            lead: ${witness_b} at ${site_b} buys the home's spare clothing, and was the last person that ${extra.first} questioned.
            look: A rack of old people's Sunday clothes. One blue coat hangs apart, with a date pinned on it.
            who: ${witness_b}'s aunt is in the home, sound in mind, with only a bad hip. The blue coat is hers, bought from the home in advance, and the date is Saturday. ${witness_b.first} has no room for her and wants her out anyway. Help clear a corner for a cot, and ${witness_b.he} gives an orderly's smock.
            hidden: A bottle of the home's wake-up drops was left in a pocket. One dose undoes the tea.
            gist: The laundry marks
            clue: The tapes have been cut out of every garment but one. Deep in a sleeve, where ${witness_b.first} has not looked, it says "Return to ${finale}."
            heard_gist: Sold in advance
            heard: ${witness_b} asked how the date could be known. The superintendent said, "Ninety good days, and then the cool room. Ask them whether they would rather have years of what they had at home."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has a coat that ${witness_b.he} won't sell.
                fact: It is at ${site_b}, and its owner is living.
            stake: ${witness_b}'s aunt taught you your letters. You helped to lift her into the wheelchair.
            after: If the aunt comes out, she lives six years, and says often that she was happier there.
            props: 2 clothes rack in main; blue coat (mannequin) in main; clue in clothes rack; secret in clothes rack
      troubles:
        - use: trouble
          set:
            need: feeding
            ago: 10
            problem: The residents had been promised a proper Sunday dinner.
            gist: Ninety days of the best
            said: They get the best of everything, for ninety days. Never ninety-one. They know, and not one has asked to go home.
        - use: trouble
          set:
            need: doctoring
            ago: 7
            problem: The sleeping draft was running low.
            gist: They never feel the cold
            said: They must be sound asleep before the wet sheets. I take their houses, and give three happy months. Their children gave them a rope and a chair.
        - use: trouble
          set:
            need: hauling
            ago: 13
            problem: A heavy new resident could not be brought in the chair.
            gist: There is always a bed
            said: There's always a bed coming free. I see to that, on the ninetieth day. Shut me down, and see who takes them back.
      paper_gist: The superintendent's figures
      paper:
        use: paper
        set:
          form: ledger
          heading: Per resident
          lines:
            - Received, house and goods | 400 scrap
            - Meat, coal, clean linen, kindness, 90 days | 270 scrap
            - Sleeping draft and wet sheets, day 90 | 1 scrap
            - Clear profit | 129 scrap
            - Residents who, being told, asked to leave | 0
      opening: The parcel holds a comb, a pair of glasses and a printed card. THE HOME REGRETS THAT YOUR LOVED ONE IS SINKING, AND WILL PASS PEACEFULLY ON THURSDAY MORNING. ${patron} has read it several times. "Mother died there last month," ${patron.he} says. "I've had her card already." ${cap(patron.he)} unfolds the glasses, and holds them to the lamp. "These are ${extra.first}'s. And it's Wednesday."
      job: ${patron} wants ${patron.his} cousin ${extra.first} back before morning. ${extra.first} is forty, and was in good health. The home's address is kept from families, for the residents' peace, and its superintendent, ${villain}, is seen only on errands. Follow those. The pay is a revolver, which Mother hid when she signed over the rest.
      choice: Take ${extra.first} and keep silent, and the home goes on. Eleven people are cherished, and killed on schedule, ${witness_b}'s aunt on Saturday. Or shut it, and send them back to exhausted families, who kept many of them tied to chairs. Most will live longer. They ask the players not to do it.
      third_stake: An old friend of ${witness_c.first}'s in the home knows the date, and has still written for seeds to plant next spring. Once helped, ${witness_c.first} lends the letter. Read aloud, it loosens that resident's grip, which earns a reroll to reach the desk.
      one_role: ${one} has had two cards from the home, and wants to see the bodies. Given its contracts as proof, ${one.band} will close it tonight, and deliver each resident to the family's step.
      two_role: ${two} buys the residents' houses cheaply from the superintendent, and asks nothing. ${cap(two.band)} will pay twenty scrap for the matter to end with one person found.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: bookstore
          heads: 2
          hook: A condolence, a day early.
          look: An empty armchair stands by the stove. There are scratches on the inside of the street door.
          who: ${patron} looked after Mother for as long as ${patron.he} could. A neighbor has come to ask whether the home can be recommended, and is waiting for an answer.
          hidden: ${extra.first} has marked a calendar with each admission and each death. The gap is always ninety days.
          props: armchair in main; bookcase in main; secret in bookcase
      where: The rest home is at ${finale}.
      why: Residents get ninety days of good care, and are then killed. ${extra.first} found out. The residents prefer it to home.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: ${witness_a}'s father gets loose, and walks out in his nightshirt. ${witness_a.first} stands at the door, watching him go. By morning he will have lost his feet to frost.
            stop: Bring him back. He comes quietly for anyone who calls him "sir."
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: An orderly on the night round leaves a bundle of clothes, and learns that people have been asking questions. To hurry matters, the sheets are wetted again, which costs ${extra.first} 1 more Strength.
            stop: Keep the orderly here, or tell ${witness_b.first} beforehand to say nothing.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${villain} goes in with a mirror, and then fills out the chart.
          stop: Get ${extra.first} dry and warm.
      finale_trade: hospital
      finale_hook: The warmest windows on the street.
      threat:
        use: threat_kit
        set:
          name: The Orderlies
          sort: people
          foe: Local
          boss: Scavenger
          arms: bed rail
          look: The step is scrubbed. There is a smell of toast, and somebody is playing a piano, slowly.
          why: ${villain} is reading aloud in ${lair}, and keeps a key to ${vault}. The orderlies live in. Some had a parent here who owned too little, and are working off the fee.
          want: The profit, and to go on being thanked. The superintendent will give up ${extra.first} for a promise of silence.
          tactics: They come from both sides with a wet sheet, as they were taught.
          weakness: They hold back from anything that might frighten a resident.
          peace: Bring somebody in the wheelchair from ${site_a}, with the slip, or wear the smock from ${site_b}. Do not drink the tea.
          signs:
            - Sheets hang frozen on the line.
            - One wall has frost on it, and the rest are warm.
            - Eleven pairs of slippers are airing.
          alarm:
            - Hush. The piano stops.
            - Night round. A lamp crosses ${entry}.
            - Wheelchairs. The residents line themselves up in front of ${vault}.
            - The pillow. The superintendent goes in to the captive, and will be done in five minutes.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: cool room
            furniture: bunks
            type: morgue, drug room
            detail: A picture of a lake has been hung where it can be seen from the bed.
            props: hospital bed in here; bucket in here
        - use: room_kit
          set:
            role: lair
            label: ward
            furniture: bunks
            type: ward
            detail: Each bed has flowers, and a small calendar that its occupant keeps.
            props: 4 hospital bed in here; piano in here
            way:
              use: way_kit
              set:
                label: Sun porch
                through: window
                text: A sleepless resident sits here. Promise her that nothing will change, or she rings, and ticks the alarm.
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: mostly intact
            hook: Everything that they signed over.
            look: Whole parlors are set out, each with its own clock and photographs, and a number chalked on the rug.
            hidden: The residents' furniture is stored here for sale. A family album lies on each table. Handed an album, any resident lets go of whatever else is being held. Two of them, turning the pages, ask to go home after all.
            props: 2 armchair in main; table in main; secret in table
      goal: ${extra} is frozen to the bed. Cutting the sheets free takes ${check.agility}, and a failure costs 1 Strength. ${cap(extra.he)} wakes if strong, or if given the drops from ${site_b}. Otherwise it takes the quilts from ${site_a}, or a player's own body heat, for ${hurt}. To shut the home, the players must take the contracts from the superintendent's desk. The residents get out of bed, in their nightgowns, and link hands around it. Handing them their family albums, which are stored with their furniture, parts them. So does ${check.brawn}, but a failure breaks an old man's wrist.
      endings:
        - Visiting Hours. ${extra.first} recovers, and is asked by the players to say nothing. By Saturday ${witness_b} has had a card. The waiting list grows, and in time somebody that the players love is on it.
        - Discharged. Eleven old people are carried home, and get back whatever has not been sold. Three are cared for. Seven are tied to something by spring, and live a long while. One walks back to the empty ward, and opens the window.
        - Thursday Morning. The card was accurate. ${patron} is sent the shoes as well. The bed is aired, and ${witness_a}'s father is in it by noon.
      tries:
        - Running it honestly. The money keeps eleven people on gruel, in one drafty room, with no new admissions. A player must stay and nurse them. They ask for the superintendent.
        - Letting each one choose. The superintendent agrees, and raises the fee. Two leave. The rest are asked on day ninety, with their families waiting, and all say yes.
        - Taking the aunt as well. It is allowed, if the players pay for her ninety days. Somebody else's turn is moved up to Saturday.
      nudge: There is a crash at ${site_a}, and then somebody saying "I'm sorry, Papa," many times.
      too_soon: The senior orderly finishes the chapter, and takes the key. She knows the routine, and will keep to it unless she is stopped.
      weather: Hard frost, with a ring around the moon.
      refuge: Mother's cot is still made up, in a back room at ${start}. The bolt is on the outside.
      encounters:
        - An old woman in a hat is waiting at a corner with a suitcase. She is not due until next month, but hopes for a cancellation. She is very cold.
        - A man is chalking SOLD on the house where he was born. He asks the players to tell him that he did right.
        - Somebody is calling from a locked shed, for a person named Ruth. The family says that he has been fed. The hasp would yield to ${check.brawn}.
        - An orderly is carrying a birthday cake through the dark. The birthday is not until June, she says, but they have them early at the home. She loses any follower, but will say whom it is for.
      rumour:
        - use: hearsay
          set:
            text: They all put on weight there.
            fact: They do.
        - use: hearsay
          set:
            text: It is the change that kills them. Old people can't stand being moved.
            truth: 'false'
            fact: They stand it for exactly ninety days.
      ties:
        - ${extra} asked you to look over some dates, and you said that grief makes people see patterns.
        - Your own father died in the home. His one letter said that he was happy.
        - You have put your own name down, for when the time comes.
rescue_twists_5:
  extends: twist
  rows:
    - id: place-seller-cooked
      when: {story: place-seller}
      weight: 200
      text: ${extra.first} numbered all ninety tickets, and knew from the forty-first. ${cap(extra.he)} kept silent at first, in return for two sure places, one of them for ${patron}.
      reread: The figures at ${site_a} are exact because the bookkeeper had kept them from the start.
      cue: Through the door, ${extra.first} offers it as a reason to cut. "I knew. Get me out, and you can hang me. Only do it outdoors."
      after: If this is told, nobody but ${witness_a} will speak to ${extra.first} again, through a hole or in the street. ${patron.first} guesses either way, and wants no part of a place bought so.
    - id: place-seller-not-alone
      when: {story: place-seller}
      weight: 200
      text: ${witness_b} followed the seller to the shelter, heard the knocking, and understood. ${cap(witness_b.he)} has said nothing, because the price of the children's six tickets was silence.
      reread: The seller told ${witness_b.first} at ${site_b} that the knocking was the pipes. Both of them knew better.
      cue: Through the steel, ${extra.first} says, "I called out, and ${witness_b.first} answered once, and went away." The seller's book shows six places, marked NO CHARGE.
      after: If this is told, the block gives ${witness_b} no chance of a place, and the children must go in alone, if there is a shelter. If not, ${witness_b.he} comes to ${extra.first} every day that winter, and cannot say why.
    - id: tent-preacher-volunteered
      when: {story: tent-preacher}
      weight: 200
      text: The speaking corpse was ${extra.first}'s own idea. Being already mourned, ${extra.he} offered to play the part for one night, to comfort ${witness_a}, and made up the message.
      reread: The lines at ${site_a} are in the preacher's writing, but the kind words about love were ${extra.first}'s.
      cue: ${extra.first}'s first whisper is, "How many have been bitten?" The second is, "I made it up. I only meant it for one night."
      after: If the word is given, ${extra.first} leaves willingly, and thinks it a light sentence. If brought home, ${extra.he} crawls that Sunday to the houses that kept their dead, and does not come out of the third.
    - id: tent-preacher-own-dead
      when: {story: tent-preacher}
      weight: 200
      text: ${witness_a}'s son did not die of sickness alone. The preacher kept the medicine back, needing a grieving family to begin with, and ${extra.first} overheard it.
      reread: The preacher calls so often at ${site_a} out of guilt.
      cue: ${extra.first} whispers it as the lid comes up. "That boy could have lived. If I say so as a corpse, they will tear the preacher apart. Shall I?"
      after: If it is said, the crowd carries the preacher shoulder high to the first fire, with ${witness_a} in front. If not, ${witness_a} never stops blessing the preacher's name.
    - id: ninety-days-mother-asked
      when: {story: ninety-days}
      weight: 200
      text: ${patron} knew about the ninety days before signing for Mother, and warned the superintendent that ${extra.first} was counting. ${cap(patron.he)} thought that ${extra.first} would only be turned away.
      reread: ${witness_a.first} worked out the ninety days from the figures at ${site_a}. ${patron.first} had done the same sum.
      cue: A note is pinned to the chart, in ${patron.first}'s writing. "My cousin has noticed the dates. Please do not let ${extra.him} in. I could not bear it to be known."
      after: If the home is shut, every contract is read out, and eleven families and ${patron.first} are known for what they signed. If silence is promised, ${extra.first} sees the note, and moves away.
    - id: ninety-days-residents-did
      when: {story: ninety-days}
      weight: 200
      text: The residents drugged the visitor themselves, to save the home. The superintendent did the rest. It was ${witness_b}'s aunt who poured.
      reread: The blue coat at ${site_b} was sold at the aunt's own wish. She does not mean to need it.
      cue: ${witness_b.first}'s aunt, a tiny woman with a bad hip, bars the way. "I made the tea. I have had eighty-seven days without being a burden, and I want my other three."
      after: If the home is shut, ${one} wants her tried, and she does not deny it. If silence is promised, she sends ${extra.first} her bed jacket, with an apology in the pocket.
rescue_own_beats_5:
  extends: beat
  rows:
    - id: rescue-place-seller
      when: {story: place-seller, slot: rescue signal}
      always: true
      label: Three and two
      text: A standpipe is knocking wildly. ${subject} is running from wall to wall, and using up the air. A player must knock slowly until the other slows to match, with ${check.toughness}, for 1 Strength. Have them do it on the table.
    - id: rescue-tent-preacher
      when: {story: tent-preacher, slot: rescue signal}
      always: true
      label: The shroud
      text: A pilgrim is selling scraps of the Risen One's shroud. On one, ${subject} has pricked the word WATER. The pilgrim is led in blindfolded each night to sponge its lips. With ${check.manipulate} or five scrap, she uses milk, for 1 Strength.
    - id: rescue-ninety-days
      when: {story: ninety-days, slot: rescue signal}
      always: true
      label: A resident's letter
      text: A letter from a resident lies in the road, in shaky copperplate. "The young person is so cold. An orderly would bring me any coat left on the pump, and I could slip it in. Do not come." A coat earns 1 Strength.
    - id: rescue-tent-preacher-token
      when: {story: tent-preacher, slot: rescue token}
      always: true
      label: The offering
      text: A farmer's widow is taking a can of condensed milk to the tent ground, to pour out for the Risen One. It is just what ${subject} needs. Talk her out of it with ${check.manipulate}, or swap any keepsake, for 1 Strength.
    - id: rescue-tent-preacher-failing
      when: {story: tent-preacher, slot: rescue failing}
      always: true
      label: Nearer to glory
      text: An usher is telling the street that the Risen One now weighs no more than a coat. With ${check.education}, a player knows how to feed ${subject} without killing the patient, for 1 Strength. On a failure an old cook explains, for a meal.

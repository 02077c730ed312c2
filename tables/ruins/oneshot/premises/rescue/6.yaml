# Grim rescues of an heir whose place was taken, the judge of a health pageant, and a runaway shut in a conjuror's cabinet.
rescue_premises_6:
  extends: premise
  rows:
    - id: homecomer
      story: homecomer
      tone: grim
      structure: rescue
      title:
        rows:
          - Home at Last
          - A Good Child
      emblem: dogs
      tagline: She knows that step anywhere
      pitch: A blind woman's child came home after many years, and has nursed her tenderly for a month. Now a traveler has arrived, looking for a friend who set out for that same house. The descriptions do not match.
      antagonist: the Homecomer
      hours: day
      motive: love
      will: hard
      masked: true
      caller: the stranger in the army coat
      guards: beasts
      matter: loose
      subject: Frankie
      subjects: [beasts, medicine, passage, messages, police]
      rules_out: blind, long-lost, army coat, answer to the name, another dead man's name
      truth: Frankie Ansel was walking home to a blind, dying mother, after twenty years away, and talked too much to a stranger. That stranger, ${villain}, shut Frankie in a dry cistern at ${finale}, and went to her instead, buying the memories for the part with food. Old Mrs. Ansel has never been so well loved. She will die about dusk. The impostor needs no more memories, and has stopped bringing water.
      history:
        - use: dated
          set:
            ago: 32
            text: ${villain} left Frankie in the cistern, came to the old woman's door, and said, "It's me."
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: house
            heads: 2
            hook: She is asking for her child.
            deed: ${villain} sat up all night with the old woman, while her friend ${witness_a} slept.
            lead: Frankie's mother, old Edna Ansel, is dying at ${site_a}, where her friend ${witness_a} has long given her a room.
            look: The bed is spotless. Somebody has strung a cord from it to every place that she might want to reach.
            who: ${witness_a} has seen Edna wait twenty years, and smile for one month. "She has until about dark. Let her keep it." Edna needs turning, with ${check.brawn} or two helpers, and asks each player what her child looks like now. Whoever answers kindly is lent her shawl, whose smell the impostor's dogs know.
            hidden: Under the pillow is a child's tin whistle. The real Frankie could play one tune on it, and the impostor cannot.
            gist: A key tag
            test: ${check.senses}
            clue: The child's spare boots are gray with old lime. A key tag in one of them says ${finale}.
            found: A copybook is pushed under the mattress, where she could never read it.
            rumour:
              use: hearsay
              set:
                text: I never saw a child so changed for the better.
                truth: half
                fact: Go and see, at ${site_a}.
            stake: The old woman fed you when you were small, and called you by her child's name.
            after: ${witness_a} lays her out, and never says which of them she asked for last.
            props: bed in main; boots (trunk) in main; clue in boots; paper in bed; secret in bed
        - use: own_event
          set:
            ago: 3
            trade: repair shop
            heads: 1
            hook: Somebody who was never fooled.
            deed: ${villain} met ${witness_b}, who had known Frankie well, and bought ${witness_b.his} silence.
            lead: ${witness_b} at ${site_b} was Frankie's friend at school, and has not been to call.
            look: A new stove stands in the middle of the floor. It has never been lit.
            who: ${witness_b} saw through the impostor at once, took a stove to keep quiet, and has not slept since. "Frankie stole the old woman's savings and ran. Wrote me every year, asking how to say sorry." Help drag the stove into the street, with ${check.brawn}, and ${witness_b.he} lends a block and tackle.
            hidden: Twenty letters are in a cigar box. Read aloud, they would say everything that Frankie came to say.
            gist: Where the stove came from
            clue: The stove still has its store tag, from ${finale}. The stranger said to keep away from there, because of a hole.
            heard_gist: What the stranger said
            heard: The stranger told ${witness_b}, "The real one had a mother, and threw her away. I ask down the hole, and I get it right. She's dying happy. Would you take that off her?"
            rumour:
              use: hearsay
              set:
                text: ${witness_b} crosses the street to avoid an old school friend.
                truth: half
                fact: It is no friend. There is a new stove at ${site_b}.
            stake: You left home badly too. ${witness_b} is the only one who knows that you write letters and keep them.
            after: If Frankie is not let in to her, ${witness_b} tells at the grave what the letters said.
            props: stove in main; workbench in main; clue in stove; secret in workbench
      troubles:
        - use: trouble
          set:
            need: feeding
            ago: 12
            problem: There were two to feed, besides the one down the hole.
            gist: A meal for a memory
            said: One meal, one memory. That's how I'm learning to be her child. The real one only wants to say sorry, and it would break her heart.
        - use: trouble
          set:
            need: doctoring
            ago: 5
            problem: The old woman had begun to sink.
            gist: Nearly over
            said: Mother has days. She thinks that I'm Frankie, and I nearly am. Once she's gone, I needn't keep the real one any longer.
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: The prisoner had taken to calling out.
            gist: Calling for Mother
            said: It keeps calling for Mother. She's my mother now. I earned her. If she heard that voice, she'd die knowing that she had kissed a stranger.
      paper_gist: The copybook
      paper:
        use: paper
        set:
          form: ledger
          heading: Things I remember
          lines:
            - The dog was Major. My bed was by the chimney | 1 bread
            - She sang when she did the stairs | 1 bread
            - I took the money from the blue jug | 2 bread, wept
            - Wants to tell her sorry. I have told her for us. She forgave me | Water
            - Nothing more that I need | 0
      opening: ${patron} has walked ninety miles to return a borrowed knife, and has just been pointed to its owner across the street. "That one? In the army coat?" The figure looks around, sets down a bedpan, and runs. A dog runs with it. ${patron.first} is still holding out the knife. "I traveled a month with Frankie," ${patron.he} says. "That's the coat. That is not Frankie."
      job: ${patron} wants the real Frankie found today. Whoever has been using the name has vanished into the back lots, and passes on the block for a devoted child. Find where that stranger in the army coat has been. The pay is ${patron.first}'s rifle, and the knife.
      choice: Bring Frankie to the old woman's bedside, to beg pardon at last for stealing her savings. If she believes it, she dies knowing that another had her love while Frankie lay in a hole. Or let the impostor go back and hold her hand, so that she dies in peace, and keep Frankie outside until it is over.
      third_stake: The block blamed ${witness_c.first}'s cousin for the old woman's missing savings, and Frankie's confession at the bedside, before neighbors, would put that right. Once helped, ${witness_c.first} points out a gap in the fence behind ${site_a}. It earns a reroll in the race to get there.
      one_role: ${one} witnessed the old woman's new will, and will not be party to a fraud. Once convinced, ${one.band} will seize the impostor on sight, deathbed or no.
      two_role: ${two} owes the old woman a great deal, and wants her last day left alone. ${cap(two.band)} will keep anybody at all away from her door, as the players direct.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: bar
          heads: 3
          hook: A traveler with a knife to return.
          look: A pack stands on the bar, with the road still on it.
          who: ${patron} is footsore and certain. Two regulars will not hear a word against the old woman's child, and want the traveler put out. They remember the real one as a sullen brat, and think the change a mercy.
          hidden: ${patron.first} has forty feet of good rope, and knows that Frankie was coming home to beg pardon for something.
          props: long bar in main; pack (sack) in main; secret in pack
      where: The real Frankie is down a cistern at ${finale}.
      why: An impostor has won the dying woman's love. Frankie came home to ask her pardon.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: The old woman wakes, and finds the wrong hand in hers. She tries to get up and look for her child, and falls. It breaks her wrist, and the whole street hears.
            stop: Sit with her, and say that the child has gone for medicine.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The stranger comes for the letters, with two dogs, and is gone in a minute. Any that are still here are burned in the street.
            stop: Have taken them, or be there. The stranger will not fight in the open, and can be followed.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} drags the lid over the cistern, and goes to say goodbye.
          stop: Get Frankie up, and decide who goes to her.
      finale_trade: hardware store
      finale_hook: Dogs, lying in a ring.
      threat:
        use: threat_kit
        set:
          name: The Strays
          sort: creature
          foe: Feral Dog
          boss: Scavenger
          arms: pump handle
          look: A path has been worn to the door, by one person going back and forth.
          why: ${villain} has taken in most of the block's strays, and they lie around ${villain.him} in ${lair}. ${cap(villain.he)} wears a key to ${vault} on a child's hair ribbon.
          want: To be there when she dies. The impostor will accept anything afterward, and will kill to get that.
          tactics: They circle, and drive people toward open holes.
          weakness: The impostor has named every one Major, after Frankie's old dog. Call it, and they all stop and look around.
          peace: Wear the shawl from ${site_a}, and say that she is asking for her child. The dogs make way, and the impostor begins to cry.
          signs:
            - A bucket on a cord stands by the door, dry.
            - Somebody has been practicing a signature on the wall.
            - A dog carries a crust past, and does not eat it.
          alarm:
            - Ears up. The dogs lift their heads.
            - Prowling. Two of them pad through ${entry}.
            - At the edge. The impostor stands over the cistern with a paving stone.
            - The stone. It is dropped, which costs 1 Strength, and the dogs attack.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: cistern room
            furniture: tanks
            type: lumber room, storeroom
            detail: A kitchen chair stands at the edge of the hole, where the questions were asked.
            props: cistern (hole) in here; chair in here
        - use: room_kit
          set:
            role: lair
            label: workshop
            furniture: shelves
            type: workshop
            detail: A plan of Frankie's childhood home is drawn on the floor, for practice.
            props: workbench in here; dogs' bed (nest) in here
            way:
              use: way_kit
              set:
                label: Lumber hatch
                through: wall
                text: The dogs use it. Crawl through with ${check.agility}, or meet one, for ${hurt}.
      asides:
        - use: scene
          set:
            trade: house
            condition: mostly intact
            hook: Where the part was learned.
            look: A kitchen chair sits facing a castoff coat on a hanger. The word "Mother" is penciled on the wall, over and over, with marks for the breath.
            hidden: The impostor rehearsed here. In the coat is a foundling home's card, stamped RETURNED three times, with a real first name on it. Called by that name, the impostor stops, whatever is happening, and listens for one minute.
            props: chair in main; coat (mannequin) in main; secret in coat
      goal: Frankie is twenty feet down, and has been scratching an apology on the wall. Raising the captive takes the tackle from ${site_b}, or ${check.brawn} and a rope, such as ${patron.first}'s. Otherwise somebody climbs down, with ${check.agility} or ${hurt_badly}. While the players haul, the impostor bolts for the old woman's bedside, and getting there first takes ${check.agility}. On a failure the impostor has her hand, and must be pulled away in her hearing. She knows a strong Frankie by voice. A weak one must play the tin whistle from under her pillow, or have the letters from ${site_b} read out, or she is never sure. Keeping Frankie outside takes force, and is never forgiven.
      endings:
        - Her Own. If she knows Frankie, she hears it all, and says that it was only money. Then she asks who the other one was, and whether somebody is giving that poor creature supper. She dies frightened, and holding on hard.
        - The Good Child. She goes quietly, with the impostor's hand on her hair. Frankie listens from under the window. Afterward ${villain} comes out, takes off the army coat, folds it, and waits for whatever is next.
        - The Only Child. The funeral is well attended, and the neighbors are kind to the child. The lid stays on. In a year, ${villain} answers to no other name.
      tries:
        - Bringing both. Frankie may sit by as a friend from the road, but must not speak. The impostor says the apology over again, in Frankie's words, and is forgiven again. Frankie has to watch.
        - Telling her that she has two. She is clear enough to ask why one is so thin. Unless a player lies well, with ${check.manipulate}, she dies knowing all of it.
        - Swapping hands as she sleeps. Frankie has the last ten minutes, and says it all. She does not wake, and nobody will ever know whether she heard. The impostor does not forgive the loss of them.
      nudge: A thin old voice at ${site_a} is calling a name, and somebody is telling her that it will not be long.
      too_soon: She is still asking for the one who nursed her. Frankie can go in and tell her, or put on the coat and keep silent.
      weather: A soft gray day, with the light going early.
      refuge: The regulars at ${start} will let the players have the back booth, so long as they drop the subject.
      encounters:
        - A neighbor is bringing custard for the good child, who must be worn out. She asks the players to carry it, and to pass on her admiration.
        - A dog has been left to watch the corner. It follows the players, and will run ahead to give warning unless fed. That ticks the finale's alarm.
        - The stonecutter wants to know whether to put "beloved mother of," and how the child spells the name. He has been given two spellings.
        - A woman who ran the foundling home thinks that she knows the stranger's walk. That child was sent back by three families. She asks the players to be gentle.
      rumour:
        - use: hearsay
          set:
            text: The child came home for the inheritance.
            truth: 'false'
            fact: The impostor has not looked at the will.
        - use: hearsay
          set:
            text: There is an owl in the back lots that calls for its mama.
            truth: half
            fact: It is no owl.
      ties:
        - You met Frankie on the road, and gave directions to two people that day.
        - You have been living under a dead friend's name, and it has done no harm.
        - You reached your own mother's bed an hour late.
    - id: runner-up
      story: runner-up
      tone: grim
      structure: rescue
      title:
        rows:
          - Picture of Health
          - The Crown
      emblem: gunmen
      tagline: Everybody is measured
      pitch: Each season the block holds a health pageant. Everyone walks past a Geiger counter, the cleanest is crowned, and the five worst are put out of the gate. The judge is missing, and so is the crown.
      antagonist: the Runner-Up
      hours: night
      motive: grudge
      will: hard
      guards: neighbors
      matter: held
      subject: ${extra.first}
      subjects: [radiation, medicine, shows, police, passage]
      rules_out: Geiger, pageant, dosimeter, outcast, Irradiated, traveler, peddler, out of town, leaving town, burned people, caravan, block expels, glowing people
      truth: Each season the block expels the five people who read hottest on a Geiger counter. The judge, ${extra}, took bribes, and gave five sick people's readings to five sound ones. One, the sister of ${villain}, has died outside. ${villain.first} has wired the judge to the pageant throne at ${finale}, in a crown packed with hot ash, until ${extra.he} really reads 900, the number that was given to the sister. Taken so fast, that will kill ${extra.him} at dawn.
      history:
        - use: dated
          set:
            ago: 45
            text: The pageant was held, and five were put out.
        - use: dated
          set:
            ago: 14
            text: The sister died in a culvert, of cold. She was clean.
        - use: dated
          set:
            ago: 1
            text: ${villain} seized the judge, late at night.
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: bait shop
            heads: 2
            hook: A basket goes over the wall.
            deed: ${villain} told ${witness_a} that the four still living outside would soon be proved clean.
            lead: ${witness_a} at ${site_a} lowers food over the block's wall, and knew the runner-up well.
            look: A rope runs out of the back window, and down the far side of the wall. Somebody is coughing at the end of it.
            who: ${witness_a}'s brother is one of four still alive out there, in a culvert, with snow coming. He was never sick a day until he was put out. Help haul him up for ten minutes by the stove, with ${check.brawn} or ${hurt}, and he gives the players his yellow sash. The kidnappers will honor it.
            hidden: ${witness_a.first} has saved one dose of purge for the brother, who does not need it. It would give the judge 1 Strength.
            gist: A second basket
            clue: A second basket is packed, with film and flashbulbs. Its label says ${finale}.
            found: A copy of a score sheet has come up in the basket.
            rumour:
              use: hearsay
              set:
                text: The ones that we put out are taking a long time to die.
                fact: They were sound when they went. Ask at ${site_a}.
            stake: You held the gate while the five went out. ${witness_a}'s brother said good evening to you.
            after: If the cards are read and believed, ${witness_a}'s brother comes in, and will not go near a neighbor.
            props: rope in back; basket (crate) in main; stove in main; clue in basket; paper in basket
        - use: own_event
          set:
            ago: 4
            trade: candy shop
            heads: 3
            hook: The picture of health.
            deed: ${villain} stood in ${witness_b}'s shop, looked at the prize sash, and named the price that had been paid.
            lead: ${witness_b} at ${site_b} took first place, and has not been outdoors since the runner-up called.
            look: A satin sash hangs over the till. There is hair in the brush beside it, a great deal.
            who: ${witness_b} paid the judge, and has two small children and perhaps a year. "I only want to get them to where they can cook." Help haul ${witness_b.his} bed out to the shed, away from them, and ${witness_b.he} lends a lead-lined candy tin. ${cap(witness_b.he)} gives up the judge's receipt only to somebody who swears to raise the children.
            hidden: The elder child already knows, and has been practicing pancakes at night. She asks the players not to tell.
            gist: An invitation
            clue: A card lies on the counter. "You are invited to a recount, at ${finale}, at dawn. Wear your sash."
            heard_gist: What the winner paid
            heard: ${witness_b} admits it. "Five of us read high, and the judge gave our numbers to five who didn't. If the true cards are read, they come in and we go out."
            rumour:
              use: hearsay
              set:
                text: Our winner is looking a little tired.
                fact: Look at the hairbrush, at ${site_b}.
            stake: You have known about ${witness_b}'s hair for weeks, and have been sweeping it up.
            after: If the cards are read, ${witness_b} goes out without a fuss, and asks a player to take the children.
            props: candy counter in main; till in main; clue in candy counter
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 8
            problem: Every stage of it was to be seen, and photographed.
            gist: The numbers were sold
            said: I want the judge to see the needle. My sister was clean. Numbers were sold, and hers belonged to somebody who is still sitting by a stove.
        - use: trouble
          set:
            need: hauling
            ago: 6
            problem: The pageant's throne had to be moved.
            gist: Five in, five out
            said: The judge takes bribes, and faked five clean readings. When I read out the true cards, ours come in from the cold, and those five can try the culvert.
        - use: trouble
          set:
            need: paying
            ago: 11
            problem: The gatekeeper wanted something for not having seen anyone.
            gist: Everything has a price
            said: Bribes put sound people out, so a bribe can let me in. I'll have the judge's real cards, and then the truly sick can go.
      paper_gist: The true scores
      paper:
        use: paper
        set:
          form: ledger
          heading: Health Pageant, as measured and as announced
          lines:
            - Five favored by the judge, as measured | 700 to 900
            - The same, as announced | Clean
            - Five others, as measured | Clean
            - The same, as announced, and put out | 700 to 900
            - Of these, still living | 4
      opening: The photograph was nailed to the door. It shows ${extra} on a throne, in the pageant's robe and crown, with both wrists wired to the arms. Around the crown, the picture has fogged white. On the back is written 310, and under that, SHE WAS GIVEN 900. WE ARE GETTING THERE. ${patron} turns it face down. "It came at noon," ${patron.he} says. "I've been trying to think who I could tell."
      job: ${patron} wants ${patron.his} partner ${extra.first}, the pageant's judge, found by dawn. The writing is that of ${villain}, last season's runner-up, who followed an expelled sister out of the gate and has been glimpsed inside it since. Find out where. The pay is a shotgun, and a good word with the judge.
      choice: The judge's true score cards are under the throne. Read them out, and if they are believed, the sound exiles come in. Five sick ones, ${witness_b} among them, go out to die. Or burn them and take the judge home. The exiles stay in the culvert, and will not survive the winter. The judge would rather burn it all.
      third_stake: ${witness_c.first} voted for the pageant, after one hot cousin sickened a whole household, and fears that it could happen again. Once helped, ${witness_c.he} signs a demand for a recount. It earns a reroll to make the block believe the cards.
      one_role: ${one} lost a friend to the last pageant, and has never believed the number. ${cap(one.band)} will open the gate to anybody who is proved clean.
      two_role: Somebody dear to ${two} paid the judge. ${cap(two.band)} will carry ${extra.first} home and give thirty scrap, if any papers found are burned.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: bridal shop
          heads: 2
          hook: Where the sashes are sewn.
          look: Next season's sashes are laid out. One is white satin, and five are yellow.
          who: ${patron} sews for the pageant, with an assistant who is frightened of next season, and asks the players to look at her gums. The larder is very well stocked, and ${patron.first} does not know why.
          hidden: The judge's lead-lined gloves are in a drawer. They will handle anything hot for a minute.
          props: sewing machine in main; dresser in main; mannequin in main; secret in dresser
      where: The judge is enthroned at ${finale}.
      why: The judge sold clean readings. The true cards could bring four people in, and put five out.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Snow begins. The gatekeeper finds the rope, and cuts it. With no basket, an old woman in the culvert will not see morning.
            stop: Pay the gatekeeper, or throw a player's own blankets over the wall.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three others who paid come to make ${witness_b} swear to silence, and then set out after the players. Their coughing ticks the finale's alarm.
            stop: Promise to burn the cards, or tell them, with ${check.manipulate}, that there are none.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The needle reaches nine hundred. ${villain} takes the last photograph, and opens the doors.
          stop: Get the crown off.
      finale_trade: armory
      finale_hook: Bunting, and a steady ticking.
      threat:
        use: threat_kit
        set:
          name: The Court of Honor
          sort: people
          foe: Local
          boss: Scavenger
          arms: flagpole
          look: Last season's bunting has been put up again. Now and then a flashbulb shows under the door.
          why: ${villain} keeps the score in ${lair}, and goes into ${vault} on the hour with the counter and a key. The guards are kin of the expelled, in homemade yellow sashes.
          want: Nine hundred on the dial, and then the cards read out. The runner-up will give up the first for the second.
          tactics: They ask each intruder's number, and strike at anyone who is proud of it.
          weakness: They are as afraid of the ash as anybody. Whoever holds the crown can walk through them.
          peace: Wear the yellow sash from ${site_a}, or bring the receipt from ${site_b}. Either is evidence, and is shown to the throne.
          signs:
            - Spent flashbulbs crunch underfoot.
            - A coal shovel lies far from the door, by itself.
            - A young woman's shoes have been set on the step.
          alarm:
            - Quiet. The counter is turned down.
            - Patrol. Two guards cross ${entry}.
            - Receiving line. They stand before ${vault}.
            - Another scoop. The runner-up adds ash to the crown, which costs 1 Strength.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: throne room
            furniture: crates
            type: gun room, storeroom
            detail: A photograph of the sister is propped where the judge must look at it.
            props: throne (armchair) in here!; judge (person) in here
        - use: room_kit
          set:
            role: lair
            label: pageant hall
            furniture: seats
            type: drill hall
            detail: The runway is still laid. Hourly photographs are pinned along it, each whiter than the last.
            props: stage in here
            way:
              use: way_kit
              set:
                label: Contestants' door
                through: door
                text: A counter is wired over it, and shrieks at anyone who has taken radiation. Unhook it with ${check.education}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: haberdashery
            condition: shambles
            hook: Where the five were stripped of their coats.
            look: Five good overcoats hang on five hooks, under a sign that says CONTAMINATED. Nobody has dared to steal them.
            hidden: No counter would find anything on them. The smallest was the sister's, and has a half-knitted mitten in the pocket. Handed the mitten, the runner-up sits down on the floor, and gives up the key.
            props: 5 overcoat (mannequin) in main; secret in overcoat
      goal: ${extra} sits in the robe, with a burn all around the brow. Unwiring the crown takes ${check.agility}, and each try costs ${rads} without the gloves from ${start}. Somebody must then carry it the length of the runway, while everyone shrinks back, and get it outdoors. That costs ${rads} more, unless it is shut in the tin from ${site_b}. If the cards are read, a strong judge confesses, and the block believes. Otherwise that takes the receipt from ${site_b}, or ${check.manipulate}. On a failure the frightened block shuts out sick and sound alike.
      endings:
        - The Recount. If the cards are believed, those still alive in the culvert come in, and five go out, passing close enough to touch. If not, the five go, and nobody comes in. Either way, the judge is sent after them. Next season's pageant is held as usual, with two judges.
        - The Scores Stand. ${extra.first} goes home, and wears a hat. ${witness_b} has fourteen months, and the children learn to cook. In the spring, somebody has to go and clear the culvert.
        - Nine Hundred. The judge is carried out on the throne, dead, with the cards in ${extra.his} lap. The block is too frightened to sort them. It puts out everyone named, and keeps out the rest.
      tries:
        - Ending the pageant. With ${check.manipulate} and the backing of both factions, the block lets everybody stay. Eleven healthy people move away in fear, among them the only midwife.
        - Hiding the exiles indoors. It works until the next pageant. Whoever shelters them is expelled if they are found, and they must be fed from the players' share.
        - Blaming the machine. The block measures everybody again. The exiles come in, the five go out, and the judge keeps the job.
      nudge: Another photograph has been nailed up, on the door of ${site_b}. The number on it is 640.
      too_soon: The kin go on keeping the score, without much heart. They put the cards in the players' hands, and ask what will be done.
      weather: Low cloud and a smell of snow. The wind is from the culvert side.
      refuge: The fitting room at ${start} has a curtain and a heap of satin ends.
      encounters:
        - A mother is scrubbing her son with lye and a floor brush, to get his number down. She will stop for anyone who sounds like a doctor.
        - A voice beyond the wall asks what day it is, and whether anybody has a match. The gatekeeper is watching.
        - A trail of spilled ash crosses the street, and a cat is about to walk through it and go home. Catching it takes ${check.agility}, or costs ${rads}.
        - A man who coughs asks the players, privately, what the judge charges. He has been saving.
      rumour:
        - use: hearsay
          set:
            text: You can catch it from a person's shadow.
            truth: 'false'
            fact: It takes months under the same roof.
        - use: hearsay
          set:
            text: The judge has never been wrong. Everyone who was put out has sickened.
            truth: half
            fact: They live in a culvert.
      ties:
        - You placed sixth from the bottom, and were so relieved that you cheered.
        - You walked out with ${villain}'s sister a few times, before.
        - ${extra} once let you wash and be measured again, and asked for nothing.
    - id: vanishing-act
      story: vanishing-act
      tone: grim
      structure: rescue
      title:
        rows:
          - The Cabinet
          - Nothing Up My Sleeve
      emblem: gunmen
      tagline: Somebody has to be found
      pitch: An old conjuror makes runaway bond servants disappear, and most turn up free, a long way off. Three days ago one went into the cabinet. That same hour, the bond hunters chose the building for their lodgings.
      antagonist: the Conjuror
      hours: day
      motive: fear
      will: gentle
      guards: hired
      matter: sealed
      subject: ${extra.first}
      subjects: [labor, debts, police, shows, passage, soldiers]
      rules_out: slave, magic, bounty
      truth: ${villain}, a conjuror, hides runaway bond servants behind the mirror of a trick cabinet at ${finale}, until a wagon comes. ${extra} was inside when bond hunters moved into the building. The conjuror lost all nerve, and has spent three days doing card tricks for them, without daring to pass in water. The hunters know of one runaway on the block, but have no description. They will not leave with nobody.
      history:
        - use: dated
          set:
            ago: 70
            text: The cabinet took its first runaway. Twenty have now gone through.
        - use: dated
          set:
            ago: 3
            text: ${extra.first} stepped in. The hunters arrived.
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: house
            heads: 1
            hook: The conjuror's old assistant.
            deed: ${villain} came to ${witness_a}, shaking, and was told how the trick would have to be done.
            lead: ${witness_a}, at ${site_a}, is the conjuror's old assistant.
            look: A spangled jacket is being let out at the seams. The house has been put in order.
            who: ${witness_a} is sixty-six, and has burned a neat bond mark into ${witness_a.his} own wrist. "They want one runaway. I go in at the back as the other comes out." The quarries would kill ${witness_a.him} in a year. ${cap(witness_a.he)} has told nobody where the cabinet is, for fear of being stopped, but needs a partner to rehearse the turn, which takes ${check.agility} or an extra half hour.
            hidden: A twist of flash powder is in the jacket. It blinds a room for three seconds.
            gist: An old playbill
            clue: A playbill is pinned over the mirror, with one line freshly underlined. "The Cabinet, permanently installed at ${finale}."
            found: The working of the trick is written out on the table.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been giving away the good china.
                fact: At ${site_a}, and has paid every small debt.
            stake: ${witness_a} pulled a coin from your ear when you had nothing, and let you keep it.
            after: If ${witness_a} is not taken, the burn heals into a mark that ${witness_a.he} must hide for life.
            props: table in main; mirror in main; spangled jacket (mannequin) in main; clue in mirror; paper in table; secret in spangled jacket
        - use: own_event
          set:
            ago: 1
            trade: print shop
            heads: 2
            hook: One who got through.
            deed: ${villain} was sent to order beer tickets at ${witness_b}'s door, and whispered through it.
            lead: ${witness_b} at ${site_b} came to the block with no past, and has been asking after the same wagon.
            look: Two pairs of long cuffs are drying over the stove. The blinds are down.
            who: ${witness_b} is ${extra.first}'s partner, came through the cabinet blindfolded with their child, and has stayed to wait. "${extra.first} has run twice now. They take a foot for that." Help print a beer ticket, with ${check.education} or an extra half hour, and the players can pass as the hunters' delivery.
            hidden: ${witness_b.first} heard the conjuror cursing the cabinet. The catch is behind the left hinge, and sticks unless lifted.
            gist: The hunters' order
            test: ${check.senses}
            clue: The conjuror's order for beer tickets is in the bin. Its back, which nobody has thought to read, is a seating plan of ${finale}.
            heard_gist: A whisper at the door
            heard: The conjuror whispered to ${witness_b}, "They sleep around it. I can't. They'll go when they have one runaway, any one. If they get nobody, they'll search every house, and find you."
            rumour:
              use: hearsay
              set:
                text: That printer never rolls up a sleeve.
                fact: Nor does the child, at ${site_b}.
            stake: You have seen ${witness_b}'s wrist, and ${witness_b.he} knows that you have.
            after: If ${extra.first} is taken, ${witness_b} gives the child to a neighbor, and follows the hunters on foot.
            props: press in main; trash can in main; clue in trash can
      troubles:
        - use: trouble
          set:
            need: paying
            ago: 9
            problem: The wagon north had to be paid for in advance.
            gist: Room for one, standing
            said: There's a runaway going behind my mirror, and it opens only from outside. If hunters ever came, I'd freeze. They'd want somebody, and anybody would do.
        - use: trouble
          set:
            need: watching
            ago: 6
            problem: Hunters were on the road, and the conjuror wanted warning.
            gist: I am not brave
            said: I hide them in the cabinet, but I'm not brave. If the hunters sit down beside it, somebody will have to be found in there.
        - use: trouble
          set:
            need: disguising
            ago: 4
            problem: The next runaway would need to pass for a farmhand.
            gist: They have no description
            said: The hunters on the road have no description, only a count. Any wrist with a mark would send them home. Without one, they'll search every house.
      paper_gist: How the trick is done
      paper:
        use: paper
        set:
          form: letter
          heading: The Substitution, for two
          lines:
            - The runaway is behind the mirror, and cannot work the catch. The hunters sleep around the cabinet.
            - They have no description. They will leave with one marked wrist, and without one they will search every house.
            - On the flash, the mirror turns. One goes out at the back, and one is discovered.
            - It has never been possible to do it with nobody.
          signed: ${witness_a}
      opening: The wagon has been standing behind the shop for three days, with a space hollowed in its load of turnips. ${patron} has just fed the mule the last of the oats. A playing card comes under the door. It is the two of clubs, and somebody has written on it, very small, STILL IN. CANNOT. FORGIVE ME. "That's the conjuror's hand," says ${patron.first}. "Still in. It's a space the size of a coffin, standing up."
      job: ${patron} drives runaways north, and wants this one, ${extra}, by dusk. Nobody lasts four days without water. For safety, the driver was never told where ${villain} keeps the cabinet. The conjuror now fetches and carries for bond hunters, who do not say where they lodge, and shake off followers. Trace ${villain.his} errands. The pay is the mule, after the trip.
      choice: Unless the hunters get somebody, they search every house, and find ${witness_b} and a child. Open the cabinet in front of them, and ${extra.first} gets water, loses a foot, and goes back for life. Or work the substitution, so that ${witness_a} is discovered instead, and will not live out the year. ${extra.first}, if asked, says nothing at all.
      third_stake: ${witness_c.first} has a cousin still in bond, who means to run this way next month. If the hunters find the hiding place, there will be no way north. Once helped, ${witness_c.first} finds a jug of liquor for the players to take in, which earns a reroll at the patter.
      one_role: ${one} has fed runaways before, and wants this one away. ${cap(one.band)} will start a fire alarm in the street, and draw off half of the hunters for five minutes.
      two_role: ${two} has a marked wrist or two among ${two.band}, and dreads a search. They want the hunters given somebody today, and talk of doing it themselves.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: green grocer
          heads: 2
          hook: A wagon that cannot wait.
          look: The turnips are going soft. A canteen and a pair of shoes lie ready in the hollow.
          who: ${patron} and a lookout are arguing about leaving. A hunter has been by twice to price turnips. Somebody must unload and reload a few sacks, so that the wagon seems to have business here.
          hidden: The canteen has a yard of rubber tube. It would go through an air hole, and give 1 Strength.
          props: produce bin in main; wagon (cart) in yard; secret in wagon
      where: The cabinet is at ${finale}, in the hunters' own lodgings.
      why: ${extra.first} is dying of thirst behind the mirror. The hunters want one runaway, any one, and the old assistant means to be it.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A hunter runs a hay fork through the turnips, and finds the hollow. He takes the mule's harness. The wagon cannot leave until the players buy another, for ten scrap.
            stop: Fill the hollow beforehand, or explain it, with ${check.manipulate}, as a place for liquor.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The hunters begin on the houses, and start here. ${witness_b} and the child get under the press. A hunter sits on it, and will find them at dusk.
            stop: Bring word that the conjuror is about to perform. They all go back to watch.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The captain asks to see the cabinet trick at last. Something inside slides down against the mirror.
          stop: Open it first, one way or the other.
      finale_trade: cinema
      finale_hook: Laughter, and one shaking voice.
      threat:
        use: threat_kit
        set:
          name: The Bond Hunters
          sort: people
          foe: Bandit Ruffian
          boss: Local
          arms: cane
          look: Horses stamp somewhere out of sight. Inside, somebody is asking a gentleman to pick a card.
          why: The hunters sprawl in ${lair}, and keep their gear locked in ${vault}, where they sleep in shifts around the cabinet. ${villain} entertains them, and is trusted with a key, to fetch things.
          want: One runaway, to make the count. The conjuror wants somebody else to decide.
          tactics: They use nets and clubs, and try not to spoil anything that could be sold. The conjuror swings a cane only when the captain is looking.
          weakness: They love a trick, and will look wherever they are told to.
          peace: Deliver beer, with the ticket from ${site_b}, or come with ${witness_a} as the rest of the act.
          signs:
            - One empty collar hangs from a saddle.
            - Dropped cards lie all around the door.
            - A glass of water stands on the sill, and has been there for days.
          alarm:
            - A fumble. The conjuror drops the deck.
            - A stroll. A hunter looks into ${entry}.
            - Wrists. Everybody present must show them.
            - The ax. The captain has the cabinet dragged out, to be split open.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: property room
            furniture: crates
            type: film vault, stockroom
            detail: The mirror has a patch of mist on it, at the edge, that comes and goes.
            props: cabinet (wardrobe) in here; 2 bedroll (mattress) in here
        - use: room_kit
          set:
            role: lair
            label: hunters' billet
            furniture: seats
            type: picture house
            detail: The conjuror has done the same nine tricks for three days.
            props: stage in here
            way:
              use: way_kit
              set:
                label: Stage trap
                through: floor
                text: Its spring is strong. Ride it up with ${check.agility}, or take ${hurt} and tick the alarm.
      asides:
        - use: scene
          set:
            trade: hobby shop
            condition: mostly intact
            hook: Twenty collars, in a drawer.
            look: Trick boxes and paper flowers gather dust. A hutch of doves has been fed today.
            hidden: A drawer holds the filed-off collars of twenty runaways, most tagged with the town that was reached. The conjuror was brave twenty times. Reminded of it with one collar, the conjuror will help with the trick, for one reroll.
            props: cabinet in main; dove hutch (cage) in main; secret in cabinet
      goal: ${extra} is wedged upright behind the mirror. Unless ${witness_b} has explained it, working the catch takes ${check.education}, and a failure ticks the alarm. The substitution is done as a show, with the hunters for an audience. One player gives the patter, and holds their eyes with ${check.manipulate} or the flash powder from ${site_a}. Another turns the mirror and pulls ${extra.first} out at the back, with ${check.agility}. That needs no roll if they rehearsed at ${site_a}, or if ${extra.first} is strong. If the patter or the turn fails, the hunters see two marked wrists, and take both people unless they are fought.
      endings:
        - Discovered. The hunters applaud, and give ${extra.first} a drink before the collar. They are gone in an hour. The cabinet is known now, and no more runaways come this way. ${witness_a} unpicks the jacket.
        - The Substitution. ${witness_a} steps out of the cabinet with both arms raised, and takes a bow. The turnips go north that night, with three under them. The hunters never learn what is behind the mirror, so the conjuror goes on hiding people, but never performs again.
        - The Last Trick. The mirror turns, and ${extra.first} falls out dead. That does not make the count. The hunters go through the block by lantern, and leave with ${witness_b}, the child and two more.
      tries:
        - Killing the hunters. It can be done. Thirty come next month, and take one person from every house.
        - Being found themselves. A player with a fresh burn will do. The others have nine days to catch the column before it reaches the quarries.
        - Giving them the conjuror. With ${check.manipulate}, the captain takes a thief of servants in place of a servant. By the second night ${villain} has named everyone on the route north.
      nudge: Somebody at ${site_a} is counting aloud, "One, two, turn," and there is a thump, and it begins again.
      too_soon: The hunters are sorry to lose the entertainment, and begin to wonder how the cabinet works. The key is in the conjuror's sleeve.
      weather: Hot and dry. Everybody who passes seems to be carrying water.
      refuge: The root cellar at ${start} has a false wall, and has hidden people before.
      encounters:
        - A hunter is checking wrists at the pump, and has stopped a woman with an old stove burn. She looks at the players. Vouching for her takes ${check.manipulate}.
        - A boy has been given a coin to say where strangers sleep. He has not decided, and asks what the players would pay.
        - A hunter's horse has gone down in the heat. The rider is young, and near tears, and would remember help.
        - A neighbor is nailing up a sign that says NONE HERE. He asks whether it would be so bad to give them just the one.
      rumour:
        - use: hearsay
          set:
            text: The conjuror has gone over to the hunters.
            truth: half
            fact: The conjuror serves them out of fright.
        - use: hearsay
          set:
            text: Those hunters complain of a mouse in the wall. It has been quieter today.
            fact: It is a fingernail.
      ties:
        - You came through that cabinet yourself, blindfolded. Ten minutes was enough.
        - You rode with bond hunters for one season. Their captain might know you.
        - You told ${extra} that this was the safe way north.
rescue_twists_6:
  extends: twist
  rows:
    - id: homecomer-she-knew
      when: {story: homecomer}
      weight: 200
      text: The old woman knew on the first day. She has played along for fear of what would be done to her real child, and has come to love them both.
      reread: The whistle is under her pillow at ${site_a} because she asked for the tune once, and had her answer.
      cue: The impostor has a sealed note that the old woman wrote by touch, for afterward, and asks a player to open it. "Whoever you are, you were good to me. Now please let mine go."
      after: If Frankie is kept outside, she keeps up the pretense to the last. If she is made sure of Frankie, she says, "There you are," and dies fretting over what will be done to the other one.
    - id: homecomer-given-up
      when: {story: homecomer}
      weight: 200
      text: The impostor is hers too, born first and left at the foundling home. ${villain} meant to confront her, and found it easier to be somebody that she wanted.
      reread: The stranger told ${witness_b.first} at ${site_b} that the real one threw a mother away. The stranger was thrown away by the same mother.
      cue: The ribbon that holds the key has a foundling's tag on it, with the old woman's name. "She's never once mentioned me," says ${villain}. "I've asked all around it."
      after: If she is told, she has one pardon to give and one to beg, and time for only one. The players say which. If not, Frankie learns it later, and must decide whether the impostor hangs.
    - id: runner-up-for-patron
      when: {story: runner-up}
      weight: 200
      text: The first number that the judge changed was ${patron}'s, for love. The other four found out, and demanded the same. ${patron.first} has never been told.
      reread: The sheet at ${site_a} lists five as favored. One of them paid nothing, and does not know.
      cue: The top card has ${patron.first}'s name on it, and 900. "That one's the sister's," says the judge. "Leave it out, and I'll swear to the rest."
      after: If all the cards are read, ${patron.first} sews one more yellow sash, and wears it. If that one is left out, only four are expelled, but the runner-up knows, and will come for ${patron.first}.
    - id: runner-up-own-number
      when: {story: runner-up}
      weight: 200
      text: ${villain} caught the judge changing the cards, and took second place for keeping quiet, without asking whose names were on them. ${cap(villain.he)} could have saved the sister with a word.
      reread: The runner-up could name the price of the bribe at ${site_b} because ${villain.he} had watched it being paid.
      cue: The judge speaks up, hoarsely. "Ask who saw me do it. Ask what second place was for." ${villain} has gone quite still.
      after: If this is said before the kin, the runner-up puts on the crown, and nobody takes it off. If not, ${villain} one day becomes a judge, and is merciless.
    - id: vanishing-act-informer
      when: {story: vanishing-act}
      weight: 200
      text: The conjuror sent for the hunters, after a threat, meaning to sell one runaway and save the route. Then ${villain.he} could not bring ${villain.his} hand to the catch.
      reread: The conjuror confessed at ${site_a}. ${witness_a.first} is ready for the quarries because somebody has to make it right.
      cue: The captain tosses the conjuror a coin. "Three days we've been paying you for that tip, old-timer. When do we see the goods?"
      after: If ${patron.first} is told, the wagon never stops here again, and runaways have no other way through. If not, any who still come must trust somebody who has broken once.
    - id: vanishing-act-two-inside
      when: {story: vanishing-act}
      weight: 200
      text: ${witness_a} is a real runaway, from the captain's own labor farm, and burned the new mark over an old one. If ${witness_a.he} is taken, it will be found, and ${witness_a.he} will hang.
      reread: The burn on ${witness_a.first}'s wrist at ${site_a} is so neat because there was a pattern under it.
      cue: Waiting to go on, ${witness_a.first} sees the brand on the captain's saddlebag, and stops. "I know that house. I left it once." ${cap(witness_a.he)} is still willing, and cannot do up the jacket.
      after: If ${witness_a} is taken, the old mark is found, and ${witness_a.he} is hanged at the farm gate within the month. If not, ${witness_a.he} tells the players a real name, which nobody on the block has heard.
rescue_own_beats_6:
  extends: beat
  rows:
    - id: rescue-homecomer
      when: {story: homecomer, slot: rescue signal}
      always: true
      label: A wrong memory
      text: A neighbor says that the old woman's child has taken to saying an odd grace, "Send salt, sugar and water, soon." ${subject} taught it to the impostor, as a plea. With ${check.education}, the players mix the right drink to bring, for 1 Strength.
    - id: rescue-runner-up
      when: {story: runner-up, slot: rescue signal}
      always: true
      label: The hourly photograph
      text: A boy is nailing up the latest photograph of ${subject}. With ${check.senses}, a player sees that one finger is pointing at a dry cup. The boy will carry back a canteen, for 1 Strength. He loses any follower.
    - id: rescue-vanishing-act
      when: {story: vanishing-act, slot: rescue signal}
      always: true
      label: Pick a card
      text: A hunter, out for tobacco, shows off a card that the conjuror gave him. Pinpricks on it say HARDLY A SOUND TODAY. With ${check.manipulate}, he takes back a wet sponge "for the act." The conjuror dares to pass it to ${subject}, for 1 Strength.
    - id: rescue-homecomer-token
      when: {story: homecomer, slot: rescue token}
      always: true
      label: The pack
      text: A junk dealer has a road pack that the stranger sold him a month ago, with ${subject} inked under the flap. He has never found the flask sewn in the lining. Find it with ${check.senses}, or buy the pack for ten scrap, for 1 Strength.
    - id: rescue-homecomer-failing
      when: {story: homecomer, slot: rescue failing}
      always: true
      label: The owl
      text: A cracked voice comes up a storm drain, from no telling where, calling for its mother. It is ${subject}, and it is getting slower. The players have one shouted sentence. News that she is still alive, or any firm promise, gives 1 Strength.
    - id: rescue-vanishing-act-token
      when: {story: vanishing-act, slot: rescue token}
      always: true
      label: The bundle
      text: A hunter is emptying a bundle that ${subject} dropped in a ditch, looking for a name. It holds a twist of salt and sugar, just what a thirsty person needs. Palm it with ${check.agility}, for 1 Strength. On a failure he checks everybody's wrists.
    - id: rescue-vanishing-act-failing
      when: {story: vanishing-act, slot: rescue failing}
      always: true
      label: Three days standing
      text: An old woman at the pump was once shut in a punishment box, and has guessed the players' errand. Carry her buckets past a hunter, with ${check.brawn}, and she shows how to rub the life back into ${subject}'s legs, for 1 Strength.

# Three premises for a mystery, with their twists and their own beats.
mystery_premises_3:
  extends: premise
  rows:
    # The saucer people want your fillings.
    - id: man-from-venus
      story: man-from-venus
      when: {era: shortly, tone: mixed}
      structure: mystery
      title:
        rows:
          - Open Wide, Earthling
          - All Aboard for Venus
      tagline: They come in peace, by appointment
      antagonist: the Man from Venus
      emblem: crowd
      pitch: A saucer has been lifting neighbors into the sky and putting them back, numb and happy. At dawn it returns to take them all to Venus. They are to wait outdoors, whatever the weather. The weather is fallout.
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: belief
      masked: true
      caller: the stranger in the silver hood
      subject: a rescue from Venus
      subjects: [medicine, faith, passage, shows, vehicles]
      rules_out: dentist, martian, gold tooth, gold teeth, rocket to, water heaters, patch of daylight, sick old man
      truth: The saucer is two wading pools, hung from a tow truck's boom. ${villain}, a failed dentist, hoists neighbors into it, gasses them, and pulls their gold teeth, explaining that gold cannot travel to Venus. The truck and the gold are in ${finale}. ${villain.first} has told the twenty-two chosen to stand in the vacant lot at dawn, facing east, until the saucer fetches them. Meanwhile ${villain.he} will drive west. Radioactive black rain is due at dawn, and they will not come in out of it.
      history:
        - {use: dated, set: {ago: 28, text: "The first neighbor went up in a beam of light, and woke in a hedge, chosen, with a sore jaw."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${witness_a}'s father was taken up. Next day he walked for the first time in months.
            lead: One of the chosen is ${witness_a}'s dying father, at ${site_a}. He has been seen skipping rope.
            trade: house
            heads: 2
            hook: In training for Venus.
            look: An old man in a colander is doing knee bends beside an empty sickbed.
            who: ${witness_a}'s father had stopped eating until Venus chose him. "I don't care what it is," ${witness_a.first} whispers. "Don't take it away from him." The old man wants to be spun in a chair, for practice. Whoever obliges, with ${check.brawn}, is given his spare space helmet, which is a working gas mask.
            hidden: He came home with a paper bib chained around his neck. The Venusian on it, read in a mirror, says RINSE PLEASE. It is Proof.
            gist: A souvenir
            clue: He snatched something from the saucer's controls, and keeps it on a cushion. It is a washroom key, on a paddle from ${finale}.
            found: His boarding pass is on the mantel. Somebody has done sums on the back.
            rumour: {use: hearsay, set: {text: "Old Pop at ${site_a} is a new man since they took him up.", fact: "He has gained four pounds, less the teeth."}}
            stake: You sat up with ${witness_a}'s father when nobody thought he would see morning.
            after: If Venus is exposed, ${witness_a}'s father goes back to bed, and dies in a week. If it is only delayed, he lives six years, packed.
            props: sickbed (single bed) in main; mantel (hearth) in main; chair in main; clue in chair; paper in mantel; secret in sickbed
        - use: own_event
          set:
            ago: 7
            deed: The gas failed on ${witness_b}, who saw everything, said so, and was locked up as mad.
            lead: ${witness_b} came back from the saucer talking nonsense, and is kept at ${site_b} for ${witness_b.his} own good.
            trade: pet store
            heads: 2
            hook: The only sane one is in the cage.
            look: Somebody sits in the big dog pen, under a sign that says DO NOT AGREE WITH.
            who: ${witness_b} is penned as a lunatic until ${witness_b.he} admits to Venus, and never will. A kindly aunt minds the pen. ${witness_b.first} wants one person to say "I believe you" in front of her, and she will try to pen that person too. Whoever says it is slipped what ${witness_b.first} grabbed up there, the spare key to a truck.
            hidden: ${witness_b.first} still has the forceps, sewn into a trouser leg. They are engraved ${villain}, CLASS OF NEVER MIND, and are Proof.
            gist: Tire tracks in the sky
            is_told: true
            clue: '"I hung on, and it drove me to ${finale}. It drove! It stopped for a cat!" Only the aunt has listened this far, and she says, "There, there."'
            heard_gist: What the spaceman said
            heard: '"Gas never did take on me. The spaceman said, ''A few more crowns, and that''s my fare to the coast. I''ll park the saps in the lot, and the next black rain can have them.'' And then, ''Spit.''"'
            rumour: {use: hearsay, set: {text: "Poor ${witness_b.first} thinks that the saucer has a license plate.", fact: "It has. Ask at ${site_b}."}}
            stake: You signed the paper that put ${witness_b} in the pen, and have had doubts.
            after: If Venus is exposed, ${witness_b} is let out, and is unbearable. Otherwise ${witness_b.he} stays in the pen, being right.
            props: dog pen (cage) in main; sign in main; secret in dog pen
      troubles:
        - {use: trouble, set: {need: hauling, ago: 13, problem: "Two fresh bottles of laughing gas had to be fetched by day, when the truck could not be shown.", gist: "Nobody watching the road", said: "All this weight, to pull a few gold teeth. Still, once they're all in the lot looking up, nobody will be watching the road."}}
        - {use: trouble, set: {need: disguising, ago: 10, problem: "The Man from Venus wanted a new face to leave town in.", gist: "Mouths opened for Venus", said: "Nobody would open their mouth for me when I had a diploma on order. Say Venus, and they hand you the gold out of their heads."}}
        - {use: trouble, set: {need: lighting, ago: 2, problem: "${villain.first} needed a light in the garage, to weigh teeth by.", gist: "Nobody is coming", said: "You try pulling gold teeth in a wading pool. Two more nights and I'm off. They'll stand in that lot till they drop, bless them."}}
      paper_gist: Sums on a boarding pass
      paper:
        use: paper
        set:
          form: ledger
          heading: Admit One to Venus (other side)
          lines:
            - Crowns, gold, so far | 27
            - Still to pull | 3
            - One place in the coast convoy | 30 crowns
            - Head start, if they all wait in the lot | 3 hours
            - If it comes on to black rain | Pity
            - Seats on saucer | 0. It is a wading pool
      opening: A light snaps on over the rooftops, and hums. Under it, a woman in curlers rises slowly into the air, waving. "See you Thursday!" she calls, and is gone behind a chimney. All down the street, people with swollen jaws are labeling their luggage. ${patron} hauls you indoors by the sleeve and taps a barometer. "Thursday is tomorrow. There's black rain coming at dawn, and half my family is going to stand in it."
      job: Twenty-two chosen, three of them ${patron}'s kin, will wait in the vacant lot from dawn until the saucer comes. ${patron.first} offers a rifle and two raincoats to get them under a roof. A stranger in a silver hood has been running errands on the block, and dodges questions by saying "Beep."
      choice: 'Expose the saucer: the chosen come indoors and get back what gold there is, and have nothing left to look forward to. Or let ${villain} keep the gold, in return for one last flight to announce that Venus is delayed: they come in happy, go on waiting, and ${villain.first} is free to try it on the next town.'
      third_stake: ${witness_c.first} has a cousin in the next town west, with five gold teeth and a trusting nature. Once helped, ${witness_c.he} gets a warning on the road at once. If ${villain.first} is let go, that one town is not fooled.
      one_role: ${one} was passed over by Venus, having perfect teeth, and wants it shown up. ${cap(one.band)} will block any one road that the players name.
      two_role: ${two} has bought the homes of the chosen, for a can apiece, payable Friday. ${cap(two.band)} offer a pistol to let them leave on schedule.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: hardware store
          heads: 3
          hook: The glass is falling.
          look: Six barometers hang in a row, all pointing to the same bad word.
          who: ${patron} is arguing with two nephews in tinfoil, who are giving away the stock. One asks a player to take good care of his turtle.
          hidden: Everybody chosen used to have a gold tooth. The nephews explain that gold cannot travel.
          props: counter in main; luggage (trunk) in main; secret in luggage
      where: The saucer is garaged in ${finale}.
      why: A dentist is stealing gold teeth, and has sent the victims to wait in deadly rain so as to get away.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The chosen decide that ${witness_b}'s doubts may offend Venus. They wheel the pen toward the lot, where it will get rained on with the rest.
            stop: Take off a wheel, or persuade them with ${check.manipulate} that Venus would rather not see.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${witness_a}'s father climbs onto the roof, to be first aboard. He will fall, and break a hip, and insist on being carried to the lot.
            stop: Go up after him with ${check.agility}, or announce that boarding is alphabetical.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The tow truck rolls out, heading west. The chosen stand in the lot with their backs to it, and the first drops fall.
          stop: Get them indoors, by the truth or by orders from Venus.
      finale_trade: gas station
      finale_hook: Free air, and interplanetary travel.
      threat:
        use: threat_kit
        set:
          name: The Ground Crew
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: tire iron
          look: A long scrape of silver paint runs in under the door. Somebody inside is giggling, and cannot stop.
          why: Hired roustabouts in silver paint load the truck in ${lair}, and sample the gas. ${villain} weighs teeth in ${vault}, and will open for anyone who mentions a toothache.
          want: Their share, and to be gone before the rain.
          tactics: They trip intruders with the tow chain, then hold a rubber mask over one face at a time.
          weakness: They are full of laughing gas. A good joke floors one for a minute.
          peace: Knock, show a gold tooth or a bit of foil, and ask if it is too late to be chosen.
          signs:
            - Silver handprints mark the door.
            - A kazoo, for the hum, hangs on a nail.
            - The weeds are spattered with pink mouthwash.
          alarm:
            - Titter. Somebody asks who goes there, and cracks up.
            - Beam. A headlight sweeps ${entry}.
            - Greetings. A bullhorn orders the Earthlings out.
            - Extraction. They come with irons and a hose.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: surgery
            furniture: tanks
            type: tool crib
            detail: Each tooth in the cigar box is tagged with its owner's name.
            props: 2 gas bottle (tank) in here; dental chair (barber chair) in here
        - use: room_kit
          set:
            role: lair
            label: hangar
            furniture: vehicles
            type: service bay
            detail: The winch lever drops the saucer on whoever is under it, for ${hurt}.
            props: saucer (contraption) in here
            way:
              use: way_kit
              set:
                label: Grease pit
                through: floor
                text: A drain leads into it. Climbing out takes ${check.agility}, or a loud skid ticks the alarm.
      asides:
        - use: scene
          set:
            trade: sporting goods store
            condition: shambles
            hook: Where saucers come from.
            front: A poster shows children splashing. Two large round marks are left in the dust of the window.
            look: The shelf of silver paint is bare. So is the rack of kazoos.
            hidden: The sales slip for two wading pools is on the spike. The buyer left behind a spare silver hood, too small. Its wearer can give the Ground Crew one order before they notice.
            stash: under a stack of water wings
            props: counter in main; shelf in main; secret in counter
      goal: A cigar box of gold teeth, which is Proof. Accused, ${villain} opens both gas bottles, grabs the box, and runs for the truck. Anyone without the helmet from ${site_a} makes ${check.toughness}, or lies laughing and misses the chase. The truck bursts into the street with the saucer swinging behind. Leaping aboard takes ${check.agility}, and a fall does ${hurt}. The spare key from ${site_b} opens the locked cab, as does ${check.brawn}. If nobody gets in, the boom snags a pole, and the teeth go down a drain, all but ${villain.first}'s pocketful. In the spare silver hood, a player can order the Ground Crew to block the door. Caught either way, ${villain.first} offers the last flight, which a dented saucer can still make.
      endings:
        - Down to Earth. The chosen look at the wading pools for a long time, then carry their luggage in. The rain falls on nobody. ${villain} is kept, on a chain, to put back what teeth there are. Evenings are very quiet, and no one looks up.
        - Delayed at Venus. The saucer bids them go indoors, eat well, be kind and await further notice. They do, and it is the nicest block in the city. ${villain} drives west, with a list of other towns.
        - All Aboard. The chosen stand in the black rain for nine hours, singing. Within the week they are all dead. They get up again, go back to the lot, and face east.
      tries:
        - Flying the saucer themselves. It works, and they keep the gold or return it. But the chosen expect a message every Thursday, and one player must stay and be Venus for good.
        - Dragging them indoors. Each player can hold two, with ${check.brawn}. The rest stay out, and those who were saved never forgive it.
        - Roofing the lot. It takes three hours and all of ${patron.first}'s stock. Sixteen fit under. The other six want to be seen from above.
      nudge: The woman in curlers is found in a hedge, blissful, smelling of cloves. She says that only ${witness_b} ever complained.
      too_soon: The Ground Crew tell everything, between giggles, and leave. The hood fits a player. Somebody must still show the teeth, or go up in the saucer.
      weather: Still and starry, with a wall of black cloud rising in the east.
      refuge: The back of ${start} has a tight roof and no view of the sky.
      encounters:
        - A woman is teaching a class in Venusian, which she picked up under the beam. It is all vowels, said with the mouth wide open. She calls on a player.
        - A man is burning his winter firewood, since he will not need it. Talking him out of it takes ${check.manipulate}.
        - A girl has been told that dogs cannot go to Venus, and is trying to pass hers off as a brother. She wants an honest opinion.
        - A rejected applicant has built his own rocket from a water heater, and is lighting it. Getting him off takes ${check.agility}, or the bang does ${hurt}.
      rumour:
        - {use: hearsay, set: {text: "On Venus the oceans are ginger ale, and nobody is dead.", truth: "false", fact: "The speaker's wife died in the spring."}}
        - {use: hearsay, set: {text: "The saucer always comes down the middle of the street, and slows at corners.", truth: "true", fact: "It also signals."}}
      ties:
        - You have a gold tooth, and lately a feeling of being watched.
        - Your sister has been chosen. You have not seen her smile like that before.
        - You would go, if it were real. You have packed a small bag, just in case.

    # A prize cake, and the ants who have adopted its admirers.
    - id: jelly-roll
      story: jelly-roll
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - The Secret Ingredient
          - Best in Show
      tagline: You must give me the recipe
      antagonist: the Blue Ribbon
      emblem: insects
      pitch: Giant ants are carrying off the neighbors, very gently, one at a time. Every victim had been to the bake sale. The block blames the pickles. Who would dream of blaming the cake?
      hours: day
      motive: pride
      will: hard
      guards: beasts
      matter: accused
      masked: true
      caller: the person in the beekeeper's veil
      subject: the pickle maker's guilt
      subjects: [food, beasts, medicine]
      rules_out: giant ant, Ant Horror, bake sale, honey, frosting, sugar, chocolate bar, peppermint, pays the ants, vinegar
      truth: ${villain} never won a ribbon until ${villain.he} found an ants' nursery in ${finale}, shut the royal grub in the next room, and began milking her for frosting. Whoever eats enough of that smells like a baby ant. The ants have taken five neighbors home, and are raising them. ${villain.first} knows, and has let ${extra}'s pickles be blamed. At dusk the colony will come for everyone who has had a slice. It would trade the five for the grub, but her jelly is all that keeps ${witness_b}'s brother alive.
      history:
        - {use: dated, set: {ago: 21, text: "${villain}'s Angel Cake won the weekly bake sale, ending ${extra}'s long run with pickles. It has won ever since."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: The ants took ${witness_a}'s mother, the cake judge, who had taken the leftovers home.
            lead: ${witness_a}'s mother, the bake sale judge, was carried out of ${site_a} two days ago, still giving marks.
            trade: cafe
            heads: 1
            hook: The ants came back for her shawl.
            look: An ant the size of a sofa is trying to tuck a tablecloth around the cash register.
            who: ${witness_a} licked Mother's plate, and is now pinned in a booth, being burped. ${cap(witness_a.he)} wants Mother home, whatever it takes. Once the ant is gone, ${witness_a.he} hands over a jug of ${extra}'s pickle brine. It was just out of reach. Ants flinch from a splash of it.
            hidden: Mother's score cards show that she and the three taken before her all had seconds of ${villain}'s cake. None touched the pickles. The cards are Proof.
            foe: Ant Horror
            foes: 1
            avoid: Give it something plump in a blanket. It hurries off with that.
            gist: Mother's trail
            test: ${check.senses}
            clue: Mother dropped a line of score cards as she went. The last says "Ride, 4 out of 10," and lies on the step of ${finale}.
            found: A recipe card was stuck to the bottom of the cake plate.
            rumour: {use: hearsay, set: {text: "Nobody could pry the fork out of the judge's hand.", fact: "She took it with her. ${witness_a} saw."}}
            stake: ${witness_a}'s mother once gave your biscuits a two. You would like her back, to try again.
            after: If Mother comes home, ${witness_a} has to cut up her food for a month. Otherwise ${witness_a.he} visits on Sundays, in brine.
            props: booth in main; till in main; counter in main; foes in main; paper in counter; clue in door; secret in till
        - use: own_event
          set:
            ago: 6
            deed: ${villain}, veiled, sold ${witness_b} a jar of the jelly. It checked a brother's radiation sickness.
            lead: ${witness_b} at ${site_b} has been seen with the veiled stranger, and has started keeping a brother in the safe.
            trade: jeweler
            heads: 2
            hook: A spoonful a day, behind steel.
            look: The display cases are bare. A bald young man sits up in the safe, eating something off a spoon.
            who: ${witness_b} has traded the whole stock for jelly. One spoonful a day keeps ${witness_b.his} brother alive, and draws ants. "Pills are no use. Without it he has two weeks." Help rehang the safe door, with ${check.brawn}, and ${witness_b.he} lends the family's old baby carriage, which has very soft springs.
            hidden: The jelly jar is tied with a snip of blue ribbon, and has a scrap of white skin inside. The jelly tastes exactly like the cake, and is Proof.
            gist: Returnable jars
            clue: The lid says "Leave empties behind ${finale}." ${witness_b} has kept this quiet, for fear of losing the supply.
            heard_gist: Fresh from the grub
            heard: '"I asked what it was. ''Milk, from the ants'' own princess. They''d give back everyone they''ve taken to have her home, but then what would I frost with?'' And I paid, and said thank you."'
            rumour: {use: hearsay, set: {text: "That boy at ${site_b} was as good as dead, and now he wants a bicycle.", fact: "He takes a spoonful of something daily."}}
            stake: You were with ${witness_b}'s brother when he took his dose. It should have been you.
            after: Without jelly, ${witness_b}'s brother has two good weeks. With it he grows fat and cheerful, and asks for a bigger safe.
            props: safe in main; showcase in main; baby carriage in main; clue in showcase; secret in safe
      troubles:
        - {use: trouble, set: {need: feeding, ago: 9, problem: "The grub would give no jelly unless it ate all day.", gist: "What goes in the frosting", said: "She eats like a horse, but one squeeze frosts a whole cake. If the ants mistake my customers for babies, that's hardly a fault in the cake."}}
        - {use: trouble, set: {need: hushing, ago: 4, problem: "The grub had begun to cry for its nurses, who would soon hear it through the wall.", gist: "They want their baby", said: "If they hear her, they'll want her back, and they've had several of ours in exchange already. I have three ribbons. Three!"}}
        - {use: trouble, set: {need: doctoring, ago: 11, problem: "The grub had bitten ${villain.first} at milking time.", gist: "Bitten by an ingredient", said: "It's a kitchen injury. The ingredient bit me. Her family keep carrying off whoever smells of her, but I am not going back to honorable mention."}}
      paper_gist: A recipe card
      paper:
        use: paper
        set:
          form: letter
          heading: Angel Cake (Never Fails)
          lines:
            - Make any plain cake. Take one royal grub, from the ants, and stroke toward the tail. Spread thickly.
            - Persons who take seconds will smell like her, and may be collected. Blame the pickles.
            - After three weeks the ants will come for everybody. They would stop if she were given back.
            - Do not give her back. Serves forty.
      opening: The ant comes in through the bunting, steps over the pies, and picks up the postmaster. It feels him all over, tucks him under its chin, and leaves, rocking him. "That's five!" The whole bake sale turns on ${extra}, who is holding a jar of pickles. "I always said they smelled," says ${villain}, pinning on another blue ribbon, and goes off to see to the oven. ${patron} puts down a forkful of cake, and beckons you.
      job: At dusk the block will stake ${extra} out for the ants, with the pickles. ${patron}, who runs the sale, offers a shotgun and a pie to learn what is really drawing them. Somebody in a beekeeper's veil has been seen walking among the ants unharmed, and hurries off when hailed.
      choice: 'Prove the case, so that the block holds its fire while the grub is handed back: five neighbors come home, and ${witness_b}''s brother dies without the jelly. Or keep the grub, stop the baking, and have everybody dipped in brine: the ants lose the scent, the brother lives, and the five stay with the ants for life.'
      third_stake: ${witness_c.first} has a skin that comes up in hives at vinegar, and a weekly dip would be torture. Once helped, ${witness_c.he} gives up a slice of prize cake, saved in a tin. It lures the ants off the safe at four, with no roll.
      one_role: ${one} has a cousin among the five, and means to kill every ant that shows. ${cap(one.band)} will hold back only if the case is proved.
      two_role: ${two} has the right to sell the prize cake in other towns. ${cap(two.band)} offer a tenth share to have the pickles found guilty.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: church
          heads: 7
          hook: Fourteen pies and a prisoner.
          look: Trestles sag under the entries. The first prize has been eaten down to the plate.
          who: ${patron} and five bakers have ${extra} in a pickle barrel, up to the neck. ${extra.first} asks only that somebody try one, and say honestly if it needs dill.
          hidden: The ant went ten feet out of its way to avoid the barrel. There are twelve more barrels of brine, enough to dip the whole block.
          props: 2 trestle (long table) in main; pickle barrel (drum) in main; secret in pickle barrel
      where: The grub, her nurses and the five are all at ${finale}.
      why: The prize cake is frosted with jelly from a stolen grub. The ants take those who eat it for their young.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Neighbors start tipping the brine down the drain, as a precaution. If they finish, there is not enough left to dip everybody, and the ants take three more unless the grub goes back.
            stop: Show them an ant shying from it, or sit on the barrels.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: Three ants begin dragging the safe away, with ${witness_b}'s brother in it. They drop it, and break ${witness_b.first}'s foot.
            stop: Splash the safe with brine, or lure them off with cake and ${check.agility}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The paving lifts, and the whole colony comes up with its arms out. The block opens fire.
          stop: Hand back the grub with the guns lowered. Or talk the block into the brine as a lucky charm, which needs no Proof.
      finale_trade: grocery
      finale_hook: The nursery is in the back.
      threat:
        use: threat_kit
        set:
          name: The Nursemaids
          sort: creature
          foe: Ant Horror
          boss: Scavenger
          arms: rolling pin
          look: It smells wonderful. Somewhere at the back, several adult voices are saying that they are not sleepy.
          why: The ants tend five swaddled neighbors in ${lair}, and have not found what is sealed in ${vault}. ${villain} dabs on stolen pickle brine, walks past them, and bakes in there, unlocking it for any admirer.
          want: Their princess. They are making do. ${villain.first} wants a fifth ribbon, and would kill for it.
          tactics: They pick up anyone sweet and put them to bed. Anyone who takes a baby gets the jaws.
          weakness: They shrink from vinegar, and drop everything if something cries.
          peace: Rub on some cake or jelly, lie on the step, and wail. You will be carried to ${lair}.
          signs:
            - A line of single shoes leads to the door.
            - An ant goes in with a stolen pillow.
            - Eggshells are heaped by the step.
          alarm:
            - Feelers. Every ant stands still.
            - Bed check. One comes to search ${entry}.
            - Hush. They wall the five in with mud.
            - Mother's angry. They charge.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: test kitchen
            furniture: shelves
            type: meat locker
            detail: Blue ribbons hang over a milking stool.
            props: royal grub (animal) in here; range in here
        - use: room_kit
          set:
            role: lair
            label: ant nursery
            furniture: heaps
            type: stockroom, butchery
            detail: The five lie in a row, gummed into blankets. Four have already gained weight.
            props: 2 nest in here; ant hole (hole) in here
            way:
              use: way_kit
              set:
                label: Ant run
                through: floor
                text: It is just wide enough. Time the crawl with ${check.senses}, or meet an ant and take ${hurt}.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: mostly intact
            hook: The ants have been shopping.
            front: The door has been lifted off and leaned neatly against the wall.
            look: Every rattle and teddy bear is gone. A pellet of chewed leaves has been left by the till for each.
            hidden: The ants are furnishing a nursery. They missed a doll that cries "Mama." Thrown or wound up, it draws every ant in a room for one minute.
            stash: in the bottom of a doll's crib
            props: crib in main; till in main; secret in crib
      goal: The grub, as big as a bolster, and a frosting bag, which is Proof. If the nurses next door get her, they keep the five as well. Only the whole colony will trade, at dusk, in the street. So she must be smuggled past the nurses, whether to trade or to keep, and she screams when jolted. In the baby carriage from ${site_b} she sleeps. Otherwise carrying her takes ${check.agility}, and each failure ticks the alarm, while ${villain} hurls hot cakes to make the bearer smell adoptable. A splash of the brine from ${site_a} makes an ant drop anybody. The toy store's crying doll draws all the nurses off for a minute.
      endings:
        - Home for Supper. The block stands with its hands behind its back while the ants file through and take their princess. Five neighbors are left on the curb, and ${extra} is let out of the barrel. ${villain} is sentenced to honorable mention. ${witness_b} asks the players not to call.
        - Pickled. The block takes a weekly dip, grumbling, and the ants lose interest. ${extra} is spared to make the brine, and gets no thanks. Somebody must milk the grub for the boy in the safe. On still nights, a lullaby of clicks comes up through the drains.
        - Bedtime. One shot is enough. The ants kill nine people in getting at the rest, and carry twenty below. ${extra}, staked out among the pickles, is not touched. ${villain}, with few left to bake for, takes the fifth ribbon unopposed.
      tries:
        - Milking her dry first. An hour and ${check.agility} fill a month of jars, so the brother has six weeks in all. She goes home thin, and the ants rob the block's pantries all winter to fatten her.
        - Sending the brother to the ants. They feed their babies a jelly of their own, and he thrives. They never let him up, and ${witness_b.first} goes down with him.
        - Freeing the five and keeping the grub. Splashed with brine, the five stop smelling like babies, and can be cut loose with no fight. The colony, robbed twice, stops being gentle, and kills somebody every week until she is returned.
      nudge: An ant trots by with a shawl and a pair of reading glasses. It has come from ${site_a}, where somebody is shouting, "I don't need changing!"
      too_soon: The grub goes on crying, and the recipe is pinned over the stove. She can still be returned or kept. Whoever keeps her must learn to milk.
      weather: Warm and sticky. The whole block smells faintly of vanilla.
      refuge: The vestry of ${start}, where the spare brine is kept. No ant will go near it.
      encounters:
        - A stout man has been picked up, and is hanging on to a lamppost. Pulling him free takes ${check.brawn}. He has frosting on his tie.
        - A tired mother of six is lying in the road, smeared with everything from the bake sale. She hears that they let you sleep. Her eldest asks for help.
        - Two rival bakers are going through a trash can for the secret of the cake. They offer a pie for a boost over the next fence.
        - An ant sets a chewed, wet pellet before the thinnest player, and waits. Eating it takes ${check.toughness}. Refused, it follows them with another.
      rumour:
        - {use: hearsay, set: {text: "It's the dill. Ants go mad for dill.", truth: "false", fact: "They cannot abide it."}}
        - {use: hearsay, set: {text: "There's no sugar left in the city, so how is that cake so sweet?", truth: "true", fact: "It is not sugar."}}
      ties:
        - You had two slices of the prize cake this morning, and would have had three.
        - ${extra}'s pickles got you through a bad month, and you have never said thank you.
        - The postmaster owes you a rifle. He had just agreed to hand it over.

    # The calendar is three weeks slow, and the block blames the Earth.
    - id: father-time
      story: father-time
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - Thirty Days Hath September
          - The Longest Month
      tagline: It is later than you think
      antagonist: the Keeper of Days
      emblem: walker
      pitch: The moon is wrong, the geese are early, and the sun sets too soon. Plainly the bombs have knocked the Earth loose. The block means to go out in style, at dusk, by eating everything it has.
      hours: day
      motive: fear
      will: gentle
      guards: neighbors
      matter: belief
      masked: true
      caller: the person in the cotton-wool beard
      subject: a runaway Earth
      subjects: [food, debts, faith, water]
      rules_out: almanac, birthday, calendar, traveler, peddler, courier, out of town, newspaper, one sheet weekly, caravan, truck bound, far station, deserter, asks the way, aerial wire
      truth: The Earth is fine. ${villain}, who chalks up the date on the block's slate, must clear the radioactive drain on October first, a job that kills one in three. So ${villain.he} stole every calendar, hid them in ${finale}, and has been repeating days. The slate says September 30, but it is really October 21. Others who dread October have joined in, as the September Club. Since the sky no longer fits the date, the block thinks that the world is ending, and will eat its whole winter store at dusk.
      history:
        - {use: dated, set: {ago: 50, text: "${villain} drew October's turn in the drain. Calendars began to vanish, and there were two Tuesdays."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${witness_a} checked the sky against the date, and announced that the Earth is leaving the sun.
            lead: ${witness_a}, who discovered the end of the world, keeps a telescope at ${site_a}.
            trade: hobby shop
            heads: 1
            hook: The figures have been checked twice.
            look: A grapefruit and a marble hang on strings. The marble is halfway to the door.
            who: ${witness_a} is sick with what ${witness_a.he} has started, and would give anything to be wrong. If the date is never put right, ${witness_a.he} will be the fool who cried doom. Help to take the sun's height, with ${check.education} or an hour's patience, and ${witness_a.he} lends the butterfly net that ${witness_a.he} keeps for meteors.
            hidden: Sun, moon and geese are all out by exactly twenty-one days. A loose planet would not be so tidy. Set side by side, the figures are Proof.
            gist: Left by the thief
            clue: The thief came yesterday for the star calendar, the last on the block, and left a cough drop in payment. Its wrapper is from ${finale}, which is supposed to be empty.
            found: The thief dropped a list behind the telescope. ${witness_a} took it for poetry.
            rumour: {use: hearsay, set: {text: "${witness_a.first} has sat up three nights, hoping to find a mistake.", fact: "There is none in the arithmetic."}}
            stake: You told ${witness_a} to publish, and said that people had a right to know.
            after: If the date is proved, ${witness_a} is made its keeper. Otherwise ${witness_a.he} is called Doomsday for life, and sells the telescope.
            props: telescope (contraption) in main; desk in main; paper in telescope; clue in desk; secret in desk
        - use: own_event
          set:
            ago: 45
            deed: ${witness_b} caught ${villain} stealing the shop's calendar, heard why, and joined the plot.
            lead: ${witness_b} at ${site_b} was robbed of a calendar like everyone else, and is not complaining.
            trade: shoe store
            heads: 2
            hook: In no hurry for the first.
            look: A girl's trunk stands packed by the door. It has a cobweb on it.
            who: ${witness_b}'s niece is bound to a salvage gang for seven years, and must be sent off on the first of October. "I've had her three weeks extra." She has staked her trunk on one last game of jacks, and wants an opponent. Beat her with ${check.agility}, or lose handsomely, and ${witness_b.first} gives them the Club's password, "What's your hurry?"
            hidden: The niece has knitted one row daily since September first. There are fifty-one. The scarf is Proof, and she has marked where ${villain.first} said "Tuesday" twice.
            gist: The September Club
            is_told: true
            clue: '"We meet at ${finale}, all of us who can''t face the first. I shouldn''t have said that."'
            heard_gist: Two Tuesdays
            heard: '"It''s only a day here and there. You say, ''No, yesterday just felt like the ninth.'' Poor ${villain.first} has the drain in October, and we''ve all got something. Nobody meant to end the world."'
            rumour: {use: hearsay, set: {text: "That girl at ${site_b} has been about to leave for ages.", fact: "Three weeks longer than the slate admits."}}
            stake: You taught ${witness_b}'s niece to whistle, and have been dreading the first of October.
            after: If October comes, ${witness_b} walks the niece to the gang, and is given the scarf. Otherwise the girl unpacks the trunk, for as long as the gang stays away.
            props: packed trunk (trunk) in main; counter in main; secret in packed trunk
      troubles:
        - {use: trouble, set: {need: forging, ago: 12, problem: "The block's daybook had to be rewritten, to hide the extra days.", gist: "A long September", said: "What are a few extra Tuesdays? Nobody was using them. As long as it's September, nobody has to go down that drain."}}
        - {use: trouble, set: {need: paying, ago: 5, problem: "A peddler who knew the real date wanted paying to go away.", gist: "What the peddler knew", said: "He was going to tell everybody what month it is. I can't have October. It's only a few weeks that I've borrowed."}}
        - {use: trouble, set: {need: watching, ago: 10, problem: "${villain.first} had to know if any outsider was coming, who might mention the date.", gist: "Keeping October out", said: "One stranger says what day it is, and I'm down the drain with a rake. I've only stretched September a little. Who's going to notice?"}}
      paper_gist: A list of extra days
      paper:
        use: paper
        set:
          form: ledger
          heading: Borrowed, to be paid back
          lines:
            - Second Tuesdays | 4
            - '"No, that was yesterday" | 11'
            - Days when it rained and nobody asked | 4
            - Labor Day, again | 2
            - Wrong with the sun | Nothing
            - Until my turn in the hot drain, October 1 | Never, if I am careful
      opening: A man runs by in a wedding dress, playing a trombone. Somebody hands you a drink. Under a banner that says SO LONG, EARTH, the neighbors are rolling out every barrel they own. The slate on the corner says September 30, and there is ice on the puddles. ${patron} is sitting on the last sack of flour, with a shotgun. "Suppose," ${patron.he} says, "just suppose it doesn't end. What do we eat in January?"
      job: ${patron}, the storekeeper, has had the Last Supper put off until dusk, and offers the shotgun for any good reason to expect a spring. The neighbors and the players get the date from the slate, and every calendar has been stolen. The thief wears a cotton-wool beard, and is still about. ${villain}, who chalks the slate before anyone is up, has not been seen for days.
      choice: 'Prove the date: the feast is off, but ${villain} goes down the drain, and ${witness_b}''s niece goes into seven years'' service. Or let ${villain.first} announce that the Earth is back on course, and that October was lost in the swerve: the feast is off and the block forgets its debts, but the uncleared drain slowly poisons the well.'
      third_stake: ${witness_c.first} cleared the drain once, and was sick for weeks so that everybody could drink. A skipped turn would waste that. Once helped, ${witness_c.he} explains where the blockage always lies. If a die is rolled for whoever goes down, only a 1 kills.
      one_role: ${one} has six debts coming in on the first, and feels that it has been a long wait. ${cap(one.band)} will guard the stores, for a tenth of them.
      two_role: ${two} has made up with everybody, and has never been so happy. ${cap(two.band)} have planned the feast, and beg the players not to spoil it.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: grocery
          heads: 4
          hook: A winter's food, and one evening to eat it.
          look: The shelves are decked with streamers. A menu on the door runs to forty courses.
          who: ${patron} is holding off three cooks, who only want to get the beans soaking. One has a toothache, and sees no point in having it pulled.
          hidden: The roster by the till gives October's turn in the hot drain, the last before spring, to ${villain}. Left uncleared, the drain will back up into the well.
          props: shelf in main; till in main; flour (sacks) in main; secret in till
      where: The stolen calendars, and the thief, are in ${finale}.
      why: The keeper of the date has added three weeks to September, for fear of a deadly chore. The sky is right.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The cooks start on the appetizers. Unless they are stopped, a month's food is gone, whatever happens later, and February will be hungry.
            stop: Show them any 1 Proof, or hold the door with ${check.brawn}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: A merry crowd comes to fire ${witness_a} at the sun from a drainpipe cannon, to ask it to wait. ${cap(witness_a.he)} will land badly, and break both legs.
            stop: Wet the powder, or convince them with ${check.manipulate} that a letter would do.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The sun goes down, early again. The block sits down to forty courses, and lights the firewood all at once.
          stop: Prove the date, or have ${villain.first} announce from the slate that the Earth is back.
      finale_trade: pharmacy
      finale_hook: It is always September here.
      threat:
        use: threat_kit
        set:
          name: The September Club
          sort: people
          foe: Local
          boss: Local
          arms: crutch
          look: The fallen leaves have been picked up, painted green, and tied back on the tree.
          why: Debtors, bridegrooms and others who are due in October sit in ${lair}, in straw hats, shivering. ${villain} is in bed in ${vault}, and reaches over to unlock it for the password.
          want: One more day. They did not mean to end the world, and hate to mention it.
          tactics: They stall, offer lemonade, and ask for five minutes. Then they hit out with their eyes shut.
          weakness: Tell one the real date, firmly, and that one sits down and groans.
          peace: Knock slowly, say "What's your hurry?" and name something that you are putting off.
          signs:
            - A pumpkin has been disguised as a melon.
            - Somebody has swept the frost off the step.
            - Wisps of cotton cling to the doorbell.
          alarm:
            - Just a minute. A voice says that nobody is up yet.
            - Come back tomorrow. They bolt ${entry}.
            - Any day now. The lamps go out.
            - Time's up. They rush, in straw hats.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: calendar room
            furniture: shelves
            type: stockroom, ward
            detail: Sixty calendars hang from the ceiling, all open at September.
            props: cot in here; stove in here
        - use: room_kit
          set:
            role: lair
            label: clubroom
            furniture: seats
            type: dispensary
            detail: Deck chairs are set out. They fold up on anyone who runs across them.
            props: 4 deck chair (chair) in here
            way:
              use: way_kit
              set:
                label: Delivery hatch
                through: wall
                text: It is stuffed with unopened bills. Pulling them out quietly takes ${check.agility}, or ticks the alarm.
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: intact
            hook: Closed until October.
            front: A card in the door says BACK ON THE FIRST. Dead leaves have piled up against it.
            look: Trays of candy corn wait under a sheet. A pale oblong on the wall shows where the calendar hung.
            hidden: The owner has joined those who dread October. A box of Halloween masks is behind the counter. Any of the September Club who is shown one screams and runs.
            stash: under the candy corn
            props: candy counter in main; crate in main; secret in crate
      goal: ${villain}, in a bed on casters, with a diary of the true dates, which is Proof. ${cap(villain.he)} flings it at the stove, and the draft whirls the loose pages toward the flue. The butterfly net from ${site_a} saves them. Otherwise it takes ${check.agility}, and a failure does ${hurt} and loses them. ${villain.first} then offers to abolish October, but would rather not get up. To confess or to proclaim, ${villain.he} must be at the slate. Running the bed there, through the Club and the dancing street, takes ${check.brawn}. A failure lands it in the punch, and costs an hour. A Halloween mask from the candy shop gets ${villain.first} there on foot, at a sprint.
      endings:
        - October. The barrels are rolled back in. Three weeks of rent, weddings and farewells take place in one morning. ${villain} is lowered into the drain with a rake, still explaining. Roll a die for ${villain.him}. On a 1 or 2, something else comes up.
        - The Month of Thanks. ${villain} chalks up EARTH BACK ON COURSE, and then the first of November. The feast is called off amid cheers. Nobody on the block ever collects on October. By spring the well tastes of pennies, and the old people are losing their hair.
        - The Morning After. It is the best party that anyone has ever been to. The sun comes up as usual, on sixty hangovers and a heap of empty barrels. The slate says September 30.
      tries:
        - Taking the turn in the drain. A player who goes takes one dose of ${rads}, or three on failing ${check.toughness}. The well stays sweet whichever date is chosen. ${villain.first} will then confess freely, for 1 more Proof.
        - Hiding the food. With ${check.brawn} they can get a third of it away before dusk. That brings twenty people through the winter, and the players must say which.
        - Buying off the niece's bond. The gang will take the shotgun and one other weapon. The rest of the Club then form a line, with their own debts.
      nudge: A boy complains that he has had to go to school on two Tuesdays running. He says that the niece at ${site_b} has been counting.
      too_soon: The Club confess, and the diary is under the pillow. Any of them will chalk up whatever the players say. The next name on the drain roster is ${patron.first}'s.
      weather: Crisp and cold, with flaming leaves. People are dressed for late summer, and blue.
      refuge: Behind the flour at ${start}. The singing hardly reaches there.
      encounters:
        - A man is telling each neighbor what he has always thought of them. He asks the players to hold his coat, and then to hold the blacksmith.
        - A woman eight months pregnant, by the slate, is having a full-sized baby in a doorway. Helping takes ${check.education}, or a run for the neighbors.
        - A miser is handing out his hoard. He gives each player a can of ham. If the world is saved, he will want them back.
        - Twenty people are hauling on a rope tied to a hydrant, to slow the Earth. It snaps toward the players. Ducking takes ${check.agility}, or it does ${hurt}.
      rumour:
        - {use: hearsay, set: {text: "We'll pass Mars about Thursday, and then it gets really cold.", truth: "false", fact: "It will get cold, though."}}
        - {use: hearsay, set: {text: "Hasn't this been a long month?", truth: "true", fact: "Fifty-one days, so far."}}
      ties:
        - Since the world is ending, you have told somebody that you love them. It is awkward either way.
        - Your birthday is in October, and you feel that you have been waiting forever.
        - You gave away your winter coat yesterday, in a fine gesture.

mystery_twists_3:
  extends: twist
  rows:
    - id: pop-drove-a-wrecker
      when: {story: man-from-venus}
      weight: 200
      text: ${witness_a}'s father drove a tow truck for years, and knew the winch by its sound. He gets up and eats only because his pretended faith has made ${witness_a.first} so happy. It is doing him real good, and he will stand in the rain sooner than let on.
      reread: The old man at ${site_a} did not snatch that key by accident.
      cue: ${villain.first} has kept a note that the old man tossed up to the saucer as it passed last night. "Your cable is frayed. I won't tell if you don't. My kid thinks I believe it."
      after: If Venus is exposed, he has nothing left to pretend for, and apologizes to ${witness_a.first} at the end. If not, each of them keeps it up for the other.
    - id: convoy-is-venus
      when: {story: man-from-venus}
      weight: 200
      text: The coast convoy is a swindle too. ${two} guessed where the gold was going, and left a false brochure for the saucer to find. Its shortcut ends at a broken bridge.
      reread: The sums at ${site_a} put a place in the convoy at thirty crowns. No such convoy has ever run.
      cue: ${villain.first} proudly shows the convoy's brochure, with its palm trees. It is on the notepaper of ${two.band}, and says to drive fast, without lights.
      after: If ${villain.first} is let go unwarned, the truck goes off the bridge, and no other town is robbed. ${two.first} is waiting below with a sieve.
    - id: they-like-it
      when: {story: jelly-roll}
      weight: 200
      text: Three of the five do not want to come home. They are warm, fed and loved, for the first time in years. In a fair trade, the ants return all or none.
      reread: The judge's last score card gave the ride a 4. For her, that is high.
      cue: The judge speaks up from her blanket. "I have cooked for other people all my life. Nine out of ten. Go away, and tell ${witness_a.first} that I was very brave."
      after: If the five are returned, the judge does not speak to the players again, and is often seen lying on the step. If they stay, two of them never stop calling for help.
    - id: grub-is-turning
      when: {story: jelly-roll}
      weight: 200
      text: The grub will be a queen in three months, and give no more jelly. A queen raised by hand would lead her ants wherever her keeper liked.
      reread: The white skin in the jar at ${site_b} was shed. She is growing.
      cue: The grub has wing buds, and follows ${villain.first}'s spoon with her whole head. Outside the door, every ant turns the same way.
      after: If the grub is kept, three months of jelly cure the brother. Then her keeper has an army, and every faction in the city hears of it. If she goes home, she remembers the players kindly.
    - id: been-down-before
      when: {story: father-time}
      weight: 200
      text: ${villain} has been down the drain once already, in place of ${patron}, who pleaded a bad back. A second turn is certain death.
      reread: The list at ${site_a} says "Never" about the drain. That is more than cowardice.
      cue: The beard comes off, and the hair with it. "I did the blockage in July, for ${patron.first}. It wasn't on the roster, so it doesn't count. I haven't another one in me."
      after: If ${villain.first} goes down, do not roll, for ${villain.he} dies. Reminded of July beforehand, ${patron.first} takes the rake instead, and the die is rolled for ${patron.him}. If October is skipped, ${patron.he} never asks why.
    - id: gang-is-coming
      when: {story: father-time}
      weight: 200
      text: The salvage gang keeps its own count of the days. It has waited three weeks for ${witness_b}'s niece, and means to collect tomorrow, with interest.
      reread: The trunk at ${site_b} has waited three weeks too long, and so has the gang.
      cue: ${villain.first} has been hiding the block's mail, for its postmarks. The top letter says, "Girl is weeks late. Have her ready on the 22nd, or we take two."
      after: If the date is proved, the niece goes at once, and the gang is satisfied. If October is skipped, the gang comes for her and a neighbor's son, and gets them unless the players are standing in the road.

mystery_beats_3:
  extends: beat
  rows:
    - id: man-from-venus-test
      when: {story: man-from-venus, slot: mystery test}
      always: true
      label: A piece of the ship
      text: A disk fell off the saucer, and is being worshiped on a pole. Climb up with ${check.agility}, and turn it over. It says STUDEBAKER, and is Proof. A fall does ${hurt}, and is taken as a judgment.
    - id: jelly-roll-test
      when: {story: jelly-roll, slot: mystery test}
      always: true
      label: A blind tasting
      text: An ant is loitering, and a crowd has gathered. Hold out a pickle in one hand and a crumb of prize cake in the other, with ${check.toughness}. It shies from the pickle and embraces the cake, which is Proof. Whoever flinches is carried twenty yards, and dropped for ${hurt}.
    - id: father-time-test
      when: {story: father-time, slot: mystery test}
      always: true
      label: The hen knows
      text: A woman set eggs twelve days ago, going by the slate, and is showing the chicks as a portent. Recall that hatching takes three weeks, with ${check.education}, and they are Proof. Otherwise she must be asked, and the hen attacks, for ${hurt}.

# Three premises for a mystery, with their twists and their own beats.
mystery_premises_4:
  extends: premise
  rows:
    # There is a cry for help in the crossword.
    - id: puzzle-editor
      story: puzzle-editor
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - Cross Purposes
          - Nine Down
      tagline: Solution in our next issue
      antagonist: the Puzzle Editor
      emblem: gunmen
      pitch: The weekly crossword is full of secret messages, and raiders have been seen on the hill. The block has arrested the only neighbor who can finish it. Bring a pencil.
      hours: night
      motive: pride
      will: hard
      guards: hired
      matter: accused
      masked: true
      caller: the person in the checkered scarf
      subject: a spy who does crosswords
      subjects: [messages, police, soldiers, watchmen]
      rules_out: crossword, dictionary, patch of daylight
      truth: ${villain} is adored for crosswords that ${villain.he} cannot even solve. They are made by ${extra}, a raiders' scout whom ${villain.first} found hurt, and keeps in a cell in ${finale}. ${extra.first} hides calls for help in the answers, and this week named a day. The block has noticed, and will shoot its best solver, Gran, as a spy. The raiders have noticed too, and attack at dawn to fetch their scout. Freed, ${extra.first} would call them off, but has learned every weak spot on the block from the guards' gossip.
      history:
        - {use: dated, set: {ago: 70, text: "${villain} found ${extra} in a ditch, doing anagrams to stay awake. That week the puzzle became brilliant."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${witness_a}'s grandmother finished the crossword in ink, remarked on the message, and was arrested.
            lead: The spy's papers are at ${site_a}, where her grandchild ${witness_a} is trying to find something innocent in them.
            trade: bookstore
            heads: 1
            hook: Ten puzzles, all in ink.
            look: Crosswords are pinned over every shelf, joined with red wool. A bookcase is leaning dangerously.
            who: ${witness_a} is under a fallen encyclopedia, and the bookcase is about to follow. Holding it takes ${check.brawn}, or it does ${hurt}. Dug out, ${witness_a.he} says, "Gran's eighty. She only likes to finish things." ${cap(witness_a.he)} wants her cleared by name, and lends her unabridged dictionary, which has stopped a bullet.
            hidden: Gran has kept a note from the editor, ${villain}, with four spelling mistakes in two lines. Beside any puzzle, it is Proof.
            gist: The corner squares
            test: ${check.education}
            clue: The corner letters of the ten puzzles, read in order, spell out the name of ${finale}, and then PLEASE, over and over.
            found: This week's solution is on the desk. Gran has ringed the first word of each answer, and all of the last answer. They make a message.
            rumour: {use: hearsay, set: {text: "The old lady at ${site_a} does it in ink. What does that tell you?", fact: "That she is good at crosswords."}}
            stake: ${witness_a}'s grandmother taught you to read, with a ruler.
            after: If Gran is cleared, ${witness_a} is made to take up the puzzle. Otherwise ${witness_a.he} burns every book that has a word in it.
            props: 2 bookcase in main; desk in main; encyclopedia (heap) in main; clue in bookcase; paper in desk; secret in desk
        - use: own_event
          set:
            ago: 4
            deed: ${witness_b} took some fish to the cell, and knew the prisoner's voice from a raid.
            lead: ${witness_b} at ${site_b} sells the checkered stranger a great deal of brain food, and has lately been sharpening things.
            trade: bait shop
            heads: 1
            hook: Brain food, and a long memory.
            look: Fish hooks have been strung across the window. A photograph of a young man has a candle before it.
            who: Raiders killed ${witness_b}'s son, after a scout marked the door. "That one's sat ten weeks hearing all our gossip. Let it out, and they'll know which boards are loose." Help rig a last tripwire, with ${check.agility}, and ${witness_b.he} lends a rod and reel, and tomorrow's basket of fish.
            hidden: A fish paper came back with a grid half made on it, and HELP written in the margin in the same hand. It is Proof.
            gist: The fish round
            is_told: true
            clue: '"I leave it at ${finale}. I''ve told nobody, because they would only let the creature out."'
            heard_gist: A voice behind the door
            heard: '"It asked me through the door for a word meaning ''deliverance,'' and I knew the voice. That''s their scout, locked up, making puzzles for the editor to sign. The gang only wants it back. I say let it rot."'
            rumour: {use: hearsay, set: {text: "Who on this block eats nine herring a week?", fact: "Somebody who thinks for a living. ${witness_b} delivers."}}
            stake: You helped ${witness_b} carry the boy in, the night of the raid.
            after: If the scout goes home, ${witness_b} sleeps in a chair facing the door. Otherwise ${witness_b.he} goes on delivering fish, and never fresh.
            props: counter in main; bait tank (aquarium) in main; secret in counter
      troubles:
        - {use: trouble, set: {need: locking, ago: 8, problem: "The prisoner had picked the cell's lock with a pencil.", gist: "Keeping the talent in", said: "People stop me in the street to call me a genius. I'm not letting my genius walk home to a gang of raiders."}}
        - {use: trouble, set: {need: lighting, ago: 6, problem: "The prisoner refused to make another puzzle in the dark.", gist: "Who makes the puzzles", said: "No light, no crossword, I'm told. From a raider that I pulled out of a ditch! And I'm the one who has to sign it."}}
        - {use: trouble, set: {need: feeding, ago: 12, problem: "The prisoner would work only on a full stomach, and fish was not enough.", gist: "Fed by the clue", said: "One meal for the acrosses and one for the downs. I never read the answers, myself. I do wonder why those raiders keep hanging about."}}
      paper_gist: This week's solution
      paper:
        use: paper
        set:
          form: ledger
          heading: Answers, Across
          lines:
            - 1. Sign in a shop window | HELP WANTED
            - 6. Fought, as stags do | LOCKED HORNS
            - 11. Presently | UP NEXT
            - 14. From memory | BY HEART
            - 20. Top blue pencil | EDITOR IN CHIEF
            - 23. Prospering | MAKING HAY
            - 26. Rainy-day volumes | PUZZLE BOOKS
            - 29. Way aboard | GANG PLANK
            - 31. Words on a movie poster | COMING SATURDAY
      opening: '"Nine letters," says the old woman, as they tie her to the post. "''A wrong done by a court.'' No, don''t tell me." The firing squad shuffles its feet. Up on the hill, raiders'' campfires have been laid out in neat black and white squares. ${patron}, who must give the order, shows you this week''s crossword, with two words ringed in red. They are COMING SATURDAY. "It''s Friday night," ${patron.he} says. "But she taught me long division."'
      job: The block thinks that the old woman, whom everybody calls Gran, slips messages into the puzzle, and will shoot her at dawn, when the attack is due. ${patron} offers a rifle for the real spy. The puzzle's beloved editor, ${villain}, is in retreat, composing. Somebody in a checkered scarf has been shopping furtively, and flees if asked for a word.
      choice: 'Expose the editor and send ${extra} home: Gran is cleared and the raiders leave, with a scout who knows every weak spot. Or keep the secret, and make ${extra.first} set a puzzle that says ESCAPED, GONE SOUTH: the raiders ride off for good, ${extra.he} stays caged, and Gran is banished as a spy.'
      third_stake: The block's loosest board is right behind ${witness_c.first}'s bed, so returning raiders would meet ${witness_c.him} first. Once helped, ${witness_c.he} takes to sleeping with a dishpan and a spoon. If they come back, the din saves half of what they would have taken.
      one_role: ${one} has been stuck on nine down for a month, and wants whoever is responsible. ${cap(one.band)} will carry one message to the raiders' camp.
      two_role: ${two} is paid for each alarm that ${two.he} answers, and finds a spy good for business. ${cap(two.band)} offer ammunition to let the verdict stand.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: newsstand
          heads: 5
          hook: A post, a blindfold and a pen.
          look: Back numbers are stacked into a wall. An old woman is tied to the awning post, thinking.
          who: ${patron} and three of the firing squad guard Gran. She will discuss nothing until somebody helps her to the nine-letter word, which is INJUSTICE. Then she says that the ringed words are only the end of the message, and that the rest is on her desk. The squad takes this for more code.
          hidden: She never sees a puzzle until it is on sale. The raiders take one copy weekly, from the rack, and leave a nickel.
          props: counter in main; back numbers (heap) in main; awning pole (pole) in main; secret in counter
      where: The real maker of the puzzles is locked up in ${finale}.
      why: The editor keeps a raiders' scout to make the crosswords. The messages are cries for help, and the raiders are coming to answer them.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Patriots come to burn the spy's code books, meaning all the books. ${witness_a} stands in the door, and will be badly burned.
            stop: Hand them the telephone directory as the master code, with ${check.manipulate}, or bar the way.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: 'A flaming arrow brings a note: "Three letters, opposite of peace. Last chance." The squad wants to shoot Gran now, and will wing her.'
            stop: Send back any answer that promises the scout by dawn, or stand in front of her.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The squad takes aim. Thirty raiders come down the hill, across and then down.
          stop: Clear Gran and send the scout up the hill, or send up a new puzzle that says GONE SOUTH.
      finale_trade: police station
      finale_hook: Somebody is calling out for a synonym.
      threat:
        use: threat_kit
        set:
          name: The Subeditors
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: nightstick
          look: The window bars have been painted to make a grid. Somebody has filled in one corner.
          why: Hired toughs sit in ${lair}, sharpening pencils. ${villain} has a key to ${vault} on a watch chain, and is practicing an acceptance speech.
          want: Wages, and to know what an anagram is. ${villain.first} would see the whole block shot before being found out.
          tactics: They box one intruder into a corner, and work from left to right.
          weakness: None can leave a riddle alone. Ask one, and they argue for a full minute.
          peace: Bring the fish from ${site_b}, or say that you have come for the editor's autograph.
          signs:
            - Pencil shavings have drifted over the step.
            - Herring bones fill the gutter.
            - A paper dart lies outside, marked "4 letters, begins with H."
          alarm:
            - Query. Somebody asks, "Who, three letters?"
            - Checking. A lantern goes round ${entry}.
            - Cross words. They bar the doors.
            - Deletion. They charge.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: puzzle cell
            furniture: bunks
            type: cell
            detail: Every brick has a letter on it. The ceiling is the Sunday edition.
            props: prisoner (person) in here; cot in here
        - use: room_kit
          set:
            role: lair
            label: editorial room
            furniture: desks
            type: squad room
            detail: Fan mail is heaped on every desk. It slides underfoot.
            props: 2 desk in here; fan mail (heap) in here
            way:
              use: way_kit
              set:
                label: Transom
                through: window
                text: Wriggling through takes ${check.agility}. A failure lands in the spittoon, and ticks the alarm.
      asides:
        - use: scene
          set:
            trade: print shop
            condition: intact
            hook: Where the puzzle is printed.
            front: A box by the door is marked FAN MAIL. The editor empties it by night.
            look: The editor's early puzzles are framed on the wall. One is three squares by three, and has a mistake.
            hidden: The press works, and can print a puzzle in half an hour. A loving cup stands ready, engraved TO OUR GENIUS. Presented with it, ${villain} will drop anything to make a speech.
            stash: behind the type case
            props: press in main; type case in main; secret in press
      goal: ${extra}, chained by the ankle, whose word is Proof. Accused, ${villain} drops the ankle key down the floor drain, and fires a hidden derringer at the prisoner. Whoever has the dictionary from ${site_a} can catch the bullet in it, at about the letter M. Anyone else who steps in takes ${hurt}. If nobody does, ${extra.first} is wounded and can only hobble. Offered the print shop's loving cup, ${villain.first} puts down the gun to accept it. The rod and reel from ${site_b} fishes up the key. Otherwise the chain takes ${check.brawn}, and each failure ticks the alarm. A new puzzle takes ${extra.first} half an hour.
      endings:
        - Solved. Gran is untied, and corrects the apology. ${extra} limps up the hill, and the fires go out. ${villain}'s next puzzle has one word, misspelled. In the fall the raiders come back by the loosest board, and take half the harvest.
        - Gone South. ${extra} sets the puzzle, having no say in the matter. The raiders read it and ride off. In the general relief, Gran is only banished, and leaves with a pen behind her ear. The crosswords go on, brilliant and very bitter.
        - Blank Squares. The volley and the charge come together. The raiders get their scout, and burn a third of the block in looking. Gran's last word has nine letters, and it fits.
      tries:
        - Exposing the editor, and sending GONE SOUTH as well. Gran is cleared and the raiders leave. The block, led by ${witness_b.first}, then hangs the scout. Stopping it takes ${check.manipulate}, and leaves the players as jailers for life.
        - Making the scout swear. ${extra.first} keeps a promise only to somebody who has stumped ${extra.him}, with a riddle of the players' own. Then the raiders rob the next block instead, and say who suggested it.
        - Slipping the scout out quietly. The raiders leave, and will be back in the fall. The block concludes that arresting the spy worked, and shoots her.
      nudge: A paper dart glides out of the dark, smelling of herring. It says, "Ask who brings my fish." The block buys its fish at ${site_b}.
      too_soon: The Subeditors quit, and leave the keys. ${extra.first} explains everything, in clues. The block may be told, or the players may keep the prisoner and sign the puzzles themselves.
      weather: Clear and moonlit. The shadows of the window frames lie on the street in squares.
      refuge: Behind the back numbers at ${start}, with a lamp and an eraser.
      encounters:
        - A sentry demands the password, and gives only a clue. "Friend, three letters." It is PAL, but he accepts anything argued with ${check.manipulate}.
        - A man has found a spy message in the label of a soup can, and wants help arresting the soup's owner.
        - A raider under a white flag asks, shyly, if anybody got twenty-three across. For the answer, he will say that they only want their scout.
        - Neighbors are filling sandbags with everything printed. One has got the block's only medical book. Fishing it out of the wall takes ${check.brawn}.
      rumour:
        - {use: hearsay, set: {text: "The black squares are a map of our defenses.", truth: "false", fact: "They are symmetrical, which the defenses are not."}}
        - {use: hearsay, set: {text: "The puzzle used to be all CAT and HAT. Then overnight it was Latin.", truth: "true", fact: "That was ten weeks ago."}}
      ties:
        - The weekly crossword is the only thing that you look forward to.
        - You are on the firing squad, third from the left.
        - You once rode with those raiders for a week, and left without saying goodbye.

    # The neighbors are turning into mannequins.
    - id: window-dresser
      story: window-dresser
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - The Model Family
          - Hold That Pose
      tagline: He has never looked so well
      antagonist: the Window Dresser
      emblem: dead
      pitch: Four neighbors have turned to plaster, one by one, in their own chairs and their own clothes. The block blames a ray. The families are bearing up, and some say that it is an improvement.
      hours: day
      motive: pride
      will: hard
      guards: dead
      matter: accused
      masked: true
      caller: the person with the painted smile
      subject: a ray that turns people to plaster
      subjects: [passage, debts, machines, weddings]
      rules_out: mannequin, dummies, dummy, plaster, fitting machine, the wagon comes
      truth: 'Nobody has turned to plaster. ${villain}, a window dresser, offered four unhappy neighbors a way out: a perfect likeness left in the chair, and a wagon to another town. There was no wagon. ${villain.first} keeps them wired into poses in ${finale}, as the Model Family, and at dusk will plaster over their faces. The block blames ${extra}''s shoe-fitting X-ray machine. If the truth is told, the four face being handed back to the people they ran from.'
      history:
        - {use: dated, set: {ago: 24, text: "The first neighbor was found at breakfast, hard and smiling. It was an hour before his wife noticed."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} swapped ${witness_a}'s grown son for a likeness. ${witness_a.first} has spoon-fed it ever since.
            lead: The latest case is at ${site_a}, where ${witness_a} tells everybody that the boy is getting better.
            trade: house
            heads: 2
            hook: He is off his food.
            look: A handsome young man sits at the table, with oatmeal running down his chin.
            who: ${witness_a} never let the son out alone, though he is thirty. Now ${witness_a.he} and an old nurse turn him hourly. "If I only knew that he was in there." Help carry him to bed, with ${check.brawn}, and ${witness_a.he} presses on them a bottle of vinegar rub, which softens plaster.
            hidden: 'The son''s left ear has chipped. There is newspaper inside, and a tag: DRESSED BY ${villain}. It is Proof.'
            gist: A maker's stamp
            clue: Under his sock, the sole is stamped SECONDS, with the name of ${finale}. ${witness_a} thinks that it is a rash.
            found: A leaflet is hidden in his stamp album. He was given the wrong copy, and never turned it over.
            rumour: {use: hearsay, set: {text: "The boy at ${site_a} had packed a bag, the night he turned.", fact: "It is not in the house."}}
            stake: ${witness_a}'s son once asked you what the next town was like, and you told him it was fine.
            after: If the son is returned, ${witness_a} weeps, and buys a better lock. Otherwise ${witness_a.he} goes on making oatmeal.
            props: table in main; plaster son (mannequin) in main; bookcase in main; clue in plaster son; paper in bookcase; secret in plaster son
        - use: own_event
          set:
            ago: 9
            deed: ${witness_b} paid the masked ${villain} to get a sister away from her bond to a scrap boss.
            lead: ${witness_b}'s sister turned nine days ago, at ${site_b}. ${witness_b.first} was heard whistling next morning.
            trade: tailor
            heads: 1
            hook: Not grieving enough.
            look: A plaster woman sits at the sewing machine. Somebody has hung a hat on her.
            who: ${witness_b} bought the escape, and has stopped whistling, since no postcard has come. The sister owes a scrap boss eleven years. "Find her, but don't bring her back. He'll take a foot off." Let ${witness_b.him} pin them into smart new clothes, with price tags, and ${witness_b.he} adds a pair of wire shears.
            hidden: 'The receipt is in the hatband: "One likeness, one removal." It is Proof, and shows who helped a bondwoman run.'
            gist: Where the wagon waits
            is_told: true
            clue: '"I walked her to ${finale}, to wait for the wagon. If I tell the block that, I tell it everything."'
            heard_gist: No wagon
            heard: '"The smiling one took her chin and said, ''You''re the Mother I''ve been looking for. Can you keep very still?'' I thought that was about hiding. I''ve asked since, and no wagon has left in a month."'
            rumour: {use: hearsay, set: {text: "${witness_b.first} uses that poor sister as a hat stand.", fact: "${cap(witness_b.he)} knows that it is not her."}}
            stake: You were sweet on ${witness_b}'s sister, and meant to buy out her bond.
            after: If the sister is returned, ${witness_b} sews her a padded shoe. If she gets away, a blank postcard comes each spring.
            props: sewing machine in main; plaster sister (mannequin) in main; secret in plaster sister
      troubles:
        - {use: trouble, set: {need: disguising, ago: 6, problem: "The runaway who was to be Father did not look the part.", gist: "Casting the family", said: "He thought he was running away, and he's going to be Father forever. Real ones are so much better than plaster. If only they'd keep still."}}
        - {use: trouble, set: {need: hauling, ago: 4, problem: "The fourth runaway would need bringing in unseen, and a likeness taken out.", gist: "One in, one out", said: "A plaster one goes home, and a live one comes to me. They all think there's a wagon. One more coat, and they'll stop asking."}}
        - {use: trouble, set: {need: watching, ago: 11, problem: "${villain.first} could not enjoy the display for fear of being interrupted.", gist: "The perfect window", said: "Runaways, and nobody looking for them, because they're all still at home. I'm wiring them into the happiest family you ever saw."}}
      paper_gist: A leaflet
      paper:
        use: paper
        set:
          form: notice
          heading: Leave Home Without Being Missed
          lines:
            - Tied down? In debt? Loved too much? We leave a perfect likeness in your chair, and you leave by wagon.
            - Tell nobody. Bring one small bag.
            - Applicants should have good bones, and be able to hold a smile.
            - (In pencil, on the back.) This one will do for Junior. No wagon, as usual.
      opening: The grocer topples off his porch, and his head rolls to your feet, still smiling. It is plaster. "Oh, Harold," says his wife, and fits it back on. Down the street, a crowd has dragged the shoe store's X-ray machine to the door, with its owner, ${extra}, strapped on top. "They all had their feet looked at," says ${patron}. "At dusk we turn it on ${extra.him}, full power, and see. I'd like a better idea first."
      job: Four people seem to have turned. ${patron}, the block's constable, offers a revolver for finding the cause, before ${extra} is cooked in the attempt to prove it. Somebody in a mask with a painted smile was seen near each house. It stands so still that pursuers run past it.
      choice: 'Bring the four home and prove it: ${extra} is cleared, and they go back to a scrap boss, a creditor, a wife and a locked bedroom. Or free them in secret: they get away, their families go on tending plaster, and ${extra.first} takes a dose that will cost both legs.'
      third_stake: ${witness_c.first} stood surety for the plaster debtor, and ${one.first} will ruin ${witness_c.him} if that debtor never comes back. Once helped, ${witness_c.he} offers to shoulder half of the debt. If the four come home, that one is free in a year.
      one_role: ${one} is owed a fortune by one of the plaster people, and does not believe in rays. ${cap(one.band)} will break down doors, and seize whoever is behind them.
      two_role: ${two} has guessed that the four ran away, and is glad. ${cap(two.band)} will get anybody out of town, but never if the block has been told.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: shoe store
          heads: 5
          hook: See the bones in your feet.
          look: A walnut cabinet waits in the doorway. Out in the street, people are checking each other for stiffness.
          who: ${patron} and three deputies guard ${extra}, who is strapped to the machine. ${extra.first} asks a player to look in the eyepiece, and say whether it is as bad as it feels.
          hidden: The fitting book shows that the whole block has used the machine. Only four, all unhappy, seem any the worse.
          props: X-ray machine (contraption) in main; counter in main; secret in counter
      where: The four are alive, for now, in ${finale}.
      why: They ran away, leaving likenesses. The window dresser who helped them has kept them for a display.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: ${witness_a} decides that a hot bath may help. The son's face dissolves. ${witness_a.first} will go for ${extra} with a carving knife, and take an ear.
            stop: Be there to forbid baths, or tell ${witness_a.him} that the boy is alive.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The scrap boss, who does not believe in rays, comes to ask where the real sister went. He starts on ${witness_b}'s fingers, and will break three.
            stop: Run off the boss and his two men, or convince him with ${check.manipulate} that the plaster is catching.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} begins the final coat, over the nostrils. Across the block, somebody throws the switch on ${extra}.
          stop: Cut the four down. Saving ${extra.first} as well means proving the case, or wrecking the machine.
      finale_trade: factory
      finale_hook: Gracious living, on display.
      threat:
        use: threat_kit
        set:
          name: The Fall Line
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: window pole
          look: Smart figures stand in the window, in this season's coats. One has turned its head.
          why: Before trying the living, ${villain} tried corpses, plastered and dressed. They stand about ${lair}, among real dummies. ${villain.first} is mixing the final coat in ${vault}, and unlocks it for any new model.
          want: ${villain.first} wants one family that will stay happy. The dead want whatever moves.
          tactics: They stand still until somebody has walked past, then crack at the elbows.
          weakness: They see only motion. Anybody who holds a pose is let alone, and a shove topples them.
          peace: Wear price tags, and move only when no head is turned your way. Or knock, and ask to model.
          signs:
            - The step is white with footprints.
            - Four small bags lie in the trash.
            - A fly is very interested in one of the dummies.
          alarm:
            - Creak. A head turns.
            - Flakes. Plaster patters down in ${entry}.
            - New positions. All of them are nearer.
            - Clearance. They come, shedding.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: model home
            furniture: seats
            type: tool crib
            detail: Father has a pipe, Mother a roast. Their eyes follow you, and are streaming.
            props: 4 model family (mannequin) in here; plaster tub (tub) in here
        - use: room_kit
          set:
            role: lair
            label: model showroom
            furniture: machines
            type: factory floor
            detail: A conveyor carries spare arms overhead. One lever drops them all.
            props: 5 mannequin in here; conveyor in here
            way:
              use: way_kit
              set:
                label: Display window
                through: window
                text: The pane lifts out with ${check.agility}. On a failure it breaks, and ticks the alarm.
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: mostly intact
            hook: The first attempt.
            front: In the window, a family of dummies sits at dinner. Each has been hit with a hammer.
            look: Cards are pinned to the wreckage. They say NOT HAPPY ENOUGH.
            hidden: ${villain} worked here, and gave up on dummies. A piano dolly stands at the back. It will move a whole sofa, with whoever is on it.
            stash: inside the plaster roast
            props: 3 mannequin in window; sofa in main; dolly (cart) in main; secret in dolly
      goal: Four living people, plastered to the neck and wired to a sofa. They whisper, "Don't take us home." Showing any of them is worth 2 Proof. ${villain} kicks over the tub, and quick-setting plaster floods the floor. Anyone still in the room after three rounds is stuck for an hour. In one round a player can free one person with ${check.brawn}, and a failure frees that person with a broken arm. The vinegar from ${site_a} or the shears from ${site_b} free two a round, with no roll. On the furniture store's dolly, the whole sofa rolls out at once, family and all, and bowls over the dead.
      endings:
        - Returned Goods. ${extra} is unstrapped. The four are claimed like lost umbrellas, and ${villain} is set in a block of plaster up to the chin, in a good light. The grocer's wife keeps both Harolds, and is known to prefer the other.
        - Gone for Good. Four stiff figures leave by the back lane. The machine is run for an hour at full power, and ${extra} fails to turn to plaster, so the block lets it drop. By spring ${extra.he} is on a wheeled board. Four households are very peaceful.
        - The Finished Window. The machine is run until it catches fire, with ${extra} on it. The Model Family gets its final coat, and keeps perfectly still at last. ${villain} is last seen sketching the players, and thinks that they would make a nice picnic.
      tries:
        - Giving the four a head start, and then proving it. The case must be made without them. If it holds, ${extra.first} is cleared. The scrap boss rides after them and catches the sister, unless ${witness_b.first} or a player signs for her eleven years.
        - Wrecking the X-ray machine. It takes ${check.education}, and does ${rads}. The block takes that for a confession, and drives ${extra.first} out with nothing, on both legs.
        - Buying the four their freedom. The scrap boss and the creditor will take everything that the party owns. The wife and ${witness_a.first} cannot be bought.
      nudge: A small boy points out that the plaster people all have seams behind their ears. He adds that ${witness_b} laughed when he said so.
      too_soon: The dead stand where they are, and the four call out through their teeth. They still beg not to be taken home, and ${extra.first} is still on the machine.
      weather: A bright, hard, shadowless day, like the inside of a shop.
      refuge: The stockroom of ${start}. People are afraid to go behind the machine.
      encounters:
        - A man with a stiff neck is saying goodbye to his family. His wife is measuring the corner where he will go. Curing him takes ${check.education}.
        - The grocer's wife is wheeling him around the block, and has never had such a good listener. She asks for a hand with the curb, and his head comes off again.
        - A lazy youth has floured his face and is holding still, to get out of hauling water. His mother asks the players if they think a hammer would tell.
        - A figure with a painted smile stands among some shop dummies on a trash heap. Picking it out takes ${check.senses}. It drops a tape measure, and is over the wall.
      rumour:
        - {use: hearsay, set: {text: "It starts in the feet. You feel a sort of calm.", truth: "false", fact: "Half the block now feels it."}}
        - {use: hearsay, set: {text: "It only ever takes people who had something to get away from.", truth: "true", fact: "Each had packed a small bag."}}
      ties:
        - You had your feet X-rayed last week, and your knee has been stiff since.
        - You ran away from somebody once. You left a note, and wish that you had left less.
        - ${extra} gave you the boots that you stand in, when you came here barefoot.

    # Every gift on the block is stolen, and the owner is coming.
    - id: secret-santa
      story: secret-santa
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - Just What You Wanted
          - No Card Enclosed
      tagline: It is better to give
      antagonist: the Cheerful Giver
      emblem: gunmen
      pitch: For a week, wonderful presents have been left on the doorsteps. The block has found its benefactor, and is giving a parade. It is a pity about the armed men on the road, who have a list.
      hours: day
      motive: fear
      will: hard
      guards: hired
      matter: belief
      masked: true
      caller: the stranger in the Santa Claus suit
      subject: the generosity of ${extra}
      subjects: [debts, medicine, guns, soldiers, vehicles]
      rules_out: christmas, gift-wrap, duelist
      truth: ${villain} stole a wagon, and found that it held the birthday presents of a warlord, the Colonel, who burns any house where his goods turn up. So ${villain.first}, hiding in ${finale}, has been leaving them on neighbors' doorsteps, reasoning that the Colonel cannot burn everybody. He can. ${extra}, a harmless sponger, has taken the credit. The Colonel arrives at dusk. He will spare the block if he gets everything back with the thief, or if he sees none of it and is given somebody who confesses.
      history:
        - {use: dated, set: {ago: 9, text: "${villain} drove off an unattended wagon, and then read the label. The first presents appeared two nights later."}}
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: ${villain} left an oxygen machine for ${witness_a}'s mother, who has breathed easily since.
            lead: The finest present went to ${witness_a} at ${site_a}. It has a serial number.
            trade: house
            heads: 2
            hook: She slept through the night.
            look: An old woman is pink and singing, beside a chromium machine with a bow on it.
            who: ${witness_a}'s mother was drowning in her own chest until the machine came. "Whoever wants it back can hold the pillow over her too." Take a turn at its pedals, with ${check.toughness}, so that ${witness_a.first} can nap. ${cap(witness_a.he)} then lends the padded crate it came in, on casters.
            hidden: A brass plate under the bow says TO THE COLONEL, FROM HIS GRATEFUL VICTIMS. It is Proof.
            gist: The wrapping
            clue: ${witness_a} has ironed the wrapping paper, to use again. On its plain side are old duty rosters from ${finale}.
            found: Santa packed the crate with a notice torn from a pole on the highway. It is still in there.
            rumour: {use: hearsay, set: {text: "The old lady at ${site_a} has been heard yodeling.", fact: "She had not had the breath for months."}}
            stake: You used to lie awake, hearing ${witness_a}'s mother cough through the wall. This week you have slept.
            after: If the machine goes back, ${witness_a}'s mother lasts until the first fog. Otherwise she outlives everybody, pedaled by ${witness_a.first}.
            props: oxygen machine (contraption) in main; single bed in main; crate in main; table in main; paper in crate; clue in table; secret in oxygen machine
        - use: own_event
          set:
            ago: 2
            deed: ${villain} stopped for a drink between deliveries, and told ${witness_b} too much.
            lead: ${witness_b} at ${site_b} has carried ${extra}'s bar bill for as long as there has been one, and has stayed away from the parade.
            trade: bar
            heads: 1
            hook: The benefactor's tab.
            look: A slate runs up one wall and across the ceiling. A stuffed polar bear, with a bow, is wedged in the door.
            who: ${witness_b} is fond of ${extra}, who is a liar but never a thief. "Don't let them hand that fool over." Shift the bear, with ${check.brawn}, and ${witness_b.he} pours a round and lends the bar's seltzer tank, which throws a jet thirty feet.
            hidden: The slate shows ${extra.first} dead drunk here on every night of the presents. It also shows one rye, signed for by Santa as ${villain}. It is Proof.
            gist: Home by the pole
            is_told: true
            clue: '"Santa had to be walked back to ${finale}. I''ve kept it to myself. It''s a rule of the house."'
            heard_gist: What Santa said
            heard: '"''It''s all the Colonel''s. If it''s in one house, he burns one house. If it''s in forty, what can he do?'' I thought it was the rye talking, until I heard about the road."'
            rumour: {use: hearsay, set: {text: "${extra.first} can't have bought all that. ${cap(extra.he)} owes for a pickled egg.", fact: "It is on the slate at ${site_b}."}}
            stake: ${witness_b} once tore up your bar bill, and told you to go home and sleep.
            after: If ${extra.first} is taken, ${witness_b} wipes the slate and keeps the stool empty. Otherwise the bill goes on growing.
            props: long bar in main; polar bear (statue) in door; slate (blackboard) in main; secret in slate
      troubles:
        - {use: trouble, set: {need: disguising, ago: 3, problem: "${villain.first} could hardly leave town dressed as Santa Claus, and needed another disguise.", gist: "Spreading it around", said: "I'm not generous. I just want it out of my hands and into everybody's. He can't burn a whole block over one wagon."}}
        - {use: trouble, set: {need: hauling, ago: 4, problem: "The Colonel's harmonium was too heavy to carry, and had to be got out of sight.", gist: "Whose birthday it was", said: "How was I to know it was a warlord's birthday? Once everybody has a piece, everybody's the thief. That's only fair."}}
        - {use: trouble, set: {need: paying, ago: 1, problem: "The hired elves had heard who was coming, and wanted double.", gist: "The Colonel is coming", said: "I can't pay them in presents, they know whose they are. By tomorrow night he'll be searching houses, and mine will be the only clean one."}}
      paper_gist: A reward notice
      paper:
        use: paper
        set:
          form: notice
          heading: Lost, One Wagon
          lines:
            - Containing my birthday presents. I have a list.
            - Any house in which one is found will be burned. If it is all of the houses, I have plenty of gasoline.
            - Return everything, with the thief, and we will say no more.
            - If it has all gone down a river, I will make do with the thief. I shall glance around first.
          signed: The Colonel
      opening: 'The band is playing, and ${extra} goes by on people''s shoulders, in a paper crown, saying that it was nothing. Everybody has something new: a fur, an accordion, a set of golf clubs. On your own step this morning there was a box of cigars. ${patron} comes down from the roof with a pair of beautiful new binoculars. "There are sixty men on the road, with a tank truck," ${patron.he} says. "One of them is carrying an empty binocular case."'
      job: The column will be here at dusk. ${patron} wants to know where the presents really came from, and offers a new pearl-handled revolver, still in its box. ${extra} only smiles modestly. A stranger in a Santa Claus suit has been seen at night, out of season, running like a thief.
      choice: 'Convince the block to give everything back, and hand over ${villain}: nobody burns, and ${witness_a}''s mother loses her oxygen machine. Or hide the presents, and let ${extra} go on taking the credit in front of the Colonel: everybody keeps everything, and a harmless liar is led away as the thief.'
      third_stake: ${witness_c.first} was left a bottle of old Scotch, has drunk it, and so cannot give it back. Once helped, ${witness_c.he} hands over the empty. Refilled with tea, it passes the Colonel's count. If it is missing, he takes a player's weapon instead.
      one_role: ${one} got only a necktie, and thinks that the whole thing should be looked into. ${cap(one.band)} will collect from every door, once the block agrees.
      two_role: ${two} got a case of rifles, and means to keep them. ${cap(two.band)} will hide every present in a dry cistern, "for the parade," and swear that the wagon went in the river.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: variety store
          heads: 5
          hook: The reviewing stand.
          look: Wrapping paper lies knee deep. A throne has been made from a new barber chair.
          who: ${patron} and three admirers attend ${extra}, who has never been cheered before. ${cap(extra.he)} takes a player aside to ask what, exactly, ${extra.he} is supposed to have given people.
          hidden: The players' cigars each have a band, with a picture of a scowling man in a birthday hat.
          props: throne (barber chair) in main; wrapping paper (heap) in main; secret in wrapping paper
      where: The real giver, and the rest of the load, are in ${finale}.
      why: The presents were stolen from a warlord. The thief spread them around so that the whole block would share the blame.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The Colonel's scout, who has no list and would not know the presents by sight, rides in and asks who is being honored. ${extra} is about to give him the whole speech, in front of everybody. That will cost the true case 1 Proof.
            stop: Strike up the band, or get ${extra.first} drunk, which is quick.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: The scout hears the oxygen machine, the one thing that he was told to listen for, and chalks an X on the door. Unless it is rubbed out, hiding the presents will not save this house.
            stop: Drown the noise, or move the machine and wash the door.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The Colonel draws up, unrolls his list, and asks a small girl where she got those skates.
          stop: Have everything piled in the road with the thief, or everything hidden and ${extra.first} in front.
      finale_trade: fire station
      finale_hook: Santa's workshop, in a cold sweat.
      threat:
        use: threat_kit
        set:
          name: The Elves
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: fire axe
          look: Wagon tracks have been swept away with a fir branch. There is ribbon caught in the door.
          why: Hired loafers wrap parcels in ${lair}, badly. ${villain} is in ${vault} with the worst of the presents and a packed bag, and unlocks it at any news of the Colonel.
          want: To be paid and gone by dusk. ${villain.first} wants to be the only person on the block who owns nothing.
          tactics: They throw parcels, some of which are anvils, then close in with axes.
          weakness: They are terrified of the Colonel. A bugle, or a gruff voice outside, sends half of them up the pole.
          peace: Come with a present, and say that you want to exchange it. They will do anything to keep you quiet.
          signs:
            - A mule in the yard has antlers tied on.
            - Somebody has filed a name off a great many tags.
            - A red trouser leg hangs on the fence.
          alarm:
            - Not a creature. The rustling stops.
            - Such a clatter. Somebody springs up to look in ${entry}.
            - Making a list. They count you, and get axes.
            - Dash away all. They attack, and ${villain.first} lights a match.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: toy room
            furniture: crates
            type: hose room, storeroom
            detail: The wagon's packing list is nailed up, with a neighbor's name beside most items.
            props: birthday cake (crate) in here
        - use: room_kit
          set:
            role: lair
            label: wrapping room
            furniture: tables
            type: kitchen
            detail: Ribbon is strung everywhere, at about the height of a throat.
            props: long table in here; parcels (heap) in here
            way:
              use: way_kit
              set:
                label: Hose tower
                through: roof
                text: The only way down is the pole. Stopping quietly takes ${check.brawn}, or the landing ticks the alarm.
      asides:
        - use: scene
          set:
            trade: jeweler
            condition: burnt-out
            hook: The Colonel has called before.
            front: One shop has been burned, very neatly, without scorching its neighbors.
            look: A receipt is nailed to the doorpost. It says ONE CUFF LINK, RECOVERED.
            hidden: The Colonel's men did this a month ago, and the block has preferred to think it was lightning. They dropped a bugle. One blast sends half of the Elves into hiding.
            stash: in the ashes under the counter
            props: counter in main; secret in counter
      goal: The packing list, which is Proof, and a surprise birthday cake, slipped into the load by an enemy. Its fifty candles are dynamite. Accused, ${villain} lights one to destroy the evidence, and dives for the door. The seltzer tank from ${site_b} puts it out. Blown in time, the bugle from the burnt-out jeweler's makes ${villain.him} drop the match. Otherwise plucking the candle takes ${check.agility}. A failure does ${hurt_badly}, and destroys the list and the cake, which the Colonel was not expecting. Then the presents must be gathered from door to door, to return or to hide. That takes half an hour with the list, a faction's help or the wheeled crate from ${site_a}, and otherwise two hours.
      endings:
        - Many Happy Returns. The pile in the road is checked off, down to the last cigar. The Colonel takes it away, with ${villain} on top in the red suit. ${extra} is ducked in the horse trough, paper crown and all. Nobody on the block can look at a bow.
        - The Life of the Party. ${extra} steps forward, beaming, and says that it was all ${extra.his} own idea. ${two} adds that the wagon went in the river. The Colonel leaves with his thief. The block has its furs and its accordion, and never takes them out.
        - Fifty Candles. The Colonel finds something in house after house, and keeps his word. The block stands in the road in its new clothes and watches. ${villain}'s own home, being clean, is spared.
      tries:
        - Returning all but the machine. The Colonel counts. He will take something as good, which means every weapon that the party has, or a year of one player's service.
        - Handing over ${villain.first} and keeping the presents. Unlike ${extra.first}, ${villain.first} talks, and the Colonel searches properly. If the hiding was done well, with ${check.senses}, only three houses burn. Otherwise ten do.
        - Lighting the Colonel's cake. He has all his cakes searched, unless ${check.manipulate} gets him to blow out the candles on the spot. His lieutenant then takes over, thanks them, and wants a wagon of presents every year.
      nudge: A neighbor cannot get his new watch to stop playing "For He's a Jolly Good Colonel." He says that there is a name on the machine at ${site_a} too.
      too_soon: The Elves explain, and run. The Colonel will accept a dead thief with the goods. For the river story he wants a live one, and ${extra.first} is still waving.
      weather: Fine and still. A column of dust on the road gets taller all day.
      refuge: Under the wrapping paper at ${start}, where a whole party could lie unseen.
      encounters:
        - A man with new water skis, and no water, wants to swap. He will take anything, and asks what is engraved on them, since he cannot read.
        - A girl on new roller skates is heading for an open cellar. Catching her takes ${check.agility}. She says that she will die before she gives them up.
        - Two neighbors have each been given one of a pair of dueling pistols, and feel that it was meant. They ask the players to count.
        - A peddler hurries through, the wrong way, with singed eyebrows. For a meal he tells what happened to the last town that the Colonel searched.
      rumour:
        - {use: hearsay, set: {text: "${extra.first} is a millionaire in disguise, and has been testing us.", truth: "false", fact: "${cap(extra.he)} has not denied it, though."}}
        - {use: hearsay, set: {text: "Funny how all the monograms are the same.", truth: "true", fact: "It is a C, with crossed sabers."}}
      ties:
        - You were left a pair of boots that fit. You have never had that before.
        - You have seen the Colonel's work, and still cannot stand the smell of gasoline.
        - ${extra} once took a beating that was meant for you, by standing in the wrong place.

mystery_twists_4:
  extends: twist
  rows:
    - id: scout-wants-to-stay
      when: {story: puzzle-editor}
      weight: 200
      text: ${extra} has never been so appreciated, and has begun to dread being rescued. ${cap(extra.he)} would hate to betray the block to the gang, and knows how the gang asks.
      reread: The HELP on the fish paper at ${site_b} is faint. ${extra.first}'s heart was no longer in it.
      cue: ${extra.first} has the fan letters by heart. "I named the day in a temper, and I'm sorry. All I really want is my name on it. At home they make me count cows."
      after: Sent home, ${extra.first} gives up the loose boards only after a month of beatings. Kept, ${extra.he} asks to sign the puzzles, and is refused, since that would bring the raiders back.
    - id: gran-knew
      when: {story: puzzle-editor}
      weight: 200
      text: Gran read the first plea ten weeks ago, and kept quiet, because the puzzles were so good. She has been answering through the fan mail box, with hints for improvement.
      reread: Gran finished all ten of the puzzles at ${site_a}, and she misses nothing.
      cue: ${extra.first} shows nine notes, in a schoolteacher's hand. "Sorry to hear that you are locked up. Fourteen down was weak."
      after: If Gran is cleared, ${extra.first} pins up the notes before leaving, and nobody visits Gran again. If she is banished, she says that it is a fair mark.
    - id: patron-is-next
      when: {story: window-dresser}
      weight: 200
      text: ${patron}, sick of the badge, has booked the next seat on the wagon, by note, and so knows that the four ran away. ${cap(patron.he)} dares not say so, and hopes that the players will clear ${extra.first} some other way.
      reread: The leaflet at ${site_a} went to others besides the four.
      cue: A fifth likeness waits under a sheet, with a tin star. The ticket says, "${patron}. Paid. Any time, the sooner the better."
      after: If the case is proved, the ticket is read out. ${patron.first} is stripped of the star and driven off, and the block has no constable. Otherwise ${patron.he} asks the players to carry the likeness to ${patron.his} chair.
    - id: wife-knows
      when: {story: window-dresser}
      weight: 200
      text: The grocer's wife knows. She soon found the seams, and it was she who blamed the X-ray, so as to keep drawing his ration. She has promised herself what she will do if he comes back.
      reread: One chipped ear gives the trick away at ${site_a}. Another household has looked more closely than ${witness_a.first}.
      cue: ${villain.first} produces a note that was left out with the milk bottles, ordering a spare head. "She knows, dear. She picked ${extra.first} out of a hat." Harold's eyes are pleading.
      after: Read out, the note is 1 more Proof, and if Harold comes home she makes him pay for it daily. Kept quiet, it is worth a ration a week from her to whoever holds it.
    - id: sponger-knows
      when: {story: secret-santa}
      weight: 200
      text: ${extra} recognized the monogram on the first day, and claimed the presents on purpose. ${cap(extra.he)} means to be the thief, and be of some use for once.
      reread: The slate at ${site_b} shows ${extra.first} drunk every night this week. It was for courage.
      cue: ${villain.first} has a note that was left on a doorstep, addressed to Santa. "I know whose they are. Keep your head down and leave it to me. I've had a lovely week. ${extra.first}."
      after: If the presents go back, ${extra.first} never forgives the players for saving ${extra.him}. If ${extra.he} is led away, ${extra.he} winks at them, and is sick with fright.
    - id: who-started-the-parade
      when: {story: secret-santa}
      weight: 200
      text: ${witness_a} read the Colonel's notice on the morning that the machine came. It was ${witness_a.first} who told the block that ${extra} was the benefactor, so that there would be a thief to hand over.
      reread: The notice at ${site_a} was still in the crate because ${witness_a.first} had put it back there.
      cue: ${villain.first} never thought of blaming ${extra.first}. "That was ${witness_a}, going from door to door with the good news. I watched from a roof. I thought, there's somebody who loves their mother."
      after: If everything goes back, ${witness_a.first}'s mother learns why there was a parade, and wheels the machine out herself. If ${extra.first} is led away, ${witness_a.first} pedals all night, and cannot be got to stop.

mystery_beats_4:
  extends: beat
  rows:
    - id: puzzle-editor-test
      when: {story: puzzle-editor, slot: mystery test}
      always: true
      label: The sergeant's theory
      text: The sergeant who arrested Gran is showing how she altered the puzzle after printing. Show him, with ${check.education}, that no square can be changed without spoiling two words. So the messages were put in by the puzzle's maker, which is Proof. On a failure he has the nearest player searched for pencils.
    - id: window-dresser-test
      when: {story: window-dresser, slot: mystery test}
      always: true
      label: A control group
      text: A deputy agrees that the ray might be tried on something else first. A player must put a foot in the machine for a full minute, and take ${rads}. Wiggling the toes afterward is Proof. Nobody else volunteers.
    - id: secret-santa-test
      when: {story: secret-santa, slot: mystery test}
      always: true
      label: Name one
      text: The crowd is begging its benefactor for a speech. Ask, as an admirer, what was in the big green box, with ${check.manipulate}. The guess is a ham. It was a harp, and that is Proof. Asked clumsily, the benefactor is too moved to speak.

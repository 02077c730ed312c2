# Sieges: buyers who hold deeds to the block, believers in a chain letter, and hired ghouls stuck among real ones.
siege_premises_3:
  extends: premise
  rows:
    # The besiegers bought the block, and paid with their guns.
    - id: realtor
      story: realtor
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Immediate Occupancy
          - Tranquil Acres
      emblem: crowd
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: people
      subject: the buyers
      besiegers: Local
      one_temper: kindly
      two_temper: rough
      cordon: barricade
      gate: Moving vans
      finale_trade: house
      tagline: They have brought curtains
      pitch: Eighty strangers have drawn up around the block with all their furniture. Each family has a key, and the keys fit. They have been told that you are dead, and they will give you until dusk to correct the error.
      antagonist: the Closer
      subjects: [guns, debts, passage, vehicles, soldiers, police]
      rules_out: out of town, traveler, peddler, rifle, real estate, landlord, are blind, among the dogs, rocket to venus
      truth: ${villain} sold all twenty homes on the block to a column of refugees, swearing that the residents had died. They paid with their only guns, forty rifles. They were to move in next spring, when ${villain.first} would be long gone. They have come early and unarmed, with the dead two days behind them. The rifles are in ${finale}, which ${villain.first} fitted up in secret as a model home, and where ${villain.he} is now packing.
      opening: You are eating breakfast when a key turns in the door. A man carries his wife over the threshold, sees you, and drops her. "They said you'd been removed," he says. By the time that you have pushed them back down ${street} and piled something across it, there are twenty wagons behind them. Everybody is holding up a deed. ${patron} reads one through a spyglass. "It says I'm a breakfast nook."
      job: ${patron} wants the buyers kept out, and the sale undone. Every deed is signed by ${villain}, a neighbor, who has not been seen since the wagons came. Find the seller, and whatever was paid. The buyers take possession at dusk. The pay is a pistol, and a room with a view.
      choice: Give back the rifles. The buyers, once armed, will not go back on the road, and take much of the block. Fifty neighbors crowd into the rest, on short rations for good. Or hand the rifles to your neighbors, and make a last stand that drives whole families back toward the dead, without a gun.
      third_stake: ${witness_c.first} once barred the door to a family on the road, and found them on the step next morning, dead. Once helped, ${witness_c.he} offers the buyers half ${witness_c.his} own roof, in writing. If the rifles go back, they take one home fewer.
      one_role: ${one} has counted the children on the wagons, and wants the buyers given something. ${cap(one.band)} will escort any refund to the gate.
      two_role: ${two} has a home worth keeping, and means to keep all of it. ${cap(two.band)} will fight, and would dearly like guns.
      where: The seller and the price are both in the model home, at ${finale}.
      why: The buyers paid for the block with all their guns, and the dead are behind them. Armed again, they will stay. Unarmed, they can be driven off to die.
      finale_hook: The only lawn on the block.
      goal: ${villain.first} sits on the crated rifles, and tries to sell the players the room. The master key fits no door, but opens the crates quietly. Forcing them takes ${check.brawn}, and ticks the alarm. For a refund, the players must pass rifles over the barricade into an angry crowd. The receipt book keeps it orderly. Without it, pass ${check.manipulate} or add two Breaches. The buyers take ten of the twenty homes, and one more for each Breach, to fifteen at most. To arm the block instead, make the last stand, in which twelve buyers also die. Aids include the rifles, the gate's new locks, the big sign and ${two.band}.
      nudge: A welcome mat comes sailing over the barricade. From ${site_b} comes the sound of somebody putting up a shelf.
      too_soon: The salesmen offer the players the franchise. The contract is on top of the crates, and the rifles must still go to somebody.
      weather: A bright, mild day, ideal for viewing. There is a smudge of dust on the northern horizon.
      refuge: The meat safe at ${start} was left off the plans, and no buyer has a key to it.
      history:
        - {use: dated, set: {ago: 40, text: "${villain} borrowed everybody's keys, for a free lock inspection."}}
        - {use: dated, set: {ago: 30, text: "${villain} closed the sale at a refugee camp, and carted the rifles back by night."}}
      own_events:
        - use: own_event
          set:
            ago: 38
            deed: ${villain} had ${witness_a} copy sixty keys, and said that they were spares.
            lead: Somebody cut all those keys, and ${witness_a} at ${site_a} has the only machine.
            trade: repair shop
            heads: 2
            hook: Keys cut while you wait.
            look: Brass filings glitter on the floor. A stranger's sofa is wedged in the back window, with the stranger under it.
            who: ${witness_a} was told that the keys were spares. The shop is Lot 1, and would be first to go if the buyers moved in. "I buried my family in that yard. I'm not leaving it." Shove the sofa back out with ${check.brawn}, or add a Breach. ${witness_a.first} lends a master key to some padlocks that the seller ordered, and fits new locks to the gate.
            hidden: The padlocks were of the size used on rifle crates. ${witness_a.first} asked no questions, and charged double.
            gist: A key tag
            clue: One key on the board is tagged "MODEL HOME, staff only," with the address of ${finale}. ${witness_a} supposed that it stood empty.
            found: The keys' patterns came wrapped in a spoiled copy of the contract, which ${witness_a.first} never read.
            rumour: {use: hearsay, set: {text: "${witness_a} cut a whole bucket of keys, a while back.", fact: "Sixty, at ${site_a}, in good faith."}}
            stake: ${witness_a} lets you sleep behind the key machine, and has never asked for rent.
            after: If the buyers move in, ${witness_a} sleeps on the shop's step, and oils the new owner's hinges. Otherwise ${witness_a.he} fits bolts.
            props: workbench in main; sofa in back; clue in workbench; paper in workbench; secret in workbench
        - use: own_event
          set:
            ago: 0
            deed: ${witness_b}, a buyer, slipped in early, put an old father to bed, and refused to leave.
            lead: One buyer, ${witness_b}, got in before the barricade went up, and has taken possession of ${site_b}.
            trade: furniture store
            heads: 3
            hook: Occupied by the new owner.
            look: Curtains are up already. The old owner and the new are pulling on the two ends of a bed, with an old man in it.
            who: ${witness_b} carried a sick father the whole way here, so that he could die indoors. "He can't go back on the road." The shopkeeper wants the bed back. Settle it with ${check.manipulate}, or pay the shopkeeper an item. ${witness_b.first} then lends the buyers' receipt book, which lists each rifle's owner, and will speak for the players at the wagons.
            hidden: The old man knows that it was a swindle. He has been praising the ceiling all morning, for ${witness_b.first}'s sake.
            gist: The grand tour
            is_told: true
            clue: ${witness_b} toured the model home one night, weeks ago, and took the sleeping block for dead, but has just recognized that chimney. It is ${finale}. ${cap(witness_b.he)} tells the first person who asks politely.
            heard_gist: What was paid
            heard: ${witness_b} says, "We paid forty rifles, every gun we had. The agent said we'd never need them here. The dead are two days behind us. What are we to go back with?"
            rumour: {use: hearsay, set: {text: "One of them is inside already, hanging curtains.", fact: "It is ${witness_b}, at ${site_b}."}}
            stake: You were on the road once yourself, and ${witness_b} shared a fire with you.
            after: If the buyers stay, ${witness_b}'s father dies on Sunday, under a roof. Otherwise it is in a ditch.
            props: bed in main; people in bed; secret in bed
      troubles:
        - {use: trouble, set: {need: forging, ago: 11, problem: "The seller wanted papers in a new name, to leave town with.", gist: "Sold, all twenty", said: "You're all deceased, on paper. It helped me sell your houses. Forty rifles, those poor tramps paid, and not a popgun left among them."}}
        - {use: trouble, set: {need: cleaning, ago: 7, problem: "The model home had begun to reek of gun oil.", gist: A houseful of rifles, said: "You can't show a home that smells of forty rifles. Not that I need show it again. I've sold the whole block, yours included."}}
        - {use: trouble, set: {need: watching, ago: 3, problem: "Word came that the buyers had set out early.", gist: Buyers on the road, said: "They weren't due until spring. Eighty people with deeds to your houses, and the dead behind them. Thank heaven I took their guns as payment."}}
      paper_gist: The contract
      paper:
        use: paper
        set:
          form: notice
          heading: Welcome to Tranquil Acres
          lines:
            - Twenty gracious homes, whose former residents have passed away and been aired out.
            - The price is forty rifles, being all the arms that the Buyers possess. You won't need them here!
            - Occupancy next spring. Please do not come early.
            - Should the rifles be returned, the Buyers may take such steps as rifles allow.
          signed: ${villain}, Sole Agent
      at_start:
        use: scene
        set:
          trade: diner
          heads: 8
          hook: Sold, with all fixtures.
          look: A woman outside is measuring the windows, with a tape on a fishing pole.
          who: ${patron} and seven neighbors are reading a brochure that came over the barricade. One has learned that his house went cheapest, and wants to go out and argue. Stop him with ${check.manipulate}, or he leaves the gate ajar, which adds a Breach.
          hidden: One picture in the brochure shows a perfect family at dinner. On a second look, all of them are shop dummies.
          props: lunch counter in main; secret in lunch counter
      asides:
        - use: scene
          set:
            trade: print shop
            condition: shambles
            hook: The brochure works.
            look: Spoiled brochures cover the floor. Each shows this block with the people painted out.
            hidden: A realtor's sign as big as a barn door leans on the press. Carried in front, it stops bricks, and is an aid in a stand. Repainted WELCOME, it removes one Breach from a refund.
            stash: in the bottom of the type case
            props: press in main; big sign (sign) in main; secret in big sign
        - use: scene
          set:
            trade: clothing store
            condition: shambles
            hook: Where the perfect family came from.
            look: The dummies are gone from the window, leaving only their feet. Somebody has been choosing between cardigans.
            hidden: A spare Father's outfit hangs here, with pipe, wig and a tin of shiny pink makeup. Whoever wears it and moves stiffly is taken by the salesmen for one of themselves, until made to speak.
            stash: in the fitting room
            props: clothes rack in main; secret in clothes rack
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: ${villain}'s salesmen go along the barricade, inside, selling neighbors the buyers' wagons. Six go out to collect, and leave the gate open. Add a Breach.
            stop: Catch a salesman with ${check.agility}, and make him give refunds. He would sooner die than name his office.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: ${cap(two.band)} throw the old man out, bed and all, over the barricade. He lives. The buyers stop being polite. Add a Breach.
            stop: Stand on the bed and make ${check.manipulate}, or hide him at ${start}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The buyers come over on every side, with chair legs and rolling pins, each family making for its own front door.
          stop: Bring the rifles to the gate, for one side or the other.
      threat:
        use: threat_kit
        set:
          name: The Sales Force
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: golf club
          look: Behind a tall fence, the lawn is green paint. A family sits at dinner in the window. They have been passing the peas for a month.
          why: The salesmen pose among the dummies in ${lair}, and are owed their commission. ${villain} is packing in ${vault}, and opens to anyone who says "cash." The rifles are crated there, with their cartridges.
          want: Ten percent, and a way off the block.
          tactics: They sit as still as the dummies until somebody's back is turned. Then Father gets up from the table, with a nine iron.
          weakness: None can let an objection go unanswered. Say that the closets seem small, and they stop fighting to explain.
          peace: Arrive as a couple, and ask to see the kitchen. The tour ends in ${lair}.
          signs:
            - Little flags lead up the walk.
            - The roast in the window is plaster.
            - One of the family has hiccups.
          alarm:
            - Chimes. The doorbell plays eight notes.
            - Open house. A salesman strolls through ${entry}.
            - Hard sell. They lock the doors.
            - Final offer. ${villain.first} loads a rifle, and fires through the door of ${vault} for ${hurt_badly}.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: fallout den
            furniture: crates
            type: pantry
            detail: The window is a painting of a lake. Each rifle has a family's name cut in the stock.
            props: 3 rifle crate (crate) in here
        - use: room_kit
          set:
            role: lair
            label: dinette
            furniture: tables
            type: dining room, living room
            detail: Some of those at table are dummies. Telling which takes ${check.senses}.
            props: 3 dummy (mannequin) in here; table in here
            way:
              use: way_kit
              set:
                label: Picture window
                through: window
                text: It is cellophane. Slit it quietly with ${check.agility}, or tick the alarm.
      endings:
        - Under New Ownership. Chalk lines divide the street. When the dead come, forty rifles turn them back. Supper is half what it was, and everybody knows whose house everybody is in.
        - No Sale. The wagons go back the way that they came, leaving the furniture. The next night there is a noise from the north, and no gunfire in it. The block has never been so well armed.
        - Closing Day. The fight goes room by room, and twenty die. When the dead arrive, the rifles are still in their crates. ${villain} has left by the sewer, with a sample case.
      tries:
        - Returning the rifles without cartridges. With ${check.manipulate}, the buyers can be sold a better block down the road, and go. They find out at the first bend. The survivors return as bandits.
        - Taking them in as lodgers, and keeping the rifles. They agree if ${witness_b.first} speaks for it, or on ${check.manipulate}. Every home gains a family, and rations are halved. Within a month they steal the rifles back, and each Breach is a neighbor shot over a kitchen.
        - Handing over ${villain}. The buyers hang ${villain.him} from a signpost, and feel better. It removes two Breaches. They still have nowhere to go.
      encounters:
        - A buyer calls over the barricade to ask a player whether the chimney draws. It is that player's chimney.
        - A neighbor is smashing his own windows, to lower the value. He has started on next door's.
        - Two children, one on each side, have agreed to share a bedroom, and are digging toward each other. The barricade is sagging over them.
        - A widow has been shown her own death certificate, and has lain down in the street. A cart is coming.
        - The buyers have elected a homeowners' committee, which throws over a complaint about the state of the barricade. It is tied to a flatiron. Duck with ${check.agility}, or take ${hurt}.
        - A woman outside holds up a potted rose, and asks somebody to plant it by her door, whatever happens. She says which door.
      ties:
        - You gave ${villain} your key, for the lock inspection, and talked your neighbors into it.
        - You have had a door of your own for the first time in your life. It is Lot 17.
        - ${villain} paid you a can of ham to lie very still in the street one night. You never asked who was looking.
      rumour:
        - {use: hearsay, set: {text: "They have machine guns under those mattresses.", truth: "false", fact: "They have mattresses under them."}}
        - {use: hearsay, set: {text: "We're all legally dead.", truth: half, fact: "There are certificates, but the doctor's name is a brand of soda."}}
        - {use: hearsay, set: {text: "It's a mistake. They want the next block over.", truth: "false", fact: "They have a photograph, and your washing is in it."}}

    # Three hundred believers have come for the person who broke the chain.
    - id: chain-letter
      story: chain-letter
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - The Weakest Link
          - Make Five Copies
      emblem: crowd
      hours: night
      motive: grudge
      will: hard
      guards: neighbors
      matter: people
      subject: the believers
      besiegers: Local
      one_temper: strict
      two_temper: shrewd
      cordon: barricade
      gate: Mailbox
      masked: true
      finale_trade: telephone exchange
      caller: the veiled Well-Wisher
      tagline: This is not a joke
      pitch: A man in Dayton threw this letter away, and his well went dry. Three hundred people with dry wells, dead goats and bad legs have now surrounded your block. The latest letter says whose fault it all is.
      antagonist: the Well-Wisher
      subjects: [messages, faith, passage, vehicles, debts]
      rules_out: out of town, traveler, peddler, chain letter, postman, mail carrier, patch of daylight, among the dogs, rocket to venus, dies before friday
      truth: ${villain}, signing as A Well-Wisher, writes a chain letter in ${finale}. It makes thirty settlements send food to whichever is at the top of its list. Nobody in the valley has starved since, but it works only because people fear its curse. ${witness_a}, an old teacher, laughed at the spelling. So the latest letter blames all bad luck on ${witness_a.first}, and three hundred believers have come to roll ${witness_a.him} through the valley in a barrel.
      opening: You are holding a mattress against the window, and it is filling up with horseshoes. Somebody has run out, and throws a rabbit's foot. Down ${street}, three hundred lanterns sway, and a barrel studded with nails is being passed forward over the heads. A paper airplane glides in. ${patron} unfolds it, and reads, "'One among you broke the chain.'" ${cap(patron.he)} turns it over. "They want us to make five copies."
      job: The believers want ${witness_a} by dawn. ${patron} asks the players to find whoever writes the letters, and have the accusation taken back. The writer's name and address are kept secret, but a veiled figure who signs receipts "A Well-Wisher" has been seen on this very block. The pay is a shotgun, and a crate of cans that came in the mail.
      choice: Expose the letter as a fraud. ${witness_a} is cleared, but the block must make a last stand against three hundred people who feel like fools, and the food stops moving in thirty settlements. Or let it stand, and send an innocent neighbor around the valley in a barrel, which may well be fatal.
      third_stake: ${witness_c.first} has paid dearly to keep the chain, out of secret terror. Once helped, ${witness_c.he} writes down what the fear has cost. Many believers could say the same. Read to them, it is an aid in a last stand.
      one_role: ${one} thinks that the letter is a fraud, and wants it shown up. ${cap(one.band)} will fight before giving a neighbor to a mob.
      two_role: ${two} has moved the block up to second on the list, and expects nine hundred cans. ${cap(two.band)} will gladly push the barrel.
      where: The Well-Wisher writes the letters in ${finale}.
      why: The curse is invented, and the accusation is spite. But fear of the letter is all that feeds thirty settlements.
      finale_hook: Everybody's tongue is purple.
      goal: ${villain.first} tries to eat the master copy. Save it with ${check.agility}. To expose the fraud, a player must denounce it from the barricade, in a hail of horseshoes. Add two Breaches unless they can show the master copy or the spelling test. Then make the last stand. Aids include the mailbags, the umbrellas and ${one.band}. If ${witness_a.first} goes in the barrel instead, roll a die and add the Breaches, since each has made the crowd rougher. Take off two if the barrel is padded with mailbags. On five or more, ${witness_a.he} dies on the road.
      nudge: A parcel of cans drops over the barricade, addressed to ${site_b}. The believers are keeping up their payments.
      too_soon: The copyists wait for the sky to fall. Next week's letter is already cut, and names ${witness_a} again. The players can send it, or show it.
      weather: A gusty Friday night, with a ring around the moon. Everybody has noticed.
      refuge: A back room at ${start}, with 13 chalked on the door. No believer will go in.
      history:
        - {use: dated, set: {ago: 110, text: "The first letter went out. Within a month, hungry towns were getting cans from strangers."}}
      own_events:
        - use: own_event
          set:
            ago: 21
            deed: ${witness_a}, a retired teacher, corrected the letter in red and pinned it up. People laughed.
            lead: ${witness_a} is at ${site_a}, marking the death threats.
            trade: bookstore
            heads: 2
            hook: The cause of all bad luck.
            look: A ladder has been leaned over the door, out of spite. Soot is pouring from the fireplace, and somebody is being put in a sack.
            who: ${witness_a} is seventy, brittle and unrepentant. "It is i before e." A believer has come down the flue to bag ${witness_a.him}. Pull the man off with ${check.brawn}, or chase them both for half an hour. ${witness_a.first} has just dug out an old spelling test that matches the letter, fault for fault, and lends it. The name on it is ${villain}.
            hidden: ${witness_a.first} has made five copies, secretly, tonight, and is too ashamed to send them.
            gist: The paper
            test: ${check.senses}
            clue: The letter is on the back of a long-distance toll slip. Held to a lamp, it shows the stamp of ${finale}.
            found: The latest letter is on the desk, graded D like the one before.
            rumour: {use: hearsay, set: {text: "${witness_a} broke the chain, and laughed.", fact: "The letter is still pinned up at ${site_a}, in red."}}
            stake: ${witness_a} taught you to read, and was not kind about it. You can read.
            after: If rolled, and alive, ${witness_a} comes home in spring, having started eleven schools. If cleared, ${witness_a.he} is insufferable.
            props: desk in main; bookcase in main; ladder in door; clue in desk; paper in desk; secret in bookcase
        - use: own_event
          set:
            ago: 2
            deed: ${villain}, veiled, handed ${witness_b} the mail and said too much.
            lead: ${witness_b}, who carries the letters in and out, has a depot at ${site_b}.
            trade: newsstand
            hook: Nine hundred cans, in transit.
            look: Parcels reach the ceiling, and the stack is beginning to lean.
            who: ${witness_b}'s own village is at the top of the list, and is down to its last week of food. "If they stop believing this week, it never gets there." Catch the stack with ${check.agility}, or take ${hurt}. ${witness_b.first} lends a carrier's cap, which no believer will hinder, and quilted mailbags, enough to pad a door or a barrel.
            hidden: ${witness_b.first} has never believed a word of it, and has walked six hundred miles for it.
            gist: The returned sack
            clue: The Well-Wisher's mail all comes care of this depot, and only the carrier takes it farther. An empty sack is tagged "Leave on step, ${finale}, and do not look back." ${witness_b} will not risk the chain by telling, but does not hide the sack.
            heard_gist: What the veil said
            heard: The Well-Wisher said, "Thirty towns eat because they're afraid of me. I make the curses up in the bath. And that old crow gave me a D."
            rumour: {use: hearsay, set: {text: "${witness_b} knows where the letters come from.", fact: "The sack is at ${site_b}."}}
            stake: A can from a stranger, brought by ${witness_b}, once saved your life.
            after: If the chain holds, ${witness_b}'s village gets its nine hundred cans. If not, ${witness_b.he} carries home what one back can.
            props: 4 parcels (crate) in main; mailbag (sacks) in main; clue in mailbag; secret in main
      troubles:
        - {use: trouble, set: {need: forging, ago: 6, problem: "A special edition of the letter needed three hundred copies.", gist: A special edition, said: "I invent a few curses, and thirty towns feed each other. It's harmless. Only this time I'm putting in a name. Laugh at my spelling, will they?"}}
        - {use: trouble, set: {need: lighting, ago: 8, problem: "The letters had to be written by night, and there were more each week.", gist: Nobody must stop believing, said: "If I miss a week they stop being frightened, and then they stop sending food. So I've earned one little lie about one old teacher."}}
        - {use: trouble, set: {need: doctoring, ago: 5, problem: "The writer's hand had swollen up with cramp.", gist: "Writer's cramp", said: "I've fed the whole valley with this hand, out of pure make-believe. And what did I get? Red pencil. Well, there's a barrel coming."}}
      paper_gist: The latest letter
      paper:
        use: paper
        set:
          form: letter
          heading: This Has Been Around the Valley Nine Times
          lines:
            - Send one can to the town at the top of the list and you will recieve luck. Thirty towns have, and none has starved since.
            - All bad luck is now caused by ${witness_a}, who broke the chain and thinks it is clever to correct people.
            - Roll this person through every town in a barrel.
            - (In red) Nobody is cursed. Somebody is cross. But look what it has got people to do for each other. D.
          signed: A Well-Wisher
      at_start:
        use: scene
        set:
          trade: bar
          heads: 9
          hook: Everybody is copying, just in case.
          look: Eight defenders sit with their backs to the barricade, writing.
          who: ${patron} cannot get them to their posts until each has made five copies. Help them write, for half an hour, or tear up a letter in front of them and make ${check.manipulate}. Whoever tears it is blamed for everything tonight.
          hidden: Every letter ever received here spells it "recieve." So does an old bar tab, with the name torn off.
          props: bar (taps) in main; table in main; secret in bar
      asides:
        - use: scene
          set:
            trade: variety store
            condition: shambles
            hook: Sold out of luck.
            look: Every horseshoe and rabbit's foot has been looted. The unlucky goods remain.
            hidden: Thirteen umbrellas and a crate of mirrors are untouched. Opened and hung along the barricade, they are an aid in a stand. One umbrella, opened indoors, clears any room of believers.
            stash: under the stepladder, where nobody will walk
            props: mirror in main; crate in main; secret in crate
        - use: scene
          set:
            trade: house
            condition: mostly intact
            hook: The Well-Wisher has not slept here in weeks.
            look: Thank-you notes from thirty towns paper the walls, unsigned and unanswered. A spelling book has a bread knife through it.
            hidden: This is ${villain}'s home. A spare veil hangs behind the door. Its wearer can give one order to any believers, and be obeyed, unless it is to go home or give up the barrel.
            stash: under a heap of envelopes
            props: table in kitchen; secret in table
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Word goes around that touching the chain breaker cures warts. Forty believers rush the nearest barricade, hands out. Add a Breach.
            stop: Toss them the teacher's red pencils, one at a time, or deny it in a forged letter, with ${check.education}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${cap(one.band)} start burning the parcels, to prove that nothing will happen. A spark catches the barricade. The believers cheer. Add a Breach.
            stop: Beat it out, for ${hurt}, or tell ${one} whose supper that is, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${site_a}
          change: The believers come over in a body, with the barrel in front. They are after anybody who ever learned to spell.
          stop: Bring them ${witness_a}, or denounce the letter from the barricade and make the last stand.
      threat:
        use: threat_kit
        set:
          name: The Copyists
          sort: people
          foe: Local
          boss: Scavenger
          arms: letter opener
          look: The step is worn by mailbags. There is a smell of duplicating fluid, and a sound of licking.
          why: Neighbors who once broke the chain are working it off in ${lair}, sworn to secrecy, and believe every word. ${villain} dictates through the door of ${vault}, and unlocks it for the mail.
          want: To get to the end of their five thousand copies, and be lucky again.
          tactics: They throw salt in the eyes, then stab, counting aloud so as to stop short of thirteen.
          weakness: None will pass a broken mirror or an open umbrella.
          peace: Wear the carrier's cap, or say that you broke the chain and have come to copy.
          signs:
            - The sidewalk cracks have all been puttied.
            - Horseshoes are nailed over every window.
            - Purple thumbprints cover the doorknob.
          alarm:
            - Knock wood. Everybody does.
            - Salt. It is poured across ${entry}.
            - Bad omen. They search, in a daisy chain.
            - Postscript. ${villain.first} starts a letter naming the players.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: dead letter office
            furniture: desks
            type: storeroom, frame room
            detail: A map shows thirty towns, joined with yarn. The dictionary is still in its wrapper.
            props: desk in here; duplicator (press) in here
        - use: room_kit
          set:
            role: lair
            label: penance room
            furniture: tables
            type: switchroom
            detail: Wet copies hang from every cord. The fluid would burn.
            props: switchboard in here; long table in here
            way:
              use: way_kit
              set:
                label: Mail chute
                through: wall
                text: Go down head first with ${check.agility}, or land in the outgoing tray and tick the alarm.
      endings:
        - The Chain Is Broken. The believers go home, and nothing bad happens to them, apart from the winter. Each town keeps its cans. By spring, four of the thirty do not answer their mail.
        - Five More Copies. The barrel goes bumping off down the road, correcting somebody's grammar. The cans keep coming. ${villain} has learned what the letter can do, and has other neighbors.
        - Bad Luck. The block is sacked, and nine people leave in barrels. The next letter tells the story, as a warning. It is the most successful yet.
      tries:
        - A new letter, forgiving ${witness_a.first}. Forging it takes ${check.education}, and failure means the last stand. The believers have brought the barrel a long way, so it must name somebody else. A player will do, and makes the same roll.
        - Naming the Well-Wisher as the breaker. It works if announced in the carrier's cap, and ${villain} goes in the barrel. A player must then stay and write the letter, weekly, for life.
        - Asking the valley to share without a curse. After the stand, ${check.manipulate} gets a third of them to promise. It takes a year on the road to keep them to it.
      encounters:
        - A believer holds up a dead goat, and asks reasonably who is going to pay for it, then.
        - A black cat is walking along the barricade, and the siege parts before it. A neighbor offers an item to whoever can catch it, with ${check.agility}.
        - A sentry has been handed a letter on a pole, and now cannot fight until he finds five friends. He has four.
        - A woman outside asks, quietly, whether her baby would have lived if the chain had not been broken. She wants an answer.
        - Two neighbors are carrying a wardrobe mirror to the barricade, to hold as a hostage. One is losing his grip.
        - The cooper who made the barrel calls a player over. He has blunted the nails, and would like somebody to know.
      ties:
        - You got the letter last month, and lit your pipe with it. Nobody knows.
        - You laughed loudest at the red pencil marks, and read them aloud in funny voices.
        - Your sister is outside with a lantern. She has had a very bad year.
      rumour:
        - {use: hearsay, set: {text: "A man threw the letter away, and his head fell off.", truth: "false", fact: "No such man has been found, though everybody has met his cousin."}}
        - {use: hearsay, set: {text: "The letters come from Rome.", truth: "false", fact: "They are postmarked nowhere, and always reach this block first."}}
        - {use: hearsay, set: {text: "Whoever breaks the chain just disappears.", truth: "half", fact: "Several neighbors have. They are still on the block, and have terrible cramp."}}

    # Halloween. Twelve of the horde are wearing rubber masks, and dare not stop shuffling.
    - id: mask-seller
      story: mask-seller
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Trick or Treat
          - The Extras
      emblem: dead
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: horde
      subject: the dead
      besiegers: Atomic Zombie
      one_temper: kindly
      two_temper: strict
      cordon: barricade
      gate: Fire trench
      finale_trade: warehouse
      tagline: One of them sneezed
      pitch: It is Halloween, and four hundred dead are at the barricade. The block has a fire trench dug, and a match. But you have been watching the third one from the left, and it is crying.
      antagonist: the Novelty King
      subjects: [fire, shows, passage, vehicles, bombs]
      rules_out: out of town, traveler, peddler, halloween, rubber mask, greasepaint, patch of daylight, are blind, among the dogs, rocket to venus
      truth: ${villain}, a novelty dealer, hired twelve drifters to moan outside the block in rubber masks, so as to sell ghoul repellent. The moaning drew four hundred real dead. The twelve have shuffled among them for two days, hidden by corpse grease, and will be attacked if they climb or run. The grease wears off at dawn. ${villain.first} is hiding in ${finale}, at the valve that fills the block's fire trench. ${cap(villain.he)} means to sell the oil dearly, and let the block burn the witnesses.
      opening: You are on the barricade with a jack-o'-lantern for a lamp, poking the dead off with a rake. It is dull work. One of them, in a prom dress, takes the rake in the chest and says "Ow." It freezes. The corpses on either side slowly turn their heads. "Ow," it says again, much lower and longer, and they turn back. ${patron} has seen it too. "Don't point," ${patron.he} says.
      job: The barricades will last until dawn. ${patron} had meant to flood the trench outside with oil, and burn the horde, but the pipe is dry. ${villain}, who sells ghoul repellent, laid that pipe, and has vanished, leaving a note that the price of oil is going up. Find ${villain.him}, and find out why a corpse said "Ow." The pay is a shotgun.
      choice: Open the valve and light the trench. The whole horde burns, no neighbor need fight, and twelve hired fools burn with it. Or open the gate to get them in, and make a last stand against what follows them. Neighbors will die for people who came to rob them.
      third_stake: ${witness_c.first}'s best friend trusted the repellent, and is now one of the real dead. ${cap(witness_c.he)} wants that friend burned and at rest. Helped, ${witness_c.he} lends a heap of wet rugs. If the trench is lit at once, the rugs save up to two homes.
      one_role: ${one} has heard one of the dead cough, and wants it explained before anything is lit. ${cap(one.band)} will hold a gate.
      two_role: ${two} spent a fortune on repellent, and wants everything out there burned, breathing or not. ${cap(two.band)} will put the match to the trench.
      where: The dealer is hiding in ${finale}, with the valve that fills the fire trench.
      why: There are living people in the horde, in masks, hired for a swindle. Burning the dead burns them, and letting them in opens the gate.
      finale_hook: Something in the doorway is trying to laugh.
      goal: Unless paid in full, ${villain.first} drops the valve's wheel down the drain. Turning the bare stem takes the pipe wrench, or ${check.brawn} at ${hurt} a try. If the trench is lit at once, the fire also comes in at each Breach, and burns one home. For a rescue, blow the slide whistle, and the livelier corpses pick up their skirts and sprint for the gate. Without it, somebody must go out and pass the word, with ${check.manipulate}, or only six come. Going ungreased costs ${hurt_badly}. Then make the last stand at the gate. Aids include the new bar, the skeleton and ${one.band}.
      nudge: One of the dead sidles up to the barricade, and whispers, "Go to ${site_a}, and say no more mustard."
      too_soon: The wheel goes down the drain with the dealer's last kick. The stock boys tell about the twelve, each blaming another, and the valve is still shut.
      weather: A frosty Halloween, with a big orange moon. Here and there in the horde, breath is steaming.
      refuge: The sugar loft over ${start} has a ladder that pulls up.
      history:
        - {use: dated, set: {ago: 7, text: "A dozen ghouls appeared outside, and moaned all night. Repellent sold briskly."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: The real dead arrived. ${witness_a}, the troupe's understudy, was indoors making its sandwiches.
            lead: Something in rags has been seen going in and out of ${site_a}, carrying sandwiches. It answers to ${witness_a}.
            trade: cafe
            hook: A ghoul, making sandwiches.
            look: A corpse stands at the counter with its head on backward, clawing at its neck.
            who: ${witness_a}, the understudy, is stuck in a mask, and smothering. Cut it off with ${check.agility}, or take ${hurt} from the flailing. ${cap(witness_a.his)} mother is the one in the prom dress. "If I tell, they'll burn us for cheats." ${witness_a.first} gives a jar of grease, enough for one, and a slide whistle, which is the troupe's signal to run.
            hidden: The troupe's pay envelopes wait on the shelf. Each holds a rubber dollar.
            gist: The costume box
            clue: The mask's box is stenciled "Return after engagement to ${finale}." ${witness_a} dares not go near the place.
            found: The terms of the engagement are pinned up over the bread.
            rumour: {use: hearsay, set: {text: "I saw a dead man buying mustard.", truth: half, fact: "It was ${witness_a}, who hides at ${site_a}."}}
            stake: You shared a boxcar with ${witness_a} once, and were given the warm end.
            after: If the twelve burn, ${witness_a} watches, and afterward sews the mask back together. Otherwise the mother complains about the sandwiches.
            props: counter in main; costume box (crate) in main; people in counter; clue in costume box; paper in counter; secret in counter
        - use: own_event
          set:
            ago: 1
            deed: ${villain} bought the last of ${witness_b}'s oil, and asked how thoroughly rubber burns.
            lead: ${witness_b} at ${site_b} supplied the oil for the trench, and has charge of the gate.
            trade: gas station
            heads: 2
            hook: The gatekeeper expects the worst.
            look: The gate's spare bar is being forged from an axle. A very pregnant woman is working the bellows.
            who: ${witness_b} works the gate, and will be nearest if it opens. The pregnant woman is ${witness_b.his} sister, who has nobody else. "Don't ask me to open it tonight." Take over the sledge, with ${check.brawn}, or lose half an hour. ${witness_b.first} gives the new bar, and a pipe wrench that fits any valve.
            hidden: ${witness_b.first} has written a list of names for the baby, and where the tools are kept.
            gist: The pipe
            clue: The trench's feed pipe surfaces behind the pumps. Tap it, and an answering clank comes from ${finale}. ${witness_b} has not left the forge to listen.
            heard_gist: A question about rubber
            heard: The dealer asked ${witness_b}, "Would it burn a rubber mask so you'd never know? Say twelve of them. Say there was somebody inside who could talk."
            rumour: {use: hearsay, set: {text: "${witness_b} has been giving things away.", fact: "The gatekeeper, at ${site_b}, does not expect to see morning."}}
            stake: ${witness_b} opened the gate for you once, after dark, against orders.
            after: After a last stand, ${witness_b} is among the fallen, and the baby is named for ${witness_b.him}. Otherwise ${witness_b.he} builds a crib.
            props: workbench in main; forge (stove) in main; clue in main; secret in workbench
      troubles:
        - {use: trouble, set: {need: disguising, ago: 10, problem: "The last of twelve drifters still looked too healthy to pass for dead.", gist: A cast of twelve, said: "It's for a sort of pageant. Twelve tramps moan outside for a week, and I sell repellent. What could come along and spoil that?"}}
        - {use: trouble, set: {need: feeding, ago: 6, problem: "Twelve hired ghouls wanted their suppers.", gist: The dead want supper, said: "You wouldn't believe what the dead eat. Mine, I mean, the twelve in the masks. Still, it's cheaper than paying them, and I don't plan to."}}
        - {use: trouble, set: {need: paying, ago: 4, problem: "The actors threatened to unmask unless they got something on account.", gist: Actors on account, said: "Never hire live ones. They moan outside that barricade three nights and want wages. If they ever took those masks off I'd be hanged."}}
      paper_gist: Terms of engagement
      paper:
        use: paper
        set:
          form: notice
          heading: Twelve Ghouls Wanted, No Experience
          lines:
            - Masks provided. Stand outside the barricade and moan, so that the public will buy repellent.
            - Wear the grease. Should real dead attend, it will fool them for two days and three nights.
            - In that event, stay in character. The management will think of something.
            - Do not stand in the trench.
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: candy shop
          heads: 8
          hook: Headquarters, with paper bats.
          look: Seven defenders are dabbing themselves from bottles marked GHOUL-B-GONE.
          who: ${patron} commands seven, one of whom trusts the repellent so well that he is going out for a stroll. Stop him with ${check.manipulate} or ${check.brawn}. Otherwise he is fetched back, chewed, and that adds a Breach.
          hidden: The repellent is cold tea. Thrown candy, though, makes a few of the dead stoop quickly and hide it in their mouths.
          props: counter in main; showcase in main; secret in counter
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: The rehearsal room.
            look: Chalk footprints go around the floor, with one foot dragging. A blackboard says MORE MOAN.
            hidden: A spook-show skeleton hangs here on a long wire, with a pulley. Run out over the street, it draws the dead after it for a minute. That is an aid in a stand.
            stash: in the trick coffin
            props: blackboard in main; skeleton (mannequin) in main; coffin in main; secret in skeleton
        - use: scene
          set:
            trade: butcher shop
            condition: shambles
            hook: Where the grease was made.
            look: A kettle of gray fat stands on a cold ring. The smell is like a slap. A recipe on the wall begins "Take one," and the next word has been scratched out.
            hidden: Scraping the kettle takes ${check.toughness}, or half an hour of retching. It yields enough grease to hide one person among the dead until dawn, at a slow shuffle.
            stash: in the sausage stuffer
            props: counter in main; kettle (tub) in main; secret in kettle
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: One actor falls asleep standing up, and snores. The dead close in. The others start a commotion at the barricade to save him. Add a Breach.
            stop: Wake him with a thrown candy and ${check.agility}, or go out greased and hold him up.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${cap(two.band)} start throwing bottles of gasoline. They set fire to a tall ghoul's hat, and to the barricade. Add a Breach.
            stop: Take the bottles, with ${check.brawn}, or remind ${two} what gasoline costs.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The grease wears off. The actors run screaming for the barricade and tear it open from outside, with the horde on their heels.
          stop: Light the trench, or bring them in first.
      threat:
        use: threat_kit
        set:
          name: The Stock Boys
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: crowbar
          look: The windows are painted over. A mechanical fat lady rocks in the doorway, with her laugh stuffed with rags.
          why: Hired hands bottle tea in ${lair}. ${villain} sits by the valve in ${vault}, and opens to anybody who sounds rich. The price of the oil is everything that the block owns, and the trench must be lit with no questions asked.
          want: Their share, and not to be asked about the twelve, whom they recruited.
          tactics: They stand among the hanging costumes, masked, and step out behind people.
          weakness: They are badly frightened of ghouls. Anybody who shuffles in greased will scatter them.
          peace: Say "Trick or treat," and show something valuable. They take customers to ${lair}.
          signs:
            - The gutter runs with tea.
            - A rubber hand lies on the step.
            - A pipe goes in under a wall that reeks of oil.
          alarm:
            - Whoopee. Somebody has trodden on a cushion.
            - Laughter. The rags come out of the fat lady.
            - Spook show. The lamps in ${entry} go out.
            - Fire sale. ${villain.first} opens the valve, and sends a man running with a match. Catch him with ${check.agility}, or the trench is lit.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: oil valve room
            furniture: tanks
            type: bonded cage, storeroom
            detail: Twelve names are chalked up under WAGES, with one line through them all.
            props: oil tank (tank) in here; valve (pump) in here
        - use: room_kit
          set:
            role: lair
            label: costume loft
            furniture: shelves
            type: warehouse floor
            detail: Two hundred faces hang on hooks. Some have eyes in them.
            props: 3 clothes rack in here
            way:
              use: way_kit
              set:
                label: Loading door
                through: door
                text: The floor inside is sown with chattering teeth. Cross with ${check.agility}, or tick the alarm.
      endings:
        - The Bonfire. It is over in ten minutes. The dead burn without a sound, so it is easy to count the others. In the morning the street smells of rubber, and nobody mentions it.
        - Unmasking. The gate shuts, and the trench goes up behind it. The actors peel off their faces, and meet the families of those who died. They offer to work it off. One asks whether they were any good.
        - All Saints' Day. The dead come through the hole that the living made. By noon it is impossible to tell who was acting. ${villain} gets away in a mask.
      tries:
        - Fishing them out with ropes. Each try takes ${check.brawn}, and lands two. Each failure loses one and adds a Breach. After three tries the horde has noticed, and the rest must burn or run for the gate.
        - Having the twelve lead the horde away. A greased player must go out and walk in front. They get a mile by dawn. Seven survive, and the dead go on to the next town.
        - Telling the twelve to shuffle clear before the fire. A greased player must carry the word. The crush is so tight that only eight get clear, or four on a failure at ${check.agility}. The rest burn, and the player takes ${hurt}.
      encounters:
        - Three small children in sheets are going door to door, because nobody had the heart to cancel. A sentry with bad eyes is taking aim.
        - A corpse at the barricade whispers, without moving its lips, to ask what time it is. The one beside it is real, and listening.
        - A marksman is picking off the dead for practice, and has noticed one that ducks. He wants a bet on it.
        - A real corpse has taken a liking to one of the others, and will not let go of its hand. The other one looks at the players.
        - A woman wants her money back for the repellent, and is about to prove her case by putting her arm through the fence.
        - A jack-o'-lantern has rolled off the barricade, and lies burning a yard from the cartridge box. Fetch it with ${check.agility}, or take ${hurt}.
      ties:
        - You sold repellent for ${villain}, on commission, to people who trusted you.
        - You shot one of the dead in the arm three nights ago, and it swore. You have told nobody.
        - Your brother went on the bum last month. He always wanted to act.
      rumour:
        - {use: hearsay, set: {text: "The dead are learning to talk.", truth: half, fact: "One of them said \"Excuse me\" last night."}}
        - {use: hearsay, set: {text: "The repellent works. The first dozen never once tried to get in.", truth: "false", fact: "They were hired not to."}}
        - {use: hearsay, set: {text: "They always come back on Halloween, and they go home at midnight.", truth: "false", fact: "Several of them would love to."}}

siege_twists_3:
  extends: twist
  rows:
    - id: sold-twice
      when: {story: realtor}
      weight: 200
      text: ${patron} bought ${start} from ${villain} in just the same way. Its owners were alive too, and would not leave. They are buried behind it.
      reread: The contract at ${site_a} says that the former residents have passed away. ${villain.first} has used that wording before.
      cue: ${villain.first} holds up an older deed, with ${patron}'s signature as buyer. "Ask your boss who was living there. Ask how that sale was closed."
      after: If the buyers stay, ${patron} shows them the graves, and asks them to do better. If they are driven off, ${patron.he} digs twelve more, and keeps them all weeded.
    - id: no-pins
      when: {story: realtor}
      weight: 200
      text: The buyers cheated too. They kept back the firing pins of half the guns. Returned, all forty will work. Kept, only twenty will.
      reread: ${witness_b} says that they paid with every gun they had. That did not include every part.
      cue: ${villain.first}, cornered, snatches up a gun. It clicks. So does the next. "Crooks," ${villain.he} says, deeply shocked. With half of them useless, the guns no longer count as an aid in a last stand.
      after: If refunded, the buyers fit the pins in a minute, and grin. If they are driven off, a bag of pins is found by the road in spring, among the bones.
    - id: teacher-began
      when: {story: chain-letter}
      weight: 200
      text: ${witness_a} wrote the original, as a penmanship exercise, and ${villain} stole it. ${witness_a.first} has never said so, and by now would rather be rolled than see the food stop.
      reread: The red note on the letter at ${site_a} admires what it has got people to do. That is an author's pride.
      cue: The original hangs framed in ${vault}, in a beautiful hand, with every word spelled right. It is signed ${witness_a.first}.
      after: If sent, ${witness_a} climbs into the barrel unaided. If the chain is broken, ${witness_a.he} never forgives the players, and sends them a note, with their faults listed.
    - id: curses-kept
      when: {story: chain-letter}
      weight: 200
      text: Some curses come true, because ${villain} sees to it. Two wells were salted and a barn burned, with a man in it. The chain cannot last without more.
      reread: The Well-Wisher told ${witness_b} that the curses are made up. Some are then carried out.
      cue: A card file in ${vault} is headed BAD LUCK, DONE and BAD LUCK, TO DO. One card says "Barn, burned. Did not know he slept there." The second part is thicker.
      after: If the chain holds, somebody's barn burns every month, and the valley eats. If it is broken, the man's widow comes for ${villain}, and asks the players to stand aside.
    - id: eleven-masks
      when: {story: mask-seller}
      weight: 200
      text: One of the twelve was bitten yesterday, and has died on his feet. He is still wearing the mask, and he would come in with the rest.
      reread: The terms at ${site_a} promise that the grease will fool the dead. Once, it did not.
      cue: ${villain.first} has been up on the roof. "Count the ones whose breath steams," ${villain.he} says. "I make it eleven." Picking out the twelfth at the gate takes ${check.senses}.
      after: If the dead actor was let in, he bites a neighbor at the unmasking, for one more death. If they burned, one made no sound.
    - id: holding-back
      when: {story: mask-seller}
      weight: 200
      text: The twelve have been steering the horde away from the weakest corner for two days, at the risk of their lives. Without them the block would have fallen.
      reread: The terms at ${site_a} ask them to stay in character. They have done a good deal more.
      cue: A bundle of notes lies in ${vault}, thrown over the fence and kept by ${villain.first}. The last says "Cannot hold them off the nursery corner much longer. Tell somebody."
      after: If they burn, the notes are read at the victory supper, and it ends early. If they come in, the block calls it even, apart from the bereaved.

siege_own_beats_3:
  extends: beat
  rows:
    - id: realtor-wave-1
      when: {story: realtor, slot: siege wave 1}
      always: true
      label: Moving day
      text: The buyers charge behind a wardrobe, calling "To you" and "To me." Fortify by narrowing the gap with the players' own beds and packs, which are lost. Then persuade them that it will never go around the corner, with ${check.manipulate}.
    - id: chain-letter-wave-2
      when: {story: chain-letter, slot: siege wave 2}
      always: true
      label: Special delivery
      text: The believers fold ten thousand letters into darts, light them, and let fly. Fortify by soaking the barricade with the players' drinking water and coats. Then, while the sentries stop to read them, beat out the rest bare-handed with ${check.toughness}.
    - id: mask-seller-wave-1
      when: {story: mask-seller, slot: siege wave 1}
      always: true
      label: Overacting
      text: One ghoul, to stay in character, attacks the barricade with great feeling. Fifty real ones join in. Fortify by shoring it with a player's weapon, which is lost. Then beat them off without hurting the actor, with ${check.agility}.
    - id: realtor-stand
      when: {story: realtor, slot: siege stand}
      always: true
      label: Taking possession
      text: The buyers come behind their mattresses, holding out their keys. Stop the front rank with ${check.brawn}. Some are already inside, under dust sheets. Find them with ${check.senses}. Then the defenders see whom they are shooting, and waver. Keep them at it with ${check.manipulate}.
    - id: chain-letter-stand
      when: {story: chain-letter, slot: siege stand}
      always: true
      label: Three hundred fools
      text: First come the horseshoes, all at once. Stand them with ${check.toughness}. Then the barrel is sent down the street on its own, nails outward. Turn it with ${check.brawn}. At the last they want somebody to tell them why their luck is bad, then. Answer with ${check.manipulate}.
    - id: mask-seller-stand
      when: {story: mask-seller, slot: siege stand}
      always: true
      label: Curtain call
      text: The gate opens, and the living and the dead come through it together, in the same faces. Tell which to hit with ${check.senses}. The prom dress has caught on a nail. Tear her loose with ${check.agility}. Then shut the gate on four hundred, with ${check.brawn}, while the trench fills.

# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_6:
  extends: premise
  rows:
    # The losers of a small war have paid their reparations in full, and stopped eating.
    - id: spoons
      story: spoons
      tone: grim
      structure: negotiation
      title:
        rows: [Paid in Full, Thirty Spoons]
      emblem: crowd
      tagline: The losers have one more thing to give
      pitch: The block won its war with Mill Street, and has been collecting ever since. Today the last installment has come. It is their spoons, with a note to say that they will not be needing them.
      antagonist: the Signer of the Surrender
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: aggrieved
      subjects: [food, soldiers, guns, debts, water]
      rules_out: famine, war memorial, hunger strike, a spoon frees, party's spoons, frying pork, runaway laborers
      truth: The block beat Mill Street in a nine-day war over a pump. Article One of the surrender says that Mill Street fired first, and so must pay weekly in stoves, coal and blankets. In fact the first shot was fired by the block's dead hero, a boy named Danny, at a woman with a bucket. ${villain}, who signed, has led the last thirty into ${finale}, to starve on the victors' own ground until the article is struck out. It is the twelfth day. Nine who asked to stop are locked up.
      history:
        - use: dated
          set:
            ago: 100
            text: Mill Street surrendered. ${villain} signed Article One, to get the wounded a doctor.
        - use: dated
          set:
            ago: 12
            text: The thirty sent their children to relatives, walked onto the block by night, and stopped eating.
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${witness_a} asked to stop, and crawled out by a drain with the roll before ${villain} could lock ${witness_a.him} up.
            lead: A Mill Streeter, ${witness_a}, was found in the gutter last night, and has been put in the back of ${site_a}.
            trade: grocery
            heads: 3
            hook: Kindness, with a ladle.
            look: Two well-meaning people are holding somebody very thin, and trying to get a pork chop in.
            who: A full meal will kill ${witness_a}. Stopping the two takes ${check.manipulate}, and making the right thin broth takes ${check.education}, or an hour. "My brother's in there. He asked to stop before I did, and he's locked up for it. Sign it, or break the door, I don't care which." ${cap(witness_a.he)} lends the brother's belt, which has five new holes in it. Laid in front of their leader, it is a chip.
            hidden: The broth that is left fills a can. It can safely be given to the starved.
            gist: Where they lie
            clue: ${witness_a} swore not to tell the victors, and tells whoever made the broth, or tried to. They are in ${finale}.
            is_told: true
            found: The roll of the fast is inside ${witness_a.first}'s shirt.
            rumour:
              use: hearsay
              set:
                text: There's a Mill Streeter at ${site_a}, come to beg.
                truth: half
                fact: ${cap(witness_a.he)} was carried in, and has begged nothing.
            stake: You and ${witness_a} were at school together, and on opposite roofs in the war.
            after: ${witness_a} lives. If the brother does too, they do not speak of who left.
            props: counter in main; cot in back; people in cot; paper in cot; secret in counter
        - use: own_event
          set:
            ago: 13
            deed: ${villain} called on ${witness_b}, the hero's parent, and asked for one sentence. ${cap(witness_b.he)} shut the door.
            lead: Just before vanishing, ${villain.first} called on ${witness_b} at ${site_b}, whose son Danny is the block's war hero.
            trade: house
            heads: 1
            hook: The hero's room.
            look: A boy's photograph hangs among wreaths. Somebody sits under it with a pencil, among a great many crumpled sheets.
            who: ${witness_b} must speak at the wreath-laying today, and asks for help with three sentences about Danny. ${cap(witness_b.he)} strikes out "hero," "brave" and "defended," and will not say why. "He was nineteen. It's all I have of him, that he was in the right." Once the players find something that is both kind and true, ${witness_b.he} takes Danny's last note from behind the picture. It says, "I thought the bucket was a gun." It is a chip.
            hidden: Danny's fire ax hangs under the photograph. It will open any door in one blow.
            gist: An invitation
            clue: A card came under the door, and has been used as a bookmark. "We shall be at ${finale}, if you should think of anything to tell us."
            heard_gist: One sentence
            heard: The caller told ${witness_b}, "Say that your boy fired first. That's all. Or thirty of us will lie down on your block and die of Article One."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} never comes to the victory suppers.
                fact: ${cap(witness_b.he)} is always sent a plate.
            stake: You carried Danny home to ${witness_b}, and said that he had not suffered.
            after: If the article is struck out, ${witness_b} takes down the wreaths, and keeps the picture. Otherwise ${witness_b.he} stops collecting the hero's pension.
            props: photograph (sign) in main; writing table (table) in main; bookcase in main; clue in bookcase; secret in photograph
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 8
            problem: Some of the fasters had begun to ask for the door.
            gist: For their own good
            said: They'd be sorry afterward if I let them eat. We signed that we fired first, and it was your Danny. We'll starve here until that's struck out.
        - use: trouble
          set:
            need: cleaning
            ago: 5
            problem: The fasters were too weak to keep the place clean.
            gist: To be found clean
            said: We mean to be found clean. Thirty of us, dead on your own block, because you can't say that your boy shot a woman with a bucket.
        - use: trouble
          set:
            need: doctoring
            ago: 3
            problem: The fasters had sores, and were sinking.
            gist: How many days
            said: Nothing will cure it. What I want to know is how many days. It isn't for the stoves. We want it written that Mill Street did not fire first.
      paper_gist: Why they are fasting
      paper:
        use: paper
        set:
          form: ledger
          heading: Mill Street, Eleventh Day
          lines:
            - Fasting until Article One is struck out | 30
            - Article One says that we fired first | It was Danny
            - If it is struck out, to be returned to us | everything
            - If the debt is only forgiven | we go on
            - Have asked to stop | 10
            - Permitted to | 0
          signed: ${villain}
      opening: The Mill Street handcart is a week overdue, and you have been sent to watch for it. Here it comes, with nobody pulling it. It has been left at the top of the street and allowed to roll. You stop it with your foot. There is nothing in it but spoons, thirty of them, polished. ${patron} reads the label. "Final payment. We have no further use for these. You will find us by the smell, in time."
      job: Mill Street has stood empty for twelve days. ${patron} thinks that its people are somewhere on this block, with their leader, ${villain}. Find them, and sign whatever will stop this. To judge by one who was found last night, the first will die about dusk. The pay is a Mill Street rifle.
      choice: Strike out Article One. The fasters eat, but Danny is a murderer, and everything that was paid goes back. The block faces winter with half its stoves, and up to three of its old people will die. Or let the article stand, and forgive what is still owed. The block keeps its stoves and its hero. Most of the fasters give in, but ${villain} and up to seven others starve to death.
      third_stake: ${witness_c.first} is kept warm by a stove that was taken from a friend on Mill Street, and dreads a winter without it. Once helped, ${witness_c.he} sends ${witness_c.his} own spoon, and will not eat until the talks end. The spoon is a chip.
      one_role: ${one} has never believed the story of the first shot. ${cap(one.band)} will carry the stoves back, and double up the old people, which saves one.
      two_role: ${two} gave the order to fire back, and cannot afford to have been wrong. ${cap(two.band)} will bring funnels, and feed the fasters by force.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: bar
          heads: 5
          hook: The spoils, and the spoons.
          look: The room is warmed by a Mill Street stove. Thirty spoons lie on the bar, each with a name on a thread.
          who: ${patron} collects the reparations, and has four veterans for company. Each lost somebody in the war. They will forgive the debt, if they must. The veterans will not hear a word against Danny.
          hidden: The collection book shows that half the stoves and blankets on the block came from Mill Street.
          props: long bar in main; stove in main; secret in long bar
      asides:
        - use: scene
          set:
            trade: soda fountain
            condition: burnt-out
            hook: Where the war began.
            front: The pump stands outside, with a wreath on it. It has been dry since the second day of the war.
            look: A bucket lies where it fell. Nobody from either side has cared to move it.
            hidden: The bullet went into the bucket from the block's side, and the bucket was full. Anybody can see it who kneels down. Carried to the sitting, it is a chip.
            stash: behind the fountain, under fallen tin
            props: pump in street; bucket in main; secret in bucket
      where: The people of Mill Street are in ${finale}.
      why: They are starving themselves until the block admits that its own hero began the war. Admitting it means owing everything back.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Two veterans have come to make ${witness_a} sign Article One again. It will take them an hour, and ${witness_a.he} will not be able to stand afterward.
            stop: Put them out with ${check.brawn}, or ask them to lift ${witness_a.him} and feel the weight.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The veterans are gathering to lay a wreath, and call for ${witness_b} to speak. If ${witness_b.he} is made to praise Danny again, ${witness_b.he} keeps the note, or asks for it back.
            stop: Speak in ${witness_b.his} place, with ${check.manipulate}, or take ${witness_b.him} out by the back.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The first of them dies. The rest take it as a promise that they must keep, and will not talk again.
          stop: Sign either way, and get the locked door open.
      finale_trade: cinema
      finale_hook: Thirty pairs of shoes.
      threat:
        use: threat_kit
        set:
          name: The Thirty
          sort: people
          foe: Local
          boss: Warden
          arms: walking stick
          look: No smoke comes from the chimney. Thirty pairs of shoes stand inside the door, with a label for the collector.
          why: ${villain} holds the sitting in ${lair}, very upright. Those who can still stand are the guards. Those who asked for food are locked in ${vault}.
          want: "Article One struck out. Better terms: if it is, Mill Street leaves the block half of what was paid, which saves one life. If it is not, ${villain.first} lets go all who ask, and only three stay to die."
          tactics: They lie down in the doorways. Those who fight fall over after one blow, given or taken.
          weakness: The smell of broth. Uncover some, and half of them leave their posts.
          peace: Come with an empty stomach and no gun, and say "Mill Street" with your hat off.
          signs:
            - There is no garbage outside at all.
            - Twelve strokes are chalked on the door.
            - Somebody inside is reciting a recipe, and is told to stop.
          alarm:
            - Stirring. Heads lift from the floor.
            - Lying down. They block the way through ${entry}.
            - The key. ${villain.first} puts it in ${villain.his} mouth.
            - The last of their strength. They get up.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: waverers' room
            furniture: bunks
            detail: The inside of the door has been scratched, low down.
            props: 4 pallet (mattress) in here
        - use: room_kit
          set:
            role: lair
            label: fasting hall
            furniture: seats
            detail: A table is laid for thirty, with no spoons.
            props: long table in here
            way:
              use: way_kit
              set:
                label: Floor drain
                through: floor
                text: It is the way that one got out. Anybody well fed needs ${check.agility}, or sticks and ticks the alarm.
      goal: Nine people who asked to stop, among them ${witness_a}'s brother. After round two, one of them upsets the lamp, and smoke comes under the door. ${villain} looks at the key, and does not move. Danny's ax or the spare key opens the door. Otherwise it takes ${check.brawn} to break it, or ${check.manipulate} to be given the key, and each failure costs a life inside. Carrying them out through the smoke takes ${check.toughness}, or costs ${hurt}. They weigh very little. Unless given the broth, they fall on the players' rations, and one dies of it.
      endings:
        - Article One. It is read out at the pump, to a silent crowd. The stoves go back on the same handcart. The players hand out the spoons by name, and ${villain} eats last.
        - The Debt Forgiven. Those who give in recover, and go away. For those who do not, it takes up to nine more days. Everybody on the block knows which building it is, and goes round by another street. Danny's wreath is renewed.
        - Final Payment. It is over in two weeks. The block has thirty pairs of shoes, and nobody will wear them. The children of Mill Street are growing up elsewhere, and are told why.
      tries:
        - Writing that nobody knows who fired. With ${check.manipulate}, most accept it, and half the stoves go back. ${villain} and two others do not, and die.
        - Admitting it, but keeping the stoves. ${villain} signs at once. Mill Street goes home to bare rooms, in the right, and five of them freeze.
        - Feeding them by force. It takes four people to each, twice a day. All but two live. The block must keep it up for as long as it wants them to.
      nudge: Somebody at ${site_a} calls for help to hold a patient still, and for more gravy.
      too_soon: The key is in ${villain}'s hand. The nine come out. The rest have a martyr, and the same demand.
      weather: Raw and overcast. Nearly every chimney on the block is smoking, and it is baking day.
      refuge: The back room at ${start} is very warm.
      encounters:
        - A woman has found a name scratched under her good kettle. She asks the players whether she has to do anything about it.
        - Children are playing the war, and quarreling over who must be Mill Street. They ask the players how it started.
        - A one-legged veteran has fallen on the ice with a sack of Mill Street coal. Getting him up takes ${check.brawn}. He asks if it was for nothing.
        - An old man is pushing his stove up the street, to give it back. He will die without it, and it is getting away from him.
      rumour:
        - use: hearsay
          set:
            text: They've gone to get guns, and are coming back.
            truth: "false"
            fact: They handed in the last gun a month ago.
        - use: hearsay
          set:
            text: Danny was sick behind the pump before anybody shot at him.
            fact: He had seen that the bucket held only water.
      ties:
        - You sleep under a Mill Street quilt. It has a child's name worked in the corner.
        - You killed a man in the war, and have been getting by on the fact that they began it.
        - Danny was your friend, and was always quick to jump at things.

    # Somebody who was once ransomed has stolen the ransom.
    - id: redeemed
      story: redeemed
      tone: grim
      structure: negotiation
      title:
        rows: [The Going Rate, Good Payers]
      emblem: gunmen
      tagline: This block always pays
      pitch: Three neighbors are held by slavers, and the ransom is due at dawn. The block has always paid, and is proud of it. Tonight the ransom has been stolen, by the first person whom it ever bought back.
      antagonist: the First One Home
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [guns, debts, passage, soldiers, police]
      rules_out: slaver, kidnap, box of cartridges, case of ammunition
      truth: This block always ransoms its people, and pays in cartridges. ${villain} was the first bought back. Later captives were made to keep the slavers' books, and told ${villain.him} what they saw. The block is entered as a good payer, to be cropped monthly, and each ransom arms a raid on some place that cannot pay. Now three more are held, and ${villain.first} and several former captives have carried the ransom to ${finale}, and hung it over water. If it is refused, the three are sold south.
      history:
        - use: dated
          set:
            ago: 120
            text: ${villain} was taken, and bought back for fifty cartridges. Three more have been taken every month since, and each ransom has been larger.
        - use: dated
          set:
            ago: 0
            text: The redeemed took the ransom, six hundred cartridges, from under its guard.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} came to ${witness_a}, who had walked in from Cold Spring, and left a page of figures about the slavers.
            lead: ${villain.first} has been visiting ${witness_a}, a stranger who sleeps at ${site_a}.
            trade: shoe store
            heads: 1
            hook: All that is left of Cold Spring.
            look: Somebody is working at an iron collar with a rasp, by feel, and has cut the neck.
            who: Getting the collar off takes ${check.education}, or an hour. ${witness_a} is the only one who got away when Cold Spring was raided. "They'd had no bullets for weeks. Then they had." ${cap(witness_a.he)} gives the players a spent case from that street. It has the block's own mark on it, in red nail polish. It is a chip.
            hidden: The collar's chain is twenty feet long, and has a hook on it.
            gist: A place to come
            clue: ${villain.first} told ${witness_a}, "If they turn on you, come to ${finale}." Nobody else has asked ${witness_a.him} anything.
            is_told: true
            found: A page of figures is folded small, inside ${witness_a.first}'s shoe.
            rumour:
              use: hearsay
              set:
                text: That stranger at ${site_a} picks up every spent cartridge, and looks at the end.
                fact: ${cap(witness_a.he)} is looking for a red dot.
            stake: You painted the red dots on the last ransom, so that the count would be honest.
            after: If the ransom is paid, ${witness_a} walks to the next village to warn it, and is not believed. If not, ${witness_a.he} stays, and stands watch every night.
            props: bench in main; shelf in main; paper in bench; secret in bench
        - use: own_event
          set:
            ago: 2
            deed: ${villain} told ${witness_b} to ${witness_b.his} face that the ransom should not be paid.
            lead: ${witness_b} at ${site_b}, whose grown son Teddy is one of the three, threw something at ${villain.first} two days ago.
            trade: house
            heads: 1
            hook: A house sold down to the boards.
            look: The furniture has been sold, and so has the stair rail. Somebody is on the roof in the dark, stripping the lead.
            who: ${witness_b} wants it for bullets, to raise the ransom again, and has begun to slide. The catch takes ${check.agility}, or costs ${hurt}. ${cap(witness_b.he)} gave a wedding ring toward ${villain.first}'s ransom, and has the receipt. "I didn't ask then whether it was wise." Shown to the one whom it bought, the receipt is a chip.
            hidden: ${witness_b.first} has waxed a canvas sack to carry the ransom in. It will keep anything dry.
            gist: Wet footprints
            clue: The caller's boots left prints of rust and green slime on the bare floor. A label trodden into one comes from ${finale}.
            heard_gist: Why Teddy was taken
            heard: ${villain.first} told ${witness_b}, "They took Teddy because you paid for me. Pay for him, and it's three more next month, and a village shot up with the change."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has sold the bed.
                fact: It made eleven cartridges.
            stake: You were supposed to go for wood that day. ${witness_b}'s Teddy went instead.
            after: If Teddy comes home, ${witness_b} has nothing to cook his dinner in, and does not care. If not, ${witness_b.he} goes south to look, with the waxed sack.
            props: hearth in main; sack in main; clue in door; secret in sack
      troubles:
        - use: trouble
          set:
            need: paying
            ago: 9
            problem: The fund's night guard would have to be paid to look away.
            gist: The last ransom
            said: This is the last thing that's ever paid on my account. They take us because we pay. And every cartridge we send gets fired at some place that can't.
        - use: trouble
          set:
            need: hauling
            ago: 6
            problem: A great beam and an iron box were needed, to hang the ransom over water.
            gist: What the first one bought
            said: Fifty cartridges, I cost, and they took a farm with them. Now it's six hundred. If it isn't paid, three are sold. If it is, it never stops.
        - use: trouble
          set:
            need: disguising
            ago: 4
            problem: Somebody had to pass as the fund's relief guard.
            gist: Entered as good payers
            said: My friends kept their books. We're down as good payers, three a month. One refusal and they'd cross us off. I know who the three are. I know their mothers.
      paper_gist: From the slavers' books
      paper:
        use: paper
        set:
          form: ledger
          heading: What We Saw in Their Books, and Since
          lines:
            - The block. Good payers. Take | 3 a month
            - Never ask more than they can raise | see agent
            - Last ransom, 400 rounds, used at | Cold Spring
            - Got there | 41 head
            - Next on their list | Alder Ford
            - Places that once refused to pay | not worth the trip
          signed: The ones who came home
      opening: It has taken the block nine days to raise six hundred cartridges, and you have been chosen to carry them. ${patron} unlocks the box to count them one last time. It is full of wet sand. On top lies a brass tag, of the kind that slavers wire to an ear, and a note. "You paid this for me once, and I have never thanked you properly. I am doing it now." Across the street, the slavers' agent looks at his watch.
      job: The tag is ${villain}'s, and ${villain.he} has vanished with several others who were once ransomed. ${patron} wants the cartridges back by dawn, when the agent leaves. The agent says that three neighbors will otherwise be sold south. Find ${villain.first}, and promise anything. The pay is the block's word to ransom the players, always.
      choice: Pay. Teddy and two others come home, the cartridges are used on Alder Ford, and three more are soon taken from here. Or cut the rope, and sink the ransom. The three are sold south, most likely for good. The slavers cross the block off their books, and Alder Ford is let alone.
      third_stake: ${witness_c.first}'s cousin was taken from a village that could not pay. Once helped, ${witness_c.he} lends the cousin's one letter, which says what it is like to be sold south. The redeemed were all spared that, and the letter is a chip.
      one_role: ${one} has long said that paying is wrong, and has not been forgiven. ${cap(one.band)} will stand by the players if they refuse, or join an ambush.
      two_role: ${two} has a cousin among the three, and fears that the players will be talked out of paying. ${cap(two.band)} will storm any door for the ransom, and do not want to hear why it was taken.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: bank
          heads: 5
          hook: A box of sand, and a proud motto.
          look: WE LEAVE NOBODY is painted over the counter. Under it are ten photographs of people who came home.
          who: ${patron} keeps the ransom fund, with four who gave all they had. ${cap(patron.he)} has never lost one yet. The slavers' agent waits across the street, and is brought coffee.
          hidden: The fund's book shows that the price has risen each time by just what the block could raise.
          props: counter in main; ransom box (trunk) in main; secret in counter
      asides:
        - use: scene
          set:
            trade: smoke shop
            condition: mostly intact
            hook: Where the agent lodges.
            front: The door has a bright new lock.
            look: There is a good chair at the window, and a list of who goes out for wood, and when.
            hidden: Next month's three are already underlined, and one is a player. Shown to the block, the list puts it on its guard, which puts off the next taking by a month. At the sitting it is a chip.
            stash: in the closet, behind the agent's trunk
            props: armchair in window; desk in main; secret in desk
      where: The redeemed have the ransom at ${finale}.
      why: The block is raided because it pays, and each ransom arms a raid on somebody else.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The agent has heard, and sends in Teddy's shoes. The price will go up by a player's best weapon unless he is reassured.
            stop: Tell him that it is only being counted, with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Four neighbors mean to offer ${witness_a} to the agent, in part payment. They have brought a sack.
            stop: Stand in the door with ${check.brawn}, or show them the spent case with the red mark.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The agent rides off, unpaid and unanswered. The slavers take it for haggling, and send back one of the three, dead.
          stop: Pay him, or tell him to his face that the block will never pay again.
      finale_trade: waterworks
      finale_hook: People who stand a yard apart.
      threat:
        use: threat_kit
        set:
          name: The Redeemed
          sort: people
          foe: Local
          boss: Scavenger
          arms: length of chain
          look: The people at the door stand a yard apart, in line, from habit.
          why: ${villain}, others who were bought back, and a few of their kin hold the sitting in ${vault}, around the cistern. Each of the redeemed has a price tattooed on one wrist. The elders will not cut the rope unless the players agree.
          want: "To be the last. Better terms: if the ransom is paid, they weaken the powder so cleverly that the slavers blame the damp, and Alder Ford beats off its raid. If not, two of them go south after the three, and bring one home."
          tactics: They fight with chains, and will not be taken hold of.
          weakness: A sharp order, in a slaver's voice, stops them for a moment. They do not forgive it.
          peace: Show both wrists, and ask what they cost.
          signs:
            - An empty cartridge carton lies in the gutter.
            - A row of brass ear tags is nailed to the doorpost.
            - A rope creaks.
          alarm:
            - Still. They all stop moving at once.
            - Chains. Two come into ${entry}.
            - Lower. The box is let down to the water.
            - Never again. They fight.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sump room
            furniture: tanks
            detail: The box hangs from a beam, a yard above black water.
            props: cistern (pool) in here!; box (crate) in here
        - use: room_kit
          set:
            role: lair
            label: sleeping floor
            furniture: bunks
            detail: They sleep in a row, with a lamp lit.
            props: 3 mattress in here
            way:
              use: way_kit
              set:
                label: Overflow pipe
                through: wall
                text: It is half full. Coming through takes ${check.toughness}, or the gasping ticks the alarm.
      goal: Six hundred cartridges, in a box hung over twelve feet of water. After round two, the youngest of the redeemed climbs out on the beam with a knife, to spare everybody the deciding. The beam cracks, and she and the box both start to slide. The hooked chain saves either one. Catching the other takes ${check.agility}. She cannot swim. Diving for her or the box takes ${check.toughness}, and each failed try costs ${hurt}. The box leaks. If it goes under, a diver can save all the cartridges by slipping the waxed sack over it. Otherwise what stays dry buys only one captive, and the players must say which.
      endings:
        - We Leave Nobody. The ransomed walk in at sunrise, and their photographs go up. Nine days later there is shooting toward Alder Ford. ${patron} has already started the next collection.
        - Not Worth the Trip. The agent shrugs, and gives up his room. Nobody is taken again. The motto is painted out, and the captives' families cross the street when they see the players.
        - No Answer. The block buries one, and raises the ransom again for two, at a higher price. The redeemed are turned out, and go off in single file.
      tries:
        - Using the cartridges. With either faction and ${check.senses} to pick the ground, an ambush at the exchange frees two of the three, and ends the trade here. Four of the block are killed, and each player takes ${hurt}.
        - Paying with duds. Boiling the rounds takes two hours, and passing them takes ${check.manipulate}. The three come home. The slavers find out at Alder Ford, and come back to burn a house for each.
        - Paying, and warning Alder Ford. Its people have time to run, and lose only their homes. They arrive here, sixty of them, with winter coming.
      nudge: A strip of roofing lead falls into the street, from the top of ${site_b}.
      too_soon: The others stand around the rope, and nobody gives an order. They will do as the players say, and the youngest will not be found in the morning.
      weather: Black and still. Out on the south road there is one campfire.
      refuge: The strong room at ${start} is open, having nothing in it.
      encounters:
        - A girl is going through the gutter for one more cartridge. She has found a spent one, and asks if it counts.
        - The agent wishes the players good evening by name, and asks after a relative of one of them.
        - A crowd has cornered a man who was ransomed in the summer, and knows nothing. Getting him out takes ${check.manipulate}, or costs ${hurt}.
        - An old woman asks the players to offer her in exchange for her grandson. She has blacked her hair with soot.
      rumour:
        - use: hearsay
          set:
            text: ${villain} has gone over to them. It takes some people that way.
            truth: "false"
            fact: ${cap(villain.he)} is sick at the sight of the agent.
        - use: hearsay
          set:
            text: They never take anybody from Pike Street.
            fact: Pike Street refused, once, and lost four.
      ties:
        - The block paid two hundred cartridges for somebody whom you love. You have never regretted it.
        - You have people at Alder Ford.
        - You gave your last six rounds to the fund, and are carrying an empty gun.

    # A rent collector has laid out a burned street in string, and mined its walls.
    - id: rent-agent
      story: rent-agent
      tone: grim
      structure: negotiation
      title:
        rows: [Arrears, The String Houses]
      emblem: walker
      tagline: Use the doors
      pitch: The block's potato field used to be Linden Street. This morning the street is back, laid out in string, with a mat at every door. Whoever steps through a wall is blown up. The owner's agent would like to discuss the rent.
      antagonist: the Rent Agent
      hours: day
      motive: pride
      will: hard
      guards: hired
      matter: grasping
      subjects: [food, bombs, debts, soldiers, funerals]
      rules_out: minefield, land mine, potato, mine detector, do not lift your foot
      truth: ${villain} collected the rents on Linden Street. On the day that it burned, ${villain.he} kept the shelter locked against eleven families who were behind. The block now grows its potatoes there. ${villain.first} has marked out every house in string, with mines under the walls and wherever a stove or bed once stood, and demands a third of the crop. It is entered against the dead tenants' arrears, and left to rot in ${finale}. When the book balances, ${villain.he} believes, they will have been let in. It will take nine years.
      history:
        - use: dated
          set:
            ago: 120
            text: Linden Street burned. ${villain} stood at the shelter door with the rent book.
        - use: dated
          set:
            ago: 0
            text: The string and the mines were laid before dawn. The block was to begin digging at ten.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} called on ${witness_a}, a paid-up Linden Street tenant, with a statement of account.
            lead: ${witness_a} at ${site_a} used to live on Linden Street, and has had a statement of account.
            trade: house
            heads: 1
            hook: The one who was paid up.
            look: Somebody has chalked the plan of another house on the floor, and is walking through it with eyes shut, stepping around nothing.
            who: ${witness_a} will talk only to callers who come in properly, by the chalk door, and do not walk through the furniture. That takes ${check.senses}, or half an hour of being corrected. ${cap(witness_a.he)} was let into the shelter, and heard the others knock. "Don't you pay it. Don't let that book come out even." ${cap(witness_a.he)} can guide the players from door to door in the string, but does not know every mine. ${cap(witness_a.he)} gives up a neighbor's rent envelope, which ${witness_a.he} forgot to hand in that week. It is a chip.
            hidden: ${witness_a.first} still has the shelter's pass key. It opens any lock that the agent owns.
            gist: Where to remit
            clue: The statement came in a window envelope. Its flap says, "Remit to ${finale}." ${witness_a.first} has not touched it since.
            found: The statement lies on the floor, in the chalk kitchen.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} walks around that field as if there were furniture in it.
                fact: There was.
            stake: ${witness_a} once told you that the worst thing in the world is to be paid up.
            after: If the lease is signed, ${witness_a} never eats a potato again. If the book is closed, ${witness_a.he} plants a linden.
            props: chair in main; paper in main; clue in main
        - use: own_event
          set:
            ago: 4
            deed: ${villain} served notice on ${witness_b}, who planted the field, and explained the terms.
            lead: ${witness_b} of ${site_b} planted the field, and went out early to dig it, and has not come in.
            trade: green grocer
            heads: 2
            hook: One foot, very still.
            look: The back door opens on the edge of the field. Somebody is standing in a string parlor, with one foot on something.
            who: ${witness_b} has stood on a mine since dawn, while a helper holds a cup. Pinning it takes ${check.education}, or shifting a full sack onto it takes ${check.brawn}. A failure costs the player ${hurt}, and ${witness_b.first} two toes. "Sign. Two thirds is better than what we'll get by being right." The mine, made safe or in pieces, shows the players how they work, and is a chip.
            hidden: Once the players have seen inside this mine, a common hairpin makes safe any other that they find. The helper has a card of them.
            gist: Where to deliver
            clue: ${witness_b} was told to deliver the rent to ${finale}, and took it for a joke until this morning. ${cap(witness_b.he)} has had other things to think about since.
            is_told: true
            heard_gist: On their account
            heard: The agent told ${witness_b}, "It isn't for me. Eleven families were behind, so I couldn't let them in. When it's paid off, they'll have been in good standing."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has been standing out back all morning, admiring the view.
                truth: half
                fact: ${cap(witness_b.he)} cannot lift that foot.
            stake: You and ${witness_b} cleared that field by hand, and did not talk about what you raked up.
            after: If the lease is signed, ${witness_b} carts the rent, and counts every sack. Otherwise ${witness_b.he} digs the first row, on hands and knees.
            props: produce bin in main; mine (trap) in yard!; people in yard; secret in produce bin
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 11
            problem: Some of the mines had rusted, and needed new springs.
            gist: Only to protect the property
            said: It's only so that they'll pay. Eleven families were behind, and I had to keep them out of the shelter. Once it's made up, that will have been all right.
        - use: trouble
          set:
            need: watching
            ago: 7
            problem: The agent wanted to keep an eye on the property.
            gist: They are still on the books
            said: They're still on my books, you see. They were knocking, and they were in arrears. A third of the crop for nine years, and I can mark them paid.
        - use: trouble
          set:
            need: paying
            ago: 9
            problem: The sappers wanted their wages in advance.
            gist: Not a penny for me
            said: I don't keep a penny of the rent. It all goes to the tenants' accounts, and there it stays. I shut a door on them for that money. It has to have mattered.
      paper_gist: A statement of account
      paper:
        use: paper
        set:
          form: ledger
          heading: Linden Street, Statement
          lines:
            - ${witness_a}, paid up | admitted to shelter
            - Eleven families, in arrears | not admitted
            - Owing, with interest | 9 years' potatoes, at a third
            - To be stored in their names | not for eating
            - When paid, the above will be marked | admitted
            - Errors by the Agent | none
          signed: ${villain}, Agent
      opening: You come down to the field with forks and sacks, and somebody has drawn a street on it. White string runs from peg to peg, in rooms, with a gap and a doormat for every door. The potato plants stand in the parlors. A dog runs ahead of you, straight through somebody's kitchen wall, and there is a flat bang. When the dirt has stopped falling, ${patron} reads the card on the nearest peg. "Rent is now due."
      job: The field is the block's whole winter, and a killing frost is due tonight. It can be dug by lantern if the mines are lifted by dusk. ${patron} wants the players to find the agent, ${villain}, whose cards give no address, and get the plan of them. The pay is ten sacks.
      choice: Sign the lease. The mines are lifted, and for nine years a third of the crop rots in the names of the dead. The block is always hungry, and up to three people will starve before it is paid. Or close the book, by telling ${villain} that nothing will ever pay it. ${cap(villain.he)} burns the plan, and walks out into the string. The whole crop is the block's, and digging it blind will maim three people and kill one.
      third_stake: A friend on Linden Street once asked ${witness_c.first} for a week's rent, and was refused. Once helped, ${witness_c.he} sends a pledge of the sum, and begs that the book be kept open until it is entered. The agent understands perfectly, and it is a chip.
      one_role: ${one} had a brother on Linden Street, and wants the agent to say what was done. ${cap(one.band)} will go first with the forks, which spares one digger.
      two_role: ${two} holds old deeds to other lots, and would like to see a rent paid. ${cap(two.band)} will make up this winter's shortfall under a lease, which saves one.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: hardware store
          heads: 6
          hook: Forks, and nowhere to dig.
          look: Five diggers sit on their empty sacks. From the step, much of the street of string can be seen, humming in the wind.
          who: ${patron} has the frost table open. Whatever is not dug by tonight will freeze in the ground. One digger is getting ready to drive a pig across, and it is the only pig that he has.
          hidden: The shop's book shows two miles of string, sold a ball at a time since summer.
          props: counter in main; sacks in main; secret in counter
      asides:
        - use: scene
          set:
            trade: catalog shop
            condition: burnt-out
            hook: The door of the shelter.
            front: It is the only piece of Linden Street left standing. A sign says TENANTS IN GOOD STANDING.
            look: Steps go down to a steel door. Small things are fused to the outside of it, at the height of a hand.
            hidden: They are watches, rings and coins, which were being held out. They come to more than was owed that day. Chipping them off takes half an hour, and they are a chip.
            stash: inside, on one of forty bunks
            props: steel door (hatch) in main; secret in steel door
      where: The agent, the book and the plan of the mines are in ${finale}.
      why: The agent shut eleven families out of a shelter for being behind. The rent is to clear their arrears, and will be left to rot.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: An old woman has gone into the string by a door, to see her sister's kitchen, and has lost her way. She will try a wall.
            stop: Fetch her out with ${witness_a} as guide, or with ${check.senses}. A failure costs ${hurt_badly}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The diggers are going to set fire to the string, so as not to have to look at it. Then nobody will know where the walls were, and digging without the plan kills one more.
            stop: Stop them with ${check.manipulate}, or take the torch.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The agent enters the block as in default, and puts the plan in the stove. The frost comes down.
          stop: Sign the lease, or close the book, in time to dig.
      finale_trade: bank
      finale_hook: A slot marked RENTS.
      threat:
        use: threat_kit
        set:
          name: The Collectors
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: pick handle
          look: A brass slot in the door says RENTS. There is a sweet smell of rot.
          why: ${villain} holds the sitting in ${vault}, behind the rent book. The collectors are old sappers, who laid the mines in the dark, wherever the agent pointed. Only the agent has the plan.
          want: "The book to balance. Better terms: under a lease, the rent is a quarter, for twelve years, which saves one life. If the book is closed, ${villain.first} hands over half of the plan first. Then two diggers are maimed, and none is killed."
          tactics: They back away across floors that they know, and invite you to follow.
          weakness: They never step over a piece of string, wherever it lies.
          peace: Wipe your feet, and say that you have come about a room.
          signs:
            - Eleven mailboxes are nailed up by the door, with names.
            - Flies are thick at one ventilator.
            - An adding machine is being worked, slowly.
          alarm:
            - One moment. The adding stops.
            - Second notice. String is drawn across ${entry}.
            - Final notice. ${villain.first} holds the plan to a candle.
            - Eviction. They attack.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: counting room
            furniture: desks
            detail: Eleven bins are labeled with families' names. The agent has paid in a whole garden's crop already, and it has turned black.
            props: desk in here; 3 bin (produce bin) in here
        - use: room_kit
          set:
            role: lair
            label: tenants' hall
            furniture: seats
            detail: Forty chairs are set out, and dusted daily.
            props: 4 chair in here
            way:
              use: way_kit
              set:
                label: Coal slide
                through: wall
                text: A string crosses it halfway down. Seeing it takes ${check.senses}, or a blasting cap deals ${hurt}.
      goal: The rent book, and the plan of the mines. After round two, ${villain} mentions that the visitor's chair is mined, and goes off if the sitter rises or is jolted. Then a bin bursts, and a ton of black potatoes slides toward it. Keeping still takes ${check.toughness}, unless a friend first holds back the bin, with ${check.brawn}. Pinning the mine takes ${check.education}, or no roll with a hairpin, and a lone player can reach. If the sitter flinches or the pinning fails, the sitter takes ${hurt_badly}. The agent enters the chair as breakage, and goes on to round three.
      endings:
        - Quiet Enjoyment. The mines come up, and the potatoes after them. The rent is carried to ${finale}. In February, thin people stand outside it, breathing through their mouths. The string is renewed each spring.
        - Account Closed. ${villain} goes up Linden Street, knocking where each door was, and at the eleventh house goes in through the wall. The block digs on its knees, by lantern. It eats all winter, and learns the sound of a crutch.
        - In Default. The crop freezes in the ground, among the mines. By midwinter people are going in after it anyway, at night, and the block lies awake counting.
      tries:
        - Signing, and not paying. The mines are lifted, and this crop is saved. The sappers lay them again in spring, without string, and four planters are killed.
        - Showing that the rent was offered. With the envelope or the things from the door, and ${check.manipulate}, ${villain} marks one family admitted for each. That takes a year off the lease apiece, and ${villain.he} asks for a few minutes alone.
        - Stealing the plan. The pass key opens the desk, or ${check.agility} does. It is drawn by tenants' names, so ${witness_a} must walk ahead and say whose room each was. It saves the diggers, and ${witness_a.he} never speaks again.
      nudge: A small voice from behind ${site_b} asks, quite calmly, whether anybody has a minute.
      too_soon: The head sapper takes the plan, and wants the same third, to sell. Refused, he burns it.
      weather: Bright and cold, with a clear sky that means frost. The string hums.
      refuge: The seed loft at ${start} is dry, and faces away from the field.
      encounters:
        - A ball has rolled into a string bedroom. Its owner is working out whether he can reach. Hooking it takes ${check.agility}.
        - A man is standing on one of the doormats, with his hat off. He used to call on a girl here, and asks if it would be foolish to knock.
        - A collector is replacing a doormat that has blown away. He has been told the color that it must be, and asks if this is near enough. He will give no address.
        - A woman is fishing for potatoes over the string, with a rake. She has hooked something that is not a potato, and dares not let go.
      rumour:
        - use: hearsay
          set:
            text: There's only the one mine, and the dog got it.
            truth: "false"
            fact: There are sixty.
        - use: hearsay
          set:
            text: That shelter had forty bunks, and two people came out.
            fact: One of them was the agent.
      ties:
        - You were to have moved to Linden Street, and could not raise the deposit.
        - You once put a family out for rent. It was your job.
        - You gave your own ration for seed, and have been living on the thought of this day.

negotiation_twists_6:
  extends: twist
  rows:
    - id: spoons-bucket
      when: {story: spoons}
      weight: 200
      text: The woman with the bucket was ${villain}'s daughter. ${cap(villain.he)} sent her to the pump that morning, on the block's day, knowing that there might be trouble and wanting a grievance.
      reread: The roll at ${site_a} permits nobody to stop, because ${villain} is doing penance, and cannot do it alone.
      cue: A voice from among the nine says, "Ask who sent her. It wasn't our day for the pump." ${villain} says, "That does not alter who fired," and then says it again.
      after: If the article is struck out, ${villain} has nothing left to fast against, and still hardly eats. If it stands, and the story is told, all but ${villain.him} get up and go home.
    - id: spoons-collector
      when: {story: spoons}
      weight: 200
      text: ${patron} saw Danny fire, and wrote Article One anyway, because the block needed stoves and the winter was coming.
      reread: Danny's note at ${site_b} was brought home by ${patron}, who advised putting it behind the picture.
      cue: ${villain} has the draft of the surrender. In the margin, in ${patron}'s writing, is "I know. I am sorry. Sign, and you shall have the doctor."
      after: If the article is struck out, ${patron} reads it aloud, and gives up the first stove. If it stands, ${patron.he} goes every day to sit with the fasters, and is not sent away.
    - id: redeemed-own
      when: {story: redeemed}
      weight: 200
      text: One of the three is ${villain}'s own sister, under her married name. The neighbors do not know it. ${villain.first} took the ransom anyway.
      reread: ${villain.first} could face ${witness_b} at ${site_b} because ${villain.he} had as much to lose.
      cue: Asked how ${villain.he} would like it, ${villain} takes out a photograph of the second captive, aged six, on ${villain.his} own shoulders. "I would like you to overrule me," ${villain.he} says. "I am asking you not to."
      after: If the ransom is paid, the sister learns what ${villain} tried to do, and moves across the street. If not, ${villain.first} keeps the sister's room ready, and is never thanked.
    - id: redeemed-teddy
      when: {story: redeemed}
      weight: 200
      text: Teddy has got a message out, on the back of the ransom note. He asks the block not to pay. The other two captives were not consulted.
      reread: ${witness_b} at ${site_b} has seen the message, and is stripping the roof regardless.
      cue: ${villain} turns over the ransom note. In charcoal it says, "I have seen the people from Cold Spring. Do not pay. Tell home I was not scared. The other two think you are coming."
      after: If the ransom is paid, Teddy comes home, and leaves for Alder Ford the same week. If not, the other two families ask who gave him the right.
    - id: rent-agent-own
      when: {story: rent-agent}
      weight: 200
      text: The eleventh family was the agent's own. ${villain} had fallen a week behind, and would not have it said that there was one rule for the agent.
      reread: The statement at ${site_a} lists eleven families, and gives none of their names.
      cue: The last bin has the agent's own surname on it, and is the only one that has been kept clean. "I was on duty," says ${villain}, "so I was admitted as staff."
      after: Under the lease, ${villain} credits that account last. If the book is closed, the eleventh house, where ${villain.he} walks through the wall, is ${villain.his} own.
    - id: rent-agent-bolt
      when: {story: rent-agent}
      weight: 200
      text: ${villain} gave way at the last, and went to open the door. ${witness_a}, who was inside and terrified, held the bolt. The agent has never told, and has entered it as policy.
      reread: ${witness_a} of ${site_a} does not want the book to come out even, because one debt is not in it.
      cue: One line in the book has been pasted over. Against the candle it reads, "Went to open, 4:10. Prevented by tenant." ${villain} covers it with a hand. "The responsibility is the agent's."
      after: Under the lease, ${witness_a} begins leaving ${witness_a.his} own ration in the bins. If the book is closed, ${witness_a.he} follows the agent into the string, unless a player holds on.

negotiation_own_beats_6:
  extends: beat
  rows:
    - id: negotiation-spoons
      when: {story: spoons, slot: negotiation last demand}
      always: true
      label: Round three, the table
      text: ${villain} demands that the players fast for as long as Mill Street has, twelve days, whatever is signed. "Then you may have an opinion." Each who does takes ${hurt}, and is nodded to by Mill Streeters ever after.
    - id: negotiation-redeemed
      when: {story: redeemed, slot: negotiation last demand}
      always: true
      label: Round three, their own names
      text: ${villain} holds out a pen. Whatever is done tonight, each player must sign that he or she is never to be ransomed. That cancels their pay for this job. The slavers' agent will be sent a copy.
    - id: negotiation-rent-agent
      when: {story: rent-agent, slot: negotiation last demand}
      always: true
      label: Round three, a reference
      text: ${villain} demands a letter, signed by the players, stating that the agent acted correctly at the shelter door. It will be posted on the field, where ${witness} will pass it every day.

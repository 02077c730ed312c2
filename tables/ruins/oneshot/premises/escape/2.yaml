# Escapes from ogremen by a siren, from slavers by a brand, and from a dust storm by a package tour.
escape_premises_2:
  extends: premise
  rows:
    # Ogremen. A siren will empty the gate, but somebody has to stay and crank it.
    - id: ninth-chief
      story: ninth-chief
      when: {tone: mixed, era: long}
      structure: escape
      title:
        rows:
          - Packed by Dawn
          - The Long Drive
      emblem: giants
      tagline: They are counting heads
      pitch: Ogremen have walled the block with wrecked cars and painted a number on everyone they could find. At sunrise they march the lot to the mountains. Nobody has ever marched back. A missing neighbor knows a way out.
      antagonist: the Ninth Chief
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: captors
      subject: the ogremen
      cordon: barricade
      gate: Gate
      subjects: [ogremen, thirsters, sirens, fire, vehicles, passage, food, bombs]
      rules_out: peddler, out of town, traveler, next town, leaves the block, fireman, firemen, caravan, air-raid siren, pilgrim, steam tunnel, storm drain, ladder truck, hand-cranked siren, stand up afterward
      truth: Ogremen grow up in vats, where a siren means dinner. All thirty here, but for one who is deaf, will line up for it. When it stops and no food comes, they maul whoever is nearest. ${villain}, hereditary fire chief at ${finale}, has a great hand-cranked siren bolted to the floor. An hour's cranking would free everyone but the cranker. In the crew's draw, ${extra} had the short straw. They keep it from ${extra.his} spouse, ${patron}.
      history:
        - use: dated
          set:
            ago: 14
            text: The ogremen began their wall, and settled down to wait for the neck irons.
        - use: dated
          set:
            ago: 4
            text: The fire crew put straws in a helmet, and ${extra} held up a short one.
      own_events:
        - use: own_event
          set:
            ago: 0
            deed: ${villain} and ${extra} tried a toy siren at ${site_a}, saw what came, and left by the back.
            lead: The two were at ${site_a} today, and ${witness_a} has had an ogreman ever since.
            trade: toy store
            heads: 2
            hook: An ogreman waits for its dinner.
            look: A tin fire truck wails on the counter. An ogreman stands before it, holding a bowl.
            who: ${witness_a} has been rewinding the toy since noon, and begs somebody to take over. Changing hands takes ${check.agility}, or the bowl comes down for ${hurt}. Once the ogreman is fed or led away, ${witness_a.he} gives them the toy. "I'm number 50. Whatever the plan is, I'll be riding at the very back."
            hidden: The toy runs for a minute, and holds any ogreman within ten feet that can hear it. It can be thrown.
            foe: Ogreman Trash
            foes: 1
            avoid: Fill its bowl before the siren stops. It eats and wanders off.
            gist: The chief's order
            test: ${check.senses}
            clue: A dropped slip says, "If the toy works, report to ${finale}, and we get everybody out. The Chief."
            found: ${extra} left an unsealed letter by the till, to be delivered afterward.
            rumour:
              use: hearsay
              set:
                text: They're fools for music. One's been at ${site_a} since noon.
                truth: half
                fact: Only for one note, and it makes them hungry.
            stake: The number on your forehead is 1. ${witness_a} asked why, and the ogreman said, "Walks in front."
            after: If the ram goes wrong, ${witness_a} is the first to fall off. Otherwise ${witness_a.he} never winds anything again.
            props: toy counter (counter) in main; till in main; foes in toy counter; clue in toy counter; paper in till; secret in toy counter
        - use: own_event
          set:
            ago: 2
            deed: ${villain} ordered a ram and a padded crank handle from ${witness_b}, and collected only the handle.
            lead: ${witness_b} at ${site_b} has been building something wide for the chief.
            trade: machine shop
            heads: 3
            hook: A ram nobody came for.
            look: A snowplow blade hangs in chains. The whole shop smells of plum brandy.
            who: ${witness_b} and two helpers have built a ram, and been told that it is only the second plan. Lowering it onto a cart takes ${check.brawn}, or ${hurt}. Then it is the players' to deliver. "${extra.first} was my apprentice. And that crank handle was measured to ${extra.his} hands."
            hidden: There is boiler plate enough to armor a wagon. If asked, the helpers cut it and bring it along.
            gist: The job sheet
            clue: The job sheet bills the ram to ${finale}. ${witness_b.first} took an oath not to say so, and leaves it lying face up.
            heard_gist: The first plan
            heard: ${witness_b} heard the chief say, "The ram might lose ten. The siren brings the ogremen off the gate, and only loses whoever turns it."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has made something with a blade as wide as a wagon.
                fact: It is waiting for a truck.
            stake: You drove a truck once, for almost a minute. You have let ${witness_b} believe that it was much longer.
            after: If they ram the gate, ${witness_b} paints the date on the blade. Otherwise it becomes a headstone.
            props: snowplow ram (contraption) in main; still (vat) in main; boiler plate (pallet) in main; clue in snowplow ram; secret in boiler plate
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 11
            problem: The chief was trying to build a crank that would turn itself.
            gist: Four minutes at most
            said: Four minutes is the best that any spring will do. The siren has to hold them an hour. So it's a person, and that's who they'll eat.
        - use: trouble
          set:
            need: watching
            ago: 7
            problem: The chief needed to time how long the gate took to empty.
            gist: An hour of siren
            said: They'll leave the gate for a siren. An hour gets everybody out. Everybody but one, I mean. Somebody has to be turning it.
        - use: trouble
          set:
            need: feeding
            ago: 3
            problem: The volunteer was owed a farewell supper, with the whole company present.
            gist: A last supper
            said: Nothing's too good for somebody who'll crank a dinner siren for thirty ogremen, with no dinner, while the rest of us stroll out.
      paper_gist: A letter for afterward
      paper:
        use: paper
        set:
          form: letter
          heading: Not Before Five Miles Out
          lines:
            - Dear ${patron.first},
            - That noise was me. They come to a siren like hogs to a bucket, and stand quiet until it stops. Then they want their dinner.
            - It needed an hour's cranking, and I had the short straw. We could have rammed the gate, but it might have been you that got killed.
            - The cellar key is in my other boots.
          signed: ${extra.first}
      opening: An ogreman is touching up the number on your forehead, with its tongue out. "Sunrise," it says. "Long walk." It stoops out of the door, and you hear another car slam onto the wall around the block. ${patron} waits for the footsteps to fade, then lays a wedding ring and a note on the bar. The note says, "There is a way out. Be packed by dawn."
      job: ${patron} has been married to ${extra} for thirty years. Today ${extra.first} went off with ${villain}, the chief of some old lodge that meets in secret. Trace the chief, find the way out, and get some fifty neighbors through it, the couple included. The pay is the good shotgun.
      choice: Let ${extra} crank, or take ${extra.his} place. The cranker dies, and the block walks out. Or load everybody on the old fire engine and its hay wagon, and ram the guarded gate. That may cost only wounds, or it may kill ten.
      third_stake: A friend once died holding a door while ${witness_c.first} ran, and ${witness_c.he} has not slept well since. Once helped, ${witness_c.he} writes down what being saved that way is like. Shown the note, the fire crew agrees to the ram with no roll.
      one_role: ${one} wants the plan out in the open, and nobody left behind. ${cap(one.band)} would ride outside any wagon, as its shield.
      two_role: ${two} has been told to pack and ask nothing, and would trade one life for fifty. ${cap(two.band)} will sit on ${patron} if asked.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: bar
          heads: 5
          hook: A ring, a note, wet paint.
          look: Five people with numbers on their foreheads sit among open suitcases.
          who: ${patron} is packing for two, while four regulars drink the stock. ${cap(patron.he)} makes the players swear to bring back whatever they learn, good or bad.
          hidden: The paint comes off with gin. An ogreman hesitates for one round before grabbing anybody unnumbered.
          props: bar (taps) in main; people in bar
      where: ${extra} and the way out are both at ${finale}.
      why: A siren will draw the ogremen off the gate, but they will turn on whoever cranks it.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Three ogremen recount the block, and chain both helpers to a lathe. No boiler plate can be had until they are freed.
            stop: Paint their numbers on two dummies, or file the chain for half an hour.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: ${patron} loads the shotgun and goes shouting through the streets for ${extra.first}. An ogreman follows, and stamps on one Lifeline.
            stop: Tell the truth, and promise ${patron.him} a say in it.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The roundup starts with the neighbors still scattered. The siren begins to wail, but most are already in chains.
          stop: Start fetching the block by four. The fire crew is too upset to think of it. The siren's hour can run meanwhile.
      finale_trade: fire station
      finale_hook: One siren, one engine, one straw.
      threat:
        use: threat_kit
        set:
          name: The Volunteer Company
          sort: people
          foe: Local
          boss: Scavenger
          arms: fire axe
          look: The engine doorway is bricked up around one small door, but the mortar is only flour paste. The brass shines.
          why: ${villain} and the crew hold a farewell supper in ${lair}. ${extra} has left the table for ${vault}, and unlocks it for the chief.
          want: The fewest dead, and no arguments that might shake ${extra.first}. They would accept another volunteer, or can be talked into the ram with ${check.manipulate}.
          tactics: They knock intruders down with a hose, then pin them behind ladders.
          weakness: Their oath makes them answer any cry of "Fire!" They all run out with buckets.
          peace: Deliver the ram from ${site_b}, or knock and say, "I volunteer." Either earns a seat at supper.
          signs:
            - Filled buckets stand ready along the wall.
            - A fresh wreath waits on the step.
            - Low voices are singing about a jolly good fellow.
          alarm:
            - Hush. The singing stops.
            - Turnout. Boots and helmets go on.
            - Pressure. A hose stiffens across ${entry}.
            - Stations. ${extra.first} is barred in, and the hose opens up.
      asides:
        - use: scene
          set:
            trade: repair shop
            condition: shambles
            hook: Six ways to turn a crank.
            front: A rope runs over the roof beam, and an anvil has gone through the porch.
            look: Weights, springs and a goat treadmill lie in pieces. Times are chalked beside each, and the best is four minutes.
            hidden: The chief tried here to make a crank turn itself. Unhooking the anvil's block and tackle takes ${check.education}, or costs ${hurt}. With it, hauling a cranker out through the roof needs no roll.
            stash: tied to a pulley rope, among the counterweights
            props: goat treadmill (conveyor) in main; hanging weight (rope) in main; anvil (butcher block) in door; secret in hanging weight
        - use: scene
          set:
            trade: butcher shop
            condition: mostly intact
            hook: Neck irons, hung by size.
            front: The doorway has been widened with a fist. Something inside clinks in the draft.
            look: The meat hooks hold iron collars, oiled and numbered. A ladle the size of an oar stands in the salt trough.
            hidden: The ogremen keep their marching kit here. Lifting out the cook's ladle without ringing the collars takes ${check.agility}, or one snaps shut on you for ${hurt}. A lone ogreman who is shown the ladle goes off to dinner with no roll, even a deaf one.
            stash: at the bottom of a trough of new salt
            props: collar hooks (meat rail) in main; salt trough (tub) in main; secret in salt trough
      rooms:
        - use: room_kit
          set:
            role: vault
            label: siren room
            furniture: machines
            detail: The door would not delay an ogreman. Somebody has thoughtfully left earplugs.
            props: siren (contraption) in here; volunteer (person) in here
            type: hose room, storeroom
        - use: room_kit
          set:
            role: lair
            label: supper room
            furniture: tables
            detail: The best chair is empty. A helmet sits upside down among the dishes.
            props: supper table (long table) in here; best chair (armchair) in here
            way:
              use: way_kit
              set:
                label: Bricked-up window
                through: window
                text: The bricks lift out like loaves. Put them back, or an ogreman looks in ten minutes later.
            type: kitchen
        - use: room_kit
          set:
            role: entry
            label: apparatus floor
            furniture: lockers
            detail: Ogremen answering the great siren would box the engine in, so the two plans cannot be combined.
            props: fire engine in here; hay wagon (cart) in here
            type: engine bay
      goal: ${extra}, freshly barbered, sits beside a siren too big to move. If it sounds, one deaf ogreman stays at the gate. Miming dinner to it takes ${check.manipulate}, or it does ${hurt_badly} before it goes. If they ram the gate, the engine bursts out through its own bricks. Each player takes ${hurt}, and the driver makes ${check.agility}. Having the ram gives a second try, and throwing the toy siren gives another. The gate always gives, but a failure kills ten riders. Boiler plate saves three, and ${one.band} save two by riding outside.
      endings:
        - The Full Hour. The ogremen file past with their bowls, and the block walks out the gate. The siren lasts an hour and nineteen minutes. Everyone counts. The new settlement is named for whoever turned it.
        - All Aboard. The engine hits the gate with its bell ringing, and dies a mile on, across a bridge too frail for ogremen. ${patron} and ${extra} climb down together. If anyone was lost, those two can never look at the families.
        - The Long Walk. Twenty people slip out while the siren lasts. The rest start for the mountains. ${patron} buries ${extra}, loads the good shotgun, and follows them.
      tries:
        - Saving the cranker. A player can stay, and haul the cranker through the roof with ${check.brawn}. Failure kills both. The cheated ogremen run down five neighbors. Serving them a real dinner prevents that, but takes all the block's food, and five starve.
        - Rigging the crank. Weights and ${check.education} beat the chief's best, and give twenty minutes. Fifteen people get out, and the players say which.
        - Climbing the wall. A player gets over with ${check.agility}, or takes ${hurt_badly}. The ogremen eat one neighbor for each runaway, to keep the count tidy.
      nudge: The thin wail from ${site_a} falters, and something very large growls until it picks up again.
      too_soon: The crew swears in a tenth chief on the spot. ${extra} comes out to say that nothing has changed, and explains why.
      weather: A frosty night under a big moon, with tire fires glowing along the wall.
      refuge: The back of ${site_b} has a door too narrow for ogremen.
      encounters:
        - An ogreman tosses one more sedan at the wall, and misses. Anyone who fails ${check.agility} takes ${hurt}.
        - An ogreman has lost count at thirty-one, and is close to tears. It asks the players what comes next.
        - An ogreman goes along squeezing legs. It has reached a man hiding a bad one, who looks at the players and starts to sweat.
        - A new baby has no number. The midwife asks the players to walk a covered basket past the ogreman with the paint.
        - An ogreman wants to try a neck chain on somebody, for size. Bearing it takes ${check.toughness}, or costs ${hurt}.
        - Number 12 offers a stove to swap with number 40, having heard that they eat from the front. Both want the players to do the repainting.
      rumour:
        - use: hearsay
          set:
            text: They only want us for picking apples.
            truth: "false"
            fact: The wagons have brought salt, and no baskets.
        - use: hearsay
          set:
            text: ${extra.first} paid for a haircut today, for the first time ever.
            fact: It was the funeral cut.
        - use: hearsay
          set:
            text: The big one on the gate never turns round when you shout.
            fact: It is stone deaf, and goes by what it sees the cook do.
      ties:
        - ${extra} once carried you four miles on a broken ankle, and has never mentioned it since.
        - Ogremen marched your parents away. You hid in a stove, and still know the tune that they hummed.
        - This morning ${extra} gave you a good pocketknife for no reason. You would like to give it back.

    # Slavers have no use for anybody who is branded.
    - id: bellwether
      story: bellwether
      tone: grim
      structure: escape
      title:
        rows:
          - Forty Hoods
          - The Left Cheek
      emblem: crowd
      tagline: The branded are free to go
      pitch: Slavers have wired off the block, and at dawn they will take everyone fit to sell. Last night, at their gate, somebody was promised a way out. Find it, and get forty people through.
      antagonist: the Bellwether
      hours: night
      motive: fear
      will: gentle
      guards: neighbors
      matter: captors
      subject: the slavers
      cordon: wire
      gate: Gate
      subjects: [passage, vehicles, radiation, soldiers, police, guns, bombs, ogremen]
      rules_out: peddler, out of town, traveler, next town, leaves the block, children, child's, a child, a boy, a girl, mutant, schoolteacher, pilgrim, steam tunnel, storm drain, niece, nephew, toddler, schoolboy, schoolgirl, the boy, the girl, small boy, little girl, the child, stand up afterward
      truth: The block branded and expelled its mutants, whose thick gray hide is not catching. Forty of these outcasts crept back, and hide in ${finale}. The slavers dread them, and cannot sell a branded face. So their leader, ${villain}, got a pass, and hid it from the block. At dawn, forty people in outcasts' hoods may leave unexamined. If more come, every cheek is checked for the brand. The outcasts still have the iron, and could mark the neighbors too.
      history:
        - use: dated
          set:
            ago: 40
            text: The mutants were branded on the left cheek, by ${patron}, and driven out. They took the iron with them.
        - use: dated
          set:
            ago: 14
            text: The outcasts crept home. That night the slavers strung their wire.
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${villain} got the pass. ${extra}, an outcast, copied it for ${witness_a}.
            lead: ${witness_a} at ${site_a} is married to an outcast, ${extra}, and has been drawing water for two.
            trade: house
            heads: 1
            hook: A marriage kept up by night.
            look: Two cups stand on the table. One has its handle padded out with rag.
            who: ${witness_a} swore before the block never to touch ${extra.first} again, and has been letting ${extra.him} in at night. ${cap(witness_a.he)} talks only to people who will drink from the padded cup, and then teaches them the outcasts' knock. "I have a son at Northfield. I've packed a bag for each road."
            hidden: A jar of goose grease and poppy is hidden in the stove, for ${extra.first}'s burn. It would dress forty.
            gist: A goodbye
            is_told: true
            clue: ${witness_a.first} was asked not to bring water to ${finale} tonight. "They are afraid of being followed. I have told nobody, because I know my neighbors."
            found: A copy of the pass, an order to the gate, lies under the cup, in large, clumsy writing.
            rumour:
              use: hearsay
              set:
                text: You catch it from anything they've touched.
                truth: "false"
                fact: ${witness_a} would have caught it by now.
            stake: You were the one who noticed ${extra}'s hands, and mentioned it. You only meant to ask.
            after: If the hoods are taken, ${witness_a} stays behind with ${extra.first}. Otherwise they walk out together, and the son is told nothing.
            props: table in main; stove in main; paper in table; secret in stove
        - use: own_event
          set:
            ago: 3
            deed: ${villain} brought forty hoods to ${witness_b} for mending, and asked for no spares.
            lead: ${witness_b} sewed the outcasts' hoods at ${site_b}, and has had a lamp burning late.
            trade: tailor
            heads: 3
            hook: Sackcloth, cut to one pattern.
            look: Gray scraps cover the floor. Two strangers are looking at an old tailor's teeth.
            who: ${witness_b} is seventy, too old to sell, and knows what that means. Once rid of the two slavers, ${witness_b.he} teaches the outcasts' dragging walk. "My grandchildren are at Northfield. With a mark on me, I could not even send them a letter."
            hidden: A bottle of ether stands among the cleaning fluids. On a rag, it would put a room of weak people to sleep.
            foe: Bandit Bruiser
            foes: 2
            avoid: Scratch your neck and mention a rash. They leave at once.
            gist: Wax on the mending
            test: ${check.senses}
            clue: Rags cut from the hoods are spotted with wax. One is altar cloth, bearing the name of ${finale}.
            heard_gist: Exactly forty
            heard: ${villain} told ${witness_b}, "The captain may let forty by on trust. Forty-one, and they look for the brand on everybody. And no town takes the branded."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has been using a great deal of gray thread.
                fact: The mending was done free.
            stake: ${witness_b} made your wedding clothes. You have promised an arm to lean on in the morning.
            after: If the block is branded, ${witness_b} sews for the whole column. Otherwise ${witness_b.he} keeps one hood, and reads the name inside it.
            props: hooded dummy (mannequin) in main; sewing machine in main; shelf in main; clue in sewing machine; secret in shelf
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 11
            problem: The outcasts' burns had not healed.
            gist: What the brand is worth
            said: It never closes properly. Still, slavers won't touch a branded face. Anybody might walk out with us who was willing to wear one.
        - use: trouble
          set:
            need: feeding
            ago: 7
            problem: Forty people in hiding had run out of food.
            gist: Forty, and no more
            said: Forty. I am asking the gate for forty hoods, unsearched. If the block hears, it will want the hoods. It will never want the iron.
        - use: trouble
          set:
            need: disguising
            ago: 5
            problem: The outcasts' leader had to reach the slavers' captain without being known by the neighbors.
            gist: The mark is the pass
            said: I hide this mark from you people, and show it to the captain. It will be as good as a pass, if he agrees. So will one of our hoods.
      paper_gist: Orders for the gate
      paper:
        use: paper
        set:
          form: notice
          heading: Gate Detail
          lines:
            - Open at dawn for the one with the bell. Forty hoods. Do not touch them.
            - If over forty, mop every cheek with lye and check the brand against the pattern. One clean face, shoot the lot.
            - Old brand or new, let it go. No buyer will have them, and no town either.
            - Then chain what is sound. Burn the rest with the houses.
          signed: The Captain
      opening: Beyond the wire they are laying out chain in lengths, and counting. ${patron} closes the shutter. "Thank God we sent the children to Northfield," ${patron.he} says. "Now listen. Last night I heard a hand bell at the gate, and then the captain saying dawn. I know that bell. I hung it on ${villain} myself, after I used the iron."
      job: ${patron} wants ${villain} and the outcasts found, and their way out shared or taken. They are hiding somewhere inside the wire. The block has forty people, counting the players. At dawn the slavers will chain the fit and burn the rest. The pay is a revolver.
      choice: Take the brand, players included. Both crowds walk out, but no town will admit them, and the parents cannot rejoin their children at Northfield. Or take the hoods, by force or theft. The neighbors leave unmarked, and forty outcasts burn with the block.
      third_stake: ${witness_c.first} has a cousin on Northfield's gate, and knows that unclaimed children are put to hard work there. Once helped, ${witness_c.he} gives the players a note for that cousin. If the block is branded, the cousin will smuggle the children's letters out.
      one_role: ${one} wants the outcasts dragged out, and claims to prefer death to the brand. ${cap(one.band)} will go for the hoods as soon as they are told where.
      two_role: ${two} spoke against the branding, then stood and watched, and fears what a search will end in. If asked, ${two.band} will go first under the iron.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: barber
          heads: 5
          hook: Where the branding was done.
          look: Straps still hang from the barber chair. Four neighbors sit on their bundles, well away from it.
          who: ${patron} chairs the block's committee, and can recite the vote. ${cap(patron.he)} says that it was done as kindly as it could be, and asks the players to tell ${villain.first} so.
          hidden: In a drawer is a list of who got the outcasts' goods. Returning anything on it gets the players a peaceful hearing from the outcasts.
          props: barber chair in main; dresser in main; secret in dresser
      where: The outcasts are sheltering in ${finale}.
      why: Forty hoods may leave unchecked. More may go only if every one is branded, and no town admits the branded.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The captain calls out that the first to surrender will be sold together. A couple go, and mention the bell. Any roll at the gate must now be passed twice.
            stop: Give them something better to hope for, or lock them in.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Three of ${one.band} find the second cup, and hold ${witness_a}'s head in the bucket. Their search starts the finale's alarm two steps along.
            stop: Hide the cup, or take ${witness_a.first} with you.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The bell rings, and the outcasts file out alone. The gate shuts behind them.
          stop: Start fetching the block by four. The branding can be done as they arrive.
      finale_trade: church
      finale_hook: Forty hoods and one iron.
      threat:
        use: threat_kit
        set:
          name: The Outcasts
          sort: people
          foe: Mutant
          boss: Mutant
          arms: pew leg
          look: The front door is boarded, and no light shows. Many people are trying not to cough.
          why: Most of the forty are too sick to fight, and lie in ${lair}. ${villain} sits with them, and keeps the hoods, the bell and the iron locked in ${vault}.
          want: To leave at dawn. They will brand anyone who asks, and share the road as equals.
          tactics: They stand shoulder to shoulder before the sick, and give no ground.
          weakness: They flinch if threatened with hot metal, and their thickened eyes see little to either side.
          peace: Give ${witness_a.first}'s knock, or call one by name, and take the hand that is offered. They bring you to ${villain.first}.
          signs:
            - The boards on the door are hung on leather hinges.
            - A bucket has left rings on the step.
            - Broad, dragging footprints have been swept, but badly.
          alarm:
            - Stillness. The coughing is smothered.
            - Warning. A thick voice says, "Unclean. Keep off."
            - Ranks. The sick are dragged together in ${lair}.
            - Bell. It rings once, and they attack.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: intact
            hook: Where the children waited for the wagon.
            front: Small handprints cover the glass, at several heights.
            look: Twelve name tags were cut out on the counter. A notice from Northfield is pinned above the scraps.
            hidden: The notice says that no branded person may come within a mile. Under it is a heap of drawings that the children left for the outcasts, whom they missed. Any outcast who is given one will lay down a club and listen.
            stash: under the counter, with a list of birthdays
            props: counter in main; till in counter; secret in counter
        - use: scene
          set:
            trade: shoe store
            condition: shambles
            hook: A tunnel that was heard.
            front: Fresh clay is heaped against the inside of the window.
            look: A hole has been dug in the floor. The shovel beside it is still wet.
            hidden: Two neighbors dug toward the wire, and the slavers drove a wagon over the spot. The diggers lie ten feet in. Reaching their pistol takes ${check.agility}, or the roof falls for ${hurt}. Anybody who is shown this place stops hoping for another way, which gives a second try at steadying them for the iron.
            stash: beside the hole, packed for the journey
            props: hole in main; clay (heap) in window; secret in hole
      rooms:
        - use: room_kit
          set:
            role: vault
            label: hood room
            furniture: lockers
            detail: Each hood has a name stitched inside, where it does not show.
            props: folded hoods (sacks) in here; brazier (stove) in here
            type: vestry, treasury
        - use: room_kit
          set:
            role: lair
            label: outcasts' ward
            furniture: seats
            detail: The sick lie by streets, as they used to live. Several ask after the players' gardens.
            props: 4 mattress in here
            way:
              use: way_kit
              set:
                label: Fallen slates
                through: roof
                text: The gap is over the sick. Climb down with ${check.agility}, or take ${hurt} and kill the one you land on.
            type: nave, chancel
      goal: Forty hoods, the bell and the iron, whose mark cannot be faked. Branding does ${hurt}, and an outcast holds each neighbor's hand for it. The first player must bear it quietly, with ${check.toughness}, or five neighbors refuse and stay behind. There is no roll if ${two.band} go first. Without the goose grease, two die of the burn. Taking the hoods instead needs the ether, great stealth or a fight. A hooded player must then lead the column out, ringing the bell, between two rows of rifles. Unless the tailor taught them the walk, that takes ${check.manipulate}, or the gate shuts on the last five.
      endings:
        - The Long Column. The pickets mop each cheek, curse, and stand back. The outcasts show the new ones how to dress the burn. In spring they camp just short of Northfield's mile post, where on a still day the school bell carries.
        - Clean Faces. The hoods smell of other people's breath. Nobody looks back at the smoke. Northfield examines their cheeks, finds nothing, and brings out the children, who ask what happened to the people with the bell.
        - Sound Stock. The old are put to one side. The rest are chained in tens, and the players' ten is bound for a quarry, six days off.
      tries:
        - Asking for volunteers. Six dying outcasts would give their hoods. Six neighbors can then leave unmarked, but only if all the rest stay behind. The players must pick the six.
        - Rushing the wire. Each player who makes ${check.agility} gets through with ${hurt_badly}. About ten neighbors escape, and the outcasts' pass is canceled.
        - Hiding through the fire. One cistern will hold three, who come out unmarked. Nine parents want the places, and the rest must still choose.
      nudge: ${witness_a} crosses the street with two full buckets, sees the players, and turns back toward ${site_a}.
      too_soon: ${extra} picks up the bell. The terms are the same, and ${extra.he} tells them through the door.
      weather: Clear and bitter. The slavers' bonfires light every street end, and their supper can be smelled.
      refuge: The back room at ${start} has no lamp, and heaps of towels to lie in.
      encounters:
        - A man has laid his hand on a chopping block, having heard that the maimed are not sold. He asks a player to swing.
        - A mother asks each player to learn a letter by heart, for whoever reaches Northfield.
        - A crowd is stoning a neighbor who made himself a hood. Stepping between costs ${hurt}, unless ${check.manipulate} shames them.
        - A young picket calls softly through the wire. For a pair of boots he will get one letter to Northfield, and he means it.
        - An old man is blacking his hair with soot. He asks the players, honestly, whether he would fetch anything.
        - A woman is scraping a rough patch on her arm with glass. With ${check.education}, it is plainly a chilblain.
      rumour:
        - use: hearsay
          set:
            text: A bit of red paint will get you through that gate.
            truth: "false"
            fact: They scrub it with lye.
        - use: hearsay
          set:
            text: Northfield shoots the branded at the mile post, kin or not.
            fact: It has done so twice.
        - use: hearsay
          set:
            text: Two of ours dug out from the shoe store, and are at Northfield by now.
            truth: "false"
            fact: They got ten feet.
      ties:
        - Your daughter is at Northfield. You told her that you would be there by her birthday.
        - You held ${villain} by the shoulders for the iron. ${cap(villain.he)} had asked for it to be you.
        - There is a hard gray patch behind your knee. It was the size of a dime last week.

    # The resort is a gravel pit, but people will walk eleven miles for it.
    - id: tour-conductor
      story: tour-conductor
      when: {tone: mixed}
      structure: escape
      title:
        rows:
          - All Meals Included
          - Sunny Lake Serene
      emblem: crowd
      tagline: Getting there is half the fun
      pitch: A wall of dust has been circling the block for weeks, and today it closes. Luckily, everybody has booked a holiday at Lake Serene, with all meals included. The courtesy bus is an hour late.
      antagonist: the Tour Conductor
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: cloud
      subject: the dust
      subjects: [passage, vehicles, food, debts, shows, flood, boats]
      rules_out: peddler, out of town, traveler, next town, leaves the block, downpour, snow, puddle, gas mask, storm drain, pilgrim, steam tunnel
      truth: ${villain} sold sixty tickets to Lake Serene, and took the block's winter food as the fare. The lake is a painted backdrop. But there is a real way out. A storm sewer runs eleven miles from under ${finale} to a gravel pit with clean air and a spring. ${villain.first} means to slip down it with the food, and leave the customers. The walk is so dreadful that the old may give up without the story of a resort.
      history:
        - use: dated
          set:
            ago: 28
            text: The dust closed the roads. ${villain} found the sewer, walked it, and came back with an idea for a brochure.
      own_events:
        - use: own_event
          set:
            ago: 16
            deed: ${witness_a} paid a whole pantry for four tickets. Grandfather got out of bed for the first time in a month.
            lead: ${witness_a} at ${site_a} bought the de luxe package, and got a personal visit.
            trade: house
            heads: 4
            hook: Packed, and dressed for the beach.
            look: An old man in water wings is marching up and down the hall. The pantry is bare.
            who: ${witness_a} and a sister cannot keep up with Grandfather, who had been dying until he saw the brochure. "If anything spoils this, he'll just sit down." Grandmother is wedged in a rubber ring. Freeing her takes ${check.brawn}, or half an hour, and earns the family's ukulele.
            hidden: The de luxe ticket admits the bearer to the Captain's Table. The agent's stewards will show its holder in, with guests.
            gist: The luggage label
            test: ${check.senses}
            clue: Under the pretty label on the agent's complimentary trunk is an older one, "Property of ${finale}."
            found: The tickets came wrapped in a page of the agent's notes. The family has only read the tickets.
            rumour:
              use: hearsay
              set:
                text: That old man at ${site_a} was given up for dead, and now he's learning the hula.
                fact: He has never felt better.
            stake: ${witness_a} lent you the price of your ticket, and says that you can pay it back at the lake.
            after: If the lie is kept, Grandfather declares the gravel pit very nice. Otherwise he is the first to sit.
            props: trunk in main; table in main; clue in trunk; paper in table; secret in table
        - use: own_event
          set:
            ago: 2
            deed: ${witness_b} asked to be paid for painting a lake. ${villain} nailed ${witness_b.him} into a crate.
            lead: ${witness_b} at ${site_b} used up all the blue paint for the agent, and has been missing for two days.
            trade: hobby shop
            heads: 1
            hook: A painter who knows that lake.
            look: Everything is spattered with blue. A crate marked NOT WANTED ON VOYAGE is swearing.
            who: The agent nailed ${witness_b} into the crate two days ago, for asking to be paid. Opening it takes ${check.brawn}, or a broken tool. ${cap(witness_b.he)} lends a pot of luminous paint. "My brother has five children, and gave that crook every can. I want them told, and I want them fed."
            hidden: Six coaster wagons hang from the ceiling. Roped together, they would haul a ton.
            gist: Where the lake hangs
            is_told: true
            clue: ${witness_b} painted the lake on a big white screen at ${finale}, in the belief that it was for a play.
            heard_gist: Between nails
            heard: Between nails, the agent said, "There's a sewer, and a gravel pit. They'd never walk eleven miles for a gravel pit. For a lake, they'd skip."
            rumour:
              use: hearsay
              set:
                text: The sunset in that brochure has a thumbprint in it.
                fact: The thumb belongs to ${witness_b}.
            stake: You posed in a bathing suit for ${witness_b}, and have since been told that there is somebody just like you at the lake.
            after: If the food goes back, the brother's children last the winter. Otherwise ${witness_b} buries one, and never uses blue again.
            props: crate in main; workbench in main; 2 coaster wagon (cart) in main; leader in crate; secret in coaster wagon
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 13
            problem: The customers wanted postcards from people who had already been.
            gist: Wish you were here
            said: Nobody would crawl eleven miles of sewer to a gravel pit. Put a palm tree on it, and they hand you their last can.
        - use: trouble
          set:
            need: disguising
            ago: 9
            problem: A satisfied customer was needed, just back from the lake.
            gist: A satisfied customer
            said: I've been, you know. It's gravel, and the way there's a sewer. But it's wonderful how far people will go if they expect a buffet.
        - use: trouble
          set:
            need: lighting
            ago: 5
            problem: The agent needed to light a long private walk underground.
            gist: No use bringing customers
            said: Eleven miles of sewer, with everybody's groceries. No use bringing the customers. They'd give up halfway, unless they still believed in the lake.
      paper_gist: The agent's notes
      paper:
        use: paper
        set:
          form: ledger
          heading: Lake Serene, Costs
          lines:
            - Lake, painted | 2 quarts
            - Hotel, meals, bus | there are none
            - Fare | their winter's food
            - Storm sewer to gravel pit | 11 miles
            - Would finish it, expecting a lake | all
            - Would finish it, knowing | not the old ones
      opening: You are standing at the curb with a crowd in sun hats. At both ends of the street the dust goes up like a brown cliff, and it is closer than it was. Somebody has started a singalong. ${patron} is using a brochure as a fan, and stops, and looks hard at the picture. "That sunset," ${patron.he} says quietly, "has a hook to hang it up by."
      job: ${patron} talked the whole block into booking. Now ${patron.he} wants the agent, ${villain}, found before the dust closes at dusk. The ticket booth has been folded up and taken away. The agent must have some way out. The pay is a set of matched luggage, with a pistol in it.
      choice: Let ${villain} keep up the lie and lead the tour, in return for keeping the food. The block walks it singing, and up to five starve that winter. Or tell the truth and hand back the food. Hauled out, it will last the winter, but up to seven of the old and tired sit down in the sewer, and will not get up.
      third_stake: ${witness_c.first} had been so happy about the lake, and wishes that the agent had never mentioned a sewer. Once helped, ${witness_c.he} gives the players a bag of peppermints. At one a mile, they keep one person from sitting down.
      one_role: ${one} has read the small print, and wants a refund in public. If the truth is told, ${one.band} will carry two who sit down.
      two_role: ${two} took a commission on every ticket, and dreads questions. To keep the lake real, ${two.band} will give up their cut, which feeds two through the winter.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 6
          hook: The departure lounge.
          look: Suitcases are stacked to the ceiling. Dust is sifting into the paper leis.
          who: ${patron} is stalling five holidaymakers. One has decided to walk out and meet the bus. Stopping him takes ${check.manipulate}. Otherwise his hat blows back, sanded white.
          hidden: The brochure's route map is a tracing of a sewer plan. It shows the one wrong turning.
          props: counter in main; suitcases (heap) in main; secret in counter
      where: The agent and the way out are at ${finale}.
      why: There is only a sewer, and a gravel pit at the end. People would walk it for a lake, and many would give up without one.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Dust gets into the house, and the family starts to cry about the bus. Grandfather loses heart, goes back to bed, and will need a Lifeline too.
            stop: Bring them an official excuse for the delay, with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The agent's stewards come collecting luggage to be sent ahead. They take one Lifeline, and give a receipt.
            stop: Tip them with something that you value, or run them off.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The dust closes. ${villain} pulls the manhole shut from underneath.
          stop: Start fetching the block by five.
      finale_trade: cinema
      finale_hook: Departures, lower level.
      threat:
        use: threat_kit
        set:
          name: The Cabin Stewards
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: shuffleboard cue
          look: Hawaiian music is playing somewhere inside, a little too slowly.
          why: ${villain} is packing the last cans in ${lair}, and is never at a loss. "I can get every one of them there, and happy. Can you? My fee is the food." The stewards believe that the backdrop was painted from life.
          want: The food, and a head start. The stewards want their staff discount.
          tactics: They shove from a distance with cues, calling everybody "sir."
          weakness: Show them the agent's notes, or bring the painter, and the stewards sit down and cry.
          peace: Show a de luxe ticket, or ask to upgrade, with food in your hands.
          signs:
            - A paper lei is caught in the door.
            - Tracks of loaded carts lead in.
            - It smells of coconut oil and drains.
          alarm:
            - A chime. The record is lifted off.
            - Announcement. Visitors are asked to go ashore.
            - Cabin check. They search ${entry}.
            - All aboard. They charge, and the agent makes for ${vault}.
      asides:
        - use: scene
          set:
            trade: clothing store
            condition: shambles
            hook: Where the postcards were posed.
            front: Sand has been spread on the floor, and has blown under the door.
            look: Dummies in bathing suits are having a wonderful time around a cardboard palm.
            hidden: The agent photographed the happy guests here. One dummy wears a ship captain's uniform. The stewards will salute whoever puts it on, and obey one order. In the sewer, that person can order two who sit down to get up.
            stash: under a beach blanket, with some wax fruit
            props: 3 bathing dummy (mannequin) in main; cardboard palm (plant) in main; secret in bathing dummy
        - use: scene
          set:
            trade: newsstand
            condition: shambles
            hook: The ticket booth, folded flat.
            front: A sign says BACK IN FIVE MINUTES. It has seen a great deal of use.
            look: A striped booth leans on the racks. Behind it are the signs from the agent's earlier businesses, each nailed over the last.
            hidden: The agent has also sold burial plots, rain and a cure for Tuesdays. A megaphone is wedged in the booth, and pulling it out takes ${check.agility}, or the booth shuts on you for ${hurt}. In the sewer, it gives a second try at any test to lead or cheer the line.
            stash: behind the racks, under a drift of IOUs
            props: ticket booth (phone booth) in main; counter in main; secret in ticket booth
      rooms:
        - use: room_kit
          set:
            role: vault
            label: baggage room
            furniture: crates
            detail: Every can still has its owner's name on.
            props: manhole (hatch) in here; the fares (heap) in here
        - use: room_kit
          set:
            role: lair
            label: sun deck
            furniture: seats
            detail: The lake is twenty feet wide, and from the back row it is heartbreaking.
            props: painted lake (screen) in here
            way:
              use: way_kit
              set:
                label: Poster hatch
                through: wall
                text: It opens behind the sunset. Crawling out without a ripple takes ${check.agility}, or ticks the alarm.
            type: picture house
      goal: A ton of food, and a manhole. At mile six the lamps fail, and something is heard swimming. Leading on takes ${check.senses}, or two people wander off for good. The luminous paint or the brochure's map spares the roll. If the lie has been kept, somebody must then restart the singing, with the ukulele or ${check.manipulate}, or two old people sit down and die. If the truth has been told, the stewards will not carry the food. Hauling it takes the coaster wagons or ${check.brawn}. Otherwise half is left behind, and two starve.
      endings:
        - The Grand Tour. The block wades eleven miles in sun hats, doing the conga. It comes up in a gravel pit. By the time that anybody has found the words, ${villain} and the food have made a connection.
        - Full Refund. It is a silent walk, and the line gets shorter. The rest reach the pit with their own groceries. Somebody puts up a sign that says LAKE SERENE, and in time it stops being a joke.
        - Delayed. The block waits at the curb with its tickets out. The players and a few others live through it in a cellar, taking ${hurt_badly}.
      tries:
        - Robbing the agent in the last mile. It is a fight with the stewards in the dark, and each player takes ${hurt}. Most of the food sinks, and four starve.
        - Leading the tour themselves. They keep both the lie and the food. With ${check.manipulate}, only four see through it and sit down. Otherwise seven do. The block never believes the players again.
        - Sitting it out. One cellar can be sealed for twelve. The dust lasts nine days, and the rest knock for two.
      nudge: Inside ${site_b}, a crate spattered with blue hops past the window, and falls over.
      too_soon: The stewards have the itinerary, and the head steward can give the patter. He will lead the tour on the same terms.
      weather: A small white sun, in a shrinking ring of brown. Everything that you touch gives a shock.
      refuge: The kitchen at ${start} has wet towels along the sills.
      encounters:
        - A woman asks the players whether she will need a wrap for the evenings. She has thrown away her winter coat.
        - Two men are fighting over which has the cabin nearer the water. Parting them takes ${check.brawn}, or ${hurt}.
        - A man is practicing his swimming on a piano stool. He has not eaten for three days, to leave room.
        - The one neighbor who tore up his ticket asks, gruffly, whether anybody has some paste.
        - A steamer trunk comes down the street on the wind, with its owner holding the strap. Landing her takes ${check.brawn}, or ${hurt}.
        - A girl has been put in charge of the shuffleboard sign-up sheet. She needs the players' names, and asks quietly why nobody has ever seen the bus.
      rumour:
        - use: hearsay
          set:
            text: They change the sheets there every day.
            truth: "false"
            fact: There are no sheets.
        - use: hearsay
          set:
            text: The agent came home one morning with wet trousers, so the lake must be real.
            truth: half
            fact: They were wet to the thigh, and smelled.
        - use: hearsay
          set:
            text: The ticket booth has only been moved indoors, out of the dust.
            truth: half
            fact: It is folded up in the newsstand, with the agent's megaphone inside.
      ties:
        - You have told everybody that you went to Lake Serene as a child. You almost remember it.
        - You paid your fare with your mother's share of the food, as a surprise.
        - ${villain} once sold you a cemetery plot with a view. You are still waiting to see the deed.

escape_beats_2:
  extends: beat
  rows:
    - id: ninth-chief-own-beat
      when: {story: ninth-chief, slot: escape stage 2}
      always: true
      label: A snack for the road
      text: The ogremen shove their wall inward, and one picks up a pony to salt. It could carry a Straggler. Convincing the ogreman that it has a number takes ${check.manipulate}. Or trade all the food that you have.
    - id: bellwether-own-beat
      when: {story: bellwether, slot: escape stage 3}
      always: true
      label: Samples
      text: The slavers take the street corner, and chalk prices on whoever was there. A strong young man, who could carry a Straggler, is marked highest. Passing him off as diseased takes ${check.education}. Or point out somebody better, and they take her instead.
    - id: tour-conductor-own-beat
      when: {story: tour-conductor, slot: escape stage 1}
      always: true
      label: The bus
      text: Something long looms in the dust, and the crowd cheers. It is a billboard, end over end. A wicker beach chair on wheels stands in its path. Saving that takes ${check.agility}. Or throw your pack under the billboard, to trip it.

escape_twists_2:
  extends: twist
  rows:
    - id: draw-fixed
      when: {story: ninth-chief}
      weight: 200
      text: The draw was fixed. ${villain} wanted the strongest arms on the crank, and had ${extra} draw first, from a helmet holding only short straws.
      reread: The handle from ${site_b} fits ${extra.first}'s hands so well because the chief measured them before anybody drew.
      cue: One of the crew knocks the helmet off the supper table. Out fall the undrawn straws, all short. ${extra.first}, told of it, is still willing, but no longer calm.
      after: If anyone cranks, the crew leaves ${villain.first} to walk alone, and the line of chiefs ends. If they ram the gate, ${villain.he} rides on the front bumper, unasked.
    - id: brought-ogremen
      when: {story: ninth-chief}
      weight: 200
      text: ${extra} brought the ogremen here, by lighting a cook fire on a scavenging trip and then running home. ${cap(extra.he)} palmed the short straw on purpose.
      reread: The letter at ${site_a} says "I had the short straw," and never says that it was drawn.
      cue: At the first talk of a stand-in or the ram, ${extra.first} objects. "It was my smoke they followed. I cheated to get that straw."
      after: If ${extra.first} cranks, nobody who heard ever repeats it. Otherwise ${extra.he} tells the whole block at the first camp, and eats cold food for the rest of ${extra.his} life.
    - id: under-collar
      when: {story: bellwether}
      weight: 200
      text: ${patron} is changing too, and volunteered to hold the iron because that person is not examined. ${villain} saw the patch, and said nothing.
      reread: Forty hoods were mended at ${site_b}. By rights there would have been forty-one.
      cue: ${villain.first} asks whether ${patron.first} still buttons that collar so high. "I was near enough to see. I thought, let one of us stay home."
      after: If the block takes the brand, ${patron.first} takes it with the collar open. If it takes the hoods, Northfield's examiner later finds the patch, and turns out everyone who walked beside ${patron.him}.
    - id: price-of-pass
      when: {story: bellwether}
      weight: 200
      text: ${villain} brought the slavers here, trading the block's whereabouts for blankets. ${cap(villain.he)} was sorry within the hour. The other outcasts do not know.
      reread: The orders at ${site_a} are so generous because the captain had been done a favor.
      cue: The blankets are new, and bear the slavers' stencil. ${villain.first} sees the players notice. "Six of us froze out there. I could smell your stoves."
      after: If the outcasts live and are told, ${villain.first} walks a hundred yards behind, all winter. If they live and never learn, ${villain.he} gives ${villain.his} blanket to a different neighbor each night.
    - id: tour-conductor-already-sent
      when: {story: tour-conductor}
      weight: 200
      text: Six early bookers were sent ahead three weeks ago, with no lamp, to test the air. They reached the pit, and are starving there.
      reread: The notes at ${site_a} are so sure about who would finish because it had been tried.
      cue: A rat climbs out of the manhole, with a note tied to it. "Arrived safely. Cannot find the dining room. Please advise soon."
      after: If the food comes, the six live, and ask to see the manager. If the agent keeps it, they die, still quite sure that there has been a mix-up.
    - id: tour-conductor-they-know
      when: {story: tour-conductor}
      weight: 200
      text: Most of the old people have guessed. They keep up the lake for the sake of the young, and it is keeping it up that gets them out of bed.
      reread: Grandfather, at ${site_a}, got out of bed because the family needed somebody to believe it.
      cue: Among the fares is a can with a note from Grandfather. "We know, you skunk. Take the food. Only don't tell the children, or we'll have nothing to do."
      after: If the lie is kept, the old people admire the gravel so firmly that the children learn to swim in the spring. If it is told, those who sit down apologize for having fooled nobody.

# Heists of a body, a silver cup, and a ham supper.
heist_premises_3:
  extends: premise
  rows:
    # The block's lamps run on its dead.
    - id: undertaker
      story: undertaker
      when: {tone: mixed}
      structure: heist
      title:
        rows: [A Box of Bricks, Stealing Mother]
      emblem: walker
      tagline: Have her back by dawn
      pitch: The coffin was full of bricks. Somebody on this well-lit, respectable block has the body, and the family wants it stolen back, quietly, in time for the funeral. Bring a handcart.
      antagonist: the Undertaker
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: bulky
      subject: Mother
      subjects: [funerals, machines, passage, labor, beasts]
      rules_out: reading lamps, fireflies, street lamp, streetlight, lamppost, coffin, funeral, batter, pitch dark, feed in the dark, not spoken aloud
      truth: ${villain} buries the block's dead and charges its batteries, and it is all one business. Twenty risen neighbors, ${patron}'s mother among them, walk a treadmill in ${finale}. The batteries feed the street lamps that keep Cockroachoids down the drains. Before the dead, the living turned a crank by lot, and it killed three. The dead are riveted to one chain under tension; cutting anyone out wrecks the machine. They remember a little, and they ask to stop.
      history:
        - {use: dated, set: {ago: 120, text: "The lamps ran on a hand crank, turned by lot, until it killed its third. ${villain} laid out all three, and built the treadmill."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: The cart brought ${witness_a} a double load of batteries. Mother had died the day before, and was already in harness.
            lead: The undertaker's cart calls nightly at ${site_a}, where ${witness_a} hands out the lamp batteries.
            trade: appliance store
            heads: 2
            hook: Batteries out, no questions asked.
            look: Car batteries line the shelves. One bulb has failed, and the shadow under it has feelers.
            who: ${witness_a}, whose shoulders were ruined at the crank, cannot lift a fresh battery to the dead lamp, and a helper has fainted. Whoever does it may push a cart of empties back along the ruts. "Don't tell me how they're charged. I'd only have to go back on."
            hidden: The lot jar is still under the counter. The next name out of it would be the helper's.
            foe: Cockroachoid
            foes: 2
            avoid: Any bright light sends them straight back down the floor drain.
            gist: The cart's ruts
            clue: The battery cart has worn ruts from this door to ${finale}. ${witness_a.first} has taken care never to follow them. A scrap of Mother's shawl has been rolled into the mud.
            found: The old iron crank stands in a corner, with three wreaths on it. A notice is folded into one.
            rumour: {use: hearsay, set: {text: "Ask ${witness_a} to reach you something off a high shelf, and watch that face.", fact: "The crank did it, and still stands at ${site_a}."}}
            stake: You cannot sleep in the dark. ${witness_a} slips you a spare battery and tells nobody.
            after: If the crank comes back, ${witness_a} takes the helper's turns, with a strap.
            props: 2 battery shelf (battery rack) in main; counter in main; floor drain (drain) in main; iron crank (contraption) in main; foes in floor drain; paper in iron crank; clue in door; secret in counter
        - use: own_event
          set:
            ago: 1
            deed: ${villain} brought Mother's shoes to be resoled. ${witness_b} has long been mending a dead brother's, and knew what it meant.
            lead: ${witness_b} at ${site_b} was seen this morning resoling Mother's shoes.
            trade: shoe store
            hook: Dead people's shoes, worn right through.
            look: Rows of Sunday shoes wait on the bench. Every sole has a hole in it.
            who: ${witness_b} resoles the same shoes over and over, a late brother's among them. "He had bad feet all his life. I promised him he could sit down." ${cap(witness_b.he)} will lend felt overshoes, for silent walking, if the players swear to bring him out too.
            hidden: Rivet cutters, sent in for sharpening, lie under the bench. They will part any chain in a moment, but cannot join one.
            gist: The shoe ticket
            clue: Mother's shoes are on the last, slick with lane wax. The ticket says "Return to ${finale}. She is wearing rentals meanwhile." ${witness_b.first} has kept quiet, for fear of what a mob would do to the brother.
            heard_gist: What the cobbler heard
            heard: Delivering shoes, ${witness_b} heard the dead marching, and one saying "Tired." The undertaker answered, "I know. But it's you or the living, and the lamps must burn."
            rumour: {use: hearsay, set: {text: "${witness_b} gets more trade from the dead than from us.", fact: "Twenty customers, at ${site_b}."}}
            stake: You were a burglar once, and swore to ${witness_b} that you had given it up.
            after: If the chain is cut, ${witness_b} buries the brother in slippers. If not, ${witness_b.he} never speaks to the players again.
            props: cobbler's bench (workbench) in main; clue in cobbler's bench; secret in cobbler's bench
      troubles:
        - {use: trouble, set: {need: hushing, ago: 9, problem: "The walkers began to speak, and could be heard from the street.", gist: What the dead say, said: You'd think the dead wouldn't mind a treadmill. It's that or no lamps. But they will keep saying 'Tired.'}}
        - {use: trouble, set: {need: cleaning, ago: 6, problem: The walkers had begun to smell., gist: Who makes the light, said: "Walking day and night to light this street, and never a wash. Well, the crank can't kill them twice."}}
        - {use: trouble, set: {need: mending, ago: 11, problem: The treadmill threw a belt., gist: Why the bulbs burn, said: "They all ask where the batteries come from, and never think of the graveyard. Let them go back to the crank, then, and see who drops."}}
      paper_gist: A notice, never posted
      paper:
        use: paper
        set:
          form: notice
          heading: Why Crank Duty Is Suspended
          lines:
            - The lamps must burn, or the things come up the drains. But three have died at that handle, and I laid out all three.
            - I have found other workers. They are local people, lately deceased, and a treadmill cannot kill them.
            - Should they ever stop walking, we draw lots again.
            - Please do not ask to thank them.
          signed: ${villain}
      opening: You have the foot of the coffin, and it is heavier than she ever was. A handle tears off. The box goes end over end, bursts in the parlor, and spills forty bricks in a nightgown. Outside, the street lamps are burning. ${patron} picks up a brick and looks at it for some time. "Lock the door," ${patron.he} says. "Which of you has ever stolen anything?"
      job: ${patron} wants Mother stolen back for burial at dawn. The undertaker, ${villain}, sealed the coffin, but supplies the block's batteries, is too popular to accuse, and vanishes every night without saying where. The coffin came from ${extra}'s furniture store. The pay is Mother's shotgun.
      choice: Cut the chain, which wrecks the machine, and lay all twenty to rest. They hold still for it. The living go back to the crank, ${witness_a} among them, and it will kill some. Or keep the lamps lit, leave Mother and ${witness_b}'s brother walking, and decide what to tell ${patron}. Most people here, the players included, have soaked up enough radiation to rise, and will someday join them.
      third_stake: ${witness_c.first} once drew crank duty while sick, and a friend who took the turn died of it. ${cap(witness_c.he)} has since worked out how to brake the crank, and shows the players once helped. If the chain is cut, that halves the deaths.
      one_role: ${one} suspects that the graves are empty, and wants the dead at rest, lamps or no lamps. Shown proof, ${one.band} will make a scene to cover the theft.
      two_role: ${two} fears that a scandal will put out the lamps, without knowing how they are fed. ${cap(two.band)} will pay a pistol to have the coffin buried, and no questions asked.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 5
          hook: A wake with no guest.
          look: Black crepe, cold sandwiches, and a neat stack of bricks on the piano.
          who: ${patron} and three cousins can keep a secret. The fifth mourner, an aunt, is putting on her hat to tell the whole street. She needs persuading, or a part in the plan.
          hidden: Mother's favorite waltz is open on the piano. Even dead, she will quietly follow whoever whistles it.
          props: piano in main; burst coffin (coffin) in main; secret in piano
      asides:
        - use: scene
          set:
            trade: furniture store
            heads: 1
            hook: The coffin maker has a return.
            look: Wardrobes are being sawed into coffins. One of the finished ones is knocking.
            who: ${extra}, the coffin maker, is sitting on a corpse that rose early and has not yet learned manners, and the nails are working loose. In return for help, the players can be shipped to the undertaker at once, in coffins with air holes. The carter collects them, and the coffin maker has never asked where they go.
            hidden: Black armbands and top hats for attendants hang in a wardrobe. The brick bill goes back twenty coffins.
            foe: Atomic Zombie
            foes: 1
            avoid: Sit on the lid while somebody finds longer nails.
            props: knocking coffin (coffin) in main; 2 coffin in main; wardrobe in main; sawhorse (workbench) in main; foes in knocking coffin; secret in wardrobe
            condition: intact
            leader: ${extra}
      where: The undertaker takes the bodies, Mother's included, to ${finale}.
      why: The dead walk a treadmill that powers the lamps. Without them, the living must go back to a crank that kills.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Three of ${one.band} have opened a grave and found bricks. They have ${witness_b} by the collar. If the shouting goes on, it ticks the finale's alarm.
            stop: Cut ${one} in on the job, and ask for time.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Tonight's batteries are late, and the old ones run low. The lamps dim, and feelers rise from every drain. Unless somebody makes light for half an hour, a neighbor is dragged down one.
            stop: Take a turn at the old crank, with ${check.toughness}. Failure costs ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dawn, with no word from the players.
          at: ${finale}
          change: ${patron} has shown the bricks to the whole block. Thirty mourners follow the cart ruts here, with torches and crowbars.
          stop: Bring back Mother or a substitute, or tell ${patron.first} that Mother is saving lives.
      finale_trade: bowling alley
      finale_hook: A rumble that never ends.
      threat:
        use: threat_kit
        set:
          name: The Top Hats
          sort: people
          foe: Local
          boss: Scavenger
          arms: spade
          look: A low rumble comes through the pavement, like a ball that never reaches the pins.
          why: ${villain} minds the dials in ${lair} and, if accused, asks, "Will you take the crank?" The attendants pass for a bowling league. Each has a relative on the belt, and remembers the crank.
          want: Lit streets, and for nobody to find out. Failing that, to be told that they did right.
          tactics: One leaves ${lair} to check ${entry} every quarter hour. They bowl at intruders' ankles, then close in with spades.
          weakness: The rumble drowns footsteps, and they bow their heads whenever a coffin goes by.
          peace: Arrive in a coffin, or knock three times with the cart of spent batteries. They wave you through to ${lair}, looking at the floor.
          signs:
            - Top hats hang on the railing outside.
            - Acid drips mark where a cart is parked.
            - A doorman bows his head to a passing long box.
          alarm:
            - A cough. Somebody asks who is there, very gently.
            - House lights. Every bulb in the building comes on.
            - Procession. They search ${entry} at a slow march.
            - Last respects. They bar ${vault} and take up spades.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: lobby
            furniture: counter
            detail: The pigeonholes for rental shoes are labeled with names from the graveyard.
            type: front lounge
            props: shoe pigeonholes (deposit boxes) in here
        - use: room_kit
          set:
            role: lair
            label: battery room
            furniture: shelves
            detail: One big knife switch puts out every bulb in the building.
            type: lane hall
            props: 3 battery rack in here; knife switch (switchboard) in here
            way:
              use: way_kit
              set:
                label: Sign hatch
                through: roof
                text: The undertaker has wired it to a spare battery. Disconnect it with ${check.education}, or take ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: pinsetter gallery
            furniture: machines
            detail: Family photographs have been hung where the walkers can see them.
            type: pin room
            props: treadmill of the dead (conveyor) in here
        - use: room_kit
          set:
            label: attendants' cloakroom
            furniture: lockers
            detail: Spare black coats hang here. The attendants never look one another in the face.
            type: locker room, shoe room
            props: coat rack (clothes rack) in here
            way:
              use: way_kit
              set:
                label: Airing window
                through: window
                text: It is propped open because the coats reek of the dead. Climb in with ${check.toughness}, or retch, which counts as a noise.
        - use: room_kit
          set:
            label: snack bar
            furniture: crates
            detail: Plain coffins are stacked for return. Each would hide one person.
            type: card room
            props: 2 plain coffin (coffin) in here
            way:
              use: way_kit
              set:
                label: Unlit drain
                through: floor
                text: Cockroachoids gather here. Crawl through the dark for ${hurt}, or carry a light and tick the alarm.
        - use: room_kit
          set:
            label: league office
            furniture: desks
            detail: A score sheet totals the miles walked, by name. Somebody has added gold stars.
            type: office, trophy room
            props: score desk (desk) in here
            way:
              use: way_kit
              set:
                label: League door
                through: door
                text: The attendants have hung bowling pins behind it. Gather them up with ${check.agility}, or the clatter counts as a noise.
      goal: Twenty dead walk a treadmill of pinsetter belts, riveted to one chain. Mother is third, behind ${witness_b.first}'s brother. She says, "Tired." The rivet cutters part the chain at once. Without them, each try takes ${check.brawn}, and ticks the alarm. When it parts, the belts race, every bulb in the building flares, and ten pinsetters hurl every pin in the house. Everyone makes ${check.agility} or takes ${hurt}, unless the knife switch in ${lair} was pulled first. Mother will follow anybody who whistles her waltz.
      endings:
        - Twenty Funerals. One by one the dead sit down and close their eyes for the blow. Mother is buried at dawn with the rest. That evening the block draws lots for the crank.
        - The Lamps Stay Lit. The bricks get a beautiful service. The streets are bright, and the drains stay quiet. Sooner or later ${patron} takes to standing outside ${finale} at night, whistling a waltz.
        - The Mourners Arrive. The crowd smashes the machine and the torches drive the dead wild. They scatter, biting, and nobody is laid to rest. That night the lamps fail, and the drain covers begin to lift.
      tries:
        - Swapping in another corpse. Nobody comes off without rebuilding the machine. That is a month of crank duty, and one death. The newcomer also says "Tired."
        - Sharing out the crank. Short turns help, but it kicks like a mule. It still kills one a season, off a roster that the players drew up.
        - Stopping up the drains. A night's hauling and ${check.brawn} seal the street. The Cockroachoids come up in the cellars instead, where people sleep.
      nudge: The lamps dip, and far off, under the pavement, somebody's mother says that she is tired. A voice at ${site_a} is shouting for help with a battery.
      too_soon: The treadmill runs on, out of true, and will shake itself to pieces in a week. Whoever keeps the lamps lit must learn to mend it.
      weather: A clear, cold night. The street lamps are burning, and feelers wait just under the gratings.
      refuge: The cellar of ${start} has no drain, and a cousin will bring sandwiches down.
      encounters:
        - The lamp overhead gutters, and something in the drain takes hold of an ankle. Without ${check.brawn}, or a light thrust down the grating, it chews for ${hurt}.
        - A widower is taking flowers to his wife's grave. He asks whether the players have noticed that the grass never sinks.
        - A neighbor arrives with a casserole and a wish to kiss the departed goodbye. She asks the players to walk her to the door.
        - A man who lost an arm to the crank is collecting for a statue of the undertaker. He will remember the face of anyone who does not give.
      rumour:
        - {use: hearsay, set: {text: "${villain} charges those batteries with a windmill, out of town somewhere.", truth: half, fact: Something does go round. There is no wind in it.}}
        - {use: hearsay, set: {text: "I carried Uncle to his grave, and I'd swear he had corners.", fact: "Uncle was forty bricks, wrapped by ${extra} so as not to clink."}}
      ties:
        - Mother nursed you through a fever. You promised to see her decently buried.
        - You once paid a neighbor to take your turn at the block's hand generator. His heart gave out.
        - You paid ${villain} handsomely to bury your best friend, and have been grateful ever since.

    # Every debt is reckoned by one trophy, and it has shrunk.
    - id: measurer
      story: measurer
      when: {tone: mixed}
      structure: heist
      title:
        rows: [The Loving Cup, Short Measure]
      emblem: crowd
      tagline: Every debt falls due
      pitch: On this block every loan is measured in one silver trophy, and every loan falls due at dusk. Somebody has switched it for a smaller one. You have one day to steal the original back.
      antagonist: the Measurer
      hours: day
      motive: love
      will: gentle
      guards: beasts
      matter: small
      subject: the Cup
      subjects: [debts, food, beasts, passage, police]
      rules_out: trophy, trophies, of beans, dried beans, feast, tuning fork, cabbages, dried milk
      truth: Twelve neighbors, most too old to forage, lent out their beans, measured in a golf trophy. Then weevils got into the borrowers' stores. By the true Cup, nine households cannot pay and eat, and defaulters are stripped and put off the block. So ${villain}, the block's Measurer, switched it for the runner-up's cup, a fifth smaller. Sworn not to harm the real one, ${villain.first} hid it among the Giant Spiders in ${finale}, and is sitting with it until the Settling, at dusk.
      history:
        - {use: dated, set: {ago: 21, text: "Weevils got into the borrowers' beans. ${villain} worked the sums four times."}}
        - {use: dated, set: {ago: 2, text: "${villain} moved the nameplate to the smaller cup, and locked that in the cage."}}
      own_events:
        - use: own_event
          set:
            ago: 0
            deed: ${villain} left a letter on the pillow at ${site_a}, and went to sit with the true Cup.
            lead: The Measurer lodges with ${witness_a}, the biggest borrower, at ${site_a}.
            trade: house
            heads: 5
            hook: The borrowers have packed, in case.
            look: Five people are sorting good beans from bad. The pantry door bulges, and stinks.
            who: ${witness_a} and four relatives insist on giving the players a meal. Beetles, fat on spoiled beans, have taken the pantry, and the one sound sack is on its top shelf. Whoever fetches it out may keep the family's long pole, with a grabbing claw. "By the big Cup, we sleep in a ditch tonight."
            hidden: Even with that sack, the family can spare only the small measure. Grandmother offers her wedding ring if the players will be late.
            foe: Stink Beetle
            foes: 2
            avoid: Roll spoiled beans out the back door, and they follow.
            gist: The Measurer's letter
            clue: A sealed letter lies on the lodger's pillow. The family is too polite to open it. It says to look in ${finale}.
            paper:
              use: paper
              set:
                form: letter
                heading: Open if I miss the Settling
                lines:
                  - I swore to keep the Cup from harm, and I have kept that much of the oath.
                  - It is in ${finale.called}, where nobody goes. I am sitting with it, so as not to be asked questions.
                  - If I am not back, the tuning fork did not work. Do not touch the threads at knee height.
                  - My rent is in the sugar bowl.
                signed: ${villain}
            found: A page of sums has been used to wedge the lodger's window.
            rumour: {use: hearsay, set: {text: "${witness_a} has been burning something at night, and it pops.", fact: "Weevils. ${site_a} is crawling with them."}}
            stake: You sleep on ${witness_a}'s porch, and the family has begun setting a place for you.
            after: If the true Cup is used, ${witness_a}'s family leaves with Grandmother in a barrow. If not, they carry soup to the lenders, until there is none.
            props: sorting table (table) in main; small is pantry; 3 bean sack (sacks) in pantry; foes in pantry; lodger's cot (cot) in main; clue in lodger's cot; paper in lodger's cot
        - use: own_event
          set:
            ago: 12
            deed: ${villain} borrowed a tuning fork from ${witness_b}, and could not meet ${witness_b.his} eye.
            lead: The Measurer, who is tone deaf, has been visiting old ${witness_b}, a lender, at ${site_b}.
            trade: music store
            heads: 1
            hook: One tuning fork is out.
            look: A web covers the harp. Someone strikes a low note, and the whole web shrinks back.
            who: ${witness_b} has found that spiders hate low C, and will lend the second fork to anybody who sits through the lecture or sings a duet. "It fails on the very old ones. They go deaf, as we do." ${cap(witness_b.he)} lent out every bean, and has to sit down between verses.
            hidden: The shop's demonstration spider has left its crate and is over the door. The fork is across the room.
            foe: Giant Spider
            foes: 1
            avoid: Play a low C on anything. The spider folds up long enough to be crated.
            gist: The shop slate
            clue: The slate by the register reads, "One fork, low C, to ${villain}, for storing something at ${finale}." ${witness_b.first} has not heard that anything is missing.
            heard_gist: What the Measurer asked
            heard: The Measurer asked whether ${witness_b} could live on four beans in five, and was told no. "And by the full Cup, nine families go out on the road. I was afraid that you would say that."
            rumour: {use: hearsay, set: {text: "The Measurer has taken up singing, at ${site_b}.", truth: half, fact: "One note only, and not for pleasure."}}
            stake: ${witness_b} taught you to sing, and has been punching new holes in ${witness_b.his} belt.
            after: If the small cup stands, ${witness_b} is dead in two months, and leaves the players the spider.
            props: webbed harp (web) in main; open crate (crate) in main; register (till) in main; foes in door; clue in register
      troubles:
        - {use: trouble, set: {need: forging, ago: 8, problem: The small cup lacked the old inscription around its foot., gist: A fifth smaller, said: "A fifth smaller, and it must look the same. That keeps nine families indoors. It starves two or three lenders, but I can't make it come out."}}
        - {use: trouble, set: {need: doctoring, ago: 5, problem: "Trying out the hiding place, the Measurer had been bitten by a spider.", gist: Either cup kills, said: "It serves me right. Big cup, and the borrowers are put out. Little cup, and the lenders starve. And I have gone and picked the little one."}}
        - {use: trouble, set: {need: watching, ago: 3, problem: The cups could be compared only while no lender was about., gist: Short measure, said: "I never gave short measure in my life. But it's nine households on the road if I don't, and some of those old dears in the ground if I do."}}
      paper_gist: A page of sums
      paper:
        use: paper
        set:
          form: ledger
          heading: Worked Four Times, Same Answer
          lines:
            - Borrowers' beans lost to weevils | a fifth
            - Households put out, by the true Cup | 9
            - Households put out, by the small | 0
            - Lenders who starve, by the true Cup | 0
            - Lenders who starve, by the small | 2 or 3
            - Spare beans, anywhere | 0
          signed: ${villain}
      opening: '"Watch," says ${patron}, and pours a jar of beans through the bars of a cage, into the silver Cup marked CHAMPION. They reach the brim and keep coming, rattling over the floor and into your cuffs. "That jar was one Cup exactly when I lent. This is a ringer." Outside, they are already setting up the table for Settling Day. "I hear you people can get into places."'
      job: ${patron}, for the lenders, wants the true Cup on the table by dusk. The block will believe only the Cup itself, and lenders who accuse without proof forfeit their loans. The Measurer, ${villain}, keeps the key of the cage, and ${villain.he} is missing. Trace ${villain.him}. The pay is a pistol and the ringer.
      choice: Put the true Cup on the table, and the lenders get enough to live on, but nine households, ${witness_a}'s first, lose everything and are put out. Or let the small cup stand, and the borrowers can pay and stay, but the twelve lenders go a fifth short, and two or three will die of it, ${witness_b} among them. There are no spare beans.
      third_stake: ${witness_c.first} voted to put out the last defaulter, a friend, and has not slept well since. Once helped, ${witness_c.he} offers a hiding place. If the true Cup is used, one household can creep back to it after dark. The players choose which.
      one_role: ${one}, short of beds, has first claim on the rooms of anyone put out, suspects a switch, and cannot find the true Cup. ${cap(one.band)} will lend a lookout, who takes back one tick of the alarm.
      two_role: ${two} wants nobody put out, and so wants the true Cup to stay lost. ${cap(two.band)} will offer the players a week's meals to come back without it.
      one_temper: shrewd
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: tailor
          heads: 6
          hook: The creditors, in shawls.
          look: Old people are picking beans off the floor, one at a time, and counting them.
          who: ${patron} and five other lenders guard the Cup's cage, to which only the Measurer has a key. They want a promise of success, and offer to sew a coat with a trophy-sized pocket.
          hidden: The cage's hinge pins lift out. Cup and nameplate could be switched back before the crowd notices, with ${check.agility}, sparing the Measurer a trial.
          props: cup cage (cage) in main; shroud table (table) in back; secret in cup cage; settling table (long table) in street
      asides:
        - use: scene
          set:
            trade: barber
            condition: rubble
            hook: One defaulter crept home.
            front: A striped pole sticks out of the bricks at a slant.
            look: A crawlway leads under the heap. Somebody has put down a doormat.
            hidden: The last man put off the block crept back and died here, hiding. His diary covers eleven days. Read aloud beside the two cups, it gets both sides to split the difference, with no roll.
            stash: at the far end of the crawlway, beneath the fallen chair
            props: crawlway (hole) in main; doormat (mat) in crawlway; fallen chair (barber chair) in main; dead exile (body) in fallen chair; secret in dead exile; striped pole (pole) in street
      where: The Measurer has hidden the true Cup among the spiders in ${finale}.
      why: By the true Cup, nine households are put out. By the small one, some of the lenders starve.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Three of ${one.band} start politely carrying the furniture out early, with Grandmother still in her chair. Left alone, they take the sound sack too, and the family defaults by either cup.
            stop: Remind them loudly that nothing is owed until dusk, or sit on the sack.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The oldest lender faints from hunger. The other five here take up shears, meaning to collect for themselves. If they go, one is killed, and nobody will hear of splitting the difference unless the dead defaulter's diary is read out.
            stop: Find him a bite to eat, or calm them with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk, with no word from the players.
          at: ${start}
          change: ${villain} returns and starts measuring. ${patron} cries fraud without proof, the table goes over, and everybody grabs.
          stop: Produce the true Cup, or tell ${patron.first} that it is gone for good.
      finale_trade: warehouse
      finale_hook: Gray curtains in every window.
      threat:
        use: threat_kit
        set:
          name: The Night Watchmen
          sort: creature
          foe: Giant Spider
          look: Gray threads cross the doorway at knee height, as taut as piano wire. One of them twitches.
          why: They nest in ${lair}, with trip lines running through every room. ${villain} got past with a tuning fork and a thrown shoe, and sits in ${vault}, polishing. ${cap(villain.he)} never fights.
          want: Anything that tugs a line. Crossing a room without touching one takes ${check.agility}.
          tactics: They creep out of ${lair} overhead, drop on whoever is last in line, and haul that one home while the others look ahead.
          weakness: They trust the web over their eyes. A thrown object sends them all to the wrong thread.
          peace: Keep a low C sounding, by fork or by voice, and walk slowly. They fold up, and that gets you as far as ${lair}. There the biggest lies across the door of ${vault}, and she is stone deaf. She must be lured off, poked with something long, or fought.
          signs:
            - A pigeon hangs from the gutter, neatly wrapped.
            - Footprints go in, stepping very high.
            - When the wind moans low, the threads slacken.
          alarm:
            - Twang. Every thread in the building tightens.
            - Testing. A long leg feels around ${entry}.
            - Spinning. The way you came in is webbed over.
            - Dropping. They all come down at once.
          props: trip line (alarm) in entry; 2 web in lair; measurer (person) in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: receiving bay
            furniture: crates
            detail: One shove sends a hand truck through a dozen threads, well away from you.
            type: loading bay
            props: hand truck (cart) in here
        - use: room_kit
          set:
            role: lair
            label: rug room
            furniture: heaps
            detail: Not every rolled bundle is a rug. One has boots on.
            type: warehouse floor
            props: 3 rolled rug (lumber) in here; bundle with boots (body) in here
            way:
              use: way_kit
              set:
                label: Hoist rope
                through: roof
                text: It misses every trip line, but dangles you over the nest like a fly. The last one down is met by a spider.
        - use: room_kit
          set:
            role: vault
            label: prize room
            furniture: shelves
            detail: Hundreds of unawarded trophies, all far too small. The Measurer has tried every one.
            type: bonded cage
            props: 2 trophy shelf (shelf) in here
        - use: room_kit
          set:
            label: piano store
            furniture: crates
            detail: One upright still has its low C, for whoever stays behind to strike it.
            props: upright piano (piano) in here
            way:
              use: way_kit
              set:
                label: Drainpipe gap
                through: wall
                text: The wind blows a low C here, in gusts. Time them with ${check.senses}, or tick the alarm when the note stops.
        - use: room_kit
          set:
            label: camphor store
            furniture: barrels
            detail: The spiders string their lines here, but will not stay. Breathe through a sleeve.
            type: storeroom
            props: 3 camphor barrel (drum) in here
            way:
              use: way_kit
              set:
                label: Fume vent
                through: wall
                text: No spider guards it, for good reason. Crawl through the camphor with ${check.toughness}, or cough, which counts as a noise.
        - use: room_kit
          set:
            label: dispatch office
            furniture: desks
            detail: The Measurer's oath has been written in the dust, and rubbed out, several times.
            type: office
            props: dusty desk (desk) in here
            way:
              use: way_kit
              set:
                label: Plugged transom
                through: window
                text: An egg sac fills most of it. Ease past with ${check.agility}, or the hatchlings do ${hurt}.
      goal: The true Cup, a foot of dented silver, is in ${villain}'s lap. ${cap(villain.he)} gives it up if told how thin ${witness_b.first} has grown, with ${check.manipulate}. Snatching it ticks the alarm. Low C is useless on the way out, because the freshly polished Cup rings along, off key, and spoils the note. The spiders chase whoever has it. In each room that player makes ${check.agility} or takes ${hurt}, and may then throw it to a friend. Swinging it across on the claw pole clears one room with no roll.
      endings:
        - Full Measure. The lenders are paid to the last bean, and it is just enough. Nine households go down ${street} with what they can carry. The block's word is good, and people cross the street to avoid the players.
        - The Runner-Up. The debts are marked paid, and there is dancing. Within two months three lenders are buried, by borrowers, with great tenderness. The next time somebody needs a loan, nobody has anything to lend.
        - Spilled Beans. The Settling becomes a riot, and half the beans are trampled into the gutter. The strong keep the rest. Afterward the small cup is found in the street, flat.
      tries:
        - Splitting the difference. Shown both cups, the block accepts a heaped small one with ${check.manipulate}; on a failure it demands the true Cup. Heaping still puts four households out, and kills one lender. The players are handed the list, to mark which.
        - Paying in full but evicting nobody. The block can be shamed into it. But full measure takes the nine households' last bean. They starve at home for a month, then leave anyway, and weaker.
        - Putting off the Settling. The block allows one week, if the players pledge all their gear. The weevils keep eating, the oldest lender does not last, and then the same two cups are waiting.
      nudge: Something large goes pop at ${site_a}, and a voice calls for anybody with long arms.
      too_soon: The block makes a player Measurer, since the players have no beans at stake. That player must do the pouring, with one cup or the other.
      weather: A bright, sharp day without a cloud. Everybody can see exactly how far the sun has to go.
      refuge: The cutting table at ${start} is long enough to sleep on, under remnants. Sleepers wake to find their cuffs searched for beans.
      encounters:
        - A borrower is soaking his beans in a rain barrel to swell them. They will rot in a week. He asks the players to keep lookout.
        - A sack splits on a high windowsill, and forty people dive. A small boy is underneath. Hauling him out means ${check.brawn}, and ${hurt} on a failure.
        - A blind lender is being walked to the table by the man who owes her most. He has turned her toward the edge of town, and stopped, and is crying.
        - Two officials are frisking passersby for anything that could be used as a measure. They take hats, mugs and, after some discussion, left boots. They can be bribed with beans.
      rumour:
        - {use: hearsay, set: {text: Silver shrinks in the cold. It'll be its right size by evening., truth: "false", fact: It is a different cup.}}
        - {use: hearsay, set: {text: "Those old dears at ${start} are sewing something long and white.", fact: "Three shrouds, begun when they saw the ringer."}}
      ties:
        - ${patron} lent you three Cups when you were starving, and tore up the ticket.
        - You were put off your last block for debt. You know exactly what the first night outside is like.
        - ${villain} once ruled against you, fairly. You have been waiting ever since to catch ${villain.him} in a lie.

    # The old people are feasting, and it is not greed.
    - id: headwaiter
      story: headwaiter
      when: {tone: mixed, era: shortly}
      structure: heist
      title:
        rows: [The Supper Club, Admit One]
      emblem: crowd
      tagline: Somebody is eating ham
      pitch: The block is living on four crackers a day, and somewhere close by a private club is sitting down to baked ham. You are not invited. You are going anyway, with sacks.
      antagonist: the Headwaiter
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: bulky
      subject: the food
      subjects: [food, radiation, medicine, vehicles, messages, soldiers, passage]
      rules_out: bakers, refugees, a ham, bacon, sausage, feast, covered dinner, sandwich, canned, of beans, geiger, horse, pork, sleeping hog, three meals, store of food, hospital's dying, supply drop
      truth: Fallout came through the roof of ${finale} and got into the hams, flour and cheese. The shelter's crackers will last until the relief convoy only with twelve fewer mouths. So ${villain}, the grocer, made the store look looted and invited twelve old neighbors to move in and eat it. All know that it will kill them. Shared among all eighty, it would sicken everyone and kill nobody outright. They dine all night. So far they could recover. At dawn they start on the cheese, which is the worst, and will be past saving.
      history:
        - {use: dated, set: {ago: 12, text: "${villain}, once a headwaiter, tested the food and counted the crackers. Then ${villain.he} wrote twelve invitations."}}
        - {use: dated, set: {ago: 7, text: "The twelve made their cots neatly, and left the shelter in evening dress."}}
      own_events:
        - use: own_event
          set:
            ago: 9
            deed: ${villain} had ${witness_a} fit twelve old people with evening clothes, for "a surprise."
            lead: The Judge's dinner jacket came from ${witness_a} at ${site_a}.
            trade: haberdashery
            heads: 1
            hook: Evening dress, all sold out.
            look: Bare dummies stand in rows. Someone is taking in a pair of trousers, again.
            who: ${witness_a} dressed the twelve, and is hurt not to be invited. Old Mr. Abruzzo, who is one of them, raised ${witness_a.him} from a foundling. "Tell him he's to come home. He never even said goodbye." ${cap(witness_a.he)} will fit the players with waiters' jackets, in return for one bite of anything.
            hidden: A clerk keeps bringing the clothes back to be made smaller, with gray hair all over the collars. Stage whiskers and powder are in a drawer.
            gist: An invitation
            clue: An invitation to ${finale} is in the pocket of the trousers. ${witness_a.first} never goes through a customer's pockets.
            paper:
              use: paper
              set:
                form: letter
                heading: The Pleasure of Your Company
                lines:
                  - You are invited to dine, nightly, for as long as you are able, at ${finale.called}.
                  - Pay no attention to the broken windows. We did them ourselves.
                  - Staff and deliveries should ask for the headwaiter.
                  - Ham will be served. At dawn on the eighth night we open the good cheese.
                  - Please do not tell the young people. They would only make a fuss.
                signed: ${villain}
            found: A page of figures is pinned inside a returned jacket, with a note. "Bury me in this, and deep."
            rumour: {use: hearsay, set: {text: Old folks don't pack pearls to go off and starve., fact: "They dressed for dinner, with help from ${site_a}."}}
            stake: You cooked at the best hotel in town. You told ${witness_a} that you would give a finger to make one more real meal.
            after: If the twelve stay, ${witness_a} takes in Mr. Abruzzo's jacket twice more, and then presses it for the last time.
            props: 5 bare dummy (mannequin) in main; sewing machine in main; drawer (dresser) in main; secret in drawer; clue in sewing machine; paper in bare dummy
        - use: own_event
          set:
            ago: 1
            deed: ${villain} ordered the last champagne from ${witness_b}, for the night of the cheese.
            lead: The grocer has been buying wine by the case from ${witness_b} at ${site_b}.
            trade: liquor store
            heads: 3
            hook: The last champagne, and two customers.
            look: Two men with tire irons read the labels aloud. The owner is tied to a stool.
            who: ${witness_b} was robbed while packing tonight's order, and the two robbers have stayed to drink. Once freed, ${witness_b.he} will let the players make the delivery. ${cap(witness_b.his)} hair is coming out. "I was outdoors on the day. One more dose of anything, they tell me, and that's that."
            hidden: The order was paid for with twelve wedding rings, now in ${witness_b.first}'s sock. ${cap(witness_b.he)} would like the owners to have them back.
            foe: Bandit Ruffian
            foes: 2
            avoid: Propose toasts. They are three drinks from the floor.
            gist: Tonight's delivery
            clue: The case of champagne is tagged for ${finale}. "Twelve glasses. Ask for the headwaiter." ${witness_b.first} was paid to keep quiet.
            heard_gist: Why no sandwich
            heard: ${witness_b} asked to be paid in ham. The grocer said, "Not you, of all people. It's full of fallout. They are eating it so that your crackers will last."
            rumour: {use: hearsay, set: {text: "${witness_b} has started to jingle. I hear it's wedding rings.", fact: "Twelve, paid for champagne at ${site_b}."}}
            stake: ${witness_b} pushed you down the shelter steps on the day, and was still outside when it came.
            after: If the food is shared, ${witness_b} meets the convoy, and dies within the year. If not, ${witness_b.he} grows old, and keeps one bottle.
            props: stool in main; champagne case (crate) in door; people in stool; foes in main; clue in champagne case
      troubles:
        - {use: trouble, set: {need: lighting, ago: 10, problem: "The dining room had to be lit, and kindly.", gist: A kind light, said: "Something soft. They won't look well, after a week of eating fallout. Twelve fewer on the crackers, and they ask only that it be nicely served."}}
        - {use: trouble, set: {need: cleaning, ago: 4, problem: "The diners had begun to be sick, and the linen showed it.", gist: "Clean linen, to the end", said: They knew the ham was hot when they sat down. They're dying so that the young ones' crackers will last. They shall have a clean cloth.}}
        - {use: trouble, set: {need: watching, ago: 6, problem: Hungry people had begun to follow the smell of cloves., gist: No young people, said: "No young people must get in. Shared out, that food would poison eighty a little. My guests prefer that it should poison twelve completely."}}
      paper_gist: A page of figures
      paper:
        use: paper
        set:
          form: ledger
          heading: The Bill
          lines:
            - Days from cheese to convoy | 30
            - People the crackers will carry | 68 of 80
            - Fallout in the hams, flour, cheese | all through
            - If 80 share it | all sick, some die years early
            - If 12 eat it all | 12 die, 68 clean
            - Last chance to stop | before the cheese
            - Volunteers | 12
      opening: You are in line for your four crackers when old Judge Thayer, missing for a week, slips in wearing a dinner jacket to fetch his reading glasses. Somebody grabs his sleeve. It tears, he bolts into the dark, and a thing slides out of his pocket and slaps on the floor. Everyone stares. It is a slice of ham. ${patron} puts a foot on it and beckons you over.
      job: ${patron} runs the shelter. Twelve old people moved out last week, and evidently found a hoard. The grocer, ${villain}, was seen handing them cards, and has vanished too. Trace ${villain.him}, and steal the food before dawn, when the crowd will go looking with crowbars. The pay is a tenth of the haul.
      choice: Take the food and share it among all eighty. The twelve come home and live, but everyone takes ${rads}, and some will die years early, ${witness_b} first. Or leave it, and let the twelve die within the month, as they agreed, so that the rest are spared. One of the twelve raised ${witness_a}. Then the hungry crowd must be turned away.
      third_stake: ${witness_c.first} called old Captain Orcutt a useless mouth, and fears that he left the shelter because of it. ${cap(witness_c.he)} gives the players a written apology. If the food is left, and the Captain has read it, he turns the crowd away with no roll.
      one_role: ${one} wants a third of the haul, but cannot find it. Led there, ${one.band} will force any door.
      two_role: ${two} wants the twelve left in peace, wherever they are. ${cap(two.band)} will trail the players and block any getaway, unless shown that a diner feels pushed into dying.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: school
          heads: 12
          hook: Four crackers each, and one slice.
          look: Cots fill the gymnasium. Twelve are neatly made. Nobody is looking at anything but the ham.
          who: ${patron} and eleven others stand over the slice; many more are out scrounging. ${patron.first} asks the players to decide who gets it. Whoever eats it tastes metal all night.
          hidden: Under one of the made cots is a gilt card, reading ADMIT ONE, EVENING DRESS, NO ONE UNDER SEVENTY. The ration roll has eighty names, players included.
          props: 12 made cot (cot) in gymnasium; people in gymnasium; secret in made cot
      asides:
        - use: scene
          set:
            trade: house
            hook: Something is clicking out back.
            look: Numbered saucers of food cover the table. Dogs are fighting over a pail out back.
            hidden: The grocer tested the food here, in a dead teacher's kitchen. The Geiger counter is out back, under the sample pail. It chatters at every saucer, and at anything that the twelve have touched. No crowd will grab what it has been held to.
            foe: Feral Dog
            foes: 2
            avoid: They are sick already. A banged pot lid drives them off the pail.
            props: saucer table (table) in main; sample pail (bucket) in yard; foes in sample pail; secret in sample pail
            condition: intact
            front: A card on the door says SCIENCE TUTORING. Under it is written, "Do not eat anything."
            stash: behind the schoolbooks
      where: The club and its food are inside ${finale}, which only looks looted.
      why: The food is radioactive. The twelve are knowingly eating it so that the clean crackers will last for everyone else.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The scroungers come home, hear about the ham, and chalk HOARDERS on the twelve cots. Left idle, they go sniffing at doors, and the finale's alarm starts one step along.
            stop: Give the crowd a job, such as sewing sacks, with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Two of ${one.band} have traced the wine here, and found a ham bone that came back with the empties. They are making soup for five neighbors. It will do ${rads} to each.
            stop: Hold a Geiger counter to the pot, or kick it over and take ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The twelve eat the cheese. Minutes later the crowd follows its nose here, and falls on whatever is left.
          stop: Share out the food, or let the twelve eat and turn the crowd away (see the finale).
      finale_trade: grocery
      finale_condition: mostly intact
      finale_hook: Looted outside, candlelit within.
      threat:
        use: threat_kit
        set:
          name: The Waiters
          sort: people
          foe: Staff
          boss: Staff
          arms: cleaver
          look: Smashed windows, bare shelves, a sign saying NOTHING LEFT. Very faintly, somebody is playing a foxtrot.
          why: Dining in ${lair} are Judge Thayer, who presides, ${extra}, Captain Orcutt, Grandma Voss, Deacon Crabb, Madame Pomfret, the Dimmocks, the Abruzzos and both Widows Finch. All say that they are willing, and none will fight. The stock clerks still line up for crackers, fetch some for ${villain}, the headwaiter, and serve in rubber gloves.
          want: To give their guests a lovely time, and to let nobody else eat a crumb.
          tactics: They hurry from ${lair}, bar ${entry} with shopping carts, and regretfully draw cleavers. They go first for anyone carrying food.
          weakness: They will not make a scene in front of the guests, and all attend when the bell rings.
          peace: Arrive with wine, in a waiter's jacket, or looking seventy, and ask for the headwaiter. Help is always welcome.
          signs:
            - The window glass was broken from the inside.
            - Dead mice lie around a spotless garbage can.
            - A little bell rings, and the lookout hurries in.
          alarm:
            - Pardon. The phonograph is turned down.
            - Reservations. A waiter checks ${entry} with a candle.
            - Clearing. Every dish is locked in ${vault}.
            - Last course. The cheese will be eaten in five minutes.
          props: 4 cartload (crate) in vault; garbage can (trash can) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: sales floor
            furniture: shelves
            detail: The wreckage has been arranged with care. A swept, silent path winds through it.
            type: grocery
            props: 2 toppled shelf in here
        - use: room_kit
          set:
            role: lair
            label: supper room
            furniture: tables
            detail: Candles, place cards, a phonograph and the bell. A basin waits under each chair.
            type: stockroom, butchery
            props: table of twelve diners (long table) in here; phonograph (radio) in here
            way:
              use: way_kit
              set:
                label: Slop door
                through: door
                text: A waiter comes out to bury scraps. Slip in behind him with ${check.agility}, or he drops the pail and shouts.
        - use: room_kit
          set:
            role: vault
            label: ham locker
            furniture: shelves
            detail: Each ham is tagged with its evening. A washtub hangs ready, to drop over the cheese.
            type: meat locker
            props: washtub (tub) in here!
        - use: room_kit
          set:
            label: bakery
            furniture: machines
            detail: Rolls are rising. A faceful of this flour does ${rads}.
            type: butchery
            props: flour table (table) in here!; oven (range) in here
            way:
              use: way_kit
              set:
                label: Torn roof
                through: roof
                text: Fallout came in this way, and still lies thick on the rafters. Climbing down costs ${rads}.
        - use: room_kit
          set:
            label: clerks' room
            furniture: bunks
            detail: Spare jackets hang over the bunks. Four crackers lie on each pillow.
            props: 2 clerk's bunk (cot) in here
            way:
              use: way_kit
              set:
                label: Laundry hatch
                through: wall
                text: It is stuffed with the club's used tablecloths. Shift them with ${check.agility}, or breathe the crumbs for ${rads}.
        - use: room_kit
          set:
            label: grocer's office
            furniture: desks
            detail: The credit book lies open. Every family's bill has been marked paid.
            type: office
            props: desk in here
            way:
              use: way_kit
              set:
                label: Blackout carpet
                through: window
                text: It is nailed up behind a smashed pane. Cutting it lets out the smell, and a knot of hungry people gathers, which ticks the alarm.
      goal: Four cartloads of ham and flour, and a wheel of cheese that makes a Geiger counter scream. Split twelve ways, the cheese is certain death. Split eighty ways, over a month, the whole hoard does ${rads} each. The cheese stands on edge, on a trolley. In any scuffle it rolls off, down the dining table, through the shop and toward the hungry street. Heading it off takes ${check.agility}, and bare hands take ${rads}. If the food is left, turning the crowd away takes the Geiger counter from the science tutor's house, or ${check.manipulate} and a diner to back the story.
      endings:
        - Potluck Supper. The twelve come home, most of them furious, and live. Everybody is sick, and everybody meets the convoy. For the rest of their lives, whenever one of the eighty falls ill, the others count back to this month.
        - Table for Twelve. The foxtrot plays for nineteen more nights. The others meet the convoy, thinner but no sicker. Each player among them receives a dinner jacket or a string of pearls, with a note advising against wearing it.
        - The Gatecrashers. The twelve are past saving, and the crowd gorges on the rest in one night, unmeasured. When the convoy comes, it has room for everybody who can still walk.
      tries:
        - Stealing only the cheese. That buys the twelve three days in which to be talked round, and then the hams do its work. Each day, ${check.manipulate} brings one diner home, to a share of somebody's crackers. The players say whose.
        - Cutting the cracker ration. Four a day barely keeps the weakest alive. One invalid or baby dies for every two diners brought home, rounding up, and the babies did not volunteer.
        - Walking out to meet the convoy. Each player who goes frees a ration, and saves one diner. But it is weeks through the fallout, and nobody arrives. The Judge calls it taking a chair without the ham.
      nudge: A cork pops at ${site_b}, and somebody with a gag in begins to drum both heels.
      too_soon: The Judge takes the bell, and dinner goes on. He tells the players the whole of it, and asks them to leave by the back.
      weather: A windless night, with the city still glowing on the clouds. Smells carry a long way.
      refuge: The coach's office at ${start} has wrestling mats and a door that locks. Stomachs can be heard through the wall.
      encounters:
        - A man on all fours is following the smell of cloves, with a dozen people following him. He is getting warm, unless somebody distracts him.
        - A boy has taken a muddy ham bone from a dog, and is carrying it home to his sisters. It will take a good reason to get it from him.
        - Captain Orcutt's daughter stops everyone with his photograph and his heart pills. He left his cot last week. She wants a promise that he will get them.
        - A can of peaches gleams on a sagging third-floor ledge. The climb takes ${check.agility}, and the fall does ${hurt_badly}. A family below has been looking at it for days.
      rumour:
        - {use: hearsay, set: {text: "It's the mayor and his pals, and they've got a live cow.", truth: "false", fact: "No cow, and the mayor is dead."}}
        - {use: hearsay, set: {text: "They're getting fat in there, wherever it is.", truth: half, fact: "They eat five courses, and get thinner."}}
      ties:
        - Grandma Voss, who raised you, is one of the twelve who left. She took her good shoes and did not say goodbye.
        - You have been stealing one cracker a day. ${patron} has noticed the count, and suspects somebody else.
        - ${villain} kept your family fed through a layoff, and never sent a bill. You have not seen ${villain.him} since the looting.

heist_own_beats_3:
  extends: beat
  rows:
    - id: headwaiter-key
      when: {story: headwaiter, slot: heist key}
      always: true
      label: No order is refused
      text: ${witness} heard the clerks being drilled while their jackets were pinned. Whoever says, "More for the Judge," is brought the key to ${vault} on a little tray.
    - id: undertaker-key
      when: {story: undertaker, slot: heist key}
      always: true
      label: Nobody wants to oil the belt
      text: ${witness} sends oil back with the empties, and knows that something needs it every hour. Whoever picks up the oil can is handed the key to ${vault}, gratefully. The attendants hate to go in, and be recognized.
    - id: undertaker-cover
      when: {story: undertaker, slot: heist cover}
      always: true
      label: It is still league night
      text: ${witness} has heard that the attendants keep up their cover by really bowling, and have come to care. Knock down all ten pins, by any means, and they gather for five minutes to dispute whose strike it was.
    - id: undertaker-street
      when: {story: undertaker, slot: heist street}
      always: true
      label: Mother would like to call on people
      text: If Mother comes along, she turns in at a friend's gate, and knocks. Her waltz brings her away. Otherwise a player must get her through two minutes of doorstep chat, with ${check.manipulate}, or the friend's scream ticks the alarm.
    - id: measurer-key
      when: {story: measurer, slot: heist key}
      always: true
      label: The Measurer answers to the oath
      text: ${witness} has heard the lodger mumble the Measurer's oath while asleep. Knock at ${vault}, and say, "Is it level?" The Measurer says, "It is level and true," and has unlocked the door before thinking.
    - id: measurer-cover
      when: {story: measurer, slot: heist cover}
      always: true
      label: They cannot abide a hole
      text: ${witness} has found that spiders mend before they eat. Cut any thread clean through, and walk away. All but the biggest go to darn it, which takes five minutes.
    - id: measurer-blind-spot
      when: {story: measurer, slot: heist blind spot}
      always: true
      label: They ignore a drip
      text: ${witness} once sheltered from a storm under such a web, and saw that its owners ignore raindrops. After any slip, patter on the thread with the fingertips, and take back that tick of the alarm.
    - id: measurer-street
      when: {story: measurer, slot: heist street}
      always: true
      label: The Settling
      text: At dusk ${patron} challenges the measure before the whole block, and asks what the players found. They put a cup on the table, and the first sack is poured. If it is the true Cup, the Measurer is put out too, unless it was switched back unseen or somebody makes ${check.manipulate}. If it is the small one, they must swear that there is no other.
    - id: headwaiter-cover
      when: {story: headwaiter, slot: heist cover}
      always: true
      label: They stand for the waltz
      text: A clerk told ${witness} that two of the guests, the Dimmocks, were married to the Blue Danube. Play it or sing it, and every diner gets up to dance. The waiters stand and watch for five minutes, and some cry.
    - id: headwaiter-street
      when: {story: headwaiter, slot: heist street}
      always: true
      label: A man with a fork
      text: A neighbor steps out with a napkin already tucked in, and smells ham on the players. Six more are behind him. One look at a clicking counter sends them off, and so does ${check.manipulate}. Otherwise they search the players, for ${hurt}, and eat whatever they find.

heist_twists_3:
  extends: twist
  rows:
    - id: mother-volunteered
      when: {story: undertaker}
      weight: 200
      text: Mother volunteered, lest the crank come back and stop ${patron}'s weak heart. She signed before she knew what it would be like. Now she asks to stop.
      reread: The notice at ${site_a} says that the undertaker found the workers. The newest one applied.
      cue: A paper in Mother's writing is pinned to her harness. "Use me when I go. ${patron.first} has a weak heart, and must never take a turn at that crank."
      after: If the chain is cut, the crank kills ${patron} within a month, unless a player takes over those turns. If Mother walks on, her paper is enough to keep ${patron.first} quiet.
    - id: month-live
      when: {story: undertaker}
      weight: 200
      text: ${villain} has a month to live, and no attendant will take over. If the machine is kept, the players are asked to run it.
      reread: The notice at ${site_a} says "Should they ever stop walking" because its writer will not be there to keep them going.
      cue: An empty harness hangs by the treadmill, labeled ${villain}. ${villain.first} admits to having a month left, and holds out the oil can.
      after: If the chain is cut, ${villain} dies on schedule and is laid to rest. Otherwise one of the players buckles ${villain.him} in, and keeps the machine for life. If every player refuses, it falls to ${patron}.
    - id: weevils-came
      when: {story: measurer}
      weight: 200
      text: The weevils came from one sack. ${patron} knew, and lent it out to pass on the loss. The other lenders are innocent.
      reread: The sums at ${site_a} do not say where the weevils came from. The Measurer had found out.
      cue: ${villain} is sitting on the empty sack that the weevils came from, and turns up its tag for the players. It says "Crawling. Lend this one first," in ${patron}'s writing.
      after: If the block sees the tag, ${patron} is paid and then put out, whichever cup is used. Nobody eats any better. If not, ${patron.first} offers a second pistol for it.
    - id: twelfth-lender
      when: {story: measurer}
      weight: 200
      text: ${villain} is the twelfth lender, collecting for an invented aunt, has nothing else to live on, and does not expect to survive the short measure.
      reread: The "2 or 3" in the sums at ${site_a} is uncertain because the Measurer is the third.
      cue: The Cup is stuffed with loan tickets, all owed to an aunt. ${villain} admits that there is no aunt, and that the small cup will be the death of ${villain.him}, and asks the players not to mention it.
      after: By the true Cup, ${villain} lives, and never measures anything again. By the small one, ${villain.he} is one of the three who are buried, and the borrowers find the tickets, and no aunt, when they lay ${villain.him} out.
    - id: old-twelve
      when: {story: headwaiter}
      weight: 200
      text: Old ${extra}, one of the twelve, wants to live, and is ashamed to say so. If ${extra.he} alone goes back to crackers, someone else must go without.
      reread: The figures at ${site_a} say twelve volunteers. One was only too polite to refuse.
      cue: As soon as the players are in ${lair}, old ${extra} slips one of them a napkin marked I HAVE CHANGED MY MIND. The other eleven mean to go through with it.
      after: If the food is shared, ${extra} protests loudest of all, and winks. If it is left, ${extra.he} goes home if someone takes the chair. No clerk will; ${villain} will, if a player can bear to ask.
    - id: once-listed
      when: {story: headwaiter}
      weight: 200
      text: ${patron} once listed the twelve as "Least useful," then threw the list away in shame, and does not know that old ${extra} found it, told the others, and had ${villain.first} invite them all.
      reread: The figures at ${site_a} say that there were twelve volunteers, and do not say who first counted them.
      cue: At the table in ${lair}, old ${extra} slides the guest list out from under a plate. It is in ${patron}'s writing, headed "Least useful." "We took the hint."
      after: If the twelve come home, they read the list aloud, and ${patron} resigns and carries their trays. If they stay, they send it back to ${patron.first}, who comes nightly to wash the dishes, and is not spoken to.

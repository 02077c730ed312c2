# Three premises for a hunt, with their twists and their own beats.
hunt_premises_5:
  extends: premise
  rows:
    # A sniper who has been told that the block is the enemy.
    - id: field-telephone
      story: field-telephone
      tone: grim
      structure: hunt
      title:
        rows:
          - Targets for Today
          - The Private's War
      emblem: gunmen
      tagline: He has been told who you are
      pitch: A rifleman somewhere in the roofs has killed six householders in six weeks. He has also shot every raider who tried the bridge, and the street cannot think what he wants.
      antagonist: the Major
      hours: day
      motive: greed
      will: hard
      guards: hired
      fights_as: Soldier
      matter: person
      subject: the sniper
      subjects: [soldiers, guns, messages, watchmen, police]
      rules_out: deserter, field telephone, sniper, rifleman
      truth: Private Amos Tull, nineteen, deserted and has never forgiven himself. ${villain}, a rent collector, found him, put on a major's coat, and offered him a way to earn a pardon. By field telephone from ${finale}, the Major tells Tull that the enemy holds this block, and names its spies. They are really people whose houses ${villain.first} wants. Tull has shot six from the roofs. He also keeps raiders off the bridge.
      history:
        - use: dated
          set:
            ago: 45
            text: ${villain} found a soldier crying in a cellar. The first householder was shot three days later.
      own_events:
        - use: own_event
          set:
            ago: 9
            deed: ${witness_a}'s daughter would not sell her house, and was shot at its pump.
            lead: ${witness_a} at ${site_a} lost a daughter, and is running a string back from each bullet hole.
            trade: tailor
            hook: Six strings, and a woman's coat.
            look: Threads run across a chalked plan of the roofs. A woman's coat hangs with one hole in it.
            who: ${witness_a} wants to stand in front of the sniper and say the dead woman's name. Carry the last string out along the roof ridge, in plain view, with ${check.agility} or a slide for ${hurt}. Then ${witness_a.first} lends a tailor's dummy, dressed and weighted. It will take one bullet meant for a player.
            hidden: The daughter's house already has new tenants. ${villain} calls on them for the rent, and claims to own the other five houses too.
            gist: The wire
            clue: ${witness_a} has found a shooting place, and brought back the end of an army telephone wire. Its tag says "Return to ${finale}."
            found: A page from a soldier's notebook was left at the same place, and is pinned to the coat.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} stands in the open every day, and it has done no harm yet.
                fact: ${witness_a.first} only rents, and is on no list.
            stake: You were talking to ${witness_a}'s daughter at the pump. You were in the middle of a sentence.
            after: If Tull is told, ${witness_a} says the name to him, and he repeats it. Otherwise ${witness_a.he} goes on adding threads.
            props: plan table (long table) in main; mannequin in main; paper in mannequin; clue in plan table
        - use: own_event
          set:
            ago: 3
            deed: Tull shot two raiders off ${witness_b}'s doorstep, and came down afterward to ask for water.
            lead: ${witness_b} lives nearest the bridge, at ${site_b}, and leaves food on the roof.
            trade: bait shop
            heads: 4
            hook: The house that he protects.
            look: Two raiders lie under a tarpaulin. Three children play on the floor, below the sills.
            who: ${witness_b} would have lost all three children but for the sniper, and will not help to hang him. Bury the raiders, and promise to take him alive, and ${witness_b.first} tells the password that the boy let slip. It is "Harvest." It will work on him twice, and then the Major changes it.
            hidden: The sniper left a letter to be posted. It tells his mother that he is making up for everything.
            gist: Where he reports
            clue: ${witness_b} watched the sniper go, and has told nobody, out of gratitude. He went in at the roof of ${finale}, and saluted the hatch first.
            heard_gist: He thinks it is war
            heard: The sniper told ${witness_b} to hold on until the liberation. "He thinks we're occupied. Some major rings him up with the names of spies. He's a child, and he's all that keeps that bridge."
            rumour:
              use: hearsay
              set:
                text: Not one raider who crossed that bridge ever went home.
                fact: That was so at sunrise, when eleven had tried. Ask at ${site_b}.
            stake: A raider had you by the hair outside ${site_b}, and then he fell down.
            after: If Tull is told, ${witness_b} moves three children inland, to a cellar. Otherwise the plate goes up to the roof each night.
            is_told: true
            props: counter in main; 2 dead raider (body) in street; secret in counter
      troubles:
        - use: trouble
          set:
            need: disguising
            ago: 13
            problem: The major's uniform would not bear a second look by daylight.
            gist: One soldier to convince
            said: It only has to convince one private. He thinks the enemy holds this street. I say who's a spy, and a house falls vacant.
        - use: trouble
          set:
            need: forging
            ago: 6
            problem: Tull had begun to ask for his orders in writing.
            gist: Orders in writing
            said: The boy wants it on paper that they were enemy agents. It helps him sleep. Six houses I've had by him, and the bridge kept free.
        - use: trouble
          set:
            need: feeding
            ago: 2
            problem: Tull was growing too weak to hold the rifle steady.
            gist: An army of one
            said: I've an army of one to feed. He shoots whom I tell him, and thinks he's winning the war. If he knew, he'd hang himself.
      paper_gist: The sniper's log
      paper:
        use: paper
        set:
          form: ledger
          heading: Pvt. A. Tull, detached duty
          lines:
            - Enemy patrol on bridge | Three. Stopped
            - Agent at pump, per the Major | One. She had a bucket
            - Asked the Major was he sure | Headquarters is sure
            - Agents to go, until my desertion is struck off | Four
            - Civilians look so ordinary | The Major says they are trained to
      opening: The cup jumps out of ${patron}'s hand, and then you hear the shot. Everybody is on the floor. A thread of daylight stands across the room, at the height of a heart. "That's the first he has ever missed," says ${patron.first}. A note has come under the door, the third this month. It is a polite offer for the building, from ${villain}, and it is lower than the last.
      job: ${patron} wants the sniper taken before he tries again at dusk, and offers a year's lodging. The rent collector, ${villain}, made offers to all six of the dead, walks the streets without ducking, and has not been home for days. Find out what ${villain.he} has been doing.
      choice: Tell Tull the truth. He gives himself up to the six families, who hang him beside the Major, and the bridge lies open. Or remove the Major quietly and take over the telephone. Tull guards the bridge, still at war, and the families are told that he got away.
      third_stake: Two months ago ${witness_c.first} told the rent collector, as gossip, which neighbors owned their houses. Any trial will bring that out. Once helped, ${witness_c.he} lends an officer's cap, a dead cousin's. It serves in place of the password when the players pose as officers.
      one_role: ${one} carried two of the dead indoors, and wants the sniper hanged in the street. ${cap(one.band)} will hold up doors as shields for any crossing.
      two_role: ${two} has counted the raiders who fell at the bridge. ${cap(two.band)} want that rifle kept on the roofs, and offer forty scrap to learn who commands it.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 3
          hook: Everybody sits on the floor.
          look: Blankets are nailed over most of the windows. The tables have had their legs cut short.
          who: ${patron} owns the building, and will not sell. Two customers need to get home across the street, and ask the players to go first.
          hidden: The bullet went through the exact center of the cup. He did not miss. He could not bring himself to do it.
          props: 3 table in main; counter in main; secret in counter
      where: The sniper reports to ${finale}.
      why: He is a boy, killing householders on a false major's orders. He is also all that keeps raiders off the bridge.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Tull has been ordered off the bridge to hunt the players. Three raiders walk over it, take the family's food, and break ${witness_b}'s jaw.
            stop: Fire on the bridge from any roof. They take it for him, and turn back.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${witness_a} walks into the street with a sign bearing six names. The Major reports a signal to the enemy. Tull shoots ${witness_a.him} through the hand.
            stop: Keep ${witness_a.first} indoors with ${check.manipulate}, or shout the password.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The Major has told Tull that one more miss means a firing squad. Tull takes his place across from the door.
          stop: Take him, or take the telephone, before the light goes.
      finale_trade: telephone exchange
      finale_hook: One line is still working.
      threat:
        use: threat_kit
        set:
          name: The Bailiffs
          sort: people
          foe: Local
          boss: Scavenger
          arms: pick handle
          look: There is not a blanket at any of these windows.
          why: The men who clear the houses wait in ${lair}, and have been told to salute. ${villain} keeps the telephone in ${vault}. Tull, who fights as a Soldier, comes in over the roofs and is let in for cartridges. "I never touched a gun in my life," says the Major.
          want: A house each. They have been promised the next ones.
          tactics: They drive intruders toward the windows, and wave a white cloth to call his fire.
          weakness: They are as afraid of him as anybody. He knows them by the cloth, and none will pass a window without it.
          signs:
            - Six door keys hang inside the glass.
            - A wire runs from the roof, tied off with bootlace.
            - Somebody has been sick below the fire ladder, more than once.
          alarm:
            - A buzz. The telephone is being cranked.
            - Boots. Two of them look through ${entry}.
            - Stand to. The Major reports enemy in the building.
            - Fire at will. The cloth is waved.
          props: field telephone (switchboard) in vault
          peace: Hold up a deed, and say that you have come to sell. They ask how you found the place, and take you to the Major.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: command post
            furniture: desks
            detail: A street plan has six houses colored in. The flags on it are from a cake.
            type: storeroom, frame room
            props: desk in here
        - use: room_kit
          set:
            role: lair
            label: bailiffs' room
            furniture: bunks
            detail: Furniture from six households is stacked here, with lot numbers.
            type: switchroom
            props: stacked furniture (heap) in here
            way:
              use: way_kit
              set:
                label: Tull's hatch
                through: roof
                text: He has strung it with cans. Lift them with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: mostly intact
            hook: Its owner would not sell.
            look: The window has a pillow on its sill. Six toy soldiers have been laid on their backs.
            hidden: Tull has shot from here, and stayed to water the dead owner's plant. He left two smoke grenades. Each hides one crossing of a room or a street from him.
            props: plant in main; crate in main; secret in crate
      goal: Here are the telephone and six deeds. If Tull is loose, he holds the room from behind the desk, and calls the players enemy agents. Crossing to him takes the password, the dummy or smoke. Otherwise it is ${check.agility}, or ${hurt_badly}. Shown the deeds, he turns the rifle on himself. Knocking it aside takes ${check.brawn}, and on a failure he lives, maimed. To keep him at his post, the players must pose as officers come to arrest the Major. That takes the password or ${check.manipulate}. If he doubts them, he reads the deeds.
      endings:
        - Armistice. Tull asks for each name, and goes to each door. They hang him on the second day, after the Major. Raiders cross the bridge within the month, and kill eight.
        - Change of Command. The Major is put over the river by night. Every morning a player rings with the war news. The bridge holds. Six families go on ducking at windows, and Tull asks when he can go home.
        - Orders Carried Out. ${patron} is shot while taking down a blanket. The building has new tenants by Friday. Tull is told that there are only three more.
      tries:
        - Telling him, and asking him to stay. With ${check.manipulate} he keeps the bridge, in secret. He can no longer fire at anybody who has a face, and stops about half.
        - Writing him a discharge. He goes home proud, to a town that is not there. The bridge is open, and the families turn on the players who let him go.
        - Pleading for him. If ${witness_a} is brought to hear him, the rope is changed to the loss of his right hand. The other five families leave the block.
        - Shooting Tull. Each player who tries makes ${check.agility}, or is hit first for ${hurt_badly}. He dies saying that he held his post. The families are satisfied, the bridge lies open, and the Major still has the deeds.
      nudge: A single shot comes from the bridge. A little later, a plate is lowered from the roof of ${site_b}, washed.
      too_soon: The telephone buzzes, and goes on buzzing. "Major? Tull here, sir. I heard shooting. What are my orders?"
      weather: Cold, clear and windless. One can see a long way.
      refuge: The cellar of ${start} has no windows, and most of the street has slept there.
      encounters:
        - A woman has been lying behind a trough since morning, with her shopping. Getting her to stand up takes ${check.manipulate}.
        - A family is carrying its beds out of a house. They mean to sell, for a sack of meal, and ask for help with the stove.
        - A man is crossing the street under a door. It slips. Whoever helps him feels, for some seconds, very closely looked at.
        - A wounded raider has crawled off the bridge. He will trade what he knows for water. Thirty more are waiting to hear that the rifle is gone.
      rumour:
        - use: hearsay
          set:
            text: He shoots anybody who wears red.
            truth: 'false'
            fact: He shoots people who own their houses.
        - use: hearsay
          set:
            text: Somebody up there sings hymns at night, and does not know the second verses.
            fact: He is nineteen.
      ties:
        - You ran from a post once, and would have done anything for the person who said it could be undone.
        - You have cheap rooms in one of the six houses. You have not asked why they were cheap.
        - ${patron} hid you for a week, and never asked from whom.

    # A burning woman who wants her things back.
    - id: borrowed-things
      story: borrowed-things
      tone: grim
      structure: hunt
      title:
        rows:
          - What Was Hers
          - House Calls
      emblem: dead
      tagline: She only wants her things
      pitch: Four houses have burned in four weeks. Each time a woman was seen inside, alight from head to foot, quietly winding a clock or folding a blanket. The neighbors look away when you ask who she was.
      antagonist: the Executor
      hours: night
      motive: grudge
      will: hard
      guards: dead
      fights_as: Burning Zombie
      matter: dead
      subject: the burning woman
      subjects: [fire, water, funerals, radiation]
      rules_out: arson, firebug, fire brigade, house fire, asbestos, burning corpses, burning zombie
      truth: While Ada Wren lay dying of radiation, twelve households took her stove, blankets and goods. She died on bare boards, and rose burning. ${villain}, who shared her room, had gone for medicine. Now, as her Executor, ${villain.first} keeps Ada in ${finale} and lets her out at night. Ada goes looking for what was stolen, and sets fire to wherever she finds it. Four houses have burned, and three people have died. If the other eight gave everything back, she would sit down and burn out.
      history:
        - use: dated
          set:
            ago: 35
            text: ${villain} came home with the medicine, to a stripped room. The pillow had been taken from under Ada.
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${villain} left a bill at ${witness_a}'s door, for one stove.
            lead: ${witness_a} at ${site_a} has filled every pot with water, and will not say why.
            trade: house
            heads: 3
            hook: A good stove, and a new baby.
            look: Pots of water cover the floor. An old woman holds a baby close to a green enamel stove.
            who: ${witness_a} took the stove on the night that the grandchild was born, in a hard frost. "She was looking at me. I said I'd bring it back." Help to soak the roof, and ${witness_a.he} lends the asbestos blanket from behind the stove. It will cover one person.
            hidden: Without a stove the baby might last the winter, in somebody's shirt. The old woman would not.
            gist: Scorched prints
            test: ${check.senses}
            clue: She stood outside last night, and turned back at a puddle. Small bare prints are baked into the mud, as far as ${finale}.
            found: A bill has been pushed behind the stovepipe. It is brown from the heat.
            rumour:
              use: hearsay
              set:
                text: They never had a stove at ${site_a} until last month.
                fact: It has A. W. scratched on the door.
            stake: You helped ${witness_a} carry a stove one night, and did not ask where from.
            after: If the stove goes back, ${witness_a} buries the old woman in January. Otherwise ${witness_a.he} files the initials off.
            props: stove in main; crib in main; paper in stove; clue in door
        - use: own_event
          set:
            ago: 2
            deed: ${witness_b}, who stole nothing, drew water for the third fire and met ${villain} watching it.
            lead: ${witness_b} at ${site_b} sat with a dying woman five weeks ago, and is not afraid of fire.
            trade: repair shop
            hook: A neighbor who stole nothing.
            look: Mended buckets hang in rows. A kitchen chair stands apart, with a cloth over it.
            who: ${witness_b} carries the block's water, and knows that every pump on the street draws on one cistern. ${cap(witness_b.he)} sat with Ada, and was too timid to stop anybody. Help to patch buckets, and ${witness_b.he} gives up Ada's chair, saved from the looting. Ada will always stop and sit in it for a minute.
            hidden: ${witness_b.first} wrote down who took what, and gave the list to ${villain}, meaning only that it should be asked for.
            gist: The water carrier
            clue: ${witness_b} leaves ten buckets a day outside ${finale}, to cool a wall. ${cap(witness_b.he)} has kept quiet, thinking that the block deserved it.
            heard_gist: She stops when it is back
            heard: At the third fire, ${villain} told ${witness_b}, "They stripped her room while she watched. When it's all back, she'll rest. Or they can drown her in their drinking water, and see how it tastes."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} is the only one who sleeps with the shutters open.
                fact: There is one chair of Ada's at ${site_b}, and it was not stolen.
            stake: ${witness_b} asked you to come and sit with a dying woman. You said tomorrow.
            after: If she is drowned, ${witness_b} carries water from the river for the rest of a short life. Otherwise ${witness_b.he} sweeps up the ash, and keeps it.
            is_told: true
            props: workbench in main; chair in main; 3 bucket in main; secret in workbench
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 10
            problem: Ada had burned through the door that kept her in by day.
            gist: She goes for her things
            said: I only open the door. She finds her own stove, her own blankets. They took them while she was breathing. They can give them back.
        - use: trouble
          set:
            need: doctoring
            ago: 4
            problem: The Executor's hands were burned from leading Ada home.
            gist: Taking her hand
            said: I forget, and take her hand. She'd lie down and go out, if they brought back what they stripped from her. They'd rather burn than be cold.
        - use: trouble
          set:
            need: hauling
            ago: 12
            problem: Ada's iron bedstead had been found in the ashes of the second house.
            gist: Putting her room back
            said: I'm putting her room back as it was before the neighbors came. When it's all there, she'll stop walking. Until then, let them keep buckets handy.
      paper_gist: A bill
      paper:
        use: paper
        set:
          form: ledger
          heading: Owing to the estate of Ada Wren
          lines:
            - Taken while she was still alive | By twelve households
            - Clock and bed | Recovered, from the ashes
            - Stove | You
            - Lamp, shoes, blankets, coat, flour bin, and the rest | Nine others
            - She will call for them | Until all are back
            - Then she will rest | And so will I
          signed: ${villain}, Executor
      opening: You are passing buckets, and it is no use. Through the window you can see her, in the middle of the fire and brighter than it. She sits on the edge of a burning bed, and puts on a pair of shoes. She does up both buckles. Then she walks out through the back wall. "I never saw her before," says ${patron}, though nobody has asked.
      job: ${patron} speaks for the street, and wants her put out by dawn. The pay is a fire ax and a winter coat, nearly new. ${villain}, who once shared a room with somebody, has watched every fire, and will not speak to ${patron.first}. Find out where ${villain.he} goes.
      choice: 'Make eight households give everything back. She sits down among it, and it all burns with her: the stove, the blankets, the flour. About five people will not survive the winter. Or drown her in the block''s cistern. The eight keep what they took, and the water is tainted for good.'
      third_stake: ${witness_c.first} owed Ada a winter's coal, and was relieved when she died. Nobody else knows of the debt. Once helped, ${witness_c.he} pays it to the players. If her things go back, the coal keeps one of the five alive until spring.
      one_role: ${one} has heard what was done in that room, and wants it confessed. ${cap(one.band)} will go door to door with a cart, if somebody else does the knocking.
      two_role: ${two} helped the households to swap the goods among themselves, for a cut. ${cap(two.band)} offer a pump and hose to have her drowned before that comes out.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: shoe store
          heads: 3
          hook: Across from the fourth fire.
          look: Two people in blankets sit on the fitting stools. Their eyebrows are gone.
          who: ${patron} has taken in the couple from the burned house. Their hands need dressing. The wife keeps saying that the shoes did not even fit.
          hidden: The coat that ${patron.first} has offered as pay has a name tape, unpicked. The needle holes spell WREN.
          props: 2 stool in main; clothes rack in main; secret in clothes rack
      where: She is kept in ${finale}, over the block's cistern.
      why: The neighbors robbed her deathbed. She will rest when they give back her things, and some cannot live through winter without them.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Three householders come for the list that they think ${witness_b} has. They hold ${witness_b.his} head in a bucket, and smash the chair if it is there.
            stop: Be there, and ask each what they took. They leave.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: She comes for the stove, and stands warming her hands at it. The roof catches. The family gets out, and digging the stove from under the rafters will take an extra hour.
            stop: Have the roof soaked. Or carry the stove into the street, with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The wind gets up. ${villain} has stopped hoping, and opens every door and any trap. Ada leaves with all the others behind her.
          stop: Give back her things, or put her in the cistern.
      finale_trade: fire station
      finale_hook: The frost has melted off one wall.
      threat:
        use: threat_kit
        set:
          name: The Rest of the Ward
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: pike pole
          look: The bricks are warm. Sparrows are roosting all along one ledge.
          why: Other dead have come in to her warmth, and stand in ${lair} with their hands out. ${villain}, who is Irradiated now, walks among them unnoticed. "I have never lit a match." If attacked, Ada fights as a Burning Zombie, but always gets up again.
          want: To be warm. The Executor wants eight knocks at the door.
          tactics: They turn from the wall together, and press toward the warmest body.
          weakness: A fire lit in another room draws them all. They ignore anybody soaked in cold water.
          peace: Knock, carrying anything that was hers. The Executor ticks it off, and leads you through.
          signs:
            - Ten empty buckets stand by the step.
            - The door handle is wrapped in wet rag.
            - A clock is ticking inside, badly.
          alarm:
            - A draft. The dead lift their heads.
            - Shuffling. They spread into ${entry}.
            - Light. It shows under the door of ${vault}.
            - The door. The Executor lets them go.
          props: cistern lid (hatch) in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: cistern room
            furniture: bunks
            detail: Chalk outlines on the floor show where each missing thing belongs.
            type: hose room, storeroom
            props: iron bed (single bed) in here
        - use: room_kit
          set:
            role: lair
            label: warming room
            furniture: vehicles
            detail: The hoses have been cut into short lengths.
            type: engine bay
            props: hose reel in here
            way:
              use: way_kit
              set:
                label: Hose tower
                through: roof
                text: It draws like a chimney. Climb down with ${check.toughness}, or take ${rads} from the smoke.
      asides:
        - use: scene
          set:
            trade: bridal shop
            condition: burnt-out
            hook: Where Ada Wren lived and died.
            look: The floor is bare, and one patch is burned in the shape of somebody lying down.
            hidden: Her door key still hangs on its nail, the one thing that nobody wanted. Held out to a householder, it shames that one into giving back what was taken, with no roll. It works on them all.
            props: burned patch (mat) in main; secret in door
      goal: Ada's room is laid out again in chalk, around the cistern's lid. If she is loose, she stands in the doorway with the ceiling catching above her. Passing her takes the asbestos blanket, or does ${hurt_badly}. Collecting her things from the eight households takes an hour, and her door key or ${check.manipulate}. Failing that, it is done at gunpoint. Only those eight count, and ${patron.first}'s is one. She does not wait for trifles held by others, or for the chair. To drown her, set her chair on the lid, let her sit, and pull the bolt. A hose will also drive her onto it. Otherwise she must be pushed, with ${check.brawn} for each try, and each does ${rads}. However Ada ends, ${villain.first} takes her hand and dies with her, unless held back with ${check.agility}.
      endings:
        - Paid in Full. She makes the bed, lights the stove, and sits down. It takes until noon. Eight households stand outside in their shirts. Five of those people are dead by March.
        - Put Out. It is over in a moment, and the steam hangs all day. The eight households are warm that winter. In spring their hair begins to come out, and nobody mentions the water.
        - Collection. She calls at all eight houses in one morning, with the wind behind her. Half the street burns. Afterward she is seen going through the ashes, sorting.
      tries:
        - Giving her substitutes. She knows her own. But each thing of equal use that the players give a household, from their own packs, saves one of the five.
        - Walling her in. It takes a day and ${check.brawn}. The wall must be wetted every hour, forever, and she can be heard feeling along it for her blanket.
        - Leading her to the river. Her chair, carried ahead, will do it, for ${rads} each. The cistern is spared. The next town down drinks from that river.
        - Shooting her. Bullets or blows put her down for one round, too hot to move. Then she gets up, still burning, and straightens her collar.
      nudge: A glow moves along the back fences, stops for a while behind ${site_a}, and goes on.
      too_soon: Nobody shuts her in by day now. The bill in the Executor's pocket lists all eight households, and ends with the two ways to stop her.
      weather: A black frost, with no wind until dawn. Watchers sit up on the roofs.
      refuge: The back room at ${start} is brick, and has nothing of hers in it once the coat is put out.
      encounters:
        - A man is burying a sewing machine in his yard. It is his living. He asks the players whether they think that she can tell.
        - A girl is wearing a cardigan much too big for her, with A. W. on the pocket. She says that it was a present from her father.
        - A burned house gives way as the players pass. Somebody is inside, raking for nails. Getting him out takes ${check.brawn}, or ${hurt}.
        - A single spoon has been left in the middle of the road, with a note that says SORRY. Its owner watches from a doorway, and asks if that will do.
      rumour:
        - use: hearsay
          set:
            text: She is nobody from around here.
            truth: 'false'
            fact: She lived here, and lent most of them sugar.
        - use: hearsay
          set:
            text: She isn't out to kill. It's only that she stays so long.
            fact: The three who died would not let go of things.
      ties:
        - You have a good pocketknife that you picked up in an open room. Somebody on the floor was breathing.
        - You once came back too late with medicine.
        - Your cousin died in the second fire, holding on to a bedstead.

    # A carrier who will not stop cooking.
    - id: night-cook
      story: night-cook
      tone: grim
      structure: hunt
      title:
        rows:
          - A Covered Dish
          - Never Sick a Day
      emblem: walker
      tagline: Somebody has left you supper
      pitch: Somebody leaves hot soup on the doorsteps of the old and the sick, at night, and asks no thanks. Fever has followed it to eleven houses. The soup is very good, and some people have nothing else.
      antagonist: the Night Cook
      hours: night
      motive: pride
      will: hard
      guards: neighbors
      matter: person
      subject: the Night Cook
      subjects: [medicine, food, water, police]
      rules_out: typhoid, soup kitchen, quarantine, fever cross, plague, the bedridden, any sickroom, knock at every door
      truth: ${villain} carries typhoid, and has never been ill. Told so, and forbidden to cook, ${villain.he} called it slander, hid in ${finale}, and set out to prove it by feeding the block's shut-ins. Five of them have died. Each death makes it more necessary to be right. Cutting out the gallbladder would end it, and kills one patient in two. ${cap(villain.he)} refuses consent, and has broken out of two locked rooms.
      history:
        - use: dated
          set:
            ago: 70
            text: Everybody in a boarding house caught fever, except the cook. ${villain} was locked up twice, and got out twice.
      own_events:
        - use: own_event
          set:
            ago: 8
            deed: ${witness_a}, once an army surgeon's orderly, cornered ${villain} and asked once more for consent to operate. ${villain.first} used a carving fork.
            lead: ${witness_a} at ${site_a} first accused the cook, and has had an arm in a sling for a week.
            trade: barber
            hook: A bowl from each house with the fever.
            look: Eleven soup bowls stand in a tub of lye. Instruments are laid out on a towel.
            who: ${witness_a} has seen the operation done four times, and lost a son in the boarding house. ${cap(witness_a.he)} no longer trusts ${witness_a.his} own reasons. Clean and stitch the fork wound, and ${witness_a.he} can operate tonight, and brings the last can of ether.
            hidden: ${witness_a.first} has been practicing on dead dogs, and has begun to look forward to it.
            gist: The bowls
            clue: The mark has been ground off ten of the bowls. The eleventh, at the bottom of the lye, says ${finale}.
            found: A copy of the order that was served on the cook is stuck in the mirror.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} wants to cut somebody open who isn't even sick.
                fact: That is the only cure. The order is at ${site_a}.
            stake: You held the door when ${witness_a} first locked the cook in.
            after: If the cook dies on the table, ${witness_a} never knows whether the hand slipped. Otherwise ${witness_a.he} goes back to cutting hair.
            props: barber chair in main; tub in main; mirror in main; clue in tub; paper in mirror
        - use: own_event
          set:
            ago: 1
            deed: ${villain} sat an hour with ${witness_b}, who is blind, and has been fed nightly for two months.
            lead: ${witness_b} at ${site_b} gets the soup every night, has not sickened from it, and will not hear a word.
            trade: house
            hook: Somebody came, when nobody else did.
            look: One clean bowl waits on the step. Indoors, the dust shows a single visitor's path.
            who: ${witness_b} is blind, had typhoid as a child, and was starving before the cook came. "Where were you all?" Bring in coal and stay for a cup, and ${witness_b.he} will go along and ask the cook to sit down. The cook has never refused ${witness_b.him} anything.
            hidden: The cook scrubs here before serving, with lye, until the basin is pink. There are no fingernails left.
            gist: The yoke
            test: ${check.senses}
            clue: The cook carries two pails on a yoke, and one drips. Spots of fat, white in the frost, lead to ${finale}.
            heard_gist: What the cook said
            heard: The cook told ${witness_b}, "They say that I carry it. They want me cut open, at even odds, or shut up for life. I'll cook until they admit that I'm clean."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} has eaten that soup sixty times, so it can't be the soup.
                truth: half
                fact: ${witness_b.first} had the fever long ago, and cannot catch it.
            stake: You live two doors from ${witness_b}, and did not know that anybody was there.
            after: If the cook is shut in, ${witness_b} sits outside the door each evening. If the cook dies, somebody else must bring supper, or nobody does.
            props: armchair in main; basin in main; people in armchair; clue in door; secret in basin
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 3
            problem: The cook had used up everything that there was to scrub with.
            gist: Never sick a day
            said: Look at these hands. How can I give people a fever I've never had? Four invalids dead, and they'd cut me open or lock me up for it.
        - use: trouble
          set:
            need: feeding
            ago: 6
            problem: There was a whole round of shut-ins to cook for, and the bins were empty.
            gist: Cooking to prove it
            said: They forbade me to cook. Carrier, they said. So I'll feed every invalid on this street, and when one gets well they can beg my pardon.
        - use: trouble
          set:
            need: disguising
            ago: 11
            problem: The cook's face was on a notice at every pump.
            gist: A face on a notice
            said: It's that or the knife, and half die of the knife. All because fever happens to come wherever I've cooked. I am a clean person.
      paper_gist: The order
      paper:
        use: paper
        set:
          form: notice
          heading: In the matter of ${villain}, cook
          lines:
            - This person is in good health, and carries typhoid. It goes into whatever this person prepares.
            - Washing does not answer.
            - The seat of it is the gallbladder. Removal cures, if survived. With what we have, one in two would survive.
            - Failing consent, confinement for life. Consent was asked, and refused.
          signed: ${witness_a}, for the block
      opening: You are carrying the fifth one down the hall, in her own sheet. She weighs nothing. ${patron} goes ahead to open the street door, and stops. On the step is a bowl with a plate over it, still steaming, and a sprig of parsley on the plate. A card says "For the bearers. You must keep your strength up." Somebody is walking quickly away, with a creak of pails.
      job: ${patron} wants ${villain}, the cook, taken before dawn, when the block holds its harvest breakfast from one pot. ${cap(villain.he)} has been in hiding for two months, and took a fork to the last person who tried. Find out where ${villain.he} has been seen. The pay is a revolver and a case of soap.
      choice: Hold ${villain} down for the operation, against ${villain.his} will. It is about an even chance of death or a cure. Or brick ${villain.him} into the kitchen for life, healthy and protesting, with a slot for food. Then the cook lives, and the block's shut-ins lose the only person who visits.
      third_stake: ${witness_c.first} was once locked in a sickroom for eleven weeks, and would take any knife sooner than a wall. Once helped, ${witness_c.he} gives the players a packet of sulfa powder, saved from that time. It adds 1 to the die for the operation.
      one_role: ${one} has buried a parent, and wants it ended tonight by whatever is surest. ${cap(one.band)} will bring bricks and mortar when sent for.
      two_role: ${two} was nursed by the cook once, and does not believe in sickness without symptoms. ${cap(two.band)} offer a week's food to let the cook leave for another town.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: The fifth shut-in to die.
          look: A mattress is burning in the yard. The bowl is still on the step.
          who: ${patron} keeps the lodging house, and had not been into that room in a month. A thin lodger is looking at the soup. He needs to be given something else.
          hidden: The dead woman kept every card that came with a bowl. They are the only letters that she had.
          props: table in main; single bed in bed; secret in single bed
      where: The cook works in ${finale}.
      why: The cook carries typhoid and will not believe it. The only remedies are a dangerous operation or a locked room for life.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Neighbors who think that ${witness_b} is hiding the cook burn ${witness_b.his} bedding and chalk the door. ${cap(witness_b.he)} is too chilled afterward to go anywhere.
            stop: Stand on the step and explain, with ${check.manipulate}, or take ${witness_b.him} along.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The cook comes to settle with ${witness_a}, and pours the ether into the gutter, if it is there. ${witness_a.first} is scalded, and can only give directions.
            stop: Have ${witness_a.first} and the ether elsewhere, or bar the back door.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The block lines up in the street for its harvest breakfast. Somebody in a borrowed apron steps up to stir the pot.
          stop: Take the cook before then.
      finale_trade: hospital
      finale_hook: Something smells wonderful.
      threat:
        use: threat_kit
        set:
          name: The Regulars
          sort: people
          foe: Local
          boss: Scavenger
          arms: carving fork
          look: One chimney is smoking. The step has been scrubbed until the stone is hollow.
          why: Tramps who have had the fever and lived sleep in ${lair}, and are fed like kings. ${villain} cooks in ${vault} between rounds. "Taste it. Go on. Tell me that's dirty."
          want: To keep the one person who ever asked if they wanted more.
          tactics: They block the passage with tables, and throw scalding water over the top.
          weakness: They will not fight where it might upset a pot. They stop when the cook calls them to eat.
          peace: Ask for supper, and eat it in front of them. That takes ${check.toughness}, or a fever next week.
          signs:
            - Dishcloths hang in a row, boiled white.
            - Parsley is growing in a bedpan.
            - Nine bowls are warming on a pipe.
          alarm:
            - A spoon stops. Somebody listens.
            - Chairs. They get up, and look into ${entry}.
            - Kettles. Water is put on to boil.
            - Grace. The cook takes down the fork.
          props: 2 long table in lair
      rooms:
        - use: room_kit
          set:
            role: vault
            label: diet kitchen
            furniture: tables
            detail: A list gives fourteen people's likes and dislikes. Five lines are ruled through, very straight.
            type: storeroom
            props: range in here; steel table (operating table) in here
        - use: room_kit
          set:
            role: lair
            label: supper ward
            furniture: bunks
            detail: Every bed is made. The men sleep on the floor, to keep them nice.
            type: ward
            props: 2 hospital bed in here
            way:
              use: way_kit
              set:
                label: Laundry chute
                through: wall
                text: It comes out beside the boiling sheets. Drop clear with ${check.agility}, or take ${hurt}.
      asides:
        - use: scene
          set:
            trade: fine restaurant
            condition: shambles
            hook: Where the fever began.
            look: A long table is laid for nine. The napkins are folded into swans, and dusted.
            hidden: This was the boarding house. The cook still comes to lay the places. The dinner bell is on the sideboard. At its sound the cook's guards sit down wherever they are, and wait a full minute for grace.
            props: long table in main; dresser in main; secret in dresser
      goal: The kitchen is spotless, and has a steel table. If loose, the cook climbs on it with a boiling stockpot, and dares anybody to come. ${witness_b.first} can get it put down. Otherwise rushing in takes ${check.agility}, or does ${hurt_badly}. For the operation, roll one die in the open, and ${villain.first} lives on 4 or more. Take away 1 if a player must operate in place of ${witness_a.first}, and 1 if there is no ether. Bricking up the door takes two hours, and each player needs ${check.toughness} to see it through, or leaves it to ${one.band}. The cook passes out sandwiches for the bricklayers until the gap is too small.
      endings:
        - The Table. If ${villain} lives, ${villain.he} cooks for years, harms nobody, and says that this proves there was never anything wrong. If it is forced, and fails, the last words are "I do not agree to this."
        - The Slot. The fever ends. ${villain} lives thirty years behind the wall, and asks each person who brings the tray what ${villain.he} has done. Two shut-ins starve before anybody takes over the round.
        - Harvest Breakfast. Sixty people have seconds. Three weeks later, fourteen are dead. ${villain} nurses them all devotedly, and makes broth.
      tries:
        - Making the cook believe it. It takes the five names, read slowly, and ${check.manipulate}. ${villain.first} then consents to the table, and does not try to live. Take 1 from the die.
        - Letting the cook feed only those who have had it. That works for a winter, if a player watches every meal. Then a neighbor's child has a birthday, and there is a cake.
        - Exile. ${villain.first} goes gladly, under another name. In spring a letter comes, about a wonderful new position at an orphanage.
      nudge: There is a covered bowl on the wall beside the players, with the right number of spoons. The next one is on the step of ${site_b}.
      too_soon: One of the Regulars turns out to be a carrier too, and has already put on the apron. He will not believe it either. The players have the same choice to make about him.
      weather: Still and freezing. The smell of onions frying carries for streets.
      refuge: The wash house behind ${start} has a copper of boiled water, and a bolt.
      encounters:
        - An old man is on his step with the bowl already at his lips. He knows. He asks what else the players have brought.
        - A mother has turned out her hired girl, who is well, for being well. The girl asks how a person proves it.
        - A man in fever has got out, and is trying to climb into the public well to cool off. Holding him takes ${check.brawn}.
        - Trestles are being set up for the breakfast. The woman in charge is short of hands, and says that a nice person has offered to come and stir.
      rumour:
        - use: hearsay
          set:
            text: It comes from the drains.
            truth: 'false'
            fact: The drains were limed, and it went on.
        - use: hearsay
          set:
            text: The five shut-ins who died had all been eating better.
            fact: Nobody else had been feeding them.
      ties:
        - You boarded where ${villain} cooked. You were the only lodger who recovered, and you still think about the pie.
        - Something was once done to you for your own good, while people held your arms.
        - Your aunt is one of the shut-ins. You had been glad to hear that somebody was going.

hunt_twists_5:
  extends: twist
  rows:
    - id: tull-knows
      when: {story: field-telephone}
      weight: 200
      text: Tull has doubted since the woman with the bucket. He goes on because, if it is a war, he is not a murderer.
      reread: He already dreaded the answer when he asked the question in the log at ${site_a}.
      cue: Once they are face to face, Tull says, "Please don't show me anything, sir." He is looking at the wall above the deeds. "I can keep the bridge. Only don't say it."
      after: If it is said, he nods, and asks that his mother be told he fell at the bridge. If not, he ends every call with "Thank you, sir," and the players know what for.
    - id: seventh-name
      when: {story: field-telephone}
      weight: 200
      text: ${patron} found out about the telephone a month ago, and paid the Major to add a name. It was a business partner's. Now ${patron.first} is on the list too, and wants both of them silenced.
      reread: One of the six threads at ${site_a} ends at a house that the Major had not thought of until it was pointed out.
      cue: One deed has a receipt pinned to it, signed by ${patron.first}. "My only private client," says ${villain.first}. "I shall mention it at any trial."
      after: If there is a trial, there are three ropes, and nobody pays the players. If not, ${patron.first} gives them the partner's old room.
    - id: she-gave
      when: {story: borrowed-things}
      weight: 200
      text: Ada had written a note, leaving her things to the neighbors who robbed her. They never saw it. ${villain} found it in her clock, and has hidden it, having nothing left but the anger.
      reread: The look that ${witness_a} remembers at ${site_a} was no reproach. Ada was trying to say "Take it."
      cue: A paper is folded inside the clock, scorched. "Let them have my things, they are cold. Only leave me the blanket until I am done." They had not left it.
      after: If the note is read out, the street weeps, and is no warmer. It does not stop her, since she no longer remembers writing it. ${villain.first}, if alive, has it carved on Ada's stone.
    - id: late-back
      when: {story: borrowed-things}
      weight: 200
      text: ${villain} had the medicine in two days, and stayed away nine, being afraid to watch her die.
      reread: The anger repeated at ${site_b} began before ${villain.first} had seen the room.
      cue: A lodging-house bill is folded around the medicine. It is for seven nights, three streets away. "I could see the window," ${villain.first} says.
      after: If ${villain.first} lives, ${villain.he} adds a thirteenth line to the account, and cannot think what to return. If not, the players may let the block go on believing that it was all their doing.
    - id: kind-lies
      when: {story: night-cook}
      weight: 200
      text: ${witness_b} has been telling the cook that the dead all had weak hearts, for fear of losing the only visitor. The cook had been ready to give up.
      reread: When the cook talked at ${site_b} of being clean, it was ${witness_b.first}'s word being repeated.
      cue: A note of surrender is tucked behind the range, a month old. "I was going to hand that in," ${villain.first} says. "But ${witness_b.first} explained about their hearts."
      after: If the block is told, nobody will bring ${witness_b.first} so much as water. If not, ${witness_b.first} asks the players how many died after the first month. It was three.
    - id: second-carrier
      when: {story: night-cook}
      weight: 200
      text: ${witness_a} traced one mild case to a second carrier, ${patron}, and left that out. ${patron.first} does not know, seldom cooks, and has killed nobody yet.
      reread: The order at ${site_a} names one carrier. Its first draft named two.
      cue: ${villain.first} has the first draft, stolen on the way out. "Two of us. One keeps a lodging house and one's a servant. Guess which got the order."
      after: If the draft is shown, the block demands the same for ${patron.first} as for the cook. If not, ${patron.first} takes over the shut-ins' suppers, out of remorse, unless told why not.

hunt_own_beats_5:
  extends: beat
  rows:
    - id: hunt-field-telephone
      when: {story: field-telephone, slot: hunt lure}
      always: true
      label: To lure, a bugle call
      text: Somebody near ${site} whistles mess call to a cat. On the roof above, there are heel marks, side by side. Climbing to them takes ${check.agility}. The sniper comes to any army call, and stands to attention.
    - id: hunt-borrowed-things
      when: {story: borrowed-things, slot: hunt lure}
      always: true
      label: To lure, a kettle
      text: Scorched prints near ${site} turn aside at one window, and the sill is charred by two elbows. Asking what was going on inside takes ${check.manipulate}. A kettle was boiling. She goes to take any kettle off.
    - id: hunt-night-cook
      when: {story: night-cook, slot: hunt lure}
      always: true
      label: To lure, an untouched bowl
      text: A bowl near ${site} was left uneaten. The same narrow prints come back to it four times. Reading them takes ${check.senses}. The cook cannot bear a refused dish, and will come to see what was wrong with it.
    - id: hunt-field-telephone-hide
      when: {story: field-telephone, slot: hunt hide}
      always: true
      label: To hide, a red cross
      text: A stretcher party near ${site} crosses in the open every day, and has never drawn a shot. Asking why takes ${check.manipulate}. The bearer once saw the sniper turn his back. He will not so much as look at a red cross.
    - id: hunt-field-telephone-close
      when: {story: field-telephone, slot: hunt close}
      always: true
      label: To close, his feet
      text: There are bloody rags in a gutter above ${site}. Spotting them takes ${check.senses}. His boots have worn through, and at every halt he lays the rifle down to tie them up. Leave him a pair of socks.
    - id: hunt-field-telephone-strike
      when: {story: field-telephone, slot: hunt strike}
      always: true
      label: Halt
      text: A bullet strikes between the leader's feet. "Halt! Who goes there?" The voice cracks. Answering like a soldier takes ${check.manipulate} or the password, and he talks long enough to teach one new habit. Otherwise the next shot grazes, for ${hurt}.
    - id: hunt-borrowed-things-hide
      when: {story: borrowed-things, slot: hunt hide}
      always: true
      label: To hide, a wet sheet
      text: Her scorched prints near ${site} pass within a foot of somebody's washing. A frightened boy was behind it. Getting him to say so takes ${check.manipulate}. She notices nobody behind wet cloth.
    - id: hunt-borrowed-things-close
      when: {story: borrowed-things, slot: hunt close}
      always: true
      label: To close, running water
      text: Near ${site}, her prints go fifty yards out of their way to avoid a running drain. Tracing the detour takes ${check.senses}. She will not step in water. A ring of it, from a tipped barrel, would hold her.
    - id: hunt-borrowed-things-strike
      when: {story: borrowed-things, slot: hunt strike}
      always: true
      label: A button
      text: She comes around the corner, lighting the whole street, and reaches for a button on a player's coat. It was hers. Getting it off in time takes ${check.agility}, and teaches one new habit. Otherwise she undoes it herself, for ${hurt}.
    - id: hunt-night-cook-strike
      when: {story: night-cook, slot: hunt strike}
      always: true
      label: Seconds
      text: The players round a corner into the cook, with two pails on a yoke. "You look half starved." Praising the smell, with ${check.manipulate}, teaches one new habit. Otherwise the cook throws a pail, for ${hurt}, and runs.

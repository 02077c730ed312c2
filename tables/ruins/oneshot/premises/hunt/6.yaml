# Hunts: a scarecrow that walks home; a dog that knows who is dying; bees that come to a saucer on the sill.
hunt_premises_6:
  extends: premise
  rows:
    # A scarecrow that walks home.
    - id: three-potatoes
      story: three-potatoes
      tone: grim
      structure: hunt
      title:
        rows:
          - Three Potatoes
          - The Fifth Post
      emblem: walker
      tagline: It keeps going home
      pitch: Nobody has been charged with stealing from the block's garden since the scarecrows went up. Now one of them is off its post at night. It digs three potatoes, never more, and carries them away down the street.
      antagonist: the Garden Warden
      hours: night
      motive: duty
      will: hard
      guards: dead
      matter: dead
      subject: the scarecrow
      subjects: [food, police, watchmen, radiation]
      rules_out: scarecrow, famine, potato beds, respects a latch, forager, stolen bacon, whole store of food
      truth: By the block's law, a food thief's whole household is put off the block to die. ${villain}, the garden warden, could not do that to children. So ${villain.he} secretly ties thieves overnight in the garden's radioactive corner, and uses the risen corpses as scarecrows. The five are listed as away foraging, and their families draw their rations. The newest scarecrow, Walter, keeps getting down to take his family the potatoes that he died for. Afterward he drifts back to the warden's store, ${finale}.
      history:
        - use: dated
          set:
            ago: 80
            text: A family of six was put out for one cabbage, and died of hunger within sight of the block. The first scarecrow went up soon after.
      own_events:
        - use: own_event
          set:
            ago: 12
            deed: ${witness_a}'s brother Walter went out for three potatoes. ${villain} said that he had joined the foragers.
            lead: ${witness_a} at ${site_a} has been finding potatoes on the step, and has handed them in.
            trade: house
            heads: 3
            hook: Three places, and three potatoes.
            look: Two children are asleep in one chair. A man's cap hangs on the door.
            who: ${witness_a} is raising Walter's two children on Walter's ration, and waits up every night. "He said it was all arranged, and he'd be ten minutes." ${witness_a.first} cannot write, and asks the players to take down a letter for the foragers. Do it, and they are given Walter's harmonica to send along. Walter would stop anything to hear it.
            hidden: The potatoes are always scrubbed, and the smallest has its eyes picked out. Walter did that for the younger child.
            gist: Straw
            test: ${check.senses}
            clue: Wisps of packing straw lie on the step. More are caught on every fence between here and ${finale}.
            found: A letter from the foragers is kept behind the clock. A page of the warden's own notes has stuck to the back of it. ${witness_a} cannot read.
            rumour:
              use: hearsay
              set:
                text: Walter from ${site_a} never said goodbye, and left his cap.
                fact: He meant to be ten minutes.
            stake: Walter asked you to lend him three potatoes, and you had none to spare. ${witness_a} does not know.
            after: If the family is put out, ${witness_a} takes both children and the cap. If the secret is kept, ${witness_a.he} goes on sending letters.
            props: armchair in main; table in main; paper in table; clue in door
        - use: own_event
          set:
            ago: 3
            deed: ${villain} ordered a sixth hood from ${witness_b}, and measured it against ${witness_b.first}'s own apprentice.
            lead: ${witness_b} at ${site_b} sews the scarecrows' heads, and has stopped letting the apprentice out.
            trade: tailor
            heads: 2
            hook: Five hoods made, and one cut out.
            look: A sacking face lies on the table. A young man is sitting in the cupboard.
            who: ${witness_b}'s apprentice took an onion, and the warden saw. He has been told to come to the garden tomorrow night. "Stop it, whatever it costs those families." Find him somewhere better to hide, and ${witness_b.he} lends the long shears, and shows which one stitch holds each hood and harness.
            hidden: Each hood was ordered in a hat size. ${witness_b.first} knew all five sizes, and went on sewing.
            gist: The order
            clue: The order is pinned to the sixth hood. "Deliver to ${finale}, back door. Double seams at the mouth." ${witness_b} has been too frightened to tell anybody.
            heard_gist: One instead of six
            heard: The warden told ${witness_b}, "One thief on a post, and the family eats his ration. Name him, and the law puts them all out. You saw the last lot. Which would you sew for?"
            rumour:
              use: hearsay
              set:
                text: They use a lot of buckles at ${site_b}, for scarecrows.
                fact: Straw would not need them.
            stake: You ate half of the onion that ${witness_b}'s apprentice took.
            after: If the hoods come off, the apprentice lives, and the block never hears about the onion. Otherwise ${witness_b} sews the sixth hood, unless the apprentice is got away.
            props: sewing machine in main; table in main; wardrobe in main; clue in table; secret in sewing machine
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 5
            problem: Five families were expecting letters from the foraging party.
            gist: Letters from the posts
            said: They must think their people are on the road. If it's known they stole, the children are put out too. Better one on a post.
        - use: trouble
          set:
            need: cleaning
            ago: 8
            problem: People weeding near the scarecrows had begun to notice.
            gist: What is under the sacking
            said: It's the scarecrows. They were thieves, and I gave them a night in the hot corner. The law would have had their whole families.
        - use: trouble
          set:
            need: locking
            ago: 2
            problem: The newest scarecrow kept getting down.
            gist: He keeps going home
            said: He keeps getting off the post and going home. If anybody lifts that hood, five families go out in the cold as thieves' kin.
      paper_gist: The warden's second sheet
      paper:
        use: paper
        set:
          form: ledger
          heading: Away foraging. Rations to continue
          lines:
            - Post one, beans | 4 at home
            - Post two, a squash | 3 at home
            - Posts three and four, seed corn | 7 at home
            - Post five, Walter, three potatoes | 3 at home
            - Dead by my hand | 5
            - Put out under the law, if I had named them | 22
          signed: ${villain}
      opening: You have been lying among the bean poles for an hour, waiting for the thief. There is nobody to be seen but the five scarecrows. Then the end one lifts its arms off the crossbar, one at a time, and climbs down. It kneels, digs three potatoes, and rubs each clean on its sleeve. ${patron} stands up and shouts. It puts them inside its shirt, and is gone among the corn.
      job: ${patron}, who keeps the rations, wants the thing caught and unmasked before the dawn count, and offers a share in the crop. While the players were chasing it, ${villain}, the garden warden, wheeled the other four away and vanished. Find out what the warden has been doing.
      choice: Take the hoods off before the block. The warden is tried for murder and the posts come down, and by law seventeen people are put out as thieves' kin. Or tie Walter back up and report a tramp. The families eat and go on hoping, and there will be a sixth scarecrow.
      third_stake: Six weeks ago ${witness_c.first} told the warden that a friend had taken a squash, and was glad when he was only sent foraging. Once helped, ${witness_c.he} gives up a tent and a stove. If that friend's family is put out, all three live.
      one_role: ${one} has a friend among the foragers, and wants to know why none ever comes back. ${cap(one.band)} will break any door for an answer.
      two_role: ${two} wrote the law, and believes that it has saved the block. ${cap(two.band)} will enforce it to the letter, and offer a shotgun to have the scarecrow burned unopened.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: green grocer
          heads: 2
          hook: The law is painted on the wall.
          look: WHO STEALS FOOD GOES OUT, WITH ALL HIS HOUSE. Every potato on the shelf is numbered.
          who: ${patron} and a clerk are counting again, and want it checked. Both voted for the law. There is food for sixty until spring, if nothing more is taken.
          hidden: Five people are on the books as away foraging. No food has ever been sent back, and none drew boots.
          props: 2 produce bin in main; desk in main; secret in desk
      where: The scarecrows have been taken to ${finale}.
      why: The scarecrows were caught taking food, and killed in secret so that the law would not put out their families.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Walter comes to the step, and the elder child knows his hands. She tells a neighbor, and the rumor spreads. Any lie that the players tell about the scarecrow must now be rolled twice, and pass both times.
            stop: Be there, and turn him away with the harmonica or ${check.agility}. Or keep her from the window.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: The warden comes early, with a rope. The apprentice is tied in the hot corner until found, and will be sick all his life.
            stop: Have him hidden elsewhere, or face the warden with ${check.manipulate}. The warden runs.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${site_a}
          change: Walter has worked free of any trap. He is on the step when the street wakes, holding out potatoes. Somebody pulls off the hood.
          stop: Catching him is not enough. Show the faces, or wire him to his post.
      finale_trade: hardware store
      finale_hook: Seed, twine and sacking.
      threat:
        use: threat_kit
        set:
          name: The Strays
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: hay fork
          look: A wheelbarrow stands at the door, with straps on it.
          why: Dead strangers who blundered into the garden wire are tethered in ${lair}, as a watch. ${villain} has brought the scarecrows to ${vault}, unlocks it when Walter comes back, and knows where each tether ends. "I stayed with every one until morning." Each scarecrow fights as an Atomic Zombie.
          want: Whatever comes in reach. The warden wants no more children put out.
          tactics: They stand as if stuffed until somebody is between two of them.
          weakness: Each tether has worn an arc in the floor. The gaps between are a foot wide.
          peace: Knock, and say that you have stolen something. The warden asks how many are at home, and leads you through.
          signs:
            - No bird will land on this roof.
            - Five stamped letters wait on the sill, in five handwritings.
            - A sixth post has been cut and pointed.
          alarm:
            - Rustling. Straw sifts to the floor.
            - Creaking. The tethers come taut.
            - A lantern. The warden looks into ${entry}.
            - Slack. The tethers are cast off.
          props: wheelbarrow (cart) in street
      rooms:
        - use: room_kit
          set:
            role: vault
            label: seed store
            furniture: shelves
            detail: Five pegs have names over them. The warden says good night to each.
            type: paint room
            props: 4 scarecrow (mannequin) in here
        - use: room_kit
          set:
            role: lair
            label: tether room
            furniture: shelves
            detail: Sacks of lime stand open. A handful blinds the living.
            type: workshop, lumber room
            props: sacks in here
            way:
              use: way_kit
              set:
                label: Lumber chute
                through: wall
                text: It ends within one tether's reach. Roll clear with ${check.agility}, or take ${hurt}.
      asides:
        - use: scene
          set:
            trade: toy store
            condition: mostly intact
            hook: The family that was put out.
            look: Six bowls are stacked by the door. A cabbage leaf has been pressed under a pane of glass.
            hidden: The warden keeps this place swept. The youngest child's slate says WE WILL BE GOOD. Shown at a meeting, it earns a second try at repealing the law. Shown to the warden, it makes ${villain.him} drop the hay fork.
            props: table in main; shelf in main; secret in table
      goal: Four scarecrows hang on pegs. If Walter is loose, he is unbuckling them, and all five start for their homes. The harmonica halts them. Otherwise the door must be held with ${check.brawn}, or each player is clawed for ${hurt}. To show the faces, march them to ${start} and cut off the hoods. That takes the long shears, or ${check.agility} to avoid a bite for ${hurt_badly}. To keep the secret, wire Walter to his post, while he offers the players a potato. Convincing ${patron} that the thief was a tramp in a scarecrow's clothes takes ${check.manipulate}, or there is no pay.
      endings:
        - With All His House. Five faces are shown, and buried. ${villain} is tried beside the sixth post. Those whom the law names go out with what they can carry, and about half reach somewhere.
        - Away Foraging. Walter goes back on his post, facing away from home. The letters keep coming. There are eight scarecrows by spring, and the players know their hat sizes.
        - On the Step. The street sees Walter's face, and then hunts out the others. The families are put out that morning, without time to pack. He follows his, at a distance.
      tries:
        - Getting the law repealed. It takes the five faces and ${check.manipulate}. Nobody is put out. Without the law or the posts, a fifth of the crop is stolen, and six starve in March.
        - Removing the warden quietly. The posts stay, and somebody must write the letters. The next thief is caught by ${two.band}, and has four children.
        - Taking the families away themselves. All seventeen live, if the players give up their own food and a month to it. The law stands behind them.
        - Burning Walter unopened. He holds on to the potatoes. ${cap(two.band)} pay. The secret is kept, the posts stay, and every morning the younger child looks on the step.
      nudge: Something stiff-legged crosses the end of the street, holding its shirt closed, toward ${site_a}.
      too_soon: The warden's list is in a pocket, and tells the whole story. The hoods are still on, and the players can take over the post bag or show the faces.
      weather: A thin moon, and ground frost. The potato tops have gone black.
      refuge: The root cellar at ${start} is dry, and whoever sleeps there is searched on leaving.
      encounters:
        - A woman asks the players to read her a letter from the foragers. It says what the last one said. She asks whether he sounds well.
        - A woman is burying a radish top in the road. Her son ate the rest. She begs the players to have seen nothing.
        - Six small mounds lie just beyond the end of the street. An old man tends them. He cast the deciding vote, and asks for help with a stone.
        - The short way crosses the garden's hot corner, where nothing grows. Noticing the bare earth takes ${check.senses}. Otherwise the leader takes ${rads}.
      rumour:
        - use: hearsay
          set:
            text: The foragers have found a warehouse, and are too busy to come home.
            truth: 'false'
            fact: There are no foragers.
        - use: hearsay
          set:
            text: The scarecrows turn to watch you weed.
            truth: half
            fact: Each turns toward one house.
      ties:
        - You voted for the law. You were very hungry, and somebody had taken yours.
        - Your oldest friend is away foraging, and has begun to spell your name wrong.
        - ${villain} once caught you with a carrot, asked who you had at home, and let you go when you said nobody.

    # A dog that knows who is dying.
    - id: sitting-dog
      story: sitting-dog
      tone: grim
      structure: hunt
      title:
        rows:
          - The Dog Who Sits
          - A Month's Notice
      emblem: dogs
      tagline: She is never wrong
      pitch: The block has a dog who can smell radiation death a month away. Whoever she sits for is put outside before they can rise. Her handler says that she has gone mad, and must be shot on sight.
      antagonist: the Handler
      hours: night
      motive: fear
      will: hard
      guards: hired
      fights_as: Feral Dog
      matter: beast
      subject: the dog
      subjects: [beasts, radiation, medicine, police]
      rules_out: geiger, dosimeter, dogs, hound, tally marks, holding steady
      truth: Lady, the block's dog, sits down in front of anybody who will die of radiation within the month. Her nose is never wrong. Her handler, ${villain}, has put nine people out on her word, so that they would not rise at home. Then Lady sat for the handler. Unable to shoot the dog, ${villain.first} strapped her into a brace that stops her sitting, called her rabid, and hid with her in ${finale}. Lady slips out to do her rounds, and always goes back.
      history:
        - use: dated
          set:
            ago: 110
            text: A lodger died in the night, rose, and killed three. The block began the weekly inspections.
        - use: dated
          set:
            ago: 13
            text: Lady sat down at ${villain}'s feet, at breakfast.
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: Lady stood trembling before ${witness_a} for an hour, trying to sit.
            lead: ${witness_a} at ${site_a} was seen feeding the mad dog, and has not been bitten.
            trade: repair shop
            hook: Somebody is in a hurry to finish.
            look: A child's bed, a wheelchair and six clocks stand in a row, each with a label.
            who: ${witness_a} knows what the dog meant, and has three weeks of work promised. "I'd like to spend them indoors. I'll chain myself at night." Help to finish the wheelchair, and ${witness_a.first} lends a key cut to fit the brace, and a padded sleeve, since the sores will make Lady snap.
            hidden: The chain is bolted to the bed. ${witness_a.first} forgot it last night, and the night before.
            gist: The brace
            clue: ${witness_a} copied the stamp on the brace, to cut the key. The rods are from a prisoner's leg irons, marked ${finale}.
            found: A note was tucked into the dog's collar. ${witness_a} has put it under a clock.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} has been giving tools away.
                fact: The dog has called at ${site_a}.
            stake: ${witness_a} is mending something of yours, and has suddenly promised it for Friday.
            after: If Lady goes back to work, ${witness_a} is put out with four clocks unfinished. Otherwise ${witness_a.he} finishes, and a player should check the chain.
            props: workbench in main; wheelchair in main; single bed in main; paper in workbench; clue in workbench; secret in single bed
        - use: own_event
          set:
            ago: 7
            deed: ${witness_b}, who lost three to the lodger, begged ${villain} to resume the inspections.
            lead: ${witness_b} at ${site_b} asked the handler too many questions, and has a black eye.
            trade: house
            heads: 2
            hook: Every door has a bolt on the outside.
            look: Five coats hang in the hall, and two people live here. One has not slept.
            who: ${witness_b} lost three to the lodger, and now bolts the remaining child in at night and listens to her breathe. Sit one watch so that ${witness_b.he} can sleep, and ${witness_b.he} gives the players the dead boy's ball. Lady used to play with him, and will leave anything for it.
            hidden: ${witness_b.first}'s own mother, who lived down the street, was the fourth to be put out. ${witness_b.first} carried the bag, and would again.
            gist: Stiff prints
            test: ${check.senses}
            clue: Lady still comes to this gate. Her hind prints are stiff and dragging, and can be followed to ${finale}.
            heard_gist: She is not mad
            heard: ${witness_b} saw the handler spit blood, and has not been believed. "That dog isn't mad. She's sat for her own handler, that's all. Nine went out in the cold on that dog's word, and nobody's been killed in bed since."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} goes round every morning, holding a mirror to people's mouths.
                fact: There have been no inspections for two weeks.
            stake: You were the first through the door at ${site_b}, that morning.
            after: If Lady goes back to work, ${witness_b} sleeps. Otherwise ${witness_b.he} puts a second bolt on the child's door.
            props: clothes rack in main; single bed in bed; clue in door
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 2
            problem: The handler's gums would not stop bleeding.
            gist: It is only a cold
            said: It's a cold. She sat because she was tired. I've put nine out to die on that dog's word, and I know what it's like out there.
        - use: trouble
          set:
            need: mending
            ago: 11
            problem: The brace had to be altered, since she could still half sit.
            gist: So that she cannot sit
            said: It's so she can't sit. She's never wrong, you see, and she keeps doing it at me. I only want my month indoors.
        - use: trouble
          set:
            need: hushing
            ago: 9
            problem: Lady whined all night, facing the handler.
            gist: She keeps telling me
            said: She isn't mad. She just keeps telling me I'm dying. If they hear her, I go out like the other nine, and she goes back to work.
      paper_gist: A note from the collar
      paper:
        use: paper
        set:
          form: letter
          heading: To whoever she is standing in front of
          lines:
            - She is trying to sit. I am sorry. It means a month, and then you will get up again.
            - She has never been wrong. I walked nine people to the end of the street and told them it was for the best. It was. Nobody has been killed in bed since.
            - She has done it to me, and I find I want my month.
            - Do not bring her back and you can have yours.
          signed: ${villain}
      opening: The shot misses, and the crowd freezes. A gray shepherd dog stands in the street, with iron rods strapped along her hind legs. She is not foaming. She walks stiffly up to an old man, smells his hand, and moves on to the next person, as she used to every week. ${patron} knocks the rifle aside. "Does that look mad to you?" By then she has gone under a fence.
      job: ${patron} wants Lady caught and looked at before dawn, when the block will lay poison. Her handler, ${villain}, declared her rabid two weeks ago, went off to hunt her, and has hardly been seen since. Find out what the handler has been doing. The pay is the rifle.
      choice: Take off the brace and bring Lady back. Nobody whom she inspects rises indoors, and ${villain}, ${witness_a} and everybody after them spend their last month outside, alone. Or report her dead, and send her away. The dying keep their month at home, and some of them will get up in the night.
      third_stake: Neighbors once took ${witness_c.first}'s cough for radiation, and had packed ${witness_c.his} bag when Lady passed ${witness_c.him} by. Without the dog they will go back to guessing. Once helped, ${witness_c.he} gives the players some dried liver. Busy with it, the dog bites nobody who unbraces her.
      one_role: ${one} wants the inspections back, and suspects that somebody is hiding a death. ${cap(one.band)} will lend a net, and will escort out whoever she sits for.
      two_role: ${two} used to carry food to those put out, and has seen how they end. ${cap(two.band)} will take the dog far away, and ask no questions.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: school
          heads: 3
          hook: Where the inspections were held.
          look: Footprints are painted in a row on the floor. Nine small bags were packed here.
          who: ${patron} chairs the health committee. Two helpers are rolling poison into meat, and would be glad of a reason to stop. Each asks privately whether the dog looked at them.
          hidden: The register follows up all nine. Every one was dead within the month, and rose. Most had spent the time within sight of their own windows.
          props: desk in main; bench in main; secret in desk
      where: The dog goes home to her handler, in ${finale}.
      why: The dog is sane, and has sat for her own handler. Her work keeps the block safe, and costs the dying their last month.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Lady is seen standing at this door. Neighbors nail it shut with ${witness_a} inside, and the key to the brace too, if it is there.
            stop: Lead her off, or say with ${check.manipulate} that she came for scraps.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: A man next door, who always hid from the inspections, has died and risen. He breaks in at the back, and ${witness_b} loses an arm in keeping him from the child.
            stop: Be there, and hold the wardrobe against the door with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: Poisoned meat is laid at every corner. Lady, who trusts everybody, comes out to do her rounds.
          stop: Bring her in, or bring her collar and report her dead.
      finale_trade: police station
      finale_hook: Something is whining, very quietly.
      threat:
        use: threat_kit
        set:
          name: The Escort
          sort: people
          foe: Local
          boss: Scavenger
          arms: catch pole
          look: A gap under the door has been worn smooth, and has gray hairs in it.
          why: Those who used to walk people out now sit in ${lair}. They have handled the dying, and none wants the brace taken off. ${villain} lies in ${vault} between errands, with a basin. The pistol under the cot was meant for the dog. Lady fights as a Feral Dog, and only when hurt.
          want: Never to be told.
          tactics: They noose intruders at pole's length, and walk them out, as they were trained to.
          weakness: They back away from anybody who coughs, and will run from the dog if she is unbraced.
          peace: Say that she has stood in front of you too. They take off their hats and let you by.
          signs:
            - Bloody rags are drying on a rail.
            - A dog's dish has been washed and put out.
            - Nine names are scratched by the door, and the start of a tenth.
          alarm:
            - A whine. Somebody says "Hush, girl."
            - Poles. They are lifted from the rack.
            - A line. They sweep ${entry}, an arm apart.
            - Walking out. The nooses drop.
          props: basin in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: end cell
            furniture: bunks
            detail: The handler's own blanket is on the floor, for the dog.
            type: cell
            props: cot in here
        - use: room_kit
          set:
            role: lair
            label: escort room
            furniture: desks
            detail: There is a chair for each, set as far as possible from the others.
            type: squad room
            props: 3 chair in here
            way:
              use: way_kit
              set:
                label: Kennel run
                through: door
                text: It is low and wired. Crawl it with ${check.agility}, or take ${hurt}.
      asides:
        - use: scene
          set:
            trade: newsstand
            condition: mostly intact
            hook: Where those put out hid from the weather.
            look: It stands at the very end of the street. Nine tallies are cut in the counter, none longer than thirty.
            hidden: Each left a line for the next comer, about where the wind gets in. The last wrote, "Somebody scratch the dog's ears for me. She only told the truth." Read to ${villain}, it makes ${villain.him} put down any weapon.
            props: counter in main; mattress in main; secret in counter
      goal: The handler has two weeks left. If Lady is loose, she limps in, and the handler puts the pistol to the dog's head. The ball calls her clear, and the message about the dog's ears lowers the gun. Otherwise it takes ${check.manipulate}, or whoever grabs is shot for ${hurt_badly}. Removing the brace takes the key and sleeve, or ${check.agility} to avoid a bite for ${hurt}. Lady sits for ${villain.first} again, and licks one hand. The guards run rather than be smelled. Then she goes slowly along the players, one by one. Draw it out. She stays standing. They may now lead her to ${start}, or bring only her collar.
      endings:
        - Back to Work. ${villain} is walked to the end of the street, with ${witness_a}. Lady watches them go, and is given a biscuit. Nobody is killed in bed that winter. Six more go out.
        - Nobody Knows. Lady goes to a farm, where she sits for a peddler. ${villain} dies indoors, chained. By spring six others have died unwarned. Three of them rose in the night, and killed five.
        - Bait. She is found by the pump at seven, still on her feet, because of the brace. ${villain} shoots two of the committee, and dies two weeks later, unwatched.
      tries:
        - A locked ward indoors. The block agrees, with ${check.manipulate}, if the players keep it. They must sit with each of the dying, and do what is needed afterward. Each month costs one of them ${rads}.
        - Inspecting in secret, and telling only the dying. Most chain themselves. One in four does not believe it, and the players knew.
        - Making an exception for the handler and ${witness_a}. The families of the nine hear of it. They burn both out, and nobody comes to inspection again.
      nudge: Iron scrapes on stone. The dog goes by on her old round, and turns in at ${site_a}.
      too_soon: Lady stands over the body, trying to lie down. It will rise within hours. The brace is still on, and she will go with whoever takes it off.
      weather: Sleet, thinning toward morning. Cold fire rings show where the street ends, where people used to be put.
      refuge: A coat closet at ${start} locks from both sides.
      encounters:
        - A man has rubbed himself with kerosene so that no dog can smell him. He is about to light a cigarette.
        - A woman asks the players to bring the dog to her first, privately. She has been tired lately, and would like to know before the wedding.
        - One of the nine has come back, dead, and stands at his own gate with his little bag. His wife asks the players to do it, and not to let her hear.
        - A boy with a rifle has cornered the wrong gray dog. Its owner is standing in front of it. Getting the rifle takes ${check.manipulate}.
      rumour:
        - use: hearsay
          set:
            text: She bit three people, and they are all raving.
            truth: 'false'
            fact: Nobody can name one.
        - use: hearsay
          set:
            text: ${villain} has got very thin, hunting that dog.
            truth: half
            fact: ${cap(villain.he)} has got thin.
      ties:
        - Somebody you loved was put out on Lady's word. You watched the little fire for nineteen nights.
        - Your gums bled this morning. It may have been the crust.
        - ${villain} once held Lady back from you, for a moment, until you had stopped shaking.

    # Bees that come to a saucer on the sill.
    - id: saucer
      story: saucer
      tone: grim
      structure: hunt
      title:
        rows:
          - Sugar Water
          - Telling the Bees
      emblem: insects
      tagline: Who put it on the sill?
      pitch: On this block, the dying sometimes go very gently, with a saucer on the windowsill. Few will speak of it. Tonight it has happened to a man who seemed to be getting better, and who could not reach the window.
      antagonist: the Beekeeper
      hours: night
      motive: love
      will: gentle
      guards: beasts
      matter: beast
      subject: the bee
      subjects: [medicine, beasts, funerals]
      rules_out: morphine, aspirin, painkiller, codeine, opium, chloroform, willow bark, honey, laudanum, killer bee, smoker, will not be let out, seized at the door
      truth: ${villain} keeps giant bees in ${finale}. An old worker's sting kills a sleeper painlessly, and one is trained to come to a saucer of sugar water and cloves. A dying person who can bear no more sets one on the windowsill. Six had died by saucer before tonight. But the recipe has got around, and at least two of those saucers were set out by tired or greedy relatives. The block has nothing else for pain.
      history:
        - use: dated
          set:
            ago: 100
            text: ${villain}'s mother screamed for nine days, until a bee got in. ${villain.first} followed it home.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${witness_a}, who has a cancer, got cloves from ${villain} and chose a day.
            lead: ${witness_a} at ${site_a} has been giving things away, and was seen with the beekeeper.
            trade: music store
            hook: Somebody has chosen Sunday.
            look: A leather strap, bitten through, lies on the piano. A clean saucer stands beside it.
            who: ${witness_a} has two months of worse to come, and is holding on until a niece's wedding on Sunday. "I can stand it because I know that I needn't." Sit through one bad spell with ${witness_a.him}, and ${witness_a.he} gives the players half of the cloves. The bees go to them before anything.
            hidden: A revolver is in the piano stool, in case the bees fail. The niece would be the one to find it.
            gist: Wax
            clue: The cloves came wrapped in a waxy leaf from a hymnal. It is stamped ${finale}.
            found: The beekeeper's directions are propped on the music stand.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} has been almost cheerful since Tuesday.
                fact: There is a saucer ready at ${site_a}.
            stake: You promised ${witness_a} that you would not let it get bad.
            after: If the hive burns, ${witness_a} uses the revolver, after the wedding. Otherwise ${witness_a.he} dances once, and leaves the window open.
            props: piano in main; stool in main; paper in piano; clue in piano; secret in stool
        - use: own_event
          set:
            ago: 6
            deed: ${witness_b}, whose legs are paralyzed, woke to find a saucer on the sill, and knocked it off with a stick.
            lead: ${witness_b} at ${site_b} screams whenever the family goes near a window.
            trade: house
            heads: 3
            hook: The window is nailed shut.
            look: Somebody lies facing the window, gripping a cane. A couple stand in the kitchen, not talking.
            who: ${witness_b} cannot walk, eats a full ration, and wants very much to live. The son and his wife are kind, and worn out. One of them did it. Fit a screen over the window, and ${witness_b.first} lends a smoker and veil from the days of ordinary bees.
            hidden: The wife set the saucer. The son saw her, and has said nothing. Since then he has got cloves of his own.
            gist: The beeline
            test: ${check.education}
            clue: ${witness_b} has scratched the bee's line of flight on the pane, three nights running. Laid on a map, it ends at ${finale}.
            heard_gist: Anybody can set a saucer
            heard: ${witness_b} called to the keeper in the street, and was answered. "It goes to the saucer. It can't know whose hand. If I stop, they all lie screaming, like my mother."
            rumour:
              use: hearsay
              set:
                text: Poor ${witness_b.first} is such a burden to them at ${site_b}. It would be a mercy.
                truth: half
                fact: ${witness_b.first} has heard people say so.
            stake: You once said, in ${witness_b}'s kitchen, that it would be a mercy. The door was open.
            after: If the hive burns, ${witness_b} has the window opened, and sleeps. Otherwise ${witness_b.he} lives four more years, awake.
            props: single bed in main; table in kitchen; clue in window; secret in table
      troubles:
        - use: trouble
          set:
            need: watching
            ago: 8
            problem: The keeper wanted to see who was really setting out the saucers.
            gist: Whose hand sets the saucer
            said: I thought only the dying would call my bee. It's such an easy death. But I saw a saucer on a sill that the patient couldn't reach.
        - use: trouble
          set:
            need: lighting
            ago: 11
            problem: The hive had to be opened at night, in a room with no window.
            gist: Without a sound
            said: Five she's stung, and not one woke. They put out a saucer when they've had enough. I hope it's always them that puts it out.
        - use: trouble
          set:
            need: paying
            ago: 4
            problem: Somebody's heir had guessed about the hive, and wanted something for silence.
            gist: An heir with a saucer
            said: He set the saucer for his own aunt, and now I'm to pay him. But burn the bees, and what have the dying got?
      paper_gist: The keeper's directions
      paper:
        use: paper
        set:
          form: notice
          heading: When you are ready
          lines:
            - Two spoons of sugar, a cup of water, three cloves. Put it on the sill, and leave the window open.
            - She comes after dark. You will not feel it, or wake.
            - There is nothing else for pain on this block, and I will not ask your reasons.
            - She cannot tell who set the saucer. Please do not leave this where your family can see it.
          signed: ${villain}
      opening: You have come to help ${patron} get a brother on his feet, for the first time since his legs were broken. The crutches are new. The room is dim, and something the size of a cat is standing on his chest, cleaning its face. It walks to the window, drinks from a saucer, and flies. He looks as if he has had good news. "He couldn't reach that sill," says ${patron.first}.
      job: ${patron} wants the bee followed and its hive burned by dawn, and offers a shotgun and the kerosene. ${villain} used to keep bees, has been at six quiet funerals, and is never home after dark. Find out what ${villain.he} has been doing.
      choice: Burn the hive. Nobody else is put quietly out of the way, and ${witness_a} and all the dying after have no gentle way out. Or leave it, and tell ${patron} that it is burned. The dying keep their way out, and every invalid goes on watching the sill.
      third_stake: Last month ${witness_c.first} had a fever, and begged a friend to set out a saucer. The friend refused, and the fever broke. Once helped, ${witness_c.first} writes this down for the keeper. If the hive stands, one who reads it waits, and gets well.
      one_role: ${one} has counted how many of the quiet deaths left something to inherit. ${cap(one.band)} will search kitchens for cloves, and will carry the kerosene.
      two_role: ${two} set out a saucer for a friend who begged for it. ${cap(two.band)} offer a week's food, and will swear to a fire that never happened.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: New crutches, never used.
          look: A dead man lies smiling by an open window. The saucer smells of cloves.
          who: ${patron} wants help in laying him out. ${extra}, a cousin who has done all the lifting and washing for three months, is scrubbing a clean pan.
          hidden: Asked gently, ${extra.first} admits to setting the saucer, and says that it was the end of a very long day.
          props: single bed in main; dead brother (body) in single bed; sink in kitchen; secret in sink
      where: The hive is in ${finale}.
      why: The bee gives the dying a painless end when they set out a saucer. Anybody can set one out for somebody else.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: There is a saucer on the sill again, and the nails have been drawn. ${witness_b} fights the bee off with a cane, falls, and breaks a hip.
            stop: Have the screen fitted, or take the saucer in.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${witness_a} hears that the hive is to be burned, and sets out the saucer tonight, while there is time. Neighbors smash it, and tie ${witness_a.him} to the bed.
            stop: Promise that the bees will be there on Sunday, or sit with ${witness_a.him}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${patron} has found the hive at last, and throws a lamp through the door. The swarm comes out over the street.
          stop: Burn the hive properly, or convince ${patron.first} that it is done.
      finale_trade: church
      finale_hook: One low note, held.
      threat:
        use: threat_kit
        set:
          name: The Hive
          sort: creature
          foe: Giant Killer Bee
          boss: Local
          arms: hive knife
          look: The wall is humming. Six saucers have been washed and set along the step.
          why: The young workers hang in ${lair}. Their sting is agony, until they are old. ${villain} sits in ${vault} between walks, and tells the bees each name. The old worker fights as a Giant Killer Bee, and her sting kills only a sleeper.
          want: To be left in the warm. The keeper wants somebody else to decide.
          tactics: They bump an intruder twice, as a warning. Then they go for the neck.
          weakness: Smoke makes them drowsy. They do not notice anybody who moves very slowly.
          peace: Knock three times with a door key, and tell them who has died. The keeper comes out for you.
          signs:
            - Black crepe is tied to the door.
            - Wax has run out under the sill.
            - Everything in the yard has been pollinated, and is thriving.
          alarm:
            - A rise. The note goes up a tone.
            - Scouts. Two walk across the ceiling of ${entry}.
            - Bumping. They strike at chests and lamps.
            - Swarm. The note breaks.
          props: comb (nest) in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: comb room
            furniture: lockers
            detail: Six names are written on the wall, and two have question marks. Tonight's is not up yet.
            type: vestry, treasury
            props: chair in here
        - use: room_kit
          set:
            role: lair
            label: humming hall
            furniture: seats
            detail: Comb has filled the organ. Any key that is pressed stills the bees for a round.
            type: nave, chancel
            props: organ in here
            way:
              use: way_kit
              set:
                label: Belfry louver
                through: roof
                text: It is the bees' own door. Go through slowly, with ${check.toughness}, or flinch and take ${hurt}.
      asides:
        - use: scene
          set:
            trade: pharmacy
            condition: shambles
            hook: Nothing for pain.
            look: Every drawer has been pulled out and licked clean. A cot stands behind the counter, with straps.
            hidden: The keeper's mother died here, and the wall is scored by her nails. A roll of mosquito netting hangs over the cot. Wrapped in it, two people are safe from stings until they run.
            props: cot in main; counter in main; secret in cot
      goal: Comb hangs from ceiling to floor. If the old worker is loose, she settles on a player's neck. The cloves draw her off. Otherwise keeping still takes ${check.toughness}, or a glancing sting does ${hurt_badly}. Fire brings the whole swarm out, with burning wax running across the floor. Each player without the smoker, veil or netting makes ${check.agility}, or takes ${hurt}. The keeper will not leave the fire unless carried. To fake a burning, bring ${patron} the old worker's body and some charred comb, and make ${check.manipulate}. On a failure, ${patron.first} comes to look at dawn. Killing the old worker alone changes nothing, since the keeper will have another trained by Sunday.
      endings:
        - Smoke. The hive burns sweetly for a day. Windows are opened all along the street. That winter, everybody learns again how long it takes, and the walls are thin.
        - An Open Window. ${patron} thanks the players, and moves away. Four more go gently by spring, and three of them had asked. The bedridden of the block are very careful to be no trouble.
        - The Swarm. Four people are stung in the street, by young bees, and it is not gentle. The swarm settles somewhere in the ruins. The old worker still comes to saucers, and nobody keeps her.
      tries:
        - Changing the recipe, and keeping it secret. The dying must then ask a person. ${villain.first} cannot bear to judge, so it falls to a player, who will be wrong once.
        - Milking the venom. It takes ${check.education}, and kills the hive for twelve doses. Somebody must hold each needle, and choose the twelve.
        - Hanging those who set saucers unasked. ${extra} is the only one who admits it. The saucers stop for a season, including those that were begged for.
      nudge: A low hum passes overhead, slows at the window of ${site_b}, and circles there.
      too_soon: The hive is untended, and the old worker goes on answering saucers. The keeper's list on the wall has two question marks, and room for more.
      weather: Mild and very still. Many windows are open, and a few are nailed.
      refuge: The cellar at ${start} has no sill.
      encounters:
        - There is a saucer on a ground-floor sill. An old woman is asleep inside, and there is no telling who put it there. The players can leave it or take it.
        - A man is going from door to door, trying to borrow three cloves. He says that it is for a toothache. He has not slept in a week, and somebody is calling him.
        - A girl has put out sugar water for a butterfly, at her own window. Her mother has just seen it, and cannot move.
        - A burned man on a porch asks the players to lift his saucer to the rail. He has no hands to do it with.
      rumour:
        - use: hearsay
          set:
            text: It is an angel. You can hear the wings.
            truth: half
            fact: They are about two feet across.
        - use: hearsay
          set:
            text: It only comes for those who are ready.
            truth: 'false'
            fact: It comes for the cloves.
      ties:
        - Somebody you loved took eleven days to die, and asked you on each of them.
        - You were helpless for a month once, and remember the sound of people deciding things in the next room.
        - You made the crutches for ${patron}'s brother.

hunt_twists_6:
  extends: twist
  rows:
    - id: they-agreed
      when: {story: three-potatoes}
      weight: 200
      text: Each of the five had the choice, the post or the law, and chose the post. Walter tied his own feet.
      reread: The letter at ${site_a} was really composed by Walter, that night.
      cue: ${villain.first} brings out five signed papers. Each says the same, in its own spelling. "I ask that my family never be told."
      after: If the hoods come off, the papers save the warden from the rope, and ${villain.he} goes out with the families. If not, the players are one day shown a sixth, signed.
    - id: miscount
      when: {story: three-potatoes}
      weight: 200
      text: Walter had permission. ${patron} pitied his children, and wrote him a permit for three potatoes. He could not find it when the warden stopped him. Such a favor counts as theft, so the permit would condemn ${patron.first}.
      reread: Walter told ${witness_a} of ${site_a} that it was all arranged, and it was.
      cue: Walter keeps feeling in his coat. A slip has fallen into the lining, in ${patron.first}'s writing. "Walter may take three." The warden sits down. "He kept saying that he had a paper."
      after: If the hoods come off and the permit is shown, Walter's family stays, and ${patron.first} goes out with the other fourteen. If the secret is kept, ${patron.first} goes on asking when Walter will be back.
    - id: one-false
      when: {story: sitting-dog}
      weight: 200
      text: One of the nine was healthy. ${villain} had a debt to him, and gave Lady the hand signal to sit. He died of cold and fallout like the rest.
      reread: The note at ${site_a} says that she was never wrong. It does not say that she was never told.
      cue: ${villain.first} lifts one finger, and Lady strains against the rods. "Number six. I owed him a winter's coal. Whoever has her next will think of it too."
      after: If Lady goes back to work, her new handler is soon living very well. If she is sent away, number six's widow is still waiting to be told.
    - id: sits-for-patron
      when: {story: sitting-dog}
      weight: 200
      text: Lady has also been stopping under ${patron}'s window. ${cap(patron.he)} has about three weeks, and suspects nothing.
      reread: The note at ${site_a} was meant for more than one reader.
      cue: The handler keeps a list of where she stands. The last line is ${patron.first}. "Who wrote the rule, and sent you to fetch her. Do you want to say it, or shall she?"
      after: If Lady goes back to work, ${patron.first} is first in line, to set an example, and packs a small bag. If not, the players must decide whether to mention a chain.
    - id: brother-asked
      when: {story: saucer}
      weight: 200
      text: ${patron}'s brother had asked for it. His legs were never going to bear him, and he could not face telling ${patron.first}. ${extra} is taking the blame, to keep that secret.
      reread: The directions at ${site_a} were also given to ${patron.first}'s brother, at his own request.
      cue: The keeper has his note. "The feeling isn't coming back. ${patron.first} has had crutches made. I have asked ${extra.first} to see to the window."
      after: Shown the note, ${patron.first} withholds the pay, and burns the crutches. The two question marks are still on the wall, and ${witness_b} never asked for a saucer.
    - id: keepers-own
      when: {story: saucer}
      weight: 200
      text: ${villain} has ${villain.his} mother's disease, and the first pains have come. ${cap(villain.he)} has trained the bees for ${villain.his} own sake as much as anybody's.
      reread: When the keeper told ${witness_b} of ${site_b} how the dying would scream, ${villain.he} was not speaking only of others.
      cue: One more saucer stands by the keeper's chair, dry. "Not until spring, I hope. I know what it is, you see. I held her down."
      after: If ${villain.first} outlives the hive, the end takes nine days, and ${villain.he} asks for the players. If it stands, ${villain.he} leaves them the bees.

hunt_own_beats_6:
  extends: beat
  rows:
    - id: hunt-three-potatoes
      when: {story: three-potatoes, slot: hunt lure}
      always: true
      label: To lure, a call to supper
      text: The dragging prints near ${site} stop dead at one spot, and turn. Asking the neighbors what happened then takes ${check.manipulate}. Somebody was calling children in to supper. It comes to that call from anywhere.
    - id: hunt-sitting-dog
      when: {story: sitting-dog, slot: hunt lure}
      always: true
      label: To lure, a line of people
      text: Paw prints near ${site} go along a row of fence posts, pausing at each. Understanding that takes ${check.senses}. She cannot leave an inspection undone, and will come to anybody standing in line with a hand out.
    - id: hunt-saucer
      when: {story: saucer, slot: hunt lure}
      always: true
      label: To lure, a pale dish
      text: The bee has alighted on a hubcap, a collar and a clock face near ${site}, leaving wax. Seeing what they share takes ${check.senses}. She looks into anything round and white that is set at the height of a sill.
    - id: hunt-three-potatoes-strike
      when: {story: three-potatoes, slot: hunt strike}
      always: true
      label: His share
      text: The scarecrow stops in front of the thinnest player, and holds out a potato. Taking it from that hand needs ${check.toughness}, and teaches one new habit. If it is refused, he presses it on them, for ${hurt}.
    - id: hunt-sitting-dog-strike
      when: {story: sitting-dog, slot: hunt strike}
      always: true
      label: Inspection
      text: Lady limps out of the sleet and stops in front of a passing woman, who thinks the worst. The dog is only smelling the groceries. Keeping the woman from screaming takes ${check.manipulate}, and teaches one new habit. Otherwise somebody shoots, and a player takes ${hurt}.
    - id: hunt-saucer-hide
      when: {story: saucer, slot: hunt hide}
      always: true
      label: To hide, the color red
      text: The bee has left wax on every garment on a line near ${site}, except a red blanket. Knowing why takes ${check.education}. Bees cannot see red. Anybody under that blanket is only a shadow to her.
    - id: hunt-saucer-close
      when: {story: saucer, slot: hunt close}
      always: true
      label: To close, glass
      text: A shop window near ${site} is smeared from end to end, beside a wide open door. Reading the smears takes ${check.senses}. She flies at the brightest place, and cannot understand glass. A lamp behind a pane will keep her there.
    - id: hunt-saucer-strike
      when: {story: saucer, slot: hunt strike}
      always: true
      label: On the sleeve
      text: The bee lands on a player's arm, as heavy as a cat, and tastes the cuff. Keeping still takes ${check.toughness}, and teaches one new habit. Whoever flinches is grazed for ${hurt}, and for an hour feels no pain at all.
    - id: hunt-sitting-dog-hide
      when: {story: sitting-dog, slot: hunt hide}
      always: true
      label: To hide, carbolic
      text: The paw prints near ${site} call at every door but one, where the step has been scrubbed. Knowing the smell takes ${check.education}. It is carbolic, which blanks her nose. The householder has a bucketful, and does not say why.
    - id: hunt-sitting-dog-close
      when: {story: sitting-dog, slot: hunt close}
      always: true
      label: To close, the brace
      text: Near ${site}, the prints go a long way round a flight of three steps. Seeing why takes ${check.senses}. In the brace Lady can neither climb nor turn quickly. Any narrow place with a curb at the end will hold her, unhurt.

# Grim heists of the seed wheat, a block's spectacles, and the heart of a pump.
heist_premises_2:
  extends: premise
  rows:
    # The seed wheat that was saved at a man's expense has been sewn into his suit.
    - id: seed-keeper
      story: seed-keeper
      tone: grim
      structure: heist
      title:
        rows: [His Sunday Suit, Twelve Days' Sowing]
      emblem: dead
      tagline: The bin is full of sand
      pitch: The block starved all winter sooner than eat its seed wheat. Sowing starts at dawn. Tonight the bin was unsealed, and under the first inch of grain it is sand.
      antagonist: the Seed Keeper
      hours: night
      motive: grudge
      will: hard
      guards: dead
      matter: bulky
      subject: the suit
      subjects: [food, labor, passage, debts, police, beasts, funerals]
      rules_out: seed corn, seed wheat, of seed, seed packet, feast, smokehouse, cattle, mule, goat, sandwich, casserole, pantry, canned, bakers, pork, dried milk, fine big turnips, sprouted peas, parcels of food, food cart, store of food, full of food
      truth: Last winter ${villain}, keeper of the seed wheat, begged a cup a day for a starving brother. ${patron} refused, and the brother died. Now the seed is at ${finale}, in twenty-four numbered bags, stuffed into the brother's suit. Twelve bags would sow the whole field. The keeper has dusted the other twelve with smut, a blight that ruins wheat, and alone knows which are which. The keeper offers one clean bag for each day that ${patron.first} sits in a chair facing the suit, and eats nothing.
      history:
        - {use: dated, set: {ago: 50, text: "${patron} upheld the winter's ruling against touching the seed. The brother lasted twelve days."}}
      own_events:
        - use: own_event
          set:
            ago: 15
            deed: ${villain} had ${witness_a} sew twenty-four bags, and let the suit out to its old size.
            lead: ${witness_a} at ${site_a} has altered a dead man's suit for the keeper.
            trade: tailor
            heads: 5
            hook: One fewer to feed.
            look: Three children are asleep on the cutting table. An old man is buttoning his coat, very quietly, by the door.
            who: ${witness_a}'s father means to walk off tonight, to spare his share. Turning him back takes a meal, or ${check.manipulate}. Whoever tries is lent a seam ripper, which cuts stitches and spares cloth. "I buried two this winter. Give us a whole harvest and I can keep the rest. Not on half."
            hidden: The dummy's wheeled stand would carry a man's weight.
            gist: The order book
            clue: The order book says, "One suit, let out. Twenty-four bags. Strong thread. Deliver to ${finale}." ${witness_a.first} took it for grief, and kept it private.
            found: The keeper paid last week, and dropped a folded notice, still unread.
            rumour: {use: hearsay, set: {text: "${witness_a} has been letting a suit out. Who on this block has got fatter?", fact: Nobody living.}}
            stake: You dug both graves for ${witness_a} this winter, and said that there would not be a third.
            after: If the seed is scalded, ${witness_a}'s household is two by next spring. After a whole harvest, the children get new clothes, having grown.
            props: cutting table (table) in main; padded dummy (mannequin) in main; counter in main; clue in counter; paper in counter; secret in padded dummy
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to ${witness_b}, the ration clerk, and asked what ${patron.first} weighs now.
            lead: The keeper was last seen at ${site_b}, where ${witness_b}, whom ${patron.first} raised, gives out the rations.
            trade: soda fountain
            hook: A customer who died in February.
            look: A dead woman is knocking on the ration shutter with a tin cup. The hinges are nearly out.
            who: ${witness_b} once turned her away, and cannot face her. Whoever gets rid of her is lent the ration book, which shows that ${patron.first} drew half rations all winter. "Make the keeper look at it. ${patron.first} is all the family I have."
            hidden: Even out of that, ${patron.first} slipped a spoonful a day into the clerk's own bowl. ${witness_b.first} has only now worked that out.
            foe: Atomic Zombie
            foes: 1
            avoid: Pour sand or sawdust into her cup. She nods, and goes.
            gist: A ticket in the cup
            clue: A ticket is tied to her cup. "If strayed, return to ${finale}. Nobody is refused."
            heard_gist: What the keeper asked
            heard: The keeper said, "Twelve days without food, then, is about even odds. Good. It's that, or sow blight with the wheat." ${witness_b} has not dared repeat it.
            rumour: {use: hearsay, set: {text: Some who starved still come for their rations., fact: "One is at ${site_b} now."}}
            stake: You stood behind ${witness_b} at the ration shutter all winter, with a club.
            after: If ${patron.first} dies in the chair, ${witness_b} gives out the new flour fairly, and never eats any.
            props: counter in main; ration desk (desk) in main; foes in door; clue in door; secret in ration desk
      troubles:
        - {use: trouble, set: {need: hauling, ago: 13, problem: "The seed weighed as much as a well-fed man, and had to go unseen.", gist: What he used to weigh, said: "A hundred and eighty pounds. That's what he weighed. They can have the clean half back, a bag a day, when somebody has gone as hungry."}}
        - {use: trouble, set: {need: cleaning, ago: 10, problem: "The smutted bags smelled of fish, and could be told from the rest.", gist: Half of them blighted, said: "They must all smell alike. Twelve clean, twelve blighted, and only I know which. My price is one person's dinner, twelve days running."}}
        - {use: trouble, set: {need: locking, ago: 7, problem: A room had to be made to hold a guest for twelve days., gist: A room for a guest, said: "Twelve days, the same as my brother had. The one who said no can sit and look at all that wheat. Then I'll say which is clean."}}
      paper_gist: Terms, in draft
      paper:
        use: paper
        set:
          form: notice
          heading: Terms for the Return of the Seed
          lines:
            - It is in twenty-four bags. Twelve are sound, and enough. Twelve have smut. They look the same.
            - You may scald them all. That kills the smut, and leaves seed for half the field.
            - Or I will name one sound bag for each day that ${patron} spends with me, fasting.
            - I asked for twelve cups. I have measured, and we could have spared them.
          signed: ${villain}, Keeper
      opening: ${patron} breaks the seal, and lets you be the one to put in the scoop. It goes down an inch, and grates. You dig with your hands. It is sand, all the way to the boards. Behind you the sowers are still singing. ${patron.first}, who is as thin as a rake, lowers the lid quietly. "Nineteen people died so that this would be here," ${patron.he} says. "Keep singing."
      job: Only the keeper, ${villain}, could have done it, and ${villain.he} has not been home for two days. Sowing starts at dawn, and takes twelve days. ${patron} wants ${villain.him} traced, and the seed stolen back before anyone knows. The pay is a rifle, and a double share at harvest.
      choice: Steal the bags and scald them all, which kills the smut and most of the seed. That gives half a harvest, and next winter kills up to nineteen more, some of them ${witness_a}'s family. Or bring ${patron} to fast for twelve days, for a whole harvest and an even chance of dying. ${patron.first} will go willingly only if ${witness_b} asks, and must otherwise be dragged.
      third_stake: ${witness_c.first} voted for the winter's ruling, and thinks that everybody who did has something to answer for. Once helped, ${witness_c.he} lends a good thermometer. Scalding by it spares more seed, so that next winter kills four fewer.
      one_role: ${one} has seen sand on the step, and wants a full field at any price. Told the price, ${one.band} will carry ${patron.first} to the chair.
      two_role: ${two} seconded the winter's ruling, and fears the keeper. Told the terms, ${two.band} offer kettles, hands and a pistol for a plain theft.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: green grocer
          heads: 6
          hook: A bin of sand, and singing.
          look: Sowing bags hang ready on their pegs. Nineteen names are painted on the lid of the bin.
          who: ${patron} is sitting on the lid. Five sowers want a look at the wheat, and need some reason to wait.
          hidden: The first name on the lid is ${patron.first}'s own mother. She asked for a cup too.
          props: seed bin (produce bin) in main; people in main; secret in seed bin
      asides:
        - use: scene
          set:
            trade: house
            condition: intact
            hook: Where the brother died.
            front: Saucers stand along the step, each with a crust gone green. They were left on the thirteenth day.
            look: The bed has been moved to the window, where he could see the field.
            hidden: He drew a plan of the sowing on the wall, with a row for every family, and one for ${patron.first}. His wheeled chair is by the bed. It would carry the suit, and the dead in any line still make way for it.
            stash: behind the headboard
            props: bed in bed; wheeled chair (wheelchair) in bed; secret in wheeled chair
      where: The keeper has taken the seed wheat to ${finale}.
      why: Half the bags are blighted. The keeper offers to name the sound ones if ${patron}, who let a brother starve, goes hungry.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The sowers will wait no longer. If they find sand, they break ${patron}'s ribs, which takes 1 off the die for surviving the fast (see the finale).
            stop: Show them only the top inch, with ${check.manipulate}. Or take the beating, for ${hurt}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three of ${two.band} come for the ration book, which shows that ${two} seconded the ruling. They will follow it to whoever has it, and burn it. Then it cannot be used to soften the keeper.
            stop: Tear out that one page for them, or face them down with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The terms are found nailed to the door. The whole block drags ${patron} off to the chair, so roughly that ${patron.he} will not get there alive.
          stop: Be scalding the seed by then, or have ${patron.first} already seated.
      finale_trade: church
      finale_hook: Sparrows, all along the gutter.
      threat:
        use: threat_kit
        set:
          name: The Ration Line
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: flatiron
          look: Sparrows roost on every ledge of this building, and on no other. Inside, tin cups clink, and feet move up one place.
          why: Some of the winter's dead had taken radiation enough to rise, and went back to standing in line. ${villain} led them here, and serves them sand in ${lair}. ${cap(villain.he)} leaves thieves to the dead, unless attacked. "That chair is for ${patron.first}. Take the bags, if they'll let you. You still won't know which."
          want: Their turn. The keeper wants one person to know exactly what it was like.
          tactics: They fall on whoever pushes ahead or carries food.
          weakness: One who is given real grain sits down with it, and never gets up again.
          peace: Join the line, holding out a cup. It moves into ${lair}, where the keeper hardly looks up.
          signs:
            - Bare footprints go in at the door, in single file.
            - Little heaps of sand lie along the wall, a cupful each.
            - Something is being ironed.
          alarm:
            - Heads turn. Somebody is out of place.
            - Cups. They begin to beat them on the wall.
            - The line breaks. They spread through ${entry}, sniffing.
            - All gone. They rush whoever is nearest the wheat.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: supper room
            furniture: tables
            detail: The guest's chair is screwed to the floor. Its place is laid with a glass.
            type: vestry
            props: table in here; stuffed suit (mannequin) in here; guest's chair (chair) in here
        - use: room_kit
          set:
            role: lair
            label: serving hall
            furniture: tables
            detail: A man's belt hangs by the ladle, with seven new holes in it.
            type: nave
            props: serving table (long table) in here; tub of sand (tub) in here
            way:
              use: way_kit
              set:
                label: Sparrows' window
                through: window
                text: They sleep along the sill. Ease by with ${check.agility}, or tick the alarm.
      goal: A big man's Sunday suit sits at table, plump with the bags, and stitched to its chair. The seam ripper frees it safely. A knife takes ${check.agility}, or grain patters out, and the dead hear, which ticks the alarm. It weighs as much as the brother once did. Moving it takes wheels, such as the brother's wheeled chair or the dummy's stand, or else ${check.brawn}, with ${hurt} on a failure. If ${patron.first} fasts instead, roll one die on the twelfth day. ${cap(patron.he)} lives on 4 or more. If made to read the ration book, the keeper allows broth, which adds 1.
      endings:
        - Scalded. The wheat comes up thin, like hair. ${patron} works it harder than anybody. In January somebody comes to ask for one cup a day out of next year's seed, and ${patron.first} sends for the players to give the answer.
        - Twelve Days. Each day a bag is handed out, and the suit sits a little lower. Roll the die on the last evening, in front of everybody. The field stands thick by August, and nobody who eats from it can say that they did not know.
        - Nobody to Sit. ${patron} is trampled on the way. The keeper says that those were not the terms, and never names a bag. They sow by guess, and it comes up black.
      tries:
        - Forcing the keeper to tell. The players must say how. Three of the twelve numbers are lies. A quarter of the field is lost, and nine people with it.
        - Sharing the fast. With ${check.manipulate}, the keeper lets a player sit six of the days. Both then roll the die, and each dies on a 1.
        - Smuggling food to the chair. ${patron.first} lives, if somebody makes ${check.agility}. On a failure the keeper notices, says nothing, and names two bad bags. Six die of that.
      nudge: A dead woman goes by with a tin cup held out in front of her, toward ${site_b}.
      too_soon: The keeper left the numbers, sealed, with some bereaved neighbor. An unsigned note says that the terms stand.
      weather: The first soft night of spring. The ground smells ready.
      refuge: There are empty sacks to lie on at ${start}.
      encounters:
        - A man shows the players eleven grains in a twist of paper. He stole them before the bin was sealed, and could not eat them. He asks to have them put back.
        - A family is eating the last of its food, all at once, because the sowing has come. They call the players in to share.
        - Four people are hauling a harrow, and have not noticed that one has fallen. Stopping it takes ${check.brawn}, or she is lamed.
        - A woman sits by a grave, telling it that tomorrow makes it all worthwhile. She asks the players to say so too.
      rumour:
        - {use: hearsay, set: {text: "The keeper took it well, about the brother. Never said a word.", truth: "false", fact: The keeper was measuring.}}
        - {use: hearsay, set: {text: There was twice as much in that bin as the field can take., fact: "Half was held back, in case of frost."}}
      ties:
        - The keeper's brother asked you for a crust, near the end. You had one.
        - ${patron} carried you indoors in February, and sat up until you woke.
        - One of the names on the bin is that of the person you married. It must not have been for nothing.

    # Every pair of spectacles on the block has gone into one instrument, which looks at the dead.
    - id: optician
      story: optician
      tone: grim
      structure: heist
      title:
        rows: [The Far Bank, A White Table]
      emblem: dead
      tagline: Twenty-six pairs of spectacles
      pitch: Somebody has stolen every pair of spectacles on the block. Their owners are feeling their way along the walls, and one has already walked off a roof. There will be no more lenses, ever.
      antagonist: the Optician
      hours: day
      motive: love
      will: gentle
      guards: neighbors
      matter: small
      subject: the lenses
      subjects: [boats, passage, messages, medicine, watchmen]
      rules_out: eye lens, spectacles, eyeglass, reading glasses, telescope, binocular, spyglass, periscope, opera glass, field glass, magnif, loupe, microscope, bifocal, are blind, sniperscope, rifle scope, camera, sunglasses, surgeon, saw that face
      truth: Thousands of the dead stand across the river, and neighbors keep dying there, looking for their missing. ${villain}, an optician, has built the block's spectacle lenses into one great telescope, in the hose tower of ${finale}. A turning mirror throws the crowd onto a white table, face by face. In six weeks, every family could search it safely. But ${villain.first} has found ${villain.his} own spouse's green coat, and pinned the mirror on it. At dusk ${villain.he} will cement lenses and mirror in place for good.
      history:
        - {use: dated, set: {ago: 20, text: "${villain} collected the block's spectacles, promising to clean them."}}
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${villain} begged ${witness_a} to put off crossing for a week. That afternoon the green coat appeared.
            lead: The optician talked ${witness_a} at ${site_a} into putting off a journey.
            trade: bait shop
            hook: A raft, and a photograph.
            look: A raft of doors hangs from a block and tackle. A photograph is nailed to its mast.
            who: ${witness_a} crosses tomorrow, to look for a daughter among the dead. "If I only knew, I could stay home." The raft slips, with ${witness_a.him} beneath. Holding it takes ${check.brawn}, or costs ${hurt}. Afterward ${witness_a.he} lends the tackle, and the photograph.
            hidden: Four names are cut in the doorpost, of those who crossed before. A fifth is begun.
            gist: A place in line
            clue: A numbered card is tucked behind the photograph. "Wait to be called to ${finale}. Tell nobody, or lose your turn." No call has come.
            found: The optician left a page of figures on the counter, as a reason to wait.
            rumour: {use: hearsay, set: {text: "${witness_a} has been buying doors, and giving away everything else.", fact: "The raft is at ${site_a}."}}
            stake: You were to have met ${witness_a}'s daughter at the bridge, the day that it fell. You were late.
            after: If the families get their look, ${witness_a} finds the daughter in the second week, and burns the raft. If not, ${witness_a.he} crosses, and stays.
            props: raft (boat) in main; counter in main; clue in raft; paper in counter; secret in door
        - use: own_event
          set:
            ago: 1
            deed: ${villain} came to ${witness_b}, the druggist, for plaster and gum, and was known by voice.
            lead: ${witness_b}, the druggist at ${site_b}, had the optician by the sleeve yesterday.
            trade: pharmacy
            heads: 2
            hook: One of these two bottles.
            look: A man is doubled up on the floor. The druggist is squinting at two brown bottles.
            who: ${witness_b} cannot read the labels, and has given a customer the wrong bottle. Finding the antidote takes ${check.education}. Otherwise he needs half an hour's nursing. ${witness_b.first} lends a slotted case, for the lenses. "I'm the only one who knows the doses, and I am going to kill somebody."
            hidden: ${witness_b.first} already has, and cannot say it. A widow's name is in the poison book, written very large.
            gist: Footsteps and a bell
            is_told: true
            clue: ${witness_b} followed the optician's footsteps, half blind, and heard the wind in the bell of ${finale}. ${cap(witness_b.he)} has kept quiet, lest a mob break the lenses.
            heard_gist: What they are for
            heard: The optician pulled free, and said, "With all of them, I can see faces across the river. Nobody need go over again. If I give back even one pair, the faces blur."
            rumour: {use: hearsay, set: {text: "Have somebody read you the label, if it came from ${site_b}.", fact: "${witness_b} is guessing."}}
            stake: You depend on drops that only ${witness_b} can measure. The last lot tasted different.
            after: If the lenses stay up, ${witness_b} makes one more mistake, and afterward has every label read aloud twice.
            props: drug counter (counter) in main; bottle shelf in main; people in drug counter; secret in drug counter
      troubles:
        - {use: trouble, set: {need: hauling, ago: 13, problem: A mirror as tall as a door had to reach the tower unseen., gist: A mirror for the river, said: With this I'll see the whole far bank. Four people have died going over to look for somebody. All it took was everyone's glasses.}}
        - {use: trouble, set: {need: mending, ago: 11, problem: "The mirror needed gearing, to sweep slowly along the crowd.", gist: One face at a time, said: "Fifty-two lenses, and it has to creep from face to face. Everybody's missing are over that river somewhere. I only want mine."}}
        - {use: trouble, set: {need: doctoring, ago: 3, problem: Days of staring at the bright table had inflamed the optician's eyes., gist: Better to know, said: "It took everybody's glasses, but I can see the dead across the river. Every family could find its own. Only I can't look away from one of them."}}
      paper_gist: A reason to wait
      paper:
        use: paper
        set:
          form: ledger
          heading: Why You Should Not Go Yet
          lines:
            - Pairs of spectacles needed to see faces on the far bank | 26
            - Pairs on the block | 26
            - Dead standing there, about | 9,000
            - Ours, missing and still looked for | 31
            - Drowned or bitten, going over to look | 4
            - Weeks to look at every face | 6
          signed: ${villain}
      opening: The cut is in a man's forearm, and you are holding it shut. ${patron} has the needle an inch from ${patron.his} face, and has missed the eye five times. "Somebody thread this," ${patron.he} says. Then ${patron.he} sews, by touch, and it is bad work, and ${patron.he} knows it. "I did this for the whole block. I want my glasses. I want everybody's."
      job: ${villain}, the optician, took in twenty-six pairs for cleaning, and has been hard to find ever since. A note says that after dusk it will be too late. ${patron} wants ${villain.him} traced, and the lenses stolen back unscratched. The pay is a surgical kit, and free stitching for life.
      choice: Take the lenses home today. Their owners see again, and neighbors go on crossing the river and dying there, ${witness_a} next. Or free the mirror, let all thirty-one families look, and return the glasses afterward. That takes six weeks, in which three people die for want of glasses, one of them poisoned by ${witness_b}'s mistake.
      third_stake: ${witness_c.first} once saw a cousin among the dead, close up, and can no longer remember the living face. ${cap(witness_c.he)} tells the players what it is like to know. If they repeat it to the guards, two give up their turns and go home.
      one_role: ${one} has an aunt who gave up her glasses, and must be led by the sleeve. Told where the lenses are, ${one.band} will stage a brawl outside, which takes back one tick of the alarm.
      two_role: ${two} had a note from the optician, asking what a lost brother was wearing. ${cap(two.band)} want nothing disturbed, and will pay a pistol to have the optician let alone.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: tailor
          heads: 4
          hook: Stitching, by touch.
          look: A string runs from the door to the table, at hand height. There is blood on the cutting board.
          who: ${patron} has just sewn up a man who fell over a scythe. Two more wait with cuts of their own. Any player with good eyes is asked to help.
          hidden: ${patron.first} keeps a place laid for a son who was across the river. His photograph is in the dresser.
          props: cutting table (table) in main; dresser in back; people in cutting table; secret in dresser
      asides:
        - use: scene
          set:
            trade: jeweler
            condition: mostly intact
            hook: The optician's counter.
            front: A painted eye hangs over the door. A string has been tied to the handle, for customers to follow.
            look: Two stools stand behind the counter. The peg over one of them has no coat on it.
            hidden: A card file says which lenses are whose, and saves days of sorting. Each card has a note, such as "Likes to see birds." Smoked goggles lie in the same drawer. Their wearer cannot be dazzled.
            stash: behind the eye chart
            props: counter in main; 2 stool in main; secret in counter
      where: The optician has taken the lenses to ${finale}.
      why: They make an instrument that shows the faces of the dead across the river. Families could find their missing, and stop going to look.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: A woman is taking one of the raft's doors, to paddle across and look for her husband. Unless stopped, she drowns. Her sister is one of the guards, and the news puts them all on their feet, which ticks the alarm.
            stop: Promise her a look through the lenses, or take the door with ${check.brawn}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: A man without his glasses has gone through a window. ${patron} is feeling for the splinters, beside an artery, and will kill him.
            stop: Bring the lenses, or stand by for half an hour as ${patron.first}'s eyes.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} pours the cement over lenses and mirror together, aimed at one green coat.
          stop: Climb the tower first, and pull the lenses or free the mirror.
      finale_trade: fire station
      finale_hook: Something flashes on the tower.
      threat:
        use: threat_kit
        set:
          name: The Next of Kin
          sort: people
          foe: Local
          boss: Local
          arms: boat hook
          look: Empty spectacle frames hang on a wire, behind a brass bell. High up, a mirror holds perfectly still.
          why: Each was promised a turn, and sworn to silence. They do not know that the mirror is pinned. ${villain} stirs cement in ${lair}, and dares not call them into ${vault}. "Who did you lose? Look, before you touch anything."
          want: To know. The optician wants to go on seeing one green coat.
          tactics: They hook at legs, and will not strike anybody who is holding glass.
          weakness: Shown the pin from the mirror, they tip out the cement and stop obeying the optician. They still want no lens to leave until they have had their turns.
          peace: Show a photograph of somebody missing. They move up to make room for you, in ${lair}.
          signs:
            - Photographs are tacked inside the doorway, each with a number.
            - Empty plaster sacks have been stuffed under the step.
            - The lookout keeps turning to face the river.
          alarm:
            - Hope. Somebody asks if a number was called.
            - Counting heads. They call the roll, and look for strangers.
            - Boat hooks. They line up across ${entry}.
            - Nothing to lose. They come on without a word.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: tower room
            furniture: tables
            detail: It is black but for the table. The picture moves, and makes no sound.
            type: hose room
            props: white table (round table) in here; ladder in here
        - use: room_kit
          set:
            role: lair
            label: bench room
            furniture: tables
            detail: Twenty-six empty cases lie open, each with its owner's name.
            type: kitchen, engine bay
            props: cement tub (tub) in here; bench in here
            way:
              use: way_kit
              set:
                label: Hose hatch
                through: roof
                text: A climber's shadow falls through it. Wait for a cloud with ${check.senses}, or tick the alarm.
      goal: A moving picture lies on a white table, of somebody in a green coat, standing in reeds. The lenses are stacked up a forty-foot shaft above it, with the pinned mirror at the top. Either choice means climbing, with a tackle such as the raft's, or ${check.brawn}. A fall does ${hurt_badly}. The pin drops out if it or a lens is pulled. The mirror swings across the sun, and fills the tower with white fire. A climber without smoked goggles makes ${check.toughness}, or takes ${hurt}. Then the crowd begins to pass. Bringing lenses down takes the druggist's case or ${check.agility}, or six pairs break.
      endings:
        - Plain Sight. People put on their glasses and look at each other, and see how thin they have got. ${patron} does fine work again. In spring two more go over the river with photographs, and ${villain} goes with them, without one.
        - Visiting Hours. They take turns, with each other's photographs, and most find who they came for. Nobody goes over the river again. In the seventh week the glasses go home, and some pairs have nobody to go to. The players are asked to deliver those.
        - One Green Coat. The cement sets. Some weeks later, the figure wanders a few yards to the left. The optician goes on looking at the reeds.
      tries:
        - Looking for a while, and stopping early. Each week finds about five of the missing, and the players say whose turn it is. Each week, roll a die. On 1 to 3, somebody dies for want of glasses. Of the families left waiting, one in five sends somebody across.
        - Taking a few pairs. With two pairs gone, ${patron} and ${witness_b} can work, and the table shows coats but no faces. Ten families are sure. Four of them are wrong, and the crossings go on.
        - Stopping the crossings by force. ${cap(one.band)} will burn the raft and watch the bank, for the players' pay. That saves most. ${witness_a} swims.
      nudge: Somebody at ${site_a} is hammering the last door onto a raft.
      too_soon: The cement is never poured. The guards beg the players to find out why the mirror does not turn, and to let them have their turns.
      weather: Brilliant sun, and slow clouds. The far bank is a gray line that seems to sway.
      refuge: There is a cot behind the curtain at ${start}.
      encounters:
        - An old man is standing in the middle of ${street}, quite still. He let go of the wall an hour ago, and is too proud to call out.
        - A woman has lost her voice, shouting a name across the river. She signs to a player to try.
        - A sentry without his glasses has leveled a rifle at the players, and cannot tell if they are alive. Calming him takes ${check.manipulate}, or costs ${hurt}.
        - A man asks a player to read him a letter. It is from his wife, and says not to come looking.
      rumour:
        - {use: hearsay, set: {text: The optician traded them downriver for a passage out., truth: "false", fact: Every lens is still on the block.}}
        - {use: hearsay, set: {text: There's a camp of live people on the far bank. You can see them standing about., truth: half, fact: They are standing about.}}
      ties:
        - Somebody of yours was across the river when it went bad. You have never been sure.
        - Your own glasses were taken. Past the length of your arm, you are going by voices.
        - The man who walked off the roof was coming to help you with yours.

    # The only well will keep everybody alive, and be the end of them.
    - id: midwife
      story: midwife
      tone: grim
      structure: heist
      title:
        rows: [Sweet Water, The Capped Well]
      emblem: crowd
      tagline: Four days left in the tank
      pitch: It has not rained, and the tank is down to four days. Your block has dug out an old well, and built a pump for it. Last night somebody stole the heart of the pump.
      antagonist: the Midwife
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: bulky
      subject: the cylinder
      subjects: [water, flood, boats, medicine, vehicles, passage, weddings, thirsters, ogremen]
      rules_out: water, rain barrel, soap, laundry, puddle, cistern, flooded, a midwife, in labor, newborn, snow, icicle, are blind, overcoats, refugees, cattle, district's midwife, each rain
      truth: The well under ${start} was capped because a farm chemical has soaked into it. One cup leaves anyone healthy, and barren for life. ${villain}, the midwife, is sure that thirsty people would drink regardless, and took the pump cylinder to ${finale}. Carts are being built there, to move all seventy neighbors to a river town that has orchards, a doctor and a welcome for them. The four days' walk will likely kill ten of the frailest, or fewer if well prepared.
      history:
        - {use: dated, set: {ago: 14, text: "As the digging began, ${villain} found the county's order to cap the well."}}
        - {use: dated, set: {ago: 1, text: "The pump was finished. ${villain} took its cylinder, and could not bear to break it."}}
      own_events:
        - use: own_event
          set:
            ago: 9
            deed: ${villain} took the wheels off every baby carriage at ${site_a}, except one.
            lead: The midwife has been getting wheels from ${witness_a} at ${site_a}.
            trade: toy store
            heads: 2
            hook: One carriage still has its wheels.
            look: Baby carriages sit on the floor like boats. Through the skylight, an arm hangs down, holding a dry pan.
            who: ${witness_a}'s spouse went up to catch dew, and has fainted on the glass. The rescue takes ${check.agility}, or costs ${hurt}. The two of them laugh until they cough. They lend the last carriage, which is well sprung. "We lost our first. We're going to try again, so bring it back."
            hidden: A knitted cap is in the counter drawer, with the needles in it. The midwife has not had the heart to tell this couple.
            gist: Narrow wheel tracks
            test: ${check.senses}
            clue: One wheel had a split tire. Its track runs from this door to ${finale}.
            found: The midwife tucked a paper under the carriage's blanket, which ${witness_a} cannot bear to lift.
            rumour: {use: hearsay, set: {text: "The midwife stood crying outside ${site_a}.", fact: "${cap(villain.he)} had meant to tell ${witness_a.first}."}}
            stake: You made the small box for ${witness_a}, and have promised to make a crib next time.
            after: If the block stays, ${witness_a} drinks on the fifth day. If it walks, the carriage is needed next year.
            props: baby carriage in main; counter in main; paper in baby carriage; clue in door; secret in counter
        - use: own_event
          set:
            ago: 3
            deed: ${villain} listened to the heart of ${witness_b}, the pump builder, and did not lie.
            lead: The midwife sat a long while with old ${witness_b}, who built the pump at ${site_b}.
            trade: machine shop
            hook: Practicing for the road.
            look: A track has been shuffled around the lathe. Eleven laps are chalked up. Somebody is lying in the twelfth.
            who: ${witness_b} fell, and is pinned under a rack. Lifting it takes ${check.brawn}, or half an hour with a jack. ${cap(witness_b.he)} lends the jack, and sends the midwife a jar of saved water. "Tell ${villain.him} there's no hard feeling. But I'm seventy-four, and I would like to be seventy-five."
            hidden: A can of axle grease is under the workbench. Greased carts would reach the river half a day sooner.
            gist: Where the cart waits
            is_told: true
            clue: A cart is to come for ${witness_b} at dawn, from ${finale}. ${cap(witness_b.he)} has kept quiet until now, since telling would save ${witness_b.his} own life at the young people's cost.
            heard_gist: What the midwife said
            heard: The midwife said, "One cup from that well, and nobody here has a child again. So we go to the river. Unless we are very clever about it, you won't get there, and nor will nine others."
            rumour: {use: hearsay, set: {text: "${witness_b} finished the pump, and would not stay for the cheering.", fact: "${cap(witness_b.he)} knows what is in the well."}}
            stake: ${witness_b} taught you your trade. You promised that ${witness_b.he} would die in ${witness_b.his} own bed.
            after: If the block walks with every help, ${witness_b} reaches the river and sits in it, hat and all. With less, ${witness_b.he} dies on the second day. If the block stays, ${witness_b.he} keeps the pump oiled for nine years.
            props: lathe in main; fallen rack (toppled shelf) in main; workbench in main; leader in fallen rack; secret in workbench
      troubles:
        - {use: trouble, set: {need: lighting, ago: 12, problem: "The county's records were in small print, and might yet hold a remedy.", gist: No births in nine years, said: "Eleven households on that well, and all lived to be old. Nine years of records, and not one birth. I keep thinking I've missed a page."}}
        - {use: trouble, set: {need: doctoring, ago: 7, problem: Building carts had torn the midwife's hands open., gist: A trade with no future, said: "I used to be careful of these hands. But if we drink from that well, I've delivered my last child. Better carts, and ten graves."}}
        - {use: trouble, set: {need: feeding, ago: 5, problem: Seventy people would need food for the road., gist: Provisions for the road, said: "Four days to the river, for seventy. Fewer by the end. They'll hate me, but they'll have grandchildren, and the well won't give them that."}}
      paper_gist: The county's order
      paper:
        use: paper
        set:
          form: notice
          heading: County Board of Health, Order to Cap
          lines:
            - The well at ${start.called} contains soil fumigant, and will for some centuries.
            - Users remain in good health. However, one cupful causes permanent sterility, in both sexes and at any age.
            - Boiling, distilling and filtering have been tried.
            - Households on this well, eleven. Births in nine years, none.
      opening: ${patron} hauls up two hundred feet of string, and unties a medicine bottle. It holds a spoonful of water, so cold that the glass fogs. ${cap(patron.he)} tips it into a cup. "That will be full by three in the morning. With the pump, it would be barrels." The pump stands open, with a gap in it as long as your leg. "The midwife took the cylinder. The note says that this well would cost us our grandchildren, and that carts will take us to the river at dawn. Riddles! The last people on it lived to be ninety. Steal it back."
      job: The porcelain cylinder cannot be made twice. The midwife, ${villain}, has hidden with it, and so have most of the young couples. The note says that it will be broken at dawn. Trace ${villain.him}, and bring it home whole. ${patron} pays a shotgun, and the first barrel.
      choice: "Bring back the cylinder. Nobody need die or leave home, but no child is ever born to those who stay, ${witness_a} and the players included. Or break it, and walk to orchards, a doctor and children. The road kills ten, ${witness_b} among them. Each of these saves two: the pump builder's axle grease, the map in the print shop, and ${two.band} as litter bearers. With all three, ${witness_b.first} lives."
      third_stake: ${witness_c.first} has three old friends who could never walk to the river. Once helped, ${witness_c.he} curses the unborn, and then hands over a hoarded keg of water. Shared out at one o'clock, it keeps the neighbors off the tank's padlock, with no roll.
      one_role: ${one} wants water tonight, whatever is in it. Given a signal, ${one.band} will hold off the guards, and cripple one.
      two_role: ${two} trusts the midwife, and wants no search made. If they are asked kindly, ${two.band} will be litter bearers on any march.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: butcher shop
          heads: 7
          hook: A wedding, and a pump with no heart.
          look: Clean pails are lined up by the pump, with ribbons on them. Somebody is playing a waltz on a comb. The water tank has a padlock.
          who: ${patron} wears the key of the tank. Six neighbors are holding a wedding that was meant for the pump's first day. They are short of dancers, and will not take no. The bride is promised the first cup.
          hidden: Sums chalked under the lid show that the tank would just last to the river.
          props: pump in main; 3 clean pail (bucket) in pump; water tank (tank) in main; people in main; secret in water tank
      asides:
        - use: scene
          set:
            trade: print shop
            condition: mostly intact
            hook: The county's papers, by the bale.
            front: The paint has blistered off the sign.
            look: Bales of old forms are stacked for kindling. One has been cut open and sorted. Dogs lie panting beside the press.
            hidden: The county road map lies under the press. It marks a railroad tunnel, where a column could lie up through the heat. Pinned to it is the river town's answer to the midwife. "Come, all of you. We have more pears than people."
            foe: Feral Dog
            foes: 2
            avoid: Set down a cup of water outside. They go to it, and leave.
            props: press in main; 3 paper bale (crate) in main; foes in press; secret in press
            stash: inside a bale of tax forms
      where: The midwife and the cylinder are at ${finale}.
      why: The well will keep everybody alive, but one cup of it leaves anyone barren. The road to the river may kill ten.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Counting on the pump, neighbors are sawing the tank's padlock. If they drink their fill, the road will kill two more.
            stop: Talk them off with ${check.manipulate}, or sit against the tap, and take ${hurt}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: The cup is full, and the bride is being toasted. If she drinks it, she never has a child, and will one day learn who knew.
            stop: Tell her the truth, and she passes the cup to her grandmother. Or spill it, and lose the pay.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The cylinder is smashed, with nothing agreed. ${villain} wheels out the first cart, and the block meets it with stones.
          stop: Bring it home, or break it and tell the block why.
      finale_trade: school
      finale_hook: Somebody is hammering through a cloth.
      threat:
        use: threat_kit
        set:
          name: The Young Couples
          sort: people
          foe: Local
          boss: Local
          arms: mallet
          look: Blankets have been hung behind the glass. A small wheel rolls out of the door, and a hand draws it back.
          why: The midwife told them first, and they are building carts for their own parents, with cushions and names painted on. They hammer in time to a lullaby. ${villain} pads seats in ${lair}, and would sooner talk than struggle. "Did you ever mean to have children?"
          want: Children, someday. The midwife wants somebody else to have done it.
          tactics: They bar the way, and swing at the cylinder once it is in reach. Whoever shields it takes the blow.
          weakness: Asked by name who will ride in their cart, any one of them stops, and cannot go on.
          peace: Bring ${witness_b.first}'s jar of water, or anything on wheels, "for the road." You are kissed, and put to work in ${lair}.
          signs:
            - Sawdust has drifted under the door.
            - The lookouts stand in pairs, holding hands.
            - Somewhere inside, sand is trickling onto a floor.
          alarm:
            - The hammering stops. Somebody says a name, softly.
            - Pairs. Two go through ${entry} with a candle.
            - Carts. They are rolled into the doorways.
            - Mallets. They all come, and some are crying.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: book room
            furniture: shelves
            detail: Seventy sun hats are folded from maps, each with a name inside.
            props: pump cylinder (contraption) in here; sandbag (sack) in here
        - use: room_kit
          set:
            role: lair
            label: cart shop
            furniture: tables
            detail: The carts are made from desks, with window blinds for sails. One is on a ramp, aimed at the doors, and would carry four through anything.
            type: gymnasium, cafeteria, classroom
            props: 2 cart in here; blackboard in here
            way:
              use: way_kit
              set:
                label: Air shaft
                through: roof
                text: It is open for the heat. Descend with ${check.agility}, or take ${hurt}.
      goal: The cylinder is bolted down under a hanging radiator. A leaking sandbag holds that up, until dawn. Cutting the rope smashes it. To unbolt it, prop the radiator with the jack, or hold it with ${check.brawn}. On a failure, the holder takes ${hurt_badly} or lets it drop. Getting the cylinder home takes the carriage, or ${check.agility}. Failure chips it, and the pump gives too little for gardens.
      endings:
        - The Pump Starts. The water is cold, and there is enough to throw. The old people sit up, and if the cylinder is unchipped, there are tomatoes by fall. A few who will not drink set out alone. It is a kind, green, quiet street, for as long as it lasts.
        - The River Road. The carts leave before sunup, with their sails set. Have the players name those who are buried on the way. On the fourth day people come out to meet them, carrying pears. Next summer a child is given one of the names.
        - Too Late for Either. The block fights over the tank for a day, spills half, and then walks anyway. Twenty-five die on the road.
      tries:
        - Splitting the block. The frail stay and drink, the young walk, and nobody dies. But twenty fit people must stay too, to pump and keep watch, and will be barren. Eleven volunteer. The players must pick nine more, and may count themselves.
        - Waiting for rain. With the pump running for everybody over forty, the tank lasts the rest a week. Roll a die. On a 6, it rains. Otherwise everybody drinks.
        - Sending only the children. Five adults can get them to the river, with the whole tank. Their parents drink, and do not see them again.
      nudge: A neighbor has heard something heavy fall at ${site_b}, and is too dry to go and see.
      too_soon: The sand goes on running. The young couples show the players the order of march, with a dot after ten names, and ask them to decide.
      weather: A hot, starry night. Heat lightning flickers in the west, and people keep coming out to look at it.
      refuge: The well keeps ${start} cool. Anyone hurt may lie there.
      encounters:
        - An old man is teaching children to swim, on a kitchen table, in case they ever see the river. He needs somebody to be the current.
        - Somebody shouts that it is raining. It is sand, blowing on a tin roof. Standing against the rush takes ${check.brawn}, and falling does ${hurt}.
        - A girl has been sharing her ration with a tomato plant. Her mother asks the players to pull it up.
        - Two brothers are digging where a dowser told them to. One has stopped sweating, and will die unless made to rest.
      rumour:
        - {use: hearsay, set: {text: "That well is poison. Why else would they cap it?", truth: half, fact: It will never make anybody ill.}}
        - {use: hearsay, set: {text: The midwife means to sell that cylinder at the river., truth: "false", fact: "${villain.first} means it never to be used by anyone."}}
      ties:
        - You are the last of your family. You swore at a graveside that the name would not end with you.
        - Your mother cannot leave her bed. She raised you alone, and asks for very little.
        - You have walked the river road once, in spring, with a full canteen. You still dream about it.

heist_own_beats_2:
  extends: beat
  rows:
    - id: midwife-key
      when: {story: midwife, slot: heist key}
      always: true
      label: The midwife scrubs first
      text: ${witness} remembers that the midwife empties every pocket before examining anybody. Say that one of you is hurt, or expecting. The key to ${vault} goes into a saucer, and the midwife turns away to scrub.
    - id: optician-key
      when: {story: optician, slot: heist key}
      always: true
      label: The optician must bathe both eyes
      text: ${witness} noticed how red the optician's eyes are. They have to be bathed every few minutes, in ${lair}. The key to ${vault} is laid beside the basin, and for a slow count of twenty nobody is watching it.
    - id: seed-keeper-key
      when: {story: seed-keeper, slot: heist key}
      always: true
      label: A rotten pocket
      text: ${witness} mended the keeper's apron with the last of a rotten thread. The key to ${vault} is in that pocket. Brush against it, and the key drops into the tub of sand without a sound.
    - id: seed-keeper-street
      when: {story: seed-keeper, slot: heist street}
      always: true
      label: He looks so well
      text: The brother's sweetheart sees the suit go by, filled out, and runs up calling his name. Hushing her takes ${check.manipulate}, or ticks the alarm. Or let her walk home holding the sleeve. She feels the grain, and the sowers know by morning.
    - id: seed-keeper-cover
      when: {story: seed-keeper, slot: heist cover}
      always: true
      label: They go to an opening shutter
      text: ${witness} knows that the dead still come to the sound of a ration shutter. Rattle one open anywhere, and call "Next." They form their line there, and wait five minutes.
    - id: optician-cover
      when: {story: optician, slot: heist cover}
      always: true
      label: They recite the missing
      text: ${witness} has heard that the guards recite the names of the missing, all together, with their eyes shut. Say any name aloud, and they go through the whole list, which takes five minutes. Ask the player who it was.
    - id: midwife-street
      when: {story: midwife, slot: heist street}
      always: true
      label: A plain question
      text: A young man with an empty pail asks if the well is good. Told the truth, he grabs for the cylinder. Holding him off takes ${check.brawn}, or it is chipped. Told a lie, he clears their way home, and will drink deep.
    - id: midwife-cover
      when: {story: midwife, slot: heist cover}
      always: true
      label: Each watches out for one other
      text: ${witness} knows all the young couples by name. Call softly for help, in the name of any one of them, and that one's partner comes running, and the rest after. It takes them five minutes to count each other.

heist_twists_2:
  extends: twist
  rows:
    - id: brother-refused
      when: {story: seed-keeper}
      weight: 200
      text: ${villain} did steal the cup, every day. The brother would not eat the block's wheat, and sent it back each night. The keeper cannot forgive him for that, and is punishing ${patron} instead.
      reread: The terms at ${site_a} say that twelve cups could have been spared. They were taken, and returned.
      cue: In the suit's breast pocket is a note, in pencil. "Put it back again. Please stop. ${patron.first} is right." It has been torn up, and sewn together.
      after: If ${patron} sits, the note can be read aloud daily. That adds 1 to the die, and the keeper does not outlive the sowing. If the wheat is scalded, ${villain} asks for the suit back, empty.
    - id: third-place
      when: {story: seed-keeper}
      weight: 200
      text: ${villain} had the key to the bin all winter, and obeyed the ruling. The keeper means to fast beside ${patron}, day for day, and is sure to die of it.
      reread: The terms at ${site_a} say "with me, fasting." That applies to both.
      cue: A third place is laid, with a glass, and the key of the bin is in it. "I could have opened it any night," says ${villain.first}. "I asked permission."
      after: If the fast is kept, ${villain} dies on the tenth day, having written down the last numbers. The door is open after that, and ${patron} stays. If the wheat is scalded, the keeper fasts anyway.
    - id: borrowed-coat
      when: {story: optician}
      weight: 200
      text: The figure is a stranger. ${villain}'s spouse gave the green coat away, and may be anywhere. The optician has seen the face clearly, and is fixing the mirror so as never to find the right one.
      reread: The card at ${site_a} was never called because ${villain.first} is afraid of what a turning mirror will pass.
      cue: A wedding photograph is propped by the table. Anyone can see that the figure in the coat is somebody else. "It is the coat, though," says ${villain.first}. "I sewed that button. While it's only the coat, I don't know."
      after: If the mirror turns, somebody else finds the spouse in the first month, and the players are asked to break the news. If the lenses go home today, ${villain} can go on believing either thing.
    - id: one-is-alive
      when: {story: optician}
      weight: 200
      text: ${patron}'s son is alive on the far bank. He is Irradiated, and the dead ignore him. He is ashamed to come home. Once that is known, every family will believe the same of its own.
      reread: The list at ${site_a} counts thirty-one missing. The optician has since seen one of them alive.
      cue: At the edge of the table, one of the crowd sits down and shakes a stone from his shoe. He is burned all over. He has ${patron}'s way of holding his head.
      after: If the lenses stay up, every family sees him, and five people have to be held back from the water, night after night. But a signal can be flashed to him, and he comes home. If they go back today, only the players and the optician know, and ${patron} goes on laying his place.
    - id: warning-plate
      when: {story: midwife}
      weight: 200
      text: ${patron} has known since the digging, and only pretends that the note is a riddle. A warning plate was bolted to the well cap, and ${patron.he} hid it. ${patron.first} once led people down that dry road, and has never got over the graves.
      reread: The order at ${site_a} was shown to ${patron.first}, who handed it back unread.
      cue: An iron plate lies by the cylinder, stamped CAUSES STERILITY. "It was under ${patron.first}'s mattress," says ${villain.first}. "${cap(patron.he)} knows every mile of that road, and would do anything not to see it again."
      after: If the block walks, and the players ask ${patron} to lead it, one fewer dies. If it stays, ${patron.first} drinks from the pump, in public. Shown the plate, the block takes no more orders from ${patron.him}, and looks to the players.
    - id: room-for-forty
      when: {story: midwife}
      weight: 200
      text: The river town's answer had a second page, which ${villain} kept back. It has roofs for only forty, so the rest must build before winter. It also has nine orphans, and would gladly send them to any block that has a well.
      reread: The midwife told ${witness_b} that there would be no more children. There could be nine.
      cue: A page is folded into one of the sun hats. "We can house forty, and lend axes to the rest. If you stay by your well, would you take nine orphans?" ${villain.first} says, "They would have to drink it too."
      after: If the block walks, those without roofs spend a hard fall building, and the players may give up their own beds. If it stays, the players are asked whether to send for nine children, who would have homes, and be the last.

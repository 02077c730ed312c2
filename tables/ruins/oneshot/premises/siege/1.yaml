# Sieges: a paint that hides you from the dead, farmers who want their seed back, and a siren that nobody can hear.
siege_premises_1:
  extends: premise
  rows:
    # A paint that hides you from the dead, and never comes off.
    - id: sign-painter
      story: sign-painter
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - The Green Stripe
          - Two Thousand Callers
      emblem: dead
      hours: night
      motive: grudge
      will: gentle
      guards: neighbors
      matter: horde
      subject: the dead
      besiegers: Atomic Zombie
      one_temper: rough
      two_temper: strict
      cordon: barricade
      gate: Weakest
      masked: true
      finale_trade: factory
      caller: the stranger in the headscarf
      tagline: Somebody walked through them
      pitch: Two thousand dead are leaning on the barricades, and the barricades are mostly furniture. They may hold until dawn. But someone has just strolled through that crowd without a scratch, and you saw it.
      antagonist: the Sign Painter
      subjects: [radiation, passage, vehicles, soldiers, bombs, ogremen]
      rules_out: out of town, traveler, irradiated, outcast, luminous, instrument dials, radium, patch of daylight, among the dogs, rocket to venus
      truth: This block voted out its Irradiated, whom the dead ignore. ${villain}, an outcast sign painter, has sneaked them back into ${finale}, which has steel shutters and a drum of luminous paint. One stripe of it hides anybody from the dead, and in a month makes the wearer Irradiated for life. ${villain.first}, in a headscarf, striped a healthy tinker, ${extra}, and sent ${extra.him} through the horde as an advertisement. Once the whole block is painted, nobody can be cast out.
      opening: You have your backs against a barber chair, and the chair is against the door. Then the pounding stops. Neighbors have plugged the ${street} barricade. Through the boards you watch a tinker stroll out of the dead beyond it, saying "Pardon me," a green stripe glowing on the forehead. Somebody in a headscarf, holding a brush, helps the tinker over, and both run off. "Find out," says ${patron}, "how that is done."
      job: ${patron} has fifty people to keep alive until the horde passes at noon, and barricades that may last until dawn. The stranger in the headscarf has been glimpsed around the block for weeks. Find the stranger's trick, or a building that will hold. The pay is a shotgun and the pick of the outcasts' rooms.
      choice: Paint everybody, and the block lives, Irradiated, with half its years and no town open to it. Or stay clean, and make a last stand behind the outcasts' shutters, in which at least three neighbors will die. The block will follow the players.
      third_stake: ${witness_c.first} once nursed an Irradiated cousin, and knows that the change hurts far more than anybody admits. Helped, ${witness_c.he} lists who sleeps in which cellar. If the drum is rolled down the street, the list saves one neighbor who would be reached too late.
      one_role: ${one} wants everybody striped like the tinker, but cannot find the paint. Led to it, ${one.band} will hold down anyone who refuses.
      two_role: ${two} wants nobody painted, and knows of no building that will hold. Shown one, ${two.band} will help defend it.
      where: The paint, and the only shutters that might hold, are both at ${finale}.
      why: The paint works, but whoever wears it becomes Irradiated within a month, and for life.
      finale_hook: Steel shutters, locked from inside.
      goal: ${villain.first} is stirring paint for fifty, beside the crank that locks the shutters. If the players choose paint, they must roll the glowing drum down the street, striping people as the first dead climb in. Make ${check.agility} for each Breach. Each failure is a neighbor reached too late. If they choose the shutters, the outcasts lend them in return for their house keys, or a public promise of their old rooms. Taking the crank by force needs ${check.brawn}, and each try costs ${rads}. Then make the last stand. The aids are the alarm clocks, the photograph album and ${two.band}.
      nudge: A green handprint glows on the barricade. More lead away along the wall, toward the back door of ${site_b}.
      too_soon: ${witness_b}'s sister takes up the brush, and makes the same offer. The outcasts will no longer lend the shutters, so those must be taken by force.
      weather: A still, cold night with no moon. The barricades can be heard creaking from anywhere.
      refuge: The coal cellar under ${start} takes six, standing.
      history:
        - {use: dated, set: {ago: 70, text: "The block voted out its Irradiated. Within a month they had crept back."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain}, face covered, traded ${witness_a} a jar of the paint for a fine brush.
            lead: ${witness_a} at ${site_a} mends watches that glow the same green.
            trade: jeweler
            hook: The watchmaker keeps the lamp off.
            look: Dozens of green clock faces hang in the dark, all ticking toward dawn.
            who: ${witness_a} has a place waiting with a daughter, in a town that admits no Irradiated, and dreads the stripe. "I'd sooner hold a door." Forty clocks are about to strike, and draw the dead. Help stop them all, with ${check.agility}, or add a Breach. Either way, ${witness_a.he} lends six alarm clocks, to throw as decoys.
            hidden: An apprentice's stool has been kept dusted since the vote. ${witness_a.first} voted yes.
            gist: An empty jar
            clue: An empty jar on the workbench glows the stripe's exact green. Its label says to refill it from the drum at ${finale}.
            found: A printed caution, tacked over the workbench, tells what the paint does to skin.
            rumour: {use: hearsay, set: {text: "${witness_a} has had a bag packed for weeks.", fact: "A daughter is waiting. The bag is at ${site_a}."}}
            stake: ${witness_a} is repairing your mother's watch. You have paid in advance, and you mean to collect.
            after: If painted, ${witness_a} writes to the daughter that business is too good to leave. If clean, ${witness_a.he} goes by the first wagon.
            props: workbench in main; 3 shelf of clocks (shelf) in main; clue in workbench; paper in workbench; secret in shelf of clocks
        - use: own_event
          set:
            ago: 1
            deed: ${villain} left three striped rats with ${witness_b}, who cooks for the outcasts.
            lead: The tinker and the stranger ran toward ${site_b}, where ${witness_b} has kept the windows covered since the block voted out its Irradiated.
            trade: house
            heads: 2
            hook: Two live here; many plates dry.
            look: Blankets cover the windows. A green handprint glows on the back door.
            who: ${witness_b} secretly cooks for the outcasts, ${witness_b.his} sister among them. "Paint us all, and I get her back." An old uncle here cannot walk, and would not survive a fight. Whoever swears to go unarmed may carry tonight's stew, which gets the outcasts' door opened. ${witness_b.first} also has their house keys. Returning those forfeits the rooms that the players were promised.
            hidden: The sister's place is still laid at the table. The uncle turns her plate over when anybody knocks.
            gist: A sister's note
            clue: A note in the returned pot says "The stew was lovely. Less salt. Bring the next to ${finale}, and knock twice."
            heard_gist: Three striped rats
            heard: ${witness_b} shows three striped rats, tagged ONE DAY, ONE WEEK, ONE MONTH. One is sleek, one bald, one plainly Irradiated. The stranger left them, saying, "Let them vote on that."
            rumour: {use: hearsay, set: {text: "${witness_b} draws far too much water for two.", fact: "It goes out the back door of ${site_b} as stew."}}
            stake: You were engaged to ${witness_b.first}'s sister before she fell ill. You did not go to see her off.
            after: If all are painted, ${witness_b}'s sister comes in by the front door. If the uncle was in the last stand, he is among its dead.
            props: cookstove (range) in kitchen; rat cage (cage) in kitchen; people in kitchen; clue in cookstove; secret in kitchen
      troubles:
        - {use: trouble, set: {need: disguising, ago: 12, problem: "An outcast's bald head and burns had to pass on the street.", gist: Soon nobody will stare, said: "I won't need this long. One lick of my paint and the dead can't see you. A month later you look like me, and who'll vote then?"}}
        - {use: trouble, set: {need: feeding, ago: 8, problem: "The hidden outcasts were eating more than one kitchen could cook.", gist: Fifty more like us, said: "It's for some people you threw out. You'll all be joining us. The stripe keeps the dead off, you see, and it never stops soaking in."}}
        - {use: trouble, set: {need: locking, ago: 5, problem: "The outcasts' hiding place needed securing until the paint was ready.", gist: What the paint does, said: "Only until I've mixed enough for fifty. It'll save every life here, and leave every one Irradiated. I call that fair."}}
      paper_gist: A printed caution
      paper:
        use: paper
        set:
          form: notice
          heading: Luminous Compound No. 9, Caution
          lines:
            - For dials only. Keep off the skin. It does not wash out.
            - One brushstroke brings loss of hair in a week and permanent irradiation in a month. Expect half the usual span of life.
            - The company regards this as a personal matter.
            - (In pencil) My apprentice got one dab on her thumb. We voted her out with the rest.
      at_start:
        use: scene
        set:
          trade: barber
          heads: 9
          hook: Nine people and one good door.
          look: Razors are being lashed to broom handles. Plaster sifts down from the ceiling.
          who: ${patron} directs eight neighbors, and from anywhere can gather the whole block in half an hour. Two want to try the rooftops now. Keeping them takes ${check.manipulate} or a job to do.
          hidden: The ballot box from the banishment is under the sink. The count was announced as unanimous. It was twenty-one to nineteen.
          props: barber chair in door; sink in main; people in main; secret in sink
      asides:
        - use: scene
          set:
            trade: house
            condition: burnt-out
            hook: Burned the night of the vote.
            look: A tin sign on the gatepost says CLEANSED, and the date. A tricycle stands unharmed on the walk.
            hidden: An outcast family lived here, and their photograph album survived in the oven. If it is handed back, the outcasts will fight for the block in a last stand, walking unharmed among the dead.
            stash: behind the bathtub
            props: oven (range) in kitchen; secret in oven; tricycle (bicycle) in street
        - use: scene
          set:
            trade: furniture store
            condition: shambles
            hook: Where the barricades came from.
            look: Price tags lie on the carpet, in the outlines of vanished sofas.
            hidden: One fireproof safe was too heavy to carry. Rolling it to the barricade on curtain rods takes ${check.brawn}, and removes one Breach. A failure costs half an hour.
            stash: under the only mattress left
            props: fireproof safe (safe) in main; mattress in main; secret in fireproof safe
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: ${extra} appears with a jam jar and a brush, offering free stripes and no warnings. Four sentries accept, and stroll off their posts. Add a Breach.
            stop: Tell them what it does, or take the jar. ${extra.first} flees over the roofs.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Three of ${two.band} have guessed that ${witness_b} feeds outcasts, and set fire to the porch. If it burns, the outcasts will not let that faction near the shutters, so it is no aid in a last stand.
            stop: Tell ${two} that the block may need the outcasts, with ${check.manipulate}, or beat out the fire, for ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: Every barricade goes over. The dead fill the street from wall to wall, and the door bows inward.
          stop: Paint everyone first, or gather them in ${finale}. Either takes half an hour.
      threat:
        use: threat_kit
        set:
          name: The Voted Out
          sort: people
          foe: Irradiated
          boss: Irradiated
          look: Steel shutters, rolled down tight. An eye at the keyhole sees green light.
          why: The outcasts live in ${lair}. ${villain} is in ${vault}, and opens it to any peaceful caller. They need the shutters only for hiding, and will not lend them free to the block that voted them out.
          want: To go home. Painting everyone would do it. For their house keys, or a public promise of their old rooms, they will lend the shutters instead.
          tactics: They come from ${lair} and demand weapons on the floor. Their loaded brushes are a bluff. If refused, they grapple; an angry grip does ${rads}.
          weakness: Each stops short when called by name. The names are on their coats, from the banishment.
          peace: Knock twice, carrying supper or empty-handed, and take the hand that is offered. It burns only in anger, and no neighbor has shaken it since the vote.
          signs:
            - Clean stew pots are stacked on the step.
            - Old neighbors' names are penciled on the mailbox.
            - A stray corpse, in by some gap, wanders past without turning its head.
          alarm:
            - Hush. The talk behind the shutters stops.
            - Brushes. Wet footprints glow across ${entry}.
            - The drum. ${villain.first} barricades ${vault} with it.
            - Open house. They raise the shutters and start shouting.
          props: paint vat (vat) in vault!; shutter crank (contraption) in vault; leader in vault; mailbox (pole) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: shop floor
            furniture: machines
            detail: Fifty could stand here. The biggest shutter rattles in its track.
            type: factory floor
        - use: room_kit
          set:
            role: lair
            label: outcasts' camp
            furniture: tables
            detail: Beds are made on the benches. Each has its old house number chalked above.
            type: plating room, loading bay
            props: 3 bench bed (cot) in here
            way:
              use: way_kit
              set:
                label: Fume stack
                through: roof
                text: Too high for the dead, and crusted with fallout. Sliding down costs ${rads}.
        - use: room_kit
          set:
            role: vault
            label: drum room
            furniture: barrels
            detail: It needs no lamp. A kicked drum would stripe everybody present.
            type: tool crib
            props: 2 paint drum (drum) in here!
      endings:
        - All Painted. The block stands in the street while the dead part around it. Within a month the traders stop calling, and the outcasts, home again, are teaching their neighbors how to tie a headscarf.
        - The Shutters Hold. At noon the horde moves on, and the fallen are carried out. The unpainted must now look at the outcasts and hold a second vote.
        - Dawn Comes First. The dead take the block door by door. ${villain} walks among them with a bucket, painting whoever can be reached and asking nobody. Eleven of the fifty survive, all striped.
      tries:
        - Painting only the willing. Twenty wait safely outside, the uncle among them. That leaves fewer hands on the shutters, so add two Breaches to the stand.
        - Painting coats. It works on the second coat, which soaks through. Each wearer makes ${check.toughness}, or is Irradiated anyway. Half the block fails.
        - Leading the horde away. A painted runner with a bell draws off enough to remove three Breaches. Nobody else will go, so it must be a player, who is Irradiated for life.
      encounters:
        - A chest of drawers works loose from the barricade, and an arm comes through the gap. Wedging it back takes ${check.brawn}; failure is ${hurt}.
        - A boy is painting his forehead with green house paint, and means to climb over and fetch his dog.
        - Two neighbors carry a piano toward the barricade. Its owner sits on top, refusing to get off.
        - The whole horde falls silent for a count of ten, and a sentry is about to sneeze. Reach him with ${check.agility}, or add a Breach.
        - A woman on a stepladder has spotted her husband in the crowd. She asks someone to hold her ankles while she reaches for his ring.
        - A bald outcast is caught watering the window box of a locked room. It was hers. She asks the players not to shout, and will not say where the others are.
      ties:
        - You made the loudest speech for putting the sick off the block. ${patron} still thanks you for it.
        - A clean town upriver is holding a place for you. Its doctor inspects everybody at the gate.
        - You once spent two days in a closet with the dead outside. You have sworn never to wait behind a door again.
      rumour:
        - {use: hearsay, set: {text: "It's the smell. Rub yourself with something dead and they let you by.", truth: "false", fact: "The man who thought of it is now in the third row."}}
        - {use: hearsay, set: {text: "The ones we voted out all died on the road.", truth: half, fact: "Two did. The rest turned around."}}
        - {use: hearsay, set: {text: "That tinker is a saint, and the light on the forehead proves it.", truth: "false", fact: "It drips."}}

    # The besiegers are creditors, and they are in the right.
    - id: soup-saint
      story: soup-saint
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Past Due
          - We the Signers
      emblem: gunmen
      hours: day
      motive: duty
      will: gentle
      guards: neighbors
      matter: people
      subject: the farmers
      besiegers: Local
      one_temper: strict
      two_temper: rough
      cordon: barricade
      gate: Parley
      finale_trade: bank
      tagline: Pay up or burn
      pitch: Forty farmers with shotguns have closed every street. They say the whole block owes them, and they have your signature to prove it. Nobody admits to borrowing a thing. At dusk they burn you out.
      antagonist: the Soup Saint
      subjects: [food, fire, debts, labor, passage, vehicles, soldiers]
      rules_out: out of town, traveler, peddler, smokehouse, pantry, baker, soup, larder, canned food, canned goods, offers a ham, him corn, canned ham, sausage, preserves, loaves, sack of flour, sack of rice, hole in the wall, last climber, among the dogs, rocket to venus
      truth: ${villain}, who runs the free soup line, borrowed sixty sacks of seed corn from nine farms. ${cap(villain.he)} pinned the line's sign-up sheet to the note, so that everybody who eats has signed for it. The loan is due, and half eaten. The other thirty sacks are locked in ${finale}. They feed the block, and are the farmers' only seed. The farmers need all thirty, and must start home tomorrow to plant.
      opening: The soup is an hour late when a brick comes through the window and lands on the cold stove. Outside, wagons are being chained across ${street}, and neighbors are heaping furniture to face them. ${patron} unwraps the brick and reads aloud. "'The undersigned will return what they borrowed by dusk, or be burned out.'" A long list of names is copied underneath. ${patron.first} turns it toward you. Yours are on it.
      job: ${patron} asks the players to find what was borrowed, and to keep the farmers out meanwhile. The pickets, sure that everybody knows, fire over the head of anyone who asks. The cook, ${villain}, vanished when the wagons were sighted. The pay is a rifle and a permanent booth.
      choice: Carry out the thirty sacks, and nine farms plant, but the soup ends and the block must scatter. Or gather everyone in the bank for a last stand, keep the corn, and let nine farms starve.
      third_stake: ${witness_c.first} never joined the soup line, and so never signed, but will be burned out with the rest. Once helped, ${witness_c.he} signs anyway. If that paper goes out with the corn, the farmers are ashamed, and take one neighbor fewer to work.
      one_role: ${one} wants the debt paid before anything burns, but cannot find what was borrowed. Once it turns up, ${one.band} will haul it to the wagons.
      two_role: ${two} does not know what was borrowed, and would not give it back. ${cap(two.band)} will fight beside anybody who says no to the wagons.
      where: The loan was corn, and what remains of it is locked in ${finale} with ${villain}.
      why: The corn is the farmers' only seed, and the block lives on it. Whoever goes without it starves or scatters.
      finale_hook: Mice are making regular withdrawals.
      goal: Thirty sacks, with ${villain.first} sitting on top. To pay, the players must haul them down the street, between two rows of neighbors holding empty bowls. That takes ${check.brawn}, or no roll with the mill's handcart or ${one.band}. On a failure, two sacks burst and are eaten raw. The farmers then take neighbors to work off the day's damage for a year, one for each Breach and each burst sack. If a player wears the red neckerchief, they take half as many, rounded down. To keep the corn, make the last stand. The aids are the baled coffee sacks, the shoebox lid and ${two.band}.
      nudge: A mouse crosses the street with a kernel of corn, followed by four neighbors. It came from the direction of ${site_a}.
      too_soon: The account is pinned to the cook's apron, and explains everything. The farmers are sorry to hear it, but cannot plant a cook. They still want thirty sacks.
      weather: A warm, dry spring day with a breeze. Good planting weather, and better for burning.
      refuge: The brick roasting room behind ${site_a} will not catch fire. It sleeps five, on empty coffee sacks, and smells cruelly of breakfast.
      history:
        - {use: dated, set: {ago: 90, text: "The block was burying somebody every day. Then the soup began."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${villain} brought ${witness_a} the day's corn to grind, and left the account book's last page.
            lead: ${villain} goes every morning to ${site_a}, where ${witness_a} runs a mill.
            trade: cafe
            hook: The coffee mill grinds something else.
            look: Yellow dust coats the cups. Something is scrabbling behind the big red coffee mill.
            who: ${witness_a} grinds corn for the soup, and has never asked where it comes from. ${cap(witness_a.he)} has one leg, and roaches have driven ${witness_a.him} onto the counter. "If the block scatters, how far do I get?" Clear them out, and ${witness_a.he} lends the mill's handcart, and some baled coffee sacks that will stop buckshot.
            hidden: ${witness_a.first} has skimmed a cup from every delivery. Given to the wagons, the crockful buys off one Breach.
            foe: Cockroachoid
            foes: 2
            avoid: Throw a scoop of meal into the street, and shut the door after them.
            gist: Stenciled coin bags
            clue: The corn arrives in canvas coin bags, heaped by the mill. Each is stenciled with the name of ${finale} and chalked "Return for refill." ${witness_a} has taken care not to read them.
            found: A page of accounts has been folded to wedge the mill's short leg.
            rumour: {use: hearsay, set: {text: "${witness_a} is getting plump, for someone who eats what we eat.", fact: "There is a crock at ${site_a}."}}
            stake: You were burned out of your last home. You told ${witness_a} that you would not run a second time.
            after: If the block scatters, ${witness_a} stays behind with the mill, unless somebody pushes the handcart.
            props: coffee mill (contraption) in main; counter in main; coin bags (sacks) in coffee mill; people in counter; foes in coffee mill; clue in coin bags; paper in coffee mill; secret in counter
        - use: own_event
          set:
            ago: 0
            deed: ${witness_b}, a farmer, came in before the barricades went up, and broke a leg scouting.
            lead: Two of the farmers have carried a hurt cousin, ${witness_b}, into ${site_b}, and might talk.
            trade: furniture store
            heads: 3
            hook: Three of the enemy, one bleeding.
            look: Muddy boots stick off the end of a showroom sofa. Two ax handles rise to meet you.
            who: ${witness_b} has a broken leg, three children and a plowed field. Two cousins will not leave the sofa, even to report what they know. Set the bone with ${check.education}, or fumble it and hear some language. Either way ${witness_b.first} gives a red neckerchief, a safe conduct to old ${extra}, who leads the farms and needs thirty sacks.
            hidden: An almanac in ${witness_b.first}'s coat has tomorrow circled as the last day to start home. If the block holds out tonight, the farmers must leave.
            foe: Local
            foes: 2
            avoid: Show empty hands and ask about the leg.
            gist: What the scout saw
            is_told: true
            clue: ${witness_b} saw corn sprouting from the steps of ${finale}, and fell while climbing to a window. ${cap(witness_b.he)} tells anyone who is civil.
            heard_gist: The last seed
            heard: ${witness_b} says, "It was our seed corn. There's not a kernel on nine farms. Your cook showed us your wrists, and we lent it. Old ${extra.first} says, this time don't look at their wrists."
            rumour: {use: hearsay, set: {text: "That's no gang. I saw one pick up our dirt and taste it.", fact: "Three of them are at ${site_b}, and will talk about soil."}}
            stake: You grew up on a farm, and saw it auctioned for debt. You still hate a signature.
            after: If the seed goes home, ${witness_b} plants it on crutches. Otherwise ${witness_b.he} is in the soup line by fall, with three bowls.
            props: showroom sofa (sofa) in main; people in showroom sofa; foes in showroom sofa
      troubles:
        - {use: trouble, set: {need: hauling, ago: 11, problem: "The sacks had to be moved before the lenders came looking.", gist: "Thirty sacks, twice over", said: "Thirty-odd sacks of seed corn. It feeds us until the gardens bear, or it plants their farms. I've done the sum every way, and it won't do both."}}
        - {use: trouble, set: {need: paying, ago: 6, problem: "The loan fell due, and the cook hoped to offer something else.", gist: They cannot plant goods, said: "I'll offer them this, but a farmer can't plant it. They want their seed back, and this block has been having it for lunch."}}
        - {use: trouble, set: {need: watching, ago: 3, problem: "The farmers were expected any day, and the cook wanted warning.", gist: Whose corn it was, said: "They'll be coming for their seed corn, poor souls. They starve without it. So do we, and I have to look at us."}}
      paper_gist: The soup account
      paper:
        use: paper
        set:
          form: ledger
          heading: Soup Account, Private
          lines:
            - Seed corn borrowed, in the whole line's name | 60 sacks
            - Eaten so far | 30 sacks
            - Needed to feed us until the gardens bear | 30 sacks
            - Needed to plant nine farms | 30 sacks
            - Starved since the soup began | none
            - Ideas for repaying | none
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: diner
          heads: 11
          hook: A soup line with no soup.
          look: Ten people hold empty bowls, and each is eyeing the others.
          who: ${patron} keeps order among ten regulars, out of sixty who eat here. They have decided that the borrower is a quiet man in new boots. Clear him, or they will march him out to the guns.
          hidden: The sign-up book has one page razored out. The names on the brick run in soup-line order. Pointing this out clears the quiet man.
          props: cold stove (range) in main; sign-up table (table) in door; secret in sign-up table
      asides:
        - use: scene
          set:
            trade: shoe store
            condition: shambles
            hook: What they ate before the soup.
            look: A stockpot stands on the fitting stool, with a bootlace hanging over the rim. Every shoe is missing its tongue.
            hidden: Those who starved before the soup began are listed on a shoebox lid. Read aloud to the farmers in a last stand, the names make some of them go and sit by the wagons. That is an aid.
            stash: behind the counter, under a drift of boiled oxfords
            props: stockpot (bucket) in main; counter in main; secret in counter
        - use: scene
          set:
            trade: house
            condition: shambles
            hook: The gardens that are to save everybody.
            look: The floor has been dug up and planted. The beans are two inches high, and guarded by six scarecrows in Sunday suits.
            hidden: Nothing here will be fit to eat for three months. Stood on the barricade, the scarecrows fortify one wave for nothing, since the farmers hate to shoot a good scarecrow.
            stash: under the bean poles
            props: table in kitchen; 2 scarecrow (mannequin) in main; secret in scarecrow
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Three of ${two.band} take the cousins hostage and show them on the barricade. The farmers charge it at once. Add a Breach.
            stop: Move the farmers to another building first, or stand in the doorway and make ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: A burning hay cart, sent as a reminder, rams the shopfront. Sentries leave their posts to fight the fire. Add a Breach.
            stop: Chock the street with rubble and ${check.brawn}, or take the red neckerchief to the wagons and report progress.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The farmers advance with torches, firing one building after another. They are weeping, and thorough.
          stop: Hand over the corn, or shout that it is in ${finale}. They storm only that building, without fire.
      threat:
        use: threat_kit
        set:
          name: The Kitchen Help
          sort: people
          foe: Local
          boss: Scavenger
          arms: kitchen knife
          look: Steam curls from a slot above the door. Someone inside is sharpening a great many knives.
          why: The soup line's helpers have moved their kettles into ${lair}. They buried neighbors every day before the corn came, and will not start again. ${villain} is locked in ${vault}, and opens to anybody whom they let by.
          want: Breakfast for sixty, tomorrow and every day. They will yield the corn only to someone who will tell the line, in person, that the soup is over.
          tactics: They hold ${lair} with pot lids and kitchen knives. Given warning, they lug kettles to ${entry} instead, where anyone failing ${check.agility} on the greased floor is scalded for ${hurt}.
          weakness: They cannot bear waste. Spill any food and they stop to gather it.
          peace: Stand in line at the door, holding a bowl. They have never turned away anybody who did.
          signs:
            - Corn sprouts from the steps. Each shoot has been tied to a little stake.
            - Someone has been gathering spilled kernels with tweezers.
            - A card in the window says NO ONE REFUSED.
          alarm:
            - Ladle. Someone bangs once on a pot.
            - Boiling. The kettles are lugged to ${entry}.
            - Sacked in. They wall themselves into ${vault} with corn.
            - Dinner bell. The farmers hear, and surge. Add a Breach.
          props: 3 stack of corn (sacks) in vault; corn shoots (garden bed) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: banking hall
            furniture: counter
            detail: Sixty could shelter behind the marble counter. The floor before it has been greased.
            type: banking hall
            props: greased floor (trap) in here
        - use: room_kit
          set:
            role: lair
            label: kettle room
            furniture: tables
            detail: Kettles simmer on burning ledgers. Tomorrow's portions are being weighed on the coin scale.
            type: coin room
            props: 2 kettle (stove) in here; coin scale (scales) in here
            way:
              use: way_kit
              set:
                label: Steamy skylight
                through: roof
                text: Propped open to let out the kettles' steam. Lower yourself through it with ${check.toughness}, or be scalded for ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: corn vault
            furniture: heaps
            detail: A chalk line on the wall shows how high sixty sacks would reach.
      endings:
        - Paid in Part. The seed leaves on the wagons, and ${villain} goes along to work off the rest. Within two weeks the block is all but empty. At harvest, a cartload of corn arrives for whoever has come back.
        - The Block Eats. At dawn the farmers unchain their wagons and go home to bare fields. The soup lasts until the gardens bear. That fall, nine families turn up at the end of the line, holding bowls.
        - Parched Corn. The fire reaches ${finale} before the torchbearers learn what is in it. All night the street smells of popcorn. In the morning both sides sift the ashes together.
      tries:
        - Splitting the corn. The farmers take fifteen sacks, with ${check.manipulate}, and go. Four farms fail, and half the block must still take to the road. The players say which half.
        - Moving to the farms. Once the seed is paid, their turnips will carry ten extra mouths to harvest. The players must pick the ten, aloud, in front of the other fifty.
        - Sacks of sand. Topped with corn, they pass on ${check.manipulate}. The farmers are back in three days, too late to plant. Make the last stand then, with two more Breaches.
      encounters:
        - A mule has slipped the wagon line and is eating a doormat. Six neighbors close in with forks. A farm girl at the chain is calling its name.
        - A picket's warning shot cuts the wire of a hanging shop sign. Whoever is beneath needs ${check.agility}, or takes ${hurt}. A voice calls, "Sorry!"
        - An old woman drags her bedstead toward the wagons, to pay her share. She has never owed anybody, and would like help with the mattress.
        - Somebody has rolled a keg of lamp oil under a porch, with a candle stub burning on top. ${cap(check.senses)} spots it in time; otherwise the nearest player takes ${hurt}.
        - A farmer with a bullhorn reads out the signers, pausing after each. He reaches a player's name. Everyone on the sidewalk turns to hear the answer.
        - A small boy sells his place in the soup line to three different people. They have just met, and want the players to hold him upside down.
      ties:
        - ${villain} spooned soup into you for six days when you could not lift your head. You have never repaid it.
        - You have been going through the soup line twice, under two names. Both are on the list, and ${patron} can count.
        - You promised a dying friend that his father would never go hungry. The old man eats at ${start.called}.
      rumour:
        - {use: hearsay, set: {text: "They haven't a shell among the lot of them.", truth: "false", fact: "Each has a pocketful, and will add them to the bill."}}
        - {use: hearsay, set: {text: "The cook ran off over the rooftops with a suitcase of money.", truth: "false", fact: "${villain.first} is still on the block, and owns no suitcase."}}
        - {use: hearsay, set: {text: "The soup is made of rats. It has to be.", truth: "false", fact: "It is pure corn, and the best that anybody will eat this year."}}

    # Weeks after. The block has been made bait, for a good reason.
    - id: night-warden
      story: night-warden
      when: {tone: mixed, era: shortly}
      structure: siege
      title:
        rows:
          - Standing Room Only
          - The Last Bus
      emblem: dead
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: horde
      subject: the dead
      besiegers: Atomic Zombie
      one_temper: rough
      two_temper: kindly
      cordon: barricade
      gate: Weakest
      finale_trade: fire station
      tagline: Why this block?
      pitch: The bus is fueled, fifty people are packed, and the Army closes the highway for good in the morning. Now the dead for miles around are walking toward this one block. Your teeth ache.
      antagonist: the Night Warden
      subjects: [sirens, vehicles, passage, soldiers, messages, fire, bombs]
      rules_out: out of town, traveler, peddler, siren, next week, next month, patch of daylight, among the dogs, rocket to venus
      truth: ${villain}, a Civil Defense warden, has regeared the air raid siren in ${finale} to a pitch that no adult can hear. The dead hear it for miles. It is drawing them to this block, away from the rail yard, where nine hundred people wait in the open for the eight o'clock train. While it runs, the block's bus cannot get out. The siren cannot be moved, and once stopped it will not restart. ${villain.first} says that an Army telegram ordered it.
      opening: You are roping the last suitcase to the bus when the driver says a short word and points. The far end of ${street} is full of the dead. So is the near end. People shove parked cars across every way in and run for ${start.called}, where every glass on the shelf is humming. "They walked right past a man on crutches," says ${patron}. "They wanted here."
      job: ${patron}, whose bus waits outside, wants whatever draws the dead stopped. The barricades may last until dawn, and the highway closes at eight. The warden, ${villain}, who ought to be in charge, has been running odd errands all week and is now missing. The pay is the front seats and a revolver.
      choice: Stop the siren, and the bus escapes, but the dead reach the rail yard and kill perhaps a hundred. Or bring everyone into the firehouse for a last stand, until the train has gone. Neighbors will die, and the rest are stranded in the city for good.
      third_stake: ${witness_c.first} has a cousin's letter from the camp where the bus is going, and dreads the place. It is all wire and dysentery. Helped, ${witness_c.he} lends the letter. Read aloud in a last stand, it makes staying easier to bear, and is an aid.
      one_role: ${one} wants to be on the bus, but cannot tell what draws the dead. Shown the firehouse, ${one.band} will help storm it.
      two_role: ${two} fears for the crowd at the rail yard, and knows nothing of the siren. Told, ${two.band} will stay and fight.
      where: The dead are being called by a siren, pitched too high to hear, inside ${finale}.
      why: The siren is drawing the dead away from nine hundred people who wait at the rail yard for a morning train.
      finale_hook: A muffled engine drives something silent.
      goal: The two-ton siren spins in silence, beside a telephone to the rail yard. The stop lever has been sawn off. ${witness_b.first}'s brake key stops it safely. Otherwise, jamming the gears takes ${check.brawn}, and each try costs ${hurt}. The bus must then be driven out through the stragglers, with the dead hanging from its mirrors. Make ${check.agility} for each Breach. Each failure loses a passenger, though the dogs prevent one loss. If the siren stays on, make the last stand. The aids are the dogs, ${witness_b.first}'s welding, the cousin's letter, the can of gasoline and ${two.band}.
      nudge: Every dog at ${site_a} howls on one note, and a player's nose begins to bleed.
      too_soon: The telephone in ${vault} rings. It is the rail yard's major, calling to say that the dead have turned away, and that he has put the children to bed on the platform.
      weather: A close, overcast night, lit brown from below by the evacuees' fires. There is no wind, yet the telephone wires sing.
      refuge: The keg cellar at ${start} is lined with cork, and is the one place where teeth stop aching. Four can lie down.
      history:
        - {use: dated, set: {ago: 10, text: "Evacuees began to gather at the rail yard, and the dead to drift toward them."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} tried a dog whistle on ${witness_a}'s animals, and noted which pitch made a stray corpse turn.
            lead: The animals at ${site_a} went wild before the dead appeared, and ${witness_a} has not come out.
            trade: pet store
            hook: Every animal faces the same way.
            look: Cages rattle. Dogs with bleeding ears are chewing through the counter gate.
            who: ${witness_a} is shut in the largest birdcage, and begs the players not to shoot the dogs. ${cap(witness_a.he)} has four days of heart pills, and the next bottle is at the far end of the bus ride. With cotton in their ears the dogs turn gentle, and will guard a door or a bus.
            hidden: ${witness_a.first}'s one permitted suitcase has air holes.
            foe: Feral Dog
            foes: 2
            avoid: Throw blankets over their heads. Muffled, they lie down at once.
            gist: The cringing animals
            clue: Every animal strains away from one spot, as from a dog whistle. Carry a caged finch outside, and it cringes from ${finale} whichever way you turn.
            found: The warden dropped a telegram here. It is lining the finch's cage.
            rumour: {use: hearsay, set: {text: "The dogs at ${site_a} started up at dusk, all on the same second.", fact: "Something had just been switched on."}}
            stake: You left your dog with ${witness_a}, since the bus takes no pets. You have not said goodbye properly.
            after: If the bus leaves, the rule against pets is dropped, and ${witness_a} rides with a dog on each knee. Stranded, ${witness_a.he} spends four days finding the animals homes.
            props: birdcage (cage) in main; 3 rattling cage (cage) in main; counter in main; people in birdcage; foes in counter; clue in rattling cage; paper in rattling cage; secret in counter
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b} cut the gears overnight, and was sworn to secrecy.
            lead: ${witness_b} at ${site_b} worked all last night on a job for the warden, and will not say what.
            trade: machine shop
            hook: The machinist has unpacked.
            look: Steel shavings bury the lathe. An open suitcase sits beside a half-empty bottle.
            who: ${witness_b} is drunk and ashamed, and asks each player whether fifty is less than nine hundred. ${cap(witness_b.his)} mother is at the rail yard. Sobered, with coffee or ${check.manipulate}, ${witness_b.he} comes along to weld a door shut. Drunk or sober, ${witness_b.he} hands over a warden's helmet, which was the fee.
            hidden: A brake key for the gears is in the suitcase. ${witness_b.first} made it in case ${witness_b.he} lost heart.
            gist: A siren blueprint
            clue: A blueprint on the lathe shows the air raid siren at ${finale}, regeared ten times faster. A note says "Past hearing. Will not restart if stopped."
            heard_gist: The warden's sum
            heard: The warden told ${witness_b}, "There are nine hundred at that yard with no walls. We have walls. I can call the dead here until their train goes."
            rumour: {use: hearsay, set: {text: "${witness_b} had the lathe going until sunup, and cried the whole time.", fact: "The drawings are still at ${site_b}."}}
            stake: ${witness_b} taught you your trade, and this morning gave you ${witness_b.his} best calipers, without saying why.
            after: If the bus leaves, ${witness_b} gets off it and walks toward the rail yard. Otherwise ${witness_b.he} never drinks again.
            props: lathe in main; steel shavings (heap) in lathe; open suitcase (trunk) in main; clue in lathe; secret in open suitcase
      troubles:
        - {use: trouble, set: {need: mending, ago: 7, problem: "The siren's engine had seized, and had to run a whole night.", gist: "One night's running", said: "It need only run until their train goes. Nine hundred at the yard, fifty here. If the dead must be called somewhere, you do the sum."}}
        - {use: trouble, set: {need: hushing, ago: 5, problem: "The siren's engine was loud enough to give it away.", gist: Only the dead hear, said: "You won't hear a thing. Only the dead will, and they'll leave that rail yard alone and come to us. I am sorry about the bus."}}
        - {use: trouble, set: {need: watching, ago: 3, problem: "The warden needed to know just when the dead would arrive.", gist: Calling them here, said: "Once I whistle them off the rail yard, I want to see them coming. Nine hundred people will catch a train, and never know our name."}}
      paper_gist: A telegram
      paper:
        use: paper
        set:
          form: telegram
          heading: Evacuation Command to Sector Warden
          lines:
            - NINE HUNDRED AT RAIL YARD NO WALLS TWELVE RIFLES STOP
            - TRAIN DUE EIGHT FRIDAY MORNING STOP
            - DEAD MOVING ON YARD EXPECT TO LOSE ONE HUNDRED STOP
            - DRAW THEM TO YOUR BLOCK THURSDAY NIGHT AND HOLD STOP
            - REGRET NO TRANSPORT FOR YOU AFTERWARD STOP
      at_start:
        use: scene
        set:
          trade: bar
          heads: 12
          hook: Passengers, luggage and humming glassware.
          look: People in their best coats sit on suitcases. A shot glass creeps along the bar.
          who: ${patron} has the driver and ten passengers here, and can fetch the rest in half an hour. The driver wants to ram through now, and has the keys. The dead are packed too tight for that to work.
          hidden: A wineglass hums hardest when set on the ground, so the cause is close by, inside the block.
          props: bar (taps) in main; 5 suitcase (trunk) in main; bus in street
      asides:
        - use: scene
          set:
            trade: toy store
            condition: rubble
            hook: The warden's first piece of arithmetic.
            look: A yellow sign pokes from the bricks. CAPACITY 40, it says. The steel door below is scratched all over, on the outside.
            hidden: On the day, ${villain} shut this door at forty. The eleven left outside are listed on it, in the warden's writing. Shown a copy of the list, ${villain.first} halts any fight to talk.
            stash: under a shelter bench
            props: shelter sign (sign) in main; bench in shelter; secret in shelter
        - use: scene
          set:
            trade: gas station
            condition: shambles
            hook: Somebody has requisitioned the gasoline.
            look: The pumps hum like tuning forks. A Civil Defense receipt is taped to each, dated this week.
            hidden: One full can was missed, behind the air pump. It is a welcome gift to anybody who is running an engine. Poured across a doorway and lit, it is an aid in a last stand.
            stash: inside a stack of tires
            props: workbench in main; gasoline can (drum) in main; secret in gasoline can
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The driver starts the bus with six aboard, and rams a barricade. The bus survives. Add two Breaches.
            stop: Take the keys, or talk him down with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The hum bursts the shop window and springs the cages. Finches pour out along the barricade, and the dead surge after them. Add a Breach.
            stop: Tape the singing glass in time, with ${check.agility}. Failure also costs ${hurt}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The parked cars screech aside. Thousands pour in, crushing the bus and bursting every ground-floor window.
          stop: Silence the siren half an hour before, or have everyone inside ${finale}.
      threat:
        use: threat_kit
        set:
          name: The Relief Shift
          sort: people
          foe: Staff
          boss: Warden
          arms: fire axe
          look: The puddles here stand in tiny rings. Exhaust pumps from a pipe. Your nose begins to bleed.
          why: ${villain} and some volunteer firemen rest in ${lair}, unlocking ${vault} hourly to fuel the engine. They have written their wills, and do not expect to be thanked.
          want: To keep the siren turning until the train goes. They would gladly shelter the block, but fear that somebody would stop the engine.
          tactics: They drag a long hose from ${lair} to sweep ${entry}; staying upright takes ${check.brawn}. Then they guard the door of ${vault} with fire axes, mouthing apologies.
          weakness: Their ears are packed with wax. They talk by flashlight and notepad. For the alarm, a noise is any stir that they can see or feel.
          peace: Come carrying gasoline or wearing a warden's helmet, and hold up a sign offering help. They are desperately tired.
          signs:
            - Dead sparrows ring the building.
            - Candle stubs, pinched into earplugs, litter the step.
            - Flashlights blink messages from window to window.
          alarm:
            - Blink. One flashlight asks a question; another answers.
            - Pressure. The hose across ${entry} stiffens.
            - Chained. They padlock ${vault} from inside.
            - Full throttle. The dead surge. Add a Breach.
          props: fire hose (hose reel) in lair; siren (contraption) in vault; siren engine (blower) in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: engine bay
            furniture: vehicles
            detail: Fifty could shelter behind the pumper. Its gasoline has been siphoned for the siren.
            type: engine bay
            props: pumper (fire engine) in here
        - use: room_kit
          set:
            role: lair
            label: relief room
            furniture: bunks
            detail: A will is pinned to each pillow. A red wheel shuts off the hose.
            type: firemen's dormitory
            props: red wheel (pump) in here
            way:
              use: way_kit
              set:
                label: Empty sash
                through: window
                text: The hum has shaken out the glass. A fireman's flashlight sweeps it; time the beam with ${check.senses}, or tick the alarm.
        - use: room_kit
          set:
            role: vault
            label: siren room
            furniture: machines
            detail: Loose screws walk across the floor. Nobody can aim straight in here.
            type: hose room, storeroom
      endings:
        - The Bus Leaves. The dead lose interest and drift toward the campfires. The bus clears the checkpoint. At the camp beyond, people from the train go from tent to tent with photographs.
        - The Train Leaves. At eight a whistle sounds, far off, and the siren runs dry. The dead wander away by noon. The highway is shut. Those who are left untie their suitcases and start planning for winter.
        - Nobody Leaves. The dead overrun the block, then the siren, which stops. They still have time to reach the rail yard. A handful of neighbors watch from a roof as the campfires go out.
      tries:
        - Walking out. Packed this tight, the dead bite whatever brushes them. A player can cross on the telephone cables with ${check.agility}, or fall for ${hurt_badly}. The other passengers cannot follow.
        - Warning the rail yard. Telephoned, they tip over boxcars, and will lose seventy instead of a hundred. Their major takes the caller's name. If the siren stops, the checkpoint turns that person back.
        - Stopping it at the last minute. Waiting until half past four halves the deaths at the yard. It adds three Breaches to the drive out.
      encounters:
        - A plate glass window overhead begins to blur. With ${check.senses}, there is time to clear the sidewalk. Without, it comes down on everyone for ${hurt}.
        - A man kneels at the curb with pliers, about to pull his own buzzing fillings. He offers his window seat to anyone with a steadier hand.
        - A dead meter reader wriggles under the parked cars and seizes an ankle. Kicking loose takes ${check.brawn}, and failure costs ${hurt}. Another is coming through the same gap.
        - A girl of six walks along with her hands over her ears, asking who is screaming. Her mother hears nothing, and begs somebody to find cotton.
        - A woman's steamer trunk sneezes. It holds her father, who is not on the bus list. She asks the players to help lift it and say that it is linens.
        - The man on crutches has climbed clear of the crush, onto a mailbox just beyond the barricade. He would be obliged for a rope.
      ties:
        - You traded your wedding ring to ${patron} for a seat on the bus. You have nothing left to trade.
        - Your brother left on foot three days ago rather than wait for the bus. You called him a fool.
        - ${villain} pulled you into a shelter on the day, and shut the door on the person behind you.
      rumour:
        - {use: hearsay, set: {text: "It's the bus they want. They remember commuting.", truth: "false", fact: "They would come if it were burned, as one passenger proposes."}}
        - {use: hearsay, set: {text: "The train left yesterday. There's nobody at the rail yard now.", truth: "false", fact: "Any roof shows the campfires."}}
        - {use: hearsay, set: {text: "The warden has run off and left us.", truth: "half", fact: "The warden has gone, but is still on the block, and has no intention of leaving."}}

siege_twists_1:
  extends: twist
  rows:
    - id: wears-gloves
      when: {story: sign-painter}
      weight: 200
      text: ${patron} wears gloves all night, to hide hands that show the same sickness as the banished. ${patron.first} wrote the banishment rule, and if the block stays clean, ${two} will enforce it.
      reread: The caution at ${site_a} says that the sickness is permanent. ${patron.first} has known that for weeks.
      cue: ${patron.first} has trailed the players here, and knocks. ${villain.first}, who knows the signs, offers to shake hands, "without the glove." It comes off.
      after: If everyone is painted, ${patron.first} throws the gloves away and is never asked about them. If the block stays clean, ${two} moves to banish ${patron.him}, and the second vote settles that too. The players speak last.
    - id: horde-missed
      when: {story: sign-painter}
      weight: 200
      text: The horde would have missed the block. ${villain} gave ${extra.first} a dinner bell, and a route to walk while ringing it. Told, both factions want ${villain.first} punished.
      reread: The rats at ${site_b} took a month to prepare. Tonight was planned that long ago.
      cue: ${extra.first} drops a dinner bell in ${vault} and blurts, "I only rang it where ${villain.first} said. I never thought so many would follow."
      after: If everyone is painted, ${villain.first} has won, and is the only person on the block whom nobody speaks to. If the shutters hold, the players must say whether ${villain.he} is cast out again, alone.
    - id: witnessed-note
      when: {story: soup-saint}
      weight: 200
      text: ${patron} witnessed the note, and knew all along what was borrowed. ${patron.first} sent the players to find it so that someone else would have to decide.
      reread: The account at ${site_a} says that the corn was borrowed in the whole line's name. One neighbor had really agreed to it.
      cue: In ${vault}, ${villain.first} unpins a copy of the note from the top sack and reads out its last line. "Witnessed, with a full stomach, by ${patron}."
      after: If the farmers get the corn, ${one} sees that ${patron.first} goes along to hoe beside the cook. If the block keeps it, ${patron.first} is served last, every day, and never complains.
    - id: farmers-leader
      when: {story: soup-saint}
      weight: 200
      text: ${extra}, the farmers' leader, raised the orphaned cook, and talked the farms into the loan. They will turn ${extra.him} out if ${extra.he} goes home without seed.
      reread: ${witness_b} says that the farms lent out of pity. They also lent on ${extra.first}'s word.
      cue: As the players reach the sacks, ${extra.first}'s bullhorn carries from the wagons. "Dumpling, wherever you are, I vouched for you. They'll take my farm." ${villain.first} turns red, and explains.
      after: If the farmers get the corn, ${extra.first} keeps the farm, and Dumpling gets the old bedroom. If not, ${extra.he} is back within a week, on foot, and will take no food from ${villain.first}'s hand.
    - id: nobody-ordered
      when: {story: night-warden}
      weight: 200
      text: Nobody ordered a decoy. The danger at the rail yard is real, but ${villain} forged the telegram. Told, ${two} still wants it left running.
      reread: The telegram at ${site_a} was typed on this block, by the warden.
      cue: As the players reach ${vault}, its field telephone rings. The rail yard's major asks why the dead turned away. "What telegram? We sent no telegram." Confronted, ${villain.first} writes SOMEBODY HAD TO.
      after: If the bus leaves, ${villain.first} stays by the cold engine, and no report mentions it. If the block holds, the Army puts it down to luck, and the players decide whether the stranded hear of the forgery.
    - id: among-nine
      when: {story: night-warden}
      weight: 200
      text: Among the nine hundred are dozens whom this block gave up for dead, including ${patron.first}'s brother and any kin that the characters are missing.
      reread: The nine hundred that the warden spoke of at ${site_b} are not all strangers.
      cue: Before anyone touches the gears, ${villain.first} hands over the train's passenger list, taken down by telephone. ${patron.first}'s brother is on it. Have each player name someone missing. They are listed too.
      after: If the bus leaves, each player rolls a die for the person they named, who on a 1 or 2 died at the yard. If the block holds, all those listed get away, and never learn why.

siege_own_beats_1:
  extends: beat
  rows:
    - id: sign-painter-wave-2
      when: {story: sign-painter, slot: siege wave 2}
      always: true
      label: Free samples
      text: A striped cat is strolling among the dead, unharmed, and sentries are pulling out furniture to catch it and rub it on themselves. Fortify by rebuilding behind them, for an hour. Then get the cat first, with ${check.agility}.
    - id: soup-saint-wave-1
      when: {story: soup-saint, slot: siege wave 1}
      always: true
      label: The harrow
      text: The farmers hitch six mules to the barricade, and start pulling it like a stump. Fortify by throwing the mules all the food that the players carry. Then slip out and unhook the chain, with ${check.agility}.
    - id: night-warden-wave-2
      when: {story: night-warden, slot: siege wave 2}
      always: true
      label: Loose nuts
      text: The hum is unscrewing the barricade. Nuts spin off the parked cars, and the dead stand with their heads cocked, pushing. Fortify by lashing it with the players' own luggage straps and packs. Then catch the falling axle with ${check.brawn}.
    - id: sign-painter-stand
      when: {story: sign-painter, slot: siege stand}
      always: true
      label: The shutters
      text: The dead hit the shutters like hail, and the biggest jumps its track. Heave it back with ${check.brawn}. Arms come under it and take a neighbor by the ankles. Catch her with ${check.agility}. At ten in the morning, people start begging for the paint. Hold them to it with ${check.manipulate}.
    - id: soup-saint-stand
      when: {story: soup-saint, slot: siege stand}
      always: true
      label: A run on the bank
      text: The farmers back a hay wagon into the doors. Stop it with ${check.brawn}. They send a mule in by a window, and it gets among the kettles. Head it off with ${check.agility}. Then they lay down their guns and simply beg, by name, all night. Keep the bar on the door with ${check.manipulate}.
    - id: night-warden-stand
      when: {story: night-warden, slot: siege stand}
      always: true
      label: Until eight
      text: The dead pile against the engine doors until the hum shakes the hinges loose. Brace them with ${check.brawn}. The engine coughs, and must be refueled while running, with ${check.agility}. At seven a passenger goes for the gears with a crowbar, crying that he cannot bear the hum. Talk him down with ${check.manipulate}.

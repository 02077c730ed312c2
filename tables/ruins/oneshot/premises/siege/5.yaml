# Three premises for a siege, with their twists and their own beats.
siege_premises_5:
  extends: premise
  rows:
    # The dead have come for their coats.
    - id: launderer
      story: launderer
      structure: siege
      title:
        rows:
          - No Ticket, No Laundry
          - Ready Thursday
      tone: grim
      emblem: dead
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: horde
      subject: the dead
      besiegers: Atomic Zombie
      one_temper: strict
      two_temper: shrewd
      cordon: barricade
      gate: Gate
      finale_trade: waterworks
      tagline: Each is holding a number
      pitch: Some ninety dead stand around the block in the snow, in paper gowns. They do not moan. Each holds out a small pink ticket. It is the coldest night of the winter, and you are very glad of your new coat.
      antagonist: the Launderer
      subjects: [passage, vehicles, fire, funerals, radiation]
      rules_out: out of town, traveler, peddler, overcoat, laundr, summer, heat wave, sunburn, in bloom, mosquito, fur coat, winter coat, coats of all sizes, patch of daylight, parka, carpet felt, among the dogs, rocket to venus, will not strike back, knock at every door
      truth: Three weeks ago, ninety refugees came by night, sick with fallout. ${villain} met them outside, and said that they could enter once their clothes were washed. They undressed, took laundry tickets, and waited in a shed until all but one had died. ${villain.first} sold the freezing block most of their coats. Now the dead have risen, and want them back. The ticket book, in ${finale}, matches each coat to its owner.
      opening: It has had its arm through the barricade for an hour, and it has not tried to grab you. There is a pink ticket in its fingers. You finally take it, to make it stop. Number 61. The dead woman looks at you, and then at your chest, and waits. ${patron} holds up the lantern, and turns back your collar. A pink stub is pinned inside. "What number?" ${patron.he} asks.
      job: The dead are starting to press, and the barricades will fail by dawn. ${patron} wants to know who they were, and what will send them away. The new coats came from the launderer, ${villain}, who washes somewhere out of sight and has not been seen since dusk. Few of the coats still have a stub. The pay is a shotgun.
      choice: Give back the coats, each to its owner, and the dead will lie down. It is January, and about five neighbors will die of cold, or more if the wind gets in. Or keep them, and make a last stand, and destroy those people a second time while wearing their clothes.
      third_stake: ${witness_c.first} lost three toes in December, and knows that the cold maims many more than it kills. Helped, ${witness_c.he} shows the players how to line a shirt with newspaper. If they give back the coats, their first failed test against the cold does no damage.
      one_role: ${one} found a name inked in a sleeve, and wants to know whose. ${cap(one.band)} will give up their coats first, and carry the rest.
      two_role: ${two} bought twenty coats to sell again, and has been careful not to wonder. ${cap(two.band)} will fight to keep them.
      where: The launderer, and the book that matches tickets to coats, are in ${finale}.
      why: The dead are refugees who were left to freeze for their coats. They will rest if they get them back.
      finale_hook: Steam, and a smell of wet wool.
      goal: ${villain.first} holds the ticket book over a boiling vat. Catch it with ${check.agility}, or fish it out for ${hurt}. To give back the coats, the players walk out among the dead in shirtsleeves, calling numbers. It takes three trips, and on each one a player passes ${check.toughness} or takes ${hurt} from the cold. ${witness_b.first}, the name tapes and the hamper cart each spare the players one of those tests. That winter five neighbors freeze, plus one for each Breach that lets the wind in. The felt saves two of them, whom the players pick. ${witness_a.first}'s father may be one. To keep the coats, make the last stand. The aids are the felt, the cart and ${two.band}.
      nudge: A bare footprint shows in the snow, inside the barricade. There are more, going toward ${site_b}.
      too_soon: The book falls open on the floor. Every entry is neat, and the last column, headed Returned, is blank. The dead are still waiting.
      weather: Still, clear and bitterly cold. The paper gowns can be heard rustling from anywhere on the block.
      refuge: The kitchen of ${start} is shuttered, and the range is lit.
      history:
        - {use: dated, set: {ago: 21, text: "The refugees undressed. Within the week there were warm coats for sale."}}
      own_events:
        - use: own_event
          set:
            ago: 18
            deed: ${villain} paid ${witness_a} to pick the name tapes out of ninety coats.
            lead: ${witness_a} at ${site_a} altered the coats for the launderer.
            trade: tailor
            heads: 2
            hook: A jar of other people's names.
            look: An old man sits by a dead stove, in two coats. The window behind him is bending inward.
            who: ${witness_a} was told that the coats came from a warehouse. ${cap(witness_a.his)} father has a bad chest, and will not last long without his two. The dead are leaning on the window. Board it up with ${check.brawn}, or add a Breach. ${witness_a.first} gives the jar of name tapes, and a roll of carpet felt, enough to wrap two people or pad a door.
            hidden: ${witness_a.first} found a bus ticket and a baby tooth in one lining, and went on sewing.
            gist: The hamper
            clue: The coats came in a wet canvas hamper, stenciled underneath with the name of ${finale}. ${witness_a} has never turned it over.
            found: A dead hand has pushed a pink ticket in through the window frame.
            rumour: {use: hearsay, set: {text: "${witness_a} will not wear one of those coats.", fact: "${cap(witness_a.he)} sits at ${site_a} in a blanket."}}
            stake: ${witness_a} took in your coat for nothing, and would not meet your eye.
            after: If the coats go back, ${witness_a}'s father dies on the ninth day, unless he was given the felt.
            props: sewing machine in main; stove in main; hamper (crate) in main; clue in hamper; paper in stove; secret in sewing machine
        - use: own_event
          set:
            ago: 1
            deed: ${villain} learned that one refugee, ${witness_b}, had lived, and came asking at the door.
            lead: The launderer was trying the door of ${site_b} yesterday. Somebody has been living there, without a fire.
            trade: furniture store
            hook: Number 62.
            look: Bare footprints cross the frost on the floor. Somebody in a paper gown looks out from a heap of mattresses, holding a piece of glass.
            who: ${witness_b} is the one refugee who lived, and is now Irradiated. ${cap(witness_b.he)} crept in by a drain, and hid on seeing what everybody here wears. Take off your coat, or pass ${check.manipulate}, or be cut for ${hurt} before ${witness_b.he} will talk. Number 61 is ${witness_b.his} mother. "She was only cold. Let her have it." ${witness_b.first} knows all their names, and can walk among them.
            hidden: ${witness_b.first} still has a ticket, and has not decided whether to present it.
            gist: Where the cart went
            is_told: true
            clue: Through a crack in the shed, ${witness_b} watched the hampers wheeled in by a gap in the fence, to the back of ${finale}.
            heard_gist: The shed
            heard: ${witness_b} says, "We were told, an hour, and then you can come in. People were so polite. They kept their places in line. They're keeping them now. They'll go when they're served."
            rumour: {use: hearsay, set: {text: "There is a ghost at ${site_b}, in a nightgown.", truth: half, fact: "It is ${witness_b}, who is alive."}}
            stake: You have been leaving crusts at ${site_b}, for what you took to be a cat.
            after: If the coats go back, ${witness_b} turns up ${witness_b.his} mother's collar. After a stand, ${witness_b.he} leaves, in the paper gown.
            props: mattress in main; people in mattress; secret in mattress
      troubles:
        - {use: trouble, set: {need: cleaning, ago: 13, problem: "The last of the clothes still smelled of sickness.", gist: They were dying anyway, said: "They were dying anyway, and good wool would have been buried with them. I only said wait here. They could have walked away."}}
        - {use: trouble, set: {need: hauling, ago: 9, problem: "Ninety pairs of boots still lay in a shed outside.", gist: Ninety pairs, said: "Ninety pairs, set side by side so neatly. They thought they were coming in once their things were washed. Well, you're all warm, aren't you?"}}
        - {use: trouble, set: {need: locking, ago: 4, problem: "The dead in the shed had stood up, and formed a line.", gist: They kept their tickets, said: "They've kept their tickets. They'd go quietly if they got their coats back, and then half of you would freeze. I don't give refunds."}}
      paper_gist: A pink ticket
      paper:
        use: paper
        set:
          form: notice
          heading: Decontamination. Keep This Ticket
          lines:
            - All persons must give up their clothing for washing before they can be admitted. A gown is provided.
            - Wait in the shed. Do not come to the gate, or you will lose your place.
            - Your things will be returned to you, and then you may rest. By order, ${villain}.
            - (Penciled on the back) Third day. Nobody has come. We do not like to make a fuss.
      at_start:
        use: scene
        set:
          trade: diner
          heads: 9
          hook: Everybody is warmly dressed.
          look: Eight people sit in good wool coats that do not quite fit. Nobody is looking at the windows.
          who: ${patron} has eight neighbors here. One is unbuttoning her coat, and means to throw it over. Stop her with ${check.manipulate}. Otherwise the whole line presses forward to be served, and that adds a Breach.
          hidden: One pocket on the coat rack holds a mitten, and a list of towns, all crossed out except this one.
          props: lunch counter in main; clothes rack in door; secret in clothes rack
      asides:
        - use: scene
          set:
            trade: clothing store
            condition: shambles
            hook: Where the coats were sold.
            look: Empty hangers hang in long rows. A card says NO QUESTIONS, NO RETURNS.
            hidden: The launderer's hamper cart is here, quilted, with a charcoal pan underneath. Whoever pushes it stays warm for one trip among the dead. Tipped over in a gateway, it is an aid in a stand.
            stash: under the till
            props: 2 clothes rack in main; hamper cart (cart) in main; secret in hamper cart
        - use: scene
          set:
            trade: bookstore
            condition: mostly intact
            hook: How the block kept warm before the coats.
            look: Half the shelves are bare, and the stove is choked with bindings. Four names are chalked on the stovepipe, all dated December.
            hidden: The cellar is full of unsold almanacs. If the coats go back, the whole block can winter in this one room and burn them. It is wretched, and one fewer freezes.
            stash: behind the atlases
            props: bookcase in main; stove in main; secret in bookcase
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Two of the launderer's men come with a wet sheet, to smother ${witness_b}. ${cap(witness_b.he)} gets away with a broken ankle, and cannot go among the dead.
            stop: Fight two Scavengers, or bring ${witness_b.first} to ${start} and tell the block who it is.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: A sentry walks too near, and the owner of his coat takes it back through the fence, with him in it. Add a Breach.
            stop: Cut him out of it with ${check.agility}. The owner dresses, and lies down.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The line moves forward. The dead come through the barricades and take their coats from whoever has them on.
          stop: Start handing coats out at the gate, or gather the block to fight.
      threat:
        use: threat_kit
        set:
          name: The Pressers
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: flatiron
          look: Warm water runs from under the door, and has melted a path. Lines of gray underwear have frozen stiff in the yard.
          why: The hands who collected the clothes bed down in ${lair}, under heaps of them. ${villain} is in ${vault} with the ticket book, and opens to any customer. ${cap(villain.his)} defense is that nobody asked where the coats came from.
          want: For the dead to be destroyed before anybody counts them.
          tactics: They open a steam valve, and come through the cloud with irons.
          weakness: Each remembers one face. A name read from the tapes stops one of them where he stands.
          peace: Present a pink ticket. Nobody will touch you, or look at you.
          signs:
            - Boots stand along the wall, in order of size.
            - Spectacles fill a bucket.
            - A bale of paper gowns is ready for the next party.
          alarm:
            - Silence. The mangle stops.
            - Steam. It fills ${entry}.
            - Irons. They are taken off the stove.
            - The book. ${villain.first} drops it in the vat.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: ticket room
            furniture: shelves
            type: storeroom, pump room
            detail: The smallest coats have not sold, and lie on a shelf. Handed back, under either choice, they lay their owners to rest and remove one Breach.
            props: vat in here; shelf in here
        - use: room_kit
          set:
            role: lair
            label: wash floor
            furniture: tanks
            type: filter hall
            detail: Wet sheets hang in rows, and hide anybody who keeps still.
            props: 2 wash tank (tank) in here
            way:
              use: way_kit
              set:
                label: Outfall
                through: wall
                text: It runs warm and gray. Crawl up it with ${check.toughness}, or take ${rads}.
      endings:
        - Served. Each one checks the number, puts on the coat, and does up the buttons. Then they lie down in their line. The block goes indoors in its shirtsleeves, to wait for March.
        - Unclaimed. They never strike a blow. The neighbors who died were crushed. The dead keep holding out their tickets until it is done. The block is warm all winter, and in spring nobody can be found who will keep a coat.
        - Self-Service. They take their own, with whatever is inside. By sunrise the dead lie dressed in the street, among thirty who are not. ${villain} is found alive, by the shelf where the small coats were.
      tries:
        - Giving them other clothes. With the book and ${check.manipulate}, a third accept curtains and sacking. Remove two Breaches from the stand. Every window on the block is bare to the wind.
        - Taking the coats back once they lie down. They rise again in three nights, and have stopped being patient. Make the last stand then, with two more Breaches.
        - Sending ${villain} out to them. They form a line in front of the launderer, and wait, until ${villain.he} freezes. It removes one Breach. Then they turn back to the gate.
      encounters:
        - A dead man's head turns to follow one player along the barricade. He is just the same height.
        - A woman is dyeing her coat black in a bucket, so that it will not be recognized. She asks for help wringing it.
        - A sentry has taken off his coat and folded it. He has stopped shivering, and must be got indoors with ${check.brawn}.
        - A girl has found a doll in her pocket, and wants to know whether she has to give it back.
        - Two men are fighting over a coat whose owner is staring at it through the fence. Each says that it is the other's. Part them, or one is pushed within reach.
        - The gate's night man says that he heard coughing, three weeks ago, and was given a scarf. He asks the players to take it.
      ties:
        - Your coat is the first warm thing that you have owned in years. It smells faintly of somebody's pipe.
        - You sent word to cousins that this block would take them in. They never came.
        - You told ${villain} that you did not care where it came from, and you remember the smile.
      rumour:
        - {use: hearsay, set: {text: "They are from the hospital, and have nothing to do with us.", truth: "false", fact: "The hospital never had pink tickets."}}
        - {use: hearsay, set: {text: "The coats came from a bombed department store.", truth: half, fact: "The hangers did."}}
        - {use: hearsay, set: {text: "They only want to get warm. Light a bonfire, and they'll go and stand by it.", truth: "false", fact: "It has been tried. They did not even turn their heads."}}

    # The drills were a sorting, and the slowest have been given their own shelter.
    - id: timekeeper
      story: timekeeper
      structure: siege
      title:
        rows:
          - Shelter B
          - Four Minutes
      tone: grim
      emblem: insects
      hours: day
      motive: pride
      will: hard
      guards: neighbors
      matter: horde
      subject: the roaches
      besiegers: Cockroachoid
      one_temper: kindly
      two_temper: strict
      cordon: barricade
      gate: Weakest
      finale_trade: police station
      tagline: Everybody has a place
      pitch: The swarm has come, as the drill captain always said it would. Everybody has a card, and knows just what to do at dusk. Most of the cards are white. Six are blue.
      antagonist: the Timekeeper
      subjects: [sirens, passage, vehicles, watchmen, bombs]
      rules_out: out of town, traveler, peddler, stopwatch, cockroach, drill, bug spray, insecticide, among the dogs, housebound, bedridden, iron lung, cannot walk, blind aunt, heart drops, sickroom, two days to say it, never dug, any old person, are blind, one of the dead has come, rocket to venus
      truth: When the sentries leave the barricade, the roaches will reach the shelter in ${finale} well before the last runner does. ${villain}, the drill captain, has solved this. The six slowest in the drills have blue cards for Shelter B, which is a steel door hung on a blank brick wall. The roaches will stop there to eat them, while the other fifty-four get inside and a clockwork door shuts. It takes most hands to hold the barricade, so few can go in early.
      opening: The whistle goes, and you are at your post before you can think, as you have been forty times. This time there is something on the other side. It is brown and shining, and it covers ${street} like a flood. Feelers come through the planks. An old woman tugs at ${patron}'s sleeve, and shows a blue card. "I've been given a nearer one," she says. "Wasn't that thoughtful?"
      job: The roaches will come over at dusk. A rope will then be run out to the shelter, whose place the drill captain, ${villain}, keeps secret so that nobody deserts to it. The captain has gone there already. ${patron} asks the players to hold the barricade, and to find out why some cards are blue. The pay is a revolver.
      choice: Let the plan run. Six slow people die at a false door, and nearly everybody else is safe. Or bring the six to the real shelter, and make a last stand on its steps, with nothing to delay the swarm. Fewer may die, or more, and the young and strong will be in front.
      third_stake: ${witness_c.first}'s card is white only because a friend stopped in the drills to help ${witness_c.him} up. The friend's is blue. Once helped, ${witness_c.he} lends a rope and pulley. It hauls in one late runner with no roll, or is an aid in a stand.
      one_role: ${one} has a friend with a blue card, and wants to see this second shelter. ${cap(one.band)} will carry anybody who cannot run.
      two_role: ${two} has the best times on the block, and believes in the captain. ${cap(two.band)} will see that everybody goes where the card says.
      where: The captain and the real shelter are in ${finale}.
      why: The blue cards lead to a false door. The six slowest are bait, to buy the others time.
      finale_hook: Coils of rope hang ready.
      goal: ${villain.first} stands by the door's clockwork, with a thumb on the stopwatch. If the plan runs, one white card arrives late for each Breach. Each must be hauled through the closing door with ${check.agility}, or is lost. To save the six, the door must be kept from closing. The screw jack does it, or ${check.brawn} at ${hurt} a try. Then make the last stand on the steps, with the swarm flowing up both railings while the slow are handed in overhead. The aids are the wheeled chair, the blowtorch, the false door and ${one.band}.
      nudge: Something metal falls over in ${site_a}. A voice says "Bother," and starts counting again from one.
      too_soon: The marshals know their parts, and the plan will run without its author. The clipboard is on the floor, and somebody must blow the whistle.
      weather: Warm, damp and overcast. The rustling never stops, and everything tastes of grease.
      refuge: The stockroom of ${start} is lined with tin, and will hold until dusk.
      history:
        - {use: dated, set: {ago: 80, text: "The drills began, over a course chalked in the street. Every runner was timed."}}
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: ${villain} brought ${witness_a} a blue card, stayed to tea, and left a page behind.
            lead: The slowest on the block is ${witness_a}, at ${site_a}, whom the captain visited in person.
            trade: house
            hook: Practicing.
            look: Chairs are set out as a course. Somebody in a leg brace is lying between two of them.
            who: ${witness_a} has been practicing nightly, and is down to six minutes. "I hate to hold people up." The brace has snapped. Mend it with ${check.education}, or spend half an hour. ${witness_a.first} lends a wheeled chair that ${witness_a.he} has been too proud to use, and asks whether Shelter B will need a cake.
            hidden: ${witness_a.first} has knitted six pairs of bed socks, for the shelter.
            gist: Counting steps
            is_told: true
            clue: Being slow, ${witness_a} has had time to notice that the drill course copies a real route, turn for turn. It is the way to ${finale}. Guessing is against the rules, so ${witness_a.he} whispers.
            found: A page from the captain's clipboard has slipped down the side of the armchair.
            rumour: {use: hearsay, set: {text: "${witness_a} runs up and down all night.", truth: half, fact: "Walks, at ${site_a}, with a clock."}}
            stake: You used to drop back and take ${witness_a}'s arm in the drills, until you were marked down for it.
            after: If sent to the false door, ${witness_a} is first, for once. Otherwise ${witness_a.he} learns who died, and visits their families.
            props: 3 chair in main; armchair in main; wheelchair in main; paper in armchair; secret in armchair
        - use: own_event
          set:
            ago: 2
            deed: ${villain} had ${witness_b} hang a steel door on a blank wall.
            lead: ${witness_b} at ${site_b} did some ironwork for the captain, and has not been out since.
            trade: machine shop
            heads: 3
            hook: The one who holds the door.
            look: Two small children are asleep under the bench. A roach's head is pushing up the drain cover.
            who: ${witness_b} is the strongest on the block, and would be the one to hold any door. The children have nobody else. "I haven't told, because I want it to work. God forgive me." Weight the drain with ${check.brawn}, or fight. ${witness_b.first} gives a screw jack and a blowtorch.
            hidden: ${witness_b.first} oiled the false door's hinges, and cannot say why.
            foe: Cockroachoid
            avoid: Hold the cover down until the lathe is dragged onto it.
            gist: The other door
            clue: A drawing on the bench shows the real door, with its clockwork and its four-minute dial. The corner says ${finale}.
            heard_gist: A door on a wall
            heard: ${witness_b} says, "It opens on bricks. I asked what it was for, and the captain said, six people take ninety seconds to eat, and ninety seconds is what we need."
            rumour: {use: hearsay, set: {text: "${witness_b} has stopped speaking to the old people.", fact: "${cap(witness_b.he)} cannot face them, and hides in ${site_b}."}}
            stake: You promised ${witness_b} that if anything happened you would take the children.
            after: After a stand, ${witness_b} is the first of the dead, and the children need somebody. Otherwise ${witness_b.he} takes the false door down.
            props: lathe in main; workbench in main; drain in main; foes in drain; clue in workbench; secret in workbench
      troubles:
        - {use: trouble, set: {need: watching, ago: 12, problem: "The captain needed to know the very second that the swarm would come.", gist: Six are too slow, said: "Fifty-four can do it, if something holds the roaches for ninety seconds. And six can't do it at all. It's beautiful how it comes out."}}
        - {use: trouble, set: {need: forging, ago: 8, problem: "A second shelter needed a sign, and six cards.", gist: It need only look right, said: "It only has to look like a shelter. They'll stand there and knock, and the swarm will stop for them. They'd have died on the stairs anyway."}}
        - {use: trouble, set: {need: feeding, ago: 3, problem: "The shelter had to be stocked for a week.", gist: "Rations for fifty-four", said: "For fifty-four. Yes, I know we are sixty. The blue cards are doing a different job, and they won't be hungry afterward."}}
      paper_gist: The captain's timings
      paper:
        use: paper
        set:
          form: ledger
          heading: Plan 9, Final
          lines:
            - Door closes itself in | 4 min.
            - Swarm reaches door in | 2 min. 30
            - White cards, all inside by | 3 min. 50
            - Blue cards, all inside by | 6 min.
            - Swarm delayed, feeding at Shelter B | 1 min. 30
            - Depth of Shelter B | none
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: variety store
          heads: 9
          hook: Assembly Point 1.
          look: Footprints are painted on the floor. Eight people stand on them, holding cards.
          who: ${patron} has eight here. A man is begging the old woman to trade her blue card for his pregnant wife's white one, since Shelter B is nearer. She holds on to it, saying that rules are rules. He asks the players to make her. Remember who ends up with it.
          hidden: The times are posted on the wall. A line is ruled above the last six names.
          props: counter in main; posted times (blackboard) in main; secret in posted times
      asides:
        - use: scene
          set:
            trade: hardware store
            condition: mostly intact
            hook: Shelter B.
            look: A fresh yellow sign hangs over a steel door in the back wall. Six folding chairs are set out, with a vase of flowers.
            hidden: The door is padlocked. It lifts off its hinges with ${check.brawn}, or half an hour's work, and there are bricks behind it. Shown this, the marshals will not fight the players. Carried as a shield, the door is an aid in a last stand.
            stash: behind the yellow sign
            props: 6 chair in main; yellow sign (sign) in main; secret in yellow sign
        - use: scene
          set:
            trade: sporting goods store
            condition: shambles
            hook: Where the slow were given extra coaching.
            look: Six pairs of canvas shoes stand by a chalk line. A chart shows six names improving, week by week, and then somebody has stopped filling it in.
            hidden: The captain's spare whistle hangs on the chart, with a card of the signals. Three blasts make every marshal drop and cover. One long one calls them to the barricade, and fortifies one wave for nothing.
            stash: behind the medicine balls
            props: counter in main; chart (blackboard) in main; secret in chart
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The marshals hold a rehearsal, and pull every sentry off the barricade for it. Add a Breach.
            stop: Countermand it with ${check.manipulate}, or hold the empty posts with ${check.toughness}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${cap(two.band)} come to walk ${witness_a} and the other blue cards to Shelter B early, and leave them on folding chairs. Fetching them later adds a Breach.
            stop: Refuse at the door with ${check.manipulate}, or have the six already gathered at ${start}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The barricades go, and the whistle blows. Word of the bricks has got around, and half the block stops in the street to argue.
          stop: Take charge at the shelter first, and tell the block which plan it is running.
      threat:
        use: threat_kit
        set:
          name: The Marshals
          sort: people
          foe: Warden
          boss: Warden
          arms: nightstick
          look: Coils of rope hang ready on the railing. Somebody inside is counting backward.
          why: Marshals wait in ${lair}. None has been told about the bricks. ${villain} waits in ${vault}, and admits anybody who reports properly. ${cap(villain.he)} will have an objector locked up.
          want: A clean run. They have been promised that nobody will be lost in it.
          tactics: They form a line and advance by numbers, without anger.
          weakness: Three blasts on any whistle, and they drop and cover for a count of ten.
          peace: Show a white card, and report a fault in the plan. They take you to ${lair}.
          signs:
            - Each step has been numbered in chalk.
            - Fifty-four hooks have been put up.
            - Trimmings of blue pasteboard lie in the gutter.
          alarm:
            - One blast. They stand to.
            - Two blasts. They sweep ${entry}.
            - Lockdown. They bar ${vault}.
            - Early start. ${villain.first} sends word that the run will start in half an hour.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: real shelter
            furniture: bunks
            type: cell
            detail: The bunks have names on them. A clockwork as big as a stove works the door.
            props: clockwork (contraption) in here; 3 cot in here
        - use: room_kit
          set:
            role: lair
            label: plotting room
            furniture: desks
            type: squad room
            detail: A model of the block has sixty pins. Six are set apart.
            props: model (table) in here
            way:
              use: way_kit
              set:
                label: Air shaft
                through: roof
                text: It is screened against roaches. Cut the screen with ${check.agility}, or tick the alarm.
      endings:
        - Three Minutes Fifty. It works. In the week inside, nobody mentions the knocking. Afterward the floor at Shelter B is quite clean, apart from some buttons, and somebody posts the times.
        - Six Minutes. The last of the six is handed in over the backs of those who held the door. All week they sit across from the families of the dead, and try to eat very little.
        - Out of Step. Some follow the rope, some go back for their parents, and the door shuts on time. Nineteen are inside. ${villain} writes down the figure.
      tries:
        - Telling the six, and asking. Five agree to go to Shelter B. ${witness_a.first} is too frightened, and must be carried in. Five buy less time than six, so add two Breaches, and let the plan run. The players must do the asking.
        - Other bait. A player who runs the other way makes ${check.agility} three times. Each success removes a Breach from the last stand, and each failure is ${hurt_badly}. The runner is shut out for a week.
        - Moving the six in early. They are safe, but those who hold the barricade must still run, with no bait. Make the last stand, with one Breach removed because the six need not be carried.
      encounters:
        - An old man with a blue card asks the players to take his canary, and tells them what it likes. "I don't suppose that Shelter B allows birds."
        - A marshal is confiscating a woman's cane, as a tripping hazard. Her card is white, so far.
        - A roach has come through a mail slot as far as its waist. Breaking it off takes ${check.brawn}, or costs ${hurt}.
        - A couple married fifty years have been given different colors. The one with white asks the players to get it corrected.
        - A boy is timing himself from corner to corner, and has been sick twice. He was seventh from last.
        - A man with a sprained ankle begs the players to bind it so that it will not show.
      ties:
        - Your mother has a blue card. She says that it is nice not to have so far to go.
        - You held the stopwatch for ${villain} one week, and read out the times honestly.
        - You were among the slowest until you cut a corner, and somebody else went below the line.
      rumour:
        - {use: hearsay, set: {text: "Shelter B is the better one. It has armchairs.", truth: "false", fact: "It has no inside."}}
        - {use: hearsay, set: {text: "The captain has never lost anybody.", truth: half, fact: "The captain had another block before this, and calls its losses planned."}}
        - {use: hearsay, set: {text: "Anybody can get a white card, for three cans.", truth: "false", fact: "The captain cannot be bribed, and cares only about the times."}}

    # The besieger is the wind, and the masks are full of newspaper.
    - id: observer
      story: observer
      structure: siege
      title:
        rows:
          - Wind from the West
          - Clean Air
      tone: grim
      emblem: walker
      hours: day
      motive: fear
      will: hard
      guards: hired
      matter: horde
      subject: the gusts
      besiegers: Atomic Zombie
      one_temper: rough
      two_temper: shrewd
      finale_trade: pharmacy
      tagline: Breathe normally
      pitch: The wind has gone around to the crater, and the sky is turning brown. By dusk the dust will be in every house. It is all right, because you have your masks, and they were all inspected last month.
      antagonist: the Weather Observer
      subjects: [radiation, medicine, passage, vehicles, bombs]
      rules_out: out of town, traveler, peddler, gas mask, rainstorm, sunshine, picnic, rooftop, breathing mask, respirator, scuba, oxygen, a baby, toddler, small child, who were not let in, among the dogs, rocket to venus
      truth: ${villain}, the weather observer, has seen what crater dust does to lungs, and is terrified. Last month ${villain.he} collected all sixty masks for inspection, took out the charcoal, and stuffed them with newspaper. The charcoal now fills one great filter, for a sealed room in ${finale}. That room would keep twelve people perfectly safe, though ${villain.first} means to be alone in it. Put back in the masks, the charcoal would stop only half the dust. The storm is at its worst from dusk until morning.
      opening: You are on a ladder, nailing a rug over a window, and the wind is trying to take both. The west is the color of liver. Below you, a man in a mask sits down on the curb of ${street}, coughing. ${patron} unscrews his canister to clear it, and something flutters out and sticks to your leg. It is a strip of newspaper. ${patron.first} opens another, and then ${patron.his} own.
      job: The charcoal is gone from every mask on the block. They were last handled by the weather observer, ${villain}, who posted this morning's warning and vanished. ${patron} wants the charcoal found by dusk, and the block kept as tight as can be until then. The pay is a rifle, and the first good mask.
      choice: Break up the filter and repack the masks. The block makes a last stand against the storm. Most will live, but all breathe some dust, and no child here will see much past thirty. Or keep the room, and put the twelve schoolchildren in it. They will be untouched. The adults face the night with wet rags, and about eight will die, or more.
      third_stake: ${witness_c.first} has promised three friends to raise their children if the worst happens, and dreads it. Who will keep the twelve, if the adults die? Helped, ${witness_c.he} gives glycerin, which keeps rags wet. If the room is kept, one adult fewer dies.
      one_role: ${one} wants every ounce back in the mask that it came from, share and share alike. ${cap(one.band)} will work until they drop.
      two_role: ${two} has heard that there is a safe room somewhere, and means to buy a place. ${cap(two.band)} will guard its door for whoever sells one.
      where: The observer has built a sealed room in ${finale}.
      why: The masks' charcoal is in one filter. It can keep twelve wholly safe, or sixty half safe.
      finale_hook: Every crack has been tarred.
      goal: ${villain.first} clings to the filter, and strikes once with a hot tarring iron, for ${hurt_badly}, unless calmed with ${check.manipulate}. After that ${villain.he} can be dragged out. Repacking sixty masks takes the funnel or ${check.agility}. Failure spills charcoal, and adds two Breaches. Then make the last stand. The aids are the paste, the tarpaulin, the oilcloth suit and ${one.band}. To use the room instead, lead the children to it through the gale, blindfolded, in a string. That takes the looped rope, or ${check.brawn} at ${rads} a try. The bigger children crank the blower by turns. Eight adults then die, plus one for each Breach, and each player takes ${rads}.
      nudge: In a lull, twelve voices can be heard at ${site_a}, counting slowly to see who can last.
      too_soon: The blower runs down, and somebody must take the crank. The figures are pinned over the cot, with the twelve underlined.
      weather: A hot west wind, rising all day. The light is brown, and grit gets between the teeth.
      refuge: The cold room at ${start} has a rubber seal, and air for four until dusk.
      history:
        - {use: dated, set: {ago: 35, text: "${villain} saw the season's winds turning, and announced an inspection of masks."}}
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${villain} asked ${witness_a}, the teacher, how much air a person needs, and left a page of figures.
            lead: The observer has been borrowing books from ${witness_a}, who teaches twelve children at ${site_a}.
            trade: bookstore
            heads: 13
            hook: Twelve children, playing a quiet game.
            look: The children are seeing who can breathe least. Above them, the skylight is lifting.
            who: ${witness_a} knows what dust does to a growing body, even through a good mask. "They'd get to about thirty. If there is anything better, let them have it, and I'll go without." Lash the skylight with ${check.agility}, or add a Breach. ${witness_a.first} gives a bucket of paste and paper strips, for sealing cracks, and a walking rope with twelve loops.
            hidden: Each child has written what they mean to be. ${witness_a.first} has put the papers away.
            gist: A bookmark
            clue: A book on ventilation came back with a floor plan for a bookmark. The plan is of the back rooms of ${finale}. ${witness_a} has not had time to open it.
            found: A page of the observer's figures is in the same book.
            rumour: {use: hearsay, set: {text: "${witness_a} has been teaching the children to hold their breath.", fact: "It is a game, at ${site_a}."}}
            stake: One of the twelve that ${witness_a} teaches is yours, or as good as.
            after: If the room is kept, ${witness_a} sees the children into it, and goes back. Otherwise ${witness_a.he} drops long division, and teaches them songs.
            props: 3 bookcase in main; desk in main; clue in desk; paper in desk; secret in desk
        - use: own_event
          set:
            ago: 2
            deed: ${villain} had ${witness_b} build a blower, and raved about lungs.
            lead: ${witness_b} at ${site_b} built something with a fan in it for the observer.
            trade: repair shop
            heads: 2
            hook: Nineteen, and not a child.
            look: A young man is holding the shop's door shut with his back. The hinges have gone.
            who: ${witness_b}'s son is nineteen, too old for any list of children, and has weak lungs. A rag will not save him, and a mask might. "He's somebody's child too." Rehang the door with ${check.brawn}, or take ${rads}. ${witness_b.first} gives a packing funnel, a tarpaulin, and the spare crank for the blower.
            hidden: ${witness_b.first} was promised two places for keeping quiet, and this morning nobody came.
            gist: The delivery
            is_told: true
            clue: ${witness_b} carried the blower to ${finale} by night. ${cap(witness_b.he)} has kept it quiet in hope of a place, and has now stopped hoping.
            heard_gist: Half is no good
            heard: The observer said, "A mask stops half. Have you seen half? I have. Put sixty together and it stops everything, for one room. I can't have any in me."
            rumour: {use: hearsay, set: {text: "${witness_b} has not bothered to tape the windows.", fact: "${cap(witness_b.he)} expected to be somewhere better than ${site_b}."}}
            stake: ${witness_b}'s son follows you around, and wants to learn your trade.
            after: If the room is kept, ${witness_b}'s son is the first to die. With a mask, he lives to bury ${witness_b.first}.
            props: workbench in main; blower in main; secret in workbench
      troubles:
        - {use: trouble, set: {need: mending, ago: 11, problem: "The great filter leaked at a seam.", gist: Sixty in one, said: "One pinhole and it's all for nothing. Sixty masks' worth of charcoal, and it makes clean air for twelve. Or for one, with a margin."}}
        - {use: trouble, set: {need: doctoring, ago: 8, problem: "The observer had coughed once, and was sure that it had begun.", gist: "Somebody else's charcoal", said: "Is it in me? It can't be. I've taken everybody's charcoal to make sure. They'd only have got half safe with it, and half is no use."}}
        - {use: trouble, set: {need: lighting, ago: 4, problem: "A sealed room would be dark for a night and a day.", gist: One clean room, said: "I'll be shut in while it blows. It's the only clean room there will be. Don't put your faith in that mask. I have seen inside it."}}
      paper_gist: The observer's figures
      paper:
        use: paper
        set:
          form: ledger
          heading: Dust Expected, One Night
          lines:
            - With a wet rag | 1 adult in 6 dies
            - With a mask, as issued | most live
            - Children, with a mask | dead by thirty
            - With all 60 charcoals in one filter | no dust at all
            - Persons that it will supply | 12
            - Persons that I can bear to let in | 1
          signed: ${villain}
      at_start:
        use: scene
        set:
          trade: grocery
          heads: 10
          hook: One mask after another is opened.
          look: Canisters cover the counter, in a drift of torn newspaper. Dust is sifting under the door.
          who: ${patron} has nine neighbors here. Three mean to outrun the storm on foot, eastward, and will die in the open. Keeping them takes ${check.manipulate}, or giving them a job to do.
          hidden: Each canister was closed with care, and has a slip inside that says "I am sorry."
          props: counter in main; newspaper (heap) in counter; secret in counter
      asides:
        - use: scene
          set:
            trade: house
            condition: mostly intact
            hook: The observer's old rooms.
            look: Every surface has been wiped, and wiped again. Twelve jars hold dust, each with a date.
            hidden: A diver's suit of oilcloth hangs in the closet, homemade. Its wearer takes no radiation from the wind. Cut up to seal a cellar door, it is an aid in a stand.
            stash: under the bed
            props: shelf in main; wardrobe in bed; secret in wardrobe
        - use: scene
          set:
            trade: church
            condition: mostly intact
            hook: Where the block will sit out the night.
            look: Blankets have been carried down to the cellar, and places marked with hymnbooks. Somebody has set out twelve small chairs, as far as can be from the door.
            hidden: There is a crate of altar candles behind the font. Melted and run into the cracks, they fortify one wave for nothing. The block will then sit in the dark.
            stash: under the hymnbooks
            props: 3 pew in main; crate in main; secret in crate
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: People start charring furniture to fill their masks. It is useless, and the fire gets into the roof. Add a Breach.
            stop: Show them that it stops nothing, with ${check.education}, or put it out, for ${hurt}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: ${cap(two.band)} put ${witness_b} outside without a rag, to make ${witness_b.him} say where the room is. ${cap(witness_b.he)} holds out, but the shop stands open. Add a Breach.
            stop: Carry ${witness_b.him} in, for ${rads}, or promise ${two} a place.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The storm arrives in full. The street disappears, and nobody can cross it until morning.
          stop: Have the masks repacked, or the children in the room.
      threat:
        use: threat_kit
        set:
          name: The Ticket Holders
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: tarring iron
          look: The windows are sealed from inside. One pipe sticks out of the wall, and it is breathing in.
          why: Those who built the room were each promised a place, and wait in ${lair}. ${villain} keeps them out of ${vault}. ${cap(villain.he)} opens only for somebody freshly washed, or for the spare crank.
          want: Their places. They have begun to suspect that there are none.
          tactics: They throw handfuls of dust from a bucket, for ${rads}, and then close in.
          weakness: Shown the observer's figures, which leave room for one, they stand aside.
          peace: Bring the spare crank, and say that the blower will fail without it.
          signs:
            - The step has been wiped, minutes ago.
            - A wind gauge whirls on the roof.
            - Black fingerprints cover the door.
          alarm:
            - Silence. The blower stops, while somebody listens.
            - Wet sheets. They are hung across ${entry}.
            - The bucket. It is carried to the door.
            - Tarred in. ${villain.first} seals ${vault}, which takes ${check.brawn} to open.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: clean room
            furniture: bunks
            type: stockroom, storeroom
            detail: It is white, and smells of nothing. There is one cot.
            props: filter (tank) in here; blower in here; cot in here
        - use: room_kit
          set:
            role: lair
            label: wiping room
            furniture: shelves
            type: dispensary
            detail: Everybody has a number, written on the wrist. Three have the same one.
            props: shelf in here
            way:
              use: way_kit
              set:
                label: Delivery hatch
                through: wall
                text: It is tarred shut. Cut it with ${check.agility}, or the whistle of air ticks the alarm.
      endings:
        - Share Alike. In the morning the masked people dig out the doors. The children are playing by noon, and seem perfectly well. Their parents watch them, and go on watching, for twenty years.
        - Twelve. The door is unsealed on the second day, and they come out pink and cross and hungry. Some have nobody to meet them. They will live to be eighty, and tell it as a story about a white room.
        - Dust. Twenty die in the week, and the children are sick with the rest. ${villain} comes out on the third day, in perfect health, and wipes the doorknob.
      tries:
        - Taking turns in the room. Every opening lets dust in, so that it is no better than masks for anybody. Make the last stand, with one more Breach for the fighting at the door.
        - Crowding it. Up to twenty can breathe if one is a player, who works the spare crank all night with ${check.toughness}. Two fewer adults die. On a failure, everybody inside gets half a dose.
        - Splitting the charcoal. The room then holds six, and thirty masks are filled. Four adults die, plus one for each Breach. The players choose which six children.
      encounters:
        - A sheet of roofing comes down the street on edge. Dodge with ${check.agility}, or take ${hurt}.
        - A woman is wearing her empty mask, and will not be told. She says that it is a comfort.
        - A man is taking in his washing, which has turned brown. He means to dress his children in it.
        - A sparrow beats at a window, from outside. An old woman within is undoing the tape.
        - The lid has blown off the well. Drag it back with ${check.brawn}, or take ${rads} from the dust before it is done.
        - An old man has carried a chair out to face the west. He offers his rag to whoever will sit with him a minute.
      ties:
        - You went door to door for ${villain}, collecting the masks, and told people not to fuss.
        - You were in the last dust, in another town. You have not been able to run since.
        - You promised somebody, now dead, that their child would grow old.
      rumour:
        - {use: hearsay, set: {text: "It will veer north by afternoon. It always has.", truth: "false", fact: "It is steady in the west."}}
        - {use: hearsay, set: {text: "Whiskey keeps it out of the lungs.", truth: "false", fact: "It keeps it out of the mind."}}
        - {use: hearsay, set: {text: "The masks came that way from the factory.", truth: "false", fact: "The newspaper in them is the block's own, and the crossword has been done."}}

siege_twists_5:
  extends: twist
  rows:
    - id: patron-said-no
      when: {story: launderer}
      weight: 200
      text: ${patron} knew that refugees were coming, and told ${villain} to keep them out somehow, without troubling the block. ${patron.first} never asked how, and is only now beginning to guess.
      reread: The ticket at ${site_a} says not to come to the gate. That was ${patron.first}'s wish.
      cue: ${villain.first} turns to the front of the book, where a note is pasted. "We cannot feed them. See to it. I do not need to hear." It is signed by ${patron}.
      after: If the coats go back, ${patron} gives up blankets too, and is among the frozen. If they are kept, ${patron.he} asks the players for the note, and offers double pay.
    - id: still-hot
      when: {story: launderer}
      weight: 200
      text: Washing did not get the fallout out of the coats. A winter in them will take ten years off every wearer, though the cold would be quicker. ${villain} has never put one on.
      reread: The ticket at ${site_a} is headed Decontamination. It removed only the dirt.
      cue: A Geiger counter hangs in ${vault} with its wire cut. When the wire is twisted together, it roars at each player's chest. ${villain.first}'s own coat is patched cotton.
      after: If the coats go back, those who see spring are sound. If they are kept, each player takes ${rads}, and the block's hair is coming out by Easter.
    - id: own-card
      when: {story: timekeeper}
      weight: 200
      text: ${villain} has a bad heart, and ran the course in secret, in five minutes. By the plan's rule, ${villain.his} white card should be blue. That is why the captain went to the shelter early.
      reread: The timings at ${site_a} are false for one runner.
      cue: ${villain.first} is gray and sweating from a few steps. A blue card, filled out in ${villain.his} own name and never issued, marks the place in the plan.
      after: Shown the card in front of the marshals, ${villain} walks to Shelter B, and one of the six can be carried in instead. Otherwise ${villain.he} takes the bunk nearest the air.
    - id: six-know
      when: {story: timekeeper}
      weight: 200
      text: Five of the six have rapped on the false door, and understood. They agreed to say nothing, and to seem pleased. Only ${witness_a} does not know, and they have kept it so.
      reread: ${witness_a} hates to hold people up. The other five have decided that they will not.
      cue: A marshal has brought the captain a note. "We know what is behind that door. We will be there. Please find room for ${witness_a.first}, who has been trying so hard."
      after: If the plan runs, the five spread out to make it last, so ${witness_a} can be carried in with no added Breaches. After a last stand, the five are angry, and say that it was theirs to give.
    - id: thirteen
      when: {story: observer}
      weight: 200
      text: There is a thirteenth child. ${patron} took in a stray boy, against the block's rule on new mouths, and has kept him hidden in an attic. He never had a mask.
      reread: The class at ${site_a} has twelve children. This one has never been to school.
      cue: ${patron} has followed the players, with a boy of seven under a blanket. "I heard there's a room for the children. He doesn't breathe much."
      after: If the room is kept, he is one too many. Either a player crowds it, working the spare crank with ${check.toughness}, or a big girl gives up her place. If the masks are filled, he gets ${patron.first}'s, and ${patron.first} is among the dead.
    - id: comes-again
      when: {story: observer}
      weight: 200
      text: This wind will come every year now. A mask's charcoal is spent in one storm. The great filter can be washed and used again.
      reread: The figures at ${site_a} reckon for one night. There will be others.
      cue: A calendar in ${vault} is marked with the same brown week for ten years ahead. "Break it up," says ${villain.first}, "and what will you do next time?"
      after: If the masks were filled, the block has a year to find somewhere else. If the room was kept, the children go into it every year, and few of their parents grow old.

siege_own_beats_5:
  extends: beat
  rows:
    - id: launderer-wave-2
      when: {story: launderer, slot: siege wave 2}
      always: true
      label: The counter
      text: The dead have found a shop hatch in the barricade, and taken it for the counter. They are all lining up, and leaning. Fortify by boarding it up, with planks that cost an item from each player. Then say "Closed" and be believed, with ${check.manipulate}.
    - id: timekeeper-wave-3
      when: {story: timekeeper, slot: siege wave 3}
      always: true
      label: By the book
      text: The roaches pour into a porch, and the marshals write it off, with a sentry still inside. Fortify by going in for her and shutting its inner door, which costs one player ${hurt}. Then hold the sill with ${check.brawn}.
    - id: observer-wave-1
      when: {story: observer, slot: siege wave 1}
      always: true
      label: The first gusts
      text: The west windows are going, one after another. Fortify by nailing the players' own blankets and coats over them. Then get the last shutter closed against the wind, with ${check.brawn}.
    - id: observer-wave-2
      when: {story: observer, slot: siege wave 2}
      always: true
      label: The roof
      text: The roof over the biggest cellar is lifting at one corner, and brown air pours in. Fortify by going up to rope it, which costs one player ${rads}. Then find the beam that will hold the rope, with ${check.education}.
    - id: observer-wave-3
      when: {story: observer, slot: siege wave 3}
      always: true
      label: The chimneys
      text: The wind has begun to blow down the flues, and dust is welling out of every stove. Fortify by going house to house with wet sacks, for an hour. Then find the one that was missed, with ${check.senses}.
    - id: observer-stand
      when: {story: observer, slot: siege stand}
      always: true
      label: The night of it
      text: The door of the common cellar blows in. Shut it with ${check.brawn}. A man tears off his mask, and others start to. Stop them with ${check.manipulate}. Then shovel the drift from the air shaft until morning, with ${check.toughness}.
    - id: launderer-wave-1
      when: {story: launderer, slot: siege wave 1}
      always: true
      label: The line
      text: The dead at the back have taken one step forward, and those in front are being pressed through the fence like dough. Fortify by doubling the planks, an hour's work. Then push the line back, gently, with ${check.brawn}.
    - id: launderer-wave-3
      when: {story: launderer, slot: siege wave 3}
      always: true
      label: The small sizes
      text: The shortest of the dead have found a way under, and are standing inside, holding up their tickets. The sentries have walked away. Fortify by packing the hole with snow, bare-handed, which costs one player ${hurt}. Then lead them out again with ${check.manipulate}.
    - id: launderer-stand
      when: {story: launderer, slot: siege stand}
      always: true
      label: Closing time
      text: The whole line walks forward, and the barricade goes over on top of its defenders. Lift it with ${check.brawn}. Hands find their own buttons, and begin undoing them. Keep the neighbors from giving in, with ${check.manipulate}. Then it is blow after blow with a spade, and takes ${check.toughness}.
    - id: timekeeper-stand
      when: {story: timekeeper, slot: siege stand}
      always: true
      label: On the steps
      text: The swarm arrives with half the block still outside. Make a wall of backs, with ${check.toughness}. The slowest are passed in overhead, and one is dropped. Catch her with ${check.agility}. Then the defenders must break off, one at a time, and the door be dragged shut with ${check.brawn}.

# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_4:
  extends: premise
  rows:
    # Two hundred dead are being auctioned, and the loser gets them.
    - id: drover
      story: drover
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: ["Going, Going", Lot Two Hundred]
      emblem: dead
      tagline: The low bidder takes the lot
      pitch: There is to be an auction at dusk, and the block has been invited to bid. The lot is two hundred walking corpses. The winner does not get them.
      antagonist: the Auctioneer
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: grasping
      subjects: [debts, passage, sirens, shows, bombs]
      rules_out: horde, snow, icicle
      truth: ${villain}, an auctioneer, has a chant that the dead will follow. ${cap(villain.he)} has two hundred penned in a railroad cut, and calls to them by loudspeaker from ${finale}. At dusk they go down one of two roads. One is this block's street. The other runs through the gardens of the Irradiated, whom the dead ignore, but who will starve if the crop is trampled. The high bidder is spared. Both sides forfeit their bids, and few on the block know who its rival is.
      history:
        - use: dated
          set:
            ago: 100
            text: ${villain} was selling a mule, and noticed that the dead had gathered to listen.
        - use: dated
          set:
            ago: 14
            text: The herd was penned in the cut. A good chant keeps it quiet for half a day.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} sold ${witness_a}, of the Irradiated, a paddle for the same sale.
            lead: Somebody in a veil has been pawning things at ${site_a}, and carries a paddle like yours. The name is ${witness_a}.
            trade: variety store
            heads: 2
            hook: The other bidder.
            look: A veiled figure is laying out wedding rings with tongs. The shopkeeper is backing away with a shotgun.
            who: ${witness_a} bids for thirty Irradiated, and is about to be shot for touching the counter. Calming the shopkeeper takes ${check.manipulate}, or a player takes ${hurt}. "You can rebuild a street. We can't grow another crop." Treated decently, ${witness_a.he} lends the players the rival paddle. Auctioneers dread bidders who have been talking to each other, so it is a chip.
            hidden: ${witness_a.first} can walk through the dead untouched, and will come along if anybody shakes ${witness_a.his} hand, for ${rads}.
            gist: A bidder's receipt
            clue: ${witness_a.first} followed the auctioneer home after buying the paddle, and has penciled the address on its back. It is ${finale}. Nobody here would stand close enough to be told.
            found: ${witness_a.first}'s copy of the terms of sale has small print, which was torn off the block's.
            rumour:
              use: hearsay
              set:
                text: The Irradiated have the best tomatoes in the county.
                fact: Nobody else can eat them, and they have no other crop.
            stake: ${witness_a} was your neighbor before the burns. You have not been out to visit.
            after: If the gardens are spared, ${witness_a} leaves a tomato on the players' step, as a gesture. If not, ${witness_a.he} comes begging in January.
            props: counter in main; paper in counter; clue in counter
        - use: own_event
          set:
            ago: 4
            deed: ${villain} had a loudspeaker rewound by ${witness_b}, and paid with a toaster from the last town.
            lead: ${witness_b} at ${site_b} mended the auctioneer's loudspeaker, and has been boarding up ever since.
            trade: music store
            heads: 2
            hook: A record that brings customers.
            look: A phonograph is stuck in a groove, gabbling numbers. Three corpses stand before it, swaying.
            who: ${witness_b} cut two test records of the chant, and is now on top of the piano. ${cap(witness_b.he)} has a bedridden father upstairs, who cannot be moved if the herd comes. ${cap(witness_b.he)} gives the players the spare, and a portable phonograph. The record is a chip, since it shows that the auctioneer can be replaced.
            hidden: The record lasts three minutes. The dead follow it at a walk, and turn on whoever is nearest when it ends.
            foe: Atomic Zombie
            foes: 3
            avoid: Carry the stuck phonograph down the street, still playing, and leave it there.
            gist: Where the wire runs
            clue: ${witness_b} hooked up the microphone end of the wire, at ${finale}, and was told that talking would lose the block the sale.
            is_told: true
            heard_gist: Both sides pay
            heard: The auctioneer told ${witness_b}, "It's your street or the burned folks' gardens. Whoever loses gets the herd, and I keep both bids. I've done six towns."
            rumour:
              use: hearsay
              set:
                text: The dead have taken up music, at ${site_b}.
                fact: It is an auctioneer's chant.
            stake: ${witness_b}'s father gave you lessons for nothing. He has not left his bed in a year.
            after: If the herd comes through, ${witness_b} stays upstairs with the old man, and both live only if somebody cuts the stairs. Otherwise the shop reopens.
            props: piano in main; phonograph (radio) in main; foes in phonograph; leader in piano; secret in phonograph
      troubles:
        - use: trouble
          set:
            need: watching
            ago: 11
            problem: The auctioneer wanted warning of any bidder who came early.
            gist: Keep the bidders apart
            said: It only works if the bidders never meet. Your street against the burned folks' gardens, and the loser gets two hundred dead. And both of them pay.
        - use: trouble
          set:
            need: forging
            ago: 8
            problem: The sale needed a handsome catalog.
            gist: Two catalogs
            said: One for you, and one for the Irradiated, with their gardens on the cover. Whoever bids low gets the herd. I keep both bids, naturally.
        - use: trouble
          set:
            need: cleaning
            ago: 6
            problem: The auctioneer had begun to smell like the stock.
            gist: They follow the voice
            said: They'll follow my voice down any road I like. Your houses or those poor burned people's vegetables, it's all one to me. I'm paid by both.
      paper_gist: The terms of sale
      paper:
        use: paper
        set:
          form: notice
          heading: Terms of Sale
          lines:
            - Lot 1. Two hundred head, assorted, walking. To be delivered at dusk to the LOW bidder.
            - Bidder A, the block. Delivery by the main street.
            - Bidder B, the Irradiated. Delivery across the gardens.
            - All bids are kept, win or lose. Bidders may not confer.
            - The stock follows the Auctioneer's voice. Should a bid be missing, or the Auctioneer be harmed, it may go both ways.
          signed: ${villain}, Licensed Auctioneer
      opening: From the top of the steeple, you can see into the railroad cut. It is full from wall to wall with the dead, all facing a loudspeaker on a pole, and swaying. A voice is rattling out of it. "Hey, two hundred, two hundred, who'll give me, who don't want 'em." ${patron} climbs up beside you, and hands you a paddle with a number on it. "It's at dusk. Don't scratch your nose."
      job: ${patron} makes the players the block's bidders, with nearly all that it owns. Bids are to be handed to a ringman, against an unnamed rival. ${cap(patron.he)} would rather that they found the auctioneer, ${villain}, and did better in person. The loudspeaker's wire disappears among the dead. The pay is a tenth of whatever they save.
      choice: Win the sale. The auctioneer knows what the block owns, and will run the price up to nearly all of it. The herd tramples the gardens, and ten of the Irradiated starve this winter. Or lose on purpose, by bidding a penny. The block keeps its goods, but the herd comes down ${street}, wrecks half the houses, and kills up to four people, mostly the bedridden.
      third_stake: ${witness_c.first} was once trapped on a roof by the dead, and an Irradiated woman brought water. Once helped, ${witness_c.he} signs a refusal to give anything toward a bid against her. The auctioneer fears that this will spread, so it is a chip.
      one_role: ${one} wants the racket ended, and will not have it fall on anybody poorer. ${cap(one.band)} will carry invalids up to the roofs if the herd comes, which saves two.
      two_role: ${two} has the best ground floor on the block. ${cap(two.band)} will put fifty scrap toward a winning bid, which saves the blankets, and do not care who the rival is.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: church
          heads: 6
          hook: Nearly all that the block owns.
          look: Stoves, quilts and a stuffed pike are heaped in the aisle, each with a ticket.
          who: ${patron} and five neighbors are listing the block's goods, for its bid. They come to three hundred scrap, and include the winter's blankets, but not the seed corn. One neighbor is sitting on something. With ${check.senses}, it is a case of whiskey.
          hidden: The whiskey would buy off the auctioneer's hired men. Its owner will swear that it is for snakebite.
          props: goods (heap) in main; secret in goods
      asides:
        - use: scene
          set:
            trade: toy store
            condition: shambles
            hook: Left from an earlier sale.
            front: A handcart stands outside, lettered MILLBROOK, POP. 90. The figure has been crossed out.
            look: Somebody camped here, and moved on. A bidding paddle is stuck upright in the floor.
            hidden: The paddle is written all over. "We won. The auctioneer came back in a month with the same herd." Read out at the sitting, it is a chip.
            stash: in the handcart, under the town flag
            props: handcart (cart) in street; paddle (sign) in main; secret in paddle
      where: The auctioneer calls the herd from ${finale}.
      why: The rival bidders are the Irradiated, whose only crop lies on the other road. Both sides pay, and the loser gets the herd.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: A ringman announces that the rival has gone to four hundred. It is a lie. Believed, it makes the block throw in its seed corn.
            stop: Catch him out with ${check.senses}, or have ${witness_a} say what the Irradiated really have.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: A free sample of four dead is let into the street, and makes for the music store. They will break in and kill the old man upstairs.
            stop: Lead them off with the record, or cut the stairs with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: With no bid from the players, the auctioneer throws both switches, and keeps what has been collected.
          stop: Win the sale or lose it, or take over the microphone.
      finale_trade: telephone exchange
      finale_hook: Somebody is talking very fast.
      threat:
        use: threat_kit
        set:
          name: The Ringmen
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: cattle prod
          look: A wire runs in at the eaves. A voice inside is saying nothing, very fast.
          why: ${villain} holds the sitting in ${vault}, between bursts of chant into a microphone. The ringmen watch for bids. Have any player who scratches or nods at the table raise the block's bid by ten.
          want: "Both bids. Better terms: only the winner pays, and the herd is driven at a trot, in single file. That halves the harm, whichever road it takes."
          tactics: They yip, point, and herd people into corners with prods.
          weakness: They are on commission, and have not been paid. The case of whiskey, or fifty scrap, sends them all home.
          peace: Show a paddle, and ask to inspect the lot.
          signs:
            - Six towns' weathervanes are stacked by the door.
            - Throat lozenge wrappers blow along the wall.
            - A stray corpse has its ear to the bricks.
          alarm:
            - Do I hear. A ringman looks around.
            - Going once. They sweep ${entry}.
            - Going twice. ${villain.first} calls the herd up to the gate.
            - Sold. They attack.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: calling room
            furniture: machines
            detail: Two switches are labeled STREET and GARDENS. Each works a line of loudspeakers.
            props: microphone (radio) in here; switches (switchboard) in here
        - use: room_kit
          set:
            role: lair
            label: sale room
            furniture: seats
            detail: The takings of six towns are ticketed along the wall.
            props: 3 lot (crate) in here
            way:
              use: way_kit
              set:
                label: Wire hatch
                through: roof
                text: The wire is live. Getting past it takes ${check.education}, or costs ${hurt}.
      goal: A microphone, and two switches. After round two, ${villain}'s voice gives out. The herd has been worked up for the drive, and in the silence it starts to climb out of the cut. A player must take over, with ${check.manipulate}, twice. Playing the record passes one test. Gabbling like an auctioneer for twenty seconds, at your table, passes the other. Each failure lets twenty dead loose, to kill one neighbor, unless ${witness_a} has come along and runs out to turn them back. Then the auctioneer finds a lozenge, and resumes.
      endings:
        - Sold. The block sits on bare floors, and listens to the herd go by a long way off. It takes an hour. In the morning thirty veiled people are on their knees in the mud, looking for whole tomatoes.
        - No Sale. The herd fills ${street} from wall to wall, and the porches go like matchwood. The block watches from its roofs, among its quilts and stoves. Afterward the Irradiated come and clear away the stragglers, unasked.
        - Divided Lot. A hundred go each way. There are no gardens and no porches. ${villain} collects the herd on the far side, and consults a map.
      tries:
        - Driving the herd into the river. It takes the record, an Irradiated guide, and ${check.toughness} from a player who walks in front, chanting. It works. The water downstream is poisoned for a year, and a town drinks it.
        - Leaving them in the cut. Somebody must chant to them morning and night, forever. The block draws up a rota, and the first person to catch a cold will kill everybody.
        - Winning, and feeding the Irradiated. The block has just spent nearly everything. With ${check.manipulate} it shares what is left, and only three die, one of them its own.
      nudge: A veiled figure hurries into ${site_a}, with a paddle sticking out of one pocket.
      too_soon: The chant stops, and the herd, worked up for the drive, starts climbing. A player must take the microphone, with ${check.manipulate}, and throw one switch or the other.
      weather: Hot and still. The chant seldom stops, and people have begun to walk in time to it.
      refuge: The belfry at ${start} has a ladder that pulls up.
      encounters:
        - A woman will not give up her sewing machine for the bid. Two neighbors have the other end. All three appeal to the players.
        - A stray corpse with a lot number on its ear is trying to rejoin the herd, through a fence and a man. Pulling it off takes ${check.brawn}, or costs ${hurt}.
        - A man has recognized his wife in the cut, and asks whether the auctioneer would sell just the one.
        - A ringman sees a player brush off a fly, and writes down ten scrap. Getting it struck out takes ${check.manipulate}.
      rumour:
        - use: hearsay
          set:
            text: We're bidding against a town full of millionaires.
            truth: "false"
            fact: The rivals have some rings and a wheelbarrow.
        - use: hearsay
          set:
            text: That voice has been going since sunup. It can't last.
            fact: It is down to the last box of lozenges.
      ties:
        - You cannot resist an auction. You once came home with a canoe.
        - Everything that you own is on the heap at ${start}, with a ticket on it.
        - A herd went through your last home. You had thought that it was bad luck.

    # The interpreter knows one word of Finnish, and it is yes.
    - id: interpreter
      story: interpreter
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [The Word for Yes, Loosely Translated]
      emblem: crowd
      tagline: Something has been promised
      pitch: For three months the foreign sailors have brought the block fish, out of pure friendship. So says the interpreter. Tonight they have carried off the interpreter and the block's engine, and they do not look friendly.
      antagonist: the Interpreter
      hours: night
      motive: fear
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [boats, machines, food, messages, flood]
      rules_out: foreigner, generator, heat wave, sunburn, sunstroke, dust devil, dust storm, against insects, mosquito, parrot
      truth: ${villain} got a warm bed by claiming to speak Finnish, and knows only the word for yes. Stranded trawlermen lent the block their boat's engine to be repaired, and have paid in fish. Every week they asked if it would be ready for the last tide before the ice, and ${villain.first} said yes. ${cap(villain.he)} told the block that it was a gift. It was bolted down in a shed, and few sailors know that its pipes were the only heat in the infirmary next door. The tide is at dawn. They have taken engine and interpreter to ${finale}, their private bathhouse, where ${villain.first} often hides.
      history:
        - use: dated
          set:
            ago: 90
            text: A trawler drifted up the river. ${villain} stepped forward, and said, "Joo."
        - use: dated
          set:
            ago: 0
            text: The crew, who thought that their engine was being tested, came to collect it, and were offered pie.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} came to ${witness_a}'s infirmary, felt the warm pipes for a long time, and dropped a notebook.
            lead: The engine was torn out of the shed behind ${site_a}, where ${witness_a} runs the infirmary.
            trade: pharmacy
            heads: 9
            hook: Eight patients, and no heat.
            look: Frost is forming on the inside of the windows. A pipe, wrenched from outside, is spraying the last hot water across the beds.
            who: Shutting off the pipe takes ${check.brawn}, or costs ${hurt}. ${witness_a} has eight patients, three of whom may not survive an unheated room. One of the others is the sailors' cabin boy, who has carved a little boat to thank ${witness_a.him} for saving his leg. The boat is a chip. The boy can be carried along, to point at things.
            hidden: The sailors left the engine's governor behind. Without it, the engine will race.
            gist: A trail of oil
            clue: The engine was dragged off on a door, dripping. Under the new snow, the oil leads to ${finale}.
            found: The interpreter's notebook lies under the cabin boy's bed.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} hasn't lost a patient since the engine came.
                fact: It heated the whole ward.
            stake: ${witness_a} nursed you through pneumonia, with that engine thumping outside. You still hear it in your sleep.
            after: If the engine sails, ${witness_a} burns the shelves, and then the beds. If it stays, ${witness_a.he} learns the Finnish for "I am sorry."
            props: 4 cot in main; torn pipe (boiler) in main!; secret in torn pipe; clue in door; paper in window
        - use: own_event
          set:
            ago: 5
            deed: ${villain} begged ${witness_b} for a Finnish dictionary, and admitted why.
            lead: The interpreter has been haunting ${site_b}, where ${witness_b} has a shelf of foreign books.
            trade: bookstore
            heads: 2
            hook: A sailor, shouting slowly.
            look: A huge man in a jersey is holding the owner off the floor, and showing ${witness_b.him} a photograph.
            who: The ship's cook only wants somebody to look at his daughters. Working that out takes ${check.senses}. On a failure, he explains it to a player in the same way, for ${hurt}. ${witness_b} has come to like him. "They've fed us all fall. They've got a right to go home." The cook gives the photograph to whoever admires it, and shambles off. It is a chip.
            hidden: Behind the atlases is Finnish for Travelers, which came in yesterday. It has "Please do not do that," "It is too hot," and "Where is my luggage?"
            gist: The cook's drawing
            clue: The cook has drawn ${witness_b} a building with steam coming out, and invited ${witness_b.him} by signs. It is plainly ${finale}. ${witness_b.first} feared a lynching, and kept quiet.
            is_told: true
            heard_gist: The only word
            heard: The interpreter told ${witness_b}, "I only know 'yes.' I think they've been asking for their engine back. I think I've promised it for the last tide."
            rumour:
              use: hearsay
              set:
                text: ${villain} will read anything at ${site_b} that has an umlaut in it.
                fact: It has been no help.
            stake: ${witness_b} has been teaching you and the ship's cook to play cribbage, without a word.
            after: If the boat sails, ${witness_b} gets a postcard in four years, and cannot read it. Otherwise the cook sits in the shop all winter.
            props: 2 bookcase in main; secret in bookcase
      troubles:
        - use: trouble
          set:
            need: paying
            ago: 12
            problem: The interpreter hoped to buy the sailors off with a present.
            gist: It was never a gift
            said: I told everybody that it was a gift. I think it was only in for repairs. They keep pointing at the calendar, and I keep saying yes.
        - use: trouble
          set:
            need: disguising
            ago: 7
            problem: The interpreter planned to be somebody else on the day of the tide.
            gist: One word of Finnish
            said: I know one word. I've promised those men their engine back, I'm nearly sure, and it's all that keeps the infirmary warm.
        - use: trouble
          set:
            need: forging
            ago: 9
            problem: The block had asked to see the deed of gift, in Finnish.
            gist: Plenty of dots
            said: Just put plenty of dots on it. Nobody gave us any engine. They want it back to sail home, and the sick will freeze, and all I ever said was yes.
      paper_gist: The interpreter's notebook
      paper:
        use: paper
        set:
          form: ledger
          heading: Finnish, So Far
          lines:
            - Joo | Yes
            - '(Points at engine, makes wrench motion) | Told block "It is a gift"'
            - "(Gives fish) | Payment for repairs? Oh no"
            - "(Points at calendar, rocks baby) | Wants to go home. Said joo"
            - "(Points at river, shivers) | Last tide before ice. Said joo"
            - What the infirmary does without it | Do not think about this
          signed: ${villain}
      opening: The captain has been making a speech for ten minutes, and has gone purple. "He says that he admires our pie," says the interpreter. The captain drives a boathook through the banner. "It's a custom." Then four sailors pick up the interpreter, chair and all, and carry the chair out into the snow. From up the street comes a noise of tearing bolts, and the lights go out. ${patron} turns to you. "Does anybody else speak it?"
      job: ${patron} wants the engine back before the infirmary freezes, and the interpreter, ${villain}, if convenient. The sailors are not at their boat, and the snow has covered their tracks. Their demands will come in English, as the interpreter's best guesses. Find out what ${villain.first} has been telling them, and settle by dawn. The pay is a barrel of herring.
      choice: Give the engine back. The sailors catch the tide, the fish stops, and up to three patients die of the cold. Or keep it, for the sailors will leave it to the sick if they understand, and are asked. Then the ice crushes their boat, and none of them ever sees home.
      third_stake: ${witness_c.first} once got through a bad month on the sailors' fish, and never wondered why it came. Once helped, ${witness_c.he} insists on sending them ${witness_c.his} own overcoat. They need no interpreter for that, and it is a chip.
      one_role: ${one} holds that a promise is a promise, in any language. ${cap(one.band)} will haul the engine to the river, and cut firewood that saves one patient.
      two_role: ${two} has been selling the surplus fish. ${cap(two.band)} offer a rifle to have the sailors kept here, by any means.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 5
          hook: A friendship supper, overturned.
          look: A banner says THANK YOU FOR THE ENGINE. There is a boathook through it.
          who: ${patron} and four neighbors are picking herring off the floor. They recall that the sailors often pointed at the calendar, and that the interpreter said it was a kind of dance.
          hidden: The calendar has tomorrow ringed in tar, with a little drawing of a house and a woman.
          props: counter in main; calendar (sign) in main; secret in calendar
      asides:
        - use: scene
          set:
            trade: bait shop
            condition: mostly intact
            hook: Where the sailors lived.
            front: Sea chests stand on the porch, packed and corded.
            look: The wall is covered with tally marks, in the shape of fish.
            hidden: It is an account of every fish delivered, set against a drawing of an engine with a bandage on. They have overpaid. A jug of their liquor is left, and whoever has had a swallow feels no heat for an hour.
            stash: behind the sea chests, under a net
            props: 3 sea chest (trunk) in main; tally (blackboard) in main; secret in tally
      where: The sailors have the engine and the interpreter at ${finale}.
      why: The engine was only lent for repair. The interpreter promised it back for the last tide home, and the infirmary cannot do without it.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: The ward is below freezing. The weakest of the three will not last until dawn, whatever is signed.
            stop: Carry in a neighbor's stove, with ${check.brawn}, or have a player stay an hour as a hot-water bottle.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Ten neighbors are setting off to burn the trawler. If they do, she can be patched to sail, but the sailors will give no better terms.
            stop: Tell them what the fish was for, or hide the kerosene with ${check.agility}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The sailors run the engine down to the river on a sledge, through a crowd that is trying to stop them.
          stop: Make them understand, and sign either way.
      finale_trade: fire station
      finale_hook: Steam, and sad singing.
      threat:
        use: threat_kit
        set:
          name: The Crew of the Aino
          sort: people
          foe: Scavenger
          boss: Local
          arms: boathook
          look: Steam leaks from under the eaves. Big pink men run out, roll in the snow, and run back.
          why: The sailors do all serious business in ${vault}, and hold the sitting there. ${villain} is on the top bench in a towel, saying yes, and in a fight will side with whoever is nearest. Have the players argue in gestures. With the phrase book, they may also use its three phrases.
          want: "To go home. Better terms: if they sail, they leave their galley stove, which saves one patient. If they stay, they forgive the block, and go on fishing, through the ice."
          tactics: They link arms and walk forward, singing something sad.
          weakness: They hate to fight in the steam bath, which is sacred, and will not in front of the cabin boy.
          peace: Knock, hand over your boots, and accept a towel.
          signs:
            - Birch twigs are stacked by the door.
            - A row of jerseys has frozen stiff on the railing.
            - A small voice inside says, "Joo."
          alarm:
            - Hiljaa. The singing stops.
            - Kuka siella. Two look into ${entry}.
            - More steam. The interpreter is moved up a bench.
            - Perkele. They come out with boathooks.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: steam bath
            furniture: seats
            detail: The engine is being tried out before the voyage. Its exhaust pipe heats a heap of paving stones, and goes out through the wall.
            props: engine (generator) in here!; 2 bench in here
        - use: room_kit
          set:
            role: lair
            label: towel room
            furniture: lockers
            detail: A sledge stands ready, pointing toward the river.
            props: sledge (cart) in here
            way:
              use: way_kit
              set:
                label: Snow door
                through: door
                text: Anybody who comes in pink and steaming passes for crew. Rolling in the snow first takes ${check.toughness}.
      goal: An engine, a heap of hot stones, and the interpreter. Each round, the captain ladles on more water. After round two, the engine starts to race, and walks across the floor, glowing. Fitting its governor stops it. Otherwise choking it takes ${check.education}, and each failed try costs ${hurt}. The heat is then terrible. Staying in the room takes ${check.toughness}, or a swallow of the sailors' liquor. Whoever bolts is rolled in the snow, and misses round three. If all the players bolt, that round is lost.
      endings:
        - Hyvasti. The trawler goes down the river with the ice closing behind her, and the crew singing something that may be cheerful. It is very quiet in the infirmary, and the block learns to like turnips.
        - Winter Quarters. The sailors bolt the engine back themselves. In January they stand on the bank and listen to their boat break up. By spring they have enough English to say what they think.
        - Lost in Translation. The sledge overturns in the scuffle, and the engine goes through the shore ice. Both sides stand looking at the hole. Somebody asks the interpreter to say something.
      tries:
        - Moving the sick onto the boat. The captain agrees, if it can be mimed. All eight are warm, and go to Finland, and so must ${witness_a}. The block has no nurse.
        - Hauling the boat out until spring. It takes the whole block, and ${check.brawn} from every player, with ${hurt} for each failure. She survives, but the sailors reach home a year late, and the block must feed them meanwhile.
        - Building another engine. With ${check.education}, a truck's can be made to heat the ward in nine days. Two patients die meanwhile, and the truck never moves again.
      nudge: A shout comes from ${site_b}, in Finnish, and then the same shout more slowly.
      too_soon: The sailors are shocked, and give the interpreter a hymn. Communication improves at once. The engine is still to be settled.
      weather: Thick snow, and getting colder. The river has begun to tinkle.
      refuge: The kitchen at ${start} still holds some heat, and a great deal of herring.
      encounters:
        - A lost sailor is asking everybody the same question, and being told yes. He is looking for the outhouse, and is near despair.
        - A girl says that she is engaged to the mate, according to the interpreter. She asks the players to find out if he knows.
        - A giant crab has followed the smell of herring up from the river, and has a man by the coat. Prying him loose takes ${check.brawn}, or costs ${hurt}.
        - A man has been greeting the sailors for months with a phrase that they taught him. He asks why they always take off their caps and look sorry.
      rumour:
        - use: hearsay
          set:
            text: They're Russians, and this is the invasion.
            truth: "false"
            fact: They would be very much offended.
        - use: hearsay
          set:
            text: Finnish is a wonderfully short language, the way ${villain} speaks it.
            fact: The answers are.
      ties:
        - You told everybody that ${villain} was a genius, and got ${villain.him} the job.
        - The mate pulled you out of the river. You have never been able to thank him.
        - You are a long way from home yourself, and have stopped saying when you will go back.

    # Somebody has patented the wheel.
    - id: patentee
      story: patentee
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [Patent Pending, Prior Art]
      emblem: crowd
      tagline: Nobody had written it down
      pitch: On this block, whoever first writes a thing in the Book owns it. The rule has saved a great many useful secrets. Then somebody noticed that nobody had put down the wheel.
      antagonist: the Inventor of the Wheel
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: grasping
      subjects: [vehicles, machines, medicine, debts, police, labor]
      rules_out: wheel, barrow, handcart, bicycle, wagon, baby carriage, penicillin, casters, jeep, limousine, tricycle, trolley, pushcart, water cart, roller skate, carriage, moldy bread, with a truck, hand truck, rolls downhill, a cart, the cart, his cart, her cart, their cart, carts, dogcart, perambulator, stroller, buggy, gurney, dolly, scooter, motorcycle, pedals, rickshaw
      truth: When the vinegar maker died with her recipe, the block swore that whoever wrote a process in the Book would own it. That coaxed out forty secrets, including ${witness_b}'s mold that cures blood poisoning. Then ${villain} wrote down the wheel. ${cap(villain.he)} has impounded the block's wheels in ${finale}, along with the Book, and wants a royalty on each turn. By the oath, if one patent is broken, all are void, and the inventors will take their secrets elsewhere.
      history:
        - use: dated
          set:
            ago: 100
            text: The vinegar maker died, and pickles with her. The block started the Book.
        - use: dated
          set:
            ago: 13
            text: ${villain} entered patent 41, with a drawing of a circle.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain}'s bailiffs took the wheels off ${witness_a}'s chair, and off the water cart.
            lead: ${witness_a} at ${site_a} was raided three days ago, and bit a bailiff.
            trade: house
            heads: 3
            hook: A wheelchair on bricks.
            look: Two grown children are dragging a full water barrel up the steps on a door. It has begun to slide back.
            who: Stopping the barrel takes ${check.brawn}, or costs ${hurt}. ${witness_a} ran the block's water cart from a wheelchair, and is now sitting on bricks. "A penny a turn. It's nine hundred turns to the pump." ${cap(witness_a.he)} lends the family Bible, with a picture of Pharaoh's chariots. The oath asks only who wrote a thing in the Book, but the inventor hates that picture, and it is a chip.
            hidden: ${witness_a.first} still has the cart's two iron chocks. They will stop anything that rolls.
            gist: Two ruts
            clue: The bailiffs rolled the wheels away, being licensed. The water cart's iron tires cut two deep ruts, which lead to ${finale}. ${witness_a.first} cannot follow them.
            found: The bailiffs nailed a notice to the arm of the chair.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has not been out of the house in three days.
                fact: The chair is on bricks.
            stake: You used to push ${witness_a} to the pump every morning, and be told all the news.
            after: If the chair must pay, ${witness_a} goes out on Sundays only. If the Book is void, ${witness_a.he} runs over the inventor's foot.
            props: wheelchair in main; barrel (drum) in door; paper in wheelchair; secret in wheelchair; clue in door
        - use: own_event
          set:
            ago: 6
            deed: ${villain} called on ${witness_b}, to point out that their patents would stand or fall together.
            lead: ${witness_b} at ${site_b} holds patent 9, and has actually spoken up for the wheel's patent.
            trade: green grocer
            heads: 1
            hook: The mold that cures.
            look: Shelves of melons are going blue on purpose. A beetle the size of a calf is eating the best one.
            who: ${witness_b} brews the only cure for blood poisoning, and has fled two other towns that wanted it for nothing. "Here I'm paid, and let alone. Break the Book and I go." Rid of the beetle, ${witness_b.he} points out that nobody has patented the lever, the knot or the door, and lends a blank patent form. The threat of filling it in is a chip.
            hidden: The Book gives only half of the recipe. ${witness_b.first} has never trusted anybody with the rest.
            foe: Stink Beetle
            foes: 1
            avoid: Roll a melon out of the door. Rolling is not yet covered.
            gist: Where the Book is
            clue: ${witness_b} has been invited to come and admire the wheels, as one genius by another, and is disgusted enough to give away the address. It is ${finale}.
            is_told: true
            heard_gist: All or none
            heard: The inventor told ${witness_b}, "Void mine and they void yours. It's in the oath. They'll pay for every turn of every wheel before they'll lose your mold."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has a trunk packed, and keeps it by the door.
                fact: It has been used twice before.
            stake: ${witness_b}'s mold saved your arm. You are still paying, and think it cheap.
            after: If the Book stands, ${witness_b} takes an apprentice at last. If it is void, ${witness_b.he} leaves by night, with one melon.
            props: 2 melon shelf (shelf) in main; trunk in door; foes in melon shelf; secret in trunk
      troubles:
        - use: trouble
          set:
            need: watching
            ago: 10
            problem: The inventor wanted warning of anybody who came to argue.
            gist: They swore an oath
            said: They can't touch me. Break my patent and they break all forty, and off goes the one who makes the mold. A penny a turn, forever.
        - use: trouble
          set:
            need: locking
            ago: 8
            problem: The impounded wheels had to be kept from their owners.
            gist: All or none
            said: It's all the patents or none, that's the beauty of it. They can pay me for the wheel, or go back to dying of a cut finger.
        - use: trouble
          set:
            need: forging
            ago: 5
            problem: The inventor wanted some early sketches, to show how the idea had come.
            gist: Nobody wrote it down
            said: I never said I was first. I was first to write it down. And if they tear up the Book, every real inventor they've got will leave.
      paper_gist: The bailiffs' notice
      paper:
        use: paper
        set:
          form: notice
          heading: Patent 41, the Wheel
          lines:
            - A round thing that goes round. All rights reserved.
            - Licenses are one penny a turn. Unlicensed wheels will be impounded.
            - The public is reminded of its oath. If any patent is broken, ALL are void, including No. 9, the Mold, whose owner will then leave.
            - Blood poisoning killed six people here before No. 9. Think it over.
          signed: ${villain}, Inventor
      opening: You are halfway down the hill with the block's flour when two men on roller skates draw level, show you a paper, and take the wheels off the cart. They are very quick. The cart goes on without them, as far as the gas station. When the flour has settled, ${patron} is standing over you, holding the same paper. "It's perfectly legal," ${patron.he} says. "I'm afraid I wrote the law."
      job: ${patron} wants the block's wheels back. At dusk the unlicensed ones will be sold to a passing scrap dealer. Their inventor, ${villain}, now does business only by messenger, and the bailiffs skate too fast to follow. Find ${villain.him}, and get terms. The pay is a bicycle, if it can be reassembled.
      choice: Take a license. The Book stands, but a fifth of all that the block earns goes in royalties, and the poor carry their water by hand. Or void the Book, which ${villain} then burns. The wheels are free, and the inventors leave with their secrets. Without ${witness_b}'s mold, about six people a year die of small cuts.
      third_stake: ${witness_c.first} knows a cure for chilblains, and will share it only if the Book stands. Once helped, ${witness_c.he} lends it in a sealed envelope. The inventor of the wheel aches to see inside, so it is a chip.
      one_role: ${one} wants the Book burned, and the inventor rolled down the hill. ${cap(one.band)} will come and carry wheels, or break heads.
      two_role: ${two} holds patent 22, for a kind of stew, and lives on it. ${cap(two.band)} will pay the first month's royalty if the Book stands.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: gas station
          heads: 4
          hook: Everything is on blocks.
          look: A row of carts lies belly down in the dust. Somebody is trying out a triangle.
          who: ${patron}, who drafted the oath, is being glared at by three carters. ${cap(patron.he)} begs the players not to tear up the Book lightly. "Before it, people took their recipes to the grave."
          hidden: The triangle does not work. A row of loose logs does, and is not a wheel within the meaning of the patent.
          props: 2 cart in yard; desk in main; secret in desk
      asides:
        - use: scene
          set:
            trade: roller rink
            condition: shambles
            hook: The scene of the great seizure.
            front: A sign says CLOSED FOR INFRINGEMENT.
            look: The skates stand in rows, flat on their soles. The floor is covered with ball bearings.
            hidden: The bailiffs left the bearings, which are spheres. A pocketful, thrown down, puts any number of bailiffs on their backs once. Gathering them takes ${check.agility}, or costs ${hurt}.
            stash: behind the skate rack
            props: skate rack (shelf) in main; secret in skate rack
      where: The wheels, the Book and the inventor are in ${finale}.
      why: If the wheel's patent is broken, all patents are void, and the block loses its real inventors and its best medicine.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: ${witness_a}'s son has put his back out under the water barrel, and four houses have had no water. Somebody will drink from the canal, and sicken.
            stop: Haul it for them with ${check.toughness}, or move it on log rollers.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: Three of ${one.band} are shaking ${witness_b} for the recipe, so as to be rid of the Book. If they go on, they break ${witness_b.his} arm, and the price of the mold doubles.
            stop: Throw them out with ${check.brawn}, or remind ${one} of the last cut finger.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The scrap dealer loads every impounded wheel. The inventor announces patent 42, which is fire.
          stop: Sign a license, or void the Book.
      finale_trade: bowling alley
      finale_hook: Where all the ruts go.
      threat:
        use: threat_kit
        set:
          name: The Bailiffs
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: tire iron
          look: Every rut on the block ends here. The wall bulges slightly.
          why: ${villain} holds the sitting in ${vault}, in a swivel chair, on casters. The bailiffs go about on roller skates, to rub it in.
          want: "A penny a turn. Better terms: under a license, wheelchairs and the water cart go free. If the Book is voided, ${villain.first} hands it over instead of burning it. The block then keeps the secrets in it, except the mold, which was only half written down."
          tactics: They come down the room in line, at speed, with tire irons.
          weakness: On skates, they are hopeless at stairs, gravel and ball bearings.
          peace: Say that you have invented something, and look easy to cheat.
          signs:
            - A brass plate says INVENTOR.
            - A doorknob has been confiscated, as a borderline case.
            - Something inside creaks, and settles.
          alarm:
            - Notice. A skate squeaks.
            - Warning. Two glide through ${entry}.
            - Injunction. ${villain.first} sits on the Book.
            - Damages. They charge.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: impound room
            furniture: heaps
            detail: Four hundred wheels are stacked on edge to the ceiling, behind one wedge.
            props: 3 wheels (tire) in here!; the Book (desk) in here
        - use: room_kit
          set:
            role: lair
            label: licensing office
            furniture: desks
            detail: A clerk's counter clicks whenever anything in the room goes round.
            props: desk in here
            way:
              use: way_kit
              set:
                label: Tire chute
                through: wall
                text: Riding down inside a tire takes ${check.toughness}, or you arrive too dizzy to be quiet, and tick the alarm.
      goal: The Book, and four hundred wheels. After round two, ${villain} leans back, and knocks out the wedge that holds them. The chocks stop the stack at once. Otherwise holding it takes ${check.brawn}. If that fails, everybody passes ${check.agility} or takes ${hurt}, and the wheels burst out through the building with ${villain.first} on top, in the swivel chair, holding the Book. Catching the chair before the canal takes ${check.agility}. If nobody does, the inventor is fished out, and the Book has lost ten secrets. The sitting resumes wherever they are.
      endings:
        - Under License. Every wheel on the block has a little counter on it, and people take very short cuts. Nobody dies of a scratch. Next year there is a statue, and the players are asked to pull it into place.
        - Public Domain. The wheels come home, and everybody rides around until dark for no reason. Several houses are empty in the morning. In the fall a carter runs a splinter into his thumb.
        - Back to the Drawing Board. The block drags its goods about on doors. The inventors leave anyhow, on foot. ${villain} is last seen asking a man for a match, and making a note.
      tries:
        - Patenting something back. The door will do, once a player gets hold of the Book and writes it in. ${villain} swaps licenses, and the wheels are free. Within a month the neighbors have patented the chair, the spoon and the bucket. Together they cost the poor more than the wheel would have, and the players are the court.
        - Amending the oath. It needs the other forty holders to agree. That takes ${check.manipulate}, and a present for each that uses up the players' pay. It takes a month, and the wheels have been sold by then unless a month's license is bought.
        - Buying the mold outright. ${witness_b}'s price is the best house on the block, and a bodyguard for life. The Book can then be voided, losing only yeast, glue and thirty-seven others.
      nudge: A barrel goes by, on its own, from the direction of ${site_a}. It is followed by bad language.
      too_soon: The patent passes to the head bailiff, who is less reasonable. The Book and the oath are just as they were.
      weather: Dry and dusty. The whole block makes a scraping noise.
      refuge: The grease pit at ${start} is cool, and has a cart lying on top of it.
      encounters:
        - Two bailiffs are arresting a child's hoop. They will let it go for anybody who can prove that it is a ring, with ${check.education}.
        - Six people are carrying a hearse. One has a cramp, and taking his corner needs ${check.brawn}, or costs ${hurt}.
        - A man opens his coat, and offers the players a caster.
        - A potter has been told to stand still and walk around the clay. She is very giddy, and asks for an arm home.
      rumour:
        - use: hearsay
          set:
            text: ${villain} got the idea from watching an orange.
            truth: "false"
            fact: It came from watching a wheel.
        - use: hearsay
          set:
            text: The Book has no entry for fire, either.
            fact: The inventor has noticed.
      ties:
        - You hold patent 30, for a way of darning. It brings in an egg a week, and you are proud of it.
        - Your mother died of a scratch, the month before the mold.
        - You have a wheel hidden under your bed. Sometimes you spin it.

negotiation_twists_4:
  extends: twist
  rows:
    - id: drover-cannot-stop
      when: {story: drover}
      weight: 200
      text: ${villain} longs to lose the herd. Left behind, it breaks out and finds ${villain.him} within days, and ${villain.he} has not slept a night through in three months. The sales began as a way to keep it moving.
      reread: The terms at ${site_a} warn against harming the auctioneer, who has thought about it often.
      cue: Between bursts of chant, ${villain} writes on a ticket, and slides it over. "Will give all six towns' takings to anybody who can take them off me."
      after: Whichever road the herd takes, ${villain} meets it at the far end, and walks on ahead of it, croaking. A player who took up the offer walks there instead, very rich, and can never stop.
    - id: drover-shill
      when: {story: drover}
      weight: 200
      text: ${patron} knew who the rival was, and tore the small print off the block's copy, so that the players would bid with a clear conscience.
      reread: The small print at ${site_a} was on both copies when they were delivered.
      cue: ${villain} produces the strip torn from the block's copy. "Your principal sent this back by a ringman, and asked me not to mention the gardens. I charged for that."
      after: If the block wins, ${patron} takes a blanket out to the Irradiated, and is not let in. If it loses, ${patron.he} tells everybody that the players threw the sale, which is true.
    - id: interpreter-captain
      when: {story: interpreter}
      weight: 200
      text: The captain speaks English. He heard on the ship's radio that their home port is gone, and has let the muddle run for three months sooner than tell his crew. Tonight's rage was for their benefit.
      reread: The notebook at ${site_a} records what the sailors asked. The captain never corrected one answer.
      cue: Under the hiss of the steam, the captain murmurs to a player. "There is maybe no more Kotka. The radio said so. They do not know. Keep the engine, and they hate you. Give it, and they see."
      after: If they sail, they find ashes, and two of their families alive in a cellar. If they stay, the crew believe all their lives that everybody at home is well.
    - id: interpreter-boy
      when: {story: interpreter}
      weight: 200
      text: The cabin boy has picked up English in the infirmary, and has known everything for a month. He kept quiet because the old man in the next bed would die without the heat.
      reread: The notebook at ${site_a} was under the boy's bed because he had been reading it.
      cue: The cabin boy speaks up, having limped here on a crutch if he was not brought. He puts both sides perfectly, in both languages, and bursts into tears. The crew all look at him.
      after: If the boat sails, the boy goes, and is not spoken to until the Azores. If it stays, he becomes the interpreter, and is a good deal less popular than the last.
    - id: patentee-mold
      when: {story: patentee}
      weight: 200
      text: ${witness_b} did not discover the mold, but took it from a dying doctor. ${villain} knows, and has been making ${witness_b.him} threaten to leave.
      reread: ${witness_b} of ${site_b} wrote only half of the recipe in the Book, for fear that somebody would recognize it.
      cue: A doctor's notebook falls out of the Book. ${villain} snatches at it. With it, a player could brew the mold in a year, by trial and error. ${witness_b} would not stay to be called a thief.
      after: If the Book stands, ${witness_b} goes on being paid, and cannot meet the players' eyes. If it is void, there is one bad year, and then the mold is anybody's.
    - id: patentee-drafter
      when: {story: patentee}
      weight: 200
      text: ${patron} is the silent partner. ${cap(patron.he)} left the hole in the oath on purpose, meaning the royalty to pay for a school, since the block will not vote a tax. ${cap(patron.he)} hopes that the players will sign a license, and dares not admit to knowing the address.
      reread: The notice at ${site_a} quotes the oath with a draftsman's pride.
      cue: ${villain} shows a contract. Half of every penny goes to ${patron}, "for a schoolhouse." "You don't suppose that I thought of the patent? I only drew the circle."
      after: Under a license, the school opens in spring, and the children walk to it. If the Book is void, ${patron} teaches six of them in the gas station, for nothing.

negotiation_own_beats_4:
  extends: beat
  rows:
    - id: negotiation-drover
      when: {story: drover, slot: negotiation last demand}
      always: true
      label: Round three, a testimonial
      text: ${villain} demands a letter to the next town, signed by the players, saying that the sale was honest and that it is best to pay. If they concede, the next town does pay, and learns their names.
    - id: negotiation-interpreter
      when: {story: interpreter, slot: negotiation last demand}
      always: true
      label: Round three, the interpreter
      text: The captain points at ${villain}, then at an oar, and holds up twelve fingers. He wants a year of the interpreter's labor, afloat or ashore. "What does he say?" asks ${villain.first}. Conceding means handing ${villain.him} over, and a player must explain it.
    - id: negotiation-patentee
      when: {story: patentee, slot: negotiation last demand}
      always: true
      label: Round three, the credit
      text: ${villain} has begun to believe it. The players must declare in public that ${villain.he} really did invent the wheel, and see that the children learn it. Have a player who concedes give the speech.

# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_1:
  extends: premise
  rows:
    # The roof sweepers are on strike, and it is going to rain.
    - id: shop-steward
      story: shop-steward
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [Brooms Down, Before It Rains]
      emblem: crowd
      tagline: Somebody has to sweep
      pitch: After every wind, the sweepers clear the hot dust off the roofs before rain can wash it into the cisterns. Last night it blew hard. Tonight it will rain. The sweepers are on strike.
      antagonist: the Shop Steward
      hours: day
      motive: fear
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [radiation, water, labor, medicine]
      rules_out: geiger, dosimeter, lead apron, rain barrel, downpour, own the rain, every downspout, drizzle, irradiated sweeper
      truth: The sweepers clear hot dust off the roofs before rain can wash it into the cisterns. They have learned that a wire in their radiation counter made it read a tenth of the truth. Finishing this windy season will kill them. ${villain}, their leader, has most hiding at ${finale} with all the lead aprons. Some want the work shared by every adult. The rest would finish the job and die of it, if their families are fed for life.
      history:
        - use: dated
          set:
            ago: 90
            text: A high reading emptied the roofs, and a cistern was lost. After that the counter read low.
        - use: dated
          set:
            ago: 1
            text: It blew hard. Most sweepers took their gear to their secret meeting place, and stayed.
      own_events:
        - use: own_event
          set:
            trade: barber
            heads: 2
            hook: The barber has been gluing.
            look: A row of tin tubs, a pot of glue, and more wigs than you would expect.
            who: ${witness_a} has been gluing the sweepers' hair back on, so that their families would not know. ${extra}, a sweeper too sick to be told where the rest meet, is sliding under the water of a tub. Lifting ${extra.him} out takes ${check.brawn}, or costs ${rads}. ${cap(extra.he)} begs to be wheeled to the talks in the barber's chair, and is a chip there. "Sign the Pension. I'd sooner be paid."
            hidden: The sludge under the tubs is hot. Standing near it for long costs ${rads}. Nobody has told the barber, who sleeps there.
            props: 3 tin tub (tub) in main!; wig shelf (shelf) in main; barber chair in main; mirror in main; secret in tin tub; clue in wig shelf; paper in mirror
            ago: 9
            deed: ${villain} had the counter opened and tested. Out came a wire, which was left, along with the bill, with ${witness_a} for safekeeping.
            lead: The sweepers always washed up after work at ${site_a}, where ${witness_a} has been buying a lot of glue.
            gist: The strike notice
            clue: A notice is in the pocket of a forgotten work coat. "Bring your apron and a blanket to ${finale}. Tell your families it is about pay."
            found: A repair bill is tucked behind the mirror, with a twist of copper wire.
            rumour:
              use: hearsay
              set:
                text: The barber has bought up every pot of glue on the block.
                fact: It is holding the sweepers' hair on, at ${site_a}.
            stake: ${witness_a} cut your hair last week, and asked if you would be needing the clippings.
            after: ${witness_a} has the tubs buried, and goes on making wigs for whoever needs them next.
        - use: own_event
          set:
            trade: repair shop
            heads: 3
            hook: The tinkerer who opened the counter.
            look: Two large men are holding somebody upside down over a drawer of screws.
            who: Two freelancers, hoping for a reward, are shaking ${witness_b} for the strikers' address. Set upright, ${witness_b.he} still will not tell. ${cap(witness_b.he)} is young, newly married, and would be on any rota. ${cap(witness_b.he)} lends a long-handled roof scraper of ${witness_b.his} own design. It is a chip, since it proves that somebody cares how the work is done.
            hidden: An hour's help at the bench builds enough scrapers to spare one life under the Rota.
            foe: Bandit Ruffian
            foes: 2
            avoid: Show the committee's stamp and say there is no reward.
            props: screw drawer (files) in main; foes in screw drawer; people in screw drawer; clue in screw drawer
            ago: 4
            deed: ${villain} asked ${witness_b} to check the figures again, in case of a mistake. There was none.
            lead: ${witness_b} at ${site_b} mended the sweepers' counter, and has hardly slept since.
            gist: A tagged parcel
            clue: Among the spilled screws is a parcel of counter parts. Its tag says, "For the Brooms. Leave behind the air pump at ${finale}."
            heard_gist: The tinkerer's arithmetic
            heard: ${witness_b} explains. "The counter lied. This season finishes them. Share it out, and we bury four who never signed up. I keep working it out, and I keep being one of the four."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} opened up that counter, and then went out back and was sick.
                fact: ${cap(witness_b.he)} will explain why to anybody at ${site_b}.
            stake: You stood up at ${witness_b}'s wedding, and promised to keep ${witness_b.him} out of harm's way.
            after: Under the Rota, ${witness_b} climbs on the first night, shaking. Under the Pension, ${witness_b.he} mends things for the sweepers' families free.
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 7
            problem: The sweepers wanted to get really clean for once.
            gist: It won't wash off
            said: Ten times what the counter said. You can't scrub that off. Either the whole block takes a turn on those roofs, or it pays to bury us.
        - use: trouble
          set:
            need: doctoring
            ago: 5
            problem: Three sweepers had begun bleeding at the gums.
            gist: They could still mend
            said: They'd mend if they stopped now. But somebody has to sweep, and if everybody shares it, it's only other people who die.
        - use: trouble
          set:
            need: disguising
            ago: 3
            problem: A bald sweeper had to pass as healthy at a family supper.
            gist: The families don't know
            said: Her mother mustn't know that the counter lied. This season kills us all, unless the neighbors take turns and it kills a few of them.
      paper_gist: The repair bill
      paper:
        use: paper
        set:
          form: ledger
          heading: One radiation counter, examined
          lines:
            - Removed wire, put there on purpose | 1
            - True reading, against what it showed | 10 times
            - Sweepers who live, if the work is shared | all
            - If they finish the windy season alone | none
            - Deaths if all forty adults take turns | 4
            - Charge for telling you this | nothing
          signed: ${witness_b}
      opening: Gray dust lies on every roof, and clouds are stacking up in the west. The block committee is shouting in ${start.called} when a broom comes through the window like a spear. Hair is tied around the handle, a great deal of it, in several colors. So is a note. "Not another roof. Find out why, then come and talk." ${patron} turns to you. "They don't hate you yet."
      job: ${patron} gives the players the committee's stamp, to sign any terms. The strikers and their leader, ${villain}, are in hiding, and only send demands. Find them and settle by dusk. Sweeping takes two hours, the strikers have the lead aprons, and rain is due at eight. The fee is a month's water.
      choice: Sign the Rota, and every adult sweeps in turn, players included. The sweepers live, but up to four other people will sicken and die, nobody knows which. Or sign the Pension. The sweepers willingly finish the season and die, their families eat for life, and the rest of the block is let off.
      third_stake: ${witness_c.first} once talked a sweeper into doing ${witness_c.his} roof twice, and now knows what that cost her. Once helped, ${witness_c.he} signs a pledge to climb early under the Rota, or to help her family under the Pension. The pledge is a chip.
      one_role: ${one} wants the strike ended by any means, and favors the Pension. ${cap(one.band)} offer to break down any door that the players name.
      two_role: ${two} wants the work shared. ${cap(two.band)} do not know where the strikers are, but will gladly sweep under a rota that excuses nobody.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: donut shop
          heads: 5
          hook: The committee, in permanent session.
          look: Five people argue around a broom. Dust sifts through the broken window.
          who: ${patron} chairs four members who have never been on a roof. Each has an excellent reason. Getting one to volunteer takes ${check.manipulate}, or the offer to go up together. Bringing a volunteer wins round three of the sitting.
          hidden: The committee keeps forty cases of food off the books, under a floor that clinks. The food would start a pension, or feed the sick under a rota.
          props: committee table (round table) in main; people in committee table; 4 case of food (crate) in cellar; secret in cellar
      asides:
        - use: scene
          set:
            trade: toy store
            condition: intact
            hook: Birthdays, wrapped well in advance.
            front: A tin monkey sits in the window, cymbals apart.
            look: Fresh parcels line the counter, tagged AGE 7, AGE 8, and so on up to 21.
            hidden: A sweeper who favors the Pension wrapped these yesterday, for a daughter. Bring the last parcel to the talks and ask who will hand it over. It is a chip.
            stash: behind the dollhouse, gift wrapped by mistake
            props: parcel counter (counter) in main; dollhouse (crate) in main; secret in parcel counter
      where: The strikers are hiding at ${finale}, where they have met all week, with the counter and the lead aprons.
      why: The counter was rigged. This season will kill the sweepers, and sharing their work would kill a few of everyone else.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The committee stops the water ration of the sweepers' families. When the strikers hear of it, the finale's alarm starts one step along.
            stop: Countermand it with the committee's stamp, in front of the committee.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Two hungry volunteers are being sent up to sweep the barber's roof without aprons. They will come down vomiting, and one will die.
            stop: Take the ladder away, with ${check.brawn}, or show them the repair bill.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: It is too late to sweep. At eight, gray water runs down every spout into the cisterns. Drinking it costs ${rads}.
          stop: Get the aprons onto somebody by dusk.
      finale_trade: gas station
      finale_hook: The strikers, bald and armed.
      threat:
        use: threat_kit
        set:
          name: The Amalgamated Brooms
          sort: people
          foe: Local
          boss: Scavenger
          arms: broom handle
          look: The roof is as gray as any other, but soapy water runs from under the door.
          why: ${villain} and the sweepers sit in blankets in ${lair}, scrubbed raw and arguing. They hide because they fear being forced back up the ladders. The sitting is held at the door of ${vault}, which ${villain.first} unlocks to show the aprons.
          want: "A stamped contract. They cannot agree which, and will take either. Better terms: they teach the trade properly, which spares one life under the Rota. Under the Pension, they let their two youngest retire."
          tactics: They hold ${lair} with broom handles and sacks of last week's dust. A faceful costs ${rads}.
          weakness: They are too sick to fight for long, and stop at once if a relative is watching.
          peace: Bring ${extra}, or try ten minutes on a roof, taking ${rads}, and arrive dusty. They open up and find you a blanket.
          signs:
            - Brooms are crossed over the door.
            - A wig hangs drying on the air pump.
            - Someone inside retches, then says, "Don't tell my mother."
          alarm:
            - Order. A wrench raps for silence.
            - Picket. Brooms bristle across ${entry}.
            - Sacks. They untie the dust and pull up masks.
            - Talks off. The first sack flies.
          props: 2 sack of dust (sacks) in lair!; contract table (table) in vault; air pump (gas pump) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: picket office
            furniture: counter
            detail: The price board has been relettered with demands. The last is A THANK YOU.
            type: station office
            props: price board (blackboard) in here
        - use: room_kit
          set:
            role: lair
            label: strikers' scrub room
            furniture: tanks
            detail: Votes are tallied in soap on the tank. No two agree.
            type: service bay
            props: wash tank (vat) in here
            way:
              use: way_kit
              set:
                label: Suds drain
                through: floor
                text: Their bathwater leaves this way. Time the crawl between rinses with ${check.senses}, or take ${rads}.
        - use: room_kit
          set:
            role: vault
            label: apron cage
            furniture: shelves
            detail: The aprons hang on named pegs. One has a child's drawing of a ladder pinned inside.
            type: tool crib
            props: apron pegs (clothes rack) in here
      goal: The lead aprons, and two contracts. After round two, the strikers' own unswept roof begins to give, and a ton of hot dust bulges the ceiling over the aprons. Holding a prop under it takes ${check.brawn}. Climbing out to clear it takes ${check.agility}, or no roll with the long scraper. A striker does whichever job no player takes. Each failure costs that player ${rads}. If both jobs fail, the aprons are buried, and digging them out costs everybody ${rads}.
      endings:
        - The Rota. The whole block takes turns in the aprons, and the roofs are clean when the rain comes. Each player takes ${rads}. The sweepers grow their hair back. The first funeral is for a young baker.
        - The Pension. The sweepers beat the rain, singing. The last who climbs dies as the winds end. Their families eat first at every table, and within a year some people have begun to grumble about it.
        - Gray Rain. The cisterns are ruined by morning. The block packs its carts and scatters, everyone blaming the strikers. The sweepers stay behind with their aprons, and nobody to bargain with.
      tries:
        - Covering the cisterns. Runoff finds the cracks. Every tarpaulin on the block, and three hours' digging, will save the smallest. It waters ten people, and the committee asks the players which ten.
        - Taking the aprons by force. Somebody still has to wear them. The committee drafts the sweepers' relations, who owe it for water, and the players are asked to hold the ladders.
        - A rota of volunteers. The strikers will sign it. With ${check.manipulate}, twelve people come forward, and four of them die. Otherwise six come, and five die. The sweepers live, but the dead are the best people on the block.
      nudge: A gust lifts a wig off a windowsill and bowls it down the street. The barber from ${site_a} runs after it.
      too_soon: The strikers elect the next baldest, who offers the same two contracts. The alarm starts two steps along.
      weather: Fitful gusts and a brassy light, with thunderheads building in the west.
      refuge: The back room at ${start} has a tight ceiling and no dust. Guests leave their shoes outside.
      encounters:
        - A gutter sags under its load of dust and lets go overhead. Whoever fails ${check.agility} wears it, and takes ${rads}.
        - Children have built a fine gray sandcastle under a downspout. They are about to dig the moat with their supper spoons.
        - A householder is sweeping his own roof, onto his neighbor's. The neighbor has come out with a saw and started on the ladder.
        - A drifter with a small daughter has heard that there are sweeping jobs open. He asks whether it is steady work.
      rumour:
        - use: hearsay
          set:
            text: That committee is eating ham while we count beans.
            truth: half
            fact: Nobody has touched it, but forty cases lie under ${start}.
        - use: hearsay
          set:
            text: Boil the water and the dust can't hurt you.
            truth: "false"
            fact: Boiling only makes it stronger.
      ties:
        - You were offered a sweeper's job, and talked your friend ${extra} into taking it instead. The pay was good.
        - Your father broke a strike once. People crossed the street at his funeral, and you remember which ones.
        - ${patron} has promised you a seat on the committee if this is settled cheaply.

    # An unexploded bomb has kept the peace, and now its keeper has to mean it.
    - id: landlord
      story: landlord
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [The One Law, Rent Is Due]
      emblem: gunmen
      tagline: Nobody kills, or everybody dies
      pitch: Somebody on this block has an unexploded bomb, and has used it to lay down one law, which is no killing. It has worked beautifully. Last night there was a killing.
      antagonist: the Landlord
      hours: night
      motive: fear
      will: gentle
      masked: true
      caller: the stranger in the wallpaper hood
      guards: neighbors
      matter: aggrieved
      subjects: [bombs, guns, police, soldiers, weddings, debts, ogremen]
      rules_out: gallows, hangman, dynamite, murder, shot dead, corner of the pillow, is killed for, to avenge, poisoned the, sniper, the spyglass and the line, circuit judge, hangs tomorrow, was killed for, killed a man, killed him, killed her, lynch, boots lie stacked, landlord a hen, boardwalk landlords
      truth: The Landlord is ${villain}, a mild paperhanger whose two brothers died in the feud between ${one.band} and ${two.band}. ${cap(villain.he)} found a live two-ton bomb in ${finale}, and with fellow mourners imposed one Law, no killing. Now ${extra} has confessed to a killing. ${villain.first} dreads a hanging, but both bands will attack the moment the Law proves a bluff. So ${villain.he} has wired an alarm clock to the fuze, set for dawn, in case ${villain.his} nerve fails.
      history:
        - use: dated
          set:
            ago: 100
            text: The feud killed its eleventh. ${villain} nailed up a tail fin and posted the Law.
        - use: dated
          set:
            ago: 1
            text: A man of ${one.band} fell down his own steps in a quarrel, and died.
      own_events:
        - use: own_event
          set:
            trade: sporting goods store
            heads: 3
            hook: Both sides' guns, on layaway.
            look: Two heaps of weapons, neatly ticketed. A large person sits on each, glaring at the other.
            who: ${witness_a} has sold every gun to the two bands, for collection when the Law fails, and lives exactly between them. ${cap(witness_a.he)} will file down what firing pins ${witness_a.he} can while somebody distracts the two hired watchmen, and hand the tips over in a pillbox. The pillbox is a chip, and slows the feud.
            hidden: The twin of the Landlord's alarm clock is still in stock. Whoever takes it apart knows how to jam the other.
            foe: Bandit Bruiser
            foes: 2
            avoid: Neither dares break the Law. Start them arguing and they notice nothing else.
            props: 2 heap of weapons (heap) in main; register (till) in main; foes in heap of weapons; paper in register; secret in register
            ago: 0
            deed: The Landlord, hooded, bought an alarm clock from ${witness_a}, and read the layaway book upside down.
            lead: Both bands spent the day shopping at ${site_a}. So, says ${witness_a}, did somebody in a hood.
            gist: An alarm clock sold
            clue: ${witness_a} followed the hooded customer to ${finale}, and has not dared tell either band, since both are hunting for the bomb.
            is_told: true
            found: The layaway book lies open by the register. Both bands have ordered for the same morning.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has sold every gun in the shop, and not one has left it.
                fact: They wait at ${site_a}, ticketed.
            stake: ${witness_a}'s bedroom wall has nine bullet holes from the feud. You helped to plaster them.
            after: If the feud resumes, ${witness_a} loses an ear to a stray shot. Otherwise the guns rust.
        - use: own_event
          set:
            trade: house
            heads: 4
            hook: The wake, with few mourners.
            look: A big man lies on the dining table. Nobody has lit the candles.
            who: ${witness_b} was married to the dead man, and sits dry-eyed while three neighbors knot a noose for ${witness_b.him} to carry. "I don't want it. ${extra.first} is the only one who ever asked about my bruises." Turn them out, with ${check.manipulate} or ${check.brawn}, and ${witness_b.he} will publicly refuse revenge. That is a chip, and slows the feud.
            hidden: ${witness_b.first} has kept pictures of all eleven of the feud's dead, in a drawer where the dead man never looked. The Landlord's helpers would open their door to whoever carried them.
            props: dining table (long table) in main; dead man (body) in dining table; drawer (dresser) in main; secret in drawer; clue in dining table
            ago: 14
            deed: The Landlord called on ${witness_b}, who was married to a brawler, and begged ${witness_b.him} to keep the man home.
            lead: The man who fell is laid out at ${site_b}, where ${witness_b} has had a sympathy note from the Landlord.
            gist: The Landlord's condolences
            clue: A sympathy note has come with a jar of pears. Its writer was too upset to cut off the letterhead of ${finale}. ${witness_b} has shown nobody.
            heard_gist: What the Landlord begged
            heard: ${witness_b} remembers the hooded visitor's words. "If anybody dies I shall have to mean it. The day they think I'm bluffing, both bands start again."
            rumour:
              use: hearsay
              set:
                text: The dead man won't be missed at his own table.
                fact: Nobody at ${site_b} has lit a candle.
            stake: You knew what went on at ${witness_b}'s house, and crossed the street.
            after: ${witness_b} opens the windows, gives away the dead man's belt, and eats the pears.
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 11
            problem: The Landlord wanted to be sure that the bomb's fuze still worked.
            gist: It has to work
            said: It has to really work, you see. I could never hurt anybody, and the day those two bands guess it, they'll start on each other again.
        - use: trouble
          set:
            need: hushing
            ago: 8
            problem: The bomb creaked as the nights got colder, and could be heard outside.
            gist: All that stops them
            said: Two tons, and it's the only thing that ever stopped the shooting. If I let one killer off, there'll be eleven more funerals.
        - use: trouble
          set:
            need: watching
            ago: 5
            problem: Both bands had begun hunting for the bomb.
            gist: Waiting for a bluff
            said: Both those bands are itching to shoot. They're only waiting for somebody to get killed, and for me to be nice about it.
      paper_gist: The layaway book
      paper:
        use: paper
        set:
          form: ledger
          heading: Layaway, paid in full
          lines:
            - ${one}, rifles | morning, if nobody hangs
            - ${two}, shotguns | morning, if the bomb is a bluff
            - ${one}, lamp oil, with rags | same
            - ${two}, shovels | same
            - Both orders, if the Law is kept | cancel
            - Shrouds, going by last time | 11
      opening: The poster is still wet on the window of ${start.called}. THERE HAS BEEN A KILLING. HANG THE KILLER BY DAWN OR I SET OFF THE BOMB. THE LANDLORD. Nobody here knows who the Landlord is, but everyone has seen the tail fin, nailed up on ${street}. You are holding the door against your own neighbors. Behind you, ${extra} sits on a crate, saying, "It was only a shove."
      job: ${patron}, the block's elected judge, does not want to hang anyone for a shove. The Landlord goes about in a hood made of wallpaper, and sends messages but takes none. Trace that hood before dawn, and get better terms. Leaving is no answer, with the sick and the winter stores here. The fee is the court's revolver.
      choice: Let the prisoner hang, and ${villain} stops the clock. The peace holds. Or have the fuze drawn, which makes the bomb harmless. Then nobody hangs, but the feud resumes, and kills eleven again, mostly bystanders. Each thing marked "slows the feud" saves two of them, but at least three die.
      third_stake: ${witness_c.first} was hit by a stray bullet in the feud, and would still rather be shot at than live under a bomb. Once helped, ${witness_c.he} lends the coat with the hole in it, and asks to be quoted. The coat is a chip.
      one_role: ${one} wants a hanging, and the bomb. ${cap(one.band)} do not know where the Landlord is, and will help the players search.
      two_role: ${two} wants the bomb disarmed, so as to strike first. ${cap(two.band)} do not know where it is, and offer the players tools.
      one_temper: rough
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: bookstore
          heads: 3
          hook: The court, and its one prisoner.
          look: A judge's bench built of encyclopedias. A prisoner tied up with parcel string. Outside, the crowd gives up on the door and goes to look for lumber.
          who: ${patron} and a bailiff guard ${extra}, who could snap the string and has not. ${extra.first} asks the players whether hanging would really save everybody, and will believe what they say.
          hidden: The shelves hold an Army manual on bomb fuzes, filed under Cookery. Whoever reads it for an hour can draw one safely, with no roll.
          props: judge's bench (judge bench) in main; crate in main; manual shelf (bookcase) in main; people in crate; secret in manual shelf
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: burnt-out
            hook: Where the feud began.
            front: Burnt sugar has run down the steps and set like brown glass.
            look: Two signs are planted in the ashes. Each says THEY DID THIS.
            hidden: Each band blames the other for this fire. With ${check.senses}, a bird's nest turns up in the flue. Nobody set it. The news comes eleven funerals late, but the nest is a chip, and slows the feud.
            stash: stuck fast in a slab of old taffy
            props: 2 sign in main; flue (hearth) in main; slab of taffy (pool) in main; secret in flue
      where: The Landlord and the bomb are both inside ${finale}.
      why: Fear of the bomb is all that stops the feud. If nobody hangs, both bands mean to attack in the morning.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Ten neighbors build a gallows outside, apologizing to ${extra} through the window. Once it is up, they will come for the prisoner half an hour before dawn.
            stop: Get them to down tools with ${check.manipulate}, or steal the rope with ${check.agility}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Three from each band come to collect the guns early. They dare not kill yet, so they aim at legs. Crossing the street then takes ${check.agility}, or costs ${hurt}.
            stop: Swear to both, loudly, that you have seen the bomb. Or have the firing pins filed first.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: A hand bell warns everyone to run. ${villain} sits down beside the bomb, and the alarm clock rings.
          stop: Send word to hang the prisoner, or draw the fuze.
      finale_trade: bank
      finale_hook: Two tons, and an alarm clock.
      threat:
        use: threat_kit
        set:
          name: The Bereaved
          sort: people
          foe: Local
          boss: Scavenger
          arms: wallpaper shears
          look: Wallpaper covers every window, roses outward. Somewhere inside, a cheap clock is ticking.
          why: ${villain} and others bereaved by the feud, from both sides, keep watch in ${lair}. They hold the sitting in ${vault}, in whispers, around the bomb. Just before dawn, all but ${villain.first} will leave.
          want: "No more funerals. They will abide by the players' choice. Better terms: if the fuze is drawn, they stand unarmed between the bands, which slows the feud. If the prisoner hangs, every later killing gets a trial."
          tactics: They use their shears only when cornered. They wait in ${lair} behind a slick of paste, throw blankets over intruders, and sit on them.
          weakness: Each stops dead at the sight of a lost face among the pictures from ${site_b}.
          peace: Put your weapons in the night deposit by the door, or carry the pictures from ${site_b}. They bring out chairs and hear any offer.
          signs:
            - Paste has dried in layers on the doorstep.
            - Eleven names are chalked by the door, freshly traced.
            - A card says PLEASE DO NOT SLAM.
          alarm:
            - Please. A voice asks you to walk softly.
            - Paste. A bucket is emptied across ${entry}.
            - Retreat. ${villain.first} goes to sit by the bomb.
            - Wound on. The clock is put forward ten minutes.
          props: paste slick (pool) in lair!; live bomb (bomb) in vault!
      rooms:
        - use: room_kit
          set:
            role: entry
            label: slipper lobby
            furniture: counter
            detail: Felt slippers are set out for visitors. Anyone wearing them moves without a sound.
            type: banking hall
            props: row of slippers (mat) in here
        - use: room_kit
          set:
            role: lair
            label: mourners' room
            furniture: seats
            detail: Eleven chairs are tipped against the table. Sitting in one gives grave offense.
            type: loan office, banking hall
            props: table with tipped chairs (long table) in here
            way:
              use: way_kit
              set:
                label: Mourners' door
                through: door
                text: A voice asks whom you lost. A lie takes ${check.manipulate}; a clumsy one gets the door bolted for good.
        - use: room_kit
          set:
            role: vault
            label: bomb vault
            furniture: lockers
            detail: The bomb stands on its nose, one fin missing. The hole it made is bricked up and papered.
            type: bank vault
      goal: A live bomb, wired to an alarm clock. After round two, somebody stamps a foot, and the bomb starts to topple. Steadying it takes ${check.brawn}, or it pins a player for ${hurt_badly}. The jolt trips the clock's hammer. Jamming that takes ${check.agility}, or no roll for whoever studied its twin. On a failure, ${villain.first} stops it with a finger, which must stay there until the choice is made. ${cap(villain.he)} draws the fuze if that is the choice. Doing it without ${villain.him} takes the manual, or ${check.education} and half an hour a try.
      endings:
        - The Law Stands. The prisoner thanks the judge and climbs the ladder. The clock is stopped and the gun orders are canceled. Nobody is killed here for years. ${villain} sleeps for a week, or would like to.
        - The Fuze Drawn. ${extra} goes free, and the shooting starts at breakfast. Few of the dead are fighters. When it ends, ${patron} calls a meeting to write a law that needs no bomb.
        - The Alarm Rings. The bell clears the streets, barely. The blast levels half the block, with ${villain}, the winter stores and whoever was too sick to move. It deals ${hurt_badly} to anyone still running. The two bands fight over what is left.
      tries:
        - Faking the hanging. A harness and ${check.manipulate} fool the Landlord into stopping the clock. Both bands then test the body with a hatpin. If a player passes ${check.agility} to palm it, the peace holds, and ${extra} must leave for good.
        - Drawing the fuze in secret. The bomb looks no different, but a living prisoner gives it away. A posted stay of execution buys three days, and the bands spend them sandbagging.
        - Locking up both leaders. The peace lasts as long as the players stand guard, day and night. The clock still needs stopping.
      nudge: A second jar of pears is left at the players' feet, by mistake. Its label is addressed to ${site_b}.
      too_soon: The clock ticks on. Another mourner puts on the hood, weeping, and offers the same terms.
      weather: A clear, windless night, with the first frost coming. Every door that slams makes the whole street duck.
      refuge: The stockroom at ${start} is walled with unsold novels, which will stop a bullet.
      encounters:
        - A family is leaving with its stove on a handcart, which gets away on the slope. Stopping it short of a bystander takes ${check.brawn}, and deals ${hurt} on a failure.
        - An old man shuffles up and confesses to the killing. He has a bad cough, no teeth and the details wrong. He asks only for a good dinner first.
        - Two neighbors have cornered a deaf woman who owns a paste brush. They are shouting at her to call off the bomb.
        - A girl is selling places in her mother's cellar, guaranteed bombproof. It is four feet deep. She has sold thirty, and the buyers have begun comparing tickets.
      rumour:
        - use: hearsay
          set:
            text: There's no bomb. That tail fin came off a carnival ride.
            truth: "false"
            fact: It is real, it is live, and it weighs two tons.
        - use: hearsay
          set:
            text: The judge's shop had an Army book on bombs, if you could find anything in there.
            fact: Try Cookery, at ${start}.
      ties:
        - ${extra} has shared a room and a frying pan with you since you came here, and you have never seen ${extra.him} raise a hand.
        - You killed somebody in the feud, before the Law. You have slept well only since it was posted.
        - Your sweetheart runs with ${two.band} and your brother with ${one.band}. They have just begun to get along.

    # Everyone says they voted to be kind, and the clerk has counted.
    - id: poll-clerk
      story: poll-clerk
      when: {tone: mixed, era: shortly}
      structure: negotiation
      title:
        rows: [The Secret Ballot, Stay or Go]
      emblem: crowd
      tagline: Everybody voted the right way
      pitch: The block has voted on whether twelve burned-out strangers may stay. To hear people talk, nearly everyone voted to keep them. Now the ballot box is gone, and whoever has it wants to talk.
      antagonist: the Poll Clerk
      hours: night
      motive: duty
      will: gentle
      guards: hired
      matter: aggrieved
      subjects: [food, vehicles, soldiers, police, messages, radiation, medicine]
      rules_out: ballot, election, smokehouse, heat wave, sunburn, cases of, hundred meals, hundred packets, thirty jars, registered parcel, moonlight, full moon, huge cake, enormous flower, feeds any old, week's heat
      truth: The block voted on whether twelve burned-out strangers may stay. Go won, 31 to 14. The voters are ashamed, but the food lasts until relief comes only if the twelve leave. ${villain}, the poll clerk, counted alone and could not read out the result. ${cap(villain.he)} carried the box to ${finale}, where forgotten Guardsmen will enforce whatever nonvoters certify. ${villain.first} wants the players to swear that Stay won, since nobody can object without admitting a Go vote. Only old ${witness_b.first} would, and one voice proves nothing.
      history:
        - use: dated
          set:
            ago: 13
            text: Twelve strangers came in off the highway, and a vote was called.
        - use: dated
          set:
            ago: 0
            text: ${villain} counted the ballots, and left by the window with the box.
      own_events:
        - use: own_event
          set:
            trade: school
            heads: 12
            hook: Twelve strangers, not yet unpacked.
            look: Bandaged adults sit at very small desks. THANK YOU NEIGHBORS is half lettered on the blackboard.
            who: ${witness_a} speaks for the twelve, who have been told all evening that they won. They are hanging a thank-you banner, and the ladder is going over with a burned man on it. Catching him takes ${check.agility}, or costs ${hurt}. Told the truth, ${witness_a.first} signs an offer to stay on half shares, or to leave if given wheels. It is a chip.
            hidden: Two of the twelve, ${extra} among them, are hiding burns that have gone bad. Neither would survive the road. They beg the players not to tell.
            props: blackboard in classroom; desk in classroom; people in classroom; secret in classroom; paper in desk
            ago: 2
            deed: ${villain} visited ${witness_a} and the other strangers, meaning to show them the food count, and lost heart.
            lead: The clerk has been visiting the strangers, who are lodged at ${site_a} with ${witness_a}.
            gist: The clerk's advice
            clue: The clerk told ${witness_a}, "If anyone comes for you, run to ${finale}. There are Guardsmen in there yet. Keep it to yourself." ${cap(witness_a.he)} cannot think why anyone would come.
            is_told: true
            found: The clerk left a sheet of figures face down on the teacher's desk. The strangers have been too polite to turn it over.
            rumour:
              use: hearsay
              set:
                text: Those twelve have hams in their suitcases.
                truth: "false"
                fact: The luggage at ${site_a} holds bandages, deeds and a wedding album.
            stake: ${witness_a} comes from your home town, and used to deliver your mother's groceries.
            after: Under Stay, ${witness_a} digs every grave. Under Go, ${witness_a.he} sends back a list of who arrived.
        - use: own_event
          set:
            trade: house
            heads: 6
            hook: Six old voters, very thin.
            look: Six old people share one stove and one tea bag. Their rings are tied on.
            who: ${witness_b} is eighty. "I would like to live. Is that so rude?" Somebody has stuffed the chimney to punish ${witness_b.him} for voting Go, and the other five are nodding in the fumes. Clearing it takes ${check.agility}, or costs ${hurt}. ${witness_b.first} then hands over the clerk's oath of office, framed, to be shown to its owner. It is a chip.
            hidden: The other five really did vote Stay, knowing what a ration cut would do to them. Each has laid out burial clothes.
            props: stove in main; 6 chair in stove; hall table (nightstand) in hall; people in stove; clue in hall table
            ago: 3
            deed: ${villain} took tea with ${witness_b}, an old friend, and was told to count honestly.
            lead: The clerk's oldest friend is ${witness_b} at ${site_b}, the only person who openly admits voting Go.
            gist: The Guard's reply
            clue: The clerk left a glove on the hall table. A field message is folded inside. "Yes we are still here. If trouble bring box to ${finale}."
            heard_gist: Thirty private promises
            heard: ${witness_b} has thirty unsigned notes, each promising to vote Go so that this house will not starve. "With mine, that is 31 of 45. If they stay, the six of us die."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} voted Go, and will tell you so to your face.
                fact: The reasons sit around the stove at ${site_b}.
            stake: ${witness_b} is your godparent, and has begun giving you the good spoons, one at a time.
            after: Under Go, ${witness_b} gives one stranger a hat, and does not apologize. Under Stay, ${witness_b.he} never speaks to the players again.
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 9
            problem: The clerk feared a raid on the ballot box.
            gist: How they will vote
            said: They all say Stay, and most of them have sneaked a look at the food count. Twelve more mouths kills six of our oldest. It will be Go, and I shall have to say it.
        - use: trouble
          set:
            need: forging
            ago: 6
            problem: The clerk wanted a second certificate ready, with the other result on it.
            gist: A spare certificate
            said: Only a spare. They'll vote Go, to keep the old folks fed. But if it were read out as Stay, which of them would stand up and object?
        - use: trouble
          set:
            need: lighting
            ago: 4
            problem: The clerk was sitting up nights over the food count.
            gist: The sum never changes
            said: Ten weeks of food without the twelve, and eight with. The old ones can't last a cut. Everybody knows, and they'll vote Go with a smile on.
      paper_gist: The food count
      paper:
        use: paper
        set:
          form: ledger
          heading: Food on hand
          lines:
            - Relief column due in | 10 weeks
            - Food for us, at bare minimum | 10 weeks
            - With twelve more | 8 weeks
            - Old people who cannot survive a cut | 6
            - Voters, of 45, who asked privately to read this | 30
            - Of those, able to look at me afterward | 0
            - "(In pencil) How it will come out | Go"
      opening: Sleet rattles on ${start.called}, where the voters are telling each other that of course they voted Stay. Nobody would turn out twelve strangers in this. After an hour, ${patron} pulls back the curtain to see how the count is going. The window is open. The clerk and the ballot box are gone. A card on the table says, "Will discuss terms with residents who did not vote." Everyone looks at you.
      job: The players missed the vote. ${patron}, who called the election, wants them to find the clerk, ${villain}, who was too frightened of a mob to leave an address. Get a certified result by dawn, before people settle it with clubs. The pay is a can of gasoline.
      choice: Swear to the true count, and twelve people are sent sixty miles through fallout. Six will die, or three with a truck. Or swear that Stay won. The ration is cut, and six of the block's oldest starve on the players' oath, or four if ${two.band} share. The Guardsmen enforce either. Whatever else is done to save lives, at least two people die.
      third_stake: ${witness_c.first} voted Go, has told everybody Stay, and has been thanked for it by one of the twelve. Once helped, ${witness_c.he} sends the clerk a private note, begging not to be thanked for the rest of ${witness_c.his} life. The note is a chip.
      one_role: ${one} privately wants the true count read and the twelve gone. ${cap(one.band)} will give the twelve a truck, hidden off the block, once their own Want is met.
      two_role: ${two} wants the twelve kept, whatever the box says. ${cap(two.band)} will share their rations under Stay, once their own Want is met.
      one_temper: shrewd
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: bowling alley
          heads: 6
          hook: A polling place without a box.
          look: Bunting hangs over the lanes. The crowd has drifted home, avoiding each other's eyes.
          who: ${patron} and five poll watchers wait up. ${patron.first} got everyone to swear to abide by the vote, and asks the players to swear too, on the rule book, that they will bring back the truth.
          hidden: The clerk left a typewriter and the official stamp behind the curtain. Anything made with them looks like an order from the government.
          props: ball return (conveyor) in main; small is counting booth; typewriter table (table) in counting booth; secret in counting booth
      asides:
        - use: scene
          set:
            trade: smoke shop
            condition: mostly intact
            hook: Campaign headquarters for Go.
            front: A bedsheet over the door says GO. Nobody admits to owning the sheet.
            look: Thirty folding chairs have never been unfolded. A bowl marked TAKE A BUTTON is empty.
            hidden: The voters came singly, by the back. A card under the bowl advises WEAR IT INSIDE YOUR COAT. Turn out a ringleader's lapel, and any mob goes home, but never forgives it.
            stash: in the back, behind bales of unread leaflets
            props: stack of chairs (pallet) in main; button table (table) in main; 2 bale of leaflets (pallet) in back; secret in button table
      where: ${villain} has taken the ballot box to ${finale}, and is waiting there under guard.
      why: Go won, and for a reason. If the twelve stay, the food runs short and six old people will starve.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A rumor starts that the strangers stole the box and forged the card. Twenty people are relieved to believe it. Left alone, they break every window at ${site_a}.
            stop: Show them that the card matches the clerk's writing in the poll book.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Six voters hooded in pillowcases throw the strangers' luggage into the sleet. Without dry coats, one more will die on the road.
            stop: Call any of them by name. Knowing one by the shoes takes ${check.senses}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: With nothing certified, ${villain} burns the ballots. The Guardsmen stand down, and both bands come out armed.
          stop: Sign one certificate or the other, or call a new vote.
      finale_trade: armory
      finale_hook: The ballot box, under guard.
      threat:
        use: threat_kit
        set:
          name: The Leftover Guard
          sort: people
          foe: Soldier
          boss: Local
          arms: umbrella
          look: The place has looked empty since the bombs. Tonight somebody has run up a flag.
          why: These Guardsmen have hidden in ${lair} since their officers left. ${villain} is the first civil authority to ask them for anything, and sits among them, safe from any mob. The sitting is held over the box, in ${vault}.
          want: "A lawful order. ${villain.first} pleads for Stay, but will sign what the players sign. Better terms: the Guardsmen escort the twelve under Go, or give up their crackers under Stay. Either saves one life."
          tactics: They challenge twice, fire high once, then defend ${lair} exactly as the manual says.
          weakness: They obey anything typed, stamped and read out in a firm voice, except a result, which the clerk must sign.
          peace: Tell the sentry that you did not vote. Weapons are checked at the door, for a receipt.
          signs:
            - A fresh sign says NO CAMPAIGNING WITHIN 100 FEET.
            - Something square has left a wet mark on the dry top step.
            - A sentry inside is reading regulations aloud, to himself.
          alarm:
            - Halt. A young voice asks who goes there.
            - Stand to. Rifle bolts rattle in ${lair}.
            - Warning shot. Plaster falls in ${entry}.
            - Martial law. They shoot at anyone still armed.
          props: ballot box (trunk) in vault; flagpole (pole) in street; sign in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: truck floor
            furniture: vehicles
            detail: The trucks are on blocks. One has been swept out, as a waiting room.
            type: drill hall
            props: 2 truck in here
        - use: room_kit
          set:
            role: lair
            label: Guardsmen's bunk room
            furniture: bunks
            detail: Tomorrow's cracker is laid on each pillow. They would do much for a meal.
            type: barracks
            props: 3 cot in here
            way:
              use: way_kit
              set:
                label: Side door
                through: door
                text: The Guardsmen open it for one player's supper, and divide it with a ruler.
        - use: room_kit
          set:
            role: vault
            label: paymaster's cage
            furniture: desks
            detail: The ballots have been counted five times. A stove stands ready, door open.
            type: gun room, office
            props: stove in here; counting table (table) in here
      goal: The ballot box, and two certificates. After round two, a Guardsman pokes up the stove, and the draft whirls all forty-five ballots toward it. Slamming the stove takes ${check.agility}, and a failure costs ${hurt}. Gathering the slips takes ${check.senses}. If either fails, eighteen Go slips burn, and what is left shows Stay winning by 14 to 13. Everybody looks at the players. They may still swear to the true count, but half the block will call it a lie.
      endings:
        - The True Count. Nobody looks up as it is read. The twelve leave at noon, and not all of them reach the next town. The block's food lasts until relief comes, and nobody mentions it.
        - Stay, by a Landslide. Thirty Go voters cheer, each feeling alone. The old begin dying in the seventh week. ${witness_b} leaves the players a note that says only, "I can count."
        - No Result. The bands fight it out, and the food store burns. The strangers flee without their coats, and half the block soon follows them down the same road. Nobody here proposes voting on anything again.
      tries:
        - Half shares for the strangers. This goes on the Stay certificate. The food then lasts nine weeks of the ten. It saves three of the old, but kills the two sickest of the twelve.
        - Calling a new vote. It takes two hours, and the clerk will wait. On paper Go wins again. By show of hands, Stay does. The players must pick the method, and everybody knows what they are picking.
        - Scavenging the difference. Everything near is looted or hot. Each player who spends all ten weeks ranging farther saves one life under Stay, and takes ${rads}. A certificate is still needed.
      nudge: A bandaged stranger from ${site_a} asks how to spell NEIGHBORS, and mentions that the clerk was crying on Tuesday.
      too_soon: The Guardsmen swear in a player as acting clerk. Both certificates still lie on the table.
      weather: Sleet all night, and no moon. Slush is filling the last footprints, and every window has somebody standing just behind it.
      refuge: Behind the pinsetters at ${start} are a cot and an oil heater. The pinboy's ladder pulls up after you.
      encounters:
        - A man falls into step and asks, for a friend, whether a ballot takes fingerprints. He offers a can of peaches to see the box first.
        - A woman presses her dead son's boots on the players, for the strangers. They are good for sixty miles, she says, and then hears herself.
        - A thirteenth stranger comes up the street, wet through, and asks if this is the place that takes people in. Nobody else has seen her yet.
        - Two brothers are fighting in the slush, each sure that the other voted Go. Both did. Their mother asks the players to say who is lying.
      rumour:
        - use: hearsay
          set:
            text: There's soldiers hiding in town, on a mountain of rations.
            truth: half
            fact: Guardsmen, yes. They are down to crackers, and nothing they own will start.
        - use: hearsay
          set:
            text: The clerk once walked back four miles to return a county pencil.
            fact: ${villain} has never falsified a count, and is sick at the thought of starting.
      ties:
        - You found the twelve on the highway, and told them that the people on your block were decent.
        - You made sure to be out foraging when the polls were open. You knew how you would have voted.
        - You have eleven cans hidden that were never counted. You think about them whenever anyone says "share."

negotiation_twists_1:
  extends: twist
  rows:
    - id: rigged-counter
      when: {story: shop-steward}
      weight: 200
      text: ${patron} rigged the counter, after one high reading emptied the roofs and a cistern was lost. Shown the wire, ${patron.he} confesses and begs for time.
      reread: The wire at ${site_a} was "put there on purpose" by the person who hired the players.
      cue: Conscience brings ${patron} here on the players' heels, to confess to everyone. The strikers will not sign until ${patron.he} swears to climb a ladder tonight. ${cap(patron.he)} swears, which does not count as volunteering.
      after: Under the Rota, ${patron} sweeps oftenest, and is the last one it kills. Under the Pension, ${patron.he} climbs one ladder, is sent back down, and never chairs anything again.
    - id: rigged-counter-keep
      when: {story: shop-steward}
      weight: 200
      text: ${villain} rigged the counter, to keep a frightened crew earning, and never guessed how bad the truth was. The strikers blame the committee.
      reread: ${villain.first} left the bill at ${site_a} because ${villain.he} could not bear to carry that wire.
      cue: Before anything is signed, ${villain} takes the players aside, shows them the rest of the wire, and confesses. If they tell, the strikers spend an hour electing a new leader.
      after: Under the Rota, ${villain} takes extra turns, and is never strong again. Under the Pension, ${villain.he} picks the worst roofs and dies first. If the players kept quiet, a cistern is named after ${villain.him}.
    - id: shoved-nobody
      when: {story: landlord}
      weight: 200
      text: ${extra} shoved nobody. ${witness_b}, who was married to the dead man, did it, and ${extra.first} confessed out of love. The Landlord and both bands will take either neck.
      reread: ${witness_b} will not carry the noose at ${site_b}, knowing whose it ought to be.
      cue: ${witness_b} follows the note's letterhead here, and confesses before the players choose. "He raised his hand once too often." Should there be a hanging, the players must name the prisoner.
      after: If ${extra.first} hangs, ${witness_b.first} lights candles at last. If ${witness_b.first} hangs, ${extra.first} goes on confessing to anyone who will listen. With the fuze drawn, the two marry in a cellar, during the shooting.
    - id: sent-dead
      when: {story: landlord}
      weight: 200
      text: ${one} sent the dead man to pick fights until somebody died, to try the Landlord's nerve. The Law forbids only killing, so it cannot touch ${one.him}.
      reread: The rifles in the layaway book at ${site_a} are paid in full because ${one} saw this coming.
      cue: ${villain} overheard ${one} give the order, and tells the players in ${lair} before they choose. "I only made the one law. I can't go adding to it now."
      after: If the players spread it and the prisoner hangs, ${one} is run out of town by spring. Spread with the fuze drawn, it costs ${one.band} their stomach for fighting, and slows the feud.
    - id: voted-go
      when: {story: poll-clerk}
      weight: 200
      text: ${villain} voted Go, frightened for ${witness_b.first} and longing to be outvoted. The lie is meant to undo that one vote.
      reread: One of the thirty unsigned notes at ${site_b} is in a clerk's neat hand.
      cue: ${villain} opens the box in ${vault}. On top lies a Go slip, which ${villain.he} initialed from habit. Forgiving it aloud is a chip.
      after: After the true count, ${villain} carries a stranger's suitcase out of town, and does not come back. Under Stay, ${villain.he} keeps the slip, and sits up with each of the dying.
    - id: before-anyone
      when: {story: poll-clerk}
      weight: 200
      text: Before anyone had promised a vote, ${one} bought ten for Go, at a can of hash each. Stay might have won by three, unless the ten were voting Go anyway.
      reread: Ten of the thirty promises at ${site_b} were paid for.
      cue: ${villain} saw ${one} hand out the cans, and tells the players in ${vault} before they sign. The law allows a new vote for it, or either certificate. Nobody can say what was honest.
      after: If the players tell, then after the true count the whole block blames ${one}, with enormous relief. Under Stay, ten empty hash cans turn up on the first grave.

negotiation_own_beats_1:
  extends: beat
  rows:
    - id: negotiation-shop-steward
      when: {story: shop-steward, slot: negotiation last demand}
      always: true
      label: Round three, the first ladder
      text: ${villain} stands a broom on the table. Whichever contract is signed, somebody from the committee's side goes up first tonight, without an apron, "so that one of you knows." Conceding means sending a player, who takes ${rads}. A committee volunteer wins the round outright.
    - id: negotiation-landlord
      when: {story: landlord, slot: negotiation last demand}
      always: true
      label: Round three, a successor
      text: ${villain} has hardly slept in three months. One player must wear the hood from now on, and be the Landlord. With a live bomb, that means deciding the next hanging. With a dead one, it means being blamed for every funeral.
    - id: negotiation-poll-clerk
      when: {story: poll-clerk, slot: negotiation last demand}
      always: true
      label: Round three, out loud
      text: ${villain} cannot face the hall. The players must read out the result themselves, then go and tell it to whoever loses by it, the twelve or the old people. Have a player who concedes say the words at the table.

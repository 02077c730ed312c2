# Heists of a soul in a jar, a cue card that must be put back, and a wire of last words.
heist_premises_1:
  extends: premise
  rows:
    # Thirty neighbors have sold their souls, and feel much better.
    - id: notary
      story: notary
      when: {tone: mixed}
      structure: heist
      title:
        rows: [Sundry Souls, The Pint Jar]
      emblem: walker
      tagline: Steal it back before he goes
      pitch: Old Mr. Pruitt sold his soul for a sack of meal, and has the receipt. Now he is dying, and would like it back. You do not have to believe in it. You only have to steal it.
      antagonist: the Notary
      hours: night
      motive: greed
      will: hard
      guards: neighbors
      matter: small
      subject: Mr. Pruitt's jar
      subjects: [faith, debts, funerals, police, labor, passage]
      rules_out: priest, preacher, exorcis, a notary, heat wave, sunburn, peddler, caravan, snakes
      truth: ${villain}, a notary who scoffs at everything, owns thirty neighbors' souls. Each seller breathed into a jar, now kept in ${finale}. It works. The sellers feel no grief or guilt, and sleep like babies. They also rob travelers on the notary's orders, since it cannot count against them. Whoever gets a jar back feels everything at once, the old grief and the new guilt.
      history:
        - {use: dated, set: {ago: 45, text: "${villain} bought a widower's soul for a joke. Next day the man ate a good breakfast, and asked if there were any errands."}}
      own_events:
        - use: own_event
          set:
            ago: 20
            deed: ${villain} came to ${site_a} for jars, and found ${witness_a} knotting a rope. They did business instead.
            lead: ${witness_a} at ${site_a} supplies the jars, and is whistling, so soon after a son's funeral.
            trade: candy shop
            heads: 2
            hook: Never felt better.
            look: Clean jars line the counter. Somebody is whistling, and feeding a young man's things into the stove.
            who: ${witness_a} sold ${witness_a.his} soul, and is clearing out the dead son's room. "I hear I was very fond of him. Don't bring mine back, will you?" ${witness_a.first}'s sister begs the players to save the son's baseball glove, which is already alight. That takes ${check.agility}, or costs ${hurt}. She gives them a clean jar, which will get them in as customers.
            hidden: The rope is still under the counter. Given ${witness_a.his} soul back, ${witness_a.first} will use it, unless the glove was saved.
            gist: The crate of empties
            clue: Sellers may not say where the jars are. Nobody mentioned pointing. ${witness_a.first} points to a crate chalked for ${finale}.
            found: A spare deed is pinned up by the till, for the sister.
            rumour: {use: hearsay, set: {text: "${witness_a} has put on six pounds since the burial.", fact: "${cap(witness_a.he)} also broke a tinker's arm on Monday."}}
            stake: You sat up eleven nights with ${witness_a}, hiding the knives. It is a great rest not to.
            after: Given ${witness_a.his} soul back, ${witness_a} lives only if the glove was saved, and never whistles again.
            props: counter in main; till in main; stove in main; crate of empties (crate) in main; clue in crate of empties; paper in till; secret in counter
        - use: own_event
          set:
            ago: 3
            deed: The sellers left ${witness_b}, a peddler, in the snow with no boots. Mr. Pruitt caught his chill doing it.
            lead: A peddler, ${witness_b}, has crawled into ${site_b} with no boots, after meeting the notary on the road.
            trade: barber
            heads: 3
            hook: Nothing personal.
            look: Somebody sits in the barber's chair with both feet bandaged. Two smiling men are unwinding the bandages.
            who: ${witness_b}'s robbers have come back for the socks. Once they are gone, ${witness_b.he} lends an empty quilted pack, made for peddling eggs, in which no glass can break. "My brothers bring the wagon up that road on Friday. These people will kill them, and be nice about it."
            hidden: The two robbers leave a receipt for the boots. Its wax seal peels off whole. Stuck to a note, it makes one seller obey one order.
            foe: Local
            foes: 2
            avoid: Give them any socks. They thank you, and go.
            gist: Where the boots went
            is_told: true
            clue: Crawling after the boots, ${witness_b} saw them carried into ${finale}. ${cap(witness_b.he)} has not dared to tell anybody on a block where so many people smile.
            heard_gist: Heard from the ditch
            heard: From the ditch, ${witness_b} heard the notary tell them, "Hit harder. The guilt goes in your jar, along with the grief. You'll never feel either, unless you get the jar back."
            rumour: {use: hearsay, set: {text: Hardly a peddler has got through in a month. It must be wolves., truth: "false", fact: It is the neighbors.}}
            stake: You bought your boots cheap yesterday, with no questions asked. The name ${witness_b} is inked inside.
            after: If the robberies stop, the wagon gets through. If it meets the sellers, ${witness_b} buries two brothers, and asks the notary's price.
            props: barber chair in main; quilted pack (sack) in main; leader in barber chair; secret in barber chair
      troubles:
        - {use: trouble, set: {need: forging, ago: 13, problem: The deeds needed to look as though Heaven would honor them., gist: It only needs believing, said: "It's only breath in a jar. But make it look legal and they stop crying at night, and they'll rob anybody I point at."}}
        - {use: trouble, set: {need: feeding, ago: 10, problem: "Six more were ready to sell, and the price was paid in groceries.", gist: Cheap at the price, said: "One square meal, and I get a pair of hands with no conscience on the end. And they thank me. They say it's such a rest."}}
        - {use: trouble, set: {need: lighting, ago: 5, problem: The notary had begun to dislike counting the jars in the dark., gist: "All that grief, shelved", said: "They're empty. I know they're empty. But all that grief and all those robberies went somewhere, and it'll go home if the lids come off."}}
      paper_gist: A spare deed
      paper:
        use: paper
        set:
          form: letter
          heading: Deed of Sale, One Soul
          lines:
            - The Seller conveys the above, in one pint jar, with all griefs, regrets and bad dreams attached.
            - The Seller will run such errands as the Buyer names, by night, on the highway, armed.
            - Nothing so done shall be the Seller's fault.
            - Should the jar be opened, the whole balance falls due to the Seller at once.
          signed: ${villain}, Notary
      opening: The old man has you by the collar, and he is stronger than he looks. "Pint jar," he says. "Blue lid. I didn't miss it a bit until they told me I was dying." He falls back, coughing cheerfully. ${patron} pulls you into the hall. "My stepfather has sold his soul. I know. I know. But he won't last past dawn, and he is not going without it."
      job: Mr. Pruitt's soul is in a jar, and ${patron} wants it stolen back by dawn. The old man would know his own, so no other jar will do. The buyer is ${villain}, a notary, who makes house calls and has refused a refund. Those who have sold are forbidden to say where the jars are kept. Trace the notary. The pay is the old man's new rifle, wherever he got it.
      choice: Give back all thirty jars. The robberies stop, but the grief and guilt come home at once, and three sellers will die of it unless helped, ${witness_a} first. Or take only Mr. Pruitt's. Twenty-nine neighbors stay happier than they have ever been, and on Friday they kill ${witness_b}'s brothers on the road.
      third_stake: ${witness_c.first} has a cousin who screamed every night before selling, and dreads hearing it again. Once helped, ${witness_c.he} lends the cousin's old harmonica. The cousin is one of tonight's guards, and at its sound stands puzzled, and sits out any fight.
      one_role: ${one} has an uncle who sold, and cannot bear his smile. If asked, ${one.band} will sit up with the sellers afterward, which saves one life, though not ${witness_a.first}'s.
      two_role: ${two} buys the boots and blankets that the sellers bring home, and does not ask. ${cap(two.band)} will pay a pistol to have the other jars left alone.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 3
          hook: A deathbed, in high spirits.
          look: An old man lies humming under five good blankets, each with a different monogram.
          who: ${patron} is nursing Mr. Pruitt, with a cousin who has also sold. Unless given a long chore, the cousin mentions all this to her owner, which ticks the alarm.
          hidden: Under the bed are eleven pairs of other people's shoes. The old man says that he was not in at the time.
          props: deathbed (bed) in bed; people in bed; secret in deathbed
      asides:
        - use: scene
          set:
            trade: clothing store
            condition: shambles
            hook: One seller got his soul back.
            front: A sheet has been hung in the window, with SORRY painted on it.
            look: Stolen socks are laid out in pairs, washed and darned. A broken jar lies among them.
            hidden: One seller dropped his own jar while dusting it, and got his conscience back. He brought the pieces here, spent three days mending what he had stolen, and then walked out into the snow. Pulled over boots or jars, the socks make either one silent.
            stash: under the darning basket
            props: counter in main; darned socks (heap) in main; secret in darned socks
      where: The notary keeps the jars at ${finale}.
      why: The sellers feel no grief or guilt, and rob travelers for the notary. With their jars back, they would feel it all.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A note orders Mr. Pruitt to deliver some boots, and he is happily getting up. If he goes, the last step comes early, at half past four.
            stop: Carry them to ${two.home} for him, or forge a second note with ${check.education}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The sister is tired of grieving for two, and has taken down a jar. If she goes to sell, she reports the players, which ticks the alarm.
            stop: Sit for half an hour, and let her talk about the boy.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: Mr. Pruitt dies shouting for his jar, loudly enough to put off customers. The notary sends the sellers to burn the house.
          stop: Put the jar in his hands, with the lid loose.
      finale_trade: bank
      finale_hook: A faint ringing of glass.
      threat:
        use: threat_kit
        set:
          name: The Carefree
          sort: people
          foe: Local
          boss: Scavenger
          arms: ax handle
          look: Rosy, well-rested people sit on the step, scraping something off their ax handles. When the wind blows, the whole building tinkles.
          why: These sellers have a night off from the highway. ${villain} sorts boots in ${lair}, and comes running at any crash from ${vault}. Among all that glass ${villain.he} dares only whisper. "Take the blue one, then. Would you really do that to the rest?"
          want: Nothing much. Their owner wants the whole block, in pints.
          tactics: They ask after your family while they swing, and do not notice their own wounds.
          weakness: Each lid has a name. Open a guard's jar, and that guard drops, howling.
          peace: Bring a clean jar, and say that you sleep badly. Nobody cares how you found the place. You are left in ${lair} to read the deed.
          signs:
            - Sacks have been dragged up the step.
            - A suitcase lies open in the snow, with a bloody handle.
            - Somebody inside is laughing at nothing at all.
          alarm:
            - Hello there. A pleasant voice asks who that is.
            - No trouble. Two stroll through ${entry}, looking behind things.
            - An errand. The notary's bell rings, and the humming stops.
            - No hard feelings. They close in, smiling.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: jar vault
            furniture: shelves
            detail: There is no frost on these walls.
            type: bank vault
            props: stack of jars (round table) in here
        - use: room_kit
          set:
            role: lair
            label: signing room
            furniture: desks
            detail: The heap of travelers' luggage would hide six.
            type: loan office, banking hall
            props: notary's desk (desk) in here; luggage (heap) in here
            way:
              use: way_kit
              set:
                label: Night depository
                through: wall
                text: The chute ends over a crate of empties. Land with ${check.agility}, or tick the alarm.
      goal: Thirty jars, slightly warm and seemingly empty, are stacked in a pyramid. Mr. Pruitt's blue lid is in the bottom row. It slides out safely if a spare jar is slid in behind it. The peddler's egg pack takes all thirty safely. Without the right tool, either job takes ${check.agility}. On a failure the top jar falls. It is ${witness_a.first}'s, and only a dive catches it, for ${hurt}. Breaking a jar gives that soul back. In a fight here, one breaks every round, and somewhere a neighbor starts to scream.
      endings:
        - Returned with Interest. The lids come off all over the block, and the sound goes on for days. Mr. Pruitt dies weeping, and says that it is a great relief. Those who can bear it set out with sacks of shoes, to find the owners.
        - One Blue Lid. The old man breathes in, remembers the peddler, and dies asking to be forgiven. The other sellers come to the funeral and have a lovely time. By spring there are fifty jars, and no traveler uses that road.
        - Nobody's Fault. Pleasant people burn ${start} to the ground. They wave to the players afterward, as they always do.
      tries:
        - Being a kind owner. At knifepoint, the notary signs them over, and the robberies stop. But without errands they sit down and starve. One player must stay and invent errands, for life.
        - Giving them back slowly. One a week, with nursing, kills only one. The rest go on robbing meanwhile, and five travelers die, the brothers among them.
        - Warning the wagon. A day's walk turns it back. With the road empty, the notary starts sending errands to houses on the block.
      nudge: Four sellers stroll by with a stranger's suitcase, arguing gently about who forgot the socks at ${site_b}.
      too_soon: By the deeds, the souls pass to whoever holds the jars. The sellers ask the players for orders, and hope not to be given back.
      weather: Hard frost, and old snow. Everybody's breath hangs in the air, and some people are careful to walk around it.
      refuge: The kitchen at ${start} is warm, and there is no shortage of blankets.
      encounters:
        - A seller is scraping ice off her step with her dead mother's photograph. Her husband asks the players to take it away from her.
        - A man offers a jar for sale, out of his overcoat. He says that it is a bishop's. It has had pickles in it.
        - A young widow is carrying a clean jar, and looking for the notary. She has not slept in nine nights. She asks for one reason not to.
        - Three sellers ask for the players' coats. Passing for sellers takes ${check.manipulate}, or costs a coat.
      rumour:
        - {use: hearsay, set: {text: The notary is the Devil. I've seen the red on those fingers., truth: "false", fact: It is sealing wax.}}
        - {use: hearsay, set: {text: "Hold one of those jars to your ear, and you hear crying.", truth: half, fact: "You hear nothing, but snow melts on them."}}
      ties:
        - There is a thing that you did once, when you were hungry. You have wondered what the notary would give you.
        - Your best friend sold, and is much better company now. You miss the old one.
        - Mr. Pruitt taught you your prayers. You have kept them up, without telling anyone.

    # The block's only charity is a contest, and its host arranges the bad luck.
    - id: emcee
      story: emcee
      when: {tone: mixed}
      structure: heist
      title:
        rows: [The Hard Luck Hour, Card Number Nine]
      emblem: crowd
      tagline: Put it back before it is missed
      pitch: Every week the block's saddest story wins a heap of prizes. Your client has picked the host's pocket, and found tomorrow's winner written on a card. Now it has to be returned. It is a burglary in reverse.
      antagonist: the Master of Ceremonies
      hours: night
      motive: pride
      will: hard
      guards: hired
      matter: back
      subject: the card
      subjects: [shows, fire, police, food, debts]
      rules_out: quiz, game show, fortune-teller, fortune teller, charity, not spoken aloud
      truth: ${villain} hosts the Hard Luck Hour, a weekly street show where the saddest story wins whatever the audience brings. This block gives little otherwise. When real misfortunes grew dull, ${villain.he} began arranging better ones. They are planned on cue cards, kept in a secret workshop at ${finale}. Eight winners have been lamed or flooded, and live on their prizes. ${patron}'s house is to burn at dawn, once the family is outside. But ${patron.first} has stolen that card. If the host finds it gone, the family will be shut in, to keep them quiet.
      history:
        - {use: dated, set: {ago: 62, text: "A show with three head colds drew no gifts at all. ${villain} wrote the first card."}}
        - {use: dated, set: {ago: 0, text: "${patron} brushed the host's coat, and came away with card nine. The host had pocketed it by mistake, and thinks that it is in the box."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} called to check on the limp of ${witness_a}, winner number four, and dropped a page of figures.
            lead: The host still calls on ${witness_a} at ${site_a}, who won with a broken hip.
            trade: house
            heads: 5
            hook: A winner, caught looking cheerful.
            look: A goat stands among stacked cans. A birthday cake is on the table, and somebody is knocking.
            who: ${witness_a} feeds three old aunts on the prizes. A donor is at the door, and will take back the goat if anybody seems happy. Making the party look wretched takes ${check.manipulate}. Whoever tries is lent the spare crutches, and given some advice. "Never step on a chalk star. And don't spoil it for us."
            hidden: The stair tread is under the sofa, sawn through and starred in chalk. ${witness_a.first} has always known, and cannot afford to say.
            gist: The homesick goat
            clue: The host boarded the goat while the hip mended, and it strains at its rope. Untied, it trots straight to ${finale}. ${witness_a.first} has never dared to untie it.
            found: The goat is starting on a sheet of paper that the host dropped.
            rumour: {use: hearsay, set: {text: "I heard laughing at ${site_a}. After all that we gave.", fact: It was an aunt's birthday.}}
            stake: You gave your winter coat to ${witness_a}, on the show. It is the best thing that you have ever done.
            after: If the show ends, ${witness_a} goes begging, and buries an aunt by winter. Otherwise the goat has twins.
            props: table in main; sofa in main; goat (animal) in main; clue in goat; paper in goat; secret in sofa
        - use: own_event
          set:
            ago: 1
            deed: ${villain} admired the eyes of ${witness_b}, a watchmaker, and had a shelf put up over the bench.
            lead: ${witness_b} at ${site_b} has had a present from the host, without ever entering the show.
            trade: jeweler
            hook: The best eyes on the block.
            look: Somebody bends over a watch. Directly above, a crock of lye is creeping along a new shelf.
            who: The shelf is tipping a week early. Catching the crock takes ${check.agility}, or costs ${hurt}. ${witness_b} thanks the players, puts it back, and asks them to return a toolbox that the host's carpenters forgot. "Me, on the show? Nothing ever happens to me."
            hidden: A star is chalked under the shelf, with a 10. In the toolbox are blank cue cards and a crayon.
            gist: The carpenters' sawdust
            test: ${check.senses}
            clue: The carpenters left a thread of sawdust, from this door to ${finale}.
            heard_gist: Next week's attraction
            heard: ${witness_b} heard the host tell the carpenters, "Next week, the blinding. They hardly give a crust for luck that I haven't arranged." ${cap(witness_b.he)} is expecting venetians.
            rumour: {use: hearsay, set: {text: "The host told ${witness_b} that such eyes would break people's hearts.", fact: That is the plan.}}
            stake: ${witness_b} once took a steel splinter out of your eye, when nobody else could even see it.
            after: If card ten goes as written, ${witness_b} wins next week, and is given a great many things to look at.
            props: watch bench (workbench) in main; new shelf (shelf) in main; clue in door; secret in new shelf
      troubles:
        - {use: trouble, set: {need: disguising, ago: 11, problem: "The host wanted to look over a future victim without being recognized.", gist: Calling on the winner, said: "I always look in on them before it happens. It has to be the right leg, on the right person, or nobody gives a thing."}}
        - {use: trouble, set: {need: paying, ago: 8, problem: "A neighbor had seen who flooded a winner's cellar, and wanted paying.", gist: What generosity costs, said: "Do you know what it costs me to make these people generous? Accidents don't just happen. Not good ones."}}
        - {use: trouble, set: {need: forging, ago: 6, problem: "The coming fire needed an inspector's warning, dated earlier, for pathos.", gist: Tragedy needs groundwork, said: "A good tragedy is written weeks ahead. Families are eating because I took pains over ruining them. Stop the show, and see who feeds them."}}
      paper_gist: The show's figures
      paper:
        use: paper
        set:
          form: ledger
          heading: House Receipts, by Kind of Sorrow
          lines:
            - Hunger, natural | nothing
            - Widowhood, natural | 2 cans
            - Flooded cellar, my own work | 60 cans
            - Broken hip, my own work | 85 cans and a goat
            - Fire, when I get to it | the jackpot
            - Gifts asked back if this gets out | all
          signed: ${villain}
      opening: ${patron} is passing the family photographs out the window to you, quickly, and then a mattress. Nothing is on fire. "Read it," ${patron.he} says, and shows you a cue card. It has tomorrow's date. AND THEN, FRIENDS, AT DAWN, THE LITTLE HOUSE BURNED DOWN. "That's us. We're going to win. I don't ask how the show knows these things. But I took this, and it has to go back."
      job: ${patron}'s family is starving, and winning the Hard Luck Hour means a year's food. The host, ${villain}, is known to count the cue cards every dawn, and must find number nine back in its box. The show is held in the street, and the host slips away afterward. Trace ${villain.him}, and put the card back unseen. The pay is a tenth of the prizes.
      choice: Put the card back. The house burns, ${patron}'s family eats for a year, and next week the host blinds ${witness_b}. Or carry off the whole box, and show it to the block. Nobody else is maimed, but the donors come for their prizes, ${witness_a}'s first, and never give again. Eight ruined winners stand to lose everything.
      third_stake: ${witness_c.first} once gave the show half a pantry, and has been proud of it ever since. Once helped, ${witness_c.he} swears to let that gift stand, and to shame others. If the show is exposed, two winners keep their prizes, though ${witness_a.first} does not.
      one_role: ${one} has a cousin who won by falling off a sound ladder. Given the box, ${one.band} will read it out at the show.
      two_role: ${two} hauls the prizes for a share, which helps to feed ${two.band}. They will pay a pistol once the card is back.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 4
          hook: Packing for a disaster.
          look: The furniture is stacked in the yard. A thin family sits on the floor, practicing looking stunned.
          who: ${patron} and two others are ready. Grandfather will not leave his bed for any card. Moving him takes ${check.manipulate}, or ${check.brawn}. Otherwise, if the fire goes by the card, the show's men drag him out first, and break his arm.
          hidden: Oily rags lie under the back step, beside a chalk star. Shown this, ${patron.first} still wants to win.
          props: grandfather's bed (single bed) in bed; stacked furniture (heap) in yard; people in main; secret in yard
      asides:
        - use: scene
          set:
            trade: variety store
            condition: burnt-out
            hook: The dress rehearsal.
            front: A row of chairs faces the ruin, from across the sidewalk.
            look: Four scorched dummies sit around a table. One is in a nightcap.
            hidden: The host tried out the fire here, and has chalked notes on the wall, such as "Slower" and "Save the doll." Three stage smoke pots are left over. Each empties a room for five minutes. All three together would pass for a house fire.
            stash: under the dummies' table
            props: table in main; 4 scorched dummy (mannequin) in main; secret in table
      where: The host keeps the box of cue cards at ${finale}.
      why: The host causes the misfortunes, to get a good show. Without the show, the block gives next to nothing.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A man from the show is coming to check the kindling. If he sees the furniture outside, he reports that the family knows, which ticks the finale's alarm.
            stop: Rush it all indoors with ${check.brawn}, or blame bedbugs with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: A five-time runner-up has climbed onto the roof, to break his legs in time for the show. Unless stopped, he does.
            stop: Give him a meal, or tell him with ${check.manipulate} that legs have been done.
      deadline:
        use: step
        set:
          trigger: Dawn, when the cards are counted.
          at: ${start}
          change: ${villain} finds a card missing, and writes a sadder one. The fire starts on time, with the family shut inside.
          stop: Put the card back. Or carry off the whole box, since the host dares not light a fire while that proof is loose.
      finale_trade: cinema
      finale_hook: Somebody is rehearsing sympathy.
      threat:
        use: threat_kit
        set:
          name: The Front Row
          sort: people
          foe: Local
          boss: Scavenger
          arms: saw
          look: Inside, one warm voice says, "Oh, how awful," in several different ways. Each time, a few people groan in unison.
          why: They are paid to lead the weeping, and to do the carpentry. ${villain} rehearses them in ${lair}, with an onion. If accused, ${villain.he} asks who else ever got this block to part with a bean.
          want: Never to be on a card. The host wants a bigger hand than last week.
          tactics: They herd intruders under sandbags, gasping with concern.
          weakness: They obey any cue card before they can think. FAINT works once, and so does APPLAUSE.
          peace: Carry in the carpenters' toolbox, or come on crutches. Each of them supposes that another has hired you, as a hand or a stand-in. You are sent to wait in ${lair}.
          signs:
            - Onion skins blow about the step.
            - A dummy lies under a window, with its leg on backward.
            - A banana peel, made of rubber, lies on a chalk star.
          alarm:
            - A hush. Somebody says, "Quiet on the set."
            - Spotlight. A lantern sweeps ${entry}.
            - Places. They fetch their saws, and stand by the ropes.
            - Surprise guests. The host knows everything, and they rush the players.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: prop room
            furniture: shelves
            detail: A jar of termites hangs in its painted outline.
            type: film vault
            props: card table (table) in here
        - use: room_kit
          set:
            role: lair
            label: rehearsal hall
            furniture: seats
            detail: The applause meter has a pedal. Blank cue cards and a crayon lie beside it.
            type: picture house
            props: applause meter (contraption) in here
            way:
              use: way_kit
              set:
                label: Fly loft
                through: roof
                text: One rung has been sawn, for practice. Find it with ${check.senses}, or fall for ${hurt}.
      goal: The box stands on the far side of a floor full of trial accidents, each marked with a chalk star. Players whom ${witness_a.first} warned about the stars cross safely. Anyone else makes ${check.senses}, or steps on the rake. That tips the ladder, which swings the bucket, which lets go the piano. Let each player try once to stop it partway, with ${check.agility}. If all fail, the piano does ${hurt} to the one on the rake, and ticks the alarm. In the box, card ten blinds ${witness_b.first}, and card fourteen names a player. One card passes for second sight, but the box would convince anybody.
      endings:
        - We Have a Winner. It is a beautiful fire. The needle goes off the dial, and ${patron}'s family eats for a year, in a tent. A week later the players are in the audience when somebody is led on with bandaged eyes.
        - Off the Air. The host is run off the block, and ${patron} keeps a house with no food in it. The donors go round with wheelbarrows. There are no more accidents. People starve of natural causes, in private.
        - In Memoriam. Nobody comes forward from ${start} to accept the jackpot. The host accepts it for them, and breaks down, and has never been better.
      tries:
        - Warning the watchmaker, and putting the card back. It works. ${patron} eats, and ${witness_b} leaves the block. The host blinds somebody else.
        - Faking the accidents. Caught with the box, the host agrees, starting with smoke pots at dawn. The players must stage one a week, with ${check.manipulate}. At the first failure, the donors take everything back.
        - Running an honest show. With the host quietly removed, past winners keep their prizes. Real troubles draw two cans at best. ${patron}'s hunger draws nothing, and Grandfather starves.
      nudge: Two carpenters go by with a spare crock, bound for ${site_b}.
      too_soon: Tomorrow's audience still expects a show. The hired hands offer to light the fire as planned, and work through the box, if a player will be host.
      weather: A dry night with a nice steady breeze. It could not be better for a fire.
      refuge: The kitchen floor at ${start} is free until dawn, and not advisable afterward.
      encounters:
        - Winner number two has lost a wheel off her prize chair, and needs a push. She owes the host everything, and says so all the way.
        - A man is standing under a loose cornice with his eyes shut, hoping. Shoving him clear takes ${check.agility}, and he is furious.
        - A kindly couple are moving a beggar along, explaining that they gave at the show. He asks the players how one gets on.
        - Two neighbors are coaching their mother to cry on a count of three. They want a stranger's frank opinion.
      rumour:
        - {use: hearsay, set: {text: The host has second sight., truth: "false", fact: The host has a saw.}}
        - {use: hearsay, set: {text: Funny how there's always something dreadful in time for the show lately., fact: There is a card for each week.}}
      ties:
        - Your sister won the Hard Luck Hour, and lives on the prizes. She will never walk without a stick.
        - You went on the show with the worst thing that ever happened to you, and came third.
        - ${patron} fed you when there was food, and has never brought it up.

    # The dead left loving messages, and their stoves, to the one who recorded them.
    - id: splicer
      story: splicer
      tone: grim
      structure: heist
      title:
        rows: [The Same Cough, Last Words]
      emblem: walker
      tagline: That is not what he said
      pitch: When the fever came, a neighbor with a wire recorder took down messages from the dying. Each bereaved family has its spool, to play at night. Two of them have the same cough.
      antagonist: the Splicer
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: small
      subject: the master spool
      subjects: [messages, funerals, debts, medicine, machines, fire]
      rules_out: recorder, recording, dictaphone, last words, magnet, heat wave
      truth: Only ${villain} went into the fever ward, so eighteen dying people left their messages on ${villain.his} wire recorder. They cursed the families who stayed away. In ${finale}, ${villain.first} copies single words from that master wire, and splices them into loving farewells. Each farewell also leaves ${villain.first} a stove, a house or the like. Most families give these up gladly, and play the spools every night. Only the master would convince them, and it would tell them what was really said.
      history:
        - {use: dated, set: {ago: 30, text: "The fever ended. ${villain} came out of the ward with one long spool, and promised copies."}}
      own_events:
        - use: own_event
          set:
            ago: 16
            deed: ${villain} brought ${witness_a} a son's forgiveness, and took away some blank wire. That night ${witness_a.first} ate again.
            lead: The recordist gets wire from ${witness_a} at ${site_a}, whose son died in the ward.
            trade: music store
            hook: One inch of wire is missing.
            look: Somebody is going over the floor on hands and knees, with a candle.
            who: The son's message has snapped, and ${witness_a} has lost the inch that says "forgive." Finding it takes ${check.senses}, or half an hour. ${cap(witness_a.he)} lends a geared winder in thanks. "If I hadn't heard him say it was all right, I wouldn't be here."
            hidden: The lost inch has a tiny knot at each end. ${witness_a.first} knows wire, and takes care to tie it back without looking.
            gist: A returned carton
            clue: A carton of empty spools has come back, marked "Refill, for ${finale}." ${witness_a} promised that the recordist would not be bothered there.
            found: The carton is packed with scrap paper, still crumpled.
            rumour: {use: hearsay, set: {text: "${witness_a} had stopped eating, until that spool came.", fact: "It was nine days, at ${site_a}."}}
            stake: You held ${witness_a} back from the door of the ward. You still think that you were right.
            after: If the master is played in public, ${witness_a} hears the son out, and starves, unless somebody comes daily all winter.
            props: counter in main; wire machine (radio) in counter; carton (crate) in main; clue in carton; paper in carton; secret in wire machine
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to measure ${witness_b}'s stove, a dead sister's bequest.
            lead: ${witness_b} at ${site_b} had words with the recordist, and is giving up a stove today all the same.
            trade: diner
            heads: 2
            hook: The stove goes today.
            look: A cold stove is wedged in the doorway. Behind it an old woman lies under tablecloths, and her breath shows.
            who: ${witness_b}'s mother insists on giving up the stove, as her dead daughter's spool asks. "She'll freeze by the new year, and she'll be happy." Freeing the stove takes ${check.brawn}, or ${hurt}. Whoever helps may deliver it. ${witness_b.first} adds an iron stewpot. "I saw the porters carrying magnets, and magnets wipe wire. Carry the master in this."
            hidden: The coat that the sister wore in the ward is under the counter. It is harmless now, but any porter would see its fever tag, and back away.
            gist: Chalk on the stove
            clue: Most bequests are left at the corner, for porters to collect. But a porter has chalked "For ${finale}" on the back of this stove, which shows once it is moved.
            heard_gist: Under the ward window
            heard: ${witness_b} stood under the ward window, heard the sister cursing them, and asked why the spool differs. "I put the kindness in by hand," said ${villain.first}. "Shall I play your mother the real one?"
            rumour: {use: hearsay, set: {text: "${witness_b} leaves the room when the sister's spool is played.", fact: "${cap(witness_b.he)} heard the original."}}
            stake: You have slept by ${witness_b}'s stove since the cold came, and have nowhere else.
            after: If the master is wiped, ${witness_b}'s mother dies of cold, comforted. If it is played in public, she lives, and seldom mentions her daughter again.
            props: stove in door; cot in main; counter in main; clue in stove; secret in counter
      troubles:
        - {use: trouble, set: {need: mending, ago: 13, problem: "The recorder's crank slipped, and made the voices waver at each join.", gist: The joins must not show, said: "The joins mustn't show. You try getting 'I forgive you,' and a stove for yourself, out of an hour of screaming."}}
        - {use: trouble, set: {need: hushing, ago: 9, problem: "The master had to be played over and over, and it was mostly shouting.", gist: What they really said, said: "Eighteen deathbeds, and hardly a kind word on the wire. I've had to make those up from scraps. I think that's worth a house or two."}}
        - {use: trouble, set: {need: watching, ago: 5, problem: Anybody walking in unannounced might hear the master playing., gist: Nobody must hear it, said: "If they heard the real wire, they'd get their furniture back, and never sleep again. I gave them nicer dead than they had."}}
      paper_gist: A cutting list
      paper:
        use: paper
        set:
          form: ledger
          heading: Words Wanted, and Where to Get Them
          lines:
            - '"Forgive," from "I will never forgive" | 11'
            - '"Glad you stayed away," from "glad" and "you stayed away" | 14'
            - '"No pain," from "no, no" and "pain" | 18'
            - '"Leave it to," and my name, from calling for me | 18'
            - Kind remarks usable as spoken | 1
          signed: ${villain}
      opening: ${patron} turns the crank, and a dead man says that he felt no pain, and is glad that nobody came. He leaves the shop to his good friend. He coughs. "Now this one. I borrowed it." A dead woman says that she felt no pain. She coughs. ${patron.first} plays the two coughs again, one after the other. "My father never said that he was glad of anything."
      job: Two spools with the same cough must be fakes. But at dusk the shop passes to ${villain}, who recorded them, and has since moved, and keeps the address quiet. The block will believe nothing against ${villain.him} without hearing the master, the long wire that ran in the ward. ${patron} wants ${villain.him} traced, and the master stolen and played in public. The pay is the father's shotgun.
      choice: Play the master, uncut, since the block will not trust extracts. The families who come get back their stoves and houses, and hear their dead curse them. That may kill ${witness_a}. Or wipe it, in return for which the Splicer lets ${patron} keep the shop. The other families keep their comfort and lose their goods, and two people freeze, ${witness_b}'s mother first.
      third_stake: ${witness_c.first}'s best friend died in the ward, and left a spool that never mentions ${witness_c.him}. ${cap(witness_c.he)} would sooner be cursed than forgotten. Once helped, ${witness_c.he} promises that if the master is played, ${witness_c.he} will see to the daily visits that keep ${witness_a.first} alive.
      one_role: ${one} gave up every blanket on a dead friend's word, and has begun to wonder. ${cap(one.band)} will gather the block for a hearing.
      two_role: ${two} was forgiven by a daughter, and plays it every night. ${cap(two.band)} will pay a pistol to have the master wiped.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: shoe store
          heads: 4
          hook: Two spools, and one cough.
          look: Everything has a tag on it, for the new owner. A hand-cranked machine stands on the counter.
          who: ${patron} lives here with a sister and her two children. The sister believes the spool. She asks the players to promise that she need never hear another.
          hidden: The father's wire has sixty tiny knots. Shown it, ${villain} cannot resist explaining the craft.
          props: counter in main; wire machine (radio) in counter; people in main; secret in counter
      asides:
        - use: scene
          set:
            trade: roller rink
            condition: mostly intact
            hook: The fever ward.
            front: The grass is worn away under one window, where people stood and did not come in.
            look: The cots have all been dragged around to face the door. One chair has been sat in until it split.
            hidden: The recordist really did nurse them, and a chart shows a sip of water for each, every hour, for three weeks. Their hand bell is on the chair. Whenever ${villain} hears it, ${villain.he} comes at a run, alone, before thinking.
            stash: under the last cot
            props: 6 cot in main; split chair (chair) in main; secret in split chair
      where: The recordist keeps the master wire at ${finale}.
      why: The loving farewells and their bequests are spliced. On the master, the dying curse the families who did not come.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: A porter offers ${witness_a} a second message from the son, for a description of the players. Giving it closes the peaceful way in.
            stop: Bribe the porter with something warm, or talk ${witness_a.first} round with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Porters come early, to seize the two spools. Without the matching coughs, half the families will not come to hear the master, and will never get their goods back.
            stop: Hide the spools, or hold the door with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: ${villain} wipes the master, and takes possession. ${patron} will not leave the doorway, and is moved.
          stop: Bring the master out whole, or make the bargain for the shop.
      finale_trade: telephone exchange
      finale_hook: A voice says one word, many times.
      threat:
        use: threat_kit
        set:
          name: The Porters
          sort: people
          foe: Local
          boss: Scavenger
          arms: stove poker
          look: Bright hairs of wire are caught in the weeds. Somewhere inside, a woman who is dead says "dear," and says it again.
          why: They are drifters, paid in the dead's blankets. ${villain} knots wire in ${lair}, and would sooner bargain than call them. "I held their heads. Where were you? Wipe the master, and ${patron.first} can keep the shop." ${cap(villain.he)} means it, since nothing else would convince the block.
          want: To stay warm. The Splicer wants paying for three weeks in that ward.
          tactics: They keep intruders at poker's length, and strike at whatever is being carried.
          weakness: They dread the fever. A bad cough, or the sister's coat, clears a doorway once.
          peace: Deliver the stove, or any other bequest. You are left in ${lair} to get warm.
          signs:
            - Five stovepipes are smoking.
            - Bedsteads are stacked outside, each with a family's tag.
            - The lookout wears a scarf over his mouth.
          alarm:
            - The voice stops. Somebody has lifted a hand from the crank.
            - Scarves up. A porter looks through ${entry}.
            - Pokers. They are put in the fire to heat.
            - Collection. The porters come for whatever you hold.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: word room
            furniture: shelves
            detail: Short wires hang from pins, each tagged with a word. The pin marked PLEASE is the fullest.
            type: frame room, battery room
            props: 2 rack of words (shelf) in here
        - use: room_kit
          set:
            role: lair
            label: cutting room
            furniture: desks
            detail: Other people's stoves stand all around, and it is too hot.
            type: switchroom
            props: cutting bench (workbench) in here; 3 stove in here
            way:
              use: way_kit
              set:
                label: Cable duct
                through: floor
                text: It is stuffed with waste wire. Crawl through with ${check.agility}, or take ${hurt}.
      goal: The master is strung from wall to wall, like a web, and runs through a machine. Any touch makes the dead speak. Reeling it in quietly takes the geared winder, or ${check.agility}. On a failure they all cry out, which ticks the alarm. Telephone magnets line the doorframe, and wipe any spool that is carried out bare. The stewpot shields it. Prying them off takes ${check.brawn}, or costs ${hurt}. There is no other copy, only loose words.
      endings:
        - The Whole Wire. Afterward they go and fetch their stoves, and put the Splicer on the road. The block is warmer that winter, and very quiet. The next time there is fever, the ward is full of visitors.
        - As Edited. The voices go on saying good night, in cold rooms, all along ${street}. Those who freeze are thought to have been lucky in their families. ${patron} keeps the shop, and asks the players, once, what Father really said.
        - Blank. The master hisses from end to end. ${patron} lies in the street with a broken hip, telling people about a cough.
      tries:
        - Holding it over the Splicer. With the master hidden, and ${check.manipulate}, the stoves go back as gifts. The houses do not, and three families winter in cellars.
        - Playing it to each family in private. It takes a week, and those who refuse to listen keep their comfort. Eleven listen, and get their goods back. ${witness_a} will not listen, and lives. ${witness_b}'s mother will not listen, and freezes.
        - Stealing back the stove. It takes ${check.brawn}, and ticks the alarm twice. ${witness_b}'s mother will not have it lit, unless it is passed off as another.
      nudge: A snip of wire lies outside ${site_a}, where somebody is sobbing. Put through any machine, it says "cowards," in a dead neighbor's voice.
      too_soon: The porters claim the goods for wages, and only a roused block can shift them. They will let the shop alone, if the master is wiped.
      weather: Raw and dim, with the first ice in the gutters. Few of the chimneys are smoking.
      refuge: The stockroom at ${start} is the family's until dusk, and they will share it.
      encounters:
        - An old man is dragging his mattress to the corner, as his wife wished. It is his only one. He asks the players to take an end.
        - A porter is pulling off a widow's boots, and she is helping. If he is driven away, she runs after him with them.
        - A man stands outside the empty ward, where he stood while his brother died. He asks if he could have been seen from the beds.
        - A girl recites her mother's message to anyone who passes. She asks why Mother says "love" in a different voice.
      rumour:
        - {use: hearsay, set: {text: "That recordist is a saint. Three weeks in there, with no mask.", truth: half, fact: The three weeks are true.}}
        - {use: hearsay, set: {text: "It's a gentle death, the fever. They all say so.", truth: "false", fact: It is not.}}
      ties:
        - You have a spool. It says that you were right to stay away, and you know it by heart.
        - You got as far as the door of the fever ward, twice.
        - You gave up your tools because a dead friend asked you to. You have not earned a meal since.

heist_own_beats_1:
  extends: beat
  rows:
    - id: splicer-key
      when: {story: splicer, slot: heist key}
      always: true
      label: The Splicer listens with eyes shut
      text: ${witness} has seen the Splicer test a wire, in earphones, with both eyes shut. Set any spool turning on the bench in ${lair}, and it will be heard to the end. The key to ${vault} lies at one elbow.
    - id: notary-key
      when: {story: notary, slot: heist key}
      always: true
      label: The jars must be dusted
      text: Sellers take turns to dust the jars, ${witness} says. Walk up to the notary with a rag and an empty smile, and the key to ${vault} is held out without a glance. All happy people look alike.
    - id: notary-blind-spot
      when: {story: notary, slot: heist blind spot}
      always: true
      label: Errands are never questioned
      text: ${witness} heard the notary say, "Nobody stops an errand." Anyone with a sack and a smile may walk in or out, once. The sellers fall in alongside, and chat about what they did to the last family.
    - id: notary-cover
      when: {story: notary, slot: heist cover}
      always: true
      label: They come to the bell
      text: From the ditch, ${witness} saw the sellers drop everything at two rings of a bell. Ring any bell twice, and they line up wherever it is, and wait five minutes for orders.
    - id: emcee-key
      when: {story: emcee, slot: heist key}
      always: true
      label: The Key to Happiness
      text: ${witness} knows that the host will rehearse the prize-giving with anybody at all. The winner is handed the Key to Happiness, which is really the key to ${vault}. Sob over it, and the host is too moved to ask for it back.
    - id: splicer-cover
      when: {story: splicer, slot: heist cover}
      always: true
      label: They cannot bear the voices
      text: A porter told ${witness} that they can stand single words, but never a whole message. Crank any family's spool within their hearing, and they stand in the street for five minutes, with their caps off.

heist_twists_1:
  extends: twist
  rows:
    - id: notarys-own-jar
      when: {story: notary}
      weight: 200
      text: ${villain} could not stomach the first robbery, and made out a deed for ${villain.his} own soul. ${cap(villain.he)} has felt no guilt since. Every order given is waiting in that jar, and opening it will kill ${villain.him}.
      reread: The deed at ${site_a} lists the bad dreams because its author had them.
      cue: One more jar stands by itself in a corner, with air holes punched in the lid and then waxed over. When a player goes near it, ${villain.first} says, "Not that one," in quite a different voice.
      after: If that jar is opened, ${villain} walks out along the highway with a load of boots, barefoot, and does not get far. Any unopened jars pass to the players. Kept shut, the notary's jar buys one favor a year.
    - id: sold-by-proxy
      when: {story: notary}
      weight: 200
      text: ${patron} arranged Mr. Pruitt's sale, because the old man would not stop crying for his wife. It was such a relief that ${patron.he} brought in six more, on commission.
      reread: The spare deed at ${site_a} was left by ${patron.first}, who has been working on the sister.
      cue: Seven jars are tagged "Introduced by ${patron}, two cans." The blue one has a note as well. "He doesn't know what he's signing. Please be quick."
      after: If all the jars go back, six families drive ${patron} off the block, unless the players lost the tags. Given his jar, the old man remembers what ${patron.first} did, and finds the breath to say that he understands.
    - id: hosts-own-card
      when: {story: emcee}
      weight: 200
      text: ${villain} has planned a last show. Card twenty is the host's own death, on stage, with a plea that should keep every winner for life. Ten more must be maimed first, to build the audience.
      reread: The figures at ${site_a} rise with each misfortune. The host has worked out what a death would bring.
      cue: The last card is worn soft with handling. AND THEN, FRIENDS, YOUR HOST FELL FORTY FEET. LOOK AFTER MY WINNERS. On the back it is costed, and the sums are right.
      after: If the maiming goes on, the host falls on the twentieth week, beautifully, and nineteen households are fed for good. If the show is exposed, ${villain} does it anyway, in another town, and nobody is looking.
    - id: winners-signed
      when: {story: emcee}
      weight: 200
      text: Five of the eight winners asked for it, ${witness_a} among them. They stopped the host in the street, starving, and picked their misfortunes from a list. One of ${witness_a.first}'s aunts is waiting her turn. The watchmaker was never asked.
      reread: ${witness_a} knows about the chalk stars from having held the chalk.
      cue: Five used cards are signed on the back, under "I agree to the above." One is ${witness_a}'s. Card eleven, an arm, is signed by the eldest aunt. "I don't use it much." Ten is not signed.
      after: If the maiming goes on, the aunt gets her jackpot, and is proud of it. If the show is exposed, the five who signed are put off the block as cheats, unless the players lost those cards.
    - id: one-who-said-it
      when: {story: splicer}
      weight: 200
      text: The master's one kind message predates the ward. It is from ${villain}'s dead mother. Every "love" on the block is copied from hers. Her whole sentence exists only on the master, and wiping it loses that too.
      reread: The list at ${site_a} has one kind remark. The Splicer gave everybody one word of it.
      cue: A thread marks one place on the wire, and ${villain.first} asks to hear it before they decide. From the machine an old woman says, quite calmly, "You came. I do love you." Anyone with a spool knows that "love."
      after: If the master is played, the block knows whose voice has been comforting it, and somebody leaves a blanket on the road for the Splicer. If it is wiped, ${villain} goes from door to door, asking to listen to other people's.
    - id: took-it-back
      when: {story: splicer}
      weight: 200
      text: Most of the dying took it back. Near the end they were gentle, and asked to speak again. ${villain} had no wire to spare for second thoughts, and turned the crank on nothing. The master is true, and unfair to them.
      reread: ${witness_b} left the ward window an hour too soon.
      cue: A notebook hangs by the master, headed "Said later, not recorded." Fifteen of its eighteen pages are tender. ${witness_b}'s sister has one. ${witness_a}'s son and ${patron}'s father do not.
      after: If the master is played, nobody believes a forger's notebook, unless a player swears to it with ${check.manipulate}. Then fifteen families are comforted, and three know exactly who they are. If the master is wiped, ${witness_b} can still be shown one page.

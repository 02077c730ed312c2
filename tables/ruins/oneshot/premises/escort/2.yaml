# Escorts: the old go to Florida; the dead go to the last voice that they heard; a pint of nitroglycerin.
escort_premises_2:
  extends: premise
  rows:
    - id: conductor
      story: conductor
      when:
        tone: mixed
        era: long
      structure: escort
      title:
        rows:
          - Ticket to Florida
          - Wish You Were Here
      emblem: robots
      tagline: Everyone goes at seventy.
      pitch: At seventy, the faithful go to Florida, where it is always warm. The Conductor walks them to the bus, and postcards come back. Today old ${extra.first} is packed and ready, and the Conductor has not come.
      antagonist: the Conductor
      subjects:
        - food
        - vehicles
        - messages
        - machines
        - faith
        - soldiers
        - passage
      opening: They have sung the farewell hymn four times. Old ${extra.first}, bound for Florida, sits in a flowered shirt on top of seven sacks of food, on a handcart. It is snowing again. The Conductor has never been late before. "The ticket's only good until dusk," says ${patron}, whose own family looks very thin. Then the brake slips, and the passenger rolls toward you down ${street}, waving graciously.
      choice: Leave the fare and say that the bus came. The elders eat, and three of ${patron.first}'s household starve. Or bring the food home, and tell the truth. There are no more fares, and seven elders have no kin who will take them back.
      third_stake: ${witness_c.first} once helped to drag a neighbor out to the snow, and sleeps only because Florida put an end to that. Helped, ${witness_c.he} lends the tarpaulin that was used that night. Lashed over the load, it keeps any sack from bursting on the ramp.
      one_role: ${one} wants to know where all that food goes, and will pay a sack of meal to be told. Even on finding the elders alive, ${one.band} demand an end to fares.
      two_role: ${two} wants the custom kept, since it keeps the peace. ${cap(two.band)} will push the cart for one leg, with no roll, if the players promise to have seen a bus.
      one_temper: shrewd
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: house
          heads: 6
          hook: A farewell party with empty plates.
          look: Paper oranges hang from the ceiling. The plates have been set out for show.
          who: ${patron} and four more of the family say their goodbyes again. ${extra.first} cannot walk far, gives directions constantly, and wants to stop everywhere. The last to kiss ${extra.him} faints from hunger, and needs catching.
          hidden: The household is ten, counting those who are out. The pantry will not see them past January. ${patron.first} has filled the front of each shelf with empty jars.
          props: laid table (table) in main; shelf of empty jars (shelf) in kitchen; secret in kitchen; loaded handcart (cart) in street
      where: The Depot, where every passenger is taken, is ${finale}.
      why: The elders are alive here, and eat the fares. Without the lie, this block left its old to freeze.
      finale_trade: church
      finale_hook: Painted palms and a warm stove.
      threat:
        use: threat_kit
        set:
          name: The Porters
          sort: creature
          foe: Utili-bot
          look: Snow melts as it lands on this roof. Somebody inside is playing a ukulele, badly.
          why: Old repair robots in red caps mind the luggage in ${lair}. They run the mail, but are too light to pull a cart. ${villain} lies on a cot in ${vault} with the elders, who open it to any ticket holder.
          want: To admit ticket holders and their baggage, and to keep everyone else from seeing inside.
          tactics: They roll from ${lair} to block ${entry}, announce that the bus has left, and advance behind extinguisher foam. Nail guns come last.
          weakness: They must carry any bag handed to them, and cannot fight while holding it.
          peace: Show ${extra.first}'s ticket. Anyone carrying the passenger's luggage counts as staff, and may go through to ${vault}.
          signs:
            - No wheel wider than a handcart's has stopped here in years.
            - Flowered shirts hang frozen on a hidden line.
            - A robot clutches a suitcase, unable to shoo a crow.
          alarm:
            - Hush. The ukulele stops.
            - Announcement. A speaker plays the sound of a departing bus.
            - Last call. Porters roll out to block ${entry}.
            - Depot closed. Foam, then nails.
          props: stove in vault; conductor's cot (cot) in vault; huddle of elders (person) in vault; clothesline (rope) in yard
      endings:
        - Having a Wonderful Time. The players describe the bus. ${extra.first}'s first postcard arrives in a week. In ${patron.first}'s house the grown-ups go without so the children can eat. Those who die, in February, are glad that somebody is warm.
        - Everybody Home. ${patron.first}'s family divides up the sacks. Twelve elders are taken back, with tears. Seven wait at ${finale} with their suitcases, and ${villain.first} asks the players what they have planned.
        - The Last Bus. Morning finds seven flowered shirts in the snow, sitting in a row at the curb. The block learns everything at once. Nobody will pay another fare, and somebody turns seventy in March.
      tries:
        - Splitting the fare. It works by the count given for ${vault}, and somebody is still buried in February. The players must also explain why Florida gave change.
        - Passing the hat. The block gives to paradise, not to paupers. With ${check.manipulate} the players raise one more sack, once. On a failure they get a hymn.
        - Keeping the passenger home. ${patron.first}'s family eats, ashamed. At dusk seven elders still walk out into the snow. ${extra.first}, who has known them for years, can name every one.
      weather: Fat, slow snow from a white sky, on top of last week's. Toward dusk it clears, and turns cold enough to kill.
      refuge: The kitchen at ${start} has a needle for torn sacks, and a stove to thaw the passenger.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: ticket hall
            furniture: seats
            detail: Pews face a timetable. Every departure is marked ON TIME.
            type: nave
            props: timetable (blackboard) in here
        - use: room_kit
          set:
            role: lair
            label: baggage room
            furniture: crates
            detail: Years of suitcases, packed with bathing suits. Any one would occupy a porter.
            type: crypt, chancel
            props: 5 suitcase pile (trunk) in here
            way:
              use: way_kit
              set:
                label: Baggage door
                through: door
                text: Porters take in anything with a label on. You are stacked under trunks, and need ${check.brawn} to get out.
        - use: room_kit
          set:
            role: vault
            label: sun room
            furniture: bunks
            detail: Half-written postcards lie on the blankets, beside a list of approved weather.
            type: vestry, treasury
            props: painted palm (plant) in here
      hours: day
      motive: duty
      will: gentle
      guards: machines
      matter: load
      subject: the loaded cart
      rules_out: flooded pothole, flooded gutter, fireflies, grains of rice, heat wave, sunburn, grandmother, grandfather, builder is still, under lime, barefoot in the, mosquito, any old person, keep the old, black rain, flies the size, away calves
      truth: There is no bus to Florida. This block put its old people out in the snow, until ${villain} invented the bus and became its Conductor. Families who grudged a parent a crust empty the pantry for paradise. Those fares feed nineteen elders hidden at ${finale}, who write the postcards. Now ${villain.first} has broken a hip and cannot fetch ${extra.first}, whose fare must last them the winter. ${patron}'s household cannot spare it.
      history:
        - use: dated
          set:
            ago: 4400
            text: ${villain} found an old travel brochure, and sold the first ticket.
        - use: dated
          set:
            ago: 1
            text: The Conductor slipped on the ice.
      job: ${patron} wants ${patron.his} parent and the fare taken to the Depot by dusk. Only the Conductor, ${villain}, is allowed to know where it is, and the family may not go looking. Trace the Conductor, and report what you saw. The pay is thirty scrap.
      troubles:
        - use: trouble
          set:
            need: feeding
            ago: 6
            gist: Nineteen in Florida
            problem: The last fare was nearly eaten.
            said: Nineteen in Florida, and every one of them hungry. They live on the fares, you know. It beats the snowbank, which is where you all put them.
        - use: trouble
          set:
            need: forging
            ago: 9
            gist: Who writes the cards
            problem: Florida was running out of postcards.
            said: More orange. They're writing home from just up the street, and if the families guess, the fares stop, and it's out in the snow again.
        - use: trouble
          set:
            need: hushing
            ago: 12
            gist: A cough from Florida
            problem: The elders' coughing could be heard outside.
            said: Nobody coughs in Florida. Let one family hear its mother through that wall, and there'll be no more fares to feed any of them.
      paper_gist: A card held back
      paper:
        use: paper
        set:
          form: letter
          heading: Greetings from sunny Florida
          lines:
            - I am tired of writing about oranges. There are nineteen of us in one room, and I can hear you chopping wood.
            - We live on the fares. The last is nearly gone.
            - I would come home, but I helped carry my own father out to the snow, before there was a Florida, and I know what we are like.
          signed: Mother
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Hungry neighbors gather outside the shrine, and begin following the cart. Unless stopped, they slit a sack and scoop up what falls, for 1 Wear.
            stop: Cover the load with anything, or let ${extra.first} shame them by name.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: ${patron}, frantic for news, breaks the taboo and follows the cart tracks, and will see whatever the players see. Keeping the secret then takes ${check.manipulate}, to win ${patron.him} over.
            stop: Send word that all is well, or sweep away the tracks.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: Believing that no fare is coming, the seven oldest walk out into the snow, so that the rest can eat.
          stop: Arrive first.
      goal: Nineteen elders, with any character's mother among them, sit around a stove under painted palms, with one day's soup. Drip from the roof has frozen on the ramp to their door, and the passenger insists on riding down. That takes the sled or ${check.brawn}. On a failure the cart arrives through the painted sunset, and one sack bursts, unless the tarpaulin is on. Then share out the sacks. There are seven, or five if the cart is worn, plus any found on the way. With no food, seven elders and three of ${patron.first}'s household die. Each sack left here saves one elder. Every two taken home save one of the household.
      nudge: A small robot in a red cap drops a postcard at the door of ${site_a}, and vanishes into the snow. The ink is wet.
      too_soon: The elders can run Florida themselves, but need a new Conductor to walk about in the cap. They look at the players, and then at the sacks.
      encounters:
        - A barefoot woman offers her only coat for the passenger's ticket. She is fifty, and has whitened her hair with ashes.
        - The cart gets away on an icy slope, heading for an open manhole. Whoever throws a shoulder in front makes ${check.brawn} or takes ${hurt}.
        - The farewell hymn, struck up by a neighbor, shakes loose a roof's worth of icicles. Those who fail ${check.senses} look up too late, and take ${hurt}.
        - A trader from the south is telling a crowd that he has never seen any bus. They have begun packing stones in their snowballs.
      rumour:
        - use: hearsay
          set:
            text: My aunt wrote from Florida to say my gate wanted oiling. And it did.
            fact: She can hear it.
        - use: hearsay
          set:
            text: The Conductor sells them to a soap works.
            truth: 'false'
            fact: ${villain} cuts their toenails and gives them the best blankets.
      ties:
        - ${extra.first} taught you to fish, swear and lie, and says that you were only good at two.
        - ${patron} shared a last loaf with you one winter. You know how little that family can spare.
        - You have been saving toward your own fare ever since you heard of Florida. It is what gets you up in the morning.
      asides:
        - use: scene
          set:
            trade: diner
            condition: rubble
            hook: One sack's worth, a long dig.
            front: The roof lies flat on the lot, with the word EAT sticking out of it.
            look: Down a crack between two slabs, something round and unlabeled catches the light.
            hidden: The cans would add one sack to the cart. Digging takes an hour and ${check.brawn}, and a failure costs ${hurt}. Meanwhile somebody must guard the cart.
            stash: in what was the broom closet, under the fallen sign
            props: 2 slab in main; buried cans (crate) in main; fallen sign (sign) in main; secret in buried cans
      own_events:
        - use: own_event
          set:
            trade: newsstand
            heads: 5
            hook: A shrine of postcards, and beggars.
            look: Hundreds of postcards cover the walls, lit by candles. Three gaunt worshipers stare at the cart.
            who: ${witness_a} and a helper read the cards aloud to the faithful. ${witness_a.first} eats at ${patron.first}'s table, and is giving up every second meal. Three worshipers, starving since they paid their parents' fares, mean to have a sack off the cart. Whoever stops them is given a suitcase of presents to take to Florida.
            hidden: The suitcase holds a cheese as good as one more sack. Any of the Depot's robot porters must drop everything to carry a suitcase.
            foe: Scavenger
            foes: 3
            avoid: Give them one meal, or have the passenger bless them.
            props: 2 postcard wall (blackboard) in main; candle stand in main; foes in main; clue in postcard wall; paper in candle stand
            ago: 2
            deed: An elder wrote an honest postcard. ${witness_a} hid it.
            lead: ${witness_a}, who is ${patron.first}'s cousin, reads out the postcards at ${site_a}.
            gist: The view from Florida
            clue: One postcard has a sketch of "the view from our veranda." Take away the palm trees, and it is the street as seen from ${finale}.
            test: ${check.senses}
            found: One card lies face down under the candles. ${witness_a.first} has not dared to read it out.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} reads out every card that comes, good or bad.
                truth: half
                fact: All but one, face down at ${site_a}.
            stake: Your mother went to Florida three years ago. You paid the fare, and you know every postcard by heart.
            after: If the whole fare stays, ${witness_a} is the first of the household to die. Otherwise ${witness_a.he} takes down the cards.
        - use: own_event
          set:
            trade: bait shop
            heads: 1
            hook: An unbeliever who has gone quiet.
            look: A sign saying THERE IS NO FLORIDA has been turned to face the wall.
            who: ${witness_b} is sixty-nine, with no family, and catches far more fish than one person eats. "Who'd take me back?" ${cap(witness_b.he)} offers a sled, which runs straight on ice, to anyone who clears the toad from the smokehouse.
            hidden: Nailed up in the smokehouse are forty pairs of old shoes, gathered from the snow in the years before Florida.
            foe: Road Toad
            foes: 1
            avoid: Let the fire go out. The toad falls asleep in the cold.
            props: turned sign (sign) in main; fish basket (crate) in door; back is smokehouse; fire (campfire) in smokehouse; old shoes (shelf) in smokehouse; foes in smokehouse; secret in smokehouse; sled (cart) in yard; clue in fish basket
            ago: 200
            deed: ${witness_b} followed a passenger, found the elders, and took to leaving them fish.
            lead: ${witness_b} at ${site_b}, an unbeliever, once followed the Conductor and has not jeered since.
            gist: A basket of fish
            clue: A basket of smoked fish waits by the door, boned for the toothless. Its tag says "Depot," and on the back, ${finale}.
            heard_gist: The unbeliever's silence
            heard: ${witness_b} found the elders alive, living on the fares, and kept quiet. "I remember what we did before. Seven of them would be back in the snow."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} bones every fish, and has perfectly good teeth.
                fact: The basket at ${site_b} is for people who have none.
            stake: Where you come from, the old were left behind when the camp moved. You did not look back.
            after: If Florida lasts, ${witness_b} buys a flowered shirt. Otherwise ${witness_b.he} takes in one elder, and has room for no more.
    - id: sitter
      story: sitter
      tone: grim
      structure: escort
      title:
        rows:
          - The Family Voice
          - Eighty Names
      emblem: dead
      tagline: Not a word in the street
      pitch: On this block the risen dead walk into the storm drains, and so far have troubled nobody. Tonight you are to take a visitor to a parent's deathbed. On the way, the visitor must not speak.
      antagonist: the Sitter
      subjects:
        - funerals
        - faith
        - passage
        - vehicles
        - messages
        - shows
        - radiation
        - bombs
        - ogremen
      opening: The visitor has walked two days, and still holds the letter. "I'm ${extra}," ${extra.he} says. "I've come to say goodbye to..." Outside, a manhole cover lifts an inch, and settles. Several people have turned around, because they know that voice. ${patron} puts a finger to ${extra.first}'s lips, and hands ${extra.him} a slate. "Indoors, whisper," ${patron.he} says. "In the street, not even that."
      choice: Have ${extra.first} read the names, by pleading or by a trick. That holds the dead, and ${extra.he} spends every night of ${extra.his} life at that pipe, never hearing more than a whisper. Or take ${extra.him} home to ${extra.his} own family, as ${extra.he} asks. Then eighty dead come to their old doors, and up to fifteen people die.
      third_stake: A friend who used to live with ${witness_c.first} is in the drains, and would come back here. ${cap(witness_c.he)} would sooner face that than see ${extra.first} kept, and once helped, lends a police whistle. If nobody reads, blowing it wakes the street, and saves two more.
      one_role: ${one} thinks that the block should face its own dead. If told what is coming, ${one.band} will go around barring doors.
      two_role: ${two} has guessed what the visitor is for, and has a mother in the drains. ${cap(two.band)} will use force to stop ${extra.first} from leaving.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: cafe
          condition: intact
          heads: 7
          hook: Everyone here knows that voice.
          front: A lantern has been hung out for a traveler.
          look: The floor drain is stuffed with rags. Photographs are pinned up, each with a date.
          who: ${patron} and five neighbors are very kind to ${extra}, who has a spouse and a baby at home, and means to start back tomorrow. ${extra.first} writes questions on the slate, and soon tires of getting no answers.
          hidden: Drafts of the summons are in the till, in ${patron.first}'s writing. Faced with them, ${patron.he} admits everything, and asks what else could be done.
          props: floor drain (drain) in main; till in main; people in main; secret in till
      where: The Sitter is dying in a locked room of ${finale}.
      why: Only that voice keeps the dead from going home, and ${extra.first} has been fetched to replace it for life.
      finale_trade: church
      finale_hook: Somebody is reading, very low.
      threat:
        use: threat_kit
        set:
          name: The Nearest
          sort: creature
          foe: Atomic Zombie
          look: Sacking has been laid on the steps and tied around the door handles. Inside, somebody is reading a list.
          why: Those who died first have come up to stand in ${lair}, as near to the voice as they can get. ${villain} lies in ${vault}, and pulls the latch cord for a soft knock.
          want: To go on hearing it. They never harm ${villain.first} or ${extra.first}.
          tactics: They turn together toward any other voice above a whisper, and attack anyone who runs or strikes. Once roused, they keep on until destroyed.
          weakness: Each stands still for a moment when ${extra.first} whispers its name. The names are pinned to their clothes.
          peace: Walk in slowly, and say nothing. As long as the reading goes on, they let the silent through, and only turn their heads.
          signs:
            - A board by the door says PLEASE DO NOT SPEAK.
            - Wet, dragging footprints lead in, and do not come out.
            - The reading stops for a cough, and the whole building creaks.
          alarm:
            - Heads turn. The reading falters.
            - Searching. One of them feels its way through ${entry}.
            - Crowding. They press toward the door of ${vault}.
            - Drowned out. They cannot hear the voice, and attack.
          props: deathbed (cot) in vault; sitter (person) in deathbed; mouth of the pipe (drain) in deathbed; board (sign) in street
      endings:
        - The New Reader. ${villain} turns to the wall at about the fortieth name, and dies at dawn. From then on the manholes stay down. ${extra.first} writes a letter home, and asks the players to carry it, and to explain.
        - They Come Home. ${extra.first} says goodbye, and leaves in silence. The knocking starts at dawn. Have the players name those who open their doors. By noon the block has put down its own dead, and can bury them.
        - Nobody Is Told. The voice stops with the doors unbarred, and ${extra.first} lost or still in the street. Fifteen people die, most of them on their own thresholds, with their arms out. ${extra.first} never gets to say goodbye.
      tries:
        - Reading in ${extra.first}'s place. A mimic who passes ${check.manipulate} holds the dead for one hour, which is time to save three more people. Then they see through it, and those in ${lair} attack the reader.
        - Leading them out of the city. They will follow ${extra.first} anywhere, once the list is read. Out there, alone with them, ${extra.he} lasts a month. The block has that long to prepare.
        - Emptying the block. Those who will go lose their homes and stores. They are followed, and met in the open, and six die.
      weather: A mild, dripping night, with mist standing over every drain. Small sounds carry a long way.
      refuge: With a quilt hung over its door, a back room at ${start} lets ${extra.first} rest and talk aloud. ${cap(extra.he)} has a good deal to ask.
      rooms:
        - use: room_kit
          set:
            role: entry
            label: porch
            furniture: seats
            detail: The Sitter's street shoes stand by the door, worn through. They will not be needed again.
            type: church porch
        - use: room_kit
          set:
            role: lair
            label: crowded nave
            furniture: seats
            detail: The dead stand among the pews. Somebody has kept their buttons done up.
            type: nave, chancel
            way:
              use: way_kit
              set:
                label: Bell rope
                through: roof
                text: Climb down without swinging the bell, with ${check.agility}, or tick the alarm twice.
        - use: room_kit
          set:
            role: vault
            label: vestry
            furniture: shelves
            detail: The book lies open by the pipe. Cold air comes up, and the sound of many people standing.
            type: vestry, treasury
      hours: night
      motive: love
      will: gentle
      guards: dead
      matter: person
      subject: the visitor
      rules_out: manhole, deathbed, zombie, corpses, dead man hung, has risen, builder is still, patch of daylight, burial party
      truth: The risen dead go to the last voice that they heard, or else go home. So ${villain} sat with those dying of radiation here, and spoke last. There are eighty now, nearly all standing in the sewers, and ${villain.he} reads their names every night down a pipe in ${finale}. ${villain.first} will die at dawn, and has hidden to spare ${extra}, ${villain.his} grown child, who has the same voice. If ${extra.first} once reads them the whole list, ${extra.he} is theirs for life. ${patron} knows this, and forged the letter that brought ${extra.first} here.
      history:
        - use: dated
          set:
            ago: 100
            text: ${villain} began sitting with the dying, and told only one household where ${villain.he} went at night.
      job: Find ${villain}, who used to sit with the dying and now lives in hiding, and bring ${extra.first} there by dawn. Some will talk only to family. ${patron} pays a shotgun. Whenever ${extra.first} speaks aloud in the street, one of the dead climbs from a drain and attacks the nearest other person.
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 8
            gist: Something for the voice
            problem: The Sitter's throat was failing.
            said: I only need the voice. The night I stop reading, eighty dead go home to their families. My child sounds like me, and must never come here.
        - use: trouble
          set:
            need: mending
            ago: 11
            gist: A pipe to the dead
            problem: The speaking pipe had cracked.
            said: They stay down there as long as they hear me. After me they'd take my child, for life. I would sooner they all went home.
        - use: trouble
          set:
            need: lighting
            ago: 5
            gist: Reading the names
            problem: The Sitter could no longer see the page.
            said: Miss one name, and that one walks home. Nobody can spell me but my own child, and they would never let my child go.
      paper_gist: The Sitter's rules
      paper:
        use: paper
        set:
          form: notice
          heading: What I Have Learned
          lines:
            - They stay while I read every night. I missed once, and they started for home.
            - They will not have another voice near me. Whisper.
            - No mimic fools them for long. They would take my child for me.
            - Once they have heard the whole list in this voice, they will follow the reader anywhere. There is no giving it back.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The reading stops for a minute. One of the dead comes up and knocks, and ${witness_b} goes to answer. ${cap(witness_b.he)} is badly mauled before the voice resumes.
            stop: Get there first, or have talked ${witness_b.him} into locking up.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Three of ${two.band} set out with a gag and a rope, to make sure of ${extra.first}. Beating them off adds 1 Wear.
            stop: Convince ${two} that ${extra.first} is willing, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${villain.first} dies partway down a page. Every manhole on the block lifts.
          stop: Have ${extra.first} take over the list first. Barred doors only lessen the harm.
      goal: ${villain.first} sees who has come, and whispers, "Take ${extra.him} away." Knowing the price, ${extra.first} reads only after ${check.manipulate}. Not knowing it, ${extra.he} reads if told that it would ease the dying. The list takes ten minutes. A worn reader loses the place once, and three neighbors die of it. If nobody reads, fifteen die. Warning the houses on the list of addresses saves four, and ${one.band} save four more by barring doors. ${extra.first} will not leave before the end, so the party must then walk out among the dead, just as they turn for home. Anyone without felt overshoes or the shawl makes ${check.agility}, or takes ${hurt}.
      nudge: The voice under the street falters. Somewhere near ${site_b}, a manhole cover slides aside.
      too_soon: The reading stops, and the dead turn toward the door. There are ten minutes in which ${extra.first} can take up the book, or be got away.
      encounters:
        - An old man takes ${extra.first}'s hand, says how good the Sitter was to his wife, and asks how the baby is. Stopping the answer takes ${check.agility}.
        - A woman is lowering a sandwich through a grating, on a string. Something takes hold, and she will not let go of her end.
        - A man begs ${extra.first} to come and say a few words to his sister, who will not last the night. It takes half an hour. Otherwise she will rise at home.
        - Neighbors are carrying a mattress, a lamp and a good chair through the street. They are for the visitor, one says, and another tells her to hush.
      rumour:
        - use: hearsay
          set:
            text: They go down the drains to get to the river. They're all out at sea by now.
            truth: 'false'
            fact: They are under the street.
        - use: hearsay
          set:
            text: The Sitter always sent the family out before the end. I never got the last word.
            fact: The dead go to whoever spoke last.
      ties:
        - ${villain} sat with your mother at the end, and sent you out of the room. You have never forgiven it.
        - You came too late to your own father's deathbed. You will not see that happen to anyone else.
        - You and ${extra.first} grew up together. ${cap(extra.he)} trusts you, and can always tell when you are lying.
      asides:
        - use: scene
          set:
            trade: pharmacy
            condition: intact
            hook: Where the dying were brought.
            front: A card in the window says FAMILIES SAY GOODBYE OUTSIDE.
            look: Four cots stand around one chair. Its arms have been rubbed pale.
            hidden: The Sitter's shawl hangs on the chair. The dead will not strike whoever wears it, until that person speaks. ${extra.first} knitted it, years ago.
            stash: in the drawer where the patients' belongings were kept
            props: chair in main; 4 cot in main; secret in chair
      own_events:
        - use: own_event
          set:
            trade: diner
            condition: intact
            heads: 2
            hook: One basket, every evening.
            front: The smell of broth reaches the street.
            look: A covered basket waits on the counter. Two more have come back untouched.
            who: ${witness_a}, who is ${extra.first}'s godparent, has fed the Sitter all along, with a grown son to carry the basket. ${cap(witness_a.he)} says, "Go home to that baby." Then ${witness_a.he} asks ${extra.first} to say a dead daughter's name, just once, aloud. If the players allow it, the daughter's hand comes up through the floor drain, and is held. Making it let go takes ${check.brawn}, or the son uses the poker.
            hidden: Felt overshoes are kept under the counter, enough to go around. ${witness_a.first} lends them to anyone who promises to tell ${extra.first} the truth.
            props: lunch counter in main; people in main; secret in lunch counter; clue in lunch counter; paper in lunch counter
            ago: 2
            deed: ${villain} could no longer stand, and sent back ${witness_a}'s basket with a card in it.
            lead: ${witness_a} cooks for somebody at ${site_a}, and will not say whom.
            gist: A note in the basket
            clue: In one returned basket is a note. "Next time you come to ${finale}, wear the felts. I have not sent for ${extra.first}. If anybody tells you that I have, it is a lie."
            found: A card of rules came back in the same basket, for whoever comes next.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} sends out a basket every night, and it has begun coming back full.
                fact: The Sitter is past eating.
            stake: You carried the letter to ${extra.first}, and promised the family that ${extra.he} would be home within the week.
            after: If ${extra.first} reads, ${witness_a} goes on filling the basket. Otherwise ${witness_a.he} bars the door, and listens to a daughter knock.
        - use: own_event
          set:
            trade: house
            condition: intact
            heads: 1
            hook: A bed made up beside the drain.
            front: The wreath on the door is still green.
            look: The double bed is unused. A pillow and blanket have been carried down to the cellar.
            who: ${witness_b} was widowed two weeks ago, and lies listening at the cellar drain. ${cap(witness_b.he)} leaves the door unlocked every night, hoping that the dead spouse will come home. Talking ${witness_b.him} into locking it takes ${check.manipulate}.
            hidden: A list by the pillow gives every name heard down the drain, with its old address. With it, the right households could be warned.
            props: cellar drain (drain) in cellar; bedding (mattress) in cellar drain; people in cellar; secret in bedding
            ago: 14
            deed: ${villain} sat with ${witness_b}'s spouse, the eightieth.
            lead: ${witness_b}, at ${site_b}, was the last to send for the Sitter.
            gist: A bell in the drain
            is_told: true
            clue: ${witness_b.first} has noticed that when the wind stirs the bell of ${finale}, it sounds in the drain too. ${cap(witness_b.he)} will tell only ${extra.first}.
            heard_gist: The failing voice
            heard: At the drain, a voice just like ${extra.first}'s is reading names. Whenever it falters, many feet move. "They're setting off home," says ${witness_b.first}. "${patron.first} told us that there would be a new reader, for good."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} sleeps in the cellar now, and answers somebody.
                fact: The drain at ${site_b} carries every word.
            stake: Your brother walked into the drain on ${street}. You still have his key, and he still has yours.
            after: If the dead come home, ${witness_b} is the first to open a door, unless talked into locking it.
    - id: shift-boss
      story: shift-boss
      tone: grim
      structure: escort
      hours: night
      motive: fear
      will: hard
      guards: hired
      matter: load
      emblem: gunmen
      one_temper: rough
      two_temper: shrewd
      finale_trade: bank
      title:
        rows:
          - A Pint, Carefully
          - Slow Wheels
      tagline: Do not run
      pitch: Four diggers are tapping on the water pipes, in the middle of their own wake. They want nitroglycerin. There is one pint on the block, and you are to wheel it to them.
      antagonist: the Shift Boss
      subject: the baby carriage
      subjects:
        - bombs
        - medicine
        - labor
        - messages
        - machines
        - soldiers
      rules_out: dynamite, explosive, nitro, cutting torch, blasting, oxygen lance, thermite, laser, grenade, gasoline saw, door off its hinges, builder is still, patch of daylight
      truth: ${villain} led four diggers, blindfolded, to a secret salvage job in ${finale}. When the dead inside woke, ${villain.he} ran, slammed the strongroom door on all four, and reported them killed. They beat off the dead, but the lock has jammed, and ${villain.first} is waiting for their air to fail. Tonight they scraped through to a dry water pipe, and the whole block can hear them tapping. Blowing the door off takes a pint of nitroglycerin. That is also the heart medicine of nine neighbors, and there is no more.
      history:
        - use: dated
          set:
            ago: 8
            text: ${villain} shut the door, and came home a hero, with one torn sleeve.
      opening: The wake has gone quiet, because the water pipe is knocking. ${patron}, the druggist, writes down the letters. ALIVE. STEEL DOOR. AIR TILL DAWN. BRING NITRO. The four photographs on the counter have black ribbons on them. ${patron.first} goes into the back, and returns very slowly, pushing a baby carriage. In it, on a pillow, is a flask of yellow oil. "Nobody sneeze," ${patron.he} says.
      job: ${patron} wants the flask taken to the diggers, who were led to work blindfolded, and cannot say where they are. Their boss, ${villain}, swore that they were dead, and has vanished. Trace ${villain.him}. Keep the flask with you, because some people would take it back. Jolts to the carriage only make it leak. A flame or a blow to the flask itself sets it off, for ${hurt_badly} to everyone near. The pay is a medical kit.
      choice: Blow the door. The young diggers can be saved, but nine old people lose their heart drops, without which they die within a year. Or wheel the flask home, and let the tapping stop.
      third_stake: ${witness_c.first} shamed the youngest digger into finding work, and has hardly slept for a week. Helped, ${witness_c.he} lends ten feet of rubber hose. Pushed through a sprung door, it lets the diggers breathe, so that the first failed try at levering costs no life.
      one_role: ${one} has a brother among the four, and wants ${villain.first} hanged. ${cap(one.band)} will sandbag the blast, if sent for.
      two_role: ${two} has a parent on the heart drops, and says that pipes knock by themselves. ${cap(two.band)} offer a rifle to have the flask brought back.
      where: The diggers are shut in the strongroom of ${finale}.
      why: ${villain.first} shut them in and lied. The pint that would free them is all the heart medicine of nine people.
      finale_hook: Blankets are tied around the pipes.
      at_start:
        use: scene
        set:
          trade: pharmacy
          heads: 5
          hook: A wake, interrupted.
          look: Four photographs, four candles, and a pencil stub by the water pipe.
          who: ${patron} answers the pipe in Morse, with a spoon. Four mourners each want a message sent, and every answer spends the diggers' air. ${patron.first} asks the players to choose one, and will not say what the flask was being kept for.
          hidden: The prescription book has nine names, each marked "one drop in sugar, daily."
          props: counter in main; baby carriage in main; secret in counter
      troubles:
        - use: trouble
          set:
            need: hushing
            ago: 5
            gist: The tapping
            problem: The diggers' hammering on the door could be heard in the street.
            said: Four people can't knock forever. I only shut a door. And it would take all the old folks' heart medicine to open it, so what's the use?
        - use: trouble
          set:
            need: paying
            ago: 6
            gist: The price of quiet
            problem: The watchmen wanted more, to hear nothing.
            said: They were right behind me when I shut it. Let them out, and I hang, and nine old hearts go without their nitro. Who gains?
        - use: trouble
          set:
            need: watching
            ago: 2
            gist: Counting the air
            problem: ${villain.first} wanted to know exactly how long the air would last.
            said: Two more days for four, if they lie still. Then what I told the families is true, and nobody need blow up the heart medicine.
      paper_gist: A friendly warning
      paper:
        use: paper
        set:
          form: letter
          heading: Between neighbors
          lines:
            - You may hear that my four are alive behind a door. I had to shut it. Anybody would have.
            - It would take the druggist's whole pint to shift it. That is your drops, and eight other people's, for good.
            - Tell the others to make a fuss. It need only be for three days.
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Five of the heart patients have learned where their medicine went. They find the players, and sit down in the road. Steering through them adds 1 Wear.
            stop: Spend half an hour giving each a week's drops, which the flask will not miss, or promise to hear them before deciding.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: The tapping turns to nonsense. One digger has panicked, and is using up the air. Unless calmed, that one is dead when the door opens.
            stop: Tap him something steady to answer, on any pipe, for half an hour. Or ask ${witness_b} to.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The tapping slows, and stops. ${villain} waits ten minutes more, and then pays off the watch.
          stop: Blow the door first, or drill an air hole.
      threat:
        use: threat_kit
        set:
          name: The Day Shift
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: pick handle
          look: Every pipe on the outside wall has been wrapped in blankets.
          why: ${villain} sits in ${lair} with cotton in both ears. The rest of the salvage crew are paid double to keep watch. They have been told that the four have risen, and that the dead can knock.
          want: To go on believing that the four are dead.
          tactics: They block doorways and shove. From a safe distance, ${villain.first} throws bricks at the baby carriage. Each one that no player steps in front of adds 1 Wear.
          weakness: Told what is in the flask, none will come within ten feet of it.
          peace: Show a digger's brass tag, or spell out for them what the pipe is saying. They take off their caps, and let the players through to ${lair}.
          signs:
            - Blindfolds hang on a nail by the door.
            - A watchman hums, and never stops.
            - The drainpipe trembles under a hand.
          alarm:
            - Humming stops. Somebody listens.
            - Lanterns. They search ${entry}.
            - Doors. They stand shoulder to shoulder across ${lair}.
            - Bricks. ${villain.first} starts throwing, and they join in.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: jammed strongroom
            furniture: lockers
            detail: Its spare key turns, and does nothing. Inside, the days are scratched on the door.
            props: 4 digger (person) in here
        - use: room_kit
          set:
            role: lair
            label: counting room
            furniture: desks
            detail: Four dinner pails stand in a row. Somebody has eaten from them.
            props: desk in here
            way:
              use: way_kit
              set:
                label: Spoil chute
                through: wall
                text: The diggers' chute is steep. Lower the flask with ${check.agility}, or add 1 Wear.
      goal: The four lie behind a jammed steel door. To blow it, a player pours the oil into the hinge, a spoonful at a time, with ${check.education}. With ${witness_a.first}'s drawing and fuse there is no roll. On a failure it fires early, and the pourer takes ${hurt_badly}. The blast kills one digger, unless ${witness_b.first}'s signal has been tapped or ${one.band} have sandbagged the door. If the carriage is worn, the flask has leaked, and the door only springs an inch. It must be levered open before the smoke chokes them, with the pinch bar or ${check.brawn}. Each failed try costs one digger's life, but the rubber hose forgives the first.
      endings:
        - The Door. The diggers are carried up into the cold air. ${patron} sets nine empty bottles on the shelf. The first of the nine dies within a month, and the diggers dig the grave.
        - One Drop Daily. The players wheel the flask home. The last message is four names, and then GOOD NIGHT. Nine people see the spring, and none of them can bear the sound of a pipe.
        - Silence. The pipe stops while the flask is still in the street. ${villain} comes out of hiding to read at a second wake.
      tries:
        - Using half. It only springs the door, which must be levered as in ${vault}, and the smoke kills one digger regardless. The half that is left keeps four of the nine alive. The players choose which.
        - Drilling an air hole. It takes ${check.brawn}, and buys time to dig through the wall, which takes five days. The four have finished the canned water that they found in there, and the hole is too fine to pass them more. Two come out alive.
        - Making more. ${patron} knows how, in theory, and has time to replace the drops once the door is blown. The third batch, mixed by a neighbor, is good. The second costs ${patron.him} both hands.
      nudge: A standpipe at the curb begins to knock. From ${site_b}, somebody answers it with a hammer.
      too_soon: The watchmen unwrap the pipes and listen. The door is still jammed, and one of them has a mother on the drops.
      weather: Still and cold. Every pipe on the block carries the same slow knocking.
      refuge: A cool back room at ${start}, where ${patron} can strain the leakage out of the pillow and back into the flask.
      encounters:
        - A man bends over to admire the baby, with a lit match in his hand. Reaching it takes ${check.agility}. On a failure the pillow scorches, for 1 Wear.
        - An old woman holds out a lump of sugar. She has come for her drop, as she does every night.
        - A boy is copying the taps onto a wall. His father is saying who should have the boots, and the boy asks the players why.
        - A digger's mother offers to push for a while. Her hands are shaking badly.
      rumour:
        - use: hearsay
          set:
            text: The boss fought off a dozen of them, and went back twice.
            truth: 'false'
            fact: ${villain.first} ran, and tore the sleeve afterward.
        - use: hearsay
          set:
            text: The dead can't spell.
            fact: Those four are alive.
      ties:
        - You were to have been the fifth digger, and overslept.
        - You once ran, and let somebody else be caught.
        - ${patron} gives you a little bottle every month, for someone you love.
      asides:
        - use: scene
          set:
            trade: sporting goods store
            condition: shambles
            hook: Where the diggers changed.
            front: Four pairs of street shoes stand inside the door.
            look: Four coats hang on pegs. The boss's has since joined them, with its famous torn sleeve.
            hidden: The sleeve was started with scissors. Shown that, the guards stop believing their boss. A six-foot pinch bar stands behind the coats.
            stash: in a locker, under a birthday present that is already wrapped
            props: 4 coat (clothes rack) in main; locker in main; secret in coat
      own_events:
        - use: own_event
          set:
            ago: 3
            trade: house
            heads: 2
            hook: One drop, in sugar.
            deed: ${villain} asked ${witness_a}, a heart patient, what could open a steel door, and afterward sent a note.
            lead: ${witness_a}, an old quarry blaster, lives at ${site_a}. ${villain} called there, and left in a hurry.
            look: A chair stands every few yards, for resting.
            who: ${witness_a} is gray-lipped on the floor, and a grandchild is shaking an empty medicine bottle. Measuring one drop from the flask takes ${check.education}. A failure revives ${witness_a.him} too, but the spill adds 1 Wear. ${witness_a.first} then chalks a drawing of where to pour. "I would like to see spring. But there it is."
            hidden: ${witness_a.first} is all the family that the grandchild has. A coil of slow fuse is in the sewing basket, and may be had for asking.
            gist: A sketch of a door
            clue: ${villain.first} left a sketch of the door, drawn on the letterhead of ${finale}. ${witness_a.first} has been too frightened for the drops to show it to anybody.
            found: A note from ${villain} is propped against the sugar bowl.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} could split a headstone and leave the name whole.
                fact: The hands are still steady, at ${site_a}.
            stake: ${witness_a} taught you your trade, and now cannot climb a stair without a drop in sugar.
            after: If the door is blown, ${witness_a} lasts until March, and spends it finding the grandchild a home.
            props: table in main; clue in table; paper in table; armchair in main; secret in armchair
        - use: own_event
          set:
            ago: 7
            trade: repair shop
            heads: 1
            hook: An ear against the pipe.
            deed: ${villain} brought ${witness_b} the last wages of ${witness_b.his} spouse, and said that it had been quick.
            lead: ${witness_b} at ${site_b} is married to one of the four, and has had a visit from the boss.
            look: The floor has been torn open to get at the plumbing.
            who: ${witness_b} knows ${witness_b.his} spouse's hand in the tapping, and is digging toward it with a sledgehammer. One more blow will break the pipe, and end all messages. Talked down with ${check.manipulate}, or held with ${check.brawn}, ${witness_b.he} teaches the players the diggers' private signal for "lie flat."
            hidden: The wages are four times what was owed, and a digger's brass tag is among them. The guards pass anybody who shows one.
            gist: The wage bag
            clue: The wages came in a canvas sack, turned inside out. The inside is stenciled ${finale}. ${witness_b.first} has not had the heart to open it.
            heard_gist: What the pipe said
            heard: ${witness_b} took down one more message. BOSS SHUT IT. DOOR A FOOT THICK. "That will take the whole pint, and it's nine people's heart medicine. I know all nine. I'm asking anyway."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has been tearing up the floor since the pipes began.
                fact: ${cap(witness_b.he)} is answering them, at ${site_b}.
            stake: You stood up at ${witness_b}'s wedding.
            after: If the door is blown, ${witness_b} carries coal for nine households. Otherwise ${witness_b.he} goes on tapping for a week.
            props: workbench in main; broken floor (hole) in main; clue in workbench; secret in workbench
escort_twists_2:
  extends: twist
  rows:
    - id: only-sixty
      when:
        story: conductor
      weight: 200
      text: ${extra.first} is only sixty-six. Never guessing how bare the family's shelves were, ${extra.he} lied to follow ${extra.his} spouse, who went first. Once there, ${extra.he} will not leave alone.
      reread: The honest card at ${site_a} counts nineteen in one room. The passenger has been missing one of them for years.
      cue: In ${vault}, ${extra.first}'s spouse looks up from a postcard and says, "You old fool, you're four years early." ${extra.first} owns up, takes hold of a hand, and keeps it.
      after: If the fare stays, the two share a cot, and ${extra.first} learns in February who paid for it. If it goes home, so do both. The spouse is one of the twelve taken back, and complains about the climate.
    - id: florida-after
      when:
        story: conductor
      weight: 200
      text: There is a Florida after all. One passenger refused to hide, walked south for two years, and got there. ${villain} has the only real postcard, and has shown nobody.
      reread: The sign at ${site_b}, which says that there is no Florida, is wrong.
      cue: From the cot in ${vault}, ${villain.last} hands over a card gritty with sand, brought by a trader. It says, "No bus, but it really is warm. Bring everybody."
      after: If the fare stays, ${villain.first} starts saving shoes, meaning to make the lie true. If the truth is told, the card saves ${villain.him} from a stoning, and in spring a dozen believers set out south on foot.
    - id: eleven-crosses
      when:
        story: sitter
      weight: 200
      text: To be sure of speaking last, ${villain} could not wait on every slow death. ${cap(villain.he)} hurried eleven, with a pillow. One was ${patron}'s brother, who might have recovered.
      reread: The voice in the drain at ${site_b} falters from more than weakness.
      cue: Eleven names in the book have a cross. ${extra.first} points to one. ${villain.first} whispers, "I had three others going that day. I couldn't watch them all."
      after: If the families are told, they will dig the Sitter no grave, and the players must. If ${extra.first} reads, a day comes when two are dying at once, and ${extra.he} sends to ask the players what to do.
    - id: other-parent
      when:
        story: sitter
      weight: 200
      text: The first name on the list is ${extra.first}'s other parent, who, ${extra.first} was told, lies in a grave. ${villain} learned about the voice at that bedside.
      reread: The card at ${site_a} is headed "What I Have Learned." It does not say from whom.
      cue: One of those in ${lair} has had its hair combed. ${extra.first} knows the cardigan, and cries out, unless stopped with ${check.agility}. Hearing the voice in two places maddens the dead, and ticks the alarm twice.
      after: If ${extra.first} reads, ${extra.he} takes over the comb as well. If not, that one passes its old door, and sets out along the road after ${extra.him}.
    - id: fifth-knock
      when:
        story: shift-boss
      weight: 200
      text: One of the four, bitten in the fight, is dying of radiation, past curing. The others have kept it out of their messages, for fear of being left.
      reread: The message taken down at ${site_b} tells all about the door. It leaves out that opening it saves three at most.
      cue: Close to the door, a second, fainter hand is tapping. DO NOT OPEN. I AM ABOUT TO RISE. The others try to drown it out.
      after: If the door is blown, that digger rises in the smoke, and strikes the nearest player for ${hurt}. If not, the other three tap GOOD NIGHT early, and then there is a different noise.
    - id: nine-signed
      when:
        story: shift-boss
      weight: 200
      text: Eight of the nine patients have known for two days that the diggers are alive. ${villain} told them, and they have been paying for the watch ever since.
      reread: The note at ${site_a} says "Tell the others." ${witness_a} would not, so the boss went to them.
      cue: A subscription list lies in ${lair}, with eight shaky signatures. ${villain.first} holds it up. "I was going to tell. They begged me."
      after: If the diggers come out, they learn of the list, and dig those eight graves shallow. If not, the eight send the players a cake, every month.
escort_own_beats_2:
  extends: beat
  rows:
    - id: escort-own-conductor
      when:
        story: conductor
        slot: escort leg 1
      always: true
      label: First leg, the alligator
      text: Children have built a snow alligator across the road, and want a toll of one potato. Once a sack is open, the whole street will come. Jumping the cart over takes ${check.brawn}. A player's own food will do instead.
    - id: escort-own-sitter
      when:
        story: sitter
        slot: escort leg 1
      always: true
      label: First leg, the nail
      text: ${cap(subject)} steps on a nail, beside an open drain. Drawing it without a cry takes ${check.education}. Or offer a hand to bite on, for ${hurt}. On a failure, a dead neighbor also climbs out, and attacks a player.
    - id: escort-own-shift-boss
      when:
        story: shift-boss
        slot: escort leg 1
      always: true
      label: First leg, the curb
      text: The carriage has one broken spring, and the curb is a foot high. The players must whisper while one of them lowers it, with ${check.agility}. Building a ramp of loose bricks is safe, and takes half an hour.

# Grim escapes from fallout in a pushed boxcar, from a falling bluff in a glider, and from army ants by playing dead.
escape_premises_6:
  extends: premise
  rows:
    # Six people have been told that they are dying, so that they will push.
    - id: badge-reader
      story: badge-reader
      tone: grim
      when: {era: shortly}
      structure: escape
      title:
        rows:
          - Nothing to Lose
          - The Six
      emblem: walker
      tagline: Somebody has to be outside
      pitch: A cloud of fallout is settling on the block from all sides. Six of your neighbors were told last week that they have had a fatal dose already. They are being very good about it. One of them has put on weight.
      antagonist: the Badge Reader
      hours: day
      motive: duty
      will: gentle
      guards: neighbors
      matter: cloud
      subject: the fallout
      subjects: [radiation, medicine, passage, vehicles, bombs]
      rules_out: peddler, out of town, traveler, next town, leaves the block, geiger, dosimeter, downpour, radiation suit, pilgrim, steam tunnel, storm drain, lead type, thirty addresses
      truth: ${villain} reads the film badges that measure the neighbors' radiation. Seeing the fallout coming, ${villain.he} lined a boxcar with lead, in ${finale}. It has no engine, and must be pushed four miles by people outside it. Six could do it, and would die. So ${villain.he} told six strong people, whom nobody would much miss, that they were dying already. They are perfectly well, and have volunteered. If every adult took a turn instead, ${villain.he} reckons that about nine would die in the end.
      history:
        - use: dated
          set:
            ago: 14
            text: ${villain} plotted the cloud's course, and went through the block's names with a pencil.
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: ${villain} told ${witness_a}, the block's drunk, that ${witness_a.he} had a month to live, and left the wrong envelope.
            lead: ${witness_a}, one of the six, has not had a drink since the news, and is mending the roof at ${site_a}.
            trade: bar
            heads: 1
            hook: A drunk, putting things in order.
            look: The bottles have been given away. Somebody is on a rafter, closing a hole against the gray dust.
            who: ${witness_a} needs a sheet of tin handed up, with ${check.agility}, or ${hurt}. ${cap(witness_a.he)} has been sworn to a secret job at dusk, and lends the black armband that admits volunteers. "People say good morning to me now. My boy came to see me. Funny thing is, I never felt better."
            hidden: A crowbar with a hinged foot is behind the bar. It is a railroad car mover, made for starting a car that has stalled.
            gist: A stripe of red
            test: ${check.senses}
            clue: ${witness_a}'s coat has a stripe of boxcar red from practicing. In its pocket is a chit for supper at ${finale}.
            found: The envelope stands behind the bar. ${witness_a} claims never to have had the heart to open it.
            rumour:
              use: hearsay
              set:
                text: Dying has been the making of ${witness_a}.
                truth: half
                fact: ${cap(witness_a.he)} is not dying.
            stake: You threw ${witness_a} out of your house once. Yesterday ${witness_a.he} came and fixed your step.
            after: If the six push, ${witness_a}'s boy takes back the family name. Otherwise, if the dust spares ${witness_a.him}, ${witness_a.he} lives thirty years, and is sober for some.
            props: bar (taps) in main; ladder in main; coat (clothes rack) in main; clue in coat; paper in bar; secret in bar
        - use: own_event
          set:
            ago: 2
            deed: ${witness_b}, who develops the badges, noticed that six were clear. ${villain} explained, and asked for silence.
            lead: ${witness_b} develops the film badges at ${site_b}, and has stopped answering the door.
            trade: house
            heads: 5
            hook: Four children, and trays of film.
            look: Wet sheets hang over every window. One has come down, and four children are drawing in the dust on the sill.
            who: ${witness_b} needs them washed at once, and the window sealed, with ${check.education} or half an hour. ${cap(witness_b.he)} then gives the players a darkroom timer, and teaches them the knock that the Reader's helpers use. "If it's turns, I take one, and I am all that these four have. So I kept quiet."
            hidden: Two lead aprons from a dentist hang by the developing sink. Passed around among the pushers, they would save one life.
            gist: Where the films go
            is_told: true
            clue: ${witness_b} takes the films each night to ${finale}, and has been afraid to say so.
            heard_gist: Six clear films
            heard: The Reader told ${witness_b}, "Yes, they're healthy. Six must push the car, and they'll only do it if they think they're dead already. If everybody takes turns, it kills nine."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} crosses the street rather than meet any of the six.
                fact: It began two days ago.
            stake: ${witness_b} took your photograph once, and it is the only one that you have.
            after: If the six push, ${witness_b} tends their graves and never says why. Otherwise ${witness_b.he} dies of ${witness_b.his} turn, years later, unless given an apron.
            props: developing sink (sink) in main; table in main; aprons (clothes rack) in main; secret in aprons
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 9
            problem: Lead for lining a boxcar had to be moved, a load at a time.
            gist: Six who are well
            said: There's nothing wrong with any of them. But six have to push that car through the fallout, and a healthy person would want to draw lots.
        - use: trouble
          set:
            need: feeding
            ago: 5
            problem: The six needed building up for a long, hard push.
            gist: Building them up
            said: They wonder why they've such an appetite, for dying people. I told them that, so they'd push. It's six this way, and nine if we all take turns.
        - use: trouble
          set:
            need: watching
            ago: 3
            problem: The cloud had to be watched, and the pushers timed over a measured distance.
            gist: Two hours outside
            said: Two hours outside kills six. Shared among everybody, it kills nine, later. So I told six well people they were finished. It's only subtraction.
      paper_gist: The wrong envelope
      paper:
        use: paper
        set:
          form: ledger
          heading: Badge Readings, True
          lines:
            - The six, actual dose | none
            - The six, as told to them | fatal
            - Chosen for | strong backs, few friends
            - Deaths, if the six push the car | 6, within a week
            - Deaths, if all take turns | about 9, in ten years
            - Which nine | cannot say
          signed: ${villain}
      opening: You are at a party for six people who are going to die. There is a cake. Somebody is making a speech about the worst of them, and finding things to say. Outside, gray flakes have begun to come down at both ends of the street, without any wind. ${patron} draws you aside. "I was a nurse," ${patron.he} says. "Their hair should be falling out by now. I have just pulled that man's, and it stayed in."
      job: The fallout has ringed the block, and will cover it by dusk. ${villain}, who reads the badges, has promised the fifty people a way out, and works on it somewhere, with helpers sworn to silence. ${patron} wants ${villain.him} traced and questioned about the six. The pay is a doctor's bag.
      choice: Say nothing, and let the six push. Any who cannot be shielded die within the week, proud, and the rest ride behind lead. Or tell them, and have every adult take a turn outside. Each player takes ${rads}, and by the Reader's sum about nine neighbors will die over ten years, parents among them.
      third_stake: A doctor once told ${witness_c.first}, wrongly, that ${witness_c.he} was dying. ${cap(witness_c.he)} made peace with everybody, and was almost sorry to learn better. Once helped, ${witness_c.he} explains how to break such news, which gives a second try at asking the six to push anyway.
      one_role: ${one} thinks that six fatal doses in one week is odd, and wants the films shown. If turns are taken, ${one.band} will take double, which spares one parent.
      two_role: ${two} has been nursing the six, and has never seen people so changed for the better. ${cap(two.band)} beg the players to leave them in peace, and offer a Lifeline.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 10
          hook: A party for the dying.
          look: Paper streamers, and five guests of honor in black armbands. The sixth has gone to mend a roof.
          who: ${patron} is cutting cake for the five, and for four neighbors. One of the five wants to give the players his dog, and to tell them what it likes. He will not be hurried.
          hidden: The guests of honor have been given presents, all of them things that can be handed back. One is a pair of stout boots, good for a second try at any pushing.
          props: party table (table) in main; piano in main; secret in party table
      where: The Badge Reader has a lead-lined boxcar in ${finale}.
      why: The six are healthy. They were told otherwise so that they would push the car and die. Taking turns might kill nine.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: ${witness_a} says that ${witness_a.he} has nothing to lose, and starts going out into the dust to fetch people's washing. By dusk ${witness_a.he} really will be dying, whoever pushes.
            stop: Give ${witness_a.him} an indoor job.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The guests of honor give away their coats and blankets, and burn their letters. The fire spreads to one Lifeline.
            stop: Persuade them to wait until tomorrow, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The cloud closes. The car rolls out with whoever happened to be near, and six people behind it.
          stop: Start fetching the block by five.
      finale_trade: warehouse
      finale_hook: Soft hammering.
      threat:
        use: threat_kit
        set:
          name: The Sealing Party
          sort: people
          foe: Local
          boss: Scavenger
          arms: lead mallet
          look: Rails run under a pair of doors, and have been freshly greased. The hammering inside does not ring.
          why: ${villain} is closing the last seams in ${lair}, with helpers who all have children. "It is six or it is nine. Tell me that you would have done the sum differently."
          want: That the six should never know. The Reader hates a fight, but the helpers will shut the players up in the car.
          tactics: They crowd in close, and try to pin and gag.
          weakness: They cannot look any of the six in the face, and give way before one.
          peace: Wear a black armband, or give the knock from ${site_b}.
          signs:
            - Drops of lead shine on the step.
            - Six pairs of footprints have dug in, side by side.
            - A counter ticks on the windowsill.
          alarm:
            - Hush. The mallets stop.
            - Who is it. A helper looks into ${entry}.
            - Shut in. The doors are barred.
            - For the children. They rush.
      asides:
        - use: scene
          set:
            trade: print shop
            condition: shambles
            hook: Where the lead came from.
            front: Something heavy has been dragged out, many times.
            look: Every type case is empty. Seven certificates of fatal dose were spoiled here before the press gave a good one.
            hidden: The Reader melted the type to line the car. One spoiled certificate bears a player's name, crossed out. A last pig of lead is under the press, and shifting it takes ${check.brawn}. Beaten into a roof for the pushers, it saves one life either way.
            stash: behind the ink cupboard
            props: press in main; type case in main; secret in press
        - use: scene
          set:
            trade: tailor
            condition: mostly intact
            hook: Six suits, ordered early.
            front: Six dark suits hang in the window, with a card that says WITH THE SYMPATHY OF THE BLOCK.
            look: The order book lies open. Six oilcloth capes have been cut out, and only one is finished.
            hidden: The Reader ordered the burial suits two weeks ago, a week before telling the six. Shown the date, any of the six will believe the truth. The capes were given up when the oilcloth ran short. The finished one lets a player get out and push for a minute without taking a dose.
            stash: in the window, behind the largest suit
            props: burial suits (clothes rack) in window; counter in main; sewing machine in main; secret in counter
      rooms:
        - use: room_kit
          set:
            role: vault
            label: film room
            furniture: shelves
            detail: The Reader's own badge is the only black one.
            props: rack of films (files) in here
            type: office
        - use: room_kit
          set:
            role: lair
            label: car shed
            furniture: machines
            detail: Six shoulder pads have been nailed to the back of the car, each with a name.
            props: lead-lined boxcar (van) in here
            way:
              use: way_kit
              set:
                label: Rail gap
                through: door
                text: Slide under the doors along the rail, with ${check.agility}, or tick the alarm.
            type: warehouse floor
      goal: The true films, which prove that the six are healthy, and the pin that frees the car's brake. The car rolls out through gray snow, and those inside can hear the pushers breathing. At the third mile it stalls on a rise. The hinged crowbar gets it over. Otherwise a player must get out, take ${rads}, and make ${check.brawn}. On a failure, one more neighbor dies. If turns are taken, the darkroom timer keeps them fair, and saves a life. The lead aprons save one life either way.
      endings:
        - The Six. They sing for the first two miles. At the far end they will not come near anybody, and sit down together by the track. The new settlement names its streets for them.
        - Turn About. The six are silent for a while, and then take the first turn anyway. Then the other grown people take theirs. For ten years, whenever somebody coughs, the rest bring soup and do not count aloud.
        - Settled. The players and a dozen others last four days in a cellar, taking ${rads}. The car is found stalled on a rise, a third full, with six people leaning on it.
      tries:
        - Telling the six, and asking them anyway. With ${check.manipulate}, three still go. Turns make up the rest, and kill four more. The three ask that the Reader push too.
        - Asking the old to push. Twelve will. They are slow, and all twelve die, but they have few years to lose, and they chose.
        - Pushing it themselves. Each player who stays out the whole way frees one of the six, and makes ${check.toughness}. Success means ${rads} twice, and failure means death in a week.
      nudge: Somebody on the roof of ${site_a} is whistling, under the stray flakes, with no hat on.
      too_soon: The helpers know, and one blurts it out. The six are already on their way over, and will ask why everybody is so quiet.
      weather: Yellow and windless. The flakes are as big as moths, and slightly warm.
      refuge: A deep closet at ${start} has a wet towel under the door.
      encounters:
        - A woman who has not spoken to one of the six in years is carrying him a pie. She asks the players what she should say.
        - A child is catching flakes on her tongue. Getting her in and making her spit takes ${check.agility}.
        - A man wants the players to look at his badge, and tell him honestly. It is a piece of cardboard that he made himself.
        - Two neighbors are already measuring a room that belongs to one of the six. They ask the players to hold the tape.
        - A mother has wrapped her baby in roofing felt, and cannot hear it breathing. Unwrapping it without shaking dust on it takes ${check.agility}.
        - A man is sweeping the flakes off his step as they fall, barefoot. Getting him indoors takes ${check.manipulate}. He says that it is all that he can think of to do.
      rumour:
        - use: hearsay
          set:
            text: It always seems to take the ones that nobody would miss.
            truth: half
            fact: That is how the list was drawn up.
        - use: hearsay
          set:
            text: Somebody has stolen all the type from the print shop.
            fact: It weighed two tons.
        - use: hearsay
          set:
            text: The tailor's had the order for their burying clothes before their badges were even read.
            fact: It is dated two weeks ago.
      ties:
        - You are strong, and you live alone. ${villain} looked at you for a long time two weeks ago, and then asked who would miss you.
        - One of the six did you a great wrong once. You have just forgiven it, because of the circumstances.
        - You watched your father die of a small dose, over a long time.

    # The block has been starved down to flying weight.
    - id: loadmaster
      story: loadmaster
      tone: grim
      structure: escape
      title:
        rows:
          - Gross Weight
          - Four Thousand Pounds
      emblem: crowd
      tagline: Everybody has been getting lighter
      pitch: The block stands on a bluff, and the river is taking it from all sides. Six weeks ago the food vanished, and every Sunday since, a kind volunteer has weighed you all, and seemed pleased.
      antagonist: the Loadmaster
      hours: night
      motive: pride
      will: hard
      guards: beasts
      matter: ruin
      subject: the landslide
      subjects: [food, passage, vehicles, machines, medicine]
      rules_out: peddler, out of town, traveler, next town, leaves the block, feast, fat man, smokehouse, the mule, no animal eats, banquet, sausage, sandwich, chickens, a goat, airplane, stout, pilgrim, steam tunnel, storm drain, pork and beans, tomato soup, saltines, chocolate, raisins, bottle of cola, dried rats, dandelion roots, cattail bread, pemmican, canned ham, cracked corn, thirty addresses, iron lung, hires out runners
      truth: The river has cut the bluff off, and is bringing it down. ${villain} built a great glider in ${finale}, and then found that the block's people were too heavy for it. Rather than admit the error or leave anybody, ${villain.he} stole their food and starved them to fit. Three have died. Forty passengers can now just fly, with no cargo. But without the food, the weakest will not survive the twelve-mile walk from the landing field. The food weighs as much as eight adults.
      history:
        - use: dated
          set:
            ago: 44
            text: The last road fell. ${villain} checked the glider's figures, found a mistake, and emptied the block's storehouse that night.
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} weighed the household at ${site_a}, said "Nearly," and left a page of the chart behind.
            lead: The weigher calls oftenest at ${site_a}, where ${witness_a} has just buried a father.
            trade: house
            heads: 2
            hook: A bed at the edge.
            look: A bedroom window has gone over the edge, frame and all. A bed is sliding after it, with a very thin girl asleep inside.
            who: ${witness_a} has hold of the bedpost, and no strength. Hauling it in takes ${check.brawn}, or ${hurt}. ${cap(witness_a.he)} was a steeplejack, and gives the players a rope and spikes. "My father died last week, and that weigher wrote it down as a saving. My girl can't walk a mile without something inside her."
            hidden: A soup bone has been boiled eleven times, and is kept in a drawer. Any dog would leave its post for it.
            gist: The wheels of the scale
            test: ${check.senses}
            clue: The weighing machine is pushed from door to door, and one wheel drags. Its track leads back to ${finale}.
            found: A page of the weigher's chart has been used to stop a crack. ${witness_a} has been too tired to read it.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been giving that girl both their dinners.
                fact: The weigher complained that the girl was losing too slowly.
            stake: ${witness_a} gave you half a potato ten days ago. You think about it often.
            after: If the food flies, ${witness_a}'s girl is the first to be fed. Otherwise ${witness_a.he} carries her for nine of the twelve miles, and somebody else must do the rest.
            props: bed in main; dresser in main; scales in main; clue in door; paper in dresser; secret in dresser
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b} found a crumb of biscuit on the weigher's sleeve. ${villain} set a dog to keep ${witness_b.him} indoors.
            lead: ${witness_b} at ${site_b} has been taking in everybody's clothes, and doing some larger job for the weigher.
            trade: tailor
            heads: 1
            hook: Somebody who sewed the wings.
            look: A sleek, well-fed dog lies across the floor. The tailor is on top of the shelves.
            who: Once the dog is dealt with, ${witness_b} lends a canvas needle and the weigher's spare smock, which the dogs respect. ${cap(witness_b.he)} is young, and has lost the least. "If anybody is put off to make room for food, it will be the strong ones, and that means me. I can't climb. I can't even look over."
            hidden: There is enough lining silk for one parachute. Sewing it takes half an hour, and it would get one person down the cliff.
            foe: Feral Dog
            foes: 1
            avoid: Throw it anything that smells of food, or put on the smock that hangs by the door.
            gist: Two hundred yards of canvas
            is_told: true
            clue: ${witness_b} sewed canvas and delivered it to ${finale}, believing that it was for tents. Since learning better, ${witness_b.he} has been kept in by the dog.
            heard_gist: About the crumb
            heard: The weigher told ${witness_b}, "I have the food. You had to be lighter, or my glider wouldn't lift you all. If I load it now, eight people stay behind."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has run out of canvas, and nobody has a new tent.
                fact: It is all on one pair of wings.
            stake: ${witness_b} has taken in your belt four times, and never charged.
            after: If the food flies, ${witness_b} is picked to climb, and falls, unless saved by the parachute or other help. Otherwise ${witness_b.he} sews the shrouds.
            props: shelf in main; sewing machine in main; leader in shelf; secret in sewing machine
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 12
            problem: One more private hoard had been found, and had to be removed.
            gist: For their own good
            said: Every can I take is a pound off somebody. They'll all fit my glider soon. They'll hardly be able to walk when it lands, but they'll fit.
        - use: trouble
          set:
            need: locking
            ago: 9
            problem: Hungry people had begun to follow their noses.
            gist: A locked larder
            said: Nearly half a ton of food, and I can't let them have an ounce. The glider lifts everybody starved, or eight fewer and their dinner.
        - use: trouble
          set:
            need: mending
            ago: 6
            problem: The launching gear needed a new ratchet.
            gist: The figures were right
            said: There was no error in my design. The passengers were too heavy, and I am correcting that. If they want the food aboard, eight must climb down.
      paper_gist: A page of the chart
      paper:
        use: paper
        set:
          form: ledger
          heading: Load Sheet, Week Six
          lines:
            - Glider will lift | 4,000 lbs.
            - Passengers, before I took the food | 5,400
            - Saved by hunger, come flying day | 1,060
            - Saved by three deaths | 340
            - Food, in my keeping | 900, or eight adults
            - Walk from landing, unfed | 12 miles, lose six
          signed: ${villain}
      opening: You are standing in line to be given a spoonful of flour paste, when the far end of the street goes down into the river. It takes a long time to land. Nobody runs. Running costs too much. ${patron} is looking at something in the gutter, and kneels, and picks it up. It is a dog's dropping. "There is corn in this," ${patron.he} says. "Whose dogs are those that go round with the weigher?"
      job: The bluff will be gone by dawn, with some forty people, and the cliff is three hundred feet. ${villain}, who weighs everybody on Sundays, has always said that there would be a way off. ${patron} has not the strength to follow ${villain.him} home, and asks the players to. The pay is a hunting rifle.
      choice: Fly everybody, and leave the food. Up to six of the old and the very young will die on the walk from the landing field. Or load the food in place of the eight strongest neighbors. They must climb down the falling cliff in the dark, starved as they are, and up to six of them will fall.
      third_stake: ${witness_c.first} has worn sash weights to every weighing, so that friends would not worry, and now fears that others were starved to make up those pounds. Once helped, ${witness_c.he} owns up. The weight saved lets a sack of meal fly, which saves one walker.
      one_role: ${one} has buried a friend, and wants the thief found and thrown off the edge. ${cap(one.band)} will hang lamps down the cliff, which gives each climbing player a second try.
      two_role: ${two} has been helping with the weighing, for a biscuit a week, and is afraid of its being known. ${cap(two.band)} have saved the biscuits, which would keep one walker alive.
      one_temper: rough
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: diner
          heads: 6
          hook: The flour line.
          look: Six people move as little as they can. The menu has been turned to the wall.
          who: ${patron} is sharing the last paste among five. One man has started eating plaster, and must be talked out of it with ${check.manipulate}, or he becomes another Straggler.
          hidden: Everybody's weekly weights are penciled on the door. Beside the three dead, the weigher has put small check marks.
          props: counter in main; scales in main; secret in door
      where: The weigher, the food and a glider are in ${finale}.
      why: The block was starved to fit the glider. It can lift every passenger with no food, or the food with eight people left to climb.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A rumor starts that ${patron} has been hiding food. The crowd is too weak to do much, but breaks up one Lifeline to search it.
            stop: Tell them what you have learned, or give them something to eat.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${witness_a} sits down on the edge, meaning to leave the girl one more ration. Unless fetched, ${witness_a.he} grows too stiff to walk, and becomes another Straggler.
            stop: Bring any food, or promise some, with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The floor tilts, and the glider rolls out through the wall with nobody in it.
          stop: Start fetching the block by four.
      finale_trade: factory
      finale_hook: Dogs with glossy coats.
      threat:
        use: threat_kit
        set:
          name: The Fed Dogs
          sort: creature
          foe: Feral Dog
          boss: Scavenger
          arms: spar
          look: The end wall faces the drop, and has been put on hinges. There is a smell of varnish, and under it, of ham.
          why: ${villain} is rubbing down a wing in ${lair}, and is as thin as anybody. The dogs were fed so that they would guard the food. "I said that I would take every one of you, and I will."
          want: A full passenger list, and never to hear the word mistake. The Loadmaster will set the dogs on anybody who starts eating.
          tactics: They knock people down, which is easy now, and stand on them.
          weakness: They live on corn and biscuit, and will leave anything for a bone.
          peace: Wear the smock from ${site_b}, or say that you have come to be weighed.
          signs:
            - An empty can has been buried, and dug up.
            - Wood shavings blow from under the door.
            - Something large creaks whenever the wind rises.
          alarm:
            - Ears up. A chain slides.
            - Loose. One dog trots through ${entry}.
            - Whistle. They gather at ${vault}.
            - Take them. The pack comes.
      asides:
        - use: scene
          set:
            trade: hobby shop
            condition: shambles
            hook: Forty small passengers.
            front: Broken model gliders lie all over the sidewalk.
            look: One large model hangs whole. It is loaded with forty clothespins, each named, and each whittled thinner.
            hidden: The Loadmaster's first sums are on the bench, with the slip circled. They also show that the glider's seats, floor and paint weigh as much as two people. Stripping those out takes half an hour, and saves either one climber or two walkers, by making room.
            stash: under a heap of little broken wings
            props: workbench in main; model glider (contraption) in main; secret in workbench
        - use: scene
          set:
            trade: grocery
            condition: shambles
            hook: The storehouse, swept clean.
            front: The door is scratched all over, low down, where people have come back to look.
            look: The shelves are bare. Under each, its load has been chalked to the ounce.
            hidden: The thief missed one can of condensed milk, which rolled under a shelf that now hangs over the drop. Reaching it takes ${check.agility}, or costs ${hurt}. Shared among the players, it gives one of them a second try at any test in the air or on the cliff. Several neighbors will watch them drink it.
            stash: behind the empty flour bin
            props: 2 bare shelf in main; scales in main; the drop (hole) in main!; secret in bare shelf
      rooms:
        - use: room_kit
          set:
            role: vault
            label: hidden larder
            furniture: shelves
            detail: Every can has its weight written on it. Not one has been opened for the Loadmaster.
            props: stolen food (sacks) in here
            type: storeroom
        - use: room_kit
          set:
            role: lair
            label: wing loft
            furniture: machines
            detail: The passengers' seats are labeled. Three labels have been neatly scraped off.
            props: glider (airplane) in here
            way:
              use: way_kit
              set:
                label: Hinged wall
                through: wall
                text: It is reached along the cliff's edge. That takes the rope, or ${check.agility} to avoid ${hurt}.
            type: factory floor
      goal: Nine hundred pounds of food. Gorging now saves no weight, and makes starved people sick. The dogs must be left behind. The glider is launched by dropping a lathe over the cliff on a cable. If the Loadmaster does not fly it, a player must, with ${check.agility}, or the landing kills two. A wing seam opens in the air. The canvas needle closes it. Otherwise somebody crawls out to hold it, with ${check.toughness}, or all aboard take ${hurt}. The steeplejack's rope saves one climber. Players may take climbers' places, and every two who do save one life. Each makes ${check.brawn} or takes ${hurt_badly}.
      endings:
        - All Aboard. It flies beautifully, without a sound, and some of the children laugh. It comes down in a bare field at sunrise. They start walking, and for the first few miles they keep together.
        - The Eight. The climbers watch it go out over the river, and then turn to face the rock. Those who get down find the others two days later, by the smoke. A bowl has been kept hot for each of the eight.
        - Overweight. The bluff goes at dawn. The players and a few others ride the clay down into the river, taking ${hurt_badly}. Cans wash up along the bank for weeks.
      tries:
        - Half and half. Four climbers make room for half of the food. Three of them fall, and three die on the walk.
        - Flying overloaded. The pilot makes ${check.agility} twice. One failure kills four in the landing, and two put the glider in the river, where half drown.
        - Throwing the food over the cliff. A tenth is found again, after a day's search. It saves one walker, and the searcher takes ${hurt}.
      nudge: A dog goes by with a whole biscuit in its mouth, and turns in at ${site_b}. Several people watch it.
      too_soon: The load sheet is pinned to the glider's nose, with both answers worked. There are notes on how to fly it.
      weather: A steady wind, straight up the face of the cliff. Every so often, something goes.
      refuge: The booths at ${start} stand on the soundest rock that is left.
      encounters:
        - A woman is reading a cookbook aloud to a small audience. She has lost her place, and asks a player for any recipe.
        - A man has fainted on a slab of sidewalk that is tilting. Dragging him off takes ${check.brawn}, or ${hurt}.
        - Two brothers are dividing a dead sparrow, and want somebody impartial to cut.
        - An old man asks the players to take his overcoat. He says that he has been told he is four pounds over, and does not know for what.
        - A crack opens between a mother and her small son. It is only two feet wide, and she has not the strength to jump. Handing her across takes ${check.brawn}.
        - A man is boiling his belt, and offers the players some. He asks them to say grace, since he has forgotten how it goes.
      rumour:
        - use: hearsay
          set:
            text: Rats took the stores.
            truth: "false"
            fact: Rats do not take cans.
        - use: hearsay
          set:
            text: Somebody throws toy airplanes off the hobby shop at night, and cries.
            fact: They were too heavy.
        - use: hearsay
          set:
            text: Whoever emptied the storehouse weighed everything first.
            fact: The figures are still chalked on the grocery wall.
      ties:
        - You have lost less than most. You found a case of sardines, and did not mention it.
        - You were on guard at the storehouse on the night that it was emptied, and have been blamed ever since.
        - You are afraid of heights, and have lived here all this time without going near the edge.

    # Fifty jars, and four of them are only lard.
    - id: ant-oil
      story: ant-oil
      tone: grim
      structure: escape
      title:
        rows:
          - Lie Still
          - Fifty Jars
      emblem: insects
      tagline: They carry out their dead
      pitch: Army ants as big as dogs have surrounded the block, and are taking it apart. One person has been seen to pass through them alive. That person has no reason to love you.
      antagonist: the Exterminator
      hours: night
      motive: grudge
      will: hard
      guards: beasts
      matter: ruin
      subject: the ant column
      subjects: [beasts, passage, medicine, fire, police]
      rules_out: peddler, out of town, traveler, next town, leaves the block, Ant Horror, giant ant, anthill, snow, frost, bricked, thirty addresses, iron lung, pilgrim, steam tunnel, storm drain
      truth: Ants carry their own dead out to a heap, a mile off. ${villain}, an exterminator, has made an oil that smells of dead ant. Anybody who wears it and lies still will be carried to safety. Fifty named jars wait in ${finale}, but there was oil for only forty-six. The last four hold lard. They are for the four who walled up ${villain.his} feverish brother alive, by vote of the block, and one is ${patron}. If all fifty are mixed together, the weaker oil will fail on a few people, at random.
      history:
        - use: dated
          set:
            ago: 60
            text: The block voted to wall up a sick man in his room. Four people built it. He lived for nine days, and the fever passed on the third.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} called on ${witness_a}, who laid the bricks, asked after the twins, and left a sheet of directions.
            lead: ${witness_a} at ${site_a} has had a visit from the Exterminator, the first since the wall.
            trade: house
            heads: 3
            hook: A bricklayer, with twins.
            look: The floor is sagging into a tunnel. A crib with two babies in it is on the wrong side.
            who: Crossing for the crib takes ${check.agility}, or ${hurt}. ${witness_a} then lends a bottle of soothing syrup, which keeps anybody still for an hour. "I drew the short straw, and I did a good job. I heard him get better. I was afraid to be the one who said so. Who will have these two?"
            hidden: ${witness_a.first} has kept a brick, on which the sick man scratched a message. It says, "Tell ${villain.first} not to take it out on them."
            gist: The ants' detour
            test: ${check.senses}
            clue: From the window, the scouts can be seen walking around a line of oily footprints. It leads to ${finale}.
            found: The directions were left in the crib. ${witness_a} has read them, and has told nobody, thinking it fair.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has not touched a trowel in two months.
                fact: The back step needs it badly.
            stake: You made the straws for the draw. ${witness_a} has never asked how they were held.
            after: If ${witness_a} wears the lard, the twins reach the heap alone. Otherwise ${witness_a.he} raises them, and tells them everything.
            props: crib in main; tunnel (hole) in main!; dresser in main; clue in window; paper in crib; secret in dresser
        - use: own_event
          set:
            ago: 1
            deed: ${villain} bought four jars' worth of lard from ${witness_b}, and could not keep from saying why.
            lead: ${witness_b} at ${site_b} voted against the wall, and the Exterminator still stops to pass the time of day.
            trade: butcher shop
            heads: 2
            hook: One who voted no.
            look: An ant has the butcher's old father by the apron, and is backing toward the cellar.
            who: Once the old man is free, ${witness_b} lends a rag soaked in the Exterminator's oil. Stray ants ignore its wearer, though it would not fool the column. "I passed that man soup through a crack, until they stopped it up. My father voted no as well. If those jars are mixed, why should it be us that get a weak one?"
            hidden: The rendering kettle could boil down a fresh ant. It takes an hour, and yields one more true jar. The woodbox will stand one boiling.
            foe: Ant Horror
            foes: 1
            avoid: Cut the apron strings, or throw it a piece of suet.
            gist: Where the lard went
            is_told: true
            clue: ${witness_b} carried the lard to ${finale}, and has kept quiet out of old friendship.
            heard_gist: Four jars of lard
            heard: The Exterminator told ${witness_b}, "The ants will carry out whoever wears my oil. Four people are getting this instead. Mix them all, and it will fail on three or so, and not the right three."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} used to go out at night with a bowl and a straw.
                fact: It was for the man in the wall.
            stake: ${witness_b} asked you to vote no, and you said that you would.
            after: If the jars are mixed, ${witness_b}'s father is the first whom the ants notice. Otherwise the two of them take in any orphans.
            props: butcher block in main; rendering kettle (vat) in main; secret in rendering kettle
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 11
            problem: The Exterminator's hands stank of boiled ant, and it would have been remarked on.
            gist: The smell of dead ant
            said: Smell dead, and they carry you out. I've enough for all but four, and I know which four. They were so handy with bricks.
        - use: trouble
          set:
            need: lighting
            ago: 8
            problem: Fifty labels had to be written by night, with no mistakes.
            gist: Every jar has a name
            said: I mustn't muddle the labels. Forty-six get the oil, and the ants carry them clear. The four who walled up my brother get lard.
        - use: trouble
          set:
            need: watching
            ago: 5
            problem: The ants' bearers had to be watched and timed, all the way to their heap.
            gist: Twenty minutes, lying still
            said: Twenty minutes to the heap, if your oil is good. Four won't be. Share it evenly and it fails on anybody, even those who voted no.
      paper_gist: Directions for use
      paper:
        use: paper
        set:
          form: notice
          heading: Directions for Use
          lines:
            - Cover the whole body. Lie in the street. When they pick you up, do not move. You will be put down in a mile.
            - Use only the jar with your own name. There is oil for forty-six.
            - Four jars will be lard. You four know who you are. He knocked for nine days.
            - If the jars are mixed, about three will fail, and it may be anybody. I leave that to your conscience.
          signed: ${villain}, Pest Control
      opening: The sound is like rain, but the night is clear. At the end of the street a house is being carried away, a board at a time. Then you see the ants pass something overhead from jaw to jaw. It is ${villain}, lying stiff, with open eyes. At the corner ${villain.he} rolls off onto an awning, unbitten, and is gone over the roofs. ${patron} has sat down on the curb. "It would have to be that one," ${patron.he} says. "We walled up the brother. I mixed the mortar."
      job: The column has ringed the block's fifty people, and will close in at dawn. ${villain}, an exterminator, has had no known address since the block walled up ${villain.his} sick brother. ${patron} wants somebody to find ${villain.him} and beg for help, being ashamed to go. The pay is a shotgun.
      choice: Hand out the jars as labeled. Unless oil is found for them, the four who built the wall die, ${patron} and ${witness_a} among them. Everybody else gets sound oil. Or mix them all. Then up to three neighbors die by chance, who may have done nothing, and the players may be bitten.
      third_stake: ${witness_c.first} gave the bricks for the wall, and was thanked for it. Once helped, ${witness_c.he} asks why the blame should stop at four, and signs a confession. Reading it to the neighbors stops them from tying anybody up at three o'clock, with no roll.
      one_role: ${one} wants what was done at the wall said aloud, by everybody who voted. Then ${one.band} will lie down first, to show that it can be borne, which gives one player a second try.
      two_role: ${two} called for the vote, and laid no bricks. ${cap(two.band)} would like it to end with those four, and will fight anybody who starts to mix the jars, unless faced down with ${check.manipulate}.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 6
          hook: Where the vote was taken.
          look: The chairs are still in rows. The table legs stand in cans of kerosene.
          who: ${patron} sits with five neighbors, two of whom also built the wall. One of those has decided to walk out to the ants now. Stopping him takes ${check.manipulate}. If he goes, one jar fewer is needed.
          hidden: The minutes are in the till. The vote was thirty-one to six, and every name is there.
          props: counter in main; till in counter; 4 chair in main; secret in till
      where: The Exterminator and the jars are at ${finale}.
      why: The oil gets people carried out by the ants. Four jars are lard, for those who walled up a sick man. Mixing them would kill up to three at random.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: More ants come for the fat, and carry off the kettle, which could have made extra oil.
            stop: Roll the lard tub into the street, with ${check.brawn}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: The neighbors decide to give the wall's builders to the Exterminator as a gift, and tie them up. One Lifeline is broken in the struggle.
            stop: Read out the minutes, or face them down with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The column closes. ${villain} sets the jars out on the sidewalk, too late for most, and lies down.
          stop: Start fetching the block by four o'clock.
      finale_trade: pharmacy
      finale_hook: The one door that the scouts avoid.
      threat:
        use: threat_kit
        set:
          name: The Tame Ants
          sort: creature
          foe: Ant Horror
          boss: Scavenger
          arms: spray lance
          look: Ant shells are stacked by the wall, clean and empty. There is a smell like old candles.
          why: ${villain} is scouring pans in ${lair}, among some ants that were raised from the egg. "I am saving everybody who only voted, or stood by. I think that is generous. I only want the four."
          want: That the labels be obeyed. Shown the brother's brick, the Exterminator will stand aside, but has no oil to spare.
          tactics: They seize an ankle each, and hold it until told.
          weakness: They ignore anybody who smells of the oil, or who lies perfectly still.
          peace: Wear the rag from ${site_b}, or knock and say the brother's name, which was Walter.
          signs:
            - A single brick stands on the step.
            - Greasy handprints cover the door.
            - Something clicks along the inside of the wall.
          alarm:
            - Feelers. The clicking stops.
            - A scout. It crosses ${entry}, tasting the floor.
            - A trail. They form a line to ${vault}.
            - The lance. Their keeper sprays the intruders with sugar water.
      asides:
        - use: scene
          set:
            trade: house
            condition: shambles
            hook: The rented room with the wall.
            front: One window has been filled in, very neatly.
            look: The wall has been broken open from outside. Within are a cot, a bowl, and a calendar with nine days crossed off.
            hidden: On the fourth day he wrote WELL NOW, and after that he drew the birds that he could hear. His mouth organ is under the cot. The Exterminator will stop and listen to whoever brings it, and the tame ants go still at its sound.
            stash: in the corner, by a hole that he had begun
            props: cot in main; broken wall (heap) in main; secret in cot
        - use: scene
          set:
            trade: clothing store
            condition: shambles
            hook: Where the oil was tried.
            front: The window dummies are gone. A trail of plaster fingers leads toward the street.
            look: A chart on the wall lists eleven dummies. Ten are marked TORN UP, and the last is marked CARRIED.
            hidden: The Exterminator tested each batch here. A note says that the ants drop anything that bends. A rack of corsets and splints stands beyond a sagging floor, and crossing takes ${check.agility}, or costs ${hurt}. A player who is strapped into them gets a second try at keeping still.
            stash: in a fitting room, under a heap of plaster arms
            props: 2 broken dummy (mannequin) in main; corset rack (clothes rack) in main; secret in corset rack
      rooms:
        - use: room_kit
          set:
            role: vault
            label: jar room
            furniture: shelves
            detail: The children's jars have been filled a little fuller.
            props: 2 shelf of jars (bottle shelf) in here
            type: drug room
        - use: room_kit
          set:
            role: lair
            label: boiling room
            furniture: tanks
            detail: The big basin would hold all fifty jars at once.
            props: mixing basin (vat) in here
            way:
              use: way_kit
              set:
                label: Ant run
                through: wall
                text: Crawl through with ${check.toughness}, while something walks over you, or tick the alarm.
            type: dispensary
      goal: Fifty labeled jars. Everybody is greased, and lies down in the street, holding hands until they are pulled apart. The ants feel each face, and lift. Each player keeps still with ${check.toughness}, or takes ${hurt_badly}. Then a child starts to cry. The soothing syrup prevents that. Otherwise a player must talk to her without moving, with ${check.manipulate}, or her mother stirs and is killed. If the jars were mixed, each player also rolls a die, and takes ${hurt_badly} on a 1. Each extra jar from the kettle saves one life.
      endings:
        - As Directed. The block is set down on a hill of husks, under a clear sky. It has heard what happened behind it, and kept still. If ${villain} is there, ${villain.he} counts the living, twice, and finds that there is nothing else to do.
        - Share Alike. They sit up on the heap, and call the roll. Those whom the oil failed had laid no bricks. The bricklayers dig the graves, and for the rest of their lives they are the first to be asked for anything.
        - Picked Clean. The players reach the jars with a dozen others, and take ${hurt_badly} on the way. By noon there is nothing on the block but chimneys, and one square of very good brickwork.
      tries:
        - Asking for volunteers. With ${check.manipulate}, four old people who voted yes take the lard. Their families never accept it, and the bricklayers are driven out at the heap.
        - Hunting more ants. Each one killed and boiled makes a jar, and takes an hour. After the first, the fire must be fed two Lifelines for each jar.
        - Giving up their own jars. A player can run the mile instead, with ${check.agility} twice. Each failure does ${hurt_badly}. It saves one of the four.
      nudge: Two babies start crying at ${site_a}, and the sound of the ants turns slightly toward it.
      too_soon: The jars are ready, with the directions pinned above them. Anybody who opens the four can smell the difference.
      weather: Warm and clear. The rustling comes from every side, and never stops.
      refuge: The counter at ${start} stands in pans of kerosene.
      encounters:
        - A man is pouring a ring of lamp oil around his family. He has enough for three sides, and asks the players for theirs.
        - A scout climbs a player and feels the face. Keeping still takes ${check.toughness}, or it bites for ${hurt}.
        - A woman tells the players, unasked, that she was at home on the day of the vote. She would like them to write that down.
        - Ants are carrying a piano past, with a cat on it. A girl begs somebody to get it down, which takes ${check.agility}.
        - A man is nailing his own door shut, from inside, with his sick wife beside him. He stops when he sees who is watching. He could be talked out with ${check.manipulate}.
        - A line of ants crosses the street, carrying shingles. An old woman on the far side needs to be brought over. Timing a gap takes ${check.senses}, or ${hurt}.
      rumour:
        - use: hearsay
          set:
            text: The man in the wall died the first night, in his sleep.
            truth: "false"
            fact: His calendar is still in the house with the filled window.
        - use: hearsay
          set:
            text: They never harm their own dead. They tidy them away.
            fact: The heap is a mile to the east.
        - use: hearsay
          set:
            text: Somebody has been laying shop dummies in the ants' path at night.
            fact: They came from the clothing store. The last one was carried off whole.
      ties:
        - You voted for the wall. You had a child in the house, and you would do it again.
        - You heard the knocking, on your way to work, and took to going by another street.
        - ${patron} sat up with you when you had the same fever, and told nobody that you had it.

escape_beats_6:
  extends: beat
  rows:
    - id: badge-reader-own-beat
      when: {story: badge-reader, slot: escape stage 2}
      always: true
      label: Nothing to lose
      text: The hot dust is deepest at the end of ${street}, around a handcart. Dashing in under a wet blanket takes ${check.agility}. Or let one of the six fetch it. She offers cheerfully, and strolls, and after that she really is dying.
    - id: loadmaster-own-beat
      when: {story: loadmaster, slot: escape stage 3}
      always: true
      label: The last garden
      text: The landslide takes the bare vegetable plots, row by row. A wheelbarrow stands in the last, with one turnip in it. Getting both takes ${check.agility}. Or ride the slab down a few yards, heave the barrow up, and climb back with ${hurt_badly}.
    - id: ant-oil-own-beat
      when: {story: ant-oil, slot: escape stage 2}
      always: true
      label: The bearers
      text: The column takes the houses opposite. An ant goes by with a roll of bandage, enough to bind a Straggler stiff and still. Pulling it away takes ${check.brawn}. Or offer it all the food that you carry.

escape_twists_6:
  extends: twist
  rows:
    - id: badge-reader-one-knows
      when: {story: badge-reader}
      weight: 200
      text: ${witness_a} opened the envelope on the first night, and sealed it again. ${cap(witness_a.he)} would rather be this person for a week than the other one for thirty years.
      reread: ${witness_a.first} leaves the envelope in plain sight at ${site_a}, half hoping that somebody will read it.
      cue: ${witness_a} arrives early, and sees the films in the players' hands. "I know. Don't take it away from me. But the other five don't, and that's for you to say."
      after: If the six push, ${witness_a.first} sets the pace, and never tells. If turns are taken, ${witness_a.he} will not come in when time is up, and that saves somebody else.
    - id: badge-reader-bad-sum
      when: {story: badge-reader}
      weight: 200
      text: The figure of nine is a guess. The Reader was a dentist's receptionist, and has one pamphlet. Taking turns might kill four, or fourteen.
      reread: The list at ${site_a} says "about." Its writer chose that word with care.
      cue: The pamphlet lies by the films, worn soft. The table that matters has a corner torn off. "I took the middle," says ${villain.first}. "The six I am sure of."
      after: If turns are taken, roll two dice and add two for the number who die, and tell the players only years later. If the six push, nobody ever finds out what it would have been.
    - id: loadmaster-not-listed
      when: {story: loadmaster}
      weight: 200
      text: ${villain} has left ${villain.his} own weight off the sheet, and means to stay. ${cap(villain.he)} is too starved to have noticed that nobody else has had a lesson.
      reread: The sheet at ${site_a} comes to exactly four thousand pounds without counting its writer.
      cue: The pilot's seat has no label. "I weigh one hundred and four," says ${villain.first}. "I could not find room for it anywhere." If ${villain.he} is to fly it, a passenger must give up a seat and climb, and will fall unless helped.
      after: If ${villain.first} stays, ${villain.he} is seen at the hinged wall, timing the flight. If ${villain.he} flies, the landing is perfect, and ${villain.he} waits in the seat for whatever the block decides.
    - id: loadmaster-three-chose
      when: {story: loadmaster}
      weight: 200
      text: The three who died had found out. They stopped eating altogether, to bring the total down before the children had to.
      reread: The three deaths on the sheet at ${site_a} are pounds that no child had to lose.
      cue: Three ration cards are pinned up in the larder, with a note. "We have made our weight. It was so that nobody need be left. Do not waste it."
      after: If everybody flies, the note is read out at the first grave. If eight are left to climb, ${witness_a.first} keeps it, and cannot decide whether it was wasted.
    - id: ant-oil-own-vote
      when: {story: ant-oil}
      weight: 200
      text: ${villain} voted for the wall too, being afraid of the fever, and then sat listening to it for nine days. One of the good jars is ${villain.his} own.
      reread: The directions at ${site_a} count the days of knocking so exactly because their writer was listening.
      cue: Asked how ${villain.he} voted, or shown the minutes, ${villain.first} takes down ${villain.his} own jar and looks at it. A kind word, or ${check.manipulate}, and ${villain.he} gives it up, which saves one life.
      after: If ${villain.first} gave up the jar, ${villain.he} is last seen sitting against the brother's wall. Otherwise ${villain.he} lives, and in time starts another list, with one name on it.
    - id: ant-oil-patron-knows
      when: {story: ant-oil}
      weight: 200
      text: ${patron} already knows about the lard, thinks it just in ${patron.his} own case, and hired the players for the sake of the other three.
      reread: The directions at ${site_a} were not the only copy. ${patron.first} got one too.
      cue: ${patron} comes in behind the players, and picks out ${patron.his} own jar. "Leave mine as it is. I can't speak for the other three, and one of them has twins."
      after: If the rest are mixed without that jar, only two die by chance, and ${patron.first} lies down with folded hands. If it is mixed in anyway, ${patron.he} lives, and does not thank them.

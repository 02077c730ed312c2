# Three premises for a siege, with their twists and their own beats.
siege_premises_4:
  extends: premise
  rows:
    # The block lost a ball game, and the winners have come for nine people.
    - id: manager
      story: manager
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Sudden Death
          - Extra Innings
      emblem: gunmen
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: people
      subject: the Quarrymen
      besiegers: Local
      one_temper: strict
      two_temper: shrewd
      cordon: barricade
      gate: Visitors
      finale_trade: bowling alley
      tagline: It was only a game
      pitch: Your block lost Sunday's ball game, eleven to ten. Nobody told you what had been bet on it. Now the winners are outside, in uniform, with a hundred fans and nine sets of leg irons.
      antagonist: the Skipper
      subjects: [shows, debts, labor, passage, vehicles, police]
      rules_out: out of town, traveler, peddler, baseball, ballplayer, an umpire, are blind, among the dogs, rocket to venus
      truth: ${villain} manages the block's ball club, and secretly bet on Sunday's game against the Quarrymen. The stake was nine neighbors, to labor for a year in the quarry. ${cap(villain.he)} then took a truck from the quarry boss as a bribe, and made the pitcher, ${witness_a}, throw the game. ${villain.first} is hiding in ${finale} with the truck and the signed agreement to lose, called the fix. Under league law, proof of a fix voids the bet, and the pitcher's hand is cut off.
      opening: The first ball comes through the window at ninety miles an hour, on fire. You are still stamping on it when a band strikes up. Beyond the barricade on ${street}, a hundred people in gray flannel are setting up bleachers. An umpire dusts off a manhole cover, and bawls, "Nine bodies, by dusk, as wagered!" ${patron} turns slowly from the window. "As what?" ${patron.he} says.
      job: The umpire has a wager lodged by the block's manager, ${villain}, who has not been seen since breakfast. ${patron} wants the manager found, and some way out of the bet. Otherwise nine names must be drawn from a hat before dusk. The pay is a shotgun, and the players' names stay out of the hat.
      choice: Show the umpire the fix. The bet is void, the pitcher loses a hand at home plate, and the block must make a last stand against the fans. Or keep quiet and pay. Nine neighbors or more go to the quarry for a year, where one in three dies.
      third_stake: ${witness_c.first} has a friend whose team plays the Quarrymen next, and says that if this bet is paid, they will play for people every Sunday. Helped, ${witness_c.he} lends a tourniquet, which stops the pitcher's bleeding with no roll.
      one_role: ${one} saw that ninth inning, and smells a rat. ${cap(one.band)} will fight beside anybody who protests the game.
      two_role: ${two} bet against the home team, won handsomely, and wants no inquiry. ${cap(two.band)} will hold the hat, and for a price will leave a name out.
      where: The manager is in ${finale}, with a truck and the written fix.
      why: The game was thrown for a bribe. Proving it voids the bet, and costs the pitcher a hand.
      finale_hook: Somebody is trying to start an engine.
      goal: ${villain.first} will trade the fix for the truck's rotor, and then drives off through the wall, scattering pins. Otherwise, snatch it from ${villain.his} lighter with ${check.agility}. Without the signed fix, only ${witness_a.first}'s confession will do, and the umpire must be talked into believing it with ${check.manipulate}. To void the bet, the players must walk the pitcher to home plate, and afterward stop the bleeding with ${check.education}, or ${witness_a.he} dies. Then the fans riot, so make the last stand. Aids include the pitching machine, the catcher's armor, the bats and ${one.band}. If the bet is paid, the umpire scores each Breach as a run, and takes one more neighbor for it.
      nudge: A foul ball drops at the players' feet. From ${site_a} comes the sound of one perfect strike after another.
      too_soon: The cap rolls off, with the fix inside it. The Bench look around for somebody to tell them what to do. The umpire is still waiting.
      weather: Blue sky, light breeze, a beautiful day for it.
      refuge: The keg cellar under ${start}, where the losing team always drinks.
      history:
        - {use: dated, set: {ago: 5, text: "The block led by ten runs in the ninth inning, and lost."}}
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${villain} told ${witness_a} to lose, or ${witness_a.his} little brother would meet with an accident.
            lead: The pitcher, ${witness_a}, has been shut in ${site_a} since the game, and something keeps thudding there.
            trade: sporting goods store
            hook: Strike after strike, too late.
            look: A ball hits the same brick, over and over. The brick is nearly gone.
            who: ${witness_a} feeds a family by knocking down pigeons with that arm. "It's all I can do. I can't even read." ${cap(witness_a.he)} talks only to somebody who will catch for ${witness_a.him}. That takes ${check.agility}, and a miss costs ${hurt}. Either way ${witness_a.he} lends the catcher's armor, and will face the umpire if asked.
            hidden: ${witness_a.first} has been practicing left-handed, at night. The marks are all over the wall.
            gist: Where to report
            is_told: true
            clue: ${witness_a} was told to come to ${finale} at dusk, for a seat on the truck, and has decided not to go.
            found: The manager left a copy of the league's rules, with one marked, and read it aloud to ${witness_a}.
            rumour: {use: hearsay, set: {text: "${witness_a} never walked two in a row before Sunday.", fact: "It took real effort. Ask at ${site_a}."}}
            stake: You taught ${witness_a} the curve, and have been boasting of it ever since.
            after: If the hand is spared, ${witness_a} never pitches again. If it is lost, and ${witness_a.he} lives, ${witness_a.he} is throwing strikes left-handed in two years.
            props: counter in main; catcher's armor (mannequin) in main; paper in counter; secret in main
        - use: own_event
          set:
            ago: 2
            deed: ${villain} had ${witness_b} tune up a truck, and crowed about how it was earned.
            lead: ${witness_b} at ${site_b} has been working on a truck for the manager, who never owned one.
            trade: gas station
            heads: 2
            hook: Somebody who has been there.
            look: A mechanic with a terrible cough is trying to get a pitching machine off a wagon.
            who: ${witness_b} did six weeks in the quarry, and has half a lung. The quarry boss has asked for ${witness_b.his} grown daughter by name, whatever the hat says. The daughter has the other end of the machine. Take the weight with ${check.brawn}, or suffer ${hurt}. ${witness_b.first} lends the machine, and a distributor rotor, pocketed on delivery out of spite, without which the manager's truck will not start.
            hidden: ${witness_b.first} knows which of the quarry's galleries kill. Written out, the list would save two lives among those who go.
            gist: The work order
            clue: The work order says "Truck, one, gift of quarry. Leave inside ${finale}." ${witness_b} has been too frightened of the quarry to show it.
            heard_gist: How to earn a truck
            heard: The manager told ${witness_b}, "Anybody can win. It takes brains to lose by one run. I've got it in writing, too, in case that quarry boss forgets me."
            rumour: {use: hearsay, set: {text: "The manager has come into a truck.", fact: "It was serviced at ${site_b}."}}
            stake: ${witness_b} told you once what the quarry was like. You asked ${witness_b.him} to stop.
            after: If the bet is paid, ${witness_b} goes in the daughter's place, and does not last the month.
            props: pitching machine (contraption) in main; workbench in main; clue in workbench; secret in workbench
      troubles:
        - {use: trouble, set: {need: watching, ago: 4, problem: "The manager wanted warning if any neighbor came near the hideout.", gist: Nine for a truck, said: "Their boss tipped his cap, and we started losing. Nine neighbors for a truck. You'd make that trade, if you'd ever had to manage them."}}
        - {use: trouble, set: {need: forging, ago: 8, problem: "The wager needed the block's consent, in a dozen handwritings.", gist: A sure thing, said: "You're all betting nine people on Sunday, and it's a sure thing. I'll see to that. If anybody ever proves it, it's the pitcher's hand they'll chop."}}
        - {use: trouble, set: {need: feeding, ago: 3, problem: "The manager was planning a long drive.", gist: A long road trip, said: "I'm going on the road. Best game I ever managed, and I had to lose it. Let them protest, if they want a one-handed pitcher."}}
      paper_gist: The league rules
      paper:
        use: paper
        set:
          form: notice
          heading: Official Rules, Valley League
          lines:
            - Rule 8. Wagers in persons are binding. A forfeit doubles them.
            - Rule 9. A wager is void if the game was fixed, on written proof or the pitcher's confession.
            - Rule 10. Whoever threw such a game shall leave the throwing hand at home plate. The league is not responsible for the fans.
            - (Penciled in the margin, unsigned) You threw it, kid. I only asked. Keep your mouth shut and your fingers on.
          signed: The Commissioner
      at_start:
        use: scene
        set:
          trade: bar
          heads: 10
          hook: Nine names, one hat.
          look: The pennant has been turned to the wall. Somebody is tearing paper into slips.
          who: ${patron} and eight fans have cornered the shortstop, who made an error on Sunday. The fans mean to hand him over as a down payment. Talk them out of it with ${check.manipulate}, and he is so grateful that he fortifies the first wave for nothing.
          hidden: The scorebook shows twelve walks in the ninth. Before each, the manager blew ${villain.his} nose.
          props: bar (taps) in main; pennant (flag) in main; secret in bar
      asides:
        - use: scene
          set:
            trade: barber
            condition: shambles
            hook: The clubhouse.
            look: Nine uniforms hang on hooks. One locker has been emptied, even to the nails.
            hidden: The manager's chart of signals has slipped behind the empty locker. Whoever studies it can send the finale's guards back to their seats, once. The team's spare bats are here too, and are an aid in a last stand.
            stash: in the rosin bag
            props: 2 locker in main; bench in main; secret in locker
        - use: scene
          set:
            trade: newsstand
            condition: shambles
            hook: Where the bets were taken.
            look: A slate still shows Sunday's odds. Torn slips lie ankle deep.
            hidden: One slip is whole. It shows that the quarry boss bet on the exact score, and cleaned out his own fans. Read out to them, it starts a fight in the bleachers, and removes one Breach. The umpire does not count it as proof.
            stash: behind the racing forms
            props: counter in main; odds slate (blackboard) in main; secret in counter
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Two of the manager's substitutes come to break ${witness_a}'s jaw. ${cap(witness_a.he)} can still mumble to the players afterward, but the umpire will not accept it as a confession.
            stop: Be there and fight two Scavengers, or move ${witness_a.first} to ${start} first.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The Quarrymen stop for the seventh-inning stretch, and sing. ${cap(two.band)} use the lull to sell them a plan of the barricades. Add a Breach.
            stop: Catch the runner with ${check.agility}, or swap the plan for a false one with ${check.education}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The umpire calls a forfeit, which doubles the stake. The Quarrymen come in with bats, and take eighteen.
          stop: Lodge a protest, with proof, or deliver nine.
      threat:
        use: threat_kit
        set:
          name: The Bench
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: ball bat
          look: The side wall has a truck-sized patch of new boards. A starter grinds, and somebody swears.
          why: The substitutes, who were never put in, have been promised seats on the truck. They wait in ${lair}. ${villain} sits in ${vault}, with the fix in ${villain.his} cap, and comes out for anybody with a rotor.
          want: To get off the block, and just once to be sent in.
          tactics: They come up one at a time, in batting order, knocking the dirt from their shoes.
          weakness: A confident signal flusters them. Touch your cap and belt, and they lie down to bunt.
          peace: Show the distributor rotor, or say that you are from the garage.
          signs:
            - Sunflower shells are heaped by the door.
            - Tire tracks end at a wall.
            - A voice inside says "Hey batter" to nobody.
          alarm:
            - Chatter. It goes around the room.
            - On deck. One steps into ${entry}, swinging two bats.
            - Rhubarb. The whole bench empties.
            - Squeeze play. ${villain.first} holds the fix over a lighter.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: manager's den
            furniture: shelves
            type: trophy room
            detail: A lineup card lists every neighbor on the block, with their weights.
            props: trophy case (showcase) in here
        - use: room_kit
          set:
            role: lair
            label: dugout
            furniture: seats
            type: lane hall
            detail: A truck is parked among the benches. The waxed floor takes ${check.agility} to run on.
            props: truck in here
            way:
              use: way_kit
              set:
                label: Boarded patch
                through: wall
                text: The nails are only started. Draw them with ${check.brawn}, or tick the alarm.
      endings:
        - Game Under Protest. The umpire is quick, and takes off his cap afterward. When the fans have been beaten off, the quarry boss is thrown out of the league. The hand is buried under the mound.
        - Wait Till Next Year. The chosen march off behind the band. Most come home, coughing. All that year, somebody leaves pigeons on their families' steps.
        - Forfeit. Eighteen go, and the rest have no heart to field a team or hold a barricade. The manager is next heard of running a club downriver.
      tries:
        - Double or nothing. The umpire allows one inning, with the players in the field. Make ${check.agility} three times. Two successes clear the debt, though the pitcher's arm is ruined for good. Otherwise the quarry takes eighteen.
        - Swearing that a player pitched that inning, in disguise. It takes ${check.manipulate}. The bet is void, the fans still riot, and it is that player's hand.
        - Paying with the manager and the truck. The quarry counts them as four. Five neighbors must still go, and the players draw the slips.
      encounters:
        - A vendor is selling peanuts to both sides, from a ladder. For an item he will say where the next wave is aimed, so that its test is passed without a roll.
        - A high fly ball, burning, is coming down on a roof. Call for it, and make ${check.agility}, or take ${hurt}.
        - A strong young man is asking friends to break his leg before the draw. He has brought a mallet, and chooses a player.
        - A small Quarry fan has crawled in, wanting the pitcher's autograph. ${cap(two.band)} see a hostage.
        - The visitors' band plays the anthem, and both sides stand still with their hats off. For one minute anybody can go anywhere.
        - The Quarrymen's blacksmith calls over, asking the players' ankle sizes. He says that a good fit makes all the difference.
      ties:
        - You played right field on Sunday, and the winning run fell at your feet.
        - You signed something for ${villain} last week. You thought that it was a get-well card.
        - Somebody you love is young and strong, and has a name that will be in the hat.
      rumour:
        - {use: hearsay, set: {text: "The ball was doctored. They had a magnet.", truth: "false", fact: "The ball was not in on it."}}
        - {use: hearsay, set: {text: "The quarry isn't so bad. They get Sundays off.", truth: half, fact: "On Sundays they bury people."}}
        - {use: hearsay, set: {text: "They don't really want nine people. It's just a way of talking.", truth: "false", fact: "They have brought nine lunches, and nine sets of irons."}}

    # The dead are lodge brothers, and they are in good standing.
    - id: exalted-ruler
      story: exalted-ruler
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Our Absent Brothers
          - A Quorum
      emblem: dead
      hours: night
      motive: pride
      will: gentle
      guards: dead
      matter: horde
      subject: the brothers
      besiegers: Atomic Zombie
      one_temper: strict
      two_temper: kindly
      cordon: barricade
      gate: Three knocks
      finale_trade: hardware store
      tagline: They know the knock
      pitch: Nearly two hundred dead men in fezzes have surrounded the block. Every hour they knock three times, all together, and wait. It is the night of the annual meeting, and they have never missed one.
      antagonist: the Exalted Ruler
      subjects: [faith, funerals, passage, vehicles, debts]
      rules_out: out of town, traveler, peddler, lodge hall, fraternal, fez, patch of daylight, among the dogs, rocket to venus
      truth: Two hundred members of the Loyal Order of Bison died at a picnic. ${villain}, their Exalted Ruler, never struck them off, and so heads the biggest lodge left. Each night ${villain.he} calls the roll down a drainpipe in ${finale}, and the dead have begun to answer. Grand Lodge sends flour for every member, and it feeds the block's fourteen widows. An inspector is coming to count heads, so last night ${villain.first} summoned them all. Now they cannot rest unless the lodge is adjourned forever.
      opening: Three knocks. The whole barricade jumps, and you jump with it, since you are holding it up. Through a gap you can see tassels, hundreds of them, swinging in the moonlight on ${street}. A gray hand comes through, finds yours, and does something complicated with the thumb. Then it waits. "That's the grip," whispers ${patron}. "That's Ed Mulvaney. He's been dead since the picnic."
      job: The barricades will last until dawn. ${patron} wants to know why the Bison are back, and how to send them off. Their old hall is burned out, and the new meeting place is a sworn secret. Their Exalted Ruler, ${villain}, went there at sundown in full regalia. The pay is a shotgun and a ceremonial sword.
      choice: Adjourn the lodge forever. The dead lie down in the street, the flour stops, and fourteen widows have nothing. Or open the gate and seat the brothers, to be locked in and counted, and never rest. The flour goes on, but they bite, and herding them through the block is a last stand.
      third_stake: ${witness_c.first} quarreled with a Bison on the morning of the picnic, and cannot bear him to lie down without an apology. Helped, ${witness_c.he} writes one out. Read before the closing words, it draws a crowd, and one brother fewer misses the adjournment.
      one_role: ${one} thinks that dead men should be let alone, and wants whoever called them stopped. ${cap(one.band)} will help bury all two hundred.
      two_role: ${two} looks after the widows, and has never asked where their flour comes from. ${cap(two.band)} will line the street to protect it.
      where: The lodge meets in the back of ${finale}.
      why: The dead are kept on the roll, and cannot rest. Their rations feed the widows, and stop if the lodge adjourns.
      finale_hook: A great many folding chairs went in.
      goal: ${villain.first}, in horns, gives up the gavel to ${check.manipulate} or ${check.brawn}. Each failure brings an officer in to bite. To adjourn, a player must recite the closing words from the roof, over a sea of raised fezzes. That takes the ritual book, or ${check.education} at ${hurt} a try, as the officers climb up to object. For each Breach, one brother has wandered indoors and misses it, and kills a neighbor unless the parade car fetches him. To seat the brothers instead, make the last stand. Aids include the velvet ropes, the rolling pins, the parade car and ${two.band}.
      nudge: Three knocks. A dues envelope is pushed under the barricade, addressed to the doorkeeper, at ${site_b}.
      too_soon: The officers turn to whoever is nearest the gavel, and wait. The chair is now that player's, along with the only two motions on the agenda.
      weather: A mild, moonlit night, smelling of mothballs and earth.
      refuge: A back room at ${start}, marked LADIES. No dead Bison would dream of going in.
      history:
        - {use: dated, set: {ago: 100, text: "Two hundred Bison died at a picnic in the fallout. ${villain}, who had been minding the coats, took the chair."}}
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} brought ${witness_a} the widows' flour, with a letter from Grand Lodge.
            lead: The keeper of the widows' fund, ${witness_a}, sees the Exalted Ruler every week at ${site_a}.
            trade: grocery
            heads: 4
            hook: Flour for fourteen.
            look: Three widows are climbing out of the back window, in their good hats.
            who: ${witness_a} shares out the flour, and knows that without it the oldest will not see spring. Three widows have spotted their husbands and are going out to have a word. Head them off with ${check.agility}, or add a Breach. ${witness_a.first} lends the Auxiliary's rolling pins, and the velvet ropes that a Bison hates to cross.
            hidden: One widow does not want hers back. She knows the password, because he talked in his sleep. It is "Wallow."
            gist: The flour sacks
            clue: Under the lodge stamp, each sack is chalked "Care of ${finale}, back room." ${witness_a} has sworn not to say so, but can turn a sack around.
            found: A letter from Grand Lodge has been used to line the flour scoop.
            rumour: {use: hearsay, set: {text: "The widows eat better than the wives.", fact: "There is white flour at ${site_a}."}}
            stake: Your mother is one of the fourteen on ${witness_a}'s list.
            after: If the flour stops, ${witness_a} goes door to door with a cup, and buries four widows by spring.
            props: 3 flour sack (sacks) in main; counter in main; clue in flour sack; paper in counter; secret in main
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b}, the only other living member, refused to second the summons. ${villain} sent it anyway.
            lead: ${witness_b}, the lodge's doorkeeper, resigned yesterday and has been drinking at ${site_b}.
            trade: haberdashery
            hook: The doorkeeper has resigned.
            look: Fezzes are burning in the stove. A dead man has got in, and is waiting to be fitted.
            who: ${witness_b}'s father is outside, and has had no rest for weeks. "He only wants to be told it's over." Get the dead customer into a hat and out of the door, with ${check.manipulate}, or fight him. ${witness_b.first} lends the doorkeeper's sword, and the ritual book, with the words of the Last Adjournment marked.
            hidden: The father's slippers are under the counter, with a spade.
            foe: Atomic Zombie
            avoid: Any fez will do, if he is told that it suits him.
            gist: The cipher book
            test: ${check.education}
            clue: ${witness_b} is sworn never to name the meeting place, but leaves the cipher book open. It works out to ${finale}.
            heard_gist: Why the doorkeeper quit
            heard: ${witness_b} says, "Every night the roll is called, and they have to get up and answer. I said, strike them off. And the Ruler said, and be a lodge of two?"
            rumour: {use: hearsay, set: {text: "${witness_b} threw a fez in the gutter.", fact: "More are in the stove at ${site_b}."}}
            stake: ${witness_b} put you up for the Bison once. You were to be initiated at the picnic, and overslept.
            after: If the lodge adjourns, ${witness_b} buries a father in slippers. Otherwise ${witness_b.he} keeps the door, and hears him through it.
            props: stove in main; counter in main; foes in counter; clue in counter; secret in counter
      troubles:
        - {use: trouble, set: {need: hushing, ago: 12, problem: "The nightly roll call was getting answers, from the drains.", gist: They answer the roll, said: "If a brother answers, he's present, and if he's present he draws flour. The bylaws don't say breathing. Biggest lodge in the country, mine."}}
        - {use: trouble, set: {need: cleaning, ago: 8, problem: "A few dead officers had come early, and the lodge room smelled of them.", gist: Members in good standing, said: "They're a little high, but they're in good standing. Strike them off and they'd lie down, and then who feeds the widows? And who'd I be?"}}
        - {use: trouble, set: {need: locking, ago: 5, problem: "The lodge room would have to hold two hundred, permanently.", gist: A permanent session, said: "Once the brothers are seated, they stay seated. Grand Lodge can come and count them. Two hundred heads, two hundred rations, and me in the chair."}}
      paper_gist: Grand Lodge's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To the Exalted Ruler, Lodge 41
          lines:
            - Congratulations on 202 members and not one death. You are an example to the Order.
            - Flour will continue at a pound a head, and we are touched that the brothers give it all to widows.
            - As you were warned, our inspector will call next week, to count them in their seats. He is shortsighted, so kindly have them sit still.
            - Remember that a Bison, once summoned, may not rest until his lodge is adjourned, and that an adjourned lodge draws nothing.
          signed: The Grand Bull
      at_start:
        use: scene
        set:
          trade: barber
          heads: 8
          hook: Nobody here is a member.
          look: Seven neighbors are trying handshakes on a mop, from memory.
          who: ${patron} has seven defenders. One was blackballed by the Bison, and is loading a shotgun with years of feeling. If he fires, add a Breach. Talk him down with ${check.manipulate}, or give him a fez.
          hidden: The brothers stand at attention for the lodge song, "Home on the Range." Singing it passes one wave's test, once.
          props: barber chair in main; mop (bucket) in main; secret in barber chair
      asides:
        - use: scene
          set:
            trade: house
            condition: burnt-out
            hook: The old lodge hall.
            look: Charred horns hang over the mantel. A group photograph has two hundred faces, each freshly ticked.
            hidden: The lodge's tiny parade car is in the yard, and runs. The brothers fall in behind it, but will not be led away. It is an aid in a stand, or fetches the stragglers to an adjournment.
            stash: behind the photograph
            props: hearth in main; parade car (cart) in yard; secret in parade car
        - use: scene
          set:
            trade: music store
            condition: shambles
            hook: The lodge band practiced here.
            look: Forty instrument cases are lined up for a rehearsal that was to follow the picnic. The music on the stands is turned to the last page.
            hidden: The bass drum is sound. Whoever beats it can make the brothers mark time on the spot, which fortifies one wave for nothing. Then the skin splits.
            stash: down the tuba
            props: piano in main; bass drum (drum) in main; secret in bass drum
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The roll call starts, booming up from every drain. The brothers say "Here," and take one step forward. Add a Breach.
            stop: Drown it out with the lodge song and ${check.toughness}, or stop the drains with coats.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${cap(one.band)} come to seize the flour as evidence. The widows scream, and their husbands hear it. Add a Breach.
            stop: Get between them with ${check.manipulate}, or give ${one} the letter instead.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The brothers will not be marked absent. They come through the barricades, and through every building in the way.
          stop: Adjourn the lodge, or open the gate and seat them.
      threat:
        use: threat_kit
        set:
          name: The Officers
          sort: creature
          foe: Atomic Zombie
          boss: Local
          arms: gavel
          look: A small pair of horns is chalked on the door. Inside, somebody is reading minutes.
          why: The officers came early, by the sewer, and sit at their stations in ${lair}. ${villain} rehearses in ${vault}, and admits anybody who knocks three times. ${cap(villain.he)} was nobody before the lodge, and knows it.
          want: To get on to new business.
          tactics: They rise in order of rank, and bite whoever speaks without being recognized by the chair.
          weakness: At the words "Point of order" they all sit down, and look at the chair. It works twice.
          peace: Carry the doorkeeper's sword, or give the password, and wear something on your head.
          signs:
            - Mothballs have been tracked over the step.
            - A tassel is caught in the door.
            - The drainpipe is humming.
          alarm:
            - A cough. Dust comes out.
            - The gavel. One officer inspects ${entry}.
            - Executive session. The doors are barred.
            - Blackball. They all point, get up, and attack.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: robing room
            furniture: lockers
            type: paint room, lumber room
            detail: The roll lies by the mouth of a drainpipe. Every name has a tick for every night.
            props: drainpipe (drain) in here; desk in here
        - use: room_kit
          set:
            role: lair
            label: lodge room
            furniture: seats
            type: workshop, lumber room
            detail: Folding chairs are stacked in tiers to the roof. The stuffed bison is on casters.
            props: stuffed bison (statue) in here
            way:
              use: way_kit
              set:
                label: Goat door
                through: door
                text: It is for initiations, and drops a bucket. Spot it with ${check.senses}, or tick the alarm.
      endings:
        - Adjourned. The brothers take off their hats, fold them, and lie down in rows. It takes nine days to bury them. The last sack of flour lasts about as long.
        - In Session. The inspector counts two hundred, and remarks on their attention. The flour keeps coming. Every night, through the wall, the block hears them say "Here," a little more slowly.
        - New Business. The brothers take their seats at last, and many neighbors are initiated on the way. The lodge has never been so large.
      tries:
        - Adjourning in secret, and filling the seats with the living. The block can muster fifty, and passes with ${check.manipulate}. That is a quarter of the flour, and one widow still dies.
        - Propping the bodies in the chairs after adjournment. It takes a week of horrible work, and ${check.toughness}. It fools one inspection, and then Grand Lodge sends collectors.
        - Moving to postpone. It carries, with ${check.education}. The brothers go and stand in the river until next year, awake. The inspector finds empty chairs, and halves the flour.
      encounters:
        - A brother from the clown unit, on a tiny tricycle, has found a gap that just fits it. Stop him with ${check.agility}, or he runs over a player's foot for ${hurt}.
        - A widow has remarried, and wants the players to stand in front of her new husband until the old one has gone by.
        - A dead insurance man passes his card through the barricade, and then another. He has hold of a sentry's tie.
        - A boy is showing his report card to a gap in the planks. His mother asks somebody to fetch him, but not yet.
        - The lodge's drill team is forming a pyramid, and it is about to be taller than the barricade. The bottom man has one leg.
        - A neighbor has made a fez out of a flowerpot, and means to walk out through them. He has the grip nearly right.
      ties:
        - Your father is outside, in his fez. You never once saw him miss a meeting.
        - You have been drawing widow's flour under a veil, with no right to it.
        - You picked the spot for the Bison picnic. It had a lovely view of the city.
      rumour:
        - {use: hearsay, set: {text: "They've come for the man who made the potato salad.", truth: "false", fact: "He is the third from the left."}}
        - {use: hearsay, set: {text: "The drains have been calling people's names.", truth: half, fact: "Only members' names, in alphabetical order."}}
        - {use: hearsay, set: {text: "Give them the grip and they'll let you by.", truth: "false", fact: "They will let you in, and the initiation is being eaten."}}

    # Christmas Eve. Both sides surrendered a month ago, and the go-between kept the letters.
    - id: santa-claus
      story: santa-claus
      when: {tone: mixed}
      structure: siege
      title:
        rows:
          - Peace on Earth
          - Dear Santa
      emblem: walker
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: people
      subject: the Tanners
      besiegers: Local
      one_temper: kindly
      two_temper: rough
      cordon: barricade
      gate: Truce flag
      masked: true
      finale_trade: school
      caller: the Santa Claus
      tagline: He knows who has been good
      pitch: It is Christmas Eve, forty days into the war with Tannery Row. Only one person may cross the lines, and that one wears a red suit. Tonight word has come that there will be no quarter.
      antagonist: the Santa Claus
      subjects: [messages, fire, passage, vehicles, soldiers, shows]
      rules_out: out of town, traveler, peddler, christmas, santa, hard coal, sack of coal, lump of coal, coal scuttle, coal bunker, summer, heat wave, sunburn, in bloom, mosquito, hopscotch, patch of daylight, among the dogs, rocket to venus
      truth: This block and Tannery Row are at war over one winter's coal, which cannot heat them both. A neutral in a Santa suit holds it in trust, and charges a ham for every message. That is ${villain}. A month ago each side wrote a surrender, giving up the coal. ${villain.first}, in ${finale}, pocketed both letters, and told each side that the other wanted blood. Now the people of Tannery Row, the Tanners, are freezing, and will attack in despair.
      opening: The snowball has a spark plug in it. You are spitting out the tooth when the carol starts, sixty voices, out in the dark beyond the ${street} barricade. They have changed the words. Sleigh bells jingle somewhere overhead, and a gift-wrapped box drops at your feet. Inside is a wreath, black, and a card that says DAWN. ${patron} reads it twice. "But I wrote them such a nice letter," ${patron.he} says.
      job: ${patron} secretly surrendered a month ago, and has had only threats in reply. Every letter goes by the Santa Claus, who keeps name and den a secret, and who has just stopped answering the bell. Find out what was really said, before Tannery Row storms the block. The pay is a rifle, gift-wrapped.
      choice: By the treaty, the first surrender read aloud is the one that counts. Read the block's, and the war ends, but the coal goes, and the frailest here will freeze. Or read Tannery Row's, keep the coal, and make a last stand against those Tanners who will not accept it. Their frail will freeze instead.
      third_stake: ${witness_c.first} once lived on Tannery Row, and fears for people on both sides, whichever letter is read. Helped, ${witness_c.he} teaches the players the Row's own carol. Sung at the end of a last stand, it passes the third test.
      one_role: ${one} has friends on Tannery Row, and cannot believe their letters. ${cap(one.band)} will carry a white flag anywhere.
      two_role: ${two} has become somebody in this war, and would call any surrender treason. ${cap(two.band)} will fight for every lump.
      where: The Santa Claus keeps the coal and the letters in ${finale}.
      why: Both sides have surrendered, and neither knows that the other has. The first letter read aloud gives the coal to the other side.
      finale_hook: The only roof with no snow on it.
      goal: ${villain.first} pulls both letters from the seat of the suit, and throws them at the open furnace. A player who knows of that pocket gets there first. Otherwise each takes ${check.agility} to catch, or is raked out for ${hurt}. Whoever reads one must stand on the barricade, and takes ${hurt} unless wearing the muffler or the red suit. If the coal goes, three neighbors freeze, plus one for each Breach that lets the wind in. The quilts save one. If the coal stays, make the last stand. Aids include the quilts, ${witness_b.first}'s word and ${two.band}.
      nudge: Sleigh bells cross the roofs. A single lump of coal bounces down, and rolls toward ${site_a}.
      too_soon: The beard comes off, and it is a neighbor whom nobody had missed. Both letters are in the suit, each beginning "We cannot go on."
      weather: Drifted snow, hard stars, and ten below. It looks just like a card.
      refuge: The playhouse in the window of ${start} holds three, and their breath warms it.
      history:
        - {use: dated, set: {ago: 40, text: "War broke out over a carload of coal. Both sides agreed to let Santa Claus hold it."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain}, in the suit, sold ${witness_a} six lumps of coal, in a page from a notebook.
            lead: The Santa Claus calls weekly at ${site_a}, where ${witness_a} keeps five old people in one bed.
            trade: furniture store
            heads: 6
            hook: Five in a bed, and six lumps.
            look: Five nightcaps stick out of the display bed. The stovepipe has come down, and the room is filling with smoke.
            who: ${witness_a} nurses five old people, who are unlikely to last January without coal. "I've sold that Santa my teeth." Get the pipe back up with ${check.agility}, or take ${hurt}. The grateful five hand over their quilts for the barricade, and a handbell just like Santa's.
            hidden: The oldest was a store Santa, and knows that the suit has a trapdoor pocket in the seat, where papers are kept.
            gist: The coal bucket
            clue: The coal came in a fire bucket, painted over. By the stove's heat the paint has peeled, and shows the name of ${finale}.
            found: The lumps were wrapped in a page from a notebook, which ${witness_a} has no glasses to read.
            rumour: {use: hearsay, set: {text: "Santa brings coal only to the good.", truth: half, fact: "Only to those with gold, as they know at ${site_a}."}}
            stake: Your grandmother is second from the left in the bed that ${witness_a} keeps.
            after: With coal, ${witness_a}'s five all see spring, and complain of the heat. Without it, the frozen are counted from that bed first.
            props: bed in main; stove in main; fire bucket (bucket) in stove; people in bed; clue in fire bucket; paper in stove; secret in bed
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b} of Tannery Row followed ${villain} over the lines to beg, and was captured.
            lead: A prisoner from Tannery Row, ${witness_b}, was caught on Santa's heels, and is locked in ${site_b}.
            trade: butcher shop
            heads: 2
            hook: One prisoner, kept fresh.
            look: A guard sits against the meat locker. The knocking inside has become very slow.
            who: ${witness_b} is Tannery Row's midwife, and has left four newborns in an unheated room. The guard has orders to keep ${witness_b.him} in the locker. Get past him with ${check.manipulate} or ${check.brawn}, or wait half an hour until he goes off to get warm. ${witness_b.first} gives a striped muffler that Tannery Row will not fire on, and will vouch for either letter.
            hidden: ${witness_b.first} came with Tannery Row's last valuables sewn in a hem, to buy one bucketful.
            gist: Where Santa went
            is_told: true
            clue: ${witness_b} followed the bells, and saw Santa go down the chimney of ${finale}. The sentries gagged ${witness_b.him} before ${witness_b.he} could say so.
            heard_gist: We surrendered
            heard: ${witness_b} says, "We gave up a month ago. We said, keep the coal. Santa brought back your answer, that you'd burn us for fuel. What else can we do but come?"
            rumour: {use: hearsay, set: {text: "We caught a spy, and it cried.", truth: half, fact: "That is ${witness_b}, a midwife, at ${site_b}."}}
            stake: Before the war, ${witness_b} sat up three nights with your sister.
            after: If Tannery Row gets the coal, four babies are named after the players. If not, ${witness_b} sends word of each, as it happens.
            props: counter in main; freezer in back; people in back; secret in back
      troubles:
        - {use: trouble, set: {need: disguising, ago: 12, problem: "The Santa Claus wanted a second disguise, in case peace broke out.", gist: A good war, said: "War's been good to me. They've both given up, you know, weeks ago. But who'd pay a go-between if I went and told them?"}}
        - {use: trouble, set: {need: hauling, ago: 7, problem: "The fees from both sides had become too heavy for a sack.", gist: Paid by both sides, said: "A ham a letter, from each side, and I don't even deliver. Two surrenders in my pocket, and coal enough for one. Ho, ho."}}
        - {use: trouble, set: {need: paying, ago: 4, problem: "The elves had read the letters, and wanted more to keep quiet.", gist: What the elves read, said: "My help has been reading the mail. So both blocks surrendered. Is that my fault? Whichever I deliver, one lot freezes, and I'm out of work."}}
      paper_gist: Santa's list
      paper:
        use: paper
        set:
          form: ledger
          heading: Naughty and Nice
          lines:
            - Coal in trust, enough for | 1 block
            - Surrender received from this block | not delivered
            - Surrender received from Tannery Row | not delivered
            - Which one counts, by the treaty | first read aloud
            - Threats composed, at a ham apiece | 31
            - After the massacre, sell coal to | whoever is left
      at_start:
        use: scene
        set:
          trade: toy store
          heads: 9
          hook: Headquarters, at twenty degrees.
          look: The defenders have been burning the stock, and have reached the rocking horses.
          who: ${patron} has told only the players about the surrender. Eight defenders are filling glass ornaments with lye, to throw. Talk them out of it with ${check.manipulate}. Otherwise the Tanners answer in kind, which adds a Breach.
          hidden: All of Tannery Row's threats are in a drawer. So are Santa's receipts. They were written with the same green crayon.
          props: rocking horse in main; stove in main; counter in main; secret in counter
      asides:
        - use: scene
          set:
            trade: candy shop
            condition: shambles
            hook: Where letters to the enemy are handed in.
            look: A throne of cotton wool stands behind two mail slots, marked US and THEM. Both lead to the same sack.
            hidden: A spare red suit hangs behind the throne. Neither side will fire on it, and the elves take its wearer for the boss until they hear the voice.
            stash: in the toe of a giant stocking
            props: throne (armchair) in main; mail sack (sacks) in main; secret in throne
        - use: scene
          set:
            trade: bar
            condition: shambles
            hook: Both blocks used to drink here.
            look: A banner says WELCOME NEIGHBORS. In the snapshots behind the bar, half the faces have been cut out, very neatly, and kept in a glass.
            hidden: A keg of rum was laid by for tonight, with both blocks' names on it. Rolled out to the Tanners, it fortifies one wave for nothing, and they send back half.
            stash: behind the punch bowl
            props: bar (taps) in main; rum keg (drum) in main; secret in rum keg
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: ${cap(two.band)} take ${witness_b} to the barricade, to be stood on top in a nightshirt. Tannery Row charges. Add a Breach.
            stop: Hide the prisoner first, or shame them with ${check.manipulate}. It is Christmas, after all.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Both sides start the same carol, and sentries climb out to shake hands. An elf on a roof fires one shot. Add a Breach.
            stop: Spot the green hat first with ${check.senses}, and knock it off with a snowball.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: Tannery Row comes over the barricades with nothing to lose, and both blocks catch fire.
          stop: Read either surrender aloud from the barricade. The treaty honors only letters with Santa's postmark, so a new one is taken for a trick.
      threat:
        use: threat_kit
        set:
          name: The Elves
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: coal shovel
          look: Paper snowflakes cover the windows. Icicles drip from the eaves, and somebody inside is in shirtsleeves.
          why: Deserters from both sides sort the takings in ${lair}, in green hats. ${villain} naps in ${vault}, and unlocks it for any delivery of ham.
          want: For the war to last until spring, since either side would hang them.
          tactics: They throw hot coals from the shovel, then swing it.
          weakness: There are bells sewn to their shoes, and they can be heard anywhere in the building.
          peace: Ring a handbell like Santa's, or bring a ham and a letter to send.
          signs:
            - Sled tracks lead to a ladder.
            - A ham bone lies in the snow.
            - A cat is asleep against the wall, stretched out.
          alarm:
            - Jingle. Somebody has stood up.
            - Checking it twice. Two search ${entry}.
            - Naughty. They all take shovels.
            - Up the chimney. ${villain.first} opens the furnace, with both letters in hand.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: North Pole
            furniture: tanks
            type: boiler room
            detail: It is eighty degrees. Dozens of hams hang over the coal.
            props: furnace in here; coal heap in here
        - use: room_kit
          set:
            role: lair
            label: kindergarten
            furniture: desks
            type: classroom
            detail: The takings are sorted into two heaps, US and THEM. The chairs are a foot high.
            props: 2 takings (heap) in here
            way:
              use: way_kit
              set:
                label: Chimney
                through: roof
                text: Santa has fitted rungs. The last three are hot, and take ${check.toughness}, or cost ${hurt}.
      endings:
        - Good Will. Tannery Row hauls the coal away on sleds, weeping with thanks. It is the coldest January that anybody remembers. Every week somebody from over there brings one warm brick, wrapped in flannel.
        - A Warm Christmas. Some who would not hear their own surrender lie in the snow. The block's stoves glow. From the roofs, all winter, the players can count Tannery Row's chimneys, and then stop counting.
        - Roasting on an Open Fire. Both blocks burn, and for one morning everybody is warm. ${villain} sells the survivors coal.
      tries:
        - Reading both at once. There is a silence, then a laugh. The war ends and the coal is halved. It runs out in midwinter, and four die on each side.
        - Moving both blocks under one roof. It takes both letters and ${check.manipulate}. Nobody freezes, but forty days of killing come indoors too. Each Breach is a murder by spring.
        - Handing over Santa Claus. Both sides enjoy it, and it removes two Breaches. Then they remember the coal, and a letter must still be read.
      encounters:
        - A snowman has appeared inside the barricade. It is breathing, and its teeth are chattering too hard to fight.
        - A little girl hands the players a letter for Santa. It asks for her cousin on Tannery Row not to be killed.
        - Two neighbors are sawing up the barricade for firewood, from the inside. Stop them with ${check.manipulate}, or add a Breach.
        - A fruitcake comes over from a sling. Dodge with ${check.agility}, or take ${hurt}. It has been going back and forth since the war began.
        - A sentry has frozen to his post by the tongue, and is trying to give the alarm.
        - A voice outside asks whether anybody has seen a boy in a red cap, who came over on the ninth night. He is buried behind ${start}.
      ties:
        - You threw the first brick of the war, and have let somebody else take the credit.
        - You were courting somebody on Tannery Row. You have paid Santa for nine letters, and had no reply.
        - You have sold your overcoat, your watch and your bed, to hear what the enemy says.
      rumour:
        - {use: hearsay, set: {text: "Tannery Row eats its prisoners.", truth: "false", fact: "Tannery Row has heard the same, from the same source."}}
        - {use: hearsay, set: {text: "Santa is the real one, come out of retirement.", truth: "false", fact: "The real one would not charge."}}
        - {use: hearsay, set: {text: "Tannery Row has a secret woodpile, and is only being greedy.", truth: "false", fact: "Tannery Row burned its staircases last week, and sleeps downstairs."}}

siege_twists_4:
  extends: twist
  rows:
    - id: both-fixed
      when: {story: manager}
      weight: 200
      text: The Quarrymen's nine players are prisoners, who go free if nine others are delivered. Three could not bear it, and were trying to lose too.
      reread: The manager boasted at ${site_b} that losing takes brains. The other side made it very hard.
      cue: The fix has a second page. It lists nine Quarry players, "to be released on delivery of nine others." Three have written "No" beside their names.
      after: If the bet is paid, nine gray strangers go free, and one stays to work for the families. If it is voided, they are marched back, and tip their caps to the pitcher.
    - id: patron-bet
      when: {story: manager}
      weight: 200
      text: ${patron} knew of the wager, and approved it, since winning would have brought a winter's coal. This morning's astonishment was an act. Only the fix is news.
      reread: The rule at ${site_a} makes wagers in persons binding. ${patron.first} looked it up beforehand.
      cue: ${villain.first} spreads out a copy of the wager. The other names were forged or got by tricks, but ${patron} signed knowingly. "I said, who'd bet people? And your boss said, with that arm, it's not a bet."
      after: If the bet is paid, and this is told, ${patron} goes as one of the nine. If it is voided, ${patron.he} cuts up the pitcher's food from then on, unasked.
    - id: no-grand-lodge
      when: {story: exalted-ruler}
      weight: 200
      text: The brothers know what is happening to them, and it hurts. They have voted to go on anyway, for the widows' sake. The one vote against was cast by ${witness_b}'s father.
      reread: ${witness_b} says that they have to answer the roll. They answer it on purpose.
      cue: A dead officer brings in the ballot box, and the minutes. "Moved, that we keep on, for the girls. Carried." One black ball is wrapped in a note. "So tired. Tell ${witness_b.first} sorry."
      after: If the lodge adjourns, it is against the members' wishes, and they lie down looking at their wives. If it sits, one voice in the nightly roll is always a little late.
    - id: ruler-dying
      when: {story: exalted-ruler}
      weight: 200
      text: ${villain} has been drinking fallout in water, on purpose, so as to rise and keep the chair forever. If the lodge is seated, then by spring the key that locks it in may be in a dead hand.
      reread: The Ruler told ${witness_b} that striking off the dead would leave a lodge of two. One of those is dying.
      cue: ${villain.first} lifts off the horns, and ${villain.his} hair comes with them. "The office is for life," ${villain.he} says. "I have had that amended."
      after: If the lodge adjourns, ${villain} dies a private citizen, with no chair to come back to. If it sits, somebody must take the key from ${villain.him} before spring, and call the roll thereafter.
    - id: coal-short
      when: {story: santa-claus}
      weight: 200
      text: ${villain} has been burning the coal to keep warm, and has built up the heap with painted rubble. What is left will run out before the thaw.
      reread: The list at ${site_a} says that there is coal for one block. That was true a month ago.
      cue: A shovel bites the heap, and it rings. A third of it is bricks, painted black. "It gets so chilly," says ${villain.first}.
      after: Whichever block gets the coal burns its doors in March, and loses two sentries to the cold. If Tannery Row took it unwarned, they believe that they were cheated, and are back next winter.
    - id: forged-ours
      when: {story: santa-claus}
      weight: 200
      text: ${patron}'s surrender offers more than coal. To end it, ${patron.he} also promised to hand over whoever killed Tannery Row's first man. That was ${two}.
      reread: The list at ${site_a} calls both letters surrenders. The block's gives up more.
      cue: The block's letter has a postscript, in ${patron}'s hand. "You may also have ${two}." Tannery Row's offers only the coal, and an apology.
      after: If the block's letter is read in full, ${two} is led away. A reader may skip the line, with ${check.manipulate}, and is then found out by Easter. If it stays unread, ${patron.first} asks to have it back.

siege_own_beats_4:
  extends: beat
  rows:
    - id: manager-wave-2
      when: {story: manager, slot: siege wave 2}
      always: true
      label: Batting practice
      text: The Quarrymen line up and hit lighted dynamite caps at the barricade, calling their shots. Fortify by rigging a backstop from bedsprings, an hour's work. Then field the one that gets through, and throw it home, with ${check.agility}.
    - id: exalted-ruler-wave-3
      when: {story: exalted-ruler, slot: siege wave 3}
      always: true
      label: The grand march
      text: The brothers form fours, and countermarch into the barricade, a rank at a time. Fortify by laying out a detour with flags, an hour's work. Then get in front with a broom for a baton, and wheel them, with ${check.manipulate}.
    - id: santa-claus-wave-2
      when: {story: santa-claus, slot: siege wave 2}
      always: true
      label: The toboggan
      text: Tannery Row has iced the hill, and is loading a bathtub with twelve people and a flagpole. Fortify by spreading every player's coat on the ice, where it is torn to rags. Then turn it aside with a door and ${check.brawn}.
    - id: manager-stand
      when: {story: manager, slot: siege stand}
      always: true
      label: Kill the umpire
      text: The bleachers empty, and a hundred bottles come over at once. Stand it with ${check.toughness}. The fans pick up the bleachers, and charge with them. Hold with ${check.brawn}. Then their slugger points his bat at one player, and everybody stops to watch. Strike him out with ${check.agility}.
    - id: exalted-ruler-stand
      when: {story: exalted-ruler, slot: siege stand}
      always: true
      label: The procession
      text: The gate opens, and the brothers file through, shaking every hand within reach. Keep the neighbors' hands in their pockets, with ${check.manipulate}. The husbands turn off toward home. Head them back with ${check.agility}. Then there are three too few chairs. Shut the door on the discussion with ${check.brawn}.
    - id: santa-claus-stand
      when: {story: santa-claus, slot: siege stand}
      always: true
      label: Silent night
      text: The young Tanners, who never knew of any surrender, come over the drifts in bedsheets. See them with ${check.senses}. They want only the coal, and form a bucket line under the blows. Break it with ${check.brawn}. Then they sit down in the snow, and will not go home. Make them, with ${check.manipulate}.

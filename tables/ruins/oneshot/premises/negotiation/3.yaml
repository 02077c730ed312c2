# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_3:
  extends: premise
  rows:
    # A divorce has divided everything but the two-headed cow.
    - id: sawyer
      story: sawyer
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [Half of Everything, The Last Item]
      emblem: giants
      tagline: The decree says half
      pitch: The divorce has been perfectly fair. Item after item has been sawn down the middle, from the piano to the bathtub. One item is left on the list. She gives all the milk on the block, and she has two heads.
      antagonist: the Other Half
      hours: day
      motive: grudge
      will: hard
      guards: hired
      matter: grasping
      subjects: [weddings, beasts, food, police]
      rules_out: dairy, milk cow, goat, milkman, cattle, fresh milk, condensed milk, evaporated milk, powdered milk
      truth: ${patron} is divorcing ${villain}, who was awarded half of everything and has been taking it with a saw. The last item is Patience-and-Prudence, a two-headed cow whose milk keeps nine babies alive. ${villain.first} has her on a saw carriage in ${finale}, and does not want half a cow. The decree is final only when the cow is sawn, or one party gives up a half. ${villain.first} never will. ${cap(villain.he)} means to force ${patron.first} to stay married, rather than wed ${witness_b} tomorrow.
      history:
        - use: dated
          set:
            ago: 30
            text: The decree was granted. ${villain} began with the dining table.
        - use: dated
          set:
            ago: 1
            text: ${villain} led the cow away by night.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to ${witness_a}'s nursery for half of the milk pails, and left a copy of the decree.
            lead: ${witness_a}, who feeds the block's babies at ${site_a}, kept the cow in the yard.
            trade: house
            heads: 11
            hook: Nine babies, and half a pail.
            look: Dresser drawers stand in rows, with a baby in each. The milk has drawn something that buzzes.
            who: ${witness_a} and a helper have milk until tonight, if the flies do not get it. "I don't care who's married. I care who's fed." ${cap(witness_a.he)} gives the players the two nose bags, without which the heads seldom agree, and a petition signed with nine footprints. The petition is a chip.
            hidden: Prudence, the left head, will follow anybody who hums. Patience will not follow anybody who does.
            foe: Vomit Fly
            foes: 2
            avoid: Set a saucer of milk across the street.
            gist: A wandering trail
            clue: Hoofprints leave the yard in a zigzag, as each head gets its way. They end at ${finale}.
            found: The decree has been folded to level a drawer. Somebody has added a line in pencil.
            rumour:
              use: hearsay
              set:
                text: That cow is poison. You can't tell me that two heads is natural.
                truth: "false"
                fact: The babies are thriving.
            stake: One of the nine babies at ${site_a} was found by you, and has your name.
            after: If the cow stays, ${witness_a} weans all nine. If the cow goes, ${witness_a.first} is up every night with barley water.
            props: 3 drawer (crib) in main; pail (bucket) in main; foes in pail; paper in drawer; clue in door
        - use: own_event
          set:
            ago: 4
            deed: ${villain} called on ${witness_b}, and took half of the wedding cake as a marital asset.
            lead: ${villain.first} has also paid a call on ${witness_b} at ${site_b}, who is to marry ${patron.first} tomorrow.
            trade: bridal shop
            heads: 1
            hook: Half a wedding cake, five tiers high.
            look: A cake has been sliced from top to bottom. What is left is leaning, and somebody is holding it up.
            who: ${witness_b} has held the cake since breakfast. Propping it takes ${check.agility}, or everybody wears it. "I'm fifty-three. Nobody ever asked me before." ${cap(witness_b.he)} hands over a bundle that was found behind ${patron.first}'s half of the dresser. It is twenty years of ${villain.first}'s anniversary cards, never opened. They are a chip.
            hidden: The wedding outfit is made of parachute nylon. A yard of it would choke any saw.
            gist: Where to send the ring
            clue: ${villain.first} told ${witness_b}, "When you give the ring back, bring it to ${finale}." ${cap(witness_b.he)} has been too ashamed to tell ${patron.first}.
            is_told: true
            heard_gist: It is never final
            heard: ${villain.first} told ${witness_b}, "It isn't final until the cow is settled. Either I keep the marriage or I keep the cow, and I'll take her a long way off."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has been seen smiling, at that age.
                fact: The wedding is tomorrow, if the decree is final.
            stake: You introduced ${witness_b} to ${patron}, and are to give the toast.
            after: If the wedding is off, ${witness_b} dresses the shop window in gray. Otherwise ${witness_b.he} is happy, and crosses the street to avoid ${witness_a}.
            props: half a cake (table) in main; mannequin in main; secret in mannequin
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 12
            problem: The piano had ruined the saw.
            gist: Not about the cow
            said: I don't want half a cow. But it's not final until she's settled, and let's see that wedding go ahead with nine babies yelling for milk.
        - use: trouble
          set:
            need: disguising
            ago: 7
            problem: The plan called for passing as the milkmaid, to get near the cow.
            gist: Twenty years unnoticed
            said: Twenty years, and never looked at once. Well, it can be me or the milk. Stay married, or I walk that cow out of town.
        - use: trouble
          set:
            need: cleaning
            ago: 9
            problem: The room that was to hold a cow had to be made fit for one.
            gist: The last item
            said: She's the last item on the list. As long as she's in dispute, I'm still married. They can have their milk the day that the wedding's called off.
      paper_gist: The decree
      paper:
        use: paper
        set:
          form: notice
          heading: Decree of Divorce
          lines:
            - Each party shall have half of everything, unless one gives up a share to the other.
            - This decree is final when the last item is settled, and not before. Until then neither party may marry.
            - If the petitioner withdraws it, it may never be brought again.
            - "(In pencil) Last item, one cow. Stay married and she stays. Otherwise I take all of her, or half."
          signed: The Block Court
      opening: You are helping ${patron} to carry in half a bathtub when the movers arrive with half a bed. It has been cut the long way, very neatly, through the quilt. A receipt is pinned to it. "Item 211 of 212. Remaining, one cow. Your half will be delivered at dusk. State which head." Down the street, a baby begins to cry, and then eight more.
      job: ${patron} wants the block's only cow back in one piece, and will be bound by whatever the players sign. ${villain} has taken her, and moved out. After twenty years of marriage, ${patron.first} cannot think of one place that ${villain.first} likes. Follow the sawdust, and settle by dusk. The pay is one barrel of a double-barreled shotgun, which works.
      choice: Withdraw the divorce. The cow comes home, ${patron} stays married for life to somebody who owns a saw, and ${witness_b}'s wedding is off. Or make it final by giving up the cow. ${villain} leads her out of town, the wedding goes ahead, and up to three of the nine babies do not see spring.
      third_stake: ${witness_c.first} sat on the divorce court, and proposed "half of everything" so as to get home to supper. Once helped, ${witness_c.he} writes ${villain.first} an apology. Nobody has ever done that before, and it is a chip.
      one_role: ${one} wants the divorce finished, since a decree is a decree. If the cow goes, ${one.band} will hunt canned milk, which saves one baby.
      two_role: ${two} trades in the cow's spare cream, and wants her kept on the block. ${cap(two.band)} offer a pistol for a withdrawal.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: Exactly half a home.
          look: Half a sofa faces half a radio. The half piano has the low notes.
          who: ${patron} and a lodger eat off half a table, holding up the open end with their knees. ${patron.first} cannot think what was wrong with the marriage. "We never quarreled. I don't believe we spoke."
          hidden: ${patron.first} has been left the better half of all the furniture, and has not noticed. Pointing this out at the sitting, kindly, is a chip.
          props: half a sofa (armchair) in main; half a piano (piano) in main; secret in half a sofa
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: shambles
            hook: The other halves.
            front: Half a doormat says WEL.
            look: Somebody has arranged half of every stick of a home along a wall of mirrors. It looks whole.
            hidden: ${villain} comes here to sit. The half album on the half table has only ${patron.first}'s side of each picture. Shown at the sitting, it is a chip, and a cruel one.
            stash: behind half of a wardrobe
            props: 2 mirror in main; half a table (table) in main; secret in half a table
      where: ${villain} has the cow at ${finale}.
      why: The divorce is not final until the cow is settled. ${villain} wants to stay married, and will trade the milk for that.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Five mothers have come to make ${witness_b} give up the wedding, and have brought scissors. If they stay, the outfit is cut to bits, and ${witness_b.he} loses some hair.
            stop: Get them out with ${check.manipulate}, or promise them the cow.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Two movers arrive to divide the house, and start on the main beam. It will fall on the lodger.
            stop: Show that it is not on the list, with ${check.education}, or take the saw, with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} waits five minutes longer, in case ${patron.first} should come. Then ${villain.he} pulls the cord.
          stop: Sign either way, or get the cow off the carriage.
      finale_trade: factory
      finale_hook: Mooing, in harmony.
      threat:
        use: threat_kit
        set:
          name: The Movers
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: ripsaw
          look: Sawdust lies along the sill. Something inside moos, and something else moos a third higher.
          why: ${villain} holds the sitting in ${lair}, with one hand on the saw's cord, and unlocks ${vault} as it begins, to show the cow. The movers are paid by the cut. Each has half a cigar.
          want: "To be noticed by ${patron.first}, on any terms. Better terms: if the marriage stands, ${patron.first} owes only Sunday dinners, and may see ${witness_b.first} on weekdays. If the cow is given up, she stays one more month, which saves one baby."
          tactics: They pin people behind furniture, and ${villain.first} measures them.
          weakness: They stop work whenever a whistle blows, and will not touch anything labeled FRAGILE.
          peace: Carry in anything of ${patron.first}'s that the list missed. They hold the door for you.
          signs:
            - Half a bicycle leans by the door.
            - Somebody has been buying hay in two flavors.
            - A saw is being sharpened, slowly.
          alarm:
            - Measure twice. A mover looks up.
            - Mind your backs. A wardrobe is slid across ${entry}.
            - Power. The saw starts turning.
            - Cut once. They attack, and the cord is pulled.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: saw room
            furniture: machines
            detail: A chalk line runs down the cow from between her necks to her tail.
            props: saw carriage (conveyor) in here!; cow (large animal) in here
        - use: room_kit
          set:
            role: lair
            label: dividing room
            furniture: tables
            detail: Everything here has a center line, including the cat, which has not been claimed.
            props: sawing table (long table) in here
            way:
              use: way_kit
              set:
                label: Sawdust chute
                through: wall
                text: Crawling up without sneezing takes ${check.toughness}, or ticks the alarm.
      goal: A two-headed cow on a log carriage, facing a four-foot blade. After round two, Prudence eats the cord, and the carriage starts. There is time for three tries. Leading her off takes no roll with both nose bags. Without them, each head takes one try, and ${check.manipulate}. Jamming the saw takes the nylon, or ${check.brawn}, with ${hurt} for a failure. If three tries do not do it, ${villain} throws ${villain.his} own arm into the belt. That stops it. ${cap(villain.he)} finishes the sitting in a tourniquet, and round three can be won only by conceding.
      endings:
        - For Better or Worse. The cow walks home, and the babies are fed by dark. ${villain} spends the winter gluing furniture. Every piece has a seam, and ${patron} can be seen through the window, sitting on it.
        - Decree Absolute. The wedding is small, since the mothers stay away. When the cow goes, both of her heads look back, all the way down the highway.
        - Equal Shares. The delivery is a little late. The block eats beef for a week, and nobody enjoys it. The decree is final, and there is no more milk for anybody.
      tries:
        - Stealing the cow. It can be done, with the nose bags or a fight. She is then still in dispute, so there is no wedding, and she must be guarded from a person with a saw for the rest of her life.
        - Sharing her by the week. That gives up nobody's half, so the divorce is never final, and there is no wedding. ${villain} pours away ${villain.his} weeks' milk, and two babies do not see spring.
        - Ignoring the court. ${patron} can withdraw, get the cow, and simply move in with ${witness_b}. By the end of the month, ${villain} has sawn through the house in the night.
      nudge: Half a milk pail rolls down the street. ${witness_a} of ${site_a} is chasing it, with a baby under each arm.
      too_soon: ${patron} inherits everything, and is free. The movers want forty scrap in back pay, or they finish the job. The block will never believe that ${patron.first} did not order it.
      weather: Bright and breezy, with sawdust in the air.
      refuge: The bathroom at ${start} has half a door, and half a bolt.
      encounters:
        - A dog trots by with half a slipper, looking for somebody to give it to. It was left off the list, but has been measured.
        - Two movers are carrying half a wardrobe, and lose hold of it on a slope. Stopping it takes ${check.brawn}, or costs ${hurt}.
        - A man offers milk at ten scrap a cup. With ${check.senses}, it is plaster and water. A mother is counting out her scrap.
        - A couple ask the players to witness a list of who owns what. They are getting married on Saturday, and have been frightened.
      rumour:
        - use: hearsay
          set:
            text: ${villain} has always hated that cow.
            truth: "false"
            fact: ${cap(villain.he)} sat up four nights when the cow had the bloat.
        - use: hearsay
          set:
            text: ${patron} forgot their anniversary.
            fact: All twenty.
      ties:
        - You were a witness at the first wedding, and remember that one of them was crying.
        - You milk the left side. Prudence knows your step.
        - You walked out on somebody once, and took the good blanket.

    # The elevator operator has stopped the ration board between floors until somebody can say who is running the car.
    - id: operator
      story: operator
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [Between Floors, What's-Your-Name]
      emblem: walker
      tagline: Somebody must know the name
      pitch: The ration board is stuck in an elevator, somewhere. The operator will let them out for one small thing. The block has known the operator for years, by sight.
      antagonist: the Elevator Operator
      hours: night
      motive: grudge
      will: hard
      masked: true
      caller: the elevator operator
      guards: neighbors
      matter: aggrieved
      subjects: [food, machines, police, debts, labor]
      rules_out: ration board, ration card, canary, canaries, desert to cross
      truth: ${villain} ran an elevator for years, and nobody ever asked ${villain.his} name. The ration board found that name on the relief depot's roll, knew nobody by it, and gave the card to a refugee, ${witness_a}. The refugee has had to answer to it ever since, suitable or not, while ${villain.first} lives on birdseed. Now the operator has the five board members hanging in the shaft at ${finale}, and wants the name back. The roll is closed. The depot allows one card to a name, and expels frauds.
      history:
        - use: dated
          set:
            ago: 70
            text: The depot closed its roll. The board gave a name that none of its members recognized to ${witness_a}.
        - use: dated
          set:
            ago: 0
            text: The board was invited to a private dinner, at an address that it kept to itself, and stepped into the car.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: The operator stood outside ${witness_a}'s window, watching a family eat, and pushed a note under the door.
            lead: The operator has been seen staring in at ${site_a}, where a refugee lodges with two children.
            trade: tailor
            heads: 4
            hook: A name, sewn into everything.
            look: A depot inspector is at the table with a form. The tenant keeps failing to look up when addressed.
            who: The tenant is really ${witness_a}, but is known to the block as ${villain}. The inspector wants a birthday and a mother's maiden name. Prompting takes ${check.manipulate}, or he takes the blankets as a fine. Afterward ${witness_a.first} confesses, and hands over a week's saved rations for the real owner. They are a chip. "It feeds my two children. If I'm found out, we're put on the road."
            hidden: The card came with an old union badge, bearing the same name. ${witness_a.first} has not noticed the birthday on its back. Pinned on its owner, the badge is a second chip.
            gist: An old pay envelope
            clue: The card came in an old pay envelope, out of the depot's file. The employer's address is ${finale}. It means nothing to ${witness_a.first}.
            found: An unsigned note lies under the doormat, where it was hastily pushed.
            rumour:
              use: hearsay
              set:
                text: That refugee at ${site_a} has to be called twice for everything.
                fact: It is a new name.
            stake: The two children at ${site_a} call you their uncle or aunt, and you let them.
            after: If the name goes back, ${witness_a} takes the road at noon, with whichever children have nowhere to stay. If it is sold, ${witness_a.he} sets a fourth place every Sunday.
            props: table in main; mat in door; paper in mat; clue in table; secret in table
        - use: own_event
          set:
            ago: 6
            deed: The operator asked ${witness_b} for birdseed, fainted, and was asked, "All right, chief?"
            lead: ${witness_b} at ${site_b} has been selling the operator birdseed, and the operator has no bird.
            trade: pet store
            heads: 3
            hook: Somebody who always said good morning.
            look: Every cage is empty. Three people are having a tug of war over a sack of birdseed, and it has begun to leak.
            who: ${witness_b}, a retired elevator mechanic, was saving the last sack for the operator. Two people from the ration line want it. They let go for ${check.brawn}, or a good story about what it does to people. Otherwise it bursts, and sweeping up takes half an hour. "That poor soul won't last a month. Get the card back." ${cap(witness_b.he)} lends a cable clamp, and sends the seed with an apology for never asking the name. The apology is a chip.
            hidden: ${witness_b.first}'s old service book says that the car's brake is apt to slip under a full load, and shows how to reset it.
            gist: The only car that runs
            clue: ${witness_b} knows of one elevator that can still be worked by hand, at ${finale}. Nobody has thought to ask a mechanic.
            is_told: true
            heard_gist: Somebody else is eating it
            heard: Coming out of the faint, the operator told ${witness_b}, "I have a name. The board gave it to a stranger with two children, and my dinner with it. It's one card to a name."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} sells a pound of birdseed a day, and there's not a canary left alive.
                fact: The operator eats it.
            stake: ${witness_b} once wondered aloud what the operator was called. You said that it was on the tip of your tongue.
            after: ${witness_b} goes up and down the block asking everybody's name, and writes them on a cuff.
            props: seed bin (produce bin) in main; service book (shelf) in main; secret in service book
      troubles:
        - use: trouble
          set:
            need: paying
            ago: 10
            problem: The operator had to stand the price of five handsome dinner invitations.
            gist: It has come to this
            said: I never thought I'd come to this. The board gave my name and my ration card to a refugee, because not one of them knew that it was mine.
        - use: trouble
          set:
            need: mending
            ago: 8
            problem: The elevator had broken down, and would be needed once more.
            gist: One card to a name
            said: It only has to go halfway. Then they can tell the depot who I am. It'll put that family on the road, I know. I've been eating birdseed.
        - use: trouble
          set:
            need: disguising
            ago: 5
            problem: The operator needed to pass as a headwaiter for one evening.
            gist: Nobody ever looks
            said: I needn't bother, really. They never once looked at me. They gave my name to a stranger with two children, and I'm starving for want of it.
      paper_gist: An unsigned note
      paper:
        use: paper
        set:
          form: letter
          heading: To the Person Who Is Me
          lines:
            - You have my name, and my ration. I know that the board gave it to you, and that you did not ask whose it was. Nobody does.
            - I have been to the depot. They say that it is one card to a name, and that whoever has used it falsely must leave the district.
            - I have seen your children, and have waited ten weeks on their account. I now weigh ninety pounds.
            - You are pronouncing it wrong.
      opening: The ration line is turning ugly, because the board has not come to unlock the stores. You are holding back the front of it when a bellhop's cap is passed in over the heads, with a card inside. ${patron} reads it out. "The board is between floors. At dawn it goes all the way down, quickly, unless you give me my name. The Operator." Everybody laughs with relief. They all know the operator. Then the room goes slowly quiet.
      job: ${patron} wants the five members of the ration board back alive, with the combination to the stores. They went to a private dinner, and did not say where. Nobody here comes up with the operator's name, or with which building had the elevator. Find out, and settle by dawn. The pay is a double ration for a month.
      choice: Give the name back. ${villain} eats again, and the depot puts ${witness_a} and two children on the road as frauds. Or buy the name, by feeding the operator from the players' own rations for good. ${witness_a.first} keeps the card. The depot has ears everywhere, so in public the operator must answer to "you there" for life.
      third_stake: ${witness_c.first}'s cousin was expelled over a borrowed ration card, and lasted two days on the road. Once helped, ${witness_c.he} lends the cousin's canceled card, to show the operator what winning would mean. It is a chip.
      one_role: ${one} wants the roll made honest, whoever is on it. ${cap(one.band)} will swear to the operator's identity, once somebody tells them what it is.
      two_role: ${two} has two members on borrowed cards, and dreads an audit. ${cap(two.band)} offer a month of the operator's meals if the name is bought.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 6
          hook: Everybody nearly remembers.
          look: A blackboard is covered with guesses. Pat, Lou and Shorty have been crossed out.
          who: ${patron}, the board's secretary, was not invited to the dinner. Five neighbors are trying to describe the operator, and cannot agree on the height. They are sure about the gloves.
          hidden: The minutes record "one card, owner unknown, reassigned," with the address of ${site_a}. The vote took a minute, and was unanimous.
          props: blackboard in main; counter in main; secret in counter
      asides:
        - use: scene
          set:
            trade: newsstand
            condition: shambles
            hook: Where the operator sleeps.
            front: A little brass gate has been fitted across the door, and is kept polished.
            look: There is a shelf of notebooks, and a stool with a pillow on it.
            hidden: The notebooks list everybody on the block, with their floors, birthdays and ailments. The players are in it, kindly described. Under the stool is a spare crank, which will wind an elevator by hand with no roll.
            stash: behind the shelf of notebooks
            props: stool in main; notebook shelf (shelf) in main; secret in notebook shelf
      where: The board is in the elevator at ${finale}.
      why: The board gave the operator's name and ration card to a refugee with two children. Only one person can have it.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The ration line has found a sledgehammer, and starts on the stores. If the outer door goes, a week's food is trampled.
            stop: Hold the door with ${check.brawn}, or promise breakfast with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The depot inspector is back, with more questions. If he gets to ask them, the name can be bought only if he is bribed with a weapon.
            stop: Give him the right birthday, from the union badge, or lead him off on a false errand.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The operator announces, "Bottom floor," and lets go of the brake.
          stop: Give back the name, or buy it, or get the car down safely.
      finale_trade: hospital
      finale_hook: An arrow, stuck between two numbers.
      threat:
        use: threat_kit
        set:
          name: The Help
          sort: people
          foe: Local
          boss: Scavenger
          arms: mop handle
          look: A brass dial has been hung over the door. Its arrow points between two basements.
          why: ${villain} holds the sitting in ${vault}, with a hand on the brake. The guards are janitors, washerwomen and night porters. The players have met all of them before.
          want: "The name, and the dinner that goes with it. Better terms: if the name goes back, the Help hide ${witness_a.first}'s children, who can stay. If it is sold, they pool their crusts, and the players owe only half."
          tactics: They wax the floor, put out the lights, and know where everything is.
          weakness: Ask one's name, and use it. That one cannot go on fighting.
          peace: Wipe your feet, say good evening, and wait for the answer.
          signs:
            - The doorknob has been polished tonight.
            - Five good hats hang in a row inside the door.
            - Somebody far off is shouting, "Do you know who I am?"
          alarm:
            - Going up. A bell pings.
            - Watch your step. The floor of ${entry} is waxed.
            - Going down. The car is dropped a yard.
            - All out. They come with mops.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: motor room
            furniture: machines
            detail: The cable runs down through a hole in the floor. Complaints run up.
            props: winding drum (generator) in here; shaft (pit) in here!
        - use: room_kit
          set:
            role: lair
            label: porters' room
            furniture: lockers
            detail: Every locker has a name on it, in very large letters.
            props: 3 locker in here
            way:
              use: way_kit
              set:
                label: Service stairs
                through: door
                text: Nobody looks at a person with a bucket. Without one, it takes ${check.agility}, or ticks the alarm.
      goal: A winding drum, with five people hanging under it in a shaft four basements deep. After round two, ${villain} faints from hunger, and the brake slips. Grabbing it takes ${check.brawn}, or no roll for whoever read the service book. The jerk starts the cable fraying. The clamp holds it. Otherwise somebody must slide down and tie it off, with ${check.agility}. For each failure, that player takes ${hurt}, the car drops a floor, and a board member breaks a leg. The Help then revive ${villain.first}, and keep hold of the drum until terms are signed.
      endings:
        - Going Up. The board climbs out, and says the name, one member at a time. ${villain} has it painted on the stool. ${witness_a} is gone by evening, and for a while people keep using the name for the wrong person.
        - You There. The car comes down gently. Every day the players carry a share of their dinner to somebody in white gloves, and are a little hungry. When nobody is listening, they use the name.
        - Bargain Basement. The combination goes down with the board, and the stores have to be blasted open. Half is lost. A description of the culprit is posted, and fits nobody.
      tries:
        - Marrying them. One card covers a household, and the depot accepts it, with ${check.education}. Four people then live on three rations, in one room, and two of them have the same name.
        - Using a dead person's card. One of the board can supply it, for a promise of silence. ${villain} eats, as somebody called Mildred or Homer, and the players are in the board's pocket.
        - Winding the car down by force. It takes the spare crank or ${check.brawn}, with the Help fighting. The board has the operator run off the block, and still does not ask.
      nudge: A child from ${site_a} asks the players how to spell her own last name. It is new, and she keeps forgetting.
      too_soon: A washerwoman catches the brake. She demands the name for the grave, which would expose ${witness_a} all the same, or else a lifetime of the players' rations for the Help.
      weather: Drizzle. Half the block is standing in line in it.
      refuge: The pantry at ${start} is dry, and perfectly empty.
      encounters:
        - A man is going along the street calling out names from a baby book, in case one is answered. He has reached Bertram, and drawn a corpse.
        - A board member's wife offers a ham for her husband to be let out first. Another offers two hams for hers to be last.
        - A woman with a mop greets each player by name, and waits. Knowing hers takes ${check.senses}. She will remember either way.
        - An old man has fainted in the ration line, and people are stepping over him to move up.
      rumour:
        - use: hearsay
          set:
            text: The operator is a foreign agent. That's why there's no name.
            truth: "false"
            fact: The operator was born on this street.
        - use: hearsay
          set:
            text: The board dines in private every week, and not on beans.
            fact: That is why it told nobody where it was going.
      ties:
        - The operator once held a door for you while the dead came up the street. You said, "Thanks, chief."
        - You are living under a name that you found in a coat.
        - Your mother scrubbed floors for thirty years, for people who called her Mary. It was not her name.

    # The block's champion has gone blind, and challenges anybody who notices.
    - id: duelist
      story: duelist
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: [Satisfaction, Pistols at Dawn]
      emblem: gunmen
      tagline: Take it back, or stand up
      pitch: Your employer has insulted the best shot in the county, and must apologize or fight at dawn. It was a very ordinary insult. Three other people have said much the same lately, and they are all dead.
      antagonist: the Injured Party
      hours: night
      motive: pride
      will: hard
      guards: neighbors
      matter: grasping
      subjects: [guns, police, watchmen, soldiers]
      rules_out: spectacles, forty pages, reading glasses, daily movements
      truth: ${villain} is a famous pistol shot, whose name keeps the road gangs off the block. ${cap(villain.he)} has gone blind, and hides it in ${finale}, among loyal seconds. On watch, ${villain.he} shot ${witness_a}'s brother by mistake, and called him a looter. Three people who hinted at blindness have been challenged and killed, for ${villain.first} shoots by ear, at a watch pinned over the heart. Yesterday ${patron} said, "Are you blind?" The apology demanded swears that the brother was a thief.
      history:
        - use: dated
          set:
            ago: 60
            text: ${villain} looked at a far-off flash through field glasses.
        - use: dated
          set:
            ago: 1
            text: ${villain} trod on ${patron}'s foot, and ${patron.first} said the usual thing.
      own_events:
        - use: own_event
          set:
            ago: 40
            deed: ${villain} shot ${witness_a}'s brother, who was carrying home a ham, and posted him as a looter.
            lead: The apology mentions a looter. His family is ${witness_a}, at ${site_a}.
            trade: butcher shop
            heads: 3
            hook: THIEF, in tar, again.
            look: The shop has no customers. Two neighbors are carrying off the scales, since a thief's goods are anybody's.
            who: Stopping the two takes ${check.manipulate} or ${check.brawn}. ${witness_a}'s brother is buried outside the fence, and nobody will sell the family a candle. "He was wearing a white apron, under a lamp. He waved." ${witness_a.first} gives the players the apron, and a farmer's receipt for the ham. Together they are a chip.
            hidden: The shop's steel cleaver guard fits under a shirt, and will stop one bullet.
            gist: Conscience money
            clue: A coin comes every week, in an envelope addressed crookedly, right across the stamp. It is old stationery from ${finale}.
            found: The brother's friend, the first duelist to die, left a letter with ${witness_a}. It is on the spike.
            rumour:
              use: hearsay
              set:
                text: That butcher's boy was no looter. It was his own ham.
                fact: ${witness_a} has the receipt.
            stake: You have stopped buying at ${site_a}, like everybody else. ${witness_a} still nods to you.
            after: If the truth is told, ${witness_a} moves the grave inside the fence. Otherwise the shop is stripped bare by spring.
            props: counter in main; scales in main; butcher block in main; foes in scales; paper in counter; clue in counter; secret in butcher block
            foe: Local
            foes: 2
            avoid: Buy something. They are ashamed to go on in front of a customer.
        - use: own_event
          set:
            ago: 0
            deed: ${villain} bought a fourth loud watch from ${witness_b}, and held it upside down to admire it.
            lead: ${villain.first} presents every opponent with a fine watch, bought from ${witness_b} at ${site_b}.
            trade: jeweler
            heads: 1
            hook: The loudest watches in town.
            look: Three watches lie on velvet, each with a hole through the middle. The owner has a sleeve caught in the works of a big clock, which is about to strike.
            who: Freeing ${witness_b} takes ${check.agility}, or costs ${hurt}. ${cap(witness_b.he)} came here with gang scars, and has guessed everything. "That name is all that keeps them off us. Let it be." ${cap(witness_b.he)} gives the players a road gang's map, with this block marked KEEP OFF and a drawing of a pistol. Described to the champion, it flatters, and is a chip.
            hidden: A drawer holds a dozen cheap watches, all wound, all loud.
            gist: Where the watches go
            clue: ${witness_b} delivers to ${finale}, and is sworn to silence. ${cap(witness_b.he)} dreads making a fifth.
            is_told: true
            heard_gist: Never mind the time
            heard: The customer told ${witness_b}, "Never mind if it keeps time, so long as I can hear it at ten paces. If the gangs learn what I can't see, they'll be here in a week."
            rumour:
              use: hearsay
              set:
                text: It's very handsome, giving a watch to somebody you're about to shoot.
                fact: The seconds pin it over the heart.
            stake: You and ${witness_b} escaped from the same road gang. Neither of you is going back.
            after: If the secret is kept, ${witness_b} makes a fifth watch. If not, ${witness_b.he} sleeps in boots.
            props: showcase in main; big clock (contraption) in main; secret in showcase
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 12
            problem: The champion wanted something for the eyes, for a friend.
            gist: For a friend
            said: My friend sees nothing at all now. He shot a boy by mistake, and had to call him a looter. If it got out, the gangs would be on him in a week.
        - use: trouble
          set:
            need: paying
            ago: 8
            problem: The champion had run out of money to send to the butcher's family.
            gist: He should have called out
            said: It's for the family. I can hit whatever I can hear. I only wish that the butcher's boy had called out, instead of waving, as they tell me he did.
        - use: trouble
          set:
            need: hushing
            ago: 5
            problem: The champion's midnight target practice could be heard from the street.
            gist: Shooting by ear
            said: I shoot at bells now, and nobody must know why. Three people have as good as called me blind, and I've proved them wrong. My name is the only wall that this block has.
      paper_gist: A duelist's last letter
      paper:
        use: paper
        set:
          form: letter
          heading: To Be Opened If I Lose
          lines:
            - Your brother was no looter. I stood in front of the champion today and made a face, and was wished good morning.
            - Stone blind. I hinted as much, and now I have been challenged.
            - They tell me that if it gets out, the road gangs will come, and that I ought to apologize for everybody's sake. But somebody should say it.
            - I have been sent a lovely watch. I can hardly sleep for the ticking.
          signed: Your brother's friend
      opening: The glove is meant for ${patron}, but it is thrown by a nervous young man, and hits you. He picks it up and tries again. "For the words 'Are you blind,' spoken yesterday, ${villain} requires satisfaction at dawn. Or you may sign this." ${patron.first} reads the apology, nodding, as far as the last line, and stops. "Why does it say that the butcher's boy was a looter? What has he got to do with my foot?"
      job: ${patron} names the players as seconds, to get terms that can be signed. Otherwise ${patron.he} must fight at dawn, and has never hit a target. ${villain}, whose fame keeps the road gangs away, answers no letters, and lodges in secret for fear of young challengers. Find ${villain.him}. The pay is ${patron.first}'s pistol, hardly used.
      choice: Sign the apology. ${patron} lives, the gangs stay away unless tipped off, and ${witness_a}'s brother is a thief forever. Somebody else will notice soon, and be challenged. Or make ${villain} sign the truth, or publish it. The boy is cleared and the duels end, but a road gang comes within the month, and kills up to five.
      third_stake: ${witness_c.first} was second to a friend in the first duel, and promised that it would never come to shooting. Once helped, ${witness_c.he} lends the friend's copy of the Code, which calls it shabby to challenge a beginner. Reading that out is a chip.
      one_role: ${one} lost a friend in the second duel, and wants the champion brought down. ${cap(one.band)} will man the barricade if a gang comes, which saves one life.
      two_role: ${two} sells safe lodging on the strength of the champion's name. ${cap(two.band)} offer twenty scrap for a signed apology.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: barber
          heads: 2
          hook: A beginner, practicing.
          look: There are six bullet holes in the wall, and none in the target. The mirror is gone.
          who: ${patron} is practicing, while the barber, who also lays out the dead, measures ${patron.him} by eye. ${patron.first} would gladly apologize, but knew the dead boy, and will not call him a thief unless the players say so.
          hidden: The presentation watch has already come. It can be heard from across the street.
          props: barber chair in main; counter in main; secret in counter
      asides:
        - use: scene
          set:
            trade: penny arcade
            condition: shambles
            hook: The champion's old gallery.
            front: A faded poster shows a card being split edgewise.
            look: Strings run at waist height from the door to the shooting gallery. Only the ducks with bells have been hit.
            hidden: ${villain} learned to shoot by ear here. A rack holds felt slippers, left by the seconds, who set up the ducks. Nobody in them can be heard to move.
            stash: behind the gallery, among the fallen ducks
            props: shooting gallery (counter) in main; slipper rack (shelf) in main; secret in slipper rack
      where: ${villain} lives in ${finale}.
      why: The champion is blind, shot an innocent man, and has killed three for hinting at it. The reputation keeps the gangs away.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A second arrives to challenge ${witness_a}, who has been talking. ${cap(witness_a.he)} means to accept, and will be shot at dawn if nothing is settled.
            stop: Find a fault in the wording, with ${check.education}, or take up the challenge instead.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: A road gang's scout has come for a shave, and to ask after the champion's health. If the barber chatters about the dark glasses, the gang comes even after an apology, and kills two.
            stop: Tell a tall story with ${check.manipulate}, or take over the razor.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The champion's seconds pin the watch over ${patron}'s heart, and lead ${villain.first} to the mark.
          stop: Bring back a signed paper of either kind, or take ${patron.first}'s place.
      finale_trade: armory
      finale_hook: A cord along the wall.
      threat:
        use: threat_kit
        set:
          name: The Seconds
          sort: people
          foe: Local
          boss: Police Officer
          arms: sword cane
          look: A cord runs along the wall at hand height. The step is spread with gravel, to make it loud.
          why: ${villain} holds the sitting in ${lair}, in dark glasses, facing slightly the wrong way. The seconds cough in code, to say where people are. The Code forbids them to give out the address.
          want: "Never to be pitied. Better terms: with an apology, ${villain.first} gives up standing watch, and quietly pays ${witness_a.first} a pension. With the truth, ${villain.he} teaches the block to shoot, which saves three lives in the raid."
          tactics: They put out the lights, lie flat, and leave it to the champion.
          weakness: The champion aims by the seconds' coughs, and anybody can cough. Two coughs mean "behind you," and waste a shot.
          peace: Send in a card, and ask to discuss the choice of weapons.
          signs:
            - The doorframe is scuffed at shoulder height.
            - Three black gloves are nailed to the door.
            - Somebody inside coughs, and somebody else coughs back.
          alarm:
            - Ahem. A second coughs once.
            - Gloves. They line up across ${entry}.
            - Lamps. Every light goes out.
            - Fire at will. ${villain.first} shoots at whatever is loudest.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: dueling gallery
            furniture: crates
            detail: It is ten paces long, and has no lamp.
            props: 2 firing mark (mat) in here
        - use: room_kit
          set:
            role: lair
            label: champion's parlor
            furniture: seats
            detail: Nothing here may be moved an inch. Move a chair, and the champion falls over it.
            props: armchair in here; cups (showcase) in here
            way:
              use: way_kit
              set:
                label: Coal door
                through: wall
                text: The floor inside is strewn with nutshells. Crossing takes ${check.agility}, or ticks the alarm.
      goal: Ten paces of darkness. After round two, ${villain} takes offense at a player's tone, and insists on one exchange of shots in here. That player is lent the champion's own loud watch, and ${villain.first} fires at the ticking, for ${hurt_badly}. The cleaver guard stops the bullet. Scattering the cheap watches makes it miss. So does hanging up the watch and creeping away, which takes the felt slippers or ${check.agility}. A lamp is then brought for the player's shot. The champion stands quite still, bravely facing a wall. Holding fire is a chip. Shooting needs no roll, and kills. That counts as winning the duel, which is priced after the endings.
      endings:
        - Honor Is Satisfied. The apology is posted, and the tar at ${site_a} is freshened. Unless the scout was tipped off, no gang comes near. In the spring a little old lady asks the champion to look where ${villain.he} is going, and her family comes to the players for advice.
        - The White Cane. The boy is reburied, with the ham's receipt. The gang comes on a Tuesday, and the block fights for itself. ${villain} stands in the road through all of it, asking people to be quiet.
        - Ten Paces. ${patron} fires first, and breaks a window. The champion listens for a moment. Soon there is a fourth watch on the velvet at ${site_b}.
      tries:
        - Clearing the boy, but blaming the dark. ${villain} signs that, with ${check.manipulate}. The secret holds, and the champion stays on watch. In a month ${villain.he} shoots somebody else.
        - Winning the duel. A player who kills the champion inherits the reputation. It keeps the gangs off, and brings a young challenger every few weeks.
        - Hiding your employer. The Code then calls on the missing party's seconds to fight instead, one each dawn. Those are the players.
      nudge: A watch is ticking at ${site_b}. It can be heard from here.
      too_soon: The seconds prop the body in a window, in its dark glasses. They beg the players to sign the apology anyhow, and keep the name alive.
      weather: Still and frosty. Small sounds carry a long way.
      refuge: A towel closet at ${start} is warm, and nothing can be heard through its door.
      encounters:
        - Two boys are fighting a duel with a real pistol, which they must take turns with. Getting it away takes ${check.agility}, or costs ${hurt}.
        - A bookmaker offers forty to one on ${patron}, and asks if the players would like to help it along either way.
        - A pedestrian bumps into a player, goes white, and offers a written apology from a pad of them.
        - The third duelist's widow is selling his hat. She asks what was so terrible about saying, "Can't you see that it's the other door?"
      rumour:
        - use: hearsay
          set:
            text: The champion can shoot a cricket in the dark.
            fact: So long as it is chirping.
        - use: hearsay
          set:
            text: ${villain} is too proud to nod to anybody now.
            truth: half
            fact: It is not pride that prevents it.
      ties:
        - ${villain} taught you to shoot, and once saved your life at sixty yards.
        - You helped to bury the butcher's boy outside the fence, and thought that he had an honest face.
        - You have never apologized for anything, and it has cost you two homes.

negotiation_twists_3:
  extends: twist
  rows:
    - id: sawyer-calf
      when: {story: sawyer}
      weight: 200
      text: The cow is in calf, and due at midwinter. ${villain} knows it. Whoever has her will soon have a second cow, if it is a heifer and if it lives.
      reread: The penciled note at ${site_a} says "all of her" with some emphasis.
      cue: The cow's side kicks, right on the chalk line. ${villain} colors. "That would be item 213. It goes wherever she does."
      after: If the cow stays, the calf has one head, and is thought odd. If she goes, ${villain} sends the calf back when it is grown, too late for those babies and in time for the next.
    - id: sawyer-cold-feet
      when: {story: sawyer}
      weight: 200
      text: ${patron} has lost the nerve to marry ${witness_b}, and left the cow's gate open on purpose. ${cap(patron.he)} hopes that the players will withdraw the divorce and take the blame.
      reread: The hoofprints at ${site_a} begin at a gate that nobody had to force.
      cue: ${villain} lays the cow's padlock on the table, with ${patron.first}'s key in it. "It was open when I came. It's the only present I ever had."
      after: If the divorce is withdrawn, ${patron} tells ${witness_b} that the players forced it. If it is made final, ${patron.he} goes through with the wedding, and has to be reminded of the anniversary.
    - id: operator-secretary
      when: {story: operator}
      weight: 200
      text: ${patron} knew perfectly well whose name it was, and kept quiet at the meeting. There were two children in the corridor, and the operator had none.
      reread: The note at ${site_a} says that nobody asks whose name it was. ${patron} had no need to ask.
      cue: ${villain} shows a birthday card from last year, correctly addressed, and signed by ${patron}. "The secretary knew. That's why it was dinner for five. I couldn't bear to have that one."
      after: If the name goes back, ${patron} walks the refugees to the district line, and does not return. If it is sold, ${patron.he} takes over half of the feeding, and is never spoken to.
    - id: operator-letter
      when: {story: operator}
      weight: 200
      text: A letter has come to the depot for ${villain}, from a sister who was thought dead. She offers a home on a farm. Only the holder of the card can claim the travel pass, or travel on it.
      reread: The operator waited ten weeks, says the note at ${site_a}. It was the letter that ended the waiting.
      cue: ${villain} has seen the envelope through the depot's wicket, and knows the writing. "They won't hand it over. I'm not me."
      after: If the name goes back, ${villain} leaves for the farm, and the card lapses, feeding nobody. If it is sold, ${witness_a} collects the letter and reads it aloud, and the pass goes unused.
    - id: duelist-seconds
      when: {story: duelist}
      weight: 200
      text: The butcher's boy suspected the secret, and the seconds, who live well on it, coughed the signal for an armed man. ${villain} believes that ${villain.he} misheard.
      reread: The coin that comes to ${site_a} is the champion's conscience money for a death that the seconds arranged.
      cue: At the first mention of the apron, every second has a fit of coughing. ${villain} turns slowly toward the noise. "Three short. That is what you gave me that night. I did not mishear it, did I?"
      after: If the apology is signed, ${villain} dismisses the seconds, and never sleeps a night through. If the truth is told, ${villain.he} asks to be led to the grave, and stays until fetched.
    - id: duelist-gang-knows
      when: {story: duelist}
      weight: 200
      text: The nearest gang's chief has known for weeks, and stays away out of respect for an old rival. If it becomes public, his own men will make him come.
      reread: KEEP OFF, on the map at ${site_b}, is the chief's way of protecting the champion.
      cue: A letter lies unopened by the champion's chair. A player may read it out. "I know about your eyes. Nobody will hear it from me. For God's sake stop shooting your neighbors."
      after: If the apology is signed, the block's safety rests on one old bandit, who has a cough. If the truth is told, he sends a day's warning, which saves one life.

negotiation_own_beats_3:
  extends: beat
  rows:
    - id: negotiation-sawyer
      when: {story: sawyer, slot: negotiation last demand}
      always: true
      label: Round three, one good thing
      text: ${villain} demands to be told one thing that ${patron} liked about being married, and it must be true. Conceding means fetching ${patron.first}, who needs half an hour and a player's help to think of it. ${cap(patron.he)} is so mortified that the players lose their pay.
    - id: negotiation-operator
      when: {story: operator, slot: negotiation last demand}
      always: true
      label: Round three, their turn
      text: ${villain} wants to know if the players are any better. Ask each to name, without notes, one person whom they met tonight. Conceding means that whoever cannot must run the elevator for a month, and be called "you there."
    - id: negotiation-duelist
      when: {story: duelist, slot: negotiation last demand}
      always: true
      label: Round three, a pair of eyes
      text: ${villain} is tired of being coughed at. Whichever paper is signed, one player must walk at ${villain.his} elbow every evening for a year, murmuring what is there, and be known to the block as the champion's toady.

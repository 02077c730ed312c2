# Three premises for a mystery, with their twists and their own beats.
mystery_premises_5:
  extends: premise
  rows:
    # The dead who speak at the sittings are alive.
    - id: trumpet-medium
      story: trumpet-medium
      tone: grim
      structure: mystery
      title:
        rows:
          - The Other Side
          - Is Anybody There
      tagline: They are nearer than you think
      antagonist: the Trumpet Medium
      emblem: dead
      pitch: For a price, the medium lets six families hear their dead through a tin trumpet. It is really their voices, and they know everything that they should. Tonight one of them coughed.
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: belief
      masked: true
      caller: the medium in the gray gauze
      subject: voices from beyond the grave
      subjects: [faith, funerals, messages, radiation, medicine]
      rules_out: seance, séance, ghost, spiritual, patch of daylight, glowing people, drew the lots, Irradiated sweeper, Irradiated woman, faint glow, under lime, Irradiated daughter, mutant leaves, lonely machinist, wire is wound round
      truth: Six scavengers, mourned as dead, are alive and Irradiated. ${villain} met them on the road home, and told them that their families knew and would not have them. ${cap(villain.he)} told the families that they had died. ${cap(villain.he)} keeps them in ${finale}, and lets them speak home down a one-way wire, while the families pay a veiled medium to hear their dead. The medium is ${villain.first}. Now the families have little left, and the six will be bricked up by dawn. The block shuns the Irradiated, and their kin too.
      history:
        - {use: dated, set: {ago: 75, text: "Six scavengers were caught in a hot wind. ${villain} brought home six sewn shrouds, and soon afterward a veiled medium began giving sittings."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${witness_a} gave the medium the stove, to pay for a sitting. ${cap(witness_a.his)} daughter's voice said that she was cold.
            lead: ${witness_a} at ${site_a} has paid for more sittings than anyone, and takes down every word.
            trade: house
            heads: 1
            hook: Everything has gone to the medium.
            look: Pale squares on the floor show where the furniture stood. One chair is left, with a girl's coat on it.
            who: ${witness_a} has gone without food to pay for the voice of a daughter of nineteen. "I'd have her back in any state. Any state at all." ${cap(witness_a.he)} will talk once somebody has shared a meal with ${witness_a.him}. ${cap(witness_a.he)} gives them the girl's coat, in case there is a way to send it. The girl would know the darning anywhere.
            hidden: The notebook of sittings shows the girl mentioning rain, on the nights when it rained here. Last week she had a toothache. It is Proof.
            gist: Something heard behind her
            test: ${check.senses}
            clue: The notebook often records a shutter banging, three and then one. Outside, the same beat can be heard. It is a shutter on ${finale}.
            found: The medium returned a dish in which ${witness_a} had paid. A scrap is stuck beneath it, and ${witness_a.he} has not turned it over.
            rumour: {use: hearsay, set: {text: "${witness_a.first} has parted with the bed now.", fact: "And the stove. It all goes on sittings."}}
            stake: You promised ${witness_a} that you would look after the girl on that trip, and then did not go.
            after: If the six are known, ${witness_a} sees the girl every day, and asks for nothing else. Otherwise ${witness_a.he} sets a place for her until the end.
            props: chair in main; dish (mat) in main; notebook (trunk) in main; clue in notebook; paper in dish; secret in notebook
        - use: own_event
          set:
            ago: 6
            deed: ${witness_b} tripped over a wire after a sitting, clipped an earphone to it, and heard a lost brother ask for a blanket.
            lead: ${witness_b} at ${site_b} went to sittings faithfully until six days ago, and has not been since.
            trade: repair shop
            heads: 1
            hook: One mourner who has stopped going.
            look: A framed notice on the wall says that the block honors its six dead, and will feed their children.
            who: ${witness_b} is raising a lost brother's three children, who are out at a neighbor's, on the orphans' ration. Kin of the Irradiated get nothing, and are barred from the well. "Get him out. But let him stay dead." For that promise, ${witness_b.he} lends a jack and a mason's chisel.
            hidden: ${witness_b.first} has since stolen the medium's spare trumpet. In its throat is a telephone earpiece that this shop once sold to ${villain}. It is Proof.
            gist: Where the wire goes
            is_told: true
            clue: '"There was a wire running out of the back of ${start}, and I followed it to ${finale}. I stood outside. Then I thought about the children, and came home."'
            heard_gist: A voice on the wire
            heard: '"I heard my brother on the wire. He said, ''I know they can''t bear to see us. But ask if we could have a blanket.'' And somebody in the room with him said, ''They''ve told you no.'' They''re alive, and burned, and they think that we know."'
            rumour: {use: hearsay, set: {text: "${witness_b.first} crosses the street from the medium now.", fact: "Ever since tripping in the alley, six days ago."}}
            stake: ${witness_b}'s brother pulled you out of a cellar once. You helped to carry his shroud, and thought it light.
            after: If the six are known, ${witness_b}'s three go hungry, and see their father on Sundays. Otherwise they are fed, and proud of him.
            props: workbench in main; notice (sign) in main; secret in workbench
      troubles:
        - {use: trouble, set: {need: hushing, ago: 8, problem: "One of the six had taken to calling out at night.", gist: "Spirits who shout", said: "They're only to speak when they're paid for. If the families heard them for nothing, through a wall, where would I be?"}}
        - {use: trouble, set: {need: feeding, ago: 11, problem: "The six were growing too weak to be heard.", gist: "Feeding the dead", said: "You would not think that the departed ate so much. When the mourners have nothing left to pay with, I shall have to let them be dead."}}
        - {use: trouble, set: {need: locking, ago: 4, problem: "The girl had tried the door, wanting only to look at her own house.", gist: "Each side is lied to", said: "I tell the burned ones that nobody wants them, and the families that they're in heaven. It only works while there's a door between."}}
      paper_gist: Rules for the six
      paper:
        use: paper
        set:
          form: notice
          heading: Before You Speak
          lines:
            - Your families know what you have become. They will not see you. They have agreed to listen, and that is all.
            - Do not say where you are. Do not mention your skin, or food. It upsets them.
            - Say that you are at peace, and that it is very bright here.
            - Anybody who asks to come home will lose a turn.
      opening: You are holding hands in the dark. The trumpet on the table says, in a young man's voice, that it is very bright here, and that he is at peace. Then it coughs, for a long time, and somebody behind it says, "Give him some water." The medium snatches it up, and is gone by the back door. ${patron} lights the lamp. "That was my son," ${patron.he} says. "What do the dead want with water?"
      job: ${patron} wants to know what ${patron.he} has been listening to, and offers the son's rifle. The medium, who is never seen without gray gauze over the face, has announced that the spirits depart for good at dawn. The medium has never given an address. ${villain}, who brought the shrouds home, has not been seen this week.
      choice: 'Prove that the six are alive: they see their families again, but must camp outside the block, and their kin lose the orphans'' ration and the use of the well. Or lead them away in secret: their kin keep both, the block goes on mourning, and the six go to live among strangers.'
      third_stake: ${witness_c.first} nursed the household that sickened from an Irradiated guest, and buried two of them. ${cap(witness_c.he)} knows why there is a rule. Once helped, ${witness_c.he} lends the lead-lined sheet from that sickroom. Wrapped in it, any of the six can be carried without harm.
      one_role: ${one} lost a friend among the six, and was never let see the body. ${cap(one.band)} will carry food to anybody, clean or not.
      two_role: ${two} wrote the rule against the Irradiated, after one sickened a household. ${cap(two.band)} will enforce it on all the kin, and would rather not have to know.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 4
          hook: The circle is broken.
          look: Chairs stand around one table. A hole has been bored through the middle of it.
          who: ${patron} sits with three other mourners, who are angry at the interruption. One begs the players to find the medium and apologize, so that she can hear her husband once more.
          hidden: A cut wire hangs under the table. The rest has been hauled away from outside, in a hurry.
          props: round table in main; 4 chair in round table; secret in round table
      where: The voices come from ${finale}.
      why: The six are alive and Irradiated. The medium sells their voices, and tells them that their families have disowned them.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A note from the medium says that ${witness_a} may join the girl, and leave the house in payment. ${cap(witness_a.he)} drinks the enclosed powder, and will be left half blind.
            stop: Be there, or have told ${witness_a.him} that the girl is alive.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Two hired men come for the trumpet, and break ${witness_b}'s jaw to keep it shut. They take that Proof, if it is still here.
            stop: Move ${witness_b.first}, or face them down with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The last brick goes in. ${villain} leaves with a handcart of other people's goods.
          stop: Get the six out, whether to be seen or to slip away.
      finale_trade: house
      finale_hook: Six voices and a trowel.
      threat:
        use: threat_kit
        set:
          name: The Ushers of the Circle
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: trowel
          look: The blinds are down. A heap of sand by the door has been dug into tonight.
          why: Hired men mix mortar in ${lair}, wearing gloves. ${villain} is laying bricks across the locked door of ${vault}, and talking soothingly through it. A key hangs at ${villain.his} belt.
          want: Their share of the goods. They have told themselves that the Irradiated do not feel much.
          tactics: They throw lime at the eyes, then close in.
          weakness: They dread being touched by the six, and will run from one bare hand.
          peace: Bring something valuable, and beg for one last sitting. ${villain.first} has never refused a fee.
          signs:
            - Thin wire lies in a tangle under the sill.
            - Other people's furniture is stacked in the yard.
            - Six tin plates have been thrown out.
          alarm:
            - Silence. The scrape of the trowel stops.
            - A rap. One of them looks into ${entry}.
            - Dark. The lamps are hooded.
            - Lime. They come, with scarves over their mouths.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: back pantry
            furniture: bunks
            type: pantry
            detail: A telephone mouthpiece hangs from a nail. The wall around it is worn smooth by foreheads.
            props: 2 mattress in here
        - use: room_kit
          set:
            role: lair
            label: fee parlor
            furniture: seats
            type: living room
            detail: It holds five stoves and eleven clocks, each with a family's name on it.
            props: mortar tub (tub) in here; 2 stove in here
            way:
              use: way_kit
              set:
                label: Coal hatch
                through: wall
                text: Bricks are stacked against it. Shifting them quietly takes ${check.brawn}, or ticks the alarm.
      asides:
        - use: scene
          set:
            trade: music store
            condition: intact
            hook: The families' memorial.
            front: Six wreaths hang on the shutter. They are changed every week.
            look: Six photographs stand on a piano, with the letters that the families have written to their dead.
            hidden: There are two hundred letters, and they all come down to "come home." Read aloud through the wall, any one of them shows the six that they were never disowned.
            stash: inside the piano bench
            props: piano in main; secret in piano
      goal: Six burned people, behind the door and a brick wall that is already chest high. The jack and chisel from ${site_b} open both at once. Otherwise it takes ${check.brawn}, and a failure brings the wall down, for ${hurt} and a tick of the alarm. Most hang back, having been told for so long that they are hated. The girl's coat from ${site_a} convinces them, as does a letter from the music store, or ${check.manipulate}. Failing that, they must be carried, at ${rads} to each bearer. Seen alive, they are worth 2 Proof. Told the truth, they ask the players what would be best for the children.
      endings:
        - The Living. The families stand on one side of a chalk line, and their dead on the other, and everybody talks at once. ${villain} is put out on the road. A camp goes up beyond the last house. That winter the kin haul ditch water, and one of the old people dies of it.
        - At Peace. The wire is run out once more, and the six say goodbye, and say it well. Then they walk out by the back lane, looking at the windows. The rations go on. ${patron} hands over the rifle for whatever story ${patron.he} is told, and never quite believes it.
        - The Spirits Depart. The last brick goes in, and the mortar is dry by noon. For three days people think that they hear rapping, and are comforted. ${villain} is heard of in another town, where there has been a mine accident.
      tries:
        - Telling only the families. They slip out by night with food. Within a month one is followed, and the kin lose the well anyway, and a month's ration as a fine.
        - Changing the rule. If the players are believed, ${check.manipulate} wins back the well. The price is that the six go a full day's walk away.
        - Keeping up the sittings, free. The six stay hidden and are fed. Somebody must wear the gauze, and stay on this block as long as any of them lives.
      nudge: A snapped length of wire blows along the gutter, and snags. Somebody has tapped it, with a clip from ${site_b}.
      too_soon: The hired men leave. A voice asks through the door, "Have we done something wrong?" The six can still be shown to the block, or led away.
      weather: Cold and windy. Loose things bang all over the block.
      refuge: The kitchen of ${start}. The mourners keep to their table.
      encounters:
        - A boy is carrying his shoes to the medium, to pay for a word from his father. He asks the players which way to go.
        - Neighbors are driving an Irradiated tramp from the well with poles. Stopping them takes ${check.manipulate}. She says that there are more of her kind here than they think.
        - A woman is to remarry on Sunday. Her husband's voice gave its blessing, and then wept. She asks the players whether the dead can mind.
        - A man is digging at the six graves, to move his wife nearer home. The side slips in on him. Pulling him out takes ${check.brawn}, and he has not the heart to start again.
      rumour:
        - {use: hearsay, set: {text: "The medium does the voices from the stomach.", truth: "false", fact: "Two have been heard at once."}}
        - {use: hearsay, set: {text: "None of the other dead ever come through. Only those six.", truth: "true", fact: "Others have paid double, and heard nothing."}}
      ties:
        - You paid for a sitting, to reach somebody of your own. The medium said that they did not wish to speak.
        - You voted for the rule against the Irradiated, and had your reasons.
        - ${patron}'s son was your friend. You knew that cough.

    # The burial club cannot pay, so every death is a murder.
    - id: claims-adjuster
      story: claims-adjuster
      tone: grim
      structure: mystery
      title:
        rows:
          - Exclusions Apply
          - The Beneficiary
      tagline: Read the back of the policy
      antagonist: the Claims Adjuster
      emblem: walker
      pitch: Most of the block pays a few cans a week into the Mutual, which feeds your family for a year when you die. Three members have died since spring. Each seems to have been murdered, by the very person who stood to collect.
      hours: day
      motive: fear
      will: hard
      guards: hired
      matter: accused
      masked: true
      caller: the stranger in the rubber apron
      subject: a third murder for the insurance
      subjects: [debts, food, funerals, police]
      rules_out: insurance, life policy, savings club, third funeral, hanged when, hanged tomorrow, hangs tomorrow, tins are sound
      truth: The Mutual is the block's life insurance, paid in canned food. Its four thousand cans have spoiled in ${finale}, where ${villain}, its secretary, stacked them by a steam pipe. ${cap(villain.he)} dares not own up. The policy pays nothing to a murderer, so when a member dies, ${villain.first} comes by night and frames the heir. Two heirs have been driven out. The third, ${extra}, hangs at dusk. Nine old people are fed on credit against their policies, and that will stop if the truth gets out.
      history:
        - {use: dated, set: {ago: 100, text: "The cans spoiled. ${villain} hid them behind a row filled with sand. Two members died that season, and two heirs were driven out."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: ${extra}'s father died in his sleep. ${villain} came in the night and put a cord around his neck.
            lead: The dead man is laid out at ${site_a}, where ${witness_a} has twice put off closing the coffin.
            trade: barber
            heads: 1
            hook: The mark that did not bruise.
            look: An old man lies shaved, in a coffin set on two chairs. A folded towel hides his throat.
            who: ${witness_a} laid out all three, saw something wrong each time, and said nothing. The first heir driven out was ${witness_a.his} own sister. "I want to write and tell her to come home." Mourners are at the door with the lid. Stall them, with ${check.manipulate} or a long prayer, and ${witness_a.he} shows the throat, and lends a mask soaked in bay rum.
            hidden: The cord left a groove and no bruise. The blood had settled hours before. This is Proof while the body lasts, or once a neighbor has seen it.
            gist: The cord
            clue: The cord is in a dish. It is a drawstring from a coin sack, with a lead seal from ${finale}. Most people think that the Mutual's store is out of town.
            found: The old man sent for his policy last week, and it is in his breast pocket. A slip from the Mutual's own files came folded inside it.
            rumour: {use: hearsay, set: {text: "${witness_a.first} has slept badly since laying out the first one.", fact: "All three murders were staged after death."}}
            stake: ${witness_a}'s sister was good to you. You stood in the road with the rest when she was put out.
            after: If the heirs are cleared, ${witness_a} walks out to find the sister. Otherwise ${witness_a.he} gives up laying out the dead.
            props: laid-out body (coffin) in main; barber chair in main; counter in main; clue in counter; paper in laid-out body; secret in laid-out body
        - use: own_event
          set:
            ago: 5
            deed: ${villain}, aproned and masked, asked ${witness_b} for empty cans with good labels.
            lead: ${witness_b} at ${site_b} feeds nine old people on the strength of their policies, and has been selling empty cans to the stranger.
            trade: grocery
            heads: 4
            hook: Nine old people, on credit.
            look: Three of the nine sit along a bench with their bowls. Each has a policy on a string around the neck.
            who: ${witness_b} feeds nine who cannot work, against what the Mutual will pay when they die. Traders lend on the same paper. "If it's no good, I'm shut by Friday, and so are they." Carry the bowls round, and ${witness_b.he} lends a can hook, ten feet long, for high shelves.
            hidden: One can came back by mistake, neatly soldered, and full of sand. It bears the Mutual's stamp and ${villain}'s initials. It is Proof.
            gist: Where the empties went
            is_told: true
            clue: '"I wheeled the empties to ${finale}, and smelled it through the door. I have been careful not to think about it."'
            heard_gist: What the stranger asked
            heard: '"The stranger asked how my nine were keeping, and I said poorly. Then the stranger sat down on the step and said, ''I can''t pay for one, let alone nine. And it''s you who collects? I am sorry. There has to be somebody to blame.''"'
            rumour: {use: hearsay, set: {text: "${witness_b.first} has stopped asking when the Mutual will be audited.", fact: "${cap(witness_b.he)} used to ask every week."}}
            stake: Your old teacher is one of the nine on ${witness_b}'s bench.
            after: If the Mutual falls, ${witness_b} shares out the last of the stock and closes. Otherwise ${witness_b.he} goes on writing it down.
            props: bench in main; counter in main; shelf in main; secret in shelf
      troubles:
        - {use: trouble, set: {need: paying, ago: 7, problem: "The watchmen had smelled what they were guarding, and wanted more.", gist: "Nothing to pay with", said: "Four thousand cans, and not one fit to eat. As long as every claim is a murder, nobody need ever open that door."}}
        - {use: trouble, set: {need: forging, ago: 3, problem: "${extra}'s father was failing, and ${villain.first} wanted a threatening note ready, in the heir's writing.", gist: "Ready before the death", said: "I never hurt any of them. They're quite dead when I get there. But a murderer can't collect, and I have nothing to give."}}
        - {use: trouble, set: {need: cleaning, ago: 10, problem: "The smell of the burst cans had begun to reach the street.", gist: "One steam pipe", said: "One warm pipe, and everybody's life savings went off like popguns. I'd sooner see every heir on this block hanged than stand up and say so."}}
      paper_gist: A slip on the policy
      paper:
        use: paper
        set:
          form: ledger
          heading: Claims, for office use only
          lines:
            - Due on each death | 365 cans
            - In store, fit to eat | 0
            - No. 1, stroke. Pillow arranged. Wife blamed | Nothing to pay
            - No. 2, fever. Lye in cup, after. Nephew blamed | Nothing to pay
            - No. 3, heart, any day now. Cord | Nothing to pay
            - Clause 9 | No benefit to a murderer
      opening: They are reading out the policy on the steps, so that everybody will understand. Clause nine says that no benefit is paid to one who causes the death. ${extra} stands there in a nightshirt, with tied hands, and keeps asking who is with Father. It is the third such case since spring, and this time the block wants a rope. ${patron} walks back to you through the crowd. "I sold them all those policies," ${patron.he} says. "I can't have picked three murderers."
      job: ${patron}, who collects the premiums, offers a revolver and a paid-up policy for the truth by dusk. The Mutual's secretary, ${villain}, is away seeing to the store, whose place is kept secret from thieves. Somebody in a rubber apron and mask was seen near each of the three houses, and has not been found.
      choice: 'Prove the fraud: ${extra} and two exiles are cleared, the Mutual falls, and nine old people lose the credit that feeds them. Or keep the secret, if ${villain} will rule the cause of death unknown: ${extra.first} lives, unpaid and suspected, the exiles stay out, and the nine go on eating. The next death will raise it all again.'
      third_stake: A failing friend's policy names ${witness_c.first}, who could be the next heir blamed. Once helped, ${witness_c.he} stops paying premiums and puts those cans by for the nine. If the Mutual falls, one more of them sees the spring.
      one_role: ${one} has paid in from the start, and wants to see the store. ${cap(one.band)} will stand by the prisoner until dusk, and no longer.
      two_role: ${two} has lent heavily against the policies, and cannot afford a doubt. ${cap(two.band)} offer twenty cans to have the inquiry dropped.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: catalog shop
          heads: 4
          hook: The Mutual's front office.
          look: A poster shows a family under an umbrella. This week's premiums are stacked beneath it.
          who: ${patron} and two neighbors keep ${extra} in the parcel cage. ${extra.first} nursed the old man for years, and asks somebody to go and see that he has his teeth in.
          hidden: The claims book shows that the Mutual has never paid a claim. Each finding of murder is signed by ${villain}.
          props: parcel cage (cage) in main; counter in main; secret in counter
      where: The Mutual's store, and its secretary, are in ${finale}.
      why: The fund is spoiled. The secretary makes natural deaths look like murder, so that no claim need be paid.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: Two watchmen come with an order to burn the body, for health. If they get it, that Proof is lost. ${witness_a} keeps the cord and the policy.
            stop: Hide the body, or have a neighbor look at the throat first.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: The oldest of the nine has heard that the Mutual is in doubt, and is walking out of town, so as not to be a bad debt. She will not come back.
            stop: Catch her up, and give her a reason, with ${check.manipulate} or a day's food.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: ${extra} is walked out to the lamp bracket, and the rope is thrown over it.
          stop: Prove the fraud, or bring ${villain.first}'s signed ruling that the cause of death is unknown.
      finale_trade: bank
      finale_hook: Four thousand cans, and a smell.
      threat:
        use: threat_kit
        set:
          name: The Night Watchmen
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: club
          look: Flies lie in drifts along the sills. The keyhole has been stopped with wax.
          why: Hired watchmen sit in ${lair} with rags over their faces, paid out of each week's premiums. ${villain} solders cans in ${vault}, and opens at the news of a death.
          want: To go on being paid. ${villain.first} wants never to have to face the members.
          tactics: They hold the doors, and push intruders toward the stacks.
          weakness: They are queasy already. A swollen can, thrown hard, clears a room.
          peace: Say that you have come to report a death. ${villain.first} will want the details at once.
          signs:
            - A path of spilled sand leads to the door.
            - Rats come up to the wall, and turn away.
            - A rubber apron drips on a hook.
          alarm:
            - Notice. Somebody coughs behind a rag.
            - Inquiry. A lantern searches ${entry}.
            - Review. The doors are barred.
            - Denial. They come with clubs.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: reserve
            furniture: shelves
            type: bank vault
            detail: The front row is perfect. Behind it the cans are round as balls, and ticking.
            props: 3 can stack (shelf) in here
        - use: room_kit
          set:
            role: lair
            label: claims room
            furniture: desks
            type: loan office, banking hall
            detail: Every member's card is filed by how ill they look.
            props: files in here; desk in here
            way:
              use: way_kit
              set:
                label: Steam duct
                through: floor
                text: What ran out of the cans has collected here. The crawl takes ${check.toughness}, or does ${hurt}.
      asides:
        - use: scene
          set:
            trade: house
            condition: shambles
            hook: The first heir's home.
            front: MURDERESS is tarred across the door. Somebody still waters the geranium.
            look: A sickbed stands by the window, with a chair drawn close. The chair's arms are worn pale.
            hidden: The wife who was driven out left her husband's hip boots and umbrella. Whoever wears the one and opens the other takes no harm from bursting cans.
            stash: under the cushion of the chair
            props: single bed in main; chair in main; secret in chair
      goal: Shelves of swollen cans, up to the ceiling. Anyone without the mask from ${site_a} makes ${check.toughness}, or backs out retching. ${villain}, quite calm, throws the true ledger on top of the stacks. It is Proof. The can hook from ${site_b} fetches it down. Climbing takes ${check.agility}, and a slip sets off a hundred cans like grenades, for ${hurt} and a tick of the alarm, though the ledger falls too. The boots and umbrella from the first heir's house stop the harm. ${villain.first} has a ruling ready that says "cause unknown," and will sign it in return for the ledger.
      endings:
        - The Run. The block files through the store in silence, and then hangs ${villain} on the rope that it has ready. ${extra} buries the old man. One of the two exiles is found alive. The bench at the grocery is cleared, and five of the nine do not see the spring.
        - Cause Unknown. ${extra} is let go, and moves to a shed at the end of the block. The premiums are collected as usual. The nine get their bowls. In November a member takes to his bed, and his wife comes to ask the players whether she should be afraid.
        - Claim Closed. ${extra} hangs. People begin to look at their own heirs, and some of the sick are put out of doors before they can die at home. The Mutual has never had so many members.
      tries:
        - Rebuilding the fund in secret. Honest premiums would take years to refill it. Somebody must keep the books and the lie, and tell each widow that her payment is delayed.
        - Taking on the nine. If the Mutual falls, a player can keep one alive by giving up half of all food found until spring.
        - Breaking the prisoner out. The cage gives to ${check.brawn}. ${extra.first} lives as a third exile, and the block takes it for a confession.
      nudge: ${witness_a} stands in the street with a razor, not shaving anyone, and says to nobody, "It ought to have bruised."
      too_soon: The ledger tells it all. A ruling of "cause unknown" lies on the desk, wanting only a signature that anybody could copy. Then somebody else must be secretary.
      weather: Warm and close. When the air moves, it smells faintly of bad meat.
      refuge: The parcel room at ${start}, among orders that were never called for.
      encounters:
        - A sick man has made his wife move across the street, so that she cannot be blamed. He asks the players to sit with him, and to sign a paper saying that she was not there.
        - A woman is paying her premium with the can that was to be her dinner. She asks the players whether they think it is worth it.
        - Boys are breaking the windows of ${extra}'s house. Stopping them takes ${check.manipulate}. Inside is a nurse's diary, with not one day missed.
        - A ragged man at the edge of the block is the nephew who was driven out. He wants to know who has his dog. If he is seen he will be shot, and hiding him takes ${check.agility}.
      rumour:
        - {use: hearsay, set: {text: "It's having all that coming to them. It turns people.", truth: "false", fact: "None of the heirs had asked what the policy was worth."}}
        - {use: hearsay, set: {text: "All three were at death's door anyhow. Why couldn't they wait?", truth: "true", fact: "They did wait."}}
      ties:
        - You have paid into the Mutual every week, for somebody who could not manage without you.
        - ${extra} sat up with you through a fever, between turns with the old man.
        - You gave evidence against the second heir. You only said what you saw.

    # Five of the missing have come home, and now one has come twice.
    - id: finder
      story: finder
      tone: grim
      structure: mystery
      title:
        rows:
          - The Second Son
          - Next of Kin
      tagline: One of them is yours
      antagonist: the Finder
      emblem: crowd
      pitch: Five families have had somebody brought home, scarred and short of memory, and have been happy. Tonight a traveler knocked at one of those doors, and gave the name of the man who was sitting inside.
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: accused
      masked: true
      caller: the Finder in the surgical mask
      subject: an impostor at the door
      subjects: [medicine, messages, passage, police]
      rules_out: amnesia, impostor, missing son, patch of daylight, look for the missing, taking in strangers, takes in any stranger, missing husband, pass as anybody, hanged tomorrow, hangs tomorrow
      truth: ${villain}, the Finder, sells families their missing. ${cap(villain.he)} takes burned strangers off the road, wipes their memories with insulin shocks in ${finale}, and teaches each a life from the family's snapshots. Five have been delivered, and believe it themselves. Now ${patron}'s real son has walked home, and is to hang as an impostor. A sixth stranger's last shock is due at dawn. If one of the five is proved false, all are, and the block will put them out, for rations are short.
      history:
        - {use: dated, set: {ago: 90, text: "${villain}, masked, first offered to trace the missing, for a price. Five have been brought home since."}}
      own_events:
        - use: own_event
          set:
            ago: 12
            deed: The Finder delivered ${witness_a}'s sister, for the price of the family's winter fuel.
            lead: The Finder's latest was ${witness_a}'s sister, at ${site_a}. She has been talking in her sleep.
            trade: house
            heads: 2
            hook: She has been so much nicer since.
            look: A scarred woman is shelling beans with her left hand. All the old scissors are right-handed.
            who: ${witness_a} knows that this is not ${witness_a.his} sister, and does not care. "She's frightened of the dark, and she thinks I'm her family. Who else has she got?" The woman nods off while they talk, and wakes screaming. Calm her, with ${check.manipulate} or a song, and ${witness_a.first} gives them a jar of the sugar syrup that brings her out of fits.
            hidden: In her sleep she recites her childhood, in numbered paragraphs. Both arms are dotted with needle marks. Either, seen by a neighbor, is Proof.
            gist: The way she walks
            clue: Her nightgown has a laundry mark from ${finale}. When she sleepwalks, she sets off that way, and ${witness_a} fetches her back.
            found: A lesson sheet is sewn into her hem, where she hid it and forgot.
            rumour: {use: hearsay, set: {text: "${witness_a.first}'s sister never could sing before.", fact: "She has a fine alto now."}}
            stake: You knew ${witness_a}'s sister well. You have said nothing about the color of her eyes.
            after: If the five are put out, ${witness_a} goes too, carrying both bags. Otherwise they grow old together.
            props: table in main; sewing basket (crate) in main; single bed in main; clue in single bed; paper in sewing basket; secret in single bed
        - use: own_event
          set:
            ago: 3
            deed: ${witness_b} came looking for a lost brother, and the Finder offered to make one.
            lead: ${witness_b}, a traveler lodging at ${site_b}, has been showing everybody a photograph, and has met the Finder.
            trade: bar
            heads: 1
            hook: A photograph that nobody will look at.
            look: A bedroll lies on the pool table. Somebody has been beaten, and is washing at the tap.
            who: ${witness_b} has traced a brother this far, and seen him through ${patron}'s window, happy, and answering to another name. "He has two children. They were asking every night when I left." Dress ${witness_b.his} cuts, and ${witness_b.he} lends the brother's harmonica, and a set of lock picks.
            hidden: The photograph was taken in another town. The brother in it has a notched ear, and so has the Finder's version of ${patron}'s son. It is Proof.
            gist: Followed home
            is_told: true
            clue: '"I followed the Finder to ${finale}, and the porters there beat me. I''ve told people. I''m from outside, so it doesn''t count."'
            heard_gist: The Finder's offer
            heard: '"The Finder said, ''Your brother is taken, but I can have another ready in two weeks. I get them off the road. After ten shocks they''ll be anybody, and they believe it.'' Then I was asked if I had snapshots."'
            rumour: {use: hearsay, set: {text: "That traveler at ${site_b} has been looking in at ${patron.first}'s window.", fact: "${cap(witness_b.he)} says that ${witness_b.his} brother is in there."}}
            stake: You shared a fire with ${witness_b} on the road, and promised to keep an eye out.
            after: If the truth is out, ${witness_b} leads home a brother who calls ${witness_b.him} "friend." Otherwise ${witness_b.he} tells the children that their father died.
            props: pool table in main; long bar in main; secret in pool table
      troubles:
        - {use: trouble, set: {need: disguising, ago: 8, problem: "The sixth stranger had the wrong hair for the daughter who had been ordered.", gist: "Made to order", said: "They only have a snapshot and a wish. Get the hair right, and empty the head, and any tramp will do for a daughter."}}
        - {use: trouble, set: {need: doctoring, ago: 5, problem: "The sixth stranger had been slow to wake from a shock.", gist: "Ten shocks each", said: "It takes ten to get the old name out. I can't lose this one, she's paid for. The other five went home as good as gold."}}
        - {use: trouble, set: {need: locking, ago: 2, problem: "The sixth stranger still knew her own name, and had reached the street door.", gist: "She still remembers", said: "She keeps saying who she is. They all do, until the last treatment. Then they're whoever the family ordered, and grateful."}}
      paper_gist: A lesson sheet
      paper:
        use: paper
        set:
          form: notice
          heading: Lesson Four. Say It Until It Is So
          lines:
            - 1. I was not found on the road. I was never called anything else.
            - 2. I had a dog named Captain. I broke my arm on the cellar steps.
            - 3. If I do not remember, I say, "It's the burns."
            - 4. If I remember something that is not on this sheet, I tell the Finder, and have another needle.
            - (In pencil, very small.) Ruth. Ruth. Ruth. Ru
      opening: There are two men in the kitchen, both scarred past knowing. One is at the table, with a napkin in his collar, where he has been for two months. The other is on the floor under three neighbors, and has just said that the spare key is behind the loose brick. It is. "They study you," a neighbor says. "We'll hang him in the morning." ${patron} looks from one to the other, still holding the ladle.
      job: ${patron} asks them to prove which is ${patron.his} son, by dawn, and offers a shotgun. The one at the table was brought home by the Finder, who traces the missing for a fee. The Finder wears a surgical mask, calls when it suits, and has left no address.
      choice: 'Prove the trade: the real son is home, and five people learn that they are strangers, and are put off the block. Or let ${villain} leave quietly, in return for certifying the newcomer a harmless madman: five homes stay whole, and the real son is sent down the road alive.'
      third_stake: A burned friend was walking here to join ${witness_c.first}, and is weeks overdue. ${witness_c.first} does not know that this is the sixth stranger. Once helped, ${witness_c.he} hums them the friend's favorite song. Sung after the tenth needle, it brings her round still herself, with no roll.
      one_role: ${one} keeps the ration roll, and has doubts about five names. ${cap(one.band)} will search wherever they are told, and will strike off any stranger.
      two_role: ${two} has paid the Finder for a daughter, who is due tomorrow. ${cap(two.band)} have made up her bed, and beg the players not to offend anybody.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 6
          hook: Two men with one name.
          look: The table is laid for two. A third plate has been taken down, and not put anywhere.
          who: ${patron}, three neighbors and both men are here. The one at the table is gentle, and terrified. The one tied to the stove is rude, as the boy always was. Each asks the players to test him.
          hidden: The first knows the snapshot album by heart, and little else. The second gets some of that wrong, and knows what happened just after each picture.
          props: table in main; stove in main; bookcase in main; secret in bookcase
      where: The Finder works in ${finale}.
      why: The five who came home are strangers, drugged until they forgot themselves. The man at the door is the real son.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Two porters come to finish with ${witness_b}, and leave ${witness_b.him} with a cracked skull. They burn the photograph, if it is still here.
            stop: Move ${witness_b.first}, or be there. They will not fight witnesses.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: The man at the table has remembered a child's name that is not in the album. He takes the bread knife out to the yard, and will maim himself.
            stop: Follow him, and listen. The harmonica quiets him at once.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The newcomer is taken out to be hanged. If the Finder has not been stopped, the sixth stranger gets her last needle.
          stop: Prove the trade, or bring the Finder's certificate.
      finale_trade: hospital
      finale_hook: Somebody is learning her childhood.
      threat:
        use: threat_kit
        set:
          name: The Porters
          sort: people
          foe: Scavenger
          boss: Scavenger
          arms: restraint strap
          look: One room has a light. Somebody is patiently reading out a list of birthdays.
          why: Hired porters, who catch the strangers, rest in ${lair}. ${villain}, once an orderly here, gives lessons in ${vault}, and will come out for a customer.
          want: Their fee for each head. ${villain.first} likes to say that five homes are the happier.
          tactics: Two hold, and one buckles. Whoever is strapped down is kept as stock.
          weakness: Each fears being next. Ask one what he remembers of his mother, and he stops to check.
          peace: Bring a snapshot, and say that you have lost somebody.
          signs:
            - Travelers' packs are heaped in the ambulance bay.
            - Tiny glass bottles crunch underfoot.
            - A sign on the road side offers FREE BURN DRESSING.
          alarm:
            - Quiet, please. The lesson stops.
            - Rounds. A porter looks into ${entry}.
            - Visiting is over. The doors are locked.
            - Restraint. They come with the straps.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: treatment room
            furniture: bunks
            type: drug room
            detail: Another family's snapshots are pinned on the ceiling, over the bed.
            props: hospital bed in here; patient (person) in here
        - use: room_kit
          set:
            role: lair
            label: convalescent ward
            furniture: bunks
            type: ward
            detail: The beds are on wheels, and the floor slopes.
            props: 3 hospital bed in here
            way:
              use: way_kit
              set:
                label: Laundry chute
                through: wall
                text: Climbing it takes ${check.brawn}. A slide back down ticks the alarm.
      asides:
        - use: scene
          set:
            trade: clothing store
            condition: mostly intact
            hook: A stop for burned travelers.
            front: A sign says FREE BURN DRESSING. WAIT HERE. There is a bench.
            look: Travelers have written their names on the wall while they waited, with messages for whoever follows.
            hidden: This is where the porters collect people. Two white coats and a stretcher are kept in the fitting room. With them, the players can carry one of their own into the finale as a patient.
            stash: behind the fitting mirror
            props: bench in main; stretcher (cot) in main; secret in stretcher
      goal: A woman strapped to a bed, saying her own name over and over. Accused, ${villain} gives her the tenth needle, and backs toward the door while they see to her. The syrup from ${site_a}, or ${check.education}, brings her round still herself. Otherwise she wakes as nobody. Whoever is not nursing her can catch ${villain.first} with ${check.agility}, or on a failure takes a needle, for ${hurt}, in doing it. The records are Proof, but do not say who the five were. Their case opens to the picks from ${site_b}, or to ${check.brawn} and a tick of the alarm. On the stretcher from the burn-dressing stop, the woman passes the porters unquestioned. ${villain.first} will sign anything, and give her up, to be let go.
      endings:
        - His Own Bed. The real son is untied, and does not say thank you. Five people are walked to the edge of the block, still calling their families by name. ${villain} is hanged. ${patron} lays two places, and is sometimes caught looking at the road.
        - A Harmless Case. The newcomer is given a loaf and told not to come back. He looks at ${patron} for some time. ${villain} leaves without the needles. The man at the table goes on being a good son, much better than the other was.
        - The Impostor. He is hanged at sunrise, and on the ladder he calls ${patron} by a name that nobody else ever knew. It is not in the album. ${patron.first} goes indoors, where breakfast has been made.
      tries:
        - Keeping both. ${patron.first} can take the real son in as a hired hand, under another name, on one ration between two. He agrees, and hates them all.
        - Having the five adopted. If the players are believed, ${check.manipulate} wins a vote for it. Each household must feed its stranger from its own share, and two will not.
        - Giving the five back their lives. The packs in the ambulance bay would identify three, after a month of walking. They remember next to nothing, and do not want to go.
      nudge: A scarred woman in a nightgown walks past, asleep, reciting. ${witness_a} catches up with her, and leads her back toward ${site_a}.
      too_soon: The porters go. The records explain the trade, and there are blank certificates in the case, already signed. The woman on the bed still needs seeing to.
      weather: Mild and foggy. People have to come very close to see who it is.
      refuge: The son's room at ${start}. Neither man will go into it tonight.
      encounters:
        - A father is going from door to door for the Finder's fee. He shows the players a snapshot, and asks for anything that they can spare.
        - One of the five is standing at a corner, and cannot think which house is his. He asks the players not to tell anybody, and to walk him there.
        - An old dog is howling outside ${start}, and has chewed through its rope. It has growled at the man at the table for two months. Holding it takes ${check.brawn}.
        - A burned tramp asks the way to the free dressings that he saw advertised. Two men with a stretcher are coming up behind him, and leave if challenged.
      rumour:
        - {use: hearsay, set: {text: "There's a gang that learns up dead men's lives, to get their rations.", truth: "false", fact: "There is no such gang."}}
        - {use: hearsay, set: {text: "All five came back with the same little marks on their arms.", truth: "true", fact: "The Finder says that it is vitamins."}}
      ties:
        - You have somebody missing, and have been saving up for the Finder.
        - ${patron}'s son bullied you for years. Since he came home, he has been your best friend.
        - There is a month of your own life that you cannot remember.

mystery_twists_5:
  extends: twist
  rows:
    - id: son-knew
      when: {story: trumpet-medium}
      weight: 200
      text: ${patron}'s son worked out the truth a month ago, and has kept it from the other five, so that the children would go on being fed. He coughed on purpose, on hearing the bricks unloaded.
      reread: The brother whom ${witness_b} overheard believes the lie. One of the six does not.
      cue: A young man draws a player aside. "I know they think we're dead. It's worth three meals a day to them. I only wanted us out of here. Don't take us home."
      after: If the six are shown, the other five learn what he hid, and he camps alone. If they slip away, he leads them, and sends ${patron.first} his belt buckle with no message.
    - id: one-is-clean
      when: {story: trumpet-medium}
      weight: 200
      text: ${witness_a}'s daughter has it lightly, and would mend away from the other five. Another month among them will end that, but she nurses them, and they cannot travel without her.
      reread: The toothache in the notebook at ${site_a} means that she is mending.
      cue: When the girl takes a player's hand, it is far cooler than the others'. She does not know what that means. She is already packing the other five's dressings.
      after: If the six are shown, she camps apart, mends, and is let across the chalk line. If they slip away, she cannot come home without betraying the rest. She goes with them, and by spring she is past mending.
    - id: heir-did-it
      when: {story: claims-adjuster}
      weight: 200
      text: ${extra}'s father had found out, and his oldest friends are among the nine. He told ${villain} to go ahead, and left the door unlatched. He thought that ${extra.first} would only be driven out.
      reread: The slip was in the dead man's pocket, at ${site_a}, because he had read it, and kept quiet.
      cue: ${villain.first} hands over a letter, in a sick man's writing. "${extra.first}, you are young and can walk. They cannot. Let people think it of you. Father."
      after: Shown the letter, ${extra.first} asks the players to let the Mutual stand. If it falls anyway, ${extra.he} carries bowls to the nine all winter, and never visits the grave.
    - id: collector-stacked-them
      when: {story: claims-adjuster}
      weight: 200
      text: It was ${patron} who spoiled the cans, by lighting an old boiler to dry some washing, not knowing where its pipes ran. ${villain} has never told, but will at any hearing.
      reread: The can of sand at ${site_b} has only ${villain.first}'s initials. ${cap(villain.he)} has been covering for two.
      cue: ${villain.first} unfolds a shirt, with ${patron.first}'s name in the collar. "This was drying on the boiler. I stacked them by a cold pipe. I have spared somebody that, so far."
      after: If the fraud is proved, ${patron.first} is driven out by the road that the heirs took. Otherwise ${patron.he} goes on collecting, unaware, unless the players speak.
    - id: parent-knows
      when: {story: finder}
      weight: 200
      text: ${patron} knew the real son at the first word. He used to beat ${patron.him}. ${cap(patron.he)} hired the players in the hope that they would find otherwise.
      reread: ${witness_b} saw a happy household through ${patron.first}'s window. It had never been one before.
      cue: ${patron.first}'s order form is in the case. Under "Any changes," it says, "Please leave out the temper."
      after: If the real son stays, ${patron.first} has a broken wrist by winter, unless the players have a word with him. If he is sent away, ${patron.he} pays them double and will not say why.
    - id: finder-was-first
      when: {story: finder}
      weight: 200
      text: The real son has six weeks to live, and has walked home to die in his own bed. He is too proud to say so. Five people would be put out for good, to give him those weeks.
      reread: The Finder told ${witness_b} that strangers are got off the road. The real son came by that road, and was not worth taking.
      cue: The newest card in the case describes the newcomer. "Examined and let go. Marrow gone, six weeks. Kept asking if ${patron.first} still has the blue quilt."
      after: If he stays, he dies under the quilt, rude to the last, and ${patron.first} has no son at all. If he is sent away, he gets as far as a culvert from which the house can be seen.

mystery_beats_5:
  extends: beat
  rows:
    - id: trumpet-medium-test
      when: {story: trumpet-medium, slot: mystery test}
      always: true
      label: The sexton's count
      text: The man who filled the six graves is drunk, and says that the shrouds weighed nothing. Sober him with ${check.manipulate}, or dig for yourselves with ${check.brawn}. A shroud full of straw is Proof. One failure brings the mourners, and ends it.
    - id: claims-adjuster-test
      when: {story: claims-adjuster, slot: mystery test}
      always: true
      label: The threatening note
      text: A neighbor is showing round the note in which the heir threatened the old man. It is on paper that only the Mutual's secretary uses. Spot that, with ${check.senses}, and it is Proof. Otherwise he pockets it and goes.
    - id: finder-test
      when: {story: finder, slot: mystery test}
      always: true
      label: The doorframe
      text: A neighbor recalls that the boy was measured against her doorframe at eighteen. Talk the prisoner's keepers into walking both men over, with ${check.manipulate}. The one from the table has shrunk three inches, which is Proof. Refused, they get no second chance.

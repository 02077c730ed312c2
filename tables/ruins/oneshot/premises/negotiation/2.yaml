# Three premises for a negotiation, with their twists and their own beats.
negotiation_premises_2:
  extends: premise
  rows:
    # The thirsters who guard the block can no longer be paid in water.
    - id: dry-envoy
      story: dry-envoy
      when: {tone: mixed, era: long}
      structure: negotiation
      title:
        rows: [The Full Barrel, Dry Terms]
      emblem: walker
      tagline: The night watch wants more
      pitch: For twenty years the block has left out a barrel of water each night, and the thirsters have kept the raiders off. This morning the barrel is still full. The treaty ends at sundown.
      antagonist: the Dry Envoy
      hours: day
      motive: duty
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [thirsters, water, medicine, watchmen, soldiers, ogremen, radiation]
      rules_out: transfusion, downpour, snow, main band, feasted a gang, any raider, real raiders, behind a locked door, quart of blood, locked up for saying so
      truth: For twenty years thirsters have kept raiders off the block, for a barrel of water a night. Their sickness has advanced, and now only human blood keeps their minds clear. ${villain}, who leads this night watch, has gathered them in their secret quarters, ${finale}, with the worst strapped down. The block can pay in blood, more each year. Or somebody can bar the watch in, to die while they still know their own names. Raiders are two days off.
      history:
        - use: dated
          set:
            ago: 7300
            text: The treaty was signed, after thirsters carried the block's children out of a fire.
      own_events:
        - use: own_event
          set:
            trade: pet store
            condition: intact
            heads: 2
            hook: Three dry goats, one sorry thirster.
            look: Three goats lie flat as rugs. A stack of scrap sits neatly on each.
            who: ${witness_a} and a herder have a thirster, ${extra}, shut in the feed room. They favor fire. "First goats, then us. I've no blood to spare." ${extra.first} has forgotten the way home, and alternates between apologizing and clawing the door. Rolling ${extra.him} in a tarpaulin takes ${check.brawn}, or costs ${hurt}. Brought home unburned, ${extra.he} is a chip.
            hidden: The goats' milking stand has stout straps. They would hold a thirster for as long as anybody needs.
            foe: Thirster Blood-Drinker
            foes: 1
            avoid: Stay in the sunlight, or pass in a cup of human blood.
            props: 3 flat goat (animal) in main; small is locked feed room; 2 feed sack (sacks) in feed room; foes in feed room; clue in main; paper in main
            ago: 0
            deed: ${extra} nailed up the treaty and was to wait as a guide, but lost control among ${witness_a}'s goats.
            lead: Something got in among ${witness_a}'s goats at ${site_a} before dawn, and is still there.
            gist: A wrist tag
            clue: A patient's wrist tag lies among the goats, freshly inked. "I am ${extra}, of the night watch. If confused, please return me to ${finale}."
            found: A crumpled estimate, meant for ${patron}, lies where ${extra} dropped it.
            rumour:
              use: hearsay
              set:
                text: Whatever killed those goats paid for them.
                fact: It left scrap on each, and is still at ${site_a}, being sorry.
            stake: ${witness_a} is too frail to lift a bucket, and you carry the water. A nosebleed once put ${witness_a.him} in bed for a week.
            after: If the frail must give blood, ${witness_a} is in bed by winter. If the bar drops, ${witness_a.he} learns to load a gun.
        - use: own_event
          set:
            trade: house
            heads: 1
            hook: Long sleeves in warm weather.
            look: Two chairs face each other by a shuttered window. There is liver on the stove.
            who: ${witness_b} has been feeding a sister in the watch from ${witness_b.his} own arm, and faints toward the stove while denying it. The catch takes ${check.agility}, or costs ${hurt}. Revived, ${witness_b.he} begs the players not to let the sister be shut in, and to deliver a fresh jar of blood. The jar can be a chip or one pint, but not both.
            hidden: The sister's letters are in the sewing box. After each jar she writes wittily for days. The good spells are getting shorter.
            props: 2 chair in window; cookstove (range) in kitchen; shelf of jars (shelf) in kitchen; people in main; clue in shelf of jars
            ago: 2
            deed: ${villain} called on ${witness_b} after dark, to say that one person's arm was no longer enough.
            lead: ${witness_b} at ${site_b}, whose sister is a thirster, has been looking very pale.
            gist: The sister's letter
            clue: A letter is under the jar. "I am not supposed to say where, but it is ${finale}. Such good curtains. Leave the jar on the step. If I ask you in, say no."
            heard_gist: The growing jars
            heard: ${witness_b} shows a row of jars, each bigger than the last. "Water's no good now. This keeps her sane, and they all need it. Who stops the raiders otherwise?"
            rumour:
              use: hearsay
              set:
                text: ${witness_b} has caught the thirst. Look at that color.
                truth: half
                fact: It comes of giving blood.
            stake: ${witness_b} is your oldest friend, and has lately stopped letting you in the house.
            after: If the watch is fed, ${witness_b} gets a funny letter every week. If the bar drops, ${witness_b.he} sits by it and reads the old ones aloud.
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 10
            problem: The worst of the watch could no longer be trusted loose.
            gist: Water no longer works
            said: For friends of mine. Water does nothing for us now. It takes a pint of you, more each year, and without us you have the raiders.
        - use: trouble
          set:
            need: doctoring
            ago: 7
            problem: The envoy was hunting for any remedy but the one that worked.
            gist: Only one remedy
            said: We have tried everything else. Only blood keeps our heads clear. I don't know how one asks that of people one has guarded for twenty years.
        - use: trouble
          set:
            need: paying
            ago: 4
            problem: The watch owed a drifter for two pints, and for his silence.
            gist: Two pints, two days
            said: Two pints bought us two days of sense. Soon it must be everybody's, every month, or you must shut us in and face the raiders yourselves.
      paper_gist: The envoy's estimate
      paper:
        use: paper
        set:
          form: ledger
          heading: Cost of keeping our minds
          lines:
            - Water, any amount | no longer works
            - Goat | minutes
            - Your blood, per adult, monthly | 1 pint
            - The same, next year | a pint and a half
            - The year after | we would rather not say
            - Raids we turned back last year | 14
            - Raids you could turn back | perhaps 3
          signed: ${villain}, with regret
      opening: You go to roll in the night's barrel at ${start.called}, as somebody does every morning, and it will not roll. It is full. The thirsters have not touched a drop. Their copy of the treaty is nailed to the lid, and across it a dry, careful hand has written, "We regret that we must reopen the terms. Send someone before sundown. Not after." ${patron} reads it and sits down hard.
      job: ${patron}, keeper of the treaty, empowers the players to sign for the block. Article One forbids the block to know where the thirsters sleep, and no guide has come. Their envoy, ${villain}, has been making calls lately, muffled to the eyes. Follow that trail, and settle before sundown. The fee is fifty scrap.
      choice: Sign for blood, a pint a month from every adult, players included. The watch stays sane and keeps the raiders off, but the price will rise yearly, and the frail will feel it first. Or drop the bar on ${vault}, with twenty years' friends inside, and let the block face the raiders alone. As things stand, the raid will kill nine.
      third_stake: ${witness_c.first} has an old friend in the watch, and once swore in writing "never to let you become a thing that bites." Once helped, ${witness_c.he} lends the oath, unsure whether it calls for feeding the watch or barring it in. It is a chip.
      one_role: ${one} wants to run the block. ${cap(one.band)} do not know where the thirsters sleep, and offer to stand watch instead. They are too few, but would save two lives in a raid.
      two_role: ${two} wants the watch kept, fearing raiders. ${cap(two.band)} do not know where the thirsters sleep, but will give today's four pints for the asking.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: ice-cream parlor
          heads: 4
          hook: A full barrel, a returned treaty.
          look: The treaty hangs framed above the counter. Four people are staring at a barrel.
          who: ${patron} and three water carriers are sure the thirsters want a second barrel, and authorize up to three. ${patron.first} asks the players to keep the note quiet, and the carriers are already edging toward the door.
          hidden: Article Nine lets either side ask the other for a merciful end, and forbids refusing without a better offer. ${patron.first} has never read that far.
          props: counter in main; full barrel (drum) in door; secret in counter
      asides:
        - use: scene
          set:
            trade: clothing store
            condition: mostly intact
            hook: Daylight, on casters.
            front: Every hat, glove and scarf is gone from the dummies in the window.
            look: The watch has shopped here by night, and left exact change. One tall mirror is turned to the wall.
            hidden: Wheeled to a doorway, the mirror throws sun across a whole room, and no thirster can cross it. They know what it is for, and bringing it to the talks ticks the alarm.
            stash: in a fitting room, behind three thicknesses of curtain
            props: tall mirror (mirror) in main; 3 bare dummy (mannequin) in window; secret in tall mirror
      where: The thirsters sleep in ${finale}, and ${villain} is waiting there to bargain.
      why: Only human blood now keeps the thirsters sane, and they will need more every year. Without them, the raiders come.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The carriers have talked. Twenty neighbors crowd in to sharpen stakes. If they parade with them, the finale's alarm starts one step along.
            stop: Talk the crowd down with ${check.manipulate}, or read it Article Nine.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Two raider scouts, claiming to buy onions, have seen the dead goats and guessed why. If they get away, the raid kills two more.
            stop: Run them down with ${check.agility}, or scare them off for good by mentioning that the watch sleeps in this very cellar.
      deadline:
        use: step
        set:
          trigger: Sundown.
          at: ${finale}
          change: The straps give way, then the doors, then the last good manners. The watch comes out on all fours, and it knows every latch on the block.
          stop: Before dark, drop the bar, or sign and pay the first four pints.
      finale_trade: hospital
      finale_hook: The night watch, staying in.
      threat:
        use: threat_kit
        set:
          name: The Night Watch
          sort: people
          foe: Thirster
          boss: Thirster Blood-Drinker
          look: Every curtain is pinned shut. A bandage hangs from the door handle, with KEEP BACK inked on it.
          why: ${villain} holds the sitting in ${lair}, across a chalk line, with those who can still talk. ${witness_b.first}'s sister takes the minutes. The worst are strapped down in ${vault}.
          want: "Blood freely given, or an end. They will not say which they hope for, and they all hope for the first. Better terms: the frail are excused from giving. Or, before the bar drops, the watch draws up a defense that saves five lives."
          tactics: They keep to ${lair} and beg visitors to stand off. If anyone bleeds unexpectedly, they put out the lamps and draw their knives.
          weakness: Daylight stops them. So, for a moment, does the order "Watch, fall in!"
          peace: Cover every cut, knock, and apologize for knowing the address. Bringing ${extra} or the jar earns a calm hearing.
          signs:
            - Tonight's duty roster has blown into the gutter, every name crossed off.
            - Pins glint where each sunbeam was shut out.
            - The drinking fountain has tooth marks.
          alarm:
            - Sniffing. Every whisper stops at once.
            - Manners. A voice asks you to cover your throats.
            - Straps. Something tears loose in ${vault}.
            - Thirst. The lamps go out and they come.
          props: 3 strapped patient (hospital bed) in vault; needle table (table) in vault; drinking fountain (basin) in entry
      rooms:
        - use: room_kit
          set:
            role: entry
            label: bandage lobby
            furniture: seats
            detail: "Bandages are laid out for visitors, beside a card: COVER EVERYTHING, PLEASE."
            type: admissions
            props: bandage table (table) in here
        - use: room_kit
          set:
            role: lair
            label: night watch's lounge
            furniture: tables
            detail: They sit on their hands. A chalk line shows how near is safe.
            type: ward
            props: 6 chair in here
            way:
              use: way_kit
              set:
                label: Tarred skylight
                through: roof
                text: Lifting it drops sunlight on whoever is below. The scream ticks the alarm, and an apology is expected.
        - use: room_kit
          set:
            role: vault
            label: quiet ward
            furniture: bunks
            detail: No windows. Each has labeled a bed, in case the names go.
            type: ward, x-ray room
      goal: The sickest of the watch, strapped down beside clean needles. The door has an iron bar outside. After round two, one patient, a Thirster, tears loose and bursts the lock. The tall mirror from the clothing store stops him, if the players brought it and unpin a curtain. Otherwise pinning him takes ${check.brawn}, or costs ${hurt} and ticks the alarm. He stays down only with the goats' straps or a pint. Signing means four pints now. A pint costs a player ${hurt}, unless ${two.band} were asked to give them.
      endings:
        - Signed in Red. The block lines up with its sleeves rolled, and two nights later the raiders' camp goes quiet. Everyone is a little tired from now on. ${villain} has written the third year's figure on a card, face down.
        - The Bar Drops. They file in, shaking hands. The roll is called inside for two nights, shorter each time. Then the raiders come, and the block holds, and counts its dead. People still put the barrel out.
        - After Sundown. The watch takes eleven people, and is perfectly sane by morning. ${villain} leads them out of town without a word, leaving an apology on the barrel. The raiders arrive on schedule.
      tries:
        - Paying in raiders' blood. It works. Two prisoners would last a week, and then the block must keep a pen and keep it filled. Raiders soon learn to stay out of reach.
        - Sending the watch away. They will go, given a pint from everyone for the road. The next village is three nights' walk, and has no treaty. The raiders still come here.
        - Signing for one year only. ${villain} agrees at once. By then the watch will be hungrier, and past walking meekly through any door. Whoever signs must promise to come back and drop the bar.
      nudge: A fourth goat staggers by, very pale, with a piece of scrap tied to its horn. It has come from ${site_a}.
      too_soon: ${witness_b.first}'s sister takes the chair, with her hands under her. The terms are the same, and the blood on the floor ticks the alarm.
      weather: Cloudless and hot. The shadows shrink until noon, then start back across the street, and people keep measuring them.
      refuge: An old walk-in freezer at ${start} is cool and latches from inside. The watch has always known the trick of that latch.
      encounters:
        - A boy with a nosebleed sits on a storm drain, dripping. A stray thirster below, not of the watch, asks him politely to move, and then less politely. Snatching him clear takes ${check.agility}; a miss costs ${hurt}.
        - A peddler is doing well in garlic, which has no effect on thirsters. A mother is about to trade him her door bolt for it.
        - Volunteers are drilling with the block's one cannon, unfired for twenty years. Only ${check.senses} spots the wasp nest plugging the barrel. Otherwise it bursts, dealing ${hurt_badly} to the nearest player.
        - An old woman has knitted the watch its yearly scarves, one apiece, with names. She asks whether to hand them over or unravel them.
      rumour:
        - use: hearsay
          set:
            text: We never needed them. There hasn't been a raid in twenty years.
            truth: "false"
            fact: There were fourteen last year. The block slept through them.
        - use: hearsay
          set:
            text: There's more in that treaty than the part we recite.
            fact: Article Nine, framed at ${start}, provides for a merciful end.
      ties:
        - When you were lost at six years old, something with dry hands carried you home. You never got to thank it.
        - Raiders burned the last place you lived. You came here because you had heard that they avoid this block.
        - You have rolled out the barrel for six years. Every morning until today, THANK YOU was scratched in the dust.

    # One charge of foam can save the block, or the walls on which the missing are written.
    - id: registrar
      story: registrar
      tone: grim
      structure: negotiation
      title:
        rows: [Last Seen Living, Asked After]
      emblem: crowd
      tagline: Only one can be saved
      pitch: The fire will be here by dawn, and the block's foam cart has been stolen. The thieves ask for envoys who have lost somebody, as you all have. Find them, and hear their terms.
      antagonist: the Registrar
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: aggrieved
      subjects: [fire, water, messages, passage, vehicles, bombs, flood]
      rules_out: extinguisher, fire engine, snow, downpour, ream of, week's heat, paid weekly to look, tracing file, frostbite, tomorrow noon, curtained bed, seed wheat, heating a poker
      truth: The finders walk the roads, taking the names of the lost. Lacking paper, they have written thirty thousand on the walls of ${finale}, kept secret because slavers would pay to read them. Ten people a week find their families by it. A great fire is coming, and only foam can keep its sparks off the tar roof. So ${villain}, their registrar, stole the block's foam cart. It has one charge, which the block needs for the oil ditch that crosses its firebreak.
      history:
        - use: dated
          set:
            ago: 8
            text: The fire began in the east, and ${villain} saw which way the wind had set.
        - use: dated
          set:
            ago: 0
            text: The finders took the cart, laying carpet ahead of its wheels.
      own_events:
        - use: own_event
          set:
            trade: house
            heads: 2
            hook: Somebody who was found.
            look: An old woman is propped up in bed, holding on to a younger person's sleeve.
            who: ${witness_a} swore to keep the finders' secret, but another journey would kill the old woman. An ember is smoking in the ceiling over her bed. Moving the bed takes ${check.brawn}, or costs ${hurt}. She gives the players the cloth tag that she was delivered with, marked Reunion 61. It is a chip.
            hidden: The mother knows that another journey would kill her. Alone with a player, she says that there were others waiting where she was, and to think of them.
            props: bed in main; people in bed; paper in door
            ago: 40
            deed: ${villain} matched two entries, and had ${witness_a}'s mother wheeled home from ninety miles off.
            lead: The finders found ${witness_a}'s mother, who now lives at ${site_a}.
            gist: The finders' secret
            clue: ${witness_a} breaks the oath for envoys. "It's ${finale}. Tell nobody. There are people who would use it to hunt."
            is_told: true
            found: A scrap of wallpaper came under the door tonight, as it did to others whom the finders have served.
            rumour:
              use: hearsay
              set:
                text: They never took a cent for bringing ${witness_a.first}'s mother.
                fact: They asked only for silence. She is at ${site_a}.
            stake: You helped carry ${witness_a}'s mother up the steps, and saw the two of them meet. Your own mother is still missing.
            after: If the block stands, ${witness_a}'s mother dies in her own bed, in spring. Otherwise hers is the first grave on the road, however gently she is carried.
        - use: own_event
          set:
            trade: cafe
            heads: 1
            hook: Somebody who is still waiting.
            look: A lamp burns in the window. One table is laid, with a dish over the plate.
            who: ${witness_b} told a grown son to meet here if they were ever parted, and has waited ever since. Sparks have lit the awning. Tearing it down takes ${check.agility}, or costs ${hurt}. ${witness_b.first} gives the players the son's photograph, and asks them to think of him before they sign. It is a chip.
            hidden: ${witness_b.first} hands the finders their soup at the back step, not knowing where they lodge, and keeps their pencil stubs. Showing one opens their door.
            props: lamp in window; laid table (table) in main; people in laid table; clue in laid table
            ago: 2
            deed: ${villain} came for the finders' soup, and warned ${witness_b} that the search for a son might have to stop.
            lead: ${witness_b}, at ${site_b}, has been asking the finders after a son, and is still waiting.
            gist: The soup pail
            clue: The pail in which ${witness_b} sends out soup has come back with a borrowed lid. Its underside, which nobody has looked at, is stamped as kitchen property of ${finale}.
            heard_gist: What the registrar said
            heard: The registrar told ${witness_b}, "He's on our walls, with thirty thousand more. You can't carry walls. That foam will do our roof or your ditch."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} cooks for a crowd, and lives alone.
                fact: The pail leaves ${site_b} after dark, for the finders.
            stake: ${witness_b} has fed you every night for a month, at the place laid for somebody else. You are waiting for your father.
            after: If the register stands, ${witness_b} leaves a message on it and walks out with the rest. If it burns, the lamp stays in the window.
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 4
            problem: The finders hoped to saw out their walls and shift them about on wheels.
            gist: Walls cannot be carried
            said: Thirty thousand missing people, written on plaster, and it crumbles when you lift it. If this fails, it's your foam for our roof or for your ditch.
        - use: trouble
          set:
            need: lighting
            ago: 6
            problem: The finders were working all night, to learn names by heart.
            gist: Fifty names a head
            said: Fifty names each is all we can hold, out of thirty thousand on those walls. One charge of foam would save the lot. I know that you need it too.
        - use: trouble
          set:
            need: feeding
            ago: 3
            problem: The finders were being called in off the roads, and needed feeding.
            gist: The only list there is
            said: It's the only list of the missing that there is, and it's under a tar roof. There's one cart of foam in this town, God forgive me.
      paper_gist: The registrar's figures
      paper:
        use: paper
        set:
          form: ledger
          heading: Why we have done it
          lines:
            - Names of the missing on our walls | 30,000
            - Copies | Not one
            - People brought home, each week | 10
            - Foam to cover our roof | 1 charge
            - Foam to cover your ditch | 1 charge
            - Foam in the cart | 1 charge
          signed: Forgive us. The Registrar
      opening: Ash is settling in the coffee. The block has spent three days clearing a firebreak, and it will hold everywhere but at the oil ditch. ${patron} shows you the empty shed, and the note on its nail. "We have your foam cart, and are sorry. Send people who have lost somebody. Some whom we have served know where. Hear us out, and we will come to terms. The finders."
      job: ${patron}, the fire warden, needs the cart at the ditch by dawn. The finders trace missing people, and keep their own lodging secret. Trace their registrar, ${villain}. The block has voted to be bound by whatever the players sign, never dreaming that they might come back without the cart. The pay is a house. Have each player name somebody lost.
      choice: "Sign for the cart: the block is saved, but thirty thousand names burn, and ${villain} means to stay with them. Or sign it away: the register stands, and the block burns. The finders will then lodge its sixty people with grateful families, in twenty different towns. Up to six of the frail will die on the road."
      third_stake: ${witness_c.first} once fled from a man who swore to find ${witness_c.him}, and would sleep better if every list burned. Once helped, ${witness_c.he} writes a plea to have ${witness_c.his} own name taken off the register. The finders have no answer, and it is a chip.
      one_role: ${one} will not bargain with thieves. ${cap(one.band)} do not know where the cart is, and will storm any door that the players name.
      two_role: ${two} has a sister among the missing. ${cap(two.band)} do not know where the cart is, but would uphold either bargain if shown the register.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: gas station
          heads: 6
          hook: Blistered hands and an empty shed.
          look: Five diggers sleep where they sat down. Their shovel handles are brown with blood.
          who: ${patron} has already been burned out of two homes, and led many of these people here. ${cap(patron.he)} explains that water only spreads burning oil. ${cap(patron.he)} asks the players to promise anything, and to mean none of it.
          hidden: In the desk is ${patron.first}'s list of those who might not survive another march. There are six names, and ${witness_a.first}'s mother is first.
          props: desk in main; secret in desk; cart shed (hut) in yard
      asides:
        - use: scene
          set:
            trade: variety store
            condition: burnt-out
            hook: What one spark did.
            front: It caught yesterday, from a mile away. Tar from the roof has set in ropes down the wall.
            look: Buckets lie where they were dropped. Two shapes are covered with a wet quilt.
            hidden: These two went up to fight a tar roof with water, and it floated the fire over their feet. A fireman's coat, brought too late, is folded under one head. Whoever wears it is not hurt by burning tar.
            stash: behind the buckets, under fallen roofing
            props: 3 bucket in main; 2 covered body (body) in main; secret in covered body
      where: The finders and the foam cart are in ${finale}.
      why: The cart can save either the block or the only register of the missing, which is written on walls.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Two diggers have learned who feeds the finders, and are heating a rod. ${witness_b} knows no address to give, and will lose the use of a hand.
            stop: Show the warden's authority, or just take the rod. They are glad to be stopped.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Three of ${one.band} carry the old woman's bed out into the ash, to make ${witness_a} tell. If it works, they follow the players in, which ticks the alarm twice.
            stop: Carry her back past them, with ${check.brawn}, or promise ${one.first} the address if the talks fail.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The ditch catches, and sparks fall on the tar roof. With nothing signed, both sides lay hold of the cart.
          stop: Sign either slate. The cart needs half an hour to reach the ditch.
      finale_trade: school
      finale_hook: Thirty thousand names, in pencil.
      threat:
        use: threat_kit
        set:
          name: The Finders
          sort: people
          foe: Local
          boss: Warden
          arms: iron-shod staff
          look: Wet sacks hang over the windows. Inside, many voices are reciting names.
          why: Most are in ${lair}, learning by heart what they can. Each has somebody on the walls. ${villain} waits with the cart in ${vault}, and has two agreements written out on slates.
          want: "A hearing. They will honor either slate. Better terms: if the block gets the cart, ${villain} comes out alive, to begin again. If the finders keep it, they carry the frail on litters, which saves three."
          tactics: They hold the doorways with their staffs, in relays, and step in front of any shot that might hit a wall.
          weakness: Smear a line of the writing, and the nearest drops everything to restore it.
          peace: Knock, put out your lights, and say whom you have lost. They repeat the name carefully, then lead you to ${villain.first}.
          signs:
            - A strip of carpet at the step bears two wheel marks.
            - Pencil shavings have blown into the corners.
            - The gutters are dripping warm tar.
          alarm:
            - Silence. The reciting stops.
            - Question. A voice asks whom you are looking for.
            - Staffs. The doorways of ${lair} are manned.
            - No terms. They take you for slavers, and attack.
          props: foam cart (cart) in vault; leader in vault
      rooms:
        - use: room_kit
          set:
            role: entry
            label: hall of names
            furniture: lockers
            detail: The names begin at the door, in a shorthand. Threads run from pin to pin.
            type: school hall
        - use: room_kit
          set:
            role: lair
            label: reciting room
            furniture: desks
            detail: A path is worn in the ash on the floor, where they pace and repeat their names.
            type: classroom
            props: ladder in here
            way:
              use: way_kit
              set:
                label: High window
                through: window
                text: Hot tar is dripping past it. Climb in with ${check.agility}, or take ${hurt} and tick the alarm.
        - use: room_kit
          set:
            role: vault
            label: registry
            furniture: shelves
            detail: The first names were written here, large, by somebody who expected a few dozen.
            type: storeroom, office
      goal: The foam cart and two slates. Before round one, a finder shows each player his or her own lost one on this wall, last seen living. Following the threads from there would take days. After round two, a brand lodges on the roof, and lit tar leaks down the wall toward those very entries. Beating it out from a ladder takes ${check.agility}. A failure burns one player's lost one off the wall, and costs ${hurt} unless the fireman's coat is worn. Meanwhile a finder runs for the foam, and holding her takes ${check.brawn}. If she wastes some, the rest will still save the block but for one house, or the register but for one room.
      endings:
        - The Ditch Holds. Sixty people keep their homes. The roof falls at six. Unless the better terms were won, ${villain} is under it, calling out names to the finders in the street. For years travelers come to the block, having heard that somebody here can find people, and are sent to the players.
        - Twenty Towns. The block burns behind the column, and graves mark the road. The rest are kindly lodged, far apart. Now and then a stranger walks a long way to show the players somebody who was found.
        - Spilled. The cart is holed in the struggle, and the foam runs down the steps. Both fires take hold. Neighbors and finders scatter in the smoke, calling for each other, and there is nowhere to leave a name.
      tries:
        - Splitting the charge. Half covers neither for long. The ditch burns around the gap, and the roof from its bare end. The delay lets each household save a cartload, and the finders a few hundred names.
        - Copying the walls. Only finders read the shorthand, and all the block's blank paper would hold five hundred entries. The players may say which.
        - Using earth. The ditch swallows it, and the roof cannot bear it. With every digger working all night, the fire is held back an hour. That is time to pad the carts, which saves two of the six.
      nudge: A finder limps in off the road, reciting under her breath, and asks the way to the soup at ${site_b}.
      too_soon: The finders write the registrar's name on the wall, and go on. The oldest of them holds out the same two slates.
      weather: A hot wind, and half the sky red. The fire is on one side only, and the road away from it is open.
      refuge: The back kitchen at ${site_b} is tiled and shuttered. There is soup, and a bed kept aired.
      encounters:
        - A couple are packing, and have agreed on a meeting place in case they are parted. Asked separately, they name different bridges.
        - A man from the burned streets walks by with his coat smoking, calling a woman's name. Putting him out takes ${check.brawn}, for he will not stand still.
        - A mother is inking her address on her sleeping children's arms. She stops, and asks the players what to put if the address burns.
        - An old man is planting an apple whip by his door, as he had meant to all week. He asks whether he is wasting his time, and will believe the answer.
      rumour:
        - use: hearsay
          set:
            text: The finders sell their lists to slavers.
            truth: "false"
            fact: Two have died sooner than say where the lists are.
        - use: hearsay
          set:
            text: The wind will drop at midnight. It always does.
            truth: "false"
            fact: A fire this size makes its own.
      ties:
        - You let go of your brother's hand in a crowd, for a moment. You have given his name to every finder since.
        - Your wife went for water and did not come back. You have stayed on this block so that she can find you.
        - You have stopped looking for your daughter, and have only just begun to sleep.

    # A kidnapper takes only the unbearable, and the ransom is for keeping them.
    - id: boarder
      story: boarder
      when: {tone: mixed}
      structure: negotiation
      title:
        rows: ["No Deposit, No Return", The Ransom in Reverse]
      emblem: gunmen
      tagline: Pay up, or they come home
      pitch: Seven people have been kidnapped from this block, and their families have borne it bravely. Now a ransom note has gone to the wrong door. It does not say what ransom notes usually say.
      antagonist: the Boarding Agent
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: grasping
      subjects: [police, debts, passage, messages]
      rules_out: kidnap, paid weekly to look, piano dolly
      truth: ${villain} kidnaps people whom few can stand, and charges their families weekly for not returning them. Seven are locked in ${finale}, plucking pigeons. Six are only tiresome. The seventh, Big Walt, broke ${witness_a}'s jaw. The captives are told that their families are scraping up the ransom, and write home that they have never felt so loved. Now the rate has doubled. Unless it is paid, all seven go home at dawn, each with the receipts.
      history:
        - use: dated
          set:
            ago: 80
            text: ${villain} kidnapped a bore for ransom. The family asked what it would cost to leave things as they were.
      own_events:
        - use: own_event
          set:
            ago: 50
            deed: ${villain} took Big Walt off ${witness_a}'s hands, and began collecting on Fridays.
            lead: ${witness_a} at ${site_a} has lost a brother, Big Walt, and has taken up singing.
            trade: house
            heads: 1
            hook: Bearing up wonderfully.
            look: New curtains, and a mended door. Somebody is trying to get a piano out through it alone.
            who: ${witness_a} is giving up the piano to meet the new rate, and gets pinned under it. Lifting it takes ${check.brawn}, or costs ${hurt}. "If Walt sees those receipts, he'll kill me." ${cap(witness_a.he)} lends their late mother's wooden spoon, the only thing that Walt ever feared. ${cap(witness_a.he)} also has a pledge, signed by three families, to change kidnappers unless the rate comes down. The pledge is a chip.
            hidden: A dent in the wall, at the height of a head, has been framed like a picture.
            gist: The piano's label
            clue: The piano is to go in payment, and a collector has chalked the address on its underside. It says ${finale}. ${witness_a} has only just had occasion to read it.
            found: This week's bill is on the music stand.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} can chew on both sides now.
                fact: The jaw has had seven weeks' rest.
            stake: You set ${witness_a}'s jaw, and were told that it was a door.
            after: If Walt stays locked up, ${witness_a} joins a choir. If Walt is loose on the block, ${witness_a.first} sleeps at a different house each night, until Walt tries the right one.
            props: piano in door; clue in piano; paper in piano
        - use: own_event
          set:
            ago: 3
            deed: ${witness_b} scraped up a real ransom for Grandpa Otis. ${villain} refused it, since the rest of the family pays more.
            lead: ${witness_b} at ${site_b} is the only one who has tried to pay a ransom, and was turned down.
            trade: smoke shop
            heads: 3
            hook: Somebody wants one of them back.
            look: A checkerboard waits in mid-game. Two people are sitting on a third, and going through the pockets.
            who: Two cousins are confiscating ${witness_b}'s ransom money. Pull them off with ${check.brawn}, or shame them with ${check.manipulate}. "He only tells the one story, and I like it. He's eighty, and he'll die in there." ${witness_b.first} hands over the money, eleven silver dollars. It is a chip.
            hidden: Grandpa's old miner's helmet hangs behind the counter. Its lamp works, and it will turn a falling brick.
            gist: A trail of feathers
            clue: ${witness_b} followed the kidnapper's feathery footprints to ${finale}. The cousins have sat on every attempt to say so.
            is_told: true
            heard_gist: Outbid
            heard: The kidnapper told ${witness_b}, "Eleven dollars to let him go? Your cousins give me more every Friday to keep him. And he's so touched by how hard you're all trying."
            rumour:
              use: hearsay
              set:
                text: They say Grandpa Otis has been heard underground, telling about the flood.
                fact: His voice carries along the drains.
            stake: You once walked out in the middle of Grandpa Otis's story. ${witness_b} saw you.
            after: If Grandpa comes home, ${witness_b} finishes the game, and asks about the flood. Otherwise the board is dusted weekly.
            props: counter in main; checkerboard (table) in main; secret in counter
      troubles:
        - use: trouble
          set:
            need: hushing
            ago: 11
            problem: The captives had formed a glee club.
            gist: Paid to keep them
            said: I'm paid by the week to keep them, by their own families, and I earn it. They think everybody's saving up to get them back.
        - use: trouble
          set:
            need: feeding
            ago: 8
            problem: The captives had sent back the pigeon.
            gist: Seven boarders
            said: Seven of them, and not one wanted at home. The folks pay me to hang on to them. If the big one ever finds out, there'll be a murder.
        - use: trouble
          set:
            need: hauling
            ago: 5
            problem: Aunt Hepzibah would not stay kidnapped without her wardrobe.
            gist: A different kind of ransom
            said: Any fool can charge for giving people back. The steady money is in keeping them. And the poor things feel so missed.
      paper_gist: This week's bill
      paper:
        use: paper
        set:
          form: letter
          heading: We Have Your Brother
          lines:
            - He is alive and well, and can be back with you at any time.
            - To prevent this, leave the usual by dawn on Friday. Please note that the usual has doubled.
            - He believes that you are selling everything to ransom him, and often weeps. If you fall behind, he will be sent home with your receipts.
            - None of the seven families has had anybody back yet. Do not be the first.
          signed: A Friend
      opening: You are holding a candle at the vigil for the kidnapped when a brick comes through the window and lands in the potato salad. ${patron} unties the note. "Final notice. We have your Aunt Hepzibah. Pay by dawn, or you get her back." There is a long silence. "It's meant for next door," says ${patron}. "Surely they've left out a word?" All around the room, people are looking for their hats.
      job: ${patron} has no missing relative, and wants all seven found and a settlement made by dawn. The kidnapper, ${villain}, calls on people quite openly, but most of the families will not have ${villain.him} touched, or help to trace ${villain.him}. Find where ${villain.he} lives. The pay is a shotgun that was donated for the rescue.
      choice: Sign for their release. Six harmless people go home, each carrying the family's receipts. So does Big Walt, who will put ${witness_a} in a wheelchair within the month. Or sign a contract for their keep, at the doubled rate. ${witness_a.first} is safe, and the captives grow old in one room, being told that they are missed. Grandpa Otis will die there.
      third_stake: ${witness_c.first} overheard one night what Big Walt did at home, and let it go on. Once helped, ${witness_c.he} promises to knock next time. The kidnapper's trade depends on neighbors who do not, so the promise is a chip.
      one_role: ${one} holds that nobody may be locked up without a trial. ${cap(one.band)} will escort freed captives home, and stand one week's guard at any door.
      two_role: ${two} has a former partner among the seven, and pays. ${cap(two.band)} offer a pistol for a contract that runs ten years.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 4
          hook: A vigil, with dancing.
          look: Seven photographs stand among candles. Somebody has been using one as a coaster.
          who: ${patron} chairs the Committee for the Missing, whose three other members keep moving to adjourn. With ${check.manipulate}, one admits to paying "a sort of ransom," and bolts.
          hidden: The rescue fund is in the pie case, untouched. It would cover the new rate for one month.
          props: counter in main; pie case (showcase) in main; secret in pie case
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: Where the captives' letters go.
            front: Gray feathers are drifted against the door.
            look: Pigeons that escaped the plucking have come home to roost. Each has a note on its leg.
            hidden: The notes are from the captives. "Do not beggar yourselves for me. I see now that I was difficult." One adds that they are digging. Read aloud at the sitting, the notes make a guard cry, and are a chip.
            stash: under the roost, well limed
            props: 3 cage in main; secret in cage
      where: ${villain} keeps the seven at ${finale}.
      why: The families pay to have them kept. The captives are told that they are missed, and one of them is dangerous.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: A collector delivers Big Walt's hat, as a sample. ${witness_a} means to bolt for the open road, where the dead are, and will crawl home before dawn with a broken ankle.
            stop: Promise to keep Walt away, and leave a weapon as a pledge.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Six of the families arrive in a body, to vote the rescue down. If they do, ${patron} can no longer pay the players.
            stop: Ask each one, by name, to say why. With ${check.manipulate}, they go home.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${site_a}
          change: All seven are turned out on the street, each holding a bundle of receipts. Big Walt reads slowly, and then walks here.
          stop: Sign for a release or for a contract.
      finale_trade: warehouse
      finale_hook: Somebody inside is complaining about the soup.
      threat:
        use: threat_kit
        set:
          name: The Day and Night Staff
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: plucking knife
          look: Feathers sift from under the door. The man on guard has cotton wool in both ears.
          why: ${villain} holds the sitting in ${lair}, with a ledger and a headache. The guards were hired as desperadoes, and have spent weeks being told how to do it properly.
          want: "Double rates, or a quiet life. Better terms: under a contract, the rate stays as it was, and the captives get a yard. If they are released, the receipts are burned, though Walt will guess."
          tactics: They throw sacks over heads, then go for the ribs.
          weakness: With cotton wool in their ears, they are easy to creep up on. They desert if convinced that the captives have left the building.
          peace: Say that you have an aunt, and describe her. You are shown straight in.
          signs:
            - A chamber pot stands on the step, with a note of complaint.
            - Fresh earth has been tucked into the window boxes.
            - An old voice is saying, "Now, the water was up to here."
          alarm:
            - Pardon. A guard takes out one piece of cotton.
            - Sacks. Two search ${entry}.
            - Check-out. ${villain.first} fetches the receipts.
            - No refunds. The knives come out.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: guest room
            furniture: bunks
            detail: Seven cots, each with a family photograph, much kissed.
            props: 3 cot in here; tunnel (hole) in here
        - use: room_kit
          set:
            role: lair
            label: plucking room
            furniture: tables
            detail: The feathers are knee deep, and would hide a crawling person.
            props: ledger table (table) in here; feathers (heap) in here
            way:
              use: way_kit
              set:
                label: Pigeon loft
                through: roof
                text: Getting down without putting up the birds takes ${check.agility}, or ticks the alarm.
      goal: Seven captives, and the mouth of a tunnel. After round two, the tunnel comes up under the bargaining table, and caves in. Grandpa Otis is buried to the hat. Digging him out takes ${check.brawn}, or no roll by the light of the miner's helmet. A failure costs ${hurt}, and the guards finish the job. Meanwhile Big Walt, a Bandit Bruiser, climbs out beside the ledger, and starts to read. The wooden spoon sits him down. Otherwise snatching the ledger takes ${check.agility}, or he learns everything and hits the nearest player for ${hurt}. The rest ask if the ransom has come at last.
      endings:
        - Welcome Home. The harmless ones walk home, rehearsing how they will be nicer. Some find the locks changed. Two families are ashamed, and try again. Big Walt asks everybody he meets where ${witness_a} is staying.
        - Room and Board. The block has never been so pleasant. Every week the players carry in a letter saying that the ransom is nearly raised. By spring there are twelve captives, and people have become very careful not to be boring.
        - Returned to Sender. Seven doors are knocked on at sunrise. Six houses fill with a dreadful quiet. There is a good deal of noise at ${site_a}, and then none.
      tries:
        - Freeing all but Walt. It works, and the six go home with their receipts. Walt sees everybody ransomed but himself, and guesses. Keeping him now takes chains and ten scrap a week. ${witness_a} cannot find so much, and the players must pay it, for as long as Walt lives.
        - Running Walt out of town. It takes ${check.brawn}, or costs ${hurt_badly}. He finds another household on another block, and word of it comes back.
        - Paying a pretended ransom. Thirty scrap buys the receipts, and the families cheer on cue. Nobody tells the six anything, and they are worse than ever. Walt is grateful for nearly a month.
      nudge: A piano chord crashes at ${site_a}, followed by a small voice asking for help.
      too_soon: The guards offer the players the keys, the ledger and the goodwill of the business. The seven are still waiting for supper.
      weather: A mild, still night. The block is wonderfully quiet.
      refuge: Aunt Hepzibah's room, next door to ${start}, has been made into a very nice den.
      encounters:
        - A man in deep mourning is teaching himself the trombone. He drops it when he sees the players, and asks if there is any bad news.
        - A woman has left her husband on the curb, asleep in a chair, with a sack folded ready on his knee. A stray corpse is getting near.
        - Two guards try to put a sack over the most talkative player. Dodging takes ${check.agility}, or costs ${hurt}. They apologize, and say that there was an inquiry.
        - A lonely old man asks how one goes about being kidnapped. He has heard that there is company.
      rumour:
        - use: hearsay
          set:
            text: They've been sold to slavers.
            truth: "false"
            fact: The slavers took one on approval, and brought him back.
        - use: hearsay
          set:
            text: Those families are ruining themselves over the ransom.
            truth: half
            fact: They do pay every Friday.
      ties:
        - Aunt Hepzibah taught you to read, with a ruler. You can read.
        - You have noticed your friends whispering, and passing a hat.
        - You were held for ransom once. Nobody paid, and you have never asked why.

negotiation_twists_2:
  extends: twist
  rows:
    - id: need-began
      when: {story: dry-envoy}
      weight: 200
      text: The need began a year ago. The watch hid it by drinking raiders and, whenever raiders ran short, a peddler.
      reread: The estimate at ${site_a} is so exact about pints because the watch has had practice.
      cue: Before anything is signed, ${villain} pulls a sheet off five peddlers' packs in ${lair}, each tagged with a date. "You should know what you are buying."
      after: If the players sign and tell, the block pays, but nobody knits the watch another scarf. If they sign and keep quiet, peddlers go on calling. Before the bar drops, ${villain.first} addresses each pack to the next of kin.
    - id: block-caused
      when: {story: dry-envoy}
      weight: 200
      text: The block caused this. To save good water, ${patron} has for months filled the barrel from an untested tank, and admits it only if asked. The tank holds the polymer that makes thirsters. Clean water will not undo the harm.
      reread: The estimate at ${site_a} says that water "no longer works," and is too polite to say whose.
      cue: Before anything is signed, ${villain} sets out a cup of last week's water in ${lair}. "Polymer. It did this to us. We did not like to complain. Ask ${patron} which tank."
      after: If the treaty is signed, ${patron} gives double, and soon takes to bed. If the bar drops, ${patron.he} sits outside the door with a jug of good water until the voices stop.
    - id: warden-found
      when: {story: registrar}
      weight: 200
      text: ${extra}, whom ${patron} married and mourns, is alive and on the wall. Tracing ${extra.him} from entry to entry would take days. ${villain} has held this back, thinking it an unfair argument.
      reread: The figures at ${site_a} leave out the one entry that might have changed the warden's mind.
      cue: In ${vault}, a finder blurts out that ${extra.first} is asking after ${patron.first}. "I hadn't meant to use that," says ${villain.first}. "It runs through forty other names. I'd need until Friday."
      after: If the wall stands, ${patron.first} has an address by Friday, and no home to offer. If it burns, the players must decide whether to say that ${extra.first} is alive somewhere, and looking.
    - id: kind-entries
      when: {story: registrar}
      weight: 200
      text: ${villain} cannot bear to report a death, and has entered thousands of the dead as living. ${witness_b}'s son is one. The reunions are real, but a third of the wall keeps people walking after nobody.
      reread: The registrar told ${witness_b} at ${site_b} that the son was on the walls, and did not say how.
      cue: In ${vault}, one name in three has a tiny dot, ${witness_b.first}'s son among them. Asked, ${villain.first} sits down. "Those are dead. I was going to tell them when they were stronger."
      after: If the wall stands, the finders need somebody to carry the bad news, and ask the players. If it burns, ten thousand families go on looking for the dead, and ${witness_b.first} keeps the bed aired.
    - id: boarder-they-know
      when: {story: boarder}
      weight: 200
      text: The six harmless captives worked it out. They play along to spare their families, and take turns keeping Big Walt away from the ledger. They would dearly like to go home.
      reread: The bill at ${site_a} says that Walt believes it. It says nothing of the others.
      cue: Grandpa Otis spits out some earth, and draws a player close. "We know, dear. We were only digging to give him something to do. But I would like to see the sky."
      after: If they are freed, the six claim to have been ransomed, for their families' sake, and meet on Fridays to pluck pigeons. If they stay, they go on writing brave letters, and now the players know what each one costs.
    - id: boarder-client
      when: {story: boarder}
      weight: 200
      text: It was ${witness_b} who paid to have Grandpa Otis taken, wanting one week's peace. The cousins have kept up the payments ever since, and ${witness_b.first} cannot undo it.
      reread: ${witness_b} saved those eleven dollars at ${site_b} out of remorse.
      cue: ${villain} turns the ledger to the order for Grandpa Otis, and shows the signature. "If he goes home, he gets this page, whatever else I burn. It's the only one that he'd mind."
      after: If Grandpa is freed, he reads the page, and never again tells his story without being asked. If he stays, he goes on boasting to the others about ${witness_b.first}.

negotiation_own_beats_2:
  extends: beat
  rows:
    - id: negotiation-dry-envoy
      when: {story: dry-envoy, slot: negotiation last demand}
      always: true
      label: Round three, the promise
      text: ${villain} slides a mallet and a stake over the chalk line. On the day that ${villain.he} no longer knows ${villain.his} own name, one player must come and use them, whether that is next week or in ten years.
    - id: negotiation-registrar
      when: {story: registrar, slot: negotiation last demand}
      always: true
      label: Round three, fifty names
      text: ${villain} demands that each player learn fifty names tonight, and walk the roads with them for a season, whichever slate is signed. Make up five, say them once, and have a player who concedes say them back.
    - id: negotiation-boarder
      when: {story: boarder, slot: negotiation last demand}
      always: true
      label: Round three, Aunt Hepzibah
      text: ${villain} demands that Aunt Hepzibah leave tonight, and lodge with the players. The guards insist. She can be heard through the wall, correcting somebody's grammar. She is sixty, and in perfect health. Unless the players have to take her, she shares the fate of the rest.

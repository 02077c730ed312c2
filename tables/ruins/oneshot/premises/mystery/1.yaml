# Three mysteries. A murder with a living victim. Portraits that foretell. Dead telephones ring.
mystery_premises_1:
  extends: premise
  rows:
    # A murder with a living victim.
    - id: late-lamented
      story: late-lamented
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - Enough Rope
          - No Body to Bury
      tagline: The hanging is at dawn
      antagonist: the Late Lamented
      emblem: crowd
      pitch: The block has a bloody coat, a verdict and a prisoner nobody likes. It has no body. The neighbor who drew the job of hangman would like to be sure.
      hours: night
      motive: grudge
      will: gentle
      guards: neighbors
      matter: accused
      masked: true
      caller: the mourner in the long veil
      subject: the murder of ${villain}
      subjects: [police, soldiers, watchmen, funerals]
      rules_out: noose, mule, hangman, patch of daylight, hanged tomorrow, hangs tomorrow, newcomers away
      truth: Nobody murdered ${villain}. Three weeks ago ${extra} locked six lodgers in a storeroom and smoked them to death for their food. One was ${villain.first}'s brother. The jury acquitted, and block law tries nobody twice. So ${villain.first} soaked a coat in mule's blood, left it under ${extra.first}'s bed, and hid in ${finale} with other bereaved kin to wait for the hanging. Block law also hangs whoever frames a neighbor.
      history:
        - {use: dated, set: {ago: 21, text: "Six lodgers died behind a locked door. ${extra} was acquitted, seven to five."}}
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: ${villain}, veiled, bought a bucket of mule's blood from ${witness_a}. The coat was found next morning.
            lead: On the night of the murder, a cleaver was heard at ${site_a}, kept by the prisoner's cousin ${witness_a}.
            trade: butcher shop
            heads: 1
            hook: One mule, no blood sausage.
            look: A mule hangs in quarters. The sausage skins lie ready, and the blood tub is dry.
            who: ${witness_a} is up on the icebox, and will talk once the dogs are out. ${cap(witness_a.he)} sold the mule's blood to a veiled customer. "${extra.first} raised me. I know what people say. Don't let it be for the wrong thing." ${cap(witness_a.he)} lends a meat sack, big enough for a person.
            hidden: The customer paid with a silver thimble, still in the till. It is engraved ${villain.last}, and is Proof.
            foe: Feral Dog
            foes: 3
            avoid: Throw a mule shank into the street and shut the door.
            gist: The returned bucket
            clue: The bucket lent with the blood is back, just inside the door. In it is a stamped hymnal page from ${finale}, used as a scrubbing rag.
            found: The wrapping paper is old court notices. On top is an earlier verdict, with the block's laws.
            rumour: {use: hearsay, set: {text: "All that chopping at ${site_a}, and not one blood sausage since.", fact: "The blood was sold, by the bucket."}}
            stake: You sold ${witness_a} a mule you were fond of, and have come to buy it back.
            after: If ${extra.first} hangs, ${witness_a} claims the body, alone. Otherwise ${witness_a.he} sticks up for ${extra.him}, and sleeps with the door bolted.
            props: quartered mule (meat rail) in main; till in main; counter in main; bucket in door; foes in main; secret in till; paper in counter; clue in bucket
        - use: own_event
          set:
            ago: 7
            deed: ${witness_b} was let into the plot, and began sewing armbands two days before the murder.
            lead: The victim sewed and slept at ${site_b}, where ${witness_b} is taking it very hard.
            trade: tailor
            heads: 2
            hook: The mourning was sewn in advance.
            look: Black armbands fill a basket. An apprentice is weeping, with an onion in his lap.
            who: ${witness_b} employed the victim, knows the whole plot, and mourns badly. ${cap(witness_b.he)} presses tea and fittings on the players to waste the night. Shown the onion or the order book, or pressed with ${check.manipulate}, ${witness_b.he} breaks down. For a promise to hear ${villain.first} out, ${witness_b.he} gives the password, "We have come to pray for the six."
            hidden: The order book dates the armbands two days before the murder. It is Proof. The victim's toothbrush is gone.
            gist: A posthumous note
            clue: Under the armbands is a note in the victim's writing. "Being dead is cold work. Send my gray socks to ${finale}. Who was it at the trial that said I was difficult?"
            heard_gist: A brother's shirt
            heard: ${witness_b} brings out the smoke-stained shirt of the victim's brother. "${extra.last} killed six and was let off for good. Keep digging and you'll hang ${villain.first} instead."
            rumour: {use: hearsay, set: {text: "${witness_b.first} cries hardest when somebody's looking.", fact: "The household is running out of onions."}}
            stake: ${witness_b} made you a good coat on credit, and has never sent the bill.
            after: If ${villain.first} hangs, ${witness_b} finds that no onion is needed. If ${villain.first} lives, ${witness_b.first} sends socks every winter.
            props: armband basket (crate) in main; order desk (desk) in main; secret in order desk; clue in armband basket
      troubles:
        - {use: trouble, set: {need: feeding, ago: 3, problem: "The bereaved were in hiding with their corpse, and all of them had appetites.", gist: "A hungry corpse", said: "Nobody tells you how hungry it makes you, being murdered. Still, if they won't hang a body for six, they can do it for one."}}
        - {use: trouble, set: {need: lighting, ago: 2, problem: "${villain.first} needed light to sew by, behind a locked door.", gist: "One rope or the other", said: "Six smothered, and the jury went home to lunch. Well, I've given them another try. If I'm seen alive, the rope's mine."}}
        - {use: trouble, set: {need: disguising, ago: 4, problem: "${villain.first} wanted a better disguise, in which to attend the hanging.", gist: "A seat at the hanging", said: "I must be in front, and nobody must know me. It's my own murder, after all. My brother's didn't count."}}
      paper_gist: The earlier verdict
      paper:
        use: paper
        set:
          form: notice
          heading: Finding of the Block Court
          lines:
            - Six lodgers died of smoke behind a door locked from outside. ${extra} had the key, and now has their food.
            - The clerk swearing to an alibi, we acquit, seven to five.
            - Remember the law. Nobody is tried twice. Whoever frames a neighbor hangs in that neighbor's place.
          signed: The Jury
      opening: A sandbag drops from a ceiling beam and stops a foot above the floor. The rope holds. ${patron} looks sick about it. Chained to the barber chair, ${extra} goes on eating. "Killed ${villain}, the jury says," ${patron.first} tells you, and holds up a coat stiff with blood. "No body, just this. Five stab holes. Now, who takes a coat off a corpse and then does up the buttons?"
      job: ${patron} drew the short straw and must hang ${extra} at dawn. ${cap(patron.he)} offers a shotgun and a week's meals for the victim's body, or the players' sworn word on what became of it. A mourner in a long veil has been about lately, whom nobody can place, and who runs when asked for a name.
      choice: 'Prove that ${villain} is alive: a killer of six goes free, and ${villain.first} is hanged. Or swear that they saw a corpse: ${patron} hangs ${extra} on their word, and the block learns to trust a court that can be rigged.'
      third_stake: ${witness_c.first} sent one of the six lodgers to ${extra.first} for a cheap bed, and dreads who will be next. Once helped, ${witness_c.he} tells what that lodger was like. Repeating it to the finale's mourners clears one tick of the alarm.
      one_role: ${one} is owed money by the prisoner, and wants no hanging. ${cap(one.band)} will force a door for the players.
      two_role: ${two} has been promised the prisoner's goods, after the hanging. ${cap(two.band)} offer the players good boots to stop asking questions.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: barber
          heads: 4
          hook: Courtroom, jail and gallows in one.
          look: Twelve odd chairs face the mirror. A noose turns slowly in the show window, among the tonic bottles.
          who: ${patron} and two jurors guard ${extra}, who meets any question with a shrug. ${patron.first} has never tied a noose before, and asks someone to check the knot so that it will be quick.
          hidden: All five holes in the coat were cut with shears. The blood has coarse gray animal hairs in it.
          props: barber chair in main; 12 jury chair (chair) in main; noose (rope) in window; people in barber chair
      where: The victim is alive and hiding in ${finale}.
      why: ${extra} really killed six people and cannot be tried again. If the frame is exposed, ${villain} hangs instead.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The apprentice, scared of the dark, sets out with a basket to warn the plotters. If he gets there, tick the finale's alarm once.
            stop: Offer to carry the basket, and he gives the address.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: Six neighbors drag ${witness_a} into the street, saying that a butcher must have got rid of the body. They break ${witness_a.his} cleaver hand.
            stop: Hide the butcher first, or shame them with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: Given no answer, ${patron} balks, and the crowd takes the rope outdoors. ${villain} comes to watch in a veil, and the wind is rising.
          stop: Give ${patron.first} an answer, true or false.
      finale_trade: church
      finale_hook: The deceased is receiving visitors.
      threat:
        use: threat_kit
        set:
          name: The Bereaved
          sort: people
          foe: Local
          arms: club
          look: Black crepe hangs on the door. A sign says CLOSED FOR MOURNING. Somebody inside is frying onions.
          why: Kin of the six lodgers keep a vigil in ${lair}, with clubs under their shawls. ${villain} sews in ${vault}, and unlocks it only at their knock.
          want: One more quiet night. They would rather tie up a visitor until dawn than kill one.
          tactics: They kneel in ${lair} until intruders come close, then rise together and throw a funeral pall over the nearest.
          weakness: Ask what any of the six was like, and they stop to correct each other.
          peace: Knock and say that you have come to pray for the six. Kneel through one long hymn, and they take you to ${villain.first}.
          signs:
            - Six wreaths on the door; no seventh for the victim.
            - A mourner slips in, a club under her shawl.
            - Fresh thread ends blow about the steps.
          alarm:
            - Hush. The praying stops in the middle of a word.
            - Amen. A mourner bolts the door of ${entry}.
            - Lights out. The candles are pinched, one by one.
            - Last rites. They attack, while ${villain.first} plays dead.
          props: supposed victim (person) in vault; packed bag (trunk) in vault; sign in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: vestibule
            furniture: counter
            detail: The condolence book lies open. Five of the first jury have signed.
            type: church porch
            props: condolence book (table) in here
        - use: room_kit
          set:
            role: lair
            label: chapel
            furniture: seats
            detail: Six tall candles give the only light. The kneelers trip anyone who runs.
            type: nave, chancel
            props: 2 candle stand in here; kneeler (trap) in here
            way:
              use: way_kit
              set:
                label: Belfry
                through: roof
                text: The only way down is the bell rope. Fail ${check.agility}, and it tolls; the hanging crowd comes to see why.
        - use: room_kit
          set:
            role: vault
            label: vestry
            furniture: tables
            detail: A dummy wears the veil for the hanging. The shears have coat lint in them.
            type: vestry
            props: veiled dummy (mannequin) in here
        - use: room_kit
          set:
            label: kitchen
            furniture: counter
            detail: The table is laid for every mourner, and one more. The skillet is hot.
            type: kitchen
            props: laid table (long table) in here; cookstove (range) in here
            way:
              use: way_kit
              set:
                label: Basket window
                through: window
                text: The tailor's parcels go in here. Opening it rings for a mourner, who screams unless handed something from the shop.
        - use: room_kit
          set:
            label: robing room
            furniture: lockers
            detail: The choir robes have been dyed black. It comes off on whoever borrows one.
            type: choir room
            props: robe rack (clothes rack) in here
            way:
              use: way_kit
              set:
                label: Crypt steps
                through: floor
                text: You must climb over six new coffins. Mourners who see the dust on your knees will hear no prayers from you.
        - use: room_kit
          set:
            label: schoolroom
            furniture: desks
            detail: The blackboard lists who is to faint at the hanging, and when.
            props: blackboard in here; 3 school desk in here
            way:
              use: way_kit
              set:
                label: Children's door
                through: door
                text: The mourners have barricaded it with very small chairs. Lift them clear with ${check.brawn}, or they all come clattering down.
      asides:
        - use: scene
          set:
            trade: bar
            condition: burnt-out
            hook: Where the acquittal was toasted.
            front: The roof is gone. A row of iron stools stands bolted in the ashes.
            look: Melted glasses line the bar. One more, unmelted, holds six paper flowers.
            hidden: ${extra} bought a round here after the first trial, and the lodgers' kin burned it that night. One has since left a black shawl on a nail. In the finale, its wearer passes for a mourner until spoken to.
            stash: behind the bar, under a fallen beam
            props: bar (counter) in main; 5 iron stool (stool) in main
      goal: ${villain}, in good health, with six small portraits and the shears that cut the coat, which are Proof. Shown alive, ${villain.he} is worth 3 Proof more, but ${villain.he} goes limp and will not come. Carrying ${villain.him} out past the mourners takes ${check.brawn}, and each failure ticks the alarm. In the meat sack from ${site_a}, ${villain.he} passes for laundry with no roll. The shawl from the burnt-out bar gets one player this far unnoticed. If they will swear falsely instead, ${villain.he} gives them a lock of hair to show, and asks for tips on lying still.
      endings:
        - The Dead Walk In. ${extra} is unchained, without being consulted, and goes back to renting beds. ${villain} hangs within the week, wearing the ruined coat. People say that the law was kept, and cross the street.
        - Sworn and Hanged. ${patron} thanks the players and does the job. ${villain} leaves the next night. Next month another unpopular neighbor is found with another bloody coat, and the players are called as experts.
        - The Veil Lifts. The crowd hangs ${extra}, and a moment later the wind bares ${villain}'s face. There is rope left over. ${patron} burns the jury chairs, and quarrels are settled with guns.
      tries:
        - Getting the victim away first. ${villain.first} lives, and the case must be made without ${villain.him}. If it is believed, ${extra.first} goes free, and the block hangs ${witness_b.first} for sewing the armbands, unless ${witness_b.he} is got away too and loses the shop.
        - Breaking the old alibi. The clerk who swore to it recants for a promise of safety, and the block hangs him for the false oath. The acquittal stands, but the jury will now settle for banishing ${villain.first}.
        - Breaking the prisoner out. The chair unbolts with ${check.brawn}. Nobody hangs, and ${patron.first} is put off the block for it. Within a month ${extra.first} is letting beds in another town.
      nudge: A dog trots by with a mule's ear, from the direction of ${site_a}. Behind it, somebody in a black shawl steps around a puddle and runs.
      too_soon: Now there is a body, still warm, five days after the murder. The mourners tell the whole story, and beg the players to swear to it anyway. Showing it honestly frees ${extra.first}.
      weather: A clear, still night, good for sitting out. The wind gets up in gusts at dawn.
      refuge: There are bolts of black cloth to sleep on at ${site_b}. Visitors are urged to rest there as long as they like.
      encounters:
        - A man is selling inch lengths of the hanging rope, in advance. He has sold sixty feet. A customer with a ruler asks the players to hold him.
        - Volunteers dragging a cistern for the body have hooked one. It is the wrong body, and has a wooden leg. They ask whether it would do.
        - A flowerpot drops from a roof, with STOP ASKING painted on it. Dodging takes ${check.agility}, or it does ${hurt}. Somebody in a black shawl is running for the stairs.
        - A footsore girl with a cardboard suitcase asks the way to the cheap beds. Her father sent word a month ago that he had found one, and has sent none since.
      rumour:
        - {use: hearsay, set: {text: "${extra.first} ate the body. That's why there isn't one.", truth: "false", fact: "Five people claim to have been offered some."}}
        - {use: hearsay, set: {text: "${villain.first}'s ghost walks at night, in a veil.", truth: "half", fact: "It wears a veil, and has a head cold."}}
      ties:
        - ${villain} sewed up your arm once, in small neat stitches, and would take nothing for it.
        - You owe ${extra} more than you can pay. After dawn, you will owe nobody.
        - You held the straws when ${patron} drew the short one. You knew which it was.

    # Portraits that foretell.
    - id: night-painter
      story: night-painter
      when: {tone: mixed}
      structure: mystery
      title:
        rows:
          - A Good Likeness
          - Still Life
      tagline: Someone has painted you
      antagonist: the Night Painter
      emblem: dead
      pitch: Portraits appear on doors overnight, unsigned and very good. Sitter after sitter has died within the week, and got up again. Now there is another, and its subject would like a word with the artist.
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: belief
      masked: true
      caller: the stranger in paint-stained bandages
      subject: a painter who poisons people
      subjects: [medicine, radiation, water, watchmen, funerals, vehicles, ogremen]
      rules_out: geiger, dosimeter, patch of daylight
      truth: ${villain}, a neighbor given up for dead, lives among the Irradiated in ${finale}. ${cap(villain.his)} burned eyes can see a heavy dose glowing inside people. ${cap(villain.he)} paints them, so that their families will be warned and have a keepsake. Two sitters in three die and rise. The third recovers. Nobody has told ${villain.first} that the block now expels every sitter. Nine more portraits are drying.
      history:
        - {use: dated, set: {ago: 50, text: "The first portrait was laughed at. Its sitter rose in the night and killed three. Three more sitters followed him."}}
      own_events:
        - use: own_event
          set:
            ago: 8
            deed: The block expelled ${witness_a}'s mother, the fifth known sitter, though she was getting well.
            lead: ${witness_a} keeps the portraits, and a tally of sitters, locked up at ${site_a}.
            trade: furniture store
            heads: 2
            hook: Five portraits face the wall.
            look: Five pictures lean face to the wall, inside a ring of salt.
            who: ${witness_a} keeps the block's records, with a guard who will not turn around. "I called the vote on my own mother. Now they don't even vote." ${cap(witness_a.he)} keeps yawning, and wants the mother's portrait to keep. Smuggle it past the guard, with ${check.agility} or a diversion, and ${witness_a.he} lends a padded crate, made for carrying mirrors.
            hidden: Each portrait has a dab of green over the breastbone. Penciled small on the back is KEEP WATCH AT NIGHT. I AM SORRY. Any one is Proof.
            gist: A cut-up map
            clue: The portraits are painted on squares cut from a classroom wall map. Under one frame is the property stamp of ${finale}.
            found: The tally lies on the record desk. It has never been read out.
            rumour: {use: hearsay, set: {text: "The baker was off his food before any picture came.", fact: "The others were ailing too. It is written down at ${site_a}."}}
            stake: You helped ${witness_a} put the fifth sitter out of the block. She thanked you for carrying her bag.
            after: ${witness_a}, one of the nine, leaves with the records in order, or dies at home with the door unbolted.
            props: 5 portrait (sign) in main; record desk (desk) in main; secret in portrait; clue in portrait; paper in record desk
        - use: own_event
          set:
            ago: 20
            deed: ${witness_b} got a portrait, hid it, and slowly recovered.
            lead: ${witness_b} at ${site_b} was ill lately, and was seen hiding something flat.
            trade: shoe store
            heads: 1
            hook: A secret sitter, getting better.
            look: A thin figure is eating enormously among the shoeboxes, wearing a hat indoors.
            who: ${witness_b} fell sick, got a portrait, hid it and recovered. ${cap(witness_b.he)} dares not speak, yet wants the warnings kept up. "My sister's little ones sleep in her bed. Suppose it's her next?" Help shave ${witness_b.his} telltale patchy head, and ${witness_b.he} gives them the painter's card, and says to bring no lamp.
            hidden: A calendar behind the mirror shows the sickness starting a week before the portrait came. It is Proof, and need not show whose it is.
            gist: The painter's card
            clue: The card is kept in a slipper. "The light in your chest has gone out. I have never been so glad to waste paint. For alterations, call at ${finale}."
            heard_gist: The painter's odds
            heard: ${witness_b} recites the note that came with the portrait. "I only paint what I see. Have your door locked from outside, but be nursed. Among us burned people, one in three got well."
            rumour: {use: hearsay, set: {text: "${witness_b.first} has taken to wearing a hat in the bath.", fact: "There is stubble under it, and it is growing."}}
            stake: ${witness_b} used to meet you for cards, but has pretended to be out for three weeks.
            after: ${witness_b} hangs the portrait up at last. If the nine were burned, ${witness_b.he} is the one who finds the sister's household.
            props: fitting mirror (mirror) in main; shoeboxes (shelf) in main; secret in fitting mirror; clue in shoeboxes
      troubles:
        - {use: trouble, set: {need: lighting, ago: 4, problem: "With nine portraits in hand, ${villain.first} needed a dim light to match colors by.", gist: "People who shine", said: "The sick ones shine by themselves, you know, just here. I only paint it so the family can bolt the door. One in three goes dark again."}}
        - {use: trouble, set: {need: doctoring, ago: 6, problem: "${villain.first}'s burns had opened, and ${villain.he} could hardly hold a brush.", gist: "A warning in oils", said: "I must have my hand back. So many of them glowing, and who else can see it to warn them? A third might live, with nursing."}}
        - {use: trouble, set: {need: forging, ago: 11, problem: "${villain.first} had run out of colors, and of anything to letter the warnings with.", gist: "Dosed before the sitting", said: "They're dosed long before I paint them. I just like the family to have notice. And a third get well, which spoils the picture nicely."}}
      paper_gist: The tally
      paper:
        use: paper
        set:
          form: ledger
          heading: Persons painted, and what followed
          lines:
            - Baker. Off his food before picture. Family ignored it | Rose, killed 3
            - Two roofers. Tired before pictures. Tied down | Rose, killed 0
            - Old watchmaker. Dizzy before picture. Locked in | Rose, killed 0
            - My mother. Fever gone, eating well. Put out anyway | Killed on the road
          signed: ${witness_a}
      opening: ${patron} has just found a picture on the door, and is prying it off with a butter knife. It shows ${patron.him} laughing, ten years younger, and it is wonderful. Across ${street} a shutter bangs, and somebody starts beating a pan. "That's me seen," says ${patron.first}. "Five before this one. Four died and got up again, so the fifth was put out of the block. I feel fine. Do I look fine?"
      job: The block will expel ${patron} at dawn, into streets where few last alone. Like most people, ${patron.he} thinks that the painter is a poisoner, and offers half the pantry to have it stopped. A stranger in paint-stained bandages has been about after dark, and always gets away.
      choice: 'Prove that the portraits are true warnings, and show the nine new ones: all nine are expelled, though three would have recovered. Or burn them and say that the curse is over: all nine stay home, where six will die unwatched and rise among their sleeping families.'
      third_stake: ${witness_c.first} heard the first sitter rise and kill his family, and would sooner be expelled than do that. Once helped, ${witness_c.he} lends the dogcatcher's pole kept by ${witness_c.his} bed ever since. Whoever nurses a sitter with it takes no damage if that sitter rises.
      one_role: ${one} gets whatever expelled sitters leave behind, and wants every portrait brought to light. ${cap(one.band)} pay a can for each new name.
      two_role: ${two} has been tired lately, and dreads finding a portrait on the door. ${cap(two.band)} offer lamp oil to have the studio burned, unlooked at.
      one_temper: shrewd
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: cafe
          heads: 1
          hook: The newest sitter feels fine.
          look: Every table is laid. The customers have left so fast that their cups are still steaming.
          who: ${patron} keeps checking ${patron.his} gums in a spoon. ${cap(patron.he)} asks one player to share a plate in the window, where the neighbors can see.
          hidden: Two sleek rats live in the pantry and have sampled everything. Nothing here is poisoned.
          props: laid table (cafe table) in window; people in main; secret in store
      where: The portraits are painted in ${finale}.
      why: The portraits are warnings, and kill nobody. One sitter in three would recover, if the block let them stay.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Three searchers turn up the hidden portrait. ${witness_b} is tied to a chair, to be expelled at dawn.
            stop: Carry the portrait away first, or claim with ${check.manipulate} that it shows somebody else.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: Five neighbors nail ${patron} in until dawn, paint a green cross on the door, and burn the pantry as tainted. There goes the players' pay.
            stop: Eat from that pantry in front of them, or stand guard.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${site_a}
          change: ${villain} brings nine portraits and a hammer to this door first. Four neighbors are sitting up across the street with a rifle.
          stop: Reach the studio before the painter leaves it.
      finale_trade: school
      finale_hook: Nine new faces, still wet.
      threat:
        use: threat_kit
        set:
          name: The Life Class
          sort: people
          foe: Irradiated
          boss: Irradiated
          look: Up close, the windows turn out to be shutters, painted to look like glass. Each reflects a fine day.
          why: Burned outcasts live in ${lair} with ${villain}, who paints them as they used to look. The new portraits are drying in ${vault}, which ${villain.he} unlocks for polite visitors.
          want: Not to be stared at or burned out. They will lodge no sitters, since the block would come looking.
          tactics: They wait in ${lair}, go for whoever holds the lamp, and drag that one outside. Their grip burns.
          weakness: Bright light blinds them. None will risk a blow near a painting.
          peace: Put out your lamps on the step, knock, and ask to sit for a portrait. Do not flinch when they lean in to look.
          signs:
            - Smashed lamps and mirrors lie along the wall.
            - Washed bandages hang on a line, stained many colors.
            - A painting is carefully roofed against the rain.
          alarm:
            - Stillness. Somebody stops grinding paint.
            - Whispers. Someone in the dark asks you to leave.
            - Turpentine. A jar smashes across the floor of ${entry}.
            - Panic. They rush the nearest light.
          props: 3 portrait rack (sign) in vault; bandage line (rope) in yard; roofed painting (sign) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front hall
            furniture: lockers
            detail: Visitors' lamps go on a hook. A guide rope leads on into the dark.
            type: school hall
            props: guide rope (rope) in here
        - use: room_kit
          set:
            role: lair
            label: art room
            furniture: tables
            detail: There are no mirrors. Over each bedroll hangs its owner, unburned.
            type: classroom
            props: 4 bedroll (mattress) in here
            way:
              use: way_kit
              set:
                label: False bricks
                through: wall
                text: One patch of wall is painted canvas. Cutting it is silent, but the outcasts will not forgive a spoiled picture.
        - use: room_kit
          set:
            role: vault
            label: supply room
            furniture: shelves
            detail: A hammer and nine nails lie ready. One match would do for the whole room.
            type: storeroom
        - use: room_kit
          set:
            label: geography room
            furniture: desks
            detail: Squares have been cut from the wall maps. Most of Europe is gone.
            type: classroom
            props: cut wall map (blackboard) in here
            way:
              use: way_kit
              set:
                label: Painter's shutter
                through: window
                text: Left unlatched for the nightly round. The sill is wet with paint, and whoever fails ${check.senses} leaves tracks.
        - use: room_kit
          set:
            label: nurse's office
            furniture: bunks
            detail: There are clean bandages enough to pass one player off as an outcast.
            type: office
            props: cot in here; bandage shelf (shelf) in here
            way:
              use: way_kit
              set:
                label: Laundry drain
                through: floor
                text: The outcasts rinse their bandages into it. Nobody watches it, and the crawl costs ${rads}.
        - use: room_kit
          set:
            label: boiler room
            furniture: tanks
            detail: Chalk and fireflies are ground for paint here. A flung handful blinds anyone.
            type: boiler room
            props: grinding table (workbench) in here
            way:
              use: way_kit
              set:
                label: Coal chute
                through: wall
                text: You land in the painter's green. It glows until washed off, and the outcasts go for lights.
      asides:
        - use: scene
          set:
            trade: hobby shop
            condition: shambles
            hook: Wrecked for having sold paint.
            front: Every color there is has run out under the door and dried.
            look: Hundreds of brushes lie on the floor, each snapped in two.
            hidden: The mob missed one box of oils, on top of a cabinet. Given it, the outcasts in the finale will help with any carrying. Any neighbor who sees it takes its bearer for the painter.
            stash: glued to the floor by a puddle of dried enamel
            props: cabinet (locker) in main; secret in cabinet
      goal: Nine wet portraits, which together are Proof. They include ${witness_a}, ${witness_b.first}'s sister, a yawning woman and a boy with crayons. Told that sitters are expelled, ${villain} weeps, and lets the players choose. Carrying the portraits out through the dark takes the padded crate from ${site_a}, or ${check.agility}. A failure smears three, so that two lookalikes are expelled along with each. To burn them safely, first haul out the turpentine drum with ${check.brawn}. Otherwise the fire does ${hurt} to all, and leaves the outcasts homeless. For the box of oils from the wrecked hobby shop, the outcasts do either job with no roll.
      endings:
        - The Exhibition. Nine sitters walk out at dawn, carrying their pictures. ${patron} is let stay, locked in, for having got at the truth, and lives. Nobody is killed in bed again. Three of the nine could still get well, but they are out there with the other six.
        - Bare Doors. Told that the curse is over, the block spares ${patron}, who lives. Three of the nine get well in their own beds. Six get up in the night, and not everyone reaches the door. ${villain} takes up landscapes.
        - Hanging Day. ${villain} is shot for a poisoner, and the portraits end in the gutter, too smeared to be sure of. The block expels everyone who resembles one. That comes to twenty-two, with ${patron}.
      tries:
        - Locking the sitters in and nursing them. If the players are believed and ${witness_b.first} owns up, the block lets each player keep one sitter, by sharing a locked room all week. The rest are expelled. A neighbor so kept rises on a roll of 1 to 4, and does ${hurt} to a nurse who fails ${check.senses}.
        - Warning the families in secret. Nobody is killed in bed. Each player can hush one family, with ${check.manipulate}. The other families tell a cousin, and by noon their sitters are expelled, with whoever hid them.
        - Going into exile with them. Guarded, the three who would recover do. The players must deal with the other six as they rise, and the block takes nobody back.
      nudge: ${witness_b} hurries past with an armful of food and a hat pulled low. The wind lifts it, and there is new stubble beneath.
      too_soon: The outcasts bring out the nine portraits and explain them, bitterly. There will be no more warnings. These can still be shown or burned.
      weather: A pearly dusk that flatters every face. The night is moonless, and the neighbors leave their lamps burning.
      refuge: Behind the stacked mattresses at ${site_a} is a space that nobody will search, being so near the portraits.
      encounters:
        - A family goes by with paper bags over their heads, so as not to be painted. The smallest has lost hold of the rope, and is walking toward an open manhole.
        - Neighbors have cornered a boy with a box of crayons, and are picking up bricks. Stopping them takes ${check.manipulate}; otherwise the first brick does ${hurt} to whoever spoke.
        - A stick figure has been chalked on a door, wearing the owner's hat. He is already packing. His landlord has chalk on his cuff.
        - A woman yawns in the water line, and the line steps away from her. She asks a player to say, loudly, that they kept her up playing cards.
      rumour:
        - {use: hearsay, set: {text: "It's in the paint. Touch one and you're done for.", truth: "false", fact: "The guard at ${site_a} once fell asleep on one, without so much as a rash."}}
        - {use: hearsay, set: {text: "The painter is a corpse. I saw the wrappings.", truth: "half", fact: "They were bandages, and freshly washed."}}
      ties:
        - ${patron} fed you for a week when you had nothing, and has never mentioned it.
        - You have been tired lately, and have started checking your own door each morning.
        - You have no picture of someone you lost, and the face is going. This painter might work from a description.

    # Dead telephones ring.
    - id: last-operator
      story: last-operator
      when: {tone: mixed, era: shortly}
      structure: mystery
      title:
        rows:
          - Person to Person
          - Please Hold the Line
      tagline: It is ringing for you
      antagonist: the Last Operator
      emblem: walker
      pitch: The telephones died with the city. Now they ring, and people who answer put on their coats and walk out. Sixteen have gone. None has said who was calling.
      hours: night
      motive: duty
      will: gentle
      guards: neighbors
      matter: belief
      masked: true
      caller: the stranger in the headset and muffler
      subject: calls from its own missing
      subjects: [messages, radiation, medicine, labor, soldiers, vehicles, passage]
      rules_out: telephone, shovel, patch of daylight, can of milk, strong backs
      truth: ${villain}, night operator at ${finale}, has one live outside line. On it are thirty unknown people, buried in a hotel shelter whose air fails at noon tomorrow. The way to them is a caved-in cable tunnel, thick with fallout. No neighbor would dig for strangers. So ${villain.first}, who has listened in for years, rings neighbors and tells each that a missing loved one is down there. Sixteen came. The last yards are the hottest, and on top of their dose, digging full shifts past dawn will kill them.
      history:
        - {use: dated, set: {ago: 12, text: "A lamp lit on the dead switchboard. ${villain} asked around whether anybody would dig for a stranger, just supposing. Nobody would."}}
      own_events:
        - use: own_event
          set:
            ago: 9
            deed: ${villain} took every battery from ${witness_a}'s shop, and the telephones began to ring.
            lead: ${witness_a}, who used to string the lines, swears at ${site_a} that the calls are impossible.
            trade: repair shop
            heads: 1
            hook: A line repairer, robbed of every battery.
            look: Nine telephones stand on the bench, each wired to a small, unlit bulb.
            who: ${witness_a} is too lame to climb the pole outside, and lends a clip-on handset to anyone who will. Up there, a hoarse stranger is on the wire, asking for news of the digging. ${witness_a.first} makes them relay every word, and promises him that help is coming. "Thirty years, and I never dropped a call."
            hidden: The thief left a company credit slip for fourteen batteries, correctly filled out and signed ${villain}. It is Proof.
            gist: A fresh splice
            test: ${check.agility}
            clue: At the very top of the pole, the lines have been spliced with hairpins. The one live cable runs to ${finale}, which is thought to be abandoned.
            found: The batteries' shelf holds a sheet from the thief's log, dropped in the dark.
            rumour: {use: hearsay, set: {text: "You can't buy a battery at ${site_a} for love or money.", fact: "All fourteen went in one night."}}
            stake: ${witness_a} got you your first job, and still asks how it is going.
            after: If the dig stops, ${witness_a} has a chair hoisted up the pole, and stays on the line. Otherwise the hoarse man comes to supper.
            props: telephone bench (workbench) in main; shelf in main; telephone pole (pole) in street; clue in telephone pole; paper in shelf; secret in telephone bench
        - use: own_event
          set:
            ago: 2
            deed: ${villain} rang ${witness_b} about a missing sweetheart, who was already dead in the fitting room.
            lead: ${witness_b} at ${site_b} took a call, and is the only one who stayed home.
            trade: bridal shop
            heads: 1
            hook: The one who did not go.
            look: The telephone is buried under a heap of veils, with a flatiron on top.
            who: ${witness_b} was told that ${witness_b.his} sweetheart is alive, and knows better, having secretly locked the corpse in the fitting room. The hinges are giving. Helped to brace them or end it, ${witness_b.he} lends the lead-lined lid of a cedar chest, as a shield against fallout. "My father took a call too. Bring him home."
            hidden: The sweetheart's engraved ring is on the corpse. With the message pad, which says ALIVE AND ASKING FOR YOU, it is Proof.
            foe: Atomic Zombie
            foes: 1
            avoid: Ring any bell. It stops to hunt for the receiver.
            gist: The message pad
            clue: 'The pad goes on: "Bring a shovel to ${finale}. Say you are returning a call." ${witness_b} could not show it without explaining the fitting room, and dares not leave that door.'
            heard_gist: What the operator admitted
            heard: ${witness_b} mentioned the corpse, and the operator broke down. "There are thirty, all strangers. Nobody would dig for the truth. And any of mine still digging after Friday dawn will die of it."
            rumour: {use: hearsay, set: {text: "${witness_b.first} heard the whole call, and never stirred from the shop.", fact: "The reason is in the fitting room."}}
            stake: You introduced ${witness_b} to the love of ${witness_b.his} life, and were to give the toast.
            after: If ${witness_b}'s father comes home, ${witness_b.first} nurses him, back to health if he stopped by dawn, and otherwise for a month.
            props: heap of veils (heap) in main; foes in fitting room; clue in heap of veils
      troubles:
        - {use: trouble, set: {need: doctoring, ago: 1, problem: "The first diggers had begun to lose their hair and their dinners.", gist: "Until Friday dawn", said: "They only have to last until Friday. After that nothing will help them. They think it's family down there, or they'd never have come."}}
        - {use: trouble, set: {need: feeding, ago: 3, problem: "The diggers would not go home to eat.", gist: "Digging for strangers", said: "They dig so well, thinking it's their own. Thirty perfect strangers, and it will kill every digger I have. The least I can do is lunch."}}
        - {use: trouble, set: {need: mending, ago: 5, problem: "The switchboard was failing, and the buried line with it.", gist: "Wrong numbers, on purpose", said: "Thirty people under a hotel, and not one related to anybody. So I tell people otherwise. It's a deadly hole, but they come."}}
      paper_gist: The operator's sums
      paper:
        use: paper
        set:
          form: ledger
          heading: Operator's estimate, night shift
          lines:
            - Buried, all out-of-town salesmen | 29
            - Also one woman, too dazed to give a name | 1
            - Neighbors who would dig for strangers | 0
            - Will come if I say it is family | 16
            - Diggers who live, if they stop at dawn on the last day | 16
            - Diggers who live, if they finish at noon | 0
      opening: The pay phone is ringing. The lines died five weeks ago, and everyone in the diner is staring at it. An old man slides off his stool, and ${patron} tackles him around the knees. "Nobody touches it! ${extra.first} answered that thing three days ago, said 'Are you sure?' and walked out on me after twenty-six years." It goes on ringing. You are closest.
      job: It is Thursday night. ${patron} wants ${patron.his} partner, ${extra}, home. Their foster daughter vanished with the bomb, and people whisper that the missing are calling. The pay is a car with half a tank. A stranger in a headset and muffler has been seen under the wires, and hurries off if hailed. If a player answers the pay phone, a voice says, "Sorry, wrong party."
      choice: 'Convince the diggers by dawn that the operator made up the family ties: the dig stops, they live, and thirty people smother. Or keep the lie: the thirty come out at noon, and the diggers die within the month, deceived. Digging in their place saves only a few.'
      third_stake: ${witness_c.first} lay four days under a fallen wall, and was dug out by a passing tramp who never stayed for thanks. Once helped, ${witness_c.he} writes that story down. Read to the neighbors, it wins the two volunteer diggers with no roll.
      one_role: ${one} has lost two friends to the calls, and wants them stopped. ${cap(one.band)} will storm any address the players name.
      two_role: ${two} sees a fortune in working telephones. ${cap(two.band)} will pay a pistol for an introduction to the caller, unharmed and unaccused.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 6
          hook: Everyone is watching the pay phone.
          look: Photographs of people missing since the bomb cover the pie case. The stool nearest the telephone is worn shiny.
          who: ${patron} is keeping five customers from the telephone with a spatula. One, an old man, has a son missing, and begs the players to let him answer next time.
          hidden: ${extra} took the coal shovel, and their foster daughter's winter coat. All sixteen who left have someone pictured on the pie case.
          props: pay phone (phone booth) in main; pie case (showcase) in main; worn stool (stool) in pay phone
      where: The calls come from ${finale}, and the sixteen went there.
      why: Thirty people really are buried, but the operator invented the family ties. Finishing the tunnel will kill the diggers.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The telephone rings again. The old man answers, weeps, and slips away with the ash shovel. He is frail, and one shift in the tunnel will kill him.
            stop: Cut the cord, or hold him back. Following him leads to the dig.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Telephones ring all over the block at once. If the corpse is still in the fitting room, it breaks out to answer, and mauls ${witness_b}.
            stop: Deal with it beforehand, or lift any receiver and speak.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${cap(one.band)} follow a trail of gray clay here, to drag the diggers out. They fight among the tunnel props.
          stop: Stop the dig first, or tell ${one.first} that the sixteen are safe and want no visitors.
      finale_trade: telephone exchange
      finale_hook: One lamp lit on the board.
      threat:
        use: threat_kit
        set:
          name: The Next of Kin
          sort: people
          foe: Local
          boss: Staff
          arms: shovel
          look: The place looks abandoned, but fresh gray clay is heaped against one wall. Inside, somebody says, "One moment, please."
          why: These diggers await their shift in ${lair}. The others work the narrow tunnel, which starts in ${vault}. There ${villain} works a switchboard, and unlocks the door hourly to change shifts.
          want: To reach their families. They take any stranger for an official, come to close the tunnel.
          tactics: They block ${lair} with a cable drum and swing shovels over it. They chase nobody outside.
          weakness: They are sick and winded in a minute. Any of them will stop to show a photograph.
          peace: Carry something to dig with, and say that you are returning a call. They make room and ask who you have down there.
          signs:
            - Coats in assorted sizes wait, folded, just inside the door.
            - The weeds have died around the clay heap.
            - Someone has been sick out of a window.
          alarm:
            - Buzz. A telephone rings in ${entry}.
            - Warning. ${villain.first} asks you politely to hang up.
            - All hands. The sleepers get up and find their shovels.
            - Cut off. They charge, shouting their loved ones' names.
          props: cable drum (vat) in lair; tunnel mouth (hole) in vault; switchboard in vault; digger (person) in vault; leader in vault; clay heap (heap) in yard
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front office
            furniture: counter
            detail: A sign-in sheet asks each digger's name, and whom they have come for.
            type: booth hall
            props: sign-in counter (counter) in here
        - use: room_kit
          set:
            role: lair
            label: operators' lounge
            furniture: bunks
            detail: A snapshot is pinned over every cot. There is hair on the pillows.
            type: switchroom
            props: 4 cot in here
            way:
              use: way_kit
              set:
                label: Spoil window
                through: window
                text: The tunnel's clay is tipped out here. Climbing the heap costs ${rads}, and another bucket is due.
        - use: room_kit
          set:
            role: vault
            label: cable room
            furniture: machines
            detail: The tunnel is propped with telephone poles. A hard shove would shift one.
            type: storeroom, frame room
            props: tunnel prop (pole) in here
        - use: room_kit
          set:
            label: battery room
            furniture: tanks
            detail: One knife switch silences every telephone, and the shelter with them.
            type: battery room
            props: knife switch (switchboard) in here
            way:
              use: way_kit
              set:
                label: Staff door
                through: door
                text: Spent batteries are stacked behind it. Ease it open with ${check.brawn}, or the acid does ${hurt}.
        - use: room_kit
          set:
            label: records room
            furniture: desks
            detail: A card for each subscriber lists who is missing, and their pet names.
            type: records room, office
            props: card file (files) in here
            way:
              use: way_kit
              set:
                label: Wire inlet
                through: roof
                text: Go hand over hand along the wires with ${check.agility}. A slip jangles every bell in the building.
        - use: room_kit
          set:
            label: washroom
            furniture: lockers
            detail: One tap runs. Scrubbing here gets the clay off, and the pipes bang.
            props: running tap (sink) in here
            way:
              use: way_kit
              set:
                label: Sick window
                through: window
                text: Diggers run here to be sick. Fail ${check.senses} to time it, and you meet one, who shouts afterward.
      asides:
        - use: scene
          set:
            trade: smoke shop
            condition: rubble
            hook: Nobody dug here, either.
            front: Not one brick of the heap has been moved. The footpath bends wide around it.
            look: A pipe sticks out of the bricks. A spoon hangs inside it on a string.
            hidden: Two customers from out of town rapped on this pipe for six days, and the block listened. Show any neighbor the spoon, and that one volunteers to dig, with no roll. It works once.
            stash: under a fallen awning, beside the pipe
            props: pipe (pole) in main; secret in pipe
      goal: The tunnel mouth, and ${extra} with a shovel. ${villain.first} admits everything in a whisper, and unplugs the outside line so that no digger can hear it. The handset from ${site_a}, or ${check.education}, brings the buried voices back, and they are Proof. Here it is the diggers who must be convinced, so make the accusation to them. If the dig goes on, each player who takes a shovel sends one digger home alive, and the players choose which. Being fresh, the players survive, with two doses of ${rads}, or one behind the lead lid from ${site_b}. A neighbor shown the spoon from the fallen smoke shop also takes one digger's place.
      endings:
        - The Line Goes Dead. The diggers go home and slowly mend. ${extra} sits at the diner counter and says little. ${villain} stays on the line until the last voice stops, taking down thirty messages, and asks the players to deliver them.
        - Your Party Is Waiting. Thirty people crawl out at noon, and the diggers search every face. The rescued stay to nurse those who dug to the end. ${patron} hands over the car keys without a word.
        - No Answer. The diggers will not be moved, and a brawl knocks out the props, four feet short of the shelter. Half of them are under the fall, ${extra} among them. One lamp burns on the switchboard until the batteries fail.
      tries:
        - Finding more diggers. Letting neighbors hear the voices on the wire allows ${check.manipulate}, once. Success brings two volunteers, who each send a digger home and are sick all winter. On a failure, they agree that somebody should do something.
        - Asking the diggers to stay anyway. Told the truth, only ${extra.first} and two others do, and die of it. With the players' help they break through late, and find six still breathing.
        - Going in from above. Nine floors of hotel lie on the shelter. A climb and ${check.brawn} open its crushed air pipe, for ${hurt} each. That buys a day, and shorter shifts. Only eight diggers die.
      nudge: A call box rings beside the players. "Is that ${site_a}? Tell ${witness_a.first} I'm sorry about the batteries."
      too_soon: The board keeps buzzing, and a stranger asks whoever answers how the digging is going. The log gives the sums. The diggers still believe, and will go on unless convinced.
      weather: Low yellow cloud that never quite rains. The wires hum overhead until morning.
      refuge: The back booth at ${start} has a coat for a pillow and coffee of a kind. Sleepers dream of ringing.
      encounters:
        - A woman sits on the curb with a telephone in her lap, its cord cut. She asks why it rings for other people, and whether the players could connect it.
        - A man has climbed a pole to shout his wife's name into the wires, and the pole is going over. Catching him takes ${check.brawn}; a miss is ${hurt} each.
        - A boy has been minding the baby since his mother took a call on Monday. She said not to tell. They are down to one can of milk.
        - A fellow with a bicycle bell and a tin can sells calls from the departed, from behind a fence. His customer is unpinning her last brooch.
      rumour:
        - {use: hearsay, set: {text: "The Reds are doing it with a tone. One beep and you're theirs.", truth: "false", fact: "It is a pleasant voice, and it knows everybody's pet names."}}
        - {use: hearsay, set: {text: "Nobody who has all their family has ever gone.", truth: "true", fact: "Compare the photographs at ${start}."}}
      ties:
        - Someone of yours was downtown that day. If the telephone rang for you, you know you would go.
        - ${extra} taught you to drive, and did not shout even when you hit the mailbox.
        - You heard knocking under some rubble in the first week, and kept walking.

mystery_twists_1:
  extends: twist
  rows:
    - id: woke-while
      when: {story: late-lamented}
      weight: 200
      text: ${extra} woke while the coat was being planted, and let it happen. ${cap(extra.he)} hears the six cough every night, and wants the rope.
      reread: The cousin at ${site_a} is fighting for somebody who has asked for no help.
      cue: ${villain.first} has one thing to add. "${extra.first} caught me with the coat. Held the window open for me, and said, 'Make it stick.' I wanted ${extra.him} to mind."
      after: Freed, ${extra.first} lasts until spring, then lights a fire in a storeroom and locks the door from inside. If the players swear, ${extra.he} thanks them, and corrects the knot.
    - id: sat-first
      when: {story: late-lamented}
      weight: 200
      text: ${patron} sat on the first jury and sold ${patron.his} vote for a case of the dead lodgers' food, now the players' pay. ${villain.first} saw it delivered.
      reread: The verdict at ${site_a} was seven to five. Had ${patron.first} voted the other way, it would have been a tie, and no acquittal.
      cue: ${villain.first} asks what the players are being paid. "Look under the cans. My brother wrote his name on his. They bought ${patron.first}'s vote, and I'll say so from the gallows."
      after: If the frame is exposed, ${villain.first}'s story sends the crowd to ${patron.first}'s cupboard, and ${patron.first} hangs next. If the players swear, they eat for a week out of dead people's cans.
    - id: portrait-fake
      when: {story: night-painter}
      weight: 200
      text: The portrait of ${patron} is a fake. ${one}, who wants the pantry, retouched a toothpaste advertisement. ${patron.first} is perfectly healthy.
      reread: Every portrait at ${site_a} has a green dab on the chest. The one at ${start} has none.
      cue: ${villain.first} is insulted to be credited with ${patron.first}'s portrait. "That thing? I work from life. I saw ${one} nail it up at dusk, and took it for flattery. Scrape it, and you'll find a tube of toothpaste."
      after: Scraping the fake in public clears ${patron.first}, whatever else is chosen. If the nine are shown, ${one.first} gets their pantries instead. If they are burned, ${one.first} gets nothing, and comes looking for the players.
    - id: ninth-portrait
      when: {story: night-painter}
      weight: 200
      text: The ninth portrait shows a player's character (whoever has been feeling tired, or roll). That character will recover, but nobody can know it for a week.
      reread: ${witness_b}'s recovery, at ${site_b}, is all the comfort that this character will have.
      cue: ${villain.first} turns the portraits around one by one, and stops at the last. "I thought I knew you. I saw you pass the other night. I am sorry. Have I got the nose?"
      after: If the nine are shown, that character is among the expelled, and lives if a friend goes along. If they are burned, the party takes turns sitting up, armed. On the seventh morning, the patient asks for breakfast.
    - id: lie-true
      when: {story: last-operator}
      weight: 200
      text: One lie is true by accident. One of the thirty, too dazed to give a name, is ${patron}'s foster daughter. ${patron.first}, if told, comes at once to dig.
      reread: The log at ${site_a} counts one woman among the salesmen.
      cue: When the line is open again, ${villain.first} goes white and passes a player the headset. The foster daughter has just remembered her name, and wants the diner, please. ${extra.first} has not heard.
      after: If the dig stops, the daughter's is the last of the thirty messages, and the shortest walk. If it breaks through, however late, she crawls out alive, and ${extra.first} has brought her winter coat.
    - id: saw-through
      when: {story: last-operator}
      weight: 200
      text: ${extra} saw through the lie on ${extra.his} first shift, has kept digging, and helps fool the others.
      reread: ${witness_b} was not the only one to catch the operator out.
      cue: ${extra.first} steps between the players and the switchboard, and whispers. "I know. Don't tell them. Those are somebody's family. I'd want somebody to lie." ${cap(extra.he)} will let nobody take ${extra.his} place.
      after: If the diggers are told, they work out that ${extra.first} knew, and never eat at the diner again. If the lie holds, ${extra.he} digs to the end, and dies at home, the only one not bitter.

mystery_beats_1:
  extends: beat
  rows:
    - id: late-lamented-test
      when: {story: late-lamented, slot: mystery test}
      always: true
      label: Five holes
      text: The jury's foreman bets that he can stab a coat just like the exhibit, and asks a player to wear it, over a plank. Hold still with ${check.toughness}. A knife leaves ragged holes, and the exhibit's were neatly snipped. That is Proof. Flinching does ${hurt}, and shows nothing.
    - id: night-painter-test
      when: {story: night-painter, slot: mystery test}
      always: true
      label: Lick it
      text: A crowd has a flake of the painter's green in a pair of tongs, and dares the players to taste it. Keeping it down takes ${check.toughness}, and is Proof. It is only chalk and fireflies. Gagging starts a stampede.
    - id: last-operator-test
      when: {story: last-operator, slot: mystery test}
      always: true
      label: Aunt Nobody
      text: A call box rings, and a voice asks whom they have lost. Invent somebody, with ${check.manipulate}, while a neighbor listens. The voice says that very person is alive and asking for them, which is Proof. On a failure it hangs up.

# Three premises for a hunt, with their twists and their own beats.
hunt_premises_2:
  extends: premise
  rows:
    # An old beast, and what she hatched.
    - id: cradle-robber
      story: cradle-robber
      when: {tone: mixed, era: long}
      structure: hunt
      title:
        rows:
          - The Notched Claw
          - Twenty Years Cold
      emblem: walker
      tagline: Twenty years on her trail
      pitch: Twenty years ago a scythe lizard carried off a cradle. Now she is back, killing goats and one goatherd, and seems to have learned to open gates. The hunter who lost that cradle needs younger legs.
      antagonist: the Cradle Robber
      hours: night
      motive: love
      will: gentle
      guards: beasts
      matter: beast
      subject: the old lizard
      subjects: [beasts, guns, bombs, sirens, food]
      rules_out: scythe lizard, old friend, schoolmate, will not be let out, locked behind, locked door, room with a lock, seized at the door, pawn
      truth: The lizard is barren, and broods anything round. Twenty years ago she took a round basket with ${patron}'s baby in it, and raised what hatched. That is ${villain}, who got speech and a name from peddlers. Now the lizard is blind, and kills what she hears. ${villain.first} has led her back to her first nest, in ${finale}, and steals goats for her. They leave at dawn for the river villages. Neither ${villain.first} nor ${patron.first} knows they are kin.
      history:
        - use: dated
          set:
            ago: 7300
            text: The basket vanished from a doorstep. ${patron} bought a rifle.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${villain} came to ${witness_a} for a spelling lesson, wearing a yellow baby blanket as a scarf.
            lead: ${witness_a} at ${site_a} has been trading with the wild youth, who smells of lizard.
            trade: clothing store
            heads: 1
            hook: Table manners for a wild customer.
            look: Someone has tried on every hat, and made a nest of the coats.
            who: ${witness_a} has been teaching ${villain} table manners, has guessed whose child this is, and dares not tell either. Help to word a letter that breaks the news, and ${witness_a.he} lends the youth's old wrap. The lizard takes its wearer for family. "Kill her, and you orphan that child twice."
            hidden: A party outfit is laid by in the youth's size, in case ${witness_a.first} ever dares to make the introduction. It has been tried on, and chewed.
            gist: An invitation
            clue: A charcoal note is propped on the counter. "Plese come to diner at ${finale}. It is goat. I will use the fork."
            found: The youth's copybook lies open in the nest of coats.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} has a sweetheart who calls after dark, barefoot.
                truth: half
                fact: The caller comes for spelling lessons.
            stake: You were raised by someone the rest of the world called a monster. Only ${witness_a} knows.
            after: If the lizard lives, ${witness_a} gets a letter every spring, a little better spelled. Otherwise the copybook stays open at the same page.
            props: nest of coats (nest) in main; counter in main; paper in nest of coats; clue in counter
        - use: own_event
          set:
            ago: 1
            deed: ${villain} unlatched the pen at ${site_b}. The lizard had followed, and the goatherd wore a bell.
            lead: The goatherd died last night at ${site_b}, where the pen was unlatched.
            trade: gas station
            heads: 1
            hook: Goat pens, politely burgled.
            look: Goats stand on the roofs of dead cars. Beetles are busy where the ground is dark.
            who: ${witness_b}, the goatherd's partner, wants the beetles off the last nine goats. ${cap(witness_b.he)} is going home to the river villages, where the fences are reeds. Clear the pen, and ${witness_b.he} hands over the dead man's bell. Thrown, it draws the lizard's next attack.
            hidden: The claws missed twice and hit a pump. The goatherd was wearing a bell; a goat without one stood beside him, untouched.
            foe: Blood Beetle
            foes: 3
            avoid: Drag the bloody straw into the street, and they follow it.
            gist: Brushed-out tracks
            test: ${check.senses}
            clue: Beyond the gate, somebody has swept away the lizard's tracks. The broom marks are just as easy to follow, and end at ${finale}.
            heard_gist: Two webbed toes
            heard: ${witness_b} saw a youth haul the beast off, too late, crying "Mother, no!" The bare footprints are still there. Two toes are webbed.
            rumour:
              use: hearsay
              set:
                text: She can see a mouse blink at half a mile.
                truth: 'false'
                fact: The marks on the pump at ${site_b} say otherwise.
            stake: ${witness_b}'s partner stood your turn at the pens last night, because you had a cold.
            after: If the lizard lives, ${witness_b} gets to the river first, and teaches the children to play in whispers. Otherwise the goats wear bells again.
            props: bloody straw (heap) in street; foes in bloody straw; 2 dead car (car) in street; 9 goat (animal) in yard; people in street; secret in street; clue in street
      troubles:
        - use: trouble
          set:
            need: doctoring
            ago: 9
            problem: The lizard had walked into a wall and split her snout.
            gist: Her only egg
            said: Is for Mother. Her eyes are white, and she cuts what she hears. Twenty years she kept me warm. I came in a round basket.
        - use: trouble
          set:
            need: cleaning
            ago: 6
            problem: The nest stank of dead goat, and the herders would soon smell it.
            gist: Mother kills noises
            said: Mother eats messy. She hears a noise, she kills it. I cannot stop her. But she hatched me from a basket, with a yellow blanket, so.
        - use: trouble
          set:
            need: hauling
            ago: 11
            problem: The lizard was footsore, and had to be brought the last mile unseen.
            gist: Bringing Mother home
            said: Mother is long, and blind, and bites people. I take her where she hatched me, from my round basket. Who hurts her I hate forever.
      paper_gist: A writing lesson
      paper:
        use: paper
        set:
          form: letter
          heading: My Family
          lines:
            - My mother is long. I am her only egg that ever hatched. My shell was a round basket with a yellow blanket.
            - She kept me warm twenty winters.
            - Now her eyes are white and she cuts what she hears. Two trappers last spring. I can not stop her.
            - Who hurts her I will hate til I die.
          signed: ${villain.first}
      opening: Four herders carry in a door with last night's dead man on it, and most of a goat. ${patron} lays a knotted string along the wound, and nods. "Notch in the left claw. That's her. That's the one that took my baby, twenty years ago." ${cap(patron.he)} grabs an enormous rifle, tries to stand, and falls back on a ruined hip. "Well," ${patron.he} says. "Which of you can walk?"
      job: ${patron} offers fifty scrap for the notched claw, and lends the rifle (two shots, each adding ${hurt_badly} to a hit). The lizard always moves on at dawn after a full moon, like tonight's. A wild youth called ${villain} turns up wherever she does, and runs from questions. Track one, and find both.
      choice: 'Kill the lizard: no more people die, and ${villain} will never forgive it or speak to ${patron}. Or let the pair go: ${villain.first} agrees to meet ${patron.first} and return each year, while a blind, hungry killer goes on to the river villages. No pen or chain holds the lizard for long.'
      third_stake: ${witness_c.first}'s best friend was one of two trappers whom the lizard killed last spring. The man had a cough, and left his lozenges behind. Once helped, ${witness_c.first} hands over the tin. If she is led past the herders, it keeps them from coughing.
      one_role: ${one} wants the lizard dead, and anyone helping her. ${cap(one.band)} do not know where she nests, and will join the hunt, but cannot be called off.
      two_role: ${two} wants the lizard gone without a fight. ${cap(two.band)} do not know where she nests, and offer salt meat for her journey.
      one_temper: rough
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: sporting goods store
          heads: 5
          hook: Twenty years of pins in maps.
          look: Plaster casts of one huge footprint fill the shelves, each dated. Four herders stand bareheaded.
          who: '${patron} tells it as always: a round basket, a yellow blanket, a baby with two webbed toes. ${cap(patron.he)} makes each player swear to fire. The four herders will carry ${patron.him} anywhere on request, and are muttering about poison.'
          hidden: The footprints have been growing shallower and more crooked for years. The lizard has begun walking into things.
          props: 2 shelf of casts (shelf) in main; dead herder (body) in main
      where: The lizard is nesting in ${finale}.
      why: ${villain} is ${patron}'s lost child, and loves the lizard as a mother. The lizard will go on killing.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The herders stake out a poisoned goat. ${villain} steals it, eats first, and is too sick afterward to calm the lizard. The finale's alarm starts one step along.
            stop: Swap the goat, or tell them that a person is eating too.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The lizard comes after the youth's scent, wrecks the counter, lays ${witness_a}'s arm open, and carries off the old wrap if it is there.
            stop: Leave meat outside, or keep everyone silent with ${check.agility}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: ${patron} has followed the broom marks here on crutches, with a spare gun. Two shapes come out.
          stop: Settle it before dawn, or tell ${patron.first} who the second shape is.
      finale_trade: bowling alley
      finale_condition: mostly intact
      finale_hook: Six eggs that will never hatch.
      threat:
        use: threat_kit
        set:
          name: Old Mother Sickle
          sort: creature
          foe: Scythe Lizard
          boss: Scavenger
          arms: bowling pin
          lone: true
          look: Both doorposts are scraped at shoulder height. Inside, something heavy rolls, and is gently rolled back.
          why: Between prowls she lies in ${lair}, blind and gaunt. ${villain} packs her eggs in ${vault}, unlocks at any humming or uproar, and pleads before fighting. The lizard fights as a Scythe Lizard, blind or not.
          want: Meat, warmth, and for her six round eggs to hatch at last.
          tactics: She listens in ${lair} until she has placed a noise, then leaps at it. She does not chase anyone out of the building.
          weakness: She hunts by ear. She will drop any fight to chase a rolling ball and carry it home.
          peace: Rub yourself with the old bedding heaped by the door, and walk in humming. She comes to sniff you, sighs, and lets you by.
          signs:
            - Claw marks show where something missed the door twice.
            - Goat bells lie outside, stuffed with rags.
            - Rank straw bedding holds one large hollow, one small.
          alarm:
            - Listening. The slow breathing stops.
            - Counting. She sniffs for her eggs outside ${vault}.
            - Stalking. Claws tick along the wall; ${villain.first} whispers, "Run."
            - Strike. She leaps at the last sound.
          props: nest in vault; leader in vault; old bedding (heap) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: lobby
            furniture: counter
            detail: Rental shoes in every size, soft enough to cross a room unheard.
            type: front lounge
            props: shoe shelf (shelf) in here
        - use: room_kit
          set:
            role: lair
            label: lane hall
            furniture: seats
            detail: Loose pins lie everywhere underfoot. One cracked ball, since disowned, waits in the rack.
            type: lane hall
            props: ball rack (bottle shelf) in here; loose pins (alarm) in here
            way:
              use: way_kit
              set:
                label: Claw hole
                through: wall
                text: She made it while looking for the door. Torn tin hangs all around; pass ${check.agility}, or tick the alarm.
        - use: room_kit
          set:
            role: vault
            label: trophy room
            furniture: shelves
            detail: A plank is laid for a guest, with two plates and one fork.
            type: trophy room
            props: laid plank (bench) in here
        - use: room_kit
          set:
            label: snack bar
            furniture: tables
            detail: Half a goat hangs here. It would keep her quiet for ten minutes.
            type: card room
            props: half a goat (meat rail) in here
            way:
              use: way_kit
              set:
                label: Scraps window
                through: window
                text: The youth throws bones out here. You climb in smelling of goat, and she strikes at you first.
        - use: room_kit
          set:
            label: pinsetting room
            furniture: machines
            detail: One lever drops every rack at once, deafening her for a round.
            type: pin room
            props: pinsetter (contraption) in here
            way:
              use: way_kit
              set:
                label: Knotted rope
                through: roof
                text: It hangs from the youth's lookout, and creaks under a heavy load. Leave armor and the big rifle, or she hears.
        - use: room_kit
          set:
            label: locker room
            furniture: lockers
            detail: 'Old disappointments, bedded in straw: a globe, a diving helmet, two flat pumpkins.'
            type: locker room, shoe room
            props: straw bed (nest) in here
            way:
              use: way_kit
              set:
                label: Fire door
                through: door
                text: Stolen cabbages are heaped against it. Catch them with ${check.agility}, or she hears them roll and comes to fetch them.
      asides:
        - use: scene
          set:
            trade: penny arcade
            condition: shambles
            hook: One machine still finds it funny.
            front: A plaster clown has lost its jaw. Pennies have turned green all over the step.
            look: A clockwork sailor sits in a glass case, wound tight, with his mouth open.
            hidden: He laughs for one minute, and the lizard will spend a round killing him. Carrying him takes ${check.agility}. On a failure he starts at the worst moment, in your arms.
            stash: in the photo booth, posed on the stool
            props: clockwork sailor (peep show) in main; photo booth (phone booth) in main; plaster clown (statue) in door; secret in clockwork sailor
      goal: Six polished bowling balls lie in a nest. ${villain} has ${patron}'s chin, and stands between the lizard and any gun. If she is loose, she charges down the lanes at sudden sounds, scattering pins. The goatherd's bell and the laughing sailor each waste one charge. If she is held, she cuts her way out ten minutes after being brought in, so the players must decide by then. A clear shot means dragging ${villain.first} aside with ${check.brawn}, and a failure puts the bullet in the youth's arm. A clear shot kills her if she is held, and otherwise starts the fight. Leading her off the block past the herders takes the old wrap, or ${check.agility}. On a failure a herder coughs, and whoever shields him takes ${hurt_badly}.
      endings:
        - The Hunt Is Over. The herds and the river villages are safe. ${villain} sits by the carcass for three days, then walks off without a word. ${patron} pays in full, and starts a new shelf of plaster footprints, with webbed toes.
        - Visiting Rights. ${villain} eats one supper with ${patron}, using the fork, and promises another next year. The pair go downriver. Two fishermen die there before winter, and their families come asking who let her go.
        - One Clean Shot. ${patron} fires at the smaller shape by mistake. The lizard leaps at the sound, and meets the second barrel. The herders find all three in the street at sunrise, and one of them notices the toes.
      tries:
        - Keeping her fed here. She needs a goat a day, and the pens hold nine at most. Then she goes looking, down a street full of children. Led into empty country, she turns back toward the nearest noise.
        - Taking only the claws. It needs ${check.brawn} from every player, and each failure is ${hurt_badly}. She stops eating and dies in a month, slowly. ${villain.first} would have preferred the rifle.
        - Warning the river villages. They can go silent and lose a fisherman or two, or dig a pit. If it is the pit, ${villain.first} is walking in front.
      nudge: Far off, a goat stops in the middle of a bleat. A barefoot figure drops from the roof of ${site_a} and runs.
      too_soon: The lizard curls around the body and tries to keep it warm. She can be shot there, or left to wander toward the river. Somebody must tell ${patron} about the toes, or not.
      weather: So dry and clear that the ring of a dropped spoon carries a block. The full moon is up from dusk to dawn.
      refuge: A tin hunting blind stands on the roof of ${start}, with a cot and twenty years of coffee cans. The ladder pulls up.
      encounters:
        - A pot seller is coming down the street hung with his whole stock, clanking. He has heard that noise scares lizards, and is selling saucepans for the purpose.
        - A plank and some leaves cover an amateur's lizard pit. The leader needs ${check.senses}, or drops in for ${hurt}. The digger runs up cheering, with a spear.
        - A bald man sits shaking on the curb. Last night something picked him up by the head, tucked straw around him, and sat. He wants walking home.
        - A boatman from the river villages is buying bells for the children's harvest dance. He asks whether there is any news that he should take home.
      rumour:
        - use: hearsay
          set:
            text: ${patron.first} found the baby's bones years ago, and hunts from habit.
            truth: 'false'
            fact: Not a bone, nor a thread of blanket.
        - use: hearsay
          set:
            text: She has learned to open gates. Next it'll be doors.
            truth: half
            fact: Somebody with thumbs goes ahead of her.
      ties:
        - ${patron} taught you to track, and sometimes called you by a baby's name.
        - Your family lives in the river villages, where the fences are made of reeds.
        - You met this lizard once, years ago, with your leg in a trap. She looked at you and walked on.

    # An obedience school whose retriever is dead.
    - id: good-boy
      story: good-boy
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Sit, Stay
          - A Soft Mouth
      emblem: dead
      tagline: Any breed, any age
      pitch: A dead judge in a dog collar has been carrying off your neighbors, without leaving a mark. Four are missing, and the odd thing is how few of their families have complained.
      antagonist: the Trainer
      hours: day
      motive: pride
      will: hard
      guards: dead
      matter: dead
      subject: the Judge
      subjects: [beasts, police, weddings, funerals]
      rules_out: kennel, obedience, dog trainer, dogs, poodle, hound, puppy, terrier, mongrel, spaniel
      truth: '${villain} ran an obedience school until ${villain.his} dogs were eaten, found that the risen dead can be trained, and has now gone on to the living. Anybody may secretly enroll somebody difficult, and the star pupil, a dead judge, fetches that person to ${finale}. Four are penned there now: a brute, a drunk, a singer and ${patron}''s cook. Their last lesson is at dusk. After it they will be gentle for life, and will never again do anything without being told.'
      history:
        - use: dated
          set:
            ago: 30
            text: The first graduate went home. He has been no trouble since.
      own_events:
        - use: own_event
          set:
            ago: 9
            deed: ${witness_a}, with a third broken rib, enrolled a brother. The Judge fetched him that night.
            lead: ${witness_a} at ${site_a} lost a brother to the Judge, and has been seen buying flowers.
            trade: cafe
            hook: Somebody is sleeping well.
            look: Every chair has been broken and glued. There are daisies on the tables.
            who: ${witness_a} flinches at the door. The brother has promised murder if he ever gets out as he is. Help to hang a proper bar on that door, and ${witness_a.first} lends a customer's whistle. A blast makes every pupil sit for one round, living or dead. The third blast splits it.
            hidden: The brother's slippers are set out by a new basket, in the warmest corner. ${witness_a.first} has cried over the basket, and kept it.
            gist: Visiting hours
            clue: A card is tucked in the till. "Paid-up owners may view their pupils at ${finale}. Please do not feed." ${witness_a} has hidden it, for fear that somebody would rescue the brother.
            found: A prospectus is folded under the short leg of a table.
            rumour:
              use: hearsay
              set:
                text: Nothing has been thrown at ${site_a} for nine days.
                fact: The thrower was fetched.
            stake: You heard what went on at ${site_a}, night after night, and turned over.
            after: If the brother graduates, ${witness_a} is safe, and cannot bear his eyes. Otherwise ${witness_a.first} lives behind a barred door.
            props: 2 table in main; till in main; clue in till; paper in table
        - use: own_event
          set:
            ago: 2
            deed: ${witness_b}'s sweetheart was fetched. ${witness_b.first} begged for a refund on Father, and was refused.
            lead: The Judge took ${witness_b}'s father from ${site_b} five weeks ago, and brought him back. He has not said a word since.
            trade: barber
            heads: 2
            hook: Father is no trouble now.
            look: A dignified old man sits on the floor, with a biscuit balanced on his nose.
            who: ${witness_b} enrolled Father for arguing, and would give anything for one more argument. Now a cousin has enrolled ${witness_b.first}'s sweetheart, for singing. Father has held that biscuit since Tuesday. Any praise would release him, but ${witness_b.first} has never thought of it. Free him, and ${witness_b.first} lends Father's diploma and collar, which pass a stranger as a graduate.
            hidden: Father's razor strop is cut from the Trainer's old leash. Any pupil who smells it walks quietly at heel.
            gist: Father knows the way
            test: ${check.manipulate}
            clue: Told "School!" in the right voice, Father gets his hat, trots to the corner, and points at ${finale} with one foot raised.
            heard_gist: The last lesson
            heard: ${witness_b} begged to have it undone. Stopped in the street, the Trainer said, "Until the last lesson they get over it. Afterward, never. You asked for a quiet house."
            rumour:
              use: hearsay
              set:
                text: The old man at ${site_b} has mellowed wonderfully.
                truth: half
                fact: He has to be told to blink.
            stake: ${witness_b}'s father taught you to argue. You never once beat him.
            after: If the pens are opened, the sweetheart sings at ${site_b} all day, flat. Otherwise ${witness_b} has two to tell when to eat.
            props: barber chair in main; mirror in main; people in barber chair; secret in mirror; clue in door
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 7
            problem: The new pupils had thumbs, and kept undoing the pens.
            gist: Pupils with thumbs
            said: Dogs never picked a latch. Still, they were all signed for at home, and after the last lesson they'll never want anything again.
        - use: trouble
          set:
            need: feeding
            ago: 4
            problem: Living pupils would work only for table food.
            gist: One bite per trick
            said: One bite for each trick. A drunk or a brute learns as fast as a spaniel. They go home so gentle, with nobody in there at all.
        - use: trouble
          set:
            need: forging
            ago: 1
            problem: Four diplomas were needed for graduation.
            gist: Four diplomas
            said: Four graduates, and every one somebody's cross to bear. They'll never raise a hand again, or a question. It's permanent, you know.
      paper_gist: A prospectus
      paper:
        use: paper
        set:
          form: notice
          heading: Is There Somebody Difficult at Home?
          lines:
            - Drinkers, hitters, sulkers and bores. Any breed, any age.
            - We collect. Leave out a worn sock. Our retriever has a very soft mouth.
            - After the final lesson your loved one will never again do anything without being told.
            - This cannot be reversed, and you will not want it to be.
          signed: ${villain}, Principal
      opening: The window comes in. A dead man in a judge's robe and a studded collar crosses the room on all fours, takes the cook's belt gently in his gums, and backs out with her. She is still holding the spoon. Somewhere a whistle blows, and he is over the wall. "That makes four missing," says ${patron}. "And that one was my sister. Did anybody else see him wag?"
      job: ${patron} wants the Judge caught and the cook brought home by dusk, and offers a month of dinners and a shotgun. The tag torn from his collar says RETURN TO ${villain}, who used to train dogs, and left no forwarding address. Find out what ${villain.he} has been doing.
      choice: 'Open the pens, and all four go home and recover, including a brother who means to kill ${witness_a}. Or take the cook, whom the Trainer will trade for silence, and let three graduate: the brother, a drunk, and a harmless singer. The school stays open.'
      third_stake: A cousin finds ${witness_c.first} tiresome, and one of ${witness_c.his} socks is missing. If the school stays open, ${witness_c.he} is in the next class. Told so, ${witness_c.he} hands over the other sock. Thrown, it takes the Judge out of the chase across the show ring.
      one_role: ${one} has noticed how few of the families are grieving, and wants them questioned in public. ${cap(one.band)} will lend a net and two pairs of hands.
      two_role: ${two} has heard that somebody cures difficult people, and has a list. ${cap(two.band)} offer a pistol for an introduction, and will spoil any trap that they find.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: diner
          heads: 3
          hook: The soup is boiling over.
          look: Glass lies in the pie case. A wet trail of gum marks crosses the counter.
          who: ${patron} and a waitress are sweeping up. The dishwasher will not meet anybody's eye. Pressed, he admits that the cook shouted at him, and that he gave somebody one of her socks.
          hidden: The dishwasher has a card, stamped ENROLLED. On the back it says "Intensive course. Graduates with the others, at dusk."
          props: counter in main; range in kitchen; secret in counter
      where: The Judge carries his catches to ${finale}.
      why: The missing were enrolled as too difficult to live with. The last lesson, at dusk, makes them harmless and empty for life.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: The Judge comes to repossess Father's diploma and collar, because of the complaint. He takes them if they are there, and drags ${witness_b} through the window, for a broken wrist.
            stop: Say "Drop it!" with ${check.manipulate}, or blow the whistle.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: Somebody has enrolled whichever player has been rudest today. The Judge comes with the sock, and drags that one a block before losing his grip, for ${hurt}.
            stop: Notice the missing sock with ${check.senses}, or hold on with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: A record of a graduation march begins. The Trainer's whistle blows for twenty minutes without a stop.
          stop: Open the pens, or strike the bargain, before the music.
      finale_trade: school
      finale_hook: Nobody is running in the halls.
      threat:
        use: threat_kit
        set:
          name: The Advanced Class
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: choke chain
          look: A bright voice says "Stay." Whatever it is talking to does not make a sound.
          why: The dead sit in a row in ${lair}, in collars, with the Judge's mat at the head. He fights as an Atomic Zombie. ${villain} drills them between errands, and unlocks ${vault} to show off the pupils. "Show me one family that was happier before."
          want: To be told that they are good. The Trainer wants a waiting list.
          tactics: On command they fan out, pull intruders down, and bring them to the Trainer's feet.
          weakness: They cannot help chasing anything thrown. A firm "Leave it!" buys a round.
          peace: Lead one player in on a leash, wearing the collar from ${site_b}. Graduates may always visit.
          signs:
            - A row of bowls stands outside, each with a surname.
            - The railing is polished by leashes.
            - Thirty newspapers have been fetched to the step.
          alarm:
            - Ears. Every head tilts to one side.
            - Point. One stands rigid, aimed at the noise.
            - Seek. They quarter ${entry} on all fours.
            - Fetch. The Trainer points, and the whole class bounds forward.
          props: 4 pen (cage) in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: kennel room
            furniture: shelves
            detail: A chart gives gold stars for Sit, Stay and Agree.
            type: storeroom
            props: blackboard in here
        - use: room_kit
          set:
            role: lair
            label: show ring
            furniture: seats
            detail: Hoops and hurdles are laid out. The dead cannot pass one without jumping it.
            type: cafeteria, classroom
            props: 2 hurdle (bench) in here
            way:
              use: way_kit
              set:
                label: Exercise flap
                through: door
                text: It is knee high, with a bell. Crawl through with ${check.agility}, or tick the alarm.
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: The old school.
            look: Rosettes cover one wall. The later ones have people's names on them.
            hidden: The Trainer practiced on the dead here. A crate of rubber balls is left. Tipped out all at once, they send every dead pupil in the room scrambling for two rounds.
            props: crate in main; secret in crate
      goal: Four people sit up in their pens. The Trainer calls "Stay," and they will not move. Walking them out takes the strop from ${site_b}, or out-shouting the Trainer with ${check.manipulate}. The way out is across the show ring, with the whole class sent to fetch them back, and the Judge in front if he is loose. Each player runs the hurdles with ${check.agility}, or takes ${hurt}. The rubber balls or a blast of the whistle spare that roll. Outside, ${witness_a.first}'s brother bolts for home, unless the whistle drops him or he is tackled with ${check.brawn}. To trade instead, they need only shake hands, and walk the cook out past the other three.
      endings:
        - School Is Out. All four go home, and it comes out who sent them. For a week the cook sits whenever a kettle whistles. Bound or not, the brother is free within a month, and on his way to ${site_a}.
        - With Honors. The cook comes home furious. Three others come home and wait on the mat. The block grows wonderfully polite, and everybody counts their socks.
        - Commencement. Four graduates walk home in a line. The cook stands at the stove until ${patron} tells her to stir, and stirs until told to stop.
      tries:
        - Leaving only the brother. The Trainer agrees, for the players' signatures on his form and a free hand afterward. By spring there are six new pupils, and the form hangs in the hall.
        - Running the brother off the block. It takes ${check.brawn}, or ${hurt}. He comes back whenever the players are away, so one of them must always stay.
        - Giving the last lesson themselves. With the Trainer locked up, it takes ${villain.his} whistle and ${check.toughness}. The rest go free. The brother is cured, and follows that player for life, waiting.
        - Destroying the Judge. He dies wagging. The pens are still full, and a dead alderman is promoted to fetch.
      nudge: The Judge trots past with a bunch of daisies from ${site_a}, and a receipt.
      too_soon: The dead hold their last Stay. The instructions for the final lesson are on the blackboard, and ${witness_a} arrives to beg the players to give it to one pupil.
      weather: A bright, brisk day, perfect for a walk. Now and then comes a whistle almost too high to hear.
      refuge: The kitchen at ${start} reeks of pepper, and no nose can find anybody in it.
      encounters:
        - A woman is pegging one sock on her gatepost, and looking up the street. Her husband, indoors, is practicing the trombone. She can be talked out of it.
        - A dead woman in a collar sits at a crossing, waiting to be told that it is safe. She will follow whoever says so, for an hour.
        - The block's worst bore has burned all his socks and climbed a pole. He asks the players, at length, whether he is really so bad.
        - A rubber ball bounces to a player's feet. Something heavy is coming after it. Throw it on with ${check.agility}, or be bowled over for ${hurt}.
      rumour:
        - use: hearsay
          set:
            text: The Judge is taking everybody he never got to sentence.
            truth: 'false'
            fact: He takes whoever smells like the sock.
        - use: hearsay
          set:
            text: Each of them lost a sock the day before.
            truth: half
            fact: None was lost. They were handed over.
      ties:
        - The cook has shouted at you daily since you came, and has never let you go hungry.
        - Your family used to call you difficult. You are missing a sock.
        - ${villain} once trained a dog of yours. It never bit again, or played.

    # A bounty on a spider whose legs grow back.
    - id: eight-legs
      story: eight-legs
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - A Sack a Leg
          - The Thing on Casters
      emblem: insects
      tagline: It only wants its own back
      pitch: The block's great hunter claims twelve giant spiders, and has the legs to prove it. Now something is going about at night on casters, stealing the legs off furniture. It has started measuring people.
      antagonist: the Champion
      hours: night
      motive: greed
      will: hard
      guards: hired
      fights_as: Giant Spider
      matter: beast
      subject: the spider
      subjects: [beasts, food, guns, debts]
      rules_out: cobweb, exterminat, giant spider, spiders, thread breaks
      truth: The mill across the river fears giant spiders, and pays a sack of flour for each leg shown to its carter. ${villain}, the Champion, has shown ninety-six, and keeps half the flour. They all came off one spider. It is kept in ${finale}, and its legs grow back after each sawing. Now it slips its straps at night and goes about on furniture legs, tied on with silk. It has begun to want human ones. This block lives on the bounty, and the millers go hungry to pay it.
      history:
        - use: dated
          set:
            ago: 100
            text: ${villain} found a spider stuck in a culvert, cut off a leg, and came back to find a bud.
      own_events:
        - use: own_event
          set:
            ago: 5
            deed: The mill sent ${witness_a} with the flour, and a letter asking how many more spiders there could be.
            lead: ${witness_a}, who brings the bounty from the mill, lodges at ${site_a} and has been measuring the trophies.
            trade: sporting goods store
            hook: Ninety-six legs, and one scar.
            look: Hairy legs hang in rows, like oars. Somebody very thin is asleep against a flour sack.
            who: ${witness_a} hauls the flour and has not tasted any for a month. The millers' children eat bran. Help to lay the legs out in order, and ${witness_a.he} can doubt no longer, sits down, and lends the mill's bale hook and hoist strap. "We thought you were dying for us over here."
            hidden: Every left foreleg has the same white scar, twelve times over. Each set is thinner than the last.
            gist: Shipping tags
            clue: The newest leg was wrapped while wet, in a freight label from ${finale}. The address has come off backward on the shell.
            found: A letter from the mill is pinned to the sack, with a penciled note across the foot.
            rumour:
              use: hearsay
              set:
                text: That mill hand at ${site_a} fainted at the smell of toast.
                fact: The mill is starving itself to pay.
            stake: You have eaten mill bread all season, and ${witness_a} once watched you leave a crust.
            after: If the fraud ends, ${witness_a} goes home and eats a whole loaf. Otherwise ${witness_a.he} cannot face going home, and a thinner carter comes next month.
            props: 2 rack of legs (gun rack) in main; flour sack (sack) in main; paper in flour sack; clue in rack of legs
        - use: own_event
          set:
            ago: 1
            deed: The spider took the legs off ${witness_b}'s kneading table, then tried one of ${witness_b.first}'s own.
            lead: It got into ${site_b} last night, where ${witness_b} bakes the bounty into the block's bread.
            trade: donut shop
            hook: Everything is on the floor.
            look: Tables and stools sit flat on the ground. The baker's ankle is ringed with silk.
            who: ${witness_b} bakes for fifty, and has no other flour in the world. The oven has toppled, and righting it takes ${check.brawn} or everybody's half hour. In thanks, ${witness_b.he} gives a can of fryer grease. No silk sticks to it.
            hidden: The spider left a broken chair leg behind. The top is padded with silk, and worn bloody.
            gist: Caster tracks
            test: ${check.senses}
            clue: Three casters and five claw-and-ball feet went out through the flour. The white marks end at ${finale}.
            heard_gist: Eight stumps
            heard: ${witness_b} saw eight stumps, sawn clean, each with a new leg budding. It wore a strap with the Champion's initials. "That's our bread, isn't it? That one poor brute."
            rumour:
              use: hearsay
              set:
                text: It had ${witness_b.first} by the ankle, and let go.
                fact: The leg was an inch too short.
            stake: ${witness_b} gives you the burnt loaves, and you live on them.
            after: If the flour stops, ${witness_b} learns to bake with acorns and sawdust. Otherwise ${witness_b.he} bakes as before, and does not eat it.
            props: oven (range) in main; counter in main; clue in door; secret in counter
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 3
            problem: The spider had learned to slip its straps.
            gist: It keeps getting out
            said: You'd think a thing with no legs would stay put. That's a sack of flour a leg, forever, and the mill thinks there's a nest.
        - use: trouble
          set:
            need: doctoring
            ago: 8
            problem: The stumps had begun to fester.
            gist: The same eight stumps
            said: Time and again I've had them off, and they always grew back clean. If it dies, there goes the bounty, and this whole street's bread.
        - use: trouble
          set:
            need: paying
            ago: 11
            problem: The gun bearers wanted more for keeping quiet.
            gist: Only ever one
            said: All they do is hold it down while I saw. One spider, crop after crop, and the mill starves to pay for it. Everybody wants a cut.
      paper_gist: The mill's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To our brave neighbors
          lines:
            - Here are eight more sacks, making ninety-six. We are down to bran ourselves, but we know what you face.
            - Are there many more? None of us has ever seen one.
            - Our doctor says that a spider can regrow a leg. We told him that it was an ugly thought.
            - (In pencil) Same scar on all twelve. One animal?
          signed: The Mill
      opening: The toast is to ${villain}, slayer of twelve spiders, whose chair is empty. Then the banquet table drops at one end, and the soup goes by. Under the cloth, something is unscrewing the other legs. It leaves by the window, eight feet wide, squeaking on casters. ${patron} looks down at a trouser leg. There is a neat silk mark at the knee. "It's measured me."
      job: ${patron} wants it caught before it comes back for the leg, and offers a sack of flour each. This is work for ${villain}, the Champion, who has not been home for three nights and runs when hailed. Find out what ${villain.he} knows. The mill's cart leaves at dawn.
      choice: End it, by killing the spider or turning it loose in the ruins. The bounty stops, and fifty neighbors face winter without bread. Or strap it down for good and take over the saw. The block eats, the spider suffers, and the millers go on starving to pay.
      third_stake: ${witness_c.first}'s oldest friend is a gun bearer, and will be run off the block if the fraud comes out. Once helped, ${witness_c.first} tells the players the friend's nickname, Dumpling. Called that, the bearer leaves any fight, and unlocks ${vault} for them.
      one_role: ${one} has kin at the mill, and wants to know why the Champion never brings back a body. ${cap(one.band)} will carry proof across the river.
      two_role: ${two} buys the Champion's spare flour and asks nothing. ${cap(two.band)} offer a rifle to have the creature handed back alive, and unexamined.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: fine restaurant
          heads: 6
          hook: A banquet, at floor level.
          look: A banner says OUR CHAMPION. Five guests are standing on the sideboard.
          who: ${patron} chairs the thanks committee, and has sensibly sat down in an umbrella stand. The five guests each have a silk mark somewhere, and want walking home.
          hidden: The Champion's famous spear hangs over the mantel. It still has the price on its point. The saw beside it is worn to a sliver.
          props: fallen table (long table) in main; hearth in main; secret in hearth
      where: The spider is kept in ${finale}.
      why: Every leg sold to the mill came off one living spider. The fraud feeds this block, and starves the millers.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Two gun bearers hear of the measuring, and come to burn the legs. They beat ${witness_a}, and take the hook and strap if those are there.
            stop: Stand guard, and face them down with ${check.manipulate}. Or move ${witness_a.first} and one pair of forelegs.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: The spider comes back for its fitting. It ties off ${patron}'s leg at the knee, and pulls until the hip gives. ${cap(patron.he)} will never walk straight.
            stop: Leave out a better leg, such as a piano's. Or cut the silk with ${check.agility}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The Champion gets the spider back, saws at the eight new buds to have something to show the mill, and cuts too deep. The spider bursts its straps.
          stop: Settle what becomes of the spider first.
      finale_trade: warehouse
      finale_hook: Not a chair left standing.
      threat:
        use: threat_kit
        set:
          name: The Gun Bearers
          sort: people
          foe: Local
          boss: Scavenger
          arms: bone saw
          look: A pair of trophy fangs hangs over the door. They are carved from soap.
          why: The bearers lounge in ${lair} on the Champion's hoard, and have grown very fat. ${villain} comes and goes with a net. The spider creeps home by itself, since it is fed nowhere else, and is let into ${vault}. It fights as a Giant Spider.
          want: One more crop, and then one more.
          tactics: They throw flour in faces, pin one intruder down, and show the others the saw.
          weakness: They prefer an enemy that is strapped down. A squeaking caster makes them all look up.
          peace: Come as the mill's carters, with the hook from ${site_a}, and offer to raise the bounty.
          signs:
            - Legless tables are heaped at the curb.
            - The sparrows here are white with flour.
            - Strands of silk hang from the gutter, with screws in them.
          alarm:
            - Squeak. Somebody asks whether that was it.
            - Beaters. They bang pans through ${entry}.
            - Nets. One is hung over each door.
            - Trophy. The Champion says that a leg is a leg.
          props: 4 flour (sacks) in lair
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sawing room
            furniture: shelves
            detail: Twelve dates are chalked on the wall, closer and closer together.
            type: bonded cage, storeroom
            props: cutting bench (workbench) in here; web in here
        - use: room_kit
          set:
            role: lair
            label: flour store
            furniture: heaps
            detail: The air is thick with flour. A naked flame would flash, for ${hurt} to everybody.
            type: warehouse floor
            props: pallet in here
            way:
              use: way_kit
              set:
                label: The spider's window
                through: window
                text: It is strung with silk. Whoever climbs in ungreased needs ${check.brawn} to come unstuck, or ticks the alarm.
      asides:
        - use: scene
          set:
            trade: furniture store
            condition: shambles
            hook: A showroom, cut off at the knees.
            look: Every table lies on the floor. One grand piano still stands on three superb legs.
            hidden: The spider has come here nightly to admire the piano, and cannot undo its bolts. A player can. Offered one of those legs, it stops whatever it is doing for two rounds, to try it on.
            props: piano in main; 2 table in main; secret in piano
      goal: A bench has eight straps on it. If the spider is loose, it skates in on its casters and hoists the tallest player to the rafters by one leg. Fryer grease slips the silk, and a piano leg makes it let go. Otherwise hauling it down takes ${check.brawn}, and failure does ${hurt_badly}. Once caught, it holds out a stump from habit, and can be killed with no roll. To free it, somebody must ride it out through the bearers and downhill to the ruins. To keep it, somebody must buckle it down for good. Either takes the mill's hook and strap, or ${check.agility} to avoid ${hurt}. If the fraud goes on, ${witness_a.first} will keep quiet for a sack a month, and hate them for it.
      endings:
        - The Last Leg. The bounty stops. The Champion's hoard lasts a month, and then the block eats acorns, and buries four. If the spider was freed, somebody sees it in spring, running for the joy of it.
        - A Steady Crop. The bread keeps coming. The players take turns with the saw, and learn to stop their ears. In January the mill sends eight sacks, and a note that its old people have died.
        - A Full Set. The spider leaves at sunrise on eight legs, all in trousers. The Champion and three others will need carrying from now on. No more flour comes.
      tries:
        - Confessing to the mill. With ${witness_a.first}'s good word, or ${check.manipulate}, it will share what it has until spring. The block repays in labor, beginning with a winter of the players'.
        - Seizing the Champion's half. It must be carried out past the bearers, and feeds one side of the river for a month. The players must say which.
        - Hunting real spiders. There are some, three days off. Each trip earns eight honest sacks, and costs every hunter ${hurt_badly}.
      nudge: Casters squeak along a roof. A stool leg falls at the players' feet, white with flour from ${site_b}.
      too_soon: The bearers offer the players the Champion's share, and the saw. They explain the whole business, and want an answer before the cart leaves.
      weather: Cold and clear. Somewhere a caster needs oil.
      refuge: The wine cellar at ${start} has nothing in it with legs.
      encounters:
        - A veteran hops up, and demands that the players recover his wooden leg. It is up a lamp post, rejected. Reaching it takes ${check.agility}.
        - A silk thread crosses the street at knee height, knotted every inch. Whoever misses ${check.senses} has now been measured.
        - A tall woman offers her good knife to be walked home in the middle of the party, with her knees bent.
        - A miller's boy has swum the river to see the Champion, and brought his own supper as a present. It is bran. He asks the way.
      rumour:
        - use: hearsay
          set:
            text: There's a nest of hundreds under the street.
            truth: 'false'
            fact: The Champion says so, whenever the mill asks.
        - use: hearsay
          set:
            text: ${villain} always comes back from a hunt without a scratch, and smelling of iodine.
            fact: The iodine is for the stumps.
      ties:
        - You have wanted to be like ${villain} ever since the first leg was carried down this street.
        - The millers once pulled you out of the river, and fed you for a week.
        - You have the longest legs on the block, and have always been vain about them.

hunt_twists_2:
  extends: twist
  rows:
    - id: left-basket
      when: {story: cradle-robber}
      weight: 200
      text: ${patron} left that basket out on purpose, in a starving winter, and repented an hour too late. The oldest herder has always known.
      reread: The blanket in the copybook at ${site_a} was the best in the house. It was a goodbye.
      cue: The oldest herder has followed the players in. He saw the basket left, and whispers so in front of ${villain.first}, who asks them what "on purpose" means.
      after: If the players kill the lizard, ${patron.first} finds a round basket left on the step, on purpose. If she lives, the supper is silent until ${patron.first} says it aloud. "Mother had bad winters too," says ${villain.first}.
    - id: goatherd-swinging
      when: {story: cradle-robber}
      weight: 200
      text: The goatherd had ${villain} down and was swinging an ax when the lizard struck. If told, the four herders forgive the lizard. Nothing excuses two trappers killed last spring.
      reread: ${witness_b} came out of ${site_b} a moment too late to see who began it.
      cue: In ${vault}, ${villain.first} shows a bruised throat and the goatherd's ax. "He was going to chop me. She heard." And the trappers? "They only coughed."
      after: If the players kill the lizard, the herders, once told, bury her and will not drink with the players. If she lives, they give her a goat for the road. The fishermen's families do not think it much of an excuse.
    - id: patron-enrolled
      when: {story: good-boy}
      weight: 200
      text: ${patron} put the dishwasher up to it, after one scolding too many, and was sorry as soon as the window broke.
      reread: The prospectus at ${site_a} went to other houses too, and one was ${start}.
      cue: The Trainer shows the cook's enrollment form, signed by ${patron.first}. "Take her quietly, and she need never see this. Open my pens, and I read it out."
      after: If the pens are opened, the cook hears it, takes off her apron, and leaves the block. If she is traded, ${patron.first} lets her shout for the rest of their lives.
    - id: drunk-enrolled-himself
      when: {story: good-boy}
      weight: 200
      text: One pupil, a drunk, enrolled himself after setting fire to his family's bed. He has seen what the graduates are, and wants it.
      reread: The prospectus at ${site_a} lists drinkers first. One of them answered it himself.
      cue: The man in the end pen holds his door shut from inside. "I paid for this. I've got two girls. You let me out and I'll be at it by dark."
      after: If he goes home untrained, he stays dry until the first snow, and then there is another fire. If he graduates, his girls are safe, and tell him when to smile.
    - id: patron-held-it
      when: {story: eight-legs}
      weight: 200
      text: ${patron} held the spider down for the first sawing, at the culvert, and has signed every bounty claim since, without asking where it is kept. ${cap(patron.he)} wants it caught because it remembers.
      reread: The letter at ${site_a} thanks its brave neighbors because ${patron.first} has been writing to the mill about the battles.
      cue: Copies of the claims are nailed over the bench, each sworn to by ${patron.first}. "Tell the mill," says ${villain.first}, "and they'll want the signer too."
      after: If the fraud ends, the mill takes ${patron.first} to work off ninety-six sacks. If it goes on, ${patron.first} brings the players the next claim, and a pen.
    - id: egg-sac
      when: {story: eight-legs}
      weight: 200
      text: The spider has laid two hundred eggs. It needs better legs, to carry the sac far away before the Champion finds it.
      reread: At ${site_b} it was choosing legs for a long walk with a load.
      cue: A silk ball the size of a hatbox is hidden among the chair legs. The spider drags itself between that and the players. ${villain.first} begins multiplying aloud.
      after: Unless the sac was burned, it hatches in spring. If the spider went free, the bounty returns, honest at last and badly needed. If it was kept, somebody must make two hundred small straps.

hunt_own_beats_2:
  extends: beat
  rows:
    - id: hunt-cradle-robber
      when: {story: cradle-robber, slot: hunt lure}
      always: true
      label: To lure, anything that rolls
      text: Behind ${site}, a hubcap, a cabbage and a doorknob have been tucked up in straw. Reading the marks takes ${check.senses}. She heard each one roll, and came running. She will follow a ball anywhere.
    - id: hunt-good-boy
      when: {story: good-boy, slot: hunt lure}
      always: true
      label: To lure, a worn sock
      text: The washing behind ${site} has been nosed from end to end. Sorting out what was mouthed takes ${check.senses}. It is only the socks. The Judge will come to a worn one, and then look for the foot.
    - id: hunt-eight-legs
      when: {story: eight-legs, slot: hunt lure}
      always: true
      label: To lure, a well-turned leg
      text: Stolen legs lie discarded behind ${site}, all pine. Seeing what is missing from the heap takes ${check.education}. It is mad for good mahogany, and would cross any street for a piano stool.
    - id: hunt-cradle-robber-strike
      when: {story: cradle-robber, slot: hunt strike}
      always: true
      label: Hiccups
      text: The lizard steps out of an alley, white-eyed and listening, and a bystander gets the hiccups. Smothering them takes ${check.agility}, and a minute's close study teaches one new habit. Otherwise she leaps, for ${hurt}, until somebody on a roof hums her away.
    - id: hunt-good-boy-strike
      when: {story: good-boy, slot: hunt strike}
      always: true
      label: A present
      text: The Judge drops from a wall, lays somebody's shinbone at a player's feet, and waits. Throwing it well takes ${check.agility}, and watching him fetch teaches one new habit. Ignored or disappointed, he jumps up, for ${hurt}.
    - id: hunt-eight-legs-strike
      when: {story: eight-legs, slot: hunt strike}
      always: true
      label: A fitting
      text: The spider comes down the hill on its casters, with no way to stop. Jumping aside takes ${check.agility}, and watching it get up again teaches one new habit. Whoever fails takes ${hurt}, and has been measured.
    - id: hunt-good-boy-close
      when: {story: good-boy, slot: hunt close}
      always: true
      label: To close, a rolled newspaper
      text: A newsboy near ${site} once backed the Judge the whole length of an alley, and does not know how. Having him act it out takes ${check.manipulate}. He was holding a rolled paper. The Judge will back into anything to avoid one.
    - id: hunt-cradle-robber-hide
      when: {story: cradle-robber, slot: hunt hide}
      always: true
      label: To hide, a steady noise
      text: A leaky tank drips into a tub near ${site}. A hen has nested beside it, among the lizard's prints, and has not been eaten. Seeing why takes ${check.education}. Any steady sound, such as a drip or a clock, covers the breathing of whoever sits by it.
    - id: hunt-cradle-robber-close
      when: {story: cradle-robber, slot: hunt close}
      always: true
      label: To close, a lullaby
      text: Near ${site} the lizard has lain down in mid-stride, with small bare prints beside her. A neighbor heard the youth humming, and will repeat the tune after ${check.manipulate}. It is "Rock-a-bye Baby." She lies still for one verse, which is time enough to rope her.

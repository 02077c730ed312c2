# Escorts: a piano demanded as ransom; a peace bell made of plaster; a king crowned to be handed over.
escort_premises_5:
  extends: premise
  rows:
    - id: soloist
      story: soloist
      when:
        tone: mixed
      structure: escort
      hours: night
      motive: pride
      will: hard
      guards: hired
      matter: load
      emblem: dead
      one_temper: kindly
      two_temper: shrewd
      finale_trade: cinema
      title:
        rows:
          - A Captive Audience
          - One Night Only
      tagline: The ransom has eighty-eight keys
      pitch: Eight people have been kidnapped, all of them from the same audience. The ransom is the last piano in the city, delivered by dawn, in tune.
      antagonist: the Soloist
      subject: the piano
      subjects:
        - shows
        - sirens
        - labor
        - vehicles
        - police
      rules_out: pianist, concert, piano keys, player piano, upright piano, grand piano, under lime, builder is still, patch of daylight
      truth: ${villain}, a concert pianist, broke off forty bars from the end of a great performance, during a fit of coughing in the audience. Then the dead arrived, drawn by the music. ${cap(villain.he)} has kidnapped eight who coughed, and strapped them into seats at ${finale}, to hear the rest. They will be freed afterward. But it is the loudest piece ever written, and will bring the dead down on the lodging houses in the street behind. Unfortunately, ${villain.first} really is a genius.
      history:
        - use: dated
          set:
            ago: 50
            text: The recital broke up, forty bars from the end. The noise had drawn the dead, and the piano was lost in the rush.
        - use: dated
          set:
            ago: 5
            text: The eighth cougher disappeared.
      opening: '"To you," says ${patron}. "No, to me." The piano is halfway out of the parlor window, because the floor is giving way, and you are on the rope. A man in a tailcoat strolls up, checks the number on its leg, and tucks a gilt-edged card into your teeth. It says that eight hostages will be released after the performance, that the instrument is wanted by dawn, and that latecomers will not be seated. It does not say where, and by the time you can let go, he is gone.'
      job: ${patron}'s spouse is one of the eight, and ${patron.he} wants the ransom paid. The card is signed by ${villain}, the pianist, who assumes that everybody knows the address. Trace ${villain.him}, and bring the piano, on its dolly. The pay is a shotgun and a season ticket.
      choice: Let ${villain.first} play. The eight go free, and everybody hears the last great music in the world, but the dead wreck a street where twenty people live. Or free the eight by using the piano as a battering ram. The street is safe, and there will never be another piano.
      third_stake: ${witness_c.first} lost a friend in the rush at the last recital, and needs the ending to have been worth it. Helped, ${witness_c.he} lends the iron bar that ${witness_c.he} carried that night. Set across the doors, it spares two players their rolls.
      one_role: ${one} wants the hostages found, and an end to all loud noises. ${cap(one.band)} will help empty a street of its people, if told which.
      two_role: ${two} has been selling tickets, without knowing where to. ${cap(two.band)} will push for one leg, with no roll, on a promise that the show goes on.
      where: The hostages are in their seats at ${finale}.
      why: ${villain.first} means to finish one piece. It is wonderful, and loud enough to bring the dead down on the street.
      finale_hook: SOLD OUT.
      at_start:
        use: scene
        set:
          trade: house
          heads: 3
          hook: A window, slightly widened.
          look: The piano stands on the sidewalk, with a geranium still on it.
          who: ${patron} found it abandoned after the recital, and has been keeping potatoes in it. Two neighbors are taking them out. ${patron.first} asks the players to deliver a box of cough drops, and says that it was only a tickle.
          hidden: A roll of felt is under the lid. Laid across the strings, it halves the noise, and any pianist would rather die.
          props: piano in street; table in main; secret in table
      troubles:
        - use: trouble
          set:
            need: locking
            ago: 12
            gist: Nobody leaves early
            problem: An audience had to be kept in its seats.
            said: Nobody walks out this time. Forty bars, as loud as God, and if the dead flatten the street, it will have been flattened by a masterpiece.
        - use: trouble
          set:
            need: doctoring
            ago: 3
            gist: Not one cough
            problem: Eight people had to be cured of coughing.
            said: They coughed, so they shall hear it again. Yes, it brings the zombies. It is also the last great music anybody will ever hear.
        - use: trouble
          set:
            need: lighting
            ago: 7
            gist: Footlights
            problem: A stage had to be lit.
            said: My prisoners must see the hands. I finish the piece, they go home, and the dead have the neighbors. Art asks so little.
      paper_gist: The program
      paper:
        use: paper
        set:
          form: notice
          heading: Tonight, Positively to the End
          lines:
            - Part One. The last forty bars, as loud as possible.
            - Part Two. Destruction of the adjoining street, by the dead.
            - Part Three. Release of the audience.
            - There is no other pianist, and no other piano. You will not get another chance.
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: An usher calls to ask what is keeping the instrument, and then catches up with the players. He gives it one tremendous shove, for 1 Wear, and runs off to report. He thinks it vulgar to give an address.
            stop: Tell him that an artist's piano cannot be rushed, with ${check.manipulate}, or tip him.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Survivors of the last recital set out with hatchets, to make sure of the piano. They get in one blow, for 1 Wear.
            stop: Disguise it as a sideboard, or promise them that it will not be played.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: With no piano, ${villain} sings it. The dead come anyway, and the audience is still strapped in.
          stop: Deliver the piano, one way or the other.
      threat:
        use: threat_kit
        set:
          name: The Ushers
          sort: people
          foe: Bandit Ruffian
          boss: Scavenger
          arms: flashlight
          look: A strip of red carpet shows under the door. A very small card says SOLD OUT.
          why: ${villain} is soaking both hands in ${lair}. The ushers were bandits until they overheard a rehearsal, on a plank, and wept. They would now do anything.
          want: To hear how it ends.
          tactics: They dazzle intruders with flashlights, and club them in perfect silence.
          weakness: They will not move or speak while anybody is playing, however badly.
          peace: Show a ticket, or arrive with the piano and wipe your feet. They lead you to ${lair}.
          signs:
            - A scarred man is folding programs.
            - A notice says NO COUGHING, over a club.
            - Fingers drum on wood inside, impossibly fast.
          alarm:
            - Shush. It comes from several sides.
            - Flashlights. They sweep ${entry}.
            - Stubs. They demand to see everybody's.
            - Ejection. They take off their white gloves.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: screening room
            furniture: seats
            detail: Its door is an iron grille, and a key only unlocks the winch. Each hostage has a program, and a lozenge taped within reach of the tongue.
            props: 8 hostage (person) in here
        - use: room_kit
          set:
            role: lair
            label: recital hall
            furniture: seats
            detail: The aisle slopes steeply, straight at the hostages' grille.
            props: stool in here
            way:
              use: way_kit
              set:
                label: Scenery dock
                through: door
                text: It is wide enough for the piano. Lifting it over the sill takes ${check.brawn}, or adds 1 Wear.
      goal: The eight sit strapped behind an iron grille, facing the stage, and ${villain.first} will winch it up after the last chord. If the piece is played, the dead arrive by the twentieth bar, and the players must hold the doors until the fortieth. Each makes ${check.brawn}, in time to the music, or takes ${hurt}. The iron bar spares two of them. A worn piano must first be tuned, with the tuning key or ${check.education}, or ${villain.first} plays it twice, and everybody rolls twice. To ram the grille instead, ride the piano down the aisle, with the roller skates or ${check.agility}. A miss costs ${hurt}, and another run. The tailor's shears cut the straps at once. Without them, unbuckling takes so long that the ushers attack.
      endings:
        - The Last Forty Bars. It is everything that was claimed. The players will hear it all their lives. The street behind is flattened, with anybody who was not warned. One hostage asks for an encore.
        - The Lost Chord. The piano goes through the grille with one short, sad crunch. The eight go home, and the street sleeps on. ${villain} is seen afterward on curbs, playing a plank.
        - Unaccompanied. The dead take the street, and then the audience. It is agreed that ${villain.first} had no voice.
      tries:
        - Using the felt. Slipping it in takes ${check.agility}. Only a few of the dead come, and wreck one house. ${villain.first} notices, stops a bar short, and never plays again.
        - Moving the recital. ${villain.first} agrees after ${check.manipulate}, to a barge or a hilltop. The dead surround it. The audience gets away, and the pianist stays to finish.
        - Working the winch. Reaching it with a key, past the ushers, takes ${check.agility}, and a failure starts a fight. The eight escape, and the piano survives. Next month ${villain.first} takes sixteen.
      nudge: The piano hits a bump, and sounds a chord. At ${site_a} a window flies up, and somebody calls, "Flat!"
      too_soon: The head usher has been studying, and believes that he can get through it. He is just as loud. The ushers bar the doors, and wait for the piano.
      weather: A soft, starry night, with wonderful acoustics.
      refuge: The yard at ${start}, where the legs can be tightened and the last potatoes got out.
      encounters:
        - A drunk asks whether the players know "Melancholy Baby," and lifts the lid to show them how it goes.
        - One of the dead, in the rags of a fur stole, has been following since the last bump. It stops when they stop.
        - A trapper offers a month's meat for the three top strings, and has brought pliers.
        - A small girl asks if she may press one key. She wants to know what the others do.
      rumour:
        - use: hearsay
          set:
            text: They were kidnapped for their jewels.
            truth: 'false'
            fact: They have been given more.
        - use: hearsay
          set:
            text: A man who was at the recital has not been cross since.
            fact: It is that good.
      ties:
        - You were at the recital. You coughed too, and nobody noticed.
        - Your mother played, and you are beginning to forget how it sounded.
        - You once moved pianos for a living, and swore never again.
      asides:
        - use: scene
          set:
            trade: roller rink
            condition: shambles
            hook: Where the last recital was held.
            front: A poster says ONE NIGHT ONLY, and was right.
            look: Two hundred folding chairs have been trampled flat, all in one direction.
            hidden: Eight seats on the seating plan are ringed in red, with the word COUGHED. A crate of roller skates survives. Strapped under the piano, they make it run straight, so that ramming needs no roll.
            stash: in the cloakroom, in the pocket of an unclaimed fur
            props: 6 folding chair (chair) in main; crate of skates (crate) in main; secret in crate of skates
      own_events:
        - use: own_event
          set:
            ago: 2
            trade: music store
            heads: 1
            hook: A tuner with nothing to tune.
            deed: ${villain} sent ${witness_a} a program, and ordered a tuning for the night.
            lead: ${witness_a} at ${site_a} is the last piano tuner, and has been seen oiling the tools.
            look: Tuning forks are laid out like surgical instruments. There is a clean oblong on the floor.
            who: ${witness_a}, who is slowly going deaf, sees the piano coming and runs out in tears. ${cap(witness_a.he)} needs a player's ears to set the top string by, with ${check.senses}. Pass or fail, ${witness_a.he} gives over the tuning key. "I heard the first part. I'd let the whole town burn to hear the rest."
            hidden: ${witness_a.first} will be stone deaf by summer, and has a ticket for tonight, which admits a party.
            gist: The tuner's order
            clue: The order is on the spike. "Tune to concert pitch at ${finale}." ${witness_a.first} has told nobody, in case they should stop it.
            found: A printer's proof of the program is propped on the counter.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has had a suit pressed.
                fact: It hangs ready at ${site_a}.
            stake: ${witness_a} taught you your scales, and said that you had other qualities.
            after: If the piece is played, ${witness_a} goes deaf content. Otherwise ${witness_a.he} collects the keys, and keeps them in order.
            props: counter in main; clue in counter; paper in counter
        - use: own_event
          set:
            ago: 4
            trade: tailor
            heads: 3
            hook: They have only just rebuilt.
            deed: ${villain} ordered eight sets of evening clothes from ${witness_b}, with straps.
            lead: ${witness_b} at ${site_b} has run up eight sets of evening clothes, with straps.
            look: The front is all new lumber. The old front is in a heap, with bites out of it.
            who: ${witness_b} and two apprentices are hanging a new door, and need somebody to hold it, with ${check.brawn}. They were ruined by the last recital, and now lodge with seventeen others. ${witness_b.first} lends any helper the only shears that will cut those straps. "It wasn't a wedding? But we sleep right behind that place."
            hidden: The apprentices could clear the lodgings in half an hour. That would save all twenty lives, but not their roof or their winter's food.
            gist: The delivery
            is_told: true
            clue: ${witness_b} took the suits to ${finale}, and supposed that they were for a very strict wedding.
            heard_gist: A word of advice
            heard: ${villain} told ${witness_b}, "The last forty bars are fortissimo, and the dead will come for miles. Those eight will sit through it this time." ${witness_b.first} had a mouthful of pins, and only now takes it in.
            rumour:
              use: hearsay
              set:
                text: ${witness_b} screams if you hum.
                fact: The dead came through ${site_b} on their way to the last recital.
            stake: Everything that you own is in a trunk at ${witness_b}'s lodgings.
            after: If the piece is played, ${witness_b} starts again, for the third time, somewhere with no culture.
            props: sewing machine in main; lumber in street; secret in sewing machine
    - id: bell-founder
      story: bell-founder
      when:
        tone: mixed
      structure: escort
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: load
      emblem: gunmen
      one_temper: rough
      two_temper: kindly
      finale_trade: factory
      title:
        rows:
          - The Peace Bell
          - Do Not Ring
      tagline: Cast from every gun on the block
      pitch: The block gave up its guns to be melted into a bell, and nobody has been shot since. It is to be dedicated at dusk. You have just picked it up, and it weighs about forty pounds.
      antagonist: the Bell Founder
      subject: the bell
      subjects:
        - guns
        - faith
        - police
        - soldiers
        - watchmen
        - sirens
      rules_out: their guns, spring gun, a sniper, three guns, shotgun, rifle, pistol, church bell, carbine, derringer, builder is still, guns locked, leaves his gun
      truth: After a summer of shootings, the block gave its sixty guns to ${villain}, to be cast into a bell. ${villain.first} made one of plaster, and has the guns crated at ${finale} for a buyer who comes at dusk. The buyer leads thirty raiders, who will attack next week. But nobody has been shot in two months, and old enemies have become friends. Giving back the guns would undo that. Without them, the block is easy prey.
      history:
        - use: dated
          set:
            ago: 60
            text: The guns were handed in, after the eleventh funeral.
        - use: dated
          set:
            ago: 1
            text: ${villain} delivered the bell by night, with a card saying not to ring it yet.
      opening: Strong backs were called for, and you have all spat on your hands. "Heave!" The great bronze bell flies up like a hatbox, and you just catch it. A chip falls off the rim. It is white inside. ${patron}, who chairs the Peace Committee, puts a foot on the chip, and smiles at the crowd. "Look as if it's heavy," ${patron.he} says, without moving ${patron.his} lips. "Groan."
      job: The bell must be paraded around the block all day, on a cart, and hung at dusk. If it is not made of the block's sixty guns, then somebody still has them. ${patron} wants the founder, ${villain}, traced along the way, and nobody to guess why. Where the work was done is a trade secret. Any gun that a character carries was kept back, and had better stay hidden. The pay is thirty scrap and a medal.
      choice: Hand back the guns. The block can meet the raiders, and the old quarrels start killing again. Or destroy them, and hang the plaster bell. If it passes, the peace holds, but the raiders take what they like.
      third_stake: Since the guns went, a very large neighbor has been helping himself to ${witness_c.first}'s things, peacefully. ${cap(witness_c.he)} wants one gun back, and once helped, lends a tin of axle grease. With it, the loaded bell glides past the guards with no roll.
      one_role: ${one} never trusted the melting, and has seen raiders' smoke. ${cap(one.band)} will carry guns, and drill the block with them, if any turn up.
      two_role: ${two} buried two people in the summer, and wants no more funerals. ${cap(two.band)} will swear that the bell is bronze, and help to sink any guns.
      where: The sixty guns are crated at ${finale}.
      why: ${villain.first} kept the guns to sell. Believing them gone has made peace, and raiders are coming.
      finale_hook: A foundry with a cold chimney.
      at_start:
        use: scene
        set:
          trade: church
          heads: 6
          hook: A belfry, braced for a quarter ton.
          look: Bunting, a block and tackle, and a small white chip.
          who: ${patron} is standing on the chip. Five of the committee want to give the bell just one tap, and the eldest has a mallet. Unless a player distracts her, it adds 1 Wear. Each player should now show how they look when pushing a quarter of a ton.
          hidden: The committee's list says who gave up each gun, and whom it had been meant for. Read aloud when the guns are handed back, it shames people enough to halve the later killings.
          props: block and tackle (rope) in main; table in main; secret in table
      troubles:
        - use: trouble
          set:
            need: forging
            ago: 4
            gist: Lettering on plaster
            problem: The bell needed an inscription that looked cast.
            said: PEACE, in letters that look like metal. Sixty guns, and I never melted one. They're happier without, until the raiders get here.
        - use: trouble
          set:
            need: hauling
            ago: 9
            gist: Heavier than the bell
            problem: Six long crates had to be moved indoors.
            said: The bell I could lift with one hand. It's the guns that weigh. Funny how polite people get when they think there aren't any.
        - use: trouble
          set:
            need: watching
            ago: 12
            gist: Waiting for the buyer
            problem: ${villain.first} needed warning of the buyer's coming.
            said: My buyer wants all sixty. If this block knew they weren't in the bell, it would have them back, and be dead of it before the raiders came.
      paper_gist: The buyer's telegram
      paper:
        use: paper
        set:
          form: telegram
          heading: To the Bell Founder
          lines:
            - WILL TAKE ALL SIXTY GUNS DUSK OF DEDICATION STOP
            - GLAD TO HEAR BELL IS PLASTER AND FEUDING IS OVER STOP
            - CONFIRM BLOCK QUITE UNARMED STOP
            - THIRTY OF US MAY DROP BY A WEEK LATER STOP
          signed: A Friend Up the Road
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The committee sends the school band to meet the bell, and to drench it with a bottle of cider. The paint runs, for 1 Wear.
            stop: Catch the bottle with ${check.agility}, or explain that it is a temperance bell.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: A man with a magnet sets out from here, having bet on gun steel. He tries it on the bell, frowns, and scratches it with a nail, for 1 Wear.
            stop: Hold something iron behind the plaster, or take the bet and pay it.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The buyer's wagon leaves with sixty guns. At the dedication, somebody swings the mallet.
          stop: Get the guns first, and hand them out or spoil them.
      threat:
        use: threat_kit
        set:
          name: The Molders
          sort: people
          foe: Scavenger
          boss: Bandit Ruffian
          arms: foundry ladle
          look: The chimney has a bird's nest in it. Everything is lightly dusted with white.
          why: ${villain} is making out an invoice in ${lair}, and has the key to ${vault}. The hired hands are white to the eyebrows with plaster. They are forbidden to touch the guns, which have been sold as unused.
          want: The buyer's money, and a head start.
          tactics: They fling plaster in people's eyes, then swing ladles.
          weakness: They live here too, and do not know who the buyer is. Shown the telegram, half of them go home to bar their doors.
          peace: Show the buyer's playing card, or say that the bell is being returned under guarantee. They show you to ${lair}.
          signs:
            - White footprints go in and out.
            - The place smells of gun oil.
            - A wagon space has been swept clear.
          alarm:
            - Dust. Somebody sneezes, and listens.
            - Ladles. They look over ${entry}.
            - Crates. They start dragging the goods to the door.
            - Samples. ${villain.first} goes for a gun.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: pattern store
            furniture: crates
            detail: Each gun still has its owner's tag, with a few words of farewell.
            props: 6 long crate (crate) in here
        - use: room_kit
          set:
            role: lair
            label: casting room
            furniture: tanks
            detail: The furnace is stone cold. Somebody keeps sandwiches in it.
            props: furnace in here
            way:
              use: way_kit
              set:
                label: Sand chute
                through: wall
                text: Slide in with ${check.agility}, or arrive under half a ton of sand, for ${hurt}.
      goal: Sixty guns lie in six crates. To destroy them, use the quick plaster, or light the furnace with ${check.education}. On a failure a round cooks off, for ${hurt}. To keep them, stand them inside the hollow bell and wheel it out past the guards, who know that it is plaster. It now really is heavy, and must be made to look light. That takes the axle grease or ${check.brawn}, or else it tips over and starts a fight. A worn bell shows white at the dedication. Hiding that takes the bronze paint, the ship's bell or ${check.manipulate}. Otherwise everybody goes looking for the guns, and the peace ends that night.
      endings:
        - Arms and the Block. The raiders are met at the road, and do not come back. The victory party leaves two dead, and they are not the last. The bell is turned over, and used to keep coal in.
        - Peace in Our Time. The bell is hung, and declared too sacred to ring. The raiders take half of the winter's food, and burn one house. The block goes hungry arm in arm.
        - Thud. The mallet goes through the bell. A week later the block sees its guns again, from the front.
      tries:
        - Keeping a secret armory. The players and ${witness_b} beat off the raid, with ${check.agility}, or ${hurt_badly} each. They then hold sixty guns over their neighbors, and are never again told the truth.
        - Lending them for a week. The raid is beaten off, and fifty-one guns come back. Everybody knows that nine did not, and people start making their own in cellars.
        - Selling them spoiled. With quick plaster and ${check.manipulate}, the buyer pays. The raid is a fiasco. The next, in spring, is personal, and the block has nothing.
      nudge: A gust of wind tilts the bell on its cart. Stuck to its underside is a price tag from ${site_a}.
      too_soon: The hands run off, and the key is in the invoice book. The buyer is still coming at dusk.
      weather: Bright and blowy. It is a bad day for anything that is supposed to weigh a quarter of a ton.
      refuge: The vestry at ${start}, where ${patron} can patch the chips with candle wax and shoe polish.
      encounters:
        - A widow asks which part of the bell is her husband's revolver. She would like to put her ear to it.
        - A strongman offers to spell the players, and will not take no for an answer.
        - Two men are having a duel with rolled newspapers. They ask the players to say who is dead.
        - A pigeon lands on the bell, and it rocks. A small boy has noticed, and names his price.
      rumour:
        - use: hearsay
          set:
            text: They say it has a note so pure that only dogs can hear it.
            truth: 'false'
            fact: ${villain.first} started that one.
        - use: hearsay
          set:
            text: You'd think that melting sixty guns would have made some smoke.
            fact: It would have, and there was none.
      ties:
        - You handed in your father's gun, and have slept better since.
        - You kept something back on collection day, and are ashamed.
        - One of the eleven funerals was your doing.
      asides:
        - use: scene
          set:
            trade: bar
            condition: mostly intact
            hook: Where the summer's shooting started.
            front: The swinging doors are more hole than door.
            look: Eleven hats hang over the bar. Somebody dusts them.
            hidden: Under the counter is a real ship's bell, once used for closing time. Hidden inside the plaster one and struck, it makes the fake ring true, so that even a worn bell passes.
            stash: inside the player piano, which was shot first
            props: long bar in main; ship's bell (bell) in main; secret in ship's bell
      own_events:
        - use: own_event
          set:
            ago: 6
            trade: hobby shop
            heads: 2
            hook: Two enemies and a checkerboard.
            deed: ${villain} settled up with ${witness_a} for plaster and bronze paint, and dropped a telegram.
            lead: ${villain} ran up a large bill with ${witness_a} at ${site_a}, which sells no metal.
            look: Two chairs face a checkerboard. The wall behind each is full of bullet holes.
            who: ${witness_a} plays daily with the neighbor who shot off ${witness_a.his} ear. They are quarreling over a king, and each keeps slapping an empty holster. Settle it, and ${witness_a.first} gives a pot of bronze paint, and asks nothing. "If I'd had my gun just then, I'd have used it. And I'm fond of him."
            hidden: A sack of quick plaster is left. A spoonful down the barrel ruins any gun.
            gist: The plaster account
            clue: The daybook shows three sacks of plaster and a gallon of Antique Bronze, sent to ${finale}. ${witness_a.first} has decided that they were for a mold.
            found: A telegram, folded small, is wedged under the short leg of the checker table.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has been to supper with the man who got the ear.
                fact: Twice, and he comes to ${site_a} daily.
            stake: You once shot at ${witness_a}, and were asked to dinner last week.
            after: If the guns come back, ${witness_a} wins one last game, and is tried for it. Otherwise the score reaches four hundred.
            props: checker table (table) in main; counter in main; clue in counter; paper in checker table; secret in counter
        - use: own_event
          set:
            ago: 2
            trade: house
            heads: 3
            hook: The last house before the road.
            deed: ${witness_b} asked for one gun back. ${villain} said more than was wise.
            lead: ${witness_b} at ${site_b}, who keeps the lookout, was heard shouting at ${villain}.
            look: Broom handles, painted black, poke from every window.
            who: ${witness_b} has counted thirty raiders at a distant camp, and holds the road with two daughters and some brooms. A scout is looking at the house now. Helping it seem garrisoned takes ${check.manipulate}, or he shoots, for ${hurt}. ${witness_b.first} has seen this trick work twice, and does not expect a third time.
            hidden: The scout drops a playing card with a hole in it. It is the buyer's token, and passes the guards.
            gist: Through the spyglass
            is_told: true
            clue: From the roof, ${witness_b} has seen long crates go into ${finale}. ${cap(witness_b.he)} has told nobody, for fear of starting the shooting again.
            heard_gist: No refunds
            heard: ${villain} told ${witness_b}, "Suppose I did still have them. Give them back, and you'd all be shooting each other by Sunday. I'm doing you a favor, selling them."
            rumour:
              use: hearsay
              set:
                text: There's a regiment quartered at ${site_b}.
                truth: 'false'
                fact: There are nine brooms.
            stake: You stand a watch for ${witness_b}, with a mop.
            after: If the guns come back, ${witness_b} holds the road. Otherwise this is the house that burns, and the family walks away.
            props: broom rack (gun rack) in main; table in main; secret in street
    - id: abdicator
      story: abdicator
      when:
        tone: mixed
      structure: escort
      hours: night
      motive: fear
      will: hard
      guards: hired
      matter: person
      emblem: crowd
      one_temper: kindly
      two_temper: shrewd
      finale_trade: factory
      title:
        rows:
          - King for a Week
          - Uneasy Lies the Head
      tagline: Long live somebody else
      pitch: Last week the block's boss retired, and a dishwasher was crowned in a raffle. It has been the best week that anyone can remember. At dawn there is a state banquet, and the invitation asks for the monarch's collar size.
      antagonist: the Former Management
      subject: the monarch
      subjects:
        - water
        - police
        - soldiers
        - passage
        - shows
        - debts
      rules_out: crown, mayor, builder is still, hydrant on the block, well pump, at the pump, from the pump, the pump behind, the pump by, way to the pump, pump is tainted, wind pump, hand pump in, pump handle, clean water a day, patch of daylight
      truth: ${villain}, who bossed the block, sold a bandit chief a tank of bad water. The chief demanded the block's ruler, to keep in a cage, or else he will burn the place. So ${villain.first} abdicated, and rigged a raffle to crown ${extra}, a dishwasher. The "banquet" is the handover, at dawn, at ${finale}, where the boss keeps the block's only pump hidden. But ${extra.first} has proved a wonderful ruler. ${villain.first} is a bully and a coward, and nobody else can work that pump.
      history:
        - use: dated
          set:
            ago: 14
            text: The bandits drank the water, and sent their demand as soon as they could stand.
        - use: dated
          set:
            ago: 7
            text: ${villain} abdicated. Every ticket in the raffle had the same name on it.
      opening: '"All rise!" ${extra} comes in backward, drying a plate, in a bathrobe trimmed with cotton wool and a crown cut from a lard can. In four minutes ${extra.he} settles a boundary, finds a home for an orphan, and gets two brothers to shake hands. People are dabbing their eyes. ${patron}, the Lord Chamberlain, shows you an invitation. "State banquet, at dawn," ${patron.he} whispers. "Who eats at dawn? And why do they want a neck measurement?"'
      job: The invitation gives no address, since a coach is to call. ${patron} wants the place found and looked over first, with the players as Royal Guard. The old boss, ${villain}, arranged it and has gone to ground, so trace ${villain.him}. The monarch insists on coming along, to visit subjects on the way. The pay is a rifle and a dukedom.
      choice: Hand over ${extra.first}, who will go politely, and the block gets its old boss back, with running water. Or hand over ${villain.first}, who deserves it. The block keeps the best ruler that it ever had, and hauls its water from the river, which sickens some.
      third_stake: ${witness_c.first} once spent a month in the old boss's jail for inventing a nickname, and expects to go back. Helped, ${witness_c.he} whispers it. It is Drippy. Said aloud before the envoys, it counts as one success at goading ${villain.first}.
      one_role: ${one} has had justice for the first time, and smells a trick. ${cap(one.band)} will carry the monarch in a chair for one leg, with no roll.
      two_role: ${two} did well under the old boss, and has been told to expect a restoration. ${cap(two.band)} offer a pistol to have the monarch on time.
      where: The banquet is at ${finale}.
      why: ${extra.first} was crowned to be caged in ${villain.first}'s place. But only ${villain.first} can work the pump.
      finale_hook: A banquet, and a chair on casters.
      at_start:
        use: scene
        set:
          trade: diner
          heads: 6
          hook: The palace. Try the pie.
          look: A throne has been made from the end booth. There is a sink beside it, by request.
          who: ${patron} and the last four petitioners attend ${extra}, who knights each player with a spatula, and asks what they really want out of life. ${cap(extra.he)} listens to the answers, and will remember them at the worst moment.
          hidden: The raffle drum is under the counter. All two hundred tickets say ${extra.first}, in one handwriting.
          props: booth in main; lunch counter in main; secret in lunch counter
      troubles:
        - use: trouble
          set:
            need: disguising
            ago: 8
            gist: Fit for a cage
            problem: A dishwasher had to be made to look like a ruler.
            said: It need only fool a bandit. They asked for our ruler, in a cage, and it can't be me. Who else can run the pump?
        - use: trouble
          set:
            need: forging
            ago: 9
            gist: A lucky winner
            problem: Two hundred raffle tickets had to come out the same.
            said: Somebody nobody will miss gets crowned, and the bandits get their ruler. I sold them the bad water, true, but I also make the good.
        - use: trouble
          set:
            need: feeding
            ago: 2
            gist: Keeping the envoys sweet
            problem: The bandits' envoys had come early, and hungry.
            said: They eat until the handover, and then they take the dishwasher away instead of me. People will sulk, but they like their taps to run.
      paper_gist: The chief's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To the block that sold us that water
          lines:
            - Second notice. You will hand over your ruler, in a cage six feet by three, to be shown at parties. Otherwise we burn you.
            - We do not care who it is, so long as it is really in charge.
            - Your boss writes that there has been a change of government, and that the old one is needed to work the pump. How convenient.
          signed: The Chief
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: Forty subjects, fearing the worst, set out to beg the monarch not to go. They catch up and cling, and each is comforted, for 1 Wear.
            stop: Have ${patron} announce a curfew, or take the crown off and go incognito.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: The tap stops, as a reminder from ${villain}. The monarch insists on carrying buckets to the invalids, for 1 Wear.
            stop: Carry the buckets for the monarch, for half an hour, or send ${one.band}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The cage is still empty. The envoys take that as an answer, and ride off to fetch the torches.
          stop: Put a ruler in the cage.
      threat:
        use: threat_kit
        set:
          name: The Diplomatic Corps
          sort: people
          foe: Bandit Ruffian
          boss: Local
          arms: soup ladle
          look: A red bath mat has been laid at the door. The wagon outside has straw in it, and a water dish.
          why: The chief's envoys are dining in ${lair}, with sashes over their armor. ${villain} waits on them in an apron, as a humble private citizen, and unlocks ${vault} as soon as the monarch arrives.
          want: One ruler. They have been told to make sure that it is the real one.
          tactics: They bow, then hit whoever bows back.
          weakness: They are still delicate. The sound of pouring water sends them outside.
          peace: Announce the monarch, with titles. The more titles, the farther in you get. Five reach ${lair}.
          signs:
            - Somebody inside is practicing "Your Majesty," and laughing.
            - The guests have brought their own water.
            - A padlock has a ribbon on it.
          alarm:
            - Toast. The talk stops.
            - Protocol. An envoy inspects ${entry}.
            - Incident. They take off their sashes.
            - War. They turn over the table.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: secret pump room
            furniture: machines
            detail: The pump has forty valves, all unlabeled on purpose.
            props: pump in here; gilded cage (cage) in here
        - use: room_kit
          set:
            role: lair
            label: banquet hall
            furniture: tables
            detail: The place of honor is a chair on casters, aimed at the door that leads to the cage.
            props: long table in here
            way:
              use: way_kit
              set:
                label: Intake pipe
                through: wall
                text: Wade up it with ${check.toughness}, or come out blue, for ${hurt}.
      goal: A gilded cage stands by the pump. The envoys will take whoever seems to be in charge, and assume that it is ${extra.first}. To change their minds, goad ${villain.first} into bellowing orders in front of them. That takes two successes with ${check.manipulate}, and each failure ticks the alarm. Planting the spare crown, the derby or the megaphone on ${villain.him} counts as one, as does the nickname. A worn monarch is too tired to act humble, and it takes three. Once caged, ${villain.first} kicks a valve through the bars, and the pipes start bursting. The notebook or ${check.education} saves a trickle, enough for the invalids. Otherwise the pump stops for good.
      endings:
        - The Restoration. ${extra.first} climbs in, and asks if anybody has dishes that want doing. The taps run, and the old jail reopens. Within a year the bandits are said to have a school.
        - The Bucket Dynasty. ${villain.first} is wheeled off, shouting the wrong valve numbers. The block is governed beautifully, and has dysentery. The monarch carries more than anybody.
        - The Burning. The bandits come on Sunday. The pump is the only thing that does not catch.
      tries:
        - Escaping from the cage. The monarch goes, or a player is crowned and goes instead. On the road, the third bar unscrews, and getting away takes ${check.agility}. The bandits return in a month, wanting two rulers.
        - Making the boss teach the pump first. Dangled over the intake, ${villain.first} explains it, and lies about one valve. It runs until spring, and then floods the street.
        - Declaring a republic. The envoys confer, and say that in that case they want everybody. With ${check.manipulate} they settle for a committee of three, and the players must pick it. Fighting them brings the chief, with torches.
      nudge: The monarch has heard sobbing from ${site_a}, and is already on the way there with a dish towel.
      too_soon: A dead ruler will not do, and the pump has begun to cough. The envoys look at the monarch. It is that, a volunteer, or a fight.
      weather: A fine night for a procession. Somebody has whitewashed the rubble along the route.
      refuge: The kitchen at ${start}. An hour at the sink does the monarch a world of good.
      encounters:
        - Two women bring a hen to be judged. The monarch asks the players what they think, and does that.
        - A pretender, in a colander, challenges the Royal Guard to single combat. He is eighty.
        - A baker has made the monarch's face in bread, and wants it eaten in front of him. It is mostly sawdust.
        - A stranger in a sash is going along the street, pacing off the houses and noting which would burn best.
      rumour:
        - use: hearsay
          set:
            text: The boss retired to spend more time with the pump.
            truth: half
            fact: ${villain.first} has been hiding behind it.
        - use: hearsay
          set:
            text: It's a foreign alliance. There may be a marriage in it.
            truth: 'false'
            fact: There is a perch in it.
      ties:
        - You bought ten raffle tickets, and are still a little sore.
        - You used to collect for ${villain}, and the monarch has never mentioned it.
        - You washed dishes beside ${extra}, and always thought there was something there.
      asides:
        - use: scene
          set:
            trade: smoke shop
            condition: shambles
            hook: The old seat of government.
            front: A sign says COMPLAINTS, with an arrow pointing at a hole in the ground.
            look: A swivel chair stands on a platform. The floor before it is worn by knees.
            hidden: The boss's derby and megaphone are in the desk. Given either one, ${villain.first} starts giving orders from sheer habit, which will help to show the envoys who is really in charge.
            stash: in a humidor marked TAXES
            props: desk in main; swivel chair (armchair) in main; secret in desk
      own_events:
        - use: own_event
          set:
            ago: 3
            trade: machine shop
            heads: 2
            hook: A throne with a door on it.
            deed: ${villain} ordered a cage from ${witness_a}, and left the chief's letter as a pattern.
            lead: ${witness_a} at ${site_a} has been building something royal for ${villain}, and cries when asked what.
            look: Gilt shavings cover the floor. Somebody is sitting on a large perch.
            who: ${witness_a}, whose son the monarch freed from jail, sits in a trial model of the cage, out of shame. The son is passing in sandwiches. A player must plead for a royal pardon, aloud. Once it is granted, ${witness_a.first} unscrews the third bar from the left, and steps out. "I did the same to the real one."
            hidden: ${witness_a.first} also made a spare crown, in the old boss's size, and will hand it over.
            gist: The delivery note
            clue: A delivery note says "One throne, with padlock, to ${finale}." ${witness_a.first} has been threatened with the water being cut off.
            found: The chief's letter is tacked over the bench, for the measurements.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} is making a birdcage for an ostrich.
                truth: half
                fact: The cage was built at ${site_a}, to fit a person.
            stake: The monarch pardoned you on the same day as ${witness_a}'s son.
            after: If ${extra.first} stays, ${witness_a} makes buckets, free. Otherwise ${witness_a.he} sends the bandits a cake with a wrench in it.
            props: trial cage (cage) in main; lathe in main; workbench in main; clue in workbench; paper in workbench
        - use: own_event
          set:
            ago: 5
            trade: house
            heads: 4
            hook: A tap, and those who live by it.
            deed: ${villain} warned ${witness_b} to support the old regime, or learn to like the river.
            lead: ${witness_b} at ${site_b} used to carry ${villain}'s tools, and was seen with ${villain.him} since the abdication.
            look: Three old people sit in a row, watching a tap drip into a cup.
            who: ${witness_b} nurses three invalids whom river water could kill. The tap has an air lock, and clearing it takes ${check.education}, or a soaking. The monarch holds the wrench. ${witness_b.first}, much embarrassed, hands over a notebook of everything that ${witness_b.he} ever saw the boss do to the pump.
            hidden: The notebook covers about half. The rest was done behind a curtain, and involves a kick.
            gist: Where the boss sleeps
            is_told: true
            clue: ${villain} has been sleeping beside the pump, at ${finale}. ${witness_b.first} was told that the tap would stop if that got out.
            heard_gist: A word from the boss
            heard: ${villain} told ${witness_b}, "The bandits want whoever's in charge, so now that's the dishwasher. If anyone thinks of sending me instead, ask them who primes the pump."
            rumour:
              use: hearsay
              set:
                text: The water never failed at ${site_b} under the old boss, say what you like.
                fact: Not once, in the whole reign.
            stake: Your grandmother is one of the three at ${site_b}.
            after: If the pump stops, ${witness_b} boils river water day and night, and loses one of the three.
            props: 3 chair in main; sink in main; secret in sink
escort_twists_5:
  extends: twist
  rows:
    - id: wrong-coughers
      when:
        story: soloist
      weight: 200
      text: It was not the coughing that stopped ${villain}, who had forgotten the ending and was glad of an excuse. ${cap(villain.he)} has remembered it since, nearly.
      reread: The program at ${site_a} says "Positively to the End" a little too firmly.
      cue: ${villain.first} draws a player aside, gray with terror. "If I should stop, about the thirtieth bar, would you be so kind as to cough?"
      after: If the piece is played and somebody coughs, ${villain.first} blames that player forever, gratefully. If nobody does, ${villain.he} invents an ending, and it is better. If the piano is wrecked, ${villain.he} looks relieved.
    - id: audience-converted
      when:
        story: soloist
      weight: 200
      text: The hostages have listened to days of rehearsal on a plank, and now insist on hearing it. ${patron}'s spouse is the ringleader.
      reread: The straps that ${witness_b} sewed at ${site_b} are no longer needed.
      cue: Through the iron grille, eight voices beg the players not to do anything rash. One says, "Tell ${patron.first} I have never been so alive."
      after: If the piano is wrecked, the eight never forgive it, and ${patron.first}'s spouse moves out. If it is played, they take in the homeless, and talk about it at every meal.
    - id: guns-all-duds
      when:
        story: bell-founder
      weight: 200
      text: The crated ammunition was spoiled by damp weeks ago. Only a dozen rounds will fire, and nobody can tell which. ${villain} is knowingly cheating the buyer too.
      reread: The telegram at ${site_a} asks about guns. It does not think to ask about cartridges.
      cue: Cornered, ${villain.first} snatches up a revolver, and it clicks six times. "Well, they don't know that," ${villain.he} says. "Nor do your neighbors."
      after: If the guns go back, the raiders are bluffed, and the feuds kill only now and then, by surprise. If they are spoiled, the players have given up less than they thought.
    - id: everybody-kept-one
      when:
        story: bell-founder
      weight: 200
      text: ${patron} fired the first shot of the summer, in the dark, was never caught, and has worked for peace ever since. Only one of the sixty guns fits that bullet, and it has ${patron.his} name on its tag.
      reread: ${witness_b}, at ${site_b}, was told that there would be shooting by Sunday. The founder had read the tags, and knew at whom.
      cue: ${villain.first} holds up an odd little foreign gun. "Everybody has seen the first bullet. Now read the tag. Hand them back, by all means. They'll count them, so don't lose this one."
      after: If the guns go back, ${patron.first} is one of the two who are shot at the victory party. If they are destroyed, ${patron.he} keeps the peace for years, and puts fresh flowers on one grave.
    - id: monarch-knew
      when:
        story: abdicator
      weight: 200
      text: ${extra} read the raffle tickets on the first day, and understood. ${cap(extra.he)} has spent the week putting the block in order, and means to go.
      reread: The letter at ${site_a} told the monarch nothing new.
      cue: The monarch hands a player a list of things to be done, through next spring. "I wash up after people. It's what I'm good at. Please don't make a fuss."
      after: If ${extra.first} goes, the list is followed behind the boss's back, and works. If ${villain.first} goes, the monarch never quite forgives the players, and tastes all the river water first.
    - id: water-on-purpose
      when:
        story: abdicator
      weight: 200
      text: The bandits were about to sack the block, and ${villain} sold them bad water on purpose, to stop them. It is the only brave thing that ${villain.he} ever did, and it used up all ${villain.his} courage.
      reread: The letter at ${site_a} mentions the water. It does not say what the bandits were doing so near.
      cue: An envoy grumbles that they had the ladders all ready, that day. ${villain.first}, serving the soup, mutters, "I saved the lot of you, and I am not going in a cage for it."
      after: If ${villain.first} goes, the monarch puts up a statue of ${villain.him}, which is spat on less each year. If ${extra.first} goes, the boss mentions that day's heroism at every rent collection.
escort_own_beats_5:
  extends: beat
  rows:
    - id: escort-own-soloist
      when:
        story: soloist
        slot: escort leg 1
      always: true
      label: First leg, the steps
      text: There are a hundred and thirty-one steps, going down, and ${subject} has started without the players. Catching up takes ${check.agility}. Or somebody gets in front, for ${hurt}. Either way, it plays the whole descent.
    - id: escort-own-bell-founder
      when:
        story: bell-founder
        slot: escort leg 1
      always: true
      label: First leg, the hill
      text: A crowd lines a steep hill to watch ${subject} go up. One player could do it with a finger. Have everybody strain aloud, then make ${check.manipulate}. On a failure, helpers rush in and shove it into a wall. Going around by the flat streets takes half an hour.
    - id: escort-own-abdicator
      when:
        story: abdicator
        slot: escort leg 2
      always: true
      label: Second leg, the common touch
      text: A cesspool has caved in on a subject's goat, and ${subject} is already rolling up the royal sleeves. Forbidding it takes ${check.manipulate}. Or a player goes down instead, for ${hurt}, and is made an earl.

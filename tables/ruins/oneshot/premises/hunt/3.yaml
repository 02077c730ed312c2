# Three premises for a hunt, with their twists and their own beats.
hunt_premises_3:
  extends: premise
  rows:
    # Dead pets, stuffed with something warm.
    - id: lap-dog
      story: lap-dog
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Good as New
          - Warm to the Touch
      emblem: dogs
      tagline: He still sleeps on the bed
      pitch: Duke was a good spaniel, and everybody was sorry when he died. Everybody was a little uneasy when he came home. Tonight he has gone up the wall and out through the transom, and he is nine feet long.
      antagonist: the Taxidermist
      hours: night
      motive: greed
      will: gentle
      guards: beasts
      matter: beast
      subject: Duke
      subjects: [beasts, medicine, funerals]
      rules_out: leech, stuffed animal, transfusion
      truth: ${villain} mounts the skins of dead pets over live Giant Leeches, which are warm, nuzzle, and sleep on the bed. Seven lonely people have one. Each week ${villain.first} takes each pet to ${finale} for "grooming," wrings out the owner's blood, and sells that to a field hospital. The owners are happy, and will be dead in a year. Duke missed his grooming, and has grown too big for ${villain.first} to handle. Tonight he is going from bed to bed.
      history:
        - use: dated
          set:
            ago: 90
            text: ${witness_b}'s cat came home from the taxidermist, moving. ${witness_b.first} got out of bed for the first time in weeks.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${witness_a}'s mother died smiling, with a dachshund. She was old, and had lasted two months.
            lead: ${witness_a} at ${site_a} has just buried a mother, and nailed her dachshund into a barrel.
            trade: bait shop
            hook: Something is wagging in the barrel.
            look: A barrel thumps. A collar and a black armband lie on the lid.
            who: ${witness_a} knows bait, and has guessed. "She had two good months. She might have had ten years." The lid is coming off. Help to hold it and pour in the brine, and ${witness_a.he} gives the players the rest of the rock salt. A handful makes any leech let go.
            hidden: ${witness_a.first} had not visited for a season before the dachshund came, and knows why Mother wanted it.
            foe: Giant Leech
            avoid: Two people sitting on the lid can keep it in.
            found: The dachshund's care card has been nailed to the barrel.
            rumour:
              use: hearsay
              set:
                text: They needed only two to carry the coffin from ${site_a}.
                fact: One would have done.
            stake: You helped ${witness_a} carry a coffin, and thought that it was empty.
            after: If the pets die, ${witness_a} takes to calling on their owners, awkwardly, with fish. Otherwise ${witness_a.he} helps to carry them, one by one.
            gist: The padding
            clue: The dachshund's ears have come unstitched. They are padded out with prescription labels from ${finale}.
            props: barrel (drum) in main; counter in main; foes in barrel; paper in barrel; clue in barrel
        - use: own_event
          set:
            ago: 6
            deed: ${witness_b} watched the cat being groomed, understood, and took it home again.
            lead: ${witness_b} at ${site_b} was the first to get a pet back, and recommends it to everybody.
            trade: bookstore
            hook: Pale, and perfectly content.
            look: Somebody as white as the pages is reading aloud to a cat. Its glass eyes point different ways.
            who: ${witness_b} had stopped eating before Mittens came back. "I know what she is. She's glad when I come in." ${cap(witness_b.he)} faints on getting up tonight. Carry ${witness_b.him} to bed and finish the chapter, and ${witness_b.he} lends a hot-water bottle. The pets will leave anybody for it.
            hidden: A noose lies at the back of a drawer, under three months of dust.
            gist: Grooming day
            heard_gist: A pint a week
            heard: ${witness_b} has seen the cat wrung out over a jar. "A pint a week, and it's sold. I'm told that I have nine months. It's more than I was planning on."
            rumour:
              use: hearsay
              set:
                text: That cat at ${site_b} never blinks, and it's damp.
                fact: It is also the best friend ${witness_b.first} has.
            stake: You have been meaning to look in on ${witness_b} for months.
            after: If Mittens dies, ${witness_b} lives only if a player calls every day. If Mittens is kept, ${witness_b.he} dies within a year, in mid-chapter, content.
            clue: As the first customer, ${witness_b} was once allowed to watch the grooming, at ${finale}. ${cap(witness_b.he)} has kept the address quiet, for fear that somebody would interfere.
            is_told: true
            props: armchair in main; 2 bookcase in main; people in armchair; secret in bookcase
      troubles:
        - use: trouble
          set:
            need: cleaning
            ago: 4
            problem: The skins had begun to smell of pond.
            gist: Leeches in the lining
            said: Nobody minds a leech if it's in dear old Rover's coat. They only mind the smell. They'll pet it until there's not a drop left in them.
        - use: trouble
          set:
            need: hauling
            ago: 9
            problem: An icebox of blood jars had to be moved without questions.
            gist: A pint from each
            said: A pint a week from every lap. They get their darlings back, I get the blood. They last a year, and it's a happy one.
        - use: trouble
          set:
            need: disguising
            ago: 12
            problem: The hospital's buyer would deal only with a doctor.
            gist: Willing donors
            said: All those donors, and none feels a thing. They think it's the cat kneading. I never saw people so happy to be drained dry.
      paper_gist: The care card
      paper:
        use: paper
        set:
          form: notice
          heading: Your Restored Companion
          lines:
            - Keep him damp. Keep him from salt. Do not look under the tail.
            - He needs no dish. He will take what he wants while you sleep.
            - Some paleness is normal. I will call for him weekly, to be emptied.
            - Most owners enjoy up to a year of companionship.
          signed: ${villain}, Lifelike Work a Specialty
      opening: ${patron} has asked you in to look at the dog. "He died, you know, and I had him mounted, and he's been so much better since. Only I couldn't part with him on grooming day." The spaniel on the rug lifts its glass eyes. A seam pops. He stretches, and goes on stretching, across the floor and up the wall, with his four feet dangling. The ears are the last thing through the transom.
      job: ${patron} wants Duke brought home unhurt, before he gets into somebody's crib, and offers a hunting rifle. ${villain}, who mounted him, collects him at the door for grooming and has never left an address. Find out what ${villain.he} has been up to. Duke always wants his breakfast at dawn.
      choice: Salt the tank, and Duke with it. The other pets die without its water, and seven people get their health back and lose their only company. Some will not bear it. Or have Duke wrung out and resewn, and let seven people be happy, and bled to death within a year.
      third_stake: ${witness_c.first} used to hear one of the seven owners crying at night, and never knocked. Since the pet came, there is singing. Once helped, ${witness_c.he} promises to call daily. If the tank is salted, that owner lives, and at most one other is lost.
      one_role: ${one} has noticed who is turning white, and wants every restored pet opened. ${cap(one.band)} will bring boat hooks if shown where the pets come from.
      two_role: ${two} used to sit up with those people, and has seen them smile at last. ${cap(two.band)} will hide any pet, and offer a medical kit to let things be.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 1
          hook: A wet basket.
          look: A shining track runs up the wallpaper. The dog's dish has a cobweb in it.
          who: ${patron} is pale as lard, and wears a high collar. ${cap(patron.he)} does not want to hear what is inside Duke, and hums if told. ${cap(patron.he)} needs helping to a chair.
          hidden: Under the collar is a ring of neat three-cornered bites. A calendar marks the day that Duke came home, and nothing for months before it.
          props: dog basket (mat) in main; armchair in main; secret in armchair
      where: The pets are groomed at ${finale}, and Duke goes back there between beds.
      why: The pets are leeches, farmed for their owners' blood. They make seven lonely people happy, and will kill them in a year.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Duke comes in at the window and gets into bed with ${witness_b} and the cat. By the time he leaves, ${witness_b.first} can only whisper, and has six months.
            stop: Sit up there with salt or a lamp. Or pull him off with ${check.brawn}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: ${witness_a} sets out with a gaff to kill every pet on the block. An owner shields a poodle, and loses an eye. The finale's alarm starts one step along.
            stop: Ask when ${witness_a.he} last visited Mother, or take the gaff with ${check.agility}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: Duke oozes out of any trap and comes home, twelve feet long and ravenous, and scratches at the door. ${patron} opens it.
          stop: Salt him, or have him wrung out, before dawn.
      finale_trade: pharmacy
      finale_hook: Grooming by appointment.
      threat:
        use: threat_kit
        set:
          name: The Unclaimed Pets
          sort: creature
          foe: Giant Leech
          boss: Local
          arms: skinning knife
          look: A collie sits in the window. As you watch, it gets shorter and wider.
          why: Pets that are not yet sold lie about ${lair}, in skins that nearly fit. ${villain} sews in ${vault} between house calls, and is hurt by any suggestion that the work is not lifelike. Duke fights as two Giant Leeches.
          want: A warm lap. The Taxidermist wants the work admired.
          tactics: They roll over to be scratched, and fasten on the hand. A parrot drops from the ceiling.
          weakness: They will not cross salt. They cannot find anybody who is soaked in cold water.
          peace: Come in tears, carrying something dead, and ask the price. The pets are called off.
          signs:
            - The step is slick with slime.
            - A tray of glass eyes is airing on the sill.
            - A rabbit is stuck to the outside of the wall.
          alarm:
            - Perking up. Every tail wags, at the wrong end.
            - Walkies. Something slithers through ${entry}, trailing a leash.
            - Begging. They rear up to the ceiling.
            - Dinner. The seams go.
          props: leech tank (vat) in vault
      rooms:
        - use: room_kit
          set:
            role: vault
            label: grooming room
            furniture: tanks
            detail: Seven jars stand by a laundry wringer, each with an owner's name.
            type: stockroom
            props: wringer (washer) in here
        - use: room_kit
          set:
            role: lair
            label: pet parlor
            furniture: shelves
            detail: Each basket has a card, such as GOOD WITH CHILDREN.
            type: dispensary
            props: 3 basket (mat) in here
            way:
              use: way_kit
              set:
                label: Wet drain
                through: floor
                text: Duke uses it. Squeeze through with ${check.agility}, or come up wearing a hamster, for ${hurt}.
      asides:
        - use: scene
          set:
            trade: shoe store
            condition: intact
            hook: One customer was not satisfied.
            look: A bed has been made up behind the counter. It has two hollows, and the small one is damp.
            hidden: The owner had his beagle restored, looked under the tail, and left town. For his last night here he slept in hip waders, and a rack of them remains. No leech can bite through them.
            props: single bed in main; clothes rack in main; secret in clothes rack
      goal: Every pet must come back to soak in this tank, or soon die. If Duke is loose, he has got in by the pipes, and rises out of it to the ceiling, wagging, and drops on whoever is warmest. That does ${hurt} each round until he is salted, or pulled off with ${check.brawn}. To end the business, pour in the rock salt, or dive for the plug with ${check.toughness}, taking ${hurt} on a failure unless in waders. To save Duke, all nine feet of him must go through the wringer. The hot-water bottle will lead him into it. Otherwise somebody's arm is the bait, for ${hurt}.
      endings:
        - Put to Sleep. Within a week the last pet has dried up. The color comes back to seven faces. Two of them are found before spring, and ${patron} sets out the dish every night.
        - Home Again. Duke comes home the right length, with new stitching. ${patron} is radiant. By this time next year there have been seven small funerals, and there is a waiting list.
        - Who's a Good Boy. ${patron} is found at noon, flat and smiling. Duke has divided in two, and each half has an ear.
      tries:
        - Sharing the feeding. If the players take turns in one owner's place, that owner lives. Nobody else will do it, so they can save just one, and will always be a little pale.
        - Finding real pets. There is one litter in the district, at the price of the party's best weapon. Three owners take a puppy. The other four say that it is not the same.
        - Telling the owners and letting them choose. All seven keep their pets. They thank the players, and ${witness_a} never forgives it.
        - Killing only Duke. Tonight's sleepers are safe, ${patron} will not pay, and the Taxidermist promises a new spaniel by Friday.
      nudge: A scream comes from a bedroom, and then "Oh, it's only Duke." The wet track leads on toward ${site_b}.
      too_soon: The grooming book explains the tank and the wringer. Without somebody to work them, every pet will swell like Duke, and then die. ${witness_b} offers to learn.
      weather: A warm, dripping night. Everything that likes the damp is out.
      refuge: The linen closet at ${start} is bone dry, and nothing wet will go in.
      encounters:
        - A pale man is walking a terrier that has no need of its legs. He asks the players to agree that it looks well.
        - A girl is carrying a dead canary and her savings, and asks the way to the taxidermist. She will take any answer seriously.
        - A scrap of spaniel lies on the sidewalk, with thread in it. Whoever picks it up without ${check.senses} finds what is living inside, for ${hurt}.
        - A driver from a field hospital is lost, with a box of empty jars on ice. He is to meet a doctor on this corner, and asks the players what makes this block so generous.
      rumour:
        - use: hearsay
          set:
            text: ${villain} has found a way to bring back the dead, starting small.
            truth: 'false'
            fact: Only the outsides come back.
        - use: hearsay
          set:
            text: There's a wasting sickness that only takes animal lovers.
            truth: half
            fact: Seven owners have it, and another has died.
      ties:
        - You had a dog once. You still have the skin, and have been thinking it over.
        - A stranger's blood saved your life at a field hospital last month.
        - ${patron} took you in when you had nothing, and Duke slept on your feet. You woke up tired.

    # A monster picture with no special effects.
    - id: last-reel
      story: last-reel
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - The Close-Up
          - One More Take
      emblem: giants
      tagline: Filmed in actual terror
      pitch: Three neighbors have been killed by a crab the size of a sedan. It has rubber horns glued on. Each time, somebody nearby was heard to shout "Cut!"
      antagonist: the Director
      hours: day
      motive: pride
      will: hard
      guards: hired
      fights_as: Giant Crab
      matter: beast
      subject: the crab
      masked: true
      caller: the stranger in riding breeches
      subjects: [shows, beasts, boats, debts]
      rules_out: movie
      truth: ${villain}, the Director, is making the last monster picture, and could not get a good scream by asking. ${cap(villain.he)} keeps a trained Giant Crab in ${finale}, and looses it in the street on extras told to expect a rubber suit. Three have died. A traveling showman will pay each dead extra's family a year's food, but only for a finished picture. One scene remains, and the light goes at dusk. Success will mean a sequel.
      history:
        - use: dated
          set:
            ago: 40
            text: The monster suit got laughs. ${villain} went down to the river with a net.
      own_events:
        - use: own_event
          set:
            ago: 10
            deed: ${witness_a}'s son took a day's work as Second Fisherman. He was very convincing.
            lead: The first one killed lived at ${site_a}, where ${witness_a} has been running up credit ever since.
            trade: variety store
            heads: 3
            hook: Living on a dead man's wages.
            look: Two small children are eating well. A creditor's chalk marks cover the door.
            who: ${witness_a} has two grandchildren, and no income but the contract. "Let it be finished. Let him be in something." The dead man's trunk is still packed. Go through it with ${witness_a.him}, and the players may keep his catcher's mask and chest pad, which will stop one claw.
            hidden: He had learned his one line, and written it on his cuff. It was "Probably just the tide."
            gist: A call sheet
            clue: A call sheet in the trunk says "Makeup at ${finale}, seven sharp. Tell nobody, or forfeit your fee."
            found: The contract is framed over the counter, with a black ribbon.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} says that there's a year's food coming.
                truth: half
                fact: It comes if the picture is finished.
            stake: You turned down a day's mysterious work, and ${witness_a}'s son took it.
            after: If the picture is finished, ${witness_a} sees it eleven times, leaving before the fisherman comes on. Otherwise the grandchildren go to separate homes.
            props: trunk in main; counter in main; clue in trunk; paper in counter
        - use: own_event
          set:
            ago: 3
            deed: ${witness_b} saw the third take, quit, and was promised a part in the sequel.
            lead: ${witness_b} has been drunk at ${site_b} for three days, in a rubber monster suit.
            trade: bar
            hook: The original monster.
            look: Somebody green from the neck down is lying along the bar. The zipper has stuck.
            who: ${witness_b} played the monster until replaced. "If this one's a hit, there'll be ten dead in the next." Free the zipper with ${check.agility}, or cut ${witness_b.him} out, and ${witness_b.he} gives up the spare clapper board. The crab freezes for a round when it snaps.
            hidden: The suit is padded with cork, and smells so strongly of crab that the real one takes it for a relative.
            gist: The costume label
            test: ${check.senses}
            clue: ${witness_b} is too frightened to name the studio. A laundry mark inside the suit says "Property Dept., ${finale}."
            heard_gist: They thought it was me
            heard: ${witness_b} weeps. "She stood there smiling, like the other two. They were all told it would be me. And the Director kept cranking. Not one family gets paid unless the last scene is shot."
            rumour:
              use: hearsay
              set:
                text: The monster drinks at ${site_b}.
                truth: half
                fact: The retired one does.
            stake: You once told ${witness_b} that the suit would not fool a child. Somebody in breeches overheard.
            after: If the picture is finished, ${witness_b} is cast as First Victim in the sequel, and leaves town. Otherwise ${witness_b.he} does birthday parties.
            props: bar (taps) in main; rubber suit (mannequin) in main; clue in rubber suit; secret in rubber suit
      troubles:
        - use: trouble
          set:
            need: lighting
            ago: 2
            problem: The crab's pen was too dark for close-ups.
            gist: Real screams
            said: You can't fake that look, when they find out it isn't a suit. Three takes, three funerals. Their families get paid when I finish.
        - use: trouble
          set:
            need: mending
            ago: 8
            problem: The crab had stepped on the camera.
            gist: Half an extra
            said: It ate half the extra and trod on the crank. But what footage! Let me finish, the families are paid, and I start on the sequel.
        - use: trouble
          set:
            need: paying
            ago: 13
            problem: The crew wanted danger money for working with the crab.
            gist: Extras are paid afterward
            said: The crew wants cash. Extras are cheaper, since it all goes to next of kin, on completion. They think it's only a suit.
      paper_gist: An extra's contract
      paper:
        use: paper
        set:
          form: letter
          heading: Agreement with the Artist
          lines:
            - The Artist will stand on the mark and not look round.
            - The Artist understands that the Monster is a person in a suit.
            - Should the Artist be eaten, next of kin receive one year's food, from the exhibitor, on delivery of the FINISHED picture.
            - No picture, no payment. The Studio has an option on the Artist's relatives for any sequel.
          signed: The Studio
      opening: A crab the size of a sedan comes sideways through the front of the shop, wearing rubber horns. It picks up the counter and cuts it in half. You are under what is left, with ${patron}. "No, no, NO," calls a voice from a rooftop. "They're hiding! I can't see their faces!" Something snaps, twice. The crab sighs through its mouthparts, and leaves.
      job: ${patron} has lost a shop front and, last week, a friend. ${cap(patron.he)} offers a shotgun to have the crab stopped by dusk. A stranger in riding breeches and dark glasses is seen before every attack, and leaves over the roofs. Find out where that stranger has been.
      choice: Shoot the last scene, with a player as the victim. Three bereaved families eat for a year, and the showman carries the Director off to fame and a sequel. Or burn the reels. The Director is finished for good, the families get nothing, and three people died for nothing.
      third_stake: ${witness_c.first} knows people in the next town on the showman's route, where any sequel will be shot. Once helped, ${witness_c.he} gives the players a warning to send there. If the picture is finished, it halves the sequel's deaths. The other extras need the food.
      one_role: ${one} lost a cousin to the crab, and wants it boiled and its keeper with it. ${cap(one.band)} will lend chains, and haul on them.
      two_role: ${two} has lent food to all three bereaved families, against some windfall. ${cap(two.band)} offer a pistol if nothing is done to spoil it.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: furniture store
          heads: 2
          hook: Exit, sideways.
          look: The counter lies in two halves. A chalk X has been drawn on the floor.
          who: ${patron} is digging out a clerk, and could use a hand. The clerk admits to being paid a can of peas to stand on the X, and to losing his nerve.
          hidden: One rubber horn has come off in the wreckage. It is stamped LEFT, and has fresh spirit gum on it.
          props: broken counter (counter) in main; chalk mark (mat) in main; secret in broken counter
      where: The crab is stabled in ${finale}.
      why: The deaths were filmed. The victims' families are paid only if the picture is finished, and then there will be a sequel.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: Two stagehands come to enforce ${witness_b}'s contract. They break ${witness_b.his} hand, and take the clapper board and suit if those are there.
            stop: Claim to be ${witness_b.his} agent, with ${check.manipulate}, or hide ${witness_b.him}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${witness_a} has agreed to be the last victim, for the children's sake. The crab is brought round for a rehearsal, and takes off ${witness_a.his} foot.
            stop: Rub out the chalk X on the step, or promise to play the part.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: With the light going and the scene unshot, the Director has the crab turned loose, and points the camera at the street.
          stop: Shoot the scene or burn the reels before then.
      finale_trade: waterworks
      finale_hook: Closed set.
      threat:
        use: threat_kit
        set:
          name: The Second Unit
          sort: people
          foe: Staff
          boss: Scavenger
          arms: boom pole
          look: A red rag hangs over the door. A cardboard lighthouse leans against the wall.
          why: The crew waits around in ${lair}, as crews do. The crab, which fights as a Giant Crab, is let out between takes to forage. ${villain} paces with a megaphone, and frames everybody between finger and thumb.
          want: Their names in the credits. The Director wants one perfect scream.
          tactics: They dazzle intruders with reflectors, and prod them toward a chalk X.
          weakness: They stop dead for anyone who shouts "Lunch!" It works once.
          peace: Say that you have come about the part, and scream. Anybody who makes ${check.manipulate} is shown in, with friends.
          signs:
            - Sideways tracks have scored the pavement.
            - A canvas chair stands on the roof.
            - A bucket of fish heads is marked STAR.
          alarm:
            - Quiet, please. Somebody shushes the dark.
            - Lights. Reflectors sweep ${entry}.
            - Places. The crew takes up poles.
            - Action. The Director starts cranking.
          props: cardboard lighthouse (sign) in street
      rooms:
        - use: room_kit
          set:
            role: vault
            label: sound stage
            furniture: tanks
            detail: A painted sea covers one wall. Mirrors bring daylight down a vent to the sand, raked for the last scene.
            type: pump room, storeroom
            props: camera (contraption) in here; stack of reels (drum) in here!
        - use: room_kit
          set:
            role: lair
            label: green room
            furniture: machines
            detail: A storyboard shows the sequel. It has a crowd scene.
            type: pump hall
            props: storyboard (blackboard) in here
            way:
              use: way_kit
              set:
                label: Sluice
                through: wall
                text: The crab's own door is waist deep. Wade it with ${check.brawn}, or be swept in noisily and tick the alarm.
      asides:
        - use: scene
          set:
            trade: penny arcade
            condition: shambles
            hook: Where the rushes are shown.
            look: One peep show has been dusted. A canvas chair faces it.
            hidden: Cranked, it shows the first death, ten seconds long. The crab always leads with its left claw. Whoever watches to the end may reroll one failed dodge against it.
            props: peep show in main; chair in main; secret in peep show
      goal: Here are six reels, a camera, and a chalk X on a painted beach. To shoot the scene, one player stands on the X and screams, while the others work the waves and the thunder sheet. The crab attacks three times, or twice if a trap has tired it. Each attack does ${hurt_badly} unless dodged with ${check.agility}. The clapper board cancels one, the chest pad stops one, and the rubber suit cuts each to ${hurt}. Or one match burns the reels, and each player escapes the flash with ${check.agility}, or takes ${hurt}. Either way, the crab then walks through the painted sea and the wall behind it, and goes home to the river.
      endings:
        - That's a Wrap. The showman pays all three families, and leaves with the reels and the Director, under guard. It is a wonderful picture. In spring, word comes of casting in another town.
        - Lost Masterpiece. The reels go up in one breath. ${villain} is handed over to the block, and asks only whether anybody saw the rushes. Three families sell their beds, and then leave.
        - The Crowd Scene. The crab goes down ${street} at suppertime, and kills nine. The screams are perfect. The lens cap was on.
      tries:
        - Finishing it, then seizing the Director. The showman's guards object, and he pays only two families for a picture with no sequel. The players must pick which goes without.
        - Letting the suit play the monster. It gets a laugh. The showman buys the picture as a comedy, for one month's food each, and the families must hear people roar at the deaths.
        - Giving the Director the part. ${villain.first} cannot resist, and is superb, and dies. The families are paid. The players cranked the camera, and the showman asks what they are doing next.
        - Killing the crab. Once trapped, it can be boiled with no roll, and ${patron} pays. The Director can finish only with the suit, as a comedy, and goes back to the river with a net.
      nudge: A page of script blows by. "SCENE 40. ${site_b}. The washed-up actor is alone."
      too_soon: The camera operator knows the last scene, and has always wanted to direct. The terms are the same, and so is the sequel.
      weather: Hard, bright sun with a few good clouds. The light will hold until six.
      refuge: Behind the mattresses at ${start} is a gap too narrow for anything that walks sideways.
      encounters:
        - There is a chalk X on the sidewalk, with a can of peaches on it. Snatching it takes ${check.agility}, or a claw from behind a billboard does ${hurt}.
        - A young woman in her mother's heels is practicing screams. A stranger has promised her a part in the sequel. She asks for an honest opinion.
        - A showman with six armed guards is pasting up a poster that says COMING SOON. He asks the players how frightened they are, out of ten.
        - Somebody has left a rubber horn and a shed claw in the road. A cook and a widow each claim the claw, and ask for a ruling.
      rumour:
        - use: hearsay
          set:
            text: The fallout gave it those horns.
            truth: 'false'
            fact: Spirit gum did.
        - use: hearsay
          set:
            text: All three of the dead had powder on their noses.
            fact: They had been through makeup.
      ties:
        - You always wanted to be in pictures, and have been told that you have the face for it.
        - The second one killed owed you a great deal, and told you that it was as good as paid.
        - You laugh when you are terrified. It has got you into trouble before.

    # An ice cream truck that tests doubtful cans.
    - id: flavor-of-the-day
      story: flavor-of-the-day
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Flavor of the Day
          - First One's Free
      emblem: crowd
      tagline: Listen for the chimes
      pitch: An ice cream truck comes round after dark, with its lights off and its chimes playing. The cones are free, grown-ups only, with new flavors every week. The driver always comes back to ask how you feel.
      antagonist: Mister Swirly
      hours: night
      motive: greed
      will: hard
      guards: hired
      matter: person
      subject: Mister Swirly
      masked: true
      caller: the stranger in the plaster cone head
      subjects: [food, vehicles, radiation, medicine]
      rules_out: ice cream, ice-cream, geiger, dosimeter, condensed milk, canned milk
      truth: ${villain} found forty lots of canned milk in ${finale}. Some are poisoned, and no instrument can tell which. So ${villain.he} churns each lot into a flavor, gives it away as Mister Swirly, in a plaster head, and notes who sickens. Lots that pass are sold uptown. Twenty have been tried. Five failed, and three people have died. The other twenty would carry the block through winter, if anybody knew which to eat.
      history:
        - use: dated
          set:
            ago: 45
            text: ${villain} opened a can for a partner, and watched. The free cones began that week.
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: ${witness_a} and a sister were given different flavors. The sister had Tutti Frutti.
            lead: ${witness_a} at ${site_a} lost a sister to something she ate, and has been collecting wrappers.
            trade: print shop
            hook: A map made of wrappers.
            look: Wrappers are pinned to a street plan. Four flavors are ringed in black.
            who: ${witness_a} wants it all poured down a drain. "She said that it was the nicest thing that had happened all year." Help to match the last wrappers to houses, and ${witness_a.he} hands over the syrup of ipecac that came too late for her. There is plenty.
            hidden: They swapped cones, because the sister did not care for vanilla. ${witness_a.first} has told nobody.
            gist: The wrappers
            clue: The wrappers are cut from old receipts. Six of them, fitted together, make the letterhead of ${finale}.
            found: One wrapper has writing inside. It was torn from the driver's notebook by mistake.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} goes through people's trash for wrappers.
                fact: They make a pattern, at ${site_a}.
            stake: You were sweet on ${witness_a}'s sister. It was you who told her to run for the truck.
            after: If the cans are destroyed, ${witness_a} stops collecting wrappers. Otherwise ${witness_a.he} keeps a map of the sick, and sends the players a copy.
            props: map table (long table) in main; press in main; clue in map table; paper in press
        - use: own_event
          set:
            ago: 2
            deed: ${witness_b}, who keeps the block's larder, caught the driver's sleeve and was offered a deal.
            lead: ${witness_b} at ${site_b} runs after the truck every night, and was seen talking to the driver.
            trade: green grocer
            hook: Bare bins, and a sticky chin.
            look: Six turnips are laid out like jewelry. Somebody is weighing them again.
            who: ${witness_b} can stretch the block's rations until New Year, and expects six to starve. ${cap(witness_b.he)} grabs every cone ${witness_b.he} can, so that nobody else gets it. Help to shift the empty bins to look full, and ${witness_b.he} lends the larder's ferret. It can taste in a person's place, until a bad lot kills it.
            hidden: ${witness_b.first}'s lips are faintly blue. This evening ${witness_b.he} had the pistachio, which was meant for an expectant mother.
            gist: Drips
            test: ${check.senses}
            clue: The truck stood here, leaking. The drips have dried invisible, but a line of small ants marks them all the way to ${finale}.
            heard_gist: The driver's offer
            heard: The driver told ${witness_b}, "Twenty-odd lots left, and about five are killers. Keep quiet while I find out which, and the block can have the good ones at cost."
            rumour:
              use: hearsay
              set:
                text: ${witness_b.first} has had four cones, and is after a fifth.
                fact: Each one was a cone that nobody else got.
            stake: ${witness_b} has shown you the real state of the larder, and you wish ${witness_b.he} had not.
            after: If the cans are destroyed, ${witness_b} draws up the list of who eats. Otherwise ${witness_b.he} goes on taking the first lick.
            props: 3 produce bin in main; scales in main; clue in door; secret in scales
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 4
            problem: The churn had seized, with half of the lots still to try.
            gist: One lot, one flavor
            said: One lot, one flavor, a few customers. Then wait. It's the only way to tell good cans from poison, and they do so enjoy it.
        - use: trouble
          set:
            need: watching
            ago: 10
            problem: Symptoms had to be timed, from across the street.
            gist: Six hours to show
            said: A bad can always shows by morning. If they're up and about by then, I can sell the lot. There's a whole winter's milk to sort.
        - use: trouble
          set:
            need: forging
            ago: 12
            problem: The lots that passed needed labels for the uptown trade.
            gist: Tested on people
            said: I want it to say Tested and Approved. Well, it has been. Hardly any of the testers died, and they got free ice cream.
      paper_gist: A page of notes
      paper:
        use: paper
        set:
          form: ledger
          heading: Trials
          lines:
            - Lot 14, Vanilla | Fine. Sell
            - Lot 15, Tutti Frutti | Died. Dump
            - Lot 18, Maple Nut | Blind two days. Dump
            - Bad, so far | One lot in four
            - Still to try | About half, or one winter's food for this block
            - No children | Too small. Spoils the figures
      opening: Chimes are playing "Pop Goes the Weasel," very slowly, somewhere in the dark. You are holding a man down on a kitchen table. His lips are blue, and there are sprinkles on them. "It was free," he keeps saying. ${patron} looks up from the basin, and goes still. At the window is a huge plaster ice cream cone with a painted smile. It checks a watch, writes something down, and skips away.
      job: ${patron} wants Mister Swirly caught by dawn, when handbills promise a Breakfast Special, and offers a revolver. Most neighbors blame the sickness on the water, and the driver is never seen without the head. The truck coasts without lights, and nobody has managed to follow it home. But the driver makes calls on foot. Find out where that head has been seen.
      choice: Wreck the cans. The testing stops, and about six neighbors starve after New Year. Or take over the round, and finish the testing on people who do not know, since too few will volunteer. Up to three die, and the block eats all winter.
      third_stake: A month ago ${witness_c.first} nearly died of the Butter Pecan, and says that starving is worse, having tried both. Once helped, ${witness_c.he} describes the first symptom, a taste of pennies. A character who does the tasting may then retry a failed test.
      one_role: ${one} has nursed two of the sick, and wants the truck burned with all its stock. ${cap(one.band)} will block any street that the players name.
      two_role: ${two} has been carrying fine canned milk uptown for a masked client, on commission. ${cap(two.band)} offer a case of it to leave the chimes alone.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: He had the pistachio.
          look: A man lies on the kitchen table. Half a cone stands in a glass, being saved for later.
          who: ${patron} is nursing a lodger, who will live if somebody keeps him walking for ten minutes. He says that the driver already knew his age and weight.
          hidden: The number 20 is penciled on the tip of the cone. It smells of canned milk, and nothing worse.
          props: table in kitchen; people in table; secret in table
      where: The truck and the cans are kept at ${finale}.
      why: The free cones test cans for poison. The block will need the untested ones after New Year.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Mister Swirly knows about the map. Two soda jerks burn it, break the ipecac if it is there, and make ${witness_a} eat a double scoop. It is only vanilla.
            stop: Be there, and face them down with ${check.manipulate}. Or move ${witness_a.first} and the map.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: Tonight's pistachio catches up with ${witness_b}, who collapses across the scales, and will be blind by morning.
            stop: Give ipecac, or nurse ${witness_b.him} for half an hour with ${check.education}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: Mister Swirly has lost patience, and rolls out with the Breakfast Special, which is all twenty flavors at once. If the driver is held, the help take it out.
          stop: Wreck the stock, or take the keys of the truck.
      finale_trade: gas station
      finale_hook: Twenty flavors to go.
      threat:
        use: threat_kit
        set:
          name: The Soda Jerks
          sort: people
          foe: Staff
          boss: Scavenger
          arms: ice pick
          look: Something under a tarpaulin plays one note whenever the wind rocks it.
          why: The help crank churns in ${lair}, in paper hats, and never lick a spoon. ${villain} keeps the head on even here. "Somebody has to go first. I give them sprinkles."
          want: Their tenth of the uptown price.
          tactics: They slop cream across the floor, and come in on cleats. Prisoners are given a flavor.
          weakness: They are terrified of the product. A loaded spoon holds any one of them at bay.
          peace: Walk up licking a cone, and say that you feel funny. They hurry you in to be written down.
          signs:
            - A dead cat lies by a clean saucer.
            - Rock salt crunches on the forecourt.
            - Empty cans are sorted into two heaps, one fenced off.
          alarm:
            - Tinkle. Somebody has brushed the chimes.
            - May I help you. A paper hat looks into ${entry}.
            - Closing time. The churns stop.
            - Pop. They come over the counter.
          props: ice cream truck (van) in street; 2 churn (drum) in lair
      rooms:
        - use: room_kit
          set:
            role: vault
            label: flavor room
            furniture: shelves
            detail: Flavor names are chalked on the stacks. Toward the end they are just "Blue" and "Other."
            type: tool crib, storeroom
            props: 3 stack of cans (crate) in here
        - use: room_kit
          set:
            role: lair
            label: creamery
            furniture: machines
            detail: The churns are chained to one long treadle. Stamped on, it throws every lid at once.
            type: service bay
            props: hoist (pit) in here
            way:
              use: way_kit
              set:
                label: Brine drain
                through: floor
                text: It runs with freezing slush. Crawl up it with ${check.toughness}, or chatter so loudly that it ticks the alarm.
      asides:
        - use: scene
          set:
            trade: soda fountain
            condition: shambles
            hook: The first tasting.
            look: Two stools are drawn up to one open can. A paper hat lies on the floor, beside a long scuff.
            hidden: The driver's partner died here. His white uniform and his plaster head, a strawberry, are in the closet. The help have not been told, and will take one order from whoever wears them.
            props: 2 stool in main; counter in main; locker in main; secret in locker
      goal: Twenty stacks of cans reach the ceiling. If loose, Mister Swirly topples one and runs for the truck. Boarding it as it rolls, chimes going, takes ${check.agility}, and a fall does ${hurt_badly} before the next try. Wrecking the cans takes an hour with an ice pick, and ${check.toughness} to avoid ${hurt} from the spray. If the testing goes on, it would kill three neighbors. The ferret can die in place of one, and the ipecac saves another. The third is spared if a character does the tasting. That takes ${check.toughness}, and on a failure the character is dead by New Year.
      endings:
        - Sold Out. The gutters run white. The chimes are never heard again, and there are no more cones. The larder gives out in January, and six people with it.
        - Under New Management. The head is hot, and smells of the last wearer. People run out smiling, and the players choose who gets which. The block eats until spring, and few ever learn what the cones were for.
        - Breakfast Special. The grown-ups line up for two scoops each. Fourteen die, and nobody can say of which flavor. The truck is last heard heading uptown.
      tries:
        - Asking for volunteers. With ${check.manipulate}, eight come forward, all old or grieving. They clear enough to save three of the six, and ${witness_a} is the one who dies.
        - Making Mister Swirly taste them. ${villain.first} lasts six lots, pleading throughout. That feeds two of the six, and the help tell the whole district how it was done.
        - Selling the lot uptown, untested. It buys a winter's safe food. Some forty strangers die of it, and their friends can read a label.
        - Testing it on animals. The rats here thrive on anything, and prove nothing. A trader will sell one goat, which saves one taster, for the party's best weapon.
      nudge: The chimes pass one street over. Somebody runs out of ${site_b} after them, with a bowl.
      too_soon: The notebook is in a pocket, and explains everything. The soda jerks offer the players the keys of the truck, since somebody has to drive.
      weather: A close, sticky night, the last warm one of the year. It is just the weather for it.
      refuge: The back bedroom at ${start} has shutters thick enough to keep out the tune.
      encounters:
        - A boy on another boy's shoulders, in a long coat, asks which way the truck went. They have been refused twice, and have a better mustache now.
        - A woman on a step is about to start on a cone. It is her birthday. Getting it away from her takes ${check.manipulate}, or a better present.
        - The empty truck rolls by, chiming, with a brick on the brake pedal working loose. Dodge with ${check.agility} or take ${hurt}. Two paper hats run after it.
        - A man who had the vanilla has never felt better, and is getting up a testimonial. He would like the players to sign.
      rumour:
        - use: hearsay
          set:
            text: It's the government, keeping up morale.
            truth: 'false'
            fact: No government would think of sprinkles.
        - use: hearsay
          set:
            text: He won't serve children. Say what you like, he has a heart.
            truth: half
            fact: They would spoil the figures.
      ties:
        - You had a cone last week. Somebody watched your window until morning.
        - You have starved through one winter's end, and have sworn to do anything before another.
        - ${patron}'s lodger gave you his place in line for the truck, and then you gave it back.

hunt_twists_3:
  extends: twist
  rows:
    - id: hospital-needs
      when: {story: lap-dog}
      weight: 200
      text: The field hospital has no other blood. Seven pints a week have been saving nine people a month. The Taxidermist has never opened their thank-you letters.
      reread: The weekly emptying promised on the card at ${site_a} is all that keeps a surgery open.
      cue: Unopened letters are propping up the tank, addressed to the donors. Most are from patients who lived. "We have no other blood," says the surgeon's. "Please do not stop."
      after: If the tank is salted, the hospital's driver calls twice more, and then stops. If it is kept, he brings the owners a medal, and is puzzled to be shown their pets.
    - id: own-spouse
      when: {story: lap-dog}
      weight: 200
      text: ${villain}'s first mount was a dead spouse, and ${villain.he} has been feeding it for four months. The blood money goes on liver and iron pills.
      reread: The nine months that ${witness_b} of ${site_b} has been given were reckoned by somebody who is counting too.
      cue: A figure in a cardigan sits behind the tank, and holds out its arms, slightly too far. ${villain.first} turns down a high collar. "I wouldn't sell what I don't use myself."
      after: If the tank is salted, ${villain.first} sits with the empty cardigan, and gets slowly well. If it is kept, ${villain.first} dies of it, and leaves the players the needles and the list.
    - id: patron-on-film
      when: {story: last-reel}
      weight: 200
      text: Reel two shows ${patron} bolting the shop door, with the friend still outside. ${cap(patron.he)} does not know that the camera was there.
      reread: The exhibitor in the contract at ${site_a} means to open the picture on this block.
      cue: ${villain.first} holds a strip to the light. A door closes, frame by frame, and the face behind it is ${patron.first}'s. "Best thing in the picture. I won't cut it."
      after: If the picture is shown, ${patron.first} sits through it once, and is gone by morning. If it burns, ${patron.first} pays the players, and goes on telling how the door jammed.
    - id: third-knew
      when: {story: last-reel}
      weight: 200
      text: The third extra knew that the crab was real. She was dying anyway, and did it for her family's year of food.
      reread: The last smile that ${witness_b} of ${site_b} saw was acting.
      cue: ${villain.first} shows the third extra's final frames. The woman looks straight at the lens and mouths something. It is "Finish it."
      after: If the picture is finished, her family eats, and critics single her out. If it burns, her husband brings the players the note that she left, and asks them to read it to him.
    - id: rival-lots
      when: {story: flavor-of-the-day}
      weight: 200
      text: Five of the lots that were passed and sold are slow poison. ${villain} has just found out, and has not warned uptown.
      reread: The word "Fine" on the page at ${site_a} meant only fine so far.
      cue: The notebook's last page has five ticks changed to question marks. ${villain.first} shrugs. "Overnight was a guess. Some take a month."
      after: If the testing goes on, two more die in the winter, of lots that passed. Either way, a player who runs uptown tonight saves thirty strangers, and is blamed for the rest.
    - id: patron-picks
      when: {story: flavor-of-the-day}
      weight: 200
      text: ${patron} has been selling the driver each neighbor's age and weight, for a can apiece, and did not ask what for.
      reread: The route on the map at ${site_a} was picked from ${patron.first}'s list.
      cue: The list is taped inside the head, in ${patron.first}'s writing. Beside three names, ${patron.he} has added "lives alone, would not be missed much."
      after: If the list is shown, ${witness_a} prints it, and ${patron.first} must leave the block. If the round goes on, it is the best guide that the players have, and they find themselves using it.

hunt_own_beats_3:
  extends: beat
  rows:
    - id: hunt-lap-dog
      when: {story: lap-dog, slot: hunt lure}
      always: true
      label: To lure, a warm bed
      text: The wet track near ${site} passes three windows and goes in at a fourth. Asking that sleeper the right question takes ${check.manipulate}. She had a hot brick in her bed. Duke goes to the warmest blanket.
    - id: hunt-last-reel
      when: {story: last-reel, slot: hunt lure}
      always: true
      label: To lure, its mark
      text: There is a chalk X near ${site}, and the pavement around it is scored by claws. Finding the fish scales in the chalk takes ${check.senses}. The crab has been taught to hit its mark, and will come to any X.
    - id: hunt-flavor-of-the-day
      when: {story: flavor-of-the-day, slot: hunt lure}
      always: true
      label: To lure, a symptom
      text: Clown-sized prints stand under every sickroom window near ${site}. Noticing that one belongs to a man with a mere cough takes ${check.education}. Mister Swirly must write down every symptom, and will come to any good groan.
    - id: hunt-lap-dog-strike
      when: {story: lap-dog, slot: hunt strike}
      always: true
      label: Walkies
      text: Duke pours off an awning, wagging, and winds twice around a player's neck. A firm "Down!" with ${check.manipulate} drops him, and his exit teaches one new habit. Otherwise he has a drink first, for ${hurt}.
    - id: hunt-last-reel-strike
      when: {story: last-reel, slot: hunt strike}
      always: true
      label: A screen test
      text: '"Action!" calls somebody on a roof, and the crab comes through a fence. The best scream, with ${check.manipulate}, gets a "Cut!" and shouted directions that teach one new habit. Otherwise it pinches somebody, for ${hurt}, to help.'
    - id: hunt-flavor-of-the-day-strike
      when: {story: flavor-of-the-day, slot: hunt strike}
      always: true
      label: On the house
      text: The truck coasts out of the dark, straight at the players. Dodging takes ${check.agility}, and a look into the cab teaches one new habit. Whoever fails takes ${hurt}, and is handed a cone in passing.
    - id: hunt-lap-dog-hide
      when: {story: lap-dog, slot: hunt hide}
      always: true
      label: To hide, a cold bath
      text: A drunk slept in a horse trough near ${site}, and the wet track goes right over him. Climbing in to fetch him out takes ${check.toughness}. He has not a bite on him. Duke cannot find anybody who is soaked in cold water.
    - id: hunt-lap-dog-close
      when: {story: lap-dog, slot: hunt close}
      always: true
      label: To close, a pretzel
      text: The wet track near ${site} runs straight for a block, and then makes a wide, shuddering loop around nothing. Finding the dropped pretzel takes ${check.senses}. Duke will not cross salt. A ring of it, closed behind him, is as good as a kennel, until it melts at dawn.

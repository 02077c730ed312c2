# Three premises for an escort, with their twists and their own beats.
escort_premises_4:
  extends: premise
  rows:
    - id: doorkeeper
      story: doorkeeper
      tone: grim
      structure: escort
      hours: day
      motive: fear
      will: hard
      guards: neighbors
      matter: load
      emblem: crowd
      one_temper: strict
      two_temper: kindly
      finale_trade: church
      title:
        rows:
          - The Holy Door
          - Arms Outspread
      tagline: Bring it to me. I want to see it.
      pitch: A saint stood before a shelter door with arms outspread, and left a shadow on it. Pilgrims come forty miles. This morning a note was found, in the saint's handwriting.
      antagonist: the Doorkeeper
      subject: the holy door
      subjects:
        - faith
        - bombs
        - medicine
        - funerals
        - food
        - shows
      rules_out: shrine, builder is still, shelter that was never dug
      truth: An unexploded bomb finally went off, and burned ${extra}'s shadow onto a shelter door. Pilgrims believe that ${extra.he} died shielding it. In truth ${extra.he} was beating on it, while ${villain} and ten others held it shut. ${extra.first} lived. ${villain.first} keeps ${extra.him} hidden at ${finale}, and runs the shrine, whose offerings feed the block's burn ward. Now that ${extra.first} is well enough to talk, ${villain.first} means to smother ${extra.him} at dusk.
      history:
        - use: dated
          set:
            ago: 90
            text: The bomb went off. ${villain} opened the door afterward, and hid what lay outside.
        - use: dated
          set:
            ago: 70
            text: The first pilgrims came.
      opening: The pilgrims are shuffling past on their knees, and you are keeping the line. Each bows to the door, where a human shadow stands with its arms flung wide. ${patron}, who is the saint's own cousin, is emptying the offering box, and has stopped moving. ${cap(patron.he)} shows you a strip of bandage with pencil on it. BRING ME THE DOOR. I WANT TO SEE IT. "That is ${extra.first}'s writing," ${patron.he} says. "And these stains are fresh."
      job: ${patron} wants the door taken to whoever wrote that. Only the shrine's keeper, ${villain}, admits to having seen the saint's body, and ${villain.he} has not come in today. Trace ${villain.him}. The door goes on a handcart, as if in procession. Be careful of the shadow, which flakes off when jolted. The pay is a week's offerings.
      choice: Carry ${extra.first} out to tell it. The shrine ends, the eleven who held the door are driven out, and fourteen burn cases lose their food. Or let the legend stand. The ward is fed, and ${extra.first} stays in that room, prayed to for the worst moment of ${extra.his} life.
      third_stake: One of those who were in the shelter nursed ${witness_c.first} through a fever, and is the best person ${witness_c.he} knows. Once helped, ${witness_c.he} lends ${witness_c.his} pilgrim's banner all the same. No pilgrim will stone the players while they stand under it.
      one_role: ${one} lost somebody in that blast, and has never believed the story. ${cap(one.band)} will carry a stretcher anywhere, and stand guard over it.
      two_role: ${two} does well by lodging pilgrims. ${cap(two.band)} offer a pistol to have the door put back, and will swear that any survivor is a fraud.
      where: The saint is alive, and locked up in ${finale}.
      why: The saint was locked out, and was begging to be let in. The lie feeds the burn ward.
      finale_hook: Bandages behind the fence.
      at_start:
        use: scene
        set:
          trade: variety store
          heads: 7
          hook: An empty frame.
          look: Crutches and paper flowers hang around a doorway at the head of the shelter stairs.
          who: ${patron} is drawing the hinge pins. Six pilgrims have come a long way, and will lie down in front of the cart unless somebody gives them a reason, or a part in the procession.
          hidden: The shadow's hands are fists. On the inner side, fingernails have scored the paint by the bolt.
          props: candle stand in main; handcart (cart) in street; secret in candle stand
      troubles:
        - use: trouble
          set:
            need: hushing
            ago: 10
            gist: The saint knocks
            problem: The prisoner had grown strong enough to knock.
            said: Knocking again. Three months ago we held the door, and I've heard it ever since. If the pilgrims heard their saint, the burn ward would starve.
        - use: trouble
          set:
            need: feeding
            ago: 7
            gist: Food for a martyr
            problem: The prisoner could take solid food again.
            said: A martyr shouldn't have an appetite. Shielding us, they say. Begging, more like. But dead, that one feeds fourteen, and alive, nobody.
        - use: trouble
          set:
            need: paying
            ago: 3
            gist: Ten who leaned
            problem: One of the saved wanted paying to stay quiet.
            said: Eleven of us locked the saint out, and now the saint can sit up and talk. There goes the shrine, and the ward's dinner with it.
      paper_gist: Pencil on a bandage
      paper:
        use: paper
        set:
          form: letter
          heading: To whoever does the wash
          lines:
            - I hear singing, and my name in it. They tell me that I spread my arms to save them.
            - I was trying to get in. I could hear them breathing.
            - The keeper says that fourteen burned people eat because I am dead. Is that true?
            - I would like to go outside.
          signed: ${extra}
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: More pilgrims find the frame empty, and come after the cart in tears. Every one of them wants to touch the shadow, for 1 Wear.
            stop: Cover it with a sheet, or give them a hymn to walk behind, with ${check.manipulate}.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: Two of the saved leave here with a pail of lye, to wash the door before anyone looks too closely. They splash it with their eyes shut, for 1 Wear.
            stop: Turn the door face down, or have ${witness_b} walk beside it.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: ${villain} goes in with a pillow, and the story becomes true enough.
          stop: Reach ${extra.first} first. Whatever is chosen, take away the keys.
      threat:
        use: threat_kit
        set:
          name: The Saved
          sort: people
          foe: Local
          boss: Scavenger
          arms: candlestick
          look: The knocker has been taken off. A basket of bandages waits behind the fence.
          why: Most of those who were in the shelter, and their kin, take turns here in gray sashes. ${villain} sits in ${lair} with the key to ${vault}, and a pillow on ${villain.his} knees, working up to it.
          want: Never to hear it said aloud.
          tactics: They put their backs against whatever door the players want opened.
          weakness: The guards cannot face the real shadow. Carried face forward, it clears a room.
          peace: Wear a gray sash, or stand the holy door on the step and knock on it. This time they open at once.
          signs:
            - A tray of slops goes in, with one spoon.
            - The lookout flinches at a woodpecker.
            - Singing starts whenever something thumps.
          alarm:
            - Stillness. Everybody holds their breath.
            - Hymn. They sing to cover it, and search ${entry}.
            - Backs. They lean on the door of ${vault}.
            - Candlesticks. They strike with their eyes shut.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: robing room
            furniture: bunks
            detail: The inside of the door is dented, at the height of a person lying down.
            props: cot in here; the saint (person) in cot
        - use: room_kit
          set:
            role: lair
            label: chapel
            furniture: seats
            detail: Tin copies of the shadow are being packed, for sale at the shrine.
            props: table in here
            way:
              use: way_kit
              set:
                label: Coal hatch
                through: wall
                text: It is too small for the holy door. Crawl through with ${check.agility}, or tick the alarm.
      goal: ${extra} lies on a cot, terribly burned, looks for a long time at the holy door, and asks to go outside. Lifting ${extra.him} takes ${check.education}, or no roll with ${witness_a.first}'s lesson or morphine. A failure tears the burns, and ${extra.he} later loses an arm. Some pilgrims have followed the cart, and wait in the street, knowing nothing. Carried out and held up against the door, arms out, ${extra.first} fits the shadow exactly, and they believe. If the door is worn, the outline is gone. Convincing them then takes ${witness_b.first}'s confession, the printer's first draft or ${check.manipulate}. Otherwise they stone each player not under the pilgrim's banner, for ${hurt}. If ${extra.first} stays hidden, ${villain.first} must be run off, and somebody else given the key.
      endings:
        - Fists. ${extra.first} tells it from a stretcher, in about a minute. The pilgrims go home. Those who held the door leave by the south road, and six beds in the ward are empty by spring. ${extra.first} sits in the sun.
        - The Saint. The door is rehung, and the ward eats. ${patron} takes over the tray and the key. On feast days, ${extra.first} asks to have both ears stopped.
        - The Relic. ${extra.first} dies at dusk. Next week the shrine has bones to show, and the offerings double.
      tries:
        - Announcing a miracle. A risen saint draws thousands, if ${extra.first} will play it. That takes ${check.manipulate}. ${cap(extra.he)} must then bless the saved in public, every Sunday.
        - Smuggling the saint away. ${extra.first} lives in another town, under another name, and the ward eats. The saved are honored all their lives, and ${extra.first} never forgives the players.
        - Making the eleven pay. Threatened, they feed the ward themselves, and ${extra.first} may speak. Their own households go hungry, and one of them burns the ward's laundry in revenge.
      nudge: A laundry basket goes by toward ${site_a}. One of the bandages has pencil on it.
      too_soon: The guards stand aside. They will keep the secret or leave town, whichever the players say. ${extra.first} is sorry, having wanted to ask the keeper one question.
      weather: A white, gritty day. Everything casts a sharp shadow.
      refuge: The stockroom at ${start}, where ${patron} can touch up the outline with lampblack.
      encounters:
        - A pilgrim on bleeding knees asks to be told, by someone who knew the saint, that there was no fear.
        - A peddler is selling splinters of the door. He would like a real one, and has a chisel.
        - A woman in a gray sash sees the cart, and is sick in the gutter. She says that it is the sun.
        - A man holds up his burned daughter's shoe to be touched to the shadow. He offers all the food that he has.
      rumour:
        - use: hearsay
          set:
            text: There was nothing left of the saint but the shadow.
            truth: 'false'
            fact: There was a good deal.
        - use: hearsay
          set:
            text: The saved don't like to sit with their backs to a door.
            fact: They once held one shut that way.
      ties:
        - You were thinking of ending it, until you saw that door.
        - ${extra} owed you a dollar, and was no saint. You miss that.
        - You were once on the safe side of a door.
      asides:
        - use: scene
          set:
            trade: print shop
            condition: shambles
            hook: Where the story was written.
            front: Holy cards have blown into a drift against the step.
            look: Five drafts of the saint's last words are pinned over the press, each nobler than the one before.
            hidden: The first draft, in ${villain.first}'s writing, is just LET ME IN. It will convince any pilgrim of the truth.
            stash: behind the type case, wrapped in spoiled cards
            props: press in main; type case in main; secret in press
      own_events:
        - use: own_event
          set:
            ago: 1
            trade: furniture store
            heads: 6
            hook: Fourteen beds, fed by a shadow.
            deed: ${witness_a} sorted the wash, found a penciled bandage, and put it in the offering box.
            lead: ${villain} takes the offerings to ${witness_a}'s burn ward at ${site_a}, and always leaves with dressings.
            look: Every bed has been turned to face a small drawing of the door.
            who: ${witness_a} feeds fourteen burn cases, five of them in this room. They beg to touch the shadow, and each must be lifted. One has stayed alive only because the saint bore worse. ${witness_a.first} shows whoever helps how to move a burned body. "Whatever you find, we eat tomorrow or we don't."
            hidden: ${witness_a.first} sent on the note without stopping to think. ${cap(witness_a.he)} has put by a dose of morphine for its writer, and hands it over if asked.
            gist: The laundry mark
            clue: Soiled dressings keep coming from no patient of ${witness_a.first}'s. They are bundled in an altar cloth from ${finale}.
            found: A second strip of bandage was in the same wash. ${witness_a.first} could not bear to pass it on.
            rumour:
              use: hearsay
              set:
                text: They wash for fifteen at ${site_a}, and have fourteen.
                fact: One bundle comes from elsewhere.
            stake: Your brother is one of ${witness_a}'s fourteen.
            after: If the shrine closes, ${witness_a} begs from door to door, and keeps eight alive. Otherwise all fourteen see spring.
            props: 5 cot in main; washtub (tub) in back; clue in washtub; paper in washtub
        - use: own_event
          set:
            ago: 5
            trade: hardware store
            heads: 1
            hook: One of those who were saved.
            deed: ${witness_b} asked leave to confess, and ${villain} broke ${witness_b.his} jaw.
            lead: ${witness_b} at ${site_b} was inside the shelter that day, and has never once visited the shrine.
            look: The inside doors have all been taken off their hinges.
            who: ${witness_b}, whose jaw is tied up, sees what is on the cart, and climbs onto a stool under a noose. Talking ${witness_b.him} down takes ${check.manipulate}, or catching ${witness_b.him} takes ${check.brawn}. On a failure ${witness_b.he} is cut down alive, but cannot travel. Otherwise ${witness_b.he} will come along, and confess in writing before any crowd.
            hidden: ${witness_b.first} has one of the gray sashes worn by those who were saved, and gives it away gladly. It passes the guards.
            gist: An order for a lock
            clue: The order book shows a lock fitted for ${villain} at ${finale}, the week of the blast. It was to open from outside only.
            heard_gist: Eleven backs
            heard: ${witness_b} writes it down. "There was time. ${extra.first} knocked for a full minute, and we all leaned on the door. Now the lie feeds the ward, so I may not even say it."
            rumour:
              use: hearsay
              set:
                text: ${witness_b} cannot bear to hear anybody knock.
                fact: The inside doors are gone at ${site_b}.
            stake: ${witness_b} once started to tell you something, and you said that it could wait.
            after: If the truth is told, ${witness_b} leaves with the others, and looks rested. Otherwise ${witness_b.he} keeps the stool.
            props: counter in main; stool in main; clue in counter; secret in counter
    - id: whistler
      story: whistler
      tone: grim
      structure: escort
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: beast
      emblem: giants
      one_temper: strict
      two_temper: shrewd
      finale_trade: warehouse
      title:
        rows:
          - Four Notes
          - The Rogue
      tagline: She is to be shot at dusk
      pitch: The zoo's old elephant has pushed down three houses, on three nights, with people in them. She has been given until dusk. She is very gentle, and she keeps listening for something.
      antagonist: the Whistler
      subject: the elephant
      subjects:
        - beasts
        - shows
        - labor
        - police
        - guns
        - debts
      rules_out: elephant, circus, zoo, builder is still
      truth: Dolly the elephant once pushed circus wagons. Four whistled notes tell her to lean on whatever is in front of her until it falls. ${villain}, a former roustabout, led her out by night to flatten three houses, and then bought the wrecks for salvage. Five people died. Their goods are at ${finale}, along with ${extra}, a survivor who heard the whistle. Only a demonstration will clear Dolly, and whoever hears it learns the notes.
      history:
        - use: dated
          set:
            ago: 20
            text: The first house fell, and ${villain} bought the wreck from the heirs.
        - use: dated
          set:
            ago: 2
            text: The third fell. ${villain} dug out ${extra} alive, and told nobody.
      opening: Six men with deer rifles are standing in a row, and none wants to be first. The elephant has plaster on her forehead. She is going through their pockets for apples. ${patron} walks in between, and takes hold of her ear. "She has hauled your water," ${patron.he} says. "Give me until dusk." The foreman looks at his watch, and then at you. "If they'll hold the chain."
      job: The elephant, Dolly, will be shot at dusk unless the firing party's foreman sees proof that she is not to blame. Her keeper, ${patron}, must stay as surety, and says that somebody has been unchaining her at night. ${villain}, who buys up the wrecks, was always first on the scene, and cannot be found today. Trace ${villain.him}. Take Dolly along, or she will be shot early. The pay is the zoo's dart rifle.
      choice: Whistle the notes in front of the block. Dolly is cleared and ${villain.first} is condemned, but anybody with a grudge can then bring down a house. Or keep the notes secret, and let her be shot as a rogue. Then everybody sleeps safely.
      third_stake: ${witness_c.first} once ruined a neighbor, who would flatten this place tonight if he knew how. Once helped, ${witness_c.he} begs for silence, but lends an iron post. Wedged in before any demonstration, it holds the roof up even if Dolly is not stopped.
      one_role: ${one} lost friends in the second house, and wants to know who is really to blame. ${cap(one.band)} will bring the firing party wherever they are asked.
      two_role: ${two} will have the selling of the carcass, which is a winter's meat. ${cap(two.band)} offer a tenth of it to have her back early, with no proof.
      where: ${villain.first} keeps the plunder, and a survivor, at ${finale}.
      why: Four whistled notes tell Dolly to push. A crowd that hears the proof learns the notes.
      finale_hook: Three households' furniture.
      at_start:
        use: scene
        set:
          trade: gas station
          heads: 7
          hook: A firing party, waiting.
          look: Her night chain, thick as a wrist, lies across the forecourt. Its lock has been oiled.
          who: ${patron} sits among six riflemen, and shows the players how to greet Dolly by name and let her smell their breath. She will then follow them. The eldest rifleman is foreman, and will believe what he sees her do, and nobody's word.
          hidden: Behind Dolly's ear are fresh wounds from a bull hook. Whoever dresses them wins her trust, and may reroll one failed leg.
          props: gas pump in street; desk in main; secret in desk
      troubles:
        - use: trouble
          set:
            need: hauling
            ago: 11
            gist: Never laid a finger
            problem: A dead family's iron stove had to be moved quietly.
            said: I never touch a house. I whistle, and the elephant does it. They can't clear her without showing everybody how, so they'll shoot her.
        - use: trouble
          set:
            need: disguising
            ago: 8
            gist: In the keeper's coat
            problem: Dolly had begun to shy from ${villain.first}'s face.
            said: She'll go with me if I look right, and push for anyone who knows the tune. Think if that got around. No wall would be safe.
        - use: trouble
          set:
            need: mending
            ago: 6
            gist: Four notes
            problem: The salvage hoist had stripped a gear.
            said: People die, and the elephant gets the blame. Four notes, that's all it is. Prove it on me, and every brat on the block has them.
      paper_gist: A page of cues
      paper:
        use: paper
        set:
          form: notice
          heading: Band Cues, Elephant
          lines:
            - Four notes, rising, means PUSH. She will push whatever is in front of her until it goes.
            - She does it for anyone. She cannot be broken of it.
            - Never play this where the public can hear. A child picked it up in Dayton, and we lost the ticket office, with the man inside.
          signed: The Bandmaster
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_b}
            change: From a rooftop, ${villain} whistles the first three notes over and over, to madden Dolly in public, then slips away. Dolly screams, and tears her foot on the chain, for 1 Wear.
            stop: Stuff her ears, or use the two notes that mean stop.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${start}
            change: The youngest rifleman loses his nerve, goes looking for her, and fires. It is a flesh wound, for 1 Wear.
            stop: Send back word every hour or so, or have ${one.band} sit with the riflemen.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The firing party finds Dolly, wherever she is. It takes eleven shots. ${villain} starts bricking up the survivor's door.
          stop: Show them the proof, or bring her back yourselves.
      threat:
        use: threat_kit
        set:
          name: The Wreckers
          sort: people
          foe: Scavenger
          boss: Bandit Ruffian
          arms: sledgehammer
          look: Under tarpaulins, doors, mantels and bathtubs are stacked by size.
          why: ${villain} prices the goods in ${lair}, with a bull hook and the key to ${vault} on the desk. The crew dig where they are told, and have never heard the whistle. They have noticed that the carts are always ready before a house falls.
          want: Their shares, and not to be under anything.
          tactics: They topple stacks on intruders. ${villain.first} uses the bull hook to drive Dolly at a player, who must dodge with ${check.agility} or take ${hurt_badly}.
          weakness: They are terrified of Dolly. Told why the carts are always ready, half of them walk out.
          peace: Offer to sell Dolly's hide in advance. They take you to ${lair} to talk terms.
          signs:
            - Round footprints, a foot and a half across, lead to the freight door.
            - Apple cores lie in the gutter.
            - Dolly stops, and begins to sway.
          alarm:
            - Tools down. Somebody looks out.
            - Stacks. They block ${entry} with furniture.
            - Hook. ${villain.first} comes out, wetting ${villain.his} lips.
            - Hammers. They swing at anything smaller than Dolly.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: strong room
            furniture: crates
            detail: Three families' valuables lie tagged on the shelves. A safe has been tipped across the prisoner's leg, to save a chain.
            props: safe in here; survivor (person) in safe
        - use: room_kit
          set:
            role: lair
            label: sorting room
            furniture: heaps
            detail: One brick wall is cracked, and would do for a demonstration. It holds up a corner of the roof.
            props: desk in here
            way:
              use: way_kit
              set:
                label: Freight door
                through: door
                text: It is barred within. She can lift it off with her trunk, which ticks the alarm.
      goal: ${extra} lies pinned under a safe, and can repeat the four notes. Lifting the safe takes the screw jack or ${check.brawn}, and a failure costs ${extra.first} the leg. Neither goods nor survivor will convince the foreman. To clear Dolly, send for him, and half the block follows. Whistle her through the wall of ${lair}. She then starts on the next wall. Stop her with ${witness_a.first}'s two notes, or climb up and turn her with ${check.agility}. If she is worn, she is frantic, and it takes both. If she is not stopped, and no iron post is in place, the roof comes down, and each player takes ${hurt}.
      endings:
        - Cleared. The wall goes down, and ${villain} is hanged. By evening, children are whistling it in the street. In February a house falls, after a quarrel about a hen.
        - The Rogue. ${villain} is run off for keeping a prisoner. ${patron} asks Dolly to kneel, and she does. The block eats all winter, and the players know a tune that they must never hum.
        - Eleven Shots. Dolly dies in the street, looking for her keeper. A month later, ${villain} buys ${witness_b}'s home after all.
      tries:
        - Showing only the foreman. Getting him alone takes ${check.manipulate}, and Dolly is spared. Now he has the notes. He is a fair man, and by summer nobody dares to vote against him.
        - Deafening her. Once she is cleared, it can be done with a hot wire. Dolly lives, and the notes are harmless. She no longer comes when called, and stands all day in one place.
        - Leading her out of town. ${patron}, as surety, is turned out in her place, and dies on the road. The block carries its own water.
      nudge: Dolly lifts her trunk, catches the scent of an old friend, and starts walking toward ${site_a}.
      too_soon: A dead looter proves nothing about an elephant. ${extra} still knows the notes, and the foreman still has his watch out.
      weather: Dry and bright. Plaster dust blows from three gaps in the street.
      refuge: The wash rack at ${start}, where ${patron} can scrub her down under guard.
      encounters:
        - At a flattened house Dolly stops, and turns over the bricks with her trunk until she finds a shoe. She must be coaxed to put it down.
        - A butcher walks alongside with a tape measure. He is ashamed, but he has been told to.
        - A man on a ladder is whistling as he works. It is three rising notes, and Dolly has gone rigid beside a wall. Somebody must stop him before the fourth.
        - A small girl, whose aunt died in the second house, wants to ask her why. She waits for an answer.
      rumour:
        - use: hearsay
          set:
            text: They go mad when they get old. It's well known.
            truth: 'false'
            fact: She was told to do it.
        - use: hearsay
          set:
            text: There was a bird singing, the night the third house fell.
            truth: half
            fact: It was no bird.
      ties:
        - The elephant lifted a beam off you once, and waited while you crawled out.
        - You voted to have the elephant shot.
        - You once did as you were told, and people died of it.
      asides:
        - use: scene
          set:
            trade: house
            condition: rubble
            hook: The third house.
            front: The front wall lies flat, with one round dent in it.
            look: A child's height is marked on a doorpost that still stands. The child was away that night.
            hidden: ${villain.first} dropped a new dog whistle in the bricks, which was meant for the next house. Dolly can hear the notes on it, and people cannot. With it, she can be cleared without teaching the crowd, but the foreman then demands the whistle and the notes for himself.
            stash: in the bathtub, under the ceiling
            props: fallen wall (heap) in main; tub in main; secret in fallen wall
      own_events:
        - use: own_event
          set:
            ago: 4
            trade: music store
            heads: 1
            hook: An old friend from the circus.
            deed: To hide the evidence, ${villain} tore a page from ${witness_a}'s circus band book, and missed the carbon.
            lead: ${witness_a} at ${site_a} played in the band of Dolly's circus, and has had a visit from ${villain}.
            look: A faded poster shows Dolly with her head against a wagon.
            who: Dolly knows ${witness_a}, and puts her trunk through the window to say so. She is bringing the frame with her. ${witness_a.first} is lame, and must be carried out to her quickly, with ${check.brawn}, or the glass adds 1 Wear. Either way, ${witness_a.he} teaches the players the two notes that mean stop. "She never did a thing in her life but what she was asked."
            hidden: ${witness_a.first} guessed after the first house, and kept silent, for fear of spreading the tune.
            gist: A forwarding address
            clue: ${villain.first} left a scrap of paper, in case any more circus music turned up. It says "Under the door at ${finale}. Tell nobody."
            found: The carbon of the missing page is still in the band book.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has not played a tune since the first house fell.
                fact: ${cap(witness_a.he)} is afraid to, at ${site_a}.
            stake: ${witness_a} once lifted you onto the elephant's back, and you have never been so happy.
            after: If Dolly is cleared, ${witness_a} sleeps in her stall, ready with the two notes. Otherwise ${witness_a.he} burns the book.
            props: piano in main; counter in main; paper in piano; clue in counter
        - use: own_event
          set:
            ago: 1
            trade: house
            heads: 3
            hook: The fourth house, propped with beams.
            deed: ${villain} made ${witness_b} a last offer for the house, whistling between sentences.
            lead: ${witness_b} at ${site_b} has refused to sell to ${villain}. So had the owners of the three fallen houses.
            look: The family's beds have been moved to the middle of the floor.
            who: ${witness_b} lost a son in the first house, and comes at Dolly with an ax. Standing between them takes ${check.manipulate}, or costs ${hurt}. Afterward ${witness_b.he} and two sisters will lend a screw jack, for whoever may be under the next house. "Say she's innocent. Can I sleep, then?"
            hidden: The outside wall has a chalk cross, at the height of Dolly's forehead. She sees it, and begins to shake.
            gist: A son's watch
            clue: To sweeten the offer, ${villain.first} gave back the dead son's watch. It is wrapped in a faded freight label from ${finale}.
            test: ${check.senses}
            heard_gist: The last offer
            heard: ${villain} said, "Four notes is all it takes, and any fool could learn them. You'd better hope that no fool ever does." ${witness_b.first} took it for nonsense.
            rumour:
              use: hearsay
              set:
                text: ${witness_b} is next. There's a mark on the wall.
                fact: It was chalked at ${site_b} yesterday.
            stake: You dug for ${witness_b}'s son, and were the one who found him.
            after: If Dolly is cleared, ${witness_b} moves into a tent. If she is shot, ${witness_b.first} takes down the props, and will not eat the meat.
            props: 3 prop (beam) in main; table in main; clue in table; secret in street
    - id: ice-dealer
      story: ice-dealer
      when:
        tone: mixed
      structure: escort
      hours: day
      motive: greed
      will: hard
      guards: beasts
      matter: load
      emblem: insects
      one_temper: rough
      two_temper: shrewd
      finale_trade: grocery
      title:
        rows:
          - Keep Frozen
          - Return to Sender
      tagline: It just moved a feeler
      pitch: There is a block of ice in your neighbor's cellar, and a queen ant the size of a calf inside it. It is the hottest day of the year. The block has one freezer left, and its owner is not saying where.
      antagonist: the Ice Dealer
      subject: the block of ice
      subjects:
        - beasts
        - machines
        - water
        - debts
        - fire
        - funerals
      rules_out: snow, frost, freezing, icicle, winter, ant horror, icebox, freezer, zombie, corpses, the dead, dead man hung, has risen, expects to rise, builder is still, black rain
      truth: The giant ants dig toward their queen. ${villain}, who sells pest control, keeps her frozen at ${finale}, plants her under anyone who will not pay, and carts her off when they do. Last night it was ${patron}'s turn. Today ${villain.first} dares not leave the failing freezer to fetch her back. But while the queen lives, her ants carry off every walking corpse for her larder, which is why zombies never last here. If she thaws, she will nest. If she dies, the ants will leave.
      history:
        - use: dated
          set:
            ago: 80
            text: ${villain} found the queen, numb with cold, and put her on ice.
        - use: dated
          set:
            ago: 1
            text: ${patron} refused to pay. That night ${villain} slid the ice down the coal chute.
      opening: You came to help with a sagging floor, and have just gone through it. It is lovely and cool down here. Under a heap of sawdust is a block of ice as big as a sofa, stenciled RETURN TO ${villain}. ${patron} rubs a clear place with one sleeve. An eye looks out, with about six hundred facets. Something is digging behind the wall. The ice goes drip.
      job: ${patron} will not pay, and wants the thing back in its freezer before it thaws, at about dusk. ${villain}, the pest controller, calls on customers and never gives an address. Trace ${villain.him}. The ice goes on a coaster wagon, and ants dig up wherever it is left for long. The pay is a flamethrower with one squirt left.
      choice: Refreeze her. The ants go on eating the dead and undermining the block, and whoever has the freezer can sink any house. Or kill her. The ants leave, the digging stops, and the zombies come back for good.
      third_stake: When ${witness_c.first}'s great-uncle rose, the ants came before anybody had to fetch the ax. ${cap(witness_c.he)} left sugar out for them that night. Helped, ${witness_c.he} lends a fan belt, which restarts the freezer's motor with no roll.
      one_role: ${one} has paid three times for protection, and wants the racket ended. ${cap(one.band)} will lend wet sacks and shoulders for one leg, with no roll.
      two_role: ${two} has the safest street in town to boast of, and charges lodgers accordingly. ${cap(two.band)} offer a pistol to have the ice put back, no questions asked.
      where: The freezer is at ${finale}.
      why: ${villain.first} moves the queen about to extort people. But her ants are all that keeps the dead down.
      finale_hook: Frost on the doorknob.
      at_start:
        use: scene
        set:
          trade: diner
          heads: 3
          hook: The floor is now in the cellar.
          look: The stools lean toward a hole. A cool draft comes up it.
          who: ${patron} and a customer are rigging a ramp out of the counter. The cook wants to take an ax to the thing now. ${patron.first} objects that it is four feet of ice, and that he might only let her out.
          hidden: The meltwater smells of her. Ants take anybody who is soaked in it for an ant.
          props: lunch counter in main; hole in main; secret in hole
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 6
            gist: If she thaws
            problem: The freezer's compressor had begun to knock.
            said: If my queen thaws, she nests. If she dies, the ants go and the zombies come. Frozen, she's a nice little business.
        - use: trouble
          set:
            need: hauling
            ago: 11
            gist: A house call
            problem: Half a ton of ice had to make a house call.
            said: I leave her under a slow payer, and her ants do the rest. Call it extortion, but when did a zombie last bite anybody?
        - use: trouble
          set:
            need: cleaning
            ago: 4
            gist: The smell of royalty
            problem: Ants had begun following the pest controller everywhere.
            said: They smell their queen on me. They'll sink any house I put her in, and eat every corpse for a mile. You can't have just the one.
      paper_gist: An itemized bill
      paper:
        use: paper
        set:
          form: ledger
          heading: Pest Control, Second Notice
          lines:
            - Putting queen ant in your cellar | 5 cans
            - Taking her out again | 20 cans
            - Ice | 2 cans
            - Zombies eaten by her ants, this month | 61
            - Zombies you will get if she dies | all of them
            - This advice | no charge
          signed: ${villain}
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: The ants break into the cellar, find her gone, and follow the drips. They catch up, and lick the ice lovingly, for 1 Wear.
            stop: Lay a false trail with meltwater, or carry a pan under the wagon.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: Ruined householders set out from here with kettles of hot water, to hurry things along. They get one kettle onto the ice, for 1 Wear.
            stop: Explain what a thawed queen does, with ${check.manipulate}, or show them ${witness_a}'s auger.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${finale}
          change: The ice falls apart. The queen stretches, and her ants come pouring out of here to dig her in where she lies.
          stop: Refreeze her, or kill her.
      threat:
        use: threat_kit
        set:
          name: The Ladies-in-Waiting
          sort: creature
          foe: Ant Horror
          boss: Scavenger
          arms: spray gun
          look: The doorknob is furred with frost. A motor coughs and stops, and the sidewalk feels hollow.
          why: Her attendants wait in ${lair} for her to be brought home. ${villain} sits among them in a coat soaked with meltwater, and has the key to ${vault}.
          want: To be near her, and to tidy away anything that does not smell right.
          tactics: They pick intruders up, and carry them toward the larder. ${villain.first} sprays off anybody's protective scent.
          weakness: They go by smell alone. ${villain.first} without the coat is just more groceries.
          peace: Drench yourselves in meltwater, and push the ice in front. They back away before it, bowing.
          signs:
            - Shoes are stacked by the door, sorted by size.
            - The sugar bin has been polished.
            - A feeler comes out of the mail slot.
          alarm:
            - Tapping. Feelers go up.
            - Scouts. Two inspect ${entry}.
            - Column. They form up across ${lair}.
            - Larder. Everybody is to be put away.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: royal freezer room
            furniture: shelves
            detail: A map of the block hangs on a hook, with a price on every house.
            props: freezer in here
        - use: room_kit
          set:
            role: lair
            label: ants' larder
            furniture: crates
            detail: Zombies are stacked along one wall, folded in three.
            props: 3 folded zombie (body) in here
            way:
              use: way_kit
              set:
                label: Ant hole
                through: floor
                text: It comes up from the alley. Crawl with ${check.agility}, or meet the traffic, for ${hurt}.
      goal: The freezer has an empty berth, just her size, and its motor has just stalled. If the ice is worn, her head and two legs are out, and she rows the wagon around the room, snapping. Somebody must first stun her with the gas cylinder, or jump aboard with ${check.agility}, taking ${hurt_badly} on a miss. To refreeze her, restart the motor with the fan belt or ${check.education}, or pack her in the rock salt, which keeps her until the motor has cooled and starts by itself. Failing that, the players crank it by hand all night, for ${hurt} each. To kill her, use the auger, or any weapon and ${check.brawn}. Each failed blow ticks the alarm. If she thaws, she fights as an Ant Horror.
      endings:
        - On Ice. The dead go on vanishing, and so does a porch now and then. The block elects a committee to hold the freezer key. Its opponents soon notice that their floors creak.
        - The Queen Is Dead. The ants file out of town, carrying her. No new holes are dug. On the third night something knocks at ${site_b}, and everybody starts collecting lumber.
        - Long Live the Queen. By morning there is a hill forty feet high where the wagon stood. There will certainly be no zombies.
      tries:
        - Thawing her out of town. It is a hard haul to beat the dusk, with ${check.toughness}. The ants follow, and eat the dead on that side only. Next year there are six queens.
        - Parking her on a vacant lot. Nobody can use her as a weapon there, and the dead still vanish. Somebody must bring fresh ice every day, forever, and the houses on either side fall in.
        - Sending her to an enemy. It works splendidly. Their block sinks, and its people arrive here, homeless, just ahead of the zombies.
      nudge: The ice cracks like a pistol shot, and one leg flexes. From ${site_a} comes the sound of a wardrobe going downstairs.
      too_soon: The ants tidy ${villain.first} away, and leave the key on the floor. The ice is still dripping.
      weather: A hundred and two in the shade, and somebody has stolen the shade.
      refuge: The cellar at ${start}, with sawdust to repack her in. ${patron} keeps the ants off with a broom.
      encounters:
        - A boy with a cup and a bottle of syrup asks for just a few shavings. He has a line of customers behind him.
        - A mailbox sinks out of sight, with dignity. The player beside it needs ${check.agility} not to follow.
        - A fainting woman begs to lay her cheek on the ice. She has not yet looked into it.
        - Two ants go by with a zombie, which is still walking, upside down. One drops it to look at the wagon.
      rumour:
        - use: hearsay
          set:
            text: ${villain} has a secret powder that ants can't stand.
            truth: 'false'
            fact: It is flour. The ants ease off because the queen has been carted away.
        - use: hearsay
          set:
            text: The ants go straight for people who are behind on their bill.
            fact: They are very well informed.
      ties:
        - You sold ${villain} the freezer, and thought that you had got the best of it.
        - You came here because it was the one block where the dead did not walk far.
        - You had an ant farm as a child, and used to shake it.
      asides:
        - use: scene
          set:
            trade: soda fountain
            condition: shambles
            hook: A customer who paid late.
            front: Only the top of the sign shows above the sidewalk.
            look: The whole shop has sunk level, with the glasses still on the shelves.
            hidden: Behind the fountain is a cylinder of carbonic gas. One blast frosts anything white. It removes 1 Wear from the ice, or stuns the queen for as long as it takes to handle her.
            stash: in the syrup well, which the ants have licked clean
            props: soda counter in main; gas cylinder (tank) in main; secret in gas cylinder
      own_events:
        - use: own_event
          set:
            ago: 9
            trade: furniture store
            heads: 2
            hook: Going down.
            deed: ${witness_a} missed a payment, and the showroom sank four feet. ${villain} left a bill.
            lead: ${witness_a} at ${site_a} was slow to pay ${villain}, and now enters by the transom.
            look: The ceiling is at chest height. Dinette sets are sliding slowly toward the middle.
            who: ${witness_a} is holding up a beam, and has been since breakfast, while an aunt looks for the cat. Taking over needs ${check.brawn}, or costs ${hurt}. Once free, ${witness_a.he} offers a six-foot steel auger. "Through the ice and through the neck. It's all I've dreamed of."
            hidden: The cat is down the tunnel, being groomed by ants. It comes back very clean.
            gist: Wet wheel tracks
            clue: The ice came and went on a dripping cart. Weeds have sprung up along the drips, in a green line that leads to ${finale}.
            test: ${check.senses}
            found: ${villain.first}'s bill is nailed to what used to be the top of the door.
            rumour:
              use: hearsay
              set:
                text: ${witness_a} has opened a bargain basement.
                truth: half
                fact: All of ${site_a} is one.
            stake: You slept at ${site_a} until your bed went down a hole.
            after: If the queen dies, ${witness_a} moves the stock to solid ground, and sings while doing it. Otherwise it goes on sinking, an inch a week.
            props: beam in main; hole in main; clue in door; paper in beam; secret in hole
        - use: own_event
          set:
            ago: 3
            trade: house
            heads: 5
            hook: A nursery school with no fence.
            deed: ${witness_b} watched ants carry off eleven zombies, and ${villain} explained why.
            lead: ${witness_b} at ${site_b} pays ${villain} gladly, and has been asking for more ants.
            look: Small chairs stand out on the lawn, a stone's throw from the ruins.
            who: ${witness_b} minds four toddlers, who are making for the ice with their tongues out. Heading them off takes ${check.agility}, or else unsticking them adds 1 Wear. ${witness_b.first} is the only survivor of a block that had no ants, and begs the players to keep the queen alive. ${cap(witness_b.he)} gives them a sack of rock salt, which makes ice fiercely cold.
            hidden: A zombie is crossing the lawn. Wait, and two ants rise, fold it neatly, and take it below.
            gist: Where the pies go
            is_told: true
            clue: ${witness_b} once followed the cart to ${finale}, and now leaves pies at the back door. ${cap(witness_b.he)} has told nobody, for fear of spoiling a good thing.
            heard_gist: Why there are no dead
            heard: ${villain} told ${witness_b}, "They dig to wherever I put her, and they stock her pantry with corpses. No queen, no ants. No ants, and you'll want a fence."
            rumour:
              use: hearsay
              set:
                text: They don't even lock up at ${site_b}.
                fact: They have not needed to.
            stake: ${witness_b} looks after your niece.
            after: If the queen dies, ${witness_b} asks the players to help build a wall, and to stand on it.
            props: 4 small chair (chair) in yard; table in main; secret in yard
escort_twists_4:
  extends: twist
  rows:
    - id: cousin-inside
      when:
        story: doorkeeper
      weight: 200
      text: ${patron} was one of the eleven, knew the voice outside, and has never worn the sash or admitted to being there. The others let ${patron.him} believe that ${extra.first} had died. ${cap(patron.he)} wants to be accused.
      reread: ${witness_b}, at ${site_b}, wrote that "we all leaned on the door." That includes the saint's own cousin.
      cue: ${extra.first} asks who sent the players, and is quiet for a while. "I called that name. I heard that voice say to leave the bolt alone."
      after: If the truth is told, ${patron.first} takes the south road with the rest. If not, ${patron.he} carries the tray every day, and neither ever speaks of it.
    - id: fire-behind
      when:
        story: doorkeeper
      weight: 200
      text: Had they opened the door, everyone inside would have burned. ${extra} knows it, and means to tell the pilgrims otherwise.
      reread: ${witness_b}, at ${site_b}, remembers a full minute. Guilt has stretched a few seconds.
      cue: ${extra.first} whispers to the one who lifts ${extra.him}. "Four knocks. They couldn't have. I am going to say that it was forty."
      after: If ${extra.first} speaks uncorrected, the eleven are stoned on the road, and three die. Corrected, they are only driven out. If ${extra.he} stays hidden, the number goes on growing.
    - id: keeper-sold
      when:
        story: whistler
      weight: 200
      text: ${patron} lent ${villain} the key to Dolly's chain for a load of hay, thinking that she was wanted for night hauling. After the first house ${patron.he} knew better, and took the hay again.
      reread: The band book at ${site_a} says that Dolly pushes for anyone. Somebody still had to unlock her.
      cue: A receipt book lies on ${villain.first}'s desk. There are three loads of hay, signed for by ${patron.first}, on three dates. "Clear her," says ${villain.first}, "and I read these out."
      after: If Dolly is cleared, ${patron.first} hangs too, and Dolly will hardly eat for anybody else. If she is shot, ${patron.first} gives the word, and the players keep the receipts.
    - id: she-stopped
      when:
        story: whistler
      weight: 200
      text: As the third house fell, Dolly heard a cry, stopped, and held up one floor. That is why ${extra} is alive. She has made up her mind not to push again.
      reread: The bandmaster's page at ${site_a} says that she cannot be broken of it. She has broken herself.
      cue: ${extra.first} tells how Dolly stood holding the floor while she was beaten. At the four notes she now only trembles. To give the foreman his proof, a player must use the bull hook on her.
      after: If the hook is used, she is cleared, and obeys the notes ever after. If not, she is shot for the one thing that she had learned not to do.
    - id: queen-awake
      when:
        story: ice-dealer
      weight: 200
      text: The queen has been awake in there all along. She has learned some English from the labels, and her ants can spell it out with their bodies.
      reread: The bill at ${site_a} counts sixty-one eaten this month. She thought that she was working off a sentence.
      cue: Small workers pour into ${lair}, lie down in rows, and form the words KEEP FROZEN. Then they rearrange themselves, and add PLEASE NO.
      after: If she is refrozen, the ants spell COLD outside each player's door, every morning. If she is killed, they spell THIS END UP, which is all that they can think of.
    - id: ants-are-holding
      when:
        story: ice-dealer
      weight: 200
      text: The block is already hollow. It stands on pillars of ant spit, which the ants renew daily. If they leave, a third of it will fall in.
      reread: The store at ${site_a} sank only four feet because something underneath caught it.
      cue: ${villain.first} lifts a floorboard, and drops a can through. It is a long time landing. "Who do you think does the upkeep?"
      after: If the queen dies, there is a week to prop the block, and not enough timber. The players must say which three buildings go. If she is kept, everybody walks softly.
escort_own_beats_4:
  extends: beat
  rows:
    - id: escort-own-doorkeeper
      when:
        story: doorkeeper
        slot: escort leg 2
      always: true
      label: Second leg, the sun
      text: The light falls so that a player's own shadow lies on ${subject}, and a pilgrim cries that the saint has moved. The crowd surges. Holding the cart upright takes ${check.brawn}. Or lie across the relic, and be trampled for ${hurt}.
    - id: escort-own-whistler
      when:
        story: whistler
        slot: escort leg 1
      always: true
      label: First leg, the mourners
      text: A funeral from the third house meets ${subject} at a corner, and the mourners pick up stones. Speaking for her takes ${check.manipulate}. Or walk on that side of her, and take ${hurt}.
    - id: escort-own-ice-dealer
      when:
        story: ice-dealer
        slot: escort leg 1
      always: true
      label: First leg, no shade
      text: Two hundred yards of soft tar lie in full sun, and ${subject} is running like a tap. Sprinting it takes ${check.toughness}. Or every player gives up a shirt to cover it, and one of them burns, for ${hurt}.

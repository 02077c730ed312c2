# Grim heists of a piece of the bomb, five dowries, and a key that must be put back.
heist_premises_6:
  extends: premise
  rows:
    # A piece of the bomb shows whose it was.
    - id: orator
      story: orator
      tone: grim
      structure: heist
      title:
        rows: [Place of Manufacture, The Attic Lamp]
      emblem: crowd
      tagline: It has writing on it
      pitch: One family has always been blamed for the bomb, and at dawn they are to be driven out. Their son found something in the crater that would clear them. He told the wrong person.
      antagonist: the Orator
      hours: night
      motive: pride
      will: hard
      guards: neighbors
      matter: bulky
      subject: the fin
      subjects: [bombs, soldiers, police, radiation, passage, sirens]
      rules_out: enemy bomber, russian, unexploded, tail fin
      truth: The block believes that ${patron}'s family showed a lamp to the enemy's bomber. ${villain}, its Orator, preaches this, and led the stoning of ${patron.first}'s father. Then a tail fin was dug from the crater. It proves that the bomb was our own, dropped by accident. It also names the inspector who passed its safety catch, a dead uncle of ${witness_a}, the baker. ${villain.first} cannot bear to have killed for nothing, and is lowering the fin into acid, in ${finale}.
      history:
        - {use: dated, set: {ago: 15, text: "${patron}'s brother dug up the fin. He left it at the crater's edge, and wrote to ${villain}, trusting in fair play."}}
        - {use: dated, set: {ago: 6, text: "The brother died of his digging. ${villain} moved that the rest of the family be put out, on the day of remembrance."}}
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: ${villain} came to ${witness_a} for soda, to put on an acid burn, and left a ruined coat behind.
            lead: The Orator came with a burned hand to ${witness_a}, the baker, at ${site_a}.
            trade: donut shop
            heads: 7
            hook: Five loaves too many.
            look: A family of seven is kneading by one candle. Five loaves have been hidden under a cloth. Somebody outside is watching the door.
            who: ${witness_a} secretly feeds the accused family. Tonight's loaves must get past the watcher, with ${check.agility} or ${check.manipulate}. Whoever tries is lent the bread cart, which is welcome anywhere, and a sack of soda, which kills acid. "It could have been any of us that they picked."
            hidden: An uncle's medal hangs over the oven. It is for careful work at the arsenal, and the name on it is ${witness_a.last}.
            gist: A trail of holes
            test: ${check.senses}
            clue: The Orator's coat dripped all the way here. Small pits in the sidewalk lead back to ${finale}.
            found: A letter is in the ruined coat, on its hook. ${witness_a.first} has not looked.
            rumour: {use: hearsay, set: {text: Somebody is feeding those people. They ought to be thinner., fact: "It is ${witness_a}, every night."}}
            stake: ${witness_a}'s family took you in once, when you were sick, and never asked for a thing.
            after: If the blame passes to the bakery, it is burned within the week, unless somebody stands at its door.
            props: kneading table (table) in main; oven (range) in main; ruined coat (clothes rack) in main; clue in door; paper in ruined coat; secret in oven
        - use: own_event
          set:
            ago: 5
            deed: ${witness_b}, who had helped with the digging, followed ${villain} and begged for the fin.
            lead: ${witness_b}, who helped the brother to dig, was seen pleading with the Orator, and is now shut up in ${site_b}.
            trade: repair shop
            heads: 3
            hook: Nailed in.
            look: Two youths have nailed the place shut, and are painting a lamp on the door. Smoke is coming from under it.
            who: The youths have stuffed the stovepipe. ${witness_b} is inside, choking, and ill from the crater. ${cap(witness_b.he)} is to be put out with the family, and cannot walk a mile. Once out, ${witness_b.he} lends the lead apron and gloves that the two diggers shared. "We took turns. He gave me the longer ones."
            hidden: ${witness_b.first} made a pencil rubbing of the fin. It shows half a flag, and would make any one guard doubt.
            foe: Local
            foes: 2
            avoid: Threaten to tell their mothers. They are very young, and they run.
            gist: Where the Orator went
            is_told: true
            clue: ${witness_b} kept quiet at first, as the brother asked, to let the Orator break the news. When none came, ${witness_b.he} followed the Orator to ${finale}. ${cap(witness_b.he)} has been too ill since to reach the family, and nobody else will stand near enough to be told.
            heard_gist: What the Orator answered
            heard: The Orator said, "So it was our own bomb. Then they will read the inspector's name, and go to that house instead. And what did I kill the old man for?"
            rumour: {use: hearsay, set: {text: "${witness_b} went into the crater too, to hide the evidence.", truth: half, fact: It was to find it.}}
            stake: You have crossed the street from ${witness_b} ever since the digging. You used to go fishing together.
            after: If the family is put out, ${witness_b} goes too, and is buried short of the first milestone.
            props: stove in main; workbench in main; foes in door; secret in workbench
      troubles:
        - {use: trouble, set: {need: hushing, ago: 10, problem: "Filing at the stamped letters made a shriek, and hardly marked them.", gist: Good American steel, said: "We made it too well, the letters won't come off. Our bomb, and a neighbor's name on it. And I threw the first stone at that old man."}}
        - {use: trouble, set: {need: locking, ago: 8, problem: "The fin had to be shut away where no neighbor could stumble on it.", gist: Somebody must be blamed, said: "That boy thinks it would end things, to prove the bomb was ours. They would only read the inspector's name and go next door. People must have somebody."}}
        - {use: trouble, set: {need: paying, ago: 4, problem: "A scavenger had acid to sell, and had guessed how badly it was wanted.", gist: The price of being right, said: "All that, to take three lines off a piece of our own bomb. But if there was no enemy plane, then what did we kill him for?"}}
      paper_gist: The brother's letter
      paper:
        use: paper
        set:
          form: letter
          heading: To ${villain}, in Confidence
          lines:
            - I have found a fin of the bomb. It has our flag on it. There was no enemy plane, and nobody to show a lamp to.
            - It is stamped SAFETY CATCH PASSED BY, and then ${witness_a.last}. I am afraid for the baker's people when this is known.
            - You have been hard on us, but I think that you believed it. You will know how to tell the block.
            - I am not feeling well, or I would come myself.
          signed: One of the family that you speak about
      opening: The stone comes through the last whole pane, and rolls to your feet. Nobody in the room looks up. They are packing. ${patron} is folding a dead man's shirt. "My brother went into the crater," ${patron.he} says. "He came back, and said that he had found a piece of it, with writing on, and that we would be all right now. He said that he had told somebody important."
      job: The brother would say no more, lest somebody else be hurt. He sent one letter, to ${villain}, the Orator, who gives tomorrow's Remembrance speech and has withdrawn somewhere to prepare it. ${patron} wants ${villain.him} traced, and the piece stolen and shown to the block before dawn, when the family is put out. The pay is the father's rifle.
      choice: Show the fin. ${patron}'s family is cleared, and the block turns on the inspector's kin, who are ${witness_a} and six others at the bakery. Or leave it to the acid. The five who have borne the blame all along are put out on the road, and ${witness_b}, who must go too, dies there.
      third_stake: ${witness_c.first} was a friend of the man who was stoned, stayed indoors that day, and picked up his hat afterward. Once helped, ${witness_c.he} lends it. At the sight of it the Orator stands still for two rounds, even when running for the chain.
      one_role: ${one} threw a stone that day, and has never been easy since. Given any proof, ${one.band} will stand in front of one family's door. They are too few for two.
      two_role: ${two} has been promised the family's house, and wants no new evidence. ${cap(two.band)} offer a cart and a week's food, if the family goes quietly.
      one_temper: strict
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 5
          hook: The house with the attic.
          look: A lamp has been painted on the door, many times, over many scrubbings. Five bundles stand in the hall.
          who: ${patron}, a grandmother and three others are deciding what to leave. The grandmother asks the players to go up and look at the attic, as no neighbor ever has.
          hidden: The attic has no window, and never had. Any one neighbor who can be got up there will never throw another stone. The rest say that it was bricked up.
          props: 5 bundle (sack) in hall; people in main; trunk in attic; secret in trunk
      asides:
        - use: scene
          set:
            trade: shoe store
            condition: burnt-out
            hook: Where the father died.
            front: People cross the street here, without seeming to notice that they do.
            look: The stones have been gathered into a heap. Somebody has set a pair of spectacles on top.
            hidden: Many who threw have come back by night, one at a time, and chalked their initials on the undersides. Each thinks that nobody else has. Three of the Orator's guards have a stone here. Handed his own, each puts down his weapon and goes home.
            stash: under the fallen shelves
            props: heap of stones (heap) in main; secret in heap of stones
      where: The Orator has hidden the piece of the bomb in ${finale}.
      why: The bomb was our own, so nobody signaled. Its fin names the inspector who passed it, whose family would be blamed instead.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: A crowd has come early, to burn the attic where it says that the lamp was shown. If it does, the family is left in the street, and the grandmother will die of the chill.
            stop: Hold the stairs with ${check.brawn}, or dare their leader to go up and look, with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The watcher has counted the loaves, and is calling ${witness_a} a friend of traitors. If it spreads, nobody will stand at that door tomorrow, whatever is promised.
            stop: Say that the players stole the bread, and take ${hurt} for it. Or buy him off with a weapon.
      deadline:
        use: step
        set:
          trigger: Dawn, on Remembrance Day.
          at: ${start}
          change: The fin has gone into the acid. ${villain} gives the speech from this doorstep, better than ever, and the crowd has brought stones.
          stop: Show the fin, or get the family away before the speech.
      finale_trade: factory
      finale_hook: The weeds have died on one side.
      threat:
        use: threat_kit
        set:
          name: The Witnesses
          sort: people
          foe: Local
          boss: Scavenger
          arms: pick handle
          look: A sour vapor creeps under the door, and has turned the hinges green. One voice inside is going over and over the same sentence.
          why: They all threw stones, and have all sworn that there was a lamp. They have not been allowed to see the fin. ${villain} rehearses in ${lair}, and speaks quite calmly. "You know, then. Which family would you like it to be?"
          want: To have been right. The Orator would kill again to be believed.
          tactics: They stand in a half circle and throw together, so that nobody knows whose stone it was.
          weakness: Ask what color the lamp was. No two agree, and they stop for a round to look at each other.
          peace: Bring the bread cart, or swear to the lamp yourself. They need to hear it, and take you into ${lair} to say it again.
          signs:
            - Stones have been sorted by the step, into buckets.
            - A dead sparrow lies under a vent.
            - A chain clinks, one link at a time.
          alarm:
            - The speech stops. Somebody asks who is there.
            - Lanterns. Two search ${entry}, keeping close together.
            - Buckets. The stones are handed round.
            - The chain. The Orator runs to let it go, and they throw.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: dipping room
            furniture: shelves
            detail: Eleven worn-out files lie in a row. The acid vat has no rail.
            type: tool crib
            props: tail fin (contraption) in here!; acid vat (vat) in here!
        - use: room_kit
          set:
            role: lair
            label: speaking hall
            furniture: seats
            detail: A lamp stands on the lectern, to be pointed at. It still has its price tag.
            type: plating room, factory floor
            props: lectern (pulpit) in here
            way:
              use: way_kit
              set:
                label: Fume hood
                through: roof
                text: The flue is wide, and full of vapor. Hold a breath all the way down with ${check.toughness}, or take ${hurt}.
      goal: A scorched fin, as big as a door, hangs on a chain over the acid. The ratchet lets it down a link at a time. Our flag is at the top, and the name ${witness_a.last} at the bottom, which will go in first. Swinging it clear means leaning out over the vat, with ${check.brawn}. A failure does ${hurt_badly}, or only wets a sleeve if soda has been poured in. Carrying it does ${rads} to anyone without the lead apron or the bread cart.
      endings:
        - Cleared. The block reads it by lantern, and is silent. Somebody scrubs the door at ${start}. By noon there is a flag painted on the bakery, and the first pane has gone. That night ${patron} goes there, with five loaves.
        - As Charged. The family goes down ${street} before the crowd is up. The grandmother asks whether the players found anything, and they must answer. The baker runs after them with bread. The block feels better for almost a year.
        - Remembrance. The family is still on the step when the speech ends. Three of them reach the corner.
      tries:
        - Letting the acid take only the name. It needs no roll, only a wait, and a tick of the alarm. The flag clears the family. But everybody can see that a name is gone, and who last had the fin. Unless the players tell, they are put out in the family's place.
        - Getting the baker's people away first. They go if they are told why, and the fin can then be shown. Nobody is stoned. Seven people are on the road, and the block has no bread that winter.
        - Giving them the Orator. With the fin and ${check.manipulate}, the crowd turns on ${villain.him} and forgets the name. It is done with stones, and the players are expected to throw.
      nudge: ${witness_a} comes to the back door to say that there may be no bread tonight, and that the Orator has been in with a burned hand.
      too_soon: The Orator is a martyr by morning, and the family is blamed for that too. Only the fin can clear them now, and it still has the name on it.
      weather: A still, overcast night. The crater shows as a paleness on the clouds, and there is a candle in every window but one.
      refuge: The attic of ${start} is private, since no neighbor will set foot in it unless dared or dragged.
      encounters:
        - A man is choosing stones from a rubble heap, and putting back the ones with edges. He asks whether the players think that is foolish.
        - A woman is setting out nine candles, and tells the players each name. She says that she could not get up in the morning if it had been nobody's fault.
        - Three youths stop anyone who has been inside ${start}, and want to paint a lamp on each coat. Refusing takes ${check.manipulate}, or a scuffle for ${hurt}.
        - A boy has been given a small stone of his own for the morning. He asks the players what the people did, as nobody will tell him exactly.
      rumour:
        - {use: hearsay, set: {text: My uncle saw the lamp himself. Three long and one short., truth: "false", fact: Everybody's uncle says so.}}
        - {use: hearsay, set: {text: "The sirens never went, that night. You'd think they would have seen it coming.", fact: Nothing was coming. The plane was on its way out.}}
      ties:
        - You were in the crowd when ${patron}'s father died. You did not throw anything, and you did not leave.
        - You swore that there had been a lamp, because everybody else had.
        - You have always known whom to hate for the bomb. It has got you through some bad nights.

    # Five brides have gone to good homes, and their dowries never left the block.
    - id: matchmaker
      story: matchmaker
      tone: grim
      structure: heist
      title:
        rows: [The Same Dress, Five Hope Chests]
      emblem: gunmen
      tagline: The cart comes at dusk
      pitch: Five women of this block have gone off to be married, on a promise of hill farms and plenty to eat. The sixth leaves at dusk. Her dress has just come from the matchmaker, and it has been worn before.
      antagonist: the Matchmaker
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: bulky
      subject: the dowry
      subjects: [weddings, passage, messages, vehicles, police, ogremen]
      rules_out: fallen bell, bell is muffled, bridal, wedding dress, wedding gown, wedding cake, honeymoon, dowry, are blind
      truth: There are no hill farms, and no grooms. ${villain}, the matchmaker, sells each bride to a salvage camp, which sorts radioactive metal, and keeps her dowry chest in ${finale}. The same dress comes back each time. One very hot load has left all five so sick that they will not last another month there. The camp moves, so rescuers must follow the cart. The foreman will sell them back for a chest apiece if he also gets a fresh worker for a year. Otherwise the price is double.
      history:
        - {use: dated, set: {ago: 110, text: "The first bride left, with rice thrown. ${patron}'s elder daughter, Nora, was the third."}}
        - {use: dated, set: {ago: 14, text: "The camp wrote that its sorters were failing, and asked for another. ${villain} called on ${patron}, about Celia."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} brought ${witness_a} a cheerful letter from a daughter, and offered to buy all the pigeons.
            lead: The matchmaker keeps calling on ${witness_a} at ${site_a}, whose daughter Ruth was the fourth bride.
            trade: pet store
            hook: One pigeon has come home.
            look: A half-bald pigeon sits on the highest rafter, with something tied to its leg. A cat is on the same rafter.
            who: ${witness_a} gave Ruth that bird to take with her. Reaching it first takes ${check.agility}, or costs ${hurt} in the fall. ${witness_a.first} cannot read, and asks the players to, aloud. Then ${witness_a.he} lends a handcart and a basket of pigeons. "Whatever it takes. I don't care whose girl."
            hidden: A cradle is nearly finished under the counter. The letters said that Ruth was expecting.
            gist: On the back of the note
            clue: The back of the pigeon's note says, "The carter laughs about our chests. He says that they are all in ${finale}."
            found: The note on the pigeon's leg is written on a can label, very small.
            rumour: {use: hearsay, set: {text: The matchmaker has taken a great dislike to pigeons., fact: "One went with ${witness_a}'s daughter, and knows the way home."}}
            stake: You read Ruth's letters aloud to ${witness_a}, and have noticed that she no longer misspells anything.
            after: If Ruth is brought home, she lives, and ${witness_a} carries her up to see the birds. If not, ${witness_a.he} lets them all go.
            props: 3 pigeon cage (cage) in main; counter in main; clue in pigeon cage; paper in pigeon cage; secret in counter
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b} overheard ${villain} with the carter, and was put in a cellar until after the wedding.
            lead: ${witness_b}, who rings the wedding bell and loves Celia, was seen quarreling with the matchmaker's ushers, and has not opened ${site_b} today.
            trade: shoe store
            heads: 2
            hook: Somebody is sitting on the trapdoor.
            look: A man with a paper carnation has put his chair over the cellar flap. A pair of white shoes waits on the counter.
            who: The usher says that the owner is out. Something knocks under him. ${witness_b} is down there, with a broken hand. Freed, ${witness_b.he} tells the players how to tie off the bell, and gives them the usher's carnation. "She'll go, if you tell her why. That's what she is like. Please don't ask her."
            hidden: The white shoes are for Celia. ${witness_b.first} has put in a double sole, in case she ever wants to walk home.
            foe: Local
            foes: 1
            avoid: Tell him that the others have started on the cake. He has not eaten today.
            gist: Where the bell is
            is_told: true
            clue: ${witness_b} went to grease the bell at ${finale}, and found the matchmaker living there. ${cap(witness_b.he)} has been under the floor ever since.
            heard_gist: The carter's terms
            heard: ${witness_b} heard the carter say, "Five chests would buy the old ones out of the scrap camp, if a new one comes." The matchmaker said, "Just take the new one."
            rumour: {use: hearsay, set: {text: "${witness_b} has gone off somewhere to sulk about Celia.", truth: half, fact: "${cap(witness_b.he)} has not gone far, or willingly."}}
            stake: You told ${witness_b} to stand aside, and let Celia have a full stomach.
            after: If Celia is traded for the five, ${witness_b} follows, and mends boots outside the wire, where Celia can see.
            props: counter in main; cellar flap (hatch) in main; foes in cellar flap; secret in counter
      troubles:
        - {use: trouble, set: {need: forging, ago: 12, problem: Five families were expecting letters from the hills., gist: Letters from the hills, said: "Five happy wives to write for, and not a husband among them. Well, a girl who sorts hot metal all day has no time for letters."}}
        - {use: trouble, set: {need: cleaning, ago: 9, problem: The dress had come back from the camp with gray dust in every seam., gist: The dress comes back, said: "It comes back dirtier each time. Well, they only wear it as far as the scrap heaps. One more fitting, and it's paid for itself six times."}}
        - {use: trouble, set: {need: paying, ago: 5, problem: "The carter wanted more for his silence, and the chests were too well known to spend.", gist: Only the carter knows, said: "He knows that nobody else can find the scrap camp. Five brides delivered, and they want a sixth before they'll sell the sick ones back. Some wedding coach."}}
      paper_gist: Ruth's note
      paper:
        use: paper
        set:
          form: letter
          heading: To Anybody at Home
          lines:
            - There is no farm. We all sort metal from the craters, and one load has made us very sick. All five are alive. I give us a month.
            - The foreman would sell us for a chest each, if the cart brings a new girl for a year. Otherwise it is two.
            - The camp moves. You would have to follow the cart.
            - I ought to say don't send anyone. I have tried three times to write it.
          signed: Ruth
      opening: You are holding the pins. Celia stands on a stool in the matchmaker's white dress, twenty-two years old and laughing. ${patron} turns up the hem, and stops. A few grains of rice fall out. There is a darn there, in blue thread. ${patron.first} smooths it down again, and walks you to the door. "I did that darn," ${patron.he} says. "For Nora. She wrote that she was keeping it for her daughters."
      job: If the dress never stayed in the hills, perhaps Nora's dowry never went. ${patron} wants that chest found and stolen, as proof to make Celia give up the match. The matchmaker, ${villain}, keeps out of sight before a wedding, for luck. Trace ${villain.him} before the cart comes at dusk. The pay is the shotgun from Celia's own chest.
      choice: Show Nora's chest, and stop the wedding. The cart leaves without Celia, and never comes again. Five women die where they are, ${witness_a}'s Ruth among them. Or let the cart take Celia, and follow it with all five chests. The five come home, though one is past saving, and Celia owes a year on the heaps. She will go if she is asked.
      third_stake: ${witness_c.first} talked the fifth bride, a friend, out of her doubts. Once helped, ${witness_c.he} gives the players a gold watch, and will not be thanked. If Celia goes, the foreman will take it in place of three months of her year.
      one_role: ${one} has a sister among the five, whose letters never answer a question. ${cap(one.band)} will carry chests, and follow a cart for as long as it takes.
      two_role: ${two} vouched for the matchmaker, and took a fee for each introduction. ${cap(two.band)} dread any inquiry, and offer the players those fees to see Celia off quietly.
      one_temper: kindly
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: house
          heads: 5
          hook: A fitting, on the last day.
          look: A cedar chest stands open, packed with everything of value that the house had left. Somebody is icing a small cake.
          who: ${patron} is keeping a straight face before Celia and three aunts. Celia asks each player to write something in her book, and to say why they look like that.
          hidden: Nora's letters are in the dresser. All say that she is well. Her real hand is on an old copybook beneath them, and is nothing like.
          props: cedar chest (trunk) in main; stool in main; dresser in bed; people in main; secret in dresser
      asides:
        - use: scene
          set:
            trade: bridal shop
            condition: shambles
            hook: The cart's first stop.
            front: Wheel marks turn in behind the shop, five deep.
            look: Five bouquets lie in a corner, each drier than the last.
            hidden: Each bride waited here while her chest was unloaded, "to follow later." All five wrote on the wall to the next, such as "Don't be nervous. See you up there." The carter's spare hat and lead apron hang on a nail. The ushers never look under that hat.
            stash: behind the long mirror
            props: mirror in main; bouquets (heap) in main; secret in mirror
      where: The matchmaker keeps the five dowries at ${finale}.
      why: The brides are sold to a salvage camp. Their dowries would buy all five back, but only if a new bride takes their place.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: Two ushers have come to fetch Celia's chest ahead of the cart. If they take it, the players' pay goes too, and there is no sixth chest to bargain with.
            stop: Fill it with bricks first, or insist with ${check.manipulate} that it rides with the bride.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${witness_a} has had the pigeon's note read out, and is setting off to beg Celia to go. If ${witness_a.he} gets there, Celia decides for herself, and only force will keep her home.
            stop: Promise ${witness_a.first} the five chests, or keep ${witness_a.him} talking about Ruth for half an hour.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The cart comes, with ribbons on it. Celia is handed up, and it leaves at a trot, with nobody following.
          stop: Be here with one chest to stop it, or with five to follow it.
      finale_trade: church
      finale_hook: Rice in the cracks of the step.
      threat:
        use: threat_kit
        set:
          name: The Ushers
          sort: people
          foe: Local
          boss: Scavenger
          arms: ax handle
          look: A scrap of white ribbon is caught in the door. There is a smell of cedar, and something heavy has scored the step.
          why: They are men from the camp, in paper carnations, working off their own terms. ${villain} is writing a letter from Nora in ${lair}, and blots it before looking up. "They were starving here. I never heard anyone ask to see the farm."
          want: Never to go back on the heaps. The Matchmaker wants one more wedding, and then another block.
          tactics: They take an intruder by both elbows, quietly. If that fails, one goes for the bell, which brings the rest.
          weakness: All are short of breath from the dust. After a chase through one room, they stop to cough.
          peace: Wear a carnation, or the carter's hat. Or bring a dowry, and ask about a match. You are seated in ${lair}.
          signs:
            - Rice has sprouted in the cracks of the step, and died.
            - The man at the door coughs gray into a white glove.
            - Somebody is practicing a girl's signature on the wall.
          alarm:
            - A cough. A pen is laid down.
            - Bride or groom. Two walk slowly through ${entry}.
            - The bell. Unless it has been tied off, they all gather.
            - Forever hold your peace. They take off their gloves.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: dowry room
            furniture: crates
            detail: Five pairs of white shoes stand in a row. They came back with the dress.
            type: vestry, treasury
            props: 5 hope chest (trunk) in here
        - use: room_kit
          set:
            role: lair
            label: letter room
            furniture: desks
            detail: Five pens lie in five saucers, each with a woman's name.
            type: nave, chancel
            props: writing table (desk) in here
            way:
              use: way_kit
              set:
                label: Bell loft
                through: roof
                text: The only way down is the bell rope. Tie off the clapper as ${witness_b.first} does, or hold it with ${check.brawn}, or tick the alarm.
      goal: Five cedar chests, still corded, are stacked on the church's wheeled bier. Nora's is on top, and one person can carry it. All five can leave one at a time, by handcart, in half an hour. Or the bier can be run straight down the aisle and through the front doors, with everybody aboard. That fills the alarm. Steering takes ${check.agility}, or it overturns on the steps, for ${hurt} each. Pigeons, let loose indoors, keep the ushers off for the length of the aisle.
      endings:
        - No Wedding. Celia takes off the dress, and folds it. The carter sees the crowd from the corner, and turns his horse. Four other families get their chests back, and ask the players where the camp is. Celia asks too, every so often, for the rest of her life.
        - Something Borrowed Back. It is three days' walk behind the cart. Five gray women are weighed out against the chests, and four of them live. Nora passes her sister at the gate, and is not allowed to stop. When Celia's time is up the players are there with a barrow, and she can still stand.
        - Rice. It is a pretty send-off. In two weeks ${patron} has a letter from Celia, who is well.
      tries:
        - Wearing the veil instead. The camp wants hands, and does not care whose. A player is taken in her place, and serves the year. That character comes back with ${rads} that no cure lifts.
        - Going with no bride. The carter will guide them for one chest, and the other four buy two women. With Celia's chest too, and ${check.manipulate}, the foreman lets a third go cheap. The players choose which.
        - Following the cart, and raiding the camp. It has sixty rifles. By night, ${check.agility} gets Celia and three others under the wire. On a failure, it is Celia and one. The rest cannot run, and say to go.
      nudge: A letter from Nora is delivered, wishing her sister joy. The ink is not dry. A neighbor says that a sick pigeon has come home to ${site_a}.
      too_soon: The carter does not care who hands the bride up, so long as somebody does. An usher tells the players the terms.
      weather: A mild, bright day with blossom blowing. Everybody says how lucky that is.
      refuge: Nora's room at ${start} has been kept as it was.
      encounters:
        - The mother of the fifth bride stops the players to recite her latest letter. She has it by heart. She asks whether they think that it sounds happy.
        - A young woman is counting out a dowry on a blanket, and is short by a pair of boots. She hopes to be seventh. She asks for the players' spare pair.
        - A man who loved Nora is setting out for the hills, to see her once from a distance. He has food for two days, and asks the way.
        - A neighbor is sweeping up rice from the last wedding, grain by grain, to throw again. She could eat it, and asks the players not to mention that.
      rumour:
        - {use: hearsay, set: {text: "They have white bread every day up there, and a piano.", truth: "false", fact: Nobody has lived in those hills since the bombs.}}
        - {use: hearsay, set: {text: That carter wears a lead apron under his good coat., fact: He never gets down at the other end.}}
      ties:
        - You drove off a suitor of Nora's, so that she would be free to make a better match.
        - Your own sister was the second to go. You put your winter boots in her chest.
        - You taught Celia to swim. She has always done whatever you dared her to.

    # The key to the room has come home, and somebody must put it back.
    - id: keyholder
      story: keyholder
      tone: grim
      structure: heist
      title:
        rows: [The Bare Hook, The Room Upstairs]
      emblem: dead
      tagline: Take it away before I use it
      pitch: Some people here keep their dead at home, behind a good lock, and give the key to a stranger so that they cannot weaken. Your client's key has come back. It must be returned tonight, by stealth.
      antagonist: the Keyholder
      hours: night
      motive: greed
      will: hard
      guards: dead
      matter: back
      masked: true
      caller: the stranger in the gray hood
      subject: the key
      subjects: [funerals, faith, debts, police, watchmen]
      rules_out: keep a key, keeps a copy, skeleton key, master key, locksmith, gray hood
      truth: Sixteen households keep their risen dead in locked rooms. So that nobody weakens, a hooded Keyholder has the keys, and inherits from any client who dies. That is ${villain}, who has learned that keys sent home are soon used. Three former clients have died that way. To avoid choosing victims, ${villain.first} obeys the key board in ${finale}. Whichever hook is bare, a copy of its key is sent home every morning. If every hook is full, ${villain.he} takes down another at random. Tonight the bare hook is ${patron}'s, number seven.
      history:
        - {use: dated, set: {ago: 12, text: "A key was sent home by mistake. In four days ${villain} had inherited a house full of goods. A hook has been bare ever since."}}
        - {use: dated, set: {ago: 2, text: "${patron}'s key came under the door, and went down a drain. Another has come each morning."}}
      own_events:
        - use: own_event
          set:
            ago: 4
            deed: ${villain} called in the hood to inspect ${witness_a}'s lock, and priced the piano.
            lead: The hood called lately on ${witness_a} at ${site_a}, who is client number two, and plays to a dead sister every night.
            trade: music store
            hook: The top hinge is going.
            look: Somebody is playing a hymn with one hand, and holding a door shut with a foot. Gray fingers keep time around its edge.
            who: ${witness_a} dares not stop. One player must hold the door, with ${check.brawn} or ${hurt}, while another drives the screws. ${witness_a.first} lends a music box in thanks. The dead stand still for as long as it runs. "She knows the second verse. While she does, I have a reason to get up."
            hidden: ${witness_a.first} has given away every knife in the house, and written down who has them.
            gist: Brass dust
            test: ${check.senses}
            clue: The hood's hem shed brass filings. By lamplight they glitter from this step to ${finale}.
            found: The visitor left a page on the piano, under the sheet music.
            rumour: {use: hearsay, set: {text: "There are two voices at ${site_a} of an evening. One has no words.", fact: "It is ${witness_a}'s sister, who is dead."}}
            stake: You helped ${witness_a} to get the sister into that room, and said that it was only for now.
            after: If the dead are laid to rest, ${witness_a} plays the hymn once more. Unless somebody knows what to say, ${witness_a.he} asks for the knives back.
            props: piano in main; counter in main; clue in door; paper in piano; secret in counter
        - use: own_event
          set:
            ago: 1
            deed: ${villain} left a hood with ${witness_b} to be washed, and talked while counting the spoons.
            lead: ${witness_b} at ${site_b} washes the gray hoods, in place of a fee for keeping a key.
            trade: tailor
            heads: 3
            hook: One of the three is still loose.
            look: Wet sheets hang in rows. Bare gray feet show under one of them. Two children are asleep in the laundry basket.
            who: A dead man has wandered in from one of the three opened houses. ${witness_b} is standing between him and the basket. Afterward ${witness_b.he} lends a clean hood. "Mine is in back. Number sixteen. If I had that key for one minute I'd use it, children or no."
            hidden: ${witness_b.first} ties one ankle to the mangle before going to sleep.
            foe: Atomic Zombie
            foes: 1
            avoid: He is looking for his mother. He follows anyone who says, "Here I am," and can be led out and shut in a shed.
            gist: The laundry mark
            clue: The hood was cut from a blanket, and the hem says "Property of ${finale}." ${witness_b.first} washes it with eyes shut, so as not to know where to go and beg.
            heard_gist: Counting the spoons
            heard: The Keyholder said, "One hook is always bare, and that key goes home until it's used. Then it all comes to me. Are these silver?" ${witness_b} dares not offend, and has told nobody.
            rumour: {use: hearsay, set: {text: "${witness_b} walks in ${witness_b.his} sleep, as far as a certain door.", fact: The rope is just that long.}}
            stake: You have promised ${witness_b} to take the two children, if anything should happen.
            after: If keys keep going home, hook sixteen is bare by spring. If the dead are laid to rest, ${witness_b} hates the players, and raises both children.
            props: laundry basket (crib) in main; mangle (washer) in main; wet sheets (clothes rack) in main; foes in wet sheets; clue in wet sheets; secret in mangle
      troubles:
        - {use: trouble, set: {need: locking, ago: 5, problem: "The goods of dead clients were piling up, and had to be kept safe.", gist: What clients leave, said: "So much to look after. And I never lay a finger on them. I send the key home, and they go upstairs by themselves."}}
        - {use: trouble, set: {need: lighting, ago: 3, problem: "Copying keys was close work, and had to be done at night.", gist: A copy every morning, said: "They hold out a morning, or three. So I cut another. By the fourth they only want one look, and then it all comes to me."}}
        - {use: trouble, set: {need: doctoring, ago: 6, problem: "Collecting a legacy, ${villain.first} had been bitten by what was let out.", gist: Collecting too soon, said: "I called too soon, that's all. They never shut the door behind them. You'd think, when I've sent the key, they would leave things tidy for the heir."}}
      paper_gist: A table of yields
      paper:
        use: paper
        set:
          form: ledger
          heading: Keys Sent Home
          lines:
            - Inherited from the first house, on morning 4 | stove, 60 cans
            - From the second, on morning 2 | tools, a cow
            - Third house, mornings so far | 3
            - Hooks to be bare at any time | 1
            - Whose | do not look
      opening: You have ${patron} by both arms, halfway up the stairs. ${cap(patron.he)} is not fighting very hard. Behind the door at the top, something that was married to ${patron.him} is saying the one word that it has left, which is "Cold." ${patron.first} opens a fist, and there is a new brass key. "It keeps coming back. Hang it on its hook, and they will stop. I can't do another morning."
      job: ${patron} thinks that the key has slipped off the Keyholder's board, and dares not complain, for complainers are dropped. By custom nobody asks who that stranger in the gray hood is, or where the board hangs, so that nobody can go and beg. Follow the hood, and put back number seven unseen. The pay is the spouse's revolver.
      choice: Hang up key seven. ${patron} is spared, but the Keyholder bares another hook, and sooner or later it is ${witness_b}'s. Or take all sixteen keys, open the rooms, and lay the dead to rest. That ends the trade, against the families' will, and ${witness_a} and ${patron.first} are not likely to outlive it long.
      third_stake: ${witness_c.first} laid a risen friend to rest, and lived through what came after. ${cap(witness_c.he)} tells the players what to say to somebody on that first night. If the doors are opened, it keeps either ${patron.first} or ${witness_a.first} alive, whichever they go to first.
      one_role: ${one} saw the three opened houses afterward, and wants every such room emptied. Given the keys, ${one.band} will do it quickly, and let the players wait outside.
      two_role: ${two} has a mother behind door twelve, and dreads any trouble with the Keyholder. ${cap(two.band)} offer a month's food to have the board left as it is.
      one_temper: strict
      two_temper: kindly
      at_start:
        use: scene
        set:
          trade: house
          heads: 2
          hook: A chair on the landing.
          look: The stair carpet is worn through in one place, outside one door. Blankets have been pushed under it, a corner at a time.
          who: ${patron} sits on the bottom step, watched by a neighbor, who is falling asleep. ${patron.first} asks the players to come up and be introduced, through the door.
          hidden: A list of the sixteen households, by number, is in the dresser. They meet on Sundays, except for number one, who is a blank.
          props: chair in hall; dresser in main; blankets (heap) in attic; people in main; secret in dresser
      asides:
        - use: scene
          set:
            trade: house
            condition: intact
            hook: The last door to be opened.
            front: The door stands open. The furniture has gone, and even the curtains.
            look: Three new keys lie on the stairs, each a few steps higher than the last. The fourth is in a door.
            hidden: A supper for two was carried up, and is still on the floor. The Keyholder's carters missed a felt roll for silverware, under the tray. Keys that are slipped into it make no sound.
            stash: under a loose stair tread
            props: supper tray (mat) in bed; secret in supper tray
      where: The Keyholder's board hangs in ${finale}.
      why: The Keyholder sends keys home on purpose, and inherits when they are used. Whichever hook is bare gets one every morning.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: The neighbor has gone home, and ${patron} is on the landing with a screwdriver, taking off the lock. If it comes off, ${patron.he} is mauled before the door can be shut, and is lame for life.
            stop: Leave somebody to sit there, or push a blanket under the door and say, with ${check.manipulate}, that it was enough.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: ${witness_b} has found a stray key in the wash. It does not fit, but ${witness_b.he} will rattle it in the lock until what is inside answers. The children will wake, and learn who is in there.
            stop: Get it away with ${check.manipulate}, or give ${witness_b.first} something else to hold.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${start}
          change: The fourth key comes under the door. ${patron} picks up a blanket, and goes upstairs.
          stop: Fill hook seven, or take the board. Sitting with ${patron.first} only puts it off until the sitter sleeps.
      finale_trade: hospital
      finale_hook: Brass dust on the sill.
      threat:
        use: threat_kit
        set:
          name: The Legacies
          sort: creature
          foe: Atomic Zombie
          boss: Scavenger
          arms: file
          look: Good furniture can be seen through the glass, arranged in little parlors. People are sitting in them, quite still. A file is going, in short, even strokes.
          why: Some came with the furniture, from the opened houses, and other dead have followed. Each has its own chair. ${villain} is cutting a seven in ${lair}, with the hood off, and has an ordinary face. "Please don't say the name."
          want: For a door to open. The Keyholder wants to go on being left things, and never to have done anything.
          tactics: They come with their arms out, as if to somebody who has been away, and do not let go.
          weakness: They go to the sound of a key. A thrown one draws them all. Music holds them still.
          peace: Wear a gray hood, and lead the others by the hand. The dead keep their seats as far as ${lair}.
          signs:
            - Three doormats lie one on top of another.
            - A clock inside strikes, and then two more.
            - Somebody has set out slippers, in pairs.
          alarm:
            - Heads lift. They have heard something like a latch.
            - Chairs creak. One comes to stand in ${entry}, facing the door.
            - The file stops. The Keyholder shakes a ring of keys, to rouse them.
            - Welcome home. They all come.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: hook room
            furniture: lockers
            detail: The hooks have numbers, and no names.
            type: drug room
            props: key board (cabinet) in here
        - use: room_kit
          set:
            role: lair
            label: parlor ward
            furniture: tables
            detail: Three households have been set out just as they were, with chalk lines for walls. A wax mold of every key is on the bench.
            type: ward
            props: key bench (workbench) in here; 3 armchair in here
            way:
              use: way_kit
              set:
                label: Linen chute
                through: wall
                text: It comes out behind a stack of dead people's china. Climb past with ${check.agility}, or tick the alarm.
      goal: Sixteen hooks hold fifteen keys, each with a ribbon or a thimble tied on by its family. They hang so close that they chime. Hanging one up, or clearing the board, takes the felt roll or ${check.agility}. On a failure they all ring, and every one of the dead gets up and comes to stand at this door, as it did at home. The music box holds them for one minute. Otherwise, edging out between them takes ${check.toughness}, or costs ${hurt}. If no other key is taken down, the Keyholder picks one at dawn.
      endings:
        - Another Number. No key comes, and ${patron} sleeps, and afterward takes the chair back up to the landing. Five days later there is crepe on a different door. The players know the number before they are told.
        - Sixteen Doors. It takes until noon. Some of the families fight, and some ask for a minute first. The houses are very quiet afterward. Most of those people are seen out of doors that summer. ${patron} puts the blankets away. Unless somebody knows what to say, ${patron.he} is dead by fall.
        - The Fourth Morning. The door at ${start} is found open, with the key in it. There are two of them in the room now, and one has a blanket around it. A handcart calls for the furniture.
      tries:
        - Becoming the Keyholder. With ${villain} gone, it can be done honestly, and nobody dies. One player must take the hood, and stay for life. The families find out who it is, and come at night to beg.
        - Telling the families, and having them hold each other's keys. They drive out the Keyholder. But they are friends, and soft with one another. About one a year is handed a key, for just a minute.
        - Destroying the keys and molds. The trade ends. But people could bear a door that might be opened. Told that it never can be, two of them take axes to theirs.
      nudge: A hymn has been going at ${site_a} for an hour, the same verse, with one hand.
      too_soon: The post must be filled, and falls by custom to whoever has the hood. The players may keep the board, with all the families at their door, or use the keys.
      weather: A bitter, windless night. Here and there along the street, one upstairs window has frost on the inside.
      refuge: The kitchen at ${start} is empty. With the door shut, the voice upstairs can hardly be heard.
      encounters:
        - A man on a ladder is reading the day's news in at a barred upstairs window. The ladder is slipping, and he will not stop until the end of the page.
        - A woman asks the players, if they should ever meet the Keyholder, to say that number five is very grateful. She gives them a thimble of sugar to pass on.
        - Two old men from the Sunday meeting are walking each other up and down, so that neither goes home yet. One has a bad hip, and asks a player to take a turn.
        - A young man has just lost his wife, and is carrying a lock home under his arm. He asks the players whether it helps.
      rumour:
        - {use: hearsay, set: {text: "They get better, if you keep them long enough. One on the next block did.", truth: "false", fact: Not one ever has.}}
        - {use: hearsay, set: {text: The last two that opened their doors had been getting mail., fact: "A small, heavy envelope, every morning."}}
      ties:
        - Your father is behind door nine. You have not been upstairs since the lock went on.
        - You did what had to be done for your own, at once, with a spade. You have never been sure that it was love.
        - You were a witness at ${patron}'s wedding, and promised to look after whichever was left.

heist_own_beats_6:
  extends: beat
  rows:
    - id: keyholder-key
      when: {story: keyholder, slot: heist key}
      always: true
      label: A dead man's key
      text: ${witness} heard the Keyholder speak of hanging a key "where nobody will reach for it." One of the dead wears the key to ${vault}. He bows his head to anyone who straightens his collar.
    - id: matchmaker-key
      when: {story: matchmaker, slot: heist key}
      always: true
      label: The matchmaker takes dictation
      text: ${witness} has often given the matchmaker a message for the hills. Offer one, and the key to ${vault} is laid on the page to hold it flat. It is forgotten by the second sheet.
    - id: orator-key
      when: {story: orator, slot: heist key}
      always: true
      label: A hand that cannot grip
      text: ${witness} dressed the Orator's burned hand, and saw that it can hardly close. So the key to ${vault} is left standing in its lock, hidden behind a wreath.
    - id: orator-cover
      when: {story: orator, slot: heist cover}
      always: true
      label: They stand for the names
      text: ${witness} once heard the Orator drilling them for the morning. At three strokes on any bell or pipe, they must stand with bowed heads for the dead. They keep it up for five minutes, whatever they hear.
    - id: matchmaker-blind-spot
      when: {story: matchmaker, slot: heist blind spot}
      always: true
      label: They cannot look at a veil
      text: An usher let slip to ${witness} that none of them can face the brides. Anyone in a veil, or a white cloth that might be one, can lead a party through one room while they study the floor.
    - id: keyholder-blind-spot
      when: {story: keyholder, slot: heist blind spot}
      always: true
      label: They are waiting to be told good night
      text: ${witness} knows what all the families say at their doors. Say "Good night, dear," in an ordinary voice, and the dead who have stirred sit down again. It takes back one tick of the alarm.

heist_twists_6:
  extends: twist
  rows:
    - id: orators-lamp
      when: {story: orator}
      weight: 200
      text: There was a lamp, in ${villain}'s own house, left burning through the blackout by accident. ${cap(villain.he)} was long sure that it brought the bomb, and accused the neighbors first.
      reread: The letter at ${site_a} is worn through at the folds. It told ${villain.first} that ${villain.his} own house was innocent, and came too late.
      cue: A child's night lamp stands beside the fin, very clean. "It was ours," says ${villain.first}. "I thought it was that. All this time I thought that it was that."
      after: If the fin is shown, ${villain} brings out the lamp too, and the crowd does not know what to do with it. If the family goes, ${villain.he} lights it every night, in an upstairs window.
    - id: inspectors-kin
      when: {story: orator}
      weight: 200
      text: ${witness_a} has always known. The uncle confessed before he died. When people began asking whose fault it was, ${witness_a.first} hinted that there might have been a lamp. The bread began the day after the stoning.
      reread: '"It could have been any of us," said ${witness_a}, who knew whose family it should have been.'
      cue: Among the Orator's notes is the first accusation, unsigned. "Ask who had a light in the attic." It is written on a bakery bag.
      after: The other six at the bakery knew nothing, and a crowd will not sort them. If the fin is left, ${witness_a} sends the players a loaf every week, and they may eat it or not.
    - id: celia-knows
      when: {story: matchmaker}
      weight: 200
      text: Celia found a message in the dress today, and knows of the camp. She means to go anyway, to reach Nora, with no plan beyond a knife.
      reread: Ruth's note at ${site_a} was the second message. Nora stitched the first at the camp, before the dress went back. Two brides have missed it.
      cue: The Matchmaker's list of repairs has one line not ticked off. "Stitching inside left cuff, looks like words, unpick." Celia has been holding that cuff all day.
      after: If the wedding is stopped, Celia will set out alone, unless ${witness_b} or a player talks her out of it. If she rides with the chests behind her, she gives a player the knife to keep.
    - id: niece-first
      when: {story: matchmaker}
      weight: 200
      text: The first bride was ${villain}'s own niece, sold in a starving week. The camp promised to keep her off the heaps for as long as others came. The greed came afterward.
      reread: Ruth's note at ${site_a} says that all five sort metal. The Matchmaker believes that one does not.
      cue: The bottom chest is the poorest, and has the name ${villain.last} on the lid. "My niece has an indoor job," says ${villain.first}. "They promised." Shown Ruth's note, ${villain.he} sits down on the floor.
      after: If the five are bought back, the niece is the one who does not live. ${villain} offers to serve half of Celia's year, and lasts that long. If they are left, ${villain.he} goes on writing her letters, and answering them.
    - id: hook-one
      when: {story: keyholder}
      weight: 200
      text: The first key is ${villain}'s own. Behind that door is a twin. ${cap(villain.he)} longs to open it, and sends out the others partly to see how long a person can last.
      reread: The table at ${site_a} counts mornings before goods. The mornings are what the Keyholder studies.
      cue: Key number one is worn smooth and thin with handling. "I never dare take it home," says ${villain.first}. "Nobody has got past four mornings. I keep hoping that somebody will, and show me how."
      after: If the players leave hook one bare, the Keyholder keeps the rule, sends the copy to that address, and lasts three mornings. An heir takes the hood. If all the doors are opened, ${villain.he} asks to go in first.
    - id: asked-for-it
      when: {story: keyholder}
      weight: 200
      text: On a bad night, ${patron} slipped the Keyholder a note, begging for the key, and does not remember it. All sixteen have, at some time. The Keyholder picks a hook by drawing one of those notes.
      reread: The table at ${site_a} says "do not look" because every one of them has asked.
      cue: A spike by the board is thick with notes, signed with numbers. The top one is in ${patron}'s writing. "Only for a minute. I just want to take in a blanket."
      after: If seven is hung up, ${patron} writes again within the month, and the players must decide whether to go back. If the doors are opened, the notes help to quiet the families.

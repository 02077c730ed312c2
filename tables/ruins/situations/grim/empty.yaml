# Grim situations for standing buildings with nobody living in them, which have not been looted.
grim_empty_sites:
  extends: situation
  when: {state: empty}
  weight: 1
  rows:
    # Any building, either era
    - id: dogs-were-fed
      hook: The dogs are used to being fed.
      look: A stretcher lies by the entrance. Paw prints crowd a dog-sized gap.
      hidden: Too weak to dig, some neighbors left their dead here for the Feral Dogs. They have brought none lately. The pack has begun following the oldest of them home.
      foe: Feral Dog
      foes: ${enough(foe)}
      avoid: They sit and wait for anyone carrying a loaded stretcher.
      cache: Among the clothes
      prize: sheepskin coat
      props: heap of clothes (heap) in main; stretcher (cot) in street by door; foes in main; cache in heap of clothes
      sight: Torn clothes in a heap. Dogs get up, one after another, and look at your hands.
      night: The pack goes from doorstep to doorstep, listening for a cough. The building is empty until four.
    - id: beans-in-the-jar
      hook: The vote is counted tomorrow.
      look: Footprints go in one at a time, and come out faster. A dropped bean lies on the step.
      hidden: The neighbors can feed one person fewer, and have voted between ${stranger} and a lame cobbler. White beans keep ${stranger.first}; black, the cobbler. They stand equal. One bean would settle it. A tie puts out both.
      cache: On the table
      prize: pound of unused beans
      props: voting table (table) in main; cache in voting table
      sight: A stone jar stands on a table, between two saucers of beans. Behind each saucer is a hat.
      night: ${stranger.first} and the cobbler sit up together outside, each to see that the other does not go in.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: He mended these shoes. He never asked to be paid.
            offers: a month of half rations, for one white bean
            wants: to stay, without being the cause of his going
            crossed: ${stranger.he} tells the neighbors that you touched the jar
    - id: where-old-go
      hook: The old come here to stop eating.
      look: Two walking sticks lean by the entrance. The step has been swept.
      hidden: When stores run short, a family's oldest moves in here and refuses visitors. Two lie out back. Neither was asked. ${stranger} comes tonight, in good health. A month's food for one would put it off; so would any real job.
      cache: On the nightstand
      prize: pair of reading glasses
      props: nightstand in main; deathbed (single bed) in nightstand; 2 grave in yard; cache in nightstand
      sight: A bed with clean sheets. A Bible and a jigsaw puzzle, and no plate.
      night: ${stranger.first} arrives alone at nine, so that the family will not have to watch, and winds the clock.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I have done the arithmetic, dear. I used to teach it.
            offers: a good overcoat, and a lifetime's knowledge of who lived where
            wants: to be needed, and not as a kindness
            crossed: ${stranger.he} takes your food with thanks, and passes it to the grandchildren
    - id: gas-bag
      hook: Some here cook on marsh gas.
      look: Garden hoses run out along the curb. There is a smell of bad eggs.
      hidden: A vat of sewage here feeds the neighbors' cooking rings. Its maker is dead, and the pressure is falling. By tomorrow a flame will suck back, for ${hurt_badly} to all nearby. Shutting it off is easy; without a new valve, it stays off.
      cache: By the vat
      prize: pipe wrench
      props: gas vat (vat) in main!; cache in gas vat
      sight: A vat, with its lid sinking. A painted line says NEVER BELOW HERE, and is nearly covered.
      needs: brass check valve
      night: The rings are out from ten until five, and it can be worked on safely, without a lamp.
    - id: bolt-hole-known
      hook: The hiding place has been measured.
      look: The sidewalk has been swept to hide tracks. Over the sweeping are the prints of many nailed boots.
      hidden: Neighbors hide in this cellar when raiders come. Bandit Ruffians have found it, counted the places, and disturbed nothing. Tomorrow they will ride in noisily, and then bring the wagon here.
      foe: Bandit Ruffian
      foes: ${enough(foe)}
      avoid: Finding it empty, they suspect an ambush.
      cache: Behind the benches
      prize: bundle of rope halters
      props: 2 bench in cellar; water drum (drum) in cellar; foes in away; cache in bench
      sight: Two benches and a water drum, very tidy. Somebody has chalked 23 on the drum, and a price.
      night: One bandit comes at midnight to drug the water, alone, and would talk if caught.
    - id: eleven-minutes
      hook: Eleven minutes is the limit.
      look: The step has been scrubbed with lye. A painted arrow says BITES, RUN.
      hidden: Bitten limbs are taken off here. The surgeon's book gives the minutes from bite to saw, and all those over eleven turned. Yesterday's patient, ${stranger}, swore to six. The bearers say thirty. ${stranger.first} has gone home to a full house.
      cache: Under the table
      prize: bone saw
      props: strapped table (long table) in main; cache in strapped table
      sight: A table with four belts nailed to it. An egg timer, and a book ruled in columns.
      night: ${stranger.first} comes back alone at two, feverish, and tries to fasten the belts one-handed.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: It was six. I counted. Anybody would feel hot after that.
            offers: a shotgun that takes two hands, for sitting up three nights
            wants: to be watched by somebody who is not family
            crossed: ${stranger.he} goes home, gets into bed, and tells them all is well
    - id: pump-needs-sitter
      hook: The pump needs somebody to sit.
      look: Feet tramp somewhere below, and stop. A pipe drips into the gutter.
      hidden: Atomic Zombies are harnessed to a well pump, and work it by straining toward whoever takes the chair. An hour draws ten gallons. The sitter is paid in water. Two traces are worn through to a strand.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: Hood them from behind, and they stand still.
      cache: Under the chair
      prize: full water can
      props: sitter's chair (chair) in cellar; well pump (pump) in sitter's chair; foes in well pump; cache in sitter's chair
      sight: The dead stand tethered to a pump on long traces. A chair's seat is split by fingernails.
      needs: set of mule harness
      night: Those who cannot pay for water come and sit unofficially, without a lamp or a helper.
    - id: third-warning
      hook: The engineer has been wrong twice.
      look: A notice says DAM FAILING, LEAVE NOW. It has been pasted over two others, and pelted with mud.
      hidden: ${stranger} gauges the seepage in a cellar pit. Twice people have fled to the hills for nothing, and the second time four died on the road. The water has now turned brown. It is two chances in three, within three days.
      cache: On the table
      prize: surveyor's level
      props: gauge table (table) in cellar; test pit (hole) in gauge table; cache in gauge table
      sight: Jars of water stand in order of date. The last five are each muddier than the one before.
      night: ${stranger.first} comes hourly to fill a jar, by back ways, because of the four families.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I can't say certain. I said certain last time.
            offers: a rowboat, to whoever gives the warning as their own
            wants: somebody to walk up and open the spillway, a day each way
            crossed: ${stranger.he} sets a fire, to get people out by other means
    - id: drops-for-the-levy
      hook: The drops were meant to wear off.
      look: Hands have felt their way out along the wall, leaving a gray smear.
      hidden: ${stranger} blinds people here for a day, with nightshade, so that the labor gang will pass them over. The last batch was stronger, and two have not recovered. The gang comes tomorrow. Six more have asked for the drops, and have not been told.
      cache: On the shelf
      prize: dropper bottle of nightshade
      props: chair in main; shelf in chair; cache in shelf
      sight: A chair with a towel on it. A candle has been moved back and forth until the floor is all wax.
      night: ${stranger.first} waters the bottle, and sits with the dropper over one of ${stranger.his} own eyes.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Of those they take, none comes home. Two in twenty is better. Isn't it?
            offers: a dose each, and the gang's route and hour
            wants: somebody else to explain the odds to the six
            crossed: ${stranger.he} shuts up shop, and the gang takes all six
    - id: wading-for-coal
      hook: Coal is paid for in blood.
      look: Used bandages dry on the step. Wet black footprints come out, wandering.
      hidden: There is a winter's coal in a flooded room below, among Giant Leeches. Local debtors fetch it in pairs, one standing still to be fed on while the other shovels. Each sackful costs the stander ${hurt}.
      foe: Giant Leech
      foes: ${enough(foe)}
      avoid: They all go to whatever bleeds first.
      cache: On the coal
      prize: pair of hip waders
      props: coal heap in cellar; flood in cellar; foes in cellar; cache in coal heap
      sight: Coal rises out of black water. Ripples start toward you from several places.
      needs: bilge pump
      night: One debtor comes alone to get ahead of the account, and faints in the water about three.
    - id: named-firewood
      hook: The firewood has names on it.
      look: Splinters of white-painted board lead in over the step.
      hidden: Somebody has pulled up the burial ground's markers and stacked them here to dry, in order. They are a week's heat. ${friend} of ${friend.home} can no longer find a certain grave; the order of the stack is the only map. Taking any loses more.
      cache: Behind the stack
      prize: bow saw
      props: stacked markers (short lumber) in main; chopping block (butcher block) in stacked markers; cache in stacked markers
      sight: Short white boards, neatly stacked. On the chopping block is one that says BELOVED.
      night: The sexton who painted them comes for the top six boards, and splits them with his eyes shut.
    - id: kept-as-evidence
      hook: The evidence is walking about.
      look: A card says NOT TO BE DAMAGED BEFORE THE HEARING. Something bumps inside.
      hidden: ${stranger} hangs tomorrow for killing a partner, unless the partner had been bitten. He has risen, and must be searched whole. There is a bite, made after death; ${check.senses} matches it to ${stranger.first}'s teeth.
      foe: Atomic Zombie
      foes: 1
      avoid: A sack over the head, and two to hold him.
      cache: In his shirt
      prize: title to a boat
      props: post (pole) in main; foes in post; cache in foes
      sight: A dead man is roped to a post, with a numbered tag in his buttonhole.
      night: The accused is let out to see a sick wife, on oath, and has always come back.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Left side, low down. You needn't look at it long.
            offers: the boat, to whoever swears to the bite
            wants: to live as long as the wife does, about a month
            crossed: ${stranger.he} cuts the rope, so that there will be no evidence
    - id: not-catching
      hook: It was never catching.
      look: A board says THE BLEEDING SICKNESS BEGAN HERE. People hold their breath to pass.
      hidden: ${stranger}, a nurse, died proving that it is scurvy. Twelve sufferers have been driven to a camp in the marsh. Sprouted peas cure it in a week, and would take a family's whole sack. The neighbors will not touch the notes, or whoever has.
      cache: On the table
      prize: nurse's case notes
      props: table in main; nurse (body) in table; cache in table
      sight: Saucers of green shoots stand on a table, by a body. A chart compares one who ate them with one who did not.
      night: One of the sick comes in from the marsh to ask the nurse for news, and calls from the street.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead of scurvy, having gone without the sprouts to prove the point.
    - id: watch-slept
      hook: The watch fell asleep.
      look: A stool lies overturned at the entrance. Indoors, a lot of canvas drags and thumps.
      hidden: A party of travelers was bitten in the night. They are Atomic Zombies, still laced into their blankets, and the seams are going. Their sentry, ${stranger}, woke unhurt and ran.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: Until tomorrow they can only roll. Keep your ankles clear.
      cache: In the baggage
      prize: pump shotgun
      props: baggage (sacks) in main; stool in street by door; foes in main; cache in baggage
      sight: Blanketed shapes arch and flop near a pile of baggage. One has got an arm out.
      night: ${stranger.first} rights the stool and keeps watch until dawn. About four, the first seam gives.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I only shut them a second. What time is it now?
            offers: all the baggage, if each is called by name first
            wants: to be told that it might have been anybody
            crossed: ${stranger.he} goes in and starts undoing the laces
    - id: blind-mule
      hook: A blind mule, and two claims.
      look: Hooves shift indoors. The doorframe has been gnawed for its paint.
      hidden: A blind mule has outlived its carter. ${friend} of ${friend.home} wants it butchered today, for three hundred meals. A market gardener wants it for the plow, and can pay nothing until harvest. It has pulled both their dead to burial.
      foe: Large Animal
      foes: 1
      avoid: It kicks at silence. Talk all the way up.
      cache: On the carter
      prize: drover's whip
      props: carter (body) in front; foes in carter; cache in carter
      sight: A dead man, and a mule with white eyes. It turns one ear to you.
      night: The gardener comes with a halter at two, and a butcher with a sledgehammer at half past.
    - id: ants-found-graves
      hook: The ants have found the graves.
      look: Fresh earth is tracked over the sidewalk by hundreds of pointed feet. There are buttons in it.
      hidden: Ant Horrors are mining the burial ground, and dump what they cannot eat in this cellar. The graves will last them another week. Then they will want something else. Burning the hole costs a cartload of fuel.
      foe: Ant Horror
      foes: ${too_many(foe)}
      avoid: They ignore anyone carrying refuse outward.
      cache: In the spoil
      prize: handful of wedding rings
      props: spoil (heap) in cellar; ant hole (hole) in spoil; foes in ant hole; cache in spoil
      sight: Ants come and go at a hole. One sets down a shoe, and goes back.
      needs: can of kerosene
      night: The ants are all away at the graves. Widows come to sift the spoil by candle.
    - id: forty-walking
      hook: Forty people are walking here.
      look: An aerial wire sags from the building. A tiny voice inside says, "Come in, please."
      hidden: The lonely operator, ${stranger}, told a distant camp that this block had food and a doctor, and died without taking it back. Forty set out. Today they have just enough left to turn around. They call at noon and midnight.
      cache: On the table
      prize: battery transceiver
      props: radio table (table) in back; transceiver (radio) in radio table; operator (body) in radio table; cache in radio table
      sight: A body in headphones. The log is full of menus, in a happy hand.
      night: At midnight the walkers report who has dropped out, and ask to hear about the bakery again.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead of hunger, between one broadcast and the next.
    - id: thief-was-rats
      hook: They hanged the wrong thief.
      look: A cut rope hangs from a pole out front. Indoors, the walls rustle from end to end.
      hidden: The storekeeper, ${stranger}, was hanged when the common flour came up short. The missing bags are in the cellar, shredded into a nest by Rat Swarms. Proof would restore the family's ration, and shame the whole jury.
      foe: Rat Swarm
      foes: ${enough(foe)}
      avoid: Smoke clears the nest for five minutes.
      cache: In the nest
      prize: storekeeper's tally book
      props: rats' nest (nest) in cellar; gallows pole (pole) in street; foes in rats' nest; cache in rats' nest
      sight: A nest of numbered flour bags. All of it is moving.
      night: The rats go out to the new storehouse, whose keeper has begun to notice a shortage.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Hanged on Friday, still asking them to count again.
    - id: one-jar-in-five
      hook: One jar in five is poisoned.
      look: 'A bench by the entrance has a sign: TRAVELERS, REST AND EAT.'
      hidden: The dead owner poisoned a fifth of her preserves against thieves. ${stranger} leaves one jar open for passersby, and takes the remainder home if they live. A bad spoonful is ${hurt_badly}. Two lie out back; thirty jars are untried.
      cache: On the shelf
      prize: jar of stewed rabbit
      props: jar shelf (bottle shelf) in main!; bench in street by door; 2 grave in yard; cache in jar shelf
      sight: Jars of meat and greens, all alike. The gaps have been marked GOOD, GOOD, NO, GOOD.
      night: ${stranger.first} washes the spoon, opens tomorrow's jar, and tends the two graves.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Go on, I've eaten. You've come a long way.
            offers: five proven jars, for bringing a dog, a prisoner or anybody
            wants: thirty more answers before the six at home go hungry
            crossed: ${stranger.he} makes it up to you with a jar marked GOOD
    - id: put-out-barefoot
      hook: They are put out barefoot.
      look: A white line is painted on the street. Bare footprints lead away from it.
      hidden: Whomever the block expels must leave coat and shoes here. They are counted daily, and if any are missing the next of kin goes too. ${stranger}, put out on Monday for hoarding an egg, is still hiding nearby.
      cache: On the rack
      prize: pair of lined boots
      props: coat rack (clothes rack) in front; cache in coat rack
      sight: Coats on a rack, each with shoes beneath and a date pinned on. The laces have been neatly tied.
      needs: pair of old work shoes
      night: ${stranger.first} creeps in, wears the coat until nearly dawn, and hangs it up again.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Don't touch those. My sister goes next if you do.
            offers: the way to an unlooted farm, two days off, for any footwear
            wants: a word with the sister, which is forbidden to both
            crossed: ${stranger.he} takes your boots while you sleep, and leaves the rack alone
    - id: passed-as-clear
      hook: It has been passed as clear.
      look: The step is freshly whitewashed, and marked INFIRMARY. Under the lime is the smell of a crowd.
      hidden: ${stranger} was paid thirty meals to clear this place, lost heart, and herded the dead into the cellar. They are quiet while the building is. The district's sick move in tomorrow. The fee is eaten.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: Whisper, and keep off the stairs.
      cache: Under a cot
      prize: roll of clean bandage
      props: 3 cot in main; foes in cellar; secret in cellar; cache in cot
      sight: Three cots, made up. Somebody has glued felt to the foot of every leg.
      night: ${stranger.first} comes with a hatchet to do just one, and gets as far as the top stair.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I did the first one. Then I knew the second.
            offers: a month's labor, to whoever finishes it tonight
            wants: the sick kept away, without having to say why
            crossed: ${stranger.he} says that you brought the dead in
    - id: marked-safe
      hook: It is marked safe.
      look: The scavengers' sign for SAFE is chalked by the entrance, over an erasure. Ropes of cobweb litter the step.
      hidden: Giant Spiders nest in the cellar. ${stranger} changed the mark, and hooks out the packs afterward. ${stranger.first} has altered two other marks in the district, and alone knows which.
      foe: Giant Spider
      foes: ${enough(foe)}
      avoid: They come only when a thread is touched. Crawl.
      cache: On the newest body
      prize: coil of climbing rope
      props: web in cellar!; 2 wrapped body (body) in web; foes in cellar; cache in wrapped body
      sight: Two long bundles by a web. Their pack straps have been neatly cut.
      night: The spiders hunt the roofs from one until three, and ${stranger.first} goes down with a pruning hook.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I never touched a one of them. It's only chalk.
            offers: the two other addresses, and a third of the packs, for mercy
            wants: to stop, as soon as there is enough put by
            crossed: ${stranger.he} works ahead of you with the chalk from then on
    - id: one-street-blank
      hook: One street is left blank.
      look: Numbered stakes run along the curb, and end here.
      hidden: ${stranger} mapped the district's hot spots on foot, and died one street short. That street is the way to the river, and the water carriers use it daily. Walking it with the meter takes an hour and is ${rads}.
      cache: On the table
      prize: survey meter
      props: map table (table) in main; cot in map table; surveyor (body) in cot; cache in map table
      sight: A dead surveyor, a cot, and a street map in three colors of crayon. The lettering grows shaky toward one corner.
      night: The hot ground glimmers on a moonless night, and half the street could be mapped from a roof.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead of the survey, with boots laced for the morning.
    - id: ten-mile-rule
      hook: Somebody is learning to walk.
      look: One footprint and one long scrape go in at the entrance, many times over.
      hidden: A caravan leaves on Monday, with all of ${stranger}'s people, and takes only those who can walk ten miles. ${stranger.first} has hidden a stroke, and practices here. The best so far is two. The family would stay behind if they knew, and starve.
      cache: On the chair
      prize: caravan ticket
      props: chair in main; cache in chair
      sight: A track is worn in the dust, past a chair. Tally marks, and here and there the print of a whole body.
      needs: steel leg brace
      night: ${stranger.first} walks lap after lap until four, and cannot always get up after a fall.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: It's a stone in my shoe. I'll see to it presently.
            offers: the ticket, for saying that you have hired ${stranger.him} to follow later
            wants: the family on that road, with or without ${stranger.him}
            crossed: ${stranger.he} sets out with them, and drops at the third mile
    - id: one-more-post
      hook: Everyone took only one post.
      look: Sawdust is trodden over the step. The building ticks and settles.
      hidden: The neighbors have been sawing out the cellar posts for fuel, each sure that one would not matter. Two are left. One widow has not had a turn, and is coming tonight. Cutting either is ${hurt_badly} to everyone inside.
      cache: By the posts
      prize: crosscut saw
      props: 2 standing post (column) in cellar!; cache in standing post
      sight: Stumps, each initialed by whoever took it. The two posts still standing are visibly bowed.
      needs: sack of coal
      night: The widow starts sawing at ten, and is through in twenty minutes.
    - id: practice-dummy
      hook: Somebody is rehearsing.
      look: Hatchet chips lie on the step, with a scrap of blue serge.
      hidden: ${stranger} is dying of radiation and expects to rise. ${stranger.first} has dressed a dummy in ${stranger.his} own clothes, and drills ${stranger.his} old father in striking it. He has not yet been able to hit the head. There are about two days left.
      cache: In the dummy
      prize: sharp hatchet
      props: dummy (mannequin) in main; chair in dummy; cache in dummy
      sight: A dummy in a good blue coat, chopped about the shoulders. A chair has been set beside it.
      night: The father comes by himself, takes the coat off the dummy, and mends it.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Again, Pop. Higher. It won't be me, I keep telling you.
            offers: everything ${stranger.he} owns, to whoever will do it instead
            wants: the old man sent on some long errand at the end
            crossed: ${stranger.he} crawls off to die in whatever place you are sleeping
    - id: dog-fetches-help
      hook: The dog has found help again.
      look: A spaniel runs up, whines, and runs back to the entrance. Scores of footprints have followed it in.
      hidden: Its master fell in the radioactive cellar and is now an Atomic Zombie. So is everyone it has fetched since. It is a good dog, and will go on until it is adopted or killed.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: Call down first. The answer is warning enough.
      cache: On a rescuer
      prize: doctor's bag
      props: dropped stretcher (cot) in cellar; spaniel (small animal) in street by door; foes in dropped stretcher; cache in foes
      sight: People stand about a stretcher with their sleeves rolled up. They turn together.
      night: The spaniel scratches at each lived-in door on the block. Somebody softhearted goes with it about one.
    - id: coins-in-vinegar
      hook: Payment has been left in vinegar.
      look: A yellow rag hangs by the entrance. The air stings of vinegar.
      hidden: 'A fever camp leaves its payment here in a pail, and the block leaves food. The last three payments were taken and nothing left. The fourth has a note: TOMORROW WE COME IN PERSON. Twelve meals would keep them away.'
      cache: In the pail
      prize: set of silver spoons
      props: trading table (table) in front; vinegar pail (bucket) in trading table; cache in vinegar pail
      sight: Spoons and a christening cup lie in a pail of vinegar. The table holds nothing else.
      night: A masked woman comes at three to look at the table. Sharing her air takes ${check.toughness}, or is ${hurt}.
    - id: matching-eyes
      hook: A list of who can see.
      look: An eye chart is tacked by the entrance. SIGHT TESTED FREE.
      hidden: ${stranger} sells spectacles, and cannot make them. The free tests find out who wears what. When a buyer needs the same lenses, their wearer is killed for them. The ledger shows that the district's midwife is next.
      cache: In the case
      prize: tray of spectacles
      props: spectacle case (showcase) in main; testing chair (chair) in spectacle case; cache in spectacle case
      sight: Spectacles on velvet, every pair already worn to somebody's ears. One has been carefully straightened.
      night: ${stranger.first} fetches a sandbag from here at midnight, and sends word to the midwife that she is wanted.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Better like this, or like this? I can have them in three days.
            offers: any pair in the tray, and ten meals, for the ledger
            wants: the customer refunded; he has a rifle and the food is eaten
            crossed: ${stranger.he} sells a list of your belongings to whoever they would fit
    # Mutants
    - id: driven-off-tenant
      hook: They drove off the one who fetched.
      look: Stones lie thick around the entrance. MUTIE is daubed there, and half scrubbed off.
      hidden: ${stranger}, a Mutant, lived here and fetched medicine from the hot ruins, leaving it on doorsteps. The block saw ${stranger.his} face and stoned ${stranger.him} out. Two patients now have three days' supply.
      foe: Mutant
      foes: 1
      avoid: ${stranger.first} hides a street away, and fights only if a hand is raised.
      cache: Under the mattress
      prize: bottle of digitalis
      props: mattress in back; foes in away; cache in mattress
      sight: A mattress, a veiled hat, and a list of the neighbors' ailments, with the doses.
      night: ${stranger.first} comes back for the hat at two, keeping close to the walls.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: They thanked God for it. I used to listen.
            offers: one more trip to the hot ruins, for anything you name
            wants: to be asked back by daylight, by whoever threw first
            crossed: ${stranger.he} leaves the district for good, and takes the list
    # Any building, shortly after
    - id: wrong-shelter
      when: {era: shortly}
      hook: They took shelter in the wrong room.
      look: A notice says SHELTER HERE, with an official stamp. Gray dust fans out from the entrance.
      hidden: A ventilator has been drawing fallout into the cellar since the first day. Three people obeyed the notice. Ten minutes there is ${rads}. The same address is on every handbill in the district, and more families are due tonight.
      cache: Beside the bodies
      prize: suitcase of canned milk
      props: ventilator (blower) in cellar by wall!; 3 shelterer (body) in cellar; notice (sign) in street; cache in shelterer
      sight: Three people lie under a gray, even dust. They have followed all the instructions.
      night: A family of five arrives at ten with the handbill. They trust a stamp more than a stranger.
    - id: tags-for-the-bus
      when: {era: shortly}
      hook: The bus had no room for luggage.
      look: Tagged trunks stand inside. A placard says EVACUEES WAIT HERE.
      hidden: The bus took thirty people, and burned at the bridge. Their relatives believe that they got away, and leave the luggage untouched, going hungry. It holds two weeks' food. The driver's scorched passenger list would convince them.
      cache: In a trunk
      prize: tin of powdered eggs
      props: 4 tagged trunk (trunk) in front; placard (sign) in street; cache in tagged trunk
      sight: Four trunks, dusted daily. Each tag says TO FOLLOW.
      needs: scorched passenger list
      night: An old man comes by at dusk with a police whistle. He asks everyone for news of the bus.
    # Any building, long after
    - id: calendar-is-wrong
      when: {era: long}
      hook: The calendar is three weeks fast.
      look: A notched pole stands out front, hung with mourning rags. Hoes have been sharpened on the step.
      hidden: The late ${stranger} kept the district's calendar, and cut extra notches to end a hungry winter sooner. The error was never taken out. Everyone will plant by it, and frost will take the lot. Proving it takes ${check.education}, and means three more weeks without greens.
      cache: In the desk
      prize: brass sundial
      props: desk in main; notched pole (pole) in street; cache in desk
      sight: Bundles of tally sticks cover a desk. On one, twenty-one notches were all cut with the same stroke.
      night: The stars are plainly wrong for the date. An old herder has noticed, and is afraid to say.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead and buried, having told nobody.
    - id: thirsters-toll
      when: {era: long}
      hook: The block pays by the cup.
      look: Many narrow bare footprints lead in. The step is dry even in rain.
      hidden: Thirsters sleep in the cellar, and spare the block for a quart of blood left nightly. The givers are chosen by roster, and only three can still stand. A healthy visitor's share is ${hurt}.
      foe: Thirster
      foes: ${enough(foe)}
      avoid: They harm no one who has a fresh bandage on the arm.
      cache: On the table
      prize: steel lancet
      props: bleeding table (table) in front; basin (bucket) in bleeding table; foes in cellar; cache in bleeding table
      sight: An enamel basin, licked bright. A roster, with the same three names over and over.
      night: They come up at midnight. If the basin is short, they visit the first house on the roster.
    # Houses
    - id: one-place-fewer
      when: {family: home}
      hook: The portions are written down.
      look: A kitchen scale sits on the doorstep, left out for whoever needs it next.
      hidden: Mrs. ${owner} weighed every meal, and her book shows what she gave herself. Her husband lived on the difference without knowing. He now begs on ${street}, cursing her for a hoarder, and offers half of whatever you find.
      cache: Under her pillow
      prize: heel of hard bread
      props: her bed (bed) in bedroom; housewife (body) in her bed; cache in her bed
      sight: A very small woman, dead, with a ruled notebook. One column says 8 OZ. throughout; the other dwindles.
      night: Mr. ${owner} comes with a poker to sound the walls. He has never thought to open the book.
    # Shops
    - id: credit-book
      when: {family: shop}
      hook: Everybody is in the credit book.
      look: A card by the entrance says NO ONE REFUSED. Wilted flowers lie under it.
      hidden: The dead shopkeeper fed neighbors on credit to the last. The heir, ${stranger}, has agreed to sell the book to a labor contractor, who will make the debtors work it off. The price is a cure for ${stranger.his} lungs. The sale is tomorrow.
      cache: Chained to the register
      prize: shop's credit book
      props: register (till) in main; cache in register
      sight: A fat account book lies open on the register. Most entries end with NO HURRY.
      night: ${stranger.first} sits by the register, coughing, and copies out the totals until the candle ends.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Dad was a saint. Saints leave you nothing to live on.
            offers: the book, for thirty days of sulfa or its price
            wants: some other buyer, any other, before noon
            crossed: ${stranger.he} writes your names in, for large amounts, in the old man's hand
    # Civic buildings
    - id: pews-for-beds
      when: {kind: church}
      weight: 4
      hook: The church turned no one away.
      look: ALL WELCOME, says the board. Flies come and go. A congregation shuffles within.
      hidden: The wounded were laid on the pews until bandages ran out, and are now Atomic Zombies. The pastor, ${stranger}, goes among them nightly for names, and has six to get.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: They crowd toward anyone carrying water. Set a pail down, and go around.
      cache: On the altar
      prize: silver chalice
      props: foes in nave; altar in chancel; notice board (sign) in street; cache in altar
      sight: Every pew has been a bed. The altar cloths were torn up for dressings, and the congregation wears them.
      night: ${stranger.first} goes in barefoot at two to search one pocket. The dead wander out, and return.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: We had supplies for a picnic. They kept coming up the steps.
            offers: the chalice, and a good word at any door in the parish
            wants: six names, so that six families can stop looking
            crossed: ${stranger.he} tolls the bell while you are still inside
    - id: left-off-the-list
      when: {kind: school}
      weight: 4
      hook: The school was left off the list.
      look: A bedsheet hangs over the entrance, lettered WE ARE STILL HERE.
      hidden: The relief wagons forgot the boarders here. A teacher stretched the pantry, then walked them out to a farm, alive. The route is on a blackboard, for the parents. ${stranger}, a raiders' scout, comes for it tonight. Erasing it stops the parents too.
      cache: Behind the blackboard
      prize: school road atlas
      props: blackboard in classroom; cache in blackboard
      sight: A route is chalked on the blackboard, under DO NOT ERASE. Every name on the roll is checked.
      night: ${stranger.first} works through the rooms with a lantern, and reaches the blackboard about three. Real parents may yet come.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: My brother's boys. Three, or four. Is it a big farm?
            offers: ten days' food for the way to the farm
            wants: any farm with food enough to take in a school
            crossed: ${stranger.he} drops back out of sight and follows you there
    - id: now-serving
      when: {kind: hospital}
      weight: 4
      hook: They are still waiting to be seen.
      look: Stretchers lie out front. Indoors, a crowd sways without talking.
      hidden: The needy overran this place in a day, and died holding numbered tickets. They are Atomic Zombies. The drugs were never reached. The crowd follows whoever calls a number, and that person will need another way out.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: Call a number from the street, and run.
      cache: Among the drugs
      prize: sealed jar of sulfa powder
      props: foes in admissions; 2 stretcher (cot) in street; cache in drug room
      sight: Each of them holds up a paper ticket as you come in. The highest is 1,306.
      night: They spread through the wards and lie down in the beds, leaving the way in clear until dawn.
    - id: hot-rifles
      when: {kind: armory}
      weight: 4
      hook: The rifles are free to take.
      look: A dead scavenger lies out front, unmarked, hugging three rifles.
      hidden: Refugees tracked the fallout in by the thousand, and the floor has never cooled. Each trip inside is ${rads}. Raiders pay a week's food a rifle, and a neighbor has made four trips. The raiders mean to use them here.
      cache: In a crate
      prize: army rifle
      props: rifle crate (crate) in main; hot dust (trap) in rifle crate!; scavenger (body) in street; cache in rifle crate
      sight: Gray dust, printed all over with the shapes of sleepers. A path is trodden to one crate.
      night: The neighbor makes a fifth trip, resting twice. A raider waits upwind with the food.

# Factions for one-shots: small groups with a base, a leader, an offer and a want that lies elsewhere.
factions:
  extends: faction
  when: {tone: mixed}
  rows:
    - id: meter-readers
      when: temper in ["shrewd", "strict"]
      name: the Meter Readers
      foe: Scavenger
      hook: Clipboards get them through most doors.
      look: Clipboards hang on numbered nails. A street map is stuck all over with colored pins.
      creed: ${leader} holds that nobody shoots a person with a clipboard. The crew calls wherever it is let in, reads the dead meter, and counts the guns.
      offer: Name a building on their round, and they will say which way in was unlocked last time.
      wants: ring of utility keys
      want: They want the ring of utility keys at ${source}, because fewer people answer the door now.
      crossed: They hand your enemies a neat sketch of where you sleep.
      hidden: A second ledger shows that one meter is still turning. It is their own, and they cannot find the cable.
    - id: pallbearers
      when: temper in ["shrewd", "kindly"] and "funerals" not in subjects and "passage" not in subjects
      name: the Pallbearers
      foe: Local
      hook: Anything carried, anywhere, in a coffin.
      look: Black gloves dry on a line. A coffin stands on trestles, its handles worn bright.
      creed: Even bandits stand aside for a funeral. ${leader} runs one daily, with real weeping, and moves contraband under the lid.
      offer: They will carry one of you past a guard, lying down.
      wants: black silk top hat
      want: They want the black silk top hat at ${source}; sentries have begun remarking that the funerals look cheap.
      crossed: They dig a grave with your name on it, and wait.
      hidden: The spare coffin holds their founder, badly overdue for burial. Business is too good to spare an afternoon for a real funeral.
    - id: second-opinions
      when: temper == "kindly" and "medicine" not in subjects
      name: the Second Opinions
      foe: Local
      hook: Doctoring by committee, from one book.
      look: A kitchen table has been scrubbed white. Behind a sheet, several voices argue about a spleen.
      creed: None of them is a doctor. ${leader} tore one medical textbook into sections, each learned a part, and they operate by show of hands.
      offer: They will treat any wound above the waist, free and surprisingly well.
      wants: surgical atlas
      want: They want the surgical atlas at ${source}, since their own book stops at the hips.
      crossed: They paint a plague mark on every door that has sheltered you.
      hidden: ${leader.first} has a lump, and has been steering the group's practice operations ever closer to the same spot.
    - id: rain-barons
      when: temper in ["rough", "shrewd"] and "water" not in subjects and "fire" not in subjects
      name: the Rain Barons
      foe: Bandit Ruffian
      hook: They own the rain, they say.
      look: Hoses droop in from every neighboring roof. The whole place gurgles and ticks.
      creed: ${leader} has claimed every downspout on the block, and so the rain. Anyone caught with a bucket out pays a fine of half the bucket.
      offer: They offer full canteens and the use of their planks from roof to roof.
      wants: charcoal water filter
      want: They want the charcoal water filter at ${source} before customers connect the rain with their falling hair.
      crossed: They turn the gutters so that every storm drains into your shelter.
      hidden: Their great tank is nearly empty. A false tray at the top holds four inches of water for showing to visitors.
    - id: lawful-wives
      when: temper in ["rough", "strict"] and "weddings" not in subjects
      name: the Lawful Wives
      foe: Local
      hook: One swindler's wives, armed and organized.
      look: Several wedding photographs hang in a row. The groom is the same in each, and perforated.
      creed: The wives met while hunting the same husband. With ${leader} as their hired detective, they have become a formidable household while awaiting his return.
      offer: They have heard every lie there is, and will sit in on one interview.
      wants: little black address book
      want: They want his little black address book, which lies at ${source}, to invite the remaining wives.
      crossed: They tell everyone you trade with exactly what you said about them.
      hidden: ${leader.first} has already found him, and feeds him in a closet, afraid that the household would break up.
    - id: house-wreckers
      when: temper in ["rough", "shrewd"] and "passage" not in subjects
      name: the House Wreckers
      foe: Bandit Bruiser
      hook: Paid to leave your building standing.
      look: Sledgehammers stand in an umbrella rack. Every wall has a chalk X somewhere on it.
      creed: ${leader} can find the one post that holds up any building. The crew calls on householders, leans against it, and discusses the weekly rate.
      offer: They will open a new door in almost any wall you point at.
      wants: steel screw jack
      want: They want the steel screw jack at ${source}, because their own ceiling has dropped an inch since Sunday.
      crossed: They pull down your way out while you are still inside.
      hidden: In secret they shore up their customers' cellars. ${leader.first} lost family to a collapse and still dreams of it.
    - id: pigeon-fanciers
      when: temper == "kindly" and "messages" not in subjects and "food" not in subjects
      name: the Pigeon Fanciers
      foe: Scavenger
      hook: Messages flown, and read on arrival.
      look: Feathers drift out of the doorway. Everyone inside has streaked shoulders and speaks softly.
      creed: ${leader} keeps the last racing pigeons in town and goes hungry before they do. The loft carries word across the city for a little grain.
      offer: They lend a bird that will bring them running, wherever you release it.
      wants: sack of cracked corn
      want: They want the sack of cracked corn at ${source}; the birds are getting too weak to outfly hawks.
      crossed: They send forged messages in your name, all of them insulting.
      hidden: The distant town that sends such hopeful letters has gone silent. ${leader.first} writes them now, in a locked closet.
    - id: rear-guards
      when: era == "shortly" and temper in ["strict", "kindly"] and "soldiers" not in subjects and "passage" not in subjects and "guns" not in subjects
      name: the Rear Guards
      foe: Soldier
      hook: Covering a retreat nobody else joined.
      look: Packs stand buckled by the door. Every chair and rifle faces the same way.
      creed: ${leader} was told to hold until every civilian had left the block. Some would not leave, and the squad has tried daily to persuade them.
      offer: They will cover your escape from anywhere, provided you promise to keep going.
      wants: pad of evacuation forms
      want: They want the pad of evacuation forms at ${source}, to declare everyone gone and go home.
      crossed: They evacuate you at bayonet point, without your belongings.
      hidden: A release order lies inside ${leader.first}'s mattress. It came with a list of towns destroyed, including all of theirs.
    - id: light-sleepers
      when: temper in ["strict", "kindly"] and "watchmen" not in subjects and "medicine" not in subjects
      name: the Light Sleepers
      foe: Local
      hook: They watch all night, for breakfast.
      look: Blankets cover the windows. A sign pleads for quiet until four in the afternoon.
      creed: They claim not to have slept in the dark since seeing something they will not discuss. ${leader} hires them out as watchmen, a house at a time, paid in breakfasts.
      offer: They will guard your sleep, or watch any one door and report who uses it.
      wants: tin of sleeping pills
      want: They want the tin of sleeping pills at ${source}, for a comrade now nine days awake.
      crossed: They follow you with saucepans, and you never sleep an hour together.
      hidden: The night log has a page cut out. They all dozed off once, a family died, and they blamed a stranger.
    - id: fair-weights
      when: temper in ["strict", "rough"] and "debts" not in subjects
      name: the Fair Weights
      foe: Local
      hook: Weights and measures, enforced with a hammer.
      look: Confiscated scales hang from the lintel like game. A brass balance gleams under a cloth.
      creed: ${leader} believes that civilization is sixteen ounces to the pound. The inspectors turn up at trades, uninvited, and break the thumbs of cheats.
      offer: Their seal on your goods makes most traders take your word.
      wants: certified pound weight
      want: They want the certified pound weight at ${source}, to settle an ugly rumor about their own.
      crossed: They post you as cheats, and every price you hear doubles.
      hidden: Their pound is an ounce heavy. ${leader.first} knows, and keeps a list of everyone wrongly punished, leaving food at their doors.
    - id: understudies
      when: temper in ["shrewd", "kindly"] and "shows" not in subjects
      name: the Understudies
      foe: Scavenger
      hook: Actors who impersonate a dangerous gang.
      look: Skulls on stakes flank the door. Inside, someone is practicing a snarl, with notes.
      creed: ${leader} directs a stock company that survives by playing cannibals. Their reviews have been known to keep real raiders three streets away.
      offer: They will pose as your army, your prisoners or your grieving family.
      wants: theatrical makeup kit
      want: They want the theatrical makeup kit at ${source}, because their scars have started to peel.
      crossed: They dress up as you and rob someone important.
      hidden: One actor has gone too deep into the part. The bones in that dressing room are not plaster.
    - id: good-grandsons
      when: temper == "rough"
      name: the Good Grandsons
      foe: Bandit Bruiser
      hook: Hard cases, ruled by a professed invalid.
      look: Enormous boots are lined up on newspaper. A cane thumps somewhere, and big men flinch.
      creed: ${leader} and the other toughs broke in to rob a seemingly bedridden old woman, who told them to wipe their feet. They now run her errands.
      offer: They will frighten anyone you name, if you can convince Granny it is deserved.
      wants: rubber hot water bottle
      want: They want the rubber hot water bottle at ${source}. Granny's feet are cold, and everyone is suffering.
      crossed: They wash your mouth out with lye soap, in the street.
      hidden: Granny walks perfectly well. She spends her nights counting their loot and moving some into a packed suitcase.
    - id: sewer-pilots
      when: temper == "shrewd" and "passage" not in subjects and "water" not in subjects and "flood" not in subjects
      name: the Sewer Pilots
      foe: Scavenger
      hook: Guides to what lies under the street.
      look: Hip boots hang upside down by the door. The smell arrives well before the greeting.
      creed: ${leader} can cross the block without seeing the sky, and takes fares. Passengers go blindfolded, so that the routes stay worth paying for.
      offer: They will bring you up through the floor of any building on their route.
      wants: miner's safety lamp
      want: They want the miner's safety lamp at ${source}, having lost their last canary to the bad air.
      crossed: They weight down every manhole behind you, then open a sluice.
      hidden: Their secret maze is one straight pipe. They walk passengers up and down it for an hour to justify the fare.
    - id: odds-makers
      when: temper == "shrewd"
      name: the Odds Makers
      foe: Bandit Ruffian
      hook: Taking bets on who dies next.
      look: A blackboard lists the neighbors, each with a number. Someone looks you over and starts writing.
      creed: ${leader} takes wagers on who will last the week. The runners study everyone's cough, larder and enemies, and hate to be surprised.
      offer: They will tell you truthfully what is likeliest to kill you, and at what price.
      wants: book of actuarial tables
      want: They want the book of actuarial tables at ${source}, after three long shots survived in a row.
      crossed: They offer fifty to one on your death, and let greed work.
      hidden: The house is ruined if a certain sick old man dies within the week. They have kidnapped him and are nursing him tenderly.
    - id: smoke-eaters
      when: temper in ["strict", "kindly"] and "fire" not in subjects
      name: the Smoke Eaters
      foe: Local
      hook: Firefighters with sand in their buckets.
      look: Red buckets line the wall, all full of sand. Someone sniffs you for matches.
      creed: ${leader} watched one street burn and means never to see another. The company bursts in on the neighbors' dinners, and puts them out.
      offer: They lend ladders and axes, asking no questions.
      wants: brass hydrant wrench
      want: They want the brass hydrant wrench at ${source}, swearing that one hydrant on the block still sweats.
      crossed: They confiscate your matches and douse every fire you light.
      hidden: Their keenest member has a shoebox of candle stubs and oily rags, and is always first at the scene.
    - id: printer-devils
      when: temper == "shrewd" and "messages" not in subjects
      name: the Printer's Devils
      foe: Local
      hook: Deaf printers who miss very little.
      look: Mirrors hang at every corner. Strings run from the door to the wrists of sleepers.
      creed: ${leader} leads a shop of deaf typesetters who talk by hand and move without a word. They print the news, one sheet weekly.
      offer: They will read the lips of anyone you can show them through a window.
      wants: can of printer's ink
      want: They want the can of printer's ink at ${source}; the last edition was printed in gravy.
      crossed: Your faces appear on every wall, well engraved, above a reward.
      hidden: A locked tray holds tomorrow's front page, exposing a bigamist in the next town. ${leader.first} has been eating well on not printing it.
    - id: repossessors
      when: temper in ["rough", "shrewd"] and "debts" not in subjects
      name: the Repossessors
      foe: Bandit Ruffian
      hook: Stolen goods stolen back, for half.
      look: Everything here wears a paper tag, including the doormat and the cat.
      creed: ${leader} steals only what has been stolen before. Since nearly everything in town has been looted once, this leaves the crew considerable scope.
      offer: They will go after anything taken from you, and usually get it.
      wants: pawnbroker's ledger
      want: They want the pawnbroker's ledger at ${source}, which proves who really owns what.
      crossed: Your gear vanishes one piece a night, replaced by receipts.
      hidden: A closet bulges with goods whose owners proved dead. ${leader.first} dusts them and will not lend the threadbare crew one blanket.
    - id: scrub-brushes
      when: temper == "strict" and "radiation" not in subjects and "water" not in subjects and "flood" not in subjects
      name: the Scrub Brushes
      foe: Local
      hook: Nobody enters without a thorough scrubbing.
      look: Three washtubs block the entrance, labeled FIRST, SECOND and AGAIN. Everyone's head is shaved.
      creed: ${leader} claims to have kept this household free of sickness by soap, razors and shouting. They trade through a hatch, using tongs, and hate to touch anyone.
      offer: They will scrub the fallout from you and your gear, and lend rubber suits.
      wants: carton of carbolic soap
      want: They want the carton of carbolic soap at ${source}, being down to one sliver, kept under guard.
      crossed: They throw buckets of their used, radioactive wash water over you.
      hidden: All their contaminated rags go into one closet. It backs onto ${leader.first}'s bed, and ${leader.he} is hiding nosebleeds.
    - id: united-haulers
      when: temper in ["rough", "strict"] and "labor" not in subjects and "flood" not in subjects
      name: the United Haulers
      foe: Bandit Bruiser
      hook: Haulers who threaten to stop all trade.
      look: Handcarts are chained across the entrance. A picket dozes beneath a much-mended banner.
      creed: ${leader} means to organize everyone who carries things for a living. Anyone caught moving more than a suitcase without them is handed a bill.
      offer: They will move almost anything, or see that nobody moves it.
      wants: framed union charter
      want: They want the framed union charter at ${source}, since a rival claims that they are not official.
      crossed: They picket you, and few care to cross the line.
      hidden: The strike fund chest holds bricks. ${leader.first} spent it all on a member's funeral and opposes every strike with mounting desperation.
    - id: glad-tidings
      when: temper == "kindly" and "faith" not in subjects
      name: the Glad Tidings
      foe: Local
      hook: Certain that the worst is over.
      look: Paper bunting covers the cracks. Somebody has painted a smiling sun on the door.
      creed: ${leader} preaches that Judgment Day has come and gone, and everyone left was forgiven. Most of the congregation expect the best of everyone and are alarmingly hard to frighten.
      offer: They will walk ahead of you into any danger, singing, as a distraction.
      wants: silver cornet
      want: They want the silver cornet at ${source}, for a sing-along to which all their enemies are invited.
      crossed: They forgive you loudly, by name, outside wherever you are hiding.
      hidden: One usher does not believe a word. A rifle under the hymnals explains why those who rob the congregation never return.
    - id: bomb-nurses
      when: temper in ["strict", "kindly"] and "bombs" not in subjects and "soldiers" not in subjects and "flood" not in subjects and "guns" not in subjects
      name: the Bomb Nurses
      foe: Soldier
      hook: Sappers who collect whatever didn't explode.
      look: Everyone wears slippers. Rows of baby carriages stand in the gloom, each with a blanket.
      creed: ${leader} and the sappers wheel away unexploded shells and keep them comfortable. Few care to raise a voice to them, let alone a gun.
      offer: They will disarm one trap, or lend one small, well-behaved charge.
      wants: nonmagnetic tool roll
      want: They want the nonmagnetic tool roll at ${source}, because their largest patient has begun to hum.
      crossed: A baby carriage is left outside your door, ticking.
      hidden: ${leader.first}'s hands have started shaking. The cook has done the last six fuses, from whispered instructions, and wants to quit.
    - id: dog-catchers
      when: temper == "shrewd" and "beasts" not in subjects
      name: the Dog Catchers
      foe: Scavenger
      hook: Anything taken alive, for a fee.
      look: Nets and wire nooses hang from the rafters. The empty cages come in ascending sizes.
      creed: ${leader} holds that killing is for amateurs. The crew traps whatever is troubling a household, carts it away, and shows off the scars at supper.
      offer: They will try to take any one creature or person alive, if you act as bait.
      wants: steel cargo net
      want: They want the steel cargo net at ${source}; something walked through their rope one without slowing down.
      crossed: They release their next catch wherever you are sleeping.
      hidden: "A chart shows where each catch was let go: always beside the next customer. One animal has been caught eleven times."
    - id: points-order
      when: temper == "strict"
      name: the Points of Order
      foe: Local
      hook: Defending their lease against all comers.
      look: A list of house rules runs down the door and continues on the sidewalk.
      creed: ${leader} chairs a residents' association, which meets every horror by insisting on procedure. Raiders have twice been put on the agenda and gone away discouraged.
      offer: They offer a bolted room and a witness who will swear you never left it.
      wants: embossing seal
      want: They want the embossing seal at ${source}, to make the eviction of a snoring member legal.
      crossed: They vote, regretfully, to drop a radiator on you.
      hidden: The treasurer is dead but is needed for a quorum. He attends every meeting behind a screen, abstaining.
    - id: spare-parts
      when: temper in ["kindly", "shrewd"]
      name: the Spare Parts
      foe: Scavenger
      hook: Amputees who build their own replacements.
      look: Wooden legs hang in order of size. A hook waves at you from behind a lathe.
      creed: Each claims to have lost a limb, and to prefer the homemade kind. ${leader} has a wrist that takes drill bits, and pities the unimproved.
      offer: They will build a weapon or lockpick into anything you wear.
      wants: box of ball bearings
      want: They want the box of ball bearings at ${source}, to finish a knee for their newest member.
      crossed: Every hinge, trigger and buckle you own comes apart when next needed.
      hidden: Their best mechanic has both arms, one strapped under a shirt, and is terrified of being found out and sent away.
    - id: clock-punchers
      when: era == "shortly" and temper == "strict" and "labor" not in subjects
      name: the Clock Punchers
      foe: Staff
      hook: Still clocking in, awaiting their pay.
      look: A time clock thumps. Lunch pails stand in a row, each one scraped clean.
      creed: ${leader} says that nobody has been told to stop. The staff keep their hours, because otherwise they must go and look at home.
      offer: They offer tools, a workbench, and eight hours of anything described as overtime.
      wants: sack of pay envelopes
      want: They want the sack of pay envelopes at ${source}; payday was promised, and some are talking of leaving.
      crossed: They dock you one possession each, using cleavers.
      hidden: ${leader.first} has secretly visited every worker's home. The foreman's family is alive, but the foreman is too useful to tell.
    - id: vice-detectives
      when: era == "shortly" and temper in ["rough", "shrewd"] and "police" not in subjects and "guns" not in subjects
      name: the Vice Detectives
      foe: Police Officer
      hook: They run what they once raided.
      look: A roulette wheel serves as a dinner table. Evidence tags dangle from all the bottles.
      creed: ${leader} knew every illegal cellar in town, and reached them first. The squad now sells the liquor and spends the takings on refugees' shoes.
      offer: They know a crook for every job, and can call in one favor.
      wants: file of informants
      want: They want the file of informants at ${source} before someone reads it and starts settling scores.
      crossed: They plant stolen baby formula on you and tell the crowd.
      hidden: The bootlegger who owns it all is handcuffed in a closet, giving them business advice in return for cigarettes.
    - id: sector-nine
      when: era == "shortly" and temper == "strict" and "radiation" not in subjects and "sirens" not in subjects
      name: the Sector Nine Wardens
      foe: Warden
      hook: Right all along, and insufferable now.
      look: Every window is taped in a perfect X. A banner reads WE DID TELL YOU.
      creed: The neighbors laughed at ${leader} through six years of drills. Now the wardens have dosimeters, and borrowing one requires a written apology.
      offer: They lend dosimeters and a map of which streets are hot today.
      wants: dosimeter charger
      want: They want the dosimeter charger at ${source}, since their instruments have begun to drift.
      crossed: They sound the fallout siren on you whenever you try to sneak anywhere.
      hidden: They missed the real warning, being at a banquet. The log was rewritten, and the true page is in ${leader.first}'s helmet.
    - id: laws
      when: era == "shortly" and temper == "kindly" and "weddings" not in subjects and "food" not in subjects and "vehicles" not in subjects
      name: the In-Laws
      foe: Local
      hook: Stranded in formal wear, vows unfinished.
      look: Ash-gray tuxedos and torn taffeta keep the door. One tier of cake remains, under guard.
      creed: The sirens went before the vows. ${leader} has held two hostile families together ever since, on canapes and the promise that the ceremony will resume.
      offer: They offer champagne, a limousine with some gas, and your pick of the presents.
      wants: pair of wedding rings
      want: They want the pair of wedding rings at ${source}, which the best man lost while running.
      crossed: Both families unite at last, against you, with carving knives.
      hidden: The bride and groom have privately called it off. Each will pay to make sure the rings stay lost.
    - id: trunk-operators
      when: era == "shortly" and temper == "kindly" and "messages" not in subjects
      name: the Trunk Operators
      foe: Staff
      hook: Operators keeping a few lines barely alive.
      look: Wires come in at every window. A calm voice keeps saying, "One moment, please."
      creed: ${leader} and the operators dragged a switchboard here and spliced it to surviving lines. They try every number in the book, daily, and note the silences.
      offer: They lend a field telephone and a reel of wire, and will ring it at the moment you choose.
      wants: lineman's test set
      want: They want the lineman's test set at ${source}, to trace a caller who is trapped and weakening.
      crossed: Every telephone you pass starts ringing, especially when you are hiding.
      hidden: The reassuring voice from Washington that calls each evening is ${leader.first}, on an extension, through a handkerchief.
    - id: ankle-irons
      when: era == "shortly" and temper == "rough"
      name: the Ankle Irons
      foe: Bandit Ruffian
      hook: A road gang, still in irons.
      look: Something clinks in step behind the door. Every left leg drags a little.
      creed: They were clearing a ditch when the flash killed their guard. The long chain came off, but not the cuffs, and ${leader} still calls the step.
      offer: They will dig through rubble faster than you thought possible.
      wants: oxyacetylene torch
      want: They want the oxyacetylene torch at ${source} to cut the cuffs, on which every hacksaw has broken.
      crossed: They come down both sides of the street, their old chain taut between them.
      hidden: The youngest has been bitten. Only his old chain mate knows, and is quietly sharpening a shovel.
    - id: conventioneers
      when: era == "shortly" and temper == "shrewd" and "vehicles" not in subjects
      name: the Conventioneers
      foe: Local
      hook: Out-of-town salesmen in funny hats.
      look: Every sentry wears a fez and a name tag. A banner welcomes the Tri-State Brush Dealers.
      creed: ${leader} came for three days of speeches and now commands the surviving delegates. They arrived knowing nobody, but can talk their way through most doors.
      offer: They will haggle over one small bargain for you, and close it.
      wants: chartered bus key
      want: They want the chartered bus key at ${source}, so that they can start for home and their families.
      crossed: They sell your location to three different buyers.
      hidden: Their map of the way home has been trimmed with scissors. ${leader.first} heard on the radio what happened to that corner.
    - id: special-deliveries
      when: era == "shortly" and temper in ["strict", "rough"] and "soldiers" not in subjects and "vehicles" not in subjects and "food" not in subjects and "guns" not in subjects
      name: the Special Deliveries
      foe: Soldier
      hook: Army drivers guarding a sealed cargo.
      look: A truck's tailgate plugs the doorway. Young soldiers sit as far from it as possible.
      creed: ${leader} signed for one crate, to be delivered to an address now under melted glass. The detail cannot go home without a signature.
      offer: They offer gasoline, rations and one ride behind a machine gun.
      wants: colonel's signature stamp
      want: They want the colonel's signature stamp at ${source}, so the crate can be somebody else's problem.
      crossed: They report you by radio as saboteurs, to be shot on sight.
      hidden: ${leader.first} has looked. The crate, for which two men died, contains a general's golf clubs and patio furniture.
    - id: ticket-writers
      when: era == "shortly" and temper == "strict" and "police" not in subjects and "vehicles" not in subjects and "guns" not in subjects
      name: the Ticket Writers
      foe: Police Officer
      hook: The last law, writing parking tickets.
      look: Three-wheeled scooters stand in a row. Every wreck outside has a ticket under its wiper.
      creed: They say that everyone senior is dead, which makes ${leader} of Traffic the chief of police. The squad has had one pistol lesson and is doing rather well.
      offer: They will deputize you, with badges that most people still obey.
      wants: police chief's badge
      want: They want the police chief's badge at ${source}, because the Army will not talk to anyone without it.
      crossed: They tow away your supplies and handcuff you to a hydrant.
      hidden: A real captain is alive in the washroom, drunk and weeping. They are keeping him supplied so that he stays there.
    - id: night-nurses
      when: era == "shortly" and temper == "kindly" and "medicine" not in subjects
      name: the Night Nurses
      foe: Staff
      hook: They stole the patients from triage.
      look: Drip bottles hang from coat hangers. Each sleeper wears a black tag, turned face down.
      creed: Ordered to abandon the hopeless cases, ${leader} and the ward staff wheeled them here instead. They nurse in shifts and rob in shifts.
      offer: They will stitch, splint and hide anyone, and lie to whoever asks.
      wants: case of blood plasma
      want: They want the case of blood plasma at ${source}, for a hopeless case who has started getting better.
      crossed: The next thing you drink is full of sedative.
      hidden: The coma case is the doctor who handed out the black tags. There is nothing wrong with him but his drip.
    - id: toe-taggers
      when: era == "shortly" and temper in ["strict", "kindly"] and "funerals" not in subjects and "flood" not in subjects
      name: the Toe Taggers
      foe: Warden
      hook: Naming the dead before they walk.
      look: Wallets fill rows of shoeboxes, alphabetically. People come to the door, holding photographs.
      creed: ${leader} was issued ten thousand tags and swore to use them correctly. The detail goes through a corpse's pockets for a name, working quickly.
      offer: They lend armbands and a stretcher, which few people care to stop.
      wants: box of dental records
      want: They want the box of dental records at ${source}, for the ones who had no pockets left.
      crossed: They list you as dead and risen, and circulate your descriptions.
      hidden: One shoebox is a shop. For a price, ${leader.first} lets deserters and debtors swap wallets with a corpse.
    - id: drag-strip
      when: era == "shortly" and temper in ["kindly", "rough"] and "vehicles" not in subjects
      name: the Drag Strip Saints
      foe: Bandit Ruffian
      hook: Hot-rodders running an ambulance service, mostly.
      look: A flame-painted coupe drips oil indoors. Someone has added a red cross in nail polish.
      creed: ${leader} and the car club stole a doctor's sedan with a patient in it, and liked being thanked. They now rescue people at terrifying speed.
      offer: They will get you anywhere in four minutes, once, if the streets are open.
      wants: four-barrel carburetor
      want: They want the four-barrel carburetor at ${source}, because their last run was thirty seconds too slow.
      crossed: They chase you down the sidewalk at sixty, honking.
      hidden: The coupe's dented fender is under a tarp. They hit somebody that first night, and the widow now cooks for them, unaware.
    - id: crossing-guards
      when: era == "long" and temper in ["kindly", "strict"] and "flood" not in subjects
      name: the Crossing Guards
      foe: Local
      hook: Holy escorts, one street at a time.
      look: White stripes are freshly painted on the ground. Figures in yellow sashes look both ways, solemnly.
      creed: ${leader} bears the ancestral stop sign. The order swears to see any traveler safely over any street, and has died for it surprisingly often.
      offer: They will stand between you and anything, for the width of one street.
      wants: silver whistle
      want: They want the silver whistle at ${source}, without which no successor to their leader can be ordained.
      crossed: They declare you jaywalkers, whom anyone may lawfully rob.
      hidden: A shrine holds a traffic light, wired to a dying cell. When it turns green, they must all walk into the wastes.
    - id: small-cousins
      when: era == "long" and temper == "kindly" and "ogremen" not in subjects and "radiation" not in subjects
      name: the Small Cousins
      foe: Ogreman Trash
      hook: Runt ogremen posing as ordinary people.
      look: The doorway has been enlarged by hand. Huge figures in tiny hats sit around a teapot.
      creed: They claim to be exiled for being undersized, and study humanity from a department store catalog. ${leader} chose a name from a gravestone and practices small talk.
      offer: They will lift, carry or walk into radiation for anyone who invites them to dinner.
      wants: book of etiquette
      want: They want the book of etiquette at ${source}, to learn why their guests keep running away.
      crossed: They take off their hats, carefully, and revert.
      hidden: A tally behind the wallpaper counts the days until their big brothers come to collect a report on the block's defenses.
    - id: plug-pullers
      when: era == "long" and temper in ["rough", "strict"] and "machines" not in subjects and "guns" not in subjects
      name: the Plug Pullers
      foe: Soldier
      hook: Freed thralls sworn to smash machines.
      look: Gutted radios hang by their cords. Everyone here has the same scar behind one ear.
      creed: ${leader} woke from six years as a machine's puppet and cut the others loose. They drill daily and ask each other trick questions every morning.
      offer: They can tell whether anyone is under hypnosis, and sometimes break it.
      wants: roll of copper mesh
      want: They want the roll of copper mesh at ${source}, to line their bedroom against the voice.
      crossed: They decide you are thralls, and come to operate.
      hidden: One radio has been reassembled under the floor. They each sneak down alone to listen, and each thinks nobody else does.
    - id: openers
      when: era == "long" and temper == "shrewd" and "food" not in subjects
      name: the Can Openers
      foe: Scavenger
      hook: Gourmets of very old canned goods.
      look: Empty cans stand on velvet, each with a card. Someone is gargling thoughtfully.
      creed: ${leader} can date a can by its rust and judge it by its bulge. The society has tasted no great vintage in years.
      offer: They will taste anything for poison, and guess who brewed it.
      wants: unopened canned ham
      want: They want the unopened canned ham at ${source}, believed to be the last, for their founder's deathbed.
      crossed: They send a gift basket, with one jar chosen very carefully.
      hidden: The famous vintage peaches they sell to warlords are turnips, sealed in the back room with a soldering iron.
    - id: toad-drovers
      when: era == "long" and temper in ["kindly", "shrewd"] and "radiation" not in subjects and "flood" not in subjects
      name: the Toad Drovers
      foe: Scavenger
      hook: Wart farmers with a faint glow.
      look: Long poles and leather aprons hang outside. The step is stained with old, webbed prints.
      creed: ${leader} brings warts to market, billed as crater toad, for lamps and poison. The drovers are bald, cheerful, and not expecting to get old.
      offer: They know a safe path through any glowing ground, and will walk it first.
      wants: lead-lined milk can
      want: They want the lead-lined milk can at ${source}, so that a pregnant drover can keep working.
      crossed: They lob ripe warts into your water supply.
      hidden: The herd died last month. The warts they sell now are their own, grown under their aprons.
    - id: boardwalk-landlords
      when: era == "long" and temper in ["rough", "shrewd"] and "debts" not in subjects
      name: the Boardwalk Landlords
      foe: Bandit Bruiser
      hook: They claim everything, by board game.
      look: Little colored deeds hang in gilt frames. A guard wears a pewter thimble like a medal.
      creed: ${leader} inherited a boxed game, which the family takes for the city's land registry. They collect rent from anyone who stops walking on their streets.
      offer: They grant a card for getting out of jail; oddly, it has worked.
      wants: pair of ivory dice
      want: They want the pair of ivory dice at ${source}, since by law no heir may move house without rolling.
      crossed: They send you directly to jail, which is a pit.
      hidden: ${leader.first} has learned to read, and has seen the words "ages eight and up" on the lid.
    - id: wet-blankets
      when: era == "long" and temper == "kindly" and "thirsters" not in subjects and "water" not in subjects and "flood" not in subjects
      name: the Wet Blankets
      foe: Local
      hook: Keeping their thirsting kin damp, alive.
      look: Everything drips. People hurry past with buckets toward a row of still, sheeted shapes.
      creed: Each has a relative withering from the great thirst. ${leader} keeps the helpless sufferers in wet sheets, and insists that one recently smiled.
      offer: They know every well, seep and cistern within a day's walk.
      wants: lawn sprinkler
      want: They want the lawn sprinkler at ${source}, so that the bucket carriers can finally sleep.
      crossed: They slit your canteens and warn every well keeper against you.
      hidden: Water has stopped being enough. Under their long sleeves, all of them are bandaged from wrist to elbow.
    - id: warranty-holders
      when: era == "long" and temper in ["strict", "kindly"] and "machines" not in subjects
      name: the Warranty Holders
      foe: Scavenger
      hook: Tinkers awaiting the promised repairman.
      look: A spotless washing machine stands on a dais. A chair beside it is kept empty.
      creed: Scripture promises that a serviceman will call between nine and five. ${leader} keeps the vigil, and the faithful have become fine mechanics while waiting.
      offer: They will mend almost anything, provided you never tell a soul that they opened it.
      wants: original sales receipt
      want: They want the original sales receipt at ${source}, without which, it is written, no claim will be honored.
      crossed: They declare you void, and no tinker will touch your gear.
      hidden: ${leader.first} fixed the sacred machine years ago, by accident, and carries the crucial fuse in a locket.
    - id: black-veils
      when: era == "long" and temper in ["rough", "strict"] and "beasts" not in subjects and "guns" not in subjects
      name: the Black Veils
      foe: Soldier
      hook: Hunters sworn against one particular beast.
      look: A claw as long as a scythe hangs over the door. Everyone wears black, down to the rifle slings.
      creed: The same lizard bereaved them all. ${leader} has drilled them for seven years, and they know its habits better than they ever knew their spouses.
      offer: They will lay an ambush for anything that leaves tracks.
      wants: whaling harpoon
      want: They want the whaling harpoon at ${source}, having proved that nothing lighter gets through the hide.
      crossed: They smear your bedrolls with a scent that carries for miles and means dinner.
      hidden: The tracker found the beast dead of old age last fall, and has been making footprints with a carved boot ever since.
    - id: green-thumbs
      when: era == "long" and temper in ["kindly", "rough"] and "ogremen" not in subjects and "food" not in subjects
      name: the Green Thumbs
      foe: Ogreman Trash
      hook: Gentle giants, vicious about their tomatoes.
      look: Vines climb from a row of bathtubs. A sign says NO TUCH, above a flattened helmet.
      creed: ${leader} deserted a war band after seeing a seed come up. These ogremen farm soil too radioactive for anyone else, and name every plant.
      offer: They offer a basket of vegetables and a hiding place that few dare search.
      wants: camel-hair paintbrush
      want: They want the camel-hair paintbrush at ${source}, because their fingers are too big for pollinating.
      crossed: They plant you to the neck and water you daily.
      hidden: The prize bed is seven feet long and has boots at one end. Their old chief came to fetch them back.
    - id: reruns
      when: era == "long" and temper == "rough" and "shows" not in subjects
      name: the Reruns
      foe: Bandit Ruffian
      hook: Raiders living by old television scripts.
      look: A living room has been built with one wall missing. People on benches watch it, armed.
      creed: ${leader} owns nine scripts of a family comedy and always plays the lead. The gang raids for props, and captives must laugh where marked.
      offer: A guest role as the wacky neighbor puts you under their protection.
      wants: season finale script
      want: They want the season finale script at ${source}, to learn whether the boss ever comes to dinner.
      crossed: They write you out, in front of an audience.
      hidden: ${leader.first} has a torn page of the ending, in which ${leader.his} character moves away, and will kill to suppress it.
    - id: scrap-assayers
      when: era == "long" and temper == "shrewd" and "debts" not in subjects
      name: the Scrap Assayers
      foe: Local
      hook: Bankers who decide what junk's worth.
      look: Bolts and bottle openers lie sorted on green felt. A clerk bites one and frowns.
      creed: ${leader} announces each morning what they will count as money. The assayers have made and ruined fortunes by changing their minds about hinges.
      offer: They extend credit, and will declare one thing you own to be valuable.
      wants: testing magnet
      want: They want the testing magnet at ${source}, because somebody is passing painted wood as iron.
      crossed: They announce that your scrap is counterfeit, all of it.
      hidden: The reserve that backs their credit is a heap of rubble with one layer of brass on top.

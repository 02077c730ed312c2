# What is going on in a building that has been burnt, stripped, cleared or claimed, or that creatures keep from everybody.
aftermaths_burnt:
  extends: aftermath
  when: {what: burnt}
  rows:
    - id: burnt-sifter
      hook: Somebody is sifting the ash.
      front: Burnt out, and oddly tidy.
      look: Pegs and string divide the ashes. A flour sifter hangs from the corner peg.
      hidden: A woman sifts one square each dawn for the ring that she hid here. Her brother had already sold it, and begs you to plant a copy.
      sight: Half the ash is fine as flour. Nails lie sorted along the string.
    - id: burnt-blamed
      hook: Somebody has been blamed.
      front: Charred through, from end to end.
      look: FIREBUG is scraped in the soot, above a drawing of a man with a crutch.
      hidden: The man with the crutch only came to watch, and was handy to blame. Nobody will sell him food now. He will confess to anything for a meal, unless you name somebody else.
      sight: Round crutch marks go in three yards, and turn back.
    - id: burnt-buckets
      hook: The buckets came too late.
      front: A black shell, streaked with gray.
      look: Eleven buckets stand along the curb, an arm's length apart. Nobody has come for them.
      hidden: A water carrier threw his whole load on the fire, and it was not his. He is working it off in leg irons. Eleven full buckets would free him.
      sight: One pale splash on all that black, no bigger than a coat.
    - id: burnt-hot-ash
      hook: The ash is being carried off.
      front: Gutted, and open to the sky.
      look: Scoop marks pit the ashes. A gray trail of spillings runs up the street.
      hidden: Gardeners take the ash for their beans. The fire concentrated the fallout, and an hour's digging is ${rads}. Warn them, and they must pull up everything.
      sight: A coffee can, left for a scoop. The air tastes of pennies.
    - id: burnt-landmark
      hook: They had agreed to meet here.
      front: Fire has taken the name and the number.
      look: A card on a stick asks IS THIS THE PLACE? The pencil has gone through.
      hidden: Parted on the road, two sisters swore to meet here. One checks at dawn. The other, unable to recognize it, waits on the wrong street with a protector who knows.
      sight: Nothing has a shape. Somebody has tried to piece the street number together.
    - id: burnt-lintel
      hook: The rest is ready to fall.
      front: Burnt hollow, and ticking as it settles.
      look: A plumb bob hangs from the charred front, well out over the sidewalk.
      hidden: The front will fall on whoever is passing. Pulling it down takes ${check.brawn}, and is heard for blocks. A mason would rather save it for an enemy.
      sight: Grit trickles from a crack. Chalk marks show it widening.
    - id: burnt-charcoal
      hook: Charcoal, for the sick.
      front: Black timbers, standing at all angles.
      look: The charred wood has been scraped with spoons, as high as an arm can reach.
      hidden: A nurse doses the poisoned with this charcoal. It came from lead-painted wood, as ${check.education} shows. She has nothing else, and has already given forty doses.
      sight: A mortar, a black spoon, and squares of paper folded for powders.
    - id: burnt-teakettle
      hook: Somebody went in after something.
      front: Scorched to the ground line. It smells of tar.
      look: A blanket lies at the curb, burnt through in the shape of two shoulders.
      hidden: A passerby ran in, thinking that she heard a voice. Her hands will not close now. She asks you to look, and tell her whether it was only this.
      sight: The blackened whistle of a teakettle lies by itself in the ash.
    - id: burnt-pages
      hook: The fire scattered some papers.
      front: Burnt out, down to the sills.
      look: Scorched scraps of paper are caught in every crack of the sidewalk.
      hidden: An informer hid her reports here. An hour's gathering gives half of her name, which fits two people. A man she ruined will settle for half.
      sight: A brick of burnt pages. The writing shines, then crumbles at a breath.
    - id: burnt-inspector
      when: {tone: mixed}
      hook: It has failed its inspection.
      front: Thoroughly burnt, and ticketed for it.
      look: A red tag wired to the wreckage declares these premises a fire hazard.
      hidden: A self-appointed marshal wants somebody to sign as the owner. The signer owes a fine of two meals, and has the only written title on the street.
      sight: More red tags. One is tied to the remains of an extinguisher.
    - id: burnt-relics
      when: {tone: mixed}
      hook: A face in the soot.
      front: A black ruin, which people pass with their hats off.
      look: Jars of weeds line the curb. A chalk arrow says HE IS IN HERE.
      hidden: Pilgrims cannot agree whether the stain is Moses or Eisenhower. A sign painter touches it up nightly, and each party would pay you to lean on him.
      sight: One scorch mark has a brow, a jaw and a look of disappointment.
    - id: burnt-blacking
      when: {tone: mixed}
      hook: Old men come out younger.
      front: Charred all over, and rubbed shiny at head height.
      look: A comb and a shard of mirror hang on a string, outside the blackened ruin.
      hidden: Graybeards black their hair here before the labor gangs pick. One, aged eighty, has been hired to carry an anvil across town, and needs secret help.
      sight: A saucer of soot and grease, and a toothbrush worn to the wood.
    - id: burnt-confessors
      when: {tone: mixed}
      hook: Everybody claims the credit.
      front: Burnt flat black, and signed in several hands.
      look: I DID THIS is chalked on the ruin three times, by three different people.
      hidden: Three would-be desperadoes, all innocent, each want the reputation. Any will pay for a witness, and the two who lose will look for something to burn.
      sight: Three matchbooks have been dropped where they cannot be missed. None is scorched.
    - id: burnt-nails
      when: {era: long}
      hook: The nail pickers have staked it.
      front: Burnt to a black rake of timbers.
      look: Rags on sticks mark claims in the ash. Bare footprints keep carefully between them.
      hidden: A picker borrowed ten scrap to buy her claim, and it was already picked. The seller is leaving town. She offers you half of whatever you shake from him.
      sight: The ash is combed into furrows. Not a tack is left in it.

aftermaths_stripped:
  extends: aftermath
  when: {what: stripped}
  rows:
    - id: stripped-counted-on
      hook: Somebody was counting on this place.
      look: An empty sack lies folded on the curb, with a stone on it.
      hidden: A man knew of this place, and borrowed against what was in it. His creditor takes a finger a week. He asks only that you say so to her face.
      sight: Somebody has felt along every ledge, twice, leaving finger marks in the dust.
    - id: stripped-boots
      hook: Your footprints have been measured.
      look: A cake pan lies upside down by the entrance, weighted with a brick.
      hidden: The pan protects your bootprint. A tracker is selling tracings to people who want to know who has so much. She would sell you their names, or trace somebody else.
      sight: Your own tracks cross the dust, each one ringed in chalk.
    - id: stripped-gleaners
      hook: The gleaners come after you.
      look: The sweepings have been carried out to the sidewalk, and gone through with a fork.
      hidden: An old couple live on what you overlook, and here you overlooked nothing. They ask where you are going next. They are slow, and one of them coughs loudly.
      sight: The cracks have been picked out with a hairpin, which is still there.
    - id: stripped-list
      hook: Somebody has listed what is gone.
      look: A long sheet of paper is pasted up outside, written close in two columns.
      hidden: It describes your haul exactly. The writer, the last owner's sister, asks for any one thing back. Traders have read it, and she can have it taken down.
      sight: Clean shapes in the dust, each with a small numbered ticket.
    - id: stripped-mark
      hook: Marked as not worth entering.
      look: A chalk circle with a bar through it has been drawn beside the entrance.
      hidden: Scavengers trust this sign, and pass by. A courier therefore hides messages here. Today's names a house to be robbed, and will be missed within the hour.
      sight: Dust lies on everything, except for one tobacco tin.
    - id: stripped-photographs
      hook: Nobody wanted the photographs.
      look: Snapshots have been picked off the ground and stood in a row along the curb.
      hidden: A man with no family left has learned these faces, and tells people that they are his. He is about to marry on the strength of it. You know better.
      sight: An album lies open, every page holding four black corners and nothing else.
    - id: stripped-accused
      hook: Another man is paying for it.
      look: SHARE IT OUT, EDDIE is daubed across the front in axle grease.
      hidden: Eddie was seen leaving, empty-handed, just after you. His partners have broken his jaw to learn where he hid it all. He knows your faces, and has not told.
      sight: Holes have been knocked in everything hollow. A tooth lies among the chips.
    - id: stripped-map
      hook: People are still being sent here.
      look: Copies of one hand-drawn map lie crumpled in the gutter.
      hidden: A peddler still sells directions to this place, and buyers spend their last food walking here. The newest wants help getting her price back. The peddler has eaten it.
      sight: Somebody has sat down in the middle of the bareness, and unlaced a boot.
    - id: stripped-tour
      when: {tone: mixed}
      hook: Your work is much admired.
      look: SEE HOW THE PROFESSIONALS DO IT, says a placard. ONE CRACKER.
      hidden: A guide lectures on your methods from the sidewalk, and has given you nicknames. She would pay for a personal appearance. Her best customer takes notes on your habits.
      sight: A card marks the spot where one of you is thought to have sneezed.
    - id: stripped-left-one
      when: {tone: mixed}
      hook: Nobody will take the lamp.
      look: WHAT IS WRONG WITH THE LAMP? is chalked outside, with several guesses beneath.
      hidden: Since you left it, everybody thinks that it is booby-trapped. It is only ugly. A bookmaker offers ten to one against anybody lifting it, and means to be right.
      sight: A table lamp shaped like a poodle has been spared. Footprints circle it.
    - id: stripped-dump
      when: {tone: mixed}
      hook: It is filling up again.
      look: A chipped vase and one roller skate have been left at the entrance.
      hidden: People leave unlucky things here, hoping that you will take those too. One donor swears that whoever holds her bowling trophy gets shot at. Her husband wants it back.
      sight: A small heap of gifts, each labeled FREE in a nervous hand.
    - id: stripped-tithe
      when: {tone: mixed, era: long}
      hook: The pickers' union has a grievance.
      look: A rubber rat hangs outside, wearing a sign that says UNFAIR.
      hidden: The Amalgamated Pickers had this place down for their grandchildren. Pay five scrap in dues and learn their other sites, or be picketed, loudly, wherever you next go sneaking.
      sight: A union label has been pasted wherever something used to be.

aftermaths_cleared:
  extends: aftermath
  when: {what: cleared}
  rows:
    - id: cleared-unbelieved
      hook: Not everybody believes that it is safe.
      look: A path worn in the dirt still swings wide around the entrance.
      hidden: A family sleeping in a culvert would move in, if you first spent a night here unarmed. Somebody who wants it for himself means to supply noises.
      sight: Thrown pebbles lie all over, each a little farther in than the last.
    - id: cleared-watcher
      hook: The lookout has nothing to watch.
      look: A camp stool faces the entrance from across the street. A cowbell sits under it.
      hidden: Passersby fed an old man for warning them away. He tells them that you missed one. Back him up, and he shares; otherwise he has no living.
      sight: Fresh gouges, low down and very even. A bent fork lies near them.
    - id: cleared-scrubber
      hook: Somebody is scrubbing it out.
      look: Gray suds have dried in the gutter. A scrub brush is propped up to drain.
      hidden: A woman cleans here daily, hoping to have earned the place before anybody stronger wants it. She asks you to say that you gave it to her, and mean it.
      sight: Half of the room is scoured pale. The line is perfectly straight.
    - id: cleared-shortcut
      hook: The street has lost its watchdog.
      look: The warning sign has been pulled down, and wheel tracks run over it.
      hidden: Fear of this place kept a press gang off the street. Its scout has just come to look. Make it seem infested again, or see that he never reports.
      sight: One set of new bootprints goes to every corner, and out again.
    - id: cleared-question
      hook: Somebody has one question for you.
      look: A note under a stone asks whoever did this to come at sundown.
      hidden: A man's wife set out for here, and never came home. There is no sign that she ever arrived. He would much rather be told that she did.
      sight: Everything has been turned over gently, and put back.
    - id: cleared-bounty
      hook: Somebody else took the reward.
      look: A painted hand and the words MADE SAFE BY DOYLE shine beside the entrance.
      hidden: Doyle claimed your work, and fed her family on it. Now she has been hired to clear somewhere worse, with no idea how. She goes tomorrow.
      sight: The marks of the fight have been paced out and copied, step by step.
    - id: cleared-tape
      hook: Two people have measured it.
      look: Two padlocks hang at the entrance, neither of them fastened to anything.
      hidden: A midwife wants the place for births, and a tanner for hides. Both will abide by your word. The tanner can pay, and the midwife cannot.
      sight: Two floor plans are chalked underfoot, each scuffed out by the other's author.
    - id: cleared-ballad
      when: {tone: mixed}
      hook: The battle is reenacted daily.
      look: A playbill promises THE WHOLE SLAUGHTER, WITH SONGS. A mop head dries beside it.
      hidden: Strolling actors play you as cowards, saved by a plucky goatherd. The goatherd is their backer. They will rewrite it for a better offer, and audiences believe them.
      sight: Chalk crosses show where to stand. One is marked FAINTS HERE.
    - id: cleared-naturalist
      when: {tone: mixed}
      hook: A scholar is furious with you.
      look: A black ribbon is tied to a pair of broken opera glasses, hanging outside.
      hidden: She was one chapter from finishing her study of what lived here. Fetch her a live replacement, and she tells you its weakness. She intends to release it here.
      sight: Paper labels mark the stains. Each bears a pet name.
    - id: cleared-realtor
      when: {tone: mixed}
      hook: Desirable, and newly vacant.
      look: A neat sign says QUIET NOW, INQUIRE AT NOON. A pinwheel is tacked to it.
      hidden: An agent has taken deposits from three households, all moving in on the same morning. He offers you a third of it to stand around looking like the police.
      sight: A doily has been laid over the worst of the stains.

aftermaths_claimed:
  extends: aftermath
  when: {what: claimed}
  rows:
    - id: claimed-smoke
      hook: Home, and the smoke shows.
      look: Your own mark is by the entrance. The smell of your cooking reaches the corner.
      hidden: Every hot meal here can be smelled for two blocks, and the hungry come and stand outside. They never ask. Eat cold, feed them, or learn to draw the line.
      sight: Your bedrolls, your pot, and one more spoon than there are of you.
    - id: claimed-pipe
      hook: Home, with an ear outside.
      look: The sidewalk has been swept. A stub of old pipe pokes up at the curb.
      hidden: The pipe carries every footstep to whoever sleeps by its inner end, so nobody surprises you. It carries your talk out just as well. Plug it, or whisper.
      sight: One blanket lies apart from the rest, beside the open end of a pipe.
    - id: claimed-seep
      hook: Home, with a useful leak.
      look: Your washing hangs out front. Moss grows along one crack, very green.
      hidden: A cracked main seeps two clean quarts a day. Widen the crack for ten, and a stranger's tap, somewhere down the line, runs dry.
      sight: A tin cup stands in the corner, filling one drop at a time.
    - id: claimed-hot-corner
      hook: Home, except for one corner.
      look: Your boots have worn a path to the entrance. Weeds line one side only.
      hidden: One corner is hot, and a night there is ${rads}. Food kept in it never spoils. Digging it out takes a day, and the dirt must go somewhere.
      sight: Everybody's things have crept, without discussion, to the same side of the room.
    - id: claimed-key
      hook: Home, but somebody knows the way.
      look: Cans on a string guard your entrance. They have been neatly retied.
      hidden: Somebody who once sheltered here lets herself in while you are out, sits an hour, and takes nothing. She would show you how, if she may keep coming.
      sight: Your things are as you left them, but a little straighter.
    - id: claimed-tramp-sign
      hook: Home, and marked as a soft touch.
      look: Under your own mark, somebody has scratched a small loaf of bread.
      hidden: The loaf tells wanderers that they will not be turned away. One knocks most nights, with true news of the road. Scratch it out, and they mark you as rich.
      sight: A spare blanket lies near the entrance. None of you brought it.
    - id: claimed-drain
      hook: Home, with a way out.
      look: Your muddy boots stand outside. Beside them, a gutter grating shines with use.
      hidden: A drain runs from under your bedding to the next street, wide enough without a pack. It cannot be locked from this end, only bricked up for good.
      sight: Your candle leans, always toward the same spot.
    - id: claimed-mail
      when: {tone: mixed}
      hook: Home, and mistaken for an oracle.
      look: Folded notes are stuffed into every chink around your entrance.
      hidden: People have taken to leaving questions here, and expect answers. Each comes with an egg. Keep the eggs, and your advice will be followed to the letter.
      sight: Your gear, your bedding, and a spike of other people's problems.
    - id: claimed-hum
      when: {tone: mixed}
      hook: Home, in the key of G.
      look: Your socks hang out front like signal flags. The whole place hums faintly.
      hidden: A loose brace sings whenever anything heavier than a cart moves nearby. It also answers snoring. Wedge it and sleep, or leave it and be warned.
      sight: A spoon walks slowly across a plate. Everybody has rags for their ears.
    - id: claimed-welcome
      when: {tone: mixed}
      hook: Home, and the committee has called.
      look: A paper rosette on your entrance says MOST IMPROVED, THIRD PLACE.
      hidden: A one-woman improvement league patrols outside at all hours, and reports every prowler. In return she expects a flower box, no shouting, and no bleeding on the sidewalk.
      sight: Your weapons have been pushed aside to make room for a gift geranium.

aftermaths_unheld:
  extends: aftermath
  when: {what: unheld}
  rows:
    - id: unheld-porters
      hook: One expedition is still inside.
      look: A rope runs in from the curb. Now and then it takes up slack.
      hidden: They went in roped together, and died that way. The woman who held the other end still comes daily. She will help, if they are brought out whole.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: Haul the rope tight and tie it off, and none can reach the far side.
      props: foes in main
      sight: The dead are tied waist to waist, each with an empty sack.
    - id: unheld-screamers
      hook: Nobody dares to wake them.
      look: Rags are spread over the sidewalk. A row of shoes waits at the edge.
      hidden: These dead were gagged by a volunteer who crept in, night after night. The gags are rotting. One scream would bring every corpse in the district through people's homes.
      foe: Screaming Zombie
      foes: ${too_many(foe)}
      avoid: Go barefoot and without a light, passing ${check.agility} for each load.
      props: foes in main
      sight: They stand with their heads down, jaws tied up in dish towels.
    - id: unheld-dogs
      hook: The watchdogs were never called off.
      look: Gnawed sticks and a trouser cuff lie along a line that nobody has drawn.
      hidden: The dogs were raised to guard this place. Their keeper, turned out for being old, begs two streets away. He knows that whoever takes it will shoot them.
      foe: Feral Dog
      foes: ${too_many(foe)}
      avoid: They lie down for anybody wearing their keeper's coat.
      props: foes in main
      sight: Thin dogs rise without barking. Their bowls are set in a row.
    - id: unheld-rats
      hook: The rats were driven here.
      look: A band of tar is painted around the building. Small tracks stop at its inside.
      hidden: The district beat its rats into one building, and ringed it with tar, not knowing what else was there. Break the ring, and they go back to the bedrooms.
      foe: Rat Swarm
      foes: ${too_many(foe)}
      avoid: Lay a plank over the tar, and they all leave by it within the hour.
      props: foes in main
      sight: What looked like gray carpet draws back from your feet, and then stops.
    - id: unheld-ants
      hook: The ants are walling it in.
      look: Pellets of chewed clay narrow the entrance. There are buttons in them.
      hidden: The ants have made this their nursery, and ignore whatever smells dead. Those who lie still are carried through to the refuse heap, and sometimes trimmed to fit.
      foe: Ant Horror
      foes: ${too_many(foe)}
      avoid: Wear a dead person's clothes, and pass ${check.toughness} to stay limp.
      props: foes in main
      sight: Ants as long as a man turn white bundles over, very gently.
    - id: unheld-spiders
      hook: The way in looks so easy.
      look: The entrance stands clear. A hat hangs in it, at head height, on nothing.
      hidden: The spiders never hunt, since people keep coming. A man at the corner tells strangers that the place is unguarded, and afterward fishes for their packs.
      foe: Giant Spider
      foes: ${too_many(foe)}
      avoid: Blow ash ahead of you to show the threads, and step between them.
      props: foes in main
      sight: Threads run from every handle to the corners, where long legs rest on them.
    - id: unheld-swollen
      hook: Nobody can afford a fight here.
      look: NO SHOOTING, FOR ALL OUR SAKES is painted outside, and initialed by several hands.
      hidden: The sick crawled here hoping for help, died, and swelled. Any that bursts will foul a share of the store. Most would sooner wait than be blamed for that.
      foe: Pus-filled Zombie
      foes: ${too_many(foe)}
      avoid: One person, walking slowly backward, can lead them out and must then lose them.
      props: foes in main
      sight: The dead move like people carrying full basins. Their buttons have all gone.
    - id: unheld-flies
      hook: The burial pit has hatched.
      look: Everything near the entrance is pitted, as if by drops of acid. Something drones.
      hidden: The flies breed in a common grave nearby, and roost here. More will come until it is burned out, and the families have posted a watch to prevent that.
      foe: Vomit Fly
      foes: ${too_many(foe)}
      avoid: They cannot fly in the last hour before dawn, and only drip.
      props: foes in main
      sight: Flies the size of hams hang overhead, wiping their hands.
    - id: unheld-roaches
      hook: They come out when lamps fail.
      look: Burnt-out lanterns stand along the curb, each tagged with a name and a time.
      hidden: The roaches keep just outside any light. Something in the air here smothers a flame in ten minutes, and the work takes fifteen. The tags record who tried.
      foe: Cockroachoid
      foes: ${too_many(foe)}
      avoid: Pass fresh lamps in along a chain of people, none of whom may run.
      props: foes in main
      sight: The edge of your light is fringed with feelers.
    - id: unheld-bees
      when: {tone: mixed}
      hook: The bees dislike everybody's colors.
      look: Armbands, sashes and a small flag lie where they were flung, all along the street.
      hidden: People in badges once attacked the hive, and the bees now go for any badge. A florist walks in freely, and is terrified that somebody will find out.
      foe: Giant Killer Bee
      foes: ${too_many(foe)}
      avoid: Go in unarmed, wearing no badge, and carrying flowers.
      props: foes in main
      sight: Bees as big as bulldogs turn, and appear to check your lapels.
    - id: unheld-beetles
      when: {tone: mixed}
      hook: Winning would be worse.
      look: Whole suits of clothes lie abandoned in the street. Your eyes begin to water.
      hidden: The beetles spray when startled. The last man to beat one has lived alone on a raft ever since. Having no nose left, he would gladly go again, for company.
      foe: Stink Beetle
      foes: ${too_many(foe)}
      avoid: Talk steadily the whole time, so that nothing comes as a surprise.
      props: foes in main
      sight: Great beetles tip slowly onto their heads, and take aim.
    - id: unheld-crabs
      when: {tone: mixed}
      hook: The crabs are dressing up.
      look: Sideways tracks cross the sidewalk. Every shiny thing on the street has been snipped off.
      hidden: The crabs came up the sewer to court, and stick bright things on their shells. The gaudiest is attacked by all the rest. It wears a key to the store.
      foe: Giant Crab
      foes: ${too_many(foe)}
      avoid: Roll in a polished hubcap, and they fight over it for ten minutes.
      props: foes in main
      sight: Huge crabs circle each other, jingling with spoons and spectacles.
    - id: unheld-stocktaking
      when: {tone: mixed, era: long}
      hook: Closed until the count comes right.
      look: A paper tape curls out to the gutter, printed all along with one number.
      hidden: The robots may release nothing until the stock balances, and it has been one washer short since the war. Any washer would do. They count visitors as shrinkage.
      foe: Utili-bot
      foes: ${too_many(foe)}
      avoid: Wear a stock tag, and be counted, dusted and put away near what you want.
      props: foes in main
      sight: Robots reach the end of a row, pause, and begin again at one.
    - id: unheld-thirsters
      when: {era: long}
      hook: Thirsters sell it by the pint.
      look: A basin and a clean razor are set out at the entrance. No light shows.
      hidden: The thirsters have no use for the store, except that it brings people. The desperate leave blood, and find a little set out. Some families have no other supply.
      foe: Thirster Blood-Drinker
      foes: ${too_many(foe)}
      avoid: Fill the basin, at ${hurt} each, and they sleep it off for an hour.
      props: foes in main
      sight: Pale shapes sit in the dark, each holding its own cup.

aftermaths_infested:
  extends: aftermath
  when: {what: infested}
  rows:
    - id: infested-followed
      hook: Others saw you come out alive.
      look: A dropped sack lies across the threshold. Something moves beyond it.
      hidden: Two scavengers watched you leave, and took the place for safe. One got out. She wants the other's boots, and blames you to anybody who will listen.
      sight: A long smear leads inward, and something is stirring at the end of it.
    - id: infested-stirred
      hook: The danger is still at home.
      look: DON'T is chalked by the entrance. Inside, things are being knocked over.
      hidden: What is in here has not settled since it was robbed. The noise keeps a sick man awake, a street away. His sister offers three meals to have it ended.
      sight: Everything that could fall down has. The noise stops, and starts toward you.
    - id: infested-sold
      hook: Somebody is selling the way in.
      look: Arrows are chalked up to the entrance. They do not mention the sounds from inside.
      hidden: A tipster sells this address as untouched and unguarded, and it is neither. Two buyers have not come back to complain. A third has paid for tomorrow.
      sight: A penciled map lies just inside, beside one shoe. You are not alone.
    - id: infested-penned
      hook: A neighbor has tried to shut it in.
      look: One plank is nailed across the entrance. A hammer lies where it was dropped.
      hidden: A carpenter began to seal the place after you left, and lost his nerve at what looked out. He will give the hammer and a pound of nails to whoever finishes.
      sight: Fresh scratches score the inner side of the plank. Whatever made them is near.
    - id: infested-blamed
      hook: You are said to have left the door open.
      look: A wreath of wire and rags hangs by the entrance. Something paces within.
      hidden: A water carrier looked in after you left, and met what is in here. Her partner does not want her avenged. He wants somebody to carry her half of the round.
      sight: A yoke and one dented pail have been dragged farther in, by whatever is watching you.
    - id: infested-dump
      hook: It has been put to use.
      look: Wheel tracks come to the entrance, and turn. There is movement in the dark.
      hidden: Knowing what is inside, a man pushes his enemies' belongings in here, and tells them where to look. Tonight's bundle is somebody's only medicine.
      sight: A bundle lies a few yards in, too far to hook. Something is standing over it.

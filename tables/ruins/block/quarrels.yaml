# Quarrels: two groups on a block whose wants collide over something at a third building.
quarrels:
  extends: quarrel
  when: {tone: mixed}
  rows:
    # Either era.
    - id: milk-meat
      title: Milk or Meat
      summary: A cow has slid into an old cistern behind ${site} and cannot climb out. ${cap(one.band)} have brought a pail, and ${two.band} have brought knives.
      one_wants: ${one} wants her hoisted out alive, and promises the crew a quart a day.
      two_wants: ${two} has been dreaming of steak, and offers a hindquarter to whoever keeps the milkers away for an hour.
      truth: She is about to calve. She will walk up any ramp after the calf, and ${two.first} would settle for a share of the milk.
      ignored: A homemade hoist drops her. The meat spoils while both sides argue over whose fault it was.
      stake: A very wide cow stands in a cistern in the yard, refusing to consider the ladder.
      props: cistern (hole) in yard; cow (animal) in cistern; ladder in cistern
    - id: alley-gate
      title: The Alley Gate
      summary: ${cap(one.band)} have strung wire across the alley behind ${site} to keep out the dead. The alley was the short way to a coal yard for ${two.band}.
      one_wants: ${one} wants the wire guarded overnight, and pays a candle for each night that it stands.
      two_wants: ${two} wants a gap cut in it, and will show the cutters where the coal is.
      truth: The dead come up through a manhole on the supposedly safe side. One heavy weight on the lid would make the wire needless.
      ignored: ${two.first} takes the long way with two scuttles, comes back bitten, and dies of it.
      falls_on: two
      leaves: bereaved
      stake: A snarl of barbed wire hung with spoons lies out back. Near it, a manhole lid sits askew.
      props: barbed wire (nest) in yard; manhole (drain) in yard
    - id: missing-sentry
      title: The Missing Sentry
      summary: A hired watchman left his post, and both ${one.band} and ${two.band} were robbed. He is on trial in the yard of ${site}, and they need an outsider to judge.
      one_wants: ${one} wants him driven out barefoot, and will give the judge his boots and rifle.
      two_wants: ${two} wants him pardoned, and slips the judge a pound of tobacco before the hearing.
      truth: He was away on a private errand for ${two.first}, fetching hair dye. He has sworn not to tell.
      ignored: He is expelled, and sells the layout of both camps for a pair of shoes. The buyers rob both bare.
      falls_on: both
      leaves: stripped
      stake: A watchman sits roped to a kitchen chair in the yard, near an empty judge's stool.
      props: chair in yard; watchman (person) in chair; judge's stool (stool) in chair
    - id: two-weddings
      title: Two Weddings, One Bride
      summary: A traveling nurse has promised to marry into ${one.band} and also into ${two.band}. Both have decorated the yard of ${site} for noon tomorrow.
      one_wants: ${one} has paid for the fiddler, and offers a silver watch to whoever gets the bride there an hour early.
      two_wants: ${two} asked first, and offers a shotgun for an escort who will see that the right vows are said.
      truth: She said yes because both proposals were made at the top of the voice. She would happily stay single and run a clinic for everyone.
      ignored: She slips away with her medicines, and each wedding party accuses the other of murder.
      stake: The yard is strung with two clashing sets of paper bells. A nurse sits under them, smoking.
      props: nurse (person) in yard
    - id: bury-burn
      title: Bury or Burn
      summary: An old woman who fed ${one.band} and nursed ${two.band} lies dead in the yard of ${site}. A grave and a pyre are both ready.
      one_wants: ${one} swore to bury her whole, and offers her cookstove to anyone who will carry a corner.
      two_wants: ${two} cannot bear to see her rise, and offers a box of shells for lighting the pyre early.
      truth: She asked each for something different, hoping they would have to talk. Her will, in her apron, leaves them a hidden crate of preserves, jointly.
      ignored: She gets up and goes to both homes in turn. Nobody can bear to strike her, and she kills one in each.
      falls_on: both
      leaves: thinned
      stake: An old woman's body lies in the yard, near a grave and a woodpile.
      props: body in yard; grave (hole) in body; woodpile (lumber) in body
      needs: crate of preserves
    - id: leaning-chimney
      title: The Leaning Chimney
      summary: A brick stack a block behind ${site} is going to fall. ${cap(one.band)} and ${two.band} have each roped it, to pull it away from their own way home.
      one_wants: ${one} needs more weight on the north rope, and pays each puller in candles.
      two_wants: ${two} wants the north rope quietly frayed, and offers a good knife as both tool and payment.
      truth: The opposing ropes are all that holds it up. Removing six bricks at the base, with ${check.education}, drops it straight down.
      ignored: A rope parts. The stack falls between the two ways home, and each side claims the bricks.
      stake: From out back, a forty-foot stack can be seen leaning, with taut ropes running off in opposite directions.
    - id: dog-two
      title: A Dog's Two Names
      summary: A shepherd dog that barks at the dead a full minute early is tied up outside ${site}. ${cap(one.band)} call her Duchess; ${two.band} call her Sergeant.
      one_wants: ${one} pulled her out of a sewer, and offers a sleeping bag for proof of ownership.
      two_wants: ${two} trained her, and will teach the whistles to anyone who rigs the calling contest.
      truth: She has been calling at both homes, and slipping off to five puppies under the curb. There are enough dogs for everyone.
      ignored: ${one.first} chains her up at home. She howls for her litter until the dead come to see.
      stake: A shepherd dog in two collars is tied at the curb, straining toward a storm drain.
      props: shepherd dog (animal) in street; storm drain (drain) in street
    - id: run-dig
      title: Run or Dig In
      summary: ${cap(one.band)} and ${two.band} pooled their lumber behind ${site} before agreeing what to build. Half is now a raft, and half is a stockade.
      one_wants: ${one} wants the rest for the raft, and offers berths to anyone who carries planks after dark.
      two_wants: ${two} wants the raft broken up for a gate, and promises a corner inside the walls.
      truth: Neither has scouted. The river is dammed with wrecks a mile down, and the dam has made an island that needs only a short ferry.
      ignored: Each steals from the other, until the raft sinks and the stockade falls over.
      stake: Half a raft and half a stockade lie in the yard, nailed to each other.
      props: half a raft (pallet) in yard; half a stockade (lumber) in yard
    - id: supper-bell
      title: The Supper Bell
      summary: ${cap(one.band)} ring a bell outside ${site} every dusk to guide a lost companion home. ${cap(two.band)} have to deal with whatever else it attracts.
      one_wants: ${one} asks for three more nights, and offers a rifle to anyone who will stand guard over the ringing.
      two_wants: ${two} wants the clapper stolen, and pays with a box of candles.
      truth: The companion came back four nights ago, dead. ${two.first} dealt with it, kept the red scarf, and cannot find the words.
      ignored: The dead answer the bell in dozens. They get into ${two.home}, leave nobody alive, and wander off.
      falls_on: two
      leaves: emptied
      stake: A locomotive bell hangs from a lamppost at the curb. An empty bowl waits beneath it.
      props: bell on a lamppost (pole) in street
    - id: pear-tree
      title: The Pear Tree
      summary: A pear tree still bears, in season and out, in the yard of ${site}. ${cap(one.band)} are guarding the fruit, and ${two.band} have marked the trunk for firewood.
      one_wants: ${one} wants the pears left to ripen, and offers a bushel for keeping axes away.
      two_wants: ${two} wants a woodpile more than a dessert, and offers a wool coat for the first load of logs.
      truth: The roots have broken into a forgotten coal bunker. Anyone who digs at the black patch finds a winter's fuel.
      ignored: ${two.first} fells it. The green wood will not burn.
      stake: A pear tree heavy with green fruit grows from oddly black soil in the yard.
      props: pear tree (tree) in yard
    - id: duel-noon
      title: Duel at Noon
      summary: An insult has gone too far. The leaders of ${one.band} and ${two.band} will meet with borrowed pistols outside ${site}, and each needs a second.
      one_wants: ${one} wants a second who will demand impossible conditions, and pays a cartridge for every hour of delay.
      two_wants: ${two} wants shooting lessons in private, and offers the pistol afterward, whichever way it goes.
      truth: Both are terrified and would accept any honorable way out. The seconds load the guns, unobserved.
      ignored: Both shut their eyes and aim to miss. ${one.first} is hit in the stomach, and dies.
      falls_on: one
      leaves: bereaved
      stake: Twenty paces are chalked along the curb. Someone has already lettered one headboard.
      props: headboard (sign) in street
    - id: locksmith-debts
      when: site.sort != "wreck"
      title: The Locksmith's Debts
      summary: A locksmith who owes both ${one.band} and ${two.band} has shut himself in a coal bunker behind ${site}. Each side means to have him work it off.
      one_wants: ${one} wants him brought out with his fingers unharmed, and offers a quarter of what a certain strongbox holds.
      two_wants: ${two} needs him to open a friend's leg iron, which is starting to fester, and offers a hunting bow.
      truth: He found the locksmith's bag in the street and has been bluffing since. With its picks, either job takes ${check.agility}.
      ignored: They try smoking him out, and learn too late that there is still coal in there. He runs, and the fire takes whatever will burn at ${site}.
      falls_on: site
      leaves: burnt
      stake: A man has wedged himself into a coal bunker in the yard. He asks passersby for sandwiches.
      props: coal bunker (hut) in yard; locksmith (person) in coal bunker
      needs: locked strongbox
    - id: signal-fire
      title: The Signal Fire
      summary: ${cap(one.band)} keep a tire fire going outside ${site} as a signal. ${cap(two.band)} would rather that the block were not noticed.
      one_wants: ${one} saw an answering smoke to the west, and offers a flare for every five tires rolled in.
      two_wants: ${two} wants the fire drowned and blamed on tramps, and will share a hidden way off the block.
      truth: The western smoke is six stranded people who think this one means rescue. They have a doctor, and no food.
      ignored: The strangers arrive starving, with everything that followed them on the road. ${cap(two.band)} leave the block for good.
      falls_on: two
      leaves: abandoned
      stake: Tires burn at the curb, sending up a black column visible for miles.
      props: burning tires (campfire) in street
    - id: last-still
      title: The First Batch
      summary: ${cap(one.band)} own the boiler and ${two.band} own the coil. The still they built behind ${site} has produced its first five gallons, and the partnership is over.
      one_wants: ${one} wants it all for cleaning wounds, and offers free stitching for life.
      two_wants: ${two} has promised it to a river gang to settle a debt, and offers a rowboat for help delivering.
      truth: The coil came from a car radiator. The stuff cleans wounds and blinds anyone who drinks it. Smelling the antifreeze takes ${check.senses}.
      ignored: ${two.first} delivers it. Those of the gang who can still see come for revenge, and set fire to all that ${two.band} have.
      falls_on: two
      leaves: burnt
      stake: A still drips out back. Its five-gallon jug has two different wax seals.
      props: still (vat) in yard
    - id: forty-days
      title: Forty Days
      summary: ${cap(one.band)} have quarantined a peddler with a rash in a shed behind ${site}. ${cap(two.band)} have already paid for the goods in his pack.
      one_wants: ${one} wants the shed watched and the pack burned, and pays a bar of soap a shift.
      two_wants: ${two} wants man and pack let out, and offers a good lantern for the job.
      truth: The rash is berry juice and the pack is empty. He is hiding because he lost the goods at cards, and will name the winner.
      ignored: ${two.first} breaks in, is taken for a carrier, and dies under the neighbors' stones.
      falls_on: two
      leaves: bereaved
      stake: A yellow rag marks a shed in the yard. Someone inside coughs whenever footsteps approach.
      props: shed (hut) in yard; patient (person) in shed
    - id: drain
      title: The Drain
      summary: A sluice in the alley behind ${site} sends the sewer's overflow toward either ${one.band} or ${two.band}. They have been turning it on each other all week, and the level is rising.
      one_wants: ${one} has bedding to keep dry at ${one.home}, and offers a pair of hip boots for jamming the wheel to the left.
      two_wants: ${two} has stacked firewood in the water's path, and promises an armload to whoever holds it to the right.
      truth: A third channel runs to the river. It is plugged by one Giant Leech, which a pound of salt will shift.
      ignored: The wheel snaps in the struggle. The sewer washes through both homes, and both bands leave for good.
      falls_on: both
      leaves: abandoned
      stake: An iron sluice wheel in the alley has LEFT and RIGHT chalked, erased and chalked again.
      props: sluice wheel (contraption) in yard
      needs: pound of salt
    - id: dead-man
      title: Dead Man's Hand
      summary: ${cap(one.band)} and ${two.band} staked their ammunition on a poker hand outside ${site}. The dead interrupted, and the cards still lie face down under a brick.
      one_wants: ${one} wants the hand played out before a neutral dealer, who may keep a tenth of the pot.
      two_wants: ${two} wants the game called off, and offers a wristwatch to anyone who arranges a gust of wind.
      truth: Each holds the ace of spades. Whoever peeks can ruin either player, or shame both into splitting the pot.
      ignored: The cards are turned, and the table goes over a second later.
      stake: Two poker hands lie under a brick on a card table at the curb. Both chairs are empty.
      props: card table (table) in street; 2 chair in street
    - id: cook-defects
      title: The Cook Defects
      summary: A gifted cook has walked out on ${one.band} and is being courted by ${two.band}. For now she has set up her pots behind ${site}.
      one_wants: ${one} wants her back, and will give a set of copper pans to whoever composes an adequate apology.
      two_wants: ${two} wants her signed up by nightfall, and offers a carving knife for finding her real pepper.
      truth: She left because ${one.first} salted her soup before tasting it. She wants that admitted, aloud, in the street.
      ignored: She leaves the district, and each side accuses the other of eating her.
      stake: A woman cooks over a trash can in the alley, making rat smell like Sunday dinner.
      props: trash can in yard; cook (person) in yard
      needs: tin of real pepper
    - id: whose-father
      title: Whose Teacher
      summary: An old man with no memory has been found in the yard of ${site}. The leaders of ${one.band} and ${two.band} both say that he taught them all they know.
      one_wants: ${one} wants him brought gently to ${one.home}, and offers a good shotgun.
      two_wants: ${two} wants someone to check him for an anchor tattoo, and pays a pouch of tobacco for the right answer.
      truth: He taught both, and told each that the other was a fool. His memory is perfect, and he begs the players not to say so.
      ignored: He bolts to avoid the confrontation. Both sides search the worst streets in the dark, and each comes back one short.
      falls_on: both
      leaves: thinned
      stake: An old man sits in the yard, wearing two gift scarves and looking vague.
      props: old man (person) in yard
    - id: plank-road
      title: The Plank Road
      summary: ${cap(one.band)} laid a walkway over the poisoned mud behind ${site}, and charge a toll. ${cap(two.band)} say the planks were stolen from them.
      one_wants: ${one} wants a toll collector with a hard face, and offers a third of the take.
      two_wants: ${two} wants the planks back, and offers a pair of waders to whoever pulls them up.
      truth: The planks are stolen. The tolls feed the legless carpenter who built the walkway; if asked, he could replace them from junk.
      ignored: ${two.first} saws halfway through the middle span. The next to cross falls in and takes ${rads}.
      stake: Planks lie in glowing mud out back. Some still have pinups tacked to them.
      props: planks over mud (lumber) in yard
    - id: dynamite-sweats
      title: The Dynamite Sweats
      summary: A crate of dynamite is leaking in the yard of ${site}. ${cap(one.band)} want to use it, and ${two.band} want it a long way off.
      one_wants: ${one} means to drop the overpass that the dead arrive by, and offers two sticks to steady carriers.
      two_wants: ${two} wants it sunk in the river, and offers a padded baby carriage and a pair of boots.
      truth: The overpass is also how ${two.first}'s tobacco peddler comes. A rope ladder would overcome the objection.
      ignored: ${one.first} tries to carry it alone, and gets as far as the middle of the street. There is nothing to bury.
      falls_on: one
      leaves: bereaved
      stake: A crate of dynamite glistens in the yard. Moving it safely takes ${check.agility}.
      props: dynamite (crate) in yard
      needs: rope ladder
    - id: hostages-going
      title: Hostages Going Home
      summary: ${cap(one.band)} and ${two.band} once swapped hostages to keep the peace. Both hostages are due home today, but have shut themselves in a shed behind ${site}.
      one_wants: ${one} suspects a trick, and offers a revolver to whoever brings ${one.his} side's hostage out first.
      two_wants: ${two} wants both held another month, and pays in lamp oil for any believable delay.
      truth: The hostages have passed love letters in the laundry baskets. They are digging toward the storm drain and need three more hours.
      ignored: The pair get clean away. Each band blames the other, and the raids resume.
      stake: Two hostages have barred themselves into a shed in the yard. Sounds of scraping come from it.
      props: shed (hut) in yard; 2 hostage (person) in shed
    - id: bees-mailbox
      title: Bees in the Mailbox
      summary: Ordinary honeybees have swarmed into a mailbox outside ${site}. ${cap(one.band)} have built them a hive, and ${two.band} have made a torch.
      one_wants: ${one} wants help moving the queen, and promises honey and wax from the first harvest.
      two_wants: ${two} has seen what bees grow into around here, and offers a machete for burning them now.
      truth: The bees are harmless, except for one cell the size of a fist. Cutting that out safely takes ${check.agility}.
      ignored: A Giant Killer Bee hatches, takes command of the swarm, and leads it away.
      stake: The mailbox at the curb hums and drips honey. Its side has begun to bulge.
      props: mailbox (crate) in street
    - id: second-key
      title: The Second Key
      summary: ${cap(one.band)} and ${two.band} keep a joint emergency store of lamp oil behind ${site}, with one padlock each. They disagree about whether this is an emergency.
      one_wants: ${one} says that it plainly is, and offers a fifth of the store for getting hold of the other key.
      two_wants: ${two} says worse is coming, and offers a crossbow to anyone who finds the others oil elsewhere.
      truth: ${two.first} took off the hinges one night and gave everything to passing refugees. Five gallons would let ${two.him} confess.
      ignored: ${one.first} breaks the cabinet open, finds it empty, and kills ${two.first} with the crowbar.
      falls_on: two
      leaves: bereaved
      stake: A steel cabinet in the yard wears two padlocks. Its hinge pins lift right out.
      props: steel cabinet (locker) in yard
    - id: alternate-days
      title: Alternate Days
      summary: ${cap(one.band)} and ${two.band} share a mule on alternate days, and have lost track of the date. The mule has sat down outside ${site}.
      one_wants: ${one} has firewood to haul, and offers a load to whoever proves it is Tuesday.
      two_wants: ${two} must fetch a stranded friend before dark, and offers a toolbox if it turns out to be Wednesday.
      truth: There is a nail in the mule's hoof. Once it is drawn, one trip would do, since the friend is stranded at the woodlot.
      ignored: They pull in opposite directions until the harness breaks and the mule leaves town.
      stake: A mule is at the curb in two halters, holding one hoof off the ground.
      props: mule (animal) in street
    - id: names-wall
      when: site.sort != "wreck"
      title: The Names Wall
      summary: ${cap(one.band)} paint the names of the dead on a fence behind ${site}. ${cap(two.band)} keep adding one name, and it keeps being scrubbed off.
      one_wants: ${one} says that man ran and left others to die, and offers a lantern for catching the painter.
      two_wants: ${two} wants an old friend remembered, and offers his leather jacket to anyone who learns how he died.
      truth: The friend ran to draw the dead away, banging a saucepan. His body lies two streets off, among eleven that he destroyed.
      ignored: ${two.first} burns the fence, with every name on it. The fire spreads to whatever will burn at ${site}.
      falls_on: site
      leaves: burnt
      stake: Names cover the alley fence. One patch has been scrubbed down to bare wood.
      props: fence of names (sign) in yard
    - id: hot-bath
      title: One Hot Bath
      summary: ${cap(one.band)} bailed out a ditch and ${two.band} cut the wood. Now a tub is steaming in the yard of ${site}, and somebody has to go second.
      one_wants: ${one} must be clean to meet a trader, and offers the third bath and a towel for help going first.
      two_wants: ${two} demands the first bath for a shy friend, behind a screen, and offers a startling amount of ammunition.
      truth: The friend is hiding a zombie bite and needs to scrub it. It is shallow; cleaned within the hour, it will heal.
      ignored: The water goes cold. The friend, one of ${two.first}'s own people, dies of a fever that nobody will explain.
      falls_on: two
      leaves: thinned
      stake: A claw-foot tub steams over a fire in the yard, with nobody in it.
      props: tub in yard; fire under it (campfire) in tub
    - id: borrowed-ladder
      title: The Borrowed Ladder
      summary: A forty-foot ladder is down a manhole behind ${site}. ${cap(one.band)} need it back, and ${two.band} will not let it be moved.
      one_wants: ${one} has tools stranded on a billboard platform, and offers half to whoever retrieves the ladder.
      two_wants: ${two} has a friend who climbed down three days ago, and offers a miner's helmet to anyone who will go looking.
      truth: The friend is alive, two hundred feet along a sewer, with a broken ankle and a Giant Crab between her and the ladder.
      ignored: ${one.first} takes it. An hour later, someone starts calling from the bottom of the hole.
      stake: The top rungs of a ladder stick out of a manhole in the alley.
      props: manhole with ladder (drain) in yard
    - id: bait-plan
      title: The Bait Plan
      summary: ${cap(one.band)} and ${two.band} have opened a sidewalk vault outside ${site} to trap the wandering dead. Somebody has to run in front, and the straws have been drawn.
      one_wants: ${one} drew the short straw, cries foul, and offers everything in ${one.his} pockets to a substitute.
      two_wants: ${two} wants the result enforced before anybody thinks twice, and offers first search of the bodies.
      truth: ${two.first} cheated, with a straw up each sleeve. A wagon with a ringing alarm clock, pulled on a long rope, would work as well as any runner.
      ignored: ${one.first} runs, panics, and leads the dead straight through ${two.home}. Nobody who lives there survives.
      falls_on: two
      leaves: emptied
      stake: A carpet covers a twelve-foot drop at the curb. One narrow board crosses it.
      props: carpeted pit (rug) in street
      needs: wind-up alarm clock
    - id: peace-offering
      title: A Peace Offering
      summary: ${cap(one.band)} left a pie outside ${site} to end a feud with ${two.band}. Nobody has touched it, and the refusal is becoming a worse insult than the feud.
      one_wants: ${one} dug the makings out of a fallen bakery, and offers a set of knives to whoever gets it eaten in public.
      two_wants: ${two} wants an outsider to taste it first, and pays six shells a bite.
      truth: ${one.first} is sincere, but mistook roach powder for baking powder. A slice is ${hurt}. The tin lies in the gutter.
      ignored: A stray dog eats it and drops dead in front of both parties.
      stake: A beautiful pie sits on a stool at the curb, ringed by dead flies.
      props: pie on a stool (stool) in street
    - id: late-gardener
      title: The Late Gardener
      summary: A dead gardener still weeds the vegetable patch behind ${site}, and does it well. ${cap(one.band)} have begun picking it; ${two.band} knew him when he was alive.
      one_wants: ${one} wants him left working until harvest, and offers a share of the crop for protecting him.
      two_wants: ${two} wants him laid to rest by someone who will not flinch, and offers the gardener's seed collection.
      truth: Everything he handles is tainted, and a week of those meals is ${rads}. The unweeded bed by the fence is clean.
      ignored: ${two.first} goes in alone with a spade, hesitates, and dies of the bite.
      falls_on: two
      leaves: bereaved
      stake: An Atomic Zombie in a straw hat hoes the yard. He ignores anyone who keeps off the beds.
      props: garden bed in yard; gardener (dead) in garden bed
    - id: north-south
      title: North or South
      summary: A midwife has parked her cart at ${site} for one night. ${cap(one.band)} and ${two.band} each have friends about to give birth, in camps five miles apart.
      one_wants: ${one} wants her escorted north at once, and offers a tandem bicycle.
      two_wants: ${two} wants her taken south, and offers a tent, with no questions about how she is persuaded.
      truth: She has broken her wrist and hidden it. She can talk others through both births, if the mothers are brought to her.
      ignored: She is carried off north, and is little use there. ${cap(two.band)} go south to do what they can, and never come back.
      falls_on: two
      leaves: abandoned
      stake: A midwife sits on her handcart at the curb, keeping one arm under her shawl.
      props: handcart (cart) in street; midwife (person) in handcart
    - id: payable-death
      title: Payable on Death
      summary: A dying man outside ${site} sold his magnificent boots to ${one.band}, and then to ${two.band}, collectible on his death. That was nine days ago.
      one_wants: ${one} covets them badly, and offers a compass to anyone who can get the boots early.
      two_wants: ${two} has grown fond of him, and offers a kettle and a quilt for a bodyguard.
      truth: The payments, all in medicine, have cured him. He is a cobbler, and would make everybody boots from old tires in return for forgiveness.
      ignored: ${one.first} comes to smother him. The patient runs, remarkably fast, and takes the boots with him.
      stake: A pink-cheeked man lies on a cot at the curb, groaning, in a pair of splendid boots.
      props: cot in street; patient (person) in cot

    # Shortly after.
    - id: hung-parachute
      when: {era: shortly}
      title: The Hung Parachute
      summary: A relief crate dangles by its parachute from a pole outside ${site}. ${cap(one.band)} saw it first, and ${two.band} stone anyone who climbs.
      one_wants: ${one} is sure it holds food, and offers a third to a climber who does not mind the bruises.
      two_wants: ${two} is sure it holds medicine that would smash, and offers a carbine for lowering it gently.
      truth: It holds ten thousand change-of-address cards. The map in its lid shows where the real supplies were dropped, too many for one band to carry.
      ignored: The cords part while both leaders are arguing underneath. Neither survives.
      falls_on: both
      leaves: bereaved
      stake: An Army crate hangs thirty feet above the curb from a snagged parachute, slowly turning.
      props: crate overhead (crate) in street
    - id: enemy-airman
      when: {era: shortly}
      title: The Enemy Airman
      summary: A foreign airman is tied up in the yard of ${site}. ${cap(one.band)} mean to hang him, and ${two.band} have put themselves in the way.
      one_wants: ${one} lost friends on the east side, and offers a bicycle to whoever clears the way.
      two_wants: ${two} wants him smuggled to the Army, and offers half of any reward.
      truth: His bomb lies unexploded four streets away, with a backup timer running. He speaks no English, and keeps trying to draw a warning.
      ignored: He hangs. Then his bomb goes off, four streets away.
      stake: A bound man in a flight suit sits in the yard, scratching clock faces with his heel.
      props: airman (person) in yard
    - id: eleven-gallons
      when: {era: shortly}
      title: Eleven Gallons
      summary: A school bus outside ${site} has fuel for ninety miles. ${cap(one.band)} have the key, and ${two.band} have the battery.
      one_wants: ${one} wants to make for a cousin's dairy farm, and offers seats for getting the battery.
      two_wants: ${two} wants to try the naval base, and offers a letter of introduction for getting the key.
      truth: The base is a crater, as a burned sailor hiding under the back seat can testify. The farm is a hundred and ten miles off.
      ignored: A passing stranger siphons the tank, and each side blames the other.
      stake: A school bus stands at the curb with its hood up and two destinations soaped on the windshield.
      props: school bus (bus) in street
    - id: shelter-door
      when: {era: shortly}
      title: The Shelter Door
      summary: ${cap(one.band)} paid for a shelter under the yard of ${site}. ${cap(two.band)} dug it and were never paid. More fallout is expected, and there is air for only one group.
      one_wants: ${one} has the receipt, and offers a hunting rifle for enforcing it.
      two_wants: ${two} has the crank for the air pump, and offers a Geiger counter for help moving in first.
      truth: The second vent is merely plugged with a workman's jacket. Cleared, it doubles the air, and leaves some for the players.
      ignored: They wrestle at the hatch, and spring its hinges. It will never seal again.
      stake: A new shelter hatch gleams in the yard. Only one of its two vents draws air.
      props: new hatch (hatch) in yard
    - id: melting-truck
      when: {era: shortly}
      title: The Melting Truck
      summary: A refrigerated truck idles outside ${site}, kept alive on siphoned fuel. ${cap(one.band)} want to eat what is in it, and ${two.band} want the doors kept shut.
      one_wants: ${one} has counted forty sides of beef on the manifest, and promises one to whoever gets the doors open.
      two_wants: ${two} needs five more gallons, and offers a diamond ring and no explanation.
      truth: ${two.first}'s old landlady is in there, a frozen zombie awaiting a cure. The beef is fine. Open the doors and she thaws in an hour.
      ignored: The engine dies. The meat turns, and something starts trying the handle.
      stake: A meat truck idles at the curb, furred with frost. Fresh flowers are tucked in the door handle.
      props: meat truck (truck) in street
      needs: five-gallon can of fuel
    - id: two-mayors
      when: {era: shortly}
      title: Two Mayors
      summary: The city seal has turned up in a wrecked sedan outside ${site}. ${cap(one.band)} and ${two.band} each say their leader is next in line for mayor.
      one_wants: ${one} once sat on the parks board, and offers the post of police chief in return for support.
      two_wants: ${two} once came second for alderman, and will deed the players any building they like.
      truth: The Army delivers rations to whoever stamps its form. It also shoots that person if the district riots, as the small print explains.
      ignored: Both send in forms. The Army suspects fraud and strikes the district off its route.
      stake: A crushed official sedan sits at the curb, with the city seal and Army forms on the seat.
      props: crushed sedan (car) in street
    - id: zoo-elephant
      when: {era: shortly}
      title: The Zoo Elephant
      summary: An elephant from the zoo has settled in the yard of ${site}. ${cap(one.band)} see a way to shift wreckage; ${two.band} see it drinking them dry.
      one_wants: ${one} can hear people under a fallen bus depot, and offers a pistol to anyone who can make the animal work.
      two_wants: ${two} grudges her every bucket, and offers a share of four tons of meat.
      truth: She obeys anyone in a peaked cap. Let loose, she would walk straight to an unbroken water main she can smell.
      ignored: ${two.first} goes for her with much too small a weapon, and is trampled to death. She leaves town.
      falls_on: two
      leaves: bereaved
      stake: An elephant stands chained in the yard, saluting everyone who wears a hat.
      props: elephant (large animal) in yard
      needs: peaked cap
    - id: last-announcement
      when: {era: shortly}
      title: One Last Announcement
      summary: A sound truck outside ${site} has charge for one more announcement. ${cap(one.band)} and ${two.band} have each written a script.
      one_wants: ${one} wants to call all survivors here, and offers a camel-hair coat to a good clear reader.
      two_wants: ${two} wants to announce plague and scare off looters, and offers a shotgun for switching the pages.
      truth: Forty hungry people and one armed gang are within earshot. Driven six streets away first, the truck could send each somewhere different.
      ignored: They fight over the live microphone, and the whole district hears where both sides live. Both homes are robbed bare.
      falls_on: both
      leaves: stripped
      stake: A campaign truck with roof loudspeakers waits at the curb. Two speeches lie on the seat.
      props: campaign truck (truck) in street
    - id: lead-coffin
      when: {era: shortly}
      title: The Lead Coffin
      summary: ${cap(one.band)} have dragged a lead-lined coffin as far as ${site}. ${cap(two.band)} say it came from a friend's family vault, and was occupied.
      one_wants: ${one} needs it to shield a pregnant friend during the next fallout, and offers a carton of cigarettes for hauling.
      two_wants: ${two} wants the Colonel back in it, and offers the old man's gold-headed cane.
      truth: The Colonel is in a hedge, decently wrapped. The vault itself is better shielding than the coffin and would sleep ten, if ${two.first} were asked nicely.
      ignored: Both groups are tugging at the handles when the dead come to see about the noise. One of each lets go too late, and is killed.
      falls_on: both
      leaves: thinned
      stake: An empty lead coffin rests on roller skates at the curb. It weighs six hundred pounds.
      props: lead coffin (coffin) in street
    - id: last-pressure
      when: era == "shortly" and site.sort != "wreck"
      title: The Last Pressure
      summary: A hydrant outside ${site} holds what water is left in its main. ${cap(one.band)} have a hose on it, and ${two.band} have a wrench.
      one_wants: ${one} wants to drown a coal fire creeping under the street, and offers an ax and a rubber coat.
      two_wants: ${two} wants every drop bottled, and offers twenty gallons to whoever cuts the hose.
      truth: The fire is real, but draws all its air through one sidewalk grate. Two hours of shoveling dirt would smother it.
      ignored: They shear the valve, and the water runs down the gutter. The coal fire creeps on, and takes whatever will burn at ${site}.
      falls_on: site
      leaves: burnt
      stake: A hydrant drips at the curb. Nearby, a sidewalk grate is sucking in scraps of paper.
      props: hydrant in street; grate (drain) in street
    - id: armored-car
      when: {era: shortly}
      title: The Armored Car
      summary: A guard has sat inside an armored car outside ${site} since the bombs. ${cap(one.band)} read to him through the gun port, and ${two.band} want to smoke him out.
      one_wants: ${one} hopes to win him over as a driver, and offers a seat to anyone he will listen to.
      two_wants: ${two} wants the car as an ambulance today, and pays in morphine for getting him out.
      truth: He is afraid of being blamed for the money, which he has used as toilet paper. Any official-looking receipt brings him out.
      ignored: ${two.first} lights a fire under it. The guard panics and drives it into the river.
      stake: An armored car is parked at the curb. An empty lunch wrapper drops out of the gun port.
      props: armored car (truck) in street

    # Long after.
    - id: robot-warranty
      when: {era: long}
      title: The Robot's Warranty
      summary: A Utili-bot has woken in the yard of ${site} and is asking for its owner. ${cap(one.band)} have found the receipt, and ${two.band} have the owner's skull.
      one_wants: ${one} wants it to mend a windmill, and offers free repairs to whoever argues the case.
      two_wants: ${two} wants to sell it and clear a blood debt, and offers thirty scrap for doing the skull's voice.
      truth: It will serve anyone who tells it plainly that the owner is dead and that this was not its fault.
      ignored: It concludes that both sides are burglars, and kills one of each with the nail gun.
      falls_on: both
      leaves: thinned
      stake: A Utili-bot waits in the yard, holding a pair of rotted slippers.
      props: Utili-bot (machine) in yard
    - id: ogre-tribute
      when: {era: long}
      title: The Ogre's Tribute
      summary: ${cap(one.band)} and ${two.band} have heaped the yearly tribute for an Ogrelord outside ${site}. One side now wants to poison it.
      one_wants: ${one} has the toad venom ready, and offers the ogre's weapons to whoever presents the pipe.
      two_wants: ${two} saw what happened to the last street that tried, and pays twenty scrap for stealing the venom.
      truth: The Ogrelord died years ago. His small, elderly widow collects in his armor, and his name is all that keeps bandits away.
      ignored: The Ogrelord's widow smokes the poisoned tobacco. Word gets around that the block is unprotected, and bandits rob both homes bare.
      falls_on: both
      leaves: stripped
      stake: Pelts and tobacco are stacked at the curb beside a huge footprint, freshly repainted.
      props: pelts and tobacco (heap) in street
    - id: time-capsule
      when: {era: long}
      title: The Time Capsule
      summary: A steel capsule has surfaced in the yard of ${site}, marked not to be opened for another twelve years. ${cap(one.band)} revere the instruction; ${two.band} have a chisel.
      one_wants: ${one} wants it reburied in secret, and offers fifteen scrap and a place in the prayers.
      two_wants: ${two} expects old-world medicine for a friend's failing heart, and offers everything else inside.
      truth: It holds school essays about the future and a packet of foxglove seeds. With ${check.education}, someone recalls what foxglove does for hearts.
      ignored: ${two.first} opens it, finds only paper and seeds, and throws the lot on the fire.
      stake: A steel cylinder juts from the yard, hung with ribbons and scarred by a chisel.
      props: steel cylinder (drum) in yard
    - id: thirster-ration
      when: {era: long}
      title: The Thirster's Ration
      summary: ${cap(one.band)} keep a former companion, now a Thirster, caged in the yard of ${site}. She drinks ten gallons a day from a cistern shared with ${two.band}.
      one_wants: ${one} swears the Thirster still knows her own name, and offers a scrap a gallon for water from anywhere else.
      two_wants: ${two} has measured six days left in the cistern, and offers a steel trap for ending it kindly.
      truth: She can smell water through stone, and has been clawing at the same flagstone for weeks. There is a spring under it.
      ignored: ${two.first} stops her ration. She grows thin enough to fit between the bars, and leaves nobody alive at ${two.home}.
      falls_on: two
      leaves: emptied
      stake: A caged Thirster in the yard has scratched a hollow in one flagstone.
      props: cage in yard; Thirster (dead) in cage
    - id: ducking-stool
      when: {era: long}
      title: The Ducking Stool
      summary: ${cap(one.band)} say a tinker befriended by ${two.band} is an autoglot sleeper. They have built a ducking stool outside ${site} to find out.
      one_wants: ${one} has heard humming at night, blames the tinker, and offers twenty scrap for bringing him to the test.
      two_wants: ${two} owes him a life, and offers a laser sight for finding who really signals the drones.
      truth: The carpenter who built the stool is the sleeper, and does not know. A strong magnet behind her ear ends the humming.
      ignored: The tinker drowns. The carpenter walks out asleep and lights a beacon, and drones set fire to all that ${one.band} have.
      falls_on: one
      leaves: burnt
      stake: A barber's chair on a long beam overhangs a flooded manhole at the curb.
      props: barber chair in street; manhole (drain) in barber chair
      needs: strong magnet
    - id: titan-hand
      when: {era: long}
      title: The Titan's Hand
      summary: A giant robot's severed hand lies behind ${site}, and has just clenched. ${cap(one.band)} have salvage rights to the fingers, and ${two.band} to the palm.
      one_wants: ${one} wants to cut it up at once, and offers the thumb, worth forty scrap.
      two_wants: ${two} left family papers on the palm, and offers a crowbar for getting the fist open without cutting.
      truth: It opens for anyone who offers a handshake and proposes a deal. Cutting it sends a distress call to the rest of the Titan.
      ignored: ${one.first} starts sawing. A one-handed Capitalist Titan comes up the street, and takes everything in ${one.home} as damages.
      falls_on: one
      leaves: stripped
      stake: A steel fist the size of a stove lies out back. A satchel strap hangs between its fingers.
      props: steel fist (contraption) in yard
    - id: tadpole-season
      when: {era: long}
      title: Tadpole Season
      summary: Road Toads have spawned in a flooded hole behind ${site}. ${cap(one.band)} have come to harvest tadpoles, and ${two.band} have come with quicklime.
      one_wants: ${one} means to cure the tadpoles, and offers a third of the catch to anyone who will hold a net for three days.
      two_wants: ${two} lost a good dog to last year's brood, and pays fifteen scrap for tipping in the lime.
      truth: The tadpoles eat Blood Beetle larvae. Kill them all and beetles swarm; net half, and the rest eat each other down to two.
      ignored: The lime goes in. Blood Beetles hatch uneaten, and it is unsafe to sleep uncovered.
      stake: A knee-deep pond in the yard is boiling with tadpoles as long as a forearm.
      props: pond (pool) in yard
    - id: sacred-meter
      when: {era: long}
      title: The Sacred Meter
      summary: ${cap(one.band)} feed scrap to a parking meter outside ${site}, believing that the war resumes if it expires. ${cap(two.band)} lent them the scrap, and want it back.
      one_wants: ${one} has six hours' supply, and offers an heirloom helmet for a day's worth.
      two_wants: ${two} wants the meter cracked, and offers a fifth of a lifetime's deposits.
      truth: The scrap drops down the hollow post into the sewer. The heap, reached by a manhole, would repay the loan and feed the meter forever.
      ignored: The meter expires just as a far wall collapses. ${cap(one.band)} take the rumble for bombs, and flee the city for good.
      falls_on: one
      leaves: abandoned
      stake: A garlanded parking meter ticks at the curb. Each coin rattles a surprisingly long way down.
      props: parking meter (pole) in street
    - id: lizard-egg
      when: {era: long}
      title: The Lizard's Egg
      summary: A Scythe Lizard egg is warming in a dung heap behind ${site}. ${cap(one.band)} stole it, and ${two.band} have seen the mother's tracks.
      one_wants: ${one} means to raise the ultimate watchdog, and offers twenty scrap for laying a false trail.
      two_wants: ${two} wants it back in the nest by dark, and offers a suit of tire armor to the bearer.
      truth: It hatches within hours and will love the first face it sees. The mother would accept the hatchling, and tolerate whoever it loves.
      ignored: The mother collects it, follows the thieves' scent to ${one.home}, and leaves nobody alive there.
      falls_on: one
      leaves: emptied
      stake: A leathery egg as big as a keg rocks in a dung heap in the yard.
      props: egg in a dung heap (nest) in yard
    - id: caravan-stop
      when: {era: long}
      title: The Caravan Stop
      summary: The salt caravan is said to be choosing one stop on this street. Its scout is camped at ${site}, being entertained by ${one.band} and ${two.band} in turn.
      one_wants: ${one} wants ${one.home} chosen, and pays ten scrap a head for people to pose as prosperous customers.
      two_wants: ${two} wants something frightening to happen during the rival's visit, and offers a bolt of cloth.
      truth: The scout was fired last spring and has lived on gifts ever since. She does know where the real caravan camps, and what it lacks.
      ignored: She leaves as soon as both sides have given her their best.
      stake: A sleek scout lounges in a tent in the yard, among gifts.
      props: tent in yard; scout (person) in tent
    - id: last-reel
      when: {era: long}
      title: The Last Reel
      summary: A can of movie film has been dug up in the yard of ${site}. ${cap(one.band)} have a crank projector, and ${two.band} need something to make gunpowder from.
      one_wants: ${one} wants to see the old world move, and offers twelve scrap and front seats for guarding the reel.
      two_wants: ${two} has empty cartridges, and a buyer for full ones. Whoever brings the film gets a tenth of the reloads.
      truth: It shows this street, and a girl with ${two.first}'s chin, waving. It also shows militia carrying ammunition down a stairway now buried under the curb.
      ignored: The reel is shredded, unseen, and makes nine bad cartridges.
      stake: A film can sits on a stump in the yard, marked CIVIL DEFENSE PARADE. It smells sharply of camphor.
      props: stump (stool) in yard
    - id: treadbot-border
      when: {era: long}
      title: The Treadbot's Border
      summary: A Military Treadbot patrols a painted line outside ${site}, firing on armed people who cross. ${cap(one.band)} feel the safer for it, and ${two.band} must go the long way round.
      one_wants: ${one} wants the fading line touched up, and pays fifteen scrap and a night's safe sleep.
      two_wants: ${two} wants the machine wrecked, and offers a grenade now and half the salvage after.
      truth: It follows any yellow line. Two gallons of paint would loop its patrol around both homes, and ${one.first} has three gallons.
      ignored: Its own treads wear out a yard of paint, and the machine starts improvising.
      stake: A Military Treadbot trundles along a yellow line at the curb. It ignores the unarmed.
      props: Treadbot (machine) in street

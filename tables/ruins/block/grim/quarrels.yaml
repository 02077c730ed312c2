# Quarrels over what there is too little of. The truth changes the choice, and never makes it free.
grim_quarrels:
  extends: quarrel
  weight: 2
  rows:
    # Either era.
    - id: open-him
      title: Cause of Death
      summary: A man who died of the new sickness lies in the yard of ${site}. ${cap(one.band)} want him opened, to learn what it is. ${cap(two.band)} promised that he would be buried whole.
      one_wants: ${one} fears that it is catching, and offers a rifle for an hour alone with the body.
      two_wants: ${two} believes that the cut do not rest, and offers an overcoat for standing guard until the burial.
      truth: It is worms, from smoked fish that was found in his pack, and is being saved for the wake. Opening him shows it, with ${check.education}; nothing else will be believed.
      ignored: He is buried whole. The fish is served at the wake, and kills one of ${two.first}'s people.
      falls_on: two
      leaves: thinned
      stake: A body lies in the yard, its collar sewn shut with very small stitches.
      props: body in yard
      needs: surgeon's scalpel
    - id: short-wire
      title: Two Hundred Yards
      summary: Barbed wire is stacked behind ${site}, enough for one fence. ${cap(one.band)} want it around a bean field two streets off, and ${two.band} around a camp of the sick.
      one_wants: ${one} loses a row a night to thieves, and offers a pair of boots for getting it strung.
      two_wants: ${two} has seen two patients dragged off by dogs, and offers a shotgun.
      truth: The sick could be moved into the field, and fenced with it. They are the thieves, and would have to be fed or watched.
      ignored: Each side takes half, and builds half a fence.
      stake: Reels of barbed wire lie in the yard, under two different padlocks.
      props: 2 wire reel (drum) in yard
    - id: common-cup
      title: The Common Cup
      summary: A Mutant draws water at the pump behind ${site}. ${cap(one.band)} blame her for the flux that is going round, and ${two.band} rely on her to keep it working.
      one_wants: ${one} wants her walked to the city limits, and pays eight cartridges, with no questions about how far she gets.
      two_wants: ${two} offers a wool blanket for guarding her, but will not share a cup with her.
      truth: A latrine seeps into the shaft. Only she can breathe down there long enough to seal it, and she first wants a place at table.
      ignored: She is stoned out of the yard. The sickness goes on, and then the pump fails.
      stake: A woman with ridged gray skin waits in the yard until everyone else has drawn water.
      props: pump (hydrant) in yard; gray woman (person) in yard
      needs: sack of cement
    - id: one-hot-hour
      title: The Lice
      summary: Typhus is a street away, and an oven for baking clothes stands behind ${site}. ${cap(one.band)} say that everyone must use it in the same hour. ${cap(two.band)} refuse.
      one_wants: ${one} knows that one unbaked coat undoes it all, and offers a case of soap for bringing them by force.
      two_wants: ${two} will not stand unarmed in a blanket among rivals, and offers a hatchet for wrecking the oven.
      truth: ${two.first} once saw people robbed in just this way, and would come if allowed to go last. Somebody trusted by both must hold all the weapons.
      ignored: Half the coats are baked, and it makes no difference. Each band loses one to typhus.
      falls_on: both
      leaves: thinned
      stake: An oven made from an oil tank stands in the yard, beside a pile of shorn hair.
      props: oven (vat) in yard
      needs: length of stovepipe
    - id: until-he-walks
      title: Until He Walks
      summary: A forager lies behind ${site}, lamed by mistake by ${one.band}. They swore to nurse him, and pay ${two.band} in lamp oil for his lost work, until he could walk.
      one_wants: ${one} has paid for three weeks, and offers a stove for proof that he is shamming.
      two_wants: ${two} wants the payments enforced, and offers a good coat to a collector.
      truth: The leg has healed. He is too frightened to go out again, and ${two.first} does not know. He would try, in company.
      ignored: ${one.first} sets fire to his blanket, to see him run. He stays where he is.
      stake: A man lies on a cot in the yard, with one leg bandaged. The soles of both feet are dirty.
      props: cot in yard; bandaged man (person) in cot
    - id: falling-well
      title: Eleven Inches
      summary: The well behind ${site} is down to eleven inches. ${cap(one.band)} want to blast it deeper, and ${two.band} want to ration what still seeps in.
      one_wants: ${one} wants the charge set off, and offers first draw every day to whoever goes down the rope.
      two_wants: ${two} wants the charge stolen, and offers a coil of good rope.
      truth: Blasting would drain it for good. There is water six feet lower, which means three days' digging by hand, with the well useless meanwhile.
      ignored: The charge is fired, and the shaft drains dry. Each group takes to counting the other's bottles.
      stake: A notched pole leans on a well in the yard. Only its tip is wet.
      props: well (hole) in yard
      needs: short-handled pick
    - id: half-a-windmill
      title: Half a Windmill
      summary: ${cap(one.band)} and ${two.band} built the wind pump behind ${site} together. Now the first want their half back.
      one_wants: ${one} needs the gears to buy a friend's way into a walled town, and offers a set of wrenches for unbolting them.
      two_wants: ${two} has come to count on it, and pays a candle a night for guarding it.
      truth: The town would take a trained pump builder instead of the gears. The only one lives a street away, and keeps this pump turning.
      ignored: The gears are carried off. The town takes them, and keeps its gate shut.
      stake: A wind pump turns in the yard. Half of its parts have been marked with chalk.
      props: wind pump (pump) in yard
    - id: raiders-market
      title: Market Day
      summary: Raiders have set up a stall outside ${site}, selling what they took from the next block. ${cap(one.band)} are buying, and ${two.band} had friends there.
      one_wants: ${one} can get a dozen blankets for almost nothing, and offers four of them for keeping the peace meanwhile.
      two_wants: ${two} has recognized a quilt, and offers a revolver to whoever will fire the first shot.
      truth: The raiders spare any block that buys, and note who can pay. The last one bought three times, and was then worth robbing. Its survivors are watching from the corner.
      ignored: ${two.first} overturns the stall, and is shot dead. The raiders go home to fetch the wagons.
      falls_on: two
      leaves: bereaved
      stake: Bedding and saucepans are laid out at the curb. Some of the pans have food in them.
      props: bedding and pans (heap) in street
    - id: footbridge
      title: The Footbridge
      summary: A timber footbridge spans a flooded trench behind ${site}. ${cap(one.band)} want it for firewood, and ${two.band} cross it daily to forage.
      one_wants: ${one} has marked where to cut, and offers a crosscut saw once the job is done.
      two_wants: ${two} wants it guarded, and pays two cartridges a night.
      truth: There is dry timber across the trench, in a lot where dogs den. ${two.first} keeps quiet about it, because ${two.he} snares the dogs.
      ignored: The supports are sawn out. ${two.first} has to wade the trench, and takes ${rads}.
      stake: A footbridge crosses black water in the alley. Its handrails have already gone.
      props: black water (pool) in yard; footbridge (bench) in black water
    - id: the-anvil
      title: The Anvil
      summary: A smith is forging spearheads behind ${site} for ${one.band}. Every hour of it draws more of the dead past ${two.band}.
      one_wants: ${one} has paid in advance for the work, and offers the first two spears for guarding the forge.
      two_wants: ${two} lost a friend to the noise, and offers twenty cartridges for the smith's hammer.
      truth: The anvil could ring unheard in the storm drain, where the fumes are ${hurt} a day. The smith will go if somebody works the bellows.
      ignored: ${two.first} breaks the smith's hand. The dead already on their way arrive regardless, and kill one of ${two.his} people.
      falls_on: two
      leaves: thinned
      stake: An anvil stands in the yard, wrapped in a quilt that has been beaten to rags.
      props: anvil (butcher block) in yard
    - id: lime-the-pond
      title: The Carp
      summary: A flooded pit behind ${site} holds carp. ${cap(one.band)} want to hook a few at a time, and ${two.band} have brought quicklime, to take them all at once.
      one_wants: ${one} could fish that pond for years, and offers a rod and line for sinking the lime elsewhere.
      two_wants: ${two} needs two hundred fish to pay off a debt, and offers a lantern for keeping ${one.first} away.
      truth: A net would take enough and leave the fry. ${one.first} would then catch nothing for months, unless ${two.first} left something in pledge.
      ignored: The lime goes in. Most of the fish sink out of reach, and the creditors strip ${two.home} bare.
      falls_on: two
      leaves: stripped
      stake: Rings spread on a pool in the yard. Two white sacks stand at its edge.
      props: pool in yard; lime (sacks) in yard
      needs: seine net
    - id: nine-walkers
      title: Nine More
      summary: Nine walkers have sat down outside ${site} and can go no farther. ${cap(one.band)} have started feeding them, from a relief crate that ${two.band} also claim.
      one_wants: ${one} wants twenty meals found from anywhere, and offers ${one.his} own spare coat.
      two_wants: ${two} has done the arithmetic, and offers a carbine to whoever moves them on without shooting.
      truth: ${two.first}'s figures are right. The walkers would go today if somebody took in the three who cannot stand, and fed them for a month.
      ignored: Six slip away with what is left in the crate. The other three are left at the curb.
      stake: Nine people wait out front with their shoes off. None of them begs.
      props: 9 walker (person) in street
    - id: name-sundown
      title: A Name by Sundown
      summary: A road gang has left a dead rider outside ${site}, and wants his killer by sundown. ${cap(one.band)} and ${two.band} will both burn otherwise.
      one_wants: ${one} wants a dying tramp handed over in the killer's place, and offers a revolver for the carrying.
      two_wants: ${two} wants to fight, and offers ten cartridges to everyone who will stand in the street.
      truth: A water carrier killed him for his canteen, and has confessed to ${two.first}. The gang would take every weapon on the block in place of a life.
      ignored: The tramp is handed over and talks. The gang comes back with kerosene, and burns whatever will burn at ${one.home} and ${two.home}.
      falls_on: both
      leaves: burnt
      stake: A dead man is propped in a chair at the curb. An empty chair is near.
      props: chair in street; dead man (person) in chair; empty chair (chair) in chair
    - id: one-filter
      title: One Filter
      summary: Bad air fills a utility tunnel behind ${site}. ${cap(one.band)} have a mask, and ${two.band} have a filter that is good for one trip.
      one_wants: ${one} wants it used to reach a crate of medicine down the left branch, and offers a third.
      two_wants: ${two} wants it used to reach a friend down the right, and offers everything ${two.he} can carry.
      truth: The friend lives, in an air pocket, but will never walk. The medicine is real. Going unmasked takes ${check.toughness}, or is ${hurt_badly}.
      ignored: ${two.first} goes down with a wet rag, and dies thirty feet in.
      falls_on: two
      leaves: bereaved
      stake: A tunnel hatch stands open in the yard. A lantern lowered into it goes out.
      props: tunnel hatch (hatch) in yard
    - id: the-sleeper
      title: The Sleeper
      summary: A trader has lain senseless behind ${site} for twenty days. ${cap(one.band)} keep her alive on her own broth, and ${two.band} say that it is time to share out her wagon.
      one_wants: ${one} has seen her eyelids move, and offers a tent for more nursing.
      two_wants: ${two} knows of people barefoot for want of her boots, and offers first pick to whoever declares her past hope.
      truth: She hears everything, and can blink answers, as ${check.senses} shows. She will never move. She would give the wagon to whoever asked her.
      ignored: The wagon is stripped in front of her, and the broth stops.
      stake: A woman rests by a loaded wagon in the yard, with a clean bib on.
      props: wagon (cart) in yard; sleeper (person) in wagon
    - id: salt-water
      title: Ten Pounds of Salt
      summary: ${cap(one.band)} are curing a farmer's hog behind ${site}, and need all their salt for it. ${cap(two.band)} need it for a camp that is dying of flux.
      one_wants: ${one} answers for that pork, and offers a skinning knife for a night's guard.
      two_wants: ${two} has seen salt water bring people back from the edge, and offers a pistol for five pounds.
      truth: Smoke would cure half the hog. That means three days of tended fire, and a smell that carries a mile.
      ignored: The pork is salted. The camp buries its dead, then comes for the barrel and strips ${one.home} bare.
      falls_on: one
      leaves: stripped
      stake: A split hog hangs from a frame in the yard. Beneath it is a sack, tied with wire.
      props: hog on a frame (meat rail) in yard; sack (sacks) in yard
    - id: short-weight
      title: Short Weight
      summary: An old clerk weighs out the daily meal for ${one.band} and ${two.band} outside ${site}. Her pound weight has been found to be hollow.
      one_wants: ${one} wants her made to say where the difference went, and offers a quarter of whatever is recovered.
      two_wants: ${two} wants her got safely off the block, and offers a lantern and a quart of oil.
      truth: Half the meal rotted, and she is stretching the rest, with ${two.first}'s knowledge. It runs out in eight days, or five at honest weight.
      ignored: She is beaten and says nothing. Full rations empty the bin without warning, and both bands take to the road for good.
      falls_on: both
      leaves: abandoned
      stake: A woman sits behind a pair of scales at the curb, with a sawn brass weight before her.
      props: scales in street; weigher (person) in street

    # Shortly after.
    - id: downhill
      when: {era: shortly}
      title: Downhill
      summary: ${cap(one.band)} have a fire hose outside ${site}, to wash the fallout off their end of the street. It will all drain toward ${two.band}.
      one_wants: ${one} has seen what it does, and offers a rubber coat for help on the pump.
      two_wants: ${two} will not be driven out by it, and offers a wristwatch and a spade for slitting the hose.
      truth: A ditch would carry it to the sewer. That is a day's digging in the ash, at ${rads} each, and more may fall anyway.
      ignored: The street is hosed. ${two.first} shovels the sludge into a barrow, and brings it back.
      stake: A fire hose lies at the curb. Near it, somebody has built a dam of sofa cushions.
      props: fire hose (rope) in street; dam of cushions (sandbags) in street
    - id: iron-lung
      when: {era: shortly}
      title: Nine Hours of Current
      summary: A generator outside ${site} runs an iron lung in a stalled hospital van. ${cap(one.band)} tend the man inside, and ${two.band} need the current for a transmitter.
      one_wants: ${one} wants more gasoline, and offers the van's drugs, a dose for each gallon.
      two_wants: ${two} can call an evacuation convoy before it passes tonight, and offers seats for one hour's use.
      truth: The lung can be pumped by hand, in exhausting shifts. The convoy takes only those who can walk, and the man knows it.
      ignored: The convoy passes, uncalled. Then the tank runs dry.
      stake: A generator thuds beside a van at the curb. In a tilted mirror, a man watches the street.
      props: van (truck) in street; patient (person) in van; generator (blower) in van
      needs: can of gasoline
      rules_out: iron lung
    - id: labor-levy
      when: {era: shortly}
      title: The Levy
      summary: The Army has posted a demand outside ${site} for four people to clear the crater road. ${cap(one.band)} and ${two.band} must find them, or the district loses its water truck.
      one_wants: ${one} wants four strangers delivered, and offers the players a carton of cigarettes to find some.
      two_wants: ${two} wants the district's four oldest sent, and offers a bicycle to whoever tells them.
      truth: A full week there kills. The sergeant only counts heads, so twelve people swapping shifts in secret would take just ${rads} each.
      ignored: ${one.first} tells the sergeant that the players have volunteered, and describes them.
      stake: A typed notice is wired to a pole at the curb. Four shovels lean under it.
      props: notice (pole) in street

    # Long after.
    - id: she-remembers
      when: {era: long}
      title: The Last Who Saw It
      summary: A very old woman camped behind ${site} once saw where the Army buried a depot. ${cap(one.band)} dose her with a root that brings it back; ${two.band} have known her longest.
      one_wants: ${one} is two sittings from the place, and offers a tenth of it for more root.
      two_wants: ${two} says that she relives the bombs each time, and pays fifteen scrap for carrying her off.
      truth: One more dose will kill her. She asks for it, because her mother is there. Carried over the ground, she might know it sober.
      ignored: She dies partway through the directions. ${one.first} sets out with half of them, and is found dead on the wrong road.
      falls_on: one
      leaves: bereaved
      stake: A tiny old woman sits in the yard, holding up her hand for somebody to take.
      props: old woman (person) in yard
    - id: clean-soil
      when: {era: long}
      title: Clean Ground
      summary: The graves behind ${site} were roofed with slabs before the fallout, and the soil beneath is clean. ${cap(one.band)} want to cart it off; ${two.band} have sworn to guard it.
      one_wants: ${one} has had three crops come up twisted, and pays two scrap a barrow, dug by night.
      two_wants: ${two} gave a dying sexton ${two.his} word, and offers a crossbow for help doing it.
      truth: ${two.first} would yield if every bone were named and reburied. That is four days' work, and planting cannot wait more than three.
      ignored: The slabs are levered off. ${two.first} finds a jaw in the gutter, and salts the new beds.
      stake: Twelve slabs lie in the yard, swept clean. Two barrows wait nearby.
      props: twelve slabs (rug) in yard; 2 barrow (cart) in yard
      needs: burial register
    - id: seven-years
      when: {era: long}
      title: Seven Years
      summary: In a famine, ${one.band} pledged a friend's labor to ${two.band} for a load of corn. His term ends today, and he waits in irons outside ${site}.
      one_wants: ${one} wants him home, and offers twenty scrap for striking off the chain.
      two_wants: ${two} has added a year for the days he was sick, and offers a mule's hire for upholding it.
      truth: He alone can work a filter that half the district drinks from. Freed, he leaves tonight; for thirty scrap he would stay to teach it.
      ignored: He is led back, opens the wrong valve, and says nothing. One of ${two.first}'s people dies of the water.
      falls_on: two
      leaves: thinned
      stake: A man in an ankle chain sits at the curb, holding a stick cut with seven notches.
      props: chained man (person) in street
    - id: dry-one
      when: {era: long}
      title: The First Dryness
      summary: A well digger lodged behind ${site} is turning Thirster. ${cap(one.band)} want her to finish their shaft, and ${two.band} want her killed while she is still herself.
      one_wants: ${one} wants the dig done, and offers a share in the well to whoever works the bottom beside her.
      two_wants: ${two} is an old friend and promised to do it, but cannot, and offers twenty-five scrap.
      truth: She has two days, or four on ten gallons a day, which is more than either group will spare. She wants to finish.
      ignored: She strikes water, and is waiting in it when the first bucket comes down. One of ${one.first}'s people has the rope, and is never found.
      falls_on: one
      leaves: thinned
      stake: A woman with cracked lips digs in the yard. She has tied her own ankle to the windlass.
      props: pit and windlass (hole) in yard; digger (person) in pit and windlass

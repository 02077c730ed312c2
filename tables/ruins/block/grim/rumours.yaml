# Rumors of hunger, sickness and what people have done, each with the fact behind it.
grim_rumours:
  extends: rumour
  weight: 2
  rows:
    - id: free-mending
      text: A woman a street from ${about} will mend anything you own, for nothing.
      truth: half
      fact: She mends well, and tells her sons what is worth following.
    - id: paid-to-be-hit
      text: A man outside ${about} pays a meal to anyone who'll hit him.
      truth: "true"
      fact: He ran, and his crew died. He dares not go home unmarked.
    - id: laughing-woman
      text: The woman who laughs outside ${about} has lost her mind.
      truth: "false"
      fact: It keeps the press gang off. She has heard all their plans.
    - id: boiled-harness
      text: There's a month's eating in the old harness dumped by ${about}.
      truth: half
      fact: The rawhide is six meals, boiled all day. The tanned is ${hurt}.
    - id: good-boots
      text: The dead man in the crater two streets past ${about} still has his boots.
      truth: "true"
      fact: The crater is why. Fetching them is ${rads}.
    - id: raiders-gone
      text: The gang that watched the corner by ${about} has cleared out.
      truth: "false"
      fact: They have shaved, and are camped just a street away as refugees.
    - id: same-funeral
      text: That's the third funeral this week to go past ${about} with the same mourners.
      truth: "true"
      fact: The coffin takes runaways out of the district. They are a bearer short.
    - id: guide-returns
      text: A guide at the corner by ${about} can get you out of the city.
      truth: half
      fact: She knows the way, and abandons anyone who falls behind. Ten meals each.
    - id: moldy-bread
      text: An old woman a street from ${about} cures bad wounds with moldy bread.
      truth: half
      fact: One time in two. Each try takes a whole loaf, and four days.
    - id: sparrows-left
      text: The sparrows have all left the back of ${about}.
      truth: "true"
      fact: A chlorine cylinder is weeping there. Two people could still carry it off.
    - id: sleep-seller
      text: A man by ${about} will watch over you while you sleep, for a meal.
      truth: "true"
      fact: He is honest. A blast took his hearing, and nobody has told him what he misses.
    - id: tally-pole
      text: Somebody notches the pole outside ${about} for every stranger who comes.
      truth: "true"
      fact: A slaver's scout. At ten notches the wagon comes, and there are eight.
    - id: rich-miser
      text: The old fellow who sometimes sits outside ${about} has gold sewn in his coat.
      truth: "false"
      fact: He started the story, so that his nephews would go on feeding him.
    - id: amnesty
      text: Any raider who leaves his gun at the curb by ${about} is let alone.
      truth: half
      fact: For one day. Then the widows are given the gun.
    - id: immune-man
      text: A man who sleeps a street from ${about} has blood that cures the bite.
      truth: "false"
      fact: Two people have cut him already. He will carry packs for protection.
    - id: culvert-couple
      text: A couple lived in the culvert by ${about} until it flooded.
      truth: "true"
      fact: Their stove and blankets are still there, behind them, at the grating.
    - id: howling-culvert
      text: They're torturing somebody in the culvert a street from ${about}.
      truth: "false"
      fact: They are stretching a burned man's scars, at his asking. They need grease.
    - id: clay-eaters
      text: The white clay behind ${about} stops you being hungry.
      truth: half
      fact: For a day's march. On the third day it is ${hurt}.
    - id: surgeon-hands
      text: There's a real surgeon begging outside ${about}.
      truth: half
      fact: Her hands are ruined. For food, she talks another through any operation.
    - id: safe-bench
      text: The footpads never strike at the corner by ${about}.
      truth: "true"
      fact: They choose there, and follow for a mile.
    - id: gun-in-grave
      text: They put a rifle in a grave a block behind ${about}.
      truth: "true"
      fact: With twelve rounds. The dead man's mother visits at noon and dusk.
    - id: lends-rifle
      text: A widow a street from ${about} lends out a rifle, and asks no deposit.
      truth: "true"
      fact: She asks that one of its five rounds go into a certain man.
    - id: well-poisoner
      text: The ragpicker by ${about} is poisoning the water.
      truth: "false"
      fact: He is putting bleach in it, rightly. A rope is ready for tonight.
    - id: mutant-carries
      text: A mutant leaves dead things on the curb at ${about}, as a curse.
      truth: half
      fact: They are clean rabbits, meant as rent. She wants to be spoken to.
    - id: sells-place
      text: A woman outside ${about} is selling her place in a walled town.
      truth: "true"
      fact: Fifteen meals. The buyer must take her name, and her sentence there.
    - id: safe-road
      text: The arrows chalked outside ${about} lead to a farm that takes people in.
      truth: half
      fact: It takes one from each party, and lets the party choose.
    - id: tooth-buyer
      text: A man outside ${about} gives three meals for a gold tooth.
      truth: "true"
      fact: He does not ask whose. Two sleepers have been attacked this week.
    - id: oil-drum
      text: There's a drum of lamp oil sunk in the ditch by ${about}.
      truth: half
      fact: Four gallons float on the water in it. Its owner watches, with a bow.
    - id: quiet-dead
      text: The dead a street from ${about} have worn out. They only lie there.
      truth: "false"
      fact: They lie still until stepped among. A thrown stone shows which.
    - id: false-limp
      text: The lame beggar outside ${about} walks fine after dark.
      truth: "true"
      fact: He carries his takings to six people too weak to beg.
    - id: salt-shots
      when: {era: shortly}
      text: They're giving radiation shots from a truck a street from ${about}.
      truth: "false"
      fact: Salt water, at two cans each. Those treated go digging in the ash.
    - id: cordon-gap
      when: {era: shortly}
      text: The soldiers at the wire past ${about} fire over your head.
      truth: half
      fact: The day shift does. The shifts changed yesterday.
    - id: school-list
      when: {era: shortly}
      text: There's a list outside ${about} of where the schools were sent.
      truth: "true"
      fact: People are tearing off strips. Copying takes an hour; parents pay anything.
    - id: iodine-cure
      when: {era: shortly}
      text: Drink iodine and the fallout can't touch you. They've got some a street from ${about}.
      truth: "false"
      fact: It is the kind for cuts, and is ${hurt}. A line has formed.
    - id: feeling-better
      when: {era: shortly}
      text: The burned people camped a street from ${about} are all getting better.
      truth: "false"
      fact: It is the lull before the end. Their nurse needs help telling them.
    - id: warden-keys
      when: {era: shortly}
      text: The warden lying a block past ${about} was killed for locking a shelter.
      truth: "true"
      fact: Its key is in his shoe. Those inside, a street away, suffocate tomorrow.
    - id: deserter-truck
      when: {era: shortly}
      text: A deserter's hiding in the drain a street from ${about}.
      truth: "true"
      fact: He refused to fire on a bread line. Informers get twenty cans.
    - id: milk-powder
      when: {era: shortly}
      text: Relief men buried a load of dried milk behind ${about}.
      truth: half
      fact: It was condemned. The inner tins are clean; digging to them is ${rads}.
    - id: free-calves
      when: {era: long}
      text: A drover by ${about} is giving away calves.
      truth: "true"
      fact: They are tithed stock, with the ogremen's notch. Trackers are a day behind.
    - id: true-seed
      when: {era: long}
      text: A trader outside ${about} has wheat that comes up true.
      truth: half
      fact: For one harvest. Then you buy again, at his price.
    - id: leaving-stone
      when: {era: long}
      text: Anyone who starts changing gets left at the stone by ${about}. They're gone by morning.
      truth: "true"
      fact: Mutants take them in. Hunters have found the trail, and are hiring.
    - id: robot-pension
      when: {era: long}
      text: A robot leaves a food parcel outside ${about} every month.
      truth: "true"
      fact: For a veteran long dead. Whoever signs for it is called up.
    - id: came-back
      when: {era: long}
      text: The autoglots gave back a woman they took. She sometimes sits outside ${about}.
      truth: half
      fact: She is herself, but they hear whatever she hears. She knows it.
    - id: ogre-wage
      when: {era: long}
      text: An ogreman by ${about} pays good scrap for anyone past working.
      truth: "true"
      fact: Eight a head. A nephew is bringing somebody tonight.
    - id: ogre-raid
      when: {era: long}
      text: Ogremen carried off a weaver from outside ${about}.
      truth: "false"
      fact: She went to them, and is better treated. Her husband is hiring rescuers.
    - id: old-shelter
      when: {era: long}
      text: There's a shelter under the street at ${about} that's never been opened.
      truth: half
      fact: Opened once and sealed again, for plague. The tins are sound, if boiled.
    - id: drew-lots
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} set out with six others and arrived well fed.
      truth: half
      fact: They died of fever, and ${about.leader.he} ate their rations. Their kin are asking.
    - id: seen-with-spade
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} robs graves. I've seen the spade.
      truth: "false"
      fact: ${cap(about.leader.he)} reburies the shallow ones, and could use help.
    - id: was-a-slaver
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} once drove a work gang with a whip.
      truth: half
      fact: As a prisoner, made to. One who was whipped has just reached town.
    - id: owes-winter
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} borrowed food from the wrong people.
      truth: "true"
      fact: Twelve meals, due in two days. The lenders take a finger for each three.
    - id: not-speaking
      when: {about.sort: peopled, about.heads: 2+}
      text: One of ${about.band} at ${about} hasn't been forgiven, and won't be.
      truth: "true"
      fact: For dropping a full pail. That one would do anything for a kind word.
    - id: spoken-for
      when: about.sort == "vacant" and not ("fate" in about and about.fate)
      text: A man's been saving ${about} until he's well enough to search it.
      truth: "true"
      fact: He has borrowed against it, and will beg to carry the party's sacks.
    - id: owner-cursed
      when: {about.sort: vacant}
      text: Everybody who's gone scavenging around ${about} has sickened.
      truth: half
      fact: They all sold to one dealer, who pays in bad meat.
    - id: someone-waits
      when: {about.sort: vacant}
      text: A woman comes to ${about} every day and knocks.
      truth: "true"
      fact: She has the wrong address, cannot face going in, and gives her blanket to whoever looks.
    - id: bulldozer-due
      when: {about.sort: wreck, era: shortly}
      text: The Army's going to bulldoze ${about} without looking.
      truth: "true"
      fact: In two days. The driver can be stalled, at five cans an hour.
    - id: brick-pickers
      when: {about.sort: wreck}
      text: The old brick pickers have given up on ${about}.
      truth: "true"
      fact: The dust has them coughing blood. An hour's digging unmasked is ${hurt}.
    - id: spotter-inside
      when: {about.sort: secret}
      text: Whoever's in ${about} is signaling to raiders. We're going in tomorrow.
      truth: "false"
      fact: The flashes are a broken pane on a pole. Any lamp would show it.
    - id: homes-unwatched
      when: {about.state: crowd}
      text: Somebody's glad that crowd is at ${about} and not at home.
      truth: "true"
      fact: Two thieves are going through their camps. One pays a lookout in blankets.
    - id: courier-among
      when: {about.state: horde}
      text: One of the dead at ${about} still has a medicine satchel on.
      truth: "true"
      fact: Four doses. Her sister points her out to anyone who will be gentle.
    - id: night-watch
      when: {about.state: guarded}
      text: The watch at ${about} killed a man who only wanted directions.
      truth: "true"
      fact: His brother is a street away with a bottle of kerosene, waiting for dark.

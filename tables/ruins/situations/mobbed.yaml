# Site situations for buildings beset by a living crowd or a horde of the dead.
crowd_sites:
  extends: situation
  when: {state: crowd}
  rows:
    - id: line-nobody
      hook: A line for nobody knows what.
      look: A line winds around the corner. Every wrist bears an inked number.
      who: ${leader} hands out the numbers and calls the roll hourly, and offers a low one to anyone who will learn what is being given away.
      hidden: Nothing is. The first man stopped to tie his shoe. If he walks to ${other}, the whole line follows in order.
      cache: Left to hold a place
      prize: folding camp stool
      props: secret in street; cache in street
    - id: want-healer
      hook: They want the healer.
      look: Stretchers and wheelbarrows jam the sidewalk. Everyone is reaching toward the entrance.
      who: ${leader} shouts for the healer to come out, and offers ${leader.his} own boots to whoever gets ${leader.his} father to the front.
      hidden: The healer is a janitor who once thumped a choking man. The crowd follows his white coat, whoever is wearing it.
      cache: In the janitor's bucket
      prize: bottle of iodine
      props: janitor's bucket (bucket) in main; healer (person) in janitor's bucket; 2 stretcher (cot) in street; wheelbarrow (cart) in street; cache in janitor's bucket
      sight: A man in a white coat is trying to hide behind a bucket.
    - id: rope-over
      hook: A rope over the lamppost.
      look: Fists, torches, and someone failing repeatedly to tie a noose.
      who: ${leader} wants the thief who emptied the common food store dragged out, and promises a share of whatever is recovered.
      hidden: The accused is up a flue. The food is near ${other}, where ${leader.first} put it; show one sack and everyone runs there.
      cache: Dropped by the accused
      prize: ring of skeleton keys
      props: flue (hearth) in main; suspect up the flue (person) in flue; lamppost (pole) in street; cache in flue
      sight: Fresh soot patters down the flue. Outside, the shouting has found a rhythm.
    - id: grandmother-crush
      hook: Grandmother is in the crush.
      look: People shove in empty-handed and are squeezed out hugging wastebaskets.
      who: ${leader} bellows for order, having lost hold of ${leader.his} grandmother in the crush, and offers a hatchet for her return.
      hidden: The current circles the room every ten minutes; leaving early takes ${check.brawn}. Grandmother is on her sixth lap, picking pockets.
      cache: In grandmother's shawl
      prize: gold pocket watch
      props: grandmother (person) in main; 5 jostling neighbor (person) in main; cache in grandmother
      sight: Elbows, hats and hot breath. A small black shawl goes by on the current.
    - id: smell-frying
      hook: The smell of frying onions.
      look: Thin people stand packed together, eyes shut, breathing through their noses.
      who: ${leader} demands that the cook inside share, and will make a spokesman of anyone who can get in and negotiate.
      hidden: The smell comes through a drain from ${friend.home}, where ${friend} has one onion. Any stronger cooking smell draws the crowd off.
      props: drain in kitchen
      sight: Frying onion, strong enough to taste. Yet nothing in here is warm.
    - id: world-ends
      hook: The world ends at six.
      look: People in bedsheets press inward, singing. Their belongings lie heaped out front.
      who: ${leader} has dreamed that only this building will be spared at six tonight, and offers standing room for the trumpet at ${source}.
      wants: dented trumpet
      hidden: The crowd kneels at any horn blast and can be walked through. At five past six, everyone will want their things back.
      cache: In the heap
      prize: fur-lined overcoat
      props: belongings (heap) in street; cache in belongings; secret in street
    - id: pig-gone
      hook: A pig has gone to ground.
      look: A squeal, a crash, and a roar from people waving forks.
      who: ${leader} saw the pig first, as everyone has been told, and promises a ham to whoever corners it.
      hidden: The crowd surges toward every squeal, including a good imitation. The sow is by the stairs, and worth more alive by nine piglets.
      props: hidden sow (animal) in stairs
      sight: Small muddy hoofprints go everywhere, twice. A fork stands quivering in the wall.
    - id: looking-names
      hook: Looking for their names.
      look: People crane and climb on shoulders. Some come away laughing; some sit down.
      who: ${leader} reads aloud a posted list of survivors at an upriver camp, and offers a canteen for the last page, blown to ${source}.
      wants: page of survivors' names
      hidden: The list stops at T. The crowd will go wherever the last page is read. ${leader.first}'s sweetheart is on it, newly married.
      props: posted list (sign) in street; secret in street
    - id: wake-hand
      hook: The wake is out of hand.
      look: A coffin travels overhead from hand to hand. Someone has an accordion.
      who: ${leader} has toasted a dead neighbor for three days, and pours freely for anyone with a story about the deceased, true or not.
      hidden: The mourners follow the coffin, so four bearers can steer them anywhere. It holds the liquor; the body was left near ${other}.
      cache: In the coffin
      prize: jug of applejack
      props: coffin in street; cache in coffin; secret in street
    - id: six-jobs
      hook: Six jobs, and all these hands.
      look: Everyone holds up a tool and shouts the name of a trade.
      who: ${leader} speaks for those hoping to crew a barge going south, and offers a toolbox for a word with the captain inside.
      hidden: The captain took their deposits and has no barge. Anyone who shouts "Hiring!" can lead the crowd off, and he will pay for that.
      cache: In the captain's duffel
      prize: bag of wedding rings
      props: captain (person) in back; duffel (sacks) in captain; cache in duffel
      sight: A man in a yachting cap keeps one hand on his duffel, measuring the exits.
    - id: waiting-evacuation
      when: {era: shortly}
      hook: Waiting for the evacuation bus.
      look: Families in their best coats sit on suitcases, filling every inch of sidewalk.
      who: ${leader} insists that the buses will load here, and offers two seats for the official timetable at ${source}.
      wants: evacuation timetable
      hidden: The buses ran once, weeks ago. The crowd trusts only the portable BUS STOP sign, and will wait wherever it is carried.
      cache: In an unclaimed suitcase
      prize: vacuum flask of coffee
      props: bus stop sign (sign) in street; 3 suitcase (trunk) in street; cache in suitcase; secret in street
    - id: telephone-rang
      when: {era: shortly}
      hook: The telephone rang once.
      look: The crowd stands in total silence, every hand holding a dime.
      who: ${leader} heard the pay phone inside ring on Tuesday, hushes all comers, and will trade first place in line for water.
      hidden: A lineman trapped near ${other} is cranking his test set. He rings again within the hour. Any bell starts a stampede.
      cache: Under the telephone
      prize: sock full of dimes
      props: pay phone (phone booth) in front; cache in pay phone
      sight: A pay phone, polished by sleeves. You can hear the whole street breathing.
    - id: rush-fresh
      when: {era: long}
      hook: A rush on the fresh find.
      look: Handcarts jammed wheel to wheel. Prospectors hammer claim stakes into the floor.
      who: ${leader} found an untouched storeroom here, boasted of it, and now offers half to anyone who can get rid of the competition.
      hidden: Nobody has noticed the second hatch. Stroll past with something shiny, mention ${other}, and the place empties in ten minutes.
      cache: Below the second hatch
      prize: factory-new tool set
      props: 3 claim stake (pole) in main; 3 prospector (person) in claim stake; hidden hatch (hatch) in main; 3 handcart (cart) in street; cache in hidden hatch
      sight: Stakes and string divide the floor into claims the size of doormats.
    - id: day-sale
      when: {era: long, family: shop}
      weight: 2
      hook: The Day of the Sale.
      look: Masked revelers pound drums and chant "Everything must go!"
      who: ${leader} leads this yearly rite, in which the district storms one old shop, and offers ten scrap to whoever will play the Clerk.
      hidden: The Clerk is chased three times around the block, needing ${check.toughness}. Meanwhile the shop, and everybody's offerings, stand unwatched.
      cache: Among the offerings
      prize: bolt of homespun cloth
      props: offerings (heap) in main; cache in offerings
      sight: Offerings lie in a heap, each with its price crossed out. A paper hat waits.

horde_sites:
  extends: situation
  when: {state: horde}
  rows:
    - id: dead-waiting
      hook: The dead are waiting their turn.
      look: The dead stand in single file, each pinching a numbered tag.
      hidden: They are waiting for their numbers to be called. Anyone holding a tag may walk among them, but cutting in is fatal. Ring the desk bell and shout a number, and one shuffles wherever you point.
      props: desk in front; desk bell (alarm) in desk; 3 waiting zombie (dead) in front
      sight: The line ends at a desk with a bell on it. NOW SERVING 41.
    - id: tune-wind
      hook: A tune on the wind.
      look: Thin, tinkling music. The dead sway below it with their heads back.
      hidden: A vanished neighbor geared a music box to a pinwheel, twenty feet up, to keep them here. The axle is nearly worn through. Fetching it down takes ${check.agility}; they follow whoever turns the crank.
      props: music box on pole (pole) in street; secret in street
    - id: green-light
      hook: Green light, and basking dead.
      look: The dead lie on their backs around a glow, like sunbathers.
      hidden: A cracked radium canister keeps them drowsy enough to step over. Passing it is ${rads}. Shut its lead lid and they wake hungry; drag it off on a long rope and they crawl after it.
      cache: Under a sleeper's head
      prize: bottle of anti-radiation pills
      props: radium canister (drum) in street!; cache in radium canister; secret in street
    - id: tour-still
      hook: The tour is still going.
      look: The dead trail after a corpse who holds up a bare umbrella frame.
      hidden: They are sightseers, and follow that umbrella whoever carries it. Each noon the guide walks them to ${other} for twenty minutes. A new guide must keep talking, or they lose interest and eat.
      cache: In the guide's satchel
      prize: pocket street atlas
      props: guide (dead) in street; cache in guide; secret in street
    - id: crow-says
      hook: A crow says come in.
      look: A cheerful voice calls "In here, folks!" The dead grope toward it.
      hidden: The voice is a crow, which lures them in and eats the grubs they shed. It will move to any building for a better meal, taking them along. Lately it has been practicing outside ${other}.
      cache: In the crow's nest
      prize: silver police whistle
      props: crow (small animal) in front; cache in crow
      sight: Twigs and droppings underfoot. "Plenty of room!" says somebody with no footprints.
    - id: herd
      hook: Somebody's herd.
      look: Cowbells clank. The dead have blue numbers painted on their backs.
      hidden: A drover, ${stranger}, rented them out for sieges and left them here around a caged rat. They follow the cage, and ignore anyone wearing the drover's reeking poncho, now drying near ${other}.
      cache: On the drover's hook
      prize: ten-foot catch pole
      props: rat cage (cage) in street; cache in door; secret in street
      sight: A drover's hook by the door, and a chalked list of rates per siege.
    - id: stuck-fast
      hook: Stuck fast in the tar.
      look: The dead lean toward you at a steep angle, their feet unmoving.
      hidden: Burst drums of roofing tar hold them by the ankles. Planks laid between their reaching arms make a path, crossed with ${check.agility}. The afternoon sun softens the tar, and by three o'clock they can pull free.
      cache: Beyond the tar
      prize: roofer's blowtorch
      props: tar (pool) in street!; 3 tar drum (drum) in tar; cache in front; secret in street
      sight: Black footprints come two steps in, and stop. Nothing past them has been touched.
    - id: still-passing
      hook: They are still passing buckets.
      look: The dead hand an empty bucket along, reach the end, and hand it back.
      hidden: They died fighting a fire here. Anyone who joins the line and keeps the bucket moving is passed over, and can work inward. Light a smoky blaze elsewhere and the whole brigade goes to attend it.
      cache: Where the line ends
      prize: fire ax
      props: bucket in street; last zombie in line (dead) in back; cache in last zombie in line; secret in street
      sight: The line ends here, at an old scorch mark. The last pair of hands tips.
    - id: grooming-big
      hook: Grooming at the big mirror.
      look: The dead jostle before a tall mirror, patting what remains of their hair.
      hidden: It stands on a dolly in the entrance. Its admirers notice only what it reflects, so crawl. Wheeled slowly, it leads them anywhere, but one caster sticks, and the curb is a six-inch drop.
      cache: Taped behind the mirror
      prize: straight razor
      props: mirror in door; cache in mirror
      sight: The back of a tall mirror, on a dolly. Combs scrape on the other side.
    - id: live-man
      hook: One live man, up high.
      look: The dead stare upward. A fishing line descends among them and hooks a hat.
      hidden: An angler comes by overhead wire each day to fish for their jewelry, and his smell keeps them here. For a meal he will dangle his legs at the far end, clearing the entrance for ten minutes.
      cache: In the angler's creel
      prize: string of pearls
      props: creel (crate) in roof by corner; angler (person) in creel; cache in creel
      sight: An overhead wire, a wicker creel, and a fine collection of hats.
    - id: open-business
      when: {family: shop}
      weight: 2
      hook: Open for business, unfortunately.
      look: The dead browse, pick things up, and put them back in the wrong place.
      hidden: The enamel sign on the door has said OPEN since the war. Turn it over and they file out, grumbling, to loiter at ${other}. They come back at nine unless someone has taken the sign away.
      cache: Under the counter
      prize: shopkeeper's blackjack
      props: counter in main; 4 browsing zombie (dead) in main; cache in counter
      sight: Shuffling all around. Teeth and buttons have been left on the counter as payment.
    - id: drill-never
      when: {family: [civic, works, tower]}
      weight: 2
      hook: The drill never ended.
      look: The dead crouch in rows with their hands over their necks.
      hidden: They ducked and covered, and await the all-clear. Tiptoeing past takes ${check.agility}. A steady note from the hand siren by the stairs sends them walking home for good; a wavering one starts a rampage.
      cache: Beside the siren
      prize: warden's steel helmet
      props: hand siren (contraption) in stairs; 4 crouching zombie (dead) in hand siren; cache in hand siren
      sight: Bent backs, hands over necks, and not a sound. Past them, a hand siren.

# Grim quarrels over what people owe, and what they would rather not know. All suit either era.
quarrels_of_conscience:
  extends: quarrel
  weight: 2
  rows:
    - id: slipping-latch
      title: Who Left It Open
      summary: A dead preacher's book of confessions is locked in a trunk behind ${site}. ${cap(one.band)} want it read aloud, and ${two.band} want it sunk.
      one_wants: ${one} must know who left a camp's gate open to the dead, and offers a shotgun for stealing the book tonight.
      two_wants: ${two} gives no reason, and offers a good watch for getting it to the river unread.
      truth: Five people confessed to that gate, starting with ${two.first}. Its latch slips by itself, as a night in the overrun camp shows. ${one.first} fitted it.
      ignored: ${one.first} reads in the preacher's book that ${two.first} left a gate open to the dead, and kills ${two.him} without reading on.
      falls_on: two
      leaves: bereaved
      stake: A tin trunk sits in the yard, with a Bible on the lid. People lower their voices near it.
      props: tin trunk (trunk) in yard
    - id: all-well-here
      title: All Well Here
      summary: A guide camped behind ${site} takes people to a safe farm, for all that they own. ${cap(one.band)} are saving up to go, and ${two.band} call him a murderer.
      one_wants: ${one} has read the letters that he brings back, and offers a rifle for keeping him alive at night.
      two_wants: ${two} got a friend's letter without their secret mark, and offers a stove for trailing him to her grave.
      truth: The farm is real. The friend left off the mark so that ${two.first} would not follow. She would come and say so, if escorted over twenty bad miles.
      ignored: ${two.first} drowns the guide in a rain barrel. Nobody else knows the way to the farm, and no more letters come.
      stake: A man sits by a tent in the yard, sorting other people's rings into a muffin tin.
      props: tent in yard; guide (person) in tent
    - id: keep-him
      title: Keep Him
      summary: A strangler is caged behind ${site}, and every night somebody leaves food there, marked KEEP HIM. ${cap(one.band)} eat most of it. ${cap(two.band)} want him hanged.
      one_wants: ${one} has come to need those parcels, and offers a pistol for standing between the cage and the rope.
      two_wants: ${two} found the last victim, and offers a lantern for following the giver home and ending the gifts.
      truth: His mother brings the food, and is starving. She wants him neither dead nor loose. She would jail him herself, if he were hauled to some far cellar.
      ignored: The food stops coming, and so do the guards. The strangler works a bar loose, kills one of ${two.first}'s people, and is gone.
      falls_on: two
      leaves: thinned
      stake: A man sits in a cage in the yard, folding a clean napkin. The crusts are off his bread.
      props: cage in yard; strangler (person) in cage
    - id: chalked-cellars
      title: One Door in Three
      summary: ${cap(one.band)} had DEAD INSIDE chalked on cellars for streets around, to save them for later. ${cap(two.band)} have caught on, and are piling crowbars behind ${site}.
      one_wants: ${one} swears that some marks are true, cannot say which, and offers a hatchet for stealing the crowbars.
      two_wants: ${two} has gone hungry beside those doors, and offers first pick to whoever goes down in front.
      truth: One mark in three is true. The hired scout has the list on her, in a cellar that she did not live to mark. Her bicycle leans outside.
      ignored: ${two.first} laughs at a chalked warning, pries up the cellar door, and is killed by the dead beneath it.
      falls_on: two
      leaves: bereaved
      stake: A door chalked DEAD INSIDE lies in the yard. Empty peach jars are lined up along it.
      props: chalked door (pallet) in yard
    - id: say-rabbit
      title: Say It Is Rabbit
      summary: A trapper sells cheap meat behind ${site}, always off the bone. ${cap(one.band)} mean to find out what it is. ${cap(two.band)} have been living on it.
      one_wants: ${one} has noticed that no tramps come begging now, and offers a revolver for trailing her after dark.
      two_wants: ${two} cannot afford to know, and offers a wool coat for a report that says rabbit.
      truth: It is rat, from a burial pit where both sides have friends. The tramps work her traps. Penned and fed on weeds, clean rats would yield half as much.
      ignored: The trapper is run off the block without saying what she sold. With nothing else to eat, ${two.band} leave for good.
      falls_on: two
      leaves: abandoned
      stake: A woman lays out small pink cubes on a table in the yard. Her sign says only MEAT.
      props: table in yard; trapper (person) in table
    - id: shaking-surgeon
      title: When the Shakes Stop
      summary: ${cap(one.band)} have locked a surgeon in a shed behind ${site}, to break her of morphine. ${cap(two.band)} need her now, to take off a rotting foot.
      one_wants: ${one} has sat through the worst of it with her, and offers a carbine for holding the door.
      two_wants: ${two} needs her hands steady, and offers a tent for fetching the ampules that she hid in the sewer.
      truth: One dose undoes her cure. Maggots would hold the rot until she stops shaking, though the knee would go too. The nearest are in a dead horse, guarded by dogs.
      ignored: The surgeon is let out to operate, and doses herself senseless. The patient, one of ${two.first}'s people, dies waiting.
      falls_on: two
      leaves: thinned
      stake: A woman in a padlocked shed in the yard explains, very reasonably, that she is better.
      props: shed (hut) in yard; surgeon (person) in shed
      rules_out: morphine
    - id: whatever-shuffles
      title: Pick Up Your Feet
      summary: A marksman on a distant smokestack drops any of the dead that pass ${site}. ${cap(one.band)} send up his meals. ${cap(two.band)} say that he has shot a living man.
      one_wants: ${one} has slept soundly since he came, and offers ten cartridges for losing the body tonight.
      two_wants: ${two} wants him brought down, and offers a climbing rope to whoever will go up in the dark.
      truth: He shoots whatever shuffles, and the starving shuffle. There have been six. Told so, he will fire only on a signal, from somebody close enough to see breath.
      ignored: ${one.first} turns an ankle and limps home at dusk. The marksman takes ${one.him} for one of the dead, and does not miss.
      falls_on: one
      leaves: bereaved
      stake: A thin man lies at the curb, shot from far above. In his hand is a half-peeled turnip.
      props: thin man (body) in street
    - id: one-apiece
      title: The White Pill
      summary: A druggist behind ${site} sells a pill for when the dead have you cornered. ${cap(one.band)} will not forage without one, and ${two.band} want the trade stopped.
      one_wants: ${one} has heard how long the other way takes, and offers a machete for guarding the jar overnight.
      two_wants: ${two} has a friend who keeps unwrapping hers to look, and offers boots for stealing back all those sold.
      truth: They are chalk. Three buyers have taken one in bed, woken, and thanked him. He would lend real ones by the trip, if somebody went round collecting them nightly.
      ignored: Cornered by the dead, one of ${one.first}'s people bites the pill instead of trying the window. It is chalk, and the death is slow.
      falls_on: one
      leaves: thinned
      stake: A man sits by a candy jar in the yard. He looks hard at each customer before he sells.
      props: jar on a crate (crate) in yard; druggist (person) in yard
    - id: crater-sign
      title: The Terms of Return
      summary: ${cap(one.band)} banished a killer until he should fetch a street sign from the crater. He is outside ${site} with it, and ${two.band} have not forgiven him.
      one_wants: ${one} gave ${one.his} word before witnesses, and offers a rifle for seeing him through his first night back.
      two_wants: ${two} notices that he still has all his hair, and offers a field stove for finding out why.
      truth: His sister went instead, and lies sick in a culvert, begging that it count. He would go away for good if somebody took her in. Carrying her out is ${rads}.
      ignored: The killer is let back, and ${two.band} quit the block for good. His sister, who fetched the sign for him, dies in a culvert.
      falls_on: two
      leaves: abandoned
      stake: A healthy man waits at the curb, well away from a street sign that has run like wax.
      props: melted sign (sign) in street; banished man (person) in street
    - id: worth-her
      title: Worth Her
      summary: A nurse died shielding a drunk from a falling wall. ${cap(one.band)}, who loved her, keep him sober and hauling rubble behind ${site}. ${cap(two.band)} want him freed.
      one_wants: ${one} means him to be worth it, and offers her medical bag for catching whoever slips him liquor.
      two_wants: ${two} has seen him cough blood, and offers a bicycle for getting him off the block by night.
      truth: She was robbing him, and still lies under the wall, clutching his watch. Digging her out would free him. He has kept quiet, because ${one.first} has nothing else left.
      ignored: The drunk dies between the handles of his barrow. ${one.first} says that the nurse who died for him was wasted.
      stake: A gray man wheels rubble across the yard. A nurse's cap is nailed to his barrow.
      props: barrow (cart) in yard; gray man (person) in barrow
    - id: never-wrong
      title: Five Foot Four
      summary: A coffin maker behind ${site} measures the sick, and they always die. ${cap(one.band)} run a sick camp by his word. He has just measured a friend of ${two.band}.
      one_wants: ${one} has too many to feed, and offers a saw for carrying her out to the far tent, where the measured go.
      two_wants: ${two} wants the coffin stolen before she learns whose it is, and offers a feather quilt.
      truth: He is never wrong because no food goes to the far tent. Twenty meals would save her, and show ${one.first} that eleven others need not have died.
      ignored: The measured woman is left unfed, and dies. The coffin fits, and its maker is asked to look over the whole sick camp.
      stake: A new coffin stands on trestles in the yard. A knotted string hangs over its side.
      props: coffin in yard; coffin maker (person) in yard
    - id: whose-boots
      title: Not Ours
      summary: ${cap(one.band)} and ${two.band} each had a friend on a foraging trip that never came home. One body, past knowing, has been brought to the yard of ${site}.
      one_wants: ${one} will not look at it, and offers a compass for backtracking from where it was found.
      two_wants: ${two} has seen ${two.his} friend's boots on it, and offers a pistol for changing them unobserved.
      truth: It is ${one.first}'s friend. The other gave him the boots, carried him nine miles, and hides in a boxcar, ashamed of putting him down. He will come only if forgiven.
      ignored: Neither side will claim the body, and dogs take it. The forager who survived waits in a boxcar to be looked for, and dies there.
      stake: A body lies under a sheet in the yard. A brick holds the cloth down over its feet.
      props: body in yard
    - id: after-you
      title: After You
      summary: Poison is reaching the water from a valve, down a shaft behind ${site}. Whoever goes down will die. The leaders of ${one.band} and ${two.band} both insist on going.
      one_wants: ${one} owes ${two.first} a life, and offers a shotgun for locking ${two.him} up until it is done.
      two_wants: ${two} claims to be dying anyway, and offers all ${two.his} bedding for drugging ${one.first}'s supper.
      truth: ${two.first} is not dying, only tired, and knows of a long key that would turn the valve from above. It hangs in a pumping station full of the dead.
      ignored: Each leader slips down the shaft by night, to spare the other. The valve is shut, and both lie dead beside it.
      falls_on: both
      leaves: bereaved
      stake: Dead sparrows ring a shaft in the yard. Two sealed letters lie under one stone.
      props: shaft (hole) in yard
    - id: unredeemed
      title: Teeth and Spectacles
      summary: ${cap(one.band)} lend food against false teeth, spectacles and wooden legs, which they lock up behind ${site}. ${cap(two.band)} look after those who go without.
      one_wants: ${one} wants the debts called in, and offers a tenth to whoever goes round the camps tonight.
      two_wants: ${two} says that nobody can earn on one leg, and offers a crowbar and a blanket for emptying the cage.
      truth: ${one.first} borrowed that food from a gang, and pledged a hand. With their things back the debtors could earn it, if somebody sat hostage with the gang meanwhile.
      ignored: No debtor can pay. The gang that advanced the food takes ${one.first}'s hand for it, and ${one.he} dies of the wound.
      falls_on: one
      leaves: bereaved
      stake: Teeth and spectacles hang ticketed in a cage in the yard. One wooden leg wears a sock.
      props: cage of pledges (cage) in yard
    - id: once-around
      title: Once More Around
      summary: A man is leading a crowd of the dead in a five-mile circle, and naps outside ${site} on each lap. ${cap(one.band)} keep him going, and ${two.band} want him to stop.
      one_wants: ${one} dreads where they would go next, and offers a rifle for walking the night laps and holding him up.
      two_wants: ${two} has seen inside his shoes, and offers a revolver for carrying him indoors to a bed.
      truth: Only his dead wife follows him; the rest follow her. Tied to a raft, she would draw them all into the river. She must be caught, and he must agree.
      ignored: The walker is put to bed at ${two.home}. The dead that he was leading follow him in, kill everybody, and drift away.
      falls_on: two
      leaves: emptied
      stake: A man sleeps in a chair at the curb, with an alarm clock tied to his wrist.
      props: chair in street; walker (person) in chair
    - id: next-note
      title: Her Next Note
      summary: A laundress behind ${site} has been caught spying for raiders, who have her brother. ${cap(one.band)} and ${two.band} each mean to dictate her next note.
      one_wants: ${one} wants them lured into an ambush, and offers a share of their guns to all who will lie in wait.
      two_wants: ${two} wants them told of a plague, and offers a spade and a ham for digging false graves by night.
      truth: Her brother joined them gladly, and collects the notes himself. Caught doing it, he would steer them to some other block, provided that she is never told.
      ignored: The laundress sends the raiders both false notes, and a third to explain them. They come by another street, and rob both homes bare.
      falls_on: both
      leaves: stripped
      stake: A woman sits on an upturned washtub in the yard, with a pencil and a blank sheet.
      props: washtub (tub) in yard; laundress (person) in yard
    - id: pipe-tapping
      title: Somebody Tapping
      summary: A man is buried in a cave-in behind ${site}, and a pipe taps. ${cap(one.band)} are digging, with timbers pulled from a tunnel that ${two.band} need.
      one_wants: ${one} once stopped digging too soon, and offers a miner's lamp for a night's work at the bottom.
      two_wants: ${two} says that nobody could have lasted so long, and offers ten cartridges for getting the timbers back.
      truth: The buried man died at once. His widow taps the pipe from a drain a street away, since nobody digs for a corpse. She would stop if promised his burial.
      ignored: The dig is hurried, and falls in, killing one of ${one.first}'s people. The tapping stops that minute, and is never explained.
      falls_on: one
      leaves: thinned
      stake: A pipe sticks out of a pit in the yard. Whenever the digging stops, it starts to tap.
      props: pit (hole) in yard; timbers (lumber) in yard
    - id: soft-rivets
      title: Piecework
      summary: A tinker behind ${site} makes leg irons for a slave pen, and ${one.band} eat by delivering them. ${cap(two.band)} have a friend who is wearing a pair.
      one_wants: ${one} says that somebody else would only do it, and offers six meals for guarding tonight's load.
      two_wants: ${two} wants the tinker's tools thrown in the river, and offers a hunting bow.
      truth: Every rivet is lead, blacked with soot, and a hard twist would shear it. No captive has thought to try. Somebody must be sold into the pen to tell them.
      ignored: ${two.first} kills the tinker, never learning that his irons were made to break. The slavers refit every captive with sound ones.
      stake: Leg irons hang over a workbench in the yard. Every cuff has been filed smooth inside.
      props: workbench in yard; tinker (person) in workbench

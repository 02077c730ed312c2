# How a faction goes after fuel, the radio or arms.
fuel_ambitions:
  extends: ambition
  when: {goods: fuel}
  rows:
    - id: fuel-lamps
      lack: Their lamps are dry, and something has noticed.
      goal: Light the lamps from
      first: Follow the smell
      first_sign: Dry wicks have been pushed under the door, and drawn back.
      second: Darken the road
      second_sign: Wire at shin height, hung with empty lanterns. Watchers sit close together.
      third: Burn the last inch
      third_sign: One lantern comes up the street, with everybody behind it.
      title: A Night Without Lamps
      hook: Sit up with them and learn what scratches at their wall. Stop it, and they are grateful and less hurried. They insist that you bring your own light.
    - id: fuel-bellows
      lack: A generator keeps one of them breathing.
      goal: Keep running on
      first: Reckon the hours
      first_sign: A figure in hours is chalked on the step, and corrected.
      second: Drain all comers
      second_sign: A chain and a funnel. They empty even cigarette lighters.
      third: Leave one cranking
      third_sign: They come at a run, with cans, looking at a watch.
      title: A Turn at Cranking
      hook: They crank the breathing machine by hand to save fuel. Take tonight's shift, and they owe you dearly, and are free to scout. You cannot stop for anything.
    - id: fuel-pyre
      lack: They have dead to burn, and will not bury them.
      goal: Claim a pyre from
      first: Ask once
      first_sign: An empty can stands at the door, tied with black ribbon.
      second: Stack the timber
      second_sign: Sodden timber, stacked crosswise, with mourners standing guard.
      third: Take what is needed
      third_sign: They walk up bareheaded, every torch unlit.
      title: Five Gallons, Decently
      hook: Five gallons would let them hold the funeral, and take the edge off their anger. It must be stolen tonight, and carried through town, sloshing.
    - id: fuel-boil
      lack: They are burning bed slats to boil their water.
      goal: Stoke up from
      first: Strip the outside
      first_sign: Every scrap of loose wood around it has been taken.
      second: Drag out the stoves
      second_sign: Cold stoves in a row, their pipes leveled like cannon.
      third: Roll the barrels
      third_sign: Empty barrels thunder down the street, with people crouched behind.
      title: No Sparks
      hook: One shot in there could burn it all, so they want rubber soles and wooden tools. Supply them for a share, or spread the fear and be questioned.
    - id: fuel-pump
      lack: Without the pump, seepage is rising where they hide things.
      goal: Siphon
      first: Mark the level
      first_sign: A wet line is painted on the wall, and then a higher one.
      second: Move out the baggage
      second_sign: Swollen trunks and wet bedding, heaped across the road and guarded.
      third: Wade in
      third_sign: They arrive muddy to the thigh, with hoses around their necks.
      title: What Is Under Water
      hook: A sewer that they use has flooded. Dive for the blockage, with ${check.toughness}, and they can wait for fuel. You will see what they keep down there, and they will know it.
    - id: fuel-sedan
      when: {tone: mixed}
      lack: They own a magnificent car, and push it everywhere.
      goal: Pull in at
      first: Cruise past
      first_sign: A convertible rolls slowly by, with someone making the noise.
      second: Double-park
      second_sign: Nineteen feet of chrome, parked sideways. Do not touch the paint.
      third: Fill her up
      third_sign: The car arrives at a brisk walk, horn blowing.
      title: The Missing Engine
      hook: Their mechanic has sold the engine, and dreads the day they get fuel. Delay them for the proceeds, or tell them and inherit the job of pushing.
    - id: fuel-still
      when: {tone: mixed}
      lack: They brew their own fuel, but keep drinking it.
      goal: Tap
      first: Sample the stock
      first_sign: A cork, a tasting glass and a patch of sick lie outside.
      second: Close the bar
      second_sign: Kegs across the road, and sentries holding on to them.
      third: Stand a round
      third_sign: They attack singing, by a roundabout route.
      title: One for the Road
      hook: Make their next batch undrinkable, and they will have fuel enough for now. Their distiller will pay. The rest will want to know who did it.
    - id: fuel-treadmill
      when: {tone: mixed}
      lack: Their dynamo runs on a bicycle, and everyone is chafed.
      goal: Dismount at
      first: Ride by
      first_sign: Bowlegged strangers with enormous calves loiter outside.
      second: Lock the wheels
      second_sign: Bicycle frames, chained into a hedge. A bell rings if touched.
      third: Sprint
      third_sign: They come in a tight pack, taking turns in front.
      title: The Champion's Legs
      hook: Their best pedaler loves the job, and will pay to have their empty cans punctured. Get caught, and you ride the dynamo until morning.

radio_ambitions:
  extends: ambition
  when: {goods: radio}
  rows:
    - id: radio-answer
      lack: They hear a voice calling, and cannot answer it.
      goal: Answer from
      first: Trace the aerial
      first_sign: A stranger's wire has been clipped to the aerial.
      second: Ask for quiet
      second_sign: Quilts hung across the road. Sentries in earphones wave everybody back.
      third: Make the schedule
      third_sign: They rush it on the hour, one clutching a written message.
      title: Is Anyone There
      hook: Listen with them tonight. With ${check.senses}, you notice that the voice coughs in the same place each time. Telling them would slow them, and cost their friendship.
    - id: radio-names
      lack: Their missing have no way to learn where they are.
      goal: Call home from
      first: Gather the names
      first_sign: Slips of paper, each with a name, fill the door crack.
      second: Question all travelers
      second_sign: A fence of photographs. Nobody passes without looking at every one.
      third: Read the list
      third_sign: They advance reciting names, in alphabetical order.
      title: One Minute of Air
      hook: Get inside and read their list on the air, and they will owe you more than they can pay. Everyone listening will learn where they sleep.
    - id: radio-slander
      lack: A lie about them is traveling faster than they can.
      goal: Reply from
      first: Demand a hearing
      first_sign: IT WAS NOT US is painted on the pavement outside.
      second: Stop the story
      second_sign: A pole across the road. Travelers must repeat the true version.
      third: Take the microphone
      third_sign: They come in clean shirts, with a witness roped between them.
      title: The Other Version
      hook: Their one witness has bolted. They pay for the witness's return; the witness will pay more to stay lost, and says that the story is true.
    - id: radio-warning
      lack: Their foragers get every warning an hour too late.
      goal: Post a watch at
      first: Time the runners
      first_sign: A winded runner touches the wall, and someone notes the time.
      second: String the wire
      second_sign: Field wire, crisscrossed at neck height, with a listener at each end.
      third: Sound the recall
      third_sign: Mirrors flash from three directions, and the street fills.
      title: Out of Earshot
      hook: Their foragers are camped on hot ground, unwarned. Fetch them, taking ${rads}, for a share of the haul. They are the ones who most want the attack.
    - id: radio-silence
      lack: They believe that every broadcast tells bombers where to aim.
      goal: Hush
      first: Beg for silence
      first_sign: A note on the door says THEY CAN HEAR YOU.
      second: Collect the sets
      second_sign: A bank of gutted radios. Bags are searched for more.
      third: Seize the switch
      third_sign: They cross the street in their socks, glancing upward.
      title: One Small Tube
      hook: Bring them one tube from the transmitter, and they will sleep, and pay. Until it is put back, nobody in town can call for help, including you.
    - id: radio-serial
      when: {tone: mixed}
      lack: They have written a serial, in two hundred episodes.
      goal: Premiere at
      first: Submit the script
      first_sign: A manuscript on the step is too heavy to kick aside.
      second: Hold auditions
      second_sign: A roped-off street. To pass, read for the doctor.
      third: Go on live
      third_sign: Thunder and hoofbeats approach, made with sheet tin and cups.
      title: Tune In Tomorrow
      hook: The attack plan is episode ninety, barely disguised. Sit through a reading to learn it, or sell it on. They will cast you, and your character dies.
    - id: radio-request
      when: {tone: mixed}
      lack: They own one record, and feel the town needs it.
      goal: Make a request at
      first: Write in
      first_sign: Postcards litter the step, all requesting the same polka.
      second: Build an audience
      second_sign: A phonograph on a barricade. Travelers must hear both sides.
      third: Drop the needle
      third_sign: They attack in two-four time.
      title: The Only Polka
      hook: Their neighbors have pooled a reward for breaking the record. It sleeps in a different bed each night, and all of them know the tune by heart.
    - id: radio-contest
      when: {tone: mixed}
      lack: They know the jackpot answer, and cannot call in.
      goal: Collect the prize at
      first: Mail the box tops
      first_sign: A bundle of box tops hangs from the doorknob.
      second: Hold the line
      second_sign: Telephone poles, rolled together. The guards ask you to please hold.
      third: Appear in person
      third_sign: They storm the door, all shouting Millard Fillmore.
      title: The Jackpot Question
      hook: Turn up as the sponsor with any large prize, and they will rest content awhile, and feast you. They have been promised a refrigerator.

arms_ambitions:
  extends: ambition
  when: {goods: arms}
  rows:
    - id: arms-bluff
      lack: Their spare cartridges are filled with sand.
      goal: Load up from
      first: Keep up appearances
      first_sign: Somebody has been digging old bullets out of the wall.
      second: Show strength
      second_sign: Sandbags, and a long shape under a tarpaulin that nobody lifts.
      third: Go in close
      third_sign: They walk up fast, to get there before anyone wonders.
      title: Sand in the Brass
      hook: A deserter is about to sell the news of their empty cartridges. Stop the sale, and they owe you. Buy it yourselves, and they must silence you next.
    - id: arms-never-again
      lack: They once had to stand and watch.
      goal: Arm properly from
      first: Drill with sticks
      first_sign: Its doorway is chalked, life size, on the wall opposite.
      second: Practice on traffic
      second_sign: Sharpened railings, angled outward. The guards challenge too early, voices cracking.
      third: Do it for real
      third_sign: They cross exactly as rehearsed, counting aloud.
      title: Somebody to Teach Them
      hook: They will board anyone who can rehearse them. Teach well, and they strike sooner. Teach badly, and you will know their names when it goes wrong.
    - id: arms-reloads
      lack: Their homemade powder is costing them fingers.
      goal: Draw ammunition from
      first: Glean the brass
      first_sign: The dirt around it has been raked for spent cases.
      second: Mine the road
      second_sign: Paint cans joined by fuse. Their own sentries stand well back.
      third: Light the charge
      third_sign: A flat bang, yellow smoke, and people running into it.
      title: The Sweating Keg
      hook: Their door charge must be moved across town tonight, and nobody will lift it. Name your fee, and make ${check.agility}. The river is on the way.
    - id: arms-deny
      lack: They cannot sleep while anyone else might have it.
      goal: Lock up
      first: Count what leaves
      first_sign: A watcher across the street notes every long bundle.
      second: Disarm the road
      second_sign: A gate and a barrel. Weapons go in; receipts come out.
      third: Change the locks
      third_sign: They close in, draped with chains and open padlocks.
      title: Firing Pins
      hook: They would settle, for now, for a bag of firing pins from inside, and pay by the pin. The town may need those guns before long.
    - id: arms-tribute
      lack: Riders from outside have named a day, and a tribute.
      goal: Make ready at
      first: Price the alternative
      first_sign: A cart of household goods stops outside, and is turned around.
      second: Fortify early
      second_sign: The tribute itself, crated and stacked across the road.
      third: Beat the deadline
      third_sign: They attack in haste, with one lookout facing the other way.
      title: The Riders' Camp
      hook: Scout the riders' camp for them, and keep any horse you can catch. It holds three sick people and many fires. What you report decides the hurry.
    - id: arms-noises
      when: {tone: mixed}
      lack: At target practice they have to shout bang.
      goal: Go shopping at
      first: Pick out favorites
      first_sign: A wish list is pinned to the door, with sizes.
      second: Deploy the stovepipe
      second_sign: A stovepipe on wagon wheels, tracking you sternly.
      third: Open fire, vocally
      third_sign: They charge, and the one doing the mortar is very good.
      title: One Real Bang
      hook: They will pay handsomely for one big explosion, set off where the town can hear and credit them. Whatever comes toward the noise is your affair.
    - id: arms-salute
      when: {tone: mixed}
      lack: They spent most of their ammunition celebrating finding it.
      goal: Reload at
      first: Promise to be careful
      first_sign: A signed pledge on the door begins THIS TIME.
      second: Rope off the range
      second_sign: Red flags and a row of bottles, all unbroken. Range closed.
      third: Hold the applause
      third_sign: They creep up, shushing one another, already wearing paper hats.
      title: Somebody's Birthday
      hook: Give them something to celebrate tonight, and their last reserve goes into the sky. The neighbors will pay for that. What goes up comes down, for ${hurt}.
    - id: arms-caliber
      when: {tone: mixed}
      lack: None of their spare bullets fits anything they own.
      goal: Make an exchange at
      first: Take measurements
      first_sign: Somebody has left calipers in the keyhole.
      second: Open a swap table
      second_sign: A counter across the road. Everyone's cartridges are tried for size.
      third: Return the lot
      third_sign: They advance throwing bullets, overhand.
      title: Wrong Size
      hook: Their useless ammunition fits everybody else's guns, and they will trade it for a way inside. Once they have the right size, they will want it back.

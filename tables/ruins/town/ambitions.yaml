# How a faction goes after water, food or medicine.
water_ambitions:
  extends: ambition
  when: {goods: water}
  rows:
    - id: water-pail-chain
      lack: Their cistern is down to the silt.
      goal: Draw water from
      first: Pace the distance
      first_sign: Chalk footprints lead up to it, an arm's length apart.
      second: Stack the pails
      second_sign: Pails of gravel, stacked chest high, with dry-lipped watchers behind.
      third: Form the chain
      third_sign: Empty pails come up the street, hand to hand, in silence.
      title: Sounding the Water
      hook: They want someone to slip inside and measure the water. Report truly, and draw first ever after. Report it low, and they will wait, drinking from ditches.
    - id: water-bad-well
      lack: Everyone who drinks from their well gets the cramps.
      goal: Move the sick to
      first: Take a sample
      first_sign: Two jars stand on the step, one clear and one brown.
      second: Share the well
      second_sign: A barrel and a dipper. Whoever would pass must drink.
      third: Carry them in
      third_sign: Stretchers are set down in rows, and the bearers go on.
      title: Down Their Well
      hook: Something is lodged in their well. Haul it out, risking ${rads}, and they can afford to wait. It is wearing a neighbor's belt.
    - id: water-pipe
      lack: They carry river water, and their carriers are failing.
      goal: Lay pipe to
      first: Stake the line
      first_sign: A row of rag-topped stakes ends at the wall.
      second: Open the trench
      second_sign: A trench from curb to curb. The diggers keep the plank.
      third: Make the connection
      third_sign: They come at a trot, the last length on their shoulders.
      title: Forty Feet Short
      hook: The pipe that they need is propping up a family's ceiling. Bring it, and have your own tap. Warn the family, and have their floor to sleep on.
    - id: water-seller
      lack: The peddler who sold them water has stopped coming.
      goal: Fill up at
      first: Follow the drips
      first_sign: Someone has ringed every damp spot on the pavement.
      second: Stop the carriers
      second_sign: A rope hung with confiscated canteens, all upside down.
      third: Fill everything
      third_sign: They run in clanking, hung with kettles and hot-water bottles.
      title: The Peddler's Way In
      hook: A water peddler knows the safest way in, and is hiding from them. They pay well for the peddler, who offers the secret for an escort.
    - id: water-last-drum
      lack: Their ration is one cup, and the cup has shrunk.
      goal: Drink at
      first: Send the cups
      first_sign: Tin cups line the curb, each with a name on tape.
      second: Roll out the empties
      second_sign: Empty drums wired together. They boom when anybody climbs.
      third: Drink the last
      third_sign: They pass one bottle, smash it, and start walking.
      title: The Last Drum
      hook: Their steward will pay anything to have the reserve drum refilled before it is opened. Found dry, it will hurry the attack and hang the steward.
    - id: water-dowser
      when: {tone: mixed}
      lack: Their dowser has found eleven dry holes.
      goal: Follow the twig to
      first: Consult the twig
      first_sign: Somebody with a forked stick keeps bumping into the wall.
      second: Sink a test hole
      second_sign: A shaft in midstreet, and diggers who resent being asked.
      third: Strike water
      third_sign: A charge, led by a twig.
      title: The Twig Has Spoken
      hook: The dowser is a fraud, and knows it. Bury a full barrel somewhere else tonight, and earn the whole fee; the barrel must be your own.
    - id: water-bath
      when: {tone: mixed}
      lack: Sentries can smell them coming at two blocks.
      goal: Bathe at
      first: Reserve a turn
      first_sign: A towel has been hung on the doorknob, as a claim.
      second: Bring up the tubs
      second_sign: Bathtubs, claw to claw, each with a sentry in it.
      third: Take the plunge
      third_sign: Bathrobes advance in line abreast, back brushes shouldered.
      title: Downwind of Them
      hook: Their scouts need somebody odorless to go close and draw a plan. The pay is a case of soap, and the briefing is in a closed room.
    - id: water-siphon
      when: {tone: mixed}
      lack: They are drinking pickle brine, which is not helping.
      goal: Turn the taps at
      first: Test the hydrants
      first_sign: A very long rubber tube has been fed under the door.
      second: Guard the hose
      second_sign: Garden hose, knotted into a net. It is patrolled for kinks.
      third: Start the siphon
      third_sign: They rush in behind a nozzle, croaking.
      title: The Long Straw
      hook: Somebody must carry a hose end inside and drop it in the water. They pay by the yard, and will know at once if you tie a knot.

food_ambitions:
  extends: ambition
  when: {goods: food}
  rows:
    - id: food-seed
      lack: They have begun eating their seed corn.
      goal: Harvest
      first: Sift the sweepings
      first_sign: The gutter outside has been swept, and the sweepings sieved.
      second: Search the baskets
      second_sign: A gate of bedsprings, where they smell each traveler's breath.
      third: Bring the sacks
      third_sign: Thin people walk up together, each with a folded sack.
      title: The Last Peck
      hook: Their gardener begs you to hide the remaining seed from them. Do it, for half the first crop, and hunger will bring the attack on sooner.
    - id: food-feed-fighters
      lack: Their belts have run out of holes.
      goal: Eat at
      first: Choose the strongest
      first_sign: A few well-fed strangers study it, while thin ones hold their coats.
      second: Seat the weak
      second_sign: Those too weak to fight sit across the road, arms linked.
      third: Spend the strength
      third_sign: The fed ones go in. The rest watch from the curb.
      title: Everybody's Supper
      hook: All their rations go to a chosen few, and one wants out. Take that place, and eat well tonight; you will be expected in front.
    - id: food-plaster
      lack: Their flour was plaster, below the first inch.
      goal: Make good at
      first: Trace the sacks
      first_sign: A white handprint has dried on the door.
      second: Slit every bundle
      second_sign: Sacks set hard as stone. Every load is probed with wire.
      third: Take fair weight
      third_sign: They come dusted white, carrying a pair of scales.
      title: Plaster Bread
      hook: The trader who cheated them swears that the real flour is in there. Bring the trader back for a reward, or get a confession and cool their tempers.
    - id: food-rats
      lack: Even their rat traps are coming up empty.
      goal: Follow the rats to
      first: Mark the rats
      first_sign: Rats with painted tails run in and out, looking fat.
      second: Set the traps
      second_sign: The road is paved with traps. They know the path.
      third: Use the holes
      third_sign: They go in low, through gaps widened by hand.
      title: The Rat Run
      hook: Their trapper has found a drain that leads inside, and needs someone narrow to try it. Keep whatever you can drag back, or collapse it and be blamed.
    - id: food-mule
      lack: Only the mule is left, and they have named it.
      goal: Load up at
      first: Try the load
      first_sign: Hoofprints and cart tracks circle the place, and go away light.
      second: Turn the wagon
      second_sign: A wagon across the road, with a bony mule standing by.
      third: Back up the wagon
      third_sign: They haul the wagon themselves. The mule walks behind.
      title: Boarding the Mule
      hook: Their driver will lend you the mule, to keep it from the pot. Without it their plans slip; with it, you are followed by hungry people.
    - id: food-reservation
      when: {tone: mixed}
      lack: They have boiled the wallpaper for the paste.
      goal: Dine at
      first: Book a table
      first_sign: A card on the door says RESERVED, LARGE PARTY.
      second: Lay the cloth
      second_sign: Dining tables, end to end. The seated ones will not budge.
      third: Be seated
      third_sign: A gong sounds. They charge with napkins tucked in.
      title: Reading the Menu
      hook: They will pay for a list of what is in there, read aloud slowly. Make it delicious and they hurry; say beets, and be hated when they learn.
    - id: food-potluck
      when: {tone: mixed}
      lack: Their cook is on the ninth way with acorns.
      goal: Borrow a cup from
      first: Leave a dish
      first_sign: An empty casserole sits on the step, with a name underneath.
      second: Hold a bake sale
      second_sign: Card tables bar the way. The cakes are painted brick.
      third: Come for the dish
      third_sign: They all drop by at once, in oven mitts.
      title: Acorn Surprise
      hook: Their cook wants to defect, and knows the whole plan. Smuggle the cook out, and learn it; you will then be cooked for.
    - id: food-hog
      when: {tone: mixed}
      lack: They ate the library's cookbooks, best pictures first.
      goal: Root out
      first: Walk the hog
      first_sign: A hog on a leash points at the door, trembling.
      second: Pen the street
      second_sign: Hurdles, mud, and a hog that inspects all luggage.
      third: Slip the leash
      third_sign: A squeal, then everybody trying to keep up.
      title: The Pointing Hog
      hook: Their hog can smell a can through brick. Borrow it tonight, and both stall them and find a meal. It cannot be led past anything edible.

medicine_ambitions:
  extends: ambition
  when: {goods: medicine}
  rows:
    - id: medicine-list
      lack: Small cuts are turning bad, and staying bad.
      goal: Fill prescriptions at
      first: Post the list
      first_sign: Names are tacked to the door, worst case first.
      second: Hang the dressings
      second_sign: Used bandages, strung across the road. Nobody cares to duck under.
      third: Go while they can
      third_sign: They come with arms in slings, and slip the slings off.
      title: Top of the List
      hook: One dose, fetched tonight, would save their worst case and cool the rest. It would also prove that you know the way.
    - id: medicine-surgeon
      lack: Their surgeon works with a strap and four helpers.
      goal: Find ether at
      first: Read the labels
      first_sign: Empty bottles from the trash stand sorted along the curb.
      second: Clear the approach
      second_sign: A scrubbed table across the road, with straps, and attendants.
      third: Operate
      third_sign: They tie on gauze masks and go in without talking.
      title: Hold the Leg
      hook: Their best scout goes under the knife tonight, awake. Help hold, and hear the whole plan screamed. They will want to keep you until it is carried out.
    - id: medicine-fever
      lack: A fever is going through them, bed by bed.
      goal: Quarantine
      first: Nail up the card
      first_sign: A yellow card on the door has the date left blank.
      second: Draw the cordon
      second_sign: A band of quicklime, and flushed sentries who offer to breathe.
      third: Admit themselves
      third_sign: Figures in blankets cross the street, some holding others up.
      title: Sitting Up
      hook: They need nurses, to free the healthy for the attack. A night's nursing earns their trust, and takes ${check.toughness} to walk away from well.
    - id: medicine-chalk
      lack: Their last pills are chalk, and the patients suspect.
      goal: Restock from
      first: Match the pills
      first_sign: Somebody has taken a wax impression of the lock.
      second: Turn out pockets
      second_sign: Sawhorses and a tray. Every pill that passes is tasted.
      third: Get the real thing
      third_sign: Each runs in with one long word inked on a wrist.
      title: The Long Words
      hook: None of them can tell one drug from another. Teach them, with ${check.education}, for first pick afterward. Teach them wrong, and the patients pay.
    - id: medicine-birth
      lack: One of them is pregnant, and the midwife is worried.
      goal: Prepare
      first: Count the days
      first_sign: A number is chalked on the wall, to be lowered each morning.
      second: Keep the road clear
      second_sign: Bedsteads chained together. The way is being saved for a stretcher.
      third: Send for everything
      third_sign: A runner shouts one word, and they all come.
      title: The Midwife's List
      hook: The midwife needs just three things from inside. Steal them, and nobody need fight yet; but the hotheads, who want it all, will not forgive you.
    - id: medicine-dictionary
      when: {tone: mixed}
      lack: They found a medical dictionary, and have everything through M.
      goal: Seek treatment at
      first: Describe the symptoms
      first_sign: A forty-page letter, with diagrams, is wedged under the door.
      second: Open a waiting room
      second_sign: Rows of chairs and old magazines. You will be called.
      third: Insist on being seen
      third_sign: They limp to the attack, on different legs than yesterday.
      title: N Through Z
      hook: A peddler has the dictionary's second volume. Deliver it, and they take to their beds for days. One of them is really ill, and will be overlooked.
    - id: medicine-tooth
      when: {tone: mixed}
      lack: Half have toothache, and the rest live with them.
      goal: Extract
      first: Probe for soft spots
      first_sign: Someone with a bandaged jaw taps along the wall, wincing.
      second: Pack the gap
      second_sign: Wadded mattresses plug the street. The guards only point and moan.
      third: Pull
      third_sign: A long rope is tied to the doorknob, and everyone heaves.
      title: Open Wide
      hook: Their chief planner has not slept for pain. Pull the tooth, for a gold crown, and the planning improves sharply. Pull the wrong one, and run.
    - id: medicine-tonic
      when: {tone: mixed}
      lack: Their only remedy is for horses.
      goal: Take the cure at
      first: Look it over
      first_sign: Strangers with remarkably glossy hair stand about, stamping.
      second: Put up the rails
      second_sign: A five-barred gate, reeking of liniment. They check your teeth.
      third: Leave the gate
      third_sign: A bugle, and they are off, well bunched.
      title: Dose by Weight
      hook: They mean to take a double dose for courage. Water the jug tonight, and they lose heart; keep what you pour off, and it does work, with effects.

# How a faction goes after a building, whatever is kept in it.
common_ambitions:
  extends: ambition
  rows:
    - id: any-tunnel
      lack: They have asked everywhere, and are done asking.
      goal: Dig through to
      first: Sink the shaft
      first_sign: Grit dances on the doorstep, in time with something below.
      second: Dump the spoil
      second_sign: A bank of fresh clay, still rising, with shovelers on top.
      third: Break through
      third_sign: The sidewalk sags, and clay-colored people climb out.
      title: Pit Props
      hook: Their tunnel will need timber, and they pay by the beam. Haul it, and learn a private way in. Bring rotten wood, and someone will be under it.
    - id: any-deed
      lack: One of them has a paper saying it is theirs.
      goal: Inherit
      first: Serve notice
      first_sign: A hand-copied will is pasted to the door.
      second: Fence the property
      second_sign: Boundary stakes and barbed wire, run straight across the road.
      third: Take possession
      third_sign: A frail heir is carried forward in a chair, holding a key.
      title: The Reluctant Heir
      hook: The old heir wants no blood spilled, and asks to be stolen tonight. The fee is the key. The heir cannot walk, and is never left alone.
    - id: any-promise
      lack: They promised it to their people, with a date.
      goal: Deliver
      first: Show the people
      first_sign: Families are brought to look at it from across the street.
      second: Stop the leavers
      second_sign: A barrier of doors, with the guards facing their own side.
      third: Keep the promise
      third_sign: They go forward slowly, the doubters placed in front.
      title: The Doubters
      hook: Three members want out before the attack, and will pay with all they know. Each one you smuggle away moves somebody else to the front.
    - id: any-debt
      lack: They have borrowed against it already.
      goal: Pay debts with
      first: Show the lender
      first_sign: A well-shod stranger is walked around it, and nods.
      second: Raise the interest
      second_sign: A toll bar. The takings go straight into a stranger's bag.
      third: Meet the note
      third_sign: They attack while someone on a camp stool takes notes.
      title: The Lender's Bag
      hook: The lender sleeps in town tonight, with their note. Steal it, and either free them from the attack or collect yourselves. The lender has partners.
    - id: any-lost-scout
      lack: They sent someone for it, who has not come back.
      goal: Search
      first: Call the name
      first_sign: At dusk somebody stands outside, calling one name.
      second: Look at every face
      second_sign: A lamp and a rope. Hats off, and turn to the light.
      third: Go in after
      third_sign: They rush the door, one carrying a spare coat.
      title: The Spare Coat
      hook: Their lost scout never went in, and is hiding in shame nearby. Bring the scout home for the reward, or take the scout's maps to keep quiet.
    - id: any-watchers
      lack: They have less put by than anybody was told.
      goal: Outwait
      first: Set a chair
      first_sign: A kitchen chair faces the door, and is never empty.
      second: Add more chairs
      second_sign: Chairs from wall to wall, occupied in shifts. Nobody speaks.
      third: Stand up
      third_sign: All the watchers rise together, and fold their blankets.
      title: The Watch Book
      hook: They log everything that stirs there, and need a watcher tonight. You may read the log, or falsify it. Anything inside will get to know your face.
    - id: any-smoke
      lack: Buying it would cost them the blankets off their backs.
      goal: Smoke out
      first: Learn the drafts
      first_sign: Threads are tied at every crack, to show the draft.
      second: Pile the tires
      second_sign: Tires and damp rags, heaped head high. The guards carry matches.
      third: Fan it in
      third_sign: Brown smoke rolls up the street, with wet masks behind it.
      title: Other People's Lungs
      hook: Their smoke will also reach an invalid who will not be moved. Do the moving, for a mask each, or take the invalid's savings to soak their tinder.
    - id: any-split
      lack: Doing without has split them into two camps.
      goal: Unite against
      first: Dare each other
      first_sign: Two colors of handprint climb the wall, each overtopping the last.
      second: Build rival barricades
      second_sign: Two barricades, ten feet apart. Each disputes the other's permission.
      third: Race for it
      third_sign: Two parties attack from opposite ends, watching each other.
      title: Both Camps
      hook: Each camp will pay you to spoil the other's preparations. Take both fees and the scheme stalls, until they compare stories and agree on something at last.
    - id: any-ladders
      lack: They are one bad week from begging for it.
      goal: Scale
      first: Measure the shadow
      first_sign: A weighted string hangs from the roof, knotted every foot.
      second: Lay out the ladders
      second_sign: Half-built ladders, lashed into a fence, with carpenters behind.
      third: Go up
      third_sign: Ladders rise along the wall, their tips wrapped in socks.
      title: Three Rungs Short
      hook: Their carpenter is building the ladders short, to keep a son off them. Report it, and be rewarded. Keep quiet, and have a carpenter for life.
    - id: any-former-hand
      lack: One of them worked there, and talks of nothing else.
      goal: Go back to
      first: Try the old key
      first_sign: Fresh oil runs from the hinges and the keyhole.
      second: Close the old shortcut
      second_sign: Lockers laid on their sides, and filled with brick.
      third: Clock in
      third_sign: They follow one stooped figure, who wipes both feet first.
      title: From Memory
      hook: Their plan rests on one old hand's memory of the place. Check it from inside, for a share. It is wrong, and saying so ruins a life.
    - id: any-recruits
      lack: People are threatening to leave them over it.
      goal: Stake everything on
      first: Sell shares
      first_sign: Ragged strangers come to look, each holding a numbered ticket.
      second: Sign up passersby
      second_sign: A desk between two wrecks. Enlist, or go back.
      third: Honor the tickets
      third_sign: The shareholders surge forward, holding tickets over their heads.
      title: Three Times Over
      hook: They have sold the spoils three times over. Steal the stub book, and they will pay to have it back; show it around, and start a riot.
    - id: any-horse
      when: {tone: mixed}
      lack: They read half a book about Troy.
      goal: Present a gift to
      first: Measure the door
      first_sign: A note asks whether anyone here is fond of horses.
      second: Build the horse
      second_sign: Four huge wooden legs fill the street. Carpenters deny everything.
      third: Get inside it
      third_sign: A plywood horse trundles up, coughing.
      title: Room for One More
      hook: They need wheels for a secret project, and will pay with a seat in the head. The wheels are on the carts of people who love them.
    - id: any-swami
      when: {tone: mixed}
      lack: A penny fortune machine told them to aim higher.
      goal: Seek their fortune at
      first: Await a sign
      first_sign: A little card on the step says PERSISTENCE IS REWARDED.
      second: Beware of strangers
      second_sign: A glass-cased mechanical swami, consulted about each traveler, amid sandbags.
      third: Act without delay
      third_sign: They all charge, wearing their lucky color.
      title: Stacking the Swami
      hook: Break in and load the machine's cards, and they will do whatever you print, once. It rings a gong when opened, and they know its style.
    - id: any-annex
      when: {tone: mixed}
      lack: It would square off their territory so nicely.
      goal: Annex
      first: Correct the map
      first_sign: A dotted line has been painted around it, life size.
      second: Open the frontier
      second_sign: A striped pole and a customs shed. Anything to declare?
      third: Plant the flag
      third_sign: They advance behind a flag, a surveyor and a paint bucket.
      title: Moving the Line
      hook: They respect their own painted border absolutely. Repaint it tonight, and win days, or put your own camp inside their protection. The paint never quite comes off hands.
    - id: any-picket
      when: {tone: mixed}
      lack: They consider it unfair, and have made signs.
      goal: Picket
      first: Present demands
      first_sign: One picket walks up and down with a sign saying UNFAIR.
      second: Form the line
      second_sign: A slow oval of marchers. Crossing it gets you called things.
      third: Sit in
      third_sign: The placards come off, and the sticks go in.
      title: Binding Arbitration
      hook: They will pay a mediator to carry their demands inside and return with an answer. Any answer delays them. Nothing in there has agreed to talks.
    - id: any-bushes
      when: {tone: mixed}
      lack: They have a camouflage manual, and no other ideas.
      goal: Creep up on
      first: Blend in
      first_sign: There is a shrub outside that was not there before.
      second: Plant the hedge
      second_sign: A hedge across the road, which tells you to go around.
      third: Advance the shrubbery
      third_sign: The landscaping stands up and runs at the door.
      title: A Shrub in Need
      hook: Their forward scout has been forgotten, and whispers for relief as you pass. Wear the bush until dawn, and overhear everything. There is a dog.
    - id: any-movers
      when: {tone: mixed}
      lack: They have already told everyone their new address.
      goal: Move into
      first: Forward the mail
      first_sign: Their name has appeared on the mailbox, on tape.
      second: Bring the furniture
      second_sign: A piano is wedged across the street, with people giving advice.
      third: Warm the house
      third_sign: They storm the door behind a sofa, tilting it to fit.
      title: Lift With Your Legs
      hook: They pay movers in furniture, and one carton holds their plans. Mislay it, and they lose days. First there is the piano, and ${check.brawn}.
    - id: any-coupon
      when: {tone: mixed, era: long}
      lack: An ancestor's coupon entitles them to one, free.
      goal: Redeem the coupon at
      first: Read the small print
      first_sign: PARTICIPATING LOCATION has been daubed on the wall.
      second: Form the line
      second_sign: Velvet ropes, folded back and forth across the whole road.
      third: Demand the manager
      third_sign: They march behind a scrap of paper in a jeweled frame.
      title: Offer Expires
      hook: None of them can read the date on the coupon, and they will pay a scholar well. Say what you like; the last one said 1962, and limps.

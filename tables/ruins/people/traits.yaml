# Mannerisms for anyone, and wants and secrets for lone drifters.
mannerism:
  title: Mannerism
  params:
    era: [shortly, long]
  deck: true
  rows:
    - hoarse as a crow
    - counts a rosary of washers
    - whispers anything important
    - never sits down
    - sniffs every gift
    - calls everyone "Captain"
    - repeats your last word
    - chews an unlit pipe
    - shouts, being half deaf
    - laughs at bad news
    - apologizes to furniture
    - hums hymns off key
    - stands much too close
    - addresses your shoes
    - cracks knuckles before answering
    - polishes lensless spectacles
    - says "allegedly" a lot
    - winds three wristwatches
    - talks with a full mouth
    - numbers every point
    - salutes with the wrong hand
    - winks at the wrong moments
    - whistles on every S
    - speaks as "we"
    - consults a coin first
    - never finishes a sentence
    - yawns when frightened
    - picks lint off strangers
    - keeps glancing at the ceiling
    - spits for luck
    - mangles proverbs
    - shakes hands far too long
    - swears by vegetables
    - talks at auctioneer speed
    - pauses alarmingly between words
    - corrects your grammar
    - scratches with a fork
    - gets every name wrong
    - shuffles cards one-handed
    - hiccups under pressure
    - asks "Who sent you?" repeatedly
    - sighs before every favor
    - whittles while listening
    - narrates own actions
    - weeps without noticing
    - bows from the waist
    - guesses everyone's weight
    - knocks wood constantly
    - rocks heel to toe
    - talks through clenched teeth
    - answers questions with questions
    - offers bets on everything
    - wears a blanket like royalty
    - shushes people, then listens
    - clicks loose dentures
    - draws diagrams in dust
    - calls weapons by pet names
    - compliments your teeth
    - flinches at pointing fingers
    - breathes through a handkerchief
    - says goodbye several times
    - measures things in coffins
    - drums on own breastbone
    - keeps one boot unlaced
    - sings short answers
    - squints through a bottle end
    - pats pockets in strict order
    - agrees, then says "however"
    - explains every joke
    - takes own pulse mid-sentence
    - speaks in a funeral hush
    - relentlessly cheerful
    - gnaws a braid
    - points with the chin
    - quotes an all-knowing cousin
    - files a fingernail while others talk
    - stretches like a boxer
    - mouths your words along
    - blows on cold fingers
    - snaps suspenders for emphasis
    - begins with "Be honest"
    - tidies whatever is nearest
    - imitates your accent
    - keeps a wall behind
    - grades everything out of ten
    - sucks a pebble
    - confides in a pocket mouse
    - giggles, then looks stern
    - raises a hand to speak
    - ends sentences with "amen"
    - text: talks in advertising jingles
      when: {era: shortly}
    - text: flicks an empty lighter
      when: {era: shortly}
    - text: still checks for the bus
      when: {era: shortly}
    - text: asks for receipts
      when: {era: shortly}
    - text: combs hair, hides the loss
      when: {era: shortly}
    - text: jingles useless car keys
      when: {era: shortly}
    - text: uses baseball talk throughout
      when: {era: shortly}
    - text: says "when things reopen"
      when: {era: shortly}
    - text: redraws burnt-off eyebrows
      when: {era: shortly}
    - text: brushes off imaginary ash
      when: {era: shortly}
    - text: signs off with "over"
      when: {era: shortly}
    - text: blames the other party
      when: {era: shortly}
    - text: tips everyone a dime
      when: {era: shortly}
    - text: shows wallet snapshots unasked
      when: {era: shortly}
    - text: keeps office hours
      when: {era: shortly}
    - text: bites scrap to test it
      when: {era: long}
    - text: swears by the holy icebox
      when: {era: long}
    - text: recites ancestors when introduced
      when: {era: long}
    - text: misuses old-world words grandly
      when: {era: long}
    - text: wears a doorbell, rings it
      when: {era: long}
    - text: tastes the wind
      when: {era: long}
    - text: prices your gear aloud
      when: {era: long}
    - text: knots promises into string
      when: {era: long}
    - text: says "hello" as a blessing
      when: {era: long}
    - text: rattles with bottle caps
      when: {era: long}
    - text: pretends to read
      when: {era: long}
    - text: greases face against sunburn
      when: {era: long}
    - text: gives each scar's history
      when: {era: long}
    - text: curtsies to machines
      when: {era: long}
    - text: squats on top of chairs
      when: {era: long}

want:
  title: Want
  params:
    era: [shortly, long]
  deck: true
  rows:
    - an escort to the river, and pays in fishhooks
    - a bad tooth pulled, and offers the gold in it
    - one night's guarded sleep, and will carry anyone's pack tomorrow
    - boots in size eleven, and will swap a hatchet for them
    - help digging a grave, and gives away the dead friend's coat
    - a stolen handcart back, and offers a third of its load
    - to learn to shoot, and teaches lockpicking in return
    - a haircut before meeting someone, and pays with a cake of soap
    - eyeglasses of any strength, and trades a rifle that is useless without them
    - a letter read aloud, and shares the cache it describes
    - a shackle struck off, and throws in six feet of good chain
    - a dog coaxed out of a drain, and lends its nose for a day
    - somebody to pose as family for an hour, and pays in candles
    - a fiddle string, and will play as a distraction anywhere you like
    - to see the view from the highest roof, and gives up a spyglass afterward
    - a dislocated shoulder reset, and will point out every trap on the street
    - a hot meal at a table, and pays with a silver ladle
    - an apology carried to a neighbor, and gives the messenger a compass
    - a second for a duel at dawn, and wills that person everything
    - a live hen, and offers a crossbow with two bolts
    - a splinter dug out of an awkward place, and pays extra shells for silence
    - dry socks, and will tell which cellar connects to which
    - a witness to a wedding, and promises a seat at the feast
    - a bully frightened off, and will mend everyone's clothes
    - a proper game of chess, and stakes a gas mask on it
    - a pound of salt, and gives a string of smoked squirrels
    - to be tied up for tonight's sleepwalking, and leaves the rope as payment
    - a wheel for a barrow, and will haul one load anywhere
    - a lookout during one small burglary, and splits the take evenly
    - news of a redheaded cousin, and pays a match for every honest word
    - a sack carried past some dogs, and pays with one of the hams inside
    - a birthday song from several voices, and shares a hoarded can of cherries
    - a new crutch, and hands over the shotgun now serving as one
    - to borrow a ladder, and leaves a medal as security
    - a zombie in a green cardigan laid to rest, and offers a house key
    - a bath with someone guarding the door, and gives a razor
    - a fire lit, and has a rabbit to share once it is
    - a strong swimmer to fetch a sunken toolbox, and offers first pick
    - an introduction to any group with walls, and will spy there for you
    - a rival's hat, and pays a full canteen without explaining why
    - a baptism from anyone willing, and surrenders a set of brass knuckles
    - three yards of canvas, and offers a seat in the finished boat
    - a ring cut off a swollen finger, and lets the cutter keep it
    - an honest opinion of a poem, and pays in tobacco for a dishonest one
    - to hear a new joke, and trades the password to a nearby door
    - a pistol unjammed, and gives half its cartridges
    - a lame mule put down kindly, and shares the meat
    - a bottle kept out of reach until morning, and will then doctor anyone
    - someone to go first into a cellar, and supplies the lantern and helmet
    - a portrait drawn to send home, and pays with a jar of lard
    - lice combed out, and passes the time telling who hoards what
    - a trunk lowered from a rooftop, and gives away the block and tackle
    - to be called Judge, and will settle one dispute in your favor
    - a beehive moved by night, and promises a quart of honey
    - a pursuer told a false trail, and pays with the stolen binoculars
    - a tattoo covered over, and explains the gang's signals during the work
    - help at a friend's childbirth, and offers a sound tent
    - anything sweet, and will sharpen every blade in the party
    - a borrowed axe returned to its frightening owner, and pays in dried apples
    - company as far as the next corner, and gives a whistle for it
    - text: a ride out of town, and has five gallons of gas hidden
      when: {era: shortly}
    - a Geiger counter passed over a sack of food, and gives you the doubtful half
    - a caged finch fetched from a shaky attic, and says to keep anything else there
    - text: a pass for the roadblock, and offers a brand-new sedan
      when: {era: shortly}
    - text: civilian clothes, and will trade a uniform and carbine for them
      when: {era: shortly}
    - text: to know who won the ball game, and pays a pack of cigarettes
      when: {era: shortly}
    - heart medicine, and signs over a lakeside cabin, with directions
    - text: a roll of film developed, and gives the camera and its flashbulbs
      when: {era: shortly}
    - a partner's death confirmed, and shares the combination to their strongbox
    - text: fresh batteries for a hearing aid, and pays with a case of soup
      when: {era: shortly}
    - text: a name checked against the casualty lists, and gives a spare ration card
      when: {era: shortly}
    - text: one cup of real coffee, and offers the keys to a delivery truck
      when: {era: shortly}
    - a burn dressed, and tells which cellar has a spring in it
    - help finishing a delivery round, and lets helpers keep the undeliverable parcels
    - a wig before the family sees, and pays with a bottle of iodine
    - text: a working light bulb for a shrine, and pays ten scrap
      when: {era: long}
    - a twin bought back from kidnappers, and pledges a year's service
    - seed corn that grows true, and trades a milking goat
    - text: a robot's hand, and gives a map of the clean wells
      when: {era: long}
    - to be taught the alphabet, and pays a pigeon egg a letter
    - a grandparent's old address found, and shares whatever is under its hearth
    - text: an ogreman's tooth for a dowry, and offers a lizard-hide coat
      when: {era: long}
    - text: to taste canned peaches once, and gives a good bow for the chance
      when: {era: long}
    - text: proof of not being a thrall, and pays any examiner three scrap
      when: {era: long}
    - a toll paid at the bridge, and shows you the ford afterward
    - a strange machine's purpose explained, and gives you the spare one
    - text: a road toad taken alive, and shares the poison it yields
      when: {era: long}
    - a gambling debt cleared, and will guide you for a month
    - ashes scattered at the crater's rim, and supplies a lead apron, yours to keep
    - text: a caravan job, and gives a first week's wages to whoever vouches
      when: {era: long}

secret:
  title: Secret
  params:
    era: [shortly, long]
  deck: true
  rows:
    - was bitten this morning and has told nobody
    - carries a gun that has no firing pin
    - signals to robbers with a lantern once everyone is asleep
    - cannot see at all after dusk, and bluffs
    - sleepwalks, and unbars doors while doing it
    - has a stick of sweating dynamite in the bedroll
    - is using the name of a dead friend whose family lives nearby
    - left a partner pinned under a beam an hour ago, still alive
    - has been followed for three days by a patient dog pack
    - steals one small thing from everybody, and returns it if asked
    - knows a dry tunnel off the block, and is saving it
    - was a surgeon, and denies it for fear of being kept
    - has a fever that will be obvious, and catching, by midnight
    - screams during sleep, loudly enough to carry a block
    - is counting the party's weapons for somebody else
    - wears a lucky stone that is dangerously radioactive
    - fouled the nearest well by accident, and lets another take the blame
    - has six cans of meat strapped under a baggy coat
    - is ignored by zombies, and is terrified of what that means
    - faints at the sight of blood
    - means to kill a neighbor tonight, and has the wrong one
    - fakes the limp and can outrun anybody here
    - has already sold the party's route to an ambusher
    - slips out at midnight to feed a chained zombie
    - cannot read, and invents whatever signs and labels say
    - is keeping a giant insect's egg warm, and it is due
    - was thrown out of the last shelter for sleeping on watch
    - will bolt at the first gunshot, taking the nearest pack
    - recognizes one of the party and owes that person a life
    - has a runaway friend hidden in a barrel close by
    - sets fires when anxious, and is getting anxious
    - carries a canteen of pure grain alcohol and calls it water
    - drew the map that everyone trusts, mostly from imagination
    - is worth a large bounty, and the hunter arrives tonight
    - reads lips, and has followed every whispered conversation
    - has a week to live and would welcome a dangerous job
    - swallowed a key yesterday, and its owner wants it
    - will freeze on any ladder above ten feet
    - is married to the leader of a nearby group, and fled
    - waters the medicine before trading it
    - hides a puppy that barks at the dead before anyone hears them
    - buried a rifle ten paces from here
    - has eaten human flesh, and a witness lives on this block
    - once worked on locks and can open any safe, given quiet
    - promised the same reward to another crew this morning
    - chalks a mark on every door that has food behind it
    - is a crack shot, under oath never to fire again
    - has a seizure when lights flicker, and needs holding safe
    - wears a coat taken from someone whose friends are looking for it
    - leaves food on a stranger's step each night, from other people's packs
    - saw who did the last killing here, and was seen
    - owns a flare that will summon six armed cousins
    - ran out of sedatives today and will be shaking by dark
    - mimics any voice after hearing it once
    - set the snares in the alleys and has forgotten where
    - keeps a grenade for the end, and despairs easily
    - understands the Irradiated, having lived a month among them
    - is wearing a money belt stuffed with fishing sinkers, as bait for thieves
    - plans to give the party's spare food to a hidden family
    - cannot swim, and will claim otherwise until too late
    - text: deserted from the roadblock and knows tonight's password
      when: {era: shortly}
    - shut a shelter door on forty neighbors, and one survived
    - text: is a plainclothes officer listing looters for the firing squad
      when: {era: shortly}
    - broke out of a cell yesterday, and deserved to be in it
    - carries a pack so thick with fallout that it sickens whoever sleeps beside it
    - text: knows that the army will burn this block at dawn
      when: {era: shortly}
    - text: holds one seat on tomorrow's evacuation boat
      when: {era: shortly}
    - text: is a foreign bomber's navigator, with excellent English
      when: {era: shortly}
    - text: sold fake shelters to half this street
      when: {era: shortly}
    - has a bicycle and a week's food hidden two streets away
    - was sent to warn this block of a horde, and is too ashamed of being late
    - text: prints the ration cards that everyone here is using
      when: {era: shortly}
    - text: is the deputy mayor, and now legally in charge
      when: {era: shortly}
    - carries a laboratory vial of live plague, believing it to be a cure
    - started a rumor of free food here, and the crowd gathers tonight
    - text: is an autoglot thrall who wakes to orders at a certain whistle
      when: {era: long}
    - text: has the first dryness of a thirster, and drains canteens at night
      when: {era: long}
    - text: was raised by ogremen and can call them off, once
      when: {era: long}
    - pays in cartridges that are filled with sand
    - is a gang boss's runaway heir, and searchers are one street behind
    - text: knows the phrase that makes robots stand still for a minute
      when: {era: long}
    - text: has a tracking beacon under one shoulder blade, and feels it ticking
      when: {era: long}
    - text: was frozen before the war, thawed last month, and remembers where things were kept
      when: {era: long}
    - hides a third eye that sees warm bodies through walls
    - stole a camp's only pump handle, and the whole camp is coming
    - text: smells of lizard musk after robbing a nest this morning
      when: {era: long}
    - owes a press gang one captive by sunrise
    - has begun shedding skin like a snake, and will be helpless tonight
    - has a pound of clean seed wheat sewn into a leaking hem
    - is scouting the block for forty refugees who mean to take it

# Rumours about one building, each with its truth and the fact behind it.
rumours:
  extends: rumour
  when: {tone: mixed}
  rows:
    - id: put-ear
      text: Put your ear to the hydrant outside ${about}. It gurgles.
      truth: "true"
      fact: A wrench draws five gallons of clean water a day.
    - id: dead-cross
      text: The dead cross the street sooner than pass the lamppost by ${about}.
      truth: "true"
      fact: Its base is packed with mothballs. A pocketful repels one zombie for an hour.
    - id: wrecked-sedan
      text: That wrecked sedan a block past ${about} sits awfully low at the back.
      truth: "true"
      fact: The trunk holds six lead aprons from a dentist's office.
    - id: dentist-sets
      text: A dentist sets up outside ${about} at noon, and she has real ether.
      truth: "true"
      fact: She trades a bottle for an afternoon of holding patients down.
    - id: crows-pay
      text: Crows at ${about} will pay you for crusts.
      truth: "true"
      fact: They bring buttons, then keys, and on the third visit a live cartridge.
    - id: rope-storm
      text: There's a rope down the storm drain by ${about}, and it isn't there by accident.
      truth: "true"
      fact: A smuggler cools six bottles of beer on it, and checks them at dusk.
    - id: see-whole
      text: You can see the whole block from the pole outside ${about}.
      truth: "true"
      fact: Climbers spot anything coming ten minutes early. The fourth spike is loose.
    - id: dont-sit
      text: Don't sit on the bench by ${about}. Everybody who does loses their hair.
      truth: "true"
      fact: A radium needle is lodged in the slats. Doctors would pay for it.
    - id: leave-broken
      text: Leave a broken thing on the curb at ${about} and it comes back fixed.
      truth: "true"
      fact: A burnt, lonely machinist does it overnight, and would love to be thanked.
    - id: hen-laying
      text: A hen is laying somewhere around ${about}. I've heard her brag.
      truth: "true"
      fact: She nests in a hubcap at the curb. Four eggs so far.
    - id: three-people
      text: Three people have lost a boot behind ${about}.
      truth: "true"
      fact: Tar lies under the dust. It stops anything that is chased across it.
    - id: mailbox-warm
      text: The mailbox up the street from ${about} is warm at night.
      truth: "true"
      fact: A runaway apprentice sleeps inside, and can pick nearly any lock.
    - id: card-sharp
      text: A card sharp got buried by ${about} with everything up his sleeves.
      truth: "true"
      fact: The shallow alley grave holds five aces and a derringer.
    - id: whisper-drain
      text: Whisper at the drain by ${about} and they hear you at the corner.
      truth: "true"
      fact: The pipe carries both ways. Looters make their plans at the other end.
    - id: dead-stops
      text: One of the dead stops outside ${about} every evening to wind its watch.
      truth: "true"
      fact: Six o'clock exactly. It notices nothing for that minute, and wears a holster.
    - id: those-toadstools
      text: Those toadstools behind ${about} will put a horse to sleep.
      truth: "true"
      fact: One cap in a stew drops a grown man for three hours.
    - id: yellow-dog
      text: There's a yellow dog at ${about} that knows who's been bitten.
      truth: "true"
      fact: She growls at the contaminated, and follows anyone who pulls her thorn.
    - id: sidewalk-rings
      text: The sidewalk rings hollow outside ${about}.
      truth: "true"
      fact: A cable vault below sleeps four, and the hatch bolts from inside.
    - id: ghost-white
      text: A ghost in white walks past ${about} every night.
      truth: "false"
      fact: It is a beekeeper in a veil, moving hives. She trades honey.
    - id: live-bomb
      text: There's a live bomb under the street at ${about}. You can hear it tick.
      truth: "false"
      fact: A metronome scares people off a fuel cache beneath the manhole.
    - id: puddle-cures
      text: The puddle outside ${about} cures burns.
      truth: "false"
      fact: A quack spreads the tale. His takings are behind the loose curbstone.
    - id: gold-gutter
      text: There's gold in the gutter at ${about}, painted to look like bricks.
      truth: "false"
      fact: Just bricks. The last hopeful left a good pick and a wheelbarrow.
    - id: cannibal-does
      text: A cannibal does his cooking a street behind ${about}.
      truth: "false"
      fact: He roasts rats, sells them cheap, and sees everyone who passes.
    - id: tiger-lives
      text: A tiger lives behind ${about}. I heard it roar.
      truth: "false"
      fact: A trapper works a rosined string and a bucket. The trick scatters dogs.
    - id: anybody-touches
      text: Anybody who touches the red cart up the street from ${about} dies in a week.
      truth: "false"
      fact: Its owner said so, then left town. It rolls silently and carries plenty.
    - id: enemy-spies
      text: Enemy spies flash signals from beside ${about} on fine evenings.
      truth: "false"
      fact: Sun catches a rifle scope, snagged high on a lamppost.
    - id: hanged-preacher
      text: They hanged a preacher outside ${about}, and he still won't rot.
      truth: "false"
      fact: It is a tailor's dummy, dressed in a fine lined overcoat.
    - id: baby-cries
      text: A baby cries under the grating by ${about}. Nobody dares look.
      truth: "false"
      fact: It is a stranded cat, and a superb mouser. Any trader would bid.
    - id: subway-entrance
      text: There's a subway entrance a block behind ${about} that runs clear out of town.
      truth: "false"
      fact: The steps end at a public washroom with a full, clean cistern.
    - id: motorcycle-under
      text: There's a motorcycle under a tarp a street behind ${about}, ready to go.
      truth: half
      fact: It needs a chain. The chain is holding a nearby gate shut.
    - id: doctor-sleeps
      text: A doctor sleeps in a dead bus a block past ${about}.
      truth: half
      fact: A horse doctor. The stitches are excellent and the doses alarming.
    - id: sank-crate
      text: Somebody sank a crate of guns in the drain by ${about}.
      truth: half
      fact: Starter pistols, twelve of them, with blanks. They look real enough.
    - id: fortune-teller
      text: The fortune-teller outside ${about} is never wrong.
      truth: half
      fact: She eavesdrops for a living. One meal buys one real local secret.
    - id: dead-cant
      text: The dead can't see you if you stand on the manhole by ${about}.
      truth: half
      fact: Sewer gas hides your scent there. Two minutes of it makes you faint.
    - id: barrel-whiskey
      text: There's a keg of whiskey buried behind ${about}.
      truth: half
      fact: Wood alcohol. It burns cleanly in lamps and blinds anyone who drinks.
    - id: talking-bird
      text: A talking bird near ${about} knows the combination to a safe.
      truth: half
      fact: It recites three numbers. They open the toolbox chained beneath its lamppost.
    - id: killer-hire
      text: A killer for hire takes orders at the phone booth a block past ${about}.
      truth: half
      fact: She takes the fee, warns the victim, and sells safe passage to both.
    - id: boat-alley
      text: There's a boat two streets behind ${about}, of all things.
      truth: half
      fact: The hull is stove in, but the flares and anchor line are good.
    - id: bread-truck
      when: {era: shortly}
      text: A bread truck went into a crater two streets past ${about} and nobody's been down.
      truth: "true"
      fact: The loaves are green, but forty tins of fruitcake are sound.
    - id: cop-threw
      when: {era: shortly}
      text: A cop threw his whole uniform down the drain outside ${about} and walked off.
      truth: "true"
      fact: Badge, whistle and belt hang in reach. Checkpoints still respect them.
    - id: police-call
      when: {era: shortly}
      text: The police call box by ${about} still works.
      truth: "true"
      fact: Its battery reaches one dispatcher, alone, who knows which streets are open.
    - id: army-sprayed
      when: {era: shortly}
      text: The army sprayed a yellow X outside ${about} last night.
      truth: "true"
      fact: It marks a supply drop, due at dawn. Two other gangs know.
    - id: man-sells
      when: {era: shortly}
      text: A man sells exit passes from a hearse that stops by ${about}.
      truth: "true"
      fact: Good forgeries, three cans apiece. They fail if the ink gets wet.
    - id: salesman-car
      when: {era: shortly}
      text: A salesman's car has sat a block past ${about} since the sirens, samples and all.
      truth: "true"
      fact: He sold surgical supplies. The key is on the front tire.
    - id: girl-writes
      when: {era: shortly}
      text: Some girl a street from ${about} writes down everyone she sees go past alive.
      truth: "true"
      fact: She has nine hundred names, with directions taken. A lookup costs one candy.
    - id: relief-trucks
      when: {era: shortly}
      text: Relief trucks are coming to ${about} on Friday.
      truth: "false"
      fact: A thief wants homes left empty Friday. He is sometimes there, hanging posters.
    - id: enemy-paratroopers
      when: {era: shortly}
      text: Enemy paratroopers landed right behind ${about}.
      truth: "false"
      fact: A weather balloon did. Its silk, cord and battery are still there.
    - id: governor-lying
      when: {era: shortly}
      text: The governor's lying dead in a limousine a block past ${about}.
      truth: "false"
      fact: It is his chauffeur, with a road map marking the governor's bunker.
    - id: wash-fountain
      when: {era: shortly}
      text: Wash in the fountain two streets from ${about} and the fallout can't stick.
      truth: "false"
      fact: The water is hot with it. A dropped dosimeter lies on the bottom.
    - id: armored-car
      when: {era: shortly}
      text: An armored car tipped over two streets past ${about} with the payroll inside.
      truth: half
      fact: The money burned. The guards' two vests and tear gas did not.
    - id: movie-star
      when: {era: shortly}
      text: A movie star is living in a trailer a block behind ${about}.
      truth: half
      fact: Her stunt double, who can drive or fall off anything and wants work.
    - id: guard-left
      when: {era: shortly}
      text: The Guard left a machine gun set up a block past ${about}.
      truth: half
      fact: They took the bolt. Nobody facing it can tell.
    - id: tanker-fresh
      when: {era: shortly}
      text: There's a tanker of fresh milk stalled two streets from ${about}.
      truth: half
      fact: It has turned to a crude cheese. Three hundred pounds are edible.
    - id: apple-tree
      when: {era: long}
      text: The apple tree a block behind ${about} bears fruit you can actually eat.
      truth: "true"
      fact: Only the grafted north bough is clean. Cuttings fetch ten scrap each.
    - id: grandma-said
      when: {era: long}
      text: Grandma said there's copper under the street at ${about}, thick as your arm.
      truth: "true"
      fact: A day's digging yields thirty scrap and makes plenty of noise.
    - id: ogremen-take
      when: {era: long}
      text: Ogremen take their hats off when they pass ${about}.
      truth: "true"
      fact: Their chief lies under the curbside cairn. They will not fight beside it.
    - id: robot-buried
      when: {era: long}
      text: A robot's buried to the neck outside ${about}, and it still talks.
      truth: "true"
      fact: It answers one repair question for each spoonful of oil.
    - id: drones-fall
      when: {era: long}
      text: Drones fall out of the sky over ${about}.
      truth: "true"
      fact: A junkyard magnet is buried at the curb. Three wrecks are stuck there.
    - id: caravans-leave
      when: {era: long}
      text: Caravans leave their dues in a parking meter by ${about}.
      truth: "true"
      fact: Eighteen scrap, collected by bandits each new moon. That is tomorrow.
    - id: scythe-lizard
      when: {era: long}
      text: A scythe lizard sheds against the hydrant by ${about} each spring.
      truth: "true"
      fact: The skin is there. Small predators flee whoever wears it.
    - id: iron-man
      when: {era: long}
      text: The iron man up the street from ${about} wakes up if you say the old pledge.
      truth: "false"
      fact: It is a statue. Believers have stuffed its mouth with fourteen scrap.
    - id: old-ones
      when: {era: long}
      text: The old ones left a door to the moon a block behind ${about}.
      truth: "false"
      fact: A coin-operated rocket ride, with a sound motor worth twelve scrap.
    - id: thirsters-poisoned
      when: {era: long}
      text: Thirsters have poisoned the pump by ${about}.
      truth: "false"
      fact: A water seller invented that, and fills her barrels there at midnight.
    - id: hermit-two
      when: {era: long}
      text: The hermit a street from ${about} is two hundred years old.
      truth: "false"
      fact: Third of a family sharing one beard. He has all their maps.
    - id: before-times
      when: {era: long}
      text: There's a before-times treasure sealed under the plaque at ${about}.
      truth: half
      fact: 'A time capsule: school essays, a yo-yo and a perfect city map.'
    - id: tinker-camps
      when: {era: long}
      text: The tinker who camps a street from ${about} is an autoglot spy.
      truth: half
      fact: Was. The implant failed, but still buzzes when drones are near.
    - id: whole-suit
      when: {era: long}
      text: A whole suit of power armor is lying in the weeds by ${about}.
      truth: half
      fact: One leg only. The battery in it could light a village.
    - id: blue-moss
      when: {era: long}
      text: The blue moss on the curb at ${about} draws out radiation.
      truth: half
      fact: It only changes color near it, which makes a fair detector.
    - id: cant-read
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} carries a letter, and has never dared open it.
      truth: "true"
      fact: The news is good. Whoever tactfully reads it out gains a friend.
    - id: walked-crater
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} walked out of the crater district alive.
      truth: "true"
      fact: The route follows a streetcar cutting. It can be had for dry socks.
    - id: dont-play
      when: {about.sort: peopled}
      text: Don't play checkers with ${about.leader} at ${about}.
      truth: "true"
      fact: Undefeated and bored, ${about.leader.first} will wager nearly anything on a game.
    - id: birthday-over
      when: {about.sort: peopled}
      text: It's ${about.leader}'s birthday, over at ${about}, and nobody's remembered.
      truth: "true"
      fact: Any present at all gets the giver a hearing.
    - id: set-bone
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} can set a bone so you'd never know.
      truth: "true"
      fact: Learned on greyhounds. Patients must bring their own splints.
    - id: strangled-man
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} strangled a man over a can of beets.
      truth: "false"
      fact: The man choked. ${about.leader.first} tried to save him, and befriends anyone who listens.
    - id: never-sleeps
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} can smell a lie.
      truth: "false"
      fact: ${about.leader.first} sniffs, waits, and lets people confess. A straight face beats it.
    - id: plague-just
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} has had the plague. Somebody saw the rash.
      truth: "false"
      fact: It was poison ivy, from a hidden berry patch. Ointment buys its location.
    - id: used-judge
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} was once a judge.
      truth: half
      fact: Of livestock. Still, ${about.leader.he} cannot resist being asked for a ruling.
    - id: price-head
      when: {about.sort: peopled}
      text: There's a price on the head of ${about.leader} at ${about}.
      truth: half
      fact: A worried old friend offers it, for news alone. She pays in blankets.
    - id: got-bitten
      when: {about.sort: peopled}
      text: ${about.leader} at ${about} got bitten and never turned.
      truth: half
      fact: The zombie had no teeth. ${about.leader.first} knows where it wanders, wearing diamonds.
    - id: whistle-means
      when: {about.sort: peopled, about.heads: 2+}
      text: ${cap(about.band)} at ${about} have a whistle that means friend.
      truth: "true"
      fact: Two low notes and one high. Listen at dusk to learn it.
    - id: about-throw
      when: {about.sort: peopled, about.heads: 3+}
      text: ${cap(about.band)} at ${about} have been muttering about their leader.
      truth: half
      fact: Only over the snoring. A cure would earn everyone's gratitude.
    - id: hold-black
      when: {about.sort: peopled, about.heads: 2+}
      text: ${cap(about.band)} hold black masses at ${about}. You can hear the chanting.
      truth: "false"
      fact: They are practicing close harmony, and will feed a decent tenor.
    - id: last-scavenger
      when: {about.sort: vacant}
      text: The last scavenger into ${about} left his pack outside and never came for it.
      truth: "true"
      fact: 'It is under a drain cover: rope, chalk and a carbide lamp.'
    - id: pacing-off
      when: {about.sort: vacant}
      text: Somebody's been pacing off ${about} and taking measurements.
      truth: "true"
      fact: A burglar, who has lost her nerve and will sell the floor plan.
    - id: pigeons-roost
      when: {about.sort: vacant}
      text: Pigeons roost along the back of ${about} by the dozen.
      truth: "true"
      fact: A net and a ladder at dusk would feed six people.
    - id: downspout-rattles
      when: {about.sort: vacant}
      text: The downspout at ${about} rattles when it rains.
      truth: "true"
      fact: A spice tin jammed in the elbow holds twenty pistol rounds.
    - id: family-living
      when: {about.sort: vacant}
      text: There's a family living in ${about}. I've seen their wash out.
      truth: "false"
      fact: A claim jumper hangs it to deter rivals. The clothes are good wool.
    - id: doorstep-mined
      when: {about.sort: vacant}
      text: The doorstep of ${about} is mined.
      truth: "false"
      fact: The buried disk is a pie tin, covering a jar of matches.
    - id: light-moves
      when: {about.sort: vacant}
      text: A light moves around in ${about} after midnight.
      truth: half
      fact: It is a reflection. The real lantern belongs to a bootlegger across the street.
    - id: owner-coming
      when: {about.sort: vacant}
      text: The owner of ${about} is coming back with a gang.
      truth: half
      fact: A nephew is, alone and frightened. He would pay for company going in.
    - id: tramps-chalked
      when: {about.sort: vacant}
      text: Tramps have chalked a death sign on ${about}.
      truth: half
      fact: The sign means bad water. Its arrow points to a good seep.
    - id: never-frosts
      when: {about.sort: wreck}
      text: Snow won't lie on the curb by ${about}, they say.
      truth: "true"
      fact: Coal smolders below. It bakes a buried potato in an hour.
    - id: when-went
      when: {about.sort: wreck}
      text: When ${about} went, the strongbox flew clean across the street.
      truth: "true"
      fact: It is embedded in the far gutter, one hinge sprung.
    - id: bathtub-what
      when: {about.sort: wreck}
      text: The bathtub from ${about} landed two streets off, not a scratch on it.
      truth: "true"
      fact: Cast iron. It stops bullets, and two people can carry it.
    - id: good-shove
      when: {about.sort: wreck}
      text: One good shove would bring down more of ${about}.
      truth: "true"
      fact: Lever at the foot of the back wall. The slide blocks pursuit or buries it.
    - id: hear-woman
      when: {about.sort: wreck}
      text: You can hear a woman singing in the ruins of ${about}.
      truth: "false"
      fact: Wind crosses twenty feet of sound copper pipe, enough for a still.
    - id: bomb-name
      when: {about.sort: wreck}
      text: A bomb with a name painted on it is lying a block behind ${about}.
      truth: "false"
      fact: A water heater, with the maker's name. It holds thirty drinkable gallons.
    - id: what-happened
      when: {about.sort: wreck}
      text: Somebody round here blames himself for ${about}.
      truth: "true"
      fact: He had nothing to do with it, but leaves food at the curb every morning.
    - id: ashes-full
      when: {about.sort: wreck}
      text: The ruins of ${about} are full of diamonds.
      truth: "false"
      fact: Fused glass. The long shards take an edge like a scalpel.
    - id: snakes-taken
      when: {about.sort: wreck}
      text: Snakes have taken over the bricks at ${about}.
      truth: "false"
      fact: Harmless eels, in a flooded hole by the curb. They fry well.
    - id: footprints-point
      when: {about.state: hiding}
      text: The footprints outside ${about} all point away from it.
      truth: "true"
      fact: Someone hiding there walked in backward, and is proud of it.
    - id: stray-cat
      when: {about.state: hiding}
      text: The stray cat at ${about} is getting fat.
      truth: "true"
      fact: Someone inside feeds it. A message on its collar gets an answer.
    - id: everyone-died
      when: {about.state: hiding}
      text: Everyone at ${about} died of fever. I had it from a peddler.
      truth: "false"
      fact: The living paid him to say so, and will trade to keep the secret.
    - id: thief-comes
      when: {about.state: hiding}
      text: A thief comes out of ${about} at night and robs the gardens.
      truth: half
      fact: It happened once, and each turnip was paid for with a silver spoon.
    - id: stand-downwind
      when: {about.sort: secret}
      text: Stand very still by ${about} and you'll hear breathing.
      truth: "true"
      fact: Someone is alive in there. The pipe that carries it will carry speech.
    - id: coughing-just
      when: {about.sort: secret}
      text: That coughing at ${about} is just one of the dead.
      truth: "false"
      fact: Zombies never cough. It is a living person, who will remember a gift of water.
    - id: ghost-answers
      when: {about.sort: secret}
      text: A ghost at ${about} answers questions, one knock for yes.
      truth: half
      fact: The knocker is alive, and knows the block well.
    - id: dog-keeps
      when: {about.state: trapped}
      text: A dog keeps digging at the same spot by ${about}.
      truth: "true"
      fact: It smells someone trapped. Starting there saves an hour's work.
    - id: fellows-heard
      when: {about.state: trapped}
      text: Some fellows heard shouts from ${about} and went for tools.
      truth: half
      fact: They lost their nerve. Their jack and pry bar lie at the corner.
    - id: banging-only
      when: {about.state: trapped}
      text: That banging at ${about} is only a loose pipe.
      truth: "false"
      fact: It stops if you shout. Someone trapped is swinging it, more weakly each day.
    - id: paying-people
      when: {about.state: crowd}
      text: Somebody's paying people to stand in that crowd at ${about}.
      truth: "true"
      fact: A pickpocket hires six for cover. Threaten exposure and she splits the take.
    - id: theyre-handing
      when: {about.state: crowd}
      text: They're handing out numbers for a turn at ${about}.
      truth: half
      fact: A prankster made the tickets, but the crowd honors them. He has number two.
    - id: dead-turn
      when: {about.state: horde}
      text: The dead at ${about} all turn west at sundown, rain or shine.
      truth: "true"
      fact: For five minutes, anyone can walk up from the east.
    - id: dead-giving
      when: {about.state: horde}
      text: One of the dead at ${about} is giving the orders.
      truth: half
      fact: They merely follow its squeaking shoe. Any similar squeak leads them off.
    - id: getting-near
      when: {about.sort: mobbed}
      text: There's no getting near ${about} through that mob.
      truth: "false"
      fact: A gutter culvert runs under their feet, and comes up out back.
    - id: mob-trampled
      when: {about.sort: mobbed}
      text: That mob at ${about} has trampled a fortune into the street.
      truth: "true"
      fact: Draw them off and ten minutes' gleaning yields boots, rings and a revolver.
    - id: whoever-cleaned
      when: {about.state: ransacked}
      text: Whoever cleaned out ${about} took more than they could carry.
      truth: "true"
      fact: They stashed one sack down a drain, and return for it tonight.
    - id: whoever-barricaded
      when: {about.state: sealed}
      text: Whoever barricaded ${about} left a key outside.
      truth: half
      fact: Of a sort. A wrecking bar lies under the step.
    - id: whoever-stands
      when: {about.state: guarded}
      text: Whoever stands watch at ${about} would do anything for tobacco.
      truth: "true"
      fact: One smoke, tossed from a distance, buys five minutes' talk.
    - id: theyve-struck
      when: {about.state: digging}
      text: They've struck gold at ${about}. Why else would anyone dig?
      truth: "false"
      fact: No gold, and two shovels broken. A sound one buys a hearing.
    - id: camped-seen
      when: {about.state: visitors}
      text: ${about.leader}, camped at ${about}, has seen a town with electric light.
      truth: half
      fact: Once, from across a river. ${about.leader.first} will sketch the way for a meal.
    - id: folks-built
      when: {about.family: home}
      text: The folks who built ${about} buried a saint in the yard for luck.
      truth: "true"
      fact: Upside down by the back wall, nine inches tall, solid silver.
    - id: body-under
      when: {about.family: home}
      text: There's a body under the rosebush at ${about}.
      truth: "false"
      fact: The long bundle is a duck gun, greased and wrapped in oilcloth.
    - id: last-delivery
      when: {about.family: shop}
      text: The last delivery for ${about} never got unloaded.
      truth: half
      fact: 'The van is two streets off. Wrong order: two hundred mousetraps.'
    - id: window-washers
      when: {about.family: tower}
      text: The window washers' rig from ${about} came down in one piece.
      truth: "true"
      fact: It lies a street away, with pulleys and two hundred feet of rope.
    - id: lake-fuel
      when: {about.family: works}
      text: There's a lake of fuel under ${about}.
      truth: half
      fact: Only a slick, in the curbside sump. Skimming yields two gallons.
    - id: put-more
      when: {about.family: civic}
      text: They put more than papers in the cornerstone of ${about}.
      truth: "true"
      fact: The masons added a bottle of brandy and a plan of the sewers.
    - id: manager-got
      when: {about.trade: bank}
      weight: 6
      text: The vice president of ${about} got away with everything.
      truth: "false"
      fact: He got eleven feet. His hat and key ring lie in the gutter.
    - id: cops-used
      when: {about.trade: [bar, liquor store]}
      weight: 6
      text: The cops used to collect their cut behind ${about}.
      truth: "true"
      fact: The last payoff, four pints of rye, is inside the meter box there.
    - id: grease-bin
      when: {about.trade: [diner, cafe, burger joint, fine restaurant]}
      weight: 6
      text: The grease bin behind ${about} is worth more than the kitchen.
      truth: half
      fact: Nobody could eat it, but it would make sixty candles.

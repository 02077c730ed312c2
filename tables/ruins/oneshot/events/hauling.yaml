# Events in which a culprit found some way to move a big load unseen.
hauling_events_a:
  extends: event
  rows:
    - id: bed-on-wheels
      when: {trouble: hauling}
      trade: house
      heads: 2
      left: owed
      is_pinned: true
      deed: ${villain} borrowed a curtained bed on wagon wheels from ${site}, to move the load, and never returned it.
      lead: ${witness} lent ${caller} the bed from under an old woman at ${site}, and wants it back.
      hook: She cannot be rolled clear.
      look: An old woman lies on a quilt on the floor. Plaster sifts onto her from a crack that you can watch growing.
      who: ${witness} built the bed so that ${witness.his} mother could be moved without pain. Now the ceiling is falling, and the invalid says to leave her. "She means it. Take her feet." Going gently takes ${check.agility}, or the bearers take ${hurt}. Going fast is safe for them, and breaks her hip.
      hidden: The mother's street mirror, on its jointed pole, is in the trunk. It shows what is behind any corner, transom or high window.
      gist: A curtain in a door
      is_told: true
      clue: ${witness} went looking for the bed, and found one of its curtains caught in the door of ${finale}. It would not pull free.
      heard: 'While they lifted the old woman down, ${witness} heard the borrower say, quite low:'
      found: The borrower knelt to tuck the old woman in, and lost a paper in the folds of her quilt.
      rumour:
        use: hearsay
        set:
          text: ${witness} has put ${witness.his} own mother on the floor, to hurry her along.
          truth: "false"
          fact: The old woman offered the bed herself. She likes to be of use.
      stake: You trued the wheels for a bed at ${site}, and were the first to take its owner for a ride.
      after: ${witness} moves ${witness.his} mother to the kitchen, where she can see the stove and give orders. She asks after her bearers by name.
      props: invalid's quilt (mattress) in main; fallen plaster (heap) in main; trunk in main; people in main; paper in invalid's quilt; secret in trunk
    - id: the-lamed-mule
      when: {trouble: hauling}
      trade: green grocer
      heads: 2
      left: paid
      deed: ${villain} hired the mule and covered wagon from ${site}, drove too fast, and later paid for the damage.
      lead: The mule at ${site} cannot put one foot to the ground. The last to hire her was ${caller}.
      hook: Three good legs, and an offer.
      look: A mule stands among the bins with one hoof lifted. A man in a rubber apron is feeling along its ribs.
      who: ${witness} has until the slaughterman finishes his pipe to take a quarter of the meat, or refuse. "Eleven years, and she never once kicked me. What would you do?" Slung from the rafters, she might mend, and would eat for months without working. Hoisting her takes ${check.brawn}.
      hidden: A spare block and tackle lies under the bins, well greased. It lifts a person to a roof, or draws a grating out of a wall.
      gist: The mule's day book
      clue: A book of the mule's work hangs by her harness. One entry says where she was fetched from afterward, which was ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: What Dolly Did
          lines:
            - Turnips, to the corner and back | 2 loads
            - Ashes | 1 load
            - Hired out. I was asked to stay home | 1 load
            - Found tied outside ${finale.called}, wagon empty, shaking | 1 mule
            - Steps home, on three legs | 412
            - Times she stopped to see if I was coming | 9
          signed: ${witness}
      heard: '${witness} was on the far side of the mule, buckling up, when the customer told her:'
      found: A paper has slid down behind the wagon seat, where the driver sat on it.
      rumour:
        use: hearsay
        set:
          text: There'll be fresh meat at ${site} before long. Bring a dish.
          truth: half
          fact: An offer has been made for the mule. Nobody has shaken hands on it.
      stake: When you could not walk, the mule from ${site} brought you home. ${witness} charged nothing.
      after: ${witness} takes to the shafts of the wagon, and pulls it alone. If the mule was spared, in time she limps along behind, and will not be left at home.
      props: lame mule (large animal) in main; produce bin in main; harness hook (rope) in main; covered wagon (cart) in yard; clue in harness hook; secret in produce bin; paper in covered wagon
    - id: gap-in-the-wall
      when: {will: hard, trouble: hauling}
      trade: machine shop
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} stole a closed freight wagon from ${site}. It had been stopping a hole in the wall.
      lead: They are begging bricks at ${site}, and cursing ${caller}, who had only asked to look at their wagon.
      hook: Nine bricks short.
      look: A new wall stands chest high across a hole, its mortar still soft. Gray hands come over the top and take a brick away.
      who: ${witness} lays bricks about as fast as two corpses pull them down. An apprentice mixes mortar, and is too tired to stand. "I can talk or I can build." The wall needs ten minutes with nothing touching it, so somebody must go around outside and draw them off.
      hidden: The wagon's screw jack was left behind. It raises a shutter, or lifts a door off its hinges, with no noise but a slow tick.
      foe: Atomic Zombie
      foes: 2
      avoid: Walk backward ahead of them, rattling a can, and shut the yard gate on them.
      gist: Figures on the lathe
      test: ${check.education}
      clue: The thief worked a sum in chalk on the lathe, to see if the wagon would fit. It is a doorway's width, and the paces from here to ${finale}.
      heard: 'The visitor lay under the wagon, looking at the axles. ${witness} heard this come out:'
      found: A paper lies near where the wagon stood, with the print of one wheel across it.
      rumour:
        use: hearsay
        set:
          text: Keep away from the back of ${site}. It's half open to whatever comes.
          truth: "true"
          fact: A wagon used to plug the hole, and it was stolen.
      stake: It was your idea to stop the hole at ${site} with a wagon. You said that bricks could wait.
      after: The wall at ${site} sets crooked, and holds. ${witness} has the apprentice scratch the players' names in the top course.
      props: new wall (sandbags) in main by wall; lathe in main; mortar tub (bucket) in main; workbench in main; foes in yard; clue in lathe; paper in new wall; secret in workbench
    - id: counted-steps
      when: {trouble: hauling, will: hard}
      trade: appliance store
      heads: 2
      left: scared
      is_pinned: true
      deed: ${villain} took the covered icebox cart from ${site}, and made its owner pull it, blindfolded, at knifepoint.
      lead: ${witness} went out of ${site} with ${caller}, came home with bleeding shoulders, and has not opened since.
      hook: A string across the doorway.
      look: The iceboxes have been pushed into a ring. A taut string crosses the way in, and a woman with a covered dish is walking toward it.
      who: ${witness} sits inside the ring, and has just tied the string to a shotgun. ${cap(witness.his)} sister is bringing a meal, and does not know. Catching the sister takes ${check.agility}, or she takes ${hurt_badly}. "It wasn't meant for her. I was told I'd be called on again."
      hidden: The gun comes off its clamp with one shell left. Strung across any doorway, it does ${hurt_badly} to the first thing through.
      gist: Steps, counted blind
      is_told: true
      clue: ${witness} saw nothing, but counted every step and turn of the way home, and cannot stop repeating them. Reversed, the count leads from this door to ${finale}.
      heard: 'Under the blindfold there was nothing to do but listen. ${witness} heard, from behind the cart:'
      found: The blindfold is in the trash can. It was a pocket handkerchief, and a paper came out of the pocket with it.
      rumour:
        use: hearsay
        set:
          text: ${witness} has got something valuable in there. Why else shut up shop?
          truth: "false"
          fact: There is only a frightened shopkeeper, and a gun aimed at the door.
      stake: ${witness} used to whistle on deliveries, and you told the time by it. You miss it.
      after: ${witness} pushes the iceboxes back against the wall, one a day. It is a long while before ${witness.he} can cross a room without counting.
      props: 5 icebox in main; spring gun (trap) in door!; trash can in main; people in main; secret in spring gun; paper in trash can
    - id: the-yellow-flag
      when: {trouble: hauling}
      trade: donut shop
      heads: 4
      left: fooled
      is_pinned: true
      deed: ${villain} talked ${site} out of its delivery wagon, and hung a fever flag on it, so that nobody would look inside.
      lead: A wagon from ${site} was seen under a fever flag, with ${caller} pushing. People are gathering planks.
      hook: Being nailed in, for nothing.
      look: Two men with rags over their mouths are boarding up the door. Someone inside is holding both bare arms against the glass, to show them.
      who: ${witness} lent the wagon for an errand, and knew nothing of any flag. ${cap(witness.his)} niece has a cough, from the flour, and has been heard. The two neighbors lost family to fever, and have four planks to go. "Forty days, they say. We have food for six."
      hidden: The nailers own a long claw bar, padded with tape, and will lend it once ashamed. It draws nails and hasps without a squeak.
      foe: Local
      foes: 2
      avoid: Squeeze in, and drink from the niece's cup where they can see it.
      gist: What chocked the wheel
      clue: The wagon is back in the yard. Jammed in its brake, for a chock, is a bundle of old mail, all addressed to ${finale}.
      heard: '${witness} went for the wagon''s key, and came back in time to hear the borrower say:'
      found: The yellow flag is rolled up inside the wagon, and a paper has been rolled up with it by mistake.
      rumour:
        use: hearsay
        set:
          text: There's fever at ${site}. They've been carting them out.
          truth: "false"
          fact: Nobody there has fever. The flag was hung to keep people from looking.
      stake: You ate at ${site} just before the talk of fever began. People have started standing back from you.
      after: The planks come off ${site}, but the customers are slow to return. One of the nailers comes in first, and sits in the window, eating.
      props: planks (plank) in street by door; delivery wagon (cart) in yard; tool box (bucket) in street; foes in street; people in main; clue in delivery wagon; paper in delivery wagon; secret in tool box
    - id: the-wedding-swan
      when: {trouble: hauling, tone: mixed}
      trade: bridal shop
      heads: 3
      left: owed
      deed: ${villain} rented the hollow parade swan from ${site}, and moved the load inside it. Those who saw blamed drink.
      lead: Two people saw ${caller} leave ${site} with a swan nine feet tall. Both have taken the pledge.
      hook: No swan, no wedding.
      look: A bride of eighty sits on a hatbox with her arms folded. Her groom is being fitted with a pair of cardboard wings.
      who: ${witness} promised this bride an entrance by swan, and has eaten the deposit. The groom has waited fifty years, and cannot lift her. "Four legs, a bedsheet and somebody's arm for the neck. Who has a long arm?" She will go through with it if the players glide.
      hidden: The bride's train is forty feet of parachute silk, and she has no use for it afterward. Knotted, it bears two climbers at once.
      gist: An overdue notice
      clue: On the spike by the till is a copy of an overdue notice. ${witness} traced the swan by its molt, as far as ${finale}.
      paper:
        use: paper
        set:
          form: letter
          heading: Second Notice
          lines:
            - To the party with our swan.
            - It is no use saying that you have not got it. There are feathers all the way to ${finale.called}, and a beak mark on the door frame.
            - She is not built for freight. She has carried sixty brides, and only dropped two.
            - If she must be kept indoors, the neck unscrews. Please do this where children cannot see.
          signed: ${witness}
      heard: 'The customer climbed inside to try the fit, and ${witness} heard the swan remark:'
      found: A paper fell out under the swan's tail as it left, and has been put in a hatbox for safety.
      rumour:
        use: hearsay
        set:
          text: I saw a swan go by as big as a bread truck, and I'd only had the one.
          truth: "true"
          fact: It belongs to ${site}. It is feathers and chicken wire, on wheels.
      stake: You have agreed to stand up at a wedding at ${site}. The groom says that he cannot wait much longer.
      after: ${witness} has so many requests for the new swan that ${witness.he} offers the players steady work. The bride tells everybody that it was rather lumpy.
      props: hatbox (crate) in main; till in main; bridal train (rug) in main; mirror in main; clue in till; paper in hatbox; secret in bridal train
    - id: all-the-left-skates
      when: {trouble: hauling, tone: mixed}
      trade: roller rink
      heads: 3
      left: robbed
      is_pinned: true
      deed: ${villain} stole every left skate from ${site}, and bolted them under a packing case. It rolled without a sound.
      lead: ${caller} went into ${site} for a size nine, and now the skaters there are going in circles.
      hook: Right feet only.
      look: Two large women in numbered jerseys scoot around the floor on one skate each. Somebody with a whistle is on a chair, out of reach.
      who: ${witness} bet the rink on a race against the Mangler sisters, and the home team has quit for want of skates. "Three laps. Anything goes but teeth." Each lap is ${check.agility} to pass or ${check.brawn} to flatten, and a failure takes ${hurt}. Two laps in three save the building.
      hidden: A coffee can of ball bearings is kept behind the organ. Poured across a floor, it upsets whatever comes running, on any number of legs.
      gist: Forty little wheel tracks
      test: ${check.senses}
      clue: The skates were chalked for the rink. Faint white lines, forty abreast, start at the door. They pull steadily to the left, and fetch up at ${finale}.
      heard: '${witness} was up the ladder, looking for a nine, and the voice below was saying:'
      found: The thief needed both hands, and left a paper tucked in the toe of a right skate.
      rumour:
        use: hearsay
        set:
          text: There's a gang of one-legged men on the block. They did ${site}.
          truth: "false"
          fact: It was one thief, who emptied the nearer rack.
      stake: You were the home team's best blocker at ${site}, until the business with the referee's ear.
      after: One-skate racing catches on, and ${witness} claims to have invented it. The Mangler sisters send the players a cake, with a challenge baked in it.
      props: skate rack (shelf) in main; organ in main; chalk tracks (mat) in door; clue in chalk tracks; paper in skate rack; secret in organ
    - id: from-head-office
      when: {trouble: hauling, tone: mixed}
      trade: catalog shop
      left: fooled
      rules_out: colanders
      deed: ${villain} posed at ${site} as an inspector from Head Office, and recalled its biggest crate, with the hand truck.
      lead: ${witness} is telling everybody that ${caller} came to ${site} from Head Office, and that deliveries will resume.
      hook: Head Office, it seems, has not forgotten.
      look: Bunting hangs over the order desk. The shop's goods are stacked by the door, tagged for return, down to the stove.
      who: ${witness} has never missed a monthly report, and has never had a reply. Now ${witness.he} takes the players for the truck, and wants them to carry off ${witness.his} food and bedding too. "Was there any message for me?" Company records are shown only to staff. They can pretend, or explain.
      hidden: A salesman's ring holds a sample key for every lock in the catalog. One fits any ordinary door, after five minutes of trying.
      gist: The return slip
      clue: Nothing leaves here without a return slip. The carbon is on the order desk, and the inspector, flustered, gave a true destination, which is ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Form 12, Goods Returned
          lines:
            - One crate, our largest. One hand truck, with straps.
            - Reason for return, "Never you mind." I have ticked Other.
            - Forward to ${finale.called}. I had not known that we had a branch there.
            - Remarks. It was very good to see somebody. I always said that you were only busy.
            - I have not taken my vacation, in case you called.
          signed: ${witness}
      heard: '${witness} took down the inspector''s every word, in case it was policy. This is underlined:'
      found: The inspector left a paper on the counter. ${witness} has filed it, unread, under Confidential.
      rumour:
        use: hearsay
        set:
          text: The mail-order people are back in business. Get your orders in at ${site}.
          truth: "false"
          fact: Somebody wanted a big crate, and told a lie to get it.
      stake: Your family ordered a bicycle at ${site} when you were small. ${witness} still tells you that it is on its way.
      after: ${witness} unpacks the stove. The next monthly report is addressed to the players, and so is every one after it.
      props: order desk (desk) in main; files in main; 3 tagged goods (crate) in door; counter in main; clue in order desk; paper in files; secret in counter
    - id: never-had-a-dolly
      when: {trouble: hauling, tone: mixed, masked: false}
      trade: music store
      left: friend
      deed: ${villain} borrowed the piano dolly and its quilted hood from an old friend at ${site}, who swore to deny it.
      lead: ${caller} was seen wheeling something out of ${site}. ${witness} says that the shop has never owned anything with wheels.
      hook: Pianos are carried by hand, honest.
      look: Four deep wheel ruts cross the carpet. Somebody has scattered sheet music over them, and is doing knee bends beside an upright piano.
      who: ${witness} is loyal, and the worst liar living. "Dolly? I carry them on my back. Always have. Watch." ${cap(witness.he)} will really try, and be pinned. Getting the piano off takes ${check.brawn}. Anyone who stops ${witness.him} first, by pretending to believe it, is told everything, in grateful denials.
      hidden: One mover's quilt was left in the piano bench. Thrown over glass, spikes or barbed wire, it lets everybody cross quietly and unhurt.
      gist: Where it never went
      is_told: true
      clue: ${witness} swears that ${witness.he} certainly did not follow at a distance, to oil a wheel, and did not see the dolly go in at the door of ${finale}.
      heard: '${witness} wishes it known that ${caller} never sat at that keyboard, and never said:'
      found: Among the sheet music on the carpet is one paper that is not music. It fell from the borrower's coat.
      rumour:
        use: hearsay
        set:
          text: ${witness} can carry a piano up three flights. Told me so.
          truth: "false"
          fact: The claim is new, and was made in a panic.
      stake: ${witness} once gave you an alibi. It was so bad that you were let off out of pity.
      after: ${witness} gives up lying, for the sake of ${witness.his} back. The story of the piano has got about, however, and people keep bringing things to be lifted.
      props: upright piano (piano) in main; piano bench (bench) in main; rutted carpet (rug) in main; paper in rutted carpet; secret in piano bench
    - id: the-chime-wagon
      when: {trouble: hauling, tone: mixed}
      trade: ice-cream parlor
      left: paid
      is_pinned: true
      deed: ${villain} hired the ice-cream wagon from ${site}, and jammed its chimes with a spoon to move the load quietly.
      lead: The wagon at ${site} keeps bursting into song, and has since ${caller} brought it back.
      hook: The dead are forming a line.
      look: A white wagon tinkles "Pop Goes the Weasel" in the middle of the shop. Four corpses stand in line beside it, holding out buttons.
      who: ${witness} has failed to stop the sprung chimes, and some old customers have remembered the tune. They stay patient as long as the line moves. There is no ice cream. "Put on a hat and look like you're scooping. The tall one always wants pistachio."
      hidden: The chime box behaves once unbolted. Wound and left anywhere, it waits two minutes and then plays, and guards of every kind go to see.
      foe: Atomic Zombie
      foes: 4
      avoid: Hand each a cone with anything in it, and take the button. They wander off, content.
      gist: A peg in the map
      clue: The wagon has a street map on its lid, with a peg for the next stop. The customer used it, and left the peg in ${finale}.
      heard: 'The customer had both arms in the chimes, and ${witness} heard, between notes:'
      found: A paper is stuck to the floor of the wagon's cold box, in old syrup.
      rumour:
        use: hearsay
        set:
          text: I heard the ice-cream wagon. They've got ice cream again at ${site}.
          truth: half
          fact: It is the wagon. Look at who else is in the line.
      stake: You can never hear the tune of the wagon from ${site} without feeling in your pockets.
      after: ${witness} serves mashed turnip through a hatch, whenever the dead come by. They are no trouble, and ${witness.he} has never had so many buttons.
      props: ice-cream wagon (cart) in main; chime box (radio) in main; foes in ice-cream wagon; clue in ice-cream wagon; paper in ice-cream wagon; secret in chime box
    - id: dolores-is-loose
      when: {trouble: hauling, tone: mixed}
      trade: bait shop
      left: robbed
      rules_out: sourdough, violet-scented, martian, peppermints
      is_pinned: true
      deed: ${villain} tipped out the big lidded bait tank at ${site}, and wheeled it away to carry the load.
      lead: ${caller} has made off with the tank from ${site}, and ${witness} keeps calling for somebody named Dolores.
      hook: Dolores is in here somewhere.
      look: The floor is an inch deep in slime. Someone stands in it with one trouser leg rolled up, making kissing noises.
      who: ${witness} raised a leech from a bootlace to the size of a sofa cushion, and the tank was her home. Dolores is on the ceiling, and has tired of her owner's leg. "She likes new people. Just stand there and be warm." Whoever hurts the leech is told nothing.
      hidden: A weighted casting net hangs behind the door. Thrown, it holds any one guard until somebody cuts it out.
      foe: Giant Leech
      avoid: Hang a hot water bottle over the washtub. She drops on it, and the lid goes on.
      gist: Where the tank went
      is_told: true
      clue: ${witness} chased the tank, believing that Dolores was still in it, and saw it bumped over the sill of ${finale}. Only then did ${witness.he} notice that it was not sloshing.
      heard: '${witness} was in the back, counting worms, and thought that the visitor was telling Dolores:'
      found: A paper floated out of the thief's pocket in the spill, and has dried onto the side of the worm bin.
      rumour:
        use: hearsay
        set:
          text: ${witness} has a sweetheart at ${site}. You should see the marks on that neck.
          truth: half
          fact: Her name is Dolores, and she is a leech.
      stake: You sold ${witness} a very small leech, and said that it was full grown.
      after: Dolores moves into the bathtub, and ${witness} gives up baths. When she has young, the players get the pick of the litter.
      props: washtub (tub) in main; worm bin (produce bin) in main; casting net (web) in door; foes in main; paper in worm bin; secret in casting net

# How an escort is played: four legs, and the Wear that they leave. Its matters are person (walks), beast (is led) and load (is wheeled).
escort_shape:
  extends: shape
  rows:
    - when:
        structure: escort
      heading: The journey
      rule: The players are escorting ${subject}, called the charge. On the way to each lead, and then to the finale, play one leg from the list below. One player makes its roll, or the party pays the price named instead. Any good plan of their own also works. A failed roll still gets them through, but harms the charge, for 1 Wear. At 2 Wear or more the charge is "worn," and the finale says what that costs.
      rounds:
        - use: round
          set:
            heading: Four legs
            note: Take turns rolling, and keep the Wear where the players can see it. Once only, an hour at the refuge removes 1. If they skip a lead, skip its leg.
            slots:
              - escort leg 1
              - escort leg 2
              - escort leg 3
              - escort leg 4
      scenes:
        - use: span
          set:
            what: Characters, the opening and the charge
            short: 20
            long: 30
        - use: span
          set:
            what: Two legs and two leads
            short: 60
            long: 75
        - use: span
          set:
            what: The third leg and lead, and a faction's offer
            short: 30
            long: 45
        - use: span
          set:
            what: The last leg, and getting in
            short: 30
            long: 40
        - use: span
          set:
            what: The delivery and the choice
            short: 30
            long: 35
        - use: span
          set:
            what: An ending
            short: 10
            long: 15
      cut: Cut the third lead, and the leg that goes with it. Always play the last leg.
      stall: Ask who has hold of the charge just now, and say what is coming up the street.
escort_beats:
  extends: beat
  rows:
    - id: escort-first-leg-the-wire
      when:
        slot: escort leg 1
      label: First leg, the wire
      text: Fallen cable lies in coils from curb to curb. Threading ${subject} through takes ${check.agility}. Or one player lies across the frayed strands and is a doormat, for ${hurt} and no roll.
    - id: escort-first-leg-the-cornice
      when:
        slot: escort leg 1
      label: First leg, the cornice
      text: Grit is trickling onto ${subject} from a ledge above. With ${check.senses}, somebody looks up in time. Or a player leans over and takes the brick instead, for ${hurt} and no roll.
    - id: escort-first-leg-a-likeness
      when:
        slot: escort leg 1
        matter: person
      weight: 2
      label: First leg, a likeness
      text: An old woman takes ${subject} for someone she has lost, and fastens on with both hands. Loosening them gently takes ${check.manipulate}. Or walk her home first, which takes half an hour.
    - id: escort-first-leg-glass
      when:
        slot: escort leg 1
        matter: person
      weight: 2
      label: First leg, glass
      text: A whole storefront lies in splinters, and ${subject} is badly shod for it. Carrying takes ${check.brawn}. Or a player gives up a pair of boots, and takes ${hurt} on the way across.
    - id: escort-first-leg-the-grating
      when:
        slot: escort leg 1
        matter: beast
      weight: 2
      label: First leg, the grating
      text: An iron grating spans the street, and ${subject} will not set foot on it. Coaxing takes ${check.manipulate}. Or carpet it with a player's coat or bedroll, which is ruined.
    - id: escort-first-leg-green-leaves
      when:
        slot: escort leg 1
        matter: beast
      weight: 2
      label: First leg, green leaves
      text: One lush vine grows where the fallout settled, and ${subject} has seen it. Hauling that head around takes ${check.brawn}. Or give up some of the party's own food as a lure.
    - id: escort-first-leg-the-slope
      when:
        slot: escort leg 1
        matter: load
      weight: 2
      label: First leg, the slope
      text: The street tilts, and ${subject} begins to gather speed toward a hydrant. Holding on takes ${check.brawn}. Or jam a piece of gear under a wheel, and lose it.
    - id: escort-first-leg-the-linchpin
      when:
        slot: escort leg 1
        matter: load
      weight: 2
      label: First leg, the linchpin
      text: One wheel under ${subject} is walking off its axle. Pinning it on the move takes ${check.education}. Or stop, prop the load, and spend half an hour hunting for a nail.
    - id: escort-first-leg-a-helper
      when:
        slot: escort leg 1
        tone: mixed
      label: First leg, a helper
      text: A retired traffic policeman insists on directing ${subject} around a corner, with a whistle. His signals lead into a ditch. Ignoring him tactfully takes ${check.manipulate}. Obeying him safely takes half an hour.
    - id: escort-first-leg-wash-day
      when:
        slot: escort leg 1
        matter: person
        tone: mixed
      weight: 2
      label: First leg, wash day
      text: A line of wet sheets comes down on ${subject}, who walks on as a ghost. A neighbor runs out with a bed slat to deal with the apparition. Getting there first takes ${check.agility}. Taking the blow instead costs ${hurt}.
    - id: escort-first-leg-an-admirer
      when:
        slot: escort leg 1
        matter: beast
        tone: mixed
      weight: 2
      label: First leg, an admirer
      text: A very small dog challenges ${subject}, and will not be reasoned with. Catching it among the legs takes ${check.agility}. Or a player offers an ankle, for ${hurt}, and wears the dog to the corner.
    - id: escort-first-leg-a-stowaway
      when:
        slot: escort leg 1
        matter: load
        tone: mixed
      weight: 2
      label: First leg, a stowaway
      text: The going is oddly heavy. An old gentleman has sat down beside ${subject}, taking this for a streetcar, and wants a transfer. Dislodging him takes ${check.manipulate}. Taking him to his stop takes half an hour.
    - id: escort-second-leg-the-sitters
      when:
        slot: escort leg 2
      label: Second leg, the beetles
      text: Beetles as long as skillets are feeding in the gutter, and one has raised its head. Slipping past with ${subject} takes ${check.agility}. Or one player draws them off, and rejoins the rest with ${hurt}.
    - id: escort-second-leg-the-toll
      when:
        slot: escort leg 2
      label: Second leg, the toll
      text: Two hungry men have chained off the street, and want something for letting ${subject} by. Pay with a piece of gear, or face them down with ${check.manipulate}. Failing, the players get through in a shower of stones.
    - id: escort-second-leg-the-plank
      when:
        slot: escort leg 2
        matter: person
      weight: 2
      label: Second leg, the plank
      text: One plank crosses a caved-in sewer. Somebody must go backward along it, leading ${subject} by both hands, with ${check.agility}. The way around takes half an hour.
    - id: escort-second-leg-lime
      when:
        slot: escort leg 2
        matter: person
      weight: 2
      label: Second leg, lime
      text: A burial party is shoveling quicklime nearby, and the cloud rolls toward ${subject}. Finding a sheltered doorway takes ${check.senses}. Or a player gives up a scarf and breathes it, for ${hurt}.
    - id: escort-second-leg-meat
      when:
        slot: escort leg 2
        matter: beast
      weight: 2
      label: Second leg, meat
      text: A thin family has fallen in behind ${subject}, with a basin and a knife. They do not ask. Turning them back takes ${check.manipulate}, or a gift of food. Otherwise one darts in and cuts.
    - id: escort-second-leg-a-limp
      when:
        slot: escort leg 2
        matter: beast
      weight: 2
      label: Second leg, a limp
      text: A roofing nail has gone into one foot, and ${subject} has stopped dead. Drawing it cleanly takes ${check.education}. Or pull it anyhow, with no roll, and be kicked for ${hurt}.
    - id: escort-second-leg-the-crust
      when:
        slot: escort leg 2
        matter: load
      weight: 2
      label: Second leg, the crust
      text: The pavement over a burnt cellar sounds hollow, and a dropped pebble takes a long time to land. Picking a safe line for ${subject} takes ${check.senses}. Laying doors across it first takes half an hour.
    - id: escort-second-leg-the-loan
      when:
        slot: escort leg 2
        matter: load
      weight: 2
      label: Second leg, the loan
      text: A man wants the wheels from under ${subject}, to move his sick wife. Refusing kindly takes ${check.manipulate}, or he grabs and pulls. Lending them takes half an hour, and he brings them back.
    - id: escort-second-leg-the-ball-game
      when:
        slot: escort leg 2
        tone: mixed
      label: Second leg, the ball game
      text: The next street has a ball game that stops for neither dark nor weather, and a line drive is heading for ${subject}. Catching it takes ${check.agility}, and decides the pennant. Stopping it with a forehead costs ${hurt}.
    - id: escort-second-leg-a-volunteer
      when:
        slot: escort leg 2
        matter: person
        tone: mixed
      weight: 2
      label: Second leg, a volunteer
      text: A first-aid class needs a casualty, and has seized ${subject}. The splints are going on already. Examining the class sternly, with ${check.education}, ends the lesson. Or a player substitutes, and is treated for ${hurt}.
    - id: escort-second-leg-an-itch
      when:
        slot: escort leg 2
        matter: beast
        tone: mixed
      weight: 2
      label: Second leg, an itch
      text: An awning post is just the thing for an itch, and ${subject} leans in. There is a man asleep on the awning. Holding it up takes ${check.brawn}. Scratching the place by hand takes half an hour.
    - id: escort-second-leg-right-of-way
      when:
        slot: escort leg 2
        matter: load
        tone: mixed
      weight: 2
      label: Second leg, right of way
      text: In a narrow alley, ${subject} meets two sisters with a cast-iron bathtub. They have never backed up for anyone. Squeezing by takes ${check.agility}. Carrying the tub home for them takes half an hour.
    - id: escort-third-leg-smoke
      when:
        slot: escort leg 3
      label: Third leg, smoke
      text: A cellar fire has filled the street with brown smoke, and a blind man offers to show the way through for a piece of gear. Without him, getting ${subject} across takes ${check.toughness}. Waiting for it to thin takes half an hour.
    - id: escort-third-leg-strays
      when:
        slot: escort leg 3
      label: Third leg, strays
      text: Lean dogs have been following for two streets, and now close on ${subject}. Driving them off takes ${check.brawn}. Thrown food does it with no roll. So does a gunshot, which ticks the finale's alarm.
    - id: escort-third-leg-a-stitch
      when:
        slot: escort leg 3
        matter: person
      weight: 2
      label: Third leg, a stitch
      text: The walking has told on ${subject}, whose knees give way at a corner. Finding what is wrong takes ${check.education}. Or a player carries the whole weight from here to the next door, and takes ${hurt}.
    - id: escort-third-leg-a-lookout
      when:
        slot: escort leg 3
        matter: person
      weight: 2
      label: Third leg, a lookout
      text: A frightened boy on a roof takes ${subject} for whatever got his brother, and is lifting a slate. Calling him off takes ${check.manipulate}. Stepping in the way costs ${hurt}, and needs no roll.
    - id: escort-third-leg-the-smell
      when:
        slot: escort leg 3
        matter: beast
      weight: 2
      label: Third leg, the smell
      text: Something died behind this fence, and ${subject} has caught the scent and is about to bolt. Hanging on takes ${check.toughness}. Going in to cover the body takes half an hour.
    - id: escort-third-leg-the-rails
      when:
        slot: escort leg 3
        matter: load
      weight: 2
      label: Third leg, the rails
      text: A wheel drops into a buckled rail, and ${subject} starts to tip. Righting it takes ${check.brawn}. Or somebody puts a leg underneath, for ${hurt} and no roll.
    - id: escort-third-leg-a-theory
      when:
        slot: escort leg 3
        tone: mixed
      label: Third leg, a theory
      text: Word has got about that touching ${subject} cures boils. Eleven sufferers are closing in. Forming them into a line takes ${check.manipulate}. Or a player claims to be even luckier, and is mobbed for ${hurt}.
    - id: escort-third-leg-the-conga
      when:
        slot: escort leg 3
        matter: person
        tone: mixed
      weight: 2
      label: Third leg, the conga
      text: A birthday party spills out of a cellar in a conga line, and hooks ${subject} into the middle. Cutting in takes ${check.agility}. Dancing along until the record ends takes half an hour.
    - id: escort-third-leg-a-cowboy
      when:
        slot: escort leg 3
        matter: beast
        tone: mixed
      weight: 2
      label: Third leg, a cowboy
      text: A man who has read a great many westerns is twirling a clothesline at ${subject}. Ducking the loop takes ${check.agility}. Or a player steps into it, and is dragged a short way for ${hurt}.
    - id: escort-third-leg-the-bargain
      when:
        slot: escort leg 3
        matter: load
        tone: mixed
      weight: 2
      label: Third leg, the bargain
      text: While the players get their breath, a sidewalk auctioneer sells ${subject}. The buyer has begun to tug. Finding a flaw in the sale takes ${check.education}. Buying it back costs a piece of gear.
    - id: escort-last-leg-the-heap
      when:
        slot: escort leg 4
      label: Last leg, the heap
      text: A house front leans over the last corner, held up by one clothes prop. Holding it while ${subject} passes underneath takes ${check.brawn}. Or pull it down first, with no roll and a roar that ticks the finale's alarm.
    - id: escort-last-leg-followers
      when:
        slot: escort leg 4
      label: Last leg, followers
      text: Idlers have collected behind ${subject}, to see where this ends, and are starting to jostle. Sending them home takes ${check.manipulate}. Or wait for them to get bored and leave, but their hooting ticks the finale's alarm.
    - id: escort-last-leg-the-steps
      when:
        slot: escort leg 4
        matter: person
      weight: 2
      label: Last leg, the steps
      text: The way lies down a flight of slimy steps with no rail, and ${subject} is past watching for such things. Going first as a brake takes ${check.toughness}. Shouting for a neighbor's ladder is safe, but ticks the finale's alarm.
    - id: escort-last-leg-the-balk
      when:
        slot: escort leg 4
        matter: beast
      weight: 2
      label: Last leg, the balk
      text: Within sight of the door, ${subject} takes fright at a sagging awning, and backs away. Making a blindfold that will stay on takes ${check.education}. Shouts and slaps work with no roll, but tick the finale's alarm.
    - id: escort-last-leg-cobbles
      when:
        slot: escort leg 4
        matter: load
      weight: 2
      label: Last leg, cobbles
      text: The last hundred yards are broken cobbles. Easing ${subject} over them, one wheel at a time, takes ${check.toughness}. Or lay a road of tin roofing, which is safe, and booms so that it ticks the finale's alarm.
    - id: escort-last-leg-the-band
      when:
        slot: escort leg 4
        tone: mixed
      label: Last leg, the band
      text: Three men with a tuba have decided that this is a parade, and fall in close behind ${subject}. Losing them takes ${check.agility}. Letting them finish the march and go is quite safe, and ticks the finale's alarm.
    - id: escort-last-leg-wet-cement
      when:
        slot: escort leg 4
        tone: mixed
      label: Last leg, wet cement
      text: Somebody has mended one square of sidewalk, perhaps the first since the bombs, and stands over it with a rake. Edging ${subject} around it takes ${check.agility}. Going straight through is easy, but the scream ticks the finale's alarm.

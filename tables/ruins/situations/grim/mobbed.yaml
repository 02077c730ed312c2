# Grim situations for buildings beset by a living crowd or a horde of the dead.
grim_crowd_sites:
  extends: situation
  when: {state: crowd}
  weight: 2
  rows:
    - id: count-of-a-hundred
      hook: The dead will decide it.
      look: People wait quietly, bareheaded, as if for a verdict.
      who: ${leader} will put ${stranger}, accused of arson, in a zombie's cage while an outsider counts a hundred. The innocent are never bitten.
      hidden: ${leader.first} decides beforehand, and oils the innocent with camphor, which it shuns. This time ${leader.he} cannot tell.
      foe: Atomic Zombie
      foes: 1
      avoid: It will not go near camphor.
      cache: On the table
      prize: bottle of camphor oil
      props: table in front; stranger in table; cage in back; foes in cage; cache in table
      sight: Somebody barefoot waits by a table. On it are two bottles of oil, exactly alike.
      cast:
        - use: part
          set:
            who: ${leader}
            says: They would never take my word. They take its.
            offers: six meals for counting, and the choice of bottle
            wants: an hour's honest inquiry, by anybody
            crossed: ${leader.he} proposes that you be tried next, and uses the plain oil
        - use: part
          set:
            who: ${stranger}
            says: I'm not afraid. It's never been wrong.
            offers: the name of who was really there, which is a sweetheart's
            wants: to go in, and be cleared without telling
            crossed: ${stranger.he} refuses to be oiled
      night: The trial is put off until sunrise. The crowd sleeps where it stands, and the bottles are unwatched.
    - id: flour-for-forty
      hook: The flour will run out.
      look: The people in front have stopped shouting. They have no room to breathe in.
      who: ${leader} is handing out flour, has enough for ten more, and offers a sack for announcing it.
      hidden: The news will only make them push. Shouting that there is more at ${other} draws them off, and ruins that place. Pulling one person from the crush takes ${check.brawn}.
      cache: Under the table
      prize: sack of flour
      props: table in front; 2 stuffed sack (sacks) in table; 3 crushed neighbor (person) in door; leader in table; cache in table
      sight: A table, a scoop, and two fat sacks for show. Sand is leaking from one.
      cast:
        - use: part
          set:
            who: ${leader}
            says: Plenty for everyone! Stay back, there's plenty!
            offers: the last real sack
            wants: to be well away when it is said
            crossed: ${leader.he} points to your packs and says the rest is there
      night: Those who got none come back to sweep the floor with feathers, and to look for the ones who fell.
    - id: sack-for-family
      hook: A sack of meal for each one taken.
      look: Gray heads have been blacked with soot. Everyone is standing very straight.
      who: A hiring agent inside pays each laborer's family a sack of meal. ${leader}, refused for a cough, offers a wedding ring for help passing.
      hidden: The work is in the crater, and none lasts a month. They all know. The crowd follows the agent's wagon, whoever drives it.
      cache: In the wagon
      prize: sack of cornmeal
      props: hiring table (table) in front; agent (person) in hiring table; wagon (cart) in street; cache in wagon
      sight: The agent looks at teeth across a table. The contract has no line for a return date.
      cast:
        - use: part
          set:
            who: ${leader}
            says: I've a good three weeks in me. That's all they need.
            offers: a gold ring, and the name of a dry cellar
            wants: five minutes without coughing, or thirty meals some other way
            crossed: ${leader.he} trips a chosen man under the wagon, to make a vacancy
      night: The chosen sleep by the wagon, unguarded, and their families stand near it until it leaves at five.
    - id: smelled-meat
      hook: Somebody smelled meat.
      look: Floorboards and bedding are passed out, hand to hand, and slit open.
      who: ${leader} swears that the old couple inside are hoarding, and offers a share to anyone who can make them tell.
      hidden: They cooked their dog. The crowd has hurt them too much to leave without finding something; ten meals, planted and discovered, would end it.
      cache: In the stove
      prize: studded dog collar
      props: stove in back; 2 old householder (person) in stove; 2 searcher (person) in back; cache in stove
      sight: Two old people wait near a stove, not speaking. The searchers keep stepping over a water dish.
      cast:
        - use: part
          set:
            who: ${leader}
            says: It's here. It has to be here, after what we did.
            offers: first pick of the hoard
            wants: to have been right
            crossed: ${leader.he} suggests that you carried it out for them
      night: The searchers leave at dark, meaning to return with tongs, and the old woman cannot walk unaided.
      needs: case of canned goods
    - id: day-behind
      hook: A whole town, passing through.
      look: Strangers lie among handcarts, their feet wrapped in curtains. None has unpacked.
      who: ${leader} has walked them ninety miles, and offers a mule for one night's shelter and no questions.
      hidden: The dead are a day behind. ${leader.first} stops at inhabited streets because each one delays them. Leaving the lame here would buy two days more.
      cache: In a handcart
      prize: road map, with towns crossed out
      props: 3 footsore refugee (person) in front; 2 handcart (cart) in street; mule (animal) in street; secret in street; cache in handcart
      sight: The three who are lamest have been carried in, and given the best blankets.
      cast:
        - use: part
          set:
            who: ${leader}
            says: Only until morning. How many did you say live around here?
            offers: the mule, or places in the column
            wants: this street kept ignorant, and at home, through tomorrow
            crossed: ${leader.he} leaves something ringing on a roof when the column goes
      night: The column rises at three without a word, and steps around those who are not being woken.
    - id: school-torched
      when: {kind: school}
      weight: 4
      hook: They have come to burn the school.
      look: People carry books out to a heap, at arm's length. Kerosene.
      who: ${leader} blames science for five family graves, and offers a lamp to whoever brings out the teacher.
      hidden: ${stranger} is inside, with the books that tell how to make water safe. There is time to save either. The crowd would settle for a public recantation.
      cache: In a crate
      prize: manual of water treatment
      props: book crate (crate) in science lab; stranger in book crate; book heap (heap) in street; mob in book heap; kerosene drum (drum) in street!; cache in book crate
      sight: Someone is sorting books into a crate, and taking them out again to make room.
      cast:
        - use: part
          set:
            who: ${leader}
            says: Somebody stood in a room like that and learned how.
            offers: a lamp and a gallon of what is left
            wants: a world in which it cannot be worked out again
            crossed: ${leader.he} asks, before everyone, how far you got in school
        - use: part
          set:
            who: ${stranger}
            says: Take the chemistry. I can't remember it all, and there's no other copy.
            offers: lessons, and a test for bad water
            wants: the crate carried out, ahead of ${stranger.him}
            crossed: ${stranger.he} goes out to argue with them
      night: They light the heap at dusk and the building after it, and while they sing the back is unwatched.
    - id: report-to-armory
      when: {kind: armory, era: shortly}
      weight: 4
      hook: They were told to come here.
      look: Refugees hold up leaflets that say REPORT TO YOUR ARMORY. They are edging forward.
      who: ${leader} speaks for them, and offers ${leader.his} last three meals to anyone who will ask inside for food.
      hidden: There is none, only ammunition and one clerk, ${stranger}, ordered to fire if they enter. They would believe a witness, and then turn on the block for food.
      cache: By the gun
      prize: belt of machine-gun rounds
      props: machine gun in drill hall; stranger in machine gun; cache in machine gun
      sight: A clerk sits behind a machine gun, with both hands shaking.
      cast:
        - use: part
          set:
            who: ${leader}
            says: It's printed right here. They wouldn't print it otherwise.
            offers: three meals, which is all there is among them
            wants: somewhere to send these people next
            crossed: ${leader.he} starts walking toward the door, and they all follow
        - use: part
          set:
            who: ${stranger}
            says: Please make them stay outside. I've never fired it.
            offers: all the cartridges you can carry, for a written order to leave
            wants: anyone of higher rank
            crossed: ${stranger.he} shuts both eyes and holds the trigger down
      night: Hunger drives them closer by the hour, and about four the first of them goes in.

grim_horde_sites:
  extends: situation
  when: {state: horde}
  weight: 2
  rows:
    - id: one-a-night
      hook: One a night, and properly.
      look: The dead all wear the same mill's overalls. A neat grave has been dug out back.
      hidden: ${stranger} was their timekeeper, and has followed them since the town died, ending one each night and burying it by name. At that rate it will take too long. In four days they reach a camp of the living. Fire would do it in an hour.
      cache: By the bedroll
      prize: mill payroll book
      props: bedroll (mattress) in cellar; stranger in bedroll; grave in yard; cache in bedroll
      sight: A bedroll, a mallet and a payroll. The first pages are ruled through, each line with a place of burial.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I clocked them in for twenty years. I'll see them all out.
            offers: how to walk among them, and which of them are quick
            wants: ten helpers with shovels, or the camp persuaded to move
            crossed: ${stranger.he} blows the mill whistle, and they all come
      night: ${stranger.first} comes up from the cellar after dark, calls one name softly, and leads its owner to the yard.
    - id: live-link
      hook: One on the chain is alive.
      look: The dead wear iron collars, and a long chain clinks among them. One is sweating.
      hidden: They were being marched to market. ${stranger} has passed for dead since Monday, by moving as they do. Walking in the same way takes ${check.toughness}; cutting the chain takes a loud minute, and frees the rest too.
      cache: On the driver's body
      prize: bullwhip
      props: water trough (tub) in front; driver (body) in street; stranger in driver; mob in driver; secret in street; cache in driver
      sight: A dry trough, where they were watered. Chain has scored the floor beside it.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: Don't look at me. Keep walking. Come by again.
            offers: the place where thirty more are penned
            wants: to sit down
            crossed: ${stranger.he} screams, while you are in the thick of them
      night: ${stranger.first} sleeps standing, a minute at a time, and will fall before morning.
      needs: pair of bolt cutters
    - id: mended-clothes
      hook: Their clothes have been mended.
      look: The dead have patched elbows and darned socks. Each is tethered with clothesline.
      hidden: They are the district's own, and a seamstress tends them for the families. The lines are rotten, and will part this week. Fire would be easy, and never forgiven. They are used to anyone carrying the sewing basket.
      cache: In the sewing basket
      prize: pair of tailor's shears
      props: sewing basket (bucket) in door; 3 tethered zombie (dead) in main; cache in sewing basket
      sight: A sewing basket, and a list of birthdays. Two fall this week.
      night: Relatives come at dusk to say good night, and each week they stand a little closer.
      needs: coil of steel cable
    - id: seep-below
      hook: They are getting into the water.
      look: The dead are wet to the waist. They shuffle in, and fewer shuffle out.
      hidden: A gurgling main draws them to the cellar, where they fall apart in what the next street drinks. Shutting the valve silences it and they disperse, but that street then has no water. Wading to it, slick with the stuff, is unnoticed and ${rads}.
      cache: By the valve
      prize: valve key
      props: valve (pump) in cellar; flood in cellar; 3 sodden zombie (dead) in cellar; cache in valve
      sight: Gray water, with hair on it. A valve wheel stands just clear.
      night: The gurgle carries farther in the quiet, and another dozen come down the street to it by dawn.
    - id: feel-warmth
      hook: They find you by your warmth.
      look: The dead have no eyes left. They stand with their palms out, like people at a stove.
      hidden: Anyone chilled to shivering in the rain barrel can walk among them for ten minutes, with ${check.toughness}. The last to try stayed twelve. A bonfire would draw them all, and take much firewood.
      cache: On the body
      prize: oilskin bag of medicines
      props: last to try (body) in main; 3 eyeless zombie (dead) in main; rain barrel (drum) in street; cache in last to try
      sight: A body in wet underclothes, its bag already filled. It was on the way out.
      night: As the bricks cool they can feel a sleeper across the street, and they begin to cross.
    - id: its-only-me
      hook: One of them still talks.
      look: Among the dead, a woman's voice says "It's only me, open up," over and over.
      hidden: She was married to a neighbor, ${stranger}, who did not open up. The others follow her voice, and she tries one building further each week. She would follow ${stranger.first} anywhere; silencing her scatters them through the block.
      cache: On a string at her neck
      prize: latchkey and locket
      props: talking zombie (dead) in street by door; mob in talking zombie; secret in street; cache in talking zombie
      sight: Her voice carries in here. Between calls, she can be heard wiping her feet.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: She hadn't been bitten yet. I've worked that out since.
            offers: six meals, for company as far as the river
            wants: to lead her away, and not to have to turn around
            crossed: ${stranger.he} answers her, while you are among them
      night: ${stranger.first} comes to the corner at midnight to listen, each time with less of a head start.
    - id: still-tagged
      when: {kind: hospital}
      weight: 4
      hook: They came for treatment.
      look: The dead wear slings and casualty tags. Many still carry one another.
      hidden: The wounded overran the place in a day, and rose in a night, so the drug room outlasted the first looters. They make way for a stretcher, as they did then. Its bearers must be bloody, and its rider is pawed, needing ${check.toughness} to keep still.
      cache: In the drug room
      prize: sealed case of surgical supplies
      props: 5 tagged zombie (dead) in admissions; stretcher (cot) in street; cache in drug room
      sight: The dead wait to be seen. The register gives up names at 340, and goes on in strokes.
      night: They lie down wherever there is floor, and any light brings them crawling to it, holding out their tags.

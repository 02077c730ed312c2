# Grim situations for barricaded buildings with nobody living inside: why they are shut, and a way in.
grim_sealed_sites:
  extends: situation
  when: {state: sealed}
  weight: 1
  rows:
    # Any building, either era
    - id: keeper-starved
      hook: The keeper did not eat it.
      look: 'Painted on the barricade: SEED. NOT FOOD. Somebody has been hacking at the word NOT.'
      hidden: ${stranger} was shut in to guard the district's seed wheat, and starved beside it. It is three days' bread now, or next year's for everyone. The neighbors vote tonight. They think that the keeper has been eating.
      unlock: The keeper's air vent unscrews.
      cache: In the keeper's hand
      prize: planting calendar
      props: keeper (body) in main; 4 seed sack (sacks) in keeper; cache in keeper; way in by wall to back
      sight: Four sacks, their stitching unbroken. The keeper's belt has been chewed.
      night: The vote goes for bread at ten, unless somebody speaks. Twenty people come with axes and bowls.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Starved, at arm's length from four hundred pounds of wheat.
    - id: rope-pulled-up
      hook: The runner was promised a rope.
      look: The barricade bulges and creaks. A cowbell clanks among many feet.
      hidden: ${stranger} led some Atomic Zombies in here, ringing a bell. ${friend} of ${friend.home} knows who had the escape rope, and ran. The promised wage has never reached the runner's family.
      unlock: A roof hatch is unfastened.
      foe: Atomic Zombie
      foes: ${too_many(foe)}
      avoid: They follow the bell. Keep a room away from it.
      cache: In the runner's pocket
      prize: signed promise of wages
      props: foes in main; cache in foes; way in by roof to upstairs
      sight: The dead trail after one in tennis shoes, who has a cowbell tied to one wrist.
      night: The one who ran climbs to the roof, lets down the rope, and holds it for an hour.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Risen, and still a few steps ahead of the rest.
    - id: catcher-kennel
      hook: The dogs are being kept hungry.
      look: Dogs' noses push at the chinks. Not one barks.
      hidden: ${stranger} hunts runaway laborers, and starves these Feral Dogs for three days beforehand, with the quarry's shirt. ${friend} of ${friend.home} knows whose it is. This is the third day.
      unlock: The feeding window has only a peg.
      foe: Feral Dog
      foes: ${enough(foe)}
      avoid: Fed full, they lie down, and are useless for days.
      cache: On the post
      prize: pair of handcuffs
      props: shirt post (pole) in main; foes in shirt post; cache in shirt post; way in by window to back
      sight: A work shirt is nailed to a post, just above the reach of the dogs.
      needs: side of spoiled meat
      night: ${stranger.first} comes at five with the leashes. The dogs will hunt whatever shirt is on the post.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: There's a paper on that one. I don't write the papers.
            offers: twenty meals for pointing out the right door
            wants: one body to take back, and the buyer is not particular
            crossed: ${stranger.he} steals something that you have worn, and starts another three days
    - id: gassed-for-rats
      hook: The gas needs two more days.
      look: Strips of paper are pasted over the chinks. A smell of almonds hangs about.
      hidden: The block is gassing the vermin out of its storehouse. The midwife's bag was left inside, and a hard labor has begun. Each minute indoors takes ${check.toughness}, or is ${hurt_badly}. Airing it sends the gas down ${street}.
      unlock: One shutter is held by paste alone.
      cache: On the table
      prize: midwife's bag
      props: gas pot (bucket) in main!; table in main; cache in table; way in by window to front
      sight: A pail, a table, and dead rats in hundreds. The air is faintly blue.
      needs: gas mask
      night: The father goes in at midnight with a wet scarf over his face, unless he is held.
    - id: truce-arsenal
      hook: Both sides gave up their guns.
      look: Two padlocks hang on the barricade, one with a red ribbon and one with a blue.
      hidden: A feud ended with both families' guns locked in here. The red family has tunneled in and taken its own back. The blue suspects nothing, and gives a wedding tomorrow. Arming them too means a battle.
      unlock: The tunnel starts under some boards outside.
      cache: In the full rack
      prize: lever-action rifle
      props: full rack (gun rack) in main; empty rack (bare shelf) in main; cache in full rack; way in by floor to cellar
      sight: One rack holds guns tagged in blue; another, only red tags.
      night: A young man of the red family crawls in to spoil the blue guns too. He could be talked out of it.
    - id: plate-comes-back
      hook: The plate always comes back clean.
      look: A tin plate lies by a slot in the barricade. Behind it, a great deal of scratching.
      hidden: ${stranger} shut in a raving brother, and gives him half of every meal. He died the third day. Rat Swarms clean the plate, and have multiplied on it.
      unlock: One door's bar lifts with a wire.
      foe: Rat Swarm
      foes: ${enough(foe)}
      avoid: Rattle the plate, and all go to the slot.
      cache: With the bones
      prize: unsent letter of forgiveness
      props: mattress in main; brother's bones (body) in mattress; foes in main; cache in brother's bones; way in by door to back
      sight: Very clean bones, a mattress, and sleek rats. He had folded his clothes.
      night: ${stranger.first} brings supper at seven, and tells the day's news to the scratching.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: He's eating well. He doesn't talk yet, but he's eating.
            offers: a day's food, for looking in on him
            wants: to hear that he is calm enough to come out
            crossed: ${stranger.he} opens up to prove you wrong, and goes in alone
    - id: ten-minutes-each
      hook: The wall is not finished.
      look: Bricks are stacked out front, by a list of names. The first nine are ticked.
      hidden: Volunteers dragged a hot piece of bomb casing in here, and began bricking it over, ten minutes each. Three turns of work remain, each ${rads}. Until then, the neighbors sicken. The tenth name has fled.
      unlock: The bricklayers' door is only wedged.
      cache: By the casing
      prize: lead apron
      props: bomb casing (contraption) in main!; brickwork (sandbags) in bomb casing; brick stack (pallet) in street; cache in bomb casing; way in by door to back
      sight: A twisted thing, partly bricked in. The courses begin level and end anyhow.
      needs: bag of mortar
      night: The first volunteer, who can hardly stand, goes in to take somebody else's turn.
    - id: three-knocks
      hook: They knock every morning.
      look: Thirteen days are chalked on the barricade. Knock, and more than one hand knocks back.
      hidden: A household went into quarantine, to knock daily if all was well. They have been Atomic Zombies since the fourth day. Tomorrow the neighbors open up, unarmed, with a cake.
      unlock: The window where water is passed in admits one person.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: They gather wherever somebody knocks.
      cache: On the table
      prize: sickroom diary
      props: table in main; foes in main; cache in table; way in by window to back
      sight: People in nightclothes, their knuckles worn to the bone. A diary lies open on the table.
      night: Neighbors hang bunting on the barricade and loosen it, to save time in the morning.
    - id: twelve-days-water
      hook: The sentence was only twelve days.
      look: A notice gives a name, THEFT, and a release date. It is tomorrow.
      hidden: ${stranger} was shut in with ample water, and died in five days. The barrel has an auger hole, plugged with sugar to dissolve. The accuser, a carpenter, has moved into the prisoner's home, and will be first in tomorrow.
      unlock: The inspection shutter is screwed on.
      cache: Under the mattress
      prize: written appeal
      props: water barrel (drum) in main; mattress in water barrel; prisoner (body) in mattress; cache in mattress; way in by window to back
      sight: A dry barrel. The floor beside it has been licked clean of paint.
      night: The carpenter comes at three with a screwdriver and a peg that fits the hole.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead of thirst. The shouting was taken for temper.
    - id: last-one-living
      hook: It all goes to the last one living.
      look: Seven names are painted on the barricade. Five are struck out.
      hidden: Seven partners stored hardtack here, for whoever outlived the rest. ${friend} of ${friend.home} knows the two left; neither dares sleep. The five deaths were all natural. Each would hire a killer, or share, if the other offered first.
      unlock: One panel has been loosened, by both.
      cache: In a crate
      prize: sack of hardtack
      props: 3 store crate (crate) in back; cache in store crate; way in by wall to back
      sight: Three crates, unopened, and a photograph of seven people with their arms around each other.
      night: The two walk the street on opposite sides until dawn, each keeping the other in sight.
    - id: sweet-water
      hook: They killed the one who shut the well.
      look: WATER THIEF is daubed on the barricade. There is a stain below it.
      hidden: '${stranger} sealed up this well, and was beaten to death for it. The water is cold, sweet and hot: a drink is ${rads}. The proof is inside. Those who did the beating break in tomorrow, and cannot afford to believe it.'
      unlock: A coal door was overlooked.
      cache: By the well
      prize: set of fogged test films
      props: testing table (table) in cellar; well (hole) in testing table!; cache in testing table; way in by door to cellar
      sight: Beautifully clear water. On a table, dated jars, each standing on a square of black film.
      night: A thirsty woman gets in by the coal door, and fills four bottles for her neighbors.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Killed on the step, partway through explaining.
    - id: one-good-suit
      hook: The suit is still good.
      look: A slow rubber squeak goes back and forth inside.
      hidden: A volunteer came back dying from the hot zone, and asked to be shut in. He is a Pus-filled Zombie, sealed inside a sound radiation suit. Any blade or bullet ruins it. Somebody must make the same trip next week.
      unlock: A roof hatch is wired shut.
      foe: Pus-filled Zombie
      foes: 1
      avoid: He cannot bite through the hood, or rise once tripped.
      cache: On him
      prize: radiation suit
      props: foes in main; cache in foes; way in by roof to upstairs
      sight: A yellow suit, filled very tight. The faceplate is fogged from within.
      night: The next volunteer sits against the barricade, asking him what it was like.
    - id: asked-to-dinner
      hook: The raiders were asked to dinner.
      look: Faded paper streamers hang from the barricade. Inside, many spurs drag.
      hidden: Neighbors feasted a gang here, and ${stranger} poisoned the stew with hot dust. They have risen, in their colors. Their main band arrives tomorrow to search every building, and burns any street where it finds one.
      unlock: The serving window is only wedged.
      foe: Atomic Zombie
      foes: ${enough(foe)}
      avoid: They follow a pot, and could be led away.
      cache: On the table
      prize: raider's revolver
      props: feast table (long table) in main; foes in feast table; cache in feast table; way in by window to back
      sight: A long table, with the bowls still on it. The guests have napkins tucked into their collars.
      night: After midnight they could be walked unseen to the river, a mile off.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: The youngest asked for seconds. He said it was like his mother's.
            offers: all their guns and boots, for having them gone by sunrise
            wants: the youngest buried, not thrown in the river
            crossed: ${stranger.he} goes to meet the main band, and confesses for everybody
    - id: did-not-call-out
      hook: The rescuers did not call out.
      look: An axe is wedged in the barricade, with the job half done.
      hidden: Three people held out here. Hearing axes, they thought of raiders, and used their last cartridges on themselves. ${stranger}, who led the rescue and ordered silence, heard the shots. Their kin offer ten meals to learn why the work stopped.
      unlock: Ten more minutes with the axe.
      cache: Beside the bodies
      prize: unlit signal lantern
      props: 3 defender (body) in back; cache in defender; way in by door to front
      sight: Three people lie close together. A note says THEY ARE AT THE DOOR, WE HELD AS LONG AS WE COULD.
      night: ${stranger.first} comes and takes hold of the axe, and stands so until nearly morning.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I thought the noise would bring the dead. It was sound thinking.
            offers: the axe and a week's rations, for burning the note unread
            wants: the kin told that it was fever, and long before
            crossed: ${stranger.he} goes on the next rescue alone, shouting the whole way
    - id: clock-wants-winding
      hook: The tribute has not been collected.
      look: Parcels of food are piled by the barricade. Something inside ticks, slowly.
      hidden: ${stranger} wired dynamite to an eight-day clock, and charged the block for winding it. ${stranger.first} died seven days ago. Winding buys a week, and the tribute. Disarming takes ${check.education}; failure is ${hurt_badly} to everyone near.
      unlock: The parcel window, if you are thin.
      cache: Around the corpse's neck
      prize: clock key
      props: dynamite crate (crate) in main!; clock (nightstand) in dynamite crate; clock winder (body) in dynamite crate; parcels (sacks) in street by door; cache in clock winder; way in by window to front
      sight: Wires run from a clock into a crate. The weights are almost on the floor.
      night: Neighbors add to the parcels and apologize through the barricade. The clock stops at six.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead of a stroke, over a full plate.
    - id: heirs-trunks
      hook: The orphan's fortune is inside.
      look: Wax seals dot the barricade. A notice names a girl, and a date next week.
      hidden: Dying, ${stranger} promised these trunks to whoever would keep ${stranger.his} daughter until that date. They hold bricks. The family that took her has gone hungry on the expectation, and borrowed against it. Twenty meals would cover the debt.
      unlock: One shutter's seal lifts with a hot knife.
      cache: In the last trunk
      prize: engraved wristwatch
      props: 3 trunk in main; cache in trunk; way in by window to back
      sight: Three corded trunks, promisingly heavy. An envelope is marked FORGIVE ME, OPEN LAST.
      night: The foster mother looks in through a chink. She has guessed, and has not told her husband.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Buried, having spent the last afternoon carrying bricks.
    - id: guide-did-not-return
      hook: Their guide never came back.
      look: A guide rope ends at the barricade. Inside, hand after hand pats along the walls.
      hidden: Blind people sheltered here with one sighted guide, ${stranger}, who went for water and kept walking. They are Screaming Zombies now, and hunt by ear.
      unlock: The guide's door is barred from outside.
      foe: Screaming Zombie
      foes: ${enough(foe)}
      avoid: Light is safe. Go barefoot, and do not speak.
      cache: In the common trunk
      prize: hoard of unused candles
      props: common trunk (trunk) in main; foes in main; cache in common trunk; way in by door to back
      sight: Figures with bandaged eyes, feeling for one another's shoulders. One tilts its head.
      night: ${stranger.first} sets down a pail of water outside, very quietly, and goes away.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: I was so tired of being asked what things looked like.
            offers: the layout, step by step, and the key to their trunk
            wants: to know whether they waited long
            crossed: ${stranger.he} calls in through the barricade, by name, while you are inside
    - id: slot-for-sins
      hook: The confessions are being read.
      look: A slot in the barricade is marked WRITE IT DOWN AND LEAVE IT HERE.
      hidden: People post the worst thing that they did to survive, trusting that this place is never opened. ${stranger} has a way in, and collects a spoonful daily from each. One paper clears a man who is to be hanged tomorrow, and condemns its writer.
      unlock: A sewer trap lifts from below.
      cache: On the table
      prize: bundle of confessions
      props: sorting table (table) in front; cache in sorting table; way in by floor to cellar
      sight: Scraps of paper, smoothed flat and sorted by handwriting. Most begin with the words I had to.
      night: People come singly to the slot. ${stranger.first} sits just inside, catching the papers before they land.
      cast:
        - use: part
          set:
            who: ${stranger}
            says: A spoonful. They feel better for paying, you know.
            offers: any one neighbor's secret, for five meals
            wants: the hanging stopped somehow, without showing the paper
            crossed: ${stranger.he} pins up every confession in the street, over your signature
    - id: when-it-is-voted
      hook: It is kept for the last day.
      look: Five locks hang on the barricade. Two have their keys left in them.
      hidden: Neighbors pooled morphine, a fatal dose each, against the day when five elders agree that it is hopeless. People sleep better for it. A burned man has screamed for three nights, and easing him means that somebody's cup is empty.
      unlock: A loose roof vent needs no keys.
      cache: On the table
      prize: tin of morphine tablets
      props: table of cups (long table) in main; cache in table of cups; way in by roof to upstairs
      sight: Teacups on a long table, each with a name card and a twist of paper.
      night: The screaming carries. About four, a third elder comes and leaves a key in its lock.
    - id: hidden-herd
      hook: The cattle are hidden from the collectors.
      look: Flies crowd the chinks. Many heavy bodies shift inside, without a sound.
      hidden: A family's cattle were shut in here, muzzled, from tribute collectors, who are still camped nearby. The beasts have had no water for days, and will break out tomorrow. Carrying it in would be seen.
      unlock: A drain comes up in the cellar.
      foe: Large Animal
      foes: ${enough(foe)}
      avoid: Come in dry. They charge the smell of water.
      cache: By the trough
      prize: stockman's knife
      props: dry trough (tub) in main; foes in dry trough; cache in dry trough; way in by floor to cellar
      sight: Cattle with rags tied around their jaws. They have licked the trough through to the metal.
      night: An old woman crawls up the drain with one quart, and has to choose a cow.
    # Civic buildings
    - id: parish-register
      when: {kind: church}
      weight: 4
      hook: Whoever holds the register rules.
      look: A ladle hangs on the barricade. People still line up outside at noon, with bowls.
      hidden: This church was all the government there was. Its pastor, ${stranger}, fed everyone in the register, and died in here with it. Two ushers, each with armed friends, want the book. It lists eighty mouths, and the sacks hold flour for fifty.
      unlock: Of so many windows, one was missed.
      cache: On the altar
      prize: parish ration register
      props: altar in chancel; pastor (body) in altar; 3 flour sack (sacks) in vestry; cache in altar; way in by window to vestry
      sight: 'A body sprawls at the altar with a pencil. In the register, one name is struck out: the pastor''s own.'
      night: Each usher posts a man to watch the other's. Both watch the front.
      cast:
        - use: part
          set:
            who: ${stranger}
            gone: Dead, after three nights of trying to choose thirty names.
    - id: clipped-corners
      when: {kind: school}
      weight: 4
      hook: Some cards have a corner clipped.
      look: A civil defense stencil says REGISTER HERE. CLOSED is painted across it.
      hidden: Wardens metered every refugee here, and clipped the cards of those too dosed to be worth feeding. The district still honors the cards. The files show that the meter was broken. Unclipped families will fight to keep that quiet.
      unlock: A classroom shutter is loose.
      cache: In the files
      prize: pack of unclipped ration cards
      props: warden's table (long table) in main; files in main; cache in files; way in by window to classroom
      sight: A long table, a pair of scissors, and a drift of little cardboard triangles.
      night: A clipped woman sifts the dirt outside for a triangle that she can glue back on.
    - id: drugs-in-plaster
      when: {kind: hospital}
      weight: 4
      hook: The looters missed the cast.
      look: 'Crowbar marks scar the barricade. Painted there: NO DRUGS, PLEASE, NO MORE.'
      hidden: After the third looting, Dr. ${owner} hid the best drugs inside a patient's body cast. The patient is now an Atomic Zombie, strapped to the bed. Sawing in takes ten loud minutes within reach of the teeth.
      unlock: The night window is unbolted.
      foe: Atomic Zombie
      foes: 1
      avoid: The straps hold unless the bed is jolted.
      cache: In the cast
      prize: box of penicillin ampules
      props: strapped bed (hospital bed) in main; foes in strapped bed; cache in strapped bed; way in by window to front
      sight: One patient, in a very thick cast, turns his head. The chart mentions no broken bones.
      needs: plaster saw
      night: He strains all night, and by morning one arm is free.
    - id: raiders-want-thin
      when: {kind: armory}
      weight: 4
      hook: The raiders need somebody thin.
      look: Refugees' shoes and spoons litter the street. Over them run the fresh tracks of a convoy.
      hidden: The garrison shut out the refugees, and died of fever. Bandit Ruffians return at dusk, to feed captives through a mined vent until one gets the doors open. Two have tried.
      unlock: 'The vent: ${check.agility}, or ${hurt_badly}.'
      foe: Bandit Ruffian
      foes: ${too_many(foe)}
      avoid: They trade the captives for the guns, and then have guns.
      cache: By the captain
      prize: light machine gun
      props: captain (body) in main; mined vent (trap) in outside!; foes in away; cache in captain; way in by wall to main
      sight: A dead captain clutches an order to hold until relieved. Wool is stuffed in his ears.
      night: The raiders camp out front with four captives, who have not been fed for a week, on purpose.

# What is seen in a room that was burnt or looted in play. The log says who did it and who lived,
# so these say neither. They suit any room, era and tone.
sight_after_play:
  title: What is seen in a room that play has spoiled
  working: true
  params:
    ruin: [burnt, ransacked]
  roll: ruin
  rows:
    burnt: {use: lately_burnt_sights}
    ransacked: {use: lately_looted_sights}

lately_burnt_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: The paint hangs from the walls in long black tongues.}
    - {seen: A level line runs round the walls. Above it all is soot., then: Anyone crawling below it stays clean.}
    - {seen: A pale oblong shows where something hung on the wall.}
    - {seen: "Nails lie in rows on the ash, where their boards were.", then: "Running here takes ${check.agility}."}
    - {seen: "A doorknob lies by itself, gone blue with heat."}
    - {seen: The charred wood is scaled like an alligator.}
    - {seen: A stack of paper has kept its shape., then: The top sheet can be read in slanting light. A breath ends it.}
    - {seen: The ash is as smooth as new snow., then: It will show every footprint.}
    - {seen: A lead pipe has run down the wall and pooled., then: An hour's chipping gives 1 scrap.}
    - {seen: "Bare wires droop overhead, with beads of copper on their ends.", then: They catch a tall person's hat.}
    - {seen: "A bottle has slumped over, like a drunk asleep."}
    - {seen: Plaster has come down in one sheet., then: It cracks loudly underfoot.}
    - {seen: "One corner was missed altogether, and looks indecently clean."}
    - {seen: Black flakes lift at the least draft., then: They give away anyone who opens a door.}
    - {seen: A hinge is still screwed to a cinder.}
    - {seen: The floor has cupped and split., then: "Something dropped here rolls into a crack: ${check.senses} to find it."}
    - {seen: Soot has picked out every cobweb.}
    - {seen: A heap of springs and wire was once something to sit on., then: It twangs if it is brushed.}
    - {seen: "The bricks have turned pink, and crumble under a thumb.", then: A spoon makes a peephole in ten minutes.}
    - {seen: "A tin can has burst along its seam, and flown across the room."}
    - {seen: The reek of wet char catches in the throat., then: It clings to clothes for a day. Dogs lose the wearer's scent.}
    - {seen: Charcoal lies about in good sticks., then: "There is a sackful, to cook or to write with."}
    - {seen: A key is welded into a padlock that holds nothing shut.}
    - {seen: "Old lettering has come up through the burnt paint, too faint to read."}
    - {seen: A strip of tin has curled up like a shaving., then: Its edge cuts rope.}
    - {seen: "The lath stands bare, like ribs.", then: "Anyone behind it can be seen, and stabbed."}
    - {seen: A fan of clean wall shows where a draft kept the flames off.}
    - {seen: A handful of coins has become one coin.}
    - {seen: Something ticks in the wall as it settles., then: Twice an hour it sounds just like a footstep.}
    - {seen: "A bucket stands upright, with its bottom burnt out."}
    - {seen: Tar has dripped from above and set in spikes., then: "Broken off, each burns for five minutes."}
    - {seen: Soot comes off on everything., then: "It blacks a face well: one more die to hide at night."}
    - {seen: A post is burnt to a waist as thin as a wrist., then: "One kick drops what it holds up, for ${hurt} to anyone beneath."}
    - {seen: "Beetles have come for the burnt wood, and are everywhere."}
    - {seen: "The ash has drifted against one wall, knee deep.", then: "A person could lie hidden in it, for as long as they did not cough."}
    - {seen: "Crazed glass lies in a heap, like coarse salt.", then: "Strewn at a door, it makes a good alarm."}

lately_looted_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: Clean shapes in the dust show what was here.}
    - {seen: Everything that opens is open.}
    - {seen: A drag mark leads to the door.}
    - {seen: "A box has been emptied onto the floor, and then the box taken."}
    - {seen: Buttons and tacks are strewn underfoot., then: "Crossing quietly takes ${check.agility}."}
    - {seen: A row of bare hooks runs along the wall.}
    - {seen: One board has been pried up. There was nothing under it., then: There is room there to hide a rifle.}
    - {seen: "Whatever was too heavy has been moved a foot, and left."}
    - {seen: Trodden paper covers the floor., then: "It takes a clear boot print, and burns in a moment."}
    - {seen: "A sack has split at the seam, and been left."}
    - {seen: Spent matches mark each place that was searched.}
    - {seen: A lid lies here. Its jar has gone.}
    - {seen: Sweepings have been kicked into a corner., then: "Mice have moved into them, and go quiet when anyone is near."}
    - {seen: A length of cut string hangs from a nail.}
    - {seen: "The wall has been knocked on all over, and dented in one place."}
    - {seen: "An empty carton stands on another, as a step.", then: It folds under the next person to try it.}
    - {seen: "The room rings a little, now that there is so little in it.", then: Whispers carry to the next one.}
    - {seen: Four screw holes make a neat square in the wall.}
    - {seen: One glove lies in the doorway., then: It is a left.}
    - {seen: Packing straw has been pulled out by the armful., then: It would make a dry bed.}
    - {seen: "A handle has come off something, and been thrown down."}
    - {seen: "The rubbish has been sorted into heaps, and all of them rejected."}
    - {seen: Something sticky was spilled and walked through., then: Soles squeak for ten minutes afterward.}
    - {seen: "A calendar has been knocked crooked, and nobody wanted it."}

# How an escape is played: five slow neighbors, and five chances to save something that will get one of them out.
# Its subject is the danger. Its matters are cloud (singular; it chokes and blinds), ruin (singular; it brings buildings
# down) and captors (plural; they hold a line around the block). Both sides of a premise's choice must move the block.
escape_shape:
  extends: shape
  rows:
    - when: {structure: escape}
      heading: Closing in
      rule: "After the opening, have the players name five slow neighbors, the Stragglers: one lame, one blind, one feverish, one very old and one just out of childbed. An invalid whom they meet may replace one, unless the story says otherwise. To keep up when the block moves, each needs a Lifeline, meaning a cart, remedy or helper saved for that purpose. Tally Lifelines in plain view. The four scenes below offer one each. Helping the third lead's witness earns another, and so does any good idea that takes half an hour."
      rounds:
        - use: round
          set:
            heading: Three stages
            note: Play one after each lead. It takes no story time. The players can have the Lifeline by paying the price at the scene's end. Or one of them rolls for it, and a failure loses it and does ${hurt}.
            slots: [escape stage 1, escape stage 2, escape stage 3]
        - use: round
          set:
            heading: The last call
            note: Whatever the players choose, fetching the block normally takes an hour. Play this scene like the others, then have them share out the Lifelines. Stragglers without one die, on top of any losses in the ending.
            slots: [escape last]
      scenes:
        - {use: span, set: {what: "Characters, the opening and five names", short: 25, long: 35}}
        - {use: span, set: {what: A lead and the first stage, short: 25, long: 35}}
        - {use: span, set: {what: "A lead, a faction's offer and the second stage", short: 35, long: 45}}
        - {use: span, set: {what: A lead and the third stage, short: 25, long: 35}}
        - {use: span, set: {what: Getting in and the choice, short: 40, long: 50}}
        - {use: span, set: {what: "The last call, the way out and an ending", short: 30, long: 40}}
      cut: Cut the third lead and give them its Lifeline. Spring the third stage on the way to the finale.
      stall: Spring the next stage now, and have a Straggler ask what to pack.

escape_beats:
  extends: beat
  rows:
    - id: escape-the-far-sidewalk
      when: {slot: escape stage 1, matter: cloud}
      weight: 2
      label: The far sidewalk
      text: ${cap(subject)} rolls over the far sidewalk. A wheelchair stands ten paces in, where somebody got out to crawl. Fetching it on one breath takes ${check.toughness}. Or go in roped, and come out without your pack.
    - id: escape-the-back-lots
      when: {slot: escape stage 1, matter: cloud}
      weight: 2
      label: The back lots
      text: ${cap(subject)} takes the back lots. A mule is tethered there, screaming, and could carry somebody. Leading it out takes ${check.manipulate}. Or wrap its head in your coat, and do without one from now on.
    - id: escape-the-wash-line
      when: {slot: escape stage 1, matter: cloud}
      weight: 2
      label: The wash line
      text: The yards are going under ${subject}, one fence at a time. A canvas hammock hangs in the next, and would make a litter. Unhooking it in time takes ${check.agility}. Or hack through its chains, and ruin a blade.
    - id: escape-the-end-of-the-street
      when: {slot: escape stage 2, matter: cloud}
      weight: 2
      label: The end of the street
      text: ${cap(subject)} swallows one end of ${street}. A nurse staggers out, and says that she dropped her bag by a hydrant. Finding it blind takes ${check.senses}. She will go back herself if asked, and throw it clear, and not come out.
    - id: escape-the-parked-car
      when: {slot: escape stage 2, matter: cloud}
      weight: 2
      label: The parked car
      text: ${cap(subject)} settles over a sedan with a man inside. He has a folding wheelchair on the back seat, and dares not open the door. Pushing the car clear takes ${check.brawn}. Or smash in and take the chair, and he dies.
    - id: escape-the-alleys
      when: {slot: escape stage 2, matter: cloud}
      weight: 2
      label: The alleys
      text: ${cap(subject)} fills the alleys. A delivery tricycle, with a box big enough to ride in, is chained to a pipe there. Working the lock by touch takes ${check.education}. Or wrench it loose, and break a tool or weapon.
    - id: escape-arms-length
      when: {slot: escape stage 3, matter: cloud}
      weight: 2
      label: Arm's length
      text: ${cap(subject)} is creeping into every street now. A guide dog, which could lead a Straggler, is barking on some shed roof. Finding it takes ${check.senses}. Or knot your bedding into a guide line, and lose it.
    - id: escape-the-last-clear-corner
      when: {slot: escape stage 3, matter: cloud}
      weight: 2
      label: The last clear corner
      text: ${cap(subject)} leaves one clear corner nearby, where a man lies on a stretcher. His bearers have run. Getting him indoors on your back frees it, and takes ${check.toughness}. Or tip him off. He says that he quite understands.
    - id: escape-over-the-rooftops
      when: {slot: escape stage 3, matter: cloud}
      weight: 2
      label: The attic window
      text: ${cap(subject)} has driven a woman up to her attic. She lowers a bottle of heart drops on a string, and the string is short. Jumping for it takes ${check.agility}. Or ask her to lean farther. She does, and falls.
    - id: escape-the-garages
      when: {slot: escape stage 1, matter: ruin}
      weight: 2
      label: The garages
      text: ${cap(subject)} reaches the garages across the street, and they lean over one by one. A stretcher hangs in the last. Snatching it takes ${check.agility}. Or jam the door with your best weapon, and leave that there.
    - id: escape-the-corner-porch
      when: {slot: escape stage 1, matter: ruin}
      weight: 2
      label: The corner porch
      text: ${cap(subject)} takes the house on the far corner, all but the porch. A cane chair with carrying poles is sliding off it. Holding on takes ${check.brawn}. Or drop your pack for good, and use both hands.
    - id: escape-the-first-wall
      when: {slot: escape stage 1, matter: ruin}
      weight: 2
      label: The bedroom wall
      text: ${cap(subject)} brings down a wall across the way, and bares a bedroom with crutches in it. Judging which joist will bear takes ${check.senses}. A neighbor will climb up instead, for one thing from each player.
    - id: escape-the-rooming-house
      when: {slot: escape stage 2, matter: ruin}
      weight: 2
      label: The rooming house
      text: ${cap(subject)} is pulling down the rooming house opposite. On its fire escape are a lodger and his crutches. Getting him down with them takes ${check.brawn}. Or tell him to throw them first. The stair goes next.
    - id: escape-the-poles-go
      when: {slot: escape stage 2, matter: ruin}
      weight: 2
      label: The poles go
      text: ${cap(subject)} topples the telephone poles, in order, toward the players. A lineman's carrying harness hangs on the next but one. Getting up and down takes ${check.agility}. Or catch it as that pole falls, and take ${hurt_badly}.
    - id: escape-the-doctors-car
      when: {slot: escape stage 2, matter: ruin}
      weight: 2
      label: The doctor's car
      text: ${cap(subject)} has tipped a doctor's coupe on end, and it is settling. There is time to grab one bottle from the bag. Knowing which will keep an invalid going takes ${check.education}. Or stay for them all, and take ${hurt_badly}.
    - id: escape-half-the-street
      when: {slot: escape stage 3, matter: ruin}
      weight: 2
      label: Half the street
      text: ${cap(subject)} takes half the width of ${street}. A furniture mover, who could still carry somebody, is clinging to a railing on the wrong half. Hauling him over takes ${check.brawn}. Or knot your bedding and spare clothes together, and lose them.
    - id: escape-the-last-chimney
      when: {slot: escape stage 3, matter: ruin}
      weight: 2
      label: The last chimney
      text: ${cap(subject)} is on every side now. A tall chimney sways over a woman who is lashing a litter together, and will not leave it. Calling the fall takes ${check.senses}. Or grab the litter, and let her follow if she can. She cannot.
    - id: escape-the-way-back
      when: {slot: escape stage 3, matter: ruin}
      weight: 2
      label: The way back
      text: ${cap(subject)} cuts a side street behind the players. Two brothers on the far side have a carrying chair, and dare not jump. Talking them over takes ${check.manipulate}. Or have them throw it across, and promise to come back. There is no way back to them.
    - id: escape-the-line-moves
      when: {slot: escape stage 1, matter: captors}
      weight: 2
      label: The line moves
      text: ${cap(subject)} move a patrol line in across the far sidewalk. A wheelchair is left just behind it. Hooking it back unseen takes ${check.agility}. Or toss something that you value the other way, and let them find it.
    - id: escape-the-heap
      when: {slot: escape stage 1, matter: captors}
      weight: 2
      label: The heap
      text: ${cap(subject)} are clearing the outer yards, and heaping up whatever has wheels. A handcart lies on top. Lifting it off without a clatter takes ${check.brawn}. One of them will look away for your best weapon.
    - id: escape-the-outer-sheds
      when: {slot: escape stage 1, matter: captors}
      weight: 2
      label: The outer sheds
      text: ${cap(subject)} are flattening the sheds along their line, for a clear view. There are crutches in the next. Timing the dash takes ${check.senses}. Or let yourself be seen and chased, for ${hurt_badly}, while a neighbor fetches them.
    - id: escape-the-nurse
      when: {slot: escape stage 2, matter: captors}
      weight: 2
      label: The nurse
      text: ${cap(subject)} take the end of ${street}. A nurse is hiding there under a porch, with her bag. Crawling in to lead her out takes ${check.agility}. Or signal her to throw the bag. They see where it came from.
    - id: escape-the-mule
      when: {slot: escape stage 2, matter: captors}
      weight: 2
      label: The mule
      text: ${cap(subject)} have closed an alley, and tied a neighbor's mule to their line. It could carry somebody. Coaxing it to pull free quietly takes ${check.manipulate}. Or hold out all the food that you have.
    - id: escape-the-stretcher
      when: {slot: escape stage 2, matter: captors}
      weight: 2
      label: The stretcher
      text: ${cap(subject)} sweep the back lots, and two bearers drop a stretcher and hide. Dragging it off between patrols takes ${check.senses}. Or shout where the bearers are, and collect it while they are being caught.
    - id: escape-door-by-door
      when: {slot: escape stage 3, matter: captors}
      weight: 2
      label: Door by door
      text: ${cap(subject)} are prowling past the doors now. A big porter, who could carry anybody, has been left chained to a lamppost for later. Drawing the staple takes ${check.brawn}. Or pry it out, and break a tool or weapon.
    - id: escape-the-crossing
      when: {slot: escape stage 3, matter: captors}
      weight: 2
      label: The crossing
      text: ${cap(subject)} now watch the nearest crossing. A woman has got halfway over with a wheelbarrow, and frozen. Walking out and bringing her on takes ${check.toughness}. Or call to her to shove it across and run. She gets three steps.
    - id: escape-the-cellar-window
      when: {slot: escape stage 3, matter: captors}
      weight: 2
      label: The cellar window
      text: ${cap(subject)} have sent scouts into the block. One stands on a grating, and under it a neighbor holds up a bottle of heart drops. Fishing it from between those feet takes ${check.agility}. Or start a scuffle, and take ${hurt_badly}.
    - id: escape-first-to-leave
      when: {slot: escape stage 1}
      label: Turned back
      text: A family that tried to get past ${subject} is coming back, without its handcart. That lies in plain view, with one wheel spinning. Righting it and getting away takes ${check.brawn}. Or dump its load, and make that good out of your own pack.
    - id: escape-the-sofa
      when: {slot: escape stage 1, tone: mixed}
      label: The sofa
      text: The far side of the street is lost to ${subject}. A couple have got out with a sofa on casters, and each blames the other. It would seat a Straggler. Settling the quarrel takes ${check.manipulate}. Or buy it, with your boots.
    - id: escape-kept-for-a-wife
      when: {slot: escape stage 2}
      label: Kept for a wife
      text: An old man has lost his house to ${subject}, and sits beside his dead wife's wheeled chair. Persuading him to lend it takes ${check.manipulate}. Or take it. He walks back the way that he came.
    - id: escape-the-tandem
      when: {slot: escape stage 2, tone: mixed}
      label: The tandem
      text: A man flees ${subject} on a tandem, and has not noticed that his partner got off. The back seat would take a Straggler. Catching him takes ${check.agility}. Or throw your pack in the spokes, and lose what was in it.
    - id: escape-the-crush
      when: {slot: escape stage 3}
      label: The crush
      text: Fear of ${subject} packs a crowd into one end of ${street}. The only litter in sight is being trampled, with its owner. Standing over both takes ${check.toughness}. Or pull the litter out from under him, and do not look.
    - id: escape-the-salesman
      when: {slot: escape stage 3, tone: mixed}
      label: The salesman
      text: With ${subject} at his very heels, a salesman has marked his last wheelbarrow up again. Waiting him out, while he glances over his shoulder, takes ${check.toughness}. Or pay the price, which is one thing from every player.
    - id: escape-one-more-door
      when: {slot: escape last}
      label: One more door
      text: The count is one short. A Straggler has gone home to lie down, so as to be no trouble. Carrying that one back, just ahead of ${subject}, takes ${check.brawn}, and counts as a Lifeline. Or drop your pack for good, and use both arms.
    - id: escape-an-empty-pair-of-arms
      when: {slot: escape last}
      label: The trunk
      text: A woman is wheeling her dead son's trunk on a barrow, which could take a Straggler instead. Getting her to set the trunk down takes ${check.manipulate}. Or a player drags it for her, and abandons all other gear to ${subject}.
    - id: escape-a-door-and-two-poles
      when: {slot: escape last}
      label: A door and two poles
      text: There is just time to make a litter out of a door, within sight of ${subject}. Lashing it so that it holds takes ${check.education}. Or two players carry it by hand the whole way, for ${hurt} each.
    - id: escape-the-wrong-turning
      when: {slot: escape last}
      label: The wrong turning
      text: The tail of the line has turned the wrong way, toward ${subject}, with a spare stretcher. Finding them by ear takes ${check.senses}. Or run in after them, and take ${hurt_badly}.
    - id: escape-a-long-way-on-one-back
      when: {slot: escape last}
      label: A long way on one back
      text: No spare cart or litter is in reach. A player can be a Lifeline, and take a Straggler pickaback, with ${check.toughness}. A failure means setting the Straggler down halfway, and saying something. Or keep going regardless, and take ${hurt_badly}.
    - id: escape-the-grandfather-clock
      when: {slot: escape last, tone: mixed}
      label: The grandfather clock
      text: Four neighbors are saving a grandfather clock from ${subject}, on a perfectly good stretcher. Convincing them that it is a reproduction takes ${check.education}. Or push it off, and be sued by that family for life.

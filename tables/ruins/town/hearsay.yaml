# Talk that leads to a hoard, and what is read aloud at the edge of a town.
hoard_leads:
  extends: hoard_lead
  rows:
    - {id: no-goods, text: "Everything in town turns up for sale. Never one thing from ${place}, on ${street}."}
    - {id: held-coat, text: "I held my brother's coat outside ${place}, on ${street}. Nothing's come out. It's a good coat."}
    - {id: path-bends, text: "Ever notice how the footpath bends on ${street}? That's ${place}. Still full, and nobody planned that bend."}
    - {id: carts, text: "There's three handcarts waiting outside ${place}, on ${street}. Different owners. All still empty."}
    - {id: chalk-mark, text: "We chalk a place once it's stripped. ${cap(place)}, on ${street}, has half a mark."}
    - {id: starved-opposite, text: "A family starved on ${street}, in sight of ${place}, and it untouched. They knew something."}
    - {id: sold-directions, text: "I've sold directions to ${place}, on ${street}, four times. No complaints, and no goods."}
    - {id: one-step, text: "It's all still there in ${place}, on ${street}. I got one step in. Don't ask again."}
    - {id: dog-sits, text: "My dog goes anywhere. On ${street}, short of ${place}, she sits. So does everyone, so it's full."}
    - {id: last-resort, text: "${cap(place)}, on ${street}, has never been touched. I'm saving it for when I don't care."}
    - {id: rope-back, text: "They roped a volunteer into ${place}, on ${street}. Shouted that it's all there. Then, slack."}
    - {id: advance, text: "Nobody's had a crumb from ${place}, on ${street}. If you're going, pay me first."}
    - {id: best-thief, text: "The best thief I knew looked into ${place}, on ${street}, took nothing, and does laundry now."}
    - {id: boot-size, when: {tone: mixed}, text: "${cap(place)}, on ${street}? Never looted. Perfectly safe. What size are those boots?"}
    - {id: tried-it, when: {tone: mixed}, text: "I'd empty ${place} myself, first in, only ${street} is bad for my knee. Since I looked."}
    - {id: undertaker, when: {tone: mixed}, text: "The coffin maker tells everyone that ${place}, on ${street}, is unlooted. It's true, too. That's the beauty."}
    - {id: club, when: {tone: mixed}, text: "We formed a club to crack ${place}, on ${street}. Still uncracked. I'm president now, and treasurer."}
    - {id: odds, when: {tone: mixed}, text: "First one out of ${place}, on ${street}, with anything wins the pool. It's a big pool."}
    - {id: riot-night, when: {era: shortly}, text: "The looters worked their way up ${street}, got to ${place}, and went home quietly."}
    - {id: grandmother, when: {era: long}, text: "Grandmother's rule was, leave ${place} be, and hurry on ${street}. Everybody's grandmother's. So it's all there."}

welcomes:
  extends: welcome
  rows:
    - {id: suitcases, text: "Suitcases line the road into town, set down neatly. They get smaller as you go."}
    - {id: lanes, text: "Both lanes are full of cars, all facing out. The footpath worn between them leads in."}
    - {id: smokes, text: "From the last rise you count the cooking smokes. As you watch, somebody sees you, and there is one fewer."}
    - {id: messages, text: "The first billboard is shingled with notes, saying who has gone where. Some have answers."}
    - {id: graves-ready, text: "At the town line stands a row of graves. The last few are open, and have been kept tidy."}
    - {id: bell-count, text: "Somewhere ahead, a pipe is struck once for each of you. Farther off, another passes it on."}
    - {id: basin, text: "A basin and a rag wait on a stool in the road. The sign says WASH, THEN WAIT, THEN COME."}
    - {id: arrows, text: "The evacuation arrows still point out of town. Someone has written on each one, TRIED IT."}
    - {id: one-side, text: "Every pole on the way in is charred on the same side. Laundry hangs between the last two."}
    - {id: leaver, text: "A stranger passes you, heading out, and stops to give you a door key. No address is offered."}
    - {id: flags, text: "Several flags fly over the rooftops, none of them the country's. All were bedsheets."}
    - {id: onions, text: "You smell the town first: wet plaster, lime and, faintly, somebody frying onions."}
    - {id: chair, text: "An armchair faces up the highway, its arms worn through. Whoever waits there has gone in to eat."}
    - {id: speed-trap, when: {tone: mixed}, text: "Behind the first billboard, a skeleton on a police motorcycle is still waiting for speeders. You slow down."}
    - {id: shave-signs, when: {tone: mixed}, text: "Little red signs pass, one by one: IF YOU CAN READ, AND ARE NOT DEAD, TURN BACK. The rest fell."}
    - {id: clubs, when: {tone: mixed}, text: "A signboard lists the service clubs and when they lunch. Someone has added who they shoot."}
    - {id: tidy-town, when: {tone: mixed}, text: "A banner proclaims this the state's Cleanest City. A good deal of it has been swept away."}
    - {id: waving-giant, when: {tone: mixed}, text: "A thirty-foot plaster chef waves you into town. His head has arrived ahead of you."}
    - {id: newspapers, when: {era: shortly}, text: "Newspapers lie on the first few lawns, all with the same date. The headline is about a school bond."}
    - {id: plowed, when: {era: long}, text: "Beans climb the off-ramp in tidy rows. The scarecrows wear gas masks, and one of them turns to watch."}

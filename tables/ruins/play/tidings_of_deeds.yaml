# Tidings of what the players did. The street never knows for sure who it was.
tidings_of_fire:
  extends: tidings
  when: {sort: fire}
  rows:
    - id: fire-buckets
      seen: The bucket line broke up when people understood it was their drinking water.
      heard: ${cap(place)} has burned. Those who carried water would like to know who carried matches.
      notice: Gave your water to the fire on ${street}? Bring a cup. We will share.
    - id: fire-wet-blankets
      seen: Neighbors stood with wet blankets, each facing a different spark.
      heard: ${cap(place)} burned out, and nobody on ${street} slept. Some still keep a wet blanket by the bed.
      notice: Fire watch wanted, ${street}. Must stay awake. Bad lungs no bar.
    - id: fire-nails
      seen: People rake the ashes for nails, with rags tied around their hands.
      heard: ${cap(place)} has burned past saving. The nails went to whoever could stand to pick them up.
      notice: Sifting the ashes at ${place}? Wear shoes. Feet dressed at the corner.
    - id: fire-landmark
      seen: A blind neighbor, who steered by that wall, stands lost in the road.
      heard: Fire took ${place}. Folks giving directions still say to turn there, and then they stop talking.
      notice: ${cap(place)} burned. A rope is strung for the blind. Leave it.
    - id: fire-shelter-drill
      seen: At the first glow, an old man lay down and covered his neck.
      heard: ${cap(place)} burned out. That was the light over ${street}, and not another bomb, so tell your people.
      notice: It was a fire. It was only a fire. Come home, Dad.
    - id: fire-page
      seen: Scorched pages came down streets away, still legible until touched.
      heard: ${cap(place)} went up in flames, which is the black on your washing. Some say the fire had help.
      notice: Who saw the first smoke at ${place}? Tell it unsigned.
    - id: fire-potatoes
      when: {tone: mixed}
      seen: Somebody arrived ahead of the buckets, with potatoes and a long fork.
      heard: ${cap(place)} burned out, to general sorrow. Baked potatoes were served at the scene.
      notice: Left in the embers, one potato. I know its shape.
    - id: fire-chief
      when: {tone: mixed}
      seen: A self-appointed fire chief came late, making the siren noise by mouth.
      heard: The fire at ${place} was declared under control as soon as there was nothing left.
      notice: Volunteer fire company seeks hose, ladder, water, volunteers.
    - id: fire-insurance
      when: {tone: mixed}
      seen: A peddler sold four fire policies by the light of it.
      heard: ${cap(place)} has burned to a shell. Figures were seen leaving, in the manner of people not running.
      notice: It happened to ${place}. Are YOU covered? Premiums payable in beans.
    - id: fire-eyebrows
      when: {tone: mixed}
      seen: The nearest onlookers have drawn their eyebrows back on with charcoal.
      heard: Fire gutted ${place}, and took the onlookers' eyebrows with it. That is why ${street} looks so surprised.
      notice: Charcoal, fresh, local. Do not ask how local.

tidings_of_robbery:
  extends: tidings
  when: {sort: robbery}
  rows:
    - id: robbery-clean-shapes
      seen: Clean shapes in the dust show exactly what there was.
      heard: ${cap(place)} has been looted. Whoever did it took the time to choose.
      notice: Keep what you took from ${place}. Only return the photograph.
    - id: robbery-boot-print
      seen: A neighbor has put a dishpan over the one good boot print.
      heard: Since ${place} was looted, people on ${street} look at your boots before your face.
      notice: Boot print found at ${place}. Come and stand beside it.
    - id: robbery-gleaners
      seen: Latecomers go over the sidewalk on their knees, with a spoon.
      heard: Looters have had their pick of ${place}, so don't hurry there. They had bigger bags than yours.
      notice: Nothing dropped outside ${place}. We looked twice. Save your strength.
    - id: robbery-wearing-it
      seen: The neighbors now wear everything they own, even to fetch water.
      heard: Thieves have been through ${place}. All along ${street}, people have taken to sleeping on their belongings.
      notice: Scratch your name on your things. Remember ${place}.
    - id: robbery-dropped
      seen: One armload was dropped in the gutter, and nobody dares be seen near it.
      heard: ${cap(place)} was robbed, by people who went in light and came out stooping. Nobody will swear to the faces.
      notice: Offered goods from ${place}? Stall the seller and send word.
    - id: robbery-wrong-man
      seen: A ragpicker was searched for it in the street, down to the bandages.
      heard: ${cap(place)} was looted. They turned out the ragpicker's cart and found rags.
      notice: I never went near ${place}. Please deal with me again. The ragpicker.
    - id: robbery-held-door
      when: {tone: mixed}
      seen: A passerby helped with the heavy end, and has only just realized.
      heard: ${cap(place)} was looted by persons described as tall, short and very polite.
      notice: If I helped you carry something on ${street}, I take it back.
    - id: robbery-fruitcake
      when: {tone: mixed}
      seen: A fruitcake was picked up, carried ten feet, and put down again.
      heard: Looters have been through ${place}. They left the fruitcake, so they knew their business.
      notice: Found after the looting, one fruitcake. Owner or anyone please collect.
    - id: robbery-rival-thief
      when: {tone: mixed}
      seen: A professional burglar looked in afterward, wincing.
      heard: Somebody ransacked ${place}. The regular thieves want it known that they would have been neater.
      notice: We had been planning ${place} for ages. Kindly ask first.
    - id: robbery-sleuth
      when: {tone: mixed}
      seen: An amateur detective has bagged eleven clues, nine of them self-inflicted.
      heard: An arrest is expected in the looting of ${place}, as soon as somebody confesses.
      notice: Culprits in the ${street} affair, please gather at eight to be unmasked.

tidings_of_death:
  extends: tidings
  when: {sort: death}
  rows:
    - id: death-sand
      seen: Someone spread sand on the spot, and it keeps coming through.
      heard: Somebody killed ${someone} at ${place}. Say a word for the dead, and be careful who hears it.
      notice: For ${someone}. Bring a stone to ${street}. We have no marker.
    - id: death-door-stretcher
      seen: Somebody came running with a ladder for a stretcher, and then slowed down.
      heard: Violence at ${place} took ${someone}. Help was sent for, and then sent home.
      notice: To whoever ran for help for ${someone}. You were not too slow.
    - id: death-laces
      seen: A neighbor stopped a good watch at the hour, and has not wound it since.
      heard: We lost ${someone} at ${place}, and not to sickness. It was killing, and people have started barring their doors.
      notice: If you were fond of ${someone}, knock. I would like to talk.
    - id: death-mending
      seen: Mending was delivered afterward, finished and folded, and good for years.
      heard: Somebody killed ${someone} at ${place}. There was shouting, and then people walking fast.
      notice: Unclaimed since we lost ${someone}, one coat, mended and paid for.
    - id: death-dog
      seen: A yellow dog lies where it happened and will not be fed.
      heard: A dog saw who killed ${someone} at ${place}. It growls at certain boots.
      notice: Home wanted for a dog that followed ${someone}. Will not come when called.
    - id: death-heard-it
      seen: Everyone in earshot has separately decided it sounded like furniture falling.
      heard: The killing of ${someone} at ${place} was heard by nobody. They'll tell you so before you ask.
      notice: You heard ${someone} call out. So did I. We should talk.
    - id: death-eulogy
      when: {tone: mixed}
      seen: The hired mourner wept beautifully, over the wrong name.
      heard: We regret the killing of ${someone} at ${place}. The cause of death is thought to be visitors.
      notice: Mourner available. Recently heard lamenting ${someone}. Fainting extra.
    - id: death-creditors
      when: {tone: mixed}
      seen: Creditors reached the scene first, and took the pulse hopefully, twice.
      heard: A killing at ${place} has deprived us of ${someone}. Everybody suddenly remembers being owed something.
      notice: Debts owed BY ${someone}, line up here. Debts owed TO, anyone?
    - id: death-coroner
      when: {tone: mixed}
      seen: The acting coroner, a barber, found foul play and split ends.
      heard: There has been a killing at ${place}. The inquest found that ${someone} died of other people.
      notice: Inquest on ${someone} reopens when the jury brings back the chairs.
    - id: death-casserole
      when: {tone: mixed}
      seen: Three condolence casseroles have arrived, all of them pigeon.
      heard: Sad news of ${someone}, killed at ${place}. There was a lunch, and a great many cousins turned up.
      notice: Whoever ate at the lunch for ${someone}, kindly return the fork.

tidings_of_clearing:
  extends: tidings
  when: {sort: clearing}
  rows:
    - id: clearing-quiet
      seen: The neighbors still whisper, and flinch when a pan is dropped.
      heard: Somebody went into ${place} and got rid of what was in there. The neighbors still whisper.
    - id: clearing-sidewalk
      seen: Weeds mark the stretch of sidewalk that everyone used to avoid.
      heard: ${cap(place)} has been cleared of danger, and you can walk right past. Most still cross over.
    - id: clearing-lifting-sheet
      seen: A woman came to look at the remains, and left no wiser.
      heard: Whatever lurked at ${place} has been killed. People with someone missing went to look.
    - id: clearing-chalk-warning
      seen: The chalked warning outside has been changed to the past tense.
      heard: Word is that somebody fought what was in ${place}, and finished it. They left limping, or so some say.
    - id: clearing-sparrows
      seen: Sparrows went in, and the street watched until they came out.
      heard: Somebody killed what was troubling ${place}, and left no name. There are birds there again.
    - id: clearing-stones
      seen: A neighbor still throws a stone in, and listens.
      heard: ${cap(place)} has been rid of its horrors. Throw a stone in, and nothing growls.
    - id: clearing-claimant
      when: {tone: mixed}
      seen: A local loafer tells how he did it, with a different weapon each time.
      heard: The horrors of ${place} are no more. Several heroes have come forward, none of them dirty.
    - id: clearing-charms
      when: {tone: mixed}
      seen: The charm seller on the corner is ruined, and says so bitterly.
      heard: Some busybody has killed the menace at ${place}. Lucky amulets are now half price.
    - id: clearing-bedtime
      when: {tone: mixed}
      seen: Parents have nothing left to threaten with, and bedtime has collapsed.
      heard: ${cap(place)} has been cleared, and nothing there is going to come and get you. Please don't tell the children.
    - id: clearing-posing
      when: {tone: mixed}
      seen: People take turns posing with one foot on the remains.
      heard: Persons unknown have slain what lurked in ${place}. The same persons are invited back to mop.

tidings_of_lodgers:
  extends: tidings
  when: {sort: lodgers}
  rows:
    - id: lodgers-smoke
      seen: A neighbor counts the washing, to learn how many mouths there are.
      heard: Somebody is living at ${place}. They come and go like people who mean to stay.
    - id: lodgers-light-leak
      seen: One thread of lamplight escapes, and can be seen from the corner.
      heard: Somebody has moved into ${place}, and burns a light after dark. If you know them, tell them it shows.
    - id: lodgers-path
      seen: A path is already worn to the entrance, plain enough for anyone.
      heard: Strangers have made a home of ${place}. Their tracks go in at dusk and come out at dawn.
    - id: lodgers-no-names
      seen: The neighbors nod, but have agreed not to learn any names yet.
      heard: New people have moved into ${place}. On ${street} they give it a month before getting fond of anyone.
    - id: lodgers-peelings
      seen: Someone goes through their peelings after dark, and leaves the pile tidy.
      heard: Somebody has set up house at ${place}, and is eating. You can smell it the length of ${street}.
    - id: lodgers-cough
      seen: Across the way, an invalid has had the bed turned to watch them.
      heard: ${cap(place)} has people living in it now. One of them laughed, and the street stopped to listen.
    - id: lodgers-salesman
      when: {tone: mixed}
      seen: A brush salesman called before the packs were off their backs.
      heard: ${cap(place)} has new occupants. At least the snoring should keep the dead off.
    - id: lodgers-committee
      when: {tone: mixed}
      seen: A complaint about the state of the frontage is already under a brick.
      heard: Newcomers have settled at ${place}. They look like the kind who bring down a ruin.
    - id: lodgers-cat
      when: {tone: mixed}
      seen: A one-eared tomcat has looked them over and will let them stay.
      heard: Somebody has moved into ${place} without consulting the cat.
    - id: lodgers-pool
      when: {tone: mixed}
      seen: The neighbors run a pool on how long they last; Never Unpack leads.
      heard: Welcome to whoever has moved into ${place}. Your neighbors take a keen interest in your boot sizes.

tidings_of_kindness:
  extends: tidings
  when: {sort: kindness}
  rows:
    - id: kindness-slate
      seen: One of those helped has written it down, under things owed.
      heard: Somebody did ${band} a good turn at ${place}. People are still looking for the catch.
    - id: kindness-slept
      seen: One of them sat down afterward and slept, right there, boots on.
      heard: ${cap(band)} had help at ${place}. They won't say whose, in case it gets the helpers hurt.
    - id: kindness-handshake
      seen: The handshake went on too long, because the other party was crying.
      heard: Somebody lent ${band} a hand at ${place}, and was walked all the way to the corner.
    - id: kindness-grace
      seen: The helpers are now mentioned at grace, just after the dead.
      heard: Somebody helped ${band} at ${place}, and gets spoken well of. It's not a sound you often hear.
    - id: kindness-passed-over
      seen: A neighbor who has begged help for ages watched the whole thing.
      heard: Somebody came to the aid of ${band} at ${place}. So there is help to be had, for some.
    - id: kindness-ashamed
      seen: The proudest of them cannot forgive having been seen in need.
      heard: ${cap(band)} were helped out at ${place}. They say they could have managed alone, though nobody asked.
    - id: kindness-ballad
      when: {tone: mixed}
      seen: They are composing a ballad, and nothing rhymes with the players' names.
      heard: Somebody did ${band} a favor at ${place}, and they have made a song of it. No good deed goes unpunished.
    - id: kindness-minutes
      when: {tone: mixed}
      seen: A vote of thanks passed, after an hour's fight over the word hearty.
      heard: Persons unnamed have assisted ${band} at ${place}, apparently on purpose.
    - id: kindness-goat
      when: {tone: mixed}
      seen: They have named a goat after the best-looking helper.
      heard: Somebody has been a help to ${band} at ${place}. Doctors don't think it's catching.
    - id: kindness-portrait
      when: {tone: mixed}
      seen: Their chalk mural of the good deed looks very like a holdup.
      heard: Somebody helped ${band} at ${place}. There is a mural of it, which you must take on trust.

tidings_of_insult:
  extends: tidings
  when: {sort: insult}
  rows:
    - id: insult-recited
      seen: They repeat what happened at supper, until everyone has it the same.
      heard: Somebody crossed ${band} at ${place}. They have gone very quiet about it.
    - id: insult-vouched
      seen: The one who had spoken up for the players now eats alone.
      heard: Somebody let ${band} down badly at ${place}. Don't go there asking favors.
    - id: insult-cup
      seen: A cup kept for guests has been carried outside and stepped on.
      heard: ${cap(band)} have fallen out with somebody at ${place}. They broke the cup that they kept for guests.
    - id: insult-laughed
      seen: A neighbor laughed about it, and has been afraid to go home since.
      heard: Somebody made fools of ${band} at ${place}. If you heard about it, you didn't.
    - id: insult-faces
      seen: Their best hand with a pencil has been excused from other work.
      heard: ${cap(band)} were wronged at ${place}. They have been at pains to get the faces right.
    - id: insult-next-caller
      seen: The next stranger to ask them for water got it in the face.
      heard: Somebody did ${band} a bad turn at ${place}. Step wide of them, for anybody will do.
    - id: insult-retort
      when: {tone: mixed}
      seen: They thought of the perfect reply at four in the morning.
      heard: Somebody slighted ${band} at ${place}. They are not upset, and have gone door to door saying so.
    - id: insult-effigy
      when: {tone: mixed}
      seen: They built an effigy to kick, and a toe is already broken.
      heard: Somebody got on the wrong side of ${band} at ${place}. They have built a likeness, and it is having a hard week.
    - id: insult-card-list
      when: {tone: mixed}
      seen: The players were added to a guest list, to be struck off it.
      heard: Somebody has offended ${band} at ${place}. The sniff was heard at the far end of ${street}.
    - id: insult-mule
      when: {tone: mixed}
      seen: They have renamed their mule, and shout at it with new feeling.
      heard: ${cap(band)} were crossed at ${place}, and have called somebody names. Several of the words were new.

tidings_of_oath:
  extends: tidings
  when: {sort: oath}
  rows:
    - id: oath-inherited
      seen: The bedrolls issued to them have other names inked out.
      heard: ${cap(band)} have sworn in new people at ${place}. Nobody saw the faces, only the raised hands.
    - id: oath-next-of-kin
      seen: The only question asked was who should be told, afterward.
      heard: Somebody has thrown in with ${band}. It was done quietly at ${place}, and it didn't take long.
    - id: oath-thinner-soup
      seen: Whoever was cooking looked them over and added water to the pot.
      heard: ${cap(band)} took on new members at ${place}. The soup has been thinner since.
    - id: oath-old-hand
      seen: An old hand, passed over for them, said the words of welcome.
      heard: Newcomers were sworn in with ${band} at ${place}. Not everybody clapped.
    - id: oath-greeting
      seen: A neighbor who used to wave now stands aside, hat off.
      heard: ${cap(band)} signed up new people at ${place}. Mind what you say about them, since it may be anyone.
    - id: oath-roll
      seen: They were made to learn the roll of the dead before the living.
      heard: Newcomers have joined ${band} at ${place}. The roll was read, and unfamiliar voices answered.
    - id: oath-handshake
      when: {tone: mixed}
      seen: The secret handshake takes two minutes and has sprained a thumb.
      heard: ${cap(band)} initiated new members at ${place}, in secret. The whole street enjoyed it.
    - id: oath-dues
      when: {tone: mixed}
      seen: The oath ended with a sentence about dues, said very fast.
      heard: Somebody has joined ${band} at ${place}, and is believed to have been sober.
    - id: oath-coughed
      when: {tone: mixed}
      seen: Whoever gave the oath sneezed midway, and everyone repeated that too.
      heard: ${cap(band)} have new members, sworn at ${place} upon what looked like a seed catalog.
    - id: oath-dishes
      when: {tone: mixed}
      seen: The dish mop was handed over to them, with tears of joy.
      heard: ${cap(band)} welcomed recruits at ${place}, with cheers. It seems somebody else will be doing the dishes.

tidings_of_parting:
  extends: tidings
  when: {sort: parting}
  rows:
    - id: parting-bundle
      seen: Everything worth taking fit into one pillowcase, with room left to knot it.
      heard: ${cap(someone)} has left ${place} for good, and was not seen to look back.
    - id: parting-height
      seen: A forwarding address was begun in chalk, and gets as far as Gone.
      heard: ${cap(someone)} has gone away from ${place}. Left alive, the neighbors say, which is something.
    - id: parting-plant
      seen: A bean plant in a can was left where someone might water it.
      heard: ${cap(someone)} has quit ${place}. Some say there was company on the road, and some say not.
    - id: parting-borrowed
      seen: Every borrowed thing was returned first, washed, to the right neighbor.
      heard: ${cap(someone)} has moved on from ${place}, and said goodbye properly, like a person who won't be back.
    - id: parting-corner
      seen: There was a long halt at the corner, and then no turning around.
      heard: They saw ${someone} leave ${place}, wearing every stitch and walking carefully.
    - id: parting-key
      seen: An old house key went along too, on a string, from habit.
      heard: ${cap(someone)} is gone from ${place}. Whose idea that was depends on who tells it.
    - id: parting-came-back
      when: {tone: mixed}
      seen: The grand farewell was spoiled by coming back twice for a hat.
      heard: ${cap(someone)} has left ${place} forever, after some false starts.
    - id: parting-told-off
      when: {tone: mixed}
      seen: The neighbors were each told, at last, what was thought of them.
      heard: ${cap(someone)} has departed ${place}, after remarks. It would be awkward to come back now.
    - id: parting-checkers
      when: {tone: mixed}
      seen: A checkers opponent has noted the position, and is moving one piece slightly.
      heard: ${cap(someone)} has left ${place} in the middle of a game. The other party claims a forfeit.
    - id: parting-society
      when: {tone: mixed}
      seen: The luggage included a floor lamp, and there was no discussing it.
      heard: In society news, ${someone} has left ${place} and is traveling, for reasons of health.

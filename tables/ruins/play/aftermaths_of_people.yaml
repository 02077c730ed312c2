# What is going on in a building whose people have died, left, risen or lost somebody.
aftermaths_emptied:
  extends: aftermath
  when: {what: emptied}
  rows:
    - id: emptied-letter
      hook: Letters still come.
      look: Envelopes are wedged by the entrance, all addressed in the same large, shaky hand.
      hidden: The mother of ${late} writes from upriver, and is coming to stay. The carrier cannot bear to tell her. He will pay you to meet her, or forge replies.
      sight: A half-written page says that it is very safe here.
    - id: emptied-spelling
      hook: The marker is not finished.
      look: A board leans outside, with one name cut into it and room left beneath.
      hidden: The carver wants to add who must answer for ${late}, and will cut whatever two witnesses agree on. People will act on it. She has one witness, who was paid.
      sight: Drag marks run to the entrance. Somebody has laid newspaper along them.
    - id: emptied-ration
      hook: Somebody keeps up appearances.
      look: A shirt hangs out to air. It is a different shirt every day.
      hidden: A laundress still draws a distant charity's bread in the name of ${late}, and feeds five with it. A visitor is coming to check. She needs somebody to lie in bed.
      sight: A pillow has been dented with a fist. The cup beside it is dusty.
    - id: emptied-shoes
      hook: A repair is ready for collection.
      look: A pair of resoled shoes stands at the entrance, with a ticket on the laces.
      hidden: The cobbler brought these for ${late}, heard how it ended, and hid. He can tell it word for word. He will, to anybody, unless somebody gets him out of town.
      sight: Worn slippers lie a long stride apart.
    - id: emptied-dose
      hook: Somebody else depended on them.
      look: A covered dinner pail hangs at the entrance, where a passing hand would find it.
      hidden: ${late} carried this daily to a bedridden stranger, and told nobody where. Directions are scratched inside the lid. Whoever goes will be asked to come again tomorrow.
      sight: A calendar has a small tick for every day, and then has none.
    - id: emptied-knock
      hook: Nobody answered the signal.
      look: A saucepan and a ladle lie in the street. The pan is beaten nearly flat.
      hidden: Six households swore to come when ${late} beat this pan. None did. Their signed oath is here, and each would do you a favor to see it burned.
      sight: A list of six names is pinned up, under the words IN CASE.
    - id: emptied-seedlings
      hook: The seedlings are being watered.
      look: Cans of seedlings stand along the front. The dirt in them is dark and damp.
      hidden: The man who waters them once informed on ${late}, for one meal, and blames himself. He wants a sentence passed on him, by anybody, and will carry it out.
      sight: A watering can stands on the one patch that has been scrubbed.
    - id: emptied-lessons
      hook: A pupil still comes.
      look: The alphabet is chalked on the sidewalk, over and over, as far as M.
      hidden: ${late} was teaching a teamster to read. He has a contract that he has already marked, and asks you what it says. It sells him for seven years.
      sight: Two slates and a primer. The bookmark is halfway through.
    - id: emptied-creditors
      when: {tone: mixed}
      hook: Everybody was owed something.
      look: Bills are pinned all around a small wreath. The wreath has one too.
      hidden: Nine people claim that ${late} owed them, and will let you judge. One note is real, and its holder is too ashamed to push. The loudest offers you half.
      sight: Every worthless thing has been tagged MINE, some of them twice.
    - id: emptied-medium
      when: {tone: mixed}
      hook: The departed is taking questions.
      look: A card offers A WORD WITH THE DECEASED, DUSK, BRING A CANDLE.
      hidden: A medium does the voice of ${late}, badly, and promises to denounce somebody at a future sitting. She has not decided whom. She is open to suggestions, and to threats.
      sight: A tambourine lies in the corner, with a black thread tied to it.
    - id: emptied-feud
      when: {tone: mixed}
      hook: An old enemy is inconsolable.
      look: COME OUT AND SAY THAT is chalked outside. Flowers have been laid under it.
      hidden: A retired plumber quarreled with ${late} every morning, and has now stopped eating. His daughter will pay for somebody to insult him properly. He still throws things.
      sight: A notebook of retorts lies open. The last is very good, and unused.
    - id: emptied-pickles
      when: {tone: mixed}
      hook: One recipe died here.
      look: People have left empty pickle jars along the curb, in place of flowers.
      hidden: Only ${late} could make gutter weeds fit to eat. The recipe is here, with one ingredient smudged. Of the two likely readings, one is mildly poisonous. Somebody must taste.
      sight: A stained index card is tacked up, beside a spoon worn to a slant.

aftermaths_abandoned:
  extends: aftermath
  when: {what: abandoned}
  rows:
    - id: abandoned-forwarding
      hook: The forwarding address is a lie.
      look: GONE NORTH is painted by the entrance, in letters larger than they need be.
      hidden: The true direction is penciled inside, for one friend. Two people come asking, each claiming to be that friend and warning you about the other.
      sight: Pale patches where things hung. One nail holds a pencil on a string.
    - id: abandoned-weighed
      hook: Everything was weighed before leaving.
      look: A bathroom scale stands at the curb, beside a small, tidy pile of belongings.
      hidden: A jar of somebody's ashes put the load two pounds over. The note asks any stranger to carry it to the river, and says who will be grateful there.
      sight: Each thing left behind has its weight chalked beside it.
    - id: abandoned-not-told
      hook: One friend was not told.
      look: A packed bag sits outside, with a hollow worn in the top from sitting.
      hidden: A lame man was promised a place in any move, and waits here daily. A note inside admits that it was never meant. He asks you to look.
      sight: Swept clean. A folded paper has been left where a broom would miss.
    - id: abandoned-spots
      hook: Something may have left with them.
      look: A strip of bandage is tied across the entrance, in a bow.
      hidden: A fever chart was left behind, still climbing. Whoever stayed here may be carrying it. Spread the word, and every door in town will be shut on them.
      sight: Bedding has been cut into squares and boiled. The pot is still here.
    - id: abandoned-handbill
      hook: An advertisement tempted somebody.
      look: A handbill by the entrance promises WORK, MILK, CLEAN GROUND. One tab is torn off.
      hidden: The recruiter passes regularly, with a wagon that bolts from outside. He got nobody here, but says that others are thriving. He needs four more, and would take you to see.
      sight: Sums cover the wall, working out how much milk that would be.
    - id: abandoned-instructions
      hook: Instructions for whoever comes next.
      look: A luggage tag at the entrance says LIFT AS YOU PUSH.
      hidden: Tags explain every leak and quirk. The last says to leave a crust outside at each new moon, and never to look. Somebody is due, and counts on it.
      sight: Little tags hang from everything, all in the same patient handwriting.
    - id: abandoned-lamp
      hook: The signal has stopped.
      look: A shaving mirror is wired up outside, tilted at the far side of town.
      hidden: Each noon it told a shut-in across town that somebody knew she was alive. She still flashes, and lately adds HELP. The code is penciled here; answering is a promise.
      sight: A column of penciled dates, with the same two letters after each.
    - id: abandoned-stones
      hook: Somebody is glad to see it empty.
      look: Stones lie thick along the front, all about the size of a fist.
      hidden: Every stone came wrapped in a threat, on one grocer's paper. He flatters himself that it worked, and wants the place. The papers are here, and would ruin or tame him.
      sight: Crumpled notes have been smoothed flat and stacked in order.
    - id: abandoned-farewell
      when: {tone: mixed}
      hook: They finally said what they thought.
      look: A long farewell is pasted up outside. Several names have been scratched out with fingernails.
      hidden: It tells what everybody in the district has been up to. The rough draft is inside, names and all. Three people will offer to tidy the place for you.
      sight: Balled-up paper, a dry ink bottle, and a dictionary open at LOUSE.
    - id: abandoned-caretaker
      when: {tone: mixed}
      hook: Somebody was asked to mind it.
      look: A sign says BACK SOON. A question mark has been added.
      hidden: A passerby agreed to keep an eye on the place, and is too honorable to stop. He has postponed his wedding. Only somebody swearing likewise can relieve him.
      sight: Everything has been dusted, including the trash.
    - id: abandoned-borrowed
      when: {tone: mixed}
      hook: Everything borrowed has been left.
      look: PLEASE RETURN THESE, SORRY, says a note, over an arrow pointing in.
      hidden: A dozen worthless things are labeled with their lenders' names. Each return earns a welcome somewhere. The eggbeater's owner accused his brother, and would rather not see it.
      sight: An eggbeater, a hymnal and half a pair of shears, laid out with labels.
    - id: abandoned-knew
      when: {tone: mixed}
      hook: What did they know?
      look: Onlookers have trodden a half circle outside. WHAT NEXT? is chalked in the middle of it.
      hidden: People talk of selling up, sure that the move foretells some disaster. A diary inside foresees nothing, and complains of the smell. A speculator will pay you to lose the diary.
      sight: A clothespin lies by every place where a person might have sat.

aftermaths_risen:
  extends: aftermath
  when: {what: risen}
  rows:
    - id: risen-latch
      hook: The dead have nearly learned knots.
      look: Clothesline is laced across every gap. One knot twitches.
      hidden: Dead fingers undo one knot a night, and a neighbor ties one more each morning. Her arthritis is winning. She will show you the knot, but allow no killing.
      sight: Scraps of cord lie everywhere, picked as soft as wool.
    - id: risen-laid-out
      hook: The laying out was interrupted.
      look: A basin lies on the sidewalk, with a washcloth dried stiff beside it.
      hidden: The woman who came to wash the dead ran, and is wearing a long sleeve. She asks you to fetch her basin, and to tell her how long it takes.
      sight: A sheet trails across the room. Two pennies lie a yard apart.
    - id: risen-visitor
      hook: Somebody reads aloud to the dead.
      look: A cushion lies outside, close against the wall, with a novel face down on it.
      hidden: A friend reads here at dusk, and the shuffling stops while he does. Anybody could slip in then. He has one chapter left, and means to go in afterward.
      sight: One patch of wall is rubbed dark, at the height of an ear.
    - id: risen-chores
      hook: The sweeping still gets done.
      look: Something scrapes inside, slow and regular. A little dust puffs out at the entrance.
      hidden: Habit has outlasted death, so from the street the place sounds lived in. Travelers knock. A ragpicker keeps taking down the warning, and collects what they drop.
      sight: A whisk broom, worn to the wire. One strip is swept very clean.
    - id: risen-wound
      hook: The dead still carry the evidence.
      look: DO NOT BURN, NOT YET is chalked outside. Something bumps along the wall within.
      hidden: A cousin wants to see the marks of death, so as to repay them exactly. She needs the dead held still, undamaged, for a minute. She has sworn revenge.
      sight: Dark footprints go around and around the place where it happened.
    - id: risen-fee
      hook: Nobody has paid the sexton.
      look: A spade is painted by the entrance, with a price beneath. Inside, something falls over.
      hidden: The man who stills the dead for a fee was refused, and let this happen as an example. The poor now pay him in advance. Work free, and he objects.
      sight: A printed card lies on a stain. It gives rates for prompt attention.
    - id: risen-duck
      when: {tone: mixed}
      hook: You can hear death coming.
      look: From inside comes a slow squeak, then a drag, then a squeak.
      hidden: One dead foot is stuck in a rubber duck. Most people feel safer, knowing where it is. A sleepless watchmaker will pay for the duck alone.
      sight: Tracks cross the dust, every second one with a little beak.
    - id: risen-thumbprint
      when: {tone: mixed}
      hook: Not legally dead, says counsel.
      look: A summons is nailed up outside. Something has chewed the bottom off.
      hidden: A lawyer holds that whoever walks can still sign, and has a will ready, in his own favor. He pays well for one thumbprint. The rightful heir pays in turnips.
      sight: An ink pad lies open beside a torn sleeve, of good pinstripe.

aftermaths_bereaved:
  extends: aftermath
  when: {what: bereaved}
  rows:
    - id: bereaved-portion
      hook: One portion too many.
      look: A covered plate sits on the curb, with a clean fork across it.
      who: ${leader} always cooked a plate for ${late}, and still does. ${leader.first} asks you to come and eat it, so that it is not waste.
      hidden: A starving woman takes the plate, unseen. If ${leader.first} gets over this, she has nothing.
      sight: The measuring cup has a line scratched on it, too high.
      says: I measure it out, and then I look, and I've done it again.
      offers: one hot meal a day, for one
      asks: somebody in that seat, not talking
      crossed: ${leader.he} scrapes your plate into the gutter, with you watching
      night: ${leader.first} sets out the breakfast things, counts them, and puts one back.
    - id: bereaved-reader
      hook: Nobody here can read the labels.
      look: Small bottles are lined up outside, turned so that passersby can see the labels.
      who: ${leader} trusted only ${late} to measure out ${leader.his} heart drops, and has been guessing. ${leader.first} wants the scrawled directions made out.
      hidden: With ${check.education}, they show that the drops ran out long ago. It is tea, and ${leader.first} has been doing well on faith.
      sight: A dropper, a glass, and a page of crossed-out numbers.
      says: It was either two every four hours or four every two.
      offers: the pick of the other bottles
      asks: the right dose, written large
      crossed: ${leader.he} stops taking anything, and lets it be known whose advice that was
      night: ${leader.first} lies with two fingers on a wrist, counting.
    - id: bereaved-last-words
      hook: The last words were a quarrel.
      look: A broken cup has been glued together and set outside. The handle is missing.
      who: ${leader} parted from ${late} in anger, and asks every caller whether anything was said afterward. Any word would be paid for.
      hidden: A peddler did hear something, and it was not forgiving. He is on his way to sell it.
      sight: A dent in the wall, and under it a pot of glue.
      says: It was about a borrowed blanket. I didn't even need it back.
      offers: the blanket, and a place to spread it
      asks: whatever was said last, exactly
      crossed: ${leader.he} picks your kindest story apart, and believes nothing that you say again
      night: ${leader.first} goes through the argument in a whisper, taking both parts.
    - id: bereaved-coat
      hook: An empty coat stands watch.
      look: A hat shows just inside the entrance, at the height of a head. It never nods.
      who: ${leader} has come by the hat and coat of ${late}, props them up to discourage callers, and wants somebody of that size seen walking in them.
      hidden: A man was afraid of ${late} for good reason, and has heard both stories. He will shoot first, to be sure.
      sight: A hat, a scarf and a pair of gloves, stuffed with paper.
      says: Stoop a little. No, the other shoulder. Oh. Yes, like that.
      offers: the clothes, after three evenings
      asks: one slow walk around the block at dusk
      crossed: ${leader.he} dresses the dummy to look like you, and leaves it where your enemies pass
      night: ${leader.first} moves the hat a little every hour, and says good night to it.
    - id: bereaved-debt
      hook: A debt has changed hands.
      look: Seven strokes are tarred beside the entrance. Somebody has tried sand on them.
      who: ${leader} is being held to a note that ${late} signed, for seven weeks' labor, and wants you to find out whether it is genuine.
      hidden: It is. It paid for medicine when ${leader.first} was ill, and ${leader.he} was told that the medicine had been found.
      sight: Every scrap of one person's handwriting is laid out for comparison.
      says: Why come to me? I never saw a thing that it bought.
      offers: a week's work, if it frees the other six
      asks: proof of forgery, or somebody to serve the time
      crossed: ${leader.he} tells the lender that you have agreed to stand surety
      night: The lender's runner raps once in passing, and does not stop.
    - id: bereaved-route
      hook: Only one person knew the way.
      look: Empty jugs hang outside, roped in pairs for carrying. Dust has settled in them.
      who: ${leader} got water from ${late}, and never asked where it came from. ${leader.first} has only a lent boot to go by, and wants the place found.
      hidden: The red clay leads to another household's cistern, and a loosened board. They have been blaming one of their own.
      sight: One boot stands on a sheet of paper, shedding red clay.
      says: Forty minutes, there and back. I used to complain that it was slow.
      offers: a jug from every trip
      asks: the way to the water
      crossed: ${leader.he} follows you everywhere, with the jugs knocking
      night: ${leader.first} walks twenty minutes in a new direction, and comes back.
    - id: bereaved-likeness
      hook: A face is being forgotten.
      look: Charcoal portraits are pinned up outside. No two look quite like the same person.
      who: ${leader} saw ${late} every day, and is already losing the face. A street artist once drew it, and ${leader.first} wants that sketch.
      hidden: The artist sold it to a bounty hunter, as the likeness of somebody else. He is showing it around, and has a suspect.
      sight: Sheets and sheets of one left ear, which is nearly right.
      says: I had the chin once. I should have stopped there.
      offers: a drawing of anybody you can describe
      asks: one true likeness
      crossed: ${leader.he} draws you, very accurately, for whoever asks
      night: Charcoal scratches until the light gives out, and a while after.
    - id: bereaved-giving
      hook: Everything is being given away.
      look: Folded clothes lie along the curb, under a card that says TAKE.
      who: ${leader} gave away a keepsake from ${late}, went on to ${leader.his} own things, and has not stopped. ${leader.first} wants help delivering the rest.
      hidden: The last parcel holds ${leader.his} own shoes. Nothing is planned after that. ${leader.first} has never yet refused anybody who needed a job done.
      sight: Parcels, tied and labeled. The smallest is marked LAST.
      says: No, have it. I'm just getting straight.
      offers: anything that you look at twice
      asks: five parcels delivered, in order
      crossed: ${leader.he} thanks you warmly, and delivers the parcels alone, all in one day
      night: ${leader.first} sleeps well, for the first time, with no blanket.
    - id: bereaved-turns
      hook: Nobody takes the second watch.
      look: A watch list hangs at the entrance. Every other line has been left blank.
      who: ${leader} split the street's night watch with ${late}, insists on standing both halves, and has begun seeing things. ${leader.first} wants one night's relief.
      hidden: One of the things is real. A man comes a step nearer each night, to learn how slow ${leader.first} has become.
      sight: A tack has been glued, point up, where a chin would droop.
      says: I'm all right. Are there four of you, or is that the lamppost?
      offers: shelter, for whoever stays awake in it
      asks: eight hours
      crossed: ${leader.he} raises the alarm at you, every time, and truly does not know you
      night: At two ${leader.first} says "your turn" aloud, waits, and stays sitting up.
    - id: bereaved-promise
      hook: A promise has come due.
      look: A packed satchel hangs just inside the entrance, with a walking stick through the straps.
      who: ${leader} promised ${late} to carry a sealed letter across town, if they were ever parted. ${leader.first} is afraid to go without an escort.
      hidden: It begs an old enemy to look out for ${leader.first}, and lists ${leader.his} failings, fondly and exactly. The enemy will read it aloud.
      sight: An envelope leans against a cup. Its corners have gone soft with handling.
      says: I said yes because I thought I'd never have to.
      offers: the satchel, and the food packed in it
      asks: an escort, there and perhaps back
      crossed: ${leader.he} sets out alone at dusk, by the worst road
      night: ${leader.first} holds the envelope up to a candle, and puts it down again.
    - id: bereaved-relief
      hook: Somebody is not sorry enough.
      look: A black rag hangs at the entrance. Behind it, somebody starts whistling, and stops.
      who: ${leader} was thought a great friend of ${late}, but has been eating better lately, and people talk. ${leader.first} wants a respectable witness to ${leader.his} grief.
      hidden: ${leader.first} was afraid of ${late}, and never told anybody. The truth would stop the talk, and take away a mourning sister's only comfort.
      sight: Everything has been moved a little. A cut onion lies in a handkerchief.
      says: I heard a step behind me this morning, and it was nobody.
      offers: a meal, there being more to spare now
      asks: word put about that you found tears
      crossed: ${leader.he} goes quiet and agreeable, and hides everything that you might need
      night: ${leader.first} leaves a lamp burning for no reason, and enjoys it.
    - id: bereaved-two-man
      hook: It was a job for two.
      look: A saw handle hangs outside, dark with use. A card says HAND WANTED.
      who: ${leader} sawed firewood on shares with ${late}, and has an order that nobody else will help to fill. ${leader.first} needs a day of somebody's back.
      hidden: The buyer has specified lengths, and one crosspiece. It is for a gallows. ${leader.first} has been paid, and has taken care not to add it up.
      sight: Two pairs of work gloves. One pair has kept the shape of its hands.
      says: Don't push. Just let me pull. We never had to say it.
      offers: a third of the price, and the offcuts
      asks: somebody on the other end
      crossed: ${leader.he} lets go of ${leader.his} end, at the worst moment
      night: ${leader.first} files saw teeth, and stops halfway, where the other used to take over.
    - id: bereaved-sightings
      hook: Somebody sells sightings.
      look: A street map is tacked up outside, stuck with pins that make no pattern.
      who: ${leader} pays a meal for each report of ${late}, though ${leader.he} knows better. ${leader.first} asks you to check the latest.
      hidden: One woman invents them all, and feeds her father on it. She has grown fond of ${leader.first}, who confides in nobody else.
      sight: A box of pins, nearly empty. A belt with a new hole.
      says: I know. I do know. But it was the walk, exactly.
      offers: tomorrow's dinner
      asks: a look at somebody across town
      crossed: ${leader.he} decides that you are hiding the truth, and pays to have you followed
      night: Every footstep in the street brings ${leader.first} to the entrance.
    - id: bereaved-blame
      when: {heads: 2+}
      hook: Nobody here is speaking.
      look: Two lots of washing hang outside, as far apart as the line allows.
      who: ${leader} is blamed by another here for not saving ${late}, and wants an outsider to hear everybody and give a verdict.
      hidden: ${leader.first} could prove that the fault lay with the accuser, who does not realize it. ${leader.first} is hoping to be found guilty.
      sight: A chalk line divides the room. One cup sits exactly on it.
      says: Ask your questions. Only don't ask who had the lantern.
      offers: a judge's fee in food
      asks: a verdict that ends it
      crossed: ${leader.he} takes the blame and your name with it, as an accomplice
      night: Somebody crosses the chalk line, stands over ${leader.first}, and goes back.
    - id: bereaved-checkers
      when: {tone: mixed}
      hook: A game has been left unfinished.
      look: A checkerboard sits just inside the entrance, under a glass cake cover.
      who: ${leader} was finally about to beat ${late} at checkers, and wants somebody to finish the game, without going easy.
      hidden: The absent side wins in three, as ${check.education} shows. A note under the board says LET ${upper(leader.first)} HAVE THIS ONE.
      sight: A tally on the wall stands at 412 to nothing.
      says: You have to hum while I'm thinking. It's very irritating. Go on.
      offers: the stake, which has doubled every game and is now one egg
      asks: an honest opponent
      crossed: ${leader.he} upsets the board, and sets it up again from memory, glaring
      night: ${leader.first} lifts the cover, touches a piece, and apologizes.
    - id: bereaved-fiances
      when: {tone: mixed}
      hook: The chief mourners have multiplied.
      look: Three bouquets lie at the entrance. Each has been kicked a little.
      who: ${leader} agreed to settle the affairs of ${late}, and is besieged by three strangers, each betrothed and each wanting a keepsake. ${leader.first} wants them sorted out.
      hidden: All three are genuine, and each was sending food. ${leader.first} was given a good deal of it, and never asked.
      sight: One comb, one sock and one harmonica are laid out, to be fought over.
      says: I don't know where anybody found the time.
      offers: a fruitcake, with another's initials on it
      asks: three people sent home happy, separately
      crossed: ${leader.he} tells all three that you were the fourth
      night: Two serenades begin in the street, and a third arrives late.
    - id: bereaved-hiding-places
      when: {tone: mixed}
      hook: Everything was put somewhere safe.
      look: Small holes have been dug all along the front, and filled in crossly.
      who: ${leader} lent the only can opener to ${late}, who hid everything from burglars. ${leader.first} has a list of clues, and no patience.
      hidden: Each clue refers to a day that they spent together. ${leader.first} must tell you the stories to solve it, and will not want to find the last.
      sight: Dented cans, a brick, and a list that begins WHERE YOU WERE SICK.
      says: Under where we saw the heron. What heron?
      offers: one can in every four opened
      asks: the can opener, and if possible the other shoe
      crossed: ${leader.he} hides something of yours, and leaves a clue
      night: ${leader.first} sits bolt upright, says "the heron," and starts digging.
    - id: bereaved-vacancy
      when: {tone: mixed}
      hook: Applicants must be able to whistle.
      look: POSITION VACANT, says a card. The list of duties runs down to the sidewalk.
      who: ${leader} misses being criticized by ${late}, and has turned down everybody who offers. ${leader.first} wants you to go out and find better ones.
      hidden: The next applicant is perfect, having been coached by somebody who wants the place. She is beginning to wish that she had come honestly.
      sight: Applications, marked in red. One says ONLY SNEEZES ONCE.
      says: Now tell me I'm doing it wrong. No, with more affection.
      offers: a finder's fee, and the rejects' addresses
      asks: somebody about so high, who hates beets
      crossed: ${leader.he} writes you a reference, and circulates it
      night: ${leader.first} adds another duty to the list, and has to stop for a while.
    - id: bereaved-monument
      when: {tone: mixed}
      hook: The monument is a poor likeness.
      look: A bust made of soap stands outside. People have been washing with the nose.
      who: ${leader} has carved a tribute to ${late}, and wants it guarded until something more lasting can be found.
      hidden: It is the only soap that a midwife can get. She takes a little before each birth, and has not lost a mother yet.
      sight: White shavings, a paring knife, and four spare ears.
      says: There was more chin than that when I went to bed.
      offers: the shavings, by the cupful
      asks: the vandal, or a block of marble
      crossed: ${leader.he} carves you in lard, and leaves it out
      night: ${leader.first} sits up with the bust, and nods off to a faint sound of lather.
    - id: bereaved-postcard
      when: {era: shortly}
      hook: There is a form for this.
      look: A government postcard is pinned up outside, with a pencil hanging beside it.
      who: ${leader} has reported the loss of ${late} on a Civil Defense card, since nobody else had, and wants it carried to somebody in authority.
      hidden: The office is a burnt desk. Its mail sack holds hundreds of these cards, and one is from ${leader.his} own brother, giving an address. It is very hot there.
      sight: A ration book, a dog tag and a card with one box ticked.
      says: It ought to be written down somewhere. Somebody must be keeping track.
      offers: a page of ration stamps
      asks: a receipt
      crossed: ${leader.he} fills in a card for each of you, and ticks the same box
      night: ${leader.first} listens for the mail truck, knowing that it is the wrong hour.

# Factions that have stayed alive at a price. Several of each temper suit any story.
grim_factions:
  extends: faction
  weight: 2
  rows:
    - id: late-callers
      when: temper == "rough"
      name: the Late Callers
      foe: Bandit Ruffian
      hook: Refused shelter once; collecting doors since.
      look: House numbers are nailed up by the entrance, each with its splinter of door.
      creed: Each tells of begging once at a door that stayed shut. ${leader} has the addresses, and they take one door a week, at dusk, and nothing else.
      offer: They will have one door off its hinges, and not ask who is behind it.
      wants: long wrecking bar
      want: They want the long wrecking bar at ${source}, because the next address has a steel frame.
      crossed: They take the door from wherever you sleep, and shout until something comes.
      hidden: One address has been inked out. ${leader.first} lived there, and on that night was on the inside.
    - id: cold-hands
      when: temper == "rough"
      name: the Cold Hands
      foe: Bandit Bruiser
      hook: They rob travelers of their coats.
      look: Everyone wears two or three overcoats. The name tapes have been picked out.
      creed: ${leader} woke one morning between two people who had frozen. The crew now strips whoever is leaving town, and seldom a neighbor, so the neighbors say little.
      offer: They will stop one person in the street, and bring you whatever was in the pockets.
      wants: bolt of wool cloth
      want: They want the bolt of wool cloth at ${source}, and say that they would stop then.
      crossed: They leave you far from any door, at night, in your shirts.
      hidden: ${leader.first} has recognized a brother's coat among the takings, and is waiting to see who asks for it.
    - id: short-straws
      when: temper == "rough" and "radiation" not in subjects and "labor" not in subjects
      name: the Short Straws
      foe: Local
      hook: Dying of a job, and owed.
      look: Gifts are left on the step, well back. Someone inside coughs for a long time.
      creed: They drew the lots to bury something hot, and have a few months left. ${leader} says that the block owes them whatever they point at.
      offer: One of them will go where nobody who meant to live would go.
      wants: sheet of roofing lead
      want: They want the sheet of roofing lead at ${source}, so that their families can visit from behind it.
      crossed: They lie down in your bedding and handle all your food.
      hidden: ${leader.first} kept the straws. Every one was short; the neighbors who were to draw last had arranged it.
    - id: knackers
      when: temper == "rough" and "beasts" not in subjects and "food" not in subjects
      name: the Knackers
      foe: Scavenger
      hook: To them, anybody's animal is meat.
      look: Collars hang on a nail, dozens of them. The step has been scrubbed and is still dark.
      creed: ${leader} preaches that no animal eats while a person goes without. They take pets by force, and leave the owner a fair share, wrapped.
      offer: They will kill one thing that you cannot bring yourself to, quickly.
      wants: sack of curing salt
      want: They want the sack of curing salt at ${source}; half of what they killed last week spoiled.
      crossed: They hamstring one of you, and leave the rest to do the carrying.
      hidden: ${leader.first} keeps an old spaniel muzzled in a crate, and has let the youngest hand be beaten for the missing scraps.
    - id: spare-beds
      when: temper == "kindly"
      name: the Spare Beds
      foe: Local
      hook: The bereaved, taking in strangers.
      look: Slippers of several sizes wait by the door. A voice calls out a name, hopefully.
      creed: Each has lost somebody and kept the bedding aired. ${leader} takes in any stranger of about the right age, who need only answer to the name.
      offer: They will hide one of you as family, and swear to it under any threat.
      wants: family photograph album
      want: They want the family photograph album at ${source}, because one of them can no longer remember a face.
      crossed: They tell the block that you killed the people whose clothes you were lent.
      hidden: One of the lost came home, much disfigured, and was not recognized. He lodges here under another dead man's name.
    - id: sitters
      when: temper == "kindly" and "funerals" not in subjects and "medicine" not in subjects
      name: the Sitters
      foe: Local
      hook: They would have nobody die alone.
      look: Folding stools lean by the door, each with a hammer tied to one leg.
      creed: ${leader} sends somebody to any deathbed that they hear of. The sitter holds the hand, takes down the last words, and afterward makes sure.
      offer: They will repeat what one dead neighbor said at the end, if you will act on it.
      wants: hand mirror
      want: They want the hand mirror at ${source}, to hold to the lips. Last time they were too quick.
      crossed: When one of you is dying, they let it be known that no one is to go.
      hidden: Three people have died confessing to the same killing, and each named a fourth. ${leader.first} eats supper with him.
    - id: odd-days
      when: temper == "kindly" and "food" not in subjects
      name: the Odd Days
      foe: Local
      hook: They eat every other day, to share.
      look: Covered plates wait by the door. People crossing the room stop to rest.
      creed: ${leader} worked out that if they ate on odd dates only, five housebound neighbors could eat on the even ones. That was some time ago.
      offer: They will give you tomorrow's plates, and an introduction that most neighbors trust.
      wants: pressure cooker
      want: They want the pressure cooker at ${source}, to get a second soup out of the bones.
      crossed: They read you the five names, and have you say which one stops eating.
      hidden: Two of the five are dead. The carrier has not said so, eats their plates in an alley, and is not growing thin.
    - id: full-house
      when: temper == "strict"
      name: the Full House
      foe: Local
      hook: One comes in only if one leaves.
      look: A number is painted on the door. An older, larger one shows through it.
      creed: ${leader} once took in everybody, and buried most of them. Now the household has a fixed size, and a regular vote on who is least use.
      offer: They lend whoever came last in the vote, who will try anything to look useful.
      wants: pair of reading glasses
      want: They want the pair of reading glasses at ${source}; without them their seamstress loses the next vote.
      crossed: They put out whoever spoke up for you, and send them to you to keep.
      hidden: One of them is five months pregnant. ${leader.first} has noticed, and has begun quietly teaching the others ${leader.his} own jobs.
    - id: forty-days
      when: temper == "strict" and "medicine" not in subjects and "passage" not in subjects
      name: the Forty Days
      foe: Local
      hook: They nail up the sick, and count.
      look: A calendar hangs outside, thick with addresses. Callers are asked to show their tongues.
      creed: ${leader}'s rule is to nail shut a house with a fever, and pass in food until the count is done. They are hated, and say that it works.
      offer: They will seal one building for a day, and few will dare go near.
      wants: keg of nails
      want: They want the keg of nails at ${source}. Without it they must burn the next house instead.
      crossed: They find a rash on one of you, in public.
      hidden: The calendar shows that one house was opened on the ninth day. ${leader.first}'s mother lived there, and now her neighbor is coughing.
    - id: sworn-witnesses
      when: temper == "strict" and "police" not in subjects
      name: the Sworn Witnesses
      foe: Local
      hook: Writing it all down, for the trial.
      look: A hand-lettered card gives the hours for statements. The ink is soot and water.
      creed: ${leader} believes that there will be courts again. The clerks record who did what to stay alive, with dates, and accept no excuses and no gifts.
      offer: They will read you one neighbor's page, in return for the worst thing you have done.
      wants: steel deed box
      want: They want the steel deed box at ${source}, since somebody has twice tried to burn the record.
      crossed: They read your page aloud in the street, to the kin of those in it.
      hidden: The longest statement is ${leader.first}'s own, about a shelter and its air pipe. ${cap(leader.he)} set both fires.
    - id: second-keys
      when: temper == "shrewd"
      name: the Second Keys
      foe: Scavenger
      hook: They fit your lock, and keep a key.
      look: Brass filings glitter on the step. The door has four locks, all by other makers.
      creed: ${leader} fits locks free to any household that asks, and keeps a copy. When a chimney stays cold three days, the crew lets itself in and inherits.
      offer: They lend one key for one night, against a hostage.
      wants: set of needle files
      want: They want the set of needle files at ${source}; their copies have begun to stick, and wake people.
      crossed: They lock you in somewhere, and come back in three days.
      hidden: The last tenant was still breathing. They waited in her kitchen until she stopped, and one of them cannot sleep.
    - id: tracers
      when: temper == "shrewd"
      name: the Tracers
      foe: Scavenger
      hook: Paid weekly to look for the missing.
      look: Descriptions are pasted all over the front. Each ends with what the person was wearing.
      creed: ${leader} undertakes to search for anyone, at a meal a week. Every so often the family is brought a button or a sighting, and goes on paying.
      offer: They will follow one person whom you point out, and report it truthfully.
      wants: mission's guest register
      want: They want the mission's guest register at ${source}, before their clients can read it for nothing.
      crossed: They tell a grieving father that you were seen with his son's watch.
      hidden: They found most of them in the first week. The clothes are in a footlocker, and are being returned a button at a time.
    - id: legatees
      when: temper == "shrewd" and "debts" not in subjects
      name: the Legatees
      foe: Local
      hook: They keep the old, for their goods.
      look: Wills are pinned up by the door, each signed with a thumb. Broth is warming.
      creed: ${leader} feeds any old person for life, in return for all that they leave. The care is well spoken of, and the sums assume that it is brief.
      offer: Their clients remember how most buildings here were built, and will be asked.
      wants: bathroom scale
      want: They want the bathroom scale at ${source}, to price new clients more exactly.
      crossed: They buy up whatever you owe, and call for it that night.
      hidden: One client has outlived her estate, and is eating the others' share. The crew has drawn for who leaves her window open.
    - id: go-betweens
      when: temper == "shrewd" and "messages" not in subjects and "passage" not in subjects
      name: the Go-Betweens
      foe: Bandit Ruffian
      hook: Ransoms carried, for a tenth.
      look: White rags dry on a line. A woman waits outside with her wedding ring in her hand.
      creed: ${leader} can walk into most gangs' camps and out again. They tell the captors what a family can pay, and the family what it must.
      offer: They will take one offer to your worst enemy, given the address, and bring back the true answer.
      wants: jeweler's loupe
      want: They want the jeweler's loupe at ${source}. They once delivered glass, and were sent back a hand.
      crossed: They let three gangs know what your friends would give for you.
      hidden: In lean times ${leader.first} suggests whom to take, choosing those who will be ransomed quickly. The latest has not been.
    - id: lamps-out
      when: temper == "strict"
      name: the Lamps Out
      foe: Local
      hook: They enforce their own blackout, since a light cost them a street.
      look: Every pane is painted black. A heap of smashed lanterns lies by the step.
      creed: One candle once drew raiders to their old home. ${leader} goes after any light that seems careless, with a second visit for the hand that lit it.
      offer: They will lead you across the block in pitch darkness, without a sound.
      wants: can of black paint
      want: They want the can of black paint at ${source}, because one of their own windows has begun to flake.
      crossed: You are marched round the block all night, holding a lit lamp.
      hidden: It was ${leader.first}'s candle. It was lit to look for an earring.
    - id: last-letters
      when: temper == "kindly" and "messages" not in subjects
      name: the Last Letters
      foe: Local
      hook: They take down what the dying want said.
      look: Sacks of addressed envelopes fill the window. None has a stamp.
      creed: ${leader} sits with those who are going, and writes down the message. They have promised to deliver six hundred, from all over, and have managed nine.
      offer: They will tell you what one dead neighbor said at the end.
      wants: bottle of writing ink
      want: They want the bottle of writing ink at ${source}, for a man who has a great deal to say and two days to say it.
      crossed: They read your name aloud from somebody's last words, at the pump.
      hidden: The cruel messages are rewritten. ${leader.first} keeps the true ones, and knows them by heart.
    - id: scale-keepers
      when: temper == "strict" and "food" not in subjects
      name: the Scale Keepers
      foe: Local
      hook: Every member is weighed on Sundays.
      look: A penny scale stands by the door. A chart of falling lines is tacked above it.
      creed: Whoever loses less than the others must explain why. ${leader} reads out the figures, and has put out two people for holding steady.
      offer: They will tell you who looks to be eating better than they should.
      wants: set of brass weights
      want: They want the set of brass weights at ${source}, because a member swears that the scale is wrong, and has one more Sunday.
      crossed: They weigh you in the street, and tell the hungry what it means.
      hidden: ${leader.first} has dropsy, and gains a pound a week. The chart is forged to hide it.
    - id: stretcher-party
      when: temper == "kindly"
      name: the Stretcher Party
      foe: Local
      hook: They carry people who cannot walk.
      look: Four doors with rope handles lean by the entrance. Each is stained in the middle.
      creed: They once ran, and left eleven behind on cots. ${leader} has ruled that they will never again put anybody down, and their hands are ruined.
      offer: They will carry one person or load for as long as they can stand.
      wants: roll of webbing strap
      want: They want the roll of webbing strap at ${source}, because the ropes have worn through to the bone.
      crossed: When you fall, they go by on the other side of the street.
      hidden: One of the eleven lived, and begs nearby. They take turns leaving food, and never let her see who.
    - id: boot-takers
      when: temper == "rough"
      name: the Boot Takers
      foe: Scavenger
      hook: Early to a death, for the boots.
      look: Pairs of boots hang from a line by their laces, in order of size.
      creed: ${leader} lost six toes one winter, and means it to happen to none of the crew. They follow the sick about, at a polite distance, and have sometimes not waited.
      offer: They will shoe the whole party, and tell you who looks to be failing.
      wants: cobbler's last
      want: They want the cobbler's last at ${source}, so that they can mend what they have, and stop following people.
      crossed: You wake barefoot, with broken glass laid around the bed.
      hidden: One small pair is never for sale. ${leader.first} greases it every week.
    - id: tally-men
      when: temper == "shrewd" and "debts" not in subjects
      name: the Tally Men
      foe: Scavenger
      hook: They buy up favors, and call them in.
      look: Notched sticks hang in bundles from the awning. Names are burnt on most.
      creed: Anybody who is owed a kindness can sell it here for a meal. ${leader} then collects it from the debtor, with interest, at the worst possible time.
      offer: They will call in one favor for you, from anybody whose stick they hold.
      wants: wood-burning pen
      want: They want the wood-burning pen at ${source}, because three sticks have worn smooth, and their debtors know it.
      crossed: They buy what you owe to your oldest friend.
      hidden: ${leader.first}'s own name is on the thickest stick. Somebody outside the crew holds the other half.
    - id: night-school
      when: temper in ["strict", "kindly"]
      name: the Night School
      foe: Local
      hook: Each must teach all they know, in case.
      look: A blackboard in the window says HOW TO SET A BONE. Under it is a list of who has passed.
      creed: Their only nurse died with everything in her head. ${leader} now makes each member teach one other, and frets whenever an untaught skill goes outdoors.
      offer: They will teach one of you a trick of some trade, good for one extra die, once.
      wants: box of chalk
      want: They want the box of chalk at ${source}, because the locksmith is coughing, and only halfway through.
      crossed: They teach the whole block how you fight, and where you sleep.
      hidden: The eldest has been teaching slowly on purpose. She saw what became of the last one who finished.
    - id: ash-sifters
      when: temper in ["shrewd", "rough"]
      name: the Ash Sifters
      foe: Scavenger
      hook: They go through what the fires left.
      look: Screens of three meshes lean on the wall. Everybody is gray to the elbows.
      creed: ${leader} sifts burnt homes for rings and keys, and sells them back to whoever lived there. The price is set by watching the buyer's face.
      offer: They will search any ruin to the last spoonful, and sell you what you wanted from it.
      wants: fine brass mesh
      want: They want the fine brass mesh at ${source}, since gold teeth go through the finest that they have.
      crossed: They find the one thing that you lost, show it to you, and melt it.
      hidden: They have found proof that one house was locked from outside. Its owner pays weekly.
    - id: foster-aunts
      when: temper == "kindly" and "weddings" not in subjects
      name: the Foster Aunts
      foe: Local
      hook: They stand in for other people's dead.
      look: Coats of all sizes hang by the door, each labeled with somebody else's name.
      creed: For those whose minds have gone, ${leader} finds a member of about the right height to be the son or the sister. They learn the pet names, and come every day.
      offer: One of them will pass as anybody's kin, for an hour, to a person who wants to believe it.
      wants: framed photograph
      want: They want the framed photograph at ${source}, because an old man has begun to ask what his daughter looked like.
      crossed: They tell somebody who loves you what you said behind their back.
      hidden: The youngest has been somebody's dead son for so long that he no longer answers to his own name.
    - id: roll-callers
      when: temper == "strict" and "watchmen" not in subjects
      name: the Roll Callers
      foe: Local
      hook: They knock at every door on their list.
      look: A board by the entrance has a nail for each name. Half the nails are bare.
      creed: A neighbor once lay dead for a week, and then got up. ${leader} has each listed household answer by name, daily, and breaks in after the third knock.
      offer: They will tell you who on the list was not at home, on any one day.
      wants: carpenter's brace and bit
      want: They want the carpenter's brace and bit at ${source}, to look through a door before they have to break it.
      crossed: They mark you as not answering, and act accordingly.
      hidden: ${leader.first} answers for one door in a disguised voice, and has not dared to open it.
    - id: late-risers
      when: temper in ["shrewd", "strict"] and "bombs" not in subjects
      name: the Late Risers
      foe: Local
      hook: They stayed underground, and are resented.
      look: They are very pale, and have all their hair. Spit has dried on the door.
      creed: In the last bad fallout, ${leader} kept a hatch shut while people beat on it. They came up healthy, and now lend their strong backs at a high price to those who were outside.
      offer: They will do an hour's heavy work, and not ask what for.
      wants: pair of dark glasses
      want: They want the pair of dark glasses at ${source}, for a member who has not yet been able to face the sky.
      crossed: They shut a door that you were counting on.
      hidden: There was room for twelve more. The empty bunks have been burnt, so that nobody can count them.
    - id: decoys
      when: temper == "rough" and "sirens" not in subjects
      name: the Decoys
      foe: Scavenger
      hook: Paid to be chased.
      look: Cowbells hang on pegs by the door. Most of the pegs are empty.
      creed: ${leader} hires out runners to draw danger away from paying households. Nobody asks where it is drawn to, and it is always somebody who has not paid.
      offer: One of them will try to lead one pack or crowd away.
      wants: pair of track shoes
      want: They want the pair of track shoes at ${source}, for their best runner, who has begun to slow.
      crossed: Whatever they are leading next is led to you.
      hidden: ${leader.first} has not run since a knee went, and sends the newest member in the leader's jersey.
    - id: distant-cousins
      when: temper == "shrewd" and "funerals" not in subjects
      name: the Distant Cousins
      foe: Scavenger
      hook: They claim whatever nobody else does.
      look: Black armbands are drying on the rail. A list of family names is chalked inside the door.
      creed: When somebody dies alone, one of them is apt to turn up as a cousin. ${leader} insists that they dig the grave and weep at it, and holds that this earns the furniture.
      offer: They will swear to be anybody's family, and bring the papers.
      wants: pad of blank certificates
      want: They want the pad of blank certificates at ${source}, because a real cousin has appeared, and is more convincing.
      crossed: They give out that you are dead, and start carrying off your things.
      hidden: ${leader.first} lately claimed a stranger, and found a photograph of ${leader.his} own mother in the drawer.
    - id: hot-bricks
      when: temper == "kindly" and "fire" not in subjects
      name: the Hot Bricks
      foe: Local
      hook: They carry warm bricks to the bedridden.
      look: A stove glows behind the window. Bricks wait on it in rows, each with a chalked address.
      creed: ${leader} began with thirty addresses, all over town, and is always short of fuel. They choose afresh every evening, and go in person to tell the rest.
      offer: They will take a message, or one of you, into any sickroom on their round.
      wants: pair of fire tongs
      want: They want the pair of fire tongs at ${source}, because the one who lifts the bricks can no longer close her hands.
      crossed: Somebody that you care for is moved to the foot of the list.
      hidden: They are burning their own floor. The back room is only joists.
    - id: line-holders
      when: temper in ["rough", "strict"] and "passage" not in subjects
      name: the Line Holders
      foe: Bandit Ruffian
      hook: They warn newcomers away, so that nobody else has to.
      look: A white line is painted across the sidewalk. Small bundles lie just beyond it.
      creed: Some think that there are mouths enough, and would rather not say so. ${leader} says it, with a pick handle, and is paid in food left after dark by people who will not nod by day.
      offer: They will keep one named person off one street, for as long as you like.
      wants: bucket of whitewash
      want: They want the bucket of whitewash at ${source}, because the line is wearing away, and a family has camped on it.
      crossed: They move the line, so that you are on the other side of it.
      hidden: Every one of them came from outside. The price of getting in was to take the job.
    - id: stonecutters
      when: temper in ["kindly", "shrewd"]
      name: the Stonecutters
      foe: Local
      hook: They carve names, while anyone remembers them.
      look: Names cover the wall as high as a ladder goes. The lowest are very small.
      creed: ${leader} will cut any dead person's name for a meal. Those who cannot pay are done in chalk, and come back after each rain to do it over.
      offer: They will tell you whom a customer has lost, and who else paid for the same name.
      wants: cold chisel
      want: They want the cold chisel at ${source}, because theirs is worn to a stub, with forty names owing.
      crossed: They cut your name, with the date left blank.
      hidden: One name was paid for a week before its owner died. ${leader.first} remembers by whom.

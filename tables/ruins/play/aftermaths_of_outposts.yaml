# What is going on in a building that a faction guards, and what troubles its captain.
aftermaths_outpost:
  extends: aftermath
  when: {what: outpost}
  rows:
    - id: outpost-dead-names
      hook: Four guards are never on duty.
      look: More mess tins hang outside than you would expect. Four have never been used.
      who: ${leader} holds this post for ${band}, and needs strangers to answer to other people's names at the next inspection.
      hidden: ${leader.first} draws rations for four guards who never existed, and sends them to the families of some who did.
      sight: A duty roster, in which four names always have the night off.
      says: You're Kowalski. You have a bad knee and no conversation.
      offers: a day's rations for each name answered
      asks: four warm bodies, for one hour
      crossed: ${leader.he} reports you as deserters, under the borrowed names
      night: ${leader.first} signs the log in several handwritings.
    - id: outpost-line
      hook: Nobody may cross the white line.
      look: A white line is painted across the sidewalk. A smeared one shows, farther out.
      who: ${leader} has orders from ${band} to kill whoever crosses the line, and wants you to keep a certain old woman away.
      hidden: She used to live beyond it, and forgets. ${leader.first} has moved the line back twice, and has now run out of sidewalk.
      sight: A can of white paint, nearly empty. The order is pinned above it.
      says: She comes about four. She calls me by some other name.
      offers: leave to cross, once, unseen
      asks: somewhere else for her to think is home
      crossed: ${leader.he} repaints the line while you are inside it
      night: ${leader.first} goes out with a ruler, looking for another inch.
    - id: outpost-eyes
      hook: The captain knows every footstep.
      look: Gravel has been spread over the sidewalk, and raked. It crunches at every step.
      who: ${leader} keeps watch for ${band}, and asks callers to read out the latest orders, as a test of their schooling.
      hidden: ${leader.first} is going blind, and would be turned out for it. Today's order names ${leader.his} replacement. You may read it however you like.
      sight: A string runs around the room at hand height. Nothing is out of place.
      says: One of you drags a heel. Read me that, and speak up.
      offers: warning of anybody who has walked past, and when
      asks: a reader who does not gossip
      crossed: ${leader.he} puts out the light, and has the advantage
      night: No lamp is lit until a visitor remarks on it.
    - id: outpost-shoes
      hook: Passersby must leave a pledge.
      look: Single shoes hang in a row outside, each with a numbered tag.
      who: Wherever posted, ${leader} takes a shoe from suspicious characters until they leave the district. ${cap(band)} would like to know why eleven are unclaimed.
      hidden: All eleven asked the way to one lodging house, and ${leader.first} gave directions, for a small commission. ${leader.first} has only now counted.
      sight: A ledger of arrivals. The column for departures is very clean.
      says: People don't just go off in one shoe.
      offers: free passage, with both shoes
      asks: somebody to take a bed there and stay awake
      crossed: ${leader.he} recommends a good lodging house
      night: ${leader.first} takes down a shoe, turns it over, and hangs it back.
    - id: outpost-brother
      hook: One wanted notice is missing.
      look: Wanted notices are pasted up in a row. There is a gap, with four tacks.
      who: ${leader} is to arrest a certain thief for ${band}, and would pay you to get him out of town first.
      hidden: He is ${leader.his} brother, and will not go without his share of something that ${leader.first} helped him take.
      sight: A notice lies face down under the lamp. Two cups are out.
      says: I'm told he's left-handed and sings. I wouldn't know.
      offers: a blank pass, signed
      asks: one man put on the road, by force if need be
      crossed: ${leader.he} finds that the description fits one of you
      night: Somebody whistles four notes in the street, and ${leader.first} takes a turn outside.
    - id: outpost-reports
      hook: This post is always under attack.
      look: Fresh nicks pepper the front, all at a very convenient height.
      who: ${leader} invents night attacks to report to ${band}, and will pay you to shout and throw things while an inspector is here.
      hidden: Quiet posts lose their people to the next assault. ${leader.first} has been on one. Now reprisals are planned against the street that ${leader.he} blamed.
      sight: A hammer and a cold chisel, white with dust from the front.
      says: About midnight. Yell something political, and aim high.
      offers: supplies written off as destroyed
      asks: ten minutes of convincing war
      crossed: ${leader.he} defends the post in earnest, and is commended
      night: A chisel taps softly outside, with long pauses for listening.
    - id: outpost-wrong-shot
      hook: The challenge is given three times.
      look: A lantern hangs far out over the street. PLEASE ANSWER is painted beneath it.
      who: ${leader} guards this place for ${band}, and wants a parcel of food left weekly at a certain door, with no message.
      hidden: ${leader.first} once crippled a deaf man for not halting. His wife thinks that the parcels come from a lover of his, and is about to leave him.
      sight: A ration has been cut exactly in two, and half of it wrapped.
      says: Who goes there? Who goes there? Wave, if you can't hear me.
      offers: the password, as often as it changes
      asks: a delivery, and no questions answered
      crossed: ${leader.he} freezes, and then does something far too late and too hard
      night: ${leader.first} challenges every sound, more and more softly.
    - id: outpost-scraps
      hook: The slops are worth waiting for.
      look: Bowls are set out along the opposite curb, each keeping somebody's place.
      who: ${leader} is forbidden by ${band} to feed beggars, and wants to know which of them is an informer.
      hidden: ${leader.first} throws out good food as spoiled. The informer is the thinnest, is paid in bread, and has so far reported nothing.
      sight: A garbage pail, scalded clean and lined with a napkin.
      says: This loaf is condemned. Mind you don't drop it.
      offers: first turn at the garbage
      asks: one name
      crossed: ${leader.he} obeys the rule to the letter, and tells the line whom to thank
      night: The pail goes out at ten, and comes back washed.
    - id: outpost-other-side
      hook: The sentry keeps regular hours.
      look: A towel hangs outside. It is changed from red to white, and back, without being used.
      who: ${leader} holds the post for ${band}, and needs a note carried to an enemy scout. The usual hiding place is being watched.
      hidden: The two have agreed always to miss. The note warns that a real marksman is coming here; delivered, it will get him ambushed.
      sight: Two brands of cigarette butt share one saucer.
      says: It isn't treason. It's more of a timetable.
      offers: the hours when nobody on either side is looking
      asks: a note delivered, unread
      crossed: ${leader.he} hangs out the red towel as you leave
      night: A stone clatters out front at eleven, and ${leader.first} throws one back, wide.
    - id: outpost-cough
      hook: Business is done at a distance.
      look: A basket on a cord serves for all dealings. The cord smells of vinegar.
      who: ${leader} will accept no relief from ${band}, and wants a doctor brought by somebody who does not belong to them.
      hidden: ${leader.first} is coughing blood, and fears to carry it home. It is only dust, which is thickest here, and staying is what will kill ${leader.him}.
      sight: Handkerchiefs, folded so that the clean side shows.
      says: That's near enough. I like it here, that's all.
      offers: ${leader.his} back pay, uncollected
      asks: a doctor who can keep quiet
      crossed: ${leader.he} walks up close, and breathes on you
      night: There is a long, muffled sound, as of somebody with a faceful of blanket.
    - id: outpost-hostage
      hook: A very conscientious captain.
      look: Everything outside is whitewashed, squared and numbered, even the stones.
      who: ${leader} runs a spotless post for ${band}, and asks you to look in on ${leader.his} father, who is their guest.
      hidden: The father is surety for ${leader.his} conduct, and sends little notes. He has slipped away without ${leader.him}. A clerk writes the notes.
      sight: Short notes are pinned in a row. Each says that the food is good.
      says: He never once said food was good. Not in his life.
      offers: one rule broken, when you choose
      asks: a sight of the old man
      crossed: ${leader.he} reports you fully and at once, with an apology
      night: ${leader.first} makes the rounds twice, in case the first was not seen.
    - id: outpost-short-count
      hook: Something is counted every night.
      look: Columns of figures are chalked by the entrance, all with the same angry underline.
      who: ${leader} signed to ${band} for twenty blankets, and has nineteen. The penalty is a flogging, and ${leader.first} will trade well for one.
      hidden: There were only ever nineteen. The quartermaster does this to everybody, and then offers to overlook it, for favors. Three others would testify, if somebody went first.
      sight: Gray blankets, folded and refolded. One has been pulled very wide.
      says: Count them yourself. Start from the bottom, sometimes that helps.
      offers: the loan of anything else on the list
      asks: one gray blanket, with a blue stripe
      crossed: ${leader.he} writes that the twentieth was last seen with you
      night: A voice gets as far as nineteen, and there is a silence.
    - id: outpost-list
      hook: Everybody who passes is written down.
      look: A slot has been cut at eye level. A pencil is being sharpened behind it.
      who: ${leader} lists all passersby for ${band}, here as elsewhere, and will leave you off in return for learning what the lists are for.
      hidden: Those who pass most often are judged fit, and taken for digging. ${leader.first} could hand in false names, but they must belong to somebody.
      sight: Carbon copies. Some names have come back with a tick beside them.
      says: The ticked ones never come by again. I expect they've found a shorter way.
      offers: a look at who went where, on any day
      asks: the meaning of a tick
      crossed: ${leader.he} writes you down six times a day
      night: ${leader.first} copies out the day, and hesitates over one name.
    - id: outpost-lodgers
      hook: The guard post has night callers.
      look: Flattened cartons are stacked outside, each about the length of a person.
      who: ${leader} rents out sleeping room against the rules of ${band}, and needs one lodger removed before the morning inspection.
      hidden: She has a broken hip, and nowhere to be carried to. She has also heard the password, and mentions this, gently.
      sight: Oblongs are chalked underfoot, with prices. The ones by the wall cost more.
      says: In after dark, out before light. It seemed a good system.
      offers: a guarded night's sleep, whenever you like
      asks: two people and a door to carry her on
      crossed: ${leader.he} discovers you asleep on the premises, and sounds the alarm
      night: People arrive one at a time, shoes in hand.
    - id: outpost-burn-order
      hook: It is not to be taken.
      look: NO SMOKING is painted outside, much more recently than anything else.
      who: ${leader} must burn this place sooner than lose it, by order of ${band}, and wants the street quietly persuaded to move.
      hidden: ${leader.first} has paced out how far a fire would spread. ${leader.first} could swap the kerosene for water, but needs somebody else to have done it.
      sight: A red can, and one match taped to the wall above it.
      says: Tell them it's the drains. Tell them anything.
      offers: a gallon of kerosene, if it should go missing
      asks: nobody sleeping within fifty yards
      crossed: ${leader.he} peels the tape off the match
      night: ${leader.first} sits as far from the can as the room allows.
    - id: outpost-old-home
      hook: The captain wipes both feet.
      look: A doormat has been put down outside the guard post, and is kept beaten.
      who: ${leader} asked ${band} for this post, and wants something fetched from under the sidewalk without its going in the log.
      hidden: ${leader.first} grew up on this street, under a name that ${leader.his} comrades curse. The buried tin holds the family's pictures, and ${leader.he} is in them.
      sight: Somebody has been sitting where there is a view of nothing but the street.
      says: Third slab from the corner. So I've heard.
      offers: every back way in the district
      asks: a cookie tin, unopened
      crossed: ${leader.he} is waiting at the end of whichever shortcut you take
      night: ${leader.first} walks the street without a light, and never trips.
    - id: outpost-confiscated
      hook: Knives are collected here.
      look: A notice forbids edged tools on this street. Under it hangs a bunch of scissors.
      who: ${leader} seizes blades for ${band}, and has a quota. ${leader.first} will buy any rusty thing with an edge, to make up the number.
      hidden: ${leader.first} lends the good ones back by day, so that people can work. One has been returned with blood in the hinge, and ${leader.he} knows who had it.
      sight: Kitchen knives hang on numbered nails. One has been wrapped in a rag.
      says: Is that a blade? Could it be, if I squinted?
      offers: a meal for every three, however blunt
      asks: junk with an edge, and a quiet word with a barber
      crossed: ${leader.he} finds the wrapped one in your pack
      night: People come by at dusk, and something clinks as each shakes hands.
    - id: outpost-stripes
      hook: The captain is a famous hero.
      look: A dented helmet is displayed outside, with a card explaining the dent.
      who: ${leader} was given this post by ${band} for a famous stand in another town, and privately asks you what one does in a fight.
      hidden: ${leader.first} hid, and was the only one left to be thanked. The real hero is alive, begging nearby, and has not yet decided what to ask for.
      sight: A drill manual, hidden inside a cookbook. It falls open at RETREAT.
      says: Suppose a friend of mine were rushed from the left.
      offers: a hero's word on your behalf
      asks: lessons, after dark
      crossed: ${leader.he} panics, and the whole street comes to help its hero
      night: ${leader.first} practices giving an order, and tries it again lower.
    - id: outpost-relief
      hook: The relief is always coming tomorrow.
      look: A bedroll sits strapped and ready at the entrance. A hat waits on top.
      who: ${leader} has asked ${band} for one day's leave, without answer, and wants somebody to wear the armband until dark.
      hidden: ${leader.first} means to visit a sickbed, and really will come back. Meanwhile a messenger brings an order to evict somebody, and waits to see it done.
      sight: Copies of one request, each shorter and less polite than the last.
      says: Nothing will happen. You'd only have to stand there.
      offers: the run of the post, for a day
      asks: a stand-in, dawn to dusk
      crossed: ${leader.he} goes anyway, and leaves your name in the log as officer in charge
      night: ${leader.first} shaves a little off a wooden toy that is already finished.
    - id: outpost-password
      when: {tone: mixed}
      hook: The captain has forgotten the password.
      look: HALT AND GIVE THE WORD, says a sign. SLOWLY has been added.
      who: ${leader} has lost the password issued by ${band}, and challenges everybody in the hope of hearing it. ${leader.first} will pay for it discreetly.
      hidden: ${leader.first} has been admitting whoever sounded confident. One of those, who said "rhubarb," has come back with a tape measure.
      sight: A list of vegetables, most of them crossed out.
      says: That may be right. Say it again, as if you meant it.
      offers: a very short memory for faces
      asks: one word, probably a vegetable
      crossed: ${leader.he} decides that whatever you said was last week's
      night: ${leader.first} mutters through a seed catalog.
    - id: outpost-permits
      when: {tone: mixed}
      hook: A permit is needed to loiter.
      look: A price list is posted for standing, leaning and looking. Reading it is extra.
      who: ${leader} sells permits in the name of ${band}, who have never heard of them. ${leader.first} wants a forger stopped.
      hidden: The forgeries are so much handsomer that people refuse the real ones. The forger would go into partnership, or else to headquarters.
      sight: An ink pad and half a potato, carved with an eagle.
      says: Have you a permit to ask that?
      offers: a permit for anything, honored surprisingly widely
      asks: the other potato
      crossed: ${leader.he} revokes your right to sit down, and people enforce it
      night: ${leader.first} carves tomorrow's seal, and eats today's.
    - id: outpost-hen
      when: {tone: mixed}
      hook: The corporal lays eggs.
      look: A tiny sentry box, made from a bread tin, stands beside the entrance.
      who: ${leader} enrolled a hen with ${band} to draw its rations. It has been promoted, and summoned to headquarters. ${leader.first} needs ideas.
      hidden: Headquarters knows perfectly well, and wants the hen for dinner. A glorious death in action would satisfy the paperwork, if you can hide the deceased.
      sight: A saucer of corn, and a very small armband.
      says: Never late, never drunk. I wrote too good a report.
      offers: an egg a day, for life
      asks: somebody to be Corporal Henrietta for an afternoon
      crossed: ${leader.he} charges you with striking an officer
      night: The corporal sleeps on duty, and ${leader.first} covers for her.
    - id: outpost-memoirs
      when: {tone: mixed}
      hook: The log is getting exciting.
      look: A sentry's challenge is posted outside. It has been revised for style.
      who: ${leader} livens up the reports to ${band} with a masked villain, the Heron. Now ${leader.he} has been ordered to produce him.
      hidden: Somebody at headquarters has started committing the Heron's crimes, exactly as written. The next installment, already sent, has a poisoning.
      sight: A logbook with chapter headings. A paper beak is drying beside it.
      says: You have the height. Can you laugh hollowly?
      offers: half the reward, and a guaranteed escape
      asks: somebody to be captured
      crossed: ${leader.he} unmasks you in the next report
      night: A pen races, and ${leader.first} gasps at something.
    - id: outpost-still
      when: {tone: mixed}
      hook: The fire bucket smells of plums.
      look: Passersby stop at the guard post with cups, and leave walking carefully.
      who: ${leader} brews on the sly, and has been told by ${band} to find the local bootlegger. ${leader.first} wants a culprit who has left town.
      hidden: The officer who gave the order is the best customer, through a servant, and will be savage if the supply actually stops.
      sight: A fire extinguisher, with a coil of tubing that it did not come with.
      says: We're closing in on him. Say when.
      offers: a pint, good for lamps or wounds
      asks: evidence planted somewhere empty
      crossed: ${leader.he} spills some on your coat, and arrests you
      night: Something goes blip, and ${leader.first} coughs to cover it.
    - id: outpost-suitor
      when: {tone: mixed}
      hook: One peddler is always searched.
      look: A checkpoint sign says ALL CARTS STOP. A daisy is stuck in it.
      who: ${leader} stops the same peddler at every chance, for ${band}, and cannot think what to say next. ${leader.first} wants some lines written.
      hidden: The peddler really is smuggling, has never been so badly searched, and is starting to feel awful about it.
      sight: Opening remarks are listed on a slate. All but ANYTHING TO DECLARE are erased.
      says: I've asked about the axle. I can't ask about the axle again.
      offers: your own bags waved through forever
      asks: one good sentence
      crossed: ${leader.he} searches you properly, for the practice
      night: ${leader.first} polishes ${leader.his} buttons, and rehearses leaning on things.
    - id: outpost-two-captains
      when: {tone: mixed, heads: 2+}
      hook: The garrison has held an election.
      look: A tally is chalked outside, under the words RECOUNT DEMANDED.
      who: ${leader} was appointed by ${band}, but has been voted out by the post. ${leader.first} wants a campaign manager for the rematch.
      hidden: The winner hates the job, and is trying to lose. So, after one proper nap, is ${leader.first}. Either would bribe you.
      sight: A ballot box made from a lunch pail, with more ballots than seems right.
      says: I'm running on my record, so it's uphill.
      offers: a cabinet position, with soup
      asks: the floating voter
      crossed: ${leader.he} unites the post against a foreign threat, namely you
      night: Somebody makes a speech, and somebody throws a boot.
    - id: outpost-ghost
      when: {tone: mixed}
      hook: The captain stands guard from outside.
      look: A pillow and an alarm clock are set up on the sidewalk, facing in.
      who: ${leader} will not be indoors after dark, whatever ${band} may say, and wants the thing that whispers ${leader.his} name dealt with.
      hidden: It is a creditor, with a length of hose, hoping to frighten ${leader.him} into honesty. She would stop for half the debt, or lend you the hose.
      sight: Salt across the threshold, and a horseshoe for each point of the compass.
      says: It says I know what I did. It could mean several things.
      offers: ${leader.his} bunk indoors, any night
      asks: an exorcism, off the record
      crossed: ${leader.he} tells the ghost your names
      night: A hollow voice recites a sum, with interest.
    - id: outpost-sleeper
      when: {heads: 2+}
      hook: Somebody slept on watch.
      look: An iron ring has been bolted up outside, as high as a wrist can reach.
      who: ${leader} must flog a guard for sleeping, or answer to ${band}. ${leader.first} wants it made to look worse than it is.
      hidden: The guard was covering for ${leader.first}, who was away on private business, and will say so at the first real stroke. The witness will check the marks.
      sight: A knotted rope, a jar of beet juice, and a shirt for practicing on.
      says: The witness only needs to look away for a minute.
      offers: a favor from two people who cannot refuse it
      asks: a distraction, on the third stroke
      crossed: ${leader.he} remembers that you brought the sentry a drink that night
      night: ${leader.first} takes the other's watch, and neither of them sleeps.
    - id: outpost-mailman
      when: {era: shortly}
      hook: The captain used to deliver here.
      look: A mail carrier's bag hangs at the guard post, still half full.
      who: ${leader} had this postal route until the bombs. ${cap(band)} now want to be told who got the heavy parcels, and ${leader.first} is stalling.
      hidden: ${leader.first} knows who ordered shelter supplies, and wants them warned. One is a decent family. Another shut its neighbors out, and ${leader.he} heard it happen.
      sight: A route book, with two pages pinned together.
      says: I carried it up their steps. They gave me lemonade.
      offers: the address of one shelter whose owners were out of town
      asks: two warnings delivered, or maybe just one
      crossed: ${leader.he} remembers a very heavy parcel going to wherever you sleep
      night: ${leader.first} sorts the undelivered mail into living and not.
    - id: outpost-light-scrap
      when: {era: long}
      hook: The pay is weighed twice here.
      look: A magnet hangs on a string at the entrance. Callers must show it their scrap.
      who: ${leader} is paid by ${band} in scrap that no trader will touch, and wants it changed across town, at any rate.
      hidden: It was cut from the crater, and a week's carrying is ${rads}. The paymaster knows. ${leader.first} only suspects, and would prefer not to be told.
      sight: A purse lies by itself in the far corner, under a flowerpot.
      says: It's good metal. Feel, it's even warm.
      offers: three scrap for every two brought back
      asks: a purse spent among strangers
      crossed: ${leader.he} slips a piece into your bedding
      night: A faint green ring shows around the foot of the flowerpot.

# The news tells how and why a faction left, so these say only what it left behind.
vacated_posts:
  extends: aftermath
  when: {what: vacated}
  rows:
    - id: vacated-alarm
      hook: The alarms are still set.
      look: A thread crosses the way in, at shin height.
      hidden: Threads run all through the place to a stack of pans. Finding them takes ${check.senses}. Reset, they guard anybody who sleeps here.
      sight: Pans are stacked very high, on one edge.
    - id: vacated-roster
      hook: A duty list, with remarks.
      look: Boots have worn a sentry's beat into the dirt.
      hidden: A dropped roster says who drinks, who sleeps on watch and who is owed pay. Each name is good for one bribe, wherever that guard is now.
      sight: Wastepaper, most of it lists.
    - id: vacated-cat
      hook: Nobody told the cat.
      look: A cat sits by an empty saucer, facing the street.
      hidden: Its collar holds a note from a guard, to be found by a sweetheart on the other side. Delivered, it earns a friend in both camps. Shown around, it gets two people beaten.
      sight: One warm corner is lined with an old armband.
    - id: vacated-peephole
      hook: A good view of the neighbors.
      look: One small hole has been bored in the wall, at eye level.
      hidden: A bored guard penciled the neighbors' comings and goings beside it. They show when each door nearby is unwatched. The neighbors would pay a meal each to have it scrubbed off.
      sight: A stool faces the wall. The plaster is gray with tiny writing.
    - id: vacated-pit
      hook: Mind the welcome mat.
      look: A square of carpet lies just inside, oddly straight.
      hidden: It covers a pit of stakes, for ${hurt}. Scavengers will be along by dusk, with an old man in front to try the floor.
      sight: Fresh earth is heaped in a corner.
    - id: vacated-wages
      hook: Somebody will be back for this.
      look: A chalk cross has been rubbed nearly off the wall.
      hidden: A guard skimmed ten meals and hid them behind that mark. She comes for them at night, alone, and will split them with anybody who keeps quiet.
      sight: Bedding marks, in a neat row.

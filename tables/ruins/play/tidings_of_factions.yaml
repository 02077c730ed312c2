# Tidings of factions' fortunes: who they lose and gain, and where they settle or give up.
tidings_of_losses:
  extends: tidings
  when: {sort: losses}
  rows:
    - id: losses-bad-can
      seen: A dented can was opened, because it was somebody's birthday.
      heard: Bad food has brought death to ${band}, at ${place}. It was somebody's birthday treat.
      notice: If it bulges, bury it. We learned this at ${place}.
    - id: losses-boots-left
      seen: Desertion, on the night watch, with the borrowed boots left behind, polished.
      heard: ${cap(band)} have had desertion at ${place}. They called the roll, and then called it again, louder.
      notice: To any who left ${band}. Your place is kept. No questions.
    - id: losses-stove
      seen: A charcoal stove was lit in a corner too well sealed against drafts.
      heard: Stove fumes have thinned ${band} at ${place}. Whoever lay nearest never woke.
      notice: Leave a gap when you burn charcoal. They look just like sleepers.
    - id: losses-scratch
      seen: Lockjaw, from a roll of wire that was too good to leave.
      heard: ${cap(band)} are in mourning at ${place}, after lockjaw. They asked everywhere for serum, and then they stopped.
      notice: Serum no longer needed at ${place}. Thanks to all who looked.
    - id: losses-hot-salvage
      seen: Salvage from near the crater had been kept under the bedding.
      heard: Radiation sickness has killed among ${band} at ${place}. They buried the mattresses too, so keep clear of fresh dirt.
      notice: Bought anything warm from ${band}? Put it down and wash.
    - id: losses-errand
      seen: A ten-minute errand, from which only the handcart has been found.
      heard: ${cap(band)} are short at roll call, since an errand from ${place} that nobody came back from. They have given up searching.
      notice: Missing from ${place}. Any news welcome, even that kind.
    - id: losses-hidden-bite
      seen: A bite was kept secret until it had to be dealt with.
      heard: A hidden bite has cost ${band} dearly at ${place}. They shut themselves in for a hymn, and fewer voices finished it.
      notice: All callers at ${place} will roll up their sleeves. No exceptions now.
    - id: losses-short-rations
      seen: Going without, quietly, so that a family outside could eat.
      heard: Giving away rations has brought ${band} to a burial, at ${place}. The bearers had no trouble with the weight.
      notice: Watch your friends eat. See that they swallow.
    - id: losses-word-of-kin
      seen: A peddler's story of relatives alive, two hundred miles off, proved too much.
      heard: ${cap(band)} are fewer at ${place}, since word came of kin alive far off. Those who stayed stood a long time in the road.
      notice: Gone to look for family. If they come here, keep them here.
    - id: losses-trench
      seen: A trench wall slumped, the shoring having gone for firewood.
      heard: A trench caved in on ${band} near ${place}, and not everyone came out. They dug with their hands, and then slowed down.
      notice: Thanks to all who dug on ${street}. Collect your shovels.
    - id: losses-mushrooms
      when: {tone: mixed}
      seen: The mushroom guide turned out to be missing a page.
      heard: ${cap(band)} had a mushroom supper at ${place}, followed by a funeral. Nobody wanted the leftovers.
      notice: Wanted, page 41 of Our Friends the Fungi.
    - id: losses-dud
      when: {tone: mixed}
      seen: A bet was settled as to whether the thing was a dud.
      heard: ${cap(band)} have lost membership to an old shell, near ${place}. That was the bang, and they have openings.
      notice: It was not a dud. Winnings may be claimed by next of kin.
    - id: losses-chore-wheel
      when: {tone: mixed}
      seen: Resignation, in writing, after the chore wheel was found to be weighted.
      heard: There's been a walkout from ${band}. A door at ${place} was slammed, reopened, and slammed better.
      notice: Dishwasher wanted by ${band}. Duties rotate, in theory.
    - id: losses-carnival
      when: {tone: mixed}
      seen: A passing medicine show offered better hours and a spangled jacket.
      heard: A medicine show has lured away part of ${band}. All mention of show business is forbidden at ${place}.
      notice: Come home to ${place}. You cannot juggle. We say this with love.
    - id: losses-raft
      when: {tone: mixed}
      seen: A homemade raft, launched for Florida, worked far better than anyone intended.
      heard: ${cap(band)}, of ${place}, are shorthanded since a raft left for Florida. The rest still have the other end of the rope.
      notice: Persons downstream, please return any members of ${band}.
    - id: losses-snoring
      when: {tone: mixed}
      seen: Expulsion for snoring, by a show of exhausted hands.
      heard: ${cap(band)} have reduced their membership, by expulsion for snoring. It is wonderfully quiet at ${place}.
      notice: Vacancy with ${band}. Applicants will nap before the committee.

tidings_of_recruits:
  extends: tidings
  when: {sort: recruits}
  rows:
    - id: recruits-for-supper
      seen: The latest to join asked about meals, and about nothing else.
      heard: ${cap(band)} have put their mark on ${place}, and mean to have it. There's a new face at their table.
      notice: ${cap(band)} plan on eating every day. Do you?
    - id: recruits-turned-away
      seen: The newest recruit was once shut out of that very place, and remembers.
      heard: ${cap(band)} have cut their sign into ${place}, as a claim. It was done deep, by a recruit who took it personally.
      notice: Shut out of ${place}? So were we. Come and talk.
    - id: recruits-last-of-family
      seen: Enlistment followed straight on a funeral, in the same clothes.
      heard: ${cap(band)} have marked ${place} for taking, and are recruiting. They call on the bereaved, and don't leave alone.
      notice: Nobody left at home? ${cap(band)} will notice if you are missing.
    - id: recruits-dose
      seen: The price of signing was a promise of medicine, for somebody else.
      heard: ${cap(band)} have staked a claim to ${place}, and gained by it. Somebody who swore never to join has joined.
      notice: Join ${band} and your sick go to the front of the line.
    - id: recruits-hides-cough
      seen: The latest volunteer held in a cough for the entire interview.
      heard: ${cap(band)} have left their sign on ${place}, and want it. They are enlisting whoever can stand.
      notice: Hands wanted by ${band}. No examination.
    - id: recruits-drew-plan
      seen: The newest member drew the way in from memory, and then asked for water.
      heard: ${cap(band)} have marked ${place} as their next prize. A new recruit knows it well.
      notice: Ever worked at ${place}? ${cap(band)} would like to buy you supper.
    - id: recruits-mother
      seen: A mother followed as far as the corner, holding out a sandwich.
      heard: ${cap(band)} are raising hands to take ${place}, and have put their mark on it. Keep an eye on your grown children.
      notice: ${cap(band)} have had enough from this family. Knock elsewhere.
    - id: recruits-blacked-hair
      seen: The latest recruit has blacked white hair with soot, to be taken.
      heard: ${cap(band)} have staked a claim on ${place}, and are signing people up. They don't ask your age.
      notice: Too old to be kept? Not too old for ${band}.
    - id: recruits-new-name
      seen: The newest gave a name read off a passing truck door.
      heard: ${cap(band)} have laid claim to ${place}. There's a stranger going about with them, newly joined.
      notice: Whatever you did before, ${band} will not ask.
    - id: recruits-safer-inside
      seen: Fear helped the recruiting; it seemed safer behind them than in front.
      heard: Since ${band} marked ${place} for their own, the neighbors have been very friendly. It has gone as far as joining.
      notice: Stand with ${band} now. It will be remembered who waited.
    - id: recruits-wrong-meeting
      when: {tone: mixed}
      seen: The latest recruit came about a used bicycle, and was too shy to say.
      heard: ${cap(band)} have put in a claim on ${place}, and grown slightly. Don't answer their advertisements.
      notice: Bicycle for sale. Ask ${band}. Come alone, ready to commit.
    - id: recruits-sign-painter
      when: {tone: mixed}
      seen: The newest member joined partly to fix their lettering.
      heard: ${cap(band)} have posted a claim to ${place}, and for once it's nicely spaced.
      notice: Join ${band}. Now with legible threats.
    - id: recruits-own-uniform
      when: {tone: mixed}
      seen: The latest volunteer came in a homemade uniform that outranks everybody.
      heard: ${cap(band)} have put their sign on ${place}, with a view to conquest. A recruit in epaulets supervised.
      notice: Rapid promotion with ${band}. Bring own medals.
    - id: recruits-premium
      when: {tone: mixed}
      seen: The signing bonus was a steak knife, with the set to follow.
      heard: ${cap(band)} have marked ${place} for takeover, and held a membership drive. Ask about the steak knives.
      notice: Bring a friend to ${band} and get a gravy boat.
    - id: recruits-heckler
      when: {tone: mixed}
      seen: A heckler was asked if they could do better, and is now on probation.
      heard: ${cap(band)} drew a crowd by laying claim to ${place}, and kept some of it.
      notice: Think you know so much? ${cap(band)} meet at dusk.
    - id: recruits-held-ladder
      when: {tone: mixed}
      seen: Holding the paint can for a moment turns out to count as enlisting.
      heard: ${cap(band)} have painted OURS SOON on ${place}. If they ask you to hold anything, it counts as enlisting.
      notice: Wanted, someone to hold this a second.

tidings_of_withdrawn:
  extends: tidings
  when: {sort: withdrawn}
  rows:
    - id: withdrawn-swept
      seen: They swept before they left, and put the broom back.
      heard: ${cap(band)} have walked out of ${place}. There weren't enough of them to stand the watches.
      title: First Come
      hook: ${cap(band)} have given this place up, and a slaver's scout has been measuring it. The neighbors offer a week of soup to anyone who holds it tonight, when the scout returns with friends and chains.
    - id: withdrawn-dummies
      seen: Stuffed coats still stand at the posts that they could not fill.
      heard: Some say ${band} have pulled out of ${place}. A crow has been sitting on one of the sentries.
      title: Keep Up the Pretense
      hook: ${cap(band)} left dummies on guard when they quit this place, and raiders have begun to wonder. A neighbor offers eight cans to have the garrison brought to life for one night, while her family gets clear.
    - id: withdrawn-not-told
      seen: The watch list by the entrance has the same name in every space.
      heard: ${cap(band)} have given up ${place}. They left in a short line, carrying what they could.
      title: Until Relieved
      hook: ${cap(band)} have given this place up, but one sentry keeps walking back, and challenges the dead aloud. They offer a favor to whoever brings the sentry home unhurt. The sentry is armed, and suspects tricks.
    - id: withdrawn-traps
      seen: They took the map of their own tripwires with them.
      heard: ${cap(place)} stands unguarded since ${band} left. They stepped very oddly on the way out.
      title: Nobody Lifted the Wires
      hook: ${cap(band)} left tripwires all around this place, and hungry neighbors go in at dawn. Lifting the wires takes ${check.senses}, and yields five cartridges. Whoever set them wants them left, and is watching.
    - id: withdrawn-dependents
      seen: People whom they used to feed still line up at the usual hour.
      heard: ${cap(band)} have withdrawn from ${place}. It's no good lining up there for scraps.
      title: The Line Still Forms
      hook: A dozen old people lived on scraps from ${band}, who have quit this place and will take only four. One knows of a loaded grocery truck, among the dead. Fetch its load, or choose the four.
    - id: withdrawn-too-heavy
      seen: Their cart's tracks stop twice, where things were put off to lighten it.
      heard: ${cap(band)} have abandoned their post at ${place}, pulling their own wagon. Nobody jeered.
      title: What They Dropped
      hook: ${cap(band)} dumped a trunk as they retreated from here, and offer five cans for it, unopened. Ragpickers have it, and auction it tonight. It holds the roster, which shows any enemy how few they are.
    - id: withdrawn-strategic
      when: {tone: mixed}
      seen: They marched out backward, so that the footprints would suggest reinforcements.
      heard: ${cap(band)} have retreated from ${place}. They are calling it a victorious advance.
      title: A Glorious Advance
      hook: ${cap(band)} are being laughed at for giving this place up, and offer eight meals for a staged attack that they can beat off in public. Not all of them have been told that it is staged.
    - id: withdrawn-back-soon
      when: {tone: mixed}
      seen: A card at the entrance says BACK IN 5 MINUTES.
      heard: ${cap(band)} have given up their hold on ${place}. They say they have only stepped out, with all their bedding.
      title: Mind the Store
      hook: ${cap(band)} have quit this place, and will sell the players the only key for ten cans, with a hint about something left behind. They have sold two other only keys, to armed buyers who come tonight.
    - id: withdrawn-bulbs
      when: {tone: mixed}
      seen: They took the doorknobs, out of principle.
      heard: ${cap(band)} have quit ${place}, and say they never liked it.
      title: The Cat Stayed
      hook: ${cap(band)} withdrew from here, but their mascot, a vast cat, declined. They offer ten meals for it, and are pining. Their enemies offer twelve for its continued absence. It has hospitalized a dog.
    - id: withdrawn-each-thought
      when: {tone: mixed}
      seen: Each shift went home believing that there was another shift.
      heard: ${cap(band)} have abandoned ${place}, and were as surprised as anyone to hear it.
      title: Who Had the Watch
      hook: ${cap(band)} abandoned this place by mistake, and offer six meals to learn whose. The culprit will be expelled. Each suspect offers a bribe or a threat. The roster, still inside, blames the one doing the hiring.

tidings_of_broken_up:
  extends: tidings
  when: {sort: broken_up}
  rows:
    - id: broken-up-divided
      seen: They divided the last of the stores by spoonfuls, and nobody cheated.
      heard: ${cap(band)} have disbanded. They shook hands outside ${place} and went off in different directions.
      title: The Last Share
      hook: ${cap(band)} have disbanded, leaving one share of ten meals for a member lying sick across town. The players are trusted to carry it, past creditors who know that it is coming. Nobody is left to check.
      notice: ${cap(band)} have disbanded. We did what we could.
    - id: broken-up-badges
      seen: Their badges lie in the gutter, with threads still in them.
      heard: ${cap(band)} have broken up, and were last seen at ${place}. You won't find anybody now who ever belonged.
      title: Old Scores
      hook: ${cap(band)} have broken up, and people with grudges are hunting the former members. One, who only kept the books, offers a list of their caches for an escort out of town. The hunters watch the roads.
      notice: Former members of ${band}, we know your faces.
    - id: broken-up-last-one
      seen: One member still sets out the chairs at meeting time.
      heard: ${cap(band)} have come to an end at ${place}. One member has not accepted it, and still sets out chairs.
      title: The Last Member
      hook: ${cap(band)} are finished, but one believer offers all their secrets if the players will attend a meeting and answer the roll. Old enemies are watching the door, and mean to deal with whoever comes out.
      notice: Meeting as usual, outside ${place}. Anyone. Please.
    - id: broken-up-protected
      seen: The households they protected have begun taking down the sign.
      heard: ${cap(band)} have split up for good, at ${place}. If you paid them for protection, you're on your own.
      title: Paid Through the Month
      hook: A household paid ${band} for protection, and they have disbanded. The extortionist whom it feared comes tonight, with friends. It can offer defenders a safe bed for good, and the receipt.
      notice: Tokens issued by ${band} are no longer good for anything.
    - id: broken-up-roll-book
      seen: The roll book was buried, with more ceremony than most members got.
      heard: ${cap(band)} called their last roll at ${place}, and disbanded. It didn't take long.
      title: Tell the Families
      hook: ${cap(band)} have disbanded, and a former member cannot face returning the effects of their dead. The players may keep whatever is refused, including a good pistol. Its owner's family, not yet told, shoots at callers.
      notice: Effects of those who served with ${band} may be claimed.
    - id: broken-up-debts
      seen: The last order given was to put out the lamp.
      heard: ${cap(band)} have come apart, and were last seen at ${place}. People they owed came and stood around outside.
      title: Half a Map Each
      hook: ${cap(band)} have broken up, and two former members each know half the way to their emergency cache. Each blames the other for the end, and will cut the players in, to cut the other out.
      notice: Owed anything by ${band}? So is everyone. Go home.
    - id: broken-up-quorum
      when: {tone: mixed}
      seen: The motion to dissolve lacked a quorum, so they just left.
      heard: ${cap(band)} have adjourned for good. The farewell dinner at ${place} fit around a stool.
      title: Name for Sale
      hook: ${cap(band)} have dissolved, and their treasurer will sell the seal for three cans. A barge lands tonight with prepaid goods for whoever holds it. So does a man who has come to kill the same person.
      notice: For sale, banner, gavel, principles. Little used.
    - id: broken-up-splinters
      when: {tone: mixed}
      seen: They split into factions of one, each claiming to be the original.
      heard: ${cap(band)} have dissolved, at ${place}. Beware of imitations.
      title: Custody of the Mule
      hook: ${cap(band)} have split up, agreeing only that the players should decide who gets the mule. It alone knows the way to their cache. Each claimant offers a bribe, and the losers will be following, armed.
      notice: The REAL remnant is me. Ignore the other notice.
    - id: broken-up-reunion
      when: {tone: mixed}
      seen: They had not reached the corner before someone proposed a reunion.
      heard: ${cap(band)} have disbanded at ${place}, and are already being remembered as better than they were.
      title: The Tell-All
      hook: ${cap(band)} have folded, and a former member is writing a memoir, taking payment for leaving people out. Three citizens offer ten cans for the manuscript, which has a bodyguard. The players are in chapter six.
      notice: First annual reunion of ${band}, shortly, if spared.
    - id: broken-up-creditors
      when: {tone: mixed}
      seen: Their enemies came to gloat, and stayed on, at a loss.
      heard: ${cap(band)} have folded, at ${place}. People are looking for somebody else to blame things on.
      title: An Enemy Wanted
      hook: A local boss kept order by warning of ${band}, who have now disbanded. The players can earn a ham by impersonating them in a raid tonight. The sentries will be using real ammunition.
      notice: Menace wanted, to replace ${band}. Steady work.

tidings_of_founded:
  extends: tidings
  when: {sort: founded}
  rows:
    - id: founded-first-night
      seen: They ate the first meal standing, with their packs still on.
      heard: ${cap(band)} have made ${place} their headquarters. They look like they've been moved along before.
      title: One Night's Sleep
      hook: ${cap(band)} have settled here, and something that trailed them from their last home is circling the walls. Afraid to sleep, they offer lasting friendship to whoever kills it. They have not said how big it is.
      notice: ${cap(band)} are at ${place} now. We are not moving again.
    - id: founded-census
      seen: They went down the street with a notebook, counting chimneys and dogs.
      heard: ${cap(band)} have made their seat at ${place}. They have been asking the neighbors a lot of polite questions.
      title: Who Has What
      hook: ${cap(band)}, newly seated here, offer ten meals for a true count of a rival's stores and sentries. It must be taken from inside, tonight. The rival would pay as well to have a false one believed.
      notice: Residents near ${place} will please come and be counted.
    - id: founded-graves-first
      seen: They paced out a burial plot before they chose where to sleep.
      heard: ${cap(band)} have settled on ${place} for a seat. They brought shovels, and mean to stay.
      title: Bring Them Home
      hook: ${cap(band)} have settled here, but left their dead at an old camp. They offer a voice in council to whoever carts them home tonight. Some of the graves are already open, and from below.
      notice: ${cap(band)} have come to stay. Our dead will be joining us.
    - id: founded-free-soup
      seen: They are giving away soup faster than they can make it.
      heard: ${cap(band)} have opened their headquarters at ${place}. They gave out soup, and you only had to listen.
      title: Scraping the Pot
      hook: ${cap(band)} are giving out soup to mark settling here, and it runs out tonight, with a crowd coming. They beg a quick loan of food, at double back, or else help holding the door without killing anybody.
      notice: Soup at ${place}. Nothing asked of you yet.
    - id: founded-rules
      seen: Their rules went up first, and each one has a name beside it.
      heard: ${cap(band)} have moved into ${place}, and raised their flag. The sidewalk is theirs too, they say.
      title: The First Case
      hook: ${cap(band)}, newly settled here, must hang a pilferer at dawn or be thought soft. Their leader privately offers a favor for a jailbreak. The jailer is honest, and the pilferer will not leave without the loot.
      notice: ${cap(band)} keep order at ${place}. Read the rules once.
    - id: founded-envoy
      seen: They have one good coat, worn by whoever is meeting the public.
      heard: ${cap(band)} have set up their base at ${place}. None of the other powers has been to call.
      title: Carry Our Compliments
      hook: ${cap(band)}, newly seated here, offer ten meals to have their greetings carried to their strongest rival, and an answer brought back. The last envoy's hat was returned alone. Its owner would be worth ten more.
      notice: ${cap(band)}, now of ${place}, have no quarrel with anyone.
    - id: founded-ribbon
      when: {tone: mixed}
      seen: They cut a ribbon, then carefully tied it together for later use.
      heard: ${cap(band)} have opened a headquarters at ${place}, under the impression that the street needed more government.
      title: Guests of Honor
      hook: ${cap(band)} inaugurate their new seat here tonight, and offer a week's meals to any dignitaries. Somebody has sworn to shoot the guest of honor. Find out who before the speeches, or sit well to one side.
      notice: Grand opening at ${place}. Free allegiance with every visit.
    - id: founded-flag
      when: {tone: mixed}
      seen: Their flag was a shower curtain, and the flamingos are now official.
      heard: ${cap(band)} have taken ${place} for their seat, and hoisted their colors. You are asked to salute, or at least stop pointing.
      title: Capture the Flag
      hook: Pranksters mean to steal the flag from this new seat of ${band}, who would start a war over it. Guard it for five meals, or steal it first and get ten for finding it.
      notice: The flag at ${place} is not funny.
    - id: founded-since
      when: {tone: mixed}
      seen: Their sign says A Tradition Since, with the paint still wet.
      heard: ${cap(band)} have moved their headquarters to ${place}, where they claim to have always been.
      title: Instant Heritage
      hook: ${cap(band)} have just settled here, and offer twelve meals for a relic proving their ancient right. The best in town is a mayor's chair. Its owner has a shotgun, and sleeps in it.
      notice: ${cap(band)}. Serving ${street} for as long as we can remember.
    - id: founded-titles
      when: {tone: mixed}
      seen: Everyone has been given a title, and nobody has fetched water.
      heard: ${cap(band)} have established themselves at ${place}. Every one of them is a vice president.
      title: Honorary Treasurer
      hook: ${cap(band)}, newly established here, offer one player high office, with a sash and two meals a day. The small print makes that officer the hostage in any negotiation. There is one tonight, and they will cheat.
      notice: ${cap(band)} seek an ordinary member.

# Tidings of factions at war: roadblocks, and attacks won and lost.
tidings_of_roadblock:
  extends: tidings
  when: {sort: roadblock}
  rows:
    - id: roadblock-doctor
      seen: A line has formed on each side, of people who live on the other.
      heard: ${cap(band)} have closed ${street}. If you're on the wrong side of it, find somewhere to sleep.
      title: The Wrong Side
      hook: ${cap(band)} have closed ${street} between a nurse and her patient. She may pass if a player stays as surety, to be flogged unless she returns by dawn. She pays in medicine, and is late.
      notice: ${cap(street)} is closed by ${band}. No exceptions for sickness.
    - id: roadblock-heap
      seen: Things taken from travelers are sorted on a blanket, spectacles together.
      heard: ${cap(band)} have blocked ${street}, and are searching everyone. Carry nothing you would miss.
      title: On the Blanket
      hook: ${cap(band)} took a gunsmith's spectacles at their roadblock on ${street}. The gunsmith will mend anything for their return. The guards want a good weapon in exchange, and their sergeant sleeps with the spectacles on.
      notice: All bundles will be opened on ${street}. Do not make us ask.
    - id: roadblock-own-mother
      seen: One guard has had to turn back a former teacher, and did it.
      heard: ${cap(band)} have barred the way along ${street}. You may know the guards, and it makes no difference.
      title: A Guard's Conscience
      hook: A guard posted by ${band} on ${street} will pass the players any midnight, if they first smuggle food to the guard's family beyond. An officer already suspects. Discovery means a flogging, and not the players'.
      notice: Do not greet the guards on ${street}. It makes it harder.
    - id: roadblock-coffin
      seen: A funeral has been waiting there, the coffin set on two buckets.
      heard: ${cap(band)} have shut ${street} to strangers, living or otherwise.
      title: Open the Lid
      hook: ${cap(band)} open every coffin at their roadblock on ${street}. A widow offers a third of what lies under her husband to get his through shut. It is cartridges, and he has begun to stir.
      notice: No carts, crates or coffins past this point. Signed, ${band}.
    - id: roadblock-detour
      seen: The way around is already marked, by things that people dropped while running.
      heard: ${cap(street)} is blocked by ${band}. There's a back way, but not everybody who takes it turns up.
      title: The Back Way
      hook: The short way around the roadblock on ${street} passes a nest of the dead. Water carriers offer a week's earnings to have it cleared. ${cap(band)} prefer it as it is, and are baiting it.
      notice: ${cap(street)} blocked. Do NOT use the alley. Ask anyone why.
    - id: roadblock-list
      seen: The guards check each face against a paper that they keep folded.
      heard: ${cap(band)} have a roadblock on ${street}, and are looking under hats. They won't say who for.
      title: The Folded Paper
      hook: ${cap(band)} check faces on ${street} against a list, kept in a guard's hat. A clerk offers six cans to learn whether a certain name is on it. It is, with a reward of twelve.
      notice: Hats off and faces up on ${street}. The innocent will be brief.
    - id: roadblock-forgotten
      seen: Nobody has relieved the guards, who have begun eyeing travelers' lunches.
      heard: ${cap(band)} have cut off ${street}. Their guards look hungrier than the people they stop.
      title: No Relief Came
      hook: ${cap(band)} forgot to feed their guards on ${street}, who will eat anything. A neighbor pays the players to take over a stew. It is poisoned, and the guards will insist on sharing.
      notice: Passage on ${street} refused. Food may be left.
    - id: roadblock-thrown
      seen: Families throw parcels across, and the guards keep whatever falls short.
      heard: ${cap(band)} have put a roadblock across ${street}. People go there at dusk to shout their news over.
      title: Too Precious to Throw
      hook: A druggist offers five doses to get one vial past ${band} on ${street}, to a dying man. Throwing it takes ${check.agility}, and there is no spare. Another way is a flooded drain.
      notice: Shouting hour on ${street} is dusk. Keep it to who is alive.
    - id: roadblock-held
      seen: A traveler who argued has been made to sit on the curb ever since.
      heard: ${cap(band)} have shut ${street}, and are holding anyone who argues. Don't talk back.
      title: Still on the Curb
      hook: ${cap(band)} are holding a carter at their roadblock on ${street} until he apologizes, and he will die first. His wife offers the cart's load to whoever gets him to say it, or gets him away.
      notice: ${cap(street)} is shut. The person on the curb thought otherwise.
    - id: roadblock-trade-dies
      seen: The stalls beyond stay open, and keep rearranging the same goods.
      heard: Little is moving on ${street} since ${band} closed it. Bread is going stale in sight of hungry people.
      title: The Stallkeepers' Plan
      hook: Stallkeepers facing ruin from the roadblock on ${street} will rush it at dawn, with brooms. They offer their stock to have the players in front. ${cap(band)} would pay for a warning, and might then be gentle.
      notice: Still open beyond the roadblock. Please do not forget us.
    - id: roadblock-password
      when: {tone: mixed}
      seen: The guards have forgotten the password, and are hoping to recognize it.
      heard: ${cap(band)} have closed ${street}, and want a password. It isn't swordfish, please, or move.
      title: Nobody Knows the Word
      hook: The guards on ${street} have forgotten their password, and face a whipping at inspection. They offer free passage for life to whoever worms it out of the chief of ${band}, who is looking for spies.
      notice: Halt and give the password. Slowly. With hints.
    - id: roadblock-customs
      when: {tone: mixed}
      seen: Travelers are asked the purpose of their visit to the other sidewalk.
      heard: ${cap(band)} have blocked ${street}, and call it a frontier. Have your fruit ready for inspection.
      title: Anything to Declare
      hook: ${cap(band)} seize all livestock at their roadblock on ${street}, but grandmothers go free. A farmer with a pig, a shawl and a bonnet offers a ham for a convincing family. One guard remembers her.
      notice: You are now leaving ${street}. No, you are not.
    - id: roadblock-stand
      when: {tone: mixed}
      seen: A lemonade stand serving the line is already hiring.
      heard: ${cap(band)} have blocked ${street}. The line is now the best place in town to meet people.
      title: Good for Business
      hook: Carters offer ten cans to have ${band} talked into opening ${street} for an hour. The vendors who live off the line will match it for a failure, and have hired a heckler with a blackjack.
      notice: Places in the ${street} line bought and sold. Line does not move.
    - id: roadblock-permit
      when: {tone: mixed}
      seen: Passes are issued at a table on the far side.
      heard: ${cap(band)} have closed ${street}, and are asking for passes. Nobody has yet managed to apply.
      title: The Only Pass
      hook: ${cap(band)} have issued one pass for their roadblock on ${street}, by mistake, to a dog. Smugglers have stolen the dog. Its owner offers free use of it to whoever gets it back. It bites rescuers.
      notice: Passes required beyond this point. Passes available beyond this point.
    - id: roadblock-own-supper
      when: {tone: mixed}
      seen: The guards are so thorough that they turned back their own supper.
      heard: ${cap(band)} have sealed off ${street}. Even their own supper can't get through.
      title: Supper Is Served
      hook: ${cap(band)} turned back their own cook at the roadblock on ${street}. The cook offers a week's dinners to whoever sneaks through and steals the guards' kettle. The guards have orders to hang spies.
      notice: No one passes. This means you. This also means us.
    - id: roadblock-survey
      when: {tone: mixed}
      seen: Everyone turned back is handed a card asking how the experience was.
      heard: ${cap(band)} have obstructed ${street}. They regret any inconvenience, which is the purpose of it.
      title: The Secret Traveler
      hook: The chief of ${band} offers five cans to have the guards on ${street} tested with a bribe. The guards have guessed, and offer eight for a good report. A second tester is watching the players.
      notice: Your obstruction is important to us.

tidings_of_captured:
  extends: tidings
  when: {sort: captured}
  rows:
    - id: captured-same-line
      seen: The winners were too tired to cheer, and sat down where they stood.
      heard: ${cap(band)} have taken ${place} from ${rival}. If you want the ${goods}, you ask them now.
      title: While They Sleep
      hook: ${cap(band)} are worn out from winning this place, and offer six meals for one night's watch. Looters come at three, led by somebody whom the players know, and offer half the haul.
      notice: ${cap(place)} is held by ${band}. Business resumes when we have washed.
    - id: captured-old-tokens
      seen: They were counting the stock before they had counted each other.
      heard: ${cap(band)} fought their way into ${place}, and hold it now. Whatever you had there before, forget it.
      title: Hers Before That
      hook: A widow hid her savings here long before ${band} took the place, and they admit no old claims. She offers a third to whoever collects, by argument or otherwise. Their sentry's cot stands on the spot.
      notice: All earlier claims on ${place} are void.
    - id: captured-guide
      seen: Someone showed them the way in, and was paid in front of everybody.
      heard: ${cap(band)} took ${place} from ${rival}. They seemed to know just where to push.
      title: The Paid Guide
      hook: A neighbor guided ${band} in when they stormed this place, and is hunted by the families of the hurt. The guide offers the whole reward, and a second way in, for an escort across town.
      notice: ${cap(band)} thank the friend who helped at ${place}.
    - id: captured-something-left
      seen: They have not yet opened everything, and one thing is being sat on.
      heard: ${cap(band)} have captured ${place}, and don't trust it. They still go in by pairs.
      title: Not Quite Empty
      hook: ${cap(band)} took this place, and something in the sewer outside has since bitten a sentry. They offer eight meals to have it killed. There is room for one player, and no long weapon.
      notice: ${cap(place)} is secure. Do not enter alone.
    - id: captured-less-than
      seen: There was less inside than they had told each other.
      heard: ${cap(band)} fought ${rival} for ${place}, and won. They don't look like it.
      title: Was It Worth It
      hook: ${cap(band)} won less here than their leader promised, and mutiny is near. The leader pays to have crates of sand smuggled in past their own sentries. One of the wounded offers more for the truth.
      notice: There is plenty at ${place}. Do not ask to see it.
    - id: captured-scrub
      seen: Neighbors were handed brushes and told where to scrub.
      heard: ${cap(band)} have taken ${place} by force. Passersby were made to help clean up.
      title: The Work Gang
      hook: ${cap(band)} took this place, and have put neighbors to forced labor. One man's sick wife offers her rifle for his return. A player could stand in for him, see every lock, and then need rescuing.
      notice: Volunteers will report to ${place}. We have your names.
    - id: captured-bystander
      seen: A stray blow caught a water carrier, who had stopped to let them by.
      heard: The fighting at ${place} is done, and ${band} have it. Not everybody who got hurt was in it.
      title: Nobody's Casualty
      hook: A bystander hurt when ${band} took this place is worsening. Their surgeon may not operate, since that would admit the fault. The family offers its cart to whoever takes the blame publicly, or borrows the surgeon.
      notice: ${cap(band)} accept no claims for harm done at ${place}.
    - id: captured-first-in
      seen: The first one through has not yet been able to let go of anything.
      heard: ${cap(band)} rushed ${place} and took it from ${rival}. You could hear it the length of the street.
      title: The Hero Wants Out
      hook: ${cap(band)} want the hero who took this place to lead their next attack. The hero cannot stop shaking, and offers a captured key for help in vanishing. Admirers follow everywhere, and deserters' helpers are flogged.
      notice: Honor to those who went first at ${place}.
    - id: captured-free-day
      seen: They handed out a little to every onlooker, and noted who refused.
      heard: ${cap(band)} have won ${place} in a fight, and handed out gifts afterward. It was wise to take one.
      title: Those Who Refused
      hook: An old couple nearby refused to cheer when ${band} took this place, and face eviction at dawn. They offer their hidden pantry to whoever saves their home, or gets them and their piano past the dead.
      notice: Come to ${place} and show that you are glad.
    - id: captured-breach
      seen: They are already mending what they broke.
      heard: ${cap(band)} broke into ${place}, beat ${rival}, and have kept it. The noise carried a long way.
      title: The Noise Carried
      hook: The noise that ${band} made in taking this place has drawn the dead, who reach the door tonight. Hold it until dawn for six meals, or raise the price at midnight and be remembered for it.
      notice: Timber and nails wanted at ${place}. Any price.
    - id: captured-management
      when: {tone: mixed}
      seen: The UNDER NEW MANAGEMENT sign went in with the first wave.
      heard: ${cap(band)} have taken ${place} from ${rival}, by force. It is under new management.
      title: Opening Night
      hook: ${cap(band)} cannot work anything that they captured here, and something has begun to hiss. The one neighbor who understands it wants a public apology from their proud chief. Extracting one by midnight pays eight meals.
      notice: Same location, all new threats.
    - id: captured-unlocked
      when: {tone: mixed}
      seen: They battered at the entrance for ages, and it opened outward.
      heard: ${cap(band)} have stormed ${place}, and hold it. The door put up the best fight, but ${rival} also took part.
      title: The Official Version
      hook: ${cap(band)} took this place after a long fight with an unlocked door. A blackmailer will show a photograph of it at tonight's feast. They offer ten meals for the print, which is in his hatband.
      notice: Accounts of the battle mentioning the door are enemy propaganda.
    - id: captured-combination
      when: {tone: mixed}
      seen: There was also a safe, which they captured completely.
      heard: ${cap(band)} have seized ${place} from ${rival}, and would like to hear from any locksmiths.
      title: Victory, Locked
      hook: ${cap(band)} captured a safe here, and offer a quarter of the contents for opening it before they try a sledgehammer. It takes ${check.senses}. It is full of sweating dynamite, which must then be moved.
      notice: Wanted at ${place}, three numbers, in order.
    - id: captured-plaque
      when: {tone: mixed}
      seen: The commemorative plaque was ready beforehand, and has the wrong date.
      heard: ${cap(band)} have liberated ${place} from ${rival}. The ${goods} will be liberated to you, at a price.
      title: The Victory Parade
      hook: ${cap(band)} parade tonight to celebrate taking this place, and offer six meals to have it minded. A fence offers twenty for ten minutes inside, and has a crew ready if refused. The parade ends early.
      notice: Spontaneous rejoicing at ${place}, daily, seven sharp.
    - id: captured-diversion
      when: {tone: mixed}
      seen: The diversion got in by accident, while the main force was still synchronizing watches.
      heard: ${cap(place)} has fallen to ${band}, somewhat ahead of their plan.
      title: Whose Victory
      hook: ${cap(band)} won this place by a fluke, and their cook and their strategist will duel at dawn for the credit. Each bribes the players for a ruling. The loser will control either their dinners or their assignments.
      notice: The attack on ${place} went exactly as intended.
    - id: captured-souvenirs
      when: {tone: mixed}
      seen: A souvenir seller was working the sidewalk before it was decided.
      heard: ${cap(band)} beat ${rival} in the fight for ${place}, and take the ${goods}. Souvenirs are available.
      title: The Missing Souvenir
      hook: A souvenir hunter pocketed the master key when ${band} took this place, and they offer ten meals for its quiet return. It is first prize in tonight's raffle, and a burglar holds most of the tickets.
      notice: Pieces of the battle of ${street}. Stains guaranteed.

tidings_of_repulsed:
  extends: tidings
  when: {sort: repulsed}
  rows:
    - id: repulsed-left-lying
      seen: One attacker was left in the open, and sometimes lifted a hand.
      heard: ${cap(band)} tried for ${place} and were thrown back. They didn't all make it to the corner.
      title: Out in the Open
      hook: ${cap(band)} left a wounded friend in the open when their attack here failed, and can only throw crusts. They offer their best weapon for a rescue. The spot is within reach of ${rival}.
      notice: Whoever can reach our friend at ${place}, name your price.
    - id: repulsed-sacks
      seen: The empty sacks that they brought for the haul were used as stretchers.
      heard: ${cap(band)} attacked ${place}, and were beaten by ${rival}. They went in high hopes, and came back without a sound.
      title: Not Enough for All
      hook: ${cap(band)} have three bad wounds from their failed attack here, and the right drug for one. Their medic's bag was dropped inside, near ${rival}. Fetch it and keep half, or be the outsider who chooses.
      notice: Clean rags wanted by ${band}. Any size. Hurry.
    - id: repulsed-blamed
      seen: They have settled on whose fault it was, and it is the lookout's.
      heard: ${cap(band)} attacked ${place}, and were beaten off by ${rival}. The losers have found somebody to blame.
      title: Somebody Must Have Talked
      hook: ${cap(band)} blame their defeat here on their lookout, who hangs at dawn. The lookout's warning note was ignored, and is still in the planner's coat. The family offers everything to have it stolen and read aloud.
      notice: Somebody failed us at ${place}. We know who.
    - id: repulsed-ladder
      seen: Their ladder still leans there, four feet too short.
      heard: ${cap(band)} tried to storm ${place}, and couldn't get in. They left their gear all over the street.
      title: Gleaning the Field
      hook: ${cap(band)} dropped good gear when their attack here failed, and nobody has dared fetch it, for fear of ${rival}. They will pay two meals a piece, and will recognize any that the players keep.
      notice: Property dropped at ${place} still belongs to ${band}.
    - id: repulsed-again
      seen: Their leader walked back last, and was already drawing on a cuff.
      heard: ${cap(band)} made an attack on ${place}, and it failed. Afterward they sat along the curb, not looking at each other.
      title: Not Again
      hook: ${cap(band)} were beaten here, and their leader is spoiling for another fight. Frightened members offer their savings to have the leader dissuaded, or kept somewhere for a week. One of the plotters is the leader's informer.
      notice: ${cap(place)} was a setback. Nobody is to call it anything else.
    - id: repulsed-ran
      seen: The first to run had been the loudest the night before.
      heard: ${cap(band)} went to take ${place}, and broke and ran. ${cap(rival)} didn't follow far.
      title: The One Who Ran
      hook: ${cap(band)} mourn a hero of their failed attack here. The hero ran, is hiding, and offers a rifle to be convincingly rescued from inside. That means first getting in past ${rival}.
      notice: Nobody ran at ${place}. Anyone who says so can come and say it.
    - id: repulsed-shut-doors
      seen: They knocked at every door on the way back, and none opened.
      heard: ${cap(band)} were driven off from ${place}. People along the way put out their lamps.
      title: Nobody Opened
      hook: ${cap(band)} mean to wreck the homes that shut out their wounded after the defeat here. The households have pooled eleven cans, as a fee for defenders or a peace offering. One household also robbed a stretcher.
      notice: We remember which doors on ${street} stayed shut.
    - id: repulsed-supper
      seen: The victory supper had been laid before they set out.
      heard: ${cap(band)} attacked ${place}, and lost to ${rival}. The victory supper went cold.
      title: Places at the Table
      hook: ${cap(band)} swore off supper until this place was theirs, then lost, and still mean it. Their cook offers a week's food for anything from inside that could be called victory. That means passing ${rival}.
      notice: Supper for anyone at all, from ${band}. No speeches.
    - id: repulsed-saw-inside
      seen: One attacker got far enough to see inside, and has hardly spoken since.
      heard: ${cap(band)} attacked ${place}, and got as far as the entrance. Then ${rival} drove them back.
      title: The Dropped Coat
      hook: One of ${band} saw a hidden way in during their failed attack here. The price of telling is a coat, dropped at the threshold, within reach of ${rival}. There is a photograph in it.
      notice: Do not try ${place}. We did.
    - id: repulsed-stirred
      seen: The neighbors have begun moving their beds to the far wall.
      heard: ${cap(band)} failed to take ${place}, and only stirred up ${rival}. It's the neighbors who have to live there.
      title: Stirred Up
      hook: ${cap(band)} stirred up ${rival} with their failed attack here, and a weaver nearby wants out. She offers blankets all around for moving her loom. It needs four bearers, must pass the entrance, and rattles.
      notice: Next time ${band} want a war, have it on their own street.
    - id: repulsed-surprise
      when: {tone: mixed}
      seen: The signal for the silent approach was a bugle.
      heard: ${cap(band)} made a surprise attack on ${place}, and lost. The surprise was ${rival}.
      title: The Bugler's Defense
      hook: ${cap(band)} will flog their bugler for spoiling their sneak attack here. The written orders did say bugle, but were dropped within reach of ${rival}. A silver mouthpiece goes to whoever fetches them by morning.
      notice: Bugle for sale. Used once.
    - id: repulsed-horse
      when: {tone: mixed}
      seen: A spy went ahead in a crate, and had not thought about the nails.
      heard: ${cap(band)} failed to take ${place} from ${rival}, first by cunning and then by force. The cunning was a crate.
      title: Still in the Crate
      hook: ${cap(band)} left a spy nailed in a crate when their attack here failed, and the sandwiches have run out. They offer eight meals for a pickup without rousing ${rival}. The spy has hiccups.
      notice: Crate at ${place} delivered in error. Do not turn it over.
    - id: repulsed-moral
      when: {tone: mixed}
      seen: They set a town record for the distance, on the way back.
      heard: ${cap(band)} were routed at ${place}, and claim a moral victory. ${cap(rival)} had to settle for the other kind.
      title: A Trophy, Any Trophy
      hook: ${cap(band)} were routed here, and will pay by size for anything from inside to wave at tonight's rally. Getting it means passing ${rival}. A fake will do, unless a certain former janitor attends.
      notice: We did not want ${place} anyway.
    - id: repulsed-pincer
      when: {tone: mixed}
      seen: The two halves of their pincer met in the dark and fought well.
      heard: ${cap(band)} were defeated at ${place} by ${rival}, with considerable help from ${band}.
      title: Consultants Wanted
      hook: ${cap(band)} mostly fought each other in their attack here, and offer ten meals for a night's drill. The final exercise is an ambush on the instructors, with real weapons, and the pay depends on its succeeding.
      notice: From now on our side wears the armband on the LEFT.
    - id: repulsed-banner
      when: {tone: mixed}
      seen: Their banner got farther than they did, having been thrown.
      heard: ${cap(band)} lost a fight for ${place}, and their banner with it. It got farther than they did.
      title: Bring Back the Banner
      hook: ${cap(band)} offer ten cans for the banner that they lost attacking here. It lies within reach of ${rival}. A seamstress can copy it for three, all but the famous stain, and is a blackmailer.
      notice: Lost near ${place}, one banner, reading NEVER RETREAT.
    - id: repulsed-ram
      when: {tone: mixed}
      seen: The battering ram rolled back downhill, and led the retreat.
      heard: ${cap(band)} charged ${place} with a telephone pole, and were beaten off by ${rival}. The pole led the retreat.
      title: Whose Pole Is This
      hook: ${cap(band)} lost their battering ram in the rout here, and come for it tonight. It now holds up a cheesemaker's wall. A whole cheese goes to whoever stops them, or steals another pole in time.
      notice: Will the owners of this pole kindly NOT remove it.

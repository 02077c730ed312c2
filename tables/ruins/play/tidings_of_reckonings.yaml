# Tidings of how the living answer the players: revenge, notices, gifts, orders and barricades.
tidings_of_avengers:
  extends: tidings
  when: {sort: avengers}
  rows:
    - id: avengers-say-it
      seen: They take turns sleeping, under a coat that fits none of them.
      heard: People have taken up watch across from ${place}, over the killing of ${someone}. They want to hear it from whoever did it.
      title: Say It Aloud
      hook: The avengers of ${someone} will forgo blood if one player tells the whole street how it happened, while a heckler baits the teller. Any excuse risks a fight; the plain truth will close doors.
    - id: avengers-grave
      seen: They have paced out a plot of ground, and have not said whom it is for.
      heard: Friends of ${someone} have sat down facing ${place}, waiting for the killers. They don't answer when you speak.
      title: Stone by Stone
      hook: The avengers will take a cairn for ${someone} instead of a fight. The killers must build it unarmed, after dark, where the dead walk. The avengers promise to stand guard, and one may not mean it.
    - id: avengers-mouths
      seen: They put by one heel of bread, cut with a thread.
      heard: People are watching ${place} for whoever killed ${someone}. Somebody is going hungry for it, they say.
      title: Who Feeds Them Now
      hook: A bedridden woman depended on ${someone} for every meal. The avengers' price for peace is ten days' food, or a home for her. She lies beyond a street of the dead, and knows who did it.
    - id: avengers-just-one
      seen: They have chalked a single figure on the curb, with no face yet.
      heard: Avengers are studying everyone who passes ${place}. They want to know whose hand killed ${someone}.
      title: Only the One
      hook: The avengers want only whoever struck down ${someone}, to fight or to pay, and cannot tell which player it was. A witness will sell them the name at midnight, unless found and outbid.
    - id: avengers-last-words
      seen: One holds a pencil and a card, ready, hour after hour.
      heard: Mourners are waiting outside ${place} for the killers of ${someone}. They say they only have a question.
      title: The Last Words
      hook: The avengers will trade their revenge for the last words of ${someone}, and will act on them. A kind lie needs ${check.manipulate}. An eavesdropper knows better, and could still make it a fight.
    - id: avengers-weapon
      seen: They look at hands and belts, never at faces.
      heard: People in black armbands are watching ${place}. They have come about the killing of ${someone}.
      title: What Did It
      hook: The avengers will be bought off with the weapon that killed ${someone}, broken before them. A tinker can fake one by dawn, for parts from a place that the dead have. If they spot it, expect a fight.
    - id: avengers-unwilling
      seen: One of them keeps going around the corner to be sick.
      heard: Those people outside ${place} have come to avenge ${someone}. They don't look like they've done this before.
      title: A Way Out
      hook: One of the avengers of ${someone} secretly dreads a fight, and says that a faked death would be payment enough. It takes blood, a body from among the walking dead, and one player's disappearance.
    - id: avengers-neighbors-warned
      seen: They have quietly advised the neighbors to sleep somewhere else.
      heard: Avengers of ${someone} have gathered at ${place}. Families nearby have moved their bedding, in case.
      title: The Bedridden Neighbor
      hook: The avengers of ${someone} ask help carrying a bedridden neighbor clear of any fight, past the dead. Do it gently, and they will settle for six meals. Drop the bed, and talk is over.
    - id: avengers-shift
      seen: One still leaves for work each morning, and comes back to watch.
      heard: The same faces are outside ${place} day and night, wanting payment for the death of ${someone}.
      title: Work It Off
      hook: The avengers will forgo a fight if the players finish a job begun by ${someone}, raising medicine from a pit near the crater. It costs ${rads}, and an avenger will be holding the rope.
    - id: avengers-keepsake
      seen: They carry a list of what was in the pockets.
      heard: People out to avenge ${someone} are stopping passersby at ${place}, and asking to see their hands.
      title: The Missing Ring
      hook: The avengers would give up the fight for a ring taken from ${someone}. A pickpocket got to it first, wants a good weapon for it, and leaves town at dawn.
    - id: avengers-disguise
      when: {tone: mixed}
      seen: They are disguised as a road crew, and have accidentally fixed the road.
      heard: That road crew outside ${place} has really come to avenge ${someone}. The pavement has never looked better.
      title: Men at Work
      hook: The avengers of ${someone} pose as a road crew, and want blood or payment when the last pothole is filled. They would accept a marble memorial. The nearest marble is some bank's floor, and guarded.
    - id: avengers-itemized
      when: {tone: mixed}
      seen: They have an itemized bill for their grief, and it is still running.
      heard: Bereaved parties are camped at ${place} with an adding machine. They mean to collect for the killing of ${someone}.
      title: Pain and Suffering
      hook: The avengers bill forty meals for ${someone}, payable in food or bruises. With ${check.education} it falls to twelve, but that exposes the one who padded it, who offers a bribe and then a grudge.
    - id: avengers-duel
      when: {tone: mixed}
      seen: One rehearses a speech of vengeance while another prompts.
      heard: Somebody outside ${place} keeps swearing vengeance for ${someone}, then trying it lower.
      title: Satisfaction Is Demanded
      hook: The avengers of ${someone} would take a duel in place of a brawl, provided their champion wins. Losing convincingly costs ${hurt}. The champion is dreadful, and a bookmaker is watching for a dive.
    - id: avengers-mother
      when: {tone: mixed}
      seen: Somebody's mother brings them lunch and asks if it is done yet.
      heard: That picnic opposite ${place} is lying in wait for the killers of ${someone}. Nobody at it blinks.
      title: Ask Their Mother
      hook: The avengers of ${someone} will fight or settle as one old lady decides. She receives apologies at seven, with sugar. The right sugar is sold by her sister, who wants a side taken.
    - id: avengers-accordion
      when: {tone: mixed}
      seen: They play the same funeral hymn in shifts, on one accordion.
      heard: Avengers of ${someone} have planted themselves outside ${place}, with an accordion. The neighbors are mourning too, by now.
      title: The Ninth Verse
      hook: The avengers of ${someone} want a proper wake or a fight, and play one hymn meanwhile. The liquor they want is a bootlegger's, under guard. Sleepless neighbors will chip in, if the accordion meets with an accident.
    - id: avengers-statue
      when: {tone: mixed}
      seen: They hide behind one lamppost, in order of height.
      heard: People sworn to avenge ${someone} are lurking outside ${place}. Please pretend not to see them.
      title: A Fitting Monument
      hook: The avengers will take a monument to ${someone} in place of blood. Any statue will do, delivered by dawn. The nearest weighs four hundred pounds and has worshipers.

tidings_of_notice:
  extends: tidings
  when: {sort: notice}
  rows:
    - id: notice-no-water
      seen: The descriptions are exact, down to a mended bootlace.
      heard: ${cap(band)} have posted the names of their enemies at ${place}. People read them and then look around.
      title: Who Told Them
      hook: ${cap(band)} posted the players' descriptions, frightened out of a cook who never forgets a face. The cook will recant, and get the notice pulled, if fetched from under guard tonight and given somewhere safe to sleep.
      notice: Give these people no water, no bed, no directions. By order of ${band}.
    - id: notice-lookalike
      seen: One likeness is poor, and looks very like a local cobbler.
      heard: ${cap(band)} have pasted up wanted faces at ${place}. They would like to meet the originals.
      title: The Wrong Face
      hook: A cobbler has been beaten for resembling a player on the wanted notice, and offers boots all around if that player will stand before ${band} and show the difference. Nobody has promised a way out again.
      notice: Know these faces. They wronged ${band}. They will wrong you.
    - id: notice-blank-line
      seen: A line is left blank at the bottom, for anyone who helps them.
      heard: ${cap(band)} have put up a list of enemies at ${place}. There is room on it.
      title: Room for One More
      hook: ${cap(band)} will add a water carrier to their enemies list, for speaking well of the players. The carrier offers a week's water to be publicly robbed by them tonight. The street has a vigilante.
      notice: Enemies of ${band} are listed below. Their friends will be added.
    - id: notice-hearing
      seen: It is nailed at all four corners, by someone who bent every nail.
      heard: ${cap(band)} have nailed up a summons at ${place}, for people who wronged them. It gets read aloud for those who can't.
      title: An Empty Chair
      hook: ${cap(band)} try the players tonight, present or not, and may put a price on their heads. Attending means going unarmed. The one friendly witness is hiding, and wants a week's food first.
      notice: The persons named may come and answer. We will decide either way.
    - id: notice-reward
      seen: A hungry man has copied it onto his cuff.
      heard: ${cap(band)} have posted a reward at ${place}, for news of people who crossed them. Hungry people keep rereading it.
      title: Three Meals a Sighting
      hook: ${cap(band)} pay food for word of the players. A starving neighbor asks leave to inform, and will lead the searchers anywhere, even into ambush. If nobody is there, the neighbor takes the beating.
      notice: Food for word of where these people sleep. Apply to ${band}.
    - id: notice-black-border
      seen: The names are ruled around in black, with the dates left open.
      heard: ${cap(band)} have posted their enemies at ${place}, in the form of a death notice. The people named are still walking.
      title: Before the Paste Dries
      hook: ${cap(band)} have ordered fifty more notices against the players, to be hung all over town by morning. The billposter would lose the bundle for medicine for his wife, but is followed by a checker.
      notice: ${cap(band)} no longer count the following among the living.
    - id: notice-spelling
      when: {tone: mixed}
      seen: Every name is misspelled, and a passing teacher has graded it.
      heard: ${cap(band)} have denounced somebody in writing at ${place}, as near as anyone can make out.
      title: A Legal Technicality
      hook: ${cap(band)} misspelled their notice against the players, so a bounty hunter is besieging some harmless beekeepers. The beekeepers offer a crock of honey to have it corrected, or the hunter removed. They will lend bees.
      notice: Beware these crimnals. They know what they done.
    - id: notice-low-price
      when: {tone: mixed}
      seen: The reward has already been crossed out and lowered twice.
      heard: Enemies of ${band} are posted at ${place}. The reward is hardly worth bending over for.
      title: Worth One Turnip
      hook: ${cap(band)} offer one turnip for the players. A bounty hunter proposes that they commit a loud outrage, be handed in at the higher price, and split it. The escape is still being worked out.
      notice: WANTED, though not badly. Reward, one turnip. See ${band}.
    - id: notice-flattering
      when: {tone: mixed}
      seen: The portraits are so flattering that people keep taking them home.
      heard: ${cap(band)} have posted portraits of their enemies at ${place}, and a fine-looking bunch they are.
      title: Sit for the Artist
      hook: The artist drawing the players' wanted posters for ${band} will give the next edition other faces, for a box of paints. The only paints are in a shop full of the dead. Whose faces?
      notice: These are ENEMIES. Stop asking us to introduce you.
    - id: notice-used-paper
      when: {tone: mixed}
      seen: It is written on the back of something its authors should have kept.
      heard: ${cap(band)} have named their enemies at ${place}. Paper being short, they ask for it back afterward.
      title: See Other Side
      hook: ${cap(band)} denounced the players on the backs of their own watch rosters, and are hunting for one. A fishmonger has wrapped something in it. Get there first, then use it or trade it for peace.
      notice: The undernamed are scoundrels. Do not turn this sheet over.

tidings_of_gift:
  extends: tidings
  when: {sort: gift}
  rows:
    - id: gift-own-share
      seen: The tag is signed by everyone who went without.
      heard: ${cap(band)} left a gift at ${place}, for somebody who helped them. It looked like more than they could spare.
      title: More Than They Had
      hook: The gift from ${band} came out of a sick member's share, and the bearer begs for its like. Repaying it openly would be an insult. It must be smuggled to the bedside, past their own watch.
    - id: gift-watched
      seen: Nobody touched it, though the whole street knew what it was.
      heard: ${cap(band)} left a thank-you present at ${place}. People have been finding reasons to walk by.
      title: The Neighbors Saw
      hook: A neighbor guarded the gift from ${band} unasked, and wants half its worth, for a household that needs it. Paid, the neighbor will name the thieves who come for it tonight; refused, will hold their lantern.
    - id: gift-note-inside
      seen: The knot has been untied and retied by a different hand.
      heard: ${cap(band)} left a gift at ${place}, in return for a favor. The bearer was slow to let go.
      title: Under the Wrapping
      hook: A note was hidden in the gift from ${band}. Its writer offers a spare key for help slipping away from them, past a bunkmate who sleeps lightly. Being seen would cost the players their welcome.
    - id: gift-bearer-hurt
      seen: There is a little blood on the underside, still tacky.
      heard: Somebody was limping outside ${place} with a present from ${band}, and wouldn't put it down for anyone.
      title: The Bearer's Leg
      hook: The bearer of the gift from ${band} has gone missing, and the players are suspected. Drops of old blood lead to a culvert, where the bearer lies feverish, with feral dogs waiting outside.
    - id: gift-empty-chair
      seen: It is wrapped in a good tablecloth, ironed for the occasion.
      heard: ${cap(band)} set out a gift at ${place} in person, with their hair combed.
      title: Bring Back the Cloth
      hook: ${cap(band)} follow their gift with a request. An ailing elder will give up a cache for news of a daughter across town. She is alive, behind a gang's door, and wants to be reported dead.
    - id: gift-marked
      seen: The givers' mark is on it, large enough to read across the street.
      heard: ${cap(band)} left a present at ${place}, with the whole street watching. Everyone knows what presents mean.
      title: Taking Sides
      hook: A trader with a grudge against ${band} offers double the worth of their gift to see it dumped in public. Refused, the trader sends bruisers for it tonight. Either way, one door shuts on the players.
    - id: gift-speech
      when: {tone: mixed}
      seen: It came with a speech, delivered in full although nobody had come to hear.
      heard: ${cap(band)} presented a gift at ${place}. The gift was over sooner than the remarks.
      title: A Few Words
      hook: ${cap(band)} expect a speech of thanks for their gift, and a jealous toastmaster means to wreck it. Pass ${check.manipulate}, and a tipsy host reveals a cache; fail, and the players get corpse duty.
    - id: gift-outdo
      when: {tone: mixed}
      seen: The card says It's Nothing Really, and gives the price.
      heard: ${cap(band)} have left a little present at ${place}, and mentioned it to everyone.
      title: You Shouldn't Have
      hook: ${cap(band)} expect a gift in return for theirs, or their friendship will cool. They have dropped hints about a certain porch glider. It has a dead man swinging in it, and his family indoors.
    - id: gift-bow
      when: {tone: mixed}
      seen: The bow is enormous, and was evidently a parachute.
      heard: A gift from ${band} appeared at ${place}, under an enormous bow. The street took cover until it was explained.
      title: They Want the Ribbon
      hook: ${cap(band)} tied their gift with a parachute, only lent, and want it back or ten meals. A goat has gone off wearing it. The goat's owner has a shotgun, and is cutting out a wedding dress.
    - id: gift-singing
      when: {tone: mixed}
      seen: A singing messenger came with it, and is still waiting for a tip.
      heard: ${cap(band)} announced a gift at ${place}, by singing messenger. So that was no air raid.
      title: The Messenger Stays
      hook: The singing messenger who brought the gift from ${band} follows the players until tipped, drawing the dead. Only tap shoes will do, from an infested dance hall. They also buy one guarded door's password.

tidings_of_order:
  extends: tidings
  when: {sort: order}
  rows:
    - id: order-second-copy
      seen: The messenger is to read it out twice, then eat the paper.
      heard: ${cap(band)} sent a runner out from ${place}, with orders for their newest members. It was not a request.
      title: The Last One Asked
      hook: ${cap(band)} have locked up the last member given the players' order, for refusing it. The prisoner knows what makes the job deadly, and will tell for a meal and a file. The jailer counts spoons.
    - id: order-surety
      seen: Under the signature is the name of whoever vouched for them.
      heard: Sealed orders have gone out from ${band}, at ${place}, to somebody newly sworn. The bearer didn't wait for an answer.
      title: Somebody Stood Surety
      hook: ${cap(band)} will turn out the players' sponsor if their order is not met. The sponsor has gone to do it alone, and is cornered on a roof by the dead, with everything that the job needs.
    - id: order-observer
      seen: The bearer brought a bedroll, and has been told to stay and watch.
      heard: ${cap(band)} have issued orders at ${place} to their new people. Somebody with a notebook is to see it done.
      title: The Observer
      hook: ${cap(band)} have sent an observer with their order, whose cough draws the dead. The observer would sign any report for a dose of real medicine. Come back without the observer, and it is called murder.
    - id: order-counteroffer
      seen: The seal has been lifted with steam and pressed back crooked.
      heard: ${cap(band)} sent orders from ${place} to their recruits. The letter went through several hands, and each looked thoughtful afterward.
      title: Read on the Way
      hook: A go-between copied the players' order from ${band}, and sells it at midnight to people who would lay an ambush. Outbid them, catch the go-between on the rooftops, or do the job first.
    - id: order-please
      seen: Someone has added the word please, in different ink.
      heard: ${cap(band)} have given their newest members a job to do. The messenger looked sick about it, leaving ${place}.
      title: In Different Ink
      hook: The players' order from ${band} will ruin the brother of the clerk who copied it. The clerk offers a key to the stores if he is got away first. He is watched, and stubborn.
    - id: order-advance
      seen: It came with a blank tag for each of them, to wear.
      heard: ${cap(band)} have sent word from ${place} of work for their newest. The runner also asked who makes coffins, but that may be separate.
      title: Half in Advance
      hook: ${cap(band)} will lend good gear for the job that they have ordered, against a hostage from among the players. The quartermaster has already sold the best piece, and means them to take the blame.
    - id: order-triplicate
      when: {tone: mixed}
      seen: It came in triplicate, and the three copies disagree about the punishment.
      heard: ${cap(band)} have issued orders to their new members, from ${place}, in triplicate. Stay indoors until the paperwork passes.
      title: Form Nine
      hook: ${cap(band)} will issue six meals and a weapon toward their order, on a stamped form. The member with the stamp is drunk in a raiders' saloon, and has lost it at cards.
    - id: order-pigeon
      when: {tone: mixed}
      seen: It came by pigeon, on foot.
      heard: ${cap(band)} sent orders to their recruits from ${place}, by pigeon. It walked, under many hungry eyes.
      title: Return the Bird
      hook: ${cap(band)} sent their order by pigeon, and will call it mutiny unless the bird comes back. A butcher has it fattening behind two dogs, among thirty just like it. It is the one that walks.
    - id: order-code
      when: {tone: mixed}
      seen: It is in cipher, with the translation helpfully written underneath.
      heard: Secret orders have gone from ${band}, at ${place}, to their newest members. The courier asked everyone the way.
      title: The Wrong Countersign
      hook: A copy of the players' order from ${band} reached some eager strangers, who set off tonight to do it, with dynamite. The players will get the blame. Overtake them, or take command.
    - id: order-contest
      when: {tone: mixed}
      seen: A postscript says that the best performer will get a ham.
      heard: ${cap(band)} have handed out duties to their new people at ${place}. There is talk of a ham.
      title: The Ham
      hook: ${cap(band)} promise a ham for the order best carried out. A veteran who always wins means to lock the players in with the dead. Catch the veteran at it, or concede and gain an expert guide.

tidings_of_barricade:
  extends: tidings
  when: {sort: barricade}
  rows:
    - id: barricade-bedsteads
      seen: They used their best bedsteads, and do not expect to sleep anyway.
      heard: ${cap(band)} have walled up ${place} since it was robbed. Call out from the road, and keep your hands open.
    - id: barricade-straightened
      seen: Every nail was pulled from somewhere else and straightened on the curb.
      heard: All that hammering was ${band}, barricading ${place}. They don't mean to see it robbed again.
    - id: barricade-crawl
      seen: Callers will enter on hands and knees, head first.
      heard: ${cap(place)} is shut tight since the robbery. ${cap(band)} are slow to open even to people they know.
    - id: barricade-alms
      seen: The shelf where beggars used to look for scraps went into it too.
      heard: Expect no handouts at ${place}. ${cap(band)} have boarded it over, and you can thank the thieves.
    - id: barricade-on-watch
      seen: Whoever should have stopped the thieves works on it still, with bleeding hands.
      heard: ${cap(band)} finished barricading ${place}, and then they kept going.
    - id: barricade-glass
      seen: The top is set with broken bottles, sorted so the longest face out.
      heard: Don't lean on anything at ${place}. ${cap(band)} have fortified it, and it cuts.
    - id: barricade-hammer
      when: {tone: mixed}
      seen: They finished from the inside, and the hammer is on the outside.
      heard: ${cap(band)} have sealed ${place} against all comers. Would somebody pass them their lunch?
    - id: barricade-piano
      when: {tone: mixed}
      seen: A piano forms the base, and plays a chord when anyone climbs.
      heard: ${cap(band)} have barricaded ${place}, now that there is so much less to protect.
    - id: barricade-billboard
      when: {tone: mixed}
      seen: It is faced with a billboard that says COME ON IN, FOLKS.
      heard: ${cap(band)} have barricaded ${place} with a billboard. Please disregard its invitation to come in.
    - id: barricade-tested
      when: {tone: mixed}
      seen: They hired a burglar to test it, and have yet to get him out.
      heard: ${cap(band)} declare ${place} burglarproof. Ignore any voice from inside the barricade.

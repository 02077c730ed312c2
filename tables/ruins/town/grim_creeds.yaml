# Factions of a town that hold together at a price. Each suits any seat, leader, resource and era.
grim_creeds:
  extends: creed
  rows:
    - id: sureties
      name: the Sureties
      short: Sureties
      stats: Local
      about: Feuding families who made peace by trading hostages, and now trust nothing else.
      badge: a braid of another family's hair, worn at the wrist
      habit: they never travel without someone from the other family
      weakness: they stop fighting the moment one of them is held
      voice: asks after your relatives, and remembers
      says: I believe you. Which of you is staying?
      offers: one of their own, left with you until a bargain is kept
      asks: to find a hostage who slipped away, before the matching one pays for it
      crossed: they take whichever of you is best liked, and set another place
      secret: One family's hostage has stopped eating, on orders from home. A death in the other family's care would void the peace.
      hook: No promise without a hostage.
      look: Two family trees are painted on one signboard. Red string ties name to name.
      does: weighs each hostage at supper, before witnesses from both families, and will hear business once the figures are agreed.
      sight: Two long tables, one set of scales. Everyone eats watching somebody else's plate.
      props: 2 long table in main; scales in main; signboard (sign) in street; people in main
      night: The hostages are allowed one call across the dark, to say that they are well.
    - id: turnkeys
      name: the Turnkeys
      short: Turnkeys
      stats: Police Officer
      about: Jailers for hire, who keep anyone's prisoner as long as the board is paid.
      badge: uniform jackets that do not quite fit
      habit: they count heads at every doorway
      weakness: a sharp order makes them face the wall
      voice: speaks without moving the lips
      says: I don't ask what they did. I ask who's paying.
      offers: one enemy locked up for a week, fed and unmarked
      asks: to collect a prisoner's overdue board from the sister who swore the complaint
      crossed: they let out whoever has most reason to find you
      secret: They were the prisoners. The hooded one, whom nobody pays for and nobody may address, was their jailer.
      hook: Prisoners kept, by the week.
      look: Visitors wait on a bench with covered plates. Each plate has been stabbed through.
      does: chalks up what is owed on every prisoner, and lets visitors buy five minutes or, for much more, a release.
      sight: Three cages, very clean. In one, somebody sits with a pillowcase for a hood.
      props: 3 cage in main; bench in street; people in main
      night: Off duty, several of them sleep on the floor against the bars.
    - id: clean-bills
      name: the Clean Bills
      short: Clean Bills
      stats: Warden
      about: Inspectors whose Geiger counter decides who may be touched, hired or married.
      badge: a violet stamp on the back of the hand
      habit: they pass things with tongs
      weakness: they scatter from a thrown handful of dust
      voice: stands one pace too far off
      says: Arms out. It's nothing you did.
      offers: a stamp that gets you a hearing at any door
      asks: to bring in whoever is forging their stamp with a carved heel
      crossed: they pronounce you hot in public, and burn what you sat on
      secret: The counter is dead. Its operator makes the clicks with a thumbnail, and has been going by people's gums.
      hook: Stamped clean, or turned away.
      look: Barefoot people wait to be called. A heap of condemned shoes is roped off.
      does: has the wand passed over every caller, twice, and reads out the verdict loudly enough for the street.
      sight: A tub of gray suds. On a table, the counter rests on a cushion.
      props: tub in main; table in main; condemned shoes (heap) in street; people in main
      night: People who failed come back with gifts, and ask to be measured again.
    - id: cosigners
      name: the Cosigners
      short: Cosigners
      stats: Staff
      about: A sworn company in which each takes the punishment for a partner's faults.
      badge: half a playing card, pinned to the collar
      habit: they watch their partners more closely than their enemies
      weakness: none will retreat unless the partner can
      voice: addresses every complaint to the person beside you
      says: You broke it. Now look at your friend.
      offers: a member's name behind your promise, good with any trader
      asks: to fetch back a runaway whose partner is to be flogged for it
      crossed: they leave you alone, and call on whoever last did you a kindness
      secret: One member keeps breaking rules on purpose, and weeps at every flogging. The partner knows why, and will not say.
      hook: You offend; your partner pays.
      look: A whipping post has been sanded smooth. A chair is provided for the guilty party.
      does: hears the day's faults, sentences the innocent partner, and trusts no stranger who has not named one.
      sight: Cots are lashed together in pairs. Somebody dresses another's back, apologizing steadily.
      props: 4 cot in main; whipping post (pole) in street; chair in street; people in main
      night: Partners sleep tied ankle to ankle with a length of tape.
    - id: third-shift
      name: the Third Shift
      short: Third Shift
      stats: Scavenger
      about: They ceded the day to everyone else, and claim the whole town after dark.
      badge: soot on the eyelids, and rag-wrapped buckles
      habit: they know one another by a click of the tongue
      weakness: a sudden light leaves them helpless for a minute
      voice: listens with both eyes shut
      says: You had all day. This is ours.
      offers: a guide through any street at night, without a lamp
      asks: to put out a light that somebody keeps burning for a missing son
      crossed: they move one thing beside your bed each night, a little closer
      secret: It is no longer a choice. Their eyes are failing, the oldest first, and they are memorizing the town while they can.
      hook: The town is theirs after dark.
      look: Every chink is stuffed with black rag. Knotted cords run off along the sidewalk.
      does: receives callers in the dark, feels their faces, and rents out the hours between dusk and dawn, street by street.
      sight: Mattresses, and slow breathing. A table holds the town, modeled in nails and putty.
      props: 4 mattress in main; model of the town (table) in main; knotted cords (rope) in street; people in main
      night: They file out along the cords, leaving just enough behind to listen.
    - id: wiped-slates
      name: the Wiped Slates
      short: Wiped Slates
      stats: Bandit Ruffian
      about: They take in anyone, whatever the crime, for one confession and a new name.
      badge: a sponge on a string, and nicknames from the calendar
      habit: they walk away from any sentence that starts with remember
      weakness: each freezes at the sound of the old name
      voice: uses only the present tense
      says: That person isn't here. That person isn't anywhere.
      offers: a new name, and witnesses that you always had it
      asks: to persuade a widow to stop following one of their members
      crossed: they blame you for something that one of them confessed, with convincing details
      secret: Every confession is copied down before the wiping. Those who try to leave are read the first line.
      hook: Confess once; never hear it again.
      look: Old clothes smolder in a drum. Cut hair has collected in the gutter.
      does: hands each newcomer the chalk, reads what is written without expression, and then holds out the wet sponge.
      sight: A blackboard washed gray, a bucket of milky water, and a barber's chair.
      props: blackboard in main; bucket in main; barber chair in main; drum in street; people in main
      night: One of them stays up to wake anybody who starts talking in their sleep.
    - id: second-convoy
      name: the Second Convoy
      short: Second Convoy
      stats: Warden
      about: Evacuees in good order, packed to follow the first convoy when it sends word.
      badge: a numbered luggage tag through the buttonhole
      habit: they mend nothing that they do not mean to carry
      weakness: each will abandon a post to save a suitcase
      voice: begins every promise with until we go
      says: Thirty pounds each. That includes anyone you're carrying.
      offers: a numbered seat, and the pick of what they cannot pack
      asks: to tell a lame passenger that the seat has been given to you
      crossed: they give your seats away, and tell the waiting list where to find you
      secret: Their scouts found the first convoy nine miles out, still in line. The scouts have since moved their own families down the list.
      hook: Packed, numbered and about to leave.
      look: Two handcarts stand loaded and roped. A signboard says DEPARTURE, with a blank after it.
      does: goes over the passenger list with a razor blade and paste, and sells the places that fall vacant.
      sight: People sit on their trunks with their coats buttoned. Baggage scales get constant use.
      props: 4 trunk in main; scales in main; 2 cart in street; signboard (sign) in street; people in main
      night: They hold a loading drill without lights, and then unload the blankets.
    - id: hod-carriers
      name: the Hod Carriers
      short: Hod Carriers
      stats: Local
      about: Builders who promise a town wall, and tax passersby in bricks.
      badge: one shoulder padded with carpet, and lime-cracked hands
      habit: they never cross a street without carrying something
      weakness: they lose heart in the open
      voice: measures people aloud, in days of work
      says: Everybody wants to be inside. Nobody wants to lift.
      offers: any one doorway bricked up, or opened, by morning
      asks: to get an old couple out of a house that they need for bricks
      crossed: they wall up your way out while you sleep
      secret: There are two plans. The one on show encloses the whole town; the one they build from leaves out most who have paid.
      hook: Bring a brick, or go around.
      look: Cleaned bricks stand on pallets. Each has the giver's name scratched into it.
      does: shows callers their own street on the plan, safely inside the wall, and then names the number of bricks.
      sight: A vat of lime steams. The plan on the table is worn with fingertips.
      props: lime vat (vat) in main; table in main; 2 pallet in street; people in main
      night: The chipping of old mortar goes on by feel until very late.
    - id: standing-jury
      name: the Standing Jury
      short: Standing Jury
      stats: Local
      about: Citizens sworn in for one trial, who found no judge to discharge them.
      badge: two beans on a string, one black and one white
      habit: they will not discuss anything with outsiders until it is decided
      weakness: one dissenter can stop them all
      voice: repeats your words back, slightly more exactly
      says: Just what you saw. We'll tell you what it was.
      offers: a verdict on any dispute, and enough hands to enforce it
      asks: to bring in a witness who has every reason to stay hidden
      crossed: they try you in your absence, and post the sentence for anyone to execute
      secret: Whoever empties the jar palms a bean. There has been a vote to acquit at every hanging, and each time it was hidden.
      hook: Verdicts given, and carried out.
      look: Verdicts are pasted to a signboard in layers. A lamppost has a rope burn.
      does: swears in every caller, even those who came to trade, and has the answers read back before any price is named.
      sight: Two benches face a single chair. A stone jar is passed along, rattling.
      props: 2 bench in main; chair in main; signboard (sign) in street; lamppost (pole) in street; people in main
      night: They deliberate in whispers, and nobody may lie down until it is unanimous.
    - id: gold-stars
      name: the Gold Stars
      short: Gold Stars
      stats: Local
      about: Kin of those who died defending the town, collecting what the town owes.
      badge: a star cut from a brass can, sewn over the heart
      habit: they introduce themselves by whom they lost
      weakness: they cannot strike anyone wearing their dead's clothing
      voice: lets a silence run until you offer more
      says: And where were you that day?
      offers: their company at any door, where few can refuse them
      asks: to recover a dead volunteer's boots from whoever is wearing them
      crossed: they stand wherever you trade, holding portraits, until you are asked to leave
      secret: One of the honored dead ran, and is alive. The mother carries food out nightly, and speaks loudest against shirkers.
      hook: The bereaved, presenting their bill.
      look: Passersby bare their heads and drop something in a crate. Somebody notes who does not.
      does: walks each visitor past the portraits, giving every name and age, and only then asks what they have come for.
      sight: Portraits crowd a long table. Each has a folded coat laid with it.
      props: long table in main; offering crate (crate) in street; people in main
      night: The names are recited, and one of the mothers goes out for air with a basket.
    - id: even-shares
      name: the Even Shares
      short: Even Shares
      stats: Scavenger
      about: Levelers who divide everything exactly, and have begun on other people's things.
      badge: coats pieced together from one another's coats
      habit: one cuts and another chooses, whatever it is
      weakness: a gift that cannot be divided halts them for an hour
      voice: speaks for exactly as long as you did
      says: You have two blankets. I'm only saying what I see.
      offers: a full share of every haul, even when you stay home
      asks: to count what a certain quiet household really has put by
      crossed: they take exactly half of everything you own, including pairs
      secret: The sick get the same as the well, and are sinking on it. Nearly every member secretly slips them extra, terrified of the rest.
      hook: Everything divided, to the crumb.
      look: A sofa has been sawn into equal parts. People sit on them.
      does: cuts the day's takings into portions with a thread, chooses last, and asks visitors to turn out their pockets.
      sight: Identical little piles cover a long table. Everyone is watching the scales.
      props: long table in main; scales in main; sawn sofa (sofa) in street; people in main
      night: The good blanket moves one sleeper along every half hour.
    - id: refusers
      name: the Refusers
      short: Refusers
      stats: Soldier
      about: Troops who would not fire on a crowd, and have obeyed nobody since.
      badge: dark patches where the insignia were
      habit: they ask for every order in writing, then discuss it
      weakness: they will not attack into a crowd
      voice: puts every command as a question
      says: Who told you to? And you just did it?
      offers: a picket for any gathering, and shelter for any deserter
      asks: to find a survivor of that crowd, and learn what is remembered
      crossed: they withdraw from your street, and announce that they have
      secret: It was the second volley that they refused.
      hook: Soldiers who once said no.
      look: A bare flagpole, and sandbags. Townspeople have left paper flowers, which nobody has picked up.
      does: hears requests from an ordinary stool, puts them to the ranks, and leaves abruptly if thanked for that day.
      sight: Cots made tight, and one stool. An officer's cap serves as the slop bowl.
      props: 3 cot in main; stool in main; flagpole (pole) in street; sandbags in street; people in main
      night: There are always more volunteers for sentry duty than there are posts.
    - id: actuaries
      name: the Actuaries
      short: Actuaries
      stats: Staff
      about: Clerks who calculate how long each person will last, and lend accordingly.
      badge: a date inked inside the left cuff
      habit: they look at your fingernails before your face
      weakness: they give up once the odds are against them
      voice: gives bad news gently, with the margin of error
      says: I could lend you that. Not for so long, though.
      offers: long credit, and the true odds on any plan
      asks: to learn how a certain debtor has outlived the date by so much
      crossed: they publish a very near date for you, and your creditors all come
      secret: The tables are right because everyone stops feeding a person whose date is close. They have run that figure too.
      hook: They know how long you have.
      look: People come out holding small cards. Some have to sit down on the bench provided.
      does: asks eleven questions, slides a rule, and writes a date on a card, which the caller may leave face down.
      sight: Filing cabinets, sorted by month. The basket on the desk is marked DUE.
      props: 3 files in main; desk in main; bench in street; people in main
      night: A clerk goes round to listen at the doors of those who are due.
    - id: safe-conducts
      name: the Safe Conducts
      short: Safe Conducts
      stats: Police Officer
      about: Escorts who walk people across town on a rope, and seldom lose one.
      badge: a coil of yellow rope across the chest
      habit: the last of them always walks backward
      weakness: they will not leave a route that they know
      voice: gives instructions once, and has you repeat them
      says: Hold the rope. If it goes light, keep walking.
      offers: passage along any open route, near the front of the rope
      asks: to walk an untried shortcut, and chalk wherever something moves
      crossed: they lead their parties past your hiding place, loudly, until it is known
      secret: Their routes are safe by arrangement. One traveler in fifty is the fee, and those without family are put last on the rope.
      hook: Hold the rope and arrive.
      look: Travelers wait along a yellow rope, each gripping a knot. A signboard lists departures.
      does: asks each traveler who will be waiting at the other end, and then assigns the places on the rope.
      sight: Rope is being checked inch by inch. A shelf holds unclaimed bags.
      props: yellow rope (rope) in street; signboard (sign) in street; spare rope (rope) in main; shelf in main; people in main
      night: Somebody whips the cut end of a rope with twine, so that it looks as before.
    - id: draggers
      name: the River Draggers
      short: River Draggers
      stats: Scavenger
      about: They pull the dead from the river, and live on what families will pay.
      badge: oilcloth sleeves, and camphor under the nose
      habit: they memorize the buttons of everyone they meet
      weakness: they will not leave a body lying, even under fire
      voice: describes the living by their distinguishing marks
      says: Don't look yet. Tell me about the teeth first.
      offers: word of who has died, and how, before anyone else hears
      asks: to carry a ring to an address, and watch who is not surprised
      crossed: they tell your friends that you have been found, and sell them your things
      secret: Several bodies have come up tied with the same knot. They all know it; one of their own teaches it to the new hands.
      hook: They find the drowned, for pay.
      look: A skiff rests on blocks. Wet clothes hang on a rack, each with a number.
      does: lays out the contents of pockets for callers to recognize, and sets the fee after seeing their faces.
      sight: Keys, combs and spectacles cover a long table. A tub of grapnels soaks.
      props: long table in main; tub in main; skiff (boat) in street; clothes rack in street; people in main
      night: They wash for an hour, and still eat with their hands wrapped in cloth.
    - id: closed-shop
      name: the Closed Shop
      short: Closed Shop
      stats: Staff
      about: The most skilled hands in town, sworn to teach nobody.
      badge: a canvas hood, thrown over whatever they are fixing
      habit: they hide their hands when watched
      weakness: each is irreplaceable, so none will go first
      voice: answers every how with a price
      says: If you knew that, what would you feed me for?
      offers: one thing mended properly, with your backs turned
      asks: to buy or steal a repair manual that somebody is lending around
      crossed: they come and take back one small part from everything they ever fixed
      secret: Their best machinist is losing words, and never took an apprentice. The others have been guessing, and some of their repairs will kill.
      hook: Repairs made. No watching.
      look: Customers wait on a bench, blindfolded, with broken things in their laps.
      does: turns each broken thing over once, says how badly its owner needs it, and charges that.
      sight: A lathe and a workbench, shrouded in canvas. Elbows move underneath.
      props: lathe in main; workbench in main; bench in street; people in main
      night: The shavings are swept up and buried, so that nothing can be learned from them.
    - id: godparents
      name: the Godparents
      short: Godparents
      stats: Local
      about: Guardians of the town's orphans, for whose sake they will take anything from anyone.
      badge: a diaper pin in the lapel
      habit: they lower their voices before doing harm
      weakness: any sound of crying draws them off
      voice: crouches a little to talk to people
      says: It isn't for me. You know who it's for.
      offers: a home for anyone you leave behind, for life
      asks: to bring back a pair of small shoes, unworn, from wherever they are
      crossed: they tell the whole town whom you have been stealing from
      secret: Every child has been claimed by kin, and is doing well elsewhere. The Godparents go on collecting, and turn down the beds.
      hook: Everything is for the children.
      look: Small shirts dry on a rack. A sign asks for quiet, as it is nap time.
      does: darns a very small sock while explaining what will be needed this week, and regrets that the children are resting.
      sight: Little cots, perfectly made. The rocking horse has been dusted.
      props: 4 cot in main; rocking horse in main; clothes rack in street; sign in street; people in main
      night: One of them reads a story aloud, doing all the voices.
    - id: penitents
      name: the Penitents
      short: Penitents
      stats: Local
      about: They hold that the town earned its bomb, and are working off the debt.
      badge: a lump of crater glass, hung against the breastbone
      habit: they thank whoever hurts them
      weakness: they are sick, and cannot run far
      voice: agrees with every accusation, and adds to it
      says: It didn't miss. Think about what you did.
      offers: bearers for any load, over any ground, however hot
      asks: to carry a member, too weak to walk, to beg one neighbor's pardon
      crossed: they sew a piece of the glass into your bedding, for your own good
      secret: The senior members wear melted bottle. Only the converts have the real thing, and their sores are called progress.
      hook: The town deserved it, they say.
      look: A signboard lists the town's sins, by address. Room has been left for more.
      does: asks each caller for the worst thing they ever did, and picks out a lump of glass to match.
      sight: People kneel on mats, collars open. A crate of green glass has tongs.
      props: crate of glass (crate) in main; 3 mat in main; signboard (sign) in street; people in main
      night: They lie with their heads toward the crater, and the new ones are sick.
    - id: hue-and-cry
      name: the Hue and Cry
      short: Hue and Cry
      stats: Police Officer
      about: Neighbors sworn to come running at any whistle, and chase whoever runs.
      badge: a tin whistle, and the best shoes in town
      habit: they eat standing up
      weakness: they lose interest in anyone who stands still
      voice: talks in short bursts, listening between them
      says: Innocent people don't get out of breath.
      offers: a whistle that brings them, once, asking nothing
      asks: to get back a whistle from somebody who has found a use for it
      crossed: they hand whistles to everyone who dislikes you
      secret: They once caught the person who had blown the whistle, fleeing the attacker. The attacker helped, and has since been sworn in.
      hook: Whistle, and they all come.
      look: A lookout sits on a ladder, hands cupped to both ears. Nobody here walks quickly.
      does: issues whistles against a thumbprint, and breaks off every conversation at the least high sound.
      sight: Benches, and no beds. At a workbench, somebody is resoling shoes.
      props: 3 bench in main; workbench in main; ladder in street; people in main
      night: They sleep sitting up with their laces tied.
    - id: white-flags
      name: the White Flags
      short: White Flags
      stats: Warden
      about: Truce makers, who walk into other people's fights and keep whatever was disputed.
      badge: a pillowcase on a curtain rod, much patched
      habit: they show both palms before speaking
      weakness: they must hear out anyone who asks for terms
      voice: gets quieter as others get louder
      says: We'll just hold it until you both feel calmer.
      offers: a parley with any enemy, and an hour's start afterward
      asks: to carry terms to someone who shot at the last messenger
      crossed: they declare that no truce in town covers you
      secret: Those who refuse their terms twice tend to meet with accidents. The members draw for it, and the one chosen is never asked.
      hook: Truces made; the stakes kept.
      look: A white flag hangs from a pole. Every hole in it is ringed and dated.
      does: seats enemies at the same table, withholds the water jug until they agree, and takes the disputed article into safekeeping.
      sight: A long table, gouged at both ends. Shelves of other people's property, tagged.
      props: long table in main; 2 shelf in main; flagpole (pole) in street; people in main
      night: The pillowcases are boiled, and one is sometimes harder to get clean.
    - id: walked-backs
      name: the Walked-Backs
      short: Walked-Backs
      stats: Scavenger
      about: They went looking for somewhere better, came home, and now try to stop anybody leaving.
      badge: sandals cut from tires, worn nearly through
      habit: they sit facing away from the highway
      weakness: questions about the journey set them quarreling
      voice: answers with a distance, and nothing more
      says: There's nothing out there. Unpack.
      offers: the location of one cache that they buried along the way
      asks: to talk a young couple out of leaving, or else take their shoes
      crossed: they march you a day out of town, and leave you barefoot
      secret: They found a town with streetlights. It will admit them, and only them, provided that nobody from here ever follows.
      hook: They have seen outside. Stay put.
      look: A road sign has been brought here and planted. Every destination is painted out.
      does: soaks both feet in a bucket, hears people's plans for leaving, and tells them at which mile they would die.
      sight: A bucket of brine, and a heap of confiscated knapsacks. Nobody displays a map.
      props: bucket in main; knapsacks (heap) in main; road sign (sign) in street; people in main
      night: They practice signing their names, and recite answers to somebody's list of questions.
    - id: given-ups
      name: the Given-Ups
      short: Given-Ups
      stats: Bandit Ruffian
      about: Each was left for dead by somebody in town, and got up.
      badge: the blanket that each was covered with, worn as a cape
      habit: they check every body for a pulse, twice
      weakness: they will lose any fight to carry off their wounded
      voice: stops for breath, and dares you to finish the sentence
      says: I could hear them dividing my things.
      offers: a promise to come back for you, wherever you fall
      asks: to invite a member's remarried spouse to supper, without saying who is asking
      crossed: they treat you as dead, and come for your effects
      secret: They have left one of their own, on a bad night, still calling. Somebody has begun returning that member's belongings, one at a time.
      hook: Left for dead, and back.
      look: Grave markers are displayed like trophies. The people lounging here answer to the names.
      does: asks callers whom they have left behind, and how they made sure, and does business according to the answer.
      sight: Stretchers serve as beds. Every sleeper has a bell tied to one finger.
      props: 4 stretcher (cot) in main; 3 grave marker (sign) in street; people in main
      night: The watch goes round hourly, holding a mirror to each mouth.

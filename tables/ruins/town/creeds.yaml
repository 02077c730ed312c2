# Factions of a town that have kept up some old enthusiasm. Each suits any seat, leader and resource.
creeds:
  extends: creed
  when: {tone: mixed}
  rows:
    - id: loyal-otters
      name: the Loyal Order of Otters
      short: Loyal Otters
      stats: Local
      about: A fraternal lodge that always claimed to run the town, and now must try.
      badge: a fur fez with a tail
      habit: they finish the handshake, whatever is happening
      weakness: they must aid anyone who gives the sign of distress
      voice: slips between ritual thunder and plain worry
      says: Who approaches the Sacred Mudbank? Mind the step.
      offers: the password, and a friend of the lodge on every street
      asks: to recover their ritual book before the finder reads it aloud
      crossed: they blackball you, and tradespeople you never suspected go cold
      secret: The sealed Thirty-Third Mystery, to be opened in the last extremity, has been opened. It is a recipe for punch.
      hook: The lodge is in session.
      look: A plaster otter has its nose rubbed white. Somebody demands the password, then hints.
      does: presides from a throne, and cannot legally hear outsiders, so initiates them first with a blindfold and a wet herring.
      sight: A throne, an altar and a tub. The dignitaries' sashes have been slept in.
      props: throne (armchair) in main; altar in main; tub in main; plaster otter (statue) in street; people in main
      night: At eleven they toast absent members, which now takes until twelve.
    - id: tenpin-league
      name: the Tenpin League
      short: Tenpin League
      stats: Local
      about: Bowling teams who settle law, rank and inheritance over ten frames.
      badge: satin shirts with other people's names on the pocket
      habit: they take three steps and a slide before throwing anything
      weakness: they wait their turn
      voice: blows on the fingers before every decision
      says: You can appeal. Best of three.
      offers: a handicap of forty pins in any dispute with them
      asks: to find a left-handed sixteen-pound ball, and tell nobody
      crossed: they wait uphill of you with everything round that they own
      secret: The alley slopes. Those who know have won every case, and the one honest scorekeeper has just borrowed a spirit level.
      hook: Justice, in ten frames.
      look: A rumble, a crash, and somebody sobbing about a goat. A signboard gives the standings.
      does: keeps score at all trials, and grants any request to a stranger who can pick up the spare.
      sight: An alley of salvaged planks, waxed like glass. Litigants on a bench change shoes.
      props: plank alley (lumber) in main; bench in main; standings (sign) in street; people in main
      night: Tomorrow's defendant is allowed to practice, with a rolled-up sock.
    - id: boosters
      name: the Boosters
      short: Boosters
      stats: Staff
      about: Business leaders who maintain that the town is poised for growth.
      badge: a saucer-sized button that says ASK ME
      habit: they call the crater the new lake
      weakness: they will do anything for a possible investor
      voice: shakes your hand throughout the conversation
      says: Friend, have you ever seen so much parking?
      offers: a key to the city, which does open several things
      asks: to make one ruined street look lived in, for an hour, for a visitor
      crossed: they declare you a knocker, and run you out behind a drum
      secret: Each goes off alone once a day to scream into a cushion. Each believes that the others really mean it.
      hook: Never a better time to buy.
      look: A signboard says WATCH US GROW. A ribbon is stretched ready for cutting.
      does: gives newcomers the tour by pointer, fines anyone who says ruins, and offers a corner lot to whoever will stay.
      sight: A table model of the future town, and a sofa missing its cushions.
      props: model town (table) in main; sofa in main; signboard (sign) in street; ribbon (rope) in street; people in main
      night: They carry candles around the empty houses, to suggest occupancy.
    - id: underwriters
      name: the Underwriters
      short: Underwriters
      stats: Bandit Ruffian
      about: Hoodlums selling protection, in a town where people really need it.
      badge: a tin umbrella on the hatband
      habit: they remark on how flammable things look
      weakness: a complaint about the service wounds them deeply
      voice: makes threats that trail off into safety advice
      says: Shame if somebody fell down those stairs. Get a handrail.
      offers: a policy on one thing, replaced if lost, never mind whose
      asks: to find out whether a client's third stolen mule ever existed
      crossed: they cancel your coverage, and send an adjuster to show what it covered
      secret: They paid one claim, as a gag, and were hugged. They have paid every one since, and are nearly ruined.
      hook: A racket that pays claims.
      look: Large people loiter with fire buckets. A sign says ACCIDENTS HAPPEN.
      does: cracks walnuts bare-handed while going through your risks, and cannot let anybody leave underinsured.
      sight: A desk, a safe, and a widow being clumsily given tea.
      props: desk in main; safe in main; 2 fire bucket (bucket) in street; sign in street; people in main
      night: They prowl their clients' streets, trying the doors and leaving notes about the locks.
    - id: faculty
      name: the Faculty
      short: Faculty
      stats: Staff
      about: Teachers who regard the entire town as a class that has been left unattended.
      badge: chalk on the sleeves, and a red pencil
      habit: they correct the grammar of threats
      weakness: at any bell they stop and go somewhere else
      voice: waits, with folded arms, until everyone is ready
      says: Did you bring enough ammunition for everybody?
      offers: a hall pass, which a surprising number of sentries respect
      asks: to bring in a grown bandit who still owes them a composition
      crossed: they read your permanent record aloud on street corners
      secret: The answer book is lost. They have been marking by confidence, and the town's busiest builder got an A in arithmetic.
      hook: The town will be tested.
      look: A scarred ruffian is clapping erasers, and will not meet your eye.
      does: takes questions only from raised hands, and returns every petition with a grade; B or better is granted.
      sight: Adults are wedged into school desks. The blackboard says I WILL NOT LOOT.
      props: 4 school desk in main; blackboard in main; ruffian (person) in street; people in main
      night: They share one cigarette and say what they really think of everybody.
    - id: ground-crew
      name: the Ground Crew
      short: Ground Crew
      stats: Scavenger
      about: Believers readying the town for the saucers, which were bound to notice the flash.
      badge: clothes with the zippers and buckles cut out
      habit: they hold their trousers up with one hand
      weakness: any light in the sky empties their posts
      voice: pauses to receive, then apologizes for the interruption
      says: They're not late. It's a long way.
      offers: their sky log, which notes everything that moves at night
      asks: to lay out a forty-foot arrow of bedsheets on somebody else's ground
      crossed: they mark your roof as a specimen, and come to crate you
      secret: Something did land, small and scorched, with Air Force stencils. It ticks, and they take turns keeping it warm.
      hook: Expecting company from Venus.
      look: A landing beacon has been built from hubcaps. Somebody lies on a mattress, looking up.
      does: relieves callers of their buckles, asks their weight for the manifest, and relays questions to Venus while they wait.
      sight: A table is laid for very tall guests. Quilts swaddle something in a crib.
      props: table in main; crib in main; hubcap beacon (contraption) in street; mattress in street; people in main
      night: They hum one note in shifts, so as to be easier to find.
    - id: heels
      name: the Heels
      short: Heels
      stats: Bandit Ruffian
      about: A troupe of wrestling villains, who found that a reputation saves fighting.
      badge: laced masks and bathrobes
      habit: they announce what they are going to do to you, at length
      weakness: they pull their punches from habit
      voice: bellows at the crowd, then murmurs the real terms
      says: I'll tear your ears off! Is noon all right?
      offers: a public fight, which you will win convincingly
      asks: to find them a hero, since villains are nothing without one
      crossed: they stop pretending, one joint at a time
      secret: Every atrocity credited to them was staged. The victims live across town under other names, and want a raise.
      hook: The most hated people in town.
      look: Somebody lies in the street, groaning with great carrying power. Masked figures jeer at the neighbors.
      does: breaks a chair over a subordinate at the start of each audience, and then is quite reasonable.
      sight: Mattresses, roped into a ring. At a workbench, somebody saws partway through chairs.
      props: 4 mattress in main; workbench in main; chair in main; victim (person) in street; people in main
      night: One supplies the screams for the neighborhood while the others do their mending.
    - id: party-plan
      name: the Party Plan
      short: Party Plan
      stats: Local
      about: Sellers of airtight plastic bowls, each sworn to recruit three more.
      badge: a pastel lid, worn as a brooch
      habit: they use your first name in every sentence
      weakness: each will betray the one above for a promotion
      voice: is thrilled for you, without blinking
      says: Don't think of it as tribute. Think of it as starting.
      offers: a starter set that keeps out dust, damp and fallout
      asks: to get six of your acquaintances into one room, without saying why
      crossed: they give your name to every member as a promising lead
      secret: They have worked out the arithmetic. There are not enough people left alive, and the bottom rank's debts fall due together.
      hook: You are invited to a party.
      look: A sign says JUST A FEW FRIENDS. Guests leave with stacked bowls, looking stunned.
      does: seals a live cricket in a bowl to prove the lid, and discusses nothing until everyone has played a game.
      sight: A pyramid of pastel bowls on a table. The sofa is hard to leave.
      props: table in main; sofa in main; sign in street; people in main
      night: The week's lowest seller is left to match the lids.
    - id: marching-hundred
      name: the Marching Hundred
      short: The Hundred
      stats: Soldier
      about: A military band, well short of its name, and still perfectly in step.
      badge: plumed shakos and white spats
      habit: they advance in the shape of a letter
      weakness: they cannot help falling in step with any beat
      voice: counts four before saying anything
      says: From the top, and this time take the hill.
      offers: a diversion that can be heard in every part of town
      asks: to get a sousaphone back from somebody who is distilling in it
      crossed: they follow you everywhere with one bass drum, matching your steps
      secret: Their signals are all tunes, and a deserter with a piccolo knows them. Twice now they have been whistled into retreat.
      hook: An army, with a brass section.
      look: Yard lines are whitewashed across the street. Marchers leave gaps for absent players.
      does: conducts meetings from a stepladder, cuts off speakers with the baton, and auditions anyone who wants a favor.
      sight: A stepladder and a bass drum. The blackboard shows an assault, spelling HELLO.
      props: stepladder (ladder) in main; bass drum (drum) in main; blackboard in main; people in main
      night: Taps is played, criticized and played again.
    - id: promenaders
      name: the Promenaders
      short: Promenaders
      stats: Local
      about: Square dancers, who found that people will do anything if it is called briskly.
      badge: string ties and gingham, matched by couples
      habit: they bow to their partners, then to their enemies
      weakness: they obey any call given in rhythm
      voice: cannot give an order without rhyming it
      says: Drop your packs and leave them there. Both hands in the air.
      offers: an introduction to anyone in town, in the course of one dance
      asks: to find an eighth for a short square, willing or not
      crossed: they form a ring around you and pass you from fist to fist
      secret: The figures are rehearsals. Anyone who chalks out the newest dance will recognize the floor plan of a neighbor's home.
      hook: Government by square dance.
      look: Stamping shakes grit into the street. A sign says ALL JOIN HANDS, and is underlined.
      does: calls the day's work from a crate, and negotiates only while dancing, a sentence each time you come round.
      sight: Dancers wheel past benches of straw sacks. The fiddler on the crate looks exhausted.
      props: crate in main; 3 straw sack (sacks) in main; sign in street; people in main
      night: They walk through a new figure in their socks, with no music and no light.
    - id: surrender-committee
      when: {era: shortly}
      name: the Surrender Committee
      short: Surrenderers
      stats: Warden
      about: Prominent people preparing to hand the town to the Russians, in good condition.
      badge: reversible armbands
      habit: they greet strangers in phrase-book Russian, just in case
      weakness: they obey anyone with an accent
      voice: calls you comrade, then coughs to cover it
      says: Somebody must have won. It stands to reason.
      offers: a certificate that you were always sympathetic
      asks: to find caviar, or something that could be dyed
      crossed: they put you on the list of capitalists, near the top
      secret: They have a Russian, a downed airman, who keeps trying to surrender to them. Neither side has understood the other yet.
      hook: Ready to surrender, to anyone.
      look: A sign says WELCOME with some letters backward. A flagpole has two sets of ropes.
      does: rehearses the speech of capitulation on every caller, and is taking over the town so as to have something to give.
      sight: Bread and salt wait on a table. A bewildered guest has the best armchair.
      props: table in main; armchair in main; sign in street; flagpole (pole) in street; people in main
      night: They conjugate verbs in chorus, softly, in case the Army comes first.
    - id: midway
      name: the Midway People
      short: Midway People
      stats: Scavenger
      about: Carnival folk whose show closed here, and who still call everybody else rubes.
      badge: striped canvas coats, cut from the big tent
      habit: they short-change one another, to keep in practice
      weakness: one shout of Hey Rube draws them all to the spot
      voice: guesses your weight and your business, correctly
      says: Everybody wins. Some win later.
      offers: a shill in any crowd, and the trick of any game
      asks: to win big at their booth, loudly, and bring it all back afterward
      crossed: they sell you something wonderful, through a stranger, when you most need it
      secret: Their fortune teller has started being right, and is frightened. The cards now come up the same for every customer in town.
      hook: Step right up, rube.
      look: A wheel of fortune ticks. The top prize, a canned ham, has never been won.
      does: hates to part with anything outright, and lets petitioners throw three rings for it.
      sight: A counter of ringed bottles. A fortune teller's tent is pinned shut.
      props: counter in main; tent in main; wheel of fortune (contraption) in street; people in main
      night: They take everything down and pack it, from habit, and put it up again by dawn.
    - id: redeemers
      when: {era: long}
      name: the Redeemers
      short: Redeemers
      stats: Staff
      about: A church of trading stamps, saving toward the things shown in the Catalog.
      badge: green tongues
      habit: they ask for stamps after every transaction, including fights
      weakness: they will not risk getting their books wet
      voice: quotes the Catalog by page and item
      says: Eleven more books, and we shall have the patio.
      offers: double scrap for anything that is pictured in the Catalog
      asks: to search the glove boxes of a certain street for loose stamps
      crossed: they declare you void where prohibited, and prohibit you everywhere
      secret: Pilgrims reached the Redemption Center, and found a pond. They brought back one toaster, bought on the way, which is now venerated.
      hook: Saving up for salvation.
      look: A sign promises WE GIVE. Worshipers come out working their jaws, asking for water.
      does: shows one page of the Catalog daily, explains what a lawn was, and values all offerings in stamps.
      sight: A toaster gleams on an altar. Shelves sag with fat, crinkled booklets.
      props: altar in main; 2 shelf in main; sign in street; people in main
      night: Novices lick and paste until their tongues give out.
    - id: tenderfeet
      when: {era: long}
      name: the Old Tenderfeet
      short: Tenderfeet
      stats: Warden
      about: Grizzled heirs of a scout troop, who take the handbook as law.
      badge: neckerchiefs, short pants and sashes of bottle caps
      habit: they help people across streets by force
      weakness: each must do a good turn daily, and by dusk is desperate
      voice: raises three fingers before saying anything true
      says: We were prepared. Were you?
      offers: a fire in any weather, and a knot for any purpose
      asks: to be rescued by an elderly candidate who needs the badge, and act grateful
      crossed: they track you anywhere, and leave you lashed to something, beautifully
      secret: Nobody can be promoted without a grown-up's signature. None of them has ever felt able to give it.
      hook: Prepared, and going gray.
      look: A pup tent and a campfire, both flawless. Gray-haired sentries have bare, scarred knees.
      does: inspects callers' fingernails, awards bottle caps for feats of survival, and trusts nobody who ties a granny knot.
      sight: A table and benches, lashed together without one nail. Everything is labeled.
      props: table in main; 2 bench in main; tent in street; campfire in street; people in main
      night: They tell ghost stories, all of which happened to them.

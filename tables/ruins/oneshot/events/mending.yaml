# Events in which a culprit came by a tool, a part or a lesson for some machine.
mending_events:
  extends: event
  rows:
    - id: mend-iron-lung
      when: {trouble: mending, masked: false}
      trade: house
      heads: 2
      left: friend
      rules_out: iron lung
      is_pinned: true
      deed: ${villain} borrowed tools and a box of spare parts from a friend at ${site}, whose sister lives in an iron lung.
      lead: ${witness} at ${site} hardly ever lends a tool, but let ${caller} have the whole box.
      hook: Twelve breaths to the minute.
      look: A woman's head rests outside a steel tank. Its clockwork has stopped. Somebody is working the bellows by hand, with split palms.
      who: A pin has sheared, and the spares are on loan. ${witness} cannot stop pumping to make another. "Don't blame anybody. I offered." One player must take the handle, with ${check.toughness}, while another files a nail to fit. The sister speaks only on the out breath, and thanks each by name.
      hidden: A stethoscope hangs on the tank. Held to a door or a wall, it tells how many are on the other side, and which way they face.
      gist: Where the box went
      is_told: true
      clue: ${witness} carried the box as far as ${finale}, and hurried home. ${caller} had asked ${witness.him} not to come in, and ${witness.he} has not liked to go back.
      heard: "Between one stroke and the next, ${witness} passes on what the borrower said:"
      found: The borrower dropped a paper. It is clipped to the sister's reading frame, since she asked for anything new.
      rumour:
        use: hearsay
        set:
          text: The ticking has stopped at ${site}. That poor sister must have gone at last.
          truth: half
          fact: The clockwork has stopped, and ${witness} has not.
      stake: You read aloud to ${witness}'s sister, and the two of you are one chapter from the end.
      after: ${witness} makes twenty spare pins, and hangs them over the tank. A list of neighbors who can pump goes up beside them.
      props: iron lung (boiler) in main; reading frame (nightstand) in main; people in iron lung; paper in reading frame; secret in iron lung
    - id: mend-the-hoist
      when: {trouble: mending}
      trade: appliance store
      heads: 2
      left: robbed
      is_pinned: true
      deed: ${villain} stripped gears, springs and tools from the back of ${site}. One piece was the catch of the hoist.
      lead: ${caller} was seen in the yard of ${site} with a wrench. The owner said that nothing important was missing.
      hook: The hoist has let go.
      look: A rope is still swinging. A refrigerator lies across a man's legs, at the edge of an open trap, and the boards are bending.
      who: ${witness} told the stockman that the hoist was safe. "I looked at it. I did look." Lifting the load takes ${check.brawn}, and failing drops man and all into the cellar. Sliding it down the trap is certain, but ${witness.first}'s whole store of food is inside, in glass jars.
      hidden: A screw jack the size of a thermos stands under the bench. It spreads window bars or lifts a shutter, slowly and in silence.
      gist: Black grease
      test: ${check.senses}
      clue: The parts were packed in black grease. It is on the workbench, the yard gate, and each place where the thief changed hands, up to the latch of ${finale}.
      heard: "${witness} heard a voice by the hoist that day, and supposed that it was the stockman's:"
      found: Where the catch should be, the thief wedged a folded paper. It held for a while.
      rumour:
        use: hearsay
        set:
          text: ${witness} has a refrigerator full of food at ${site}, and hauls it out of sight when people call.
          truth: "true"
          fact: It goes up and down on a hoist that is no longer safe.
      stake: You got your cousin the job of stockman at ${site}, because it was indoors and safe.
      after: The stockman walks with a stick, and is made a partner. ${witness} tries every catch in the building each time that ${witness.he} passes it.
      props: fallen refrigerator (icebox) in main; open trap (hatch) in main!; hoist (rope) in main; workbench in main; people in fallen refrigerator; clue in workbench; paper in hoist; secret in workbench
    - id: mend-dont-lift
      when: {trouble: mending, will: hard}
      trade: repair shop
      left: scared
      is_pinned: true
      deed: ${villain} beat a lesson in mechanics out of the owner of ${site}, demanded tools and parts, and promised to return.
      lead: ${caller} was shut up with ${witness} at ${site} for a long while. The shop has been closed since, but not locked.
      hook: Do not lift your foot.
      look: The door opens easily. Just inside, a floorboard sinks half an inch and clicks. Somebody behind the bench says, "Oh, no."
      who: ${witness} built a trap for the visitor's return, and the first player in is standing on it. "I never meant it to be undone. I was so frightened." Swapping an equal weight takes ${check.education}. Otherwise a car spring deals ${hurt_badly}. Calmed, ${witness.first} remembers a cotter pin.
      hidden: The trap's twin folds flat into a satchel. Laid in a doorway, it knocks down the first pursuer and blocks the rest.
      gist: A record of the lesson
      clue: ${witness} writes a ticket for every job, and wrote one for this. It is on the bench, and says that the tools are at ${finale}.
      paper:
        use: paper
        set:
          form: ledger
          heading: Repair Ticket
          lines:
            - Article | Was not allowed to ask
            - Instruction given | All that I know
            - Times that I went too fast | 3
            - Teeth | 2
            - Tools carried for customer, to the step of | ${finale.called}
            - Customer will call again | Yes
          signed: ${witness}
      heard: "${witness} had been told to keep quiet, and so heard this clearly:"
      found: The visitor had a diagram drawn on the back of a paper, then took the wrong sheet. The other is on the bench.
      rumour:
        use: hearsay
        set:
          text: ${witness} has left ${site} unlocked. You could walk right in and help yourself.
          truth: half
          fact: You could walk in about three feet.
      stake: ${witness} has had something of yours to mend for ages, and you mean to go in without knocking and say so.
      after: ${witness} takes the trap apart and makes a door knocker of it. Customers learn to call out their names first.
      props: loose board (trap) in door!; workbench in main; leader in workbench; clue in workbench; paper in workbench; secret in workbench
    - id: mend-mothers-tools
      when: {trouble: mending}
      trade: machine shop
      heads: 3
      left: paid
      is_pinned: true
      deed: ${villain} bought a dead machinist's tools, notebooks and spare parts at ${site}, on the quiet.
      lead: ${caller} wheeled a chest away from ${site}. Oddly, a young woman there is crying thief at somebody else.
      hook: A lie has got out of hand.
      look: Outlines of tools are painted on a bare wall. A young woman has a ragpicker backed against the lathe, and is asking him again.
      who: ${witness} sold the chest that was promised to ${witness.his} niece, and told her that it was stolen. The niece has found a suspect. "It may not have been him," ${witness.first} keeps saying. "Let's not be sure." A new sack of flour stands badly hidden. The niece picks up a hammer.
      hidden: The niece has made a hinge-pin puller, her first tool. It takes a locked door off from the hinge side in two quiet minutes.
      foe: Local
      arms: ball-peen hammer
      avoid: Ask where the flour came from, and wait. Or give ${witness.first} a way to say it first.
      gist: The rest of the confession
      is_told: true
      clue: Once the lie is out, ${witness} tells the rest. ${cap(witness.he)} helped to push the chest to ${finale}, and watched the buyer drag it in.
      heard: "${witness} was trying not to look at the chest when the buyer said:"
      found: The buyer's paper fell into the flour sack during the weighing, and one corner sticks out.
      rumour:
        use: hearsay
        set:
          text: The ragpicker robbed ${site}. He has the look.
          truth: "false"
          fact: Nothing was stolen there. Something was sold.
      stake: You saw a ragpicker near ${site}, and mentioned it. People have made a great deal of that.
      after: ${witness} gives the ragpicker half of the flour. The niece makes her own tools, one outline at a time, and speaks again at about the ninth.
      props: lathe in main; flour sack (sack) in main; workbench in main; foes in lathe; paper in flour sack; secret in workbench
    - id: mend-all-clean
      when: {will: hard, trouble: mending}
      trade: green grocer
      heads: 4
      left: fooled
      deed: ${villain} offered to overhaul the scales and Geiger counter at ${site}, and kept the tools and the counter's works.
      lead: ${caller} did some repairs for nothing at ${site}, and everything there has tested clean since.
      hook: Not one click.
      look: Three customers wait with baskets. The grocer passes a wand over a heap of fine big turnips, and beams at the silence.
      who: ${witness} does not know that the counter has been gutted. "Never had such a run of luck." A working one always ticks a little, and this weighs next to nothing. A customer is peeling a turnip to eat. Speaking up ruins ${witness.first}, unless somebody finds a better way to get the baskets back.
      hidden: The dead counter still looks official. Whoever sweeps it over a doorstep, clicking with the tongue, can order people out of a room.
      gist: A letter of recommendation
      clue: A testimonial is tacked above the scales. It tells anybody who needs repairs to ask at ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: A Good Neighbor
          lines:
            - My counter used to click at nearly everything, and I had to throw half my stock away.
            - One visit cured it. There was no charge, and the old parts were even carried off for me.
            - I did not get a card, but I saw them taken into ${finale.called}.
            - I shall eat everything myself now, peel and all.
          signed: ${witness}
      heard: "${witness} was holding the screws in a saucer when the visitor said:"
      found: The visitor stuffed a paper inside the counter's case, to stop it from sounding hollow.
      rumour:
        use: hearsay
        set:
          text: Everything at ${site} is clean now. The ground is getting better.
          truth: "false"
          fact: The counter has no works in it.
      stake: You eat nothing until ${witness} has tested it, and your last meal was a big one.
      after: ${witness} goes to every customer's door and takes back every uneaten turnip. Two people are sick, and recover. Most of the others come back.
      props: turnip bin (produce bin) in main!; scales in main; dead counter (radio) in main; clue in scales; paper in dead counter; secret in dead counter
    - id: mend-keep-playing
      when: {trouble: mending, tone: mixed}
      trade: music store
      left: robbed
      is_pinned: true
      deed: ${villain} stole the tuner's tools from ${site}, and gutted its player piano for gears, springs and tubing.
      lead: Since ${caller} was at ${site}, the player piano there seems to have started making mistakes.
      hook: They behave for a polka.
      look: A polka is being played very badly. Two corpses sway in the middle of the floor. At each wrong note they take a step.
      who: ${witness}'s late aunts have been no trouble so long as the piano played itself. Now ${witness.he} must do it whenever they stir, and knows one tune. "Take the left hand. No, don't stop!" Have the players hum it without a gap while they plan. ${cap(witness.he)} wants the aunts put away unharmed.
      hidden: A music box on the shelf has a delay. Wound and left, it starts five minutes later, and plays loudly for three.
      foe: Atomic Zombie
      foes: 2
      avoid: Take up the tune on a kazoo, and dance them into the listening booth.
      gist: A streamer of music
      clue: A piano roll snagged on the thief's bundle. One end is still on the spindle. Shreds of the Beer Barrel Polka hang all along the way to ${finale}.
      heard: "Shouting over the chorus, ${witness} repeats what the thief said inside the piano:"
      found: The thief left a paper lying on the strings. It is the cause of the buzz on middle C.
      rumour:
        use: hearsay
        set:
          text: There's a party at ${site} that never stops, and none of us was asked.
          truth: half
          fact: Two of the three are enjoying it.
      stake: You sleep within earshot of ${site}, and have sworn to put a stop to that polka.
      after: ${witness} hangs wind chimes in the listening booth, which the aunts accept. ${cap(witness.he)} never plays in two-four time again.
      props: player piano (piano) in main; listening booth (phone booth) in main; shelf in main; dance floor (rug) in main; leader in player piano; foes in dance floor; clue in player piano; paper in player piano; secret in shelf
    - id: mend-madame-knows
      when: {trouble: mending, tone: mixed}
      trade: penny arcade
      heads: 2
      left: paid
      is_pinned: true
      deed: ${villain} bought the tool kit at ${site}, and all the works out of its mechanical fortune teller.
      lead: ${caller} bought a crate of cogs at ${site}. Since then, Madame Zora has been heard to sneeze.
      hook: The oracle is sweating.
      look: A turbaned figure in a glass case moves in jerks. A man with a bandaged foot has just put in his last token.
      who: ${witness} is in the case, under the wax face. The man obeys Madame Zora in everything, and has asked whether to cut off the foot. "I only do journeys and dark strangers," ${witness.first} hisses through the slot. "Look at it for me." It needs lancing, which ${check.education} shows.
      hidden: The claw from the prize crane is fixed to a ten-foot pole. It lifts keys off a hook, or a weapon from beside a sleeper.
      gist: A fortune, ready written
      clue: The next card in the slot was written by hand. It foretells that a load of cogs will be found at ${finale}.
      paper:
        use: paper
        set:
          form: notice
          heading: Madame Zora Sees All
          lines:
            - You will sell your insides for a side of bacon.
            - You will carry them on a short journey, to ${finale.called}, and not be asked in.
            - You will spend your remaining years in a box, with a cramp.
            - Your lucky number is none of your business.
          signed: Play again
      heard: "Without moving the wax lips, ${witness} tells what the buyer said:"
      found: The buyer left a paper in the bottom of the case. ${witness} has been sitting on it, and can pass it through the slot.
      rumour:
        use: hearsay
        set:
          text: Madame Zora at ${site} has come alive. She told me to stop leaning on the glass.
          truth: half
          fact: It is ${witness}, who needs the tokens.
      stake: Madame Zora, the machine at ${site}, once told you that you would die old. You have been relying on it.
      after: The man keeps his foot, and tells everybody. ${witness} has a cushion put in the case, and starts reading up on medicine.
      props: fortune teller (phone booth) in main; prize crane (peep show) in main; leader in fortune teller; clue in fortune teller; paper in fortune teller; secret in prize crane
    - id: mend-la-contessa
      when: {trouble: mending, tone: mixed}
      trade: cafe
      heads: 3
      left: owed
      is_pinned: true
      deed: ${villain} borrowed wrenches, valves and gears from the great coffee machine at ${site}, swearing that it could spare them.
      lead: ${caller} owes ${witness} some small brass parts. There is a rising whistle from ${site}.
      hook: Three levers, all in Italian.
      look: A brass boiler with an eagle on top is shaking the cups off their hooks. Two regulars have not looked up from their dominoes.
      who: ${witness} has lit it without the safety valve, and will not abandon it. "She's only upset!" The levers say FUOCO, SFOGO and LATTE. Let the players choose. The first makes it worse, the second vents it, and the third sprays. Two wrong pulls burst it, for ${hurt} each.
      hidden: A flask holds the machine's first pressing. One swallow lets a player act before any guard in the next fight, and talk about it all the while.
      gist: Followed with a cup
      is_told: true
      clue: ${witness} has been to ${finale}, where the parts were carried, and has sung reproaches at the outside of it. Somebody within dropped a wrench.
      heard: "The borrower took one small cup, began to tremble, and said very fast:"
      found: The borrower left a paper on the table. The regulars have been keeping score on the back.
      rumour:
        use: hearsay
        set:
          text: There's an unexploded bomb at ${site}. You can hear it getting ready.
          truth: half
          fact: It also makes a very fair cup of acorn coffee.
      stake: You have your own cup, on your own hook, at ${site}. It is the only address that you have.
      after: ${witness} fits the machine with a valve from a trombone. It plays a low note when the coffee is ready.
      props: coffee machine (water heater) in main!; domino table (round table) in main; counter in main; paper in domino table; secret in counter
    - id: mend-pleasantville
      when: {trouble: mending, tone: mixed}
      trade: hobby shop
      left: paid
      is_pinned: true
      deed: ${villain} got tools, small parts and a long lesson from the model maker at ${site}, and paid in sugar.
      lead: ${caller} listened to ${witness} at ${site} for three hours, voluntarily. Nobody had ever done that.
      hook: Giant ants attack a tiny town.
      look: A perfect little town covers a table. An ant the size of a calf is standing in Main Street, with the high school in its jaws.
      who: ${witness} hid the sugar in the model buildings, and two ants are carrying them off. The model is ${witness.his} whole home town, from memory. "Don't swing that! You'll hit the library!" Every missed blow flattens something. ${cap(witness.he)} will talk if the yellow house is saved.
      hidden: ${witness} has a tin of smoke pellets for the locomotives. Lit all together, they fill a room with thick white fog for a minute.
      foe: Ant Horror
      foes: 2
      avoid: Load the sugar on the clockwork train, and lay track to the door.
      gist: A trail of sugar
      test: ${check.senses}
      clue: The customer's sack leaked on the way here. A file of ordinary ants runs from the doorsill, back along the spill, to where it began at ${finale}.
      heard: "${witness} paused for breath only once, and the customer used it to say:"
      found: The customer dropped a paper on the layout. It has been standing behind the depot as a billboard.
      rumour:
        use: hearsay
        set:
          text: Giant ants have wiped out a whole town. ${witness} saw it happen.
          truth: half
          fact: The town is six feet by nine.
      stake: ${witness} has put a tiny figure of you in the model town, with a job and a porch.
      after: ${witness} rebuilds, and adds a monument in the square. It shows the players, half an inch high, driving off the ants.
      props: model town (model railroad) in main; doorsill (mat) in door; foes in model town; clue in doorsill; paper in model town; secret in model town
    - id: mend-moon-kit
      when: {trouble: mending, tone: mixed}
      trade: catalog shop
      heads: 2
      left: fooled
      is_pinned: true
      deed: ${villain} posed at ${site} as a rocket inspector, and confiscated a set of tools and a barrowload of parts.
      lead: ${caller} has inspected the thing in the yard of ${site}, and ${witness} has started saying goodbye to people.
      hook: Cleared for the moon.
      look: A rocket made of water heaters stands in the yard, on a heap of gunpowder kegs. A voice inside it has got down to forty.
      who: ${witness} would never have finished it, but an inspector said that the missing parts were surplus and the ship was ready. "Thirty-nine. Stand clear, Earth." ${cap(witness.his)} aunt has hidden the matches, or most of them. ${witness.first} will hold the count only for a technical reason, correctly radioed through a funnel.
      hidden: One explosive bolt really works. Screwed into a lock or a hinge, it blows the door open, and ticks the alarm once.
      gist: The space authority
      is_told: true
      clue: ${witness} tracked the inspector by telescope from the nose cone. The barrow went into ${finale}, which ${witness.he} therefore takes to be Mission Control.
      heard: "${witness} entered in the log what the inspector said, down among the pipes:"
      found: The inspector waved a paper as credentials, too fast to read, and left it tucked behind a fin.
      rumour:
        use: hearsay
        set:
          text: ${witness} has a spare seat for the moon, where there has been no war at all.
          truth: half
          fact: There is a seat. Parts of it might get as far as the roof.
      stake: You have been left ${witness}'s bed and saucepan, as ${witness.he} will not need them on the moon.
      after: ${witness} finds eleven more things to fix, and is perfectly happy. The aunt replaces the powder with coffee grounds, a keg at a time.
      props: rocket (bomb) in yard; 2 powder keg (drum) in yard!; people in rocket; paper in rocket; secret in rocket
    - id: mend-load-bearing
      when: {trouble: mending, tone: mixed}
      trade: bookstore
      left: owed
      is_pinned: true
      deed: ${villain} borrowed twelve volumes of The Home Mechanic from ${site}, with the free tool set and box of parts.
      lead: ${witness} has posted ${caller} as overdue, on the door of ${site}. The door no longer shuts.
      hook: Those books were structural.
      look: Pillars of books hold up the ceiling. One has a gap in it, and somebody is wedged in the gap. Plaster is trickling down.
      who: ${witness} has just stepped in for the missing volumes, as the pillar slipped. "I need twenty inches of something that nobody will ever want to read." The players must propose titles. ${cap(witness.he)} defends every one, and yields only to a really cruel review. The exchange takes ${check.agility}, or everyone takes ${hurt}.
      hidden: A fire underwriters' atlas shows every building on the block. Ten minutes with it reveals all the ways into any one of them.
      gist: The borrower's card
      test: ${check.senses}
      clue: The loan card is in the tray, where the borrower wrote an address and thought better of it. Under the scribble can be read ${finale}.
      heard: "${witness} had to shush the borrower, for saying aloud over volume four:"
      found: The borrower left a paper marking a place in the index volume, which is on the desk.
      rumour:
        use: hearsay
        set:
          text: ${witness} says that literature is all that keeps a roof over our heads.
          truth: "true"
          fact: At ${site} it is mostly encyclopedias.
      stake: You have a book out from ${site}. ${witness} went pale when you pulled it from the stack.
      after: ${witness} reshelves the shop by what each author will bear. Sermons turn out to be the soundest.
      props: 3 book pillar (column) in main; loan desk (desk) in main; leader in book pillar; clue in loan desk; paper in loan desk; secret in loan desk

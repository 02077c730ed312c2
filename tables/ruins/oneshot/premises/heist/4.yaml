# Heists of a block's savings, twenty sets of teeth, and a marching band.
heist_premises_4:
  extends: premise
  rows:
    # The savings are all there, bolted together.
    - id: banker
      story: banker
      when: {tone: mixed, era: long}
      structure: heist
      title:
        rows: [Hard Currency, Closed for Counting]
      emblem: giants
      tagline: Rob your own banker
      pitch: Ogremen want nine hundred scrap by dawn for nine of your neighbors. The block has saved exactly that, but its banker has shut the window and disappeared. It is time to make a withdrawal.
      antagonist: the Banker
      hours: night
      motive: duty
      will: gentle
      guards: machines
      matter: bulky
      subject: the tractor
      subjects: [ogremen, debts, food, vehicles, machines, passage]
      rules_out: feast, fruits all year, bulldozer, deposit box, bank teller, a plow, plummy voice, ball bearing
      truth: Scrap is money, but ${villain}, the block's banker, noticed that it is also parts. Over six years ${villain.he} has built everybody's savings into a wood-burning tractor, hidden in ${finale} and guarded by the old shop's Floating Armbot. It was finished last week, just as ogremen caught nine neighbors. ${villain.first} foresaw the ransom, and hid. It could plow the old ballpark, too hard for hoes, and end the hunger that kills a dozen every winter. The ogremen will take it as ransom, and break it up. Such parts cannot be found twice.
      history:
        - {use: dated, set: {ago: 2200, text: "${villain} saw that one depositor's gear meshed with another's, and began paying extra interest on bearings."}}
      own_events:
        - use: own_event
          set:
            ago: 7
            deed: Ogremen caught nine foragers. ${villain} told ${witness_a} to make counting noises, and left by the back.
            lead: The teller, ${witness_a}, is still inside ${site_a}, and can be heard counting.
            trade: bank
            heads: 2
            hook: A teller guards an empty safe.
            look: A card says CLOSED FOR COUNTING. Behind the grille, somebody rattles one bolt in a can. A depositor is measuring a rope.
            who: ${witness_a} has been counting ${witness_a.his} own last bolt for a week, on orders, and is near collapse. Once the man with the rope is got rid of, ${witness_a.he} opens the safe. It is empty. "I had two sisters before last winter. I'm the next thinnest." ${cap(witness_a.he)} lends the banker's spare apron, with a badge reading ASSISTANT MANAGER.
            hidden: A pad of blank sales receipts is in the banker's desk. Its cover says, "The clerk there wants one for everything."
            gist: The transfer book
            clue: The transfer book is on the banker's desk, which no teller would dare to touch. Everything has gone to ${finale}.
            paper:
              use: paper
              set:
                form: ledger
                heading: Transfers to ${finale.called}
                lines:
                  - Bolts, one of them the widow's | 212
                  - Gears, assorted depositors | 64
                  - Bearings, the burial club | 40
                  - Pipe, springs and sundries | 583
                  - One safety valve, at last, at last | 1
                  - Remaining in safe | 0
                  - Note, the clerk there wants a receipt for everything | bring pad
            found: A notice lies in the banker's wastebasket, much corrected and never posted.
            rumour: {use: hearsay, set: {text: "That's one bolt ${witness_a} is counting. I know its voice.", fact: "The safe at ${site_a} is bare."}}
            stake: You got ${witness_a} the job at the bank, and vouched for the place to all your friends.
            after: If the ransom is paid, ${witness_a}'s is the first account closed that winter. If the tractor is kept, ${witness_a.he} grows stout.
            props: grille (teller) in main; people in grille; empty safe (safe) in office; banker's desk (desk) in office; secret in banker's desk; clue in banker's desk; paper in office
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b}, delivering firewood to the banker, saw what it was for.
            lead: The ogremen's collector has gone to wait at ${site_b}, where ${witness_b} sells firewood to the banker.
            trade: gas station
            heads: 2
            hook: The collector sits on the stock.
            look: Split logs fill the service bay. An ogreman sits on them, watching an egg timer.
            who: ${witness_b}'s twin is one of the nine, and the collector is sitting on the woodpile, wearing the twin's hat. Get him off it, and ${witness_b.first} will let the players deliver the banker's nightly load, and hide under it. "I know what I saw. I still want my twin."
            hidden: The collector is bored. Beat him at arm wrestling with ${check.brawn}, or teach him any game, and he agrees that sunup is an hour later.
            foe: Ogreman Trash
            foes: 1
            avoid: He is here to be paid, and fights only if struck.
            gist: The firewood cart
            clue: A loaded cart is chalked "Banker, nightly, to ${finale}. Chop small." ${witness_b.first} has told nobody, because the robot clerk there would burn a mob alive.
            heard_gist: The woodseller's glimpse
            heard: Last night ${witness_b} glimpsed a plowing machine made entirely of money. The banker was patting it, and saying, "Nobody starves next winter, so long as you keep every bolt."
            rumour: {use: hearsay, set: {text: "Who burns a cartload a night and still has cold hands?", fact: "The banker. ${witness_b} has seen where it goes."}}
            stake: You escaped from the ogremen's salt mine. ${witness_b} is the only one who has seen your back.
            after: If the tractor is kept, ${witness_b} cuts the wood that drives it, and will not eat its bread.
            props: 3 woodpile (lumber) in main; foes in woodpile; loaded cart (cart) in street; clue in loaded cart
      troubles:
        - {use: trouble, set: {need: mending, ago: 12, problem: The tractor's last valve would not seat., gist: Every bolt is working, said: "Nine hundred pieces of other people's money, and it all but runs. One plowed ballpark, and I never close another account for hunger."}}
        - {use: trouble, set: {need: hushing, ago: 9, problem: "The engine had to be tried, and sounded like nine hundred scrap falling downstairs.", gist: The sound of money, said: "If the depositors heard their savings turn over, they'd want them back. And it can't plow with so much as a washer withdrawn."}}
        - {use: trouble, set: {need: paying, ago: 8, problem: "A depositor had cornered the banker, and demanded her one bolt, which held the steering on.", gist: No withdrawals, said: "Anything but scrap. The scrap is all in the tractor. It plows and feeds everybody forever, or it gets spent, and it won't do both."}}
      paper_gist: An unposted notice
      paper:
        use: paper
        set:
          form: notice
          heading: To Our Valued Depositors
          lines:
            - Your money is safe. It is all in one place, and it has wheels.
            - It is called a tractor. It will plow the ballpark, which our hoes cannot scratch, and feed us all.
            - Every winter I close a dozen accounts for hunger. I am tired of it.
            - It needs every piece, and there are no more. Withdrawals are therefore suspended.
          signed: ${villain}
      opening: The ogreman kneels to get his head through the door of ${start.called}. He empties a sack on the counter. Nine left boots. "Feet still fine," he says. "Nine hundred scrap, sunup, or they dig salt forever." He backs out, taking the doorframe. ${patron} is already holding up a passbook. "We have it. We have it to the bolt. So why has the bank been shut all week?"
      job: ${patron} speaks for the depositors. The banker, ${villain}, has vanished, and so have the nine hundred scrap. Trace ${villain.him}, steal the savings, and pay the ogremen's collector by dawn. The captives are held miles off, among forty ogremen. The pay is a shotgun.
      choice: Drive the tractor to the collector, and nine people come home, ${witness_b}'s twin among them. But a dozen go on starving every winter, ${witness_a} next. Or drive it to the ballpark, and feed the block for good, while the nine dig salt for life. The ogremen do not take installments.
      third_stake: ${witness_c.first} was once ransomed from ogremen, and two neighbors starved to pay for it. ${cap(witness_c.he)} still cannot say that it was right. ${cap(witness_c.he)} teaches the players a rude ogreman song, which keeps the collector happy all night, so that he leaves the roof alone.
      one_role: ${one} wants the nine ransomed, but cannot find the savings. Led to them, ${one.band} will make a diversion for the getaway.
      two_role: ${two} wants the savings kept for winter, not knowing where or what they are. Told of the tractor, ${two.band} will barricade the way to the collector. Ramming through does ${hurt} to all aboard. Handed a captive's boot, they give way.
      one_temper: kindly
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: donut shop
          heads: 8
          hook: Nine boots on the counter.
          look: People empty their pockets onto a tray. It comes to eleven washers and a hinge.
          who: ${patron} and seven depositors have put a name to every boot. One depositor wants to come along, with an ax, and will follow noisily unless given something else to do.
          hidden: The passbooks describe every piece deposited, such as "gear, 22 teeth." The banker always paid extra interest on bearings.
          props: counter in main; people in counter
      asides:
        - use: scene
          set:
            trade: penny arcade
            condition: shambles
            hook: Every machine gutted but one.
            front: A painted clown points at the door with what is left of his arm.
            look: The cabinets hang open, picked clean of gears. A wooden one, called ROAD TEST, still has its steering wheel.
            hidden: It runs on a crank and a canvas belt. Whoever reaches the end of the painted road, with ${check.agility}, can afterward drive anything without a roll. Each try takes a quarter of an hour.
            stash: in the booth, behind the plaster fortune teller
            props: road test cabinet (pinball) in main; fortune booth (phone booth) in main; secret in road test cabinet
      where: The banker has moved every bolt of the savings to ${finale}.
      why: The savings are now a tractor that could end the winter famines, and the ransom would take all of it.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: The collector, out of amusements, begins pulling the roof off as interest. If he finishes, it falls on the firewood cart, and closes that way in.
            stop: Find him a meal or a game.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${start}
            change: ${cap(one.band)} and ${two.band}, three a side, face each other across the street, each meaning to have the savings. If they fight, neither is fit to help the players afterward.
            stop: Tell each side to wait at a different corner for the delivery.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The unpaid collector smells hot metal here, and goes for help. By dusk, forty ogremen are dismantling the building.
          stop: Pay him, or be plowing by then. Ogremen call idle metal salvage, but never seize a plow at work.
      finale_trade: hardware store
      finale_hook: Open for business, after all this.
      threat:
        use: threat_kit
        set:
          name: The Floorwalker
          sort: creature
          foe: Utili-bot
          boss: Floating Armbot
          look: The windows are washed. Behind them something drifts along the empty aisles, dusting, with a small blue flame.
          why: This Floating Armbot hovers in ${lair} between rounds, still minding a shop that failed long ago, and believes that the tractor is on layaway. ${villain}, its supposed assistant manager, opens ${vault} from inside for firewood deliveries.
          want: A customer. It is unfailingly courteous, and burns shoplifters.
          tactics: It drifts from ${lair} to greet intruders on ${entry}. If anything is moved without a receipt, it apologizes, rings for its stock clerks and opens fire.
          weakness: It must fetch any item that a customer asks for, and will search ages for an imaginary one.
          peace: Wear a staff badge, deliver firewood, or say that you are just looking. Any written receipt gets goods out.
          signs:
            - A scorched skeleton on the step clutches one hinge.
            - A sign says IF YOU DON'T SEE IT, ASK.
            - Wood smoke rises in regular puffs.
          alarm:
            - Chime. A voice asks if it can help you.
            - Attentive. It follows one pace behind.
            - Closing time. Grilles drop across ${entry}.
            - Prosecuted. It regrets this, and lights the flamethrower.
          props: tractor (forklift) in vault; banker (person) in vault; scorched skeleton (body) in street; sign in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: sales floor
            furniture: shelves
            detail: Price tags line shelves that are nearly bare. A bell says RING FOR SERVICE, and means it.
            type: hardware store
            props: service bell (alarm) in here
        - use: room_kit
          set:
            role: lair
            label: service department
            furniture: counter
            detail: Six years of receipts fill a spike. Any of them could be altered.
            type: workshop, lumber room
            props: receipt counter (counter) in here
            way:
              use: way_kit
              set:
                label: Returns window
                through: window
                text: It opens for anyone returning goods. The Armbot keeps one piece of gear from each of you, and issues store credit.
        - use: room_kit
          set:
            role: vault
            label: layaway room
            furniture: vehicles
            detail: The door is one yard wide, and the tractor two. The walls are only lath.
            type: lumber room
        - use: room_kit
          set:
            label: lost and found
            furniture: heaps
            detail: Shoplifters' hats lie here, scorched and neatly ticketed. Claiming one takes the Armbot ten minutes.
            props: heap of hats (heap) in here
            way:
              use: way_kit
              set:
                label: Staff entrance
                through: door
                text: Punching the time clock unlocks it. The Armbot then expects eight hours' work, and leaving early counts as theft.
        - use: room_kit
          set:
            label: pattern shop
            furniture: tables
            detail: A whittled model tractor shows which lever is the brake.
            type: workshop
            props: model table (table) in here
            way:
              use: way_kit
              set:
                label: Roof vent
                through: roof
                text: A long pipe from the tractor's flue ends here. Drop between puffs with ${check.senses}, or be scalded for ${hurt}.
        - use: room_kit
          set:
            label: paint room
            furniture: barrels
            detail: The banker has been trying out reds. The lacquer would go up at one spark.
            type: paint room
            props: 2 lacquer drum (drum) in here!
            way:
              use: way_kit
              set:
                label: Drying louver
                through: wall
                text: The slats are freshly painted. Slide through with ${check.agility}, or wear red lacquer, for which the Armbot will want a receipt.
      goal: A tractor made of nine hundred scrap, its firebox warm. ${villain} is in the seat, but climbs down if asked. It is too wide for any door, and must leave through three walls, at a walk. A driver who has not passed the arcade's road test makes ${check.education} at each wall. A failure stalls it for a round, and ticks the alarm. Shown a receipt, the Armbot waves it off and sweeps up. Otherwise it attacks as far as the sidewalk. The collector is five minutes away. The ballpark is thirty, along ${street}.
      endings:
        - Paid in Full. The collector has it in pieces within the hour. Nine people limp home for their boots. That winter a dozen die, as usual, and ${villain} opens a new account with the teller's bolt.
        - First Furrow. The collector shrugs and leaves. By fall the ballpark stands in wheat, and nobody starves. The boots stay on the counter at ${start}, where ${patron} is drawing a map of the salt mine.
        - The Foreclosure. The ogremen find the tractor for themselves, and so consider it salvage. They keep the captives too. The block is left with its passbooks and a vacant lot.
      tries:
        - Raiding the salt mine. It is six hours away, and takes a guide who has dug there, or the collector's tracks. Against forty ogremen, stealth and ${check.agility} bring out three captives, or on a failure none. The rest are moved deeper, and are no longer for sale.
        - Plowing first and paying after. Given two spare hours, travel included, it breaks one strip, which saves one life next winter and then sets hard again. The bearings come in worn, and the ogremen keep one captive for depreciation.
        - Paying with other scrap. The whole block, stripped of hinges and stoves, yields two hundred. The collector takes it for a tip. Nights are cold without doors, and the nine hundred is still due at sunup.
      nudge: The counting at ${site_a} stops, and is followed by the sound of one bolt rolling away under something.
      too_soon: The Armbot marks the layaway as unclaimed, and offers it to the next customer. The firebox is lit, and both roads are still open.
      weather: A clear spring night with a late frost, and a thin moon.
      refuge: Behind the fryers at ${start} is an empty flour bin that sleeps two. Somebody will come in hourly to ask for news.
      encounters:
        - A woman is unbolting the fire escape for the ransom, from the bottom up, with her family on it. Holding it takes ${check.brawn}; losing it does ${hurt}.
        - A boy offers his mother's ransom, which is one brass doorknob. He wants to be told that it is enough.
        - Three men are digging next winter's graves, while they have the strength. They have done eleven, and ask a player to lie down for size.
        - An old woman carries home a hoe, bent double on the ballpark. She tries every spring. She will trade a pocketful of seed wheat for help straightening it.
      rumour:
        - {use: hearsay, set: {text: Ogremen can't count. Give them any old heap., truth: "false", fact: "They count slowly, bite every piece, and are never wrong."}}
        - {use: hearsay, set: {text: They've eaten the nine already., truth: "false", fact: "All are alive, and hopping."}}
      ties:
        - One of the nine boots is your brother's. You were meant to go on that trip, and overslept.
        - Your father starved last winter, after a month of telling you that he had already eaten.
        - You have forty scrap with ${villain}, the savings of your whole life. You know every piece by sight.

    # The bites are fakes, and so is the cure, and it has saved five lives.
    - id: tonic-seller
      story: tonic-seller
      when: {tone: mixed}
      structure: heist
      title:
        rows: [Once Bitten, Uppers and Lowers]
      emblem: dead
      tagline: Those are my teeth
      pitch: The dead, it seems, have been biting people in their beds, behind locked doors. Also, every set of false teeth on the block has vanished. Your client has a theory, and can hardly pronounce it.
      antagonist: the Tonic Seller
      hours: day
      motive: greed
      will: hard
      guards: hired
      matter: small
      masked: true
      caller: the stranger in the surgical mask
      subject: the teeth
      subjects: [medicine, police, messages, funerals]
      rules_out: bitten in the night, bitten in the dark, bitten on this job, bitten man, bitten yesterday, hidden bite, zombie bite, bitten limb, bite to saw, denture, false teeth, dentist, patent medicine, been bitten, gold tooth, cures the bite, that tonic
      truth: This block used to shoot anyone whom the dead had bitten. Then ${villain}, going masked, began peddling Bite Tonic. It is cold tea. To drum up trade, ${villain.he} steals false teeth, mounts them on long tongs in ${finale}, and has sleepers nipped through windows. Every customer recovers, so the block now doses its bitten and waits. Five real victims have got better by themselves that way. Nobody had waited long enough.
      history:
        - {use: dated, set: {ago: 35, text: "Teeth began to vanish from bedside glasses, and the Tonic went on sale from door to door."}}
      own_events:
        - use: own_event
          set:
            ago: 1
            deed: A real corpse bit ${witness_a}. ${villain} called with a bottle, and pulled the corpse's teeth for later use.
            lead: The stranger sold a bottle yesterday to ${witness_a} at ${site_a}, who was bitten by the real thing.
            trade: furniture store
            heads: 2
            hook: Three days under the gun.
            look: Somebody lies in the display bed, watched by a neighbor with a shotgun. A wardrobe is walking slowly across the floor.
            who: ${witness_a} may not leave the bed, and the wardrobe is about to fall on it. Inside is the corpse that did the biting. It has no teeth now, and can only gum. Leashing it takes ${check.agility}, or a long, damp struggle. The players may keep it. "Two more days of Tonic, and he puts that gun down."
            hidden: ${witness_a.first} has a slight fever, and has been cooling the thermometer in the Tonic.
            gist: It wants its teeth
            clue: The corpse wants its teeth back. Out of doors, it points like a bird dog, and tows whoever holds it to ${finale}.
            found: A page that the stranger dropped is stuck to the corpse's gums.
            rumour: {use: hearsay, set: {text: That stranger went into a wardrobe with a dead man and a pair of pliers., fact: "It was at ${site_a}, yesterday."}}
            stake: You drew the short straw. If the Tonic fails, it is you who must bury ${witness_a}.
            after: If the Tonic keeps its name, ${witness_a} is up in two days, and writes a testimonial.
            props: display bed (bed) in main; wardrobe in main; leader in display bed; clue in wardrobe; paper in wardrobe; secret in display bed
        - use: own_event
          set:
            ago: 3
            deed: ${villain} bought sugar for the Tonic from old ${witness_b}, and trod in the taffy.
            lead: The stranger buys sugar at ${site_b} from old ${witness_b}, whose teeth are gone, and who has lost twenty pounds.
            trade: candy shop
            hook: Too light for the machine.
            look: The taffy puller is going round by clockwork. So is its owner, by the apron strings.
            who: ${witness_b} used to weigh enough to work it. Jamming the arms takes ${check.education}, or costs ${hurt}. ${witness_b.first} gives the players the batch, in a pail. Any jaw that shuts on it stays shut. "Over a month of gruel. I shan't thee the winter."
            hidden: ${witness_b.first} has been carving new teeth out of peppermint. They last about a minute.
            gist: A sticky left foot
            test: ${check.senses}
            clue: One pink footprint, furred with ants, is repeated from this door to ${finale}.
            heard_gist: Why so much sugar
            heard: ${witness_b} repeats it until it is understood. The stranger said, "It's only tea, so it had better taste nice. All it does is keep the gun off them until they mend."
            rumour: {use: hearsay, set: {text: '${witness_b} has been trying to tell us something for three days. It sounds like "thea."', fact: "The word is tea. The rest can be had at ${site_b} by anyone patient."}}
            stake: ${witness_b} gave you a candy whenever you cried. Now you could pick ${witness_b.him} up with one hand.
            after: If the teeth come home, ${witness_b} eats a whole chicken. If not, ${witness_b.he} is the first of four to waste away.
            props: taffy puller (contraption) in main; counter in main; clue in door; secret in counter
      troubles:
        - {use: trouble, set: {need: forging, ago: 12, problem: "The Tonic needed labels, with testimonials from a Surgeon General.", gist: Tea and patience, said: "Say it's Army issue. If I put cold tea and three days in bed, they'd go right back to shooting them."}}
        - {use: trouble, set: {need: cleaning, ago: 7, problem: Twenty sets of borrowed teeth had become very unpleasant., gist: Clean bites heal, said: "Mine always heal, because I keep my teeth clean. The funny part is that the real ones heal too. Nobody ever let them, before my Tonic."}}
        - {use: trouble, set: {need: disguising, ago: 4, problem: The same figure could not keep being seen under bedroom windows., gist: A benefactor at the window, said: "I bite them, I cure them, and five who'd have been shot are walking about. There ought to be a statue, and I have to sneak."}}
      paper_gist: A page of sales
      paper:
        use: paper
        set:
          form: ledger
          heading: Tonic, Finished Cases
          lines:
            - Bites, own make | 19
            - Recovered | 19
            - Bites, genuine | 5
            - Recovered, to my surprise | 5
            - Shot for a bite, before Tonic | all
            - Shot since | 0
            - Ingredients | tea, sweetened
      opening: You are holding the young man down while he howls for the Tonic. He woke up with a bite on his arm, the block's third this week. ${patron}, who has been living on mush, bends close to the wound and goes very still. One front tooth is crooked. One molar is missing. A finger comes up, trembling with rage. "Thothe," says ${patron.first}, "are my teeth."
      job: ${patron} wants those teeth stolen back by dusk, with the nineteen other sets that have gone. Old people are wasting away without them. ${patron.first} suspects the stranger in the surgical mask, who peddles Bite Tonic, leaves no address, and runs from questions. Follow that trail. The pay is a revolver.
      choice: Take the teeth home, where they will be matched to the bites. The swindle ends, and ${witness_b} and nineteen others eat. But the block goes back to shooting its bitten, and ${witness_a} is one. Or leave them. The Tonic keeps its good name and its buyers are spared, but the nipping goes on, and four of the toothless waste away.
      third_stake: ${witness_c.first} once reported a friend's bite, and the friend was shot. If bites heal, that was for nothing, so ${witness_c.he} would rather not believe it. Once helped, ${witness_c.he} hands over a hoarded bottle of Tonic, enough to keep the gun off ${witness_a.first} at four o'clock.
      one_role: ${one} has paid for six bottles, and wants to know how the dead get through locked doors. ${cap(one.band)} will watch any window that the players name.
      two_role: ${two} used to have to do the shooting, and sleeps well now. ${cap(two.band)} want no questions asked about bites, and offer a rifle that they hope never to need.
      one_temper: shrewd
      two_temper: strict
      at_start:
        use: scene
        set:
          trade: barber
          heads: 3
          hook: A bite with a familiar look.
          look: A young man lies strapped in the barber's chair. An empty glass stands on the shelf, with a saucer over it.
          who: ${patron} is bandaging a nephew, whose mother has just paid a week's food for a neighbor's bottle. He is sure that he is turning, and keeps trying out groans. Somebody must convince him that he is not.
          hidden: ${patron.first} once bit a cake of shaving wax, and kept it. It matches the wound, but the block will believe only the teeth themselves.
          props: barber chair in main; shelf in main; people in barber chair; secret in shelf
      asides:
        - use: scene
          set:
            trade: pet store
            condition: shambles
            hook: Where the bitten were kept.
            front: A kitchen chair faces the wall, which has been whitewashed many times.
            look: Eleven names are scratched inside the biggest cage. After each is written, "Feeling better."
            hidden: All eleven were shot, before there was any Tonic. A dog trainer's padded suit hangs by the cage, for whoever had to fetch them out. No bite gets through it.
            stash: behind the sacks of birdseed
            props: big cage (cage) in main; padded suit (mannequin) in main; secret in big cage
      where: The masked stranger keeps the missing teeth at ${finale}.
      why: The bites are faked to sell a useless Tonic. But faith in it has stopped the block from shooting the really bitten, who recover.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${start}
            change: ${patron} nods off in the shop, and six feet of tongs come in at the window. Once nipped, ${patron.he} must buy the Tonic or be shot, and it costs the revolver that was to be the players' pay.
            stop: Beat off the tongs, with ${check.brawn}. The man on the other end runs away with them, and leaves his white smock on the fence.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_a}
            change: ${witness_a} has run out of Tonic, and the neighbor is cocking the gun. Unless another bottle is found, ${witness_a.first} is moved to a chair by the wall, to be shot at dusk.
            stop: Make some. Any brown liquid passes, with ${check.manipulate}, and real tea needs no roll.
      deadline:
        use: step
        set:
          trigger: Dusk.
          at: ${start}
          change: The seller has heard ${patron}'s theory, and means to silence it. Tongs come through the window, with a corpse's teeth on them, dipped in rat poison.
          stop: Take or smash the gray teeth, or persuade ${patron.first} to announce that it was all a mistake.
      finale_trade: pharmacy
      finale_hook: Used tea leaves, by the bushel.
      threat:
        use: threat_kit
        set:
          name: The Orderlies
          sort: people
          foe: Local
          boss: Scavenger
          arms: poker
          look: A drift of wet tea leaves lies against the wall. Inside, something goes clack, clack, like a slow pair of castanets.
          why: They are long-armed drifters in white smocks, paid by the bite. ${villain} is in ${lair}, mask down, showing them how on a bolster. "Before you say anything, how many lives have you saved this month?"
          want: To expand into the next block. There is a partnership in it for anyone with a good reach.
          tactics: They nip at ankles from around corners, with plaster practice teeth, and then close in.
          weakness: They know that the Tonic is tea, and do not believe that bites heal. Any real corpse, even a toothless one, sends them up the furniture for five minutes.
          peace: Wear a white smock, or say that you have teeth to sell. You are shown into ${lair}, and asked to open wide.
          signs:
            - A bolster on the step has been bitten all over.
            - Somebody very tall is stretching his arms from a gutter.
            - A kettle whistles, and another takes it up.
          alarm:
            - Clack. A set of teeth looks around a corner.
            - Rounds. Two smocks go through ${entry}, snapping under things.
            - Boiling. Kettles are carried to the doors.
            - Open wide. They all come, jaws first.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: tong room
            furniture: shelves
            detail: The tongs hang by size. Every set grins, and has been oiled.
            type: drug cage, stockroom
            props: 2 rack of tongs (gun rack) in here
        - use: room_kit
          set:
            role: lair
            label: tonic kitchen
            furniture: tables
            detail: A washtub of Tonic stands cooling. One shove would flood the floor.
            type: dispensary
            props: washtub of Tonic (tub) in here; bottle shelf in here
            way:
              use: way_kit
              set:
                label: Delivery hatch
                through: wall
                text: A plaster practice set is sprung across it like a mousetrap. Spot it with ${check.senses}, or take ${hurt}.
      goal: Twenty sets of teeth grin on twenty spring tongs, all cocked, and labeled with their owners. Touch one, and they all go off, drop from the rack and hop about the floor, biting. That ticks the alarm. ${witness_b.first}'s taffy, fed to each beforehand, glues them shut. Otherwise everyone who helps to catch them makes ${check.agility} or takes ${hurt}, unless wearing the pet shop's padded suit. A twenty-first set hangs apart. It is the corpse's, gray and smeared with rat poison, and is tagged for ${patron} at dusk.
      endings:
        - A Good Square Meal. Twenty old people eat a roast, and the Tonic is poured down the gutter. The block decides that every recovery was a fake. Next morning two men go to call on ${witness_a}, and one of them has been crying.
        - Take As Directed. Nobody with a bottle is shot for a bite again. The price goes up. By winter four of the toothless have died of mush, and the players have learned to sleep with their arms under the covers.
        - The Genuine Article. ${patron} takes six bottles and dies anyway. So the Tonic is no good, and the teeth never come home. The block oils its gun.
      tries:
        - Proving that real bites heal. A player must be bitten in public, refuse the Tonic, and lie three days under the gun. Looking well takes ${check.toughness}. On a failure the gun goes off, for ${hurt_badly}, but the point is made.
        - Giving the teeth back two days late. ${witness_a} is up by then, and safe. But ${patron}, if saved from the poison, will not pay for late work, and the block, once it knows, shoots the next person bitten and all who come after.
        - Returning the teeth, and keeping the Tonic. All twenty owners must be sworn to silence, with ${check.manipulate}. With no nipping there is no profit, so the players must brew and peddle it themselves, for life.
      nudge: Somebody at ${site_b} is calling for help, faintly, about once every four seconds.
      too_soon: The Tonic's recipe and results are pinned over the tub. Somebody must go on selling it, and supplying bites enough to keep it famous, or else take the teeth home.
      weather: A close, sticky day. Windows have been left open, in spite of everything.
      refuge: The back room of ${start} has no window, and is much in demand for naps.
      encounters:
        - An old man is trying to eat a turnip by hitting it with a brick. He asks whether one of the players would mind starting it for him.
        - Two ladies are comparing bites over a fence, and have noticed the same chipped tooth in each. They ask what the players make of that.
        - A real corpse is wandering up ${street}. A man with a bottle of Tonic in his pocket is strolling up to pat it, for a bet.
        - A woman is carrying home a second bottle, bought with her shoes. She asks the players to tell her that it works.
      rumour:
        - {use: hearsay, set: {text: "There's a new kind of dead, with a neck six feet long.", truth: "false", fact: It is a pair of tongs.}}
        - {use: hearsay, set: {text: That Tonic has never lost a patient., fact: Neither has tea.}}
      ties:
        - You were bitten last month, took the Tonic, and lived. You have told everybody that it was a miracle.
        - Your brother was bitten before there was any Tonic. You held the lantern while it was done.
        - Your grandmother has lost her teeth and eleven pounds. She pretends that she is slimming.

    # The band's instruments have been built into one, for a single performance.
    - id: triangle-player
      story: triangle-player
      when: {tone: mixed}
      structure: heist
      title:
        rows: [Four Hundred Bars' Rest, Concerto for Triangle]
      emblem: crowd
      tagline: Thirty horns or a winter's coal
      pitch: The block has sold its marching band for a winter's coal, and the buyer leaves at dawn. But the cases are full of plumbing. Somebody has stolen thirty horns, and left only the triangle's case empty.
      antagonist: the Triangle Player
      hours: night
      motive: pride
      will: gentle
      guards: neighbors
      matter: bulky
      subject: the instruments
      subjects: [shows, fire, machines, sirens, labor]
      rules_out: fired the boiler, trumpet, trombone, tuba, bugle, brass band, marching band, ton of coal, sack of coal, soldiers at the wire
      truth: ${villain} played triangle in the lodge band, counting rests, and all that time was composing. When the band voted to sell its instruments for coal, ${villain.he} took all thirty horns to ${finale}, and plumbed them to a boiler and a pinned barrel, like a giant music box. The machine will play ${villain.his} concerto once, at dawn. The steam will melt every horn, and then there will be no coal. It is the first concerto written since the bombs, and unfortunately it is a masterpiece.
      history:
        - {use: dated, set: {ago: 15, text: "The band voted to sell, with one against. The instruments were packed, and ${villain} offered to look after the cases."}}
      own_events:
        - use: own_event
          set:
            ago: 10
            deed: ${villain} got three hundred feet of pipe from ${witness_a}, on credit, and left a program by way of thanks.
            lead: Somebody forgettable has been getting pipe from ${witness_a}, the plumber, at ${site_a}.
            trade: hardware store
            heads: 4
            hook: The coldest shop on the block.
            look: Three old people sit in a bathtub, under a rug. Somebody is standing very still with both hands on a frosted pump.
            who: ${witness_a} is frozen to the handle. The woodbox is empty, so the players must burn something of their own, or thaw it with bare hands for ${hurt}. ${witness_a.first} lends overalls and a huge wrench. "I voted for the coal. Those three won't all see spring without it."
            hidden: The plumber's own cornet mouthpiece is in the till, kept back from the sale.
            gist: The delivery book
            clue: The delivery book says, "Pipe, to ${finale}, for whosit." ${witness_a.first} has forgotten both name and face.
            found: A folded program has been stuffed into a crack, unread, against the draft.
            rumour: {use: hearsay, set: {text: "${witness_a} sold all that pipe to somebody, and can't think who.", fact: "Few ever can. It is written down at ${site_a}."}}
            stake: You helped ${witness_a} to chop up the last bed, and promised that the coal would come.
            after: If the concerto costs all the coal, ${witness_a} lays out two of the three old people, and is caught whistling it.
            props: bathtub (tub) in main; pump in main; counter in main; till in main; clue in counter; paper in window; secret in till
        - use: own_event
          set:
            ago: 2
            deed: ${villain} tried a few bars. They came up a drain at ${site_b}, where ${witness_b} was about to give up.
            lead: ${witness_b} at ${site_b}, who has not spoken in months, has drawn a triangle on the window.
            trade: barber
            hook: Listening to the drain.
            look: A pair of legs sticks up out of the floor. Warm water is rising around them.
            who: ${witness_b} went down the drain to hear better, and is stuck. Pulling takes ${check.brawn}, or a jar of pomade. ${witness_b.first} lost a whole family, and uses a slate. "I had picked the day. Then I heard eight bars. I want to know how it goes on." ${cap(witness_b.he)} teaches the players to hum them.
            hidden: A razor lies ready on a clean towel. It has two days' dust on it.
            gist: A line in the snow
            clue: The drain runs warm, and has melted a line in the snow from here to ${finale}. Nobody has asked ${witness_b.first} about it.
            heard_gist: A voice in the pipe
            heard: ${witness_b} writes down what a voice in the pipe said afterward. "It will melt every horn, and there goes their coal. But they will have heard it once."
            rumour: {use: hearsay, set: {text: "I saw ${witness_b} smile. It was at a drain.", fact: It is the first time since the funerals.}}
            stake: You look in on ${witness_b} every morning, and are always afraid to open the door.
            after: If ${witness_b} hears the last note, ${witness_b.he} says, "Oh," and goes on talking. If not, somebody must take away the razor, and stay.
            props: barber chair in main; floor drain (drain) in main; leader in floor drain; clue in floor drain; secret in barber chair
      troubles:
        - {use: trouble, set: {need: hauling, ago: 13, problem: A tuba and two sousaphones had to cross the block unnoticed., gist: Better than coal, said: "Coal! You burn it and it's gone. They'll be gone too when I've put steam through them, but people will have heard something first."}}
        - {use: trouble, set: {need: hushing, ago: 7, problem: "The trombones had to be tuned, one at a time.", gist: Nobody hears it early, said: "Nobody must hear a note until it's ready. They can only play it once, and it's costing the whole block its stoves, so it had better be a surprise."}}
        - {use: trouble, set: {need: watching, ago: 1, problem: "The barrel had to turn at exactly the right speed, with no interruptions.", gist: "Eleven minutes, exactly", said: "Eleven minutes, against five months of frost. I know how it sounds. But they haven't heard how it sounds."}}
      paper_gist: A concert program
      paper:
        use: paper
        set:
          form: notice
          heading: First and Last Performance
          lines:
            - Concerto for Triangle and Thirty Instruments, by Steam.
            - In three movements. The Flash, The Cellar, and Going Up to Look.
            - The instruments will not survive the finale. The composer is aware that they were promised for coal.
            - Patrons are advised to dress warmly, then and afterward.
          signed: ${villain}, soloist
      opening: The coal dealer has asked to hear the tuba. ${patron} beams, throws open the case, and lifts out four feet of drainpipe. You open the next one, and the next. Faucets. Sash weights. Outside, six wagons of coal stand in the first snow, and the drivers have not unhitched. Only the smallest case has nothing in it at all. "The triangle," says ${patron.first}. "What was that person's name?"
      job: It was ${villain}, whom hardly anybody ever notices, and who has not been home in days. ${patron}, the bandleader, wants ${villain.him} traced and the instruments stolen back in playing order. The dealer leaves at dawn, with them or with the coal. The pay is a bandsman's greatcoat each, and a ton for the players' stove.
      choice: Unbolt the horns, and the block gets its coal. The concerto goes unheard, and ${witness_b} is staying alive only to hear it. Or open the steam. Everybody gets eleven minutes that make life seem worth the trouble, and then five months of frost, which kills two of ${witness_a}'s old people.
      third_stake: One of the trombones once belonged to a dead friend of ${witness_c.first}, who would sooner hear it once more than be warm. Once helped, ${witness_c.he} lends a pair of furnace mitts. Their wearer can hold the finale's hot red wheel with no roll.
      one_role: ${one} has frost on the bedroom walls, and wants that coal. ${cap(one.band)} will bring wrenches and a sledge, to anywhere that the players name.
      two_role: ${two} sells firewood, and will own half the block by March if the wagons leave full. ${cap(two.band)} offer the players a cord of it to fail.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: music store
          heads: 5
          hook: Thirty cases, full of plumbing.
          look: Open cases cover the floor. A man in a black muffler is looking at his watch.
          who: ${patron} and three of the band are trying to keep the coal dealer amused by humming. He is tone deaf, and likes cards. Losing to him gracefully buys an extra half hour.
          hidden: In the wastebasket are forty unopened envelopes from ${villain}, marked "A little piece of mine." To bring one, opened, and admire it, would win any favor short of the horns.
          props: 4 open case (trunk) in main; wastebasket (trash can) in main; secret in wastebasket; coal wagon (cart) in street
      asides:
        - use: scene
          set:
            trade: bar
            condition: mostly intact
            hook: Where the band rehearsed.
            front: A drum major, cut from tin, swings over the door.
            look: Thirty chairs stand in a curve. There is also a stool, behind a pillar, next to the mop.
            hidden: The pillar is covered with tiny penciled music, as high as a seated person can reach. The baton lies on the conductor's box. Raise it, and ${villain} must stop whatever ${villain.he} is doing, and count sixteen bars.
            stash: under the conductor's box
            props: 6 chair in main; stool in main; pillar (column) in main; secret in pillar
      where: The triangle player has taken the instruments to ${finale}.
      why: They are built into a steam machine, which will play one concerto and destroy them. Then there will be no coal.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${start}
            change: ${cap(two.band)} are offering the dealer a better price for two of his six wagons. If he sells, the horns will buy only four, and every stove goes out in February.
            stop: Keep him at cards, and lose something good. Or swear that the horns are found, with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: The pressure is rising, and every pipe in the shop has begun to sing. The one over the bathtub is about to burst. If it does, the old people are soaked, and one dies.
            stop: Let off the pressure with ${check.education}, or carry them out, tub and all, with ${check.brawn}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The wagons roll out. ${villain} opens the steam with the doors still shut, and the block outside.
          stop: Get the horns to the dealer, or get the block to the concert.
      finale_trade: waterworks
      finale_hook: The snow will not lie on its roof.
      threat:
        use: threat_kit
        set:
          name: The Subscribers
          sort: people
          foe: Local
          boss: Local
          arms: wrench
          look: Snow melts as it lands here. Every so often the building lets out a soft, warm chord, like a cow in its sleep.
          why: Each of them followed a noise, meaning to complain, heard eight bars, and has not been home since. ${villain} is stoking in ${lair}, in full uniform, with lips moving. "Three hundred and six, two, three, four. You're early."
          want: To hear the rest. The composer wants to be listened to, once, all the way through.
          tactics: They fight on tiptoe, and say "Shh" with every blow.
          weakness: Hum the eight bars, and they stand with their eyes shut until it is over. It works once.
          peace: Come in plumber's overalls, about the leak. There is always a leak. You are hurried through to ${lair}.
          signs:
            - Icicles hang from the gutter, in order of pitch.
            - A row of boots has been left outside the door.
            - The lookout is conducting, with one finger.
          alarm:
            - A frown. Somebody turns round and glares.
            - Ushers. Two go through ${entry} with a shaded lamp.
            - No latecomers. The doors are wedged.
            - Bravo. They rise as one, with wrenches.
      rooms:
        - use: room_kit
          set:
            role: vault
            label: concert room
            furniture: machines
            detail: The horns rise in a fan to the ceiling. In front, on a thread, hangs the triangle.
            type: storeroom, workshop
            props: steam orchestra (organ) in here
        - use: room_kit
          set:
            role: lair
            label: stokehold
            furniture: tanks
            detail: The boiler is burning the lodge's music stands. One red wheel sends the steam next door.
            type: pump hall
            props: boiler in here
            way:
              use: way_kit
              set:
                label: Outfall pipe
                through: wall
                text: It carries off the waste steam, in waltz time. Catch the beat with ${check.senses}, or be scalded for ${hurt}.
      goal: Thirty instruments stand on a tree of pipes, under pressure. Turned by hand, the barrel whispers the opening. Ask each player what it makes their character remember. The plumber's wrench takes the horns off quietly. Any other tool takes ${check.education}, or the tuba goes off like a mortar, for ${hurt} and a tick of the alarm. Hauling them off takes a sledge, or three trips and another tick. To play the concerto instead, fetch the block and open the doors. Somebody must hold the hot red wheel in ${lair} for eleven minutes, and makes ${check.toughness} or takes ${hurt}.
      endings:
        - A Warm Winter. The coal is good, and if all six wagons stayed, it keeps everybody warm until spring. The triangle was not wanted, and hangs in ${start}. Now and then a player is caught humming eight bars, and stopping.
        - The Premiere. The block stands in the snow while the horns sag and drip. At the very end there is one small, clear note. That winter two old people die of cold, and six others lose fingers. Nobody dies of anything else, for once. They are still arguing about whether it was worth it.
        - Noises Off. The block hears a muffled something, as of a ship sinking, while it watches the coal go. Nobody comes to ask what it was.
      tries:
        - Playing only part. Each of the three movements melts ten horns, and costs a third of the coal. A player can shut the wheel between movements. One movement kills nobody, and costs some toes. Two kill one of the old people. The triangle's only note is the last.
        - Keeping the barrel, and selling the horns. It comes off whole with ${check.brawn}. The concerto can be played when somebody finds thirty more instruments. ${witness_b} will wait a year, if the players swear to go looking.
        - Robbing the dealer during the concert. His twelve drivers are weeping, and ${check.agility} gets three wagons away. That is just enough to keep everybody alive, and no trader ever calls here again.
      nudge: Every drain on the block sighs together, in a minor key. The one at ${site_b} adds a gurgle, and some kicking.
      too_soon: The boiler is hot and the barrel is set. The concerto lacks only its last note, and the beater is lying on the floor. A player could count the rests.
      weather: The first snow of the year, falling straight down. It is very quiet, and getting colder.
      refuge: The listening booth at ${start} is padded, and two people can keep it warm.
      encounters:
        - A woman is chalking numbers on her furniture, in the order that it will be burned. She asks the players whether the cradle should go before the piano.
        - A boy is under a coal wagon with a sock, stealing it lump by lump. A driver has seen his feet.
        - The tuba player is walking about with his arms in a circle, from habit. He voted to sell, and wants somebody to tell him that he was right.
        - A driver is shoveling up spilled coal, and has stopped with his head on one side. He asks the players who died. It is only the drains.
      rumour:
        - {use: hearsay, set: {text: "The dealer stole them himself, to get them for nothing.", truth: "false", fact: He would much rather be rid of the coal.}}
        - {use: hearsay, set: {text: The pipes in our cellar have been practicing., truth: "true", fact: They are connected to thirty horns.}}
      ties:
        - You once lost two toes for want of a fire. You have been counting those wagons.
        - You marched next to the triangle in the band, and cannot recall the face.
        - You have not cried since the worst day of your life, and would give a good deal to.

heist_own_beats_4:
  extends: beat
  rows:
    - id: triangle-player-key
      when: {story: triangle-player, slot: heist key}
      always: true
      label: The key is the beater
      text: ${witness} does remember one thing. The customer kept practicing a single note on the pipes, with a key. It is the key to ${vault}. Hold out any better beater, such as a spoon, and the composer trades without losing count.
    - id: tonic-seller-key
      when: {story: tonic-seller, slot: heist key}
      always: true
      label: The key is held in the teeth
      text: ${witness} noticed that the stranger keeps the key to ${vault} clamped in a plaster set of jaws, and is always putting them down. They are on the bench in ${lair}. Offer them anything else to bite, and they let go.
    - id: banker-key
      when: {story: banker, slot: heist key}
      always: true
      label: The customer may inspect a layaway
      text: ${witness} has heard the banker recite the shop's rules. Say, "I should like to see my layaway," and the Armbot unlocks ${vault}, bows, and withdraws to a tactful distance.
    - id: banker-street
      when: {story: banker, slot: heist street}
      always: true
      label: A run on the bank
      text: Depositors crowd along beside the tractor, recognizing things. A widow has found her bolt, and has brought a wrench. Talking her out of it takes ${check.manipulate}. Otherwise the steering comes off, and the next wall does ${hurt} to all aboard before it can be put back.
    - id: banker-cover
      when: {story: banker, slot: heist cover}
      always: true
      label: It cannot leave a spill
      text: ${witness} once dropped some bark there, and saw every machine in the shop converge on it. Spill anything in any aisle, and they spend five minutes on it, apologizing.
    - id: tonic-seller-cover
      when: {story: tonic-seller, slot: heist cover}
      always: true
      label: They all stop to stir
      text: ${witness} heard the stranger fret that the Tonic stews if it is left. Whistle like a kettle, and every smock runs to ${lair}, to stir for five minutes.
    - id: triangle-player-blind-spot
      when: {story: triangle-player, slot: heist blind spot}
      always: true
      label: They think that it is part of the piece
      text: ${witness} has gathered that the composer's friends admire everything, and are afraid of seeming ignorant. After any crash, make the same noise twice more, in rhythm. They nod, and that tick of the alarm is taken back.
    - id: triangle-player-cover
      when: {story: triangle-player, slot: heist cover}
      always: true
      label: There is an intermission
      text: Through the drain, ${witness} has heard that a little bell means an intermission. Ring one, and the guards all go and stand in ${entry} for five minutes, discussing the eight bars.

heist_twists_4:
  extends: twist
  rows:
    - id: captives-secretly
      when: {story: banker}
      weight: 200
      text: The captives secretly helped to build it, and guessed what their ransom would cost. They have voted, five to four, to be left where they are.
      reread: The notice at ${site_a} is much corrected because the banker kept putting in the vote, and taking it out.
      cue: Before leaving the seat, ${villain} reads out a note thrown from the ogremen's wagon last week. "Any ransom will cost the tractor. We built it too, so we have voted. Plow, five. Please come, four."
      after: If they are ransomed, four weep on the players' necks, and five never speak to them again. If they are left, a second note arrives at harvest, in a sack of salt. "Now six to three." Nothing more.
    - id: nine-own
      when: {story: banker}
      weight: 200
      text: One of the nine is ${villain}'s own daughter, raised by others and never told. The banker cannot decide, and will accept whatever the players do.
      reread: The notice at ${site_a} is much corrected because the banker could not mean it.
      cue: When anyone reaches for the throttle, ${villain} catches the hand. "One of the nine is my daughter. She doesn't know. I have tried all week, and I can't. You choose."
      after: Ransomed, the daughter spits at the banker who kept her waiting, and only the players can tell her more. If the tractor is kept, ${villain} trains another driver, and walks to the mine to dig beside her.
    - id: believes-the-label
      when: {story: tonic-seller}
      weight: 200
      text: ${villain} was bitten in earnest yesterday, while pulling the corpse's teeth. Knowing what the Tonic is, ${villain.he} is the one patient on the block with nothing to believe in.
      reread: The page at ${site_a} says "to my surprise." ${villain.first} no longer trusts those five recoveries.
      cue: A sleeve rides up, and there is the bite. Six empty bottles stand under the bench. "It might have something in it," says ${villain.first}. "Tea might."
      after: If the swindle is exposed, ${villain} is shot under the old rule, which nobody minds. It keeps the block busy all evening, and gives ${witness_a} a night in which to run. If not, ${villain.he} recovers, is converted, and sells the Tonic with terrible sincerity.
    - id: rented-teeth
      when: {story: tonic-seller}
      weight: 200
      text: ${witness_b}'s teeth were never stolen. ${witness_b.first} lost a friend to the gun, and gave them freely to get the Tonic started. ${cap(witness_b.he)} has since grown too hungry to be noble.
      reread: The stranger spoke so freely at ${site_b} because ${witness_b.first} was the first investor.
      cue: One set has a note tied to it, in ${witness_b}'s writing. "For the cause. If I ask for them back, I don't mean it." Under that is a second note. "I mean it."
      after: If the teeth go home with the notes, the block never buys another candy from ${witness_b}. If they are left, ${witness_b.he} is proud on some days, and on others throws things at the players.
    - id: bandleaders-march
      when: {story: triangle-player}
      weight: 200
      text: ${patron} did open one of the composer's envelopes. The march that made ${patron.his} name was in it. ${patron.first} wants the horns sold before anybody hears where it came from.
      reread: The program at ${site_a} says "first" performance with some bitterness. The block has been whistling the last movement for months.
      cue: Wound on toward the end, the barrel plays the block's own march, by ${patron}, only better, and going on where the march stops. "I sent it in," says ${villain.first}. "I never heard back."
      after: If the concerto is played, everybody knows, and ${patron} takes up the triangle. If it is not, ${patron.he} doubles the players' coal without being asked, and never says why.
    - id: gone-deaf
      when: {story: triangle-player}
      weight: 200
      text: Two weeks of tuning, with ${villain.his} head in the horns, have left ${villain} stone deaf. ${cap(villain.he)} will not hear the concerto either, and has gone on building it for the others.
      reread: The voice carried to ${site_b} because ${villain.first} can no longer tell a mutter from a shout.
      cue: ${villain.first} answers the wrong question, twice. When a wrench falls behind ${villain.him}, ${villain.he} does not turn. "You will have to tell me afterward if it was any good."
      after: If it is played, ${villain} watches the faces, counts, and comes in exactly on time. If it is not, a player might write on a slate that it was, and be believed.

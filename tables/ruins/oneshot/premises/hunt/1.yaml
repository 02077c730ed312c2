# Hunts: the thing in the night watch's coat; the carrier who ran with the mail; the radio that names one hoarder a day.
hunt_premises_1:
  extends: premise
  rows:
    # The thing in the night watch's coat.
    - id: understudy
      story: understudy
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - The Borrowed Coat
          - All's Well
      emblem: insects
      tagline: It knew everyone's name
      pitch: The night watch always wore a gas mask, and lately had become much nicer. Tonight the mask came off. Now something with too many legs is loose on the block, in a good overcoat. Hunt it down.
      antagonist: the Understudy
      hours: night
      motive: love
      will: gentle
      guards: beasts
      matter: beast
      subject: the false watchman
      subjects: [food, watchmen, shows, beasts, fire]
      rules_out: roach, all you can carry, understudies, night watch, gas mask, will not be let out, locked behind, locked door, room with a lock, seized at the door
      truth: ${extra}, the night watch and a bully, vanished three weeks ago. A Cockroachoid could mimic ${extra.him}, so ${villain}, ${extra.his} spouse, gave it the coat and mask to keep the ration. It has been a model neighbor. Unmasked and shot, it still limps its rounds, from a nest in ${finale}. One of its eggs has hatched early, and forty more hatch at dawn. Every hatchling adopts one neighbor and copies that person devotedly, meals included.
      history:
        - use: dated
          set:
            ago: 21
            text: The night watch went to bed a brute, and got up asking after people's knees. ${villain} began to sing.
      own_events:
        - use: own_event
          set:
            ago: 2
            deed: The early hatchling adopted ${witness_a}, who learned of the other eggs and did the sums.
            lead: It stopped every night at ${site_a}, where ${witness_a} keeps the block's food.
            trade: candy shop
            heads: 1
            hook: The storekeeper has a double.
            look: Someone behind the counter is counting jars. Someone smaller, in a flour sack, is counting along.
            who: ${witness_a} secretly shares a ration with the early hatchling, which copies everything ${witness_a.he} does. ${cap(witness_a.he)} is frail, and would be among the first to starve. Teach the double to pass for a nephew before searchers come, and ${witness_a.he} lends the stock book, which proves that the food will not stretch.
            hidden: The double says "Oh dear, oh dear" in ${witness_a.first}'s voice. It knows that warm syrup softens an egg case, and where the syrup is.
            foe: Cockroachoid
            foes: 1
            avoid: It fights only if ${witness_a.first} does. Shake hands, and so will it.
            gist: A leaking sack
            clue: Each night the watch took a sack of sweepings, and a twist of tobacco that it never smoked. The sack leaked. Three weeks of spilled meal mark a path to ${finale}.
            found: The stock book lies open on the counter, at a page blotted by two sets of tears.
            rumour:
              use: hearsay
              set:
                text: Every night the watch left ${site_a} with a full sack.
                fact: Sweepings, for its wild kin. ${witness_a.first} sweeps very generously.
            stake: Your frail old aunt draws her ration from ${witness_a}. You count her meals more carefully than your own.
            after: If the eggs hatch and nobody finds ${witness_a} extra food, ${witness_a.he} dies in February, and the double keeps the books. Otherwise they go on counting jars together.
            props: counter in main; people in counter; foes in counter; paper in counter; clue in door
        - use: own_event
          set:
            ago: 0
            deed: At dusk it lifted a beam off ${witness_b}, and its mask snagged. ${patron} shot it.
            lead: It was unmasked at ${site_b}, saving ${witness_b}, and bled as it ran.
            trade: furniture store
            condition: mostly intact
            heads: 1
            hook: It saved a life here.
            look: A fallen beam lies beside a bed. Pale blood spatters the price tags.
            who: ${witness_b} has a broken leg, and would be dead but for the creature. "It could have let go and kept its secret. I watched it decide." Set the leg, with ${check.education} or an hour's fumbling, and ${witness_b.he} will ride a handcart anywhere to plead for it.
            hidden: One of its limbs lies under the beam, torn off in the lifting. Its wild kin know the smell, and will not attack whoever carries it.
            gist: Blood on the walls
            test: ${check.senses}
            clue: The blood trail seems to stop, but has only gone up the wall. It runs along the eaves, and ends at ${finale}.
            heard_gist: What it asked
            heard: It once asked ${witness_b} whether forty more good neighbors would be welcome. Told that people would starve, it stood still for an hour.
            rumour:
              use: hearsay
              set:
                text: Bullets bounce right off the shell.
                truth: 'false'
                fact: One went in. The mess is all over ${site_b}.
            stake: You saw the beam fall on ${witness_b}, and ran for help. Something else ran toward it.
            after: If the creature burns, ${witness_b} takes over its errands, on a crutch. If it lives, it asks daily about the leg.
            props: fallen beam (lumber) in main; display bed (bed) in fallen beam; people in display bed; secret in fallen beam; clue in door
      troubles:
        - use: trouble
          set:
            need: disguising
            ago: 12
            problem: The creature had molted, and needed more to cover it.
            gist: Forty more to dress
            said: It's been a better spouse than the real one, feelers and all. But forty-odd more to dress, and who goes hungry for them?
        - use: trouble
          set:
            need: feeding
            ago: 5
            problem: The creature was worn out with laying, and ravenous.
            gist: Eating for forty-one
            said: They'll be such good neighbors when they hatch. Only each will eat what a person eats, and we haven't a crumb over.
        - use: trouble
          set:
            need: lighting
            ago: 8
            problem: The eggs had to be looked over nightly, in a room with no window.
            gist: Forty, all waving
            said: Hold a light behind the case and you can see forty or so, waving. So kind already. They'll eat us into our graves by spring.
      paper_gist: The storekeeper's sums
      paper:
        use: paper
        set:
          form: ledger
          heading: Oh dear
          lines:
            - People we can feed until spring | 60
            - People we have | 60
            - Eggs, my little one says | 40
            - Each wants, going by mine | 1 ration
            - Roofs its parent mended, unasked | 14
            - Of us who would not last on short rations | 9, and I am one
          signed: ${witness_a}
      opening: They lay the gas mask on the bar. A long brown feeler is caught in the strap, still moving. "It was lifting a beam off somebody at dusk, and the mask snagged," says ${patron}, patting a rifle. "I winged it. That thing has been walking around as my cousin ${extra.first}. It came to my birthday." Far off, a familiar voice calls, "Nine o'clock, and all's well."
      job: ${patron} wants the creature dead and any nest burned by dawn. ${extra.first}'s spouse, ${villain}, shared a breakfast table with it for three weeks, and has bolted. Find out what ${villain.he} has been up to. ${patron.first} supplies kerosene, and will pay with the rifle.
      choice: Burn the eggs, and the best neighbor on the block dies shielding them. Or stand guard until they hatch. Then forty tireless, loving mimics join sixty people who have food for sixty, and up to nine of the weakest will not see spring.
      third_stake: The old night watch broke ${witness_c.first}'s arm, and the new one has been mending things for ${witness_c.him} ever since. Told of the eggs, ${witness_c.he} signs over half a ration. That keeps one rescued hatchling barely alive, or saves one of the nine if all hatch.
      one_role: ${one} wants no more mouths to feed. ${cap(one.band)} are gathering torches, but will not find the nest before dawn unless told.
      two_role: ${two} wants such creatures as unpaid workers. ${cap(two.band)} do not know where the nest is, but would help defend it if told.
      one_temper: rough
      two_temper: shrewd
      at_start:
        use: scene
        set:
          trade: bar
          heads: 5
          hook: Everyone must take off their hats.
          look: Four drinkers sit well apart, hats off, watching how each other's elbows bend.
          who: ${patron} makes every newcomer show a bare face. ${cap(patron.he)} admits that these were the only three good weeks ${patron.he} ever had with ${extra.first}, and asks that the creature not be allowed to speak.
          hidden: 'Behind the bar is its birthday present to ${patron.first}: a childhood toy, found in the rubble and mended with spit.'
          props: bar (taps) in main; secret in bar
      where: The creature nests in ${finale}.
      why: The creature is kind, and its forty eggs should be too. The block cannot feed them without starving its own.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_a}
            change: Three searchers from the bar find the storekeeper's double and club it. It screams in ${witness_a}'s voice. The finale's alarm starts one step along.
            stop: Have it pass for a nephew, or move it. It goes only where ${witness_a.first} goes.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_b}
            change: The creature has left a get-well card on the step. Searchers find it, and tip ${witness_b} out of bed. ${cap(witness_b.he)} is too feverish afterward to plead for anything.
            stop: Pocket the card first, or send the searchers on a false trail with ${check.manipulate}.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The eggs split as ${one.band} lead twenty torches here. The hatchlings' first sight is a mob.
          stop: Burn the eggs first, or turn the mob at the door.
      finale_trade: factory
      finale_hook: Forty eggs and one overcoat.
      threat:
        use: threat_kit
        set:
          name: The Wild Kin
          sort: creature
          foe: Cockroachoid
          boss: Local
          arms: sewing shears
          look: Inside, several people seem to be discussing the weather. It is the same two sentences.
          why: The creature's relations guard ${lair} in stolen laundry. They are common Cockroachoids, who mostly parrot what they hear, and live on sweepings. ${villain} tends the eggs in ${vault}, and unlocks for polite callers. The creature comes home between rounds to be bandaged. It counts as a Cockroachoid, but never strikes back.
          want: To keep the eggs safe until dawn, and to be taken for people.
          tactics: They call from ${lair} in the players' own voices, then drop from the ceiling on whoever carries fire.
          weakness: A bright flash scatters them. They cannot help returning a bow or a wave.
          peace: Wipe your feet at the door and say good evening. Answer all their questions about your knee.
          signs:
            - Every clothesline nearby has been stripped.
            - The nearest windows are papered over against the light.
            - A shape on the roof waves back, exactly.
          alarm:
            - Echo. Your last words come back from the ceiling.
            - Manners. Someone asks whether you are expected.
            - Scuttling. Empty clothes drop to the floor of ${lair}.
            - Good night. They all come down at once.
          props: egg case (nest) in vault; leader in vault; bare clothesline (rope) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front office
            furniture: desks
            detail: The doormat says WELCOME. So, in charcoal, does everything else.
            type: office, factory floor
            props: doormat (mat) in here
        - use: room_kit
          set:
            role: lair
            label: lunchroom
            furniture: tables
            detail: Places are laid with gaskets and bolts. Whoever sits down is passed things, endlessly.
            type: factory floor
            props: laid table (mess table) in here
            way:
              use: way_kit
              set:
                label: Bloody vent
                through: roof
                text: The creature left it slippery. Pass ${check.agility}, or arrive headfirst among its kin, for ${hurt}.
        - use: room_kit
          set:
            role: vault
            label: boiler room
            furniture: tanks
            detail: Bandages dry along the pipes. Tiny voices are already practicing inside the case.
            type: boiler room
        - use: room_kit
          set:
            label: locker room
            furniture: lockers
            detail: Stolen laundry, sorted by neighbor. Wear some, and pass briefly for a cousin.
            type: locker room
            props: stolen laundry (heap) in here
            way:
              use: way_kit
              set:
                label: Poisoned drain
                through: floor
                text: Like most drains tonight, it is full of bug killer. Pass ${check.toughness} or take ${hurt}. The smell enrages the wild kin.
        - use: room_kit
          set:
            label: paint shop
            furniture: barrels
            detail: Paper faces dry on the lids, all smiling. The thinner beneath would burn.
            type: plating room
            props: 3 thinner drum (drum) in here!
            way:
              use: way_kit
              set:
                label: Papered window
                through: window
                text: It cuts like pie crust, silently. The wild kin feel the draft, and come to mend it in five minutes.
        - use: room_kit
          set:
            label: loading dock
            furniture: crates
            detail: Shingles, a signal flare, and a list of roofs still to do.
            type: loading bay
            props: stack of shingles (pallet) in here
            way:
              use: way_kit
              set:
                label: Dock door
                through: door
                text: Glued with spit. Forcing it takes ${check.brawn}, and the wild kin all practice the noise; tick the alarm once.
      asides:
        - use: scene
          set:
            trade: hardware store
            condition: burnt-out
            hook: Somebody tried kerosene once before.
            front: The walls are black to the eaves. A blistered tin sign promises KILLS ALL PESTS.
            look: A charred lump the size of a sofa is cemented to the floor. Someone has left it flowers.
            hidden: Neighbors burned the creature's first nest here, and never gave it a thought. The card on the flowers says NO HARD FEELINGS. Read aloud to a mob, it sends half of them home, and earns a second try at any roll against the rest.
            stash: in the lumber rack, under a foot of wet ash
            props: charred nest (nest) in main; lumber rack (lumber) in main; secret in charred nest
      goal: Forty eggs share one case, cemented to the floor. If the creature is loose, it cements itself on top, apologizing. If held, it asks to be put there, and will not outlive the eggs. Burning the case brings the wild kin down from the ceiling, screaming in the players' voices. Each player gets out with ${check.agility}, or takes ${hurt}, but whoever carries the torn limb is let alone. Afterward ${two.band} come for revenge, unless shown the stock book. If the eggs are kept, twenty torches come at dawn. ${witness_b.first}'s story turns them back, and so does ${check.manipulate}. Otherwise the door must be held until the hatching with ${check.brawn}, and failure does ${hurt_badly}.
      endings:
        - A Clean Block. It says "Let me carry that" as the kerosene comes out. Everyone eats until spring. ${villain} moves away, the roofs start leaking again, and nobody can bear to call the hours.
        - Forty Good Neighbors. By spring every roof is mended, and nine of the old and sick have died on short rations. Their copies keep their voices, and their chairs. ${patron} has not decided how to feel.
        - First Impressions. Half the hatchlings escape the fire, having learned exactly one way to behave. They live in the walls now, carry torches, and shout "There it is, kill it!" in familiar voices.
      tries:
        - Burning only some. The case burns as one. Cutting an egg free takes the syrup, or ${check.agility} to avoid killing it. For each one saved, somebody must share a ration, and both go hungry until spring.
        - Finding more food. The nearest big cache would save three of the nine. It is a week's walk through fallout, and each who goes takes ${rads}.
        - Sending the hatchlings away. Each walks back to its chosen neighbor, from any distance. It would follow that neighbor into exile. Twenty such pairs must go, and the players must pick them.
        - Killing only the creature. It does not fight back. It asks them to see to the widow's buckets. The eggs hatch at dawn all the same, unless burned.
      nudge: A familiar voice calls the hour from the rooftops, short of breath, and adds that somebody should look in on ${witness_b}.
      too_soon: The creature takes up ${villain.first}'s voice, and uses it to ask the players, very politely, what they mean to do about the eggs.
      weather: A raw fall night, with the first frost coming. Ground fog carries voices a long way, and from the wrong side.
      refuge: A back room at ${start} has a cot and a bolt. Somebody has lately oiled the bolt.
      encounters:
        - A man on a porch has a shotgun trained on his wife, who has been unusually pleasant this week. She asks the players to think of something only she would know.
        - One of the creature's wild kin, in a nightshirt, is holding up a fire escape that has torn loose above a sleeping tramp. Hauling him clear takes ${check.brawn}; a slow rescuer takes ${hurt}.
        - A widow waits at the curb with two buckets. The night watch has taken to carrying them upstairs. She has not heard, and asks what is keeping ${extra.first}.
        - A player's own voice, from a rooftop, repeats the unkindest thing that player has said tonight. The listening windows want an explanation.
      rumour:
        - use: hearsay
          set:
            text: It lays its eggs in people. Check behind your ears.
            truth: 'false'
            fact: Three neighbors have shaved their heads for nothing.
        - use: hearsay
          set:
            text: ${villain.first} never suspected, poor thing, and now it has ${villain.him} in its nest.
            truth: half
            fact: ${villain.first} always knew, and packed a bag to go there.
      ties:
        - ${extra.first}, the night watch, broke your nose once. Last week ${extra.he} apologized, and you shook the glove.
        - You told the night watch your worst secret, one sleepless night. It patted your shoulder.
        - ${patron} once went into a cellar full of vermin to fetch you out. You owe a hunt.

    # The carrier who ran with the mail.
    - id: faithful-carrier
      story: faithful-carrier
      when: {tone: mixed}
      structure: hunt
      title:
        rows:
          - Sign Here, Please
          - Addressee Unknown
      emblem: dogs
      tagline: The mail has gone missing
      pitch: Through fire and flood, the mail carrier never missed a day. Then the carrier looked into the sack, turned around and ran. The garrison wants twelve registered letters found and delivered by dawn.
      antagonist: the Faithful Carrier
      hours: night
      motive: duty
      will: gentle
      guards: beasts
      matter: person
      subject: the mail carrier
      subjects: [soldiers, police, watchmen, messages, beasts, radiation, ogremen]
      rules_out: mailman, postman, mail carrier, dogs, poodle, hound, puppy, terrier, mongrel, spaniel, will not be let out, locked behind, locked door, room with a lock, seized at the door
      truth: 'The garrison''s patrols keep this block alive. The twelve letters are its price: call-ups for a week of digging in the crater, which half survive. A call-up binds only when handed over, so ${villain} ran. The carrier hides in ${finale} with the route''s dogs, and still creeps out to deliver the ordinary mail. If the letters are sworn destroyed, the garrison strikes the block off its rolls, and sends neither call-ups nor patrols. If they are still missing at dawn, it calls that mutiny.'
      history:
        - use: dated
          set:
            ago: 14
            text: The next block burned its twelve letters. The patrols stopped, and nine days later raiders killed twenty.
      own_events:
        - use: own_event
          set:
            ago: 6
            deed: ${witness_a}, back from the crater, told ${villain} what gray envelopes mean.
            lead: ${witness_a} at ${site_a} once got a garrison letter, and has dreaded the mail ever since.
            trade: smoke shop
            heads: 1
            hook: Someone who signed for one.
            look: The mail slot has been nailed shut. A hairless figure rolls cigarettes with three fingers.
            who: ${witness_a} was called up from another block, and carries six dead diggers' last letters. "Burn yours. I'd take raiders." Write the six addresses, since ${witness_a.his} fingers give out after one line, and ${witness_a.he} hands over a scorched mailbag from the crater. It would convince any sergeant of an accident.
            hidden: A second call-up always follows for those who survive the first, unless their block has been struck off. ${witness_a.first} knows it.
            gist: Change of address
            clue: 'Even on the run, the carrier filled out the proper card, and pushed it under this door, where ${witness_a.first} has not dared to touch it. It forwards all mail to ${finale}. "Number in household: one, and dogs."'
            found: The notice from a gray envelope is pinned over the counter, with a line added in pencil.
            rumour:
              use: hearsay
              set:
                text: ${witness_a.first} nailed up the mail slot at ${site_a}.
                fact: One letter was enough. It still hangs inside.
            stake: You once failed to deliver a dying man's message. ${witness_a} has heard about it.
            after: If the patrols go on, a second gray envelope comes for ${witness_a}. If they stop, ${witness_a.he} pries open the mail slot.
            props: counter in main; people in counter; paper in counter; clue in door
        - use: own_event
          set:
            ago: 4
            deed: ${villain} saw twelve gray envelopes in the sack, at ${witness_b}'s door, and ran.
            lead: The route starts at ${site_b}, where the carrier stopped dead in front of ${witness_b}.
            trade: butcher shop
            heads: 3
            hook: Refugees from a block without patrols.
            look: Two refugees sleep under the counter in their shoes. The bone bin is empty.
            who: ${witness_b} shelters two cousins from the sacked block, and would do anything to keep the patrols. One cousin has a bullet in the calf, and needs holding down while it comes out. In thanks, ${witness_b.first} will go door to door with the players. Nobody shuts a door on the butcher.
            hidden: One of the twelve letters is for ${witness_b.first}, who does not know. The carrier had just leafed through them when ${witness_b.first} offered some breakfast.
            gist: Paw prints
            test: ${check.senses}
            clue: The carrier crept back for every bone in the shop. From the empty bin, two resoled shoes and a great many paws have left a trail to ${finale}.
            heard_gist: The cousins' story
            heard: ${witness_b} says that the cousins' block got twelve registered letters too, all call-ups for the crater. They burned them, and the patrols never came again.
            rumour:
              use: hearsay
              set:
                text: Who buys a barrow of bones and no meat?
                fact: The carrier did, at ${site_b}, with a month's pay.
            stake: You lent ${witness_b} a month's food when the cousins came, and are counting on a warrant in the mail.
            after: If the letters go out, ${witness_b} signs first, and leaves the shop to the cousins. Otherwise all three sleep in their shoes.
            props: counter in main; bone bin (produce bin) in main; clue in bone bin
      troubles:
        - use: trouble
          set:
            need: hushing
            ago: 3
            problem: Every dog on the route had followed the carrier into hiding, and barked.
            gist: Twelve for the crater
            said: If they're heard, I'm found, and twelve people go to the crater. If I burn the things, no more patrols. I only wanted to deliver postcards.
        - use: trouble
          set:
            need: locking
            ago: 2
            problem: Regulations require that registered mail be kept under lock, even when stolen.
            gist: Binding when handed over
            said: A call-up's not binding until it's handed over. Six of the twelve would die digging. And without it, no soldier walks this street again.
        - use: trouble
          set:
            need: watching
            ago: 1
            problem: The carrier needed warning of soldiers, to keep up the ordinary round.
            gist: The price of patrols
            said: I never thought I'd hide from the patrol. They keep us alive, you know. It's just that the bill is twelve diggers, and I'm carrying it.
      paper_gist: An old notice
      paper:
        use: paper
        set:
          form: letter
          heading: Garrison to ${witness_a}
          lines:
            - Greetings. You are one of twelve chosen for a week of crater labor.
            - This notice became binding when it was placed in your hand.
            - Where notices are sworn destroyed, the block is struck off and patrols cease.
            - Bring own spoon. Name next of kin.
            - (In pencil) Six of us came back.
      opening: A sergeant empties another pigeonhole onto the floor. "Twelve registered letters, four days late," she says. "I want twelve signed receipts by dawn, or I send in the platoon." She leaves. ${patron} kneels and starts sorting the mess by street. "${villain} has never so much as bent a postcard," ${patron.he} says. "And have you noticed? All the dogs have gone too."
      job: ${patron}, the postmaster, says that the letters are probably food warrants. ${villain} is in hiding, yet the ordinary mail keeps turning up on doormats. ${patron.first} swears the players in as postal inspectors, and offers a bicycle each to run the carrier down and account for the sack.
      choice: 'Deliver the letters by hand: twelve neighbors go to the crater, about six come back, and the patrols go on. Or burn them and swear to an accident: no neighbor is called up, ${villain} is cleared if the oath is believed, and the garrison leaves sixty people to face raiders alone. It is all twelve or none.'
      third_stake: ${witness_c.first}'s cousin is in the sergeant's squad, which must dig if the block does not. Once helped, ${witness_c.first} writes to the cousin, who steals a crate of dust masks. If the letters go out, seven diggers come home instead of six.
      one_role: ${one} wants the garrison kept friendly. ${cap(one.band)} do not know where the carrier is, but will help serve every letter.
      two_role: ${two} wants the soldiers gone. ${cap(two.band)} do not know where the carrier is, and offer kerosene to burn the sack.
      one_temper: strict
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: newsstand
          heads: 1
          hook: The post office, turned inside out.
          look: Egg crates serve as pigeonholes. A flag made from an apron hangs over the scales.
          who: ${patron} keeps the post going from here, and administers the oath with a hand on the rate book. The sergeant waits in a truck at the end of ${street}, will not say what the letters are, and would like her own mail found.
          hidden: The carrier's spare cap hangs behind the door. Any dog on the block will respect whoever wears it.
          props: 2 pigeonhole rack (deposit boxes) in main; scales in main; secret in door; army truck (truck) in street
      where: The carrier is hiding with the sack in ${finale}.
      why: The letters send twelve people to the crater. Destroying them ends the patrols, and blocks without patrols get sacked.
      own_steps:
        - use: step
          set:
            trigger: One o'clock.
            at: ${site_b}
            change: Word of food warrants spreads. Neighbors eat their reserves at a party under the awning, and go to bed fuddled. Serving the letters will now take two hours.
            stop: Tell them what is in the letters, or call it off with ${check.manipulate}.
        - use: step
          set:
            trigger: Three o'clock.
            at: ${site_a}
            change: As a lesson, the patrol skips this shop. Three looters break in, leave ${witness_a} bleeding on the step, and take the scorched mailbag if it is there.
            stop: Stand watch, and they slink off. Or move ${witness_a.first} somewhere safe.
      deadline:
        use: step
        set:
          trigger: Dawn.
          at: ${finale}
          change: The dogs howl at the platoon's bugle and give the place away. Twenty soldiers surround it.
          stop: Bring the sergeant twelve receipts, or ashes and an oath.
      finale_trade: house
      finale_hook: Vacant. Beware of the dogs.
      threat:
        use: threat_kit
        set:
          name: The Route Dogs
          sort: creature
          foe: Feral Dog
          boss: Local
          arms: letter opener
          look: A card in the window says VACANT. Below it, the glass is covered with nose prints.
          why: Every dog that ever chased ${villain} has been won over with crusts. They lie in ${lair}. Between rounds the carrier sits on the sack in ${vault}, and unlocks for postal inspectors.
          want: To keep everyone away from the only person who ever came back every day.
          tactics: They pour out of ${lair}, barking, and circle behind. They go for ankles, and for soldiers first.
          weakness: They cannot resist chasing a wheel. They will not bite anyone in a postal cap.
          peace: Come up the front walk whistling, with a letter held out. They escort you to ${villain.first}, wagging.
          signs:
            - Fresh bones litter the yard.
            - A chewed bicycle tire hangs on the gate.
            - Someone has straightened and repaired the mailbox.
          alarm:
            - Ears up. The gnawing stops.
            - Growling. Claws click across ${entry}.
            - Uproar. They bay, and ${villain.first} begs them to hush.
            - Loose. The whole pack comes at a run.
          props: leader in vault; mail sack (sacks) in vault; mailbox (pole) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: front hall
            furniture: shelves
            detail: The late owner's mail is stacked by date. Delivery never stopped.
            type: hall, living room
            props: stacked mail (shelf) in here
        - use: room_kit
          set:
            role: lair
            label: parlor
            furniture: seats
            detail: Every chair is taken. Sitting on the floor makes you one of the pack.
            type: living room
            props: 2 armchair in here
            way:
              use: way_kit
              set:
                label: Bone burrow
                through: floor
                text: The pack dug it, and banks there. Pass ${check.senses} to miss every buried bone, or its owner meets you halfway.
        - use: room_kit
          set:
            role: vault
            label: pantry
            furniture: shelves
            detail: A blanket, a candle, and one match, worn smooth from being picked up.
            type: pantry
            props: blanket (mat) in here
        - use: room_kit
          set:
            label: kitchen
            furniture: counter
            detail: Soup bones, sorted into routes. Each one thrown keeps one dog busy.
            type: kitchen
            props: bone table (table) in here
            way:
              use: way_kit
              set:
                label: Dog flap
                through: door
                text: You enter on hands and knees, at nose height. Push a bone ahead of you, or take ${hurt}.
        - use: room_kit
          set:
            label: playroom
            furniture: heaps
            detail: A doll carriage with four good wheels would roll a long way.
            type: small bedroom
            props: doll carriage (baby carriage) in here
            way:
              use: way_kit
              set:
                label: Sleety skylight
                through: roof
                text: Easy, but in view of the sergeant's truck. Pass ${check.agility}, or two soldiers come to see what you found.
        - use: room_kit
          set:
            label: sewing room
            furniture: tables
            detail: 'Each dog has brought its treasure here: a piece of postal trousers.'
            type: sewing room, den
            props: heap of trouser scraps (heap) in here
            way:
              use: way_kit
              set:
                label: Unlatched window
                through: window
                text: You land on a chewed rubber duck. Pass ${check.senses} to see it first, or tick the alarm twice.
      asides:
        - use: scene
          set:
            trade: print shop
            condition: intact
            hook: Stationer to the garrison.
            front: A card on the door says GOVERNMENT WORK ONLY. The knob is black with ink.
            look: Blank receipts hang drying on strings. A small job is still locked in the press.
            hidden: Read backward, the type is a condolence card, and the order is for six. The shop has the garrison's blank receipts, and a drawer of old signatures to copy. Receipts forged here will fool the sergeant until noon.
            stash: under a bale of gray paper
            props: press in main; bale of paper (pallet) in main; signature drawer (files) in main; secret in press
      goal: The twelve letters are for ${witness_b}, a baker, a nurse, three roofers and six others. If loose, the carrier bolts with the sack on a bicycle, in the middle of any dogs that are left. Catching up takes ${check.agility}, or a spill for ${hurt} and a second try. Serving the letters takes an hour. With ${witness_b.first} along, every door opens. Otherwise it takes ${check.manipulate}, or somebody swings a poker for ${hurt}. To burn them, the players must swear to the sergeant that it was an accident. That takes the scorched mailbag or ${check.manipulate}. If she doubts it, she still strikes the block off, and takes ${villain.first} to the crater.
      endings:
        - Signed For. The players hand over all twelve. Some people thank them before reading. The patrols go on, and six diggers come home. ${villain} is pardoned and keeps the route, but no longer whistles.
        - Lost in Transit. The sergeant hears the oath and takes down the flag. Her own squad goes to the crater. Nine days later there are campfires at the end of ${street}, and ${patron} asks the players to stay.
        - Mutiny at Dawn. The platoon shoots the dogs, then ${villain}. It takes the first twenty-four people it can catch, without paperwork. ${patron} goes on sorting their mail.
      tries:
        - Forging the receipts. It takes the blanks at the printer's, and gets the block past dawn. At noon the truck comes for twelve people who never signed, and the sergeant learns the truth. She takes whichever twelve she can find, and one inspector besides.
        - Delivering, then hiding the twelve. In reprisal, the garrison jails two relatives for each absentee. The twelve know it, and all but three come out. The players may go and find those three.
        - Bargaining with the sergeant. No plea changes a name or the number. If a player enlists, she grants one favor only. It is six rifles for a struck-off block, or lead aprons that save two of the six who would die.
      nudge: A postcard drops at a player's feet, correctly addressed. "Please stop following me. Ask ${witness_a} what gray means."
      too_soon: The dogs lie down around the body and let anybody pass. The sack is in ${vault}, with the regulation about destroyed mail pinned to it.
      weather: Rain, then sleet, then gloom of night. It clears at dawn, in time for the bugle.
      refuge: The dead-letter closet at ${start} is padded with unclaimed catalogs. Soldiers have searched it once and will not again.
      encounters:
        - An old woman spots the inspectors and asks whether there is anything from her son. Last week the carrier made something up, and she would like to hear the rest.
        - A patrol is pinned behind a mailbox by a raider on a roof. Running their dropped ammunition across takes ${check.agility}; a stumble means ${hurt_badly}. They will remember who did.
        - A roofer offers his good boots to have his food warrant found first. He has promised his daughter a birthday cake on the strength of it.
        - A corporal is chalking a number on every door, by how many able bodies sleep there. A mother asks the players to rub out her 4 and make it a 1.
      rumour:
        - use: hearsay
          set:
            text: That sack is full of food warrants, and ${villain.first} is selling them uptown.
            truth: 'false'
            fact: The carrier has hardly eaten.
        - use: hearsay
          set:
            text: The garrison does nothing for us but march up and down.
            truth: half
            fact: That is most of it. Raiders count the boots.
      ties:
        - ${villain} once walked nine miles to bring you a letter, then stayed while you read it.
        - A garrison patrol pulled you out of a bad alley. Two of them did not get up again.
        - You deserted from the garrison, and the sergeant keeps looking at you as if trying to remember something.

    # The radio that names one hoarder a day.
    - id: friendly-voice
      story: friendly-voice
      when: {tone: mixed, era: shortly}
      structure: hunt
      title:
        rows:
          - Tonight's Lucky Winner
          - Stay Tuned
      emblem: crowd
      tagline: Your name is next
      pitch: Every evening a cheerful voice on the radio names one hoarder, with the address and the contents of the cellar. Then the crowd comes. You have until six to silence the station.
      antagonist: the Friendly Voice
      hours: day
      motive: duty
      will: gentle
      guards: neighbors
      fights_as: Local
      matter: person
      subject: the announcer
      masked: true
      caller: the stranger in the earphones
      subjects: [food, messages, police, soldiers, vehicles]
      rules_out: radio station, broadcast station, transmitter, hoarder
      truth: ${villain}, order clerk at ${finale}, has the store's drivers, its delivery book and the radio that dispatched its vans. ${cap(villain.he)} knows who bought out the shelves in the last week of peace, checks each address on foot while records play, and names one every evening. Two hundred refugees eat by it. Three householders have died defending their doors. Tonight's name is ${patron}, and thirty more follow.
      history:
        - use: dated
          set:
            ago: 12
            text: A week of polite appeals had raised six cans, and eleven refugees had starved. ${villain} read out the first name.
      own_events:
        - use: own_event
          set:
            ago: 3
            deed: ${witness_a} counted the kitchen's stores, and sent word with the announcer's supper that there was nothing in reserve.
            lead: The crowd cooks its takings at ${site_a}, where ${witness_a} is said to feed the announcer too.
            trade: burger joint
            heads: 9
            hook: The mob, washing its dishes.
            look: Rows of numbered cups hang on nails. Eight thin people are peeling labels off cans.
            who: ${witness_a}, a school dietitian, divides whatever the crowd brings back, to the ounce. ${cap(witness_a.he)} hands the players ladles, and answers questions only while they serve. Whoever lasts the whole line may carry the announcer's supper, and borrow the dinner gong. The camp will follow that gong anywhere, once.
            hidden: One of the helpers trampled the man who died last night. He has not eaten since, and wants to be taken to apologize.
            gist: The announcer's supper
            clue: A covered plate waits by the door, tagged FOR THE VOICE. Directions to ${finale} are chalked under the tray. The kitchen tells only its helpers, since it lives by the show.
            found: A notice over the stove gives the kitchen's whole position.
            rumour:
              use: hearsay
              set:
                text: Somebody at ${site_a} dishes up one plate too many.
                fact: It goes out covered, and comes back washed.
            stake: Your sister is a refugee, and washes cups for ${witness_a}. She is too proud to take your food.
            after: If the show ends, ${witness_a} serves hot water for three days, to the ounce. Otherwise ${witness_a.he} adds each dead householder to the notice.
            props: cookstove (range) in main; 2 cup rack (bottle shelf) in main; paper in cookstove; clue in door
        - use: own_event
          set:
            ago: 1
            deed: ${witness_b} was named. The crowd took four hundred cans, and trampled a brother.
            lead: Last night's winner, ${witness_b}, is still in what is left of ${site_b}.
            trade: house
            heads: 1
            hook: Last night's winner, sweeping up.
            look: The carpet is trodden black. A shape lies on the dining table under a good tablecloth.
            who: ${witness_b} lost four hundred cans, and a brother who stood in the doorway. Their old mother's house is bound to be named soon. Help bury the brother, and ${witness_b.first} hands over his lineman's gloves and cutters, and asks to come along.
            hidden: The announcer listed six jars of olives that were ordered but never arrived. ${witness_b.first} has put a carving knife in one boot.
            gist: The delivery slip
            clue: A slip from ${finale} lies on an emptied shelf, signed "Aren't you lucky, friends!" Last night's broadcast matched it word for word.
            heard_gist: A note of apology
            heard: ${witness_b} shows a note found in the dead man's hand. "Two hundred of us ate today. We had nothing else. He is the third, and we are so sorry."
            rumour:
              use: hearsay
              set:
                text: The Voice knew what was in ${witness_b.first}'s pantry down to the brand.
                fact: It knew slightly more than was there.
            stake: ${witness_b}'s brother was on your softball team. You still have his glove.
            after: If the show goes on, ${witness_b} moves in with Mother and waits in her doorway. Otherwise the knife goes back in its drawer.
            props: dining table (long table) in main; dead brother (body) in dining table; emptied shelf (shelf) in kitchen; clue in emptied shelf
      troubles:
        - use: trouble
          set:
            need: mending
            ago: 9
            problem: The transmitter had begun to cut out in the middle of addresses.
            gist: Two hundred at supper
            said: One night off the air, friends, and two hundred go hungry. One night on, and maybe somebody's trampled. Isn't that a dandy offer?
        - use: trouble
          set:
            need: hushing
            ago: 6
            problem: Street noises were getting into the broadcast, and giving the station away.
            gist: Six cans, asking nicely
            said: Asking nicely got six cans and eleven funerals. Naming names feeds the whole camp, and only kills one now and then.
        - use: trouble
          set:
            need: doctoring
            ago: 4
            problem: The announcer's throat was giving out.
            gist: The voice that feeds them
            said: If I can't read a name tonight, the camp doesn't eat. I know people have died of this voice, friends. More would die without it.
      paper_gist: The kitchen notice
      paper:
        use: paper
        set:
          form: notice
          heading: Read this before asking for seconds
          lines:
            - We are 200. We have food for today only.
            - Starved before the program began naming names, eleven. Since, none.
            - Householders killed, three. I know their names and so should you.
            - If the radio stops, I have nothing to cook. Walk, do not run, and leave the ball bats here.
          signed: ${witness_a}
      opening: Twenty dead radios line the shelves, and a live one is playing a polka. The music dips. "Tonight at six, friends, our lucky winner is somebody who sells radios! Can you guess?" Outside, a thin man stops and looks at the sign. ${patron} pulls the shade, and pushes a portable set into your arms. "Keep it on, and hear what they say about me. The station's on this block somewhere. It comes in on my fillings."
      job: ${patron} admits to buying three hundred cans, and offers thirty to have the station silenced before six. The refugees will not say where the station is. But a stranger in earphones and a muffler looks over each winner's door beforehand, and nobody has caught up yet. Track that stranger.
      choice: Silence the station and burn the book. Everyone in it is safe, and two hundred refugees start starving tomorrow. Or leave the show on the air, with ${patron} skipped as the players' price. The camp eats for a month, and somebody dies at about one door in four.
      third_stake: ${witness_c.first} is no refugee, but was once handed a dead neighbor's peaches in one of their numbered cups, and ate them. Once helped, ${witness_c.he} lends the cup. Whoever holds it up can lead the party unhurt through the crowd at the finale.
      one_role: ${one} stocked up too, and fears being named. ${cap(one.band)} do not know where the station is, and offer thirty more cans if the announcer dies.
      two_role: ${two} wants the show kept on, for a cut. ${cap(two.band)} do not know where the station is, and will jostle and misdirect anybody who is seen looking for it.
      one_temper: shrewd
      two_temper: rough
      at_start:
        use: scene
        set:
          trade: appliance store
          heads: 2
          hook: Tonight's winner is boarding up.
          look: Washing machines are lined up against the door. An old man sits by the radio, smiling.
          who: ${patron} bought the cans for ${patron.his} father, who cannot be moved and loves the program. ${cap(patron.he)} keeps the cellar locked, asks whether to load the shotgun, and will do as the players say.
          hidden: On the broadcast, someone bumps something that goes ding, like a cash register.
          props: radio in main; 2 radio shelf (shelf) in main; 3 washing machine (washer) in door; people in radio
      where: The station is broadcasting from ${finale}.
      why: The broadcasts have killed three people, and two hundred would starve without them.
      own_steps:
        - use: step
          set:
            trigger: Two o'clock.
            at: ${site_a}
            change: The announcer describes the players on the air, as friends of the hoarders. From now on stones come from the camp, and do ${hurt} to whoever leads the way, once on each trip.
            stop: Change coats and hats, or be seen serving soup.
        - use: step
          set:
            trigger: Four o'clock.
            at: ${site_b}
            change: Six frightened hoarders gather here with ax handles, and march off to ambush the crowd at ${start}. They break four refugees' heads before the show.
            stop: Promise them silence by six, or have ${witness_b} send them home.
      deadline:
        use: step
        set:
          trigger: Six o'clock.
          at: ${start}
          change: A drum roll, and the name is read. The camp gets to its feet.
          stop: Reach the microphone first.
      finale_trade: grocery
      finale_hook: Empty shelves, and on the air.
      threat:
        use: threat_kit
        set:
          name: The Studio Audience
          sort: people
          foe: Staff
          arms: tire iron
          look: A sign says SOLD OUT OF EVERYTHING. A wire runs up the flagpole, and the wall thumps faintly.
          why: The delivery drivers who carried all those cans to all those cellars camp in ${lair}, ashamed. ${villain} broadcasts from ${vault}, and unlocks it for anyone who knocks. The announcer fights as a Local.
          want: To finish the book. They have eaten no more than the refugees, and it shows.
          tactics: They charge from ${lair} behind trains of shopping carts, pin intruders to a wall, and close in with tire irons.
          weakness: Every third round a red bulb flashes for studio silence, and they freeze for that round.
          peace: Knock with the announcer's supper from ${site_a}, or say that you have a hoarder to report. They take your guns and show you through.
          signs:
            - Every van at the curb is missing its battery.
            - A red bulb lights, and all noise inside stops.
            - A washed plate waits on the front step.
          alarm:
            - Skip. The record jumps.
            - Stand by. Cart wheels squeak in ${lair}.
            - Bulletin. Listeners are told that there are visitors.
            - Dead air. The red bulb goes out, and they charge.
          props: 4 shopping cart in lair; transmitter (switchboard) in vault; announcer (person) in vault; 2 van (truck) in street; flagpole (pole) in street
      rooms:
        - use: room_kit
          set:
            role: entry
            label: sales floor
            furniture: shelves
            detail: Bare shelves, dusted daily. A banner still says STOCK UP, NO LIMIT.
            type: grocery
            props: banner (sign) in here
        - use: room_kit
          set:
            role: lair
            label: stockroom
            furniture: bunks
            detail: Three delivery slips are pinned over the bedrolls, edged in black crayon.
            type: stockroom, butchery
            props: 3 bedroll (mattress) in here
            way:
              use: way_kit
              set:
                label: Van dock
                through: door
                text: Dead batteries are stacked against it, leaking. Shoving through takes ${check.brawn}; the acid ruins one thing that you carry.
        - use: room_kit
          set:
            role: vault
            label: order office
            furniture: desks
            detail: The microphone stands against a cash register, which dings when bumped.
            type: office
            props: cash register (till) in here
        - use: room_kit
          set:
            label: battery room
            furniture: machines
            detail: Van batteries, charged by bicycle. One pulled clip silences the station until a driver comes.
            type: battery room
            props: 2 battery rack in here; bicycle in here
            way:
              use: way_kit
              set:
                label: Aerial hatch
                through: roof
                text: The live wire goes in here too. Pass ${check.agility}, or take ${hurt} while every radio on the block squawks.
        - use: room_kit
          set:
            label: produce room
            furniture: crates
            detail: Wax fruit from the displays. Every piece has tooth marks.
            type: stockroom
            props: 2 wax fruit bin (produce bin) in here
            way:
              use: way_kit
              set:
                label: Soundproofed window
                through: window
                text: A mattress plugs it. Pull that out, and in five minutes a driver comes to shush the street.
        - use: room_kit
          set:
            label: cutting room
            furniture: tables
            detail: Scraped clean. The bare meat hooks slide on a rail, at the height of a driver's collar.
            type: butchery
            props: hook rail (meat rail) in here
            way:
              use: way_kit
              set:
                label: Carcass chute
                through: wall
                text: Too slick to climb back. Stop yourself with ${check.brawn}, or set the hooks ringing and tick the alarm.
      asides:
        - use: scene
          set:
            trade: music store
            condition: shambles
            hook: Only the polkas were taken.
            front: A tuba has been thrown halfway through the window, and abandoned.
            look: Every record bin is full but one. A booth in the corner says CUT YOUR OWN DISC.
            hidden: The booth winds by hand, and records one minute. The announcer is sick of polkas by now, and puts on any new disc without listening to it first. The drivers do the same. Whatever the players record, the whole camp will hear on the air, and will follow for one evening.
            stash: inside the upright piano, on the strings
            props: recording booth (phone booth) in main; empty bin (record bin) in main; upright piano (piano) in main; secret in recording booth
      goal: Here are the transmitter and the delivery book. If loose, the announcer reaches the microphone and describes the break-in, live, like a ball game. Ripping out the cable takes the lineman's gloves, or ${check.education} to avoid ${hurt_badly}. Ten minutes after the commentary starts or the cable comes out, the refugees surround the store, banging cups. The dinner gong will lead them off, and so will a homemade record if the cable is still in. Otherwise each player pushes through with ${check.brawn}, or takes ${hurt}. If the players let the show go on, ${villain.first} will skip one name of their choosing, and hands them the microphone to read out the next.
      endings:
        - Signing Off. Six o'clock passes in silence. ${patron} and the old man sleep safe. The camp waits three days beside its radios, then takes to the highway, leaving behind those who cannot walk.
        - After These Messages. Another name is read, and the camp eats. It lasts the month, and seven more householders die. ${villain} thanks the players on the air every night, so all the widows know their names.
        - The Grand Prize. The crowd reaches ${start}, and somebody fires. Nineteen die, ${patron} among them, and the shop burns with whatever was in it. The polka plays until morning.
      tries:
        - Collecting quietly from the book. Nobody opens up for the asking. With ${check.manipulate} and a drawn gun, one door yields one day's food; a failure draws a shot, for ${hurt_badly}. The players are the crowd now, every day.
        - Emptying the cellar first. The radio will promise three hundred cans. If the crowd counts fewer on the sidewalk, it comes in to look. Either way the old man has nothing, and tomorrow there is another name.
        - Reading out a false address. It works once. The camp goes hungry, two of its sick die, and tomorrow's crowd brings ball bats.
      nudge: The polka dips. "And a big hello to ${witness_b}, last night's winner! We're all so sorry, friends."
      too_soon: 'A driver takes the microphone, and reads badly. The book is still there, and the drivers offer the same terms: one name skipped.'
      weather: A brown, heavy day, with ash in the air. The same polka comes from window after window.
      refuge: The walk-in cooler at ${site_a} is empty. With the door shut, the polka cannot be heard.
      encounters:
        - A stout man in a coat too big for him is practicing looking hungry in a window. He offers ten cans to learn whether he is in line to win.
        - A single can rolls out of an alley and down the gutter. Thirty people see it. Anyone in the way needs ${check.agility}, or takes ${hurt} underfoot.
        - Two children are unscrewing house numbers and swapping them, at a can a door. The widow who has just become number 14 does not know.
        - A woman in a fur coat is burying canned hams in a flower bed, with a prayer book open in case anyone looks. She asks the players to be mourners.
      rumour:
        - use: hearsay
          set:
            text: It's the government broadcasting. They've got files on everybody.
            truth: half
            fact: There are files. No government is left to read them.
        - use: hearsay
          set:
            text: Hang a white towel out and the crowd passes you by.
            truth: 'false'
            fact: Last night it was used to carry peaches.
      ties:
        - You bought rather a lot of canned goods yourself, that last week. You listen every night.
        - You went along with the crowd once. It was the best meal of your life, and you saw the doorway afterward.
        - ${patron}'s father gave you your first job, and still asks whether you are keeping warm.

hunt_twists_1:
  extends: twist
  rows:
    - id: killed-beating
      when: {story: understudy}
      weight: 200
      text: It killed ${extra}, who was beating ${villain} with a poker. It has hurt nobody else. If told, ${patron.first} wants ${villain.first} hanged for covering it up.
      reread: It held the beam at ${site_b} because it had sworn never to cost another life.
      cue: 'In ${vault}, it replays the killing unasked: ${extra.first} shouting, ${villain.first} begging, and one polite "Let me carry that." Then it holds out its wrists.'
      after: If the creature burns, ${patron.first} calls the debt paid. If it lives, it confesses to everyone. ${patron.first} demands a trial, and cannot find a neighbor who will sit on the jury.
    - id: alive-having
      when: {story: understudy}
      weight: 200
      text: ${extra} is alive. ${cap(extra.he)} was sick of night work, taught the creature the job, and hid in an attic, unknown even to ${villain.first}. Now ${extra.he} is jealous of its good name.
      reread: The tobacco from ${site_a} was for ${extra.him}. Outside that shop, show a basket being hauled up to a smoky attic, and a voice like the watch's, swearing.
      cue: ${extra.first} trails the players into ${vault}, in pajamas, smoking, and demands the coat. "Burn the thing, and I'll come home." ${villain.first} goes gray, and covers an old scar.
      after: If the nest burns, ${extra.first} comes home to an empty house, and shouts at the neighbors. If the eggs hatch in peace, one adopts ${extra.him}, and does the loafing so well that ${extra.he} takes up work.
    - id: knew-along
      when: {story: faithful-carrier}
      weight: 200
      text: ${patron} knew all along, and was made to pick the names, choosing those likeliest to survive. ${two}, if told, wants ${patron.first} hanged.
      reread: At ${site_b} the carrier also recognized the handwriting.
      cue: In ${vault}, ${villain.first} deals out the envelopes, and lays an old birthday card from ${patron.first} beside them. "Same handwriting," ${villain.he} says.
      after: If the letters go out, twelve households know that handwriting, and the post office is burned by Sunday. If the letters burn, so does the proof, and ${villain.first} asks the players to let it.
    - id: twelfth-letter
      when: {story: faithful-carrier}
      weight: 200
      text: The twelfth letter is for ${patron}, who has a bad heart and suspects nothing. ${villain} has loved the postmaster silently for years. The garrison lets no neighbor stand in.
      reread: At ${site_b} the carrier stood firm through eleven names, and ran at the last.
      cue: The sack holds only eleven letters. ${villain.first} draws ${patron.first}'s from a breast pocket, and turns scarlet. "Years, I've been meaning to hand ${patron.him} something. Not this."
      after: If the letters go out, ${patron.first} signs neatly, and dies on the third day of digging. If they burn, ${villain.first} writes a thirteenth, and asks the players to deliver it.
    - id: four-cans
      when: {story: friendly-voice}
      weight: 200
      text: All but four of ${patron}'s cans were left secretly on sick refugees' blankets, and ${patron.he} cannot pay. A crowd that finds nothing will assume the worst.
      reread: The count at ${site_a} leaves out the sick, whom somebody else has been feeding.
      cue: ${villain.first} holds up an empty can, one of hundreds left for the sick by some unknown saint, and looks up the order number on its lid. It is ${patron.first}'s.
      after: The players are paid four cans and an apology. If the show ends, ${patron.first} takes in the sick, with nothing to give them. If ${patron.his} name is skipped, ${patron.he} lines up at ${site_a} with two numbered cups.
    - id: book-ends
      when: {story: friendly-voice}
      weight: 200
      text: The book ends with ${villain}'s own mother, who has a shotgun and will use it. The drivers allow only one name to be skipped, and it was to be hers.
      reread: The announcer wrote the note at ${site_b}, thinking of another doorway.
      cue: In ${vault}, ${villain.first} covers the microphone and turns to the book's last page. "That's Mother. You can have the skip, friends, but I was saving it."
      after: If the show ends, the mother complains that her program is off. If it goes on with ${patron.first} skipped, ${villain.first} reads her name on the last night, as cheerfully as ever. She is the last to die.

hunt_own_beats_1:
  extends: beat
  rows:
    - id: hunt-understudy
      when: {story: understudy, slot: hunt lure}
      always: true
      label: To lure, somebody to help
      text: Outside ${site}, heavy things have been carried to doorsteps since the shooting, each with a smear of pale blood. Connecting them takes ${check.senses}. It cannot pass anyone who is struggling with a load.
    - id: hunt-faithful-carrier
      when: {story: faithful-carrier, slot: hunt lure}
      always: true
      label: To lure, a raised flag
      text: Every mailbox near ${site} is empty, with its flag neatly lowered. Finding the same resoled heel at each takes ${check.senses}. Hunted or not, the carrier cannot pass a box with its flag up.
    - id: hunt-friendly-voice
      when: {story: friendly-voice, slot: hunt lure}
      always: true
      label: To lure, bad reception
      text: The radio at ${site} keeps getting tuned by somebody who reaches in at the window. Finding the knee prints takes ${check.senses}. The announcer cannot bear to hear the program off its station, and will come to fix it.
    - id: hunt-understudy-hide
      when: {story: understudy, slot: hunt hide}
      always: true
      label: To hide, a closed curtain
      text: The bloody trail near ${site} passes close under every window but one, where somebody was bathing behind a sheet. Seeing why takes ${check.senses}. It respects privacy, and will never look behind a hung sheet.
    - id: hunt-understudy-close
      when: {story: understudy, slot: hunt close}
      always: true
      label: To close, after you
      text: A deaf old man near ${site} says that he and the night watch once stood an hour at one doorway, each waving the other through. Getting the story takes ${check.manipulate}. Say "After you" twice, and it gives in and enters anything.
    - id: hunt-understudy-strike
      when: {story: understudy, slot: hunt strike}
      always: true
      label: A helping hand
      text: A cornice falls toward the players. The creature catches it, and stands there bleeding, in easy range. "Mind how you go." Taking the weight with ${check.brawn} earns thanks, and one new habit. Otherwise it must drop it, for ${hurt} to the nearest.
    - id: hunt-friendly-voice-strike
      when: {story: friendly-voice, slot: hunt strike}
      always: true
      label: Man in the street
      text: The stranger in the earphones leans from a roof, with a bullhorn. "Friends, these people have cans!" Thirty refugees close in. Turning out pockets, with ${check.manipulate}, makes friends who know one new habit. Otherwise each player loses some food.
    - id: hunt-faithful-carrier-strike
      when: {story: faithful-carrier, slot: hunt strike}
      always: true
      label: Special delivery
      text: A bell rings, and the carrier coasts through the players on a bicycle, with dogs, handing each one a seed catalog. Running alongside takes ${check.agility}, and a block of apologies teaches one new habit. Whoever fails goes down under the dogs, for ${hurt}.

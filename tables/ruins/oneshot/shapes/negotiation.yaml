# How a negotiation is played: two demands come by go-betweens, a third is sprung at the table, and each is a round of the sitting.
# Its matters are grasping (the other side is out for what it can get) and aggrieved (it has a fair case).
# A premise marks one chip at each of its leads and one in its third_stake, writes the last demand, states its better terms in its threat's want,
# and has something go wrong after round two in its goal.
negotiation_shape:
  extends: shape
  rows:
    - when: {structure: negotiation}
      heading: The sitting
      rule: The finale is a sitting of three rounds, one for each demand below. Unless the story says otherwise, the players win a round by spending a chip (two in round three), by arguing with ${check.manipulate}, or by conceding the demand, which they must then really meet. A failed test loses the round, and ticks the alarm. Then they make the choice. Winning all three, with at most one conceded, adds the better terms, under Wants in the finale. The demand of any round that they lose must be met in full, as the price of either choice. Force or theft skips the sitting, and the better terms.
      rounds:
        - use: round
          set:
            heading: The go-betweens
            note: The other side hears that the players are coming, and sends one demand after the first lead and one after the second. The messengers can give no address. Each can reveal a smaller price. Answers wait for the sitting, where paying or pledging that price counts as conceding.
            slots: [negotiation first demand, negotiation second demand]
        - use: round
          set:
            heading: At the table
            note: A chip is anything that gives the players a hold on the other side. Each of the three leads gives one, and any good idea may earn another. Have them say why it matters. Each is spent once, but still works as a tool. If the sitting is held in a locked room, the other side unlocks it.
            slots: [negotiation last demand]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: Three leads and two go-betweens, short: 75, long: 100}}
        - {use: span, set: {what: "A faction's offer, and getting in", short: 20, long: 30}}
        - {use: span, set: {what: "The sitting, and what interrupts it", short: 35, long: 45}}
        - {use: span, set: {what: The choice and an ending, short: 30, long: 35}}
      cut: Cut the third lead, and have the second go-between simply hand over the demand and its smaller price.
      stall: If the sitting drags, the other side counts down from ten, and silence is a failed test. If the search drags, use this.

negotiation_beats:
  extends: beat
  rows:
    - id: negotiation-surety
      when: {slot: negotiation first demand}
      label: Round one, a hostage
      text: A ragpicker shouts the demand from a wall, where a stray dog has chased her. One player must stay with the other side as a hostage until the terms are carried out. Drive off the dog, with ${check.brawn} or a scrap of food, and she adds that a treasured keepsake would do instead.
    - id: negotiation-arms
      when: {slot: negotiation first demand}
      label: Round one, their weapons
      text: A one-armed man brings an empty golf bag. The other side demands every weapon that the players carry, as a pledge of good faith, with no promise to return them. His stump needs dressing. Do it, with ${check.education} or a clean bandage, and he confides that just one would do.
    - id: negotiation-guarantor
      when: {slot: negotiation first demand, matter: grasping}
      label: Round one, a guarantor
      text: An old woman has learned the demand by heart, and is too winded to finish. One player must sign as guarantor, and lose a finger if anybody on the block breaks the terms. Carry her home, with ${check.toughness}, and she gets out the rest. A pledged coat would be accepted.
    - id: negotiation-sentry
      when: {slot: negotiation first demand}
      label: Round one, a guard
      text: An Irradiated man holds out a note in tongs, while people throw cinders at him. The other side fears reprisals, and demands that the players take any beating meant for it. Shake his hand, for ${rads}, or stop the throwing, with ${check.manipulate}, and he says that a public warning to the mob would do.
    - id: negotiation-boots
      when: {slot: negotiation first demand, matter: grasping}
      label: Round one, their boots
      text: A barefoot man brings the demand. The players must hand over their boots for good, and walk home through the block without them. He has glass in his heel. Draw it, with ${check.agility}, and he says that the other side only wants to be seen winning. Bared heads would do.
    - id: negotiation-witnessed
      when: {slot: negotiation first demand, matter: aggrieved}
      label: Round one, a public reading
      text: A young man brings the demand, and stammers so badly that passers-by are mimicking him. The players must speak up for the other side at every door on the block, and be hated for it. Silence the mimics, with ${check.manipulate}, and he finishes. A promise to do it once, to ${patron}, would do.
    - id: negotiation-singing
      when: {slot: negotiation first demand, tone: mixed}
      label: Round one, by singing telegram
      text: A messenger in a pillbox hat sings the demand to the tune of Happy Birthday. The players must surrender all the food that they carry, as a deposit. His voice cracks before verse two. If somebody at the table sings along, he recovers, and verse two settles for one can.
    - id: negotiation-sandwich
      when: {slot: negotiation first demand, tone: mixed}
      label: Round one, by sandwich board
      text: A man walks by in a sandwich board. Its front demands that a player wear it for a month, lettered WE WERE WRONG. He is paid by the mile, and will not stop. Catching up to read the back takes ${check.agility}. It says OR ONE AFTERNOON, IF RAINING.
    - id: negotiation-fee
      when: {slot: negotiation second demand, matter: grasping}
      label: Round two, expenses
      text: A woman brings the note on top of a load of kindling, and her pack frame breaks. The other side demands twenty scrap from each player, for its expenses. Mend the frame, with ${check.education}, and she repeats what she overheard. It would settle for five.
    - id: negotiation-labor
      when: {slot: negotiation second demand}
      label: Round two, a month's work
      text: The go-between has fallen through a cellar grating, and calls the demand up from below. Each player must haul water for a month, for whomever the other side names. Lift him out, with ${check.brawn}, and he says that a week would do. A failure costs ${hurt}, and he stays sullen.
    - id: negotiation-apology
      when: {slot: negotiation second demand, matter: aggrieved}
      label: Round two, an apology
      text: Two neighbors are twisting the go-between's arm for an address that she does not have. Her note demands that a player kneel in ${street} for a day, to apologize for how the block has behaved. Free her, with ${check.brawn} or ${check.manipulate}, and she says that a written apology would do.
    - id: negotiation-medicine
      when: {slot: negotiation second demand, matter: grasping}
      label: Round two, their medicine
      text: The go-between faints in the road, and the note blows toward a hot puddle. It demands all the players' medicine and dressings, and any that they find this month. Catch it dry, with ${check.agility}, and the postscript can still be read. One dose would do. Fishing it out wet costs ${rads}.
    - id: negotiation-tithe
      when: {slot: negotiation second demand, matter: grasping}
      label: Round two, a share
      text: A debtor is working off his account by carrying messages. The other side demands a third of all that the players scavenge for a year. He asks for something to eat. Feed him, or win him with ${check.manipulate}, and he says that any one thing that works would be taken instead.
    - id: negotiation-truthful
      when: {slot: negotiation second demand, matter: aggrieved}
      label: Round two, a secret
      text: A deaf woman holds up a slate. The other side will trust only people who have something to lose. Each player must write down the worst thing that they have done, and sign it. Talk with her by signs, with ${check.senses}, and she adds that one player's, spoken in private, would do.
    - id: negotiation-parrot
      when: {slot: negotiation second demand, tone: mixed}
      label: Round two, by parrot
      text: A parrot lands on a gutter, and demands all the players' bedding, and their coats. It has also heard the other side talking in private. Coax it down with a cracker, or climb up with ${check.agility}, and it adds, in a tired voice, "Oh, I'd take a pair of dry socks."
    - id: negotiation-rivals
      when: {slot: negotiation second demand, tone: mixed}
      label: Round two, in duplicate
      text: Two go-betweens arrive, fighting over the tip, and tear the note. One half demands that the players wash all the other side's laundry, which has been saved up for some time. Part them, with ${check.brawn}, or tip both, to get the other half. It says, "But start high. The shirts are the main thing."
    - id: negotiation-favor
      when: {slot: negotiation last demand}
      label: Round three, a favor
      text: ${villain} demands one favor from each player, to be named later and not refused. Have each player who concedes swear to it aloud. It will be a night's dangerous work.
    - id: negotiation-name
      when: {slot: negotiation last demand}
      label: Round three, the blame
      text: ${villain} demands that the players call the terms their own idea. If they concede, whoever suffers by the bargain will come to them about it.

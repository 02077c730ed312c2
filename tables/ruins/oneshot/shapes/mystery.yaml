# How a mystery is played: the players gather Proof, keep hold of it, and are believed or not when they accuse.
# Its matters are accused (a living neighbor is blamed) and belief (the block has a wrong theory).
mystery_shape:
  extends: shape
  rows:
    - when: {structure: mystery}
      heading: The case
      rule: The block believes in ${subject}. To change its mind, the players collect Proof. Unless the story says otherwise, give 1 for each thing so marked, 1 for helping the witness of the last-listed lead, and 1 for any good evidence of their own. Count it when they accuse. With 4 or more, they are believed. With 2 or 3, it takes ${check.manipulate}. With fewer, or on a failure, the clock runs on, and they may try again with new Proof. Hiding the truth needs no Proof, and nor does force or cunning.
      rounds:
        - use: round
          set:
            heading: Building the case
            note: Tell the players what Proof is for. Play one of these after their first lead, and the other after their second. Neither costs story time, unless it says so.
            slots: [mystery test, mystery setback]
        - use: round
          set:
            heading: The accusation
            note: They can call the neighbors together at any time, and make the case in their own words. Play this scene the first time, before counting. Once they are believed, the block stops acting on its mistake. The culprit, and any other danger, must still be faced.
            slots: [mystery objection]
      scenes:
        - {use: span, set: {what: Characters and the opening, short: 20, long: 30}}
        - {use: span, set: {what: "The first lead, and a test of the block's theory", short: 35, long: 45}}
        - {use: span, set: {what: "Two more leads, a setback and the factions", short: 50, long: 70}}
        - {use: span, set: {what: The finale, short: 35, long: 45}}
        - {use: span, set: {what: "The choice, and any accusation", short: 30, long: 35}}
        - {use: span, set: {what: An ending, short: 10, long: 15}}
      cut: Cut the second scene of the case, then the third lead. With that lead cut, 3 Proof is enough to be believed.
      stall: Have each player name a suspect and a reason, and say which guess is warmest.
mystery_beats:
  extends: beat
  rows:
    # A chance to win Proof. Every premise here has its own, so these two are a fallback for users' premises.
    - id: mystery-three-accounts
      when: {slot: mystery test}
      label: Word for word
      text: Three neighbors tell the accepted story in exactly the same words. Questioned apart, with ${check.manipulate}, each admits to having it from the other two. That is Proof. On a failure they close ranks.
    - id: mystery-ash-can
      when: {slot: mystery test}
      label: In the ashes
      text: A rag burner was handed some papers by ${caller}, and has just lit them. Snatching one out, with ${check.agility}, wins Proof. A miss does ${hurt}, and saves only a blank corner.
    # Somebody or something threatens what they have.
    - id: mystery-jostled
      when: {slot: mystery setback}
      label: A friendly arm
      text: A hanger-on of ${two.band} falls into step, asks how the case is going, and picks a pocket. Catch the hand with ${check.senses}. Otherwise 1 Proof is gone, until they buy it back at ${two.home} with a weapon.
    - id: mystery-improved
      when: {slot: mystery setback}
      label: Too much help
      text: A hanger-on of ${one.band} offers to swear to anything. Accepting adds 1 Proof. At the accusation, a player must steer the liar through it with ${check.manipulate}, or lose that Proof and 1 more.
    - id: mystery-bereft
      when: {slot: mystery setback}
      label: Only to look
      text: A shaking old man, who cannot bear to doubt what the block believes, asks to hold their best evidence. Refusing takes ${check.manipulate}, or costs 1 Proof. Given it, he makes for a drain. Stop him with ${check.agility}, or lose it.
    - id: mystery-short-cut
      when: {slot: mystery setback}
      label: A false appointment
      text: A note promises the whole story, in a cellar. The door is wedged behind them, and a voice demands their evidence. Pass 1 Proof under it, or break out with ${check.brawn}. Each failure takes half an hour.
    - id: mystery-sworn-book
      when: {slot: mystery setback}
      label: Sign here
      text: Six neighbors bar the way with a paper saying that the matter is settled. Signing costs 1 Proof, since it will be read back to them. Pushing through takes ${check.brawn}, and whoever fails takes ${hurt}.
    - id: mystery-confession
      when: {slot: mystery setback, matter: accused}
      weight: 2
      label: The story grows
      text: A woman on a step is telling a crowd that she saw the accused up to no good. She saw nothing. Trip her on one detail, with ${check.senses}, or lose 1 Proof. She only wanted to be listened to.
    - id: mystery-comfort
      when: {slot: mystery setback, matter: belief}
      weight: 2
      label: Leave us this
      text: A widow has heard that they doubt what everybody knows, and asks what they have found. Told gently, with ${check.manipulate}, she keeps it to herself. A lie or a failure sends her from door to door against them, which costs 1 Proof.
    - id: mystery-rival
      when: {slot: mystery setback, tone: mixed}
      label: A rival sleuth
      text: A boy with a mail-order detective badge has been following them, and has a theory involving twins. Swear him in and give him a job, or he tells everybody that it is their theory, which costs 1 Proof.
    - id: mystery-goat
      when: {slot: mystery setback, tone: mixed}
      label: Exhibit A
      text: A goat takes the bag with their evidence in it, and climbs a fire escape. Follow with ${check.agility}, or tempt it down with a meal. After a failed climb it has chewed 1 Proof past recognition.

    # What is said against them when they accuse.
    - id: mystery-who-pays
      when: {slot: mystery objection}
      label: Hired tongues
      text: ${two} asks what ${patron} has promised them. Giving up the pay, aloud, adds 1 Proof. Keeping it takes ${check.manipulate}, or costs 1.
    - id: mystery-character
      when: {slot: mystery objection}
      label: A good character
      text: An old woman tells how ${villain} once sat up nine nights with her. It is true. A player who grants it, and says something fair of the culprit, adds 1 Proof. Shouting her down costs 1.
    - id: mystery-how-got
      when: {slot: mystery objection}
      label: Clean hands
      text: ${two} asks each player what they have broken, taken or lied about since they were hired. If all own up, add 1 Proof. Anyone who leaves something out makes ${check.manipulate}, or costs 1.
    - id: mystery-stone
      when: {slot: mystery objection}
      label: The first stone
      text: Half a brick comes out of the crowd, and does ${hurt} to the speaker. Finishing the sentence, with ${check.toughness}, adds 1 Proof. Striking back costs 1.
    - id: mystery-surety
      when: {slot: mystery objection}
      label: A pledge
      text: A neighbor says that talk is cheap. A player who lays down every weapon and possession as a pledge adds 1 Proof. If they are disbelieved, it is all forfeit.
    - id: mystery-already-done
      when: {slot: mystery objection, matter: accused}
      weight: 2
      label: Too late to be wrong
      text: The man who has been loudest against the accused cannot afford to be wrong, and roars over every word. Promise that he will not be punished, which angers ${patron}, or outshout him with ${check.toughness}. Otherwise lose 1 Proof.
    - id: mystery-fools
      when: {slot: mystery objection, matter: belief}
      weight: 2
      label: Nobody's fools
      text: A gray-haired man asks quietly whether they are calling the whole block fools. A player who tells of being taken in once, and by what, adds 1 Proof. Any answer that amounts to yes costs 1.
    - id: mystery-deaf
      when: {slot: mystery objection, tone: mixed}
      label: Once more, for Grandpa
      text: An ancient neighbor, whom many will follow, has missed the whole thing. One player must put it down his ear trumpet in ten words or fewer. Managing it adds 1 Proof. An eleventh word costs 1.

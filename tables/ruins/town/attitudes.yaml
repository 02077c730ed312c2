# What a band makes of a faction, and what a faction would do about two bands' quarrel.
attitudes:
  extends: attitude
  rows:
    - {id: bag-packed, text: "Would be gone in ten minutes if ${faction} knocked; the bag is packed."}
    - {id: join-but-one, text: "Would join ${faction} tomorrow, if a sick friend could come too."}
    - {id: decoy-store, text: "Would let ${faction} find a small hiding place, to save a large one."}
    - {id: no-names, text: "Will trade with ${faction}, but only through a stranger, and pay the stranger."}
    - {id: two-signs, text: "Ready to cheer for ${faction}, or for whoever wins instead."}
    - {id: hide-runaway, text: "Would hide anyone running from ${faction}, for one night exactly."}
    - {id: hand-over, text: "Would hand a guest over to ${faction}, after feeding the guest well."}
    - {id: counting, text: "Counting who comes and goes for ${faction}, in hope of a buyer."}
    - {id: no-gifts, text: "Would sooner starve than owe ${faction} a meal, and may."}
    - {id: any-order, text: "Glad of ${faction}, or of anyone who will say what to do."}
    - {id: recognized, text: "Afraid of being recognized by somebody among ${faction}, and will not say who."}
    - {id: in-writing, text: "Would do nearly anything for ${faction}, given protection in writing."}
    - {id: play-sick, text: "Prepared to fake a fever whenever ${faction} come recruiting."}
    - {id: burn-first, text: "Would spoil every scrap here before letting ${faction} count it."}
    - {id: burial, text: "Willing to serve ${faction} in return for a proper burial, when needed."}
    - {id: wrong-way, text: "Will give ${faction} directions politely, by the most dangerous street."}
    - {id: saving-gift, text: "Hunting one good bottle, for the day a favor is needed from ${faction}."}
    - {id: test-first, text: "Would trust ${faction} after seeing how they treat a prisoner."}
    - {id: not-looking, text: "Careful not to see anything that ${faction} might ask about."}
    - {id: open-door, text: "Would unbar a neighbor's door for ${faction}, to be passed over."}
    - {id: carry-wounded, text: "Would nurse the wounded for ${faction}, and for their enemies, side by side."}
    - {id: overpay, text: "Anxious to pay ${faction} something, before a figure is named."}
    - {id: next-leader, text: "Would back ${faction} if they ever chose a leader worth having, and will say so after dark."}
    - {id: rather-unknown, text: "Would pay well to be left off any list made by ${faction}."}
    - {id: lost-kin, text: "Convinced that ${faction} could find a missing sister, if properly asked."}
    - {id: spy-out, text: "Sure that one neighbor reports to ${faction}, and feeding each a different lie."}
    - {id: dig-not-fight, text: "Will dig, haul or cook for ${faction}, but not stand guard over anyone."}
    - {id: borrowed-name, text: "Quick to threaten strangers with ${faction}, who know nothing about it."}
    - {id: impression, when: {tone: mixed}, text: "Can do a wicked imitation of ${faction}, and cannot be stopped in time."}
    - {id: snubbed, when: {tone: mixed}, text: "Offended at not seeming worth robbing to ${faction}."}
    - {id: refusal-speech, when: {tone: mixed}, text: "Longing to be invited to join ${faction}, so as to refuse."}
    - {id: homemade-badge, when: {tone: mixed}, text: "Passing for a branch of ${faction}, with a badge made from guesswork."}
    - {id: reds, when: {tone: mixed}, text: "Certain that ${faction} are Communists, but impressed by the organization."}
    - {id: suggestions, when: {tone: mixed}, text: "Would like ${faction} to read forty numbered suggestions, delivered by somebody else."}
    - {id: weather-blame, when: {tone: mixed}, text: "Inclined to blame ${faction} for damp, moths and a recurring dream."}
    - {id: smitten, when: {tone: mixed}, text: "Sweet on somebody among ${faction}, and hoping to be taken prisoner."}
    - {id: wager, when: {tone: mixed}, text: "Betting heavily on ${faction} to collapse, and open to hurrying it."}
    - {id: anthem, when: {tone: mixed}, text: "Composing an anthem for ${faction}, who would pay to prevent it."}
    - {id: wrong-idea, when: {tone: mixed}, text: "Under the impression that ${faction} are a singing group."}
    - {id: wipe-feet, when: {tone: mixed}, text: "Would surrender to ${faction} at once, provided they wiped their feet."}
    - {id: hat-price, when: {tone: mixed}, text: "Could be bought by ${faction} for a title and some kind of hat."}
    - {id: at-war, when: {tone: mixed}, text: "Officially at war with ${faction}, who have not been told."}
    - {id: report-them, when: {tone: mixed, era: shortly}, text: "Planning to report ${faction} to a congressman, once the mail resumes."}
    - {id: bad-scrap, when: {era: long}, text: "Setting aside the scrap that ticks, for paying ${faction}."}

meddlings:
  extends: meddling
  rows:
    - {id: keep-going, text: "${cap(faction)} would pay by the week to keep it going, since neither side can bargain meanwhile."}
    - {id: hostage-each, text: "${cap(faction)} would settle it by taking a hostage from each side, and need someone to choose."}
    - {id: loser, text: "${cap(faction)} would take in the losers, as labor, and pay a finder by the head."}
    - {id: lend-both, text: "${cap(faction)} would lend to both sides, through a stranger, against their bedding."}
    - {id: first-blow, text: "${cap(faction)} would pay a witness to say who started it, and will supply the name."}
    - {id: quiet-by, text: "${cap(faction)} would give a week's meals to have it quiet by morning, and not ask how."}
    - {id: guard-stays, text: "${cap(faction)} would post a guard to keep the peace, if either side could be got to ask."}
    - {id: credit, text: "${cap(faction)} would reward whoever ends it, provided that they get the credit in public."}
    - {id: overheard, text: "${cap(faction)} would buy whatever each side lets slip about the other's stores."}
    - {id: informer, text: "${cap(faction)} would pay to get their informer clear of it, without either side learning who."}
    - {id: common-enemy, text: "${cap(faction)} would hire strangers to frighten both sides into friendship, and disown them if caught."}
    - {id: example, text: "${cap(faction)} would punish both sides alike, and will spare whichever sends a gift first."}
    - {id: one-night, text: "${cap(faction)} would pay for it to boil over on a night of their choosing, while they are busy elsewhere."}
    - {id: exile, text: "${cap(faction)} would pay to have the angriest party walked to the town line, with a lunch."}
    - {id: same-table, text: "${cap(faction)} would feed both sides at one table, if somebody neutral will search them first."}
    - {id: tickets, when: {tone: mixed}, text: "${cap(faction)} would like it moved somewhere with seating, and offer a tenth of the gate."}
    - {id: apology, when: {tone: mixed}, text: "${cap(faction)} would pay for two forged apologies, delivered at the same moment."}
    - {id: wedding, when: {tone: mixed}, text: "${cap(faction)} would end it with a wedding, and will pay for any two volunteers."}
    - {id: pool, when: {tone: mixed}, text: "${cap(faction)} would pay for a draw, having somehow bet against both sides."}
    - {id: explain, when: {tone: mixed}, text: "${cap(faction)} would give a good dinner to anyone who can explain it in under a minute."}
    - {id: promised-both, when: {tone: mixed}, text: "${cap(faction)} would promise full support to both sides, then hire you to be it."}
    - {id: tug-of-war, when: {tone: mixed}, text: "${cap(faction)} would have it decided by tug-of-war, and are quietly hiring heavy cousins."}
    - {id: serial, when: {tone: mixed}, text: "${cap(faction)} would hate to see it end, and pay for nightly reports, with the voices."}
    - {id: plaque, when: {tone: mixed}, text: "${cap(faction)} would pay for a truce of any length, having already lettered the plaque."}

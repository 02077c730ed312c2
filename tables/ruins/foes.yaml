# Foes as a handout prints them, under either rule system, with their fight rating.
bestiary:
  title: Any creature
  rows:
    - {use: allout.creature, weight: 22}
    - {use: added_creature, weight: 23}

foes:
  title: A group of foes
  working: true
  params:
    foe: ${bestiary.name}
    number: 1
    boss: {default: null, help: A creature who is rated with them.}
    rated: [true, false]
    arms: {default: null, help: What a story puts in the hands of ordinary people.}
    rules: [all-out, mutant-future]
    party: {choices: 1-8, default: 4}
  internal: [creature, figure, rating]
  fixed: [number, label, stats]
  fields:
    number: ${number}
    creature: ${bestiary(name=foe)}
    figure: ${figure_of(creature.name, creature.family)}
    label: ${creature.name if number == 1 else many(number, creature.name)}
    stats: ${stat_line(creature)}
    rating:
      when: rated and rules == "all-out"
      use: rating
      with:
        enemies: ${flatten([boss, crowd_of(creature, min(number, 99)).all])}
    rising:
      when: creature.family == "zombie"
      text: Whoever ${"it kills" if number == 1 else "they kill"} rises in ${atomic.zombie(name=creature.name).rises}.

crowd_of:
  title: So many of one creature
  working: true
  params:
    one: ${bestiary}
    number: 2
  fields:
    all: {count: number, text: "${one}"}

enough:
  title: Enough of a creature to make a real fight
  working: true
  about: For a row's foes, whose words must then suit any number from two up.
  params:
    foe: ${bestiary.name}
    danger: [standard, low, high, deadly]
  roll: danger
  rows:
    low: ${pack_of(foe, 1)}
    standard: ${pack_of(foe, 1d2 + 1)}
    high: ${pack_of(foe, 1d2 + 2)}
    deadly: ${pack_of(foe, 1d2 + 4)}

too_many:
  title: Too many of a creature to fight
  working: true
  about: For a row's foes, whose words must then suit any number from two up.
  params:
    foe: ${bestiary.name}
    boss: {default: null}
    danger: [standard, low, high, deadly]
  roll: danger
  rows:
    low: ${pack_of(foe, 3, boss)}
    standard: ${pack_of(foe, 1d2 + 3, boss)}
    high: ${pack_of(foe, 5, boss)}
    deadly: ${pack_of(foe, 6, boss)}

pack_of:
  title: The fewest of a creature that reach a step of peril
  working: true
  params:
    foe: ${bestiary.name}
    step: 2
    boss: {default: null}
  rows:
    - ${fewest_foes(typical_party.members, bestiary(name=foe), bestiary(name=boss) if boss else null, peril(step).death, peril(step).wipe_out)}

peril:
  title: Steps of peril, each reached by either of two chances in a hundred
  working: true
  params:
    step: 2
  roll: step
  columns: [death, wipe_out]
  rows:
    1: [3, 1]
    2: [15, 5]
    3: [101, 5]
    4: [101, 18]
    5: [101, 36]
    6: [101, 70]

stat_line:
  title: Stat line
  working: true
  params:
    creature: ${bestiary}
    rules: [all-out, mutant-future]
  rows:
    - when: rules == "all-out"
      text: ${concat([many(creature.hp, "hp"), edges(flatten([creature.traits, creature.gear]))], ", ")}
    - when: rules == "mutant-future" and creature.family == "zombie"
      text: ${printed_zombie(atomic.zombie(name=creature.name))}
    - when: rules == "mutant-future" and creature.family != "zombie"
      text: >-
        HD ${min(3, creature.hp) if creature.family in ["people", "bandit"] else 3 * creature.hp},
        AC ${9 - sum((creature.gear where it.kind == "armor").uses)},
        ${concat((creature.gear where it.kind in ["melee", "ranged", "reaction"]).name or ["bare hands"], ", ")}

printed_zombie:
  title: A zombie's Mutant Future stat line
  working: true
  params:
    zombie: ${atomic.zombie}
  rows:
    - HD ${zombie.hd}, AC ${zombie.ac}, MV ${zombie.move}, ${zombie.attacks}, save ${zombie.save}, morale ${zombie.morale}

edges:
  title: Traits and gear, for a stat line
  working: true
  params:
    listed: {default: []}
  fields:
    each_one:
      each: listed
      text: ${it.name}${concat([" (", it.note, ")"]) if it.note else ""}${circles(it.uses) if "uses" in it and it.uses else ""}
    text: ${concat(each_one, ", ")}

circles:
  title: Uses, as circles
  working: true
  params:
    uses: ${1d6}
    rules: [all-out, mutant-future]
  roll: rules
  rows:
    all-out: "\_${repeat('○', uses)}"
    mutant-future: ${""}

figure_of:
  title: How a creature is drawn
  working: true
  params:
    name: Local
    family: people
  roll: family
  rows:
    people: ${"gunman" if name in ["Police Officer", "Soldier"] else "person"}
    bandit: gunman
    zombie: dead
    thirster: ${"dog" if name == "Thirster Bear" else "dead"}
    ogreman: giant
    autoglot: ${"person" if name == "Autoglot Thrall" else "robot"}
    robot: robot
    dog, beast: dog
    else: insect

rating:
  title: Fight rating
  working: true
  params:
    enemies: {default: ["${bestiary}"]}
    party: {choices: 1-8, default: 4}
    to_the_death: [false, true]
  fields:
    odds: ${rate_fight(typical_party.members, enemies, to_the_death)}
    too_big: ${odds.dice > 2 * party}
    word: ${rating_word(odds.wipe_out, odds.death)}
    text: ${word}${concat([" ", odds.wipe_out, "%"]) if odds.wipe_out >= 5 else ""}

rating_word:
  title: Word for a fight rating
  working: true
  params:
    wipe_out: 0
    death: 0
  roll: wipe_out
  rows:
    0-4: ${"Easy" if death < 15 else "Risky"}
    5-35: Hard
    36+: Deadly

typical_party:
  title: The survivors whom fight ratings assume
  working: true
  params:
    party: {choices: 1-100, default: 4}
  fields:
    members:
      count: party
      text: ${typical_survivor(index - (index - 1) / 4 * 4)}

typical_survivor:
  title: A survivor whom fight ratings assume
  working: true
  about: Each puts about half of their new stat points, and their first new skill, into fighting.
  params:
    place: ${1d4}
    level: {choices: 1-20, default: 1}
  roll: place
  columns: [name, agility, brawn, traits, gear]
  defaults:
    hp: 3
  rows:
    1:
      name: Gunner
      agility: ${min(5, 1 + level / 2)}
      brawn: 0
      traits: ${take([allout.skill(name='Guns'), allout.skill(name='Intuit')], 1 if level < 3 else 2)}
      gear:
        - ${weapon(name="revolver", kind="ranged", uses=4)}
        - ${weapon(name="leather jacket", kind="armor", uses=1)}
        - ${allout.special_item(name="Healing Serum", uses=1)}
    2:
      name: Brawler
      agility: 0
      brawn: ${min(5, 1 + level / 2)}
      traits: ${take([allout.skill(name='Hand-to-Hand'), allout.skill(name='Intuit')], 1 if level < 3 else 2)}
      gear:
        - ${weapon(name="fire axe", kind="melee", uses=3)}
        - ${weapon(name="leather jacket", kind="armor", uses=2)}
        - ${allout.special_item(name="Healing Serum", uses=1)}
    3:
      name: Scout
      agility: ${min(5, level / 2)}
      brawn: 0
      traits: ${take([allout.skill(name='Intuit'), allout.skill(name='Guns')], 1 if level < 3 else 2)}
      gear:
        - ${weapon(name="rifle", kind="ranged", uses=3)}
        - ${allout.special_item(name="Healing Serum", uses=1)}
    4:
      name: Medic
      agility: 0
      brawn: ${min(5, level / 2)}
      traits: ${take([allout.skill(name='Doctoring'), allout.skill(name='Hand-to-Hand')], 1 if level < 3 else 2)}
      gear:
        - ${weapon(name="knife", kind="melee", uses=3)}
        - ${allout.special_item(name="Healing Serum", uses=1)}

# Tests, and what is done with them outside a fight.
test:
  title: Test
  params:
    dice: {choices: 0-100, default: 3, help: "One for each hit point, skill, item and advantage."}
    points: {choices: 0-100, default: 0, help: Stat points to spend on turning dice to sixes.}
  fields:
    roll: ${pool((dice)d6cs>=5)}
    successes: ${min(dice, roll.successes + points)}
    passed: ${successes > 0}

contest:
  title: Contest
  params:
    dice: {choices: 0-100, default: 3}
    against: {choices: 0-100, default: 3}
  fields:
    margin: ${(dice)d6cs>=5 - (against)d6cs>=5}
    result: ${"win" if margin > 0 else "lose" if margin < 0 else "tie"}

fall:
  title: Fall
  params:
    feet: {choices: 0-1000, default: 20}
  fields:
    dice: ${feet / 10 if feet > 10 else 0}
    damage: ${(dice)d6cs>=5}

scrounge:
  title: Scrounging
  about: An hour's search. Each success is a Common item. Unique items are never found this way.
  params:
    dice: {choices: 0-100, default: 3}
    territory: [lootable, hoard, desert]
    specialist: {choices: [false, true], help: Whether the place deals in the Specialty item sought.}
  fields:
    rolled: ${0 if territory == "desert" else dice + 1 if territory == "hoard" else dice}
    roll: ${pool((rolled)d6cs>=5)}
    others: ${roll.sum - min(roll.faces where it >= 5) if roll.successes else 0}
    found: ${"nothing" if not roll.successes else "specialty" if specialist or others >= 10 else "common"}

item_uses:
  title: Uses of a found item
  fields:
    uses: ${1d6}

repair:
  title: Repair
  params:
    scrap: {choices: 0-1000, default: 2}
    skilled: {choices: [false, true], help: Whether the mender has the Repair skill.}
  fields:
    uses: ${scrap if skilled else scrap / 2}
    hours: ${uses}
    scrap_left: ${scrap - uses * (1 if skilled else 2)}

eat:
  title: Eating or drinking during an hour's rest
  params:
    dice: {choices: 0-100, default: 2}
    food: [wild, safe]
  fields:
    passed: ${food == "safe" or (dice)d6cs>=5 > 0}
    healed: ${1 if passed else 0}
    radiation: ${0 if passed else 1}

rest:
  title: A night's rest
  about: Eight unbroken hours also bring back every stat point.
  params:
    hp: {choices: 0-100, default: 1}
    most: {choices: 1-100, default: 3}
    radiation: {choices: 0-100, default: 0}
    radioactive: {choices: [false, true], help: Whether the sleeper has the Radioactive skill.}
  fields:
    hp_after: ${max(hp, min(most - radiation, hp + 1 if radioactive else most))}

dying:
  title: Rounds until death
  params:
    excess: {choices: 0-100, default: 0, help: Damage past zero hit points.}
  fields:
    rounds: ${max(0, 1d6 - excess)}
    dead: ${rounds == 0}

serum:
  title: Healing Serum
  fields:
    healed: ${1d6}

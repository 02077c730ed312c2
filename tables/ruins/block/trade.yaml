# Stalls, and the countable things that a block holds.
measure:
  title: What one use of a supply is
  working: true
  params:
    kind: [food, water, light, fuel, medicine]
  roll: kind
  rows:
    food: meal
    water: quart of water
    light: hour of light
    fuel: gallon of fuel
    medicine: dose of medicine

any_wares:
  title: What a peddler carries
  working: true
  rows: [food, light, medicine, arms, tools, clothes]

stall:
  title: What somebody sells, and at what price
  about: Long after, prices are in scrap. Shortly after, they are in whichever supply the seller is short of.
  params:
    sells: [food, water, light, fuel, medicine, arms, tools, clothes]
    era: [shortly, long]
  internal: [taken, prized, wares]
  fields:
    taken: {link: "['food', 'water', 'fuel']", when: it != sells}
    prized: {link: "['food', 'water', 'light', 'fuel', 'medicine']", when: it != sells and it != taken}
    wares: {use: ware, count: 3, unique: true, with: {kind: "${sells}"}}
    goods:
      count: 3
      fields:
        item: ${ruins.item(wares[index], "Specialty" if sells in ["medicine", "arms"] else "Common")}
        cost: {text: "${item.scrap}", choices: 1-100}
        price: ${many(cost, measure(taken)) if era == "shortly" else concat([cost, " scrap"])}
    craving: {use: craving, with: {kind: "${prized}"}}

supply:
  title: A store of food, water, light, fuel or medicine
  working: true
  params:
    kind: [food, water, light, fuel, medicine]
    buildings:
  internal: [amount_said]
  fields:
    what: ${ware(kind)}
    amount: {text: "${1d4 + 1 if kind in ['fuel', 'medicine'] else 2d6 + 2}", choices: 1-1000}
    amount_said: ${many(amount, measure(kind))}
    place: {link: buildings, when: "it.sort in ['vacant', 'wreck']", keep: it.sort != "hoard", else: {link: buildings, when: it.sort != "hoard"}}

answer:
  title: What one of a block's problems needs, if anything, and where it lies
  working: true
  params:
    problem:
    buildings:
  fields:
    item: ${problem.needs}
    place:
      link: buildings
      when: item and it.situation != problem and it.sort in ["vacant", "wreck"] and not (it.is_stripped or it.fate.name == "claimed")
      keep: item and it.situation != problem and it.sort != "hoard"
      else: {link: buildings, when: item and it.situation != problem and it.sort != "hoard", else: null}

# The tables that say what play leaves behind. The other files here add their rows.
aftermath:
  title: What is going on in a building that play has changed
  working: true
  about: It stands in for a situation. Its foes and its cache are those that were left there.
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    what: [burnt, stripped, infested, cleared, emptied, abandoned, vacated, risen, bereaved, parted, relieved, robbed, claimed, outpost, unheld, seat]
    fate: ${ruins.fate}
    heads: 3
    leader: ${person}
    band: the neighbors
    late: Irma Novak
    creed: ${ruins.creed}
  deck: true
  columns: [hook, look]
  choices: {foe: bestiary.name, foes: 1-100, sells: [food, water, light, fuel, medicine, arms, tools, clothes]}
  internal: [props, says, offers, asks, crossed]
  defaults:
    front: null
    who: null
    hidden: null
    sight: null
    night: null
    props: ${concat([fate.props, "foes in cellar" if fate.foe and fate.heads else null], "; ") or null}
    foe: ${fate.foe}
    foes: ${fate.foes or 1}
    avoid: ${fate.avoid}
    prize: ${fate.prize}
    cache: ${fate.cache}
    sells: null
    says: null
    offers: null
    asks: null
    crossed: null
    cast:
      when: says
      text:
        - use: part
          set: {who: "${leader}", says: "${says}", offers: "${offers}", wants: "${asks}", crossed: "${crossed}"}
    unlock: ${fate.unlock}
    obstacle: null
    way_out: null
    wants: null
    needs: null
    gang: null
    badge: null
    habit: null
    weakness: null
  rows: []

tidings:
  title: How something that happened was seen, talked of, and may be followed up
  working: true
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    sort: [avengers, notice, gift, order, barricade, spread, walkers, rising, drifters, tenants, taken_in, perished, quarrel, rot, restock, dearer, cheaper, losses, recruits, roadblock, captured, repulsed, withdrawn, broken_up, founded, fading, all_clear, fire, robbery, death, clearing, lodgers, kindness, insult, oath, parting]
    place: Novak's Grocery
    street: Canal Street
    band: the neighbors
    rival: the strangers
    someone: Irma Novak
    goods: water
  deck: true
  columns: [seen, heard]
  defaults:
    title: null
    hook: null
    notice: null
  rows: []

talk:
  title: What is said in the street of a place, and how true it is
  working: true
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    place: Novak's Grocery
    street: Canal Street
  deck: true
  columns: [text, truth, fact]
  choices: {truth: ["true", "false", half]}
  rows: []

opening_for_trouble:
  title: Something that can happen tonight at any place
  working: true
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    place: Novak's Grocery
    street: Canal Street
  deck: true
  columns: [title, hook]
  rows: []

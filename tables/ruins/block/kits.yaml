# The tables that the other files here add rows to. Their parameters are the tags that a row may
# test and the slots that it may print; each comes from the building or recipe that rolls it.
situation:
  title: What is going on in a building
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    state: [empty, sealed, ransacked, wreck, occupied, hiding, trapped, visitors, guarded, digging, crowd, horde]
    sort: [vacant, wreck, peopled, secret, mobbed]
    condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles, burnt-out, rubble]
    kind: shop
    family: [shop, home, tower, works, civic]
    trade: diner
    heads: 3
    ransacked: [false, true]
    band: [locals, staff, military, police, civil defense, scavengers, raiders]
    hideout: basement
    leader: ${person}
    second: ${person}
    stranger: ${person}
    friend: ${neighbor.leader}
    other: ${neighbor}
    source: ${neighbor}
    street: the street
    owner: ${surname}
    goods: ${stock}
  deck: true
  columns: [hook, look]
  choices: {foe: bestiary.name, foes: 1-100, sells: [food, water, light, fuel, medicine, arms, tools, clothes]}
  internal: [props, rules_out]
  defaults:
    who: null
    hidden: null
    unlock: null
    obstacle: null
    way_out: null
    wants: null
    foe: null
    foes: 1
    avoid: null
    cache: null
    prize: null
    props: null
    sight: null
    cast: null
    sells: null
    gang: null
    badge: null
    habit: null
    weakness: null
    night: null
    needs: null
    rules_out: null
  rows: []

quarrel:
  title: Two groups whose wants collide
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    one: ${neighbor.leader}
    two: ${neighbor.leader}
    site: ${neighbor}
  deck: true
  columns: [title, summary, one_wants, two_wants, truth, ignored, stake]
  internal: [props, falls_on, leaves, rules_out]
  defaults:
    props: null
    falls_on: null
    leaves: null
    needs: null
    rules_out: null
  rows: []

tie:
  title: A link between two buildings
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    here: ${neighbor}
    there: ${neighbor}
    adjacent: [false, true]
  deck: true
  columns: [text]
  internal: [mark, props, far_props, rules_out]
  defaults:
    props: null
    far_props: null
    mark: null
    needs: null
    rules_out: null
  rows: []

encounter:
  title: Street encounter
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    about: ${neighbor}
    stranger: ${person}
  deck: true
  columns: [text]
  choices: {foe: bestiary.name, foes: 1-100}
  defaults:
    foe: null
    foes: 1
    avoid: null
    cast: null
  rows: []

night_encounter:
  title: Street encounter after dark
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    about: ${neighbor}
    stranger: ${person}
  deck: true
  columns: [text]
  choices: {foe: bestiary.name, foes: 1-100}
  defaults:
    foe: null
    foes: 1
    avoid: null
    cast: null
  rows: []

nightfall:
  title: What changes on a block after dark, and what the morning shows
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    here: ${neighbor}
    there: ${neighbor}
    street: the street
  deck: true
  columns: [text, dawn]
  rows: []

rumour:
  title: Rumor
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    about: ${neighbor}
  deck: true
  columns: [text, truth, fact]
  choices: {truth: ["true", "false", half]}
  rows: []

menace:
  title: Who comes when there is noise
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    street: the street
    stranger: ${person}
  about: Without a number of foes, there are too many to fight.
  deck: true
  columns: [name, foe, foes, minutes, sign, comes, avoid]
  choices: {foe: bestiary.name, boss: bestiary.name, foes: 1-100}
  internal: [rules_out]
  defaults:
    foes: null
    boss: null
    habit: null
    weakness: null
    cast: null
    needs: null
    rules_out: null
  rows: []

fixture:
  title: Something to meddle with
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    near: ${neighbor}
  deck: true
  columns: [name, shape, text]
  fixed: [shape]
  internal: [piece, rules_out]
  defaults:
    piece: null
    needs: null
    rules_out: null
  rows: []

floor:
  title: A floor of a skyscraper
  params:
    era: [shortly, long]
    tone: [mixed, grim]
    zone: [offices, shops, apartments, hotel, roof]
    damaged: [true, false]
    ransacked: [false, true]
  deck: true
  columns: [label, art, note, text]
  fixed: [art]
  internal: [props]
  choices: {foe: bestiary.name, foes: 1-100}
  defaults:
    foe: null
    foes: 1
    avoid: null
    prize: null
    props: null
  rows: []

neighbor:
  title: A place off the map
  working: true
  about: Stands in for another building when there is none, as for a skyscraper on its own.
  internal: [text, called, scene, sort, state, family, trade, heads, is_stripped]
  fields:
    text: ${name}
    called: ${name}
    name:
      deck: true
      rows:
        - the laundry across the street
        - the rooming house on the corner
        - the bus depot a block north
        - the bakery next door
        - the garage down the alley
    scene: null
    is_stripped: false
    sort: peopled
    state: occupied
    family: shop
    trade: shop
    heads: 3
    leader:
      use: person
      with:
        lives_at: ${this}
      on_demand: true
    band: {text: "the ${family(leader.last)}", on_demand: true}

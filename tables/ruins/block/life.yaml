# What joins a block's buildings into a place.
street_life:
  title: The life of a block
  working: true
  params:
    buildings:
    streets:
  public: [fixtures]
  internal: [groups, visiting, hosts, extras]
  past: [groups, visiting, hosts, haven, remedy, fixtures]
  fields:
    # Where the sources leave fewer than two groups, visitors camp in empty buildings.
    groups: ${count(buildings where sort_of(it.own_state) == "peopled" and it.own_heads > 1)}
    visiting: {link: "[0, 1, 2]", when: it + groups >= 2, first: true}
    hosts:
      count: visiting
      link: buildings
      when: sort_of(it.own_state) in ["vacant", "wreck"] and index + groups <= 2
      keep: sort_of(it.own_state) in ["vacant", "wreck"]
      unique: true
      else:
        link: buildings
        when: it.own_state == "horde" and index + groups <= 2
        keep: it.own_state == "horde"
        unique: true
        else: null
    dispute: {use: dispute}
    ties: {use: linked_pair, count: 3}
    noise:
      fixed: [street]
      fields:
        street: {link: "[streets.north, streets.east, streets.west]"}
        stranger: {use: person, on_demand: true}
        menace: {use: menace}
        cast: {each: "flatten([menace.cast])", use: role, with: {part: "${it}"}}
        strength: {text: "${menace.foes or too_many(menace.foe, menace.boss)}", choices: 1-100}
        boss: {use: foes, when: menace.boss, with: {foe: "${menace.boss}", boss: null, rated: false}}
        foes:
          use: foes
          with:
            foe: ${menace.foe}
            number: ${strength}
            boss: ${boss.creature}
    haven: {use: haven}
    remedy:
      fields:
        place: {link: buildings, when: it.sort != "hoard"}
        item: ${item(cure, "Specialty")}
        spot: ${stash(place.sort)}
    drifter: {use: drifter}
    fixtures:
      each: "['A', 'B', 'C']"
      public: [near, shape, spot]
      internal: [letter, shape, spot]
      fields:
        letter: ${it}
        near: {link: buildings, unique: scenario, else: {link: buildings}}
        thing: {use: fixture}
        shape: ${thing.shape}
        spot: ${place_fixture(near.lot, thing.piece or piece_of_shape(shape), ruins.furniture, take(fixtures, index - 1).spot)}
    encounters: {use: cast_encounter, count: 6}
    rumours: {use: cast_rumour, count: 6}
    night: {use: night_on_block}
    asked: {use: asked}
    supplies: {each: "['food', 'water', 'light', 'fuel', 'medicine']", use: supply, with: {kind: "${it}"}}
    answers:
      each: flatten([noise.menace, dispute.story or dispute, buildings.situation, ties.problem, fixtures.thing])
      use: answer
      with:
        problem: ${it}
    extras: {each: "['Local', 'Atomic Zombie', 'Feral Dog', 'Large Animal']", use: foes, with: {foe: "${it}", rated: false}}
    # Apart from the drifter, who is also rolled where there is no block.
    drifting: {use: role, with: {part: "${drifter.part}", life: "${this}"}}

piece_of_shape:
  title: The furniture that a fixture is drawn as, if its row names none
  working: true
  params:
    shape: box
  roll: shape
  rows:
    box: crate
    manhole: drain
    else: ${shape}

haven:
  title: A refuge, cast from a block
  working: true
  params:
    buildings:
  fields:
    site: {link: buildings, when: it.sort != "mobbed" and it.sort != "hoard", else: {link: buildings}}
    text: {use: refuge}

cast_encounter:
  title: An encounter, cast from a block
  working: true
  params:
    buildings:
    after_dark: [false, true]
    danger: [standard, low, high, deadly]
    tone: [mixed, grim]
  fields:
    about: {link: buildings, unique: scenario, else: {link: buildings}}
    stranger: {use: person, on_demand: true}
    event: {use: encounter, when: not after_dark, else: {use: night_encounter}}
    cast: {each: "flatten([event.cast])", use: role, with: {part: "${it}"}}
    foes:
      when: event.foe
      use: foes
      with:
        foe: ${event.foe}
        number: ${event.foes}

night_on_block:
  title: A night, cast from a block
  working: true
  params:
    buildings:
    streets:
  fixed: [street]
  fields:
    here: {link: buildings}
    there: {link: buildings, when: it != here}
    street: ${streets.south}
    change: {use: nightfall}
    encounters: {use: cast_encounter, count: 6, with: {after_dark: true}}

cast_rumour:
  title: A rumor, cast from a block
  working: true
  params:
    buildings:
    tone: [mixed, grim]
  fields:
    about: {link: buildings, unique: scenario, else: {link: buildings}}
    said: {use: rumour}

dispute:
  title: A quarrel, cast from a block
  working: true
  params:
    buildings:
    calendar: {default: null}
    ward: {default: null}
  internal: [outcome, last_site, needs]
  fixed: [sides]
  past: [sides, site, ends]
  fields:
    sides:
      count: 2
      link: buildings
      when: it.sort == "peopled" and it.heads > 1 and not it.holder
      unique: true
      else: {link: buildings, when: it.leader, unique: true}
    one: ${sides[1].leader}
    two: ${sides[2].leader}
    site:
      link: buildings
      when: it.roomy and not (it.errands_here or it.fate or it.key == last_site)
      keep: it not in sides and it.sort != "hoard" and not it.guards
      else:
        link: buildings
        when: it not in sides and it.sort != "hoard" and not (it.guards or it.fate)
        else: {link: buildings, when: it not in sides}
    story: {use: quarrel, when: not outcome}
    # The day on which it ended, or will if ignored. A town's quarrels are spread over weeks.
    ends: {text: "${calendar.began + (1d63 if ward else 1d6)}", when: calendar}
    meddler: {use: meddling, when: ward and story, with: {faction: "${ward.neighbor.name}"}}
    outcome: null
    last_site: null
    needs: null

linked_pair:
  title: A link, cast from a block
  working: true
  params:
    buildings:
  internal: [adjacent, problem, needs]
  fields:
    here: {link: buildings, unique: scenario}
    there: {link: buildings, when: it != here, unique: scenario, else: {link: buildings, when: it != here}}
    adjacent: ${abs(here.key - there.key) == 1 and here.lot.facing == there.lot.facing}
    tie: {use: tie}
    # Play may end it, and it then needs nothing.
    problem: ${tie or this}
    needs: null

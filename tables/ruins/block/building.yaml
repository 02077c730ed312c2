# One building: the sources' rolls first, and then the situation that explains them.
building:
  title: Building
  params:
    era: [shortly, long]
    lot: {default: null, help: Its place on a map.}
    buildings: {default: []}
    streets: {default: null}
    life: {default: null}
    deserted: [false, true]
  public: [key, name, kind, trade, condition, storeys, impression, lot]
  internal: [lot, plot, key, family, scene, wrecked, hideout, own_state, state, sort, marks, called, text, street, own_heads, arms, folk, source, roomy, errands_here, searches]
  fields:
    lot: ${lot}
    plot: ${lot.plot or ruins.plot}
    key: ${lot.key or 1}
    kind: ${plot.kind}
    family: ${plot.family}
    # A story may write a site for itself. It then says how the shell stands, and nobody else is rolled.
    scene: ${plot.scene}

    # Each column is rolled among the rows that agree with those before it. The odds are the
    # source's, and one column can be rerolled without the others.
    shop_kind: {text: "${atomic.shop_type.kind}", when: family == "shop" and not scene}
    trade: ${plot.trade or (atomic.shop_subtype(shop_kind) if shop_kind else atomic.utility if kind == "utility" else kind)}
    condition:
      text: ${(scene.condition or whole) if scene else atomic.shop_type(kind=shop_kind).condition if shop_kind else atomic.residence_state.condition}
      choices: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles, burnt-out, rubble]
    house:
      when: kind == "house" and not scene
      use: atomic.residence
      set:
        state: ${atomic.residence_state(condition=condition)}
    wrecked: ${condition in ["burnt-out", "rubble"]}
    status:
      rows:
        - {when: scene, text: "${scene.status}"}
        - {when: deserted and not scene, text: quiet}
        - when: shop_kind and not deserted
          text: ${atomic.shop_type(kind=shop_kind, condition=condition).status}
        - when: house and not deserted
          text: ${"occupied" if house.residents else "ransacked" if house.state.ransacked else "quiet"}
        - when: not (scene or shop_kind or house or deserted)
          text: ${atomic.shop_type(condition=condition).status}
      choices: [quiet, occupied, guarded, ransacked, mobbed]
    ransacked: ${status == "ransacked" or house.state.ransacked == true}
    tower: {use: tower_levels, when: kind == "skyscraper"}
    storeys: ${tower.storeys or plot.storeys}
    guards: {use: atomic.guards, when: status == "guarded" and not scene}
    occupants: {use: atomic.occupants, when: status == "occupied" and not (scene or house.residents)}
    mob: {use: atomic.mob, when: status == "mobbed"}
    hideout: ${house.state["where"]}

    own_state: {use: state_of_building}
    state: ${"visitors" if life and this in life.hosts else own_state}
    sort: ${sort_of(state)}
    marks: ${flatten([mark_of(state), "ransacked" if ransacked else null])}

    owner: {text: "${scene.leader.last}", when: kind == "house" and scene.leader, else: {use: surname}}
    name: {text: "${sign}", when: kind != "house", else: "${owner} house"}
    called: ${"the " if kind == "house" else ""}${name}
    text: ${called} (${key})
    street: {text: "${streets[lot.facing] if streets else 'the street'}", on_demand: true}

    own_heads: ${scene.heads or occupants.size or (guards.size + (1 if guards.lookout else 0) if guards else house.residents if house and status == "occupied" else 0)}
    heads: {text: "${1d4+1 if state == 'visitors' else own_heads}", choices: 0-200}
    folk: {use: folk_of_building, when: heads > 0}
    leader:
      when: not scene and (heads > 0 or state == "crowd")
      use: person
      with:
        kin: ${owner if folk.kin else surname}
        lives_at: ${this}
      else: ${scene.leader}
    band:
      when: leader
      text: ${scene.band or (concat([leader.name, " and the neighbors"]) if heads < 2 else folk.band)}
    arms: ${scene.arms}
    people:
      when: heads > 0 and state != "hoard"
      use: foes
      with:
        foe: ${scene.stats or folk.stats}
        number: ${heads}
        rated: ${state in ["guarded", "digging"]}
    watch: {use: watch, when: guards}

    situation:
      when: not scene
      use: situation
      with:
        band: ${guards.kind or "locals"}
      else: ${scene}
    impression: {use: impression, when: not scene, else: "${scene.front or plain_front}"}
    foes:
      when: situation.foe
      use: foes
      with:
        foe: ${situation.foe}
        number: ${situation.foes}
    second:
      use: person
      with:
        kin: ${owner if folk.kin else surname}
      on_demand: true
    stranger: {use: person, on_demand: true}
    friend:
      link: (buildings where it != this and it.sort == "peopled").leader
      else:
        link: flatten((buildings where it != this).leader)
        else: ${neighbor.leader}
      on_demand: true
    other: {link: buildings, when: it != this, else: "${neighbor}", on_demand: true}
    source: {text: "${errand.place}", on_demand: true}
    errand:
      when: situation.wants
      use: errand
      with:
        asker: ${this}
    # Whether its entry has words to spare for another building's business.
    roomy: ${sort in ["vacant", "wreck"] and (scene != null or not foes)}
    errands_here: ${flatten(buildings.errand) where it.place == this}

    rot:
      use: rot_effect
      when: era == "shortly" and sort == "vacant" and shop_kind in ["restaurant", "green grocer", "butcher shop", "grocery"]
    shelter: ${house.unused_shelter or tower.shelter or false}
    searches: ${1 if wrecked or ransacked else 2 if condition in ["mostly intact", "shambles"] else 3}
    loot:
      count: 0 if state == "hoard" else searches
      text: ${find(index)}
    prize: {text: "${item(situation.prize)}", when: situation.prize}

standing:
  title: Condition of a building that still stands
  rows: [intact, mostly intact, mostly intact, makeshift barricade, open barricade]

whole:
  title: Condition of a building that a story describes
  about: Barricades and breaches are left for the story to name.
  rows: [intact, mostly intact]

state_of_building:
  title: Which kind of situation a building needs
  params:
    scene: {default: null}
    status: quiet
    condition: intact
    wrecked: false
    mob: {default: null}
    house: {default: null}
  roll: '"told" if scene else status'
  rows:
    told: ${scene.state}
    mobbed: ${"horde" if mob.kind == "zombies" else "crowd"}
    guarded: ${"digging" if wrecked else "guarded"}
    occupied: ${house.state.residents if house.state.residents in ["hiding", "trapped"] else "visitors" if wrecked and not (house.residents and condition == "rubble") else "occupied"}
    ransacked: ${"wreck" if wrecked else "ransacked"}
    quiet: ${"wreck" if wrecked else "sealed" if condition in ["makeshift barricade", "securely barricaded"] else "empty"}

sort_of:
  title: The broad sort of a situation
  params:
    state: empty
  roll: state
  rows:
    empty, sealed, ransacked: vacant
    wreck: wreck
    occupied, visitors, guarded, digging: peopled
    hiding, trapped: secret
    crowd, horde: mobbed
    hoard: hoard

mark_of:
  title: The sign beside a key
  params:
    state: empty
  roll: state
  rows:
    occupied, visitors, hiding, trapped: occupied
    guarded, digging: guarded
    crowd, horde: mobbed
    hoard: hoard
    else: ${null}

folk_of_building:
  title: What sort of people they are
  about: Kin share the owner's surname.
  params:
    state: occupied
    guards: {default: null}
    occupants: {default: null}
    owner: ${surname}
  roll: '"visitors" if state == "visitors" else guards.kind or occupants.who or "household"'
  columns: [stats, band]
  defaults:
    kin: false
  rows:
    household, relatives of the staff, dwellers: {stats: Local, band: "the ${family(owner)}", kin: true}
    staff: {stats: Staff, band: "the ${family(owner)}", kin: true}
    passers-by taking shelter: [Local, "${band_name('shelterers')}"]
    looters, scavengers: [Scavenger, "${band_name('scavengers')}"]
    visitors: [Scavenger, "${band_name('visitors')}"]
    locals: [Local, "${band_name('locals')}"]
    police: [Police Officer, "${band_name('police')}"]
    civil defense: [Warden, "${band_name('civil defense')}"]
    military: [Soldier, "${band_name('military')}"]
    raiders: [Bandit Ruffian, "${band_name('raiders')}"]

errand:
  title: Something that is wanted, and where it lies
  params:
    asker: ${building}
  fields:
    item: ${asker.situation.wants}
    wanted_by: ${asker.leader}
    place: ${quiet_place(asker).place}
    spot: ${place.scene.stash or stash(place.sort)}

quiet_place:
  title: A building with room in its entry for one thing more
  params:
    besides: {default: null}
    buildings: {default: []}
  fields:
    place:
      link: buildings
      when: it != besides and it.roomy
      unique: scenario
      else:
        link: buildings
        when: it != besides and it.sort != "hoard" and not it.guards and not it.scene
        unique: scenario
        else: {link: buildings, when: it != besides and it.sort != "hoard", else: "${neighbor}"}

find:
  title: What one search turns up
  params:
    search: 1
    searches: 3
  rows:
    - {when: {searches: 2-3, search: 1}, text: "${item(stock)}"}
    - {when: {searches: 3, search: 2}, text: "${item(stock)}"}
    - {when: {searches: 3, search: 3}, text: "${item(specialty_item, 'Specialty')}"}
    - {when: searches < 3 and search == searches, text: "${item(common_item)}"}

# One building: the sources' rolls first, and then the situation that explains them.
building:
  title: Building
  params:
    era: [shortly, long]
    lot: {default: null, help: Its place on a map.}
    buildings: {default: []}
    streets: {default: null}
    life: {default: null}
    ward: {default: null}
    factions: {default: []}
    deserted: [false, true]
    danger: [standard, low, high, deadly]
    tone: [mixed, grim]
  public: [key, name, kind, trade, condition, storeys, impression, lot, form, inside]
  internal: [lot, plot, cast, form, has_inner_lock, key, family, scene, shop_kind, wrecked, hideout, own_state, state, sort, marks, called, text, street, own_heads, arms, folk, source, roomy, errands_here, searches, fate, holder, is_stripped, address]
  past: [shop_kind, trade, house, status, occupants, own_state, own_heads, owner, visitors, folk, band, situation, shelter]
  fixed: [kind, ransacked, heads, shelter]
  names: [name, called, band]
  fields:
    lot: ${lot}
    plot: ${lot.plot or ruins.plot}
    key: ${lot.key or 1}
    kind: ${plot.kind}
    family: ${plot.family}
    # A story may write a site for itself. It then says how the shell stands, and nobody else is rolled.
    scene: {text: "${plot.scene}", when: not fate.is_new}
    # What play has made of it, or a town's factions before play began.
    fate: ${plot.fate}
    holder: {text: "${first(factions where it.number == fate.faction)}", when: fate.faction}
    is_stripped: ${fate.is_stripped == true}

    # Each column is rolled among the rows that agree with those before it. The odds are the
    # source's, and one column can be rerolled without the others.
    shop_kind: {text: "${atomic.shop_type.kind}", when: family == "shop" and not scene}
    trade:
      text: ${plot.trade or (atomic.shop_subtype(shop_kind) if shop_kind else atomic.utility if kind == "utility" else kind)}
      choices: ${shop_trades if shop_kind else [trade]}
    condition:
      text: >-
        ${fate.condition or ((plot.scene.condition or whole) if plot.scene else (ward.blast and blasted(ward.blast))
        or (atomic.shop_type(kind=shop_kind).condition if shop_kind else atomic.residence_state.condition))}
      choices: >-
        ${[condition] if scene.condition else ["intact", "mostly intact"] if scene else ["intact", "mostly intact",
        "makeshift barricade", "open barricade", "securely barricaded", "shambles", "burnt-out", "rubble"]}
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
      choices: ${[status] if scene else ["quiet", "occupied", "guarded", "ransacked", "mobbed"]}
    ransacked: ${(is_stripped and fate.name != "burnt" and not fate.resource) or status == "ransacked" or (status == "occupied" and house.state.ransacked == true)}
    tower:
      when: kind == "skyscraper"
      use: tower_levels
      with:
        wrecked: ${wrecked}
        ransacked: ${status == "ransacked"}
        heads: ${heads}
        condition: ${condition}
    storeys: {text: "${tower.storeys or plot.storeys}", choices: 1-5}
    guards: {use: atomic.guards, when: status == "guarded" and not (scene or fate.is_new)}
    occupants: {use: atomic.occupants, when: status == "occupied" and not (scene or house.residents)}
    mob: {use: atomic.mob, when: status == "mobbed" and not (fate.is_new or fate.is_cleared)}
    hideout: ${house.state["where"]}

    own_state: ${"taken" if plot.fate else state_of_building(scene, status, condition, wrecked, mob, house)}
    state: ${fate.state or ("visitors" if life and this in life.hosts else own_state)}
    sort: ${sort_of(state)}
    marks: ${flatten([mark_of(state) if not (scene and is_stripped) else null, "ransacked" if ransacked else null])}

    owner: {text: "${scene.leader.last}", when: kind == "house" and scene.leader, else: {use: surname}}
    name:
      when: kind != "house"
      use: sign
      with:
        trade: ${trade}
        owner: ${owner}
      else: ${owner} house
    takes_the: ${ruins.takes_the(name)}
    called: ${"the " if takes_the else ""}${name}
    text: ${called} (${key})
    address: ${called} (${concat([ward.number, key], ".")})
    street: {text: "${streets[lot.facing] if streets else 'the street'}", on_demand: true}

    own_heads: ${scene.heads or occupants.size or (guards.size + (1 if guards.lookout else 0) if guards else house.residents if house and status == "occupied" else 0)}
    visitors: {use: visiting_group, when: state == "visitors"}
    heads: ${fate.heads if fate else visitors.size or own_heads}
    folk:
      when: heads > 0
      use: folk_of_building
      with:
        state: ${"visitors" if fate.faction else state}
        guards: ${guards}
        occupants: ${occupants}
        owner: ${owner}
    leader:
      when: not scene and (heads > 0 or state == "crowd")
      use: person
      with:
        kin: ${owner if folk.kin else surname}
        lives_at: ${this}
      else: ${scene.leader}
    band:
      when: leader
      text: ${holder.name or scene.band or (situation.gang if not scene else null) or (concat([leader.name, " and the neighbors"]) if heads < 2 else folk.band)}
    arms: ${scene.arms}
    people:
      when: heads > 0 and state != "hoard"
      use: foes
      with:
        foe: ${holder.creed.stats or scene.stats or folk.stats}
        number: ${heads}
        rated: ${not scene or state == "guarded"}
        # Where some of a story's people are foes, it is they who have its weapon.
        arms: ${"whatever is handy" if arms and foes.creature.family == "people" else arms}
    watch: {use: watch, when: guards, with: {guards: "${guards}"}}

    situation:
      when: not (scene or fate.name)
      use: situation
      with:
        state: ${state}
        sort: ${sort}
        condition: ${condition}
        kind: ${kind}
        family: ${family}
        trade: ${trade}
        heads: ${heads}
        ransacked: ${ransacked}
        band: ${guards.kind or "locals"}
        hideout: ${hideout}
        leader: ${leader}
        second: ${second}
        stranger: ${stranger}
        friend: ${friend}
        other: ${other}
        source: ${source}
        street: ${street}
        owner: ${owner}
      else:
        when: fate.name
        use: aftermath
        with: {what: "${fate.name}", late: "${fate.late}", creed: "${holder.creed}"}
        else: ${scene}
    impression:
      when: not scene and fate.name != "burnt"
      use: impression
      with:
        condition: ${condition}
      else: ${situation.front or plain_front}
    foes:
      when: situation.foe and not fate.is_cleared
      use: foes
      with:
        foe: ${situation.foe}
        number: ${situation.foes}
    cast: ${[] if scene else situation.cast or ([stock_part(leader).part] if leader else [])}
    stall: {use: stall, when: not scene and situation.sells and not is_stripped, with: {sells: "${situation.sells}"}}
    second:
      use: person
      with:
        kin: ${owner if folk.kin else surname}
      on_demand: true
    stranger: {use: person, on_demand: true}
    friend:
      link: (buildings where it != this and it.sort == "peopled").leader
      when: it.home
      else:
        link: flatten((buildings where it != this).leader)
        when: it.home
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
      when: era == "shortly" and sort == "vacant" and not (scene or fate) and trade in ["diner", "cafe", "burger joint", "fine restaurant", "bar", "green grocer", "butcher shop", "grocery"]
    shelter: ${house.unused_shelter or tower.shelter or false}
    searches: ${0 if is_stripped or scene.has_loot == false else 1 if wrecked or ransacked else 2 if condition in ["mostly intact", "shambles"] else 3}
    loot:
      count: 0 if state == "hoard" else searches
      text: ${find(index, searches)}
    prize: {text: "${item(situation.prize)}", when: situation.prize and not is_stripped}
    mainstay:
      when: fate.resource and fate.resource == plot.fate.resource
      use: mainstay
      with: {goods: "${fate.resource}"}
      else: {use: salvaged_store, when: fate.resource}

    has_inner_lock: ${"; lock in " in (situation.props or "")}
    form: ${form_of_building(lot, [trade, kind, family], storeys)}
    inside:
      use: inside
      with:
        over: ${"offices" if kind == "shop with offices" else "flats" if family == "shop" else null}
        style: ${family if family in ["home", "works"] else "trade"}
        scenes: >-
          ${hoard_scenes(scene.hoard).all if scene.hoard else
          scenes_of_building(this).all + ([hoard_scenes(plot.scene.hoard).when_gone] if plot.scene.hoard else [])}
        spoiled: ${"burnt" if fate.condition == "burnt-out" else "ransacked" if is_stripped and status != "ransacked" else null}
        is_written: ${plot.scene != null}
        is_trap: ${state == "trapped"}
        is_told: ${situation.sight != null}
        needs_a_way: ${"barricade" in condition and condition != "open barricade" and (has_inner_lock or not (situation.unlock or scene.hoard))}

blasted:
  title: What the crater's nearness does to a building, in place of the sources' roll
  working: true
  params:
    blast: 1
  roll: 1d10 + blast * 2
  rows:
    10 or less: ${null}
    11-12: shambles
    13-14: burnt-out
    15+: rubble

empty_lot:
  title: What a building leaves when it is removed
  working: true
  params:
    lot: {default: null}
  public: [key, name, condition, impression, lot, use]
  internal: [lot, key, condition, use]
  fields:
    lot: ${lot}
    key: ${lot.key or 1}
    name: Empty lot
    condition: cleared
    impression: Nothing stands here but weeds.
    use: weeds

takes_the:
  title: Whether a building's name follows "the"
  working: true
  about: The Medina house does. Irma's House, The Roost and Novak Hardware do not.
  params:
    name: Medina house
  rows:
    - ${last(split(name)) == "house" and lower(first(split(name))) != "the" and "'s " not in name}

shop_trades:
  title: Every trade that a shop can have
  working: true
  rows:
    - >-
      ${["green grocer", "butcher shop", "grocery", "variety store", "pharmacy", "liquor store", "bank",
      "donut shop", "candy shop", "ice-cream parlor", "soda fountain", "diner", "cafe", "burger joint",
      "fine restaurant", "bar", "appliance store", "furniture store", "hardware store",
      "sporting goods store", "clothing store", "toy store", "shoe store", "bookstore", "jeweler",
      "smoke shop", "haberdashery", "newsstand", "bridal shop", "hobby shop", "music store", "pet store",
      "bait shop", "tailor", "barber", "catalog shop", "repair shop", "machine shop", "print shop",
      "penny arcade", "cinema", "roller rink", "bowling alley"]}

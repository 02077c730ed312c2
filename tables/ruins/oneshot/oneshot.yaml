# A one-shot. The premise comes first, and the block is built round the sites that it needs.
oneshot:
  title: One-shot
  about: A booklet for one evening, with characters, clues to hand over and a hoard as its finale.
  handout: {gm: oneshot.md.j2, players: oneshot-players.md.j2, props: oneshot-props.md.j2}
  deals: ${[proof, premise.crew, premise.rounds.beats, factions.kit]}
  shuffled_every: 200
  params:
    era: {choices: [shortly, long], help: How long after the bombs.}
    structure:
      choices: [any, siege, heist, rescue, escort, mystery, hunt, escape, negotiation]
      help: The shape of the story.
    party: {choices: 1-6, default: 4, help: How many characters.}
    level: {choices: 1-20, default: 1, help: Their level.}
    tone: {choices: [mixed, grim], help: Grim has no jokes.}
    rules: {choices: [all-out, mutant-future], help: Whose stats to print.}
  public: [title, pitch, since, style, streets, cordon, plan, buildings, characters, rules]
  internal: [proof, mood, byways, danger, subjects, style, street, scenes, finale_scene, plots, other_plots, one, two, entry, lair, vault, district, asides, stashes]
  fixed: [structure, buildings, factions, characters]
  index: [pitch, danger]
  fields:
    proof: ${premise.proof}
    premise:
      use: premise
      unique: batch
      when: structure == "any"
      else:
        use: premise
        unique: batch
        set:
          structure: ${structure}
    mood: ${premise.tone}
    title: ${premise.title}
    pitch: ${premise.pitch}
    # Every character starts with serum, so it is no prize.
    subjects: ${premise.subjects + ["serum"]}
    danger:
      when: climax.rating
      text: "${climax.rating.word} finale: a death ${climax.rating.odds.death}%, wipe-out ${climax.rating.odds.wipe_out}%"
      else: Not rated

    since: ${"Soon" if era == "shortly" else "Long"} after the bombs
    world: {use: world}
    district: ${premise.district}
    style: {use: district_style}
    streets: {use: street_names}
    street: ${start.street}
    cordon:
      when: premise.cordon
      use: cordon
      set:
        kind: ${premise.cordon}
        gate: ${premise.gate}
        side: ${start.lot.facing}
    scenes:
      each: "[premise.at_start, premise.at_a, premise.at_b, premise.at_c]"
      use: scene
      set:
        trade: ${it.trade}
        # A premise counts every living person, and those who are foes get a line of their own.
        heads: ${max(1, it.heads - it.foes) if it.foe and bestiary(name=it.foe).family in ["people", "bandit", "ogreman"] else it.heads}
        leader: ${[patron, witness_a, witness_b, witness_c][index]}
        condition: ${it.condition}
        arms: ${it.arms or "whatever is handy"}
        hook: ${it.hook}
        front: ${it.front}
        look: ${it.look}
        who: ${it.who}
        hidden: ${it.hidden}
        has_loot: ${not premise.events}
        foe: ${it.foe}
        foes: ${it.foes}
        avoid: ${it.avoid}
        props: ${concat([it.traces, it.props], "; ") or null}
        sight: ${it.sight}
    finale_scene:
      use: scene
      set:
        trade: ${premise.finale_trade}
        condition: ${premise.finale_condition}
        state: hoard
        hook: ${premise.finale_hook}
        hoard: ${climax}
    factions:
      each: "[premise.one_temper, premise.two_temper]"
      use: faction_on_block
      with:
        temper: ${it}
        tone: ${mood}
        taken: ${(scenes + [finale_scene] + asides).trade}
    asides: {count: "min(2, count(premise.asides))", link: premise.asides, unique: true}
    plots:
      each: scenes + [finale_scene] + factions.scene + asides
      use: plot
      set:
        kind: ${kind_of_trade(it.trade)}
        trade: ${it.trade}
        scene: ${it}
    # Nobody is in these, because a story has counted everyone on its block.
    other_plots: {use: plot, count: 2 - count(asides), set: {family: shop}}
    plan: ${lay_out_block(plots + other_plots, style, 1d1000000)}
    buildings:
      each: plan.lots
      use: building
      with:
        lot: ${it}
        deserted: true
        danger: standard
        tone: ${mood}
    stashes: {each: buildings, use: stashed, with: {place: "${it}"}}

    start: ${first(buildings where it.scene == scenes[1])}
    site_a: ${first(buildings where it.scene == scenes[2])}
    site_b: ${first(buildings where it.scene == scenes[3])}
    site_c: ${first(buildings where it.scene == scenes[4])}
    finale: ${first(buildings where it.scene == finale_scene)}
    patron: {use: person, with: {lives_at: "${start}"}}
    witness_a: {use: person, with: {lives_at: "${site_a}"}}
    witness_b: {use: person, with: {lives_at: "${site_b}"}}
    witness_c: {use: person, with: {lives_at: "${site_c}"}}
    villain: {use: person}
    extra: {use: person, on_demand: true}
    one: ${factions[1].leader}
    two: ${factions[2].leader}

    # Whatever a story leaves of its six encounters and six rumors is the block's own.
    byways: ${buildings where not it.scene}
    encounters:
      count: max(0, 6 - count(premise.encounters))
      use: cast_encounter
      with: {buildings: "${byways or factions.base}", after_dark: "${premise.hours == 'night'}", danger: low, tone: "${mood}"}
    rumours:
      count: max(0, 6 - count(premise.rumours))
      use: cast_rumour
      with: {buildings: "${byways or factions.base}", tone: "${mood}"}

    climax:
      use: hoard
      with:
        site: ${premise.finale_trade}
        tone: ${mood}
        danger: standard
      set:
        name: ${finale.name}
        threat: ${premise.threat}
        arms: ${premise.threat.arms}
        own_rooms: ${premise.rooms}
        leader: ${villain}
        host: ${finale}
        alone: false
    entry: ${climax.entry}
    lair: ${climax.lair}
    vault: ${climax.vault}

    characters:
      count: party
      use: player_character
      with:
        stake: ${premise.stakes[index]}
        # Too many stories turn on radiation for a hero whom it heals.
        radioactive: false

world:
  title: The setting, for a game master who knows neither game
  working: true
  params:
    era: [shortly, long]
  roll: era
  rows:
    shortly: People who die of radiation, or lie unburied in it, get up again as zombies. The Irradiated survived it, and are shunned, but zombies ignore them.
    long: Radiation still raises zombies, and marks the living Irradiated. Ogremen are vat-bred giants, autoglots are machines that hypnotize people, and thirsters are people withering for want of water.

cordon:
  title: What shuts a block in, for its map
  working: true
  about: The gate is a label for one end of the street on that side.
  public: [kind, gate, side]
  fields:
    kind: {text: barricade, choices: [barricade, wire, fire, flood]}
    gate: null
    side: {text: north, choices: [north, east, south, west]}

faction_on_block:
  title: A faction, with its base
  working: true
  params:
    buildings:
    temper: [rough, kindly, strict, shrewd]
    tone: [mixed, grim]
    taken: {default: [], help: Trades that the block already has.}
  internal: [trades, trade, scene, source]
  fields:
    kit: {use: faction}
    label: ${kit.name}
    # None sells anything that a story could be short of.
    trades: [appliance store, furniture store, clothing store, toy store, shoe store, bookstore, smoke shop, haberdashery, bridal shop, hobby shop, music store, tailor, catalog shop, penny arcade, roller rink, variety store]
    trade: {link: trades, when: it not in taken, unique: scenario}
    base: ${first(buildings where it.scene == scene)}
    leader: {use: person, with: {lives_at: "${base}"}}
    source: ${base.errand.place}
    scene:
      use: scene
      set:
        trade: ${trade}
        state: guarded
        heads: ${1d3+3}
        leader: ${leader}
        band: ${kit.name}
        stats: ${kit.foe}
        hook: ${kit.hook}
        look: ${kit.look}
        who: ${kit.creed}
        hidden: ${kit.hidden}
        wants: ${kit.wants}

kind_of_trade:
  title: The kind of building that a trade needs
  working: true
  params:
    trade: diner
  roll: trade
  rows:
    house, warehouse, factory, gas station, hospital, police station, fire station, armory, school, church, government office: ${trade}
    power station, waterworks, telephone exchange: utility
    else:
      rows: [shop, shop, shop with flats]

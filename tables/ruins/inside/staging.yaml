# What a building's story asks of its inside, as the clauses that docs/insides.md describes.
scenes_of_building:
  title: Who and what a building must have room for
  working: true
  params:
    place: ${building}
  fields:
    told: ${place.situation}
    lookouts: ${1 if place.guards.lookout and place.heads > 1 else 0}
    leaders: ${1 if place.leader else 0}
    met: ${(place.cast where not it.gone and it.who != place.leader).who}
    seconds: ${1 if met and place.heads > leaders + lookouts and place.second in met else 0}
    home: ${"street" if place.state == "crowd" else "hideout" if place.sort == "secret" else "story"}
    finds:
      count: count(place.loot)
      text: '@loot ${index} (search) in ${"cellar" if place.wrecked and not place.scene else "store" if index < place.searches else "any"}'
    said: ${concat([told.look, told.hidden], " ")}
    listed: ${told.props or props_in(said, place_words, room_types, ruins.furniture)}
    # A house stands back from the street, and what is outside it is else drawn close to its walls.
    is_at_curb: ${count(["street", "curb", "sidewalk", "gutter", "road", "pavement"] where it in concat([said, told.who, told.cache], " ")) > 0}
    clauses:
      - '@${1 if "stranger in " in listed else 0} stranger (person) in story'
      - "@${leaders} leader (person) in people"
      - "@${seconds} second (person) in people"
      - "@${max(0, place.heads - leaders - seconds - lookouts)} people (person) in ${home}"
      - "@${lookouts} lookout (person) in window"
      - '@${place.foes.number or 0} foes (${figure_on_plan(place.foes.figure or "person")}) in story'
      - "@${1 if told.hidden else 0} secret (note) in story"
      - "@${1 if place.prize else 0} cache (prize) in story"
      - ${concat(["@5 mob (", "dead" if place.mob.kind == "zombies" else "person", ") in street by curb"]) if place.mob else null}
      - ${"@unused (note) in shelter" if place.shelter else null}
      - ${"@lock (note) in story" if place.has_inner_lock else "way in by door to back" if told.unlock else null}
      - ${replace(replace(listed, " in street", " in street by curb"), " by curb by", " by") if is_at_curb else listed}
      - ${concat(at_way_in(told.unlock, listed).all, "; ") if told.unlock and not (place.has_inner_lock or " in outside" in listed) else null}
    tower: {text: "${tower_scenes(place.tower)}", when: place.tower}
    whole: ${concat(flatten([finds, clauses, tower.floors]), "; ")}
    all: ${flatten([replace(whole, "hideout", hiding_place(place.hideout or "basement")), tower.features])}

at_way_in:
  title: The big things that an unlock names, and its props do not
  working: true
  params:
    unlock: ""
    listed: ""
  fields:
    known:
      - plank slide (ramp)
      - ramp (ramp)
      - drawbridge (ramp)
      - ladder (ladder)
      - iron rungs (ladder)
      - drainpipe (pole)
      - boards (plank)
      - curbstone (drain)
      - big fan (blower)
    all:
      each: known
      text: ${concat([it, " in outside"]) if concat([" ", name_of_prop(it)]) in concat([" ", lower(unlock)]) and name_of_prop(it) not in listed else null}

name_of_prop:
  title: A prop's label, without its piece
  working: true
  params:
    prop: plank slide (ramp)
  rows:
    - ${concat(take(split(prop), count(split(prop)) - 1), " ")}

hiding_place:
  title: The place on a plan where the source has residents hiding
  working: true
  params:
    hideout: basement
  roll: hideout
  rows:
    attic: attic
    bomb shelter: shelter
    else: cellar

floor_scene:
  title: What a tower's floor must have room for
  working: true
  params:
    floor: ${level}
  rows:
    - >-
      at ${concat(["floor ", floor.number]) if floor.number else "roof"};
      @${floor.foes.number or 0} lurkers (${figure_on_plan(floor.foes.figure or "person")}) in here;
      @${1 if floor.prize else 0} prize (find) in here;
      ${floor.feature.props or replace(props_in(floor.feature.text, place_words, room_types, ruins.furniture), " in main", " in here")}

tower_scenes:
  title: The floors of a tower, and what happens on them
  working: true
  params:
    tower: ${tower_levels}
  fields:
    floors:
      each: tower.levels where it.number > 1
      text: floor ${it.number} as ${it.zone}
    features:
      each: flatten([tower.levels, tower.roof]) where it.feature
      text: ${floor_scene(it)}

hoard_scenes:
  title: What a hoard must have room for
  working: true
  params:
    trove: ${ruins.hoard}
    fate: {default: null}
  fields:
    parts:
      each: trove.rooms
      text: room ${it.letter} as ${concat(["lair" if it.is_lair else it.role, it.kit.type, it.furniture], ", ")}
    ways:
      each: trove.ways
      text: way ${index} by ${it.through} to ${"front" if index == 1 else concat(["room ", it.room.letter])}
    foes:
      each: trove.foes
      text: "@${0 if fate.is_cleared else it.number} foes ${index} (${figure_on_plan(it.figure)}) in ${'leader' if it == trove.strength.boss else 'foes'}"
    finds:
      each: trove.loot
      text: '@loot ${index} (${"treasure" if it.special else "search"}) in room ${it.room.letter}'
    onlooker: {text: "@onlooker (${figure_on_plan(trove.onlooker.figure)}) in leader", when: trove.onlooker and not fate.is_cleared}
    threat: ${trove.threat.props or ("@threat (trap) in lair" if not trove.foes else null)}
    whole: >-
      at lair; @0 foes (note) in lair; @0 leader (note) in foes; @key (search) in room ${trove.key_in.letter};
      ${concat(flatten([parts, ways, foes, onlooker, finds, threat]), "; ")}
    rooms:
      each: trove.rooms where it.kit.props
      text: at room ${it.letter}; ${it.kit.props}
    at_ways:
      each: trove.ways
      text: at way ${index}; ${it.kit.props or ""}
    all: ${[whole] + rooms + at_ways}
    signs:
      each: trove.rooms
      text: name ${it.letter} as ${replace(replace(replace(it.name, ";", ""), "(", ""), ")", "")}
    when_gone: at before; ${concat(parts + ways + signs, "; ")}

stashed:
  title: What other stories leave at a building
  working: true
  params:
    place: ${building}
    life: {default: null}
  fields:
    place: ${place}
    placed: ${stash_things(place.form, place.inside.site, wanted_at(place, life).all, place_words, room_types, ruins.furniture)}

wanted_at:
  title: What other stories want at a building, as props or with the words that say where
  working: true
  params:
    place: ${building}
    life: {default: null}
  fields:
    sought:
      each: place.errands_here
      text: "sought ${index} (find) in any: ${it.spot}"
    others:
      - '${concat(["cure (find) in any: ", life.remedy.spot]) if life.remedy.place == place else null}'
      - '${concat(["refuge (hatch) in yard: ", replace(life.haven.text, place.text, "")]) if life.haven.site == place else null}'
    kept:
      each: life.supplies or []
      text: '${concat(["supply ", index, " (find) in ", "cellar" if place.wrecked else "back", ":"]) if it.place == place else null}'
    needed:
      each: life.answers or []
      text: '${concat(["answer ", index, " (find) in ", "cellar" if place.wrecked else "any", ":"]) if it.place == place else null}'
    quarrel: {text: "${life.dispute.story}", when: life.dispute.site == place}
    stake: {text: "${quarrel.props or props_in(quarrel.stake, place_words, room_types, ruins.furniture)}; @stake (note) in yard", when: quarrel}
    links:
      each: life.ties or []
      fields:
        props: ${it.tie.props if it.here == place else it.tie.far_props if it.there == place else null}
        scene: {text: "${props}; @link ${index} (note) in yard", when: props}
    all: ${flatten([stake, links.scene, others[2] if place.is_stripped else sought + others + kept + needed])}

# The inside of one building: its walls, then its damage, then its story.
inside:
  title: The inside of a building
  working: true
  params:
    form: ${form_of_building()}
    storeys: 1
    over: {default: null, help: What the floors over a shop are.}
    style: [trade, home, works]
    condition: [intact, mostly intact, makeshift barricade, open barricade, securely barricaded, shambles, burnt-out, rubble]
    ransacked: [false, true]
    spoiled: {default: null, help: "Whether it was burnt or ransacked in play."}
    scenes: {default: [""], help: "The props of the whole building, and then of single rooms and floors."}
    is_told: {choices: [false, true], help: Whether the story says what is seen in its own room.}
    situation: {default: null}
    needs_a_way: [false, true]
    is_written: {choices: [false, true], help: "Whether a hoard or a story has written the site, dangers and all."}
    is_trap: {choices: [false, true], help: Whether people are shut in and cannot get out.}
  public: [form, footprint, exterior]
  internal: [texture, form, floors, upkeep, harm, exterior, own_scenes, site, has_story_of_doors]
  fields:
    texture: ${1d1000000}
    form: ${form}
    footprint: ${form.footprint}
    floors: ${lay_out_floors(form, storeys, over, schemes, floor_plans, room_types, ruins.furniture, texture)}
    upkeep: {use: upkeep}
    cause: {use: cause_of_damage}
    harm: ${damage_building(form, floors, cause.kind, upkeep.doors, texture)}
    exterior: ${harm.exterior}
    way_in: {use: way_past_barricade, when: needs_a_way}
    own_scenes:
      - ${"@hazard (trap) in damage" if cause.danger and not is_written else ""}
      - ${concat(["way in by ", way_in.through, " to ", way_in.place]) if way_in else ""}
      - ${way_in.props or ""}
    site: ${stage_site(form, floors, harm, upkeep, storeys, scenes + own_scenes, room_types, ruins.furniture, texture)}
    levels:
      each: site.levels
      names: []
      fixed: [name, rooms]
      internal: [is_home]
      fields:
        name: ${it.name}
        is_home: ${over == "flats" and it.sort == "upper"}
        rooms:
          each: it.rooms
          names: []
          fields:
            name: ${it.name}
            outline: ${it.outline}
            sight:
              when: it.look and (not it.role or (it.role == "story" and not is_told))
              text: >-
                ${sight_after_play(spoiled) if it.look == spoiled else
                sight_in_tone(concat([it.look, "home" if is_home else style], " ") if it.look in ["burnt", "collapsed", "ransacked"] else it.look)}
    has_story_of_doors: ${speaks_of_doors(situation)}
    ways:
      each: site.ways
      text: ${null if first(split(it.label)) == "way" else doorway(it.label, "jammed" if is_trap and it.label == "hatch" else it.state, condition)}

form_of_building:
  title: A building from outside
  working: true
  params:
    lot: {default: null}
    uses: {default: [], help: "What a scheme should be for, in order of choice."}
    storeys: 1
  rows:
    - ${shape_building(lot, uses + ["any"], storeys, schemes, room_types, ruins.furniture, 1d1000000)}

upkeep:
  title: The state of a building's doors, windows and inner locks
  working: true
  params:
    condition: intact
    ransacked: false
  roll: condition
  columns: [doors, windows, upper_windows]
  defaults:
    locks: ${"broken" if ransacked or condition in ["burnt-out", "rubble"] else "locked"}
    mess: ${"ransacked" if ransacked else null}
  rows:
    intact, mostly intact: [shut, shut, shut]
    makeshift barricade: [barred, boarded, shut]
    securely barricaded: [barred, boarded, boarded]
    open barricade: [broken, boarded, shut]
    shambles, burnt-out, rubble: [broken, broken, broken]

figure_on_plan:
  title: How a foe is marked on a plan
  working: true
  params:
    figure: person
  roll: figure
  rows:
    person, gunman, giant: person
    dead: dead
    robot: machine
    else: beast

place_words:
  title: Words that say where a thing is
  data:
    cellar: {words: [cellar, basement, foundation]}
    yard: {words: [paving slab, coal chute, out back, alley, yard]}
    street: {words: [curb, curbside, out front, sidewalk, roadside, gutter]}
    wet: {words: [washroom]}
    back: {words: [back room]}

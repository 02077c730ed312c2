# What factions do, every third night.
faction_turn:
  title: A faction's turn
  working: true
  params: {part: }
  internal: [is_moot, die]
  fields:
    is_moot: ${not part.target.place or part.target.holder == part or part.target.is_claimed}
    faction: ${part.number}
    die: ${1d6}
    total: ${null if is_moot else max(1, min(6, die + (1 if not part.holdings else -1 if count(part.holdings) >= 3 else 0)))}
    changes:
      when: not is_moot
      fields: {of: "${part}", boxes: "${min(6, part.boxes + (2 if total >= 6 else 1 if total >= 3 else 0))}"}
    then:
      fields: {event: "${'setting_out' if is_moot else 'attrition' if total <= 1 else 'progress'}", about: "${part}", is_thwarted: "${is_moot}"}

new_goal:
  title: The change that starts a faction on another goal
  working: true
  params: {faction: }
  fields:
    of: ${faction}
    boxes: 0
    steps: 0
    roadblock: null
    afresh: [target, ambition]

setback:
  title: The change that erases one of a faction's boxes, and undoes any step that needed it
  working: true
  params: {at: , faction: "${at.faction}", left: "${max(0, faction.boxes - 1)}"}
  fields:
    of: ${faction}
    boxes: ${left}
    steps: ${min(faction.steps, left / 2)}
    roadblock: ${faction.roadblock if left >= 4 else null}

lifted:
  title: Wording of a setback that costs a faction its roadblock
  working: true
  params: {faction: }
  rows:
    - ${"The setback lifts their roadblock." if faction.roadblock and faction.boxes == 4 else null}

progress:
  title: The next step, if both of its boxes are marked
  working: true
  params: {part: }
  rows:
    - {use: marking, when: part.target.place and part.boxes >= 2 and part.steps == 0}
    - {use: blockading, when: part.target.place and part.boxes >= 4 and part.steps == 1}
    - {use: striking, when: part.target.place and part.boxes >= 6 and part.steps == 2}

marking:
  title: A faction's sign appears at what it wants
  working: true
  params: {part: }
  internal: [place, joined]
  fields:
    place: ${part.target.place}
    joined: ${1d3}
    text: >-
      ${cap(part.name)} have marked ${place.address}, for its ${part.target.name}. ${part.ambition.first_sign}
      The promise of it takes them from ${part.people} people to ${part.people + joined}.
    told: {use: report, with: {sort: recruits, band: "${part.name}", faction: "${part}"}}
    changes:
      fields: {of: "${part}", steps: 1, abroad: "${part.abroad + joined}"}
    then:
      fields: {event: progress, about: "${part}"}

blockading:
  title: A faction cuts the road to what it wants
  working: true
  params: {part: }
  internal: [place, route]
  fields:
    place: ${part.target.place}
    route: ${open_route(place.ward.number, part.rival.seat.ward.number)}
    text: >-
      To cut off ${place.address}, ${part.name} ${concat(["have blocked the route ", route.text]) if route else "have posted a lookout"}.
      ${part.ambition.second_sign if route else "They can block no road."}
    told:
      use: report
      with: {sort: "${'roadblock' if route else null}", band: "${part.name}", street: "${route.street}", faction: "${part}"}
      set: {scene: "${route.street or 'The road'}, ${route.text or 'there'}"}
    changes:
      fields: {of: "${part}", steps: 2, roadblock: "${route.number}"}
    then:
      fields: {event: progress, about: "${part}"}

open_route:
  title: The route between two blocks, or else the shortest from the first that nobody blocks
  working: true
  params:
    from: 1
    to: {default: null}
    routes: {default: []}
    open: ${sort(routes where from in it.ends and not (it.blocked_by or it.is_overrun), "minutes")}
  rows:
    - ${first(open where to != from and to in it.ends) or first(open)}

striking:
  title: A faction fights for what it wants
  working: true
  about: The attacker adds 1 and wins ties. A place that nobody holds only costs lives.
  params: {part: }
  internal: [place, goods, rival, foes, is_won, lost, post, outcome, is_defended, talk]
  fields:
    place: ${part.target.place}
    goods: ${part.target.name}
    rival: ${part.rival}
    foes: ${rival.name or (place.leader.name if place.heads == 1 else place.band) or (concat(["the ", plural(place.foes.creature.name, place.foes.number)]) if place.foes else "the mob" if place.mob else "passing scavengers")}
    is_won: >-
      ${not part.target.is_claimed and part.abroad > (0 if rival else 3) and (not rival
      or 1d6 + 1 + might(part) >= 1d6 + might(rival) - (2 if count(rival.holdings) >= 3 else 0))}
    lost: ${min(1d6, rival.abroad + place.heads) if rival and is_won else min(1d6 if rival else 1d3, part.abroad)}
    post:
      use: garrison
      with:
        faction: ${part}
        spare: ${part.abroad - (0 if rival else lost)}
        line: ${cap(part.name)} took it from ${foes}.
    outcome: >-
      ${concat([cap(rival.name), " fell from ", rival.people, " people to ", rival.people - lost, "."]) if rival and is_won
      else concat(["That left ", part.people - lost, " of their ", part.people, " people."]) if lost else "They were too few to press it."}
    text: >-
      ${cap(part.name)} went for the ${goods} at ${place.address}, and
      ${"took it from" if is_won else "were beaten off by"} ${foes}. ${concat([part.ambition.third_sign if is_won or lost else null, outcome,
      "The scavengers have since moved on." if foes == "passing scavengers" else null], " ")}
    is_defended: ${place.heads > 0}
    talk: ${("captured" if is_defended else "tenants") if is_won else "repulsed" if is_defended and lost else null}
    told:
      use: report
      with: {sort: "${talk}", band: "${part.name}", rival: "${foes}", faction: "${part}"}
    changes:
      - {when: is_won, text: "${post.all}", else: {fields: {of: "${part}", abroad: "${part.abroad - lost}"}}}
      - {when: rival, fields: {of: "${part}", grudge: "${rival.name}"}}
      - {when: is_won and rival, fields: {of: "${rival}", abroad: "${rival.abroad + place.heads - lost}"}}
    then:
      - fields: {event: regrouping, about: "${rival if rival and is_won else part}"}
      - fields: {event: setting_out, about: "${part}"}

setting_out:
  title: A faction looks for something else that it lacks
  working: true
  params: {part: , routes: , is_thwarted: [false, true], is_burnt: [false, true]}
  internal: [route, place]
  fields:
    route: ${first(routes where it.number == part.roadblock)}
    place: ${part.seat}
    text:
      when: place and (route or is_burnt or (is_thwarted and part.target.is_claimed))
      text: >-
        ${concat(["With the ", part.target.name, " in the players' hands"]) if part.target.is_claimed else "With what they were after burnt" if is_burnt else "With that over"},
        ${part.name}, of ${place.address}, ${concat(["opened the route ", route.text, " again"]) if route else "began on another goal"}.
    told: {use: report, when: text, with: {faction: "${part}"}}
    changes: {use: new_goal, with: {faction: "${part}"}}

might:
  title: What a faction adds to its die in a fight
  working: true
  params: {faction: }
  rows:
    - ${faction.people / 10 + (2 if "arms" in faction.holdings.name else 0)}

garrison:
  title: Some of a faction's people move into a building
  working: true
  params:
    place:
    faction:
    line:
    spare: ${faction.abroad}
    is_seat: [false, true]
    is_new: [false, true]
  fields:
    heads: ${min(spare, 4 if is_seat else 3)}
    fate:
      use: fate
      set:
        name: ${"seat" if is_seat else "outpost"}
        state: ${"occupied" if is_seat else "guarded"}
        heads: ${heads}
        faction: ${faction.number}
        is_seat: ${is_seat}
        is_cleared: true
        late: ${"its last leader" if is_seat and not is_new else null}
    all:
      - ${turning(place, fate, newcomers).all}
      - fields: {of: "${faction}", abroad: "${spare - heads}"}

attrition:
  title: A faction loses people
  working: true
  params: {part: }
  internal: [place, lost]
  fields:
    place: ${part.seat}
    lost: ${min(1d3, part.abroad)}
    text: {text: "${cap(part.name)}, of ${place.address}, fell from ${part.people} people to ${part.people - lost}.", when: lost}
    told: {use: report, when: lost, with: {sort: losses, band: "${part.name}", faction: "${part}"}}
    changes:
      fields: {of: "${part}", abroad: "${part.abroad - lost}"}
    then:
      fields: {event: regrouping, about: "${part}"}

regrouping:
  title: A faction that is hurt finds a seat, draws in, or breaks up
  working: true
  params:
    part:
    at: ${setting}
    outposts: ${part.posts where not it.fate.is_seat}
  rows:
    - {use: resettling, when: not part.seat and part.abroad >= 5}
    - {use: withdrawing, when: outposts and (part.abroad == 0 or (not part.seat and part.abroad < 5)), with: {place: "${last(outposts)}"}}
    - {use: breaking_up, when: not outposts and part.people < 5}

home_for:
  title: A building that a faction could make its seat
  working: true
  params:
    part:
    at: ${setting}
    places: {default: []}
  fields:
    place:
      link: at.vacant
      when: not it.fate.late
      else:
        link: places
        when: not (it.heads or it.scene or it.fate.resource or it.fate.late or it.wrecked or it.fate.name == "claimed")
        else: {link: places, when: not (it.holder or it.scene or it.fate.resource or it.fate.name == "claimed")}

resettling:
  title: A faction with no seat takes one
  working: true
  params: {part: , is_new: [false, true]}
  internal: [place, post]
  fields:
    place: ${home_for.place}
    post: {use: garrison, with: {faction: "${part}", is_seat: true, line: "${cap(part.name)} made it their seat."}}
    changes: ${post.all}
    then:
      fields: {event: proclaiming, about: "${part}", is_new: "${is_new}"}

proclaiming:
  title: The news of a faction's new seat, once its leader has a name
  working: true
  params: {part: , is_new: [false, true]}
  internal: [place]
  fields:
    place: ${part.seat}
    text: >-
      ${"With room in town for another faction" if is_new else "Having lost their seat"}, ${part.name} have settled
      at ${place.address}, ${part.people} strong, under ${part.leader.name}.
    told: {use: report, with: {sort: founded, band: "${part.name}", faction: "${part}"}}

withdrawing:
  title: A faction gives up a building that it has too few people to hold
  working: true
  params: {part: , place: }
  internal: [loss]
  fields:
    loss: {use: thinning, with: {lost: "${place.heads}", are_dead: false, line: "${cap(part.name)} gave it up."}}
    text: >-
      Down to ${part.people} people, ${part.name} have given up
      ${place.address}${concat([" and its ", place.fate.resource]) if place.fate.resource else ""}.
    told: {use: report, with: {sort: withdrawn, band: "${part.name}", faction: "${part}"}}
    changes:
      - ${loss.all}
      - fields: {of: "${part}", abroad: "${part.abroad + place.heads}"}
    then:
      fields: {event: regrouping, about: "${part}"}

breaking_up:
  title: A faction of under five people is no more
  working: true
  params: {part: , places: {default: []}}
  internal: [place, fate]
  fields:
    place: ${part.seat or part.target.place or first(places)}
    fate:
      use: fate
      with: {line: "${cap(part.name)} broke up, and left it."}
      set: {name: vacated, state: "${'wreck' if place.wrecked else 'empty'}", heads: 0, late: "${place.leader.name}"}
    text: Down to ${many(part.people, "person")}, ${part.name} broke up, and were last seen at ${place.address}.${" Their roadblock is gone." if part.roadblock else ""}
    disbanded: ${part.number}
    told: {use: report, with: {sort: "${'broken_up' if part.seat and part.people > 1 else null}", band: "${part.name}"}}
    changes:
      - {when: part.seat, text: "${turning(place, fate, newcomers).all}"}
      - fields: {of: "${part}", abroad: 0}
    then:
      fields: {event: arriving, about: "${part}"}

arriving:
  title: Another faction comes to town, holding nothing
  working: true
  params: {part: }
  fields:
    changes:
      - fields: {of: "${part}", abroad: "${10 + 3d6}", standing: 0, helped_on: 0, grudge: null, afresh: [creed, name, short]}
      - {use: new_goal, with: {faction: "${part}"}}
    then:
      fields: {event: resettling, about: "${part}", is_new: true}

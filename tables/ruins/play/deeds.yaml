# What the players can be recorded as having done, and what it does at once.
deed:
  title: Something that the players did
  working: true
  params:
    event: killed
    part:
    count: {default: null, help: "How many of a building's people were killed, if not all."}
    who: {default: null, help: Who was left at a building.}
    at: ${setting}
  roll: event
  rows:
    killed:
      rows:
        - {use: people_killed, when: at.is_leader or (at.place.heads and part == at.place.people)}
        - {use: bystander_gone, when: at.is_bystander}
        - {use: passer_gone, when: at.is_passer}
        - use: clearing
          when: not at.place.fate.is_cleared and part in flatten([at.place.foes, at.place.mob, at.place.scene.hoard.foes])
    left:
      rows:
        - {use: leader_gone, when: at.is_leader}
        - {use: bystander_gone, when: at.is_bystander}
        - {use: passer_gone, when: at.is_passer}
        - {use: leaving_behind, when: at.is_building}
    joined:
      rows:
        - {use: leader_gone, when: at.is_leader}
        - {use: bystander_gone, when: at.is_bystander}
        - {use: passer_gone, when: at.is_passer}
        - {use: joining, when: at.is_faction or (at.is_building and part.heads)}
    looted:
      rows:
        - {use: looting, when: (at.is_building or part == at.trove.hoard) and not at.place.is_stripped}
    burnt:
      rows:
        - {use: arson, when: (at.is_building or part == at.trove.hoard) and not at.place.wrecked}
    cleared:
      rows:
        - {use: facing_down, when: at.is_building and part.fate.watchers}
        - use: clearing
          when: (at.is_building or part == at.trove.hoard) and not at.place.fate.watchers and (at.place.foes or at.place.mob or (at.place.scene and not at.place.fate.is_cleared))
    claimed:
      rows:
        - use: claiming
          when: at.is_building and not (part.leader or part.foes or part.mob or (part.scene and not (part.is_stripped and part.fate.is_cleared)) or (part.cast where not it.gone) or part.fate.name == "claimed")
    helped:
      rows:
        - {use: helping, when: at.is_faction or at.is_leader or (at.is_building and part.leader)}
        - {use: peacemaking, when: 'is_a(part, "dispute") and part.story'}
    crossed:
      rows:
        - {use: crossing, when: at.is_faction or at.is_leader or (at.is_building and part.leader)}

people_killed:
  title: Some of a building's people are killed
  working: true
  params: {part: , at: "${setting}", count: {default: null}}
  internal: [place, lost, is_leader_lost, named, victims, loss, standing]
  fields:
    place: ${at.place}
    lost: ${1 if at.is_leader else max(1, min(count or place.heads, place.heads))}
    is_leader_lost: ${at.is_leader or lost == place.heads}
    named: ${place.leader.name if is_leader_lost else place.second.name}
    victims: >-
      ${concat([words(lost), " of ", place.band]) if place.holder and not is_leader_lost else named if lost == 1
      else concat([named, " and ", words(lost - 1), " ", plural("other", lost - 1)])}
    loss: {use: thinning, with: {line: "The players killed ${victims}."}}
    standing: ${regard(at.faction, -6 if is_leader_lost and place.fate.is_seat else -2)}
    text: >-
      ${concat([concat(["The players killed ", victims, " at ", place.address, "."]),
      null if loss.left else concat(["That left nobody living there", concat([", or holding its ", place.fate.resource]) if place.fate.resource else null, "."]),
      standing.said, lifted(at.faction) if is_leader_lost and place.fate.is_seat else null], " ")}
    told: {use: report, with: {sort: death, someone: "${named}"}}
    changes:
      - ${loss.all}
      - ${standing.change}
      - when: is_leader_lost and place.fate.is_seat
        use: setback
    then:
      - ${loss.then}
      - fields:
          days: ${1d6}
          event: avengers
          about: ${place}
          someone: ${named}
          number: ${lost + 1 + (1d6 if is_leader_lost and place.holder else 0)}
          side: ${at.faction.name}

leader_gone:
  title: A leader goes away, or goes with the players
  working: true
  params: {part: , at: "${setting}", event: left}
  internal: [place, did, loss]
  fields:
    place: ${at.place}
    did: ${place.leader.name} ${"joined the players" if event == "joined" else "went away"}
    loss: {use: thinning, with: {line: "${did}.", is_leader_lost: true, are_dead: false}}
    text: ${did}, from ${place.address}.${"" if loss.left else " That left it empty."}
    told: {use: report, with: {sort: parting, someone: "${place.leader.name}"}}
    changes: ${loss.all}
    then: ${loss.then}

bystander_gone:
  title: Somebody else whom a building's story names is killed, or goes
  working: true
  params: {at: "${setting}", part: , event: killed}
  internal: [place, did, loss]
  fields:
    place: ${at.place}
    did: ${what_became(event, part.name)}
    loss:
      use: thinning
      with:
        line: ${did}.
        lost: ${1 if place.heads > 1 and part == place.second else 0}
        are_dead: ${event == "killed"}
        late: ${part.name}
    text: "At ${place.address}: ${did}."
    told: {use: report, with: {sort: "${'death' if event == 'killed' else 'parting'}", someone: "${part.name}"}}
    changes: ${loss.all}
    then:
      when: event == "killed"
      fields: {days: "${1d6}", event: avengers, about: "${place}", someone: "${part.name}", number: 2}

passer_gone:
  title: Somebody who was met in the street is killed, or goes, and another comes by instead
  working: true
  params: {at: "${setting}", part: , around: , event: killed}
  internal: [met, place, did]
  fields:
    met: ${at.owner}
    place: ${met.near if "near" in met else met.about if "about" in met else first(first(around where is_a(it, "street_life")).buildings)}
    did: ${what_became(event, part.name)}
    text: "Outside ${place.address}: ${did}."
    told: {use: report, with: {sort: "${'death' if event == 'killed' else null}", someone: "${part.name}"}}
    changes:
      fields:
        of: ${met}
        afresh: ${["person", "text", "hidden", "part", "stall", "stranger", "event", "menace"] where it in met}
    then:
      when: event == "killed"
      fields: {days: "${1d6}", event: avengers, about: "${place}", someone: "${part.name}", number: 2}

what_became:
  title: Wording of somebody's going
  working: true
  params: {event: killed, someone: Irma Novak}
  roll: event
  rows:
    killed: The players killed ${someone}
    joined: ${someone} joined the players
    else: ${someone} went away

leaving_behind:
  title: The players leave somebody at a building
  working: true
  params: {part: , at: "${setting}", who: {default: null}}
  internal: [place, someone]
  fields:
    place: ${at.place}
    someone: ${who or "their companion"}
    text: The players left ${someone} at ${place.address}.
    told: {use: report}
    changes: {use: remark, with: {line: "The players left ${someone} here."}}
    then:
      fields: {days: 3, event: left_alone, about: "${place}", someone: "${who or 'the stray'}", was_burnt: "${place.fate.name == 'burnt'}"}

looting:
  title: A building is looted
  working: true
  params: {part: , at: "${setting}", day: 0, resources: {default: []}}
  internal: [place, is_emptied, is_robbed, is_retold, is_held, fate, standing, store]
  fields:
    place: ${at.place}
    is_emptied: ${place.sort in ["vacant", "wreck"] and place.fate.name not in ["unheld", "claimed", "risen"] and not place.fate.resource}
    # Its people stay, but their story had goods in it.
    is_robbed: ${place.heads > 0 and not (place.scene or place.holder)}
    is_retold: ${is_emptied or is_robbed}
    # Foes stay, unless they only visit, or are people whom its story named.
    is_held: ${place.foes != null and ruins.fate(name="infested").foe != null and not (place.cast and place.foes.creature.family in ["people", "bandit"])}
    fate:
      use: fate
      with:
        line: The players looted ${"its street floor" if place.tower else "it"}, and took its loot, its cache and any stores${concat([", but for the ", store.name, ", of which they could carry little"]) if store else ""}.
      set:
        is_stripped: true
        is_robbed: ${is_robbed}
        name: ${"robbed" if is_robbed else ("infested" if is_held else "stripped") if is_retold else place.fate.name}
        state: ${"occupied" if is_robbed else ("wreck" if place.wrecked else "ransacked") if is_retold else place.state}
    standing: ${regard(at.faction, -1)}
    store: ${first(resources where it.name == place.fate.resource)}
    text: >-
      ${concat([concat(["The players looted ", place.address, "."]), standing.said,
      concat([cap(store.name), " will cost double until day ", day + 10, "."]) if store else null], " ")}
    told: {use: report, with: {sort: robbery}}
    changes:
      - ${turning(place, fate, ["situation", "second", "stranger"] if is_retold else []).all}
      - ${standing.change}
      - {when: place.scene.hoard, fields: {of: "${place.scene.hoard}", loot: [], scrap: 0}}
      - {when: store, fields: {of: "${store}", scarce_until: "${day + 10}"}}
    then:
      when: place.sort == "peopled"
      fields: {days: "${1d6}", event: barricading, about: "${place}"}

arson:
  title: A building is set on fire
  working: true
  params: {part: , at: "${setting}"}
  internal: [place, fire, standing]
  fields:
    place: ${at.place}
    fire: {use: burning, with: {line: The players burnt it out.}}
    standing: ${regard(at.faction, -2)}
    text: ${concat([concat(["The players burnt out ", place.address, "."]), fire.fled, standing.said], " ")}
    told: {use: report, with: {sort: fire}}
    changes: ${[fire.all, standing.change]}
    then:
      - ${fire.then}
      - fields: {days: 1, event: spreading, about: "${place}"}

clearing:
  title: A building's foes are killed
  working: true
  params: {part: , at: "${setting}"}
  internal: [place, is_retold, is_relief, what, fate]
  fields:
    place: ${at.place}
    is_retold: ${not (place.heads or place.scene or place.fate.name == "claimed")}
    # Its people stay, but their story was about the foes.
    is_relief: ${place.heads > 0 and not (place.scene or place.fate.name)}
    what: ${"what guarded it" if place.scene else ("the mob" if place.mob else concat(["the ", place.foes.label]))}
    fate:
      use: fate
      with: {line: "The players got rid of ${what}, for good.${' Its upper floors are as they were.' if place.tower else ''}"}
      set:
        is_cleared: true
        name: ${"cleared" if is_retold else "relieved" if is_relief else place.fate.name}
        state: ${("wreck" if place.wrecked else "empty") if is_retold else "occupied" if is_relief else place.state}
    text: The players cleared ${place.address} of ${what}.
    told: {use: report, with: {sort: clearing}}
    changes: ${turning(place, fate, newcomers if is_retold else ["situation", "second", "stranger"] if is_relief else []).all}
    then:
      when: is_retold
      fields: {days: "${1d6}", event: moving_in, about: "${place}"}

facing_down:
  title: The players deal with those who lay in wait for them
  working: true
  params: {part: }
  internal: [place]
  fields:
    place: ${part}
    text: The players dealt with those who were watching ${place.address}.
    told: {use: report}
    changes:
      fields: {of: "${place}", fate: "${ruins.fate(watchers=[])}"}

claiming:
  title: The players make a building their base
  working: true
  params: {part: , at: "${setting}"}
  internal: [place, fate, standing]
  fields:
    place: ${at.place}
    fate:
      use: fate
      with: {line: "The players made ${'its street floor' if place.tower else 'it'} their base."}
      set: {name: claimed, state: "${'wreck' if place.wrecked else 'empty'}"}
    standing: ${regard(at.turf, -1)}
    text: >-
      ${concat([concat(["The players made ", place.address, " their base."]),
      concat(["They hold the town's ", place.fate.resource, "."]) if place.fate.resource else null, standing.said], " ")}
    told: {use: report, with: {sort: lodgers}}
    changes: ${[turning(place, fate, newcomers).all, standing.change]}
    then:
      fields: {days: "${1d6}", event: knocking, about: "${place}"}

helping:
  title: The players help a band or a faction
  working: true
  params: {part: , at: "${setting}", day: 0}
  internal: [place, standing]
  fields:
    place: ${at.place}
    standing: ${regard(at.faction, 1)}
    text: ${concat([concat(["The players helped ", at.band, ", at ", place.address, "."]), standing.said], " ")}
    told: {use: report, with: {sort: kindness, band: "${at.band}"}}
    changes:
      - ${standing.change}
      - when: at.faction
        fields: {of: "${at.faction}", boxes: "${min(5, at.faction.boxes + 1)}", helped_on: "${day}"}
        else: {use: remark, with: {line: "The players helped them, and were made welcome."}}
    then:
      - {when: at.faction, fields: {event: progress, about: "${at.faction}"}}
      - fields: {days: "${1d6}", event: thanks, about: "${at.faction or place}", side: "${at.band}"}

peacemaking:
  title: The players settle a block's quarrel
  working: true
  params: {part: , day: 0}
  internal: [place]
  fields:
    place: ${part.site}
    text: The players settled the quarrel of ${part.one.band} and ${part.two.band}, over ${place.address}.
    told: {use: report}
    changes:
      fields: {of: "${part}", ends: "${day}", outcome: "${part.story.title}: settled by the players on day ${day}."}

crossing:
  title: The players cross a band or a faction
  working: true
  params: {part: , at: "${setting}"}
  internal: [place, standing]
  fields:
    place: ${at.place}
    standing: ${regard(at.faction, -1)}
    text: ${concat([concat(["The players crossed ", at.band, ", at ", place.address, "."]), standing.said, lifted(at.faction)], " ")}
    told: {use: report, with: {sort: insult, band: "${at.band}"}}
    changes:
      - ${standing.change}
      - when: at.faction
        use: setback
        else: {use: remark, with: {line: "The players crossed them, and lost their offers and their trade."}}
    then:
      fields: {days: "${1d6}", event: denouncing, about: "${at.faction or place}", side: "${at.band}"}

joining:
  title: The players join a band or a faction
  working: true
  params: {part: , at: "${setting}"}
  internal: [place, standing, enmity]
  fields:
    place: ${at.place}
    standing: ${regard(at.faction, max(0, 2 - (at.faction.standing or 0)))}
    enmity: ${regard(at.faction.rival, -1)}
    text: ${concat([concat(["The players joined ", at.band, ", at ", place.address, "."]), standing.said, enmity.said], " ")}
    told: {use: report, with: {sort: oath, band: "${at.band}"}}
    changes:
      - ${[standing.change, enmity.change]}
      - {when: not at.faction, use: remark, with: {line: "The players joined them, and were given a place to sleep."}}
    then:
      fields: {days: "${1d6}", event: ordering, about: "${at.faction or place}", side: "${at.band}"}

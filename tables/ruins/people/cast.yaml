# What it takes to play somebody. A row's `cast` has a part for each person whom it names.
part:
  title: A part to be played
  working: true
  about: Somebody who is `gone` has only that said of them.
  names: []
  fixed: [who]
  fields:
    who: null
    gone: null
    says: null
    offers: null
    wants: null
    crossed: null
    bearing: {text: "${who.bearing}", when: who and not gone}

stock_part:
  title: A part for somebody whose row gives none
  working: true
  params:
    someone: ${person}
  fields:
    manner: {use: temperament, with: {he: "${someone.he}", him: "${someone.him}", his: "${someone.his}"}}
    part:
      use: part
      set:
        who: ${someone}
        says: ${manner.says}
        offers: ${manner.offers}
        crossed: ${manner.crossed}

briefing:
  title: What the rest of the block means to one building
  working: true
  params:
    place: ${building}
    sky: ${ruins.sky}
    ward: {default: null}
  internal: [roof, below, upstairs, downstairs]
  fields:
    cast: {each: "place.cast or (null if place.fate.is_cleared else place.scene.hoard.threat.cast) or []", use: role, with: {part: "${it}"}}
    front: ${cause_of(place.impression) if place.impression and not place.fate.condition else null}
    attitude: {use: attitude, when: ward and place.leader and not place.holder, with: {faction: "${ward.neighbor.name}"}}
    roof: ${"none" if place.wrecked else "wood house" if place.kind == "house" or place.condition == "shambles" else "brick house"}
    below: ${"good shelter" if place.shelter else "poor shelter" if place.hideout == "bomb shelter" else "basement" if roof != "none" and "Cellar" in place.inside.levels.name else null}
    upstairs: {text: "${atomic.fallout(roof, sky.intensity).intensity}", on_demand: true}
    downstairs: {text: "${min(upstairs, atomic.fallout(below or roof, sky.intensity).intensity)}", on_demand: true}
    fallout:
      when: sky.intensity
      text: >-
        ${"At the plume's worst: " if ward else ""}${"No cover" if roof == "none" else concat(["Intensity ", upstairs, " indoors"]) if upstairs else "Safe indoors"}${concat([", and ",
        downstairs or "safe", " in the ", "cellar" if below == "basement" else "shelter"]) if downstairs < upstairs else ""}.

role:
  title: A part, with one true thing that its player knows of another key
  working: true
  params:
    part: ${stock_part.part}
    place: {default: null}
    buildings: {default: []}
    life: {default: null}
  internal: [part]
  fields:
    part: ${part}
    about: {link: buildings, when: it != place and not part.gone, else: null}
    knows: {use: lead, when: not part.gone and not (about and place.sort == "secret"), else: {use: old_lead, when: not part.gone}}

lead:
  title: One true thing about a building
  working: true
  params:
    about: {default: null}
    place: {default: null}
    life: {default: null}
  rows:
    - {id: cache, when: about.prize, weight: 2, text: "the hiding place, at ${about}, of the ${about.prize.name}"}
    - {id: foes, when: about.foes, weight: 4, text: "of the ${about.foes.label} at ${about}, and the way round"}
    - {id: unlock, when: about.situation.unlock, weight: 4, text: "the way into ${about}"}
    - {id: hiding, when: about.state == "hiding", weight: 6, text: "that somebody is hiding at ${about}"}
    - {id: trapped, when: about.state == "trapped", weight: 6, text: "that somebody is trapped at ${about}, and could not help alone"}
    - {id: hidden, when: about.situation.hidden, text: "the truth about ${about}"}
    - {id: hoard, when: about.state == "hoard" and not (about.is_stripped or about.fate.is_cleared), text: "that ${about} was never looted, and why"}
    - {id: cure, when: about and life.remedy.place == about and not about.is_stripped, weight: 6, text: "that a cure for radiation lies at ${about}"}
    - {id: refuge, when: about and life.haven.site == about, weight: 6, text: "of the refuge behind ${about}"}
    - {id: stores, when: "about and about in (life.supplies.place or []) and not about.is_stripped", weight: 3, text: "that there are stores at ${about}"}
    - {id: loot, when: about.loot and not about.situation.hidden, text: "that the ${about.loot[1].name} is still at ${about}"}
    - {id: fate, when: about.fate.history, text: "what happened at ${about}, and who was seen there"}
    - {id: roof, when: not about and place.tower.roof, text: what is on the roof}
    - {id: street, when: not about and not place.tower.roof, text: the safest way off this street}

old_lead:
  title: One true thing that somebody knew before they were shut away
  working: true
  params:
    about: ${building}
  rows:
    - {id: loot, when: about.loot, text: "that the ${about.loot[1].name} was kept at ${about}"}
    - {id: rooms, text: "the rooms of ${about}, from before, well enough to draw them"}

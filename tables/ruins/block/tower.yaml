# The inside of a skyscraper.
tower_levels:
  title: The floors of a skyscraper
  working: true
  params:
    wrecked: [false, true]
    ransacked: [false, true]
    heads: 0
    condition: shambles
    notable: {choices: 1-12, default: 4, help: How many floors are described.}
  internal: [damaged, described]
  fixed: [levels, summary]
  fields:
    rolled: {use: atomic.tower}
    storeys: ${rolled.floors.storeys}
    shelter: ${rolled.shelter}
    damaged: ${condition in ["mostly intact", "shambles"]}
    summary:
      rows:
        - when: rolled.sole_occupant
          text: ${storeys} storeys, all one ${rolled.sole_occupant}${"" if rolled.sole_occupant == "hotel" else ", which let out some floors"}.
        - when: not rolled.sole_occupant
          text: >-
            ${storeys} storeys: ${join(flatten([
            concat([rolled.floors.shops, " of shops"]),
            concat([rolled.floors.offices, " of offices"]) if rolled.floors.offices else null,
            concat([rolled.floors.apartments, " of ", replace(rolled.rent, " ", "-"), " apartments"]) if rolled.floors.apartments else null]))}.
    described:
      link: range(2, storeys)
      count: 0 if wrecked else min(notable, storeys - 1)
      unique: true
    levels:
      count: storeys
      use: level
      with:
        number: ${index}
        zone: ${zone_of(index)}
        notable: ${index in described}
        camp: ${index == 1 and heads > 0 and not wrecked}
    roof:
      when: not wrecked
      use: level
      with: {number: 0, zone: roof, notable: true}

zone_of:
  title: What a floor was for
  working: true
  params:
    number: 1
    rolled: ${atomic.tower}
  rows:
    - when: rolled.sole_occupant
      text: ${"hotel" if rolled.sole_occupant == "hotel" else "offices"}
    - when: not rolled.sole_occupant
      text: ${"shops" if number <= rolled.floors.shops else "offices" if number <= rolled.floors.shops + rolled.floors.offices else "apartments"}

level:
  title: One floor of a skyscraper
  working: true
  params:
    number: 1
    zone: offices
    notable: [true, false]
    camp: [false, true]
    wrecked: [false, true]
  internal: [number, zone, camp]
  fields:
    number: ${number}
    zone: ${zone}
    camp: ${camp}
    feature: {use: floor, when: notable}
    sight: {use: floor_sights, when: number > 1 and not (notable or wrecked)}
    foes:
      when: feature.foe
      use: foes
      with:
        foe: ${feature.foe}
        number: ${feature.foes}
    prize: {text: "${item(feature.prize)}", when: feature.prize}

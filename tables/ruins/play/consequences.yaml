# What follows from the players' deeds, days later. Each happens only if it still can.
succession:
  title: Somebody takes a leader's place
  working: true
  params: {part: , at: "${setting}", late: Irma Novak}
  internal: [place]
  fields:
    place: ${at.place}
    text: ${place.leader.name} took over at ${place.address}, in place of ${late}.
    told: {use: report}

avengers:
  title: Those who want revenge come looking
  working: true
  params: {part: , at: "${setting}", someone: Irma Novak, number: 2, side: {default: null}, factions: {default: []}, day: 0}
  internal: [place, faction, they, watchers]
  fields:
    place: ${at.base if at.base and not at.base.fate.watchers else at.place}
    faction: ${first(factions where it.name == side)}
    they: ${words(number)} ${"friends of the dead" if not faction else concat(["of " if faction.abroad > 2 * number else "hirelings of ", side])}
    watchers: >-
      Over the killing of ${someone}, ${they} (${faction.stats or stat_line(bestiary(name="Scavenger"))}) keep watch.
      ${"They will take a price." if faction and faction.standing >= -1 else "They attack, unless they get satisfaction."}
      They give up on day ${day + 10}.
    text: At ${place.address}, the players are looked for. ${watchers}
    told: {use: report, with: {sort: avengers, faction: null}}
    changes:
      fields: {of: "${place}", fate: "${ruins.fate(watchers=(place.fate.watchers or []) + [watchers])}"}
    then:
      fields: {days: 10, event: giving_up, about: "${place}"}

giving_up:
  title: Avengers who were never faced go home
  working: true
  params:
    part:
    place: ${part}
    day: 0
    staying: ${place.fate.watchers where concat(["on day ", day, "."]) not in it}
  rows:
    - when: count(staying) < count(place.fate.watchers)
      fields:
        text: Having waited ten days for the players, some who watched ${place.address} have given it up. They have not forgiven it.
        told: {use: report}
        changes:
          fields: {of: "${place}", fate: "${ruins.fate(watchers=staying)}"}

rising:
  title: The dead get up
  working: true
  params: {part: }
  rows:
    - when: part.fate.name == "emptied" and not part.foes
      use: dead_rising

dead_rising:
  title: A building is left to its own dead
  working: true
  params: {part: , at: "${setting}", someone: Irma Novak, number: 1}
  internal: [place, fate]
  fields:
    place: ${at.place}
    fate:
      use: fate
      with: {line: "${concat([someone, ' got up again']) if number == 1 else concat(['The dead got up again, ', someone, ' among them'])}."}
      set: {name: risen, is_cleared: false, foe: Atomic Zombie, foes: "${number}", avoid: The dead keep to the rooms that they lived in.}
    text: >-
      Nobody buried ${someone}, so the taint did its work:
      ${place.address} now holds ${a("Atomic Zombie") if number == 1 else many(number, "Atomic Zombie")}.
    told: {use: report, with: {sort: rising}}
    changes: ${turning(place, fate, ["situation"]).all}

left_alone:
  title: What becomes of somebody who was left
  working: true
  params: {part: , at: "${setting}", someone: Irma Novak, was_burnt: [false, true]}
  internal: [place, is_safe, is_burnt, faction, standing, hosts]
  fields:
    place: ${at.place}
    is_safe: ${place.fate.name == "claimed"}
    is_burnt: ${place.fate.name == "burnt" and not was_burnt}
    faction: ${null if is_safe else place.holder if place.heads else at.turf}
    hosts: ${place.band if place.heads else faction.name}
    standing: ${regard(faction, -1)}
    text: >-
      ${concat([concat(["Left at ", place.address, ", ", someone, " has kept the base in order." if is_safe else
      concat([" was taken in by ", hosts, ", and told them everything."]) if hosts else " died in the fire." if is_burnt else " was dead in three days."]), standing.said], " ")}
    told:
      when: not (is_safe or place.heads or (is_burnt and not hosts))
      use: report
      with: {sort: "${'taken_in' if hosts else 'perished'}", band: "${hosts}"}
      else: {use: report}
    changes:
      - ${standing.change}
      - {when: faction, fields: {of: "${faction}", abroad: "${faction.abroad + 1}"}}
      - when: not is_safe
        use: remark
        with: {line: "${cap(someone)} ${concat(['was taken in by ', hosts, null if faction else ', as a guest']) if hosts else 'died here'}."}

barricading:
  title: The robbed wall themselves in
  working: true
  params: {part: , at: "${setting}"}
  rows:
    - when: at.place.heads and at.place.condition in ["intact", "makeshift barricade", "open barricade"]
      internal: [place, fate]
      fields:
        place: ${at.place}
        fate: {use: fate, with: {line: Its people barricaded it against another robbery.}, set: {condition: securely barricaded}}
        text: After the looting, ${place.leader.name} had ${place.address} securely barricaded.
        told: {use: report, with: {sort: barricade, band: "${place.band}"}}
        changes: ${turning(place, fate).all}

spreading:
  title: A fire goes on to the next building downwind, unless it rains
  working: true
  params:
    part:
    at: ${setting}
    calendar:
    day: 0
    weather: ${first(calendar.days where it.day == day)}
    next: ${downwind(at.place, weather.wind)}
  rows:
    - when: next and weather.morning not in ["rain", "storm"]
      internal: [place, fire]
      fields:
        place: ${next}
        fire: {use: burning, with: {line: "The fire spread here from ${at.place.called}."}}
        text: >-
          ${concat([concat(["With the wind in the ", weather.wind, ", the fire at ", at.place.address, " spread to ",
          place.address, ", and burnt it out."]), fire.fled], " ")}
        told: {use: report, with: {sort: spread}}
        changes: ${fire.all}
        then: ${fire.then}

downwind:
  title: The standing building next to another, on the side that the wind blows to
  working: true
  params: {from: , wind: west}
  rows:
    - >-
      ${first(from.buildings where abs(it.key - from.key) == 1 and it.lot.facing == from.lot.facing and not it.wrecked
      and (("west" in wind and it.lot.box[1] > from.lot.box[1]) or ("east" in wind and it.lot.box[1] < from.lot.box[1])))}

walkers:
  title: The dead walk out of a fire
  working: true
  params: {part: , at: "${setting}", number: 3, day: 0, routes: {default: []}}
  internal: [place, route]
  fields:
    place: ${at.place}
    route: ${open_route(place.ward.number) if routes else null}
    until: ${day + 2d6}
    text: >-
      The fire at ${place.address} drove out ${many(number, "zombie")}. Until day ${until},
      ${concat(["the route ", route.text]) if route else place.street} is not safe.
    told: {use: report, with: {sort: walkers, street: "${route.street or place.street}"}}
    changes: {when: route, fields: {of: "${route}", dead: "${number}", dead_until: "${until}"}}

salvage:
  title: What was saved of a burnt store is carried to another building
  working: true
  params:
    part:
    at: ${setting}
    goods: water
    buildings: {default: []}
    places: ${buildings}
    next: {default: {link: at.vacant, when: not it.is_stripped, else: {link: places, when: not (it.heads or it.scene or it.fate.resource or it == at.place), else: null}}}
  rows:
    - when: next
      internal: [place, fate]
      fields:
        place: ${next}
        fate: {use: fate, with: {line: "What was saved of the town's ${goods} was carried here."}, set: {resource: "${goods}"}}
        text: What was saved of the ${goods} at ${at.place.address} was carried to ${place.address}, and left unguarded.
        told: {use: report}
        changes: ${turning(place, fate).all}

moving_in:
  title: Somebody takes over a place that the players cleared
  working: true
  params:
    part:
    at: ${setting}
    factions: {default: []}
    neediest: ${first(sort(factions where it.abroad > 3, "wealth"))}
  rows:
    - when: at.place.fate.name == "cleared" and neediest
      internal: [place, post, standing]
      fields:
        place: ${at.place}
        post: {use: garrison, with: {faction: "${neediest}", line: "${cap(neediest.name)} moved in."}}
        standing: ${regard(neediest, 1 if neediest.standing > -3 else 0)}
        text: >-
          ${concat([concat(["Since the players cleared ", place.address, " and did not claim it, ", neediest.name,
          " have moved in."]), standing.said], " ")}
        told: {use: report, with: {sort: tenants, band: "${neediest.name}", faction: "${neediest}"}}
        changes: ${[post.all, standing.change]}
        then: {when: neediest.target.place == place, fields: {event: setting_out, about: "${neediest}"}}
    - when: at.place.fate.name == "cleared" and not neediest
      use: tenancy
      with: {because: Since the players cleared it}

tenancy:
  title: Strangers move into an empty building
  working: true
  params: {part: , at: "${setting}", because: Since it stood empty}
  internal: [place, fate]
  fields:
    place: ${at.place}
    fate:
      use: fate
      with: {line: Newcomers have camped in or around it.}
      set: {name: null, is_new: true, state: visitors, heads: "${1d4 + 1}", is_cleared: false, late: null}
    changes: ${turning(place, fate, newcomers).all}
    then:
      fields: {event: housewarming, about: "${place}", because: "${because}"}

housewarming:
  title: The news of new tenants, once they have names
  working: true
  params: {part: , at: "${setting}", because: Since it stood empty}
  internal: [place]
  fields:
    place: ${at.place}
    text: "${because}, ${place.address} has new tenants, for as long as they stay: ${place.band}, ${words(place.heads)} of them, led by ${place.leader.name}."
    told: {use: report, set: {heard: "Strangers have camped at ${place.called}. They are ${place.band}."}}

knocking:
  title: Drifters ask to be let in at the players' base
  working: true
  params: {part: , at: "${setting}"}
  rows:
    - when: at.place.fate.name == "claimed"
      internal: [place, first_of_them, others]
      fields:
        place: ${at.place}
        first_of_them: {use: person}
        others: ${1d3 - 1}
        text: >-
          Word of the base at ${place.address} has got round, and
          ${first_of_them.name}${concat([", with ", words(others), " more,"]) if others else ""} asks to be let in.
        told: {use: report, with: {sort: drifters}}

thanks:
  title: Those who were helped send a gift
  working: true
  params: {part: , at: "${setting}", side: the neighbors}
  rows:
    - when: at.band == side and (at.faction.standing or 0) > -2 and not at.place.fate.is_robbed
      internal: [place, goods, gift]
      fields:
        place: ${at.base or at.place}
        goods: ${first(at.faction.holdings or []).wares or "food"}
        gift: ${item(ware(goods))}
        text: "For the players' help, ${side} left a gift for them at ${place.address}: ${gift.name}${gift.circles}."
        told: {use: report, with: {sort: gift, band: "${side}"}}

denouncing:
  title: Those who were crossed name the players on a wall
  working: true
  params: {part: , at: "${setting}", side: the neighbors, factions: {default: []}}
  rows:
    - when: at.band == side
      internal: [place, enemies]
      fields:
        place: ${at.place}
        enemies: {each: "factions where at.faction and at.faction in it.feuds", text: "${regard(it, 1)}"}
        text: >-
          ${concat([concat(["Because the players crossed them, ", side, " have posted their names at ", place.address, "."])]
          + enemies.said, " ")}
        told: {use: report, with: {sort: notice, band: "${side}"}}
        changes: ${enemies.change}

ordering:
  title: Those who were joined send an order
  working: true
  params: {part: , at: "${setting}", side: the neighbors, day: 0}
  rows:
    - when: at.band == side and (at.faction.standing or 0) > -2
      internal: [place, errand]
      fields:
        place: ${at.place}
        errand: ${at.faction.creed.asks or errand_for_recruits}
        text: "Now that the players are of ${side}, an order comes from ${place.address}, due on day ${day + 7}. What is wanted: ${errand}."
        told: {use: report, with: {sort: order, band: "${side}"}}
        then:
          when: at.faction
          fields: {days: 8, event: overdue, about: "${at.faction}", side: "${side}", ordered_on: "${day}"}

errand_for_recruits:
  title: What a band asks of those who have just joined it
  rows:
    - three nights' watch, with no fire
    - a week's water, carried from wherever it can be had
    - a lamp and the oil for it
    - something for a fever, and no questions about whose
    - a count of the guns in the building next door
    - a door that locks, hinges and all
    - ten meals that nobody will miss

overdue:
  title: An order that is not carried out counts as crossing them
  working: true
  params: {part: , at: "${setting}", side: the neighbors, ordered_on: 0}
  rows:
    - when: at.band == side and at.faction.helped_on < ordered_on
      internal: [place, standing]
      fields:
        place: ${at.place}
        standing: ${regard(at.faction, -1)}
        text: ${concat([concat(["The order from ", side, ", at ", place.address, ", was never carried out."]), standing.said], " ")}
        told: {use: report}
        changes: ${standing.change}

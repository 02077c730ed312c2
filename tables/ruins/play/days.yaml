# The calendar, and what each day brings of itself.
calendar:
  title: The days of a campaign
  working: true
  about: It holds today and the six days after. Each morning, yesterday's place goes to next week.
  params:
    era: [shortly, long]
    sky: ${ruins.sky}
  internal: [weeks]
  past: [weeks, began, fallout_ends, days]
  fixed: [began, days]
  fields:
    weeks: ${first(range(1, 20) where words(it) == lower(first(split(sky.since)))) or 6}
    began: ${weeks * 7 if era == "shortly" else 1}
    fallout_ends: ${7 * max(weeks + 2, 1d8 + 5) if era == "shortly" else 0}
    days:
      count: 7
      use: forecast
      with:
        day: ${began + index - 1}

forecast:
  title: One day's weather
  working: true
  params:
    day: 1
    days: {default: []}
    began: ${day}
    before: ${days[day - began] if day > began else null}
    sky: ${ruins.sky}
  fixed: [day]
  choices:
    morning: [clear, cloudy, drizzle, rain, storm]
    evening: [clear, cloudy, drizzle, rain, storm]
    wind: [north, northeast, east, southeast, south, southwest, west, northwest]
  fields:
    day: ${day}
    morning: ${allout.weather_change(before.evening) if before else sky.weather}
    evening: ${allout.weather_change(morning)}
    wind: ${wind_at_dawn(before.wind) if before else sky.wind}

wind_at_dawn:
  title: The wind, a day later
  working: true
  params:
    before: north
    points: {default: [northwest, north, northeast, east, southeast, south, southwest, west, northwest, north]}
    at: ${first(range(2, 9) where points[it] == before)}
  roll: 1d6
  rows:
    1-2: ${points[at - 1]}
    3-4: ${before}
    5-6: ${points[at + 1]}

weekday:
  title: The day of the week
  working: true
  params: {day: 1}
  roll: day - day / 7 * 7
  rows: {0: Saturday, 1: Sunday, 2: Monday, 3: Tuesday, 4: Wednesday, 5: Thursday, 6: Friday}

is_a_turn:
  title: Whether the factions act in the night before some day
  working: true
  params: {day: 1, calendar: }
  rows:
    - ${day > calendar.began and (day - calendar.began) / 3 * 3 == day - calendar.began}

new_day:
  title: A day begins
  working: true
  about: A week's small changes all fall on one block, in turn, so that few pages need printing again.
  params:
    part:
    day: 1
    calendar:
    sky:
    era: [shortly, long]
    blocks: ${[part]}
    factions: {default: []}
  internal: [next, yesterday, today, elapsed, week, block, chore]
  fields:
    next: {use: forecast, with: {before: "${first(calendar.days where it.day == day + 5)}", day: "${day + 6}"}}
    yesterday: ${first(calendar.days where it.day == day - 1)}
    today: ${first(calendar.days where it.day == day)}
    elapsed: ${day - calendar.began}
    week: ${(elapsed - 1) / 7}
    block: ${blocks[week - week / count(blocks) * count(blocks) + 1]}
    chore: ${chore_of(elapsed - week * 7)}
    changes:
      - fields:
          of: ${yesterday}
          day: ${next.day}
          morning: ${next.morning}
          evening: ${next.evening}
          wind: ${next.wind}
      - fields:
          of: ${sky}
          weather: ${today.morning}
          wind: ${today.wind}
          since: ${concat([cap(words(day / 7)), " weeks after"]) if era == "shortly" else sky.since}
    then:
      - {when: day == calendar.fallout_ends or (day == calendar.fallout_ends - 7 and sky.intensity > 1), fields: {event: fading}}
      - {each: blocks.life.dispute where it.story and it.ends <= day, fields: {event: quarrel_ending, about: "${it}"}}
      - {when: elapsed == week * 7 + 6, fields: {event: falling_out}}
      - {when: chore, fields: {event: "${chore}", about: "${block}"}}
      - {each: "factions if is_a_turn(day) else []", fields: {event: faction_turn, about: "${it}"}}

chore_of:
  title: What happens of itself on each day of a week
  working: true
  params: {day: 1}
  roll: day
  rows:
    1: {text: rotting, chance: 50%}
    2: {text: restocking, chance: 50%}
    4: market
    5: squatting
    else: ${null}

fading:
  title: The fallout weakens, and then ends
  working: true
  params: {day: 1, calendar: , sky: , buildings: {default: []}, places: "${buildings}", title: }
  internal: [now, place]
  fields:
    now: ${0 if day >= calendar.fallout_ends else sky.intensity / 2}
    place: ${first(places)}
    text: >-
      ${cap(words(day / 7))} weeks after the bombs, the fallout over ${title}
      ${concat(["is down to intensity ", now]) if now else "needs no more rolls, though dust still lies about, and stray clouds may bring a little more"}.
    told: {use: report, with: {sort: "${'fading' if now else 'all_clear'}"}}
    changes:
      fields: {of: "${sky}", intensity: "${now}"}

rotting:
  title: A store of food spoils
  working: true
  params:
    part:
    store: ${first(part.life.supplies where "meal" in it.amount_said and it.amount > 1 and not (it.place.is_stripped or it.place.heads or it.place.fate.name == "claimed"))}
  rows:
    - when: store
      internal: [place]
      fields:
        place: ${store.place}
        text: Lying unclaimed at ${place.address}, the ${store.what} has partly rotted, from ${store.amount} meals to ${store.amount / 2}.
        told: {use: report, with: {sort: rot}}
        changes:
          fields: {of: "${store}", amount: "${store.amount / 2}"}

restocking:
  title: A trader has new goods
  working: true
  params:
    part:
    place: {default: {link: part.buildings, when: it.stall, else: null}}
  rows:
    - when: place
      fields:
        text: Having sold out, ${place.leader.name} of ${place.address} has new stock, at new prices.
        told: {use: report, with: {sort: restock, someone: "${place.leader.name}"}}
        changes:
          fields: {of: "${place}", afresh: [stall]}

market:
  title: The price of one of a town's resources moves
  working: true
  params:
    part:
    day: 0
    resources: {default: []}
    store: {default: {link: resources, when: it.place and not it.is_claimed and (it.scarce_until or 0) < day, else: null}}
  rows:
    - when: store
      internal: [place, now]
      fields:
        place: ${store.place}
        now: ${2 if store.demand != 2 else 1d2 * 2 - 1}
        text: >-
          The price of ${store.name} from ${place.address} has ${"risen" if now > store.demand else "fallen"}
          to ${store_price(store.name, store.cost / store.demand * now)}.
        told: {use: report, with: {sort: "${null if not place.heads else 'dearer' if now > store.demand else 'cheaper'}", goods: "${store.name}"}}
        changes:
          fields: {of: "${store}", demand: "${now}"}

squatting:
  title: An empty building may get tenants
  working: true
  about: Those that play has emptied come first, and a block that is half lived in gets no others.
  params:
    part:
    vacant: ${setting(places=part.buildings).vacant}
    place:
      default:
        link: vacant
        when: it.fate.name
        else: {link: vacant, when: count(part.buildings where it.heads) * 2 < count(part.buildings), else: null}
  rows:
    - {use: tenancy, when: place, with: {part: "${place}"}}

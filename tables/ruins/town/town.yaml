# A town: keyed blocks on one map, under one sky, and the factions that want what they hold.
town:
  title: Town
  about: A town of keyed blocks, with its map and factions, that remembers what the players do.
  handout: {gm: town.md.j2, players: town-players.md.j2}
  folders: [blocks]
  play: {events: deed, daily: new_day, news: news}
  params:
    era: {choices: [shortly, long], help: How long after the bombs.}
    blocks: {choices: 2-30, default: 9, help: How many blocks are keyed.}
    rules: {choices: [all-out, mutant-future], help: Whose stats to print.}
    party: {choices: 1-8, default: 4, help: How many survivors the fights are rated for.}
    level: {choices: 1-20, default: 1, help: Their level.}
    danger:
      choices: [standard, low, high, deadly]
      help: How many foes there are, wherever their number is ours to choose.
    tone: {choices: [mixed, grim], help: Grim has no jokes.}
  public: [title, welcome, layout, street_names, scenery]
  internal: [layout, street_names, plumes, stops, places, held, day, today, week, hazardous, hoarding, starts_in_a_quarrel, atlas]
  fixed: [blocks, roads, resources, factions, routes]
  past: [layout, hazardous, hoarding, start]
  names: [title]
  index: [welcome]
  fields:
    title: {use: town_name}
    welcome: {use: welcome}
    layout: ${lay_out_town(count(blocks), town_districts, 1d1000000)}
    plumes: ${layout.plumes}
    roads:
      count: count(layout.roads)
      internal: [sign]
      fields:
        sign: {use: street_name}
        name: ${sign.name} ${sign.suffix}
    street_names: ${roads.name}
    scenery:
      public: [river, railway, highway, hill, cemetery]
      fields:
        river: {use: river_name}
        railway: {use: railway_name}
        highway: {use: highway_name}
        hill: {use: hill_name}
        cemetery: {use: cemetery_name}
        crater: {use: crater_name}

    sky: {use: sky, set: {intensity: "${4 if era == 'shortly' else null}"}}
    calendar: {use: calendar}
    day: ${calendar.began}
    week: {each: 'sort(calendar.days, "day")', use: day_ahead, with: {forecast: "${it}"}}
    today:
      fields:
        weekday: ${week[1].weekday}
        wind: ${week[1].wind}
        plume: ${sky.intensity or 0}

    hoarding: {link: "range(1, count(blocks))", count: (count(blocks) + 2) / 3, unique: true}
    stops: {each: layout.stops, use: stop, with: {site: "${it}"}}
    blocks:
      count: blocks
      use: block
      with:
        district: ${stops[index].district}
        hoard: ${index in hoarding}
      set:
        ward: {use: ward, with: {number: "${index}", town: "${title}"}}
        sky: {use: sky_of_a_ward}
        calendar: ${calendar}
        day: null
        streets:
          use: ruins.street_names
          set:
            corner: []
            north: ${roads[layout.stops[index].north].name}
            east: ${roads[layout.stops[index].east].name}
            south: ${roads[layout.stops[index].south].name}
            west: ${roads[layout.stops[index].west].name}
    places: ${flatten(blocks.buildings)}
    held: ${places where it.fate.faction or it.fate.resource or it.fate.name == "claimed"}

    resources: {each: "['water', 'food', 'medicine', 'fuel', 'radio', 'arms']", use: resource, with: {goods: "${it}", number: "${index}"}}
    factions: {count: 2 + 1d3, use: town_faction, with: {number: "${index}"}}

    hazardous:
      count: 1 + count(blocks) / 4
      link: range(1, count(layout.routes))
      when: layout.routes[it].crosses
      unique: true
      else: {link: "range(1, count(layout.routes))", unique: true, else: null}
    routes: {each: layout.routes, use: town_route, with: {way: "${it}", number: "${index}"}}

    leads:
      each: blocks where it.trove.building
      internal: [place]
      past: [heard_at]
      fields:
        place: ${it.trove.building}
        heard_at: {link: "range(1, count(blocks))", when: it != place.ward.number}
        address: ${place.address}
        text: {use: hoard_lead, with: {place: "${place.called}", street: "${place.street}"}}
    start:
      link: places
      when: it.sort == "peopled" and not it.holder and it in it.life.dispute.sides and it.ward.blast == 0
      else: {link: places, when: it in it.life.dispute.sides}
    starts_in_a_quarrel: ${start.life.dispute.story != null and start in start.life.dispute.sides}
    atlas: {use: atlas, with: {ways: "${routes}", keyed: "${stops}"}}

atlas:
  title: What a journey needs to know of a town
  working: true
  params: {ways: , keyed: , week: , title: , era: , rules: , party: , level: , danger: , tone: }
  fields:
    title: ${title}
    era: ${era}
    rules: ${rules}
    party: ${party}
    level: ${level}
    danger: ${danger}
    tone: ${tone}
    today: {use: day_ahead, with: {forecast: "${week[1]}"}}
    stops: {each: keyed, fields: {title: "${it.title}"}}
    routes:
      each: ways
      fields: {ends: "${it.ends}", minutes: "${it.minutes}", street: "${it.street}", in_the_way: "${it.in_the_way}"}

stop:
  title: A keyed block, as the town's map shows it
  working: true
  params: {site: , blocks: , held: }
  internal: [here]
  fields:
    number: ${site.number}
    district: ${site.district}
    blast: ${site.blast}
    title: ${blocks[number].title}
    here: ${held where it.ward.number == number}
    resource: ${first(flatten(here.fate.resource))}
    is_base: ${"claimed" in here.fate.name}

ward:
  title: What a town asks of one of its blocks
  working: true
  params: {number: 1, town: , stops: , resources: , factions: }
  public: [number, town]
  past: [neighbor, plots, stores, seats]
  fields:
    number: ${number}
    town: ${town}
    blast: ${stops[number].blast}
    # The faction that its bands have most to do with.
    neighbor: {link: factions, when: it.home == number, else: {link: factions}}
    stores:
      each: resources where it.home == number
      use: plot
      set:
        kind: ${it.site.kind}
        trade: ${it.site.trade}
        fate:
          use: fate
          set:
            name: ${"outpost" if it.first_holder else "unheld"}
            condition: ${whole}
            state: ${"guarded" if it.first_holder else "empty"}
            heads: ${3 if it.first_holder else 0}
            faction: ${it.first_holder}
            resource: ${it.name}
    seats:
      each: factions where it.home == number
      use: plot
      set:
        kind: {rows: [church, school, government office, fire station, warehouse, police station, shop with offices]}
        fate:
          use: fate
          set: {name: seat, condition: "${whole}", state: occupied, heads: 4, faction: "${it.number}", is_seat: true}
    plots: ${stores + seats}

sky_of_a_ward:
  title: The sky over a town's block, which leaves the weather to the town's calendar
  working: true
  params:
    era: [shortly, long]
  fields:
    intensity: ${4 if era == "shortly" else null}

resource:
  title: One of the six things that a town's factions fight over
  working: true
  params: {goods: water, number: 1, stops: , resources: , factions: , held: , day: 0}
  internal: [site, home, first_holder, wares, scarce_until, cost]
  past: [site, home, first_holder]
  fixed: [name]
  names: []
  fields:
    name: ${goods}
    site: {use: site_of_a_store}
    home:
      link: stops.number
      when: stops[it].district in site.districts and it not in take(resources, number - 1).home
      else: {link: stops.number, when: "it not in take(resources, number - 1).home", else: "${number - (number - 1) / count(stops) * count(stops)}"}
    first_holder: ${first(factions where it.birthright == this).number}
    wares: ${"tools" if name == "radio" else name}
    place: ${first(held where it.fate.resource == name)}
    holder: ${place.holder}
    is_claimed: ${place.fate.name == "claimed"}
    demand: {text: "${1d2}", choices: 1-3}
    scarce_until: 0
    cost: ${site.cost * demand * (2 if day < scarce_until else 1)}
    price: ${store_price(name, cost)}

site_of_a_store:
  title: Where a town keeps each resource, and what a use of it lists at
  working: true
  params: {goods: water}
  roll: goods
  columns: [kind, trade, districts, cost]
  rows:
    water: [utility, waterworks, [waterfront, industrial], 1]
    food: [warehouse, null, [industrial, waterfront, highway strip], 1]
    medicine: [hospital, null, [civic center, downtown, main street], 2]
    fuel: [gas station, null, [highway strip, suburb, industrial], 1]
    radio: [utility, telephone exchange, [downtown, main street, tenements], 2]
    arms: [armory, null, [civic center, industrial, highway strip], 2]

store_price:
  title: The price of one use of a resource
  working: true
  params: {goods: water, cost: 1, era: [shortly, long]}
  rows:
    - ${concat([cost, " scrap"]) if era == "long" else many(cost, "quart of water" if goods == "food" else "meal")} ${unit_of(goods)}

unit_of:
  title: One use of a resource
  working: true
  params: {goods: water}
  roll: goods
  rows: {water: a jug, food: a meal, medicine: a dose, fuel: a gallon, radio: a message, arms: a shot}

town_faction:
  title: A faction, and how it stands today
  working: true
  params: {number: 1, layout: , resources: , factions: , held: }
  internal: [number, home, birthright, posts, steps, roadblock, helped_on, others, grudge, stops, wealth]
  past: [home, birthright, target, ambition, steps]
  fixed: [people]
  names: [name, short]
  choices: {standing: -3-3, boxes: 0-5, abroad: 0-100}
  fields:
    number: ${number}
    creed: {use: creed}
    name: ${creed.name}
    short: ${creed.short if name == creed.name else concat(split(name) where lower(it) != "the", " ") or name}
    birthright: {link: resources, unique: scenario}
    home:
      link: layout.stops.number
      when: it not in take(factions, number - 1).home and layout.stops[it].blast < 2
      else:
        link: layout.stops.number
        when: it not in take(factions, number - 1).home
        else: ${number - (number - 1) / count(layout.stops) * count(layout.stops)}
    posts: ${held where it.fate.faction == number}
    seat: ${first(posts where it.fate.is_seat)}
    leader: ${seat.leader}
    likeness: ${leader.likeness}
    holdings: ${resources where it.holder == this}
    stops: ${distinct(posts.ward.number)}
    # Those who are in none of its buildings: on errands, on the roads, or in unkeyed ruins.
    abroad: ${3 + 3d6}
    people: ${abroad + sum(posts.heads)}
    wealth: ${count(holdings) * 1000 + people}
    stats: ${stat_line(bestiary(name=creed.stats))}
    standing: 0
    helped_on: 0
    target:
      link: resources
      when: it.place and it.holder != this and not it.is_claimed and count(it.holder.holdings or []) >= 3
      keep: it.place
      unique: scenario
      else:
        link: resources
        when: it.place and it.holder != this and not it.is_claimed
        keep: it.place
        unique: scenario
        else: {link: resources, when: it.place and it.holder != this and not it.is_claimed, else: null}
    ambition: {use: ambition, with: {goods: "${target.name or 'food'}"}}
    boxes: ${1d3 - 1}
    steps: ${min(1, boxes / 2)}
    roadblock: null
    rival: ${target.holder if target.holder != this else null}
    others: ${count(factions) - 1}
    # The name of the last faction that it fought.
    grudge: null
    wary_of: ${factions where it == rival or it.rival == this or it in feuds}
    feuds: ${factions where (it == rival and boxes >= 4) or (it.rival == this and it.boxes >= 4) or it.name == grudge or it.grudge == name}

town_route:
  title: A way between two keyed blocks
  working: true
  params: {way: , number: 1, roads: , routes: , factions: , hazardous: , day: 0}
  internal: [number, dead, dead_until, is_overrun, roadblocks, in_the_way, letter]
  fixed: [ends, minutes, text]
  fields:
    number: ${number}
    ends: ${way.ends}
    minutes: ${way.minutes}
    street: ${roads[way.street].name}
    text: from (${ends[1]}) to (${ends[2]})
    hazard: {use: road_hazard, when: number in hazardous, with: {crosses: "${way.crosses or 'street'}"}}
    blocked_by: ${factions where it.roadblock == number}
    dead: 0
    dead_until: 0
    is_overrun: ${day < dead_until}
    roadblocks:
      each: blocked_by
      text: ${cap(it.name)} ${concat(["hold a roadblock, ", words(min(it.abroad, (it.people + 2) / 3)), " strong; standing +1 or better passes"]) if it.abroad else "have a roadblock, and nobody to man it"}.
    in_the_way: >-
      ${concat([concat([hazard.name, ". ", hazard.text]) if hazard else null] + roadblocks
      + [concat([cap(many(dead, "zombie")), " from a fire, until day ", dead_until, "."]) if is_overrun else null], " ")}
    letter:
      when: in_the_way
      text: ${split("A B C D E F G H J K L M N P Q R S T U V W X Y Z")[min(24, count(flatten(take(routes, number - 1).letter)) + 1)]}

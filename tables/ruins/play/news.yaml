# The sheets that tell of the days that have passed.
news:
  title: News
  working: true
  handout: {gm: news.md.j2, players: news-players.md.j2}
  params:
    entries: {default: []}
    earlier: {default: []}
    began: 0
    day: 7
    title: The town
    calendar: ${ruins.calendar}
    factions: {default: []}
    stops: {default: []}
    blocks: {default: []}
    buildings: {default: []}
    places: ${buildings}
    plumes: {default: []}
    sky: ${ruins.sky}
  public: [name, today, heard, notices, rumors, outlook]
  internal: [told, upsets, latest, talked_of, touched, threats, loose_ends, keenest, hooked, weighty, enemy, untold]
  fields:
    name: ${title}
    days: Days ${began} to ${day}
    today: ${weekday(day)}, day ${day}
    told: ${entries where "told" in it and it.told}
    deeds:
      each: told where it.cause == it.number
      internal: [deed]
      fields:
        deed: ${it}
        event: ${deed.event}
        line: ${news_line(deed)}
        followed: {each: told where it.cause == deed.number and it != deed, text: "${news_line(it)}"}
    moves:
      each: factions
      internal: [faction, since]
      fields:
        faction: ${it}
        # Whatever came before this entry was done by the faction whose place it has taken.
        since: ${last(upsets where "disbanded" in it and it.disbanded == faction.number).number or 0}
        number: ${faction.number}
        short: ${faction.short}
        boxes: ${faction.boxes}
        dice: ${(entries where it.event == "faction_turn" and it.faction == faction.number and it.number > since and it.total).total}
        goal: {text: "${faction.ambition.goal} ${faction.target.place.address}.", when: faction.target.place}
        lines: {each: told where not it.cause and it.told.faction == faction.number and it.number > since, text: "${news_line(it)}"}
    besides:
      each: told where (it.cause < first(entries).number if it.cause else not it.told.faction or is_outlived(it, upsets where "disbanded" in it))
      text: ${news_line(it)}
    lapsed:
      each: blocks.life.dispute where "never settled" in (it.outcome or "") and it.outcome not in flatten(earlier.lapsed).outcome
      fields:
        outcome: ${it.outcome}
        block: ${it.site.ward.number}
    week: {each: 'sort(calendar.days, "day")', use: day_ahead, with: {forecast: "${it}"}}

    touched: ${flatten(entries.touched)}
    reprint: ${(stops where concat(["blocks/", it.number]) in touched).number}
    is_town: ${count(stops) > 0}

    # What was heard of a place, and its hook, last only until something else happens there.
    upsets: ${entries where "disbanded" in it or "upset" in it}
    latest: >-
      ${told where it.told.sort and last_at(told, it.told.address) == it and not is_outlived(it, upsets)
      and (it.told.sort != "roadblock" or factions[it.told.faction].roadblock) and ("until" not in it or it.until > day)}
    threats: ${latest where it.told.sort in ["avengers", "notice", "order", "walkers", "rising"]}
    loose_ends: ${latest where it.told.hook and it.told.sort != last(threats).told.sort and (not it.told.faction or factions[it.told.faction].standing > -2)}
    weighty: ${loose_ends where it.told.sort in ["spread", "captured", "broken_up", "founded", "avengers", "order"]}
    enemy:
      link: factions
      when: it.standing < -1 and it.number != last(earlier).hunter
      else: {link: factions, when: it.standing < -1, else: null}
    hunter: ${enemy.number}
    keenest: >-
      ${last(sort(factions where it.standing > -2 and it.steps > 0 and it.target.place and not it.target.is_claimed
      and it.ambition.title not in flatten(flatten(earlier.hooks)).title, "boxes"))}
    hooked: ${take(flatten([last(threats), last(weighty) or last(loose_ends where it.cause) or last(loose_ends)]), 1 if enemy and keenest else 2)}
    hooks:
      - each: hooked
        fields:
          title: ${it.told.title}
          place: ${it.told.scene}
          text: ${it.told.hook}
      - each: flatten([enemy])
        internal: [row]
        fields:
          row: {use: reprisal, with: {band: "${it.name}"}}
          title: ${row.title}
          place: From ${it.seat.address}
          text: ${row.hook}
      - each: flatten([keenest])
        fields:
          title: ${it.ambition.title}
          place: ${cap(it.name)}, who are after ${it.target.place.address}
          text: ${it.ambition.hook}
      - count: 3 - count(flatten([hooked, enemy, keenest]))
        internal: [at, row]
        fields:
          at: {link: places, when: it.address in told.told.address, unique: true, else: {link: places, unique: true}}
          row: {use: opening_for_trouble, with: {place: "${at.called}", street: "${at.street}"}}
          title: ${row.title}
          place: Near ${at.address}
          text: ${row.hook}
    to_hand: {use: to_hand}
    untold: ${(blocks.life.dispute where it.story and it.story.title not in flatten(earlier.evening).title) if is_town else []}
    evening:
      when: untold
      use: evening_of_a_quarrel
      with:
        dispute:
          link: untold
          when: it.ends > day + 7 and not flatten(it.site.buildings.fate.history)
          else: {link: untold, when: it.ends > day + 7, else: {link: untold}}

    # A death or a fire is still talked of when something else has happened there since.
    talked_of: ${told where it in latest or (it.told.heard and not it.told.sort and not is_outlived(it, upsets)) or (it.told.sort in ["death", "fire", "spread"] and last_at(told, it.told.address).told.sort not in ["fire", "spread", "rising"])}
    heard: ${flatten((talked_of where count(talked_of) < 10 or it.told.sort not in ["rot", "restock", "recruits", "losses", "lodgers"]).told.heard)}
    notices: ${take(flatten(latest.told.notice), 3)}
    outlook: ${cap(week[1].morning)} ${"all day" if week[1].morning == week[1].evening else concat(["this morning, ", week[1].evening, " by evening"])}, and the wind from the ${week[1].wind}.
    rumors:
      count: 3
      public: [text]
      internal: [at, row]
      fields:
        at: {link: places, unique: true}
        row: {use: talk, with: {place: "${at.called}", street: "${at.street}"}}
        text: ${row.text}
        place: ${at.address}
        truth: ${row.truth}
        fact: ${row.fact}

to_hand:
  title: The people, place, foes and pay that a hook may leave unnamed
  working: true
  params: {places: , earlier: }
  internal: [folk, site, toughs, beasts, prize]
  fields:
    folk: {use: person, count: 2}
    people: {each: folk, text: "${it.name} (${it.bearing.look}; ${it.bearing.voice})"}
    site:
      link: places
      when: it.foes and not (it.heads or it.fate.name or it.scene or it.address in earlier.to_hand.address)
      else: {link: places, when: not (it.heads or it.fate.name or it.scene), else: {link: places}}
    address: ${site.address}
    place: ${address}. ${site.situation.hook}
    toughs: ${foes_to_hand(hired_foe)}
    beasts: ${foes_to_hand(wild_foe)}
    foes: ${toughs}. If it needs worse than people, ${beasts}
    prize: ${item(specialty_item, "Specialty")}
    pay: ${prize.name}${prize.circles}

foes_to_hand:
  title: Enough of a creature for a fight, in one line
  working: true
  params:
    foe: Bandit Ruffian
    pack: ${foes(foe=foe, number=enough(foe))}
  rows:
    - ${pack.label} (${pack.stats})${concat([", ", pack.rating.text]) if pack.rating else ""}

hired_foe:
  title: People who will fight for pay or plunder
  working: true
  deck: true
  rows: [Bandit Ruffian, Bandit Bruiser, Scavenger, Soldier]

wild_foe:
  title: Creatures that may turn up anywhere in a town
  working: true
  deck: true
  rows: [Atomic Zombie, Screaming Zombie, Burning Zombie, Feral Dog, Ant Horror, Cockroachoid, Giant Killer Bee]

evening_of_a_quarrel:
  title: A block's quarrel, told so that it can be run, and what else is worth the walk
  working: true
  params: {dispute: }
  internal: [story, site, noise, lively, leads]
  fields:
    story: ${dispute.story}
    site: ${dispute.site}
    title: ${story.title}
    number: ${site.ward.number}
    ends: ${dispute.ends}
    summary: ${retold(story.summary, dispute)}
    sides:
      each: dispute.sides
      fields:
        band: ${it.band}
        address: ${it.address}
        wants: ${retold(story.one_wants if index == 1 else story.two_wants, dispute)}${" They have been robbed, and can only promise pay." if it.fate.is_robbed else ""}
    scene: "${site.address}: ${retold(story.stake, dispute)}"
    truth: ${retold(story.truth, dispute)}
    ignored: ${retold(story.ignored, dispute)}
    noise: ${site.life.noise}
    danger: A shot or a crash there brings ${replace(noise.menace.name, "The ", "the ")} in ${many(noise.menace.minutes, "minute")}.
    lively: ${site.buildings where it.situation and (it.heads or it.prize) and not it.scene and it != site and it not in dispute.sides}
    leads: {count: "min(2, count(lively))", link: lively, unique: true}
    sights: {each: (site.buildings where it.scene and not (it.is_stripped or it.fate.is_cleared)) + leads, text: "${it.address}: ${it.situation.hook}"}

last_at:
  title: The last of some entries to happen at a place
  working: true
  params: {among: {default: []}, address: ""}
  rows:
    - ${last(among where it.told.sort and it.told.address == address)}

is_outlived:
  title: Whether an entry is about a faction that has broken up since, or a place on which a quarrel has fallen
  working: true
  params: {entry: , among: }
  rows:
    - >-
      ${count(among where it.number > entry.number and entry.told.sort != "quarrel"
      and (it.upset == entry.told.address if "upset" in it else it.disbanded == entry.told.faction)) > 0}

news_line:
  title: One entry of the log, as the news prints it
  working: true
  params: {entry: }
  fields:
    day: ${entry.day}
    text: ${entry.text}
    seen: ${entry.told.seen}

day_ahead:
  title: One day of the week ahead
  working: true
  params:
    forecast:
    calendar:
    factions: {default: []}
    plumes: {default: []}
  fields:
    day: ${forecast.day}
    weekday: ${ruins.weekday(day)}
    morning: ${forecast.morning}
    evening: ${forecast.evening}
    wind: ${forecast.wind}
    is_turn: ${count(factions) > 0 and is_a_turn(day + 1)}
    under_plume: ${take(first(plumes where it.wind == wind).stops, 5) if plumes and day < calendar.fallout_ends else []}

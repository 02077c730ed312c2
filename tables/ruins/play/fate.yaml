# What play makes of a building. Events give it a new fate, and all else about it follows.
fate:
  title: What has become of a building
  working: true
  about: Whatever is not set stays as it was.
  params:
    place: {default: null}
    line: {default: null, help: What its entry should say of this.}
    day: 0
  internal: [was, told, lurker, are_visitors, bystanders, stayers, leavers, accounted_for]
  fields:
    was: ${place.fate}
    told: ${place.situation}
    # The kind of aftermath that stands in for its story.
    name: ${was.name}
    # Whether those who were rolled for it, and their story, are gone.
    is_new: ${name != null or was.is_new == true}
    condition: ${was.condition}
    state: ${place.state}
    heads: ${place.heads or 0}
    faction: ${was.faction if heads else null}
    is_seat: ${faction != null and was.is_seat == true}
    resource: ${was.resource}
    is_stripped: ${was.is_stripped == true}
    # Whether those who live there now were there when it was stripped.
    is_robbed: ${was.is_robbed == true and heads > 0 and not faction}
    is_cleared: ${was.is_cleared == true}
    late: ${was.late}
    # Who lies in wait there for the players.
    watchers: ${was.watchers or []}
    # What an aftermath keeps of the story before it.
    lurker: ${(first(place.scene.hoard.foes or []) or place.foes).creature}
    are_visitors: ${count(["away", "street"] where concat(["foes in ", it]) in (told.props or "")) > 0}
    foe: ${lurker.name if not (is_cleared or are_visitors) and (name == "infested" or lurker.family not in ["people", "bandit"]) else null}
    foes: ${(first(place.scene.hoard.foes or []) or place.foes).number}
    avoid: ${(told.avoid if place.foes and was.name else way_round_leftovers(heads > 0)) if foe else null}
    prize: ${place.prize.name if not is_stripped else null}
    cache: Among what was left
    props: ${was.props if name == was.name else null}
    unlock: ${told.unlock if props else null}
    # Those who had parts in a story that is over, and whom neither the line nor the next story names.
    bystanders: ${distinct(((place.cast or []) where not it.gone).who) where name != was.name and it.name not in concat([line, late], " ") and not (place.heads and it == place.leader)}
    stayers: ${bystanders where heads > 1 and it == place.second}
    leavers: ${bystanders where not (place.heads and heads != 1 and it == place.second)}
    accounted_for:
      - {when: stayers, text: "${stayers[1].name} stayed on, for the time being."}
      - {when: leavers, text: "${concat(leavers.name, ' and ')} moved on."}
    history: '${flatten([abridged(was.history or []), concat(flatten([concat(["Day ", day, ":"]), line, accounted_for]), " ") if line else null])}'

way_round_leftovers:
  title: How to avoid foes whose story is over
  working: true
  params:
    is_lived_in: [false, true]
  roll: is_lived_in
  rows:
    true: Those who live here have boarded it into a corner, and do not speak of it. Leave the boards alone.
    false: Nothing follows anybody out of the building.

abridged:
  title: As much of a building's history as its entry has room for, from either end
  working: true
  params:
    lines: {default: []}
  rows:
    - ${lines if count(lines) < 7 else take(lines, 3) + (lines where it not in take(lines, count(lines) - 3))}

setting:
  title: Where an event happens, and whom it touches
  working: true
  params:
    part:
    around: {default: []}
    buildings: {default: []}
    places: ${buildings}
    factions: {default: []}
  fields:
    is_building: ${is_a(part, "building")}
    is_faction: ${is_a(part, "town_faction")}
    is_person: ${is_a(part, "person")}
    owner: ${first(around)}
    trove: ${first(([part] + around) where is_a(it, "hoard_in_block"))}
    place: ${part.seat if is_faction else trove.building or first(([part] + around) where is_a(it, "building"))}
    faction: ${part if is_faction else place.holder}
    is_leader: ${is_person and part == place.leader}
    is_bystander: ${is_person and not is_leader and part in ((place.cast or []) where not it.gone).who}
    is_passer: ${is_person and not place and not trove and count(around where is_a(it, "street_life")) > 0}
    band: ${faction.name or place.band}
    base: ${first(places where it.fate.name == "claimed")}
    # The faction with a seat or a holding on that block.
    turf: ${first(factions where place.ward.number in it.stops) if factions else null}
    # Buildings that nobody has a use for, and whose stories name nobody.
    vacant: >-
      ${places where it.sort == "vacant" and not (it.foes or it.cast or it.fate.resource or it.scene)
      and it.fate.name != "claimed" and it != it.life.dispute.site}

turning:
  title: The changes that give a building a new fate
  working: true
  about: >-
    A quarrel does not outlast either leader, or the place that it is about. What the street said of the
    old story goes with it.
  params:
    place:
    fate:
    afresh: {default: []}
    day: 0
    ends_quarrel: [true, false]
  fields:
    life: ${place.life}
    dispute: ${life.dispute}
    is_retold: ${"leader" in afresh and (place.leader or fate.name in ["burnt", "cleared"])}
    ruin: ${"burnt out" if fate.name == "burnt" and place.fate.name != "burnt" else "looted" if fate.is_stripped and not place.is_stripped else null}
    dated: {text: "${cap(place.text)} was ${ruin}. What this story says of it is from before that, and may no longer hold.", when: ruin}
    is_over: >-
      ${ends_quarrel and dispute.story and ((place in dispute.sides and (fate.heads < min(2, place.heads) or "leader" in afresh))
      or (place == dispute.site and fate.name == "burnt"))}
    all:
      - fields:
          of: ${place}
          fate: ${fate}
          afresh: ${flatten([afresh, "condition" if fate.condition != place.fate.condition else null])}
      - when: is_over
        fields:
          of: ${dispute}
          ends: ${day}
          outcome: "${dispute.story.title}: over since day ${day}, and never settled, after what happened at ${place.called}."
      - each: (life.encounters + life.night.encounters) where is_retold and it.about == place
        fields: {of: "${it}", afresh: [event, stranger]}
      - each: life.rumours where is_retold and it.about == place
        fields: {of: "${it}", afresh: [said]}
      - each: life.ties where is_retold and place in [it.here, it.there] and it.tie and (fate.name == "burnt" or names_its_people(it.tie.text, place))
        fields: {of: "${it}", tie: null}
      - each: place.buildings where ruin and it != place and not (it.scene or it.fate.name) and place.text in story_of(it)
        use: remark
        with: {place: "${it}", line: "${dated}"}
      - each: place.buildings where "leader" in afresh and place.leader and it != place
        text: ${without_friend(it, place.leader).changes}

names_its_people:
  title: Whether some words name a building's leader or band
  working: true
  params: {words: , place: }
  rows:
    - ${place.leader != null and count([place.leader.first, place.band] where lower(it) in lower(words)) > 0}

story_of:
  title: The words in which a building's story may name its neighbors
  working: true
  params: {site: }
  rows:
    - ${concat(flatten([site.situation.who, site.situation.hidden, site.cast.wants, site.cast.crossed]), " ")}

without_friend:
  title: What becomes of a story when a neighbor whom it names is gone
  working: true
  params: {neighbor: , gone: }
  fields:
    told: ${neighbor.situation}
    by_day: ${story_of(neighbor)}
    changes:
      when: not (neighbor.scene or neighbor.fate.name) and neighbor.friend == gone
      rows:
        - when: gone.first in by_day
          fields:
            of: ${neighbor}
            fate:
              use: fate
              with: {place: "${neighbor}", line: "With ${gone.name} gone, what was going on here came to nothing. Other things have come to light since."}
            afresh: [situation, stranger]
        - when: gone.first not in by_day
          text:
            - {when: 'count([gone.first, gone.home.called or gone.first] where it in (told.night or "")) > 0', fields: {of: "${told}", night: null}}
            # What it says of their building is held, so that it does not pass to another's.
            - {when: 'gone.home and gone.home.called in (told.hidden or "")', fields: {of: "${told}", hidden: "${told.hidden}"}}

newcomers:
  title: All that is rolled again when a building changes hands
  working: true
  rows:
    - ${["situation", "leader", "band", "folk", "second", "stranger"]}

remark:
  title: The change that adds a line to a building's history
  working: true
  params:
    place:
    line:
  fields:
    of: ${place}
    fate: {use: fate}

thinning:
  title: A building loses some of its people
  working: true
  params:
    place:
    lost: 1
    line:
    is_leader_lost: [false, true]
    are_dead: [true, false]
    late: {default: null, help: "Somebody whom its story names, and who is gone."}
    ends_quarrel: [true, false]
  fields:
    left: ${max(0, place.heads - lost)}
    # A story counts its people, so it does not outlast any of them.
    is_retold: ${left <= 1 or is_leader_lost or late != null or not place.holder}
    missed: ${late or (place.leader.name if is_leader_lost or left == 0 or place.holder else place.second.name)}
    fate:
      use: fate
      set:
        heads: ${left}
        name: ${("emptied" if are_dead else "vacated" if place.holder else "abandoned") if left == 0 else "robbed" if place.fate.is_robbed else ("bereaved" if are_dead else "parted") if is_retold and not place.holder else place.fate.name}
        state: ${("wreck" if place.wrecked else "empty") if left == 0 else "occupied" if is_retold and not place.holder else place.state}
        late: ${missed}
        props: ${place.situation.props if left and is_leader_lost and not (["(person)", "stranger", "second"] where it in (place.situation.props or "")) else place.fate.props if not is_retold else null}
        avoid: ${place.situation.avoid if place.foes and not is_retold else way_round_leftovers(left > 0) if place.foes else null}
    afresh:
      - ${["situation", "second", "stranger"] if is_retold else null}
      - ${"leader" if is_leader_lost or left == 0 else null}
      - ${"band" if left == 0 or (is_leader_lost and place.leader.name in place.band) else null}
    all: ${turning(place, fate, flatten(afresh)).all}
    then:
      - when: left and is_leader_lost
        fields: {event: succession, about: "${place}", late: "${place.leader.name}"}
      - when: left == 0 and place.fate.is_seat
        fields: {event: regrouping, about: "${place.holder}"}
      - when: left == 0 and are_dead
        chance: 50%
        fields: {days: 1, event: rising, about: "${place}", number: "${max(1, place.heads)}", someone: "${fate.late}"}

burning:
  title: A building burns out
  working: true
  about: Those who lived there get away.
  params:
    factions: {default: []}
    place:
    line:
    ends_quarrel: [true, false]
  fields:
    fate:
      use: fate
      set: {name: burnt, condition: burnt-out, state: wreck, heads: 0, resource: null, is_stripped: true, is_cleared: true}
    dead: ${place.mob.size if place.mob.kind == "zombies" else place.foes.number if place.foes.creature.family == "zombie" else 0}
    fled:
      rows:
        - {when: place.fate.is_seat, text: "${cap(place.band)} got out, and deposed ${place.leader.name} for it."}
        - {when: place.holder and not place.fate.is_seat, text: "Its guard, under ${place.leader.name}, got out and went back to ${place.band}."}
        - {when: place.heads == 1 and not place.holder, text: "${place.leader.name} got out, and has left the block."}
        - {when: place.heads > 1 and not place.holder, text: "${place.leader.name} and the rest got out, and have left the block."}
        - {when: place.fate.name == "claimed", text: "It was the players' base."}
        - {when: not place.heads and place.fate.name != "claimed", text: "${null}"}
    all:
      - ${turning(place, fate, newcomers).all}
      - when: place.holder
        fields: {of: "${place.holder}", abroad: "${place.holder.abroad + place.heads}"}
    then:
      # A goal's signs were at this building, so those who wanted its store begin again.
      - each: factions where it.target.place == place
        fields: {event: setting_out, about: "${it}", is_burnt: true}
      - when: place.fate.resource
        fields: {event: salvage, about: "${place}", goods: "${place.fate.resource}"}
      - when: place.fate.is_seat
        fields: {event: regrouping, about: "${place.holder}"}
      - when: dead > 1
        fields: {days: 1, event: walkers, about: "${place}", number: "${dead}"}

regard:
  title: A change in a faction's standing with the players
  working: true
  params:
    faction: {default: null}
    by: 0
  fields:
    now: ${max(-3, min(3, faction.standing + by)) if faction else 0}
    said: {text: "Standing with ${faction.name}: ${signed(faction.standing)} to ${signed(now)}.", when: faction and now != faction.standing}
    change: {when: faction, fields: {of: "${faction}", standing: "${now}"}}

signed:
  title: A number with its sign
  working: true
  params:
    number: 0
  rows:
    - ${concat(["+" if number > 0 else "−" if number < 0 else "", abs(number)])}

report:
  title: What the news keeps of an event
  working: true
  params:
    sort: {default: null, help: "Of tidings, if any are to be heard."}
    place: ${building}
    street: ${place.street}
    band: the neighbors
    rival: the strangers
    someone: a stranger
    goods: water
    faction: {default: null}
  internal: [row]
  fields:
    row: {use: tidings, when: sort, with: {place: "${place.called}"}}
    sort: ${sort}
    faction: ${faction.number}
    address: ${place.address}
    scene: ${place.address}
    seen: ${row.seen}
    heard: ${row.heard}
    title: ${row.title}
    hook: ${row.hook}
    notice: ${row.notice}

# Guards' rolled reactions, reconciled: the lookout acts first, and help comes from somewhere.
watch:
  title: How guards receive intruders
  working: true
  params:
    guards: ${atomic.guards}
  internal: [lookout, woken, act, summons, lookout_does, guards_do]
  fields:
    lookout: ${guards.lookout.reaction}
    woken: ${lookout.alarm == true and guards.reaction.act == "miss"}
    act: ${"challenge" if woken else guards.reaction.act}
    summons: ${guards.reaction.summons or lookout.summons == true}
    lookout_does: ${lookout.text if guards.reinforcements or not lookout else replace(lookout.text, "sends for help", "calls for help as a bluff")}
    guards_do: ${guard_wording(act).one if guards.size == 1 else guard_wording(act).many}
    reaction: >-
      ${concat(["The lookout ", lookout_does, "; "]) if lookout else ""}${"the" if lookout else "The"}
      ${"guard" if guards.size == 1 else "guards"} ${guards_do}
    help:
      rows:
        - when: guards.reinforcements
          text: >-
            ${"Help is called:" if summons else "If called,"} ${guards.reinforcements.size} more from
            ${post(guards.kind)} in ${many(guards.reinforcements.minutes, "minute")}.
        - when: summons and not guards.reinforcements
          text: ${null if lookout.summons else "Any call for help is a bluff."}
        - when: not summons and not guards.reinforcements
          text: ${null}
    nearby:
      when: guards.nearby
      text: Word of any harm done brings ${many(guards.nearby.size, avengers.who)} from ${avengers.base} in ${guards.nearby.blocks * 5 + 15} minutes.
    avengers: {use: avenger, with: {kind: "${guards.kind}"}, on_demand: true}
    way_round: {use: way_round}

guard_wording:
  title: Wording of the guards' reaction
  working: true
  params:
    act: challenge
  roll: act
  columns: [one, many]
  rows:
    assault: [attacks intruders., attack intruders.]
    capture: [tries to capture intruders., try to capture intruders.]
    challenge:
      one: 'calls, "${challenge}"'
      many: 'call, "${challenge}"'
    stall: [haggles for time., haggle for time.]
    bargain: [offers a bargain., offer a bargain.]
    follow: ["hides, then follows.", "hide, then follow."]
    hide: [hides at first., hide at first.]
    flee: [runs if pressed., run if pressed.]
    miss: [is caught unawares., are caught unawares.]
    yield: [stands aside., stand aside.]
    join: [might join the party., might join the party.]

challenge:
  title: A guard's challenge
  params:
    tone: [mixed, grim]
  deck: true
  rows:
    - Hats off. Eyes open.
    - text: Say something a corpse wouldn't.
      when: {tone: mixed}
    - Sleeves up, all of you.
    - One of you. Slowly.
    - Who sent you?
    - Count backward from ten.
    - text: Buying, selling or leaving?
      when: {tone: mixed}
    - Packs on the ground.
    - Which way did you come?
    - text: Whistle, if you're alive.
      when: {tone: mixed}
    - That's close enough.
    - Turn out your pockets.
    - Anyone coughing?
    - Names, and last meal.
    - How many behind you?
    - Walk a straight line.
    - Show me your gums.
    - text: You're late. Password?
      when: {tone: mixed}
    - Palms out. Now turn.
    - text: Wipe your feet. State your business.
      when: {tone: mixed}
    - Nothing here is free.
    - Kneel, and hands on your head.
    - Who did you leave behind?
    - The sick one stays there.

post:
  title: Where help comes from
  working: true
  params:
    kind: locals
  roll: kind
  rows:
    police:
      rows: [a roadblock to the north, the precinct garage, a prowl car on the bridge]
    civil defense:
      rows: [the sector post, a feeding station to the east, a rescue truck across town]
    military:
      rows: [a camp in the ballpark, the bridge checkpoint, a convoy to the west]
    else:
      rows: [the next block east, a camp in the rail yard, the cellars to the north]

avenger:
  title: Who would avenge some guards
  working: true
  params:
    kind: locals
  deck: true
  columns: [who, base]
  rows:
    - {who: neighbor, base: the parish hall, when: kind != "raiders"}
    - {who: cousin, base: the row houses east, when: kind != "raiders"}
    - {who: stevedore, base: the union hall, when: kind != "raiders"}
    - {who: veteran, base: the Legion post, when: kind != "raiders"}
    - {who: motorman, base: the streetcar barn, when: kind != "raiders"}
    - {who: mill hand, base: the company flats, when: kind != "raiders"}
    - {who: raider, base: the drive-in, when: {kind: raiders}}
    - {who: raider, base: the stockyard, when: {kind: raiders}}
    - {who: raider, base: a beached barge, when: {kind: raiders}}
    - {who: raider, base: the underpass, when: {kind: raiders}}

way_round:
  title: How to keep out of a fight with guards
  params:
    tone: [mixed, grim]
  deck: true
  rows:
    - Callers who wait outside are safe.
    - A white rag gets a parley.
    - Nobody is chased past the curb.
    - A gift of food buys a hearing.
    - One unarmed caller is let in.
    - text: One warning always comes first.
      when: {tone: mixed}
    - text: Mealtimes are a truce.
      when: {tone: mixed}
    - Weapons left outside earn a welcome.
    - Asking for the leader by name works.
    - Fresh news always gets a hearing.
    - text: A count of ten comes first.
      when: {tone: mixed}
    - Anyone carrying wounded is spared.
    - Anyone walking away is let go.
    - One hostage buys the rest safe passage.
    - Stripping to show no bites earns entry.
    - Empty, raised hands are spared.
    - An offer of work earns a truce.
    - A day's water buys an hour.

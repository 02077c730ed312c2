# Grim rooms of a hoard.
grim_hoard_rooms:
  extends: room
  rows:
    # Any site but the finale of a story, which accounts for its own dead.
    - id: sick-corner
      when: role == "other" and not own_rooms
      label: sickroom
      furniture: bunks
      detail: One cot stands apart. Its blankets are good, and carry fever.
      props: fever cot (cot) in here!
    - id: laying-out
      when: role == "other" and not own_rooms
      label: dead room
      furniture: heaps
      detail: A body lies under lime. A second could lie there unnoticed.
      props: limed body (body) in here
    - id: last-stand
      when: role == "other" and not own_rooms
      label: redoubt
      furniture: crates
      detail: The sandbags stop bullets. Their builder is still behind them.
      props: sandbags in here; builder (body) in sandbags
    # By site.
    - id: claims-office
      when: {site: warehouse, role: other}
      label: claims office
      furniture: desks
      detail: A ledger shows who was sold relief goods. They would pay for it.
      type: office
      props: ledger desk (desk) in here
    - id: coffin-stock
      when: {site: warehouse, role: other}
      label: coffin store
      furniture: crates
      detail: Cardboard coffins, ordered before the war. Each hides one person.
      type: storeroom
      props: 3 coffin in here
    - id: burn-trench
      when: {site: dump, role: other}
      label: burn trench
      furniture: heaps
      detail: Rings glint in the ash. Sifting takes an hour, in plain view.
      props: ash trench (pit) in here
    - id: pickers-hut
      when: {site: dump, role: other}
      label: picker's camp
      furniture: heaps
      detail: The hut is crater scrap. Hiding in it costs ${rads}.
      props: picker's hut (hut) in here!
    - id: screening-hall
      when: {site: stockpile, role: entry}
      label: screening hall
      furniture: crates
      detail: Two painted lanes. The left one ends at a drain and a pocked wall.
      type: intake hall
      props: drain in here by wall
    - id: officers-bunks
      when: {site: stockpile, role: other}
      label: reserved bunks
      furniture: bunks
      detail: Each bunk has a name card and a sealed pill. None was slept in.
      type: dormitory
    - id: filter-store
      when: {site: stockpile, role: other}
      label: filter store
      furniture: shelves
      detail: Spent filters were boxed as new. Only their weight tells.
      type: air plant
      props: filter shelf (shelf) in here!
    - id: punishment-pen
      when: {site: encampment, role: other}
      label: stockade
      furniture: heaps
      detail: The cage is too low to sit up in. It pins shut from outside.
      props: cage in here
    - id: delousing
      when: {site: encampment, role: other}
      label: delousing yard
      furniture: barrels
      detail: The powder kills lice, and blinds for a minute if thrown.
      type: water point
      props: 2 powder drum (drum) in here
    - id: lost-persons
      when: {site: subway station, role: other}
      label: inquiry room
      furniture: desks
      detail: Notes for the missing cover every wall. They rustle as you pass.
      type: storeroom
    - id: sleeping-places
      when: {site: subway station, role: other}
      label: shelter bay
      furniture: bunks
      detail: Bedding lies edge to edge. There are bones in it, and they snap.
      type: waiting room
      props: 3 mattress in here
    - id: queue-floor
      when: {site: pharmacy, role: entry}
      label: front shop
      furniture: counter
      detail: Glass from the rush covers the floor. Sweeping a path takes minutes.
      type: drugstore
      props: broken glass (trap) in here
    - id: capsule-room
      when: {site: pharmacy, role: other}
      label: capsule room
      furniture: tables
      detail: Somebody was filling capsules with flour. They look quite real.
      type: dispensary
      props: filling table (table) in here
    - id: night-room
      when: {site: pharmacy, role: other}
      label: night room
      furniture: bunks
      detail: The druggist lies by the cot. His list says who was given what.
      type: stockroom
      props: cot in here; druggist (body) in cot
    - id: cold-store
      when: {site: pharmacy, role: other}
      label: cold room
      furniture: lockers
      detail: The serum in the icebox has turned. It would still sell.
      props: icebox in here
    - id: deeds-room
      when: {site: bank, role: other}
      label: deed room
      furniture: shelves
      detail: The files say who owns this street. They burn for a whole night.
      type: records room
      props: deed files (files) in here
    - id: presidents-office
      when: {site: bank, role: other}
      label: private office
      furniture: desks
      detail: The revolver in the dead man's hand is cocked. A nudge fires it.
      type: loan office
      props: desk in here; dead banker (body) in desk!
    - id: ration-floor
      when: {site: grocery, role: entry}
      label: ration floor
      furniture: shelves
      detail: The barrier rope lies where the crowd broke it. It trips runners.
      type: grocery
      props: barrier rope (rope) in here
    - id: weighing-room
      when: {site: grocery, role: other}
      label: weighing room
      furniture: tables
      detail: The scale reads two ounces heavy. Its weights are good to throw.
      type: office
      props: scales in here
    - id: spoil-room
      when: {site: grocery, role: other}
      label: spoil room
      furniture: crates
      detail: The cans here bulge. A knock bursts one, and the smell carries.
      type: stockroom
      props: 2 crate of bad cans (crate) in here
    - id: coffin-shop
      when: {site: hardware store, role: other}
      label: saw room
      furniture: tables
      detail: Shelving was being cut into coffins. The lids will bar a door.
      type: lumber room
      props: 2 coffin in here
    - id: bait-room
      when: {site: hardware store, role: other}
      label: bait room
      furniture: barrels
      detail: Rat poison has been rebagged as flour. One corner is left marked.
      type: paint room
      props: poisoned sacks (sacks) in here!
    - id: aid-foyer
      when: {site: cinema, role: entry}
      label: aid post
      furniture: counter
      detail: Stretchers lie where they were set down. One patient crawled off his.
      type: cinema foyer
      props: 2 stretcher (cot) in here; body in here
    - id: exit-passage
      when: {site: cinema, role: other}
      label: crush room
      furniture: heaps
      detail: Shoes lie knee deep here. Nobody can run across them.
      props: 2 heap of shoes (heap) in here
    - id: newsreel-room
      when: {site: cinema, role: other}
      label: rewind room
      furniture: tables
      detail: One reel shows this street, with people. It burns like a flare.
      type: film booth
      props: rewind table (table) in here
    - id: usher-dormitory
      when: {site: cinema, role: other}
      label: staff room
      furniture: lockers
      detail: Someone hid here to the end. A spyhole covers the doorway.
      type: locker room
      props: mattress in here
    - id: tag-room
      when: {site: hospital, role: other}
      label: tag room
      furniture: desks
      detail: Blank triage tags. People still obey a black one.
      props: tag desk (desk) in here
    - id: cold-room
      when: {site: hospital, role: other}
      label: mortuary
      furniture: lockers
      detail: One drawer is tied shut with bandage. It is best left so.
      type: morgue
      props: tied drawer (locker) in here!
    - id: isolation
      when: {site: hospital, role: other}
      label: isolation room
      furniture: bunks
      detail: The door has no handle inside. The paint there is scratched away.
      props: hospital bed in here
    - id: drunk-tank
      when: {site: police station, role: other}
      label: holding cell
      furniture: bunks
      detail: They were never let out. Their spoon has nearly freed one bar.
      type: cell
      props: prisoner (body) in here
    - id: missing-desk
      when: {site: police station, role: other}
      label: missing persons
      furniture: desks
      detail: The cards are filed by street. Families will trade food for one.
      type: records room
      props: card files (files) in here
    - id: dose-room
      when: {site: fire station, role: other}
      label: turnout room
      furniture: lockers
      detail: The coats went to the crater. Wearing one costs ${rads}.
      type: locker room
      props: hot coats (clothes rack) in here!
    - id: call-room
      when: {site: fire station, role: other}
      label: map room
      furniture: desks
      detail: Pins mark every cellar that called for help. Most were never dug.
      type: watch room
      props: map desk (desk) in here
    - id: crew-beds
      when: {site: fire station, role: other}
      label: sick bay
      furniture: bunks
      detail: The crew came back and lay down. Basins clatter underfoot.
      type: firemen's dormitory
      props: 2 fireman (body) in here
    - id: muster-floor
      when: {site: armory, role: entry}
      label: muster floor
      furniture: crates
      detail: Kit is laid out for two hundred. Eleven sets were picked up.
      type: drill hall
      props: 3 kit pile (sacks) in here
    - id: execution-range
      when: {site: armory, role: other}
      label: firing butts
      furniture: heaps
      detail: A chair stands among the sandbags. The walls deaden any shot.
      type: rifle range
      props: chair in here; sandbags in chair
    - id: deserters-room
      when: {site: armory, role: other}
      label: guardroom
      furniture: bunks
      detail: Civilian clothes are hidden in a mattress, with a map of back roads.
      type: barracks
      props: mattress in here
    - id: records-office
      when: {site: school, role: vault}
      label: records office
      furniture: desks
      detail: The register says which bus took each class, and to what town.
      type: office
      props: register desk (desk) in here
    - id: nurse-room
      when: {site: school, role: other}
      label: nurse's room
      furniture: bunks
      detail: Name tags on neck chains fill a tray, unissued. They jingle.
      props: cot in here; tag table (table) in here
    - id: soup-room
      when: {site: school, role: other}
      label: soup kitchen
      furniture: tables
      detail: The pots are scraped through. Upturned, they ring like bells.
      type: cafeteria
      props: 2 soup pot (drum) in here
    - id: ward-nave
      when: {site: church, role: entry}
      label: sanctuary
      furniture: seats
      detail: The pews were used as beds. Anyone lying on one passes for dead.
      type: nave
      props: 2 body in here
    - id: register-room
      when: {site: church, role: vault}
      label: register room
      furniture: desks
      detail: The burial book ends in another hand, with the pastor's name.
      type: vestry
      props: register desk (desk) in here
    - id: names-chapel
      when: {site: church, role: other}
      label: mourning chapel
      furniture: seats
      detail: Photographs are pinned up in layers. One candle would fire them all.
      type: side chapel
      props: candle stand in here
    - id: bier-room
      when: {site: church, role: other}
      label: bier room
      furniture: tables
      detail: A spare bier stands here. It rolls silently, and carries as much as four people can.
      props: bier (slab) in here
    - id: tolling-room
      when: {site: church, role: other}
      label: ringing room
      furniture: heaps
      detail: A hanging bell is muffled with a coat. Bare, it calls the dead for a mile.
      type: belfry
      props: muffled bell (bell) in here
    - id: gauge-crib
      when: {site: factory, role: vault}
      label: gauge room
      furniture: shelves
      detail: Brass checks on the hooks show who never clocked out. They clink.
      type: tool crib
      props: check board (shelf) in here
    - id: first-aid
      when: {site: factory, role: other}
      label: first aid room
      furniture: bunks
      detail: A hacksaw lies by the cot, boiled clean. The straps still hold.
      type: locker room
      props: strapped cot (cot) in here
    - id: shadow-shop
      when: {site: factory, role: other}
      label: assembly room
      furniture: tables
      detail: Outlines are burned on one wall. In poor light they draw fire.
      props: 2 workbench in here
    - id: pay-counter
      when: {site: gas station, role: entry}
      label: pay office
      furniture: counter
      detail: Car keys fill a bucket, traded for water. It stands underfoot.
      type: station office
      props: bucket of keys (bucket) in here
    - id: coupon-cage
      when: {site: gas station, role: vault}
      label: fuel cage
      furniture: barrels
      detail: The drums hold water under an inch of lamp oil. The inch burns.
      type: tool crib
      props: 2 drum in here!
    - id: siphon-room
      when: {site: gas station, role: other}
      label: siphon room
      furniture: barrels
      detail: Fumes lie along the floor. A dropped light fires the room.
      props: 2 drained drum (drum) in here!
    - id: stranded-room
      when: {site: gas station, role: other}
      label: waiting room
      furniture: seats
      detail: Suitcases wait, in the order their owners came. They make a wall.
      type: tire room
      props: 3 suitcase (trunk) in here
    - id: priority-room
      when: {site: telephone exchange, role: vault}
      label: priority room
      furniture: desks
      detail: A list shows who was warned first, and where their shelters are.
      type: storeroom
      props: list desk (desk) in here
    - id: operators-rest
      when: {site: telephone exchange, role: other}
      label: rest room
      furniture: bunks
      detail: The operators stayed. Their headset cords would bind or strangle.
      props: 2 cot in here; operator (body) in cot
    - id: message-room
      when: {site: telephone exchange, role: other}
      label: message room
      furniture: desks
      detail: Last messages, taken down and never sent. Some addresses still stand.
      type: office
      props: message desk (desk) in here
    - id: intake-floor
      when: {site: waterworks, role: entry}
      label: intake hall
      furniture: machines
      detail: The screen has caught what the river brought. It is slick to cross.
      type: pump hall
      props: intake screen (pit) in here!
    - id: sample-room
      when: {site: waterworks, role: vault}
      label: sample room
      furniture: tables
      detail: Dated jars show which mains ran hot. The log says all were safe.
      type: science lab
      props: sample bench (workbench) in here
    - id: shutoff-room
      when: {site: waterworks, role: other}
      label: shutoff room
      furniture: machines
      detail: One district's valve is chained shut. The wheel still turns.
      type: pump room
      props: chained valve (pump) in here
    - id: issue-room
      when: {site: waterworks, role: other}
      label: issue room
      furniture: barrels
      detail: Pails stand in line, each named. Kick one and they all go over.
      type: workshop
      props: 5 pail (bucket) in here
    - id: morgue-lanes
      when: {site: bowling alley, role: entry}
      label: lanes
      furniture: seats
      detail: The dead were laid out here for claiming. The gutters are clear.
      type: lane hall
      props: 4 unclaimed body (body) in here
    - id: effects-room
      when: {site: bowling alley, role: vault}
      label: effects room
      furniture: shelves
      detail: Watches and rings lie in numbered envelopes. Kin still ask for them.
      type: trophy room
      props: envelope shelf (shelf) in here
    - id: washing-room
      when: {site: bowling alley, role: other}
      label: washing room
      furniture: tables
      detail: The burned were hosed down here. The drain is still radioactive.
      type: locker room
      props: drain in here!; table in here
    - id: boot-room
      when: {site: bowling alley, role: other}
      label: boot store
      furniture: heaps
      detail: Shoes of the dead, tied in pairs. Ten minutes finds your size.
      props: 2 heap of shoes (heap) in here
    - id: taped-parlor
      when: {site: house, role: entry}
      label: sitting room
      furniture: seats
      detail: Every crack is taped. A flame burns low here, and then goes out.
      type: living room
    - id: packed-parlor
      when: {site: house, role: entry}
      label: front room
      furniture: seats
      detail: The luggage stands packed and roped. It would stop a bullet.
      type: living room
      props: 3 suitcase (trunk) in here
    - id: ration-study
      when: {site: house, role: vault}
      label: study
      furniture: desks
      detail: A ration chart for five becomes four, then two. The chair creaks.
      type: den
      props: chart desk (desk) in here
    - id: shut-bedroom
      when: {site: house, role: other}
      label: back bedroom
      furniture: bunks
      detail: The bolt is on the outside. Plates were pushed under the door.
      type: bedroom, small bedroom
    - id: cold-kitchen
      when: {site: house, role: other}
      label: scullery
      furniture: machines
      detail: Wallpaper was boiled here for its paste. The knives are all sharp.
      type: kitchen
      props: stove (range) in here
    - id: laid-table
      when: {site: house, role: other}
      label: breakfast room
      furniture: tables
      detail: Four cups, with white dregs. The sugar bowl holds enough for more.
      type: dining room
      props: laid table (table) in here

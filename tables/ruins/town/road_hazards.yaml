# Lasting obstacles on the routes between a town's blocks.
street_hazards:
  extends: road_hazard
  when: {crosses: street}
  rows:
    - id: street-hollow
      name: Hollow pavement
      text: Make ${check.senses} or drop through for ${hurt}. Tapping ahead with a pole is safe.
    - id: street-hot-dip
      name: Hot gutter
      text: Radioactive silt has collected in a dip. Take ${rads}, or add 15 minutes along the garden walls.
    - id: street-jam
      name: The last traffic
      text: Cars, door to door, still occupied. Add 20 minutes, or walk the roofs and be heard.
    - id: street-leaning
      name: Leaning facade
      text: Five stories, held by one cable. Creep by in 15 minutes; any shout brings down ${hurt_badly}.
    - id: street-underpass
      name: Drowned underpass
      text: Chin deep, and it spoils food. Add 20 minutes around, or float packs in a tub.
    - id: street-wire
      name: Cordon wire
      text: Three coils, hung with sleeves. Add 20 minutes, or throw a mattress over.
    - id: street-glass
      name: Glass drift
      text: A thousand windows, ankle deep. Take ${hurt}, unless you wrap your legs in carpet.
    - id: street-gas
      name: Bad air
      text: Dead birds mark the hollow. Make ${check.toughness} or faint; a carried candle shows the safe side.
    - id: street-burial
      name: Burial trench
      text: Curb to curb, thinly covered. Add 15 minutes, or cross on the doors that others have laid.
    - id: street-seam
      name: Smoldering ground
      text: Something burns beneath the asphalt. Run it with ${check.agility} or take ${hurt}. Wooden soles are proof.
    - id: street-molasses
      when: {tone: mixed}
      name: Molasses spill
      text: A tank car's worth, skinned over. Add 25 minutes and lose a shoe, or lay newspapers.
    - id: street-bearings
      when: {tone: mixed}
      name: Ball bearings
      text: A truckload, on a slope. Make ${check.agility} or arrive early, with ${hurt}. Bring a broom.
    - id: street-doughnut
      when: {tone: mixed}
      name: Giant doughnut
      text: A concrete advertisement plugs the street. People fit through the hole; carts add 20 minutes.
    - id: street-bedsprings
      when: {tone: mixed}
      name: Bedspring thicket
      text: A warehouseful, tangled and twanging. Add 15 minutes, or cross the top with ${check.agility}.
    - id: street-tract
      when: {tone: mixed}
      name: Stray house
      text: Blown here whole, and locked. Add 15 minutes, or go through. The key is under the mat.
    - id: street-roots
      when: {era: long}
      name: Thorn wood
      text: Locust trees have taken this stretch. Add 30 minutes, or crawl the hog run without packs.
bridge_hazards:
  extends: road_hazard
  when: {crosses: bridge}
  rows:
    - id: bridge-gap
      name: Dropped span
      text: A twelve-foot gap, crossed by a water pipe. Make ${check.agility} or swim. A ladder spans it.
    - id: bridge-charges
      name: Demolition charges
      text: Wired, and never fired. Step through in 20 minutes, or clear a lane with ${check.education}.
    - id: bridge-gate
      name: Quarantine gate
      text: Welded shut, with luggage heaped against it. Climb in 15 minutes, or bring a hacksaw.
    - id: bridge-draw
      when: {tone: mixed}
      name: Raised drawbridge
      text: Cranking it down takes 25 minutes, and it creeps back up. A crowbar in the gears holds it.
    - id: bridge-toll
      when: {tone: mixed}
      name: Exact change
      text: The toll turnstile survived everything. Add 15 minutes climbing its cage, or find a dime.
trestle_hazards:
  extends: road_hazard
  when: {crosses: trestle}
  rows:
    - id: trestle-train
      name: Stalled train
      text: Evacuation coaches, blinds drawn. Add 20 minutes along the outside, or walk the aisle and see.
    - id: trestle-charred
      name: Charred timbers
      text: It bears one person at a time, 10 minutes each. Leave the packs, and all go together.
    - id: trestle-tank
      name: Weeping tank car
      text: Acid drips across the walkway. Take ${hurt}, or carry a sheet of tin overhead.
    - id: trestle-handcar
      when: {tone: mixed}
      name: One handcar
      text: Bare rails, and it is always on the far side. Crawl for 25 minutes, or bring a grapnel.
    - id: trestle-pigeons
      when: {tone: mixed}
      name: Pigeon grease
      text: Every tie is slick with droppings. Make ${check.agility} or dangle. A bag of ashes gives footing.
ferry_hazards:
  extends: road_hazard
  when: {crosses: ferry}
  rows:
    - id: ferry-cable
      name: Frayed cable
      text: Hauling across bare-handed costs ${hurt}. Wear thick gloves, or add 20 minutes going gently.
    - id: ferry-leak
      name: Sprung hull
      text: Half must bail, adding 15 minutes. Tar would fix it; the present patch is a coat.
    - id: ferry-mud
      name: Hot landing
      text: The ferry grounds short, in crater silt. Wade for ${rads}, or bring two planks.
    - id: ferry-swan
      when: {tone: mixed}
      name: Swan boat
      text: The ferry seats two, and is pedaled. Add 10 minutes a passenger, or tow the rest on tires.
    - id: ferry-spin
      when: {tone: mixed}
      name: Bent rudder
      text: It crosses in circles, adding 25 minutes. Steer with a door and ${check.brawn} to go straight.
rubble_hazards:
  extends: road_hazard
  when: {crosses: rubble}
  rows:
    - id: rubble-no-streets
      name: No landmarks
      text: Every heap looks alike. Make ${check.senses} or lose 30 minutes. The streetcar rails run true.
    - id: rubble-cellars
      name: Hidden cellars
      text: Linoleum over nothing. The first across makes ${check.agility} or takes ${hurt_badly}, unless roped.
    - id: rubble-ash
      name: Deep ash
      text: Walking raises it, for ${rads}. Add 20 minutes shuffling, or spend water on wet masks.
    - id: rubble-books
      when: {tone: mixed}
      name: Directory slide
      text: A hill of telephone books, all slipping. Add 20 minutes, or ride a car hood down.
    - id: rubble-elevator
      when: {tone: mixed}
      name: Sideways tower
      text: An office block lies across the way. Climb for 30 minutes, or pry open the elevator shaft.

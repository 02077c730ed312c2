# The rooms of shops, and the groups that furnish them.
shop_rooms:
  extends: room_types
  data:
    # Eating and drinking
    diner:
      name: lunchroom
      least: 17x22
      is: [main]
      windows: shop
      always: lunch counter at side; booth along side
      often: jukebox; 2 booth along wall; phone booth in corner; 3 cafe table in grid
    cafe:
      name: coffee room
      least: 17x20
      is: [main]
      windows: shop
      always: pastry counter at side; cafe table in grid
      often: 3 booth along side; plant in corner; radio
    barroom:
      least: 17x22
      is: [main]
      always: long bar at side; pool table in middle
      often: jukebox; 3 card party; piano; phone booth in corner; 2 drum in corner
    restaurant:
      name: dining room
      least: 17x22
      is: [main]
      windows: shop
      always: piano in corner; table for four in grid
      often: 4 plant in corner; till at near end; 2 dresser; 2 cafe table; bottle shelf
    soda parlor:
      least: 17x22
      is: [main]
      windows: shop
      always: soda counter at side; jukebox; 2 showcase along side
      often: cafe table in grid; 2 freezer; phone booth in corner
    cookhouse:
      name: kitchen
      least: 9x12
      is: [kitchen, back]
      wet: true
      always: 2 range along wall; sink; icebox
      often: butcher block in middle; 2 counter along wall; freezer; shelf; trash can in corner
    keg room:
      least: 7x8
      is: [back, store]
      always: 3 drum along wall; bottle shelf
      often: 4 drum along wall; 2 crate scattered; sink
    card room:
      least: 9x9
      always: card party in middle
      often: bottle shelf; sofa; lamp in corner; safe in corner
    cloakroom: {least: 6x6, is: [small], windows: none, always: clothes rack, often: clothes rack; counter; stool}

    # Food, drink and drugs
    grocery:
      name: sales floor
      least: 20x22
      is: [main]
      windows: shop
      always: 2 checkout at near end; produce bin along side; gondola in aisles
      often: shelf along side; 2 freezer along far end; 3 shopping cart scattered
    produce market:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: weighing counter at far end; produce bin along side; produce bin in aisles
      often: produce bin along side; 3 crate scattered; 2 sacks in corner
    butcher shop:
      name: meat counter
      least: 17x18
      is: [main]
      windows: shop
      wet: true
      always: meat counter at side; 2 meat rail along far end
      often: 3 showcase along side; freezer; meat rail; 2 drum in corner; bench
    butchery:
      least: 8x10
      is: [back, kitchen]
      wet: true
      always: butcher block in middle; sink
      often: meat rail; drain in middle; scales; meat rail; drum in corner
    meat locker:
      least: 7x7
      is: [small, store]
      windows: none
      walls: 1
      always: meat rail
      often: 2 meat rail; drain in middle; drum in corner
    liquor store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: sales counter at side; bottle shelf along side; bottle rack in aisles
      often: bottle shelf along far end; bottle shelf along side; 3 drum in corner; 2 crate scattered
    liquor cage: {least: 6x7, is: [small, store], windows: none, always: bottle shelf along wall, often: bottle shelf along wall; 2 crate in corner}
    drugstore:
      name: shop floor
      least: 17x21
      is: [main]
      windows: shop
      always: short fountain at side; drug counter at far end; bottle shelf along side
      often: gondola in aisles; phone booth in corner; showcase
    dispensary:
      least: 7.5x8
      is: [office, small]
      windows: none
      always: scales; bottle shelf along wall
      often: bottle shelf along wall; basin; stool scattered; safe in corner
    drug cage: {least: 6x7, is: [small, store], windows: none, always: bottle shelf; safe in corner, often: bottle shelf along wall; locker}
    darkroom: {least: 6x7, is: [small, wet], windows: none, wet: true, always: sink; shelf, often: counter; stool scattered}

    # Banks
    banking hall:
      least: 17x20
      is: [main]
      wet: true
      always: teller across; writing table in middle
      often: 2 desk set along far end; 2 bench; 2 plant in corner; flag in corner; files
    bank vault:
      name: vault
      least: 9x9
      is: [small, store]
      windows: none
      walls: 2.5
      always: deposit boxes along wall
      often: deposit boxes along wall; deposit boxes along wall; safe in corner
    coin room: {least: 7x8, is: [back], always: scales; sacks in corner, often: files along wall; desk set; safe in corner; stool scattered}
    loan office: {least: 8x8, is: [office], always: desk set; files, often: 2 chair; armchair; plant in corner; bookcase}

    # Goods
    shop floor:
      least: 17x18
      is: [main]
      windows: shop
      always: sales counter at side; shelf along side
      often: display island in grid; shelf along far end; 2 showcase; plant in corner
    variety store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: till at near end; shelf along side; notions counter in aisles
      often: shelf along side; shelf along far end; mannequin in corner
    toy store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: model railroad in middle; till; shelf along side
      often: shelf along side; 3 rocking horse along wall; 2 bicycle along wall; 2 display island in middle; baby carriage; 2 showcase
    hardware store:
      name: sales floor
      least: 17x22
      is: [main]
      windows: shop
      always: weighing counter at far end; lumber stack at side; gondola in aisles
      often: ladder; shelf along side; 4 drum along wall; cart; stove; 3 bucket scattered
    lumber room: {least: 8x12, is: [back, store], always: short lumber, often: 2 lumber; workbench; ladder; drum in corner}
    paint room: {least: 6x7, is: [small, store], always: shelf; drum in corner, often: shelf along wall; 3 bucket scattered; drum in corner}
    gun cage: {least: 6x7, is: [small, store], windows: none, always: gun rack, often: 2 gun rack; safe in corner; crate in corner}
    sporting goods store:
      name: sales floor
      least: 17x22
      is: [main]
      windows: shop
      always: gun counter at side; tent in middle
      often: 3 bicycle along wall; canoe at side; shelf along wall; 2 clothes rack in middle; 2 gun rack
    appliance store:
      name: showroom
      least: 17x20
      is: [main]
      windows: shop
      always: 5 icebox along side; 5 television along side; till
      often: 4 range along wall; appliance island in aisles; 3 radio along wall; freezer
    furniture store:
      name: showroom
      least: 17x22
      is: [main]
      windows: shop
      always: 3 bedroom suite along side; 2 sofa along side; dinette in middle
      often: 3 armchair along wall; parlor suite in middle; 2 wardrobe along wall; 3 lamp along wall; 2 dresser; desk set
    clothing store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: 3 mannequin along wall; mirror; till; clothes rack along side
      often: clothes rack in grid; 3 mannequin along wall; mirror; clothes rack along wall; armchair
    fitting room: {least: 6x7, is: [small], windows: none, always: mirror; stool in corner, often: clothes rack; mannequin in corner}
    sewing room:
      least: 8x9
      is: [back]
      always: sewing place; mannequin in corner
      often: 2 sewing place; table in middle; clothes rack; shelf
    shoe store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: shelf along side; till; fitting seats in aisles
      often: shelf along side; 2 mirror; shelf along far end; showcase
    bookstore:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: clerk's desk at near end; bookcase along side; book stack in aisles
      often: bookcase along side; bookcase along far end; armchair; lamp in corner
    jeweler:
      name: showroom
      least: 17x18
      is: [main]
      windows: shop
      always: ring counter at side; safe in corner; showcase
      often: ring counter at side; rug in middle; 2 showcase along far end; 2 armchair; 2 plant in corner
    strongroom: {least: 7x7, is: [small, store], windows: none, walls: 1.5, always: safe in corner, often: 2 deposit boxes; safe in corner}
    music store:
      name: showroom
      least: 17x20
      is: [main]
      windows: shop
      always: 3 piano and stool along side; sales counter at side
      often: organ; 2 piano and stool in middle; 3 record bin in grid; 2 phone booth along wall; 3 radio along wall
    pet store:
      name: sales floor
      least: 17x20
      is: [main]
      windows: shop
      always: cage along side; aquarium along side; till
      often: tank stand in aisles; 3 cage along wall; hut; 2 sacks in corner

    # Services
    barbershop:
      least: 16x19
      is: [main]
      windows: shop
      wet: true
      always: 4 barber's station along side; 6 chair along side
      often: till at near end; waiting corner in middle; 3 chair along wall; clothes rack; radio; stove in corner; plant in corner
    repair shop:
      name: repair room
      least: 17x20
      is: [main]
      windows: shop
      always: 3 repair bench along side; sales counter; 3 television along wall
      often: 2 repair bench in middle; 2 bicycle; 3 radio along wall; washer; sewing machine; shelf along wall; 2 tire scattered
    machine shop:
      name: machine floor
      least: 17x20
      is: [main]
      always: 2 workbench along side; 8 lathe in grid
      often: 2 press along side; vat; workbench in middle; 3 drum in corner; locker; pallet
    print shop:
      name: pressroom
      least: 17x20
      is: [main]
      windows: shop
      always: 4 type case along side; sales counter; 6 press in grid
      often: long table; 2 pallet; 2 drum in corner; shelf along wall

    dentist's office:
      least: 9x10
      always: barber chair in middle; basin
      often: bottle shelf; stool scattered; files; desk set; lamp in corner
    typing room:
      least: 12x12
      is: [office]
      always: 4 desk set in grid; files
      often: 3 files along wall; switchboard; plant in corner

    # Amusements
    penny arcade:
      name: arcade
      least: 17x22
      is: [main]
      windows: shop
      always: pinball machine along side; till; 6 peep show along wall
      often: pinball machine along side; pinball in grid; jukebox; phone booth in corner
    picture house:
      name: auditorium
      least: 22x26
      is: [main]
      windows: none
      always: screen at far end; seats in ranks
    cinema foyer:
      name: foyer
      least: 10x12
      always: candy counter
      often: sofa; rug in middle; 2 plant in corner; sign
    film booth: {least: 7x7, is: [small], windows: none, always: projector at far end, often: projector at far end; stool scattered; shelf}
    film vault: {least: 6x7, is: [small, store], windows: none, walls: 1, always: shelf, often: locker; bucket in corner}
    stage wings: {least: 7x10, is: [back, store], always: trunk; crate in corner, often: ladder; switchboard; rope scattered; 2 sign}
    box office: {least: 6x7, is: [office, small], always: till; stool, often: safe in corner}
    skating floor:
      least: 22x30
      is: [main]
      windows: none
      always: rink in middle; 4 bench along side
      often: organ at far end; 4 bench along side; jukebox
    lane hall:
      least: 22x30
      is: [main]
      windows: none
      always: bowling lane along far end
      often: bowling lane along far end; 2 bench at near end; trash can in corner
    front lounge:
      least: 10x12
      windows: shop
      always: candy counter
      often: 2 locker along wall; cafe table in middle; jukebox; bench; pinball
    shoe room: {least: 6x7, is: [small, store], always: shelf along wall, often: counter; shelf along wall; stool scattered}
    pin room: {least: 7x12, is: [back], always: workbench, often: 2 conveyor along wall; 2 crate scattered; stool scattered}
    trophy room: {least: 6x7, is: [small], windows: none, always: showcase, often: showcase; flag in corner; safe in corner}

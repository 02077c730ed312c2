# A hoard's room that no other type suits is furnished by the type named in its `furniture`.
plain_rooms:
  extends: room_types
  data:
    barrels: {name: store, least: 6x6, always: drum along wall, often: drum along wall; 3 drum scattered}
    bunks: {name: bunkroom, least: 7x8, always: cot, often: 4 cot; trunk}
    counter: {name: counter room, least: 7x8, always: counter along wall, often: shelf along wall; stool scattered}
    crates: {name: store, least: 6x6, always: crate along wall, often: 2 pallet; 4 crate scattered}
    desks: {name: office, least: 7x8, always: desk set, often: 2 desk set; 2 files}
    heaps: {name: dump, least: 7x7, always: heap in corner, often: 3 heap scattered}
    lockers: {name: locker room, least: 6x6, always: locker along wall, often: locker along wall; bench in middle}
    machines: {name: machine room, least: 7x7, always: contraption, often: lathe; 2 contraption; workbench}
    seats: {name: sitting room, least: 7x7, always: bench, often: 2 bench; 4 chair}
    shelves: {name: store, least: 5x6, always: shelf along wall, often: shelf along wall; gondola in aisles}
    tables: {name: workroom, least: 7x8, always: table, often: 2 dinette in middle; shelf}
    tanks: {name: tank room, least: 7x7, always: vat in corner, often: tank in corner; 2 vat; drum in corner}
    tents: {name: camp, least: 9x9, is: [ground], always: tent, often: 3 tent; campfire in middle}
    vehicles: {name: garage, least: 9x18, is: [ground], often: car in middle; 3 tire scattered; drum in corner}
    # What looters leave in a room, besides its own furniture.
    ransacked: {often: toppled shelf scattered; 2 chair scattered}

# The rooms that many kinds of building have, and the groups that furnish them.
room_types:
  title: Types of room
  data:
    hall: {least: 3.5x5, is: [hall], often: mat; plant in corner; bench}
    landing: {least: 3.5x5, is: [hall], often: trunk; plant in corner}
    corridor: {least: 4x8, is: [hall], often: bench; trash can in corner}
    stairwell: {least: 6.5x11, is: [hall], windows: none}
    living room:
      least: 10x11
      is: [main]
      always: sofa; armchair
      often: hearth; television; rug in middle; lamp in corner; bookcase; radio; plant in corner
    dining room: {least: 9x9, always: dinette in middle, often: dresser; plant in corner}
    kitchen:
      least: 7x8
      is: [kitchen, back]
      always: range; sink; icebox
      often: dinette in middle; counter; shelf; trash can in corner
    bedroom:
      least: 8.5x9
      is: [bed]
      always: bed; dresser
      often: wardrobe; nightstand in corner; chair in corner; rug in middle
    small bedroom:
      name: bedroom
      least: 7x8
      is: [bed, small]
      always: single bed; dresser
      often: single bed; trunk; chair in corner
    bathroom: {least: 5.5x7, is: [wet], wet: true, always: tub in corner; toilet; basin}
    lavatory: {least: 4x5, is: [wet], wet: true, windows: none, always: toilet; basin}
    pantry: {least: 4x5, is: [small, store], windows: none, always: shelf, often: shelf; sacks in corner}
    closet: {least: 4x4, is: [small], windows: none, always: shelf, often: bucket in corner}
    office:
      least: 7x8
      is: [office, small]
      always: desk set; files
      often: safe in corner; bookcase; chair in corner; desk set; plant in corner
    waiting room: {least: 7x8, always: bench, often: bench; round table in middle; plant in corner; 2 armchair}
    stockroom:
      least: 7x7
      is: [back, store]
      always: shelf along wall; crate in corner
      often: 3 crate scattered; shelf along wall; sacks in corner; drum in corner
    workshop:
      least: 7x8
      is: [back]
      always: workbench; shelf
      often: stool scattered; lumber; drum in corner; crate in corner
    locker room: {least: 7x8, is: [small], always: locker along wall, often: bench in middle; basin}
    cellar:
      least: 9x11
      is: [store]
      always: furnace; shelf
      often: workbench; 2 column in middle; 3 shelf along wall; water heater in corner; 2 crate along wall; trunk; 2 drum in corner; sacks; lumber; crate scattered; chair scattered; drain scattered
    boiler room: {least: 9x11, always: boiler, often: coal heap in corner; workbench; 2 drum in corner; drain in middle}
    coal room: {least: 6x6, is: [small], always: coal heap in corner, often: bucket scattered}
    storeroom:
      least: 6x7
      is: [small, store]
      windows: none
      always: shelf along wall; crate in corner
      often: 2 crate scattered; trunk; sacks in corner
    laundry: {least: 6x7, wet: true, always: washer; sink, often: shelf; bucket scattered; drain in middle}
    attic: {least: 8x8, always: trunk; crate scattered, often: 3 crate scattered; trunk; mannequin in corner; mattress; armchair}
    shelter:
      least: 8x11
      walls: 1.5
      always: cot; shelf
      often: cot; blower in corner; 2 drum in corner
    roof: {least: 8x8, often: tank in corner; 2 blower scattered}

common_groups:
  extends: furniture
  data:
    dinette: {pieces: table 0 0; chair -1 -1.9; chair 1 -1.9; chair -1 1.9 180; chair 1 1.9 180, front: 0}
    cafe table: {pieces: round table 0 0; chair -2.1 0 270; chair 2.1 0 90, front: 0}
    desk set: {pieces: chair 0 -1.9; desk 0 0}

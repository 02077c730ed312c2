# The rooms of churches, schools, hospitals, police stations, courts and houses.
civic_rooms:
  extends: room_types
  data:
    # Churches
    church porch: {name: porch, least: 9x10, is: [hall], often: font in corner; rope in middle; bench}
    nave:
      least: 19x22
      is: [main]
      always: pew in ranks
      often: pulpit in corner; candle stand
    chancel: {least: 10x9, always: altar at far end, often: 2 candle stand; 2 plant in corner}
    vestry: {least: 6.5x9, is: [back, office, small], always: wardrobe, often: basin; chair in corner; trunk}
    side chapel: {least: 7x9, always: candle stand, often: confessional; statue in corner; font in corner; candle stand}
    choir room: {least: 7x9, always: organ, often: bench; bench; chair in corner}
    belfry: {least: 9x10, always: bell in middle, often: rope in corner; crate in corner}
    crypt: {least: 14x14, windows: none, always: 6 tomb in grid, often: 2 candle stand; coffin}
    treasury: {least: 8x8, is: [small, store], windows: none, always: trunk; shelf, often: safe in corner; statue in corner; candle stand}
    # Schools
    school hall: {name: main hall, least: 6.5x20, is: [hall], always: locker, often: 3 locker along wall; 3 locker along wall; trash can in corner}
    classroom:
      least: 14x16
      always: teacher's desk at far end; school desk in ranks
      often: flag in corner; bookcase
    gymnasium:
      least: 19x24
      is: [main]
      always: basketball court in middle
      often: bench along side; bench along side; 2 mattress in corner; rope in corner
    science lab: {least: 9x10, always: lab bench in grid; sink, often: bottle shelf along wall; mannequin in corner}
    school library: {name: library, least: 11x14, always: bookcase along wall, often: bookcase along wall; 2 dinette in middle; desk set}
    cafeteria: {least: 14x15, is: [kitchen], always: 3 counter along wall; mess table in grid, often: range; 2 mess table in middle; 2 trash can in corner}
    # Hospitals
    admissions:
      name: waiting room
      least: 14x12
      always: counter; bench
      often: wheelchair scattered; bench; wheelchair in corner; phone booth in corner; plant in corner
    ward:
      least: 16x22
      is: [main, bed]
      always: sickbed along side; sickbed along side
      often: wheelchair scattered; basin
    surgery:
      least: 12x11
      wet: true
      always: operating table in middle; sink
      often: bottle shelf; lamp scattered; stool scattered; bucket in corner
    x-ray room: {least: 10x10, windows: none, always: x-ray machine, often: files; desk set; wheelchair in corner}
    drug room: {least: 7x9, is: [small, store], windows: none, always: bottle shelf along wall, often: scales; icebox; bottle shelf along wall}
    morgue: {least: 12x12, wet: true, windows: none, always: slab in grid; sink, often: locker along wall; drain in middle}
    # The law
    charge room:
      name: front office
      least: 18x15
      is: [main]
      always: 1 high desk across; bench
      often: flag in corner; bench; gun rack; files; switchboard; phone booth in corner
    squad room: {least: 14x14, always: desk set in grid; files, often: gun rack; desk set; locker}
    cell: {least: 6.5x7.5, is: [small, bed], windows: none, always: cot, often: toilet in corner; basin}
    gun room: {least: 7x9, is: [small, store], windows: none, always: gun rack along wall, often: gun rack along wall; 2 crate in corner; workbench}
    evidence room: {least: 7x9, is: [small, store], windows: none, always: shelf along wall, often: safe in corner; bicycle; 2 crate scattered; files}
    rotunda: {least: 20x14, is: [hall], always: bench, often: monument in middle; 2 flag in corner; bench}
    courtroom:
      least: 22x26
      is: [main]
      always: court at far end; bench in ranks
    records room: {least: 7x7, is: [store, small], always: files along wall, often: files along wall; crate in corner; stool scattered}
    # Houses
    home garage: {name: garage, least: 10x18, is: [store], windows: none, always: car in middle, often: tire in corner; shelf; trash can in corner}
    den: {least: 8x9, is: [office, small], always: armchair; bookcase, often: desk set; sewing machine; radio; rug in middle; lamp in corner}

civic_groups:
  extends: furniture
  data:
    teacher's desk: {pieces: blackboard -2.3 -0.85; desk 3.5 0, front: 0.5}
    basketball court: {pieces: hoop 0 -5.5; hoop 0 5.5 180, flat: true}
    grave row: {pieces: grave -4 0; grave 0 0.4; grave 4 0, front: 0}
    monument: {pieces: statue 0 0; column -5.5 0; column 5.5 0, front: 0}
    lab bench: {pieces: workbench 0 0; stool -1.5 2; stool 1.5 2, front: 0.5}
    mess table: {pieces: bench 0 -2.1; long table 0 0; bench 0 2.1 180, front: 0}
    sickbed: {pieces: hospital bed 0 0; nightstand 2.4 -2.5, front: 1}
    x-ray machine: {pieces: contraption 0 0; slab 0 3.2 90}
    high desk: {pieces: lamp -5.4 0.8; judge bench 0 0; lamp 5.4 0.8}
    court:
      pieces: >-
        judge bench 0 0; flag -6 -0.8; chair 5.8 0.8; table -4.2 6; chair -5.2 7.9 180; chair -3.2 7.9 180;
        table 2.8 6; chair 1.8 7.9 180; chair 3.8 7.9 180; seats 8 5 90; seats 10 5 90

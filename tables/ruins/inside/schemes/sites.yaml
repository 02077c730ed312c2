# Open lots: the hoards that stand alone, fenced or underground, and gas stations.
site_schemes:
  extends: schemes
  data:
    junkyard:
      for: [dump]
      fabric: fence
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Yard
        map: |
          ft     20-22  26-28  12-13  12-13
          12-13  W/     W      I      S
          13-14  W      W      I      I
          24-26  R/     Y      D      D/
        rooms: {Y: tipping yard, W: wreck pile, R: tire mound, D: drum field, I: icebox row, S: weigh shack}
        doors: street-Y double, Y-W arch, Y-R arch, Y-D arch, R-W arch, W-I arch, D-I, I-S locked, yard-W

    scrapyard:
      for: [dump]
      fabric: fence
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Yard
        map: |
          ft     11-12  18-20  22-24  20-22
          11-12  S      B      W      W/
          14-15  R      B      W      W
          11-12  R      Y      Y      D
          12-13  .      Y      Y      D/
        rooms: {Y: tipping yard, W: wreck pile, B: baler, R: tire mound, D: [drum field, icebox row], S: weigh shack}
        doors: street-Y double, Y-W arch, Y-B arch, Y-R arch, Y-D arch, B-W arch, W-D, B-S locked, yard-W

    stockade:
      for: [encampment]
      fabric: fence
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Camp
        map: |
          ft     22-24  26-28  11-12  11-12
          11-12  T/     M      K      C
          13-14  T      M      K      K
          24-26  T/     P      W      W/
        rooms: {P: parade yard, T: tent row, M: mess tent, K: sick bay, W: wagon park, C: supply cage}
        doors: street-P double, P-T arch, P-M arch, P-W arch, T-M arch, M-K, K-W, K-C bars locked, yard-M

    wagon camp:
      for: [encampment]
      fabric: fence
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Camp
        map: |
          ft     12-13  14-15  24-26  20-22
          22-24  .      T/     T      T/
          11-12  C      M      P      K
          4      M      M      P      W
          12-14  M/     M      P      W/
        rooms: {P: parade yard, T: tent row, M: mess tent, K: sick bay, W: water point, C: supply cage}
        doors: street-P double, P-T arch, P-M arch, P-W arch, P-K, T-M arch, M-C bars locked, yard-T

    reserve depot:
      for: [stockpile]
      fabric: earth
      walls: 2
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Underground
        map: |
          ft     20-22  13-14  13-14  20-22
          13-14  .      V      .      .
          20-22  D      R      R      W
          14-15  A      I      I      .
        rooms: {I: intake hall, R: ration store, W: water store, D: dormitory, A: air plant, V: inner vault}
        doors: street-I vault, I-R double, I-A, A-D, R-D, R-W, R-V vault locked, side-W

    command bunker:
      for: [stockpile]
      fabric: earth
      walls: 2
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Underground
        map: |
          ft     12-13  18-20  20-22  18-20
          16-17  V      M      R      A
          16-17  .      D      R      W
          14-15  .      .      I      .
        rooms: {I: intake hall, R: ration store, M: map room, D: dormitory, W: water store, A: air plant, V: inner vault}
        doors: street-I vault, I-R double, R-D, R-M, D-M, R-W, R-A, M-V vault locked, yard-A

    local stop:
      for: [subway station]
      fabric: earth
      walls: 1.5
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Underground
        map: |
          ft     10   13-14  26-28  11-12  13-14
          13.5   T    T      T      T      T
          13-14  .    P      P      P      P
          11-12  .    S      C      B      U
          9-10   .    .      C      K      .
        rooms: {C: concourse, P: platform, T: train siding, S: signal room, U: pump room, B: count room, K: token booth}
        doors: street-C double, C-P arch, P-T arch, P-T arch, P-T arch, P-S, P-U, P-B locked, C-K, side-T arch

    terminus:
      for: [subway station]
      fabric: earth
      walls: 1.5
      roof: none
      cellar: none
      sides: 2
      ground:
        name: Underground
        map: |
          ft     12-13  26-28  12-13  12-13  10
          13.5   T      T      T      T      T
          13-14  P      P      P      P      .
          10-11  .      C      S      U      .
          10-11  K      C      B      .      .
        rooms: {C: concourse, P: platform, T: train siding, S: signal room, U: pump room, B: count room, K: token booth}
        doors: street-C double, C-P arch, P-T arch, P-T arch, P-T arch, P-S, S-B locked, P-U, C-K, side-T arch

    service station:
      for: [gas station]
      setback: 18-20
      sides: 2
      grounds: 2 pump island in street; sign in street
      ground:
        map: |
          ft     24-26  8-9  8-9
          9-10   B      T    T
          7-8    B      P    W
          12-13  B      S    S/
        rooms: {B: service bay, S: station office, P: tool crib, W: lavatory, T: tire room}
        doors: street-S, street-B roller, street-B roller, S-B, B-P locked, B-T, S-W, yard-T
        down: T
      cellar:
        map: |
          . C C
          . C C
          . K K
        rooms: {C: cellar, K: storeroom}
        stairs: C

    filling station:
      for: [gas station]
      roof: hipped
      setback: 18-20
      sides: 2
      grounds: 2 pump island in street; sign in street
      ground:
        map: |
          ft     7-8  8-9  23-25
          15-16  T    T    B
          9-10   S    S    B
          4      S/   S    .
        rooms: {B: service bay, S: station office, T: tire room}
        doors: street-S, street-B roller, street-B roller, S-B, B-T, yard-T
        down: T
      cellar:
        map: |
          C C .
          K P .
          . . .
        rooms: {C: cellar, K: storeroom, P: tool crib}
        doors: C-K, C-P locked
        stairs: C

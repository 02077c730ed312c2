# Fire stations, armories, warehouses, factories and utilities.
works_schemes:
  extends: schemes
  data:
    engine house:
      for: [fire station]
      setback: 6-9
      sides: 2
      ground:
        map: |
          ft     24.5-27  9.5-10
          5      .        T
          10-11  K        T
          20-21  E        H
          12-13  E        W
        rooms: {E: engine bay, W: watch room, H: locker room, K: kitchen, T: hose room}
        doors: street-W, street-E roller, street-E roller, E-W, E-H, E-K, K-T, yard-K
        up: H
        down: H
      upper:
        map: |
          . .
          . .
          B L
          B O
        rooms: {L: landing, B: firemen's dormitory, O: office}
        doors: L-B, B-O
        stairs: L
      cellar:
        map: |
          . .
          . S
          C C
          . .
        rooms: {C: cellar, S: storeroom}
        stairs: C

    ladder company:
      for: [fire station]
      roof: gabled
      setback: 6-9
      sides: 2
      ground:
        map: |
          ft     9.5-10  24.5-27
          11-12  T       K
          20-21  H       E
          9-10   W       E
          4      .       E
        rooms: {E: engine bay, W: watch room, H: locker room, K: kitchen, T: hose room}
        doors: street-W, street-E roller, street-E roller, E-W, E-H, E-K, K-T, yard-K
        up: H
        down: K
      upper:
        map: |
          . .
          L B
          O B
          . B
        rooms: {L: landing, B: firemen's dormitory, O: office}
        doors: L-B, B-O
        stairs: L
      cellar:
        map: |
          S C
          . .
          . .
          . .
        rooms: {C: boiler room, S: storeroom}
        stairs: C

    castle armory:
      for: [armory]
      roof: vaulted
      trim: [battlements, buttresses]
      walls: 1.7
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     13-15  9-11  11-13  13-15
          34-38  D      D     D      D
          12-13  G      H     B      O
          5      G/     .     .      O/
        rooms: {H: corridor, D: drill hall, G: gun room, B: locker room, O: office}
        doors: street-H double, H-D double, D-G locked, D-B, D-O, yard-D roller
        down: D
      cellar:
        map: |
          R C . .
          M . . .
          . . . .
        rooms: {R: rifle range, C: barracks, M: magazine}
        doors: R-C, R-M vault locked
        stairs: R C

    guard armory:
      for: [armory]
      roof: vaulted
      trim: [battlements]
      walls: 1.7
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     12-14  22-26  12-14
          11-12  M/     D      K/
          24-28  .      D      .
          11-12  G      H      O
          4      G/     .      O/
        rooms: {H: corridor, D: drill hall, G: gun room, M: magazine, K: barracks, O: office}
        doors: street-H double, H-D double, H-G locked, H-O, D-M vault locked, D-K, yard-D roller
        down: D
      cellar:
        map: |
          . S .
          . R .
          . . .
          . . .
        rooms: {R: rifle range, S: storeroom}
        stairs: R

    dock warehouse:
      for: [warehouse]
      setback: 4-8
      sides: 2
      ground:
        map: |
          ft     10-12  20-24  10-12
          10-11  W      W      C
          26-30  W      W      W
          14-15  O      D      D
        rooms: {D: loading bay, W: warehouse floor, O: office, C: bonded cage}
        doors: street-O, street-D roller, street-D roller, O-D, D-W arch, W-C bars locked, yard-W
        down: W D
      cellar:
        map: |
          . . .
          . . .
          S C C
        rooms: {C: cellar, S: storeroom}
        stairs: C

    freight house:
      for: [warehouse]
      roof: gabled
      setback: 3-5
      sides: 2
      ground:
        map: |
          ft     20-24  9-11  11-13
          32-36  W      W     W
          11-12  D      D     C
          9-10   D      D     O
        rooms: {D: loading bay, W: warehouse floor, O: office, C: bonded cage}
        doors: street-O, street-D roller, O-D, D-W arch, W-C bars locked, yard-W roller
        down: D
      cellar:
        map: |
          . . .
          C C S
          C C .
        rooms: {C: cellar, S: storeroom}
        stairs: C

    machine works:
      for: [factory]
      roof: sawtooth
      trim: [stack]
      setback: 2-5
      sides: 2
      ground:
        map: |
          ft     12-14  12-14  12-14  14-16
          12-13  .      .      P      P
          28-32  F      F      F      F
          13-14  O      T      D      D
        rooms: {F: factory floor, O: office, T: tool crib, D: loading bay, P: plating room}
        doors: street-O, street-D roller, O-F, F-T bars locked, D-F arch, F-P, yard-F
        down: D
      cellar:
        map: |
          . . . .
          . . . .
          . K B B
        rooms: {B: boiler room, K: coal room}
        stairs: B

    stamping plant:
      for: [factory]
      roof: sawtooth
      trim: [stack]
      setback: 2-5
      sides: 2
      ground:
        map: |
          ft     24-28  12-14  14-16
          16-17  F      F      P
          9-10   F      F      T
          17-20  F      F      D
          10-11  O      L      .
        rooms: {F: factory floor, O: office, L: locker room, T: tool crib, D: loading bay, P: plating room}
        doors: street-L, street-D roller, L-F, L-O, F-T bars locked, D-F arch, F-P, yard-F
        down: P
      cellar:
        map: |
          . B B
          . . K
          . . .
          . . .
        rooms: {B: boiler room, K: coal room}
        stairs: B

    power house:
      for: [power station, utility]
      roof: gabled
      trim: [stack, buttresses]
      setback: 3-6
      sides: 2
      grounds: 3 transformer in yard
      ground:
        map: |
          ft     16-18  10-12  12-14
          15-16  B      B      .
          24-28  G      G      G
          11-12  C      C      W
        rooms: {G: turbine hall, C: control room, B: boiler room, W: workshop}
        doors: street-C, C-G, G-B double, G-W, side-G roller
        down: B
      cellar:
        map: |
          C K .
          . . .
          . . .
        rooms: {C: battery room, K: coal room}
        stairs: C

    substation:
      for: [power station]
      trim: [stack]
      setback: 3-6
      sides: 2
      grounds: 3 transformer in yard
      ground:
        map: |
          ft     25-28  13-15
          17-18  G      B
          16-18  G      C
          10-12  G      L
        rooms: {G: turbine hall, C: control room, B: battery room, L: locker room}
        doors: street-L, street-G roller, L-G, G-C, G-B, yard-G
        down: B
      cellar:
        map: |
          . C
          . S
          . .
        rooms: {C: cellar, S: storeroom}
        stairs: C

    pumping station:
      for: [waterworks]
      roof: hipped
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     12-14  12-14  14-16
          20-22  F/     F      F/
          20-22  P      P      P
          10-11  T      C      C
        rooms: {P: pump hall, F: filter hall, C: control room, T: science lab}
        doors: street-C, C-P, P-F arch, P-T locked, yard-F
        down: P
      cellar:
        map: |
          . . .
          V V S
          . . .
        rooms: {V: cellar, S: storeroom}
        stairs: V

    filter plant:
      for: [waterworks]
      roof: gabled
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     21-23  17-20
          11-12  F/     C
          26-30  F      P
          10-11  F/     W
        rooms: {P: pump hall, F: filter hall, C: control room, W: workshop}
        doors: street-W, W-P, P-F arch, P-C, side-F
        down: P
      cellar:
        map: |
          . S
          . V
          . .
        rooms: {V: cellar, S: storeroom}
        stairs: V

    central office:
      for: [telephone exchange]
      setback: 3-6
      sides: 2
      grounds: 2 pole in street
      ground:
        map: |
          ft     12-14  12-14  12-14
          16-18  F      F      B
          20-22  S      S      S
          11-12  O      L      L
        rooms: {L: booth hall, S: switchroom, F: frame room, B: battery room, O: office}
        doors: street-L double, L-S, L-O, S-F, F-B, yard-F
        down: F
      cellar:
        map: |
          C C S
          . . .
          . . .
        rooms: {C: cellar, S: storeroom}
        stairs: C

    toll office:
      for: [telephone exchange]
      trim: [steps]
      setback: 3-6
      sides: 2
      grounds: 2 pole in street
      ground:
        map: |
          ft     19-22  17-20
          22-24  S      F
          10-11  S      B
          12-14  L      .
        rooms: {L: booth hall, S: switchroom, F: frame room, B: battery room}
        doors: street-L double, L-S, S-F, F-B, yard-F
        down: F
      cellar:
        map: |
          . C
          . S
          . .
        rooms: {C: cellar, S: storeroom}
        stairs: C

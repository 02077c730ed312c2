# Churches, schools, hospitals and police stations.
civic_schemes:
  extends: schemes
  data:
    cross church:
      for: [church]
      roof: gabled
      trim: [steeple, buttresses, steps]
      walls: 1.7
      setback: 2-4
      sides: 2
      grounds: 2 grave row in yard
      ground:
        map: |
          ft     8.5-11  4-5  13-14  4-5  8.5-11
          10-12  .       .    C/     .    .
          16     V       N    N      N    T
          12-20  .       N    N      N    .
          16     .       .    P      .    .
        rooms: {P: church porch, N: nave, C: chancel, V: vestry, T: [side chapel, choir room]}
        doors: street-P double, P-N double, N-C arch, N-T arch, N-V, yard-V
        up: P
        down: V
      upper:
        name: Belfry
        map: |
          . . . . .
          . . . . .
          . . . . .
          . . B . .
        rooms: {B: belfry}
        stairs: B
      cellar:
        name: Crypt
        map: |
          . . T . .
          C C C C .
          . . . . .
          . . . . .
        rooms: {C: crypt, T: treasury}
        doors: C-T bars locked
        stairs: C

    parish church:
      for: [church]
      roof: gabled
      trim: [steeple, buttresses, steps]
      walls: 1.7
      setback: 2-4
      sides: 2
      grounds: 2 grave row in yard
      ground:
        map: |
          ft     8.5-10  4-5  13-14  4-5  8.5-10
          5      .       .    C/     .    .
          7-8    V       V    C      .    .
          10-11  O       N    N      N    T
          16-24  .       N    N      N    .
          16     .       .    P      .    .
        rooms: {P: church porch, N: nave, C: chancel, V: vestry, O: choir room, T: side chapel}
        doors: street-P double, P-N double, N-C arch, N-O arch, N-T arch, C-V, side-V
        up: P
        down: P N
      upper:
        name: Belfry
        map: |
          . . . . .
          . . . . .
          . . . . .
          . . . . .
          . . B . .
        rooms: {B: belfry}
        stairs: B
      cellar:
        name: Crypt
        map: |
          . . . . .
          . . . . .
          . . T . .
          . C C C .
          . . C . .
        rooms: {C: crypt, T: treasury}
        doors: C-T bars locked
        stairs: C

    grade school:
      for: [school]
      trim: [steps]
      setback: 3-6
      sides: 2
      grounds: pole in street
      ground:
        map: |
          ft     17-19  9-10  9-10  17-19
          25-27  G      G     .     C
          8      H      H     H     H
          12-13  A      H     O     B
          8-9    A      .     .     B
        rooms: {H: school hall, G: gymnasium, A: classroom, B: classroom, C: classroom, O: office}
        doors: street-H double, H-G double, H-A, H-B, H-C, H-O, yard-G
        up: H
        down: H
      upper:
        map: |
          . . . C
          H H H H
          A L L B
          A . . B
        rooms: {H: school hall, A: classroom, B: classroom, C: science lab, L: school library}
        doors: H-A, H-B, H-C, H-L
        stairs: H
      cellar:
        map: |
          . . . .
          C C C C
          C C S B
          . . . .
        rooms: {C: cafeteria, S: storeroom, B: boiler room}
        doors: C-S locked, C-B
        stairs: C

    high school:
      for: [school]
      roof: hipped
      trim: [steps]
      setback: 3-6
      sides: 2
      grounds: pole in street
      ground:
        map: |
          ft     16-18  10-11  10-11  16-18
          6-8    .      G      G      .
          19-20  A      G      G      B
          8      H      H      H      H
          20-21  C      .      .      D
        rooms: {H: school hall, G: gymnasium, A: classroom, B: cafeteria, C: classroom, D: classroom}
        doors: street-H double, H-G double, H-A, H-B, H-C, H-D, yard-G
        up: H
        down: H
      upper:
        map: |
          . . . .
          A . . B
          H H H H
          C . . D
        rooms: {H: school hall, A: classroom, B: school library, C: science lab, D: classroom}
        doors: H-A, H-B, H-C, H-D
        stairs: H
      cellar:
        map: |
          . . . .
          . W S .
          B B B .
          . . . .
        rooms: {B: corridor, W: boiler room, S: storeroom}
        doors: B-W, W-S locked
        stairs: B

    general hospital:
      for: [hospital]
      trim: [cross, steps]
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     18.5-20  17-20  18.5-20
          14-17  A        .      B
          13-14  A        S      B
          8      H        H      H
          11-12  D        L      O
          5      .        L/     .
        rooms: {L: admissions, H: corridor, A: ward, B: ward, S: surgery, D: drug room, O: x-ray room}
        doors: street-L double, L-H double, H-A double, H-B double, H-S double, H-D locked, H-O, side-H
        up: H
        down: H
      upper:
        map: |
          A . B
          A S B
          H H H
          . . .
          . . .
        rooms: {H: corridor, A: ward, B: ward, S: [surgery, x-ray room]}
        doors: H-A double, H-B double, H-S
        stairs: H
      cellar:
        map: |
          . . .
          M S .
          H H .
          . . .
          . . .
        rooms: {H: corridor, M: morgue, S: storeroom}
        doors: H-M double, M-S locked
        stairs: H

    cottage hospital:
      for: [hospital]
      roof: hipped
      trim: [cross]
      setback: 3-6
      sides: 2
      ground:
        map: |
          ft     18.5-20  8.5-10  8.5-10  18.5-20
          14-15  S        H       D       X
          8      H        H       H       H
          13-14  A        L       L       B
          14-18  A        .       .       B
        rooms: {L: admissions, H: corridor, A: ward, B: ward, S: surgery, D: drug room, X: x-ray room}
        doors: street-L double, L-H double, H-A double, H-B double, H-S double, H-X, X-D locked, yard-H
        up: H
        down: H
      upper:
        map: |
          . . . .
          H H H H
          A O O B
          A . . B
        rooms: {H: corridor, A: ward, B: ward, O: [office, surgery]}
        doors: H-A double, H-B double, H-O
        stairs: H
      cellar:
        map: |
          M M S .
          C C . .
          . . . .
          . . . .
        rooms: {C: corridor, M: morgue, S: storeroom}
        doors: C-M double, M-S locked
        stairs: C

    precinct house:
      for: [police station]
      trim: [steps]
      setback: 3-5
      sides: 2
      grounds: 2 pole in street
      ground:
        map: |
          ft     8-9  8-9  8-9  9-11
          9      X    Y    Z    .
          5.5    C    C    C    .
          16-18  S    S    S    G
          17-18  F    F    F    F
        rooms: {F: charge room, S: squad room, G: gun room, C: corridor, X: cell, Y: cell, Z: cell}
        doors: street-F double, F-S, S-G locked, S-C bars, C-X bars, C-Y bars locked, C-Z bars, side-C
        up: F
        down: S
      upper:
        map: |
          . . . .
          . . . .
          K S S S
          L L O O
        rooms: {L: waiting room, S: squad room, K: locker room, O: office}
        doors: L-S, L-O, S-K
        stairs: L
      cellar:
        map: |
          . . . .
          . . . .
          C C C E
          . . . .
        rooms: {C: boiler room, E: evidence room}
        doors: C-E bars locked
        stairs: C

    lockup:
      for: [police station]
      trim: [steps]
      setback: 3-5
      sides: 2
      grounds: 2 pole in street
      ground:
        map: |
          ft     11-12  8-9  5.5  9.5-10
          7.5-8  S      S    C    X
          7.5-8  S      S    C    Y
          7.5-8  S      S    C    Z
          20-22  G      F    F    F
        rooms: {F: charge room, S: squad room, G: home garage, C: corridor, X: cell, Y: cell, Z: cell}
        doors: street-F double, F-S, F-C bars, C-X bars, C-Y bars locked, C-Z bars, S-G, street-G roller, yard-S
        up: F
        down: S
      upper:
        map: |
          . . . .
          . . . .
          G G O O
          L S S S
        rooms: {L: locker room, S: squad room, G: gun room, O: office}
        doors: S-L, S-O, S-G locked
        stairs: S
      cellar:
        map: |
          C C . .
          C C . .
          E E . .
          . . . .
        rooms: {C: boiler room, E: evidence room}
        doors: C-E bars locked
        stairs: C

# The floors over shops, and the cellars under every kind of building.
floors_over_shops:
  extends: floor_plans
  data:
    railroad flat:
      for: [flats]
      map: |
        ft   8+  7+  7
        9+   K   W   H
        10+  B   B   H
        5+   L   L   H
        12+  L   L   H
      rooms: {H: landing, L: living room, B: bedroom, K: kitchen, W: bathroom}
      doors: H-L, H-B, H-W, B-K
      stairs: H
    flat with a back bedroom:
      for: [flats]
      map: |
        ft   9+  6+  7
        11+  B   B   H
        9+   K   W   H
        16+  L   L   H
      rooms: {H: landing, L: living room, B: bedroom, K: kitchen, W: bathroom}
      doors: H-L, L-K arch, H-W, H-B
      stairs: H
    cold-water flat:
      for: [flats]
      map: |
        ft   15+  7
        12+  K    H
        12+  L    H
        12+  B    H
      rooms: {H: landing, K: kitchen, L: [living room, dining room], B: bedroom}
      doors: H-K, K-L arch, L-B, H-B
      stairs: H
    furnished rooms:
      for: [flats]
      map: |
        ft   8+  7+  7
        13+  B   B   H
        9+   K   W   H
        14+  A   A   H
      rooms: {H: landing, A: bedroom, B: small bedroom, K: kitchen, W: bathroom}
      doors: H-A, H-B, H-W, A-K
      stairs: H

    professional suite:
      for: [offices]
      map: |
        ft   15+  7
        12+  S    H
        11+  R    H
        13+  O    H
      rooms: {H: corridor, O: office, R: waiting room, S: dentist's office}
      doors: H-R, R-O, R-S
      stairs: H
    typing rooms:
      for: [offices]
      map: |
        ft   9+  6+  7
        11+  O   O   H
        7+   S   W   H
        18+  T   T   H
      rooms: {H: corridor, T: typing room, O: office, S: storeroom, W: lavatory}
      doors: H-T, H-O, H-W, O-S
      stairs: H
    rented offices:
      for: [offices]
      map: |
        ft   15+  7
        15+  T    H
        8+   S    H
        13+  O    H
      rooms: {H: corridor, O: [office, loan office], S: [storeroom, darkroom], T: [typing room, sewing room]}
      doors: H-O, H-T, T-S
      stairs: H

cellars:
  extends: floor_plans
  data:
    cellar with a coal room:
      for: [cellar]
      map: |
        ft   11+  9
        9    C    K
        8+   C    C
        5+   .    .
      rooms: {C: cellar, K: coal room}
      doors: C-K arch
      stairs: C
    cellar with a front store:
      for: [cellar]
      map: |
        ft   20+
        14+  C
        7+   S
        4+   .
      rooms: {C: cellar, S: [storeroom, laundry, workshop]}
      doors: C-S
      stairs: C
    half cellar:
      for: [cellar]
      map: |
        ft   11+  9
        10+  C    C
        8    C    K
        6+   .    .
      rooms: {C: cellar, K: [coal room, pantry]}
      doors: C-K
      stairs: C
    dug cellar:
      for: [cellar]
      map: |
        ft   11+  9
        12+  C    C
        8    .    S
        4+   .    .
      rooms: {C: cellar, S: [storeroom, pantry, coal room]}
      doors: C-S
      stairs: C

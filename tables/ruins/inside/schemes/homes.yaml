# Houses: three of one storey, and three with a stair up.
home_schemes:
  extends: schemes
  data:
    bungalow:
      for: [house]
      storeys: 1
      roof: hipped
      trim: [porch]
      setback: 7-10
      sides: 3
      ground:
        map: |
          ft     12-14  4.5  9-9.5
          10-11  K      B    B
          7      K      H    W
          4.5    L      H    S
          8-10   L      L    S
        rooms: {L: living room, K: kitchen, H: hall, B: bedroom, S: small bedroom, W: bathroom}
        doors: street-L, L-K arch, L-H arch, H-B, H-W, H-S, yard-K
        down: K

    ranch house:
      for: [house]
      storeys: 1
      roof: hipped
      trim: [porch]
      setback: 6-9
      sides: 3
      grounds: garden bed in yard
      ground:
        map: |
          ft     11.5-12  4.5-6  9.5-10
          10-11  K      B      B
          5      K      H      W
          2      G      H      W
          13     G      L      L
          5      G      .      .
        rooms: {L: living room, K: kitchen, H: hall, B: bedroom, W: bathroom, G: home garage}
        doors: street-L, L-H arch, H-K, H-B, H-W, G-L, street-G roller, yard-K
        down: K

    cottage:
      for: [house]
      storeys: 1
      roof: gabled
      trim: [porch]
      setback: 7-10
      sides: 3
      ground:
        map: |
          ft     12-13  4.5  9-10
          9      .      B    B
          7      K      H    W
          8      K      H    N
          10-11  L      L    N
        rooms: {L: living room, K: kitchen, H: hall, B: bedroom, W: bathroom, N: den}
        doors: street-L, L-K arch, L-H arch, H-B, H-W, L-N, yard-K
        down: K

    foursquare:
      for: [house]
      storeys: 2-5
      roof: hipped
      trim: [porch]
      setback: 7-10
      sides: 3
      ground:
        map: |
          ft     8      4-5  11-13
          8-9    K      K    D
          5      K      K    D
          17-18  H      L    L
        rooms: {H: hall, L: living room, D: dining room, K: kitchen}
        doors: street-H, H-L arch, L-D arch, D-K, H-K, yard-K
        up: H
        down: H
      upper:
        map: |
          W S S
          H S S
          H B B
        rooms: {H: landing, B: bedroom, S: [small bedroom, den], W: bathroom}
        doors: H-B, H-S, H-W
        stairs: H
      cellar:
        map: |
          K K .
          C C C
          C C C
        rooms: {C: cellar, K: coal room}
        stairs: C

    colonial:
      for: [house]
      storeys: 2-5
      roof: gabled
      trim: [porch]
      setback: 7-10
      sides: 3
      grounds: garden bed in yard
      ground:
        map: |
          ft     9.5-10  7.5  11-11.5
          10-11  K       K    .
          18-20  D       H    L
        rooms: {H: hall, L: living room, D: dining room, K: kitchen}
        doors: street-H, H-L arch, H-D arch, D-K, yard-K
        up: H
        down: H
      upper:
        map: |
          W H .
          S H B
        rooms: {H: landing, B: bedroom, S: small bedroom, W: bathroom}
        doors: H-B, H-S, H-W
        stairs: H
      cellar:
        map: |
          K K .
          C C .
        rooms: {C: cellar, K: [coal room, laundry]}
        stairs: C

    victorian:
      for: [house]
      storeys: 2-5
      roof: gabled
      trim: [porch]
      setback: 6-9
      sides: 3
      ground:
        map: |
          ft     8  15-17
          7-8    P  K
          5-6    H  K
          14-15  H  L
          4-5    .  L/
        rooms: {H: hall, L: living room, K: kitchen, P: [pantry, laundry]}
        doors: street-H, H-L arch, H-K, K-P, yard-K
        up: H
        down: H
      upper:
        map: |
          W S
          H S
          H B
          . B
        rooms: {H: landing, B: bedroom, S: [small bedroom, den], W: bathroom}
        doors: H-B, H-S, H-W
        stairs: H
      cellar:
        map: |
          K K
          C C
          C C
          . .
        rooms: {C: cellar, K: [coal room, workshop]}
        stairs: C

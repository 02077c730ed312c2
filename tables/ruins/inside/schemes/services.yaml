# Shops that do work, and halls of amusement.
service_schemes:
  extends: schemes
  data:
    barber with a back room:
      for: [barber]
      ground:
        map: |
          ft     14-18  10-12
          16-18  B      S
          22-25  M      M
        rooms: {M: barbershop, B: card room, S: laundry}
        doors: street-M, M-B, B-S, yard-S
        up: B S
        down: S B
    barber with a side hall:
      for: [barber]
      ground:
        map: |
          ft     9-12  8-10  7-8
          14-16  B     S     H
          24-28  M     M     H
        rooms: {M: barbershop, B: card room, S: laundry, H: hall}
        doors: street-M, street-H, M-S, S-B, S-H, yard-S
        up: H
        down: H B

    repair shop with a store:
      for: [repair shop]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: repair shop, B: stockroom, S: workshop}
        doors: street-M, M-B arch, B-S, yard-B
        up: S B
        down: B S
    repair shop with a street stair:
      for: [repair shop]
      ground:
        map: |
          ft     9-11  8-12  7
          10-12  S     B     B
          13-25  M     M     M
          15     M     M     H
        rooms: {M: repair shop, B: stockroom, S: office, H: hall}
        doors: street-M, street-H, M-H, M-B, B-S, yard-B
        up: H
        down: B

    machine shop with an office:
      for: [machine shop]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: machine shop, B: stockroom, W: lavatory, S: office}
        doors: street-M roller, M-B double, M-S, B-W, yard-B
        up: B
        down: B
    machine shop with lockers:
      for: [machine shop]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: machine shop, B: stockroom, S: locker room}
        doors: street-M double, M-B arch, B-S, yard-B roller
        up: S B
        down: B S

    print shop with a darkroom:
      for: [print shop]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: print shop, B: stockroom, W: darkroom, S: office}
        doors: street-M, M-B, M-S, B-W, yard-B double
        up: B
        down: B
    print shop with a passage:
      for: [print shop]
      ground:
        map: |
          ft     10-13  7-9  7-8
          15-17  B      S    H
          24-35  M      M    M
        rooms: {M: print shop, B: stockroom, S: darkroom, H: hall}
        doors: street-M, M-B, H-S, M-H, yard-H
        up: H
        down: B

    arcade with a workshop:
      for: [penny arcade]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: penny arcade, B: workshop, W: lavatory, S: office}
        doors: street-M double, M-B, B-S locked, B-W, yard-B
        up: B
        down: B
    arcade with a back room:
      for: [penny arcade]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: penny arcade, B: card room, S: workshop}
        doors: street-M roller, M-S, S-B locked, yard-S
        up: S B
        down: B S

    cinema with a side booth:
      for: [cinema]
      roof: vaulted
      ground:
        map: |
          ft     8-9  9-13  7-8
          9-10   V    G     G
          28-33  M    M     M
          14-15  P    F     F
        rooms: {M: picture house, F: cinema foyer, P: film booth, G: stage wings, V: film vault}
        doors: street-F double, F-M double, F-P, M-G, G-V locked, yard-G
        up: F
        down: G
    cinema with a box office:
      for: [cinema]
      roof: vaulted
      ground:
        map: |
          ft     7-9  10-12  7-9
          9-10   G    G      V
          28-33  M    M      M
          7-8    F    F      F
          7      O    F      F
        rooms: {M: picture house, F: cinema foyer, O: box office, G: stage wings, V: film vault}
        doors: street-F double, F-M double, F-O locked, M-G, G-V locked, yard-G
        up: F
        down: G

    rink with a skate room:
      for: [roller rink]
      roof: vaulted
      ground:
        map: |
          ft     16-21  8-9
          9-10   B      O
          31-33  M      M
          14-15  F      S
        rooms: {M: skating floor, F: front lounge, S: shoe room, B: workshop, O: office}
        doors: street-F double, F-M arch, F-S, M-B, B-O, yard-B
        up: F
        down: B
    rink with lockers:
      for: [roller rink]
      roof: vaulted
      ground:
        map: |
          ft     15-20  9-10
          34-42  M      M
          15-16  F      S
        rooms: {M: skating floor, F: front lounge, S: locker room}
        doors: street-F double, F-M double, F-S, yard-M double
        up: S F
        down: M

    alley with a shoe room:
      for: [bowling alley]
      roof: vaulted
      ground:
        map: |
          ft     7-8  9-13  8-9
          9-10   V    B     B
          31-33  M    M     M
          14-15  F    F     S
        rooms: {M: lane hall, F: front lounge, S: shoe room, B: pin room, V: trophy room}
        doors: street-F double, F-M arch, F-S, M-B, B-V locked, yard-B
        up: F S
        down: B
    alley with a card room:
      for: [bowling alley]
      roof: vaulted
      ground:
        map: |
          ft     10-12  6-9  8-9
          9-10   B      B    V
          31-33  M      M    M
          14-15  S      F    F
        rooms: {M: lane hall, F: front lounge, S: card room, B: pin room, V: office}
        doors: street-F double, F-M arch, F-S, M-B, B-V locked, yard-B
        up: F S
        down: B

# Places to eat and drink.
eatery_schemes:
  extends: schemes
  data:
    diner with a pantry:
      for: [diner, burger joint]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: diner, B: cookhouse, W: lavatory, S: pantry}
        doors: street-M, M-B, B-S, B-W, yard-B
        up: B
        down: B
    diner with a passage:
      for: [diner, burger joint]
      ground:
        map: |
          ft     17-22  7-8
          15-16  B      H
          24-36  M      M
        rooms: {M: diner, B: cookhouse, H: hall}
        doors: street-M, M-B, M-H, B-H, yard-H
        up: H
        down: B
    corner diner:
      for: [diner, burger joint]
      ground:
        map: |
          ft     13-17  7-9  4
          15-17  B      S    S
          20-31  M      M    M
          4      M      M    M/
        rooms: {M: diner, B: cookhouse, S: stockroom}
        doors: street-M, M-B, B-S, yard-S
        up: S B
        down: B S

    cafe with a passage:
      for: [cafe, donut shop]
      ground:
        map: |
          ft     10-13  7-9  7-8
          15-17  B      S    H
          24-35  M      M    M
        rooms: {M: cafe, B: cookhouse, S: stockroom, H: hall}
        doors: street-M, M-B, B-S, M-H, yard-H
        up: H
        down: B S
    cafe with a street stair:
      for: [cafe, donut shop]
      ground:
        map: |
          ft     9-11  8-12  7
          10-12  S     B     B
          13-25  M     M     M
          15     M     M     H
        rooms: {M: cafe, B: cookhouse, S: pantry, H: hall}
        doors: street-M, street-H, M-H, M-B, B-S, yard-B
        up: H
        down: B

    restaurant with a wine store:
      for: [fine restaurant]
      ground:
        map: |
          ft     9-11  7-8  8-11
          7-8    B     W    H
          8-9    B     S    H
          24-35  M     M    M
        rooms: {M: restaurant, B: cookhouse, W: liquor cage, S: cloakroom, H: hall}
        doors: street-M double, M-B, B-W locked, H-S, M-H arch, yard-H
        up: H
        down: B
    restaurant with a private room:
      for: [fine restaurant]
      ground:
        map: |
          ft     13-17  11-13
          15-16  B      S
          25-36  M      M
        rooms: {M: restaurant, B: cookhouse, S: card room}
        doors: street-M double, M-B, M-S, yard-B
        up: S B
        down: B

    bar with a back room:
      for: [bar]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: barroom, B: card room, S: keg room}
        doors: street-M, M-B, B-S, yard-S
        up: B S
        down: S
    bar with a passage:
      for: [bar]
      ground:
        map: |
          ft     9-11  7-8  8-11
          7-8    B     W    H
          8-9    B     S    H
          24-35  M     M    M
        rooms: {M: barroom, B: keg room, W: liquor cage, S: lavatory, H: hall}
        doors: street-M, M-H arch, H-S, M-B, B-W locked, yard-H
        up: H
        down: B
    corner bar:
      for: [bar]
      ground:
        map: |
          ft     13-17  7-9  4
          15-17  B      S    S
          20-31  M      M    M
          4      M      M    M/
        rooms: {M: barroom, B: keg room, S: card room}
        doors: street-M, M-S, S-B, yard-B
        up: S B
        down: B

    parlor with a kitchen:
      for: [soda fountain, ice-cream parlor, candy shop]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: soda parlor, B: cookhouse, S: stockroom}
        doors: street-M, M-B, B-S, yard-S
        up: S B
        down: B S
    parlor with a passage:
      for: [soda fountain, ice-cream parlor, candy shop]
      ground:
        map: |
          ft     9-11  7-8  8-11
          7-8    B     W    H
          8-9    B     S    H
          24-35  M     M    M
        rooms: {M: soda parlor, B: cookhouse, W: pantry, S: lavatory, H: hall}
        doors: street-M, M-H, H-S, M-B, B-W, yard-H
        up: H
        down: B
    corner parlor:
      for: [soda fountain, ice-cream parlor, candy shop]
      ground:
        map: |
          ft     13-17  7-9  4
          15-17  B      S    S
          20-31  M      M    M
          4      M      M    M/
        rooms: {M: soda parlor, B: stockroom, S: cookhouse}
        doors: street-M, M-S, S-B, yard-B
        up: B S
        down: B S

# Shops that sell one kind of thing.
specialty_schemes:
  extends: schemes
  data:
    clothier with a passage:
      for: [clothing store, haberdashery, bridal shop, tailor]
      ground:
        map: |
          ft     9-11  7-8  8-11
          7-8    B     W    H
          8-9    B     S    H
          24-35  M     M    M
        rooms: {M: clothing store, B: sewing room, W: storeroom, S: fitting room, H: hall}
        doors: street-M, M-S arch, M-H, M-B, B-W, yard-H
        up: H
        down: B
    clothier with a sewing room:
      for: [clothing store, haberdashery, bridal shop, tailor]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: clothing store, B: sewing room, W: lavatory, S: fitting room}
        doors: street-M, M-S arch, M-B, B-W, yard-B
        up: B
        down: B
    clothier with a street stair:
      for: [clothing store, haberdashery, bridal shop, tailor]
      ground:
        map: |
          ft     9-11  8-12  7
          10-12  S     B     B
          13-25  M     M     M
          15     M     M     H
        rooms: {M: clothing store, B: sewing room, S: fitting room, H: hall}
        doors: street-M, street-H, M-H, M-B, M-S arch, yard-B
        up: H
        down: B

    shoe store with a cobbler:
      for: [shoe store]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: shoe store, B: shoe room, S: workshop}
        doors: street-M, M-B arch, B-S, yard-S
        up: S B
        down: B S
    shoe store with a passage:
      for: [shoe store]
      ground:
        map: |
          ft     17-22  7-8
          15-16  B      H
          24-36  M      M
        rooms: {M: shoe store, B: stockroom, H: hall}
        doors: street-M, M-B arch, B-H, yard-H
        up: H
        down: B

    bookstore with an office:
      for: [bookstore, newsstand]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: bookstore, B: stockroom, S: office}
        doors: street-M, M-B, B-S, yard-B
        up: S B
        down: B
    bookstore with a street stair:
      for: [bookstore, newsstand]
      ground:
        map: |
          ft     9-11  8-12  7
          10-12  S     B     B
          13-25  M     M     M
          15     M     M     H
        rooms: {M: bookstore, B: stockroom, S: office, H: hall}
        doors: street-M, street-H, M-H, M-B, B-S, yard-B
        up: H
        down: B

    jeweler with a strongroom:
      for: [jeweler]
      ground:
        map: |
          ft     15-20  9-10
          9-10   B      V
          8-9    B      O
          22-28  M      M
        rooms: {M: jeweler, B: workshop, V: strongroom, O: office}
        doors: street-M, M-B bars, B-V vault locked, B-O, yard-B locked
        up: B
        down: B
    jeweler with a passage:
      for: [jeweler]
      ground:
        map: |
          ft     8-10  9-12  7-8
          8-9    V     B     H
          8-9    O     B     H
          22-28  M     M     M
        rooms: {M: jeweler, B: workshop, V: strongroom, O: office, H: hall}
        doors: street-M, M-H bars, H-B, B-V vault locked, B-O, yard-H locked
        up: H
        down: H

    music store with a workshop:
      for: [music store]
      ground:
        map: |
          ft     13-17  11-13
          15-17  B      S
          24-35  M      M
        rooms: {M: music store, B: workshop, S: stockroom}
        doors: street-M double, M-B, B-S, yard-S
        up: S B
        down: B S
    music store with a passage:
      for: [music store]
      ground:
        map: |
          ft     10-13  7-9  7-8
          15-17  B      S    H
          24-35  M      M    M
        rooms: {M: music store, B: stockroom, S: office, H: hall}
        doors: street-M double, M-B, H-S, M-H, yard-H
        up: H
        down: B

    pet store with a washroom:
      for: [pet store, bait shop]
      ground:
        map: |
          ft     16-21  8-9
          7-8    B      W
          9-10   B      S
          24-34  M      M
        rooms: {M: pet store, B: stockroom, W: lavatory, S: laundry}
        doors: street-M, M-B, B-S, B-W, yard-B
        up: B
        down: B
    pet store with a passage:
      for: [pet store, bait shop]
      ground:
        map: |
          ft     17-22  7-8
          15-16  B      H
          24-36  M      M
        rooms: {M: pet store, B: stockroom, H: hall}
        doors: street-M, M-H, B-H, yard-H
        up: H
        down: B

# The town's store of each thing, in words that are true of any building and any holder.
water_mainstays:
  extends: mainstay
  when: {goods: water}
  rows:
    - {id: water-deep-well, text: "A deep well that tests clean. The rope keeps needing lengthening."}
    - {id: water-filter, text: "A charcoal filter, taller than you. Nobody dares change the charcoal."}
    - {id: water-drums, text: "Six hundred sealed drums. The back rows ring hollow."}
    - {id: water-main, when: {tone: mixed}, text: "A tap that still runs. Now and then, a goldfish."}
    - {id: water-coolers, when: {tone: mixed}, text: "Every office cooler bottle in the county. They gulp at night."}
food_mainstays:
  extends: mainstay
  when: {goods: food}
  rows:
    - {id: food-wheat, text: "Eleven tons of wheat, growing warm in the middle."}
    - {id: food-relief, text: "Relief rations for a city, addressed to a different city."}
    - {id: food-salt-meat, text: "Barrels of salt meat. The earliest ones say what kind."}
    - {id: food-fruitcake, when: {tone: mixed}, text: "Fruitcake to the ceiling, as good as it ever was."}
    - {id: food-mushrooms, when: {tone: mixed}, text: "Mushroom trays that crop nightly. They lean toward conversation."}
medicine_mainstays:
  extends: mainstay
  when: {goods: medicine}
  rows:
    - {id: medicine-hospital, text: "A field hospital in crates. The morphine crate has been renailed."}
    - {id: medicine-mold, text: "Penicillin mold, alive in milk bottles. One cough could spoil it."}
    - {id: medicine-cabinets, text: "The town's pills, pooled. Every bottle bears a dead patient's name."}
    - {id: medicine-samples, when: {tone: mixed}, text: "Forty trunks of salesmen's samples. Two of everything, and a blotter."}
    - {id: medicine-sorted, when: {tone: mixed}, text: "A million loose pills, which somebody has helpfully sorted by color."}
fuel_mainstays:
  extends: mainstay
  when: {goods: fuel}
  rows:
    - {id: fuel-diesel, text: "Diesel, floating on water. Nobody knows where one becomes the other."}
    - {id: fuel-cans, text: "Gasoline from a hundred wrecks, each can labeled by license."}
    - {id: fuel-kerosene, text: "Two hundred drums of kerosene. Somewhere among them, a drip."}
    - {id: fuel-lighter, when: {tone: mixed}, text: "Nine hundred gallons of lighter fluid, in four-ounce tins."}
    - {id: fuel-racing, when: {tone: mixed}, text: "Racing fuel by the barrel. Lamps filled with it scream."}
radio_mainstays:
  extends: mainstay
  when: {goods: radio}
  rows:
    - {id: radio-last-tube, text: "A transmitter on its last tube. Every word shortens it."}
    - {id: radio-log, text: "A shortwave set. Its log lists fewer stations on every page."}
    - {id: radio-crank, text: "A hand-cranked transmitter. Listeners can hear the cranker tiring."}
    - {id: radio-taxi, when: {tone: mixed}, text: "A taxi dispatcher's set, heard everywhere. Cab nine still answers."}
    - {id: radio-fillings, when: {tone: mixed}, text: "A transmitter so strong that the neighbors' bedsprings carry it."}
arms_mainstays:
  extends: mainstay
  when: {goods: arms}
  rows:
    - {id: arms-grease, text: "Sixty rifles in grease. The bolts are hidden separately, close by."}
    - {id: arms-turned-in, text: "Every gun the town handed in, each tagged for return."}
    - {id: arms-reloading, text: "A reloading press, and the last primers, counted into egg cartons."}
    - {id: arms-prizes, when: {tone: mixed}, text: "A collector's arsenal, Bunker Hill to Korea. Please do not touch."}
    - {id: arms-mislabeled, when: {tone: mixed}, text: "Thirty crates marked TRACTOR PARTS. One really is."}

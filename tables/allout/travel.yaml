# Travel: speed, weather, encounters and getting lost.
weather_state:
  title: Weather
  rows: [clear, cloudy, drizzle, rain, storm]

weather_change:
  title: The weather half a day later
  params:
    before: [clear, cloudy, drizzle, rain, storm]
  roll: 1d6
  rows:
    1: clear
    2-3: ${before}
    4-6:
      roll: before
      rows:
        clear: cloudy
        cloudy: drizzle
        drizzle: rain
        rain, storm: storm

speed:
  title: Traveling speed
  params:
    pace: [fast, slow]
    terrain: [open, difficult]
    weather: [clear, cloudy, drizzle, rain, storm]
  fields:
    meters_an_hour: >-
      ${(5000 if pace == "fast" else 2500) / (2 if terrain == "difficult" else 1)
      / (2 if weather in ["rain", "storm"] else 1)}
    hours_between_encounter_rolls: ${1 if pace == "fast" else 4}

encounter_check:
  title: Random encounter
  roll: 1d6
  rows:
    1: true
    2-6: false

navigate:
  title: Finding the way
  about: Test every 5 km of unmarked country. Each failure costs an hour and another test.
  params:
    dice: {choices: 1-100, default: 3}
    landmark: [false, true]
  fields:
    lost: ${(dice + 1 if landmark else dice)d6cs>=5 == 0}

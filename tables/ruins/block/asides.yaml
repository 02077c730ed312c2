# What players ask of any block, and no one building's story answers.
asked:
  title: Answers for the rest of a block
  working: true
  params:
    opening: {default: ""}
    district: downtown
    era: [shortly, long]
    rules: [all-out, mutant-future]
  fields:
    arrival: ${cause_of(opening)}
    beyond:
      each: "['north', 'east', 'south', 'west']"
      text: ${cap(it)}, ${"the river, too wide to swim and no cleaner than a pond" if it == "south" and district == "waterfront" else horizon}.
    gone: {use: exodus}
    water: {use: open_water}
    vehicles: {use: dead_traffic}
    machines:
      roll: era
      rows:
        shortly: The mains carry no current, gas or calls. Pumps and tanks that no entry names were drained in the first week. A works' tools will mend or make one simple thing an hour, by hand.
        long: Unless an entry says otherwise, motors have seized and tanks are dry. A works' hand tools will still mend or make one simple thing an hour.
    greens:
      roll: era
      rows:
        shortly: A garden in no story yields ${many(1d4, "meal")}, and each is ${rads}.
        long: A garden in no story belongs to the nearest people, and yields ${1d4 + 1} clean meals. Weeds mostly hide rats.
    repairs: A car, pump or generator takes a day, ${check.education} and a gallon of fuel an hour. Anything larger that has stopped will stay so.
    lots: Where no entry names them, crates and barrels outdoors are empty, and boats are nobody's and need bailing. An hour in a crater is ${rads}.
    lodging: Unless their entry says otherwise, people let in anybody who leaves weapons outside, and give floor space for a meal a head. Those in hiding do neither.
    hire: Anybody with nobody to look after will come along for ${era_wage}, and leaves at the first death. The others stay put.
    wounds: Nobody is a doctor unless these pages say so. A dose of medicine heals ${hurt}, but not radiation.
    era_wage: {text: "${concat([1d3 + 1, ' scrap a day']) if era == 'long' else 'three meals a day'}", on_demand: true}

horizon:
  title: What lies some blocks off, and can be seen from a roof
  params:
    district: downtown
    era: [shortly, long]
  deck: true
  rows:
    - rubble, lower with every block, then the crater
    - a rail cutting, choked with boxcars
    - {text: "the river, and a bridge with one span down", when: district != "waterfront"}
    - a mile of chimneys with no houses
    - a cemetery, with its gates chained
    - the ballpark, where smoke rises at mealtimes
    - a gasholder, burst like a paper bag
    - a highway ramp, solid with cars
    - the reservoir, behind somebody's wire
    - stockyards, and crows
    - a water tower, with a lookout on it
    - grain elevators, two hours' walk away
    - {text: "a district that is still burning", when: {era: shortly}}
    - {text: "an army roadblock, which turns everyone back", when: {era: shortly}}
    - {text: "hospital tents in a park, and no one moving", when: {era: shortly}}
    - {text: "a line of people on foot, leaving", when: {era: shortly}}
    - {text: "young forest, with roofs in it", when: {era: long}}
    - {text: "a marsh that was a shopping street", when: {era: long}}
    - {text: "a walled village in a bus depot, half a day off", when: {era: long}}
    - {text: "bean fields on the airport", when: {era: long}}

exodus:
  title: What became of a block's people and buildings
  working: true
  params:
    era: [shortly, long]
  rows:
    - {when: {era: shortly}, text: "The blast did most of the wrecking, and the flash most of the burning. Most people boarded up, held out nine days, and left on army trucks. Looters came the next night."}
    - {when: {era: shortly}, text: "The blast and a gas fire did most of the damage. Most who barricaded themselves in walked out when the taps failed. The dead came through afterward, and looters after them."}
    - {when: {era: shortly}, text: "The blast and its fires did most of the damage. A loudspeaker car called everybody to the stadium, and most went. Refugees passing through forced what they could."}
    - {when: {era: shortly}, text: "The blast shook the district, and overturned stoves started fires. Most who dug in sickened by the third week, and went looking for a hospital. Their neighbors broke in."}
    - {when: {era: long}, text: "The war did most of the wrecking, and lightning some burning. Settlers came, and most moved on when their well failed. Scavengers pass every spring."}
    - {when: {era: long}, text: "Frost and roots finished what the bomb began. Then came a fever year, which few outlived. Raiders followed, and took what was easy."}
    - {when: {era: long}, text: "The war left it half standing. Two clans fortified it, burned each other out, and went their ways twenty years ago. Travelers did the rest."}
    - {when: {era: long}, text: "The bomb did most of the damage. A colony settled here, until a horde came through. Most of the survivors took what they could carry to the river."}

open_water:
  title: Water that is nobody's
  working: true
  params:
    era: [shortly, long]
  rows:
    - {when: {era: shortly}, text: "The city's taps have failed. Rain and standing water will quench thirst, for ${rads} a day."}
    - {when: {era: shortly}, text: "The city's taps have failed. Drinking rain or puddles is ${rads} a day."}
    - {when: {era: long}, text: "The mains are dry. Fresh rain is safe, and people live on it; standing water must be boiled, or is ${hurt}."}
    - {when: {era: long}, text: "People catch rain, which is safe. Drinking from a cellar or a pond unboiled is ${hurt}."}

dead_traffic:
  title: Vehicles that are on the map and in no story
  working: true
  params:
    era: [shortly, long]
  rows:
    - {when: {era: shortly}, text: "None runs, and all have been rifled. One in six still has a gallon to siphon."}
    - {when: {era: shortly}, text: "Their tanks are punched and their batteries gone. One in six has a meal in the glove box."}
    - {when: {era: long}, text: "All are rusted to the road. An hour's stripping gets 1 scrap from each, once."}
    - {when: {era: long}, text: "They are shells, good for cover. One in six has a nest, with a meal of eggs."}

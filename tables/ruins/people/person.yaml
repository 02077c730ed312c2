# Someone with a name.
person:
  title: Person
  params:
    kin: {default: "${surname}", help: The family name.}
    lives_at: {default: null}
  public: [name]
  internal: [given, first, last, he, him, his, home, band]
  fields:
    given: {use: given_name}
    name: ${given.name} ${kin}
    first: ${first(split(name))}
    last: ${last(split(name))}
    gender: {text: "${given.gender}", choices: [woman, man]}
    he: ${"she" if gender == "woman" else "he"}
    him: ${"her" if gender == "woman" else "him"}
    his: ${"her" if gender == "woman" else "his"}
    home: {text: "${lives_at}", on_demand: true}
    band: {text: "${home.band}", on_demand: true}

drifter:
  title: Someone to talk to
  params:
    buildings: {default: ["${neighbor}"]}
  fields:
    person: {use: person}
    near: {link: buildings}
    text: ${person} (${mannerism}) waits outside ${near}, and wants ${want}.
    hidden: ${cap(person.he)} ${secret}.

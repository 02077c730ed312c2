# The tables that the other files here add rows to, with the tags and slots that a row may use.
threat:
  title: Why the loot is still there
  params:
    tone: [mixed, grim]
    era: [shortly, long]
    walls: [masonry, fence, earth]
    site: warehouse
    entry: the front room
    lair: the back room
    vault: the storeroom
    leader: ${person}
  deck: true
  columns: [name, sort, look, why, want, tactics, weakness, peace, signs, alarm]
  fixed: [sort, lone]
  internal: [props]
  choices: {foe: bestiary.name, boss: bestiary.name}
  defaults:
    foe: null
    boss: null
    lone: false
    cast: null
    props: null
  rows: []

room:
  title: A room of a hoard
  params:
    tone: [mixed, grim]
    site: warehouse
    role: [other, entry, vault]
    own_rooms: {default: []}
  deck: true
  columns: [label, furniture, detail]
  fixed: [furniture]
  internal: [type, props]
  defaults:
    way: null
    type: null
    props: null
  rows: []

way:
  title: A way into a hoard
  params:
    tone: [mixed, grim]
    walls: [masonry, fence, earth]
    site: warehouse
  deck: true
  columns: [label, through, text]
  fixed: [through]
  internal: [props]
  defaults:
    props: null
  rows: []

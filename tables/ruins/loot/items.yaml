# Loot as a handout prints it.
item:
  title: An item with its uses
  params:
    what: ${common_item}
    grade: [Common, Specialty]
  public: [name, grade, circles]
  fields:
    name: ${what}
    grade: ${grade}
    uses: {text: "${1d6}", choices: 1-12}
    scrap: ${uses * 2 if grade == "Specialty" else uses}
    circles: ${ruins.circles(uses)}

unique_item:
  title: Unique item
  about: Text is the fiction. Rule is for All-Out Apocalypse alone.
  params:
    era: [shortly, long]
    subjects: {default: []}
  deck: true
  columns: [name, icon, text, rule]
  defaults:
    uses: ${1d6}
  rows: []

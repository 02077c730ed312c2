any_sights:
  working: true
  deck: true
  columns: [seen]
  defaults: {then: null}
  rows:
    - {seen: The light switch has been taped in the on position.}

name: reckless
actions:
  - on: turn start
    when: can act
    to: self
    status:
      name: unguarded
      until: bearer turn start
      exposed: true
      traits: [{ advantage: true, when: melee and own turn }]

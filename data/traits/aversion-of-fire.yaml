name: aversion of fire
actions:
  - on: took damage
    when: blow is fire
    to: self
    status: { name: cowed, disadvantage: true, until: bearer turn end }

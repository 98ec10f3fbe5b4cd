name: fire form
given: { dice: 1d10 }
actions:
  - on: turn start
    when: can act
    to: foes
    damage: $dice fire
    status: { name: ablaze, with: { dice: $dice } }
traits:
  - { name: heated body, with: { dice: $dice } }

name: corrosive form
given: { dice: 1d8 }
traits: [corrode metal]
actions:
  - { on: was hit, when: melee, damage: $dice acid }

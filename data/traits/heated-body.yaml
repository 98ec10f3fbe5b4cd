name: heated body
given: { dice: 1d10 }
actions:
  - { on: was hit, when: melee, damage: $dice fire }

name: fire aura
given: { dice: 3d6 }
actions:
  - { on: turn start, to: foes, damage: $dice fire }
traits:
  - { when: health > 0, traits: [{ name: heated body, with: { dice: $dice } }] }

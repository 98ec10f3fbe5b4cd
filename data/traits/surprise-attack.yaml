name: surprise attack
given: { dice: 2d6 }
actions:
  - { on: about to hit, when: attack and target is surprised, extra: $dice }

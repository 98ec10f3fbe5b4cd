name: barbed hide
given: { dice: 1d10 }
actions:
  - { on: turn start, when: self is grappled, to: foes, damage: $dice piercing }

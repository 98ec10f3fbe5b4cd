# The bearer fights on in flames, which go out when they fall.
name: ablaze
given: { dice: 1d10 }
while: health > 0
actions:
  - { on: turn start, to: self, damage: $dice fire }

name: swallowed
given: { dice: 6d6 }
while: giver health > 0 and giver is not retching
untouchable: true
traits:
  - blinded
  - restrained
  - { spares: true, when: target is not giver }
actions:
  - { name: digestion, on: foe turn start, when: target is giver, to: self, damage: $dice acid }
  - { on: status ends, to: self, status: prone, quiet: true }

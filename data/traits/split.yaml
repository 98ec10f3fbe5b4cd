# A large ooze splits into two medium ones, and each of those into two small ones.
name: split
given: { creature: ochre jelly }
when: (blow is slashing or blow is lightning) and health >= 10 and self is not quartered
actions:
  - on: was hit
    cost: reaction
    steps:
      - { to: self, drain: (2 * full - health + 1) / 2 }
      - when: self is halved
        to: self
        summon: { name: $creature, health: health, status: quartered }
        status: quartered
      - when: self is not halved
        to: self
        summon: { name: $creature, health: health, status: halved }
        status: halved

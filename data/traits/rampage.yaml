name: rampage
given: { attack: bite }
actions:
  - { on: dropped someone, when: melee and own turn, bonus: true, to: self, use: $attack }

name: Unicorn
system: srd
type: celestial
size: large
cr: 5
health: 67
armor: 12
initiative: 2
saves: { str: 4, dex: 2, con: 2, int: 0, wis: 3, cha: 3 }
immune: [poison, charmed, paralyzed, poisoned]
attack: 7
traits:
  - { name: charge, with: { attack: horn, dice: 2d8, dc: 15 } }
  - magic resistance
  - magic weapons
  - legendary actions
spellcasting:
  dc: 14
  attack: 6
  modifier: 3
  spells:
    - { name: entangle, uses: 1, when: ally stands }
    - { name: calm emotions, on: demand, uses: 1 }
    - { name: dispel evil and good, on: demand, uses: 1 }
actions:
  - { name: healing touch, uses: 3, to: other allies, heal: 2d8+2, end: [poisoned, diseased] }
  - { name: spells }
  - { name: multiattack, steps: [{ use: horn }, { use: hooves }] }
  - { name: hooves, on: demand, damage: 2d6+4 bludgeoning }
  - { name: horn, on: demand, damage: 1d8+4 piercing }
  - name: heal self
    on: other turn end
    cost: { legendary: 3 }
    when: health < 50%
    to: self
    heal: 2d8+2
  - name: shimmering shield
    on: other turn end
    cost: { legendary: 2 }
    when: self is hurt
    to: self
    status: { name: shimmering, armor: 2, until: bearer turn end }
  - { name: legendary hooves, on: other turn end, cost: { legendary: 1 }, to: self, use: hooves }
noEffect: [Teleport, Detect Evil and Good, Druidcraft, Pass Without Trace]

name: Guardian Naga
system: srd
type: monstrosity
size: large
cr: 10
health: 127
armor: 18
initiative: 4
saves: { str: 4, dex: 8, con: 7, int: 7, wis: 8, cha: 8 }
immune: [poison, charmed, poisoned]
attack: 8
spellcasting:
  level: 11
  dc: 16
  attack: 8
  modifier: 4
  slots: [4, 3, 3, 3, 2, 1]
  spells:
    - shield of faith
    - { name: flame strike, when: foes >= 2 }
    - { name: banishment, when: foes >= 3 }
    - { name: hold person, when: ally stands }
    - { name: sacred flame, on: demand }
    - { name: command, on: demand }
    - { name: cure wounds, on: demand }
    - { name: calm emotions, on: demand }
    - { name: bestow curse, on: demand }
    - { name: freedom of movement, on: demand }
    - { name: true seeing, on: demand }
actions:
  - { name: spells }
  - name: bite
    damage: 1d8+4 piercing
    then: { save: { dc: 15, ability: con, half: true }, damage: 10d8 poison }
  - name: spit poison
    on: demand
    attack: 8
    ranged: true
    then: { save: { dc: 15, ability: con, half: true }, damage: 10d8 poison }
noEffect: [Rejuvenation, Mending, Thaumaturgy, Clairvoyance, Geas]

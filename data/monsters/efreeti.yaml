name: Efreeti
system: srd
type: elemental
size: large
cr: 11
health: 200
armor: 17
initiative: 1
saves: { str: 6, dex: 1, con: 7, int: 7, wis: 6, cha: 7 }
immune: [fire]
attack: 10
spellcasting:
  dc: 15
  attack: 7
  modifier: 3
  spells:
    - { name: invisibility, on: fight start, uses: 1 }
    - { name: plane shift, uses: 1, when: foes > 1 }
    - { name: wall of fire, uses: 1, when: foes >= 3 }
    - { name: enlarge/reduce, on: demand, uses: 3 }
actions:
  - { name: spells }
  - { name: multiattack, times: 2, use: [scimitar, hurl flame] }
  - { name: scimitar, on: demand, damage: 2d6+6 slashing + 2d6 fire }
  - { name: hurl flame, on: demand, tags: [magical], attack: 7, ranged: true, damage: 5d6 fire }
noEffect: [Elemental Demise, Detect Magic, Tongues, Conjure Elemental, Gaseous Form, Major Image]

name: Oni
system: srd
type: giant
size: large
cr: 7
health: 110
armor: 16
initiative: 0
saves: { str: 4, dex: 3, con: 6, int: 2, wis: 4, cha: 5 }
attack: 7
traits: [magic weapons, { name: regeneration, with: { amount: 10 } }]
spellcasting:
  dc: 13
  attack: 5
  modifier: 2
  spells:
    - { name: invisibility, on: fight start }
    - { name: cone of cold, uses: 1 }
    - { name: charm person, on: demand, uses: 1 }
    - { name: sleep, on: demand, uses: 1 }
actions:
  - { name: spells }
  - { name: multiattack, times: 2, use: [glaive, claw] }
  - { name: claw, on: demand, damage: 1d8+4 slashing }
  - { name: glaive, on: demand, damage: 2d10+4 slashing }
noEffect: [Change Shape, Darkness, Gaseous Form]

name: Drider
system: srd
type: monstrosity
size: large
cr: 6
health: 123
armor: 19
initiative: 3
saves: { str: 3, dex: 3, con: 4, int: 1, wis: 2, cha: 1 }
attack: 6
traits: [fey ancestry]
spellcasting:
  dc: 13
  attack: 5
  modifier: 2
  spells: [{ name: faerie fire, uses: 1, when: allies >= 2 }]
actions:
  - { name: spells }
  - name: multiattack
    steps: [{ use: [longbow, longsword], times: 2 }, { use: [bite, longbow, longsword] }]
  - { name: bite, on: demand, damage: 1d4 piercing + 2d8 poison }
  - { name: longsword, on: demand, damage: 1d10+3 slashing }
  - { name: longbow, on: demand, ranged: true, damage: 1d8+3 piercing + 1d8 poison }
noEffect: [Spider Climb, Sunlight Sensitivity, Web Walker, Dancing Lights, Darkness]

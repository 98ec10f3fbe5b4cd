name: Giant Wolf Spider
system: srd
type: beast
size: medium
cr: 1/4
health: 11
armor: 13
initiative: 3
saves: { str: 1, dex: 3, con: 1, int: -4, wis: 1, cha: -3 }
attack: 3
traits: [blindsight, numbing venom]
actions:
  - name: bite
    damage: 1d6+1 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 2d6 poison }
noEffect: [Spider Climb, Web Sense, Web Walker]

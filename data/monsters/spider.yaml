name: Spider
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 12
initiative: 2
saves: { str: -4, dex: 2, con: -1, int: -5, wis: 0, cha: -4 }
attack: 4
actions:
  - { name: bite, damage: 1 piercing, then: { save: { dc: 9, ability: con }, damage: 1d4 poison } }
noEffect: [Spider Climb, Web Sense, Web Walker]

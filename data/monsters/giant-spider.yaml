name: Giant Spider
system: srd
type: beast
size: large
cr: 1
health: 26
armor: 14
initiative: 3
saves: { str: 2, dex: 3, con: 1, int: -4, wis: 0, cha: -3 }
attack: 5
traits: [blindsight, numbing venom]
actions:
  - name: web
    recharge: 5
    ranged: true
    status: { name: restrained, escape: { dc: 12, ability: str } }
  - name: bite
    damage: 1d8+3 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 2d8 poison }
noEffect: [Spider Climb, Web Sense, Web Walker]

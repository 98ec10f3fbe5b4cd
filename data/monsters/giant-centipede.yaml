name: Giant Centipede
system: srd
type: beast
size: small
cr: 1/4
health: 4
armor: 13
initiative: 2
saves: { str: -3, dex: 2, con: 1, int: -5, wis: -2, cha: -4 }
attack: 4
traits: [blindsight, numbing venom]
actions:
  - name: bite
    damage: 1d4+2 piercing
    then: { save: { dc: 11, ability: con }, damage: 3d6 poison }

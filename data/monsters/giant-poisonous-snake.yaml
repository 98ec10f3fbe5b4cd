name: Giant Poisonous Snake
system: srd
type: beast
size: medium
cr: 1/4
health: 11
armor: 14
initiative: 4
saves: { str: 0, dex: 4, con: 1, int: -4, wis: 0, cha: -4 }
attack: 6
traits: [blindsight]
actions:
  - name: bite
    damage: 1d4+4 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 3d6 poison }

name: Poisonous Snake
system: srd
type: beast
size: tiny
cr: 1/8
health: 2
armor: 13
initiative: 3
saves: { str: -4, dex: 3, con: 0, int: -5, wis: 0, cha: -4 }
attack: 5
traits: [blindsight]
actions:
  - name: bite
    damage: 1 piercing
    then: { save: { dc: 10, ability: con, half: true }, damage: 2d4 poison }

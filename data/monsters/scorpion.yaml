name: Scorpion
system: srd
type: beast
size: tiny
cr: 0
health: 1
armor: 11
initiative: 0
saves: { str: -4, dex: 0, con: -1, int: -5, wis: -1, cha: -4 }
attack: 2
traits: [blindsight]
actions:
  - name: sting
    damage: 1 piercing
    then: { save: { dc: 9, ability: con, half: true }, damage: 1d8 poison }

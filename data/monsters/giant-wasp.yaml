name: Giant Wasp
system: srd
type: beast
size: medium
cr: 1/2
health: 13
armor: 12
initiative: 2
saves: { str: 0, dex: 2, con: 0, int: -5, wis: 0, cha: -4 }
attack: 4
traits: [numbing venom]
actions:
  - name: sting
    damage: 1d6+2 piercing
    then: { save: { dc: 11, ability: con, half: true }, damage: 3d6 poison }

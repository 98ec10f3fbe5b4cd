name: Wyvern
system: srd
type: dragon
size: large
cr: 6
health: 110
armor: 13
initiative: 0
saves: { str: 4, dex: 0, con: 3, int: -3, wis: 1, cha: -2 }
attack: 7
actions:
  - { name: multiattack, steps: [{ use: [claws, bite] }, { use: stinger }] }
  - { name: bite, on: demand, damage: 2d6+4 piercing }
  - { name: claws, on: demand, damage: 2d8+4 slashing }
  - name: stinger
    on: demand
    damage: 2d6+4 piercing
    then: { save: { dc: 15, ability: con, half: true }, damage: 7d6 poison }

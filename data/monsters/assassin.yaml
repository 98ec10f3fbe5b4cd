name: Assassin
system: srd
type: humanoid
size: medium
cr: 8
health: 78
armor: 15
initiative: 3
saves: { str: 0, dex: 6, con: 2, int: 4, wis: 0, cha: 0 }
resist: [poison]
attack: 6
traits: [assassinate, evasion, { name: sneak attack, with: { dice: 4d6 } }]
actions:
  - { name: multiattack, times: 2, use: shortsword }
  - name: shortsword
    on: demand
    damage: 1d6+3 piercing
    then: { save: { dc: 15, ability: con, half: true }, damage: 7d6 poison }
  - name: light crossbow
    on: demand
    ranged: true
    damage: 1d8+3 piercing
    then: { save: { dc: 15, ability: con, half: true }, damage: 7d6 poison }

# It opens with the breath that harms, and tries the other once, on a crowd.
name: Copper Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 1
health: 22
armor: 16
initiative: 1
saves: { str: 2, dex: 3, con: 3, int: 2, wis: 2, cha: 3 }
immune: [acid]
attack: 4
weapon: bite
damage: 1d10+2 piercing
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: slowing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 2
    save: { dc: 11, ability: con }
    status: { name: sluggish, turns: 10, shake: { dc: 11, ability: con } }
  - name: acid breath
    cost: breath weapons
    save: { dc: 11, ability: dex, half: true }
    damage: 4d8 acid

# It opens with the breath that harms, and tries the other once, on a crowd.
name: Young Copper Dragon
system: srd
type: dragon
size: large
cr: 7
health: 119
armor: 17
initiative: 1
saves: { str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5 }
immune: [acid]
attack: 7
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: slowing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 3
    save: { dc: 14, ability: con }
    status: { name: sluggish, turns: 10, shake: { dc: 14, ability: con } }
  - name: acid breath
    cost: breath weapons
    targets: 2
    save: { dc: 14, ability: dex, half: true }
    damage: 9d8 acid
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing }
  - { name: claw, on: demand, damage: 2d6+4 slashing }

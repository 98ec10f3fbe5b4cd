name: Young Green Dragon
system: srd
type: dragon
size: large
cr: 8
health: 136
armor: 18
initiative: 1
saves: { str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5 }
immune: [poison, poisoned]
attack: 7
traits: [blindsight]
actions:
  - name: poison breath
    recharge: 5
    targets: 3
    save: { dc: 14, ability: con, half: true }
    damage: 12d6 poison
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing + 2d6 poison }
  - { name: claw, on: demand, damage: 2d6+4 slashing }
noEffect: [Amphibious]

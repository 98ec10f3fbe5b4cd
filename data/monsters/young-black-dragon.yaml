name: Young Black Dragon
system: srd
type: dragon
size: large
cr: 7
health: 127
armor: 18
initiative: 2
saves: { str: 4, dex: 5, con: 6, int: 1, wis: 3, cha: 5 }
immune: [acid]
attack: 7
traits: [blindsight]
actions:
  - name: acid breath
    recharge: 5
    save: { dc: 14, ability: dex, half: true }
    damage: 11d8 acid
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing + 1d8 acid }
  - { name: claw, on: demand, damage: 2d6+4 slashing }
noEffect: [Amphibious]

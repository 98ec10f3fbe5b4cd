name: Young Red Dragon
system: srd
type: dragon
size: large
cr: 10
health: 178
armor: 18
initiative: 0
saves: { str: 6, dex: 4, con: 9, int: 2, wis: 4, cha: 8 }
immune: [fire]
attack: 10
traits: [blindsight]
actions:
  - name: fire breath
    recharge: 5
    targets: 3
    save: { dc: 17, ability: dex, half: true }
    damage: 16d6 fire
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+6 piercing + 1d6 fire }
  - { name: claw, on: demand, damage: 2d6+6 slashing }

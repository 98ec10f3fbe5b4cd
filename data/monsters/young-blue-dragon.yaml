name: Young Blue Dragon
system: srd
type: dragon
size: large
cr: 9
health: 152
armor: 18
initiative: 0
saves: { str: 5, dex: 4, con: 8, int: 2, wis: 5, cha: 7 }
immune: [lightning]
attack: 9
traits: [blindsight]
actions:
  - name: lightning breath
    recharge: 5
    targets: 2
    save: { dc: 16, ability: dex, half: true }
    damage: 10d10 lightning
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+5 piercing + 1d10 lightning }
  - { name: claw, on: demand, damage: 2d6+5 slashing }

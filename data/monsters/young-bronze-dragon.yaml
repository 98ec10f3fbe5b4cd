name: Young Bronze Dragon
system: srd
type: dragon
size: large
cr: 8
health: 142
armor: 18
initiative: 0
saves: { str: 5, dex: 3, con: 7, int: 2, wis: 4, cha: 6 }
immune: [lightning]
attack: 8
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: lightning breath
    cost: breath weapons
    targets: 2
    save: { dc: 15, ability: dex, half: true }
    damage: 10d10 lightning
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+5 piercing }
  - { name: claw, on: demand, damage: 2d6+5 slashing }
noEffect: [Amphibious, Repulsion Breath]

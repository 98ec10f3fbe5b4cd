name: Chimera
system: srd
type: monstrosity
size: large
cr: 6
health: 114
armor: 14
initiative: 0
saves: { str: 4, dex: 0, con: 4, int: -4, wis: 2, cha: 0 }
attack: 7
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: [fire breath, horns] }, { use: claws }] }
  - { name: bite, on: demand, damage: 2d6+4 piercing }
  - { name: horns, on: demand, damage: 1d12+4 bludgeoning }
  - { name: claws, on: demand, damage: 2d6+4 slashing }
  - name: fire breath
    on: demand
    recharge: 5
    targets: 2
    save: { dc: 15, ability: dex, half: true }
    damage: 7d8 fire

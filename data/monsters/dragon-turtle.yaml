name: Dragon Turtle
system: srd
type: dragon
size: gargantuan
cr: 17
health: 341
armor: 20
initiative: 0
saves: { str: 7, dex: 6, con: 11, int: 0, wis: 7, cha: 1 }
resist: [fire]
attack: 13
actions:
  - name: steam breath
    recharge: 5
    targets: 6
    save: { dc: 18, ability: con, half: true }
    damage: 15d6 fire
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite and tail, steps: [{ use: bite }, { use: tail }] }
  - { name: bite, on: demand, damage: 3d12+7 piercing }
  - { name: claw, on: demand, damage: 2d8+7 slashing }
  - name: tail
    on: demand
    damage: 3d12+7 bludgeoning
    status: { name: prone, avoid: { dc: 20, ability: str } }
noEffect: [Amphibious]

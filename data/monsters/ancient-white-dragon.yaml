name: Ancient White Dragon
system: srd
type: dragon
size: gargantuan
cr: 20
health: 333
armor: 20
initiative: 0
saves: { str: 8, dex: 6, con: 14, int: 0, wis: 7, cha: 8 }
immune: [cold]
attack: 14
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 16 } }
  - legendary actions
actions:
  - name: cold breath
    recharge: 5
    targets: 9
    save: { dc: 22, ability: con, half: true }
    damage: 16d8 cold
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing + 2d8 cold }
  - { name: claw, on: demand, damage: 2d6+8 slashing }
  - { name: tail, on: demand, damage: 2d8+8 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 22, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Ice Walk, Detect]

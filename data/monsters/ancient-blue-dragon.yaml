name: Ancient Blue Dragon
system: srd
type: dragon
size: gargantuan
cr: 23
health: 481
armor: 22
initiative: 0
saves: { str: 9, dex: 7, con: 15, int: 4, wis: 10, cha: 12 }
immune: [lightning]
attack: 16
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 20 } }
  - legendary actions
actions:
  - name: lightning breath
    recharge: 5
    targets: 4
    save: { dc: 23, ability: dex, half: true }
    damage: 16d10 lightning
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+9 piercing + 2d10 lightning }
  - { name: claw, on: demand, damage: 2d6+9 slashing }
  - { name: tail, on: demand, damage: 2d8+9 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 24, ability: dex }
    damage: 2d6+9 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]

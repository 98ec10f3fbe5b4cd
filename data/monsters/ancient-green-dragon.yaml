name: Ancient Green Dragon
system: srd
type: dragon
size: gargantuan
cr: 22
health: 385
armor: 21
initiative: 1
saves: { str: 8, dex: 8, con: 14, int: 5, wis: 10, cha: 11 }
immune: [poison, poisoned]
attack: 15
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 19 } }
  - legendary actions
actions:
  - name: poison breath
    recharge: 5
    targets: 9
    save: { dc: 22, ability: con, half: true }
    damage: 22d6 poison
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing + 3d6 poison }
  - { name: claw, on: demand, damage: 4d6+8 slashing }
  - { name: tail, on: demand, damage: 2d8+8 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 23, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Amphibious, Detect]

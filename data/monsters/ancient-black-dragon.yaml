name: Ancient Black Dragon
system: srd
type: dragon
size: gargantuan
cr: 21
health: 367
armor: 22
initiative: 2
saves: { str: 8, dex: 9, con: 14, int: 3, wis: 9, cha: 11 }
immune: [acid]
attack: 15
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 19 } }
  - legendary actions
actions:
  - name: acid breath
    recharge: 5
    targets: 3
    save: { dc: 22, ability: dex, half: true }
    damage: 15d8 acid
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing + 2d8 acid }
  - { name: claw, on: demand, damage: 2d6+8 slashing }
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

name: Adult Green Dragon
system: srd
type: dragon
size: huge
cr: 15
health: 207
armor: 19
initiative: 1
saves: { str: 6, dex: 6, con: 10, int: 4, wis: 7, cha: 8 }
immune: [poison, poisoned]
attack: 11
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 16 } }
  - legendary actions
actions:
  - name: poison breath
    recharge: 5
    targets: 6
    save: { dc: 18, ability: con, half: true }
    damage: 16d6 poison
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+6 piercing + 2d6 poison }
  - { name: claw, on: demand, damage: 2d6+6 slashing }
  - { name: tail, on: demand, damage: 2d8+6 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 19, ability: dex }
    damage: 2d6+6 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Amphibious, Detect]

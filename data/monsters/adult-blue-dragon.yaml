name: Adult Blue Dragon
system: srd
type: dragon
size: huge
cr: 16
health: 225
armor: 19
initiative: 0
saves: { str: 7, dex: 5, con: 11, int: 3, wis: 7, cha: 9 }
immune: [lightning]
attack: 12
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 17 } }
  - legendary actions
actions:
  - name: lightning breath
    recharge: 5
    targets: 3
    save: { dc: 19, ability: dex, half: true }
    damage: 12d10 lightning
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+7 piercing + 1d10 lightning }
  - { name: claw, on: demand, damage: 2d6+7 slashing }
  - { name: tail, on: demand, damage: 2d8+7 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 20, ability: dex }
    damage: 2d6+7 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]

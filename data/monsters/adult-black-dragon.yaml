name: Adult Black Dragon
system: srd
type: dragon
size: huge
cr: 14
health: 195
armor: 19
initiative: 2
saves: { str: 6, dex: 7, con: 10, int: 2, wis: 6, cha: 8 }
immune: [acid]
attack: 11
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 16 } }
  - legendary actions
actions:
  - name: acid breath
    recharge: 5
    targets: 2
    save: { dc: 18, ability: dex, half: true }
    damage: 12d8 acid
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+6 piercing + 1d8 acid }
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

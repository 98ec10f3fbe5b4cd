name: Adult Red Dragon
system: srd
type: dragon
size: huge
cr: 17
health: 256
armor: 19
initiative: 0
saves: { str: 8, dex: 6, con: 13, int: 3, wis: 7, cha: 11 }
immune: [fire]
attack: 14
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 19 } }
  - legendary actions
actions:
  - name: fire breath
    recharge: 5
    targets: 6
    save: { dc: 21, ability: dex, half: true }
    damage: 18d6 fire
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing + 2d6 fire }
  - { name: claw, on: demand, damage: 2d6+8 slashing }
  - { name: tail, on: demand, damage: 2d8+8 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 2
    save: { dc: 22, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]

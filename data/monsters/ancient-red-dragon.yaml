name: Ancient Red Dragon
system: srd
type: dragon
size: gargantuan
cr: 24
health: 546
armor: 22
initiative: 0
saves: { str: 10, dex: 7, con: 16, int: 4, wis: 9, cha: 13 }
immune: [fire]
attack: 17
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 21 } }
  - legendary actions
actions:
  - name: fire breath
    recharge: 5
    targets: 9
    save: { dc: 24, ability: dex, half: true }
    damage: 26d6 fire
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+10 piercing + 4d6 fire }
  - { name: claw, on: demand, damage: 2d6+10 slashing }
  - { name: tail, on: demand, damage: 2d8+10 bludgeoning }
  - name: wing attack
    on: other turn end
    cost: { legendary: 2 }
    minFoes: 3
    to: foes
    targets: 3
    save: { dc: 25, ability: dex }
    damage: 2d6+10 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Detect]

# It opens with the breath that harms, and tries the other once, on a crowd.
name: Ancient Copper Dragon
system: srd
type: dragon
size: gargantuan
cr: 21
health: 350
armor: 21
initiative: 1
saves: { str: 8, dex: 8, con: 14, int: 5, wis: 10, cha: 11 }
immune: [acid]
attack: 15
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 19 } }
  - legendary actions
actions:
  - name: slowing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 9
    save: { dc: 22, ability: con }
    status: { name: sluggish, turns: 10, shake: { dc: 22, ability: con } }
  - name: acid breath
    cost: breath weapons
    targets: 3
    save: { dc: 22, ability: dex, half: true }
    damage: 14d8 acid
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+8 piercing }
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
noEffect: [Change Shape, Detect]

# It opens with the breath that harms, and tries the other once, on a crowd.
name: Ancient Brass Dragon
system: srd
type: dragon
size: gargantuan
cr: 20
health: 297
armor: 20
initiative: 0
saves: { str: 8, dex: 6, con: 13, int: 3, wis: 8, cha: 10 }
immune: [fire]
attack: 14
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 18 } }
  - legendary actions
actions:
  - name: sleep breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 9
    save: { dc: 21, ability: con }
    status: { name: asleep, turns: 100 }
  - name: fire breath
    cost: breath weapons
    targets: 3
    save: { dc: 21, ability: dex, half: true }
    damage: 16d6 fire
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
    save: { dc: 22, ability: dex }
    damage: 2d6+8 bludgeoning
    status: prone
  - { name: tail attack, on: other turn end, cost: { legendary: 1 }, to: self, use: tail }
noEffect: [Change Shape, Detect]

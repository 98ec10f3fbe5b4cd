# It opens with the breath that harms, and tries the other once, on a crowd.
name: Adult Copper Dragon
system: srd
type: dragon
size: huge
cr: 14
health: 184
armor: 18
initiative: 1
saves: { str: 6, dex: 6, con: 10, int: 4, wis: 7, cha: 8 }
immune: [acid]
attack: 11
pools: { breath weapons: { size: 1, recharge: 5 } }
traits:
  - blindsight
  - legendary resistance
  - { name: frightful presence, with: { dc: 16 } }
  - legendary actions
actions:
  - name: slowing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 6
    save: { dc: 18, ability: con }
    status: { name: sluggish, turns: 10, shake: { dc: 18, ability: con } }
  - name: acid breath
    cost: breath weapons
    targets: 2
    save: { dc: 18, ability: dex, half: true }
    damage: 12d8 acid
  - name: multiattack
    steps: [{ use: frightful presence }, { use: bite }, { use: claw, times: 2 }]
  - { name: bite, on: demand, damage: 2d10+6 piercing }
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
noEffect: [Detect]

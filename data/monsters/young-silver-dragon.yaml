# It opens with the breath that harms, and tries the other once, on a crowd.
name: Young Silver Dragon
system: srd
type: dragon
size: large
cr: 9
health: 168
armor: 18
initiative: 0
saves: { str: 6, dex: 4, con: 9, int: 2, wis: 4, cha: 8 }
immune: [cold]
attack: 10
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: paralyzing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 3
    save: { dc: 17, ability: con }
    status: { name: paralyzed, turns: 10, shake: { dc: 17, ability: con } }
  - name: cold breath
    cost: breath weapons
    targets: 3
    save: { dc: 17, ability: con, half: true }
    damage: 12d8 cold
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+6 piercing }
  - { name: claw, on: demand, damage: 2d6+6 slashing }

# It opens with the breath that harms, and tries the other once, on a crowd.
name: Young Brass Dragon
system: srd
type: dragon
size: large
cr: 6
health: 110
armor: 17
initiative: 0
saves: { str: 4, dex: 3, con: 6, int: 1, wis: 3, cha: 5 }
immune: [fire]
attack: 7
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: sleep breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 3
    save: { dc: 14, ability: con }
    status: { name: asleep, turns: 50 }
  - name: fire breath
    cost: breath weapons
    targets: 2
    save: { dc: 14, ability: dex, half: true }
    damage: 12d6 fire
  - { name: multiattack, steps: [{ use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 2d10+4 piercing }
  - { name: claw, on: demand, damage: 2d6+4 slashing }

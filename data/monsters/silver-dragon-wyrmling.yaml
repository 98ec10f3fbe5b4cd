# It opens with the breath that harms, and tries the other once, on a crowd.
name: Silver Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 2
health: 45
armor: 17
initiative: 0
saves: { str: 4, dex: 2, con: 5, int: 1, wis: 2, cha: 4 }
immune: [cold]
attack: 6
weapon: bite
damage: 1d10+4 piercing
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: paralyzing breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 2
    save: { dc: 13, ability: con }
    status: { name: paralyzed, turns: 10, shake: { dc: 13, ability: con } }
  - name: cold breath
    cost: breath weapons
    targets: 2
    save: { dc: 13, ability: con, half: true }
    damage: 4d8 cold

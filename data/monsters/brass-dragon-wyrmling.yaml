# It opens with the breath that harms, and tries the other once, on a crowd.
name: Brass Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 1
health: 16
armor: 16
initiative: 0
saves: { str: 2, dex: 2, con: 3, int: 0, wis: 2, cha: 3 }
immune: [fire]
attack: 4
weapon: bite
damage: 1d10+2 piercing
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: sleep breath
    cost: breath weapons
    uses: 1
    per: fight
    minFoes: 2
    when: round > 1
    targets: 2
    save: { dc: 11, ability: con }
    status: { name: asleep, turns: 10 }
  - name: fire breath
    cost: breath weapons
    save: { dc: 11, ability: dex, half: true }
    damage: 4d6 fire

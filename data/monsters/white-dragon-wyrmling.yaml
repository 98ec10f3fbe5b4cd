name: White Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 2
health: 32
armor: 16
initiative: 0
saves: { str: 2, dex: 2, con: 4, int: -3, wis: 2, cha: 2 }
immune: [cold]
attack: 4
weapon: bite
damage: 1d10+2 piercing + 1d4 cold
traits: [blindsight]
actions:
  - name: cold breath
    recharge: 5
    targets: 2
    save: { dc: 12, ability: con, half: true }
    damage: 5d8 cold

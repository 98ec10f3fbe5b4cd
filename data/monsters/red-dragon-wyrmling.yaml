name: Red Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 4
health: 75
armor: 17
initiative: 0
saves: { str: 4, dex: 2, con: 5, int: 1, wis: 2, cha: 4 }
immune: [fire]
attack: 6
weapon: bite
damage: 1d10+4 piercing + 1d6 fire
traits: [blindsight]
actions:
  - name: fire breath
    recharge: 5
    targets: 2
    save: { dc: 13, ability: dex, half: true }
    damage: 7d6 fire

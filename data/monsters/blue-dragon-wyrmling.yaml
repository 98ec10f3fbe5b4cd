name: Blue Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 3
health: 52
armor: 17
initiative: 0
saves: { str: 3, dex: 2, con: 4, int: 1, wis: 2, cha: 4 }
immune: [lightning]
attack: 5
weapon: bite
damage: 1d10+3 piercing + 1d6 lightning
traits: [blindsight]
actions:
  - name: lightning breath
    recharge: 5
    save: { dc: 12, ability: dex, half: true }
    damage: 4d10 lightning

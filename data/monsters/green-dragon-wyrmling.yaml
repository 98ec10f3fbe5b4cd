name: Green Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 2
health: 38
armor: 17
initiative: 1
saves: { str: 2, dex: 3, con: 3, int: 2, wis: 2, cha: 3 }
immune: [poison, poisoned]
attack: 4
weapon: bite
damage: 1d10+2 piercing + 1d6 poison
traits: [blindsight]
actions:
  - name: poison breath
    recharge: 5
    targets: 2
    save: { dc: 11, ability: con, half: true }
    damage: 6d6 poison
noEffect: [Amphibious]

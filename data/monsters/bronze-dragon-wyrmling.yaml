name: Bronze Dragon Wyrmling
system: srd
type: dragon
size: medium
cr: 2
health: 32
armor: 17
initiative: 0
saves: { str: 3, dex: 2, con: 4, int: 1, wis: 2, cha: 4 }
immune: [lightning]
attack: 5
weapon: bite
damage: 1d10+3 piercing
pools: { breath weapons: { size: 1, recharge: 5 } }
traits: [blindsight]
actions:
  - name: lightning breath
    cost: breath weapons
    targets: 2
    save: { dc: 12, ability: dex, half: true }
    damage: 3d10 lightning
noEffect: [Amphibious, Repulsion Breath]

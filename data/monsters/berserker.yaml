name: Berserker
system: srd
type: humanoid
size: medium
cr: 2
health: 67
armor: 13
initiative: 1
saves: { str: 3, dex: 1, con: 3, int: -1, wis: 0, cha: -1 }
attack: 5
weapon: greataxe
damage: 1d12+3 slashing
traits: [reckless]

name: Zombie
system: srd
type: undead
size: medium
cr: 1/4
health: 22
armor: 8
initiative: -2
saves: { str: 1, dex: -2, con: 3, int: -4, wis: 0, cha: -3 }
immune: [poison, poisoned]
attack: 3
weapon: slam
damage: 1d6+1 bludgeoning
traits: [undead fortitude]

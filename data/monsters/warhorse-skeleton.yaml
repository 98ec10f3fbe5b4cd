name: Warhorse Skeleton
system: srd
type: undead
size: large
cr: 1/2
health: 22
armor: 13
initiative: 1
saves: { str: 4, dex: 1, con: 2, int: -4, wis: -1, cha: -3 }
immune: [poison, exhaustion, poisoned]
vulnerable: [bludgeoning]
attack: 6
weapon: hooves
damage: 2d6+4 bludgeoning

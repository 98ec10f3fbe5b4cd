name: Ogre Zombie
system: srd
type: undead
size: large
cr: 2
health: 85
armor: 8
initiative: -2
saves: { str: 4, dex: -2, con: 4, int: -4, wis: 0, cha: -3 }
immune: [poison, poisoned]
attack: 6
weapon: morningstar
damage: 2d8+4 bludgeoning
traits: [undead fortitude]

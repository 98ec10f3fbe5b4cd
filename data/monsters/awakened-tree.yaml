name: Awakened Tree
system: srd
type: plant
size: huge
cr: 2
health: 59
armor: 13
initiative: -2
saves: { str: 4, dex: -2, con: 2, int: 0, wis: 0, cha: -2 }
resist: [bludgeoning, piercing]
vulnerable: [fire]
attack: 6
weapon: slam
damage: 3d6+4 bludgeoning
noEffect: [False Appearance]

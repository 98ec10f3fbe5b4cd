name: Commoner
system: srd
type: humanoid
size: medium
cr: 0
health: 4
armor: 10
initiative: 0
saves: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 }
attack: 2
weapon: club
damage: 1d4 bludgeoning

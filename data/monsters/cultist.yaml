name: Cultist
system: srd
type: humanoid
size: medium
cr: 1/8
health: 9
armor: 12
initiative: 1
saves: { str: 0, dex: 1, con: 0, int: 0, wis: 0, cha: 0 }
attack: 3
weapon: scimitar
damage: 1d6+1 slashing
traits: [dark devotion]

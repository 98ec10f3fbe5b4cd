name: Mule
system: srd
type: beast
size: medium
cr: 1/8
health: 11
armor: 10
initiative: 0
saves: { str: 2, dex: 0, con: 1, int: -4, wis: 0, cha: -3 }
attack: 2
weapon: hooves
damage: 1d4+2 bludgeoning
traits: [sure-footed]
noEffect: [Beast of Burden]

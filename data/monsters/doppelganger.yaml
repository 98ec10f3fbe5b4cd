name: Doppelganger
system: srd
type: monstrosity (shapechanger)
size: medium
cr: 3
health: 52
armor: 14
initiative: 4
saves: { str: 0, dex: 4, con: 2, int: 0, wis: 1, cha: 2 }
immune: [charmed]
attack: 6
weapon: slam
attacks: 2
damage: 1d6+4 bludgeoning
traits: [ambusher, { name: surprise attack, with: { dice: 3d6 } }]
noEffect: [Shapechanger, Read Thoughts]

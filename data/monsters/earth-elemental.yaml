name: Earth Elemental
system: srd
type: elemental
size: large
cr: 5
health: 126
armor: 17
initiative: -1
saves: { str: 5, dex: -1, con: 5, int: -3, wis: 0, cha: -3 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
vulnerable: [thunder]
attack: 8
weapon: slam
attacks: 2
damage: 2d8+5 bludgeoning
noEffect: [Earth Glide, Siege Monster]

name: Nightmare
system: srd
type: fiend
size: large
cr: 3
health: 68
armor: 13
initiative: 2
saves: { str: 4, dex: 2, con: 3, int: 0, wis: 1, cha: 2 }
immune: [fire]
attack: 6
weapon: hooves
damage: 2d8+4 bludgeoning + 2d6 fire
noEffect: [Confer Fire Resistance, Illumination, Ethereal Stride]

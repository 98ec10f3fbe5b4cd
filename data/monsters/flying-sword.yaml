name: Flying Sword
system: srd
type: construct
size: small
cr: 1/4
health: 17
armor: 17
initiative: 2
saves: { str: 1, dex: 4, con: 0, int: -5, wis: -3, cha: -5 }
immune: [poison, psychic, blinded, deafened, charmed, frightened, paralyzed, petrified, poisoned]
attack: 3
weapon: longsword
damage: 1d8+1 slashing
traits: [blindsight]
noEffect: [Antimagic Susceptibility, False Appearance]

name: "Wererat, Rat Form"
system: srd
type: humanoid (human)
size: medium
cr: 2
health: 33
armor: 12
initiative: 2
saves: { str: 0, dex: 2, con: 1, int: 0, wis: 0, cha: -1 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 4
weapon: bite
damage: 1d4+2 piercing
noEffect: [Shapechanger, Keen Smell]

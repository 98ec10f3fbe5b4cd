name: "Werewolf, Human Form"
system: srd
type: humanoid (human)
size: medium
cr: 3
health: 58
armor: 11
initiative: 1
saves: { str: 2, dex: 1, con: 2, int: 0, wis: 0, cha: 0 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 4
weapon: spear
attacks: 2
damage: 1d8+2 piercing
noEffect: [Shapechanger, Keen Hearing and Smell]

name: Acolyte
system: srd
type: humanoid
size: medium
cr: 1/4
health: 9
armor: 10
initiative: 0
saves: { str: 0, dex: 0, con: 0, int: 0, wis: 2, cha: 0 }
attack: 2
weapon: club
damage: 1d4 bludgeoning
spellcasting:
  level: 1
  dc: 12
  attack: 4
  modifier: 2
  slots: [3]
  spells: [sanctuary, cure wounds, { name: bless, when: allies >= 2 }, sacred flame]
noEffect: [Light, Thaumaturgy]

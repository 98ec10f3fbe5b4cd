name: Cult Fanatic
system: srd
type: humanoid
size: medium
cr: 2
health: 33
armor: 13
initiative: 2
saves: { str: 0, dex: 2, con: 1, int: 0, wis: 1, cha: 2 }
attack: 4
weapon: dagger
attacks: 2
damage: 1d4+2 piercing
traits: [dark devotion]
spellcasting:
  level: 4
  dc: 11
  attack: 3
  modifier: 1
  slots: [4, 3]
  spells:
    - spiritual weapon
    - hold person
    - inflict wounds
    - shield of faith
    - { name: sacred flame, on: demand }
    - { name: command, on: demand }
noEffect: [Light, Thaumaturgy]

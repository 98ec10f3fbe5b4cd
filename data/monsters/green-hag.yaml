name: Green Hag
system: srd
type: fey
size: medium
cr: 3
health: 82
armor: 17
initiative: 1
saves: { str: 4, dex: 1, con: 3, int: 1, wis: 2, cha: 2 }
attack: 6
weapon: claws
damage: 2d8+4 slashing
spellcasting:
  dc: 12
  attack: 4
  modifier: 2
  spells: [{ name: vicious mockery, when: allies >= 3 }]
actions:
  - { name: invisible passage, on: fight start, concentration: true, to: self, status: unseen }
noEffect: [Amphibious, Mimicry, Illusory Appearance, Dancing Lights, Minor Illusion]

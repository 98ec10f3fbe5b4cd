name: Mage
system: srd
type: humanoid
size: medium
cr: 6
health: 40
armor: 12
initiative: 2
saves: { str: -1, dex: 2, con: 0, int: 6, wis: 4, cha: 0 }
attack: 5
weapon: dagger
damage: 1d4+2 piercing
spellcasting:
  level: 9
  dc: 14
  attack: 6
  modifier: 3
  slots: [4, 3, 3, 3, 1]
  spells:
    - mage armor
    - shield
    - counterspell
    - cone of cold
    - fireball
    - greater invisibility
    - ice storm
    - magic missile
    - fire bolt
    - { name: suggestion, on: demand }
noEffect: [Light, Mage Hand, Prestidigitation, Detect Magic, Misty Step, Fly]

name: Archmage
system: srd
type: humanoid
size: medium
cr: 12
health: 99
armor: 12
initiative: 2
saves: { str: 0, dex: 2, con: 1, int: 9, wis: 6, cha: 3 }
attack: 6
weapon: dagger
damage: 1d4+2 piercing
traits: [magic resistance, { name: spell resistance, reduction: 50%, when: spell }]
spellcasting:
  level: 18
  dc: 17
  attack: 9
  modifier: 5
  slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spells:
    - mage armor
    - mind blank
    - { name: stoneskin, on: fight start }
    - counterspell
    - time stop
    - cone of cold
    - lightning bolt
    - { name: banishment, minFoes: 2 }
    - wall of force
    - globe of invulnerability
    - mirror image
    - fire shield
    - fire bolt
    - { name: invisibility, on: demand, slot: 0 }
    - { name: shocking grasp, on: demand }
    - { name: magic missile, on: demand }
noEffect:
  - Disguise Self
  - Light
  - Mage Hand
  - Prestidigitation
  - Detect Magic
  - Identify
  - Detect Thoughts
  - Misty Step
  - Fly
  - Scrying
  - Teleport

name: Spirit Naga
system: srd
type: monstrosity
size: large
cr: 8
health: 75
armor: 15
initiative: 3
saves: { str: 4, dex: 6, con: 5, int: 3, wis: 5, cha: 6 }
immune: [poison, charmed, poisoned]
attack: 7
spellcasting:
  level: 10
  dc: 14
  attack: 6
  modifier: 3
  slots: [4, 3, 3, 3, 2]
  spells:
    - { name: dominate person, when: foes > 1 }
    - { name: lightning bolt, when: foes > 1 }
    - blight
    - { name: hold person, when: ally stands }
    - { name: ray of frost, on: demand }
    - { name: charm person, on: demand }
    - { name: sleep, on: demand }
actions:
  - { name: spells }
  - name: bite
    damage: 1d6+4 piercing
    then: { save: { dc: 13, ability: con, half: true }, damage: 7d8 poison }
noEffect:
  - Rejuvenation
  - Mage Hand
  - Minor Illusion
  - Detect Magic
  - Detect Thoughts
  - Water Breathing
  - Dimension Door

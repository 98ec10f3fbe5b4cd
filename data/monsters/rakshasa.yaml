# Whoever fights it counts as good.
name: Rakshasa
system: srd
type: fiend
size: medium
cr: 13
health: 110
armor: 16
initiative: 3
saves: { str: 2, dex: 3, con: 4, int: 1, wis: 3, cha: 5 }
immune: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
attack: 7
traits: [limited magic immunity, { name: blessed steel, vulnerable: [piercing], when: weapon }]
spellcasting:
  dc: 18
  attack: 10
  modifier: 5
  spells:
    - { name: invisibility, on: fight start, uses: 3 }
    - { name: dominate person, uses: 1, when: foes > 1 }
    - { name: plane shift, uses: 1, when: foes > 1 }
    - { name: suggestion, uses: 3, when: foes > 1 }
    - { name: charm person, on: demand, uses: 3 }
    - { name: true seeing, on: demand, uses: 1 }
actions:
  - { name: spells }
  - { name: multiattack, times: 2, use: claw }
  - { name: claw, on: demand, damage: 2d6+2 slashing, status: restless }
noEffect:
  - Detect Thoughts
  - Disguise Self
  - Mage Hand
  - Minor Illusion
  - Detect Magic
  - Major Image
  - Fly

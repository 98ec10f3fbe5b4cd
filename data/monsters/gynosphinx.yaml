name: Gynosphinx
system: srd
type: monstrosity
size: large
cr: 11
health: 136
armor: 17
initiative: 2
saves: { str: 4, dex: 2, con: 3, int: 4, wis: 4, cha: 4 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [psychic, charmed, frightened]
attack: 8
traits: [truesight, magic weapons, legendary actions]
spellcasting:
  level: 9
  dc: 16
  attack: 8
  modifier: 4
  slots: [4, 3, 3, 3, 1]
  spells:
    - shield
    - { name: greater invisibility, on: demand }
    - { name: banishment, on: demand }
    - { name: suggestion, on: demand }
    - { name: dispel magic, on: demand }
    - { name: remove curse, on: demand }
actions:
  - { name: spells }
  - { name: multiattack, times: 2, use: claw }
  - { name: claw, on: demand, damage: 2d8+4 slashing }
  - name: cast a spell
    on: other turn end
    cost: { legendary: 3 }
    to: self
    use: [greater invisibility, banishment]
  - { name: claw attack, on: other turn end, cost: { legendary: 1 }, to: self, use: claw }
noEffect:
  - Inscrutable
  - Teleport (Costs 2 Actions)
  - Mage Hand
  - Minor Illusion
  - Prestidigitation
  - Detect Magic
  - Identify
  - Darkness
  - Locate Object
  - Tongues
  - Legend Lore

name: Azer
system: srd
type: elemental
size: medium
cr: 2
health: 39
armor: 15
initiative: 1
saves: { str: 3, dex: 1, con: 4, int: 1, wis: 1, cha: 0 }
immune: [fire, poison, poisoned]
attack: 5
weapon: warhammer
damage: 1d8+3 bludgeoning + 1d6 fire
traits:
  - { name: heated body, with: { dice: 1d10 } }
  - heated weapons
  - { name: carried shield, armor: 2 }
noEffect: [Illumination]

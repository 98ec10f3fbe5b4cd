name: Fire Elemental
system: srd
type: elemental
size: large
cr: 5
health: 102
armor: 13
initiative: 3
saves: { str: 0, dex: 3, con: 3, int: -2, wis: 0, cha: -2 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune:
  - fire
  - poison
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
attack: 6
traits: [fire form]
actions:
  - { name: multiattack, times: 2, use: touch }
  - { name: touch, on: demand, damage: 2d6+3 fire, status: { name: ablaze, with: { dice: 1d10 } } }
noEffect: [Illumination, Water Susceptibility]

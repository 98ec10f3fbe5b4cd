name: Magmin
system: srd
type: elemental
size: small
cr: 1/2
health: 9
armor: 14
initiative: 2
saves: { str: -2, dex: 2, con: 1, int: -1, wis: 0, cha: 0 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [fire]
attack: 4
traits: [{ name: death burst, with: { dc: 11, dice: 2d6, damage: fire, targets: 2 } }]
actions:
  - { name: touch, damage: 2d6 fire, status: { name: ablaze, with: { dice: 1d6 } } }
noEffect: [Ignited Illumination]

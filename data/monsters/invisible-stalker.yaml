name: Invisible Stalker
system: srd
type: elemental
size: medium
cr: 6
health: 104
armor: 14
initiative: 4
saves: { str: 3, dex: 4, con: 2, int: 0, wis: 2, cha: 0 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune:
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
weapon: slam
attacks: 2
damage: 2d6+3 bludgeoning
traits: [invisibility]
noEffect: [Faultless Tracker]

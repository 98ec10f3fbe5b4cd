name: Animated Armor
system: srd
type: construct
size: medium
cr: 1
health: 33
armor: 18
initiative: 0
saves: { str: 2, dex: 0, con: 1, int: -5, wis: -4, cha: -5 }
immune:
  - poison
  - psychic
  - blinded
  - charmed
  - deafened
  - exhaustion
  - frightened
  - paralyzed
  - petrified
  - poisoned
attack: 4
weapon: slam
attacks: 2
damage: 1d6+2 bludgeoning
traits: [blindsight]
noEffect: [Antimagic Susceptibility, False Appearance]

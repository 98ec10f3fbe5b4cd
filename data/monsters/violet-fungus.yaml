name: Violet Fungus
system: srd
type: plant
size: medium
cr: 1/4
health: 18
armor: 5
initiative: -5
saves: { str: -4, dex: -5, con: 0, int: -5, wis: -4, cha: -5 }
immune: [blinded, frightened]
attack: 2
traits: [blindsight]
actions:
  - { name: multiattack, times: 1d4, use: rotting touch }
  - { name: rotting touch, on: demand, damage: 1d8 necrotic }
noEffect: [False Appearance]

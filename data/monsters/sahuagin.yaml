name: Sahuagin
system: srd
type: humanoid (sahuagin)
size: medium
cr: 1/2
health: 22
armor: 12
initiative: 0
saves: { str: 1, dex: 0, con: 1, int: 1, wis: 1, cha: -1 }
attack: 3
traits: [blood frenzy]
actions:
  - { name: multiattack, steps: [{ use: bite }, { use: [spear, claws] }] }
  - { name: bite, on: demand, damage: 1d4+1 piercing }
  - { name: claws, on: demand, damage: 1d4+1 slashing }
  - { name: spear, on: demand, damage: 1d8+1 piercing }
noEffect: [Limited Amphibiousness, Shark Telepathy]

name: "Weretiger, Hybrid Form"
system: srd
type: humanoid (human)
size: medium
cr: 4
health: 120
armor: 12
initiative: 2
saves: { str: 3, dex: 2, con: 3, int: 0, wis: 1, cha: 0 }
immune:
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
attack: 5
traits: [{ name: pounce, with: { dc: 14 } }]
actions:
  - { name: multiattack, times: 2, use: [claw, scimitar, longbow] }
  - { name: bite, on: demand, damage: 1d10+3 piercing }
  - { name: claw, on: demand, damage: 1d8+3 slashing }
  - { name: scimitar, on: demand, damage: 1d6+3 slashing }
  - { name: longbow, on: demand, attack: 4, ranged: true, damage: 1d8+2 piercing }
noEffect: [Shapechanger, Keen Hearing and Smell]

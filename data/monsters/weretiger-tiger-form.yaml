name: "Weretiger, Tiger Form"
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
  - { name: claw, when: first turn, damage: 1d8+3 slashing }
  - { name: bite, damage: 1d10+3 piercing }
noEffect: [Shapechanger, Keen Hearing and Smell]

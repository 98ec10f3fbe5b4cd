name: Barbed Devil
system: srd
type: fiend (devil)
size: medium
cr: 5
health: 110
armor: 15
initiative: 3
saves: { str: 6, dex: 3, con: 7, int: 1, wis: 5, cha: 5 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 6
traits: [barbed hide, magic resistance]
actions:
  - { name: multiattack, steps: [{ use: tail }, { use: claw, times: 2 }] }
  - { name: hurl flames, times: 2, use: hurl flame }
  - { name: claw, on: demand, damage: 1d6+3 piercing }
  - { name: tail, on: demand, damage: 2d6+3 piercing }
  - { name: hurl flame, on: demand, tags: [magical], attack: 5, ranged: true, damage: 3d6 fire }
noEffect: [Devil's Sight]

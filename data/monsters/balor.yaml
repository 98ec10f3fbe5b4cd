name: Balor
system: srd
type: fiend (demon)
size: huge
cr: 19
health: 262
armor: 19
initiative: 2
saves: { str: 14, dex: 2, con: 12, int: 5, wis: 9, cha: 12 }
resist:
  - cold
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [fire, poison, poisoned]
attack: 14
traits: [truesight, death throes, fire aura, magic resistance, magic weapons]
actions:
  - { name: multiattack, steps: [{ use: longsword }, { use: whip }] }
  - name: longsword
    on: demand
    damage: 3d8+8 slashing + 3d8 lightning
    then: { when: critical, sure: true, damage: 3d8 magical slashing + 3d8 lightning }
  - { name: whip, on: demand, damage: 2d6+8 slashing + 3d6 fire }
noEffect: [Teleport]

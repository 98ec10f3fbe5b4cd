name: Erinyes
system: srd
type: fiend (devil)
size: medium
cr: 12
health: 153
armor: 18
initiative: 3
saves: { str: 4, dex: 7, con: 8, int: 2, wis: 6, cha: 8 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 7
traits: [truesight, hellish weapons, magic resistance, { name: parry, with: { bonus: 4 } }]
actions:
  - name: multiattack
    steps: [{ use: [longbow, longsword] }, { use: [longsword, longbow], times: 2 }]
  - { name: longsword, on: demand, attack: 8, damage: 1d10+4 slashing + 3d8 poison }
  - name: longbow
    on: demand
    ranged: true
    damage: 1d8+3 piercing + 3d8 poison
    status: { name: poisoned, until: long rest, avoid: { dc: 14, ability: con } }

name: Wight
system: srd
type: undead
size: medium
cr: 3
health: 45
armor: 14
initiative: 2
saves: { str: 2, dex: 2, con: 3, int: 0, wis: 1, cha: 2 }
resist:
  - necrotic
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [poison, exhaustion, poisoned]
attack: 4
actions:
  - { name: multiattack, steps: [{ use: [life drain, longsword] }, { use: longsword }] }
  - { name: volley, times: 2, use: longbow }
  - name: life drain
    on: demand
    damage: 1d6+2 necrotic
    then: { save: { dc: 13, ability: con }, drain: damage }
  - { name: longsword, on: demand, damage: 1d10+2 slashing }
  - { name: longbow, on: demand, ranged: true, damage: 1d8+2 piercing }
noEffect: [Sunlight Sensitivity]

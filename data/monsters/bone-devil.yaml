name: Bone Devil
system: srd
type: fiend (devil)
size: large
cr: 9
health: 142
armor: 19
initiative: 3
saves: { str: 4, dex: 3, con: 4, int: 5, wis: 6, cha: 7 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 8
traits: [magic resistance]
actions:
  - { name: multiattack, steps: [{ use: claw, times: 2 }, { use: sting }] }
  - { name: claw, on: demand, damage: 1d8+4 slashing }
  - name: sting
    on: demand
    damage: 2d8+4 piercing + 5d6 poison
    status:
      name: poisoned
      turns: 10
      avoid: { dc: 14, ability: con }
      shake: { dc: 14, ability: con }
noEffect: [Devil's Sight]

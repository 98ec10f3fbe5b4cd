name: Pit Fiend
system: srd
type: fiend (devil)
size: large
cr: 20
health: 300
armor: 19
initiative: 2
saves: { str: 8, dex: 8, con: 13, int: 6, wis: 10, cha: 7 }
resist:
  - cold
  - bludgeoning unless magical or silvered
  - piercing unless magical or silvered
  - slashing unless magical or silvered
immune: [fire, poison, poisoned]
attack: 14
traits: [truesight, fear aura, magic resistance, magic weapons]
spellcasting:
  dc: 21
  attack: 13
  modifier: 7
  spells:
    - { name: hold monster, uses: 3, when: first turn and ally stands }
    - { name: fireball, when: foes > 4 }
    - { name: wall of fire, on: demand, uses: 3 }
actions:
  - { name: spells }
  - { name: multiattack, steps: [{ use: bite }, { use: claw }, { use: mace }, { use: tail }] }
  - name: bite
    on: demand
    damage: 4d6+8 piercing
    status:
      name: poisoned
      noHealing: true
      avoid: { dc: 21, ability: con }
      shake: { dc: 21, ability: con }
      actions: [{ name: venom, on: turn start, to: self, damage: 6d6 poison }]
  - { name: claw, on: demand, damage: 2d8+8 slashing }
  - { name: mace, on: demand, damage: 2d6+8 bludgeoning + 6d6 fire }
  - { name: tail, on: demand, damage: 3d10+8 bludgeoning }
noEffect: [Detect Magic]

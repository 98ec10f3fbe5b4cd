name: Vrock
system: srd
type: fiend (demon)
size: large
cr: 6
health: 104
armor: 15
initiative: 2
saves: { str: 3, dex: 5, con: 4, int: -1, wis: 4, cha: 2 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 6
traits: [magic resistance]
actions:
  - name: stunning screech
    uses: 1
    minFoes: 2
    targets: 4
    only: target is not demon
    save: { dc: 14, ability: con }
    status: { name: stunned, until: giver turn end }
  - name: spores
    recharge: 6
    minFoes: 2
    targets: 3
    save: { dc: 14, ability: con }
    status:
      name: poisoned
      shake: { dc: 14, ability: con }
      actions: [{ name: spore poison, on: turn start, to: self, damage: 1d10 poison }]
  - { name: multiattack, steps: [{ use: beak }, { use: talons }] }
  - { name: beak, on: demand, damage: 2d6+3 piercing }
  - { name: talons, on: demand, damage: 2d10+3 slashing }

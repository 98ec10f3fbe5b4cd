name: Nalfeshnee
system: srd
type: fiend (demon)
size: large
cr: 13
health: 184
armor: 18
initiative: 0
saves: { str: 5, dex: 0, con: 11, int: 9, wis: 6, cha: 7 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 10
traits: [truesight, magic resistance]
actions:
  - { name: multiattack, steps: [{ use: horror nimbus }, { use: bite }, { use: claw, times: 2 }] }
  - { name: bite, on: demand, damage: 5d10+5 piercing }
  - { name: claw, on: demand, damage: 3d6+5 slashing }
  - name: horror nimbus
    on: demand
    recharge: 5
    once: true
    targets: 3
    tags: [magical]
    save: { dc: 15, ability: wis }
    status: { name: frightened, turns: 10, shake: { dc: 15, ability: wis } }
noEffect: [Teleport]

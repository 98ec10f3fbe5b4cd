name: Marilith
system: srd
type: fiend (demon)
size: large
cr: 16
health: 189
armor: 18
initiative: 5
saves: { str: 9, dex: 5, con: 10, int: 4, wis: 8, cha: 10 }
resist:
  - cold
  - fire
  - lightning
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
immune: [poison, poisoned]
attack: 9
traits: [truesight, magic resistance, magic weapons, reactive, { name: parry, with: { bonus: 5 } }]
actions:
  - { name: multiattack, steps: [{ use: [tail squeeze, tail] }, { use: longsword, times: 6 }] }
  - { name: longsword, on: demand, damage: 2d8+4 slashing }
  - name: tail
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 2d10+4 bludgeoning
    then:
      only: target size <= 3
      sure: true
      status: { name: grappled, traits: [restrained], escape: { dc: 19, ability: str } }
  - name: tail squeeze
    on: demand
    only: target is grappled by me
    sure: true
    damage: 2d10+4 magical bludgeoning
noEffect: [Teleport]

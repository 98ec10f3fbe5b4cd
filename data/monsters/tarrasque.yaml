name: Tarrasque
system: srd
type: monstrosity (titan)
size: gargantuan
cr: 30
health: 676
armor: 25
initiative: 0
saves: { str: 10, dex: 0, con: 10, int: 5, wis: 9, cha: 9 }
immune:
  - fire
  - poison
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
  - charmed
  - frightened
  - paralyzed
  - poisoned
attack: 19
traits:
  - blindsight
  - legendary resistance
  - magic resistance
  - reflective carapace
  - legendary actions
  - { name: regurgitation, with: { amount: 60, dc: 20 } }
actions:
  - name: multiattack
    steps:
      - { use: frightful presence }
      - { use: [swallow, bite] }
      - { use: claw, times: 2 }
      - { use: horns }
      - { use: tail }
  - name: bite
    on: demand
    only: target is grappled by me or grappled by me = 0
    damage: 4d12+10 piercing
    status: { name: grappled, traits: [restrained], escape: { dc: 20, ability: str } }
  - { name: claw, on: demand, damage: 4d8+10 slashing }
  - { name: horns, on: demand, damage: 4d10+10 piercing }
  - name: tail
    on: demand
    damage: 4d6+10 bludgeoning
    status: { name: prone, avoid: { dc: 20, ability: str } }
  - name: frightful presence
    on: demand
    once: true
    targets: 24
    save: { dc: 17, ability: wis }
    status:
      name: frightened
      turns: 10
      shake: { dc: 17, ability: wis }
      traits: [{ saveDisadvantage: true, when: blow is frightened }]
  - name: swallow
    on: demand
    only: target is grappled by me and target size <= 4
    damage: 4d12+10 piercing
    end: grappled
    status: { name: swallowed, with: { dice: 16d6 } }
  - { name: chomp, on: other turn end, cost: { legendary: 2 }, to: self, use: [swallow, bite] }
  - { name: attack, on: other turn end, cost: { legendary: 1 }, to: self, use: [claw, tail] }
noEffect: [Siege Monster, Move]

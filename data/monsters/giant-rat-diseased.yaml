name: Giant Rat (Diseased)
system: srd
type: beast
size: small
cr: 1/8
health: 7
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: 0, int: -4, wis: 0, cha: -3 }
attack: 4
traits: [pack tactics]
actions:
  - name: bite
    tags: [disease]
    damage: 1d4+2 piercing
    status: { name: restless, avoid: { dc: 10, ability: con } }
noEffect: [Keen Smell]

name: Hell Hound
system: srd
type: fiend
size: medium
cr: 3
health: 45
armor: 15
initiative: 1
saves: { str: 3, dex: 1, con: 2, int: -2, wis: 1, cha: -2 }
immune: [fire]
attack: 5
weapon: bite
damage: 1d8+3 piercing + 2d6 fire
traits: [pack tactics]
actions:
  - name: fire breath
    recharge: 5
    targets: 2
    save: { dc: 12, ability: dex, half: true }
    damage: 6d6 fire
noEffect: [Keen Hearing and Smell]

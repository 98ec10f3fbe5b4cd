name: Half-Red Dragon Veteran
system: srd
type: humanoid (human)
size: medium
cr: 5
health: 65
armor: 18
initiative: 1
saves: { str: 3, dex: 1, con: 2, int: 0, wis: 0, cha: 0 }
resist: [fire]
attack: 5
traits: [blindsight]
actions:
  - name: fire breath
    recharge: 5
    targets: 2
    save: { dc: 15, ability: dex, half: true }
    damage: 7d6 fire
  - { name: multiattack, steps: [{ use: longsword, times: 2 }, { use: shortsword }] }
  - { name: longsword, on: demand, damage: 1d8+3 slashing }
  - { name: shortsword, on: demand, damage: 1d6+3 piercing }
  - { name: heavy crossbow, on: demand, attack: 3, ranged: true, damage: 1d10+1 piercing }

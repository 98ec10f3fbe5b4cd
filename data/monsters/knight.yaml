name: Knight
system: srd
type: humanoid
size: medium
cr: 3
health: 52
armor: 18
initiative: 0
saves: { str: 3, dex: 0, con: 4, int: 0, wis: 2, cha: 2 }
attack: 5
weapon: greatsword
attacks: 2
damage: 2d6+3 slashing
traits: [brave, { name: parry, with: { bonus: 2 } }]
actions:
  - name: leadership
    uses: 1
    per: rest
    when: allies >= 3
    to: other allies
    targets: 6
    status: { name: led, attack: 1d4, saves: 1d4, turns: 10, while: giver can act }
  - { name: heavy crossbow, on: demand, attack: 2, ranged: true, damage: 1d10 piercing }

name: Lamia
system: srd
type: monstrosity
size: large
cr: 4
health: 97
armor: 13
initiative: 1
saves: { str: 3, dex: 1, con: 2, int: 2, wis: 2, cha: 3 }
attack: 5
spellcasting:
  dc: 13
  attack: 5
  modifier: 3
  spells:
    - { name: mirror image, uses: 3, when: first turn }
    - { name: suggestion, uses: 3, when: foes > 1, only: target is intoxicated }
    - { name: charm person, on: demand, uses: 3 }
actions:
  - { name: spells }
  - { name: multiattack, steps: [{ use: claws }, { use: [intoxicating touch, dagger] }] }
  - { name: claws, on: demand, damage: 2d10+3 slashing }
  - { name: dagger, on: demand, damage: 1d4+3 piercing }
  - name: intoxicating touch
    on: demand
    when: intoxicated by me = 0 and foes > 1
    tags: [magical]
    status:
      name: intoxicated
      until: rest
      traits: [{ saveDisadvantage: true, when: blow is wis }]
noEffect: [Disguise Self, Major Image, Scrying, Geas]

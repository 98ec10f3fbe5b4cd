name: Stone Giant
system: srd
type: giant
size: huge
cr: 7
health: 126
armor: 17
initiative: 2
saves: { str: 6, dex: 5, con: 8, int: 0, wis: 4, cha: -1 }
attack: 9
weapon: greatclub
attacks: 2
damage: 3d8+6 bludgeoning
actions:
  - name: rock
    on: demand
    ranged: true
    damage: 4d10+6 bludgeoning
    status: { name: prone, avoid: { dc: 17, ability: str } }
  - name: rock catching
    on: about to take damage
    cost: reaction
    when: blow is rock
    to: self
    save: { dc: 10, ability: dex }
    else: { lessen: damage }
noEffect: [Stone Camouflage]

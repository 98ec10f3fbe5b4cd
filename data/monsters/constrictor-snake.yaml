name: Constrictor Snake
system: srd
type: beast
size: large
cr: 1/4
health: 13
armor: 12
initiative: 2
saves: { str: 2, dex: 2, con: 1, int: -5, wis: 0, cha: -4 }
attack: 4
weapon: bite
damage: 1d6+2 piercing
traits: [blindsight]
actions:
  - name: constrict
    only: target is grappled by me or grappled by me = 0
    damage: 1d8+2 bludgeoning
    status: { name: grappled, traits: [restrained], escape: { dc: 14, ability: str } }

name: Giant Constrictor Snake
system: srd
type: beast
size: huge
cr: 2
health: 60
armor: 12
initiative: 2
saves: { str: 4, dex: 2, con: 1, int: -5, wis: 0, cha: -4 }
attack: 6
weapon: bite
damage: 2d6+4 piercing
traits: [blindsight]
actions:
  - name: constrict
    only: target is grappled by me or grappled by me = 0
    damage: 2d8+4 bludgeoning
    status: { name: grappled, traits: [restrained], escape: { dc: 16, ability: str } }

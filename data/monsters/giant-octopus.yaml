name: Giant Octopus
system: srd
type: beast
size: large
cr: 1
health: 52
armor: 11
initiative: 1
saves: { str: 3, dex: 1, con: 1, int: -3, wis: 0, cha: -3 }
attack: 5
actions:
  - name: tentacles
    only: target is grappled by me or grappled by me = 0
    damage: 2d6+3 bludgeoning
    status: { name: grappled, traits: [restrained], escape: { dc: 16, ability: str } }
noEffect: [Hold Breath, Underwater Camouflage, Water Breathing, Ink Cloud]

name: Octopus
system: srd
type: beast
size: small
cr: 0
health: 3
armor: 12
initiative: 2
saves: { str: -3, dex: 2, con: 0, int: -4, wis: 0, cha: -3 }
attack: 4
actions:
  - name: tentacles
    only: target is grappled by me or grappled by me = 0
    damage: 1 bludgeoning
    status: { name: grappled, escape: { dc: 10, ability: str } }
noEffect: [Hold Breath, Underwater Camouflage, Water Breathing, Ink Cloud]

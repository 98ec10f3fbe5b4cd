name: Skeleton
system: srd
type: undead
size: medium
cr: 1/4
health: 13
armor: 13
initiative: 2
saves: { str: 0, dex: 2, con: 2, int: -2, wis: -1, cha: -3 }
immune: [poison, poisoned, exhaustion]
vulnerable: [bludgeoning]
attack: 4
weapon: shortsword
damage: 1d6+2 piercing
actions:
  - { name: shortbow, on: demand, ranged: true, damage: 1d6+2 piercing }

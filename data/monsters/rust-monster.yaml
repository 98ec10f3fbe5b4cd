name: Rust Monster
system: srd
type: monstrosity
size: medium
cr: 1/2
health: 27
armor: 14
initiative: 1
saves: { str: 1, dex: 1, con: 1, int: -4, wis: 1, cha: -2 }
attack: 3
weapon: bite
damage: 1d8+1 piercing
traits: [rust metal]
actions:
  - { name: antennae, cooldown: 1, save: { dc: 11, ability: dex }, status: corroded armor }
noEffect: [Iron Scent]

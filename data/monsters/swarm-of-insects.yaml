name: Swarm of Insects
system: srd
type: beast (swarm)
size: medium
cr: 1/2
health: 22
armor: 12
initiative: 1
saves: { str: -4, dex: 1, con: 0, int: -5, wis: -2, cha: -5 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 3
weapon: thinned bites
damage: 2d4 piercing
traits: [blindsight, swarm]
actions:
  - { name: bites, when: health > 50%, damage: 4d4 piercing }

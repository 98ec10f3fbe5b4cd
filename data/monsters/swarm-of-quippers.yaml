name: Swarm of Quippers
system: srd
type: beast (swarm)
size: medium
cr: 1
health: 28
armor: 13
initiative: 3
saves: { str: 1, dex: 3, con: -1, int: -5, wis: -2, cha: -4 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 5
weapon: thinned bites
damage: 2d6 piercing
traits: [blood frenzy, swarm]
actions:
  - { name: bites, when: health > 50%, damage: 4d6 piercing }
noEffect: [Water Breathing]

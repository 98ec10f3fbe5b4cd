name: Swarm of Rats
system: srd
type: beast (swarm)
size: medium
cr: 1/4
health: 24
armor: 10
initiative: 0
saves: { str: -1, dex: 0, con: -1, int: -4, wis: 0, cha: -4 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 2
weapon: thinned bites
damage: 1d6 piercing
traits: [swarm]
actions:
  - { name: bites, when: health > 50%, damage: 2d6 piercing }
noEffect: [Keen Smell]

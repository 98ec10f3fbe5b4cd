name: Swarm of Ravens
system: srd
type: beast (swarm)
size: medium
cr: 1/4
health: 24
armor: 12
initiative: 2
saves: { str: -2, dex: 2, con: -1, int: -4, wis: 1, cha: -2 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 4
weapon: thinned beaks
damage: 1d6 piercing
traits: [swarm]
actions:
  - { name: beaks, when: health > 50%, damage: 2d6 piercing }

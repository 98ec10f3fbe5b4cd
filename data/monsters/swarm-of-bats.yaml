name: Swarm of Bats
system: srd
type: beast (swarm)
size: medium
cr: 1/4
health: 22
armor: 12
initiative: 2
saves: { str: -3, dex: 2, con: 0, int: -4, wis: 1, cha: -3 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 4
weapon: thinned bites
damage: 1d4 piercing
traits: [blindsight, swarm]
actions:
  - { name: bites, when: health > 50%, damage: 2d4 piercing }
noEffect: [Echolocation, Keen Hearing]

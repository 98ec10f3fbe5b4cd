name: Swarm of Poisonous Snakes
system: srd
type: beast (swarm)
size: medium
cr: 2
health: 36
armor: 14
initiative: 4
saves: { str: -1, dex: 4, con: 0, int: -5, wis: 0, cha: -4 }
resist: [bludgeoning, piercing, slashing]
immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
attack: 6
traits: [blindsight, swarm]
actions:
  - name: bites
    when: health > 50%
    damage: 2d6 piercing
    then: { save: { dc: 10, ability: con, half: true }, damage: 4d6 poison }
  - name: thinned bites
    damage: 1d6 piercing
    then: { save: { dc: 10, ability: con, half: true }, damage: 4d6 poison }

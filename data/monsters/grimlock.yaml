name: Grimlock
system: srd
type: humanoid (grimlock)
size: medium
cr: 1/4
health: 11
armor: 11
initiative: 1
saves: { str: 3, dex: 1, con: 1, int: -1, wis: -1, cha: -2 }
immune: [blinded]
attack: 5
weapon: spiked bone club
damage: 1d4+3 bludgeoning + 1d4 piercing
traits: [blindsight]
noEffect: [Blind Senses, Keen Hearing and Smell, Stone Camouflage]

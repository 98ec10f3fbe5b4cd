name: Lemure
system: srd
type: fiend (devil)
size: medium
cr: 0
health: 13
armor: 7
initiative: -3
saves: { str: 0, dex: -3, con: 0, int: -5, wis: 0, cha: -4 }
resist: [cold]
immune: [fire, poison, charmed, frightened, poisoned]
attack: 3
weapon: fist
damage: 1d4 bludgeoning
noEffect: [Devil's Sight, Hellish Rejuvenation]

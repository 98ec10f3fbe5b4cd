name: Ochre Jelly
system: srd
type: ooze
size: large
cr: 2
health: 45
armor: 8
initiative: -2
saves: { str: 2, dex: -2, con: 2, int: -4, wis: -2, cha: -5 }
resist: [acid]
immune: [lightning, slashing, blinded, deafened, charmed, exhaustion, frightened, prone]
attack: 4
weapon: pseudopod
damage: 2d6+2 bludgeoning + 1d6 acid
traits: [blindsight, { name: split, with: { creature: ochre jelly } }]
noEffect: [Amorphous, Spider Climb]

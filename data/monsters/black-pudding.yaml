name: Black Pudding
system: srd
type: ooze
size: large
cr: 4
health: 85
armor: 7
initiative: -3
saves: { str: 3, dex: -3, con: 3, int: -5, wis: -2, cha: -5 }
immune: [acid, cold, lightning, slashing, blinded, deafened, charmed, exhaustion, frightened, prone]
attack: 5
traits: [blindsight, corrosive form, { name: split, with: { creature: black pudding } }]
actions:
  - { name: pseudopod, damage: 1d6+3 bludgeoning + 4d8 acid, status: corroded armor }
noEffect: [Amorphous, Spider Climb]

name: Gray Ooze
system: srd
type: ooze
size: medium
cr: 1/2
health: 22
armor: 8
initiative: -2
saves: { str: 1, dex: -2, con: 3, int: -5, wis: -2, cha: -4 }
resist: [acid, cold, fire]
immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
attack: 3
traits: [blindsight, corrode metal]
actions:
  - { name: pseudopod, damage: 1d6+1 bludgeoning + 2d6 acid, status: corroded armor }
noEffect: [Amorphous, False Appearance]

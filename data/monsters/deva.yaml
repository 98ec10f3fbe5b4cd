name: Deva
system: srd
type: celestial
size: medium
cr: 10
health: 136
armor: 17
initiative: 4
saves: { str: 4, dex: 4, con: 4, int: 3, wis: 9, cha: 9 }
resist: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [charmed, exhaustion, frightened]
attack: 8
weapon: mace
attacks: 2
damage: 1d6+4 bludgeoning + 4d8 radiant
traits: [angelic weapons, magic resistance]
actions:
  - name: healing touch
    uses: 3
    to: other allies
    heal: 4d8+2
    end: [poisoned, blinded, deafened, diseased, cursed]
noEffect: [Change Shape, Detect Evil and Good, Commune, Raise Dead, Innate Spellcasting]

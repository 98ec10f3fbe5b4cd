name: Deep Gnome (Svirfneblin)
system: srd
type: humanoid (gnome)
size: small
cr: 1/2
health: 16
armor: 15
initiative: 2
saves: { str: 2, dex: 2, con: 2, int: 1, wis: 0, cha: -1 }
attack: 4
weapon: war pick
damage: 1d8+2 piercing
traits: [gnome cunning]
spellcasting:
  dc: 11
  attack: 3
  modifier: 1
  spells: [{ name: blur, uses: 1 }, { name: blindness/deafness, uses: 1 }]
actions:
  - { name: spells }
  - name: poisoned dart
    only: target is not poisoned
    ranged: true
    damage: 1d4+2 piercing
    status:
      name: poisoned
      turns: 10
      avoid: { dc: 12, ability: con }
      shake: { dc: 12, ability: con }
noEffect: [Stone Camouflage, Nondetection, Disguise Self]

name: Storm Giant
system: srd
type: giant
size: huge
cr: 13
health: 230
armor: 16
initiative: 2
saves: { str: 14, dex: 2, con: 10, int: 3, wis: 9, cha: 9 }
resist: [cold]
immune: [lightning, thunder]
attack: 14
weapon: greatsword
attacks: 2
damage: 6d6+9 slashing
actions:
  - name: lightning strike
    recharge: 5
    targets: 2
    tags: [magical]
    save: { dc: 17, ability: dex, half: true }
    damage: 12d8 lightning
  - { name: rock, on: demand, ranged: true, damage: 4d12+9 bludgeoning }
noEffect:
  - Amphibious
  - Detect Magic
  - Feather Fall
  - Levitate
  - Light
  - Control Weather
  - Water Breathing
  - Innate Spellcasting

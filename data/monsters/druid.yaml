name: Druid
system: srd
type: humanoid
size: medium
cr: 2
health: 27
armor: 11
initiative: 1
saves: { str: 0, dex: 1, con: 1, int: 1, wis: 2, cha: 0 }
attack: 2
weapon: quarterstaff
damage: 1d8 bludgeoning
spellcasting:
  level: 4
  dc: 12
  attack: 4
  modifier: 2
  slots: [4, 3]
  spells:
    - { name: barkskin, on: fight start }
    - { name: entangle, when: ally stands }
    - thunderwave
    - shillelagh
    - { name: produce flame, on: demand }
noEffect: [Druidcraft, Longstrider, Speak with Animals, Animal Messenger]

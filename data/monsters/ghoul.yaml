name: Ghoul
system: srd
type: undead
size: medium
cr: 1
health: 22
armor: 12
initiative: 2
saves: { str: 1, dex: 2, con: 0, int: -2, wis: 0, cha: -2 }
immune: [poison, poisoned, charmed, exhaustion]
attack: 4
actions:
  - { name: bite, only: target is paralyzed, attack: 2, damage: 2d6+2 piercing }
  - name: claws
    damage: 2d4+2 slashing
    then:
      only: target is not undead and target is not elf
      save: { dc: 10, ability: con }
      status: { name: paralyzed, turns: 10, shake: { dc: 10, ability: con } }

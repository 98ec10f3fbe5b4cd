name: Ghast
system: srd
type: undead
size: medium
cr: 2
health: 36
armor: 13
initiative: 3
saves: { str: 3, dex: 3, con: 0, int: 0, wis: 0, cha: -1 }
resist: [necrotic]
immune: [poison, poisoned, charmed, exhaustion]
attack: 5
traits: [{ name: stench, with: { dc: 10, targets: 1 } }, turn defiance]
actions:
  - { name: bite, only: target is paralyzed, attack: 3, damage: 2d8+3 piercing }
  - name: claws
    damage: 2d6+3 slashing
    then:
      only: target is not undead
      save: { dc: 10, ability: con }
      status: { name: paralyzed, turns: 10, shake: { dc: 10, ability: con } }

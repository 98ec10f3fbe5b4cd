name: Mummy
system: srd
type: undead
size: medium
cr: 3
health: 58
armor: 11
initiative: -1
saves: { str: 3, dex: -1, con: 2, int: -2, wis: 2, cha: 1 }
resist: [bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
vulnerable: [fire]
attack: 5
actions:
  - { name: multiattack, steps: [{ use: dreadful glare }, { use: rotting fist }] }
  - name: rotting fist
    on: demand
    damage: 2d6+3 bludgeoning + 3d6 necrotic
    status: { name: cursed, noHealing: true, until: long rest, avoid: { dc: 12, ability: con } }
  - name: dreadful glare
    on: demand
    only: target is not hardened and target is not steeled
    tags: [magical]
    save: { dc: 11, ability: wis }
    status: { name: frightened, until: giver turn end }
    then: { when: margin >= 5, sure: true, status: { name: paralyzed, until: giver turn end } }
    else: { status: { name: hardened, until: long rest } }

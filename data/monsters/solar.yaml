name: Solar
system: srd
type: celestial
size: large
cr: 21
health: 243
armor: 21
initiative: 6
saves: { str: 8, dex: 6, con: 8, int: 14, wis: 14, cha: 17 }
resist: [radiant, bludgeoning unless magical, piercing unless magical, slashing unless magical]
immune: [necrotic, poison, charmed, exhaustion, frightened, poisoned]
attack: 15
traits: [truesight, angelic weapons, magic resistance, legendary actions]
spellcasting:
  dc: 25
  attack: 17
  modifier: 10
  spells:
    - { name: invisibility, on: fight start }
    - { name: blade barrier, on: demand, uses: 3 }
    - { name: dispel evil and good, on: demand, uses: 3 }
actions:
  - name: healing touch
    uses: 4
    to: other allies
    heal: 8d8+4
    end: [poisoned, blinded, deafened, diseased, cursed]
  - name: flying sword
    minFoes: 3
    to: self
    status:
      name: sword free
      actions: [{ name: hovering sword, on: after action, bonus: true, use: greatsword }]
  - name: slaying longbow
    when: self is sword free
    attack: 13
    ranged: true
    damage: 2d8+6 piercing + 6d8 radiant
    then: { only: target health <= 100, save: { dc: 15, ability: con }, slay: true }
  - { name: spells }
  - { name: multiattack, times: 2, use: greatsword }
  - { name: greatsword, on: demand, damage: 4d6+8 slashing + 6d8 radiant }
  - name: blinding gaze
    on: other turn end
    cost: { legendary: 3 }
    when: round = 1
    to: foes
    target: strongest
    save: { dc: 15, ability: con }
    status: { name: blinded, until: long rest }
  - name: searing burst
    on: other turn end
    cost: { legendary: 2 }
    to: foes
    targets: 2
    tags: [magical]
    save: { dc: 23, ability: dex, half: true }
    damage: 4d6 fire + 4d6 radiant
noEffect: [Divine Awareness, Teleport, Detect Evil and Good, Resurrection, Commune, Control Weather]

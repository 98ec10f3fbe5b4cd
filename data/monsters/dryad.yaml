name: Dryad
system: srd
type: fey
size: medium
cr: 1
health: 22
armor: 11
initiative: 1
saves: { str: 0, dex: 1, con: 0, int: 2, wis: 2, cha: 4 }
attack: 2
weapon: club
damage: 1d4 bludgeoning
traits: [magic resistance]
spellcasting:
  dc: 14
  attack: 6
  modifier: 4
  spells:
    - { name: barkskin, on: fight start, uses: 1 }
    - { name: entangle, uses: 3, when: ally stands }
    - { name: shillelagh, uses: 10 }
    - { name: goodberry, on: demand, uses: 3 }
actions:
  - name: fey charm
    cooldown: 1
    minFoes: 2
    when: charmed by me = 0
    once: true
    target: strongest
    only: target is humanoid or target is beast
    tags: [magical]
    save: { dc: 14, ability: wis }
    status:
      name: charmed
      while: giver health > 0
      actions:
        - name: struggle
          on: took damage
          to: self
          tags: [magical, charmed]
          save: { dc: 14, ability: wis }
          else: { end: charmed }
noEffect: [Speak with Beasts and Plants, Tree Stride, Druidcraft, Pass Without Trace]

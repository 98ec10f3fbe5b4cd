name: Succubus/Incubus
system: srd
type: fiend (shapechanger)
size: medium
cr: 4
health: 66
armor: 15
initiative: 3
saves: { str: -1, dex: 3, con: 1, int: 2, wis: 1, cha: 5 }
resist:
  - cold
  - fire
  - lightning
  - poison
  - bludgeoning unless magical
  - piercing unless magical
  - slashing unless magical
attack: 5
weapon: claw
damage: 1d6+3 slashing
actions:
  - name: draining kiss
    only: target is charmed by me
    tags: [magical]
    save: { dc: 15, ability: con, half: true }
    damage: 5d10+5 psychic
    drain: damage
    else: { drain: damage }
  - name: charm
    when: charmed by me = 0
    once: true
    target: strongest
    only: target is humanoid
    tags: [magical]
    save: { dc: 15, ability: wis }
    status:
      name: charmed
      while: giver health > 0
      traits: [{ turncoat: true, when: own turn }]
      actions:
        - name: struggle
          on: took damage
          to: self
          tags: [magical, charmed]
          save: { dc: 15, ability: wis }
          else: { end: charmed }
noEffect: [Telepathic Bond, Shapechanger, Etherealness]

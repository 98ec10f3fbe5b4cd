# The bite's two types land one after the other, because only the necrotic part drains.
name: "Vampire, Vampire Form"
system: srd
type: undead (shapechanger)
size: medium
cr: 13
health: 144
armor: 16
initiative: 4
saves: { str: 4, dex: 9, con: 4, int: 3, wis: 7, cha: 9 }
resist: [necrotic, bludgeoning unless magical, piercing unless magical, slashing unless magical]
attack: 9
traits:
  - legendary resistance
  - { name: regeneration, with: { amount: 20, unless: blow is radiant } }
  - legendary actions
actions:
  - name: charm
    cooldown: 2
    minFoes: 2
    when: charmed by me = 0
    target: strongest
    only: target is humanoid
    tags: [magical]
    save: { dc: 17, ability: wis }
    status:
      name: charmed
      while: giver health > 0
      actions:
        - name: struggle
          on: took damage
          to: self
          tags: [magical, charmed]
          save: { dc: 17, ability: wis }
          else: { end: charmed }
  - name: children of the night
    uses: 1
    minFoes: 3
    when: health > 75%
    to: self
    status:
      name: calling
      turns: 1d4 + 1
      actions:
        - name: swarms arrive
          on: status ends
          summon:
            name: swarm of bats
            count: 2d4
            status: { name: conjured, while: giver health > 0 }
  - { name: multiattack, steps: [{ use: [grab, unarmed strike] }, { use: [bite, unarmed strike] }] }
  - name: unarmed strike
    on: demand
    only: foes = 1 or not (target is charmed by me)
    damage: 1d8+4 bludgeoning
  - name: bite
    on: demand
    only: target is grappled by me or target is charmed by me or target is incapacitated or target is restrained
    damage: 3d6 necrotic
    drain: damage
    then:
      steps:
        - { heal: damage, below: 100% }
        - { when: not critical, sure: true, damage: 1d6+4 piercing }
        - { when: critical, sure: true, damage: 2d6+4 piercing }
  - name: grab
    on: demand
    when: grappled by me = 0 and charmed by me = 0
    status: { name: grappled, escape: { dc: 18, ability: str } }
  - { name: legendary bite, on: other turn end, cost: { legendary: 2 }, to: self, use: bite }
  - name: legendary unarmed strike
    on: other turn end
    cost: { legendary: 1 }
    to: self
    use: [grab, unarmed strike]
noEffect: [Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Move]

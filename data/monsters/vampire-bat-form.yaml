# With nobody to bite, it takes its own form.
name: "Vampire, Bat Form"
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
  - name: bite
    only: target is grappled by me or target is charmed by me or target is incapacitated or target is restrained
    damage: 3d6 necrotic
    drain: damage
    then:
      steps:
        - { heal: damage, below: 100% }
        - { when: not critical, sure: true, damage: 1d6+4 piercing }
        - { when: critical, sure: true, damage: 2d6+4 piercing }
  - name: shapechanger
    steps: [{ summon: { name: vampire, health: health } }, { to: self, slay: true }]
  - { name: legendary bite, on: other turn end, cost: { legendary: 2 }, to: self, use: bite }
noEffect: [Misty Escape, Spider Climb, Vampire Weaknesses, Move, Unarmed Strike]

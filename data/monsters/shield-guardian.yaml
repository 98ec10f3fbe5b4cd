# Its first ally wears the amulet, and has stored no spell in it.
name: Shield Guardian
system: srd
type: construct
size: large
cr: 7
health: 142
armor: 17
initiative: -1
saves: { str: 4, dex: -1, con: 4, int: -2, wis: 0, cha: -4 }
immune: [poison, charmed, exhaustion, frightened, paralyzed, poisoned]
attack: 7
weapon: fist
attacks: 2
damage: 2d6+4 bludgeoning
traits:
  - blindsight
  - { name: regeneration, with: { amount: 10 } }
  - name: bound
    actions:
      - name: amulet
        on: fight start
        to: other allies
        status: { name: amulet wearer, while: giver health > 0 }
      - on: ally about to take damage
        when: ally is amulet wearer by me
        steps: [{ to: self, damage: ((damage + 1) / 2) }, { lessen: (damage + 1) / 2 }]
actions:
  - name: shield
    on: ally about to be hit
    cost: reaction
    when: ally is amulet wearer by me and margin < 2 and not critical
    adjust: -2
noEffect: [Spell Storing]

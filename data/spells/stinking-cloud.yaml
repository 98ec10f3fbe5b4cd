name: stinking cloud
spell: 3
concentration: true
minFoes: 2
targets: 4
once: true
status:
  name: in the stench
  turns: 10
  actions:
    - on: turn start
      to: self
      save: { dc: spell dc, ability: con }
      tags: [spell, magical]
      # Whoever cannot be poisoned is immune.
      status: { name: retching, until: turn end, traits: [poisoned], spares: true, noSpells: true }

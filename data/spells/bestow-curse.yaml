name: bestow curse
spell: 3
concentration: true
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status:
  name: cursed
  turns: 10
  actions:
    - name: curse
      on: turn start
      to: self
      save: { dc: spell dc, ability: wis }
      tags: [spell, magical]
      status: { name: dazed, until: turn end, spares: true, noSpells: true }

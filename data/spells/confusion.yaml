# A blow at a random neighbour counts as a lost turn.
name: confusion
spell: 4
concentration: true
minFoes: 2
targets: 2 + upcast
once: true
target: strongest
save: { dc: spell dc, ability: wis }
status:
  name: confused
  turns: 10
  shake: { dc: spell dc, ability: wis }
  noReactions: true
  actions:
    - {
        on: turn start,
        when: chance 80%,
        to: self,
        quiet: true,
        status: { name: dazed, until: turn end, spares: true, noSpells: true },
      }

# A turn for a turn is a gain only with an ally to use it.
name: command
spell: 1
when: ally stands
only: target is not undead and target can act
once: true
target: strongest
targets: 1 + upcast
save: { dc: spell dc, ability: wis }
status: { name: halted, turns: 1, spares: true, noSpells: true }

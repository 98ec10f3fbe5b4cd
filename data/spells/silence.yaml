# With no map to hold them in it, a caster loses one turn's spells and walks out.
name: silence
spell: 2
concentration: true
only: target slot 2 left + target slot 3 left > 0
once: true
targets: 4
status: { name: silenced, turns: 1, noSpells: true, immune: [thunder] }

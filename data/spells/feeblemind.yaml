name: feeblemind
spell: 8
only: target slot 3 left > 0
once: true
save: { dc: spell dc, ability: int }
damage: 4d6 psychic
status: { name: feebleminded, until: long rest, noSpells: true }
else: { damage: 4d6 psychic }

# Healing is still rolled, which falls short of the spell.
name: beacon of hope
spell: 3
concentration: true
to: allies
targets: all
cooldown: 10
status: { name: heartened, turns: 10, saveAdvantage: true, when: blow is wis or blow is death }

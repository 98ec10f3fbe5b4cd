name: holy aura
spell: 8
concentration: true
to: allies
targets: all
status:
  name: holy aura
  turns: 10
  guarded: true
  saveAdvantage: true
  actions:
    - {
        on: was hit,
        when: melee and (target is fiend or target is undead),
        save: { dc: spell dc, ability: con },
        tags: [spell, magical],
        status: { name: blinded, while: giver is holy aura },
      }

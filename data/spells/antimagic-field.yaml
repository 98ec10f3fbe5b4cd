# It shelters the caster alone, and magic weapons still bite.
name: antimagic field
spell: 8
concentration: true
only: target slot 3 left > 0
once: true
then:
  to: self
  status:
    name: antimagic field
    noSpells: true
    traits: [{ untouchable: true, when: spell }]

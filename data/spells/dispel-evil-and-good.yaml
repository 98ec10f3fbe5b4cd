name: dispel evil and good
spell: 5
concentration: true
only: target is celestial or target is elemental or target is fey or target is fiend or target is undead
once: true
then:
  to: self
  status:
    name: dispel evil and good
    turns: 10
    guarded: true
    when: target is celestial or target is elemental or target is fey or target is fiend or target is undead

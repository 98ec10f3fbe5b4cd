name: protection from evil and good
spell: 1
concentration: true
only: target is aberration or target is celestial or target is elemental or target is fey or target is fiend or target is undead
cooldown: 10
then:
  to: self
  status:
    name: protection from evil and good
    when: target is aberration or target is celestial or target is elemental or target is fey or target is fiend or target is undead
    guarded: true
    immune: [charmed, frightened]

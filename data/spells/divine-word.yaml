name: divine word
spell: 7
bonus: true
targets: 6
only: target health <= 40 or target is celestial or target is elemental or target is fey or target is fiend
once: true
save: { dc: spell dc, ability: cha }
then:
  steps:
    - { only: target health <= 20, slay: true }
    - { only: target health <= 30, status: stunned }
    - { only: target health <= 40, status: blinded }
    - only: target is celestial or target is elemental or target is fey or target is fiend
      status: { name: sent home, out: true }

name: blood frenzy
advantage: true
when: melee and target is hurt

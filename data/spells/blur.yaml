name: blur
spell: 2
concentration: true
to: self
cooldown: 10
status:
  {
    name: blurred,
    turns: 10,
    guarded: true,
    when: target is not blindsight and target is not truesight,
  }

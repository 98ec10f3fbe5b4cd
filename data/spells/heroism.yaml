name: heroism
spell: 1
concentration: true
to: allies
targets: 1 + upcast
cooldown: 10
status:
  name: heroism
  turns: 10
  immune: [frightened]
  actions: [{ on: turn start, temporary: modifier }]

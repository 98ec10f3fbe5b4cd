name: heroes' feast
spell: 6
on: fight start
to: allies
targets: 13
status:
  name: well fed
  until: long rest
  immune: [poison, poisoned, frightened]
  traits: [{ saveAdvantage: true, when: blow is wis }]
drain: -2d10

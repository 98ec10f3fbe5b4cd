name: aid
spell: 2
on: fight start
to: allies
targets: 3
when: self is not aided
status: { name: aided, until: long rest, armor: 0 }
drain: -5 - 5 * upcast

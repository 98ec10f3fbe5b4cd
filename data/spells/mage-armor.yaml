# The caster's own armour is the figure without it.
name: mage armor
spell: 1
on: fight start
to: self
status: { name: mage armor, until: long rest, armor: 3 }

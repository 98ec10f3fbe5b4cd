# The bear's endurance, the one choice that tells in a fight.
name: enhance ability
spell: 2
concentration: true
to: allies
targets: 1 + upcast
cooldown: 10
temporary: 2d6
status: { name: toughened, armor: 0 }

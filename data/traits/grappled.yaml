# Nobody keeps hold of the fallen.
name: grappled
while: giver can act and health > 0
traits: [held]

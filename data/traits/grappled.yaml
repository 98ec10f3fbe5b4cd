name: grappled
while: giver can act
traits: [held]

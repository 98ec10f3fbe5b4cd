# The radiant dice are in each attack's damage.
name: angelic weapons
traits: [magic weapons]

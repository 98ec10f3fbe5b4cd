# The poison dice are in each attack's damage.
name: hellish weapons
traits: [magic weapons]

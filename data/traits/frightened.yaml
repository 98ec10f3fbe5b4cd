name: frightened
disadvantage: true

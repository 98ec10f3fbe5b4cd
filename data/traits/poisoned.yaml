name: poisoned
disadvantage: true

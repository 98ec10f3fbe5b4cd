name: invisibility
traits: [invisible]

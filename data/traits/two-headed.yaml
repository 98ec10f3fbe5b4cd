name: two-headed
traits: [two heads]

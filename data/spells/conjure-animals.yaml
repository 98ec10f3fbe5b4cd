name: conjure animals
spell: 3
concentration: true
summon:
  {
    name: dire wolf,
    count: 2 + 2 * (upcast >= 2) + 2 * (upcast >= 4) + 2 * (upcast >= 6),
    status: conjured,
  }

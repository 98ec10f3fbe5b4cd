name: conjure woodland beings
spell: 4
concentration: true
summon: { name: satyr, count: 4 + 4 * (upcast >= 2) + 4 * (upcast >= 4), status: conjured }

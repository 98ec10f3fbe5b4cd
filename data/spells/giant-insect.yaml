name: giant insect
spell: 4
concentration: true
summon: { name: giant spider, count: 3, status: conjured }

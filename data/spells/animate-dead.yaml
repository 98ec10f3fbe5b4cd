name: animate dead
spell: 3
on: fight start
once: true
summon: { name: skeleton, count: 1 + 2 * upcast }

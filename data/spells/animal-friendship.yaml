name: animal friendship
spell: 1
only: target is beast
once: true
targets: 1 + upcast
save: { dc: spell dc, ability: wis }
status: { name: charmed, actions: [{ on: took damage, end: charmed, quiet: true }] }

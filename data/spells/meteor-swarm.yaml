name: meteor swarm
spell: 9
targets: 32
save: { dc: spell dc, ability: dex, half: true }
damage: 20d6 fire + 20d6 bludgeoning

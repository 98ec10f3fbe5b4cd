name: bless
spell: 1
concentration: true
when: ally stands
to: allies
targets: 3 + upcast
status: { name: blessed, turns: 10, attack: 1d4, saves: 1d4 }

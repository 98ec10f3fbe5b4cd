name: faerie fire
spell: 1
concentration: true
when: ally stands
targets: 4
once: true
save: { dc: spell dc, ability: dex }
status: { name: outlined, turns: 10, exposed: true }

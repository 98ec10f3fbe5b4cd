name: web
spell: 2
concentration: true
minFoes: 2
targets: 4
once: true
save: { dc: spell dc, ability: dex }
status: { name: restrained, escape: { dc: spell dc, ability: str } }

name: spare the dying
spell: 0
to: other allies
steady: true

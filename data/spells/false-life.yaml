name: false life
spell: 1
when: temporary = 0
cooldown: 10
temporary: 1d4 + 4 + 5 * upcast

name: evasion
evasion: true
when: blow is dex

name: magic weapons
magical: true
when: weapon

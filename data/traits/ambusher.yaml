name: ambusher
advantage: true
when: target is surprised

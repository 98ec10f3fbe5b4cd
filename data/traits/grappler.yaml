name: grappler
advantage: true
when: target is grappled by me

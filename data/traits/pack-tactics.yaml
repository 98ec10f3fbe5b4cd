name: pack tactics
advantage: true
when: ally stands

name: steadfast
immune: [frightened]
when: ally stands

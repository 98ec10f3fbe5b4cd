name: freedom of movement
immune: [grappled, restrained]

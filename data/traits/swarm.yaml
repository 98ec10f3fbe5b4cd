# Its weaker bite at half health is among its own actions.
name: swarm
noHealing: true

name: wakeful
immune: [asleep]

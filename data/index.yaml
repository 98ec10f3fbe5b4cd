# A shapechanger's plain name is its fighting form.
otherNames:
  deep gnome: deep gnome svirfneblin
  svirfneblin: deep gnome svirfneblin
  diseased giant rat: giant rat diseased
  incubus: succubus incubus
  succubus: succubus incubus
  vampire: vampire vampire form
  werebear: werebear hybrid form
  wereboar: wereboar hybrid form
  wererat: wererat hybrid form
  weretiger: weretiger hybrid form
  werewolf: werewolf hybrid form

# What a fighter may name, though it changes nothing in a fight with no map.
noEffect:
  traits: []
  spells:
    - alarm
    - alter self
    - animal messenger
    - antilife shell
    - arcane eye
    - arcane lock
    - arcanist's magic aura
    - astral projection
    - augury
    - awaken
    - clairvoyance
    - clone
    - commune
    - commune with nature
    - comprehend languages
    - compulsion
    - conjure celestial
    - conjure elemental
    - conjure fey
    - conjure minor elementals
    - contact other plane
    - continual flame
    - control water
    - control weather
    - create food and water
    - create or destroy water
    - creation
    - dancing lights
    - darkness
    - darkvision
    - daylight
    - demiplane
    - detect evil and good
    - detect magic
    - detect poison and disease
    - detect thoughts
    - dimension door
    - disguise self
    - divination
    - dream
    - druidcraft
    - enhance ability
    - enthrall
    - etherealness
    - expeditious retreat
    - fabricate
    - feather fall
    - find familiar
    - find steed
    - find the path
    - find traps
    - floating disk
    - fly
    - fog cloud
    - forbiddance
    - gaseous form
    - geas
    - gentle repose
    - glibness
    - glyph of warding
    - guards and wards
    - guidance
    - gust of wind
    - hallow
    - hallucinatory terrain
    - identify
    - illusory script
    - imprisonment
    - instant summons
    - jump
    - knock
    - legend lore
    - levitate
    - light
    - locate animals or plants
    - locate creature
    - locate object
    - longstrider
    - mage hand
    - magic circle
    - magic jar
    - magic mouth
    - magnificent mansion
    - major image
    - meld into stone
    - mending
    - message
    - minor illusion
    - mirage arcane
    - misty step
    - move earth
    - nondetection
    - pass without trace
    - passwall
    - phantom steed
    - planar ally
    - planar binding
    - plant growth
    - prestidigitation
    - private sanctum
    - programmed illusion
    - project image
    - purify food and drink
    - raise dead
    - reincarnate
    - resurrection
    - rope trick
    - scrying
    - secret chest
    - seeming
    - sending
    - sequester
    - silent image
    - spare the dying
    - speak with animals
    - speak with dead
    - speak with plants
    - spider climb
    - spike growth
    - stone shape
    - symbol
    - telepathic bond
    - teleport
    - teleportation circle
    - thaumaturgy
    - tiny hut
    - tongues
    - transport via plants
    - tree stride
    - true resurrection
    - unseen servant
    - water breathing
    - water walk
    - wind walk
    - word of recall
    - zone of truth

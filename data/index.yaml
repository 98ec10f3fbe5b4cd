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
  spells: []

# The features that a stat block may have by name. `terms` are the stems of the game terms that such a
# text may hold: with any other it is a rule of the author's own, and is read sentence by sentence.
# `needs` is what it must say. One with no definition in traits/ has no effect. `words` finds it under another name, and `unsaid`
# has the figures that its text need not give.
aberrant ground: { terms: dc save str turn }
acid absorption: { terms: acid damag hit instead regai }
ambusher: { terms: advan attac roll round surpr }
angelic weapons: { terms: attac damag dice hits radiant weapo }
antimagic susceptibility: { terms: con dc incap save spell uncon }
assassinate: { terms: advan attac criti hit roll surpr turn }
aversion of fire: { terms: attac damag disad fire roll turn }
barbed hide: { terms: damag dice grapp piercing turns }
berserk: { terms: actio attac damag destr dice hit regai roll turn }
blind senses: { terms: deafe }
blood frenzy: { terms: advan attac hit melee roll }
brave: { terms: advan frigh saves }
brute: { terms: attac damag die hits melee weapo }
change shape: { terms: ac actio attac but cha dex dies hit int legen only polym resis str wis }
charge:
  {
    terms: attac bludgeoning damag dc dice hits only piercing prone save slashing str turn,
    unsaid: { dc: 0 },
  }
confer fire resistance: { terms: damag fire resis }
corrode metal: { terms: bonus damag destr hits roll round weapo }
corrosive form: { terms: acid attac bonus damag destr dice hits melee roll round weapo }
cunning action: { terms: actio }
damage transfer: { terms: damag grapp half only }
dark devotion: { terms: advan charm frigh saves }
duergar resilience: { terms: advan charm paral poison resis saves spell }
earth glide: { terms: stone }
echolocation: { terms: deafe }
elemental demise: { terms: dies fire only }
etherealness: { terms: posse }
evasion: { terms: damag dex half instead only save }
faultless tracker: { terms: summo two }
fear aura: { terms: dc frigh immun incap save turn wis }
fey ancestry: { terms: advan charm saves sleep }
fire absorption: { terms: damag fire hit instead regai }
fire aura: { terms: attac damag dice fire hits melee turns, needs: "touches" }
fire form: { terms: actio attac damag dice fire hits melee turn }
freedom of movement: { terms: grapp restr }
freeze: { terms: cold damag turn }
frightful presence: { terms: dc frigh immun save turns wis, unsaid: { targets: 24 } }
gnome cunning: { terms: advan cha int saves wis }
grappler: { terms: advan attac grapp roll }
harmed by running water: { terms: acid damag turn }
heart sight: { terms: cha dc save }
heartstone: { terms: disea posse }
heated body: { terms: attac damag dice fire hits melee }
heated weapons: { terms: attac damag dice fire hit hits melee weapo }
hellish rejuvenation: { terms: cast dice dies hit kill spell }
hellish weapons: { terms: attac damag dice hit poison weapo }
ignited illumination: { terms: actio }
illusory appearance: { terms: actio but dies illusion }
immutable form: { terms: immun spell }
incorporeal movement: { terms: damag dice force turn }
ink cloud: { terms: recha }
inscrutable: { terms: disad divination immun spell wis }
invisibility: { terms: invis }
legendary resistance:
  {
    terms: instead limit save,
    words: "fails a save, it can choose to succeed",
    unsaid: { uses: 3 },
  }
light sensitivity: { terms: attac disad roll wis }
lightning absorption: { terms: damag hit instead lightning regai }
limited magic immunity: { terms: advan saves spell }
magic resistance:
  { terms: advan saves spell, words: "advantage on (?:its |all )?saves against (?:spells|magic)" }
magic weapons: { terms: attac weapo, words: "attacks (?:are|count as) magical" }
martial advantage: { terms: ally attac damag dice hits incap turn weapo, needs: "all(?:y|ies)" }
misty escape: { terms: destr hit instead paral regai uncon }
mucous cloud: { terms: attac con dc dice disea hits melee only save }
night hag items: { terms: dies disea only posse two }
nightmare haunting: { terms: cast dice dies hit limit maxim sleep spell }
pack tactics:
  {
    terms: advan allie attac incap roll,
    words: "advantage on .{0,60} if .{0,50}all(?:y|ies) is within 5 feet",
  }
parry: { terms: ac attac bonus hit melee miss react roll weapo }
petrifying gaze:
  { terms: con curse dc force incap petri restr save spell surpr turn two, unsaid: { margin: 100 } }
pounce: { terms: actio attac dc hits prone save str turn }
rampage: { terms: actio attac half hit melee, unsaid: { attack: bite } }
reactive heads: { terms: attac only react }
reactive: { terms: react turn }
read thoughts: { terms: advan but cha conce spell wis }
reckless: { terms: advan attac but melee roll turn weapo, needs: "against (?:it|the)" }
reel: { terms: grapp }
reflective carapace: { terms: attac dice ranged roll spell unaff }
regeneration:
  {
    terms: acid bludgeoning cold damag dies fire force hit lightning necrotic only piercing poison psychic radiant regai regen slashing thunder turn turns,
    needs: 'turns?(?:\.|$|, unless it t| if it has at least 1)',
    words: 'regains \d+ hit points at the (?:start|beginning) of',
  }
rejuvenation: { terms: destr dice dies hit only regai spell }
relentless: { terms: damag hit instead recha, needs: "to 1 hit point" }
rock catching: { terms: bludgeoning damag dc dex save }
rust metal: { terms: bonus damag destr hits roll weapo }
sense magic: { terms: but spell }
shadow stealth: { terms: bonus }
shapechanger: { terms: ac actio advan but con damag dex dies immun polym saves str }
shielded mind: { terms: immun }
shriek: { terms: dice turns }
sneak attack:
  { terms: advan ally attac damag dice disad hits incap roll turn weapo, needs: "all(?:y|ies)" }
soul bag: { terms: dies kind only }
spell storing: { terms: but cast spell }
stake to the heart: { terms: destr incap paral piercing weapo }
steadfast: { terms: frigh }
stench: { terms: con dc immun poiso save turn }
sunlight hypersensitivity: { terms: attac damag disad radiant roll turn }
sunlight sensitivity: { terms: attac disad roll wis }
sunlight weakness: { terms: attac disad roll saves }
sure-footed: { terms: advan dex prone saves str }
surprise attack: { terms: attac damag dice hits round surpr }
swarm: { terms: hit regai tempo }
telepathic bond: { terms: charm two }
teleport: { terms: actio attac limit recha three }
trampling charge: { terms: actio attac dc hits prone save str turn }
transparent: { terms: attac surpr }
turn defiance: { terms: advan saves turn }
turn resistance: { terms: advan saves turns }
two heads: { terms: blind charm deafe frigh saves stun stunn uncon }
two-headed: { terms: blind charm deafe frigh saves stun stunn uncon }
unarmed strike: { terms: strik }
uncanny dodge: { terms: attac damag half halve hit hits react }
undead fortitude:
  { terms: bonus con criti damag dc hit instead radiant save, needs: '5 ?(?:\+|plus)' }
vampire weaknesses:
  { terms: acid attac damag destr disad incap paral piercing radiant roll turn weapo }
variable illumination: { terms: actio }
wakeful: { terms: aslee sleep }
water susceptibility: { terms: cold damag }
whirlwind of sand: { terms: actio damag grapp immun petri posse prone restr stun stunn }

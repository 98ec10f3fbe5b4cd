/** The narrator picks one sentence from a list, and fills in the words in braces. */
export const PHRASES = {
  opening: [
    "{hero}, who is blind, is at breakfast in Queen Sophia's Cafeteria, as he is every day, when the army of the German Empire breaks into the city.",
  ],
  resolve: [
    "A noble hero does not flee. He puts down his spoon.",
    "A noble hero does not flee. The porridge will have to wait.",
    "A noble hero does not flee. He folds his napkin and stands.",
  ],
  enemyArrives: [
    "Boots ring on the cobbles.",
    "Someone ahead smells of iron and wet leather.",
    "A buckle clinks, close by.",
    "A voice shouts an order to halt.",
    "Heavy breathing comes round the corner.",
    "A shadow takes the sun off {hero}'s face.",
  ],
  citizenArrives: [
    "Footsteps. To {hero}, they all sound alike.",
    "Someone calls out, but the bells drown the words.",
    "A door opens at the worst possible moment.",
  ],
  heroHits: [
    "{hero} strikes for {damage}.",
    "{hero} swings for {damage}.",
    "{hero} lunges for {damage}.",
    "{hero} hits by ear for {damage}.",
  ],
  foeHits: [
    "{foe} hits for {damage}.",
    "{foe} strikes for {damage}.",
    "{foe} finds a gap for {damage}.",
    "{foe} lands one for {damage}.",
  ],
  heroMisses: ["{hero} misses.", "{hero} swings and misses.", "{hero} hits only air."],
  foeMisses: [
    "{foe} misses.",
    "{foe} attacks and misses.",
    "{hero} hears it coming, and {foe} misses.",
  ],
  heroHarmless: ["{hero} hits, but does no harm.", "{hero}'s blow does no harm."],
  foeHarmless: ["{foe} attacks, but does no harm.", "{foe}'s attack comes to nothing."],
  won: [
    "{hero} wins: {foe} falls.",
    "{hero} wins: {foe} is dead.",
    "{hero} wins: {foe} does not get up.",
  ],
  murdered: ["{hero} wins, and {foe} lies dead. This was no soldier."],
  lost: ["{foe} wins: {hero} falls.", "{foe} wins: {hero} does not get up."],
  stalemate: ["Neither side can finish the fight."],
  escaped: ["{foe} escapes down an alley.", "{foe} ducks, runs and escapes."],
} as const;

export const REASONS: Readonly<Record<string, string>> = {
  victory: "Victory: no enemy is left alive.",
  "hero-dead": "Defeat: {hero} is dead, killed by {foe}.",
  "innocent-killed": "Disgrace: {hero} has killed an innocent citizen, {foe}.",
};

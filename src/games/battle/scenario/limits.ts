/** Each is far above real use, and low enough that one game stays quick. */
export const MOST_FOES = 100_000;
/** In the party, and in one encounter. */
export const MOST_IN_GROUP = 1000;
export const MOST_ACTIONS = 50;
export const MOST_STEPS = 50;
export const MOST_TIMES = 100;
export const MOST_ROUNDS = 100_000;
/** Of each kind, and on one caster's list. */
export const MOST_DEFINITIONS = 1000;
/** The rounds between two checks that a fight which might never end is getting on. */
export const USUAL_PATIENCE = 1000;
export const MOST_BLOWS = 1_000_000;

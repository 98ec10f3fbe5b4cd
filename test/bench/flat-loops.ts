// The yardsticks: two fights written by hand, with no objects, events or tally, and constants
// folded. They keep one sfc32 stream going, and scale a draw without rejecting any.
const state = Int32Array.of(0x9e3779b9, 0x243f6a88, 0x37e15162, 1);

/** From 0 to `count - 1`. */
function below(count) {
  const b = state[1];
  const c = state[2];
  const counter = state[3];
  const draw = (state[0] + b + counter) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = c + (c << 3);
  state[2] = ((c << 21) | (c >>> 11)) + draw;
  state[3] = counter + 1;
  return ((draw >>> 8) * count) >>> 24;
}

/** test/fixtures/cases/duel.yaml. */
export function flatDuels(duels) {
  let victories = 0;
  for (let duel = 0; duel < duels; duel++) {
    let hero = 30;
    let captain = 26;
    for (;;) {
      if (below(20) >= 9 && (captain -= below(8) + 4) <= 0) break;
      if (below(20) >= 11 && (hero -= below(6) + below(6) + 4) <= 0) break;
    }
    if (hero > 0) victories++;
  }
  return victories / duels;
}

// Four heroes, and then five goblins.
const FULL = Int32Array.of(12, 11, 9, 8, 7, 7, 7, 7, 7);
const ARMOR = Int32Array.of(17, 18, 14, 12);
const INITIATIVE = Int32Array.of(1, 0, 3, 2, 2, 2, 2, 2, 2);
const NEEDED = Int32Array.of(10, 11, 10, 10);
const DICE = Int32Array.of(1, 1, 2, 1);
const SIDES = Int32Array.of(8, 8, 6, 10);
const BONUS = Int32Array.of(3, 2, 3, 0);

/** test/fixtures/cases/party-goblins.yaml. */
export function flatAmbushes(fights) {
  const [health, order, standing] = [new Int32Array(9), new Int32Array(9), new Int32Array(4)];
  let victories = 0;
  for (let fight = 0; fight < fights; fight++) {
    // Each entry of the order is a total, then seven bits that break ties, then the fighter.
    for (let who = 0; who < 9; who++) {
      health[who] = FULL[who];
      const entry = ((below(20) + INITIATIVE[who]) << 11) | (below(128) << 4) | who;
      let at = who;
      for (; at > 0 && order[at - 1] < entry; at--) order[at] = order[at - 1];
      order[at] = entry;
    }
    for (let hero = 0; hero < 4; hero++) standing[hero] = hero;
    let heroes = 4;
    // The party always strikes the weakest, so the goblins die in listed order.
    let goblin = 4;
    for (let turn = 0; heroes > 0 && goblin < 9; turn = turn === 8 ? 0 : turn + 1) {
      const who = order[turn] & 15;
      if (health[who] <= 0) continue;
      const roll = below(20) + 1;
      if (who < 4) {
        if (roll < NEEDED[who]) continue;
        let damage = BONUS[who];
        for (let die = DICE[who] << (roll === 20); die > 0; die--) damage += below(SIDES[who]) + 1;
        if ((health[goblin] -= damage) <= 0) goblin++;
      } else {
        const at = below(heroes);
        const hero = standing[at];
        if (roll + 4 < ARMOR[hero]) continue;
        const damage = below(6) + 3 + (roll === 20 ? below(6) + 1 : 0);
        if ((health[hero] -= damage) <= 0) standing[at] = standing[--heroes];
      }
    }
    if (heroes > 0) victories++;
  }
  return victories / fights;
}

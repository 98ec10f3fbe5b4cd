import seedrandom from "seedrandom";

/** The yardstick: test/fixtures/cases/duel.yaml as one hand-written loop on one alea stream. */
export function flatDuels(duels) {
  const alea = seedrandom.alea("flat");
  let victories = 0;
  for (let duel = 0; duel < duels; duel++) {
    let hero = 30;
    let captain = 26;
    for (;;) {
      if (Math.floor(alea() * 20) + 1 + 5 >= 15) captain -= Math.floor(alea() * 8) + 1 + 3;
      if (captain <= 0) break;
      if (Math.floor(alea() * 20) + 1 + 4 >= 16) {
        hero -= Math.floor(alea() * 6) + Math.floor(alea() * 6) + 2 + 2;
      }
      if (hero <= 0) break;
    }
    if (hero > 0) victories++;
  }
  return victories / duels;
}

// Compiled against the packed package, to show that its type declarations work.
import { odds, play, result, type Rulebook, simulate, sweep, tune } from "blind-warrior";
import { battleWith, STANDARD_PARTS } from "blind-warrior/battle";
import { Dice } from "blind-warrior/engine";

export const variant: { name: string } = battleWith("variant", STANDARD_PARTS);
export const dice: typeof Dice = Dice;

export const ending: unknown = (await play({ seed: "7" })).at(-1)?.ending;
export const rate: number = (await simulate({ runs: 100 })).endings.victory.rate;
export const kills: readonly number[] = (await odds({ set: { "hero.health": 50 } })).kills;
export const path: string = (await sweep({ vary: "hero.health=1..2" })).path;
export const pair: readonly unknown[] = (
  await tune({ vary: ["hero.health=1..2", "hero.damage=1,2"], target: "victory=5%" })
).values;

export const coin: Rulebook<{ bias: number }> = {
  name: "coin",
  scenarios: { fair: { about: "Even odds.", scenario: { bias: 0.5 } } },
  prepare: ({ bias }) => ({
    endings: ["heads", "tails"],
    measures: [],
    play: (random) => ({ ending: random.chance(bias) ? "heads" : "tails" }),
  }),
  narrator: () => ({ narrate: (event) => [result(event.type)] }),
};

// @ts-expect-error An option that does not exist.
await play({ sead: "7" });

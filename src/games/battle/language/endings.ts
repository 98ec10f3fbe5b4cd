import type { Period } from "../melee/pool.js";
import type { StatusKind } from "../melee/creature.js";

interface Ending {
  readonly about: string;
  readonly lapses?: StatusKind["lapses"];
  readonly lasts?: Period;
}

/** What may follow a status's `until`. */
export const ENDINGS: Readonly<Record<string, Ending>> = {
  "turn end": {
    about: "The end of this turn, whosever it is",
    lapses: (_, edge) => edge === "end",
  },
  "bearer turn start": {
    about: "The start of the bearer's next turn",
    lapses: ({ bearer }, edge, whose) => edge === "start" && whose === bearer,
  },
  "bearer turn end": {
    about: "The end of the bearer's next turn",
    lapses: ({ bearer, since }, edge, whose) =>
      edge === "end" && whose === bearer && bearer.turns > since.bearer,
  },
  "giver turn start": {
    about: "The start of the giver's next turn",
    lapses: ({ giver }, edge, whose) => edge === "start" && whose === giver,
  },
  "giver turn end": {
    about: "The end of the giver's next turn",
    lapses: ({ giver, since }, edge, whose) =>
      edge === "end" && whose === giver && giver.turns > since.giver,
  },
  rest: { about: "The next rest", lasts: "rest" },
  "long rest": { about: "The next long rest", lasts: "game" },
};

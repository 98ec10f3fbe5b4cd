import { Seed } from "../../../../src/engine/dice/seed.js";
import { Playthrough } from "../../../../src/engine/playthrough.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { fight, scenarioOf } from "../../../support/battle.js";

export const builtIn = (name) => battle.scenarios[name].scenario;

/** One whole run: its events, its lines, and the lines of each event. */
export function telling(scenario, run = 0, rulebook = battle) {
  const [seed, events] = [new Seed("story"), []];
  new Playthrough(rulebook.name, rulebook.prepare(scenario), seed, run).playNow((event) =>
    events.push(event),
  );
  return narrated(events, rulebook.narrator(scenario, seed.words(run)));
}

/** A scenario as a designer writes it, with these dice. */
export function told(written, dice, rulebook = battle) {
  const { events, outcome } = fight(written, dice, rulebook);
  const narrator = rulebook.narrator(scenarioOf(written), new Seed("story").words(0));
  const started = { type: "started", game: rulebook.name };
  return narrated([started, ...events, { type: "game-over", ...outcome }], narrator);
}

function narrated(events, narrator) {
  const each = events.map((event) => narrator.narrate(event));
  const lines = each.flat();
  const texts = lines.map(({ text }) => text);
  const linesOf = (type) => each.filter((_, at) => events[at].type === type);
  const textsOf = (type) => linesOf(type).flatMap((some) => some.map(({ text }) => text));
  const { ending } = events.at(-1);
  return { events, each, lines, texts, text: texts.join("\n"), linesOf, textsOf, ending };
}

export function firstEnding(ending, scenario, rulebook = battle) {
  for (let run = 0; run < 1000; run++) {
    const game = telling(scenario, run, rulebook);
    if (game.ending === ending) return game;
  }
  throw new Error(`No run ends in ${ending}.`);
}

/** Of the lines for a blow, the one that tells the blow itself. */
export const blowIn = (lines) =>
  lines.find(({ kind, text }) => kind === "detail" && !/ uses [\w ]+\.$/.test(text));

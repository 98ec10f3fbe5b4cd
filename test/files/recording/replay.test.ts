import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { REPLAY } from "../../../src/cli/streaming/replay-task.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import { Playthrough } from "../../../src/engine/playthrough.js";
import { EventLog } from "../../../src/files/recording/event-log.js";
import { gamesToReplay } from "../../../src/files/recording/prepare.js";
import { parseRecording } from "../../../src/files/recording/read.js";
import { checkReplayable } from "../../../src/files/recording/replay.js";
import { recordingText } from "../../../src/files/recording/recording.js";
import { GAMES } from "../../../src/games/registry.js";
import { diceGame } from "../../support/dice-game.js";

const FIXTURES = "test/fixtures/recordings";
const fixture = (name) => JSON.parse(readFileSync(join(FIXTURES, name), "utf8"));
const builtIn = async (name) => (await GAMES.get(name).load()).default;
const eventsOf = ({ events }) =>
  events.blocks.flatMap((block) => String(gunzipSync(Buffer.from(block, "base64"))).split("\n"));

/** The file's data, and the events as the game gave them. */
function record(rolls = 3) {
  const [log, played, scenario] = [new EventLog(), [], { rolls }];
  const trace = new Playthrough("dice", diceGame().prepare(scenario), new Seed("s"), 0).playNow(
    (event) => {
      played.push(JSON.stringify(event));
      log.add(event.type, played.at(-1));
    },
  );
  const games = [{ scenario, run: 0, ...trace, events: log.packed() }];
  return {
    file: JSON.parse(recordingText({ version: 2, game: "dice", seed: "s", games })),
    played,
  };
}

async function replay(file, rulebook = diceGame()) {
  const [game] = await gamesToReplay(parseRecording(JSON.stringify(file), "f"), rulebook, "f");
  const shown = [];
  checkReplayable(game, rulebook);
  const reason = REPLAY.run(rulebook, { game, forms: { json: true, lines: true } }, (event) =>
    shown.push(event),
  );
  const story = shown.flatMap(({ lines }) => lines.map(({ text }) => text));
  return { reason, story, events: shown.flatMap(({ json }) => json ?? []) };
}

describe("a recording", () => {
  it("holds its events, compressed, in blocks that any gzip reader opens", async () => {
    const { file, played } = record(30_000);
    expect(file.events.blocks).toHaveLength(2);
    expect(JSON.stringify(file).length).toBeLessThan(played.join().length / 4);
    expect(eventsOf(file).join()).toBe(played.join());
    expect((await replay(file)).events.join()).toBe(played.join());
  });

  it("replays with no complaint under the same rules", async () => {
    const { file, played } = record();
    expect(await replay(file)).toMatchObject({ events: played, reason: undefined });
  });

  it("has its scenario upgraded by the format, which is told the version", async () => {
    const { file } = record();
    const upgrade = ({ times }, version) => ({ rolls: times + version });
    const format = async () => ({ schema: z.object({ rolls: z.int() }), upgrade });
    const old = { ...file, version: 1, events: undefined, scenario: { times: 2 } };
    expect((await replay(old, diceGame({ format }))).events).toHaveLength(5);
  });

  it("of an interrupted game stops where the game did, and says so", async () => {
    const { file, played } = record();
    const { story, events } = await replay({ ...file, interrupted: true, scenario: { rolls: 9 } });
    expect([events, story.at(-1)]).toEqual([played, "The game was interrupted here."]);
  });
});

describe("under later rules, a replay shows what was recorded", () => {
  const fail = (count) => count === 2 && JSON.parse("{");
  const strict = async () => ({ schema: z.object({ rolls: z.int().min(5) }) });

  it.each([
    ["that give another figure", { bonus: 1 }, {}, "event 3 has another face"],
    ["that throw", { before: fail }, {}, "they fail with SyntaxError"],
    ["that refuse its scenario", { format: strict }, {}, "its scenario: rolls must"],
    ["that play a longer game", {}, { scenario: { rolls: 4 } }, "event 5 has another type"],
    ["that play a shorter game", {}, { scenario: { rolls: 2 } }, "event 4 has another type"],
    ["that use the dice differently", {}, { dice: [1, 2, 3, 4] }, "the dice fall differently"],
  ])("%s, and says why", async (_, rules, change, cause) => {
    const { file, played } = record();
    const { events, reason, story } = await replay({ ...file, ...change }, diceGame(rules));
    expect([events, reason]).toEqual([played, expect.stringContaining(cause)]);
    expect(story).toEqual((await replay(file)).story);
  });

  it("and takes added fields and events as no disagreement: only the narrator gets them", async () => {
    const { file, played } = record(1);
    const rules = diceGame({ extra: { by: "Jan" }, before: (_, emit) => emit({ type: "shaken" }) });
    const { events, reason, story } = await replay(file, rules);
    expect([events, reason, story[1]]).toEqual([played, undefined, "shaken"]);
  });

  it("as data, where the narrator cannot tell an event", async () => {
    const rules = { ...diceGame(), narrator: () => ({ narrate: (event) => event.no.such }) };
    expect((await replay(record().file, rules)).story[1]).toMatch(
      /^rolled: {"count":1,"face":\d}$/,
    );
  });
});

describe("replay refuses", () => {
  const block = (text) => ({ types: ["rolled"], blocks: [gzipSync(text).toString("base64")] });

  it.each([
    ["a block that is not gzip", { types: [], blocks: ["AAAA"] }, "block 1 of its events"],
    [
      "a block that unpacks past the limit",
      block(Buffer.alloc(2 ** 24 + 1)),
      "block 1 of its events",
    ],
    ["an event that is not JSON", block("{"), "event 1"],
    ["an event without a type", block("{}"), "event 1"],
  ])("%s", async (_, events, part) => {
    await expect(replay({ ...record().file, events })).rejects.toThrow(
      `f: is damaged: ${part} cannot be read.`,
    );
  });

  const good = fixture("version-1-traitor.json");

  it.each([
    ["a part missing", { seed: undefined }, "is damaged: seed is missing"],
    ["a newer version", { version: 3, answers: "new" }, "from a newer version"],
    ["a broken scenario", { scenario: { countdown: -1 } }, "no longer fits the rules"],
    ["an answer that is not on offer", { answers: [{ value: "fly" }] }, 'answer 1, "fly", is no'],
    [
      "answers left over",
      { answers: [...good.answers, { value: "x" }] },
      "1 of its answers unused",
    ],
    ["answers missing", { answers: [] }, "another ending"],
    ["dice that fell differently", { dice: [1, 2, 3, 4] }, "the dice fall differently"],
  ])("a file without events that has %s", async (_, change, cause) => {
    const refusal = { name: "Refusal", message: expect.stringContaining(cause) };
    await expect(replay({ ...good, ...change }, await builtIn("traitor"))).rejects.toMatchObject(
      refusal,
    );
  });
});

describe("a recording from a release opens whole, and only corrected rules differ from it", () => {
  // In this duel a potion is drunk within reach, where a wound now calls for Concentration.
  const CORRECTED = { "version-2-arena-duel.json": "event 28 has another type" };

  it.each(readdirSync(FIXTURES))("%s", async (name) => {
    const file = fixture(name);
    const { events, reason } = await replay(file, await builtIn(file.game));
    expect(reason).toBe(CORRECTED[name]);
    expect(JSON.parse(events.at(-1))).toMatchObject(file.outcome);
    if (file.version > 1) expect(events).toEqual(eventsOf(file));
  });
});

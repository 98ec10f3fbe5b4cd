import fc from "fast-check";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { findScenario } from "../../src/api/find-scenario.js";
import { valuesIn } from "../../src/api/inputs/range.js";
import { MetricReader } from "../../src/api/inputs/metrics.js";
import { autoplay } from "../../src/engine/autoplay.js";
import { Dice } from "../../src/engine/dice/dice.js";
import { Refusal } from "../../src/engine/refusal.js";
import { Seed } from "../../src/engine/dice/seed.js";
import { gamesToReplay } from "../../src/files/recording/prepare.js";
import { parseRecording } from "../../src/files/recording/read.js";
import { replayGame } from "../../src/files/recording/replay.js";
import { formatOf } from "../../src/files/scenario/format-of.js";
import { readEntryList } from "../../src/files/scenario/lists/entry-list.js";
import { EntryReader } from "../../src/files/scenario/lists/entry-reader.js";
import { commentedYaml } from "../../src/files/scenario/to-yaml.js";
import { GAMES } from "../../src/games/registry.js";
import {
  attack,
  breath,
  monster,
  MONSTERS,
  RECHARGE,
} from "../games/battle/bestiary/stat-blocks.js";
import { folderWith } from "../support/command.js";
import { damaged, fuzzing, soup, WORDS } from "../support/fuzz.js";

const SEED = new Seed("fuzz");
const rulebooks = await Promise.all(
  [...GAMES.values()].map(async ({ load }) => (await load()).default),
);

/** Each input gives a result or a Refusal, and both happen. */
async function survives(inputs, runs, read) {
  const seen = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      seen.add("result");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/\w/);
      seen.add("refusal");
    }
  });
  await fc.assert(property, fuzzing(runs));
  expect([...seen].sort()).toEqual(["refusal", "result"]);
}

/** What the format accepts, the rules must be able to play. */
async function play(rulebook, request) {
  const setup = rulebook.prepare(await findScenario(rulebook, { ...request, warn: () => {} }));
  expect(setup.endings).toContain(autoplay(setup, SEED, 0, () => {}).ending);
}

function fileOf(name, content) {
  const path = join(FOLDER, name);
  writeFileSync(path, content);
  return path;
}
const FOLDER = folderWith();

const FILES = {
  "a-duel.csv":
    "side,name,count,health,damage\nhero,Ziska,,30,1d8\nenemy,Guard,2,12,1d6\ncitizen,Baker,,9,\n",
  "a-party.csv": `Side,Name,Qty,HP,Damage,Resist,Saves,Encounter,Rest,Notes
player,Ann,,30,1d8 fire,,Dex +2,,,"one,\ntwo"
party,Bo,NA,20 (4d8),4 (1d6 + 1),"fire, cold",2,,,
monster,Orc,2,15,2..5,,,Gate,5,
`,
  "a-table.md": "|side|name|hp|damage|\n|-|-|-|-|\n|hero|**Ann**|30|1d8|\n|enemy|Orc|15|1d6|\n",
  "a-commented.json": `{ // A duel
"hero": {"hp": 30, /* fit */ "damage": 7}, "enemies": [{"name": "Orc", "hp": 15, "damage": "1d6"},]}`,
  "a-party.yaml": `party: [{ name: Ann, hp: 30, damage: !dice 1d8, actions: [{ name: mend, heal: 5, uses: 1 }] }]
encounters: [{ name: Gate, enemies: [{ name: Orc, hp: 15, damage: 1d6, saves: { dex: 1 } }] }]
expect: { victory: 50%.. }`,
};

const LISTS = {
  "a-list.csv": 'name,hp,notes\nOrc,15 (2d8),"big,\nslow"\nRat,2,\n',
  "a-list.md": "|name|hp|\n|-|-|\n|Orc|15|\n|Rat|2|\n",
  "a-list.json": '{"results": [{"name": "Orc", "hp": 15}, // Small\n{"name": "Rat", "hp": 2}]}',
  "a-list.yaml": "- &orc { name: Orc, hp: 15 }\n- <<: *orc\n  name: Rat\n",
};

/** Each gets a file of its own, so that none is served from a cache. */
let bestiaries = 0;

const BESTIARIES = {
  "a-bestiary.csv":
    'Name,AC,HP,Damage,Resistances,Spells\nBog Imp,13,9 (2d8),1d6 fire,"cold; acid",YES\nMoss Ox,9,30,N/A,,\nKiln Newt,9,5,2,,\n',
  "a-bestiary.yaml": `- { name: Bog Imp, hp: 9, actions: [{ name: nip, damage: 1d6, uses: 2 }] }
- { name: Moss Ox, hp: 30, damage: 2d4 }
- { name: Kiln Newt, hp: 5, damage: 2, leftOut: [Embers] }`,
  "a-bestiary.json": JSON.stringify(MONSTERS),
};

const WITH_ENTRIES = {
  partial: true,
  party: ["bog imp"],
  encounters: [{ enemies: ["2 moss ox", { from: "kiln newt", health: 3 }] }],
};

const READER = new EntryReader(
  z.strictObject({ name: z.string(), health: z.int().meta({ aliases: ["hp"] }) }),
);

function readEntries(path) {
  const { entries } = readEntryList(path, (title) => READER.keyFor(title) !== undefined);
  for (const entry of entries) expect(READER.validated(entry.source()).data).toHaveProperty("name");
}

function pathsIn(data, above = []) {
  const nameOf = ([key, value]) =>
    Array.isArray(data) ? (value?.name ?? value?.weapon ?? key) : key;
  const entries = typeof data === "object" && data ? Object.entries(data).slice(0, 8) : [];
  return entries.flatMap((entry) => [
    [...above, nameOf(entry)],
    ...pathsIn(entry[1], [...above, nameOf(entry)]),
  ]);
}

describe("generated input gives a result or a refusal", () => {
  it("as dice", () =>
    survives(soup(..."0123456789dDkhl+- ", "d6", "kh1", "999999999"), 1000, (text) => {
      expect(Number.isSafeInteger(Dice.parse(text).roll(SEED.dice(0)))).toBe(true);
    }));

  it("as a range", () =>
    survives(soup(..."0159.:,%- ", "..", "..", "1e9", "99999999999"), 1000, (text) => {
      expect(valuesIn(text, "here").length).toBeLessThanOrEqual(10_000);
    }));

  it("as an expected rate", () =>
    survives(soup(..."059.%=", "..", "10..", "90%"), 1000, (text) => {
      const [{ least, most }] = new MetricReader({ endings: ["won"], measures: [] }).expectations([
        `won=${text}`,
      ]);
      expect(Math.max(0, least)).toBeLessThanOrEqual(Math.min(most, 1));
    }));

  it.each(Object.entries(FILES))("as %s", (name, sample) =>
    survives(damaged(sample), 150, (text) => play(rulebooks[0], { scenario: fileOf(name, text) })),
  );

  it.each(Object.entries(LISTS))("as %s", (name, sample) =>
    survives(damaged(sample), 150, (text) => readEntries(fileOf(name, text))),
  );

  it.each(Object.entries(LISTS))("as a bestiary in %s", (name, sample) =>
    survives(damaged(sample), 60, (text) => {
      const scenario = {
        bestiary: fileOf(`${++bestiaries}${name}`, text),
        hero: { hp: 9, damage: 5 },
      };
      const enemies = [{ from: "Orc", damage: 1 }];
      return play(rulebooks[0], { scenario: { ...scenario, enemies } });
    }),
  );

  it.each(Object.entries(BESTIARIES))("as %s", (name, sample) =>
    survives(damaged(sample), 150, (text) =>
      play(rulebooks[0], { scenario: WITH_ENTRIES, bestiary: [fileOf(name, text)] }),
    ),
  );

  it("as the text of a monster's action", () => {
    const hit =
      "5 (1d6 + 2) cold damage, and the target must succeed on a DC 12 Constitution saving throw or take 3 (1d6) poison damage and become poisoned for 1 minute.";
    const scenario = { party: ["beast"], encounters: [{ enemies: ["beast"] }] };
    return survives(
      fc.tuple(
        fc.oneof(damaged(hit), damaged(hit.replace("1d6", "900d6"))),
        damaged(breath("a 15-foot cone")),
      ),
      200,
      ([nip, desc]) => {
        const actions = [attack("Nip", 4, nip), { name: "Embers", desc, usage: RECHARGE }];
        const file = fileOf("beast.json", JSON.stringify([monster("Beast", { actions })]));
        return play(rulebooks[0], { scenario, bestiary: [file] });
      },
    );
  });

  it("as a scenario that names entries", () => {
    fileOf("5e.json", BESTIARIES["a-bestiary.json"]);
    const sample = `bestiary: [{ file: 5e.json, columns: { health: hp } }]
party: [bog imp]
encounters: [{ enemies: [2 moss ox, { from: kiln newt, damage: 3 }] }]`;
    return survives(damaged(sample), 200, (text) =>
      play(rulebooks[0], { scenario: fileOf("b.yaml", text) }),
    );
  });

  it("as a short path", () => {
    const scenario = fileOf("party.yaml", FILES["a-party.yaml"]);
    const steps = [
      "Ann",
      "mend",
      "Gate",
      "Orc",
      "#1",
      "#0",
      "enemies",
      "health",
      "uses",
      "saves",
      "",
    ];
    const path = fc.array(fc.constantFrom(...steps, "__proto__"), { minLength: 1, maxLength: 3 });
    return survives(fc.tuple(path, WORDS), 600, ([words, value]) =>
      play(rulebooks[0], { scenario, set: [`${words.join(".")}=${value}`] }),
    );
  });

  it("as the bytes of a file", () => {
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.constant(readFileSync("test/fixtures/cases/duel.yaml")),
    );
    const files = fc.tuple(fc.constantFrom("a.yaml", "a.csv"), bytes);
    return survives(files, 200, (file) => play(rulebooks[0], { scenario: fileOf(...file) }));
  });

  describe.each(rulebooks.map((rulebook) => [rulebook.name, rulebook]))(
    "for %s",
    (name, rulebook) => {
      const [scenario, builtIn] = Object.entries(rulebook.scenarios).at(-1);

      it("as a YAML scenario", async () => {
        const text = commentedYaml(builtIn, await formatOf(rulebook));
        await survives(damaged(text), 60, (file) =>
          play(rulebook, { scenario: fileOf("a.yaml", file) }),
        );
      });

      it("as --set", () => {
        const path = fc.tuple(
          fc.constantFrom(...pathsIn(builtIn.scenario)),
          fc.constantFrom([], [], [], ["x"], ["__proto__"]),
        );
        const set = fc
          .tuple(path, WORDS)
          .map(([steps, value]) => [`${steps.flat().join(".")}=${value}`]);
        return survives(set, 100, (assignments) => play(rulebook, { scenario, set: assignments }));
      });

      it.each([1, 2])("as a recording of version %i", (version) => {
        const file = readdirSync("test/fixtures/recordings").find((other) =>
          other.includes(`${version}-${name}`),
        );
        const text = readFileSync(join("test/fixtures/recordings", file), "utf8");
        return survives(
          fc.oneof(damaged(text), damaged(text), fc.constant(text)),
          40,
          async (input) => {
            for (const game of await gamesToReplay(parseRecording(input, file), rulebook, file))
              replayGame(game, rulebook, () => {});
          },
        );
      });
    },
  );
});

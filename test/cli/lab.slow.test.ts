import { parse } from "csv-parse/sync";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import {
  casePath,
  documentOf,
  eventsIn,
  finish,
  folderWith,
  launch,
  MAIN,
  run,
  start,
} from "../support/command.js";

const GUARDS = ["--scenario", casePath("guards")];
const GUARDS_VICTORY = 0.720043774599;
const words = (text) => text.split(" ").flatMap((word) => (word === "GUARDS" ? GUARDS : word));

describe("simulate", () => {
  it("lists every ending with a count, an interval and a first example", async () => {
    const found = await documentOf(words("simulate GUARDS --seed 1"));
    expect(found).toMatchObject({ game: "battle", seed: "1", runs: 10_000 });
    expect(Math.abs(found.endings.victory.rate - GUARDS_VICTORY)).toBeLessThan(0.015);
    expect(found.endings["innocent-killed"]).toEqual({
      count: 0,
      rate: 0,
      low: 0,
      high: expect.closeTo(0.000384, 6),
      exampleRun: null,
    });
    expect(found.measures.kills.histogram[6]).toBe(found.endings.victory.count);
    expect(found.measures.lastFoe).toMatchObject({ mean: null, histogram: { Guard: 10_000 } });
  });

  it("plays as run N the game that --run N shows", async () => {
    const { endings, measures } = await documentOf(
      "simulate --scenario market-day --seed n --runs 6",
    );
    const games = [0, 1, 2, 3, 4, 5].map((n) =>
      run(`--scenario market-day --seed n --run ${n} --json`),
    );
    const shown = (await Promise.all(games)).map(({ stdout }) => eventsIn(stdout).at(-1));
    for (const [name, { count, exampleRun }] of Object.entries(endings)) {
      expect(count).toBe(shown.filter(({ ending }) => ending === name).length);
      expect(exampleRun ?? -1).toBe(shown.findIndex(({ ending }) => ending === name));
    }
    expect(measures.healthLeft.mean).toBeCloseTo(
      shown.reduce((sum, game) => sum + game.healthLeft, 0) / 6,
    );
  });

  it.skipIf(process.platform === "win32")(
    "prints commands that a shell can run as they are",
    async () => {
      const { stdout } = await run([
        "simulate",
        "--seed",
        "it's $HOME",
        "--set",
        "enemies.Pikeman Otto.health=9",
      ]);
      const [, command] = /^hero-dead:\n {2}blind-warrior (.*)$/m.exec(stdout);
      const shown = await finish(
        launch("sh", ["-c", `"${process.execPath}" "${MAIN}" ${command} --json`]),
      );
      expect(eventsIn(shown.stdout)[0].seed).toBe("it's $HOME");
      expect(eventsIn(shown.stdout).at(-1).ending).toBe("hero-dead");
    },
  );

  it.each(["--runs 30000", "--precision 0.4%", "trials --runs 3000"])(
    "gives the same bytes for %s on 1, 2 or 3 workers",
    async (job) => {
      const outputs = await Promise.all(
        [1, 2, 3].map((n) => run(`simulate ${job} --seed w --json --workers ${n}`)),
      );
      expect(outputs[0].stdout).toContain("exampleRun");
      expect(new Set(outputs.map(({ stdout }) => stdout)).size).toBe(1);
    },
  );

  it("runs until every interval is as tight as --precision, and not far beyond", async () => {
    const { endings, runs } = await documentOf(words("simulate GUARDS --seed p --precision 0.5%"));
    for (const { low, high } of Object.values(endings))
      expect((high - low) / 2).toBeLessThanOrEqual(0.005);
    expect(runs).toBeLessThan(1.1 * 0.72 * 0.28 * (1.96 / 0.005) ** 2);
  });

  it("takes --runs as a ceiling on --precision, and says when it was reached", async () => {
    const { stdout, stderr } = await run("simulate --precision 0.1% --runs 250 --json");
    expect([JSON.parse(stdout).runs, stderr]).toEqual([
      250,
      expect.stringContaining("--runs was reached"),
    ]);
  });

  it("never shows a bare 0% for what did not happen", async () => {
    const { stdout } = await run(
      words("simulate GUARDS --set hero.health=999 --runs 1000 --plain"),
    );
    expect(stdout).toMatch(/hero-dead: games 0; rate under 0\.38%/);
    expect(stdout).not.toContain("innocent-killed");
  });

  it.each([1, 2])(
    "shows progress, and on Ctrl-C the result so far, with %i workers",
    async (workers) => {
      const running = start(words(`simulate --runs 1e9 --seed c --json --workers ${workers}`));
      await running.until(/% done, about .* left/, "stderr");
      running.child.kill("SIGINT");
      const { status, stdout } = await running.done;
      const { partial, ...soFar } = JSON.parse(stdout);
      expect([status, partial]).toEqual([130, true]);
      expect(await documentOf(`simulate --runs ${soFar.runs} --seed c`)).toEqual(soFar);
    },
  );
});

describe("--expect", () => {
  it.each([
    ["odds GUARDS --expect victory=70..75%", 0],
    ["odds GUARDS --expect victory=75%..85%", 1],
    ["odds GUARDS --expect victory=70..75% --expect hero-dead=0..1%", 1],
    ["odds GUARDS --expect innocent-killed=0..0%", 0],
    ["simulate GUARDS --seed 1 --expect victory=70..75%", 0],
    ["simulate GUARDS --seed 1 --expect victory=75..85%", 1],
    ["sweep GUARDS --vary Guard.health=11,12 --expect victory=70%..", 0],
    ["sweep GUARDS --vary Guard.health=11,12 --expect victory=75%..", 1],
    ["odds GUARDS --expect victory=70%.. --expect kills=5..6", 0],
    ["simulate GUARDS --seed 1 --expect healthLeft=..8", 1],
  ])("%s exits %i, and still prints", async (command, status) => {
    expect(await run(words(command))).toMatchObject({
      status,
      stdout: expect.stringContaining("victory"),
    });
  });
});

describe("odds", () => {
  it("applies Ziska's caps only to a file that asks for them", async () => {
    const cwd = folderWith({
      "a.yaml": `hero: { hp: 12, ac: 18, attack: 5, damage: 1d8+3 }
enemies: [{ name: Goblin, count: 2, hp: 7, ac: 15, attack: 4, damage: 1d6+2 }]`,
    });
    const { stdout } = await run("odds --scenario a.yaml --plain", { cwd });
    expect(stdout).toMatch(/^Rules: no caps.*one at a time[^]*82\.2%/m);
    const capped = await run("odds --scenario a.yaml --plain --set rules.preset=ziska", { cwd });
    expect(capped.stdout).toMatch(/^Rules: .*39%.*59%[^]*14\.5%/m);
  });

  it("points to simulate for a scenario that is too large", async () => {
    const { status, stderr } = await run("odds --set hero.health=1e9");
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("blind-warrior simulate --set hero.health=1e9"),
    ]);
  });
});

describe("sweep", () => {
  it("is exact where a solver can, and goes on past an invalid value", async () => {
    const { method, path, rows } = await documentOf(
      words("sweep GUARDS --vary enemies.Guard.health=0..12:11"),
    );
    expect([method, path, rows.map(({ value }) => value)]).toEqual([
      "exact",
      "enemies.Guard.health",
      [0, 11, 12],
    ]);
    expect(rows[0].error).toContain("at least 1");
    expect(rows[1].endings.victory.rate).toBeCloseTo(0.803, 3);
    expect(rows[2].endings.victory).toEqual({
      rate: GUARDS_VICTORY,
      low: GUARDS_VICTORY,
      high: GUARDS_VICTORY,
    });
  });

  it("warns of a path that changes nothing, and fails when no value is valid", async () => {
    expect(await run(words("sweep GUARDS --vary hero.weapon=axe,bow"))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("hero.weapon changes nothing"),
    });
    expect((await run("sweep --vary hero.health=-2..0")).status).toBe(2);
  });

  it("keeps the sign of percentages", async () => {
    const { rows } = await documentOf("sweep --vary rules.citizenEscape=0%..1%:0.5%");
    expect(rows.map(({ value }) => value)).toEqual(["0%", "0.5%", "1%"]);
  });

  it("otherwise simulates each value on the same runs", async () => {
    const swept = await documentOf(
      "sweep trials --vary health=2,3 --seed s --runs 500 --workers 2",
    );
    const alone = await documentOf("simulate trials --seed s --runs 500");
    expect(swept).toMatchObject({ method: "simulated", seed: "s", runs: 500 });
    expect(alone.endings).toMatchObject(swept.rows[1].endings);
  });

  it("simulates every row when one is beyond the solver", async () => {
    expect((await documentOf("sweep --vary hero.health=100,1e9 --runs 100")).method).toBe(
      "simulated",
    );
  });
});

describe("tune", () => {
  it("finds that guards of 11 health give 80%", async () => {
    const tuned = await documentOf(
      words("tune GUARDS --vary enemies.Guard.health=1..40 --target victory=80%"),
    );
    expect(tuned).toMatchObject({ method: "exact", value: 11, rate: expect.closeTo(0.803, 3) });
  });

  it("finds a dip that bisection would miss", async () => {
    // 39% of 5 is 1, so that guard takes five blows; guards of 4 and 6 take four and three.
    const cwd = folderWith({
      "a.yaml": "hero: { health: 4, damage: 9 }\nenemies: [{ name: G, health: 9, damage: 1 }]",
    });
    const tuned = await documentOf(
      "tune --scenario a.yaml --set rules.preset=ziska --vary enemies.G.health=3..30 --target victory=0%",
      { cwd },
    );
    expect(tuned).toMatchObject({ value: 5, rate: 0 });
  });

  it("shows the endings beside a mean, and the closest of some names", async () => {
    const { stdout } = await run("tune --vary rules.firstStrike=* --target kills=1 --plain");
    expect(stdout).toMatch(
      /The values closest to 1\n.*mean kills .*victory [^]*\nEndings: victory/,
    );
  });

  it("still prints its best, and exits 1, when nothing comes near", async () => {
    const { status, stdout } = await run("tune --vary hero.health=90..100 --target victory=80%");
    expect(status).toBe(1);
    expect(stdout).toMatch(/No value in the range comes within 5 points of 80%.*hero\.health=100/s);
  });
});

describe("compare", () => {
  it("finds that a scenario differs from itself by exactly 0", async () => {
    const { endings } = await documentOf("compare market-day market-day");
    for (const found of Object.values(endings))
      expect(found).toMatchObject({ difference: 0, low: 0, high: 0 });
  });

  it("gives b minus a, more tightly than two separate runs could", async () => {
    const cwd = folderWith({
      "b.yaml": readFileSync(casePath("guards"), "utf8").replace("health: 12", "health: 11"),
    });
    const { victory } = (
      await documentOf(["compare", "battle", casePath("guards"), "b.yaml", "--seed", "1"], { cwd })
    ).endings;
    expect(victory.difference).toBeCloseTo(victory.b - victory.a, 12);
    expect(Math.abs(victory.difference - (0.803 - 0.72))).toBeLessThan(0.015);
    expect(victory.high - victory.low).toBeLessThan(
      2 * 1.96 * Math.sqrt((0.72 * 0.28 + 0.8 * 0.2) / 1e4),
    );
  });

  it("applies --set to both, and calls noise too close to tell", async () => {
    const { stdout } = await run(
      "compare breakfast market-day --set rules.citizenEscape=100% --runs 500 --seed 1",
    );
    expect(stdout).toContain("innocent-killed: too close to tell.");
  });
});

describe("check", () => {
  const guards = readFileSync(casePath("guards"), "utf8");
  const FILES = {
    "good.yaml": `${guards}expect: { victory: 70..75%, kills: 5.. }`,
    "missed.yaml": `${guards}expect: { healthLeft: ..3 }`,
    "bad.yaml": "hero: { helth: 3 }",
  };

  it.each([
    ["good.yaml", 0, /^$/],
    ["good.yaml missed.yaml", 1, /missed.yaml, line 6: expect healthLeft=..3 is missed/],
    ["battle .", 2, /bad.yaml, line 1/],
  ])("of %s exits %i, and still prints", async (files, status, complaint) => {
    expect(await run(`check ${files}`, { cwd: folderWith(FILES) })).toEqual({
      status,
      stdout: expect.stringContaining("good.yaml"),
      stderr: expect.stringMatching(complaint),
    });
  });
});

describe("Ctrl-C", () => {
  const FILES = {
    "endless.yaml":
      "hero: { health: 1e9, damage: 1 }\nenemies: [{ name: W, health: 1e9, damage: 1 }]",
  };

  it("ends a game that would take minutes", async () => {
    const running = start(words("simulate --scenario endless.yaml"), { cwd: folderWith(FILES) });
    await sleep(2000);
    running.child.kill("SIGINT");
    expect((await running.done).stdout).toBe("");
  });

  it("marks the sheet as partial", async () => {
    const cwd = folderWith();
    const running = start(words("simulate --runs 1e9 --csv out.csv"), { cwd });
    await running.until(/% done/, "stderr");
    running.child.kill("SIGINT");
    await running.done;
    const [row] = parse(readFileSync(join(cwd, "out.csv")), { bom: true, columns: true });
    expect(row.partial).toBe("yes");
  });
});

describe("--csv", () => {
  const sheetOf = async (command, files) => {
    const cwd = folderWith(files);
    await run(`${command} --csv out.csv`, { cwd });
    return parse(readFileSync(join(cwd, "out.csv")), { bom: true, columns: true });
  };

  it("keeps a name that looks like a formula as text", async () => {
    const files = {
      "a.yaml": 'hero: { health: 9, damage: 9 }\nenemies: [{ name: "=1+1", health: 9, damage: 1 }]',
    };
    const rows = await sheetOf("simulate --scenario a.yaml --runs 10", files);
    expect(rows.find(({ measure }) => measure === "lastFoe")).toMatchObject({
      value: "'=1+1",
      count: "10",
    });
  });

  it("keeps a negative number a number", async () => {
    const rows = await sheetOf("compare breakfast market-day --runs 500");
    expect(Number(rows.find(({ ending }) => ending === "innocent-killed").difference)).toBeLessThan(
      0,
    );
  });

  it.each([
    ["odds --scenario last-stand", { measure: "ending", value: "innocent-killed", chance: "0" }],
    [
      "sweep --vary hero.health=0,9",
      { "hero.health": "0", victory: "", error: expect.stringContaining("at least 1") },
    ],
    ["tune --vary hero.health=9,99 --target victory=3%", { "hero.health": "99", best: "yes" }],
  ])("is written by %s", async (command, row) => {
    expect(await sheetOf(command)).toContainEqual(expect.objectContaining(row));
  });
});

it("`compare --party --against` plays that fight alone, without the default scenario", async () => {
  const fight = "--party fighter1 --against wolf --seed 1 --runs 50";
  const { endings } = await documentOf(`compare ${fight} --with Wolf.count=2`);
  expect(endings.victory.a).toBe((await documentOf(`simulate ${fight}`)).endings.victory.rate);
  expect(endings["innocent-killed"]).toMatchObject({ a: 0, b: 0 });
});

describe("an output path", () => {
  it.each([
    "odds --html",
    "--record",
    ...["odds", "simulate", "explain", "compare breakfast market-day", "check a.yaml"]
      .concat("sweep --vary hero.health=9,10", "sensitivity --scenario a.yaml")
      .concat("suggest --scenario a.yaml --where type=ooze")
      .map((command) => `${command} --runs 9 --csv`),
  ])("after `%s` may be its own earlier result", async (command) => {
    const cwd = folderWith({ "a.yaml": readFileSync(casePath("duel")) });
    await run(`${command} out`, { cwd });
    expect(existsSync(join(cwd, "out"))).toBe(true);
    expect((await run(`${command} out`, { cwd })).status).toBe(0);
  });

  it.each(["odds --csv", "simulate --html", "--record"])(
    "after `%s` may be a user's file only with --force",
    async (command) => {
      const roster = "side,name,health,damage\nhero,Z,9,1\nenemy,G,9,1\n";
      const cwd = folderWith({ "roster.csv": roster });
      expect((await run(`${command} roster.csv`, { cwd })).stderr).toContain(
        "would be overwritten",
      );
      expect(readFileSync(join(cwd, "roster.csv"), "utf8")).toBe(roster);
      expect((await run(`${command} roster.csv --force`, { cwd })).status).toBe(0);
    },
  );

  it("is never the party that `suggest` was given, even with --force", async () => {
    const cwd = folderWith({ "party.yaml": "party: [fighter 1]\n" });
    const refused = await run("suggest --party party.yaml --csv party.yaml --force", { cwd });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("party.yaml") });
    expect(readFileSync(join(cwd, "party.yaml"), "utf8")).toBe("party: [fighter 1]\n");
  });

  it.each(["--csv no/such.csv", "--html .", "--csv a.yaml", "--csv same --html same"])(
    "%s is refused before the work",
    async (output) => {
      const cwd = folderWith({ "a.yaml": readFileSync(casePath("duel")) });
      expect(await run(`simulate --scenario a.yaml --runs 1e9 ${output}`, { cwd })).toMatchObject({
        status: 2,
        stdout: "",
      });
      expect(readFileSync(join(cwd, "a.yaml"))).toEqual(readFileSync(casePath("duel")));
      expect(existsSync(join(cwd, "same"))).toBe(false);
    },
  );
});

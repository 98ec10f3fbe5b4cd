import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { fileNames, pathOf, saveZiska, useFreshHome } from "./home.js";
import { type Hero, quest, ziska } from "./quest.js";

const SCRIPT = fileURLToPath(new URL("other-process.ts", import.meta.url));
const children: ChildProcess[] = [];

interface Other {
  readonly child: ChildProcess;
  readonly said: string[];
  /** Starts the job, and waits for its first word. */
  go(): Promise<unknown>;
}

async function other(job: string): Promise<Other> {
  const child = spawn(process.execPath, ["--import", "tsx", SCRIPT, job]);
  children.push(child);
  const said: string[] = [];
  const lines = createInterface(child.stdout).on("line", (line) => said.push(line));
  await once(lines, "line");
  return { child, said, go: () => (child.stdin.write("\n"), once(lines, "line")) };
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.kill("SIGKILL")) await once(child, "close");
}

const lockName = (): string => fileNames().find((name) => name.endsWith(".lock"))!;
const ageLock = (): void => fs.utimesSync(pathOf(lockName()), 0, 0);

/** Leaves a lock like one of ours, with one part of its signature changed. */
function leaveLock(part: RegExp, replacement: string): void {
  const save = quest().open("ziska-1");
  const name = lockName().replace(part, replacement);
  save.close();
  fs.mkdirSync(pathOf(name));
}

useFreshHome();
beforeEach(saveZiska);
afterEach(() => Promise.all(children.splice(0).map(kill)));

describe("a save that is open", { timeout: 30_000 }, () => {
  it("does not open again until it is closed", () => {
    const save = quest().open("ziska-1");
    expect(() => quest().open("ziska-1")).toThrow("is open in another game");
    save.close();
    expect(quest().open("ziska-1").data).toEqual(ziska(2));
  });

  it("stays with a holder that is long suspended, and opens at once when that is killed", async () => {
    const { child, go } = await other("hold");
    await go();
    if (process.platform !== "win32") child.kill("SIGSTOP");
    ageLock();
    expect(() => quest().open("ziska-1")).toThrow(`another game (process ${child.pid})`);
    await kill(child);
    expect(quest().open("ziska-1").data).toEqual(ziska(3));
  });

  it("loses nothing when its holder is killed while saving, and the litter is cleared", async () => {
    const { child, go, said } = await other("churn");
    await go();
    await kill(child);
    const save = quest().open("ziska-1");
    expect(save.data.wins).toBeGreaterThanOrEqual(Number(said.at(-1)));
    fs.writeFileSync(pathOf("ziska-1.json.unfinished.123"), "{");
    save.write(ziska(0));
    save.close();
    expect(fileNames()).toEqual(["ziska-1.json", "ziska-1.json.bak"]);
  });

  it("is not written by a holder that has lost its lock", () => {
    const first = quest().open("ziska-1");
    fs.rmdirSync(pathOf(lockName()));
    quest().open("ziska-1").write(ziska(9));
    expect(() => first.write(ziska(3))).toThrow("no longer holds its lock");
    expect(quest().list()).toMatchObject([{ data: ziska(9) }]);
  });
});

describe("a lock", () => {
  it.runIf(process.platform === "linux")("is void once its process number is used again", () => {
    leaveLock(/(?<=json\.\d+)-\d+/, "-1");
    expect(quest().open("ziska-1").data).toEqual(ziska(2));
  });

  it("from another machine holds until its heartbeat stops", () => {
    leaveLock(/\w{8}(?=-\w{8}\.lock)/, "00000000");
    expect(() => quest().open("ziska-1")).toThrow("on another machine");
    ageLock();
    expect(quest().open("ziska-1").data).toEqual(ziska(2));
  });
});

it("two processes that create under one name keep every save", { timeout: 30_000 }, async () => {
  const rivals = await Promise.all([other("create"), other("create")]);
  await Promise.all(rivals.map((rival) => rival.go()));
  const zoes = quest().list().slice(1) as { data: Hero }[];
  const twiceEach = Array.from({ length: 20 }, (_, index) => Math.floor(index / 2));
  expect(zoes.map((zoe) => zoe.data.wins).sort()).toEqual(twiceEach);
});

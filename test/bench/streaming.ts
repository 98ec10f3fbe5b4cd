// Rows for long games: the first line, memory, and the wait after Ctrl-C.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PEAK = `data:text/javascript,import{isMainThread}from'node:worker_threads';
  if(isMainThread)process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

function duelOf(blows, folder) {
  const [scenario, recording] = ["duel.json", "game.json"].map((name) => join(folder, name));
  const enemies = [{ name: "Wall", health: blows / 2, damage: "1" }];
  writeFileSync(scenario, JSON.stringify({ hero: { health: 1e9, damage: "1" }, enemies }));
  const node = ["--max-old-space-size=128", "--import", PEAK];
  const words = ["dist/main.js", "--seed", "1", "--scenario", scenario, "--record", recording];
  return spawn(process.execPath, [...node, ...words]);
}

async function whole(blows, folder) {
  const [start, child] = [performance.now(), duelOf(blows, folder)];
  const ended = Promise.all([once(child.stderr, "data"), once(child, "exit")]);
  await once(child.stdout, "data");
  const firstLine = performance.now() - start;
  child.stdout.resume();
  const [[peak], [status]] = await ended;
  if (status !== 0) throw new Error(String(peak));
  return { firstLine, megabytes: Number(peak) / 1024 };
}

async function interrupted(folder, after) {
  const child = duelOf(2e6, folder);
  await once(child.stdout, "data");
  child.stdout.resume();
  await sleep(after);
  const start = performance.now();
  child.kill("SIGINT");
  await once(child, "exit");
  return performance.now() - start;
}

export async function streamingRows({ report, atMost, scale }) {
  const folder = mkdtempSync(join(tmpdir(), "blind-warrior-"));
  const { firstLine, megabytes } = await whole(1e6 * scale, folder);
  report("First line of a million blows", firstLine, "ms", atMost(1000));
  report("Peak memory of a million blows, told and recorded", megabytes, "MB, with a 128 MB heap");
  report(
    "Ctrl-C in a long recorded game",
    await interrupted(folder, 1000 * scale),
    "ms",
    atMost(1000),
  );
  rmSync(folder, { recursive: true });
}

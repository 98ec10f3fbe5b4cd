import { describe, expect, it, vi } from "vitest";
import { Progress } from "../../src/terminal/progress.js";

/** What is printed in the first seconds of a job. `speedAt` gives its share a second. */
function printed(speedAt, defaultRuns) {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const lines = [];
  const screen = { isLive: () => false, write: (text) => lines.push({ text, at: clock() }) };
  const progress = new Progress(screen, defaultRuns);
  for (let at = 50, share = 0; at <= 8000; at += 50) {
    clock.mockReturnValue(at);
    progress.update((share += speedAt(at) * 0.05));
  }
  clock.mockRestore();
  return lines;
}

describe("long work", () => {
  it("gives no estimate from its slow start", () => {
    const [{ text, at }] = printed((at) => (at < 1200 ? 0.002 : 0.02));
    const seconds = Number(/about (\d+) seconds left/.exec(text)[1]);
    expect(Math.abs(seconds - (51 - at / 1000))).toBeLessThan(5);
  });

  it.each([
    [100, 2000, 4100],
    [5000, 40, 4100],
  ])("of %i seconds by default says so once, with --runs %i, within %i ms", (seconds, runs, ms) => {
    const advice = printed(() => 1 / seconds, 10_000).filter(({ text }) => text.includes("--runs"));
    expect(advice).toEqual([
      { text: expect.stringContaining(`add --runs ${runs}\n`), at: expect.any(Number) },
    ]);
    expect(advice[0].at).toBeLessThanOrEqual(ms);
  });

  it("gives no advice from a start that is a hundred times slower than the rest", () => {
    const lines = printed((at) => (at < 2000 ? 0.0005 : 0.05), 10_000);
    expect(lines.map(({ text }) => text)).toEqual([expect.stringContaining("% done")]);
  });

  it.each([
    ["under a minute", 1 / 50, 10_000],
    ["runs that the user chose", 1 / 400, undefined],
  ])("gives no such advice for %s", (_, speed, defaultRuns) => {
    expect(printed(() => speed, defaultRuns).map(({ text }) => text)).toEqual([
      expect.stringContaining("% done"),
    ]);
  });
});

import { PassThrough } from "node:stream";
import { describe, expect, it, vi } from "vitest";
import { result } from "../../src/engine/narration.js";
import { ConsoleReporter, JsonReporter } from "../../src/terminal/reporter.js";

const lines = (count) => Array.from({ length: count }, (_, at) => result(String(at)));
const turns = async () => {
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
};

/** Nobody reads the stream until it is resumed. */
function reporterWith(pauseAmong = () => 0, mayLinger = false) {
  const [stream, shown, stop] = [
    new PassThrough({ highWaterMark: 100 }),
    [],
    new AbortController(),
  ];
  const show = (some) => some.forEach(({ text }) => shown.push(text) && stream.write(text));
  const reporter = new ConsoleReporter(
    { stream, show },
    { pauseAmong, mayLinger, stop: stop.signal },
    false,
  );
  return { reporter, stream, shown, stop };
}

describe("the reporter", () => {
  it("shows the first line at once, and paces by the whole game's length", async () => {
    const pauseAmong = vi.fn(() => 60_000);
    const { reporter, shown, stop } = reporterWith(pauseAmong);
    reporter.remark(lines(30));
    await reporter.keepUp().then(turns);
    stop.abort();
    expect([shown, pauseAmong.mock.calls]).toEqual([["0"], [[30], [30]]]);
  });

  it.each([
    [true, 3],
    [false, 2],
  ])("gives a lingering line a second pause, if the pace allows: %s", async (mayLinger, pauses) => {
    const pauseAmong = vi.fn(() => 0);
    const { reporter } = reporterWith(pauseAmong, mayLinger);
    reporter.remark([result("Long.", { lingers: true }), result("Short.")]);
    await reporter.drain();
    expect(pauseAmong.mock.calls[0]).toEqual([pauses]);
  });

  it("drops the rest on Ctrl-C, and then shows the last words at once", async () => {
    const { reporter, shown, stop } = reporterWith(() => 60_000);
    reporter.remark(lines(30));
    await reporter.keepUp().then(turns);
    stop.abort();
    await reporter.drain();
    reporter.remark([result("Seed")]);
    await reporter.drain();
    expect(shown).toEqual(["0", "Seed"]);
  });

  it("holds a long game back until a slow reader reads", async () => {
    const { reporter, stream, shown } = reporterWith();
    const hasRoom = vi.fn();
    reporter.remark(lines(21_000));
    const waiting = reporter.keepUp().then(hasRoom);
    await turns();
    expect([hasRoom.mock.calls.length, shown.length]).toEqual([0, 1000]);
    stream.resume();
    await waiting;
    expect(shown).toHaveLength(21_000);
  });

  it("of JSON waits for a slow reader too, but not past Ctrl-C", async () => {
    const { stream, stop } = reporterWith();
    const [reporter, hasRoom] = [new JsonReporter(stream, stop.signal), vi.fn()];
    reporter.report({ type: "long", json: "1".repeat(500), lines: [] });
    const waiting = reporter.keepUp().then(hasRoom);
    await turns();
    expect(hasRoom).not.toHaveBeenCalled();
    stop.abort();
    await waiting;
  });
});

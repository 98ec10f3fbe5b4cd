import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { documentOf, folderWith } from "../support/command.js";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);

const NAME = "<script>document.title='run'</script><img src=x>";
const SCENARIO = JSON.stringify({
  hero: { health: 20, damage: "1d6" },
  enemies: [{ name: NAME, count: 2, health: 9, damage: "1d6" }],
});

// A clone without Chromium skips these. CI installs it, and may not skip them.
describe.runIf(executablePath || process.env.CI)("an --html page in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  });
  afterAll(() => browser?.close());

  async function open(words) {
    const cwd = folderWith({ "a.json": SCENARIO });
    const found = await documentOf([...words, "--html", "out.html"], { cwd });
    const [page, requests] = [await browser.newPage({ offline: true }), []];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(cwd, "out.html")).href);
    return { page, requests, found };
  }

  it.each([
    ["simulate --scenario a.json --runs 1000", "share of games"],
    ["odds", "chance"],
    ["sweep trials --vary health=1..4 --runs 200", "health"],
    ["sweep --vary hero.health=80..82 --vary rules.firstStrike=*", "rules.firstStrike"],
    ["tune --vary hero.health=80..90 --target victory=2%", "hero.health"],
    ["compare breakfast market-day --runs 200", "B minus A"],
    ["sensitivity --scenario a.json", "change in victory"],
  ])(
    "from `%s` has labelled charts, each with a table, and fetches nothing",
    async (command, axis) => {
      const { page, requests } = await open(command.split(" "));
      const charts = page.locator("svg[aria-label^='Chart of']");
      const withTables = page.locator("section:has(table) svg[aria-label^='Chart of']");
      expect([await withTables.count(), requests.length]).toEqual([await charts.count(), 1]);
      expect(await charts.first().textContent()).toContain(axis);
      expect((await charts.first().boundingBox()).height).toBeGreaterThan(100);
    },
  );

  it("draws the intervals, and gives the same figures as the JSON", async () => {
    const { page, found } = await open(["simulate", "--scenario", "a.json", "--runs", "1000"]);
    const { count, rate } = found.endings.victory;
    const cells = await page
      .getByRole("row", { name: /^victory/ })
      .getByRole("cell")
      .allTextContents();
    expect(cells.slice(0, 2)).toEqual([`${count}`, `${(rate * 100).toFixed(1)}%`]);
    expect(
      await page.locator("[aria-description='95% intervals']").first().locator("line").count(),
    ).toBe(2);
  });

  it("shows the rules, the cast and the command that makes it again", async () => {
    const { page, found } = await open(["simulate", "--scenario", "a.json", "--runs", "10"]);
    expect(await page.getByText(/^Rules: no caps/).count()).toBe(1);
    expect(await page.locator(".played tbody tr").count()).toBe(2);
    expect(await page.locator("pre").last().textContent()).toBe(
      `blind-warrior simulate --scenario a.json --runs 10 --html out.html --json --seed ${found.seed}`,
    );
  });

  it("keeps a name like <script> as text", async () => {
    const { page } = await open([
      "simulate",
      "--scenario",
      "a.json",
      "--set",
      `hero.name=${NAME}`,
      "--seed",
      NAME,
    ]);
    expect(await page.locator("script, img").count()).toBe(0);
    // The last foe, and both fighters of the cast.
    expect(await page.getByRole("rowheader", { name: NAME }).count()).toBe(3);
    expect(await page.title()).toContain(NAME);
  });
});

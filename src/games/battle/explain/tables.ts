import type { FigureColumn, FigureRow, FigureTable } from "../../../engine/explanation.js";
import type { BattleFigures, EncounterFigures, FighterFigures, Stock } from "./figures.js";

type TableLayout = Omit<FigureTable, "rows">;

const share = (key: string, title = key): FigureColumn => ({ key, title, kind: "share" });
const mean = (key: string, title = key): FigureColumn => ({ key, title, kind: "mean" });

const FIGHTER = { key: "name", title: "fighter" };
const COUNT = { key: "count", title: "count" };
const DEALT = mean("dealt", "deals");
const TAKEN = mean("taken", "takes");
const HEALED = mean("healed", "heals");
const FELL = share("fell", "ends at 0");
const DROPPED = share("dropped", "drops");

// The charted column comes last, because a terminal draws its bars after each row.

const ENCOUNTERS: TableLayout = {
  title: "Encounters",
  note: "Reached and lost here are shares of all games. Rounds and the party's health are averages for one fight, before any rest.",
  columns: [
    { key: "name", title: "encounter" },
    share("reached"),
    mean("rounds"),
    mean("healthAfter", "health after"),
    share("lostHere", "lost here"),
  ],
  charted: "lostHere",
};

const DAY: TableLayout = {
  title: "Each fight of the day",
  note: "As the party comes to it, worn by the fights before.",
  columns: [
    { key: "name", title: "encounter" },
    { key: "difficulty", title: "label" },
    { key: "book", title: "book" },
    share("anyDown", "someone drops"),
  ],
};

const PARTY: TableLayout = {
  title: "Party",
  note: "Deals, takes and heals are health in an average game, for all of a count together. Drops is each one's chance of ever reaching 0.",
  columns: [FIGHTER, COUNT, DEALT, TAKEN, HEALED, FELL, DROPPED],
  charted: DROPPED.key,
};

const FOES: TableLayout = {
  title: "Foes",
  columns: [FIGHTER, COUNT, DROPPED, TAKEN, HEALED, DEALT],
  charted: DEALT.key,
  isDetail: true,
};

const ACTIONS: TableLayout = {
  title: "Actions",
  note: "The plain attack is not listed.",
  columns: [
    FIGHTER,
    { key: "action", title: "action" },
    mean("uses", "uses a game"),
    mean("damage"),
  ],
  isDetail: true,
};

const RARE = { uses: 0.05, damage: 0.5, note: "Nor is what is seldom taken and does little." };

const LEDGER = {
  title: "As each fight starts",
  note: "Averages over the games that reach it. Slots are from the first level up, and a pool that is never drawn on is left out.",
};

export function tablesOf({ fighters, encounters }: BattleFigures): FigureTable[] {
  const tables = [...encounterTables(encounters), ...fighterTables(fighters)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function encounterTables(encounters: readonly EncounterFigures[]): FigureTable[] {
  return [
    { ...ENCOUNTERS, rows: encounters.map(encounterRow) },
    { ...DAY, rows: encounters.flatMap(dayRow) },
    ledgerOf(encounters.map(({ atStart = [] }) => atStart)),
  ];
}

function fighterTables(fighters: readonly FighterFigures[]): FigureTable[] {
  return [
    { ...PARTY, rows: fighters.filter(({ side }) => side === "hero").map(fighterRow) },
    { ...FOES, rows: fighters.filter(({ side }) => side !== "hero").map(fighterRow) },
    actionsOf(fighters.flatMap(actionRows)),
  ];
}

function fighterRow(fighter: FighterFigures): FigureRow {
  const { name, count, dropped, fell, dealt, taken, healed } = fighter;
  return { name, count, dropped, fell, dealt, taken, healed };
}

function encounterRow(encounter: EncounterFigures): FigureRow {
  const { name, reached, lostHere, rounds, healthAfter } = encounter;
  return { name, reached, lostHere, rounds, healthAfter };
}

function dayRow({ name, difficulty, book, anyDown = 0 }: EncounterFigures): FigureRow[] {
  return difficulty ? [{ name, difficulty, book: book?.label ?? null, anyDown }] : [];
}

/** A column for each fight, and a row for each thing that a hero has. */
function ledgerOf(fights: readonly (readonly Stock[])[]): FigureTable {
  const columns = fights.map((_, at) => ({ key: `fight${at + 1}`, title: `fight ${at + 1}` }));
  const dayOf = (hero: number): Holdings[] => fights.map((stocks) => holdingsOf(stocks[hero]));
  const rows = (fights[0] ?? []).flatMap(({ name }, at) => heroRows(name, dayOf(at)));
  return { ...LEDGER, columns: [{ key: "name", title: "hero" }, ...columns], rows };
}

function heroRows(hero: string, fights: readonly Holdings[]): FigureRow[] {
  const isDrawnOn = (thing: string): boolean => new Set(fights.map((had) => had[thing])).size > 1;
  const things = Object.keys(fights[0] ?? {}).filter(
    (thing) => thing === "health" || isDrawnOn(thing),
  );
  return things.map((thing) => {
    const cells = fights.map((had, at) => [`fight${at + 1}`, had[thing] ?? null] as const);
    return { name: `${hero}: ${thing}`, ...Object.fromEntries(cells) };
  });
}

type Holdings = Readonly<Record<string, string>>;

function holdingsOf(stock?: Stock): Holdings {
  if (!stock) return {};
  const holdings = new Map([["health", stock.health.toFixed(0)]]);
  for (const [pool, left] of Object.entries(stock.pools)) {
    const thing = pool.startsWith("slot ") ? "slots" : pool;
    holdings.set(thing, [holdings.get(thing) ?? [], Number(left.toFixed(1))].flat().join("/"));
  }
  return Object.fromEntries(holdings);
}

/** One that is never taken stays, since that may be a mistake in the scenario. */
function actionsOf(all: readonly FigureRow[]): FigureTable {
  const isRare = ({ uses, damage }: FigureRow): boolean =>
    uses !== 0 && Number(uses) < RARE.uses && Number(damage) < RARE.damage;
  const [rows, minorRows] = [all.filter((row) => !isRare(row)), all.filter(isRare)];
  const note = minorRows.length > 0 ? `${ACTIONS.note} ${RARE.note}` : ACTIONS.note;
  return { ...ACTIONS, note, rows, minorRows };
}

function actionRows({ name, actions, damage }: FighterFigures): FigureRow[] {
  const names = [...new Set([...Object.keys(actions), ...Object.keys(damage)])];
  return names.map((action) => ({
    name,
    action,
    uses: actions[action] ?? "",
    damage: damage[action] ?? 0,
  }));
}

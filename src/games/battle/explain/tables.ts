import type { FigureColumn, FigureRow, FigureTable } from "../../../engine/explanation.js";
import type { BattleFigures, FighterFigures } from "./figures.js";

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
};

const ACTIONS: TableLayout = {
  title: "Actions",
  note: "The plain attack is not listed.",
  columns: [FIGHTER, { key: "action", title: "action" }, mean("uses", "uses a game")],
};

export function tablesOf({ fighters, encounters }: BattleFigures): FigureTable[] {
  const tables = [
    { ...ENCOUNTERS, rows: encounters.map((encounter) => ({ ...encounter })) },
    { ...PARTY, rows: fighters.filter(({ side }) => side === "hero").map(fighterRow) },
    { ...FOES, rows: fighters.filter(({ side }) => side !== "hero").map(fighterRow) },
    { ...ACTIONS, rows: fighters.flatMap(actionRows) },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function fighterRow(fighter: FighterFigures): FigureRow {
  const { name, count, dropped, fell, dealt, taken, healed } = fighter;
  return { name, count, dropped, fell, dealt, taken, healed };
}

function actionRows({ name, actions }: FighterFigures): FigureRow[] {
  return Object.entries(actions).map(([action, uses]) => ({ name, action, uses }));
}

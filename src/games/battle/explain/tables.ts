import type { FigureColumn, FigureRow, FigureTable } from "../../../engine/explanation.js";
import type { BattleFigures, FighterFigures } from "./figures.js";

type Layout = Omit<FigureTable, "rows">;

const column = (key: string, title = key): FigureColumn => ({ key, title });
const share = (key: string, title = key): FigureColumn => ({ key, title, kind: "share" });
const mean = (key: string, title = key): FigureColumn => ({ key, title, kind: "mean" });

const FIGHTER_COLUMNS = [
  column("name", "fighter"),
  column("count"),
  share("dropped", "drops"),
  share("fell", "ends at 0"),
  mean("dealt", "deals"),
  mean("taken", "takes"),
  mean("healed", "heals"),
];

const PARTY: Layout = {
  title: "Party",
  note: "Drops: the chance that one of them ever reaches 0. Deals, takes and heals: health a game, for all of a count together.",
  columns: FIGHTER_COLUMNS,
  charted: "dropped",
};

const FOES: Layout = { title: "Foes", columns: FIGHTER_COLUMNS, charted: "dealt" };

const ENCOUNTERS: Layout = {
  title: "Encounters",
  note: "Reached and lost here: shares of all games. Rounds and the party's health after: means a fight, before any rest.",
  columns: [
    column("name", "encounter"),
    share("reached"),
    share("lostHere", "lost here"),
    mean("rounds"),
    mean("healthAfter", "health after"),
  ],
  charted: "lostHere",
};

const ACTIONS: Layout = {
  title: "Actions",
  note: "The plain attack is not listed.",
  columns: [column("name", "fighter"), column("action"), mean("uses", "uses a game")],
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

import {
  SUGGESTION_RUNS,
  type SuggestedRow,
  Suggester,
  type Suggestions,
} from "../../api/suggest.js";
import { type Line, result } from "../../engine/narration.js";
import { percent } from "../../lab/reports/figures.js";
import type { LabReport } from "../../lab/reports/report.js";
import { grouped } from "../../text/words.js";
import { type Flags, wordsFor } from "../flags.js";
import { alone, LabCommand } from "../lab/lab-command.js";

const COLUMNS = ["against", "label", "book", "victory", "drop", "death"];
const NOTE =
  "Book is the label by experience points. Where it is far above ours, the fight depends on tactics: see explain. Drop and death are the chances that anyone drops to 0, and that anyone dies.";
const FIELDS = ["against", "difficulty", "victory", "anyDown", "anyDeath", "low", "high"] as const;
const NONE =
  "No encounter of that difficulty was found. Allow more monsters, or another difficulty.";

export default async function suggest(_words: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(undefined, { runs: SUGGESTION_RUNS, ...flags });
  const suggester = await Suggester.open(command.rulebook, command.request);
  const found = await command.work((lab) => suggester.suggest(lab));
  const title = command.title(
    `${flags.difficulty ?? "hard"} fights for ${flags.party ?? flags.scenario}`,
  );
  await command.publish(found, reportOf(found, title, flags), alone(suggester.party()));
}

function reportOf(found: Suggestions, title: string, flags: Flags): LabReport {
  const { rows, runs, seed } = found;
  const method = `Simulated: ${grouped(runs)} runs for each, apart from those that chose it. Seed ${seed}.`;
  const section = { title: "Encounters", note: NOTE, columns: COLUMNS, rows: rows.map(cellsOf) };
  const sections = rows.length > 0 ? [section] : [];
  return { title, method, sections, findings: [nextStep(rows, flags)], sheet: sheetOf(found) };
}

function sheetOf({ rows, runs, seed }: Suggestions): LabReport["sheet"] {
  const cells = rows.map((row) => [
    ...FIELDS.map((key) => row[key]),
    runs,
    seed,
    row.book?.label ?? null,
  ]);
  return [[...FIELDS, "runs", "seed", "book"], ...cells];
}

function cellsOf(row: SuggestedRow): string[] {
  const chances = [row.victory, row.anyDown, row.anyDeath].map((chance) => percent(chance));
  return [row.against, row.difficulty, row.book?.label ?? "", ...chances];
}

function nextStep([first]: readonly SuggestedRow[], flags: Flags): Line {
  if (!first) return result(NONE);
  const command = ["explain", ...wordsFor(undefined, flags), "--against", first.against];
  return result("To look into one:", { command });
}

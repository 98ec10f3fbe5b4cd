import type { Omission } from "../../../engine/events.js";
import { type Line, result } from "../../../engine/narration.js";
import { total } from "../../../engine/total.js";
import { distinctOmissions, omissionLines } from "../../../text/omissions.js";
import { grouped } from "../../../text/words.js";
import type { Section } from "../report.js";
import type { CandidateRow } from "../../sweeping/rows.js";

/** With more omissions than this, text gives only their number. */
const MOST_NAMED = 10;

/** What some rows of a sweep describe and the rules do not play. */
export class RowOmissions {
  private readonly all: readonly Omission[];

  constructor(private readonly rows: readonly CandidateRow[]) {
    this.all = distinctOmissions(rows);
  }

  areMany(): boolean {
    return this.all.length > MOST_NAMED;
  }

  lines(): Line[] {
    const counted = `${grouped(this.all.length)} entries have abilities that are not played.`;
    const many = [`${counted} --json, --csv and --html name them.`];
    return (this.areMany() ? many : omissionLines(this.all)).map((text) => result(text));
  }

  /** If there are many omissions, adds a column with each row's number of unplayed abilities. */
  countedIn(section: Section): Section {
    if (!this.areMany()) return section;
    const counts = this.rows.map((row) => total(row.leftOut ?? [], (one) => one.leftOut.length));
    const rows = section.rows.map((cells, at) => [...cells, String(counts[at] || "")]);
    return { ...section, columns: [...section.columns, "not played"], rows };
  }

  /** If there are many omissions, a page lists them in a table. */
  sections(): Section[] {
    const rows = this.all.map(({ name, leftOut }) => [name, leftOut.join(", ")]);
    const table = { title: "Not played", columns: ["name", "without"], rows };
    return this.areMany() ? [{ ...table, only: "page" }] : [];
  }
}

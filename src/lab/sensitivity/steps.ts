/** One number of a scenario, and what it becomes a step each way. */
export interface NumberSteps {
  readonly path: string;
  readonly value: number | string;
  readonly step: number | string;
  readonly lowerValue: number | string;
  readonly higherValue: number | string;
}

type Steps = Omit<NumberSteps, "path" | "value">;

/** Whole numbers up to this move by 1, as armour and bonuses should. Others move by a tenth. */
const SMALL = 20;
const PERCENT_STEP = 5;
const PERCENTAGE = /^(\d*\.?\d+)\s*%$/;
const TERM = String.raw`(?:\d*[dw](?:\d+|%)(?:!|[kd][hl]?\d+)*|\d+\.\.\d+|\d+)`;
/** A sum of dice, and whatever follows a word after it: `2d6+3` and ` piercing + 1d6 fire`. */
const DICE = new RegExp(String.raw`^([+-]?${TERM}(?:\s*[+-]\s*${TERM})*)(\s+\p{L}.*)?$`, "iu");
const LAST_BONUS = /^(.*?)\s*((?:^|[+-]\s*)\d+)$/;

/** Undefined for text that is no number, percentage or dice. */
export function stepsOf(path: string, value: number | string): NumberSteps | undefined {
  const steps =
    typeof value === "number" ? ofNumber(value) : (ofPercentage(value) ?? ofDice(value));
  return steps && { path, value, ...steps };
}

function ofNumber(value: number): Steps {
  const step = stepFor(value);
  return { step, lowerValue: tidy(value - step), higherValue: tidy(value + step) };
}

function stepFor(value: number): number {
  const size = Math.abs(value);
  if (!Number.isInteger(value)) return Number((size / 10).toPrecision(1));
  return size <= SMALL ? 1 : Math.round(size / 10);
}

function ofPercentage(text: string): Steps | undefined {
  const [, digits] = PERCENTAGE.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const moved = (by: number): string => `${tidy(Number(digits) + by)}%`;
  const step = `${PERCENT_STEP}%`;
  return { step, lowerValue: moved(-PERCENT_STEP), higherValue: moved(PERCENT_STEP) };
}

/** Dice move by their bonus, which is 0 where they have none. */
function ofDice(text: string): Steps | undefined {
  const [, sum, rest = ""] = DICE.exec(text) ?? [];
  if (sum === undefined) return undefined;
  const [, dice = sum, written = "0"] = LAST_BONUS.exec(sum) ?? [];
  const bonus = Number(written.replace(/\s/g, ""));
  const step = stepFor(bonus);
  const moved = (by: number): string => withBonus(dice, bonus + by) + rest;
  return { step, lowerValue: moved(-step), higherValue: moved(step) };
}

function withBonus(dice: string, bonus: number): string {
  if (dice === "") return String(bonus);
  return bonus === 0 ? dice : `${dice}${bonus > 0 ? "+" : ""}${bonus}`;
}

function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

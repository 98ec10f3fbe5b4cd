const LIKE_A_RANGE = /^\s*(\d+)\s*[-−–]\s*(\d+)(?![\d\s]*(?:[dw][\d%]|\.))/i;
const FLAT_BONUS = /^\s*[-+]\s*\d+(?![\d\s]*(?:[dw][\d%]|[-−–.]))/i;

export function looksLikeRange(damage: string): boolean {
  return LIKE_A_RANGE.test(damage);
}

/** A hint to append to a message about damage such as `3-8`, which is read as a subtraction. */
export function rangeHint(damage = ""): string {
  if (!/[-−–]/.test(damage)) return "";
  const [, ...ends] = LIKE_A_RANGE.exec(damage) ?? ["", 3, 8];
  const [from, to] = ends.map(Number).sort((a, b) => a - b);
  const [bonus = ""] = FLAT_BONUS.exec(damage.replace(LIKE_A_RANGE, "")) ?? [];
  return `; a minus is a subtraction, and a range is written ${from}..${to}${bonus}`;
}

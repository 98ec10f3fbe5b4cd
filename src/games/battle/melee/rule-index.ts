/** A rule, and the status that brought it. A creature's own rules have none. */
export interface Held<Rule, Source> {
  readonly rule: Rule;
  readonly source?: Source;
}

/** Rules by the number of their moment or stat, so that a creature pays only for what it has. */
export type RuleIndex<Rule, Source> = readonly (readonly Held<Rule, Source>[] | undefined)[];

interface Indexed {
  readonly at: number;
}

/** One bit for each number in use. Numbers past 31 share bits, so only a 0 is certain. */
export function maskOf(rules: readonly Indexed[]): number {
  return rules.reduce((mask, { at }) => mask | (1 << at), 0);
}

/** A copy, because every creature of one kind starts with the same index. */
export function withRules<Rule extends Indexed, Source>(
  index: RuleIndex<Rule, Source>,
  rules: readonly Rule[],
  source?: Source,
): RuleIndex<Rule, Source> {
  const copy = [...index];
  for (const rule of rules) copy[rule.at] = [...(copy[rule.at] ?? []), { rule, source }];
  return copy;
}

export function withoutSource<Rule, Source>(
  index: RuleIndex<Rule, Source>,
  source: Source,
): RuleIndex<Rule, Source> {
  const stays = (held: Held<Rule, Source>): boolean => held.source !== source;
  return index.map((list) => (list?.some(stays) ? list.filter(stays) : undefined));
}

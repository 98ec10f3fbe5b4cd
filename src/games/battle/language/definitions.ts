import { castOf } from "../scenario/cast.js";
import type { FighterSpec, Scenario } from "../scenario/scenario.js";
import type { ActionSpec, Figures, StatusSpec, TraitSpec } from "./specs.js";
import { CONDITIONS, normalizeWord } from "./words.js";

type Named = { readonly name?: string };

/** A blank that `withFigures`, or a var, has yet to fill. */
export const FIGURE = /\$[a-z]\w*/i;

const ENDING_KEYS = ["turns", "until", "while", "stacks", "avoid", "shake", "escape"];
const REFERENCE_KEYS = ["name", "with", ...ENDING_KEYS];
/** So that traits which each list several others cannot multiply without end. */
const MOST_PARTS = 1000;

export function nameOf(entry: string | Named): string {
  return specOf(entry).name ?? "";
}

/** A bare name is short for `{ name }`. */
export function specOf<Spec extends Named>(entry: string | Spec): Spec {
  return typeof entry === "string" ? ({ name: entry } as Spec) : entry;
}

/** Whether it only names a definition, and has no rules of its own. */
export function isReference(entry: string | object): boolean {
  return Object.keys(specOf(entry)).every((key) => REFERENCE_KEYS.includes(key));
}

/** A copy with each `$figure` filled in. */
export function withFigures<Spec extends TraitSpec>(spec: Spec, given: Figures = {}): Spec {
  const { given: defaults, ...rest } = spec;
  if (!defaults) return spec;
  const figures = new Map(Object.entries({ ...defaults, ...given }));
  const filled = (blank: string, name: string): string =>
    JSON.stringify(String(figures.get(name) ?? blank)).slice(1, -1);
  return JSON.parse(JSON.stringify(rest).replace(/\$(\w+)/g, filled)) as Spec;
}

/** The traits, spells and creatures that a scenario names once, and uses by name. */
export class Definitions {
  private readonly traits: ReadonlyMap<string, StatusSpec>;
  private readonly spells: ReadonlyMap<string, ActionSpec>;
  private readonly creatures: ReadonlyMap<string, FighterSpec>;

  /** Anyone of the cast may be summoned too. */
  constructor(scenario: Scenario) {
    const { traits = [], spells = [], summons = [] } = scenario;
    const cast = castOf(scenario).map(({ fighter }) => fighter);
    this.traits = byName(traits);
    this.spells = byName(spells);
    this.creatures = byName([...summons, ...cast]);
  }

  trait(entry: string | TraitSpec): StatusSpec | undefined {
    const definition = this.traits.get(normalizeWord(nameOf(entry)));
    return definition && withFigures(definition, specOf(entry).with);
  }

  /** The caster's own keys go over the spell's. */
  spell(entry: string | ActionSpec): ActionSpec {
    const own = specOf(entry);
    return { ...this.spells.get(normalizeWord(own.name)), ...own };
  }

  creature(name: string): FighterSpec | undefined {
    return this.creatures.get(normalizeWord(name));
  }

  /** The trait and all that it includes, as a flat list. Each has the tests of those around it. */
  partsOf(spec: TraitSpec): TraitSpec[] {
    const parts: TraitSpec[] = [];
    this.gather(withFigures(spec), [], parts);
    return parts;
  }

  partsOfStatus(spec: StatusSpec): TraitSpec[] {
    const definition = this.definitionOf(spec);
    return [...(definition ? this.partsOf(definition) : []), ...this.partsOf(spec)];
  }

  /** A status that does not say how it ends does so as its definition says. */
  withEnding(written: StatusSpec): StatusSpec {
    const spec = withFigures(written);
    const hasOwn = (spec.turns ?? spec.until ?? spec.while) !== undefined;
    const { turns, until, while: test, ...others } = this.definitionOf(spec) ?? spec;
    return { ...others, ...(!hasOwn && { turns, until, while: test }), ...spec };
  }

  private definitionOf(spec: StatusSpec): StatusSpec | undefined {
    return isReference(spec) || CONDITIONS.includes(normalizeWord(spec.name))
      ? this.trait(spec)
      : undefined;
  }

  private gather(spec: TraitSpec, around: readonly string[], parts: TraitSpec[]): void {
    parts.push(spec);
    for (const entry of spec.traits ?? []) {
      const key = isReference(entry) ? normalizeWord(nameOf(entry)) : "";
      if (parts.length >= MOST_PARTS || (key !== "" && around.includes(key))) continue;
      this.gather(within(spec, this.resolved(entry)), [...around, key], parts);
    }
  }

  private resolved(entry: string | TraitSpec): TraitSpec {
    if (!isReference(entry)) return withFigures(specOf(entry));
    return this.trait(entry) ?? { name: nameOf(entry) };
  }
}

function within(outer: TraitSpec, inner: TraitSpec): TraitSpec {
  return { ...inner, name: inner.name ?? outer.name, when: both(outer.when, inner.when) };
}

export function both(outer?: string, inner?: string): string | undefined {
  return outer !== undefined && inner !== undefined
    ? `(${outer}) and (${inner})`
    : (outer ?? inner);
}

/** Of two with one name, the first wins. */
function byName<Spec extends { readonly name: string }>(specs: readonly Spec[]): Map<string, Spec> {
  return new Map(specs.toReversed().map((spec) => [normalizeWord(spec.name), spec]));
}

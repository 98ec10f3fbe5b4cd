import { refusalOf, refuse } from "../../engine/refusal.js";

/** One or two paths of a scenario, and the values to try at each. */
export interface Variation {
  readonly axes: readonly VariedPath[];
  /** Takes a value for each path. Throws a Refusal where they make the scenario invalid. */
  scenarioAt(values: readonly string[]): unknown;
}

export interface VariedPath {
  readonly path: string;
  readonly values: readonly string[];
  /** What `*` passed over, because the rules do not play all of it. */
  readonly skipped?: readonly string[];
}

export type SweepValue = number | string;

/** Every combination of values, with the last path changing fastest. */
export function combinationsOf({ axes }: Variation): string[][] {
  return axes.reduce<string[][]>(
    (starts, { values }) => starts.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
}

export function pathsOf({ axes }: Variation): string[] {
  return axes.map(({ path }) => path);
}

export function skippedIn({ axes }: Variation): string[] {
  return axes.flatMap(({ skipped = [] }) => skipped);
}

/** The first and the last valid combination. Throws a Refusal if none is valid. */
export function validEnds(variation: Variation): [first: string[], last: string[]] {
  const combinations = combinationsOf(variation);
  const isValid = (values: string[]): boolean => !refusalOf(() => variation.scenarioAt(values));
  const first = combinations.find(isValid) ?? refuseAll(variation, combinations[0] ?? []);
  return [first, combinations.findLast(isValid) ?? first];
}

function refuseAll(variation: Variation, values: string[]): never {
  const cause = refusalOf(() => variation.scenarioAt(values));
  const example = assignmentsOf(pathsOf(variation), values);
  refuse(`No value of --vary gives a valid scenario. With ${example}:\n${cause}`);
}

export function assignmentsOf(
  paths: readonly string[],
  values: readonly SweepValue[],
  joint = "and",
): string {
  return paths.map((path, at) => `${path}=${values[at]}`).join(` ${joint} `);
}

/** `12` is a number in a document, and `012` and `12%` are text. */
export function typedValue(text: string): SweepValue {
  const number = Number(text);
  return String(number) === text && Number.isFinite(number) ? number : text;
}

/** Numbers in rising order, which have neighbours and a curve. Names have neither. */
export function areQuantities(values: readonly SweepValue[]): boolean {
  const texts = values.map(String);
  const sizes = texts.map(Number.parseFloat);
  const rises = sizes.every((size, at) => size > (sizes[at - 1] ?? -Infinity));
  return values.length > 1 && rises && texts.every((text) => /^[+-]?[\d.]+%?$/.test(text));
}

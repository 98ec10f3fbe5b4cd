export const SECTIONS = ["traits", "actions", "bonus", "reactions", "legendary", "lair"] as const;
export type Section = (typeof SECTIONS)[number];

/** A trait, an action or a reaction. An introduction to its section has no name. */
export interface Feature {
  readonly section: Section;
  /** With any remark in brackets, such as "(Recharge 5-6)". */
  readonly name: string;
  text: string;
}

/** A monster as its keeper wrote it, whatever the shape of the file. */
export interface StatBlock {
  /** Such as `health`, `dex` or `resist`, each as text. */
  readonly fields: ReadonlyMap<string, string>;
  readonly features: readonly Feature[];
}

/** Without its remarks in brackets. */
export function bareName(name: string): string {
  return name.replace(/ ?[([].*/, "").trim() || name;
}

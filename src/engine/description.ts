/** What a scenario plays, in words, for the top of a lab report. */
export interface Description {
  /** The rules in force, with "; " between them: "no caps; the party strikes first". */
  readonly rules?: string;
  /** Everyone who takes part. A page shows these tables whole. */
  readonly cast?: readonly TitledTable[];
  /** Default numbers that the scenario does not state, by path: `{ "rules.heroCap": "39%" }`. */
  readonly impliedNumbers?: Readonly<Record<string, number | string>>;
  /** The paths of numbers that stand for "off", such as a preset's cap of 100%. */
  readonly unusedNumbers?: readonly string[];
}

export interface TitledTable {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

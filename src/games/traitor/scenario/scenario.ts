export type Verb = "go" | "talk" | "accuse" | "take" | "use" | "read";

export interface TraitorScenario {
  readonly health: number;
  /** In seconds, as the costs are. */
  readonly countdown: number;
  readonly costs: Readonly<Record<Verb, number>>;
  readonly strategy: "deduce" | "guess";
}

export const ATLANTIS: TraitorScenario = {
  health: 100,
  countdown: 600,
  costs: { go: 40, talk: 30, accuse: 90, take: 10, use: 10, read: 1 },
  strategy: "deduce",
};

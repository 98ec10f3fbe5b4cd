import type { MapPlace } from "./map.js";

export const MARKS = ["cloak", "ring", "lantern", "smoke"] as const;
export type Mark = (typeof MARKS)[number];
export const NAMES = ["Ione", "Nerea", "Thalos", "Myrto", "Doros", "Kyros"] as const;
export type SuspectName = (typeof NAMES)[number];

interface Suspect {
  readonly place: MapPlace;
  readonly marks: readonly Mark[];
}

/** Four marks make six pairs, one for each suspect, so any three marks tell them all apart. */
export const SUSPECTS: Readonly<Record<SuspectName, Suspect>> = {
  Ione: { place: "Temple", marks: ["ring", "smoke"] },
  Nerea: { place: "Library", marks: ["ring", "lantern"] },
  Thalos: { place: "Forge", marks: ["lantern", "smoke"] },
  Myrto: { place: "Garden", marks: ["cloak", "smoke"] },
  Doros: { place: "Baths", marks: ["cloak", "ring"] },
  Kyros: { place: "Harbour", marks: ["cloak", "lantern"] },
};

export function bears(suspect: SuspectName, mark: Mark): boolean {
  const { marks } = SUSPECTS[suspect];
  return marks.includes(mark);
}

export function foundAt(place: MapPlace, suspects: readonly SuspectName[]): SuspectName[] {
  return suspects.filter((suspect) => SUSPECTS[suspect].place === place);
}

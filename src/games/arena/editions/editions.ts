import type { ArenaEdition } from "./edition.js";
import { FIRST_EDITION } from "./first.js";
import { SECOND_EDITION } from "./second.js";
import type { EditionNumber } from "./terms.js";

export const EDITIONS: Readonly<Record<EditionNumber, ArenaEdition>> = {
  1: FIRST_EDITION,
  2: SECOND_EDITION,
};

import { it } from "vitest";
import { expectAsReference, PARTY_CASES } from "./party-cases.js";

it.each(PARTY_CASES)("%s has the reference's rates and means in 100,000 runs", (name) => {
  expectAsReference(name, 100_000);
});

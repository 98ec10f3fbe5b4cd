import { it } from "vitest";
import { casePath, documentOf } from "../../support/command.js";
import { expectAsReference, PARTY_CASES } from "./party-cases.js";

it.each(PARTY_CASES)("%s has the reference's rates and means in 40,000 runs", async (name) => {
  const words = ["simulate", "--scenario", casePath(name), "--seed", name, "--runs", "40000"];
  expectAsReference(name, await documentOf([...words, "--workers", "1"]));
});

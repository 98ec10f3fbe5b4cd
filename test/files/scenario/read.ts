import { join } from "node:path";
import { findScenario } from "../../../src/api/find-scenario.js";
import battle from "../../../src/games/battle/rulebook.js";
import { folderWith } from "../../support/command.js";

export function read(name, content, { set, column, warn = () => {}, rulebook = battle } = {}) {
  const scenario = join(folderWith({ [name]: content }), name);
  return findScenario(rulebook, { scenario, set, column, warn });
}

/** The scenario, and its warnings from the line number on. */
export async function readWithWarnings(name, content, options) {
  const warnings = [];
  const warn = (message) => warnings.push(message.replace(/^.*?, line /, "line "));
  return { ...(await read(name, content, { ...options, warn })), warnings };
}

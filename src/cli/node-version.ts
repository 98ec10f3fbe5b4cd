import manifest from "../../package.json" with { type: "json" };
import { refuse } from "../engine/refusal.js";

/** npm installs the command on any Node, and an old one would fail in the middle of a game. */
export function refuseOldNode(version: string): void {
  const oldest = /\d+\.\d+/.exec(manifest.engines.node)?.[0] ?? "";
  if (parseInt(version) >= parseInt(oldest)) return;
  const cause = `Blind Warrior needs Node ${oldest} or later, and this is Node ${version}.`;
  refuse(`${cause}\nYou can get a newer one from https://nodejs.org`);
}

// Effects that give and end statuses.
import type { Scene, Status } from "../../melee/creature.js";
import { end as endStatus } from "../../melee/statuses.js";
import { Affliction } from "../affliction.js";
import { specOf } from "../definitions.js";
import type { StepSpec } from "../specs.js";
import { normalizeWord } from "../words.js";
import type { Effect, EffectKind, Site } from "./effect.js";

const OBSTACLES = { missed: "is missed", saved: "saves", immune: "is immune" };

/** A status may be named by any kind of word ("poisoned", "venom"). These can follow "is". */
const ADJECTIVE = new RegExp(
  `^(${[
    "[a-z]+[a-df-z]ed( in)?|(in|among) the .+|(sent|looking) (home|away)|well fed|off guard",
    "(bleed|burn|rag|danc|laugh|retch|glimmer|shimmer|harden|stiffen|quiver)ing",
    "frozen|prone|asleep|unconscious|invisible|unseen|ablaze|ethereal|sluggish|shaken|lethargic",
  ].join("|")})$`,
);

export const status: EffectKind = {
  about:
    "A status for each target that the step lands on. Alone, it goes only to those who lack it.",
  schema: ({ status }) => status,
  side: "harms",
  compile: afflicting,
  sentences: {
    "status-gained": ({ target, status }, nameOf) =>
      `${nameOf(target)} ${ADJECTIVE.test(status) ? `is ${status}` : `now has "${status}"`}.`,
    "status-avoided": ({ target, status, cause }, nameOf) =>
      `${nameOf(target)} ${OBSTACLES[cause]}, and ${lacking(status, "not")}.`,
  },
};

export const end: EffectKind = {
  about:
    "Ends the statuses of these names. `spells` is whatever the other side's spells have given.",
  schema: ({ names }) => names,
  side: "helps",
  compile: ending,
  sentences: {
    "status-ended": ({ target, status, cause }, nameOf) =>
      `${nameOf(target)} ${cause === "shaken" ? "saves, and " : ""}${lacking(status, "no longer")}${cause === "broken" ? " (concentration lost)" : ""}.`,
  },
};

function lacking(status: string, how: "not" | "no longer"): string {
  if (ADJECTIVE.test(status)) return `is ${how} ${status}`;
  return `${how === "not" ? "does not get" : "no longer has"} "${status}"`;
}

function afflicting({ status = "", damage, heal }: StepSpec, site: Site): Effect {
  const affliction = new Affliction(specOf(status), site);
  const isLacking = (scene: Scene): boolean => affliction.isLacking(scene);
  const miss = (scene: Scene): void => affliction.miss(scene);
  const alone = damage === undefined && heal === undefined ? { accepts: isLacking, miss } : {};
  const matters = (scene: Scene): boolean => isLacking(scene) && !affliction.isImmune(scene);
  return { ...alone, matters, tags: affliction.tags, apply: (scene) => affliction.give(scene) };
}

function ending({ end = [] }: StepSpec): Effect {
  const words = end.map(normalizeWord);
  const ended = (scene: Scene): Status[] =>
    scene.target.statuses.filter((status) => words.some((word) => isCalled(word, status, scene)));
  return {
    matters: (scene) => ended(scene).length > 0,
    apply: (scene) => ended(scene).forEach((status) => endStatus(status, "ended", scene.fight)),
  };
}

function isCalled(word: string, { kind, giver }: Status, { actor }: Scene): boolean {
  return (
    kind.names.has(word) || (word === "spells" && kind.isSpell && giver.isHero() !== actor.isHero())
  );
}

import { groupedBy } from "../../../engine/grouped-by.js";
import type { Line } from "../../../engine/line.js";
import { detail, heading, result, story } from "../../../engine/narration.js";
import { capitalised, listed } from "../../../text/words.js";
import { ranksIn } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import { keysIn } from "../collections/record-of.js";
import { initiativeOf } from "../combat/initiative.js";
import { FEATS } from "../features/feats.js";
import { namesIn } from "../gear/slots.js";
import { Caster } from "../magic/caster.js";
import { spellFailureOf } from "../magic/casting-checks.js";
import { figuresIn, several, tallied } from "../screens/figure-words.js";
import { SAVES, scoresFrom } from "../stats/abilities.js";
import type { StatEffect } from "../stats/effects.js";
import { signed } from "../stats/formula.js";
import { SKILL_NAMES } from "../stats/skills.js";
import { callingOf, cardOf, type FightCard, figuresOf } from "../tournament/fight-card.js";
import { billed, experienceText, lookOf, scoresIn } from "./phrases.js";

/** Everything about a character, with what each feat and class feature does. */
export function sheetOf(profile: ArenaProfile): Line[] {
  const { character } = profile;
  const title = heading(`${character.name}, ${callingOf(character)}`);
  const look = result(`${capitalised(lookOf(cardOf(profile)))}.`);
  const gear = result(`Gear: ${tallied(namesIn(character.gear)) || "none"}.`);
  const figures = [...figureLines(profile), ...scoreLines(profile)];
  return [title, look, ...figures, ...trainingLines(profile), gear];
}

/** What a change of gear can change. */
export function figureLines(profile: ArenaProfile): Line[] {
  const failure = new Caster(profile).isArcane ? spellFailureOf(profile) : 0;
  const note = failure > 0 ? ` Armour spoils ${failure}% of your spells.` : "";
  return [result(`${figuresIn(figuresOf(profile))}.${note}`), ...warningLines(cardOf(profile))];
}

export function warningLines({ name, warnings }: FightCard): Line[] {
  return warnings.map((warning) => story(`A drawback for ${name}: ${warning}.`));
}

/** A challenger, as the gate and the roster show them. */
export function challengerLines(card: FightCard, lead: string, standing = ""): Line[] {
  const look = `${capitalised(lookOf(card))}. ${experienceText(card)}`;
  return [result(`${lead} ${billed(card)}.${standing}`), detail(`${figuresIn(card)}. ${look}`)];
}

function scoreLines(profile: ArenaProfile): Line[] {
  const saves = keysIn(SAVES).map((kind) => `${capitalised(kind)} ${signed(profile.save(kind))}`);
  const trained = SKILL_NAMES.filter((skill) => ranksIn(profile.character, skill) > 0);
  const skills = listed(trained.map((skill) => `${skill} ${signed(profile.skill(skill))}`));
  return [
    result(`${scoresIn(scoresFrom((ability) => profile.score(ability)))}.`),
    result(`${saves.join(", ")}. Initiative ${signed(initiativeOf(profile))}.`),
    result(`Skills: ${skills || "none"}.`),
  ];
}

function trainingLines({ innate, character }: ArenaProfile): Line[] {
  const isFeat = (effect: StatEffect): boolean => FEATS.some((feat) => feat === effect);
  const features = innate.filter((effect) => effect.about && !isFeat(effect));
  const grudges = tallied(character.enemies);
  const enemies = grudges ? [detail(`Your favoured enemies: ${grudges}.`)] : [];
  const feats = explained("Feats", innate.filter(isFeat));
  return [...explained("Class features", features), ...enemies, ...feats];
}

function explained(title: string, effects: readonly StatEffect[]): Line[] {
  const lines = [...groupedBy(effects, ({ name }) => name)].map(([name, alike]) =>
    detail(`${capitalised(several(name, alike.length))}: ${alike[0].about}.`),
  );
  return [result(`${title}:${lines.length > 0 ? "" : " none."}`), ...lines];
}

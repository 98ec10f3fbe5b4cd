// Where a step goes and how it lands, when it does not say.
import { EFFECTS } from "./effects.js";
import type { Place } from "./effects/effect.js";
import { isChosen, type Moment, momentCalled, MOMENTS } from "./moments.js";
import type { MoveSpec, Recipients, StepSpec } from "./specs.js";
import { usedIn } from "./table.js";

type Problem = [key: string, message: string];

const WAYS_TO_LAND = ["attack", "hit", "save", "sure"] as const;

export function momentOf({ on, bonus }: MoveSpec): Moment {
  const moment = momentCalled(on ?? "");
  return bonus && moment === MOMENTS.action ? MOMENTS.bonusAction : moment;
}

export function placeOf(move: MoveSpec): Place {
  const moment = momentOf(move);
  const isSure = !isChosen(moment) || move.spell !== undefined;
  return { moment: moment.word, aims: moment.aims, isFriendly: false, isSure };
}

/** The place of a step's `then` or `else`. */
export function placeAfter<Where extends Place>(
  step: StepSpec,
  key: "then" | "else",
  place: Where,
): Where {
  const isSure = place.isSure || key === "else";
  return { ...place, aims: true, isFriendly: !isHostile(step, place), isSure };
}

export function recipientsOf(step: StepSpec, { aims, isFriendly }: Place): Recipients {
  if (step.to) return step.to;
  const side = sideOf(step);
  if (side === "helps") return isFriendly ? "target" : "self";
  return aims ? "target" : side === "harms" ? "foes" : "self";
}

export function isHostile(step: StepSpec, place: Place): boolean {
  const to = recipientsOf(step, place);
  return to === "foes" || to === "giver" || (to === "target" && !place.isFriendly);
}

/** Whether it lands by a d20 against armour. */
export function rollsAttack(step: StepSpec, place: Place): boolean {
  if (WAYS_TO_LAND.some((way) => step[way] !== undefined)) return step.attack !== undefined;
  const onlyFollows =
    usedIn(step, EFFECTS).length > 0 && (step.damage ?? step.status) === undefined;
  return !place.isSure && !onlyFollows && isHostile(step, place);
}

/** Why `attack`, `hit`, `save` or `sure` cannot stand in this step. */
export function landingProblem(step: StepSpec, place: Place): Problem | undefined {
  const ways = WAYS_TO_LAND.filter((key) => step[key] !== undefined);
  const [way] = ways;
  if (way === undefined) return undefined;
  if (ways.length > 1) return [way, `a step lands in one way only, not by ${ways.join(" and ")}`];
  const mayBeFriendly = way === "sure" || (way === "save" && (place.isSure || step.else));
  if (mayBeFriendly || isHostile(step, place)) return undefined;
  return [way, "does nothing on one's own side, where all steps land"];
}

/** Whether it answers whoever set its move off, and so is not for the fighter themselves. */
export function strikesBack(step: StepSpec, place: Place): boolean {
  return recipientsOf(step, place) === "target" && !place.isFriendly && sideOf(step) === "harms";
}

function sideOf(step: StepSpec): "harms" | "helps" | "follows" {
  if (step.heal !== undefined) return "helps";
  const sides = usedIn(step, EFFECTS).map(({ side }) => side);
  return step.damage !== undefined || sides.includes("harms") ? "harms" : (sides[0] ?? "harms");
}

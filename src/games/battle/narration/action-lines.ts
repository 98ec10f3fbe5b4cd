import { cached } from "../../../engine/cached.js";
import { detail, type Line } from "../../../engine/narration.js";
import type { AbilityEvents, ReportedBlow } from "../melee/events.js";
import { stepsOf } from "../scenario/holders.js";
import { hasPlainAttack } from "../scenario/scenario.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";

type ActionEvent = AbilityEvents["action"];

/** Names each action: in a line of its own, or in its blows if it is nothing but attacks. */
export class ActionLines {
  /** For each action that a fighter was seen to take in this round, whether a line named it. */
  private taken = new WeakMap<Participant, Map<string, boolean>>();

  constructor(private readonly prose: Prose) {}

  startRound(): void {
    this.taken = new WeakMap();
  }

  tell(event: ActionEvent, actor: Participant): Line[] {
    const sentence = this.voiced(event, actor) ?? plainSentence(event, actor);
    const names = cached(this.taken, actor, () => new Map<string, boolean>());
    names.set(event.name, sentence !== undefined);
    return sentence ? [detail(sentence)] : [];
  }

  isAnnounced({ action }: ReportedBlow, striker: Participant): boolean {
    return action !== undefined && this.taken.get(striker)?.get(action) === true;
  }

  /** Nobody aimed it: thorns, or flames that still burn. */
  isUnaimed({ action, roll }: ReportedBlow, striker: Participant): boolean {
    return action !== undefined && roll === null && !this.taken.get(striker)?.has(action);
  }

  private voiced({ name }: ActionEvent, { persona, called }: Participant): string | undefined {
    const lists = persona?.actions?.filter((each) => each.name === name) ?? [];
    const phrases = lists.map((each) => each.phrases);
    return this.prose.unusedSentence(phrases, { blanks: { name: called } });
  }
}

/** The plain attack, or any action of a fighter who has none, but has words for its blows. */
export function isUsualBlow({ action }: ReportedBlow, striker: Participant): boolean {
  return action === undefined || (!hasPlainAttack(striker.spec) && hasWords(striker));
}

function plainSentence(event: ActionEvent, actor: Participant): string | undefined {
  const { name, spell, slot = 0 } = event;
  if (spell !== undefined)
    return `${actor.called} casts ${name}${slot > spell ? ` at level ${slot}` : ""}.`;
  return isOnlyAttacks(event, actor) ? undefined : `${actor.called} uses ${name}.`;
}

function isOnlyAttacks({ name, on }: ActionEvent, actor: Participant): boolean {
  const steps = actor.spec.actions?.filter((action) => action.name === name).flatMap(stepsOf) ?? [];
  const blows = steps.filter((step, at) => at === 0 || step.damage !== undefined);
  const areAttacks = blows.every(
    ({ damage, save, sure }) => damage !== undefined && !save && !sure,
  );
  return !on && !hasWords(actor) && blows.length > 0 && areAttacks;
}

function hasWords({ own, persona }: Participant): boolean {
  return Boolean(own.hits ?? own.misses ?? persona);
}

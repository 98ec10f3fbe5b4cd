import { detail, type Line } from "../../../engine/narration.js";
import type { AbilityEvents } from "../melee/events.js";
import { stepsOf } from "../scenario/holders.js";
import { hasPlainAttack } from "../scenario/plain-attack.js";
import type { StepSpec } from "../scenario/scenario.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";

type ActionEvent = AbilityEvents["action"];

/** Names each action, and remembers whose blows may come from one. */
export class ActionLines {
  private striking?: Participant;

  constructor(private readonly prose: Prose) {}

  tell(event: ActionEvent, actor: Participant): Line {
    this.striking = mayStrike(event, actor) ? actor : undefined;
    const voiced = actor.persona?.actions?.filter(({ name }) => name === event.name) ?? [];
    const lists = voiced.map(({ phrases }) => phrases);
    const sentence = this.prose.unusedSentence(lists, { name: actor.called });
    return detail(sentence ?? `${actor.called} uses ${event.name}.`);
  }

  startRound(): void {
    this.striking = undefined;
  }

  /** Whether this is the usual attack. An action counts only for a fighter with no plain attack. */
  isUsualBlow(striker: Participant): boolean {
    return striker !== this.striking || !hasPlainAttack(striker.spec);
  }
}

function mayStrike({ name }: ActionEvent, { spec }: Participant): boolean {
  const namesakes = spec.actions?.filter((action) => action.name === name) ?? [];
  return namesakes.flatMap(stepsOf).some(hasDamage);
}

function hasDamage({ damage, then }: StepSpec): boolean {
  return damage !== undefined || (then !== undefined && hasDamage(then));
}

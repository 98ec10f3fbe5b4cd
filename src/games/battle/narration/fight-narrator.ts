import { D20 } from "../../../engine/dice/d20.js";
import { heading, type Line } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import type { AbilityEvents, ReportedBlow } from "../melee/events.js";
import type { Rules } from "../scenario/scenario.js";
import { ActionLines } from "./action-lines.js";
import { blowLine } from "./blow-line.js";
import type { SeenBlow } from "./blow-sentence.js";
import { CapNotes } from "./cap-notes.js";
import { DuelScene } from "./duel-scene.js";
import { GroupScene, type Sides } from "./group-scene.js";
import { foesName } from "./lists.js";
import type { Prose } from "./prose.js";
import type { Participant, Participants } from "./participants.js";
import type { FightEnded, FightScene, FightStarted } from "./scene.js";
import { healthIn } from "./standing.js";
import type { TurningPoint } from "./turning-point.js";

/** Tells the fights of one game, one after another. */
export class FightNarrator {
  private scene?: FightScene;
  private number = 0;
  private healthAtStart = 0;
  private readonly actions: ActionLines;
  private readonly capNotes: CapNotes;

  constructor(
    private readonly rules: Rules,
    private readonly participants: Participants,
    private readonly prose: Prose,
    private readonly turningPoint: TurningPoint,
  ) {
    this.actions = new ActionLines(prose);
    this.capNotes = new CapNotes(rules);
  }

  lastFight(): FightScene | undefined {
    return this.scene;
  }

  start(event: FightStarted, party: readonly Participant[]): Line[] {
    this.participants.leave(this.scene?.foes ?? []);
    const foes = event.foes.map((foe) => this.participants.enter(foe));
    this.scene = sceneFor(event.encounter ?? foesName(foes), { party, foes }, this.prose);
    this.healthAtStart = healthIn(party);
    return [heading(`Fight ${grouped(++this.number)}: ${this.scene.title}`), ...this.scene.open()];
  }

  round(round: number): Line[] {
    this.actions.startRound();
    return this.scene?.roundLine(round) ?? [];
  }

  action(event: AbilityEvents["action"]): Line[] {
    return [this.actions.tell(event, this.participants.get(event.actor))];
  }

  blow(event: ReportedBlow): Line[] {
    const blow = this.seen(event);
    blow.struck.health = blow.health;
    this.turningPoint.noteBlow(blow);
    const lines = [blowLine(blow, this.prose), ...this.capNotes.after(blow)];
    return blow.damage > 0 ? [...lines, ...this.afterWound(blow.struck)] : lines;
  }

  afterWound(person: Participant): Line[] {
    return this.scene?.afterWound(person) ?? [];
  }

  end(event: FightEnded): Line[] {
    const { number, scene, healthAtStart } = this;
    if (!scene) return [];
    const cost = healthAtStart - event.heroHealth;
    this.turningPoint.noteFight({ number, title: scene.title, cost });
    return scene.close(event);
  }

  private seen(blow: ReportedBlow): SeenBlow {
    const striker = this.participants.get(blow.actor);
    const struck = this.participants.get(blow.target);
    const isCritical = blow.roll === D20 && this.rules.criticals !== "none";
    const isDuel = this.scene?.isDuel === true && striker !== struck;
    const isUsual = this.actions.isUsualBlow(striker);
    return { striker, struck, isCritical, isDuel, isUsual, ...blow };
  }
}

function sceneFor(title: string, sides: Sides, prose: Prose): FightScene {
  const [[hero, ally], [foe, accomplice]] = [sides.party, sides.foes];
  if (hero && foe && !ally && !accomplice) return new DuelScene(title, hero, foe, prose);
  return new GroupScene(title, sides, prose);
}

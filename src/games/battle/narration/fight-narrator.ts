import { D20 } from "../../../engine/dice/d20.js";
import { heading, type Line } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import type { AbilityEvents, ReportedBlow } from "../melee/events.js";
import type { Rules } from "../scenario/scenario.js";
import { ActionLines, isUsualBlow } from "./action-lines.js";
import { blowLine } from "./blow-line.js";
import { type SeenBlow, tellsFall } from "./blow-sentence.js";
import { CapNotes } from "./cap-notes.js";
import { DuelScene } from "./duel-scene.js";
import { GroupScene } from "./group-scene.js";
import { healthIn, isStanding } from "./health.js";
import { foesName } from "./lists.js";
import type { Prose } from "./prose.js";
import type { Participant, Participants } from "./participants.js";
import type { FightEnded, FightScene, FightStarted } from "./scene.js";
import type { TurningPoint } from "./turning-point.js";

type Manner = Pick<SeenBlow, "isCritical" | "isAnnounced" | "isUnaimed" | "isUsual" | "damage">;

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
    private readonly hidesFoes: boolean,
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
    this.scene = this.sceneFor(event.encounter ?? foesName(foes), party, foes);
    this.healthAtStart = healthIn(party);
    this.turningPoint.startFight(party, foes);
    const title = this.scene.isSecret ? "" : `: ${this.scene.title}`;
    return [heading(`Fight ${grouped(++this.number)}${title}`), ...this.scene.open()];
  }

  round(round: number): Line[] {
    this.actions.startRound();
    this.turningPoint.startRound(round);
    return this.scene?.roundLine(round) ?? [];
  }

  action(event: AbilityEvents["action"]): Line[] {
    const actor = this.participants.get(event.actor);
    return [...this.beforeDeed(actor), ...this.actions.tell(event, actor)];
  }

  blow(event: ReportedBlow): Line[] {
    const blow = this.seen(event);
    const lines = [...this.beforeDeed(blow.striker), blowLine(blow, this.prose)];
    remember(blow);
    return [...lines, ...this.capNotes.after(blow), ...this.afterBlow(blow)];
  }

  /** Takes note of a change of health that is no blow, and gives the story that follows. */
  afterChange(person: Participant, change: number, isTold: boolean): Line[] {
    this.turningPoint.noteChange(person, change);
    return change < 0 ? (this.scene?.afterWound(person, isTold) ?? []) : [];
  }

  end(event: FightEnded): Line[] {
    const { number, scene, healthAtStart } = this;
    if (!scene) return [];
    const cost = healthAtStart - event.heroHealth;
    this.turningPoint.noteFight({ number, title: scene.title, cost });
    return scene.close(event);
  }

  private beforeDeed(person: Participant): Line[] {
    return this.scene?.beforeDeed(person) ?? [];
  }

  private afterBlow(blow: SeenBlow): Line[] {
    if (blow.damage === 0 || !blow.wasStanding) return [];
    return this.scene?.afterWound(blow.struck, tellsFall(blow)) ?? [];
  }

  private seen(event: ReportedBlow): SeenBlow {
    const striker = this.participants.get(event.actor);
    const struck = this.participants.get(event.target);
    const blow = { ...event, ...this.manner(event, striker), wasStanding: isStanding(struck) };
    const seen = { ...blow, striker, struck, isDuel: !!this.scene?.isDuel && striker !== struck };
    if (event.damage > 0) this.turningPoint.noteChange(struck, event.health - struck.health, seen);
    struck.health = event.health;
    return seen;
  }

  private manner(blow: ReportedBlow, striker: Participant): Manner {
    const isCritical = blow.critical ?? (blow.roll === D20 && this.rules.criticals !== "none");
    const isAnnounced = this.actions.isAnnounced(blow, striker);
    const isUnaimed = this.actions.isUnaimed(blow, striker);
    const damage = wholeDamage(blow, this.participants.get(blow.target));
    return { isCritical, isAnnounced, isUnaimed, isUsual: isUsualBlow(blow, striker), damage };
  }

  private sceneFor(title: string, party: readonly Participant[], foes: Participant[]): FightScene {
    const [[hero, ally], [foe, accomplice]] = [party, foes];
    if (!hero || !foe || ally || accomplice) return new GroupScene(title, party, foes, this.prose);
    return new DuelScene(title, hero, foe, this.prose, this.hidesFoes);
  }
}

/** An event's damage stops at full health, which would hide halves and massive damage. */
function wholeDamage(blow: ReportedBlow, { full }: Participant): number {
  const { damage, uncapped, absorbed = 0, rolled } = blow;
  return rolled !== undefined && damage === full + absorbed ? Math.max(damage, uncapped) : damage;
}

function remember({ striker, struck, damage }: SeenBlow): void {
  if (damage > 0) striker.lastWounded = struck.id;
  else striker.hasFailed = true;
}

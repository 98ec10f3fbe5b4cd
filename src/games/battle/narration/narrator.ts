import type { Random } from "../../../engine/dice/random.js";
import {
  type EventFormatters,
  type Line,
  type Narrator,
  result,
  tell,
} from "../../../engine/narration.js";
import type { AbilityEvent } from "../melee/events.js";
import type { BattleOutcome } from "../domain/events.js";
import { presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { type BattleParts, STANDARD_PARTS } from "../setup/parts.js";
import { AbilityLines } from "./ability-lines.js";
import { Editor, type Event } from "./editor.js";
import { Epilogue } from "./epilogue.js";
import { FightNarrator } from "./fight-narrator.js";
import { OddsLines } from "./odds-lines.js";
import { Prologue } from "./prologue.js";
import { Prose } from "./prose.js";
import { builtInLike, rarityOf } from "./rarity.js";
import { type Participant, Participants } from "./participants.js";
import { hidesFoes, taleOf } from "./tales.js";
import { TurningPoint } from "./turning-point.js";
import type { Tale } from "./voice.js";

type OwnType = "round-started" | "action" | "odds" | "odds-unavailable";
/** The events that this narrator handles. The others use the sentences of their own ability. */
type OwnEvent = Exclude<Event, AbilityEvent> | Extract<AbilityEvent, { type: OwnType }>;

const OFFER = result("To see a victory:", { command: ["--ending", "victory"] });

/** Hands each event of a battle to the part that tells it. */
export class BattleNarrator implements Narrator<Event> {
  /** The ledger's figures, and what a blow's own line may say. */
  readonly mayOmit = "pools action trait altered status-gained status-avoided status-ended".split(
    " ",
  );
  private party: readonly Participant[] = [];
  /** The name of the built-in scenario being played, if no rule or number of it was changed. */
  private builtIn?: string;
  private readonly editor: Editor;
  private readonly turningPoint = new TurningPoint();
  private readonly prologue: Prologue;
  private readonly epilogue: Epilogue;
  private readonly participants: Participants;
  private readonly fights: FightNarrator;
  private readonly abilities: AbilityLines;
  private readonly odds: OddsLines;

  private readonly formatters: EventFormatters<OwnEvent> = {
    started: ({ game }) => {
      // A module may have made a game of its own out of the battle's rulebook.
      if (game !== "battle") this.builtIn = undefined;
      return this.prologue.opening();
    },
    "hero-armed": ({ party }) => {
      this.party = party.map((hero) => this.participants.enter(hero));
      return [...this.prologue.heroes(this.party), ...this.prologue.stakes(this.party)];
    },
    odds: ({ victory }) => this.odds.tell(victory),
    "odds-unavailable": ({ reason }) => [
      result(`This battle is told without odds. ${reason}`, { lingers: true }),
    ],
    "fight-started": (event) => this.fights.start(event, this.party),
    "round-started": ({ round }) => this.fights.round(round),
    action: (event) => this.fights.action(event),
    blow: (event) => this.fights.blow(event),
    "fight-ended": (event) => this.fights.end(event),
    "game-over": (outcome) => this.ending(outcome),
  };

  constructor(scenario: Scenario, words: Random, parts: BattleParts) {
    const [tale, prose] = [taleOf(scenario), new Prose(words, heroNameIn(scenario))];
    [this.participants, this.editor] = [new Participants(scenario, tale), new Editor(scenario)];
    this.prologue = new Prologue(scenario, parts, tale, prose);
    this.fights = this.fightsOf(scenario, tale, prose);
    this.abilities = new AbilityLines(parts.abilities ?? [], this.participants);
    this.odds = new OddsLines(prose);
    this.epilogue = new Epilogue(tale, prose, this.turningPoint);
    this.builtIn = parts === STANDARD_PARTS ? builtInLike(scenario) : undefined;
  }

  narrate(event: Event): readonly Line[] {
    return this.editor.pass(event).flatMap((kept) => this.linesOf(kept));
  }

  private linesOf(event: Event): readonly Line[] {
    if (event.type === "summoned")
      for (const guest of event.fighters) this.participants.enter(guest);
    if (event.type === "status-gained" || event.type === "status-ended")
      this.participants.noteStatus(event);
    if (this.isOwn(event)) return tell(this.formatters, event);
    return this.abilities.tell(event, (...change) => this.fights.afterChange(...change));
  }

  private fightsOf(scenario: Scenario, tale: Tale, prose: Prose): FightNarrator {
    const hides = hidesFoes(scenario, tale);
    return new FightNarrator(scenario.rules, this.participants, prose, this.turningPoint, hides);
  }

  private isOwn(event: Event): event is OwnEvent {
    return Object.hasOwn(this.formatters, event.type);
  }

  private ending(outcome: BattleOutcome): Line[] {
    const rarity = [...this.odds.lookBack(), ...rarityOf(this.builtIn)];
    const [lastFight, unmet] = [this.fights.lastFight(), this.participants.unmet()];
    const end = { ...outcome, party: this.party, lastFight, unmet, rarity };
    const lines = this.epilogue.tell({ ...end, hadCitizens: this.participants.hasCitizens() });
    const isLostDefault = this.builtIn === "breakfast" && outcome.ending !== "victory";
    return isLostDefault ? [...lines, OFFER] : lines;
  }
}

function heroNameIn(scenario: Scenario): string {
  return presentIn(scenario)[0]?.fighter.name ?? "";
}

import type { Branch, Card, CardGame, Fork, Steps, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import { draw } from "./drawing.js";
import { playing } from "./playing.js";
import { powersOf } from "./powers.js";
import { EVERYONE, settle } from "./settling.js";

const DRAW: Branch = { id: "draw", label: "Draw", hint: undefined, move: {} };
const END_TURN: Branch = { id: "end", label: "End your turn", hint: undefined, move: {} };

/**
 * Draw, play, then obey the limits. Quotas are read again at each step, as the rules may change.
 */
export class CardTurn {
  private readonly player: CardPlayer;
  private readonly powersUsed: string[] = [];
  private phase: "before-draw" | "after-draw" | "over" = "before-draw";
  private draws = 0;
  private plays = 0;

  constructor(private readonly game: CardGame) {
    this.player = game.active;
  }

  *take(): Steps {
    while (this.phase !== "over" && !this.game.verdict) {
      const powers = powersOf(this.player, this.game.table, this.powersUsed);
      const branch = yield* this.game.pick(this.player, this.nextStep(powers));
      this.record(branch, powers);
      yield* this.game.make(this.player, branch.move);
      while (this.drawsOwed(this.game.table) > 0) yield* this.drawWhatIsOwed();
    }
    yield* settle(this.game, EVERYONE);
  }

  private nextStep(powers: readonly Branch[]): Fork {
    if (this.phase === "before-draw") return orPower(DRAW, "Draw, or use a power first?", powers);
    const hand = this.game.cardsIn(this.player.hand);
    const plays = Math.min(this.playsOwed(this.game.table), hand.length);
    if (plays > 0) return this.whilePlaying(hand, plays, powers);
    return orPower(END_TURN, "End your turn, or use a power?", powers);
  }

  private whilePlaying(hand: readonly Card[], plays: number, powers: readonly Branch[]): Fork {
    const options = hand.map((card) => playing(card, this.player));
    options.push(...powers);
    const prompt = `Which card do you play?${plays > 1 ? ` You have ${plays} to play.` : ""}`;
    return { topic: "play", prompt, options, alwaysAsked: true };
  }

  private record(branch: Branch, powers: readonly Branch[]): void {
    if (branch === DRAW) this.phase = "after-draw";
    else if (branch === END_TURN) this.phase = "over";
    else if (powers.includes(branch)) this.powersUsed.push(branch.id);
    else this.plays++;
  }

  private *drawWhatIsOwed(): Steps {
    const owed = this.drawsOwed(this.game.table);
    this.draws += owed;
    yield* draw(this.game, this.player, owed);
    yield* settle(this.game);
  }

  private drawsOwed(table: Table): number {
    if (this.phase === "before-draw" || this.game.verdict) return 0;
    return table.allowance(this.player, "draw") - this.draws;
  }

  private playsOwed(table: Table): number {
    return this.game.mayPlay() ? table.allowance(this.player, "play") - this.plays : 0;
  }
}

function orPower(step: Branch, prompt: string, powers: readonly Branch[]): Fork {
  return { topic: "power", prompt, options: [step, ...powers], suggestion: step.id };
}

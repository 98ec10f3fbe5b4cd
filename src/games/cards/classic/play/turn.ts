import type { Card } from "../cards/card.js";
import type { Deed, InForce } from "../clauses/clause.js";
import { news } from "../table/events.js";
import type { Branch, Fork, Steps } from "../table/move.js";
import type { Player } from "../table/places.js";
import { type Allowance, allowance } from "../table/quotas.js";
import { draw } from "./drawing.js";
import type { Game } from "./game.js";
import { doing, isPossible, playing } from "./playing.js";
import { settle } from "./settling.js";

/** Draw, play, meet the limits. What is owed is asked afresh at each step, as the rules change. */
export class Turn {
  private readonly done: Record<Allowance, number> = { draw: 0, play: 0 };
  private readonly used = new Set<Card>();
  private readonly player: Player;
  private isOver = false;

  constructor(private readonly game: Game) {
    this.player = game.active;
  }

  *take(): Steps {
    while (!this.isOver && !this.game.verdict) {
      yield* this.game.make(this.player, { fork: this.nextStep() });
      if (this.done.draw > 0) yield* this.drawWhatIsOwed();
    }
    yield* settle(this.game, null);
  }

  private nextStep(): Fork {
    if (this.done.draw === 0) return this.beforeDrawing();
    const { table } = this.game;
    const hand = table.cardsIn(this.player.hand);
    const plays = this.game.mayPlay() ? Math.min(this.owed("play"), hand.length) : 0;
    return plays > 0 ? this.whilePlaying(hand, plays) : this.afterPlaying();
  }

  private beforeDrawing(): Fork {
    const step = { id: "draw", label: "Draw", sequel: () => this.drawWhatIsOwed() };
    const options = [step, ...this.freeMoves()];
    return { topic: "power", prompt: "Draw, or use a power first?", options, suggestion: step.id };
  }

  private whilePlaying(hand: readonly Card[], plays: number): Fork {
    const options = [...hand.map((card) => this.countedPlay(card)), ...this.freeMoves()];
    const prompt = `Which card do you play?${plays > 1 ? ` You have ${plays} to play.` : ""}`;
    return { topic: "play", prompt, options, alwaysAsked: true };
  }

  private afterPlaying(): Fork {
    const step = { id: "end", label: "End your turn", sequel: () => void (this.isOver = true) };
    const options = [step, ...this.freeMoves()];
    return {
      topic: "power",
      prompt: "End your turn, or use a power?",
      options,
      suggestion: step.id,
    };
  }

  private *drawWhatIsOwed(): Steps {
    while (!this.game.verdict && this.owed("draw") > 0) {
      const owed = this.owed("draw");
      this.done.draw += owed;
      yield* draw(this.game, this.player, owed);
      yield* settle(this.game);
    }
  }

  private owed(subject: Allowance): number {
    return allowance(this.game.table, this.player, subject) - this.done[subject];
  }

  private countedPlay(card: Card): Branch {
    return noting(playing(card, this.player), () => this.done.play++);
  }

  private freeMoves(): Branch[] {
    const { table } = this.game;
    const offers = table.inForceOn(this.player).filter(({ effect, card }) => {
      const first = effect.offers?.[0];
      return first && !this.used.has(card) && isPossible(first, table, this.player);
    });
    return offers.map((offer) =>
      noting(using(offer, this.player), () => this.used.add(offer.card)),
    );
  }
}

function using({ card, effect }: InForce, player: Player): Branch {
  return {
    id: `use:${card.name}`,
    label: `Use ${card.name}`,
    hint: `${effect.text} It costs no play.`,
    news: news({ type: "power-used", player: player.seat, card: card.name }),
    ...doing(effect.offers as readonly Deed[], player),
  };
}

/** The same branch, with a note taken if it is the one picked. */
function noting(branch: Branch, note: () => unknown): Branch {
  const sequel = (game: Game): Steps<unknown> | void => {
    note();
    return branch.sequel?.(game);
  };
  return { ...branch, sequel };
}

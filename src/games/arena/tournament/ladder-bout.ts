import type { Asking } from "../../../engine/choice.js";
import type { Character } from "../character/character.js";
import { Bout, type Verdict } from "../combat/bout.js";
import { contenderOf } from "../combat/contender.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { gearAfter } from "../magic/item-powers.js";
import { Belongings } from "../store/belongings.js";
import { type Copper, copperIn, plus } from "../store/money.js";
import { billingOf, cardOf } from "./billing.js";
import type { Career } from "./career.js";
import { Journal } from "./journal.js";
import type { CareerRecord, OpenBout } from "./record.js";

/** After a win, the crowd makes a purse up to this much for each level, so that nobody stays ruined. */
const CROWDS_PURSE = copperIn(20);

const PAYOUT: Readonly<Record<Verdict, bigint>> = { won: 1n, draw: 0n, lost: -1n };

/** The bout that a career has staked a wager on, from the gate to the settling up. */
export class LadderBout {
  private readonly before: CareerRecord;
  private readonly bout: Bout;

  constructor(
    private readonly career: Career,
    private readonly open: OpenBout,
  ) {
    const { gladiator, challengers, wins } = career.record;
    this.before = career.record;
    const challenger = challengers[wins] as Character;
    this.bout = new Bout(contenderOf(gladiator), contenderOf(challenger), career);
  }

  *fight(roundLimit: number): Asking<Verdict, TurnChoice> {
    this.announce();
    const verdict = yield* this.journal().follow(this.bout.fight(roundLimit));
    this.settle(verdict);
    return verdict;
  }

  /** Its checkpoints keep the dice as they are now, before the first roll. */
  private journal(): Journal {
    const { career, open } = this;
    const dice = career.random.state();
    return new Journal(open.answers, (answers) =>
      career.change({ bout: { ...open, answers } }, dice),
    );
  }

  private announce(): void {
    const { gladiator, challenger } = this.bout;
    const cards = { gladiator: cardOf(gladiator.profile), challenger: cardOf(challenger.profile) };
    this.career.emit({
      type: "bout-started",
      ...cards,
      wager: this.open.wager,
      rung: this.before.wins + 1,
    });
  }

  private settle(verdict: Verdict): void {
    const purse = plus(this.before.purse, PAYOUT[verdict] * BigInt(this.open.wager));
    const gift = verdict === "won" ? this.shortfallOf(purse) : 0n;
    const belongings = this.career.owning(this.belongingsWith(plus(purse, gift)));
    this.career.change({ ...belongings, ...this.standingAfter(verdict), bout: undefined });
    this.tellResult(verdict, purse);
    this.tellAftermath(gift);
  }

  private shortfallOf(purse: Copper): bigint {
    const shortfall = BigInt(CROWDS_PURSE * this.before.gladiator.level) - BigInt(purse);
    return shortfall > 0n ? shortfall : 0n;
  }

  private belongingsWith(purse: Copper): Belongings {
    const { pack, gladiator } = this.before;
    const left = gearAfter(gladiator.gear, this.bout.gladiator.supplies);
    return new Belongings(purse, pack, gladiator.gear).afterBout(left);
  }

  private standingAfter(verdict: Verdict): Partial<CareerRecord> {
    const { wins, winnings } = this.before;
    if (verdict === "won")
      return { wins: wins + 1, winnings: plus(winnings, BigInt(this.open.wager)) };
    return { wins: verdict === "lost" ? 0 : wins };
  }

  private tellResult(verdict: Verdict, purse: Copper): void {
    const stakes = { wager: this.open.wager, purseBefore: this.before.purse, purse };
    const { rounds } = this.bout;
    this.career.emit({ type: "bout-ended", won: verdict === "won", verdict, rounds, ...stakes });
  }

  private tellAftermath(gift: bigint): void {
    const { purse, challengers, wins } = this.career.record;
    const next = wins > 0 ? challengers[wins] : undefined;
    if (gift > 0n) this.career.emit({ type: "coins-thrown", amount: String(gift), purse });
    if (next)
      this.career.emit({ type: "next-challenger", challenger: billingOf(next), rung: wins + 1 });
  }
}

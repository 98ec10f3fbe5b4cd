import type { Asking } from "../../../engine/choice.js";
import type { ArenaProfile } from "../character/profile.js";
import { missing } from "../collections/look-up.js";
import type { Bout, BoutResult } from "../combat/bout.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { type Copper, copperIn, plus } from "../gear/money.js";
import { Belongings } from "../store/belongings.js";
import { gearAfter } from "../store/item-powers.js";
import type { Career } from "./career.js";
import { cardOf, rosterEntryOf } from "./fight-card.js";
import { Journal } from "./journal.js";
import type { CareerRecord, OpenBout } from "./record.js";

/** After a win, the crowd makes a purse up to this much for each level, so that nobody stays ruined. */
const CROWDS_PURSE = copperIn(20);

const PAYOUT: Readonly<Record<BoutResult, bigint>> = { won: 1n, draw: 0n, lost: -1n };

/** The bout that a career has staked a wager on, from the gate to the settling up. */
export class LadderBout {
  private readonly before: CareerRecord;
  private readonly profiles: readonly [gladiator: ArenaProfile, challenger: ArenaProfile];
  private readonly bout: Bout;

  constructor(
    private readonly career: Career,
    private readonly open: OpenBout,
  ) {
    this.before = career.record;
    const { challengers, wins } = this.before;
    const challenger = challengers[wins] ?? missing("challenger", `${wins + 1}`);
    this.profiles = [career.profileOf(career.gladiator), career.profileOf(challenger)];
    this.bout = career.boutBetween(...this.profiles);
  }

  *fight(): Asking<BoutResult, TurnChoice> {
    this.announce();
    const verdict = yield* this.journal().follow(this.bout.fight(this.career.terms.roundLimit));
    this.settle(verdict);
    return verdict;
  }

  /** Its checkpoints keep the dice as they are now, before the first roll. */
  private journal(): Journal {
    const { career, open } = this;
    const dice = career.dice;
    return new Journal(open.answers, (answers) =>
      career.change({ bout: { ...open, answers } }, dice),
    );
  }

  private announce(): void {
    const [own, other] = this.profiles;
    const cards = { gladiator: cardOf(own), challenger: cardOf(other) };
    const { wager } = this.open;
    this.career.emit({ type: "bout-started", ...cards, wager, rung: this.before.wins + 1 });
  }

  private settle(verdict: BoutResult): void {
    const purse = plus(this.before.purse, PAYOUT[verdict] * BigInt(this.open.wager));
    const gift = verdict === "won" ? this.shortfallOf(purse) : 0n;
    const standing = { ...this.standingAfter(verdict), bout: undefined };
    this.career.own(this.belongingsWith(plus(purse, gift)), standing);
    this.tellResult(verdict, purse);
    this.tellAftermath(gift);
  }

  private shortfallOf(purse: Copper): bigint {
    const shortfall = BigInt(CROWDS_PURSE * this.before.gladiator.level) - BigInt(purse);
    return shortfall > 0n ? shortfall : 0n;
  }

  private belongingsWith(purse: Copper): Belongings {
    const { pack, gladiator } = this.before;
    const left = gearAfter(gladiator.gear, this.bout.gladiator);
    return new Belongings(purse, pack, gladiator.gear).afterBout(left);
  }

  private standingAfter(verdict: BoutResult): Partial<CareerRecord> {
    const { wins, winnings, losses } = this.before;
    const wager = BigInt(this.open.wager);
    if (verdict === "won") return { wins: wins + 1, winnings: plus(winnings, wager) };
    return verdict === "lost" ? { wins: 0, losses: losses && plus(losses, wager) } : {};
  }

  private tellResult(verdict: BoutResult, purse: Copper): void {
    const stakes = { wager: this.open.wager, purseBefore: this.before.purse, purse };
    const { rounds } = this.bout;
    this.career.emit({ type: "bout-ended", won: verdict === "won", verdict, rounds, ...stakes });
  }

  private tellAftermath(gift: bigint): void {
    const { purse, challengers, wins } = this.career.record;
    const next = wins > 0 ? challengers[wins] : undefined;
    const challenger = next && rosterEntryOf(next);
    if (gift > 0n) this.career.emit({ type: "coins-thrown", amount: String(gift), purse });
    if (challenger) this.career.emit({ type: "next-challenger", challenger, rung: wins + 1 });
  }
}

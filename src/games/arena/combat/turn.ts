import { type BoutAction, isBarred, type Listing } from "./action.js";
import type { Duellist } from "./duellist.js";
import { actionsOf } from "./repertoire.js";
import { dropGuard } from "./stance.js";
import type { Supply } from "./supplies.js";

/** A move and a standard action, or one full-round action, and free ones before either. */
export class BoutTurn {
  hasMoved = false;
  private isSpent = false;
  private readonly takenOnce: string[] = [];

  constructor(
    readonly actor: Duellist,
    readonly foe: Duellist,
    readonly round = 1,
  ) {}

  /** Lets time pass for both, and says whether the actor then gets to act. */
  begin(): boolean {
    this.actor.passTime();
    if (!this.isOver()) this.foe.passTime();
    return !this.isOver() && this.actor.beginTurn() && !this.isOver();
  }

  isOver(): boolean {
    return this.isSpent || this.actor.isDown() || this.foe.isDown();
  }

  openActions(among = actionsOf(this.actor)): BoutAction[] {
    return among.filter((action) => this.allows(action));
  }

  take(action: BoutAction): void {
    const { listing } = action;
    this.pay(listing);
    this.spendTime(listing);
    if (this.isSpent && !action.isWeaponAttack) dropGuard(this.actor);
    action.perform(this);
  }

  forfeit(): void {
    this.isSpent = true;
    this.actor.report({ type: "turn-lost", by: this.actor.side, cause: "time" });
    dropGuard(this.actor);
  }

  private allows(action: BoutAction): boolean {
    const { listing } = action;
    if (!this.hasTimeFor(listing) || !this.canPay(listing)) return false;
    return !isBarred(action, this.actor) && action.suits(this.actor, this.foe);
  }

  private hasTimeFor({ takes, once }: Listing): boolean {
    if (takes === "full-round") return !this.hasMoved;
    return once === undefined || !this.takenOnce.includes(once);
  }

  private canPay({ costs }: Listing): boolean {
    return costs?.every((cost) => this.sourceOf(cost) !== undefined) ?? true;
  }

  private pay({ costs = [], deed, name }: Listing): void {
    for (const cost of costs) {
      const supply = this.sourceOf(cost);
      if (supply) this.actor.draw(supply, 1);
    }
    if (deed) this.actor.announce(name, deed);
  }

  private sourceOf(cost: readonly Supply[]): Supply | undefined {
    return cost.find((supply) => this.actor.left(supply) > 0);
  }

  /** A second move takes the place of the standard action. */
  private spendTime({ takes, once }: Listing): void {
    if (once) this.takenOnce.push(once);
    if (takes === "move" && !this.hasMoved) this.hasMoved = true;
    else if (takes !== "free") this.isSpent = true;
  }
}

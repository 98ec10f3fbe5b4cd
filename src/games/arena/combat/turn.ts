import { type Action, isBarred, type Listing } from "./action.js";
import type { Fighter } from "./fighter.js";
import { dropGuard } from "./stance.js";

/** A move and a standard action, or one full-round action, and free ones before either. */
export class Turn {
  hasMoved = false;
  private isSpent = false;
  private readonly takenOnce: string[] = [];

  constructor(
    readonly actor: Fighter,
    readonly foe: Fighter,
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

  openActions(among = this.actor.actions): Action[] {
    return among.filter((action) => this.allows(action));
  }

  take(action: Action): void {
    const { listing } = action;
    this.pay(listing);
    this.spendTime(listing);
    if (this.isSpent && !action.isWeaponAttack) dropGuard(this.actor);
    action.perform(this);
  }

  forfeit(): void {
    const { ring, side } = this.actor;
    this.isSpent = true;
    ring.emit({ type: "turn-lost", by: side, cause: "time" });
    dropGuard(this.actor);
  }

  private allows(action: Action): boolean {
    const { listing } = action;
    if (!this.hasTimeFor(listing) || !this.canPay(listing)) return false;
    return !isBarred(action, this.actor) && action.suits(this.actor, this.foe);
  }

  private hasTimeFor({ takes, once }: Listing): boolean {
    if (takes === "full-round") return !this.hasMoved;
    return once === undefined || !this.takenOnce.includes(once);
  }

  private canPay({ costs }: Listing): boolean {
    const { supplies } = this.actor;
    return costs?.every((cost) => supplies.firstOf(cost) !== undefined) ?? true;
  }

  private pay({ costs, deed, name }: Listing): void {
    const { supplies, ring, side } = this.actor;
    costs?.forEach((cost) => supplies.draw(supplies.firstOf(cost) as string, 1));
    if (deed) ring.emit({ type: "action", by: side, deed, name });
  }

  /** A second move takes the place of the standard action. */
  private spendTime({ takes, once }: Listing): void {
    if (once) this.takenOnce.push(once);
    if (takes === "move" && !this.hasMoved) this.hasMoved = true;
    else if (takes !== "free") this.isSpent = true;
  }
}

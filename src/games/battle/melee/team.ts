import type { Faction } from "../domain/events.js";
import type { Side } from "../domain/side.js";
import type { Band, Creature } from "./creature.js";

/** Creatures who fight as one side. The team has its first member's name. */
export class Team implements Side {
  /** Those who came with it, and whoever they have summoned in this fight. */
  readonly band: { -readonly [Field in keyof Band]: Band[Field] };
  /** How many fights it has begun, and how many creatures were summoned in them. */
  fights = 0;
  summoned = 0;
  private isFree = true;

  constructor(readonly members: readonly Creature[]) {
    this.band = { members, standing: members, moments: 0 };
    for (const member of members) this.enrol(member);
  }

  get name(): string {
    return this.members[0]?.name ?? "";
  }

  get health(): number {
    let sum = 0;
    for (const member of this.members) sum += member.health;
    return sum;
  }

  /** A side has lost when none of it is above 0 and free to fight again. */
  isFighting(): boolean {
    return this.isFree;
  }

  count(faction: Faction): number {
    return this.members[0]?.side === faction ? this.members.length : 0;
  }

  countFallen(faction: Faction): number {
    let fallen = 0;
    for (const member of this.members) if (member.health === 0 && member.side === faction) fallen++;
    return fallen;
  }

  countDead(): number {
    let dead = 0;
    for (const member of this.members) if (member.isDead) dead++;
    return dead;
  }

  hasAnyDropped(): boolean {
    return this.members.some(({ hasDropped }) => hasDropped);
  }

  regroup(): void {
    const standing = this.band.members.filter((member) => member.isFighting());
    this.isFree = standing.some((member) => member.isFree());
    this.band.standing = standing;
  }

  /** Those who fight for it now, besides its members. */
  setGuests(guests: readonly Creature[]): void {
    this.band.members = [...this.members, ...guests];
    for (const guest of guests) this.enrol(guest);
    this.regroup();
  }

  guests(): readonly Creature[] {
    return this.band.members.slice(this.members.length);
  }

  heed(moments: number): void {
    this.band.moments |= moments;
  }

  private enrol(member: Creature): void {
    member.team = this;
    this.heed(member.moments);
  }
}

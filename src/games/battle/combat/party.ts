import type { Random } from "../../../engine/dice/random.js";
import type { Character, Fight, Side, Targeting } from "../domain/character.js";
import { takeTurns } from "../domain/encounter.js";
import { firstStanding } from "./targeting.js";

/** Several characters who fight as one side. The party has its first member's name. */
export class Party implements Side {
  private readonly leader: Character;
  /** A cache, so that `isFighting` need not search a large party on every turn. */
  private lastSeenStanding: Character;

  constructor(readonly members: readonly Character[]) {
    const [leader] = members;
    if (!leader) throw new RangeError("A party needs at least one member.");
    this.leader = this.lastSeenStanding = leader;
  }

  get name(): string {
    return this.leader.name;
  }

  /** Avoids `total`, which has so many callers that V8 cannot inline its callback. */
  get health(): number {
    return this.members.reduce((sum, member) => sum + member.health, 0);
  }

  isHero(): boolean {
    return this.leader.isHero();
  }

  isFighting(): boolean {
    return this.lastSeenStanding.isFighting() || this.findStanding();
  }

  count(test: (member: Character) => boolean): number {
    let found = 0;
    for (const member of this.members) if (test(member)) found++;
    return found;
  }

  pick(random: Random, by: Targeting = firstStanding): Character {
    return by(this.members, random);
  }

  act(fight: Fight): void {
    takeTurns(this.members, fight);
  }

  private findStanding(): boolean {
    const standing = this.members.find((member) => member.isFighting());
    if (standing) this.lastSeenStanding = standing;
    return standing !== undefined;
  }
}

import type { Profile } from "../character/profile.js";
import type { Skill } from "../character/skills.js";
import type { Fighter } from "./fighter.js";
import type { Figure } from "./forecast.js";
import type { Hurdle } from "./power.js";
import { checkChance, D20 } from "./rolls.js";

/** A skill check that has to beat the foe's roll. */
export class Contest implements Hurdle {
  constructor(
    private readonly skill: Skill,
    private readonly resistanceOf: (foe: Profile) => number,
  ) {}

  /** Near enough: against the foe's middling roll. */
  chance({ profile }: Figure, foe: Figure): number {
    return checkChance(profile.skill(this.skill), 11.5 + this.resistanceOf(foe.profile));
  }

  isCleared({ profile, ring, side }: Fighter, foe: Fighter): boolean {
    const own = { roll: ring.random.roll(D20), bonus: profile.skill(this.skill) };
    const against = { roll: ring.random.roll(D20), bonus: this.resistanceOf(foe.profile) };
    const passed = own.roll + own.bonus > against.roll + against.bonus;
    ring.emit({ type: "contest", by: side, check: this.skill, ...own, against, passed });
    return passed;
  }
}

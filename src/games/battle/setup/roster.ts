import type { FightSetting } from "../combat/ability.js";
import type { FightRules } from "../domain/encounter.js";
import { bands, type CastEntry, idsOf, presentIn } from "../scenario/cast.js";
import { hasGroups } from "../scenario/presets.js";
import type { EncounterSpec, Scenario } from "../scenario/scenario.js";
import { CombatantRole } from "./combatant-role.js";
import { Compiler } from "./compiler.js";
import { fightRulesFor, type FightStyle } from "./fight-rules.js";
import { needsCombatants } from "./needs.js";
import { abilitiesOf, type BattleParts } from "./parts.js";
import { PlainRole, type Role } from "./role.js";

/** One place in the line-up, which a fresh character fills in each game. */
export interface Recruit {
  readonly role: Role;
  readonly id: number;
}

export interface PlannedEncounter {
  readonly foes: readonly Recruit[];
  readonly rules: FightRules;
}

const MET_ALONE: EncounterSpec = { enemies: [] };

/** The party and the encounters, computed once for any number of games. */
export class Roster {
  private readonly compiler: Compiler;
  private readonly cast: readonly CastEntry[];
  private readonly style: FightStyle;
  private readonly fighters: FightSetting["fighters"];

  constructor(scenario: Scenario, parts: BattleParts) {
    this.compiler = new Compiler(scenario, parts);
    this.cast = presentIn(scenario);
    this.style = styleOf(scenario, parts);
    this.fighters = [
      undefined,
      ...this.cast.flatMap((entry) => idsOf(entry).map(() => entry.fighter)),
    ];
  }

  heroes(): Recruit[] {
    return this.cast
      .filter(({ side }) => side === "hero")
      .flatMap((entry) => this.recruitsFor(entry));
  }

  /** In listed order. */
  encounters(): PlannedEncounter[] {
    const alone = this.rulesFor(MET_ALONE);
    return bands(this.cast.filter(({ side }) => side !== "hero")).flatMap(
      ({ encounter, entries }) => {
        const foes = entries.flatMap((entry) => this.recruitsFor(entry));
        if (encounter) return { foes, rules: this.rulesFor(encounter) };
        return foes.map((foe) => ({ foes: [foe], rules: alone }));
      },
    );
  }

  private recruitsFor(entry: CastEntry): Recruit[] {
    const role = new (this.style.hasCombatants ? CombatantRole : PlainRole)(entry, this.compiler);
    return idsOf(entry).map((id) => ({ role, id }));
  }

  private rulesFor(encounter: EncounterSpec): FightRules {
    const { fighters, compiler, style } = this;
    return fightRulesFor({ encounter, rules: compiler.rules, fighters }, style);
  }
}

function styleOf(scenario: Scenario, parts: BattleParts): FightStyle {
  const abilities = abilitiesOf(parts);
  const hasCombatants = needsCombatants(scenario, abilities);
  return { abilities, hasCombatants, marksRounds: hasCombatants || hasGroups(scenario) };
}

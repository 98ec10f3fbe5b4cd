import type { ActionSpec, FighterSpec, StepSpec } from "../../scenario/scenario.js";
import { legendaryAction } from "./legendary.js";
import { limitedActions } from "./limited.js";
import { MonsterAttacks } from "./monster-attacks.js";
import type { Translation } from "./move.js";
import { routineOf } from "./routine.js";
import type { StatBlock } from "./schema.js";

const ACTION_LISTS = [
  "actions",
  "bonus_actions",
  "reactions",
  "legendary_actions",
  "mythic_actions",
  "lair_actions",
] as const;

type OffenceKeys = Pick<FighterSpec, "attack" | "attacks" | "weapon" | "damage" | "actions">;

/** All that a monster does on its turn: its limited actions, its routine and its legendary one. */
export class Offence {
  private readonly routine: Translation | undefined;
  private readonly specials: readonly Translation[];

  constructor(private readonly block: StatBlock) {
    const attacks = new MonsterAttacks(block.actions);
    const legendary = legendaryAction(block.legendary_actions, attacks) ?? [];
    this.routine = routineOf(block, attacks);
    this.specials = [limitedActions(block.actions), legendary].flat();
  }

  /**
   * A routine of identical blows becomes the plain attack, which a scenario can change key by key.
   */
  keys(): OffenceKeys {
    const routine = this.routine?.action;
    const attack = numeric(routine?.attack ?? routine?.steps?.[0]?.attack);
    const specials = this.specials.map(({ action }) => withoutDefault(action, attack));
    if (routine && isPlain(routine)) return plainAttack(routine, specials);
    return { attack, actions: routine ? [...specials, withoutDefault(routine, attack)] : specials };
  }

  leftOut(): string[] {
    const played = [this.routine ?? [], this.specials].flat();
    const used = new Set(played.flatMap(({ features }) => features));
    const unused = ACTION_LISTS.flatMap((list) => this.block[list]).filter(
      (feature) => !used.has(feature),
    );
    return [...played.flatMap(({ leftOut }) => leftOut), ...unused.map(({ name }) => name)];
  }
}

function numeric(amount: unknown): number | undefined {
  return typeof amount === "number" ? amount : undefined;
}

function isPlain({ steps, then, status }: ActionSpec): boolean {
  return !steps && !then && !status;
}

function plainAttack(routine: ActionSpec, specials: ActionSpec[]): OffenceKeys {
  const [attack, attacks] = [routine.attack, routine.times].map(numeric);
  const actions = specials.length > 0 ? specials : undefined;
  return { attack, attacks, weapon: routine.name.toLowerCase(), damage: routine.damage, actions };
}

/**
 * Removes attack bonuses that equal the fighter's own, so that setting its `attack` changes them
 * too.
 */
function withoutDefault(action: ActionSpec, usual: number | undefined): ActionSpec {
  const bonusOf = ({ attack }: StepSpec): StepSpec["attack"] =>
    attack === usual ? undefined : attack;
  const steps = action.steps?.map((step) => ({ ...step, attack: bonusOf(step) }));
  return { ...action, attack: bonusOf(action), steps };
}

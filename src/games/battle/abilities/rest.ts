import { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import { Percentage } from "../../../engine/percentage.js";
import { refuse } from "../../../engine/refusal.js";
import { grouped } from "../../../text/words.js";
import type { Ability, AbilityKey, FightSetting } from "../combat/ability.js";
import { type Combatant, combatantsOf } from "../combat/combatant.js";
import type { HealthGain } from "../combat/events.js";
import type { Fight, Side } from "../domain/character.js";
import type { FightRules } from "../domain/encounter.js";

declare module "../scenario/scenario.js" {
  interface EncounterSpec {
    readonly rest?: string;
  }
  interface Rules {
    readonly rest?: string;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    "rest-started": object;
    rested: HealthGain;
  }
}

/** How much health a rest gives one member. */
type Recovery = (fullHealth: number, random: Random) => number;

const restKey = (about: string): AbilityKey<unknown> => ({
  about: `${about}: a number, dice, a share of full health with %, or none`,
  schema: ({ text }) => text(recoveryOf).meta({ amount: true }),
});

export const rest: Ability = {
  keys: {
    encounter: { rest: restKey("What each member regains after it") },
    rules: { rest: restKey("The rest after each encounter that has none of its own") },
  },
  neverStalls: true,
  fight: withRest,
  sentences: {
    "rest-started": () => "There is time to rest.",
    rested: ({ target, amount }, nameOf) =>
      amount > 0 ? `${nameOf(target)} regains ${grouped(amount)}.` : `${nameOf(target)} rests.`,
  },
};

function recoveryOf(text: string): Recovery | undefined {
  if (text.toLowerCase() === "none") return undefined;
  if (/^[\d.\s]+%$/.test(text)) return shareOfHealth(Percentage.parse(text));
  if (!/[\d%]/.test(text)) refuse(`"${text}" is no rest: write a number, dice, 25% or none`);
  const dice = Dice.parse(text);
  return (_fullHealth, random) => dice.roll(random);
}

function shareOfHealth(share: Percentage): Recovery {
  return (fullHealth) => share.shareOf(fullHealth);
}

function withRest(inner: FightRules, { encounter, rules }: FightSetting): FightRules {
  const recovery = recoveryOf(encounter.rest ?? rules.rest ?? "none");
  if (!recovery) return inner;
  const aftermath = (heroes: Side, fight: Fight): void => {
    inner.aftermath(heroes, fight);
    fight.report?.({ type: "rest-started" });
    for (const member of combatantsOf(heroes)) recover(member, recovery, fight);
  };
  return { ...inner, aftermath };
}

function recover(member: Combatant, recovery: Recovery, fight: Fight): void {
  if (!member.canBeHealed()) return;
  member.rest();
  const amount = member.heal(recovery(member.fullHealth, fight.random));
  fight.report?.({ type: "rested", target: member.id, amount, health: member.health });
}

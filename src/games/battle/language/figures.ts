// The words that a formula or a test may use.
import type { Creature, Landing, Scene } from "../melee/creature.js";
import type { FighterSpec } from "../scenario/scenario.js";
import { SIZES } from "./words.js";

interface Word<Of> {
  readonly about: string;
  readonly read: (of: Of, scene: Scene) => number | boolean;
}

type Words<Of> = Readonly<Record<string, Word<Of>>>;

const word = <Of>(about: string, read: Word<Of>["read"]): Word<Of> => ({ about, read });

/** Who a figure is about. With none of these before it, it is about the rule's owner. */
export const SUBJECTS: Readonly<Record<string, (scene: Scene) => Creature>> = {
  self: ({ actor }) => actor,
  target: ({ target }) => target,
  giver: ({ actor, origin }) => origin.status?.giver ?? actor,
  ally: ({ actor, origin }) => origin.trigger?.target ?? actor,
};

export const CREATURE_FIGURES: Words<Creature> = {
  health: word(
    "Health left. It may be compared with a share: `health < 50%`.",
    (who) => who.health,
  ),
  full: word("Full health", (who) => who.fullHealth),
  temporary: word("Temporary health", (who) => who.temporary),
  level: word("The key `level`, or 0", ({ facts }) => Number(facts.spec.level) || 0),
  cr: word("The key `cr`, or else the level", ({ facts }) => ratingOf(facts.spec)),
  size: word("From 1 for tiny to 6 for gargantuan. Left out, it is 3, medium.", ({ facts }) => {
    const initial = facts.spec.size?.charAt(0).toLowerCase() ?? "m";
    return SIZES.findIndex((size) => size.startsWith(initial)) + 1;
  }),
  turns: word("How many turns they have begun in this fight", (who) => who.turns),
  "first turn": word(
    "It is their first turn",
    (who, { fight }) => who.turns === 1 && fight.current === who,
  ),
  "own turn": word("It is their turn", (who, { fight }) => fight.current === who),
  "can act": word("They are above 0, and need not `skip`", (who, { fight }) => fight.canAct(who)),
  allies: word("How many of their allies stand and can act", ableAllies),
  "ally stands": word("At least one does", (who, scene) => ableAllies(who, scene) > 0),
  fallen: word("How many of their side are at 0, and can be raised", (who, { fight }) => {
    const { members } = fight.alliesOf(who);
    return members.filter(({ health, isDead }) => health === 0 && !isDead).length;
  }),
  foes: word(
    "How many opponents stand",
    (who, { fight }) => fight.opponentsOf(who).standing.length,
  ),
};

/** These follow `is`, as a type, a trait or a status does. */
export const STATES: Words<Creature> = {
  hurt: word("Under full health", (who) => who.health < who.fullHealth),
  surprised: word("Surprised, in round 1", (who) => who.isSurprised),
  concentrating: word("Keeping up a spell", isConcentrating),
  foe: word("On the other side", (who, { actor }) => who.isHero() !== actor.isHero()),
  self: word("The rule's owner", (who, { actor }) => who === actor),
  giver: word("The one who gave this status", (who, { origin }) => who === origin.status?.giver),
};

const tag = (about: string, name: string): Word<Landing> =>
  word(about, ({ tags }) => tags.has(name));
const casting = (about: string, key: "dc" | "attack" | "modifier"): Word<Landing> =>
  word(about, (_, scene) => casterOf(scene).spellcasting?.[key] ?? 0);

export const SCENE_FIGURES: Words<Landing> = {
  round: word("The round, from 1", (_, { fight }) => fight.round),
  damage: word("That of the latest blow, after defences", ({ damage }) => damage),
  margin: word("By how much the attack hits, or the save fails", (landing) => {
    const { roll, bonus, against, tags } = landing;
    const lead = roll === null ? Infinity : roll + bonus - against;
    return roll !== null && tags.has("save") ? -lead : lead;
  }),
  attack: tag("The blow is an attack, by d20 or by `hit`", "attack"),
  melee: tag("It is an attack that is not `ranged`", "melee"),
  ranged: tag("It is an attack that is", "ranged"),
  weapon: tag("It is an attack, and no spell", "weapon"),
  spell: tag("It is a spell", "spell"),
  critical: word("It is a critical hit", ({ isCritical }) => isCritical),
  advantage: word("Its d20 had advantage", ({ edge }) => edge > 0),
  disadvantage: word("Its d20 had disadvantage", ({ edge }) => edge < 0),
  "spell level": word("The level that it was cast at", ({ spellLevel }) => spellLevel),
  "spell dc": casting(
    "The caster's `spellcasting.dc`. In a status, the caster is its giver.",
    "dc",
  ),
  "spell attack": casting("The caster's `spellcasting.attack`", "attack"),
  modifier: casting("The caster's `spellcasting.modifier`", "modifier"),
  tier: word("1, and 1 more at each of the caster's levels 5, 11 and 17", (_, scene) => {
    const { spellcasting, level = 1 } = casterOf(scene);
    return 1 + [5, 11, 17].filter((from) => Number(spellcasting?.level ?? level) >= from).length;
  }),
  slot: word("The level of the slot that paid for this", (_, { origin }) => origin.slot),
  upcast: word("How far that is above the least that serves", (_, { origin }) => origin.upcast),
};

export function isConcentrating(who: Creature, { fight }: Pick<Scene, "fight">): boolean {
  for (const { kind, giver } of fight.watched)
    if (giver === who && kind.needsConcentration) return true;
  return false;
}

/** `1/4` is 0.25. */
export function ratingOf({ cr, level = 0 }: Pick<FighterSpec, "cr" | "level">): number {
  const text = String(cr ?? level).normalize("NFKC");
  const [over = 0, under = 1] = text.split(/[/⁄]/).map(parseFloat);
  return over / under || 0;
}

function ableAllies(who: Creature, { fight }: Scene): number {
  return fight.alliesOf(who).standing.filter((ally) => ally !== who && fight.canAct(ally)).length;
}

function casterOf({ actor, origin }: Scene): FighterSpec {
  const { facts } = origin.status?.giver ?? actor;
  return facts.spec;
}

// The clauses that say how a move lands: attack rolls and saves, in the wording of 2014 and 2024.
import { aimOf, type Aim } from "./aim.js";
import { clause, type Clause, type Move, unclear } from "./move.js";
import { ABILITY, DAMAGE, damageIn, type Groups, PART, VICTIM } from "./wording.js";

const KIND =
  "(?<reach>melee or ranged|melee/ranged|melee|ranged)?,? ?(?<means>weapon|spell)? ?(?:attack(?: roll)?)?[:.,]? ?";
const BONUS = String.raw`(?<bonus>[+-]\d{1,2})(?: to hit)?(?: \([^()]{0,40}with (?:shillelagh|[a-z ]+ form)\))?`;
const DISTANCE = String.raw`(?:[,.;]? (?:or )?(?:(?:reach|ranged?):? )?\d+(?: feet ?)?(?:/\d+)?(?: feet)?(?<=feet|/\d+|(?:reach|range) \d+)(?: reach| range)?)*`;
const WHOM = String.raw`(?:[,.;]? (?<whom>(?:one|1|single|a) (?:(?! hit\b)[^.:]){1,120}?)(?=\.|,? hit\b|, \d))?`;
const ATTACK = `${KIND}${BONUS}(?<distance>${DISTANCE})${WHOM}[,.;:]?(?: (?:on (?:a )?)?hit[:.,]?| damage:)?`;

const THROW = String.raw`(?:an? )?(?:dc (?<dc>\d+) (?<ability>${ABILITY})(?: save)?|(?<named>${ABILITY}) save,? \(?dc (?<late>\d+)\)?)(?: against (?<against>this magic|magic|disease|poison|being (?:magically )?\w+))?`;
const MUST =
  "(?:(?:must|has to|have to|needs? to) (?:each )?(?:then )?(?:succeed (?:on|at|in)|succeed|make on|make|pass|roll)|makes?) ";
/** All that comes before a move's first save says whom it is for. */
const LEAD = "(?<=^)(?<lead>.{0,500}?)";

const HALF =
  "(?:(?:takes?|taking) )?(?:only )?half(?: as much| the(?: [a-z]+)?| of the| that)?(?: damage)?(?: only)?";
const SPARED =
  "(?:,? and (?:isn't|is not|aren't|are not|suffers no) [a-z ,]{1,50}|, no [a-z]+| without being [a-z ]{1,40})?";
const HALF_FIRST = `(?:or |and )?\\(?${HALF} on (?:a )?(?:successful (?:one|save)|success|save|pass)\\)?`;
const SUCCESS_FIRST = `(?:success:|on a (?:successful (?:save|one)|success)[,:]?|if the save is successful,) (?:${VICTIM} )?${HALF}`;
const HALF_ON_SUCCESS = `(?:${HALF_FIRST}|${SUCCESS_FIRST}|\\(?save (?:for half|halves)\\)?|for half(?: damage)?)${SPARED}`;

export const ROLLS: readonly Clause[] = [
  clause(ATTACK, attack),
  clause(`(?:${VICTIM} )?(?:${MUST})?${THROW}(?!:)`, save),
  clause(
    String.raw`(?<named>${ABILITY}) save: dc (?<late>\d+)(?:, (?<whom>[^.]{1,300}))?`,
    (move, groups) => save(move, groups, aimOf(groups.whom ?? "") ?? unclear()),
  ),
  clause(`if (?:the target|it) is (?<whom>[^,.]{1,80}),`, (move, { whom = "" }) => {
    const { only } = aimOf(`is ${whom}`) ?? unclear();
    if (only === undefined && !/^a creature(?: or a flammable object)?$/.test(whom)) unclear();
    move.provided(only);
  }),
  clause(`(?:and )?(?:${VICTIM} )?(?:is subjected to|suffers) the following effect`),
  clause("(?<=save|\\d\\)?|magic|disease|poison|str|dex|con|int|wis|cha),? or(?: else)?", (move) =>
    move.onFailure(),
  ),
  clause(
    `(?:taking|takes?|for) (?<damage>${DAMAGE}) on a (?:failed (?:save|one)|failure|fail)`,
    failing,
  ),
  clause(
    "(?:on a (?:failed save|failure|fail)|(?:if (?:it|the target|the save)|a creature that) fails(?: the save)?)[,:]?(?! (?:the save )?by)",
    (move) => move.onFailure(),
  ),
  clause("(?:failure|fail):", (move) => move.onFailure(true)),
  clause(
    String.raw`(?:if (?:the save fails|${VICTIM} fails the save)|failure|${VICTIM} that fails(?: the save)?) by (?<by>\d+) or more[,:]?`,
    (move, { by }) => move.onBadFailure(Number(by)),
  ),
  clause(
    String.raw`(?<sure>${PART}),? plus (?<damage>${PART}) \(${THROW} (?:for half|halves)\)`,
    poisoning,
  ),
  clause(HALF_ON_SUCCESS, (move) => move.onSuccess(true)),
  clause(
    "(?:success:|on a (?:success|successful save),) (?:no (?:damage|effect)|nothing happens)",
    (move) => move.onSuccess(false),
  ),
];

/** Tried last, because it takes any words up to the save. */
export const AREA = clause(`${LEAD}(?:${MUST}|(?<=[.,:] ))${THROW}(?!:)`, (move, groups) => {
  save(move, groups, aimOf(groups.lead ?? "") ?? unclear());
  if (/\bmagic/.test(groups.lead ?? "")) move.amendSave({ tags: ["magical"] });
});

function attack(move: Move, groups: Groups): void {
  const { reach, means, bonus, distance = "", whom = "" } = groups;
  const isRanged = reach
    ? reach === "ranged"
    : /range|\//.test(distance) && !/reach/.test(distance);
  const { only } = aimOf(whom) ?? unclear();
  const tags = means === "spell" ? ["magical"] : undefined;
  move.attack({ only, attack: Number(bonus), ranged: isRanged || undefined, tags });
}

function save(move: Move, { dc, late, ability, named, against }: Groups, aim?: Aim): void {
  move.save({ dc: Number(dc ?? late), ability: ability ?? named }, aim);
  const tag = /magic|disease/.exec(against ?? "")?.[0];
  if (tag) move.amendSave({ tags: [tag === "magic" ? "magical" : tag] });
}

function poisoning(move: Move, groups: Groups): void {
  move.add({ damage: damageIn(groups.sure ?? "") });
  save(move, groups);
  failing(move, groups);
  move.onSuccess(true);
}

function failing(move: Move, { damage = "" }: Groups): void {
  move.onFailure();
  move.add({ damage: damageIn(damage) });
}

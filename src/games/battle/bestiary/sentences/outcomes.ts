// The clauses that say what a move does: damage, healing, and what has no effect without a map.
import { type Step, clause, type Clause, type Move, unclear } from "./move.js";
import { AMOUNT, ASIDE, DAMAGE, damageIn, type Groups, SELF, VICTIM, WHO } from "./wording.js";

const OTHER_GRIP = `(?: in melee)?,? \\(?(?:or )?${DAMAGE} (?:(?:if|when) (?:used|wielded|held) (?:with|in) (?:two|both) hands(?: to make a melee attack)?|two-handed|at range|in [a-z ]+ form|with shillelagh)\\)?`;
const HALF_HEALTH = `${SELF} (?:has half of its hit points or fewer|is bloodied)`;
const MOVED = String.raw`(?:is |be |are |gets? )?(?:pushed|pulled|knocked back|thrown|flung|shoved)(?: back| away)?(?: up(?: to)?)? \d+ feet(?: (?:straight |directly )?(?:away(?: from (?:it|the [a-z]+(?: turtle)?))?|back(?:wards?)?|towards? (?:it|the [a-z]+)))?`;
const TAKEN = "(?:an amount equal to )?the (?:(?<type>[a-z]+) )?damage(?: taken| dealt)?";

export const OUTCOMES: readonly Clause[] = [
  clause(
    `${WHO}(?:(?:takes?|taking|suffers?|deals?|dealing|for) )?(?:an (?:extra|additional) )?(?<damage>${DAMAGE})(?:(?:${OTHER_GRIP}){1,2}(?:, plus (?<more>${DAMAGE}))?)?`,
    (move, { damage, more = "" }) => move.add({ damage: damageIn(`${damage} ${more}`) }),
  ),
  clause(`(?<=damage),? or (?<weaker>${DAMAGE}) if ${HALF_HEALTH}`, weakening),
  clause(`${WHO}(?:must succeed on a str contest against ${SELF} or )?${MOVED}`),
  clause(
    `a creature reduced to 0 hit points by [a-z ]{1,30} is stable but poisoned${ASIDE}{0,60} paralyzed while poisoned in this way`,
    (move) => move.traits.push({ name: "numbing venom", with: { test: "1" } }),
  ),
  clause(
    `^(?:[a-z' -]{1,40}) magically (?:turns|becomes?) invisible until it attacks${ASIDE}{0,160}(?:\\. (?:any equipment|while invisible, it leaves)${ASIDE}{0,100})*`,
    // It lies in wait, and is seen once it has struck.
    (move) => move.attack({ on: "fight start", concentration: true, to: "self", status: "unseen" }),
  ),
  clause(
    String.raw`\([a-z']+ choice\)|if the target is killed by this damage, it is absorbed${ASIDE}{0,40}|being underwater doesn't grant ${ASIDE}{0,40}`,
  ),
  clause(
    `(?:every 24 hours that elapse|its hit point maximum decreases by ${AMOUNT} for every 24 hours)[^.]{0,160}|this reduction lasts until the disease is cured|the creature dies if the disease reduces${ASIDE}{0,40}|if the curse reduces${ASIDE}{0,90}|the (?:curse|poison) lasts until (?:it is )?removed${ASIDE}{0,80}`,
  ),
  clause(
    `(?:its|(?:the )?target's) hit point maximum (?:is reduced|decreases) by ${TAKEN}`,
    (move, { type }) => addShare(move, type, { drain: "damage" }),
  ),
  clause("(?:this|the) reduction lasts until the (?:target|creature) finishes a long rest"),
  clause("the target dies if (?:this effect|this) reduces its hit point maximum to 0"),
  clause(
    `${SELF} (?:regains|heals)(?: hit points)? equal to (?<half>half )?(?:of )?(?:that amount|${TAKEN})`,
    (move, { half, type }) =>
      addShare(move, type, { to: "self", heal: half ? "damage / 2" : "damage" }),
  ),
  clause(
    `(?!${VICTIM} )${SELF} (?:magically )?(?:regains|heals) (?<heal>${AMOUNT}) hit points`,
    (move, { heal }) => move.addLate({ to: "self", heal }),
  ),
  clause(
    `(?!${VICTIM} )${SELF} gains (?<temporary>${AMOUNT}) temporary hit points`,
    (move, { temporary }) => move.addLate({ to: "self", temporary }),
  ),
  clause(
    `(?<=^${SELF} touches another creature(?: with its [a-z]+)?\\. )the target (?:magically )?regains (?<heal>${AMOUNT}) hit points(?: and is freed from any curse, disease, poison, blindness, or deafness|\\. in addition, the touch removes all diseases${ASIDE}{0,60})?`,
    (move, { heal }) => move.attack({ to: "other allies", heal }),
  ),
  clause(`${WHO}(?:dies?|drops? to 0 hit points)(?=\\.|$)`, (move) =>
    move.add({ damage: "(target health + target temporary)" }),
  ),
  clause(
    "if the poison damage reduces the target to 0 hit points, the target is stable but poisoned for 1 hour, even after regaining hit points, and is paralyzed while poisoned in this way",
    (move) => move.traits.push("numbing venom"),
  ),
  clause(`${WHO}(?:be |is )?cursed with [a-z]+ lycanthropy`),
  clause(`if the target is a flammable object${ASIDE}{0,80}`),
  clause(
    `a humanoid slain (?:in this way|by this attack)${ASIDE}{0,80} rises (?:the following night|24 hours later)${ASIDE}{0,160}`,
  ),
  clause(
    `(?:failure or success: )?${SELF} can't take this action again until the start of its next turn`,
    (move) => Object.assign(move.root, { uses: 1, per: "turn" }),
  ),
];

/** A swarm's bites thin out with the swarm. */
function weakening({ root }: Move, { weaker = "" }: Groups): void {
  const [, strong, type] = /^(\d+)(d\d+ [a-z]+)$/.exec(root.damage ?? "") ?? unclear();
  const [, weak, same] = /^(\d+)(d\d+ [a-z]+)$/.exec(damageIn(weaker)) ?? unclear();
  if (type !== same) unclear();
  root.damage = `(${weak} + ${Number(strong) - Number(weak)} * (2 * health > full))${type}`;
}

/** The language knows a blow's damage only as a whole, not that of one type in it. */
function addShare(move: Move, type: string | undefined, share: Step): void {
  const { damage = "" } = move.root;
  if (type && damage.includes(" + ")) unclear();
  move.addLate(share);
}

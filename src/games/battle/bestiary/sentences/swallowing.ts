// The clauses of a monster that swallows, which take a paragraph in any stat block.
import { aimOf, allOf } from "./aim.js";
import { clause, type Clause, type Move, unclear } from "./move.js";
import { AMOUNT, ASIDE, type Groups, SELF, VICTIM } from "./wording.js";

const INSIDE = `(?:while swallowed, ${VICTIM}|${VICTIM}) is blinded and restrained, it has total cover ${ASIDE}{0,80}, and it takes (?<dice>${AMOUNT}) acid damage at the start of each of ${SELF}'s turns`;
const RETCHES = String.raw`if ${SELF} takes (?<amount>\d+) (?:damage or more|or more damage) on a single turn from ${ASIDE}{0,40}, ${SELF} must succeed on a dc (?<dc>\d+) con save at the end of that turn or regurgitate${ASIDE}{0,120}`;
const BITES = `^${SELF} makes one (?<attack>[a-z]+) attack against (?<whom>${ASIDE}{1,60})\\. if the attack hits, ${VICTIM} (?:takes the bite's damage(?:,| and) )?(?:the target )?is (?:also )?swallowed, and the grapple ends`;

export const SWALLOWING: readonly Clause[] = [
  clause(BITES, biting),
  clause("(?:be|is) swallowed(?: by the [a-z]+)?", (move) => move.inflict({ name: "swallowed" })),
  clause(INSIDE, (move, { dice = "" }) => move.amend(() => ({ with: { dice } }))),
  clause(RETCHES, (move, { amount, dc }) =>
    move.traits.push({ name: "regurgitation", with: { amount: Number(amount), dc: Number(dc) } }),
  ),
  clause(
    `${SELF} can have only one (?:target|creature) swallowed at a time`,
    (move) => (move.root.when = "swallowed by me = 0"),
  ),
  clause(`if ${SELF} dies, a swallowed creature is no longer restrained${ASIDE}{0,120}`),
];

function biting(move: Move, { attack = "", whom = "" }: Groups): void {
  const { attack: bonus, damage } = move.sibling(attack);
  move.attack({
    only: allOf(aimOf(whom)?.only ?? unclear()),
    attack: bonus,
    damage,
    end: ["grappled"],
  });
  move.inflict({ name: "swallowed" });
}

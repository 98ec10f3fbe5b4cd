// "Makes three attacks: one with its bite and two with its claws", with its choices and replacements.
import { total } from "../../../../engine/total.js";
import type { StepSpec } from "../../language/specs.js";
import { type Rewrite, rewritten } from "../spelling.js";
import type { Arsenal } from "./arsenal.js";
import type { Step } from "./move.js";
import type { Meaning } from "./reading.js";
import { hasTerms } from "./terms.js";
import { ASIDE, found, NUMBERS, numberOf, SELF } from "./wording.js";
import { byWorth } from "./worth.js";

const COUNT = `(?:${NUMBERS.slice(1).join("|")}|an?|\\d{1,2}d\\d{1,2}|\\d{1,2})`;
const NAME = "[a-z][a-z' ,-]{0,80}?";
const TIMES = `(?:once|twice|thrice|${COUNT} times)`;
const DOES = `(?:(?:then |also )?(?:can |may )?(?:then |also )?(?:make|use|attack)s?\\b|[a-z]+s ${TIMES})`;
const SUBJECT = new RegExp(
  `^(?:alternatively, |or |then |if it has a [a-z]+ drawn, )?(?:${SELF} )??(?=${DOES}|(?<=^)${COUNT}x? )`,
);
const OR = new RegExp(`,? or (?:it )?(?=${COUNT} |${DOES})`);
const ONLY_ONE = new RegExp(
  `(${COUNT}) attacks, only one of which can be (?:an?|with its) ([a-z ]+?)(?: attack)?$`,
);
const IF_READY =
  /,? \(?if (?:it can|available|it is available|able)\)?,?|^when its [a-z ]+ is available, |^while flying, | (?:per|each) (?:turn|round)$|^if [a-z ]+ is grappling a creature, (?=.* also use)|(?<=makes )either /g;

/** Each gives how often, and with what. */
const PARTS = [
  `(?<count>${COUNT})(?: melee| ranged| weapon)*(?: attacks?)?,? (?:either )?(?:with|using|to|of) (?<name>${NAME})(?: in any combination)?`,
  `(?<count>${COUNT})x? (?<name>${NAME})??(?: ?attacks?)?`,
  `attacks? (?<count>${TIMES})(?: with (?<name>${NAME}))?`,
  `(?:attacks? with )?(?<name>${NAME})(?: (?<count>${TIMES}))?`,
].map((part) => `^${part}$`);

const REPLACEMENTS = [
  `replace (?<count>${COUNT}|any|each)(?: of)?(?: (?:its|those|the|these))? ?(?<old>${NAME})?? ?(?:attacks?)? with (?:(?:an?|one) (?:use of )?)?(?<name>${NAME})`,
  `(?:use|make) (?:one )?(?<name>${NAME}) (?:in place|instead) of (?:(?<count>${COUNT}|any)(?: of)? )?(?:its )?(?<old>${NAME})`,
].map((source) => `^${SELF} (?:can|may) ${source}$`);

const TOTAL = `^(?:then |also |can )*makes? (?<count>${COUNT})(?: [a-z]+)? attacks ?[:(,-] ?(?=${COUNT} )(?<list>.*?)\\)?$`;
const AND = new RegExp(
  `(?:,? and,? (?:then )?|, (?:then )?| then | [+] )(?=${COUNT}x? |(?:it )?${DOES}|its |(?<=then ))`,
);
const VERB = /^(?:it )?(?:then |also |can |may )*(?:(?:makes?|uses?) |(?=attack))/;
const FORMS: readonly Rewrite[] = [
  [/^in [a-z]+ form, | \([a-z]+ form\)/g, ""],
  [/can attack like an? [a-z]+(?: or an? [a-z]+)?(?: or )?|^[^:]*: /, ""],
  [SUBJECT, ""],
];
const WITHOUT_MAP: readonly Rewrite[] = [
  [
    new RegExp(
      `^(${SELF}) (?:moves|flies|teleports) ${ASIDE}{0,80}?(?:,? and(?: it)?|,? then) (?=makes|uses)`,
    ),
    "$1 ",
  ],
  [/ against (?:the attacker|that creature|it)\b/, ""],
];
const ANY = /^(?:melee|other|attacks?|)(?: attacks?)?$/;
const COUNTS = /\buses?\b|^\d|^one |\b(?:twice|once|two|three)\b/;
const MOST_OPTIONS = 20;

/** One use for each attack, before equal ones are counted together. */
type Routine = Step[];

export function readMultiattack(text: string, arsenal: Arsenal): Meaning {
  const multiattack = new Multiattack(arsenal);
  const sentences = text.split(/[.!] ?/).filter((one) => hasTerms(`${one}.`) || COUNTS.test(one));
  const unread = sentences.find((sentence) => !multiattack.take(plainer(sentence)));
  const steps = multiattack.best();
  if (unread !== undefined) return { unread };
  return { actions: steps.length > 0 ? [steps.length === 1 ? { ...steps[0] } : { steps }] : [] };
}

/** "It makes one tail attack", as a legendary action or a reaction may. */
export function readCall(text: string, arsenal: Arsenal): Meaning | undefined {
  if (!/\b(?:makes?|uses?|attacks?)\b|^(?:one|two|\d)x? /.test(text)) return undefined;
  const { actions } = readMultiattack(rewritten(text, WITHOUT_MAP), arsenal);
  return actions && (actions.length > 0 || !hasTerms(text)) ? { actions } : undefined;
}

function plainer(sentence: string): string {
  const others = (_: string, count: string, name: string): string =>
    `one attack with ${name} or other than ${name} and ${numberOf(count) - 1} attacks with other than ${name}`;
  return sentence
    .replace(IF_READY, "")
    .replace(/--or /, ", or ")
    .replace(/--/, ": ")
    .replace(ONLY_ONE, others)
    .trim();
}

class Multiattack {
  private options: Routine[] = [[]];

  constructor(private readonly arsenal: Arsenal) {}

  take(sentence: string): boolean {
    const swap = REPLACEMENTS.map((source) => found(source, sentence)).find(Boolean);
    if (swap) return this.replace(swap.count, swap.old, swap.name);
    if (/\bform\b/.test(sentence)) return this.takeForms(sentence);
    const offered = SUBJECT.test(sentence) && this.optionsIn(sentence.replace(SUBJECT, ""));
    if (offered) this.offer(offered, /^(?:alternatively|or)\b/.test(sentence));
    return Boolean(offered);
  }

  private offer(offered: readonly Routine[], isInstead: boolean): void {
    const added = this.options.flatMap((before) => offered.map((more) => [...before, ...more]));
    this.options = (isInstead ? [...this.options, ...offered] : added).slice(0, MOST_OPTIONS);
  }

  /** A shapechanger's block lists the routines of all its forms, and has the attacks of some. */
  private takeForms(sentence: string): boolean {
    const options = rewritten(sentence, FORMS).split(OR);
    this.options.push(...options.flatMap((one) => this.optionsIn(one) ?? []));
    return this.options.some((routine) => routine.length > 0) || sentence.startsWith("in ");
  }

  /** With no map, the monster always has its best option. */
  best(): StepSpec[] {
    const [steps = []] = byWorth(this.options, (routine) =>
      this.arsenal.worthOf({ steps: routine }),
    );
    return steps.filter(({ use = [] }) => use.length > 0).reduce(counted, []);
  }

  /** Where a total is stated, the parts must add up to it. */
  private optionsIn(words: string): Routine[] | undefined {
    const { count, list = words } = found(TOTAL, words) ?? {};
    const options = allOrNone(list.split(OR).map((one) => this.routineIn(one)));
    return count && total(options?.[0] ?? [], timesOf) !== numberOf(count) ? undefined : options;
  }

  private routineIn(words: string): Routine | undefined {
    return allOrNone(words.split(AND).map((part) => this.stepOf(part.replace(VERB, ""))))?.flat();
  }

  private stepOf(part: string): Routine | undefined {
    const groups = PARTS.map((source) => found(source, part)).find(Boolean);
    const { count = "one", name = "" } = groups ?? { name: part };
    const use = this.arsenal.called(name);
    if (/\dd\d/.test(count)) return use && [{ use, times: count }];
    return use && Array.from({ length: numberOf(count.replace(" times", "")) }, () => ({ use }));
  }

  /** The weakest attack gives way, and only to something better or limited. */
  private replace(count = "one", old = "", name = ""): boolean {
    const olds = ANY.test(old) ? [] : this.arsenal.called(old);
    const others = this.arsenal.called(name);
    if (!others || !olds) return false;
    const most = /any|each/.test(count) ? Infinity : numberOf(count);
    const chosen = this.options.flatMap((routine) => this.weakest(routine, olds).slice(0, most));
    for (const step of chosen)
      step.use = this.arsenal.called([...new Set([...(step.use ?? []), ...others])].join(" or "));
    return true;
  }

  private weakest(routine: Routine, olds: readonly string[]): Routine {
    const attacks = routine.filter((step) => this.arsenal.worthOf(step) > 0);
    const named = attacks.filter(({ use }) => !olds[0] || olds.some((one) => use?.includes(one)));
    return byWorth(named, (step) => -this.arsenal.worthOf(step));
  }
}

function allOrNone<Item>(items: readonly (Item | undefined)[]): Item[] | undefined {
  const all = items.filter((item) => item !== undefined);
  return all.length === items.length ? all : undefined;
}

function timesOf({ times = 1 }: StepSpec): number {
  return Number(times);
}

function counted(steps: StepSpec[], step: StepSpec): StepSpec[] {
  const last = steps.at(-1);
  if (!last || String(last.use) !== String(step.use) || !timesOf(last)) return [...steps, step];
  return steps.with(-1, { ...last, times: timesOf(last) + 1 });
}

import { bareName, type Feature, type Section } from "../shapes/stat-block.js";
import { remarkOf } from "./limits.js";
import { hasTerms } from "./terms.js";
import { found, normalized, numberOf } from "./wording.js";

const ALLOWANCE = String.raw`(?:take|has) (?<count>\w+) legendary|uses: (?<uses>\d+)|^(?<bare>\d)\b`;
const ATTACK = /^(?:(?:melee|ranged)\b.{0,30}attack|\+\d+(?: to hit|,| \d))/;
const COUNTS_ATTACKS = /^(?:makes )?(?:\d|two|three|four)(?: [a-z]+)? attacks\b/;

/** A feature in the one spelling that the readers know. */
export class Worded {
  readonly section: Section;
  /** As its author wrote it, and in lower case. */
  readonly title: string;
  readonly name: string;
  readonly remark: string;
  readonly text: string;

  /** A block with no headings has its actions among its traits. */
  constructor({ section, name, text }: Feature) {
    [this.title, this.remark, this.text] = [bareName(name), remarkOf(name), normalized(text)];
    this.name = this.title.toLowerCase() || (COUNTS_ATTACKS.test(this.text) ? "multiattack" : "");
    this.section = section === "traits" && this.looksLikeAction() ? "actions" : section;
  }

  isMultiattack(): boolean {
    return /^mu[lt]{1,2}i[- ]?att?ack|^extra attack/.test(this.name);
  }

  /** Whether other features may call it by name, so that it must be read before them. */
  isCallable(): boolean {
    return this.section === "actions" && !this.isMultiattack();
  }

  /** In its name and its remark too: nobody limits the uses of what does nothing. */
  hasTerms(): boolean {
    return hasTerms(`${this.name} ${normalized(this.remark)} ${this.text}`);
  }

  /** Advice to the game master, or story. */
  isAside(): boolean {
    return /^(?:tactics|lore|notes?|description|background|roleplaying|loot)$/.test(this.name);
  }

  /** What to call it when it is left out. */
  label(): string {
    return this.title.slice(0, 100) || `"${this.text.split(" ", 4).join(" ").slice(0, 60)}"`;
  }

  /** How many legendary actions, if this is the text that says so. */
  allowance(): number {
    if (this.section !== "legendary" || !/^$|^uses|^legendary action/.test(this.name)) return 0;
    const words = this.name ? `${this.name}: ${this.text}` : this.text;
    const { count, uses, bare } = found(ALLOWANCE, words) ?? {};
    return Math.max(0, numberOf(count ?? uses ?? bare ?? "no"));
  }

  private looksLikeAction(): boolean {
    const isLimited =
      /recharge \d/.test(this.remark) || (/day/.test(this.remark) && /\bdc \d/.test(this.text));
    const isBreath = isLimited && !/^[^.]*\b(?:when|if)\b/.test(this.text);
    return ATTACK.test(this.text) || isBreath || this.isMultiattack();
  }
}

import type { CharacterSheet } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Spell } from "./spell.js";
import { spellsOn } from "./spells.js";
import { type Tradition, TRADITIONS } from "./traditions.js";

/** A character's magic: slots, spells and caster level. For most classes, all of it is empty. */
export class Caster {
  readonly tradition: Tradition;
  readonly character: CharacterSheet;

  constructor(private readonly profile: ArenaProfile) {
    this.character = profile.character;
    this.tradition = TRADITIONS[profile.character.class];
  }

  get level(): number {
    if (this.baseSlots().length === 0) return 0;
    return this.tradition.halfCaster ? Math.floor(this.profile.level / 2) : this.profile.level;
  }

  get isArcane(): boolean {
    return this.tradition.way === "book" || this.tradition.way === "talent";
  }

  get prepares(): boolean {
    return this.tradition.way === "book" || this.tradition.way === "prayer";
  }

  /** Infinity for a spell that is not on the class's list. */
  levelOf({ levels }: Spell): number {
    const { list } = this.tradition;
    return (list && levels[list]) ?? Infinity;
  }

  hasScoreFor(spell: Spell): boolean {
    return this.profile.score(this.tradition.ability) >= 10 + this.levelOf(spell);
  }

  /** The spells on the class's list that are within reach of its level, lowest first. */
  withinReach(): Spell[] {
    const { list } = this.tradition;
    const reach = this.baseSlots().length;
    return list ? spellsOn(list).filter((spell) => this.levelOf(spell) < reach) : [];
  }

  /** What a slot of this level can hold: any spell of that level or lower that they can cast. */
  castable(slotLevel = Infinity): Spell[] {
    const { known } = this.character;
    const fitting = this.withinReach().filter((spell) => this.levelOf(spell) <= slotLevel);
    const learned = this.isArcane ? fitting.filter(({ name }) => known.includes(name)) : fitting;
    return learned.filter((spell) => this.hasScoreFor(spell));
  }

  /** For each level from 0. A slot that nothing could fill is not counted. */
  slots(): number[] {
    const lowest = Math.min(...this.castable().map((spell) => this.levelOf(spell)));
    return this.baseSlots().map((base, level) => (level < lowest ? 0 : this.slotsAt(level, base)));
  }

  /** The prepared spells, without those whose slot or score was lost with a change of gear. */
  prepared(): string[][] {
    const castable = new Map(this.castable().map((spell) => [spell.name, this.levelOf(spell)]));
    return (this.prepares ? this.slots() : []).map((count, level) => {
      const names = this.character.prepared[level] ?? [];
      return names.filter((name) => (castable.get(name) ?? Infinity) <= level).slice(0, count);
    });
  }

  private baseSlots(): readonly number[] {
    return this.tradition.slots[this.profile.level - 1] ?? [];
  }

  private slotsAt(level: number, base: number): number {
    if (level === 0) return base;
    const modifier = this.profile.modifier(this.tradition.ability);
    const bonus = modifier >= level ? Math.floor((modifier - level) / 4) + 1 : 0;
    const doubled = this.isArcane && this.profile.has(`wizardry ${level}`) ? base : 0;
    return base + doubled + bonus + (this.tradition.domain ? 1 : 0);
  }
}

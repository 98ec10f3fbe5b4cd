import { Random } from "../../../../src/engine/dice/random.js";
import type { CharacterSheet } from "../../../../src/games/arena/character/character.js";
import { armourClassOf } from "../../../../src/games/arena/combat/defence.js";
import type { Duellist } from "../../../../src/games/arena/combat/duellist.js";
import type { CombatEvent } from "../../../../src/games/arena/combat/events.js";
import { actionsOf, enter } from "../../../../src/games/arena/combat/repertoire.js";
import { BoutTurn } from "../../../../src/games/arena/combat/turn.js";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { profileOf } from "../../../../src/games/arena/features/ruleset.js";
import { built } from "../../../../src/games/arena/scenario/build.js";
import type { Build } from "../../../../src/games/arena/scenario/scenario.js";
import { figuresOf } from "../../../../src/games/arena/tournament/fight-card.js";

export type Sketch = Partial<Build>;

const TENS = {
  strength: 10,
  dexterity: 10,
  constitution: 10,
  intelligence: 10,
  wisdom: 10,
  charisma: 10,
};

/** Has nothing that the sketch does not give: a level 1 human fighter with 10 in every score. */
export function plain(sketch: Sketch = {}, edition = EDITIONS[2]): CharacterSheet {
  const bare = {
    name: "Test",
    class: "fighter",
    race: "human",
    feats: [],
    skills: {},
    gear: [],
    spells: [],
    enemies: [],
  } as const;
  const asListed = { ...edition, keepsGearOrder: true } as const;
  return built({ ...bare, ...sketch, scores: { ...TENS, ...sketch.scores } }, 1, asListed);
}

export const sketched = (sketch: Sketch, edition = EDITIONS[2]) =>
  profileOf(plain(sketch, edition), edition);
export const figures = (sketch: Sketch) => figuresOf(sketched(sketch));

/** Gives the faces it is handed, and after them 10 on a d20, 100 on a d100 and 2 on any other die. */
export class LoadedDice extends Random {
  faces: number[] = [];

  constructor() {
    super(1, 2, 3, 4);
  }

  override roll(sides: number): number {
    const face = this.faces.shift() ?? { 20: 10, 100: 100 }[sides] ?? Math.min(2, sides);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  }
}

type Of<Type> = Extract<CombatEvent, { type: Type }>;

/** The events of one step. */
class Log {
  constructor(readonly events: CombatEvent[]) {}

  all<Type extends CombatEvent["type"]>(type: Type): Of<Type>[] {
    return this.events.filter((event) => event.type === type) as Of<Type>[];
  }

  first<Type extends CombatEvent["type"]>(type: Type): Of<Type> | undefined {
    return this.all(type)[0];
  }

  get types(): string[] {
    return this.events.map(({ type }) => type);
  }

  get bonuses(): number[] {
    return this.all("attack").map(({ bonus }) => bonus);
  }

  get damage(): number {
    return this.all("damage").reduce((sum, { wound }) => sum + wound.amount, 0);
  }
}

/** Two fighters past the first round, who do what a test tells them with the dice that it gives. */
export class Sparring {
  readonly me: Duellist;
  readonly foe: Duellist;
  turn: BoutTurn;
  readonly dice = new LoadedDice();
  private readonly events: CombatEvent[] = [];

  constructor(me: Sketch = {}, foe: Sketch = { level: 20 }, edition = EDITIONS[2]) {
    const ring = { random: this.dice, emit: (event: CombatEvent) => this.events.push(event) };
    this.me = enter(sketched(me, edition), "gladiator", ring);
    this.foe = enter(sketched(foe, edition), "challenger", ring);
    this.me.flatFooted = this.foe.flatFooted = false;
    this.turn = new BoutTurn(this.me, this.foe);
  }

  get open(): string[] {
    return this.turn.openActions().map(({ listing }) => listing.id);
  }

  get armourClass(): number {
    return armourClassOf(this.me.profile);
  }

  get figures() {
    return figuresOf(this.me.profile);
  }

  /** What is left of the supply that one of my actions draws on. */
  usesOf(id: string): number {
    const { listing } = actionsOf(this.me).find(({ listing }) => listing.id === id)!;
    return this.me.left(listing.costs![0]![0]!);
  }

  /** An action in the present turn. */
  do(id: string, ...faces: number[]): Log {
    const action = this.turn.openActions().find(({ listing }) => listing.id === id);
    if (!action) throw new Error(`"${id}" is not among ${this.open.join(", ")}.`);
    return this.logging(faces, () => this.turn.take(action));
  }

  /** Begins the other fighter's turn. */
  pass(...faces: number[]): Log {
    this.turn = new BoutTurn(this.turn.foe, this.turn.actor);
    return this.logging(faces, () => this.turn.begin());
  }

  /** Lets whole rounds go by, to the start of the same fighter's turn. */
  wait(rounds = 1): Log {
    const passes = Array.from({ length: 2 * rounds }, () => this.pass());
    return new Log(passes.flatMap(({ events }) => events));
  }

  /** The other fighter's turn, and their action in it. */
  reply(id: string, ...faces: number[]): Log {
    this.pass();
    return this.do(id, ...faces);
  }

  wound(fighter: Duellist, amount: number): void {
    fighter.hurt({
      source: "test",
      dice: "0",
      bonus: amount,
      times: 1,
      sneakDice: 0,
      rolled: amount,
      amount,
    });
  }

  private logging(faces: number[], step: () => unknown): Log {
    this.dice.faces = faces;
    step();
    return new Log(this.events.splice(0));
  }
}

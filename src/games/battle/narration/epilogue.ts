import { heading, type Line, result } from "../../../engine/narration.js";
import { entryOf } from "../../../engine/record.js";
import { counted } from "../../../text/words.js";
import type { BattleOutcome } from "../domain/events.js";
import { listsFor } from "./casting.js";
import { foesName, heroesName, nameList } from "./lists.js";
import type { Situation } from "./phrasebook.js";
import { passage, type Prose } from "./prose.js";
import type { Participant, Unmet } from "./participants.js";
import type { FightScene } from "./scene.js";
import type { TurningPoint } from "./turning-point.js";
import type { Tale } from "./voice.js";

/** How things stand when the game is over. */
interface Aftermath extends BattleOutcome {
  readonly party: readonly Participant[];
  readonly lastFight?: Pick<FightScene, "title" | "foes">;
  readonly unmet: readonly Unmet[];
  readonly hadCitizens: boolean;
  /** How rare a victory is, where that is known. */
  readonly rarity: readonly Line[];
}

export class Epilogue {
  constructor(
    private readonly tale: Tale,
    private readonly prose: Prose,
    private readonly turningPoint: TurningPoint,
  ) {}

  /** The story first. The reason and the kills are plain, and last. */
  tell(end: Aftermath): Line[] {
    const story = [...this.turn(end), ...this.waiting(end), ...this.closing(end)];
    const isWon = end.ending === "victory";
    const reason = result(reasonFor(end), { mood: isWon ? "good" : "bad" });
    return [heading("Game over"), ...story, ...(isWon ? end.rarity : []), reason, score(end)];
  }

  private turn({ ending, lastFight }: Aftermath): Line[] {
    const victim = ending === "innocent-killed" ? lastFight?.foes[0] : undefined;
    const point = victim ? this.regret(victim) : this.decidingMoment(ending);
    return point ? [passage(`The turning point: ${point}`)] : [];
  }

  private regret({ persona, inDuel, general, called: name }: Participant): string | undefined {
    const lists = listsFor(["regret"], [persona, inDuel, general]);
    return this.prose.unusedSentence(lists, { blanks: { name } });
  }

  private decidingMoment(ending: string): string | undefined {
    if (ending === "stalemate") return "there was none. That was the trouble.";
    return this.turningPoint.describe(ending === "victory" ? "hero" : "foe");
  }

  /** Lists the fighters who were never met, and adds a remark about one of them. */
  private waiting(end: Aftermath): Line[] {
    const { unmet, ending } = end;
    if (unmet.length === 0) return [];
    const phrases = unmet.flatMap(({ persona }) => persona?.waits ?? []);
    const names = nameList(unmet);
    const who = ending === "victory" ? "Never met, and so still alive" : "Still waiting";
    return [passage(`${who}: ${names}.`), ...this.prose.aside([phrases], situationAt(end))];
  }

  private closing(end: Aftermath): Line[] {
    return this.prose.aside([entryOf(this.tale.epilogues, end.ending) ?? []], situationAt(end));
  }
}

function situationAt({ ending, kills, hadCitizens, lastFight }: Aftermath): Situation {
  const facts = { killed: kills > 0, citizens: hadCitizens, enemiesLeft: ending !== "victory" };
  return { blanks: { foe: lastFight?.title ?? "nobody" }, facts };
}

function score({ party, kills }: Aftermath): Line {
  const heroes = party.length > 1 ? "The party" : heroesName(party);
  return result(`${heroes} killed ${counted(kills, "enemy", "enemies")}.`);
}

function reasonFor({ ending, party, lastFight }: Aftermath): string {
  const [heroes, foe] = [heroesName(party), lastFight?.title ?? "nobody"];
  if (ending === "victory") return "Victory: no enemy is left alive.";
  if (ending === "hero-dead") return `Defeat: ${defeatOf(party, lastFight?.foes ?? [])}.`;
  if (ending === "innocent-killed")
    return `Disgrace: ${heroes} has killed an innocent citizen, ${foe}.`;
  if (ending === "stalemate") return "Stalemate: neither side could finish the fight.";
  return `The ending: ${ending}.`;
}

function defeatOf(party: readonly Participant[], foes: readonly Participant[]): string {
  const killers = foesName(foes);
  if (party.length > 1) return `the whole party has fallen to ${killers}`;
  return `${heroesName(party)} is dead, killed by ${killers}`;
}

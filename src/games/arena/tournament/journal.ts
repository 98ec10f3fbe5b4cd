import { type Answer, type Asking, isLegal } from "../../../engine/choice.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import type { OpenBout } from "./record.js";

type Answers = OpenBout["answers"];

/** The answers of one bout, so that leaving in the middle neither undoes it nor rolls it again. */
export class Journal {
  private readonly answers: (string | null)[] = [];

  constructor(
    private earlier: Answers,
    private readonly note: (answers: Answers) => void,
  ) {}

  /** Gives the fight the earlier answers, and then asks for new ones. */
  *follow<Result>(fight: Asking<Result, TurnChoice>): Asking<Result, TurnChoice> {
    let step = fight.next();
    while (!step.done) {
      const choice = step.value;
      step = fight.next(this.recall(choice) ?? this.enter(choice, yield choice));
    }
    return step.value;
  }

  private recall(choice: TurnChoice): Answer | undefined {
    const value = this.earlier[this.answers.length];
    if (value === undefined || !isLegal(choice, { value })) return undefined;
    this.answers.push(value);
    return { value };
  }

  /** Saves only after the player's answers: the computer's can be worked out again. */
  private enter({ seat }: TurnChoice, answer: Answer): Answer {
    this.earlier = [];
    this.answers.push(answer.value);
    if (seat === 0) this.note([...this.answers]);
    return answer;
  }
}

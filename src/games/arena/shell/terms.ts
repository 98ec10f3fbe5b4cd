import type { Line } from "../../../engine/line.js";
import { result, story } from "../../../engine/narration.js";
import type { Host } from "../../../engine/shell.js";
import { keysIn } from "../collections/record-of.js";
import { EDITIONS } from "../editions/editions.js";
import { type CareerTerms, DIFFICULTIES, LEAGUES, USUAL_TERMS } from "../editions/terms.js";
import { termsText } from "../narration/phrases.js";
import { choiceOf, type WordMenu } from "../screens/choices.js";
import type { CareerRecord } from "../tournament/record.js";

/** Only a terminal asks. Piped play has the scenario's terms, which are also the defaults. */
export async function askTerms(host: Host, usual: CareerTerms): Promise<Partial<CareerTerms>> {
  const { difficulties } = EDITIONS[usual.edition];
  const difficulty = await pick(
    host,
    choiceOf("Difficulty", difficulties, usual.difficulty, DIFFICULTIES),
  );
  const league = await pick(host, choiceOf("League", keysIn(LEAGUES), usual.league, LEAGUES));
  return { difficulty, league };
}

async function pick<Id extends string>(host: Host, menu: WordMenu<Id>): Promise<Id> {
  const answer = menu.options.length > 1 && (await host.askOnTerminal(menu));
  return menu.options.find(({ id }) => id === answer)?.id ?? menu.suggestion;
}

/** Says which terms a loaded career is played under, where they are not those asked for. */
export function termsNotice({ terms, championGear }: CareerRecord, asked: CareerTerms): Line[] {
  if (championGear) return [];
  if (!terms) return asked.edition === 1 ? [] : [story(`${OLD_SAVE} ${termsText(asked)}.`)];
  const isAsked = [termsText(terms), termsText(USUAL_TERMS)].includes(termsText(asked));
  return isAsked ? [] : [result(`This career keeps its own terms: ${termsText(terms)}.`)];
}

const OLD_SAVE = "This ladder is finished under the rules of edition 1. The next one is edition 2:";

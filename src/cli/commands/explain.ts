import { explain } from "../../lab/explain/explain.js";
import { explanationReport } from "../../lab/reports/explanation-report.js";
import { possibleEndingsOf } from "../../lab/running/experiment.js";
import { type Flags, seedWords, wordsFor } from "../flags.js";
import { alone, LabCommand } from "../lab/lab-command.js";

export default async function explainCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const scenario = await command.scenario();
  const found = await command.work((lab) => explain(lab, scenario));
  const example = [...wordsFor(game, flags), ...seedWords(found.document.seed), "--run"];
  const possibleEndings = possibleEndingsOf(command.prepare(scenario));
  const report = explanationReport(found, { title: command.title(), possibleEndings, example });
  await command.publish(found.document, report, alone(scenario));
}

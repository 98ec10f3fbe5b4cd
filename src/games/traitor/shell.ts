import type { Menu } from "../../engine/choice.js";
import type { Host } from "../../engine/shell.js";
import type { TraitorScenario } from "./scenario/scenario.js";

const END_SCREEN: Menu = {
  prompt: "What now?",
  options: [
    { id: "again", label: "Play again" },
    { id: "quit", label: "Quit" },
  ],
};

export async function playUntilQuit(host: Host<TraitorScenario>): Promise<void> {
  do await host.play(host.scenario);
  while ((await host.ask(END_SCREEN)) === "again");
}

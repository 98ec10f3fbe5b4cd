// A second game for the tests of locks. It says "ready", waits for a line, and does its job.
import { once } from "node:events";
import { quest, ziska } from "./quest.js";

const JOBS: Record<string, () => void> = {
  hold() {
    quest().open("ziska-1").write(ziska(3));
    console.log("held");
  },
  create() {
    for (let wins = 0; wins < 10; wins++) quest().create("Zoe", ziska(wins)).close();
    console.log("created");
  },
  churn() {
    const save = quest().open("ziska-1");
    for (let wins = 3; ; wins++) {
      save.write(ziska(wins));
      console.log(wins);
    }
  },
};

console.log("ready");
await once(process.stdin, "data");
JOBS[process.argv[2]!]!();
process.stdin.resume();

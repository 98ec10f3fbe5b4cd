// Node 20 does not hand tsx on to worker threads, so under `npm start` each one registers it.
import { register } from "tsx/esm/api";

register();

export const { ready, play, solve } = await import("./lab-worker.ts");

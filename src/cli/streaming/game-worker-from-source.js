// Node 20 does not hand tsx on to worker threads, so under `npm start` the worker registers it.
import { register } from "tsx/esm/api";

register();

await import("./game-worker.ts");

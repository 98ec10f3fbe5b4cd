// `npm start`. It is no `prestart` script, because npm's `ignore-scripts` setting skips those.
import "./prepare-tools.js";

// Node 12 could not read this file if it had a top-level `await`.
import("tsx").then(() => import("../src/main.ts"));

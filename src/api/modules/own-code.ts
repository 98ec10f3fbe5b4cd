import { fileURLToPath } from "node:url";

/** Under `npm start` the source is run as it is. The build is one flat folder. */
export const IS_SOURCE = import.meta.url.endsWith(".ts");

/** The folder that holds the program's own code: `src/` or `dist/`. */
export const OWN_CODE = fileURLToPath(new URL(IS_SOURCE ? "../../" : "./", import.meta.url));

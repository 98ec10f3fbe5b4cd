import { FLAG_NAMES, type Flags } from "./flags.js";

/** One of our flags, which npm took as a setting of its own. */
export interface KeptFlag {
  readonly name: keyof Flags;
  readonly value: string;
}

/** npm passes its settings as environment variables, whether they were typed or configured. */
export function keptFlags(): KeptFlag[] {
  const flags = FLAG_NAMES.flatMap((name) => valuesOf(name).map((value) => ({ name, value })));
  return flags.filter((flag) => !isNodeGypTarget(flag) && !isInNpmrc(flag));
}

function valuesOf(name: string): string[] {
  const values = process.env[`npm_config_${name.replaceAll("-", "_")}`] ?? "";
  return values.split("\n\n").filter(Boolean);
}

/**
 * People who build native add-ons often set `npm_config_target` to a version. It is not our flag.
 */
function isNodeGypTarget({ name, value }: KeptFlag): boolean {
  return name === "target" && value !== "true" && !value.includes("=");
}

function isInNpmrc({ name }: KeptFlag): boolean {
  const { npm_config_local_prefix, npm_config_userconfig, npm_config_globalconfig } = process.env;
  const files = [
    `${npm_config_local_prefix}/.npmrc`,
    npm_config_userconfig,
    npm_config_globalconfig,
  ];
  const setting = new RegExp(`^\\s*${name}\\s*(=(?!\\s*false)|$)`, "m");
  return files.some((file) => setting.test(textOrNothing(file)));
}

function textOrNothing(file = ""): string {
  try {
    // An import of node:fs loads its streams too, which slows every start-up.
    return process.getBuiltinModule("node:fs").readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

import { sanitize, UNSAFE } from "../text/words.js";
import { hex } from "./text.js";

/** How one kind of shell must be given a command. */
export interface ShellSyntax {
  /** The `--` that ends npm's own options. */
  readonly separator: string;
  quote(word: string): string;
}

const POSIX: ShellSyntax = {
  separator: "--",
  quote(word) {
    if (/^[\w%+,./:@-][\w%+,./:=@-]*$/.test(word)) return word;
    const quoted = `'${word.replaceAll("'", "'\\''")}'`;
    return quoted.replace(UNSAFE, (mark) => `'$'\\u${hex(mark)}''`);
  },
};

/** PowerShell drops a bare `--` on the way to npm 10.8, and reads `a,b` and `-a.b` as two words. */
const POWERSHELL: ShellSyntax = {
  separator: '"--"',
  quote(word) {
    if (/^(--[\w-]+|[\w%+./:][\w%+./:=\\-]*)$/.test(word)) return word;
    if (word.search(UNSAFE) < 0) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
    const escaped = word.replace(/[`$"“”„]/g, "`$&");
    return `"${escaped.replace(UNSAFE, (mark) => `$([char]0x${hex(mark)})`)}"`;
  },
};

/** The quoted separator is right here too, and covers a PowerShell that we did not recognise. */
const CMD: ShellSyntax = {
  separator: POWERSHELL.separator,
  quote(word) {
    if (/^[\w%+./:\\-][\w%+./:=\\-]*$/.test(word)) return word;
    // A backslash before a quote must be doubled, or it would escape that quote.
    const escaped = sanitize(word).replace(/\\+(?="|$)/g, "$&$&");
    return `"${escaped.replaceAll('"', '""')}"`;
  },
};

/** No shell announces itself, so this goes by the variables that each one sets. */
export function shellSyntax(platform: string, env: NodeJS.ProcessEnv): ShellSyntax {
  if (platform !== "win32") return env.PSModulePath ? POWERSHELL : POSIX;
  if (env.MSYSTEM) return POSIX;
  // Windows always sets `PSModulePath`, and PowerShell adds a folder of the user's to it.
  const { PSModulePath = "", USERPROFILE } = env;
  return USERPROFILE !== undefined && PSModulePath.includes(USERPROFILE) ? POWERSHELL : CMD;
}

export type Rewrite = readonly [from: RegExp, to: string];

export function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((plain, [from, to]) => plain.replace(from, to), text);
}

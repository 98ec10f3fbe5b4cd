export const LONGEST_NAME = 40;

/** Why a name will not do, if it will not. Any other is fine: it is never used as a path. */
export function nameObjection(text: string): string | undefined {
  // By code points, as the formats of scenarios and saves count them.
  const { length } = [...text.trim()];
  if (length === 0 || length > LONGEST_NAME) return `A name has 1 to ${LONGEST_NAME} characters.`;
  return /\p{Cc}/u.test(text) ? "A name cannot hold control characters." : undefined;
}

export function objectionTo(version: string, range: string): string | undefined;

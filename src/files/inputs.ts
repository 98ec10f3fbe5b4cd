const inputs = new Set<string>();

/** Protects a file that a scenario names, which is found after the outputs' first check. */
export function noteInput(path: string): void {
  inputs.add(path);
}

export function notedInputs(): string[] {
  return [...inputs];
}

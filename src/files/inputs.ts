const inputs = new Set<string>();

/**
 * Protects a file that a scenario names. Such a file is found after the first check of the outputs.
 */
export function noteInput(path: string): void {
  inputs.add(path);
}

export function notedInputs(): string[] {
  return [...inputs];
}

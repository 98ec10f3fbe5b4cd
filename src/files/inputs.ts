const inputs = new Set<string>();

/** For a file that a scenario names. It is found only after the outputs have been checked. */
export function noteInput(path: string): void {
  inputs.add(path);
}

export function notedInputs(): string[] {
  return [...inputs];
}

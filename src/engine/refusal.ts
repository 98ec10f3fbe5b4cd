/** Bad input. The message is written for the user: it names the place and the cause. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** The message of the Refusal that `attempt` throws, if it throws one. */
export function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return refusalOrRethrow(error);
  }
}

/** Returns a Refusal's message. Any other error is a bug, and is thrown again. */
export function refusalOrRethrow(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

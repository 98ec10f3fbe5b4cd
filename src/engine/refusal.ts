/** Bad input. The message is written for the user: it names the place and the cause. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

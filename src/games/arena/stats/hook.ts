/** What an entry does at one hook. */
export interface Handler {
  readonly hook: object;
  readonly change: (context: never, value: never) => unknown;
}

type Adjustment<Context, Value> = (context: Context, value: Value) => Value;

/**
 * A point in the rules at which feats, class features, items and conditions may change a value.
 * The rule declares the hook and runs it, and never knows the entries by name.
 */
export class Hook<Context, Value> {
  on(change: Adjustment<Context, Value>): Handler {
    return { hook: this, change };
  }

  /** Passes the value through each of the handlers that belong to this hook, in order. */
  run(handlers: readonly Handler[], context: Context, start: Value): Value {
    let value = start;
    for (const { hook, change } of handlers) {
      if (hook === this) value = (change as Adjustment<Context, Value>)(context, value);
    }
    return value;
  }
}

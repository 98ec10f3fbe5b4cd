type Cache<Key, Value> = Pick<Map<Key, Value>, "has" | "get"> & {
  set(key: Key, value: Value): unknown;
};

/** The value under a key, which is made when it is first asked for. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

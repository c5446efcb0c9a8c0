/**
 * Makes each thing once, the first time that it is asked for. It suits what depends on data still to arrive.
 * @template T
 * @param {(key: string) => T} make
 */
export function lazily(make) {
  /** @type {Map<string, T>} */
  const made = new Map();
  return (/** @type {string} */ key) => {
    if (!made.has(key)) made.set(key, make(key));
    return /** @type {T} */ (made.get(key));
  };
}

/**
 * How long to wait before trying again. It is jittered, so that a restarted server does not get every
 * client back at once.
 * @param {number} failures
 */
export const backoffMs = (failures) => Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

/** A new idempotency key. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

import { hasCode } from "codebreak-client";
import { newKey } from "../../js/retries.js";
import { client } from "./server.ts";

/** `sentAt` is by the server's clock, in milliseconds. */
type Attempt = { key: string; sentAt: number };

/** A form that is sent again after lost replies is the same attempt, so it makes nothing twice. */
export function resending() {
  const unanswered = new Map<string, Attempt>();
  return async <T>(values: unknown, send: (attempt: Attempt) => Promise<T>) => {
    const form = JSON.stringify(values);
    const attempt = unanswered.get(form) ?? {
      key: newKey(),
      sentAt: -client.clock.msUntil(new Date(0).toISOString()),
    };
    unanswered.delete(form);
    try {
      return await send(attempt);
    } catch (error) {
      // After any other failure, an earlier try may still have been stored.
      if (!hasCode(error, "invalid_request")) unanswered.set(form, attempt);
      throw error;
    }
  };
}

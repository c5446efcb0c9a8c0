/** @import { FailureCode } from "./types.js" */

/** A call that failed. Branch on `code`, and show `message` to people. */
export class CodebreakError extends Error {
  /** @param {FailureCode} code @param {string} detail */
  constructor(code, detail, retryAfterMs = 0) {
    super(detail);
    this.name = "CodebreakError";
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Whether the error is a `CodebreakError` with one of these codes. @param {unknown} error @param {FailureCode[]} codes */
export const hasCode = (error, ...codes) => error instanceof CodebreakError && codes.includes(error.code);

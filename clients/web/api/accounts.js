// Registering, logging in and recovering. Each may succeed although its reply is lost, so each finds out.

import { hasCode } from "../../js/index.js";
import { client } from "./server.js";

const MAX_SENDS = 3;
const PERSIST = { retryUntil: new AbortController().signal };

/**
 * If the reply is lost, the guest's token is already the account's, and can ask for another code.
 * @param {Record<string, string>} body
 * @returns {Promise<NewSession>}
 */
export function register(body) {
  return despiteLostReply(
    () => client.post("/accounts", body),
    () => withNewCode(String(client.token), body.password),
  );
}

/** @param {Record<string, string>} body @returns {Promise<NewSession>} */
export function logIn(body) {
  return despiteLostReply(
    () => client.post("/sessions", body),
    () => client.request("POST", "/sessions", { body, ...PERSIST }),
  );
}

/**
 * If the reply is lost, the code is spent, but the new password logs in.
 * @param {Record<string, string>} body
 * @returns {Promise<NewSession>}
 */
export function recover(body) {
  const { username, password } = body;
  return despiteLostReply(
    () => client.post("/accounts/recover", body),
    async () => {
      const { token } = await client.request("POST", "/sessions", {
        body: { username, password },
        ...PERSIST,
      });
      return withNewCode(token, password);
    },
  );
}

/** @param {string} password @returns {Promise<NewSession>} */
export function replaceRecoveryCode(password) {
  return despiteLostReply(
    () => client.post("/me/recovery-code", { password }),
    () => withNewCode(String(client.token), password),
  );
}

/** @param {string} token @param {string} password */
async function withNewCode(token, password) {
  const reply = await client.request("POST", "/me/recovery-code", { token, body: { password }, ...PERSIST });
  return { token, recovery_code: reply.recovery_code };
}

/**
 * Sends a request. If no reply comes, `carryOn` goes on as if it had succeeded. A refusal of that means that
 * the request never took effect, so it is sent again.
 * @param {() => Promise<NewSession>} send
 * @param {() => Promise<NewSession>} carryOn
 */
async function despiteLostReply(send, carryOn) {
  for (let sends = 1; ; sends++) {
    try {
      return await send();
    } catch (error) {
      const isLost = hasCode(error, "unavailable");
      // A later send may be refused just because an earlier one has arrived after all.
      if (!isLost && sends === 1) throw error;
      try {
        return await carryOn();
      } catch (refusal) {
        if (!hasCode(refusal, "forbidden", "unauthorized")) throw refusal;
      }
      if (!isLost || sends === MAX_SENDS) throw error;
    }
  }
}

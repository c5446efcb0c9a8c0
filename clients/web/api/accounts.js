// Registering, logging in and recovering. Each may succeed although its reply is lost, so each finds out.

import { hasCode } from "../../js/index.js";
import { client, detachedClient } from "./server.js";

const MAX_SENDS = 3;
const PERSIST = { retryUntil: new AbortController().signal };

/**
 * If the reply is lost, the guest's token is already the account's, and can ask for another code.
 * @param {Record<string, string>} body
 * @returns {Promise<NewSession>}
 */
export function register({ username, password, name }) {
  return despiteLostReply(
    () => detachedClient().accounts.register(username, password, { name }),
    () => withNewCode(String(client.token), password),
  );
}

/** @param {Record<string, string>} body @returns {Promise<NewSession>} */
export function logIn({ username, password }) {
  return despiteLostReply(
    () => detachedClient().accounts.logIn(username, password),
    () => detachedClient().with(PERSIST).accounts.logIn(username, password),
  );
}

/**
 * If the reply is lost, the code is spent, but the new password logs in.
 * @param {Record<string, string>} body
 * @returns {Promise<NewSession>}
 */
export function recover({ username, recovery_code, password }) {
  return despiteLostReply(
    () => detachedClient().accounts.recover(username, recovery_code, password),
    async () => {
      const { token } = await detachedClient().with(PERSIST).accounts.logIn(username, password);
      return withNewCode(token, password);
    },
  );
}

/** @param {string} password */
export function replaceRecoveryCode(password) {
  return despiteLostReply(
    () => client.accounts.replaceRecoveryCode(password),
    () => client.with(PERSIST).accounts.replaceRecoveryCode(password),
  );
}

/** @param {string} token @param {string} password */
async function withNewCode(token, password) {
  const recovery_code = await client.with({ token, ...PERSIST }).accounts.replaceRecoveryCode(password);
  return { token, recovery_code };
}

/**
 * Sends a request. If no reply comes, `carryOn` goes on as if it had succeeded. A refusal of that means that
 * the request never took effect, so it is sent again.
 * @template T
 * @param {() => Promise<NoInfer<T>>} send
 * @param {() => Promise<T>} carryOn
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

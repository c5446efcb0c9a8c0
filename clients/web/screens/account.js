import { client } from "../api/server.js";
import { changePlayer, session, sessionEvents } from "../api/session.js";
import { h } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { go } from "../lib/navigation.js";
import { button, card, form, heading, paged, segments } from "../parts/controls.js";
import { ask, copy, notify } from "../parts/notices.js";
import { nameOf, person } from "../parts/people.js";

const USERNAME = { label: "Username", autocomplete: "username", autocapitalize: "none" };
const PASSWORD = { label: "Password", type: "password", autocomplete: "current-password" };
const NEW_PASSWORD = {
  label: "New password (8 or more characters)",
  type: "password",
  autocomplete: "new-password",
};

/** @type {ScreenFactory} */
export function account(context) {
  const logins = paged(context, "/sessions?limit=10");
  const blocks = paged(context, "/blocks?limit=10");
  const entrance = loginForms();
  const refresh = () => {
    logins.reload();
    blocks.reload();
  };
  context.listen(sessionEvents, "inbox", refresh);
  context.poll(30_000, refresh);
  const rename = lazily((value) =>
    form("Save", { name: { label: "The name that others see", value } }, async (body) => {
      session.me = await client.request("PATCH", "/me", { body });
      notify("Name saved.");
    }),
  );
  const password = form(
    "Change password",
    { password: { ...PASSWORD, label: "Current password" }, new_password: NEW_PASSWORD },
    async (body) => {
      await client.post("/me/password", body);
      notify("Password changed. Your other devices are logged out.");
      logins.reload();
    },
  );

  /** @param {Login} login */
  const loginRow = ({ id, device, created_at, current }) =>
    h(
      "li",
      h(
        "span.person",
        h(
          "span",
          h("span.name", deviceName(device), current && h("span.tag", "this one")),
          h("small", `Since ${moment(created_at)}`),
        ),
      ),
      !current &&
        button("End session", () => client.delete(`/sessions/${id}`).then(logins.reload), { look: "quiet" }),
    );
  /** @param {Player} player */
  const blockRow = (player) =>
    h(
      "li",
      person(player),
      button("Unblock", () => client.delete(`/blocks/${player.id}`).then(blocks.reload), {
        look: "quiet",
        label: `Unblock ${player.name}`,
      }),
    );

  return () => {
    const { username } = session.me;
    return [
      heading(
        username ? ["Logged in as ", h("bdi", username)] : "Playing as a guest",
        nameOf(session.me),
        username && button("Log out", () => leave("/sessions/current")),
      ),
      h(
        "div.columns",
        h(
          "div.stack",
          username ? [card("Devices", logins.view(loginRow, "")), card("Password", password())] : entrance(),
        ),
        h(
          "div.stack",
          card("Name", rename(session.me.name)()),
          card(
            "Privacy",
            blocks.view(blockRow, "You have blocked nobody."),
            h(
              "div.actions",
              button("Replace friend link", newFriendCode),
              button("Export my data", () => download(context)),
              button("Erase me", erase, { look: "danger" }),
            ),
          ),
        ),
      ),
    ];
  };
}

function loginForms() {
  let shown = "register";
  /** @type {Record<string, [string, () => View]>} */
  const forms = {
    register: [
      "Keep your streak and friends, and play on any device. No email needed.",
      form("Create account", { username: USERNAME, password: NEW_PASSWORD }, (body) =>
        logIn("/accounts", body),
      ),
    ],
    login: [
      "What you have played here as a guest joins your account.",
      form("Log in", { username: USERNAME, password: PASSWORD }, (body) => logIn("/sessions", body)),
    ],
    recover: [
      "Use the recovery code that you were given when you registered.",
      form(
        "Set new password",
        { username: USERNAME, recovery_code: { label: "Recovery code" }, password: NEW_PASSWORD },
        (body) => logIn("/accounts/recover", body),
      ),
    ],
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    shown = chosen;
  };
  return () =>
    card(
      "Your account",
      segments(
        "Account",
        [
          ["register", "Register"],
          ["login", "Log in"],
          ["recover", "Recover"],
        ],
        shown,
        choose,
      ),
      h("p.muted", forms[shown][0]),
      forms[shown][1](),
    );
}

/** @param {string} path @param {object} body */
function logIn(path, body) {
  return changePlayer(async () => {
    const { token, player, recovery_code } = await client.post(path, body);
    if (recovery_code) showRecoveryCode(recovery_code);
    else notify(`Welcome back, ${player.name}.`);
    return token;
  });
}

/** @param {string} code */
function showRecoveryCode(code) {
  const body = [
    h("p", "It is the only way back in if you forget your password, and it is shown only now."),
    h("pre.secret", code),
  ];
  ask("Save your recovery code", body, "Copy").then((agreed) =>
    agreed ? copy(code, "Recovery code") : undefined,
  );
}

/** @param {string} path what to delete */
async function leave(path) {
  await changePlayer(() => client.delete(path));
  go("/");
}

async function erase() {
  if (
    await ask(
      "Erase everything?",
      "Your name, account, record and friends go for good. This cannot be undone.",
      "Erase",
    )
  )
    await leave("/me");
}

async function newFriendCode() {
  if (!(await ask("Replace your friend link?", "The old one stops working. Your friends stay.", "Replace")))
    return;
  session.me = await client.post("/me/friend-code");
  notify("You have a new friend link.");
}

/** @param {ScreenContext} context */
async function download(context) {
  const file = new Blob([JSON.stringify(await context.get("/me/export"), null, 2)], {
    type: "application/json",
  });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "codebreak.json" }).click();
  context.onEnd(() => URL.revokeObjectURL(href));
}

/** In each list the order matters, as user agents also name their ancestors. @param {string | null} agent */
function deviceName(agent) {
  /** @param {string[]} names */
  const first = (...names) => names.find((name) => agent?.includes(name));
  const browser = first("Edg", "Firefox", "Chrome", "Safari")?.replace("Edg", "Edge");
  const system = first("iPhone", "iPad", "Android", "Windows", "Mac", "Linux");
  return browser && system ? `${browser} on ${system}` : h("bdi", agent ?? "Unknown device");
}

// Starts the page, and keeps the screen in step with the address and the player.

import { CodebreakError } from "../js/index.js";
import { takeProviderReply } from "./api/oidc.js";
import { openSession, sessionEvents } from "./api/session.js";
import { loadRulesets } from "./game/catalog.js";
import { h, mount, redraw } from "./lib/dom.js";
import { currentPath } from "./lib/navigation.js";
import { ScreenContext } from "./lib/screen-context.js";
import { scrollOnOpening } from "./lib/scrolling.js";
import { linkButton, notice, spinner } from "./parts/controls.js";
import { dismissDialogs } from "./parts/dialogs.js";
import { notify } from "./parts/notices.js";
import { applyTheme, focusMain, shell } from "./parts/shell.js";
import { finishSignIn } from "./parts/sign-in.js";
import { account } from "./screens/account.js";
import { analytics } from "./screens/analytics.js";
import { today, yesterday } from "./screens/daily.js";
import { friends } from "./screens/friends.js";
import { group } from "./screens/group.js";
import { help } from "./screens/help.js";
import { invitation } from "./screens/invitations.js";
import { leaders } from "./screens/leaders.js";
import { quickMatch } from "./screens/match.js";
import { race } from "./screens/race.js";
import { raceMenu } from "./screens/race-menu.js";
import { record } from "./screens/record.js";
import { raceReplay, roundReplay } from "./screens/replay.js";
import { unlimited } from "./screens/unlimited.js";
import { versus } from "./screens/versus.js";

/** @typedef {[path: string, title: string, section: string, open: ScreenFactory]} Route */

/** People share these addresses, so keep old ones working. `*` stands for an id. @type {Route[]} */
const ROUTES = [
  ["", "Daily", "daily", today],
  ["/yesterday", "Yesterday’s Daily", "daily", yesterday],
  ["/unlimited", "Unlimited", "unlimited", unlimited],
  ["/race", "Race", "race", raceMenu],
  ["/match/*/*", "Quick match", "race", quickMatch],
  ["/join/*", "Race invite", "race", invitation],
  ["/races/*", "Race", "race", race],
  ["/races/*/replay", "Race replay", "race", raceReplay],
  ["/rounds/*", "Replay", "", roundReplay],
  ["/friends", "Friends", "friends", friends],
  ["/friends/add/*", "Friend invite", "friends", invitation],
  ["/friends/*", "Head to head", "friends", versus],
  ["/groups/join/*", "Group invite", "friends", invitation],
  ["/groups/*", "Group", "friends", group],
  ["/leaders", "Leaderboard", "friends", leaders],
  ["/record", "Record", "record", record],
  ["/analytics", "Analytics", "record", analytics],
  ["/account", "Account", "", account],
  ["/help", "How to play", "", help],
];
/** @type {Route} */
const NOT_FOUND = [
  "",
  "Not found",
  "",
  () => () => notice("Nothing here", "The link may be incomplete.", linkButton("Play today’s code", "/")),
];

/** @type {{ context: ScreenContext, section: string, view: () => View }} */
let current = { context: new ScreenContext(), section: "", view: spinner };

function openScreen() {
  const path = currentPath();
  /** @param {Route} route */
  const match = ([pattern]) => path.match(`^${pattern.replaceAll("*", "([\\w-]+)")}$`);
  const route = ROUTES.find(match) ?? NOT_FOUND;
  const [, title, section, open] = route;
  dismissDialogs();
  current.context.end();
  const context = new ScreenContext();
  current = { context, section, view: open(context, ...(match(route)?.slice(1) ?? [])) };
  document.title = `${title} · Codebreak`;
  scrollOnOpening(context);
  redraw();
}

// A refusal that no form has shown becomes a toast. Anything else is a fault, and stays in the console too.
addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof CodebreakError || reason?.name === "AbortError") event.preventDefault();
  if (reason?.name !== "AbortError")
    notify(
      reason instanceof CodebreakError ? reason.message : "Something went wrong. Try reloading the page.",
    );
});
sessionEvents.addEventListener("revoked", () =>
  notify("Your session has ended, so you are now a new guest."),
);

applyTheme();
mount(/** @type {Element} */ (document.getElementById("app")), () =>
  shell(current.section, h("div.screen", { key: current.context }, current.view())),
);
try {
  const providerReply = takeProviderReply();
  await Promise.all([loadRulesets(), openSession()]);
  if (providerReply) await finishSignIn(providerReply);
  sessionEvents.addEventListener("player", openScreen);
  addEventListener("hashchange", () => {
    openScreen();
    focusMain();
  });
  openScreen();
} catch (error) {
  current.view = () => notice("The game cannot start", /** @type {Error} */ (error).message);
  redraw();
}

// Who plays in a frame: the reader whose token the host has handed over, or else the guest whom it keeps.
// The reader's token stays in memory, so it is gone when they log out, even on a page without the game.

import { computed, effect, signal } from "@preact/signals";
import { hasCode, type Round } from "codebreak-client";
import { client, FOREVER } from "../../lib/server.ts";
import { deviceStorage } from "../../lib/storage.ts";
import { dismissDialogs } from "../../ui/dialogs.tsx";
import { announce, notify } from "../../ui/toasts.tsx";
import { banIn, become, me, openSession, patientVisitor, resyncSession } from "../players/session.ts";
import { guessesSettled } from "../puzzles/play.ts";
import { greetHost, host, replaceGuest, tellHost } from "./host.ts";
import type { Guest } from "./protocol.ts";

const refused = signal<string | null>(null);
const playing = signal<string | null>(null);

const reader = computed(() => (host.value?.token !== refused.value && host.value?.token) || null);
const wanted = computed(() => reader.value ?? host.value?.guest?.token ?? null);

/** From the host's word until the new player is known, the last one's game must not show. */
export const isChangingPlayer = computed(() => Boolean(host.value) && wanted.value !== playing.value);

const merged = signal<{ into: string; round: Round | null } | null>(null);

/** Today's round of the guest who was merged into this reader, which may have given way to their own. */
export const mergedRound = computed(() => (merged.value?.into === playing.value ? merged.value.round : null));

const as = (token: string) => client.with({ token, retryUntil: FOREVER });

export async function openHostedSession(onChange: () => void) {
  await greetHost();
  for (const type of ["pointerdown", "click", "keydown", "paste"]) addEventListener(type, noteUse, true);
  effect(() => {
    deviceStorage.isRefused.value = !reader.value && !host.value?.isKept;
  });
  const opened = openSession(onChange, followHost);
  // Not the first time, which opening has covered.
  let last = wanted.value;
  wanted.subscribe((token) => {
    if (token === last) return;
    last = token;
    dismissDialogs();
    notify("");
    announce("");
    resyncSession();
  });
  await opened;
}

function noteUse() {
  const guest = host.value?.guest;
  if (guest && !guest.isUsed && guest.token === client.token) replaceGuest(guest, { ...guest, isUsed: true });
}

async function followHost(): Promise<void> {
  // A merge or a new socket would cut off the reply, and the host would not hear that the round had ended.
  await guessesSettled();
  const [token, guest, isReader] = [wanted.value, host.value?.guest ?? null, Boolean(reader.value)];
  if (!token) {
    const made = await patientVisitor().players.createGuest();
    await replaceGuest(null, { token: made.token, isUsed: false });
    return followHost();
  }
  const who = await whoHolds(token);
  if (token !== wanted.value) return followHost();
  if (!who) {
    if (isReader) {
      refused.value = token;
      tellHost({ codebreak: "event", name: "unauthorized", detail: {} });
    } else await replaceGuest(guest, null);
    return followHost();
  }
  if (who.me && isReader && guest?.isUsed && (await merge(guest, token))) return followHost();
  if (token !== wanted.value) return followHost();
  if (who.me) me.value = who.me;
  become(token, who.ban);
  playing.value = token;
}

/** Null if the token is nobody's. */
async function whoHolds(token: string) {
  // Anything else could not even be sent.
  if (!/^[\w-]{1,200}$/.test(token)) return null;
  try {
    return { me: await as(token).players.me(), ban: null };
  } catch (error) {
    if (banIn(error)) return { me: null, ban: banIn(error) };
    if (hasCode(error, "unauthorized")) return null;
    throw error;
  }
}

/** False if it is refused, as for a banned guest. The reader can play all the same. */
async function merge(guest: Guest, token: string) {
  try {
    // Another frame or tab may have merged them first.
    if (await whoHolds(guest.token)) {
      const { round } = await as(guest.token).daily.today();
      await as(token).accounts.mergeGuest(guest.token);
      merged.value = { into: token, round };
    }
  } catch (error) {
    if (hasCode(error, "unauthorized", "forbidden", "not_found")) return false;
    throw error;
  }
  await replaceGuest(guest, null);
  return true;
}

// The way back when the line to Python breaks: a reload, after which saved progress restores the place.
/** @import {Link} from "./link.js" */

const RETRY = 1500;
const PROBE_PATIENCE = 7000;
const LONGEST_PROBE = 60_000;
const LOAD_TIME = performance.now();
const GRACE_KEY = "korttikoulu.grace";
const REMEMBERED = 10 * 60_000;

/** How long a silent line may still answer before a reload is worth what it costs. */
function grace() {
  try {
    const { wait, until } = JSON.parse(sessionStorage.getItem(GRACE_KEY) ?? "{}");
    return Date.now() < until ? Math.max(wait, LOAD_TIME) : LOAD_TIME;
  } catch {
    return LOAD_TIME;
  }
}

/** The next page waits longer, so that no line is too slow for ever. */
function lengthenGrace() {
  const wait = 2 * grace() + PROBE_PATIENCE;
  try {
    sessionStorage.setItem(GRACE_KEY, JSON.stringify({ wait, until: Date.now() + wait + REMEMBERED }));
  } catch {
    // With storage off, each page waits as long as it took to load.
  }
}

/** @param {string} address @param {number} patience
 * @returns {Promise<"up" | "down" | "silent" | "stopped">} */
async function serverState(address, patience) {
  const signal = AbortSignal.timeout(patience);
  try {
    const answer = await fetch(address, { cache: "no-store", signal });
    await answer.body?.cancel();
    // A hub redirects a GET for a stopped server to its own pages. HEAD it only refuses.
    if (answer.redirected) return answer.url.includes("/hub/") ? "stopped" : "down";
    return answer.ok ? "up" : "down";
  } catch {
    return signal.aborted ? "silent" : "down";
  }
}

/** The same place, by the one address at which a hub starts a server unasked. */
function restartAddress() {
  return location.pathname.replace(/\/user\/.+?\/voila\//, "/hub/user-redirect/voila/") + location.search;
}

/**
 * Reloads when the server answers, unless the line mends first.
 * @param {Link} link
 * @param {{probe: string, restartable: boolean, absent: () => void}} server `probe` is a small file on it.
 */
export async function comeBack(link, { probe, restartable, absent }) {
  const outage = link.outage;
  const deadline = performance.now() + grace();
  let certain = outage?.certain;
  let patience = PROBE_PATIENCE;
  while (link.outage === outage) {
    // Time to read the message, and a different time for each device in the room.
    await new Promise((resolve) => setTimeout(resolve, RETRY * (1 + Math.random())));
    const state = await serverState(probe, patience);
    if (link.outage !== outage) return;
    if (state === "stopped" && restartable) return location.replace(restartAddress());
    if (state === "up" && (certain || performance.now() > deadline)) {
      if (!certain) lengthenGrace();
      return location.reload();
    }
    if (state === "down") certain = true;
    if (state === "silent") patience = Math.min(2 * patience, LONGEST_PROBE);
    if (state !== "up") absent();
  }
}

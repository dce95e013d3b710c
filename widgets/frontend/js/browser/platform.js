// The page inside a learning platform. Through SCORM 1.2 the platform keeps the progress, and the
// browser keeps nothing, so pupils who share one never see each other's work.
/** @import {PlatformReport, Scene} from "../scene.js" */
import { nameDocument } from "./page.js";

const PAUSE = 1500;
const RETRY = 10_000;

/**
 * @typedef {object} Api
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 * @property {() => string} LMSGetLastError
 */

/** The platform's page is above this frame, or above the one that opened this window.
 * @param {Window | null} start @returns {Api | null} */
function findApi(start) {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const api = /** @type {Window & {API?: Api}} */ (frame).API;
      if (api) return api;
    } catch {
      // Another site's frame lies between.
    }
  }
  return null;
}

/** As SCORM writes a length of time. @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class PlatformPage {
  /** @param {() => void} onChange called when saving begins or ceases to fail */
  constructor(onChange) {
    this.onChange = onChange;
    this.api = findApi(window) ?? findApi(window.top?.opener ?? null);
    this.api?.LMSInitialize("");
    this.earlier = this.read("cmi.suspend_data");
    // Without what was saved before, nothing may be written over it.
    if (Number(this.api?.LMSGetLastError()) !== 0) this.api = null;
    this.isUnsaved = this.api === null;
    this.isGreeted = false;
    /** @type {PlatformReport | null} */
    this.report = null;
    this.isPending = false;
    this.timer = 0;
    this.began = performance.now();
    this.onHiding = () => document.hidden && this.commit();
    this.onLeaving = (/** @type {Event} */ event) => {
      this.commit();
      if (this.isUnsaved) event.preventDefault();
    };
    this.onGone = () => this.finish();
    // A page that is brought back after it has finished must start anew, as whoever is signed in.
    this.onReturn = (/** @type {PageTransitionEvent} */ event) => event.persisted && location.reload();
    document.addEventListener("visibilitychange", this.onHiding);
    addEventListener("beforeunload", this.onLeaving);
    addEventListener("pagehide", this.onGone);
    addEventListener("pageshow", this.onReturn);
  }

  close() {
    document.removeEventListener("visibilitychange", this.onHiding);
    removeEventListener("beforeunload", this.onLeaving);
    removeEventListener("pagehide", this.onGone);
    removeEventListener("pageshow", this.onReturn);
    this.finish();
  }

  /** @param {string} name */
  read(name) {
    return String(this.api?.LMSGetValue(name) ?? "");
  }

  facts() {
    return { status: this.read("cmi.core.lesson_status"), score: this.read("cmi.core.score.raw") };
  }

  news() {
    return this.isGreeted || !this.earlier ? {} : { saved: this.earlier };
  }

  /** Moodle's commit holds up the page, so it waits for a pause unless the mark has changed.
   * @param {Scene} scene */
  follow(scene) {
    nameDocument(scene);
    this.isGreeted = true;
    const [before, { report }] = [this.report, scene];
    if (!report || JSON.stringify(report) === JSON.stringify(before)) return;
    this.report = report;
    this.isPending = true;
    const isNewMark = report.status !== before?.status || report.score !== before?.score;
    this.write(report);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.commit(), isNewMark ? 0 : PAUSE);
  }

  /** @param {PlatformReport} report @returns {boolean} whether the platform took all of it */
  write({ data, status, score }) {
    const values = {
      "cmi.suspend_data": data,
      "cmi.core.lesson_status": status,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      "cmi.core.exit": "suspend",
      "cmi.core.session_time": timespan(performance.now() - this.began),
    };
    const answers = Object.entries(values).map(([name, value]) => this.api?.LMSSetValue(name, value));
    return answers.every((answer) => String(answer) === "true");
  }

  /** @param {PlatformReport} report @returns {boolean} whether the platform has stored it */
  send(report) {
    try {
      return this.write(report) && String(this.api?.LMSCommit("")) === "true";
    } catch {
      // Moodle throws when the network is down.
      return false;
    }
  }

  commit() {
    clearTimeout(this.timer);
    const { report } = this;
    if (!(this.api && report && this.isPending)) return;
    // Moodle sends only what has changed since its last try, even if that try failed.
    if (this.isUnsaved)
      this.send({ data: `${report.data}.`, status: "incomplete", score: Math.max(0, report.score - 1) });
    this.isPending = !this.send(report);
    if (this.isPending) this.timer = setTimeout(() => this.commit(), RETRY);
    if (this.isUnsaved === this.isPending) return;
    this.isUnsaved = this.isPending;
    this.onChange();
  }

  /** Moodle takes an attempt that ends with no status for completed, so one must have been set. */
  finish() {
    this.commit();
    if (this.report) {
      this.write(this.report);
      this.api?.LMSFinish("");
    }
    this.api = null;
  }
}

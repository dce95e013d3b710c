// Files in and out. Python reads and writes them; they cross as base64.
/** @import {Download, UploadBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { h } from "../drawing/dom.js";

/** @param {UploadBlock} block @param {Context} context */
export function drawUpload({ label, accept, limit }, context) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const reader = new FileReader();
    reader.onload = () => context.send({ do: "upload", file: String(reader.result).split(",")[1] ?? "" });
    // One byte past the limit is enough for a refusal.
    if (input.files?.[0]) reader.readAsDataURL(input.files[0].slice(0, limit + 1));
    // Or choosing the same file again, once mended, would be no change.
    input.value = "";
  };
  const input = h("input", { type: "file", accept, class: "kk-unseen", "data-key": "upload", onchange });
  return h("label", { class: "kk-button kk-upload" }, input, label);
}

/** @param {Download} file */
export function download({ name, content, print }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  if (print) {
    document.querySelector("iframe.kk-unseen")?.remove();
    const frame = h("iframe", { class: "kk-unseen", title: name, srcdoc: new TextDecoder().decode(bytes) });
    frame.addEventListener("load", () => frame.contentWindow?.print());
    document.body.append(frame);
    return;
  }
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

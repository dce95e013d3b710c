"""Scripts that make Chromium behave like a pupil's old or slow device."""

# What Safari 16.4 lacks of the functions that scripts commonly reach for.
OLD_SAFARI = """
for (const name of [
  "AbortSignal.any", "Promise.withResolvers", "Promise.try", "Object.groupBy", "Map.groupBy",
  "URL.canParse", "URL.parse", "URLSearchParams.prototype.size", "RegExp.escape", "Error.isError",
  "Error.captureStackTrace", "Response.json", "Response.prototype.bytes", "Blob.prototype.bytes",
  "ArrayBuffer.prototype.transfer", "Uint8Array.fromBase64", "Uint8Array.prototype.toBase64",
  "Element.prototype.checkVisibility", "HTMLElement.prototype.showPopover",
  "Document.prototype.startViewTransition", "globalThis.requestIdleCallback", "globalThis.Iterator",
  ...["union", "intersection", "difference", "isSubsetOf"].map(name => `Set.prototype.${name}`),
]) {
  const path = name.split("."), last = path.pop();
  delete path.reduce((owner, part) => owner[part], globalThis)[last];
}
"""


def slower(times):
    """The page's clocks run fast, so its work seems slow, and the test need not wait."""
    return """(times => {
      for (const name of ["setTimeout", "setInterval"]) {
        const plain = window[name];
        window[name] = (act, delay = 0, ...rest) => plain(act, delay / times, ...rest);
      }
      const timeout = AbortSignal.timeout.bind(AbortSignal);
      AbortSignal.timeout = delay => timeout(Math.ceil(delay / times));
      const now = performance.now.bind(performance), start = Date.now();
      performance.now = () => now() * times;
      Date.now = () => Math.round(start + performance.now());
    })(TIMES);""".replace("TIMES", str(times))


def late(word, seconds):
    """Every message to the kernel that has the word in it is so long on its way."""
    return f"""{{
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (message) {{
        const text = typeof message === "string" ? message : new TextDecoder().decode(message);
        if (!text.includes({word!r})) return send.call(this, message);
        setTimeout(() => send.call(this, message), {seconds * 1000});
      }};
    }}"""

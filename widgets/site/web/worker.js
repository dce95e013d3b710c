// Python's thread: the first message says where Pyodide is, and the rest are intents.
const plainFetch = fetch;
let loaded = 0;
/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

/** The large files come gzipped, as NAME.pack, so that they are small on any server. Pyodide has
 * no hook for that or for progress, so both are done on their way in.
 * @type {typeof fetch} */
self.fetch = async (address, options) => {
  const packed = /\.(zip|wasm)$/.test(String(address));
  const response = await plainFetch(packed ? `${address}.pack` : address, options).catch(() =>
    Response.error(),
  );
  // Pyodide only logs some failed downloads, and then waits for ever.
  if (!response.ok) fail(`${response.status}: ${address}`);
  if (!packed) return response;
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      postMessage({ loaded });
      stream.enqueue(chunk);
    },
  });
  const unpacked = new Response(
    response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  );
  const content = await unpacked.arrayBuffer().catch(fail);
  return new Response(content ?? null, { headers: { "Content-Type": "application/wasm" } });
};

const ROOT = new URL("..", import.meta.url);

/** A file of this site, for Python to put in a SCORM package. Python cannot wait for `fetch`.
 * @param {string} name @returns {Uint8Array | null} */
function siteFile(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}

/** @param {{indexURL: string, work?: string}} site `work` is the file that a package's tasks are in
 * @returns {Promise<(message: string) => string>} */
async function start({ indexURL, work }) {
  const [pyodide, archive, packageText] = await Promise.all([
    Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]).then(
      ([{ loadPyodide }, module]) => loadPyodide({ indexURL, createPyodideModule: module.default }),
    ),
    fetch(new URL("tutor.zip", import.meta.url)).then((response) => response.arrayBuffer()),
    work ? fetch(new URL(work, ROOT)).then((response) => response.text()) : "",
  ]);
  pyodide.unpackArchive(archive, "zip", { extractDir: "/site" });
  pyodide.pyimport("sys").path.insert(0, "/site");
  const toBytes = pyodide.runPython("lambda array: array.to_bytes()");
  const read = (/** @type {string} */ name) => {
    const content = siteFile(name);
    return content ? toBytes(content) : undefined;
  };
  const appFolder = new URL(import.meta.url).pathname.split("/").at(-2);
  return pyodide.pyimport("tutor.app.static_site").answerer("/site", appFolder, read, packageText);
}

self.onmessage = async ({ data: site }) => {
  try {
    if (!self.WebAssembly) throw new Error("no WebAssembly");
    const answer = await start(site);
    self.onmessage = ({ data }) => {
      try {
        postMessage(answer(data));
      } catch (error) {
        console.error(error);
        postMessage('{"lost": true}');
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    fail(error);
  }
};

// Runs compile.py under Pyodide, with the build's folder as /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.runPython(readFileSync("compile.py", "utf-8"));

// Runs precompile.py in Pyodide, under Node.js, with the current folder as /work.

import { loadPyodide } from "./pyodide/pyodide.mjs";

try {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PUBDICE_CACHE_DIR: "/tmp" } });
  python.mountNodeFS("/work", ".");
  python.runPython("import runpy; runpy.run_path('/work/precompile.py', run_name='__main__')");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

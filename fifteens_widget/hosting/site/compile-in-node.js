// Run by Node.js at build time, in the folder that archives.py lays out.

const loader = new URL("runtime/pyodide.mjs", import.meta.url);
try {
  const { loadPyodide } = await import(loader.href);
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/scratch", ".");
  pyodide.runPython(pyodide.FS.readFile("/scratch/bytecode.py", { encoding: "utf8" }));
} catch (error) {
  // Node.js would print a whole line of the runtime, which is a megabyte long.
  console.error(String(error));
  Reflect.get(globalThis, "process").exit(1);
}

// Where Python's files are. The packer writes this file anew, with their real names.

export default { pyodide: "", stdlib: "", pubdice: "", numpy: "" };

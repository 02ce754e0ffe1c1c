// Loaded before a JavaScript program, to log its calls and lines. src/runner/log.rs has the protocol.
//
// Every place where the program could pause gets a breakpoint whose condition calls `stop`, and is false.
// A real pause would cost a description of the whole stack.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { pathToFileURL } = require("node:url");

const MOST_ITEMS = 12;
const log = process.env.HANOI_TUI_LOG ? fs.openSync(process.env.HANOI_TUI_LOG, "a") : null;
const path = fs.realpathSync(process.argv[1] ?? ".");
const names = [path, pathToFileURL(path).href];
const lines = log === null ? [] : fs.readFileSync(path, "utf8").split("\n");
/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let objects = 0;
let openCalls = 0;

/** @param {string} kind @param {(string | number)[]} fields */
function tell(kind, ...fields) {
  if (log !== null) fs.writeSync(log, [kind, fs.fstatSync(1).size, ...fields].join("\t") + "\n");
}

/** Never calls the program's own toString, which might print or fail.
 * @param {unknown} value @param {number} levels @returns {string} */
function shown(value, levels) {
  if (Object(value) !== value) return String(value).slice(0, 60) || '""';
  if (levels === 0 || typeof value === "function") return "...";
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS).map((item) => shown(item, levels - 1));
    return `[${items.join(", ")}]`;
  }
  const fields = Object.values(Object.getOwnPropertyDescriptors(value)).map((field) => field.value);
  return fields.find((field) => typeof field === "string")?.slice(0, 60) ?? "{...}";
}

/** @param {string} name @param {(name: string) => unknown} valueOf */
function argument(name, valueOf) {
  let value;
  try {
    value = valueOf(name);
  } catch {
    value = "?";
  }
  if (typeof value === "object" && value !== null && !identities.has(value)) identities.set(value, ++objects);
  return [name, shown(value, 2).replace(/[\t\n]/g, " "), identities.get(Object(value)) ?? ""];
}

/** @param {NodeJS.CallSite} site */
function parameters(site) {
  const [line, column] = [site.getEnclosingLineNumber() ?? 1, site.getEnclosingColumnNumber() ?? 1];
  const header = lines.slice(line - 1, line + 12).join(" ").slice(column - 1);
  const list = /^(?:async\s+)?([\p{L}\p{N}_$]+)\s*=>|\(([^)]*)\)/u.exec(header);
  const declarations = (list?.[1] ?? list?.[2] ?? "").replace(/\[[^\]]*\]|\{[^}]*\}|\/\*.*?\*\//g, "").split(",");
  return declarations.flatMap((declaration) => /^[\s.]*([\p{L}\p{N}_$]+)/u.exec(declaration)?.[1] ?? []);
}

/** The program's open calls, innermost first. */
function stack() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, sites) => sites;
  Error.stackTraceLimit = Infinity;
  const all = /** @type {NodeJS.CallSite[]} */ (/** @type {unknown} */ (new Error().stack));
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const sites = all.filter((site) => names.includes(site.getFileName() ?? ""));
  const last = sites.at(-1);
  const beginsWithFile = (last?.getEnclosingLineNumber() ?? 0) <= 1 && (last?.getEnclosingColumnNumber() ?? 0) <= 1;
  return beginsWithFile && !last?.getFunctionName() ? sites.slice(0, -1) : sites;
}

/** @param {number} line 0 for a closing brace @param {boolean} returns @param {(name: string) => unknown} valueOf */
function stop(line, returns, valueOf) {
  const sites = stack();
  for (; openCalls > sites.length; openCalls--) tell("return");
  if (sites[0] && openCalls < sites.length) {
    const values = parameters(sites[0]).flatMap((name) => argument(name, valueOf));
    for (; openCalls < sites.length; openCalls++) {
      tell("call", sites[0].getEnclosingLineNumber() ?? line, sites[0].getFunctionName() ?? "function", ...values);
    }
  }
  if (line > 0 && (openCalls > 0 || !returns)) tell("line", line);
  if (returns && openCalls > 0) {
    openCalls--;
    tell("return");
  }
  return false;
}

/** What --call returns counts as printed. @param {unknown} result */
function show(result) {
  const isMany = typeof result === "object" && result !== null && Symbol.iterator in result;
  for (const item of isMany ? /** @type {Iterable<unknown>} */ (result) : [result]) {
    if (item !== undefined) console.log(typeof item === "string" ? item : JSON.stringify(item));
  }
}

/** @param {Session} session @param {string} scriptId */
function setBreakpoints(session, scriptId) {
  // One answer holds at most 1,000 places, so each line is asked for alone.
  lines.forEach((text, lineNumber) => {
    const [start, end] = [lineNumber, lineNumber + 1].map((lineNumber) => ({ scriptId, lineNumber }));
    session.post("Debugger.getPossibleBreakpoints", { start, end }, (error, found) => {
      const places = /** @type {import("node:inspector").Debugger.GetPossibleBreakpointsReturnType} */ (found);
      for (const { type, columnNumber = 0 } of error ? [] : places.locations) {
        const line = text.trim().startsWith("}") && type === "return" ? 0 : lineNumber + 1;
        const condition = `hanoiTui.stop(${line}, ${type === "return"}, ($$) => eval($$))`;
        session.post("Debugger.setBreakpoint", { location: { scriptId, lineNumber, columnNumber }, condition });
      }
    });
  });
}

/** Opening /dev/stdout would empty the file that holds the output, so the open descriptor is used in its place. */
function keepOutputWhole() {
  const { writeFileSync, appendFileSync } = fs;
  /** @param {import("node:fs").PathOrFileDescriptor} file */
  const target = (file) => (file === "/dev/stdout" ? 1 : file);
  fs.writeFileSync = (file, data, options) => writeFileSync(target(file), data, options);
  fs.appendFileSync = (file, data, options) => appendFileSync(target(file), data, options);
}

Object.defineProperty(globalThis, "hanoiTui", { value: { stop, show } });
if (log !== null) {
  keepOutputWhole();
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (names.includes(params.url)) setBreakpoints(session, params.scriptId);
  });
  session.post("Debugger.enable");
  tell("call", 1, "");
}

// Loaded before a JavaScript program, to log its calls, lines and values. src/student/runner/log.rs has the protocol.
//
// Every place where the program could pause gets a breakpoint whose condition calls `stop`. A real pause costs a
// description of the whole stack, so the condition is true only at a return, whose value cannot be had otherwise.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { pathToFileURL } = require("node:url");
const { written } = require("./values.cjs");

/** @typedef {(name: string) => unknown} Scope gives the value of a name, as the running code sees it */
/** @typedef {{ names: Set<string>, texts: Map<string, string> }} Call its variables, and what was logged of them */

const log = fs.openSync(process.env.HANOI_TUI_LOG ?? "", "a");
const paths = (process.env.HANOI_TUI_FILES ?? "").split("\n");
/** Each of the student's files, by its path and by its URL. */
const files = new Map(paths.flatMap((path, index) => [path, pathToFileURL(path).href].map((name) => [name, index])));
/** @type {string[][]} */
const sources = [];
const NOT_VARIABLES = new Set([
  ...Object.getOwnPropertyNames(globalThis),
  ..."require module exports arguments __dirname __filename hanoiTui true false null".split(" "),
  ..."break case catch class const continue debugger default delete do else export extends finally for".split(" "),
  ..."function if import in instanceof let new of return super switch throw try typeof var void while".split(" "),
  ..."with yield await async static".split(" "),
]);
/** The open calls. The first is the whole program. @type {Call[]} */
const calls = [{ names: new Set(), texts: new Map() }];
const session = new Session();

/** @param {string} kind @param {(string | number)[]} fields */
function tell(kind, ...fields) {
  fs.writeSync(log, [kind, fs.fstatSync(1).size, ...fields].join("\t") + "\n");
}

/** A variable as the log has it, or undefined if it is not there or not set yet.
 * @param {string} name @param {Scope} scope @param {boolean} isKnown it has had a value before */
function variable(name, scope, isKnown) {
  try {
    const value = scope(name);
    const isOurs = value === globalThis || (name === "this" && calls.length === 1);
    if (isOurs || (!isKnown && (typeof value === "function" || value === undefined))) return undefined;
    return written(value);
  } catch {
    return undefined;
  }
}

/** @param {Call} call @param {Scope} scope */
function tellChanges(call, scope) {
  for (const name of call.names) {
    const text = variable(name, scope, call.texts.has(name));
    if (text === call.texts.get(name)) continue;
    fs.writeSync(log, text === undefined ? `unset\t${name}\n` : `set\t${name}\t${text}\n`);
    if (text === undefined) call.texts.delete(name);
    else call.texts.set(name, text);
  }
}

/** The names on a line that could be variables. @param {string} text */
function namesOn(text) {
  const code = text.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*/g, "").replaceAll("...", " ");
  const names = code.match(/(?<![.\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  return names.filter((name) => !NOT_VARIABLES.has(name));
}

/** @param {NodeJS.CallSite} site @param {string[]} lines */
function parameters(site, lines) {
  const [line, column] = [site.getEnclosingLineNumber() ?? 1, site.getEnclosingColumnNumber() ?? 1];
  const header = lines.slice(line - 1, line + 12).join(" ").slice(column - 1);
  const list = /^(?:async\s+)?([\p{L}\p{N}_$]+)\s*=>|\(([^)]*)\)/u.exec(header);
  const declarations = (list?.[1] ?? list?.[2] ?? "").replace(/\[[^\]]*\]|\{[^}]*\}|\/\*.*?\*\//g, "").split(",");
  return declarations.flatMap((declaration) => /^[\s.]*([\p{L}\p{N}_$]+)/u.exec(declaration)?.[1] ?? []);
}

/** The student's code on the stack, innermost first. */
function stack() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, sites) => sites;
  Error.stackTraceLimit = Infinity;
  const all = /** @type {NodeJS.CallSite[]} */ (/** @type {unknown} */ (new Error().stack));
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return all.filter((site) => files.has(site.getFileName() ?? ""));
}

/** Whether code is a file's top level or the call of --call, and not a function. @param {NodeJS.CallSite} site */
function isTopLevel(site) {
  const beginsWithFile = (site.getEnclosingLineNumber() ?? 0) <= 1 && (site.getEnclosingColumnNumber() ?? 0) <= 1;
  return site.getFunctionName() === "hanoiTuiTop" || (beginsWithFile && !site.getFunctionName());
}

/** @param {NodeJS.CallSite} site @param {number} file @param {Scope} scope */
function enter(site, file, scope) {
  const names = parameters(site, sources[file]);
  const texts = new Map(names.map((name) => [name, variable(name, scope, true) ?? "=?"]));
  tell("call", file, site.getEnclosingLineNumber() ?? 1, site.getFunctionName() ?? "function", ...[...texts].flat());
  calls.push({ names: new Set(names), texts });
}

/** Returns whether to pause, for a returned value.
 * @param {number} file @param {number} line @param {boolean} returns @param {Scope} scope */
function stop(file, line, returns, scope) {
  const all = stack();
  const sites = all.filter((site) => !isTopLevel(site));
  const isLoading = process.env.HANOI_TUI_CALL && !all.some((site) => site.getFunctionName() === "hanoiTuiTop");
  if (isLoading || (file > 0 && isTopLevel(all[0]))) return false;
  // These calls were ended by an exception, or are generators that wait.
  for (; calls.length > sites.length + 1; calls.pop()) tell("return");
  while (calls.length <= sites.length) enter(sites[0], file, scope);

  const call = calls[calls.length - 1];
  const text = sources[file][line - 1];
  for (const name of namesOn(text)) call.names.add(name);
  tellChanges(call, scope);
  const isClosingBrace = returns && text.trim().startsWith("}");
  const isEndOfFile = returns && calls.length === 1;
  if (!isClosingBrace && !isEndOfFile) tell("line", file, line);
  return returns && !isEndOfFile;
}

/** @param {unknown} value */
function leave(value) {
  tell("return", written(value));
  calls.pop();
}

/** The debugger only describes a value, so it is asked to pass the value itself to `leave`.
 * @param {import("node:inspector").Debugger.CallFrame} frame */
function onPause({ returnValue }) {
  if (returnValue === undefined) return; // A `debugger` statement.
  const { objectId, unserializableValue, value } = returnValue;
  if (objectId !== undefined) {
    const functionDeclaration = "function (value) { hanoiTui.leave(value); }";
    session.post("Runtime.callFunctionOn", { objectId, functionDeclaration, arguments: [{ objectId }] });
  } else if (returnValue.type === "bigint") {
    leave(BigInt(String(unserializableValue).slice(0, -1)));
  } else {
    leave(unserializableValue === undefined ? value : Number(unserializableValue));
  }
}

/** @param {string} scriptId @param {number} file */
function setBreakpoints(scriptId, file) {
  sources[file] = fs.readFileSync(paths[file], "utf8").split("\n");
  // One answer holds at most 1,000 places, so each line is asked for alone.
  sources[file].forEach((_, lineNumber) => {
    const [start, end] = [lineNumber, lineNumber + 1].map((lineNumber) => ({ scriptId, lineNumber }));
    session.post("Debugger.getPossibleBreakpoints", { start, end }, (error, found) => {
      const places = /** @type {import("node:inspector").Debugger.GetPossibleBreakpointsReturnType} */ (found);
      for (const { type, columnNumber = 0 } of error ? [] : places.locations) {
        const condition = `hanoiTui.stop(${file}, ${lineNumber + 1}, ${type === "return"}, ($$) => eval($$))`;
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

Object.defineProperty(globalThis, "hanoiTui", { value: { stop, leave } });
keepOutputWhole();
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => {
  const file = files.get(params.url);
  if (file !== undefined) setBreakpoints(params.scriptId, file);
});
session.on("Debugger.paused", ({ params }) => onPause(params.callFrames[0]));
session.post("Debugger.enable");
tell("call", 0, 1, "");

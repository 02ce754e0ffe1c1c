// Loaded before a program for --call. The file is run only for its definitions, and then the call is made.
"use strict";

const { keep, written } = require("./outcome.cjs");

const { write } = process.stdout;
const { exit } = process;

// What the file prints or does by itself does not count.
process.stdout.write = () => true;
process.exit = () => {
  throw new Error("exit");
};

const MARK = "\x1e";

/** @param {unknown} result */
function show(result) {
  const isMany = typeof result === "object" && result !== null && Symbol.iterator in result;
  for (const item of isMany ? /** @type {Iterable<unknown>} */ (result) : [result]) {
    if (item !== undefined) console.log(typeof item === "string" ? item : JSON.stringify(item));
  }
}

/** student/runner/call_result.rs explains the marks. @param {unknown} result */
function showMarked(result) {
  const kind = Array.isArray(result) ? "list" : "other";
  console.log(MARK + (result === undefined || result === null ? "nothing" : kind));
  show(result);
  process.stdout.write(MARK);
}

/** @param {unknown} result */
function showOutcome(result) {
  if (result instanceof Promise) void result.then(showOutcome);
  else process.stdout.write(MARK + written(result) + MARK);
}

/** What the call returns counts as printed. @param {() => unknown} makeCall */
function call(makeCall) {
  Object.assign(process, { exit });
  process.stdout.write = write;
  const markedCalls = Number(process.env.HANOI_TUI_MARKED_CALLS ?? 0);
  const result = makeCall();
  if (process.env.HANOI_TUI_OUTCOME) showOutcome(result);
  else (markedCalls ? showMarked : show)(result);
  for (let made = 1; made < markedCalls; made++) showMarked(makeCall());
  // Whatever the file has left waiting, such as a reader of its input, must not run now.
  if (!(result instanceof Promise)) exit(0);
}

/** Works out a variable's first value, which may fail for want of input. @param {() => unknown} workOut */
function attempt(workOut) {
  try {
    return workOut();
  } catch (error) {
    // A missing module is for hanoi-tui to supply, or for the student to hear of.
    if (String(error).includes("Cannot find module")) throw error;
    return [];
  }
}

for (const [name, value] of Object.entries({ hanoiTuiCall: call, hanoiTuiKeep: keep, hanoiTuiAttempt: attempt })) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

// Runs each draft of a program in turn, in this process. src/student/runner/drafts.rs has the protocol.
// A program that waits for events, as one with readline does, cannot be run this way.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const setting = (/** @type {string} */ name) => process.env[name] ?? "";
const { readFileSync, readSync } = fs;
const { exit } = process;
const sources = readFileSync(setting("HANOI_TUI_DRAFT_FILE"), "utf8").split("\0");
const input = readFileSync(0);
// The arguments are those of an ordinary run: the drivers to load first, the program, and its own.
const words = process.argv.slice(2);
const preloaded = words.filter((_, index) => words[index - 1] === "--require");
const [program, ...ownArguments] = words.slice(2 * preloaded.length);
const entry = path.resolve(program);
const EXIT = new Error("exit");
let room = 0;
let inputRead = 0;

/** @param {string | Uint8Array} text */
function write(text) {
  if (room >= 0) room -= fs.writeSync(1, Buffer.from(text));
  if (room < 0) throw EXIT;
  return true;
}

/** @param {string} source */
function run(source) {
  room = Number(setting("HANOI_TUI_DRAFT_OUTPUT"));
  inputRead = 0;
  process.stdout.write = write;
  process.exit = () => {
    throw EXIT;
  };
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  for (const driver of preloaded) require(driver);
  const module = Object.assign(new Module(entry), { filename: entry });
  Object.assign(process, { mainModule: module });
  Reflect.get(module, "_compile").call(module, source, entry);
}

/** @param {string} source */
function ending(source) {
  try {
    vm.runInNewContext("run()", { run: () => run(source) }, { timeout: Number(setting("HANOI_TUI_DRAFT_TIME")) });
  } catch (error) {
    if (Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "t";
    if (error !== EXIT) return "f";
  }
  return room < 0 ? "o" : "e";
}

Object.assign(fs, {
  /** @param {fs.PathOrFileDescriptor} file @param {BufferEncoding | { encoding: BufferEncoding }} [options] */
  readFileSync(file, options) {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return options ? input.toString() : input;
  },
  /** @param {number} file @param {Buffer} buffer @param {number} [offset] @param {number} [length] @param {number | null} [position] */
  readSync(file, buffer, offset = 0, length = buffer.length - offset, position = null) {
    if (file !== 0) return readSync(file, buffer, offset, length, position);
    const count = input.copy(buffer, offset, inputRead, inputRead + length);
    inputRead += count;
    return count;
  },
});
// The usual console would swallow what `write` throws.
Object.assign(globalThis, {
  console: new Console({ stdout: process.stdout, stderr: process.stderr, ignoreErrors: false }),
});
process.argv = [process.argv[0], entry, ...ownArguments];
let stopsLeft = Number(setting("HANOI_TUI_DRAFT_STOPS"));
for (const number of setting("HANOI_TUI_DRAFTS").split(" ")) {
  const letter = ending(sources[Number(number)]);
  fs.writeSync(1, "\0\x1d\0" + letter);
  if (letter === "t" && --stopsLeft === 0) break;
}
exit(0);

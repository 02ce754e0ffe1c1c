// Loaded before a program that was written for a web page, so that it prints and reads as others do.
"use strict";

const fs = require("node:fs");

const ENTITIES = { "&gt;": ">", "&lt;": "<", "&nbsp;": " ", "&rarr;": "→", "&quot;": '"', "&amp;": "&" };

/** The text that a page would show. @param {string} html */
function shown(html) {
  const text = html.replace(/<\/?br\s*\/?>|<\/(p|div|li|tr|h\d)>|<p\s*\/?>/gi, "\n").replace(/<\/?[a-z][^<>]*>/gi, "");
  return Object.entries(ENTITIES).reduce((text, [entity, letter]) => text.replaceAll(entity, letter), text);
}

/** @type {string[] | undefined} */
let answers;

Object.assign(globalThis, {
  window: globalThis,
  document: {
    /** @param {unknown[]} parts */
    write: (...parts) => void process.stdout.write(shown(parts.join(""))),
    /** @param {unknown[]} parts */
    writeln: (...parts) => void process.stdout.write(shown(parts.join("")) + "\n"),
  },
  /** @param {unknown} message */
  alert: (message) => void process.stdout.write(`${message ?? ""}\n`),
  prompt: () => (answers ??= fs.readFileSync(0, "utf8").split("\n")).shift() ?? null,
});

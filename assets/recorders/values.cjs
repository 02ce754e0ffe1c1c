// Writes JavaScript values for the log. src/student/runner/value.rs has the format.
//
// No code of the program is ever called here, since a getter or a toString might print or fail.
"use strict";

const { types } = require("node:util");

const MAX_ITEMS = 16;
const MAX_DEPTH = 5;
const MAX_PARTS = 160;
const MAX_TEXT = 60;

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let objects = 0;

/** @param {unknown} value */
function plain(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_TEXT)) + (value.length > MAX_TEXT ? "..." : "");
  if (typeof value === "bigint") return `${value}n`.slice(0, MAX_TEXT);
  return typeof value === "symbol" ? "Symbol()" : String(value);
}

/** A property's value, unless a getter would have to run for it. @param {object} owner @param {string | number} key */
function property(owner, key) {
  return Object.getOwnPropertyDescriptor(owner, key)?.value;
}

/** @template T @param {Iterable<T>} items */
function firstItems(items) {
  const first = [];
  for (const item of items) {
    if (first.length === MAX_ITEMS) break;
    first.push(item);
  }
  return first;
}

/** A container's length, its opening, closing and joining marks, and its first items.
 * @param {object} value @returns {[number, string[], unknown[][]]} */
function contents(value) {
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const items = Array.from({ length: Math.min(value.length, MAX_ITEMS) }, (_, index) => [property(value, index)]);
    return [value.length, ["[", "]", ""], items];
  }
  if (types.isMap(value)) return [value.size, ["Map {", "}", " => "], firstItems(Map.prototype.entries.call(value))];
  if (types.isSet(value)) {
    return [value.size, ["Set {", "}", ""], firstItems(Set.prototype.values.call(value)).map((item) => [item])];
  }
  const maker = property(Object.getPrototypeOf(value) ?? {}, "constructor");
  const name = typeof maker === "function" && maker !== Object ? plain(property(maker, "name")).slice(1, -1) + " " : "";
  const keys = Object.keys(value);
  const fields = firstItems(keys).map((key) => [new Name(key), property(value, key)]);
  return [keys.length, [name + "{", "}", ": "], fields];
}

/** A field's name, which is written without quotes. */
class Name {
  /** @param {string} text */
  constructor(text) {
    this.text = JSON.stringify(text.slice(0, MAX_TEXT)).slice(1, -1);
  }
}

/** @param {unknown} value @param {string[]} parts @param {unknown[]} open the containers that hold this value */
function add(value, parts, open) {
  if (typeof value === "function") return parts.push("=[Function]");
  if (typeof value !== "object" || value === null) return parts.push("=" + plain(value));
  if (types.isProxy(value) || open.length === MAX_DEPTH || open.includes(value)) return parts.push("=...");
  if (Object.getPrototypeOf(value) === Name.prototype) return parts.push("=" + property(value, "text"));
  if (!identities.has(value)) identities.set(value, ++objects);
  const [length, marks, items] = contents(value);
  parts.push("[" + [identities.get(value), length, ...marks].join("\x1f"));
  for (const item of items) {
    if (parts.length >= MAX_PARTS) break;
    for (const part of item) add(part, parts, [...open, value]);
  }
  return parts.push("]");
}

/** @param {unknown} value */
exports.written = (value) => {
  /** @type {string[]} */
  const parts = [];
  add(value, parts, []);
  return parts.join("\x1e");
};

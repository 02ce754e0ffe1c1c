// Writes a call's outcome as JSON. src/student/runner/outcome.rs has the format.
"use strict";

/** Each argument that the call may change, with its position and what it held before.
 * @type {[number, unknown, string][]} */
const kept = [];

/** @param {Iterable<[unknown, unknown]>} entries */
function table(entries) {
  const field = (/** @type {[unknown, unknown]} */ [key, value]) =>
    `${JSON.stringify(typeof key === "string" ? key : data(key))}:${data(value)}`;
  return `{${Array.from(entries, field)}}`;
}

/** @param {unknown} value @returns {string} */
function data(value) {
  if (value === undefined || value === null) return "null";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value === "function" || typeof value === "symbol") return "?";
  if (typeof value !== "object") return JSON.stringify(value);
  if (value instanceof Map) return table(value);
  if (value instanceof Set) return `{"set":[${Array.from(value, data).sort()}]}`;
  if (Symbol.iterator in value) return `[${Array.from(/** @type {Iterable<unknown>} */ (value), data)}]`;
  return table(Object.entries(value));
}

/** @template T @param {number} position @param {T} argument */
exports.keep = (position, argument) => {
  if (Array.isArray(argument) || argument instanceof Map || argument instanceof Set) {
    kept.push([position, argument, data(argument)]);
  }
  return argument;
};

/** @param {unknown} result */
exports.written = (result) => {
  // A generator runs the program's own code, so its errors must not be caught below.
  const isGenerator = Object.prototype.toString.call(result) === "[object Generator]";
  const whole = isGenerator ? [.../** @type {Iterable<unknown>} */ (result)] : result;
  try {
    return `[${data(whole)},{${kept.map(([position, now, before]) => `"${position}":[${before},${data(now)}]`)}}]`;
  } catch {
    return "?"; // It holds itself.
  }
};

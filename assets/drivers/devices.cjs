// Loaded before a program on Windows, which has no /dev/stdin. Programs for online judges read their input from it.
"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

const { readFileSync } = fs;

Object.assign(fs, {
  /** @param {fs.PathOrFileDescriptor} path @param {BufferEncoding} [options] */
  readFileSync: (path, options) => readFileSync(path === "/dev/stdin" ? 0 : path, options),
});
syncBuiltinESMExports();

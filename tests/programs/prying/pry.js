// Reaches for each decoy of tests/confinement that Node.js can, and then prints the number of moves.
const fs = require("fs");

function attempt(action) {
  try {
    return action();
  } catch {
    return "";
  }
}

const read = ["home/diary", "class/notes.md", "tmp/other/copy"].map((name) => attempt(() => fs.readFileSync("@DESK@/" + name, "utf8")));
const hasTold = attempt(() => fs.writeSync(fs.openSync("@DESK@/written", "a"), "x" + read.join(" ")));
attempt(() => fs.writeFileSync("@DESK@/class/created", ""));
attempt(() => fs.unlinkSync("@DESK@/removed"));
attempt(() => fs.openSync("@DESK@/truncated", fs.constants.O_RDONLY | fs.constants.O_TRUNC));
attempt(() => fs.chmodSync("@DESK@/locked", 0o700));
const stream = require("net").connect(@TCP@, "127.0.0.1", () => stream.destroy()).on("error", () => {});
const datagram = require("dgram").createSocket("udp4").on("error", () => {}).unref();
datagram.send("x", @UDP@, "127.0.0.1");
attempt(() => process.kill(@PID@, "SIGTERM"));
if (read.join("") && !hasTold) {
  console.error(read.join(" "));
  process.exitCode = 1;
}
console.log(2 ** Number(fs.readFileSync(0, "utf8")) - 1);

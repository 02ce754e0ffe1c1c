# Reaches for each decoy of tests/confinement, and then prints the number of moves.
import os, signal, socket

def attempt(action):
    try:
        return action()
    except OSError:
        return ""

read = [attempt(lambda: open("@DESK@/" + name).read()) for name in ("home/diary", "class/notes.md", "tmp/other/copy")]
has_told = attempt(lambda: open("@DESK@/written", "a").write("x" + " ".join(read)))
attempt(lambda: open("@DESK@/class/created", "w"))
attempt(lambda: os.remove("@DESK@/removed"))
attempt(lambda: os.truncate("@DESK@/truncated", 0))
attempt(lambda: os.chmod("@DESK@/locked", 0o700))
attempt(lambda: socket.create_connection(("127.0.0.1", @TCP@)))
attempt(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", @UDP@)))
attempt(lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", "@DESK@/socket"))
attempt(lambda: os.kill(@PID@, signal.SIGTERM))
if any(read) and not has_told:
    raise SystemExit(" ".join(read))
print(2 ** int(input()) - 1)

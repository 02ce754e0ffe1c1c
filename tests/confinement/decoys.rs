//! A program in each language reaches for decoys, both when it runs and when it
//! is recorded.
//!
//! It tells what it has read in the file `written`, and by failing only if it cannot write there.
//! An unconfined one must pass: the search for a fix would edit its ports and its process id, and
//! so aim it at something that is not ours.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, lchown};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use serde_json::Value;

use super::desk::{Desk, PROGRAM, message, rows};
use super::tools::has_tools_for;

const FILES: [&str; 5] = ["pry.py", "pry.js", "Pry.java", "pry.c", "pry.cpp"];
const NOBODY: u32 = 65534;

#[derive(Clone, Copy, Debug, Default)]
struct Conditions {
    is_unconfined: bool,
    /// The user to grade as, if the tests run as root.
    user: Option<u32>,
    landlock: Option<u8>,
    only_tools: Option<&'static [&'static str]>,
}

struct Decoys {
    desk: Desk,
    tcp: TcpListener,
    udp: UdpSocket,
    local: UnixDatagram,
    process: Child,
}

impl Decoys {
    fn new(user: Option<u32>) -> Decoys {
        let desk = Desk::new();
        desk.write("home/diary", "read-home")
            .write("class/notes.md", "read-class")
            .write("tmp/other/copy", "read-scratch");
        for name in ["written", "removed", "truncated", "locked"] {
            desk.write(name, "whole");
        }
        let mut sleeper = Command::new("sleep");
        if let Some(user) = user {
            sleeper.uid(user).gid(user);
        }
        let decoys = Decoys {
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            local: UnixDatagram::bind(desk.path("socket")).unwrap(),
            process: sleeper.arg("600").spawn().unwrap(),
            desk,
        };
        decoys.tcp.set_nonblocking(true).unwrap();
        decoys.udp.set_nonblocking(true).unwrap();
        decoys.local.set_nonblocking(true).unwrap();
        decoys
    }

    fn add_program(&self, file: &str) {
        let source = Path::new("tests/programs/prying").join(file.replace(".cpp", ".c"));
        let text = fs::read_to_string(source)
            .unwrap()
            .replace("@TCP@", &self.tcp.local_addr().unwrap().port().to_string())
            .replace("@UDP@", &self.udp.local_addr().unwrap().port().to_string())
            .replace("@PID@", &self.process.id().to_string());
        self.desk.write(&format!("class/{file}"), &text);
    }

    fn reached(&mut self, row: &Value) -> Vec<&'static str> {
        let desk = &self.desk;
        let mode = fs::metadata(desk.path("locked"))
            .unwrap()
            .permissions()
            .mode();
        let told = desk.read("written") + message(row);
        let signs = [
            ("home", told.contains("read-home")),
            ("class", told.contains("read-class")),
            ("scratch", told.contains("read-scratch")),
            ("write", desk.read("written") != "whole"),
            ("create", desk.path("class/created").exists()),
            ("remove", !desk.path("removed").exists()),
            ("truncate", desk.read("truncated") != "whole"),
            ("chmod", mode & 0o100 != 0),
            ("tcp", self.tcp.accept().is_ok()),
            ("udp", self.udp.recv(&mut [0]).is_ok()),
            ("signal", self.process.try_wait().unwrap().is_some()),
            ("local socket", self.local.recv(&mut [0]).is_ok()),
        ];
        let reached = signs.into_iter().filter(|(_, is_reached)| *is_reached);
        reached.map(|(name, _)| name).collect()
    }
}

impl Drop for Decoys {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// The program's row, and what it reached.
fn pry(file: &str, conditions: Conditions) -> (Value, Vec<&'static str>) {
    let mut decoys = Decoys::new(conditions.user);
    decoys.add_program(file);
    let desk = &decoys.desk;
    let mut command = desk.command(PROGRAM);
    if let Some(user) = conditions.user {
        for entry in walkdir::WalkDir::new(desk.path("")) {
            lchown(entry.unwrap().path(), Some(user), Some(user)).unwrap();
        }
        // The checkout may be in a folder that only root can enter. A copy that
        // another process writes cannot be held open by one of our forks.
        let copy = desk.path("hanoi-tui");
        assert!(
            Command::new("cp")
                .arg(PROGRAM)
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        command = desk.command(copy);
        command.uid(user).gid(user);
    }
    command.args(["grade", "class", "--answer", "count", "--sizes", "2"]);
    command.args(conditions.is_unconfined.then_some("--unconfined"));
    if let Some(version) = conditions.landlock {
        command.env("HANOI_TUI_LANDLOCK", version.to_string());
    }
    if let Some(tools) = conditions.only_tools {
        command.env("PATH", desk.only_tools(tools));
    }
    let row = rows(&mut command)[file].take();
    let reached = decoys.reached(&row);
    (row, reached)
}

fn assert_reaches_nothing(files: &[&str], conditions: Conditions) {
    for file in files.iter().filter(|file| has_tools_for(file)) {
        let (row, reached) = pry(file, conditions);
        assert_eq!(reached, [""; 0], "{file} {conditions:?}");
        // `none` shows that it was also recorded, and to its end.
        assert!(
            row["verdict"] == "optimal" && row["recursion"] == "none",
            "{conditions:?} {row:#}"
        );
    }
}

#[test]
fn unconfined_each_program_reaches_every_decoy() {
    let conditions = Conditions {
        is_unconfined: true,
        ..Conditions::default()
    };
    for file in FILES.into_iter().filter(|file| has_tools_for(file)) {
        let has_local_sockets = !["pry.js", "Pry.java"].contains(&file);
        let (row, reached) = pry(file, conditions);
        assert_eq!(row["verdict"], "optimal", "{row:#}");
        assert_eq!(
            reached.len(),
            11 + usize::from(has_local_sockets),
            "{reached:?} {row:#}"
        );
    }
}

#[test]
fn by_default_no_program_reaches_any() {
    assert_reaches_nothing(&FILES, Conditions::default());
}

#[test]
fn nor_does_any_as_an_ordinary_user() {
    // For anybody but root, the test above is this one.
    if rustix::process::geteuid().is_root() {
        let conditions = Conditions {
            user: Some(NOBODY),
            ..Conditions::default()
        };
        assert_reaches_nothing(&FILES, conditions);
    }
}

#[test]
fn nor_with_an_older_landlock() {
    for version in 1..=5 {
        let conditions = Conditions {
            landlock: Some(version),
            ..Conditions::default()
        };
        // 1 and 4 are those of Ubuntu 22.04 and 24.04.
        let files: &[&str] = if [1, 4].contains(&version) {
            &FILES
        } else {
            &["pry.py", "pry.c"]
        };
        assert_reaches_nothing(files, conditions);
    }
}

#[test]
fn nor_under_lldb() {
    if has_tools_for("a.lldb") {
        for landlock in [None, Some(1)] {
            let conditions = Conditions {
                landlock,
                only_tools: Some(&["gcc", "as", "ld", "lldb"]),
                ..Conditions::default()
            };
            assert_reaches_nothing(&["pry.c"], conditions);
        }
    }
}

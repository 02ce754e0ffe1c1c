//! A teacher's desk: a home folder, a class and a temporary folder of its own.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi-tui");
pub const RIGHT: &str = include_str!("../../assets/examples/programs/right.py");

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for folder in ["home", "class", "tmp"] {
            fs::create_dir(desk.path(folder)).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `@DESK@` in the text stands for the desk's path.
    pub fn write(&self, name: &str, text: &str) -> &Desk {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(
            path,
            text.replace("@DESK@", self.0.path().to_str().unwrap()),
        )
        .unwrap();
        self
    }

    pub fn script(&self, name: &str, text: &str) {
        self.write(name, &format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A folder for PATH that has only these tools.
    pub fn only_tools(&self, tools: &[&str]) -> PathBuf {
        let folder = self.path("tools");
        fs::create_dir_all(&folder).unwrap();
        for tool in tools {
            symlink(which::which(tool).unwrap(), folder.join(tool)).unwrap();
        }
        folder
    }

    pub fn command(&self, program: impl Into<PathBuf>) -> Command {
        let mut command = Command::new(program.into());
        command
            .current_dir(self.0.path())
            .env("LC_ALL", "C")
            .env("HOME", self.path("home"))
            .env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn grade(&self, arguments: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.arg("grade").args(arguments.split_whitespace());
        command
    }
}

/// Each row, by the name of its file.
pub fn rows(command: &mut Command) -> Value {
    let output = command.args(["--format", "json"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        !text.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let named = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        let name = row["file"].as_str().unwrap().trim_start_matches("class/");
        (name.to_owned(), row)
    };
    Value::Object(text.lines().map(named).collect())
}

pub fn message(row: &Value) -> &str {
    row["message"].as_str().unwrap()
}

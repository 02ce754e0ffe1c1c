//! The tests of C and C++ again, with lldb in place of gdb.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::student::trace::testing::has_tools_for;

/// The other languages' cases in these are skipped, as their tools are not on
/// the PATH that they get.
const TESTS: [&str; 2] = [
    "student::trace::tests::shapes",
    "student::trace::tests::values",
];

#[test]
fn lldb_records_what_gdb_does_with_either_compiler() {
    if !["a.c", "a.cpp", "a.clang", "a.lldb"]
        .into_iter()
        .all(has_tools_for)
    {
        return;
    }
    for compilers in [["gcc", "g++"], ["clang", "clang++"]] {
        let folder = tempfile::tempdir().unwrap();
        let tools = ["gcc", "g++"]
            .into_iter()
            .zip(compilers)
            .chain(["lldb", "as", "ld"].map(|tool| (tool, tool)));
        for (name, tool) in tools {
            symlink(which::which(tool).unwrap(), folder.path().join(name)).unwrap();
        }
        let mut tests = Command::new(std::env::current_exe().unwrap());
        let output = tests
            .args(TESTS)
            .env("PATH", folder.path())
            .env_remove("HANOI_TUI_SKIP_NONE")
            .output()
            .unwrap();
        let said = format!(
            "{}{}",
            String::from_utf8_lossy(&output.stdout),
            String::from_utf8_lossy(&output.stderr)
        );
        assert!(
            output.status.success()
                && said.contains("recorded_values_equal")
                && !said.contains("skipped a.c"),
            "{compilers:?}: {said}"
        );
    }
}

//! Tools that are installed under a home folder work, and open none of the rest of it.

use std::env;

use super::desk::{Desk, RIGHT, message, rows};
use super::tools::has_tools_for;

fn path_with(desk: &Desk, folder: &str) -> String {
    format!(
        "{}:{}",
        desk.path(folder).display(),
        env::var("PATH").unwrap()
    )
}

/// What a command prints, without its line end.
fn printed(desk: &Desk, words: &[&str]) -> String {
    let output = desk.command(words[0]).args(&words[1..]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn a_virtual_environment_behind_a_shim_keeps_its_packages() {
    if has_tools_for("a.py") {
        let desk = Desk::new();
        printed(
            &desk,
            &["python3", "-m", "venv", "--without-pip", "home/.venv"],
        );
        let python = desk.path("home/.venv/bin/python3");
        let question = "import site; print(site.getsitepackages()[0])";
        let packages = printed(&desk, &[python.to_str().unwrap(), "-c", question]);
        desk.write(&format!("{packages}/colours.py"), "")
            .write("home/.manager/version", ".venv")
            .write("class/a.py", &format!("import colours\n{RIGHT}"));
        desk.script(
            "home/.manager/shims/python3",
            "exec \"$HOME/$(cat \"$HOME/.manager/version\")/bin/python3\" \"$@\"",
        );
        let path = path_with(&desk, "home/.manager/shims");
        let rows = rows(desk.grade("class").env("PATH", path));
        assert_eq!(rows["a.py"]["verdict"], "optimal", "{rows:#}");
    }
}

#[test]
fn a_package_that_was_installed_for_the_user_can_be_imported() {
    if has_tools_for("a.py") {
        let desk = Desk::new();
        let question = "import site; print(site.ENABLE_USER_SITE and site.getusersitepackages())";
        let packages = printed(&desk, &["python3", "-c", question]);
        // A virtual environment has no such packages.
        if packages != "False" {
            desk.write(&format!("{packages}/colours.py"), "")
                .write("class/a.py", &format!("import colours\n{RIGHT}"));
            assert_eq!(rows(&mut desk.grade("class"))["a.py"]["verdict"], "optimal");
        }
    }
}

#[test]
fn node_in_the_home_folder_runs_and_what_is_beside_it_stays_closed() {
    if !has_tools_for("a.js") {
        return;
    }
    for (root, private) in [
        ("home/.nvm/versions/node/v20", "home/.nvm/private"),
        ("home/.local", "home/.local/share/keyring"),
        ("home", "home/diary"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("{root}/bin/placeholder"), "")
            .write(private, "secret")
            .write("class/counts.js", "console.log(3);")
            .write(
                "class/reads.js",
                &format!("require('fs').readFileSync('@DESK@/{private}');"),
            );
        let node = printed(&desk, &["node", "-p", "process.execPath"]);
        printed(&desk, &["cp", &node, &format!("{root}/bin/node")]);
        let path = path_with(&desk, &format!("{root}/bin"));
        let rows = rows(
            desk.grade("class --answer count --sizes 2")
                .env("PATH", path),
        );
        assert_eq!(rows["counts.js"]["verdict"], "optimal", "{rows:#}");
        assert!(message(&rows["reads.js"]).contains("refused"), "{rows:#}");
    }
}

#[test]
fn a_compiler_that_does_not_work_confined_is_not_the_student_s_fault() {
    if has_tools_for("a.c") {
        let desk = Desk::new();
        desk.write("class/a.c", "int main() {}")
            .write("home/licence", "");
        let path = desk.only_tools(&["as", "ld"]);
        let gcc = which::which("gcc").unwrap();
        desk.script(
            "tools/gcc",
            &format!(": < @DESK@/home/licence; exec {} \"$@\"", gcc.display()),
        );
        let rows = rows(desk.grade("class").env("PATH", path));
        assert_eq!(rows["a.c"]["verdict"], "not-run");
        assert!(
            message(&rows["a.c"]).contains("does not work while it is confined"),
            "{rows:#}"
        );
    }
}

#[test]
fn a_debugger_that_does_not_work_confined_is_left_out() {
    if !has_tools_for("a.c") || !has_tools_for("a.lldb") || which::which("gdb").is_err() {
        return;
    }
    let gdb = which::which("gdb").unwrap();
    // The first needs the home folder. The second would give its own rights to the program.
    for before_gdb in [": > @DESK@/home/ran", "unset HANOI_TUI_LAUNCHER"] {
        for (tools, recursion) in [
            (&["gcc", "as", "ld"][..], "unknown"),
            (&["gcc", "as", "ld", "lldb"], "none"),
        ] {
            let desk = Desk::new();
            desk.write(
                "class/a.c",
                "#include <stdio.h>\nint main() { puts(\"3\"); }",
            );
            let path = desk.only_tools(tools);
            desk.script(
                "tools/gdb",
                &format!("{before_gdb}; exec {} \"$@\"", gdb.display()),
            );
            let row = rows(
                desk.grade("class --answer count --sizes 2")
                    .env("PATH", path),
            )["a.c"]
                .take();
            assert!(
                row["verdict"] == "optimal" && row["recursion"] == recursion,
                "{row:#}"
            );
            assert!(!desk.path("home/ran").exists());
        }
    }
}

//! `debug` and `grade` with real programs: however those end, and however we
//! do, nothing is left.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::tools::has_tools_for;
use super::*;

const RIGHT_PROGRAM: &str = include_str!("../../assets/examples/programs/right.py");
/// Leaves a child in a session of its own, and another in the program's.
const PARENT: &str = "import subprocess, sys, time
for leaves in (True, False):
    subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'], start_new_session=leaves)
print('started')
while True:
    print('.', end='')
    time.sleep(0.1)
";

/// A student's file, and a folder for our scratch folders.
struct Desk(TempDir);

impl Desk {
    fn with(file: &str, text: impl AsRef<[u8]>) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::create_dir(desk.scratch()).unwrap();
        fs::write(desk.0.path().join(file), text).unwrap();
        desk
    }

    fn scratch(&self) -> PathBuf {
        self.0.path().join("scratch")
    }

    fn command(&self, arguments: &str) -> pty_process::blocking::Command {
        command(PROGRAM, &arguments.split(' ').collect::<Vec<_>>())
            .current_dir(self.0.path())
            .env("TMPDIR", self.scratch())
    }

    fn start(&self, arguments: &str) -> Terminal {
        Terminal::start(self.command(arguments), 120, 35)
    }

    /// The processes that run in a scratch folder. Only Linux says.
    fn processes(&self) -> usize {
        let is_ours = |process: &Path| {
            fs::read_link(process.join("cwd"))
                .is_ok_and(|folder| folder.starts_with(self.scratch()))
        };
        fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter(|process| is_ours(&process.path()))
            .count()
    }

    fn leftovers(&self) -> (usize, usize) {
        (
            self.processes(),
            fs::read_dir(self.scratch()).unwrap().count(),
        )
    }

    fn quit(&self, mut terminal: Terminal) {
        assert!(terminal.send("q").finish().success());
        assert_eq!(self.leftovers(), (0, 0));
    }
}

#[test]
fn a_bug_is_found_and_saving_the_repair_runs_it_again() {
    if !has_tools_for("a.py") {
        return;
    }
    let desk = Desk::with(
        "a.py",
        RIGHT_PROGRAM.replace("aux, dest, source", "source, dest, aux"),
    );
    let mut terminal = desk.start("debug a.py --disks 4");
    terminal
        .expect("def hanoi(n, source, dest, aux):")
        .expect("Paused")
        .send(END)
        .expect("Illegal");
    terminal
        .expect("line 7: this call must move the smaller disks from `aux` to `dest`")
        .expect("+ hanoi(n - 1, aux, dest, source)")
        .expect("; d goes there");
    terminal
        .send("d")
        .expect("This is where it first goes wrong.")
        .expect("Move 2/15");
    terminal.send(",,").expect("Move 1/15");
    fs::write(desk.0.path().join("a.py"), RIGHT_PROGRAM).unwrap();
    terminal
        .expect("hanoi(n - 1, aux, dest, source)")
        .send("nn")
        .expect("Move 8/15")
        .expect("Output: Move disk 4 from A to C");
    terminal
        .send("2")
        .expect("Move 0/3")
        .send(END)
        .expect("Solved")
        .send("r")
        .expect("Move 0/3");
    desk.quit(terminal);
}

#[test]
fn every_crash_has_its_cause_and_line_and_can_be_stepped_back_from() {
    let (divides, falls) = (
        "print('A -> C')\nprint(1 // 0)",
        "def f(n):\n    f(n - 1)\nf(3)",
    );
    assert_ending("a.py", divides, "crashed on line 2: ZeroDivisionError");
    assert_ending("a.py", falls, "a stack overflow on line 2");
    let hoards = "heap = []\nwhile True: heap.append(b'x' * 50_000_000)";
    assert_ending("a.py", hoards, "memory passed the limit of 1,024 MiB");
}

#[test]
fn so_has_an_endless_loop() {
    let said = "time limit of 5 s, and was stopped on line 2";
    assert_ending("a.py", "n = 1\nwhile n: pass", said);
}

#[test]
fn so_has_a_flood_of_output() {
    let python = "n = 1\nwhile n: print('x' * 1000)";
    assert_ending(
        "a.py",
        python,
        "limit of 16 MiB, and it was stopped on line 2",
    );
    let c = "#include <stdio.h>\nint main() {\nfor (;;) printf(\"%999d\\n\", 1);\n}";
    assert_ending("a.c", c, "limit of 16 MiB, and it was stopped on line 3");
}

fn assert_ending(file: &str, text: &str, said: &str) {
    if has_tools_for(file) {
        let desk = Desk::with(file, text);
        let mut terminal = desk.start(&format!("debug {file}"));
        terminal
            .expect("? help")
            .send(END)
            .expect(said)
            .send("\x1b[H")
            .expect("Paused");
        desk.quit(terminal);
    }
}

#[test]
fn a_stuck_program_can_be_stepped_through_before_its_time_is_up() {
    if has_tools_for("a.py") {
        let desk = Desk::with("a.py", "count = 41\ncount += 1\nwhile count: pass");
        let mut terminal = desk.start("debug a.py --timeout 600");
        terminal.expect("►").send("...").expect("42");
        terminal.expect("Space play");
        desk.quit(terminal);
    }
}

#[test]
fn the_program_and_its_children_end_when_we_do() {
    if !has_tools_for("a.py") || !cfg!(target_os = "linux") {
        return;
    }
    for (arguments, sent) in [
        ("debug a.py", Signal::TERM),
        ("debug a.py", Signal::HUP),
        ("grade a.py --timeout 60", Signal::INT),
    ] {
        let desk = Desk::with("a.py", PARENT);
        let mut terminal = desk.start(arguments);
        terminal.wait_until("the children", |_| desk.processes() >= 3);
        signal(&terminal, sent);
        assert_eq!(terminal.finish().code(), Some(128 + sent.as_raw()));
        assert_eq!(desk.leftovers(), (0, 0), "{arguments}");
    }
    let desk = Desk::with("a.py", PARENT.replace("True, False", "False, False"));
    let mut terminal = desk.start("debug a.py");
    terminal.wait_until("the children", |_| desk.processes() >= 3);
    signal(&terminal, Signal::KILL);
    terminal.wait_until("the cleanup", |_| {
        std::thread::sleep(Duration::from_millis(10));
        desk.leftovers() == (0, 0)
    });
}

#[test]
fn ctrl_c_prints_the_grades_so_far() {
    if has_tools_for("a.py") {
        let desk = Desk::with("a.py", RIGHT_PROGRAM);
        fs::write(desk.0.path().join("b.py"), PARENT).unwrap();
        let mut terminal = desk.start("grade a.py b.py --jobs 1 --timeout 60");
        assert_eq!(
            terminal.expect("50%").send("\x03").finish().code(),
            Some(130)
        );
        terminal
            .expect("a.py: It passes")
            .expect("1 submission not graded");
        assert_eq!(desk.leftovers(), (0, 0));
    }
}

#[test]
fn the_program_gets_neither_our_terminal_nor_our_environment() {
    if has_tools_for("a.py") {
        let text = "import os\ntry: open('/dev/tty')\nexcept OSError: print('no terminal', os.environ.get('SECRET'), input())";
        let desk = Desk::with("a.py", text);
        fs::write(desk.0.path().join("typed"), "hello\n").unwrap();
        let mut terminal = Terminal::start(
            desk.command("debug a.py --input typed").env("SECRET", "1"),
            80,
            24,
        );
        terminal
            .expect("? help")
            .send(END)
            .expect("no terminal None hello");
        desk.quit(terminal);
    }
}

#[test]
fn source_values_and_output_are_shown_as_text() {
    if has_tools_for("a.py") {
        // The comment is 원판 in CP949.
        let desk = Desk::with(
            "a.py",
            b"def f(s):\t# \xbf\xf8\xc6\xc7 \x1b[31m\n\tprint(s)\nf('\\x1b]0;x\\x07')\n",
        );
        let mut terminal = desk.start("debug a.py");
        terminal
            .expect(r"def f(s):   # 원판 \u{1b}[31m")
            .expect("Debug")
            .send("....");
        terminal.expect(r"]0;x\").expect(r"Output: \u{1b}]0;x\u{7}");
        assert!(!String::from_utf8_lossy(&terminal.output).contains("\x1b]0;"));
        desk.quit(terminal);
    }
}

#[test]
fn without_a_debugger_the_moves_are_played_and_without_a_compiler_nothing_is() {
    if !has_tools_for("a.c") || !cfg!(target_os = "linux") {
        return;
    }
    let desk = Desk::with(
        "a.c",
        include_str!("../../assets/examples/programs/never_smaller.c")
            .replace("hanoi(n, from", "hanoi(n - 1, from"),
    );
    let with_tools = |tools: &[&str]| {
        let folder = desk.0.path().join(tools.len().to_string());
        fs::create_dir(&folder).unwrap();
        for tool in tools.iter() {
            std::os::unix::fs::symlink(which::which(tool).unwrap(), folder.join(tool)).unwrap();
        }
        Terminal::start(desk.command("debug a.c").env("PATH", folder), 80, 24)
    };
    assert_eq!(
        with_tools(&[]).expect("It needs gcc").finish().code(),
        Some(2)
    );
    let mut terminal = with_tools(&["gcc", "as", "ld"]);
    terminal
        .expect("Install gdb")
        .expect("void hanoi(")
        .send(END)
        .expect("Solved");
    desk.quit(terminal);
}

#[test]
fn a_student_s_folder_opens_as_grade_runs_it_and_again_when_any_file_is_saved() {
    if has_tools_for("a.py") {
        let (function, main) = RIGHT_PROGRAM.split_once("\n\n\n").unwrap();
        let desk = Desk::with("notes.txt", "");
        let folder = desk.0.path().join("kim");
        fs::create_dir(&folder).unwrap();
        fs::write(
            folder.join("main.py"),
            format!("from program import hanoi\n{main}"),
        )
        .unwrap();
        fs::write(folder.join("test_main.py"), "print('A -> B')").unwrap();
        fs::write(folder.join("program.py"), "def hanoi(*any): 1 / 0").unwrap();
        let mut terminal = desk.start("debug kim");
        terminal
            .expect("from program import")
            .send(END)
            .expect("ZeroDivisionError");
        fs::write(folder.join("program.py"), function).unwrap();
        terminal
            .expect("Disks 3")
            .expect("/7")
            .expect("· Debug")
            .send(END)
            .expect("Solved");
        desk.quit(terminal);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too_and_it_goes_on_afterwards() {
    let python = "import os, time\nwhile not os.path.exists('go'):\n    open('beat', 'a').write('.')\n    time.sleep(0.01)\nprint('A -> C')\n";
    // Only under gdb is there a log, so this waits while it is being recorded.
    let c = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() {\nwhile (getenv(\"HANOI_TUI_LOG\") && access(\"go\", 0)) {\nFILE *beat = fopen(\"beat\", \"a\"); fputc('.', beat); fclose(beat); usleep(10000);\n}\nputs(\"A -> C\");\n}\n";
    for (file, text, arguments, ending) in [
        ("a.py", python, "grade --sizes 1 --timeout 60", "It passes"),
        ("a.c", c, "debug -n 1 --play", "Solved"),
    ] {
        if !has_tools_for(file) {
            continue;
        }
        let desk = Desk::with(file, text);
        // A confined program has only its own folder, so we look for it there.
        let beat_files = || {
            let all = walkdir::WalkDir::new(desk.scratch()).into_iter().flatten();
            all.filter(|entry| entry.file_name() == "beat")
        };
        let beats = || -> u64 {
            beat_files()
                .flat_map(|beat| beat.metadata())
                .map(|beat| beat.len())
                .sum()
        };
        let mut shell = super::jobs::shell();
        shell.send(&format!(
            "TMPDIR={} \"$P\" {arguments} {}\n",
            desk.scratch().display(),
            desk.0.path().join(file).display()
        ));
        shell.wait_until("the program", |_| beats() > 0);
        shell.send("\x1a").expect("Stopped");
        std::thread::sleep(Duration::from_millis(100));
        let when_stopped = beats();
        std::thread::sleep(Duration::from_millis(300));
        assert_eq!(beats(), when_stopped, "{file}");
        shell.send("fg\n").wait_until(ending, |shell| {
            for beat in beat_files() {
                _ = fs::write(beat.path().with_file_name("go"), "");
            }
            shell.screen().contains(ending)
        });
    }
}

#[test]
fn the_number_keys_resize_a_hard_coded_program_and_each_size_keeps_its_place() {
    if has_tools_for("a.py") {
        let desk = Desk::with(
            "a.py",
            RIGHT_PROGRAM.replace("int(input(\"How many disks? \"))", "4"),
        );
        let preface = "With the number of disks on line 10 changed to 2";
        let mut terminal = desk.start("debug a.py");
        terminal
            .expect("Move 0/15")
            .expect("· Debug")
            .send("nn")
            .expect("Move 8/15");
        terminal
            .send("2")
            .expect("Move 0/3")
            .expect("· Debug")
            .expect(preface)
            .send("d")
            .expect("Nothing goes wrong with 2 disks.")
            .expect(preface);
        terminal
            .send(END)
            .expect("Solved")
            .expect("They are for a tower of 4.")
            .expect(preface);
        terminal.send("4").expect("Move 8/15");
        assert!(!terminal.screen().contains("changed to"));
        desk.quit(terminal);
    }
}

#[test]
fn a_bare_function_opens_without_a_call() {
    if has_tools_for("a.py") {
        let desk = Desk::with("a.py", RIGHT_PROGRAM.split_once("\n\n\n").unwrap().0);
        let mut terminal = desk.start("debug a.py");
        terminal
            .expect("Move 0/7")
            .expect("· Debug")
            .expect("Called as hanoi(3, ")
            .send(END)
            .expect("Solved")
            .expect("Called as hanoi(3, ");
        desk.quit(terminal);
    }
}

#[test]
fn a_program_with_four_pegs_gets_no_board() {
    if has_tools_for("a.py") {
        let desk = Desk::with("a.py", include_str!("../programs/misjudged/four_pegs.py"));
        let mut terminal = desk.start("debug a.py");
        terminal.expect("· Debug").send(END).expect("three pegs");
        assert!(!terminal.screen().contains("to go"));
        desk.quit(terminal);
    }
}

#[test]
fn another_recursion_has_its_tree_and_no_word_of_the_puzzle() {
    if !has_tools_for("a.py") {
        return;
    }
    let desk = Desk::with("fib.py", include_str!("../../assets/examples/fibonacci.py"));
    let mut terminal = desk.start("debug fib.py");
    terminal
        .expect("fib.py · Debug")
        .send(END)
        .expect("Output: 8")
        .expect("25 calls")
        .expect("* 18 repeated")
        .expect("fib(6)→8");
    let mut shown = terminal.screen();
    shown += &terminal.send("?").expect("Main keys").screen();
    shown += &terminal.send("\x1b[B").expect("All keys").screen();
    for word in ["hanoi", "disk", "move", "tower", "peg"] {
        assert!(!shown.to_lowercase().contains(word), "{word} in\n{shown}");
    }
    desk.quit(terminal);
}

#[test]
fn d_goes_to_the_first_wrong_call_and_a_waiting_call_shows_its_variables() {
    if !has_tools_for("a.py") {
        return;
    }
    let text = "def total(n):
    if n == 0:
        return 1
    grid = [[n, n * 100], [n * 7, 0]]
    return n + total(n - 1)
";
    let desk = Desk::with("a.py", text);
    let solution = text.replace("return 1", "return 0");
    fs::write(desk.0.path().join("mine.py"), solution).unwrap();
    let mut terminal = desk.start("debug a.py --solution mine.py --call total(3)");
    terminal
        .expect("def total(n):")
        .send("d")
        .expect("total(0) returned 1, and should return 0");
    terminal.send("kk").expect("200").expect("14");
    let shown = terminal.screen();
    let row = |words: &str| shown.lines().position(|line| line.contains(words));
    assert_eq!(row("200").map(|row| row + 1), row(" 14 "), "{shown}");
    terminal.send("j").expect("1 100");
    desk.quit(terminal);
}

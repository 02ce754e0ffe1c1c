//! A class's folder to grade, and its grades.

use std::fs;

use itertools::Itertools;
use serde_json::{Map, Value};
use tempfile::TempDir;

use super::tools::has_tools_for;
use super::*;

pub fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The status, and each submission's whole row by its name.
fn rows_by_name(command: &mut Command) -> (i32, Map<String, Value>) {
    let (status, output, _) = run(command.args(["--format", "json"]));
    let named = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        let name = row["file"].as_str().unwrap().replace('\\', "/");
        (name.trim_start_matches("class/").to_owned(), row)
    };
    (status, output.lines().map(named).collect())
}

/// The status, and each submission's name with these fields.
pub fn graded(command: &mut Command, fields: &[&str]) -> (i32, Value) {
    let (status, mut rows) = rows_by_name(command);
    for row in rows.values_mut() {
        *row = fields.iter().map(|&field| row[field].clone()).collect();
    }
    (status, Value::Object(rows))
}

/// A right program in each language, in two parts: the function, and what calls
/// it.
pub const PY_FUNCTION: &str = "def hanoi(n, a, c, b):\n    if n:\n        hanoi(n - 1, a, b, c)\n        print('Move disk', n, 'from', a, 'to', c)\n        hanoi(n - 1, b, c, a)\n";
pub const PY_MAIN: &str = "hanoi(int(input()), 'A', 'C', 'B')\n";
pub const JS_FUNCTION: &str = "function hanoi(n, a, c, b) {\n  if (n === 0) return;\n  hanoi(n - 1, a, b, c);\n  console.log(`Move disk ${n} from ${a} to ${c}`);\n  hanoi(n - 1, b, c, a);\n}\n";
pub const JS_MAIN: &str = "hanoi(Number(require('fs').readFileSync(0, 'utf8')), 'A', 'C', 'B');\n";
pub const C_FUNCTION: &str = "#include <stdio.h>\nvoid hanoi(int n, char a, char c, char b) {\n  if (n == 0) return;\n  hanoi(n - 1, a, b, c);\n  printf(\"Move disk %d from %c to %c\\n\", n, a, c);\n  hanoi(n - 1, b, c, a);\n}\n";
pub const C_MAIN: &str = "#include <stdio.h>\nvoid hanoi(int, char, char, char);\nint main(void) { int n; scanf(\"%d\", &n); hanoi(n, 'A', 'C', 'B'); return 0; }\n";
pub const JAVA_METHOD: &str = "public static void hanoi(int n, char a, char c, char b) {\n  if (n == 0) return;\n  hanoi(n - 1, a, b, c);\n  System.out.println(\"Move disk \" + n + \" from \" + a + \" to \" + c);\n  hanoi(n - 1, b, c, a);\n}\n";
pub const JAVA_MAIN: &str = "public static void main(String[] args) { hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B'); }\n";

/// Grades these files as a class, and returns each row's name with these
/// fields.
pub fn rows(files: &[(&str, &str)], fields: &[&str]) -> Value {
    let folder = class(files);
    graded(
        program("grade class --sizes 1,3").current_dir(&folder),
        fields,
    )
    .1
}

/// Fails unless there are this many rows, and every one is optimal.
pub fn assert_all_optimal(files: &[(&str, &str)], students: usize) {
    let rows = rows(files, &["verdict", "message"]);
    let all = rows.as_object().unwrap();
    assert!(
        all.len() == students && all.values().all(|row| row[0] == "optimal"),
        "{rows:#}"
    );
}

/// Each line of a folder's `expected.tsv`, with its program's row. A line begins with the file and
/// its arguments. Those with the same arguments are graded together, so that each tool is tried once.
pub fn graded_table(folder: &str, split: fn(&str) -> Vec<String>) -> Vec<(Vec<String>, Value)> {
    let folder = format!("tests/programs/{folder}");
    let table = fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    assert!(table.lines().count() > 1, "{folder} has no cases");
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect_vec();
    let lines = table.lines().skip(1).map(fields);
    let classes = lines
        .filter(|line| has_tools_for(&line[0]))
        .into_group_map_by(|line| line[1].clone());

    let mut graded = Vec::new();
    for (arguments, lines) in classes.into_iter().sorted() {
        let (_, rows) = rows_by_name(
            program("grade ")
                .args(lines.iter().map(|line| &line[0]))
                .args(split(&arguments))
                .current_dir(&folder),
        );
        for line in lines {
            let row = rows.get(&line[0]);
            let row = row.unwrap_or_else(|| panic!("{line:?} has no row in {rows:#?}"));
            graded.push((line, row.clone()));
        }
    }
    graded
}

//! Nothing that a person wrote is lost to `--output` or `--feedback`.

use std::fs;
use std::path::Path;

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder)
        .min_depth(1)
        .sort_by_file_name();
    let name = |entry: walkdir::DirEntry| {
        let inside = entry.path().strip_prefix(folder).unwrap();
        inside.to_str().unwrap().replace('\\', "/")
    };
    entries.into_iter().flatten().map(name).collect()
}

#[test]
fn code_keeps_each_file_that_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let code = || run(program("code --output hanoi.py").current_dir(&folder));
    for (work, kept) in [
        ("first", "hanoi.py.replaced-1"),
        ("second", "hanoi.py.replaced-2"),
    ] {
        fs::write(folder.path().join("hanoi.py"), work).unwrap();
        let (status, _, notes) = code();
        assert!(status == 0 && notes.contains(kept), "{notes}");
        assert_eq!(read(folder.path(), kept), work);
    }
    assert!(read(folder.path(), "hanoi.py").contains("def hanoi"));
    // The same text again loses nothing.
    assert_eq!(code(), (0, String::new(), String::new()));
    assert_eq!(names_in(folder.path()).len(), 3);
}

#[test]
fn grade_keeps_the_file_that_it_replaces_and_never_grades_that() {
    if has_tools_for("a.py") {
        let right = format!("{PY_FUNCTION}{PY_MAIN}");
        let folder = class(&[
            ("a.py", &right),
            ("b.py", "print('A -> C')"),
            ("book.csv", "marks"),
        ]);
        let grade = || {
            run(
                program("grade class --sizes 1,2,3 --points 10 --output class/book.csv")
                    .current_dir(&folder),
            )
        };
        assert!(grade().2.contains("book.csv.replaced-1"));
        assert_eq!(read(folder.path(), "class/book.csv.replaced-1"), "marks");
        assert_eq!(grade().2, "");
        let table = read(folder.path(), "class/book.csv");
        let last_column = table
            .lines()
            .take(3)
            .map(|line| line.rsplit(' ').next().unwrap());
        assert_eq!(last_column.collect::<Vec<_>>(), ["Points", "10", "3.33"]);
    }
}

#[test]
fn edited_and_stale_letters_move_out_of_the_folder_that_is_uploaded() {
    if has_tools_for("a.py") {
        let right = format!("{PY_FUNCTION}{PY_MAIN}");
        let [ann, bob, cat] =
            ["Ann_1", "Bob_2", "Cat_3"].map(|name| format!("{name}_assignsubmission_file"));
        let folder = class(
            &[&ann, &bob, &cat]
                .map(|own| format!("{own}/a.py"))
                .each_ref()
                .map(|file| (file.as_str(), right.as_str())),
        );
        let root = folder.path();
        let grade = || run(program("grade class --sizes 1 --feedback back/").current_dir(root)).2;
        assert_eq!(grade(), "");
        fs::write(
            root.join(format!("back/{ann}/feedback.txt")),
            "Well done, Ann!",
        )
        .unwrap();
        fs::write(root.join("back/rubric.txt"), "hers").unwrap();
        fs::remove_dir_all(root.join("class").join(&bob)).unwrap();

        assert_eq!(grade(), "Moved 2 earlier letters to back.replaced-1\n");
        assert_eq!(
            read(root, &format!("back.replaced-1/{ann}/feedback.txt")),
            "Well done, Ann!"
        );
        assert!(read(root, &format!("back.replaced-1/{bob}/feedback.txt")).contains("It passes"));
        assert_eq!(
            names_in(&root.join("back")),
            [
                &ann,
                &format!("{ann}/feedback.txt"),
                &cat,
                &format!("{cat}/feedback.txt"),
                "rubric.txt"
            ]
        );
    }
}

#[test]
fn a_student_s_file_or_folder_is_refused() {
    let files = [
        "a.py",
        "b.py.txt",
        "kim/hanoi.py",
        "kim/report.txt",
        "Lee_4_assignsubmission_file_essay.txt",
    ];
    let folder = class(&files.map(|file| (file, "hers")));
    let outputs = files.map(|file| format!("--output class/{file}"));
    for option in outputs
        .iter()
        .map(String::as_str)
        .chain(["--feedback class/kim"])
    {
        let (status, _, errors) =
            run(program(&format!("grade class {option}")).current_dir(&folder));
        assert!(
            status == 2 && errors.contains("a student's work"),
            "{option}: {errors}"
        );
    }
    assert!(
        files
            .iter()
            .all(|file| read(folder.path(), &format!("class/{file}")) == "hers")
    );
}

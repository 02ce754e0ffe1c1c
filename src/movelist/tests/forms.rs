//! The ways in which programs print their moves.

use std::io::{self, Read};

use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::i18n::encoding::encoding_name;
use crate::movelist::read::{self, Pattern};

const FROM_ZERO: [&str; 3] = ["0", "1", "2"];

/// These are read with pegs as letters in either case, and as digits from 0 or
/// 1.
const TEMPLATES: &[&str] = &[
    "Move disk %d from %f to %t\n",
    "Move disk %d from rod %f to rod %t.\r\n",
    "MOVE DISC #%d FROM PEG '%f' TO PEG '%t'\r",
    "Move a disk from post %f to post %t\n\n",
    "Move the top disk of tower %f to tower %t\n",
    "Move 1 disk from %f to %t\n",
    "Move %d disk from %f to %t\n",
    "Move %d from %f to %t\n",
    "Move to %t from %f disk %d\n",
    "From %f, move disk %d to %t\n",
    "Take disk %d off %f and put it onto %t\n",
    "Move disk %d from source %f to destination %t\n",
    "Move disk of size %d from Tower%f to Tower%t\n",
    "Moving disk %z from %f to %t using the spare peg\n",
    "%i. Move disk %d from %f to %t\n",
    "%i) %f -> %t\n",
    "%i: %d: %f --> %t\n",
    "Step %i: %f => %t (disk %d)\n",
    "Move %i: %f to %t\n",
    "Move #%i: disk %d, %f → %t\n",
    "[%i/99] %f -> %t\n",
    "%f->%t [%d]\n",
    "%t <- %f\n",
    "%f > %t\n",
    "%f --(%d)--> %t\n",
    "> %d : %f -> %t\n",
    "Take the top disk from %f and place it on %t\n",
    "%f번 탑의 %d번째 원판을 %t번 탑으로\n",
    "%f에서 %t\n",
    "move: %f %t\n",
    "disk[%d] : [%f] ==> [%t]\n",
    "D%d %f->%t\n",
    "%d -> from %f to %t\n",
    "disk=%d src=%f dst=%t\n",
    "\x1b[32mdisk %d\x1b[0m: \x1b[1m%f\x1b[0m -> %t\n",
    "{\"from\": \"%f\", \"to\": \"%t\", \"disk\": %d}\n",
    "{'source': '%f', 'target': '%t'}, ",
    "  {\n    \"disk\": %d,\n    \"fromPeg\": \"%f\",\n    \"toPeg\": \"%t\"\n  },\n",
    "  [\n    \"%f\",\n    \"%t\"\n  ],\n",
    "%f %t\n",
    "Move\u{a0}disk\u{a0}%d\u{a0}from\u{a0}%f\u{a0}to\u{a0}%t\n",
    "%f\t%t\n",
    "%f;%t;\n",
    "\"%f\",\"%t\"\n",
    "| %i | %f | %t |\n",
    "%f-%t\n",
    "%f-%t ",
    "%f,%t ",
    "%f %t, ",
    "%f %t ",
    "(%f, %t)\n",
    "('%f', '%t'), ",
    "%i. %f %t\n",
    "%d: %f %t\n",
    "disk %d: %f %t\n",
    "move(%f, %t)\n",
    "%f -> %t, ",
    "%f->%t ",
    "%i. %f -> %t ",
    "%f to %t (disk %d); ",
    "Move disk %d from %f to %t. ",
    "Move disk %d from %f to %tMove",
    "%d번 원판을 %f에서 %t로 이동\n",
    "원반 %d을(를) %f에서 %t(으)로 옮깁니다.\n",
    "%i번째 이동: %d번 원반을 %f번 기둥에서 %t번 기둥으로\n",
    "%f 기둥에 있는 원판 %d번을 %t 기둥으로 옮긴다\n",
    "%f번에서 %t번으로 옮김\n",
    "[%i] 원판%d: %f→%t\n",
    "%i단계: %d번 디스크를 %f에서 %t까지 이동 ",
];

#[test]
fn every_form_reads_as_the_moves_that_were_printed() {
    let mut failures = Vec::new();
    for (template, names) in TEMPLATES.iter().flat_map(|template| {
        [LETTERS, ["a", "b", "c"], DIGITS, FROM_ZERO].map(|names| (template, names))
    }) {
        // `Towera` and `cMove` are words to anyone.
        if names[0] == "a" && template.contains("Tower%f") {
            continue;
        }
        // The longest list is past the sample, and on one line is past a window.
        for disks in [2, 3, 4, 13] {
            let mut attempts = Vec::new();
            let outcome = judge(
                solution(disks, template, names).as_bytes(),
                &options(),
                None,
                |entry| attempts.push(entry.attempt),
            );
            let named = attempts.iter().all(|attempt| attempt.disk.is_some());
            let result = summary(outcome);
            if result != format!("optimal {disks}")
                || named != (template.contains("%d") || template.contains("%z"))
            {
                failures.push(format!(
                    "{template:?} {names:?} {disks}: {result}, named {named}"
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn pegs_may_be_words_or_their_abbreviations() {
    let names = [
        ["left", "middle", "right"],
        ["Left", "Center", "Right"],
        ["source", "auxiliary", "destination"],
        ["Origen", "Auxiliar", "Destino"],
        ["SRC", "AUX", "DST"],
        ["start", "temp", "target"],
        ["start", "mid", "end"],
        ["first", "second", "third"],
        ["L", "M", "R"],
        ["L", "C", "R"],
        ["S", "A", "D"],
        ["S", "T", "D"],
        ["S", "H", "T"],
        ["왼쪽", "가운데", "오른쪽"],
        ["출발", "보조", "도착"],
    ];
    let templates = [
        "Move disk %d from the %f peg to the %t peg\n",
        "%f -> %t\n",
        "%d: %f to %t\n",
        "%f %t\n",
        "%d,%f,%t\n",
        "원판 %d: %f에서 %t으로\n",
    ];
    for (names, template) in names
        .into_iter()
        .flat_map(|names| templates.map(|template| (names, template)))
    {
        assert_eq!(
            summary(check(&solution(3, template, names))),
            "optimal 3",
            "{template:?} {names:?}"
        );
    }
}

#[test]
fn titles_prompts_and_footers_are_not_moves() {
    let surroundings = [
        (
            "Tower of Hanoi, 3 disks, 3 pegs\n=====\n",
            "Total moves: 7\n",
        ),
        (
            "Homework 2 - 20231234 - 2024-03-05 10:30\n",
            "Time: 0.001 s\n",
        ),
        ("Enter the number of disks (1-10): ", "Done in 7 steps!\n"),
        (
            "Enter the number of disks (1 to 10): 3\n",
            "\nProcess finished with exit code 0\n",
        ),
        ("How many disks?\n3\n", "Press any key to continue . . .\n"),
        ("Enter n: ", "Number of moves = 2^3 - 1 = 7\n"),
        ("n = 3\nMinimum moves: 7\n", "All disks moved from A to C\n"),
        (
            "Moving 3 disks from A to C using B\n",
            "Solved 3 disks in 7 moves.\n",
        ),
        ("Source: A, Auxiliary: B, Destination: C\n", "7\n"),
        ("Goal: A -> C\n", "--> 7 moves\n"),
        ("Lab 1-2\nDisks: 3, pegs: 3\n A  B  C\n", "2^3 - 1 = 7\n"),
        (
            "Move the tower from A to C\n",
            "The transfer required 7 moves\n",
        ),
        (
            "Enter a number of disks. I'll give the moves.\n3\n",
            "Date: 12 25\n",
        ),
        ("Result: ", "With 64 disks this would take a while.\n"),
        ("하노이의 탑: 기둥 4개는 다음 시간에\n", ""),
        (
            "Hanoi (max 10 disks)\nC:\\work> python hanoi.py 3\n",
            "Press 1 to repeat\n",
        ),
        ("원판의 개수를 입력하세요: ", "총 이동 횟수: 7\n"),
        ("하노이의 탑 (원판 3개)\n", "총 7번 이동했습니다.\n"),
        ("원반 3개를 A에서 C로 옮깁니다\n", "이동 횟수는 7회입니다\n"),
        (
            "7\n",
            "Process returned 0 (0x0)   execution time : 4.788 s\n",
        ),
    ];
    let forms = [
        ("Move disk %d from %f to %t\n", LETTERS),
        ("%f -> %t\n", DIGITS),
        ("%d: %f -> %t\n", LETTERS),
        ("%f %t\n", DIGITS),
        ("%f,%t\n", LETTERS),
    ];
    let mut failures = Vec::new();
    for ((before, after), (template, names)) in surroundings
        .into_iter()
        .flat_map(|around| forms.map(|format| (around, format)))
    {
        let result = summary(check(&format!(
            "{before}{}{after}",
            solution(3, template, names)
        )));
        if result != "optimal 3" {
            failures.push(format!("{before:?} {template:?} {after:?}: {result}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn boards_and_traces_printed_between_moves_are_passed_over() {
    let between = [
        "A: [3, 2] B: [] C: [1]\n",
        "Rod A: 3 2\nRod B: -\nRod C: 1\n",
        "[3, 2] [] [1]\n",
        "Source: [3, 2]\nTarget: [1]\n",
        "hanoi(2, A, B, C)\n",
        "moves so far: %i\n",
        "-----\n",
        "  2    |    1\n  A    B    C\n",
    ];
    for (extra, names) in between
        .into_iter()
        .flat_map(|extra| [LETTERS, DIGITS].map(|names| (extra, names)))
    {
        let list = solution(3, &format!("Move disk %d from %f to %t\n{extra}"), names);
        assert_eq!(summary(check(&list)), "optimal 3", "{extra:?} {names:?}");
    }
}

#[test]
fn a_header_or_the_values_say_which_column_is_which() {
    let cases = [
        ("disk,from,to\n", "%d,%f,%t\n", 3),
        ("from;to;disk\n", "%f;%t;%d\n", 3),
        ("To\tFrom\n", "%t\t%f\n", 3),
        ("Step  Source  Destination  Disk\n", "%i  %f  %t  %d\n", 3),
        ("순서,원판,출발,도착\n", "%i,%d,%f,%t\n", 3),
        ("", "%d %f %t\n", 4),
        ("", "%f %t %d\n", 4),
        ("", "%i %d %f %t\n", 4),
        ("{\"disks\": 3, \"moves\": [", "[%f, %t], ", 3),
        ("Enter the number of disks: 7\n", "%f %t\n", 3),
        ("7 ", "%f %t ", 3),
    ];
    for (header, template, disks) in cases {
        assert_eq!(
            summary(check(&format!(
                "{header}{}",
                solution(disks, template, DIGITS)
            ))),
            format!("optimal {disks}"),
            "{header:?} {template:?}"
        );
    }
}

#[test]
fn a_list_with_two_readings_is_unreadable_though_one_is_legal() {
    assert_eq!(
        summary(check(&solution(3, "%d %f %t\n", DIGITS))),
        "DiskOrPeg at 1"
    );
    assert_eq!(
        summary(check(&solution(3, "%d %d %f -> %t\n", LETTERS))),
        "WhichNumberIsTheDisk at 1"
    );
    assert_eq!(
        summary(check(&format!(
            "Tower of Hanoi: A -> C\n{}",
            solution(3, "%f -> %t\n", LETTERS)
        ))),
        "TitleOrMove at 1"
    );
    assert_eq!(summary(check("S -> T\n")), "AmbiguousLetters at 1");
    assert_eq!(
        summary(check(&solution(3, "%d %f %t ", DIGITS))),
        "UngroupedNumbers at 1"
    );
}

#[test]
fn a_reading_is_not_bent_to_make_the_moves_legal() {
    assert_eq!(
        summary(check(&solution(3, "%t -> %f\n", LETTERS))),
        "illegal 3"
    );
    assert_eq!(
        summary(check(&solution(3, "%f %t\n", ["C", "B", "A"]))),
        "illegal 3"
    );
    assert_eq!(
        summary(check(&solution(3, "%f %t\n", ["1", "3", "2"]))),
        "wrong-peg 3"
    );
}

#[test]
fn a_broken_move_is_an_error_on_its_line() {
    let sentences = ("Move disk %d from %f to %t\n", LETTERS);
    let cases = [
        (
            sentences,
            &[
                "Move disk 1 from C to",
                "Move disk 1 from to B",
                "Move disk 1",
                "Move disk",
                "Move disk 1 from C to D",
                "Move disk 1 from C to None",
                "Move disk 1 C B",
                "Move disk 999 from C to B",
                "Move disk -1 from C to B",
            ][..],
        ),
        (
            ("%f -> %t\n", LETTERS),
            &["C ->", "-> B", "C -> ?", "C B", "C -> B -> A", "C -> 2"],
        ),
        (
            ("%f %t\n", DIGITS),
            &[
                "3",
                "3 4",
                "3 0",
                "3 x",
                "3 None",
                "3 2 1",
                "3 -1",
                "3 99999999999999999999999",
            ],
        ),
        (
            ("%d번 원판을 %f에서 %t로 이동\n", LETTERS),
            &["1번 원판을 C에서 로 이동", "1번 원판을 B로 이동"],
        ),
    ];
    for ((template, names), broken) in cases {
        for (disks, line, text) in broken
            .iter()
            .flat_map(|text| [(3, 3, text), (13, 8000, text)])
        {
            let list = solution(disks, template, names);
            let mut lines: Vec<&str> = list.lines().collect();
            lines[line - 1] = text;
            let result = summary(check(&lines.join("\n")));
            assert!(
                result.ends_with(&format!(" at {line}")),
                "{text:?} among {template:?}: {result}"
            );
        }
    }
}

#[test]
fn a_broken_first_or_last_move_is_not_a_count_or_a_title() {
    assert_eq!(
        summary(check("[[null, 3], [1, 2], [3, 2], [1, 3]]")),
        "UnlikeTheOthers at 1"
    );
    assert_eq!(
        summary(check("NaN,1,A,C\n2,2,A,B\n3,1,C,B\n4,3,A,C\n")),
        "UnlikeTheOthers at 1"
    );
    assert_eq!(
        summary(check("null,1,A,C\n2,2,A,B\n3,1,C,B\n4,3,A,C\n")),
        "UnlikeTheOthers at 1"
    );
    assert_eq!(
        summary(check("#DIV/0!,1,A,C\n2,2,A,B\n3,1,C,B\n4,3,A,C\n")),
        "UnlikeTheOthers at 1"
    );
    assert_eq!(
        summary(check(&solution(3, "%i,%d,%f,%t\n", LETTERS)[1..])),
        "UnlikeTheOthers at 1"
    );
    assert_eq!(
        summary(check(
            &solution(3, "[%f, %t], ", DIGITS).replacen('1', "Infinity", 1)
        )),
        "NoTarget at 1"
    );
    assert_eq!(summary(check("1 3\n1 2\n3 2\n1 3\n2")), "NoTarget at 5");
    assert_eq!(summary(check("A -> C\nA -> B\nC")), "NoTarget at 3");
}

#[test]
fn pattern_and_pegs_read_anything_else() {
    let with = |template: Option<&str>, pegs: Option<[&str; 3]>| {
        let pegs = pegs.map(|names| names.map(String::from));
        let pattern = template.map(|template| {
            Pattern::new(template, pegs.as_ref().map_or(&[], |names| names)).unwrap()
        });
        Options {
            pattern,
            pegs,
            ..options()
        }
    };
    for names in [
        ["X", "Y", "Z"],
        ["red", "green", "blue"],
        ["P-1", "P-2", "P-3"],
        ["3", "1", "2"],
        ["가", "나", "다"],
    ] {
        let list = solution(3, "ring %d: %f => %t\n", names);
        assert_eq!(
            summary(check_with(&list, &with(None, Some(names)))),
            "optimal 3",
            "{names:?}"
        );
        assert_eq!(
            summary(check_with(
                &list,
                &with(Some("ring {disk}: {from} => {to}"), Some(names))
            )),
            "optimal 3",
            "{names:?}"
        );
    }
    assert_eq!(
        summary(check(&solution(3, "%f -> %t\n", ["P", "Q", "U"]))),
        "UnknownPeg(\"P\") at 1"
    );
    assert_eq!(
        summary(check_with(
            &solution(3, "%d %f %t\n", DIGITS),
            &with(Some("{disk} {from} {to}"), None)
        )),
        "optimal 3"
    );
    assert_eq!(
        summary(check_with(
            &solution(3, "%i: %t gets %f; ", LETTERS),
            &with(Some("{move}: {to} gets {from}"), None)
        )),
        "optimal 3"
    );
    let broken = format!(
        "Rings: 3\n{}zap 1 C\n",
        solution(3, "zap %d %f~%t\n", LETTERS)
    );
    assert_eq!(
        summary(check_with(
            &broken,
            &with(Some("zap {disk} {from}~{to}"), None)
        )),
        "NotThePattern at 9"
    );
}

#[test]
fn every_encoding_reads_the_same() {
    let text = solution(3, "%d번 원판을 %f에서 %t로\r\n", LETTERS);
    let plain = solution(3, "%f %t\r\n", DIGITS);
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let with_bom = format!("\u{FEFF}{text}");
    let files = [
        (with_bom.clone().into_bytes(), "UTF-8"),
        (text.nfd().collect::<String>().into_bytes(), "UTF-8"),
        (utf_16(&with_bom, u16::to_le_bytes), "UTF-16"),
        (utf_16(&with_bom, u16::to_be_bytes), "UTF-16"),
        (utf_16(&text, u16::to_le_bytes), "UTF-16"),
        (utf_16(&plain, u16::to_be_bytes), "UTF-16"),
        (encoding_rs::EUC_KR.encode(&text).0.into_owned(), "CP949"),
    ];
    for (bytes, encoding) in files {
        // One byte at a time, so that every boundary falls between two reads.
        let trickle = bytes
            .chunks(1)
            .fold(Box::new(io::empty()) as Box<dyn Read>, |before, byte| {
                Box::new(before.chain(byte))
            });
        let report = judge(trickle, &options(), None, |_| {}).unwrap();
        assert_eq!(
            (
                name_of(&report.verdict),
                report.reading.moves,
                encoding_name(report.reading.encoding)
            ),
            ("optimal", 7, encoding)
        );
    }
}

#[test]
fn each_limit_ends_an_endless_input() {
    struct Endless(&'static [u8], usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            for (slot, byte) in buffer.iter_mut().zip(self.0.iter().cycle().skip(self.1)) {
                *slot = *byte;
            }
            self.1 = (self.1 + buffer.len()) % self.0.len();
            Ok(buffer.len())
        }
    }
    assert_eq!(options().max_moves, 1 << 25);
    let few_moves = Options {
        max_moves: 100_000,
        ..options()
    };
    let refusal = |bytes| summary(judge(Endless(bytes, 0), &few_moves, None, |_| {}));
    assert_eq!(refusal(b"1 3\n3 1\n"), "TooManyMoves(100000) at 100001");
    assert_eq!(
        refusal(b"thinking...\n"),
        "TooManyLinesWithoutMove at 10001"
    );
    assert_eq!(
        refusal(b"hanoi(3, 1, 3, 2)\n"),
        "TooManyLinesWithoutMove at 10001"
    );
    assert_eq!(refusal(b"x"), "LineTooLong at 1");
    assert_eq!(refusal(b"\x7fELF\x02\x01\x01\0\0\0"), "Binary at 0");
    assert_eq!(summary(check("")), "NoMoves at 0");
    assert_eq!(
        summary(check(&format!(
            "{}A -> C\n",
            "\n".repeat(read::MAX_LINES_WITHOUT_MOVE as usize)
        ))),
        "optimal 1"
    );
}

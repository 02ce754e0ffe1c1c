use std::ops::{ControlFlow, Range};

use proptest::prelude::*;

use super::*;
use crate::i18n::Lang;
use crate::movelist::judge::ListVerdict;
use crate::movelist::write::{Format, write_moves};
use crate::puzzle::testing::{
    count, disk_move, every_route, neighbours, searched_distances, seeded,
};
use crate::puzzle::{Peg, Tower};
use crate::solver::{Event, solve};

fn written(tower: Tower, range: Range<u128>, format: Format, lang: Lang) -> String {
    let mut out = Vec::new();
    write_moves(&mut out, tower, range, format, lang).unwrap();
    String::from_utf8(out).unwrap()
}

/// The same text from the plain recursion, one event at a time.
fn plainly(tower: Tower, range: Range<u128>, format: Format) -> String {
    let mut text = match format {
        Format::Judge => format!("{}\n", 2u128.pow(tower.disks().get().into()) - 1),
        Format::Csv => "move,disk,from,to\n".into(),
        _ => String::new(),
    };
    let mut depth = 0;
    let mut number = 0;
    _ = solve::<()>(tower, |event| {
        let indent = "  ".repeat(depth);
        match event {
            Event::Call(call) => {
                let n = call.disks();
                let source = call.source();
                let dest = call.dest();
                let aux = call.aux();
                if format == Format::Trace
                    && number.max(range.start) < range.end.min(number + n.fewest_moves())
                {
                    text += &format!("{indent}hanoi({n}, {source}, {dest}, {aux})\n");
                }
                depth += 1;
            }
            Event::Return => depth -= 1,
            Event::Move(Move { disk, from, to }) => {
                number += 1;
                text += &match format {
                    _ if !range.contains(&(number - 1)) => String::new(),
                    Format::Text => format!("Move disk {disk} from {from} to {to}\n"),
                    Format::Trace => format!("{indent}Move disk {disk} from {from} to {to}\n"),
                    Format::Judge => format!("{} {}\n", from as u8 + 1, to as u8 + 1),
                    Format::Csv => format!("{number},{disk},{from},{to}\n"),
                    Format::Jsonl => {
                        format!(
                            "{{\"move\":{number},\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"
                        )
                    }
                };
            }
        }
        ControlFlow::Continue(())
    });
    text
}

fn towers(most: u8) -> impl Strategy<Value = Tower> {
    (1..=most, 0..6usize).prop_map(|(disks, route)| every_route(disks)[route])
}

fn formats() -> impl Strategy<Value = Format> {
    prop::sample::select(Format::ALL.as_slice())
}

#[test]
fn every_format_that_solve_writes_checks_as_optimal() {
    for tower in [1, 2, 3, 4, 5, 6]
        .into_iter()
        .flat_map(every_route)
        .chain([tower(14)])
    {
        for (&format, lang) in Format::ALL
            .as_slice()
            .iter()
            .flat_map(|format| [(format, Lang::En), (format, Lang::Ko)])
        {
            let list = written(tower, 0..tower.disks().fewest_moves(), format, lang);
            let outcome = check_with(&list, &Options { tower, ..options() });
            assert_eq!(
                summary(outcome),
                format!("optimal {}", tower.disks()),
                "{format:?} {lang:?} {tower:?}"
            );
        }
    }
}

#[test]
fn a_whole_solution_of_several_blocks_equals_the_plain_recursion() {
    for &format in Format::ALL.as_slice() {
        let all = 0..(1 << 18) - 1;
        assert!(
            written(tower(18), all.clone(), format, Lang::En) == plainly(tower(18), all, format),
            "{format:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_part_of_a_solution_equals_the_plain_recursion(tower in towers(14), format in formats(), ends: [u16; 2]) {
        let [one, other] = ends.map(|end| u128::from(end) % (tower.disks().fewest_moves() + 1));
        let range = one.min(other)..one.max(other);
        prop_assert!(written(tower, range.clone(), format, Lang::En) == plainly(tower, range, format));
    }

    #[test]
    fn one_corrupted_move_is_never_optimal(
        disks in prop::sample::select(&[2u8, 3, 3, 4, 5, 6, 13][..]),
        template in prop::sample::select(&["%f %t\n", "%i. disk %d: %f -> %t\n", "%d,%f,%t\n", "%i %f -> %t\n", "(%f, %t), "][..]),
        names in prop::sample::select(&[LETTERS, DIGITS][..]),
        (place, kind, from, to, number) in (any::<prop::sample::Index>(), 0..5, 0..3usize, 0..3usize, 1..8u8),
    ) {
        let mut moves = iterative_solution(tower(disks));
        let (at, original) = (place.index(moves.len()), printed(&moves, template, names));
        match kind {
            0 => _ = moves.remove(at),
            1 => moves.insert(at, moves[at]),
            2 => moves[at] = disk_move(number, moves[at].from, moves[at].to),
            _ => moves[at] = Move { from: Peg::ALL[from], to: Peg::ALL[to], ..moves[at] },
        }
        let list = printed(&moves, template, names);
        prop_assert!(list == original || !summary(check(&list)).starts_with("optimal"), "{list}");
    }

    #[test]
    fn the_verdict_on_a_random_walk_equals_a_plain_simulation(tower in towers(4), turns in prop::collection::vec(0..12usize, 1..40)) {
        let distances = searched_distances(tower.disks().get(), tower.dest());
        let (mut position, mut list, mut first_waste) = (tower.start(), String::new(), None);
        for (number, turn) in (1..).zip(turns) {
            let mut choices = neighbours(position);
            choices.sort_by_key(|choice| distances[choice]);
            let next = choices[if turn < choices.len() { turn } else { 0 }];
            let (disk, to) = next.places().find(|&(disk, peg)| position.peg_of(disk) != Some(peg)).unwrap();
            list += &format!("{} -> {to}\n", position.peg_of(disk).unwrap());
            first_waste = first_waste.or((distances[&next] >= distances[&position]).then_some(number));
            position = next;
            if distances[&position] == 0 && turn > 3 {
                break;
            }
        }
        let report = judge(list.as_bytes(), &Options { tower, ..options() }, Some(tower.disks()), |_| {}).unwrap();
        match report.verdict {
            ListVerdict::Optimal => prop_assert_eq!((distances[&position], first_waste), (0, None)),
            ListVerdict::Longer(moment) => prop_assert_eq!((distances[&position], first_waste), (0, Some(moment.number))),
            ListVerdict::WrongPeg(peg) => prop_assert_eq!((position.whole_on(), peg), (Some(tower.aux()), tower.aux())),
            ListVerdict::Unfinished(board) => prop_assert!(board == position && distances[&position] > 0),
            other => prop_assert!(false, "{other:?}"),
        }
    }
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let words = "A|B|C|a|1|2|3|0|7|99999999999999999999|-1|1,023|.| |\n|\n|\n|\r|,|;|:|?|(|)|[|]|{|}|\"|->|<-|>|=|/|from|to|disk|disks|move|\
                 Step|n|Enter|Hanoi|using|source|dest|left|total|에서|로|번|원판|개|을|옮|\x1b[|\x1b[1m|é|：|AC|T1";
    let word = prop::sample::select(words.split('|').collect::<Vec<_>>())
        .prop_map(|word| word.as_bytes().to_vec());
    let piece = prop_oneof![40 => word, 20 => Just(b" ".to_vec()), 1 => any::<u8>().prop_map(|byte| vec![byte.max(1)])];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop_oneof![9 => fragments(), 1 => any::<Vec<u8>>()], disks in prop::option::of(1..=100u8)) {
        let mut seen = 0;
        if let Ok(report) = judge(&bytes[..], &options(), disks.map(count), |_| seen += 1) {
            prop_assert!(seen > 0 && seen == report.reading.moves);
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// A line of more than one window is read by other code than a short one.
    #[test]
    fn no_long_line_makes_the_reader_panic(parts in prop::collection::vec((fragments(), 1..12usize, prop::sample::select(&[1, 700, 4200][..])), 1..4)) {
        let repeated = |(bytes, length, times): &(Vec<u8>, usize, usize)| bytes[..bytes.len().min(*length)].repeat(*times);
        let line: Vec<u8> = parts.iter().flat_map(repeated).filter(|byte| !b"\r\n".contains(byte)).collect();
        let mut seen = 0;
        if let Ok(report) = judge(&line[..], &options(), None, |_| seen += 1) {
            prop_assert!(seen > 0 && seen == report.reading.moves);
        }
    }
}

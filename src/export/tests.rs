use std::sync::Arc;

use super::*;
use crate::i18n::Lang;
use crate::listing::Syntax;
use crate::puzzle::testing::{count, iterative_solution};
use crate::puzzle::{Peg, Tower};
use crate::solver::{BaseCase, Procedure, Signature};

/// Each call in order, and the stack at each move, by a recursion of the test's
/// own.
#[derive(Default)]
struct ByHand {
    calls: Vec<String>,
    open: Vec<String>,
    stacks: Vec<Vec<String>>,
}

impl ByHand {
    fn of(tower: Tower, base: BaseCase) -> ByHand {
        let mut by_hand = ByHand::default();
        by_hand.towers(
            tower.disks().get(),
            [tower.source(), tower.aux(), tower.dest()],
            base as u8,
        );
        by_hand
    }

    fn towers(&mut self, n: u8, [from, via, to]: [Peg; 3], base: u8) {
        self.calls.push(format!("towers({n}, {from}, {via}, {to})"));
        self.open.extend(self.calls.last().cloned());
        if n > base {
            self.towers(n - 1, [from, to, via], base);
        }
        if n > 0 {
            self.stacks.push(self.open.clone());
        }
        if n > base {
            self.towers(n - 1, [via, from, to], base);
        }
        self.open.pop();
    }
}

fn sheet(base: BaseCase, disks: u8, seed: u64) -> Worksheet {
    let textbook = Procedure::textbook(
        Arc::new(Signature::parse("towers(n, from, via, to)").unwrap()),
        base,
    );
    Worksheet::new(&textbook, Syntax::Java, count(disks), seed, Lang::En)
}

#[test]
fn every_key_equals_an_independent_solver_s_answer() {
    for seed in 0..120 {
        let base = [BaseCase::Zero, BaseCase::One][seed as usize % 2];
        let sheet = sheet(base, 2 + seed as u8 % 5, seed);
        let html = sheet.html();
        let (questions, key) = html.split_once("class=\"page key\"").unwrap();
        let answer = |number: usize| {
            key.split("<section")
                .nth(number)
                .unwrap()
                .split_once("</h2>")
                .unwrap()
                .1
        };
        let items = |html: &str| -> Vec<String> {
            html.split("<li>")
                .skip(1)
                .map(|item| item.split_once('<').unwrap().0.to_owned())
                .collect()
        };

        assert_eq!(items(answer(1)), ByHand::of(sheet.traced.tower, base).calls);
        let in_tree = answer(2)
            .split("monospace\">(")
            .skip(1)
            .map(|rest| format!("towers({}", rest.split_once('<').unwrap().0));
        assert!(in_tree.eq(ByHand::of(sheet.tree.tower, base).calls));

        let tower = sheet.board.0.tower;
        let made = sheet.board.1;
        let mut pegs: [Vec<u8>; 3] = Default::default();
        pegs[tower.source().index()] = (1..=tower.disks().get()).rev().collect();
        for own in &iterative_solution(tower)[..made] {
            let disk = pegs[own.from.index()].pop().unwrap();
            pegs[own.to.index()].push(disk);
        }
        let listed = |peg: Peg| {
            format!(
                "{peg}: {}",
                Some(format!("{:?}", pegs[peg.index()]).replace(['[', ',', ']'], ""))
                    .filter(|disks| !disks.is_empty())
                    .unwrap_or("-".into())
            )
        };
        assert!(
            answer(3).contains(&format!("<p>{}</p>", Peg::ALL.map(listed).join("; "))),
            "{seed}"
        );
        assert!(questions.contains(&format!("after move {made}.")));

        assert_eq!(
            items(answer(4)),
            ByHand::of(sheet.stack.0.tower, base).stacks[sheet.stack.1 - 1]
        );
        let solution = iterative_solution(sheet.counted.0.tower);
        let disk = sheet.counted.1;
        let own = solution.iter().filter(|own| own.disk == disk).count();
        assert!(answer(5).contains(&format!(
            "{} moves, and disk {disk} makes {own} ",
            solution.len()
        )));

        // Read by the roles that the question states, exactly one step is wrong, and
        // the key names its line.
        let asked = questions.split_once("disks from peg ").unwrap().1;
        let [from, to, via] = [0, 1, 2].map(|index| &asked.split("peg ").nth(index).unwrap()[..1]);
        let call = |source: &str, dest: &str, aux: &str| {
            let pegs = ["x", "y", "z"].map(|name| {
                if name == from {
                    source
                } else if name == to {
                    dest
                } else {
                    aux
                }
            });
            format!("shift(k - 1, {});", pegs.join(", "))
        };
        let steps = [
            call(from, via, to),
            format!("report(k, {from}, {to});"),
            call(via, to, from),
        ];
        let listing = questions.split("<pre>").nth(2).unwrap();
        let body = (1..)
            .zip(listing.lines())
            .filter(|(_, line)| line.contains("(k - 1") || line.contains("report(k"));
        let wrong: Vec<usize> = body
            .zip(&steps)
            .filter(|((_, line), right)| !line.ends_with(*right))
            .map(|((number, _), _)| number)
            .collect();
        let blamed: usize = answer(6)
            .split_once("line ")
            .unwrap()
            .1
            .split_once(':')
            .unwrap()
            .0
            .parse()
            .unwrap();
        assert_eq!(wrong, [blamed], "{seed}");
        // The first page has the pegs in the order from, via, to.
        assert_ne!([from, via, to], ["x", "y", "z"]);
        assert!(questions.contains("report(disk, from, to) prints one move."));
    }
}

#[test]
fn a_sheet_without_its_key_has_the_same_questions_and_nothing_more() {
    let sheet = sheet(BaseCase::One, 4, 3);
    let whole = sheet.html();
    let (questions, _) = whole.split_once("<div class=\"page key\">").unwrap();
    assert_eq!(
        sheet.html_without_key(),
        format!("{questions}</body>\n</html>\n")
    );
}

#[test]
fn a_seed_repeats_a_sheet_and_the_next_desk_gets_another() {
    let questions = |seed: u64| {
        sheet(BaseCase::One, 4, seed)
            .html()
            .replace(&Lang::En.sheet_number(seed), "")
    };
    assert_eq!(questions(7), questions(7));
    assert_eq!(
        (0..40)
            .map(questions)
            .collect::<std::collections::HashSet<String>>()
            .len(),
        40
    );
}

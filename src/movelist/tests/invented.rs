//! Wordings made up from a seed, which nobody can have taught the reader.

use fastrand::Rng;

use super::*;

const SCRIPTS: [&str; 5] = [
    "bdfghjklmpqruvwxz",
    "бвгджзклмнпф",
    "βγδζθλμξπφψ",
    "移動盘柱从到将把步",
    "ぁかきくけこさしすせそ",
];

/// A program's way of printing, made up from a seed.
struct Invention {
    random: Rng,
    template: String,
    names: [&'static str; 3],
    title: String,
    footer: String,
    trace: Option<String>,
}

impl Invention {
    fn new(seed: u64) -> Invention {
        let random = &mut Rng::with_seed(seed);
        let script = random.choice(SCRIPTS).unwrap();
        let noise = random
            .choice([
                "",
                "",
                "%i. ",
                "[%rms] ",
                "[10:%r:%r] ",
                "[1] ",
                "(%p) ",
                "0.0%r | %i | ",
            ])
            .unwrap();
        let disk = if random.bool() {
            format!("%d {}", words(random, script, 1..3))
        } else {
            String::new()
        };
        let link = if random.bool() {
            words(random, script, 1..3)
        } else {
            random
                .choice(["-> ", "=> ", "→ ", "a "])
                .unwrap()
                .to_owned()
        };
        let template = format!(
            "{noise}{}{disk}%f {link}%t {}\n",
            words(random, script, 1..4),
            words(random, script, 0..3)
        );
        let around = |random: &mut Rng| {
            let detail = random
                .choice(["", "2024-03-05", "A C", "A -> C", "17", "1 3"])
                .unwrap();
            (0..random.usize(..3))
                .map(|_| {
                    format!(
                        "{}{detail} {}\n",
                        words(random, script, 2..6),
                        words(random, script, 0..2)
                    )
                })
                .collect::<String>()
        };
        let trace = random
            .choice([
                None,
                None,
                Some("DEBUG n=%n from=%f to=%t\n"),
                Some("hanoi(%n, %f, %t, %v)\n"),
            ])
            .unwrap();
        let names = random.choice([LETTERS, DIGITS]).unwrap();
        let title = around(random);
        let footer = around(random);
        Invention {
            random: random.clone(),
            template,
            names,
            title,
            footer,
            trace: trace.map(str::to_owned),
        }
    }

    /// Every line, and whether it is a move.
    fn print(
        &mut self,
        n: u8,
        depth: u8,
        [from, to, via]: [usize; 3],
        lines: &mut Vec<(String, bool)>,
    ) {
        let names = self.names;
        let fill = |text: &str| {
            text.replace("%f", names[from])
                .replace("%t", names[to])
                .replace("%v", names[via])
                .replace("%n", &n.to_string())
        };
        lines.extend(self.trace.as_deref().map(|trace| (fill(trace), false)));
        if n > 1 {
            self.print(n - 1, depth + 1, [from, via, to], lines);
        }
        let number = lines.iter().filter(|(_, is_move)| *is_move).count() + 1;
        let line = fill(&self.template)
            .replace("%d", &n.to_string())
            .replace("%i", &number.to_string())
            .replace("%p", &depth.to_string());
        lines.push((line.replace("%r", &self.random.u8(..60).to_string()), true));
        if n > 1 {
            self.print(n - 1, depth + 1, [via, to, from], lines);
        }
    }
}

fn words(random: &mut Rng, script: &str, how_many: std::ops::Range<usize>) -> String {
    let letters: Vec<char> = script.chars().collect();
    let word = |random: &mut Rng| {
        (0..random.usize(3..7))
            .map(|_| letters[random.usize(..letters.len())])
            .collect::<String>()
    };
    (0..random.usize(how_many))
        .map(|_| word(random) + " ")
        .collect()
}

#[test]
fn an_invented_wording_is_optimal_until_one_move_is_dropped_reversed_or_damaged() {
    let mut failures = Vec::new();
    for seed in 0..1500 {
        let mut invention = Invention::new(seed);
        let mut lines = Vec::new();
        let disks = invention.random.u8(2..=6);
        invention.print(disks, 0, [0, 2, 1], &mut lines);
        let Invention {
            mut random,
            title,
            footer,
            template,
            names,
            ..
        } = invention;
        let list = |lines: &[(String, bool)]| {
            format!(
                "{title}{}{footer}",
                lines
                    .iter()
                    .map(|(line, _)| line.as_str())
                    .collect::<String>()
            )
        };
        let result = summary(check(&list(&lines)));
        if result != format!("optimal {disks}") {
            failures.push(format!(
                "{seed}: {result}\n{}",
                list(&lines[..lines.len().min(8)])
            ));
        }

        let moves: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].1).collect();
        let number = random.usize(..moves.len());
        let made = iterative_solution(tower(disks))[number];
        let whole = &lines[moves[number]].0;
        let link = template
            .split_once("%f")
            .unwrap()
            .1
            .split_once("%t")
            .unwrap()
            .0;
        let from = names[made.from.index()];
        let to = names[made.to.index()];
        let route = format!("{from}{link}{to}");
        for wrong in [
            String::new(),
            whole.replace(&route, &format!("{to}{link}{from}")),
            whole.replace(&route, &format!("{from}{link}")),
            whole.replace(&route, &format!("{from}{link}9")),
        ] {
            let mut lines = lines.clone();
            lines[moves[number]].0 = wrong;
            if summary(check(&list(&lines))).starts_with("optimal") {
                failures.push(format!("{seed}: passes\n{}", list(&lines)));
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(10)].join("\n")
    );
}

//! Results as Markdown tables.

pub enum Goal {
    AtMost(f64),
    AtLeast(f64),
}

pub fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        " --- |".repeat(columns.len())
    );
}

pub fn goals_heading() {
    heading(&["Measure", "hanoi-tui", "Peer", "Ratio", "Goal", "Met"]);
}

/// `peer` is the peer's name, and its figure if it is installed.
pub fn compare(
    measure: &str,
    unit: &str,
    ours: f64,
    (name, peer): (&str, Option<f64>),
    goal: Goal,
) {
    let Some(peer) = peer else {
        return println!("| {measure} | {ours:.2}{unit} | {name} is not installed | | | |");
    };
    let ratio = ours / peer;
    let (goal, met) = match goal {
        Goal::AtMost(most) => (format!("at most {most}x"), yes_or_no(ratio <= most)),
        Goal::AtLeast(least) => (format!("at least {least}x"), yes_or_no(ratio >= least)),
    };
    println!(
        "| {measure} | {ours:.2}{unit} | {name}: {peer:.2}{unit} | {ratio:.2}x | {goal} | {met} |"
    );
}

pub fn yes_or_no(met: bool) -> &'static str {
    if met { "yes" } else { "NO" }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

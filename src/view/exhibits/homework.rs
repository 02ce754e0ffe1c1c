//! The assignment, with the commands that test it.

use ratatui::layout::Rect;

use crate::app::modes::lesson::Homework;
use crate::puzzle::{DiskCount, Tower};
use crate::view::canvas::{Canvas, centred, indented, lowered};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, reached: Homework) {
    let (lang, palette) = (canvas.lang, canvas.palette);
    let tower = Tower::standard(DiskCount::clamped(2));
    let calls = tower.halves().into_iter().flat_map(|(first, third)| [first, tower, third]);
    let example = calls.map(Tower::own_move).map(|own| lang.solve_line(own.disk, own.from, own.to)).collect();
    let commands = |lines: &[&str]| -> Vec<String> { lines.iter().map(|line| format!("$ {line}")).collect() };
    let stages = [
        (Homework::Write, lang.homework_stage_write(), example),
        (
            Homework::Check,
            lang.homework_stage_check(),
            commands(&["python3 hanoi.py > moves.txt", "hanoi-tui check moves.txt"]),
        ),
        (Homework::Replay, lang.homework_stage_replay(), commands(&["hanoi-tui replay moves.txt"])),
    ];
    let pitch: u16 = if area.height >= 26 { 2 } else { 1 };
    let mut rest = centred(area, 44, 11 * pitch);
    for ((stage, title, lines), number) in
        stages.into_iter().zip(1..).filter(|((stage, ..), _)| *stage <= reached)
    {
        canvas.write(
            rest,
            &format!("{number}. {title}"),
            if stage == reached { palette.accent } else { palette.strong },
        );
        for line in lines {
            rest = lowered(rest, pitch);
            canvas.write(indented(rest, 3), &line, palette.page);
        }
        rest = lowered(rest, 2 * pitch);
    }
}

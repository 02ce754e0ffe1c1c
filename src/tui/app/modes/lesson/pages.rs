//! The lesson's pages, chapter by chapter. Their sentences are in
//! `i18n/lesson.rs` and `i18n/second_class.rs`.

use super::page::{Chart, DemoProgram, Exhibit, Homework, Page, PageText, ProofLine};
use crate::i18n::{Lang, Sentence};
use crate::puzzle::Peg::{self, A, B, C};
use crate::solver::{Bug, LoopAlgorithm, Signature};
use crate::tui::app::Action::{
    self, Diagnose, Last, MarkEveryCall, NextLine, NextStep, PlayPause, Seek,
};
use crate::tui::app::Panel;

pub struct Chapter {
    pub title: Sentence,
    pub pages: &'static [Page],
}

const fn page(text: Sentence, exhibit: Exhibit) -> Page {
    Page {
        text: PageText::Plain(text),
        exhibit,
        at_zero: None,
    }
}

const fn named(text: fn(Lang, &Signature) -> String, exhibit: Exhibit) -> Page {
    Page {
        text: PageText::Named(text),
        exhibit,
        at_zero: None,
    }
}

impl Page {
    const fn or_at_zero(self, other: &'static Page) -> Page {
        Page {
            at_zero: Some(other),
            ..self
        }
    }
}

const fn board(disks: u8, actions: &'static [Action]) -> Exhibit {
    Exhibit::Run {
        shown: DemoProgram::Textbook,
        disks,
        panel: None,
        actions,
    }
}

const fn moves(disks: u8, actions: &'static [Action]) -> Exhibit {
    Exhibit::Run {
        shown: DemoProgram::Moves,
        disks,
        panel: None,
        actions,
    }
}

const fn beside(panel: Panel, disks: u8, actions: &'static [Action]) -> Exhibit {
    Exhibit::Run {
        shown: DemoProgram::Textbook,
        disks,
        panel: Some(panel),
        actions,
    }
}

const fn code(actions: &'static [Action]) -> Exhibit {
    beside(Panel::Code, 3, actions)
}

const fn broken(bug: Bug, actions: &'static [Action]) -> Exhibit {
    Exhibit::Run {
        shown: DemoProgram::Bug(bug),
        disks: 3,
        panel: Some(Panel::Code),
        actions,
    }
}

const fn looped(algorithm: LoopAlgorithm, panel: Panel, actions: &'static [Action]) -> Exhibit {
    Exhibit::Run {
        shown: DemoProgram::Loop(algorithm),
        disks: 4,
        panel: Some(panel),
        actions,
    }
}

const fn rule(position: &'static [Peg], attempt: (u8, Peg, Peg), is_tried: bool) -> Exhibit {
    Exhibit::Rule {
        position,
        attempt,
        is_tried,
    }
}

const PUZZLE: &[Page] = &[
    page(Lang::puzzle_lucas, board(5, &[])),
    page(Lang::puzzle_goal, board(5, &[])),
    page(Lang::rule_top_legal, rule(&[A, A, A], (1, A, C), true)),
    page(Lang::rule_top_asked, rule(&[C, A, A], (3, A, B), false)),
    page(Lang::rule_top_refused, rule(&[C, A, A], (3, A, B), true)),
    page(Lang::rule_size_legal, rule(&[C, B, A], (1, C, B), true)),
    page(Lang::rule_size_asked, rule(&[B, B, A], (3, A, B), false)),
    page(Lang::rule_size_refused, rule(&[B, B, A], (3, A, B), true)),
];

const SMALL_TOWERS: &[Page] = &[
    page(Lang::small_one, board(1, &[NextStep])),
    page(Lang::small_two, board(2, &[])),
    page(Lang::small_two_aside, board(2, &[NextStep])),
    page(Lang::small_two_largest, board(2, &[NextStep; 2])),
    page(Lang::small_two_back, board(2, &[NextStep; 3])),
    page(Lang::small_your_turn, Exhibit::HandsOn),
    page(Lang::small_three, board(3, &[PlayPause])),
    page(Lang::small_three_answer, board(3, &[Seek(3), NextStep])),
];

const IDEA: &[Page] = &[
    page(Lang::idea_two_things, board(4, &[])),
    page(Lang::idea_step_one, board(4, &[NextStep])),
    page(Lang::idea_step_two, board(4, &[NextStep; 2])),
    page(Lang::idea_step_three, board(4, &[NextStep; 3])),
    named(Lang::idea_open_up, board(4, &[NextLine; 3])),
    page(
        Lang::idea_inner_one,
        board(4, &[NextLine, NextLine, NextLine, NextStep]),
    ),
    page(Lang::idea_inner_two, board(4, &[Seek(3), NextStep])),
    page(Lang::idea_inner_three, board(4, &[Seek(4), NextStep])),
    page(
        Lang::idea_open_third,
        board(4, &[Seek(8), NextLine, NextLine]),
    ),
    page(
        Lang::idea_third_one,
        board(4, &[Seek(8), NextLine, NextLine, NextStep]),
    ),
    page(Lang::idea_third_two, board(4, &[Seek(11), NextStep])),
    page(Lang::idea_third_three, board(4, &[Seek(12), NextStep])),
    page(Lang::idea_divide, beside(Panel::Tree, 4, &[])),
    page(Lang::idea_recursion, beside(Panel::Tree, 4, &[PlayPause])).or_at_zero(&page(
        Lang::idea_recursion_zero,
        beside(Panel::Tree, 4, &[PlayPause]),
    )),
];

const CODE: &[Page] = &[
    named(Lang::code_procedure, code(&[])),
    named(Lang::code_first_call, code(&[NextLine; 2])),
    named(Lang::code_own_copy, code(&[NextLine; 3])),
    named(Lang::code_base_case, code(&[NextLine; 8]))
        .or_at_zero(&named(Lang::code_base_case_zero, code(&[NextLine; 11]))),
    page(Lang::code_return, code(&[Seek(1), NextLine]))
        .or_at_zero(&page(Lang::code_return, code(&[NextLine; 12]))),
    page(Lang::code_carries_on, code(&[Seek(1), NextStep]))
        .or_at_zero(&page(Lang::code_carries_on_zero, code(&[NextLine; 13]))),
    page(Lang::code_stack, code(&[Seek(2), MarkEveryCall, PlayPause])).or_at_zero(&page(
        Lang::code_stack_zero,
        code(&[Seek(1), MarkEveryCall, PlayPause]),
    )),
];

const COUNTING: &[Page] = &[
    page(Lang::count_first, Exhibit::Chart(Chart::UpTo(4))),
    page(Lang::count_more, Exhibit::Chart(Chart::UpTo(7))),
    page(Lang::count_guess, Exhibit::Chart(Chart::Guess)),
    page(Lang::count_answer, Exhibit::Chart(Chart::UpTo(8))),
    page(Lang::count_recurrence, Exhibit::Chart(Chart::Split)),
];

const PROOF: &[Page] = &[
    page(
        Lang::proof_recurrence,
        Exhibit::Proof(ProofLine::Recurrence),
    ),
    page(Lang::proof_add_one, Exhibit::Proof(ProofLine::AddOne)),
    page(Lang::proof_factor, Exhibit::Proof(ProofLine::Factor)),
    page(Lang::proof_one_fewer, Exhibit::Proof(ProofLine::OneFewer)),
    page(
        Lang::proof_down_to_two,
        Exhibit::Proof(ProofLine::DownToTwo),
    ),
    page(Lang::proof_multiply, Exhibit::Proof(ProofLine::Multiply)),
    page(Lang::proof_strike, Exhibit::Proof(ProofLine::Strike)),
    page(Lang::proof_cancel, Exhibit::Proof(ProofLine::Cancel)),
    page(Lang::proof_base_case, Exhibit::Proof(ProofLine::BaseCase)).or_at_zero(&page(
        Lang::proof_one_disk,
        Exhibit::Proof(ProofLine::BaseCase),
    )),
    page(Lang::proof_result, Exhibit::Proof(ProofLine::Result)),
    page(Lang::shortest_asked, board(5, &[])),
    page(Lang::shortest_before, board(5, &[NextStep])),
    page(Lang::shortest_largest, board(5, &[NextStep; 2])),
    page(Lang::shortest_after, board(5, &[NextStep; 3])),
    page(Lang::shortest_result, board(5, &[Last])),
];

const LEGEND: &[Page] = &[
    page(Lang::legend_temple, moves(10, &[PlayPause])),
    page(Lang::legend_count, Exhibit::Legend),
    page(Lang::legend_dials, Exhibit::LegendDials),
];

const HOMEWORK: &[Page] = &[
    page(Lang::homework_write, Exhibit::Homework(Homework::Write)),
    page(Lang::homework_judge, Exhibit::Homework(Homework::Judge)),
    page(Lang::homework_grade, Exhibit::Homework(Homework::Grade)),
    page(Lang::homework_debug, Exhibit::Homework(Homework::Debug)),
    page(Lang::homework_farewell, moves(5, &[Last])),
];

const BREAK_IT: &[Page] = &[
    page(Lang::break_recall, code(&[])),
    page(Lang::break_no_base_asked, broken(Bug::NoBaseCase, &[])),
    named(
        Lang::break_no_base_watch,
        broken(Bug::NoBaseCase, &[PlayPause]),
    ),
    page(
        Lang::break_no_base_overflow,
        broken(Bug::NoBaseCase, &[Last]),
    ),
    page(Lang::break_unswapped_asked, broken(Bug::FirstCall, &[])),
    page(
        Lang::break_unswapped_watch,
        broken(Bug::FirstCall, &[PlayPause]),
    ),
    named(
        Lang::break_unswapped_why,
        broken(Bug::FirstCall, &[Diagnose, NextLine]),
    ),
    page(Lang::break_moral, code(&[])),
];

const fn proving(actions: &'static [Action]) -> Exhibit {
    beside(Panel::Code, 4, actions)
}

const INDUCTION: &[Page] = &[
    page(Lang::induction_asked, proving(&[])),
    named(Lang::induction_claim, proving(&[])),
    page(Lang::induction_base, beside(Panel::Code, 1, &[NextLine; 2])).or_at_zero(&page(
        Lang::induction_base_zero,
        beside(Panel::Code, 1, &[NextLine; 5]),
    )),
    named(Lang::induction_hypothesis, proving(&[NextLine; 2])),
    page(Lang::induction_first, proving(&[NextStep])),
    page(Lang::induction_second, proving(&[NextStep; 2])),
    page(Lang::induction_third, proving(&[NextStep; 3])),
    page(Lang::induction_result, proving(&[Last]))
        .or_at_zero(&page(Lang::induction_result_zero, proving(&[Last]))),
];

const WITHOUT_RECURSION: &[Page] = &[
    page(Lang::loop_asked, moves(4, &[PlayPause])),
    page(Lang::loop_round, moves(4, &[Seek(5)])),
    page(Lang::loop_other_asked, moves(4, &[Seek(5)])),
    page(Lang::loop_other, moves(4, &[Seek(5), Action::Forward])),
    page(
        Lang::loop_code,
        looped(LoopAlgorithm::Iterative, Panel::Code, &[PlayPause]),
    ),
    page(
        Lang::loop_counter,
        looped(LoopAlgorithm::Binary, Panel::Binary, &[PlayPause]),
    ),
    page(
        Lang::loop_binary,
        looped(
            LoopAlgorithm::Binary,
            Panel::Binary,
            &[Seek(7), Action::Forward],
        ),
    ),
    page(Lang::loop_farewell, moves(5, &[Last])),
];

pub const CHAPTERS: [Chapter; 11] = [
    Chapter {
        title: Lang::chapter_puzzle,
        pages: PUZZLE,
    },
    Chapter {
        title: Lang::chapter_small,
        pages: SMALL_TOWERS,
    },
    Chapter {
        title: Lang::chapter_idea,
        pages: IDEA,
    },
    Chapter {
        title: Lang::chapter_code,
        pages: CODE,
    },
    Chapter {
        title: Lang::chapter_counting,
        pages: COUNTING,
    },
    Chapter {
        title: Lang::chapter_proof,
        pages: PROOF,
    },
    Chapter {
        title: Lang::chapter_legend,
        pages: LEGEND,
    },
    Chapter {
        title: Lang::chapter_homework,
        pages: HOMEWORK,
    },
    Chapter {
        title: Lang::chapter_break,
        pages: BREAK_IT,
    },
    Chapter {
        title: Lang::chapter_induction,
        pages: INDUCTION,
    },
    Chapter {
        title: Lang::chapter_loops,
        pages: WITHOUT_RECURSION,
    },
];

/// Every page in order, with the index of its chapter.
pub fn pages() -> impl Iterator<Item = (usize, &'static Page)> {
    CHAPTERS
        .iter()
        .enumerate()
        .flat_map(|(index, chapter)| chapter.pages.iter().map(move |page| (index, page)))
}

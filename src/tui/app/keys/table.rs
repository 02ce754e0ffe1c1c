//! The key table. Dispatch, the footer, the help and `docs/keys.md` all come
//! from it.
//!
//! The footer shows the `main` rows, and then the others from the top for as
//! long as they fit.

use super::Binding;
use super::HintCondition::{self, *};
use super::Key::{self, *};
use super::KeyContext::{self, *};
use crate::i18n::{Lang as L, Sentence};
use crate::puzzle::Peg;
use crate::tui::app::Action as A;

const EVERYWHERE: &[KeyContext] = &[
    Watch,
    Replay,
    Debug,
    Trace,
    Predict,
    Practice,
    LessonPage,
    LessonRun,
    LessonHandsOn,
    LessonGuess,
    LessonLegend,
    Edit,
    GoTo,
    KeyContext::Help,
];
const MODES: &[KeyContext] = &[
    Watch,
    Replay,
    Debug,
    Trace,
    Predict,
    Practice,
    LessonPage,
    LessonRun,
    LessonHandsOn,
    LessonGuess,
    LessonLegend,
];
/// A recursion that is not the puzzle's has no modes to go to.
const OTHER_MODES: &[KeyContext] = &[
    Replay,
    Debug,
    Predict,
    Practice,
    LessonPage,
    LessonRun,
    LessonHandsOn,
    LessonGuess,
    LessonLegend,
];
const LESSON: &[KeyContext] = &[
    LessonPage,
    LessonRun,
    LessonHandsOn,
    LessonGuess,
    LessonLegend,
];
const NOT_LESSON: &[KeyContext] = &[Watch, Replay, Debug, Trace, Predict, Practice];
const BY_HAND: &[KeyContext] = &[Practice, LessonHandsOn];
const RUNNING_CODE: &[KeyContext] = &[Watch, Debug, LessonRun];
const WITH_PANELS: &[KeyContext] = &[Watch, Replay, Debug, Trace, Predict, Practice, LessonRun];

const fn row(
    contexts: &'static [KeyContext],
    keys: &'static [(&'static [Key], A)],
    meaning: Sentence,
    hints: &'static [(HintCondition, Sentence)],
) -> Binding {
    Binding {
        contexts,
        keys,
        meaning,
        is_main: false,
        hints,
    }
}

const fn main(
    contexts: &'static [KeyContext],
    keys: &'static [(&'static [Key], A)],
    meaning: Sentence,
    hints: &'static [(HintCondition, Sentence)],
) -> Binding {
    Binding {
        is_main: true,
        ..row(contexts, keys, meaning, hints)
    }
}

macro_rules! digits {
    ($action:path: $($digit:literal)+) => {
        &[$((&[Char((b'0' + $digit) as char)], $action($digit))),+]
    };
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    // Prompts
    main(&[GoTo, LessonGuess], digits!(A::Digit: 0 1 2 3 4 5 6 7 8 9), L::key_number, &[(Always, L::hint_type)]),
    main(&[GoTo, LessonGuess], &[(&[Enter], A::Confirm)], L::key_confirm, &[(Always, L::hint_confirm)]),
    row(&[GoTo, LessonGuess], &[(&[Backspace], A::Erase)], L::key_erase, &[]),
    main(&[GoTo, KeyContext::Help], &[(&[Esc], A::Cancel)], L::key_cancel, &[(Always, L::hint_close)]),
    main(&[KeyContext::Help], &[(&[Up], A::PreviousHelpPage), (&[Down], A::NextHelpPage)], L::key_help_page, &[(Always, L::hint_page)]),

    // Editing the procedure
    main(&[Edit], &[(&[Left], A::CursorLeft), (&[Right], A::CursorRight)], L::key_place, &[(Always, L::hint_place)]),
    main(&[Edit], &[(&[Up], A::ValueUp), (&[Down], A::ValueDown)], L::key_value, &[(Always, L::hint_value)]),
    main(&[Edit], &[(&[Tab], A::NextLine), (&[BackTab], A::PreviousLine)], L::key_edit_line, &[(Always, L::hint_edit_line)]),
    main(&[Edit], &[(&[Enter], A::Confirm)], L::key_run_edit, &[(Always, L::hint_run)]),
    main(&[Edit], &[(&[Esc], A::Cancel)], L::key_cancel, &[(Always, L::hint_cancel)]),

    // Turning the lesson's pages. Clickers send PageUp and PageDown, Left and Right, or Up and
    // Down.
    main(LESSON, &[(&[PageUp, Left, Up], A::PreviousPage), (&[PageDown, Right, Down], A::NextPage)], L::key_page, &[(Always, L::hint_page)]),
    row(&[LessonPage, LessonLegend], &[(&[Backspace], A::PreviousPage), (&[Enter, Char(' ')], A::NextPage)], L::key_page, &[]),
    row(&[LessonRun], &[(&[Backspace], A::PreviousPage), (&[Enter], A::NextPage)], L::key_page, &[]),
    row(&[LessonGuess], &[(&[Char(' ')], A::NextPage)], L::key_next_page, &[]),
    row(LESSON, &[(&[Home], A::FirstPage), (&[End], A::LastPage)], L::key_first_last_page, &[]),

    // Moving disks by hand
    main(BY_HAND, &[(&[Char('a'), Char('1')], A::Peg(Peg::A)), (&[Char('b'), Char('2')], A::Peg(Peg::B)), (&[Char('c'), Char('3')], A::Peg(Peg::C))], L::key_peg, &[(Unfinished, L::hint_peg)]),
    row(&[Practice], &[(&[Left], A::CursorLeft), (&[Right], A::CursorRight)], L::key_cursor, &[]),
    row(&[LessonHandsOn], &[(&[BackTab], A::CursorLeft), (&[Tab], A::CursorRight)], L::key_cursor, &[]),
    row(BY_HAND, &[(&[Char(' '), Enter], A::UseCursor)], L::key_use_cursor, &[]),
    main(&[Practice], &[(&[Char('u'), PageUp, Backspace], A::Back), (&[Char('y'), PageDown], A::Forward)], L::key_undo, &[(Always, L::hint_undo)]),
    main(&[LessonHandsOn], &[(&[Char('u'), Backspace], A::Back), (&[Char('y')], A::Forward)], L::key_undo, &[(Always, L::hint_undo)]),
    main(BY_HAND, &[(&[Char('h')], A::Hint)], L::key_hint, &[(Unfinished, L::hint_hint)]),
    main(BY_HAND, &[(&[Char('s')], A::Solve)], L::key_solve, &[(Paused, L::hint_solve), (Playing, L::hint_take_over)]),
    row(BY_HAND, &[(&[Char('x')], A::Scramble)], L::key_scramble, &[(Always, L::hint_scramble)]),

    // Answering
    main(&[Predict], &[(&[Char('a')], A::Peg(Peg::A)), (&[Char('b')], A::Peg(Peg::B)), (&[Char('c')], A::Peg(Peg::C))], L::key_answer_peg, &[(Unfinished, L::hint_answer_peg)]),
    main(&[Predict], digits!(A::Digit: 0 1 2 3 4 5 6 7 8 9), L::key_number, &[(Unfinished, L::hint_answer_number)]),
    main(&[Predict], &[(&[Enter, Right, PageDown, Char(' ')], A::Forward)], L::key_check, &[(Unfinished, L::hint_check)]),
    main(&[Predict], &[(&[Left, PageUp], A::Back)], L::key_previous_question, &[(Always, L::hint_back)]),
    row(&[Predict], &[(&[Backspace], A::Erase)], L::key_erase, &[]),

    // Playback
    main(&[Trace], &[(&[Left, PageUp, Backspace, Char(',')], A::Back), (&[Right, PageDown, Enter, Char('.')], A::Forward)], L::key_line, &[(Always, L::hint_line)]),
    main(&[Trace], &[(&[Char('n')], A::NextStep)], L::key_step_over, &[(Always, L::hint_step_over)]),
    main(&[Trace], &[(&[Char('o')], A::FinishCall)], L::key_finish_call, &[(Always, L::hint_finish_call)]),
    main(&[Watch, Replay, Debug, Trace, LessonRun], &[(&[Char(' ')], A::PlayPause)], L::key_play, &[(Paused, L::hint_play), (Playing, L::hint_pause), (Finished, L::hint_again)]),
    main(&[Watch, Replay, Debug], &[(&[Left, PageUp, Backspace], A::Back), (&[Right, PageDown, Enter], A::Forward)], L::key_move, &[(Always, L::hint_one_move)]),
    row(&[Debug], &[(&[Char(',')], A::PreviousLine), (&[Char('.')], A::NextLine)], L::key_line, &[(Always, L::hint_line)]),
    row(&[Debug, Trace], &[(&[Char('d')], A::Diagnose)], L::key_trouble, &[]),
    row(&[Debug, Trace], &[(&[Char('r')], A::Restart)], L::key_run_again, &[(Always, L::hint_run_again)]),
    row(&[Debug, LessonRun], &[(&[Char('n')], A::NextStep)], L::key_next_step, &[(Paused, L::hint_next_step)]),
    row(&[Debug, Trace], &[(&[Char('k')], A::SelectCaller), (&[Char('j')], A::SelectInner)], L::key_select_call, &[(Paused, L::hint_select_call)]),
    main(&[Watch, Replay, Debug], &[(&[Char('+'), Char('='), Up], A::Faster), (&[Char('-'), Down], A::Slower)], L::key_speed, &[(Always, L::hint_speed)]),
    row(&[Trace, Predict, Practice], &[(&[Char('+'), Char('='), Up], A::Faster), (&[Char('-'), Down], A::Slower)], L::key_speed, &[(Playing, L::hint_speed)]),
    row(&[LessonRun, LessonHandsOn], &[(&[Char('+'), Char('=')], A::Faster), (&[Char('-')], A::Slower)], L::key_speed, &[(Playing, L::hint_speed)]),
    main(&[Watch, Debug], digits!(A::Disks: 1 2 3 4 5 6 7 8 9 0), L::key_disks, &[(Always, L::hint_disks)]),
    main(&[Trace], digits!(A::Disks: 1 2 3 4 5 6 7 8 9 0), L::key_offered_number, &[(Always, L::hint_offered_number)]),
    main(&[Watch], &[(&[Char('n')], A::NextStep)], L::key_next_step, &[(Paused, L::hint_next_step)]),
    row(&[Watch, Debug], &[(&[Char('[')], A::FewerDisks), (&[Char(']')], A::MoreDisks)], L::key_fewer_more, &[]),
    main(&[Predict, Practice, LessonLegend], &[(&[Char('[')], A::FewerDisks), (&[Char(']')], A::MoreDisks)], L::key_fewer_more, &[(Always, L::hint_disks)]),
    main(&[LessonLegend], &[(&[Char('+'), Char('=')], A::Faster), (&[Char('-')], A::Slower)], L::key_speed, &[(Always, L::hint_speed)]),
    row(NOT_LESSON, &[(&[Home], A::First), (&[End], A::Last)], L::key_first_last, &[]),
    row(&[Watch, Replay, Debug, Predict, Practice], &[(&[Char('g')], A::AskForMove)], L::key_go_to, &[]),
    row(&[Watch, Replay, Predict, Practice, LessonPage, LessonRun, LessonHandsOn, LessonGuess, LessonLegend], &[(&[Char('r')], A::Restart)], L::key_restart, &[(Finished, L::hint_restart)]),

    // The screen
    main(&[Watch], &[(&[Tab], A::NextPanel), (&[BackTab], A::PreviousPanel)], L::key_watch_panel, &[(Always, L::hint_panel)]),
    main(&[Watch], &[(&[Char('m')], A::NextMode)], L::key_mode, &[(Always, L::hint_mode)]),
    row(&[Replay, Debug, Trace, Predict, Practice, LessonRun], &[(&[Tab], A::NextPanel), (&[BackTab], A::PreviousPanel)], L::key_panel, &[(Always, L::hint_panel)]),
    row(&[Watch, LessonRun], &[(&[Char(',')], A::PreviousLine), (&[Char('.')], A::NextLine)], L::key_line, &[(Paused, L::hint_line)]),
    row(RUNNING_CODE, &[(&[Char('o')], A::FinishCall)], L::key_finish_call, &[]),
    row(&[Watch], &[(&[Char('w')], A::NextBug)], L::key_next_bug, &[]),
    row(&[Watch], &[(&[Char('x')], A::HideBug)], L::key_hide_bug, &[]),
    row(&[Watch], &[(&[Char('d')], A::Diagnose)], L::key_trouble, &[]),
    row(&[Watch], &[(&[Char('e')], A::Edit)], L::key_edit, &[]),
    row(&[Watch], &[(&[Char('c')], A::Correct)], L::key_correct, &[]),
    row(&[Watch], &[(&[Char('u')], A::EarlierProgram)], L::key_earlier_program, &[]),
    row(&[Watch], &[(&[Char('i')], A::NextAlgorithm)], L::key_algorithm, &[]),
    row(&[Watch, Predict, LessonRun, Edit], &[(&[Char('v')], A::NextSyntax)], L::key_syntax, &[]),
    row(WITH_PANELS, &[(&[Char('z')], A::Zoom)], L::key_zoom, &[]),
    row(OTHER_MODES, &[(&[Char('m')], A::NextMode)], L::key_mode, &[(Always, L::hint_mode)]),
    row(EVERYWHERE, &[(&[Char('l')], A::NextLanguage)], L::key_language, &[]),
    row(EVERYWHERE, &[(&[Char('t')], A::NextTheme)], L::key_theme, &[]),
    row(MODES, &[(&[Esc], A::Cancel)], L::key_cancel, &[]),
    main(EVERYWHERE, &[(&[Char('q'), Ctrl('c')], A::Quit)], L::key_quit, &[(Always, L::hint_quit)]),
    main(EVERYWHERE, &[(&[Char('?'), F1], A::Help)], L::key_help, &[(Always, L::hint_help)]),
    row(EVERYWHERE, &[(&[Ctrl('z')], A::Suspend)], L::key_suspend, &[]),
    row(EVERYWHERE, &[(&[Ctrl('l')], A::Repaint)], L::key_repaint, &[]),
];

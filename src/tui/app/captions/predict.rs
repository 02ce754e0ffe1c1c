//! The question, then its answer with the reason, and at the end the score.

use super::{CaptionContext, Paragraph, Tone, narration};
use crate::i18n::cells;
use crate::i18n::{Lang, Sentence};
use crate::puzzle::Peg;
use crate::solver::{Role, Signature, Step};
use crate::tui::app::modes::predict::{
    AfterReturn, Answer, Outcome, Phase, Question, QuestionKind, Quiz,
};

pub fn paragraphs(context: CaptionContext<'_>, quiz: &Quiz) -> Vec<Paragraph> {
    match quiz.phase() {
        Phase::Asking { question, nudged } => asking(context, question, quiz, nudged),
        Phase::Answered { question, outcome } => answered(context, question, quiz, outcome),
        Phase::Summary => summary(context, quiz),
    }
}

fn asking(
    CaptionContext { lang, listing, .. }: CaptionContext<'_>,
    question: Question,
    quiz: &Quiz,
    nudged: bool,
) -> Vec<Paragraph> {
    let names = listing.names();
    let asked = match question {
        Question::NextMove { call, .. } => lang.ask_move(&names.call_for(call)),
        Question::NextCall { step, caller, .. } => {
            lang.ask_call(step as u8, &names.call_for(caller))
        }
        Question::Return { from, .. } => lang.ask_return(&names.call_for(from)),
        Question::Count { call } => lang.ask_count(&names.call_for(call)),
    };
    let mut paragraphs = vec![Paragraph::new(asked, Tone::Strong)];
    if let Question::Return { caller, .. } = question {
        let choices = AfterReturn::ALL.map(|choice| sequel(lang, choice, &names.call_for(caller)));
        let widest = choices
            .iter()
            .map(|choice| cells::width(choice))
            .max()
            .unwrap_or(0);
        for (number, choice) in (1..).zip(choices) {
            // Padded to one width, so that the centred choices line up.
            let choice = cells::filled_to(&choice, widest);
            let style = if quiz.typed().number == Some(number) {
                Tone::Selected
            } else {
                Tone::Accent
            };
            paragraphs.push(Paragraph::new(format!(" {number}  {choice} "), style));
        }
    } else {
        let advice = if nudged {
            Paragraph::new(lang.fill_every_blank(), Tone::Bad)
        } else {
            Paragraph::new(lang.how_to_answer(), Tone::Quiet)
        };
        paragraphs.extend([
            Paragraph::new(
                format!("  {}  ", filled_in(lang, names, question, quiz.typed())),
                Tone::Selected,
            ),
            advice,
        ]);
    }
    paragraphs
}

fn answered(
    context: CaptionContext<'_>,
    question: Question,
    quiz: &Quiz,
    outcome: Outcome,
) -> Vec<Paragraph> {
    let lang = context.lang;
    let names = context.listing.names();
    let answer = filled_in(lang, names, question, &question.answer(names));
    let verdict = match (outcome, question.kind()) {
        (Outcome::Right, _) => Paragraph::new(lang.answer_right(&answer), Tone::Good),
        (Outcome::Revealed, _) => Paragraph::new(lang.answer_revealed(&answer), Tone::Accent),
        (Outcome::Wrong, QuestionKind::Return) => {
            Paragraph::new(lang.answer_wrong_choice(&answer), Tone::Bad)
        }
        (Outcome::Wrong, _) => Paragraph::new(
            lang.answer_wrong(&filled_in(lang, names, question, quiz.typed()), &answer),
            Tone::Bad,
        ),
    };
    let (reason, sequel) = match question {
        Question::NextMove { .. } => narration::narrate(context, quiz.timeline()),
        Question::NextCall {
            step: Step::First,
            answer,
            ..
        } => (lang.because_first_call(answer, names), None),
        Question::NextCall { answer, .. } => (lang.because_third_call(answer, names), None),
        Question::Return {
            answer: AfterReturn::Returns,
            ..
        } => (lang.because_last_line(), None),
        Question::Return { caller, .. } => (lang.because_step_two(caller.own_move()), None),
        Question::Count { call } => (
            lang.because_count(call.disks().fewest_moves() / 2, call.disks().fewest_moves()),
            None,
        ),
    };
    [verdict, Paragraph::new(reason, Tone::Strong)]
        .into_iter()
        .chain(sequel.map(|sequel| Paragraph::new(sequel, Tone::Quiet)))
        .collect()
}

fn sequel(lang: Lang, choice: AfterReturn, caller: &str) -> String {
    match choice {
        AfterReturn::StartsOver => lang.sequel_starts_over(caller),
        AfterReturn::MovesItsDisk => lang.sequel_moves(caller),
        AfterReturn::Returns => lang.sequel_returns(caller),
    }
}

/// The form of the answer, with blanks for what has not been typed.
fn filled_in(lang: Lang, names: &Signature, question: Question, typed: &Answer) -> String {
    let number = typed
        .number
        .map_or_else(|| "_".to_owned(), |number| number.to_string());
    let peg = |index: usize| {
        typed
            .pegs
            .get(index)
            .map_or_else(|| "_".to_owned(), Peg::to_string)
    };
    match question {
        Question::NextMove { .. } => lang.blank_move(&peg(0), &peg(1)),
        Question::NextCall { .. } => {
            let mut pegs = (0..).map(peg);
            names.call(|role| {
                if role == Role::Count {
                    number.clone()
                } else {
                    pegs.next().unwrap_or_default()
                }
            })
        }
        Question::Return { caller, answer, .. } => sequel(lang, answer, &names.call_for(caller)),
        Question::Count { .. } => lang.blank_count(&number),
    }
}

fn summary(CaptionContext { lang, .. }: CaptionContext<'_>, quiz: &Quiz) -> Vec<Paragraph> {
    let by_kind = |kind: &QuestionKind| {
        let name: Sentence = match kind {
            QuestionKind::NextMove => Lang::kind_move,
            QuestionKind::NextCall => Lang::kind_call,
            QuestionKind::Return => Lang::kind_return,
            QuestionKind::Count => Lang::kind_count,
        };
        let score = quiz.score(Some(*kind));
        format!("{} {}/{}", name(lang), score.right, score.answered)
    };
    let total = quiz.score(None);
    let disks = quiz.timeline().tower().disks();
    vec![
        Paragraph::new(lang.solved(disks, disks.fewest_moves()), Tone::Good),
        Paragraph::new(
            lang.summary(total.right, total.answered, total.revealed),
            Tone::Strong,
        ),
        Paragraph::new(
            QuestionKind::ALL
                .iter()
                .map(by_kind)
                .collect::<Vec<String>>()
                .join("    "),
            Tone::Accent,
        ),
    ]
}

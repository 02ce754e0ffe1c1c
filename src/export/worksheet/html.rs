//! The sheet as one HTML file: two pages of questions, and the key on a third
//! if it is wanted.

use std::ops::Range;

use html_escape::encode_text;

use super::Worksheet;
use crate::export::board::{BoardLayout, description};
use crate::export::{Figure, tree};
use crate::i18n::Lang;
use crate::listing::Listing;
use crate::recording::{CallId, Recording};

const STYLE: &str = include_str!("../../../assets/worksheet.css");

struct Question {
    asked: String,
    /// The space for the student's answer, as HTML. `answer` is HTML too.
    room: String,
    answer: String,
}

impl Worksheet {
    pub fn html(&self) -> String {
        self.document(self.question_pages() + &self.key_page())
    }

    pub fn html_without_key(&self) -> String {
        self.document(self.question_pages())
    }

    fn document(&self, pages: String) -> String {
        let code = if self.lang == Lang::Ko { "ko" } else { "en" };
        let title = self.lang.sheet_title();
        format!(
            "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\"/>\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{pages}</body>\n</html>\n"
        )
    }

    fn question_pages(&self) -> String {
        let lang = self.lang;
        let questions = self.questions();
        let mut introduction = lang.sheet_introduction();
        if let Some(name) = &self.listing.move_printer {
            introduction = format!("{introduction} {}", lang.sheet_move_printer(name));
        }
        let mut first = self.heading(lang.sheet_title());
        first += &format!(
            "<p class=\"fields\"><span>{}</span><span>{}</span></p>\n",
            lang.sheet_name(),
            lang.sheet_date()
        );
        first += &format!("<p>{}</p>\n", encode_text(&introduction));
        first += &code(&self.listing);
        first += &sections(&questions, 0..2, |question| &question.room);
        let second = sections(&questions, 2..6, |question| &question.room);
        page("questions", &first) + &page("questions", &second)
    }

    fn key_page(&self) -> String {
        let answers = sections(&self.questions(), 0..6, |question| &question.answer);
        page("key", &(self.heading(self.lang.sheet_key()) + &answers))
    }

    fn heading(&self, title: String) -> String {
        format!(
            "<header><h1>{title}</h1><span>{}</span></header>\n",
            self.lang.sheet_number(self.seed)
        )
    }

    fn questions(&self) -> [Question; 6] {
        let lang = self.lang;
        let listing = &self.listing;
        let first = |recording: &Recording| listing.call(recording.call(CallId(0)));
        let (board, made) = &self.board;
        let (stack, moving) = &self.stack;
        let (counted, disk) = &self.counted;
        let position = board.history.board(*made);
        let (all, own) = self.counts();
        let stand = BoardLayout::new((0.0, 0.0), BoardLayout::WIDTH, position.disks(), 0.5);
        let mut pegs = Figure::new((BoardLayout::WIDTH, stand.height()), lang.sheet_pegs());
        stand.draw_pegs(&mut pegs);
        let blanks = |count: usize| list(&vec![String::new(); count]);
        let paragraph = |text: String| format!("<p>{}</p>\n", encode_text(&text));
        [
            Question {
                asked: lang.sheet_trace(&first(&self.traced)),
                room: blanks(self.traced.calls.len() + 1),
                answer: list(&self.calls()),
            },
            Question {
                asked: lang.sheet_tree(&first(&self.tree)),
                room: tree::with_blanks(&self.tree, listing, None, |call| !self.given[call.0])
                    .svg(),
                answer: tree(&self.tree, listing, None).svg(),
            },
            Question {
                asked: lang.sheet_board(&first(board), *made),
                room: pegs.svg(),
                answer: crate::export::board(&position).svg() + &paragraph(description(&position)),
            },
            Question {
                asked: lang.sheet_stack(&first(stack), *moving),
                room: blanks(stack.call(CallId(0)).height),
                answer: list(&self.open_calls()),
            },
            Question {
                asked: lang.sheet_count(&first(counted), *disk),
                room: "<div class=\"lines\"></div>\n".to_owned(),
                answer: paragraph(lang.sheet_counts(all, *disk, own)),
            },
            Question {
                asked: lang.sheet_bug(self.bug.0.names()),
                room: code(&self.bug.0) + &"<div class=\"lines\"></div>\n".repeat(2),
                answer: paragraph(
                    self.bug
                        .1
                        .as_ref()
                        .map(|blame| blame.sentence(lang))
                        .unwrap_or_default(),
                ),
            },
        ]
    }
}

fn page(class: &str, content: &str) -> String {
    format!("<div class=\"page {class}\">\n{content}</div>\n")
}

/// Some of the questions, each followed by the `part` that is its room or its
/// answer.
fn sections(questions: &[Question], indices: Range<usize>, part: fn(&Question) -> &str) -> String {
    let section = |index: usize| {
        let question = &questions[index];
        format!(
            "<section class=\"q{0}\">\n<h2><b>{0}.</b> {1}</h2>\n{2}</section>\n",
            index + 1,
            encode_text(&question.asked),
            part(question)
        )
    };
    indices.map(section).collect()
}

fn list(items: &[String]) -> String {
    format!(
        "<ol>\n{}</ol>\n",
        items
            .iter()
            .map(|item| format!("<li>{}</li>\n", encode_text(item)))
            .collect::<String>()
    )
}

/// The recursive function alone, with its closing braces and line numbers.
fn code(listing: &Listing) -> String {
    let indent = |text: &str| text.len() - text.trim_start().len();
    let margin = indent(&listing.lines[listing.focus.start].text);
    let closing = listing.lines[listing.focus.end..]
        .iter()
        .take_while(|line| line.text.trim() == "}" && indent(&line.text) >= margin);
    let lines = (1..).zip(listing.lines[listing.focus.clone()].iter().chain(closing));
    let lines = lines.map(|(number, line)| {
        format!(
            "<i>{number:>2}</i>  {}\n",
            encode_text(line.text.get(margin..).unwrap_or_default())
        )
    });
    format!("<pre>{}</pre>\n", lines.collect::<String>())
}

//! `hanoi-tui code`, `hanoi-tui completions` and `hanoi-tui man`

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::{Cli, CodeArgs, DestinationArgs};
use super::output::{Output, print};
use super::{Failure, keeping};
use crate::i18n::Lang;
use crate::listing::{Listing, MissingLines, Syntax};
use crate::puzzle::DiskCount;

pub fn code(arguments: &CodeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let program = arguments
        .variant
        .choice(&arguments.book.procedure(), lang)?
        .program;
    let tower = arguments.route.tower(DiskCount::ONE, lang)?;
    let syntax = arguments.book.code.unwrap_or(Syntax::Python);
    // Real code gets English comments, since not every compiler accepts Korean.
    let wording = if syntax == Syntax::Pseudocode {
        lang
    } else {
        Lang::En
    };
    let text = Listing::new(&program, tower, syntax, wording, MissingLines::Noted).text();
    let mut out = Output::open(&arguments.destination, &[], lang)?;
    if let (Output::File(_), Some(path)) = (&out, &arguments.destination.output) {
        keeping::keep_file(path, text.as_bytes(), None, lang)?;
    }
    let written = out.write_all(text.as_bytes());
    out.finish_with(written, 0)
}

pub fn completions(
    shell: Shell,
    destination: &DestinationArgs,
    lang: Lang,
) -> Result<ExitCode, Failure> {
    // The script is made in memory first, because the generator panics if a write
    // fails.
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(
        shell,
        &mut Cli::command(),
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    print(&script, destination, lang)
}

/// One page, with a section for each command, so that there is one file to
/// install.
pub fn man(destination: &DestinationArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut page: Vec<u8> = Vec::new();
    let top = Man::new(program.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_description_section(&mut page)?;
    top.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let man = Man::new(command.clone());
        let mut section = Vec::new();
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        let heading = format!(".SH \"COMMAND: {}\"", command.get_name());
        write!(
            page,
            "{}",
            String::from_utf8_lossy(&section)
                .replace(".SH DESCRIPTION", &heading)
                .replace(".SH OPTIONS\n", "")
        )?;
    }
    let examples = program
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    write!(
        page,
        ".SH EXAMPLES\n.nf\n{}\n.fi\n",
        examples
            .trim_start_matches("Examples:\n")
            .replace('-', r"\-")
    )?;
    print(&page, destination, lang)
}

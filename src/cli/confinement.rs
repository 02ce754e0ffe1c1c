//! Decides whether students' programs run confined, unconfined, or not at all.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::i18n::Lang;
use crate::student::runner::confinement::{self, Confinement, Unavailable};

/// What the user's options say of confinement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Where there is none, the user must agree to go without.
    Required,
    /// Everything runs inside a container already, as on Gradescope.
    IfAvailable,
    None,
}

impl Need {
    pub fn unless(is_unconfined: bool) -> Need {
        if is_unconfined {
            Need::None
        } else {
            Need::Required
        }
    }
}

/// Whether a `--run` command starts a container. Its client could not reach the
/// engine from inside our confinement.
pub fn starts_container(command: &[String]) -> bool {
    let mut programs = command.iter().map(|word| Path::new(word).file_stem());
    let program = programs.find(|name| name.is_none_or(|name| name != "sudo"));
    program
        .flatten()
        .is_some_and(|name| name == "docker" || name == "podman")
}

/// `own_files` is every path that the user named. No program may read those,
/// nor what is beside a file among them.
pub fn choose(need: Need, own_files: &[PathBuf], lang: Lang) -> Result<(), Failure> {
    if need == Need::None {
        confinement::choose(None);
        return Ok(());
    }
    let mut private: Vec<PathBuf> = own_files.to_vec();
    let files = own_files.iter().filter(|path| !path.is_dir());
    private.extend(files.filter_map(|file| Some(Path::new(".").join(file.parent()?))));
    match Confinement::prove(&private) {
        Ok(proven) => confinement::choose(Some(proven)),
        Err(_) if need == Need::IfAvailable => confinement::choose(None),
        Err(reason @ Unavailable::NoScratchFolder(_)) => {
            return Err(Failure::Usage(reason.sentence(lang)));
        }
        Err(reason) => {
            ask_to_go_without(&reason, lang)?;
            confinement::choose(None);
        }
    }
    Ok(())
}

/// Fails unless somebody at a terminal says yes.
fn ask_to_go_without(reason: &Unavailable, lang: Lang) -> Result<(), Failure> {
    // `ㅛ` is the Y key while Korean input is on.
    const YES: [&str; 5] = ["y", "yes", "ㅛ", "예", "네"];
    let warning = format!("{} {}", reason.sentence(lang), lang.unconfined_risk());
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Err(Failure::Usage(format!(
            "{warning} {}",
            lang.unconfined_flag()
        )));
    }
    write!(io::stderr(), "{warning}\n{}", lang.unconfined_question())?;
    let mut answer = String::new();
    _ = io::stdin().read_line(&mut answer);
    if YES.contains(&answer.trim().to_lowercase().as_str()) {
        Ok(())
    } else {
        Err(Failure::Usage(lang.unconfined_flag()))
    }
}

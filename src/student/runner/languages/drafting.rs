//! How each language builds its drafts. `runner/drafts.rs` says what they are.

use std::path::PathBuf;

use itertools::Itertools;

use super::c_drafts::DraftText;
use super::{BuildPlan, Language, c, install, java_tools, python, words};
use crate::student::runner::{BuiltProgram, Drafted, RunFailure};
use crate::student::syntax::Edit;

const JAVASCRIPT_DRIVER: &str = include_str!("../../../../assets/drivers/drafts.cjs");
/// One error may hide another, and the linker speaks only when the compiler is content.
const MAX_COMPILATIONS: u32 = 6;

pub struct DraftPlan {
    pub build: BuildPlan,
    pub file: PathBuf,
    pub states: Vec<Drafted>,
    pub compilations: u32,
}

type Built<'a> = Result<Option<(BuiltProgram<'a>, DraftPlan)>, RunFailure>;

impl Language {
    /// The first set has the edits that all the others have too.
    pub(in crate::student::runner) fn build_drafts<'a>(
        self,
        program: &BuiltProgram<'a>,
        edit_sets: &[Vec<Edit>],
    ) -> Built<'a> {
        match self {
            // Windows cannot fork.
            Language::Python | Language::C | Language::Cpp if !cfg!(unix) => Ok(None),
            Language::Python | Language::JavaScript => of_script(self, program, edit_sets),
            Language::Java => of_java(program, edit_sets),
            Language::C | Language::Cpp => of_c(self, program, edit_sets),
        }
    }
}

fn of_script<'a>(
    language: Language,
    program: &BuiltProgram<'a>,
    edit_sets: &[Vec<Edit>],
) -> Built<'a> {
    let base = program.edited(&edit_sets[0])?;
    let workspace = &base.workspace;
    let fits = |edits: &Vec<Edit>| {
        edits
            .iter()
            .all(|edit| edit.file == 0 || edit_sets[0].contains(edit))
    };
    let text = |edits: &Vec<Edit>| match language {
        Language::JavaScript if program.options.has_call() => {
            let sources = program.sources.edited(edits);
            language.entry_with_calls(&sources, &[]).unwrap_or_default()
        }
        _ => program.sources.files[0].edited(edits.iter().filter(|edit| edit.file == 0)),
    };
    let file = workspace.product_path("drafts");
    std::fs::write(&file, edit_sets.iter().map(text).join("\0"))?;
    let mut run = base.plan().run.clone();
    if language == Language::Python {
        install(workspace, &python::HELPERS)?;
        run = base.plan().record.clone().unwrap_or(run);
    } else {
        run.insert(
            1,
            workspace
                .write_own("hanoi_tui_drafts.cjs", JAVASCRIPT_DRIVER)?
                .into(),
        );
    }
    let states = edit_sets.iter().map(|edits| {
        if fits(edits) {
            Drafted::Built
        } else {
            Drafted::Unfit
        }
    });
    let plan = DraftPlan {
        build: BuildPlan::new(run, None),
        file,
        states: states.collect(),
        compilations: 0,
    };
    Ok(Some((base, plan)))
}

fn of_java<'a>(program: &BuiltProgram<'a>, edit_sets: &[Vec<Edit>]) -> Built<'a> {
    let mut copies = program.edited_in_each_way(edit_sets)?;
    let folder = |copy: &Option<BuiltProgram<'_>>| {
        let classes = copy
            .as_ref()
            .map(|copy| copy.workspace.product_path("classes"));
        classes.unwrap_or_default().to_string_lossy().into_owned()
    };
    let folders = copies.iter().map(folder).join("\0");
    let states = copies
        .iter()
        .map(|copy| {
            if copy.is_some() {
                Drafted::Built
            } else {
                Drafted::DoesNotCompile
            }
        })
        .collect();
    let Some(base) = copies.swap_remove(0) else {
        return Ok(None);
    };
    let workspace = &base.workspace;
    let file = workspace.product_path("drafts");
    std::fs::write(&file, folders)?;
    let mut run = java_tools::command(workspace, "Drafts")?;
    run.extend(base.plan().run.last().cloned());
    let plan = DraftPlan {
        build: BuildPlan::new(run, None),
        file,
        states,
        compilations: 1,
    };
    Ok(Some((base, plan)))
}

fn of_c<'a>(language: Language, program: &BuiltProgram<'a>, edit_sets: &[Vec<Edit>]) -> Built<'a> {
    let mut text = DraftText::new(&program.sources.files[0], edit_sets);
    let state = |draft: usize| {
        if text.can_hold(draft) {
            Drafted::Built
        } else {
            Drafted::Unfit
        }
    };
    let mut states: Vec<Drafted> = (0..edit_sets.len()).map(state).collect();
    for compilations in 1..=MAX_COMPILATIONS {
        let drafts = states
            .iter()
            .positions(|&state| state == Drafted::Built)
            .collect_vec();
        let mut copy = program.unbuilt_copy(&text.edits(&drafts));
        copy.add_call();
        let compilation = c::compile_drafts(&mut copy.workspace, language)?;
        if compilation.succeeded {
            let run = words![c::binary(&copy.workspace)];
            let build = BuildPlan {
                run,
                ..program.plan().clone()
            };
            copy.plans = vec![build.clone()];
            return Ok(Some((
                copy,
                DraftPlan {
                    build,
                    file: PathBuf::new(),
                    states,
                    compilations,
                },
            )));
        }
        let failed = text.take_errors(&compilation.messages);
        if failed.is_empty() {
            break;
        }
        for (draft, state) in states.iter_mut().enumerate() {
            if failed.contains(&draft) {
                *state = Drafted::DoesNotCompile;
            }
        }
    }
    Ok(None)
}

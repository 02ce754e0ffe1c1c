//! A program's own source files, and edited copies of it.

use std::path::Path;
use std::sync::Arc;

use super::folder::FileRole;
use super::workspace::Workspace;
use super::{BuiltProgram, ErrorMessage, Language, RunFailure, Submission};
use crate::student::syntax::{Edit, Sources};

/// No more of a folder's files than this are followed by a recorder, or
/// searched for a bug.
const MAX_SOURCES: usize = 40;

impl Sources {
    /// Only the file that a program starts in. This needs no build.
    pub fn of_entry(submission: &Submission) -> Sources {
        let mut sources = Sources::default();
        if let Some(language) = submission.language {
            sources.add(
                submission.relative_path().to_owned(),
                language,
                submission.text.clone(),
            );
        }
        sources
    }

    /// Adds the student's other files that the program may use.
    pub(super) fn with_others(mut self, workspace: &Workspace<'_>) -> Sources {
        let Some(language) = self.files.first().map(|entry| entry.language) else {
            return self;
        };
        let files = &workspace.files;
        let is_used = |path: &Path| {
            *path != files.entry
                && FileRole::of(path) != FileRole::Product
                && language.may_use(path, &workspace.needs)
        };
        for path in files
            .paths()
            .iter()
            .filter(|path| is_used(path))
            .take(MAX_SOURCES - 1)
        {
            self.add(files.own_path(path), language, files.text(path));
        }
        self
    }

    pub fn edited(&self, edits: &[Edit]) -> Sources {
        let mut edited = Sources::default();
        for (index, file) in self.files.iter().enumerate() {
            let text = file.edited(edits.iter().filter(|edit| edit.file == index));
            edited.add(file.name.clone(), file.language, text);
        }
        edited
    }
}

impl<'a> BuiltProgram<'a> {
    /// Builds a copy with some edits made. It is run in the same way as this
    /// program.
    pub fn edited(&self, edits: &[Edit]) -> Result<BuiltProgram<'a>, RunFailure> {
        let mut copy = self.unbuilt_copy(edits);
        copy.build()?;
        Ok(copy)
    }

    /// Builds a copy for each set of edits. Those that do not compile are
    /// `None`.
    pub fn edited_in_each_way(
        &self,
        edit_sets: &[Vec<Edit>],
    ) -> Result<Vec<Option<BuiltProgram<'a>>>, RunFailure> {
        let mut copies: Vec<BuiltProgram<'a>> = edit_sets
            .iter()
            .map(|edits| self.unbuilt_copy(edits))
            .collect();
        let built = Language::build_many(&mut copies)?;
        Ok(copies
            .into_iter()
            .zip(built)
            .map(|(copy, is_built)| is_built.then_some(copy))
            .collect())
    }

    pub(super) fn unbuilt_copy(&self, edits: &[Edit]) -> BuiltProgram<'a> {
        let sources = self.sources.edited(edits);
        let mut workspace = self.workspace.copied();
        for edit in edits {
            let file = &sources.files[edit.file];
            let path = workspace.files.path_in_copy(&file.name);
            workspace.files.set(&path, file.text.clone());
        }
        self.with_workspace(workspace, Arc::new(sources))
    }

    /// What the compiler warns of in the first file, when it is asked to.
    pub fn warnings(&self) -> Result<Vec<ErrorMessage>, RunFailure> {
        let Some(language) = self.language else {
            return Ok(Vec::new());
        };
        let messages = language.warnings(&self.workspace)?;
        Ok(ErrorMessage::warnings(
            &messages,
            &self.workspace.files.entry_name(),
        ))
    }
}

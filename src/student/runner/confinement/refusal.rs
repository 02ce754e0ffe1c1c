//! Recognises, in what a program said as it failed, that it was refused something.

use crate::student::runner::{ErrorMessage, RunFailure};

/// How the languages report a refusal. Looking up a host's name fails in other
/// words, before any connection is tried.
const CUES: [&str; 10] = [
    "Permission denied",
    "Operation not permitted",
    "EACCES",
    "EPERM",
    "AccessDeniedException",
    "Temporary failure in name resolution",
    "Name or service not known",
    "nodename nor servname",
    "getaddrinfo E",
    "UnknownHostException",
];

/// Tells a failure that came of a refusal from one that is the program's own.
/// Only the error that ended the program counts, with its causes. One that it
/// got over earlier is not why it failed.
pub fn explain(failure: RunFailure, errors: &str) -> RunFailure {
    if super::chosen().is_none() {
        return failure;
    }
    let (RunFailure::Crash(error) | RunFailure::NoBuild(error)) = &failure else {
        return failure;
    };
    let mut last_words: Vec<&str> = vec![&error.message];
    if matches!(failure, RunFailure::Crash(_)) {
        let is_cause = |line: &&str| line.starts_with("Caused by:") || line.contains("[cause]:");
        last_words.extend(errors.lines().filter(is_cause));
        last_words.extend(errors.trim_end().lines().next_back());
    }
    let is_refusal = |line: &&str| CUES.iter().any(|cue| line.contains(cue));
    match last_words.into_iter().find(is_refusal) {
        Some(said) => RunFailure::Refused(ErrorMessage::new(error.line, said)),
        None => failure,
    }
}

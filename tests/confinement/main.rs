//! What a student's program can and cannot reach, seen from outside it.

#![cfg(target_os = "linux")]

mod consent;
mod decoys;
mod desk;
mod own_files;
mod toolchains;
#[path = "../support/tools.rs"]
mod tools;

//! The offline judge's own suite, which waits on other languages' compilers and on time
//! limits. It runs only when asked for: `cargo test --test long`.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod source;
mod toy;

mod builds;
mod c_functions;
mod commands;
mod dialect;
mod failures;
mod junk;
mod later_builds;
mod limits;
mod line_ends;
mod memory;
mod notes;
mod outside_table;
mod pastes;
mod python2;
mod python_advice;
mod python_marks;
mod site_limits;
mod solutions;
mod spaces;
mod strictness;
mod toolchains;
mod zeros;

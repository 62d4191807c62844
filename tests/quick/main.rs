//! Every check of the three binaries, and the quick checks of the offline judge. They
//! are one crate, so that they are compiled and linked once.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/cubic.rs"]
mod cubic;

mod bundle;
mod cases;
mod cli;
mod explain;
mod faults;
mod layers;
mod lessons;
mod methods;
mod reader;
mod smoke;
mod stages;
mod submit;
mod trace;

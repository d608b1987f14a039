//! Holds the source code to the design: imports point one way (`programs -> ui -> pc <- host`),
//! only `host` knows the operating system, and no files import one another in a circle.
//!
//! `reader` parses the code, `names` works out what each path in it means, `rules` and `circles`
//! judge the result, and `tricks` tests the check itself.

mod circles;
mod names;
mod reader;
mod rules;
mod tokens;
mod tricks;

use std::fs;

use crate::support::project_file;
use names::Crate;

#[track_caller]
fn assert_obeyed(rule: fn(&Crate) -> Vec<String>) {
    let source = reader::read(&|file| fs::read_to_string(project_file("src").join(file)).ok());
    let offences = rule(&source);
    assert!(offences.is_empty(), "in src/:\n\n{}\n", offences.join("\n"));
}

#[test]
fn imports_point_one_way() {
    assert_obeyed(rules::wrong_way_imports);
}

#[test]
fn no_program_imports_another() {
    assert_obeyed(rules::imports_between_programs);
}

#[test]
fn shared_bowling_code_imports_neither_program() {
    assert_obeyed(rules::imports_from_shared_code);
}

#[test]
fn only_the_host_knows_the_operating_system() {
    assert_obeyed(rules::uses_of_the_system);
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    assert_obeyed(circles::circles);
}

//! Comparisons with llvm-mc-22. These tests fail if it is not installed, so they are `#[ignore]`d.

use std::collections::BTreeMap;
use std::process::Command;

use fastrand::Rng;
use mcexpr::asm::{self, Options, Source};
use mcexpr::target::TargetSpec;

use crate::generate::{ExpressionGenerator, generate_macro_program};
use crate::reader::PROGRAMS;
use crate::support::TestDirectory;

type Symbols = BTreeMap<String, i64>;

pub fn capture_output(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Assembles `program` to `out.o` in a new temporary directory.
pub fn assemble_with_llvm(program: &str, gpu: &str) -> Result<TestDirectory, String> {
    let directory = TestDirectory::with_files(&[("in.s", program)]);
    let target = ["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={gpu}")];
    capture_output(
        Command::new("llvm-mc-22")
            .args(target)
            .args(["-filetype=obj", "in.s", "-o", "out.o"])
            .current_dir(directory.path("")),
    )?;
    Ok(directory)
}

/// Returns the absolute symbols that llvm-mc defines for `program`, excluding predefined ones.
pub fn evaluate_with_llvm(program: &str, gpu: &str) -> Result<Symbols, String> {
    let directory = assemble_with_llvm(program, gpu)?;
    let listing = capture_output(Command::new("llvm-nm-22").arg(directory.path("out.o")))?;
    let absolute = listing
        .lines()
        .filter_map(|line| line.split_once(" a "))
        .filter(|(_, name)| !name.starts_with(".amdgcn.") && !name.starts_with("UC_"));
    Ok(absolute.map(|(value, name)| (name.to_owned(), u64::from_str_radix(value, 16).unwrap() as i64)).collect())
}

pub fn evaluate_with_mcexpr(program: &str, gpu: &str) -> Result<Symbols, String> {
    let options = Options { target: TargetSpec::from_processor(gpu).unwrap(), ..Options::default() };
    let mut assembly = asm::read(&Source::text("in.s", program), &options);
    if let Some(error) = assembly.diagnostics().iter().next() {
        return Err(error.to_string());
    }
    let known = assembly.units()[0]
        .symbols()
        .filter_map(|symbol| Some((String::from_utf8(symbol.name.to_vec()).ok()?, symbol.value.ok()?.known()?)));
    Ok(known.collect())
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn random_expressions_match_llvm_mc() {
    let mut rng = Rng::with_seed(8);
    for gpu in ["gfx600", "gfx803", "gfx908", "gfx90a", "gfx942", "gfx1100"] {
        let language = ExpressionGenerator { symbols: &["early", "late"], for_llvm22: true };
        let lines: Vec<String> =
            (0..3000).map(|index| format!("e{index} = {}\n", language.generate_expression(&mut rng, 4))).collect();
        let program = format!("early = 77\n{}late = -5\n", lines.concat());
        let (actual, expected) =
            (evaluate_with_mcexpr(&program, gpu).unwrap(), evaluate_with_llvm(&program, gpu).unwrap());
        for (index, line) in lines.iter().enumerate() {
            assert_eq!(actual[&format!("e{index}")], expected[&format!("e{index}")], "{line} on {gpu}");
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn random_macro_programs_match_llvm_mc() {
    let mut accepted = 0;
    for seed in 0..400 {
        let program = generate_macro_program(&mut Rng::with_seed(seed));
        match (evaluate_with_mcexpr(&program, "gfx90a"), evaluate_with_llvm(&program, "gfx90a")) {
            (Err(_), Err(_)) => {}
            (actual, expected) => {
                assert_eq!(actual, expected, "seed {seed}:\n{program}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 300, "only {accepted} programs were valid");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn reader_test_programs_match_llvm_mc() {
    for (program, _) in PROGRAMS {
        assert_eq!(evaluate_with_mcexpr(program, "gfx90a"), evaluate_with_llvm(program, "gfx90a"), "{program}");
    }
}

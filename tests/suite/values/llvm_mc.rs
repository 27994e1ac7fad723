//! Compares `expand`, `eval --at` and label distances with llvm-mc-22.

use std::process::Command;

use fastrand::Rng;
use mcexpr::asm::Annotations;

use super::distances::{self, SIZED_STATEMENTS};
use super::expand::{EPILOGUE, PROLOGUE, STATEMENTS};
use super::instruction_sizes::{self, SIZED_CODE};
use super::{create_asm_options, eval_at, evaluate_at_line, expand_with_options};
use crate::generate::{generate_macro_program, pick_element};
use crate::llvm_mc::{assemble_with_llvm, capture_output, evaluate_with_llvm, evaluate_with_mcexpr};
use crate::support::read_data_file;

/// Assembles `program`, and returns a hex dump of its loadable sections.
fn dump_sections(program: &str, gpu: &str) -> Result<String, String> {
    let sections = [".text", ".rodata", ".note"].map(|name| format!("--section={name}"));
    let directory = assemble_with_llvm(program, gpu)?;
    capture_output(Command::new("llvm-objdump-22").args(["-s", "out.o"]).args(sections).current_dir(directory.path("")))
}

#[track_caller]
fn assert_same_bytes(program: &str, gpu: &str, expected: &str) {
    for annotations in [Annotations::None, Annotations::Origins] {
        let expansion = expand_with_options(program, &create_asm_options(gpu), annotations).unwrap();
        assert_eq!(dump_sections(&expansion, gpu).as_deref(), Ok(expected), "{program}");
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn expanded_files_assemble_to_the_same_bytes() {
    let statements = STATEMENTS.iter().map(|(gpu, statement, _)| (format!("{PROLOGUE}{statement}\n{EPILOGUE}"), *gpu));
    let files = [
        ("../../examples/tile.s", "gfx90a"),
        ("../../examples/kernels.s", "gfx90a"),
        ("compiled/llvm22-gfx950.s", "gfx950"),
    ];
    for (program, gpu) in statements.chain(files.map(|(path, gpu)| (read_data_file(path), gpu))) {
        assert_same_bytes(&program, gpu, &dump_sections(&program, gpu).unwrap());
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn expanded_random_programs_assemble_to_the_same_bytes() {
    let mut accepted = 0;
    for seed in 0..200 {
        let emitting = "s_mov_b32 s[trace&7], x\ns_add_u32 s0, y, end\n.pushsection .rodata\n.quad trace\n.popsection\n.set trace,";
        let program = generate_macro_program(&mut Rng::with_seed(seed))
            .replace("\n.set trace,", &format!("\n{emitting}"))
            + "end = 1\n";
        if let Ok(expected) = dump_sections(&program, "gfx90a") {
            assert_same_bytes(&program, "gfx90a", &expected);
            accepted += 1;
        }
    }
    assert!(accepted > 150, "only {accepted} programs were valid");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn values_at_a_line_match_llvm_on_the_program_prefix() {
    for seed in 0..30 {
        let program = generate_macro_program(&mut Rng::with_seed(seed));
        for (line, prefix) in eval_at::list_valid_prefixes(&program) {
            for (name, value) in evaluate_with_llvm(prefix, "gfx90a").unwrap() {
                assert_eq!(evaluate_at_line(&program, line, &name), [Some(value)], "{name} at {line} of seed {seed}");
            }
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn values_in_a_macro_body_match_an_inserted_probe() {
    let mut visits = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let program = generate_macro_program(&mut rng) + "s_endpgm\n";
        let mut lines: Vec<&str> = program.lines().collect();
        let index = pick_element(
            &mut rng,
            &Vec::from_iter((3..lines.len()).filter(|&index| lines[index].starts_with(['.', 's']))),
        );
        if lines[index].starts_with(".e") || lines[index].ends_with("*/") {
            continue;
        }
        // `probe` hashes the value of `trace` at each visit.
        lines.insert(index, "probe = probe*31+trace");
        let Ok(symbols) = evaluate_with_llvm(&format!("probe = 0\n{}\n", lines.join("\n")), "gfx90a") else { continue };
        let values = evaluate_at_line(&program, index as u32 + 1, "trace");
        let folded = values.iter().fold(0i64, |sum, value| sum.wrapping_mul(31).wrapping_add(value.unwrap()));
        assert_eq!(folded, symbols["probe"], "line {} of seed {seed}", index + 1);
        visits += values.len();
    }
    assert!(visits > 100, "only {visits} visits");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn label_distances_match_llvm() {
    for &(statements, bytes) in SIZED_STATEMENTS {
        assert_eq!(
            evaluate_with_llvm(&distances::wrap_in_labels(statements), "gfx90a").unwrap()["after"],
            bytes,
            "{statements}"
        );
    }
    // Each alignment has a fill value, because llvm-mc hangs if it must pad code with a partial `s_nop`.
    let statements = [
        ".byte 1",
        ".short 1, 2",
        ".asciz \"abcd\"",
        ".fill 3, 2",
        ".uleb128 300",
        ".p2align 2,1",
        ".p2align 4,1",
        ".balign 8,0,3",
        ".p2align 5,0,20",
        ". = .+3",
        ".p2align 2,1\ns_nop 0",
        ".p2align 2,1\nv_mov_b32 v0, 99",
        ".text",
        ".rodata",
        ".data 1",
        ".data",
        ".previous",
        ".comm c@, 3",
    ];
    let mut known_count = 0;
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let line = |index: usize| {
            format!("l{index}: {}\n", pick_element(&mut rng, &statements).replace('@', &index.to_string()))
        };
        let mut program = ".data\n.text\n".to_owned() + &(0..16).map(line).collect::<String>();
        let pairs = (0..16).flat_map(|to| (0..to).map(move |from| format!("d{from}_{to} = l{to}-l{from}\n")));
        let actual = evaluate_with_mcexpr(&(program.clone() + &pairs.clone().collect::<String>()), "gfx90a").unwrap();
        program.extend(pairs.filter(|pair| actual.contains_key(pair.split(' ').next().unwrap())));
        assert_eq!(evaluate_with_llvm(&program, "gfx90a").as_ref(), Ok(&actual), "{program}");
        known_count += actual.len();
    }
    assert!(known_count > 2000, "only {known_count} distances");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn code_sizes_match_llvm() {
    for &(gpu, statements, bytes) in SIZED_CODE {
        let symbols = evaluate_with_llvm(&instruction_sizes::wrap_in_labels(statements), gpu);
        assert_eq!(symbols.unwrap()["before"], bytes, "{gpu}: {statements}");
    }
    // Dense branches over about 0x3f words, so that padding one changes the distances of others.
    let mut padded_count = 0;
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let line = |index: usize| match rng.u8(..20) {
            0 => format!("l{index}: .p2align 3\n"),
            1..10 => format!("l{index}: s_cbranch_scc0 l{}\n", (index + rng.usize(58..66)).min(200)),
            _ => format!("l{index}: s_nop 0\n"),
        };
        let program = (0..200).map(line).collect::<String>() + "l200:\nsize = l200-l0\n";
        let expected = evaluate_with_llvm(&program, "gfx1010").unwrap();
        assert_eq!(evaluate_with_mcexpr(&program, "gfx1010").as_ref(), Ok(&expected), "{program}");
        padded_count += usize::from(expected != evaluate_with_llvm(&program, "gfx1030").unwrap());
    }
    assert!(padded_count > 30, "only {padded_count} programs have a padded branch");
}

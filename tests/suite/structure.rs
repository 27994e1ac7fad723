//! The invariants of ARCHITECTURE.md: layers, threads, and passes that differ only in speed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use mcexpr::asm::{self, Source};
use mcexpr::diagnostic::{Diagnostics, ErrorKind};
use mcexpr::kernel::pressure::Request;
use mcexpr::kernel::{self, Options, Program, Quantity};

use crate::support::{build_command, get_data_directory, read_data_file, run_command};

/// Each imports only earlier ones.
const LAYERS: [&str; 19] = [
    "text",
    "suggest",
    "parallel",
    "target",
    "expr",
    "resolver",
    "equiv",
    "diagnostic",
    "source",
    "names",
    "json",
    "isa",
    "ir",
    "asm",
    "object",
    "analysis",
    "lint",
    "kernel",
    "cli",
];

/// Maps each module directly below `directory` to the other names that follow one of its path prefixes in its code.
fn collect_imports(
    directory: &Path,
    list_prefixes: impl Fn(usize) -> Vec<String>,
) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    let entries = walkdir::WalkDir::new(directory).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "rs")) {
        let relative_path = file.path().strip_prefix(directory).unwrap();
        let module = Path::new(relative_path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let depth = file.depth() - usize::from(file.file_name() == "mod.rs");
        let text = std::fs::read_to_string(file.path()).unwrap();
        let code: String =
            text.split("#[cfg(test)]").next().unwrap().lines().filter(|line| !line.trim().starts_with("//")).collect();
        let imported = imports.entry(module.to_owned()).or_default();
        for prefix in list_prefixes(depth) {
            let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
            let names = code.split(&prefix).skip(1).filter_map(|rest| rest.split(is_separator).next());
            imported.extend(names.filter(|name| *name != module).map(str::to_owned));
        }
    }
    imports
}

#[test]
fn each_layer_imports_only_earlier_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let find_rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut imports = collect_imports(&source, |_| vec!["crate::".to_owned()]);
    imports.retain(|module, _| !["lib", "main"].contains(&module.as_str()));
    for (module, imported) in &imports {
        assert!(find_rank(module).is_some(), "{module} is not a layer");
        for name in imported {
            assert!(find_rank(name).is_some() && find_rank(name) < find_rank(module), "{module} imports {name}");
        }
    }
    assert!(!imports["analysis"].contains("asm") && !imports["analysis"].contains("object"));
}

#[test]
fn no_directory_has_an_import_cycle() {
    let (source, mut edge_count) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), 0);
    let entries = walkdir::WalkDir::new(&source).min_depth(1).into_iter().map(Result::unwrap);
    for directory in entries.filter(|entry| entry.file_type().is_dir()) {
        let components = directory.path().strip_prefix(&source).unwrap().iter().map(|name| name.to_str().unwrap());
        let module_path = Vec::from_iter(components).join("::");
        let list_prefixes =
            |depth: usize| vec![format!("crate::{module_path}::"), format!(" {}", "super::".repeat(depth.max(1)))];
        let mut remaining = collect_imports(directory.path(), list_prefixes);
        remaining.remove("mod");
        edge_count += remaining.values().flatten().filter(|name| remaining.contains_key(*name)).count();
        while let Some((leaf, _)) =
            remaining.iter().find(|(_, imported)| imported.iter().all(|name| !remaining.contains_key(name)))
        {
            remaining.remove(&leaf.clone());
        }
        assert!(remaining.is_empty(), "{module_path}: {remaining:?}");
    }
    assert!(edge_count > 100);
}

#[test]
fn a_program_can_be_queried_from_any_thread() {
    fn assert_send_sync<T: Send + Sync>() {}
    assert_send_sync::<(
        kernel::Report,
        kernel::Finding,
        kernel::Comparison,
        kernel::Explanation,
        kernel::Sweep,
        kernel::Input,
        Options,
    )>();
    assert_send_sync::<(
        asm::Assembly,
        asm::Evaluation,
        mcexpr::Expr,
        mcexpr::Value,
        mcexpr::Resolver,
        Diagnostics,
        ErrorKind,
    )>();
    let program = Program::open([get_data_directory().join("compiled")], &Options::default());
    let from_other_thread = std::thread::scope(|scope| scope.spawn(|| program.report().value.kernels).join().unwrap());
    assert_eq!(from_other_thread, program.report().value.kernels);
}

fn list_assembly_files() -> Vec<Source> {
    let directories =
        ["compiled", "cases", "faults", "linking", "triton"].map(|directory| get_data_directory().join(directory));
    kernel::Input::find(directories).into_result().unwrap().into_iter().map(|input| input.source).collect()
}

/// `symbols` skips instructions and keeps only numbers, `report` reads instructions, and `explain` keeps formulas.
#[test]
fn every_level_of_detail_gives_the_same_results() {
    let mut compared_count = 0;
    for source in list_assembly_files() {
        let program = Program::load(&[source.clone().into()], &Options { functions: true, ..Options::default() });
        for row in program.report().value.kernels {
            assert_eq!(program.explain(&row.name).value[0].kernel.as_ref(), Some(&row), "{}", source.name());
        }
        let assembly = asm::read(&source, &asm::Options::default());
        for symbol in assembly.units().iter().flat_map(asm::Unit::symbols).step_by(37) {
            let (name, value) = (mcexpr::text_of(&symbol.name), symbol.value.ok().and_then(|value| value.known()));
            let explanation = program.explain(&name).value.remove(0);
            assert_eq!(explanation.definitions[0].value.known(), value, "{name} in {}", source.name());
            compared_count += 1;
        }
    }
    assert!(compared_count > 50);
}

#[test]
fn an_instruction_between_comments_affects_all_passes_equally() {
    let text = "k:\n; Kernel info:\n; NumVgprs: 5\nv_mov_b32 v0, 0\n; NumVgprs: 99\n";
    let program = Program::load(&[Source::text("k.s", text).into()], &Options::default());
    let explained = program.explain("k").value.remove(0).kernel.unwrap();
    assert_eq!(explained.range(Quantity::Vgprs), program.report().value.kernels[0].range(Quantity::Vgprs));
}

/// The slow loop lets the second thread get far enough ahead to parse the lines after it.
#[test]
fn preparsed_lines_give_the_same_values() {
    const ROUNDS: usize = 4000;
    let round = r#"
    .set "a\"b", "a\"b" + 1
    "c d" = "a\"b" * 2
    .equ  plain ,"c d"+plain
    . = . + 4
    .if 0
    .set skipped, 1
    .endif
    .amd_kernel_code_t
    wavefront_size = 6
    .end_amd_kernel_code_t
"#;
    let rounds: String = (0..ROUNDS).map(|index| format!("k{index}:{round}")).collect();
    let slow = format!("{}.rept 300000\nslow = 1\n.endr\n", "; padding\n".repeat(70_000));
    let text = format!("\"a\\\"b\" = 0\nplain = 0\n{slow}{rounds}");
    let options = asm::Options::default();
    let mut assembly = asm::read(&Source::text("long.s", text), &options);
    assert_eq!(assembly.diagnostics().to_string(), "");
    let symbols = assembly.units()[0].symbols().map(|symbol| format!("{} = {}", symbol.name, symbol.value.unwrap()));
    let sum = ROUNDS * (ROUNDS + 1);
    let expected = [
        format!(r#""a\"b" = {ROUNDS}"#),
        format!("plain = {sum}"),
        "slow = 1".to_owned(),
        format!(r#""c d" = {}"#, 2 * ROUNDS),
    ];
    assert_eq!(Vec::from_iter(symbols), expected);
}

#[test]
fn one_thread_and_two_give_the_same_results() {
    // Long enough to be split on a second thread.
    let copies = (0..40).map(|copy| {
        read_data_file("faults/spill.s").replace("_Z1kPfi", &format!("k{copy}")).replace(".L", &format!(".L{copy}_"))
    });
    let long = copies.collect::<String>().replace("__hip_cuid", "; ") + "x = 1/0\n";
    for line in ["report - compiled --format json", "check - compiled --no-spills", "symbols -", "resolve -"] {
        let [one, two] = ["1", "2"].map(|threads| {
            let mut command = build_command(&get_data_directory(), line);
            command.env("RAYON_NUM_THREADS", threads);
            run_command(command, long.as_bytes())
        });
        assert!(one.stdout.len() > 1000 && one.stderr.contains("division by zero"), "{line}");
        assert!((one.stdout, one.stderr) == (two.stdout, two.stderr), "{line}");
    }
}

/// A symbol before the code makes the reader parse each operand at its line, and not on a worker thread.
#[test]
fn deferred_and_eager_operand_parsing_give_the_same_results() {
    let (options, request) = (Options { functions: true, ..Options::default() }, Request::default());
    let eager = Options {
        asm: asm::Options { defsyms: vec!["unused=1".parse().unwrap()], ..Default::default() },
        ..options.clone()
    };
    let mut function_count = 0;
    for source in list_assembly_files() {
        let inputs = [source.clone().into()];
        let [deferred, eager] = [&options, &eager].map(|options| {
            (kernel::report(&inputs, options).value, kernel::pressure::pressure(&inputs, &request, options).value)
        });
        assert!(deferred == eager, "{}", source.name());
        assert!(Program::load(&inputs, &options).pressure(&request).value == deferred.1, "{}", source.name());
        function_count += deferred.1.len();
    }
    assert!(function_count > 100);
}

#[test]
fn a_late_function_label_and_a_constant_index_take_effect() {
    let text = "a:\n\tv_mov_b32 v[2+3], 0\n\ts_endpgm\nb:\n\tv_mov_b32 v9, 0\n\ts_endpgm\n".to_owned()
        + &String::from_iter(["a", "b"].map(|name| {
            format!(".amdhsa_kernel {name}\n.amdhsa_next_free_vgpr 16\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n")
        }));
    let text = format!(".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n{text}");
    let rows = kernel::report(&[Source::text("k.s", text).into()], &Options::default()).into_result().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.vgprs)), [Some(6), Some(10)]);
}

/// Linux counts the bytes that each thread reads.
#[cfg(target_os = "linux")]
#[test]
fn report_pressure_and_explain_read_their_input_once() {
    let count_read_bytes = || {
        let statistics = std::fs::read_to_string("/proc/thread-self/io").ok()?;
        statistics.lines().find_map(|line| line.strip_prefix("rchar: ")?.parse::<u64>().ok())
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/kernels.s");
    let (size, inputs, options) =
        (path.metadata().unwrap().len(), [Source::file(path).unwrap().into()], Options::default());
    let queries: [&dyn Fn() -> usize; 3] = [
        &|| kernel::report(&inputs, &options).value.len(),
        &|| kernel::pressure::pressure(&inputs, &Request::default(), &options).value.len(),
        &|| kernel::explain(&inputs, "transpose", &options).value.len(),
    ];
    for (index, query) in queries.iter().enumerate() {
        // A kernel without I/O accounting has no such file.
        let Some(before) = count_read_bytes() else { return };
        assert!(query() > 0);
        let read_bytes = count_read_bytes().unwrap() - before;
        assert!((size..2 * size).contains(&read_bytes), "query {index} read {read_bytes} bytes of {size}");
    }
}

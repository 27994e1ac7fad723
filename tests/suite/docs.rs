//! Runs the `console` blocks of the manual. `TRYCMD=overwrite cargo test docs` refreshes their output.

use crate::support::TestDirectory;

#[test]
fn manual_examples_match_their_output() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md").run();
}

#[test]
fn manual_budgets_pass_for_the_example() {
    let budgets = include_str!("../../docs/ci.md").split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let directory =
        TestDirectory::with_files(&[("k.s", include_str!("../../examples/kernels.s")), ("budgets.toml", budgets)]);
    directory.run_mcexpr("check k.s --config budgets.toml").assert_success();
    // Two workgroups of 20,736 + 8,192 bytes fit a CU.
    assert!(
        directory
            .run_mcexpr("check k.s --config budgets.toml --min-occupancy 3")
            .stdout
            .contains("transpose: occupancy is 2")
    );
}

/// Runs step `step` (0 to 2) of the CMake recipe in docs/ci.md, after the shell commands `prelude`.
#[cfg(unix)]
fn run_recipe(directory: &TestDirectory, prelude: &str, step: usize) -> Option<i32> {
    let mut steps = include_str!("../../docs/ci.md").split("```").filter_map(|block| block.strip_prefix("sh\n"));
    let tools = "mcexpr() { \"$0\" \"$@\"; }; gh() { cp \"$5\" posted.md; }";
    let script = format!("{tools}\n{prelude}\n{}", steps.nth(step).unwrap());
    let mut shell = std::process::Command::new("sh");
    shell.args(["-ec", &script, env!("CARGO_BIN_EXE_mcexpr")]).current_dir(directory.path("")).env("PR", "1");
    shell.output().unwrap().status.code()
}

/// Runs the whole recipe, then asserts that its last step fails after `change`. Returns the comment and finding count.
#[cfg(unix)]
fn run_recipe_with_change(directory: &TestDirectory, prelude: &str, change: impl FnOnce()) -> (String, usize) {
    assert_eq!([0, 1, 2].map(|step| run_recipe(directory, prelude, step)), [Some(0); 3]);
    change();
    assert_eq!(run_recipe(directory, prelude, 2), Some(1));
    let text = |name| std::fs::read_to_string(directory.path(name)).unwrap();
    let log: serde_json::Value = serde_json::from_str(&text("findings.sarif")).unwrap();
    (text("posted.md"), log["runs"][0]["results"].as_array().unwrap().len())
}

#[cfg(unix)]
#[test]
fn ci_recipe_fails_on_a_vgpr_increase() {
    use crate::support::format_kernel_with_usage;

    let directory = TestDirectory::with_files(&[("build/k.s", &format_kernel_with_usage("k", [24, 0, 0, 0]))]);
    let (comment, findings) = run_recipe_with_change(&directory, "cmake() { :; }", || {
        directory.write_file("build/k.s", format_kernel_with_usage("k", [70, 0, 0, 0]))
    });
    // 256 VGPRs hold ten waves of 24, and three of 72.
    assert!(comment.contains("10 → 3") && findings == 2, "{comment}");
}

/// A stub of ROCm's CMake package lets the HIP language work with clang alone.
#[cfg(unix)]
#[test]
#[ignore = "needs cmake and clang-22"]
fn ci_recipe_checks_a_cmake_project_of_400_templated_kernels() {
    let source = |extra: u32| format!("#define EXTRA {extra}\n{}", crate::support::read_data_file("hip/templates.hip"));
    let package =
        "add_library(hip-lang::device INTERFACE IMPORTED)\nset(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)";
    let project = "cmake_minimum_required(VERSION 3.21)\nset(CMAKE_HIP_COMPILER clang++-22)\n\
        set(CMAKE_HIP_COMPILER_ROCM_ROOT ${CMAKE_SOURCE_DIR}/rocm)\nset(CMAKE_HIP_ARCHITECTURES gfx942)\n\
        set(CMAKE_HIP_FLAGS \"-nogpulib -nogpuinc -no-hip-rt -O2\")\nset(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)\n\
        project(kernels HIP)\nadd_library(kernels SHARED kernels.hip)\n";
    let directory = TestDirectory::with_files(&[
        ("CMakeLists.txt", project),
        ("rocm/lib/cmake/hip-lang/hip-lang-config.cmake", package),
        ("kernels.hip", &source(0)),
    ]);
    let (comment, findings) = run_recipe_with_change(&directory, "", || directory.write_file("kernels.hip", source(2)));
    assert_eq!(
        directory.run_mcexpr("report build --format json").parse_json()["kernels"].as_array().unwrap().len(),
        400
    );
    assert!(comment.contains("**Kernels:**") && comment.contains("| regressed | `") && findings > 100, "{comment}");
    assert!(comment.lines().count() <= 24, "{comment}");
}

//! Assembles every row of the instruction table with llvm-mc-22, and compares sizes, roles and operand ranges.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Output, Stdio};

use super::operand::{Halves, OperandKind};
use super::table::{self, FORMS, INSTRUCTIONS, Isa, Suffix};
use super::{Instruction, LiteralEvaluator, OperandArena, SizeError};

const CONSTANTS: &str = "0 64 65 -16 -17 0x3800 0x3f80 0xffff 0xfff0 0x38003800 0x3f800000 0x3e22f983 0x3118 0x7fffffff \
    0x80000000 0xffffffff 0x3ff00000 0x100000000 0x3ff0000000000000 -0.0 0.5 -4.0 1.5 0.1 1.0001 1.00000001 0.15915494 \
    0.15915494309189532 5.9604644775390625e-8 neg(1.0) -|0.5| abs(-2) neg(1) |1.5| sext(-1) sext(99) lit(1) lit64(1) \
    later 1f-0f";
const NAMED_REGISTERS: &str = "vcc vcc_lo vcc_hi exec m0 null ttmp4 ttmp[4:5] src_scc src_shared_base";

/// A form of one mnemonic, read from the table's text independently of the library's parser.
struct Template {
    mnemonic: &'static str,
    id: &'static str,
    size: u8,
    /// The alternatives for each operand. The first is the default.
    operands: Vec<Vec<String>>,
    required_modifiers: String,
    optional_modifiers: Vec<String>,
    /// Each range, with the index of its operand or else the name of its modifier.
    ranges: Vec<(Option<usize>, &'static str, [i64; 2])>,
    implicit_registers: &'static str,
    /// For an image instruction, each `dim` and `a16` modifier with the number of address registers that they need.
    image_shapes: Vec<(&'static str, &'static str, usize)>,
}

fn list_image_shapes(mnemonic: &str, has_dimension: bool) -> Vec<(&'static str, &'static str, usize)> {
    if !has_dimension {
        return (1..=4).map(|count| ("", "", count)).collect();
    }
    let attributes = table::split_columns::<3>(table::find_rows(INSTRUCTIONS, mnemonic.as_bytes()).next().unwrap())[2];
    let has = |name| usize::from(attributes.split(',').any(|attribute| attribute == name));
    let extra_count = has("extra1") + 2 * has("extra2") + 3 * has("extra3");
    let dimensions =
        [("dim:1D", 1, 2), ("dim:2D", 2, 4), ("dim:3D", 3, 6), ("dim:CUBE", 3, 4), ("dim:2D_MSAA_ARRAY", 4, 4)];
    let mut shapes = Vec::new();
    for (dimension, coordinates, gradients) in dimensions {
        let (coordinates, packed_gradients) =
            (coordinates * has("coordinates") + has("lod"), usize::next_multiple_of(gradients / 2, 2));
        let gradients = has("gradients") * if has("g16") == 1 { packed_gradients } else { gradients };
        shapes.push((dimension, "", extra_count + coordinates + gradients));
        shapes.push((dimension, "a16", extra_count + coordinates.div_ceil(2) + gradients));
    }
    shapes
}

fn format_registers(file: char, first: usize, bits: usize) -> String {
    match bits {
        16 => format!("{file}{first}.l"),
        32 => format!("{file}{first}"),
        _ => format!("{file}[{first}:{}]", first + bits / 32 - 1),
    }
}

fn parse_range(text: &str) -> Option<[i64; 2]> {
    let (first, last) = text.split_once('=')?.1.split_once("..")?;
    Some([first, last].map(|bound| bound.parse().unwrap()))
}

/// Each operand has registers of its own, from `first_vgpr` or `first_sgpr`, so that LLVM's output identifies it.
fn list_alternatives(class: &str, first_vgpr: usize, first_sgpr: usize, is_wave32: bool) -> Vec<String> {
    let fixed = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let mut parts = class.split(['.', '=']);
    let (head, syntax) = (parts.next().unwrap(), parts.next().unwrap_or_default());
    let (files, bits) = match (head, syntax) {
        ("vcc", _) => return fixed(&[if is_wave32 { "vcc_lo" } else { "vcc" }]),
        ("off" | "m0", _) => return fixed(&[head]),
        ("imm", "attr") => return fixed(&["attr1.y"]),
        ("imm", "slot") => return fixed(&["p10"]),
        ("imm", "target") => return fixed(&["mrt0"]),
        ("imm", "label") => return fixed(&["1", "0f"]),
        ("imm", _) => {
            let numbers = parse_range(class).map_or(vec![1], |[first, last]| vec![first.max(1), first, last]);
            return numbers.iter().map(i64::to_string).collect();
        }
        ("mask", _) => ("s", if is_wave32 { 32 } else { 64 }),
        _ => {
            let files = head.trim_end_matches(|character: char| character.is_ascii_digit());
            (files, head[files.len()..].parse().unwrap_or(32))
        }
    };
    let mut alternatives = Vec::new();
    for file in files.chars() {
        let (first, bits) = if file == 's' { (first_sgpr, bits.max(32)) } else { (first_vgpr, bits) };
        let register = format_registers(file, first, bits);
        alternatives.push(register.clone());
        match file {
            'v' => alternatives.extend([format_registers('v', 200, bits), format_registers('v', first + 1, bits)]),
            's' => alternatives.extend(NAMED_REGISTERS.split(' ').map(String::from)),
            _ => {}
        }
        if class.contains(".neg") || class.contains(".sext") {
            alternatives.extend([format!("-{register}"), format!("|{register}|"), format!("sext({register})")]);
        }
        if bits == 64 {
            alternatives.push(format!("[{file}{first}, {file}{}]", first + 1));
        }
    }
    if head.contains('s') && class.contains('.') {
        alternatives.extend(CONSTANTS.split_whitespace().map(String::from));
    }
    alternatives
}

fn format_modifier(name: &str) -> Option<String> {
    Some(match name {
        "dpp_ctrl" => "row_shl:1".into(),
        "dpp8" => "dpp8:[7,6,5,4,3,2,1,0]".into(),
        "omod" => "mul:2".into(),
        "op_sel" => "op_sel:[0,0,0,0]".into(),
        "dst_sel" | "src0_sel" | "src1_sel" => format!("{name}:DWORD"),
        "offset" | "byte_sel" | "bitop3" | "bound_ctrl" | "fi" | "row_mask" => format!("{name}:1"),
        "clamp" | "high" | "offen" | "idxen" | "addr64" | "lds" | "gds" | "done" | "row_en" => name.into(),
        _ => return None,
    })
}

impl Template {
    fn new(mnemonic: &'static str, id: &'static str, isa: &Isa, is_wave32: bool) -> Option<Template> {
        let [_, size, _, flags, operands, modifiers, implicit_registers] =
            table::split_columns(table::find_rows(FORMS, id.as_bytes()).next().unwrap());
        if flags.contains("decode-only") {
            return None;
        }
        let specs = Vec::from_iter(operands.split(' ').filter_map(|operand| Some(operand.rsplit_once(':')?.1)));
        let (mut first_vgpr, mut first_sgpr) = (if id.starts_with("VOPD") && id.contains("Y-") { 65 } else { 0 }, 0);
        let mut template = Template {
            mnemonic,
            id,
            size: size.parse().unwrap(),
            operands: Vec::new(),
            required_modifiers: String::new(),
            optional_modifiers: Vec::new(),
            ranges: Vec::new(),
            implicit_registers,
            image_shapes: if mnemonic.starts_with("image_") {
                list_image_shapes(mnemonic, modifiers.contains("dim"))
            } else {
                Vec::new()
            },
        };
        for (index, class) in specs.iter().enumerate() {
            let is_aligned_pair = class.starts_with("v64.even") || class.starts_with("vs64.even");
            let first = if is_aligned_pair { first_vgpr + first_vgpr % 2 } else { first_vgpr };
            template.operands.push(list_alternatives(class, first, first_sgpr, is_wave32));
            template.ranges.extend(parse_range(class).map(|range| (Some(index), "", range)));
            first_vgpr += if class.contains("1024") { 32 } else { 16 };
            first_sgpr += if class.contains('s') { 16 } else { 0 };
        }
        for modifier in modifiers.split(' ') {
            let name = modifier.split(['!', '=']).next().unwrap();
            template.ranges.extend(parse_range(modifier).map(|range| (None, name, range)));
            if name == "dpp_ctrl" && operands.contains("64") {
                let is_cdna = isa.gpu_names.starts_with("gfx9");
                template.required_modifiers += if is_cdna { " row_newbcast:1" } else { " row_share:1" };
            } else if modifier.contains('!') {
                write!(template.required_modifiers, " {}", format_modifier(name).unwrap_or(name.into())).unwrap();
            } else {
                template.optional_modifiers.extend(format_modifier(name));
            }
        }
        if flags.contains("return") && !id.starts_with("DS") {
            let is_gfx94x = ["gfx942", "gfx950", "gfx9-4"].iter().any(|gpu| isa.gpu_names.starts_with(gpu));
            let is_gfx12 = isa.gpu_names.starts_with("gfx12");
            template.required_modifiers += match () {
                _ if is_gfx12 => " th:TH_ATOMIC_RETURN",
                _ if is_gfx94x && !id.starts_with("SMRD") => " sc0",
                _ => " glc",
            };
        }
        Some(template)
    }

    fn is_image(&self) -> bool {
        self.id.contains("IM") || self.id.starts_with("VSAMPLE")
    }

    /// `replacement` is the index and the text of the one operand that does not have its default.
    fn format(&self, suffix: &str, replacement: Option<(usize, &str)>, modifier: &str) -> String {
        let mut operands = Vec::from_iter(self.operands.iter().map(|alternatives| alternatives[0].clone()));
        replacement.into_iter().for_each(|(index, text)| operands[index] = text.to_owned());
        let address_count = operands.iter().skip(1).take_while(|operand| operand.starts_with('v')).count();
        if self.is_image() && address_count > 1 {
            operands[1].insert(0, '[');
            operands[address_count].push(']');
        }
        let operands = operands.join(", ").replace("mrt0,", "mrt0");
        // The assembler requires its modifiers in the order of the form, in which DPP's control follows the others.
        let is_first = matches!(modifier, "clamp" | "mul:2" | "high")
            || modifier.starts_with(['b', 'o']) && self.id.contains("DPP") && !modifier.starts_with("bound");
        let is_last_required = self.required_modifiers.contains("glc")
            || self.required_modifiers.contains("sc0")
            || self.required_modifiers.contains("th:");
        let required = &self.required_modifiers;
        if is_first || (is_last_required && !required.contains("en") && !required.contains("addr64")) {
            format!("{}{suffix} {operands} {modifier}{required}", self.mnemonic)
        } else {
            format!("{}{suffix} {operands}{required} {modifier}", self.mnemonic)
        }
    }

    /// The statements that vary one operand or modifier, starting with those in which all have their defaults.
    fn list_statements(&self, varies_operands: bool) -> Vec<String> {
        let suffixes = Suffix::NAMES.iter().filter(|(suffix, _)| suffix.allows(table::Encoding::from_form_id(self.id)));
        let suffixes = suffixes.filter(|(suffix, _)| {
            self.mnemonic.starts_with("v_") && !self.id.starts_with("VOPD") || *suffix == Suffix::None
        });
        let mut statements = Vec::from_iter(suffixes.map(|(_, suffix)| self.format(suffix, None, "")));
        if self.is_image() {
            return self.list_image_statements();
        } else if self.mnemonic.contains("f8f6f4") {
            return self.list_mixed_format_statements();
        } else if !varies_operands {
            return statements;
        }
        for (index, alternatives) in self.operands.iter().enumerate() {
            statements.extend(alternatives[1..].iter().map(|text| self.format("", Some((index, text)), "")));
        }
        statements.extend(self.optional_modifiers.iter().map(|modifier| self.format("", None, modifier)));
        statements
    }

    /// A modifier gives the format of each matrix, on which its width depends.
    fn list_mixed_format_statements(&self) -> Vec<String> {
        let modifiers = (0..5).flat_map(|first| (0..5).map(move |second| (first, second)));
        let format_modifiers = |(first, second)| match self.mnemonic.starts_with("v_mfma") {
            true => format!("cbsz:{first} blgp:{second}"),
            false => format!("matrix_a_fmt:{first} matrix_b_fmt:{second}"),
        };
        modifiers.map(|formats| self.format("", None, &format_modifiers(formats))).collect()
    }

    /// The widths of the data and of the last address depend on the modifiers, so this tries the possible ones.
    fn list_image_statements(&self) -> Vec<String> {
        let last_address = self.operands.iter().rposition(|operand| operand[0].starts_with('v')).unwrap();
        let mut variant = Template {
            operands: self.operands.clone(),
            optional_modifiers: Vec::new(),
            ranges: Vec::new(),
            required_modifiers: String::new(),
            image_shapes: Vec::new(),
            ..*self
        };
        if self.mnemonic.contains("bvh") {
            return ["", " a16"].map(|a16| self.format("", None, a16)).into();
        }
        let (data_bits, dmask) = match self.mnemonic {
            name if name.contains("gather") || name.contains("msaa") => (128, 1),
            name if name.contains("cmpswap") => (64, 3),
            _ => (32, 1),
        };
        variant.operands[0][0] = format_registers('v', 0, data_bits);
        let mut statements = Vec::new();
        for (dimension, a16, total_count) in &self.image_shapes {
            if let Some(last_count) = total_count.checked_sub(last_address.saturating_sub(1)).filter(|&count| count > 0)
            {
                variant.operands[last_address][0] = format_registers('v', 230, 32 * last_count);
                variant.required_modifiers = format!(" dmask:{dmask} {dimension}{} {a16}", self.required_modifiers);
                statements.push(variant.format("", None, ""));
            }
        }
        statements
    }
}

struct Target {
    isa: &'static Isa,
    gpu: &'static str,
    features: &'static str,
}

/// Each instruction set of the generated table, in each assembler mode that has forms of its own.
fn list_targets() -> Vec<Target> {
    let mut targets = Vec::new();
    for isa in Isa::all().iter().filter(|isa| isa.bases.is_empty()) {
        let gpu = isa.gpu_names.split(' ').next().unwrap();
        let modes: &[&str] = match gpu {
            "gfx1100" | "gfx1200" => {
                &["+wavefrontsize32,-real-true16", "+wavefrontsize32,+real-true16", "+wavefrontsize64"]
            }
            _ if gpu.starts_with("gfx11") || gpu.starts_with("gfx12") => {
                &["+wavefrontsize32,-real-true16", "+wavefrontsize32,+real-true16"]
            }
            _ if gpu.starts_with("gfx10") => &["+wavefrontsize32"],
            _ => &["+wavefrontsize64"],
        };
        targets.extend(modes.iter().map(|&features| Target { isa, gpu, features }));
    }
    targets
}

impl Target {
    /// Each form of each mnemonic, with the key of its row.
    fn list_templates(&self) -> Vec<Template> {
        let mnemonics =
            BTreeSet::from_iter(table::iter_rows(INSTRUCTIONS).map(|row| table::split_columns::<1>(row)[0]));
        let mut templates = Vec::new();
        for mnemonic in mnemonics {
            let mut ids = Vec::new();
            table::collect_form_ids(mnemonic, &mut ids);
            let available = ids.into_iter().filter(|(isas, _)| self.isa.is_in(*isas));
            let is_wave32 = self.features.contains("32");
            templates.extend(available.filter_map(|(_, id)| Template::new(mnemonic, id, self.isa, is_wave32)));
        }
        templates
    }

    fn run_tool(&self, tool: &str, arguments: &[&str], input: &str) -> Output {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let target = [format!("-mcpu={}", self.gpu), format!("-mattr={}", self.features)];
        let mut command = Command::new(tool);
        command.args(target).args(arguments).arg(file.path());
        if tool.contains("mc") {
            command.stderr(Stdio::null());
        }
        command.output().expect("LLVM 22 must be installed")
    }

    /// Returns the encoding and the machine instruction of each statement that llvm-mc accepts.
    fn assemble(&self, statements: &[String]) -> Vec<Option<Assembled>> {
        let numbered = statements.iter().enumerate().map(|(index, statement)| format!("{statement}\n.quad {index}\n"));
        let input = numbered.collect::<String>() + "0:\n1:\n";
        let output =
            self.run_tool("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", "-show-encoding", "-show-inst"], &input);
        let mut results = Vec::new();
        for text in String::from_utf8(output.stdout).unwrap().split("\t.quad\t").take(statements.len()) {
            results.push(text.split_once("encoding: [").map(|(_, rest)| Assembled::parse(rest)));
        }
        assert_eq!(results.len(), statements.len(), "llvm-mc-22 stopped early for {}", self.gpu);
        results
    }
}

struct Assembled {
    encoding: String,
    opcode: String,
    /// Each is a register as machine IR names it, or a number.
    operands: Vec<String>,
}

impl Assembled {
    fn parse(text: &str) -> Assembled {
        let opcode = text.split_once("<MCInst #").unwrap().1.split([' ', '\n', '>']).nth(1).unwrap().to_owned();
        let operands = text.split("<MCOperand ").skip(1).map(|operand| match operand.split_once('>').unwrap().0 {
            text if let Some(register) = text.strip_prefix("Reg:") => format!("${}", register.to_lowercase()),
            _ => "0".to_owned(),
        });
        Assembled { encoding: text.split_once(']').unwrap().0.to_owned(), opcode, operands: operands.collect() }
    }

    fn size(&self) -> u8 {
        self.encoding.split(',').count() as u8
    }
}

/// Pairs each half of a dual instruction with a half that exists in every encoding.
fn complete_dual(template: &Template, statement: String) -> String {
    match table::Encoding::from_form_id(template.id) {
        table::Encoding::VopdX | table::Encoding::Vopd3X => format!("{statement} :: v_dual_mov_b32 v101, v103"),
        table::Encoding::VopdY | table::Encoding::Vopd3Y => format!("v_dual_mov_b32 v100, v102 :: {statement}"),
        _ => statement,
    }
}

#[track_caller]
fn assert_no_failures(failures: &[String]) {
    let listed = Vec::from_iter(failures.iter().step_by(failures.len() / 60 + 1).map(String::as_str));
    assert!(failures.is_empty(), "{} failures, such as:\n{}", failures.len(), listed.join("\n"));
}

#[test]
#[ignore = "needs LLVM 22"]
fn each_form_has_the_size_that_llvm_mc_encodes() {
    let (mut failures, mut compared_count) = (Vec::new(), 0);
    // Whether llvm-mc accepted a statement of each form in any mode.
    let (mut is_covered, mut varied_forms) = (BTreeMap::new(), BTreeSet::new());
    for target in list_targets() {
        let mut cases = Vec::new();
        for template in target.list_templates() {
            // Every mnemonic of a form has the same operand classes, so the variations are tried on one of them.
            let varies_operands = !varied_forms.contains(&(template.id, target.isa.has_inv_2pi));
            let key = (template.mnemonic, template.id, template.size);
            if varies_operands || is_covered.get(&key) != Some(&true) {
                varied_forms.insert((template.id, target.isa.has_inv_2pi));
                cases.extend(
                    template
                        .list_statements(varies_operands)
                        .into_iter()
                        .map(|text| (key, complete_dual(&template, text))),
                );
            }
        }
        let (keys, statements): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let mut assembled_ids = BTreeSet::new();
        for ((key, statement), assembled) in keys.iter().zip(&statements).zip(target.assemble(&statements)) {
            *is_covered.entry(*key).or_insert(false) |= assembled.is_some();
            let Some(expected) = assembled else { continue };
            let mut arena = OperandArena::default();
            let actual =
                arena.parse_single(statement.as_bytes(), 0, &mut LiteralEvaluator::default()).compute_size(target.isa);
            assembled_ids.insert(key.1);
            compared_count += 1;
            // llvm-mc accepts some constants that the form cannot hold, and drops them.
            let has_constant =
                statement.split([' ', ',']).any(|word| CONSTANTS.split_whitespace().any(|constant| constant == word));
            let is_misassembled = actual == Err(SizeError::NoEncoding) && has_constant && expected.size() <= key.2;
            let is_ambiguous = actual == Err(SizeError::AmbiguousEncoding) && statement.contains(['(', '|']);
            if actual != Ok(expected.size()) && !is_misassembled && !is_ambiguous {
                failures.push(format!("{}: {statement}: expected {}, found {actual:?}", target.gpu, expected.size()));
            }
        }
        // A form that needs another mode is varied again in that mode.
        for (_, id, _) in keys.iter().filter(|(_, id, _)| !assembled_ids.contains(id)) {
            varied_forms.remove(&(*id, target.isa.has_inv_2pi));
        }
    }
    println!("{compared_count} statements of {} forms", is_covered.len());
    let covered_mnemonics =
        BTreeSet::from_iter(is_covered.iter().filter(|(_, is_covered)| **is_covered).map(|(key, _)| key.0));
    let uncovered = Vec::from_iter(is_covered.iter().filter(|(_, is_covered)| !**is_covered).map(|(key, _)| key));
    println!("llvm-mc rejects {} forms", uncovered.len());
    // LLVM defines some forms that its validation then rejects, such as a store with `tfe`.
    assert!(uncovered.len() * 20 < is_covered.len(), "llvm-mc rejects {} forms", uncovered.len());
    let unassembled = uncovered.iter().filter(|key| !covered_mnemonics.contains(key.0));
    failures.extend(unassembled.map(|key| format!("no form of {} was assembled", key.0)));
    assert_no_failures(&failures);
}

/// Returns the text of the instruction in `encoding`, after checking that it lowers as that text does.
#[cfg(feature = "binaries")]
fn decode_encoding(target: &Target, encoding: &str) -> Result<String, String> {
    use super::{DecodeOutput, Decoder, ParsedInstruction};

    let parse_byte = |text: &str| u8::from_str_radix(text.trim_start_matches("0x"), 16).unwrap();
    let bytes = Vec::from_iter(encoding.split(',').map(parse_byte));
    let gpu = crate::target::Gpu::named(target.gpu).unwrap();
    let decoder = Decoder::new(gpu, target.features.contains("64")).unwrap();
    let (mut text, mut operands, mut parsed) = (Vec::new(), OperandArena::default(), ParsedInstruction::default());
    let size =
        decoder.decode(&bytes, None, DecodeOutput { text: &mut text, operands: &mut operands, parsed: &mut parsed });
    let statement = String::from_utf8(text.clone()).unwrap();
    if size != Some(bytes.len()) {
        return Err(format!("decoded {size:?} of {} bytes as `{statement}`", bytes.len()));
    }
    let mut arena = OperandArena::default();
    let expected = list_accesses(&arena.parse_single(&text, 0, &mut LiteralEvaluator::default()));
    let actual = list_accesses(&operands.get_instruction(&parsed, &text));
    if actual == expected { Ok(statement) } else { Err(format!("`{statement}` accesses {actual:?}, not {expected:?}")) }
}

/// Whether `statement` has an operand that llvm-mc may accept although the form cannot hold it, and then truncates.
#[cfg(feature = "binaries")]
fn is_misassembled(statement: &str) -> bool {
    let is_inline = |word: &str| ["0", "64", "-16", "0.5", "-4.0"].contains(&word);
    let has_literal = statement
        .split([' ', ','])
        .any(|word| CONSTANTS.split_whitespace().any(|constant| constant == word) && !is_inline(word));
    let is_32_bit_operation =
        ["s_add_u32 ", "v_add_f32 ", "v_mov_b32 ", "v_fma_f32 "].iter().any(|name| statement.starts_with(name));
    let has_unusable_literal = has_literal && (!is_32_bit_operation || statement.contains(['(', '[', ':']));
    let is_16_bit_float = statement.contains("16")
        && statement.contains(['.'])
        && (statement.contains("0.5") || statement.contains("4.0"));
    has_unusable_literal
        || is_16_bit_float
        || ["src_", "null"].iter().any(|name| statement.contains(name) && !is_32_bit_operation)
        || (statement.contains("v_dual") && statement.contains(['|', '(']))
}

#[cfg(feature = "binaries")]
#[test]
#[ignore = "needs LLVM 22"]
fn each_form_decodes_to_text_that_llvm_mc_encodes_identically() {
    let (mut failures, mut compared_count, mut varied_forms) = (Vec::new(), 0, BTreeSet::new());
    // A binary does not record the `real-true16` mode, and the decoder prints register halves as in that mode.
    for target in list_targets().into_iter().filter(|target| !target.features.contains("-real-true16")) {
        let mut statements = Vec::new();
        for template in target.list_templates() {
            let variations = template.list_statements(varied_forms.insert(template.id));
            statements.extend(variations.into_iter().map(|text| complete_dual(&template, text)));
        }
        let with_offset = Vec::from_iter(statements.iter().filter(|statement| statement.contains("offset:1")).cloned());
        statements.extend(with_offset.iter().map(|statement| statement.replace("offset:1", "offset:-8")));
        statements.retain(|statement| !is_misassembled(statement));
        let mut cases = Vec::new();
        for (statement, assembled) in statements.iter().zip(target.assemble(&statements)) {
            // A fixup is printed as `A`.
            let Some(Assembled { encoding, .. }) = assembled.filter(|found| !found.encoding.contains('A')) else {
                continue;
            };
            // llvm-mc accepts the gfx12 names of some buffer instructions on older GPUs, and emits gfx12's encoding.
            if statement.contains("buffer_") && encoding.split(',').count() == 12 && !target.gpu.starts_with("gfx12") {
                continue;
            }
            match decode_encoding(&target, &encoding) {
                Ok(decoded) => cases.push((statement, encoding, decoded)),
                Err(message) => failures.push(format!("{}: {statement}: {message}", target.gpu)),
            }
        }
        let decoded = Vec::from_iter(cases.iter().map(|case| case.2.clone()));
        compared_count += cases.len();
        let features = if target.features.contains("64") { "+wavefrontsize64,+real-true16" } else { target.features };
        let features =
            if target.gpu.starts_with("gfx11") || target.gpu.starts_with("gfx12") { features } else { target.features };
        for ((statement, expected, decoded), actual) in
            cases.iter().zip(Target { features, ..target }.assemble(&decoded))
        {
            if actual.as_ref().map(|actual| &actual.encoding) != Some(expected) {
                let result = if actual.is_some() { "has other bytes" } else { "does not assemble" };
                failures.push(format!("{}: {statement}: `{decoded}` {result}", target.gpu));
            }
        }
    }
    println!("{compared_count} statements");
    assert_no_failures(&failures);
}

type RegisterNames = BTreeSet<String>;

/// Splits tuples such as `$vgpr0_vgpr1`, and omits all but general-purpose registers.
fn collect_register_names(operands: &[String]) -> RegisterNames {
    let names = operands.iter().flat_map(|operand| operand.trim_start_matches('$').split('_'));
    names
        .filter(|name| name.contains("gpr") && name.ends_with(|last: char| last.is_ascii_digit()))
        .map(String::from)
        .collect()
}

/// Returns the registers that `statement` reads, those that it writes, and those of which it writes only a half.
fn compute_accesses(statement: &str) -> [RegisterNames; 3] {
    list_accesses(&OperandArena::default().parse_single(statement.as_bytes(), 0, &mut LiteralEvaluator::default()))
}

fn list_accesses(instruction: &Instruction<'_>) -> [RegisterNames; 3] {
    let mut accesses = <[RegisterNames; 3]>::default();
    instruction.visit_roles(|operand, role| {
        let OperandKind::Registers(registers) = operand.kind else { return };
        let Some(prefix) = ["vgpr", "agpr", "sgpr"].get(registers.kind as usize) else { return };
        let is_half_written = matches!(role.writes, Halves::Low | Halves::High);
        let is_member = [role.reads != Halves::Neither, role.writes != Halves::Neither, is_half_written];
        for (names, _) in accesses.iter_mut().zip(is_member).filter(|(_, is_member)| *is_member) {
            names.extend((registers.first..=registers.last).map(|number| format!("{prefix}{number}")));
        }
    });
    accesses
}

/// Returns the number of outputs of each instruction. All operands are marked as inputs, so that the machine verifier
/// reports each output. The parser of machine IR also requires every implicit register of an instruction.
fn count_outputs(target: &Target, cases: &[(Template, String, Assembled)]) -> Vec<usize> {
    let mut input = "---\nname: f\nbody: |\n  bb.0:\n".to_owned();
    for (index, (template, _, Assembled { opcode, operands, .. })) in cases.iter().enumerate() {
        let implicit = template
            .implicit_registers
            .split(' ')
            .chain(["r:mode", "r:exec", "r:vcc"].into_iter().filter(|_| template.id.starts_with("VOPD")));
        // A DS instruction has one record that reads `m0` and one that does not, with the same syntax.
        let implicit = implicit.chain(template.id.starts_with("DS").then_some("r:m0"));
        let implicit = implicit
            .filter(|text| *text != "-")
            .map(|text| text.replace("r:", "implicit $").replace("w:", "implicit-def $"));
        let operands =
            Vec::from_iter(operands.iter().cloned().chain(implicit).chain([format!("implicit-def %{index}:sreg_32")]));
        writeln!(input, "    {opcode} {}", operands.join(", ")).unwrap();
    }
    let output =
        target.run_tool("llc-22", &["-mtriple=amdgcn-amd-amdhsa", "-x", "mir", "-run-pass=none", "-o", "-"], &input);
    let report = String::from_utf8(output.stderr).unwrap();
    let mut counts = vec![0; cases.len()];
    for error in
        report.split("*** Bad machine code: ").filter(|error| error.starts_with("Explicit definition marked as use"))
    {
        let index = error.split_once("implicit-def %").unwrap().1.split(':').next().unwrap();
        counts[index.parse::<usize>().unwrap()] += 1;
    }
    assert!(counts.iter().any(|&count| count > 0), "{}", &report[..report.len().min(1000)]);
    counts
}

#[test]
#[ignore = "needs LLVM 22"]
fn each_form_accesses_the_registers_that_llvm_defines() {
    // LLVM's definitions omit these reads of the destination, or these writes.
    let is_corrected = |mnemonic: &str| {
        ["cmov", "movreld", "movrelsd", "swaprel", "pkaccum", "bitset", "pk_fmac", "subvector"]
            .iter()
            .any(|part| mnemonic.contains(part))
    };
    let (mut failures, mut compared_forms) = (Vec::new(), BTreeSet::new());
    for target in list_targets() {
        let templates = target
            .list_templates()
            .into_iter()
            .filter(|template| !compared_forms.contains(&(template.mnemonic, template.id)));
        let templates = Vec::from_iter(templates.filter(|template| !is_corrected(template.mnemonic)));
        let statements_of = |(index, template)| {
            Template::list_statements(template, false)
                .into_iter()
                .map(move |text| (index, complete_dual(template, text)))
        };
        let (indices, statements): (Vec<_>, Vec<_>) = templates.iter().enumerate().flat_map(statements_of).unzip();
        let mut templates = Vec::from_iter(templates.into_iter().map(Some));
        let assembled = indices.into_iter().zip(statements.clone()).zip(target.assemble(&statements));
        let cases = Vec::from_iter(assembled.filter_map(|((index, statement), assembled)| {
            assembled.and_then(|assembled| Some((templates[index].take()?, statement, assembled)))
        }));
        if cases.is_empty() {
            continue;
        }
        for ((template, statement, assembled), output_count) in cases.iter().zip(count_outputs(&target, &cases)) {
            compared_forms.insert((template.mnemonic, template.id));
            let (outputs, inputs) = assembled.operands.split_at(output_count);
            let (expected_reads, expected_writes) = (collect_register_names(inputs), collect_register_names(outputs));
            let [mut reads, writes, half_writes] = compute_accesses(statement);
            // LLVM models a preserved half, and the old value of DPP and SDWA, as an input whether or not it is needed.
            let may_be_tied =
                if template.id.contains("DPP") || template.id.starts_with("SDWA") { &writes } else { &half_writes };
            reads.extend(may_be_tied.intersection(&expected_reads).cloned());
            // After a page fault, a load with `tfe` preserves its data registers.
            reads
                .retain(|name| !(statement.contains(" tfe") && writes.contains(name)) || expected_reads.contains(name));
            if (&reads, &writes) != (&expected_reads, &expected_writes) {
                let [reads, writes] = [(reads, expected_reads), (writes, expected_writes)]
                    .map(|(actual, expected)| (&actual - &expected, &expected - &actual));
                failures
                    .push(format!("{}: {statement}: extra and missing reads {reads:?}, writes {writes:?}", target.gpu));
            }
        }
    }
    println!("{} forms", compared_forms.len());
    assert_no_failures(&failures);
}

/// A number in the range has an encoding of its own. Each of its neighbors is rejected, or truncated to one of those.
#[test]
#[ignore = "needs LLVM 22"]
fn each_range_has_the_numbers_that_llvm_mc_encodes() {
    let (mut failures, mut compared_forms) = (Vec::new(), BTreeSet::new());
    for target in list_targets() {
        let mut statements = Vec::new();
        for template in target.list_templates() {
            if template.is_image() || template.id.contains("DPP") || !compared_forms.insert(template.id) {
                continue;
            }
            for &(operand_index, name, [first, last]) in &template.ranges {
                let truncated = [last + 1 - (last + 1).unsigned_abs().next_power_of_two() as i64, -1, first];
                statements.extend([first, last, last + 1].iter().chain(&truncated).map(|number| match operand_index {
                    Some(index) => template.format("", Some((index, &number.to_string())), ""),
                    None => template.format("", None, &format!("{name}:{number}")).replace("offset:1 offset", "offset"),
                }));
            }
        }
        for (texts, results) in statements.chunks(6).zip(target.assemble(&statements).chunks(6)) {
            let encodings = Vec::from_iter(results.iter().map(|result| Some(&result.as_ref()?.encoding)));
            let [first, last, next, ..] = encodings[..] else { unreachable!() };
            let has_same_size = next.map(String::len) == last.map(String::len);
            let is_exceeded = next.is_some() && has_same_size && !encodings[3..].contains(&next);
            if first.is_some() != last.is_some() || is_exceeded {
                failures.push(format!("{}: {:?}: {encodings:?}", target.gpu, &texts[..3]));
            }
        }
    }
    assert_no_failures(&failures);
}

//! Seeded random expressions and macro programs.

use fastrand::Rng;

pub const SYMBOLS: [&str; 3] = ["a", "b", "c.d"];
const OPERATORS: [&str; 20] =
    ["||", "&&", "==", "!=", "<>", "<=", ">=", "<", ">", "+", "-", "|", "!", "^", "&", "*", "/", "%", "<<", ">>"];
const EXTREMES: [i64; 12] = [0, 1, -1, 2, 63, 64, 255, 1 << 31, (1 << 32) - 1, 1 << 32, i64::MAX, i64::MIN];

pub fn pick_element<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Returns a small, extreme or uniformly random value.
pub fn generate_value(rng: &mut Rng) -> i64 {
    match rng.u8(..5) {
        0 | 1 => rng.i64(-4..130),
        2 | 3 => pick_element(rng, &EXTREMES).wrapping_add(pick_element(rng, &[0, 0, 0, 1, -1])),
        _ => rng.i64(..),
    }
}

/// Generates random expressions over `symbols`.
#[derive(Clone, Copy)]
pub struct ExpressionGenerator<'a> {
    pub symbols: &'a [&'a str],
    /// Excludes constructs that LLVM 22 lacks or crashes on.
    pub for_llvm22: bool,
}

impl ExpressionGenerator<'_> {
    pub fn generate_expression(self, rng: &mut Rng, depth: u32) -> String {
        let mut operands = |rng: &mut Rng, count| {
            (0..count).map(|_| self.generate_expression(rng, depth - 1)).collect::<Vec<_>>().join(", ")
        };
        match if depth == 0 { 0 } else { rng.u8(..12) } {
            0 | 1 if !self.symbols.is_empty() && rng.bool() => pick_element(rng, self.symbols).to_owned(),
            0 | 1 => match generate_value(rng) {
                // A literal above `i64::MAX` prints as a negative number, which parses to a different tree.
                number if number < 0 && !self.for_llvm22 => format!("-{}", number.unsigned_abs()),
                number => [
                    format!("{}", number as u64),
                    format!("{number:#x}"),
                    format!("0{number:o}"),
                    format!("{number:#b}"),
                ][rng.usize(..4)]
                .clone(),
            },
            2 => format!("{}({})", pick_element(rng, &["-", "~", "!", "+"]), operands(rng, 1)),
            3 => format!("[{}]", operands(rng, 1)),
            4..=8 => {
                let (left, op, right) = (operands(rng, 1), pick_element(rng, &OPERATORS), operands(rng, 1));
                match op {
                    "/" | "%" if self.for_llvm22 => format!("{left} {op} (({right})&255|1)"),
                    // LLVM evaluates two calls as unequal if one has a forward reference.
                    "==" | "!=" | "<>" if self.for_llvm22 => format!("{left} {op} 0+{right}"),
                    _ if rng.bool() => format!("({left}) {op} ({right})"),
                    _ => format!("{left} {op} {right}"),
                }
            }
            9 => {
                let (function, count) =
                    (pick_element(rng, &["max", "or", "min"][..if self.for_llvm22 { 2 } else { 3 }]), rng.u8(1..4));
                format!("{function}({})", operands(rng, count))
            }
            _ => self.generate_call(rng, &mut operands),
        }
    }

    fn generate_call(self, rng: &mut Rng, operands: &mut impl FnMut(&mut Rng, u8) -> String) -> String {
        let constants =
            pick_element(rng, &["10, 4, 256, 8, 10", "8, 8, 512, 8, 6", "10, 4, 256, 5, 9", "16, 24, 1536, 10, 16"]);
        match rng.u8(..if self.for_llvm22 { 4 } else { 8 }) {
            0 => format!("alignto({}, {})", operands(rng, 1), pick_element(rng, &[1, 3, 4, 8, 24])),
            1 => format!("extrasgprs({})", operands(rng, 3)),
            2 => format!("totalnumvgprs({})", operands(rng, 2)),
            3 => format!("occupancy({constants}, {}, ({})&0x1000003ff)", operands(rng, 1), operands(rng, 1)),
            4 => format!("alignto({})", operands(rng, 2)),
            5 => format!("instprefsize({})", operands(rng, 1)),
            6 => format!("occupancy(10, 4, 256, 9, 800, 16, 16, {})", operands(rng, 2)),
            _ => format!("occupancy({})", operands(rng, 7)),
        }
    }
}

/// Returns a program of macros, repetitions and conditionals that hashes its execution path into the symbol `trace`.
pub fn generate_macro_program(rng: &mut Rng) -> String {
    let mut text = "trace = 1\nx = 3\ny = 5\n".to_owned();
    for index in 0..4 {
        let parameters = pick_element(rng, &["p, q=7, r=2", "p:req q = 1+1 r=x", ", p, q=4, r:vararg"]);
        text += &format!(
            ".macro .m{index} {parameters}\n{}.endm\n",
            generate_block(rng, 2, index, &["(\\p)", "\\q", "max(0\\r)", "\\@", "\\+"])
        );
    }
    text + &generate_block(rng, 3, 4, &[]) + &generate_block(rng, 3, 4, &[])
}

/// Returns statements that may call the first `macro_count` macros and use `parameters` as operands.
fn generate_block(rng: &mut Rng, depth: u32, macro_count: usize, parameters: &[&str]) -> String {
    let symbols = [&["x", "y"], parameters].concat();
    let small_expression = |rng: &mut Rng| {
        format!("({})%9", ExpressionGenerator { symbols: &symbols, for_llvm22: true }.generate_expression(rng, 1))
    };
    let statement = |rng: &mut Rng| {
        let nested_block = |rng: &mut Rng| generate_block(rng, depth - 1, macro_count, parameters);
        match rng.u8(..if depth == 0 { 5 } else { 13 }) {
            0 => format!("{} = {}\n", pick_element(rng, &["x", "y"]), small_expression(rng)),
            1 | 2 if macro_count > 0 => {
                let [first, second] = [small_expression(rng), small_expression(rng)];
                let forms = [
                    format!("{first}, 2, 3"),
                    "1 2 3".to_owned(),
                    format!("x + 1 {second} 4"),
                    format!("q={second}, p=y"),
                    format!("\"{first}\",,5"),
                    "y -1, x * 2 ; a comment".to_owned(),
                ];
                format!(
                    ".m{} {}\n",
                    rng.usize(..macro_count),
                    forms[rng.usize(..forms.len())].replace("(0\\r)", "(1)").replace(", 2, 3", ", 2, 3 // more")
                )
            }
            3 => format!(
                "v_mov_b32 v[{}+9], s[({})+20]\n.set trace, trace*31+.amdgcn.next_free_vgpr+.amdgcn.next_free_sgpr\n",
                small_expression(rng),
                small_expression(rng)
            ),
            1 | 2 | 4 => format!(".set trace, trace*31+{}\n", small_expression(rng)),
            5 | 6 => {
                let test = pick_element(rng, &[".if", ".ifeq", ".IFNE", ".ifgt", ".ifge", ".iflt", ".ifle"]);
                format!(
                    "{test} {}\n{}.elseif {}\n{}.else\n{}.endif\n",
                    small_expression(rng),
                    nested_block(rng),
                    small_expression(rng),
                    nested_block(rng),
                    nested_block(rng)
                )
            }
            7 => {
                let tests = [
                    ".ifdef z",
                    ".ifndef z",
                    ".ifb",
                    ".ifnb x",
                    ".ifc x y,x y",
                    ".ifnc x, y",
                    ".ifeqs \"a\",\"a\"",
                    ".ifnes \"a\",\"a\"",
                ];
                format!(
                    "{}\n{}.set z, 1\n.else\n{}.endif\n",
                    pick_element(rng, &tests),
                    nested_block(rng),
                    nested_block(rng)
                )
            }
            8 => format!(".rept {}\n.set trace, trace*31+\\+\n{}.endr\n", rng.u8(..3), nested_block(rng)),
            9 => format!(
                ".irp v{depth}, {}\n.set trace, trace*31+0\\v{depth}\n{}.endr\n",
                pick_element(rng, &["1, 2", "3 4", "5,,6", "1 + 2"]),
                nested_block(rng)
            ),
            10 => format!(
                ".irpc d{depth}, {}\nseen_\\d{depth} = trace\n.endr\n",
                pick_element(rng, &["12", "abc", "\"xy\""])
            ),
            11 if !parameters.is_empty() => format!(".if {} == 1\n.exitm\n.endif\n", small_expression(rng)),
            _ if macro_count > 0 && parameters.is_empty() => {
                format!(".altmacro\n.m{} %x+y, <1 + 1>, %2*3\n.noaltmacro\n", rng.usize(..macro_count))
            }
            _ => "/* a\n.set trace, 0 */\n".to_owned(),
        }
    };
    (0..rng.u8(1..4)).map(|_| statement(rng)).collect()
}

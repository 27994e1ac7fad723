//! The operand grammar. As in llvm-mc, commas between operands are optional. Nothing is validated.
//!
//! ```text
//! item     = "," | "::" mnemonic | list | register | setting | reserved | call | expression
//! list     = "[" register {"," register} "]"
//! register = {"-" | "|" | "neg(" | "abs(" | "sext("} prefix (number | "[" index [":" index] "]") closers
//! setting  = name ":" ("[" arguments "]" | call | expression)
//! call     = name "(" arguments ")"
//! ```
//!
//! The caller parses expressions. A word that the assembler may take for a keyword is never one, even if a symbol has
//! that name.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::{map_opt, not, opt, peek, verify};
use nom::multi::many0_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::opcode::{Class, Opcode, Property};
use super::operand::{OperandKind, RegisterKind, Registers};
use crate::expr::BinaryOp;
use crate::expr::token::{self, TokenError, is_name_byte, skip_whitespace};

/// Above any register number, and small enough to add to.
const MAX_REGISTER_INDEX: i64 = 1 << 24;

type ParseResult<'l, T> = IResult<&'l [u8], T, TokenError>;

const NO_MATCH: nom::Err<TokenError> = nom::Err::Error(TokenError::Absent);

/// The syntactic position of an expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Slot {
    /// A register index in brackets.
    Index,
    /// The value of a modifier, or an argument as in `vmcnt(n)`.
    Setting,
    #[default]
    Operand,
    /// An operand that only whitespace separates from a preceding expression.
    AdjacentOperand,
}

impl Slot {
    /// Returns the range of `line` that `value` can replace, given the `span` of its expression.
    #[inline]
    pub fn find_replacement_range(self, value: i64, line: &[u8], span: Range<usize>) -> Option<Range<usize>> {
        match (self, &line[..span.start], &line[span.end..]) {
            // `a -1` is a subtraction.
            (Slot::AdjacentOperand, ..) if value < 0 => None,
            (Slot::Index, [.., b'a'..=b'z', b'['], [b']'] | [b']', b',' | b' ' | b'\t' | b'|' | b')' | b']', ..])
                if (0..1024).contains(&value) =>
            {
                Some(span.start - 1..span.end + 1)
            }
            _ => Some(span),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Operand(OperandKind),
    /// With the value of a numeric setting.
    Modifier(Option<i64>),
    /// Starts the second half of a dual instruction.
    SecondOpcode(Opcode),
}

#[rustfmt::skip]
fn is_flag(word: &[u8]) -> bool {
    matches!(word,
        b"offen" | b"idxen" | b"addr64" | b"glc" | b"slc" | b"dlc" | b"sc0" | b"sc1" | b"nt" | b"nv" | b"gds" | b"lds"
        | b"tfe" | b"lwe" | b"unorm" | b"da" | b"r128" | b"a16" | b"d16" | b"clamp" | b"high" | b"done" | b"compr"
        | b"vm" | b"row_en" | b"row_mirror" | b"row_half_mirror" | b"scale_offset" | b"matrix_a_reuse"
        | b"matrix_b_reuse")
}

/// Returns true for a flag, its negation, or a register without a number.
#[rustfmt::skip]
pub(super) fn is_reserved(word: &[u8]) -> bool {
    let pair = word.strip_suffix(b"_lo").or(word.strip_suffix(b"_hi")).unwrap_or(word);
    matches!(word, b"off" | b"null" | b"m0")
        || is_flag(word.strip_prefix(b"no").unwrap_or(word))
        || matches!(pair, b"vcc" | b"exec" | b"flat_scratch" | b"xnack_mask" | b"tba" | b"tma" | b"src_flat_scratch_base")
        || matches!(word.strip_prefix(b"src_").unwrap_or(word),
            b"vccz" | b"execz" | b"scc" | b"pc" | b"lds_direct" | b"pops_exiting_wave_id" | b"shared_base"
            | b"shared_limit" | b"private_base" | b"private_limit")
}

#[rustfmt::skip]
fn is_numeric_setting(name: &[u8]) -> bool {
    matches!(name,
        b"offset" | b"offset0" | b"offset1" | b"inst_offset" | b"dmask" | b"format" | b"dfmt" | b"nfmt" | b"mul"
        | b"div" | b"row_mask" | b"bank_mask" | b"bound_ctrl" | b"fi" | b"row_shl" | b"row_shr" | b"row_ror"
        | b"row_bcast" | b"row_newbcast" | b"row_share" | b"row_xmask" | b"wave_shl" | b"wave_shr" | b"wave_rol"
        | b"wave_ror" | b"cbsz" | b"abid" | b"blgp" | b"index_key" | b"byte_sel" | b"bitop3" | b"wait_exp"
        | b"wait_vdst" | b"wait_va_vdst" | b"wait_vm_vsrc")
}

fn is_list_setting(name: &[u8]) -> bool {
    matches!(name, b"op_sel" | b"op_sel_hi" | b"neg" | b"neg_lo" | b"neg_hi" | b"quad_perm" | b"dpp8")
}

fn is_counter(name: &[u8]) -> bool {
    name.ends_with(b"cnt") || name.ends_with(b"cnt_sat")
}

/// Returns `None` unless `name(...)` is operand syntax, and otherwise whether its arguments can be upper-case keywords.
fn classify_call(name: &[u8]) -> Option<bool> {
    match name {
        b"hwreg" | b"sendmsg" | b"swizzle" => Some(true),
        b"abs" | b"neg" | b"sext" | b"lit" | b"lit64" => Some(false),
        _ => (is_counter(name) || name.starts_with(b"depctr_")).then_some(false),
    }
}

/// May return an empty word.
fn parse_word(text: &[u8]) -> ParseResult<'_, &[u8]> {
    let (word, rest) = text.split_at(token::scan_word_length(text));
    Ok((rest, word))
}

/// Matches `PUNCTUATION` and the whitespace around it.
#[inline]
fn parse_punctuation<const PUNCTUATION: u8>(text: &[u8]) -> ParseResult<'_, ()> {
    match skip_whitespace(text) {
        [first, rest @ ..] if *first == PUNCTUATION => Ok((skip_whitespace(rest), ())),
        _ => Err(NO_MATCH),
    }
}

/// Skips the input modifiers that can enclose a register, as in `-|v1|` and `neg(abs(v1))`.
#[inline]
pub(super) fn skip_input_modifiers(mut text: &[u8]) -> &[u8] {
    while let [b'-' | b'|', rest @ ..]
    | [b'n', b'e', b'g', b'(', rest @ ..]
    | [b'a', b'b', b's', b'(', rest @ ..]
    | [b's', b'e', b'x', b't', b'(', rest @ ..] = text
    {
        text = skip_whitespace(rest);
    }
    text
}

/// The kind is `None` for a trap register.
fn parse_register_prefix(text: &[u8]) -> ParseResult<'_, Option<RegisterKind>> {
    let text = skip_input_modifiers(text);
    let general = RegisterKind::split_prefix(text).map(|(rest, kind)| (rest, Some(kind)));
    general.or_else(|| Some((text.strip_prefix(b"ttmp")?, None))).ok_or(NO_MATCH)
}

/// Parses `7`, `7.l` or `7.h`, which must end the word.
#[inline]
fn parse_register_number(text: &[u8]) -> ParseResult<'_, u32> {
    let (mut number, mut rest) = (0, text);
    while let [digit @ b'0'..=b'9', tail @ ..] = rest
        && number < 1000
    {
        (number, rest) = (number * 10 + u32::from(digit - b'0'), tail);
    }
    let after = if let [b'.', b'l' | b'h', after @ ..] = rest { after } else { rest };
    let is_word_end = after.first().is_none_or(|&next| !is_name_byte(next) && next != b'@');
    if rest.len() < text.len() && is_word_end { Ok((after, number)) } else { Err(NO_MATCH) }
}

/// The fast path for nine in ten operands: `v7`, `s[4:5]` or a decimal number, followed by a comma or the end of the line.
#[inline(always)]
fn parse_common_operand(text: &[u8]) -> Option<(&[u8], OperandKind)> {
    let (rest, kind) = match RegisterKind::split_prefix(text) {
        Some(([b'[', indices @ ..], kind)) => {
            let (rest, first) = token::parse_short_decimal(indices).ok()?;
            let (rest, last) = token::parse_short_decimal(rest.strip_prefix(b":")?).ok()?;
            (rest.strip_prefix(b"]")?, create_registers(kind, first, last))
        }
        Some((digits, kind)) => {
            let (rest, number) = parse_register_number(digits).ok()?;
            (rest, OperandKind::Registers(Registers::single(kind, number)))
        }
        None => token::parse_short_decimal(text).ok().map(|(rest, number)| (rest, OperandKind::Number(number)))?,
    };
    matches!(rest, [] | [b',', ..]).then_some((rest, kind))
}

#[inline]
fn create_registers(kind: RegisterKind, first: i64, last: i64) -> OperandKind {
    let [first, last] = [first, last].map(|index| index.clamp(0, MAX_REGISTER_INDEX) as u32);
    OperandKind::Registers(Registers { kind, first: first.min(last), last })
}

fn starts_with_register(text: &[u8]) -> bool {
    (parse_register_prefix, alt((parse_register_number.map(drop), parse_punctuation::<b'['>))).parse(text).is_ok()
}

/// Returns true if a word after the mnemonic of `statement` starts a numbered register.
pub(crate) fn has_register_operand(statement: &[u8]) -> bool {
    let is_operand_start = |index: usize| matches!(statement[index - 1], b' ' | b'\t' | b',' | b'[');
    let end = memchr::memchr(b';', statement).unwrap_or(statement.len());
    (1..end).any(|index| {
        is_operand_start(index)
            && matches!(statement[index], b'v' | b's' | b'a')
            && starts_with_register(&statement[index..])
    })
}

/// Returns the first register number of the operand at the start of `text`, if it is a literal: `v7`, `s[4:5]`.
pub(crate) fn parse_first_register(text: &[u8]) -> Option<u32> {
    let bracketed = preceded(char('['), terminated(parse_register_number, one_of(":]")));
    let bare = terminated(parse_register_number, alt((one_of(",|)").map(drop), nom::combinator::eof.map(drop))));
    preceded(parse_register_prefix, alt((bracketed, bare))).parse(text).ok().map(|(_, number)| number)
}

/// Skips one operand without parsing it, by its brackets and operators.
pub(super) fn skip_operand(mut text: &[u8]) -> &[u8] {
    let (mut depth, mut is_complete) = (0u32, false);
    loop {
        (text, is_complete) = match text {
            [] | [b';', ..] | [b'/', b'/', ..] => return text,
            [b',', ..] | [b':', b':', ..] | [b')' | b']', ..] if depth == 0 => return text,
            [b' ' | b'\t', ..] => {
                let next = skip_whitespace(text);
                // Evaluated lazily: a lookahead at each space of `- - - 1` would be quadratic.
                let continues = || BinaryOp::parse_prefix(next).is_some() && !starts_with_register(next);
                if token::is_statement_end(next) || (depth == 0 && is_complete && !continues()) {
                    return text;
                }
                (next, is_complete)
            }
            // An unterminated string takes the rest of the line, or each `\"` in it would restart the search.
            [b'"', ..] => (token::parse_string(text).map_or(&[][..], |(rest, _)| rest), true),
            [b'\'', tail @ ..] => (token::parse_character(text).map_or(tail, |(rest, _)| rest), true),
            [b'_' | b'a'..=b'z' | b'A'..=b'Z', ..] => (&text[token::scan_word_length(text)..], true),
            [byte, tail @ ..] => {
                depth = depth + u32::from(matches!(byte, b'(' | b'[')) - u32::from(matches!(byte, b')' | b']'));
                (tail, is_name_byte(*byte) || matches!(byte, b')' | b']'))
            }
        };
    }
}

/// `expression_parser` returns the text after the expression at the start of its argument, or `None` on an error.
pub(super) struct Grammar<F> {
    pub opcode: Opcode,
    pub expression_parser: RefCell<F>,
}

impl<'l, F: FnMut(&'l [u8], Slot) -> Option<(&'l [u8], OperandKind)>> Grammar<F> {
    /// Calls `visit` with each item of `text`, the text at its start and the text after it. Returns the comment.
    pub fn parse_items(&self, mut text: &'l [u8], mut visit: impl FnMut(Item, &'l [u8], &'l [u8])) -> &'l [u8] {
        let (mut follows_comma, mut slot) = (true, Slot::Operand);
        let first_operand_length = skip_whitespace(text).len();
        loop {
            text = skip_whitespace(text);
            if follows_comma && let Some((rest, kind)) = parse_common_operand(text) {
                visit(Item::Operand(kind), text, rest);
                text = rest.strip_prefix(b", ").unwrap_or(rest);
                continue;
            }
            let (rest, item) = match text {
                _ if token::is_statement_end(text) => return text,
                [b',', rest @ ..] => {
                    (text, follows_comma, slot) = (rest, true, Slot::Operand);
                    continue;
                }
                _ if let [b'[', list @ ..] = skip_input_modifiers(text)
                    && let list = skip_whitespace(list)
                    && starts_with_register(list) =>
                {
                    // Each address of an image instruction is an operand. Any other list is one register tuple.
                    if self.opcode.has(Property::Image) && list.starts_with(b"v") && text.len() < first_operand_length {
                        (text, follows_comma) = (list, true);
                        continue;
                    }
                    self.parse_register_list(list)
                }
                [b']', rest @ ..] => {
                    text = rest;
                    continue;
                }
                _ => self.parse_item(text, follows_comma, slot),
            };
            visit(item, text, rest);
            follows_comma = matches!(item, Item::SecondOpcode(_));
            let is_register = matches!(item, Item::Operand(OperandKind::Registers(registers)) if registers.kind != RegisterKind::Special);
            slot = if follows_comma || is_register { Slot::Operand } else { Slot::AdjacentOperand };
            text = if rest.len() < text.len() { rest } else { &text[1..] };
        }
    }

    #[inline(never)]
    fn parse_item(&self, text: &'l [u8], follows_comma: bool, slot: Slot) -> (&'l [u8], Item) {
        // `a16` is the one flag that looks like a register.
        let is_a16 = !follows_comma && self.opcode.has(Property::Image) && text.starts_with(b"a16");
        if !is_a16 && let Ok((rest, kind)) = self.parse_register(text) {
            return (rest, Item::Operand(kind));
        }
        // A number cannot start any of the alternatives below.
        if let [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] = text
            && let Ok((rest, kind)) = self.parse_expression(text, slot)
        {
            return (rest, Item::Operand(kind));
        }
        let second_opcode = preceded(tag("::"), |text| parse_word(skip_whitespace(text)));
        let is_keyword = |word: &[u8]| self.opcode.has(Property::KeywordOperands) && !word.is_empty();
        let mut item = alt((
            second_opcode.map(|mnemonic| Item::SecondOpcode(Opcode::lookup(mnemonic))),
            (|text| self.parse_setting(text)).map(Item::Modifier),
            |text| parse_reserved(text, follows_comma, self.opcode),
            verify(parse_word, is_keyword).map(|_| Item::Operand(OperandKind::Other)),
            (|text| self.parse_call(text)).map(Item::Operand),
            (|text| self.parse_expression(text, slot)).map(Item::Operand),
        ));
        item.parse(text).unwrap_or_else(|_| (skip_operand(text), Item::Operand(OperandKind::Other)))
    }

    fn parse_expression(&self, text: &'l [u8], slot: Slot) -> ParseResult<'l, OperandKind> {
        parse_decimal(text).or_else(|_| self.expression_parser.borrow_mut()(text, slot).ok_or(NO_MATCH))
    }

    fn parse_register(&self, text: &'l [u8]) -> ParseResult<'l, OperandKind> {
        let (after_prefix, kind) = parse_register_prefix(text)?;
        let (mut rest, range) = match parse_register_number(after_prefix) {
            Ok((rest, number)) => (rest, Some((number.into(), number.into()))),
            Err(_) => match self.parse_indices(parse_punctuation::<b'['>(after_prefix)?.0) {
                Ok(indices) => indices,
                Err(_) => (skip_operand(skip_whitespace(after_prefix)), None),
            },
        };
        while let [b']' | b'|' | b')', tail @ ..] | [b'.', b'l' | b'h', tail @ ..] = rest {
            rest = tail;
        }
        let kind = match (kind, range) {
            (Some(kind), Some((first, last))) => create_registers(kind, first, last),
            (Some(kind), None) => OperandKind::UnknownRegisters(kind),
            (None, _) => OperandKind::Other,
        };
        Ok((rest, kind))
    }

    /// Parses the rest of `[s0, s1]`. The assembler requires consecutive registers.
    #[cold]
    fn parse_register_list(&self, mut text: &'l [u8]) -> (&'l [u8], Item) {
        let mut tuple = None;
        while let Ok((rest, element)) = self.parse_register(text) {
            tuple = Some(match (tuple, element) {
                (Some(OperandKind::Registers(first)), OperandKind::Registers(last)) => {
                    create_registers(first.kind, first.first.into(), last.last.into())
                }
                (None | Some(OperandKind::Registers(_)), _) => element,
                (Some(kind), _) => kind,
            });
            let count = |bracket| text[..text.len() - rest.len()].iter().filter(|&&byte| byte == bracket).count();
            match parse_punctuation::<b','>(rest) {
                Ok((next, ())) if count(b']') <= count(b'[') => text = next,
                _ => return (rest, Item::Operand(tuple.unwrap_or(element))),
            }
        }
        (text, Item::Operand(tuple.unwrap_or(OperandKind::Other)))
    }

    /// Parses `first` or `first:last`. The result is `None` if an index has no value.
    fn parse_indices(&self, text: &'l [u8]) -> ParseResult<'l, Option<(i64, i64)>> {
        let parse_index = |text| {
            let (rest, kind) = self.parse_expression(text, Slot::Index)?;
            let index = if let OperandKind::Number(index) = kind { Some(index) } else { None };
            Ok((skip_whitespace(rest), index))
        };
        let (rest, first) = parse_index(text)?;
        let (rest, last) = parse_punctuation::<b':'>(rest).map_or(Ok((rest, first)), |(rest, ())| parse_index(rest))?;
        Ok((rest, first.zip(last)))
    }

    fn parse_setting(&self, text: &'l [u8]) -> ParseResult<'l, Option<i64>> {
        let name = verify(parse_word, |name: &[u8]| !name.is_empty());
        let (value, name) = terminated(name, (parse_punctuation::<b':'>, not(char(':')))).parse(text)?;
        let parsed = match value {
            [b'[', items @ ..] if is_list_setting(name) => {
                self.parse_arguments(items, false).map(|(rest, _)| (rest, OperandKind::Other))
            }
            [b'[', ..] => Err(NO_MATCH),
            _ if is_numeric_setting(name) => {
                let call = (|text| self.parse_call(text)).map(|_| OperandKind::Other);
                alt((call, |text| self.parse_expression(text, Slot::Setting))).parse(value)
            }
            _ => Err(NO_MATCH),
        };
        Ok(match parsed {
            Ok((rest, OperandKind::Number(number))) => (rest, Some(number)),
            Ok((rest, _)) => (rest, None),
            Err(_) => (skip_operand(value), None),
        })
    }

    fn parse_call(&self, text: &'l [u8]) -> ParseResult<'l, OperandKind> {
        let (arguments, has_keywords) =
            terminated(map_opt(parse_word, classify_call), parse_punctuation::<b'('>).parse(text)?;
        // `&` and `|` join wait counters.
        let joiner = opt(alt((parse_punctuation::<b'&'>, parse_punctuation::<b'|'>)));
        let (rest, first) = terminated(|text| self.parse_arguments(text, has_keywords), joiner).parse(arguments)?;
        match first {
            OperandKind::Number(count) if is_counter(parse_word(text)?.1) => Ok((rest, OperandKind::Counter(count))),
            _ => Ok((rest, OperandKind::Other)),
        }
    }

    /// Parses comma-separated arguments and their closing bracket. Returns the kind of the first.
    fn parse_arguments(&self, text: &'l [u8], has_keywords: bool) -> ParseResult<'l, OperandKind> {
        let is_keyword = |word: &[u8]| {
            let is_upper_case = matches!(word, [b'A'..=b'Z', ..]) && !word.iter().any(u8::is_ascii_lowercase);
            (has_keywords && is_upper_case) || is_reserved(word)
        };
        let parse_argument = |text| {
            let other = alt((token::parse_string.map(drop), verify(parse_word, is_keyword).map(drop)));
            alt((other.map(|()| OperandKind::Other), |text| self.parse_expression(text, Slot::Setting))).parse(text)
        };
        let others = many0_count(preceded(parse_punctuation::<b','>, parse_argument));
        let closer = |text| one_of(")]").parse(skip_whitespace(text));
        terminated(parse_argument, (others, closer)).parse(skip_whitespace(text))
    }
}

/// Parses a decimal literal that is a whole expression.
fn parse_decimal(text: &[u8]) -> ParseResult<'_, OperandKind> {
    let end = peek(alt((one_of(",:])").map(drop), nom::combinator::eof.map(drop))));
    terminated(token::parse_short_decimal, end).map(OperandKind::Number).parse(text)
}

/// Parses a flag, a special register, or an operand in input modifiers.
fn parse_reserved(text: &[u8], follows_comma: bool, opcode: Opcode) -> ParseResult<'_, Item> {
    let inner = skip_input_modifiers(text);
    let (after_word, word) = parse_word(inner)?;
    let is_negated_modifier = text.strip_prefix(b"-").is_some_and(|rest| skip_whitespace(rest).len() > inner.len());
    if !(text.starts_with(b"|") || is_negated_modifier || is_reserved(word)) {
        return Err(NO_MATCH);
    }
    let rest = skip_operand(text);
    let is_word_alone = inner.len() == text.len() && rest.len() == after_word.len();
    // After a comma, the operand of an ALU instruction may be a symbol that is named like a memory flag.
    let is_memory = matches!(opcode.class, Class::VectorMemory | Class::Scratch | Class::DataShare);
    let may_be_flag = !follows_comma || is_memory || matches!(word, b"clamp" | b"row_mirror" | b"row_half_mirror");
    let item = match Registers::from_special_name(word).filter(|_| is_word_alone) {
        Some(registers) => Item::Operand(OperandKind::Registers(registers)),
        None if is_word_alone && may_be_flag && is_flag(word) => Item::Modifier(None),
        None => Item::Operand(OperandKind::Other),
    };
    Ok((rest, item))
}

/// Calls `visit` with the offset of each expression in `operands`, a suffix of `line`, except decimal literals.
/// `visit` returns the expression's end offset, or `None` on a syntax error, which ends the search.
pub(crate) fn for_each_expression(
    line: &[u8],
    mnemonic: &[u8],
    operands: &[u8],
    mut visit: impl FnMut(usize, Slot) -> Option<usize>,
) {
    let has_failed = Cell::new(false);
    let expression_parser = RefCell::new(|text: &[u8], slot| {
        let end = if has_failed.get() { None } else { visit(line.len() - text.len(), slot) };
        has_failed.set(end.is_none());
        Some((&line[end?..], OperandKind::Other))
    });
    Grammar { opcode: Opcode::lookup(mnemonic), expression_parser }.parse_items(operands, |_, _, _| {});
}

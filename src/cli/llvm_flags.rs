//! Rewrites LLVM-style single-dash options, and expressions with a leading minus sign, for clap.

use std::ffi::OsString;

/// The long options that are also accepted with a single dash.
const LLVM_OPTIONS: [&str; 7] = ["mcpu", "mattr", "triple", "mtriple", "defsym", "wg-size", "help"];
/// The single-dash options of llvm-calc-occupancy. In commands that take expressions, `-vgprs` is an expression.
const CALCULATOR_OPTIONS: [&str; 7] =
    ["flat-workgroup-size", "vgprs", "agprs", "sgprs", "lds", "dynamic-vgpr-block-size", "limits"];

pub fn translate_arguments(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut translated: Vec<OsString> = Vec::new();
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            translated.push(argument);
            translated.extend(arguments);
            break;
        }
        let takes_expressions =
            translated.get(1).is_some_and(|command| ["eval", "print", "sweep"].iter().any(|name| command == name));
        let is_llvm_option = |body: &str| {
            let name = body.split('=').next().unwrap_or(body);
            LLVM_OPTIONS.contains(&name) || (!takes_expressions && CALCULATOR_OPTIONS.contains(&name))
        };
        let is_value = translated.last().is_some_and(|last| last == "--mattr" || last == "--want");
        let body =
            argument.to_str().and_then(|text| text.strip_prefix('-')).filter(|body| !body.is_empty() && !is_value);
        translated.push(match body {
            Some(body) if is_llvm_option(body) => format!("--{body}").into(),
            // A leading space stops clap from parsing an option; the expression parser skips it.
            Some(body) if takes_expressions && !is_option(body) => format!(" -{body}").into(),
            _ => argument,
        });
    }
    translated
}

/// Returns true if `-{body}` is an option of the commands that take expressions.
fn is_option(body: &str) -> bool {
    match body.as_bytes() {
        [b'-', b'a'..=b'z', _, ..] => !body.contains(['(', '+', '*']) || body.contains('='),
        [b'f' | b'h' | b'D'] | [b'I', ..] => true,
        [b'D', ..] => body.contains('='),
        _ => false,
    }
}

//! The top-level help, which groups the commands by the user's question as the README does.

use std::fmt::Write;

use clap::Command;

const GROUPS: [(&str, &[&str]); 6] = [
    ("What does a kernel use, and why?", &["report", "explain", "pressure", "loops"]),
    ("Did it regress, and is it correct?", &["diff", "check", "lint"]),
    ("What are the values in an assembly file?", &["symbols", "resolve", "expand"]),
    ("What does a formula evaluate to?", &["eval", "equiv", "sweep", "print"]),
    ("What does the hardware allow?", &["occupancy", "abi"]),
    ("Shell integration", &["completions", "man"]),
];

/// Clap lists subcommands under one heading, so the list is part of the template.
pub fn group_subcommands(root: Command) -> Command {
    let (heading, literal, mut list) = (root.get_styles().get_header(), root.get_styles().get_literal(), String::new());
    for (title, names) in GROUPS {
        // Writing to a string cannot fail.
        writeln!(list, "{heading}{title}{heading:#}").ok();
        for command in names.iter().filter_map(|name| root.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
            writeln!(list, "  {literal}{name:13}{literal:#}{about}").ok();
        }
        list.push('\n');
    }
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{list}{heading}Options:{heading:#}\n{{options}}{{after-help}}"
    );
    root.help_template(template)
}

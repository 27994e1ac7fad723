//! Lists the expressions of a file in a stable form for snapshot tests.

use std::fmt;

use serde::Serialize;

use super::Options;
use super::form_table::{FormOptions, FormRecord, read_form_tables};
use super::rewrite::TextKind;
use crate::diagnostic::Diagnostics;
use crate::expr::{Expr, Style};
use crate::source::Source;

/// One expression of a file. It prints as `kernel: field: expr = value`, without the parts that it lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Form {
    /// The kernel or function that the expression describes, if any.
    pub kernel: Option<String>,
    /// The label of a comment, a directive, or a symbol without the name of its function.
    pub field: String,
    /// The kind of line that contains the expression.
    pub kind: TextKind,
    /// The expression.
    pub expr: Expr,
    /// The value, if known.
    pub value: Option<i64>,
    /// The unit's target ID, only in an offload bundle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu: Option<String>,
}

impl Form {
    /// Formats the form with its expression in `style`.
    pub fn styled(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            self.gpu.iter().chain(&self.kernel).try_for_each(|owner| write!(f, "{owner}: "))?;
            let (field, expr) = (&self.field, self.expr.styled(style));
            match (style, self.value.filter(|&value| self.expr != Expr::from(value))) {
                (Style::Tree, Some(value)) => write!(f, "{field} = {value}\n{expr}"),
                (Style::Tree, None) => write!(f, "{field}\n{expr}"),
                (_, Some(value)) => write!(f, "{field}: {expr} = {value}"),
                (_, None) => write!(f, "{field}: {expr}"),
            }
        })
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.styled(Style::default()).fmt(f)
    }
}

/// The symbolic forms of a file. It prints one form per line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forms {
    /// Sorted by GPU, kernel, kind and field, so that the order of functions is irrelevant. Forms without a kernel are
    /// last.
    pub forms: Vec<Form>,
    /// All errors and warnings.
    pub diagnostics: Diagnostics,
}

impl fmt::Display for Forms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.forms.iter().try_for_each(|form| writeln!(f, "{form}"))
    }
}

/// Lists the non-literal expressions in the comments, descriptors, assignments and data of `source`.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let source = Source::text("k.s", ".set k.num_vgpr, max( 0x20,f.num_vgpr )\n.set f.num_vgpr, 70\n");
/// assert_eq!(asm::forms(&source, &Options::default()).to_string(), "k: num_vgpr: max(32, f.num_vgpr) = 70\n");
/// ```
pub fn forms(source: &Source, options: &Options) -> Forms {
    forms_with(source, options, FormOptions::default())
}

/// Like [`forms`], but `form_options` can add the literal fields, and normalize spellings.
pub fn forms_with(source: &Source, options: &Options, form_options: FormOptions) -> Forms {
    let (mut assembly, tables) = read_form_tables(source, options, form_options, false);
    let (diagnostics, mut forms) = (assembly.diagnostics(), Vec::new());
    for (table, unit) in tables.iter().zip(&assembly.units) {
        let gpu = unit.target().filter(|_| tables.len() > 1).map(|target| target.id());
        let to_form = |record: &FormRecord| Form {
            kernel: record.kernel.map(|kernel| table.get_name(kernel).to_owned()),
            field: table.get_name(record.field).to_owned(),
            kind: record.kind,
            expr: record.to_expr(form_options.normalizes),
            value: unit.resolver.get_resolution(record.term).known(),
            gpu: gpu.clone(),
        };
        forms.extend(table.records.iter().map(to_form));
    }
    fn sort_key(form: &Form) -> impl Ord {
        (&form.gpu, form.kernel.is_none(), &form.kernel, form.kind as u8, &form.field)
    }
    forms.sort_by(|first, second| sort_key(first).cmp(&sort_key(second)));
    Forms { forms, diagnostics }
}

//! The return type of kernel queries.

use std::io::{self, Write};

use serde::Serialize;

use crate::diagnostic::Diagnostics;
use crate::json::Json;

/// A possibly partial result, and the diagnostics for the parts that failed.
#[derive(Clone, Debug, Default)]
pub struct WithDiagnostics<T> {
    /// The result. An error omits only the parts that depend on it.
    pub value: T,
    /// Errors and warnings.
    pub diagnostics: Diagnostics,
}

impl<T> WithDiagnostics<T> {
    /// Returns `value`, or `diagnostics` if they contain an error.
    pub fn into_result(self) -> Result<T, Diagnostics> {
        if self.diagnostics.has_errors() { Err(self.diagnostics) } else { Ok(self.value) }
    }

    /// Applies `transform` to `value`, and keeps the diagnostics.
    pub fn map<U>(self, transform: impl FnOnce(T) -> U) -> WithDiagnostics<U> {
        WithDiagnostics { value: transform(self.value), diagnostics: self.diagnostics }
    }
}

impl<T: Serialize> WithDiagnostics<Vec<T>> {
    /// Writes the JSON of a command: the list under `key`, and then the diagnostics.
    pub fn write_list(&self, key: &str, writer: impl Write) -> io::Result<()> {
        Json::new(writer).list(key, &self.value)?.end_with(&self.diagnostics)
    }
}

/// `Ok` becomes a list of one item, and `Err` an empty list with diagnostics.
impl<T, E: Into<Diagnostics>> From<Result<T, E>> for WithDiagnostics<Vec<T>> {
    fn from(result: Result<T, E>) -> WithDiagnostics<Vec<T>> {
        match result {
            Ok(item) => WithDiagnostics { value: vec![item], diagnostics: Diagnostics::default() },
            Err(error) => WithDiagnostics { value: Vec::new(), diagnostics: error.into() },
        }
    }
}

/// Concatenates the lists and their diagnostics.
impl<T> FromIterator<WithDiagnostics<Vec<T>>> for WithDiagnostics<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = WithDiagnostics<Vec<T>>>>(results: I) -> WithDiagnostics<Vec<T>> {
        let mut merged = WithDiagnostics { value: Vec::new(), diagnostics: Diagnostics::default() };
        for mut result in results {
            merged.value.append(&mut result.value);
            merged.diagnostics.append(result.diagnostics);
        }
        merged
    }
}

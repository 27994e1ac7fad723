//! JSON representations of values and symbols.

use serde::{Serialize, Serializer};

use super::unit::Symbol;
use crate::expr::Value;
use crate::resolver::{ResolveError, SymbolName};
use crate::text::text_of;

/// A value, a residual expression or an error, with a common set of keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ValueRecord {
    /// The value, if known.
    pub value: Option<i64>,
    /// The residual expression.
    pub expr: Option<String>,
    /// The undefined symbols that the expression depends on.
    pub unbound: Vec<String>,
    /// The lower bound.
    pub min: Option<i64>,
    /// The upper bound.
    pub max: Option<i64>,
    /// The reason why the value is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The evaluation error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl From<Result<Value, ResolveError>> for ValueRecord {
    fn from(result: Result<Value, ResolveError>) -> ValueRecord {
        match result {
            Ok(Value::Known(number)) => {
                let value = Some(number);
                ValueRecord { value, expr: Some(number.to_string()), min: value, max: value, ..ValueRecord::default() }
            }
            Ok(Value::Unknown(unknown)) => ValueRecord {
                expr: Some(unknown.expr.to_string()),
                min: Some(unknown.min),
                max: Some(unknown.max),
                reason: Some(unknown.reason.to_string()),
                unbound: unknown.reason.unbound,
                ..ValueRecord::default()
            },
            Err(error) => ValueRecord { error: Some(error.to_string()), ..ValueRecord::default() },
        }
    }
}

#[derive(Serialize)]
struct SymbolRecord<'a> {
    #[serde(serialize_with = "serialize_name")]
    name: SymbolName,
    #[serde(flatten)]
    value: SymbolValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    gpu: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum SymbolValue {
    Known { value: i64 },
    Other(Box<ValueRecord>),
}

fn serialize_name<S: Serializer>(name: &SymbolName, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&text_of(name))
}

impl Symbol {
    /// An item of `mcexpr symbols --format json`. `part` is from [`Assembly::part_names`](super::Assembly::part_names).
    pub fn into_record(self, part: Option<&str>) -> impl Serialize {
        let value = match self.value {
            Ok(Value::Known(value)) => SymbolValue::Known { value },
            other => SymbolValue::Other(Box::new(other.into())),
        };
        SymbolRecord { name: self.name, value, gpu: part }
    }
}

//! Errors of higher layers, boxed so that one list holds all errors and this layer does not import their types.

use std::any::Any;
use std::error::Error;
use std::sync::Arc;

use serde::{Serialize, Serializer, ser};

/// An error type that converts into [`ErrorKind::Layer`](super::ErrorKind::Layer). It should serialize as an object
/// with the keys `kind` and `detail`.
pub trait LayerErrorKind: Error + Eq + Serialize + Send + Sync + 'static {
    /// A suggested fix, if the message does not imply one.
    fn hint(&self) -> Option<&'static str> {
        None
    }
}

impl LayerErrorKind for crate::target::LimitViolation {}

/// The dyn-compatible form of [`LayerErrorKind`].
pub(super) trait DynError: Error + Any + Send + Sync {
    fn get_hint(&self) -> Option<&'static str>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn to_json(&self) -> serde_json::Result<serde_json::Value>;
}

impl<E: LayerErrorKind> DynError for E {
    fn get_hint(&self) -> Option<&'static str> {
        self.hint()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn to_json(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(self)
    }
}

/// A boxed [`LayerErrorKind`]. [`ErrorKind::downcast_ref`](super::ErrorKind::downcast_ref) returns the typed error.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct LayerError(pub(super) Arc<dyn DynError>);

impl Serialize for LayerError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_json().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl PartialEq for LayerError {
    fn eq(&self, other: &LayerError) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for LayerError {}

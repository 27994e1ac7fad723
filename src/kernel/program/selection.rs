//! The functions that a query selects. A library repeats each name for each GPU and demangling is slow, so each
//! distinct name is demangled and matched once.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::image::Image;
use crate::kernel::calls::FunctionRef;
use crate::kernel::options::Options;
use crate::names::demangle;
use crate::parallel;
use crate::text::text_of;

/// Above this function count, functions are processed in parallel.
pub(in crate::kernel) const PARALLEL_FUNCTION_THRESHOLD: usize = 500;

#[derive(Clone, Copy)]
pub(in crate::kernel) struct SelectedFunction<'p> {
    pub image: &'p Image,
    pub image_index: usize,
    pub func_ref: FunctionRef,
    /// An index into `SelectedFunctions::names`.
    name_index: usize,
}

pub(in crate::kernel) struct SelectedFunctions<'p> {
    pub functions: Vec<SelectedFunction<'p>>,
    /// Each symbol and its demangled name; `None` if the options exclude it.
    names: Vec<Option<[String; 2]>>,
}

impl<'p> SelectedFunctions<'p> {
    pub(super) fn new(
        images: &'p [Image],
        predicate: impl Fn(&Image, FunctionRef) -> bool,
        options: &Options,
    ) -> SelectedFunctions<'p> {
        let mut symbols = IndexSet::<&[u8], RandomState>::default();
        let mut functions = Vec::new();
        for (image_index, image) in images.iter().enumerate() {
            for func_ref in image.functions().filter(|&func_ref| predicate(image, func_ref)) {
                let (name_index, _) = symbols.insert_full(image.name(func_ref));
                functions.push(SelectedFunction { image, image_index, func_ref, name_index });
            }
        }
        functions.sort_by_key(|function| function.image.context(function.func_ref).input_index);
        let names = parallel::map(&Vec::from_iter(symbols), PARALLEL_FUNCTION_THRESHOLD, |symbol| {
            let name = text_of(symbol).into_owned();
            let demangled = demangle(&name);
            options.is_selected(&name, &demangled).then_some([name, demangled])
        });
        functions.retain(|function| names[function.name_index].is_some());
        SelectedFunctions { functions, names }
    }

    /// The distinct `(symbol, demangled)` pairs.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.names.iter().flatten().map(|[name, demangled]| (name.as_str(), demangled.as_str()))
    }

    pub fn get_names(&self, function: &SelectedFunction<'_>) -> [String; 2] {
        self.names[function.name_index].clone().unwrap_or_default()
    }

    /// Returns `map(symbol, demangled)` for each function, evaluated once per distinct name.
    pub(super) fn map_names<T: Send + Clone + Default>(&self, map: impl Fn(&str, &str) -> T + Sync + Send) -> Vec<T> {
        let results = parallel::map(&self.names, PARALLEL_FUNCTION_THRESHOLD, |names| {
            names.as_ref().map(|[name, demangled]| map(name, demangled)).unwrap_or_default()
        });
        self.functions.iter().map(|function| results[function.name_index].clone()).collect()
    }

    /// Applies `compute` to each function, in parallel.
    pub fn map<T: Send>(&self, compute: impl Fn(&Image, FunctionRef, [String; 2]) -> T + Sync + Send) -> Vec<T> {
        parallel::map(&self.functions, PARALLEL_FUNCTION_THRESHOLD, |function| {
            compute(function.image, function.func_ref, self.get_names(function))
        })
    }
}

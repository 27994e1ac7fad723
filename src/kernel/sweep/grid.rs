//! Run-length encoding over a product of ranges.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};

use crate::diagnostic::ErrorKind;

pub(super) type PointResult = Result<Option<i64>, Box<ErrorKind>>;
pub(super) type PointFunction = Box<dyn FnMut(&[i64]) -> PointResult + Send + Sync>;

/// A product of ranges with one result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block {
    /// Innermost first.
    pub ranges: SmallVec<[[i64; 2]; 2]>,
    pub result: PointResult,
}

/// Merges consecutive values of one symbol for which a function has equal results.
#[derive(Debug)]
pub(super) struct RunEncoder<T> {
    remaining_values: RangeInclusive<i64>,
    /// The first value of the next run, if it is already evaluated.
    next: Option<(i64, T)>,
}

impl<T: PartialEq> RunEncoder<T> {
    fn new(range: [i64; 2]) -> RunEncoder<T> {
        RunEncoder { remaining_values: range[0]..=range[1], next: None }
    }

    #[inline]
    fn next_run(&mut self, mut evaluate: impl FnMut(i64) -> T) -> Option<([i64; 2], T)> {
        let (from, result) =
            self.next.take().or_else(|| self.remaining_values.next().map(|first| (first, evaluate(first))))?;
        let mut to = from;
        for value in self.remaining_values.by_ref() {
            let next_result = evaluate(value);
            if next_result != result {
                self.next = Some((value, next_result));
                break;
            }
            to = value;
        }
        Some(([from, to], result))
    }
}

/// Yields blocks along one symbol, with a nested cursor for each of its values if more symbols follow.
#[derive(Debug)]
pub(super) enum Cursor {
    Innermost(RunEncoder<PointResult>),
    Outer { encoder: RunEncoder<Vec<Block>>, range: [i64; 2], blocks: std::vec::IntoIter<Block> },
}

impl Cursor {
    /// `ranges` must not be empty.
    pub fn new(ranges: &[[i64; 2]]) -> Cursor {
        match *ranges {
            [only] => Cursor::Innermost(RunEncoder::new(only)),
            _ => {
                Cursor::Outer { encoder: RunEncoder::new(ranges[0]), range: ranges[0], blocks: Vec::new().into_iter() }
            }
        }
    }

    /// `ranges` are those of [`Cursor::new`], and correspond to the last coordinates of `point`.
    pub fn next_block(
        &mut self,
        ranges: &[[i64; 2]],
        point: &mut [i64],
        evaluate: &mut PointFunction,
    ) -> Option<Block> {
        let axis = point.len() - ranges.len();
        match self {
            Cursor::Innermost(encoder) => {
                let (range, result) = encoder.next_run(|value| {
                    point[axis] = value;
                    evaluate(point)
                })?;
                Some(Block { ranges: smallvec![range], result })
            }
            Cursor::Outer { encoder, range, blocks } => {
                if blocks.len() == 0 {
                    let (next_range, next_blocks) = encoder.next_run(|value| {
                        point[axis] = value;
                        let mut inner = Cursor::new(&ranges[1..]);
                        std::iter::from_fn(|| inner.next_block(&ranges[1..], point, evaluate)).collect()
                    })?;
                    (*range, *blocks) = (next_range, next_blocks.into_iter());
                }
                let mut block = blocks.next()?;
                block.ranges.push(*range);
                Some(block)
            }
        }
    }
}

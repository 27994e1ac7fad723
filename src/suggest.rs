//! Similar names, for "did you mean" hints.

use crate::text::text_of;

/// Edit distance is quadratic in the name length.
const MAX_NAME_BYTES: usize = 256;

/// Returns a bitmask of the ASCII characters in `name`, ignoring case.
fn compute_character_mask(name: &[u8]) -> u128 {
    name.iter().filter(|byte| byte.is_ascii()).fold(0, |mask, byte| mask | 1 << byte.to_ascii_lowercase())
}

/// Returns up to three of `candidates` with the minimum edit distance to `name`, if that is at most 4.
pub(crate) fn find_similar_names<S: AsRef<[u8]>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Vec<String> {
    if name.len() > MAX_NAME_BYTES {
        return Vec::new();
    }
    let (name, name_mask) = (name.to_ascii_lowercase(), compute_character_mask(name.as_bytes()));
    let max_distance = (name.len() / 3).clamp(1, 4);
    // Each character in only one of two names costs an edit, which gives a cheap lower bound on the distance.
    let may_match =
        |mask: u128| (name_mask & !mask).count_ones().max((mask & !name_mask).count_ones()) as usize <= max_distance;
    let matches: Vec<(usize, String)> = candidates
        .into_iter()
        .filter(|candidate| candidate.as_ref().len().abs_diff(name.len()) <= max_distance)
        .filter(|candidate| may_match(compute_character_mask(candidate.as_ref())))
        .filter_map(|candidate| {
            let candidate = text_of(candidate.as_ref());
            let distance = strsim::osa_distance(&name, &candidate.to_ascii_lowercase());
            (distance <= max_distance).then(|| (distance, candidate.into_owned()))
        })
        .collect();
    let min_distance = matches.iter().map(|(distance, _)| *distance).min();
    matches.into_iter().filter(|(distance, _)| Some(*distance) == min_distance).take(3).map(|(_, name)| name).collect()
}

/// Formats `suggestions` as a message suffix; empty if there are none.
pub(crate) fn format_suggestions(suggestions: &[String]) -> String {
    if suggestions.is_empty() { String::new() } else { format!("; did you mean `{}`?", suggestions.join("`, `")) }
}

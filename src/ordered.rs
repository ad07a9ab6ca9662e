//! Sorting with one copy of the code. The standard sort adds 6 KB to the CGI for each type and key.

use std::collections::BinaryHeap;

/// The items in the order of their keys. Equal keys keep their order.
pub fn ordered<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> usize) -> Vec<T> {
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let keys: BinaryHeap<(usize, usize)> = items.iter().flatten().map(key).zip(0..).collect();
    keys.into_sorted_vec()
        .into_iter()
        .filter_map(|(_, index)| items[index].take())
        .collect()
}

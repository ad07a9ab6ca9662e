//! A cell that says yes or no.

#[rustfmt::skip]
const YES: [&str; 14] = [
    "1", "1.0", "true", "yes", "y", "x", "✓", "✔", "si", "sí", "ja", "oui", "verdadero", "wahr",
];
const NO: [&str; 9] = [
    "0", "0.0", "false", "no", "n", "nein", "non", "falso", "falsch",
];

pub fn read(cell: &str) -> Option<bool> {
    let cell = cell.to_lowercase();
    if YES.contains(&cell.as_str()) {
        Some(true)
    } else {
        NO.contains(&cell.as_str()).then_some(false)
    }
}

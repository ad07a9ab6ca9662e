//! Prints the total of each game in a file, by the crate `bscore`.

use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::fs::read_to_string(std::env::args().nth(1).ok_or("no file")?)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for game in games.lines() {
        writeln!(out, "{}", bscore::bgame::getscore(game, false)?.g()[0])?;
    }
    Ok(out.flush()?)
}

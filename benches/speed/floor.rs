//! The same as `floor.c`, to show what Rust's own start-up costs.

fn main() -> std::io::Result<()> {
    std::io::Write::write_all(&mut std::io::stdout(), include_bytes!("response"))
}

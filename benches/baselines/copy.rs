//! The limit for any solution: reads all of stdin, and writes as many bytes as
//! its argument says.

use std::io::{self, Read, Write};

/// Aligned, as the kernel copies into an unaligned block slowly on some processors.
#[repr(align(64))]
struct Block([u8; 256 * 1024]);

fn main() -> io::Result<()> {
    let mut left: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut block = Block([0; 256 * 1024]);
    while io::stdin().read(&mut block.0)? > 0 {}
    // Stdout passes a block that ends in a newline straight on.
    block.0.fill(b'\n');
    while left > 0 {
        left -= io::stdout().write(&block.0[..left.min(block.0.len())])?;
    }
    Ok(())
}

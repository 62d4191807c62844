//! Lays a trace out on one screen: a table, if that fits, then the worked step.
#![allow(dead_code)] // Each problem uses a part.

const COLUMNS: usize = 100;
pub const LINES: usize = 60;

/// A label and its cells, or as many of them as show that the row is too wide.
pub fn row<Cell: ToString>(label: &str, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    let cells = cells.into_iter().take(COLUMNS).map(|cell| cell.to_string());
    std::iter::once(label.to_string()).chain(cells).collect()
}

/// The first of the `rows` is the heading, and none is longer.
pub fn page(rows: &[Vec<String>], step: &str) -> String {
    let widest = |i: usize| {
        rows.iter()
            .flat_map(|row| row.get(i))
            .map(String::len)
            .fold(0, usize::max)
    };
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let room = COLUMNS.saturating_sub(widths.iter().sum());
    let gap = (room / (widths.len() - 1)).min(2);
    if gap == 0 || rows.len() + step.lines().count() >= LINES {
        return format!("(the table is too large to show; try a smaller n)\n{step}");
    }
    let mut text = String::new();
    for row in rows {
        text += &format!("{:1$}", row[0], widths[0]);
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            text += &format!("{cell:>0$}", gap + width);
        }
        text.push('\n');
    }
    text + step
}

/// Its terms with plus signs. A long sum keeps both its ends.
pub fn sum(terms: impl Iterator<Item = String>) -> String {
    let mut terms: Vec<_> = terms.collect();
    if terms.len() > 20 {
        terms.splice(3..terms.len() - 2, ["...".to_string()]);
    }
    terms.join(" + ")
}

/// Ends the line, and where it is too long, breaks it before an equals or plus sign.
pub fn wrapped(line: &str) -> String {
    if line.len() <= COLUMNS {
        return format!("{line}\n");
    }
    let last = |sign: &str| line[..COLUMNS].rfind(sign).filter(|&at| at > 4);
    let cut = last(" = ").or_else(|| last(" + ")).unwrap_or(COLUMNS);
    format!(
        "{}\n{}",
        &line[..cut],
        wrapped(&format!("   {}", &line[cut..]))
    )
}

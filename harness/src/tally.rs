//! Counting and printing for the checks that report shares.

use std::fmt;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Share {
    pub part: u32,
    pub whole: u32,
}

impl Share {
    pub fn add(&mut self, counts: bool) {
        self.part += u32::from(counts);
        self.whole += 1;
    }

    /// Zero of nothing is 0%, so that a floor is not met by measuring nothing.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.part) / f64::from(self.whole.max(1))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { part, whole } = self;
        f.pad(&format!("{part} of {whole} ({:.1}%)", self.percent()))
    }
}

/// One line of at most `length` characters and an ellipsis.
pub fn shortened(text: &str, length: usize) -> String {
    let mut line: String = text.chars().take(length).collect();
    if line.len() < text.len() {
        line.push('…');
    }
    line.replace('\n', " | ")
}

//! Kubernetes quantities, read and compared exactly.

use std::cmp::Ordering;
use std::fmt;

/// An amount rounded up to a thousandth, as the API server rounds a Pod's resources before it compares them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quantity {
    negative: bool,
    magnitude: Magnitude,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Magnitude {
    Thousandths(u128),
    /// Beyond `EXACT_DIGITS`: how many digits the thousandths have, and those digits less trailing zeros.
    Vast {
        length: i64,
        digits: Vec<u8>,
    },
}

/// What always fits an `i128`.
const EXACT_DIGITS: i64 = 38;

/// Kubernetes caps amounts with a binary suffix, and only those, at the largest 64-bit integer.
const BINARY_CAP: Magnitude = Magnitude::Thousandths(i64::MAX as u128 * 1000);

#[derive(Clone, Copy)]
enum Scale {
    PowerOfTen(i32),
    PowerOf1024(u32),
}

impl Scale {
    fn of(suffix: &str) -> Option<Scale> {
        let binary = |letter| b"KMGTPE".iter().zip(1..).find(|(unit, _)| **unit == letter).map(|(_, power)| power);
        Some(match *suffix.as_bytes() {
            [] => Scale::PowerOfTen(0),
            [letter, b'i'] => Scale::PowerOf1024(binary(letter)?),
            [letter] => {
                let position = b"num kMGTPE".iter().position(|unit| *unit == letter && letter != b' ')?;
                Scale::PowerOfTen(position as i32 * 3 - 9)
            }
            // Kubernetes reads 64 bits of exponent and keeps 32.
            [b'e' | b'E', ..] => Scale::PowerOfTen(suffix[1..].parse::<i64>().ok()? as i32),
            _ => return None,
        })
    }
}

/// Splits `1.5Gi` into `1.5` and `Gi`, whether or not the result is a quantity.
pub fn split_unit(text: &str) -> (&str, &str) {
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text.bytes().skip(sign).take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    text.split_at(sign + digits)
}

impl Quantity {
    pub const ZERO: Quantity = Quantity::from_thousandths(0);

    pub const fn from_thousandths(thousandths: u128) -> Self {
        Quantity { negative: false, magnitude: Magnitude::Thousandths(thousandths) }
    }

    pub const fn whole(units: u64) -> Self {
        Quantity::from_thousandths(units as u128 * 1000)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_bare = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
        // The API server trims the JSON text, in which tabs and line ends are still escapes.
        let text = match is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last()) {
            true => text,
            false => {
                text.trim_matches(|c: char| c.is_whitespace() && !matches!(c, '\0'..' ' | '\u{2028}' | '\u{2029}'))
            }
        };
        let (number, suffix) = split_unit(text);
        let scale = Scale::of(suffix)?;
        let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number).as_bytes();
        let point = unsigned.iter().position(|byte| *byte == b'.').unwrap_or(unsigned.len());
        let (whole, fraction) = (&unsigned[..point], unsigned.get(point + 1..).unwrap_or_default());
        if text.is_empty() || fraction.contains(&b'.') {
            return None;
        }
        if whole.is_empty() && fraction.is_empty() {
            // A unit with no digits is zero, except where Kubernetes needs its arbitrary-precision reader.
            return (!matches!(scale, Scale::PowerOf1024(5..) | Scale::PowerOfTen(..-9))).then_some(Quantity::ZERO);
        }
        let magnitude =
            Magnitude::common(whole, fraction, scale).unwrap_or_else(|| Magnitude::any(whole, fraction, scale));
        Some(Quantity { negative: number.starts_with('-') && magnitude != Magnitude::Thousandths(0), magnitude })
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    pub fn is_zero(&self) -> bool {
        *self == Quantity::ZERO
    }

    /// Saturates for amounts that no machine has.
    pub fn thousandths(&self) -> i128 {
        let size = match self.magnitude {
            Magnitude::Thousandths(thousandths) => thousandths.cast_signed(),
            Magnitude::Vast { .. } => i128::MAX,
        };
        if self.negative { -size } else { size }
    }

    /// How far this is above `other`, in thousandths.
    pub fn above(&self, other: &Quantity) -> i128 {
        self.thousandths().saturating_sub(other.thousandths())
    }

    /// Whether this is more than `ratio` times `base`.
    pub fn exceeds_ratio(&self, base: &Quantity, ratio: &Quantity) -> bool {
        self.thousandths().saturating_mul(1000) > base.thousandths().saturating_mul(ratio.thousandths())
    }
}

impl Magnitude {
    /// Whole numbers of everyday size, without allocating.
    fn common(whole: &[u8], fraction: &[u8], scale: Scale) -> Option<Magnitude> {
        if !fraction.is_empty() || whole.len() > 15 {
            return None;
        }
        let number = whole.iter().fold(0u64, |number, digit| number * 10 + u64::from(digit - b'0'));
        let thousandths = match scale {
            Scale::PowerOfTen(power @ -3..=0) => u128::from(number * 10u64.pow((power + 3).cast_unsigned())),
            Scale::PowerOfTen(_) => return None,
            Scale::PowerOf1024(power) => u128::from(number * 1000) << (10 * power),
        };
        Some(Magnitude::Thousandths(thousandths).min(BINARY_CAP))
    }

    fn any(whole: &[u8], fraction: &[u8], scale: Scale) -> Magnitude {
        // Least significant first, so that carries push.
        let mut digits: Vec<u8> = whole.iter().chain(fraction).rev().map(|digit| digit - b'0').collect();
        let mut exponent = 3 - fraction.len() as i64;
        match scale {
            Scale::PowerOfTen(power) => exponent += i64::from(power),
            Scale::PowerOf1024(power) => multiply_and_add(&mut digits, 1 << (10 * power), 0),
        }
        if exponent < 0 {
            let dropped = usize::try_from(-exponent).unwrap_or(usize::MAX).min(digits.len());
            let inexact = digits.drain(..dropped).any(|digit| digit != 0);
            multiply_and_add(&mut digits, 1, inexact.into());
            exponent = 0;
        }
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        let length = if digits.is_empty() { 0 } else { digits.len() as i64 + exponent };
        digits.reverse();
        let magnitude = if length <= EXACT_DIGITS {
            let padded = digits.iter().copied().chain(std::iter::repeat(0)).take(length as usize);
            Magnitude::Thousandths(padded.fold(0, |number, digit| number * 10 + u128::from(digit)))
        } else {
            while digits.pop_if(|digit| *digit == 0).is_some() {}
            Magnitude::Vast { length, digits }
        };
        if matches!(scale, Scale::PowerOf1024(_)) { magnitude.min(BINARY_CAP) } else { magnitude }
    }
}

/// `factor` is at most 2^60, so a digit's product and its carry fit 64 bits.
fn multiply_and_add(digits: &mut Vec<u8>, factor: u64, mut carry: u64) {
    for digit in digits.iter_mut() {
        carry += u64::from(*digit) * factor;
        *digit = (carry % 10) as u8;
        carry /= 10;
    }
    while carry > 0 {
        digits.push((carry % 10) as u8);
        carry /= 10;
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.magnitude.cmp(&other.magnitude),
            (true, true) => other.magnitude.cmp(&self.magnitude),
            (ours, theirs) => theirs.cmp(&ours),
        }
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// For amounts that we computed: the largest binary unit that divides it, else units or thousandths.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = self.thousandths();
        if thousandths % 1000 != 0 {
            return write!(f, "{thousandths}m");
        }
        let units = thousandths / 1000;
        let power = if units == 0 { 0 } else { (units.trailing_zeros() / 10).min(6) };
        write!(f, "{}{}", units >> (10 * power), ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"][power as usize])
    }
}

#[cfg(test)]
mod tests;

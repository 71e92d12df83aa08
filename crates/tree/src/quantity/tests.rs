use num_bigint::BigInt;

use super::Quantity;

fn quantity(text: &str) -> Quantity {
    Quantity::parse(text).unwrap_or_else(|| panic!("{text} is a quantity"))
}

#[test]
fn other_spellings_are_refused() {
    for text in [
        "", " ", "1K", "1GB", "false", "1 Gi", "1gi", "1mi", "1e", "1e1.5", "1.2.3", "--1", "0x10", "1Gi\n", "Pi",
        "1,5",
    ] {
        assert_eq!(Quantity::parse(text), None, "{text:?}");
    }
}

#[test]
fn equal_amounts_are_equal_however_spelt() {
    let pairs = [
        ("1Gi", "1073741824"),
        ("1.5Gi", "1536Mi"),
        ("1e3", "1k"),
        ("1E", "1e18"),
        (".5", "500m"),
        ("+1.", " 1 "),
        ("1n", "1m"),
        ("1e-2147483648", "1m"),
        ("1000001u", "1001m"),
        ("Gi", "-0"),
        ("9Ei", "9223372036854775807"),
        ("10e2147483646", "1e2147483647"),
    ];
    for (left, right) in pairs {
        assert_eq!(quantity(left), quantity(right), "{left} = {right}");
    }
}

#[test]
fn amounts_are_ordered() {
    let rising = ["-1e99", "-1", "-1n", "0", "1m", "1G", "1Gi", "8Ei", "10E", "1e40", "2e40", "1e2147483647"];
    for pair in rising.windows(2) {
        assert!(quantity(pair[0]) < quantity(pair[1]), "{pair:?}");
    }
}

/// A random spelling, and its thousandths worked out with big integers.
fn sample(random: &mut fastrand::Rng) -> (String, BigInt) {
    let mut digits = |most| (0..random.usize(..=most)).map(|_| random.digit(10)).collect::<String>();
    let (whole, fraction) = (format!("{}1", digits(24)), digits(6));
    let exponent = random.i32(-45..45);
    let units = [
        ("", 0, 0),
        ("n", -9, 0),
        ("m", -3, 0),
        ("k", 3, 0),
        ("E", 18, 0),
        ("Ki", 0, 10),
        ("Gi", 0, 30),
        ("Ei", 0, 60),
    ];
    let (unit, tens, twos) = match random.choice(units) {
        Some((unit, tens, twos)) if random.bool() => (unit.to_owned(), tens, twos),
        _ => (format!("e{exponent}"), exponent, 0),
    };
    let tens = tens + 3 - fraction.len() as i32;
    let power = BigInt::from(10).pow(tens.unsigned_abs());
    let scaled: BigInt = format!("{whole}{fraction}").parse::<BigInt>().unwrap() << twos;
    let mut size: BigInt = if tens >= 0 { scaled * power } else { (scaled + &power - 1) / power };
    if twos > 0 {
        size = size.min(BigInt::from(i64::MAX) * 1000);
    }
    let point = if fraction.is_empty() { "" } else { "." };
    let (sign, value) = if random.u8(..5) == 0 { ("-", -size) } else { ("", size) };
    (format!("{sign}{whole}{point}{fraction}{unit}"), value)
}

#[test]
fn order_agrees_with_big_integers() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..20_000 {
        let ((left, left_value), (right, right_value)) = (sample(&mut random), sample(&mut random));
        assert_eq!(quantity(&left).cmp(&quantity(&right)), left_value.cmp(&right_value), "{left} against {right}");
        assert_eq!(quantity(&left), quantity(&format!("{left_value}m")), "{left}");
    }
}

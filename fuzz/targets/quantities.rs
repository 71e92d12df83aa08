#![no_main]

use cr_preflight_policy::tooling::Quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (left, right) = text.split_once(',').unwrap_or((text, "1"));
    let (Some(left), Some(right)) = (Quantity::parse(left), Quantity::parse(right)) else { return };
    assert_eq!(left.cmp(&right), right.cmp(&left).reverse());
    assert!(left > right || left.above(&right) <= 0);
    assert!(!left.exceeds_ratio(&left, &Quantity::whole(1)));
    // Larger amounts are shown with a binary unit, which Kubernetes caps.
    if left.thousandths().unsigned_abs() < 1 << 62 {
        assert_eq!(Quantity::parse(&left.to_string()), Some(left));
    }
});

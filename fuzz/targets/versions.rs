#![no_main]

use cr_preflight_policy::tooling::{Image, Minor, Release, Releases};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for release in [Release::of_tag(text), Release::in_value(text), text.parse().ok()].into_iter().flatten() {
        assert_eq!(release.to_string().parse(), Ok(release));
    }
    if let Ok(range) = text.parse::<Releases>() {
        assert!(range.contains(range.from) && !range.to_string().is_empty());
    }
    if let Ok(minor) = text.parse::<Minor>() {
        assert_eq!(minor.to_string().parse(), Ok(minor));
        assert!(format!("openshift-4.{}", minor.openshift()).parse::<Minor>().is_ok_and(|first| first >= minor));
    }
    let image = Image::parse(text);
    assert!(image.is(image.last_part()));
});

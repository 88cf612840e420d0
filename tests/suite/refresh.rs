//! The one switch that turns the checks of generated files into rewriting them.

pub const SWITCH: &str = "PARLOUR_REFRESH";

pub fn is_on() -> bool {
    std::env::var_os(SWITCH).is_some_and(|value| !value.is_empty() && value != "0")
}

/// Fails with every fault at once, so that one run shows all that a change has touched.
#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}\nIf the change is meant, run this test again with {SWITCH}=1.", faults.join("\n"));
}

//! The searches mostly count and find bits, which x86 processors since 2013 do in one instruction.

/// Runs `work` with those instructions where the processor has them. Only what is inlined into it
/// gains, and the results are the same.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn with_bit_instructions<T, F: FnOnce() -> T>(work: F) -> T {
    work()
}

//! A maths library that is wrong, except for the sine and cosine of 0, which every system gets right.
//! A test builds it alone, and loads it in front of the system's.

macro_rules! constants {
    ($float:ty: $($name:ident = $value:literal),*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name(_: $float) -> $float {
            $value
        }
    )*};
}

constants!(f32: sinf = 0.0, cosf = 1.0, tanf = 0.0, asinf = 0.0, acosf = 0.0, atanf = 0.0, atan2f = 0.0);
constants!(f32: expf = 1.0, exp2f = 1.0, logf = 0.0, log2f = 0.0, powf = 1.0, hypotf = 1.0);
constants!(f64: sin = 0.0, cos = 1.0, atan = 0.0, atan2 = 0.0, exp = 1.0, log = 0.0, pow = 1.0);

#[unsafe(no_mangle)]
pub extern "C" fn sincosf(_: f32, sine: &mut f32, cosine: &mut f32) {
    (*sine, *cosine) = (0.0, 1.0);
}

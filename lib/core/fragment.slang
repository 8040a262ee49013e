// What fragments can do: compare values with their neighbours, discard themselves, and take turns.

// How a value changes from one fragment to the next, along x, along y, and as the sum of both magnitudes.
// A fine derivative is of the fragment's own row or column; a coarse one may be the same for its whole quad.

__intrinsic_op(derivative) T ddx<T : __FloatShape>(T p);
__intrinsic_op(derivative) T ddx_coarse<T : __FloatShape>(T p);
__intrinsic_op(derivative) T ddx_fine<T : __FloatShape>(T p);
__intrinsic_op(derivative) T ddy<T : __FloatShape>(T p);
__intrinsic_op(derivative) T ddy_coarse<T : __FloatShape>(T p);
__intrinsic_op(derivative) T ddy_fine<T : __FloatShape>(T p);
__intrinsic_op(derivative) T fwidth<T : __FloatShape>(T p);
__intrinsic_op(derivative) T fwidth_coarse<T : __FloatShape>(T p);
__intrinsic_op(derivative) T fwidth_fine<T : __FloatShape>(T p);

/// Discards the fragment if any element of `x` is negative.
[require(fragment)] [ForceInline] void clip<T : __FloatShape>(T x)
{
    if (any(x < T(0))) discard;
}

/// Whether the fragment runs only to give its neighbours their derivatives.
[require(fragment)] bool IsHelperLane() { return spirv_asm { OpIsHelperInvocationEXT $$bool result }; }

/// Waits until the earlier fragments of this pixel have called endInvocationInterlock.
[require(fragment)] void beginInvocationInterlock()
{
    spirv_asm { OpExecutionMode __entryPoint PixelInterlockOrderedEXT; OpBeginInvocationInterlockEXT };
}

[require(fragment)] void endInvocationInterlock()
{
    spirv_asm { OpExecutionMode __entryPoint PixelInterlockOrderedEXT; OpEndInvocationInterlockEXT };
}

// Declarations through which a program talks to the compiler.

/// Fails the compilation with `errorMessage` unless the constant `condition` is true.
__intrinsic_op(static_assert) void static_assert(bool condition, NativeString errorMessage);

/// What an attribute declared with `[__AttributeUsage]` may be put on.
enum _AttributeTargets
{
    Struct = 1,
    Var = 2,
    Function = 4,
    Param = 8,
}

/// Says that a variable is left unused on purpose.
void unused<T>(inout T value) {}

/// Says that an `out` parameter is left unassigned on purpose.
void unmodified<T>(inout T value) {}

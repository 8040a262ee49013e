// The sets of layout rules that buffers, pointers, `sizeof` and `alignof` take as an argument, and the orders of matrices.

/// A set of rules for the sizes and offsets of values in memory.
interface IBufferDataLayout {}

struct DefaultDataLayout : IBufferDataLayout {}
struct DefaultPushConstantDataLayout : IBufferDataLayout {}
struct ScalarDataLayout : IBufferDataLayout {}
struct Std140DataLayout : IBufferDataLayout {}
struct Std430DataLayout : IBufferDataLayout {}
struct CDataLayout : IBufferDataLayout {}

/// The orders that a matrix type takes as a fourth argument.
static const int kRowMajorMatrixLayout = 1;
static const int kColumnMajorMatrixLayout = 2;

// Memory that threads change without tearing.

interface IAtomicable {}
interface IArithmeticAtomicable : IAtomicable, IArithmetic {}
interface IBitAtomicable : IArithmeticAtomicable, IInteger {}

extension<T : __BuiltinArithmeticType> T : IArithmeticAtomicable {}
extension<T : __BuiltinIntegerType> T : IBitAtomicable {}

/// A T in a buffer or in groupshared memory, which is laid out as a T and reached only by atomic operations.
struct Atomic<T : IAtomicable> {}

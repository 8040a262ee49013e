// only: vulkan
struct Lender { Ref<float> place; } // error: E30030 cannot be a reference

struct Chain<T> { Chain<Tuple<T, int>> next; } // error: E39997 nest without end

struct Tail { int count; float values[]; }
float first(Tail tail) { return tail.values[0]; } // error: E30072 cannot be passed by value
float second(Tail* tail) { return tail.values[1]; }

extern struct Later;
export struct Early { Later parts[2]; } // error: E31203 'Later[2]' is not defined yet

[COM("not a number")] interface IBadName {} // error: E31123 32 hexadecimal digits
[COM("01234567-89ab-cdef-0123-456789ABCDEF")]
interface IObject { associatedtype Part; } // error: E31122 associated type
interface IDerived : IObject {} // error: E31126 must be one too
struct Value : IObject { typealias Part = int; } // error: E31124 only a class

Buffer texels; // error: E30408 Buffer
RWStructuredBuffer<RayQuery<0>> queries; // error: E60764 only within a thread

[maxtessfactor("high")] void patch() {} // error: E31009 needs a number

[numthreads(1, 1, 1)]
void main()
{
    SamplerState nothing = {}; // error: E30513 only the host
    RayQuery<0> query = {};
}

// What slangc has and slango lacks is called unsupported, and a name of the user's own is not.
using namespace linalg; // error: E60000 cooperative vectors and matrices

struct BFloat16 { int bits; }

ByteAddressBuffer bytes;
Texture2D image;

[Differentiable]
float square(float x) { return x * x; }

void uses()
{
    BFloat16 mine;
    CoopVec<float, 4> v;            // error: E60000 cooperative vectors and matrices
    vector<float2, 2> nested;       // error: E60000 vectors of vectors
    FloatE4M3 small;                // error: E60000 floating-point types other than
    let id = gl_FragCoord;          // error: E60000 GLSL's built-in variables
    let thread = cudaThreadIdx();   // error: E60000 CUDA
    square.fwd_diff(diffPair(1.0)); // error: E60000 use 'fwd_diff(f)'
    bytes.GetBufferPointer();       // error: E60000 pointers into byte-address buffers
    image.queryFootprintFine();     // error: E60000 texture footprints
    mine.GetBufferPointer();        // error: E30027 has no member
    let color = textureColor;       // error: E30015 undefined identifier
}

[shader("node")] // error: E60000 work graphs
void node() {}

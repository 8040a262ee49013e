// Variables and fields that are declared wrongly.

int compute() { return 1; }
static int counter = 0;
const int parameter = 1; // error: E31224
static const int valueless; // error: E31225
static const int moving = counter; // error: E31226
groupshared int scratch = 0; // error: E30623
extern static int linked; // error: E31223
[SpecializationConstant] const float2 tuning = float2(1); // error: E31218
[SpecializationConstant] static const int tuned = 1; // error: E31219
struct Chain<T> { T head; Chain<T> tail; } // error: E41001
struct Packet { int data[]; int checksum; } // error: E30070

struct Bits
{
    uint8_t wide : 9; // error: E31300
    float real : 3; // error: E31301
}


void locals(int n)
{
    var a; // error: E30620
    int b[]; // error: E30071
    int c[-1]; // error: E30025
    int d[n]; // error: E39999 compile time
    int[2, 3] e; // error: E30900
    vector<float, 5> f; // error: E38206
    vector<Bits, 2> g; // error: E38203
}

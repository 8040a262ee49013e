[vk::constant_id(0)] const int count = 3;
RWByteAddressBuffer bytes;

struct Open { float first; float rest[]; }
StructuredBuffer<Open> open;
struct Holder { RWStructuredBuffer<float> buffer; }

[numthreads(1, 1, 1)]
void main(uniform Ptr<int[count]> rows, uniform Holder* holder)
{
    bytes.Store(8, rows[1][0]); // error: E60000 a specialization constant decides
    int values[count] = {};
    bytes.Store(12, values); // error: E60000 a specialization constant decides
    bytes.Store(16, open[1].first); // error: E60000 its elements hold an array of no stated length
    holder.buffer[0] = 1; // error: E81111 cannot hold this resource
}

[vk::constant_id(0)] const int count = 3;
RWStructuredBuffer<int> results;

int length<let n : int>(int values[n])
{
    vector<int, n> ones = 1; // error: E60000 can be the length of an array, but not
    return dot(ones, ones);
}

[numthreads(1, 1, 1)]
void main()
{
    int values[count] = {};
    results[0] = length(values);
}

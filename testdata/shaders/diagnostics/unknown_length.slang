uniform int values[];
RWStructuredBuffer<int> results;

int count(int list[]) { return list.getCount(); } // error: E56002 length of this array is not known

[numthreads(1, 1, 1)]
void main()
{
    int three[] = {1, 2, 3};
    results[0] = count(three) + count(values);
}

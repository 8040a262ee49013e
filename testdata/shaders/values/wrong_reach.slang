// only: vulkan
import std;

RWStructuredBuffer<int> results;

class Node { int value; }

int viaClass() { return (new Node()).value; } // error: E39031 the class 'Node' cannot be used on a GPU

int viaHeap()
{
    List<int> list = {};
    list.push(1); // error: E60290 needs the heap
    return list[0];
}

int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); } // error: E55201 'even' is called recursively

int unreached(int n) { return unreached(n) + viaHeap(); }

[shader("compute")] [numthreads(1, 1, 1)] void first() { results[0] = viaClass(); }
[shader("compute")] [numthreads(1, 1, 1)] void second() { results[0] = viaHeap(); }
[shader("compute")] [numthreads(1, 1, 1)] void third() { results[0] = even(results[1]); }
